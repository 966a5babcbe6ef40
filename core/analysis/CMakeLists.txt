find_package(TBB REQUIRED)
find_path(CADICAL_INCLUDE_DIR cadical.hpp REQUIRED)
find_library(CADICAL_LIBRARY cadical REQUIRED)

# The names become one string literal.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS objects/names.txt)
file(READ objects/names.txt names)
file(CONFIGURE OUTPUT names.inc CONTENT "R\"names(@names@)names\"" @ONLY)

add_library(lifechain_analysis STATIC)
lifechain_sources(lifechain_analysis . *)
target_include_directories(lifechain_analysis PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(lifechain_analysis SYSTEM PRIVATE ${CADICAL_INCLUDE_DIR})
target_link_libraries(lifechain_analysis PUBLIC lifechain_core PRIVATE lifechain_kernel TBB::tbb ${CADICAL_LIBRARY})
lifechain_precompile(lifechain_analysis)
