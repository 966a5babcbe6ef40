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
    LinkWording.cpp
    NodeWording.cpp
    PatternFile.cpp
    RuleText.cpp
    RuleWording.cpp
    SpaceText.cpp
    SpaceWording.cpp
    WalletWording.cpp
    WatchWording.cpp
    ${PROJECT_SOURCE_DIR}/resources/patterns/patterns.qrc
)
target_link_libraries(lifechain_common PUBLIC lifechain_analysis lifechain_core Qt6::Core)
lifechain_qt_target(lifechain_common)
