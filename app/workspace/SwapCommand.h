#pragma once

#include <QUndoCommand>

#include <functional>

namespace lifechain {

/// An undo step that is pushed just before a change, with the state as it then was. Undo and redo
/// both trade that for the present state, so the step covers whatever followed it: the rest of a
/// stroke, or of a run.
template <typename Saved>
class SwapCommand : public QUndoCommand
{
public:
    /// Installs a state and returns the one it replaced.
    using Exchange = std::function<Saved(Saved)>;

    SwapCommand(const QString& text, Saved before, Exchange exchange)
        : QUndoCommand(text)
        , m_other(std::move(before))
        , m_exchange(std::move(exchange))
    {
    }

    void undo() override
    {
        m_other = m_exchange(std::move(m_other));
        m_undone = true;
    }

    void redo() override
    {
        if (std::exchange(m_undone, false))
            m_other = m_exchange(std::move(m_other));
    }

    /// What the next undo or redo will install.
    const Saved& other() const { return m_other; }

private:
    Saved m_other;
    Exchange m_exchange;
    bool m_undone = false;
};

} // namespace lifechain
