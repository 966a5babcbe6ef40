#include "chain/arena/code/CodeScan.h"

#include "chain/codec/Abi.h"

#include <map>

namespace lifechain {
namespace {

using EvmWord = boost::multiprecision::uint256_t;

enum Opcode : std::uint8_t {
    Add = 0x01,
    Mul = 0x02,
    Sub = 0x03,
    Div = 0x04,
    Exp = 0x0a,
    Lt = 0x10,
    Gt = 0x11,
    Eq = 0x14,
    IsZero = 0x15,
    And = 0x16,
    Or = 0x17,
    Xor = 0x18,
    Not = 0x19,
    Shl = 0x1b,
    Shr = 0x1c,
    Clz = 0x1e,
    Balance = 0x31,
    Origin = 0x32,
    CallDataLoad = 0x35,
    CallDataSize = 0x36,
    PriceOfGas = 0x3a,
    ExtCodeSize = 0x3b,
    ExtCodeCopy = 0x3c,
    ExtCodeHash = 0x3f,
    BlockHash = 0x40,
    BlockGasLimit = 0x45,
    SelfBalance = 0x47,
    BaseFee = 0x48,
    BlobBaseFee = 0x4a,
    SLoad = 0x54,
    SStore = 0x55,
    Jump = 0x56,
    JumpIf = 0x57,
    JumpDest = 0x5b,
    TLoad = 0x5c,
    TStore = 0x5d,
    MCopy = 0x5e,
    Push0 = 0x5f,
    Push32 = 0x7f,
    Dup1 = 0x80,
    Swap1 = 0x90,
    Log0 = 0xa0,
    Log4 = 0xa4,
    Create = 0xf0,
    PlainCall = 0xf1,
    CallCode = 0xf2,
    DelegateCall = 0xf4,
    Create2 = 0xf5,
    StaticCall = 0xfa,
    SelfDestruct = 0xff,
};

/// The words that an instruction takes and leaves. Nullopt if nothing follows it.
std::optional<std::pair<int, int>> stackEffectOf(std::uint8_t opcode)
{
    // Two digits for each instruction of a row of the opcode table, or dashes.
    static const std::map<int, std::string_view> rows{
        {0x0, "-- 21 21 21 21 21 21 21 31 31 21 21"},
        {0x1, "21 21 21 21 21 11 21 21 21 11 21 21 21 21 11"},
        {0x2, "21"},
        {0x3, "01 11 01 01 01 11 01 30 01 30 01 11 40 01 30 11"},
        {0x4, "11 01 01 01 01 01 01 01 01 11 01"},
        {0x5, "10 11 20 20 11 20 10 20 01 01 01 00 11 20 30"},
        {0xa, "20 30 40 50 60"},
        {0xf, "31 71 71 -- 61 41 -- -- -- -- 61"},
    };
    const auto row = rows.find(opcode / 16);
    const std::size_t at = std::size_t{3} * (opcode % 16);
    if (row == rows.end() || at >= row->second.size() || row->second[at] == '-')
        return std::nullopt;
    return std::pair(row->second[at] - '0', row->second[at + 1] - '0');
}

struct StackWord {
    enum class Kind { Unknown, Constant, Opponent, CallSize, FirstWord };

    Kind kind = Kind::Unknown;
    EvmWord value;

    static StackWord of(EvmWord constant) { return {Kind::Constant, std::move(constant)}; }
    bool isConstant() const { return kind == Kind::Constant; }
    bool operator<(const StackWord& other) const
    {
        return std::tie(kind, value) < std::tie(other.kind, other.value);
    }
};
using EvmStack = std::vector<StackWord>;

StackWord foldConstants(std::uint8_t opcode, const EvmWord& a, const EvmWord& b)
{
    const auto shift = [&a] { return static_cast<unsigned>(a); };
    switch (opcode) {
    case Add:
        return StackWord::of(a + b);
    case Mul:
        return StackWord::of(a * b);
    case Sub:
        return StackWord::of(a - b);
    case Div:
        return StackWord::of(b == 0 ? EvmWord() : a / b);
    case Exp:
        return b < 256 ? StackWord::of(pow(a, static_cast<unsigned>(b))) : StackWord();
    case Lt:
        return StackWord::of(a < b ? 1 : 0);
    case Gt:
        return StackWord::of(a > b ? 1 : 0);
    case Eq:
        return StackWord::of(a == b ? 1 : 0);
    case IsZero:
        return StackWord::of(a == 0 ? 1 : 0);
    case And:
        return StackWord::of(a & b);
    case Or:
        return StackWord::of(a | b);
    case Xor:
        return StackWord::of(a ^ b);
    case Not:
        return StackWord::of(~a);
    case Shl:
        return StackWord::of(a < 256 ? b << shift() : EvmWord());
    case Shr:
        return StackWord::of(a < 256 ? b >> shift() : EvmWord());
    default:
        return {};
    }
}

/// One walk of the code. Without a game the selector is unknown, so it covers every function.
class CodeWalk
{
public:
    CodeWalk(ByteView code, std::optional<Game> game)
        : m_code(code)
        , m_game(game)
        , m_isJumpDest(code.size())
    {
        for (std::size_t at = 0; at < code.size(); at += 1 + pushedBytes(code[at]))
            m_isJumpDest[at] = code[at] == JumpDest;
        // EIP-7702's delegation starts so. What it runs is elsewhere, and can be changed.
        isUnclear = !code.empty() && code[0] == 0xef;
        m_paths.emplace_back(0, EvmStack());
        while (!m_paths.empty() && !isUnclear) {
            auto [start, stack] = std::move(m_paths.back());
            m_paths.pop_back();
            follow(start, stack);
        }
    }

