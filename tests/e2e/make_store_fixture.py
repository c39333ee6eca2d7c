"""Makes the store in tests/fixtures/stores/2, and notes what a server says when it opens it. Also exports a world.

    python3 tests/e2e/make_store_fixture.py

Once a release has written this format, never run this on that folder again: the point is that old stores open.
"""

import json
import shutil
import sqlite3
from contextlib import closing

from harness import ROOT, Wits

FOLDER = ROOT / "tests/fixtures/stores/2"
OPTIONS = [FOLDER / "hamlet.yaml", "--max-entities", 3]
WORLD = "/v1/worlds/hamlet"
FAIR = "/v1/worlds/fair"
CRASHED = "/v1/worlds/crashed"
LAYERS = ["Behaviour", "Dialogue"]


def thing(name, x, z=0, **fields):
    return {"id": name, "PosX": x, "PosZ": z} | fields


def sees(*things, **own):
    return {"self": {"PosX": 0, "PosZ": 0} | own, "groups": {"InSight": list(things)}}


BUSHES = [thing(f"bush{n}", n, Entity="bush") for n in (1, 2, 3)]
ROAD = [thing("p1", 5, Road="p2"), thing("p2", 20, Road="p3"), thing("p3", 40), thing("cottage", 45)]
PLANTS = [thing(f"plant{n}", n / 4, Ripe=True) for n in (1, 2, 3)]
# Each is a character, and the id of its one mind.
FIRST_SIGHT = {
    "smith": sees(thing("hearth", 1, Entity="firepit"), Warmth=5, Motto='Ferro é "forte" 🔥', Debt=-70000),
    "gossip": sees(PosX=2, Tired=True),
    "forager": sees(*BUSHES),
    "archer": sees(thing("wolf", 9)),
    "sentry": sees(thing("wolf", 9)),
    "woodcutter": sees(thing("oak", 3)),
    "watchman": sees(thing("north", 4, Gate=True)),
    "courier": sees(*ROAD, Home="cottage"),
    "mime": sees(thing("captain", 2, Officer=True)),
    "gatherer": sees(*PLANTS, Berries=0),
    "duellist": sees(thing("foe", 3, Health=40), Ammo=0, Health=100),
    "clerk": sees(thing("tenant", 2, Owes=7), PosX=-500) | {"gone": ["bankrupt"]},
    "gambler": sees(PosX=500),
}


class Game:
    """Keeps each request with its reply."""

    def __init__(self, wits):
        self.wits = wits
        self.exchanges = []
        self.running = {}
        self.seq = 0

    def call(self, path, body=None):
        reply = self.wits.call(path, body)
        assert not isinstance(reply, dict) or not reply.keys() & {"errors", "warnings"}, reply
        self.exchanges.append({"path": path, "body": body, "reply": reply})
        return reply

    def step(self, time, minds, **top):
        """Each of `minds` decides. Its `ends` is how its running action has ended."""
        entries = []
        for name, fields in minds.items():
            results = [{"id": self.running[name], "status": fields["ends"]}] if "ends" in fields else []
            others = {key: value for key, value in fields.items() if key != "ends"}
            entries.append({"id": name, "results": results, "decide": LAYERS} | others)
        self.seq += 1
        self.last_step = {"client": "game", "epoch": 1, "seq": self.seq, "time": time, "minds": entries} | top
        for mind in self.call(f"{WORLD}/step", self.last_step)["minds"]:
            self.running[mind["id"]] = mind["decisions"].get("Behaviour", {}).get("id")

    def say(self, **remark):
        self.call(f"{WORLD}/minds/smith/hear", {"from": "ann"} | remark)


def ending(how, names):
    return {name: {"ends": how} for name in names.split()}


def play_the_hamlet(game):
    game.call(WORLD, {"pack": "hamlet", "seed": 2**53 - 1})
    game.call(f"{WORLD}/step", {"time": 50})  # So that the session's clock starts from an earlier time.
    game.call(f"{WORLD}/sessions", {"client": "game", "seq": 0})
    newborn = {name: {"character": name, "perception": sight} for name, sight in FIRST_SIGHT.items()}
    game.step(1, {"smith": newborn.pop("smith")}, world={"Hour": 20.25, "Weather": "rain"})
    game.call(f"{WORLD}/checkpoints/early", {})
    game.step(2, newborn, world={"Weather": "-"})
    game.step(3, ending("succeeded", "forager archer sentry woodcutter watchman courier duellist"))
    game.step(4, ending("failed", "forager woodcutter gatherer") | {"duellist": {"perception": {"self": {"Ammo": 3}}}})
    game.call(f"{WORLD}/checkpoints/deleted", {})
    game.call(f"{WORLD}/sessions", {"client": "launcher", "seq": 7})
    game.step(5, ending("succeeded", "gatherer"))
    for n in range(6):
        game.step(5, {"smith": {"perception": sees(thing(f"cart{n}", n + 0.5, Entity="cart"))}})
    for n in range(6):  # Torn between two bushes, so that it is found to dither.
        shrub = thing(f"shrub{n % 2}", 600, Entity="bush")
        game.step(5, {"waverer": {"character": "forager", "perception": sees(shrub, PosX=600)}})
    play_the_neighbours(game)


