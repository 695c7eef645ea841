#include "models/core/random_stream.h"
#include "models/scheduler/accounting/fair_share.h"
#include "tests/support/checks.h"

using namespace corehour;
using namespace corehour::engine;

namespace {

/// Fair Tree as Slurm's manual gives it: one walk over the whole tree, by the levels.
class PlainFairTree
{
public:
    PlainFairTree(const AccountTree &tree, const FairShare &levels)
        : m_tree(tree)
        , m_levels(levels)
        , m_usersLeft(std::ranges::count_if(tree.members(), [](const auto &each) { return each.settings.isUser; }))
        , m_userCount(static_cast<double>(m_usersLeft))
    {
        rankChildrenOf({AccountTree::root}, false);
    }

    std::map<AssociationIndex, double> factors;

private:
    void rankChildrenOf(const std::vector<AssociationIndex> &accounts, bool isTied)
    {
        std::map<double, std::vector<AssociationIndex>, std::greater<>> byLevel;
        for (AssociationIndex index = 1; index < m_tree.members().size(); ++index) {
            if (std::ranges::count(accounts, m_tree[index].parent) > 0)
                byLevel[m_levels.level(index)].push_back(index);
        }
        for (auto &[level, tied] : byLevel) {
            std::erase_if(tied, [&](AssociationIndex index) {
                if (!m_tree[index].settings.isUser)
                    return false;
                m_rank = std::exchange(isTied, true) ? m_rank : m_usersLeft;
                --m_usersLeft;
                factors[index] = static_cast<double>(m_rank) / m_userCount;
                return true;
            });
            rankChildrenOf(tied, std::exchange(isTied, false));
        }
    }

    const AccountTree &m_tree;
    const FairShare &m_levels;
    std::int64_t m_usersLeft;
    double m_userCount;
    std::int64_t m_rank = 0;
};

/// With few distinct shares, so that there are many ties.
Scenario withRandomTree(RandomStream &random)
{
    constexpr int accounts = 7;
    Scenario scenario;
    for (int index = 0; index < 25; ++index) {
        Association association{.id = std::to_string(index), .isUser = index >= accounts};
        association.parent = std::to_string(random.below(std::min(index, accounts) + 1) - 1);
        association.shares = random.below(3);
        if (association.isUser && random.chance(0.1))
            association.shares.reset();
        scenario.associations.push_back(association);
    }
    return scenario;
}

} // namespace

class FairTreeTest : public QObject
{
    Q_OBJECT

private slots:
    void updatesGiveTheRanksOfAWalkOverTheWholeTree()
    {
        for (int seed = 0; seed < 100; ++seed) {
            RandomStream random(seed, "fair tree");
            const AccountTree tree(withRandomTree(random), {});
            FairShare fairShare(tree, FairShareAlgorithm::FairTree);
            for (int update = 0; update < 30; ++update) {
                for (const auto &[user, factor] : PlainFairTree(tree, fairShare).factors) {
                    QCOMPARE(fairShare.factor(user), factor);
                }
                for (AssociationIndex index = 0; index < tree.members().size(); ++index) {
                    if (tree[index].settings.isUser && random.chance(0.1))
                        fairShare.setUsage(index, static_cast<double>(random.below(4)));
                }
                fairShare.update();
            }
        }
    }
};

COREHOUR_TEST(FairTreeTest)
#include "fair_tree_test.moc"
