#pragma once

#include "chain/arena/Battle.h"

#include <QCoreApplication>

namespace lifechain {

/// A battle's state at one position of its replay. Index 0 is side A. A dilemma has one position before its
/// turns and one after each; a duel has the positions of its first game, then those of its second.
struct BattleMoment {
    Q_DECLARE_TR_FUNCTIONS(BattleMoment)

public:
    static int lastPosition(const Battle& battle);
    /// The running scores of a dilemma, or a duel's cells, at every position.
    static std::vector<std::array<std::int64_t, 2>> course(const Battle& battle);
    /// The names are plain text.
    static BattleMoment at(const Battle& battle, int position, const std::array<QString, 2>& names);

    std::array<std::int64_t, 2> scores{};
    std::array<int, 2> faults{};
    QString caption;
    /// In a duel: the game, the position in it, and the move that is due unless it is over.
    const DuelRecord* record = nullptr;
    const DuelGame* game = nullptr;
    std::optional<DuelMove> move;

    /// The number of that side's live cells. Only for a duel.
    int cells(int side) const { return game->board().population(side == record->firstSide ? 0 : 1); }

private:
    void readDilemma(const Battle& battle, int position, const std::array<QString, 2>& names);
    void readDuel(const Battle& battle, int position, const std::array<QString, 2>& names);
};

/// The cells that a move changes: the one that is removed or born, then any sacrificed for it.
std::vector<int> cellsOf(const DuelMove& move);

} // namespace lifechain
