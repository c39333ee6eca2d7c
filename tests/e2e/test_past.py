"""Going back to a moment of a watched world or a recording, and the breaks that mark moments."""

import json
import shutil
import tempfile
import unittest
from pathlib import Path

from harness import ROOT, WatchedScene, Wits, run, wait_until

GLADE = ROOT / "tests/inspector/glade"
WORLD = "/v1/worlds/w"
SIM = "/v1/worlds/sim"
BERRIES = {"InSight": [{"id": "berries", "IsEdible": True}]}
VIEWS = ("", "/options", "/beliefs", "/memories", "/surroundings")


class WatchedRecording(Wits):
    def command(self):
        return ["replay", "--watch"]


class Case(unittest.TestCase):
    world = WORLD

    def past(self):
        return self.wits.call(f"{self.world}/past")

    def now(self):
        return self.wits.call(f"{self.world}/overview")["moment"]

    def at(self, moment, path, body=None):
        return self.wits.call(f"{self.world}/moments/{moment}{path}", body)

    def views(self, root, minds):
        overview = self.wits.call(f"{root}/overview")
        self.assertNotIn("warnings", overview)
        glances = [{key: mind[key] for key in mind.keys() - {"silent_for"}} for mind in overview["minds"]]
        shared = [overview["time"], overview["world"], glances, self.wits.call(f"{root}/blackboard")]
        return shared + [self.wits.call(f"{root}/minds/{mind}{view}") for mind in minds for view in VIEWS]

    def assert_as_they_were(self, seen, minds):
        """Backward, so that each is played from a keyframe."""
        self.assertGreater(len(seen), 3)
        for moment, views in reversed(seen.items()):
            self.assertEqual(self.views(f"{self.world}/moments/{moment}", minds), views)

    def assert_each_decision_is_explained(self, mind):
        entries = self.wits.call(f"{self.world}/minds/{mind}/history")["entries"]
        decisions = [entry for entry in entries if "." in entry.get("moment", "")][-6:]
        self.assertGreater(len(decisions), 0)
        for entry in decisions:
            decided = entry["decided"]
            best = self.at(entry["moment"], f"/minds/{mind}/options?layer={decided['layer']}")["options"][0]
            self.assertEqual((best["action"], best["source"]), (decided["action"], decided["source"]))

    def marks(self):
        past = wait_until(lambda: "searching" not in (reply := self.past()) and reply, "the search")
        return [(mark["break"], mark["mind"], mark["time"]) for mark in past["marks"]]

    def step(self, time, mind="ada", **own):
        perception = {"self": own, "groups": BERRIES}
        ada = {"id": mind, "character": "forager", "perception": perception, "decide": ["Behaviour"]}
        return self.wits.call(f"{WORLD}/step", {"pack": "glade", "time": time, "minds": [ada]})

    def hunger_at(self, moment):
        return self.at(moment, "/minds/ada/beliefs?match=Hunger(SELF)")["beliefs"][0]["value"]


