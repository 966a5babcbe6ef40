find_package(CLI11 REQUIRED)
set(CURSES_NEED_WIDE ON)
find_package(Curses REQUIRED)

add_executable(lifechain-cli
    AccountCommands.cpp
    CensusCommand.cpp
    ChainCommand.cpp
    ChainSending.cpp
    ChainSession.cpp
    CommandLine.cpp
    Console.cpp
    DevnetCommand.cpp
    EndowmentCommands.cpp
    ExportOptions.cpp
    HistoryCommands.cpp
    IdentifyCommand.cpp
    Install.cpp
    Interruption.cpp
    KeepCommand.cpp
    LearnCommand.cpp
    PredecessorCommand.cpp
    Prompt.cpp
    ReferenceCommand.cpp
    RuleOption.cpp
    RunCommand.cpp
    StepCommand.cpp
    WalletCommand.cpp
    main.cpp
    watch/Terminal.cpp
    watch/WatchCommand.cpp
    watch/WatchText.cpp
    watch/Watcher.cpp
    arena/ArenaSession.cpp
    arena/ChallengeCommands.cpp
    arena/PlayCommand.cpp
    arena/ResultCommands.cpp
    arena/SocialCommands.cpp
    arena/StrategyCommands.cpp
)
target_link_libraries(lifechain-cli PRIVATE lifechain_common lifechain_chain lifechain_render CLI11::CLI11)
target_link_libraries(lifechain-cli PRIVATE lifechain_model ${CURSES_LIBRARIES})
# ncurses takes common words for its macros and functions, so it is kept to one file.
set_source_files_properties(watch/Terminal.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(lifechain-cli PRIVATE LIFECHAIN_VERSION="${PROJECT_VERSION}")
lifechain_qt_target(lifechain-cli <QJsonObject>)