def play_the_neighbours(game):
    theft = {"event": "Event(Action-End, rob, Steal(axe), smith)", "at": [1, 1], "blocked": ["gossip"]}
    shot = {"event": "Event(Action-End, rob, Shoot, deer)", "at": [2, 6, 1], "sound": 60, "visible": False}
    gift = {"subject": "ann", "action": "Give", "args": ["pie"], "target": "smith"}
    game.step(6, {}, events=[theft, shot, gift])
    beliefs = {"ToM(ann, Gold(rob))": 5, "Owes(ann, rob)": 2.5, "Coat(smith)": "leather", "Hat(smith)": "-"}
    changes = [{"property": name, "value": value} for name, value in beliefs.items()]
    chores = [f"Event(Action-End, smith, Hammer({n}), anvil)" for n in range(70)]
    game.call(f"{WORLD}/minds/smith/events", {"events": [*changes, *chores]})
    near = {name: {"groups": {"Near": [{"id": name}]}} for name in ("smith", "gossip")}
    game.step(7, {"gossip": {"perception": near["smith"] | {"self": {"Tired": False}}, "decide": []}})
    game.step(7, {"smith": {"perception": near["gossip"]}})
    spoken = game.exchanges[-1]["reply"]["minds"][0]["decisions"]["Dialogue"]
    greeting = "Event(Action-End, smith, Speak(*, *, SE(Greet, Initiate), *), gossip)"
    game.say(text="follow me")
    # A request, one that waits, one that is set aside, and a question that is open.
    for text in ("fetch coal", "fetch iron and then fetch water", "folloe me"):
        game.call(f"{WORLD}/minds/smith/hear", {"from": "cy", "text": text})
    game.say(open="inn")
    game.say(text="any news?")
    game.say(text="a room, please")
    game.call(f"{WORLD}/checkpoints/late", {"next": "unsent"})
    game.call(f"{WORLD}/checkpoints", {"delete": ["deleted"]})
    results = [{"id": spoken["id"], "status": "succeeded"}]
    game.step(8, {"smith": {"results": results, "decide": ["Behaviour"]}}, events=[greeting, theft])


def play_the_fair(game):
    """More people, deeds and changes than a mind holds one by one."""
    stall = [{"id": "7", "Price": "1.50", "Stock(Ale)": 2}]
    owner = {"property": "Owner", "args": ["7"], "value": "Ann"}
    crier = {"id": "crier", "character": "crier", "perception": sees(*stall, Level="5"), "events": [owner]}
    game.call(f"{FAIR}/step", {"pack": "hamlet", "time": 1, "minds": [crier, {"id": "idler", "character": "crier"}]})
    thefts = [f"Event(Action-End, {who}, Steal({n}), bo)" for n in range(70) for who in ("aZ", "Az")]
    talk = [{"from": "p0", "open": "inn"}, {"from": "p0", "text": "any news?"}]
    talk += [{"from": f"p{n}", "open": "inn"} for n in range(1, 66)]
    talk += [{"from": "p64", "open": "ballad"}, {"from": "p65", "open": "ballad", "paced": True}]
    for time, omen, news in (
        (2, "comet", {"events": thefts}),
        (3, "none", {"hear": talk}),
        (4, "comet", {"perception": {"gone": ["7"]}}),
    ):
        game.call(f"{FAIR}/step", {"time": time, "world": {"Omen": omen}, "minds": [{"id": "crier"} | news]})


def return_to_the_fair(game):
    game.call(f"{FAIR}/step", {"time": 5, "minds": [{"id": "crier", "perception": sees({"id": "7"})}]})
    game.call(f"{FAIR}/minds/crier/choices?from=p0")
    game.call(f"{FAIR}/minds/crier/hear", {"from": "p65", "next": True})
    for mind, question in (
        ("crier", "Reputation($who) = $standing"),
        ("crier", "Owner(7) = $who and Level(SELF) = $level"),
        ("idler", "Comets(SELF) = $seen"),
    ):
        assert game.call(f"{FAIR}/minds/{mind}/query", {"when": [question]})["rows"]


