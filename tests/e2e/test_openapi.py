"""Holds protocol/openapi.yaml and docs/protocol.md against the tables of routes, and against real replies."""

import fnmatch
import json
import re
import unittest

import jsonschema
import yaml

from camp import HUNGRY, THEFT, WORLD, Camp
from harness import ROOT, WatchedScene, Wits

API = yaml.safe_load((ROOT / "protocol/openapi.yaml").read_text())
METHODS = ("get", "post", "put", "delete")
OPERATIONS = {(method.upper(), path) for path, item in API["paths"].items() for method in item if method in METHODS}
MIND = f"{WORLD}/minds/bo"
MANUAL = (ROOT / "docs/protocol.md").read_text()


def tabled_routes():
    """The keys of each route's body, by method and pattern, as the source has them."""
    routes = {}
    for table in ("protocol/v1/routes.cpp", "protocol/legacy/routes.cpp"):
        source = (ROOT / table).read_text()
        for method, path, keys in re.findall(r'\{"([A-Z]+)",\s+"(/[^"]*)",\s+[\w:]+(?:,\s+\{([^}]*)\})?[,}]', source):
            routes[method, path] = set(re.findall(r"\w+", keys))
    site = re.findall(r'\{"(/[^"]*)", \w+\}', (ROOT / "server/routes/site.cpp").read_text())
    return routes | {("GET", path): set() for path in [*site, "/", "/inspector.files/{file}"]}


