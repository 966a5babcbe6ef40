#include "core/engines/states/TripleDiagram.h"

#include <boost/unordered/unordered_flat_map.hpp>

#include <algorithm>
#include <span>

namespace lifechain::states {

std::shared_ptr<const TripleDiagram> TripleDiagram::of(const DecisionDiagram& diagram)
{
    // More would no longer stay in the processor's nearer caches.
    constexpr std::size_t mostEntries = 1 << 15;
    const auto states = static_cast<std::size_t>(diagram.states);
    const std::size_t keys = states * states * states;
    if (diagram.scanner || diagram.order.size() != 9 || keys > 256)
        return nullptr;
    auto made = std::make_shared<TripleDiagram>();
    made->m_states = states;
    std::ranges::copy(diagram.order, made->m_order.begin());

    std::vector nodes{diagram.root};
    boost::unordered_flat_map<std::uint32_t, std::size_t> numbers;
    const auto placeOf = [&](std::uint32_t node) {
        const auto [entry, isNew] = numbers.try_emplace(node, nodes.size());
        if (isNew)
            nodes.push_back(node);
        return entry->second * keys;
    };
    const auto choices = [&](std::uint32_t node) { return std::span(diagram.entries).subspan(node, states); };
    for (std::size_t level = 0, done = 0; level < 3; ++level) {
        if (nodes.size() * keys > mostEntries)
            return nullptr;
        for (const std::size_t end = nodes.size(); done < end; ++done) {
            for (const std::uint32_t second : choices(nodes[done])) {
                for (const std::uint32_t third : choices(second)) {
                    for (const std::uint32_t next : choices(third))
                        made->m_entries.push_back(
                            static_cast<std::uint16_t>(level < 2 ? placeOf(next) : next));
                }
            }
        }
    }
    return made;
}

} // namespace lifechain::states
