#include "ui/shell/worker.h"

#include "nn/hardware.h"

#include <QElapsedTimer>

namespace rl::ui {

Worker::Worker(QObject* parent) : QObject(parent) {
    m_thread.setMaxThreadCount(1);
}

Worker::~Worker() {
    cancel();
    m_thread.waitForDone();
}

void Worker::cancel() {
    std::exchange(m_stop, {}).request_stop();
}

void Worker::start(std::function<std::function<void()>(const Progress&)> job) {
    constexpr int kReportMilliseconds = 60;
    ++m_pending;
    m_thread.start([this, job = std::move(job), stop = m_stop.get_token()] {
        QElapsedTimer sinceReport;
        sinceReport.start();
        const auto report = [&](const QString& stage, double fraction) {
            if (sinceReport.elapsed() >= kReportMilliseconds && sinceReport.restart())
                QMetaObject::invokeMethod(this, [this, stage, fraction] { Q_EMIT progressed(stage, fraction); });
        };
        std::function<void()> answer;
        try {
            // Threads that wait for each other would crawl while a run trains on the same cores.
            nn::useThreads(1);
            answer = job({report, stop});
        } catch (const std::exception& error) {
            answer = [this, message = messageOf(error)] { Q_EMIT failed(message); };
        }
        QMetaObject::invokeMethod(this, [this, answer = std::move(answer), stop] {
            if (!stop.stop_requested())
                answer();
            if (--m_pending == 0)
                Q_EMIT idle();
        });
    });
}

} // namespace rl::ui
