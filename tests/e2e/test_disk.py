"""Trouble with the data folder as a whole: each kind gets a clear message, and nothing is written over."""

import os
import sqlite3
import subprocess
from contextlib import closing

from camp import HUNGRY, THEFT, WORLD, Camp
from harness import BINARY, run_program, wait_until
from scrape import metric

PAGE = 8192
WAL_HEADER = 32
FRAME = 24 + PAGE
# Root may write anywhere, unless it gives that up.
AS_ANY_USER = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"] if os.geteuid() == 0 else []


def contents(folder):
    """The files that hold data. SQLite makes the -shm file anew, and may leave an empty log."""
    files = [folder / "wits.db", folder / "wits.db-wal"]
    return {file.name: data for file in files if file.exists() and (data := file.read_bytes())}


def overwrite(file, offset, data):
    with file.open("r+b") as opened:
        opened.seek(offset)
        opened.write(data)


class Disk(Camp):
    def assert_does_not_start(self, message, launcher=(), seen_at=None):
        before = contents(seen_at or self.wits.data)
        done = run_program(*launcher, BINARY, "serve", self.pack, "--port", 0, "--data", self.wits.data)
        self.assertEqual(done.returncode, 1, done.stderr)
        self.assertRegex(done.stderr, f"{self.wits.data}/wits\\.[\\w-]+ {message}")
        self.assertTrue(before and contents(seen_at or self.wits.data) == before, "the files have changed")

    def assert_decides_but_acknowledges_nothing(self, message):
        reply = self.wits.request("POST", f"{WORLD}/step", {"seq": 1, "events": [THEFT]})
        self.assertEqual((reply.status, reply.json["error"]["code"]), (503, "not_saved"))
        self.assertRegex(reply.json["error"]["message"], message)
        self.wits.wait_for_log(f"error .*{message}")
        self.assertEqual(self.decide(perception=HUNGRY)["action"], "Eat")


