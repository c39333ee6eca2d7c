"""The mod for Don't Starve Together.

The scenes play it, with the pack walter and the real binary, on the stand-in for the game's engine.
They need the game's own scripts, in the folder that DST_SCRIPTS names. Set DST_TRACE to watch them.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from harness import BINARY, ROOT, Wits, run, run_busted, run_program

DST = ROOT / "clients/dst"
EXPECTED = "there is no checkpoint|was not stopped cleanly|has no mind no-such-mind"
UNEXPECTED_WARNING = rf"(?m)^\S+ \S+ (?:warning|error) (?!.*(?:{EXPECTED}))(.*)"
TWO = ("--config", "count=2")


class WithoutTheGame(unittest.TestCase):
    def test_the_mods_specs(self):
        done = run_busted(DST)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)

    def test_the_stand_ins_loops_skip_nothing(self):
        done = run_program("luajit", "selftest/loops.lua", cwd=DST / "headless")
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)


@unittest.skipUnless(os.environ.get("DST_SCRIPTS"), "DST_SCRIPTS does not name the game's scripts")
class Scenes(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="wits-", suffix="-mods")))
        self.wits = self.enterContext(Wits(ROOT / "configs/packs/walter"))
        self.assertEqual(run("install-mod", "dst", self.folder).returncode, 0)

    def play(self, scene, *options, cues=None):
        """Returns the result line. When the scene calls t.ask(cue), cues[cue] is called."""
        command = ["luajit", DST / "headless/run.lua", "--mod", self.folder / "wits", "--days", 2, "--trace"]
        command += ["--script", DST / f"scenes/{scene}.lua", "--url-map", f"8080={self.wits.port}", *options]
        trace, result = self.folder / "trace", None
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with trace.open("w") as log, subprocess.Popen([str(word) for word in command], stderr=log, **pipes) as game:
            for line in game.stdout:
                if line.startswith("{"):
                    result = json.loads(line)
                else:
                    cues[line.strip()]()
                    print(file=game.stdin, flush=True)
        if os.environ.get("DST_TRACE"):
            print(trace.read_text(), file=sys.stderr)
        self.assertEqual(game.returncode, 0, trace.read_text()[-8000:])
        self.assertGreater(result["checks"]["passed"], 0)
        self.assertNotIn("world_reset_requested", result)
        self.assertEqual(re.findall(UNEXPECTED_WARNING, self.wits.log), [])
        return result

    def ask(self, path, body=None):
        [world] = self.wits.call("/v1/worlds")["worlds"]
        return self.wits.call(f"/v1/worlds/{world['name']}/minds/{path}", body)

    def remembers(self, mind, word):
        return any(word in memory["event"] for memory in self.ask(f"{mind}/memories")["memories"])

    def test_the_stand_in_itself(self):
        options = ["--mod", "selftest/mod", "--script", "selftest/rules.lua", "--days", 3, "--watcher"]
        done = run_program("luajit", "run.lua", *options, cwd=DST / "headless", timeout=300)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)

    def test_the_senses_and_actions(self):
        self.play("actions", "--config", "count=0", "--watcher")

    def test_the_survival_table(self):
        done = run_program(DST / "survive.py", "--wits", BINARY, "--seeds", 1, "--days", 0.2, timeout=300)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        self.assertIn("| 1 | 0.2 | alive | 0 | 0 |", done.stdout)

    def test_each_order(self):
        self.play("orders")

    def test_each_order_with_a_second_of_latency(self):
        self.play("orders", "--latency", 30)

    def test_in_a_world_that_sleeps(self):
        self.play("alone")

    def test_nights_in_a_world_that_sleeps(self):
        self.play("nights")

    def test_what_he_does_for_a_player(self):
        self.play("caring")

    def test_sharing_a_players_camp(self):
        self.play("sharing")

    def test_two_companions_build_one_camp(self):
        self.play("camp", *TWO, "--no-autosave")

    def test_life_on_a_server(self):
        self.play("server", "--pause-when-empty", cues={"kill wits": self.wits.kill})

    def test_feelings(self):
        self.play("feelings")

    def test_two_companions(self):
        self.play("two", *TWO)

    def test_in_portuguese_and_quiet(self):
        self.play("portuguese", "--config", "language=pt", "--config", "talk=0")

    def test_wits_absent_and_killed(self):
        self.wits.kill()
        self.play("outage", cues={"start wits": self.wits.start, "kill wits": self.wits.kill})

    def test_the_faults_of_the_original(self):
        self.play("faults")

    def test_saves_and_a_rollback(self):
        first, second, gears = self.folder / "first", self.folder / "second", []

        def note_gears():
            gears.append(self.ask("walter-1/query", {"when": ["InSight($it) and Entity($it) = gears"]})["rows"])

        self.play("before_save", *TWO, "--save", first, cues={"saving": note_gears})
        self.assertTrue(self.remembers("walter-1", "Attack"))
        self.wits.restart()
        self.play("after_load", *TWO, "--load", first, "--save", second, cues={"loaded": note_gears})
        self.assertFalse(self.remembers("walter-1", "Attack"))
        self.assertEqual((len(gears[0]), gears[0]), (1, gears[1]), "a thing keeps its id over a load")
        self.play("after_death", *TWO, "--load", second)
        self.assertTrue(self.remembers("wilma-1", "Give(purplegem)"))

    def test_a_save_takes_the_minds_to_another_computer(self):
        self.play("before_move", "--save", self.folder / "save")
        self.wits = self.enterContext(Wits(ROOT / "configs/packs/walter"))
        self.play("after_move", "--load", self.folder / "save")
        self.assertTrue(self.remembers("walter-1", "Give(purplegem)"))


if __name__ == "__main__":
    unittest.main()
