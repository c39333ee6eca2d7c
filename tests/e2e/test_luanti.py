"""clients/luanti in a real Luanti server, against the real binary. The scenes are in clients/luanti/onlooker."""

import re
import shutil
import signal
import socket
import statistics
import unittest

from harness import ROOT, Wits, wait_until
from luanti import EMPTY, Luanti

VILLAGE = ROOT / "configs/packs/village"
TOKEN = {"WITS_TOKEN": "open-sesame"}

SMITHY, BAKERY, INN = {"anvil", "forge"}, {"oven", "counter"}, {"bar", "kitchen"}
FARM, WATCH = {"field", "pasture", "dairy"}, {"west-gate", "east-gate"}
SHIFTS = {
    "Mara": (5, BAKERY),
    "Alden": (7, FARM),
    "Nell": (7, FARM),
    "Wren": (7, FARM),
    "Ansel": (7, {"lectern"}),
    "Brom": (8, SMITHY),
    "Tilda": (8, SMITHY),
    "Hob": (8, {"millstone"}),
    "Joss": (8, {"workbench"}),
    "Isa": (8, {"loom"}),
    "Kesh": (8, WATCH),
    "Fenn": (8, {"hedge"}),
    "Greta": (9, INN),
    "Yara": (9, {"herb-bed"}),
    "Pip": (10, BAKERY),
    "Odo": (17, INN),
    "Dunstan": (22, WATCH),
}
EVERYONE = {*SHIFTS, "Lark", "Tam", "Edith"}
BEDTIMES = dict.fromkeys(EVERYONE - {"Odo", "Dunstan"}, 22) | {"Mara": 21, "Lark": 21}

GREETING = r"^(Hello|Good to see you), \w+\.$"
SAW_IT = r"I saw"
HEARD_OF_IT = r"told me about you|I have heard about you"


def has_ipv6():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


