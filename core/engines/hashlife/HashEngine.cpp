#include "core/engines/hashlife/HashEngine.h"

#include "core/engines/EngineError.h"
#include "core/engines/hashlife/Collector.h"

namespace lifechain::hashlife {
namespace {

/// The root must have grandchildren.
constexpr int leastRootLevel = blockLevel + 2;
constexpr std::size_t mostEarlierRoots = 1024;

/// A collection holds the full store, a copy of up to a third of it, and a new id for each square.
std::uint64_t storeBytes(const EngineSetup& setup)
{
    return setup.memoryBytes / 3 * 2;
}

Stride firstStride(const EngineSetup& setup)
{
    return Stride(std::holds_alternative<FileRule>(setup.kind));
}

NodeStore emptyStore(EngineSetup& setup, Workers& workers)
{
    // The system may grant less address space than the limit asks for.
    while (true) {
        try {
            return {leafShapeOf(setup), storeBytes(setup), workers};
        } catch (const std::bad_alloc&) {
            if (setup.memoryBytes < std::uint64_t{1} << 24)
                throw;
            setup.memoryBytes /= 2;
        }
    }
}

} // namespace

HashEngine::HashEngine(EngineSetup setup)
    : m_setup(std::move(setup))
    , m_workers(m_setup.threads)
    , m_store(emptyStore(m_setup, m_workers))
    , m_stepper(m_setup, m_store)
    , m_exporter(m_setup, m_store)
    , m_stride(firstStride(m_setup))
{
}

Result<std::unique_ptr<HashEngine>> HashEngine::make(const EngineSetup& setup, const Pattern& pattern,
                                                     const std::stop_token& stop)
{
    auto engine = std::make_unique<HashEngine>(setup);
    LIFECHAIN_CHECK(engine->replace(pattern, stop));
    return engine;
}

Result<> HashEngine::replace(const Pattern& pattern, const std::stop_token& stop)
{
    LIFECHAIN_CHECK(
        load(pattern.cells(), pattern.generation, stop,
             makeError(EngineError::DoesNotFit, field::AllowedMiB{mebibytes(m_setup.memoryBytes)})));
    m_generation = pattern.generation;
    m_stride = firstStride(m_setup);
    return {};
}

Result<std::unique_ptr<HashEngine>>
HashEngine::makeForStreams(const EngineSetup& setup, const Pattern& pattern, const std::stop_token& stop)
{
    if (!suitsStreamLife(setup))
        return make(setup, pattern, stop);
    EngineSetup withRoom = setup;
    withRoom.leafLevel = kernel::streamLeafLevel;
    auto engine = make(withRoom, pattern, stop);
    if (engine)
        (*engine)->m_stepper.sortStreams(true);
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
    NodeStore kept(leafShapeOf(m_setup), storeBytes(m_setup), m_workers);
    kept.limitTo(storeBytes(m_setup) / 3);
    kept.begin(stop);
    m_root.layers = copyWhatIsUseful(m_store, kept, m_root.layers, m_stepper.unfinished());
    kept.limitTo(storeBytes(m_setup));
    m_store = std::move(kept);
    m_stepper.abandon();
    m_exporter.forget();
    m_earlierRoots.clear();
}

Result<> HashEngine::load(const Cells& cells, const BigInt& generation, const std::stop_token& stop,
                          Error tooLarge)
{
    Root loaded;
    int tries = 0;
    const auto interruption = attempt(stop, [&] {
        // A collection frees what an attempt has loaded, so a third would fare no better than the second.
        if (++tries > 2)
            throw Interruption::TimeUp;
        const Id flags =
            !m_setup.stateStep() && m_setup.circuits().alternate() && isOdd(generation) ? oddFlag : 0;
        loaded = {{importTree(m_setup, m_store, m_exporter, cells.root(), flags), 0},
                  cells.empty() ? blockLevel : cells.root()->level,
                  cells.origin()};
        for (Id& id = loaded.layers[0]; id != unknown && loaded.level < leastRootLevel; ++loaded.level)
            id = m_store.join({id, 0, 0, 0});
    });
    if (interruption)
        return fail(interruption == Interruption::Stopped ? CommonError::Cancelled : std::move(tooLarge));
    if (loaded.layers[0] == unknown)
        return fail(EngineError::ExtraStates);
    m_root = std::move(loaded);
    m_earlierRoots.clear();
    return {};
}

Result<> HashEngine::edit(std::span<const CellEdit> edits)
{
    LIFECHAIN_CHECK(checkStates(edits, m_setup.stateCount));
    return load(cells().edited(edits), m_generation, {},
                makeError(EngineError::EditNeedsMemory, field::AllowedMiB{mebibytes(m_setup.memoryBytes)}));
}

Cells HashEngine::cells() const
{
    return {m_root.corner, m_exporter.treeOf(m_root.layers, m_root.level)};
}

BlockCount HashEngine::blockCount() const
{
    BlockCount count = countBlocks(m_store, m_root.layers[0], m_root.level);
    if (m_root.layers[1] != 0)
        count.all += countBlocks(m_store, m_root.layers[1], m_root.level).all;
    return count;
}

bool HashEngine::rewind(const BigInt& first, const BigInt& last)
{
    auto root = std::ranges::upper_bound(m_earlierRoots, last, {}, &std::pair<BigInt, Root>::first);
    if (root == m_earlierRoots.begin() || std::prev(root)->first < first)
        return false;
    --root;
    std::tie(m_generation, m_root) = *root;
    m_earlierRoots.erase(root, m_earlierRoots.end());
    return true;
}

LayerIds HashEngine::surrounded(LayerIds layers)
{
    for (Id& id : layers) {
        if (id == 0)
            continue;
        const Quad quad = m_store.node(id).children;
        const std::array<Quad, 4> corners{
            {{0, 0, 0, quad[0]}, {0, 0, quad[1], 0}, {0, quad[2], 0, 0}, {quad[3], 0, 0, 0}}};
        Quad children;
        m_store.reserve(corners.size(), 0);
        m_store.joinAll(m_store.alone(), corners, children.data());
        id = m_store.join(children);
    }
    return layers;
}

bool HashEngine::hasEmptyMargin(bool ofCentre) const
{
    Id outer = 0;
    for (const Id id : m_root.layers) {
        const Quad& whole = m_store.node(id).children;
        const Quad children = ofCentre ? m_store.centreOf(whole) : whole;
        for (std::size_t quadrant = 0; quadrant < 4; ++quadrant) {
            const Quad& grandchildren = m_store.node(children[quadrant]).children;
            for (std::size_t index = 0; index < 4; ++index)
                outer |= index == 3 - quadrant ? 0 : grandchildren[index];
        }
    }
    return outer == 0;
}

void HashEngine::fitRoot(const BigInt& generations)
{
    // No cell moves faster than one cell a generation, so none will cross an empty quarter.
    const int least =
        std::max(leastRootLevel, generations == 1 ? 2 : static_cast<int>(msb(generations - 1)) + 3);
    const auto moveTo = [this](LayerIds layers, int level) {
        const BigInt inset = ((BigInt(1) << m_root.level) - (BigInt(1) << level)) / 2;
        m_root = {layers, level, {m_root.corner.x + inset, m_root.corner.y + inset}};
    };
    while (m_root.level < least || !hasEmptyMargin(false))
        moveTo(surrounded(m_root.layers), m_root.level + 1);
    while (m_root.level > least && hasEmptyMargin(true)) {
        LayerIds centre = m_root.layers;
        for (Id& id : centre)
            id = m_store.join(m_store.centreOf(m_store.node(id).children));
        moveTo(centre, m_root.level - 1);
    }
}

Result<> HashEngine::step(const BigInt& generations, const std::stop_token& stop, Deadline deadline)
{
    const auto interruption = attempt(stop, [&] {
        fitRoot(generations);
        const Id whole = pairOf(m_store, surrounded(m_root.layers), Use::Lookup);
        const Id later = m_stepper.advance(whole, m_root.level + 1, generations, deadline);
        if (m_earlierRoots.size() == mostEarlierRoots)
            m_earlierRoots.pop_front();
        m_earlierRoots.emplace_back(m_generation, m_root);
        m_root.layers = layersOf(m_store, later);
    });
    if (interruption == Interruption::Stopped)
        return fail(CommonError::Cancelled);
    if (interruption == Interruption::Full) {
        // Retry with a shorter step, which needs less memory at once and so can get further.
        m_stepper.abandon();
        m_stride.shortenFrom(generations);
        if (!m_stepper.economise() && generations == 1)
            return fail(EngineError::OutgrewMemory, field::Generation{m_generation},
                        field::AllowedMiB{mebibytes(m_setup.memoryBytes)});
    } else if (!interruption) {
        m_generation += generations;
        m_stride.took(generations, m_stepper.solved() - m_solvedBefore);
        m_solvedBefore = m_stepper.solved();
        // Scattered ships are no machine. Neither is a gas, but its long steps would cost no less than short
        // ones.
        if (constexpr int sparse = 32;
            m_stride.isAllInMotion() && m_store.nodeCount() > sparse * m_store.leafCount())
            m_stride = Stride(false);
    }
    return {};
}

Result<> HashEngine::run(const BigInt& generations, const Monitor& monitor)
{
    const BigInt goal = m_generation + generations;
    while (m_generation < goal) {
        LIFECHAIN_CHECK(step(nextStep(generations, goal - m_generation), monitor.stop, {}));
        if (monitor.onProgress && m_generation < goal)
            monitor.onProgress(fractionDone(generations, goal - m_generation));
    }
    return {};
}

} // namespace lifechain::hashlife
