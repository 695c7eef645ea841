#include "models/formats/cluster/open_questions.h"

#include <algorithm>

namespace corehour {
namespace {

bool isQuestion(const std::string &setting)
{
    return setting.ends_with("=?");
}

} // namespace

std::string_view spellingOfQuestion(OpenQuestion question)
{
    switch (question) {
    case OpenQuestion::SelectType:
        return "SelectType=?";
    case OpenQuestion::PriorityType:
        return "PriorityType=?";
    case OpenQuestion::TimeZone:
        break;
    }
    return "Reservation TimeZone=?";
}

bool isOpen(const Scheduling &scheduling, OpenQuestion question)
{
    return std::ranges::count(scheduling.notModelled, spellingOfQuestion(question)) > 0;
}

bool hasOpenQuestions(const Scheduling &scheduling)
{
    return std::ranges::any_of(scheduling.notModelled, isQuestion);
}

void closeQuestion(Scheduling &scheduling, OpenQuestion question)
{
    std::erase(scheduling.notModelled, spellingOfQuestion(question));
}

Names settingsNotModelled(const Scheduling &scheduling)
{
    Names names = scheduling.notModelled;
    std::erase_if(names, isQuestion);
    return names;
}

} // namespace corehour
