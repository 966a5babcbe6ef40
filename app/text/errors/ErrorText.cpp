#include "app/text/errors/ErrorText.h"

#include "app/text/Language.h"
#include "app/text/NumberText.h"
#include "app/text/errors/Wording.h"

namespace lifechain {
namespace {

QString sentenceOf(const Error& error)
{
    for (const auto& table :
         {analysisWording(), searchWording(), arenaWording(), chainWording(), devnetWording(), editWording(),
          engineWording(), formatWording(), lensWording(), nodeWording(error), platformWording(),
          rangeWording(), ruleFileWording(), ruleWording(), scriptWording(), walletWording(), worldWording(),
          galleryWording()}) {
        for (const auto& [code, sentence] : table) {
            if (error.is(code))
                return sentence;
        }
    }
    Q_ASSERT(!"Every error code has a sentence.");
    return {};
}

struct ValueText {
    QString operator()(std::int64_t number) const { return QString::number(number); }
    QString operator()(const BigInt& number) const { return QString::fromStdString(number.str()); }
    QString operator()(const CellCount& cells) const { return numberText(cells.value); }
    QString operator()(const std::string& text) const { return printable(QString::fromStdString(text)); }
    QString operator()(const Amount& amount) const { return localDecimal((*this)(amount.value)); }
};

/// In one pass, so that a "{line}" inside a field's own text stays as it is.
QString withDetails(const QString& sentence, const std::vector<ErrorDetail>& details)
{
    const QStringList parts = sentence.split('{');
    QString text = parts.front();
    for (const QString& part : parts.sliced(1)) {
        const std::string name = part.section('}', 0, 0).toStdString();
        const auto detail = std::ranges::find(details, name, &ErrorDetail::name);
        Q_ASSERT(detail != details.end());
        text += detail == details.end() ? '{' + part
                                        : std::visit(ValueText(), detail->value) + part.section('}', 1);
    }
    return text;
}

} // namespace

QString errorText(const Error& error)
{
    const QString text = withDetails(sentenceOf(error), error.details());
    return error.cause() ? joinSentences({text, errorText(*error.cause())}) : text;
}

QString printable(const QString& text)
{
    QString safe = text;
    for (QChar& character : safe) {
        const bool reordersText = (character >= QChar(0x202a) && character <= QChar(0x202e)) ||
                                  (character >= QChar(0x2066) && character <= QChar(0x2069));
        if (character.isSpace())
            character = ' ';
        else if (character.category() == QChar::Other_Control || reordersText)
            character = QChar::ReplacementCharacter;
    }
    return safe;
}

} // namespace lifechain
