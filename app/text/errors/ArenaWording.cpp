#include "app/text/errors/Wording.h"

#include "chain/arena/ArenaError.h"
#include "chain/arena/Link.h"
#include "chain/arena/source/CompilerError.h"

namespace lifechain {

// NOLINTNEXTLINE(readability-function-size): it is one table.
std::vector<Wording> arenaWording()
{
    return {
        {ArenaError::NotAnArena, Wording::tr("The contract at {contract} is not an arena.")},
        {ArenaError::NotAChallenge, Wording::tr("The contract at {contract} is not a challenge.")},
        {ArenaError::TooNew, Wording::tr("The contract at {contract} is of version {version}, and this "
                                         "Lifechain understands up to {limit}. Update it.")},
        {ArenaError::BadAnswer,
         Wording::tr("The contract at {contract} gave an answer that makes no sense.")},
        {ArenaError::NoArena, Wording::tr("No arena is known on this chain. Join one by its address, which "
                                          "the gallery and “chain list” give, or "
                                          "create a challenge, which deploys one.")},
        {ArenaError::ListUnusable,
         Wording::tr(
             "The list of arenas in {path} is damaged or cannot be written. Mend it, or move it away.")},
        {ArenaError::ListTooNew,
         Wording::tr("The list of arenas in {path} was written by a newer Lifechain, so it is left alone.")},
        {ArenaError::OtherArena, Wording::tr("The challenge {contract} belongs to another arena, {arena}.")},
        {ArenaError::BadName, Wording::tr("A name must have from 1 to {limit} bytes.")},
        {ArenaError::BadPayoffs, Wording::tr("“{text}” is not a list of payoffs. Write four whole numbers "
                                             "R,S,T,P such as 3,0,5,1, each within ±2,147,483,647.")},
        {ArenaError::BadTurns,
         Wording::tr(
             "This game can have from 1 to {limit} turns, so that every match fits one transaction.")},
        {ArenaError::BadGasLimit, Wording::tr("With {count} turns, the gas for a move must be from {least} "
                                              "to {limit}, so that every match fits one transaction.")},
        {ArenaError::BadSeed, Wording::tr("A seed is for the duel, and must be below 2^64.")},
        {ArenaError::DuelHasNoPayoffs,
         Wording::tr("Payoffs are for the dilemma. A duel's game pays 2 for a win and 1 for a draw.")},
        {ArenaError::BadComment, Wording::tr("A comment must have from 1 to {limit} bytes.")},
        {ArenaError::UnknownSubject,
         Wording::tr("{contract} is not a world, nor a challenge or a strategy of this arena.")},
        {ArenaError::ForeignCode,
         Wording::tr("The contract at {contract} does not have the code of a Lifechain arena or challenge, "
                     "so its results cannot be trusted.")},
        {ArenaError::NeedsNewArena,
         Wording::tr(
             "The arena {contract} is of version 1, which cannot do that. Deploy a new arena for it.")},
        {ArenaError::BadNoise, Wording::tr("“{text}” is not a share of moves for noise. Write one from 0 to "
                                           "0.5, such as 0.05 or 5%, in steps of 0.0001.")},
        {ArenaError::DuelHasNoNoise, Wording::tr("Noise is for the dilemma.")},
        {ArenaError::BadDuration,
         Wording::tr("“{text}” is not a length of time. Write one such as 90m, 12h or 14d, or “never”.")},
        {ArenaError::BadEntryLimit,
         Wording::tr("The limit of entries for each profile can be at most {limit}, or 0 for none.")},
        {ArenaError::LongMatch, Wording::tr("So long a match leaves {gas} gas for a move, and a strategy "
                                            "that reads the whole history may run out.")},

        {ProfileError::BadHandle,
         Wording::tr(
             "“{text}” cannot be a handle. Use 1 to {limit} of the letters a–z, the digits, “-” and “_”.")},
        {ProfileError::HandleTaken, Wording::tr("The handle “{name}” belongs to {account}.")},
        {ProfileError::UnknownHandle, Wording::tr("There is no profile “{name}”.")},
        {ProfileError::UnknownProfile, Wording::tr("There is no profile number {id}.")},
        {ProfileError::NotOwner,
         Wording::tr("Only the owner of profile number {id} may do that, and its owner is {account}.")},
        {ProfileError::ForeignProfiles,
         Wording::tr("This arena's profiles are in another registry, such as Lens's, so none can be created "
                     "here. Name one that you own, by its handle or as #NUMBER.")},
        {ProfileError::FollowsItself, Wording::tr("A profile cannot follow itself.")},

        {MatchError::UnknownBuiltIn,
         Wording::tr("There is no built-in strategy “{name}”. There are: {choices}.")},
        {MatchError::NotAStrategy, Wording::tr("{contract} is not a strategy: it is a challenge, has no "
                                               "code, or does not name its owner's profile.")},
        {MatchError::WrongGame,
         Wording::tr("The strategy {contract} plays another game than this challenge's.")},
        {MatchError::NotAgreed,
         Wording::tr(
             "The strategy {contract} asked to be registered, but nothing shows that its owner agreed.")},
        {MatchError::AlreadyListed, Wording::tr("The strategy {contract} is already listed in the arena.")},
        {MatchError::AlreadyEntered,
         Wording::tr("The strategy {contract} is already registered for this challenge.")},
        {MatchError::NotEntered,
         Wording::tr("The strategy {contract} is not registered for this challenge.")},
        {MatchError::ChallengeFull, Wording::tr("The challenge is full: it has {limit} strategies.")},
        {MatchError::NoSuchMatch,
         Wording::tr(
             "The challenge has no such match. A match is between two different strategies of its own.")},
        {MatchError::NotPlayed, Wording::tr("That match has not been played yet.")},
        {MatchError::AlreadyPlayed, Wording::tr("That match has already been played.")},
        {MatchError::NotEnoughGas,
         Wording::tr("There was too little gas to give each strategy its due, so nothing was recorded.")},
        {MatchError::NotDeployable,
         Wording::tr("The strategy could not be deployed. Its constructor must take (uint256 ownerProfile, "
                     "string name) and succeed, and its code must fit 24,576 bytes.")},
        {MatchError::LacksBase,
         Wording::tr(
             "{name}, the last contract of the source, is not a strategy. Derive it from Bot or DuelBot.")},
        {MatchError::ForOtherGame,
         Wording::tr("{name} is written for another game than the one that is chosen.")},
        {MatchError::OnlyLocal, Wording::tr("That is only for the devnet or another local chain.")},
        {MatchError::PlayCutShort,
         Wording::tr(
             "Only {count} of {total} matches were played. Run the same command again for the rest.")},
        {MatchError::BudgetTooSmall,
         Wording::tr("The budget has {funds} left, and the next transaction may cost {cost}.")},
        {MatchError::OthersMatches,
         Wording::tr("{count} matches between other people's strategies are left to them, since a stranger's "
                     "strategy can burn gas. --all plays those too.")},
        {MatchError::NotListed, Wording::tr("The strategy was deployed, but not listed in the arena.")},
        {MatchError::Closed, Wording::tr("The challenge has closed, and takes no more entries.")},
        {MatchError::TooManyEntries, Wording::tr("The challenge takes at most {limit} from each profile, and "
                                                 "this profile has entered that many.")},
        {MatchError::HasPlayed,
         Wording::tr("The strategy {contract} has played a match, so it can no longer be excluded.")},
        {MatchError::SenderHasCode,
         Wording::tr("An account that has code, such as a smart account, cannot play matches, because it "
                     "could undo a result. Use another account: anyone may play them.")},
        {MatchError::Unplayed, Wording::tr("The challenge has unplayed matches ({count}). Play them first, "
                                           "since evolution needs every pair's scores.")},
        {MatchError::TooFewEntrants,
         Wording::tr("Evolution needs a challenge with at least two strategies.")},
        {MatchError::NoSparringNode,
         Wording::tr("Sparring needs Anvil or a local chain, so that no stranger's node sees your code. "
                     "Install Anvil, or start the devnet.")},
        {MatchError::NotCopied,
         Wording::tr("“{name}” was left out. It reads state that cannot be copied, and playing it on its own "
                     "chain would show that node your code.")},
        {MatchError::LaterOpcodes, Wording::tr("{name} was compiled for a later EVM than Shanghai, so its "
                                               "moves fail on Ganache. Set evm_version to “shanghai”.")},

        {FaultError::Reverted, Wording::tr("It reverted without a reason.")},
        {FaultError::RevertedSaying, Wording::tr("It reverted, saying “{reason}”.")},
        {FaultError::CustomError, Wording::tr("It reverted with the error {name}.")},
        {FaultError::Assertion, Wording::tr("An assertion failed (panic {text}).")},
        {FaultError::Overflow, Wording::tr("Arithmetic overflow or underflow (panic {text}).")},
        {FaultError::DivisionByZero, Wording::tr("Division or modulo by zero (panic {text}).")},
        {FaultError::OutOfBounds, Wording::tr("An index is out of bounds (panic {text}).")},
        {FaultError::OtherPanic, Wording::tr("Solidity stopped it (panic {text}).")},
        {FaultError::OutOfGas, Wording::tr("It ran out of gas, having had {gas}. Look for a loop that never "
                                           "ends, or that reads the whole history at each turn.")},
        {FaultError::WroteState, Wording::tr("It tried to write to state, which a move cannot do.")},
        {FaultError::IllegalAnswer, Wording::tr("Its answer was not a legal move.")},

        {CompilerError::NoNode,
         Wording::tr("Compiling Solidity needs Node.js 18 or later, which is not installed.")},
        {CompilerError::NotInstalled, Wording::tr("Compiling Solidity needs solc, which is not installed.")},
        {CompilerError::TooLong, Wording::tr("The source is longer than {limitKiB} KiB.")},
        {CompilerError::NotText, Wording::tr("That is not Solidity source: it is not text.")},
        {CompilerError::Crashed, Wording::tr("The Solidity compiler ended unexpectedly: {reason}")},
        {CompilerError::TimedOut, Wording::tr("The Solidity compiler had not finished after {seconds} s.")},
        {CompilerError::Refused, Wording::tr("The source does not compile: {reason}")},
        {CompilerError::RefusedAt,
         Wording::tr("The source does not compile. Line {line}, column {position}: {reason}")},
        {CompilerError::NoContract, Wording::tr("The source holds no contract that can be deployed.")},
        {CompilerError::NotAnArtifact,
         Wording::tr("That is not a Foundry artifact: it must be JSON with an “abi” and a “bytecode” in hex, "
                     "as in out/Name.sol/Name.json.")},
        {CompilerError::FalseArtifact,
         Wording::tr(
             "The artifact's bytecode is not that of the strategy which its ABI describes. Build it again.")},
        {CompilerError::AbstractArtifact,
         Wording::tr(
             "The artifact “{name}” has no bytecode: it is that of an abstract contract or an interface.")},
        {CompilerError::ForeignArtifact, Wording::tr("The artifact “{name}” is not that of a strategy: its "
                                                     "ABI lacks the functions of Bot and of DuelBot.")},
        {CompilerError::Unlinked,
         Wording::tr("The artifact needs a library to be linked. Make the library's functions internal.")},
        {CompilerError::NotPublished, Wording::tr("The author of {contract} has not published its source.")},
        {CompilerError::BadPublication,
         Wording::tr("What was published for this strategy is not a source that this Lifechain can read.")},
        {CompilerError::TooLongToPublish,
         Wording::tr("A source to publish can have at most {limitKiB} KiB.")},
        {CompilerError::OtherCode, Wording::tr("This source does not compile to the code of {contract}.")},
        {CompilerError::FolderNotEmpty,
         Wording::tr("{path} exists already, so nothing was written. Choose another folder.")},

        {LinkError::NotALink, Wording::tr("That is not a Lifechain link, which starts with lifechain://.")},
        {LinkError::Malformed,
         Wording::tr("That link is cut short, or holds more than a link may. Copy it again.")},
        {LinkError::TooNew,
         Wording::tr("That link is of version {text}, from a newer Lifechain. Update Lifechain to open it.")},
        {LinkError::BadAddress, Wording::tr("An address in that link is damaged.")},
        {LinkError::OtherChain, Wording::tr("That link is for {name}, and you are connected to {otherName}. "
                                            "It opens once you connect there.")},

        {LinkError::OtherArena, Wording::tr("That link is to a profile of another arena, {arena}.")},
        {LinkError::WrongKind, Wording::tr("That link leads to another kind of thing than {option} takes.")},
        {LinkError::WrongChain,
         Wording::tr("That link is for {name}, but this command is connected to {otherName}. Choose the "
                     "link's chain with --network, --node or --rpc.")},
    };
}

} // namespace lifechain
