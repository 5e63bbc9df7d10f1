#pragma once

#include "api/application.h"
#include "support/fixtures.h"
#include "ui/widgets/theme.h"

#include <QApplication>

namespace rl::test {

/// What a tool that shows the window sets up first.
struct WindowProgram {
    WindowProgram(int& argc, char** argv) : application(argc, argv) {
        setUpApplication(application);
        ui::applyScheme(ui::Scheme::Light);
    }

    PrivateHome home;
    QApplication application;
};

} // namespace rl::test
