#pragma once

#include "app/arena/model/ArenaModel.h"
#include "app/widgets/Controls.h"

namespace lifechain {

class ShareChart;

/// The part of a challenge's page that chooses a model of evolution, and shows its course.
class EvolutionView : public QWidget
{
    Q_OBJECT

public:
    explicit EvolutionView(ArenaModel& arena);

    void refresh();

private:
    void exportCsv();

    ArenaModel& m_arena;
    std::uint64_t m_seed = 0;
    QComboBox* m_model;
    QSpinBox* m_generations;
    QPushButton* m_again;
    QPushButton* m_export;
    QLabel* m_status;
    ShareChart* m_chart;
};

} // namespace lifechain
