find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

add_library(lifechain_test_support STATIC
    support/Pictures.cpp
    support/Reference.cpp
    support/TestMain.cpp
)
target_link_libraries(lifechain_test_support PUBLIC lifechain_common Qt6::Test)
lifechain_qt_target(lifechain_test_support <QTest>)
if(LIFECHAIN_SANITIZE STREQUAL "thread")
    target_sources(lifechain_test_support INTERFACE support/ForkingClone.cpp)
endif()

# The benchmark times it too, so it is optimised.
add_library(lifechain_space_reference STATIC support/SpaceReference.cpp)
target_link_libraries(lifechain_space_reference PUBLIC lifechain_core)

set(patience 600)
if(LIFECHAIN_SANITIZE)
    set(patience 3600)
endif()

# lifechain_tests(<executable> SOURCES … LIBRARIES … [PRECOMPILE …] [KEYRING <class>…])
# Each FooTest.cpp holds the class FooTest and becomes the CTest test of that name. The classes
# listed under KEYRING run beside a keyring of their own; the others can reach none.
function(lifechain_tests target)
    cmake_parse_arguments(ARG "" "" "SOURCES;LIBRARIES;PRECOMPILE;KEYRING" ${ARGN})
    add_executable(${target} ${ARG_SOURCES})
    target_link_libraries(${target} PRIVATE lifechain_test_support ${ARG_LIBRARIES})
    target_compile_definitions(${target} PRIVATE
        LIFECHAIN_SOURCE_DIR="${PROJECT_SOURCE_DIR}" LIFECHAIN_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
    lifechain_qt_target(${target} <QTest> ${ARG_PRECOMPILE})
    # Tests are many and light, so compile time matters more than run time.
    target_compile_options(${target} PRIVATE -O0)
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    foreach(source IN LISTS ARG_SOURCES)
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

add_subdirectory(core)
add_subdirectory(analysis)
add_subdirectory(chain)
add_subdirectory(cli)
add_subdirectory(arena)
add_subdirectory(app)
add_subdirectory(bench)
add_subdirectory(fuzz)

set(libraries core analysis chain common render model widgets arena window)
list(TRANSFORM libraries REPLACE ".+" "$<TARGET_FILE:lifechain_\\0>")
add_custom_target(one-definition ALL
    COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/one_definition.py ${PROJECT_SOURCE_DIR} ${CMAKE_NM} ${libraries}
    COMMENT "Checking that nothing is defined twice" VERBATIM)

add_test(NAME TranslationsTest COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/translations/check_test.py)
