#include "app/library/model/LibraryRows.h"

#include "app/text/NumberText.h"
#include "app/text/ToolTip.h"

namespace lifechain {
namespace {

/// True if a word of `text` starts with `word`. Numbers must match whole: 3 does not find 30.
bool hasWord(const QString& text, const QString& word)
{
    for (qsizetype at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
        const qsizetype end = at + word.size();
        const bool cutsNumber = word.back().isDigit() && end < text.size() && text[end].isDigit();
        if (!cutsNumber && (at == 0 || !text[at - 1].isLetterOrNumber()))
            return true;
    }
    return false;
}

/// 0 to 2 for a match in the name, best first; 3 in other text; 4 or 5 for files; nullopt for none.
std::optional<int> rankOf(const LibraryItem& item, const QStringList& words, const QString& phrase)
{
    if (!std::ranges::all_of(words, [&item](const QString& word) { return item.words.contains(word); }))
        return std::nullopt;
    if (!item.entry)
        return item.words.startsWith(phrase) ? 4 : 5;
    const QString name = folded(item.name);
    if (name.startsWith(phrase))
        return name == phrase ? 0 : 1;
    if (std::ranges::all_of(words, [&name](const QString& word) { return name.contains(word); }))
        return 2;
    const auto isThere = [&](const QString& word) {
        return name.contains(word) || hasWord(item.words, word);
    };
    return std::ranges::all_of(words, isThere) ? std::optional(3) : std::nullopt;
}

} // namespace

LibraryRows::LibraryRows(const LibraryFolders& folders)
    : m_folders(folders)
{
    std::vector<LibraryItem> first;
    for (const QString& group : Catalogue::groups()) {
        auto items = std::make_shared<std::vector<LibraryItem>>();
        for (const CatalogueEntry& entry : Catalogue::entries()) {
            if (entry.group != group)
                continue;
            items->push_back(LibraryItem::of(entry));
            if (entry.comesFirst)
                first.push_back(items->back());
        }
        m_shelves.push_back({group, Catalogue::title(group), numberText(items->size()), items});
    }
    m_shelves.insert(m_shelves.begin(), {"first", tr("Start here"), numberText(first.size()),
                                         std::make_shared<std::vector<LibraryItem>>(first)});
    takeFolders();
    connect(&folders, &LibraryFolders::foldersChanged, this, &LibraryRows::takeFolders);
}

QString LibraryRows::noteOn(const LibraryFolders::Folder& folder)
{
    using Listed = LibraryFolders::Folder::State;
    switch (folder.state) {
    case Listed::Reading:
        return tr("listing…");
    case Listed::Read:
        return numberText(folder.files->size());
    case Listed::Partial:
        return tr("the first %1").arg(numberText(folder.files->size()));
    case Listed::Unreadable:
        return tr("cannot be read");
    }
    return {};
}

void LibraryRows::takeFolders()
{
    beginResetModel();
    m_shelves.resize(Catalogue::groups().size() + 1);
    for (const LibraryFolders::Folder& folder : m_folders.folders())
        m_shelves.push_back({folder.path, folder.title, noteOn(folder), folder.files});
    if (std::ranges::count(m_shelves, m_shelf, &Shelf::id) == 0)
        m_shelf.clear();
    fillRows();
    endResetModel();
    emit shelvesChanged();
}

void LibraryRows::setShelf(const QString& id)
{
    beginResetModel();
    m_shelf = id;
    fillRows();
    endResetModel();
    emit shelvesChanged();
}

void LibraryRows::setSearch(const QString& text)
{
    beginResetModel();
    m_search = text;
    fillRows();
    endResetModel();
}

void LibraryRows::fillRows()
{
    m_rows.clear();
    if (const QStringList words = folded(m_search).split(' ', Qt::SkipEmptyParts); !words.isEmpty()) {
        findMatches(words);
        return;
    }
    for (const Shelf& shelf : m_shelves) {
        if (m_shelf.isEmpty())
            m_rows.push_back({&shelf, nullptr});
        else if (shelf.id != m_shelf)
            continue;
        for (const LibraryItem& item : *shelf.items)
            m_rows.push_back({&shelf, &item});
    }
}

void LibraryRows::findMatches(const QStringList& words)
{
    const QString phrase = words.join(' ');
    for (const Shelf& shelf : m_shelves) {
        if (m_shelf.isEmpty() ? &shelf == &m_shelves.front() : shelf.id != m_shelf)
            continue;
        for (const LibraryItem& item : *shelf.items) {
            if (const auto rank = rankOf(item, words, phrase))
                m_rows.push_back({&shelf, &item, *rank});
        }
    }
    std::ranges::stable_sort(m_rows, {}, &Row::rank);
}

const LibraryItem* LibraryRows::itemAt(const QModelIndex& index) const
{
    return index.isValid() && index.row() < rowCount() ? m_rows[index.row()].item : nullptr;
}

QModelIndex LibraryRows::indexOf(const QString& key) const
{
    const auto found = std::ranges::find_if(
        m_rows, [&key](const Row& row) { return row.item && (key.isEmpty() || row.item->key() == key); });
    return found == m_rows.end() ? QModelIndex() : index(static_cast<int>(found - m_rows.begin()));
}

int LibraryRows::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant LibraryRows::data(const QModelIndex& index, int role) const
{
    const LibraryItem* item = itemAt(index);
    if (index.isValid() && role == Qt::DisplayRole)
        return item ? item->name : shelfAt(index).title;
    if (index.isValid() && role == Qt::AccessibleDescriptionRole)
        return item ? item->detail : shelfAt(index).note;
    if (item && role == Qt::ToolTipRole)
        return wrappedToolTip(item->entry ? item->entry->description : printable(item->path));
    return {};
}

Qt::ItemFlags LibraryRows::flags(const QModelIndex& index) const
{
    return itemAt(index) ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags;
}

} // namespace lifechain
