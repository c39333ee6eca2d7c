"""Every case that was recorded from the FAtiMA Toolkit."""

import unittest

from harness import BINARY, run_tool


class Conformance(unittest.TestCase):
    def check(self, *options):
        done = run_tool("conformance.py", *options, BINARY)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)

    def test_from_the_toolkits_own_files(self):
        self.check()

    def test_from_their_import(self):
        self.check("--import")


if __name__ == "__main__":
    unittest.main()
