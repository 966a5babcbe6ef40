#include "app/window/SaveActions.h"

#include "app/arena/ui/ArenaSheets.h"
#include "app/pattern/model/PatternDocument.h"
#include "app/text/NumberText.h"
#include "app/widgets/Controls.h"
#include "app/window/MenuActions.h"
#include "core/platform/PatternFile.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace lifechain {

SaveActions::SaveActions(QMenu* menu, Actions& actions, AppModel& model, QString& folder, QWidget* window)
    : QObject(window)
    , m_model(model)
    , m_folder(folder)
    , m_window(window)
{
    addAction(menu, actions.save, [this] { saveCurrent(); });
    actions.save->setWhatsThis(tr("Save"));
    addAction(menu, actions.saveGeneration,
              [this] { save(*m_model.workspace.currentGrid(), Purpose::Save); });
    addAction(menu, actions.saveAs, [this] { writeCurrent(Purpose::Save); });
    addAction(menu, actions.exportPattern, [this] { writeCurrent(Purpose::Export); });
    connect(&model.workspace, &Workspace::currentStateChanged, this,
            [this, &actions] { nameActions(actions); });
    connect(&model.exchange.saver(), &PatternSaver::wouldLose, this,
            [this](const QString& fileName, const QStringList& losses, const std::function<void()>& proceed) {
                controls::confirm(m_window, tr("Save Pattern"),
                                  tr("Write “%1” anyway?").arg(fileName) + "\n\n• " + losses.join("\n• "),
                                  QMessageBox::Save, tr("&Write"), this, proceed);
            });
}

/// After a run, the entry itself says which generation it saves.
void SaveActions::nameActions(Actions& actions)
{
    PatternDocument* pattern = m_model.workspace.currentPattern();
    const bool savesStart = pattern && pattern->savesStart();
    const bool hasRun = pattern && pattern->timeline()->history().hasStart();
    actions.save->setText(savesStart ? tr("&Save the Start of the Run") : tr("&Save"));
    actions.saveGeneration->setVisible(hasRun);
}

void SaveActions::saveCurrent()
{
    GridDocument* grid = m_model.workspace.currentGrid();
    PatternDocument* pattern = m_model.workspace.currentPattern();
    if (!grid)
        return writeCurrent(Purpose::Save);
    if (pattern && pattern->savesStart())
        return save(*grid, Purpose::SaveStart);
    if (!pattern || !pattern->timeline()->history().hasStart() || !PatternSaver::canSaveInPlace(*grid))
        return save(*grid, Purpose::Save);

    // A later generation cannot give back the one that the file holds.
    const auto mayWrite = [this, pattern](const Pattern& present) {
        if (present.generation != pattern->savedGeneration())
            askToReplace(*pattern);
        return present.generation == pattern->savedGeneration();
    };
    m_model.exchange.saver().write(*grid, grid->path(), Purpose::Save, {}, mayWrite);
}

void SaveActions::askToReplace(PatternDocument& document)
{
    const QString held = numberText(document.savedGeneration());
    if (!document.hasUnsavedWork())
        return document.tell(Notice::info(tr("The file has every edit, at generation %1.").arg(held)));
    QMessageBox* box = controls::question(
        m_window, tr("Save Pattern"),
        tr("The file holds generation %1, and your edits are at another. Replace it with the "
           "generation shown? Save As keeps both.")
            .arg(held));
    box->setStandardButtons(QMessageBox::Save | QMessageBox::SaveAll | QMessageBox::Cancel);
    box->setDefaultButton(QMessageBox::Cancel);
    box->button(QMessageBox::Save)->setText(tr("&Replace"));
    box->button(QMessageBox::SaveAll)->setText(tr("Save &As…"));
    connect(box, &QDialog::finished, &document, [this, &document](int answer) {
        if (answer == QMessageBox::Save)
            save(document, Purpose::Save);
        else if (answer == QMessageBox::SaveAll)
            chooseFile(document, Purpose::Save);
    });
    box->open();
}

void SaveActions::save(GridDocument& document, Purpose purpose, std::function<void()> saved,
                       std::function<void()> prepare)
{
    if (!PatternSaver::canSaveInPlace(document))
        return chooseFile(document, purpose, std::move(saved), std::move(prepare));
    if (prepare)
        prepare();
    m_model.exchange.saver().write(document, document.path(), purpose, std::move(saved));
}

