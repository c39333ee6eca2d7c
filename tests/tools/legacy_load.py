#!/usr/bin/env python3
"""Load generator for any loopback server that speaks the legacy FAtiMA-DST protocol.

Each simulated NPC walks by day, idle (so that no rule is cut short), with
--entities things in sight. At every perception --churn of them are replaced by
things never seen before, and two others move.

  --seconds S  Real time, at the mod's cadence: a perception every 0.75 s, a
               behaviour decision every 2 s, a dialogue decision every 10 s.
               Like the game, it does not wait for replies. Latency counts from
               the moment a request was due; "late_ms_p99" is the generator's
               own share of that: if it is high, the generator is the limit.
  --rounds N   The same mix, one request at a time with no pauses. A round is
               0.75 s of game time for every NPC, so 4800 rounds are an hour.
               With --pid, this mode also gives server CPU time per request.

Every request uses a new connection. Prints one JSON line. Exits with 1 if a
request failed (no reply, a status other than 200, or an unexpected body).
"""

from __future__ import annotations

import argparse
import asyncio
import ipaddress
import json
import math
import os
import random
import sys
import time
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

ROUND_S = 0.75
PERIOD_S = {"perception": ROUND_S, "behaviour": 2.0, "dialogue": 10.0}
MOVERS = 2
SIGHT = 21.0

# The mod always sends these flags; Edible, Harvestable and Pickable are left out unless true.
ALWAYS_SENT = (
    "Collectable Cooker Cookable Equippable Fuel Fueled Grower Stewer "
    "Choppable Diggable Hammerable Mineable"
).split()
FLAGS: dict[str, list[str]] = {
    "evergreen": ["Choppable"],
    "grass": ["Collectable", "Diggable"],
    "sapling": ["Collectable", "Diggable"],
    "rock1": ["Mineable"],
    "flint": ["Pickable"],
    "twigs": ["Pickable", "Fuel"],
    "cutgrass": ["Pickable", "Fuel"],
    "berries": ["Pickable", "Edible", "Cookable"],
    "axe": ["Pickable", "Equippable"],
    "rabbit": [],
    "fireflies": [],
}
SCENERY = ["evergreen"] * 4 + ["grass", "sapling", "rock1", "flint", "berries", "rabbit", "fireflies"]
CARRIED = ["twigs", "cutgrass", "flint", None, "berries"]  # None is an empty slot.


