#include "chain/wallet/Keystore.h"
#include "chain/wallet/WalletError.h"
#include "tests/fuzz/Fuzzer.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace lifechain::fuzz {
namespace {

/// Whether any setting in it could make stretching the password slow.
bool hasHighCost(const QJsonObject& object)
{
    return std::ranges::any_of(object.keys(), [&object](const QString& key) {
        const QJsonValue value = object[key];
        return hasHighCost(value.toObject()) || (key.size() == 1 && value.toVariant().toDouble() > 8);
    });
}

} // namespace

/// A keystore opens to the key of the account that it names, or is refused with a reason.
void keystores(std::string_view input)
{
    const QByteArray json = QByteArrayView(input).toByteArray();
    const QJsonDocument document = QJsonDocument::fromJson(json);
    // A request to stop lets the whole file be checked, and ends the work just before the slow part.
    std::stop_source source;
    if (!document.isObject() || hasHighCost(document.object()))
        source.request_stop();
    const auto key = decryptKeystore(json, Secret(bytesOf("sesame")), source.get_token());
    if (!key) {
        require(key.error().as<WalletError>() || key.error().is(CommonError::Cancelled));
        return;
    }
    const QString named = document["address"].toString();
    if (document.object().size() == 3 && !named.isEmpty())
        require(*Address::parse(named.toLower()) == key->address());
}

} // namespace lifechain::fuzz
