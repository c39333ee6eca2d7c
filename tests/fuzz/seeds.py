"""Writes FOLDER/TARGET/ with seeds, and FOLDER/TARGET.dict, from the repository's own packs, docs and tests."""

import hashlib
import json
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SEPARATOR = "\n===\n"
NUMBERS = ["0", "-1", "0.5", "1e308", "-1e308", "1e-320", "9223372036854775807", "-9223372036854775808"]
NAME_SIGNS = [
    *NUMBERS,
    "SELF",
    "true",
    "False",
    "$x",
    "[x]",
    "*",
    "-",
    ", ",
    "(",
    ")",
    '"',
    "'",
    "\\n",
    "é",
    "İ",
    "ToM(",
]
CONDITION_SIGNS = [
    *(f" {sign} " for sign in ["and", "or", "where", "=", "!=", "<", "<=", ">", ">=", "+", "-", "*", "/"]),
    *["not ", "count(", "sum(", "min(", "max(", "#$x", "certainty", "$y", "P($x)", "Q($y)", "R($x, $y)", "$h($x)"],
]
JSON_SIGNS = [
    *NUMBERS,
    "null",
    "nan",
    "-nan(ind)",
    "1.#INF",
    "\\'",
    "\\u0000",
    "\\ud83d",
    "\\ude00",
    "\ufeff",
    "[]",
    "{}",
]
YAML_SIGNS = ["&a ", "*a", "<<: ", "- ", ": ", "\n  ", "|\n", ">-\n", "!!str ", "---\n", " #", "? ", "[[", "]]", "\t"]
PO_SIGNS = [
    "msgctxt ",
    "msgid ",
    "msgstr ",
    "msgid_plural ",
    "msgstr[0] ",
    "#, fuzzy\n",
    "#~ ",
    "#| ",
    "Plural-Forms: ",
]
PATH_SIGNS = ["%2F", "/moments/~0", "/moments/~1.1", "/sandboxes/s", "?offset=", "&limit="]
YAML_BLOCK = r"^```yaml\n(.*?)^```$"
SOME_CHARACTER = "characters: {hero: {layers: {Behaviour: main}}}\n"


def texts(*patterns: str) -> list[str]:
    return [path.read_text() for pattern in patterns for path in sorted(ROOT.glob(pattern)) if path.is_file()]


def found_in(sources: Iterable[str], pattern: str) -> list[str]:
    return sorted({found for text in sources for found in re.findall(pattern, text, re.MULTILINE | re.DOTALL)})


def raw_strings(*patterns: str) -> list[str]:
    return found_in(texts(*patterns), r'R"\w*\((.*?)\)\w*"[,;) ]')


def packs() -> Iterator[str]:
    yield from texts("configs/**/*.yaml", "tests/fixtures/**/*.yaml", "tests/inspector/glade/*.yaml")
    yield from found_in(texts("docs/**/*.md"), YAML_BLOCK)
    for recipe in sorted(ROOT.glob("tests/fixtures/recipes/*.yaml")):
        yield "---\n".join([*found_in(texts(f"docs/{recipe.stem}.md"), YAML_BLOCK), recipe.read_text()])
    for name in ["arena", "settlement"]:
        yield "---\n".join(texts(f"configs/packs/{name}/*.yaml"))
    for text in raw_strings("tests/agents/**/*.cpp", "tests/authoring/**/*.cpp", "tests/protocol/**/*.cpp"):
        yield f"{SOME_CHARACTER}deciders:{text}" if text.startswith("\n  main:") else text
    yield json.dumps({"characters": {"hero": {"layers": {"Behaviour": "main"}}}, "deciders": {"main": {"rules": []}}})


def packs_of_files() -> Iterator[str]:
    """Each built-in pack, and each catalogue in an add-on."""
    for folder in sorted(ROOT.glob("configs/packs/*/")):
        files = [f"{path.relative_to(folder)}\n{path.read_text()}" for path in sorted(folder.rglob("*.*"))]
        yield SEPARATOR.join([*files, "notes.txt\n"])
    catalogues = [*texts("configs/**/*.po", "tests/**/*.po"), *found_in(texts("docs/*.md"), r"^```po\n(.*?)^```$")]
    for catalogue in catalogues:
        yield f"pack.yaml\nbuilds_on: keep\n{SEPARATOR}de.po\n{catalogue}"


def conditions() -> list[str]:
    written = found_in(packs(), r"^[ -]*(?:[\w()$, ]+: +)?([^\n:{}#]*\([^\n:{}]*\)[^\n:{}#]*)$")
    quoted = found_in(texts("tests/cases/*.json", "tests/agents/logic/*.cpp"), r'"([^"\n]*\([^"\n]*)"')
    return written + quoted


