#pragma once

#include "core/base/Result.h"
#include "core/pattern/Cells.h"
#include "core/pattern/Voxels.h"
#include "core/rules/Rule.h"

#include <string>
#include <vector>

namespace lifechain {

/// What people wrote about a pattern, as UTF-8 without line breaks.
struct Metadata {
    std::string name;
    std::string author;
    std::vector<std::string> comments;

    bool operator==(const Metadata&) const = default;
};

/// Everything a file holds and an engine starts from. Cheap to copy and safe to share.
struct Pattern {
    Rule rule;
    /// On a bounded grid they lie within it. Under B0 they are the cells that differ from the background.
    Cells cells;
    /// Never negative.
    BigInt generation;
    Metadata metadata;
    /// In other dimensions it takes the place of `rule` and `cells`, which are then empty.
    std::optional<Volume> volume;

    /// Of either kind of pattern.
    BigInt population() const;
    std::string ruleText() const;

    bool operator==(const Pattern&) const = default;
};

/// Fails with `PlaneOnly` for a pattern in other dimensions.
Result<> checkIsPlane(const Pattern& pattern);

} // namespace lifechain
