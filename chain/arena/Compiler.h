#pragma once

#include "chain/codec/Bytes.h"
#include "chain/devnet/Packages.h"
#include "core/base/Result.h"

#include <QMap>

#include <stop_token>

namespace lifechain {

enum class CompilerError {
    NoNode,
    NotInstalled,
    TooLong, ///< 1: the most kibibytes
    NotText,
    Crashed,   ///< 1: its last words
    TimedOut,  ///< 1: seconds
    RefusedAt, ///< 1: the line, or 0; 2: the column; 3: the compiler's first complaint
    Refused,   ///< The same, about no one place.
    NoContract,
};

/// An error or a warning of the compiler's.
struct CompilerMessage {
    bool isError = false;
    /// Both count from 1, in the characters of `sourceText`. They are 0 if it is about no place in the
    /// source.
    int line = 0;
    int column = 0;
    /// How many characters it is about.
    int length = 0;
    /// It can quote the source, so it is a stranger's text.
    QString text;

    bool operator==(const CompilerMessage&) const = default;
};

struct Compilation {
    /// The last contract of the source that is not abstract. Empty after an error, or if there is none.
    QString contract;
    /// Its creation code, without the constructor's arguments.
    Bytes bytecode;
    /// The types of those, as in "uint256,string".
    QString constructorTypes;
    /// The names of its external functions.
    QStringList functions;
    /// Errors first, and otherwise in the order of the source.
    std::vector<CompilerMessage> messages;

    /// Why there is nothing to deploy: `Refused` or `NoContract`.
    Result<> check() const;
};

inline constexpr int mostSourceKibibytes = 256;

/// A file's bytes as text with LF line ends.
Result<QString> sourceText(const QByteArray& bytes);

/// Compiles with the pinned solc, as Lifechain's own contracts are: optimised, through the IR, for Shanghai.
/// `imports` holds every source that may be imported, by a name such as "Bot.sol"; no file is read.
/// A source with errors is no failure: see `Compilation::check`. It blocks for a few seconds, on any thread.
/// After `NotInstalled`, a `PackageInstaller` for `solcPackage()` helps.
Result<Compilation> compileSolidity(const QByteArray& source, const QMap<QString, QString>& imports,
                                    std::stop_token stop = {},
                                    const QStringList& packageFolders = solcPackage().defaultFolders());

} // namespace lifechain
