#pragma once

#include "chain/world/Endowment.h"
#include "chain/world/StepCost.h"
#include "core/base/Monitor.h"

// What the directory holds, as a person wants to see it. Calls block, and need no account.

namespace lifechain {

struct ListedWorld {
    Address address;
    /// Safe to show, as plain text.
    QString name;
    /// With its torus.
    Rule rule;
    BigInt generation;
    Address owner;
    std::uint64_t firstBlock = 0;
    /// The block of its last step or edit.
    std::uint64_t changedAt = 0;
    Endowment endowment;
    /// The factory of the directory that lists it.
    Address factory;
    /// What a step that claims the reward costs. Zero until `priceSteps`.
    Wei stepCost;

    int side() const { return static_cast<int>(rule.grid().width); }
    /// Whether a step earns more than it costs, once its reward is due.
    bool pays() const { return stepCost < endowment.nextReward(); }
};

/// A listed world as it is now, with its board.
struct WorldPreview {
    ListedWorld world;
    Cells cells;
};

struct ListedArena {
    Address address;
    std::uint64_t challenges = 0;
    std::uint64_t strategies = 0;
};

/// Every listed world that has a name, oldest first. It takes one request for 250 worlds.
Result<std::vector<ListedWorld>> readListedWorlds(const Rpc& rpc, const Monitor& monitor = {});

/// Sets each world's `stepCost`. Where a reward is so near the cost that the board decides whether it pays,
/// the node is asked for the gas, for a few worlds in each call.
Result<> priceSteps(const Connection& connection, StepCosts& costs, std::span<ListedWorld> worlds,
                    std::stop_token stop = {});

/// Reads these worlds again, with their boards. A screenful takes one request.
Result<std::vector<WorldPreview>> previewWorlds(const Rpc& rpc, std::span<const ListedWorld> worlds,
                                                std::stop_token stop = {});

inline constexpr std::size_t mostListedArenas = 20;
/// The listed arenas with the most challenges, whose parts are all Lifechain's. That is not asked again of
/// those that are `trusted`.
Result<std::vector<ListedArena>> readListedArenas(const Rpc& rpc, std::span<const ListedArena> trusted = {},
                                                  std::stop_token stop = {});

} // namespace lifechain
