#include "app/pattern/model/PatternDocument.h"
// Opens a file in the real window, runs it at full speed, and pans and zooms it as a hand would.
// It prints the cells of one row of the benchmark's table.

#include "app/widgets/grid/GridView.h"
#include "app/window/DocumentTabs.h"
#include "app/window/MainWindow.h"
#include "chain/wallet/Keychain.h"

#include <QApplication>
#include <QDockWidget>
#include <QElapsedTimer>
#include <QMouseEvent>
#include <QTemporaryDir>
#include <QTimer>
#include <fmt/core.h>

#include <cmath>
#include <deque>

namespace lifechain::bench {
namespace {

/// A mouse reports 125 times a second. This one drags in a circle, and now and then turns its wheel
/// from the whole pattern in to single cells and out again.
class Hand : public QObject
{
public:
    Hand(GridView& grid, GridDocument& document)
        : m_grid(grid)
        , m_document(document)
    {
        m_grid.installEventFilter(this);
        m_ticks.setTimerType(Qt::PreciseTimer);
        connect(&m_ticks, &QTimer::timeout, this, &Hand::move);
        sendMouse(QEvent::MouseButtonPress);
        m_clock.start();
        m_ticks.start(tickMs);
    }

private:
    static constexpr int tickMs = 8;
    static constexpr int durationMs = 8000;
    static constexpr int ticksPerNotch = 25;
    static constexpr int notchesIn = 10;

    struct Input {
        double dueMs;
        Region region;
    };

    double nowMs() const { return static_cast<double>(m_clock.nsecsElapsed()) / 1e6; }

    QPointF place() const
    {
        return m_grid.rect().center() + 150 * QPointF(std::sin(m_moves / 20.0), 1 - std::cos(m_moves / 20.0));
    }

    void sendMouse(QEvent::Type type)
    {
        QMouseEvent event(type, place(), m_grid.mapToGlobal(place()), Qt::RightButton, Qt::RightButton, {});
        QApplication::sendEvent(&m_grid, &event);
    }

    void move()
    {
        if (m_clock.hasExpired(durationMs)) {
            finish();
            return;
        }
        ++m_moves;
        sendMouse(QEvent::MouseMove);
        if (m_moves % ticksPerNotch == 0)
            m_grid.zoom((m_moves / ticksPerNotch - 1) / notchesIn % 2 == 0 ? 1 : -1);
        // Time for which a busy window kept this move waiting counts too.
        m_unshown.push_back({std::min(m_lastMoveMs + tickMs, nowMs()), m_grid.viewport().region()});
        m_lastMoveMs = nowMs();
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        // The queued call comes once the picture has been painted and handed to the screen.
        if (event->type() == QEvent::Paint)
            QMetaObject::invokeMethod(
                this, [this, frame = m_document.frame()] { painted(frame); }, Qt::QueuedConnection);
        return false;
    }

    void painted(const FramePtr& frame)
    {
        if (frame == m_lastFrame)
            return;
        ++m_frames;
        m_generations += !m_lastFrame || frame->generation != m_lastFrame->generation ? 1 : 0;
        m_lastFrame = frame;
        const auto newest =
            std::ranges::find(m_unshown.rbegin(), m_unshown.rend(), frame->sample.region, &Input::region);
        for (auto answered = m_unshown.rend() - newest; answered > 0; --answered, m_unshown.pop_front())
            m_delays.push_back(nowMs() - m_unshown.front().dueMs);
    }

    void finish()
    {
        m_ticks.stop();
        const double seconds = nowMs() / 1000;
        std::ranges::sort(m_delays);
        fmt::print("{:.0f} | {:.0f} | {:.0f} ms | {:.0f} ms | ", m_frames / seconds, m_generations / seconds,
                   m_delays.at(m_delays.size() * 99 / 100), m_delays.back());
        m_clock.start();
        m_document.playback()->setRunning(false);
        // Commands are answered in order, so the run has stopped when this one is.
        m_document.extent([this](const Rect&) {
            fmt::print("{:.0f} ms", nowMs());
            QApplication::exit();
        });
    }

    GridView& m_grid;
    GridDocument& m_document;
    QTimer m_ticks;
    QElapsedTimer m_clock;
    int m_moves = 0;
    double m_lastMoveMs = 0;
    std::deque<Input> m_unshown;
    std::vector<double> m_delays;
    FramePtr m_lastFrame;
    int m_frames = 0;
    int m_generations = 0;
};

} // namespace
} // namespace lifechain::bench

int main(int argc, char** argv)
{
    using namespace lifechain;
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, home.path().toUtf8());
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);

    Keychain keychain;
    AppModel model(keychain);
    MainWindow window(model, QApplication::arguments().mid(1));
    window.resize(1920, 1080);
    for (QDockWidget* panel : window.findChildren<QDockWidget*>())
        panel->hide();
    window.show();

    std::optional<bench::Hand> hand;
    QObject::connect(&model.workspace, &Workspace::added, &window, [&](Document* document) {
        document->playback()->setSpeedIndex(PatternTimeline::fullSpeedIndex());
        document->playback()->setRunning(true);
        constexpr int timeToFitMs = 300;
        QTimer::singleShot(timeToFitMs, &window, [&hand, &window, document] {
            hand.emplace(*window.findChild<DocumentTabs*>()->page().grid(), *document->grid());
        });
    });
    return QApplication::exec();
}
