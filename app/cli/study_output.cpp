#include "app/cli/study_output.h"

#include "app/terminal/output.h"

namespace corehour::cli {

void printAdvice(const Advice &advice)
{
    printLine(advice.headline);
    for (const std::string &paragraph : advice.paragraphs)
        printLine(paragraph);
    printLine();
}

void addEstimate(QJsonObject &object, const QString &key, const QString &unit, const Estimate &estimate)
{
    object.insert(key + unit, estimate.mean);
    object.insert(key + "_margin" + unit, orNull(estimate.margin));
}

void addAppraisal(QJsonObject &object, const Appraisal &appraisal)
{
    object.insert("unrunnable_share", appraisal.unrunnableShare);
    if (!appraisal.waits.empty())
        addEstimate(object, "replica_wait", "_s", estimateOf(appraisal.waits));
    if (!appraisal.loads.empty())
        addEstimate(object, "sustainable_load", "", estimateOf(appraisal.loads));
}

} // namespace corehour::cli
