#pragma once

#include <QString>

#include <cstdio>
#include <stop_token>

/// Every call that only Linux has.
namespace rl::platform {

/// An exclusive lock on a side file, which the system drops when the process dies.
class FileLock {
public:
    explicit FileLock(QString path);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

    bool acquired() const { return m_descriptor >= 0; }
    /// Looks without taking the lock, so it never makes another process fail to get it.
    static bool isHeld(const QString& path);

private:
    QString m_path;
    int m_descriptor = -1;
};

/// Keeps freed blocks in the heap. A training step frees megabytes that the next step would page in again.
void reuseFreedMemory();
/// Hands them back all the same, after a stage whose blocks the next one could not use.
void releaseFreedMemory();
/// Lets the window, and the rest of the desktop, run ahead of this process.
void lowerPriority();
/// The machine's, or the container's if that is less.
double physicalMemoryBytes();
/// Lets this process outlive its parent and its terminal.
void surviveParent();
/// The width in characters, or 0 if `stream` is not a terminal.
int terminalWidth(std::FILE* stream);
/// Requested by the first Ctrl-C or SIGTERM; a second one ends the process.
std::stop_token stopOnInterrupt();

} // namespace rl::platform
