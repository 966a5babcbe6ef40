#pragma once

#include "core/analysis/learn/Learn.h"

#include <QCoreApplication>

namespace lifechain {

/// What frames teach about their rule, in the user's language, as plain text.
class AnalysisLesson
{
    Q_DECLARE_TR_FUNCTIONS(AnalysisLesson)

public:
    /// Summarises the learnt rule in a few sentences.
    static QString explain(const analysis::LearntRule& learnt);
    /// Sentences on births, survivals and unobserved cases, for any number of dimensions.
    static QStringList explain(std::span<const analysis::Transition> transitions);
    /// `B3`, or `S2a` with an arrangement.
    static QString notation(const analysis::Transition& transition);
    /// Such as "A dead cell with 3 neighbours was born 5 times and stayed dead once."
    static QString observation(const analysis::Transition& transition);
    static QString name(analysis::Transition::Verdict verdict);

private:
    /// The counts whose arrangements all have the verdict, and those where only some do.
    struct Share {
        std::vector<int> all;
        std::vector<int> some;

        bool empty() const { return all.empty() && some.empty(); }
        bool operator==(const Share&) const = default;
    };

    static Share shareOf(std::span<const analysis::Transition> transitions, bool alive,
                         analysis::Transition::Verdict verdict);
    static QString phrase(const Share& share, bool withNoun, bool isExact = false);
    static QString times(std::int64_t count);
    static QString explainContradiction(const analysis::LearntRule& learnt);
    static QString explainFit(const analysis::LearntRule& learnt);
};

} // namespace lifechain
