lifechain_tests(app-tests
    SOURCES
        App.cpp
        FilesTest.cpp
        GridTest.cpp
        JourneyTest.cpp
        ModelTest.cpp
        MoneyTest.cpp
        NetworkPanelTest.cpp
        PictureTest.cpp
        RuleEditorTest.cpp
        SecretFieldTest.cpp
        WorldTabTest.cpp
    LIBRARIES lifechain_widgets lifechain_chain_test_support
    PRECOMPILE <QApplication> <QJsonArray> <QMainWindow> <QSettings> <QUndoStack>
    KEYRING JourneyTest MoneyTest
)
