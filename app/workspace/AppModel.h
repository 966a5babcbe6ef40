#pragma once

#include "app/analysis/model/Analyses.h"
#include "app/arena/model/DuelTable.h"
#include "app/arena/model/EditorModel.h"
#include "app/arena/model/LinkOpener.h"
#include "app/gallery/model/GalleryModel.h"
#include "app/script/model/ScriptRunner.h"
#include "app/text/Language.h"
#include "app/workspace/Autosave.h"
#include "app/workspace/Bookmarks.h"
#include "app/workspace/GridOptions.h"
#include "app/workspace/LaunchStore.h"
#include "app/workspace/PatternExchange.h"
#include "app/world/model/WorldsModel.h"

namespace lifechain {

/// All the window's models. Each is declared after those that it depends on.
struct AppModel {
    /// `secrets` must outlive the model.
    explicit AppModel(SecretStore& secrets, const NetworkOptions& options = {})
        : wallet(secrets)
        , network(wallet, account, transactions, settings, options)
        , arena(network, workspace, settings, options.lensUrl)
    {
        workspace.setEngineOptions(settings.engineOptions());
    }

    Settings settings;
    /// Initialised before any member that translates text.
    QString language = useLanguage(settings.value(languageSetting).toString());
    GridOptions gridOptions{settings};
    Workspace workspace;
    Autosave autosave{workspace};
    PatternExchange exchange{workspace};
    Bookmarks bookmarks{workspace, settings};
    LaunchStore lastLaunch;
    Analyses analyses{workspace, settings};
    script::ScriptRunner scripts{workspace, exchange, gridOptions, settings};
    Wallet wallet;
    AccountModel account{wallet};
    TransactionLog transactions;
    NetworkModel network;
    WorldsModel worlds{network, account, workspace, settings};
    GalleryModel gallery{network, workspace};
    ArenaModel arena;
    EditorModel editorModel{arena};
    DuelTable duel{arena};
    LinkOpener links{network, workspace, worlds, arena};
};

} // namespace lifechain
