#include "app/arena/ui/EvolutionView.h"

#include "app/arena/ui/ShareChart.h"

#include <QComboBox>
#include <QFileDialog>
#include <QSpinBox>

namespace lifechain {

EvolutionView::EvolutionView(ArenaModel& arena)
    : m_arena(arena)
    , m_model(controls::choice("evolutionModel", tr("Model")))
    , m_generations(controls::number("evolutionGenerations", tr("Generations")))
    , m_again(controls::link("evolveAgain", tr("Run again"),
                             [this] {
                                 ++m_seed;
                                 refresh();
                             }))
    , m_export(controls::link("exportShares", tr("Export shares…"), [this] { exportCsv(); }))
    , m_status(controls::paragraph("evolutionStatus"))
    , m_chart(new ShareChart)
{
    m_model->addItems({tr("Ecological model"), tr("Moran process")});
    m_model->setMinimumContentsLength(16);
    m_generations->setRange(1, Evolution::mostGenerations);
    m_generations->setValue(200);
    controls::fillColumn(this,
                         {controls::row({m_model, controls::label("", "muted", tr("Generations")),
                                         m_generations, m_again, nullptr, m_export}),
                          m_status,
                          {m_chart, 1}},
                         7);
    connect(m_model, &QComboBox::currentIndexChanged, this, &EvolutionView::refresh);
    connect(m_generations, &QSpinBox::valueChanged, this, &EvolutionView::refresh);
}

void EvolutionView::refresh()
{
    if (!m_arena.seesPlace() || m_arena.pageData()->challenges.empty())
        return;
    EvolutionModel& evolution = m_arena.evolution();
    const auto model = static_cast<Evolution::Model>(m_model->currentIndex());
    evolution.show(m_arena.pageData()->challenges.front(),
                   {.model = model, .generations = m_generations->value(), .seed = m_seed});
    m_chart->setCourse(evolution.course());
    m_again->setVisible(model == Evolution::Model::Moran || (!evolution.course() && !evolution.progress()));
    m_export->setEnabled(evolution.course() != nullptr);
    m_status->setText(
        evolution.progress() ? tr("Playing each strategy against itself, and breeding them…")
        : evolution.notice() ? evolution.notice()->text
        : model == Evolution::Model::Moran
            ? tr("Each strategy starts with %1 members. One chosen by its score replaces one chosen blindly.")
                  .arg(Evolution().members)
            : tr("Each strategy's share grows with what it scores against the whole population."));
}

void EvolutionView::exportCsv()
{
    QFileDialog* dialog = controls::fileDialog(window(), tr("Export Shares"), "shares.csv",
                                               tr("Each generation's shares (*.csv)"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("csv");
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { m_arena.evolution().exportCsv(dialog->selectedFiles().value(0)); });
    dialog->open();
}

} // namespace lifechain
