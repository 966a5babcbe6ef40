#include "app/wallet/model/ChainLink.h"

using namespace std::chrono_literals;

namespace lifechain {
namespace {

struct Head {
    std::uint64_t block = 0;
    std::optional<Wei> balance;
};

} // namespace

ChainLink::ChainLink(Connection connection, AccountModel& account, TransactionLog& log)
    : m_connection(std::move(connection))
    , m_account(account)
    , m_transactions(m_connection, account, log, m_jobs)
{
    m_poll.setInterval(m_connection.isNear() ? 500ms : farPollInterval);
    connect(&m_poll, &QTimer::timeout, this, &ChainLink::poll);
    connect(&m_transactions, &TransactionQueue::changed, this, &ChainLink::changed);
    connect(&m_transactions, &TransactionQueue::mined, this, &ChainLink::refresh);
    connect(&account, &AccountModel::addressChanged, this, [this] {
        m_balance.reset();
        emit changed();
        refresh();
    });
    refresh();
}

void ChainLink::refresh()
{
    m_pollsLeft = 0;
    m_poll.start();
    poll();
}

void ChainLink::poll()
{
    if (std::exchange(m_polling, true))
        return;
    const bool wantsBalance = --m_pollsLeft < 0;
    if (wantsBalance)
        m_pollsLeft = pollsBetweenBalances - 1;
    const auto address = m_account.address();
    const auto work = [connection = m_connection, address, known = Head{m_block.value_or(0), m_balance},
                       wasDown = m_outage.has_value(), wantsBalance](std::stop_token stop) -> Result<Head> {
        const Rpc& rpc = connection.rpc();
        LIFECHAIN_TRY(block, rpc.blockNumber(stop));
        if (wasDown || block < known.block)
            LIFECHAIN_CHECK(connection.checkSameNode(stop));
        const bool asks = wantsBalance || !known.balance || (connection.isNear() && block != known.block);
        if (!address || !asks)
            return Head{block, known.balance};
        LIFECHAIN_TRY(balance, rpc.balance(*address, stop));
        return Head{block, balance};
    };
    m_jobs.run(this, work, [this, address](const Result<Head>& head) {
        m_polling = false;
        if (address != m_account.address()) {
            refresh();
            return;
        }
        if (!head && head.error().as<ChainError>()) {
            emit lost(head.error());
            return;
        }
        const bool moved = head && (m_outage || m_block != head->block);
        if (head && (m_outage || head->block < m_block))
            m_transactions.catchUp();
        m_outage = head ? std::nullopt : std::optional(head.error());
        if (head) {
            // Another program records its transaction a while after the balance shows it.
            constexpr int listings = 8;
            m_listingsLeft =
                m_balance && m_balance != head->balance ? listings : std::max(0, m_listingsLeft - 1);
            if (m_listingsLeft > 0)
                m_transactions.listOthers();
            m_block = head->block;
            m_balance = head->balance;
        }
        emit changed();
        if (moved)
            emit newBlock();
    });
}

} // namespace lifechain
