#include "app/cli/script/HeadlessClient.h"

#include "app/script/link/ScriptError.h"
#include "app/text/errors/ErrorText.h"

#include <QTimer>
#include <iostream>

namespace lifechain::cli {
namespace {

using namespace script;

/// Keeps lines and tabs, which `printable` alone would make spaces of.
std::string forTerminal(const QString& text)
{
    QString safe = printable(text);
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at] == '\n' || text[at] == '\t')
            safe[at] = text[at];
    }
    return safe.toStdString();
}

} // namespace

HeadlessClient::HeadlessClient(Console& console, Pattern pattern, QStringList answers, QByteArray clipboard,
                               bool ownsOutput)
    : m_console(console)
    , m_pattern(std::move(pattern))
    , m_answers(std::move(answers))
    , m_clipboard(std::move(clipboard))
    , m_ownsOutput(ownsOutput)
{
}

void HeadlessClient::start(const Opening& opening, const RuleFinder& rules,
                           std::function<void(Result<Ending>)> finish)
{
    m_finish = std::move(finish);
    m_run.emplace(*this, opening, rules);
}

void HeadlessClient::addMessage(const QString& text)
{
    constexpr qsizetype mostMessages = 100'000;
    if (text.trimmed().isEmpty())
        return;
    if (m_messages.size() == mostMessages)
        m_messages.removeFirst();
    m_messages << text;
    m_unshown += text + '\n';
    // Messages and printed text come by different ways, so the end of a printed line may still be on its way.
    if (m_isMidLine)
        QTimer::singleShot(std::chrono::milliseconds(200), &*m_run, [this] { showMessages(); });
    else
        showMessages();
}

void HeadlessClient::showMessages()
{
    if (!m_unshown.isEmpty())
        showOutput((m_isMidLine ? "\n" : "") + std::exchange(m_unshown, {}), false);
}

void HeadlessClient::showRemark(const Remark& remark)
{
    if (remark.kind != Remark::Kind::Title)
        addMessage(remark.text);
}

void HeadlessClient::showOutput(const QString& text, bool isErrorStream)
{
    (m_ownsOutput && !isErrorStream ? std::cout : std::cerr) << forTerminal(text) << std::flush;
    if (!isErrorStream && !text.isEmpty())
        m_isMidLine = !text.endsWith('\n');
    if (!m_isMidLine)
        showMessages();
}

void HeadlessClient::showRefusal(const Error& refusal)
{
    m_console.note(tr("Refused: %1 If you trust the script, run it with --trust.").arg(errorText(refusal)));
}

void HeadlessClient::ask(const Question& question)
{
    if (question.kind == Question::Kind::Note || question.kind == Question::Kind::Warning) {
        addMessage(question.prompt);
        return m_run->answer("");
    }
    if (m_answers.isEmpty())
        return giveUp(
            makeError(ScriptError::NoAnswer,
                      field::Text{QStringList{question.title, question.prompt}.join(' ').trimmed()}));
    const QString answer = m_answers.takeFirst();
    if (question.kind != Question::Kind::Choice)
        return m_run->answer(answer);
    for (const QString& choice : question.choices) {
        if (choice.compare(answer, Qt::CaseInsensitive) == 0)
            return m_run->answer(choice);
    }
    giveUp(
        makeError(ScriptError::BadAnswer, field::Text{answer}, field::Choices{question.choices.join(", ")}));
}

/// The script is left waiting, so it cannot catch this and go on.
void HeadlessClient::giveUp(Error reason)
{
    showMessages();
    std::exchange(m_finish, [](const Result<Ending>&) {})(fail(std::move(reason)));
}

void HeadlessClient::finish(Result<Ending> ending)
{
    showMessages();
    if (!ending && ending.error().is(ScriptError::CannotConfine))
        m_console.note(tr("If you trust the script, --trust runs it unconfined."));
    if (!ending || ending->error.isEmpty())
        return m_finish(std::move(ending));
    // The first line is the message, and the rest say where it came from.
    if (ending->error.contains('\n'))
        showOutput(ending->error.section('\n', 1) + '\n', true);
    m_finish(fail(ScriptError::Failed, field::Text{ending->error.section('\n', 0, 0)}));
}

} // namespace lifechain::cli
