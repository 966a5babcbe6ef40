find_package(ZLIB REQUIRED)

add_library(lifechain_chain_test_support STATIC
    ../support/FakeNode.cpp
    ../support/InfuraProxy.cpp
    ../support/TestNode.cpp
)
target_link_libraries(lifechain_chain_test_support PUBLIC lifechain_chain Qt6::Network PRIVATE ZLIB::ZLIB)

lifechain_tests(chain-tests
    SOURCES
        AmountTest.cpp
        CodecTest.cpp
        CompilerTest.cpp
        CustomWorldTest.cpp
        DatabaseTest.cpp
        DevnetTest.cpp
        EndowmentTest.cpp
        EthereumVectorsTest.cpp
        FeeTest.cpp
        GasLimitTest.cpp
        HistoryTest.cpp
        InfuraTest.cpp
        KeeperTest.cpp
        KeyTest.cpp
        LensNamesTest.cpp
        LinkTest.cpp
        PhraseTest.cpp
        PhraseVectorsTest.cpp
        ReplyTest.cpp
        RpcTest.cpp
        SenderTest.cpp
        TransactionTest.cpp
        TransportTest.cpp
        WalletTest.cpp
        WorldTest.cpp
        StorageTest.cpp
    LIBRARIES lifechain_chain_test_support
    PRECOMPILE <QJsonArray> <QJsonObject> <QProcess> <QTemporaryDir>
    KEYRING WalletTest
)
