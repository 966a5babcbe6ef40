find_package(PkgConfig REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS DBus Sql)
find_package(Qt6Keychain REQUIRED)
pkg_check_modules(SECP256K1 REQUIRED IMPORTED_TARGET GLOBAL libsecp256k1)
pkg_check_modules(LIBSECRET REQUIRED IMPORTED_TARGET GLOBAL libsecret-1)
pkg_search_module(CRYPTOPP REQUIRED IMPORTED_TARGET GLOBAL libcrypto++ libcryptopp cryptopp)

# The compiled contracts are committed, so building needs no Node.
foreach(artifact World.hex World.abi.json CustomWorld.hex CustomWorld.abi.json Directory.hex Factory.hex
                 fingerprints.jsonl ../fingerprints-2.jsonl)
    get_filename_component(variable ${artifact} NAME)
    string(MAKE_C_IDENTIFIER ${variable} variable)
    file(READ contracts/artifacts/${artifact} ${variable})
    string(STRIP "${${variable}}" ${variable})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS contracts/artifacts/${artifact})
endforeach()
file(READ contracts/package.json PACKAGES)
string(JSON GANACHE_VERSION GET "${PACKAGES}" devDependencies ganache)
string(JSON SOLC_VERSION GET "${PACKAGES}" devDependencies solc)
string(JSON ANVIL_VERSION GET "${PACKAGES}" devDependencies @foundry-rs/anvil)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS contracts/package.json)
configure_file(contracts/Embedded.h.in ${PROJECT_BINARY_DIR}/generated/chain/contracts/Embedded.h @ONLY)
include(contracts/arena/Embed.cmake)
include(explorer/Embed.cmake)
file(READ contracts/package-lock.json PACKAGE_LOCK)
file(READ devnet/anvil-recorder.js ANVIL_RECORDER)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS contracts/package-lock.json devnet/anvil-recorder.js)
configure_file(devnet/Embedded.h.in ${PROJECT_BINARY_DIR}/generated/chain/devnet/Embedded.h @ONLY)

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

add_library(lifechain_chain STATIC)
lifechain_sources(lifechain_chain
    arena arena/* codec devnet explorer gallery lens rpc sending sending/* storage wallet world world/*)
target_include_directories(lifechain_chain PRIVATE ${PROJECT_BINARY_DIR}/generated)
target_link_libraries(lifechain_chain
    PUBLIC lifechain_platform
    PRIVATE Qt6::Network Qt6::Sql Qt6Keychain::Qt6Keychain PkgConfig::SECP256K1 PkgConfig::CRYPTOPP
            Qt6::DBus PkgConfig::LIBSECRET)
# GLib takes common words for its macros, so it is kept to one file.
set_source_files_properties(wallet/SecretService.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
lifechain_qt_target(lifechain_chain <QJsonArray> <QJsonObject> <QRegularExpression> <QUrl>)
