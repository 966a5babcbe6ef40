#include "app/library/model/Catalogue.h"

#include "app/text/Language.h"
#include "core/formats/Formats.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>

#include <numeric>

static void loadPatternResources()
{
    Q_INIT_RESOURCE(patterns);
}

namespace lifechain {
namespace {

CatalogueEntry catalogueEntryOf(const QJsonObject& object)
{
    static const QStringList kinds{"still life", "oscillator", "spaceship", "gun",  "puffer",
                                   "replicator", "stabilises", "dies",      "grows"};
    return {.id = object["id"].toString(),
            .name = object["name"].toString(),
            .group = object["group"].toString(),
            .comesFirst = object["first"].toBool(),
            .discoverer = object["by"].toString(),
            .year = object["year"].toInt(),
            .description =
                QCoreApplication::translate("Patterns", object["about"].toString().toUtf8().constData()),
            .kind = static_cast<CatalogueEntry::Kind>(kinds.indexOf(object["kind"].toString())),
            .period = object["period"].toInt(),
            .moves = {object["moves"][0].toInt(), object["moves"][1].toInt()},
            .lifespan = object["lifespan"].toInt(),
            .rule = object["rule"].toString(),
            .cells = object["cells"].toString(),
            .isThick = object["thick"].toBool(),
            .grownTo = object["population"].toInt()};
}

} // namespace

Volume CatalogueEntry::volume(const VolumeRule& volumeRule) const
{
    const QString text = "3D version=1\nx=0 y=0 z=0 rule=3D4,5/5\n" + cells;
    Voxels made = readPattern(text.toStdString()).value().pattern.volume()->cells;
    for (int axis = 2; isThick && axis < volumeRule.dimensions; ++axis) {
        Voxel step{};
        step[axis] = 1;
        made = made.changed({}, made.translated(step));
    }
    return {volumeRule, made};
}

Pattern CatalogueEntry::pattern() const
{
    const QString text = "x = 0, y = 0, rule = " + (rule.isEmpty() ? "B3/S23" : rule) + '\n' + cells;
    Pattern made = group == "other-dimensions" ? Pattern{volume(parseVolumeRule(rule.toStdString()).value())}
                                               : readPattern(text.toStdString()).value().pattern;
    made.metadata = {name.toStdString(), credit().toStdString(), {description.toStdString()}};
    return made;
}

QString CatalogueEntry::speed() const
{
    const auto [along, across] = moves;
    if (across != 0 && across != along)
        return QString("(%1,%2)c/%3").arg(along).arg(across).arg(period);
    const int common = std::gcd(along, period);
    const QString fraction = (along == common ? QString() : QString::number(along / common)) + 'c' +
                             (period == common ? QString() : '/' + QString::number(period / common));
    return across == 0 ? fraction : tr("%1 diagonal").arg(fraction);
}

QString CatalogueEntry::behaviour() const
{
    switch (kind) {
    case Kind::StillLife:
        return tr("%n cell(s)", "", pluralOf(pattern().population()));
    case Kind::Oscillator:
        return tr("Period %1").arg(period);
    case Kind::Gun:
        return tr("Gun of period %1").arg(period);
    case Kind::Spaceship:
    case Kind::Puffer:
        return tr("Speed %1, period %2").arg(speed()).arg(period);
    case Kind::Replicator:
        return tr("Copied in %n generation(s)", "", period);
    case Kind::Stabilises:
        return tr("Settles at generation %1").arg(QLocale().toString(lifespan));
    case Kind::Dies:
        return tr("Vanishes at generation %1").arg(QLocale().toString(lifespan));
    case Kind::Grows:
        return tr("%1 cells at generation %2").arg(grownTo).arg(lifespan);
    }
    return {};
}

QString CatalogueEntry::credit() const
{
    if (year == 0)
        return discoverer;
    return discoverer.isEmpty() ? QString::number(year) : tr("%1, %2").arg(discoverer).arg(year);
}

const std::vector<CatalogueEntry>& Catalogue::entries()
{
    static const auto all = [] {
        loadPatternResources();
        QFile file(":/patterns/library.json");
        const QByteArray text = file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
        std::vector<CatalogueEntry> read;
        for (const auto& entry : QJsonDocument::fromJson(text)["patterns"].toArray())
            read.push_back(catalogueEntryOf(entry.toObject()));
        return read;
    }();
    return all;
}

const CatalogueEntry* Catalogue::find(const QString& id)
{
    const auto found = std::ranges::find(entries(), id, &CatalogueEntry::id);
    return found == entries().end() ? nullptr : &*found;
}

QStringList Catalogue::groups()
{
    return {"still-lifes", "oscillators", "spaceships",  "guns",
            "puffers",     "methuselahs", "other-rules", "other-dimensions"};
}

QString Catalogue::title(const QString& group)
{
    const QStringList titles{tr("Still lifes"), tr("Oscillators"), tr("Spaceships"),  tr("Guns"),
                             tr("Puffers"),     tr("Methuselahs"), tr("Other rules"), tr("Other dimensions")};
    return titles.value(groups().indexOf(group));
}

std::vector<Cells> Catalogue::smallShapes()
{
    constexpr int mostCells = 13;
    std::vector<Cells> shapes;
    for (const CatalogueEntry& entry : entries()) {
        if (entry.kind > CatalogueEntry::Kind::Spaceship || !entry.rule.isEmpty())
            continue;
        const Cells cells = entry.pattern().cells();
        // Skip most still lifes, which would otherwise dominate a random pick.
        if (entry.comesFirst ||
            (entry.kind != CatalogueEntry::Kind::StillLife && cells.population() <= mostCells))
            shapes.push_back(cells);
    }
    return shapes;
}

} // namespace lifechain
