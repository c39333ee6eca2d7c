#include "load/server.hpp"

#include <sched.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <stdexcept>
#include <thread>

#include "load/http.hpp"

namespace wits::load {
namespace {

void keep_to_cores(int count) {
    cpu_set_t cores;
    if (count == 0 || sched_getaffinity(0, sizeof cores, &cores) != 0) return;
    for (int core = 0; CPU_COUNT(&cores) > count; ++core) CPU_CLR(core, &cores);
    sched_setaffinity(0, sizeof cores, &cores);
}

void become(std::vector<std::string> words) {
    std::vector<char*> pointers;
    pointers.reserve(words.size() + 1);
    for (std::string& word : words) pointers.push_back(word.data());
    pointers.push_back(nullptr);
    execv(pointers.front(), pointers.data());
}

}  // namespace

Server::Server(const Options& options) {
    start([&] {
        const char* chosen = std::getenv("WITS");
        std::vector<std::string> words{chosen != nullptr ? chosen : WITS_PROGRAM, "serve", "--log-level=error",
                                       "--port=" + std::to_string(port_), "--data=" + (folder_ / "data").string()};
        words.insert(words.end(), options.arguments.begin(), options.arguments.end());
        if (!options.pack.empty()) {
            std::filesystem::create_directory(folder_ / "pack");
            std::ofstream(folder_ / "pack" / "pack.yaml") << options.pack;
            words.push_back(folder_ / "pack");
        }
        keep_to_cores(options.cores);
        become(std::move(words));
    });
}

Server::Server(Bare /*tag*/) {
    start([&] { serve_nothing(port_); });
}

void Server::start(const std::function<void()>& become_the_server) {
    std::string name = std::filesystem::temp_directory_path() / "wits-load-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make the folder " + name);
    folder_ = name;
    port_ = free_port();
    process_ = fork();
    if (process_ < 0) throw std::runtime_error("cannot start a process");
    if (process_ == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        become_the_server();
        std::_Exit(1);
    }
    while (!is_listening(port_)) {
        if (waitpid(process_, nullptr, WNOHANG) != 0) throw std::runtime_error("the server did not start");
        sleep_until(seconds_now() + 0.001);
    }
}

Server::~Server() {
    kill(process_, SIGKILL);
    waitpid(process_, nullptr, 0);
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

double Server::cpu_seconds() const {
    clockid_t clock = 0;
    timespec used{};
    if (clock_getcpuclockid(process_, &clock) != 0 || clock_gettime(clock, &used) != 0) {
        throw std::runtime_error("the server is gone");
    }
    return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

double Server::resident_bytes() const {
    return resident_bytes_of(std::to_string(process_));
}

double resident_bytes_of(const std::string& process) {
    double all_pages = 0;
    double resident_pages = 0;
    std::ifstream("/proc/" + process + "/statm") >> all_pages >> resident_pages;
    return resident_pages * static_cast<double>(sysconf(_SC_PAGESIZE));
}

double Server::stored_bytes() const {
    double bytes = 0;
    for (const auto& file : std::filesystem::directory_iterator(folder_ / "data")) {
        bytes += static_cast<double>(file.file_size());
    }
    return bytes;
}

double seconds_now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

void sleep_until(double seconds) {
    std::this_thread::sleep_for(std::chrono::duration<double>(seconds - seconds_now()));
}

}  // namespace wits::load
