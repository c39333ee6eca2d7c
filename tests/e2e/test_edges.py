"""Odd but lawful requests, where the parts of the server meet."""

import re
import tempfile
import unittest
from pathlib import Path

from harness import ROOT, Wits, run, wait_until

STEP = "/v1/worlds/w/step"
MIND = "/v1/worlds/w/minds/m"
PACK = """
characters:
  one: {layers: {Behaviour: idle}, beliefs: {%s}}
deciders:
  idle: {rules: [{do: Wait}]}
"""


class Edges(unittest.TestCase):
    def serve(self, *options):
        self.pack = Path(self.enterContext(tempfile.TemporaryDirectory())) / "p.yaml"
        self.pack.write_text(PACK % "")
        wits = self.enterContext(Wits(self.pack, *options))
        wits.call(STEP, {"pack": "p", "minds": [{"id": "m", "character": "one"}]})
        return wits

    def test_a_mind_may_be_spoken_to_and_removed_in_one_step(self):
        minds = [{"id": "m", "hear": [{"from": "ann", "text": "hi"}]}, {"id": "m", "remove": True}]
        reply = self.serve().call(STEP, {"minds": minds})
        self.assertEqual([error["code"] for error in reply["errors"]], ["no_mind"])

    def test_a_misspelt_layer_is_pointed_out_and_one_that_the_character_lacks_is_not(self):
        reply = self.serve().call(STEP, {"minds": [{"id": "m", "decide": ["Behavior", "Gesture"]}]})
        self.assertEqual(len(reply["warnings"]), 1)
        self.assertRegex(reply["warnings"][0], "no layer 'Behavior'.*Behaviour")

    def test_the_deepest_name_that_a_mind_can_hold_is_saved(self):
        wits = self.serve()
        wits.call(f"{MIND}/query", {"when": ["Tell(E(z), 0) = 0"]})
        for depth in range(70):
            wits.request("POST", f"{MIND}/query", {"when": [f"E($x) = {depth}", f"Tell(E(f($x)), {depth + 1}) > 0"]})
        before = wits.call(f"{MIND}/beliefs")
        self.assertEqual(len(before["beliefs"]), 64)
        self.assertEqual(wits.restart().call(f"{MIND}/beliefs"), before)

    def test_facts_that_were_removed_make_room_and_minds_hear_of_it(self):
        wits = self.serve()
        keys = [f"K{number}" for number in range(4096)]
        wits.call(STEP, {"world": dict.fromkeys(keys, 1), "minds": [{"id": "m"}]})
        wits.call(STEP, {"world": dict.fromkeys(keys, "-")})
        self.assertNotIn("errors", wits.call(STEP, {"world": {"Hour": 3}}))
        beliefs = wits.restart().call(f"{MIND}/beliefs?match=World(*)")["beliefs"]
        self.assertEqual([belief["name"] for belief in beliefs], ["World(Hour)"])

    def test_an_idle_world_leaves_memory_and_comes_back_as_it_was(self):
        wits = self.serve("--unload-after", 0.2, "--save-interval", 0.05)
        asking = {"minds": [{"id": "m", "perception": {"self": {"Hunger": 7}}, "decide": ["Behaviour"]}]}
        before = wits.call(STEP, asking), wits.call(f"{MIND}/beliefs")
        unloads = wits.log.count("leaves memory")
        wait_until(lambda: wits.log.count("leaves memory") > unloads, "the world to leave")
        self.assertEqual(wits.call(f"{MIND}/beliefs"), before[1])
        self.assertEqual(wits.call(STEP, asking)["minds"], before[0]["minds"])

    def test_an_idle_mind_leaves_a_busy_world_and_comes_back_as_it_was(self):
        wits = self.serve("--unload-after", 1, "--save-interval", 0.05)
        asking = {"minds": [{"id": "m", "perception": {"self": {"Hunger": 7}}, "decide": ["Behaviour"]}]}
        before = wits.call(STEP, asking), wits.call(f"{MIND}/beliefs")

        def one_mind_is_left():
            wits.call(STEP, {"minds": [{"id": "busy", "character": "one"}]})
            return re.search(r"^wits_minds_in_memory 1$", wits.request("GET", "/metrics").text, re.MULTILINE)

        wait_until(one_mind_is_left, "the mind to leave")
        self.assertEqual([mind["id"] for mind in wits.call("/v1/worlds/w/minds")["minds"]], ["busy", "m"])
        wits.call("/v1/worlds/w/checkpoints/away", {})
        self.assertEqual(wits.call(f"{MIND}/beliefs"), before[1])
        self.assertEqual(wits.call(STEP, asking)["minds"], before[0]["minds"])
        wits.call(f"{MIND}/perceptions", {"self": {"Hunger": 8}})
        wits.call("/v1/worlds/w/sessions", {"checkpoint": "away"})
        self.assertEqual(wits.call(f"{MIND}/beliefs"), before[1])

    def test_a_world_that_does_not_fit_an_edit_loads_once_that_is_undone(self):
        wits = self.serve("--max-beliefs", 3)
        wits.call(f"{MIND}/perceptions", {"self": {"A": 1, "B": 2}})
        self.pack.write_text(PACK % "C(x): 1, D(x): 1")
        self.assertEqual(wits.restart().request("GET", MIND).status, 503)
        self.pack.write_text(PACK % "")
        wait_until(lambda: wits.request("GET", MIND).status == 200, "the world")

    def test_the_name_of_a_built_in_pack_will_do_for_a_path(self):
        with Wits("village", ROOT / "tests/fixtures/walter") as wits:
            self.assertEqual([pack["name"] for pack in wits.call("/v1/packs")["packs"]], ["village", "walter"])
        self.assertEqual(run("check", "--strict", "arena").stdout, "arena: no mistakes\n")

    def test_the_folder_of_shipped_packs_checks_as_a_whole(self):
        done = run("check", "--strict", ROOT / "configs/packs")
        self.assertEqual(done.returncode, 0, done.stdout)


if __name__ == "__main__":
    unittest.main()
