#include "tests/app/App.h"

#include <cmath>

using namespace lifechain;
using namespace lifechain::test;

class LayoutTest : public QObject
{
    Q_OBJECT

    /// As the Web Content Accessibility Guidelines define it.
    static double contrastOf(const QColor& first, const QColor& second)
    {
        const auto luminance = [](const QColor& colour) {
            const auto linear = [](double part) {
                return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
            };
            return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
                   0.0722 * linear(colour.blueF()) + 0.05;
        };
        return std::max(luminance(first) / luminance(second), luminance(second) / luminance(first));
    }

private slots:
    void init() { App::forgetEverything(); }

    void theFirstLaunchGivesTheGridHalfTheScreenAndInvitesAClick()
    {
        App app({}, {}, false);
        // The title bar takes the rest of the screen.
        app.window().resize(1280, 680);
        EVENTUALLY(app.grid().mapTo(&app.window(), app.grid().rect().bottomLeft()).y() < 600, true);
        QCOMPARE(app.window().size(), QSize(1280, 680));
        QVERIFY(app.grid().width() * app.grid().height() >= 1280 * 720 / 2);
        QCOMPARE(app.text("welcomeText"), "Click the grid to draw.");
        QVERIFY(app.shows("welcomeDevnet"));
        app.model().network.startDevnet();
        QVERIFY(app.shows("welcome") && !app.shows("welcomeDevnet"));
        app.model().network.disconnectNode();
        EVENTUALLY(app.shows("welcomeDevnet"), true);
        app.clickCell({5, -5});
        EVENTUALLY(app.shows("welcome"), false);
        app.click("walletShownButton");
        QVERIFY(app.shows("startDevnet"));
    }

    void linesCanBeCountedInTens()
    {
        App app;
        app.click("newButton");
        app.grid().setView({{}, 16});
        for (const char* theme : {"darkTheme", "lightTheme"}) {
            app.trigger(theme);
            const auto contrastLeftOf = [&app](int column) {
                const QImage shown = app.grid().grab().toImage();
                const QPoint inside = app.grid().viewport().pixelOf({column, 3}) + QPoint(0, 5);
                return contrastOf(shown.pixelColor(inside), shown.pixelColor(inside - QPoint(1, 0)));
            };
            EVENTUALLY(contrastLeftOf(3) >= 1.5, true);
            for (const int column : {-10, 0, 10})
                QVERIFY(contrastLeftOf(column) > 1.5 * contrastLeftOf(column + 1));
        }
    }

    void theFullScreenHasOnlyTheGrid()
    {
        App app;
        const int bars = app.window().height() - app.grid().height();
        app.press(Qt::Key_F11);
        EVENTUALLY(app.grid().size(), app.window().size());
        QVERIFY(app.window().isFullScreen());
        app.press(Qt::CTRL | Qt::Key_N);
        QCOMPARE(app.tabs().size(), 2);
        EVENTUALLY(app.grid().size(), app.window().size());
        app.press(Qt::Key_Escape);
        EVENTUALLY(app.window().height() - app.grid().height(), bars);
        QVERIFY(app.shows("sidePanel") && app.shows("startDevnet"));
    }
};

LIFECHAIN_TEST(LayoutTest)
#include "LayoutTest.moc"
