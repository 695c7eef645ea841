#pragma once

#include "models/analysis/estimate.h"
#include "models/analysis/study/advice.h"
#include "models/analysis/study/appraisal.h"

#include <QJsonObject>

namespace corehour::cli {

void printAdvice(const Advice &advice);

/// Adds the estimate under the key, and its margin under the key with "_margin" before the unit.
void addEstimate(QJsonObject &object, const QString &key, const QString &unit, const Estimate &estimate);
/// The wait, the sustainable load where it is known, and the share of the work that cannot run.
void addAppraisal(QJsonObject &object, const Appraisal &appraisal);

} // namespace corehour::cli
