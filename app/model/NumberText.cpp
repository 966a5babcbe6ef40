#include "app/model/NumberText.h"

#include "core/base/Count.h"

#include <QLocale>

namespace lifechain {

QString numberText(const BigInt& number)
{
    const QLocale locale;
    const QString sign = number < 0 ? QStringLiteral("−") : QString();
    QString digits = QString::fromStdString(abs(number).str());
    if (digits.size() > 21)
        return sign + digits[0] + locale.decimalPoint() + digits.mid(1, 3) + 'e' +
               QString::number(digits.size() - 1);
    for (qsizetype at = digits.size() - 3; at > 0; at -= 3)
        digits.insert(at, locale.groupSeparator());
    return sign + digits;
}

Result<BigInt> typedCount(const QString& typed)
{
    const QString text = typed.trimmed();
    auto ungrouped = parseCount(QString(text).remove(QLocale().groupSeparator()).toStdString());
    // The groups must be whole, or "1.5" would be fifteen in German.
    return ungrouped && numberText(*ungrouped) == text ? ungrouped : parseCount(text.toStdString());
}

} // namespace lifechain
