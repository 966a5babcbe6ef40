#include "app/text/StateText.h"

#include "app/text/BuiltInStateName.h"
#include "app/text/errors/ErrorText.h"
#include "core/rules/file/RuleFile.h"

namespace lifechain {

QString StateText::name(const Rule& rule, const RuleStyle* style, int state)
{
    if (style && !style->states[state].name.empty()) {
        const QString given = printable(QString::fromStdString(style->states[state].name));
        const auto* fromFile = rule.as<FileRule>();
        const bool isBuiltIn =
            fromFile ? fromFile->file().source.isBuiltIn : rule.as<MarkedRule>() != nullptr;
        return isBuiltIn ? builtInStateName(given).value_or(given) : given;
    }
    if (rule.hasOwnStates() || state > 1)
        return {};
    return state == 0 ? tr("dead") : tr("alive");
}

QString StateText::label(const Rule& rule, const RuleStyle* style, int state)
{
    const QString known = name(rule, style, state);
    return known.isEmpty() ? tr("State %1").arg(state)
                           : tr("State %1: %2").arg(QString::number(state), known);
}

} // namespace lifechain
