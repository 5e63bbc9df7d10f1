#pragma once

#include "support/fixtures.h"
#include "ui/shell/main_window.h"

#include <QDialog>

namespace rl::test {

/// A shown main window, and ways to work it as a user would.
class WindowDriver {
public:
    /// Opens `file`, or with none behaves as on a first start.
    explicit WindowDriver(const QString& file = {});

    ui::Workspace& workspace() { return window.workspace(); }

    /// So that screenshots can be taken in any language.
    static QString spoken(const QString& english) { return QCoreApplication::translate("rl::Tr", english.toUtf8()); }

    /// The visible widget with this object name or accessible name; the first of its type if the name is empty.
    template <class Widget>
    Widget* find(const QString& name = {}) const {
        for (QWidget* widget : window.findChildren<QWidget*>())
            if (auto* match = dynamic_cast<Widget*>(widget);
                match && widget->isVisible() &&
                (name.isEmpty() || widget->objectName() == name || widget->accessibleName() == spoken(name)))
                return match;
        return nullptr;
    }
    /// The same, once it appears. Throws if it does not.
    template <class Widget>
    Widget& get(const QString& name = {}) const {
        waitUntil([&] { return find<Widget>(name) != nullptr; }, "a widget " + name);
        return *find<Widget>(name);
    }

    void click(const QString& button) const;
    void choose(const QString& comboBox, const QString& choice) const;
    void drop(const QString& path);
    void closeDialogs() const;
    bool isBusy();
    /// Waits until no background work is left, training aside.
    void settle();
    void waitForTraining();
    /// Throws if it does not come true within two minutes, or longer under the sanitisers.
    static void waitUntil(const std::function<bool()>& condition, const QString& what);

    ui::MainWindow window{REVIEWLENS_CLI};
};

} // namespace rl::test
