#pragma once

#include "chain/arena/Battle.h"
#include "chain/arena/Profiles.h"

#include <QDateTime>

namespace lifechain {

/// Names are untrusted: pass them through `printable`, and show them as plain text.
struct ChallengeSummary {
    Address address;
    QString name;
    ProfileId owner = 0;
    ChallengeRules rules;
    int entrants = 0;
    int played = 0;
    /// How many of the entrants play no match.
    int excluded = 0;
    /// Invalid if it takes entries for ever.
    QDateTime closesAt;

    int competitors() const { return entrants - excluded; }
    int matches() const { return competitors() * (competitors() - 1) / 2; }
    int outstanding() const { return matches() - played; }
};

/// A strategy that is registered for a challenge.
struct Entrant {
    Address bot;
    QString name;
    ProfileId owner = 0;
    std::int64_t score = 0;
    int played = 0;
    int faults = 0;
    bool isExcluded = false;
    /// The start of the hash of the code that it entered with. Empty in version 1.
    Bytes codePin;

    double meanScore() const { return played == 0 ? 0 : static_cast<double>(score) / played; }
};

struct Standing {
    /// Starts at 1. Equal means share a rank.
    int rank = 0;
    int entrant = 0;
};

/// A challenge's state at one block.
struct ChallengeState {
    ChallengeSummary summary;
    /// In order of registration.
    std::vector<Entrant> entrants;
    /// Indexed by match number. Includes unplayed matches.
    std::vector<Match> matches;
    /// The profiles of the challenge's owner and of the entrants' owners.
    ProfileMap profiles;
    std::uint64_t block = 0;

    std::optional<int> entrantAt(const Address& bot) const;
    const Match& match(int one, int other) const { return matches[matchNumber(one, other)]; }
    /// Whether it is still to be played.
    bool isOutstanding(const Match& match) const;
    bool isProvisional() const { return summary.outstanding() > 0; }
    /// Highest mean score first, and among equals the earlier entrant. The excluded are left out.
    std::vector<Standing> standings() const;
};

/// A match that a transaction played, with its share of that transaction's gas.
struct PlayedMatch {
    Match match;
    std::uint64_t gasUsed = 0;
};

/// Client of a challenge contract. Calls block. It is immutable and cheap to copy, like its Connection.
class Challenge
{
public:
    static constexpr int mostEntrants = 1'000;

    /// Compares its code and its arena's with Lifechain's own. Fails with `NoContract`, `NotAChallenge`,
    /// `TooNew` or `ForeignCode`.
    static Result<Challenge> open(const Connection& connection, const Address& address,
                                  std::stop_token stop = {});

    const Address& address() const { return m_contract.address; }
    const Address& arena() const { return m_arena; }
    int version() const { return m_version; }
    /// As they were when it was opened, so perhaps without the seed of its noise.
    const ChallengeRules& rules() const { return m_rules; }
    const Profiles& profiles() const { return m_profiles; }

    /// Takes one request. If its counts are unchanged, so is the result of `read`, except for profiles.
    Result<ChallengeSummary> summary(std::stop_token stop = {}, BlockTag block = {}) const;
    /// Takes six requests for 50 strategies.
    Result<ChallengeState> read(const Monitor& monitor = {}) const;
    /// Takes one request, or two with noise. Fails with `NotPlayed` or `NoSuchMatch`.
    Result<Battle> battle(int match, std::stop_token stop = {}) const;

    /// Plays any two deployed strategies as that match would be played, and records nothing.
    Result<Battle> rehearse(const Address& a, const Address& b, int match = 0,
                            std::stop_token stop = {}) const;
    /// Asks a duel strategy for the current player's move, under this challenge's gas limit. The result is a
    /// legal move or a fault. No transaction is sent.
    Result<DuelMove> askMove(const Address& bot, const DuelGame& game, std::stop_token stop = {}) const;

    /// Registers a strategy, and lists it in the arena if need be. Its profile's owner must send this.
    Call enter(const Address& bot) const;
    /// Takes an entrant that has not played out of every match. The challenge's owner must send this.
    Result<Call> exclude(const Address& bot) const;
    /// Plays these matches; `planMatches` says how many fit. The call's `gasLimit` covers the worst case, but
    /// the signed limit follows the estimate. Matches played meanwhile are skipped; if all are, it reverts
    /// with `AlreadyPlayed`.
    Call play(std::span<const int> matches) const;
    /// Like `play`, but signed with the worst-case gas. Use it to retry after `play` was mined and reverted,
    /// since a strategy can use far more gas when mined than when simulated.
    Call playWithMostGas(std::span<const int> matches) const;
    /// The matches that a transaction played. Their gas adds up to the receipt's.
    std::vector<PlayedMatch> playedIn(const Receipt& receipt) const;

private:
    Challenge(ArenaContract contract, int version, const Address& arena, const ChallengeRules& rules,
              Profiles profiles);

    Result<Battle> battleFrom(const Call& question, int match, std::stop_token stop) const;

    ArenaContract m_contract;
    int m_version;
    Address m_arena;
    ChallengeRules m_rules;
    Profiles m_profiles;
};

/// The cells as the word that a duel's strategy is given.
AbiValue duelCellsToAbi(const DuelCells& cells);

/// The ABI type of `Summary` in `ChallengeTypes.sol`, and its decoder.
std::string summaryAbiType(int version);
std::optional<ChallengeSummary> summaryFromAbi(const AbiValue& value);

} // namespace lifechain
