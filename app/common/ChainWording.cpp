#include "app/common/Wording.h"

#include "app/common/ChainCommandError.h"
#include "app/common/NetworkName.h"
#include "chain/clients/WorldError.h"
#include "chain/codec/Revert.h"

namespace lifechain {

QString networkName(const Network& network)
{
    if (network.kind == NetworkKind::Devnet)
        return Wording::tr("Local devnet");
    if (network.kind == NetworkKind::Local)
        return Wording::tr("Local node");
    return network.name.isEmpty() ? Wording::tr("Chain %1").arg(network.chainId) : network.name;
}

QString Wording::ofChain(const Error& error)
{
    const auto code = error.as<ChainError>();
    if (!code)
        return {};
    switch (*code) {
    case ChainError::WrongChain:
        return tr("The node at %1 serves chain %2, not chain %3. Nothing was signed.");
    case ChainError::NotOurDevnet:
        return tr("The node at the devnet's address is not the devnet that Lifechain launched. Nothing was "
                  "signed.");
    case ChainError::ChainReplaced:
        return tr("The node at %1 was started afresh, and its earlier worlds and funds are gone. Connect "
                  "again to use its new chain.");
    case ChainError::RealMoney:
        return tr("%1 uses real money, and Lifechain signs only on local and test networks. Worlds there can "
                  "still be read.");
    case ChainError::UnknownChain:
        return tr("Chain %1 is not a local or test network that Lifechain knows, so it may use real money, "
                  "and nothing is signed on it. Worlds there can still be read.");
    case ChainError::DevelopmentAccount:
        return tr("The development account works only on the devnet that Lifechain launches, since anyone "
                  "can know its key. Use an account of your own here.");
    case ChainError::EmptyAccount:
        return tr("The account %1 is empty: it has no %2 to pay for gas. Send it some funds first.");
    case ChainError::InsufficientFunds:
        return tr("The account %1 has insufficient funds: it holds %2 %4, and this may cost up to %3 %4.");
    case ChainError::TooMuchGas:
        return tr("This needs %1 gas, and one transaction may use only %2.");
    case ChainError::NonceUsed:
        return tr(
            "Another transaction from this account went first, so this one was not accepted. Try again.");
    case ChainError::MinedButReverted:
        return tr("The transaction %1 was mined but reverted, so it changed nothing.");
    case ChainError::NotMinedYet:
        return tr("The transaction %1 was sent, but is not mined after %2 s. It may still be, so look before "
                  "sending it again.");
    case ChainError::Unconfirmed:
        return tr(
            "The transaction %1 may have been sent and may still be mined, so look before sending it again.");
    case ChainError::CannotFund:
        return tr("This node has no unlocked account with funds to give. Only a local development node, such "
                  "as Ganache, has those.");
    }
    return {};
}

QString Wording::ofRevert(const Error& error)
{
    const auto code = error.as<RevertError>();
    if (!code)
        return {};
    switch (*code) {
    case RevertError::WithoutReason:
        return tr("The contract reverted without giving a reason.");
    case RevertError::Reason:
        return tr("The contract reverted, saying “%1”.");
    case RevertError::Panic:
        return tr("The contract reverted with Solidity's panic code %1.");
    case RevertError::Custom:
        return tr("The contract reverted with an error of its own, %1.");
    }
    return {};
}

QString Wording::ofWorld(const Error& error)
{
    const auto code = error.as<WorldError>();
    if (!code)
        return {};
    switch (*code) {
    case WorldError::NoContract:
        return tr("There is no contract at %1 on this network. Check the address and the network.");
    case WorldError::NotAWorld:
        return tr("The contract at %1 is not a Lifechain world.");
    case WorldError::TooNew:
        return tr("The world at %1 has version %2, and this Lifechain knows worlds up to version %3. Update "
                  "Lifechain to open it.");
    case WorldError::NotOwner:
        return tr("The world refuses the edit: only its owner, %1, may edit it. Anyone may step it.");
    case WorldError::BoardMoved:
        return tr("The world's board has changed since these edits were drawn, so it was not overwritten. It "
                  "is now at generation %1.");
    case WorldError::NoGenerations:
        return tr("A step must be at least one generation.");
    case WorldError::TooManyGenerations:
        return tr("%1 generations need too much gas for one transaction. Step at most %2 at a time.");
    case WorldError::PatternTooLarge:
        return tr("The pattern is %1×%2 cells, too large for this world of %3×%3.");
    case WorldError::UnsupportedSize:
        return tr("A world of size %1 cannot be deployed. Worlds are 32×32.");
    case WorldError::UnsupportedRule:
        return tr("A world with the rule %1 cannot be deployed. Worlds run Life, B3/S23, on a 32×32 torus.");
    case WorldError::NoHistory:
        return tr("Generation %1 cannot be read. Only the world's present generation, %2, can.");
    case WorldError::OtherRule:
        return tr("The pattern's rule is %1, but the world runs %2, so it will evolve differently.");
    case WorldError::Centred:
        return tr("The pattern lay outside the world's grid, so it was moved to the centre.");
    }
    return {};
}

QString Wording::ofChainCommand(const Error& error)
{
    const auto code = error.as<ChainCommandError>();
    if (!code)
        return {};
    switch (*code) {
    case ChainCommandError::TwoNetworks:
        return tr("Give either --rpc or --network, not both.");
    case ChainCommandError::FolderWithoutDevnet:
        return tr("--dir names a devnet's folder, so it goes only with --network devnet.");
    case ChainCommandError::KeystoreNeedsPassword:
        return tr("--keystore and --password-file go together: give both.");
    case ChainCommandError::NoSigner:
        return tr("There is no account to sign with. Give --keystore and --password-file, or create an "
                  "account in the window's wallet panel.");
    case ChainCommandError::NeedsYes:
        return tr(
            "Nothing was sent: there is no terminal to confirm on. Add --yes to send without confirmation.");
    case ChainCommandError::Declined:
        return tr("Nothing was sent.");
    case ChainCommandError::BadPort:
        return tr("%1 is not a port. Ports go up to 65535.");
    case ChainCommandError::GanacheAbsent:
        return tr(
            "The local devnet needs Ganache, which is not installed. Add --install to fetch it with npm.");
    }
    return {};
}

} // namespace lifechain
