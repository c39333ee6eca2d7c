"""When memory is short, idle minds are unloaded. If that is not enough, requests are refused, and nothing is lost."""

import os

from camp import THEFT, WORLD, Camp
from harness import wait_until
from scrape import metric

MEGABYTE = 1_000_000
OTHER = "/v1/worlds/other"
# A need that reads a fact makes the world keep each change of it, for minds that are idle.
WEATHER = 'needs: {Dryness: {rate: "If(World(Raining), -1, 1)", threshold: 10}}'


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

    def outgrow_the_server(self):
        """Makes a world of five megabytes, where a world may have two in memory and the server six."""
        self.serve("--max-world-bytes", 2 * MEGABYTE, "--max-memory-bytes", 6 * MEGABYTE, "--save-interval", 0.1)
        for id in "abcde":
            self.keep_trying({"pack": "camp", "minds": [reader(id)]})

    def test_minds_that_are_loaded_only_to_be_read_do_not_stay(self):
        self.outgrow_the_server()
        self.wits.arguments[-1] = 3600  # So no timer unloads them.
        self.wits.restart()
        for path in ("", "/rumours", "/overview", "/past"):
            self.wits.call(WORLD + path)
            self.assertLess(metric(self.wits, "wits_worlds_bytes"), MEGABYTE, path)
        self.assertEqual(self.feed("a").status, 200)
        self.assertEqual([self.pages_of(id) for id in "abcde"], [250] * 5)

    def test_a_world_cannot_grow_larger_than_the_server_could_load(self):
        self.outgrow_the_server()
        self.keep_trying({"minds": [reader("f")]})
        wait_until(lambda: "with all its minds loaded" in self.feed("g").text, "the lasting refusal")
        self.assert_refused(self.feed("g"), "max_memory_bytes")
        self.wits.call(f"{WORLD}/step", {"minds": [{"id": "a", "remove": True}]})
        self.keep_trying({"minds": [reader("g")]})

    def test_a_watched_world_that_is_full_unloads_its_idle_minds(self):
        self.serve("--max-world-bytes", 3 * MEGABYTE, "--save-interval", 0.1)
        self.feed("a")
        self.wits.call(f"{WORLD}/past")
        for id in "bcde":
            self.keep_trying({"minds": [reader(id)]})

    def test_a_full_world_takes_what_only_removes(self):
        self.serve("--max-world-bytes", 3 * MEGABYTE, "--save-interval", 3600)
        self.step(top={"world": {"Season": "spring"}})
        self.wits.call(f"{WORLD}/blackboard", {"notes": [{"name": "Toll", "value": 3}]})
        self.feed("a", "b", "c")
        self.assertEqual(self.refusal(f"{WORLD}/blackboard", {"notes": [{"name": "Toll", "value": 4}]})[0], 503)
        self.assertEqual(self.refusal(f"{WORLD}/step", {"world": {"Season": "summer"}})[0], 503)
        self.wits.call(f"{WORLD}/blackboard", {"notes": [{"name": "Toll", "value": "-"}]})
        self.wits.call(f"{WORLD}/step", {"world": {"Season": "-"}, "minds": [{"id": "c", "remove": True}]})
        self.assertEqual(self.feed("d").status, 200)

    def test_the_minds_that_there_was_room_for_witness_the_events_of_their_step(self):
        self.serve("--max-world-bytes", 3 * MEGABYTE, "--save-interval", 3600)
        minds = [reader(id) for id in ["bo", *"abcde"]]
        errors = self.wits.call(f"{WORLD}/step", {"pack": "camp", "minds": minds, "events": [THEFT]})["errors"]
        self.assertEqual([error["mind"] for error in errors], list("de"))
        self.assertEqual(len(self.memories()), 1)

    def test_facts_count_and_cannot_fill_a_world(self):
        self.serve("--max-world-bytes", MEGABYTE)

        def errors_of(numbers, value):
            facts = {f"Book{number}": value for number in numbers}
            return self.wits.call(f"{WORLD}/step", {"pack": "camp", "world": facts}).get("errors")

        self.assertIsNone(errors_of(range(25), "x" * 4000))
        self.assertGreater(metric(self.wits, "wits_worlds_bytes"), 100_000)
        self.assertIn("an eighth of max_world_bytes", errors_of(range(25, 50), "x" * 4000)[0]["message"])
        self.assertIsNone(errors_of(range(25), "y" * 4000))
        self.assertIsNone(errors_of(range(25), "-"))
        self.assertIsNone(errors_of(range(25, 50), "x" * 4000))

    def test_the_facts_that_an_idle_mind_has_missed_cannot_fill_a_world(self):
        (self.pack / "weather.yaml").write_text(WEATHER)
        self.serve("--max-world-bytes", MEGABYTE, "--save-interval", 3600)
        self.step()
        sizes = []
        for time in range(1, 41):
            facts = {"Raining": time % 2 == 0} | {f"Book{number}": f"{time}" + "x" * 4000 for number in range(10)}
            self.wits.call(f"{WORLD}/step", {"time": time, "world": facts})
            sizes.append(metric(self.wits, "wits_worlds_bytes"))
        self.assertGreater(sizes[1] - sizes[0], 40_000)
        self.assertLess(max(sizes), MEGABYTE / 3)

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
