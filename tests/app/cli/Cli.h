#pragma once

#include <QJsonObject>
#include <QProcess>

namespace lifechain::test {

struct CliOutcome {
    /// -1 if the program crashed, or hung and was ended.
    int status = -1;
    QString out;
    QString err;

    QJsonObject json() const;
};

/// Starts the real `lifechain-cli`, for a test that signals it or reads it as it runs.
void startCli(QProcess& process, const QStringList& arguments);
CliOutcome finishCli(QProcess& process);

/// Runs it to its end, with `input` as its standard input.
CliOutcome runCli(const QStringList& arguments, const QByteArray& input = {});

} // namespace lifechain::test
