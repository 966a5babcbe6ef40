#pragma once

#include "app/render/Ages.h"
#include "app/render/GridTheme.h"
#include "core/engines/Engine.h"

#include <iosfwd>

namespace lifechain {

enum class ExportKind { Png, Svg, Gif, Csv };

/// By the extension of a file's name, or nothing if it is not one of these.
std::optional<ExportKind> exportKindOf(const QString& path);
/// Without its dot.
QString extensionOf(ExportKind kind);

/// A run to be shown. A PNG or an SVG shows its end, a GIF each of its steps, and a CSV the population at
/// each.
struct ExportRequest {
    ExportKind kind = ExportKind::Png;
    /// The pattern to start from, and then those that take its place at their generations.
    std::vector<Pattern> segments;
    BigInt generations;
    BigInt step = 1;
    EngineOptions engine;

    GridTheme theme;
    /// What a view has seen of the first pattern.
    Ages ages;
    /// For a pattern in other dimensions.
    VolumeView volumeView;
    /// Without it, all that the run touches.
    std::optional<Rect> area;
    /// One of `Viewport::cellSizes`, or 0 for whatever makes a picture of a handy size.
    int cellPixels = 0;
    int framesPerSecond = 15;

    /// The failures that show before anything is run.
    Result<> check() const;
};

/// Gives the pattern as the run leaves it. It blocks, on any thread.
Result<Pattern> writeExport(const ExportRequest& request, std::ostream& out, const Monitor& monitor = {});

} // namespace lifechain
