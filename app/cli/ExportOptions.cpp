#include "app/cli/ExportOptions.h"

#include "app/render/Viewport.h"

namespace lifechain::cli {

Option ExportOptions::theme()
{
    return {"--theme",          "NAME", tr("The colours: %1").arg(GridTheme::names().join(", ")),
            Option::Kind::Text, false,  GridTheme::names()};
}

std::vector<Option> ExportOptions::describe()
{
    using Kind = Option::Kind;
    QStringList sizes;
    for (const int size : Viewport::cellSizes)
        sizes << QString::number(size);
    return {
        theme(),
        {"--shape", "NAME", tr("A picture's cells: %1").arg(GridTheme::shapeNames().join(", ")), Kind::Text,
         false, GridTheme::shapeNames()},
        {"--cell", "PIXELS", tr("A picture's cell size (default: what suits the pattern)"), Kind::Text, false,
         sizes},
        {"--no-lines", {}, tr("Leave the grid's lines out of a picture"), Kind::Flag},
        {"--fps", "N", tr("A GIF's frames a second, up to 50 (default 15)"), Kind::PositiveCount},
    };
}

ExportRequest ExportOptions::read(ExportKind kind, const Arguments& arguments)
{
    ExportRequest request{.kind = kind,
                          .theme = GridTheme::named(arguments.text("--theme")).value_or(GridTheme())};
    if (arguments.has("--shape"))
        request.theme.shape =
            static_cast<GridTheme::Shape>(GridTheme::shapeNames().indexOf(arguments.text("--shape")));
    request.theme.showsLines = !arguments.has("--no-lines");
    request.cellPixels = arguments.text("--cell").toInt();
    request.framesPerSecond = static_cast<int>(std::min<BigInt>(arguments.number("--fps", 15), 1000));
    if (kind == ExportKind::Gif || kind == ExportKind::Csv) {
        request.generations = arguments.number("-g");
        request.step = arguments.number("--step", 1);
    } else if (request.theme.colouring == GridTheme::Colouring::Age) {
        request.generations = std::min<BigInt>(arguments.number("-g"), Ages::lastThatShows);
    }
    return request;
}

} // namespace lifechain::cli
