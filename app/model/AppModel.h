#pragma once

#include "app/model/Analyses.h"
#include "app/model/Autosave.h"
#include "app/model/GridOptions.h"
#include "app/model/PatternExchange.h"
#include "app/model/WorldsModel.h"

namespace lifechain {

/// Everything behind the window, in the order in which it depends on each other.
struct AppModel {
    /// The store outlives this.
    explicit AppModel(SecretStore& secrets, NetworkOptions options = {})
        : wallet(secrets)
        , network(wallet, account, transactions, settings, std::move(options))
    {
    }

    Settings settings;
    GridOptions gridOptions{settings};
    Workspace workspace;
    Autosave autosave{workspace};
    PatternExchange exchange{workspace};
    Analyses analyses{workspace, settings};
    Wallet wallet;
    AccountModel account{wallet};
    TransactionLog transactions;
    NetworkModel network;
    WorldsModel worlds{network, account, workspace, settings};
};

} // namespace lifechain
