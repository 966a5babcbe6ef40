lifechain_tests(core-tests
    SOURCES
        CellsTest.cpp
        CountTest.cpp
        EngineLimitsTest.cpp
        EngineTest.cpp
        GollyTest.cpp
        HashLifeTest.cpp
        PatternConformanceTest.cpp
        PatternFileTest.cpp
        RleReadingTest.cpp
        RleWritingTest.cpp
        RuleTest.cpp
        SamplerTest.cpp
        SeedingTest.cpp
    LIBRARIES lifechain_core lifechain_kernel
)