def encode(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


@dataclass(frozen=True)
class Request:
    kind: str
    path: str
    body: str | None = None


@dataclass(frozen=True)
class Thing:
    guid: int
    prefab: str
    text: str


class Npc:
    """A seeded walker that produces the requests the mod would send."""

    def __init__(self, ident: int, entities: int, churn: int, seed: int) -> None:
        self.ident = ident
        self.churn = churn
        self.rng = random.Random(f"{seed}/{ident}")
        self.last_guid = 200_000
        self.steps = 0
        self.x = self.z = 0.0
        self.items = ",".join(self.spawn(p, 3).text if p else "null" for p in CARRIED)
        self.equipped = self.spawn("axe").text
        self.vision = deque((self.scenery() for _ in range(entities)), maxlen=entities)

    def place(self, guid: int, prefab: str, quantity: int = 1) -> Thing:
        fields: dict[str, object] = {"GUID": guid, "Prefab": prefab, "Quantity": quantity}
        fields.update(dict.fromkeys(ALWAYS_SENT, False))
        fields.update(dict.fromkeys(FLAGS[prefab], True))
        fields["X"] = round(self.x + self.rng.uniform(-SIGHT, SIGHT), 11)
        fields["Y"] = 0
        fields["Z"] = round(self.z + self.rng.uniform(-SIGHT, SIGHT), 11)
        return Thing(guid, prefab, encode(fields))

    def spawn(self, prefab: str, quantity: int = 1) -> Thing:
        self.last_guid += 1
        return self.place(self.last_guid, prefab, quantity)

    def scenery(self) -> Thing:
        return self.spawn(self.rng.choice(SCENERY))

    def perception(self, newcomers: int) -> Request:
        self.steps += 1
        self.x = 400 * math.sin(self.steps / 100)
        self.z = 400 * math.cos(self.steps / 130)
        self.vision.extend(self.scenery() for _ in range(newcomers))
        for index in self.rng.sample(range(len(self.vision)), min(MOVERS, len(self.vision))):
            self.vision[index] = self.place(self.vision[index].guid, self.vision[index].prefab)
        vitals = {
            "Health": 150,
            "Hunger": round(150 - self.steps * 0.117 % 130, 11),
            "Sanity": 200,
            "Temperature": round(25 + 5 * math.sin(self.steps / 200), 11),
            "Moisture": 0,
            "IsFreezing": False,
            "IsOverHeating": False,
            "IsBusy": False,
            "PosX": round(self.x, 11),
            "PosY": 0,
            "PosZ": round(self.z, 11),
        }
        vision = ",".join(thing.text for thing in self.vision)
        lists = f'"Vision":[{vision}],"ItemSlots":[{self.items}],"EquipSlots":[{self.equipped}]'
        return Request("perception", f"/{self.ident}/perceptions", f"{{{lists},{encode(vitals)[1:]}")

    def request(self, kind: str) -> Request:
        if kind == "perception":
            return self.perception(self.churn)
        return Request(kind, f"/{self.ident}/decide/{kind.capitalize()}")

    def setup(self, preload: int) -> Iterator[Request]:
        """The unmeasured requests: time of day, past sightings, and one of each kind."""
        for name, value in (("World(Phase)", "day"), ("InLight(Walter)", "True")):
            event = {"Type": "Property-Change", "Name": name, "Value": value, "Subject": "Walter"}
            yield Request("event", f"/{self.ident}/events", encode(event))
        yield self.perception(0)
        batch = len(self.vision)
        for seen in range(batch, preload, batch):
            yield self.perception(min(batch, preload - seen))
        for kind in PERIOD_S:
            yield self.request(kind)


@dataclass(frozen=True)
class Client:
    host: str
    port: int
    timeout_s: float

    async def succeeds(self, request: Request) -> bool:
        try:
            status, body = await asyncio.wait_for(self.exchange(request), self.timeout_s)
            reply = json.loads(body)
        except (OSError, EOFError, ValueError, asyncio.LimitOverrunError):
            return False
        if status != 200:
            return False
        if request.body is not None:
            return reply is True
        return reply is None or (isinstance(reply, dict) and "Type" in reply)

    async def exchange(self, request: Request) -> tuple[int, bytes]:
        body = (request.body or "").encode()
        host = f"[{self.host}]" if ":" in self.host else self.host
        lines = [
            f"{'POST' if body else 'GET'} {request.path} HTTP/1.1",
            f"Host: {host}:{self.port}",
            "Connection: close",
        ]
        if body:
            lines.append(f"Content-Length: {len(body)}")
        reader, writer = await asyncio.open_connection(self.host, self.port)
        try:
            writer.write("\r\n".join([*lines, "", ""]).encode() + body)
            status_line, *headers = (await reader.readuntil(b"\r\n\r\n")).lower().split(b"\r\n")
            _, status, *_ = status_line.split()
            for header in headers:
                name, _, value = header.partition(b":")
                if name == b"content-length":
                    return int(status), await reader.readexactly(int(value))
            return int(status), await reader.read()
        finally:
            writer.close()


@dataclass(frozen=True)
class Process:
    """Readings of the server's process (Linux only)."""

    pid: int

    def cpu_s(self) -> float:
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def fine_cpu_s(self) -> float:
        # /proc counts in 10 ms ticks, too coarse for one request. This is the
        # clock that clock_getcpuclockid(3) returns for the process.
        return time.clock_gettime(~self.pid << 3 | 2)

    def rss_mib(self) -> float:
        pages = int(Path(f"/proc/{self.pid}/statm").read_text().split()[1])
        return round(pages * os.sysconf("SC_PAGE_SIZE") / 2**20, 1)


@dataclass
class Tally:
    latencies_s: list[float] = field(default_factory=list)
    errors: int = 0
    cpu_s: float | None = None

    def add(self, latency_s: float, ok: bool) -> None:
        self.latencies_s.append(latency_s)
        self.errors += not ok

    def summary(self) -> dict[str, float | None]:
        count = len(self.latencies_s)
        result: dict[str, float | None] = {"count": count, "errors": self.errors}
        for name, share in (("p50_ms", 0.5), ("p99_ms", 0.99), ("max_ms", 1.0)):
            result[name] = percentile_ms(self.latencies_s, share)
        if self.cpu_s is not None:
            result["cpu_ms_each"] = round(1000 * self.cpu_s / count, 4)
        return result


def percentile_ms(seconds: list[float], share: float) -> float | None:
    if not seconds:
        return None
    return round(1000 * sorted(seconds)[math.ceil(share * len(seconds)) - 1], 3)


def timetable(npcs: list[Npc], seconds: float, seed: int) -> list[tuple[float, Npc, str]]:
    """Every (due time, NPC, kind of request) in order, with the NPCs out of step."""
    rng = random.Random(seed)
    slots: list[tuple[float, Npc, str]] = []
    for npc in npcs:
        for kind, period in PERIOD_S.items():
            first = rng.uniform(0, period)
            count = math.ceil((seconds - first) / period)
            slots.extend((first + i * period, npc, kind) for i in range(count))
    return sorted(slots, key=lambda slot: slot[0])


async def run_flat_out(
    client: Client, slots: list[tuple[float, Npc, str]], tallies: dict[str, Tally], server: Process | None
) -> None:
    cpu_before = server.fine_cpu_s() if server else 0.0
    for _, npc, kind in slots:
        request, tally = npc.request(kind), tallies[kind]
        start = time.perf_counter()
        ok = await client.succeeds(request)
        tally.add(time.perf_counter() - start, ok)
        if server:
            cpu_now = server.fine_cpu_s()
            tally.cpu_s = (tally.cpu_s or 0.0) + cpu_now - cpu_before
            cpu_before = cpu_now


async def run_paced(
    client: Client, slots: list[tuple[float, Npc, str]], tallies: dict[str, Tally]
) -> list[float]:
    """Returns how late each request left the generator."""

    async def send(request: Request, due: float) -> None:
        lateness.append(max(0.0, time.perf_counter() - due))
        ok = await client.succeeds(request)
        tallies[request.kind].add(time.perf_counter() - due, ok)

    lateness: list[float] = []
    in_flight: set[asyncio.Task[None]] = set()
    start = time.perf_counter()
    for offset, npc, kind in slots:
        request = npc.request(kind)
        await asyncio.sleep(start + offset - time.perf_counter())
        task = asyncio.create_task(send(request, start + offset))
        in_flight.add(task)
        task.add_done_callback(in_flight.discard)
    await asyncio.gather(*in_flight)
    return lateness


async def measure(args: argparse.Namespace) -> dict[str, object]:
    host, port = args.url
    client = Client(host, port, args.timeout)
    server = Process(args.pid) if args.pid else None
    npcs = [Npc(args.first_id + i, args.entities, args.churn, args.seed) for i in range(args.npcs)]
    shown = ("npcs", "entities", "churn", "preload", "seconds", "rounds", "seed")
    result: dict[str, object] = {name: getattr(args, name) for name in shown}

    if server:
        result["rss_mib_before_setup"] = server.rss_mib()
    for npc in npcs:
        for request in npc.setup(args.preload):
            if not await client.succeeds(request):
                raise ConnectionError(f"setup request {request.path} failed")
    if server:
        result["rss_mib_after_setup"] = server.rss_mib()

    game_s = args.seconds or args.rounds * ROUND_S
    slots = timetable(npcs, game_s, args.seed)
    if args.no_decisions:
        slots = [slot for slot in slots if slot[2] == "perception"]
    tallies = {kind: Tally() for kind in PERIOD_S}
    cpu_start = server.cpu_s() if server else 0.0
    start = time.perf_counter()
    if args.seconds:
        result["late_ms_p99"] = percentile_ms(await run_paced(client, slots, tallies), 0.99)
    else:
        await run_flat_out(client, slots, tallies, server)
    result["wall_s"] = round(time.perf_counter() - start, 3)
    if server:
        result["server_cpu_s"] = round(server.cpu_s() - cpu_start, 2)
        result["rss_mib_end"] = server.rss_mib()

    result["errors"] = sum(tally.errors for tally in tallies.values())
    result["p99_ms"] = percentile_ms([s for t in tallies.values() for s in t.latencies_s], 0.99)
    result.update({kind: tally.summary() for kind, tally in tallies.items()})
    return result


def loopback_address(url: str) -> tuple[str, int]:
    """The host and port of a loopback URL. Names are never looked up."""
    try:
        parts = urlsplit(url)
        host = "127.0.0.1" if parts.hostname == "localhost" else parts.hostname or ""
        plain = parts.scheme == "http" and parts.path in ("", "/")
        if plain and parts.port and ipaddress.ip_address(host).is_loopback:
            return host, parts.port
    except ValueError:
        pass
    raise argparse.ArgumentTypeError("expected http://HOST:PORT with a loopback HOST")


def parse_args() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    add = parser.add_argument
    add("--url", type=loopback_address, required=True, help="for example http://127.0.0.1:8080")
    add("--npcs", type=int, default=1, help="number of NPCs (%(default)s)")
    add("--entities", type=int, default=60, help="entities in each NPC's sight (%(default)s)")
    length = parser.add_mutually_exclusive_group(required=True)
    length.add_argument("--seconds", type=float, help="run in real time for this long")
    length.add_argument("--rounds", type=int, help="run this many rounds with no pauses")
    add("--pid", type=int, help="the server's process id, to report its CPU time and RSS")
    add("--churn", type=int, default=3, help="new entities per perception (%(default)s)")
    add("--preload", type=int, default=0, help="distinct entities each NPC sees before measuring")
    add("--no-decisions", action="store_true", help="measure perceptions only")
    add("--first-id", type=int, default=100_001, help="id of the first NPC (%(default)s)")
    add("--timeout", type=float, default=30.0, help="seconds to wait for a reply (%(default)s)")
    add("--seed", type=int, default=1, help="seed of the simulated world (%(default)s)")
    args = parser.parse_args()
    for name in ("npcs", "entities", "seconds", "rounds", "pid", "timeout"):
        value = getattr(args, name)
        if value is not None and not 0 < value < math.inf:
            parser.error(f"--{name} must be positive")
    if not 0 <= args.churn <= args.entities:
        parser.error("--churn must be between 0 and --entities")
    return args


def main() -> int:
    args = parse_args()
    try:
        result = asyncio.run(measure(args))
    except OSError as error:
        print(f"legacy_load: {error}", file=sys.stderr)
        return 1
    print(encode(result))
    return 1 if result["errors"] else 0


if __name__ == "__main__":
    sys.exit(main())
