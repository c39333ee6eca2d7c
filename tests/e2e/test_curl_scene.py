"""Plays clients/curl/scene.sh."""

import subprocess
import unittest

from harness import PATIENCE_S, ROOT, Wits, environment, run

CLIENT = ROOT / "clients/curl"


class Scene(unittest.TestCase):
    def play(self, wits):
        command = [CLIENT / "scene.sh", wits.url]
        return subprocess.run(
            command, env=environment(wits.env), capture_output=True, text=True, timeout=PATIENCE_S * 4
        )

    def test_it_plays_to_the_end_and_leaves_no_world(self):
        with Wits(CLIENT / "bakery", env={"WITS_TOKEN": "sesame"}) as wits:
            result = self.play(wits)
            self.assertEqual((result.returncode, result.stderr), (0, ""), result.stdout)
            self.assertTrue(result.stdout.endswith("The scene played as expected.\n"))
            self.assertEqual(wits.call("/v1/worlds?token=sesame")["worlds"], [])

    def test_it_fails_and_says_why_if_the_pack_is_not_served(self):
        with Wits() as wits:
            result = self.play(wits)
        self.assertEqual(result.returncode, 1)
        self.assertIn("there is no pack 'bakery'", result.stderr)

    def test_its_pack_has_no_mistakes(self):
        result = run("check", "--strict", CLIENT / "bakery")
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
