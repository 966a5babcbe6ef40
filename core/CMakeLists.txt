find_package(Boost 1.81 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)

add_library(lifechain_core STATIC)
lifechain_sources(lifechain_core base games pattern rules rules/* formats formats/*)
target_link_libraries(lifechain_core PUBLIC Boost::headers fmt::fmt tl::expected Threads::Threads PRIVATE ZLIB::ZLIB)
lifechain_precompile(lifechain_core)

# No fuzzer reaches the engines or the analysis, which take longest to compile.
if(NOT LIFECHAIN_FUZZ)
    add_subdirectory(analysis)
    add_subdirectory(engines)
    # The engines need `platform/memory` and `platform/time`, which use no Qt.
    lifechain_sources(lifechain_core engines engines/* platform/memory platform/time session)
    # `lifechain_kernel` compiles these.
    set_source_files_properties(engines/kernel/Kernels.cpp engines/range/RangeKernel.cpp
                                engines/range/SpatialKernel.cpp
                                engines/states/MarkedKernel.cpp engines/volume/BoxKernel.cpp
                                PROPERTIES HEADER_FILE_ONLY ON)
endif()
