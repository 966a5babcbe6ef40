#include "app/text/errors/Wording.h"

#include "chain/world/WorldError.h"

namespace lifechain {

std::vector<Wording> worldWording()
{
    return {
        {WorldError::NoContract,
         Wording::tr(
             "There is no contract at {contract} on this network. Check the address and the network.")},
        {WorldError::NotAWorld, Wording::tr("The contract at {contract} is not a Lifechain world.")},
        {WorldError::TooNew, Wording::tr("The world at {contract} has version {version}, and this Lifechain "
                                         "knows worlds up to version {limit}. Update Lifechain to open it.")},
        {WorldError::NotOwner,
         Wording::tr("This world is not yours: only its owner, {account}, may edit it, name "
                     "it or give it away. Anyone may step it.")},
        {WorldError::BoardMoved,
         Wording::tr("The world's board has changed since these edits were drawn, so it was not overwritten. "
                     "It is now at generation {generation}.")},
        {WorldError::OriginalMoved,
         Wording::tr("The board has changed since these edits were drawn, so it was not overwritten.")},
        {WorldError::DraftIsStale,
         Wording::tr("The world has moved on since you began these edits, so nothing was sent. Look at the "
                     "draft, and send again to overwrite the board with it.")},
        {WorldError::NoGenerations, Wording::tr("A step must be at least one generation.")},
        {WorldError::TooManyGenerations,
         Wording::tr(
             "{count} generations need too much gas for one transaction. Step at most {limit} at a time.")},
        {WorldError::PatternTooLarge,
         Wording::tr("The pattern is {width}×{height} cells, too large for this world of {side}×{side}.")},
        {WorldError::UnsupportedSize,
         Wording::tr("A world of size {side} cannot be deployed. Its side is 32, 64, 128 or 256.")},
        {WorldError::UnsupportedRule,
         Wording::tr("A world with the rule {rule} cannot be deployed. The contract keeps one bit a cell and "
                     "only counts its eight neighbours, so it runs B/S rules such as B36/S23.")},
        {WorldError::UnsupportedGrid,
         Wording::tr(
             "A world on the grid {grid} cannot be deployed. This one would be a torus of {side}×{side}.")},
        {WorldError::NotLifeLike,
         Wording::tr("A pattern under the rule {rule} cannot go in a world. The contract keeps one bit a "
                     "cell and only counts its eight neighbours, so it takes patterns of B/S rules.")},
        {WorldError::JumpTooLong, Wording::tr("{count} generations would take more than {transactions} "
                                              "transactions. Step at most {limit} at a time.")},
        {WorldError::NoEvents, Wording::tr("This contract has only the original's three functions, so it "
                                           "counts no generations and has no history.")},
        {WorldError::HistoryIncomplete,
         Wording::tr(
             "The events that the node gives do not lead to the board of generation {generation}. The node "
             "may lag or have dropped old events, or the contract is not what it claims to be.")},
        {WorldError::Disputed,
         Wording::tr(
             "The local engine disputes {count} of this world's steps, first at generation {generation}.")},
        {WorldError::NoEndowment, Wording::tr("The contract at {contract} is of an older kind that cannot be "
                                              "endowed. Deploy a new world for that.")},
        {WorldError::ForeignCode,
         Wording::tr("The code at {contract} answers like a world but is not Lifechain's contract, so "
                     "nothing is sent to it: it could keep the coins.")},
        {WorldError::OwnersFund,
         Wording::tr("Only the world's owner, {account}, may set its reward or take from its fund.")},
        {WorldError::BadInterval,
         Wording::tr("The time between rewards is a whole number of seconds, from 1 to 4294967295.")},
        {WorldError::RewardTooLow,
         Wording::tr("A step would earn {reward} just now, which is less than the least reward asked for.")},
        {WorldError::FundTooSmall, Wording::tr("The fund holds only {funds}.")},
        {WorldError::PaymentRefused,
         Wording::tr("The world could not pay, because this account refuses coins.")},
        {WorldError::LostInReset, Wording::tr("There is no contract at {contract} any more: the local chain "
                                              "has been reset since that world was used.")},
        {WorldError::NoHistory, Wording::tr("Generation {generation} cannot be read: the world has only "
                                            "reached generation {otherGeneration}.")},
        {WorldError::NotPayable,
         Wording::tr("{contract} is a world, which takes no plain payment. To add to its fund, use "
                     "“lifechain-cli chain endow”, or Endow… in the window.")},
        {WorldError::RewardBeyondFund,
         Wording::tr("The reward of {reward} {coin} is more than the fund will hold, {funds} {coin}, so the "
                     "first step takes all that there is.")},
        {WorldError::OwnEdgeRules, Wording::tr("This is the original contract. It computes only the middle "
                                               "24×24 cells, counts no generations and has no history.")},
        {WorldError::InDeadBorder, Wording::tr("Cells in this contract's dead border: {cells}. They count as "
                                               "neighbours for one step, which erases them.")},
        {WorldError::OtherRule,
         Wording::tr(
             "The pattern's rule is {rule}, but the world runs {otherRule}, so it will evolve differently.")},
        {WorldError::Centred,
         Wording::tr("The pattern lay outside the world's grid, so it was moved to the centre.")},
    };
}

std::vector<Wording> galleryWording()
{
    return {
        {WorldError::OlderWorld,
         Wording::tr("The world at {contract} is of an older kind, which has no name, no lock on its fund "
                     "and a fixed owner. Deploy a new world for that.")},
        {WorldError::BadName,
         Wording::tr("A world's name is at most {limit} bytes of UTF-8, without control characters.")},
        {WorldError::Ownerless,
         Wording::tr("This world's owner has given it up, so nobody may do that. Anyone may step it.")},
        {WorldError::NotOffered, Wording::tr("This world has not been offered to this account.")},
        {WorldError::FundIsLocked,
         Wording::tr("This world's fund is locked for good: nobody can take from it or change its reward.")},
        {WorldError::NoReward,
         Wording::tr("This world pays no reward, so coins in a locked fund could never leave it.")},
        {WorldError::RewardBelowCost, Wording::tr("A step would earn {reward} and cost {cost}.")},
        {WorldError::NothingPays,
         Wording::tr("No listed world pays more for a step than it costs just now.")},
        {WorldError::NoFactory,
         Wording::tr("Nothing can be listed on this chain: it lacks the factory of EIP-7997, and the account "
                     "that deploys Lifechain's own has been used for something else.")},
        {WorldError::NotListable,
         Wording::tr(
             "The code at {contract} is not that of a Lifechain world or arena which the gallery shows.")},
        {WorldError::ListingCutShort,
         Wording::tr("The contract is deployed, at {contract}, but is not in the gallery yet.")},
    };
}

} // namespace lifechain
