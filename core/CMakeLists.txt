find_package(Boost 1.81 REQUIRED)
find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)

add_library(lifechain_core STATIC
    base/BigInt.cpp
    base/Count.cpp
    base/Geometry.cpp
    base/Text.cpp
    pattern/Cells.cpp
    pattern/CellsBuilder.cpp
    pattern/Fate.cpp
    pattern/Pattern.cpp
    pattern/Quadtree.cpp
    pattern/Sampler.cpp
    pattern/Seeding.cpp
    pattern/Transforms.cpp
    pattern/Trees.cpp
    pattern/Voxels.cpp
    rules/CountsParser.cpp
    rules/Grid.cpp
    rules/GridParser.cpp
    rules/NamedRules.cpp
    rules/Neighbourhood.cpp
    rules/Rule.cpp
    rules/RuleNotation.cpp
    rules/RuleParser.cpp
    rules/RuleScanner.cpp
    rules/SpaceRule.cpp
    rules/SpaceRuleParser.cpp
    duel/Duel.cpp
    base/FolderSync.cpp
    pattern/Outline.cpp
    pattern/VolumeTransforms.cpp
)
target_link_libraries(lifechain_core PUBLIC Boost::headers fmt::fmt tl::expected Threads::Threads)
lifechain_precompile(lifechain_core)

# No fuzzer reaches the engines or the analysis, which take longest to compile.
if(NOT LIFECHAIN_FUZZ)
    add_subdirectory(analysis)
    add_subdirectory(engines)
endif()
add_subdirectory(formats)
