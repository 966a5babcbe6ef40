#include "app/world/model/WorldMirror.h"

#include "app/gallery/model/ListingOrder.h"
#include "app/text/FundText.h"
#include "app/text/Language.h"
#include "app/wallet/model/ChainName.h"
#include "chain/sending/orders/JumpWorkflow.h"
#include "chain/world/Ownership.h"
#include "chain/world/StepCost.h"
#include "chain/world/WorldName.h"

namespace lifechain {

WorldMirror::WorldMirror(ChainLink& link, World world, WorldState state)
    : m_world(world)
{
    attach(link, std::move(world), std::move(state));
}

void WorldMirror::attach(ChainLink& link, World world, WorldState state)
{
    m_link = &link;
    m_network = link.network();
    m_world = std::move(world);
    m_state = std::move(state);
    connect(&link, &ChainLink::newBlock, this, &WorldMirror::refresh);
    connect(&link, &QObject::destroyed, this, [this] {
        m_underWay = 0;
        emit changed();
    });
    if (link.block() > m_state.block)
        refresh();
    readEndowment();
    emit changed();
}

QString WorldMirror::label() const
{
    return worldLabel(m_state.name, address());
}

QString WorldMirror::fundKind() const
{
    return FundText::kind(m_endowment && m_endowment->isLocked,
                          isOwn() ? QString() : m_state.owner.toShortString());
}

void WorldMirror::refresh()
{
    const bool near = m_link->connection().isNear();
    const auto finish = [this, before = m_state.block](Result<WorldState> state) {
        // A public node can lag behind the one that answered before. A local one goes back only when it
        // is reverted, and then the older board is the true one, unless a receipt overtook this read.
        const bool wentBack = state && m_network.isLocal() && m_state.block == before;
        if (state && (state->block >= m_state.block || wentBack)) {
            m_state = std::move(*state);
            emit changed();
        } else if (!state && m_link && !isTransient(state.error())) {
            emit failed(state.error());
        }
    };
    const auto work = [world = m_world, block = near ? std::nullopt : m_link->block()](std::stop_token stop) {
        return world.read(stop, block);
    };
    m_link->jobs().run(this, work, finish);
    if (near || ++m_refreshes % ChainLink::pollsBetweenBalances == 0)
        readEndowment();
}

void WorldMirror::readEndowment()
{
    if (m_world.version() < 2)
        return;
    const auto work = [world = m_world](std::stop_token stop) {
        return lifechain::readEndowment(world, stop);
    };
    m_link->jobs().run(this, work, [this](const Result<Endowment>& endowment) {
        if (!endowment)
            return;
        m_endowment = *endowment;
        emit changed();
    });
}

void WorldMirror::step()
{
    submit({tr("Step %1").arg(label()),
            tr("Step the world %1 by one generation.").arg(address().toShortString()),
            std::make_shared<JumpWorkflow>(m_world, 1, JumpWorkflow::Options())},
           [this](const std::optional<Error>& error) {
               if (error)
                   emit failed(*error);
           });
}

void WorldMirror::setCells(const Cells& cells, std::function<void()> sent)
{
    const auto makeCall = [world = m_world, cells,
                           seen = m_state.pattern](std::stop_token stop) -> Result<Call> {
        return world.replaceBoard(seen, cells, stop);
    };
    submit({tr("Edit %1").arg(label()),
            tr("Replace the cells of the world %1 with your draft.").arg(address().toShortString()),
            CallWorkflow::making(makeCall)},
           [this, sent = std::move(sent)](const std::optional<Error>& error) {
               if (error)
                   emit failed(*error);
               else
                   sent();
           });
}

void WorldMirror::endow(const Wei& amount, const std::optional<RewardTerms>& terms)
{
    QStringList action{tr("Endow the world %1.").arg(address().toShortString()), fundKind()};
    if (terms)
        action << tr("A step then earns %1 %2, at most once in %3 s.")
                      .arg(localDecimal(terms->reward.toString()), m_network.coin,
                           terms->interval.str().c_str());
    if (const auto warning = m_endowment ? warnOfReward(m_world, *m_endowment, amount, terms) : std::nullopt)
        action << errorText(*warning);
    change({tr("Endow %1").arg(label()), joinSentences(action),
            CallWorkflow::making([world = m_world, amount, terms](std::stop_token stop) {
                return endowWorld(world, amount, terms, stop);
            })});
}

void WorldMirror::withdraw(const std::optional<Wei>& amount)
{
    change({tr("Withdraw from %1").arg(label()),
            tr("Take back %1 from the fund of the world %2.")
                .arg(amount ? localDecimal(amount->toString()) + ' ' + m_network.coin : tr("all"),
                     address().toShortString()),
            CallWorkflow::making(
                [world = m_world, amount](std::stop_token) { return withdrawFromWorld(world, amount); })});
}

void WorldMirror::lockFund()
{
    askToLock({.title = tr("Lock %1").arg(label()),
               .action = tr("Lock the fund of the world %1 for good.").arg(address().toShortString()),
               .workflow = CallWorkflow::making(
                   [world = m_world](std::stop_token) { return lifechain::lockFund(world); })});
}

void WorldMirror::askToLock(Order order)
{
    if (!m_link)
        return;
    const auto work = [connection = m_link->connection(), world = m_world](std::stop_token stop) {
        return readStepCost(connection, world, stop);
    };
    m_link->jobs().run(this, work, [this, order = std::move(order)](const Result<Wei>& cost) mutable {
        const auto coins = [this](const QString& amount) {
            return localDecimal(amount) + ' ' + m_network.coin;
        };
        if (m_endowment && !m_endowment->isLocked && m_endowment->reward != Wei()) {
            const QString reward = coins(m_endowment->reward.toString());
            order.action = joinSentences(
                {order.action,
                 FundText::lockedTerms(coins(m_endowment->fund.toString()), reward, m_endowment->interval),
                 cost && !(*cost < m_endowment->reward)
                     ? FundText::shortfall(coins(cost->toShortString(6)), reward, true)
                     : QString()});
        }
        order.alwaysAsks = true;
        change(std::move(order));
    });
}

Result<> WorldMirror::rename(const QString& name)
{
    LIFECHAIN_TRY(clean, cleanWorldName(name));
    LIFECHAIN_TRY(listing, ListingWorkflow::ofWorld(m_world, clean));
    const QString world = address().toShortString();
    submit(listingOrder(tr("Name %1").arg(world),
                        clean.isEmpty() ? tr("Take the world %1 out of the gallery.").arg(world)
                                        : tr("List the world %1 in the gallery as “%2”.").arg(world, clean),
                        listing),
           [this, workflow = listing](const std::optional<Error>& error) {
               if (const auto& problem = error ? error : workflow->warning())
                   emit failed(*problem);
           });
    return {};
}

void WorldMirror::offerTo(const Address& account)
{
    if (!m_link)
        return;
    const auto work = [rpc = m_world.rpc(), account](std::stop_token stop) {
        return isContractAccount(rpc, account, stop);
    };
    m_link->jobs().run(this, work, [this, account](const Result<bool>& isContract) {
        if (!isContract) {
            emit failed(isContract.error());
            return;
        }
        const QString world = address().toShortString();
        const QString action = account == Address()
                                   ? tr("Withdraw the offer of the world %1.").arg(world)
                                   : tr("Offer the world %1 and its fund to %2, who must accept it.")
                                         .arg(world, account.toString());
        const QString warning =
            *isContract ? FundText::offeredToContract(account.toShortString()) : QString();
        change({.title = tr("Offer %1").arg(label()),
                .action = joinSentences({action, warning}),
                .workflow = CallWorkflow::making(
                    [world = m_world, account](std::stop_token) { return offerWorld(world, account); }),
                .alwaysAsks = *isContract});
    });
}

void WorldMirror::acceptOffer()
{
    change({tr("Accept %1").arg(label()),
            tr("Become the owner of the world %1.").arg(address().toShortString()),
            CallWorkflow::making([world = m_world](std::stop_token) { return acceptWorld(world); })});
}

void WorldMirror::renounce()
{
    askToLock({.title = tr("Give up %1").arg(label()),
               .action = tr("Give up the world %1 for good. Its fund is then locked, and nobody can name it, "
                            "nor edit it unless it is open.")
                             .arg(address().toShortString()),
               .workflow = CallWorkflow::making(
                   [world = m_world](std::stop_token) { return renounceWorld(world); })});
}

void WorldMirror::change(Order order)
{
    submit(std::move(order), [this](const std::optional<Error>& error) {
        if (error)
            emit failed(*error);
        readEndowment();
    });
}

void WorldMirror::takeBoardFrom(const std::optional<Receipt>& receipt)
{
    if (auto board = receipt ? m_world.boardAfter(*receipt) : std::nullopt;
        board && receipt->block > m_state.block) {
        m_state.pattern = std::move(*board);
        m_state.block = receipt->block;
        if (m_state.changedAt)
            m_state.changedAt = receipt->block;
    }
}

int WorldMirror::submit(Order order, std::function<void(const std::optional<Error>&)> ended)
{
    if (!m_link)
        return 0;
    // A keeper does not count as busy while it rests between steps.
    const auto setBusy = [this, isBusy = std::make_shared<bool>(false)](bool busy) {
        m_underWay += static_cast<int>(busy) - static_cast<int>(std::exchange(*isBusy, busy));
    };
    // The receipt's board is shown when the order rests or ends, in one update with the other changes.
    const auto receipt = std::make_shared<std::optional<Receipt>>();
    order.observe = [this, setBusy, receipt, observe = std::move(order.observe),
                     isKeeper = order.workflow->isOpenEnded()](const OrderEvent& event) {
        if (event.receipt)
            *receipt = event.receipt;
        const bool rests = event.kind == OrderEvent::Kind::Resting;
        if (rests)
            takeBoardFrom(std::exchange(*receipt, std::nullopt));
        if (isKeeper)
            setBusy(!rests);
        if (observe)
            observe(event);
        if (rests)
            emit changed();
    };
    setBusy(true);
    const int ticket = m_link->transactions().submit(
        this, std::move(order),
        [this, setBusy, receipt, ended = std::move(ended)](const Result<Receipt>& outcome) {
            takeBoardFrom(*receipt);
            setBusy(false);
            ended(outcome ? std::nullopt : std::optional(outcome.error()));
            emit changed();
        });
    emit changed();
    return ticket;
}

} // namespace lifechain
