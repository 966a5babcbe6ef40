#include "app/text/errors/Wording.h"

#include "app/text/errors/ChainCommandError.h"
#include "chain/codec/Revert.h"
#include "chain/sending/ChainError.h"
#include "chain/sending/orders/OrderError.h"

namespace lifechain {

// NOLINTNEXTLINE(readability-function-size): it is one table.
std::vector<Wording> chainWording()
{
    return {
        {ChainError::WrongChain, Wording::tr("The node at {host} serves chain {id}, not chain {expected}.")},
        {ChainError::NotOurDevnet,
         Wording::tr("The node at the devnet's address is not the devnet that Lifechain launched.")},
        {ChainError::ChainReplaced,
         Wording::tr("The node at {host} was started afresh, and its earlier worlds and funds are gone. "
                     "Connect again to use its new chain.")},
        {ChainError::RealMoney,
         Wording::tr("{name} uses real money, so nothing is signed there without a confirmation.")},
        {ChainError::UnknownChain,
         Wording::tr("Chain {id} is not a local or test network that Lifechain knows, so it may use real "
                     "money, and nothing is signed there without a confirmation.")},
        {ChainError::DevelopmentAccount,
         Wording::tr("The development account works only on the devnet that Lifechain launches, since anyone "
                     "can know its key. Use an account of your own here.")},
        {ChainError::EmptyAccount,
         Wording::tr(
             "The account {account} is empty: it has no {coin} to pay for gas. Send it some funds first.")},
        {ChainError::InsufficientFunds,
         Wording::tr("The account {account} has insufficient funds: it holds {funds} {coin}, and this may "
                     "cost up to {cost} {coin}.")},
        {ChainError::TooMuchGas,
         Wording::tr("This needs {gas} gas, and one transaction may use only {limit}.")},
        {ChainError::NonceUsed,
         Wording::tr("The node shows no sign of this transaction, and another from this account has taken "
                     "its place. Before you send it again, check that the other did not do the same.")},
        {ChainError::StepsUnderWay,
         Wording::tr("The last steps of the total have been sent by another run, and are not mined yet.")},
        {ChainError::MinedButReverted,
         Wording::tr("The transaction {hash} was mined but reverted, so it changed nothing.")},
        {ChainError::NotMinedYet,
         Wording::tr("The transaction {hash} was sent, but is not mined after {seconds} s. It may still be. "
                     "It is looked for when this account is next used, and can be sped up or cancelled.")},
        {ChainError::Unconfirmed, Wording::tr("The transaction {hash} may have been sent and may still be "
                                              "mined. It is looked for when this account is next used.")},
        {ChainError::OutcomeUnknown,
         Wording::tr(
             "The transaction {hash} was mined, but the node gives no receipt that says how it ended. Look "
             "it up in a block explorer, or use another node. The account can be used as before.")},
        {ChainError::FeeAboveCeiling,
         Wording::tr("At {price} gwei for a unit of gas the fee could be {cost} {coin}, which is above the "
                     "ceiling of {ceiling} {coin} for one transaction. Wait for lower fees or use another "
                     "node. On the command line, --max-tx-fee sets another ceiling.")},
        {ChainError::Refused,
         Wording::tr("The node did not take the transaction, and it will not be sent again.")},
        {ChainError::FeeTooHigh,
         Wording::tr("Gas costs {price} gwei, which is above the ceiling of {ceiling} gwei.")},
        {ChainError::BudgetSpent, Wording::tr("The budget “{name}” is spent: it has {funds} {coin} left, and "
                                              "this may cost up to {cost} {coin}.")},
        {ChainError::FeeBeyondBudget,
         Wording::tr("Gas is too dear for the budget “{name}” just now: it has {funds} {coin} left, and this "
                     "may cost up to {cost} {coin}.")},
        {ChainError::FeeBeyondFunds,
         Wording::tr("Gas is too dear for the account {account} just now: it holds {funds} {coin}, and this "
                     "may cost up to {cost} {coin}.")},
        {ChainError::BudgetPassed,
         Wording::tr("The budget “{name}” has spent {cost} {coin} more than its limit. Either the limit was "
                     "lowered, or the chain charged a fee that no signature caps.")},
        {ChainError::CalledOff, Wording::tr("It was cancelled, by the transaction {hash}.")},
        {ChainError::NoLongerPending, Wording::tr("It is too late: that transaction is no longer pending.")},
        {ChainError::FirstOnGanache, Wording::tr("Ganache cannot replace an account's first transaction: it "
                                                 "would run both. Start its miner again.")},
        {ChainError::OtherAccount,
         Wording::tr("The run has ended, because it was confirmed for another account.")},
        {ChainError::RolledBack,
         Wording::tr("The local chain was reset to an earlier block, and has lost {count} of this account's "
                     "transactions. They are not sent again.")},
        {ChainError::NobodysAddress,
         Wording::tr("Nobody has the key of the zero address, so coins sent there are lost.")},
        {ChainError::CannotFund, Wording::tr("This node has no unlocked account with funds to give. Only a "
                                             "local development node, such as Ganache, has those.")},

        {OrderError::EarlierUnfinished,
         Wording::tr("Nothing new was sent, because an earlier transaction is still under way. See “wallet "
                     "speed-up” and “wallet cancel”.")},
        {OrderError::AlreadyPaid,
         Wording::tr("The same payment was cut short earlier and has now been made, as {hash}, so nothing "
                     "more was sent. To pay a second time, repeat it once more.")},
        {OrderError::AlreadyDone,
         Wording::tr("The same command was cut short earlier, and what it had sent has now been mined, as "
                     "{hash}, so nothing more was sent. To do it again in full, repeat it once more.")},
        {OrderError::AlreadyDeployed,
         Wording::tr("The same deployment was cut short earlier, and has now made the contract {contract}, "
                     "as {hash}, so nothing more was sent. To deploy a second one, repeat it once more.")},
        {OrderError::BeyondConfirmation,
         Wording::tr("Fees have risen, and the rest could cost more than was confirmed.")},
        {OrderError::JumpCutShort, Wording::tr("Only {count} of the {total} generations were stepped.")},
        {OrderError::OnOtherNode,
         Wording::tr("This chain does not have {count} of this account's transactions, which were probably "
                     "made on a fork. They are not sent here.")},
        {OrderError::Dropped,
         Wording::tr(
             "The node does not hold the transaction {hash}. It is sent again only if you ask, with Resend "
             "or “wallet resume”. Otherwise a later transaction of this account takes its place.")},
        {OrderError::NotResendable,
         Wording::tr("The node does not hold the transaction {hash}. It may have been meant for a fork, so "
                     "it is never sent here. If you want it, repeat what made it, which takes its place.")},
        {OrderError::BehindGap, Wording::tr("It waits behind an earlier transaction that the node does not "
                                            "hold. Resend that one, or cancel it.")},
        {OrderError::Reappeared, Wording::tr("An earlier transaction that seemed to be gone is with the node "
                                             "after all, so this one was not signed. Try again.")},
        {OrderError::SameOrderRunning,
         Wording::tr("The same order is being carried out already. This one waits for it to end.")},
        {OrderError::AwaitingSafeBlock, Wording::tr("Waiting until the earlier transactions' blocks are "
                                                    "safe, since until then they could still cost more.")},
        {OrderError::RepeatsUnsettled,
         Wording::tr("Nothing was sent, because the same was signed earlier, as {hash}, and could still run "
                     "as well. It waits behind a dropped transaction: resend or cancel that one first.")},
        {OrderError::UnrecordedSteps,
         Wording::tr(
             "This account has sent transactions that the journal does not hold, and that may be steps of "
             "this world. If the journal was lost, the budget “{name}” has spent more than it shows.")},

        {RevertError::WithoutReason, Wording::tr("The contract reverted without giving a reason.")},
        {RevertError::Reason, Wording::tr("The contract reverted, saying “{reason}”.")},
        {RevertError::Panic, Wording::tr("The contract reverted with Solidity's panic code {text}.")},
        {RevertError::Custom, Wording::tr("The contract reverted with an error of its own, {text}.")},

        {ChainCommandError::TwoNetworks,
         Wording::tr("Name one node, with either --rpc or --network or --rpc-file or --node.")},
        {ChainCommandError::FolderWithoutDevnet,
         Wording::tr("--dir names a devnet's folder, so it goes only with --network devnet.")},
        {ChainCommandError::KeystoreNeedsPassword,
         Wording::tr("--keystore and --password-file go together: give both.")},
        {ChainCommandError::NoSigner,
         Wording::tr("There is no account to sign with. Give --keystore and --password-file, or create an "
                     "account with “lifechain-cli wallet new”.")},
        {ChainCommandError::NeedsYes, Wording::tr("Nothing was sent: there is no terminal to confirm on. Add "
                                                  "--yes to send without confirmation.")},
        {ChainError::UnknownTransaction,
         Wording::tr("The node does not know that transaction. Check the network.")},
        {ChainCommandError::BadHash, Wording::tr("A transaction's hash is 0x and 64 hex digits.")},
        {ChainCommandError::NeedsRivals,
         Wording::tr("Name both strategies after the challenge, or give a link to the battle.")},
        {ChainCommandError::Declined, Wording::tr("Nothing was sent.")},
        {ChainCommandError::BadPort, Wording::tr("{port} is not a port. Ports go up to 65535.")},
        {ChainCommandError::TwoAccounts, Wording::tr("Give either --account or --keystore, not both.")},
        {ChainCommandError::RewardNeedsInterval,
         Wording::tr("--reward and --interval go together: give both, or “--reward auto”.")},
        {ChainCommandError::NeedsPassword,
         Wording::tr("There is no terminal to ask for a password on. Give --password-file.")},
        {ChainCommandError::KeystoreNeedsFile,
         Wording::tr("A keystore goes to a file, not to the standard output.")},
        {ChainCommandError::BadInterval,
         Wording::tr("“{text}” is not a time. Write seconds, such as 60 or 0.5, up to a year.")},
        {ChainCommandError::BadFingerprint,
         Wording::tr(
             "“{text}” does not name a board. Give the 64 hex digits that “chain get” shows as its board.")},
        {ChainCommandError::NotAPage,
         Wording::tr("The name of a page ends in .html, and “{path}” does not.")},
        {ChainCommandError::UrlFileUnreadable,
         Wording::tr("The file that --rpc-file names cannot be read, or is too large for a URL.")},
        {ChainCommandError::KeyKept,
         Wording::tr("The key was kept. To delete it without being asked, add --yes.")},
        {ChainCommandError::NothingPending, Wording::tr("This account has no pending transaction.")},
        {ChainCommandError::ResendRefused,
         Wording::tr("The node would not take a transaction that was resent.")},
        {ChainCommandError::RestDeclined,
         Wording::tr("Nothing more was sent. What this command sent before that stays.")},
        {ChainCommandError::NeedsSpent, Wording::tr("To go on, give --spent with what the budget has spent "
                                                    "so far, or --spent 0 to begin it afresh.")},
        {ChainCommandError::JumpDisconnected,
         Wording::tr("The connection ended during the jump. A transaction that had left is looked for at the "
                     "next one, where the jump can be resumed.")},
        {ChainCommandError::EditedByOther,
         Wording::tr("{account} has edited the board at generation {generation}, perhaps after you read it, "
                     "so it was not overwritten. Name the board that you saw with --if-board.")},
        {ChainCommandError::EditedSince,
         Wording::tr(
             "The board was edited at generation {generation}, perhaps after you read it, and that edit will "
             "be overwritten. To be refused instead, name the board that you saw with --if-board.")},
        {ChainCommandError::EditsUnknown,
         Wording::tr("The board may have been edited at generation {generation}: its history cannot be read. "
                     "To be sure, name the board that you saw with --if-board.")},
        {ChainCommandError::DryRun, Wording::tr("Nothing was sent.")},
        {ChainCommandError::RulesWithChallenge,
         Wording::tr("{option} cannot go with --challenge, which has rules of its own.")},
        {ChainCommandError::BadGridSide, Wording::tr("The grid's side can be at most {limit} cells.")},
        {ChainCommandError::NeedsSource, Wording::tr("Only a Solidity file can be published.")},
        {ChainCommandError::NodeAbsent,
         Wording::tr(
             "The local devnet needs {name}, which is not installed. Add --install to fetch it with npm.")},
    };
}

} // namespace lifechain
