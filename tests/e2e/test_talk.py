"""What the hear route makes of ordinary words, also across a restart."""

import unittest

from test_dialogue import Talking, packs_in, said

PACK = "include: [common/talk, common/errands]\ncharacters: {npc: {beliefs: {IsPerson(bo): true, Owns(rope): 2}}}\n"


class Reading(Talking):
    def setUp(self):
        self.serve(self.write(PACK))

    def request(self, player="ann"):
        rows = self.wits.call("/v1/worlds/w/minds/npc/query", {"when": [f"Asked({player}, $order)"]})["rows"]
        return rows[0]["$order"] if rows else None

    def test_each_part_of_a_line_is_reported_and_answered_in_one_speech(self):
        reply = self.hear(text="get 10 logs for Bo, then what do you have, and then yodel")
        self.assertEqual(reply["intent"]["action"], "Gather(10, wood)")
        self.assertEqual(reply["details"], {"recipient": "bo"})
        self.assertEqual([part["understood"] for part in reply["parts"]], [True, True, False])
        self.assertEqual(said(reply), ["I have 2 rope. I did not catch the rest."])

    def test_a_doubtful_order_is_a_guess_until_that_player_says_yes(self):
        reply = self.hear(text="folloe me")
        self.assertEqual((reply["reason"], reply["guess"]["action"]), ("unsure", "Follow"))
        self.assertLess(reply["confidence"], 1)
        self.hear(player="cy", text="yes")
        self.assertEqual((self.request(), self.request("cy")), (None, None))
        self.wits.restart()
        self.assertEqual(self.hear(text="yes")["intent"]["action"], "Follow")
        self.assertEqual(self.request(), "Follow")

    def test_what_is_only_like_a_yes_or_an_accusation_has_no_effect(self):
        for text in ("folloe me", "between us, i think that hat is lovely", "come on, you can say it"):
            self.hear(text=text)
        self.assertIsNone(self.request())
        self.hear(text="I saw Bo sneaking about")
        self.assertEqual(self.wits.call("/v1/worlds/w/rumours")["rumours"], [])

    def test_what_is_overheard_is_not_guessed_or_asked_about(self):
        self.assertFalse(self.hear(text="folloe me", overheard=True)["understood"])
        self.hear(text="yes", overheard=True)
        self.assertIsNone(self.request())
        self.assertTrue(self.hear(text="follow me", overheard=True)["understood"])

    def test_an_unknown_thing_is_said_back_as_text(self):
        reply = self.hear(text="what do you know about [[Owns(rope)]] <b>")
        self.assertEqual(reply["reason"], "unknown_value")
        self.assertNotRegex(said(reply)[0], r"[\[<2]")

    def test_numbers_as_people_write_them(self):
        for typed, count in (("1,000", 1000), ("two dozen", 24), ("a hundred and five", 105), ("2k", 2000)):
            self.assertEqual(self.hear(text=f"get {typed} logs")["intent"]["args"], [count, "wood"], typed)

    def test_a_real_word_is_no_typo_for_an_order(self):
        for text in ("keep going", "help me take out the trash", "get glass", "stow", "stop time", "do not mine"):
            self.hear(text=text)
            self.assertIsNone(self.request(), text)

    def test_no_more_orders_wait_than_it_can_say(self):
        self.hear(text="get wood")
        answers = [said(self.hear(text=f"then get {count} logs")) for count in range(2, 19)]
        self.assertEqual(answers[:16], [[]] * 16)
        self.assertEqual(len(answers[16]), 1)

    def test_a_question_is_found_inside_a_long_line(self):
        reply = self.hear(text="my uncle bet me a goat that you could never say what you are carrying in this heat")
        self.assertEqual(said(reply), ["I have 2 rope."])

    def test_an_order_inside_a_long_line_is_only_asked_about(self):
        reply = self.hear(text="come closer old bones creak louder than wagon wheels these days")
        self.assertEqual((reply["reason"], reply["guess"]["action"]), ("unsure", "Come"))
        self.assertIsNone(self.request())


CUES = """
include: [common/orders]
characters: {npc: {}}
intents:
  Gush: {chat: true, match: anywhere, priority: 10, examples: [splendid]}
  Boast: {chat: true, match: anywhere, priority: 99, examples: [i slew]}
"""


class Cues(Talking):
    def setUp(self):
        self.serve(self.write(CUES))

    def meant(self, text, **options):
        return self.hear(text=text, **options).get("intent", {}).get("action")

    def test_the_highest_cue_anywhere_in_the_line_is_taken(self):
        self.assertEqual(self.meant("a splendid morning on the whole"), "Gush")
        self.assertEqual(self.meant("a splendid morning, for i slew a goose"), "Boast")

    def test_a_cue_gives_way_to_an_order(self):
        self.assertEqual(self.meant("i slew a goose, follow me"), "Follow")

    def test_a_cue_is_not_taken_if_negated_or_overheard(self):
        self.assertIsNone(self.meant("the soup was not so splendid"))
        self.assertIsNone(self.meant("a splendid morning on the whole", overheard=True))

    def test_only_a_strong_cue_is_taken_from_a_question(self):
        self.assertIsNone(self.meant("was the soup splendid?"))
        self.assertEqual(self.meant("was it a goose that i slew?"), "Boast")


class Queue(Talking):
    def act(self, **body):
        return self.wits.call("/v1/worlds/w/minds/npc/decisions", {"layer": "Behaviour"} | body).get("decision")

    def test_orders_that_wait_or_are_set_aside_outlast_a_restart(self):
        self.serve(self.write(packs_in("orders.md")[0]))
        self.hear(text="get 10 logs and put them in the chest")
        self.hear(text="stop")
        self.wits.restart()
        self.assertIsNone(self.act())
        self.hear(text="resume")
        self.wits.restart()
        fetch = self.act()
        self.assertEqual(fetch["action"], "Fetch(10, wood)")
        self.assertEqual(self.act(results=[{"id": fetch["id"], "status": "succeeded"}])["action"], "Stow(10, wood)")


if __name__ == "__main__":
    unittest.main()
