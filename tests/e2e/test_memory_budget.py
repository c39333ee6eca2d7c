"""When memory is short, idle minds are unloaded. If that is not enough, requests are refused, and nothing is lost."""

import os

from camp import THEFT, WORLD, Camp
from harness import wait_until
from scrape import metric

MEGABYTE = 1_000_000
OTHER = "/v1/worlds/other"


def reader(id):
    """A mind that is sent a megabyte to believe."""
    return {"id": id, "character": "scout", "perception": {"self": {f"Page({n})": "x" * 4000 for n in range(250)}}}


class MemoryBudget(Camp):
    def feed(self, *ids, world=WORLD):
        return self.wits.request("POST", f"{world}/step", {"pack": "camp", "minds": [reader(id) for id in ids]})

    def pages_of(self, id):
        return len(self.wits.call(f"{WORLD}/minds/{id}/beliefs?match=Page(*)")["beliefs"])

    def assert_refused(self, reply, setting):
        self.assertEqual((reply.status, reply.json["error"]["code"]), (503, "memory"))
        self.assertIn(setting, reply.json["error"]["message"])

    def test_it_is_on_by_default(self):
        self.serve()
        self.feed("a")
        machine = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGESIZE")
        self.assertLessEqual(metric(self.wits, "wits_worlds_max_bytes"), machine / 2)
        self.assertAlmostEqual(metric(self.wits, "wits_worlds_bytes"), MEGABYTE, delta=MEGABYTE / 5)

    def test_a_full_world_is_refused_alone_and_can_still_save_and_shrink(self):
        self.serve("--max-world-bytes", 3 * MEGABYTE, "--save-interval", 3600)
        self.assertNotIn("errors", self.feed("a", "b", "c").json)
        self.assert_refused(self.feed("d"), "max_world_bytes")
        self.assertEqual(self.refusal(f"{WORLD}/minds/d"), (404, "no_mind"))
        self.assertEqual(self.feed("a", world=OTHER).status, 200)
        self.wits.call(f"{WORLD}/checkpoints/full", {})
        self.assertEqual(self.wits.request("DELETE", f"{WORLD}/minds/c").status, 200)
        self.assertEqual(self.feed("d").status, 200)

    def test_one_step_cannot_go_far_past_the_limit(self):
        self.serve("--max-world-bytes", 3 * MEGABYTE, "--save-interval", 3600)
        errors = self.feed(*"abcdefg").json["errors"]
        self.assertEqual([error["mind"] for error in errors], list("efg"))
        self.assertIn("max_world_bytes", errors[0]["message"])

    def test_idle_minds_make_room_and_come_back_whole(self):
        self.serve("--max-world-bytes", 3 * MEGABYTE, "--save-interval", 0.1)
        for id in "abcdefgh":
            wait_until(lambda id=id: self.feed(id).status == 200, "idle minds to be unloaded")
        self.assertLess(metric(self.wits, "wits_worlds_bytes"), 4.5 * MEGABYTE)
        self.wits.restart()
        wait_until(lambda: self.feed("i").status == 200, "the world to go on")
        self.assertEqual([self.pages_of(id) for id in "abcdefghi"], [250] * 9)

    def keep_trying(self, body):
        def answer():
            reply = self.wits.request("POST", f"{WORLD}/step", body)
            return reply.status == 200 and reply

        return wait_until(answer, "room for a step").json

    def test_neither_an_event_for_all_nor_an_edit_of_the_pack_loses_anything_or_locks_the_world(self):
        self.serve("--max-world-bytes", 3 * MEGABYTE, "--save-interval", 0.1)
        ids = ["bo", *"abcde"]
        for id in ids:
            self.keep_trying({"pack": "camp", "minds": [reader(id)]})
        self.assertNotIn("errors", self.keep_trying({"events": [THEFT]}))
        self.edit_and_wait("name: rest", "name: sit down")
        self.assertNotIn("errors", self.keep_trying({"minds": [{"id": id, "events": [THEFT]} for id in ids]}))
        self.assertEqual(len(self.memories()), 2)

    def test_the_step_that_filled_a_world_can_be_repeated(self):
        self.serve("--max-world-bytes", 3 * MEGABYTE, "--save-interval", 3600)
        body = {"pack": "camp", "seq": 1, "minds": [reader(id) for id in "abc"]}
        self.assertEqual(self.wits.call(f"{WORLD}/step", body), self.wits.call(f"{WORLD}/step", body))
        self.assertEqual(self.refusal(f"{WORLD}/step", body | {"seq": 2}), (503, "memory"))

    def test_notes_cannot_fill_a_world(self):
        self.serve("--max-world-bytes", MEGABYTE)
        self.step()

        def post(number, value):
            note = {"name": f"Page({number})", "value": value}
            return self.wits.request("POST", f"{WORLD}/blackboard", {"notes": [note]})

        refusals = [reply for reply in (post(number, "x" * 4000) for number in range(80)) if reply.status != 200]
        self.assertIn("a quarter of max_world_bytes", refusals[0].text)
        self.step()
        self.assertEqual([post(0, "-").status, post(1, "-").status, post(99, "x").status], [200] * 3)

    def test_notes_that_do_not_all_fit_change_nothing(self):
        self.serve("--max-world-bytes", MEGABYTE)
        self.step()
        board = f"{WORLD}/blackboard"
        self.wits.call(board, {"notes": [{"name": "Quest(ring)", "value": "begun"}, {"name": "Toll", "value": 3}]})
        before = self.wits.call(board)
        changes = [{"name": "Quest(ring)", "value": stage} for stage in ("found", "done")]
        changes.append({"name": "Toll", "value": "-"})
        pages = [{"name": f"Page({number})", "value": "x" * 4000} for number in range(80)]
        self.assertEqual(self.refusal(board, {"notes": changes + pages}), (422, "limit"))
        self.assertEqual(self.wits.call(board), before)

    def test_a_full_server_refuses_the_greedy_and_the_new_but_not_the_modest(self):
        self.serve("--max-memory-bytes", 3 * MEGABYTE, "--max-world-bytes", 9 * MEGABYTE, "--save-interval", 3600)
        self.step(OTHER)
        self.feed("a", "b", "c")
        self.assert_refused(self.feed("d"), "max_memory_bytes")
        self.assert_refused(self.feed("a", world="/v1/worlds/new"), "max_memory_bytes")
        self.assertIn("Gesture", self.step(OTHER, decide=["Gesture"])["minds"][0]["decisions"])
        self.wits.request("DELETE", WORLD)
        self.assertEqual(self.feed("a", world="/v1/worlds/new").status, 200)

    def test_an_idle_world_makes_room_for_another(self):
        self.serve("--max-memory-bytes", 3 * MEGABYTE, "--max-world-bytes", 9 * MEGABYTE, "--save-interval", 0.1)
        self.feed("a", "b", "c")
        wait_until(lambda: self.feed("a", world=OTHER).status == 200, "the idle world's minds to be unloaded")
        self.assertEqual(self.pages_of("a"), 250)
