#include "app/text/errors/Wording.h"

#include "chain/arena/ArenaError.h"

namespace lifechain {

QString Wording::of(ArenaError code)
{
    switch (code) {
    case ArenaError::NotAnArena:
        return tr("The contract at %1 is not an arena.");
    case ArenaError::NotAChallenge:
        return tr("The contract at %1 is not a challenge.");
    case ArenaError::TooNew:
        return tr("The contract at %1 is of version %2, and this Lifechain understands up to %3. Update it.");
    case ArenaError::BadAnswer:
        return tr("The contract at %1 gave an answer that makes no sense.");
    case ArenaError::NoArena:
        return tr("No arena is known on this chain. Join one by its address, or create a challenge, which "
                  "deploys one.");
    case ArenaError::ListUnusable:
        return tr("The list of arenas in %1 is damaged or cannot be written. Mend it, or move it away.");
    case ArenaError::ListTooNew:
        return tr("The list of arenas in %1 was written by a newer Lifechain, so it is left alone.");
    case ArenaError::OtherArena:
        return tr("The challenge %1 belongs to another arena, %2.");
    case ArenaError::BadName:
        return tr("A name must have from 1 to %1 bytes.");
    case ArenaError::BadPayoffs:
        return tr("“%1” is not a list of payoffs. Write four whole numbers R,S,T,P such as 3,0,5,1, each "
                  "within ±2,147,483,647.");
    case ArenaError::BadTurns:
        return tr("This game can have from 1 to %1 turns, so that every match fits one transaction.");
    case ArenaError::BadGasLimit:
        return tr("With %3 turns, the gas for a move must be from %1 to %2, so that every match fits one "
                  "transaction.");
    case ArenaError::BadSeed:
        return tr("A seed is for the duel, and must be below 2^64.");
    case ArenaError::DuelHasNoPayoffs:
        return tr("Payoffs are for the dilemma. A duel's game pays 2 for a win and 1 for a draw.");
    case ArenaError::BadComment:
        return tr("A comment must have from 1 to %1 bytes.");
    case ArenaError::UnknownSubject:
        return tr("%1 is neither a challenge nor a strategy of this arena.");
    case ArenaError::LongMatch:
        return tr("So long a match leaves %1 gas for a move, and a strategy that reads the whole history may "
                  "run out.");
    }
    return {};
}

QString Wording::of(ProfileError code)
{
    switch (code) {
    case ProfileError::BadHandle:
        return tr("“%1” cannot be a handle. Use 1 to %2 of the letters a–z, the digits, “-” and “_”.");
    case ProfileError::HandleTaken:
        return tr("The handle “%1” belongs to %2.");
    case ProfileError::UnknownHandle:
        return tr("There is no profile “%1”.");
    case ProfileError::UnknownProfile:
        return tr("There is no profile number %1.");
    case ProfileError::NotOwner:
        return tr("Only the owner of profile number %1 may do that, and its owner is %2.");
    case ProfileError::ForeignProfiles:
        return tr("This arena's profiles are in another registry, such as Lens's, so none can be created "
                  "here. Name one that you own, by its handle or as #NUMBER.");
    case ProfileError::NoLens:
        return tr("Lens's profiles are on Polygon and Amoy, and not on chain %1.");
    case ProfileError::FollowsItself:
        return tr("A profile cannot follow itself.");
    }
    return {};
}

QString Wording::of(MatchError code)
{
    switch (code) {
    case MatchError::UnknownBuiltIn:
        return tr("There is no built-in strategy “%1”. There are: %2.");
    case MatchError::NotAStrategy:
        return tr(
            "%1 is not a strategy: it is a challenge, has no code, or does not name its owner's profile.");
    case MatchError::WrongGame:
        return tr("The strategy %1 plays another game than this challenge's.");
    case MatchError::NotAgreed:
        return tr("The strategy %1 asked to be registered, but nothing shows that its owner agreed.");
    case MatchError::AlreadyListed:
        return tr("The strategy %1 is already listed in the arena.");
    case MatchError::AlreadyEntered:
        return tr("The strategy %1 is already registered for this challenge.");
    case MatchError::NotEntered:
        return tr("The strategy %1 is not registered for this challenge.");
    case MatchError::ChallengeFull:
        return tr("The challenge is full: it has %1 strategies.");
    case MatchError::NoSuchMatch:
        return tr("The challenge has no such match. A match is between two different strategies of its own.");
    case MatchError::NotPlayed:
        return tr("That match has not been played yet.");
    case MatchError::AlreadyPlayed:
        return tr("That match has already been played.");
    case MatchError::NotEnoughGas:
        return tr("There was too little gas to give each strategy its due, so nothing was recorded.");
    case MatchError::NotDeployable:
        return tr("The strategy could not be deployed. Its constructor must take (uint256 ownerProfile, "
                  "string name) and succeed, and its code must fit 24,576 bytes.");
    case MatchError::LacksBase:
        return tr("%1, the last contract of the source, is not a strategy. Derive it from Bot or DuelBot.");
    case MatchError::ForOtherGame:
        return tr("%1 is written for another game than the one that is chosen.");
    case MatchError::OnlyLocal:
        return tr("That is only for the devnet or another local chain.");
    case MatchError::PlayCutShort:
        return tr("Only %1 of %2 matches were played. Run the same command again for the rest.");
    case MatchError::BudgetTooSmall:
        return tr("The budget has %1 left, and the next transaction may cost %2.");
    case MatchError::OthersMatches:
        return tr("%1 matches between other people's strategies are left to them, since a stranger's "
                  "strategy can burn gas. --all plays those too.");
    case MatchError::NotListed:
        return tr("The strategy was deployed, but not listed in the arena.");
    }
    return {};
}

} // namespace lifechain