void SaveActions::writeCurrent(Purpose purpose)
{
    if (GridDocument* grid = m_model.workspace.currentGrid())
        chooseFile(*grid, purpose);
    else if (!m_model.arena.isInFront())
        m_model.workspace.current()->tell(Notice::info(tr("Open a world to export it.")));
    else if (m_model.arena.route().kind == Route::Kind::Editor)
        ArenaSheets::saveSource(m_window, m_model.editorModel);
    else if (m_model.arena.canExport())
        ArenaSheets::exportCsv(m_window, m_model.arena);
    else
        m_model.workspace.current()->tell(Notice::info(tr("Open a challenge to export its results.")));
}

void SaveActions::offerFormats(QFileDialog& dialog, std::span<const Format> offered,
                               const QString& suggestedName)
{
    QStringList filters;
    QStringList suffixes;
    for (const bool gzip : {false, true}) {
        for (const Format& format : offered) {
            const QString name = QString::fromUtf8(QByteArrayView(format.name));
            const QString title = name.front().toUpper() + name.mid(1);
            suffixes << QString::fromUtf8(QByteArrayView(format.extension.substr(1))) + (gzip ? ".gz" : "");
            filters << (gzip ? tr("%1, gzipped (*.%2)") : tr("%1 (*.%2)")).arg(title, suffixes.last());
        }
    }
    const auto kind = kindForFileName(suggestedName.toStdString()).value();
    const auto first = std::ranges::find(offered, kind.format->name, &Format::name) - offered.begin() +
                       (kind.gzip ? std::ssize(offered) : 0);
    dialog.setNameFilters(filters);
    dialog.selectNameFilter(filters[first]);
    dialog.setDefaultSuffix(suffixes[first]);
    dialog.selectFile(suggestedName);
    connect(&dialog, &QFileDialog::filterSelected, &dialog,
            [&dialog, filters, suffixes](const QString& filter) {
                // The dialog swaps only the last part of a suffix, which leaves "a.rle.mc" of "a.rle.gz".
                static const QRegularExpression known(
                    QString(R"((\.(%1|gz))+$)").arg(patternSuffixes().join('|')),
                    QRegularExpression::CaseInsensitiveOption);
                const QFileInfo typed(dialog.selectedFiles().value(0));
                dialog.setDefaultSuffix(suffixes.value(filters.indexOf(filter), suffixes.first()));
                if (!typed.isDir())
                    dialog.selectFile(typed.fileName().remove(known) + '.' + dialog.defaultSuffix());
            });
}

void SaveActions::chooseFile(GridDocument& document, Purpose purpose, std::function<void()> written,
                             std::function<void()> prepare)
{
    const QString suggested = QDir(m_folder).filePath(PatternExchange::suggestedPath(document));
    const QString title = purpose == Purpose::Export      ? tr("Export a Copy")
                          : purpose == Purpose::SaveStart ? tr("Save the Start of the Run")
                                                          : tr("Save Pattern");
    QFileDialog* dialog = controls::fileDialog(m_window, title, suggested);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    offerFormats(*dialog, PatternExchange::formatsOf(document), QFileInfo(suggested).fileName());
    connect(dialog, &QDialog::accepted, &document,
            [this, dialog, &document, purpose, prepare = std::move(prepare), written = std::move(written)] {
                QString path = dialog->selectedFiles().value(0);
                if (exportKindOf(path))
                    return document.tell(
                        Notice::failure(tr("Nothing was written. Pictures, animations and tables "
                                           "have entries of their own in the File menu.")));
                if (prepare)
                    prepare();
                // The dialog adds its suffix only to a name without a dot, and has not asked about replacing
                // this one.
                const QString longer = path + '.' + dialog->defaultSuffix();
                if (!kindForFileName(path.toStdString()) && !QFileInfo::exists(longer))
                    path = longer;
                m_folder = QFileInfo(path).path();
                m_model.exchange.saver().write(document, path, purpose, written);
            });
    dialog->open();
}

} // namespace lifechain
