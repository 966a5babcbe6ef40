#include "core/formats/RuleText.h"

#include "core/formats/CleanText.h"
#include "core/formats/Readers.h"
#include "core/formats/rle/RleHeader.h"
#include "core/rules/file/RuleFileError.h"
#include "core/rules/file/RuleSection.h"

namespace lifechain {
namespace {

constexpr std::string_view ruleKeyword = "@RULE";

bool isPattern(std::string_view source)
{
    return isRle(source) || isMacrocell(source);
}

/// Where an RLE begins after the last section of some rules, as in many forum posts; or npos.
std::size_t patternAfterRules(std::string_view rules)
{
    const std::size_t lastSection = rules.rfind("\n@");
    const auto header = lastSection == rules.npos ? std::nullopt : rle::findHeader(rules.substr(lastSection));
    if (!header || header->find("rule") == header->npos)
        return rules.npos;
    std::size_t start = rules.rfind('\n', header->data() - rules.data());
    // The comments just above the header are the pattern's.
    while (start > lastSection && rules[rules.rfind('\n', start - 1) + 1] == '#')
        start = rules.rfind('\n', start - 1);
    return start + 1;
}

/// Looks for the fence and not for the line's end before it, of which a file of icons has thousands.
bool beginsLaterLine(std::string_view source, std::string_view fence)
{
    std::size_t at = source.find(fence, 1);
    while (at != source.npos && source[at - 1] != '\n')
        at = source.find(fence, at + 1);
    return at != source.npos;
}

bool hasMarkup(std::string_view source)
{
    const std::string_view start = text::takeLine(source);
    return start.starts_with('`') || start.starts_with("~~~") || beginsLaterLine(source, "```") ||
           beginsLaterLine(source, "~~~") || source.find("[/code]") != source.npos ||
           source.find("[/CODE]") != source.npos || text::startsWithAnyCase(start, "[code");
}

} // namespace

Result<std::string> cleanRuleText(std::string_view text)
{
    if (std::ssize(text) > limits::ruleFileBytes)
        return fail(RuleFileError::TooLong, field::LimitMiB{limits::ruleFileBytes >> 20});
    const auto plain = CleanText::from(text, {}, CleanText::Markup::Keep);
    LIFECHAIN_CHECK(plain);
    if (!hasMarkup(plain->view()))
        return std::string(plain->view());
    const auto bare = CleanText::from(plain->view());
    LIFECHAIN_CHECK(bare);
    const std::string_view block = bare->codeBlock();
    if (findKeyword(block, ruleKeyword) == block.npos)
        return std::string(bare->view());
    // Blank lines stand for the rest of the post, so that an error names the line that an editor shows.
    return std::string(text::lineOf(bare->view(), block) - 1, '\n').append(block);
}

bool isRuleText(std::string_view text)
{
    if (text.find(ruleKeyword) == text.npos)
        return false;
    const auto clean = CleanText::from(text);
    const std::size_t at = clean ? findKeyword(clean->view(), ruleKeyword) : text.npos;
    return at != text.npos && !isPattern(splitOffRules(clean->view()).pattern);
}

Result<RuleFilePtr> readRuleText(std::string_view text, const std::stop_token& stop)
{
    auto clean = cleanRuleText(text);
    LIFECHAIN_CHECK(clean);
    std::string name(declaredRuleName(*clean));
    if (name.empty())
        return fail(RuleFileError::NotARule);
    return readRuleFile(std::move(name), {.text = std::move(*clean), .isCarried = true}, stop);
}

PatternAndRules splitOffRules(std::string_view text)
{
    // Far more than a pattern has a use for.
    constexpr int mostRules = 100;
    PatternAndRules parts{text.substr(0, findKeyword(text, ruleKeyword))};
    std::string_view rest = text.substr(parts.pattern.size());
    std::int64_t line = rest.empty() ? 0 : text::lineOf(text, rest);
    if (const std::size_t after =
            rest.empty() || isPattern(parts.pattern) ? rest.npos : patternAfterRules(rest);
        after != rest.npos) {
        parts.pattern = rest.substr(after);
        rest = rest.substr(0, after);
    }
    for (int count = 0; !rest.empty() && count < mostRules; ++count) {
        const std::size_t next = findKeyword(rest.substr(1), ruleKeyword);
        const std::string_view one = rest.substr(0, next == rest.npos ? next : next + 1);
        const std::string_view name = text::wholeCharacters(declaredRuleName(one), limits::ruleNameBytes);
        // One byte beyond the limit is enough for the rule to be refused, and no more are copied.
        const std::string_view kept = one.substr(0, limits::ruleFileBytes + 1);
        parts.rules.try_emplace(ruleFileStem(name) + ".rule", RuleSource{std::string(kept), {}, line});
        line += std::ranges::count(one, '\n');
        rest.remove_prefix(one.size());
    }
    return parts;
}

const RuleFile* carriedFileOf(const Rule& rule)
{
    const auto* fromFile = rule.as<FileRule>();
    return fromFile && fromFile->file().source.isCarried ? &fromFile->file() : nullptr;
}

Rule withFileCarried(const Rule& rule, bool isCarried)
{
    const auto* fromFile = rule.as<FileRule>();
    if (!fromFile || fromFile->file().source.isCarried == isCarried ||
        !fromFile->file().source.hasTransitions())
        return rule;
    auto file = std::make_shared<RuleFile>(fromFile->file());
    file->source.isCarried = isCarried;
    return Rule(FileRule(std::move(file)), rule.grid());
}

} // namespace lifechain
