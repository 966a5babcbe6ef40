// The part of Connection that hands signed bytes to the node.

#include "chain/clients/Connection.h"

#include "chain/rpc/Reply.h"
#include "chain/rpc/Waiting.h"
#include "chain/storage/Record.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QLockFile>

namespace lifechain {
namespace {

using namespace std::chrono_literals;

Error unconfirmed(const Hash& transaction, const Error& cause)
{
    return makeError(ChainError::Unconfirmed, toHex(transaction).toStdString()).causedBy(cause);
}

/// Whether a send that ended so was surely turned away. A gateway may say anything else, such as "internal
/// error", after the node behind it has taken the transaction.
bool isRejection(const Error& error)
{
    using enum RpcError;
    return std::ranges::any_of(
               std::array{Refused, HostNotFound, Tls, Unauthorised, QuotaSpent, Forbidden, RateLimited},
               [&](RpcError code) { return error.is(code); }) ||
           nodeSaid(error,
                    {"insufficient funds", "intrinsic gas", "exceeds block gas limit", "gas limit too high",
                     "underpriced", "less than block base fee", "less than the block's basefee",
                     "higher than max fee per gas", "gas price too low", "gas price below minimum",
                     "exceeds the configured cap", "nonce too high", "invalid sender", "invalid chain id",
                     "transaction type not supported", "oversized data", "txpool is full"});
}

} // namespace

Result<AccountTurn> Connection::takeTurn(const Address& account, std::stop_token stop) const
{
    const QDir folder(dataFolder() + "/locks");
    auto turn = std::make_shared<QLockFile>(
        folder.filePath(QString("%1-%2").arg(m_network.chainId).arg(account.toString())));
    // Only for a lock whose maker was killed before it could sign it. One whose holder has died is stale at
    // once, and a living holder's cannot be removed.
    turn->setStaleLockTime(5s);
    // With no folder to write in, it goes ahead as any other wallet on this account would.
    while (folder.mkpath(".") && !turn->tryLock() && turn->error() == QLockFile::LockFailedError)
        LIFECHAIN_CHECK(sleepUnlessStopped(15ms, stop));
    return turn;
}

Result<> Connection::send(const SignedTransaction& transaction, std::stop_token stop) const
{
    // Ganache would run a transaction with nonce 0 a second time.
    const auto known = m_rpc.knowsTransaction(transaction.hash, stop);
    LIFECHAIN_CHECK(known);
    return *known ? Result<>() : sendFirst(transaction, stop);
}

Result<> Connection::sendFirst(const SignedTransaction& transaction, std::stop_token stop) const
{
    // Ganache answers only once it has mined, which takes as long as the gas is great. A reply that is
    // later still is not waited for, since looking for the receipt tells as much.
    const std::uint64_t gas = decodeSigned(transaction.bytes).value_or(Transaction()).gasLimit;
    const std::chrono::seconds patience(isNear() ? 10 + gas / 50'000 : 120);
    Result<Hash> sent;
    runForAtMost(patience, stop,
                 [&](std::stop_token limited) { sent = m_rpc.sendRaw(transaction.bytes, limited); });
    if (!sent && sent.error().is(CommonError::Cancelled) && !stop.stop_requested())
        sent = fail(RpcError::Timeout, m_network.host.toStdString(), patience.count());
    if (sent || nodeSaid(sent.error(), {"already known", "known transaction", "already imported"}))
        return {};
    if (sent.error().is(CommonError::Cancelled))
        return fail(sent.error());
    // Ganache says "underpriced" of any second transaction with a nonce that it holds.
    const bool nonceTaken = nodeSaid(sent.error(), {"nonce too low", "correct nonce",
                                                    "replacement transaction", "can't be replaced"}) ||
                            (isNear() && nodeSaid(sent.error(), {"transaction underpriced"}));
    if (!nonceTaken && !isRejection(sent.error()))
        return fail(unconfirmed(transaction.hash, sent.error()));
    // A gateway that tried two nodes may pass on the second's refusal of what the first has taken.
    if (!nonceTaken) {
        const bool wasTaken = !sent.error().is(RpcError::NodeError) &&
                              m_rpc.knowsTransaction(transaction.hash, stop).value_or(false);
        return wasTaken ? Result<>() : fail(sent.error());
    }

    // The nonce may have gone to this very transaction, through another of a provider's nodes.
    const auto knownNow = m_rpc.knowsTransaction(transaction.hash, stop);
    if (!knownNow)
        return fail(unconfirmed(transaction.hash, knownNow.error()));
    return *knownNow ? Result<>() : fail(ChainError::NonceUsed);
}

Result<Receipt> Connection::waitForReceipt(const Hash& transaction, std::stop_token stop,
                                           std::chrono::seconds patience) const
{
    constexpr int mostFailuresInARow = 5;
    const QDeadlineTimer deadline(patience);
    // A local node mines at once, while a provider charges for each question.
    std::chrono::milliseconds pause = m_network.isLocal() ? 10ms : 500ms;
    const std::chrono::milliseconds longestPause = m_network.isLocal() ? 500ms : 4s;
    for (int failures = 0;; pause = std::min(2 * pause, longestPause)) {
        const auto receipt = m_rpc.receipt(transaction, stop);
        if (receipt && *receipt)
            return **receipt;
        failures = receipt ? 0 : failures + 1;
        if (failures == mostFailuresInARow && !stop.stop_requested())
            return fail(unconfirmed(transaction, receipt.error()));
        if (deadline.hasExpired())
            return fail(ChainError::NotMinedYet, toHex(transaction).toStdString(), patience.count());
        LIFECHAIN_CHECK(sleepUnlessStopped(pause, stop));
    }
}

Error Connection::explainFailure(const Call& call, const Address& from, const Receipt& receipt,
                                 std::stop_token stop) const
{
    Error failure = makeError(ChainError::MinedButReverted, toHex(receipt.transaction).toStdString());
    const auto again = m_rpc.call(call, from, receipt.block, stop);
    if (again || again.error().as<RpcError>() || again.error().as<CommonError>())
        return failure;
    return std::move(failure).causedBy(again.error());
}

} // namespace lifechain
