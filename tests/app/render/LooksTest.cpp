#include "tests/app/App.h"

#include <QColorDialog>
#include <QComboBox>
#include <QImageReader>
#include <QLineEdit>

using namespace lifechain;
using namespace lifechain::test;

class LooksTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<App> m_app;
    QTemporaryDir m_folder;

    QImage screen() { return m_app->grid().grab().toImage(); }
    QRgb colourOf(const Point& cell) { return screen().pixel(m_app->grid().centreOf(cell).toPoint()); }

    QString explained(const Point& cell)
    {
        QTest::mouseMove(&m_app->grid(), m_app->grid().centreOf(cell).toPoint());
        return m_app->grid().explanation();
    }

    QString exported(const QString& name)
    {
        m_app->agree();
        m_app->chooseFile(m_folder.filePath(name));
        std::ignore = QTest::qWaitFor([&] { return m_app->text("gridNotice").contains(name); }, patience);
        return m_folder.filePath(name);
    }

private slots:
    void init()
    {
        App::forgetEverything();
        m_app = std::make_unique<App>();
        m_app->click("newButton");
    }

    void cleanup() { m_app.reset(); }

    void eachThemeColoursTheGrid()
    {
        m_app->clickCell({0, 0});
        for (const QString name : {"light", "contrast", "dark"}) {
            m_app->trigger(qPrintable(name + "Theme"));
            EVENTUALLY(colourOf({0, 0}), GridTheme::named(name)->live);
            QCOMPARE(colourOf({3, 3}), GridTheme::named(name)->ground);
        }
    }

    void christmasTwinklesUntilItIsTurnedOff()
    {
        m_app->trigger("christmasTheme");
        m_app->drop("12o$12o$12o$12o$12o$12o!");
        EVENTUALLY(m_app->text("population"), "72");
        const auto colours = [this] {
            const QImage image = screen();
            QList<QRgb> all;
            for (const CellEdit& cell : m_app->pattern().cells().list())
                all << image.pixel(m_app->grid().centreOf(cell.at).toPoint());
            return all;
        };
        const auto tints = GridTheme::named("christmas")->tints;
        const auto distinct = [](const auto& all) { return QSet<QRgb>(all.begin(), all.end()); };
        EVENTUALLY(distinct(colours()), distinct(tints));
        const QList<QRgb> first = colours();
        EVENTUALLY(colours() != first, true);
        m_app->trigger("twinkle");
        const QList<QRgb> still = colours();
        QTest::qWait(400);
        QCOMPARE(colours(), still);
    }

    void cellsAgeAndLeaveTrails()
    {
        m_app->trigger("ageTheme");
        const GridTheme theme = *GridTheme::named("age");
        m_app->draw(picture("oo...ooo/oo"));
        EVENTUALLY(colourOf({0, 0}), theme.tints.front());
        m_app->enter("goToGeneration", "100");
        EVENTUALLY(m_app->text("generation"), "100");
        EVENTUALLY(m_app->document().playback()->isRunning(), false);
        for (const char* generation : {"101", "102"}) {
            m_app->press(Qt::Key_Space);
            EVENTUALLY(m_app->text("generation"), generation);
        }
        m_app->press(Qt::Key_Left);
        EVENTUALLY(m_app->document().frame()->sample.region == m_app->grid().viewport().region(), true);
        EVENTUALLY(colourOf({0, 0}), theme.tints.back());
        QCOMPARE(colourOf({5, 0}), theme.tints.front());
        QCOMPARE(colourOf({6, 1}), theme.trail);
    }

    void coloursAndShapeAreChangedAndRemembered()
    {
        m_app->trigger("circleShape");
        m_app->trigger("liveColour");
        auto* dialog = m_app->window().findChild<QColorDialog*>();
        dialog->setCurrentColor(Qt::magenta);
        dialog->accept();
        m_app = nullptr;
        m_app = std::make_unique<App>();
        m_app->click("newButton");
        m_app->clickCell({0, 0});
        m_app->clickCell({5, 5});
        EVENTUALLY(colourOf({0, 0}), qRgb(255, 0, 255));
        const auto corner = [this] {
            return screen().pixel(m_app->grid().viewport().pixelOf({}) + QPoint(1, 1));
        };
        QCOMPARE(corner(), GridTheme().ground);
        m_app->trigger("restoreTheme");
        QCOMPARE(corner(), GridTheme().live);
    }

    void hexagonalNeighboursLieInARing()
    {
        m_app->enter("rule", "B2/S34H");
        EVENTUALLY(m_app->grid().viewport().isHexagonal(), true);
        for (const Point& neighbour : {Point{-1, -1}, {0, -1}, {-1, 0}, {1, 0}, {0, 1}, {1, 1}}) {
            const QLineF spoke(m_app->grid().centreOf({}), m_app->grid().centreOf(neighbour));
            QVERIFY(std::abs(spoke.length() - 16) < 0.2);
        }
        m_app->clickCell({-3, 7});
        QCOMPARE(m_app->cells(), "-3,7");
        QTest::mouseMove(&m_app->grid(), {1, 1});
        EVENTUALLY(colourOf({-3, 7}), GridTheme().live);
        // Its tip reaches above its row, and the corner of its box is another cell's.
        const QPoint box = m_app->grid().viewport().pixelOf({-3, 7});
        QVERIFY(qGreen(screen().pixel(box + QPoint(8, -1))) > 100);
        QVERIFY(qGreen(screen().pixel(box)) < 60);
    }

    void explainModeSaysWhy()
    {
        m_app->draw(picture(".o...o/ooo/.o"));
        QCOMPARE(explained({1, 1}), "");
        m_app->click("explainButton");
        EVENTUALLY(explained({1, 1}), "Dies: 4 neighbours, overpopulation");
        QCOMPARE(explained({5, 0}), "Dies: 0 neighbours, underpopulation");
        QCOMPARE(explained({1, 0}), "Survives: 3 neighbours");
        QCOMPARE(explained({0, 0}), "Is born: 3 neighbours");
        QCOMPARE(explained({4, 0}), "Stays dead: 1 neighbour");

        QTest::mouseMove(&m_app->grid(), {1, 1});
        QVERIFY(qGreen(screen().pixel(m_app->grid().centreOf({0, 0}).toPoint() + QPoint(2, 0))) > 100);
        QVERIFY(qGreen(colourOf({1, 1})) < 100);
        QCOMPARE(colourOf({1, 0}), GridTheme().live);

        m_app->enter("rule", "B3/S4e");
        EVENTUALLY(explained({1, 1}), "Survives: 4 neighbours, arranged as 4e");
    }

    void aPictureShowsTheSelection()
    {
        m_app->trigger("lightTheme");
        m_app->draw(picture("o.o..o/.o"));
        m_app->document().select(Rect{0, 0, 3, 2});
        m_app->trigger("exportPicture");
        m_app->find<QComboBox>("pictureCell").setCurrentText("10 px");
        const QImage image(exported("part.png"));
        QCOMPARE(image.size(), QSize(30, 20));
        QCOMPARE(image.pixel(25, 5), GridTheme::named("light")->live);
        QCOMPARE(image.pixel(25, 15), GridTheme::named("light")->ground);

        m_app->trigger("exportPicture");
        m_app->find<QComboBox>("pictureFormat").setCurrentIndex(1);
        QCOMPARE(contentsOf(exported("part.svg")).count("<use "), 3);
        QVERIFY(m_app->document().hasUnsavedWork());
    }

    void anAnimationShowsWhatFollows()
    {
        m_app->draw(picture(glider));
        m_app->trigger("exportAnimation");
        m_app->find<QLineEdit>("exportGenerations").setText("1e6");
        m_app->agree();
        QVERIFY(m_app->text("sheetNotice").contains("a GIF may have 5000"));
        m_app->find<QLineEdit>("exportGenerations").setText("12");
        m_app->find<QLineEdit>("exportStep").setText("4");
        QCOMPARE(QImageReader(exported("glider.gif")).imageCount(), 4);
    }

    void thePopulationTableFollowsTheTimeline()
    {
        m_app->draw(picture("ooo"));
        m_app->press(Qt::Key_Space);
        m_app->press(Qt::Key_Space);
        m_app->clickCell({9, 9});
        m_app->press(Qt::Key_Space);
        EVENTUALLY(m_app->text("generation"), "3");
        m_app->trigger("exportPopulation");
        QCOMPARE(contentsOf(exported("counts.csv")), "generation,population\n0,3\n1,3\n2,4\n3,3\n");
    }
};

LIFECHAIN_TEST(LooksTest)
#include "LooksTest.moc"
