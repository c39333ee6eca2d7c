"""Runs a real Luanti server with the mod, and the test mod `onlooker`, which plays a scene and says what it saw.

$LUANTI_SERVER is the command of another server than the installed one. $VOXELIBRE is the folder of that game.
"""

import json
import os
import re
import shlex
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

from harness import ROOT, environment

CLIENT = ROOT / "clients/luanti"
PATIENCE_S = 500

SETTINGS = {
    "bind_address": "127.0.0.1",
    "ipv6_server": "false",
    "server_announce": "false",
    "prometheus_listener_address": "127.0.0.1:0",
    "secure.http_mods": "wits",
    "deprecated_lua_api_handling": "log",
    "mg_name": "flat",
    "mg_flags": "nocaves,nodungeons,light,nodecorations,biomes,noores",
    "fixed_map_seed": 1,
    "static_spawnpoint": "0,9,0",
    "max_forceloaded_blocks": 100,
    "active_block_mgmt_interval": 0.2,
    "dedicated_server_step": 0.03,
    "time_speed": 0,
    "wits.world": "test",
}
# For scenes that build their own scenery.
EMPTY = {"mg_name": "singlenode", "mg_flags": None, "wits.build_in_new_worlds": "false"}
HILLS = EMPTY | {"mg_name": "v7", "static_spawnpoint": None}
VOXELIBRE = os.environ.get("VOXELIBRE")


def program(*names):
    """The game is called Minetest up to 5.9. Debian keeps it off root's PATH."""
    for name in names:
        if found := shutil.which(name) or shutil.which(name, path="/usr/games"):
            return found
    raise AssertionError(f"{names[-1]} is not installed")


def write_settings(file, settings):
    file.write_text("".join(f"{name} = {value}\n" for name, value in settings.items() if value is not None))


class Luanti:
    """A new world, whose mod talks to the wits at `url`. A setting of None is left at the game's default.

    `game` is the folder of another game than Minetest Game.
    """

    def __init__(self, url, settings=None, game=None):
        self._scratch = tempfile.TemporaryDirectory(prefix="luanti-")
        self.home = Path(self._scratch.name)
        self.world = self.home / "world"
        self.settings = SETTINGS | {"wits.url": url} | (settings or {})
        self.process = None
        self.port = None
        self.game = "other" if game else "minetest"
        if game:
            (self.home / ".minetest/games").mkdir(parents=True)
            (self.home / ".minetest/games/other").symlink_to(Path(game).resolve())
        mods = self.world / "worldmods"
        shutil.copytree(CLIENT / "mod", mods / "wits")
        shutil.copy(ROOT / "clients/lua/wits.lua", mods / "wits")
        shutil.copytree(CLIENT / "onlooker", mods / "onlooker")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process:
            self.process.kill()
            self.process.wait()
        self._scratch.cleanup()

    @property
    def log(self):
        return (self.home / "log").read_text(errors="replace")

    @property
    def warnings(self):
        """Those that name the mod. Newer engines warn of much in the games themselves."""
        return [line for line in re.findall(r"WARNING.*", self.log) if re.search(r"\bwits\b", line)]

    def start(self, scene, settings=None):
        with socket.socket(type=socket.SOCK_DGRAM) as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        write_settings(self.home / "server.conf", self.settings | {"onlooker.scene": scene} | (settings or {}))
        (self.world / "result.json").unlink(missing_ok=True)
        command = shlex.split(os.environ.get("LUANTI_SERVER", "")) or [program("luantiserver", "minetestserver")]
        command += ["--config", self.home / "server.conf", "--world", self.world, "--gameid", self.game]
        command += ["--port", str(self.port), "--logfile", ""]
        with (self.home / "log").open("wb") as log:
            self.process = subprocess.Popen(command, env=environment({"HOME": str(self.home)}), stdout=log, stderr=log)

    def play(self, scene, settings=None):
        self.start(scene, settings)
        return self.finish()

    def finish(self):
        """Waits until the scene ends. Returns what it saw, where an empty list is None."""
        try:
            code = self.process.wait(PATIENCE_S)
        except subprocess.TimeoutExpired:
            code = "nothing"
        errors = re.search(r"ERROR(?!\[CurlFetch\])", self.log)  # the engine logs each failed request itself
        assert code == 0 and not errors, f"the game ended with {code}:\n{self.log}"
        return json.loads((self.world / "result.json").read_text())


def journey(wits, seed, game=None):
    """What the scene `journey` saw on the map of that seed."""
    with Luanti(wits.url, HILLS | {"fixed_map_seed": seed, "wits.world": f"seed-{seed}"}, game) as luanti:
        return luanti.play("journey") | {"warnings": luanti.warnings}


def journey_faults(seen):
    """A companion runs at 6.5 nodes a second, and hops up a slope a little faster."""
    checks = {
        "the player went less than 200 nodes": seen["distance"] >= 200,
        "it did not keep up": seen["has_followed"],
        "it moved faster than it can run": seen["fastest"] < 10,
        "it went through something": seen["in_walls"] == 0,
        "the chest does not have 10 wood": seen["in_chest"] == 10,
        "the mod gave warnings": not seen["warnings"],
    }
    return [fault for fault, holds in checks.items() if not holds]
