#include "app/cli/pattern/RuleOption.h"

#include "core/rules/NamedRules.h"

namespace lifechain::cli {

Option ruleOption(const QString& help)
{
    const QString usual =
        QCoreApplication::translate("RuleOption", "Use this rule, and its grid, in place of the file's");
    Option option{"--rule", "R", help.isEmpty() ? usual : help};
    // Suggest spellings that need no shell quoting.
    for (const NamedRule& rule : namedRules())
        option.suggestions << QString::fromUtf8(QByteArrayView(rule.name))
                                  .toLower()
                                  .remove('\'')
                                  .replace('&', "and")
                                  .replace(' ', '-');
    return option;
}

} // namespace lifechain::cli
