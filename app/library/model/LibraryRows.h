#pragma once

#include "app/library/model/LibraryFolders.h"

#include <QAbstractListModel>

namespace lifechain {

/// What the library lists for a shelf and a search: patterns under headings, or the matches, best first.
class LibraryRows : public QAbstractListModel
{
    Q_OBJECT

public:
    /// A group of the catalogue, or a folder.
    struct Shelf {
        /// The group's name, or the folder's path.
        QString id;
        QString title;
        /// The number of patterns, or a status such as "cannot be read".
        QString note;
        std::shared_ptr<const std::vector<LibraryItem>> items;
    };

    explicit LibraryRows(const LibraryFolders& folders);

    /// The first holds the patterns for a newcomer, which are also on their own shelves.
    const std::vector<Shelf>& shelves() const { return m_shelves; }
    /// The selected shelf's id. Empty means all shelves.
    const QString& shelf() const { return m_shelf; }
    void setShelf(const QString& id);
    const QString& search() const { return m_search; }
    void setSearch(const QString& text);

    /// Null for a heading. It lasts until the model is next reset.
    const LibraryItem* itemAt(const QModelIndex& index) const;
    const Shelf& shelfAt(const QModelIndex& index) const { return *m_rows[index.row()].shelf; }
    /// The first row with that key. An empty key finds the first pattern row.
    QModelIndex indexOf(const QString& key = {}) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

signals:
    void shelvesChanged();

private:
    struct Row {
        const Shelf* shelf;
        const LibraryItem* item;
        /// Search matches are sorted by this, lowest first.
        int rank = 0;
    };

    static QString noteOn(const LibraryFolders::Folder& folder);
    void takeFolders();
    void fillRows();
    void findMatches(const QStringList& words);

    const LibraryFolders& m_folders;
    std::vector<Shelf> m_shelves;
    std::vector<Row> m_rows;
    QString m_shelf;
    QString m_search;
};

} // namespace lifechain
