#include "app/analysis/files/FrameFile.h"

#include "core/platform/PatternFile.h"

#include <QFileInfo>

namespace lifechain {

Result<LoadedPattern> readFrameFile(const QString& path, const Monitor& monitor, const RuleFinder& finder)
{
    // This rule allows every state, so a frame with too many is rejected later instead of truncated.
    const Rule anyRule(TableRule().withStates(Rule::mostStates));
    if (path == "-")
        return readPatternFromStandardInput(monitor, anyRule, finder);
    // Try the header's own rule first, to keep its grid. Not for a pipe, which cannot be read twice.
    if (QFileInfo(path).isFile()) {
        auto loaded = readPatternFile(path, monitor, {}, finder);
        // The rule is what is to be learnt, so it is no matter if its file is missing.
        if (loaded && (loaded->pattern.volume() || !loaded->pattern.rule().as<MissingRule>()))
            return loaded;
    }
    return readPatternFile(path, monitor, anyRule, finder);
}

} // namespace lifechain
