"""`wits sim`, as an author runs it."""

import json
import re
import statistics
import tempfile
import unittest
from pathlib import Path

from harness import ROOT, Wits, run

MANUAL_PACK = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/sim.md").read_text(), re.S)[1]
TORN_PACK = """
characters:
  forager: {layers: {Behaviour: live}}
  fidget: {layers: {Behaviour: fidget}}
deciders:
  live:
    rules:
      - {name: run, when: Distance(wolf) < 8, do: WalkTo, target: home, priority: 1}
      - {name: forage, when: Berries($bush) > 0, do: Pick, target: $bush, priority: 0 - Distance($bush)}
  fidget:
    rules:
      - {name: light, when: not Lit(SELF), do: Light}
      - {name: spare, when: Lit(SELF), do: Spare}
travel: {do: WalkTo, target: $place, speed: 2}
actions:
  pick: {do: Pick, target: $bush, when: Berries($bush) > 0, at: $bush, effects: [Berries($bush) -= 1]}
  light: {do: Light, effects: [Lit(SELF)]}
  spare: {do: Spare, effects: [not Lit(SELF)]}
sim:
  bush by a wolf:
    entities:
      ann: {character: forager, PosX: 0, PosZ: 0}
      home: {PosX: -9, PosZ: 0}
      wolf: {PosX: 11, PosZ: 0}
      near: {PosX: 10, PosZ: 0, Berries: 1}
      far: {PosX: -20, PosZ: 0, Berries: 1}
  torch:
    entities: {ann: {character: fidget}}
"""


def rows_of(table):
    """A Markdown table, as {first cell: {heading: cell}}."""
    lines = [[cell.strip() for cell in line.split("|")[1:-1]] for line in table.splitlines() if line.startswith("| ")]
    return {cells[0]: dict(zip(lines[0], cells, strict=True)) for cells in lines[1:]}


