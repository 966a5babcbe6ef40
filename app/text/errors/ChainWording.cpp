#include "app/text/errors/Wording.h"

#include "app/text/NetworkName.h"
#include "app/text/errors/ChainCommandError.h"
#include "chain/codec/Revert.h"
#include "chain/sending/orders/OrderError.h"
#include "chain/world/WorldError.h"

namespace lifechain {

QString networkName(const Network& network)
{
    if (network.kind == NetworkKind::Devnet)
        return Wording::tr("Local devnet");
    if (network.kind == NetworkKind::Local)
        return network.isFork ? Wording::tr("Local fork") : Wording::tr("Local node");
    const QString name = network.name.isEmpty() ? Wording::tr("Chain %1").arg(network.chainId) : network.name;
    return network.isFork ? Wording::tr("Fork of %1").arg(name) : name;
}

QString Wording::of(ChainError code)
{
    switch (code) {
    case ChainError::WrongChain:
        return tr("The node at %1 serves chain %2, not chain %3.");
    case ChainError::NotOurDevnet:
        return tr("The node at the devnet's address is not the devnet that Lifechain launched.");
    case ChainError::ChainReplaced:
        return tr("The node at %1 was started afresh, and its earlier worlds and funds are gone. Connect "
                  "again to use its new chain.");
    case ChainError::RealMoney:
        return tr("%1 uses real money, so nothing is signed there without a confirmation.");
    case ChainError::UnknownChain:
        return tr("Chain %1 is not a local or test network that Lifechain knows, so it may use real money, "
                  "and nothing is signed there without a confirmation.");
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
            "The node shows no sign of this transaction, and another from this account has taken its place. "
            "Before you send it again, check that the other did not do the same.");
    case ChainError::StepsUnderWay:
        return tr("The last steps of the total have been sent by another run, and are not mined yet.");
    case ChainError::MinedButReverted:
        return tr("The transaction %1 was mined but reverted, so it changed nothing.");
    case ChainError::NotMinedYet:
        return tr(
            "The transaction %1 was sent, but is not mined after %2 s. It may still be. It is looked for "
            "when this account is next used, and can be sped up or cancelled.");
    case ChainError::Unconfirmed:
        return tr("The transaction %1 may have been sent and may still be mined. It is looked for when this "
                  "account is next used.");
    case ChainError::OutcomeUnknown:
        return tr(
            "The transaction %1 was mined, but the node gives no receipt that says how it ended. Look it up "
            "in a block explorer, or use another node. The account can be used as before.");
    case ChainError::FeeAboveCeiling:
        return tr(
            "At %4 gwei for a unit of gas the fee could be %1 %3, which is above the ceiling of %2 %3 for "
            "one transaction. Wait for lower fees or use another node. On the command line, --max-tx-fee "
            "sets another ceiling.");
    case ChainError::Refused:
        return tr("The node did not take the transaction, and it will not be sent again.");
    case ChainError::FeeTooHigh:
        return tr("Gas costs %1 gwei, which is above the ceiling of %2 gwei.");
    case ChainError::BudgetSpent:
        return tr("The budget “%1” is spent: it has %2 %4 left, and this may cost up to %3 %4.");
    case ChainError::FeeBeyondBudget:
        return tr("Gas is too dear for the budget “%1” just now: it has %2 %4 left, and this may cost up to "
                  "%3 %4.");
    case ChainError::FeeBeyondFunds:
        return tr(
            "Gas is too dear for the account %1 just now: it holds %2 %4, and this may cost up to %3 %4.");
    case ChainError::BudgetPassed:
        return tr("The budget “%1” has spent %2 %3 more than its limit. Either the limit was lowered, or the "
                  "chain charged a fee that no signature caps.");
    case ChainError::CalledOff:
        return tr("It was cancelled, by the transaction %1.");
    case ChainError::NoLongerPending:
        return tr("It is too late: that transaction is no longer pending.");
    case ChainError::FirstOnGanache:
        return tr("Ganache cannot replace an account's first transaction: it would run both. Start its miner "
                  "again.");
    case ChainError::OtherAccount:
        return tr("The run has ended, because it was confirmed for another account.");
    case ChainError::RolledBack:
        return tr("The local chain was reset to an earlier block, and has lost %1 of this account's "
                  "transactions. They are not sent again.");
    case ChainError::NobodysAddress:
        return tr("Nobody has the key of the zero address, so coins sent there are lost.");
    case ChainError::CannotFund:
        return tr("This node has no unlocked account with funds to give. Only a local development node, such "
                  "as Ganache, has those.");
    }
    return {};
}