class LiveGame(Case):
    def serve(self, *flags, pack=GLADE):
        self.wits = self.enterContext(Wits(pack, *flags))
        self.step(0, Hunger=90)
        self.past()

    def test_nothing_is_kept_until_it_is_asked_for(self):
        self.wits = self.enterContext(Wits(GLADE))
        self.step(0, Hunger=90)
        self.assertNotIn("moment", self.wits.call(f"{WORLD}/overview"))
        self.step(1, Hunger=9)
        kept = self.past()["kept"]
        self.assertEqual((kept["first"], kept["since"]), (kept["last"], 1))

    def test_every_view_is_as_it_was_through_talk_a_rollback_and_an_edit(self):
        pack = shutil.copytree(GLADE, Path(self.enterContext(tempfile.TemporaryDirectory())) / "glade")
        self.serve(pack=pack)

        def edit():
            (pack / "pack.yaml").write_text((GLADE / "pack.yaml").read_text().replace("< 50", "< 5"))
            self.wits.wait_for_log("reloaded the pack")

        seen = {}
        for happen in (
            lambda: self.step(1, Hunger=9),
            lambda: self.wits.call(f"{WORLD}/checkpoints/early", {}),
            lambda: self.wits.call(f"{WORLD}/minds/ada/hear", {"from": "pat", "text": "you are a fool"}),
            lambda: self.wits.call(f"{WORLD}/minds/ada/query", {"when": "Tell(Danger(SELF), 9)"}),
            lambda: self.step(9),
            lambda: self.wits.call(f"{WORLD}/sessions", {"checkpoint": "early"}),
            lambda: self.step(2),
            edit,
            lambda: self.step(3),
        ):
            happen()
            seen[self.now()] = self.views(WORLD, ["ada"])
        self.assertEqual(len(seen), 9)
        self.assert_as_they_were(seen, ["ada"])

    def test_a_decision_is_explained_as_it_was_before_its_own_effects(self):
        self.wits = self.enterContext(Wits(ROOT / "configs/starter"))
        self.wits.call(WORLD, {})
        self.past()
        sight = {"groups": {"InSight": [{"id": "ann", "Kind": "player"}]}}
        rosa = {"id": "rosa", "character": "gardener", "perception": sight, "decide": ["Behaviour", "Dialogue"]}
        self.wits.call(f"{WORLD}/step", {"minds": [rosa]})
        self.assertEqual(self.wits.call(f"{WORLD}/minds/rosa/options?layer=Dialogue")["options"], [])
        self.assert_each_decision_is_explained("rosa")

    def test_the_past_cannot_be_changed_and_asking_makes_no_moment(self):
        self.serve()
        then = self.now()
        self.step(1, Hunger=9)
        now = self.now()
        self.assertEqual(self.at(then, "/minds/ada/query", {"when": "Hunger(SELF) = $h"})["rows"], [{"$h": "90"}])
        self.wits.call(f"{WORLD}/minds/ada/query", {"when": "Hunger(SELF) = $h"})
        for method, path, body, status in (
            ("POST", f"{then}/minds/ada/query", {"when": "Tell(Hunger(SELF), 1)"}, 409),
            ("POST", f"{then}/minds/ada/hear", {"from": "pat", "text": "hello"}, 409),
            ("POST", f"{then}/breaks", {}, 409),
            ("DELETE", then, None, 409),
            ("GET", f"{now}.7/overview", None, 404),
            ("GET", f"{int(now) + 1}/overview", None, 404),
            ("GET", f"{then}/moments/{then}/overview", None, 404),
            ("GET", "soon/overview", None, 400),
        ):
            self.assertEqual(self.wits.request(method, f"{WORLD}/moments/{path}", body).status, status, path)
        self.assertEqual((self.hunger_at(then), self.now()), ("90", now))

    def test_a_moment_is_gone_with_its_world_or_its_server(self):
        self.serve()
        for lose in (lambda: self.wits.request("DELETE", WORLD), self.wits.restart):
            then = self.now()
            self.assertEqual(self.hunger_at(then), "90")
            lose()
            self.step(0, Hunger=90)
            self.past()
            reply = self.wits.request("GET", f"{WORLD}/moments/{then}/overview")
            self.assertEqual(reply.json["error"]["code"], "no_moment")

    def test_it_keeps_within_its_memory_and_spares_what_is_marked(self):
        self.serve("--max-past-bytes", 60_000)
        first = self.now()
        self.wits.call(f"{WORLD}/breaks", {"breaks": [{"when": "Hunger(SELF) = 50"}]})
        for time in range(1, 300):
            self.step(time, Hunger=time)
            self.assertLessEqual(self.past()["kept"]["bytes"], 60_000)
        past = self.past()
        self.assertGreater(past["kept"]["since"], 100)
        self.assertEqual(self.hunger_at(past["kept"]["first"]), str(int(past["kept"]["since"])))
        self.assertEqual(self.hunger_at(past["marks"][0]["moment"]), "50")
        self.assertEqual(self.wits.request("GET", f"{WORLD}/moments/{first}/overview").status, 404)

    def test_a_world_too_large_to_keep_says_so_and_is_still_marked(self):
        self.serve("--max-past-bytes", 1000)
        self.wits.call(f"{WORLD}/breaks", {"breaks": [{"does": "eat"}]})
        self.step(1, Hunger=9)
        self.assertIn("too large for a max_past_bytes of 1000", self.past()["problem"])
        self.assertEqual(self.marks(), [(0, "ada", 1)])

    def test_a_break_marks_each_time_that_it_comes_about_before_and_after_it_is_set(self):
        self.serve()
        dangers = [0, 9, 9, 0, 9]
        for time, danger in enumerate(dangers, 1):
            self.step(time, Danger=danger)
        breaks = [{"mind": "ada", "does": "FLEE"}, {"when": "Danger(SELF) > 5"}, {"does": "eat"}]
        self.wits.call(f"{WORLD}/breaks", {"breaks": breaks})
        self.step(6, Danger=9)
        self.step(7, "bo", Danger=9)
        wanted = [(0, "ada", 2), (1, "ada", 2), (0, "ada", 5), (1, "ada", 5), (1, "bo", 7)]
        self.assertEqual(self.marks(), wanted)
        for bad, status in (([{"when": "1 +"}], 422), ([{"mind": "ada"}], 400), ([{"does": "eat"}] * 9, 422)):
            self.assertEqual(self.wits.request("POST", f"{WORLD}/breaks", {"breaks": bad}).status, status)
        self.assertEqual((self.past()["breaks"], self.marks()), (breaks, wanted))

    def test_the_legacy_routes_can_be_gone_back_through(self):
        self.wits = self.enterContext(Wits(ROOT / "tests/fixtures/walter"))
        self.world = "/v1/worlds/default"
        lines = [json.loads(line) for line in (ROOT / "tests/transcripts/lumber-1.jsonl").read_text().splitlines()]
        mind = lines[0]["path"].split("/")[1]
        seen = {}
        for number, sent in enumerate(lines):
            self.wits.request(sent["method"], sent["path"], sent["body"] or None)
            self.past()
            if number % 12 == 11:
                seen[self.now()] = self.views(self.world, [mind])
        self.assert_as_they_were(seen, [mind])
        self.assert_each_decision_is_explained(mind)


