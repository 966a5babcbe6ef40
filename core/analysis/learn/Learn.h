#pragma once

#include "core/base/Monitor.h"
#include "core/base/Result.h"
#include "core/pattern/Pattern.h"

namespace lifechain::analysis {

/// What the frames show of one entry in a rule. Nothing here depends on the number of dimensions.
struct Transition {
    enum class Verdict { Required, Forbidden, Unseen, Contradictory };

    bool alive = false;
    int neighbours = 0;
    /// Hensel's letter, where arrangements are told apart; else 0.
    char arrangement = 0;
    /// How many such cells were alive in the next frame, and how many dead.
    std::int64_t lived = 0;
    std::int64_t died = 0;
    /// Whether a cell is to be alive next. In an estimate the majority decides, and a tie counts as unseen.
    Verdict verdict = Verdict::Unseen;
};

/// A cell whose next state differs from that of others with the same neighbourhood.
struct Conflict {
    /// 0-based. The next state is in the following frame.
    std::size_t frame = 0;
    Point at;
    /// An index into the transitions.
    std::size_t transition = 0;
    /// True if the cell goes against the majority. Each transition also lists one cell that agrees.
    bool isOdd = true;
    /// The cell's full position, for frames in other dimensions.
    Voxel inVolume{};
};

struct LearntRule {
    /// In the order in which they are tried.
    enum class Family { Moore, VonNeumann, Hexagonal, Isotropic };
    static constexpr std::size_t mostConflicts = 2000;

    /// The first family that fits. If none does, it is `Moore`, and `least` and `greatest` are unset.
    Family family = Family::Moore;
    /// Births and then survivals, each by rising count.
    std::vector<Transition> transitions;
    /// The rule with every unseen transition off, and with every one on. Neither has a bounded grid.
    std::optional<Rule> least;
    std::optional<Rule> greatest;
    /// The grid that the frames were assumed to lie on.
    Grid grid;
    /// The well-known rules that lie between `least` and `greatest`.
    std::vector<std::string> namedFits;

    bool isEstimate = false;
    /// The cells that go against the majority, of those that are or neighbour a live cell in either frame.
    std::int64_t oddCells = 0;
    std::int64_t cellsSeen = 0;
    std::vector<Conflict> conflicts;
    /// A pattern with one example of each unseen transition. Its next generation would decide the rule.
    Cells experiment;

    /// For volume frames: their dimensions, and the rules that replace `least` and `greatest`.
    int dimensions = 0;
    std::optional<VolumeRule> leastInVolume;
    std::optional<VolumeRule> greatestInVolume;

    /// The rules as text, in any dimension. Both are empty if no rule fits.
    std::string leastText() const
    {
        return least ? least->toString() : leastInVolume ? leastInVolume->toString() : "";
    }
    std::string greatestText() const
    {
        return greatest ? greatest->toString() : greatestInVolume ? greatestInVolume->toString() : "";
    }
};

struct LearnOptions {
    /// Some cells may be wrong, so the majority decides.
    bool noisy = false;
    /// The frames are cut from something larger, so only cells whose neighbours all lie in the frames' common
    /// bounds are evidence.
    bool cropped = false;
    /// If unset, a grid that all the frames name is tried, and then the plane.
    std::optional<Grid> grid;
};

/// Infers a rule from two or more consecutive generations. Their positions matter; their rules do not.
Result<LearntRule> learnRule(std::span<const Pattern> frames, const LearnOptions& options = {},
                             const Monitor& monitor = {});

} // namespace lifechain::analysis
