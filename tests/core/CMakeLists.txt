lifechain_tests(core-tests
    SOURCES
        CellsTest.cpp
        RuleTest.cpp
        SamplerTest.cpp
        SeedingTest.cpp
    LIBRARIES lifechain_core
)
