#pragma once

#include "app/pattern/model/PatternDocument.h"
#include "app/workspace/GridOptions.h"

#include <QFrame>

class QListWidget;

namespace lifechain {

class GridCanvas;

/// Above the grid of a pattern that has more than two states: the palette from which the state to draw is
/// chosen. It is hidden under any other rule, and builds its controls only when they are first needed.
class StateBar : public QFrame
{
    Q_OBJECT

public:
    /// The actions get a button each.
    StateBar(const GridCanvas& grid, GridOptions& options, QList<QAction*> actions, QWidget* parent);

signals:
    /// A state was clicked, so the focus can return to the grid.
    void finished();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void build();
    void refresh();
    void listStates(const Frame& frame);
    void showCaptions();
    void fitRows(bool wraps);
    void showChoice();
    void askForColour(int state);

    const GridCanvas& m_grid;
    GridDocument& m_document;
    GridOptions& m_options;
    QList<QAction*> m_actions;
    QListWidget* m_states = nullptr;
    /// The frame from which the list was made, or null if it must be made again.
    FramePtr m_listed;
};

} // namespace lifechain
