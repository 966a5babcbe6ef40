#include "app/text/errors/Wording.h"

#include "core/formats/FormatError.h"
#include "core/platform/PatternFile.h"

namespace lifechain {

QString Wording::of(FileError code)
{
    switch (code) {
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
    case FileError::HoldsMore:
        return tr("Replacing “%1” would lose some of what it holds.");
    case FileError::HoldsRemarks:
        return tr("“%1” holds a name, an author or comments, and this pattern has none.");
    case FileError::Changed:
        return tr("“%1” changed while it was being read. Try again once it is complete.");
    case FileError::ChangedOnDisk:
        return tr("“%1” has changed on disk since this tab opened or exported it, and those changes would be "
                  "lost.");
    case FileError::NameHasMark:
        return tr("Cannot save “%1”: it is a link to a name that begins with a byte-order mark.");
    case FileError::NameNotUtf8:
        return tr("Cannot save “%1”: it is a link to a name that is not UTF-8. Rename that file or folder.");
    case FileError::ArgumentHasMark:
        return tr("Argument %1 begins with an invisible byte-order mark. If that is part of a file's name, "
                  "put ./ before it.");
    case FileError::ArgumentNotUtf8:
        return tr("Argument %1 is not UTF-8. If it names a file, rename the file.");
    }
    return {};
}

QString Wording::of(FormatError code)
{
    switch (code) {
    case FormatError::Empty:
        return tr("It is empty: there is no pattern in it.");
    case FormatError::NotText:
        return tr("It holds binary data, and a pattern is text. Text in UTF-16 needs a byte-order mark.");
    case FormatError::TooManyBytes:
        return tr("It is larger than the limit of %1 MiB.");
    case FormatError::GzipCutShort:
        return tr("Its gzip data is cut short. Fetch or copy the file again.");
    case FormatError::GzipDamaged:
        return tr("Its gzip data is damaged. Fetch or copy the file again.");
    case FormatError::GzipTooLarge:
        return tr(
            "It unpacks to more than the limit: %1 MiB, or %2 MiB if that is over %3 times its packed size.");
    case FormatError::OnlyComments:
        return tr("It holds only comment lines, and no pattern.");
    case FormatError::Unrecognised:
        return tr("It is not a pattern: line %1 reads “%2”, and no line is a header such as “x = 3, y = 3”. "
                  "Lifechain reads RLE, plaintext, Life 1.05 and 1.06, macrocell, MCell and apgcodes.");
    case FormatError::OtherFormat:
        return tr("It is in the %1 format. Lifechain reads RLE, plaintext, Life 1.05 and 1.06, macrocell, "
                  "MCell and apgcodes, plain or gzipped.");
    case FormatError::BadHeader:
        return tr("The header on line %1, “%2”, needs a width and a height, as in "
                  "“x = 3, y = 3, rule = B3/S23”.");
    case FormatError::BadRule:
        return tr("The rule on line %1 cannot be used.");
    case FormatError::BadNumber:
        return tr("Line %1 has “%2”. Write whole numbers below 2^%3, as in “Pos=-5,7 Gen=120”.");
    case FormatError::BadSymbol:
        return tr(
            "Line %1 has “%2” among the cells, where only counts, states such as b and o, $ and ! belong.");
    case FormatError::ExtraState:
        return tr("Line %1 has the cell state “%2”, but the rule has only %3 states.");
    case FormatError::ZeroCount:
        return tr("Line %1 has a run of length 0.");
    case FormatError::RunTooFar:
        return tr("A run on line %1 goes too far: a pattern must be less than 2^%2 cells wide and high.");
    case FormatError::TooManyCells:
        return tr("By line %1 the pattern has too many cells: the limit is %2 occupied squares of 32×32, or "
                  "fewer if they lie far apart.");
    case FormatError::BadPicture:
        return tr("Line %1 has “%2” in a row of cells, where only “.”, “O” and “*” belong.");
    case FormatError::BadCoordinates:
        return tr("Line %1 reads “%2”. It needs two whole numbers, x and y, each less than 2^%3 from 0.");
    case FormatError::BadNode:
        return tr("Line %1, “%2”, is not a macrocell node. That is up to 8×8 cells in “.”, “*” and “$”, or a "
                  "level and four numbers.");
    case FormatError::LaterNode:
        return tr("The node on line %1 refers to node %2, which is itself or does not come before it.");
    case FormatError::WrongNodeLevel:
        return tr("The node on line %1 has level %2, so it cannot hold node %3, which has level %4.");
    case FormatError::TooDeep:
        return tr("The node on line %1 is too deep: the limit is %2 levels.");
    case FormatError::TooManyNodes:
        return tr(
            "By line %1 the tree has too many nodes: they would pass the limit of about 1 GiB in memory.");
    case FormatError::BadGeneration:
        return tr("Line %1 reads “%2”, but a generation is a whole number from 0 and below 2^%3.");
    case FormatError::OtherGame:
        return tr(
            "Line %1 names the MCell family “%2”. Lifechain runs only its Life and Generations families.");
    case FormatError::BadBoard:
        return tr("The board on line %1, “%2”, needs a width and a height, as in “300x200”.");
    case FormatError::BadMCellSymbol:
        return tr(
            "Line %1 has “%2” among the cells, where only counts, “.”, states such as A, and $ belong.");
    case FormatError::BadApgcode:
        return tr("The apgcode has a stray “%1”. After its first “_” come only digits and letters, and a y "
                  "needs one after it.");
    case FormatError::ApgcodeIsALabel:
        return tr(
            "The apgcode “%1” is only a label, and holds no cells. Those that do start with xs, xp or xq.");
    case FormatError::SnapshotDamaged:
        return tr("It is cut short or damaged.");
    case FormatError::SnapshotTooNew:
        return tr("A newer version of Lifechain wrote it. Recover it with that one.");
    }
    return {};
}

QString Wording::of(WriteError code)
{
    switch (code) {
    case WriteError::UnknownExtension:
        return tr(
            "The name “%1” does not say which format to write. End it in one of %2, and add .gz to pack it.");
    case WriteError::TooLargeToWrite:
        return tr("The pattern is too large to write row by row: it must be less than 2^%1 cells wide and "
                  "high, and occupy at most %2 squares of 32×32. Save it as macrocell (.mc).");
    case WriteError::TooLongToWrite:
        return tr(
            "As %1, the pattern could pass the limit of %2 MiB. Save it as RLE (.rle) or macrocell (.mc).");
    case WriteError::TooManyNodesToWrite:
        return tr("As macrocell, the pattern would have too many nodes to be opened again.");
    case WriteError::TooFarToWrite:
        return tr("The pattern's position and generation must be below 2^%1 to be saved in this format.");
    case WriteError::StatesToWrite:
        return tr("The pattern has cell states that its rule lacks.");
    case WriteError::TwoStatesOnly:
        return tr("A %1 file holds only dead and live cells, not the dying states of this rule. Save it as "
                  "RLE (.rle) or macrocell (.mc).");
    case WriteError::StreamFailed:
        return tr("The pattern could not be written out.");
    }
    return {};
}

QString Wording::of(FormatWarning code)
{
    switch (code) {
    case FormatWarning::StrayBytes:
        return tr("The file has bytes that are not UTF-8. They show as � in its comments.");
    case FormatWarning::AfterGzip:
        return tr("Other bytes follow the gzip data, and were ignored.");
    case FormatWarning::OutsideCodeBlock:
        return tr("Only the first code block was read. The text around it was ignored.");
    case FormatWarning::HalfRule:
        return tr("The rule on line %1 has no survival part, so it was taken to be %2.");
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
        return tr("The pattern does not fit its %2×%3 grid. Cells dropped: %1.");
    case FormatWarning::Centred:
        return tr("The pattern lay off the %1×%2 grid, and was moved to its centre.");
    case FormatWarning::StatesDropped:
        return tr("The rule has only %2 states, so cells in higher ones became dead. Cells dropped: %1.");
    case FormatWarning::MarkersDropped:
        return tr(
            "The file marks the history of its cells. The live cells were read, and the marks dropped.");
    case FormatWarning::MarkerRule:
        return tr("It names a History or Super rule, which Lifechain would write as %1.");
    case FormatWarning::Walls:
        return tr("The file has walls (state 6), which kill their neighbours. Without them the pattern may "
                  "run differently.");
    case FormatWarning::Colours:
        return tr("From line %1, coloured cells were read as live cells.");
    case FormatWarning::SpacesAsDead:
        return tr("From line %1, spaces in the picture were read as dead cells.");
    case FormatWarning::SpacesSkipped:
        return tr("From line %1, spaces between the cells were ignored.");
    case FormatWarning::StrayLine:
        return tr("Text without a “#” tag, from line %1, was kept as a comment.");
    case FormatWarning::UnusedNodes:
        return tr(
            "The file may have been cut short: not every node is part of its last one. Nodes left out: %1.");
    case FormatWarning::Timeline:
        return tr("The file holds a timeline. Only its first frame was read.");
    case FormatWarning::ApgcodeRule:
        return tr("An apgcode names no rule, so the rule was taken to be %1.");
    case FormatWarning::ApgcodePopulation:
        return tr("The apgcode promises %1 cells but has %2, so it may have been cut short.");
    }
    return {};
}

QString Wording::of(FormatLoss code)
{
    switch (code) {
    case FormatLoss::States:
        return tr("A %1 file cannot hold dying cells. Cells left out: %2.");
    case FormatLoss::Rule:
        return tr("A %1 file cannot hold the rule %2, and opens as B3/S23.");
    case FormatLoss::Position:
        return tr("A %1 file cannot hold the pattern's position, and opens with its corner at (0, 0).");
    case FormatLoss::Generation:
        return tr("A %1 file cannot hold generation %2, and opens at generation 0.");
    case FormatLoss::Remarks:
        return tr("A %1 file cannot hold the name, the author or the comments.");
    case FormatLoss::ClosedToGolly:
        return tr("Golly cannot open a %1 file under this B0 rule, though Lifechain can. RLE opens in both.");
    }
    return {};
}

} // namespace lifechain
