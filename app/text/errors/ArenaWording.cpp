#include "app/text/errors/Wording.h"

#include "chain/arena/ArenaError.h"
#include "chain/arena/LensNames.h"
#include "chain/arena/Link.h"
#include "chain/arena/source/Compiler.h"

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
        {ArenaError::NoArena, Wording::tr("No arena is known on this chain. Join one by its address, or "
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
         Wording::tr("{contract} is neither a challenge nor a strategy of this arena.")},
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
        {ProfileError::NoLens,
         Wording::tr("Lens's profiles are on Polygon and Amoy, and not on chain {id}.")},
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

        {LinkError::NotALink, Wording::tr("That is not a Lifechain link, which starts with lifechain://.")},
        {LinkError::Malformed,
         Wording::tr("That link is cut short, or holds more than a link may. Copy it again.")},
        {LinkError::TooNew,
         Wording::tr("That link is of version {text}, from a newer Lifechain. Update Lifechain to open it.")},
        {LinkError::BadAddress, Wording::tr("An address in that link is damaged.")},
        {LinkError::OtherChain, Wording::tr("That link is for {name}, and you are connected to {otherName}. "
                                            "It opens once you connect there.")},

        {LensError::Unreachable, Wording::tr("Lens could not be reached at {host}.")},
        {LensError::Busy, Wording::tr("Lens is getting too many requests just now.")},
        {LensError::Unavailable, Wording::tr("Lens is not available just now (HTTP {status}).")},
        {LensError::Refused, Wording::tr("Lens refused the request: “{reason}”.")},
        {LensError::BadReply, Wording::tr("Lens gave an answer that makes no sense.")},
    };
}

} // namespace lifechain
