#include "chain/arena/sparring/Faults.h"
#include "chain/explorer/Decoding.h"

#include <QRegularExpression>

namespace lifechain {
namespace {

using FaultKind = FaultDetail::Kind;

Error panicOf(const BigInt& code)
{
    struct Panic {
        int code;
        CodeWith<field::Text> reason;
    };
    constexpr std::array<Panic, 4> known{{{0x01, FaultError::Assertion},
                                          {0x11, FaultError::Overflow},
                                          {0x12, FaultError::DivisionByZero},
                                          {0x32, FaultError::OutOfBounds}}};
    const field::Text text{"0x" + toQuantity(code).mid(2).rightJustified(2, '0')};
    for (const auto& [number, reason] : known) {
        if (code == number)
            return makeError(reason, text);
    }
    return makeError(FaultError::OtherPanic, text);
}

/// The only line that matches the regular expression, if there is just one.
SourceLine onlyLineWith(const SourceBundle& source, const QString& pattern)
{
    const QRegularExpression text(pattern);
    SourceLine found;
    qsizetype count = 0;
    for (auto file = source.files.begin(); file != source.files.end(); ++file) {
        count += file->count(text);
        if (const qsizetype at = file->indexOf(text); at >= 0)
            found = {file.key() == source.main ? QString() : file.key(),
                     static_cast<int>(file->left(at).count('\n')) + 1};
    }
    return count == 1 ? found : SourceLine();
}

SourceLine onlyWrite(const Compilation& compilation, Game game)
{
    std::vector<SourceLine> lines;
    for (const std::vector<int>& places : CodeScan::of(compilation.debug.deployedCode, game).writes)
        lines.push_back(compilation.debug.lineOfFirst(places));
    return !lines.empty() && std::ranges::count(lines, lines.front()) == std::ssize(lines) ? lines.front()
                                                                                           : SourceLine();
}

FaultDetail describeRevert(const Harness::Note& note, const Compilation& compilation)
{
    constexpr std::size_t selectorSize = 4;
    constexpr std::size_t textStart = selectorSize + 2 * sizeof(Word);
    const ByteView data = note.data;
    const auto is = [&data](std::string_view signature) {
        return data.size() >= selectorSize &&
               std::ranges::equal(data.first(selectorSize), abiSelector(signature));
    };
    const int turn = note.gas.turn;
    if (const auto panic = abiDecodeCall("Panic(uint256)", data))
        return {turn, FaultKind::Panic, panicOf(panic->front().number)};
    // The note may hold only the start of a long text, which the ABI's decoder would refuse.
    if (is("Error(string)") && data.size() >= textStart) {
        const BigInt length = std::min(fromBigEndian(data.first(textStart).last(sizeof(Word))),
                                       BigInt(data.size() - textStart));
        const QString text =
            QString::fromUtf8(charsOf(data.subspan(textStart, static_cast<std::size_t>(length))));
        return {turn, FaultKind::Revert, makeError(FaultError::RevertedSaying, field::Reason{text}),
                onlyLineWith(compilation.source, "[\"']" + QRegularExpression::escape(text) + "[\"']")};
    }
    if (const auto error = decodeError(compilation.errors, data))
        return {turn, FaultKind::Revert, makeError(FaultError::CustomError, field::Name{error->toString()}),
                onlyLineWith(compilation.source, "revert " + QRegularExpression::escape(error->name + '('))};
    if (data.size() >= selectorSize)
        return {turn, FaultKind::Revert,
                makeError(FaultError::CustomError, field::Name{toHex(data.first(selectorSize))})};
    return {turn};
}

/// A call that fails so leaves its caller 1/64 of its gas, which may then pass the failure on.
bool hasBurntItsGas(const Harness::Note& note)
{
    return !note.returned && note.data.empty() && note.gas.used > note.gas.offered / 16 * 15;
}

FaultDetail outOfGas(const Harness::Note& note)
{
    return {note.gas.turn, FaultKind::OutOfGas,
            makeError(FaultError::OutOfGas, field::Gas{note.gas.offered})};
}

bool triedToWrite(const QJsonValue& call)
{
    static const QRegularExpression refusal("static|write protection",
                                            QRegularExpression::CaseInsensitiveOption);
    const QJsonArray inner = call["calls"].toArray();
    return call["error"].toString().contains(refusal) ||
           std::any_of(inner.begin(), inner.end(), triedToWrite);
}

/// Corrects the supposed writes that only ran out of gas. Tracing each step of those would take too long.
Result<> confirmWrites(const Harness& harness, const Harness::Played& played,
                       std::vector<FaultDetail>& faults, std::stop_token stop)
{
    const auto faultAt = [&faults](const Harness::Note& note) {
        return std::ranges::find(faults, note.gas.turn, &FaultDetail::turn);
    };
    std::vector<Harness::Note> supposed;
    std::ranges::copy_if(played.notes, std::back_inserter(supposed), [&](const Harness::Note& note) {
        return note.isFault && faultAt(note)->kind == FaultKind::Write;
    });
    const auto correct = [&](const Harness::Note& note, const QJsonValue& call) {
        if (!triedToWrite(call))
            *faultAt(note) = outOfGas(note);
        return true;
    };
    return harness.traceCalls(played, supposed, correct, stop);
}

/// Traces faults, each of which takes a request of some megabytes.
class FaultTracer
{
public:
    FaultTracer(const Harness& harness, const Harness::Played& played, const Contender& own,
                std::stop_token stop)
        : m_harness(harness)
        , m_played(played)
        , m_debug(own.compilation->debug)
        , m_stop(std::move(stop))
    {
    }

