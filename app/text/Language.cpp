#include "app/text/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace lifechain {
namespace {

constexpr auto languageProperty = "language";
constexpr auto catalogueName = "languageCatalogue";
constexpr auto ownCatalogues = ":/translations/lifechain";

bool speaks(const QLocale& locale, const QString& tag)
{
    const QLocale speaker = locale == QLocale::c() ? QLocale(QLocale::English) : locale;
    return speaker.language() == QLocale(tag).language() && speaker.script() == QLocale(tag).script();
}

QString cataloguePath(const QString& stem, QString tag)
{
    return stem + '_' + tag.replace('-', '_');
}

bool isChinese(QChar letter)
{
    const bool isPunctuation = QStringView(u"。，、；：！？（）").contains(letter);
    return isPunctuation || letter.script() == QChar::Script_Han;
}

void installCatalogue(const QString& path)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    translator->setObjectName(catalogueName);
    if (translator->load(path))
        QCoreApplication::installTranslator(translator);
}

} // namespace

QStringList languages()
{
    return {"en", "de", "zh-CN"};
}

QString languageName(const QString& tag)
{
    return QStringList{"English", "Deutsch", "简体中文"}.value(languages().indexOf(tag));
}

QString bestLanguage(const QStringList& wanted)
{
    for (const QString& one : wanted) {
        for (const QString& tag : languages()) {
            if (speaks(QLocale(one), tag))
                return tag;
        }
    }
    return languages().front();
}

QString useLanguage(const QString& tag)
{
    const QLocale system = QLocale::system();
    const bool isChosen = languages().contains(tag);
    QString language = isChosen ? tag : bestLanguage(system.uiLanguages());
    // Someone in Switzerland who chooses German keeps Swiss numbers.
    QLocale::setDefault(!isChosen || speaks(system, language) ? system : QLocale(language));

    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(catalogueName));
    if (language != languages().front())
        installCatalogue(
            cataloguePath(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase", language));
    installCatalogue(cataloguePath(ownCatalogues, language));
    QCoreApplication::instance()->setProperty(languageProperty, language);
    return language;
}

QString currentLanguage()
{
    return QCoreApplication::instance()->property(languageProperty).toString();
}

QString translatedInto(const QString& tag, const char* context, const char* source)
{
    QTranslator translator;
    const QString text = translator.load(cataloguePath(ownCatalogues, tag))
                             ? translator.translate(context, source)
                             : QString();
    return text.isEmpty() ? QString(source) : text;
}

int pluralOf(const BigInt& count)
{
    // Keep the last digits, because some languages choose the plural form by them.
    constexpr int kept = 1'000'000;
    const BigInt size = abs(count);
    return size < kept ? size.convert_to<int>() : kept + BigInt(size % kept).convert_to<int>();
}

QString localDecimal(QString figure)
{
    return figure.replace('.', QLocale().decimalPoint());
}

QString joinSentences(const QStringList& sentences)
{
    QString text;
    for (const QString& sentence : sentences) {
        if (!text.isEmpty() && !sentence.isEmpty()) {
            // Chinese punctuation includes its own spacing, but a Latin word or a number needs a space.
            const bool touches =
                isChinese(text.back()) && (text.back().isPunct() || isChinese(sentence.front()));
            text += touches ? "" : " ";
        }
        text += sentence;
    }
    return text;
}

} // namespace lifechain
