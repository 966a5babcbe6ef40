#include "app/arena/model/EditorModel.h"

#include "core/platform/PatternFile.h"

#include <QFileInfo>

namespace lifechain {
namespace {

QString draftKey(Game game)
{
    return "arena/draft-" + gameKeyword(game);
}

QString displacedKey(Game game)
{
    return "arena/displaced-" + gameKeyword(game);
}

/// For each displaced draft in turn, the values of the two keys below.
QString displacedImportsKey(Game game)
{
    return "arena/displacedImports-" + gameKeyword(game);
}

/// The file that the draft was last opened from or saved to, whose folder it may import from.
QString pathKey(Game game)
{
    return "arena/path-" + gameKeyword(game);
}

/// The published source that the draft was forked from, if that has files for it to import.
QString forkedKey(Game game)
{
    return "arena/forked-" + gameKeyword(game);
}

Result<SourceBundle> bundleOf(const QString& text, const QString& path, const QString& forked)
{
    LIFECHAIN_TRY(clean, sourceText(text.toUtf8()));
    LIFECHAIN_TRY(bundle, path.isEmpty() ? SourceBundle::of(clean) : SourceBundle::at(path, clean));
    if (const auto imports = SourceBundle::fromJson(forked.toUtf8())) {
        bundle.main = path.isEmpty() ? imports->main : bundle.main;
        QMap<QString, QString> files = imports->files;
        files.insert(bundle.files);
        files[bundle.main] = clean;
        bundle.files = files;
    }
    return bundle;
}

} // namespace

EditorModel::EditorModel(ArenaModel& arena)
    : m_arena(arena)
{
    if (arena.settings().value("arena/draftGame") == gameKeyword(Game::Duel))
        m_game = Game::Duel;
    readDraft();
    m_unsaved.setSingleShot(true);
    m_unsaved.setInterval(std::chrono::seconds(1));
    connect(&m_unsaved, &QTimer::timeout, this, &EditorModel::storeDraft);
    connect(&m_installer, &PackageInstaller::failed, this, [this](const Error& error) {
        m_offersInstall = true;
        end(Notice::of(error));
    });
    connect(&m_installer, &PackageInstaller::installed, this, [this] {
        m_task.clear();
        compile();
    });
    connect(&m_anvilInstaller, &PackageInstaller::failed, this,
            [this](const Error& error) { end(Notice::of(error)); });
    connect(&m_anvilInstaller, &PackageInstaller::installed, this, [this] { end(); });
}

EditorModel::~EditorModel()
{
    save();
}

QString EditorModel::templateFor(Game game)
{
    return game == Game::Dilemma ? exampleStrategy() : builtInStrategies(game).front().source();
}

void EditorModel::readDraft()
{
    m_source = m_stored = m_arena.settings().value(draftKey(m_game)).toString();
}

void EditorModel::storeDraft()
{
    Settings& settings = m_arena.settings();
    const QString theirs = settings.latest(draftKey(m_game)).toString();
    const bool displaces = !QStringList{m_stored, m_source, templateFor(m_game), {}}.contains(theirs);
    // Do not overwrite another instance's draft with an unedited template.
    if (displaces && m_source == templateFor(m_game))
        return;
    m_stored = m_source;
    settings.store(draftKey(m_game), m_source);
    if (displaces) {
        shelve(theirs);
        setNotice(Notice::info(tr("Another Lifechain has a draft too. It is kept under “Start from…”.")));
    }
}

QStringList EditorModel::earlierDrafts() const
{
    return m_arena.settings().value(displacedKey(m_game)).toStringList();
}

void EditorModel::shelve(const QString& source)
{
    constexpr qsizetype mostKept = 30;
    Settings& settings = m_arena.settings();
    QStringList drafts = settings.latest(displacedKey(m_game)).toStringList();
    QStringList imports = settings.latest(displacedImportsKey(m_game)).toStringList();
    imports.resize(2 * drafts.size());
    if (const qsizetype known = drafts.indexOf(source); known >= 0) {
        drafts.removeAt(known);
        imports.remove(2 * known, 2);
    }
    const QStringList own{settings.value(pathKey(m_game)).toString(),
                          settings.value(forkedKey(m_game)).toString()};
    settings.store(displacedKey(m_game), (QStringList{source} + drafts).mid(0, mostKept));
    settings.store(displacedImportsKey(m_game), (own + imports).mid(0, 2 * mostKept));
}

bool EditorModel::secureDrafts()
{
    save();
    return std::ranges::all_of(std::array{Game::Dilemma, Game::Duel}, [this](Game game) {
        const QString draft = m_arena.settings().value(draftKey(game)).toString();
        return m_arena.settings().secure(draftKey(game)) || draft == templateFor(game) ||
               m_sourcesInFiles.contains(draft);
    });
}

void EditorModel::save()
{
    if (m_unsaved.isActive())
        storeDraft();
    m_unsaved.stop();
}

void EditorModel::setGame(Game game)
{
    if (game == m_game)
        return;
    cancel();
    save();
    m_game = game;
    m_arena.settings().store("arena/draftGame", gameKeyword(game));
    readDraft();
    m_target.reset();
    suggestTarget();
    m_compilation.reset();
    m_sparred = {};
    emit replaced();
    setNotice({});
}

void EditorModel::setSource(const QString& source)
{
    if (source == m_source)
        return;
    m_source = source;
    // Its errors may be mended by now, and their lines have moved.
    if (m_compilation && !m_compilation->messages.empty()) {
        m_compilation.reset();
        emit replaced();
    }
    if (!m_unsaved.isActive())
        m_unsaved.start();
    emit changed();
}

void EditorModel::replaceDraft(const QString& source, const QString& path, const QString& forked)
{
    const auto isTheDraft = [this](const BuiltInStrategy& builtIn) { return builtIn.source() == m_source; };
    const bool isKept = QStringList{source, templateFor(m_game), {}}.contains(m_source) ||
                        std::ranges::any_of(builtInStrategies(m_game), isTheDraft);
    if (!isKept)
        shelve(m_source);
    setNotice(isKept ? std::nullopt
                     : std::optional(Notice::info(tr("Your earlier draft is kept under “Start from…”."))));
    m_arena.settings().store(pathKey(m_game), path);
    m_arena.settings().store(forkedKey(m_game), forked);
    m_compilation.reset();
    emit replaced();
    emit loaded(source);
    // The editor's page may not exist yet.
    setSource(source);
}

void EditorModel::load(const QString& source)
{
    replaceDraft(source, {}, {});
}

void EditorModel::fork(const SourceBundle& source, Game game)
{
    setGame(game);
    replaceDraft(source.mainText(), {},
                 source.files.size() > 1 ? QString::fromUtf8(source.toJson()) : QString());
}

void EditorModel::restore(int earlierDraft)
{
    const QStringList imports =
        m_arena.settings().value(displacedImportsKey(m_game)).toStringList().mid(qsizetype{2} * earlierDraft);
    replaceDraft(earlierDrafts().value(earlierDraft), imports.value(0), imports.value(1));
}

void EditorModel::openFile(const QString& path)
{
    m_jobs.run(
        this, [path](std::stop_token) { return readSourceFile(path); },
        [this, path](const Result<QString>& source) {
            if (!source)
                return setNotice(Notice::of(source.error()));
            setGame(source->contains("DuelBot") ? Game::Duel : Game::Dilemma);
            replaceDraft(*source, path, {});
        });
}

void EditorModel::saveFile(const QString& path)
{
    const auto write = [path, text = m_source.toUtf8()](std::stop_token) { return replaceFile(path, text); };
    m_jobs.run(this, write, [this, path, source = m_source, game = m_game](const Result<>& written) {
        if (written) {
            m_sourcesInFiles << source;
            m_arena.settings().store(pathKey(game), path);
        }
        setNotice(written ? Notice::info(tr("Saved %1.").arg(printable(QFileInfo(path).fileName())))
                          : Notice::of(written.error()));
    });
}

const ChallengeSummary* EditorModel::target() const
{
    const auto address = m_target.value_or(m_suggested);
    return address ? m_arena.pageData()->challengeAt(*address) : nullptr;
}

void EditorModel::suggestTarget()
{
    m_suggested.reset();
    for (const ChallengeSummary& challenge : m_arena.pageData()->state.challenges) {
        if (challenge.rules.game == m_game)
            m_suggested = challenge.address;
    }
}

ChallengeRules EditorModel::sparringRules() const
{
    return target() ? target()->rules : ChallengeRules::usual(m_game);
}

bool EditorModel::boutsAreCurrent() const
{
    return m_sparredSource == m_source && m_sparredRules == sparringRules();
}

void EditorModel::aimAt(const std::optional<Address>& challenge)
{
    if (const ChallengeSummary* summary = challenge ? m_arena.pageData()->challengeAt(*challenge) : nullptr)
        setGame(summary->rules.game);
    m_target.emplace(challenge);
    emit changed();
}

void EditorModel::begin(const QString& task)
{
    m_work.request_stop();
    m_work = {};
    m_task = task;
    m_offersInstall = false;
    setNotice({});
}

void EditorModel::end(const std::optional<Notice>& notice)
{
    m_task.clear();
    setNotice(notice);
}

void EditorModel::cancel()
{
    m_installer.cancel();
    m_anvilInstaller.cancel();
    m_work.request_stop();
    end();
}

void EditorModel::installCompiler()
{
    begin(tr("Installing solc %1…").arg(solcPackage().version));
    m_installer.start();
}

void EditorModel::installAnvil()
{
    begin(tr("Installing Anvil %1…").arg(anvilPackage().version));
    m_anvilInstaller.start();
}

void EditorModel::compile(const std::function<void()>& then)
{
    if (!m_task.isEmpty())
        return;
    begin(tr("Compiling…"));
    // The files that it imports may have changed.
    if (isCurrent() && m_compilation->check() && m_compilation->source.files.size() == 1) {
        conclude(then);
        return;
    }
    const auto work = [text = m_source, path = m_arena.settings().value(pathKey(m_game)).toString(),
                       forked = m_arena.settings().value(forkedKey(m_game)).toString()](
                          std::stop_token stop) -> Result<Compilation> {
        LIFECHAIN_TRY(source, bundleOf(text, path, forked));
        return compileStrategy(source, stop);
    };
    const auto take = [this, then, source = m_source,
                       stop = m_work.get_token()](const Result<Compilation>& made) {
        if (stop.stop_requested())
            return;
        if (!made) {
            m_offersInstall = made.error().is(CompilerError::NotInstalled);
            end(m_offersInstall ? Notice::info(errorText(made.error())) : Notice::of(made.error()));
            return;
        }
        m_compiled = source;
        m_compilation = *made;
        emit replaced();
        conclude(then);
    };
    m_jobs.run(this, work, take, m_work);
}

void EditorModel::conclude(const std::function<void()>& then)
{
    const auto game = gameOf(*m_compilation);
    if (!game) {
        // Compiler errors are shown inline in the editor, so they need no notice.
        const bool isShown =
            game.error().is(CompilerError::Refused) || game.error().is(CompilerError::RefusedAt);
        end(isShown ? std::nullopt : std::optional(Notice::of(game.error())));
    } else if (*game != m_game) {
        end(Notice::of(makeError(MatchError::ForOtherGame, field::Name{m_compilation->contract})));
    } else {
        end();
        if (then)
            then();
    }
}

void EditorModel::spar(Opponents opponents)
{
    const auto challenge =
        opponents == Opponents::Entrants && target() ? std::optional(target()->address) : std::nullopt;
    compile([this, challenge] {
        if (Sparring::hasScratchNode()) {
            sparNow(challenge);
            return;
        }
        m_arena.whenConnected([this, challenge, stop = m_work.get_token()] {
            // The user may have started another task, or typed on, while the devnet was starting.
            if (!stop.stop_requested() && m_compilation)
                sparNow(challenge);
        });
    });
}

void EditorModel::sparNow(const std::optional<Address>& challenge)
{
    begin(tr("Sparring…"));
    m_sparred = {};
    m_sparrer = m_compilation->contract;
    m_sparredSource = m_compiled;
    m_sparredRules = sparringRules();
    const ChainLink* link = m_arena.network().link();
    const auto work = [this, challenge, chain = link ? std::optional(link->connection()) : std::nullopt,
                       compilation = *m_compilation,
                       rules = m_sparredRules](std::stop_token stop) -> Result<SparringResult> {
        const auto show = [this, stop](const Bout& bout) {
            m_jobs.report([this, stop, bout] {
                if (stop.stop_requested())
                    return;
                m_sparred.bouts.push_back(bout);
                emit changed();
            });
        };
        LIFECHAIN_TRY(own, Contender::of(compilation));
        LIFECHAIN_TRY(sparring, Sparring::open(chain, stop));
        if (!challenge || !chain)
            return sparring.withBuiltIns(rules, own, {stop}, show);
        LIFECHAIN_TRY(contract, Challenge::open(*chain, *challenge, stop));
        LIFECHAIN_TRY(state, contract.read({stop}));
        return sparring.withEntrants(state, own, {stop}, show);
    };
    const auto take = [this, stop = m_work.get_token()](const Result<SparringResult>& result) {
        if (stop.stop_requested())
            return;
        if (!result) {
            end(Notice::of(result.error()));
            return;
        }
        m_sparred = *result;
        end(result->warnings.empty() ? std::nullopt
                                     : std::optional(Notice::warning(errorText(result->warnings.front()))));
    };
    m_jobs.run(this, work, take, m_work);
}

} // namespace lifechain
