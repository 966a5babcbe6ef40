#include "app/pattern/ui/TimeBar.h"

#include "app/pattern/ui/EditSheets.h"
#include "app/text/NumberText.h"
#include "app/widgets/Look.h"
#include "app/widgets/PopulationGraph.h"

namespace lifechain {

TimeBar::TimeBar(PatternDocument& document)
    : m_document(document)
    , m_graph(new PopulationGraph)
{
    setProperty("role", "timeline");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_generation->setFixedWidth(fontMetrics().averageCharWidth() * 13);
    m_generation->setToolTip(
        tr("A generation such as 1000, 1e12 or 2^40, or +500 or -20 from here (Ctrl+G)"));
    // A drag leaves the focus on the grid.
    m_graph->setFocusPolicy(Qt::TabFocus);
    QPushButton* step = controls::link("stepSize", {}, [this] { EditSheets::askForStep(this, m_document); });
    step->setFocusPolicy(Qt::TabFocus);
    const auto showStep = [this, step] {
        step->setText(tr("Step size %1").arg(numberText(m_document.timeline()->stepSize())));
    };
    showStep();
    connect(&document, &Document::changed, step, showStep);
    QWidget* header = controls::row(
        {controls::label("", "heading", tr("Population").toUpper()), {m_status, 1}, step, m_generation});
    controls::fillColumn(this, {header, m_graph}, 0, {14, 4, 12, 0});

    m_refresh.setSingleShot(true);
    connect(&m_refresh, &QTimer::timeout, this, &TimeBar::refresh);
    connect(&document, &GridDocument::frameChanged, this, [this] {
        if (!m_refresh.isActive())
            m_refresh.start(m_document.playback()->isRunning() ? 66 : 0);
    });
    connect(m_graph, &PopulationGraph::chosen, &document,
            [&document](const BigInt& generation) { document.timeline()->goTo(generation); });
    connect(m_generation, &QLineEdit::returnPressed, this, &TimeBar::goToTyped);
    refresh();
}

void TimeBar::goToTyped()
{
    const QString typed = m_generation->text().trimmed();
    const bool isRelative = !typed.isEmpty() && QStringView(u"+-−").contains(typed.front());
    const auto count = typedInteger(typed);
    if (!count) {
        m_document.tell(Notice::of(count.error()));
        return;
    }
    m_generation->clear();
    m_document.timeline()->goToCount(*count, isRelative);
    emit finished();
}

void TimeBar::refresh()
{
    const FramePtr frame = m_document.frame();
    const Timeline& timeline = *frame->timeline;
    PopulationGraph::Plot plot{frame->earliest, timeline.furthest, frame->generation};
    double peak = 0;
    int segment = timeline.segmentAt(plot.first).id;
    for (const Timeline::Reading& reading : timeline.readings) {
        if (reading.generation < plot.first)
            continue;
        const int before = std::exchange(segment, timeline.segmentAt(reading.generation).id);
        plot.readings.push_back(
            {static_cast<double>(reading.generation - plot.first), reading.population, segment != before});
        peak = std::max(peak, reading.population);
    }

    const bool looksBack = plot.shown < plot.last;
    setStyleProperty(m_status, "role", looksBack ? "draft" : "muted");
    if (looksBack)
        m_status->setText(tr("Generation %1 of %2").arg(numberText(plot.shown), numberText(plot.last)));
    else if (plot.first == plot.last)
        m_status->setText(tr("Run the pattern, then drag here to go back"));
    else
        m_status->setText(tr("Up to %1. Drag to go back").arg(numberText(BigInt(std::min(peak, 1e300)))));
    m_graph->setPlot(std::move(plot));
}

} // namespace lifechain
