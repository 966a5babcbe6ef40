lifechain_tests(cli-tests
    SOURCES
        ChainCommandTest.cpp
        Cli.cpp
        DevnetCommandTest.cpp
        ExportCommandTest.cpp
        ReferenceTest.cpp
        RunCommandTest.cpp
        SoakTest.cpp
        WalletCommandTest.cpp
        WorldCommandsTest.cpp
        WatchTest.cpp
    LIBRARIES lifechain_render lifechain_chain_test_support
    KEYRING DevnetCommandTest WalletCommandTest
)
add_dependencies(cli-tests lifechain-cli)
