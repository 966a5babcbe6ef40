// The part of Connection that gets a prepared transaction mined.

#include "chain/clients/Connection.h"

#include "chain/clients/Waiting.h"
#include "chain/rpc/Reply.h"
#include "chain/wallet/Record.h"
#include "chain/wallet/SecretKey.h"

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

/// Whether the node may have acted on a request that ended so.
bool leavesDoubt(const Error& error)
{
    using enum RpcError;
    return std::ranges::any_of(
        std::array{ConnectionLost, Timeout, ReplyTooLarge, ServerFault, NotJsonRpc, BadReply},
        [&](RpcError code) { return error.is(code); });
}

} // namespace

Result<AccountTurn> Connection::takeTurn(const Address& account, std::stop_token stop) const
{
    const QDir folder(dataFolder() + "/locks");
    auto turn = std::make_shared<QLockFile>(
        folder.filePath(QString("%1-%2").arg(m_network.chainId).arg(account.toString())));
    // Longer than anyone waits for a receipt. A lock whose holder has died is stale at once.
    turn->setStaleLockTime(20min);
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
    if (*known)
        return {};

    const auto sent = m_rpc.sendRaw(transaction.bytes, stop);
    if (sent || nodeSaid(sent.error(), {"already known", "known transaction", "already imported"}))
        return {};
    if (leavesDoubt(sent.error()))
        return fail(unconfirmed(transaction.hash, sent.error()));
    // Ganache says "underpriced" of any second transaction with a nonce that it holds.
    const bool nonceTaken = nodeSaid(sent.error(), {"nonce too low", "correct nonce",
                                                    "replacement transaction", "can't be replaced"}) ||
                            (m_network.isLocal() && nodeSaid(sent.error(), {"transaction underpriced"}));
    if (!nonceTaken)
        return fail(sent.error());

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

Result<Receipt> Connection::submit(const Call& call, const PreparedTransaction& prepared,
                                   const SecretKey& key, std::stop_token stop) const
{
    const auto turn = takeTurn(prepared.from, stop);
    LIFECHAIN_CHECK(turn);
    // Others may have had their turn since it was prepared.
    const auto nonce = m_rpc.nextNonce(prepared.from, stop);
    LIFECHAIN_CHECK(nonce);
    PreparedTransaction current = prepared;
    current.transaction.nonce = *nonce;
    const auto transaction = sign(current, key, stop);
    LIFECHAIN_CHECK(transaction);
    const auto sent = send(*transaction, stop);
    auto receipt = sent ? waitForReceipt(transaction->hash, stop) : fail(sent.error());
    if (!receipt && receipt.error().is(CommonError::Cancelled))
        return fail(unconfirmed(transaction->hash, receipt.error()));
    if (receipt && !receipt->succeeded)
        return fail(explainFailure(call, prepared.from, *receipt, stop));
    return receipt;
}

Result<Receipt> Connection::transact(const Call& call, const SecretKey& key, std::stop_token stop) const
{
    const auto prepared = prepare(call, key.address(), stop);
    LIFECHAIN_CHECK(prepared);
    return submit(call, *prepared, key, stop);
}

} // namespace lifechain
