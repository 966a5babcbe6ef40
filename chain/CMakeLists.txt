find_package(PkgConfig REQUIRED)
find_package(Qt6Keychain REQUIRED)
pkg_check_modules(SECP256K1 REQUIRED IMPORTED_TARGET GLOBAL libsecp256k1)
pkg_search_module(CRYPTOPP REQUIRED IMPORTED_TARGET GLOBAL libcrypto++ libcryptopp cryptopp)

# The compiled contracts are committed, so building needs no Node.
file(READ contracts/artifacts/World.hex WORLD_BYTECODE)
string(STRIP "${WORLD_BYTECODE}" WORLD_BYTECODE)
file(READ contracts/package.json PACKAGES)
string(JSON GANACHE_VERSION GET "${PACKAGES}" devDependencies ganache)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS contracts/artifacts/World.hex contracts/package.json)
configure_file(contracts/Embedded.h.in ${PROJECT_BINARY_DIR}/generated/chain/contracts/Embedded.h @ONLY)

add_library(lifechain_chain STATIC
    clients/Board.cpp
    clients/Connection.cpp
    clients/Funding.cpp
    clients/Sending.cpp
    clients/Waiting.cpp
    clients/World.cpp
    codec/Abi.cpp
    codec/AbiType.cpp
    codec/Address.cpp
    codec/Bytes.cpp
    codec/Revert.cpp
    codec/Rlp.cpp
    codec/Wei.cpp
    devnet/ChildProcess.cpp
    devnet/Devnet.cpp
    devnet/DevnetAccess.cpp
    devnet/DevnetFolder.cpp
    devnet/Ganache.cpp
    devnet/GanacheInstaller.cpp
    rpc/Endpoint.cpp
    rpc/HttpTransport.cpp
    rpc/Networks.cpp
    rpc/Reply.cpp
    rpc/Rpc.cpp
    wallet/Accounts.cpp
    wallet/KeyDerivation.cpp
    wallet/Keychain.cpp
    wallet/Keystore.cpp
    wallet/Record.cpp
    wallet/Secret.cpp
    wallet/SecretKey.cpp
    wallet/Transaction.cpp
    wallet/Wallet.cpp
)
target_include_directories(lifechain_chain PRIVATE ${PROJECT_BINARY_DIR}/generated)
target_link_libraries(lifechain_chain
    PUBLIC lifechain_core Qt6::Core
    PRIVATE Qt6::Network Qt6Keychain::Qt6Keychain PkgConfig::SECP256K1 PkgConfig::CRYPTOPP)
lifechain_qt_target(lifechain_chain <QJsonArray> <QJsonObject> <QRegularExpression> <QUrl>)
