#include "app/cli/framework/CommandLine.h"

#include "app/cli/framework/ReferenceCommand.h"
#include "app/script/link/ScriptError.h"
#include "app/text/errors/AnalysisUsageError.h"
#include "app/text/errors/ChainCommandError.h"
#include "app/text/errors/ErrorText.h"
#include "core/base/Count.h"
#include "core/platform/Interruption.h"
#include "core/platform/PatternFile.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <QRegularExpression>

#include <iostream>

namespace lifechain::cli {
namespace {

constexpr int failedStatus = 1;
constexpr int badUsageStatus = 2;

class CommandLine
{
public:
    explicit CommandLine(const std::vector<Command>& commands)
        : m_root(tr("Runs Life patterns, locally and on an Ethereum chain.").toStdString(), "lifechain-cli")
    {
        m_root.set_version_flag("--version", "lifechain-cli " LIFECHAIN_VERSION);
        addCommands(m_root, commands);
    }

    int run(int argc, char** argv)
    {
        m_words.assign(argv + 1, argv + argc);
        for (int at = 1; at < argc; ++at) {
            if (const auto decodes = checkArgumentDecodes(argv[at], at); !decodes)
                return refuse(errorText(decodes.error()) + ' ' + tr("You can also use - with < or >."));
        }
        try {
            m_root.parse(argc, argv);
        } catch (const CLI::CallForVersion& version) {
            std::cout << version.what() << '\n';
            return 0;
        } catch (const CLI::Success& request) {
            return m_root.exit(request);
        } catch (const CLI::ParseError& error) {
            // Report a misspelt name first: it explains any missing argument that results from it.
            const auto unknown = m_root.remaining(true);
            return refuse(unknown.empty() ? QString::fromStdString(error.what()) : unexpected(unknown));
        }
        return runChosen();
    }

    std::optional<int> tryToRun(int argc, char** argv, const std::function<bool(const Arguments&)>& canRun)
    {
        m_words.assign(argv + 1, argv + argc);
        for (int at = 1; at < argc; ++at) {
            if (!checkArgumentDecodes(argv[at], at))
                return std::nullopt;
        }
        try {
            m_root.parse(argc, argv);
        } catch (const CLI::ParseError&) {
            return std::nullopt;
        }
        return canRun(m_arguments) ? std::optional(runChosen()) : std::nullopt;
    }

private:
    int runChosen()
    {
        if (!m_chosen)
            return refuse(tr("Name a command."));
        if (m_arguments.has("--json") && m_arguments.text("-o") == "-")
            return refuse(tr("--json and “-o -” cannot both have the standard output."));

        const Interruption interruption;
        Console console(m_arguments.has("--json"), interruption.token());
        const auto outcome = runGuarded(console);
        if (!outcome && (isBadUsage(outcome.error()) || outcome.error().as<AnalysisUsageError>() ||
                         outcome.error().is(ScriptError::BadSelection)))
            return refuse(errorText(outcome.error()));
        if (!outcome)
            console.fail(withoutSecrets(errorText(outcome.error())));
        return console.finish() && outcome ? 0 : failedStatus;
    }

    static QString secretsHint()
    {
        return tr("A private key or a recovery phrase is never an argument: “wallet import” reads it from "
                  "standard input.");
    }

    /// Echoes only an option's name, or a lone word outside `wallet`. Others may be part of a secret.
    QString unexpected(const std::vector<std::string>& unknown) const
    {
        const QString name = QString::fromStdString(unknown.front()).section('=', 0, 0);
        const bool isHarmless =
            name.startsWith('-') || (unknown.size() == 1 && !m_root.got_subcommand("wallet"));
        if (isHarmless && name.contains(QRegularExpression("^-{0,2}[A-Za-z][A-Za-z-]{0,24}$")))
            return tr("“%1” is not expected here.").arg(name);
        return tr("A command is misspelt, or there is an argument too many. It is not shown, in case it is "
                  "secret.") +
               ' ' + secretsHint();
    }

    /// The parts of arguments that look like a key or a phrase.
    QStringList secrets() const
    {
        const QRegularExpression keyOrPhrase(
            R"([[:xdigit:]]{60,}|([A-Za-z]{3,8}[\s,.\d]+){11,}[A-Za-z]{3,8})");
        QStringList all;
        for (const char* word : m_words) {
            if (const auto found = keyOrPhrase.match(QString::fromLocal8Bit(word)); found.hasMatch())
                all << found.captured();
        }
        return all;
    }

    QString withoutSecrets(const QString& message) const
    {
        constexpr qsizetype shortestQuote = 8;
        QString safe = message;
        for (const QString& secret : secrets()) {
            // A message may quote only the start of a long value.
            for (qsizetype length = secret.size(); length >= shortestQuote; --length)
                safe.replace(secret.left(length), "…", Qt::CaseInsensitive);
        }
        return safe == message ? safe : safe + ' ' + secretsHint();
    }

