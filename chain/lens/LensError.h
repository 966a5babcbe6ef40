#pragma once

#include "core/base/Error.h"

namespace lifechain {

enum class LensError {
    Unreachable = with<field::Host>(),
    Busy,
    Unavailable = with<field::Status>(),
    Refused = with<field::Reason>(),
    BadReply,
    LoginExpired,
    StrangeChallenge,
    NoAccounts = with<field::Account>(),
    NotOwned = with<field::Name, field::Account>(),
    NotLinked = with<field::Name>(),
    BadText = with<field::Limit>(),
    StrangeTransaction,
    NotSponsored,
    PostFailed = with<field::Reason>(),
    MayBePosted, ///< The cause says what went wrong.
    NotIndexed = with<field::Hash>(),
    NotPostable,
    LocalLink,    ///< A warning.
    LoginNotKept, ///< A warning. The cause says why.
};

} // namespace lifechain