QString Wording::of(OrderError code)
{
    switch (code) {
    case OrderError::EarlierUnfinished:
        return tr("Nothing new was sent, because an earlier transaction is still under way. See “wallet "
                  "speed-up” and “wallet cancel”.");
    case OrderError::AlreadyPaid:
        return tr("The same payment was cut short earlier and has now been made, as %1, so nothing more was "
                  "sent. To pay a second time, repeat it once more.");
    case OrderError::AlreadyDone:
        return tr("The same command was cut short earlier, and what it had sent has now been mined, as %1, "
                  "so nothing more was sent. To do it again in full, repeat it once more.");
    case OrderError::AlreadyDeployed:
        return tr("The same deployment was cut short earlier, and has now made the contract %2, as %1, so "
                  "nothing more was sent. To deploy a second one, repeat it once more.");
    case OrderError::BeyondConfirmation:
        return tr("Fees have risen, and the rest could cost more than was confirmed.");
    case OrderError::JumpCutShort:
        return tr("Only %1 of the %2 generations were stepped.");
    case OrderError::OnOtherNode:
        return tr("This chain does not have %1 of this account's transactions, which were probably made on a "
                  "fork. They are not sent here.");
    case OrderError::Dropped:
        return tr(
            "The node does not hold the transaction %1. It is sent again only if you ask, with Resend or "
            "“wallet resume”. Otherwise a later transaction of this account takes its place.");
    case OrderError::NotResendable:
        return tr(
            "The node does not hold the transaction %1. It may have been meant for a fork, so it is never "
            "sent here. If you want it, repeat what made it, which takes its place.");
    case OrderError::BehindGap:
        return tr("It waits behind an earlier transaction that the node does not hold. Resend that one, or "
                  "cancel it.");
    case OrderError::Reappeared:
        return tr(
            "An earlier transaction that seemed to be gone is with the node after all, so this one was not "
            "signed. Try again.");
    case OrderError::SameOrderRunning:
        return tr("The same order is being carried out already. This one waits for it to end.");
    case OrderError::AwaitingSafeBlock:
        return tr("Waiting until the earlier transactions' blocks are safe, since until then they could "
                  "still cost more.");
    case OrderError::RepeatsUnsettled:
        return tr("Nothing was sent, because the same was signed earlier, as %1, and could still run as "
                  "well. It waits behind a dropped transaction: resend or cancel that one first.");
    case OrderError::UnrecordedSteps:
        return tr(
            "This account has sent transactions that the journal does not hold, and that may be steps of "
            "this world. If the journal was lost, the budget “%1” has spent more than it shows.");
    }
    return {};
}

