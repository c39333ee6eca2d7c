"""The routes that the inspector uses, and `wits sim --watch`. tests/inspector drives the page itself."""

import re
import shutil
import tempfile
import unittest
from pathlib import Path
from urllib.parse import quote

from harness import ROOT, WatchedScene, Wits, run, wait_until

GLADE = ROOT / "tests/inspector/glade"
WORLD = "/v1/worlds/w"
ADA = f"{WORLD}/minds/ada"
SIM = "/v1/worlds/sim"
BERRIES = {"InSight": [{"id": "berries", "IsEdible": True, "PosX": 3, "PosZ": 4}]}


class Glade(unittest.TestCase):
    def setUp(self):
        self.wits = self.enterContext(Wits(GLADE))

    def step(self, time, perception=None, world=WORLD, facts=None, **more):
        ada = {"id": "ada", "character": "forager", "perception": perception or {}, "decide": ["Behaviour"]} | more
        body = {"pack": "glade", "seed": 1, "time": time, "world": facts or {}, "minds": [ada]}
        return self.wits.call(f"{world}/step", body)["minds"][0]["decisions"].get("Behaviour")

    def decided(self):
        entries = self.wits.call(f"{ADA}/history")["entries"]
        return [(entry["tick"], entry["decided"]["action"], entry["decided"].get("ended")) for entry in entries]

    def definition(self, name):
        return self.wits.call(f"{ADA}/definition?name={quote(name)}")

    def test_the_overview_has_what_each_mind_does_and_where(self):
        self.step(7, {"self": {"Hunger": 9, "Name": "Ada L.", "PosX": 1, "PosY": 50, "PosZ": 2}, "groups": BERRIES})
        (ada,) = self.wits.call(f"{WORLD}/overview")["minds"]
        self.assertLess(ada.pop("silent_for"), 30)
        doing = [{"layer": "Behaviour", "action": "Eat", "target": "berries"}]
        self.assertEqual(
            ada, {"id": "ada", "character": "forager", "name": "Ada L.", "mood": 0, "at": [1, 2], "doing": doing}
        )
        self.wits.restart()
        self.assertNotIn("silent_for", self.wits.call(f"{WORLD}/overview")["minds"][0])

    def test_the_history_starts_when_it_is_asked_for_and_then_misses_nothing(self):
        rest = self.step(0, {"self": {"Hunger": 90}, "groups": BERRIES})
        self.assertEqual(self.decided(), [])
        self.step(1, results=[{"id": rest["id"], "status": "succeeded"}])
        self.step(2)
        eat = self.step(3, {"self": {"Hunger": 9}})
        rest = self.step(4, results=[{"id": eat["id"], "status": "failed"}])
        self.step(5, {"self": {"Hunger": 90}}, results=[{"id": rest["id"], "status": "succeeded"}])
        self.step(70)
        wanted = [(1, "Rest", "dropped"), (3, "Eat", "failed"), (4, "Rest", "succeeded"), (5, "Rest", "failed")]
        self.assertEqual(self.decided()[:4], wanted)
        samples = self.wits.call(f"{ADA}/history")["samples"]
        self.assertEqual([(one["tick"], one["needs"]["Energy"]) for one in samples[-2:]], [(5, 75), (70, 10)])
        (energy,) = self.wits.call(ADA)["needs"]
        self.assertEqual(energy, {"name": "Energy", "level": 10, "empty": 0, "full": 100, "threshold": 20, "low": True})

    def test_the_history_has_both_sides_of_a_talk_around_its_memory(self):
        self.step(0, {"self": {"Name": "Ada"}})
        self.decided()
        self.wits.call(f"{ADA}/hear", {"from": "pat", "text": "You are a fool"})
        heard, said = self.wits.call(f"{ADA}/history")["entries"]
        self.assertEqual(heard["heard"], {"from": "pat", "text": "You are a fool", "intent": "Insult"})
        self.assertEqual(said["decided"]["utterance"], "How dare you! I am Ada.")
        self.assertLess(heard["after_memory"], self.wits.call(ADA)["emotions"][0]["cause_id"])
        self.assertGreaterEqual(said["after_memory"], self.wits.call(ADA)["emotions"][0]["cause_id"])

    def test_the_history_is_bounded_and_goes_with_its_mind(self):
        self.step(0, {"groups": BERRIES})
        self.decided()
        for time in range(1, 620):
            self.step(time, {"self": {"Hunger": 90 * (time % 2)}})
        history = self.wits.call(f"{ADA}/history")
        self.assertEqual([[one["tick"] for one in part] for part in history.values()], [list(range(20, 620))] * 2)
        self.wits.request("DELETE", ADA)
        self.wits.call(ADA, {})
        self.assertEqual(self.decided(), [])

    def test_a_mind_of_the_legacy_routes_shows_its_last_decision_once(self):
        self.wits = self.enterContext(Wits())
        self.wits.call("/7/decide/Behaviour")
        hungry = {"Health": 150, "Hunger": 40, "IsBusy": False}
        bag = {"InInventory": [{"id": "e1", "Entity": "carrot"}]}
        self.wits.call("/v1/worlds/default/minds/7/perceptions", {"self": hungry, "groups": bag})
        self.wits.call("/v1/worlds/default/overview")
        actions = {self.wits.call("/7/decide/Behaviour")["WFN"] for _ in range(3)}
        (mind,) = self.wits.call("/v1/worlds/default/overview")["minds"]
        self.assertEqual({doing["action"] for doing in mind["doing"]}, actions)
        self.assertEqual(len(self.wits.call("/v1/worlds/default/minds/7/history")["entries"]), 1)

    def test_surroundings_tell_what_is_seen_from_what_is_remembered(self):
        self.step(0, {"self": {"PosX": 0, "PosZ": 0}, "groups": BERRIES}, facts={"Phase": "day"})
        self.step(1, {"groups": {"InSight": [], "InBag": [{"id": "axe"}]}})
        berries = {"id": "berries", "at": [3, 4], "groups": [], "fields": {"IsEdible": True, "PosX": 3, "PosZ": 4}}
        things = self.wits.call(f"{ADA}/surroundings")["things"]
        self.assertEqual(things, [{"id": "axe", "groups": ["InBag"], "fields": {}}, berries])

    def test_a_definition_shows_which_part_fails_and_which_is_not_reached(self):
        self.step(0, {"self": {"Hunger": 9, "Light": 0.25}}, facts={"Phase": "night"})
        hungry, lit = self.definition("CanEat(SELF)")["clauses"][0]["body"]["parts"]
        self.assertEqual((hungry["holds"], hungry["saw"]), (True, [{"name": "Hunger(ada)", "value": "9"}]))
        self.assertEqual((lit["kind"], lit["holds"]), ("not", False))
        self.assertEqual(lit["parts"][0]["saw"], [{"name": "IsDark(ada)", "value": "True"}])
        hungry, lit = self.definition("CanEat(bo)")["clauses"][0]["body"]["parts"]
        self.assertEqual((hungry["holds"], hungry["saw"], "holds" in lit), (False, [{"name": "Hunger(bo)"}], False))
        self.step(1, {"self": {"CanEat": True}})
        self.assertEqual(self.definition("CanEat(SELF)")["stored"], "True")

    def test_what_is_refused(self):
        self.step(0)
        for path, body, status, words in (
            (f"{ADA}/definition", None, 400, "say which"),
            (f"{ADA}/definition?name=Hunger(SELF)", None, 422, "does not define Hunger(SELF)"),
            (f"{ADA}/definition?name=Oh(", None, 422, "is not a name"),
            (f"{WORLD}/minds/nobody/history", None, 404, "has no mind nobody"),
            (f"{WORLD}/sim", {"step": True}, 409, "is not simulated"),
            ("/inspector.files/../../protocol/openapi.yaml", None, 404, "no such file"),
            ("/inspector.files/decide", None, 404, "no such file"),
            ("/", {}, 405, "takes GET"),
        ):
            reply = self.wits.request("GET" if body is None else "POST", path, body)
            self.assertEqual(reply.status, status, path)
            self.assertIn(words, reply.json["error"]["message"])


