#pragma once

#include "chain/arena/ArenaDeployment.h"
#include "chain/arena/KnownArenas.h"
#include "chain/arena/Schedule.h"
#include "chain/arena/Strategies.h"

#include <deque>

namespace lifechain {

struct DemonstrationStep {
    enum class Kind {
        DeployArena,
        ListArena,
        CreateProfile,
        Follow,
        CreateChallenge,
        DeployStrategy,
        Register,
        Play
    };

    Kind kind = Kind::DeployArena;
    /// The handle, or the name of the challenge or the strategy. Empty for the arena.
    QString subject;
    Call call;
};

struct DemonstrationOptions {
    QString dilemmaName = "Classic dilemma";
    QString duelName = "Life duel";
    ChallengeRules dilemma = ChallengeRules::usual(Game::Dilemma);
    ChallengeRules duel = ChallengeRules::usual(Game::Duel);
};

/// The transactions that fill a local chain with a tournament: an arena unless one is known, two profiles,
/// and a challenge of each game with all its built-in strategies and all their matches. If the account's
/// last such tournament was left unfinished, it finishes that one.
///
/// Call `next`, send its call from the account, give the receipt to `mined`, and repeat until `next` returns
/// nullopt. Both block. One thread at a time may use it.
class Demonstration
{
public:
    Demonstration(Connection connection, const Address& account, DemonstrationOptions options = {},
                  KnownArenas known = KnownArenas());
    Q_DISABLE_COPY_MOVE(Demonstration)

    /// The profile that an account acts as by default: the first that it owns, apart from a demonstration's.
    static std::optional<Profile> usualProfile(const std::vector<Profile>& owned);

    /// Returns the same step until `mined` is called. Fails with `OnlyLocal` on a public chain.
    Result<std::optional<DemonstrationStep>> next(std::stop_token stop = {});
    /// Also records a newly deployed arena in `KnownArenas`.
    Result<> mined(const Receipt& receipt, std::stop_token stop = {});

    const Address& account() const { return m_account; }
    /// From 0 to 1.
    double progress() const;
    // Both are nullopt until the contract exists.
    const std::optional<Arena>& arena() const { return m_arena; }
    std::optional<Address> challenge(Game game) const;

private:
    using Made = Result<std::optional<DemonstrationStep>>;
    struct Task {
        /// Returns nullopt once the task is done, or if it is not needed.
        std::function<Made(std::stop_token)> make;
        /// If this is set, the task is a single transaction.
        std::function<Result<>(const Receipt&, std::stop_token)> conclude;
    };
    /// What has been created for one game.
    struct Corner {
        ProfileId profile = 0;
        std::optional<Challenge> challenge;
        /// The names of the strategies that an unfinished tournament had entered.
        QStringList entered;
    };

    Corner& corner(Game game) { return m_corners[static_cast<int>(game)]; }
    const QString& nameOf(Game game) const;
    QString handleOf(Game game) const;
    Made makeArena(std::stop_token stop);
    Result<> noteArenaPart(const Receipt& receipt, std::stop_token stop);
    Made makeProfile(Game game, std::stop_token stop);
    Result<> adoptUnfinished(std::stop_token stop);
    Made makeMatches(Game game, std::stop_token stop);
    void addChallenge(Game game);
    void addStrategy(const BuiltInStrategy& strategy);

    Connection m_connection;
    Address m_account;
    DemonstrationOptions m_options;
    KnownArenas m_known;
    ArenaDeployment m_deployment;
    std::optional<Arena> m_arena;
    std::array<Corner, 2> m_corners;
    Address m_newestBot;
    std::deque<Task> m_tasks;
    int m_done = 0;
    int m_expected = 0;
};

} // namespace lifechain
