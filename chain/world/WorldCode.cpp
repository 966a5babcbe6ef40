#include "chain/world/WorldCode.h"

#include "chain/contracts/Embedded.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace lifechain {
namespace {

/// The version that brought a function, an event or an error. 0 is the original contract.
int firstVersionWith(const QJsonObject& item)
{
    static const QStringList ofVersion2 =
        QString("endow endowment setReward stepForReward withdraw Endowed Rewarded RewardSet Withdrawn "
                "FundTooSmall NoInterval OwnersFund PaymentRefused RewardTooLow")
            .split(' ');
    static const QStringList ofVersion3 =
        QString(
            "acceptOwnership getMyBlock lockFund name pendingOwner renounceOwnership setName "
            "transferOwnership FundLocked Named OwnershipTransferred OwnershipTransferStarted FundIsLocked "
            "NameTooLong NoReward OwnableInvalidOwner OwnableUnauthorizedAccount")
            .split(' ');
    const QString name = item["name"].toString();
    if (name == "getCells" || name == "setCells" || (name == "step" && item["inputs"].toArray().isEmpty()))
        return 0;
    return ofVersion3.contains(name) ? 3 : ofVersion2.contains(name) ? 2 : 1;
}

} // namespace

Bytes creationCode(WorldContract contract)
{
    return *fromHex(QString::fromLatin1(contract == WorldContract::Standard ? embedded::worldBytecode
                                                                            : embedded::customWorldBytecode));
}

const std::vector<Fingerprint>& worldFingerprints()
{
    static const auto fingerprints = Fingerprint::parseAll(embedded::worldFingerprints);
    return fingerprints;
}

bool isOurWorldCode(ByteView code)
{
    static const auto earlier = Fingerprint::parseAll(embedded::earlierWorldFingerprints);
    const auto matches = [code](const Fingerprint& fingerprint) {
        return fingerprint.match(code).has_value();
    };
    return std::ranges::any_of(worldFingerprints(), matches) || std::ranges::any_of(earlier, matches);
}

QByteArray worldAbi(WorldContract contract, int version)
{
    const char* newest = contract == WorldContract::Standard ? embedded::worldAbi : embedded::customWorldAbi;
    QJsonArray abi;
    for (const QJsonValue value : QJsonDocument::fromJson(newest).array()) {
        QJsonObject item = value.toObject();
        if (firstVersionWith(item) > version)
            continue;
        // Version 3 added to the results of these two.
        const int earlierResults = item.value("name") == "snapshot"    ? 4
                                   : item.value("name") == "endowment" ? 5
                                                                       : 0;
        if (version < 3 && earlierResults > 0)
            item["outputs"] =
                QJsonArray::fromVariantList(item["outputs"].toArray().toVariantList().first(earlierResults));
        abi << item;
    }
    return QJsonDocument(abi).toJson();
}

} // namespace lifechain
