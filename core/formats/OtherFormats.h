#pragma once

#include <optional>
#include <string_view>

/// Formats that Lifechain does not read, known well enough to be refused by name.
namespace lifechain {

/// A packed file, by its first bytes.
std::optional<std::string_view> archiveName(std::string_view bytes);
/// A format that says what it is on its first line. That outranks any format's `recognises`.
std::optional<std::string_view> declaredFormatName(std::string_view cleanText);
/// A format that only its look gives away, in text that no format recognised.
std::optional<std::string_view> apparentFormatName(std::string_view cleanText);

} // namespace lifechain
