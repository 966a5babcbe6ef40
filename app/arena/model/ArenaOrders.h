#pragma once

#include "app/arena/model/ArenaMatches.h"

namespace lifechain {

/// A strategy to enter in the arena: either a deployed contract or its bytecode.
struct Candidate {
    /// Plain text.
    QString name;
    std::optional<Address> bot;
    Bytes code;
};

/// What the user does in the arena, as transactions in the connection's queue. A comment or a follow may join
/// the queue while another task is under way.
class ArenaOrders
{
    Q_DECLARE_TR_FUNCTIONS(ArenaOrders)

public:
    ArenaOrders(ChainLink& link, ArenaReader& reader);

    ArenaTask& task() { return m_task; }
    ArenaMatches& matches() { return m_matches; }

    /// Switches to that profile, creating it if it is new. If the chain has no arena, one is deployed first,
    /// which uses Lens profiles if `onLens`. `then` is called on success.
    Result<> useProfile(const QString& handle, bool onLens, std::function<void()> then);
    /// Saves the arena as this chain's default. Sends no transaction.
    void join(const Address& arena);

    // These need the user's profile in the page data. If they return an error, nothing was sent.
    Result<> createChallenge(const QString& name, const ChallengeRules& rules);
    /// Deploys the strategy if needed, registers it and plays its matches. With no challenge, only lists it.
    Result<> enter(const Candidate& candidate, const std::optional<Address>& challenge);
    /// `done` receives true if the comment was mined.
    Result<> comment(const CommentSubject& subject, const QString& text, std::function<void(bool)> done);
    Result<> follow(const Profile& followed, bool follows);

private:
    Result<Profile> me() const;

    void claimProfile(const Arena& arena, const QString& handle, const std::function<void()>& then);
    void registerBot(const QString& name, const Address& bot, const std::optional<Address>& challenge);

    ChainLink& m_link;
    ArenaReader& m_reader;
    ArenaTask m_task;
    ArenaMatches m_matches;
    /// The deployment data and address of the last strategy deployed. Entering the same code again reuses it
    /// while it is unlisted, so a declined registration does not cost a second deployment.
    std::optional<std::pair<Bytes, Address>> m_unlisted;
};

} // namespace lifechain
