#pragma once

#include <QWidget>

namespace lifechain {

/// What a heat map's colours and marks mean.
class HeatLegend : public QWidget
{
    Q_OBJECT

public:
    HeatLegend();

    /// The lowest and the highest score. Without any, it shows nothing.
    void setRange(const std::optional<std::pair<std::int64_t, std::int64_t>>& range);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<std::pair<std::int64_t, std::int64_t>> m_range;
};

} // namespace lifechain
