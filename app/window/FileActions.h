#pragma once

#include "app/window/Closing.h"

class QMimeData;

namespace lifechain {

class DocumentTabs;

/// The File menu, and the ways to open a pattern.
class FileActions : public QObject
{
    Q_OBJECT

public:
    FileActions(QMenu* menu, Actions& actions, AppModel& model, DocumentTabs& tabs, QWidget* window);

    static bool canOpen(const QMimeData* data);
    /// Opens the files or the text of a drop or the clipboard.
    void open(const QMimeData* data, PatternExchange::Destination destination);

    /// Asks where to write a file about `document` that is not a pattern.
    void chooseFileToWrite(const GridDocument& document, const QString& extension,
                           std::function<void(const QString&)> chosen);

    Closing& closing() { return *m_closing; }

private:
    void chooseFileToWrite(const QString& stem, const QString& extension,
                           std::function<void(const QString&)> chosen);
    void fillDimensions(QMenu* menu, Actions& actions);
    void fillArchive(QMenu* menu);
    void fillRecent(QMenu* menu, Settings& settings);
    void chooseFilesToOpen();

    Workspace& m_workspace;
    PatternExchange& m_exchange;
    LinkOpener& m_links;
    QWidget* m_window;
    QString m_folder;
    Closing* m_closing = nullptr;
};

} // namespace lifechain
