find_package(PkgConfig REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS DBus Sql)
find_package(Qt6Keychain REQUIRED)
pkg_check_modules(SECP256K1 REQUIRED IMPORTED_TARGET GLOBAL libsecp256k1)
pkg_check_modules(LIBSECRET REQUIRED IMPORTED_TARGET GLOBAL libsecret-1)
pkg_search_module(CRYPTOPP REQUIRED IMPORTED_TARGET GLOBAL libcrypto++ libcryptopp cryptopp)

# The compiled contracts are committed, so building needs no Node.
foreach(artifact World.hex World.layout.json CustomWorld.hex CustomWorld.layout.json)
    string(MAKE_C_IDENTIFIER ${artifact} variable)
    file(READ contracts/artifacts/${artifact} ${variable})
    string(STRIP "${${variable}}" ${variable})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS contracts/artifacts/${artifact})
endforeach()
file(READ contracts/package.json PACKAGES)
string(JSON GANACHE_VERSION GET "${PACKAGES}" devDependencies ganache)
string(JSON SOLC_VERSION GET "${PACKAGES}" devDependencies solc)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS contracts/package.json)
configure_file(contracts/Embedded.h.in ${PROJECT_BINARY_DIR}/generated/chain/contracts/Embedded.h @ONLY)
include(contracts/arena/Embed.cmake)
file(READ contracts/package-lock.json PACKAGE_LOCK)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS contracts/package-lock.json)
configure_file(devnet/PackageLock.h.in ${PROJECT_BINARY_DIR}/generated/chain/devnet/PackageLock.h @ONLY)

# A different list would give phrases that no other wallet can read, so its hash is checked.
find_file(LIFECHAIN_BIP39_WORDS english.txt REQUIRED PATHS /usr/lib/python3/dist-packages/mnemonic/wordlist
          DOC "BIP-39's English word list, as in Debian's python3-mnemonic" NO_DEFAULT_PATH)
file(SHA256 ${LIFECHAIN_BIP39_WORDS} WORDS_HASH)
if(NOT WORDS_HASH STREQUAL "2f5eed53a4727b4bf8880d8f3f199efc90e58503646d9ff8eff3a2ed3b24dbda")
    message(FATAL_ERROR "${LIFECHAIN_BIP39_WORDS} is not BIP-39's English word list")
endif()
file(STRINGS ${LIFECHAIN_BIP39_WORDS} PHRASE_WORDS)
list(JOIN PHRASE_WORDS "\", \"" PHRASE_WORDS)
configure_file(wallet/WordList.h.in ${PROJECT_BINARY_DIR}/generated/chain/wallet/WordList.h @ONLY)

add_library(lifechain_chain STATIC
    arena/LensNames.cpp
    arena/Link.cpp
    clients/Board.cpp
    clients/Connection.cpp
    clients/Endowment.cpp
    clients/FeeOracle.cpp
    clients/Funding.cpp
    clients/GasLimit.cpp
    clients/Jump.cpp
    clients/Network.cpp
    clients/Pricing.cpp
    clients/World.cpp
    clients/WorldCode.cpp
    codec/Abi.cpp
    codec/AbiType.cpp
    codec/Address.cpp
    codec/Bytes.cpp
    codec/Revert.cpp
    codec/Rlp.cpp
    codec/Wei.cpp
    devnet/ChildProcess.cpp
    devnet/Compiler.cpp
    devnet/Devnet.cpp
    devnet/DevnetAccess.cpp
    devnet/DevnetFolder.cpp
    devnet/Ganache.cpp
    devnet/PackageInstaller.cpp
    devnet/Packages.cpp
    history/History.cpp
    history/HistoryAllowance.cpp
    history/HistoryCache.cpp
    history/HistoryScan.cpp
    history/StepCheck.cpp
    rpc/Credits.cpp
    rpc/Endpoint.cpp
    rpc/HttpTransport.cpp
    rpc/Mailbox.cpp
    rpc/Networks.cpp
    rpc/NodeWords.cpp
    rpc/ReceiptStatus.cpp
    rpc/Reply.cpp
    rpc/RetryAfter.cpp
    rpc/Rpc.cpp
    rpc/Waiting.cpp
    sending/Broadcast.cpp
    sending/CallWorkflow.cpp
    sending/FeeSpike.cpp
    sending/Journal.cpp
    sending/JournalSchema.cpp
    sending/JournalTransaction.cpp
    sending/JumpWorkflow.cpp
    sending/KeeperWorkflow.cpp
    sending/NonceSearch.cpp
    sending/OrderLock.cpp
    sending/OrderRunner.cpp
    sending/Polling.cpp
    sending/Refusal.cpp
    sending/Replacement.cpp
    sending/Review.cpp
    sending/SafeBlock.cpp
    sending/Sender.cpp
    sending/UnrecordedSteps.cpp
    sending/Workflow.cpp
    storage/Database.cpp
    storage/Record.cpp
    wallet/Accounts.cpp
    wallet/KeyDerivation.cpp
    wallet/Keychain.cpp
    wallet/Keystore.cpp
    wallet/KeystoreWriter.cpp
    wallet/KWallet.cpp
    wallet/Phrase.cpp
    wallet/Secret.cpp
    wallet/SecretKey.cpp
    wallet/SecretService.cpp
    wallet/Transaction.cpp
    wallet/Wallet.cpp
    arena/Arena.cpp
    arena/ArenaContract.cpp
    arena/Battle.cpp
    arena/Challenge.cpp
    arena/ChallengeRules.cpp
    arena/Demonstration.cpp
    arena/DemonstrationWorkflow.cpp
    arena/KnownArenas.cpp
    arena/MatchWorkflow.cpp
    arena/Profiles.cpp
    arena/ResultsCsv.cpp
    arena/Schedule.cpp
    arena/Sparring.cpp
    arena/Strategies.cpp
)
target_include_directories(lifechain_chain PRIVATE ${PROJECT_BINARY_DIR}/generated)
target_link_libraries(lifechain_chain
    PUBLIC lifechain_core Qt6::Core
    PRIVATE Qt6::Network Qt6::Sql Qt6Keychain::Qt6Keychain PkgConfig::SECP256K1 PkgConfig::CRYPTOPP
            Qt6::DBus PkgConfig::LIBSECRET)
# GLib takes common words for its macros, so it is kept to one file.
set_source_files_properties(wallet/SecretService.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
lifechain_qt_target(lifechain_chain <QJsonArray> <QJsonObject> <QRegularExpression> <QUrl>)
