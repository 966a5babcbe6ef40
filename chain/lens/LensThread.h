#pragma once

#include "chain/lens/LensAccounts.h"

#include <QDateTime>

#include <QSet>
#include <deque>

namespace lifechain {

struct LensPost {
    QString id;
    /// For a reply, the id of the post that it answers.
    QString parent;
    LensAccount author;
    QDateTime time;
    /// Untrusted text, not sanitised.
    QString text;
    bool hasReplies = false;
};

/// The posts that carry one tag, newest first, each followed by its replies. It is read a page at a time, and
/// needs no login.
class LensThread
{
public:
    explicit LensThread(QString tag);

    const std::vector<LensPost>& posts() const { return m_posts; }
    bool hasMore() const { return m_replyCursor || !m_waiting.empty() || m_postCursor; }
    /// Blocks, for at most eleven requests. After a failure it goes on from the same place.
    Result<> readMore(const LensApi& api, std::stop_token stop = {});

private:
    /// nullopt after the last page, and empty before the first.
    using Cursor = std::optional<QString>;

    Result<std::vector<LensPost>> readPage(const LensApi& api, LensOperation operation, Cursor& cursor,
                                           std::stop_token stop);

    QString m_tag;
    std::vector<LensPost> m_posts;
    /// Posts that are fetched, but come after replies that are not.
    std::deque<LensPost> m_waiting;
    Cursor m_postCursor = QString();
    /// The post whose replies are being read.
    QString m_parent;
    Cursor m_replyCursor;
    QSet<QString> m_seen;
};

} // namespace lifechain
