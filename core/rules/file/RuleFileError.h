#pragma once

#include "core/base/Error.h"

#include <cstdint>

namespace lifechain {

namespace limits {

inline constexpr std::int64_t ruleFileBytes = std::int64_t{64} << 20;
/// Leaves room for an extension in a file name of 255 bytes.
inline constexpr std::size_t ruleNameBytes = 240;
inline constexpr std::int64_t tableVariables = 1'000'000;
/// A table's lines, each counted once for every value of its bound variables and every turn or reflection.
inline constexpr std::int64_t tableRows = 2'000'000;
/// The size of a compiled table.
inline constexpr std::int64_t diagramBytes = std::int64_t{256} << 20;
/// The memory and the steps that compiling may take. Steps stand for time, so that a table which is accepted
/// on one machine is accepted on all.
inline constexpr std::int64_t compilingBytes = std::int64_t{768} << 20;
inline constexpr std::int64_t compilingSteps = 800'000'000;
/// A table that fits in so much memory as a `TableScanner` is compiled only if that takes few steps.
inline constexpr std::size_t scanningBytes = std::size_t{64} << 20;
inline constexpr std::int64_t quickCompilingSteps = 30'000'000;

} // namespace limits

/// Why a rule file was not read, found or installed. Lines count from 1.
enum class RuleFileError {
    InFile = with<field::Path>(), ///< The cause says what is wrong.
    InRule = with<field::Name>(), ///< As `InFile`, for a rule that has no file of its own.
    NotARule,
    NotAPattern,
    BadName = with<field::Name>(),
    TooLong = with<field::LimitMiB>(),
    BadStates = with<field::Line, field::Text>(),
    BadNeighbourhood = with<field::Line, field::Text, field::Choices>(),
    BadSymmetry = with<field::Line, field::Text, field::Name, field::Choices>(),
    SettingMissing = with<field::Line, field::Name>(),
    SettingChanged = with<field::Line, field::Name>(),
    EmptyVariable = with<field::Line>(),
    TooManyVariables = with<field::Line, field::Limit>(),
    UnknownEntry = with<field::Line, field::Text>(),
    InlineSet = with<field::Line>(),
    NoSuchState = with<field::Line, field::Text, field::States>(),
    WrongEntryCount = with<field::Line, field::Count, field::Expected>(),
    UnboundResult = with<field::Line, field::Name>(),
    TooManyRows = with<field::Line, field::Limit>(),
    TooIntricate = with<field::LimitMiB>(),
    BadTreeNeighbours = with<field::Line, field::Text>(),
    BadTreeNode = with<field::Line, field::Text>(),
    BadTreeChild = with<field::Line, field::Id>(),
    WrongNodeCount = with<field::Line, field::Count, field::Expected>(),
    NoTreeRoot = with<field::Line, field::Level>(),
    BadIcons = with<field::Line, field::Text>(),
    IconsCutShort = with<field::Line>(),
    BadTurns = with<field::Line>(),
    /// The name is that of the file, and the path that of the user's folder.
    NotFound = with<field::Name, field::Path>(),
    NotBuiltIn = with<field::Name>(), ///< As `NotFound`, where no folder was searched.
    NoRulesFolder = with<field::Path>(),
    AlreadyInstalled = with<field::Name, field::Path>(),
    /// A pattern file carries a rule that the pattern does not use, and that saving would drop.
    Unused = with<field::Name>(),
    NameTaken = with<field::Name>(),
    NotCarried = with<field::Format, field::Name>(),
};

} // namespace lifechain
