#include "platform/file_notices.hpp"

#ifdef __linux__

#include <sys/inotify.h>
#include <unistd.h>

#include <array>
#include <cstring>
#include <memory>

namespace wits::platform {
namespace {

class Inotify {
public:
    /// Whatever the system refuses, as when a user has too many watches, is only not reported.
    explicit Inotify(const std::set<std::string>& folders) : descriptor_(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) {
        for (const std::string& folder : folders)
            inotify_add_watch(descriptor_, folder.c_str(), IN_CLOSE_WRITE | IN_CREATE | IN_DELETE | IN_MOVE);
    }
    Inotify(const Inotify&) = delete;
    Inotify& operator=(const Inotify&) = delete;
    ~Inotify() {
        if (descriptor_ >= 0) close(descriptor_);
    }

    bool take_news(bool (*matters)(const std::string& name)) const {
        std::array<char, 16384> events{};
        const ssize_t size = read(descriptor_, events.data(), events.size());
        for (const char* at = events.data(); at - events.data() < size;) {
            inotify_event event{};
            std::memcpy(&event, at, sizeof event);
            at += sizeof event;
            if (event.len == 0 || (event.mask & IN_ISDIR) != 0 || matters(at)) return true;
            at += event.len;
        }
        return false;
    }

private:
    int descriptor_;
};

}  // namespace

std::function<bool()> subscribe_to_changes(const std::set<std::string>& folders, bool (*matters)(const std::string&)) {
    return [inotify = std::make_shared<const Inotify>(folders), matters] { return inotify->take_news(matters); };
}

}  // namespace wits::platform

#else

std::function<bool()> wits::platform::subscribe_to_changes(const std::set<std::string>& /*folders*/,
                                                           bool (* /*matters*/)(const std::string&)) {
    return [] { return false; };
}

#endif
