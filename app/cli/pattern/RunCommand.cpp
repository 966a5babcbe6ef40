#include "app/cli/pattern/RunCommand.h"

#include "app/cli/Commands.h"
#include "app/cli/pattern/RuleOption.h"
#include "app/text/VolumeText.h"
#include "core/engines/EngineError.h"
#include "core/formats/RuleText.h"
#include "core/platform/PatternFile.h"
#include "core/session/Session.h"

#include <QJsonArray>

namespace lifechain::cli {
namespace {

Result<> advanceInSteps(Session& session, const BigInt& generations, const Arguments& arguments,
                        Console& console)
{
    session.setEngineOptions(engineOptionsOf(arguments));
    const BigInt step = arguments.number("--step", generations);
    const Monitor whole = console.monitor(tr("Running"));
    // An engine that is asked for by name must take the pattern, even for no generations.
    if (generations == 0)
        return session.advance(0, whole);
    const double total = generations.convert_to<double>();
    for (BigInt done = 0; done < generations; done += step) {
        const BigInt count = std::min(step, generations - done);
        const auto report = [&](double fraction) {
            whole.proceed((done.convert_to<double>() + fraction * count.convert_to<double>()) / total);
        };
        const auto advanced = session.advance(count, {whole.stop, std::cref(report)});
        if (!advanced && advanced.error().is(CommonError::Cancelled))
            console.note(tr("Stopped at generation %1.").arg(session.generation().str().c_str()));
        if (!advanced && advanced.error().is(EngineError::OutgrewMemory))
            console.note(tr("Nothing is saved. Allow more with --memory, or ask for fewer generations."));
        LIFECHAIN_CHECK(advanced);
        report(1);
    }
    return {};
}

void addBounds(Report& report, const Volume& volume)
{
    const VoxelBox box = *volume.cells.bounds();
    QJsonArray corner;
    QJsonArray size;
    for (int axis = 0; axis < volume.rule.dimensions; ++axis) {
        corner.append(QString::number(box.least[axis]));
        size.append(QString::number(box.length(axis)));
    }
    report.add("bounds", QJsonObject{{"corner", corner}, {"size", size}}, tr("Bounds"),
               tr("%1 from %2")
                   .arg(QVariant(size.toVariantList()).toStringList().join(u'×'),
                        VolumeText::place(box.least, volume.rule.dimensions)));
}

void addBounds(Report& report, const std::optional<Rect>& box)
{
    if (!box)
        return report.add("bounds", QJsonValue::Null, tr("Bounds"), tr("none"));
    const auto decimal = [](const BigInt& number) { return QString::fromStdString(number.str()); };
    const QString x = decimal(box->left);
    const QString y = decimal(box->top);
    const QString width = decimal(box->width);
    const QString height = decimal(box->height);
    report.add("bounds", QJsonObject{{"x", x}, {"y", y}, {"width", width}, {"height", height}}, tr("Bounds"),
               tr("%1×%2 from x %3, y %4").arg(width, height, x, y));
}

Report reportOf(const std::string& rule, const BigInt& generation, const BigInt& population)
{
    Report report;
    report.add("rule", tr("Rule"), QString::fromStdString(rule));
    report.add("generation", tr("Generation"), generation);
    report.add("population", tr("Population"), population);
    return report;
}

/// With nothing to save, the cells need not be copied out of the engine.
Result<> runAndReport(Pattern pattern, const Arguments& arguments, Console& console)
{
    const std::string rule = pattern.ruleText();
    // It is never freed: the program ends next, and that gives a large pattern's memory back much sooner.
    static Session* session = nullptr;
    session = new Session(std::move(pattern), false);
    LIFECHAIN_CHECK(advanceInSteps(*session, arguments.number("-g"), arguments, console));
    Report report = reportOf(rule, session->generation(), session->countCells());
    addBounds(report, session->bounds());
    console.print(report);
    return {};
}

Result<> runPattern(const Arguments& arguments, Console& console)
{
    if (arguments.has("-o"))
        LIFECHAIN_CHECK(Console::checkDestination(arguments.text("-o")));
    auto pattern = readPatternToRun(arguments, console);
    LIFECHAIN_CHECK(pattern);
    if (!arguments.has("-o") && arguments.number("-g") > 0 && !pattern->volume())
        return runAndReport(std::move(*pattern), arguments, console);
    LIFECHAIN_CHECK(console.checkReplacing(arguments.text("-o"), pattern->metadata));
    if (arguments.has("-o") && arguments.number("-g") > 0)
        LIFECHAIN_CHECK(Console::checkDestination(arguments.text("-o"), *pattern));
    LIFECHAIN_CHECK(advanceAsAsked(*pattern, arguments.number("-g"), arguments, console));
    if (arguments.has("--with-rule") && !pattern->volume())
        pattern->rule() = withFileCarried(pattern->rule());
    if (arguments.has("-o"))
        LIFECHAIN_CHECK(console.writePattern(*pattern, arguments.text("-o")));
    console.print(reportOfRun(*pattern));
    return {};
}

} // namespace

Result<Pattern> readPatternToRun(const Arguments& arguments, Console& console)
{
    if (arguments.number("-g") == 0 && engineOptionsOf(arguments).kind == EngineKind::Auto)
        console.allowMissingRule();
    return console.readPatternUnder(arguments.text("FILE"), arguments.text("--rule"));
}

EngineOptions engineOptionsOf(const Arguments& arguments)
{
    EngineOptions options;
    options.memoryBytes = saturate(arguments.number("--memory", options.memoryBytes));
    options.threads =
        static_cast<int>(std::min<std::int64_t>(saturate(arguments.number("--threads", 0)), 1024));
    options.kind = engineNamed(arguments.text("--engine").toStdString());
    return options;
}

Result<> advanceAsAsked(Pattern& pattern, const BigInt& generations, const Arguments& arguments,
                        Console& console)
{
    // Converting a file needs no engine, so it also works on patterns that none can hold.
    if (generations == 0 && engineOptionsOf(arguments).kind == EngineKind::Auto)
        return {};
    Session session(std::move(pattern), false);
    LIFECHAIN_CHECK(advanceInSteps(session, generations, arguments, console));
    pattern = session.pattern();
    return {};
}

Report reportOfRun(const Pattern& pattern)
{
    Report result = reportOf(pattern.ruleText(), pattern.generation, pattern.population());
    if (pattern.volume() && !pattern.volume()->cells.empty())
        addBounds(result, *pattern.volume());
    else
        addBounds(result, pattern.volume() ? std::nullopt : pattern.cells().bounds());
    return result;
}

Command runCommand()
{
    using Kind = Option::Kind;
    QStringList engines;
    for (const std::string_view name : engineNames())
        engines << QString::fromUtf8(QByteArrayView(name));
    return {
        "run",
        tr("Advance a pattern, and report on it or save it"),
        {
            {"FILE", {}, tr("The pattern, or - for standard input")},
            {"-g,--generations", "N", tr("Generations to advance: 1000, 1e6 or 2^20 (default 0)"),
             Kind::Count},
            {"--step", "N", tr("Stop every N generations, as the window would"), Kind::PositiveCount},
            ruleOption(),
            rulesOption(),
            entryOption(),
            {"--engine", "NAME", tr("auto (the default), dense, tiles, hashlife or streamlife"), Kind::Text,
             false, engines},
            {"--threads", "N", tr("The most threads to use (default: one for each core)"),
             Kind::PositiveCount},
            {"--memory", "SIZE",
             tr("The most memory for the engine (default: up to a third of the machine’s)"), Kind::Size},
            {"-o,--output", "OUT",
             tr("Save the result, or print it as RLE with -. A .png or .svg is a picture of it, a .gif "
                "shows the run, and a .csv lists its population")},
            {"--with-rule", {}, tr("Put the rule's file into the saved RLE, after the cells"), Kind::Flag},
        },
        runPattern};
}

} // namespace lifechain::cli
