#include "app/text/errors/Wording.h"

#include "chain/lens/LensError.h"

namespace lifechain {

std::vector<Wording> lensWording()
{
    return {
        {LensError::Unreachable, Wording::tr("Lens could not be reached at {host}.")},
        {LensError::Busy, Wording::tr("Lens is getting too many requests just now.")},
        {LensError::Unavailable, Wording::tr("Lens is not available just now (HTTP {status}).")},
        {LensError::Refused, Wording::tr("Lens refused the request: “{reason}”.")},
        {LensError::BadReply, Wording::tr("Lens gave an answer that makes no sense.")},
        {LensError::LoginExpired, Wording::tr("Lens does not accept the login.")},
        {LensError::StrangeChallenge, Wording::tr("Lens asked for a signature on something other than a "
                                                  "login to Lifechain, so nothing was signed.")},
        {LensError::NoAccounts,
         Wording::tr(
             "{account} owns no Lens account. Make one in a Lens app, or import the key that owns yours.")},
        {LensError::NotOwned, Wording::tr("“{name}” is not a Lens account that {account} owns.")},
        {LensError::NotLinked,
         Wording::tr("The profile “{name}” is not linked to a Lens account. Link it first.")},
        {LensError::BadText, Wording::tr("A post must have from 1 to {limit} characters.")},
        {LensError::StrangeTransaction,
         Wording::tr(
             "Lens asked for a transaction that does not just make this post, so nothing was signed.")},
        {LensError::NotSponsored,
         Wording::tr(
             "Lens does not sponsor this post, so it was not made. Add --pay to pay its fee on Lens Chain.")},
        {LensError::PostFailed, Wording::tr("The post's transaction failed on Lens: “{reason}”.")},
        {LensError::MayBePosted,
         Wording::tr("The post may have been made. Read Lens before you post it again.")},
        {LensError::NotIndexed, Wording::tr("The post was sent as the transaction {hash}, but Lens does not "
                                            "show it yet. Do not post it again.")},
        {LensError::NotPostable, Wording::tr("Lens takes posts about a challenge, a battle or a world.")},
        {LensError::LocalLink,
         Wording::tr("This chain is on your computer, so nobody else can open the link.")},
        {LensError::LoginNotKept,
         Wording::tr("The login to Lens was not kept, so the next post logs in again.")},
    };
}

} // namespace lifechain
