#pragma once

#include "chain/arena/Link.h"
#include "chain/lens/LensLogin.h"
#include "chain/sending/Connection.h"

namespace lifechain {

/// A post about a challenge, a battle or a world.
struct LensDraft {
    static constexpr int longestText = 2'000;

    /// The user's words, and then the link.
    QString content;
    /// What the posts about the same thing are found by.
    QString tag;

    /// Fails with `BadText` or `NotPostable`.
    static Result<LensDraft> about(const Link& subject, const QString& text);
};

/// It is the same whichever of a battle's strategies comes first. Fails with `NotPostable`.
Result<QString> lensTagOf(Link subject);

/// A post that Lens does not sponsor. It is made by sending `call` on Lens Chain, like any other transaction.
struct UnpaidPost {
    Connection connection;
    Call call;
};

/// Either the hash of the post's transaction, or what is left to do.
using LensSubmission = std::variant<Hash, UnpaidPost>;

/// Publishes the draft, so call it only once the user has confirmed. It signs a sponsored transaction if Lens
/// asks for one, but only one that makes this very post and costs nothing. It never posts twice: if it cannot
/// tell what happened, it fails with `MayBePosted`.
Result<LensSubmission> submitLensPost(LensLogin& login, const LensDraft& draft, std::stop_token stop = {});

/// Waits until Lens shows the post, and returns its id. Fails with `PostFailed` or `NotIndexed`.
Result<QString> awaitLensPost(const LensApi& api, const Hash& transaction, std::stop_token stop = {});

} // namespace lifechain
