#include "core/platform.h"

#include "core/error.h"

#include <QFile>

#include <csignal>
#include <fcntl.h>
#include <malloc.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

namespace rl::platform {

FileLock::FileLock(QString path) : m_path(std::move(path)) {
    const QByteArray name = QFile::encodeName(m_path);
    for (;;) {
        const int descriptor = ::open(name.constData(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
        if (descriptor < 0)
            throw Error(
                Tr::tr("Cannot write in the project's folder (%1). Move the project to one that you can write."),
                qt_error_string(errno));
        struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
        const bool locked = ::fcntl(descriptor, F_OFD_SETLK, &whole) == 0;
        // The last holder may have removed the file between our opening and locking it.
        struct stat status = {};
        if (locked && ::fstat(descriptor, &status) == 0 && status.st_nlink > 0) {
            m_descriptor = descriptor;
            return;
        }
        ::close(descriptor);
        if (!locked)
            return;
    }
}

FileLock::~FileLock() {
    if (!acquired())
        return;
    QFile::remove(m_path);
    ::close(m_descriptor);
}

bool FileLock::isHeld(const QString& path) {
    const int descriptor = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    struct flock whole = {.l_type = F_RDLCK, .l_whence = SEEK_SET};
    const bool held = ::fcntl(descriptor, F_OFD_GETLK, &whole) == 0 && whole.l_type != F_UNLCK;
    ::close(descriptor);
    return held;
}

void reuseFreedMemory() {
    ::mallopt(M_MMAP_MAX, 0);
    ::mallopt(M_TRIM_THRESHOLD, 1 << 30);
}

void releaseFreedMemory() {
    ::malloc_trim(0);
}

void lowerPriority() {
    ::setpriority(PRIO_PROCESS, 0, 5);
}

double physicalMemoryBytes() {
    const double installed =
        static_cast<double>(::sysconf(_SC_PHYS_PAGES)) * static_cast<double>(::sysconf(_SC_PAGESIZE));
    QFile container("/sys/fs/cgroup/memory.max");
    const double limit = container.open(QIODevice::ReadOnly) ? container.readAll().trimmed().toDouble() : 0;
    return limit > 0 ? std::min(limit, installed) : installed;
}

void surviveParent() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGHUP, SIG_IGN);
}

int terminalWidth(std::FILE* stream) {
    winsize size{};
    if (::ioctl(::fileno(stream), TIOCGWINSZ, &size) != 0)
        return 0;
    return size.ws_col ? size.ws_col : 80;
}

std::stop_token stopOnInterrupt() {
    // Nobody registers a stop callback, so request_stop only sets an atomic flag and is safe in a handler.
    static std::stop_source source;
    struct sigaction action = {};
    action.sa_handler = [](int) { source.request_stop(); };
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    ::sigaction(SIGINT, &action, nullptr);
    ::sigaction(SIGTERM, &action, nullptr);
    return source.get_token();
}

} // namespace rl::platform
