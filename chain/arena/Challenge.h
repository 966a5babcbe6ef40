#pragma once

#include "chain/arena/Battle.h"
#include "chain/arena/Profiles.h"

namespace lifechain {

/// Names come from strangers, as they are: pass them through `printable`, and show them as plain text.
struct ChallengeSummary {
    Address address;
    QString name;
    ProfileId owner = 0;
    ChallengeRules rules;
    int entrants = 0;
    int played = 0;

    int matches() const { return entrants * (entrants - 1) / 2; }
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
};

struct Standing {
    /// From 1. Equal scores share one.
    int rank = 0;
    int entrant = 0;
};

/// A challenge as one block left it.
struct ChallengeState {
    ChallengeSummary summary;
    /// In order of registration.
    std::vector<Entrant> entrants;
    /// By number, played or not.
    std::vector<Match> matches;
    /// Of the challenge's owner and of every entrant's.
    ProfileMap profiles;
    std::uint64_t block = 0;

    std::optional<int> entrantAt(const Address& bot) const;
    const Match& match(int one, int other) const { return matches[matchNumber(one, other)]; }
    /// Highest score first, and among equals the earlier entrant.
    std::vector<Standing> standings() const;
};

/// A match that a transaction played, with its share of that transaction's gas.
struct PlayedMatch {
    Match match;
    std::uint64_t gasUsed = 0;
};

/// A challenge's contract. Blocking, unchanging and cheap to copy, like its Connection.
class Challenge
{
public:
    static constexpr int mostEntrants = 1'000;

    /// Fails with `NoContract`, `NotAChallenge` or `TooNew`.
    static Result<Challenge> open(const Connection& connection, const Address& address,
                                  std::stop_token stop = {});

    const Address& address() const { return m_contract.address; }
    const Address& arena() const { return m_arena; }
    const ChallengeRules& rules() const { return m_rules; }
    const Profiles& profiles() const { return m_profiles; }

    /// One request. While its counts stay the same, so does all that `read` gives but the profiles.
    Result<ChallengeSummary> summary(std::stop_token stop = {}, BlockTag block = {}) const;
    /// Six requests for 50 strategies.
    Result<ChallengeState> read(const Monitor& monitor = {}) const;
    /// One request. Fails with `NotPlayed` or `NoSuchMatch`.
    Result<Battle> battle(int match, std::stop_token stop = {}) const;

    /// Plays any two deployed strategies as that match would be played, and records nothing.
    Result<Battle> rehearse(const Address& a, const Address& b, int match = 0,
                            std::stop_token stop = {}) const;
    /// For a duel: the strategy's move for whoever is to move, under this challenge's gas limit.
    /// It is legal, or a fault. Nothing is sent.
    Result<DuelMove> askMove(const Address& bot, const DuelGame& game, std::stop_token stop = {}) const;

    /// Registers a strategy, and lists it in the arena if need be. Its profile's owner must send this.
    Call enter(const Address& bot) const;
    /// Its `gasLimit` is enough for the worst that the strategies can do, but what is signed follows the
    /// estimate. `planMatches` says how many fit.
    /// Those that someone has played meanwhile are passed over; if all are, it is `AlreadyPlayed`.
    Call play(std::span<const int> matches) const;
    /// The same, signed with all of that gas. It is for a second try after `play` was mined and reverted,
    /// since a strategy can use far more gas when mined than when simulated.
    Call playWithMostGas(std::span<const int> matches) const;
    /// Their gas adds up to the receipt's.
    std::vector<PlayedMatch> playedIn(const Receipt& receipt) const;

private:
    Challenge(ArenaContract contract, const Address& arena, const ChallengeRules& rules, Profiles profiles);

    Result<Battle> battleFrom(const Call& question, int match, std::stop_token stop) const;

    ArenaContract m_contract;
    Address m_arena;
    ChallengeRules m_rules;
    Profiles m_profiles;
};

/// The type of `Summary` in `ChallengeTypes.sol`, and its reading.
std::string summaryAbiType();
std::optional<ChallengeSummary> summaryFromAbi(const AbiValue& value);

} // namespace lifechain
