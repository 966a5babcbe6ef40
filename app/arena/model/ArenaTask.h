#pragma once

#include "app/arena/model/ArenaReader.h"

namespace lifechain {

/// The one task of several transactions that may be under way in the arena, and its progress.
class ArenaTask : public QObject
{
    Q_OBJECT

public:
    struct Status {
        /// Empty when nothing is under way.
        QString text;
        /// From 0 to 1; unset if unknown.
        std::optional<double> progress;
        /// The task will end after its current transaction.
        bool isStopping = false;
    };
    using Mined = std::function<void(const Receipt&)>;

    ArenaTask(ChainLink& link, ArenaReader& reader);

    const Status& status() const { return m_status; }
    bool isBusy() const { return !m_status.text.isEmpty(); }
    void stop();

    /// Fails with a notice if a task is running. `origin`, by default the current page, is where it began.
    bool begin(const std::optional<Route>& origin = {});
    void report(const QString& text, std::optional<double> progress = {});
    /// Opens the page of something that the task created, if the user is still on the origin page.
    void show(const Route& place) { emit made(place, m_origin); }
    void end(const std::optional<Notice>& notice = {});

    /// Submits an order of many transactions, which `stop` cuts short.
    void sendSeries(Order order, std::function<void(const Result<Receipt>&)> done);
    /// Submits one transaction. A failure or a stop ends the task.
    void send(Order order, Mined mined);
    /// Like `send`, but runs blocking work in place of a transaction.
    template <typename Work, typename Then>
    void ask(Work work, Then then)
    {
        m_link.jobs().run(this, std::move(work), [this, then = std::move(then)](const auto& answer) {
            if (answer)
                then(*answer);
            else
                end(Notice::of(answer.error()));
        });
    }

signals:
    void changed();
    void noticed(const lifechain::Notice& notice);
    /// Asks to navigate to `place`, provided that the user is still at `from`.
    void made(const lifechain::Route& place, const lifechain::Route& from);

private:
    ChainLink& m_link;
    ArenaReader& m_reader;
    Status m_status;
    /// The queue's ticket for the last series.
    int m_series = 0;
    Route m_origin;
};

} // namespace lifechain
