"""The lists that can outgrow a reply come in pages, and any other reply that would is cut and says so."""

import unittest
from typing import Any

from camp import WORLD, Camp
from harness import Wits

MIND = f"{WORLD}/minds/bo"
MOST_BYTES = 32_000_000
DEEDS = 'deeds: {theft: {event: "Event(Action-End, *, Steal(*), *)", value: -5}}\n'


class Paging(Camp):
    def setUp(self) -> None:
        super().setUp()
        self.edit("deciders:", f"{DEEDS}deciders:")
        self.edit("do: Rest}", "do: Rest, claim: {thing: bench, capacity: 9}}")
        self.serve()
        seen = {"groups": {"InSight": [{"id": f"e{n}", "Size": n} for n in range(5)]}}
        minds = [
            {"id": id, "character": "scout", "perception": seen, "decide": ["Behaviour"]} for id in ["al", "bo", "cy"]
        ]
        thefts = [f"Event(Action-End, ann, Steal(cup{n}), dee)" for n in range(5)]
        self.wits.call(f"{WORLD}/step", {"pack": "camp", "minds": minds, "events": thefts})
        self.wits.call(f"{WORLD}/blackboard", {"notes": [{"name": f"Note({n})", "value": n} for n in range(4)]})

    def items(self, reply: dict[str, Any], keys: list[str]) -> list[dict[str, Any]]:
        return [item | {"silent_for": 0} for key in keys for item in reply[key]]

    def test_the_pages_of_each_list_add_up_to_it(self) -> None:
        for route, keys in {
            f"{WORLD}/rumours?": ["rumours"],
            f"{WORLD}/rumours?mind=bo&": ["rumours"],
            f"{WORLD}/blackboard?": ["claims", "notes"],
            f"{WORLD}/lines?mind=bo&": ["lines"],
            f"{WORLD}/overview?": ["minds"],
            f"{MIND}/beliefs?": ["beliefs"],
            f"{MIND}/beliefs?match=Size(*)&": ["beliefs"],
            f"{MIND}/memories?": ["memories"],
            f"{MIND}/surroundings?": ["things"],
        }.items():
            whole = self.wits.call(route)
            self.assertEqual({"next", "cut", "warnings"} & set(whole), set(), route)
            self.assertTrue(all(len(whole[key]) > 2 for key in keys), route)
            for limit in [1, 2, len(self.items(whole, keys))]:
                pages = [self.wits.call(f"{route}limit={limit}")]
                while "next" in pages[-1]:
                    pages.append(self.wits.call(f"{route}limit={limit}&offset={pages[-1]['next']}"))
                found = [self.items(page, keys) for page in pages]
                self.assertEqual([item for page in found for item in page], self.items(whole, keys), route)
                self.assertTrue(all(0 < len(page) <= limit for page in found), route)
            beyond = self.wits.call(f"{route}offset=1000")
            self.assertEqual((self.items(beyond, keys), beyond.get("next")), ([], None), route)

    def test_the_rumours_of_one_occasion(self) -> None:
        occasion = self.wits.call(f"{WORLD}/rumours?offset=3&limit=1")["rumours"][0]["id"]
        found = self.wits.call(f"{WORLD}/rumours?id={occasion}&offset=1")["rumours"]
        self.assertEqual([(each["mind"], each["id"]) for each in found], [("bo", occasion), ("cy", occasion)])

    def test_a_bad_page_is_refused(self) -> None:
        for query in ["offset=-1", "offset=1.5", "offset=99999999999999999999", "limit=0", "limit=all", "id=theft"]:
            self.assertEqual(self.refusal(f"{WORLD}/rumours?{query}"), (400, "malformed"), query)

    def test_a_step_is_carried_out_even_if_its_reply_is_cut(self) -> None:
        boast = f'{{when: World(Tale) = $t, do: "Boast({", ".join(["$t"] * 50)})", priority: 9}}'
        self.edit_and_wait("{do: Yawn}", boast)
        minds = [{"id": f"m{n}", "character": "scout", "decide": ["Gesture"]} for n in range(90)]
        step = {"world": {"Tale": "x" * 4000}, "minds": [*minds, {"id": "nobody"}]}
        reply = self.wits.request("POST", f"{WORLD}/step", step)
        self.assertLessEqual(len(reply.text), MOST_BYTES)
        answer = reply.json
        self.assertEqual((reply.status, answer["cut"], answer["errors"][0]["code"]), (200, True, "no_mind"))
        self.assertIn(len(answer["minds"]), range(70, 80))
        self.assertEqual(len(answer["minds"][-1]["decisions"]["Gesture"]["args"]), 50)
        self.assertEqual(self.wits.call(f"{WORLD}/minds/m89")["running"]["Gesture"]["name"], "Boast")


class BuiltInPacks(unittest.TestCase):
    def test_a_mind_can_fill_in_all_their_lines(self) -> None:
        """Some say another line with `Words`, whose variables have no values in a list."""
        with Wits() as wits:
            for pack in ("companion", "keep", "village", "walter"):
                world = f"/v1/worlds/{pack}"
                wits.call(world, {"pack": pack})
                wits.call(f"{world}/minds/bo", {})
                written = wits.call(f"{world}/lines")["lines"]
                filled = wits.call(f"{world}/lines?mind=bo")["lines"]
                self.assertTrue(any("[[Words(" in line["utterance"] for line in written), pack)
                self.assertEqual(len(filled), len(written), pack)
                self.assertEqual([line for line in filled if "[[" in line["utterance"]], [], pack)
