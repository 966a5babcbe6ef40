#include "tests/chain/arena/TestArena.h"

using namespace lifechain;
using namespace lifechain::test;

/// The scores of Axelrod-Python, played and recorded on a node.
class AxelrodTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { SKIP_WITHOUT_OUTSIDE_DATA(); }

    void everyPairingHasAxelrodsScores()
    {
        std::vector<QStringList> rows;
        QStringList names;
        for (const QString& line : QString::fromUtf8(contentOf(outsideData("ipd-scores.tsv"))).split('\n')) {
            if (line.isEmpty() || line.startsWith('#') || line.startsWith("a\t"))
                continue;
            names << rows.emplace_back(line.split('\t')).front();
        }
        names.removeDuplicates();
        QCOMPARE(rows.size(), 78);

        // A second copy of each stands for it in self-play.
        const TestArena scene;
        std::vector<Address> bots;
        for (const QString& name : names + names)
            bots.push_back(scene.builtIn(name));
        const Challenge challenge = scene.challengeOf(TestArena::dilemma(), bots);
        for (const QStringList& row : rows) {
            const int a = static_cast<int>(names.indexOf(row[0]));
            const int b = static_cast<int>(names.indexOf(row[1]) + (row[0] == row[1] ? names.size() : 0));
            scene.arrange(challenge.play(std::array{matchNumber(a, b)}));
            const Battle battle = TestArena::must(challenge.battle(matchNumber(a, b)));
            const int side = a < b ? 0 : 1;
            const QString first = movesOf(battle, side);
            const QString second = movesOf(battle, 1 - side);
            const QStringList found{row[0],
                                    row[1],
                                    QString::number(battle.match.scores[side]),
                                    QString::number(battle.match.scores[1 - side]),
                                    QString::number(first.count('D')),
                                    QString::number(second.count('D')),
                                    first.left(20),
                                    second.left(20)};
            QCOMPARE(found, row);
        }
    }
};

LIFECHAIN_TEST(AxelrodTest)

#include "AxelrodTest.moc"
