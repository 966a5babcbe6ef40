#pragma once

#include "core/base/BigInt.h"

#include <QStringList>

namespace lifechain {

inline constexpr auto languageSetting = "window/language";

/// The tags of the languages in `translations`, English first.
QStringList languages();
/// The language's name in that language.
QString languageName(const QString& tag);
/// The first of a system's languages that there is a translation for, or else English.
QString bestLanguage(const QStringList& wanted);

/// Sets the language and number format for all later text, and returns the language in use. Every program
/// calls it once it has an application, since English needs a catalogue too, for its plurals. If `tag` is not
/// one of `languages`, both follow the system.
QString useLanguage(const QString& tag);
QString currentLanguage();
/// What `tr` would give in another language.
QString translatedInto(const QString& tag, const char* context, const char* source);

/// For `tr`'s choice of a plural form, where the count may not fit an int.
int pluralOf(const BigInt& count);
/// A figure such as "0.005", with the locale's decimal mark.
QString localDecimal(QString figure);
/// Joins sentences or lines with spaces, except between Chinese text. Empty ones are skipped.
QString joinSentences(const QStringList& sentences);

} // namespace lifechain