class AtTheStart(Disk):
    """On the files that a clean stop leaves."""

    def setUp(self):
        super().setUp()
        self.serve()
        self.step(events=[f"Event(Action-End, ann, Count({n}), bo)" for n in range(1000)])
        self.wits.restart()
        self.step(events=[THEFT])
        self.end()
        self.file = self.wits.data / "wits.db"

    def end(self):
        self.wits.stop()

    def test_a_read_only_folder(self):
        for path in (*self.wits.data.iterdir(), self.wits.data):
            path.chmod(0o555)
        self.assert_does_not_start("cannot be written.*Let this user write", AS_ANY_USER)

    def test_a_read_only_database(self):
        self.file.chmod(0o444)
        self.assert_does_not_start("cannot be written.*Let this user write", AS_ANY_USER)

    def test_a_truncated_database(self):
        for size in (self.file.stat().st_size // 2, PAGE, 100, 1):
            os.truncate(self.file, size)
            self.assert_does_not_start("is (damaged|not a wits store).*left as it is")

    def test_a_corrupt_database(self):
        overwrite(self.file, PAGE, b"x" * (self.file.stat().st_size - PAGE))
        self.assert_does_not_start("is damaged.*left as it is: put a backup")

    def test_a_store_from_a_newer_version(self):
        with closing(sqlite3.connect(self.file)) as database:
            database.execute("PRAGMA user_version = 99")
        self.assert_does_not_start("is from a newer wits: it has format 99.*upgrade wits")

    def test_a_second_server(self):
        self.wits.start()
        self.assert_does_not_start("is in use.*another wits.*--data")
        self.step(events=[THEFT])
        self.crash()
        self.assertEqual(len(self.memories()), 1002)


class AtTheStartAfterACrash(AtTheStart):
    """The last commits are then in the -wal file alone."""

    def end(self):
        self.wits.kill()


class InTheLogOfACrash(Disk):
    """SQLite itself takes any bad frame for the end of the -wal file, and drops what follows without a word."""

    def setUp(self):
        super().setUp()
        self.serve("--save-interval", 600)
        self.wal = self.wits.data / "wits.db-wal"
        self.ends = []
        for n in range(4):
            self.step(events=[f"Event(Action-End, ann, Count({n}), bo)"])
            self.ends.append(self.wal.stat().st_size)
        self.wits.kill()
        self.sound = self.wal.read_bytes()

    def flip(self, place):
        self.wal.write_bytes(self.sound)
        overwrite(self.wal, place, bytes([self.sound[place] ^ 0x10]))

    def test_damage_to_any_commit_but_the_last(self):
        for frame, start in enumerate(range(WAL_HEADER, self.ends[-2], FRAME), 1):
            for place in (0, 8, 24, FRAME - 1):  # The page's number, a salt, and each end of the page.
                self.flip(start + place)
                self.assert_does_not_start(f"is damaged .its frame {frame} is bad.*left as it is")

    def test_damage_to_the_header(self):
        for place in range(0, WAL_HEADER, 3):
            self.flip(place)
            self.assert_does_not_start("is damaged .its header is bad.*left as it is")

    def test_a_last_commit_that_never_ended_is_no_damage(self):
        self.flip(self.ends[-2] + FRAME // 2)
        self.wits.start()
        self.assertEqual(len(self.memories()), 3)

    def test_what_came_before_the_damage_can_be_had_as_the_manual_says(self):
        self.flip(self.ends[1] + FRAME // 2)
        with closing(sqlite3.connect(self.wits.data / "wits.db")) as database:
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        self.wits.start()
        self.assertEqual(len(self.memories()), 2)

    def test_frames_from_before_the_log_began_again_are_no_damage(self):
        self.wits.start()
        with closing(sqlite3.connect(self.wits.data / "wits.db")) as database:
            database.execute("PRAGMA wal_checkpoint(RESTART)")
        self.step(events=[THEFT])
        self.assertNotEqual(self.wal.read_bytes()[:WAL_HEADER], self.sound[:WAL_HEADER])
        self.assertEqual(self.wal.stat().st_size, self.ends[-1])
        self.crash()
        self.assertEqual(len(self.memories()), 5)


class WhileRunning(Disk):
    def setUp(self):
        super().setUp()
        self.serve("--save-interval", 600)
        # More than SQLite keeps in memory, so that loading this world reads the file.
        self.step("/v1/worlds/big", perception={"self": {f"K{n}": f"{n}{'x' * 4000}" for n in range(800)}})
        self.step(events=[THEFT])
        self.wits.restart()
        self.decide(events=["Event(Action-End, ann, Wave, bo)"])
        self.file = self.wits.data / "wits.db"

    def assert_never_written_again(self):
        before = contents(self.wits.data)
        self.assert_decides_but_acknowledges_nothing("wits.db is damaged.*put a backup")
        self.assertEqual(self.wits.stop(), 1)
        self.assertIn("the last changes are lost", self.wits.log)
        self.assertTrue(contents(self.wits.data) == before, "the files have changed")

    def test_damage_that_shows_when_a_world_loads(self):
        first_of_big = self.file.read_bytes().index(b"x" * 4000) // PAGE * PAGE
        overwrite(self.file, first_of_big, b"\xff" * PAGE * 350)
        self.assertEqual(self.refusal("/v1/worlds/big"), (503, "storage"))
        self.assert_never_written_again()

    def test_a_database_that_is_cut_short(self):
        os.truncate(self.file, self.file.stat().st_size // 2)
        self.assert_never_written_again()

    def test_a_folder_that_is_moved_away_and_back(self):
        away = self.wits.data.rename(self.wits.data.with_name("away"))
        self.assert_decides_but_acknowledges_nothing("wits.db was moved, replaced or deleted")
        away.rename(self.wits.data)
        self.wits.call(f"{WORLD}/step", {"seq": 1, "events": [THEFT]})
        self.crash()
        self.assertEqual(len(self.memories()), 3)


class FullDisk(Disk):
    """On a real file system of 1 MB, which only this test's processes see."""

    def setUp(self):
        super().setUp()
        disk = self.folder / "disk"
        disk.mkdir()
        mount = ["unshare", "-Urm", "sh", "-c", 'mount -t tmpfs -o size=1m tmpfs "$0" && echo mounted && cat', disk]
        holder = self.enterContext(subprocess.Popen(mount, stdin=subprocess.PIPE, stdout=subprocess.PIPE))
        if not holder.stdout.readline():
            self.skipTest("this user may not mount a tmpfs, even in a namespace")
        self.launcher = ["nsenter", "--target", holder.pid, "--user", "--mount", "--preserve-credentials"]
        self.seen_at = disk.joinpath(f"/proc/{holder.pid}/root", *disk.parts[1:])
        self.serve(data=disk, launcher=self.launcher)
        self.step(events=[THEFT])

    def fill(self):
        with self.assertRaisesRegex(OSError, "No space"), (self.seen_at / "filler").open("wb") as filler:
            filler.write(bytes(2**20))

    def test_minds_go_on_and_all_is_saved_once_there_is_room(self):
        self.fill()
        before = contents(self.seen_at)["wits.db"]
        self.assert_decides_but_acknowledges_nothing("disk is full.*Free some space")
        for name in ("lag_seconds", "pending_records", "pending_bytes", "failures_total"):
            self.assertGreater(metric(self.wits, f"wits_storage_{name}"), 0, name)
        self.assertTrue(contents(self.seen_at)["wits.db"] == before, "the file has changed")
        (self.seen_at / "filler").unlink()
        wait_until(lambda: metric(self.wits, "wits_storage_lag_seconds") == 0, "a save")
        self.assertIn("works again", self.wits.log)
        self.crash()
        self.assertEqual(len(self.memories()), 2)

    def test_a_stop_says_what_is_lost_and_keeps_what_was_acknowledged(self):
        self.fill()
        self.decide(perception=HUNGRY)
        self.assertEqual(self.wits.stop(), 1)
        self.assertRegex(self.wits.log, "the last changes are lost.*disk is full")
        (self.seen_at / "filler").unlink()
        self.wits.start()
        self.assertEqual(len(self.memories()), 1)

    def test_at_the_start(self):
        self.wits.stop()
        self.fill()
        self.assert_does_not_start("cannot be read or written.*disk is full.*Free some", self.launcher, self.seen_at)