class ADayAndARestart(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        with Wits(VILLAGE) as wits, Luanti(wits.url) as game:
            cls.day = game.play("day")
            cls.warnings = game.warnings
            wits.restart()
            cls.morning = game.play("next_morning")
            cls.warnings += game.warnings
            cls.rumours = wits.call("/v1/worlds/test/rumours")["rumours"]

    def assert_on_time(self, name, arrival, due):
        """They set out an hour before. Hunger comes first, so one who eats on the way has an hour more."""
        ate = any(due - 1 <= hour <= arrival for hour in self.day["ate"][name])
        self.assertTrue(due - 1 <= arrival <= due + ate, f"due at {due}, there at {arrival}, ate on the way: {ate}")

    def test_each_reaches_its_own_work_on_time(self):
        self.assertEqual(self.day["worked"].keys(), SHIFTS.keys())
        for name, (start, stations) in SHIFTS.items():
            with self.subTest(name):
                self.assertIn(self.day["worked"][name]["station"], stations)
                self.assert_on_time(name, self.day["worked"][name]["hour"], start)

    def test_each_is_in_a_bed_of_its_own_on_time(self):
        slept = self.day["slept"]
        self.assertEqual(slept.keys(), BEDTIMES.keys())
        self.assertEqual(len({sleep["at"] for sleep in slept.values()}), len(slept))
        for name, bedtime in BEDTIMES.items():
            with self.subTest(name):
                self.assertRegex(slept[name]["on"], "^beds:")
                self.assert_on_time(name, slept[name]["hour"], bedtime)

    def test_everyone_eats(self):
        self.assertEqual(self.day["ate"].keys(), EVERYONE)

    def test_they_open_doors_and_walk_through_nothing(self):
        self.assertGreater(self.day["doors_opened"], 0)
        self.assertIsNone(self.day["in_walls"])

    def test_they_never_walk_through_each_other(self):
        self.assertGreater(self.day["closest"], 0.5, self.day["closest_pair"])

    def test_two_friends_meet_and_take_turns(self):
        said = self.day["said"]
        hail = next(line for line in said if re.search("There you are|old friend", line["words"]) and "to" in line)
        pair = [hail["by"], hail["to"]]
        talk = [line for line in said[said.index(hail) :] if line["by"] in pair and "to" in line][:4]
        self.assertEqual([[line["by"], line.get("to")] for line in talk], [pair, pair[::-1]] * 2)
        self.assertIn(hail["by"], talk[1]["words"])

    def test_they_talk_two_metres_apart_and_in_an_l_where_there_is_room(self):
        lines = [line for line in self.day["said"] if "to" in line]
        self.assertAlmostEqual(statistics.median(line["distance"] for line in lines), 2, delta=0.1)
        self.assertAlmostEqual(statistics.median(line["turned"] for line in lines), 45, delta=1)

    def test_they_wave(self):
        self.assertGreater(len(self.day["gestured"]), 10)

    def test_after_a_theft_only_the_witness_is_cold(self):
        self.assertEqual(self.day["theft"]["item"], "farming:bread")
        self.assertEqual(self.day["before_gossip"]["gossips"], 0)
        answers = dict(self.day["before_gossip"]["answers"])
        self.assertRegex(answers.pop("Mara"), SAW_IT)
        self.assertEqual(answers.keys(), EVERYONE - {"Mara"})
        self.assertEqual({name: words for name, words in answers.items() if not re.match(GREETING, words)}, {})

    def test_another_turns_cold_once_they_have_spoken(self):
        gossip = self.day["after_gossip"]["line"]
        self.assertEqual(gossip["by"], "Mara")
        self.assertRegex(self.day["before_gossip"]["answers"][gossip["to"]], GREETING)
        self.assertRegex(self.day["after_gossip"]["answer"], HEARD_OF_IT)

    def test_nobody_is_told_news_that_they_know(self):
        told = [line["to"] for line in self.day["said"] if "heard about rob" in line["words"] and "to" in line]
        self.assertTrue(told)
        self.assertEqual(sorted(told), sorted(set(told) - {"Mara"}))

    def test_a_theft_behind_a_wall_stays_unknown(self):
        self.assertEqual(self.day["unseen_theft"], "default:steel_ingot")
        self.assertRegex(self.day["smith"]["to_sly"], GREETING)
        self.assertNotIn("player-sly", {rumour["subject"] for rumour in self.rumours})

    def test_chat_gets_an_answer(self):
        self.assertEqual(self.day["smith"]["who"], "I am Brom, the smith.")
        self.assertRegex(self.day["sleeper"], "Zzz|Five more minutes")

    def test_a_gift_and_a_blow_are_deeds(self):
        self.assertEqual(self.morning["left_in_hand"], "default:apple 2")
        known = {(rumour["deed"], rumour["subject"]) for rumour in self.rumours if rumour["mind"] == "Hob"}
        self.assertLessEqual({("gift", "player-kit"), ("assault", "player-max")}, known)

    def test_digging_a_crop_is_theft(self):
        events = {rumour["event"] for rumour in self.rumours if rumour["subject"] == "player-eve"}
        self.assertEqual(events, {"Event(Action-End, player-eve, Steal(wheat), Alden)"})

    def test_villagers_and_their_minds_outlast_a_restart(self):
        self.assertRegex(self.morning["to_rob"], SAW_IT)
        self.assertRegex(self.morning["to_ann"], GREETING)
        for name, before in self.day["positions"].items():
            for axis in "xz":
                self.assertAlmostEqual(self.morning["positions"][name][axis], before[axis], delta=1.5, msg=name)

    def test_the_village_is_built_once(self):
        self.assertFalse(self.morning["chest"])

    def test_clearing_objects_loses_nobody(self):
        self.assertEqual(self.morning["after_clearing"], 20)

    def test_the_game_warns_of_nothing(self):
        self.assertEqual(self.warnings, [])


class News(unittest.TestCase):
    def talk(self, wits, world, witnesses):
        """All that two residents say in their first talk, after those of them have seen a theft."""
        others, results, said = {"ann": "bo", "bo": "ann"}, {"ann": [], "bo": []}, set()
        for second in range(24):
            minds = []
            for name, other in others.items():
                seen = {"id": other, "IsPerson": True, "IsLocal": True, "PosX": len(other) * 2, "PosZ": 0}
                perception = {"self": {"PosX": len(name) * 2, "PosZ": 0}, "groups": {"InSight": [seen]}}
                theft = ["Event(Action-End, rob, Steal(pie), cy)"] * (second == 0 and name in witnesses)
                mind = {"id": name, "character": "resident", "perception": perception, "events": theft}
                minds.append(mind | {"results": results[name], "decide": ["Behaviour", "Dialogue"]})
            step = {"pack": "village", "time": second, "world": {"Hour": 12, "Weather": "clear"}, "minds": minds}
            for mind in wits.call(f"/v1/worlds/{world}/step", step)["minds"]:
                brief = [one for one in mind["decisions"].values() if one["name"] in ("Speak", "WalkTo")]
                results[mind["id"]] = [{"id": one["id"], "status": "succeeded"} for one in brief]
                said |= {one["utterance"] for one in brief if "utterance" in one}
        self.assertGreaterEqual(len(said), 4)
        return " ".join(said)

    def test_a_witness_tells_one_who_was_not_there_but_not_one_who_was(self):
        with Wits(VILLAGE) as wits:
            self.assertIn("rob", self.talk(wits, "one", {"ann"}))
            self.assertNotIn("rob", self.talk(wits, "both", {"ann", "bo"}))


class WithoutMinds(unittest.TestCase):
    def assert_one_message(self, game, fix):
        seen = game.play("idle")
        self.assertEqual(seen["villagers"], 20)
        for lines in (seen["early"], seen["late"], game.warnings):
            messages = [line for line in lines if "[wits] Welcome." not in line]
            self.assertEqual(len(messages), 1, messages)
            self.assertIn(fix, messages[0])

    def test_no_permission(self):
        with Wits(VILLAGE) as wits, Luanti(wits.url, {"secure.http_mods": None}) as game:
            self.assert_one_message(game, "Add wits to the setting secure.http_mods")

    def test_no_server(self):
        with socket.socket() as deaf:
            deaf.bind(("127.0.0.1", 0))
            url = f"http://127.0.0.1:{deaf.getsockname()[1]}"
            with Luanti(url) as game:
                self.assert_one_message(game, f"Nothing answers at {url}: run `wits serve`")

    def test_a_lone_player_with_no_token_tries_again_by_speaking(self):
        with Wits(VILLAGE, env=TOKEN) as wits, Luanti(wits.url, {"onlooker.singleplayer": "true"}) as game:
            self.assert_one_message(game, "wits.token and wits.pack. Then say something in the chat.")
            self.assertEqual(wits.log.count("/sessions"), 2, wits.log)


class Settings(unittest.TestCase):
    def test_the_token_is_sent(self):
        with Wits(VILLAGE, env=TOKEN) as wits, Luanti(wits.url + "/", {"wits.token": TOKEN["WITS_TOKEN"]}) as game:
            self.assertIn("<Mara> ", "".join(game.play("idle")["early"]))
            self.assertEqual(game.warnings, [])

    @unittest.skipUnless(has_ipv6(), "this machine has no IPv6 loopback")
    def test_a_game_that_is_bound_to_ipv6_reaches_wits_or_says_why_not(self):
        ipv6 = {"bind_address": "::1", "ipv6_server": "true"}
        with Wits(VILLAGE) as wits, Luanti(wits.url, ipv6) as game:
            self.assertIn("<Mara> ", "".join(game.play("idle")["early"]))
        with Wits(VILLAGE, "--bind", "127.0.0.1") as wits, Luanti(wits.url, ipv6) as game:
            self.assertIn("wits must listen on an IPv6 address", game.play("visit")["chat"])


class Backups(unittest.TestCase):
    def test_the_minds_go_wherever_the_folder_of_the_world_goes(self):
        mara, secret = "/v1/worlds/test/minds/Mara", {"when": ["Secret(Mara) = 1"]}

        def knows_the_secret(wits, folder):
            shutil.rmtree(game.world)
            shutil.copytree(folder, game.world)
            chat = game.play("visit", {"wits.url": wits.url})["chat"]
            return bool(wits.call(f"{mara}/query", secret)["rows"]), "the game's copy" in chat

        with Wits(VILLAGE) as wits, Wits(VILLAGE) as elsewhere, Luanti(wits.url) as game:
            game.play("visit")
            earlier = shutil.copytree(game.world, game.home / "earlier")
            game.play("visit")
            wits.call(f"{mara}/events", {"events": [{"property": "Secret", "args": ["Mara"], "value": 1}]})
            later = shutil.copytree(game.world, game.home / "later")
            self.assertEqual(knows_the_secret(wits, earlier), (False, False))
            self.assertEqual(knows_the_secret(wits, later), (True, False))
            moved = shutil.copytree(game.world, game.home / "moved")
            self.assertEqual(knows_the_secret(elsewhere, moved), (True, True))

    def test_a_copy_has_minds_of_its_own_and_a_backup_made_in_play_has_none_of_the_future(self):
        def name_in(world, folder, new_name=None):
            game.world = world
            if folder:
                shutil.rmtree(world, ignore_errors=True)
                shutil.copytree(folder, world)
            return game.play("introduction", {"onlooker.name": new_name})["known_as"]

        with Wits(VILLAGE) as wits, Luanti(wits.url, EMPTY | {"wits.world": None}) as game:
            original, copy, backup = game.world, game.home / "copy", game.home / "backup"
            name_in(original, None, "Ada")
            self.assertEqual(name_in(copy, original, "Bea"), "Ada")
            self.assertEqual(len(wits.call("/v1/worlds")["worlds"]), 2)

            game.world = original
            in_play = {"onlooker.name": "Cy", "onlooker.backup": "true", "server_map_save_interval": 0.2}
            game.start("introduction", in_play)
            wait_until(lambda: "[onlooker] back up" in game.log, "the time for a backup")
            game.process.send_signal(signal.SIGSTOP)
            shutil.copytree(original, backup)
            (original / "backed-up").touch()
            game.process.send_signal(signal.SIGCONT)
            self.assertEqual(game.finish()["known_as"], "Ada")
            self.assertEqual(name_in(original, None), "Cy")
            self.assertEqual(name_in(original, backup), "Ada")


class Building(unittest.TestCase):
    def test_an_old_world_gets_a_village_only_by_command_and_not_on_a_hut(self):
        with Wits(VILLAGE) as wits, Luanti(wits.url) as game:
            self.assertFalse(game.play("nothing", {"wits.build_in_new_worlds": "false"})["village"])
            seen = game.play("old_world")
        self.assertIn("/village build", seen["hint"])
        self.assertIn("There is default:brick at (5,9,5).", seen["refusal"])
        self.assertEqual((seen["hut"], seen["crossroads"]), ("default:brick", {"x": 150, "y": 9, "z": 0}))
        self.assertEqual(seen["again"], "The village stands at (150,8,0).")

    def test_on_rough_land_every_place_can_be_reached(self):
        land = {"mg_name": "v7", "mg_flags": None, "static_spawnpoint": None, "onlooker.at": "(-20, 10, 30)"}
        with Wits(VILLAGE) as wits, Luanti(wits.url, land) as game:
            seen = game.play("wild_land")
        self.assertGreater(seen["places"], 50)
        self.assertEqual((seen["unreached"], seen["flooded"], seen["roofed"]), (None, 0, 0))
        self.assertEqual((seen["round_a_new_wall"], seen["through_a_walled_up_door"]), (True, False))
        self.assertEqual(seen["player"], seen["crossroads"] | {"y": seen["crossroads"]["y"] - 0.5})


if __name__ == "__main__":
    unittest.main()
