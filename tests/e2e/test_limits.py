"""Goes past each limit, on a server whose memory and CPU time are capped."""

import os
import re
import resource
import select
import socket
from contextlib import ExitStack
from pathlib import Path

import yaml

import saves
from camp import HUNGRY, THEFT, WORLD
from capped import CAPS, CPU_SECONDS, MEMORY_BYTES, SANITIZED, Capped
from harness import BINARY, ROOT, run_program, wait_until
from scrape import metric

MIND = f"{WORLD}/minds/bo"
STEP = f"{WORLD}/step"
DEFAULTS = yaml.safe_load((ROOT / "configs/wits.yaml").read_text())


def things(count, start=0, **fields):
    return {"groups": {"InSight": [{"id": f"e{n}"} | fields for n in range(start, start + count)]}}


def all_pairs(count):
    return [f"Pair(e{a}, e{b})" for a in range(count) for b in range(count)]


def thefts(count, start=0):
    return [f"Event(Action-End, thief{n}, Steal(axe), bo)" for n in range(start, start + count)]


def keys(count):
    return {f"K{n}": 1 for n in range(count)}


class Limits(Capped):
    def assert_refused(self, path, body, status, message):
        reply = self.wits.request("POST", path, body)
        self.assertEqual(reply.status, status, reply.text[:300])
        self.assertIn(message, reply.json["error"]["message"])

    def assert_skipped(self, body, message):
        self.assertIn(message, self.wits.call(STEP, body)["errors"][0]["message"])

    def assert_nearly_full(self, count, most):
        """Of what forgets a sixteenth at a time."""
        self.assertIn(count, range(most - most // 16, most + 1))

    def rows(self, *conditions):
        return self.wits.call(f"{MIND}/query", {"when": conditions})["rows"]

    def with_rule(self, rule, more=""):
        self.edit("      - {name: rest,", f"      - {rule}\n      - {{name: rest,")
        self.edit("deciders:", f"{more}\ndeciders:")

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.wits.port), timeout=30)


class Caps(Limits):
    def assert_capped(self, name, value):
        self.assertRegex(Path(f"/proc/{self.wits.process.pid}/limits").read_text(), f"{name} +{value} ")

    def test_cpu_time(self):
        self.serve()
        self.assert_capped("Max cpu time", CPU_SECONDS)

    def test_memory(self):
        self.serve()
        if SANITIZED:
            self.skipTest("WITS_SANITIZED is set, so no test has a cap on memory")
        self.assert_capped("Max data size", MEMORY_BYTES)


