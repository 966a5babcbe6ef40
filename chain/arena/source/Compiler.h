#pragma once

#include "chain/arena/source/SourceBundle.h"
#include "chain/codec/Bytes.h"
#include "chain/devnet/Packages.h"

#include <QJsonArray>

#include <map>
#include <stop_token>

namespace lifechain {

struct CompilerMessage {
    bool isError = false;
    /// 1-based, counted in characters of `sourceText`. Both are 0 if the message has no position.
    int line = 0;
    int column = 0;
    /// The length of the source range, in characters.
    int length = 0;
    /// In English, as solc's are. It is untrusted, since it can quote the source.
    QString text;
    /// Empty for the main file.
    QString file;

    bool operator==(const CompilerMessage&) const = default;
};

struct SourceLine {
    /// Empty for the main file.
    QString file;
    /// 0 if it is unknown.
    int line = 0;

    bool operator==(const SourceLine&) const = default;
};

/// The same source without the optimiser, in which each instruction belongs to one line.
struct DebugBuild {
    Bytes bytecode;
    Bytes deployedCode;
    /// By the place in the deployed code from which it holds. Code from no statement of the source has line
    /// 0.
    std::map<int, SourceLine> lines;

    /// The line of the first of these places that has one.
    SourceLine lineOfFirst(std::span<const int> places) const;
};

struct Compilation {
    /// The last contract of the source that is not abstract. Empty after an error, or if there is none.
    QString contract;
    /// Its creation code, without the constructor's arguments.
    Bytes bytecode;
    /// With zeros at the places of its immutables.
    Bytes deployedCode;
    std::vector<int> immutables;
    /// The constructor's parameter types, as in "uint256,string".
    QString constructorTypes;
    /// The names of its external functions, and the ABI's entries for its errors.
    QStringList functions;
    QJsonArray errors;
    /// Errors first, and otherwise in the order of the source.
    std::vector<CompilerMessage> messages;
    /// The files that it was made from, and the debug build. An artifact has neither.
    SourceBundle source;
    DebugBuild debug;

    /// Fills in the constructor's types, the functions and the errors.
    void readAbi(const QJsonArray& abi);
    /// Fails with `Refused` or `NoContract` if there is nothing to deploy.
    Result<> check() const;
};

/// Compiles with the pinned solc, as the built-in strategies are: optimised, through the IR, for Shanghai.
/// Besides its own files, the source may import `importableSources`, which it gets unasked if it uses their
/// names. No file is read. A source with errors still returns a value: see `Compilation::check`. It blocks
/// for a few seconds, on any thread. After `NotInstalled`, run a `PackageInstaller` for `solcPackage()`.
Result<Compilation> compileStrategy(const SourceBundle& source, std::stop_token stop = {},
                                    const QStringList& packageFolders = solcPackage().defaultFolders());

} // namespace lifechain
