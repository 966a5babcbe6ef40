#pragma once

#include "app/world/model/WorldDocument.h"
#include "chain/devnet/Funding.h"
#include "tests/app/App.h"
#include "tests/support/TestSender.h"

namespace lifechain::test {

/// The window on one real devnet, with no keychain, and a stranger who has coins there.
struct WorldBench {
    std::unique_ptr<App> m_app;
    const SecretKey m_stranger = SecretKey::generate();

    const Connection& connection() { return m_app->model().network.link()->connection(); }
    WorldMirror& mirror() { return m_app->model().worlds.current()->mirror(); }
    World contract() { return *World::open(connection(), mirror().address()); }
    Pattern onChain() { return contract().read()->pattern; }

    void send(const QString& rle)
    {
        m_app->drop(rle);
        m_app->click("sendDraft");
        EVENTUALLY(m_app->shows("sendDraft") || mirror().isBusy(), false);
    }

    void launch()
    {
        m_app = std::make_unique<App>();
        QVERIFY(m_app->startDevnet());
        VERIFY_OK(fundAccount(connection(), m_stranger.address()));
    }

    void deployWorld()
    {
        const qsizetype tabs = m_app->tabs().size();
        m_app->click("showDeploy");
        m_app->click("deployWorld");
        EVENTUALLY(m_app->tabs().size(), tabs + 1);
    }
};

} // namespace lifechain::test
