"""The optional language model, against a mock on loopback that answers well, late, or badly."""

import http.server
import json
import ssl
import subprocess
import tempfile
import threading
import unittest
from pathlib import Path

from harness import Wits, free_port, run, wait_until

PACK = """
include: [common/talk, common/errands]
characters:
  npc:
    description: A weary porter.
    beliefs: {Name(SELF): Odo, Owns(rope): 2, IsPerson(bo): true, Name(bo): Bo, IsPlace(pond): true}
"""
MIND = "/v1/worlds/w/minds/npc"
KEY = "sk-not-for-any-log"
ODD_LINE = "timber is what our hearth craves"
GATHER = {"phrase": "gather me {count} {item}", "values": ["five", "logs"]}


def completion(content):
    text = content if isinstance(content, str) else json.dumps(content)
    return json.dumps({"choices": [{"message": {"content": text}}]}).encode()


class Mock(http.server.ThreadingHTTPServer):
    """Answers with `read` or `word`, by the schema that it is sent. Bytes are sent as they are."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.read, self.word, self.status = {"phrase": "none", "values": []}, {"say": ""}, 200
        self.calls, self.may_answer = [], threading.Event()
        self.may_answer.set()
        self.url = f"http://127.0.0.1:{self.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,)).start()
        return self

    def __exit__(self, *_):
        self.may_answer.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """wits hangs up on what is late or too long."""


class Handler(http.server.BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.calls.append((self.path, self.headers["Authorization"], body))
        self.server.may_answer.wait()
        is_reading = "phrase" in body["response_format"]["json_schema"]["schema"]["properties"]
        answer = self.server.read if is_reading else self.server.word
        sent = answer if isinstance(answer, bytes) else completion(answer)
        self.send_response(self.server.status)
        self.send_header("Location", "/elsewhere")
        self.send_header("Content-Length", str(len(sent)))
        self.end_headers()
        self.wfile.write(sent)

    def log_message(self, *_):
        pass


class WithModel(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.pack = self.folder / "porter.yaml"
        self.pack.write_text(PACK)
        self.mock = Mock()
        self.secure()
        self.enterContext(self.mock)

    def secure(self):
        pass

    def serve(self, *options, url=None, env=None):
        flags = ["--model-url", url or self.mock.url, "--model-name", "tiny", *options]
        patient = {"WITS_MODEL_KEY": KEY, "WITS_MODEL_TIMEOUT": "20"}
        self.wits = self.enterContext(Wits(self.pack, *flags, env=patient | (env or {})))
        self.wits.call("/v1/worlds/w", {})
        self.wits.call(MIND, {})

    def hear(self, text, **more):
        return self.wits.call(f"{MIND}/hear", {"from": "ann", "text": text} | more)


class Reading(WithModel):
    def test_an_order_that_it_reads_is_asked_about_and_then_taken(self):
        self.serve("--model-jobs", "read")
        self.mock.read = GATHER
        reply = self.hear(ODD_LINE)
        self.assertEqual((reply["reason"], reply["guess"]["action"]), ("unsure", "Gather(5, wood)"))
        self.assertEqual(self.hear("yes")["intent"]["action"], "Gather(5, wood)")
        ((path, key, body),) = self.mock.calls
        self.assertEqual((path, key, body["model"]), ("/v1/chat/completions", f"Bearer {KEY}", "tiny"))
        self.assertEqual(body["messages"][1]["content"], ODD_LINE)

    def test_a_question_is_answered_from_the_mind_even_in_the_step_that_makes_it(self):
        self.serve("--model-jobs", "read")
        self.mock.read = {"phrase": "what else do you have on you", "values": []}
        new = {"id": "new", "character": "npc", "hear": [{"from": "ann", "text": "turn out those pouches"}]}
        (heard,) = self.wits.call("/v1/worlds/other/step", {"pack": "porter", "minds": [new]})["minds"][0]["heard"]
        self.assertEqual(heard["answer"]["utterance"], "I have 2 rope.")

    def test_neither_going_back_nor_a_sandbox_asks_it(self):
        self.serve("--model-jobs", "read")
        self.mock.read = GATHER
        self.wits.call("/v1/worlds/w/past")
        self.hear(ODD_LINE)
        self.hear("yes")
        then = f"/v1/worlds/w/moments/{self.wits.call('/v1/worlds/w/overview')['moment']}/minds/npc"
        memories = self.wits.request("GET", f"{then}/memories").text
        self.assertIn("Gather(5, wood)", memories)
        self.assertEqual(self.wits.request("POST", f"{then}/hear", {"from": "ann", "text": ODD_LINE}).status, 409)
        self.wits.call("/v1/worlds/w/sandboxes/s/import", self.wits.call(f"{then}/copy"))
        self.wits.call("/v1/worlds/w/sandboxes/s/minds/npc/hear", {"from": "ann", "text": ODD_LINE})
        self.assertEqual((len(self.mock.calls), self.wits.request("GET", f"{MIND}/memories").text), (1, memories))

    def test_what_is_understood_or_overheard_is_not_sent(self):
        self.serve("--model-jobs", "read")
        self.hear("follow me")
        self.hear(ODD_LINE, overheard=True)
        self.assertEqual(self.mock.calls, [])

    def test_each_phrase_that_it_is_offered_is_one_that_wits_reads(self):
        self.serve("--model-jobs", "read")
        self.hear(ODD_LINE)
        phrases = self.mock.calls[0][2]["response_format"]["json_schema"]["schema"]["properties"]["phrase"]["enum"]
        self.assertGreater(len(phrases), 80)
        values = {"count": "2", "paces": "2", "thing": "axe", "foe": "wolf", "food": "meat", "direction": "north"}
        values |= dict.fromkeys(("item", "load", "possession", "held", "wished", "text", "given_name", "loot"), "wood")
        values |= dict.fromkeys(("anyone", "person", "subject", "destination", "yonder"), "Bo")
        values |= {"victim": "your", "state": "hungry", "misdeed": "stole", "kin": "wife", "amusement": "joke"}
        values |= {"place": "pond", "dwelling": "camp"}
        lines = [phrase.format(**values) for phrase in phrases[1:]]
        self.assertEqual([line for line in lines if not self.hear(line, overheard=True)["understood"]], [])

    def test_whatever_else_it_answers_the_offline_answer_stands(self):
        self.serve("--model-jobs", "read")
        for number, answer in enumerate(
            (
                b"",
                b"<html>busy</html>",
                b'{"choices": []}',
                b'{"choices": [{"message": {"content": null}}]}',
                b"[" * 200_000,
                b" " * 300_000 + completion(GATHER),
                "Sure! Here is some JSON.",
                "[" * 100_000,
                [GATHER],
                {"phrase": "yes", "values": []},
                {"phrase": "attack everyone", "values": []},
                {"phrase": GATHER["phrase"]},
                GATHER | {"values": [5, ["logs"]]},
                GATHER | {"values": ["5", "logs " * 100]},
            )
        ):
            self.mock.read = answer
            self.assertEqual(self.hear(f"{ODD_LINE} {'z' * (number + 3)}")["reason"], "unknown", number)
        self.mock.read = GATHER
        for self.mock.status in (302, 401, 429, 500):
            self.assertEqual(self.hear(ODD_LINE)["reason"], "unknown")
        self.assertEqual(len(self.mock.calls), 18)


class Wording(WithModel):
    def test_its_words_take_the_place_of_the_answer_everywhere_and_on_a_retry(self):
        self.serve()
        self.mock.word = {"say": "Oof. Just 2 bits of <b>rope</b>.\n"}
        mind = {"id": "npc", "hear": [{"from": "ann", "text": "what do you have"}], "decide": ["Dialogue"]}
        step = {"client": "game", "seq": 1, "minds": [mind]}
        reply = self.wits.call("/v1/worlds/w/step", step)
        self.assertEqual(json.dumps(reply).count("Oof. Just 2 bits of brope/b."), 3)
        self.assertNotIn("I have", json.dumps(reply))
        self.assertEqual(self.wits.call("/v1/worlds/w/step", step), reply)
        ((_, _, body),) = self.mock.calls
        self.assertIn("Odo", body["messages"][0]["content"])
        self.assertIn("A weary porter.", body["messages"][0]["content"])
        self.assertIn("I have 2 rope.", body["messages"][1]["content"])

    def test_words_that_change_the_facts_are_not_said(self):
        self.serve()
        untrue = ("I have 3 ropes.", "2 ropes and 9 swords.", "Rope.", "2 " + "rope " * 50, KEY + " 2")
        for number, words in enumerate(untrue):
            self.mock.word = {"say": words}
            self.assertEqual(self.hear("what do you have" + "?" * number)["answer"]["utterance"], "I have 2 rope.")
        self.mock.word = {"say": "I have nothing against Cy."}
        self.assertIn("Bo", self.hear("do you like Bo")["answer"]["utterance"])
        self.assertEqual(len(self.mock.calls), 6)

    def test_a_question_that_a_yes_would_settle_is_not_reworded(self):
        self.serve()
        self.mock.word = {"say": "Shall I sing?"}
        self.assertIn("follow me", self.hear("folloe me")["answer"]["utterance"])


class Guards(WithModel):
    def test_the_world_goes_on_while_the_model_thinks(self):
        self.serve("--threads", 1)
        self.mock.read = GATHER
        self.mock.may_answer.clear()
        with self.wits.send("POST", f"{MIND}/hear", {"from": "ann", "text": ODD_LINE}) as answer:
            wait_until(lambda: self.mock.calls, "a call")
            self.wits.call("/v1/worlds/w/step", {"time": 1, "minds": [{"id": "npc"}]})
            self.mock.may_answer.set()
            self.assertEqual(answer().json["reason"], "unsure")

    def test_a_model_that_is_silent_or_absent_changes_nothing(self):
        self.mock.may_answer.clear()
        for url, why in ((self.mock.url, "the time was up"), (f"http://127.0.0.1:{free_port()}", "connecting failed")):
            self.serve("--model-timeout", 1, url=url)
            self.assertEqual(self.hear(ODD_LINE)["reason"], "unknown")
            self.assertIn(why, self.wits.log)
            self.assertEqual(self.wits.stop(), 0)

    def test_calls_are_capped(self):
        self.serve("--model-calls", 2)
        for letters in ("zzz", "qqq", "xxx"):
            self.hear(f"{ODD_LINE} {letters}")
        self.assertEqual(len(self.mock.calls), 2)
        self.assertIn("model_calls", self.wits.log)

    def test_a_replay_needs_no_model_and_the_key_is_nowhere(self):
        self.serve("--record", self.folder / "tapes", "--log-level", "debug")
        self.mock.read, self.mock.word = GATHER, {"say": "Just 2 ropes."}
        for text in (ODD_LINE, "yes", "what do you have"):
            self.hear(text)
        self.mock.status, self.mock.read = 401, f"the key {KEY} is wrong".encode()
        self.hear(ODD_LINE + " zzz")
        self.wits.stop()
        (tape,) = (self.folder / "tapes").iterdir()
        self.assertIn("gather me five logs", tape.read_text())
        self.assertIn("Just 2 ropes.", tape.read_text())
        calls = len(self.mock.calls)
        done = run("replay", tape)
        self.assertEqual((done.returncode, len(self.mock.calls)), (0, calls), done.stdout + done.stderr)
        kept = [file.read_bytes() for file in (tape, *self.wits.data.rglob("*")) if file.is_file()]
        self.assertNotIn(KEY.encode(), b"".join([self.wits.log_bytes, *kept]))

    def test_settings_that_make_no_sense_are_refused(self):
        for flags, complaint in (
            (["--model-url", "localhost:11434"], "model_url must be like"),
            (["--model-url", f"http://me:{KEY}@127.0.0.1/v1"], "no user, password or query"),
            (["--model-url", self.mock.url, "--model-jobs", "decide"], "read, word or both"),
            (["--model-url", self.mock.url, "--model-key", "two words"], "model_key has a space"),
        ):
            done = run("serve", self.pack, "--port", 0, "--data", self.folder / "data", *flags)
            self.assertEqual(done.returncode, 1)
            self.assertIn(complaint, done.stderr)
            self.assertNotIn(KEY, done.stderr)


class OverTls(WithModel):
    def secure(self):
        self.pem = self.folder / "site.pem"
        certify = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=mock -addext subjectAltName=IP:127.0.0.1"
        subprocess.run([*certify.split(), "-keyout", self.pem, "-out", self.pem], check=True, capture_output=True)
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self.pem)
        self.mock.socket = context.wrap_socket(self.mock.socket, server_side=True)
        self.mock.url, self.mock.read = self.mock.url.replace("http", "https"), GATHER

    def test_only_a_trusted_certificate_for_that_host_is_sent_anything(self):
        trust = {"SSL_CERT_FILE": str(self.pem)}
        for url, env in ((self.mock.url, None), (self.mock.url.replace("127.0.0.1", "localhost"), trust)):
            self.serve(url=url, env=env)
            self.assertEqual(self.hear(ODD_LINE)["reason"], "unknown")
            self.assertIn("certificate", self.wits.log)
        self.assertEqual(self.mock.calls, [])
        self.serve(env=trust)
        self.assertEqual(self.hear(ODD_LINE)["reason"], "unsure")


class Scoring(WithModel):
    LINES = f"# A comment\nget ten logs\tGather(10, wood)\nbuild a castle\tBuild|?\n{ODD_LINE}\tGather\n\nstay\t-\n"

    def score(self, content, *flags):
        (self.folder / "lines.tsv").write_bytes(content)
        return run("score", self.pack, self.folder / "lines.tsv", *flags)

    def test_it_scores_with_and_without_the_model(self):
        self.mock.read = GATHER
        done = self.score(self.LINES.encode(), "--model-url", self.mock.url, "--show")
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertIn("tsv: 2 of 3 read rightly (67%), and 0 more asked about rightly; 1 wrong orders", done.stdout)
        self.assertIn("with the model: 2 of 3 read rightly (67%), and 1 more asked about rightly", done.stdout)
        self.assertIn('wrong order: "stay" is -, not Stay', done.stdout)

    def test_a_file_as_notepad_saves_it_scores_the_same(self):
        saved = self.LINES.replace("\n", "\r\n").encode("utf-16")
        self.assertEqual(self.score(saved).stdout, self.score(self.LINES.encode()).stdout)

    def test_a_bad_line_or_a_model_that_fails_is_an_error(self):
        self.assertIn("lines.tsv:2: expected the text, a tab", self.score(b"hi\tGreet\nhi Greet\n").stderr)
        self.mock.status = 500
        done = self.score(self.LINES.encode(), "--model-url", self.mock.url)
        self.assertEqual(done.returncode, 1)
        self.assertIn("got no answer", done.stderr)


if __name__ == "__main__":
    unittest.main()
