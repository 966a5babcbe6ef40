#include "chain/world/WorldCode.h"

#include "chain/contracts/Embedded.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace lifechain {
namespace {

bool isCodeOf(WorldContract contract, ByteView code)
{
    const QJsonDocument layout = QJsonDocument::fromJson(
        contract == WorldContract::Standard ? embedded::worldLayout : embedded::customWorldLayout);
    if (std::ssize(code) != layout["length"].toInt())
        return false;
    // Each immutable is the argument of a PUSH32, so its value is never run as code.
    Bytes blanked(code.begin(), code.end());
    for (const QJsonValue place : layout["immutables"].toArray())
        std::fill_n(blanked.begin() + place.toInt(), sizeof(Word), 0);
    const Bytes creation = creationCode(contract);
    return std::ranges::equal(blanked, ByteView(creation).subspan(layout["start"].toInt(), code.size()));
}

} // namespace

Bytes creationCode(WorldContract contract)
{
    return *fromHex(QString::fromLatin1(contract == WorldContract::Standard ? embedded::worldBytecode
                                                                            : embedded::customWorldBytecode));
}

bool isOurWorldCode(ByteView code)
{
    return isCodeOf(WorldContract::Standard, code) || isCodeOf(WorldContract::Custom, code);
}

} // namespace lifechain
