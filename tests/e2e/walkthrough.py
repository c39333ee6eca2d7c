"""Follows a Markdown page as its reader would, in one shell and a scratch folder.

A `yaml` block whose first line is `# some/file.yaml` is saved as that file. In a `console` block, `$ ` starts a
command, `> ` goes on with it, and the lines after it are what it must print.
"""

import os
import re
import signal
import socket
import subprocess
import time
from dataclasses import dataclass

from harness import BINARY, environment, free_port, wait_until

DONE = "\x1e"
RELOAD_S = 1.5  # the promise is one second


@dataclass
class Command:
    text: str
    output: str = ""


def blocks(markdown):
    """Each fenced block, as (language, text)."""
    return re.findall(r"^```(\w*)\n(.*?)^```$", markdown, re.MULTILINE | re.DOTALL)


def commands(console):
    found = []
    for line in console.splitlines(keepends=True):
        if line.startswith("$ "):
            found.append(Command(line[2:]))
        elif line.startswith("> "):
            found[-1].text += line[2:]
        else:
            found[-1].output += line
    return found


class Reader:
    """A shell in `folder`, where `wits` is the binary under test and port 8080 stands for a free one."""

    def __init__(self, folder):
        self.folder = folder
        self.port = free_port()
        settings = {"WITS_PORT": str(self.port), "WITS_DATA": str(folder / "data")}
        path = {"PATH": f"{BINARY.parent}:{os.environ['PATH']}", "no_proxy": "*"}
        self.shell = subprocess.Popen(
            ["bash"],
            cwd=folder,
            env=environment(settings | path),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        os.killpg(self.shell.pid, signal.SIGKILL)
        self.shell.communicate()

    def is_serving(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def save(self, name, text):
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_text(text)
        if self.is_serving():
            time.sleep(RELOAD_S)

    def type(self, command):
        """Returns what it printed."""
        self.shell.stdin.write(f"{command.replace(':8080', f':{self.port}')}\necho '{DONE}'\n")
        self.shell.stdin.flush()
        printed = ""
        while not printed.endswith(f"{DONE}\n"):
            line = self.shell.stdout.readline()
            assert line, f"the shell ended during {command}"
            printed += line
        if command.startswith("wits serve"):
            wait_until(self.is_serving, "the server")
        return printed.removesuffix(f"{DONE}\n")

    def follow(self, markdown):
        """Yields each command with what it printed."""
        for language, text in blocks(markdown):
            if language == "yaml" and (named := re.match(r"# (\S+\.yaml)\n", text)):
                self.save(named[1], text)
            elif language == "console":
                for command in commands(text):
                    yield command, self.type(command.text)
