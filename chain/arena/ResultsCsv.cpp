#include "chain/arena/ResultsCsv.h"

#include "core/platform/PatternFile.h"

#include <QLocale>
#include <QRegularExpression>

#include <ostream>

namespace lifechain {
namespace {

QString csvText(QString text)
{
    static const QRegularExpression unprintable(R"([\p{Cc}\p{Zl}\p{Zp}\x{202a}-\x{202e}\x{2066}-\x{2069}])");
    // Some spreadsheets split at semicolons, whatever the quotes, and some read full-width signs as plain
    // ones.
    static const QRegularExpression formula(
        R"((^|;)(?=[\s\p{Z}\p{Cf}"]*[-=+@\x{ff1d}\x{ff0b}\x{ff0d}\x{ff20}]))");
    text.replace(unprintable, " ").replace(formula, "\\1'");
    return '"' + text.replace('"', "\"\"") + '"';
}

QByteArray csvLine(const QStringList& fields)
{
    return fields.join(',').toUtf8() + "\r\n";
}

} // namespace

QByteArray standingsCsv(const ChallengeState& state)
{
    QByteArray csv = csvLine({"rank", "bot", "name", "owner", "score", "played", "faults"});
    for (const Standing& standing : state.standings()) {
        const Entrant& entrant = state.entrants[standing.entrant];
        csv += csvLine({QString::number(standing.rank), entrant.bot.toString(), csvText(entrant.name),
                        csvText(state.profiles.at(entrant.owner).label()), QString::number(entrant.score),
                        QString::number(entrant.played), QString::number(entrant.faults)});
    }
    return csv;
}

QByteArray matchesCsv(const ChallengeState& state)
{
    QStringList sides;
    for (const Entrant& entrant : state.entrants)
        sides << entrant.bot.toString() + ',' + csvText(entrant.name);
    QByteArray csv = csvLine(
        {"match", "a", "name_a", "b", "name_b", "score_a", "score_b", "faults_a", "faults_b", "block"});
    for (const Match& match : state.matches) {
        if (match.played)
            csv += csvLine({QString::number(match.number), sides[match.entrants[0]], sides[match.entrants[1]],
                            QString::number(match.scores[0]), QString::number(match.scores[1]),
                            QString::number(match.faults[0]), QString::number(match.faults[1]),
                            QString::number(match.block)});
    }
    return csv;
}

Result<std::vector<double>> writeSharesCsv(const Evolution& evolution, const PayoffMatrix& matrix,
                                           const QString& path, const Monitor& monitor)
{
    QStringList header{"generation"};
    for (const std::string& name : matrix.names)
        header << csvText(QString::fromStdString(name));
    std::vector<double> last;
    const auto write = [&](std::ostream& out) -> Result<> {
        out << csvLine(header).toStdString();
        const auto writeRow = [&out](int generation, std::span<const double> shares) {
            QStringList row{QString::number(generation)};
            for (const double share : shares)
                row << QString::number(share, 'g', QLocale::FloatingPointShortest);
            out << csvLine(row).toStdString();
        };
        LIFECHAIN_TRY(shares, evolution.run(matrix, writeRow, monitor));
        last = shares;
        return {};
    };
    LIFECHAIN_CHECK(replaceFile(path, write));
    return last;
}

} // namespace lifechain
