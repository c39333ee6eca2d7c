"""clients/lua, against the real binary."""

import unittest

from harness import ROOT, Wits, run_busted, run_program

CLIENT = ROOT / "clients/lua"


class LuaClient(unittest.TestCase):
    def test_its_specs(self):
        done = run_busted(CLIENT)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)

    def test_its_example(self):
        with Wits(CLIENT / "spec/bear") as wits:
            done = run_program("lua5.1", "example.lua", wits.url, cwd=CLIENT)
        self.assertEqual((done.stdout, done.stderr), ("wits is there\nbruin decides: Eat jar-1\n", ""))


if __name__ == "__main__":
    unittest.main()
