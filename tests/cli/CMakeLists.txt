find_package(Qt6Keychain REQUIRED)

lifechain_tests(cli-tests
    SOURCES
        ChainCommandTest.cpp
        Cli.cpp
        ConsentTest.cpp
        DevnetCommandTest.cpp
        ExportCommandTest.cpp
        ReferenceTest.cpp
        RunCommandTest.cpp
        SoakTest.cpp
        StoredFormatsTest.cpp
        VerifyCommandTest.cpp
        WalletCommandTest.cpp
        WorldCommandsTest.cpp
        WatchTest.cpp
        ProcessTest.cpp
        DesktopsTest.cpp
    LIBRARIES lifechain_model lifechain_chain_test_support Qt6Keychain::Qt6Keychain
    KEYRING DesktopsTest DevnetCommandTest StoredFormatsTest WalletCommandTest
)
add_dependencies(cli-tests lifechain-cli lifechain)
