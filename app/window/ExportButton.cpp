#include "app/window/ExportButton.h"

#include <QApplication>
#include <QDrag>
#include <QMimeData>
#include <QMouseEvent>

namespace lifechain {

ExportButton::ExportButton(Workspace& workspace, PatternExchange& exchange)
    : m_workspace(workspace)
    , m_exchange(exchange)
{
}

void ExportButton::makePayload(std::function<void(std::unique_ptr<QMimeData>)> done)
{
    if (!m_folder)
        m_folder.emplace();
    GridDocument& document = *m_workspace.currentGrid();
    const QString path = QDir(m_folder->path())
                             .filePath(PatternExchange::stemOf(PatternExchange::suggestedPath(document)) +
                                       PatternExchange::usualExtension(document));
    const QString copyPath = m_folder->isValid() ? path : QString();
    m_exchange.exportText(
        document,
        [self = QPointer(this), copyPath, done = std::move(done)](const QByteArray& text) {
            if (!self)
                return;
            auto payload = std::make_unique<QMimeData>();
            payload->setText(QString::fromUtf8(text));
            if (!copyPath.isEmpty())
                payload->setUrls({QUrl::fromLocalFile(copyPath)});
            done(std::move(payload));
        },
        copyPath);
}

void ExportButton::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->pos();
    QToolButton::mousePressEvent(event);
}

void ExportButton::mouseMoveEvent(QMouseEvent* event)
{
    if (m_dragging || !m_workspace.currentGrid() || !event->buttons().testFlag(Qt::LeftButton) ||
        (event->pos() - m_pressedAt).manhattanLength() < 2 * QApplication::startDragDistance())
        return;
    m_dragging = true;
    setDown(false);
    makePayload([this](std::unique_ptr<QMimeData> payload) { drag(std::move(payload)); });
}

void ExportButton::mouseReleaseEvent(QMouseEvent* event)
{
    m_dragging = false;
    QToolButton::mouseReleaseEvent(event);
}

void ExportButton::drag(std::unique_ptr<QMimeData> payload)
{
    if (!m_dragging)
        return;
    auto* carrier = new QDrag(this);
    carrier->setMimeData(payload.release());
    carrier->setPixmap(windowIcon().pixmap(32));
    carrier->exec(Qt::CopyAction);
    m_dragging = false;
}

} // namespace lifechain