def play_the_mod(game):
    bush = {"GUID": 7, "Prefab": "bush", "X": 3, "Y": 0, "Z": 0}
    game.call("/100/perceptions", {"Hunger": 80, "PosX": 0, "PosZ": 0, "Vision": [bush]})
    game.call("/100/events", {"Type": "Property-Change", "Subject": "Walter", "Name": "World(Phase)", "Value": "dusk"})
    game.call("/100/perceptions", {"Hunger": 79, "PosX": 0, "PosZ": 0, "Vision": [bush]})


def step_before_the_crash(seq):
    mind = {"id": "bo", "character": "forager", "perception": sees(*BUSHES), "decide": LAYERS}
    return {"pack": "hamlet", "seq": seq, "events": [f"Event(Action-End, ann, Wave({seq}), bo)"], "minds": [mind]}


def look(game, world):
    for part in ("", "/blackboard", "/rumours"):
        game.call(world + part)
    for mind in game.call(f"{world}/minds")["minds"]:
        for part in ("", "/beliefs", "/memories"):
            game.call(f"{world}/minds/{mind['id']}{part}")


def go_on(game):
    game.exchanges = []
    for world in (WORLD, "/v1/worlds/default"):
        look(game, world)
    game.call(f"{WORLD}/minds/smith/choices?from=ann")
    for mind, question in (
        ("smith", "Sensed($sense, $who, $what, $whom) = $ago"),
        ("smith", "Reputation(rob, global) = $standing"),
        ("smith", "SensedAt($who, $what, $whom, $x, $y, $z) = $ago"),
        ("gossip", "Woken(SELF) = $ago"),
    ):
        game.call(f"{WORLD}/minds/{mind}/query", {"when": [question]})
    game.call(f"{WORLD}/step", game.last_step)
    game.call(f"{WORLD}/sessions", {"client": "launcher", "seq": 7})
    game.step(9, dict.fromkeys(FIRST_SIGHT, {}))
    game.say(choice=2)
    done = ending("succeeded", "clerk smith woodcutter courier gatherer duellist")
    game.step(20, dict.fromkeys(FIRST_SIGHT, {}) | done)
    for n in range(6, 10):
        game.step(21, {"smith": {"perception": sees(thing(f"cart{n}", n, Entity="cart"))}})
    game.step(22, ending("succeeded", "forager gatherer"))
    for mind in ("smith", "gatherer"):
        game.call(f"{WORLD}/minds/{mind}")
    game.call(f"{WORLD}/minds/clerk/beliefs")
    game.call(f"{WORLD}/minds/smith/beliefs?match=Entity(*)")
    for checkpoint in ("late", "unsent", "early"):
        game.call(f"{WORLD}/sessions", {"checkpoint": checkpoint})
        for part in ("", "/minds", "/blackboard", "/rumours"):
            game.call(WORLD + part)
        for part in ("", "/beliefs", "/memories"):
            game.call(f"{WORLD}/minds/smith{part}")
    return_to_the_fair(game)
    game.call("/100/decide/Behaviour")
    game.call("/v1/worlds/default/minds/100")


def keep_store(wits, target):
    target.unlink(missing_ok=True)
    with closing(sqlite3.connect(wits.data / "wits.db")) as database:
        database.execute("VACUUM")
    shutil.copy(wits.data / "wits.db", target)


def make(store):
    """Returns the requests to make of that store, with their replies."""
    with Wits(*OPTIONS) as wits, Wits(*OPTIONS) as never_stopped:
        game, twin = Game(wits), Game(never_stopped)
        for each in (game, twin):
            play_the_hamlet(each)
            play_the_fair(each)
            play_the_mod(each)
        wits.restart()
        game.call(f"{CRASHED}/step", step_before_the_crash(1))
        wits.kill()
        keep_store(wits, store)
        wits.start()
        go_on(game)
        go_on(twin)
        for ours, theirs in zip(game.exchanges, twin.exchanges, strict=True):
            assert ours == theirs, f"after the store was opened:\n{ours}\nwith no stop:\n{theirs}"
        for seq in (1, 2):
            game.call(f"{CRASHED}/step", step_before_the_crash(seq))
        look(game, CRASHED)
        game.call("/v1/worlds")
        return game.exchanges


def export_the_hamlet():
    """Returns its export, and what a server says of a world that is imported from that."""
    with Wits(*OPTIONS) as wits:
        game = Game(wits)
        play_the_hamlet(game)
        document = wits.call(f"{WORLD}/export")
        wits.call("/v1/worlds/imported/import", document)
        game.exchanges = []
        look(game, "/v1/worlds/imported")
        return document, game.exchanges


def write_lines(name, values):
    lines = [json.dumps(value, ensure_ascii=False, separators=(",", ":")) for value in values]
    (FOLDER / name).write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    write_lines("replies.jsonl", make(FOLDER / "wits.db"))
    exported, replies = export_the_hamlet()
    write_lines("export.json", [exported])
    write_lines("export-replies.jsonl", replies)
