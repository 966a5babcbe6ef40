#pragma once

#include "core/base/Error.h"

#include <QCoreApplication>

namespace lifechain {

/// The sentence for each error code, with %1, %2… standing for the error's details. Each part's
/// function gives a null string for another part's error.
class Wording
{
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    static QString ofCommon(const Error& error);
    static QString ofRule(const Error& error);
    static QString ofFile(const Error& error);
    static QString ofFormat(const Error& error);
    static QString ofFormatWarning(const Error& error);
    static QString ofWrite(const Error& error);
    static QString ofFormatLoss(const Error& error);
    static QString ofSpaceRule(const Error& error);
    static QString ofSpaceFormat(const Error& error);
    static QString ofEngine(const Error& error);
    static QString ofEdit(const Error& error);
    static QString ofExport(const Error& error);
    static QString ofAnalysis(const Error& error);
    static QString ofSearchFile(const Error& error);
    static QString ofAnalysisUsage(const Error& error);
    static QString ofWatch(const Error& error);
    static QString ofCodec(const Error& error);
    static QString ofWallet(const Error& error);
    static QString ofRpc(const Error& error);
    static QString ofDevnet(const Error& error);
    static QString ofCompiler(const Error& error);
    static QString ofLink(const Error& error);
    static QString ofLens(const Error& error);
    static QString ofChain(const Error& error);
    static QString ofOrder(const Error& error);
    static QString ofRevert(const Error& error);
    static QString ofWorld(const Error& error);
    static QString ofChainCommand(const Error& error);
    static QString ofStorage(const Error& error);
    static QString ofArena(const Error& error);
    static QString ofProfile(const Error& error);
    static QString ofMatch(const Error& error);
};

} // namespace lifechain
