#pragma once

#include "app/cli/framework/Command.h"
#include "app/render/Export.h"

namespace lifechain::cli {

/// The options that say how a picture looks.
class ExportOptions
{
    Q_DECLARE_TR_FUNCTIONS(ExportOptions)

public:
    static Option theme();
    static std::vector<Option> describe();
    /// All but its pattern and engine. Its generations are the last of `-g`: all that the file shows anything
    /// of.
    static Result<ExportRequest> read(ExportKind kind, const Arguments& arguments, const Pattern& pattern);

private:
    static Result<VolumeView> readVolumeView(const Arguments& arguments, int dimensions);
};

} // namespace lifechain::cli