    void addCommands(CLI::App& parent, const std::vector<Command>& commands)
    {
        parent.require_subcommand(0, 1);
        for (const Command& command : commands) {
            CLI::App& app = *parent.add_subcommand(command.name.toStdString(), command.help.toStdString());
            for (const Option& option : command.options)
                addOption(app, option);
            if (command.run) {
                addOption(app, {"--json", {}, tr("Print the result as one JSON object"), Option::Kind::Flag});
                app.callback([this, &command] { m_chosen = &command; });
            }
            addCommands(app, command.subcommands);
        }
    }

    void addOption(CLI::App& app, const Option& option)
    {
        const auto store = [this, names = option.names](const std::string& value) {
            for (const QString& name : names.split(','))
                m_arguments.set(name, QString::fromStdString(value));
        };
        if (option.kind == Option::Kind::Flag) {
            app.add_flag_callback(
                   option.names.toStdString(), [store] { store({}); }, option.help.toStdString())
                ->disable_flag_override();
            return;
        }
        if (option.kind == Option::Kind::Texts) {
            const auto storeAll = [this, name = option.names](const std::vector<std::string>& values) {
                for (const std::string& value : values)
                    m_arguments.append(name, QString::fromStdString(value));
            };
            app.add_option_function<std::vector<std::string>>(option.names.toStdString(), storeAll,
                                                              option.help.toStdString())
                ->type_name(option.valueName.toStdString())
                ->allow_extra_args(!option.names.startsWith('-'))
                ->required(option.required);
            return;
        }
        app.add_option_function<std::string>(option.names.toStdString(), store, option.help.toStdString())
            ->type_name(option.valueName.toStdString())
            ->required(option.required || (!option.names.startsWith('-') && !option.mayBeOmitted))
            ->transform(CLI::Validator(
                [option](std::string& value) { return normalise(option, value).toStdString(); }, {}));
    }

    /// Rewrites a count or a size in decimal. Returns what is wrong with the value, if anything.
    static QString normalise(const Option& option, std::string& value)
    {
        const QString typed = QString::fromStdString(value);
        if (!option.choices.isEmpty()) {
            value = typed.toLower().toStdString();
            return option.choices.contains(typed.toLower())
                       ? QString()
                       : tr("“%1” is not one of: %2.").arg(typed, option.choices.join(", "));
        }
        if (option.kind == Option::Kind::Text || (option.kind == Option::Kind::Rate && typed.toDouble() > 0))
            return {};
        const auto number = option.kind == Option::Kind::Size ? parseSize(typed) : parseCount(value);
        if (!number && option.kind == Option::Kind::Size)
            return tr("“%1” is not a size. Write one such as 512M or 2G.").arg(typed);
        if (!number)
            return errorText(number.error());
        if (*number == 0 && option.kind != Option::Kind::Count)
            return tr("It must be more than 0.");
        value = number->str();
        return {};
    }

    static Result<BigInt> parseSize(const QString& typed)
    {
        const auto parts =
            QRegularExpression(R"(^(\d+)(?:\.(\d+))? ?(?:([KMGT])I?)?B?$)").match(typed.toUpper());
        if (!parts.hasMatch())
            return parseCount(typed.toStdString());
        const auto digits = parseCount((parts.captured(1) + parts.captured(2)).toStdString());
        LIFECHAIN_CHECK(digits);
        const auto unit = parts.captured(3).isEmpty() ? 0 : QString("KMGT").indexOf(parts.captured(3)) + 1;
        return (*digits << (10 * unit)) / pow(BigInt(10), parts.capturedLength(2));
    }

    Result<> runGuarded(Console& console) const
    {
        try {
            LIFECHAIN_CHECK(console.searchForRulesIn(m_arguments.texts("--rules")));
            console.chooseInArchives(m_arguments.text("--entry"));
            return m_chosen->run(m_arguments, console);
        } catch (const std::bad_alloc&) {
            return fail(CommonError::OutOfMemory);
        } catch (const std::exception& exception) {
            return fail(CommonError::Internal, field::Reason{exception.what()});
        }
    }

    int refuse(const QString& reason) const
    {
        std::string usage = m_root.get_name();
        const CLI::App* app = &m_root;
        while (!app->get_subcommands().empty()) {
            app = app->get_subcommands().front();
            usage += ' ' + app->get_name();
        }
        QStringList choices;
        for (const CLI::App* choice : app->get_subcommands({}))
            choices << QString::fromStdString(choice->get_name());
        Console console(false, {});
        console.fail(withoutSecrets(reason));
        if (!choices.isEmpty())
            console.note(tr("The commands are: %1.").arg(choices.join(", ")));
        console.note(tr("See “%1 --help”.").arg(usage.c_str()));
        return badUsageStatus;
    }

    CLI::App m_root;
    const Command* m_chosen = nullptr;
    Arguments m_arguments;
    std::vector<const char*> m_words;
};

} // namespace

int runCommandLine(const std::vector<Command>& commands, int argc, char** argv)
{
    std::vector<Command> all = commands;
    all.push_back(referenceCommand(all));
    return CommandLine(all).run(argc, argv);
}

std::optional<int> tryCommandLine(const Command& command, int argc, char** argv,
                                  const std::function<bool(const Arguments&)>& canRun)
{
    const std::vector<Command> all{command};
    return CommandLine(all).tryToRun(argc, argv, canRun);
}

} // namespace lifechain::cli
