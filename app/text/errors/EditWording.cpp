#include "app/text/errors/Wording.h"

#include "app/render/ExportError.h"
#include "core/pattern/Transforms.h"

namespace lifechain {

QString Wording::ofEdit(const Error& error)
{
    const auto code = error.as<EditError>();
    if (!code)
        return {};
    switch (*code) {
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

QString Wording::ofExport(const Error& error)
{
    const auto code = error.as<ExportError>();
    if (!code)
        return {};
    switch (*code) {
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
