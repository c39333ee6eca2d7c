"""A server that the system ends if it takes too much CPU time, and refuses more than so much memory."""

import os

from camp import Camp

SANITIZED = bool(os.environ.get("WITS_SANITIZED"))
MEMORY_BYTES = 512 * 2**20
CPU_SECONDS = 300 if SANITIZED else 15
# ASan maps terabytes, so it cannot run under a cap on memory.
CAPS = ["prlimit", f"--cpu={CPU_SECONDS}", *([] if SANITIZED else [f"--data={MEMORY_BYTES}"])]


class Capped(Camp):
    """After each test, the server must still decide, and then stop cleanly."""

    def serve(self, *arguments, **options):
        super().serve("--threads", 2, *arguments, launcher=CAPS, **options)
        self.step()

    def tearDown(self):
        self.assertIn("action", self.decide("Gesture"))
        self.assertNotIn("bad_alloc", self.wits.log)
        self.assertEqual(self.wits.stop(), 0, self.wits.log[-2000:])
