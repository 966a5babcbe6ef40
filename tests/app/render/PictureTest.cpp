#include "app/render/FrameRenderer.h"
#include "app/render/Viewport.h"
#include "core/pattern/Seeding.h"
#include "tests/support/Pictures.h"
#include "tests/support/Test.h"

using namespace lifechain;
using namespace lifechain::test;

/// What is drawn at a pixel must be the cell that a click there would hit.
class PictureTest : public QObject
{
    Q_OBJECT

    const GridTheme m_theme;

    QImage drawn(const Viewport& view, const Cells& cells, const Rule& rule = {},
                 const Cells* baseline = nullptr) const
    {
        Frame frame{Sampler::sample(cells, view.region()), {}, rule};
        if (baseline)
            frame.baseline = Sampler::sample(*baseline, view.region());
        QImage canvas(view.size(), QImage::Format_RGB32);
        renderFrame(canvas, frame, {view.pixelOf(view.region().topLeft), view.dotPixels()}, m_theme);
        return canvas;
    }

private slots:
    void pixelsAgreeWithCellsAtEveryZoom()
    {
        const Cells soup = *randomSoup({-150, -150, 300, 300}, 0.5, 4);
        Viewport view;
        view.resize({131, 97});
        view.pan({17, -5});
        for (int zoom = 0; zoom < 17; ++zoom, view.zoom(1, {41, 23})) {
            const QImage canvas = drawn(view, soup);
            const int inset = (view.dotPixels() - 1) / 2;
            for (int y = 0; y < canvas.height(); y += 3) {
                for (int x = 0; x < canvas.width(); x += 3) {
                    const Point cell = view.cellAt({x, y});
                    QVERIFY(QRect(view.pixelOf(cell), QSize(1, 1) * view.dotPixels()).contains(x, y));
                    if (const QPoint middle = view.pixelOf(cell) + QPoint(inset, inset);
                        canvas.rect().contains(middle))
                        QCOMPARE(canvas.pixel(middle), soup.at(cell) != 0 ? m_theme.live : m_theme.ground);
                }
            }
        }
    }

    void fitShowsEverything()
    {
        for (const Rect& area :
             {Rect{5, 5, 1, 1}, Rect{-900, 3, 1777, 20}, Rect{BigInt(1) << 99, 0, 9, BigInt(1) << 70}}) {
            Viewport view;
            view.resize({640, 480});
            view.fit(area, 32);
            QVERIFY(view.visibleCells().contains(area));
            view.zoom(2, {320, 240});
            QVERIFY(view.dotPixels() > 32 || !view.visibleCells().contains(area));
        }
    }

    void denserDotsAreBrighter()
    {
        Viewport view;
        view.resize({8, 8});
        view.zoom(-3, {4, 4});
        const auto brightness = [&](const Cells& cells) {
            return qGreen(drawn(view, cells).pixel(view.pixelOf({})));
        };
        QVERIFY(brightness({}) < brightness(picture("o")));
        QVERIFY(brightness(picture("o")) < brightness(picture("oooo/oooo/oooo")));
    }

    void aLoneSpeckIsDrawnLarger()
    {
        Viewport view;
        view.resize({8, 8});
        view.zoom(-3, {4, 4});
        const QImage image = drawn(view, picture("o"));
        const QPoint speck = view.pixelOf({});
        QCOMPARE(image.pixel(speck + QPoint(1, 1)), image.pixel(speck));
        QVERIFY(image.pixel(speck + QPoint(2, 2)) != image.pixel(speck));
    }

    void dyingCellsFade()
    {
        for (const int states : {3, 9, 256}) {
            std::vector<CellEdit> row;
            for (int state = 1; state < states; ++state)
                row.push_back({{state, 0}, static_cast<State>(state)});
            for (const int side : {1, 16}) {
                Viewport view;
                view.resize({300 * side, 99});
                view.fit({0, 0, states, 1}, side);
                const QImage canvas = drawn(view, Cells().edited(row), Rule(TableRule().withStates(states)));
                const auto colour = [&](int state) {
                    return canvas.pixel(view.pixelOf({state, 0}) +
                                        QPoint(1, 1) * ((view.dotPixels() - 1) / 2));
                };
                QCOMPARE(colour(1), m_theme.live);
                for (int state = 2; state < states; ++state) {
                    QCOMPARE(colour(state), stateColour(state, states, m_theme));
                    QVERIFY(qGray(colour(state)) <= qGray(colour(state - 1)) - (states < 10 ? 1 : 0));
                }
                QVERIFY(qGray(colour(states - 1)) > qGray(m_theme.ground) + 20);
            }
        }
    }

    void anEndlessStripShowsItsTwoEdges()
    {
        Viewport view;
        view.resize({200, 200});
        view.fit({BigInt(1) << 99, -2, 4, 4}, 16);
        const QImage canvas = drawn(view, {}, Rule().on(Grid::torus(0, 4)));
        for (const int x : {0, 199}) {
            QCOMPARE(canvas.pixel(x, view.pixelOf({BigInt(1) << 99, -2}).y() - 1), m_theme.edge);
            QCOMPARE(canvas.pixel(x, 5), m_theme.outside);
            QVERIFY(canvas.pixel(x, 105) == m_theme.ground || canvas.pixel(x, 105) == m_theme.line);
            QCOMPARE(canvas.pixel(x, 195), m_theme.outside);
        }
    }

    void aTorusAndADraftAreMarked()
    {
        Viewport view;
        view.resize({200, 200});
        view.fit({-2, -2, 4, 4}, 16);
        const Cells board = picture("oo.", {-1, 0});
        const QImage canvas = drawn(view, picture(".oo", {-1, 0}), Rule().on(Grid::torus(4, 4)), &board);
        const auto colour = [&](int x, QPoint inset = {7, 7}) {
            return canvas.pixel(view.pixelOf({x, 0}) + inset);
        };
        QCOMPARE(colour(-3), m_theme.outside);
        QCOMPARE(colour(-2), m_theme.ground);
        QVERIFY(colour(-1) != m_theme.ground && colour(-1, {7, 2}) == m_theme.ground);
        QCOMPARE(colour(0), m_theme.live);
        QCOMPARE(colour(1), m_theme.draft);
        QCOMPARE(colour(2), m_theme.outside);
    }
};

LIFECHAIN_TEST(PictureTest)
#include "PictureTest.moc"
