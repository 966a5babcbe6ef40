#pragma once

#include "app/arena/model/LensModel.h"
#include "app/wallet/model/NetworkModel.h"

namespace lifechain {

class LensLogin;
struct UnpaidPost;

/// What the user does on Lens with the key that signs: finding their accounts, logging in and posting. It
/// does one thing at a time, and reports a failure through `noticed`.
class LensPoster : public PanelModel
{
    Q_OBJECT

public:
    LensPoster(NetworkModel& network, LensModel& lens);

    /// What is being waited for; empty when nothing is.
    const QString& task() const { return m_task; }
    void stop();

    void findAccounts(std::function<void(const std::vector<LensAccount>&)> found);
    /// Proves to Lens that the key owns the account, and keeps the login in the keychain.
    void logIn(const Address& account, std::function<void()> proved);
    void forgetLogin(const Address& owner);

    /// Call it only once the user has confirmed. It fails at once if the text is unfit.
    Result<> post(const Address& account, const Link& subject, const QString& text);
    /// The text of the last post about this subject if that failed, for the user to try again.
    QString unposted(const Link& subject) const { return subject == m_subject ? m_unposted : QString(); }

signals:
    void noticed(const lifechain::Notice& notice);

private:
    using SharedLogin = std::shared_ptr<LensLogin>;

    /// The API to use, or nullopt after reporting why the task cannot begin.
    std::optional<LensApi> begin(const QString& task);
    void setTask(const QString& task);
    void end(const std::optional<Notice>& notice = {});
    void withLogin(const LensApi& api, const Address& account,
                   const std::function<void(const SharedLogin&)>& then);
    void keep(const LensLogin& login);
    void pay(const LensApi& api, const UnpaidPost& post);
    void await(const LensApi& api, const Hash& transaction);

    NetworkModel& m_network;
    LensModel& m_lens;
    QString m_task;
    Link m_subject;
    QString m_unposted;
    std::stop_source m_stop;
    JobRunner m_jobs;
    /// For a post that the user pays for. Lens Chain is not the window's chain, so it has a queue of its own.
    TransactionLog m_paymentLog;
    std::unique_ptr<TransactionQueue> m_payment;
    int m_ticket = 0;
};

} // namespace lifechain
