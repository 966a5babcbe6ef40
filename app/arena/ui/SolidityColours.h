#pragma once

#include <QSyntaxHighlighter>

namespace lifechain {

/// Colours Solidity's keywords, types, numbers, strings and comments.
class SolidityColours : public QSyntaxHighlighter
{
public:
    explicit SolidityColours(QTextDocument* document)
        : QSyntaxHighlighter(document)
    {
    }

protected:
    void highlightBlock(const QString& text) override;
};

} // namespace lifechain
