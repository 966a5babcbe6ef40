#pragma once

#include "chain/codec/Bytes.h"
#include "chain/devnet/Packages.h"
#include "core/base/Try.h"

#include <QMap>

#include <stop_token>

namespace lifechain {

enum class CompilerError {
    NoNode,
    NotInstalled,
    TooLong = with<field::LimitKiB>(),
    NotText,
    Crashed = with<field::Reason>(),
    TimedOut = with<field::Seconds>(),
    RefusedAt = with<field::Line, field::Position, field::Reason>(),
    Refused = with<field::Reason>(),
    NoContract,
};

struct CompilerMessage {
    bool isError = false;
    /// 1-based, counted in characters of `sourceText`. Both are 0 if the message has no position.
    int line = 0;
    int column = 0;
    /// The length of the source range, in characters.
    int length = 0;
    /// Untrusted text, since it can quote the source.
    QString text;

    bool operator==(const CompilerMessage&) const = default;
};

struct Compilation {
    /// The last contract of the source that is not abstract. Empty after an error, or if there is none.
    QString contract;
    /// Its creation code, without the constructor's arguments.
    Bytes bytecode;
    /// The constructor's parameter types, as in "uint256,string".
    QString constructorTypes;
    /// The names of its external functions.
    QStringList functions;
    /// Errors first, and otherwise in the order of the source.
    std::vector<CompilerMessage> messages;

    /// Fails with `Refused` or `NoContract` if there is nothing to deploy.
    Result<> check() const;
};

inline constexpr int mostSourceKibibytes = 256;

/// A file's bytes as text with LF line ends.
Result<QString> sourceText(const QByteArray& bytes);

/// Compiles with the pinned solc, as Lifechain's own contracts are: optimised, through the IR, for Shanghai.
/// `imports` holds every source that may be imported, by a name such as "Bot.sol"; no file is read. A source
/// with errors still returns a value: see `Compilation::check`. It blocks for a few seconds, on any thread.
/// After `NotInstalled`, run a `PackageInstaller` for `solcPackage()`.
Result<Compilation> compileSolidity(const QByteArray& source, const QMap<QString, QString>& imports,
                                    std::stop_token stop = {},
                                    const QStringList& packageFolders = solcPackage().defaultFolders());

} // namespace lifechain
