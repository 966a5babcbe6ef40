#include "app/grid/DocumentPage.h"

#include "app/look/NoticeView.h"

#include <QVBoxLayout>

namespace lifechain {

DocumentPage::DocumentPage(Document& document)
    : m_document(document)
    , m_grid(new GridView(document, this))
    , m_notice(new NoticeView("gridNotice", this))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_grid);
    setFocusProxy(m_grid);

    m_expiry.setSingleShot(true);
    m_sameEvent.setSingleShot(true);
    connect(&m_expiry, &QTimer::timeout, this, &DocumentPage::dismissNotice);
    connect(&document, &Document::noticed, this, &DocumentPage::showNotice);
    connect(&document, &Document::noticeOutdated, this, &DocumentPage::dismissNotice);
}

void DocumentPage::dismissNotice()
{
    m_notice->setNotice({});
}

void DocumentPage::showNotice(Notice notice)
{
    // One action can bring several, such as all the warnings about a file, and none may hide another.
    if (const auto& earlier = m_notice->notice(); earlier && m_sameEvent.isActive() && *earlier != notice)
        notice = {std::max(earlier->kind, notice.kind), earlier->text + '\n' + notice.text};
    m_sameEvent.start(0);
    m_notice->setNotice(notice);
    placeNotice();
    if (notice.kind == Notice::Kind::Info)
        m_expiry.start(5000);
    else
        m_expiry.stop();
}

void DocumentPage::resizeEvent(QResizeEvent*)
{
    placeNotice();
}

void DocumentPage::placeNotice()
{
    if (!m_notice->notice())
        return;
    constexpr int margin = 14;
    constexpr int iconAndButton = 90;
    const int natural = fontMetrics().size(0, m_notice->notice()->text).width() + iconAndButton;
    const int noticeWidth = std::min({natural, 640, width() - 2 * margin});
    m_notice->setGeometry((width() - noticeWidth) / 2, margin, noticeWidth,
                          m_notice->heightForWidth(noticeWidth));
}

} // namespace lifechain
