#include "app/common/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace lifechain {
namespace {

constexpr auto languageProperty = "language";
constexpr auto catalogueName = "languageCatalogue";

bool speaks(const QLocale& locale, const QString& tag)
{
    const QLocale speaker = locale == QLocale::c() ? QLocale(QLocale::English) : locale;
    return speaker.language() == QLocale(tag).language() && speaker.script() == QLocale(tag).script();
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
    const QString suffix = QString(language).replace('-', '_');
    if (language != languages().front())
        installCatalogue(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + suffix);
    installCatalogue(":/translations/lifechain_" + suffix);
    QCoreApplication::instance()->setProperty(languageProperty, language);
    return language;
}

QString currentLanguage()
{
    return QCoreApplication::instance()->property(languageProperty).toString();
}

int pluralOf(const BigInt& count)
{
    // Some languages choose by the last digits.
    constexpr int kept = 1'000'000;
    const BigInt size = abs(count);
    return size < kept ? size.convert_to<int>() : kept + BigInt(size % kept).convert_to<int>();
}

QString localDecimal(QString figure)
{
    return figure.replace('.', QLocale().decimalPoint());
}

} // namespace lifechain
