#include "core/base/Limits.h"
#include "core/formats/Readers.h"
#include "core/pattern/BlockStates.h"

#include <deque>

namespace lifechain {
namespace {

constexpr std::string_view macrocellSign = "[m2]";

/// A macrocell file is a quadtree, one node to a line, in which equal squares are written once.
///
/// Each node from 32×32 up becomes one QuadNode as its line is read, so what the file shares stays
/// shared. Smaller nodes are only noted, and painted into each block that uses them.
class MacrocellReader
{
public:
    explicit MacrocellReader(PatternDraft& draft)
        : m_draft(draft)
    {
    }

    Result<> read(std::string_view lines, const Monitor& monitor)
    {
        LIFECHAIN_CHECK(text::forEachLine(
            lines, monitor, [this](std::string_view line) { return readLine(text::trimmedLeft(line)); }));
        LIFECHAIN_CHECK(m_draft.setRule(m_rule));
        if (m_highestState >= m_draft.states())
            return m_draft.failAt(m_highestStateLine, FormatError::ExtraState,
                                  field::Symbol{std::to_string(m_highestState)},
                                  field::States{m_draft.states()});
        if (m_firstFrame)
            m_draft.warn(FormatWarning::Timeline);
        else if (m_unused > 1)
            m_draft.warn(FormatWarning::UnusedNodes, field::Count{m_unused - 1});
        m_draft.pattern().cells() = cellsOf(m_firstFrame.value_or(m_nodes.size() - 1));
        return {};
    }

private:
    struct Node {
        /// Four states at level 1; the rows of an 8×8 picture; an index into `m_trees` from the level of a
        /// block up; and otherwise the numbers of four nodes.
        std::array<std::uint32_t, 4> parts{};
        std::uint16_t level = 0;
        bool isPicture = false;
        bool used = false;
    };

    /// The approximate bytes for each kind of node, and the limit for all nodes together.
    static constexpr std::int64_t noteBytes = 24;
    static constexpr std::int64_t branchBytes = 128;
    static constexpr std::int64_t leafBytes = 208;
    static constexpr std::int64_t mostBytes = limits::blocks * (leafBytes + noteBytes);

    Result<> readLine(std::string_view line)
    {
        if (line.empty())
            return {};
        if (line.starts_with('#'))
            return readTag(line);
        const auto node = text::isDigit(line[0]) ? readBranch(line) : readPicture(line);
        LIFECHAIN_CHECK(node);
        m_nodes.push_back(*node);
        ++m_unused;
        m_bytes += noteBytes;
        if (node->level >= blockLevel)
            makeTree(m_nodes.back());
        if (m_bytes > mostBytes)
            return m_draft.failAt(line, FormatError::TooManyNodes);
        return {};
    }

    Result<> readTag(std::string_view line)
    {
        std::string_view value = line;
        const std::string tag = text::lowered(text::takeWord(value).substr(0, 8));
        if (tag == "#r") {
            m_rule = text::trimmedLeft(value);
        } else if (tag == "#g" || tag == "#frames") {
            // A timeline gives its number of frames, and then the generation of the first.
            if (tag == "#frames")
                text::takeWord(value);
            std::string digits(text::takeWord(value).substr(0, limits::numberBits));
            std::erase(digits, ',');
            const auto generation = parseInteger(digits);
            if (!generation || *generation < 0)
                return m_draft.failAt(line, FormatError::BadGeneration, field::Text{text::excerpt(line)},
                                      field::LimitBits{limits::numberBits});
            m_draft.pattern().generation = *generation;
        } else if (tag == "#frame") {
            text::takeWord(value);
            const auto root = text::takeNumber(value);
            if (root < 0 || root >= std::ssize(m_nodes))
                return refuse(line);
            m_firstFrame = m_firstFrame.value_or(*root);
        } else {
            m_draft.addRemark(line);
        }
        return {};
    }

    Result<Node> readPicture(std::string_view line) const
    {
        std::uint64_t bits = 0;
        unsigned x = 0;
        unsigned y = 0;
        for (const char symbol : line) {
            if (symbol == '$') {
                x = 0;
                ++y;
            } else if ((symbol != '.' && symbol != '*') || x >= 8 || y >= 8) {
                return refuse(line);
            } else {
                bits |= static_cast<std::uint64_t>(symbol == '*') << (8 * y + x++);
            }
        }
        return Node{{static_cast<std::uint32_t>(bits), static_cast<std::uint32_t>(bits >> 32)}, 3, true};
    }

