#include "app/window/ScriptsMenu.h"

#include "app/script/link/ScriptFolders.h"
#include "app/script/ui/KeyBinding.h"
#include "app/text/ToolTip.h"
#include "app/widgets/Controls.h"
#include "app/window/MenuActions.h"
#include "core/platform/Folders.h"

#include <QDesktopServices>
#include <QFileDialog>

namespace lifechain {
namespace {

QMenu* addSubmenu(QMenu* menu, const char* name, const QString& title)
{
    QMenu* added = menu->addMenu(title);
    added->setObjectName(name);
    added->setToolTipsVisible(true);
    return added;
}

QAction* addScript(QMenu* menu, const QString& path, std::function<void()> triggered)
{
    QAction* action =
        addAction(menu, new QAction(menuText(*menu, QFileInfo(path).fileName()), menu), std::move(triggered));
    action->setToolTip(plainToolTip(printable(path)));
    return action;
}

} // namespace

ScriptsMenu::ScriptsMenu(QMenu* menu, Actions& actions, script::ScriptRunner& runner, QAction* showOutput,
                         QWidget* window)
    : QObject(window)
    , m_runner(runner)
    , m_window(window)
{
    menu->setObjectName("scriptsMenu");
    addAction(menu, actions.runScript, [this] { chooseScript(); });
    addAction(menu, actions.runClipboard, [&runner] { runner.runClipboard(); });
    addAction(menu, actions.runLastScript, [&runner] {
        runner.run(runner.script().path);
    })->setAutoRepeat(false);
    addAction(menu, actions.stopScript, [&runner] { runner.stop(); });
    menu->addSeparator();
    m_userMenu = addSubmenu(menu, "userScripts", tr("M&y Scripts"));
    m_examplesMenu = addSubmenu(menu, "exampleScripts", tr("&Examples"));
    m_gollyMenu = addSubmenu(menu, "gollyScripts", tr("&Golly's Scripts"));
    addAction(menu, actions.openScriptsFolder, [this] { openUserFolder(); });
    menu->addSeparator();
    addAction(menu, actions.bindScript, [this] { listFolders([this] { chooseKey(); }); });
    m_boundMenu = addSubmenu(menu, "boundScripts", tr("Scripts with &Keys"));
    m_unbindMenu = addSubmenu(menu, "unbindScripts", tr("&Unbind a Key"));
    m_trustedMenu = addSubmenu(menu, "trustedScripts", tr("&Withdraw Trust"));
    menu->addSeparator();
    menu->addAction(showOutput);

    const auto enable = [&actions, &runner] {
        actions.runScript->setEnabled(!runner.isRunning());
        actions.runClipboard->setEnabled(!runner.isRunning());
        actions.runLastScript->setEnabled(!runner.isRunning() && !runner.script().path.isEmpty());
        actions.stopScript->setEnabled(runner.isRunning());
    };
    enable();
    showListing();
    connect(&runner, &script::ScriptRunner::changed, this, enable);
    connect(menu, &QMenu::aboutToShow, this, [this] {
        listFolders();
        fillTrusted();
    });
    connect(&runner.settings(), &script::ScriptSettings::changed, this, &ScriptsMenu::fillKeys);
    // Later, when the rest of the window has its keys.
    QTimer::singleShot(0, this, &ScriptsMenu::fillKeys);
}

void ScriptsMenu::listFolders(std::function<void()> listed)
{
    m_jobs.run(
        this, [](const std::stop_token&) { return Result<script::ScriptListing>(script::listScripts()); },
        [this, listed = std::move(listed)](const Result<script::ScriptListing>& listing) {
            if (listing && std::exchange(m_listing, *listing) != *listing)
                showListing();
            if (listed)
                listed();
        });
}

void ScriptsMenu::showListing()
{
    fillFolder(m_userMenu, m_listing.user);
    fillFolder(m_examplesMenu, m_listing.examples);
    fillFolder(m_gollyMenu, m_listing.golly);
}

void ScriptsMenu::fillFolder(QMenu* menu, const script::ScriptFolder& folder)
{
    clearLater(*menu);
    for (const script::ScriptFolder& inner : folder.folders)
        fillFolder(addSubmenu(menu, "", menuText(*menu, inner.name)), inner);
    for (const QString& path : folder.scripts)
        addScript(menu, path, [this, path] { m_runner.run(path); });
    menu->setEnabled(!folder.isEmpty());
}

void ScriptsMenu::fillKeys()
{
    for (QAction* action : m_boundMenu->actions())
        action->setShortcut({});
    clearLater(*m_boundMenu);
    clearLater(*m_unbindMenu);
    const QMap<QString, QKeySequence> keys = m_runner.settings().keys();
    for (const QString& path : keys.keys()) {
        QAction* run = addScript(m_boundMenu, path, [this, path] { m_runner.run(path); });
        run->setAutoRepeat(false);
        // The settings may come from a version in which the key was free.
        if (!script::isKeyInUse(*m_window, keys[path]))
            run->setShortcut(keys[path]);
        addScript(m_unbindMenu, path, [this, path] { m_runner.settings().bind(path, {}); });
    }
    m_boundMenu->menuAction()->setVisible(!keys.isEmpty());
    m_unbindMenu->menuAction()->setVisible(!keys.isEmpty());
}

void ScriptsMenu::fillTrusted()
{
    clearLater(*m_trustedMenu);
    for (const QString& path : m_runner.settings().trustedScripts())
        addScript(m_trustedMenu, path, [this, path] { m_runner.settings().withdrawTrust(path); });
    m_trustedMenu->setEnabled(!m_trustedMenu->isEmpty());
}

void ScriptsMenu::chooseScript()
{
    const QString& last = m_runner.script().path;
    QFileDialog* dialog = controls::fileDialog(m_window, tr("Run Script"),
                                               last.isEmpty() ? QDir::currentPath() : QFileInfo(last).path(),
                                               tr("Scripts (%1)").arg("*.lua *.py"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { m_runner.run(dialog->selectedFiles().value(0)); });
    dialog->open();
}

void ScriptsMenu::chooseKey()
{
    QStringList scripts = QStringList{m_runner.script().path} + m_listing.user.allScripts() +
                          m_listing.examples.allScripts() + m_listing.golly.allScripts();
    scripts.removeAll({});
    scripts.removeDuplicates();
    if (scripts.isEmpty())
        return m_runner.log().addLine(tr("There is no script to bind. Run one first."),
                                      script::ScriptLog::Kind::Remark);
    script::askForKeyBinding(m_window, m_runner.settings(), scripts);
}

void ScriptsMenu::openUserFolder()
{
    const auto make = [](const std::stop_token&) {
        return Result<bool>(QDir(dataFolder()).mkpath(script::userScriptsFolder()));
    };
    m_jobs.run(this, make, [this](const Result<bool>& exists) {
        if (!exists.value_or(false) ||
            !QDesktopServices::openUrl(QUrl::fromLocalFile(script::userScriptsFolder())))
            m_runner.log().addLine(
                tr("The folder could not be opened. It is “%1”.").arg(script::userScriptsFolder()),
                script::ScriptLog::Kind::Remark);
    });
}

} // namespace lifechain
