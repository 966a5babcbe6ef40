#include "app/text/errors/Wording.h"

#include "app/render/ExportError.h"
#include "core/pattern/Transforms.h"
#include "core/session/EditNote.h"

namespace lifechain {

QString Wording::of(EditError code)
{
    switch (code) {
    case EditError::TooIntricate:
        return tr("The two patterns are too large to be joined at that offset. Nothing was changed.");
    case EditError::TooLargeToTurn:
        return tr("That is too large to turn or flip on hexagons: it must be less than 2^62 cells wide and "
                  "high, and occupy at most %1 squares of 32×32.");
    case EditError::DoesNotFit:
        return tr("The pattern would not fit on its grid that way. Nothing was changed.");
    case EditError::FillTooLarge:
        return tr("The selection is too large to fill: it may have up to %1 cells.");
    case EditError::BadDensity:
        return tr("“%1” is not a density. Write a percentage from 0 to 100.");
    case EditError::BadSeed:
        return tr("“%1” is not a seed. Write a whole number of up to 19 digits.");
    }
    return {};
}

QString Wording::of(EditNote code)
{
    switch (code) {
    case EditNote::StopsAtEdge:
        return tr("The selection stops at the edge of the grid.");
    case EditNote::OnlySlices:
        return tr("Cells are edited in the slices.");
    case EditNote::OnlyWholeTurns:
        return tr(
            "Only the whole pattern, or a selection that stays within one slice, can be flipped or turned.");
    case EditNote::NothingToSelect:
        return tr("There are no cells to select.");
    case EditNote::NothingToPaste:
        return tr("That pattern has no cells to paste.");
    case EditNote::OffGrid:
        return tr("Selected cells that are off the grid until you move them back: %1.");
    case EditNote::OtherRule:
        return tr("That pattern was made for %1, and here the rule is %2.");
    case EditNote::OtherDimensions:
        return tr("That pattern is in %1D, and cannot be put into this one. Open it in a tab of its own.");
    case EditNote::TooManyToHold:
        return tr("A pattern in other dimensions can be pasted if it has at most %1 cells.");
    case EditNote::GlidersNeedPlane:
        return tr("These are gliders of the plane. The library has some for other dimensions.");
    }
    return {};
}

QString Wording::of(EditWarning code)
{
    switch (code) {
    case EditWarning::BeyondEdge:
        return tr("Cells beyond the edge of the grid were dropped: %1.");
    case EditWarning::ExtraStates:
        return tr("Cells in states that this rule lacks were dropped: %1.");
    case EditWarning::OnNoSlice:
        return tr("Cells that lay on no slice were dropped: %1.");
    case EditWarning::WentBack:
        return tr("Part of the selection lay on no slice, so it went back to where it last fitted.");
    case EditWarning::NoRoomForGlider:
        return tr("There is no room for a glider in view.");
    case EditWarning::NoRoomForShape:
        return tr("There is no room for another shape in view.");
    }
    return {};
}

QString Wording::of(ExportError code)
{
    switch (code) {
    case ExportError::PictureTooLarge:
        return tr(
            "At that cell size, %1×%2 cells make too large a picture: it may have %3 pixels a side, and %4 "
            "million in all. Choose smaller cells, or leave their size open.");
    case ExportError::DrawingTooLarge:
        return tr(
            "An SVG drawing may be %1 cells a side, with up to %2 live ones. Use PNG for this pattern.");
    case ExportError::TooManyFrames:
        return tr("That makes %1 frames, and a GIF may have %2. Shorten it, or leave more generations "
                  "between frames.");
    case ExportError::TooManyRows:
        return tr(
            "That makes %1 rows, and the most is %2. Shorten it, or leave more generations between rows.");
    case ExportError::BadAxis:
        return tr("“%1” is not one of the first %2 of the axes x, y, z, w, v and u, each named once, alone "
                  "or with = and a coordinate.");
    case ExportError::SolidDrawing:
        return tr("The solid view cannot be an SVG drawing. Use PNG.");
    case ExportError::DiagramTooLong:
        return tr("The picture of a line has a row for each generation, and may have %1.");
    case ExportError::BadFrameRate:
        return tr("A GIF can show from 1 to %1 frames a second.");
    }
    return {};
}

} // namespace lifechain