    CodeScan found;
    bool readsStorage = false;
    std::set<BigInt> slotsWritten;
    bool writesUnknownSlots = false;
    bool isUnclear = false;

private:
    static constexpr std::int64_t mostWork = 4'000'000;
    /// After so many different visits to a place, its constants are forgotten, so that loops end.
    static constexpr std::size_t exactVisits = 24;
    static constexpr std::size_t deepestStack = 1'024;
    static inline const EvmWord addressMask = (EvmWord(1) << 160) - 1;

    static std::size_t pushedBytes(std::uint8_t opcode)
    {
        return opcode >= Push0 && opcode <= Push32 ? opcode - Push0 : 0;
    }
    static const EvmWord& console()
    {
        static const EvmWord address(fromBigEndian(consoleAddress().bytes));
        return address;
    }
    bool isDestination(const StackWord& word) const
    {
        return word.isConstant() && word.value < m_code.size() &&
               m_isJumpDest[static_cast<std::size_t>(word.value)];
    }

    void branch(std::size_t to, EvmStack stack)
    {
        std::set<EvmStack>& seen = m_seen[to];
        for (StackWord& word : stack) {
            if (seen.size() >= exactVisits && word.isConstant() && !isDestination(word) &&
                word.value != console() && word.value != addressMask)
                word = {};
        }
        m_work += std::ssize(stack) * 4;
        if (seen.insert(stack).second)
            m_paths.emplace_back(to, std::move(stack));
    }

    void follow(std::size_t at, EvmStack& stack)
    {
        for (; at < m_code.size() && stack.size() <= deepestStack; at += 1 + pushedBytes(m_code[at])) {
            isUnclear = isUnclear || ++m_work > mostWork;
            const std::uint8_t opcode = m_code[at];
            const std::size_t depth = opcode % 16 + 1;
            if (opcode >= Push0 && opcode <= Push32) {
                EvmWord pushed;
                for (std::size_t byte = at + 1; byte <= at + pushedBytes(opcode); ++byte)
                    pushed = pushed << 8 | (byte < m_code.size() ? m_code[byte] : 0);
                stack.push_back(StackWord::of(pushed));
            } else if (opcode >= Dup1 && opcode < Swap1 && stack.size() >= depth) {
                stack.push_back(StackWord(stack[stack.size() - depth]));
            } else if (opcode >= Swap1 && opcode < Log0 && stack.size() > depth) {
                std::swap(stack.back(), stack[stack.size() - 1 - depth]);
            } else if (!execute(at, stack)) {
                return;
            }
        }
    }

    /// False if the path ends here.
    bool execute(std::size_t at, EvmStack& stack)
    {
        const std::uint8_t opcode = m_code[at];
        const auto effect = stackEffectOf(opcode);
        if (opcode == SelfDestruct)
            noteWrite(at, stack);
        if (!effect || std::ssize(stack) < effect->first)
            return false;
        // The first operand is the top of the stack. Spare ones read as the constant 0.
        std::array<StackWord, 7> operands;
        operands.fill(StackWord::of(0));
        std::move(stack.rbegin(), stack.rbegin() + effect->first, operands.begin());
        stack.resize(stack.size() - effect->first);
        if (opcode == Jump || opcode == JumpIf) {
            jump(at, opcode == Jump ? StackWord::of(1) : operands[1], operands[0], stack);
            return false;
        }
        note(at, operands, stack);
        if (effect->second > 0)
            stack.push_back(resultOf(opcode, operands[0], operands[1]));
        return true;
    }

    void jump(std::size_t at, const StackWord& condition, const StackWord& target, const EvmStack& stack)
    {
        if (!condition.isConstant() || condition.value == 0)
            branch(at + 1, stack);
        if (condition.isConstant() && condition.value == 0)
            return;
        if (isDestination(target))
            branch(static_cast<std::size_t>(target.value), stack);
        isUnclear = isUnclear || !target.isConstant();
    }

