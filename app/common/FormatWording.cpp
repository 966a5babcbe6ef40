#include "app/common/Wording.h"

#include "app/common/PatternFile.h"
#include "core/formats/FormatError.h"

namespace lifechain {

QString Wording::ofFile(const Error& error)
{
    const auto code = error.as<FileError>();
    if (!code)
        return {};
    switch (*code) {
    case FileError::Missing:
        return tr("There is no file “%1”.");
    case FileError::IsFolder:
        return tr("“%1” is a folder, not a file.");
    case FileError::CannotOpen:
        return tr("Cannot read “%1”: %2.");
    case FileError::NotRead:
        return tr("Cannot read “%1”.");
    case FileError::CannotSave:
        return tr("Cannot save “%1”: %2.");
    case FileError::NoFolder:
        return tr("Cannot save “%1”: its folder does not exist.");
    case FileError::NotAFile:
        return tr("Cannot save “%1”: it is a device or a pipe, not a file.");
    case FileError::NotSaved:
        return tr("Cannot save “%1”.");
    }
    return {};
}

QString Wording::ofFormat(const Error& error)
{
    const auto code = error.as<FormatError>();
    if (!code)
        return {};
    switch (*code) {
    case FormatError::Empty:
        return tr("It is empty: there is no pattern in it.");
    case FormatError::NotText:
        return tr("It holds binary data, and a pattern is text.");
    case FormatError::TooManyBytes:
        return tr("It is larger than the limit of %1 MiB.");
    case FormatError::OnlyComments:
        return tr("It holds only comment lines, and no pattern.");
    case FormatError::Unrecognised:
        return tr("It is not a pattern: line %1 reads “%2”, and no line is an RLE header such as "
                  "“x = 3, y = 3”.");
    case FormatError::OtherFormat:
        return tr("It is in the %1 format. Lifechain reads uncompressed RLE.");
    case FormatError::BadHeader:
        return tr("The header on line %1, “%2”, needs a width and a height, as in "
                  "“x = 3, y = 3, rule = B3/S23”.");
    case FormatError::BadRule:
        return tr("The rule on line %1 cannot be used.");
    case FormatError::BadNumber:
        return tr("Line %1 has “%2”. Write whole numbers below 2^%3, as in “Pos=-5,7 Gen=120”.");
    case FormatError::BadSymbol:
        return tr("Line %1 has “%2” among the cells, where only counts, b, o, $ and ! belong.");
    case FormatError::ExtraState:
        return tr("Line %1 has the cell state “%2”, but the rule has only dead (b) and live (o) cells.");
    case FormatError::ZeroCount:
        return tr("Line %1 has a run of length 0.");
    case FormatError::RunTooFar:
        return tr("A run on line %1 goes too far: a pattern must be less than 2^%2 cells wide and high.");
    case FormatError::TooManyCells:
        return tr("By line %1 the pattern has too many cells: the limit is %2 occupied squares of 32×32, or "
                  "fewer if they lie far apart.");
    case FormatError::UnknownExtension:
        return tr("The name “%1” does not say which format to write. End it in %2.");
    case FormatError::TooLargeToWrite:
        return tr("The pattern is too large for RLE: it must be less than 2^%1 cells wide and high, and "
                  "occupy at most %2 squares of 32×32.");
    case FormatError::TooFarToWrite:
        return tr("The pattern's position and generation must be below 2^%1 to be saved.");
    case FormatError::StatesToWrite:
        return tr("The pattern has cell states that its rule lacks.");
    case FormatError::StreamFailed:
        return tr("The pattern could not be written out.");
    }
    return {};
}

QString Wording::ofFormatWarning(const Error& error)
{
    const auto code = error.as<FormatWarning>();
    if (!code)
        return {};
    switch (*code) {
    case FormatWarning::Latin1:
        return tr("The text is not UTF-8, so its comments were read as Latin-1.");
    case FormatWarning::TextAboveHeader:
        return tr("The text above the header, from line %1, was kept as a comment.");
    case FormatWarning::NoHeader:
        return tr("There is no header line, so the rule was taken to be %1.");
    case FormatWarning::UnknownKey:
        return tr("The header on line %1 has the unknown key “%2”, which was ignored.");
    case FormatWarning::Capitals:
        return tr("From line %1, the capitals B and O were read as dead and live cells.");
    case FormatWarning::Highlights:
        return tr("From line %1, highlighted cells such as “%2” were read as live cells.");
    case FormatWarning::DanglingCount:
        return tr("The count before the “!” on line %1 counts nothing, and was ignored.");
    case FormatWarning::MissingEnd:
        return tr("The cells do not end in “!”, so the pattern may have been cut short.");
    case FormatWarning::SecondPattern:
        return tr("Another pattern starts on line %1. Only the first was read.");
    case FormatWarning::NegativeGeneration:
        return tr("The generation on line %1 is negative, so the pattern starts at generation %2.");
    case FormatWarning::TwoRules:
        return tr("Line %1 names another rule than the header does. The header's rule was used.");
    case FormatWarning::CommentsCut:
        return tr("Comments past the first %1 lines or %2 MiB were dropped.");
    case FormatWarning::Clipped:
        return tr("The pattern does not fit its %2×%3 grid. Live cells dropped: %1.");
    case FormatWarning::Centred:
        return tr("The pattern lay off the %1×%2 grid, and was moved to its centre.");
    }
    return {};
}

} // namespace lifechain
