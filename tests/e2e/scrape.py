"""Reads a server's /metrics with Prometheus's own parser."""

from prometheus_client.parser import text_string_to_metric_families


def families(wits):
    return list(text_string_to_metric_families(wits.request("GET", "/metrics").text))


def samples(wits, name, **labels):
    named = [sample for family in families(wits) for sample in family.samples if sample.name == name]
    return [sample for sample in named if labels.items() <= sample.labels.items()]


def metric(wits, name, **labels):
    (sample,) = samples(wits, name, **labels)
    return sample.value
