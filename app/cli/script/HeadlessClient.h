#pragma once

#include "app/cli/framework/Console.h"
#include "app/script/model/ScriptRun.h"

namespace lifechain::cli {

/// Stands in for the window while a script runs: it prints what the script says, and answers its questions
/// from a list.
class HeadlessClient final : public script::ScriptClient
{
public:
    /// Unless it `ownsOutput`, the standard output is left for the result.
    HeadlessClient(Console& console, Pattern pattern, QStringList answers, QByteArray clipboard,
                   bool ownsOutput);

    /// A script's own error is a failure here too.
    void start(const script::Opening& opening, const RuleFinder& rules,
               std::function<void(Result<script::Ending>)> finish);
    /// A second Ctrl+C ends the whole program, so there is no hurry.
    void stop() { m_run->stop(std::chrono::seconds(2)); }
    /// What the script has shown, in order. Of very many, the oldest are dropped.
    const QStringList& messages() const { return m_messages; }

private:
    void showRemark(const script::Remark& remark) override;
    void showOutput(const QString& text, bool isErrorStream) override;
    void showRefusal(const Error& refusal) override;
    void ask(const script::Question& question) override;
    void fetch(int /*id*/, bool /*atStart*/) override { m_run->givePattern(m_pattern); }
    QByteArray clipboard() override { return m_clipboard; }
    void setClipboard(const QByteArray& text) override { m_clipboard = text; }
    void finish(Result<script::Ending> ending) override;

    void addMessage(const QString& text);
    void showMessages();
    void giveUp(Error reason);

    Console& m_console;
    Pattern m_pattern;
    QStringList m_answers;
    QByteArray m_clipboard;
    bool m_ownsOutput;
    QStringList m_messages;
    /// The messages that wait for the script to finish the line that it is printing.
    QString m_unshown;
    bool m_isMidLine = false;
    std::function<void(Result<script::Ending>)> m_finish;
    std::optional<script::ScriptRun> m_run;
};

} // namespace lifechain::cli
