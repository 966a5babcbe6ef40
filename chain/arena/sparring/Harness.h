#pragma once

#include "chain/arena/sparring/Bout.h"
#include "chain/arena/sparring/Contender.h"

#include <QJsonObject>

namespace lifechain {

/// Client of `Sparring.sol`, for two strategies on one node. Its calls block, and leave nothing behind.
class Harness
{
public:
    /// What `Sparring.sol` notes of a move.
    struct Note {
        MoveGas gas;
        bool returned = false;
        /// The start of what it returned or reverted with.
        Bytes data;
        bool isFault = false;
        /// In a duel, the move's call. See `questionOf`.
        Bytes question;
    };
    struct Played {
        Battle battle;
        /// The moves that the watched side made.
        std::vector<Note> notes;
        Address opponent;
    };

    /// With `copies`, the node is not the one that the deployed strategies are on, and is lent their code and
    /// storage. The contenders must outlive the harness.
    Harness(Rpc rpc, const Contender& a, const Contender& b, bool copies);

    /// Fails with `NotDeployable` if a constructor does.
    Result<Played> play(const ChallengeRules& rules, int match, int watchedSide, std::stop_token stop) const;

    /// The call that asked side A for this move.
    static Bytes questionOf(const Played& played, const Note& note);
    /// Has side A make these moves again, and returns the node's trace, or null if it cannot trace. `code`
    /// may replace its creation code, and each move has `gasFactor` times its gas.
    Result<QJsonValue> trace(const Played& played, std::span<const Note> moves, ByteView code, int gasFactor,
                             QJsonObject tracer, std::stop_token stop) const;
    /// Has side A make these moves again, and gives each one's tree of calls to `visit` until that returns
    /// false. It gives none if the node cannot trace.
    Result<> traceCalls(const Played& played, std::span<const Note> moves,
                        const std::function<bool(const Note&, const QJsonValue& call)>& visit,
                        std::stop_token stop) const;

private:
    QJsonObject overrides() const;

    Rpc m_rpc;
    const Contender& m_a;
    const Contender& m_b;
    bool m_copies;
};

} // namespace lifechain
