#include "chain/wallet/Transaction.h"

#include "chain/codec/Rlp.h"
#include "chain/wallet/SecretKey.h"

namespace lifechain {
namespace {

constexpr std::uint8_t eip1559Type = 2;

Rlp accessListOf(const Transaction& transaction)
{
    Rlp list = Rlp::list({});
    for (const StorageAccess& access : transaction.accessList) {
        Rlp keys = Rlp::list({});
        for (const Word& key : access.slotKeys)
            keys.items.push_back(Rlp::string(key));
        list.items.push_back(Rlp::list({Rlp::string(access.address.bytes), keys}));
    }
    return list;
}

/// The transaction's fields, followed by the numbers in `ending`.
Bytes encodeFields(const Transaction& transaction, const std::vector<BigInt>& ending)
{
    std::vector<Rlp> fields;
    if (transaction.tip)
        fields.push_back(Rlp::number(transaction.chainId));
    fields.push_back(Rlp::number(transaction.nonce));
    if (transaction.tip)
        fields.push_back(Rlp::number(transaction.tip->amount));
    fields.push_back(Rlp::number(transaction.maxFee.amount));
    fields.push_back(Rlp::number(transaction.gasLimit));
    fields.push_back(transaction.to ? Rlp::string(transaction.to->bytes) : Rlp());
    fields.push_back(Rlp::number(transaction.value.amount));
    fields.push_back(Rlp::string(transaction.data));
    if (transaction.tip)
        fields.push_back(accessListOf(transaction));
    for (const BigInt& number : ending)
        fields.push_back(Rlp::number(number));

    Bytes encoded;
    if (transaction.tip)
        encoded.push_back(eip1559Type);
    append(encoded, Rlp::list(std::move(fields)).encode());
    return encoded;
}

} // namespace

Bytes Transaction::signingPayload() const
{
    return tip ? encodeFields(*this, {}) : encodeFields(*this, {chainId, 0, 0});
}

SignedTransaction encodeSigned(const Transaction& transaction, const SecretKey& key)
{
    const Signature signature = key.sign(keccak(transaction.signingPayload()));
    const BigInt v = signature.parity + (transaction.tip ? BigInt(0) : BigInt(transaction.chainId) * 2 + 35);
    const Bytes bytes = encodeFields(transaction, {v, signature.r, signature.s});
    return {bytes, keccak(bytes)};
}

std::optional<Transaction> decodeSigned(ByteView bytes)
{
    const bool hasTip = !bytes.empty() && bytes.front() == eip1559Type;
    const auto list = Rlp::decode(bytes.subspan(hasTip ? 1 : 0));
    if (!list || list->items.size() != (hasTip ? 12 : 9))
        return std::nullopt;
    auto field = list->items.begin();
    const auto number = [&field] { return fromBigEndian(field++->bytes); };

    Transaction transaction;
    if (hasTip)
        transaction.chainId = static_cast<std::uint64_t>(number());
    transaction.nonce = static_cast<std::uint64_t>(number());
    if (hasTip)
        transaction.tip = Wei{number()};
    transaction.maxFee = {number()};
    transaction.gasLimit = static_cast<std::uint64_t>(number());
    if (const Bytes& to = field++->bytes; to.size() == sizeof(Address))
        transaction.to = Address::fromWord(toWord(fromBigEndian(to)));
    transaction.value = {number()};
    transaction.data = field++->bytes;
    if (!hasTip)
        transaction.chainId = static_cast<std::uint64_t>(std::max(BigInt(0), BigInt((number() - 35) / 2)));
    return transaction;
}

} // namespace lifechain
