add_library(lifechain_chain_test_support STATIC
    ../support/FakeNode.cpp
    ../support/TestNode.cpp
)
target_link_libraries(lifechain_chain_test_support PUBLIC lifechain_chain Qt6::Network)

lifechain_tests(chain-tests
    SOURCES
        CodecTest.cpp
        DevnetTest.cpp
        EthereumVectorsTest.cpp
        KeyTest.cpp
        RpcTest.cpp
        TransactionTest.cpp
        WalletTest.cpp
        WorldTest.cpp
    LIBRARIES lifechain_chain_test_support
    PRECOMPILE <QJsonArray> <QJsonObject> <QProcess> <QTemporaryDir>
    KEYRING WalletTest
)
