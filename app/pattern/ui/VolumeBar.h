#pragma once

#include "app/pattern/model/PatternDocument.h"
#include "app/workspace/GridOptions.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QPushButton;
class QSlider;

namespace lifechain {

/// Above the grid of a pattern in other dimensions: the kind of view, its axes, and where to look on the
/// others. It is hidden on the plane, and builds its controls only when they are first needed.
class VolumeBar : public QFrame
{
    Q_OBJECT

public:
    VolumeBar(PatternDocument& document, const GridOptions& options, QWidget* parent);

private:
    struct Dial {
        QWidget* holder = nullptr;
        QLabel* caption = nullptr;
        QSlider* slider = nullptr;
    };

    void build();
    Dial makeDial(const QString& name, const std::function<void(VolumeView&, int)>& apply);
    void change(const std::function<void(VolumeView&)>& apply);
    void refresh();
    void showAxes(const Atlas& atlas);
    void showDials(const Atlas& atlas);
    void showLegend(const VolumeFrame& space);

    PatternDocument& m_document;
    const GridOptions& m_options;
    std::array<QPushButton*, 3> m_kinds{};
    std::array<QComboBox*, 4> m_axes{};
    QPushButton* m_room = nullptr;
    QLabel* m_legend = nullptr;
    QLabel* m_hidden = nullptr;
    QLabel* m_legendScale = nullptr;
    /// Indexed by axis.
    std::array<Dial, mostDimensions> m_dials;
    Dial m_cut;
    QWidget* m_dialRow = nullptr;
};

} // namespace lifechain
