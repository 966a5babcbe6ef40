#include "app/library/model/LibraryItem.h"

#include "app/text/errors/ErrorText.h"
#include "core/platform/PatternFile.h"
#include "core/rules/NamedRules.h"

namespace lifechain {

LibraryItem LibraryItem::of(const CatalogueEntry& entry)
{
    QString detail = entry.behaviour();
    if (!entry.rule.isEmpty()) {
        const auto named = std::ranges::find(namedRules(), entry.rule.toStdString(), &NamedRule::notation);
        detail = (named == namedRules().end() ? entry.rule : QString::fromUtf8(QByteArrayView(named->name))) +
                 " · " + detail;
    }
    const QString period = entry.period > 1 ? 'p' + QString::number(entry.period) : QString();
    const QStringList words{entry.name,     detail,     Catalogue::title(entry.group),
                            entry.credit(), entry.rule, entry.description,
                            period};
    return {.entry = &entry, .name = entry.name, .detail = detail, .words = folded(words.join(' '))};
}

LibraryItem LibraryItem::ofFile(const QString& path, const QString& place)
{
    const QString name = printable(path.section('/', -1));
    return {.path = path, .name = name, .detail = printable(place), .words = folded(name + ' ' + place)};
}

Result<LoadedPattern> LibraryItem::read(const Monitor& monitor) const
{
    return entry ? LoadedPattern{entry->pattern()} : readPatternFile(path, monitor);
}

QString folded(const QString& text)
{
    QString plain;
    for (const QChar character : text.normalized(QString::NormalizationForm_KD)) {
        if (character == u'×')
            plain += 'x';
        else if (character == '-' || character == '_' || character.isSpace())
            plain += ' ';
        else if (!character.isMark() && character != '\'' && character != u'’' && character != ',')
            plain += character.toCaseFolded();
    }
    return plain;
}

} // namespace lifechain
