"""Takes the picture of the village with the game's own client. scripts/photograph-village gives it a screen."""

import re
import subprocess
import sys
import time

from harness import ROOT, Wits, environment
from luanti import PATIENCE_S, Luanti, program, write_settings

SERVER = {
    "mg_name": "v7",
    "fixed_map_seed": 3,
    "mg_flags": "nocaves,nodungeons,light,decorations,biomes,noores",
    "enable_damage": "false",
    "enable_weather": "false",
    "onlooker.camera": "(3, 5.5, -7)",
    "onlooker.subject": "(-5, 2.8, 9)",
    "onlooker.hour": 13,
}
CLIENT = {
    "screen_w": 1280,
    "screen_h": 720,
    "fov": 75,
    "font_size": 16,
    "viewing_range": 120,
    "fog_start": 0.8,
    "fps_max": 5,
    "fps_max_unfocused": 5,
    "enable_clouds": "false",
    "enable_sound": "false",
    "enable_shaders": "false",
    "enable_minimap": "false",
    "update_last_checked": "disabled",
    "update_information_url": "",
    "serverlist_url": "",
    "contentdb_url": "",
}
DRAWING_S = 12


def wait_for(game, pattern):
    deadline = time.monotonic() + PATIENCE_S
    while not (match := re.search(pattern, game.log)):
        assert game.process.poll() is None and time.monotonic() < deadline, game.log
        time.sleep(0.2)
    return match


def type_in_chat(text):
    focus = ["search", "--onlyvisible", "--name", "Minetest|Luanti", "windowfocus", "sleep", "1"]
    for keys in (focus, ["key", "t", "sleep", "5"], ["type", "--delay", "400", text], ["sleep", "1", "key", "Return"]):
        subprocess.run(["xdotool", *keys], check=True)


def photograph(picture, settings):
    with Wits(ROOT / "configs/packs/village") as wits, Luanti(wits.url, SERVER | settings) as game:
        game.start("photograph")
        wait_for(game, r"\[onlooker\] come in")
        write_settings(game.home / "client.conf", CLIENT)
        command = [program("luanti", "minetest"), "--config", game.home / "client.conf", "--logfile", ""]
        command += ["--address", "127.0.0.1", "--port", str(game.port), "--name", "Robin", "--go"]
        client = subprocess.Popen(command, env=environment({"HOME": str(game.home), "LIBGL_ALWAYS_SOFTWARE": "1"}))
        try:
            name = wait_for(game, r"\[onlooker\] speak to (\w+)")[1]
            time.sleep(DRAWING_S)
            type_in_chat(f"Who are you, {name}?")
            wait_for(game, r"\[onlooker\] hold still")
            time.sleep(DRAWING_S / 2)
            subprocess.run(["import", "-window", "root", "-strip", "-quality", "55", picture], check=True)
        finally:
            client.kill()
            client.wait()


if __name__ == "__main__":
    photograph(sys.argv[1], dict(setting.split("=", 1) for setting in sys.argv[2:]))
