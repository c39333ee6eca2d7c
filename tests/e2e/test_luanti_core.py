"""Companions, placed villagers and the API of clients/luanti, in Minetest Game and, if $VOXELIBRE names it, in that."""

import json
import shutil
import unittest

from harness import ROOT, Wits
from luanti import CLIENT, EMPTY, VOXELIBRE, Luanti, journey, journey_faults

PACKS = [ROOT / "configs/packs/companion", ROOT / "configs/packs/village", CLIENT / "example/troll"]


class InMinetestGame(unittest.TestCase):
    game = None
    welcome = "/village build"

    def setUp(self):
        self.wits = self.enterContext(Wits(*PACKS))
        self.luanti = self.enterContext(Luanti(self.wits.url, EMPTY, self.game))

    def play(self, scene, settings=None):
        seen = self.luanti.play(scene, settings)
        self.assertEqual(self.luanti.warnings, [])
        return seen

    def minds(self, world):
        return [mind["id"] for mind in self.wits.call(f"/v1/worlds/{world}/minds")["minds"]]

    def test_a_companion_finds_a_way_or_says_that_there_is_none(self):
        seen = self.play("obstacles")
        self.assertRegex(seen["welcome"], f"/companion.*{self.welcome}")
        places = ["house", "roof", "paddock", "far shore", "out of the pit", "once there is a gap"]
        self.assertEqual(seen["reached"], dict.fromkeys(places, True))
        self.assertEqual([seen.get(key) for key in ("has_swum", "has_opened", "is_shut_again")], [True] * 3)
        self.assertNotIn("in_wall", seen)
        self.assertRegex(seen["water"], r"water about \d+ paces to the north")
        self.assertEqual((seen["strayed"], seen["bodies_once_away"]), (0, 0))

    def test_a_companion_does_chores_and_leaves_alone_what_it_must(self):
        seen = self.play("chores")
        wood = {"felled": 10, "far_trees": 0, "chest": 7, "bag": 3, "is_axe_worn": True, "other_chests": 0}
        self.assertEqual(seen["wood"], wood)
        self.assertEqual(seen["stone"], {"given": 3, "wall": 15})
        self.assertEqual(seen["crops"], {"has_wheat": True, "sown": 3, "unripe": 1})
        self.assertEqual((seen["ingots"], seen["bread"]), ([2, 5], [2, 5, 5]))
        self.assertIn("with someone else", seen["to_a_stranger"])
        self.assertFalse(seen["stranger_gets_a_form"])
        self.assertEqual(seen["may_take"], {"owner": True, "stranger": False, "from_afar": False})
        self.assertEqual((seen.get("has_won"), seen["after_the_fight"]), (True, {"sheep": 20, "is_back": True}))
        self.assertTrue(seen["figurine_is_used_up"])
        self.assertEqual((seen["picked_up"], seen["bags"]), ({"figurines": 1, "bodies": 0}, [3, 0]))
        self.assertFalse(seen["fourth"][0])

        self.wits.restart()
        again = self.play("chores_again")
        self.assertEqual((again["position"], again["has"]), (seen["position"], "<Rowan> I have 3 wood."))
        self.assertIn("Annabel", again["knows"])

    def test_a_companion_copes_with_the_nodes_of_other_mods_and_with_unloaded_land(self):
        seen = self.play("hazards", {"server_unload_unused_data_timeout": 1})
        self.assertEqual(seen["stone"], {"bricks": 81, "chest": 2, "hopper": 0})
        self.assertFalse(seen["has_passed_the_door"])
        self.assertEqual(seen["logs_left"], [0, 5])
        written = {
            "texts": ["", "plain", 'a "b" \\ \n\1', "Zoë 森"],
            "numbers": [-4.3, 708337656200, 1e-7, None, None],
            'a "key"': {"yes": True, "no": False, "none": None},
        }
        self.assertEqual(json.loads(seen["json"]), written)

    def test_villagers_live_and_trade_in_a_players_own_building(self):
        seen = self.play("settlers")
        self.assertEqual([seen.get(key) for key in ("at_work", "have_passed", "in_bed")], [True] * 3)
        self.assertGreater(seen["closest"], 0.5)
        self.assertEqual(seen["who"], "<Agnes> I am the baker. I work at the new bakery.")
        self.assertEqual([seen[who + "_price"] for who in ("friends", "usual", "boors")], [9, 10, 12])
        self.assertFalse(seen["foe_is_served"])
        # Four lots of eight wheat at 4 coins, which is all that is wanted in a day, and two loaves for 10.
        self.assertEqual((seen["with_no_coins"], seen["after_trading"]), ([0, 0], [[6, 2], 13]))
        self.assertEqual(seen["from_afar"], [6, 2])

        self.assertEqual(self.play("settlers_again"), {"at_work": True, "left": 1})
        self.assertEqual(self.minds("test"), ["settler-1"])

    def test_another_mod_gives_its_entity_a_mind(self):
        shutil.copytree(CLIENT / "example", self.luanti.world / "worldmods/troll")
        seen = self.play("troll")
        self.assertEqual(seen, {"answer": "<Grok> Grok come.", "has_followed": True, "has_healed": True, "height": 1})
        self.assertEqual(self.minds("test-troll"), ["entity-1"])
        self.assertIn("Annabel", self.play("troll", {"onlooker.again": "true"})["name"])
        self.assertEqual(self.minds("test-troll"), [])

    def test_a_companion_follows_over_hills_and_gets_wood(self):
        seen = journey(self.wits, 3, self.game)
        self.assertEqual(journey_faults(seen), [], seen)


@unittest.skipUnless(VOXELIBRE, "$VOXELIBRE does not name the folder of that game")
class InVoxeLibre(InMinetestGame):
    game = VOXELIBRE
    welcome = "The ready-made village needs Minetest Game"


class ThePackage(unittest.TestCase):
    def test_the_docs_show_the_example_as_it_is(self):
        page = (ROOT / "docs/luanti-api.md").read_text()
        for file in ("init.lua", "troll/pack.yaml"):
            self.assertIn((CLIENT / "example" / file).read_text(), page)


if __name__ == "__main__":
    unittest.main()
