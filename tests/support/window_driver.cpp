#include "support/window_driver.h"

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QWindow>

namespace rl::test {

WindowDriver::WindowDriver(const QString& file) {
    if (file.isEmpty())
        window.openUsual();
    else
        window.openFile(file);
    window.resize(1280, 720);
    window.show();
    waitUntil([this] { return window.windowHandle() && window.windowHandle()->isExposed(); }, "the window");
}

void WindowDriver::waitUntil(const std::function<bool()>& condition, const QString& what) {
    const QDeadlineTimer deadline(std::max(120'000, qEnvironmentVariableIntValue("QTEST_FUNCTION_TIMEOUT") / 2));
    QEventLoop loop;
    QTimer tick;
    QObject::connect(&tick, &QTimer::timeout, &loop, [&] {
        if (condition() || deadline.hasExpired())
            loop.quit();
    });
    tick.start(1);
    if (!condition())
        loop.exec();
    if (deadline.hasExpired())
        throw std::runtime_error("Gave up waiting for " + what.toStdString());
}

void WindowDriver::click(const QString& button) const {
    auto& found = get<QAbstractButton>(button);
    waitUntil([&] { return found.isEnabled(); }, button + " to be enabled");
    QTest::mouseClick(&found, Qt::LeftButton);
}

void WindowDriver::choose(const QString& comboBox, const QString& choice) const {
    const QString text = spoken(choice);
    auto& box = get<QComboBox>(comboBox);
    waitUntil([&] { return box.findText(text, Qt::MatchContains) >= 0; }, "the choice " + text);
    box.setCurrentIndex(box.findText(text) >= 0 ? box.findText(text) : box.findText(text, Qt::MatchContains));
    Q_EMIT box.activated(box.currentIndex());
}

void WindowDriver::drop(const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QApplication::sendEvent(&window, &release);
}

void WindowDriver::closeDialogs() const {
    for (QDialog* dialog : window.findChildren<QDialog*>())
        dialog->reject();
}

bool WindowDriver::isBusy() {
    return std::ranges::any_of(window.findChildren<ui::Worker*>() + workspace().findChildren<ui::Worker*>(),
                               &ui::Worker::isBusy);
}

void WindowDriver::settle() {
    int quietTurns = 0;
    waitUntil(
        [&] {
            quietTurns = isBusy() ? 0 : quietTurns + 1;
            return quietTurns > 30;
        },
        "background work");
}

void WindowDriver::waitForTraining() {
    settle();
    waitUntil([this] { return !workspace().isTraining(); }, "training to end");
    settle();
}

} // namespace rl::test
