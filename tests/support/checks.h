#pragma once

#include "models/core/error.h"
#include "tests/support/test_program.h"

#include <QTest>

namespace corehour::test {

/// The error's message, or nothing for a success; for QVERIFY2(result, why(result)).
template <typename T>
QByteArray why(const Result<T> &result)
{
    return result ? QByteArray() : QByteArray::fromStdString(result.error().message());
}

/// Logs the text when the part is missing from it.
bool contains(std::string_view text, std::string_view part);

/// Logs both when they are further apart. An unknown figure is near nothing.
bool isNear(std::optional<double> actual, double expected, double tolerance = 1e-6);

/// Whether the result is an error whose message has this part.
template <typename T>
bool failsWith(const Result<T> &result, std::string_view part)
{
    return !result && contains(result.error().message(), part);
}

} // namespace corehour::test

template <>
char *QTest::toString(const std::string &text);
