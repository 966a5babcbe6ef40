#include "app/arena/ui/LensPane.h"

#include "app/arena/model/ArenaText.h"
#include "app/arena/ui/LensSheets.h"
#include "app/widgets/Controls.h"

#include <QRegularExpression>

namespace lifechain {

LensPane::LensPane(ArenaModel& arena)
    : m_arena(arena)
    , m_hint(controls::paragraph("lensHint", tr("Posts about this on Lens, a social network, and their "
                                                "replies. Lens is not contacted until you ask.")))
    , m_list(new RowList("lensPosts", tr("Posts on Lens"), tr("Nobody has posted this yet.")))
    , m_task(cutLabel("lensTask", "muted"))
    , m_stop(controls::link("stopLens", tr("Stop"), [&arena] { arena.poster().stop(); }))
    , m_read(controls::button("readLens", {},
                              [&arena] {
                                  if (const auto subject = arena.link())
                                      arena.lens().read(*subject);
                              }))
    , m_more(controls::link("moreLens", tr("Show more"), [&arena] { arena.lens().readMore(); }))
    , m_post(controls::button("postToLens", tr("Post…"), [this] { LensSheets::post(this, m_arena); }))
{
    m_hint->setAlignment(Qt::AlignTop);
    controls::fillColumn(this,
                         {{m_hint, 1},
                          {m_list, 1},
                          controls::row({{m_task, 1}, m_stop, m_more}),
                          controls::row({m_read, m_post})},
                         4);
}

void LensPane::refresh()
{
    const auto subject = m_arena.link();
    const LensModel& lens = m_arena.lens();
    const LensThread* thread = subject ? lens.threadOf(*subject) : nullptr;
    std::vector<RowList::Row> rows;
    for (const LensPost& post : thread ? std::span(thread->posts()) : std::span<const LensPost>()) {
        const QString author =
            post.author.name.isEmpty() ? post.author.address.toShortString() : printable(post.author.name);
        // The link that ends a post leads to this very page.
        const QString words = QString(post.text).remove(QRegularExpression(R"(\s+lifechain://\S+\z)"));
        rows.push_back({.title = post.parent.isEmpty() ? author : "↳ " + author,
                        .detail = ArenaText::when(post.time),
                        .avatar = avatarOf(post.author.address),
                        .body = printable(words) + ' '});
    }
    m_list->setRows(std::move(rows));
    m_list->setVisible(thread != nullptr);
    m_hint->setVisible(!thread);

    const QString& task = m_arena.poster().task();
    m_task->setText(task.isEmpty() && lens.isReading() ? tr("Reading Lens…") : task);
    m_stop->setVisible(!task.isEmpty());
    m_more->setVisible(thread && thread->hasMore() && !lens.isReading());
    m_read->setText(thread ? tr("Read again") : tr("Read Lens"));
    m_read->setEnabled(!lens.isReading());
    m_post->setEnabled(task.isEmpty());
}

} // namespace lifechain
