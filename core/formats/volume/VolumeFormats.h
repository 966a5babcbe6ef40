#pragma once

#include "core/formats/PatternDraft.h"

/// The file formats for volumes. Each reader takes only text that its detector has accepted.
namespace lifechain {

enum class VolumeFormatError {
    NoRule,
    WrongCoordinateCount, ///< 1: the line; 2: how many it has; 3: how many the rule needs
    BadCoordinate,        ///< 1: the line; 2: the word; 3: `limits::voxelCoordinate`
    RuleNot3D,            ///< 1: the line; 2: the rule
    TooManyRows,          ///< 1: the line; 2: `limits::voxelRows`
    RunsTooLong,          ///< 1: the most cells that a file of its size may have in long runs
    PlaneFormat,          ///< 1: the format; 2: the pattern's dimensions
    VolumeFormat,         ///< 1: the format
    Only3D,               ///< 1: the pattern's dimensions
    NoSuchLift,           ///< A plane pattern is too large to become a volume. 1: `limits::voxelCoordinate`
    /// Warnings.
    Wrapped,
    AxesDropped,  ///< 1: the cells dropped; 2: the dimensions kept
    DyingDropped, ///< 1: how many
    CubeSize,     ///< 1: the size in the file; 2: the size that would be written
};

namespace limits {
/// The most rows of up to 64 cells in one file, which take 2 GiB.
inline constexpr std::int64_t voxelRows = std::int64_t{1} << 26;
/// How many of those rows may come from long runs in RLE3: 128 MiB, plus some for each byte of the file.
inline constexpr std::int64_t longRunRows = std::int64_t{1} << 22;
inline constexpr std::int64_t longRunRowsPerByte = 16;
} // namespace limits

bool isLifeNd(std::string_view source);
Result<> readLifeNd(PatternDraft& draft, const Monitor& monitor);
Result<> writeLifeNd(const Pattern& pattern, std::ostream& out, const Monitor& monitor);

bool isRle3(std::string_view source);
Result<> readRle3(PatternDraft& draft, const Monitor& monitor);
Result<> writeRle3(const Pattern& pattern, std::ostream& out, const Monitor& monitor);
/// Writes RLE3 with a `size=` of at least `cubeSize`, or with the usual size if that is 0.
Result<> writeRle3InCube(const Pattern& pattern, int cubeSize, std::ostream& out, const Monitor& monitor);

/// Sets the draft's cells, wrapped onto the rule's torus. `hasWrapped` says that some were wrapped already.
void setVolume(PatternDraft& draft, const VolumeRule& rule, std::vector<VoxelRow> rows,
               bool hasWrapped = false);

/// The pattern under a rule of any dimension. A pattern of the plane, or of fewer dimensions, lies at 0 on
/// the new axes. Of one with more, only the cells at 0 on the lost axes are kept, with a warning.
Result<LoadedPattern> underVolumeRule(Pattern pattern, const VolumeRule& rule);

/// Keeps the cells on the first two axes as a plane pattern under Life. A plane pattern is unchanged.
LoadedPattern ontoPlane(Pattern pattern);

} // namespace lifechain
