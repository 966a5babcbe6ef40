#pragma once

#include "chain/arena/sparring/Bout.h"

#include <QListWidget>

namespace lifechain {

/// A battle's faults with their reasons, and what a sparring strategy logged.
class BattleNotes : public QListWidget
{
    Q_OBJECT

public:
    BattleNotes();

    /// `name` goes before each, unless it is empty.
    void addFaults(const std::vector<FaultDetail>& faults, const QString& name = {});
    void addLogs(const std::vector<LogLine>& logs);

signals:
    /// The line is 0 unless the note is a fault with a line in the main file.
    void chosen(int turn, int line);
};

} // namespace lifechain
