# What the window and the command line share: wording, settings and pattern files.
add_library(lifechain_common STATIC
    AnalysisFiles.cpp
    AnalysisLesson.cpp
    AnalysisText.cpp
    AnalysisWording.cpp
    ArenaWording.cpp
    Catalogue.cpp
    ChainWording.cpp
    CompilerWording.cpp
    EditWording.cpp
    EngineWording.cpp
    ErrorText.cpp
    FateText.cpp
    FormatWording.cpp
    Language.cpp
    LinkWording.cpp
    NodeWording.cpp
    PatternFile.cpp
    RuleText.cpp
    RuleWording.cpp
    SpaceText.cpp
    SpaceWording.cpp
    WalletWording.cpp
    WatchWording.cpp
    Startup.cpp
    ${PROJECT_SOURCE_DIR}/resources/patterns/patterns.qrc
)
target_link_libraries(lifechain_common PUBLIC lifechain_analysis lifechain_core Qt6::Core)
lifechain_qt_target(lifechain_common)

# The catalogues, compiled into both programs. `./dev translate` keeps their sources up to date.
find_program(LIFECHAIN_LRELEASE NAMES lrelease lrelease6 lrelease-qt6
             HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} NAMES_PER_DIR REQUIRED)

foreach(language en de zh_CN)
    set(source ${PROJECT_SOURCE_DIR}/translations/lifechain_${language}.ts)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/lifechain_${language}.qm)
    add_custom_command(OUTPUT ${compiled} COMMAND ${LIFECHAIN_LRELEASE} -silent ${source} -qm ${compiled}
                       DEPENDS ${source})
    list(APPEND catalogues ${compiled})
endforeach()

qt_add_resources(lifechain_common translations
                 PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
