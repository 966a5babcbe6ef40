#include "app/window/FileActions.h"

#include "app/window/MenuActions.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QTimer>

namespace lifechain {

FileActions::FileActions(QMenu* menu, Workspace& workspace, PatternExchange& exchange, QWidget* window)
    : QObject(window)
    , m_workspace(workspace)
    , m_exchange(exchange)
    , m_window(window)
    , m_folder(QDir::currentPath())
{
    addAction(menu, {"new", tr("&New"), {QKeySequence::New}, tr("New pattern")},
              [&workspace] { workspace.addBlank(); });
    addAction(menu, {"open", tr("&Open…"), {QKeySequence::Open}, tr("Open an RLE file")},
              [this] { chooseFilesToOpen(); });
    addAction(menu, {"openClipboard", tr("Open Clip&board"), {QKeySequence("Ctrl+Shift+O")}}, [this] {
        open(QGuiApplication::clipboard()->mimeData(), PatternExchange::Destination::NewTab);
    });
    menu->addSeparator();
    addAction(menu,
              {"export",
               tr("&Export RLE…"),
               {QKeySequence::Save, QKeySequence("Ctrl+E")},
               tr("Export as RLE, or drag this button into another program")},
              [this] { chooseFileToExport(m_workspace.current()); });
    menu->addSeparator();
    addAction(menu, {"closeTab", tr("&Close Tab"), {QKeySequence("Ctrl+W")}},
              [this] { closeDocument(m_workspace.current()); });
    addAction(menu, {"quit", tr("&Quit"), {QKeySequence("Ctrl+Q")}}, [window] { window->close(); });
}

bool FileActions::canOpen(const QMimeData* data)
{
    return data && (data->hasText() || data->hasUrls());
}

void FileActions::open(const QMimeData* data, PatternExchange::Destination destination)
{
    if (!canOpen(data)) {
        m_workspace.current()->tell(
            Notice::failure(tr("The clipboard holds no text. Copy a pattern's RLE first.")));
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
    auto* dialog = new QFileDialog(m_window, tr("Open Pattern"), m_folder,
                                   tr("RLE patterns (*.rle *.RLE *.txt);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        for (const QString& path : dialog->selectedFiles()) {
            m_folder = QFileInfo(path).path();
            m_exchange.openFile(path);
        }
    });
    dialog->open();
}

void FileActions::chooseFileToExport(Document* document, std::function<void()> exported)
{
    auto* dialog = new QFileDialog(m_window, tr("Export RLE"),
                                   QDir(m_folder).filePath(PatternExchange::suggestedPath(*document)),
                                   tr("RLE patterns (*.rle)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("rle");
    connect(dialog, &QDialog::accepted, document, [this, dialog, document, exported = std::move(exported)] {
        QString path = dialog->selectedFiles().value(0);
        // The dialog adds its suffix only to a name without a dot, and has not asked about replacing this
        // one.
        if (!kindForFileName(path.toStdString()) && !QFileInfo::exists(path + ".rle"))
            path += ".rle";
        m_folder = QFileInfo(path).path();
        m_exchange.exportFile(*document, path, exported);
    });
    dialog->open();
}

void FileActions::closeDocument(Document* document)
{
    const auto close = [this, guarded = QPointer(document)] {
        if (guarded)
            m_workspace.close(guarded);
    };
    if (document->hasUnsavedWork())
        askAboutUnsaved(document, close);
    else
        close();
}

bool FileActions::mayCloseWindow()
{
    if (!std::exchange(m_resumingClose, false))
        m_settled.clear();
    for (Document* document : m_workspace.documents()) {
        if (!document->hasUnsavedWork() || m_settled.contains(document))
            continue;
        askAboutUnsaved(document, [this, document] {
            m_settled << document;
            m_resumingClose = true;
            // Not before the dialog has gone, which would block the close.
            QTimer::singleShot(0, m_window, &QWidget::close);
        });
        return false;
    }
    return true;
}

void FileActions::askAboutUnsaved(Document* document, std::function<void()> settled)
{
    m_workspace.setCurrent(document);
    auto* question = new QMessageBox(m_window);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setWindowTitle(tr("Unsaved Work"));
    question->setTextFormat(Qt::PlainText);
    question->setText(tr("“%1” has edits that will be lost if it is closed.").arg(document->title()));
    question->setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    question->setDefaultButton(QMessageBox::Save);
    question->button(QMessageBox::Save)->setText(tr("&Export…"));
    question->button(QMessageBox::Discard)->setText(tr("&Discard"));
    connect(question, &QDialog::finished, document,
            [this, document, settled = std::move(settled)](int answer) {
                if (answer == QMessageBox::Save)
                    chooseFileToExport(document, settled);
                else if (answer == QMessageBox::Discard)
                    settled();
            });
    question->open();
}

} // namespace lifechain
