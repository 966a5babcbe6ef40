find_package(TBB REQUIRED)
find_path(CADICAL_INCLUDE_DIR cadical.hpp REQUIRED)
find_library(CADICAL_LIBRARY cadical REQUIRED)

# The names become one string literal.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS objects/names.txt)
file(READ objects/names.txt names)
file(CONFIGURE OUTPUT names.inc CONTENT "R\"names(@names@)names\"" @ONLY)

add_library(lifechain_analysis STATIC
    Census.cpp
    Identify.cpp
    learn/Evidence.cpp
    learn/Learn.cpp
    objects/Destiny.cpp
    objects/Dynamics.cpp
    objects/Inventory.cpp
    objects/Lineage.cpp
    objects/Names.cpp
    objects/Orbit.cpp
    objects/Rhythm.cpp
    objects/Separator.cpp
    objects/Shape.cpp
    objects/Source.cpp
    objects/Space.cpp
    predecessor/Lettering.cpp
    predecessor/Predecessor.cpp
    predecessor/RuleClauses.cpp
    soup/Dish.cpp
    soup/RunSearch.cpp
    soup/SoupRunner.cpp
    soup/SoupSearch.cpp
    space/SpaceIdentify.cpp
    space/SpaceLearn.cpp
)
target_include_directories(lifechain_analysis PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(lifechain_analysis SYSTEM PRIVATE ${CADICAL_INCLUDE_DIR})
target_link_libraries(lifechain_analysis PUBLIC lifechain_core PRIVATE lifechain_kernel TBB::tbb ${CADICAL_LIBRARY})
lifechain_precompile(lifechain_analysis)
