#pragma once

#include "core/progress.h"

#include <QObject>
#include <QThreadPool>

namespace rl::ui {

/// One background thread for one purpose. A newer request cancels the older, whose answer is then dropped.
/// Work must capture values, never the widget that asked for it.
class Worker : public QObject {
    Q_OBJECT

public:
    explicit Worker(QObject* parent);
    ~Worker() override;

    /// `work(const Progress&)` runs in the background; `done` gets its result on the window's thread.
    template <class Work, class Done>
    void run(Work work, Done done) {
        cancel();
        append(
            [work = std::move(work)](const Progress& progress) {
                progress.throwIfCancelled();
                return work(progress);
            },
            std::move(done));
    }

    /// The same, but after the earlier requests and without cancelling them. It runs even if the worker is closing.
    template <class Work, class Done>
    void append(Work work, Done done) {
        start([work = std::move(work), done = std::move(done)](const Progress& progress) -> std::function<void()> {
            if constexpr (std::is_void_v<decltype(work(progress))>) {
                work(progress);
                return done;
            } else {
                return [result = std::make_shared<decltype(work(progress))>(work(progress)), done] {
                    done(std::move(*result));
                };
            }
        });
    }

    void cancel();
    bool isBusy() const { return m_pending > 0; }

Q_SIGNALS:
    void progressed(const QString& stage, double fraction);
    void failed(const QString& message);
    void idle();

private:
    void start(std::function<std::function<void()>(const Progress&)> job);

    QThreadPool m_thread;
    std::stop_source m_stop;
    int m_pending = 0;
};

} // namespace rl::ui
