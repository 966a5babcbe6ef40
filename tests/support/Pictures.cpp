#include "tests/support/Pictures.h"

#include "core/pattern/CellsBuilder.h"

#include <QStringList>

namespace lifechain::test {

Cells picture(std::string_view rows, const Point& topLeft)
{
    CellsBuilder builder;
    std::int64_t x = 0;
    std::int64_t y = 0;
    for (const char symbol : rows) {
        if (symbol == 'o')
            builder.fillRun(x, y, 1, 1);
        x = symbol == '/' ? 0 : x + 1;
        y += symbol == '/' ? 1 : 0;
    }
    return builder.finish(topLeft);
}

QString listed(const Cells& cells)
{
    QStringList words;
    for (const CellEdit& cell : cells.list()) {
        const std::string state = cell.state == 1 ? "" : ':' + std::to_string(cell.state);
        words << QString::fromStdString(cell.at.x.str() + ',' + cell.at.y.str() + state);
    }
    return words.join(' ');
}

} // namespace lifechain::test
