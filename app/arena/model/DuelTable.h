#pragma once

#include "app/arena/model/ArenaModel.h"

namespace lifechain {

/// A Life duel that a person plays, against a second person or a strategy on the chain. Nothing is sent:
/// a strategy's moves are only asked for.
class DuelTable : public PanelModel
{
    Q_OBJECT

public:
    explicit DuelTable(ArenaModel& arena);

    /// The strategies that can be played: those of the arena, if it has a duel whose gas limit can hold them.
    std::vector<ListedStrategy> opponents() const;
    /// Without a strategy, both players are people.
    void start(std::uint64_t seed, const std::optional<ListedStrategy>& opponent, int opponentSide = 1);
    const std::optional<ListedStrategy>& opponent() const { return m_opponent; }
    int opponentSide() const { return m_opponentSide; }
    QString playerName(int player) const;

    const DuelGame& game() const { return m_record.positions.back(); }
    const DuelRecord& record() const { return m_record; }
    bool awaitsPerson() const;

    /// The cells that the mover has picked: one to remove, or an empty one and up to two to give for it.
    const std::vector<int>& picks() const { return m_picks; }
    /// Picking a picked cell drops it.
    void pick(int cell);
    /// What the picks come to, unless a birth still lacks a sacrifice. No picks are a pass.
    std::optional<DuelMove> draft() const;
    void playDraft();
    /// Drops the picks, or else goes back to a person's last move.
    bool canTakeBack() const;
    void takeBack();
    /// After a failure to get the strategy's move.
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
    std::unique_ptr<JobRunner> m_jobs;
};

} // namespace lifechain
