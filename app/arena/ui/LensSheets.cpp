#include "app/arena/ui/LensSheets.h"

#include "app/arena/model/ArenaText.h"
#include "app/arena/ui/ArenaSheets.h"
#include "app/text/ToolTip.h"
#include "app/widgets/Controls.h"
#include "app/widgets/Sheet.h"

#include <QComboBox>
#include <QPlainTextEdit>

namespace lifechain {
namespace {

std::optional<LensClaim> ownLensClaim(const ArenaModel& arena)
{
    const PageDataPtr page = arena.pageData();
    return page->me ? page->lensClaimOf(*page->me) : std::nullopt;
}

void orderLensLink(ArenaModel& arena, const std::optional<LensAccount>& account, std::function<void()> then)
{
    const Result<> begun =
        arena.orders() ? arena.orders()->linkLens(account, std::move(then)) : fail(ArenaError::NoArena);
    if (!begun)
        arena.setNotice(Notice::of(begun.error()));
}

} // namespace

void LensSheets::link(QWidget* parent, ArenaModel& arena, const std::function<void()>& then)
{
    const PageDataPtr page = arena.pageData();
    if (const auto possible = Community(*page->arena).checkVersion(); !possible) {
        arena.setNotice(Notice::of(possible.error()));
        return;
    }
    auto* sheet = new Sheet(parent, "lensLinkSheet", tr("Link to Lens"));
    sheet->addParagraph(
        "", tr("Lens is a social network. Once %1 is linked to your account there, you can post challenges, "
               "battles and worlds. To find your accounts, Lens is sent this address.")
                .arg(ArenaText::handle(*page->me)));
    sheet->addFact(tr("Account"), "", page->me->owner.toString());
    sheet->offer(tr("Find my accounts"), [parent = QPointer(parent), &arena, then] {
        arena.poster().findAccounts([parent, &arena, then](const std::vector<LensAccount>& accounts) {
            if (parent)
                chooseAccount(parent, arena, accounts, then);
        });
        return Result<>();
    });
}

void LensSheets::chooseAccount(QWidget* parent, ArenaModel& arena, const std::vector<LensAccount>& accounts,
                               const std::function<void()>& then)
{
    auto* sheet = new Sheet(parent, "lensAccountSheet", tr("Choose your Lens account"));
    sheet->addParagraph(
        "", tr("Anyone can hand you an account, so choose only one that you know. Your key signs a login "
               "to Lens, which costs nothing, and then a transaction records the link."));
    QComboBox* choice = controls::choice("lensAccount", tr("Lens account"));
    choice->setPlaceholderText(tr("Lens account"));
    for (const LensAccount& account : accounts)
        choice->addItem(ArenaText::joined({printable(account.name), account.address.toShortString()}));
    choice->setCurrentIndex(-1);
    sheet->add(choice);
    QPushButton* accept =
        sheet->offer(tr("Log in and link"), [parent = QPointer(parent), &arena, accounts, choice, then] {
            const LensAccount& account = accounts.at(choice->currentIndex());
            const auto linked = [parent, &arena, account, then] {
                arena.lens().lookUp({account.address, account.owner});
                if (parent && then)
                    then();
            };
            arena.poster().logIn(account.address,
                                 [&arena, account, linked] { orderLensLink(arena, account, linked); });
            return Result<>();
        });
    accept->setEnabled(false);
    QObject::connect(choice, &QComboBox::currentIndexChanged, accept,
                     [accept](int index) { accept->setEnabled(index >= 0); });
    choice->setFocus();
}

void LensSheets::unlink(ArenaModel& arena)
{
    orderLensLink(arena, std::nullopt,
                  [&arena, owner = arena.pageData()->me->owner] { arena.poster().forgetLogin(owner); });
}

QString LensSheets::suggestedText(const ArenaPageData& page)
{
    if (page.challenges.empty())
        return tr("A world of Life that runs on a chain. Anyone can step it with Lifechain.");
    const ChallengeState& state = page.challenges.front()->state;
    const QString challenge = ArenaText::name(state.summary.name);
    if (!page.battle)
        return tr("Enter a strategy in “%1”, a challenge on Lifechain.").arg(challenge);
    const Match& match = page.battle->match;
    return tr("“%1” against “%2” in “%3”: %4.")
        .arg(ArenaText::name(state.entrants[match.entrants[0]].name),
             ArenaText::name(state.entrants[match.entrants[1]].name), challenge,
             ArenaText::score(match.scores[0], match.scores[1]));
}

void LensSheets::post(QWidget* parent, ArenaModel& arena)
{
    const auto subject = arena.link();
    if (!subject)
        return;
    const auto confirm = [parent, &arena, subject, suggestion = suggestedText(*arena.pageData())] {
        confirmPost(parent, arena, *subject, suggestion);
    };
    ArenaSheets::withProfile(parent, arena, [parent, &arena, confirm] {
        ownLensClaim(arena) ? confirm() : link(parent, arena, confirm);
    });
}

void LensSheets::confirmPost(QWidget* parent, ArenaModel& arena, const Link& subject,
                             const QString& suggestion)
{
    const auto claim = ownLensClaim(arena);
    if (!claim || !arena.network().link())
        return;
    auto* sheet = new Sheet(parent, "lensPostSheet", tr("Post this on Lens?"));
    if (arena.lens().usesTestNetwork())
        sheet->addBadge(controls::label("", "badge", tr("Test network")));
    auto* text = new QPlainTextEdit;
    text->setObjectName("lensText");
    text->setAccessibleName(tr("The post's text"));
    text->setTabChangesFocus(true);
    text->setFixedHeight(text->fontMetrics().lineSpacing() * 7);
    const QString earlier = arena.poster().unposted(subject);
    text->setPlainText(earlier.isEmpty() ? suggestion : earlier);
    text->moveCursor(QTextCursor::End);
    sheet->add(text);

    QLabel* author = sheet->addFact(tr("Posted as"), "lensAuthor");
    const auto showAuthor = [author, &lens = arena.lens(), claim] {
        const QString name = lens.nameOf(claim);
        author->setText(name.isEmpty() ? tr("The Lens account %1").arg(claim->account.toShortString())
                                       : name);
    };
    QObject::connect(&arena.lens(), &PanelModel::changed, author, showAuthor);
    arena.lens().lookUp(*claim);
    showAuthor();
    QLabel* link = sheet->addFact(tr("With the link"), "lensLink");
    link->setText(link->fontMetrics().elidedText(subject.toString(), Qt::ElideMiddle,
                                                 link->fontMetrics().averageCharWidth() * 52));
    link->setToolTip(plainToolTip(subject.toString()));
    sheet->addParagraph("", tr("It is public, and cannot be taken back. Lens usually pays the fee. If it "
                               "does not, you are asked first."));
    if (arena.network().link()->network().isSandbox())
        sheet->addParagraph("lensLocalLink", errorText(LensError::LocalLink))->setProperty("role", "draft");
    sheet->offer(tr("Post"), [&arena, claim, subject, text] {
        return arena.poster().post(claim->account, subject, text->toPlainText());
    });
    text->setFocus();
}

} // namespace lifechain
