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

/// A cell whose fate is not that of others like it.
struct Conflict {
    /// From 0. The fate shows in the frame after it.
    std::size_t frame = 0;
    Point at;
    /// An index into the transitions.
    std::size_t transition = 0;
    /// True for those that go against the majority. One that goes with it is given for each transition too.
    bool isOdd = true;
    /// In other dimensions, all of its place.
    Voxel inVolume{};
};

struct LearntRule {
    /// In the order in which they are tried.
    enum class Family { Moore, VonNeumann, Hexagonal, Isotropic };
    static constexpr std::size_t mostConflicts = 2000;

    /// The first that fits. If none does it is `Moore`, and there are no rules.
    Family family = Family::Moore;
    /// Births and then survivals, each by rising count.
    std::vector<Transition> transitions;
    /// With every unseen transition off, and on. They are on the plane.
    std::optional<Rule> least;
    std::optional<Rule> greatest;
    /// What the frames were taken to lie on.
    Grid grid;
    /// The well-known rules between the two.
    std::vector<std::string> namedFits;

    bool isEstimate = false;
    /// The cells that go against the majority, of those that are or neighbour a live cell in either frame.
    std::int64_t oddCells = 0;
    std::int64_t cellsSeen = 0;
    std::vector<Conflict> conflicts;
    /// If any transition is unseen, one example of each: with its next generation it settles the whole rule.
    Cells experiment;

    /// For frames in other dimensions, how many; these rules then take the place of `least` and `greatest`.
    int dimensions = 0;
    std::optional<VolumeRule> leastInVolume;
    std::optional<VolumeRule> greatestInVolume;

    /// In any dimension. Both are empty if no rule fits.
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
    /// Without it, a grid that all the frames name is tried, and then the plane.
    std::optional<Grid> grid;
};

/// From two or more consecutive generations, which lie where their cells say. Their rules do not count.
Result<LearntRule> learnRule(std::span<const Pattern> frames, const LearnOptions& options = {},
                             const Monitor& monitor = {});

} // namespace lifechain::analysis
