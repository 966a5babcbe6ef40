#include "app/text/RuleText.h"

#include "app/text/Language.h"
#include "app/text/errors/ErrorText.h"
#include "core/rules/NamedRules.h"
#include "core/rules/file/RuleFinder.h"
#include "core/rules/range/RangeDefinition.h"

#include <QRegularExpression>

namespace lifechain {

QString RuleText::title(const Rule& rule)
{
    const std::string notation = rule.on({}).toString();
    for (const NamedRule& named : namedRules()) {
        if (named.notation == notation)
            return QString::fromUtf8(QByteArrayView(named.name));
    }
    if (const auto* marked = rule.as<MarkedRule>())
        return title(Rule(marked->base())) + " · " +
               QString::fromUtf8(QByteArrayView(MarkedRule::suffixOf(marked->marking())));
    if (rule.as<RangeRule>())
        return tr("Larger than Life rule");
    if (rule.as<SpatialRule>())
        return tr("Spatial game");
    return rule.as<TableRule>() ? familyName(rule.table()) : printable(QString::fromStdString(notation));
}

QString RuleText::familyName(const TableRule& rule)
{
    if (rule.isGenerations())
        return tr("Generations rule");
    switch (rule.family()) {
    case TableRule::Family::Elementary:
        return tr("Elementary rule");
    case TableRule::Family::Isotropic:
    case TableRule::Family::HexagonalIsotropic:
        return tr("Isotropic rule");
    case TableRule::Family::Map:
        return tr("MAP rule");
    case TableRule::Family::Totalistic:
        break;
    }
    if (rule.neighbourhood() == Neighbourhood::Moore)
        return tr("Life-like rule");
    return rule.neighbourhood() == Neighbourhood::Hexagonal ? tr("Hexagonal rule") : tr("Von Neumann rule");
}

QString RuleText::listed(std::span<const int> counts)
{
    QStringList parts;
    for (std::size_t first = 0, end = 0; first < counts.size(); first = end) {
        for (end = first + 1; end < counts.size() && counts[end] == counts[end - 1] + 1;)
            ++end;
        end = end - first > 3 ? end : first + 1;
        parts << (end - first > 1 ? tr("%1 to %2").arg(counts[first]).arg(counts[end - 1])
                                  : QString::number(counts[first]));
    }
    const QString last = parts.takeLast();
    return parts.isEmpty() ? last : tr("%1 or %2").arg(parts.join(", "), last);
}

QString RuleText::listed(Counts counts)
{
    std::vector<int> numbers;
    for (unsigned left = counts; left != 0; left &= left - 1)
        numbers.push_back(std::countr_zero(left));
    return listed(numbers);
}

QString RuleText::condition(const TableRule& rule, bool alive)
{
    const int most = neighbourCount(rule.neighbourhood());
    const Counts always = alive ? rule.survival() : rule.birth();
    Counts sometimes = 0;
    for (int neighbours = 0; neighbours <= most; ++neighbours)
        sometimes |= rule.share(alive, neighbours) == TableRule::Share::Some ? 1U << neighbours : 0;
    const auto with = [](Counts counts) {
        return tr("with %1 live neighbour(s)", "", static_cast<int>(std::bit_width(counts)) - 1)
            .arg(listed(counts));
    };
    if (std::popcount(always) > most)
        return tr("whatever its neighbours are");
    if (sometimes == 0)
        return always == 0 ? QString() : with(always);
    if (always == 0)
        return tr("%1 in certain arrangements").arg(with(sometimes));
    return tr("%1, or with %2 in certain arrangements").arg(with(always), listed(sometimes));
}

QString RuleText::describeBackground(bool flashes)
{
    return !flashes ? tr("Empty space comes alive for good, so the grid shows the cells that are dead.")
                    : tr("Empty space flashes on and off, so the grid shows the cells that differ from it.");
}

QString RuleText::describe(const Rule& rule)
{
    return std::visit([](const auto& kind) { return describeKind(kind); }, rule.kind());
}

QString RuleText::describeKind(const MarkedRule& rule)
{
    const std::array marks{tr("History adds a trail, marks and walls."),
                           tr("Super adds a trail, marks, walls, labels and colours that are inherited."),
                           tr("Investigator adds fixed cells that count as neighbours, kill or give birth.")};
    return joinSentences({describeKind(rule.base()), marks[static_cast<std::size_t>(rule.marking())]});
}

QString RuleText::describeKind(const FileRule& rule)
{
    const RuleSource& source = rule.file().source;
    const QString origin = source.isBuiltIn ? tr("It is built in.")
                           : source.path.empty()
                               ? tr("It came with the pattern, or was pasted.")
                               : tr("It is read from %1, and again whenever that file changes.")
                                     .arg(printable(QString::fromStdString(source.path)));
    return joinSentences({tr("A table gives each cell one of %n state(s), from its own and its neighbours'.",
                             "", rule.states()),
                          origin});
}

QString RuleText::describeKind(const SpatialRule& rule)
{
    return tr("Each state is one of %1 strategies. A cell plays its eight neighbours and itself, and then "
              "copies "
              "the best scorer among them.")
        .arg(rule.states());
}

QString RuleText::describeKind(const MissingRule& rule)
{
    return errorText(whyMissing(rule));
}

QString RuleText::condition(const SumSet& sums)
{
    constexpr std::size_t mostListed = 8;
    QStringList parts;
    for (const SumSpan& span : std::span(sums.spans()).first(std::min(sums.spans().size(), mostListed)))
        parts << (span.least < span.most ? tr("%1 to %2").arg(span.least).arg(span.most)
                                         : QString::number(span.least));
    if (sums.spans().size() > mostListed)
        parts << "…";
    return parts.isEmpty() ? QString() : tr("at a sum of %1").arg(parts.join(", "));
}

QString RuleText::sentence(const QString& when, bool alive)
{
    if (alive)
        return when.isEmpty() ? tr("No live cell survives.") : tr("A live cell survives %1.").arg(when);
    return when.isEmpty() ? tr("No cell is ever born.") : tr("A dead cell is born %1.").arg(when);
}

QString RuleText::describeFading(int states)
{
    return tr("A cell that dies fades for %n generation(s), and blocks births there.", "", states - 2);
}

QString RuleText::describeKind(const RangeRule& rule)
{
    const RangeDefinition& definition = rule.definition();
    QStringList sentences{tr("Each cell adds up the live cells within a range of %1.").arg(rule.range()),
                          sentence(condition(definition.thresholds.birth), false),
                          sentence(condition(definition.thresholds.survival), true)};
    if (rule.states() > 2)
        sentences << describeFading(rule.states());
    if (definition.hasB0())
        sentences << describeBackground(definition.flashes());
    return joinSentences(sentences);
}

QString RuleText::describeKind(const TableRule& rule)
{
    if (const auto number = rule.elementaryNumber())
        return tr("Wolfram's rule %1, drawn downwards: the three cells above a dead cell decide whether it "
                  "is born, and no cell dies.")
            .arg(*number);

    QStringList sentences{sentence(condition(rule, false), false), sentence(condition(rule, true), true)};
    if (rule.neighbourhood() == Neighbourhood::Hexagonal)
        sentences << tr("The cells to the north-east and south-west do not count.");
    if (rule.neighbourhood() == Neighbourhood::VonNeumann)
        sentences << tr("Diagonal cells do not count.");
    if (rule.family() == TableRule::Family::Map)
        sentences << tr("Turning or mirroring an arrangement can change its result.");
    if (rule.isGenerations())
        sentences << describeFading(rule.states());
    if (rule.hasB0())
        sentences << describeBackground(rule.flashes());
    return joinSentences(sentences);
}

QString RuleText::describe(const Grid& grid)
{
    switch (grid.kind) {
    case Grid::Kind::Unbounded:
        return tr("The grid goes on for ever in every direction.");
    case Grid::Kind::Plane:
        return tr("Cells beyond the edges are always dead.");
    case Grid::Kind::Torus:
        if (grid.width == 0)
            return tr("An endless tube: what leaves at the top comes back at the bottom.");
        if (grid.height == 0)
            return tr("An endless tube: what leaves on the left comes back on the right.");
        if (grid.shiftX != 0)
            return tr("Opposite edges are joined, with the top and the bottom shifted by %1.")
                .arg(grid.shiftX);
        if (grid.shiftY != 0)
            return tr("Opposite edges are joined, with the left and the right shifted by %1.")
                .arg(grid.shiftY);
        return tr("What leaves at one edge comes back at the opposite one.");
    case Grid::Kind::Klein:
        return grid.twistX ? tr("Opposite edges are joined; what crosses the top or the bottom is mirrored.")
                           : tr("Opposite edges are joined; what crosses the left or the right is mirrored.");
    case Grid::Kind::CrossSurface:
        return tr("Opposite edges are joined, and whatever crosses one is mirrored.");
    case Grid::Kind::Sphere:
        return tr("The top edge is joined to the left one, and the bottom to the right.");
    }
    return {};
}

QString RuleText::breakable(const std::string& notation)
{
    static const QRegularExpression betweenCounts(R"((?<=[a-z/,])(?=[\dS]))");
    static const QRegularExpression anywhere("(?<=.)(?=.)");
    QString text = QString::fromStdString(notation);
    return text.size() <= 20
               ? text
               : text.replace(text.startsWith("MAP") ? anywhere : betweenCounts, QString(QChar(0x200b)));
}

QString RuleText::name(Grid::Kind kind)
{
    return std::array{tr("Plane"), tr("Bounded"), tr("Torus"), tr("Klein"), tr("Cross"), tr("Sphere")}
        [static_cast<std::size_t>(kind)];
}

QString RuleText::label(const Grid& grid)
{
    static const QRegularExpression endless(R"(\b0\b)");
    if (grid.kind == Grid::Kind::Unbounded)
        return name(grid.kind);
    return name(grid.kind) + ' ' +
           QString::fromStdString(grid.toString()).mid(1).replace(endless, "∞").replace(',', "×");
}

std::optional<QString> RuleText::gridNotation(const QString& typed)
{
    static const QRegularExpression form(R"(^:?([^\d∞+]*?)\s*([\d∞][\d∞x×,*+\-\s]*)?$)",
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression times(R"(\s*[x×,]\s*|(?<=\d)\s*\*\s*(?=\d)|(?<=[\d*])\s+(?=\d))",
                                          QRegularExpression::CaseInsensitiveOption);
    const auto parts = form.match(typed.trimmed());
    const QString word = parts.captured(1);
    const QString size = parts.captured(2).replace("∞", "0").replace(times, ",");
    const auto names = [&word](Grid::Kind kind) { return word.startsWith(name(kind), Qt::CaseInsensitive); };
    if (!parts.hasMatch() || word.endsWith('-'))
        return std::nullopt;
    if (size.isEmpty())
        return word.isEmpty() || names(Grid::Kind::Unbounded) ? std::optional(QString()) : std::nullopt;
    if (word.isEmpty())
        return 'T' + size;
    for (int kind = 0; kind <= static_cast<int>(Grid::Kind::Sphere); ++kind) {
        const QChar letter = QLatin1Char("PPTKCS"[kind]);
        if (names(static_cast<Grid::Kind>(kind)) || word.toUpper() == letter)
            return letter + size;
    }
    return std::nullopt;
}

} // namespace lifechain
