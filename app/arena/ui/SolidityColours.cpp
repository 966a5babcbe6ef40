#include "app/arena/ui/SolidityColours.h"

#include "app/arena/ui/Paint.h"

#include <QRegularExpression>

namespace lifechain {

void SolidityColours::highlightBlock(const QString& text)
{
    // One pass from the left, so that a quote in a comment, or "//" in a string, starts no token.
    static const QRegularExpression token(
        R"((//.*|/\*.*?(?:\*/|(?<open>$)))|("(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'?))"
        R"(|\b(0x[0-9a-fA-F_]+|\d[\d_.e]*|true|false)\b)"
        R"(|\b(address|bool|string|bytes\d*|u?int\d*|mapping)\b)"
        R"(|\b(abstract|assembly|break|calldata|catch|constant|constructor|continue|contract|delete|do|else|emit)"
        R"(|enum|error|event|external|fallback|for|from|function|if|immutable|import|interface|internal|is|let)"
        R"(|library|memory|modifier|new|override|payable|pragma|private|public|pure|receive|require|returns?)"
        R"(|revert|solidity|storage|struct|super|this|try|type|unchecked|using|view|virtual|while)\b)");
    constexpr int inComment = 1;
    const Colours& set = colours();
    const std::array<std::pair<int, QColor>, 5> groups{
        {{1, set.muted}, {3, set.warning}, {4, set.warning}, {5, paint::sideColour(1)}, {6, set.accent}}};

    // A comment that is still open is matched as if it began on this line.
    const QString opening = previousBlockState() == inComment ? "/* " : "";
    setCurrentBlockState(0);
    for (const QRegularExpressionMatch& match : token.globalMatch(opening + text)) {
        const auto start = static_cast<int>(std::max<qsizetype>(match.capturedStart() - opening.size(), 0));
        for (const auto& [group, colour] : groups) {
            if (match.hasCaptured(group))
                setFormat(start, static_cast<int>(match.capturedEnd() - opening.size()) - start, colour);
        }
        if (match.hasCaptured(u"open"))
            setCurrentBlockState(inComment);
    }
}

} // namespace lifechain
