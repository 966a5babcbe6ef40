#include "app/arena/model/FaultText.h"

#include "app/text/errors/ErrorText.h"

namespace lifechain {

QString FaultText::place(const SourceLine& place)
{
    if (place.line == 0)
        return {};
    return place.file.isEmpty() ? tr("Line %1").arg(place.line)
                                : tr("%1, line %2").arg(printable(place.file), QString::number(place.line));
}

QString FaultText::turns(const std::vector<int>& numbers)
{
    constexpr int mostRuns = 6;
    QStringList runs;
    for (std::size_t first = 0, last = 0; first < numbers.size() && runs.size() <= mostRuns; first = ++last) {
        while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1)
            ++last;
        runs << (runs.size() == mostRuns ? "…"
                 : first == last         ? QString::number(numbers[first])
                                         : QString("%1–%2").arg(numbers[first]).arg(numbers[last]));
    }
    return (numbers.size() == 1 ? tr("Turn %1") : tr("Turns %1")).arg(runs.join(", "));
}

std::vector<FaultText::Group> FaultText::grouped(const std::vector<FaultDetail>& faults,
                                                 const QString& source)
{
    std::vector<Group> groups;
    std::vector<std::vector<int>> numbers;
    for (const FaultDetail& fault : faults) {
        const auto isAlike = [&fault](const Group& group) {
            // The gas that there was differs a little from turn to turn.
            return group.first.kind == fault.kind && group.first.place == fault.place &&
                   (fault.kind == FaultDetail::Kind::OutOfGas || group.text == errorText(fault.reason));
        };
        const std::size_t index = std::ranges::find_if(groups, isAlike) - groups.begin();
        if (index == groups.size()) {
            groups.push_back({fault, errorText(fault.reason)});
            numbers.emplace_back();
        }
        numbers[index].push_back(fault.turn);
    }
    for (std::size_t index = 0; index < groups.size(); ++index) {
        const SourceLine& line = groups[index].first.place;
        const QString where =
            source.isEmpty() || line.line == 0
                ? place(line)
                : (line.file.isEmpty() ? source : line.file) + ':' + QString::number(line.line);
        groups[index].text.prepend(turns(numbers[index]) + (where.isEmpty() ? "" : " · ") + where + ": ");
    }
    return groups;
}

} // namespace lifechain
