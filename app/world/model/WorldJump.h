#pragma once

#include "app/world/model/WorldMirror.h"

namespace lifechain {

/// The window's side of a `JumpWorkflow`. A jump is confirmed on the devnet too.
class WorldJump : public QObject
{
    Q_OBJECT

public:
    explicit WorldJump(WorldMirror& mirror);

    /// From `start` until its last transaction has ended.
    bool isUnderWay() const { return m_ticket != 0; }
    /// The length and progress of the running jump, or else of the one that can be resumed.
    const BigInt& generations() const { return m_generations; }
    const BigInt& generationsDone() const { return m_done; }
    /// Whether there are confirmed transactions that `stop` would leave unsent.
    bool canStop() const { return m_canStop; }
    /// Whether the account's last jump here was cut short. Starting the same again sends only the rest.
    bool canResume() const { return !isUnderWay() && m_generations > 0 && m_mirror.isOnline(); }

    void start(const BigInt& generations);
    /// Sends no more transactions, but still waits for the pending one.
    void stop();

signals:
    void changed();
    void failed(const lifechain::Error& error);

private:
    void end(const std::optional<Error>& error);
    void followLink();
    void findUnfinished();

    WorldMirror& m_mirror;
    /// The connection whose journal was searched for an unfinished jump.
    QPointer<ChainLink> m_link;
    int m_ticket = 0;
    BigInt m_generations;
    BigInt m_done;
    bool m_canStop = false;
};

} // namespace lifechain
