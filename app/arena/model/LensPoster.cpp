#include "app/arena/model/LensPoster.h"

#include "chain/lens/LensPosting.h"

namespace lifechain {

LensPoster::LensPoster(NetworkModel& network, LensModel& lens)
    : m_network(network)
    , m_lens(lens)
{
}

std::optional<LensApi> LensPoster::begin(const QString& task)
{
    if (!m_task.isEmpty()) {
        emit noticed(Notice::warning(tr("Wait for Lens to answer the last request.")));
        return std::nullopt;
    }
    const auto api = m_network.account().address() ? m_lens.api() : fail(WalletError::NoAccount);
    if (!api) {
        emit noticed(Notice::of(api.error()));
        return std::nullopt;
    }
    m_stop = {};
    setTask(task);
    return *api;
}

void LensPoster::setTask(const QString& task)
{
    m_task = task;
    emit changed();
}

void LensPoster::end(const std::optional<Notice>& notice)
{
    // The queue may be the caller.
    if (m_payment)
        QTimer::singleShot(0, this, [this] { m_payment.reset(); });
    setTask({});
    if (notice)
        emit noticed(*notice);
}

void LensPoster::stop()
{
    m_stop.request_stop();
    if (m_payment)
        m_payment->stop(m_ticket);
}

void LensPoster::findAccounts(std::function<void(const std::vector<LensAccount>&)> found)
{
    const auto api = begin(tr("Asking Lens…"));
    if (!api)
        return;
    m_jobs.run(
        this,
        [api, owner = *m_network.account().address()](std::stop_token stop) {
            return lensAccountsOwnedBy(*api, owner, stop);
        },
        [this, found = std::move(found)](const Result<std::vector<LensAccount>>& owned) {
            end(owned ? std::nullopt : std::optional(Notice::of(owned.error())));
            if (owned)
                found(*owned);
        },
        m_stop);
}

void LensPoster::withLogin(const LensApi& api, const Address& account,
                           const std::function<void(const SharedLogin&)>& then)
{
    AccountModel& signer = m_network.account();
    signer.loadKey(*signer.address(), [this, api, account, then](Result<SecretKey> loaded) {
        if (!loaded) {
            end(Notice::of(loaded.error()));
            return;
        }
        const auto key = std::make_shared<const SecretKey>(std::move(*loaded));
        m_network.wallet().loadLensLogin(key->address(),
                                         [api, account, key, then](const Result<Secret>& saved) {
                                             then(std::make_shared<LensLogin>(api, account, key, *saved));
                                         });
    });
}

void LensPoster::keep(const LensLogin& login)
{
    if (!login.hasChanged())
        return;
    m_network.wallet().storeLensLogin(login.key().address(), login.save(), [this](const Result<>& stored) {
        if (!stored)
            emit noticed(
                Notice::warning(errorText(makeError(LensError::LoginNotKept).causedBy(stored.error()))));
    });
}

void LensPoster::logIn(const Address& account, std::function<void()> proved)
{
    const auto api = begin(tr("Logging in to Lens…"));
    if (!api)
        return;
    withLogin(*api, account, [this, proved = std::move(proved)](const SharedLogin& login) {
        m_jobs.run(
            this, [login](std::stop_token stop) { return login->logIn(stop); },
            [this, login, proved](const Result<>& done) {
                keep(*login);
                end(done ? std::nullopt : std::optional(Notice::of(done.error())));
                if (done)
                    proved();
            },
            m_stop);
    });
}

void LensPoster::forgetLogin(const Address& owner)
{
    m_network.wallet().removeLensLogin(owner, [this](const Result<>& removed) {
        if (!removed && !removed.error().is(WalletError::NoKeychain))
            emit noticed(Notice::of(removed.error()));
    });
}

Result<> LensPoster::post(const Address& account, const Link& subject, const QString& text)
{
    LIFECHAIN_TRY(draft, LensDraft::about(subject, text));
    const auto api = begin(tr("Posting…"));
    if (!api)
        return {};
    m_subject = subject;
    m_unposted = text;
    withLogin(*api, account, [this, draft](const SharedLogin& login) {
        m_jobs.run(
            this, [login, draft](std::stop_token stop) { return submitLensPost(*login, draft, stop); },
            [this, login](const Result<LensSubmission>& submitted) {
                keep(*login);
                if (!submitted)
                    end(Notice::of(submitted.error()));
                else if (const auto* unpaid = std::get_if<UnpaidPost>(&*submitted))
                    pay(login->api(), *unpaid);
                else
                    await(login->api(), std::get<Hash>(*submitted));
            },
            m_stop);
    });
    return {};
}

void LensPoster::pay(const LensApi& api, const UnpaidPost& post)
{
    m_payment =
        std::make_unique<TransactionQueue>(post.connection, m_network.account(), m_paymentLog, m_jobs);
    connect(&m_payment->approvals(), &Approvals::proposed, &m_network, &NetworkModel::proposed);
    const Order order{tr("Post to Lens"), tr("Lens does not sponsor this post. Pay its fee on Lens Chain."),
                      CallWorkflow::of(post.call)};
    m_ticket = m_payment->submit(this, order, [this, api](const Result<Receipt>& receipt) {
        receipt ? await(api, receipt->transaction) : end(Notice::of(receipt.error()));
    });
}

void LensPoster::await(const LensApi& api, const Hash& transaction)
{
    setTask(tr("Waiting for Lens to show it…"));
    m_jobs.run(
        this, [api, transaction](std::stop_token stop) { return awaitLensPost(api, transaction, stop); },
        [this](const Result<QString>& id) {
            if (id || id.error().is(LensError::NotIndexed))
                m_unposted.clear();
            end(id ? Notice::info(tr("It is posted on Lens.")) : Notice::of(id.error()));
            if (id)
                m_lens.read(m_subject);
        },
        m_stop);
}

} // namespace lifechain
