"""Scratch worlds that never reach the store, and the routes with which the inspector fills one and writes its test."""

import tempfile
import unittest
from pathlib import Path

from harness import ROOT, Wits

STARTER = ROOT / "configs/starter"
WORLD = "/v1/worlds/w"
BOX = f"{WORLD}/sandboxes/s"
APPLE = {"InSight": [{"id": "a1", "Kind": "apple", "Stock(pips)": 3}]}


def rosa(**more):
    return {"pack": "starter", "minds": [{"id": "rosa", "character": "gardener", "decide": ["Behaviour"]} | more]}


class Sandboxes(unittest.TestCase):
    def serve(self, *flags, pack=STARTER):
        self.wits = self.enterContext(Wits(pack, *flags))

    def status(self, method, path, body=None):
        return self.wits.request(method, path, body).status

    def test_nothing_that_is_done_to_a_copy_reaches_the_world_or_its_recording(self):
        recordings = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.serve("--record", recordings)
        self.wits.call(f"{WORLD}/step", rosa(perception={"self": {"Hunger": 9}, "groups": APPLE}))
        self.wits.call(f"{WORLD}/minds/other", {})
        before = self.wits.call(f"{WORLD}/export")
        self.assertEqual(self.wits.call(f"{BOX}/import", self.wits.call(f"{WORLD}/minds/rosa/copy"))["minds"], 1)
        self.assertEqual(self.wits.call(f"{BOX}/step", rosa())["minds"][0]["decisions"]["Behaviour"]["action"], "Eat")
        self.wits.call(f"{BOX}/minds/rosa/hear", {"from": "ann", "text": "xyzzy"})
        self.assertEqual(self.status("POST", f"{BOX}/checkpoints/one"), 422)
        self.assertEqual(self.status("DELETE", BOX), 200)
        self.assertEqual(self.status("GET", BOX), 404)
        self.wits.call("/v1/worlds/none/sandboxes/s/step", rosa())
        self.assertEqual(self.wits.call("/v1/worlds")["worlds"], [{"name": "w"}])
        self.wits.restart()
        self.assertEqual(self.wits.call(f"{WORLD}/export"), before)
        self.assertEqual(self.status("GET", "/v1/worlds/none/sandboxes/s"), 404)
        self.assertEqual(["xyzzy" in file.read_text() for file in recordings.iterdir()], [False])

    def test_a_worlds_token_opens_only_its_own_sandboxes_and_moments(self):
        tokens = Path(self.enterContext(tempfile.TemporaryDirectory())) / "tokens.yaml"
        tokens.write_text("w: token-of-the-world-w")
        self.serve("--token", "operator", "--world-tokens", tokens)
        own = "?token=token-of-the-world-w"
        for path in ("/v1/worlds/cave", "/v1/worlds/cave/sandboxes/s"):
            self.wits.call(f"{path}/step?token=operator", rosa())
        moment = self.wits.call("/v1/worlds/cave/past?token=operator")["kept"]["last"]
        for path in ("sandboxes/s/overview", "sandboxes/w", f"moments/{moment}/overview", "past", "minds/rosa/copy"):
            self.assertEqual(self.status("GET", f"/v1/worlds/cave/{path}{own}"), 403, path)
        self.assertEqual(self.status("GET", f"{BOX}/overview{own}"), 404)
        self.assertEqual(self.status("POST", f"{BOX}/step{own}", rosa()), 200)
        self.assertEqual(self.status("GET", f"{BOX}/overview"), 401)

    def test_they_are_bounded(self):
        self.serve()
        for name in "abcd":
            self.wits.call(f"{WORLD}/sandboxes/{name}", {})
        self.wits.call(f"{WORLD}/sandboxes/a")
        self.wits.call(BOX, {})
        self.assertEqual([self.status("GET", f"{WORLD}/sandboxes/{name}") for name in "abcd"], [200, 404, 200, 200])
        crowd = [{"id": f"m{number}", "character": "gardener"} for number in range(51)]
        self.assertIn("50 minds", self.wits.call(f"{BOX}/step", {"minds": crowd})["errors"][0]["message"])
        made = [self.status("POST", f"/v1/worlds/w{number}/sandboxes/s") for number in range(61)]
        self.assertEqual(made, [200] * 60 + [422])
        self.assertEqual(self.status("POST", f"{WORLD}/sandboxes/a%20b"), 400)

    def test_a_copy_of_a_mind_of_the_legacy_routes_follows_the_clock(self):
        self.serve(pack="classic")
        for _ in range(5):
            self.wits.call("/7/perceptions", {"Hunger": 40})
        self.wits.call(f"{BOX}/import", self.wits.call("/v1/worlds/default/minds/7/copy"))
        tick = self.wits.call("/v1/worlds/default/minds/7")["tick"]
        self.wits.call(f"{BOX}/step", {"time": 10})
        self.assertEqual(self.wits.call(f"{BOX}/minds/7")["tick"], tick + 10)

    def test_what_a_mind_was_told_and_what_its_pack_suggests(self):
        self.serve()
        self.wits.call(f"{BOX}/step", rosa(perception={"self": {"Hunger": 9, "Carried(log)": 2}, "groups": APPLE}))
        members = [{"id": "a1", "fields": {"Kind": "apple", "Stock(pips)": 3}}]
        self.assertEqual(
            self.wits.call(f"{BOX}/minds/rosa/perception"),
            {
                "self": {"Hunger": 9},
                "groups": [{"name": "InSight", "members": members}],
                "others": [{"name": "Carried(log)", "value": "2"}],
            },
        )
        things = [
            {"id": "a1", "fields": {"InSight": True, "Kind": "apple"}},
            {"id": "ann", "fields": {"InSight": True, "Kind": "player"}},
        ]
        examples = {"characters": ["gardener"], "self": {"Hunger": 80}, "world": {}, "things": things}
        self.assertEqual(self.wits.call(f"{BOX}/examples"), examples)

    def test_a_scene_gives_a_character_its_start(self):
        self.serve(pack=ROOT / "tests/inspector/glade")
        self.wits.call(BOX, {})
        own = {"Name": "Ada", "PosX": 0, "PosZ": 0, "Hunger": 90}
        things = [{"id": "bush", "fields": {"PosX": 5, "PosZ": 3, "IsEdible": True}}]
        for character, fields in (("forager", own), ("sentry", {})):
            scene = self.wits.call(f"{BOX}/examples?character={character}")["scene"]
            self.assertEqual(scene, {"name": "morning", "world": {}, "self": fields, "things": things})

    def test_a_test_with_all_that_a_step_can_send(self):
        self.serve()
        self.wits.call(BOX, {})
        text = """tests:
          eats:
            minds: {rosa: gardener}
            world: {Phase: day}
            self: {Hunger: 9, "Carried(log)": 2}
            groups: {InSight: [{id: a1, Kind: apple}, {id: ann, Kind: player}]}
            expect:
              - {do: Eat, target: a1, holds: IsFeeling(hungry) and Carried(log) = 2 and World(Phase) = day}
              - {layer: Dialogue, say: Greet}
            then:
              - {result: {Behaviour: failed}, groups: {InSight: [a1]}, expect: {do: Dig, holds: not InSight(ann)}}
              - {wait: 500, expect: {do: Eat}}
              - {gone: a1, self: {Hunger: "-"}, expect: {not: Eat, holds: not Kind(a1) and not Hunger(SELF)}}"""

        def outcome(old="", new=""):
            return self.wits.request("POST", f"{BOX}/test", {"lines": text.replace(old, new).splitlines()}).json

        self.assertEqual(outcome(), {})
        failure = outcome("failed", "succeeded")["failure"]
        self.assertRegex(failure["place"] + failure["message"], r"test:11:\d+expected Dig, but got Eat on a1")
        self.assertIn("no action is running", outcome("{Behaviour:", "{Gesture:")["failure"]["message"])
        self.assertIn("no character 'cook'", outcome("gardener", "cook")["failure"]["message"])
        for old, new, words in (
            ("id: ann, ", "", "needs an 'id'"),
            ("[a1]", "[a 1]", "an id, such as ann"),
            ("failed", "lost", "succeeded"),
            ("Carried(log)\"", "Carried($x)\"", "cannot have a variable"),
            (text, "", "one test"),
        ):
            self.assertIn(words, outcome(old, new)["error"]["message"])


if __name__ == "__main__":
    unittest.main()
