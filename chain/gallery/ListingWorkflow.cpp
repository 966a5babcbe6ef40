#include "chain/gallery/ListingWorkflow.h"

#include "chain/arena/Arena.h"
#include "chain/arena/ArenaDeployment.h"
#include "chain/arena/code/KnownCode.h"
#include "chain/sending/Review.h"
#include "chain/sending/fees/GasLimit.h"
#include "chain/world/Ownership.h"
#include "chain/world/WorldCode.h"
#include "chain/world/WorldName.h"

namespace lifechain {
namespace {

void addPart(std::optional<OrderQuote>& order, const PreparedTransaction& part)
{
    if (!order) {
        order = OrderQuote{part};
        return;
    }
    PreparedTransaction& whole = order->whole;
    whole.transaction.gasLimit += part.transaction.gasLimit;
    whole.transaction.value = whole.transaction.value + part.transaction.value;
    whole.estimatedGas += part.estimatedGas;
    whole.l1Fee = whole.l1Fee + part.l1Fee;
    whole.operatorFee = whole.operatorFee + part.operatorFee;
    ++order->transactions;
}

/// For a call to a contract that is not there yet, and so cannot be simulated. Each fills up to three slots.
PreparedTransaction unsimulatedPart(std::uint64_t usualGas)
{
    return {.transaction = {.gasLimit = usualGas * 3 / 2 + 3 * (storageWriteGas + newSlotGas)},
            .estimatedGas = usualGas};
}

} // namespace

Result<std::shared_ptr<ListingWorkflow>> ListingWorkflow::ofNewWorld(const Call& deployment,
                                                                     const QString& name)
{
    LIFECHAIN_TRY(clean, cleanWorldName(name));
    auto workflow = std::make_shared<ListingWorkflow>();
    workflow->m_worldDeployment = deployment;
    workflow->m_name = clean;
    return workflow;
}

Result<std::shared_ptr<ListingWorkflow>> ListingWorkflow::ofWorld(const World& world, const QString& name)
{
    LIFECHAIN_CHECK(checkIsVersion3(world));
    LIFECHAIN_TRY(clean, cleanWorldName(name));
    auto workflow = std::make_shared<ListingWorkflow>();
    workflow->m_contract = world.address();
    workflow->m_name = clean;
    return workflow;
}

std::shared_ptr<ListingWorkflow> ListingWorkflow::ofNewArena(std::shared_ptr<ArenaDeployment> deployment)
{
    auto workflow = std::make_shared<ListingWorkflow>();
    workflow->m_arenaDeployment = std::move(deployment);
    return workflow;
}

std::shared_ptr<ListingWorkflow> ListingWorkflow::ofArena(const Address& arena)
{
    auto workflow = std::make_shared<ListingWorkflow>();
    workflow->m_contract = arena;
    return workflow;
}

std::optional<Address> ListingWorkflow::contract() const
{
    return m_arenaDeployment ? m_arenaDeployment->arena() : m_contract;
}

ListingWorkflow::Part ListingWorkflow::part() const
{
    return !contract()         ? Part::Deployment
           : m_needs.name      ? Part::Name
           : m_needs.payment   ? Part::Payment
           : m_needs.directory ? Part::Directory
                               : Part::Entry;
}

bool ListingWorkflow::isDone() const
{
    return contract() && !m_needs.name && !m_needs.entry;
}

Result<OrderKey> ListingWorkflow::identify(const OrderContext& context, std::stop_token stop)
{
    if (m_arenaDeployment)
        return m_arenaDeployment->identify(context, stop);
    Call asked = m_worldDeployment.value_or(Call{.to = m_contract});
    append(asked.data, bytesOf(m_name.value_or("").toStdString()));
    return OrderKey::ofCall(asked);
}

Result<> ListingWorkflow::begin(const OrderContext& context, const Journal::Entries& earlier,
                                std::stop_token stop)
{
    if (m_arenaDeployment)
        LIFECHAIN_CHECK(m_arenaDeployment->begin(context, earlier, stop));
    if (m_worldDeployment && m_name->isEmpty())
        return Workflow::begin(context, earlier, stop);
    for (const JournalEntry& entry : earlier) {
        if (m_worldDeployment && !entry.transaction.to)
            m_contract = contractAddress(entry.from, entry.nonce());
    }
    return findNeeds(context, stop);
}

Result<> ListingWorkflow::findNeeds(const OrderContext& context, std::stop_token stop)
{
    const Rpc& rpc = context.connection().rpc();
    m_needs = {.name = m_name.has_value(), .entry = m_name != QString()};
    if (m_name && m_contract) {
        LIFECHAIN_TRY(world, World::open(context.connection(), *m_contract, stop));
        LIFECHAIN_TRY(state, world.read(stop));
        m_needs.name = state.name != *m_name;
    }
    if (m_needs.entry && contract()) {
        LIFECHAIN_TRY(code, fingerprint(rpc, stop));
        for (const Address& factory : Directory::factories()) {
            LIFECHAIN_TRY(isListed, Directory(rpc, factory).isListed(*contract(), code, stop));
            m_needs.entry = m_needs.entry && !isListed;
        }
    }
    if (!m_needs.entry)
        return {};
    auto found = findDirectory(rpc, stop);
    if (found || !found.error().is(WorldError::NoFactory) || (contract() && !m_needs.name))
        return found;
    m_warning = found.error();
    m_needs = {.name = m_needs.name};
    return {};
}

Result<> ListingWorkflow::findDirectory(const Rpc& rpc, std::stop_token stop)
{
    for (const Address& factory : Directory::factories()) {
        m_directory.emplace(rpc, factory);
        LIFECHAIN_TRY(exists, m_directory->exists(stop));
        if (exists)
            return {};
    }
    m_needs.directory = true;
    const auto& [usual, own] = Directory::factories();
    LIFECHAIN_TRY(usualCode, rpc.code(usual, stop));
    m_directory.emplace(rpc, usualCode.empty() ? own : usual);
    if (!usualCode.empty())
        return {};

    LIFECHAIN_TRY(sent, rpc.nextNonce(Directory::factoryDeployer().address(), stop));
    m_needs.payment = m_needs.factory = sent == 0;
    if (m_needs.factory)
        return {};
    // Anyone can sign for that account, so its first transaction may have been anything.
    LIFECHAIN_TRY(ownCode, rpc.code(own, stop));
    const Bytes creation = Directory::factoryCreationCode();
    constexpr std::size_t constructorSize = 26;
    return std::ranges::equal(ownCode, ByteView(creation).subspan(constructorSize))
               ? Result<>()
               : fail(WorldError::NoFactory);
}

Result<Fingerprint> ListingWorkflow::fingerprint(const Rpc& rpc, std::stop_token stop) const
{
    LIFECHAIN_TRY(code, rpc.code(*contract(), stop));
    for (const Fingerprint& known : m_name ? worldFingerprints() : arenaFingerprints()) {
        if ((m_name || known.contract == "Arena") && known.match(code))
            return known;
    }
    return fail(code.empty() ? makeError(WorldError::NoContract, field::Contract{*contract()})
                             : makeError(WorldError::NotListable, field::Contract{*contract()}));
}

Result<Call> ListingWorkflow::namingCall(const OrderContext& context, std::stop_token stop) const
{
    LIFECHAIN_TRY(world, World::open(context.connection(), *m_contract, stop));
    return nameWorld(world, *m_name);
}

Result<Call> ListingWorkflow::factoryPayment(const OrderContext& context, std::stop_token stop) const
{
    LIFECHAIN_TRY(deployment, context.connection().quote({.data = Directory::factoryCreationCode()},
                                                         context.account, stop, context.fees));
    // The price may rise a little while the payment is mined.
    return Call{.to = Directory::factoryDeployer().address(),
                .value = {deployment.prepared.greatestCost().amount * 5 / 4}};
}

Result<> ListingWorkflow::deployFactory(const OrderContext& context, std::stop_token stop) const
{
    const SecretKey& key = Directory::factoryDeployer();
    LIFECHAIN_CHECK(reviewAccount(context.sender, key.address(), stop));
    const Call deployment{.data = Directory::factoryCreationCode()};
    LIFECHAIN_TRY(prepared, context.connection().prepare(deployment, key.address(), stop, context.fees));
    // It spends only the payment that the user confirmed.
    prepared.confirmed = true;
    LIFECHAIN_TRY(pending, context.sender.start(prepared, key, {}, stop));
    LIFECHAIN_TRY(receipt, context.sender.wait(pending, stop));
    return receipt.succeeded && receipt.deployed == Directory::factories().back()
               ? Result<>()
               : fail(WorldError::NoFactory);
}

Result<std::optional<OrderQuote>> ListingWorkflow::quote(const OrderContext& context, std::stop_token stop)
{
    constexpr std::uint64_t namingGas = 50'000;
    constexpr std::uint64_t entryGas = 120'000;
    std::optional<OrderQuote> order;
    const auto add = [&](const Result<Call>& call) -> Result<> {
        LIFECHAIN_CHECK(call);
        LIFECHAIN_TRY(part, prepare(context, *call, stop));
        addPart(order, part);
        if (order->transactions == 1 && call->to)
            order->first = PreparedCall{*call, part};
        return {};
    };

    if (!contract()) {
        LIFECHAIN_TRY(deployment, m_arenaDeployment ? m_arenaDeployment->quote(context, stop)
                                                    : Workflow::quote(context, stop));
        order = deployment;
    }
    if (m_needs.name && contract())
        LIFECHAIN_CHECK(add(namingCall(context, stop)));
    else if (m_needs.name)
        addPart(order, unsimulatedPart(namingGas));
    if (m_needs.payment)
        LIFECHAIN_CHECK(add(factoryPayment(context, stop)));
    // Through a factory it costs hardly more than this.
    if (m_needs.directory)
        LIFECHAIN_CHECK(add(Call{.data = Directory::creationCode(), .runsLong = true}));
    if (m_needs.entry && contract() && !m_needs.directory) {
        LIFECHAIN_TRY(code, fingerprint(context.connection().rpc(), stop));
        LIFECHAIN_CHECK(add(m_directory->list(*contract(), code)));
    } else if (m_needs.entry) {
        addPart(order, unsimulatedPart(entryGas));
    }
    if (!order || order->transactions == 1)
        return order;
    order->isBounded = !context.connection().network().isLocal();
    if (!context.isDryRun)
        LIFECHAIN_CHECK(context.connection().checkFunds(order->whole, stop));
    return order;
}

Result<std::optional<Call>> ListingWorkflow::next(const OrderContext& context, std::stop_token stop)
{
    if (!contract())
        return m_arenaDeployment ? m_arenaDeployment->next(context, stop) : m_worldDeployment;
    if (m_needs.name || m_needs.payment) {
        LIFECHAIN_TRY(call, m_needs.name ? namingCall(context, stop) : factoryPayment(context, stop));
        return std::optional(call);
    }
    if (m_needs.factory) {
        LIFECHAIN_CHECK(deployFactory(context, stop));
        m_needs.factory = false;
    }
    if (m_needs.directory) {
        // Someone else may have been quicker.
        LIFECHAIN_TRY(exists, m_directory->exists(stop));
        m_needs.directory = !exists;
    }
    if (m_needs.directory)
        return std::optional(m_directory->deployment());
    if (!m_needs.entry)
        return std::optional<Call>();
    LIFECHAIN_TRY(code, fingerprint(context.connection().rpc(), stop));
    return std::optional(m_directory->list(*contract(), code));
}

Result<> ListingWorkflow::mined(const OrderContext& context, const Receipt& receipt, std::stop_token stop)
{
    if (!contract() && m_arenaDeployment)
        return m_arenaDeployment->mined(context, receipt, stop);
    if (!contract()) {
        LIFECHAIN_TRY(world, deployedIn(receipt, context.connection().network()));
        m_contract = world;
        m_deploymentReceipt = receipt;
        return {};
    }
    for (bool* need : {&m_needs.name, &m_needs.payment, &m_needs.directory, &m_needs.entry}) {
        if (std::exchange(*need, false))
            break;
    }
    return {};
}

Result<> ListingWorkflow::failed(const OrderContext& context, const Error& error)
{
    const bool hasDeployed = contract() && (m_worldDeployment || m_arenaDeployment);
    if (!hasDeployed)
        return fail(error);
    // A provider's next node may not have the block yet in which a contract was just deployed.
    constexpr int mostRetries = 5;
    if (error.is(WorldError::NoContract) && !context.connection().isNear() && m_retries++ < mostRetries)
        return {};
    const Error cutShort =
        makeError(WorldError::ListingCutShort, field::Contract{*contract()}).causedBy(error);
    if (!m_arenaDeployment || error.is(CommonError::Cancelled))
        return fail(cutShort);
    // An arena is deployed on the way to something else, which can go on without the listing.
    m_warning = cutShort;
    m_needs = {};
    return {};
}

} // namespace lifechain
