#include "app/share/model/PageOfWorld.h"

#include "chain/world/Endowment.h"
#include "chain/world/StepCost.h"
#include "chain/world/WorldCode.h"

#include <QJsonArray>

namespace lifechain {
namespace {

QJsonObject heldBoard(const World& world, const Pattern& board, bool follows = false, bool isEdit = false)
{
    const Bytes words =
        boardBytes(againstBackground(packBoard(board.cells(), world.side()), world.rule(), board.generation));
    return {{"generation", QString::fromStdString(board.generation.str())},
            {"words", QString(charsOf(words).toByteArray().toBase64())},
            {"follows", follows},
            {"isEdit", isEdit}};
}

Result<QJsonArray> heldBoards(const World& world, const WorldState& state, const History& history,
                              const std::optional<Pattern>& opening, const Monitor& monitor)
{
    // The boards then take at most a mebibyte.
    const int mostEvents = std::min(500, (1 << 20) / (world.words() * 32));
    std::vector<HistoryCache::CheckedEvent> events;
    if (world.checkHasHistory()) {
        LIFECHAIN_TRY(newest, history.newestEvents(mostEvents, state, monitor));
        events = std::move(newest);
    }
    QJsonArray boards;
    if (opening && (events.empty() || opening->generation < events.front().event.board.generation))
        boards.append(heldBoard(world, *opening));
    for (const auto& [event, agrees] : events) {
        const bool follows = &event != &events.front().event && !event.isEdit && agrees.value_or(false);
        boards.append(heldBoard(world, event.board, follows, event.isEdit));
    }
    if (events.empty())
        boards.append(heldBoard(world, state.pattern));
    return boards;
}

Result<QJsonValue> heldFund(const World& world, std::stop_token stop)
{
    const auto endowment = readEndowment(world, stop);
    if (!endowment && endowment.error().is(WorldError::NoEndowment))
        return QJsonValue();
    LIFECHAIN_CHECK(endowment);
    return QJsonObject{{"fund", QString::fromStdString(endowment->fund.amount.str())},
                       {"reward", QString::fromStdString(endowment->reward.amount.str())},
                       {"interval", qint64{endowment->interval}},
                       {"dueAt", static_cast<qint64>(endowment->dueAt)},
                       {"isLocked", endowment->isLocked}};
}

} // namespace

Result<SharedPage> pageOfWorld(const World& world, const WorldState& state, const Network& network,
                               const History& history, const std::optional<Pattern>& opening,
                               const Monitor& monitor)
{
    LIFECHAIN_TRY(boards, heldBoards(world, state, history, opening, monitor));
    LIFECHAIN_TRY(fund, heldFund(world, monitor.stop));
    LIFECHAIN_TRY(code, world.rpc().code(world.address(), monitor.stop));
    const auto living = world.livingArea();
    const QJsonObject held{
        {"version", world.version()},
        {"isOurCode", isOurWorldCode(code)},
        {"side", world.side()},
        {"deadBorder", living ? (world.side() - static_cast<int>(living->width)) / 2 : 0},
        {"stepGas", static_cast<qint64>(usualStepGas(world.rule()))},
        {"birth", world.rule().table().birth()},
        {"survival", world.rule().table().survival()},
        {"boards", boards},
        {"opening", opening ? QJsonValue(QString::fromStdString(opening->generation.str())) : QJsonValue()},
        {"endowment", fund}};
    return SharedPage{
        .title = state.name.isEmpty() ? QCoreApplication::translate("SharedPage", "World") : state.name,
        .about = QString("%1×%1 · %2").arg(world.side()).arg(world.rule().on({}).toString().c_str()),
        .link = {Link::Kind::World, network.chainId, {}, world.address()},
        .network = network,
        .code = code,
        .block = state.block,
        .content = {{"world", held}}};
}

} // namespace lifechain