class Watching(unittest.TestCase):
    def watch(self, *arguments):
        self.wits = self.enterContext(WatchedScene(*arguments))

    def overview(self):
        return self.wits.call(f"{SIM}/overview")

    def test_it_plays_pauses_steps_ends_and_starts_again(self):
        self.watch(GLADE, "--paused")
        self.assertEqual(self.overview()["time"], 0)
        self.wits.call(f"{SIM}/sim", {"step": True})
        self.assertEqual(self.overview()["time"], 1)
        self.wits.call(f"{SIM}/sim", {"speed": 10_000, "paused": False})
        wait_until(lambda: self.overview()["sim"]["over"], "the end")
        self.assertEqual(self.overview()["time"], 600)
        self.assertFalse(self.wits.call(f"{SIM}/sim", {"restart": True, "paused": True})["over"])
        self.assertEqual(self.overview()["time"], 0)
        self.assertEqual(self.wits.request("POST", f"{SIM}/sim", {"speed": 0}).status, 400)
        self.assertEqual(self.wits.stop(), 0)

    def test_it_is_the_run_of_the_timeline_however_closely_it_is_watched(self):
        self.watch("settlement", "--seed", 5, "--paused")
        minds = [mind["id"] for mind in self.overview()["minds"]]
        for _ in range(40):
            self.wits.call(f"{SIM}/sim", {"step": True})
            for route in ("", "/options", "/history", "/surroundings", "/beliefs"):
                self.wits.call(f"{SIM}/minds/{minds[0]}{route}")
        timeline = run("sim", "settlement", "--seed", 5).stdout
        for mind in minds:
            entries = self.wits.call(f"{SIM}/minds/{mind}/history")["entries"]
            seen = [(entry["tick"], entry["decided"]["action"]) for entry in entries]
            starts = re.findall(rf"(\d+)\.\d+ +{mind} +starts +(\w+)", timeline)
            printed = [(int(time), action) for time, action in starts]
            self.assertGreater(len(seen), 1)
            self.assertEqual(seen, printed[: len(seen)])

    def test_it_starts_again_when_a_request_takes_its_world_apart(self):
        self.watch(GLADE, "--speed", 50)
        for method, path, body in (
            ("DELETE", f"{SIM}/minds/ada", None),
            ("DELETE", SIM, None),
            ("POST", f"{SIM}/step", {"time": 1e6}),
        ):
            self.assertEqual(self.wits.request(method, path, body).status, 200)
            wait_until(lambda: self.wits.request("GET", f"{SIM}/minds/ada").json.get("tick", 1e6) < 600, "a new start")

    def test_an_edit_starts_it_again_and_a_lost_scene_is_told(self):
        pack = shutil.copytree(GLADE, Path(self.enterContext(tempfile.TemporaryDirectory())) / "glade")
        text = (pack / "pack.yaml").read_text()
        self.watch(pack, "--paused")
        (pack / "pack.yaml").write_text(text.partition("\nsim:")[0])
        self.assertIn("no longer has a scene", wait_until(lambda: self.overview()["sim"].get("problem"), "a problem"))
        self.wits.call(f"{SIM}/sim", {"step": True})
        (pack / "pack.yaml").write_text(text.replace("Hunger: 90", "Hunger: 9"))
        (ada,) = wait_until(lambda: self.overview()["minds"], "the scene")
        self.assertEqual(ada["doing"][0]["action"], "Eat")

    def test_flags_that_make_no_sense(self):
        for flags, words in (
            (["--speed", 2], "go with --watch"),
            (["--watch", "--seeds", 2], "takes no --seeds"),
            (["--watch", "--speed", 0], "--speed must be from"),
            (["--watch", "--port", 70_000], "at most 65535"),
        ):
            done = run("sim", GLADE, *flags)
            self.assertEqual(done.returncode, 2, flags)
            self.assertIn(words, done.stderr)


if __name__ == "__main__":
    unittest.main()
