#include "app/learn/model/Experiments.h"

#include "app/text/Language.h"
#include "app/text/NumberText.h"
#include "core/pattern/NextState.h"

namespace lifechain {

Cells Experiments::stepOneByOne(Pattern pattern, const Rect& area, bool backwards)
{
    const std::int64_t count = saturate(area.width * area.height);
    for (std::int64_t turn = 0; turn < count; ++turn) {
        const std::int64_t place = backwards ? count - 1 - turn : turn;
        const Point cell{area.left + place % area.width, area.top + place / area.width};
        pattern.cells() = pattern.cells().edited(std::array{CellEdit{cell, nextStateOf(pattern, cell).next}});
    }
    return pattern.cells();
}

std::vector<Point> Experiments::differences(const Cells& cells, const Cells& other, const Rect& area)
{
    std::vector<Point> places;
    for (const CellEdit& cell : cells.clipped(area).list()) {
        if (other.at(cell.at) != cell.state)
            places.push_back(cell.at);
    }
    for (const CellEdit& cell : other.clipped(area).list()) {
        if (cells.at(cell.at) == 0)
            places.push_back(cell.at);
    }
    return places;
}

Remark Experiments::compareTwins(const Cells& cells, int apart)
{
    constexpr int reach = 100;
    const Cells original = cells.clipped({-reach, -reach, reach, 2 * reach}).translated(apart, 0);
    const Cells copy = cells.clipped({0, -reach, reach, 2 * reach});
    Remark remark;
    for (const Point& cell : differences(copy, original, {-reach, -reach, 2 * reach, 2 * reach}))
        remark.marks.push_back(markOn(cell, Mark::Style::Highlight));
    const std::size_t count = remark.marks.size();
    remark.text = count == 0 ? tr("The two are exactly alike.")
                             : tr("The copy differs from the original in %Ln cell(s).", "", pluralOf(count));
    return remark;
}

Remark Experiments::priceStep(const Pattern& pattern, const std::vector<Mark>& words)
{
    Remark remark;
    for (const Mark& word : words) {
        if (!comingChanges(pattern, word.area).empty())
            remark.marks.push_back({word.area, {}, Mark::Style::Highlight});
    }
    const std::size_t changed = remark.marks.size();
    remark.text = tr("That step changed %1 of the %2 words. With the counter, that is %3 gas for storage.")
                      .arg(changed)
                      .arg(words.size())
                      .arg(numberText((changed + 1) * gasPerWord));
    return remark;
}

} // namespace lifechain
