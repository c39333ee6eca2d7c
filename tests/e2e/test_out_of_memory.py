"""Memory that runs out, wherever in a request it does, loses no acknowledged event and applies none twice."""

import contextlib
import http.client
import re
import resource
import unittest
from pathlib import Path

from camp import WORLD, Camp
from capped import SANITIZED

MINDS = ["bo", *(f"m{n}" for n in range(39))]
EVENTS = 20


@unittest.skipIf(SANITIZED, "WITS_SANITIZED is set, and a sanitizer cannot run under a cap on memory")
class OutOfMemory(Camp):
    def setUp(self):
        super().setUp()
        self.serve("--threads", 2, "--read-timeout", 1)

    @contextlib.contextmanager
    def room_for(self, more_bytes):
        pid = self.wits.process.pid
        used = int(re.search(r"VmData:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) * 1024
        before = resource.prlimit(pid, resource.RLIMIT_DATA)
        resource.prlimit(pid, resource.RLIMIT_DATA, (used + more_bytes, before[1]))
        yield
        with contextlib.suppress(ProcessLookupError):
            resource.prlimit(pid, resource.RLIMIT_DATA, before)

    def status_of(self, world, body):
        with contextlib.suppress(OSError, http.client.HTTPException):
            return self.wits.request("POST", f"{world}/step", body).status
        return None

    def repeat_until_acknowledged(self, world, body):
        """The process may have ended for want of memory, which is a crash like any other."""
        for _ in range(5):
            status = self.status_of(world, body)
            if status == 200:
                return
            if status is None:
                self.crash()
        self.fail(self.wits.log[-2000:])

    def play(self, world, room):
        """Returns whether the world had to go back to its last save. Minds share an event, but each stores a copy."""
        self.crash()  # A new process has no freed memory to fall back on.
        self.wits.call(f"{world}/step", {"pack": "camp", "minds": [{"id": id, "character": "scout"} for id in MINDS]})
        events = [{"subject": "ann", "action": "Read", "args": [f"{n}{'x' * 4000}"]} for n in range(EVENTS)]
        body = {"seq": 1, "events": events}
        with self.room_for(room):
            self.status_of(world, body)
        self.repeat_until_acknowledged(world, body)
        went_back = "goes back to its last save" in self.wits.log
        self.crash()
        counts = [len(self.wits.call(f"{world}/minds/{id}/memories")["memories"]) for id in MINDS]
        self.assertEqual(counts, [EVENTS] * len(MINDS), f"with room for {room} bytes")
        self.wits.request("DELETE", world)
        return went_back

    def test_while_events_are_applied_encoded_or_committed(self):
        went_back = [self.play(f"{WORLD}{room}", room) for room in range(0, 6_000_000, 400_000)]
        self.assertIn(True, went_back)
