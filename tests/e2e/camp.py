"""A server on a copy of tests/fixtures/camp, which a test may edit."""

import shutil
import tempfile
import unittest
from pathlib import Path

from harness import ROOT, Wits, wait_until

WORLD = "/v1/worlds/w"
THEFT = "Event(Action-End, ann, Steal(axe), bo)"
HUNGRY = {"self": {"Hunger": 9}, "groups": {"InSight": [{"id": "berries", "IsEdible": True}]}}


class Camp(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.pack = shutil.copytree(ROOT / "tests/fixtures/camp", self.folder / "camp")

    def serve(self, *arguments, **options):
        self.wits = self.enterContext(Wits(self.pack, *arguments, **options))

    def crash(self):
        self.wits.kill()
        self.wits.start()

    def step(self, world=WORLD, *, top=None, **bo):
        """A step for the scout bo. `top` has the fields that are not a mind's."""
        body = {"pack": "camp", "minds": [{"id": "bo", "character": "scout"} | bo]} | (top or {})
        return self.wits.call(f"{world}/step", body)

    def decide(self, layer="Behaviour", **fields):
        return self.step(decide=[layer], **fields)["minds"][0]["decisions"].get(layer)

    def memories(self, world=WORLD):
        return self.wits.call(f"{world}/minds/bo/memories")["memories"]

    def refusal(self, path, body=None):
        reply = self.wits.request("GET" if body is None else "POST", path, body)
        return reply.status, reply.json["error"]["code"]

    def standing(self):
        return self.wits.call("/v1/packs")["packs"][0]

    def edit(self, old, new):
        file = self.pack / "camp.yaml"
        self.assertIn(old, file.read_text())
        file.write_text(file.read_text().replace(old, new))

    def edit_and_wait(self, old, new):
        before = self.standing()
        self.edit(old, new)
        wait_until(lambda: self.standing() != before, "the edit to be read")