class Scenes(Case):
    world = SIM

    def test_every_view_of_a_scene_is_as_it_was(self):
        for pack in ("village", "settlement", "arena"):
            with self.subTest(pack), WatchedScene(pack, "--paused") as self.wits:
                minds = [mind["id"] for mind in self.wits.call(f"{SIM}/overview")["minds"]][:2]
                seen = {}
                self.wits.call(f"{SIM}/sim", {"step": True})
                self.past()
                for number in range(20):
                    self.wits.call(f"{SIM}/sim", {"step": True})
                    if number % 5 == 4:
                        seen[self.now()] = self.views(SIM, minds)
                self.assert_as_they_were(seen, minds)
                self.assert_each_decision_is_explained(minds[0])

    def test_a_break_pauses_it_at_that_very_step_also_after_a_restart(self):
        self.wits = self.enterContext(WatchedScene(GLADE, "--paused", "--speed", 10_000))
        self.wits.call(f"{SIM}/breaks", {"breaks": [{"mind": "ada", "when": "Energy(SELF) < 42.5"}]})
        for restart in (False, True):
            self.wits.call(f"{SIM}/sim", {"paused": False, "restart": restart})
            wait_until(lambda: self.wits.call(f"{SIM}/overview")["sim"]["paused"], "the break")
            self.assertEqual((self.wits.call(f"{SIM}/overview")["time"], self.marks()), (38, [(0, "ada", 38)]))


class Recordings(Case):
    def test_all_of_a_recording_can_be_looked_at_and_searched(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        with Wits(GLADE, "--record", folder) as self.wits:
            for time in range(700):
                self.step(time, Hunger=time % 2 * 90, Danger=9 * (time == 3))
            self.wits.stop()
        (file,) = folder.iterdir()
        self.wits = self.enterContext(WatchedRecording(file))
        first = self.past()["kept"]["first"]
        self.assertEqual([self.hunger_at(first + step) for step in (1, 2)], ["0", "90"])
        self.assertEqual(self.wits.call(f"{WORLD}/minds/ada/history")["entries"][0]["time"], 100)
        self.assertEqual(self.wits.call(f"{WORLD}/minds/ada/history?around={first}")["entries"][0]["time"], 0)
        self.wits.call(f"{WORLD}/breaks", {"breaks": [{"does": "flee"}]})
        self.assertEqual(self.marks(), [(0, "ada", 3)])
        self.wits.call(f"{WORLD}/sandboxes/s/import", self.at(first + 4, "/minds/ada/copy"))
        self.assertEqual(self.wits.call(f"{WORLD}/sandboxes/s/minds/ada/options")["options"][0]["action"], "Flee")
        self.assertIn("--port goes with --watch", run("replay", file, "--port", 1).stderr)


if __name__ == "__main__":
    unittest.main()
