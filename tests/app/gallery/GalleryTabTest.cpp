#include "tests/app/App.h"
#include "tests/support/TestGallery.h"

#include <QLineEdit>
#include <QListView>
#include <QScrollBar>

using namespace lifechain;
using namespace lifechain::test;

/// The gallery of a crowded Anvil, seen without an account.
class GalleryTabTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyTheWorldsInSightAreDrawnAndFollowed()
    {
        const TestChain chain({roomForACrowd});
        const World first = deployNamed(chain, "Oldest");
        listCrowd(chain, 299);
        App app;
        app.trigger("galleryAction");
        QVERIFY(app.text("galleryHint").contains("Connect"));
        QVERIFY(app.connectTo(chain.node.url()));
        EVENTUALLY_SAYS(app.text("galleryCount"), "300 world");

        const GalleryRows& rows = app.model().gallery.rows();
        const auto isDrawn = [&rows](int row) { return !rows.cardAt(row).thumbnail.isNull(); };
        EVENTUALLY(isDrawn(0), true);
        QScrollBar* bar = app.find<QListView>("galleryCards").verticalScrollBar();
        for (int part = 1; part <= 20; ++part)
            bar->setValue(bar->maximum() * part / 20);
        EVENTUALLY(isDrawn(299), true);
        QVERIFY(!isDrawn(150));

        const QImage before = rows.cardAt(299).thumbnail;
        chain.send(first.step(4).value());
        EVENTUALLY(rows.cardAt(299).thumbnail != before, true);
        QCOMPARE(rows.cardAt(299).world.generation, BigInt(4));
        QCOMPARE(bar->value(), bar->maximum());

        app.find<QLineEdit>("gallerySearch").setText("oldest");
        QCOMPARE(rows.rowCount(), 1);
        app.click("galleryPaying");
        QCOMPARE(app.text("galleryHint"), "No listed world matches.");
        app.click("leaveNetwork");
        EVENTUALLY(rows.total(), 0);
    }
};

LIFECHAIN_TEST(GalleryTabTest)
#include "GalleryTabTest.moc"
