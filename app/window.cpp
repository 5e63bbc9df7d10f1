#include "api/application.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>

int main(int argc, char** argv) {
    QApplication application(argc, argv);
    rl::setUpApplication(application);
    QGuiApplication::setDesktopFileName("reviewlens");
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", rl::Tr::tr("A project to open, or a file of reviews to import"));
    parser.process(application);

    rl::ui::applyScheme(static_cast<rl::ui::Scheme>(QSettings().value("scheme").toInt()));
    rl::ui::MainWindow window(QApplication::applicationDirPath() + "/reviewlens-cli");
    if (parser.positionalArguments().isEmpty())
        window.openUsual();
    else
        window.openFile(parser.positionalArguments().first());
    window.show();
    return QApplication::exec();
}
