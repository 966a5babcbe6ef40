#include "chain/rpc/Rpc.h"
#include "tests/fuzz/Fuzzer.h"

namespace lifechain::fuzz {
namespace {

const std::string apiKey = "0123456789abcdef";

/// Gives every request the same reply, and opens no connection.
struct CannedTransport : Transport {
    Result<HttpReply> post(const Endpoint&, const QByteArray&, std::stop_token) override { return reply; }

    HttpReply reply;
};

/// Whether it succeeded. A failure must not repeat the key that a server echoed.
template <typename T>
bool isAccepted(const Result<T>& result)
{
    if (result)
        return true;
    for (const std::string& detail : result.error().details())
        require(detail.find(apiKey) == std::string::npos);
    return false;
}

} // namespace

/// The input is a status of three characters, and then the body. Each kind of question gets it for an answer.
void replies(std::string_view input)
{
    static const auto transport = std::make_shared<CannedTransport>();
    static const Rpc rpc(*Endpoint::parse("http://127.0.0.1:1/v3/" + QString::fromStdString(apiKey)),
                         transport);
    const QByteArray bytes(input.data(), std::ssize(input));
    transport->reply = {bytes.left(3).toInt(), bytes.mid(3)};

    if (const auto count = rpc.blockNumber(); isAccepted(count))
        require(transport->reply.status == 200 && *count >> 63 == 0);
    if (const auto balance = rpc.balance({}); isAccepted(balance))
        require(balance->amount >= 0 && balance->amount >> 256 == 0);
    if (const auto receipt = rpc.receipt({}); isAccepted(receipt) && *receipt)
        require((*receipt)->transaction == Hash() && (*receipt)->cost.amount >= 0);
    if (const auto logs = rpc.logs({}, {}, 1, 1'000); isAccepted(logs)) {
        require(std::ranges::is_sorted(*logs, {}, &EventLog::block));
        require(logs->empty() || (logs->front().block >= 1 && logs->back().block <= 1'000));
    }
    isAccepted(rpc.call({}, {}, {}));
    isAccepted(rpc.block({}));
    isAccepted(rpc.unlockedAccounts());
}

} // namespace lifechain::fuzz
