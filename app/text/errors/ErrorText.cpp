#include "app/text/errors/ErrorText.h"

#include "app/text/Language.h"
#include "app/text/NumberText.h"
#include "app/text/errors/Wording.h"
#include "core/base/Result.h"

namespace lifechain {
namespace {

QString detailText(const ErrorDetail& detail)
{
    if (const auto* cells = std::any_cast<CellCount>(&detail.value))
        return numberText(cells->value);
    const QString text = printable(QString::fromStdString(detail.text));
    return std::any_cast<Amount>(&detail.value) ? localDecimal(text) : text;
}

/// In one pass, unlike chained QString::arg, so that a "%2" inside a detail stays as it is.
QString withDetails(const QString& sentence, const std::vector<ErrorDetail>& details)
{
    QString text;
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        const int number =
            sentence[at] == '%' && at + 1 < sentence.size() ? sentence[at + 1].digitValue() : 0;
        if (number >= 1 && number <= std::ssize(details)) {
            text += detailText(details[number - 1]);
            ++at;
        } else {
            text += sentence[at];
        }
    }
    return text;
}

} // namespace

template <typename... Codes>
QString Wording::ofAny(const Error& error)
{
    QString sentence;
    const auto word = [&](const auto code) {
        if constexpr (requires { of(*code, error); })
            sentence = code ? of(*code, error) : sentence;
        else
            sentence = code ? of(*code) : sentence;
    };
    (word(error.as<Codes>()), ...);
    Q_ASSERT(!sentence.isNull());
    return sentence;
}

QString Wording::of(const Error& error)
{
    return ofAny<AnalysisError, SearchFileError, AnalysisUsageError, ArenaError, ProfileError, MatchError,
                 ChainError, OrderError, RevertError, WorldError, ChainCommandError, CompilerError, EditError,
                 EditNote, EditWarning, ExportError, EngineError, CommonError, FileError, FormatError,
                 WriteError, FormatWarning, FormatLoss, LinkError, LensError, RpcError, DevnetError,
                 RuleError, VolumeRuleError, VolumeFormatError, CodecError, WalletError, StorageError,
                 TerminalError>(error);
}

QString Wording::of(CommonError code)
{
    switch (code) {
    case CommonError::Cancelled:
        return tr("Cancelled.");
    case CommonError::BadCount:
        return tr("“%1” is not a count. Write a whole number such as 1000, 1e6 or 2^20.");
    case CommonError::CountTooBig:
        return tr("“%1” is too large: a count must be below 2^%2.");
    case CommonError::OutOfMemory:
        return tr("The computer ran out of memory.");
    case CommonError::PlaneOnly:
        return tr("This works only on patterns of the plane, and that one is in %1D.");
    case CommonError::Internal:
        return tr("Lifechain met a fault of its own: %1");
    }
    return {};
}

QString errorText(const Error& error)
{
    const QString text = withDetails(Wording::of(error), error.details());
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
