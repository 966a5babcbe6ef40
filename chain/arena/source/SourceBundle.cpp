#include "chain/arena/source/SourceBundle.h"

#include "chain/devnet/Packages.h"
#include "core/platform/Decoding.h"
#include "core/platform/PatternFile.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace lifechain {
namespace {

constexpr int publishedSourceVersion = 1;

/// It may find more than the compiler does, as in a comment.
QStringList relativeImportsOf(const QString& name, const QString& text)
{
    static const QRegularExpression quotedPath(R"re(["'](\.\.?/[^"'\n]*\.sol)["'])re");
    QStringList imported;
    for (auto each = quotedPath.globalMatch(text); each.hasNext();)
        imported << QDir::cleanPath(QFileInfo(name).path() + '/' + each.next().captured(1));
    return imported;
}

} // namespace

Result<QString> sourceText(const QByteArray& bytes)
{
    if (bytes.size() > qsizetype{mostSourceKibibytes} * 1024)
        return fail(CompilerError::TooLong, field::LimitKiB{mostSourceKibibytes});
    QString text = decodeText(bytes);
    if (text.contains(QChar::Null))
        return fail(CompilerError::NotText);
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

Result<QString> readSourceFile(const QString& path)
{
    const QFileInfo info(path);
    if (!info.isFile())
        return info.isDir() ? fail(FileError::IsFolder, field::Path{path})
                            : fail(FileError::Missing, field::Path{path});
    QFile file(path);
    if (!file.open(QFile::ReadOnly))
        return fail(FileError::CannotOpen, field::Path{path}, field::Reason{file.errorString()});
    return sourceText(file.read(qint64{mostSourceKibibytes} * 1024 + 1));
}

SourceBundle SourceBundle::of(const QString& text)
{
    SourceBundle bundle;
    bundle.files[bundle.main] = text;
    return bundle;
}

Result<SourceBundle> SourceBundle::at(const QString& path, const QString& text)
{
    const QFileInfo info(path);
    const QString folder = QDir::cleanPath(info.absoluteDir().canonicalPath() + '/');
    SourceBundle bundle{info.fileName(), {{info.fileName(), text}}};
    qsizetype size = text.size();
    for (QStringList wanted = relativeImportsOf(bundle.main, text); !wanted.isEmpty();) {
        const QString name = wanted.takeFirst();
        const QFileInfo file(info.absoluteDir(), name);
        // A link must not lead out of the folder either.
        const bool isInside = !name.startsWith("../") &&
                              !QDir(folder).relativeFilePath(file.canonicalFilePath()).startsWith("../");
        if (bundle.files.contains(name) || !file.isFile() || !isInside)
            continue;
        const auto imported = readSourceFile(file.filePath());
        if (!imported)
            return fail(
                makeError(FileError::NotRead, field::Path{file.filePath()}).causedBy(imported.error()));
        size += imported->size();
        if (size > qsizetype{mostSourceKibibytes} * 1024)
            return fail(CompilerError::TooLong, field::LimitKiB{mostSourceKibibytes});
        bundle.files[name] = *imported;
        wanted << relativeImportsOf(name, *imported);
    }
    return bundle;
}

Result<SourceBundle> SourceBundle::fromJson(const QByteArray& json)
{
    const QJsonDocument document = QJsonDocument::fromJson(json.left(qsizetype{mostSourceKibibytes} * 2048));
    SourceBundle bundle{document["main"].toString()};
    const QJsonObject texts = document["files"].toObject();
    for (const QString& name : texts.keys()) {
        LIFECHAIN_TRY(text, sourceText(texts[name].toString().toUtf8()));
        bundle.files[name] = text;
    }
    if (document["version"] != publishedSourceVersion || !bundle.files.contains(bundle.main))
        return fail(CompilerError::BadPublication);
    return bundle;
}

QByteArray SourceBundle::toJson() const
{
    QJsonObject texts;
    for (auto file = files.begin(); file != files.end(); ++file)
        texts[file.key()] = file.value();
    return QJsonDocument(QJsonObject{{"version", publishedSourceVersion},
                                     {"solc", solcPackage().version},
                                     {"main", main},
                                     {"files", texts}})
        .toJson(QJsonDocument::Compact);
}

} // namespace lifechain
