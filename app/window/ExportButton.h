#pragma once

#include "app/workspace/PatternExchange.h"

#include <QTemporaryDir>
#include <QToolButton>

class QMimeData;

namespace lifechain {

/// The toolbar's Export button. Dragging it carries the pattern in front to another program, both
/// as an RLE file and as text.
class ExportButton : public QToolButton
{
    Q_OBJECT

public:
    ExportButton(Workspace& workspace, PatternExchange& exchange);

    /// Writes the pattern asynchronously, and passes the drag's data to `done`.
    void makePayload(std::function<void(std::unique_ptr<QMimeData>)> done);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void drag(std::unique_ptr<QMimeData> payload);

    Workspace& m_workspace;
    PatternExchange& m_exchange;
    /// Dragged files last until the window closes, since the receiver reads them when it likes.
    std::optional<QTemporaryDir> m_folder;
    QPoint m_pressedAt;
    bool m_dragging = false;
};

} // namespace lifechain
