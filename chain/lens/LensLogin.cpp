#include "chain/lens/LensLogin.h"

#include "chain/devnet/DevnetAccess.h"
#include "chain/sending/ChainError.h"

#include <QRegularExpression>

namespace lifechain {
namespace {

constexpr auto tokenFields =
    "... on AuthenticationTokens { accessToken refreshToken } ... on ForbiddenError { reason }";

QString tokenText(const Secret& token)
{
    return QString::fromUtf8(charsOf(token.bytes()));
}

/// A signature of any other text could log the server in to another site as this account.
bool isLoginToLifechain(const QString& text)
{
    const QString line = text.trimmed().section('\n', 0, 0).trimmed();
    const QString wish = " wants you to sign in with your Ethereum account:";
    return line == LensApi::origin + wish || line == QUrl(LensApi::origin).host() + wish;
}

} // namespace

LensLogin::LensLogin(LensApi api, const Address& account, std::shared_ptr<const SecretKey> key,
                     const Secret& saved)
    : m_api(std::move(api))
    , m_account(account)
    , m_key(std::move(key))
{
    const std::string start = heading().toStdString();
    if (!saved.text().starts_with(start))
        return;
    const std::string_view tokens = saved.text().substr(start.size());
    if (const std::size_t gap = tokens.find('\n'); gap != std::string_view::npos) {
        m_accessToken = Secret(bytesOf(tokens.substr(0, gap)));
        m_refreshToken = Secret(bytesOf(tokens.substr(gap + 1)));
    }
}

/// The format's version, and whose tokens follow.
QString LensLogin::heading() const
{
    return QString("1\n%1\n%2\n").arg(m_api.endpoint().host(), m_account.toString());
}

Secret LensLogin::save() const
{
    return Secret::take(QString(heading() + tokenText(m_accessToken) + '\n' + tokenText(m_refreshToken)));
}

Result<> LensLogin::logIn(std::stop_token stop)
{
    if (m_key->address() == DevnetAccess::developmentAddress())
        return fail(ChainError::DevelopmentAccount);
    const QJsonObject owner{{"app", m_api.app().toString()},
                            {"account", m_account.toString()},
                            {"owner", m_key->address().toString()}};
    LIFECHAIN_TRY(
        challenge,
        m_api.mutate({"challenge", "ChallengeRequest", "id text", {{"accountOwner", owner}}}, {}, stop));
    const QJsonObject fields = challenge.toObject();
    const QString text = fields["text"].toString();
    if (!isLoginToLifechain(text))
        return fail(LensError::StrangeChallenge);

    const Signature signature = m_key->sign(personalMessageHash(bytesOf(text.toStdString())));
    const QString selection =
        QString(tokenFields) + " ... on WrongSignerError { reason } ... on ExpiredChallengeError { reason }";
    LIFECHAIN_TRY(answer, m_api.mutate({"authenticate",
                                        "SignedAuthChallenge",
                                        selection,
                                        {{"id", fields["id"]}, {"signature", toHex(signature.toBytes())}}},
                                       {}, stop));
    return takeTokens(answer);
}

Result<> LensLogin::refresh(std::stop_token stop)
{
    LIFECHAIN_TRY(
        answer, m_api.mutate(
                    {"refresh", "RefreshRequest", tokenFields, {{"refreshToken", tokenText(m_refreshToken)}}},
                    {}, stop));
    return takeTokens(answer);
}

Result<> LensLogin::takeTokens(const QJsonValue& answer)
{
    if (answer["reason"].isString())
        return fail(LensError::Refused, lensReason(answer["reason"]));
    // A token goes into a header, so it must be one word.
    static const QRegularExpression word(R"(\A[!-~]{1,16384}\z)");
    QString access = answer["accessToken"].toString();
    QString renewal = answer["refreshToken"].toString();
    if (!access.contains(word) || !renewal.contains(word))
        return fail(LensError::BadReply);
    m_accessToken = Secret::take(std::move(access));
    m_refreshToken = Secret::take(std::move(renewal));
    m_hasChanged = true;
    return {};
}

Result<QJsonValue> LensLogin::mutate(const LensOperation& operation, std::stop_token stop)
{
    auto answer = m_api.mutate(operation, tokenText(m_accessToken), stop);
    if (answer || !answer.error().is(LensError::LoginExpired))
        return answer;
    if (const Result<> renewed = refresh(stop) ? Result<>() : logIn(stop); !renewed)
        return fail(makeError(LensError::LoginExpired).causedBy(renewed.error()));
    return m_api.mutate(operation, tokenText(m_accessToken), stop);
}

} // namespace lifechain