    /// For faults that returned the same data. Those that also used the same gas took the same path. Where
    /// the paths are many, as when a loop grows with the history, two that agree stand for all between them.
    Result<> trace(const std::vector<FaultDetail*>& alike)
    {
        constexpr std::size_t mostTracedEach = 12;
        std::map<int, std::size_t> pathOfGas;
        m_paths.clear();
        for (FaultDetail* fault : alike) {
            const Harness::Note& note = noteOf(*fault);
            const auto [path, isNew] =
                pathOfGas.try_emplace(hasBurntItsGas(note) ? -fault->turn : note.gas.used, m_paths.size());
            if (isNew)
                m_paths.emplace_back();
            m_paths[path->second].push_back(fault);
        }
        const std::size_t last = m_paths.size() - 1;
        for (std::size_t path = 0; path <= last; ++path) {
            if (last < mostTracedEach || path == 0 || path == last)
                LIFECHAIN_CHECK(traceOne(path));
        }
        return last < mostTracedEach ? Result<>() : fillBetween(0, last);
    }

private:
    const Harness::Note& noteOf(const FaultDetail& fault) const
    {
        return *std::ranges::find(m_played.notes, fault.turn,
                                  [](const Harness::Note& note) { return note.gas.turn; });
    }

    Result<> fillBetween(std::size_t first, std::size_t last)
    {
        const FaultDetail& one = *m_paths[first].front();
        const FaultDetail& other = *m_paths[last].front();
        const bool agree = one.place == other.place;
        for (std::size_t path = first + 1; agree && path < last; ++path)
            settle(path, one.place);
        if (agree || last - first < 2)
            return {};
        const std::size_t middle = (first + last) / 2;
        LIFECHAIN_CHECK(traceOne(middle));
        LIFECHAIN_CHECK(fillBetween(first, middle));
        return fillBetween(middle, last);
    }

    Result<> traceOne(std::size_t path)
    {
        // Without the optimiser a move takes several times the gas.
        constexpr int gasFactor = 4;
        constexpr int depthOfMove = 2;
        const Harness::Note& note = noteOf(*m_paths[path].front());
        LIFECHAIN_TRY(traced, m_harness.trace(m_played, {&note, 1}, m_debug.bytecode, gasFactor,
                                              {{"disableStack", true}, {"disableStorage", true}}, m_stop));
        const QJsonArray steps = traced["structLogs"].toArray();
        std::vector<int> places;
        QString lastInstruction;
        for (qsizetype at = steps.size() - 1; at >= 0; --at) {
            const QJsonObject step = steps[at].toObject();
            const int depth = step["depth"].toInt();
            if (depth < depthOfMove && !places.empty())
                break;
            if (depth == depthOfMove && places.empty())
                lastInstruction = step["op"].toString();
            if (depth == depthOfMove)
                places.push_back(step["pc"].toInt());
        }
        static const QRegularExpression writes("SSTORE|TSTORE|LOG|CREATE|SELFDESTRUCT");
        if (lastInstruction.contains(writes) || lastInstruction == "REVERT")
            settle(path, m_debug.lineOfFirst(places));
        return {};
    }

    void settle(std::size_t path, const SourceLine& place)
    {
        for (FaultDetail* fault : m_paths[path])
            fault->place = place;
    }

    const Harness& m_harness;
    const Harness::Played& m_played;
    const DebugBuild& m_debug;
    std::stop_token m_stop;
    std::vector<std::vector<FaultDetail*>> m_paths;
};

} // namespace

std::vector<FaultDetail> describeFaults(const Harness::Played& played, const Contender& watched)
{
    const Compilation none;
    const Compilation& compilation = watched.compilation ? *watched.compilation : none;
    const bool mayWrite = !watched.scan.writes.empty();
    const SourceLine write = mayWrite ? onlyWrite(compilation, watched.game) : SourceLine();
    std::vector<FaultDetail> faults;
    for (const Harness::Note& note : played.notes) {
        if (!note.isFault)
            continue;
        // A write in a static call burns all the gas too, so only the code can tell the two apart.
        if (note.returned)
            faults.push_back({note.gas.turn, FaultKind::IllegalAnswer, FaultError::IllegalAnswer});
        else if (!hasBurntItsGas(note))
            faults.push_back(describeRevert(note, compilation));
        else
            faults.push_back(mayWrite
                                 ? FaultDetail{note.gas.turn, FaultKind::Write, FaultError::WroteState, write}
                                 : outOfGas(note));
    }
    return faults;
}

Result<> traceFaults(const Harness& harness, const Harness::Played& played, const Contender& own,
                     std::vector<FaultDetail>& faults, std::stop_token stop)
{
    LIFECHAIN_CHECK(confirmWrites(harness, played, faults, stop));
    if (!own.compilation || own.compilation->debug.lines.empty())
        return {};
    std::map<std::pair<FaultKind, Bytes>, std::vector<FaultDetail*>> byData;
    auto fault = faults.begin();
    for (const Harness::Note& note : played.notes) {
        if (!note.isFault)
            continue;
        FaultDetail& detail = *fault++;
        if (detail.place.line == 0 && detail.kind != FaultKind::OutOfGas &&
            detail.kind != FaultKind::IllegalAnswer)
            byData[{detail.kind, note.data}].push_back(&detail);
    }
    FaultTracer tracer(harness, played, own, std::move(stop));
    for (const auto& [data, alike] : byData)
        LIFECHAIN_CHECK(tracer.trace(alike));
    return {};
}

} // namespace lifechain
