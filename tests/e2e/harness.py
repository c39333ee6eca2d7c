"""Runs the real binary for end-to-end tests: $WITS, or else build/wits.

    with Wits(pack, "--max-minds", 2, env={"WITS_TOKEN": "secret"}) as wits:
        wits.call("/v1/worlds/w", {"pack": "p"})
        wits.kill()
        wits.start()  # the same port and data folder
        assert "saving to" in wits.log
"""

import contextlib
import http.client
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BINARY = Path(os.environ.get("WITS", ROOT / "build/wits")).resolve()
PATIENCE_S = 30


def environment(extra=None):
    """Ours, less any settings of the person who runs the tests."""
    return {name: value for name, value in os.environ.items() if not name.startswith("WITS_")} | (extra or {})


def _run(command, env=None, timeout=PATIENCE_S, **options):
    words = [str(word) for word in command]
    return subprocess.run(words, env=environment(env), capture_output=True, text=True, timeout=timeout, **options)


def run(*arguments, **options):
    """Runs a wits command to its end. Returns the CompletedProcess."""
    return _run([BINARY, *arguments], **options)


def run_tool(name, *arguments):
    """Runs a program of tests/tools. Returns the CompletedProcess."""
    return _run([sys.executable, ROOT / "tests/tools" / name, *arguments], timeout=500)


def run_program(*command, **options):
    """Returns the CompletedProcess."""
    return _run(command, **options)


def run_busted(folder):
    """Runs the Lua specs in folder/spec. Returns the CompletedProcess."""
    return _run(["lua5.1", shutil.which("busted") or "busted"], env={"WITS": str(BINARY)}, cwd=folder, timeout=300)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, what):
    """Returns the first true value of condition()."""
    deadline = time.monotonic() + PATIENCE_S
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited {PATIENCE_S} s for {what}")
        time.sleep(0.01)
    return value


@dataclass(frozen=True)
class Reply:
    status: int
    headers: http.client.HTTPMessage
    text: str

    @property
    def json(self):
        return json.loads(self.text)


class Connection:
    """Stays open between requests."""

    def __init__(self, port):
        self._http = http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE_S)

    def send(self, method, path, body=None, headers=None):
        """A body that is not text or bytes is sent as JSON."""
        if body is not None and not isinstance(body, bytes):
            body = (body if isinstance(body, str) else json.dumps(body)).encode()
        self._http.request(method, path, body, headers or {})

    def answer(self):
        reply = self._http.getresponse()
        return Reply(reply.status, reply.headers, reply.read().decode())

    def request(self, method, path):
        self.send(method, path)
        return self.answer()

    def close(self):
        self._http.close()


class Wits:
    """`wits serve` on a free loopback port, with a data folder of its own.

    `launcher` is a command to run it with. Other options go to Popen.
    """

    def __init__(self, *arguments, env=None, data=None, launcher=(), **options):
        self._scratch = tempfile.TemporaryDirectory(prefix="wits-")
        self._log = Path(self._scratch.name) / "log"
        self._options = options
        self._launcher = launcher
        self.arguments = list(arguments)
        self.env = env
        self.data = Path(data or Path(self._scratch.name) / "data")
        self.port = 0
        self.process = None

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_):
        if self.process:
            self.kill()
        self._scratch.cleanup()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        """All that it has written since it last started."""
        return self._log.read_text(errors="replace")

    @property
    def log_bytes(self):
        return self._log.read_bytes()

    def command(self):
        return ["serve", "--data", self.data]

    def launch(self):
        command = [*self._launcher, BINARY, *self.command(), "--port", self.port, *self.arguments]
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(
                [str(word) for word in command], env=environment(self.env), stdout=log, stderr=log, **self._options
            )

    def start(self):
        """Returns once it listens, which it must say in its log."""
        self.launch()
        self.port = int(self.wait_for_log(r"http://\S+:(\d+)\D")[1])
        return self

    def stop(self, how=signal.SIGTERM):
        """Returns the exit code."""
        self.process.send_signal(how)
        return self.process.wait(PATIENCE_S)

    def kill(self):
        self.stop(signal.SIGKILL)

    def restart(self):
        """Stops cleanly, and starts again."""
        code = self.stop()
        assert code == 0, f"wits stopped with {code}:\n{self.log}"
        return self.start()

    def wait_for_log(self, pattern):
        """Returns the match."""

        def look():
            code = self.process.poll()
            match = re.search(pattern, self.log)
            assert match or code is None, f"wits exited with {code}:\n{self.log}"
            return match

        return wait_until(look, f"{pattern!r} in the log")

    def connect(self):
        return contextlib.closing(Connection(self.port))

    @contextlib.contextmanager
    def send(self, method, path, body=None, headers=None):
        """Gives a function that waits for the reply."""
        with self.connect() as connection:
            connection.send(method, path, body, headers)
            yield connection.answer

    def request(self, method, path, body=None, headers=None):
        with self.send(method, path, body, headers) as answer:
            return answer()

    def call(self, path, body=None):
        """GET without a body, POST with one. It must succeed. Returns the decoded reply."""
        reply = self.request("GET" if body is None else "POST", path, body)
        assert reply.status < 300, f"{path}: {reply.status} {reply.text}"
        return reply.json


class WatchedScene(Wits):
    """`wits sim --watch`, which serves the world `sim`."""

    def command(self):
        return ["sim", "--watch"]
