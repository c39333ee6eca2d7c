"""/metrics, as Prometheus's own parser reads it."""

import re
import socket

from camp import THEFT, WORLD, Camp
from harness import ROOT, wait_until
from scrape import families, metric, samples
from test_openapi import OPERATIONS

STEP = {"method": "POST", "route": "/v1/worlds/{world}/step"}
NO_ROUTE = {"method": "other", "route": "other"}


class Metrics(Camp):
    def test_requests_are_counted_and_timed_by_route_and_status(self):
        self.serve("--max-body-bytes", 1000)
        for world in ("w", "x", "y"):
            self.step(f"/v1/worlds/{world}", events=[THEFT])
        self.wits.request("POST", f"{WORLD}/step", "{")
        self.wits.request("POST", f"{WORLD}/step", "x" * 1001)
        self.wits.request("BREW", "/no/such/route")
        with socket.create_connection(("127.0.0.1", self.wits.port)) as client:
            client.sendall(b"\x16\x03\x01 not HTTP\r\n\r\n")
            client.recv(1)
        counts = [metric(self.wits, "wits_requests_total", **STEP, status=status) for status in ("200", "400", "413")]
        self.assertEqual(counts, [3, 1, 1])
        counts = [metric(self.wits, "wits_requests_total", **NO_ROUTE, status=status) for status in ("400", "404")]
        self.assertEqual(counts, [1, 1])

        buckets = samples(self.wits, "wits_request_duration_seconds_bucket", **STEP)
        for rising in ([float(one.labels["le"]) for one in buckets], [one.value for one in buckets]):
            self.assertEqual(rising, sorted(rising))
        self.assertEqual((buckets[-1].labels["le"], buckets[-1].value), ("+Inf", 4))
        self.assertEqual(metric(self.wits, "wits_request_duration_seconds_count", **STEP), 4)
        ends = [0] + [float(one.labels["le"]) for one in buckets]
        counts = [0] + [one.value for one in buckets]
        filled = [(ends[i], ends[i + 1]) for i in range(len(buckets)) for _ in range(int(counts[i + 1] - counts[i]))]
        total = metric(self.wits, "wits_request_duration_seconds_sum", **STEP)
        self.assertTrue(sum(low for low, _ in filled) < total <= sum(high for _, high in filled), (total, filled))

    def test_each_route_has_its_own_label_and_no_id_gets_into_one(self):
        self.serve()
        for method, pattern in sorted(OPERATIONS):
            self.wits.request(method, re.sub(r"\{\w+\}", "secret", pattern))
        counted = samples(self.wits, "wits_requests_total")
        self.assertEqual(
            sorted((one.labels["method"], one.labels["route"], one.value) for one in counted),
            sorted((method, pattern, 1) for method, pattern in OPERATIONS),
        )
        self.assertNotIn("secret", self.wits.request("GET", "/metrics").text)

    def test_worlds_and_minds_count_while_they_are_in_memory(self):
        def in_memory():
            return metric(self.wits, "wits_worlds_in_memory"), metric(self.wits, "wits_minds_in_memory")

        self.serve()
        for world in (WORLD, "/v1/worlds/x", "/v1/worlds/gone"):
            self.step(world)
        self.step(id="cy")
        self.wits.request("DELETE", "/v1/worlds/gone")
        self.assertEqual(in_memory(), (2, 3))
        self.wits.arguments += ["--unload-after", 0.1, "--save-interval", 0.05]
        self.wits.restart()
        self.assertEqual(in_memory(), (0, 0))
        self.step()
        wait_until(lambda: in_memory() == (0, 0), "the world to leave")

    def test_the_lag_grows_until_a_change_is_committed(self):
        self.serve("--save-interval", 600)
        self.step()
        self.assertEqual(metric(self.wits, "wits_storage_lag_seconds"), 0)
        self.step(perception={"self": {"Coat": "tweed"}})
        lag = metric(self.wits, "wits_storage_lag_seconds")
        self.step(perception={"self": {"Coat": "silk"}})
        self.assertTrue(0 < lag < metric(self.wits, "wits_storage_lag_seconds"))
        self.step(events=[THEFT])
        names = ("lag_seconds", "pending_records", "pending_bytes", "commits_total", "failures_total")
        self.assertEqual([metric(self.wits, f"wits_storage_{name}") for name in names], [0, 0, 0, 2, 0])

    def test_connections_and_the_process(self):
        self.serve()
        with socket.create_connection(("127.0.0.1", self.wits.port)):
            wait_until(lambda: metric(self.wits, "wits_connections") == 2, "two connections")
        wait_until(lambda: metric(self.wits, "wits_connections") == 1, "one connection")
        self.assertGreater(metric(self.wits, "process_cpu_seconds_total"), 0)
        self.assertGreater(metric(self.wits, "process_resident_memory_bytes"), 2**20)

    def test_it_needs_the_token_and_is_not_for_web_pages(self):
        self.serve()
        self.assertEqual(self.wits.request("GET", "/metrics", headers={"Origin": "http://a.example"}).status, 403)
        self.serve("--token", "secret")
        self.assertEqual(self.wits.request("GET", "/metrics").status, 401)
        self.assertEqual(self.wits.request("GET", "/metrics", headers={"Authorization": "Bearer secret"}).status, 200)

    def test_the_manual_lists_every_metric_and_no_other(self):
        self.serve()
        exposed = families(self.wits)
        self.assertTrue(all(family.documentation and family.type != "unknown" for family in exposed))
        listed = re.findall(r"`((?:wits|process)_\w+)`", (ROOT / "docs/deployment.md").read_text())
        self.assertEqual({name.removesuffix("_total") for name in listed}, {family.name for family in exposed})
