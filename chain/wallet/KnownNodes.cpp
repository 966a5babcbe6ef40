#include "chain/wallet/KnownNodes.h"

#include "chain/storage/Record.h"
#include "chain/wallet/Names.h"

#include <QDir>
#include <QJsonArray>
#include <QLockFile>
#include <QUuid>

namespace lifechain {
namespace {

constexpr int nodesVersion = 1;

} // namespace

Result<KnownNode> KnownNode::at(const Endpoint& endpoint, std::uint64_t chainId, const QString& name)
{
    LIFECHAIN_TRY(clean, cleanWalletName(name));
    const auto url = endpoint.storableUrl();
    return KnownNode{clean, endpoint.host(), chainId, url.value_or(QString()),
                     url ? QString() : QUuid::createUuid().toString(QUuid::Id128)};
}

QString KnownNode::label() const
{
    if (!name.isEmpty())
        return name;
    return url.isEmpty() ? host + '#' + QString::number(chainId) : host;
}

bool KnownNode::replaces(const KnownNode& other) const
{
    const bool hasSamePlace = url.isEmpty() ? other.name.isEmpty() && other.url.isEmpty() &&
                                                  host == other.host && chainId == other.chainId
                                            : url == other.url;
    return hasSamePlace || label().compare(other.label(), Qt::CaseInsensitive) == 0;
}

Result<KnownNodes> readNodes(const QString& file)
{
    const Record record = readRecord(file, nodesVersion);
    if (record.status == Record::Status::TooNew)
        return fail(WalletError::NodesTooNew, field::Path{file});
    if (record.status != Record::Status::Absent && !record.fields["nodes"].isArray())
        return fail(WalletError::NodesUnusable, field::Path{file});
    KnownNodes nodes;
    for (const QJsonValue entry : record.fields["nodes"].toArray()) {
        nodes.push_back({entry["name"].toString(), entry["host"].toString(),
                         entry["chainId"].toString().toULongLong(), entry["url"].toString(),
                         entry["secret"].toString()});
        if (nodes.back().url.isEmpty() == nodes.back().secretId.isEmpty())
            return fail(WalletError::NodesUnusable, field::Path{file});
    }
    return nodes;
}

Result<KnownNode> findNode(const KnownNodes& nodes, const QString& label)
{
    QStringList labels;
    for (const KnownNode& node : nodes) {
        if (node.label().compare(label.trimmed(), Qt::CaseInsensitive) == 0)
            return node;
        labels << node.label();
    }
    if (labels.empty())
        return fail(WalletError::NoNodes);
    // Do not quote text that is unlike a name: it may be a URL with a key.
    const QString quoted = label.contains('/') ? "…" : cleanWalletName(label).value_or("…");
    return fail(WalletError::UnknownNode, field::Name{quoted}, field::Choices{labels.join(", ")});
}

Result<> changeNodes(const QString& file, const std::function<void(KnownNodes&)>& change)
{
    QLockFile lock(file + ".lock");
    if (!QFileInfo(file).dir().mkpath(".") || !lock.tryLock(std::chrono::seconds(2)))
        return fail(WalletError::NodesUnusable, field::Path{file});
    LIFECHAIN_TRY(nodes, readNodes(file));
    const KnownNodes before = nodes;
    change(nodes);
    if (nodes == before)
        return {};
    QJsonArray entries;
    for (const KnownNode& node : nodes) {
        QJsonObject entry{
            {"name", node.name}, {"host", node.host}, {"chainId", QString::number(node.chainId)}};
        entry.insert(node.url.isEmpty() ? "secret" : "url", node.url.isEmpty() ? node.secretId : node.url);
        entries.append(entry);
    }
    if (!writeRecord(file, nodesVersion, {{"nodes", entries}}))
        return fail(WalletError::NodesUnusable, field::Path{file});
    return {};
}

} // namespace lifechain
