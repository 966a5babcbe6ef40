#include "app/window/FileActions.h"

#include "app/share/model/PageExport.h"
#include "app/text/ToolTip.h"
#include "app/text/VolumeText.h"
#include "app/widgets/Controls.h"
#include "app/window/MenuActions.h"
#include "app/window/PictureActions.h"
#include "core/platform/PatternFile.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMimeData>

namespace lifechain {

FileActions::FileActions(QMenu* menu, Actions& actions, AppModel& model, DocumentTabs& tabs, QWidget* window)
    : QObject(window)
    , m_workspace(model.workspace)
    , m_exchange(model.exchange)
    , m_links(model.links)
    , m_window(window)
    , m_folder(QDir::currentPath())
{
    addAction(menu, actions.newPattern, [this] { m_workspace.addBlank(); });
    fillDimensions(menu->addMenu(tr("New in &Dimensions")), actions);
    addAction(menu, actions.open, [this] { chooseFilesToOpen(); });
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    recent->setObjectName("recentFiles");
    recent->setToolTipsVisible(true);
    connect(recent, &QMenu::aboutToShow, this,
            [this, recent, &model] { fillRecent(recent, model.settings); });
    connect(&m_exchange, &PatternExchange::fileUsed, this,
            [&model](const QString& path) { model.settings.rememberFile(path); });
    QMenu* archive = menu->addMenu(tr("Open from This &Zip"));
    archive->setObjectName("archivePatterns");
    connect(&m_workspace, &Workspace::currentChanged, this, [this, archive] { fillArchive(archive); });
    addAction(menu, actions.openClipboard, [this] {
        open(QGuiApplication::clipboard()->mimeData(), PatternExchange::Destination::NewTab);
    });
    menu->addSeparator();
    m_closing = new Closing(model, *new SaveActions(menu, actions, model, m_folder, window), window);
    (new PictureActions(model, tabs, *this))->addTo(menu, actions);
    auto* pages = new PageExport(model.workspace, model.arena, this);
    addAction(menu, actions.exportWebPage, [this, pages] {
        if (const auto subject = pages->current())
            chooseFileToWrite(subject->name, "html", std::bind_front(&PageExport::write, pages, *subject));
    });
    connect(&model.workspace, &Workspace::webPageWanted, actions.exportWebPage, &QAction::trigger);
    addAction(menu, actions.includeRuleFile, [this] {
        m_exchange.saver().setIncludesRuleFiles(!m_exchange.saver().includesRuleFiles());
    })->setCheckable(true);
    addAction(menu, actions.installRule, [this] { m_exchange.rules().installCurrent(); });
    menu->addSeparator();
    addAction(menu, actions.closeTab, [this] { m_closing->closeDocuments({m_workspace.current()}); });
    addAction(menu, actions.quit, [window] { window->close(); });
    connect(&m_exchange.rules(), &RuleExchange::wouldReplace, this,
            [this](const QString& name, const std::function<void()>& proceed) {
                controls::confirm(
                    m_window, tr("Install Rule"),
                    tr("You have another rule called “%1”. Replace it with this one?").arg(name),
                    QMessageBox::Save, tr("&Replace"), this, proceed);
            });
}

void FileActions::fillDimensions(QMenu* menu, Actions& actions)
{
    for (int dimensions = 1; dimensions <= mostDimensions; ++dimensions) {
        if (dimensions == 2)
            continue;
        const VolumeRule rule = VolumeText::knownRules(dimensions).front().rule;
        addAction(menu,
                  actions.make({QStringLiteral("new%1D").arg(dimensions),
                                tr("&%1D: %2").arg(dimensions).arg(VolumeText::title(rule))}),
                  [this, rule] { m_workspace.addPattern({Volume{rule}}); });
    }
}

void FileActions::fillRecent(QMenu* menu, Settings& settings)
{
    menu->clear();
    for (const QString& path : settings.recentFiles()) {
        menu->addAction(menuText(*menu, QFileInfo(path).fileName()), this,
                        [this, path] { m_exchange.openFile(path); })
            ->setToolTip(plainToolTip(printable(path)));
    }
    menu->addSeparator();
    menu->addAction(tr("&Clear This List"), this, [&settings] { settings.forgetFiles(); })
        ->setEnabled(!settings.recentFiles().isEmpty());
}

void FileActions::fillArchive(QMenu* menu)
{
    constexpr std::size_t mostListed = 500;
    clearLater(*menu);
    const QString path = m_workspace.current()->path();
    const std::vector<std::string> entries = m_exchange.patternsInArchive(path);
    for (const std::string& entry : std::span(entries).first(std::min(entries.size(), mostListed))) {
        menu->addAction(menuText(*menu, QString::fromStdString(entry)), this, [this, path, entry] {
            m_exchange.openFile(path, PatternExchange::Destination::NewTab, entry);
        });
    }
    menu->menuAction()->setVisible(entries.size() > 1);
}

void FileActions::chooseFileToWrite(const GridDocument& document, const QString& extension,
                                    std::function<void(const QString&)> chosen)
{
    chooseFileToWrite(PatternExchange::stemOf(PatternExchange::suggestedPath(document)), extension,
                      std::move(chosen));
}

void FileActions::chooseFileToWrite(const QString& stem, const QString& extension,
                                    std::function<void(const QString&)> chosen)
{
    const QString name = stem + '.' + extension;
    QFileDialog* dialog =
        controls::fileDialog(m_window, tr("Export"), QDir(m_folder).filePath(name),
                             QStringLiteral("%1 (*.%2)").arg(extension.toUpper(), extension));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(extension);
    connect(dialog, &QDialog::accepted, this, [this, dialog, chosen = std::move(chosen)] {
        const QString path = dialog->selectedFiles().value(0);
        m_folder = QFileInfo(path).path();
        chosen(path);
    });
    dialog->open();
}

bool FileActions::canOpen(const QMimeData* data)
{
    return data && (data->hasText() || data->hasUrls());
}

void FileActions::open(const QMimeData* data, PatternExchange::Destination destination)
{
    if (!canOpen(data)) {
        m_workspace.current()->tell(
            Notice::failure(tr("The clipboard holds no text. Copy a pattern first.")));
        return;
    }
    if (Link::resembles(data->text())) {
        m_links.openOrTell(data->text());
        return;
    }
    if (!data->hasUrls())
        m_exchange.openText(data->text(), destination);
    for (const QUrl& url : data->urls()) {
        if (url.isLocalFile())
            m_exchange.openFile(url.toLocalFile(), destination);
        else
            m_workspace.current()->tell(
                Notice::failure(tr("That is a link, not a pattern. Save the file first, or copy its text.")));
    }
}

void FileActions::chooseFilesToOpen()
{
    QFileDialog* dialog = controls::fileDialog(
        m_window, tr("Open Pattern"), m_folder,
        tr("Patterns (%1);;All files (*)")
            .arg("*." + patternSuffixes().join(" *.") + " *.txt *.gz *.rule *.table *.tree"));
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        for (const QString& path : dialog->selectedFiles()) {
            m_folder = QFileInfo(path).path();
            m_exchange.openFile(path);
        }
    });
    dialog->open();
}

} // namespace lifechain