QString Wording::of(RevertError code)
{
    switch (code) {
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

QString Wording::of(WorldError code)
{
    switch (code) {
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
    case WorldError::OriginalMoved:
        return tr("The board has changed since these edits were drawn, so it was not overwritten.");
    case WorldError::DraftIsStale:
        return tr("The world has moved on since you began these edits, so nothing was sent. "
                  "Look at the draft, and send again to overwrite the board with it.");
    case WorldError::NoGenerations:
        return tr("A step must be at least one generation.");
    case WorldError::TooManyGenerations:
        return tr("%1 generations need too much gas for one transaction. Step at most %2 at a time.");
    case WorldError::PatternTooLarge:
        return tr("The pattern is %1×%2 cells, too large for this world of %3×%3.");
    case WorldError::UnsupportedSize:
        return tr("A world of size %1 cannot be deployed. Its side is 32, 64, 128 or 256.");
    case WorldError::UnsupportedRule:
        return tr("A world with the rule %1 cannot be deployed. The contract keeps one bit a cell and only "
                  "counts its eight neighbours, so it runs B/S rules such as B36/S23.");
    case WorldError::UnsupportedGrid:
        return tr("A world on the grid %1 cannot be deployed. This one would be a torus of %2×%2.");
    case WorldError::NotLifeLike:
        return tr("A pattern under the rule %1 cannot go in a world. The contract keeps one bit a cell and "
                  "only counts its eight neighbours, so it takes patterns of B/S rules.");
    case WorldError::JumpTooLong:
        return tr("%1 generations would take more than %2 transactions. Step at most %3 at a time.");
    case WorldError::NoEvents:
        return tr("This contract has only the original's three functions, so it counts no generations and "
                  "has no history.");
    case WorldError::HistoryIncomplete:
        return tr("The events that the node gives do not lead to the board of generation %1. The node may "
                  "lag or have dropped old events, or the contract is not what it claims to be.");
    case WorldError::Disputed:
        return tr("The local engine disputes %1 of this world's steps, first at generation %2.");
    case WorldError::NoEndowment:
        return tr(
            "The contract at %1 is of an older kind that cannot be endowed. Deploy a new world for that.");
    case WorldError::ForeignCode:
        return tr("The code at %1 answers like a world but is not Lifechain's contract, so nothing is sent "
                  "to it: it could keep the coins.");
    case WorldError::OwnersFund:
        return tr("Only the world's owner, %1, may set its reward or take from its fund.");
    case WorldError::BadInterval:
        return tr("The time between rewards is a whole number of seconds, from 1 to 4294967295.");
    case WorldError::RewardTooLow:
        return tr("A step would earn %1 just now, which is less than the least reward asked for.");
    case WorldError::FundTooSmall:
        return tr("The fund holds only %1.");
    case WorldError::PaymentRefused:
        return tr("The world could not pay, because this account refuses coins.");
    case WorldError::LostInReset:
        return tr(
            "There is no contract at %1 any more: the local chain has been reset since that world was used.");
    case WorldError::NoHistory:
        return tr("Generation %1 cannot be read: the world has only reached generation %2.");
    case WorldError::NotPayable:
        return tr("%1 is a world, which takes no plain payment. To add to its fund, use “lifechain-cli chain "
                  "endow”, or Endow… in the window.");
    case WorldError::RewardBeyondFund:
        return tr("The reward of %1 %3 is more than the fund will hold, %2 %3, so the first step takes all "
                  "that there is.");
    case WorldError::OwnEdgeRules:
        return tr("This contract has only the original's three functions. It follows its own edge rules, "
                  "counts no generations and has no history.");
    case WorldError::OtherRule:
        return tr("The pattern's rule is %1, but the world runs %2, so it will evolve differently.");
    case WorldError::Centred:
        return tr("The pattern lay outside the world's grid, so it was moved to the centre.");
    }
    return {};
}

QString Wording::of(ChainCommandError code)
{
    switch (code) {
    case ChainCommandError::TwoNetworks:
        return tr("Name one node, with either --rpc or --network or --rpc-file.");
    case ChainCommandError::FolderWithoutDevnet:
        return tr("--dir names a devnet's folder, so it goes only with --network devnet.");
    case ChainCommandError::KeystoreNeedsPassword:
        return tr("--keystore and --password-file go together: give both.");
    case ChainCommandError::NoSigner:
        return tr("There is no account to sign with. Give --keystore and --password-file, or create an "
                  "account with “lifechain-cli wallet new”.");
    case ChainCommandError::NeedsYes:
        return tr(
            "Nothing was sent: there is no terminal to confirm on. Add --yes to send without confirmation.");
    case ChainCommandError::Declined:
        return tr("Nothing was sent.");
    case ChainCommandError::BadPort:
        return tr("%1 is not a port. Ports go up to 65535.");
    case ChainCommandError::TwoAccounts:
        return tr("Give either --account or --keystore, not both.");
    case ChainCommandError::RewardNeedsInterval:
        return tr("--reward and --interval go together: give both.");
    case ChainCommandError::NeedsPassword:
        return tr("There is no terminal to ask for a password on. Give --password-file.");
    case ChainCommandError::KeystoreNeedsFile:
        return tr("A keystore goes to a file, not to the standard output.");
    case ChainCommandError::BadInterval:
        return tr("“%1” is not a time. Write seconds, such as 60 or 0.5, up to a year.");
    case ChainCommandError::BadFingerprint:
        return tr("“%1” does not name a board. Give the 64 hex digits that “chain get” shows as its board.");
    case ChainCommandError::UrlFileUnreadable:
        return tr("The file that --rpc-file names cannot be read, or is too large for a URL.");
    case ChainCommandError::KeyKept:
        return tr("The key was kept. To delete it without being asked, add --yes.");
    case ChainCommandError::NothingPending:
        return tr("This account has no pending transaction.");
    case ChainCommandError::ResendRefused:
        return tr("The node would not take a transaction that was resent.");
    case ChainCommandError::RestDeclined:
        return tr("Nothing more was sent. What this command sent before that stays.");
    case ChainCommandError::NeedsSpent:
        return tr("To go on, give --spent with what the budget has spent so far, or --spent 0 to begin it "
                  "afresh.");
    case ChainCommandError::JumpDisconnected:
        return tr("The connection ended during the jump. A transaction that had left is looked for at the "
                  "next one, where the jump can be resumed.");
    case ChainCommandError::EditedByOther:
        return tr("%1 has edited the board at generation %2, perhaps after you read it, so it was not "
                  "overwritten. Name the board that you saw with --if-board.");
    case ChainCommandError::EditedSince:
        return tr("The board was edited at generation %1, perhaps after you read it, and that edit will be "
                  "overwritten. To be refused instead, name the board that you saw with --if-board.");
    case ChainCommandError::EditsUnknown:
        return tr("The board may have been edited at generation %1: its history cannot be read. To be sure, "
                  "name the board that you saw with --if-board.");
    case ChainCommandError::DryRun:
        return tr("Nothing was sent.");
    case ChainCommandError::GanacheAbsent:
        return tr(
            "The local devnet needs Ganache, which is not installed. Add --install to fetch it with npm.");
    }
    return {};
}

} // namespace lifechain
