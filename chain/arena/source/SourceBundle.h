#pragma once

#include "chain/arena/source/CompilerError.h"
#include "core/base/Try.h"

#include <QMap>
#include <QString>

namespace lifechain {

inline constexpr int mostSourceKibibytes = 256;

/// A file's bytes as text with LF line ends.
Result<QString> sourceText(const QByteArray& bytes);
/// Reads a Solidity file as `sourceText` would. It blocks.
Result<QString> readSourceFile(const QString& path);

/// A strategy's source with the files that it imports from its own folder.
struct SourceBundle {
    /// Nodes refuse a transaction of 128 KiB.
    static constexpr int mostPublishedKibibytes = 96;

    QString main = "Strategy.sol";
    /// By their paths from the main file's folder.
    QMap<QString, QString> files;

    static SourceBundle of(const QString& text);
    /// For a text that lies, or is to be saved, at `path`. It reads what that imports from the same folder or
    /// below, and nothing else. An import that is missing is left for the compiler to report. It blocks.
    static Result<SourceBundle> at(const QString& path, const QString& text);

    /// The form that is published: JSON with a version. It fails with `BadPublication`.
    static Result<SourceBundle> fromJson(const QByteArray& json);
    QByteArray toJson() const;

    QString mainText() const { return files.value(main); }

    bool operator==(const SourceBundle&) const = default;
};

} // namespace lifechain
