#include "console.h"

#include "core/platform.h"

#include <QJsonDocument>

namespace rl::cli {

Console::Console()
    : m_progress{[this](const QString& stage, double fraction) { drawBar(stage, fraction); },
                 platform::stopOnInterrupt()},
      m_terminal(platform::terminalWidth(stdout) > 0), m_colour(m_terminal && qEnvironmentVariableIsEmpty("NO_COLOR")),
      m_barWidth(platform::terminalWidth(stderr)) {}

void Console::result(const QJsonObject& object, const QString& text) {
    if (json)
        write(QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n');
    else if (!text.isEmpty())
        write(text.toUtf8() + '\n');
}

void Console::say(const QString& text) {
    if (!json)
        write(terminalSafe(text).toUtf8() + '\n');
}

void Console::table(const TextTable& rows) {
    if (!json)
        write(toColumns(rows).toUtf8());
}

void Console::remark(const QString& text) {
    clearBar();
    std::fflush(stdout);
    std::fputs((terminalSafe(text) + '\n').toUtf8().constData(), stderr);
}

void Console::write(const QByteArray& bytes) {
    clearBar();
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != static_cast<std::size_t>(bytes.size()))
        throw Error(Tr::tr("Cannot write the output: %1."), qt_error_string(errno));
}

void Console::drawBar(const QString& stage, double fraction) {
    constexpr int kCells = 24, kRedrawMilliseconds = 80;
    if (m_barWidth == 0 || (m_lastDrawn.isValid() && m_lastDrawn.elapsed() < kRedrawMilliseconds))
        return;
    m_lastDrawn.start();
    const int filled = std::clamp(static_cast<int>(fraction * kCells), 0, kCells);
    const QString bar = fraction < 0 ? QString() : QString(filled, u'█') + QString(kCells - filled, u'░') + ' ';
    std::fputs(("\r" + (bar + stage).left(m_barWidth - 1) + "\33[K").toUtf8().constData(), stderr);
    m_barShown = true;
}

void Console::clearBar() {
    if (std::exchange(m_barShown, false))
        std::fputs("\r\33[K", stderr);
}

} // namespace rl::cli
