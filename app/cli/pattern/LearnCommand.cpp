#include "app/cli/Commands.h"

#include "app/analysis/files/FrameFile.h"
#include "app/cli/pattern/RuleOption.h"
#include "app/text/AnalysisLesson.h"
#include "app/text/VolumeText.h"

#include <QJsonArray>

namespace lifechain::cli {
namespace {

using Learnt = analysis::LearntRule;

void addTransitions(const Learnt& learnt, Report& result)
{
    static constexpr std::array verdicts{"required", "forbidden", "unseen", "contradictory"};
    QJsonObject json;
    std::array<QStringList, verdicts.size()> lists;
    for (const analysis::Transition& transition : learnt.transitions) {
        const auto verdict = static_cast<std::size_t>(transition.verdict);
        json.insert(AnalysisLesson::notation(transition), verdicts.at(verdict));
        lists.at(verdict) << AnalysisLesson::notation(transition);
    }
    result.addKey("transitions", json);
    const std::array labels{tr("Required"), tr("Forbidden"), tr("Unseen"), tr("Contradictory")};
    for (std::size_t verdict = 0; verdict < lists.size(); ++verdict) {
        if (!lists[verdict].isEmpty())
            result.addLine(labels[verdict], lists[verdict].join(' '));
    }
}

void addConflicts(const Learnt& learnt, Report& result)
{
    constexpr int mostShown = 12;
    QJsonArray json;
    for (const analysis::Conflict& conflict : learnt.conflicts) {
        const analysis::Transition& transition = learnt.transitions[conflict.transition];
        const bool lived = conflict.isOdd != (transition.lived > transition.died);
        const QString x = QString::fromStdString(conflict.at.x.str());
        const QString y = QString::fromStdString(conflict.at.y.str());
        const QString notation = AnalysisLesson::notation(transition);
        const auto frame = static_cast<qint64>(conflict.frame) + 1;
        QJsonObject entry{
            {"frame", frame}, {"x", x}, {"y", y}, {"transition", notation}, {"alive_next", lived}};
        for (int axis = 2; axis < learnt.dimensions; ++axis)
            entry.insert(VolumeText::axisName(axis), QString::number(conflict.inVolume[axis]));
        json.append(entry);
        if (json.size() <= mostShown && !learnt.isEstimate) {
            const QString text =
                lived ? tr("%1 at %2 of frame %3 is alive next") : tr("%1 at %2 of frame %3 is dead next");
            const QString place = learnt.dimensions > 0
                                      ? VolumeText::place(conflict.inVolume, learnt.dimensions)
                                      : tr("x %1, y %2").arg(x, y);
            result.addLine(tr("Conflict"), text.arg(notation, place).arg(frame));
        }
    }
    result.addKey("conflicts", json);
}

Report ruleReport(const Learnt& learnt)
{
    static constexpr std::array families{"moore", "von neumann", "hexagonal", "isotropic"};
    Report result;
    const auto addRule = [&](const char* key, const QString& label, const std::string& rule) {
        if (!rule.empty())
            result.add(key, label, QString::fromStdString(rule));
        else
            result.add(key, QJsonValue::Null, label, tr("none"));
    };
    addRule("min_rule", tr("Least rule"), learnt.leastText());
    addRule("max_rule", tr("Greatest rule"), learnt.greatestText());
    if (learnt.grid.extent())
        result.add("grid", tr("Grid"), QString::fromStdString(learnt.grid.toString()));
    result.addKey("family", learnt.least ? QJsonValue(families.at(static_cast<std::size_t>(learnt.family)))
                                         : QJsonValue());
    result.addKey("estimate", learnt.isEstimate);
    addTransitions(learnt, result);
    addConflicts(learnt, result);
    result.add("explanation", tr("In words"), AnalysisLesson::explain(learnt));
    return result;
}

Result<> learnFromFrames(const Arguments& arguments, Console& console)
{
    analysis::LearnOptions options{arguments.has("--noisy"), arguments.has("--cropped"), {}};
    if (arguments.has("--grid")) {
        const auto rule = console.readRule("B/S:" + arguments.text("--grid").section(':', -1));
        LIFECHAIN_CHECK(rule);
        options.grid = rule->grid();
    }
    std::vector<Pattern> frames;
    for (const QString& path : arguments.texts("FRAME")) {
        auto loaded = readFrameFile(path, console.monitor(tr("Reading")), console.ruleFinder());
        LIFECHAIN_CHECK(loaded);
        for (const Error& warning : loaded->warnings)
            console.warn(warning);
        frames.push_back(std::move(loaded->pattern));
    }
    const auto learnt = analysis::learnRule(frames, options, console.monitor(tr("Learning")));
    LIFECHAIN_CHECK(learnt);
    if (arguments.has("-o"))
        LIFECHAIN_CHECK(checkIsPlane(frames.front()));
    if (arguments.has("-o") && learnt->experiment.empty())
        console.note(tr("Nothing is saved, because no pattern would settle anything more."));
    else if (arguments.has("-o"))
        LIFECHAIN_CHECK(console.writePattern({*learnt->least, learnt->experiment}, arguments.text("-o")));
    console.print(ruleReport(*learnt));
    return {};
}

} // namespace

Command learnCommand()
{
    using Kind = Option::Kind;
    return {
        "learn",
        tr("Work out the rule from two or more consecutive generations"),
        {
            {"FRAME",
             {},
             tr("The generations in order, lined up by their stored positions"),
             Kind::Texts,
             true},
            {"--noisy", {}, tr("Some cells may be wrong: give an estimate"), Kind::Flag},
            {"--cropped", {}, tr("The frames are cut from something larger: ignore their rim"), Kind::Flag},
            {"--grid", "G", tr("The frames lie on this bounded grid, such as T64,64")},
            rulesOption(),
            {"-o,--output", "OUT", tr("Save a pattern whose next generation shows every unseen case")},
        },
        learnFromFrames};
}

} // namespace lifechain::cli
