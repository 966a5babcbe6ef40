#include "app/cli/Commands.h"
#include "app/cli/pattern/RuleOption.h"

#include "app/analysis/files/SearchFile.h"
#include "app/text/AnalysisJson.h"
#include "app/text/AnalysisText.h"
#include "app/text/errors/AnalysisUsageError.h"
#include "core/analysis/Census.h"
#include "core/formats/volume/VolumeFormats.h"

#include <QFileInfo>
#include <QRandomGenerator>

namespace lifechain::cli {
namespace {

using Search = analysis::SoupSearch;

/// Backs up an existing search, which can be days of work, in case the user forgot --resume.
void keepEarlierSearch(const QString& out, Console& console)
{
    if (!QFileInfo(out).isFile() || !readSearchFile(out))
        return;
    QString kept = out + ".old";
    for (int number = 2; QFileInfo::exists(kept); ++number)
        kept = out + ".old" + QString::number(number);
    if (QFile::copy(out, kept))
        console.note(
            tr("Warning: %1 held a search already, which is kept as %2. To go on with one, use --resume.")
                .arg(out, kept));
}

Result<> allowOnly(const Arguments& arguments, std::string_view mode, const QStringList& allowed)
{
    for (const char* option : {"--soups", "--seed", "--symmetry", "--rule", "--threads", "--shard",
                               "--resume", "--soup", "-g", "-o"}) {
        if (arguments.has(option) && option != mode && !allowed.contains(option))
            return fail(AnalysisUsageError::NotWith, field::Option{option}, field::OtherOption{mode});
    }
    if (arguments.text("-o") == "-" && mode != "--soup")
        return fail(AnalysisUsageError::NotWith, field::Option{"-o -"}, field::OtherOption{mode});
    return {};
}

QString titled(const std::string& apgcode, const std::string& name)
{
    return AnalysisText::objectTitle(apgcode, name) + "  " + QString::fromStdString(apgcode);
}

Result<> countPattern(const Arguments& arguments, Console& console)
{
    if (arguments.texts("FILE").size() > 1)
        return fail(AnalysisUsageError::OneFileOnly);
    LIFECHAIN_CHECK(allowOnly(arguments, "FILE", {"--rule", "--threads", "-g"}));
    const auto pattern = console.readPatternUnder(arguments.text("FILE"), arguments.text("--rule"));
    LIFECHAIN_CHECK(pattern);
    const auto census =
        analysis::takeCensus(*pattern, saturate(arguments.number("-g", analysis::defaultGenerations)),
                             console.monitor(tr("Settling")));
    LIFECHAIN_CHECK(census);

    Report report;
    report.add("rule", tr("Rule"), QString::fromStdString(pattern->rule().toString()));
    report.add("generation", tr("Generation"), census->generation);
    for (const analysis::CensusEntry& entry : census->entries)
        report.addLine(AnalysisText::number(entry.places.size()), titled(entry.apgcode, entry.name));
    if (census->entries.empty())
        report.addLine(tr("Objects"), tr("none: the pattern dies"));
    report.addKey("soups", 0);
    report.addKey("objects", jsonOf(*census));
    console.print(report);
    return {};
}

QStringList symmetryNames()
{
    QStringList names;
    for (const std::string_view name : analysis::SoupSymmetry::names())
        names << QString::fromUtf8(QByteArrayView(name));
    return names;
}

Result<Search> seededSearch(const Arguments& arguments, Console& console)
{
    const QString name = arguments.text("--symmetry", "C1");
    const auto symmetry = analysis::SoupSymmetry::named(name.toStdString());
    if (!symmetry)
        return fail(AnalysisUsageError::NoSuchSymmetry, field::Text{name},
                    field::Choices{symmetryNames().join(", ")});
    if (const std::string typed = arguments.text("--rule").toStdString(); namesDimensions(typed)) {
        if (const auto inVolume = parseVolumeRule(typed); inVolume && inVolume->dimensions != 2)
            return fail(CommonError::PlaneOnly, field::Dimensions{inVolume->dimensions});
    }
    const auto rule = console.readRule(arguments.text("--rule", "B3/S23"));
    LIFECHAIN_CHECK(rule);
    const QString seed =
        arguments.text("--seed", QString::number(QRandomGenerator::global()->generate64(), 36));
    return Search{*rule, seed.toStdString(), saturate(arguments.number("--soups")), *symmetry};
}

Result<> writeSoup(const Arguments& arguments, Console& console)
{
    LIFECHAIN_CHECK(allowOnly(arguments, "--soup", {"--seed", "--symmetry", "--rule", "-o"}));
    if (!arguments.has("--seed"))
        return fail(AnalysisUsageError::Needs, field::Option{"--soup"}, field::OtherOption{"--seed"});
    if (arguments.has("--json") && !arguments.has("-o"))
        return fail(AnalysisUsageError::Needs, field::Option{"--soup --json"}, field::OtherOption{"-o"});
    const auto search = seededSearch(arguments, console);
    LIFECHAIN_CHECK(search);
    const Pattern soup = search->soup(saturate(arguments.number("--soup")));
    LIFECHAIN_CHECK(console.writePattern(soup, arguments.text("-o", "-")));
    Report report;
    report.add("population", tr("Population"), soup.cells().population());
    console.print(report);
    return {};
}

Result<Search> newSearch(const Arguments& arguments, Console& console)
{
    if (!arguments.has("--soups"))
        return fail(AnalysisUsageError::NothingToCount);
    LIFECHAIN_CHECK(
        allowOnly(arguments, "--soups", {"--seed", "--symmetry", "--rule", "--threads", "--shard", "-o"}));
    if (arguments.has("--shard") && !arguments.has("--seed"))
        return fail(AnalysisUsageError::Needs, field::Option{"--shard"}, field::OtherOption{"--seed"});
    auto search = seededSearch(arguments, console);
    if (search && arguments.has("--shard"))
        LIFECHAIN_CHECK(search->takeShard(arguments.text("--shard").toStdString()));
    return search;
}

Result<Search> savedSearch(const Arguments& arguments)
{
    LIFECHAIN_CHECK(allowOnly(arguments, "--resume", {"--soups", "--threads", "-o"}));
    auto search = readSearchFile(arguments.text("--resume"));
    if (search)
        search->soups = std::max(search->soups, saturate(arguments.number("--soups")));
    return search;
}

Report searchReport(const Search& search)
{
    constexpr std::size_t commonest = 20;
    constexpr std::size_t rarest = 10;
    Report result;
    const QJsonObject json = searchAsJson(search);
    for (auto entry = json.begin(); entry != json.end(); ++entry)
        result.addKey(entry.key(), *entry);
    result.addLine(tr("Rule"), json["rule"].toString());
    result.addLine(tr("Seed"), json["seed"].toString());
    result.addLine(tr("Symmetry"), json["symmetry"].toString());
    result.addLine(
        tr("Soups"),
        tr("%1 of %2").arg(AnalysisText::number(search.soupsDone()), AnalysisText::number(search.soups)));
    const auto ranked = search.tally.ranked();
    result.addLine(tr("Kinds"), AnalysisText::number(ranked.size()));
    for (std::size_t rank = 0; rank < ranked.size(); ++rank) {
        const auto& [apgcode, find] = ranked[rank];
        if (rank >= commonest && rank + rarest < ranked.size())
            continue;
        const QString title = titled(apgcode, analysis::objectName(apgcode, search.rule));
        if (rank < commonest)
            result.addLine(AnalysisText::number(find.count), title);
        else
            result.addLine(tr("Rare"), tr("%1, in soup %2").arg(title, QString::number(find.firstSoup)));
    }
    for (const auto [soup, generations] : search.tally.longestLives)
        result.addLine(tr("Long life"),
                       tr("%1 generations, soup %2").arg(AnalysisText::number(generations)).arg(soup));
    return result;
}

Result<> finishSearch(Search& search, const Arguments& arguments, Console& console)
{
    constexpr int saveEveryMs = 10'000;
    const QString out = arguments.text("-o", arguments.text("--resume", "-"));
    const auto save = [&] { return out == "-" ? Result<>() : writeSearchFile(search, out); };
    const Monitor bar = console.monitor(tr("Searching"));
    // The first save is made at once, so that a bad path ends the search before much is spent on it.
    std::stop_source halt;
    const std::stop_callback onInterrupt(console.stop(), [&] { halt.request_stop(); });
    QElapsedTimer sinceSaved;
    const auto onProgress = [&](double fraction) {
        bar.proceed(fraction);
        if (sinceSaved.isValid() && !sinceSaved.hasExpired(saveEveryMs))
            return;
        if (!save() && !sinceSaved.isValid())
            halt.request_stop();
        sinceSaved.start();
    };
    const auto threads =
        static_cast<int>(std::min<std::int64_t>(saturate(arguments.number("--threads")), 1024));
    auto ran = analysis::runSearch(search, threads, {halt.get_token(), onProgress});
    if (!ran && !ran.error().is(CommonError::Cancelled))
        return ran;
    // Print the results even if saving fails. A search can be resumed from the --json output too.
    const auto saved = save();
    if (saved || !halt.stop_requested() || console.stop().stop_requested())
        console.print(searchReport(search));
    LIFECHAIN_CHECK(saved);
    if (!ran && out != "-")
        console.note(tr("Go on with: lifechain-cli census --resume %1").arg(out));
    return ran;
}

void warnOfGaps(const Search& search, Console& console)
{
    constexpr int mostListed = 12;
    QStringList gaps;
    for (std::int64_t shard = 1; shard <= search.shardCount && gaps.size() <= mostListed; ++shard) {
        const auto found = search.shards.find(shard);
        if (found == search.shards.end() || found->second < search.soupsIn(shard))
            gaps << (gaps.size() < mostListed ? QString("%1/%2").arg(shard).arg(search.shardCount) : "…");
    }
    if (!gaps.isEmpty())
        console.note(tr("Warning: These shards are missing or unfinished: %1").arg(gaps.join(", ")));
}

Result<> mergeShards(const Arguments& arguments, Console& console)
{
    LIFECHAIN_CHECK(allowOnly(arguments, "--merge", {"-o"}));
    if (arguments.texts("FILE").isEmpty())
        return fail(AnalysisUsageError::Needs, field::Option{"--merge"}, field::OtherOption{"FILE"});
    const auto all = readSearchFiles(arguments.texts("FILE"));
    LIFECHAIN_CHECK(all);
    warnOfGaps(*all, console);
    if (arguments.has("-o"))
        LIFECHAIN_CHECK(writeSearchFile(*all, arguments.text("-o")));
    console.print(searchReport(*all));
    return {};
}

Result<> runCensus(const Arguments& arguments, Console& console)
{
    if (const std::string out = arguments.text("-o").toStdString();
        !arguments.has("--soup") && !arguments.has("FILE") && kindForFileName(out))
        return fail(AnalysisUsageError::SearchIsNoPattern, field::Path{out});
    if (arguments.has("--merge"))
        return mergeShards(arguments, console);
    if (arguments.has("FILE"))
        return countPattern(arguments, console);
    if (arguments.has("--soup"))
        return writeSoup(arguments, console);
    auto search = arguments.has("--resume") ? savedSearch(arguments) : newSearch(arguments, console);
    LIFECHAIN_CHECK(search);
    if (!arguments.has("--resume"))
        keepEarlierSearch(arguments.text("-o"), console);
    return finishSearch(*search, arguments, console);
}

} // namespace

Command censusCommand()
{
    using Kind = Option::Kind;

    return {
        "census",
        tr("Count the objects that a pattern settles into, or those of many random soups"),
        {
            {"FILE", {}, tr("A pattern, or with --merge the shards; - for standard input"), Kind::Texts},
            {"--soups", "N", tr("Search this many soups, in all the shards together"), Kind::PositiveCount},
            {"--seed", "S", tr("Any text, on which alone the soups depend (default: a random one)")},
            {.names = "--symmetry",
             .valueName = "NAME",
             .help = tr("The soups' form, as Catagolue names it (default: C1, 16×16 cells)"),
             .suggestions = symmetryNames()},
            ruleOption(tr("The rule (default: the file's, or Life)")),
            rulesOption(),
            entryOption(),
            {"--threads", "N", tr("The most threads to use (default: one for each core)"),
             Kind::PositiveCount},
            {"--shard", "I/N", tr("Search only every Nth soup. I may count from 0 or from 1")},
            {"--merge", {}, tr("Join the shards of one search"), Kind::Flag},
            {"--resume", "FILE", tr("Go on with a saved search, or extend it to --soups")},
            {"--soup", "K", tr("Print soup number K of the seed, or save it with -o"), Kind::Count},
            {"-g,--generations", "N", tr("The most generations to wait for a pattern to settle"),
             Kind::PositiveCount},
            {"-o,--output", "OUT", tr("Save the search there as it goes, to be resumed or merged")},
        },
        runCensus};
}

} // namespace lifechain::cli
