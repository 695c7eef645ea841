#pragma once

#include "models/analysis/estimate.h"
#include "models/study/evaluation.h"

#include <QJsonObject>

namespace corehour::cli {

/// Adds the estimate under the key, and its margin under the key with "_margin" before the unit.
void addEstimate(QJsonObject &object, const QString &key, const QString &unit, const Estimate &estimate);
/// The wait, the sustainable load where it is known, and the share of the work that cannot run.
void addEvaluation(QJsonObject &object, const Evaluation &evaluation);

} // namespace corehour::cli
