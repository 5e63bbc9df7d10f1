#include "api/application.h"
#include "support/fixtures.h"

#ifdef REVIEWLENS_TEST_WINDOW
#include <QApplication>
using Application = QApplication;
#else
using Application = QCoreApplication;
#endif

/// Usage: PROGRAM SUITE [Qt Test's arguments]. A suite is named after its file.
int main(int argc, char** argv) {
    const rl::test::PrivateHome home;
    Application application(argc, argv);
    rl::setUpApplication(application);
    QStringList arguments = QCoreApplication::arguments();
    const auto suite = rl::test::suites().find(arguments.value(1));
    if (suite == rl::test::suites().end()) {
        qWarning() << "Name a suite:" << rl::test::suites().keys();
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(std::unique_ptr<QObject>((*suite)()).get(), arguments);
}
