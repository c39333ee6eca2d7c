"""The promises that every kind of decider makes, held against the real program."""

import tempfile
import unittest
from pathlib import Path

from harness import Wits, run

MODEL = """
characters: {smith: {layers: {Behaviour: main}}}
travel: {do: WalkTo, target: $place}
actions:
  heat: {do: Heat, target: forge, at: forge, when: Coal(SELF) > 0 and not Hot(SELF), effects: [Hot(SELF)]}
  strike: {do: Strike, when: Hot(SELF), effects: [Blades(SELF) += 1, not Hot(SELF)]}
tests:
  heats:
    given: [Coal(SELF) = 1, Blades(SELF) = 0, PosX(SELF) = 0, PosZ(SELF) = 0, PosX(forge) = 0, PosZ(forge) = 0]
    expect: {do: Heat}
deciders:
  main:
"""

# Each heats the iron if there is coal, and then strikes it. `strike` is the choice that the test above leaves unfired.
DECIDERS = {
    "rules": """
    rules:
      - {name: heat, when: Coal(SELF) > 0 and not Hot(SELF), do: Heat, target: forge}
      - {name: strike, when: Hot(SELF), do: Strike}
""",
    "utility": """
    utility:
      options:
        heat: {do: Heat, target: forge, consider: {fuel: Coal(SELF) > 0, cold: not Hot(SELF)}}
        strike: {do: Strike, consider: {hot: Hot(SELF)}}
""",
    "states": """
    states:
      heat: {when: Coal(SELF) > 0, do: Heat, target: forge, done: strike}
      strike: {when: Hot(SELF), do: Strike, done: heat}
""",
    "tree": """
    tree:
      sequence:
        - {name: heat, when: Coal(SELF) > 0, do: Heat, target: forge}
        - {name: strike, do: Strike}
""",
    "plan": """
    plan:
      goals:
        - {name: heat, want: Hot(SELF)}
        - {name: strike, want: Blades(SELF) > 0}
""",
    "search": """
    search: {reward: Blades(SELF), iterations: 50}
""",
}

MIND = "/v1/worlds/w/minds/ada"


def decide(wits, fields, finished=None):
    """One step of a game whose forge is far away. Returns the decision, or None."""
    mind = {
        "id": "ada",
        "character": "smith",
        "results": [{"id": finished["id"], "status": "succeeded"}] if finished else [],
        "perception": {
            "self": {"PosX": 0, "PosZ": 0, "Blades": 0} | fields,
            "groups": {"InSight": [{"id": "forge", "PosX": 9, "PosZ": 0}]},
        },
        "decide": ["Behaviour"],
    }
    reply = wits.call("/v1/worlds/w/step", {"pack": "smithy", "minds": [mind]})
    return reply["minds"][0].get("decisions", {}).get("Behaviour")


class EveryDecider(unittest.TestCase):
    def pack_with(self, kind):
        pack = Path(self.enterContext(tempfile.TemporaryDirectory())) / "smithy.yaml"
        pack.write_text(MODEL + DECIDERS[kind])
        return pack

    def test_changing_the_value_that_it_blames_lets_it_act(self):
        for kind in DECIDERS:
            with self.subTest(kind), Wits(self.pack_with(kind)) as wits:
                self.assertIsNone(decide(wits, {"Coal": 0}))
                rejected = wits.call(f"{MIND}/options")["rejected"]
                blame = next(entry for entry in rejected if entry.get("condition") == "Coal(SELF) > 0")
                self.assertEqual(blame["saw"], [{"name": "Coal(ada)", "value": "0"}])
                wits.call(f"{MIND}/query", {"when": [f"Tell({blame['saw'][0]['name']}, 1)"]})
                explanation = wits.call(f"{MIND}/options")
                self.assertNotIn(blame["condition"], [entry.get("condition") for entry in explanation["rejected"]])
                self.assertEqual(explanation["options"][0]["target"], "forge")

    def test_it_carries_on_through_a_restart_at_every_stage(self):
        for kind in DECIDERS:
            with self.subTest(kind), Wits(self.pack_with(kind)) as wits:
                decision = None
                for action, is_hot in [("WalkTo", False), ("Heat", False), ("Strike", True)]:
                    fields = {"Coal": 1, "Hot": is_hot}
                    decision = decide(wits, fields, finished=decision)
                    self.assertEqual(decision["action"], action)
                    self.assertEqual(decide(wits.restart(), fields), decision)

    def test_its_choices_that_no_test_fires_are_reported(self):
        for kind in DECIDERS:
            with self.subTest(kind):
                done = run("test", "--strict", self.pack_with(kind))
                unfired = "main/sequence/strike" if kind == "tree" else "main/strike"
                self.assertEqual(done.stdout, f"smithy: no test fires {unfired}\nsmithy: 1 passed, 0 failed\n")
                self.assertEqual(done.returncode, 1)


if __name__ == "__main__":
    unittest.main()
