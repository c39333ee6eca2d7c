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

    def query(self, when, **more):
        return self.wits.call(f"{ADA}/query", {"when": when} | more)

    def test_a_query_gives_the_values_of_a_lone_name_or_calculation(self):
        self.step(0, {"self": {"Hunger": 9, "Name": "Ada"}, "groups": BERRIES})
        for when, rows, values in (
            ("Name(SELF)", [], {"Name(ada)": "Ada"}),
            ("Closeness($who)", [{"$who": "bo"}, {"$who": "cy"}], {"Closeness(bo)": "7", "Closeness(cy)": "-6"}),
            ("IsEdible($x)", [{"$x": "berries"}], {"IsEdible(berries)": "True"}),
            ("IsDark(SELF)", [], {"IsDark(ada)": "False"}),
            ("Hunger(SELF) / 2", [], {"Hunger(SELF) / 2": "4.5"}),
            ("count($x where InSight($x))", [], {"count($x where InSight($x))": "1"}),
            ("Danger(SELF)", [], {}),
        ):
            wanted = [{"name": name, "value": value} for name, value in values.items()]
            self.assertEqual(self.query(when), {"rows": rows, "values": wanted}, when)
        self.assertEqual(self.query("Hunger(SELF) > 50"), {"rows": []})
        self.assertEqual(
            self.query("InSight($x) and Hunger(SELF) > 50", why=True),
            {"rows": [], "condition": "Hunger(SELF) > 50", "saw": [{"name": "Hunger(ada)", "value": "9"}]},
        )

    def test_a_query_has_the_hints_of_check(self):
        self.step(0, {"self": {"Hunger": 9, "Thirst": 3}}, facts={"Phase": "day", "Season": "spring"})
        for when, hint in (
            ("Hungre(SELF) < 50", "did you mean 'Hunger'?"),
            ("not CanEta(SELF)", "did you mean 'CanEat'?"),
            ("Thirts(SELF)", "did you mean 'Thirst'?"),
            ("World(Phaes) = day", "did you mean 'World(Phase)'?"),
            ("Hunger(SELF, now) < 50", "Hunger takes 1 argument"),
            ("NeedLow(Enrgy)", "did you mean 'Energy'?"),
            ("Feels(Angr) > 0", "did you mean 'Anger'?"),
            ("Rumour(thetf, bo) > 0", "did you mean 'theft'?"),
            ("Doing(Behavour) = Rest", "did you mean 'Behaviour'?"),
            ("Doing(Behaviour) = Rset", "did you mean 'Rest'?"),
            ("Heard(ann, Insutl)", "did you mean 'Insult'?"),
            ("Hunger(SELF) < limit", "a variable starts with $"),
            (["Hunger(SELF) < 50", "Lihgt(SELF) > 0"], "did you mean 'Light'?"),
        ):
            self.assertIn(hint, " ".join(self.query(when).get("warnings", [])), when)
        for when in ("Thirst(SELF) > 5", "Danger(SELF) > 5", "World(Season) = winter", "Tell(Met(ann), 1) = Met(ann)"):
            self.assertNotIn("warnings", self.query(when), when)

    def test_the_run_changes_when_the_world_is_no_longer_the_same(self):
        def run_now():
            return self.wits.call(f"{WORLD}/overview")["run"]

        self.step(0)
        self.wits.call(f"{WORLD}/checkpoints/early", {})
        runs = [run_now()]
        self.step(1)
        self.assertEqual(run_now(), runs[0])
        self.wits.call(f"{WORLD}/sessions", {"checkpoint": "early"})
        runs.append(run_now())
        self.wits.request("DELETE", WORLD)
        self.step(0)
        self.assertEqual(len({*runs, run_now()}), 3)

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


def active_paths(node):
    """Each way down to the end of what is chosen, as a source has it. A way through a loser starts with None."""
    own = [] if node["kind"] in ("goal", "row", "move") else [node["name"].partition(" ($")[0]]
    below = [path for child in node.get("children", []) for path in active_paths(child)]
    if not node["chosen"]:
        return [[None, *path] for path in below]
    return [own + path for path in below or [[]]]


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

    def test_it_switches_scenes_and_variants(self):
        self.watch("settlement", "--paused")
        scenes = self.overview()["sim"]["scenes"]
        self.assertEqual({each["scene"] for each in scenes}, {"working day", "day off"})
        for wanted in reversed(scenes):
            self.wits.call(f"{SIM}/sim", {"step": True})
            status = self.wits.call(f"{SIM}/sim", wanted)
            self.assertEqual({key: status[key] for key in wanted}, wanted)
            self.assertEqual(self.overview()["time"], 0)
        for body, words in (({"scene": "night"}, "no scene 'night'"), ({"variant": "odd"}, "no variant 'odd'")):
            self.assertIn(words, self.wits.request("POST", f"{SIM}/sim", body).json["error"]["message"])

    def assert_active_path(self, trace):
        paths = active_paths(trace)
        self.assertNotIn(None, [path[0] for path in paths], paths)
        if not trace.get("next", {}).get("action", "").startswith("Pose("):
            self.assertLessEqual(len(paths), 1, paths)
        if "next" in trace:
            self.assertIn(trace["next"]["source"].replace("/way to ", "/"), ["/".join(path) for path in paths])

    def test_in_the_built_in_packs_the_active_path_is_the_one_that_ends_in_the_action(self):
        for pack in ("arena", "village", "keep"):
            self.watch(pack, "--paused")
            decided = 0
            for scene in self.overview()["sim"]["scenes"]:
                self.wits.call(f"{SIM}/sim", scene)
                for _ in range(3):
                    self.wits.call(f"{SIM}/sim", {"step": True})
                    for mind in self.overview()["minds"]:
                        for trace in self.wits.call(f"{SIM}/minds/{mind['id']}/options")["traces"]:
                            self.assert_active_path(trace)
                            decided += "next" in trace
            self.assertGreater(decided, 5, pack)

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
