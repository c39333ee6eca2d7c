"""The companion on ten maps, and what 50 NPCs cost the game. scripts/slow.d/luanti runs it."""

import unittest

from harness import ROOT, Wits
from luanti import Luanti, journey, journey_faults

PACKS = [ROOT / "configs/packs/companion", ROOT / "configs/packs/village"]


class TenMaps(unittest.TestCase):
    def test_the_companion_follows_and_gets_wood_on_nine(self):
        passed = 0
        with Wits(*PACKS) as wits:
            for seed in range(1, 11):
                seen = journey(wits, seed)
                faults = journey_faults(seen)
                passed += not faults
                print(
                    f"seed {seed}: {seen['walked']:.0f} steps, {seen['climbed']:.0f} up or down, at most "
                    f"{seen['farthest_behind']:.0f} behind, wood in {seen['seconds']:.0f} s:",
                    f"{faults} {seen['chat'][2:]}" if faults else "passed",
                    flush=True,
                )
        self.assertGreaterEqual(passed, 9)


class FiftyNpcs(unittest.TestCase):
    def step(self, has_crowd):
        settings = {"onlooker.crowd": str(has_crowd).lower(), "onlooker.seconds": 60}
        as_in_play = {"dedicated_server_step": None, "active_block_mgmt_interval": None, "time_speed": None}
        with Wits(*PACKS) as wits, Luanti(wits.url, settings | as_in_play) as game:
            seen = game.play("benchmark")
            self.assertEqual(game.warnings, [])
        report = "{npcs:.0f} NPCs, {walking:.0f} walking: {ms_a_step:.2f} ms of CPU in each of {steps:.0f} steps"
        print(report.format(**seen))
        return seen

    def test_prints_the_cpu_that_they_add_to_a_step(self):
        without, crowd = self.step(False), self.step(True)
        self.assertEqual((without["npcs"], crowd["npcs"]), (0, 50))
        self.assertGreater(crowd["walking"], 15)
        print(f"They add {crowd['ms_a_step'] - without['ms_a_step']:.2f} ms.")
