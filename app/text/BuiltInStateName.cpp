#include "app/text/BuiltInStateName.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <array>

// A built-in rule is a rule file, which is exported as it is, so its names are English. Each is a list of
// these phrases and of numbers, with commas between.

namespace lifechain {
namespace {

constexpr std::array statePhrases{
    QT_TRANSLATE_NOOP("StateName", "off"),
    QT_TRANSLATE_NOOP("StateName", "on"),
    QT_TRANSLATE_NOOP("StateName", "trail"),
    QT_TRANSLATE_NOOP("StateName", "marked on"),
    QT_TRANSLATE_NOOP("StateName", "marked off"),
    QT_TRANSLATE_NOOP("StateName", "on since the start"),
    QT_TRANSLATE_NOOP("StateName", "wall"),
    QT_TRANSLATE_NOOP("StateName", "trail stop"),
    QT_TRANSLATE_NOOP("StateName", "with trail %1"),
    QT_TRANSLATE_NOOP("StateName", "trail %1"),
    QT_TRANSLATE_NOOP("StateName", "without a trail"),
    QT_TRANSLATE_NOOP("StateName", "vanishing label"),
    QT_TRANSLATE_NOOP("StateName", "label that vanishes at a touch"),
    QT_TRANSLATE_NOOP("StateName", "label that appears at a touch"),
    QT_TRANSLATE_NOOP("StateName", "cycling label %1"),
    QT_TRANSLATE_NOOP("StateName", "killer"),
    QT_TRANSLATE_NOOP("StateName", "fixed"),
    QT_TRANSLATE_NOOP("StateName", "breeder"),
    QT_TRANSLATE_NOOP("StateName", "blinking"),
    QT_TRANSLATE_NOOP("StateName", "blinking killer"),
    QT_TRANSLATE_NOOP("StateName", "blinking breeder"),
    QT_TRANSLATE_NOOP("StateName", "counted"),
    QT_TRANSLATE_NOOP("StateName", "not counted"),
    QT_TRANSLATE_NOOP("StateName", "counted for births"),
    QT_TRANSLATE_NOOP("StateName", "counted for survival"),
    QT_TRANSLATE_NOOP("StateName", "inverter"),
    QT_TRANSLATE_NOOP("StateName", "catalyst"),
    QT_TRANSLATE_NOOP("StateName", "catalyst and killer"),
    QT_TRANSLATE_NOOP("StateName", "blank"),
    QT_TRANSLATE_NOOP("StateName", "empty"),
    QT_TRANSLATE_NOOP("StateName", "north"),
    QT_TRANSLATE_NOOP("StateName", "east"),
    QT_TRANSLATE_NOOP("StateName", "south"),
    QT_TRANSLATE_NOOP("StateName", "west"),
    QT_TRANSLATE_NOOP("StateName", "ordinary arrow"),
    QT_TRANSLATE_NOOP("StateName", "excited ordinary arrow"),
    QT_TRANSLATE_NOOP("StateName", "special arrow"),
    QT_TRANSLATE_NOOP("StateName", "excited special arrow"),
    QT_TRANSLATE_NOOP("StateName", "under construction"),
    QT_TRANSLATE_NOOP("StateName", "confluent"),
    QT_TRANSLATE_NOOP("StateName", "fires next"),
    QT_TRANSLATE_NOOP("StateName", "firing"),
    QT_TRANSLATE_NOOP("StateName", "firing now and next"),
    QT_TRANSLATE_NOOP("StateName", "crossing"),
    QT_TRANSLATE_NOOP("StateName", "firing east and west"),
    QT_TRANSLATE_NOOP("StateName", "firing north and south"),
    QT_TRANSLATE_NOOP("StateName", "firing both ways"),
    QT_TRANSLATE_NOOP("StateName", "electron head"),
    QT_TRANSLATE_NOOP("StateName", "electron tail"),
    QT_TRANSLATE_NOOP("StateName", "wire"),
    QT_TRANSLATE_NOOP("StateName", "gas"),
    QT_TRANSLATE_NOOP("StateName", "sink"),
    QT_TRANSLATE_NOOP("StateName", "source"),
    QT_TRANSLATE_NOOP("StateName", "colour %1"),
    QT_TRANSLATE_NOOP("StateName", "ant on colour %1"),
    QT_TRANSLATE_NOOP("StateName", "state %1 on colour %2"),
    QT_TRANSLATE_NOOP("StateName", "facing north"),
    QT_TRANSLATE_NOOP("StateName", "facing east"),
    QT_TRANSLATE_NOOP("StateName", "facing south"),
    QT_TRANSLATE_NOOP("StateName", "facing west"),
};

std::optional<QString> translatedPhrase(const QString& phrase)
{
    static const QRegularExpression number(R"(\A\d+\z)");
    QStringList words = phrase.split(' ');
    QStringList numbers;
    for (QString& word : words) {
        if (number.match(word).hasMatch())
            numbers << std::exchange(word, '%' + QString::number(numbers.size() + 1));
    }
    if (numbers.size() == words.size())
        return phrase;
    const auto* const known = std::find(statePhrases.begin(), statePhrases.end(), words.join(' '));
    if (known == statePhrases.end())
        return std::nullopt;
    QString translated = QCoreApplication::translate("StateName", *known);
    for (const QString& each : std::as_const(numbers))
        translated = translated.arg(each);
    return translated;
}

} // namespace

std::optional<QString> builtInStateName(const QString& english)
{
    QString name;
    for (const QString& phrase : english.split(", ")) {
        const auto part = translatedPhrase(phrase);
        if (!part)
            return std::nullopt;
        name = name.isEmpty() ? *part : QCoreApplication::translate("StateName", "%1, %2").arg(name, *part);
    }
    return name;
}

} // namespace lifechain
