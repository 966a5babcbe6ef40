#pragma once

#include "app/arena/model/EvolutionModel.h"

#include <QWidget>

namespace lifechain {

/// Each strategy's share of a population over the generations, with its name at the end of its line.
class ShareChart : public QWidget
{
    Q_OBJECT

public:
    ShareChart();

    void setCourse(std::shared_ptr<const EvolutionModel::Course> course);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// The strategies from the greatest final share to the least.
    std::vector<int> ranking() const;
    QString labelOf(int strategy) const;

    std::shared_ptr<const EvolutionModel::Course> m_course;
};

} // namespace lifechain
