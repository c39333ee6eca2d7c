"""Nothing acknowledged is lost, and what cannot be read is kept."""

import resource
import threading
from concurrent.futures import ThreadPoolExecutor

import saves
from camp import HUNGRY, THEFT, WORLD, Camp
from harness import wait_until


class Crashes(Camp):
    def setUp(self):
        super().setUp()
        self.serve("--save-interval", 600)

    def test_a_request_that_was_answered_is_not_applied_again(self):
        request = {"top": {"client": "game", "epoch": 0, "seq": 4}, "events": [THEFT], "decide": ["Dialogue"]}
        first = self.step(**request)
        self.crash()
        self.assertEqual(self.step(**request), first)
        self.assertEqual(len(self.memories()), 1)
        self.assertEqual(self.refusal(f"{WORLD}/step", {"client": "game", "seq": 3}), (409, "old_seq"))

    def test_each_event_counts_once_whenever_the_crash_comes(self):
        sent = [0]

        def play():
            try:
                while True:
                    self.step(top={"seq": sent[0]}, events=[f"Event(Action-End, ann, Count({sent[0]}), bo)"])
                    sent[0] += 1
            except Exception:  # However the connection broke, the game sends the same again.
                pass

        for enough in (5, 10, 15):
            game = threading.Thread(target=play)
            game.start()
            wait_until(lambda least=enough: sent[0] >= least, "the game to get on")
            self.wits.kill()
            game.join()
            self.wits.start()
        self.step(top={"seq": sent[0]}, events=[f"Event(Action-End, ann, Count({sent[0]}), bo)"])
        counted = [f"Event(Action-End, ann, Count({n}), bo)" for n in range(sent[0] + 1)]
        self.assertEqual([memory["event"] for memory in self.memories()], counted)

    def test_the_game_is_asked_for_what_was_lost_and_no_decision_id_comes_twice(self):
        self.step(events=[THEFT])
        lost = self.decide(perception=HUNGRY)
        self.crash()
        reply = self.step(perception={"groups": {"InSight": ["berries"]}})
        self.assertEqual((reply["resync"], reply["minds"][0]["unknown"]), (True, ["berries"]))
        self.assertGreater(int(self.decide(perception=HUNGRY)["id"]), int(lost["id"]))
        self.assertIn("was not stopped cleanly", self.wits.log)

    def test_among_many_unsaved_minds_an_event_is_saved_with_all_that_it_reached(self):
        crowd = [{"id": f"m{number:03}", "character": "scout"} for number in range(600)]
        self.wits.call(f"{WORLD}/step", {"pack": "camp", "minds": crowd})
        self.wits.call(f"{WORLD}/step", {"minds": crowd})
        witnesses = [mind["id"] for mind in crowd[::2]]
        self.wits.call(f"{WORLD}/events", {"events": [THEFT], "witnesses": witnesses})
        self.crash()
        for witness in witnesses:
            self.assertEqual(len(self.wits.call(f"{WORLD}/minds/{witness}/memories")["memories"]), 1, witness)

    def test_in_a_large_world_a_step_commits_what_cannot_be_sent_again_and_no_more(self):
        crowd = [{"id": f"m{number:03}", "character": "scout"} for number in range(600)]
        self.wits.call(f"{WORLD}/step", {"pack": "camp", "minds": crowd})
        self.wits.restart()
        self.wits.call(f"{WORLD}/step", {"minds": crowd})
        minds = [mind | {"perception": {"self": {"PosX": 100 * n, "PosZ": 0}}} for n, mind in enumerate(crowd)]
        minds[1] |= {"events": [THEFT]}
        minds[2] |= {"hear": [{"from": "ann", "text": "hello"}]}
        minds[3] = {"id": "m003", "remove": True}
        minds[4] |= {"id": "newcomer"}
        self.wits.call(f"{WORLD}/step", {"minds": minds, "events": [{"event": THEFT, "at": [0, 0]}]})
        self.crash()

        def has_moved(id):
            return bool(self.wits.call(f"{WORLD}/minds/{id}/beliefs?match=PosX(SELF)")["beliefs"])

        self.assertEqual([has_moved(id) for id in ("m000", "m001", "m002", "newcomer", "m599")], [True] * 4 + [False])
        self.assertEqual(self.refusal(f"{WORLD}/minds/m003"), (404, "no_mind"))

    def test_a_clean_stop_saves_everything(self):
        self.step()
        running = self.decide(perception=HUNGRY)
        self.wits.restart()
        self.assertNotIn("resync", self.step())
        self.assertEqual(self.decide(), running)

    def test_sessions_checkpoints_and_deletions_last(self):
        self.step(events=[THEFT])
        self.wits.call(f"{WORLD}/checkpoints/early", {})
        self.step(events=[THEFT])
        self.wits.call(f"{WORLD}/minds/cy", {})
        self.crash()
        self.assertEqual(self.wits.call(f"{WORLD}/sessions", {"checkpoint": "early"}), {"epoch": 1, "restored": True})
        self.crash()
        self.assertEqual((len(self.memories()), self.wits.call(WORLD)["minds"]), (1, 1))
        self.assertEqual(self.refusal(f"{WORLD}/step", {"epoch": 0}), (409, "old_epoch"))
        self.wits.request("DELETE", f"{WORLD}/minds/bo")
        self.step()
        self.wits.restart()
        self.assertEqual(self.memories(), [])
        self.wits.request("DELETE", WORLD)
        self.wits.kill()
        self.assertEqual(saves.records(self.wits, "w"), {})

    def test_a_mind_that_was_stopped_matches_its_twin(self):
        def live(world, pause):
            seen = []
            for turn, time in enumerate((0, 1.5, 4, 9.25, 17, 30, 31, 65, 140)):
                top = {"seed": 5, "time": time, "world": {"Phase": "night" if turn == 6 else "day"}}
                events = [THEFT] if turn % 3 == 0 else []
                results = (
                    [{"id": decision["id"], "status": "failed"} for decision in seen[-1][0].values()]
                    if turn % 2
                    else []
                )
                layers = ["Behaviour", "Dialogue", "Gesture"]
                reply = self.step(world, top=top, perception=HUNGRY, events=events, results=results, decide=layers)
                pause()
                mind = [self.wits.call(f"{world}/minds/bo{part}") for part in ("", "/memories", "/beliefs", "/options")]
                seen.append([reply["minds"][0]["decisions"], *mind])
            return seen

        twin = live("/v1/worlds/twin", lambda: None)
        self.assertTrue(twin[3][1]["emotions"] and twin[0][0]["Dialogue"])
        self.assertEqual(live(WORLD, self.wits.restart), twin)


