#pragma once

#include "app/model/TransactionLog.h"
#include "app/panels/Section.h"

namespace lifechain {

/// Lists each transaction with its state, gas and cost.
class TransactionSection : public Section
{
    Q_OBJECT

public:
    explicit TransactionSection(TransactionLog& log);
};

} // namespace lifechain
