lifechain_tests(app-tests
    SOURCES
        AnalysisPanelTest.cpp
        App.cpp
        EditingTest.cpp
        FilesTest.cpp
        GridTest.cpp
        JourneyTest.cpp
        LanguageTest.cpp
        LooksTest.cpp
        ModelTest.cpp
        MoneyTest.cpp
        Monkey.cpp
        MonkeyTest.cpp
        NetworkPanelTest.cpp
        PastTest.cpp
        PictureTest.cpp
        RecoveryTest.cpp
        RuleEditorTest.cpp
        SecretFieldTest.cpp
        SpaceViewTest.cpp
        TimeTest.cpp
        TroubleTest.cpp
        WorldHistoryTest.cpp
        WorldTabTest.cpp
        CatalogueTest.cpp
        CourseTest.cpp
        LessonsTest.cpp
        LibraryTest.cpp
        ArenaTabTest.cpp
        ArenaVisitTest.cpp
        ArenaBench.cpp
    LIBRARIES lifechain_window lifechain_chain_test_support lifechain_space_reference
    PRECOMPILE <QApplication> <QJsonArray> <QMainWindow> <QSettings> <QUndoStack>
    KEYRING ArenaVisitTest JourneyTest MoneyTest MonkeyTest
)
