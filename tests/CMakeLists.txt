find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(Qt6Keychain REQUIRED)
find_package(ZLIB REQUIRED)

add_library(lifechain_test_support STATIC
    support/Pictures.cpp
    support/RangeReference.cpp
    support/Reference.cpp
    support/TestMain.cpp
)
target_link_libraries(lifechain_test_support PUBLIC lifechain_text Qt6::Test)
lifechain_qt_target(lifechain_test_support <QTest>)
if(LIFECHAIN_SANITIZE STREQUAL "thread")
    target_sources(lifechain_test_support INTERFACE support/ForkingClone.cpp)
endif()

# The benchmark times it too, so it is optimised.
add_library(lifechain_volume_reference STATIC support/VolumeReference.cpp)
target_link_libraries(lifechain_volume_reference PUBLIC lifechain_core)

add_library(lifechain_chain_test_support STATIC support/FakeNode.cpp support/InfuraProxy.cpp support/TestNode.cpp)
target_link_libraries(lifechain_chain_test_support PUBLIC lifechain_chain Qt6::Network PRIVATE ZLIB::ZLIB)

set(patience 600)
if(LIFECHAIN_SANITIZE)
    set(patience 3600)
endif()

# lifechain_tests(<executable> FOLDERS … LIBRARIES … [PRECOMPILE …] [KEYRING <class>…])
# Each FooTest.cpp holds the class FooTest and becomes the CTest test of that name. The classes
# listed under KEYRING run beside a keyring of their own; the others can reach none.
function(lifechain_tests target)
    cmake_parse_arguments(ARG "" "" "FOLDERS;LIBRARIES;PRECOMPILE;KEYRING" ${ARGN})
    add_executable(${target})
    lifechain_sources(${target} ${ARG_FOLDERS})
    target_link_libraries(${target} PRIVATE lifechain_test_support ${ARG_LIBRARIES})
    target_compile_definitions(${target} PRIVATE
        LIFECHAIN_SOURCE_DIR="${PROJECT_SOURCE_DIR}" LIFECHAIN_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
    lifechain_qt_target(${target} <QTest> ${ARG_PRECOMPILE})
    # Tests are many and light, so compile time matters more than run time.
    target_compile_options(${target} PRIVATE -O0)
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        get_filename_component(class ${source} NAME_WE)
        if(NOT class MATCHES "Test$")
            continue()
        endif()
        set(wrapper "")
        if(class IN_LIST ARG_KEYRING)
            set(wrapper ${PROJECT_SOURCE_DIR}/tests/support/with-keyring)
        endif()
        add_test(NAME ${class} COMMAND ${wrapper} $<TARGET_FILE:${target}> ${class})
        set_tests_properties(${class} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT ${patience} LABELS ${target})
    endforeach()
endfunction()

lifechain_tests(core-tests
    FOLDERS core core/*
    LIBRARIES lifechain_model lifechain_kernel lifechain_volume_reference
)
lifechain_tests(chain-tests
    FOLDERS chain/*
    LIBRARIES lifechain_chain_test_support
    PRECOMPILE <QJsonArray> <QJsonObject> <QProcess> <QTemporaryDir>
    KEYRING WalletTest
)
lifechain_tests(cli-tests
    FOLDERS app/cli app/cli/*
    LIBRARIES lifechain_model lifechain_kernel lifechain_chain_test_support Qt6Keychain::Qt6Keychain
    PRECOMPILE <QJsonArray> <QJsonObject> <QProcess> <QTemporaryDir>
    KEYRING DesktopsTest DevnetCommandTest SocialCommandTest StoredFormatsTest WalletCommandTest
)
add_dependencies(cli-tests lifechain-cli lifechain)
lifechain_tests(app-tests
    FOLDERS app app/analysis app/arena app/forum app/gallery app/learn app/library app/pattern app/print app/render app/script app/text app/wallet
            app/widgets app/window app/workspace app/world
    LIBRARIES lifechain_window lifechain_chain_test_support lifechain_volume_reference
    PRECOMPILE <QApplication> <QJsonArray> <QMainWindow> <QSettings> <QUndoStack>
    KEYRING ArenaVisitTest JourneyTest LastLaunchTest MoneyTest MonkeyTest PlayMoneyTest
)
add_dependencies(app-tests lifechain lifechain-cli)
add_subdirectory(bench)
add_subdirectory(fuzz)

set(libraries core analysis platform chain files text render model ui window commands script_link script_api)
list(TRANSFORM libraries REPLACE ".+" "$<TARGET_FILE:lifechain_\\0>")
add_custom_target(one-definition ALL
    COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/one_definition.py ${PROJECT_SOURCE_DIR} ${CMAKE_NM} ${libraries}
    COMMENT "Checking that nothing is defined twice" VERBATIM)

# `./dev build` asks for the programs by these names.
if(CMAKE_GENERATOR STREQUAL Ninja)
    add_test(NAME TargetsTest COMMAND ${CMAKE_MAKE_PROGRAM} -C ${PROJECT_BINARY_DIR} -t query lifechain lifechain-cli)
    set_tests_properties(TargetsTest PROPERTIES PASS_REGULAR_EXPRESSION " bin/lifechain\n.* bin/lifechain-cli\n")
endif()
file(GLOB script_tests CONFIGURE_DEPENDS scripts/*_test.py)
foreach(file IN LISTS script_tests)
    get_filename_component(name ${file} NAME_WE)
    add_test(NAME scripts/${name} COMMAND ${PROJECT_SOURCE_DIR}/tests/support/with-keyring /usr/bin/python3 -B ${file})
    set_tests_properties(scripts/${name} PROPERTIES
        TIMEOUT ${patience} ENVIRONMENT LIFECHAIN_CLI=$<TARGET_FILE:lifechain-cli>)
endforeach()
add_test(NAME SharedPageTest COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/app/share/page.test.mjs)
set_tests_properties(SharedPageTest PROPERTIES TIMEOUT ${patience} ENVIRONMENT LIFECHAIN_CLI=$<TARGET_FILE:lifechain-cli>)
add_test(NAME TranslationsTest COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/translations/check_test.py)
add_test(NAME WordingTest COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/translations/wording_test.py)
