#pragma once

#include "core/base/Result.h"
#include "core/pattern/Cells.h"
#include "core/pattern/Voxels.h"
#include "core/rules/Rule.h"

#include <string>
#include <variant>
#include <vector>

namespace lifechain {

/// What people wrote about a pattern, as UTF-8 without line breaks.
struct Metadata {
    std::string name;
    std::string author;
    std::vector<std::string> comments;

    bool operator==(const Metadata&) const = default;
};

struct Plane {
    Rule rule;
    /// On a bounded grid they lie within it. Under B0 they are the cells that differ from the background.
    Cells cells;

    bool operator==(const Plane&) const = default;
};

/// Everything a file holds and an engine starts from. Cheap to copy and safe to share.
struct Pattern {
    Pattern(Rule rule = {}, Cells cells = {}, BigInt at = 0, Metadata remarks = {});
    Pattern(Volume volume, BigInt at = 0, Metadata remarks = {});

    std::variant<Plane, Volume> content;
    /// Never negative.
    BigInt generation;
    Metadata metadata;

    /// Null for a plane pattern.
    const Volume* volume() const { return std::get_if<Volume>(&content); }
    Volume* volume() { return std::get_if<Volume>(&content); }
    /// Only for a plane pattern. They throw for a volume, so check `volume` or `checkIsPlane` first.
    const Rule& rule() const { return std::get<Plane>(content).rule; }
    Rule& rule() { return std::get<Plane>(content).rule; }
    const Cells& cells() const { return std::get<Plane>(content).cells; }
    Cells& cells() { return std::get<Plane>(content).cells; }

    /// These two work for both planes and volumes.
    BigInt population() const;
    std::string ruleText() const;

    bool operator==(const Pattern&) const = default;
};

/// The area that a view must cover to show a plane pattern; nullopt for an empty pattern or a volume.
std::optional<Rect> areaToShow(const Pattern& pattern);

/// Fails with `PlaneOnly` for a pattern in other dimensions.
Result<> checkIsPlane(const Pattern& pattern);

} // namespace lifechain
