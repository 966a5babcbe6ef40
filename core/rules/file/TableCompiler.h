#pragma once

#include "core/base/Result.h"
#include "core/rules/file/DecisionDiagram.h"
#include "core/rules/file/RuleTable.h"

#include <stop_token>

namespace lifechain {

/// The smallest diagram that reads the centre first and gives what `RuleTable::match` does.
///
/// It works like the subset construction for an automaton. A row is a line of the table with its variables
/// bound and its neighbours turned: a condition and a result. A node stands for the rows that can still
/// match, in order of priority, each with only the part of its condition that concerns the unread cells.
/// Reading a cell drops some rows and shortens the others. Lists are tidied so that equivalent ones tend to
/// be equal, and each is worked out once. A `permute` line stays one row, whose condition is a multiset.
///
/// Where that would take long, the result holds a `TableScanner` instead.
Result<DecisionDiagram> compileTable(const std::shared_ptr<const RuleTable>& table,
                                     const std::stop_token& stop = {});

} // namespace lifechain
