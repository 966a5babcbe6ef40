#pragma once

#include "core/base/BigInt.h"

#include <QString>

namespace lifechain {

/// With the locale's digit groups: "1,204". Past 21 digits it is cut to the form "1.234e56".
QString numberText(const BigInt& number);

} // namespace lifechain
