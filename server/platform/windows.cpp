#ifdef _WIN32

// clang-format off
#include <windows.h>
#include <psapi.h>
#include <shellapi.h>
#include <tlhelp32.h>
// clang-format on

#include <io.h>

#include <csignal>
#include <cstdlib>
#include <memory>
#include <system_error>
#include <thread>

#include "platform/platform.hpp"

namespace wits::platform {
namespace {

std::string to_utf8(const wchar_t* text) {
    std::string bytes(WideCharToMultiByte(CP_UTF8, 0, text, -1, nullptr, 0, nullptr, nullptr), '\0');
    WideCharToMultiByte(CP_UTF8, 0, text, -1, bytes.data(), static_cast<int>(bytes.size()), nullptr, nullptr);
    return bytes.c_str();
}

/// Windows ends the process as soon as this returns. So it starts a clean stop, and lets `main` end the process.
BOOL WINAPI stop_cleanly(DWORD event) {
    if (event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT) return FALSE;  // These become signals by themselves.
    std::raise(SIGTERM);
    Sleep(INFINITE);
    return TRUE;
}

/// A click in the window would start a selection, which holds up the next log line, and the server with it.
void ignore_clicks() {
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    DWORD mode = 0;
    if (GetConsoleMode(input, &mode)) SetConsoleMode(input, (mode & ~ENABLE_QUICK_EDIT_MODE) | ENABLE_EXTENDED_FLAGS);
}

void print_utf8_until_exit() {
    static const UINT code_page_before = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(code_page_before); });
}

double seconds_in(const FILETIME& time) {
    return (time.dwHighDateTime * 0x1p32 + time.dwLowDateTime) * 100e-9;
}

/// 0 if it has none.
DWORD id_of_parent() {
    HANDLE processes = CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0);
    PROCESSENTRY32W entry{.dwSize = sizeof(PROCESSENTRY32W)};
    bool found = Process32FirstW(processes, &entry);
    while (found && entry.th32ProcessID != GetCurrentProcessId()) found = Process32NextW(processes, &entry);
    CloseHandle(processes);
    return found ? entry.th32ParentProcessID : 0;
}

bool is_younger_than_us(HANDLE process) {
    FILETIME its{};
    FILETIME ours{};
    FILETIME unused{};
    return GetProcessTimes(process, &its, &unused, &unused, &unused) &&
           GetProcessTimes(GetCurrentProcess(), &ours, &unused, &unused, &unused) && CompareFileTime(&its, &ours) > 0;
}

struct ParentProcess {
    HANDLE handle = nullptr;
    bool was_gone = false;
};

/// Windows gives the id of a process that has ended to a later one.
ParentProcess open_parent() {
    const DWORD id = id_of_parent();
    if (id == 0) return {};
    HANDLE handle = OpenProcess(SYNCHRONIZE | PROCESS_QUERY_LIMITED_INFORMATION, FALSE, id);
    return {handle, handle != nullptr ? is_younger_than_us(handle) : GetLastError() == ERROR_INVALID_PARAMETER};
}

std::optional<std::string> registry_text(HKEY root, const wchar_t* key, const wchar_t* name) {
    std::wstring text(32'768, L'\0');  // The longest path.
    auto bytes = static_cast<DWORD>(text.size() * sizeof(wchar_t));
    const bool found = RegGetValueW(root, key, name, RRF_RT_REG_SZ, nullptr, text.data(), &bytes) == ERROR_SUCCESS;
    return found ? std::optional(to_utf8(text.c_str())) : std::nullopt;
}

}  // namespace

std::vector<std::string> start_process(int /*argc*/, char** /*argv*/) {
    print_utf8_until_exit();
    SetConsoleCtrlHandler(stop_cleanly, TRUE);
    if (owns_its_window()) {
        SetConsoleTitleW(L"wits");
        ignore_clicks();
    }
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> words;
    for (int i = 0; i < count; ++i) words.push_back(to_utf8(wide[i]));
    LocalFree(wide);
    return words;
}

std::optional<std::string> variable(const std::string& name) {
    const wchar_t* value = _wgetenv(std::wstring(name.begin(), name.end()).c_str());
    return value != nullptr && *value != L'\0' ? std::optional(to_utf8(value)) : std::nullopt;
}

bool owns_its_window() {
    static const bool at_the_start = [] {
        DWORD process = 0;
        DWORD mode = 0;
        // A game or a script that starts wits in a console of its own keeps the input, and nobody is there to read.
        return GetConsoleProcessList(&process, 1) == 1 && GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &mode);
    }();
    return at_the_start;
}

std::vector<std::string> registered_steam_folders() {
    std::vector<std::string> folders;
    for (const auto& folder :
         {registry_text(HKEY_CURRENT_USER, L"Software\\Valve\\Steam", L"SteamPath"),
          registry_text(HKEY_LOCAL_MACHINE, L"Software\\WOW6432Node\\Valve\\Steam", L"InstallPath")}) {
        if (folder) folders.push_back(*folder);
    }
    return folders;
}

bool parent_has_ended() {
    static const ParentProcess parent = open_parent();
    return parent.was_gone || (parent.handle != nullptr && WaitForSingleObject(parent.handle, 0) == WAIT_OBJECT_0);
}

bool input_is_closed() {
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    return GetFileType(input) == FILE_TYPE_PIPE && !PeekNamedPipe(input, nullptr, 0, nullptr, nullptr, nullptr) &&
           GetLastError() == ERROR_BROKEN_PIPE;
}

// `stop_cleanly` sees to that.
void outlast_the_terminal() {}

bool is_terminal(std::FILE* stream) {
    return _isatty(_fileno(stream)) != 0;
}

// The linker sets the size of their stacks.
std::function<void()> start_thread(std::function<void()> work) {
    try {
        return [thread = std::make_shared<std::jthread>(std::move(work))] { thread->join(); };
    } catch (const std::system_error&) {
        return nullptr;
    }
}

std::size_t memory_allowed() {
    MEMORYSTATUSEX status{.dwLength = sizeof(MEMORYSTATUSEX)};
    return GlobalMemoryStatusEx(&status) ? static_cast<std::size_t>(status.ullTotalPhys) : SIZE_MAX;
}

ResourceUse usage() {
    FILETIME created{};
    FILETIME ended{};
    FILETIME kernel{};
    FILETIME user{};
    GetProcessTimes(GetCurrentProcess(), &created, &ended, &kernel, &user);
    ResourceUse used{.cpu_seconds = seconds_in(kernel) + seconds_in(user)};
    PROCESS_MEMORY_COUNTERS memory{};
    if (GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory)) used.resident_bytes = memory.WorkingSetSize;
    return used;
}

void give_back_memory() {
    HeapCompact(GetProcessHeap(), 0);
}

}  // namespace wits::platform

#endif
