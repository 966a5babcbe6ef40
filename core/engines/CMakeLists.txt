find_package(hwy REQUIRED)

# A target of its own, because Highway includes the kernel once for each instruction set, which
# suits neither a precompiled header nor a unity build.
add_library(lifechain_kernel STATIC kernel/Kernels.cpp)
target_link_libraries(lifechain_kernel PUBLIC hwy::hwy)
set_target_properties(lifechain_kernel PROPERTIES UNITY_BUILD OFF)
# A tile is an array of vectors, which vectors of no fixed size cannot form. ARM uses NEON.
target_compile_definitions(lifechain_kernel PUBLIC
    "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")

target_sources(lifechain_core PRIVATE
    Engine.cpp
    Stepping.cpp
    dense/Board.cpp
    dense/DenseEngine.cpp
    tiles/TileEngine.cpp
    tiles/TileMap.cpp
)
target_link_libraries(lifechain_core PRIVATE lifechain_kernel)
