#include "app/model/AnalysisSettling.h"

#include "app/common/AnalysisText.h"
#include "app/model/PatternDocument.h"
#include "core/base/Limits.h"

namespace lifechain {
namespace {

constexpr auto stopWhenSettledKey = "run/stopWhenSettled";

/// A fast run overshoots and comes back. One that was sent to a later generation never does.
void tellOnArrival(Document& document, const BigInt& goal, const QString& text)
{
    auto* waiting = new QObject(&document);
    const auto giveUp = [&document, waiting] {
        document.disconnect(waiting);
        waiting->deleteLater();
    };
    const auto check = [&document, goal, text, giveUp] {
        if (document.frame()->generation != goal)
            return;
        document.tell(Notice::info(text));
        giveUp();
    };
    QObject::connect(&document, &Document::frameChanged, waiting, check);
    QObject::connect(&document, &Document::noticeOutdated, waiting, giveUp);
    check();
}

} // namespace

AnalysisSettling::AnalysisSettling(Workspace& workspace, Settings& settings)
    : AnalysisTask(workspace)
    , m_settings(settings)
    , m_isOn(settings.value(stopWhenSettledKey, false).toBool())
{
    connect(&workspace, &Workspace::currentStateChanged, this, &AnalysisSettling::followRun);
    connect(&workspace, &Workspace::currentFrameChanged, this, &AnalysisSettling::noteFrame);
}

void AnalysisSettling::setOn(bool on)
{
    m_isOn = on;
    m_settings.store(stopWhenSettledKey, on);
    if (!on)
        forgetGoal();
    followRun();
    setNotice({});
}

void AnalysisSettling::followRun()
{
    PatternDocument* document = workspace().currentPattern();
    PatternDocument* running = m_isOn && document && document->isRunning() ? document : nullptr;
    if (running == m_running)
        return;
    if (m_running) {
        m_running->disconnect(this);
        if (m_goal && !m_running->isRunning() && m_running->frame()->generation >= *m_goal)
            tellOnArrival(*m_running, *m_goal, m_arrival);
    }
    // A tab that goes to the back keeps its goal, and finds it again when it returns.
    abandon();
    m_goal.reset();
    m_horizon.reset();
    m_running = running;
    if (!running)
        return;
    // Queued, so that the edit is made before the pattern is looked at again.
    connect(running, &Document::noticeOutdated, this, &AnalysisSettling::lookAhead, Qt::QueuedConnection);
    lookAhead();
}

void AnalysisSettling::forgetGoal()
{
    if (std::exchange(m_goal, std::nullopt) && m_running)
        m_running->stopAt(BigInt(1) << limits::numberBits);
}

void AnalysisSettling::noteFrame()
{
    if (m_running && m_horizon && m_running->frame()->generation >= *m_horizon)
        lookAhead();
}

void AnalysisSettling::lookAhead()
{
    if (!m_running)
        return;
    abandon();
    m_horizon.reset();
    forgetGoal();
    const auto arrange = [this](const BigInt& from, const analysis::Identity& identity) {
        if (identity.kind == analysis::Identity::Kind::Unknown)
            m_horizon = from + identity.generationsRun;
        // Starting a pattern that has settled already means that it should run on.
        if (!m_running || identity.settlesAt.value_or(0) <= from)
            return;
        m_goal = identity.settlesAt;
        const QString text = identity.kind == analysis::Identity::Kind::Dies
                                 ? tr("Stopped: the pattern died at generation %1.")
                                 : tr("Stopped: the pattern settled at generation %1.");
        m_arrival = text.arg(AnalysisText::number(*m_goal));
        m_running->stopAt(*m_goal);
    };
    m_running->snapshot([this, self = QPointer(this), asked = m_running, arrange](const Pattern& pattern,
                                                                                  const Document::Saved&) {
        if (!self || asked != m_running || pattern.cells.empty())
            return;
        start(
            std::make_shared<Activity>(QString()),
            [pattern](const Monitor& monitor) {
                return analysis::identify(pattern, analysis::defaultGenerations, monitor);
            },
            [arrange, from = pattern.generation](const analysis::Identity& identity) {
                arrange(from, identity);
            });
    });
}

} // namespace lifechain
