#pragma once

#include "core/analysis/Identify.h"
#include "core/analysis/predecessor/Predecessor.h"

#include <QCoreApplication>

namespace lifechain {

/// What a pattern was found to be, in the user's language, as plain text.
class AnalysisText
{
    Q_DECLARE_TR_FUNCTIONS(AnalysisText)

public:
    /// Such as "Gun, period 30", or "Unknown after 200,000 generations".
    static QString headline(const analysis::Identity& identity);
    /// Such as "c/4 diagonal" or "(2,1)c/6 oblique", in any dimension. Empty if the pattern does not move.
    static QString speed(const analysis::Identity& identity);
    /// The labels and values of what the headline and the name leave out.
    static QList<std::pair<QString, QString>> facts(const analysis::Identity& identity);

    /// The object's name, or else a description from its apgcode: "Still life of 14 cells".
    static QString objectTitle(const std::string& apgcode, const std::string& name);
    /// "Found", "None in this box" or "Timed out"; and a sentence on what that means.
    static QString verdict(const analysis::Predecessor& predecessor);
    static QString outcome(const analysis::Predecessor& predecessor, std::int64_t generations);
    /// Formats the number with digit groups.
    static QString number(const BigInt& value);

private:
    static QString products(const analysis::Identity& identity);
};

} // namespace lifechain
