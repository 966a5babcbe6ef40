#pragma once

#include "chain/arena/ChallengeRules.h"
#include "chain/codec/Abi.h"
#include "chain/sending/Connection.h"
#include "core/base/Monitor.h"

namespace lifechain {

/// Shared by the arena's clients: queries one contract and builds calls to it.
struct ArenaContract {
    static constexpr int newestVersion = 2;

    Rpc rpc;
    Address address;

    /// The arguments must fit the signature. The call decodes the custom errors of every arena contract.
    Call call(std::string_view signature, const AbiValues& arguments = {}) const;
    /// A view function's results. An answer of another shape is `BadAnswer`.
    Result<AbiValues> ask(std::string_view signature, const AbiValues& arguments, std::string_view results,
                          std::stop_token stop, BlockTag block = {}) const;
    Result<AbiValues> answerTo(const Call& question, std::string_view results, std::stop_token stop,
                               BlockTag block = {}) const;
    /// The first `total` items of a list, from a function whose last parameters are an offset and a count.
    Result<AbiValues> askPages(std::string_view signature, const AbiValues& arguments,
                               std::string_view results, std::uint64_t total, std::uint64_t pageSize,
                               const Monitor& monitor, BlockTag block = {}) const;
    /// Returns its version. Fails with `NoContract` or `TooNew`, or with `otherwise` if its kind is not
    /// `kind`.
    Result<int> identify(std::string_view kind, CodeWith<field::Contract> otherwise,
                         std::stop_token stop) const;
    Error badAnswer() const;
};

std::optional<Error> explainArenaRevert(ByteView data);
/// Whether the error came from the contract's code, rather than from the node or the network.
bool isRefusal(const Error& error);

/// A compiled contract's creation code, by the contract's name. For a sparring contract, its deployed code.
Bytes arenaCode(std::string_view contract);

AbiValue textToAbi(const QString& text);
QString textFromAbi(const AbiValue& value);

/// The type of `Rules` in `ChallengeTypes.sol`.
std::string rulesAbiType(int version = ArenaContract::newestVersion);
AbiValue rulesToAbi(const ChallengeRules& rules, int version = ArenaContract::newestVersion);
/// Returns nullopt for invalid rules.
std::optional<ChallengeRules> rulesFromAbi(const AbiValue& value);

} // namespace lifechain
