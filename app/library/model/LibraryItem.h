#pragma once

#include "app/library/model/Catalogue.h"
#include "core/formats/Formats.h"

namespace lifechain {

/// A pattern that the library lists: one of the catalogue's, or a file.
struct LibraryItem {
    static LibraryItem of(const CatalogueEntry& entry);
    /// `place` is the file's folder relative to the listed folder, and may be empty.
    static LibraryItem ofFile(const QString& path, const QString& place);

    /// It blocks, and may be called on any thread.
    Result<LoadedPattern> read(const Monitor& monitor) const;
    const QString& key() const { return entry ? entry->id : path; }

    bool operator==(const LibraryItem&) const = default;

    /// Null for a file.
    const CatalogueEntry* entry = nullptr;
    QString path;
    /// Both are plain text of one line.
    QString name;
    QString detail;
    /// The searchable text, normalised by `folded`.
    QString words;
};

/// Without case, accents or punctuation, so that "koks" finds "Kok's" and "2x2" finds "2×2".
QString folded(const QString& text);

} // namespace lifechain
