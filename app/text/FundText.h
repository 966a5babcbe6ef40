#pragma once

#include "core/base/BigInt.h"

#include <QCoreApplication>

namespace lifechain {

/// Sentences about a world's fund.
class FundText
{
    Q_DECLARE_TR_FUNCTIONS(FundText)

public:
    /// Which kind of fund it is. A giver reads this first.
    static QString kind(bool isLocked, const QString& owner);
    static QString life(const BigInt& rewards, const BigInt& seconds);

private:
    static QString duration(const BigInt& seconds);
};

} // namespace lifechain
