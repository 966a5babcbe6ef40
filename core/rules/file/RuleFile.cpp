#include "core/rules/file/RuleFile.h"

#include "core/rules/file/RuleFileError.h"
#include "core/rules/file/TableCompiler.h"
#include "core/rules/file/TableReader.h"
#include "core/rules/file/TreeReader.h"

#include <algorithm>

namespace lifechain {
namespace {

struct TransitionSection {
    RuleSection section;
    bool isTree;
    /// The old `.table` and `.tree` files are a section's body and no more.
    bool isBare;
};

std::optional<TransitionSection> findTransitions(const RuleSource& source)
{
    const auto table = findSection(source.text, "@TABLE", source.firstLine);
    const auto tree = findSection(source.text, "@TREE", source.firstLine);
    if (table && (!tree || table->firstLine < tree->firstLine))
        return {{*table, false, false}};
    if (tree)
        return {{*tree, true, false}};
    if (findKeyword(source.text, "@") != source.text.npos)
        return std::nullopt;
    std::string_view first;
    for (std::string_view rest = source.text; first.empty() && !rest.empty();)
        first = withoutComment(text::takeLine(rest));
    return {{{{}, source.text, source.firstLine}, first.starts_with("num_"), true}};
}

Result<> compile(RuleFile& file, const std::stop_token& stop)
{
    if (std::ssize(file.source.text) > limits::ruleFileBytes)
        return fail(RuleFileError::TooLong, field::LimitMiB{limits::ruleFileBytes >> 20});
    const auto transitions = findTransitions(file.source);
    if (!transitions)
        return {};
    if (!transitions->isTree) {
        auto table = readTable(transitions->section, stop);
        LIFECHAIN_CHECK(table);
        file.tiling = table->neighbours() == 6 ? Tiling::Hexagonal : Tiling::Square;
        file.table = std::make_shared<const RuleTable>(std::move(*table));
    }
    auto diagram = file.table ? compileTable(file.table, stop) : readTree(transitions->section, stop);
    LIFECHAIN_CHECK(diagram);
    file.diagram = std::move(*diagram);
    return {};
}

} // namespace

bool RuleSource::hasTransitions() const
{
    return findTransitions(*this).has_value();
}

std::optional<RuleFile::Line> RuleFile::decidingLine(const StateSquare& cells) const
{
    const auto match = table ? table->match(cells) : std::nullopt;
    if (!match)
        return std::nullopt;
    std::string_view rest = source.text;
    for (std::int64_t line = source.firstLine; line < match->line; ++line)
        rest.remove_prefix(rest.find('\n') + 1);
    return Line{match->line, std::string(text::takeLine(rest))};
}

std::string RuleFile::toRuleText() const
{
    std::string whole = "@RULE " + ruleFileStem(name) + '\n';
    if (const auto transitions = findTransitions(source); transitions && transitions->isBare)
        whole += transitions->isTree ? "\n@TREE\n" : "\n@TABLE\n";
    const auto opening = findSection(source.text, "@RULE");
    whole.append(source.text, opening ? opening->body.data() - source.text.data() : 0);
    whole.resize(whole.find_last_not_of(" \t\n") + 1);
    return whole + '\n';
}

bool isRuleName(std::string_view name)
{
    // In an RLE header these would end the name, or be taken for cells or for a forum's markup.
    const auto isBarred = [](unsigned char byte) {
        return byte < ' ' || byte == 0x7f ||
               std::string_view(":;$!`~[").find(static_cast<char>(byte)) != std::string_view::npos;
    };
    return !name.empty() && name.size() <= limits::ruleNameBytes && !name.starts_with('.') &&
           !name.ends_with(',') && std::ranges::none_of(name, isBarred);
}

std::string ruleFileStem(std::string_view name)
{
    std::string stem(name);
    std::ranges::replace_if(stem, [](char character) { return character == '/' || character == '\\'; }, '_');
    return stem;
}

std::string_view declaredRuleName(std::string_view text)
{
    std::string_view title = findSection(text, "@RULE").value_or(RuleSection{}).title;
    return text::takeWord(title);
}

Result<RuleFilePtr> readRuleFile(std::string name, RuleSource source, const std::stop_token& stop)
{
    if (!isRuleName(name))
        return fail(RuleFileError::BadName, field::Name{text::excerpt(name)});
    RuleFile file{.name = std::move(name), .source = std::move(source)};
    const auto compiled = compile(file, stop);
    if (compiled)
        return std::make_shared<const RuleFile>(std::move(file));
    if (compiled.error().is(CommonError::Cancelled))
        return fail(compiled.error());
    Error where = file.source.path.empty() ? makeError(RuleFileError::InRule, field::Name{file.name})
                                           : makeError(RuleFileError::InFile, field::Path{file.source.path});
    return fail(std::move(where).causedBy(compiled.error()));
}

} // namespace lifechain
