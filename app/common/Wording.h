#pragma once

#include "core/base/Error.h"

#include <QCoreApplication>

namespace lifechain {

/// The sentence for each error code, with %1, %2… standing for the error's details. Each part's
/// function gives a null string for another part's error.
class Wording
{
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    static QString ofCommon(const Error& error);
    static QString ofRule(const Error& error);
};

} // namespace lifechain
