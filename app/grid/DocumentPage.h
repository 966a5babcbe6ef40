#pragma once

#include "app/grid/GridView.h"

#include <QTimer>

namespace lifechain {

class NoticeView;

/// One tab's content: the grid, with the document's notices floating over it.
class DocumentPage : public QWidget
{
    Q_OBJECT

public:
    explicit DocumentPage(Document& document);

    Document& document() const { return m_document; }
    GridView& grid() const { return *m_grid; }
    void dismissNotice();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showNotice(Notice notice);
    void placeNotice();

    Document& m_document;
    GridView* m_grid;
    NoticeView* m_notice;
    QTimer m_expiry;
    /// Runs out at the end of the event that brought the last notice.
    QTimer m_sameEvent;
};

} // namespace lifechain
