#include "app/script/model/ScriptRun.h"

#include "app/script/link/ScriptError.h"
#include "app/text/errors/ErrorText.h"
#include "core/formats/FormatError.h"

#include <QCborArray>
#include <QNetworkAccessManager>
#include <QNetworkReply>

#include <csignal>
#include <sys/socket.h>
#include <unistd.h>

namespace lifechain::script {
namespace {

using namespace std::chrono_literals;

/// For a script that has stopped, to save its files or to send a large pattern.
constexpr auto timeToEnd = 60s;

} // namespace

ScriptRun::ScriptRun(ScriptClient& client, const Opening& opening, RuleFinder rules)
    : m_client(client)
    , m_rules(std::move(rules))
{
    m_killTimer.setSingleShot(true);
    m_killTimer.setTimerType(Qt::PreciseTimer);
    m_killTimer.callOnTimeout(this, [this] { kill(makeError(ScriptError::Killed)); });
    m_jobs.run(
        this, [opening](const std::stop_token&) { return Launch::prepare(opening); },
        [this](Result<std::shared_ptr<Launch>> launch) {
            if (!launch || m_isStopping)
                return m_client.finish(fail(launch ? makeError(CommonError::Cancelled) : launch.error()));
            start(std::move(*launch));
        });
}

ScriptRun::~ScriptRun()
{
    m_listener.request_stop();
    m_room.release();
    if (m_channel)
        m_channel->shutDown();
    m_process.reset();
}

void ScriptRun::start(std::shared_ptr<Launch> launch)
{
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        return m_client.finish(fail(ScriptError::CannotStart, field::Reason{qt_error_string()}));
    m_launch = std::move(launch);
    m_channel = std::make_shared<Channel>(ends[0]);
    const Channel childsEnd(ends[1]);

    m_process = std::make_unique<ChildProcess>(
        [this] {
            m_processIsOver = true;
            // A process that the script has started may still hold the socket. What was sent can still be
            // read.
            m_channel->shutDown();
            finishIfOver();
        },
        ChildProcess::SharedFile{ends[1], Channel::childSocket});
    connect(m_process.get(), &QProcess::readyReadStandardOutput, this,
            [this] { m_client.showOutput(m_decoders[0](m_process->readAllStandardOutput()), false); });
    m_process->onErrorOutput = [this](const QByteArray& bytes) {
        m_client.showOutput(m_decoders[1](bytes), true);
    };
    m_process->setStandardInputFile(QProcess::nullDevice());
    m_process->setWorkingDirectory("/");
    m_process->setProcessEnvironment(m_launch->environment());
    m_process->start(m_launch->command().front(), m_launch->command().sliced(1));

    send(Topic::Begin, encoded(m_launch->opening()).value());
    m_listener = std::jthread([this](const std::stop_token& stop) { listen(stop); });
}

void ScriptRun::listen(const std::stop_token& stop)
{
    const auto post = [this](std::function<void()> handler) {
        QMetaObject::invokeMethod(this, std::move(handler), Qt::QueuedConnection);
    };
    while (const auto message = m_channel->receive()) {
        m_room.acquire();
        if (stop.stop_requested())
            return;
        post([this, handler = handlerOf(*message)] {
            m_room.release();
            if (!m_outcome)
                handler();
        });
    }
    post([this] {
        m_channelIsOver = true;
        // Without its socket the script can do no more, if it has not ended anyway.
        m_killTimer.start(1s);
        finishIfOver();
    });
}

std::function<void()> ScriptRun::handlerOf(const QCborMap& message)
{
    const QCborValue value = valueOf(message);
    const Topic topic = topicOf(message);
    const auto request = [this](const std::function<void()>& handle) {
        return [this, handle] {
            m_owesReply = true;
            handle();
        };
    };
    const auto garbled = [this] { kill(makeError(ScriptError::Garbled)); };
    switch (topic) {
    case Topic::Begun:
        return [this] { m_hasBegun = true; };
    case Topic::Say:
        return [this, remark = decodedRemark(value)] { m_client.showRemark(remark); };
    case Topic::Ask:
        return request([this, question = decodedQuestion(value)] {
            m_asked = question.kind;
            m_isStopping ? reply({}) : m_client.ask(question);
        });
    case Topic::Fetch:
    case Topic::FetchStart:
        if (value.toInteger(-1) < 0 || value.toInteger() >= std::ssize(m_launch->opening().layers.all))
            return garbled;
        return request([this, topic, id = static_cast<int>(value.toInteger())] {
            m_client.fetch(id, topic == Topic::FetchStart);
        });
    case Topic::GetClipboard:
        return request([this] { reply(m_client.clipboard()); });
    case Topic::SetClipboard:
        return [this, text = value.toByteArray()] { m_client.setClipboard(text); };
    case Topic::Download:
        return request([this, url = value.toString()] { download(url); });
    case Topic::TakeEvents:
        return [this, takes = value.toBool()] { m_client.takeEvents(takes); };
    case Topic::DoEvent:
        return [this, event = value.toString().left(4096)] { m_client.doEvent(event); };
    case Topic::Wanted:
        return [this, refusal = m_launch->refusalOf(decodedAttempt(value))] {
            if (refusal)
                m_client.showRefusal(*refusal);
        };
    case Topic::Update:
        return [this, layers = decodedLayers(value, m_rules)] {
            layers ? m_client.showLayers(*layers) : kill(layers.error());
        };
    case Topic::Saving:
        return [this] {
            if (!m_isEnding && !m_timeToSave.hasExpired())
                m_killTimer.start(
                    std::max<std::chrono::milliseconds>(1s, m_killTimer.remainingTimeAsDuration()));
        };
    case Topic::Ending:
        return [this] {
            if (!std::exchange(m_isEnding, true))
                m_killTimer.start(timeToEnd);
        };
    case Topic::End:
        return [this, ending = decodedEnding(value, m_rules)] {
            m_outcome = ending;
            m_killTimer.start(1s);
        };
    default:
        return garbled;
    }
}

void ScriptRun::send(Topic topic, const QCborValue& value)
{
    if (m_channel)
        m_jobs.run(
            this,
            [channel = m_channel, message = messageOf(topic, value)](const std::stop_token&) {
                channel->send(message);
                return Result<>();
            },
            [](const Result<>&) {});
}

void ScriptRun::reply(const QCborValue& value)
{
    if (std::exchange(m_owesReply, false))
        send(Topic::Reply, value);
}

void ScriptRun::answer(const std::optional<QString>& text)
{
    if (!text || text->isEmpty() || m_asked < Question::Kind::OpenFile)
        return reply(text ? QCborValue(*text) : QCborValue());
    if (!std::exchange(m_owesReply, false))
        return;
    m_jobs.run(
        this,
        [launch = m_launch, channel = m_channel, path = *text, kind = m_asked](const std::stop_token&) {
            const auto picked = launch->grant(path, kind);
            if (picked) {
                QCborMap message = messageOf(Topic::Reply, picked->path);
                message[QLatin1String("file")] = picked->number;
                channel->send(message, picked->file);
                if (picked->file >= 0)
                    ::close(picked->file);
            }
            return picked;
        },
        [this](const Result<Launch::Picked>& picked) {
            if (picked)
                return;
            // The script may end as soon as it hears, so the user is told first.
            if (picked.error().is(ScriptError::RefusedRead))
                m_client.showRefusal(picked.error());
            send(Topic::Reply, QCborArray{errorText(picked.error())});
        });
}

void ScriptRun::givePattern(const Pattern& pattern)
{
    if (!std::exchange(m_owesReply, false))
        return;
    m_jobs.run(
        this,
        [channel = m_channel, pattern](const std::stop_token&) {
            channel->send(messageOf(Topic::Reply, encoded(pattern).value_or(QCborValue())));
            return Result<>();
        },
        [](const Result<>&) {});
}

void ScriptRun::download(const QString& url)
{
    if (const auto refusal = m_launch->refusalOf({Attempt::Kind::Network, QUrl(url).host()})) {
        m_client.showRefusal(*refusal);
        return reply({});
    }
    auto* const network = new QNetworkAccessManager(this);
    QNetworkReply* const got = network->get(QNetworkRequest(QUrl(url)));
    connect(got, &QNetworkReply::downloadProgress, got, [got](qint64 bytes) {
        if (bytes >= limits::fileBytes / 2)
            got->abort();
    });
    connect(got, &QNetworkReply::finished, this, [this, got, network] {
        if (got->error() != QNetworkReply::NoError)
            m_client.showRemark({Remark::Kind::Error, got->errorString()});
        reply(got->error() == QNetworkReply::NoError ? QCborValue(got->readAll()) : QCborValue());
        network->deleteLater();
    });
}

void ScriptRun::stop(std::chrono::milliseconds patience)
{
    if (std::exchange(m_isStopping, true))
        return kill(makeError(ScriptError::Killed));
    if (m_isEnding)
        return;
    send(Topic::Stop, {});
    reply({});
    m_killTimer.start(patience);
    m_timeToSave.setRemainingTime(timeToEnd);
}

void ScriptRun::kill(Error reason)
{
    if (!m_process)
        return;
    if (!m_outcome)
        m_outcome = fail(std::move(reason));
    m_process->kill();
}

void ScriptRun::finishIfOver()
{
    if (!m_processIsOver || !m_channelIsOver)
        return;
    m_killTimer.stop();
    m_client.finish(m_outcome ? *m_outcome : fail(whyItDied()));
}

Error ScriptRun::whyItDied() const
{
    const field::Reason reason{m_process->failureSummary()};
    if (!m_hasBegun) {
        const bool isSandboxes = reason.value.starts_with("bwrap:") || reason.value.starts_with("seccomp:");
        return isSandboxes ? makeError(ScriptError::CannotConfine, reason)
                           : makeError(ScriptError::CannotStart, reason);
    }
    // Bubblewrap gives a signal as a shell does.
    const int status = m_process->exitCode() + (m_process->exitStatus() == QProcess::CrashExit ? 128 : 0);
    if (status == scriptOutOfMemoryStatus)
        return makeError(ScriptError::OutOfMemory);
    return makeError(ScriptError::Crashed,
                     field::Reason{status > 128 ? std::string(::strsignal(status - 128))
                                                : "exit status " + std::to_string(status)});
}

} // namespace lifechain::script
