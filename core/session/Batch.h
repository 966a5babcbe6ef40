#pragma once

#include "core/session/Session.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace lifechain {

/// Many single cells, which become one edit of a session. Nothing else may change the session until `commit`.
class Batch
{
public:
    explicit Batch(Session& session)
        : m_session(session)
    {
    }

    void set(std::int64_t x, std::int64_t y, State state) { m_cells[{x, y}] = state; }
    /// A cell's state, including this batch's uncommitted edits.
    State at(std::int64_t x, std::int64_t y) const
    {
        const auto found = m_cells.find({x, y});
        return found != m_cells.end() ? found->second : m_session.at({x, y});
    }

    Result<> commit()
    {
        std::vector<CellEdit> edits;
        edits.reserve(m_cells.size());
        for (const auto& [place, state] : std::exchange(m_cells, {}))
            edits.push_back({{place.first, place.second}, state});
        return m_session.edit(std::move(edits));
    }

private:
    Session& m_session;
    boost::unordered_flat_map<std::pair<std::int64_t, std::int64_t>, State> m_cells;
};

} // namespace lifechain
