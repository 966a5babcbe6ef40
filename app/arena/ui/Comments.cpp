#include "app/arena/ui/Comments.h"

#include "app/arena/model/ArenaText.h"
#include "app/arena/ui/ArenaSheets.h"

namespace lifechain {

Comments::Comments(ArenaModel& arena)
    : m_arena(arena)
    , m_list(new RowList("comments", tr("Comments"),
                         tr("Comments are kept in an arena. There are none to show.")))
    , m_post(controls::button("postComment", tr("Comment"), [this] { post(); }))
{
    controls::fillColumn(this, {{m_list, 1}, controls::row({m_field, m_post})}, -1);
    connect(m_list, &RowList::chosen, &arena, &ArenaModel::go);
    connect(m_field, &QLineEdit::returnPressed, this, &Comments::post);
}

void Comments::refresh()
{
    const PageDataPtr pageData = m_arena.pageData();
    if (std::exchange(m_subject, pageData->subject) != pageData->subject)
        m_field->clear();
    std::vector<RowList::Row> rows;
    for (auto one = pageData->comments.rbegin(); one != pageData->comments.rend() && rows.size() < mostShown;
         ++one) {
        rows.push_back({.place = Route::ofProfile(one->author.id),
                        .title = ArenaText::handle(one->author),
                        .detail = ArenaText::when(one->time),
                        .avatar = avatarOf(one->author),
                        .body = printable(one->text) + ' '});
    }
    m_list->setRows(std::move(rows));
    m_field->setReadOnly(m_poster != nullptr);
    m_post->setEnabled(!m_poster);
}

void Comments::post()
{
    if (m_poster || !m_subject || m_field->text().trimmed().isEmpty())
        return;
    ArenaSheets::withProfile(this, m_arena, [this, subject = *m_subject, text = m_field->text()] {
        const auto done = [self = QPointer(this), text](bool isMined) {
            if (!self)
                return;
            self->m_poster = nullptr;
            if (isMined && self->m_field->text() == text)
                self->m_field->clear();
        };
        const auto begun = m_arena.orders()->comment(subject, text, done);
        m_poster = begun ? &m_arena.orders()->task() : nullptr;
        m_arena.setNotice(begun ? std::nullopt : std::optional(Notice::of(begun.error())));
    });
}

} // namespace lifechain
