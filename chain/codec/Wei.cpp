#include "chain/codec/Wei.h"

#include <QRegularExpression>

namespace lifechain {

Wei Wei::coins(int count)
{
    return {count * pow(BigInt(10), coinDecimals)};
}

Wei Wei::gwei(int count)
{
    return {count * pow(BigInt(10), gweiDecimals)};
}

QString Wei::toString() const
{
    return formatUnits(amount, coinDecimals);
}

QString Wei::toShortString(int decimals) const
{
    const int digits = static_cast<int>(BigInt(abs(amount)).str().size());
    const BigInt unit = pow(BigInt(10), std::max(0, std::min(coinDecimals - decimals, digits - 2)));
    return formatUnits(amount / unit * unit, coinDecimals);
}

QString formatUnits(const BigInt& amount, int decimals)
{
    const QString digits =
        QString::fromStdString(BigInt(abs(amount)).str()).rightJustified(decimals + 1, '0');
    QString fraction = digits.right(decimals);
    while (fraction.endsWith('0'))
        fraction.chop(1);
    return (amount < 0 ? "-" : "") + digits.chopped(decimals) + '.' + (fraction.isEmpty() ? "0" : fraction);
}

Result<BigInt> parseUnits(QStringView text, int decimals)
{
    static const QRegularExpression form(R"(\A(-?)(?=\.?[0-9])([0-9]{0,80})(?:\.([0-9]{0,80}?)0*)?\z)");
    const std::string shown = text.trimmed().left(40).toString().toStdString();
    const auto match = form.match(text.trimmed().toString());
    if (!match.hasMatch())
        return fail(CodecError::BadAmount, shown);
    if (match.capturedLength(3) > decimals)
        return fail(CodecError::AmountTooPrecise, shown, decimals);
    const QString digits =
        match.captured(1) + '0' + match.captured(2) + match.captured(3).leftJustified(decimals, '0');
    return *parseInteger(digits.toStdString());
}

} // namespace lifechain
