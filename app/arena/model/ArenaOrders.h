#pragma once

#include "app/arena/model/ArenaReader.h"

namespace lifechain {

class DemonstrationWorkflow;

/// A strategy on its way into the arena: deployed already, or still code.
struct Candidate {
    /// Plain text.
    QString name;
    std::optional<Address> bot;
    Bytes code;
};

/// What the user does in the arena, as transactions in the connection's queue. One task of several
/// transactions runs at a time; a comment or a follow may join the queue beside it.
class ArenaOrders : public QObject
{
    Q_OBJECT

public:
    struct Task {
        /// Empty when nothing is under way.
        QString text;
        /// From 0 to 1, if it can be told.
        std::optional<double> progress;
        /// It ends after the transaction that is under way.
        bool isStopping = false;
    };

    ArenaOrders(ChainLink& link, ArenaReader& reader);

    const Task& task() const { return m_task; }
    bool isBusy() const { return !m_task.text.isEmpty(); }
    void stop();

    /// Acts as that profile from now on, creating it if it is new, and deploying an arena first if the chain
    /// has none: with `onLens`, one whose profiles are Lens's. `then` follows a success.
    Result<> useProfile(const QString& handle, bool onLens, std::function<void()> then);
    /// Makes that arena the chain's own. It sends nothing.
    void join(const Address& arena);

    // These need the sight to have a profile for the user. A failure that they return sent nothing.
    Result<> createChallenge(const QString& name, const ChallengeRules& rules);
    /// Deploys it if need be, registers it, and plays its matches. Without a challenge it is only listed.
    Result<> enter(const Candidate& candidate, const std::optional<Address>& challenge);
    /// `done` is told whether it is on the chain.
    Result<> comment(const CommentSubject& subject, const QString& text, std::function<void(bool)> done);
    Result<> follow(const Profile& followed, bool follows);

    /// The outstanding matches: all on a local chain, and elsewhere the account's own, within a confirmed
    /// budget.
    void play(const Address& challenge);
    /// Fills the devnet with a challenge of each game, played out by the built-in strategies.
    void runTournament();

signals:
    void changed();
    void noticed(const lifechain::Notice& notice);
    /// A task has made something worth seeing, and the user is at `from` if they are waiting for it.
    void made(const lifechain::Place& place, const lifechain::Place& from);

private:
    using Mined = std::function<void(const Receipt&)>;

    bool begin();
    void report(const QString& text, std::optional<double> progress = {});
    void end(const std::optional<Notice>& notice = {});
    /// A transaction of the task. Its failure, or a stop, ends the task.
    void send(Order order, Mined mined);
    /// The same for blocking work.
    template <typename Work, typename Then>
    void ask(Work work, Then then)
    {
        m_link.jobs().run(this, std::move(work), [this, then = std::move(then)](const auto& answer) {
            if (answer)
                then(*answer);
            else
                end(Notice::of(answer.error()));
        });
    }
    Result<Profile> me() const;

    void claimProfile(const Arena& arena, const QString& handle, const std::function<void()>& then);
    void registerBot(const QString& name, const Address& bot, const std::optional<Address>& challenge);
    void planFor(const Address& challenge);

    ChainLink& m_link;
    ArenaReader& m_reader;
    Task m_task;
    /// The queue's ticket for the last round of matches or tournament.
    int m_series = 0;
    /// Kept until it is complete, so that one that was stopped goes on.
    std::shared_ptr<DemonstrationWorkflow> m_tournament;
    /// Where the user was when the task began.
    Place m_origin;
    /// The last strategy deployed, with its transaction's data, until the arena lists it. Entering the same
    /// again takes it up, so that a declined registration does not cost a second deployment.
    std::optional<std::pair<Bytes, Address>> m_unlisted;
};

} // namespace lifechain
