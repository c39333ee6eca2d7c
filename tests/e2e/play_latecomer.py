"""Plays the scene `latecomer` against the wits at the given URL, for tests/inspector/luanti.test.js.

A line on stdin lets the scene go on, and a line on stdout says that it stands still. The game stops when stdin closes.
"""

import sys

from harness import wait_until
from luanti import EMPTY, Luanti

if __name__ == "__main__":
    with Luanti(sys.argv[1], EMPTY) as game:
        game.start("latecomer")
        if sys.stdin.readline():
            (game.world / "go-on").touch()
            wait_until(lambda: "standing still" in game.log or game.process.poll() is not None, "its end")
            assert game.process.poll() is None, game.log
            print("standing still", flush=True)
            sys.stdin.read()
