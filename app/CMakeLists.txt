add_subdirectory(common)
add_subdirectory(render)
add_subdirectory(model)
add_subdirectory(cli)

add_library(lifechain_widgets STATIC
    analysis/AnalysisPanel.cpp
    analysis/AnalysisTool.cpp
    analysis/CellsPicture.cpp
    analysis/CensusTool.cpp
    analysis/IdentifyTool.cpp
    analysis/LearnTool.cpp
    analysis/ObjectList.cpp
    analysis/PredecessorTool.cpp
    analysis/SoupTool.cpp
    analysis/TransitionChart.cpp
    grid/DocumentPage.cpp
    grid/Explanation.cpp
    grid/FloatingPaste.cpp
    grid/Gestures.cpp
    grid/GridCanvas.cpp
    grid/GridPainter.cpp
    grid/GridView.cpp
    grid/PasteBar.cpp
    grid/PopulationGraph.cpp
    grid/SliceMarks.cpp
    grid/SpaceBar.cpp
    grid/StampData.h
    grid/TimeBar.cpp
    look/ClickList.cpp
    look/Controls.cpp
    look/Icons.cpp
    look/Look.cpp
    look/NoticeView.cpp
    panels/AccountSection.cpp
    panels/Confirmation.cpp
    panels/ConnectForm.cpp
    panels/NetworkSection.cpp
    panels/PhraseCard.cpp
    panels/PhraseWord.cpp
    panels/SecretField.cpp
    panels/Section.cpp
    panels/Sheet.cpp
    panels/TimelineBar.cpp
    panels/TransactionSection.cpp
    panels/WalletPanel.cpp
    panels/WalletSheets.cpp
    panels/WorldSection.cpp
    rules/GridEditor.cpp
    rules/NamedRuleList.cpp
    rules/RuleButtons.cpp
    rules/RuleEditor.cpp
    library/LibraryDelegate.cpp
    library/LibraryList.cpp
    library/LibraryPanel.cpp
    learn/CardButton.cpp
    learn/CoursePages.cpp
    learn/LearnPanel.cpp
    learn/RemarkCard.cpp
    ${PROJECT_SOURCE_DIR}/resources/resources.qrc
)
target_link_libraries(lifechain_widgets PUBLIC lifechain_model Qt6::Widgets PRIVATE Qt6::Svg)
lifechain_qt_target(lifechain_widgets <QApplication> <QBoxLayout> <QComboBox> <QJsonArray> <QLabel> <QLineEdit> <QMenu>
                    <QPainter> <QPushButton> <QSettings> <QTimer> <QUndoStack> ${PROJECT_SOURCE_DIR}/core/base/Result.h)

# For targets built on the widgets. They borrow its precompiled header, so they must be compiled as it is.
function(lifechain_widget_target target)
    lifechain_qt_target(${target})
    set_property(TARGET ${target} PROPERTY PRECOMPILE_HEADERS)
    target_precompile_headers(${target} REUSE_FROM lifechain_widgets)
    target_link_libraries(${target} PUBLIC lifechain_widgets PRIVATE Qt6::Svg)
endfunction()

add_subdirectory(arena)

add_library(lifechain_window STATIC
    window/AnalyseMenu.cpp
    window/ArenaFront.cpp
    window/ChainMenu.cpp
    window/DocumentTabs.cpp
    window/EditMenu.cpp
    window/EditSheets.cpp
    window/ExportButton.cpp
    window/FileActions.cpp
    window/HelpMenu.cpp
    window/MainToolBar.cpp
    window/MainWindow.cpp
    window/MenuActions.cpp
    window/PictureActions.cpp
    window/RuleBox.cpp
    window/RunMenu.cpp
    window/SidePanel.cpp
    window/SpeedControl.cpp
    window/StatusLine.cpp
    window/TypingWatch.cpp
    window/ViewMenu.cpp
)
target_link_libraries(lifechain_window PUBLIC lifechain_arena)
lifechain_widget_target(lifechain_window)

add_executable(lifechain window/main.cpp)
target_link_libraries(lifechain PRIVATE lifechain_window)
target_compile_definitions(lifechain PRIVATE LIFECHAIN_VERSION="${PROJECT_VERSION}")
