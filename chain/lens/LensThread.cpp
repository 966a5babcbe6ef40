#include "chain/lens/LensThread.h"

#include <QJsonArray>

namespace lifechain {
namespace {

QString postPageFields()
{
    // The kinds of content have no interface in common, so each is asked for its text.
    QString kinds;
    for (const char* kind :
         {"Article", "Audio", "CheckingIn", "Embed", "Event", "Image", "Link", "Livestream", "Mint", "Space",
          "Story", "TextOnly", "ThreeD", "Transaction", "Video"})
        kinds += QString(" ... on %1Metadata { content }").arg(kind);
    return QString("pageInfo { next } items { ... on Post { id isDeleted timestamp stats { comments } "
                   "author { %1 } metadata {%2 } } }")
        .arg(lensAccountFields, kinds);
}

} // namespace

LensThread::LensThread(QString tag)
    : m_tag(std::move(tag))
{
}

Result<std::vector<LensPost>> LensThread::readPage(const LensApi& api, LensOperation operation,
                                                   Cursor& cursor, std::stop_token stop)
{
    constexpr qsizetype longestText = 4'000;
    operation.selection = postPageFields();
    if (!cursor->isEmpty())
        operation.request["cursor"] = *cursor;
    LIFECHAIN_TRY(answer, api.query(operation, stop));
    const QJsonObject page = answer.toObject();
    const QString next = page["pageInfo"]["next"].toString();
    if (!page["items"].isArray() || (!next.isEmpty() && next == cursor))
        return fail(LensError::BadReply);
    std::vector<LensPost> posts;
    for (const QJsonValue item : page["items"].toArray()) {
        const QString id = item["id"].toString();
        const auto author = lensAccountFrom(item["author"]);
        // A repost has none of these fields. A new post can push one that was read onto the next page.
        if (!author || item["isDeleted"].toBool() || m_seen.contains(id))
            continue;
        m_seen.insert(id);
        posts.push_back({id, operation.request.value("referencedPost").toString(), *author,
                         QDateTime::fromString(item["timestamp"].toString(), Qt::ISODateWithMs).toUTC(),
                         item["metadata"]["content"].toString().left(longestText),
                         item["stats"]["comments"].toInt() > 0});
    }
    cursor = next.isEmpty() ? Cursor() : next;
    return posts;
}

Result<> LensThread::readMore(const LensApi& api, std::stop_token stop)
{
    constexpr int mostRequests = 11;
    const std::size_t enough = m_posts.size() + 50;
    for (int requests = 0; hasMore() && m_posts.size() < enough && requests < mostRequests;) {
        if (m_replyCursor) {
            const QJsonObject request{{"referencedPost", m_parent},
                                      {"referenceTypes", QJsonArray{"COMMENT_ON"}},
                                      {"pageSize", "FIFTY"}};
            LIFECHAIN_TRY(replies, readPage(api, {"postReferences", "PostReferencesRequest", {}, request},
                                            m_replyCursor, stop));
            m_posts.insert(m_posts.end(), replies.begin(), replies.end());
            ++requests;
        } else if (!m_waiting.empty()) {
            const LensPost& post = m_posts.emplace_back(m_waiting.front());
            m_waiting.pop_front();
            m_parent = post.id;
            m_replyCursor = post.hasReplies ? Cursor(QString()) : Cursor();
        } else {
            const QJsonObject tags{{"tags", QJsonObject{{"all", QJsonArray{m_tag}}}}};
            const QJsonObject request{
                {"filter", QJsonObject{{"metadata", tags}, {"postTypes", QJsonArray{"ROOT"}}}},
                {"pageSize", "FIFTY"}};
            LIFECHAIN_TRY(posts, readPage(api, {"posts", "PostsRequest", {}, request}, m_postCursor, stop));
            m_waiting.assign(posts.begin(), posts.end());
            ++requests;
        }
    }
    return {};
}

} // namespace lifechain