class Settings(Limits):
    """At its default, unless that would take long."""

    def test_each_setting_has_a_test_here(self):
        self.serve()
        limits = yaml.safe_load((ROOT / "configs/wits.yaml").read_text().split("\n# Limits", 1)[1].partition("\n")[2])
        self.assertIn("max_steps", limits)
        self.assertEqual([name for name in limits if not hasattr(self, f"test_{name}")], [])

    def test_max_import_bytes(self):
        self.serve("--max-import-bytes", 100)
        self.step()
        self.assert_refused(f"{WORLD}/import", self.wits.call(f"{WORLD}/export"), 413, "raise max_import_bytes")

    def test_max_memory_bytes(self):
        self.serve("--max-memory-bytes", 1000, "--max-world-bytes", 10**9, "--save-interval", 3600)
        self.assert_refused(STEP, {"minds": [{"id": "bo"}]}, 503, "max_memory_bytes")
        self.wits.request("DELETE", WORLD)

    def test_max_world_bytes(self):
        self.serve("--max-world-bytes", 1000, "--save-interval", 3600)
        self.assert_refused(STEP, {"minds": [{"id": "bo"}]}, 503, "max_world_bytes")
        self.wits.request("DELETE", WORLD)

    def test_max_past_bytes(self):
        self.serve("--max-past-bytes", 100)
        self.step()
        self.wits.call(f"{WORLD}/past")
        self.step()
        self.assertIn("too large for a max_past_bytes of 100", self.wits.call(f"{WORLD}/past")["problem"])

    def test_max_body_bytes(self):
        self.serve()
        body = "{}".ljust(DEFAULTS["max_body_bytes"])
        self.wits.call(STEP, body)
        self.assert_refused(STEP, body + " ", 413, "max_body_bytes")
        with self.connect() as client:
            client.sendall(f"POST {STEP} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {2**60}\r\n\r\n".encode())
            self.assertIn(b"body_too_large", client.makefile("rb").read())

    def test_max_header_bytes(self):
        self.serve()
        padding = "x" * DEFAULTS["max_header_bytes"] * 2
        self.assertEqual(self.wits.request("GET", "/healthz", headers={"Padding": padding}).status, 431)
        self.assertEqual(self.refusal(f"/healthz?{padding}"), (431, "headers_too_large"))

    def test_max_connections(self):
        """The system hands over silent connections in no set order, so any of them may be the ones refused."""
        self.serve("--max-connections", 500)
        with self.wits.connect() as first, ExitStack() as clients:
            wait_until(lambda: metric(first, "wits_connections") == 1, "earlier connections to close")
            silent = [clients.enter_context(self.connect()) for _ in range(520)]

            def answered():
                return select.select(silent, [], [], 0)[0]

            wait_until(lambda: len(answered()) >= 21, "the refusals")
            self.assertEqual(self.refusal("/healthz"), (503, "too_many_connections"))
            self.assertEqual(metric(first, "wits_connections"), 500)
            self.assertEqual([client.recv(12) for client in answered()], [b"HTTP/1.1 503"] * 21)
        wait_until(lambda: self.wits.request("GET", "/healthz").status == 200, "room")
        wait_until(lambda: metric(self.wits, "wits_connections") == 1, "the others to close")

    def test_read_timeout(self):
        self.serve("--read-timeout", 0.5)
        with self.connect() as client:
            client.sendall(f"POST {STEP} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{{".encode())
            self.assertRegex(client.makefile("rb").read(), b"(?s) 408 .*read_timeout")

    def test_idle_timeout(self):
        self.serve("--idle-timeout", 0.5)
        with self.connect() as client:
            self.assertRegex(client.makefile("rb").read(), b"(?s) 408 .*idle_timeout")

    def test_max_worlds(self):
        self.serve("--max-worlds", 20)
        statuses = [self.wits.request("POST", f"/v1/worlds/{n}").status for n in range(30)]
        self.assertEqual(statuses, [200] * 19 + [422] * 11)
        self.assert_refused("/mind/perceptions", {}, 422, "max_worlds")

    def test_max_minds(self):
        self.serve()
        most = DEFAULTS["max_minds"]
        self.assert_skipped({"minds": [{"id": n, "character": "stone"} for n in range(most)]}, f"{most} minds")
        self.assertEqual(self.wits.call(WORLD)["minds"], most)

    def test_max_entities(self):
        self.serve()
        most = DEFAULTS["max_entities"]
        for start in range(0, 3 * most, 500):
            self.step(perception=things(500, start, Kind="tree"))
        self.assertEqual(len(self.rows("Kind($it) = tree", "not InSight($it)")), most)

    def test_max_episodes(self):
        self.serve()
        self.step(events=thefts(2 * DEFAULTS["max_episodes"]))
        self.assert_nearly_full(len(self.memories()), DEFAULTS["max_episodes"])

    def test_max_emotions(self):
        self.serve()
        self.step(events=thefts(2 * DEFAULTS["max_emotions"]))
        self.assertEqual(len(self.wits.call(MIND)["emotions"]), DEFAULTS["max_emotions"])

    def test_max_beliefs(self):
        self.serve()
        most = DEFAULTS["max_beliefs"]
        self.assert_refused(f"{MIND}/perceptions", things(most // 50, **keys(50)), 422, f"{most} beliefs")
        self.step(perception=things(most // 50 - 1, **keys(49)))
        self.assert_refused(f"{MIND}/query", {"when": ["InSight($a)", "Tell(Seen($a), 1) = 1"]}, 422, f"{most} beliefs")
        self.assertEqual(self.rows("Seen($a) = 1"), [])

    def test_max_steps(self):
        """A rule with an exploding join is cut off and reported. Its mind's other rules go on, and other minds too."""
        join = " and ".join(f"Size(${name}) = ${name}_size" for name in "abcde")
        self.with_rule(
            f'{{name: boom, when: "{join} and $a_size + $b_size + $c_size + $d_size + $e_size < 0", do: Win}}'
        )
        self.serve()
        minds = [{"id": "bo", "perception": things(500, Size=1)}, {"id": "cy", "perception": HUNGRY}]
        reply = self.wits.call(
            STEP, {"minds": [one | {"character": "scout", "decide": ["Behaviour"]} for one in minds]}
        )
        self.assertEqual([mind["decisions"]["Behaviour"]["action"] for mind in reply["minds"]], ["Rest", "Eat"])
        self.decide()
        self.assertEqual(len(re.findall("warning world w: mind bo: .*boom.*cut off at the limit", self.wits.log)), 1)
        rejected = {one["source"]: one for one in self.wits.call(f"{MIND}/options?layer=Behaviour")["rejected"]}
        self.assertIn("cut off", rejected["live/boom"]["reason"])
        self.assert_refused(f"{MIND}/query", {"when": join}, 422, "cut off at the limit")

    def test_max_checkpoint_bytes(self):
        self.serve("--max-checkpoint-bytes", 5000)
        for number in range(100):
            self.step(events=thefts(1, number))
            if self.wits.request("POST", f"{WORLD}/checkpoints/{number}").status != 200:
                break
        self.assert_refused(f"{WORLD}/checkpoints/more", {}, 422, "raise max_checkpoint_bytes")
        self.assertEqual(self.wits.call(WORLD)["checkpoints"], [str(kept) for kept in range(number)])
        self.wits.call(f"{WORLD}/checkpoints", {"delete": list(range(1, number))})
        self.wits.call(f"{WORLD}/checkpoints/more", {})

    def test_max_pending_bytes(self):
        self.serve("--max-pending-bytes", 100_000)
        full = (self.wits.data / "wits.db-wal").stat().st_size
        before = resource.prlimit(self.wits.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(self.wits.process.pid, resource.RLIMIT_FSIZE, (full, before[1]))
        event = {"subject": "ann", "action": "Read"}
        bodies = [{"events": [event | {"args": [f"{n}{'x' * 4000}"]}]} for n in range(40)]
        codes = [self.refusal(f"{MIND}/events", body)[1] for body in bodies]
        taken = codes.count("not_saved")
        self.assertEqual(codes, ["not_saved"] * taken + ["storage"] * (40 - taken))
        self.assertTrue(20 <= taken <= 25, taken)
        self.assertLess(metric(self.wits, "wits_storage_pending_bytes"), 110_000)
        resource.prlimit(self.wits.process.pid, resource.RLIMIT_FSIZE, before)
        wait_until(lambda: self.wits.request("POST", STEP, {}).status == 200, "a save")
        self.crash()
        self.assertEqual(len(self.memories()), taken)


class Requests(Limits):
    def setUp(self):
        super().setUp()
        self.serve()

    def test_nesting_of_a_body(self):
        for depth in (34, 1_000_000):
            self.assert_refused(STEP, "[" * depth + "]" * depth, 400, "nested more than 32 deep")
        self.assert_refused(STEP, '{"a":' * 40_000, 400, "the body is")

    def test_length_of_text_and_ids(self):
        self.step(perception={"self": {"K" * 4096: "x" * 4096}})
        for fields in ({"K": "x" * 4097}, {"K" * 4097: 1}):
            self.assert_skipped({"minds": [{"id": "bo", "perception": {"self": fields}}]}, "4096 bytes")
        self.assert_refused(f"{MIND}/hear", {"from": "ann", "text": "hi " * 2000}, 422, "4096 bytes")
        self.assert_refused(f"{WORLD}/minds/{'m' * 65}", {}, 400, "1 to 64")
        self.assert_refused(STEP, {"client": "c" * 65}, 400, "1 to 64")

    def test_depth_and_size_of_names(self):
        self.assert_refused(f"{MIND}/events", {"events": ["f(" * 1300 + ")" * 1300]}, 422, "nested")
        event = {"subject": "ann", "action": "Count", "args": [1] * 100_000}
        self.assert_refused(f"{MIND}/events", {"events": [event]}, 422, "more than 256 terms")
        self.assert_refused(f"{MIND}/query", {"when": f"Tell(F({'a,' * 300}a), 1) = 1"}, 422, "more than 256 terms")

    def test_names_that_grow_in_a_query(self):
        self.rows("Tell(Seed(z), 1) = 1")

        def growing(copies, rounds):
            grown = [f"HasLiteral($v{n + 1}, g(f({', '.join([f'$v{n}'] * copies)})))" for n in range(rounds)]
            return {"when": ["Seed($v0) = 1", *grown]}

        self.assertTrue(self.wits.call(f"{MIND}/query", growing(2, 5))["rows"])
        self.assert_refused(f"{MIND}/query", growing(200, 6), 422, "more than 1024 terms")
        deeper = [f"HasLiteral($v{n + 1}, {'f(' * 25}$v{n}{')' * 25})" for n in range(3)]
        self.assert_refused(f"{MIND}/query", {"when": ["Seed($v0) = 1", *deeper]}, 422, "more than 64 deep")

    def test_size_of_conditions(self):
        self.assert_refused(f"{MIND}/query", {"when": "(" * 2000 + "A(b)" + ")" * 2000}, 422, "nested")
        self.assert_refused(f"{MIND}/query", {"when": [f"A($v{n})" for n in range(65)]}, 422, "64 variables")
        self.assert_refused(f"{MIND}/query", {"when": "A(b) = " + "1 + " * 1010 + "1"}, 422, "1000")
        self.assertEqual(self.rows(*["Name(SELF) = Sam"] * 20_000), [{}])

    def test_size_of_an_answer(self):
        self.step(perception=things(100, Text="x" * 4000))
        pairs = ["Text($a) = $x", "Text($b) = $y"]
        self.assert_refused(f"{MIND}/query", {"when": pairs}, 422, "over 32 MB")
        self.rows("InSight($a)", "InSight($b)", "Tell(Pair($a, $b), Text(e0)) != 0")
        first = self.wits.request("GET", f"{MIND}/beliefs")
        self.assertIn(len(first.text), range(29_000_000, 32_000_000))
        self.assertTrue(first.json["cut"])
        self.assertIn("`offset`", first.json["warnings"][0])
        rest = self.wits.call(f"{MIND}/beliefs?offset={first.json['next']}")
        self.assertEqual(list(rest), ["beliefs"])
        names = [belief["name"] for belief in first.json["beliefs"] + rest["beliefs"]]
        self.assertEqual(sorted(name for name in names if "Pair" in name), sorted(all_pairs(100)))

    def test_size_of_a_perception(self):
        for perception, message in (
            ({"groups": {"InSight": [1] * 2_000_000}}, "20000 entities"),
            ({"gone": list(range(20_001))}, "20000 entities"),
            ({"groups": dict.fromkeys(keys(65), [1])}, "64 groups"),
            ({"self": keys(100_000)}, "4096 kinds of belief"),
        ):
            self.assert_refused(f"{MIND}/perceptions", perception, 422, message)

    def test_size_of_a_step(self):
        remark = {"from": "ann", "text": "hi"}
        self.assert_refused(STEP, {"minds": [{"id": 1}] * 600_000}, 422, "50000 minds and remarks")
        self.assert_refused(STEP, {"minds": [{"id": "bo", "hear": [remark] * 250}] * 200}, 422, "50000 minds and")
        self.assert_refused(STEP, {"events": [1] * 1_000_000}, 400, "more than 10000 items are bad")
        self.assert_skipped({"minds": [{"id": "bo", "hear": [remark] * 257}]}, "256 remarks")
        self.assert_skipped({"minds": [{"id": "bo", "decide": list(keys(65))}]}, "64 layers")
        reply = self.wits.call(STEP, keys(1000) | {"events": [1] * 1000})
        self.assertEqual((len(reply["errors"]), len(reply["warnings"])), (100, 17))

    def test_facts_of_a_world(self):
        self.wits.call(STEP, {"world": keys(4096)})
        for more in ({"One": 1}, keys(500_000)):
            self.assert_skipped({"world": more}, "4096 facts")
        self.wits.call(STEP, {"world": dict.fromkeys(keys(4096), "-")})

    def test_deliveries_of_events(self):
        self.wits.call(STEP, {"minds": [{"id": n, "character": "stone"} for n in range(999)]})
        self.assert_refused(f"{WORLD}/events", {"events": [THEFT] * 251}, 422, "250000 deliveries")
        self.assertEqual(self.memories(), [])

    def test_clients_of_a_world(self):
        for client in range(300):
            self.wits.call(STEP, {"client": client, "seq": 1})
        self.step(events=[THEFT])
        self.assertEqual(sum("/client/" in key for key in saves.records(self.wits, "w")), 256)


class Minds(Limits):
    def test_partners_in_talk(self):
        self.edit("deciders:", "intents: {Follow: [follow me]}\ndeciders:")
        self.serve()
        for first in range(0, 1250, 250):
            self.step(hear=[{"from": f"player{first + n}", "text": "follow me"} for n in range(250)])
        self.assertIn(len(self.rows("Asked($who, Follow)")), (1024, 1025))

    def test_rumours_and_impressions(self):
        self.edit("deciders:", "deeds: {theft: {event: 'Event(*, *, Steal(*), *)', value: -5}}\ndeciders:")
        self.serve()
        events = [{"event": theft, "at": [1, 1]} for theft in thefts(300)]
        self.step(perception={"self": {"PosX": 0, "PosZ": 0}}, top={"events": events})
        self.assert_nearly_full(len(self.wits.call(f"{WORLD}/rumours")["rumours"]), 128)
        self.assertEqual(len(self.rows("Sensed(sight, $who, Steal(axe), bo) >= 0")), 32)

    def test_claims(self):
        self.with_rule("{when: Wanted(SELF) = $it, do: Take($it), claim: {thing: $it, keep: true}, priority: 1}")
        self.serve()
        turns = [{"id": "bo", "perception": {"self": {"Wanted": n}}, "decide": ["Behaviour"]} for n in range(70)]
        for turn in turns:
            self.wits.call(STEP, {"minds": [turn]})
        self.assertEqual(len(self.wits.call(f"{WORLD}/blackboard")["claims"]), 64)
        self.wits.wait_for_log("a mind can hold 64 claims")

    def test_notes(self):
        notes = ", ".join(f'"Note(SELF, {n})"' for n in range(50))
        self.with_rule(f"{{do: Write, post: [{notes}], priority: 1}}")
        self.serve()
        self.wits.call(STEP, {"minds": [{"id": n, "character": "scout", "decide": ["Behaviour"]} for n in range(2001)]})
        self.wits.wait_for_log("the blackboard can have 100000 notes")

    def test_depth_of_definitions(self):
        chain = "".join(f"  Deep{n}($x): Deep{n + 1}($x)\n" for n in range(300))
        self.with_rule("{name: deep, when: Deep0(1) > 0, do: Win}", f"define:\n{chain}")
        self.serve()
        self.assertEqual(self.decide()["action"], "Rest")
        self.wits.wait_for_log("mind bo: .*deep.*nested too deeply")

    def test_what_is_stored_stops_growing_though_every_id_is_new(self):
        def play(first, last):
            for n in range(first, last):
                food = {"groups": {f"Group{n % 9}": [f"e{n}"], "InSight": [{"id": f"food{n}", "IsEdible": True}]}}
                running = self.decide(perception=food | {"self": {"Hunger": 9}}, top={"client": n, "seq": 1})
                self.step(results=[{"id": running["id"], "status": "failed"}])
                minds = [{"id": n, "character": "scout"}, {"id": n - 1, "remove": True}]
                self.wits.call(STEP, {"minds": minds, "events": thefts(1, n), "world": {f"K{n % 9}": n}})
            self.wits.call(f"{WORLD}/checkpoints/quick", {})
            return sum(len(key) + len(value) for key, value in saves.records(self.wits, "w").items())

        self.serve("--max-entities", 20, "--max-episodes", 20, "--max-emotions", 20)
        full = play(1000, 1300)
        self.assertLess(play(1300, 1600), full * 1.02)


class Packs(Limits):
    """`wits check` says what is wrong, and a server that is given such an edit keeps the pack that it had."""

    def assert_not_taken(self, write, message):
        self.serve()
        write(self.pack / "more.yaml")
        done = run_program(*CAPS, BINARY, "check", self.pack)
        self.assertEqual(done.returncode, 1)
        self.assertIn(message, done.stdout)
        self.wits.wait_for_log(f"(?s){message}.*stays as it was")

    def test_size_of_a_file(self):
        def write(file):
            file.touch()
            os.truncate(file, 2**31)

        self.assert_not_taken(write, "larger than 64 MB")

    def test_aliases(self):
        lines = ["a0: &a0 [x]"] + [f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 10)}]" for n in range(12)]
        self.assert_not_taken(lambda file: file.write_text("\n".join(lines)), "aliases")

    def test_nesting(self):
        self.assert_not_taken(lambda file: file.write_text("a: " + "[" * 100_000 + "]" * 100_000), "nested")
