#include "app/script/ui/ScriptStatus.h"

#include "app/text/ToolTip.h"

namespace lifechain::script {

ScriptStatus::ScriptStatus(ScriptRunner& runner)
    : m_runner(runner)
    , m_stop(controls::link("stopScriptLink", tr("Stop (Esc)"), [&runner] { runner.stop(); }))
{
    m_stop->setFocusPolicy(Qt::NoFocus);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    // If the status line grew, the grid would jump whenever a script starts.
    m_stop->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    m_name->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    controls::fillRow(this, {m_name, m_stop, {m_text, 1}}, 7);
    connect(&runner, &ScriptRunner::changed, this, &ScriptStatus::refresh);
    refresh();
}

void ScriptStatus::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

void ScriptStatus::refresh()
{
    const QString& status = m_runner.status();
    m_name->setText(fontMetrics().elidedText(m_runner.name(), Qt::ElideMiddle, 160));
    m_name->setVisible(!m_name->text().isEmpty() && (m_runner.isRunning() || !status.isEmpty()));
    m_stop->setVisible(m_runner.isRunning());
    layout()->activate();
    m_text->setText(fontMetrics().elidedText(status, Qt::ElideRight, m_text->width()));
    m_text->setToolTip(m_text->text() == status ? QString() : plainToolTip(status));
}

} // namespace lifechain::script
