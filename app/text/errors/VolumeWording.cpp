#include "app/text/errors/Wording.h"

#include "core/formats/volume/VolumeFormats.h"

namespace lifechain {

QString Wording::of(SpaceRuleError code)
{
    switch (code) {
    case SpaceRuleError::Unrecognised:
        return tr("“%1” is not a rule for other dimensions. Write the dimensions, the counts for survival "
                  "and those for "
                  "birth, as in 3D4,5/5; or two numbers, as in 3D X=4 Y=5; or W30 for a line.");
    case SpaceRuleError::NoDimension:
        return tr(
            "The rule “%1” does not say how many dimensions it has. Begin it with them, as in 3D4,5/5.");
    case SpaceRuleError::BadDimension:
        return tr("The rule “%1” must have from 1 to %2 dimensions.");
    case SpaceRuleError::BadCounts:
        return tr("In the rule “%1”, “%2” is neither a count nor a rising range such as 5..7.");
    case SpaceRuleError::TooManyCounted:
        return tr("The rule “%1” counts %2 neighbours, but a cell has only %3.");
    case SpaceRuleError::BirthOnZero:
        return tr("The rule “%1” has birth with no neighbours, which would fill all space. Survival is "
                  "written first.");
    case SpaceRuleError::Ambiguous:
        return tr("In the rule “%1”, “%2” could be one count or several. Put commas between counts, as in "
                  "B3/S2,3, or "
                  "write survival first, as in 3D2,3/3.");
    case SpaceRuleError::NoSuchNeighbours:
        return tr("The rule “%1” ends in %2, which is no neighbourhood that Lifechain has in %3 dimensions. "
                  "F, E and C "
                  "are the neighbours that differ on one, two and three axes.");
    case SpaceRuleError::BadElementary:
        return tr("“%1” is not an elementary rule. Those are W0 to W255.");
    case SpaceRuleError::NeedsRing:
        return tr(
            "Under the rule “%1” empty space comes alive, so it needs a ring. Add its length, as in :T100.");
    case SpaceRuleError::BadTorus:
        return tr("The grid of the rule “%1” must be T and one length, or %2 of them, each from 1 to %3.");
    }
    return {};
}

QString Wording::of(SpaceFormatError code)
{
    switch (code) {
    case SpaceFormatError::NoRule:
        return tr("It names no rule. Put a line such as “#R 3D4,5/5” above the cells.");
    case SpaceFormatError::WrongCoordinateCount:
        return tr("Line %1 has the wrong number of coordinates: %2, where the rule needs %3.");
    case SpaceFormatError::BadCoordinate:
        return tr("On line %1, “%2” does not give a whole coordinate from −%3 to %3.");
    case SpaceFormatError::RuleNot3D:
        return tr("Line %1 names the rule “%2”, but RLE3 is for three dimensions only.");
    case SpaceFormatError::TooManyRows:
        return tr("By line %1 the pattern is too large: it has over %2 runs of up to 64 cells.");
    case SpaceFormatError::RunsTooLong:
        return tr("The pattern is too large: a file of this size may have up to %1 cells in long runs.");
    case SpaceFormatError::CubeSize:
        return tr("Its cube has size=%1, and Lifechain would write size=%2.");
    case SpaceFormatError::PlaneFormat:
        return tr("%1 holds only patterns of the plane, and this one is in %2D. Use .lifn or, in 3D, .rle3.");
    case SpaceFormatError::SpaceFormat:
        return tr("%1 is for patterns in other dimensions. Give this one such a rule first, or use .rle.");
    case SpaceFormatError::Only3D:
        return tr("RLE3 holds three dimensions, and this pattern has %1. Use .lifn.");
    case SpaceFormatError::NoSuchLift:
        return tr("The pattern is too large for other dimensions, where a coordinate may be up to %1.");
    case SpaceFormatError::Wrapped:
        return tr("The pattern is larger than its torus, so cells that meet round it became one.");
    case SpaceFormatError::AxesDropped:
        return tr("Cells that lay outside %2D were dropped: %1.");
    case SpaceFormatError::DyingDropped:
        return tr("Dying cells, which other dimensions lack, were dropped: %1.");
    }
    return {};
}

} // namespace lifechain
