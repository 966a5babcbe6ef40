#pragma once

#include "core/analysis/objects/Separator.h"
#include "core/analysis/soup/SoupBoard.h"

namespace lifechain::analysis {

/// The soup of some number, from 0, in the search of some seed. It is the same on every machine.
SoupRows soupRows(std::string_view seed, std::int64_t number);
Cells cellsOf(const SoupRows& rows);

/// Runs soups until they settle, and names their objects. What it says depends on the soup alone.
class SoupRunner
{
public:
    struct Outcome {
        /// An apgcode or a label for each object. They last until the next run.
        std::vector<std::string_view> objects;
        /// A generation by which it had settled, if it did.
        std::optional<std::int64_t> settledBy;
    };

    explicit SoupRunner(const Rule& rule);

    /// It means nothing if a stop is requested.
    const Outcome& run(const SoupRows& rows, const std::stop_token& stop);
    /// The generation at which a soup that settles does so. It takes several runs.
    std::int64_t lifespan(const SoupRows& rows, const std::stop_token& stop);

private:
    enum class Ending { Settled, Lingers, Swells };

    Ending incubate(const SoupRows& rows, bool releasesGliders, const std::stop_token& stop);
    bool releaseGlider(Spot heading);
    bool hasSettled(std::int64_t guess, const std::stop_token& stop);
    void followFurther(const SoupRows& rows, Ending ending, const std::stop_token& stop);

    Rule m_rule;
    bool m_glidersAreFastest;
    SoupBoard m_board;
    Separator m_separator;
    Shape m_shape;
    /// The gliders that have been taken out of the dish.
    std::vector<Piece> m_released;
    std::vector<std::int64_t> m_samples;
    /// The generation at which the separator's pieces stand.
    std::int64_t m_seenAt = 0;
    int m_failedLooks = 0;
    std::vector<std::string> m_labels;
    Outcome m_outcome;
};

} // namespace lifechain::analysis
