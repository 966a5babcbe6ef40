#pragma once

#include "chain/arena/Challenge.h"
#include "chain/arena/sparring/Bout.h"
#include "chain/arena/sparring/Contender.h"

namespace lifechain {

class Harness;
class ScratchNode;

/// How a strategy did against several others.
struct SparringResult {
    std::vector<Bout> bouts;
    /// Against a challenge's entrants: its rank by mean score if it entered, and among how many.
    int place = 0;
    int among = 0;
    /// A `NotCopied` for each entrant that it could not play.
    std::vector<Error> warnings;
};

/// Plays matches that need no arena, account or transaction. Each is one `eth_call` to the real referee.
///
/// They run on a scratch Anvil if one is installed, which is lent the code of any deployed strategy.
/// Otherwise, and for a strategy that reads other contracts, they run on the chain. That must then be local,
/// since its node sees the code. Calls block, and the thread that opens it must also destroy it.
class Sparring
{
public:
    using OnBout = std::function<void(const Bout&)>;

    static bool hasScratchNode(const QStringList& anvilFolders = anvilPackage().defaultFolders());
    /// Fails with `NoSparringNode` if there is neither Anvil nor a chain.
    static Result<Sparring> open(std::optional<Connection> chain, std::stop_token stop = {},
                                 const QStringList& anvilFolders = anvilPackage().defaultFolders());

    /// One match. Fails with `NoSparringNode`, `NotCopied`, or `NotDeployable` if a constructor fails.
    Result<Battle> play(const ChallengeRules& rules, const Contender& a, const Contender& b,
                        std::stop_token stop = {}) const;
    /// The same with notes on side A's moves. Lines of faults and logs need a node that traces, as Anvil
    /// does.
    Result<Bout> bout(const ChallengeRules& rules, const Contender& own, const Contender& opponent,
                      int match = 0, std::stop_token stop = {}) const;

    /// Against each built-in strategy of the rules' game, in their order.
    Result<SparringResult> withBuiltIns(const ChallengeRules& rules, const Contender& own,
                                        const Monitor& monitor = {}, const OnBout& onBout = {}) const;
    /// Against each entrant of a challenge on the chain, under its rules.
    Result<SparringResult> withEntrants(const ChallengeState& state, const Contender& own,
                                        const Monitor& monitor = {}, const OnBout& onBout = {}) const;

private:
    Sparring(std::optional<Connection> chain, std::shared_ptr<ScratchNode> scratch);

    Result<Harness> harnessFor(const ChallengeRules& rules, const Contender& a, const Contender& b) const;

    std::optional<Connection> m_chain;
    std::shared_ptr<ScratchNode> m_scratch;
};

/// The reasons for each side's faults in a match that was played on the chain, found by playing it again
/// there. A side has none if it now plays differently. Index 0 is side A.
Result<std::array<std::vector<FaultDetail>, 2>>
explainFaults(const Rpc& rpc, const ChallengeState& state, const Battle& battle, std::stop_token stop = {});

} // namespace lifechain
