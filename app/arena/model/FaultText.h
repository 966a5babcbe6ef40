#pragma once

#include "chain/arena/sparring/Bout.h"

#include <QCoreApplication>

namespace lifechain {

/// A strategy's faults in words, as plain text.
class FaultText
{
    Q_DECLARE_TR_FUNCTIONS(FaultText)

public:
    /// Faults with one reason and one line.
    struct Group {
        FaultDetail first;
        /// As in "Turns 3, 7–9 · Line 12: It reverted without a reason."
        QString text;
    };

    /// In the order of their first turns. With a `source`, places are written as compilers write them.
    static std::vector<Group> grouped(const std::vector<FaultDetail>& faults, const QString& source = {});
    /// As in "Line 12" or "Helper.sol, line 12". Empty if it is unknown.
    static QString place(const SourceLine& place);

private:
    static QString turns(const std::vector<int>& numbers);
};

} // namespace lifechain
