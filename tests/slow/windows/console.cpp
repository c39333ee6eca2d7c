// Stands in for a person at a Windows desktop. Usage: console.exe PROGRAM
//
// It starts PROGRAM with no arguments in a console of its own, as a double-click does. Once the window has the title
// "wits", it obeys lines on its input, and ends each answer with a line that is one dot:
//     screen    prints the console's text
//     enter     presses Enter
//     close     closes the window
//     status    prints "running", or the exit code
#ifdef _WIN32

#include <windows.h>

#include <algorithm>
#include <array>
#include <iostream>
#include <set>
#include <string>

namespace {

/// The program's console, joined only for a moment, since the program counts those who share it.
class Console {
public:
    Console(DWORD process, const char* device) {
        FreeConsole();
        AttachConsole(process);
        handle_ = CreateFileA(device, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                              OPEN_EXISTING, 0, nullptr);
    }
    ~Console() {
        CloseHandle(handle_);
        FreeConsole();
    }
    [[nodiscard]] HANDLE handle() const { return handle_; }

private:
    HANDLE handle_;
};

std::set<HWND> windows_of_wits() {
    std::set<HWND> found;
    for (HWND window = nullptr; (window = FindWindowExA(nullptr, window, nullptr, "wits"));) found.insert(window);
    return found;
}

/// The program sets the title after it has counted those who share its console. Only then may that be joined.
bool wait_for_title(const std::set<HWND>& windows_before) {
    constexpr int tenths_of_a_second = 1200;
    for (int i = 0; i < tenths_of_a_second; ++i, Sleep(100)) {
        if (!std::ranges::includes(windows_before, windows_of_wits())) return true;
    }
    std::cerr << "no new window took the title 'wits'\n";
    return false;
}

std::string screen_of(DWORD process) {
    const Console console(process, "CONOUT$");
    CONSOLE_SCREEN_BUFFER_INFO info{};
    GetConsoleScreenBufferInfo(console.handle(), &info);
    std::string text(static_cast<std::size_t>(info.dwSize.X) * (info.dwCursorPosition.Y + 1), ' ');
    DWORD read = 0;
    ReadConsoleOutputCharacterA(console.handle(), text.data(), static_cast<DWORD>(text.size()), {0, 0}, &read);
    return text;
}

void press_enter(DWORD process) {
    const Console console(process, "CONIN$");
    INPUT_RECORD key{.EventType = KEY_EVENT};
    key.Event.KeyEvent = {.bKeyDown = TRUE, .wRepeatCount = 1, .wVirtualKeyCode = VK_RETURN};
    key.Event.KeyEvent.uChar.UnicodeChar = L'\r';
    DWORD written = 0;
    WriteConsoleInputW(console.handle(), &key, 1, &written);
}

/// As Windows does it: the program's handlers run on a new thread, and it is ended when they return or after 5 s.
void close_window(HANDLE process) {
    const auto handlers = GetProcAddress(GetModuleHandleA("kernelbase.dll"), "CtrlRoutine");
    HANDLE thread = CreateRemoteThread(process, nullptr, 0, reinterpret_cast<LPTHREAD_START_ROUTINE>(handlers),
                                       reinterpret_cast<void*>(CTRL_CLOSE_EVENT), 0, nullptr);
    const std::array<HANDLE, 2> either{process, thread};
    WaitForMultipleObjects(2, either.data(), FALSE, 5000);
    TerminateProcess(process, STATUS_CONTROL_C_EXIT);
}

std::string status_of(HANDLE process) {
    DWORD code = 0;
    GetExitCodeProcess(process, &code);
    return code == STILL_ACTIVE ? "running" : std::to_string(code);
}

}  // namespace

int main(int argc, char** argv) {
    STARTUPINFOA start{.cb = sizeof(STARTUPINFOA)};
    PROCESS_INFORMATION child{};
    if (argc != 2) return 2;
    const std::set<HWND> windows_before = windows_of_wits();
    if (!CreateProcessA(argv[1], nullptr, nullptr, nullptr, FALSE, CREATE_NEW_CONSOLE, nullptr, nullptr, &start,
                        &child)) {
        return 1;
    }
    const bool is_up = wait_for_title(windows_before);
    for (std::string line; is_up && std::getline(std::cin, line); std::cout << "\n.\n" << std::flush) {
        if (line == "screen") std::cout << screen_of(child.dwProcessId);
        if (line == "enter") press_enter(child.dwProcessId);
        if (line == "close") close_window(child.hProcess);
        if (line == "status") std::cout << status_of(child.hProcess);
    }
    TerminateProcess(child.hProcess, 1);
    return 0;
}

#endif
