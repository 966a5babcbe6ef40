#pragma once

#include "core/base/Monitor.h"
#include "core/base/Result.h"
#include "core/pattern/Pattern.h"
#include "core/pattern/Sampler.h"
#include "core/platform/memory/MachineMemory.h"

#include <memory>
#include <span>
#include <stop_token>

namespace lifechain {

class Engine;

/// Runs one pattern of any dimension under one rule, and knows nothing of files, windows or history.
/// One thread at a time may use it. After any failure it still holds a whole generation.
class Runner
{
public:
    virtual ~Runner() = default;

    /// Once a stop is requested it ends early, with `CommonError::Cancelled`.
    virtual Result<> run(const BigInt& generations, const Monitor& monitor) = 0;
    /// Like `run`, for callers that show no progress.
    Result<> advance(const BigInt& generations, std::stop_token stop = {})
    {
        return run(generations, {std::move(stop)});
    }

    virtual BigInt generation() const = 0;
    virtual BigInt population() const = 0;
    /// Some engines know this far sooner than the population.
    virtual bool isEmpty() const { return population() == 0; }
    /// Writes the current cells and generation into the pattern that the runner was made from.
    virtual void update(Pattern& pattern) const = 0;
    /// Null for a runner of volumes.
    virtual Engine* asEngine() { return nullptr; }
};

/// A runner for the plane, which can also be edited and looked at without a copy.
class Engine : public Runner
{
public:
    /// Applies all the edits in order, or none. Edits outside a bounded grid are ignored.
    virtual Result<> edit(std::span<const CellEdit> edits) = 0;
    /// A copy of the present generation.
    virtual Cells cells() const = 0;
    virtual Sample sample(const Region& region) const = 0;
    /// The least rectangle around the cells. Some engines find it far sooner than they make a copy.
    virtual std::optional<Rect> bounds() const { return cells().bounds(); }
    /// Goes back to the latest generation from `first` to `last` that it still holds, if there is one. It
    /// holds none from before an edit.
    virtual bool rewind(const BigInt& /*first*/, const BigInt& /*last*/) { return false; }
    /// A caller that wants speed above all should ask for at least so many generations at a time.
    virtual int leastFastRun() const { return 1; }

    Engine* asEngine() final { return this; }
    void update(Pattern& pattern) const final
    {
        pattern.cells() = cells();
        pattern.generation = generation();
    }
};

enum class EngineKind { Auto, Dense, Tiles, HashLife, StreamLife };

/// The names of the registered engines, as the command line takes them, and the engine of such a name.
std::vector<std::string_view> engineNames();
EngineKind engineNamed(std::string_view name);

struct EngineOptions {
    EngineKind kind = EngineKind::Auto;
    /// Near this limit HashLife drops cached results and slows down. Growth past it fails the run.
    std::uint64_t memoryBytes = defaultEngineMemory();
    /// The most threads to use, or 0 for one on each core. Results do not depend on it.
    int threads = 0;
};

/// Fails if no engine can run the rule: its file is missing, or it would fill an endless grid.
Result<> checkCanRun(const Rule& rule);

/// An engine loaded with the pattern's rule, cells and generation.
Result<std::unique_ptr<Engine>> makeEngine(const Pattern& pattern, const EngineOptions& options = {},
                                           std::stop_token stop = {});
/// Like `makeEngine`, for a pattern of any dimension. For a plane the result is an `Engine`.
Result<std::unique_ptr<Runner>> makeRunner(const Pattern& pattern, const EngineOptions& options = {},
                                           std::stop_token stop = {});

} // namespace lifechain
