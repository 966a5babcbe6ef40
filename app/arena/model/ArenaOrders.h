#pragma once

#include "app/arena/model/ArenaMatches.h"

namespace lifechain {

/// A strategy on its way into the arena: deployed already, or still code.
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

    /// Acts as that profile from now on, creating it if it is new, and deploying an arena first if the chain
    /// has none: with `onLens`, one whose profiles are Lens's. `then` follows a success.
    Result<> useProfile(const QString& handle, bool onLens, std::function<void()> then);
    /// Makes that arena the chain's own. It sends nothing.
    void join(const Address& arena);

    // These need the page data to have a profile for the user. A failure that they return sent nothing.
    Result<> createChallenge(const QString& name, const ChallengeRules& rules);
    /// Deploys it if need be, registers it, and plays its matches. Without a challenge it is only listed.
    Result<> enter(const Candidate& candidate, const std::optional<Address>& challenge);
    /// `done` is told whether it is on the chain.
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
    /// The last strategy deployed, with its transaction's data, until the arena lists it. Entering the same
    /// again takes it up, so that a declined registration does not cost a second deployment.
    std::optional<std::pair<Bytes, Address>> m_unlisted;
};

} // namespace lifechain
