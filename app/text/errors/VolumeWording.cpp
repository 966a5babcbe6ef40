#include "app/text/errors/Wording.h"

#include "core/formats/volume/VolumeFormats.h"

namespace lifechain {

QString Wording::of(VolumeRuleError code)
{
    switch (code) {
    case VolumeRuleError::Unrecognised:
        return tr("“%1” is not a rule for other dimensions. Write the dimensions, the counts for survival "
                  "and those for "
                  "birth, as in 3D4,5/5; or two numbers, as in 3D X=4 Y=5; or W30 for a line.");
    case VolumeRuleError::NoDimension:
        return tr(
            "The rule “%1” does not say how many dimensions it has. Begin it with them, as in 3D4,5/5.");
    case VolumeRuleError::BadDimension:
        return tr("The rule “%1” must have from 1 to %2 dimensions.");
    case VolumeRuleError::BadCounts:
        return tr("In the rule “%1”, “%2” is neither a count nor a rising range such as 5..7.");
    case VolumeRuleError::TooManyCounted:
        return tr("The rule “%1” counts %2 neighbours, but a cell has only %3.");
    case VolumeRuleError::BirthOnZero:
        return tr("The rule “%1” has birth with no neighbours, which would fill all space. Survival is "
                  "written first.");
    case VolumeRuleError::Ambiguous:
        return tr("In the rule “%1”, “%2” could be one count or several. Put commas between counts, as in "
                  "B3/S2,3, or "
                  "write survival first, as in 3D2,3/3.");
    case VolumeRuleError::NoSuchNeighbours:
        return tr("The rule “%1” ends in %2, which is no neighbourhood that Lifechain has in %3 dimensions. "
                  "F, E and C "
                  "are the neighbours that differ on one, two and three axes.");
    case VolumeRuleError::BadElementary:
        return tr("“%1” is not an elementary rule. Those are W0 to W255.");
    case VolumeRuleError::NeedsRing:
        return tr(
            "Under the rule “%1” empty space comes alive, so it needs a ring. Add its length, as in :T100.");
    case VolumeRuleError::BadTorus:
        return tr("The grid of the rule “%1” must be T and one length, or %2 of them, each from 1 to %3.");
    }
    return {};
}

QString Wording::of(VolumeFormatError code)
{
    switch (code) {
    case VolumeFormatError::NoRule:
        return tr("It names no rule. Put a line such as “#R 3D4,5/5” above the cells.");
    case VolumeFormatError::WrongCoordinateCount:
        return tr("Line %1 has the wrong number of coordinates: %2, where the rule needs %3.");
    case VolumeFormatError::BadCoordinate:
        return tr("On line %1, “%2” does not give a whole coordinate from −%3 to %3.");
    case VolumeFormatError::RuleNot3D:
        return tr("Line %1 names the rule “%2”, but RLE3 is for three dimensions only.");
    case VolumeFormatError::TooManyRows:
        return tr("By line %1 the pattern is too large: it has over %2 runs of up to 64 cells.");
    case VolumeFormatError::RunsTooLong:
        return tr("The pattern is too large: a file of this size may have up to %1 cells in long runs.");
    case VolumeFormatError::CubeSize:
        return tr("Its cube has size=%1, and Lifechain would write size=%2.");
    case VolumeFormatError::PlaneFormat:
        return tr("%1 holds only patterns of the plane, and this one is in %2D. Use .lifn or, in 3D, .rle3.");
    case VolumeFormatError::VolumeFormat:
        return tr("%1 is for patterns in other dimensions. Give this one such a rule first, or use .rle.");
    case VolumeFormatError::Only3D:
        return tr("RLE3 holds three dimensions, and this pattern has %1. Use .lifn.");
    case VolumeFormatError::NoSuchLift:
        return tr("The pattern is too large for other dimensions, where a coordinate may be up to %1.");
    case VolumeFormatError::Wrapped:
        return tr("The pattern is larger than its torus, so cells that meet round it became one.");
    case VolumeFormatError::AxesDropped:
        return tr("Cells that lay outside %2D were dropped: %1.");
    case VolumeFormatError::DyingDropped:
        return tr("Dying cells, which other dimensions lack, were dropped: %1.");
    }
    return {};
}

} // namespace lifechain
