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
        /// From 0 to 1, if it can be told.
        std::optional<double> progress;
        /// It ends after the transaction that is under way.
        bool isStopping = false;
    };
    using Mined = std::function<void(const Receipt&)>;

    ArenaTask(ChainLink& link, ArenaReader& reader);

    const Status& status() const { return m_status; }
    bool isBusy() const { return !m_status.text.isEmpty(); }
    void stop();

    /// False, with a notice, if another is under way. The user waits for it on the present page, or at
    /// `origin`.
    bool begin(const std::optional<Route>& origin = {});
    void report(const QString& text, std::optional<double> progress = {});
    /// The task has made something worth seeing.
    void show(const Route& place) { emit made(place, m_origin); }
    void end(const std::optional<Notice>& notice = {});

    /// An order of many transactions, which `stop` cuts short.
    void sendSeries(Order order, std::function<void(const Result<Receipt>&)> done);
    /// One transaction. Its failure, or a stop, ends the task.
    void send(Order order, Mined mined);
    /// The same for blocking work.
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
    /// The user is still at `from` if they are waiting to see `place`.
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
