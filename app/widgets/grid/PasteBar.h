#pragma once

#include <QFrame>

namespace lifechain {

class GridOptions;
class GridView;

/// Shown over the grid while a paste floats: its mode, and the ways to turn it.
class PasteBar : public QFrame
{
    Q_OBJECT

public:
    PasteBar(GridView& grid, GridOptions& options, QWidget* parent);
};

} // namespace lifechain
