lifechain_tests(arena-tests
    SOURCES
        ../cli/Cli.cpp
        ArenaArtifactsTest.cpp
        ArenaCommandTest.cpp
        ArenaTest.cpp
        AxelrodTest.cpp
        ContainmentTest.cpp
        DilemmaTest.cpp
        DuelTest.cpp
        MatchGasTest.cpp
        RegistrationTest.cpp
    LIBRARIES lifechain_chain_test_support
    PRECOMPILE <QJsonArray> <QJsonObject> <QProcess> <QTemporaryDir>
)
add_dependencies(arena-tests lifechain-cli)
