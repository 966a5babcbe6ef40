#include "app/text/AnalysisLesson.h"

#include "app/text/AnalysisText.h"
#include "app/text/Language.h"
#include "app/text/RuleText.h"
#include "app/text/VolumeText.h"
#include "core/rules/RuleParser.h"

#include <QLocale>

#include <map>

namespace lifechain {

using analysis::LearntRule;
using analysis::Transition;

AnalysisLesson::Share AnalysisLesson::shareOf(std::span<const Transition> transitions, bool alive,
                                              Transition::Verdict verdict)
{
    // By count: whether any arrangement lacks the verdict, and whether any has it.
    std::map<int, std::array<bool, 2>> seen;
    for (const Transition& transition : transitions) {
        if (transition.alive == alive)
            seen[transition.neighbours][transition.verdict == verdict ? 1 : 0] = true;
    }
    Share share;
    for (const auto& [count, found] : seen) {
        if (found[1])
            (found[0] ? share.some : share.all).push_back(count);
    }
    return share;
}

QString AnalysisLesson::phrase(const Share& share, bool withNoun, bool isExact)
{
    const std::vector<int>& first = share.all.empty() ? share.some : share.all;
    QString counts = RuleText::listed(first);
    if (isExact && share.all.size() == 1 && share.some.empty())
        counts = tr("exactly %1").arg(counts);
    if (withNoun)
        counts = tr("%1 neighbour(s)", "", first.back()).arg(counts);
    if (share.some.empty())
        return counts;
    return share.all.empty()
               ? tr("%1 in certain arrangements").arg(counts)
               : tr("%1, or with %2 in certain arrangements").arg(counts, RuleText::listed(share.some));
}

QStringList AnalysisLesson::explain(std::span<const Transition> transitions)
{
    const Share born = shareOf(transitions, false, Transition::Verdict::Required);
    const Share survives = shareOf(transitions, true, Transition::Verdict::Required);
    QStringList sentences{
        born.empty() ? tr("No dead cell is seen to be born.")
                     : tr("A dead cell is born with %1.").arg(phrase(born, true, true)),
        survives.empty() ? tr("No live cell is seen to survive.")
                         : tr("A live cell survives with %1.").arg(phrase(survives, born.empty(), true))};

    const Share dead = shareOf(transitions, false, Transition::Verdict::Unseen);
    const Share live = shareOf(transitions, true, Transition::Verdict::Unseen);
    const bool withNoun = born.empty() && survives.empty();
    if (dead.empty() && live.empty())
        sentences << tr("Every case has been seen.");
    else if (dead == live)
        sentences << tr("Nothing here shows what happens with %1.").arg(phrase(dead, withNoun));
    else if (live.empty())
        sentences
            << tr("Nothing here shows what happens to a dead cell with %1.").arg(phrase(dead, withNoun));
    else if (dead.empty())
        sentences
            << tr("Nothing here shows what happens to a live cell with %1.").arg(phrase(live, withNoun));
    else
        sentences << tr("Nothing here shows what happens to a dead cell with %1, or to a live cell with %2.")
                         .arg(phrase(dead, withNoun), phrase(live, false));
    return sentences;
}

QString AnalysisLesson::notation(const Transition& transition)
{
    const QString count = QString(transition.alive ? "S%1" : "B%1").arg(transition.neighbours);
    return transition.arrangement == 0 ? count : count + QChar(transition.arrangement);
}

QString AnalysisLesson::times(std::int64_t count)
{
    if (count == 1)
        return tr("once");
    return count == 2 ? tr("twice") : tr("%1 times").arg(AnalysisText::number(count));
}

QString AnalysisLesson::observation(const Transition& transition)
{
    QString around = phrase({{transition.neighbours}, {}}, true);
    if (transition.arrangement != 0)
        around = tr("%1 in arrangement %2").arg(around, QChar(transition.arrangement));
    const QString cell =
        (transition.alive ? tr("A live cell with %1") : tr("A dead cell with %1")).arg(around);
    const QString lived =
        (transition.alive ? tr("survived %1") : tr("was born %1")).arg(times(transition.lived));
    // Empty space is infinite, so its cells get no count.
    const bool isSpace = !transition.alive && transition.neighbours == 0;
    const QString died =
        (transition.alive ? tr("died %1") : tr("stayed dead %1"))
            .arg(isSpace && transition.lived < transition.died ? tr("elsewhere") : times(transition.died));
    if (transition.lived > 0 && transition.died > 0)
        return tr("%1 %2 and %3.").arg(cell, lived, died);
    if (transition.lived == 0 && transition.died == 0)
        return tr("%1 was never seen.").arg(cell);
    return tr("%1 %2.").arg(cell, transition.lived > 0 ? lived : died);
}

QString AnalysisLesson::name(Transition::Verdict verdict)
{
    switch (verdict) {
    case Transition::Verdict::Required:
        return tr("required");
    case Transition::Verdict::Forbidden:
        return tr("forbidden");
    case Transition::Verdict::Unseen:
        return tr("unseen");
    case Transition::Verdict::Contradictory:
        break;
    }
    return tr("contradictory");
}

QString AnalysisLesson::explainContradiction(const LearntRule& learnt)
{
    constexpr int mostShown = 2;
    QStringList sentences{tr("No rule fits, because the frames contradict each other.")};
    for (const Transition& transition : learnt.transitions) {
        if (transition.verdict == Transition::Verdict::Contradictory && sentences.size() <= mostShown)
            sentences << observation(transition);
    }
    sentences << tr("Check that they are consecutive and lined up, or allow for noise.");
    return joinSentences(sentences);
}

QString AnalysisLesson::explainFit(const LearntRule& learnt)
{
    constexpr int mostNamed = 4;
    QStringList names;
    for (const std::string& notation : learnt.namedFits) {
        const Rule rule = parseRule(notation).value();
        names << (rule == Rule() ? tr("Conway's Life") : RuleText::title(rule));
    }
    if (names.isEmpty())
        return tr("This fits no well-known rule.");
    QString first = tr("This fits %1.").arg(names.takeFirst());
    if (names.isEmpty())
        return first;
    const QString last = names.size() > mostNamed ? tr("others") : names.takeLast();
    const QString others =
        names.isEmpty() ? last : tr("%1 and %2").arg(names.mid(0, mostNamed).join(", "), last);
    return joinSentences({first, tr("It also fits %1.").arg(others)});
}

QString AnalysisLesson::explain(const LearntRule& learnt)
{
    if (learnt.leastText().empty())
        return explainContradiction(learnt);
    QStringList sentences;
    if (learnt.isEstimate) {
        const double percent = 100.0 * static_cast<double>(learnt.oddCells) /
                               static_cast<double>(std::max<std::int64_t>(1, learnt.cellsSeen));
        sentences << tr("This is an estimate: %1 of %2 cells (%3%) go against it.")
                         .arg(AnalysisText::number(learnt.oddCells), AnalysisText::number(learnt.cellsSeen),
                              QLocale().toString(percent, 'f', 1));
    }
    if (learnt.family == LearntRule::Family::VonNeumann)
        sentences << tr("Only the four neighbours that share an edge count.");
    if (learnt.family == LearntRule::Family::Hexagonal)
        sentences << tr(
            "Six neighbours count, as on a hexagonal grid: not those to the north-east and south-west.");
    if (learnt.family == LearntRule::Family::Isotropic)
        sentences << tr("Counting neighbours does not explain the frames, but their arrangement does.");
    if (learnt.leastInVolume && learnt.dimensions > 1)
        sentences << VolumeText::describeNeighbours(*learnt.leastInVolume);
    sentences << explain(learnt.transitions);
    if (learnt.leastInVolume)
        sentences << VolumeText::describeFit(*learnt.leastInVolume, *learnt.greatestInVolume);
    else
        sentences << explainFit(learnt);
    sentences.removeAll(QString());
    return joinSentences(sentences);
}

} // namespace lifechain
