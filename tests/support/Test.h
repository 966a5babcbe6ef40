#pragma once

#include "app/text/errors/ErrorText.h"
#include "core/base/Result.h"

#include <QTest>

#include <functional>
#include <memory>

namespace lifechain::test {

bool registerTest(const char* name, std::function<std::unique_ptr<QObject>()> make);

/// Lets an executable run under another application class than QCoreApplication.
bool useApplication(std::function<std::unique_ptr<QCoreApplication>(int&, char**)> make);

/// A path under LIFECHAIN_TEST_DATA. Without that folder it is null, and CTest shows the class as skipped.
QString outsideData(const QString& relativePath);

template <typename T>
QByteArray whyNot(const Result<T>& result)
{
    return result ? QByteArray() : errorText(result.error()).toUtf8();
}

template <typename T, typename Code>
bool failsWith(const Result<T>& result, Code code)
{
    return !result && result.error().is(code);
}

} // namespace lifechain::test

namespace QTest {

template <>
inline char* toString(const lifechain::BigInt& t)
{
    return qstrdup(t.str().c_str());
}

} // namespace QTest

/// Goes after a test class, which then runs as `<executable> <class> [function]`.
#define LIFECHAIN_TEST(Class)                                                                                \
    [[maybe_unused]] const bool registered##Class =                                                          \
        lifechain::test::registerTest(#Class, [] { return std::make_unique<Class>(); });

#define VERIFY_OK(result)                                                                                    \
    do {                                                                                                     \
        const auto& verified = (result);                                                                     \
        QVERIFY2(verified.has_value(), lifechain::test::whyNot(verified));                                   \
    } while (false)

#define VERIFY_FAILS(result, code)                                                                           \
    do {                                                                                                     \
        const auto& verified = (result);                                                                     \
        QVERIFY2(lifechain::test::failsWith(verified, code), lifechain::test::whyNot(verified));             \
    } while (false)

/// For `initTestCase` of a class that reads outside test data.
#define SKIP_WITHOUT_OUTSIDE_DATA()                                                                          \
    do {                                                                                                     \
        if (lifechain::test::outsideData(".").isNull())                                                      \
            QSKIP("LIFECHAIN_TEST_DATA does not name a folder");                                             \
    } while (false)
