#include "app/analysis/files/SearchFile.h"

#include "core/platform/PatternFile.h"
#include "core/rules/RuleParser.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTextStream>

namespace lifechain {
namespace {

using analysis::SoupSearch;

constexpr auto searchFormat = "lifechain-soup-search";
/// Version 2 adds symmetries. A search of C1 is still version 1, so only the others need a newer reader.
constexpr int searchVersion = 2;
constexpr qint64 longestSearchFile = 1 << 27;

/// Parses a search file, and reports the first key whose value is missing or out of range.
class SearchReader
{
public:
    Result<SoupSearch> read(const QJsonObject& json, const QString& path)
    {
        if (json["format"] != searchFormat)
            return fail(SearchFileError::NotASearch, field::Path{path});
        if (json["version"].toInteger() > searchVersion)
            return fail(SearchFileError::TooNew, field::Path{path},
                        field::Version{json["version"].toInteger()});
        number(json["version"], "version", 1, searchVersion);

        SoupSearch search;
        const auto rule = parseRule(json["rule"].toString().toStdString());
        require(rule.has_value(), "rule");
        search.rule = rule.value_or(Rule());
        require(json["seed"].isString(), "seed");
        search.seed = json["seed"].toString().toStdString();
        const bool isFirstVersion = json["version"].toInteger() == 1;
        const auto symmetry = analysis::SoupSymmetry::named(
            json["symmetry"].toString(isFirstVersion ? "C1" : "").toStdString());
        require(symmetry && (!isFirstVersion || symmetry == analysis::SoupSymmetry()), "symmetry");
        search.symmetry = symmetry.value_or(analysis::SoupSymmetry());
        search.soups = number(json["soups_planned"], "soups_planned", 1, SoupSearch::mostSoups);
        search.shardCount = number(json["shard_count"], "shard_count", 1, SoupSearch::mostShards);
        readShards(json["shards"].toArray(), search);
        require(json["soups"].toInteger(-1) == search.soupsDone(), "soups");
        readTally(json, search);
        if (m_badKey)
            return fail(SearchFileError::Damaged, field::Path{path}, field::Name{m_badKey});
        return search;
    }

private:
    void require(bool isSound, const char* key) { m_badKey = m_badKey || isSound ? m_badKey : key; }

    std::int64_t number(const QJsonValue& value, const char* key, std::int64_t least, std::int64_t most)
    {
        const std::int64_t found = value.isString()
                                       ? saturate(parseInteger(value.toString().toStdString()).value_or(-1))
                                       : value.toInteger(-1);
        require(found >= least && found <= most, key);
        return std::max(least, std::min(found, most));
    }

    void readShards(const QJsonArray& shards, SoupSearch& search)
    {
        require(!shards.isEmpty(), "shards");
        search.shards.clear();
        for (const QJsonValue entry : shards) {
            const std::int64_t shard = number(entry["shard"], "shards", 1, search.shardCount);
            const std::int64_t done = number(entry["soups"], "shards", 0, search.soupsIn(shard));
            require(search.shards.emplace(shard, done).second, "shards");
        }
    }

    void readTally(const QJsonObject& json, SoupSearch& search)
    {
        constexpr std::int64_t mostObjectsInSoup = 1'000'000;
        static const QRegularExpression code(R"(\A(x[spq]\d+|yl\d+|ov|zz)_\w+\z)");
        require(json["objects"].isObject(), "objects");
        const QJsonObject objects = json["objects"].toObject();
        const QJsonObject firstSoups = json["first_soups"].toObject();
        require(firstSoups.size() == objects.size(), "first_soups");
        for (auto object = objects.begin(); object != objects.end(); ++object) {
            require(code.match(object.key()).hasMatch(), "objects");
            search.tally.add(object.key().toStdString(),
                             {number(*object, "objects", 1, mostObjectsInSoup * search.soupsDone()),
                              number(firstSoups[object.key()], "first_soups", 0, search.soups - 1)});
        }
        require(json["longest_lives"].isArray(), "longest_lives");
        for (const QJsonValue life : json["longest_lives"].toArray()) {
            search.tally.add({number(life["soup"], "longest_lives", 0, search.soups - 1),
                              number(life["generations"], "longest_lives", 0, SoupSearch::mostSoups)});
        }
    }

