#pragma once

#include "app/wallet/model/NetworkModel.h"
#include "app/widgets/Section.h"

namespace lifechain {

/// Lists each transaction with its state, gas and cost, and offers a way out for one that is stuck.
class TransactionSection : public Section
{
    Q_OBJECT

public:
    TransactionSection(TransactionLog& log, NetworkModel& network);
};

} // namespace lifechain
