find_package(CLI11 REQUIRED)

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
    Interruption.cpp
    KeepCommand.cpp
    LearnCommand.cpp
    PredecessorCommand.cpp
    Prompt.cpp
    RunCommand.cpp
    StepCommand.cpp
    WalletCommand.cpp
    main.cpp
)
target_link_libraries(lifechain-cli PRIVATE lifechain_common lifechain_chain lifechain_render CLI11::CLI11)
target_compile_definitions(lifechain-cli PRIVATE LIFECHAIN_VERSION="${PROJECT_VERSION}")
lifechain_qt_target(lifechain-cli <QJsonObject>)
install(TARGETS lifechain-cli)
