#pragma once

#include "core/base/Error.h"

#include <QCoreApplication>

namespace lifechain {

enum class AnalysisError;
enum class SearchFileError;
enum class AnalysisUsageError;
enum class ArenaError;
enum class ProfileError;
enum class MatchError;
enum class ChainError;
enum class OrderError;
enum class RevertError;
enum class WorldError;
enum class ChainCommandError;
enum class CompilerError;
enum class EditError;
enum class EditNote;
enum class EditWarning;
enum class ExportError;
enum class EngineError;
enum class FileError;
enum class FormatError;
enum class WriteError;
enum class FormatWarning;
enum class FormatLoss;
enum class LinkError;
enum class LensError;
enum class RpcError;
enum class DevnetError;
enum class RuleError;
enum class VolumeRuleError;
enum class VolumeFormatError;
enum class CodecError;
enum class WalletError;
enum class StorageError;
enum class TerminalError;

/// The sentence for each error code, with %1, %2… standing for the error's details. It has no state, and its
/// functions are defined in one file for each part of the program.
class Wording
{
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    static QString of(const Error& error);

private:
    template <typename... Codes>
    static QString ofAny(const Error& error);

    static QString of(AnalysisError code);
    static QString of(SearchFileError code);
    static QString of(AnalysisUsageError code);
    static QString of(ArenaError code);
    static QString of(ProfileError code);
    static QString of(MatchError code);
    static QString of(ChainError code);
    static QString of(OrderError code);
    static QString of(RevertError code);
    static QString of(WorldError code);
    static QString of(ChainCommandError code);
    static QString of(CompilerError code);
    static QString of(EditError code);
    static QString of(EditNote code);
    static QString of(EditWarning code);
    static QString of(ExportError code);
    static QString of(EngineError code);
    static QString of(CommonError code);
    static QString of(FileError code);
    static QString of(FormatError code);
    static QString of(WriteError code);
    static QString of(FormatWarning code);
    static QString of(FormatLoss code);
    static QString of(LinkError code);
    static QString of(LensError code);
    static QString of(RpcError code, const Error& error);
    static QString of(DevnetError code);
    static QString of(RuleError code);
    static QString of(VolumeRuleError code);
    static QString of(VolumeFormatError code);
    static QString of(CodecError code);
    static QString of(WalletError code);
    static QString of(StorageError code);
    static QString of(TerminalError code);
};

} // namespace lifechain
