#include "app/cli/study_output.h"

#include "app/terminal/output.h"

namespace corehour::cli {

void addEstimate(QJsonObject &object, const QString &key, const QString &unit, const Estimate &estimate)
{
    object.insert(key + unit, estimate.mean);
    object.insert(key + "_margin" + unit, orNull(estimate.margin));
}

void addEvaluation(QJsonObject &object, const Evaluation &evaluation)
{
    object.insert("unrunnable_share", evaluation.unrunnableShare);
    if (!evaluation.waits.empty())
        addEstimate(object, "replica_wait", "_s", estimateOf(evaluation.waits));
    if (!evaluation.loads.empty())
        addEstimate(object, "sustainable_load", "", estimateOf(evaluation.loads));
}

} // namespace corehour::cli
