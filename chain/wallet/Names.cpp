#include "chain/wallet/Names.h"

#include <QRegularExpression>

namespace lifechain {

Result<QString> cleanWalletName(const QString& typed)
{
    constexpr int longest = 40;
    static const QRegularExpression unfit(R"(\A0x|://|[0-9a-f]{24}|[\p{Cc}\p{Zl}\p{Zp}])",
                                          QRegularExpression::CaseInsensitiveOption);
    QString name = QString(typed).remove(QChar::ByteOrderMark).trimmed();
    if (name.size() > longest || name.contains(unfit))
        return fail(WalletError::BadName, field::Limit{longest});
    return name;
}

} // namespace lifechain
