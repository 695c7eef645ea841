#include "tests/support/checks.h"

namespace corehour::test {

bool contains(std::string_view text, std::string_view part)
{
    const bool found = text.find(part) != std::string_view::npos;
    if (!found)
        qInfo("The text was: %s", std::string(text).c_str());
    return found;
}

bool isNear(std::optional<double> actual, double expected, double tolerance)
{
    const bool near = actual && std::abs(*actual - expected) <= tolerance;
    if (!near)
        qInfo("%.10g is not within %g of %.10g", actual.value_or(qQNaN()), tolerance, expected);
    return near;
}

} // namespace corehour::test

template <>
char *QTest::toString(const std::string &text)
{
    return qstrdup(text.c_str());
}