class Sim(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.folder / "meadow.yaml").write_text(MANUAL_PACK)

    def wits(self, *arguments, code=0):
        done = run(*arguments, cwd=self.folder, timeout=300)
        self.assertEqual(done.returncode, code, done.stdout[-2000:] + done.stderr)
        return done

    def test_a_timeline_repeats_exactly_and_depends_on_the_seed(self):
        first = self.wits("sim", "meadow.yaml", "--seed", 3)
        self.assertEqual(first.stderr, "")
        self.assertRegex(first.stdout, r"0\.00  ann  starts WalkTo bush-\d")
        self.assertRegex(first.stdout, r"finishes Pick (bush-\d): Berries\(\1\) -= 1, Basket\(ann\) \+= 1")
        self.assertEqual(first.stdout, self.wits("sim", "meadow.yaml", "--seed", 3).stdout)
        other = self.wits("sim", "meadow.yaml", "--seed", 4)
        self.assertNotEqual(first.stdout.splitlines()[1:], other.stdout.splitlines()[1:])

    def test_a_table_sums_up_the_single_runs(self):
        table = rows_of(self.wits("sim", "meadow.yaml", "--seed", 5, "--seeds", 6).stdout)
        self.assertEqual(list(table), ["keen", "idle"])
        timelines = [self.wits("sim", "meadow.yaml", "--variant", "idle", "--seed", n).stdout for n in range(5, 11)]
        berries = [int(re.search(r"^berries: (\d+)$", text, re.M)[1]) for text in timelines]
        mean, spread = map(float, table["idle"]["berries"].split(" ± "))
        self.assertAlmostEqual(mean, statistics.mean(berries), delta=0.05)
        self.assertAlmostEqual(spread, statistics.stdev(berries), delta=0.05)
        self.assertRegex(table["idle"]["CPU µs a decision"], r"^idler \d+\.\d$")

    def test_a_recording_replays_and_shows_an_edit(self):
        self.wits("sim", "meadow.yaml", "--record", "run.jsonl")
        self.assertRegex(self.wits("replay", "run.jsonl").stdout, r"requests: 61, decisions: [1-9]\d*, differences: 0")
        (self.folder / "meadow.yaml").write_text(MANUAL_PACK.replace("least: Distance", "most: Distance"))
        self.wits("replay", "run.jsonl", "meadow.yaml", code=1)
        self.assertIn("exists already", self.wits("sim", "meadow.yaml", "--record", "run.jsonl", code=1).stderr)

    def test_each_variant_of_the_settlement_works_and_replays(self):
        for variant in ("states", "planner", "predictive"):
            with self.subTest(variant):
                done = self.wits("sim", "settlement", "--variant", variant, "--record", f"{variant}.jsonl")
                self.assertNotIn("warning", done.stderr)
                for deed in ("Eat", "Drink", "Rest", "Gather", "Unload", "Take", "Craft"):
                    self.assertIn(f"finishes {deed} ", done.stdout)
                last = json.loads((self.folder / f"{variant}.jsonl").read_text().splitlines()[-1])
                self.assertEqual(json.loads(last["body"])["time"], 1800)
                self.assertIn("differences: 0", self.wits("replay", f"{variant}.jsonl").stdout)

    def test_idle_citizens_stroll_near_home(self):
        timeline = self.wits("sim", "settlement", "--scene", "day off").stdout
        for citizen in ("ann", "bo", "cy"):
            self.assertRegex(timeline, rf"{citizen} +finishes Stroll house")
        self.assertLess(float(re.search(r"distance from home: (.*)", timeline)[1]), 6)

    def test_the_chooser_page_has_the_outcomes_that_the_arena_gives(self):
        page = (ROOT / "docs/deciders/README.md").read_text()
        for variant in ("utility", "states", "tree"):
            row = rows_of(self.wits("sim", "arena", "--variant", variant, "--seeds", 100).stdout)[variant]
            self.assertIn(f"| `{variant}` | {row['wins']} | {row['damage dealt']} |", page)

    def test_a_mind_that_dithers_is_pointed_out_once(self):
        (self.folder / "torn.yaml").write_text(TORN_PACK)
        done = self.wits("sim", "torn.yaml", "--scene", "bush by a wolf")
        [warning] = done.stderr.splitlines()
        self.assertIn("ann dithers between WalkTo near (live/forage) and WalkTo home (live/run), so the first", warning)
        self.assertIn("finishes Pick far", done.stdout)
        [warning] = self.wits("sim", "torn.yaml", "--scene", "torch").stderr.splitlines()
        self.assertIn("ann dithers: fidget/light and fidget/spare keep undoing each other", warning)

    def test_the_inspector_is_told_of_a_mind_that_dithers(self):
        (self.folder / "torn.yaml").write_text(TORN_PACK)
        wits = self.enterContext(Wits(self.folder / "torn.yaml"))

        def step(time, wolf):
            things = [{"id": "wolf", "PosX": wolf, "PosZ": 0}, {"id": "near", "PosX": 10, "PosZ": 0, "Berries": 1}]
            perception = {"self": {"PosX": 0, "PosZ": 0}, "groups": {"InSight": things}}
            mind = {"id": "ann", "character": "forager", "perception": perception, "decide": ["Behaviour"]}
            wits.call("/v1/worlds/w/step", {"pack": "torn", "time": time, "minds": [mind]})
            return wits.call("/v1/worlds/w/minds/ann").get("dithering")

        found = [step(time, 7 if time % 2 else 9) for time in range(6)]
        self.assertEqual(found[:5], [None] * 5)
        self.assertIn("It dithers between WalkTo near (live/forage) and WalkTo home", found[5]["Behaviour"])
        self.assertIsNone(step(70, 9))

    def test_what_cannot_be_run_is_explained(self):
        (self.folder / "bare.yaml").write_text("characters: {a: {}}")
        for arguments, code, message in [
            (["bare.yaml"], 1, "has no scene"),
            (["meadow.yaml", "--variant", "lazy"], 1, "no variant 'lazy'. Name keen or idle"),
            (["meadow.yaml", "--scene", "moor"], 1, "no scene 'moor'. Name meadow"),
            (["meadow.yaml", "--seeds", 0], 2, "1 or more"),
            (["meadow.yaml", "--seeds", 2, "--record", "run.jsonl"], 2, "one run"),
        ]:
            with self.subTest(arguments):
                self.assertIn(message, self.wits("sim", *arguments, code=code).stderr)


if __name__ == "__main__":
    unittest.main()