def closed(schema):
    """Clients are to ignore what they do not know, but here a field that is not described is a mistake."""
    if isinstance(schema, list):
        return [closed(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    closing = {"additionalProperties": False} if "properties" in schema and "type" in schema else {}
    return closing | {key: closed(value) for key, value in schema.items()}


def validate(instance, schema):
    whole = closed(schema | {"components": API["components"]})
    jsonschema.Draft202012Validator.check_schema(whole)
    jsonschema.Draft202012Validator(whole).validate(instance)


def body_schema(operation):
    return operation["requestBody"]["content"]["application/json"]["schema"]


class Tables(unittest.TestCase):
    def test_every_route_is_described_and_no_other(self):
        self.assertEqual(OPERATIONS, set(tabled_routes()))

    def test_every_key_of_a_body_is_described_and_no_other(self):
        for (method, path), keys in tabled_routes().items():
            if method == "POST" and path.startswith("/v1/"):
                described = set(body_schema(API["paths"][path]["post"])["properties"])
                self.assertEqual(described, keys | {"client", "epoch", "seq"}, path)

    def test_the_manual_has_every_route_of_version_1(self):
        for method, path in tabled_routes():
            short = path.replace("/v1/worlds/{world}", "W").replace("W/minds/{id}", "M")
            if not short.startswith("/{id}"):
                self.assertTrue(re.search(f"`{method} {re.escape(short)}[`?]", MANUAL), f"{method} {short}")

    def test_a_reply_with_a_missing_wrong_or_undescribed_field_would_fail(self):
        sound = {"id": "1", "action": "Eat", "name": "Eat", "args": []}
        schema = {"$ref": "#/components/schemas/Decision"}
        validate(sound, schema)
        for decision in ({"id": "1"}, sound | {"id": 1}, sound | {"mood": 2}):
            self.assertRaises(jsonschema.ValidationError, validate, decision, schema)


class Replies(Camp):
    def setUp(self):
        super().setUp()
        self.answered = set()

    def check(self, method, target, body=None, status=200):
        path = target.partition("?")[0]
        pattern = next(one for one in API["paths"] if re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", one), path))
        operation = API["paths"][pattern][method.lower()]
        reply = self.wits.request(method, target, body)
        self.assertEqual(reply.status, status, f"{method} {target}: {reply.text}")
        if status == 200:
            self.answered.add((method, pattern))
            if body is not None:
                validate(body, body_schema(operation))
        response = operation["responses"].get(str(status), operation["responses"]["default"])
        response = API["components"]["responses"][response["$ref"].split("/")[-1]] if "$ref" in response else response
        ((kind, content),) = response["content"].items()
        self.assertTrue(fnmatch.fnmatch(reply.headers.get_content_type(), kind), target)
        validate(reply.json if kind == "application/json" else reply.text, content["schema"])
        return reply

    def play_version_1(self):
        self.serve()
        self.check("POST", WORLD, {"pack": "camp", "seed": 3, "client": "game", "epoch": 0, "seq": 1})
        self.check("POST", MIND, {"character": "scout"})
        self.check("POST", f"{MIND}/perceptions", HUNGRY | {"gone": ["e1"], "range": 9})
        self.check("POST", f"{MIND}/events", {"events": [{"property": "ToM(ann, Gold(bo))", "value": 5}]})
        gift = {"subject": "ann", "action": "Give", "args": ["pie"], "target": "bo"}
        self.check("POST", f"{WORLD}/events", {"events": [gift], "witnesses": ["bo"], "dry_run": False})
        self.check("POST", f"{MIND}/decisions", {"layer": "Behaviour", "results": [{"id": "9", "status": "failed"}]})
        bo = {"id": "bo", "perception": {"groups": {"InBag": ["e2"]}}, "decide": ["Behaviour", "Dialogue"]}
        step = {"time": 1, "world": {"Phase": "night"}, "events": [{"event": THEFT}], "minds": [bo, {"id": "ghost"}]}
        self.check("POST", f"{WORLD}/step", step)
        self.check("POST", f"{WORLD}/step", {"time": 0, "world": {"Phase": "day"}})
        self.check("POST", f"{MIND}/query", {"when": ["InSight($x)"], "quantifier": "existential"})
        self.check("POST", f"{WORLD}/checkpoints/early", {})
        self.edit_and_wait("priority: 2", "priority: 2\n        claim: $food\n        post: {note: Meal, expires: 9}")
        self.step(perception=HUNGRY, results=[{"id": self.decide()["id"], "status": "succeeded"}], decide=["Behaviour"])
        self.check("POST", f"{WORLD}/blackboard", {"notes": [{"name": "Quest(ring)", "value": "begun"}]})
        self.assertTrue(all(self.check("GET", f"{WORLD}/blackboard").json.values()))
        self.edit_and_wait("deciders:", "deeds: {any: {event: 'Event(*, *, *, *)', value: -1}}\ndeciders:")
        self.check("POST", f"{WORLD}/events", {"events": [gift | {"at": [0, 0], "touch": True, "blocked": ["bo"]}]})
        self.assertTrue(self.check("GET", f"{WORLD}/rumours").json["rumours"])
        self.edit_and_wait("target: $food", "target: $fod")
        for path in ("", "/options", "/beliefs", "/memories"):
            self.check("GET", MIND + path)
        for path in (WORLD, f"{WORLD}/minds", f"{WORLD}/lines?mind=bo", "/v1/worlds", "/v1/packs", "/healthz", "/"):
            self.check("GET", path)
        self.check("GET", "/metrics")
        self.check("POST", f"{WORLD}/sessions", {"checkpoint": "early"})
        self.check("POST", f"{WORLD}/step", {"epoch": 0}, 409)
        self.check("GET", f"{WORLD}/checkpoints")
        self.check("POST", f"{WORLD}/export", {"checkpoint": "early"})
        self.check("POST", f"{WORLD}/import", self.check("GET", f"{WORLD}/export").json | {"pack": "camp"})
        self.check("POST", f"{WORLD}/checkpoints", {"delete": ["early"]})
        self.check("DELETE", f"{WORLD}/checkpoints/early")
        self.check("POST", f"{MIND}/events", {"events": [THEFT, "Wave("]}, 422)
        self.check("POST", f"{WORLD}/step", "{", 400)
        self.check("DELETE", MIND)
        self.check("DELETE", WORLD)
        self.check("GET", WORLD, status=404)
        self.assertEqual(self.check("GET", "/openapi.json").json, API)

    def play_speech(self):
        (self.pack / "camp.yaml").write_text("characters: {scout: {}}\nintents: {Follow: [follow me]}")
        self.serve()
        self.step()
        self.assertIn("intent", self.check("POST", f"{MIND}/hear", {"from": "ann", "text": "follow me"}).json)
        self.check("POST", f"{WORLD}/step", {"minds": [{"id": "bo", "hear": [{"from": "ann", "text": "nice hat"}]}]})
        self.check("GET", f"{MIND}/choices?from=ann")
        self.check("POST", f"{MIND}/words", {"decision": "1", "utterance": "Lead on."})

    def play_the_mod(self):
        self.wits = self.enterContext(Wits(ROOT / "tests/fixtures/walter"))
        for line in (ROOT / "tests/transcripts/lumber-1.jsonl").read_text().splitlines()[:24]:
            sent = json.loads(line)
            self.check(sent["method"], sent["path"], json.loads(sent["body"]) if sent["body"] else None)
        for method in ("GET", "POST"):
            for path in ("/1/decide", "/1/decide/Dialogue"):
                self.check(method, path)

    def play_the_inspector(self):
        self.wits = self.enterContext(WatchedScene(ROOT / "tests/inspector/glade", "--paused"))
        world, mind = "/v1/worlds/sim", "/v1/worlds/sim/minds/ada"
        self.check("POST", f"{world}/breaks", {"breaks": [{"mind": "ada", "does": "rest"}, {"when": "Danger(SELF)"}]})
        self.check("POST", f"{world}/sim", {"restart": True, "speed": 2, "paused": True, "step": True})
        self.check("POST", f"{mind}/hear", {"from": "ann", "text": "you are a fool"})
        self.assertTrue(self.check("GET", f"{world}/past").json["marks"])
        self.check("GET", f"{world}/examples")
        self.assertTrue(self.check("POST", f"{world}/test", {"lines": ["tests: {t: {expect: {do: Fly}}}"]}).json)
        for path in ("/perception", "/copy"):
            self.check("GET", mind + path)
        for path in ("", "/history", "/surroundings", "/definition?name=CanEat(SELF)"):
            self.check("GET", mind + path)
        for path in (f"{world}/overview", f"{world}/outline", "/inspector.files/main.js"):
            self.check("GET", path)

    def test_every_route_answers_as_described(self):
        self.play_the_inspector()
        self.play_version_1()
        self.play_speech()
        self.play_the_mod()
        self.assertEqual(self.answered, OPERATIONS)

    def test_the_examples_in_the_manual(self):
        (self.folder / "bear").mkdir()
        bear = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/packs.md").read_text(), re.S)[1]
        (self.folder / "bear/pack.yaml").write_text(bear)
        self.wits = self.enterContext(Wits(self.folder / "bear"))
        path, body = re.search(r"curl localhost:8080(\S+) -d '(.*?)'", MANUAL, re.S).groups()
        reply, step = map(json.loads, re.findall(r"```json\n(.*?)```", MANUAL, re.S)[:2])
        self.assertEqual(self.check("POST", path, json.loads(body)).json, reply)
        self.assertEqual(self.check("POST", path, step).json.keys() & {"errors", "warnings"}, set())
