#include "app/workspace/LaunchStore.h"

#include "core/formats/Snapshot.h"
#include "core/platform/Folders.h"
#include "core/platform/PatternFile.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

#include <fstream>

namespace lifechain {
namespace {

constexpr int launchVersion = 1;
constexpr std::array nodeNames{"none", "devnet", "local", "remote"};

QDir launchFolder()
{
    return {dataFolderPath() + "/last-launch"};
}

QJsonObject jsonOf(const LaunchRecord::Tab& tab)
{
    return {{"title", tab.title},
            {"path", tab.path},
            {"archiveEntry", tab.archiveEntry},
            {"snapshot", tab.snapshot},
            {"world", tab.world},
            {"view", tab.view ? tab.view->toString() : QString()},
            {"bookmarks", QJsonArray::fromStringList(tab.bookmarks)},
            {"front", tab.isInFront},
            {"gallery", tab.isGallery}};
}

LaunchRecord::Tab tabOf(const QJsonValue& json)
{
    return {json["title"].toString(),
            json["path"].toString(),
            json["archiveEntry"].toString(),
            QFileInfo(json["snapshot"].toString()).fileName(),
            json["world"].toString(),
            View::parse(json["view"].toString()),
            json["bookmarks"].toVariant().toStringList(),
            json["front"].toBool(),
            json["gallery"].toBool()};
}

} // namespace

LaunchStore::LaunchStore()
    : m_lock(dataFolder() + "/last-launch.lock")
{
    // The lock goes stale only when its process dies, never by age.
    m_lock.setStaleLockTime(0);
    if (m_lock.tryLock())
        read();
}

LaunchStore::~LaunchStore()
{
    if (m_next && m_lock.isLocked())
        write(*m_next);
}

void LaunchStore::read()
{
    QFile file(launchFolder().filePath("tabs.json"));
    if (!file.open(QFile::ReadOnly))
        return;
    const QJsonDocument json = QJsonDocument::fromJson(file.readAll());
    if (json["version"].toInt() > launchVersion) {
        m_trouble = tr("The last launch's tabs are from a newer Lifechain, and are left for it.");
        m_lock.unlock();
        return;
    }
    if (json["version"] != launchVersion) {
        m_trouble = tr("The list of the last launch's tabs is damaged, so they were not reopened.");
        return;
    }
    std::ranges::transform(json["tabs"].toArray(), std::back_inserter(m_last.tabs), tabOf);
    const auto* const node = std::find(nodeNames.begin(), nodeNames.end(), json["node"].toString());
    m_last.node = static_cast<LaunchRecord::Node>((node - nodeNames.begin()) % std::ssize(nodeNames));
    m_last.network = json["network"].toString();
}

Result<Pattern> LaunchStore::readSnapshotOf(const QString& name, const Monitor& monitor)
{
    const QString path = launchFolder().filePath(name);
    std::ifstream in(QFile::encodeName(path), std::ios::binary);
    return in ? readSnapshot(in, monitor) : fail(FileError::Missing, field::Path{path});
}

void LaunchStore::write(LaunchRecord& record) const
{
    QDir folder = launchFolder();
    folder.mkpath(".");
    QJsonArray tabs;
    QStringList unused = folder.entryList({"*.snapshot"}, QDir::Files);
    for (LaunchRecord::Tab& tab : record.tabs) {
        if (tab.pattern) {
            tab.snapshot = QUuid::createUuid().toString(QUuid::Id128) + ".snapshot";
            if (!replaceFile(folder.filePath(tab.snapshot),
                             [&tab](std::ostream& out) { return writeSnapshot(*tab.pattern, out); }))
                continue;
        }
        unused.removeAll(tab.snapshot);
        tabs << jsonOf(tab);
    }
    const QJsonObject json{{"version", launchVersion},
                           {"tabs", tabs},
                           {"node", nodeNames[static_cast<std::size_t>(record.node)]},
                           {"network", record.network}};
    if (!replaceFile(folder.filePath("tabs.json"), QJsonDocument(json).toJson()))
        return;
    for (const QString& name : std::as_const(unused))
        folder.remove(name);
}

} // namespace lifechain
