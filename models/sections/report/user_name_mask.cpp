#include "models/sections/report/user_name_mask.h"

#include "models/core/field_path.h"
#include "models/project/qt_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace corehour {
namespace {

/// A shorter name begins or ends too many accounts by chance.
constexpr qsizetype shortestStem = 4;
/// As GPU, which is not the user "gpu".
constexpr qsizetype longestAbbreviation = 4;

/// In the order of their first jobs, which unlike the alphabet tells nothing about a name.
QStringList namesIn(const Workload &jobs, const std::vector<StringId> &column, std::span<const Design> designs,
                    bool ofUsers)
{
    QStringList names;
    std::vector<bool> isListed(jobs.strings.size());
    for (const StringId id : column) {
        if (!isListed[id])
            names.append(toQString(jobs.strings[id]));
        isListed[id] = true;
    }
    for (const Design &design : designs) {
        for (const Association &association : design.scenario.associations) {
            if (association.isUser == ofUsers)
                names.append(toQString(nameOf(association)));
        }
    }
    names.removeDuplicates();
    names.removeIf([](const QString &name) {
        return name == "root" || std::ranges::none_of(name, [](QChar letter) { return letter.isLetter(); });
    });
    return names;
}

/// Where each run of letters and digits begins and ends.
std::vector<std::pair<qsizetype, qsizetype>> wordsOf(const QString &text)
{
    static const QRegularExpression word(QStringLiteral(R"([\p{L}\p{N}]+)"));
    std::vector<std::pair<qsizetype, qsizetype>> words;
    for (const QRegularExpressionMatch &match : word.globalMatch(text))
        words.emplace_back(match.capturedStart(), match.capturedEnd());
    return words;
}

/// Without marks at either end, as in "_smith" or "smith$".
QString fromFirstWordToLast(const QString &name)
{
    const auto words = wordsOf(name);
    return words.empty() ? name : name.mid(words.front().first, words.back().second - words.front().first);
}

} // namespace

UserNameMask::UserNameMask(const Workload &jobs, std::span<const Design> designs)
{
    int users = 0;
    for (const QString &user : namesIn(jobs, jobs.jobs.user, designs, true))
        add(user, userText("[user {}]", ++users));
    QStringList accounts = namesIn(jobs, jobs.jobs.account, designs, false);
    accounts.removeIf([this](const QString &account) { return !isNamedAfterUser(account); });
    int hiddenAccounts = 0;
    for (const QString &account : accounts)
        add(account, userText("[account {}]", ++hiddenAccounts));
}

std::string UserNameMask::operator()(const std::string &text) const
{
    const QString whole = toQString(text);
    const auto words = wordsOf(whole);
    QString masked;
    qsizetype copied = 0;
    for (auto first = words.begin(); first != words.end(); ++first) {
        if (first->first < copied)
            continue;
        // A name may be several words, as "j.smith" is. The longest that begins here counts.
        const Entry *longest = nullptr;
        qsizetype end = 0;
        for (auto last = first; last != words.end() && last->second - first->first <= m_longestName; ++last) {
            if (const Entry *entry = find(whole.mid(first->first, last->second - first->first)))
                std::tie(longest, end) = std::pair(entry, last->second);
        }
        if (longest) {
            masked += whole.mid(copied, first->first - copied) + longest->standIn;
            copied = end;
        }
    }
    return (masked + whole.mid(copied)).toStdString();
}

Design UserNameMask::operator()(Design design) const
{
    design.name = (*this)(design.name);
    Scenario &scenario = design.scenario;
    scenario.study.title = (*this)(scenario.study.title);
    scenario.study.summary = (*this)(scenario.study.summary);
    forEachValue(scenario, [&](const std::string &path, const Location &at) {
        const bool isName = at.member->key == "name";
        if ((!isName && at.member->key != "owner") || isWithin(path, "report"))
            return;
        std::string shown = std::get<std::string>(at.value());
        // An item without a name goes by its id.
        if (isName && shown.empty())
            shown = lastPathPart(parentPath(path));
        if (const std::string masked = (*this)(shown); masked != shown)
            RecordEditor(scenario).editorOf(at.owner).set(*at.member, masked);
    });
    return design;
}

void UserNameMask::add(const QString &name, const std::string &standIn)
{
    const QString words = fromFirstWordToLast(name);
    m_entries.insert(words.toLower(), {words, toQString(standIn)});
    m_longestName = std::max(m_longestName, words.size());
}

/// As "smithlab" or "pismith". In "smith-lab" the name is a word, and is found like any other.
bool UserNameMask::isNamedAfterUser(const QString &account) const
{
    const QString lower = account.toLower();
    for (const auto &[begin, end] : wordsOf(lower)) {
        for (qsizetype length = shortestStem; length < end - begin && length <= m_longestName; ++length) {
            if (m_entries.contains(lower.mid(begin, length)) || m_entries.contains(lower.mid(end - length, length)))
                return true;
        }
    }
    return false;
}

const UserNameMask::Entry *UserNameMask::find(const QString &words) const
{
    const auto entry = m_entries.constFind(words.toLower());
    const bool isAbbreviation = words.size() <= longestAbbreviation && words.isUpper();
    return entry == m_entries.constEnd() || (isAbbreviation && words != entry->name) ? nullptr : &*entry;
}

} // namespace corehour
