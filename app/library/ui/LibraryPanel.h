#pragma once

#include "app/library/ui/LibraryList.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace lifechain {

/// The side panel's page of patterns: a search, a choice of shelf, the list, and a card on the chosen one.
class LibraryPanel : public QWidget
{
    Q_OBJECT

public:
    LibraryPanel(Workspace& workspace, Settings& settings, const GridOptions& options);
    ~LibraryPanel() override;

signals:
    void scatterWanted();
    void courseWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeHeader();
    QWidget* makeFolderButton();
    QWidget* makeEmptyState();
    QWidget* makeFooter();
    void askForFolder();
    void showShelves();
    void showEmptiness();
    void showChosen();

    LibraryFolders m_folders;
    LibraryRows m_rows{m_folders};
    Previews m_previews;
    LibraryOpener m_opener;

    LibraryList* m_list;
    QLineEdit* m_search = nullptr;
    QComboBox* m_shelves = nullptr;
    QAction* m_removeFolder = nullptr;
    QWidget* m_empty = nullptr;
    QLabel* m_emptyText = nullptr;
    QWidget* m_invitation = nullptr;
    QWidget* m_card = nullptr;
    QLabel* m_name = nullptr;
    QLabel* m_credit = nullptr;
    QLabel* m_description = nullptr;
};

} // namespace lifechain
