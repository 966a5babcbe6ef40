find_package(hwy REQUIRED)
find_package(TBB REQUIRED)

# A target of its own, because Highway includes the kernel once for each instruction set, which
# suits neither a precompiled header nor a unity build.
add_library(lifechain_kernel STATIC
    kernel/Kernels.cpp range/RangeKernel.cpp range/SpatialKernel.cpp states/MarkedKernel.cpp volume/BoxKernel.cpp)
target_link_libraries(lifechain_kernel PUBLIC hwy::hwy)
set_target_properties(lifechain_kernel PROPERTIES UNITY_BUILD OFF)
# A tile is an array of vectors, which vectors of no fixed size cannot form. ARM uses NEON.
# SSSE3 without SSE4 is too rare to be worth its compile time. AVX3_DL is the newer AVX-512, which
# looks tables up far faster.
target_compile_definitions(lifechain_kernel PUBLIC HWY_WANT_AVX3_DL
    "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64)$")
    # Highway's NEON vectors ask for this extension, and GCC will not inline their constructor into
    # std::array's unless that has it too. The kernels use none of its instructions.
    target_compile_options(lifechain_kernel PRIVATE -march=armv8-a+crypto)
endif()

target_link_libraries(lifechain_core PRIVATE lifechain_kernel TBB::tbb)
