#pragma once

#include "core/base/Error.h"

#include <QCoreApplication>

namespace lifechain {

/// An error code's sentence in the user's language. It names the code's fields in braces, as in "{line}".
struct Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    ErrorCode code;
    QString sentence;
};

// One table for each part of the program, in the file of its name. `errorText` searches them all.
std::vector<Wording> analysisWording();
std::vector<Wording> searchWording();
std::vector<Wording> arenaWording();
std::vector<Wording> chainWording();
std::vector<Wording> devnetWording();
std::vector<Wording> editWording();
std::vector<Wording> engineWording();
std::vector<Wording> formatWording();
std::vector<Wording> lensWording();
std::vector<Wording> platformWording();
std::vector<Wording> rangeWording();
std::vector<Wording> ruleFileWording();
std::vector<Wording> ruleWording();
std::vector<Wording> scriptWording();
std::vector<Wording> walletWording();
std::vector<Wording> worldWording();
/// For the errors of a world that concern its name, its owner, its lock and its listing.
std::vector<Wording> galleryWording();
/// The advice in some of its sentences depends on what the node said in `error`.
std::vector<Wording> nodeWording(const Error& error);

} // namespace lifechain
