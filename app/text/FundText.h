#pragma once

#include "core/base/BigInt.h"

#include <QCoreApplication>

namespace lifechain {

/// Sentences about a world's fund.
class FundText
{
    Q_DECLARE_TR_FUNCTIONS(FundText)

public:
    /// Which kind of fund it is. A giver reads this first. Pass no owner if the reader is the owner.
    static QString kind(bool isLocked, const QString& owner);
    static QString life(const BigInt& rewards, const BigInt& seconds);
    /// What locking commits to. The amounts have their coin.
    static QString lockedTerms(const QString& fund, const QString& reward, std::uint32_t interval);
    /// For a reward that does not cover a step. `isForGood` if the reward is, or is about to be, locked.
    static QString shortfall(const QString& stepCost, const QString& reward, bool isForGood);
    /// For an offer of the world and its fund.
    static QString offeredToContract(const QString& contract);

private:
    static QString duration(const BigInt& seconds);
};

} // namespace lifechain
