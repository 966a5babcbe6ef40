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
    LIBRARIES lifechain_analysis lifechain_kernel
)
add_dependencies(analysis-tests lifechain-cli)
