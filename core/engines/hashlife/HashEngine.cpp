#include "core/engines/hashlife/HashEngine.h"

#include "core/engines/EngineError.h"
#include "core/engines/hashlife/Collector.h"

namespace lifechain::hashlife {
namespace {

/// The root must have grandchildren.
constexpr int leastRootLevel = leafLevel + 2;

/// A collection holds the full store, a copy of up to a third of it, and a new id for each square.
std::uint64_t storeBytes(const EngineSetup& setup)
{
    return setup.memoryBytes / 3 * 2;
}

NodeStore emptyStore(EngineSetup& setup)
{
    // The system may grant less address space than the limit asks for.
    while (true) {
        try {
            return {setup.circuits.layers(), storeBytes(setup)};
        } catch (const std::bad_alloc&) {
            if (setup.memoryBytes < std::uint64_t{1} << 24)
                throw;
            setup.memoryBytes /= 2;
        }
    }
}

} // namespace

HashEngine::HashEngine(EngineSetup setup, BigInt generation)
    : m_setup(std::move(setup))
    , m_store(emptyStore(m_setup))
    , m_stepper(m_setup, m_store)
    , m_generation(std::move(generation))
{
}

Result<std::unique_ptr<HashEngine>> HashEngine::make(const EngineSetup& setup, const Pattern& pattern,
                                                     const std::stop_token& stop)
{
    auto engine = std::make_unique<HashEngine>(setup, pattern.generation);
    LIFECHAIN_CHECK(engine->load(pattern.cells(), stop,
                                 makeError(EngineError::DoesNotFit, mebibytes(setup.memoryBytes))));
    return engine;
}

template <typename Work>
std::optional<Interruption> HashEngine::attempt(const std::stop_token& stop, Work work)
{
    try {
        while (true) {
            try {
                m_store.begin(stop);
                work();
                return std::nullopt;
            } catch (const Interruption interruption) {
                if (interruption != Interruption::Full)
                    throw;
            }
            collectGarbage(stop);
        }
    } catch (const Interruption interruption) {
        return interruption;
    } catch (const std::bad_alloc&) {
        return Interruption::Full;
    }
}

void HashEngine::collectGarbage(const std::stop_token& stop)
{
    NodeStore kept(m_setup.circuits.layers(), storeBytes(m_setup));
    kept.limitTo(storeBytes(m_setup) / 3);
    kept.begin(stop);
    m_root.id = copyWhatIsUseful(m_store, kept, m_root.id, m_stepper.unfinished());
    kept.limitTo(storeBytes(m_setup));
    m_store = std::move(kept);
    m_stepper.abandon();
    m_exporter.forget();
}

Result<> HashEngine::load(const Cells& cells, const std::stop_token& stop, Error tooLarge)
{
    Root loaded;
    int tries = 0;
    const auto interruption = attempt(stop, [&] {
        // A collection frees what an attempt has loaded, so a third would fare no better than the second.
        if (++tries > 2)
            throw Interruption::TimeUp;
        const Id flags = m_setup.circuits.alternate() && isOdd(m_generation) ? oddFlag : 0;
        loaded = {importTree(m_setup, m_store, cells.root(), flags),
                  cells.empty() ? leafLevel : cells.root()->level, cells.origin()};
        for (; loaded.id != unknown && loaded.level < leastRootLevel; ++loaded.level)
            loaded.id = m_store.join({loaded.id, 0, 0, 0});
    });
    if (interruption)
        return fail(interruption == Interruption::Stopped ? CommonError::Cancelled : std::move(tooLarge));
    if (loaded.id == unknown)
        return fail(EngineError::ExtraStates);
    m_root = std::move(loaded);
    return {};
}

Result<> HashEngine::edit(std::span<const CellEdit> edits)
{
    LIFECHAIN_CHECK(checkStates(edits, m_setup.circuits.states()));
    return load(cells().edited(edits), {},
                makeError(EngineError::EditNeedsMemory, mebibytes(m_setup.memoryBytes)));
}

Cells HashEngine::cells() const
{
    return {m_root.corner, m_exporter.treeOf(m_setup, m_store, m_root.id)};
}

Id HashEngine::surrounded(Id id)
{
    const Quad quad = m_store.node(id).children;
    return m_store.join(m_store.joinAll<4>(
        {{{0, 0, 0, quad[0]}, {0, 0, quad[1], 0}, {0, quad[2], 0, 0}, {quad[3], 0, 0, 0}}}));
}

bool HashEngine::hasEmptyMargin(Id id) const
{
    Id outer = 0;
    for (std::size_t quadrant = 0; quadrant < 4; ++quadrant) {
        const Quad& grandchildren = m_store.node(m_store.node(id).children[quadrant]).children;
        for (std::size_t index = 0; index < 4; ++index)
            outer |= index == 3 - quadrant ? 0 : grandchildren[index];
    }
    return outer == 0;
}

void HashEngine::fitRoot(const BigInt& generations)
{
    // No cell moves faster than one cell a generation, so none will cross an empty quarter.
    const int least =
        std::max(leastRootLevel, generations == 1 ? 2 : static_cast<int>(msb(generations - 1)) + 3);
    const auto moveTo = [this](Id id, int level) {
        const BigInt inset = ((BigInt(1) << m_root.level) - (BigInt(1) << level)) / 2;
        m_root = {id, level, {m_root.corner.x + inset, m_root.corner.y + inset}};
    };
    while (m_root.level < least || !hasEmptyMargin(m_root.id))
        moveTo(surrounded(m_root.id), m_root.level + 1);
    while (m_root.level > least) {
        const Id centre = m_store.join(m_store.centreOf(m_store.node(m_root.id).children));
        if (!hasEmptyMargin(centre))
            break;
        moveTo(centre, m_root.level - 1);
    }
}

BigInt HashEngine::nextStep(const BigInt& generations, const BigInt& left) const
{
    if (left <= m_stride && left == generations)
        return left;
    // Step the remainder first, while the pattern is young and steps are short anyway.
    const BigInt odd = left & (m_stride - 1);
    return odd != 0 ? odd : m_stride;
}

Result<> HashEngine::step(const BigInt& generations, const std::stop_token& stop, Clock::time_point deadline)
{
    const auto interruption = attempt(stop, [&] {
        fitRoot(generations);
        m_root.id = m_stepper.advance(surrounded(m_root.id), m_root.level + 1, generations, deadline);
    });
    if (interruption == Interruption::Stopped)
        return fail(CommonError::Cancelled);
    if (interruption == Interruption::Full) {
        // Retry with a shorter step, which needs less memory at once and so can get further.
        m_stepper.abandon();
        m_stride = BigInt(1) << (std::max<std::size_t>(msb(generations), 2) - 2);
        if (generations == 1)
            return fail(EngineError::OutgrewMemory, m_generation, mebibytes(m_setup.memoryBytes));
    } else if (!interruption) {
        m_generation += generations;
        // Steps that the caller kept short say nothing about long ones, so they do not grow the stride.
        if (4 * generations >= m_stride)
            m_stride *= 2;
    }
    return {};
}

Result<> HashEngine::run(const BigInt& generations, const Monitor& monitor)
{
    const BigInt goal = m_generation + generations;
    while (m_generation < goal) {
        LIFECHAIN_CHECK(
            step(nextStep(generations, goal - m_generation), monitor.stop, Clock::time_point::max()));
        if (monitor.onProgress && m_generation < goal)
            monitor.onProgress(fractionDone(generations, goal - m_generation));
    }
    return {};
}

} // namespace lifechain::hashlife