    StackWord resultOf(std::uint8_t opcode, const StackWord& a, const StackWord& b) const
    {
        using enum StackWord::Kind;
        // Of the first word, only the selector is known.
        if (opcode == CallDataLoad && m_game && a.isConstant() && a.value == 0)
            return {FirstWord};
        if (opcode == Shr && b.kind == FirstWord && a.isConstant() && a.value == 224)
            return StackWord::of(EvmWord(fromBigEndian(abiSelector(moveSignature(*m_game)))));
        if (opcode == CallDataLoad && m_game == Game::Dilemma && a.isConstant() && a.value == 4)
            return {Opponent};
        if (opcode == CallDataSize && m_game)
            return {CallSize};
        // A move is no call to the fallback function, which is what a dispatcher asks with these.
        if ((opcode == Lt && a.kind == CallSize && b.isConstant() && b.value <= 4) ||
            (opcode == IsZero && a.kind == CallSize))
            return StackWord::of(0);
        if (opcode == And && ((a.kind == Opponent && b.value == addressMask) ||
                              (b.kind == Opponent && a.value == addressMask)))
            return {Opponent};
        return a.isConstant() && b.isConstant() ? foldConstants(opcode, a.value, b.value) : StackWord();
    }

    void noteWrite(std::size_t at, const EvmStack& stack)
    {
        if (!m_written.insert(at).second)
            return;
        std::vector<int>& places = found.writes.emplace_back(1, static_cast<int>(at));
        for (const StackWord& word : stack) {
            if (isDestination(word))
                places.push_back(static_cast<int>(word.value));
        }
        std::reverse(places.begin() + 1, places.end());
    }

    void noteAccount(const StackWord& account)
    {
        constexpr int lastPrecompile = 0x11;
        const bool isConsole = account.isConstant() && account.value == console();
        found.callsConsole = found.callsConsole || isConsole;
        if (!isConsole && account.kind != StackWord::Kind::Opponent &&
            (!account.isConstant() || account.value > lastPrecompile))
            noteOutside();
    }

    void noteOutside()
    {
        found.readsChangeableState = true;
        found.isSelfContained = false;
    }

    void note(std::size_t at, const std::array<StackWord, 7>& operands, const EvmStack& stack)
    {
        const std::uint8_t opcode = m_code[at];
        const auto isAnyOf = [opcode](std::initializer_list<Opcode> all) {
            return std::ranges::count(all, opcode) > 0;
        };
        if (isAnyOf({Origin, PriceOfGas}) || (opcode >= BlockHash && opcode <= BlockGasLimit) ||
            (opcode >= BaseFee && opcode <= BlobBaseFee))
            found.readsBlock = true;
        if (isAnyOf({SStore, TStore, Create, Create2}) || (opcode >= Log0 && opcode <= Log4))
            noteWrite(at, stack);
        if (isAnyOf({Balance, SelfBalance, CallCode, DelegateCall}))
            noteOutside();
        if (isAnyOf({ExtCodeSize, ExtCodeCopy, ExtCodeHash, PlainCall, StaticCall}))
            noteAccount(operands[isAnyOf({PlainCall, StaticCall}) ? 1 : 0]);
        if (opcode == SStore && operands[0].isConstant())
            slotsWritten.insert(BigInt(operands[0].value));
        else if (isAnyOf({SStore, CallCode, DelegateCall}))
            writesUnknownSlots = true;
        found.needsCancun = found.needsCancun || isAnyOf({Clz, TLoad, TStore, MCopy});
        readsStorage = readsStorage || opcode == SLoad;
        if (opcode == SLoad && operands[0].isConstant())
            found.slotsRead.insert(BigInt(operands[0].value));
        else if (opcode == SLoad)
            found.isSelfContained = false;
    }

    ByteView m_code;
    std::optional<Game> m_game;
    std::vector<bool> m_isJumpDest;
    std::vector<std::pair<std::size_t, EvmStack>> m_paths;
    std::map<std::size_t, std::set<EvmStack>> m_seen;
    std::set<std::size_t> m_written;
    std::int64_t m_work = 0;
};

} // namespace

CodeScan CodeScan::of(ByteView deployedCode, Game game)
{
    const CodeWalk move(deployedCode, game);
    CodeScan scan = move.found;
    if (move.isUnclear) {
        scan.readsChangeableState = true;
        scan.isSelfContained = false;
    } else if (move.readsStorage && !scan.readsChangeableState) {
        // Storage that only the constructor writes is as good as code.
        const CodeWalk whole(deployedCode, std::nullopt);
        const auto mayBeRead = [&scan](const BigInt& slot) {
            return !scan.isSelfContained || scan.slotsRead.contains(slot);
        };
        scan.readsChangeableState =
            whole.writesUnknownSlots || whole.isUnclear || std::ranges::any_of(whole.slotsWritten, mayBeRead);
    }
    return scan;
}

std::string_view moveSignature(Game game)
{
    return game == Game::Dilemma ? "play(address,bool[],bool[])" : "move(uint256,uint256,uint256)";
}

Address consoleAddress()
{
    return Address::fromWord(toWord(fromBigEndian(bytesOf("console.log"))));
}

} // namespace lifechain
