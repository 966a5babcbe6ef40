#pragma once

#include "app/model/WorldMirror.h"

namespace lifechain {

/// Advances a world by many generations, in as many transactions as the chain's cap on gas asks for.
/// It is confirmed once, on the devnet too, and ends early rather than cost more than was shown.
class WorldJump : public QObject
{
    Q_OBJECT

public:
    explicit WorldJump(WorldMirror& mirror);

    /// From `start` until its last transaction has ended.
    bool isUnderWay() const { return m_generations > 0; }
    const BigInt& generations() const { return m_generations; }
    int generationsDone() const { return m_done; }
    /// Whether there are confirmed transactions that `stop` would leave unsent.
    bool canStop() const { return m_terms && m_parts.size() > 1; }

    void start(const BigInt& generations);
    /// The transaction under way is still seen through.
    void stop();

signals:
    void changed();
    void failed(const lifechain::Error& error);

private:
    void propose();
    QString action() const;
    void sendNext();
    void end(const std::optional<Error>& error);

    WorldMirror& m_mirror;
    BigInt m_generations;
    int m_done = 0;
    /// The first is under way.
    std::vector<int> m_parts;
    std::optional<RunTerms> m_terms;
};

} // namespace lifechain