    Result<Node> readBranch(std::string_view line)
    {
        std::string_view rest = line;
        const auto level = text::takeNumber(rest);
        if (level < 1)
            return refuse(line);
        if (level > limits::macrocellLevels)
            return m_draft.failAt(line, FormatError::TooDeep, field::Limit{limits::macrocellLevels});
        Node node{.level = static_cast<std::uint16_t>(*level)};
        for (std::uint32_t& part : node.parts) {
            const auto number = text::takeNumber(rest);
            if (number < 0)
                return refuse(line);
            if (node.level > 1) {
                LIFECHAIN_CHECK(use(*number, node.level, line));
            } else if (number > m_highestState) {
                m_highestState = *number;
                m_highestStateLine = line;
            }
            part = static_cast<std::uint32_t>(*number);
        }
        if (!rest.empty())
            return refuse(line);
        return node;
    }

    Result<> use(std::int64_t number, int parentLevel, std::string_view line)
    {
        if (number == 0)
            return {};
        if (number >= std::ssize(m_nodes))
            return m_draft.failAt(line, FormatError::LaterNode, field::Id{number});
        Node& child = m_nodes[number];
        if (child.level != parentLevel - 1)
            return m_draft.failAt(line, FormatError::WrongNodeLevel, field::Level{parentLevel},
                                  field::Id{number}, field::OtherLevel{child.level});
        m_unused -= std::exchange(child.used, true) ? 0 : 1;
        return {};
    }

    void makeTree(Node& node)
    {
        if (node.level == blockLevel) {
            Block block = blockOf(node);
            m_bytes += leafBytes + static_cast<std::int64_t>(block.high.capacity() * sizeof(BitPlane));
            m_trees.push_back(makeLeaf(std::move(block)));
        } else {
            Quadrants quadrants;
            for (int index = 0; index < 4; ++index)
                quadrants[index] = m_trees[m_nodes[node.parts[index]].parts[0]];
            m_bytes += branchBytes;
            m_trees.push_back(makeBranch(std::move(quadrants)));
        }
        node.parts[0] = static_cast<std::uint32_t>(m_trees.size() - 1);
    }

    /// States are painted a byte a cell, and turned into bit planes all at once.
    using States = std::array<State, std::size_t{blockSide} * blockSide>;

    Block blockOf(const Node& node) const
    {
        BitPlane live{};
        States states;
        if (m_highestState > 0)
            states.fill(0);
        paint(node, 0, 0, live, states);
        Block block = m_highestState > 0 ? packBlock(states.data(), blockSide) : Block();
        std::ranges::transform(block.low, live, block.low.begin(), std::bit_or());
        return block;
    }

    void paint(const Node& node, int left, int top, BitPlane& live, States& states) const
    {
        if (node.isPicture) {
            for (int y = 0; y < 8; ++y)
                live[top + y] |= (node.parts[y / 4] >> (y % 4 * 8) & 0xffU) << left;
            return;
        }
        // Most of the time goes on the lowest levels, so this one is done without a branch or a call.
        for (int index = 0; node.level == 2 && index < 4; ++index) {
            const auto& cells = m_nodes[node.parts[index]].parts;
            for (int cell = 0; cell < 4; ++cell)
                states[(top + index / 2 * 2 + cell / 2) * blockSide + left + index % 2 * 2 + cell % 2] =
                    static_cast<State>(cells[cell]);
        }
        for (int index = 0; node.level != 2 && index < 4; ++index) {
            const std::uint32_t part = node.parts[index];
            const int x = left + (index % 2 << node.level) / 2;
            const int y = top + (index / 2 << node.level) / 2;
            if (node.level == 1)
                states[y * blockSide + x] = static_cast<State>(part);
            else if (part != 0)
                paint(m_nodes[part], x, y, live, states);
        }
    }

    /// The root is centred on the cell below the origin, (0, 1).
    Cells cellsOf(std::size_t number) const
    {
        if (number == 0)
            return {};
        const Node& root = m_nodes[number];
        const BigInt half = BigInt(1) << (root.level - 1);
        return {{-half, 1 - half},
                root.level < blockLevel ? makeLeaf(blockOf(root)) : m_trees[root.parts[0]]};
    }

    tl::unexpected<Error> refuse(std::string_view line) const
    {
        return m_draft.failAt(line, FormatError::BadNode, field::Text{text::excerpt(line)});
    }

    PatternDraft& m_draft;
    std::string_view m_rule;
    /// Node 0 is the empty square, and so is tree 0.
    std::deque<Node> m_nodes{Node{}};
    std::deque<QuadPtr> m_trees{nullptr};
    std::int64_t m_bytes = 0;
    /// Nodes that no other refers to. In a whole file that is the root alone.
    std::int64_t m_unused = 0;
    std::optional<std::size_t> m_firstFrame;
    std::int64_t m_highestState = 0;
    std::string_view m_highestStateLine;
};

} // namespace

bool isMacrocell(std::string_view source)
{
    return findSignature(source, macrocellSign).has_value();
}

Result<> readMacrocell(PatternDraft& draft, const Monitor& monitor)
{
    return MacrocellReader(draft).read(textBelow(*findSignature(draft.source(), macrocellSign), draft),
                                       monitor);
}

} // namespace lifechain
