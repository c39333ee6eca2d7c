"""Servers that share a real PostgreSQL. tests/slow/test_failover.py adds HAProxy and load."""

import os
import signal
import sqlite3
import subprocess
import tempfile
import time
import unittest
from contextlib import closing
from pathlib import Path

from harness import BINARY, ROOT, Wits, run, wait_until
from postgresql import Postgresql

WORLD = "/v1/worlds/w"
MIND = f"{WORLD}/minds/m"


def deed(number):
    return {"events": [f"Event(Action-End, Bo, Deed({number}), -)"]}


def deeds_known_to(wits):
    return [int(memory["event"].split("(")[2].split(")")[0]) for memory in wits.call(f"{MIND}/memories")["memories"]]


class SharedStore(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.database = cls.enterClassContext(Postgresql())

    def setUp(self):
        self.url = self.database.new_database()

    def server(self, *options):
        return self.enterContext(Wits("--store", self.url, *options))

    def server_with_a_mind(self, *options):
        wits = self.server(*options)
        wits.call(WORLD, {})
        wits.call(MIND, {})
        return wits

    def connections(self):
        count = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'wits'"
        return int(self.database.sql(self.url, count))

    def assert_refuses(self, reply, status, code):
        self.assertEqual((reply.status, reply.json["error"]["code"]), (status, code), reply.text)

    def test_passes_the_tests_of_every_store(self):
        command = [BINARY.with_name("server_tests"), "--gtest_filter=Postgresql*"]
        done = subprocess.run(command, env=os.environ | {"TEST_POSTGRESQL": self.url}, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stdout)
        self.assertRegex(done.stdout, r"PASSED  \] [1-9]")

    def test_a_world_goes_back_and_forth_and_no_server_answers_from_a_stale_copy(self):
        one, other = self.server_with_a_mind(), self.server()
        for number in range(10):
            writer, reader = (one, other) if number % 3 else (other, one)
            writer.call(f"{MIND}/events", deed(number))
            self.assertEqual(deeds_known_to(reader), list(range(number + 1)))
        self.assertEqual(other.call("/v1/worlds")["worlds"], [{"name": "w"}])
        self.assertEqual(other.request("DELETE", WORLD).status, 200)
        self.assert_refuses(one.request("GET", WORLD), 404, "no_world")

    def test_a_repeat_that_reaches_another_server_is_not_applied_again(self):
        one, other = self.server_with_a_mind(), self.server()
        for wits in (one, other, one):
            wits.call(f"{MIND}/events", deed(1) | {"client": "game", "seq": 1})
        self.assertEqual(deeds_known_to(other), [1])

    def test_what_a_server_saves_as_it_stops_does_not_overwrite_its_successor(self):
        one, other = self.server_with_a_mind("--save-interval", 3600), self.server()
        one.call(f"{MIND}/perceptions", {"self": {"Hunger": 1}})
        other.call(f"{MIND}/events", deed(1))
        other.call(f"{MIND}/perceptions", {"self": {"Hunger": 2}})
        self.assertEqual((other.stop(), one.stop()), (0, 0))
        third = self.server()
        self.assertEqual(deeds_known_to(third), [1])
        self.assertEqual(str(third.call(f"{MIND}/beliefs?match=Hunger(SELF)")["beliefs"][0]["value"]), "2")

    def test_a_request_that_waited_in_a_paused_server_is_refused(self):
        one, other = self.server_with_a_mind(), self.server()
        one.process.send_signal(signal.SIGSTOP)
        with one.send("POST", f"{MIND}/events", deed(1)) as answer:
            other.call(f"{MIND}/events", deed(2))
            time.sleep(2)
            one.process.send_signal(signal.SIGCONT)
            self.assert_refuses(answer(), 503, "moved")
        self.assertEqual(deeds_known_to(other), [2])

    def test_an_outage_gives_503_and_then_all_goes_on(self):
        wits = self.server_with_a_mind()
        request = deed(1) | {"client": "game", "seq": 1}
        self.database.crash()
        try:
            self.assert_refuses(wits.request("POST", f"{MIND}/events", request), 503, "not_saved")
            for path in (MIND, "/v1/worlds/unloaded", "/v1/worlds", "/healthz"):
                self.assert_refuses(wits.request("GET", path), 503, "storage")
        finally:
            self.database.start()
        wait_until(lambda: wits.request("GET", "/healthz").status == 200, "the database")
        wits.call(f"{MIND}/events", request)
        wits.kill()
        self.assertEqual(deeds_known_to(self.server()), [1])

    def test_an_idle_world_leaves_memory_and_comes_back(self):
        wits = self.server_with_a_mind("--unload-after", 0.2, "--save-interval", 0.05)
        wits.call(f"{MIND}/events", deed(1))
        wits.wait_for_log("leaves memory")
        wait_until(lambda: wits.request("GET", MIND).status == 200, "the world")
        self.assertEqual(deeds_known_to(wits), [1])

    def test_a_database_that_allows_one_connection_is_enough(self):
        name = self.url.rpartition("/")[2]
        self.database.sql(self.url, f"CREATE ROLE lone LOGIN CONNECTION LIMIT 1; ALTER DATABASE {name} OWNER TO lone")
        wits = self.enterContext(Wits("--store", self.url.replace("wits@", "lone@")))
        wits.call(WORLD, {})
        wits.call(MIND, {})
        wits.call(f"{WORLD}/step", {"minds": [{"id": f"m{number}", "character": "walter"} for number in range(1000)]})
        self.assertEqual(wits.call(WORLD)["minds"], 1001)
        wits.call(f"{WORLD}/events", deed(1))
        wits.call(f"{WORLD}/checkpoints/a", {})
        wits.call(f"{MIND}/events", deed(2))
        wits.call(f"{WORLD}/sessions", {"checkpoint": "a"})
        wits.wait_for_log("too many connections.*holds up other worlds")
        wits.kill()
        self.assertEqual(deeds_known_to(self.server()), [1])

    def test_the_saves_of_a_small_world_do_not_read_the_records_of_a_large_one(self):
        wits = self.server_with_a_mind()
        self.database.sql(
            self.url,
            """INSERT INTO wits_records SELECT 'large', int4send(n), 0, '' FROM generate_series(1, 100000) AS n;
               ANALYZE wits_records""",
        )
        minds = [f"m{number}" for number in range(30)]
        wits.call(f"{WORLD}/step", {"minds": [{"id": mind, "character": "walter"} for mind in minds]})
        wits.call(f"{WORLD}/events", deed(1))
        wits.call(f"{WORLD}/checkpoints/a", {})
        wits.call(f"{WORLD}/step", {"minds": [{"id": mind, "remove": True} for mind in minds]})
        self.assertEqual(wits.call(WORLD)["minds"], 1)
        self.assertEqual(wits.stop(), 0)
        # A connection hands in its counts as it ends.
        wait_until(lambda: self.connections() == 0, "the connections to end")
        counts = "SELECT n_tup_del, seq_tup_read + idx_tup_fetch FROM pg_stat_all_tables WHERE relname = 'wits_records'"
        deleted, read = map(int, self.database.sql(self.url, counts).split("|"))
        self.assertGreater(deleted, len(minds))
        self.assertLess(read, 10_000)

    def test_an_idle_server_keeps_one_connection(self):
        self.server_with_a_mind()
        self.assertGreater(self.connections(), 1)
        wait_until(lambda: self.connections() == 1, "the others to close")

    def test_a_dump_restores_into_a_new_database(self):
        self.server_with_a_mind().call(f"{MIND}/events", deed(1))
        self.database.run("pg_dump", "--format=custom", "--file=wits.dump", self.url)
        self.url = self.database.new_database()
        self.database.run("pg_restore", "--dbname", self.url, "wits.dump")
        self.assertEqual(deeds_known_to(self.server()), [1])

    def test_checkpoints_move_with_their_world_and_can_be_exported_while_it_is_served(self):
        one, other = self.server_with_a_mind(), self.server()
        for number in range(6):
            wits = (one, other)[number // 2 % 2]
            wits.call(f"{MIND}/events", deed(number))
            wits.call(f"{WORLD}/checkpoints/{number}", {})
        other.call(f"{WORLD}/checkpoints", {"delete": [0, 2, 5]})
        for number in (1, 4, 3):
            one.call(f"{WORLD}/sessions", {"checkpoint": number})
            self.assertEqual(deeds_known_to(other), list(range(number + 1)))
        file = Path(self.enterContext(tempfile.TemporaryDirectory())) / "w.json"
        for command in (["export-world", "w", file, "--checkpoint", 1], ["import-world", "w", file, "--replace"]):
            done = run(*command, "--store", self.url)
            self.assertEqual(done.returncode, 0, done.stderr)
        self.assertEqual(deeds_known_to(other), [0, 1])

    def test_format_1_is_upgraded_with_its_checkpoints(self):
        folder = ROOT / "tests/fixtures/stores/1"
        self.server().stop()
        with closing(sqlite3.connect(f"file:{folder}/wits.db?immutable=1", uri=True)) as database:
            rows = database.execute("SELECT key, checksum, value FROM records WHERE world = 'hamlet'").fetchall()
        values = ", ".join(f"('hamlet', '{key}', {checksum}, '\\x{value.hex()}')" for key, checksum, value in rows)
        self.database.sql(self.url, f"INSERT INTO wits_records VALUES {values}; UPDATE wits_format SET version = 1")
        wits = self.server(folder / "hamlet.yaml")
        self.assertEqual(self.database.sql(self.url, "SELECT version FROM wits_format"), "2")
        for name, minds in (("early", 1), ("late", 12)):
            self.assertTrue(wits.call("/v1/worlds/hamlet/sessions", {"checkpoint": name})["restored"])
            self.assertEqual(wits.call("/v1/worlds/hamlet")["minds"], minds)

    def test_a_newer_format_is_left_alone(self):
        self.server().stop()
        self.database.sql(self.url, "UPDATE wits_format SET version = 99")
        done = run("serve", "--port", 0, "--store", self.url)
        self.assertEqual(done.returncode, 1)
        self.assertIn("from a newer wits: it has format 99", done.stderr)

    def test_a_bad_url_is_explained_without_its_password(self):
        address = f"127.0.0.1:{self.database.port}"
        for url, complaint in {
            f"postgresql://wits:hunter2@{address}/nowhere": 'database "nowhere" does not exist',
            f"postgresql://wits:hunter2%zz@{address}/postgres": "is malformed",
            f"postgresql://wits:my@hunter2@{address}/postgres": "is malformed",
            f"postgresql://wits:hunter2/x@{address}/postgres": "is malformed",
            f"mysql://wits:hunter2@{address}/postgres": "takes a URL such as",
        }.items():
            done = run("serve", "--port", 0, "--store", url)
            self.assertEqual(done.returncode, 1)
            self.assertIn(complaint, done.stderr)
            self.assertNotIn("hunter2", done.stderr)


if __name__ == "__main__":
    unittest.main()
