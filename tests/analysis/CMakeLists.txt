lifechain_tests(analysis-tests
    SOURCES
        AnalysisCommandTest.cpp
        AnalysisConformanceTest.cpp
        CensusCommandTest.cpp
        CensusTest.cpp
        IdentifyTest.cpp
        LearnTest.cpp
        PredecessorTest.cpp
        SoupSearchTest.cpp
        ../cli/Cli.cpp
        ../space/SpaceCommandTest.cpp
        ../space/SpaceConformanceTest.cpp
        ../space/SpaceEngineTest.cpp
        ../space/SpaceFormatTest.cpp
    LIBRARIES lifechain_analysis lifechain_kernel lifechain_space_reference Qt6::Gui
)
add_dependencies(analysis-tests lifechain-cli)
