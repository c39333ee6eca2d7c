"""What the minds of a world share: the blackboard, what they sense, and what they tell each other."""

import re
import tempfile
import unittest
from pathlib import Path

from harness import ROOT, Wits, run

RECIPES = ROOT / "tests/fixtures/recipes"
W = "/v1/worlds/w"


class WithRecipes(unittest.TestCase):
    def pack_of(self, page):
        """The YAML of a page of the docs, with its tests."""
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        pack = Path(scratch.name) / page
        pack.mkdir()
        text = (ROOT / f"docs/{page}.md").read_text()
        (pack / "docs.yaml").write_text("---\n".join(re.findall(r"```yaml\n(.*?)```", text, re.DOTALL)))
        (pack / "tests.yaml").write_text((RECIPES / f"{page}.yaml").read_text())
        return pack


class Recipes(WithRecipes):
    def test_those_in_the_docs_work(self):
        pages = [path.stem for path in RECIPES.iterdir()]
        self.assertTrue(pages)
        for page in pages:
            for command in ("check", "test"):
                with self.subTest(page=page, command=command):
                    done = run(command, "--strict", self.pack_of(page))
                    self.assertEqual(done.returncode, 0, done.stdout + done.stderr)


def decide(wits, time, *minds):
    """The target of each of the (id, character) pairs."""
    asked = [{"id": name, "character": character, "decide": ["Behaviour"]} for name, character in minds]
    reply = wits.call(f"{W}/step", {"pack": "coordination", "time": time, "minds": asked})
    return [mind["decisions"].get("Behaviour", {}).get("target") for mind in reply["minds"]]


class Blackboard(WithRecipes):
    def test_it_is_shown_and_outlasts_a_restart(self):
        with Wits(self.pack_of("coordination")) as wits:
            self.assertEqual(decide(wits, 5, ("ann", "forager"), ("bo", "settler")), ["near", "b1"])
            self.assertEqual(decide(wits, 15), [])
            wits.restart()
            claim = {"thing": "near", "holder": "ann", "layer": "Behaviour", "kept": False, "expires_in": 50}
            note = {"name": "Owner(b1)", "value": "bo", "author": "bo", "age": 10}
            self.assertEqual(wits.call(f"{W}/blackboard"), {"claims": [claim], "notes": [note]})
            self.assertEqual(decide(wits, 16, ("cy", "forager"), ("di", "settler")), ["far", None])
            wits.request("DELETE", f"{W}/minds/ann")
            wits.request("DELETE", f"{W}/minds/cy")
            wits.restart()
            self.assertEqual(wits.call(f"{W}/blackboard")["claims"], [])

    def test_asking_why_names_the_holder_and_claims_nothing(self):
        with Wits(self.pack_of("coordination")) as wits:
            decide(wits, 0, ("ann", "forager"))
            wits.call(f"{W}/minds/bo", {"character": "forager"})
            before = wits.call(f"{W}/blackboard")
            self.assertIn("near is claimed by ann", wits.request("GET", f"{W}/minds/bo/options").text)
            self.assertEqual(wits.call(f"{W}/blackboard"), before)

    def test_a_checkpoint_brings_back_its_notes_and_a_session_drops_claims(self):
        with Wits(self.pack_of("coordination")) as wits:
            decide(wits, 0, ("ann", "forager"))
            wits.call(f"{W}/checkpoints/early", {})
            decide(wits, 1, ("bo", "settler"))
            wits.call(f"{W}/checkpoints/late", {})
            for checkpoint, notes in (("early", []), ("late", ["Owner(b1)"])):
                wits.call(f"{W}/sessions", {"checkpoint": checkpoint})
                board = wits.restart().call(f"{W}/blackboard")
                self.assertEqual((board["claims"], [note["name"] for note in board["notes"]]), ([], notes))
