#include "chain/world/WorldName.h"

#include "chain/world/Ownership.h"

#include <QRegularExpression>

namespace lifechain {
namespace {

/// Control characters, and the marks that reverse the text after them.
const QRegularExpression& unprintable()
{
    static const QRegularExpression characters(R"([\p{Cc}\x{202A}-\x{202E}\x{2066}-\x{2069}])");
    return characters;
}

} // namespace

Result<QString> cleanWorldName(const QString& typed)
{
    QString name =
        typed.simplified().remove(QChar(QChar::ByteOrderMark)).normalized(QString::NormalizationForm_C);
    if (name.toUtf8().size() > longestWorldName || name.contains(unprintable()))
        return fail(WorldError::BadName, field::Limit{longestWorldName});
    return name;
}

QString shownWorldName(ByteView stored)
{
    const ByteView allowed = stored.first(std::min<std::size_t>(stored.size(), longestWorldName));
    return QString::fromUtf8(charsOf(allowed))
        .simplified()
        .replace(unprintable(), QString(QChar(QChar::ReplacementCharacter)));
}

Result<Call> nameWorld(const World& world, const QString& name)
{
    LIFECHAIN_CHECK(checkIsVersion3(world));
    LIFECHAIN_TRY(clean, cleanWorldName(name));
    return world.call("setName(string)", {AbiValue::ofBytes(bytesOf(clean.toStdString()))});
}

} // namespace lifechain
