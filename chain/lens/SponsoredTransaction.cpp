#include "chain/lens/SponsoredTransaction.h"

#include "chain/codec/Rlp.h"
#include "chain/wallet/SecretKey.h"

namespace lifechain {
namespace {

constexpr std::uint8_t zksyncType = 113;

/// EIP-712's `hashStruct`, for members that are already words.
Hash typedDataHash(std::string_view type, std::initializer_list<Word> members)
{
    Bytes encoded;
    append(encoded, keccak(bytesOf(type)));
    for (const Word& member : members)
        append(encoded, member);
    return keccak(encoded);
}

} // namespace

Bytes SponsoredTransaction::signedBy(const SecretKey& key) const
{
    const auto word = [](const Address& address) { return toWord(fromBigEndian(address.bytes)); };
    Bytes message{0x19, 0x01};
    append(message, typedDataHash("EIP712Domain(string name,string version,uint256 chainId)",
                                  {keccak(bytesOf("zkSync")), keccak(bytesOf("2")), toWord(chainId)}));
    append(message,
           typedDataHash("Transaction(uint256 txType,uint256 from,uint256 to,uint256 gasLimit,"
                         "uint256 gasPerPubdataByteLimit,uint256 maxFeePerGas,uint256 maxPriorityFeePerGas,"
                         "uint256 paymaster,uint256 nonce,uint256 value,bytes data,bytes32[] factoryDeps,"
                         "bytes paymasterInput)",
                         {toWord(zksyncType), word(key.address()), word(to), toWord(gasLimit),
                          toWord(gasPerPubdata), toWord(maxFee), toWord(tip), word(paymaster), toWord(nonce),
                          Word(), keccak(data), keccak({}), keccak(paymasterInput)}));
    const Bytes signature = key.sign(keccak(message)).toBytes();

    // The chain id and two empty strings stand where other types have v, r and s.
    const Rlp fields = Rlp::list(
        {Rlp::number(nonce), Rlp::number(tip), Rlp::number(maxFee), Rlp::number(gasLimit),
         Rlp::string(to.bytes), Rlp::number(0), Rlp::string(data), Rlp::number(chainId), Rlp(), Rlp(),
         Rlp::number(chainId), Rlp::string(key.address().bytes), Rlp::number(gasPerPubdata), Rlp::list({}),
         Rlp::string(signature), Rlp::list({Rlp::string(paymaster.bytes), Rlp::string(paymasterInput)})});
    Bytes encoded{zksyncType};
    append(encoded, fields.encode());
    return encoded;
}

} // namespace lifechain
