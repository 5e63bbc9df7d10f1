#pragma once

#include "core/progress.h"
#include "reports/tables.h"

#include <QElapsedTimer>
#include <QJsonObject>

namespace rl::cli {

/// Results go to stdout, for people or as JSON lines; progress and remarks go to stderr.
class Console {
public:
    Console();
    ~Console() { clearBar(); }
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

    bool json = false;
    bool colour() const { return m_colour; }
    bool isTerminal() const { return m_terminal; }

    /// Draws a bar if stderr is a terminal, and stops on Ctrl-C.
    const Progress& progress() const { return m_progress; }

    /// Prints `object` with --json, and `text` without. The text must be safe for a terminal.
    void result(const QJsonObject& object, const QString& text = {});
    /// Prints only without --json.
    void say(const QString& text);
    void table(const TextTable& rows);
    void remark(const QString& text);
    void write(const QByteArray& bytes);

private:
    void drawBar(const QString& stage, double fraction);
    void clearBar();

    Progress m_progress;
    bool m_terminal;
    bool m_colour;
    int m_barWidth;
    bool m_barShown = false;
    QElapsedTimer m_lastDrawn;
};

} // namespace rl::cli
