#include "app/text/VolumeText.h"

#include "app/text/Language.h"
#include "app/text/RuleText.h"

#include <QLocale>
#include <QRegularExpression>

namespace lifechain {

std::vector<VolumeText::Known> VolumeText::knownRules(int dimensions)
{
    const auto parsed = [dimensions](const QString& text) {
        return parseVolumeRule(text.toStdString(), dimensions).value();
    };
    std::vector<Known> known;
    if (dimensions == 1) {
        for (const int number : {30, 90, 110, 54, 150, 184})
            known.push_back({tr("Rule %1").arg(number), VolumeRule::wolfram(number)});
    } else if (dimensions == 2) {
        known = {{tr("Conway's Life"), parsed("2,3/3")}};
    } else if (dimensions == 3) {
        known = {{tr("Bays' 5766"), parsed("5766")},
                 {tr("Bays' 4555"), parsed("4555")},
                 {tr("Conway's numbers"), parsed("2,3/3")},
                 {tr("Crystal"), parsed("0..6/1,3F")}};
    } else {
        // Under this rule, a pattern two cells thick on each extra axis behaves much as in Life.
        const int thickness = 1 << (dimensions - 2);
        known = {{tr("Thickened Life"), parsed(QStringLiteral("%1..%2/%3")
                                                   .arg(3 * thickness - 1)
                                                   .arg(4 * thickness - 1)
                                                   .arg(3 * thickness))},
                 {tr("Conway's numbers"), parsed("2,3/3")}};
    }
    return known;
}

QString VolumeText::title(const VolumeRule& rule)
{
    const std::vector<Known> known = knownRules(rule.dimensions);
    const auto found = std::ranges::find(known, rule.on({}), &Known::rule);
    return found != known.end() ? found->name : QString::fromStdString(rule.on({}).toString());
}

QString VolumeText::listed(const VolumeRule::CountSet& counts)
{
    std::vector<int> numbers;
    for (int count = 0; count < static_cast<int>(counts.size()); ++count) {
        if (counts[count])
            numbers.push_back(count);
    }
    return RuleText::listed(numbers);
}

QString VolumeText::describeNeighbours(const VolumeRule& rule)
{
    const QStringList sentences{tr("All %1 cells around a cell are its neighbours."),
                                tr("A cell's neighbours are the %1 that differ from it on one axis."),
                                tr("A cell's neighbours are the %1 that differ from it on two axes."),
                                tr("A cell's neighbours are the %1 that differ from it on three axes.")};
    return sentences[static_cast<int>(rule.neighbours)].arg(rule.offsets().size());
}

QString VolumeText::describe(const VolumeRule& rule)
{
    if (rule.elementary)
        return tr("Wolfram's rule %1: a cell and its two neighbours, read as a binary number, pick one bit "
                  "of %1.")
            .arg(*rule.elementary);
    return joinSentences({describeNeighbours(rule),
                          rule.birth.none() ? tr("No cell is ever born.")
                                            : tr("A dead cell is born with %1.").arg(listed(rule.birth)),
                          rule.survival.none()
                              ? tr("No live cell survives.")
                              : tr("A live cell survives with %1.").arg(listed(rule.survival))});
}

QString VolumeText::describeFit(const VolumeRule& least, const VolumeRule& greatest)
{
    if (least.elementary && least == greatest)
        return tr("This is Wolfram's rule %1.").arg(*least.elementary);
    const auto isWithin = [](const VolumeRule& inner, const VolumeRule& outer) {
        return inner.neighbours == outer.neighbours && (inner.birth & ~outer.birth).none() &&
               (inner.survival & ~outer.survival).none() &&
               (inner.elementary.value_or(0) & ~outer.elementary.value_or(0)) == 0;
    };
    QStringList names;
    for (const Known& known : knownRules(least.dimensions)) {
        if (isWithin(least, known.rule) && isWithin(known.rule, greatest))
            names << known.name;
    }
    return names.isEmpty() ? QString() : tr("This fits %1.").arg(QLocale().createSeparatedList(names));
}

QString VolumeText::gridLabel(const VolumeRule& rule)
{
    if (!rule.isTorus())
        return tr("Unbounded");
    QStringList lengths;
    for (int axis = 0; axis < rule.dimensions; ++axis)
        lengths << QString::number(rule.torus[axis]);
    const bool isCube = lengths.count(lengths.front()) == lengths.size();
    return (rule.dimensions == 1 ? tr("Ring %1") : tr("Torus %1"))
        .arg(isCube ? lengths.front() : lengths.join(u'×'));
}

QStringList VolumeText::usualGrids(int dimensions)
{
    QStringList labels{gridLabel({})};
    for (const int times : {1, 2, 4}) {
        VolumeRule rule{dimensions};
        std::fill_n(rule.torus.begin(), dimensions, times * std::array{0, 100, 32, 16, 8, 6, 4}[dimensions]);
        labels << gridLabel(rule);
    }
    return labels;
}

std::optional<QString> VolumeText::gridNotation(const QString& typed)
{
    if (typed.compare(tr("Unbounded"), Qt::CaseInsensitive) == 0)
        return QString();
    static const QRegularExpression form(R"(^:?(\D*?)\s*(\d.*)$)");
    static const QRegularExpression times(R"(\s*[×xX*]\s*)");
    const auto parts = form.match(typed);
    const QStringList torusWords{"", "T", tr("Torus %1").arg("").trimmed(), tr("Ring %1").arg("").trimmed()};
    if (!parts.hasMatch() || !torusWords.contains(parts.captured(1), Qt::CaseInsensitive))
        return std::nullopt;
    return ":T" + parts.captured(2).replace(times, ",");
}

QString VolumeText::place(const Voxel& cell, int dimensions)
{
    QStringList parts;
    for (int axis = 0; axis < dimensions; ++axis)
        parts << axisName(axis) + ' ' + QString::number(cell[axis]);
    return parts.join(", ");
}

QString VolumeText::verdict(const Volume& volume, const Voxel& cell)
{
    const bool isAlive = volume.cells.at(cell);
    const int count = volume.neighboursOf(cell);
    const QString cause = tr("%n neighbour(s)", "", count);
    if (isAlive)
        return (volume.isAliveNext(cell) ? tr("Survives: %1") : tr("Dies: %1")).arg(cause);
    return (volume.isAliveNext(cell) ? tr("Is born: %1") : tr("Stays dead: %1")).arg(cause);
}

} // namespace lifechain
