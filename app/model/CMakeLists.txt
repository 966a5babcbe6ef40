add_library(lifechain_model STATIC
    AccountModel.cpp
    Activities.cpp
    Autosave.cpp
    ChainLink.cpp
    Document.cpp
    Draft.cpp
    Editing.cpp
    GridOptions.cpp
    JobRunner.cpp
    NetworkModel.cpp
    NumberText.cpp
    Pacer.cpp
    PanelModel.h
    PatternDocument.cpp
    PatternExchange.cpp
    PatternTime.cpp
    Proposal.h
    Settings.cpp
    Simulation.cpp
    Strider.cpp
    TransactionLog.cpp
    TransactionQuestions.cpp
    TransactionQueue.cpp
    Universe.cpp
    Workspace.cpp
    WorldDocument.cpp
    WorldHistory.cpp
    WorldJump.cpp
    WorldMirror.cpp
    WorldRun.cpp
    WorldsModel.cpp
)
target_link_libraries(lifechain_model PUBLIC lifechain_chain lifechain_common lifechain_render)
lifechain_qt_target(lifechain_model <QTimer> <QUndoStack> <QJsonArray> <QUrl> ${PROJECT_SOURCE_DIR}/core/base/Result.h)