class Saving(Camp):
    def test_perceptions_are_saved_soon_without_being_waited_for(self):
        self.serve("--save-interval", 0.05)
        self.step()
        self.step(perception={"self": {"Coat": "tweed"}})
        wait_until(lambda: any(b"tweed" in value for value in saves.records(self.wits, "w").values()), "a save")
        self.crash()
        self.assertEqual(self.wits.call(f"{WORLD}/minds/bo/beliefs?match=Coat(bo)")["beliefs"][0]["value"], "tweed")

    def test_many_minds_are_all_saved_in_their_turn(self):
        self.serve("--save-interval", 0.5)
        for hunger in (1, 2):
            perception = {"self": {"Hunger": hunger}}
            crowd = [{"id": f"m{number}", "character": "scout", "perception": perception} for number in range(900)]
            self.wits.call(f"{WORLD}/step", {"pack": "camp", "minds": crowd})
        no_lag = "wits_storage_lag_seconds 0\n"
        wait_until(lambda: no_lag in self.wits.request("GET", "/metrics").text, "all to be saved")
        self.crash()
        for mind in crowd:
            beliefs = self.wits.call(f"{WORLD}/minds/{mind['id']}/beliefs?match=Hunger(SELF)")["beliefs"]
            self.assertEqual([belief["value"] for belief in beliefs], ["2"], mind["id"])

    def test_a_full_disk_is_no_acknowledgement_and_a_repeat_counts_once(self):
        self.serve(restore_signals=False)  # Python ignores the signal for a file that is too large, so wits does too.
        self.step()
        request = {"seq": 1, "events": [THEFT]}
        full = (self.wits.data / "wits.db-wal").stat().st_size
        _, most = before = resource.prlimit(self.wits.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(self.wits.process.pid, resource.RLIMIT_FSIZE, (full, most))
        for _ in range(2):
            self.assertEqual(self.refusal(f"{WORLD}/step", request), (503, "not_saved"))
        resource.prlimit(self.wits.process.pid, resource.RLIMIT_FSIZE, before)
        wait_until(lambda: self.wits.request("POST", f"{WORLD}/step", request).status == 200, "room on the disk")
        self.crash()
        self.assertEqual(len(self.memories()), 1)

    def test_clients_that_overlap_each_get_their_own_answers(self):
        def play(client):
            for seq in range(20):
                events = [f"Event(Action-End, {client}, Count({seq}), -)"] * (seq % 2)
                body = {"client": client, "seq": seq, "events": events, "minds": [{"id": client, "character": "scout"}]}
                self.assertEqual(self.wits.call(f"{WORLD}/step", body)["minds"][0]["id"], client)

        self.serve("--threads", 4)
        self.step()
        with ThreadPoolExecutor(6) as clients:
            list(clients.map(play, "abcdef"))
        self.crash()
        self.assertEqual(len({memory["event"] for memory in self.memories()}), 60)

    def test_worlds_are_listed_apart_and_bounded(self):
        self.serve("--max-worlds", 2)
        self.step(events=[THEFT])
        self.step("/v1/worlds/w2")
        self.wits.restart()
        self.assertEqual(self.wits.call("/v1/worlds"), {"worlds": [{"name": "w"}, {"name": "w2"}]})
        self.assertEqual(self.memories("/v1/worlds/w2"), [])
        self.assertEqual(self.refusal("/v1/worlds/w3", {}), (422, "limit"))
        self.wits.request("DELETE", WORLD)
        wait_until(lambda: self.wits.request("POST", "/v1/worlds/w3").status == 200, "room for a world")

    def test_bad_input_is_logged(self):
        self.serve()
        self.assertEqual(self.refusal(f"{WORLD}/step", {"pack": "camp", "time": "soon"}), (400, "malformed"))
        self.wits.wait_for_log(f"refused POST {WORLD}/step.*time should be a number")
        self.assertEqual(self.wits.call("/v1/worlds"), {"worlds": []})
        self.step(events=["Wave("])
        self.wits.wait_for_log(r"world w: skipped minds\[0\].events\[0\]")
        self.assertEqual(self.wits.request("PUT", WORLD).headers["Allow"], "POST, GET, DELETE")


class Damage(Camp):
    def setUp(self):
        super().setUp()
        self.serve()
        self.step(events=[THEFT])
        self.step("/v1/worlds/other")
        self.wits.call(f"{WORLD}/checkpoints/early", {})
        self.wits.stop()

    def assert_refused_and_kept(self, code, cause):
        before = saves.records(self.wits, "w")
        self.wits.start()
        self.assertEqual(self.refusal(f"{WORLD}/step", {"pack": "camp"}), (503, code))
        self.assertIn(cause, self.wits.log)
        self.assertEqual(self.wits.stop(), 0)
        self.assertEqual(saves.records(self.wits, "w"), before)

    def test_a_bad_checksum_stops_only_its_world_which_can_be_deleted(self):
        saves.spoil(self.wits, "w", "state/world/world")
        self.assert_refused_and_kept("damaged", "state/world/world fails its checksum")
        self.wits.start()
        self.assertEqual(self.memories("/v1/worlds/other"), [])
        self.assertEqual(self.wits.request("DELETE", WORLD).status, 200)
        self.assertEqual(self.decide()["action"], "Rest")

    def test_a_record_of_a_later_format(self):
        saves.spoil(self.wits, "w", "state/mind/bo/mind", b"\x02\x00", mend_checksum=True)
        self.assert_refused_and_kept("damaged", "it has format 2")

    def test_a_record_of_the_wrong_shape(self):
        for key in ("state/mind/bo/mind", "state/world/world", "state/world/slot"):
            saves.spoil(self.wits, "w", key, b"\x01\x04", mend_checksum=True)
            self.assert_refused_and_kept("damaged", "is damaged")

    def test_a_pack_that_is_not_served(self):
        self.wits.arguments = []
        self.assert_refused_and_kept("pack_not_served", "is saved with the pack camp")

    def test_a_damaged_checkpoint_refuses_only_its_session(self):
        saves.spoil(self.wits, "w", "saves/newest/mind/bo/mind")
        self.wits.start()
        self.assertEqual(self.refusal(f"{WORLD}/sessions", {"checkpoint": "early"}), (503, "damaged"))
        self.assertEqual((self.step()["epoch"], len(self.memories())), (0, 1))
        self.wits.call(f"{WORLD}/checkpoints/later", {})
        self.assertTrue(self.wits.call(f"{WORLD}/sessions", {"checkpoint": "later"})["restored"])

    def test_a_damaged_entry_in_the_list_of_checkpoints_costs_nothing(self):
        saves.spoil(self.wits, "w", "saves/list/000000000001/early")
        self.wits.start()
        self.assertTrue(self.wits.call(f"{WORLD}/sessions", {"checkpoint": "early"})["restored"])
