#pragma once

#include "chain/lens/LensApi.h"
#include "chain/wallet/SecretKey.h"

namespace lifechain {

/// Acts as a Lens account, with the key of its owner. Calls block. One thread at a time may use it.
class LensLogin
{
public:
    /// `saved` is what `save` gave earlier, if anything. It is ignored if it is for another server or
    /// account.
    LensLogin(LensApi api, const Address& account, std::shared_ptr<const SecretKey> key,
              const Secret& saved = {});

    const LensApi& api() const { return m_api; }
    const Address& account() const { return m_account; }
    const SecretKey& key() const { return *m_key; }
    bool isLoggedIn() const { return !m_accessToken.bytes().empty(); }
    /// Whether `save` has new tokens to give.
    bool hasChanged() const { return m_hasChanged; }
    /// For the keychain, and nowhere else.
    Secret save() const;

    /// Proves to Lens that the key owns the account, by signing its challenge.
    Result<> logIn(std::stop_token stop = {});
    /// Renews the tokens, or logs in again, if Lens no longer takes them.
    Result<QJsonValue> mutate(const LensOperation& operation, std::stop_token stop = {});

private:
    QString heading() const;
    Result<> refresh(std::stop_token stop);
    Result<> takeTokens(const QJsonValue& answer);

    LensApi m_api;
    Address m_account;
    std::shared_ptr<const SecretKey> m_key;
    Secret m_accessToken;
    Secret m_refreshToken;
    bool m_hasChanged = false;
};

} // namespace lifechain
