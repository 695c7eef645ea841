#include "app/cli/study_output.h"

#include "app/terminal/output.h"
#include "models/project/qt_text.h"
#include <QJsonArray>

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
    if (evaluation.pools.empty())
        return;
    object.insert("months_within_target", evaluation.monthsWithinTarget());
    QJsonArray pools;
    for (const PoolOutlook &outlook : evaluation.pools)
        pools.append(QJsonObject{{"id", toQString(outlook.pool.id)},
                                 {"months_within_target", outlook.missed.within()},
                                 {"target_breached", orNull(outlook.missed.breach().expected)}});
    object.insert("pools", pools);
}

} // namespace corehour::cli
