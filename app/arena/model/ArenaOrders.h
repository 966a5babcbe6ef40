#pragma once

#include "app/arena/model/ArenaMatches.h"

namespace lifechain {

/// A strategy to enter in the arena: either a deployed contract or its bytecode.
struct Candidate {
    /// Plain text.
    QString name;
    std::optional<Address> bot;
    Bytes code;
    /// If set, its source is published once the strategy is listed.
    std::shared_ptr<const Compilation> published;
};

/// What the user does in the arena, as transactions in the connection's queue. A comment or a follow may join
/// the queue while another task is under way.
class ArenaOrders
{
    Q_DECLARE_TR_FUNCTIONS(ArenaOrders)

public:
    ArenaOrders(ChainLink& link, ArenaReader& reader);

    ArenaTask& task() { return m_task; }
    /// The tournament's, which runs beside the user's own.
    ArenaTask& background() { return m_background; }
    ArenaMatches& matches() { return m_matches; }

    /// Switches to that profile, creating it if it is new. If the chain has no arena, one is deployed first.
    /// `then` is called on success.
    Result<> useProfile(const QString& handle, std::function<void()> then);
    /// Saves the arena as this chain's default. Sends no transaction.
    void join(const Address& arena);

    /// Deploys an arena, which takes the place of the one that is known.
    void deployNewArena();

    // These need the user's profile in the page data. If they return an error, nothing was sent.
    Result<> createChallenge(const QString& name, const ChallengeRules& rules);
    /// Deploys the strategy if needed, registers it and plays its matches. With no challenge, only lists it.
    Result<> enter(const Candidate& candidate, const std::optional<Address>& challenge);
    void exclude(const Challenge& challenge, const Entrant& entrant);
    /// `done` receives true if the comment was mined.
    Result<> comment(const CommentSubject& subject, const QString& text, std::function<void(bool)> done);
    Result<> follow(const Profile& followed, bool follows);
    /// `name` is what the user knows the world or the challenge as.
    Result<> follow(const Address& subject, const QString& name, bool follows);
    /// Pass nullopt to remove the link. `then` is called once the page shows the change.
    Result<> linkLens(const std::optional<LensAccount>& account, std::function<void()> then);

private:
    Result<Profile> me() const;

    void submit(Order order, std::function<void()> then = {});
    void deployArena(const std::function<void(const Arena&)>& then);
    void claimProfile(const Arena& arena, const QString& handle, const std::function<void()>& then);
    void playUnlessFlagged(const Address& bot, const Address& challenge);
    void registerBot(const Candidate& candidate, const Address& bot, const std::optional<Address>& challenge);
    void publish(const Candidate& candidate, const Address& bot, const std::function<void()>& then);

    ChainLink& m_link;
    ArenaReader& m_reader;
    ArenaTask m_task;
    ArenaTask m_background;
    ArenaMatches m_matches;
    /// The deployment data and address of the last strategy deployed. Entering the same code again reuses it
    /// while it is unlisted, so a declined registration does not cost a second deployment.
    std::optional<std::pair<Bytes, Address>> m_unlisted;
};

} // namespace lifechain
