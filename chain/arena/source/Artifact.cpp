#include "chain/arena/source/Artifact.h"

#include "chain/arena/Strategies.h"
#include "chain/arena/code/CodeScan.h"
#include "core/platform/Decoding.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

namespace lifechain {
namespace {

/// Foundry puts the hex in an object, and Hardhat gives it bare.
Result<Bytes> codeInArtifact(const QJsonValue& code)
{
    const QJsonValue hex = code.isObject() ? code["object"] : code;
    if (hex.toString().contains("__$"))
        return fail(CompilerError::Unlinked);
    auto bytes = hex.isString() ? fromHex(hex.toString()) : std::nullopt;
    return bytes ? Result<Bytes>(std::move(*bytes)) : fail(CompilerError::NotAnArtifact);
}

} // namespace

bool resemblesArtifact(const QByteArray& bytes)
{
    const QString start = decodeText(bytes.left(1'024)).trimmed();
    return start.startsWith('{') || start.startsWith('[');
}

Result<Compilation> readArtifact(const QByteArray& bytes, const QString& fileName)
{
    if (bytes.size() > qsizetype{mostArtifactKibibytes} * 1024)
        return fail(CompilerError::TooLong, field::LimitKiB{mostArtifactKibibytes});
    const QJsonDocument artifact = QJsonDocument::fromJson(decodeText(bytes).toUtf8());
    if (!artifact["abi"].isArray())
        return fail(CompilerError::NotAnArtifact);
    LIFECHAIN_TRY(bytecode, codeInArtifact(artifact["bytecode"]));
    Compilation compilation{.contract = artifact["contractName"].toString(QFileInfo(fileName).baseName()),
                            .bytecode = bytecode};
    for (const QJsonValue name : artifact["metadata"]["settings"]["compilationTarget"].toObject())
        compilation.contract = name.toString();
    if (!artifact["deployedBytecode"].isUndefined()) {
        LIFECHAIN_TRY(deployed, codeInArtifact(artifact["deployedBytecode"]));
        compilation.deployedCode = deployed;
    }
    compilation.readAbi(artifact["abi"].toArray());
    if (bytecode.empty())
        return fail(CompilerError::AbstractArtifact, field::Name{compilation.contract});
    if (const auto found = gameOf(compilation); !found && found.error().is(MatchError::LacksBase))
        return fail(CompilerError::ForeignArtifact, field::Name{compilation.contract});
    LIFECHAIN_TRY(game, gameOf(compilation));
    const QByteArrayView code = charsOf(bytecode);
    if (!code.contains(charsOf(compilation.deployedCode)) ||
        !code.contains(charsOf(abiSelector(moveSignature(game)))))
        return fail(CompilerError::FalseArtifact);
    return compilation;
}

} // namespace lifechain
