#include "chain/gallery/Gallery.h"

#include "chain/arena/code/KnownCode.h"
#include "chain/gallery/Directory.h"
#include "chain/world/WorldCode.h"
#include "chain/world/WorldName.h"

#include <set>

namespace lifechain {
namespace {

using namespace std::string_view_literals;

constexpr std::array summaryFunctions{"name()"sv,  "size()"sv,       "rule()"sv,       "generation()"sv,
                                      "owner()"sv, "firstBlock()"sv, "getMyBlock()"sv, "endowment()"sv};

/// The results of all the functions in one list, or nullopt if any has another shape.
std::optional<AbiValues> decodeResults(const Directory::Answers& answers,
                                       std::initializer_list<std::string_view> types)
{
    AbiValues all;
    for (std::size_t index = 0; const std::string_view type : types) {
        auto values = abiDecode(type, answers.results.at(index++));
        if (!values)
            return std::nullopt;
        all.push_back(AbiValue::ofItems(std::move(*values)));
    }
    return all;
}

/// The directory vouches for the code, but a constructor of someone's own can have filled in anything.
std::optional<ListedWorld> worldFrom(const Directory::Answers& answers, const Address& factory)
{
    const auto results = decodeResults(answers, {"(string)", "(uint16)", "(uint16,uint16)", "(uint64)",
                                                 "(address)", "(uint56)", "(uint56)", endowmentAbiType});
    if (!results)
        return std::nullopt;
    const auto first = [&](int function) -> const AbiValue& { return results->at(function).items.front(); };
    const auto rule = worldRuleOf(first(1).number, first(2).number, results->at(2).items.back().number);
    const QString name = shownWorldName(first(0).bytes);
    if (!rule || name.isEmpty())
        return std::nullopt;
    return ListedWorld{.address = answers.account,
                       .name = name,
                       .rule = *rule,
                       .generation = first(3).number,
                       .owner = first(4).address(),
                       .firstBlock = static_cast<std::uint64_t>(first(5).number),
                       .changedAt = static_cast<std::uint64_t>(first(6).number),
                       .endowment = Endowment::fromAbi(results->back().items),
                       .factory = factory};
}

std::optional<WorldPreview> previewFrom(const Directory::Answers& answers, ListedWorld world)
{
    const auto results = decodeResults(answers, {snapshotAbiType, endowmentAbiType});
    if (!results || std::ssize(results->front().items[3].items) != world.side() * world.side() / 256)
        return std::nullopt;
    const AbiValues& state = results->front().items;
    world.generation = state[0].number;
    world.owner = state[1].address();
    world.changedAt = static_cast<std::uint64_t>(state[4].number);
    world.endowment = Endowment::fromAbi(results->back().items);
    BoardWords words;
    for (const AbiValue& word : state[3].items)
        words.push_back(word.number);
    return WorldPreview{world,
                        unpackBoard(againstBackground(words, world.rule, world.generation), world.side())};
}

} // namespace

Result<std::vector<ListedWorld>> readListedWorlds(const Rpc& rpc, const Monitor& monitor)
{
    std::vector<ListedWorld> worlds;
    std::set<decltype(Address::bytes)> seen;
    for (const Address& factory : Directory::factories()) {
        LIFECHAIN_TRY(listed, Directory(rpc, factory).askAll(worldFingerprints(), summaryFunctions, monitor));
        for (const Directory::Answers& answers : listed) {
            if (auto world = worldFrom(answers, factory); world && seen.insert(world->address.bytes).second)
                worlds.push_back(std::move(*world));
        }
    }
    std::ranges::stable_sort(worlds, {}, &ListedWorld::firstBlock);
    return worlds;
}

Result<> priceSteps(const Connection& connection, StepCosts& costs, std::span<ListedWorld> worlds,
                    std::stop_token stop)
{
    constexpr int mostMeasured = 10;
    if (worlds.empty())
        return {};
    LIFECHAIN_CHECK(costs.readPrices(connection, stop));
    int measured = 0;
    for (ListedWorld& world : worlds) {
        // If the node cannot say, the usual cost stands.
        if (costs.isCloseCall(world.address, world.rule, world.endowment.nextReward()) &&
            measured++ < mostMeasured)
            std::ignore = costs.measure(
                connection, World::listed(connection, world.address, world.rule, world.firstBlock), stop);
        world.stepCost = costs.of(world.address, world.rule);
    }
    return {};
}

Result<std::vector<WorldPreview>> previewWorlds(const Rpc& rpc, std::span<const ListedWorld> worlds,
                                                std::stop_token stop)
{
    // Reading a word takes about 2,400 gas, so these come to 10 million.
    constexpr int mostWords = 4'096;
    constexpr int wordsForTheRest = 12;
    constexpr std::uint64_t gasEach = 1'000'000;
    constexpr std::array functions{"snapshot()"sv, "endowment()"sv};
    std::vector<WorldPreview> previews;
    while (!worlds.empty()) {
        std::vector<Address> batch;
        for (int words = 0; words < mostWords && batch.size() < worlds.size();) {
            const ListedWorld& world = worlds[batch.size()];
            words += world.side() * world.side() / 256 + wordsForTheRest;
            batch.push_back(world.address);
        }
        // Any directory can ask any contract.
        LIFECHAIN_TRY(found, Directory(rpc, worlds.front().factory).ask(batch, functions, gasEach, stop));
        for (std::size_t index = 0; index < std::min(found.size(), batch.size()); ++index) {
            if (auto preview = previewFrom(found[index], worlds[index]))
                previews.push_back(std::move(*preview));
        }
        worlds = worlds.subspan(batch.size());
    }
    return previews;
}

Result<std::vector<ListedArena>> readListedArenas(const Rpc& rpc, std::span<const ListedArena> trusted,
                                                  std::stop_token stop)
{
    constexpr std::array functions{"counts()"sv};
    std::vector<Fingerprint> codes = arenaFingerprints();
    std::erase_if(codes, [](const Fingerprint& code) { return code.contract != "Arena"; });
    std::vector<ListedArena> listed;
    for (const Address& factory : Directory::factories()) {
        LIFECHAIN_TRY(found, Directory(rpc, factory).askAll(codes, functions, {stop}));
        for (const Directory::Answers& answers : found) {
            const auto counts = abiDecode("(uint32,uint32)", answers.results.front());
            if (counts && std::ranges::count(listed, answers.account, &ListedArena::address) == 0)
                listed.push_back({answers.account, static_cast<std::uint64_t>(counts->front().number),
                                  static_cast<std::uint64_t>(counts->back().number)});
        }
    }
    std::ranges::stable_sort(listed, std::greater(), &ListedArena::challenges);
    listed.resize(std::min(listed.size(), mostListedArenas));

    // The directory has checked an arena's own code, but not that of the parts that it names.
    std::vector<ListedArena> genuine;
    for (const ListedArena& arena : listed) {
        const bool isKnown = std::ranges::count(trusted, arena.address, &ListedArena::address) > 0;
        const auto verdict = isKnown ? Result<>() : checkArenaCode(rpc, arena.address, stop);
        if (verdict)
            genuine.push_back(arena);
        else if (!verdict.error().is(ArenaError::ForeignCode))
            return fail(verdict.error());
    }
    return genuine;
}

} // namespace lifechain
