#pragma once

#include <QObject>

namespace lifechain {

/// Lets a later launch hand its files and links to the window that is open on the same screen, with the same
/// data folder. They talk over a socket that only this user can reach.
class SingleInstance : public QObject
{
    Q_OBJECT

public:
    /// Blocks until a running window has taken them. Returns false if none does within a few seconds.
    static bool handOver(const QStringList& files);

    /// Listens. If another window does already, it takes over when that one closes.
    explicit SingleInstance(QObject* parent = nullptr);

signals:
    /// Absolute paths, and links.
    void received(const QStringList& files);

private:
    void listen();
};

} // namespace lifechain
