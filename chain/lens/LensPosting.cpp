#include "chain/lens/LensPosting.h"

#include "chain/codec/Abi.h"
#include "chain/lens/SponsoredTransaction.h"
#include "chain/rpc/Reply.h"
#include "chain/rpc/Waiting.h"

#include <QUuid>

namespace lifechain {
namespace {

constexpr auto postResultFields =
    "__typename ... on PostResponse { hash } ... on PostOperationValidationFailed { reason } "
    "... on TransactionWillFail { reason } "
    "... on SelfFundedTransactionRequest { raw { chainId from to value data } } "
    "... on SponsoredTransactionRequest { raw { chainId from to value data nonce gasLimit maxFeePerGas "
    "maxPriorityFeePerGas customData { gasPerPubdata factoryDeps paymasterParams { paymaster paymasterInput "
    "} } } }";

/// A feed's function, whose first argument starts with the author and the content's URI.
constexpr std::string_view createPostSignature =
    "createPost((address,string,uint256,uint256,uint256,"
    "(address,bytes32,(bool,(bytes32,bytes)[]),(bytes4,bool,bool)[])[],(bytes32,bytes)[]),(bytes32,bytes)[],"
    "(address,bytes32,(bytes32,bytes)[])[],(address,bytes32,(bytes32,bytes)[])[],"
    "(address,bytes32,(bytes32,bytes)[])[])";

QJsonObject textOnlyMetadata(const LensDraft& draft)
{
    return {{"$schema", "https://json-schemas.lens.dev/posts/text-only/3.0.0.json"},
            {"lens",
             QJsonObject{
                 {"id", QUuid::createUuid().toString(QUuid::WithoutBraces)},
                 {"mainContentFocus", "TEXT_ONLY"},
                 {"locale", QLocale().language() == QLocale::C ? "en" : QLocale().name().section('_', 0, 0)},
                 {"content", draft.content},
                 {"tags", QJsonArray{"lifechain", draft.tag}}}}};
}

/// The schema's `Int` is a JSON number, and its `BigInt` a string.
Result<BigInt> lensNumber(const QJsonValue& json)
{
    static const QRegularExpression decimal(R"(\A(0|[1-9][0-9]{0,75})\z)");
    const QString text = json.isDouble() ? QString::number(json.toInteger(-1)) : json.toString();
    if (text.contains(decimal))
        return BigInt(text.toStdString());
    const auto quantity = fromQuantity(text);
    return quantity ? Result<BigInt>(*quantity) : fail(LensError::BadReply);
}

/// The server chooses the transaction, and an account can hold coins and names. So the only one that is
/// signed has the account make this post, and do nothing else.
Result<Call> postingCall(const QJsonValue& raw, const LensLogin& login, const QString& uri)
{
    const Bytes data = bytesFromJson(raw["data"]).value_or(Bytes());
    auto execution = abiDecodeCall("executeTransaction(address,uint256,bytes)", data);
    if (const auto batch = abiDecodeCall("executeTransactions((address,uint256,bytes)[])", data);
        batch && batch->front().items.size() == 1)
        execution = batch->front().items.front().items;
    const auto post = execution && (*execution)[1].number == 0
                          ? abiDecodeCall(createPostSignature, (*execution)[2].bytes)
                          : std::nullopt;
    if (!post || post->front().items[0].address() != login.account() ||
        QString::fromUtf8(charsOf(post->front().items[1].bytes)) != uri ||
        addressFromJson(raw["to"]) != login.account() ||
        addressFromJson(raw["from"]) != login.key().address() || lensNumber(raw["value"]).value_or(1) != 0 ||
        lensNumber(raw["chainId"]).value_or(0) != login.api().chainId())
        return fail(LensError::StrangeTransaction);
    return Call{.to = login.account(), .data = data};
}

Result<SponsoredTransaction> sponsoredFrom(const QJsonValue& raw, const Call& call, std::uint64_t chainId)
{
    const QJsonValue custom = raw["customData"];
    const auto paymaster = addressFromJson(custom["paymasterParams"]["paymaster"]);
    const auto input = bytesFromJson(custom["paymasterParams"]["paymasterInput"]);
    // With no paymaster the signer pays, and a paymaster's other flow, `approvalBased`, takes their tokens.
    if (paymaster.value_or(Address()) == Address() || !input || !abiDecodeCall("general(bytes)", *input) ||
        !custom["factoryDeps"].toArray().empty())
        return fail(LensError::StrangeTransaction);
    LIFECHAIN_TRY(nonce, lensNumber(raw["nonce"]));
    LIFECHAIN_TRY(gasLimit, lensNumber(raw["gasLimit"]));
    LIFECHAIN_TRY(gasPerPubdata, lensNumber(custom["gasPerPubdata"]));
    LIFECHAIN_TRY(maxFee, lensNumber(raw["maxFeePerGas"]));
    LIFECHAIN_TRY(tip, lensNumber(raw["maxPriorityFeePerGas"]));
    return SponsoredTransaction{chainId, nonce,    gasLimit,  gasPerPubdata, maxFee,
                                tip,     *call.to, call.data, *paymaster,    *input};
}

/// Only a refusal shows that a request did not run.
Error unlessRefused(const Error& error)
{
    const bool isRefused = error.is(LensError::Refused) || error.is(LensError::Busy) ||
                           error.is(LensError::LoginExpired) || error.is(RpcError::NodeError);
    return isRefused ? error : makeError(LensError::MayBePosted).causedBy(error);
}

} // namespace

Result<QString> lensTagOf(Link subject)
{
    if (subject.kind == Link::Kind::Strategy || subject.kind == Link::Kind::Profile)
        return fail(LensError::NotPostable);
    std::ranges::sort(subject.rivals, {}, &Address::bytes);
    // A tag has at most 50 characters, and a link has more.
    const Hash hash = keccak(bytesOf(subject.toString().toStdString()));
    return QString("lifechain-" + toHex(hash).mid(2, 32));
}

Result<LensDraft> LensDraft::about(const Link& subject, const QString& text)
{
    LIFECHAIN_TRY(tag, lensTagOf(subject));
    const QString words = QString(text).replace("\r\n", "\n").trimmed();
    if (words.isEmpty() || words.size() > longestText)
        return fail(LensError::BadText, field::Limit{longestText});
    return LensDraft{words + "\n\n" + subject.toString(), tag};
}

Result<LensSubmission> submitLensPost(LensLogin& login, const LensDraft& draft, std::stop_token stop)
{
    const LensApi& api = login.api();
    if (!login.isLoggedIn())
        LIFECHAIN_CHECK(login.logIn(stop));
    LIFECHAIN_TRY(uri, api.upload(textOnlyMetadata(draft), stop));
    const auto answer =
        login.mutate({"post", "CreatePostRequest", postResultFields, {{"contentUri", uri}}}, stop);
    if (!answer)
        return fail(unlessRefused(answer.error()));
    if (const auto hash = wordFromJson((*answer)["hash"]))
        return LensSubmission(*hash);
    if ((*answer)["reason"].isString())
        return fail(LensError::Refused, lensReason((*answer)["reason"]));
    const QJsonValue raw = (*answer)["raw"];
    if (!raw.isObject())
        return fail(unlessRefused(LensError::BadReply));

    LIFECHAIN_TRY(call, postingCall(raw, login, uri));
    LIFECHAIN_TRY(connection, Connection::open(api.node(), stop));
    if (connection.network().chainId != api.chainId())
        return fail(ChainError::WrongChain, field::Host{api.node().host()},
                    field::Id{connection.network().chainId}, field::Expected{api.chainId()});
    if ((*answer)["__typename"] != "SponsoredTransactionRequest")
        return LensSubmission(UnpaidPost{connection, call});
    LIFECHAIN_TRY(sponsored, sponsoredFrom(raw, call, api.chainId()));
    const auto sent = connection.rpc().sendRaw(sponsored.signedBy(login.key()), stop);
    if (!sent)
        return fail(unlessRefused(sent.error()));
    return LensSubmission(*sent);
}

Result<QString> awaitLensPost(const LensApi& api, const Hash& transaction, std::stop_token stop)
{
    constexpr int mostPolls = 60;
    const QJsonObject request{{"txHash", toHex(transaction)}};
    Error late = makeError(LensError::NotIndexed, field::Hash{toHex(transaction)});
    for (int polls = 0; polls < mostPolls; ++polls) {
        const auto status = api.query({"transactionStatus", "TransactionStatusRequest",
                                       "__typename ... on FailedTransactionStatus { reason }", request},
                                      stop);
        if (!status)
            return fail(std::move(late).causedBy(status.error()));
        if ((*status)["__typename"] == "FailedTransactionStatus")
            return fail(LensError::PostFailed, lensReason((*status)["reason"]));
        if ((*status)["__typename"] == "FinishedTransactionStatus") {
            const auto post = api.query({"post", "PostRequest", "... on Post { id }", request}, stop);
            if (post && (*post)["id"].isString())
                return (*post)["id"].toString();
        }
        if (!sleepUnlessStopped(api.pause(), stop))
            break;
    }
    return fail(late);
}

} // namespace lifechain
