#pragma once

#include "core/base/Result.h"

namespace lifechain {

enum class AnalysisUsageError {
    NothingToCount,
    OneFileOnly,
    NotWith = with<field::Option, field::OtherOption>(),
    Needs = with<field::Option, field::OtherOption>(),
    SearchIsNoPattern = with<field::Path>(),
    NoSuchSymmetry = with<field::Text, field::Choices>(),
};

} // namespace lifechain
