#include "app/learn/model/PageText.h"

#include "app/text/Language.h"

#include <QRegularExpression>

namespace lifechain {

PageText PageText::parse(const QString& markdown)
{
    using Kind = Block::Kind;
    static const QRegularExpression button(R"(^\[(.+)\]\(do:([\w-]+)\)$)");
    PageText page;
    bool inParagraph = false;
    for (const QString& written : markdown.split('\n')) {
        const QString line = written.trimmed();
        const bool continues = std::exchange(inParagraph, false);
        if (line.startsWith("# ")) {
            page.title = line.mid(2);
        } else if (line.startsWith("> ")) {
            page.summary = line.mid(2);
        } else if (line.startsWith("## ")) {
            page.blocks.push_back({Kind::Heading, line.mid(3)});
        } else if (line.startsWith("?> ")) {
            page.blocks.push_back({Kind::Hint, line.mid(3)});
        } else if (line.startsWith("- [x] ") || line.startsWith("- [ ] ")) {
            page.blocks.push_back({Kind::Choice, line.mid(6), {}, line[3] == 'x'});
        } else if (const auto parts = button.match(line); parts.hasMatch()) {
            page.blocks.push_back({Kind::Button, parts.captured(1), parts.captured(2)});
        } else if (!line.isEmpty()) {
            if (continues)
                page.blocks.back().text = joinSentences({page.blocks.back().text, line});
            else
                page.blocks.push_back({Kind::Paragraph, line});
            inParagraph = true;
        }
    }
    return page;
}

QString PageText::richText(const QString& text)
{
    static const QRegularExpression emphasis(R"(\*\*(.+?)\*\*)");
    return text.toHtmlEscaped().replace(emphasis, R"(<b>\1</b>)");
}

} // namespace lifechain
