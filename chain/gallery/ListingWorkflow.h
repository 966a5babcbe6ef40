#pragma once

#include "chain/gallery/Directory.h"
#include "chain/sending/orders/Workflow.h"
#include "chain/world/World.h"

namespace lifechain {

class ArenaDeployment;

/// Puts a world or an arena in the gallery under one confirmation, with whatever that takes: deploying it,
/// naming it, and on a chain that has none yet, the directory and even its factory. If it is interrupted,
/// running it again does only what is left.
class ListingWorkflow : public Workflow
{
public:
    enum class Part { Deployment, Name, Payment, Directory, Entry };

    /// Without a name it only deploys.
    static Result<std::shared_ptr<ListingWorkflow>> ofNewWorld(const Call& deployment, const QString& name);
    /// An empty name takes the world out of the gallery.
    static Result<std::shared_ptr<ListingWorkflow>> ofWorld(const World& world, const QString& name);
    static std::shared_ptr<ListingWorkflow> ofNewArena(std::shared_ptr<ArenaDeployment> deployment);
    static std::shared_ptr<ListingWorkflow> ofArena(const Address& arena);

    /// Set once it is deployed, even if the rest fails.
    std::optional<Address> contract() const;
    /// What the transaction under way is for.
    Part part() const;
    /// The receipt of a new world's deployment, if this run made it.
    const std::optional<Receipt>& deploymentReceipt() const { return m_deploymentReceipt; }
    /// Known once it is quoted: whether the cost includes a directory for this chain.
    bool deploysDirectory() const { return m_needs.directory; }
    /// Why the contract is not listed, although the order succeeded: `NoFactory`, or for a new arena
    /// `ListingCutShort`.
    const std::optional<Error>& warning() const { return m_warning; }

    Result<OrderKey> identify(const OrderContext& context, std::stop_token stop) override;
    Result<> begin(const OrderContext& context, const Journal::Entries& earlier,
                   std::stop_token stop) override;
    Result<std::optional<OrderQuote>> quote(const OrderContext& context, std::stop_token stop) override;
    Result<std::optional<Call>> next(const OrderContext& context, std::stop_token stop) override;
    Result<> mined(const OrderContext& context, const Receipt& receipt, std::stop_token stop) override;
    Result<> failed(const OrderContext& context, const Error& error) override;
    bool isDone() const override;
    std::chrono::milliseconds pause() const override { return std::chrono::seconds(m_retries); }

private:
    /// What is left to do once the contract is deployed, in this order.
    struct Needs {
        bool name = false;
        /// Coins for the account that deploys the factory.
        bool payment = false;
        bool factory = false;
        bool directory = false;
        bool entry = false;
    };

    Result<> findNeeds(const OrderContext& context, std::stop_token stop);
    Result<> findDirectory(const Rpc& rpc, std::stop_token stop);
    Result<Call> namingCall(const OrderContext& context, std::stop_token stop) const;
    Result<Fingerprint> fingerprint(const Rpc& rpc, std::stop_token stop) const;
    Result<Call> factoryPayment(const OrderContext& context, std::stop_token stop) const;
    Result<> deployFactory(const OrderContext& context, std::stop_token stop) const;

    std::optional<Call> m_worldDeployment;
    std::shared_ptr<ArenaDeployment> m_arenaDeployment;
    std::optional<Address> m_contract;
    /// Unset for an arena.
    std::optional<QString> m_name;
    std::optional<Directory> m_directory;
    Needs m_needs;
    int m_retries = 0;
    std::optional<Receipt> m_deploymentReceipt;
    std::optional<Error> m_warning;
};

} // namespace lifechain
