#include "models/formats/text/named_time_zone.h"

#include <QTimeZone>

namespace corehour {

Result<TimeZone> namedTimeZone(const std::string &name)
{
    if (name.empty() || name == "UTC")
        return TimeZone();
    const QByteArray id = QByteArray::fromStdString(name);
    const QTimeZone zone(id);
    if (!zone.isValid() || !QTimeZone::isTimeZoneIdAvailable(id))
        return fail(userText("There is no time zone “{}”. Give a name such as Europe/Zurich or UTC.", name));

    const QDateTime first = QDateTime::fromSecsSinceEpoch(0, QTimeZone::utc());
    std::vector<TimeZone::Change> changes;
    for (const QTimeZone::OffsetData &change : zone.transitions(first, first.addYears(130)))
        changes.push_back({change.atUtc.toSecsSinceEpoch(), change.offsetFromUtc});
    return TimeZone(zone.offsetFromUtc(first), std::move(changes));
}

} // namespace corehour
