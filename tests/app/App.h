#pragma once

#include "app/widgets/grid/GridView.h"
#include "app/window/MainWindow.h"
#include "chain/wallet/Keychain.h"
#include "tests/support/Pictures.h"
#include "tests/support/Test.h"

#include <QTemporaryDir>

#include <future>

class QMenu;
class QMimeData;

namespace lifechain::test {

/// One launch of the real window, and the things that a person does with it.
class App
{
public:
    /// A first launch keeps the wallet out of sight. Most tests want it, so it is opened unless they say not
    /// to.
    explicit App(const QStringList& files = {}, const NetworkOptions& options = {}, bool opensWallet = true);
    /// Drops its autosaves, so that a slow test leaves the next launch nothing to ask about.
    ~App();

    /// Leaves the autosaves to the window alone, so that ending without a close is a crash.
    void leaveAutosaves() { m_leavesAutosaves = true; }
    /// Forgets the settings, accounts and devnet of earlier launches.
    static void forgetEverything();
    /// All the settings and data files that launches have written, joined.
    static QByteArray storedBytes();

    MainWindow& window() { return m_window; }
    AppModel& model() { return m_model; }
    /// The one in front, which must have a grid.
    GridDocument& document() const { return *m_model.workspace.currentGrid(); }
    GridView& grid() const;

    /// By object name, preferring one that is visible. Its absence ends the test run.
    template <typename Widget = QWidget>
    Widget& find(const char* name) const
    {
        return dynamic_cast<Widget&>(findWidget(name));
    }
    bool shows(const char* name) const;
    /// A visible label's or notice's text, and otherwise nothing.
    QString text(const char* name) const;
    QStringList tabs() const;
    /// The transaction list's lines, newest first.
    QStringList transactions() const;
    /// The document's cells, as `listed` writes them.
    QString cells() const;
    Pattern pattern() const;

    /// Waits until the widget is visible and enabled.
    void click(const char* name);
    void press(QKeyCombination key);
    /// Replaces the text of a field or an editable box, and presses Enter.
    void enter(const char* name, const QString& text);
    void showTab(int index);
    void clickCell(const Point& cell);
    void drag(Qt::MouseButton button, QPoint from, QPoint to);
    void draw(const Cells& cells);
    void pointAt(const Point& cell);
    /// Drags with the select tool, which stays chosen.
    void select(const Rect& area);
    /// Right-clicks, and returns the menu that opens. Its absence ends the test run.
    static QMenu& menuAt(QWidget& widget, QPoint position);
    /// Clicks the entry with that object name or text.
    void choose(QMenu& menu, const QString& entry);
    /// Ctrl+V, which leaves the pattern floating.
    void paste(const QString& text);
    /// As from another program: it opens in a new tab, or becomes a world's draft.
    void drop(const QString& text);
    void drop(const QMimeData& data, QPoint onGrid);
    /// Picks an item from the menus.
    void trigger(const char* action);
    /// Answers the file dialog that is open.
    void chooseFile(const QString& path);
    /// The same where another dialog follows.
    static void nameFile(const QString& path);
    /// Answers the question that is open.
    void answer(int standardButton);
    /// Says yes to the confirmation or other sheet that is open, or is about to be.
    void agree();
    void decline();

    /// Leaves the devnet's world in front.
    bool startDevnet();
    bool connectTo(const QString& url);

private:
    void closeSheet(const char* button);
    QWidget& findWidget(const char* name) const;
    void regainFocus();

    Keychain m_keychain;
    AppModel m_model;
    MainWindow m_window;
    bool m_leavesAutosaves = false;
};

inline constexpr std::string_view glider = ".o./..o/ooo";
/// Long enough for Ganache on a busy machine. Nothing waits this long unless it is failing.
#ifdef __SANITIZE_THREAD__
inline constexpr int patience = 300'000;
#else
inline constexpr int patience = 30'000;
#endif

/// Holds up the document's thread, so that its frame lags, until the promise is kept or dropped.
inline std::promise<void> keepBusy(GridDocument& document)
{
    std::promise<void> release;
    const auto wait = [released = release.get_future().share()](Session&) {
        released.wait();
        return true;
    };
    document.query(wait, [](bool) {});
    return release;
}

QByteArray contentsOf(const QString& path);
/// Makes the file's folder too.
void plant(const QString& path, const QByteArray& contents);
QString writeFile(const QTemporaryDir& folder, const QString& name, const QByteArray& contents);

} // namespace lifechain::test

// Unlike QTRY_COMPARE, these do not wait twice as long again before they report a failure.
// A document has its newest frame before the views have heard of it, so what is posted is then delivered.
#define EVENTUALLY(actual, expected)                                                                         \
    do {                                                                                                     \
        std::ignore = QTest::qWaitFor([&] { return (actual) == (expected); }, lifechain::test::patience);    \
        QCOMPARE(actual, expected);                                                                          \
        QCoreApplication::sendPostedEvents();                                                                \
    } while (false)
#define EVENTUALLY_SAYS(actual, part)                                                                        \
    do {                                                                                                     \
        std::ignore = QTest::qWaitFor([&] { return (actual).contains(part); }, lifechain::test::patience);   \
        QVERIFY2((actual).contains(part), qPrintable(actual));                                               \
    } while (false)
