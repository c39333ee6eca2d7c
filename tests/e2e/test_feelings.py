"""Emotions, exchanges and the world model through the routes, with the packs that the manual shows."""

import json
import re
import tempfile
import unittest
from pathlib import Path

from harness import ROOT, Wits

WORLD = "/v1/worlds/farm"
GIFT = "Event(Action-End, ann, Give(pie), bo)"
THEFT = "Event(Action-End, Bo, Steal(axe), smith)"


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(), re.S)


class Served(unittest.TestCase):
    def serve(self, documents, *minds):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (folder / "pack.yaml").write_text("---\n".join(documents))
        self.wits = self.enterContext(Wits(folder))
        self.wits.call(WORLD, {"pack": folder.name})
        for mind in minds:
            self.wits.call(f"{WORLD}/minds/{mind}", {})

    def step(self, **body):
        return self.wits.call(f"{WORLD}/step", body)

    def memories(self, mind):
        return [memory["event"] for memory in self.wits.call(f"{WORLD}/minds/{mind}/memories")["memories"]]


class Emotions(Served):
    def setUp(self):
        self.serve(blocks("emotions.md", "yaml")[:1], "smith")

    def test_the_smith_gets_angry_remembers_why_and_says_so(self):
        smith = {"id": "smith", "perception": {"self": {"PosX": 8, "PosZ": 0}}}
        self.step(events=[{"event": THEFT, "at": [10, -4]}], minds=[smith])
        mind = self.wits.call(f"{WORLD}/minds/smith")
        shown = json.loads(blocks("emotions.md", "json")[0])
        self.assertAlmostEqual(mind["mood"], shown["mood"])
        self.assertEqual((mind["emotions"], mind["goals"]), (shown["emotions"], shown["goals"]))
        reply = self.step(time=3600, minds=[{"id": "smith", "decide": ["Dialogue"]}])
        self.assertEqual(reply["minds"][0]["decisions"]["Dialogue"]["utterance"], "You took my axe!")
        self.assertEqual(self.wits.call(f"{WORLD}/minds/smith")["emotions"], [])

    def test_a_mind_that_was_killed_and_advanced_matches_its_twin(self):
        def live(world, interrupt):
            self.wits.call(world, {})
            for time in (0.5, 7, 19.25):
                self.wits.call(f"{world}/step", {"time": time, "events": [THEFT], "minds": [smith]})
                interrupt()
            decided = self.wits.call(f"{world}/step", {"time": 40, "minds": [smith | {"decide": ["Dialogue"]}]})
            mind = self.wits.call(f"{world}/minds/smith")
            words = decided["minds"][0]["decisions"]["Dialogue"]["utterance"]
            return mind["mood"], mind["emotions"], self.wits.call(f"{world}/minds/smith/memories"), words

        smith = {"id": "smith", "character": "smith"}
        twin = live("/v1/worlds/twin", lambda: None)
        self.assertEqual(len(twin[1]), 3)
        self.assertEqual(live("/v1/worlds/killed", lambda: (self.wits.kill(), self.wits.start())), twin)


class Senses(Served):
    def test_getting_hungry_distresses_and_a_goal_is_shown(self):
        self.serve(blocks("emotions.md", "yaml")[1:3], "smith")
        self.step(minds=[{"id": "smith", "perception": {"self": {"Hunger": 12}}}])
        mind = self.wits.call(f"{WORLD}/minds/smith")
        self.assertEqual(mind["emotions"][-1]["cause"], "Event(Property-Change, smith, Hunger(smith), 12)")
        self.assertAlmostEqual(mind["emotions"][-1]["intensity"], 4 + 2 * 0.3 - 1)
        self.assertEqual(mind["goals"], [{"name": "KeepTheForge", "significance": 8, "likelihood": 0.7}])


class Society(Served):
    def setUp(self):
        self.serve(blocks("social.md", "yaml"), "ann", "bo", "cy")

    def test_witnesses_perceive_an_event_and_the_effects_that_they_observe(self):
        reply = self.wits.call(f"{WORLD}/events", {"events": [GIFT], "witnesses": ["bo", "ann", "bo"]})
        self.assertEqual(reply, json.loads(blocks("social.md", "json")[0]))
        owner = "Event(Property-Change, ann, Owner(pie), bo)"
        self.assertEqual(self.memories("bo"), [GIFT, owner, "Event(Property-Change, ann, Gifts(ann), 1)"])
        self.assertEqual(self.memories("ann"), [GIFT, owner])
        self.assertEqual(self.memories("cy"), [])

    def test_an_event_with_no_entry_does_not_stop_the_later_ones(self):
        reply = self.wits.call(f"{WORLD}/events", {"events": ["Event(Action-End, cy, Cough, -)", GIFT]})
        self.assertEqual(len(reply["effects"]), 2)
        self.assertEqual(len(self.memories("cy")), 3)

    def test_a_dry_run_and_a_refused_request_change_nothing(self):
        for body, status in (
            ({"events": [GIFT], "dry_run": True}, 200),
            ({"events": [GIFT], "witnesses": []}, 200),
            ({"events": [GIFT, "Event(Action-End, $who, Wave, -)"]}, 422),
            ({"events": [GIFT], "witnesses": ["bo", "nobody"]}, 404),
        ):
            self.assertEqual(self.wits.request("POST", f"{WORLD}/events", body).status, status, body)
            self.assertEqual(self.memories("bo"), [])

    def test_too_many_deliveries_are_refused(self):
        self.step(minds=[{"id": f"m{i}", "character": "villager"} for i in range(500)])
        reply = self.wits.request("POST", f"{WORLD}/events", {"events": [GIFT] * 500})
        self.assertIn("deliveries", reply.json["error"]["message"])
        self.assertEqual(self.memories("bo"), [])

    def test_a_bad_event_in_a_step_is_skipped_and_listed(self):
        reply = self.step(events=["Wave", "Event(Property-Change, ann, Mood(SELF), 1)", GIFT])
        listed = [(error["where"], error.get("mind")) for error in reply["errors"]]
        self.assertEqual(listed, [("events[0]", None)] + [("events[1]", mind) for mind in ("ann", "bo", "cy")])
        self.assertEqual(self.memories("cy")[0], GIFT)

    def test_an_exchange_runs_to_its_end_among_other_events_and_restarts(self):
        self.wits.call(f"{WORLD}/minds/ann/events", {"events": ["Event(Action-End, bo, Arrive, -)"]})
        said = []
        for turn, speaker in enumerate(("ann", "bo", "ann", "bo", "ann")):
            reply = self.step(time=turn * 10, minds=[{"id": speaker, "decide": ["Dialogue"]}])
            if decision := reply["minds"][0]["decisions"].get("Dialogue"):
                said.append(decision["utterance"])
                self.step(events=[f"Event(Action-End, {speaker}, {decision['action']}, {decision['target']})"])
            self.step(time=turn * 10 + 5, events=["Event(Property-Change, World, Wind(now), strong)"])
            self.wits.restart()
        self.assertEqual(said, ["Good morning!", "And to you. How is the harvest?", "Could be worse."])


if __name__ == "__main__":
    unittest.main()
