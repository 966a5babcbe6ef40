#pragma once

#include "chain/rpc/HttpTransport.h"
#include "chain/rpc/Reply.h"
#include "chain/sending/Connection.h"
#include "tests/support/FakeNode.h"

namespace lifechain::test {

/// In front of an Anvil, it estimates at the prices of EIP-8037 and EIP-8038, which Anvil lacks: it traces
/// the call, and adds what each change of state costs more. Transactions are still mined at Anvil's prices.
class GlamsterdamProxy
{
public:
    explicit GlamsterdamProxy(const QString& nodeUrl)
        : m_node(Endpoint::parse(nodeUrl).value())
        , m_server([this](const FakeNode::Request& request) { return answer(request); })
    {
    }

    Connection connect() const { return Connection::open(Endpoint::parse(m_server.url()).value()).value(); }

private:
    HttpReply answer(const FakeNode::Request& request)
    {
        HttpReply reply = m_http.post(m_node.endpoint(), request.body, {}).value();
        const auto result = readReply(reply, m_node.endpoint(), nullptr);
        if (request.method != "eth_estimateGas" || !result)
            return reply;
        return request.result(
            toQuantity(countFromJson(*result).value() + surchargeFor(request.parameters[0])));
    }

    std::uint64_t surchargeFor(const QJsonValue& call) const
    {
        constexpr std::uint64_t stateByte = 1'530;
        constexpr std::uint64_t changedSlot = 12'100 - 5'000;
        constexpr std::uint64_t newSlot = 12'100 + 64 * stateByte - 22'100;
        constexpr std::uint64_t newContract = 12'000 + 120 * stateByte - 32'000;
        const QJsonObject tracer{{"tracer", "prestateTracer"},
                                 {"tracerConfig", QJsonObject{{"diffMode", true}}}};
        const QJsonValue trace = m_node.request("debug_traceCall", {call, "latest", tracer}).value();
        const QJsonObject changed = trace["post"].toObject();
        std::uint64_t more = 0;
        for (const QString& account : changed.keys()) {
            const QJsonValue before = trace["pre"][account];
            const QJsonValue after = changed[account];
            if (const Bytes code = bytesFromJson(after["code"]).value_or(Bytes()); !code.empty())
                more += newContract + code.size() * (stateByte - 200);
            for (const QString& slot : after["storage"].toObject().keys())
                more +=
                    wordFromJson(before["storage"][slot]).value_or(Word()) == Word() ? newSlot : changedSlot;
        }
        return more;
    }

    Rpc m_node;
    HttpTransport m_http;
    FakeNode m_server;
};

} // namespace lifechain::test
