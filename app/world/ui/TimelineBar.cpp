#include "app/world/ui/TimelineBar.h"

#include "app/text/Language.h"
#include "app/text/NumberText.h"
#include "app/text/ToolTip.h"
#include "app/widgets/Look.h"
#include "app/widgets/PopulationGraph.h"

namespace lifechain {

TimelineBar::TimelineBar(WorldDocument& world)
    : m_world(world)
    , m_graph(new PopulationGraph)
    , m_earlier(controls::link("loadEarlier", tr("Load earlier steps"),
                               [&world] { world.history().loadEarlier(); }))
    , m_cancel(controls::link("cancelHistory", tr("Cancel"), [&world] { world.history().cancel(); }))
    , m_retry(controls::link("retryHistory", tr("Try again"), [&world] { world.history().resume(); }))
    , m_present(controls::link("backToPresent", tr("Back to the present"),
                               [&world] { world.history().viewPresent(); }))
{
    setProperty("role", "timeline");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_generation->setFixedWidth(fontMetrics().averageCharWidth() * 13);
    QPushButton* copy = controls::link("copyToTab", tr("Copy to a new tab"), [&world] { world.copyToTab(); });
    QWidget* header = controls::row({controls::label("", "heading", tr("History").toUpper()), m_status,
                                     m_earlier, m_cancel, m_retry, m_present, copy, m_generation});
    static_cast<QBoxLayout*>(header->layout())->setStretch(1, 1);
    controls::fillColumn(this, {header, m_graph}, 2, {14, 7, 12, 3});

    m_slowUpdate.setInterval(700);
    connect(&m_slowUpdate, &QTimer::timeout, this, [this] {
        m_showsProgress = true;
        refresh();
    });
    connect(m_graph, &PopulationGraph::chosen, &world.history(), &WorldHistory::view);
    connect(m_generation, &QLineEdit::returnPressed, this, &TimelineBar::goToTyped);
    connect(&world.history(), &WorldHistory::changed, this, [this] {
        m_slowUpdate.stop();
        refresh();
    });
    connect(&world, &Document::changed, this, &TimelineBar::refresh);
    refresh();
}

void TimelineBar::goToTyped()
{
    const BigInt& present = m_world.mirror().state().pattern.generation;
    const auto generation = typedCount(m_generation->text());
    if (!generation || *generation > present) {
        m_world.tell(Notice::of(generation ? makeError(WorldError::NoHistory, field::Generation{*generation},
                                                       field::OtherGeneration{present})
                                           : generation.error()));
        return;
    }
    m_generation->clear();
    m_world.history().view(*generation);
}

void TimelineBar::refresh()
{
    const WorldHistory& history = m_world.history();
    const auto progress = history.progress();
    m_showsProgress = m_showsProgress && progress;
    if (!progress)
        m_slowUpdate.stop();
    else if (!m_slowUpdate.isActive())
        m_slowUpdate.start();

    const BigInt& present = m_world.mirror().state().pattern.generation;
    const WorldTimeline timeline = history.timeline().value_or(WorldTimeline());
    const bool isPartial = history.timeline() && !timeline.isComplete;
    BigInt first = 0;
    if (isPartial)
        first =
            timeline.points.empty() ? present : std::min(present, BigInt(timeline.points.front().generation));
    PopulationGraph::Plot plot{first, history.timeline() ? present : 0,
                               std::max(first, history.wanted().value_or(present))};
    for (const WorldTimeline::Point& point : timeline.points)
        plot.readings.push_back({static_cast<double>(BigInt(point.generation - first)),
                                 static_cast<double>(point.population), point.edited, point.disputed});
    m_graph->setPlot(std::move(plot));

    const bool hasFailed = history.problem() && !progress;
    const QString problem = hasFailed ? errorText(*history.problem()) : QString();
    // Hide this button while "Back to the present" shows, or the status would not fit.
    m_earlier->setVisible(isPartial && !m_showsProgress && !hasFailed && !history.viewed() &&
                          m_world.mirror().isOnline());
    m_cancel->setVisible(m_showsProgress);
    m_retry->setVisible(hasFailed);
    m_present->setVisible(history.viewed().has_value());
    m_generation->setEnabled(history.timeline().has_value());
    setStyleProperty(m_status, "role", history.viewed() || hasFailed ? "draft" : "muted");
    if (m_showsProgress)
        m_status->setText(tr("Reading events: %1%").arg(static_cast<int>(*progress * 100)));
    else if (history.viewed())
        m_status->setText(
            joinSentences({tr("Looking back at generation %1 of %2")
                               .arg(numberText(history.viewed()->generation), numberText(present)),
                           problem.isEmpty() ? problem : "— " + problem}));
    else if (hasFailed)
        m_status->setText(problem);
    else if (isPartial && present > 0)
        m_status->setText(tr("Population since generation %1").arg(numberText(first)));
    else
        m_status->setText(present == 0 ? tr("Each step will appear here")
                                       : tr("Population. Drag to look back"));
    m_status->setToolTip(hasFailed ? plainToolTip(m_status->text()) : QString());
}

} // namespace lifechain
