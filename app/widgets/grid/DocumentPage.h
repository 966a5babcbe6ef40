#pragma once

#include "app/widgets/grid/GridView.h"

#include <QTimer>

namespace lifechain {

class NoticeView;

/// One tab's content: the grid, with the document's notices and a paste's controls floating over it.
class DocumentPage : public QWidget
{
    Q_OBJECT

public:
    DocumentPage(Document& document, GridOptions& options);

    Document& document() const { return m_document; }
    GridView& grid() const { return *m_grid; }
    bool showsNotice() const;
    void dismissNotice();
    /// Takes the place of the grid, for a document that has none.
    void setContent(QWidget* content);
    /// The grid, or what has taken its place.
    QWidget& content() const { return *m_content; }
    /// Goes under the grid.
    void setTimeline(QWidget* timeline);
    QWidget* timeline() const { return m_timeline; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showNotice(Notice notice);
    void placeNotice();

    Document& m_document;
    const GridOptions& m_options;
    GridView* m_grid;
    QWidget* m_content;
    NoticeView* m_notice;
    QWidget* m_pasteBar;
    QWidget* m_timeline = nullptr;
    QTimer m_expiry;
    /// Runs out at the end of the event that brought the last notice.
    QTimer m_sameEvent;
};

} // namespace lifechain
