#pragma once

#include "app/arena/model/ArenaModel.h"

namespace lifechain {

/// A Life duel that a person plays, against a second person or a strategy on the chain. A strategy's moves
/// come from read-only calls, so no transaction is sent.
class DuelTable : public PanelModel
{
    Q_OBJECT

public:
    explicit DuelTable(ArenaModel& arena);

    /// The arena's duel strategies. Empty unless it has a duel challenge to supply their gas limit.
    std::vector<ListedStrategy> opponents() const;
    /// Without a strategy, both players are people.
    void start(std::uint64_t seed, const std::optional<ListedStrategy>& opponent, int opponentSide = 1);
    const std::optional<ListedStrategy>& opponent() const { return m_opponent; }
    int opponentSide() const { return m_opponentSide; }
    QString playerName(int player) const;

    const DuelGame& game() const { return m_record.positions.back(); }
    const DuelRecord& record() const { return m_record; }
    bool awaitsPerson() const;

    /// The cells that the mover has picked: one to remove, or an empty one and up to two to sacrifice.
    const std::vector<int>& picks() const { return m_picks; }
    /// Picking a picked cell drops it.
    void pick(int cell);
    /// The move that the picks make, or nullopt while a birth lacks a sacrifice. No picks mean a pass.
    std::optional<DuelMove> draft() const;
    void playDraft();
    /// Drops the picks, or else goes back to a person's last move.
    bool canTakeBack() const;
    void takeBack();
    /// Requests the strategy's move if it is its turn. Call it to retry after a failure.
    void askOpponent();

private:
    const ChallengeSummary* referee() const;
    void play(const DuelMove& move);

    ArenaModel& m_arena;
    DuelRecord m_record;
    std::optional<ListedStrategy> m_opponent;
    int m_opponentSide = 1;
    std::vector<int> m_picks;
    std::stop_source m_asking;
    JobRunner m_jobs;
};

} // namespace lifechain
