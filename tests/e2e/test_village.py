"""The pack village, for thirty days in the simulator, judged by its timeline."""

import re
import unittest
from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise

from harness import ROOT, run

HOUR = 50
DAY = 24 * HOUR
DAYS = 30
FIRST_HOUR = 6
PACK = ROOT / "configs/packs/village"
ENTRY = re.compile(
    r" *([\d.]+)  (\w+) +(starts|finishes|fails|breaks off) (\w+)(\(.*?\))?(?: ([\w-]+)|(?=[ :]|$))(?!,)"
)
SPEECH = re.compile(r' *([\d.]+)  (\w+) +starts Speak\(\*, \*, (\w+).*?, \*\) (\w+) "(.*)"')


@dataclass
class Spell:
    """One order on the layer Behaviour, from its start to its end."""

    verb: str
    target: str
    start: float
    end: float = DAYS * DAY
    outcome: str = "goes on"


def read_residents():
    """Each one's beliefs about itself."""
    entries = re.findall(r"^  (\w+):\n((?:    .*\n)+)", (PACK / "villagers.yaml").read_text(), re.MULTILINE)
    return {name: dict(re.findall(r"(\w+)\(SELF\): (.+)", body)) for name, body in entries}


def read_spells(lines):
    spells = defaultdict(list)
    for match in filter(None, map(ENTRY.match, lines)):
        time, who, stage, verb, _, target = match.groups()
        if verb == "Speak":
            continue
        if stage == "starts":
            spells[who].append(Spell(verb, target, float(time)))
        else:
            spells[who][-1].end, spells[who][-1].outcome = float(time), stage
    return spells


def time_at(day, hour):
    return day * DAY + (hour - FIRST_HOUR) * HOUR


class Month(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.result = run("sim", PACK, "--variant", "month", timeout=500)
        lines = cls.result.stdout.splitlines()
        cls.residents = read_residents()
        cls.spells = read_spells(lines)
        cls.speeches = [(float(time), *rest) for time, *rest in (m.groups() for m in map(SPEECH.match, lines) if m)]

    def seconds_of(self, who, verb, start, end):
        own = (spell for spell in self.spells[who] if spell.verb == verb)
        return sum(max(min(spell.end, end) - max(spell.start, start), 0) for spell in own)

    def successes(self, who, verb):
        return [spell.end for spell in self.spells[who] if spell.verb == verb and spell.outcome == "finishes"]

    def test_it_runs_to_its_end_with_no_warning_or_failure(self):
        self.assertEqual(self.result.returncode, 0, self.result.stderr)
        self.assertEqual([line for line in self.result.stderr.splitlines() if not line.endswith("to go")], [])
        self.assertEqual(len(self.residents), 20)
        self.assertIn(f"{DAYS * DAY}.00  the end", self.result.stdout)
        self.assertIn("failures: 0\n", self.result.stdout)

    def test_everyone_eats_and_sleeps_every_day(self):
        for who in self.residents:
            with self.subTest(who):
                self.assertLessEqual(set(range(DAYS)), {int(time // DAY) for time in self.successes(who, "Eat")})
                for day in range(DAYS):
                    self.assertGreaterEqual(self.seconds_of(who, "Sleep", day * DAY, (day + 1) * DAY), 5 * HOUR, day)

    def test_everyone_with_a_job_works_most_of_every_shift(self):
        workers = {who: own for who, own in self.residents.items() if "Workplace" in own}
        self.assertEqual(len(workers), 17)
        for who, own in workers.items():
            first, last = int(own.get("ShiftStart", 8)), int(own.get("ShiftEnd", 17))
            for day in range(DAYS):
                start = max(time_at(day, first), 0)
                end = time_at(day, first + (last - first) % 24)
                self.assertGreater(self.seconds_of(who, "Work", start, end), 0.6 * (end - start), (who, day))

    def test_everyone_converses_in_any_seven_days(self):
        for who in self.residents:
            times = [0, *self.successes(who, "Part"), DAYS * DAY]
            self.assertLess(max(later - earlier for earlier, later in pairwise(times)), 7 * DAY, who)

    def test_nobody_is_stuck(self):
        longest = {"Sleep": 12 * HOUR, "Work": 2 * HOUR}
        for who in self.residents:
            spells = self.spells[who]
            self.assertEqual(spells[0].start, 0)
            self.assertEqual([(a, b) for a, b in pairwise(spells) if a.end != b.start], [], f"{who} has nothing to do")
            self.assertEqual([each for each in spells if each.end - each.start > longest.get(each.verb, HOUR)], [], who)
            on_the_way = 0
            for spell in spells:
                on_the_way = on_the_way + spell.end - spell.start if spell.verb in ("WalkTo", "Await") else 0
                self.assertLess(on_the_way, 6 * HOUR, f"{who} gets nowhere, at {spell.end}")

    def test_nothing_and_nobody_is_double_booked(self):
        rooms = dict(re.findall(r"([\w-]+): \{.*Room: (\d+)", (PACK / "world.yaml").read_text()))
        changes = defaultdict(list)
        for spell in (spell for spells in self.spells.values() for spell in spells):
            if spell.verb in ("Work", "Sleep", "Sit", "Converse"):
                changes[spell.target] += [(spell.start, 1), (spell.end, -1)]
        self.assertGreater(len(changes), 45)
        for thing, comings_and_goings in changes.items():
            users = 0
            for time, change in sorted(comings_and_goings):
                users += change
                self.assertLessEqual(users, int(rooms.get(thing, 1)), f"{thing} at {time}")

    def test_only_those_of_the_manor_go_there(self):
        manor = set(re.findall(r"([\w-]+): \{.*Zone: manor", (PACK / "world.yaml").read_text()))
        visitors = {who for who, spells in self.spells.items() if any(spell.target in manor for spell in spells)}
        self.assertEqual(visitors, {"Edith", "Fenn"})

    def test_a_resident_turns_cold_only_after_seeing_or_hearing_of_the_theft(self):
        [theft] = self.successes("Rook", "Steal")
        told = {}
        for time, _, meaning, listener, _ in self.speeches:
            if meaning == "News":
                told.setdefault(listener, time)
        cold = {}
        for time, who, meaning, listener, _ in self.speeches:
            if meaning == "Rebuff" and listener == "Rook":
                cold.setdefault(who, time)
        self.assertGreater(min(cold.values()), theft - HOUR / 10)
        unprompted = {who for who, time in cold.items() if time < told.get(who, DAYS * DAY)}
        witnesses = {who for _, who, _, _, words in self.speeches if "I saw" in words}
        self.assertLessEqual(unprompted, witnesses)
        self.assertIn("Mara", witnesses)
        self.assertLessEqual(len(witnesses), 4)
        self.assertGreaterEqual(len(cold), 10)


if __name__ == "__main__":
    unittest.main()