    const char* m_badKey = nullptr;
};

Result<QByteArray> searchText(const QString& path)
{
    QFile file(path);
    LIFECHAIN_CHECK(openInput(file));
    if (file.size() > longestSearchFile)
        return fail(SearchFileError::NotASearch, field::Path{path});
    // The stream heeds a byte order mark, which some shells put before redirected output.
    return QTextStream(&file).read(longestSearchFile).toUtf8();
}

/// The file is one JSON object, or has one on each line.
Result<QList<QJsonObject>> shardsIn(const QString& path)
{
    const auto text = searchText(path);
    LIFECHAIN_CHECK(text);
    if (const auto whole = QJsonDocument::fromJson(*text); whole.isObject())
        return QList<QJsonObject>{whole.object()};
    QList<QJsonObject> shards;
    for (const QByteArray& line : text->split('\n')) {
        if (!line.trimmed().isEmpty())
            shards << QJsonDocument::fromJson(line).object();
    }
    if (shards.empty())
        return fail(SearchFileError::NotASearch, field::Path{path});
    return shards;
}

} // namespace

QJsonObject searchAsJson(const SoupSearch& search)
{
    const auto whole = [](std::int64_t number) { return QJsonValue(qint64{number}); };
    QJsonArray shards;
    for (const auto& [shard, done] : search.shards)
        shards.append(QJsonObject{{"shard", whole(shard)}, {"soups", whole(done)}});
    QJsonObject objects;
    QJsonObject firstSoups;
    for (const auto& [apgcode, find] : search.tally.objects) {
        objects.insert(QString::fromStdString(apgcode), whole(find.count));
        firstSoups.insert(QString::fromStdString(apgcode), whole(find.firstSoup));
    }
    QJsonArray lives;
    for (const auto [soup, generations] : search.tally.longestLives)
        lives.append(QJsonObject{{"soup", whole(soup)}, {"generations", QString::number(generations)}});
    return {{"format", searchFormat},
            {"version", search.symmetry == analysis::SoupSymmetry() ? 1 : searchVersion},
            {"symmetry", QString::fromUtf8(QByteArrayView(search.symmetry.name()))},
            {"rule", QString::fromStdString(search.rule.toString())},
            {"seed", QString::fromStdString(search.seed)},
            {"soups", whole(search.soupsDone())},
            {"soups_planned", whole(search.soups)},
            {"shard_count", whole(search.shardCount)},
            {"shards", shards},
            {"objects", objects},
            {"first_soups", firstSoups},
            {"longest_lives", lives}};
}

Result<SoupSearch> readSearchFile(const QString& path)
{
    return readSearchFiles({path});
}

Result<SoupSearch> readSearchFiles(const QStringList& paths)
{
    std::optional<SoupSearch> all;
    for (const QString& path : paths) {
        const auto shards = shardsIn(path);
        LIFECHAIN_CHECK(shards);
        for (const QJsonObject& json : *shards) {
            auto part = SearchReader().read(json, path);
            LIFECHAIN_CHECK(part);
            if (!all)
                all = std::move(*part);
            else if (const auto merged = all->merge(*part); !merged)
                return fail(
                    makeError(SearchFileError::NotMerged, field::Path{path}).causedBy(merged.error()));
        }
    }
    return std::move(all.value());
}

Result<> writeSearchFile(const SoupSearch& search, const QString& path)
{
    return replaceFile(path, QJsonDocument(searchAsJson(search)).toJson(QJsonDocument::Compact) + '\n');
}

} // namespace lifechain
