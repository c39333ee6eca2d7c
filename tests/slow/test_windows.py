"""build/windows/wits.exe, under Wine. Its console windows need an X display."""

import contextlib
import json
import os
import shutil
import subprocess
import tempfile
import unittest
import urllib.request
from pathlib import Path

from harness import ROOT, environment, free_port, run_tool, wait_until

BUILD = ROOT / "build/windows"
WINE = {
    "WINEPREFIX": str(BUILD / "wine"),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree,mshtml=",
    "LC_ALL": "C.UTF-8",
}
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))
HUNGER = "/v1/worlds/w/minds/m/beliefs?match=Hunger(SELF)"


def setUpModule():
    os.environ.update(WINE)
    (BUILD / "wine").mkdir(exist_ok=True)
    # One server for all the runs, which would otherwise each wait for their own.
    subprocess.run(["wineserver", "--persistent"], check=False)
    unittest.addModuleCleanup(subprocess.run, ["wineserver", "--kill"], check=False)
    subprocess.run(["wineboot", "--init"], check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    for source in Path(__file__).with_name("windows").glob("*.cpp"):
        compiler = ["x86_64-w64-mingw32-g++-posix", "-std=c++20", "-static", "-o", BUILD / f"{source.stem}.exe"]
        subprocess.run([*compiler, source], check=True)


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\")


class Desktop:
    """wits.exe after a double-click. See windows/console.cpp."""

    def __init__(self, data, port):
        self.port = port
        self.process = subprocess.Popen(
            ["wine", BUILD / "console.exe", on_windows(BUILD / "wits.exe")],
            env=environment({"WITS_DATA": on_windows(data), "WITS_PORT": str(port), "WITS_SAVE_INTERVAL": "3600"}),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            errors="replace",
        )
        self.do("status")  # which waits for the window

    def close(self):
        self.process.communicate()

    def do(self, deed):
        print(deed, file=self.process.stdin, flush=True)
        lines = []
        while (line := self.process.stdout.readline()) not in (".\n", ""):
            lines.append(line)
        return "".join(lines).strip()

    def wait_to_show(self, text):
        try:
            wait_until(lambda: text in self.do("screen"), f"'{text}' on the screen")
        except AssertionError as error:
            error.add_note(self.do("screen"))
            raise

    def call(self, path, body=None):
        request = urllib.request.Request(f"http://127.0.0.1:{self.port}{path}", body and json.dumps(body).encode())
        with DIRECT.open(request) as reply:
            return json.load(reply)


class OnWindows(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory())) / "Zoë の мир"
        self.folder.mkdir()

    def wits(self, *arguments):
        command = ["wine", BUILD / "wits.exe", *arguments]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, timeout=60)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stdout

    def double_click(self, port):
        return self.enterContext(contextlib.closing(Desktop(self.folder / "мои saves", port)))

    def assert_tool_passes(self, tool, *arguments, count):
        wrapper = self.folder / "wits"
        wrapper.write_text(f'#!/bin/sh\nexec wine "{BUILD}/wits.exe" "$@"\n')
        wrapper.chmod(0o755)
        done = run_tool(tool, wrapper, *arguments)
        self.assertEqual(done.stdout, f"{count} passed, 0 failed\n", done.stderr)

    def test_needs_no_library_that_windows_lacks(self):
        dump = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", BUILD / "wits.exe"], text=True)
        needed = {line.split()[-1].lower() for line in dump.splitlines() if "DLL Name" in line}
        names = ("advapi32", "kernel32", "msvcrt", "mswsock", "shell32", "ws2_32")
        self.assertEqual(needed, {f"{name}.dll" for name in names})

    def test_passes_the_conformance_cases(self):
        self.assert_tool_passes("conformance.py", count=212)

    def test_passes_the_transcripts(self):
        self.assert_tool_passes("replay_transcripts.py", ROOT / "tests/fixtures/walter", count=26)

    def test_passes_the_tests_of_the_shipped_packs(self):
        self.assertIn(" 0 failed", self.wits("test", "--strict", on_windows(ROOT / "configs/packs")))

    def test_a_double_click_serves_and_closing_the_window_saves(self):
        first = self.double_click(free_port())
        first.wait_to_show("wits is ready. Leave this window open while you play. Close it to save and stop.")
        first.call("/v1/worlds/w/step", {"pack": "classic", "minds": [{"id": "m", "character": "walter"}]})
        first.call("/v1/worlds/w/minds/m/perceptions", {"self": {"Hunger": 7}})  # which waits for a save
        first.do("close")
        wait_until(lambda: first.do("status") != "running", "it to end")
        saved = [path.name for path in (self.folder / "мои saves").glob("wits.db*")]
        self.assertEqual(saved, ["wits.db"], "a store that was closed has no -wal file")

        second = self.double_click(free_port())
        second.wait_to_show("wits is ready")
        self.assertEqual(str(second.call(HUNGER)["beliefs"][0]["value"]), "7")

    def test_an_error_stays_on_the_screen_until_it_is_read(self):
        first = self.double_click(free_port())
        first.wait_to_show("wits is ready")
        second = self.double_click(first.port)
        second.wait_to_show("Press Enter to close this window.")
        self.assertIn(f"port {first.port}", second.do("screen"))
        self.assertEqual(second.do("status"), "running")
        second.do("enter")
        wait_until(lambda: second.do("status") == "1", "it to end")

    def test_takes_paths_with_spaces_and_other_scripts(self):
        self.wits("new", "新しい pack")
        self.assertRegex(self.wits("test", "新しい pack"), r"新しい pack: [1-9]\d* passed, 0 failed")
        self.assertIn("no mistakes", self.wits("check", on_windows(self.folder / "新しい pack")))
        self.wits("sim", "arena", "--record", "запись.jsonl")
        self.assertTrue((self.folder / "запись.jsonl").exists())
        self.assertIn("differences: 0", self.wits("replay", "запись.jsonl"))

    def test_a_child_saves_when_the_game_closes_its_input_or_is_killed(self):
        for ending, reason in (("close", "standard input is closed"), ("crash", "that started wits has ended")):
            with self.subTest(ending):
                saves = self.folder / ending
                command = ["wine", BUILD / "game.exe", on_windows(BUILD / "wits.exe"), ending]
                pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
                with subprocess.Popen(command, env=environment({"WITS_DATA": on_windows(saves)}), **pipes) as game:
                    address = game.stdout.readline().decode().strip()
                    with DIRECT.open(f"{address}/healthz") as reply:
                        self.assertEqual(reply.status, 200)
                    self.assertIn(reason, game.communicate(b"\n", timeout=60)[1].decode())
                self.assertEqual([path.name for path in saves.glob("wits.db*")], ["wits.db"])

    def test_finds_steam_through_the_registry(self):
        game = self.folder / "steamapps/common/Don't Starve Together"
        (game / "data").mkdir(parents=True)
        key = r"HKCU\Software\Valve\Steam"
        subprocess.run(["wine", "reg", "add", key, "/v", "SteamPath", "/d", f"z:{self.folder}", "/f"], check=True)
        self.addCleanup(subprocess.run, ["wine", "reg", "delete", key, "/f"], check=True)
        self.assertIn("Installed", self.wits("install-mod", "dst"))
        self.assertTrue((game / "mods/wits/modinfo.lua").exists())

    def test_finds_the_game_in_a_steam_library(self):
        steam = BUILD / "wine/drive_c/Program Files (x86)/Steam"
        mods = self.folder / "steamapps/common/Don't Starve Together/mods"
        for folder in (steam / "steamapps", mods):
            folder.mkdir(parents=True)
        self.addCleanup(shutil.rmtree, steam)
        library = on_windows(self.folder).replace("\\", "\\\\")
        (steam / "steamapps/libraryfolders.vdf").write_text(f'"0"\r\n{{\r\n\t"path"\t\t"{library}"\r\n}}\r\n')
        self.assertIn("Installed", self.wits("install-mod", "dst"))
        self.assertEqual((mods / "wits/scripts/wits.lua").read_bytes(), (ROOT / "clients/lua/wits.lua").read_bytes())
        self.assertIn("Already up to date", self.wits("install-mod", "dst"))


if __name__ == "__main__":
    unittest.main()
