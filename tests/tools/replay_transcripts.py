#!/usr/bin/env python3
"""Replays recorded legacy-protocol traffic against wits.

Usage: replay_transcripts.py BINARY PACK [FOLDER]
PACK is the original Walter, or a pack that decides as he does.
The format, and what counts as a pass, are in tests/transcripts/README.md.
"""

from __future__ import annotations

import json
import sys
from pathlib import Path

from server import Server, serve

TRANSCRIPTS = Path(__file__).resolve().parent.parent / "transcripts"


def first_mismatch(server: Server, transcript: Path) -> str | None:
    for number, line in enumerate(transcript.read_text().splitlines(), 1):
        step = json.loads(line)
        status, text = server.raw(step["method"], step["path"], step["body"])
        try:
            reply = json.loads(text)
        except ValueError:
            return f"line {number}: not JSON: {text[:120]!r}"
        if step["acceptable"]:
            wanted = [(option["action"], option["target"]) for option in step["acceptable"]]
            right = isinstance(reply, dict) and (reply.get("Name"), reply.get("Target")) in wanted
        else:
            wanted = json.loads(step["reply"])
            right = reply == wanted
        if status != 200 or not right:
            return f"line {number}: got {status} {text[:160]}, wanted {str(wanted)[:160]}"
    return None


def replay_all(server: Server, folder: Path) -> int:
    transcripts = sorted(folder.glob("*.jsonl"))
    failed = 0
    for transcript in transcripts:
        if mismatch := first_mismatch(server, transcript):
            failed += 1
            print(f"{transcript.name} {mismatch}")
    print(f"{len(transcripts) - failed} passed, {failed} failed")
    return 1 if failed or not transcripts else 0


def main() -> int:
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    folder = Path(sys.argv[3]) if len(sys.argv) == 4 else TRANSCRIPTS
    with serve(Path(sys.argv[1]).resolve(), Path(sys.argv[2])) as server:
        return replay_all(server, folder)


if __name__ == "__main__":
    sys.exit(main())
