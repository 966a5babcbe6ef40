#pragma once

#include "core/base/BigInt.h"

#include <QStringList>

namespace lifechain {

inline constexpr auto languageSetting = "window/language";

/// The tags of the languages in `translations`, English first.
QStringList languages();
/// What its speakers call it.
QString languageName(const QString& tag);
/// The first of a system's languages that there is a translation for, or else English.
QString bestLanguage(const QStringList& wanted);

/// Sets the words and the number format of all that is worded from now on. Every program calls it once it has
/// an application, since English needs a catalogue too, for its plurals. With anything but one of
/// `languages`, both follow the system. Gives the language that is then in use.
QString useLanguage(const QString& tag);
QString currentLanguage();
/// What `tr` would give in another language.
QString translatedInto(const QString& tag, const char* context, const char* source);

/// For `tr`'s choice of a plural form, where the count may not fit an int.
int pluralOf(const BigInt& count);
/// A figure such as "0.005", with the locale's decimal mark.
QString localDecimal(QString figure);
/// Sentences, or the lines of one, as running text: with a space between them, except in Chinese. Some may be
/// empty.
QString joinSentences(const QStringList& sentences);

} // namespace lifechain