def fatima_files() -> Iterator[str]:
    for cases in texts("tests/cases/*.json"):
        for case in json.loads(cases):
            files = {name: case[name] for name in ["scenario", "storage"]}
            yield SEPARATOR.join(
                f"{name}.json\n{file if isinstance(file, str) else json.dumps(file)}" for name, file in files.items()
            )
    inn = ROOT / "tests/fixtures/inn"
    parts = [f"{path.relative_to(inn)}\n{path.read_text()}" for path in sorted(inn.rglob("*.*"))]
    yield from parts
    yield from (SEPARATOR.join(parts[first:] + parts[:first]) for first in range(2))


def requests() -> Iterator[str]:
    for transcript in texts("tests/transcripts/*-1.jsonl"):
        sent = [json.loads(line) for line in transcript.splitlines()]
        kinds = {(each["path"].split("/")[2], each["body"][-40:-20]): each for each in sent}
        parts = [f"{each['method']} {each['path']}\n{each['body']}" for each in kinds.values()]
        yield SEPARATOR.join(["classic\n", *parts[-4:]])
    for test in texts("tests/protocol/api/*_test.cpp"):
        for case in test.split("\nTEST")[1:]:
            calls = re.findall(
                r'(get|post|verdict|step|perceive)\((?:"(/[^"]*)",? ?)?\s*(?:R"\w*\((.*?)\)\w*"\))?', case, re.DOTALL
            )
            paths = {"step": "/step", "perceive": "/minds/bo/perceptions"}
            parts = [
                f"{'GET' if call == 'get' else 'POST'} /v1/worlds/w{paths.get(call, path)}\n{body}".replace(
                    '"test"', '"camp"'
                )
                for call, path, body in calls
            ]
            yield SEPARATOR.join(["camp\n", *parts[:10]])
    for method, route in re.findall(r'\{"(\w+)",\s+"(/v1/[^"]*)"', texts("protocol/v1/routes.cpp")[0]):
        yield f"camp\n{SEPARATOR}{method} {route.format(world='w', id='bo', name='save')}\n"
    yield from (f"json\n{text}" for text in raw_strings("tests/protocol/api/bodies_test.cpp"))


def keys_read_in(*patterns: str) -> list[str]:
    return found_in(texts(*patterns), r'\["(\w+)"\]')


def write(folder: Path, seeds: Iterable[str], words: Iterable[str]) -> None:
    folder.mkdir(parents=True)
    for seed in seeds:
        (folder / hashlib.sha1(seed.encode()).hexdigest()).write_bytes(seed.encode())
    escaped = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in words if len(word) < 40)
    folder.with_suffix(".dict").write_text("".join(f'"{word}"\n' for word in escaped))


def main(folder: Path) -> None:
    properties = found_in(texts("docs/*.md"), r"`([A-Z]\w+\()")
    logic = NAME_SIGNS + CONDITION_SIGNS + properties
    pack_keys = [f"{key}: " for key in found_in(texts("configs/pack.schema.json"), r'"([a-z_]+)":')]
    body_keys = [f'"{key}":' for key in keys_read_in("protocol/*/*.cpp")]
    parameters = [f"?{name}=" for name in found_in(texts("protocol/**/*.cpp"), r'parameter\("(\w+)"')]
    fatima_keys = [f'"{key}":' for key in keys_read_in("authoring/fatima/*.cpp")]
    write(folder / "names", found_in(conditions(), r"\w+\((?:[^()]|\([^()]*\))*\)"), NAME_SIGNS)
    write(folder / "conditions", conditions(), logic)
    write(folder / "requests", requests(), [*JSON_SIGNS, *body_keys, *parameters, *logic, *PATH_SIGNS, SEPARATOR])
    write(folder / "packs", [*packs(), *packs_of_files()], [*YAML_SIGNS, *PO_SIGNS, *pack_keys, *logic, SEPARATOR])
    write(folder / "fatima", fatima_files(), JSON_SIGNS + fatima_keys + logic)
    write(folder / "snapshots", [], found_in(texts("agents/**/*.cpp"), r'section\((?:pages, )?"(\w+)"'))
    write(folder / "imports", [], JSON_SIGNS + body_keys)
    answer_keys = [f'"{key}":' for key in keys_read_in("server/model/jobs.cpp")]
    write(folder / "server", [], [*JSON_SIGNS, *YAML_SIGNS, *answer_keys, "token=", "password=", "://", "@", SEPARATOR])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
