#!/usr/bin/env python3
"""Grows a pack tenfold along each axis, and prints what `wits check` then costs: pack_growth.py WITS [SIZE [AXIS...]].

Loading is linear where the ratio is about 10 or less. A ratio near 100 shows work that grows with the square."""

import json
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

Files = dict[str, str]
MOST_CPU_SECONDS = 20
HEAD = "characters: {a: {layers: {Behaviour: d}}}\n"
IDLE = "deciders: {d: {rules: [{do: Wait}]}}\n"
RULES = "deciders:\n  d:\n    rules:\n"
TOPICS = "conversations:\n  c:\n    topics:\n"


def word(number: int) -> str:
    """No two of these look like slips for each other."""
    mixed = (number + 1) * 2654435761 % 2**61 * 40503
    return "".join("bcdfghjklmnprstvz"[mixed // 85**i % 17] + "aeiou"[mixed // (17 * 85**i) % 5] for i in range(5))


def each(size: int, template: str) -> str:
    """A line for each number. In it, % is the number, %- the one before, @ its own word and @+ the next's."""
    lines = []
    for i in range(size):
        line = template.replace("@+", word((i + 1) % size)).replace("@", word(i))
        lines.append(line.replace("%-", str(i - 1) if i > 0 else "").replace("%", str(i)) + "\n")
    return "".join(lines)


def pack(*parts: str) -> Callable[[int], Files]:
    """A part with a line end stands once, and any other once for each number."""
    return lambda size: {"p/pack.yaml": "".join(part if part.endswith("\n") else each(size, part) for part in parts)}


def with_files(base: Callable[[int], Files], **others: Callable[[int], Files]) -> Callable[[int], Files]:
    """Further files, each at the path that its key gives, with __ for a slash and _ for a dot."""

    def make(size: int) -> Files:
        paths = {key.replace("__", "/").replace("_", "."): other for key, other in others.items()}
        return base(size) | {path: other(size)["p/pack.yaml"] for path, other in paths.items()}

    return make


def many_files(path: str, text: str, base: str = HEAD + IDLE) -> Callable[[int], Files]:
    return lambda size: (
        {"p/pack.yaml": base} | {path.replace("@", word(i)): text.replace("@", word(i)) for i in range(size)}
    )


def add_ons(size: int) -> Files:
    """A pack can build on 1,000 others, so each has ten entries."""
    names = [word(i) for i in range(min(size // 10, 999))]
    files = {"p/pack.yaml": f"builds_on: [base, {', '.join(names)}]\n", "base/pack.yaml": HEAD + IDLE}
    for name in names:
        lines = each(10, f"  {name}%: {{meaning: {name}%, say: Hi}}")
        files[f"{name}/pack.yaml"] = f"builds_on: base\ndialogue:\n{lines}define:\n" + each(10, f"  {name}%(SELF): 1")
    return files


def one_line(size: int) -> Files:
    lines = {word(i): {"meaning": word(i), "say": f"Line {i}"} for i in range(size)}
    return {"p/pack.yaml": HEAD + IDLE, "p/lines.json": json.dumps({"dialogue": lines})}


def long_condition(size: int) -> Files:
    return {"p/pack.yaml": HEAD + RULES + "      - do: X\n        when:\n" + each(size, "          - Flag(@) = %")}


LINES = ("dialogue:\n", "  @: {meaning: @, say: Line @ @+}")
DEFINITIONS = ("define:\n", "  @(SELF): Gold(SELF) + %")
ACTIONS = ("actions:\n", "  @: {do: @, effects: [Has(@) += 1]}")
NAMES = ("names:\n", "  @: (a) @ | @s")
PO = 'msgid ""\nmsgstr "Language: de\\n"\n'
ON_BASE = "builds_on: base\n"

AXES: dict[str, Callable[[int], Files]] = {
    "rules": pack(HEAD, RULES, "      - {name: @, when: Flag(SELF) = %, do: @}"),
    "rules twice": pack(HEAD, RULES, "      - {when: Flag(SELF) = %, do: @}", "      - {when: Mood(SELF) = %, do: @+}"),
    "rules and once": pack(HEAD, RULES, "      - {do: @}", "      - {do: @}", "      - {do: x@x@}"),
    "said lines": pack(HEAD, *LINES, RULES, "      - {when: Flag(SELF) = %, say: @}"),
    "said with arguments": pack(HEAD, "dialogue:\n", "  @: {meaning: Tip(@), say: Hi}", RULES, "      - {say: Tip(@)}"),
    "lines of a meaning": pack(HEAD, "dialogue:\n", "  @: {meaning: Hi, say: @}", RULES, "      - {say: Hi}"),
    "dialogue states": pack(HEAD, "dialogue:\n", "  @: {current: @, next: @+, say: Hi}", RULES, "      - {do: @}"),
    "wordings": pack(HEAD, IDLE, "dialogue:\n  l:\n    say:\n", "      - The same four words @"),
    "one line of JSON": one_line,
    "conditions": long_condition,
    "definitions": pack(HEAD, *DEFINITIONS, RULES, "      - {when: @(SELF) > 1, do: X}"),
    "clauses": pack(HEAD, IDLE, "define:\n", "  Price(@): %"),
    "beliefs": pack(
        "characters:\n  a:\n    beliefs:\n", "      @(SELF): %", RULES, "      - {when: @(SELF) > 1, do: X}"
    ),
    "beliefs of a head": pack(
        "characters:\n  a:\n    beliefs:\n", "      Is(@): x", RULES, "      - {when: Is(@) = x, do: X}"
    ),
    "words as values": pack(
        "characters:\n  a:\n    beliefs:\n", "      Is(@): x", RULES, "      - {when: Has(@), do: X}"
    ),
    "undeclared beliefs": pack(HEAD, *DEFINITIONS, RULES, "      - {when: x@x@(SELF), do: X}"),
    "game": pack(
        HEAD, "game:\n  beliefs:\n", "    - @(*)", "  actions:\n", "    - @", RULES, "      - {when: @(SELF), do: @}"
    ),
    "characters": pack(IDLE, "characters:\n", "  @: {layers: {Behaviour: d}}"),
    "heirs": pack(IDLE, "characters:\n", "  @: {extends: z}", "  z: {layers: {Behaviour: d}}\n"),
    "line of heirs": pack(IDLE, "characters:\n  h: {}\n", "  h%: {extends: h%-}"),
    "layers": pack(IDLE, "characters:\n", "  @: {layers: {@: d}}"),
    "deciders": pack("characters:\n", "  @: {layers: {Behaviour: @}}", "deciders:\n", "  @: {rules: [{do: X}]}"),
    "uses": pack(HEAD, RULES, "      - {when: Near($x), use: @, with: [$x]}", "  @: {rules: [{do: X($x)}]}"),
    "goals": pack(
        IDLE,
        "characters:\n  a:\n    goals:\n",
        "      @: {significance: 1}",
        "define:\n",
        "  @(SELF): GoalLikelihood(@)",
    ),
    "needs": pack(HEAD, "needs:\n", "  @: {rate: -1}", RULES, "      - {when: NeedLow(@), do: X}"),
    "states": pack(HEAD, "deciders:\n  d:\n    states:\n", "      @: {do: X, done: @+}"),
    "tree nodes": pack(
        HEAD, "deciders:\n  d:\n    tree:\n      selector:\n", "        - {when: Flag(SELF) = %, do: X}"
    ),
    "options": pack(
        HEAD, "deciders:\n  d:\n    utility:\n      options:\n", "        @: {do: X, consider: {c: Flag(SELF) > %}}"
    ),
    "duties": pack(
        HEAD,
        "deciders:\n  d:\n    routine:\n      duties:\n",
        "        @: {from: 1, to: 2, when: Flag(SELF) = %, do: X}",
    ),
    "actions": pack(HEAD, IDLE, *ACTIONS),
    "planned actions": pack(HEAD, *ACTIONS, "deciders:\n  d:\n    plan:\n      goals: [{name: g, want: Has(x) > 0}]\n"),
    "listed actions": pack(
        HEAD,
        *ACTIONS,
        "deciders:\n  d:\n    plan:\n      goals: [{name: g, want: Has(x) > 0}]\n      actions:\n",
        "        - @",
    ),
    "plans' goals": pack(
        HEAD, *ACTIONS, "deciders:\n  d:\n    plan:\n      goals:\n", "        - {name: @, want: Has(@) > 0}"
    ),
    "appraisal": pack(
        HEAD, RULES, "      - {do: @}", "appraisal:\n", '  @: {event: "Event(Action-End, *, @, *)", desirability: 1}'
    ),
    "deeds": pack(
        HEAD,
        "deeds:\n",
        '  @: {event: "Event(Action-End, *, @, *)", value: 1}',
        RULES,
        '      - {when: "News(x, @, $who)", do: X}',
    ),
    "stimuli": pack(
        HEAD,
        "stimuli:\n",
        '  @: {event: "Event(Action-End, *, @, *)", sound: 1}',
        RULES,
        '      - {when: "Sensed(sight, $who, @)", do: X}',
    ),
    "notes": pack(
        HEAD, RULES, "      - {when: Posted(Quest(@+)) = begun, do: X, post: {note: Quest(@), value: begun}}"
    ),
    "topics": pack(HEAD, IDLE, TOPICS, "      @: {say: Hi, choices: {Go: {goto: @+}}}"),
    "choices": pack(HEAD, IDLE, TOPICS, "      t:\n        choices:\n", "          Ask @: Answer %"),
    "lines in a row": pack(HEAD, IDLE, TOPICS, "      t:\n        lines:\n", "          - And so on."),
    "conversations": pack(
        IDLE,
        "characters:\n",
        "  @: {}",
        "conversations:\n",
        "  @: {characters: @, topics: {t: {say: Hi, goto: u}, u: Bye}}",
    ),
    "intents": pack(
        HEAD,
        "intents:\n",
        "  @: {standing: true, examples: [make the @]}",
        RULES,
        '      - {when: "Heard($who, @)", do: X}',
    ),
    "examples": pack(HEAD, IDLE, "intents:\n  Go:\n", "    - go to the @"),
    "words": pack(HEAD, IDLE, "intents: {Go: go}\nwords:\n  own:\n    language: en\n    fillers:\n", "      - the @"),
    "slot values": pack(HEAD, IDLE, 'intents: {Get: "get {item}"}\nslots:\n  item:\n', "    - red @"),
    "slots": pack(HEAD, IDLE, "slots:\n", "  @: [@]", "intents:\n", '  @: "get {@}"'),
    "names": pack(HEAD, IDLE, *NAMES, "dialogue:\n", '  @: {say: "Take [[a(@)]] [[b]]"}', *DEFINITIONS),
    "unnamed things": pack(HEAD, IDLE, *NAMES, "dialogue:\n", '  @: {say: "Take [[a(x@x@)]]"}'),
    "tests": pack(IDLE, "characters:\n", "  @: {}", "tests:\n", "  @: {character: @, expect: {do: Wait}}"),
    "scenes": pack(HEAD, IDLE, "sim:\n", "  @: {seconds: 1, entities: {e: {character: a, F@: 1}}}"),
    "entities": pack(
        HEAD,
        IDLE,
        "sim:\n  s:\n    seconds: 1\n    entities:\n",
        "      @: {character: a}",
        "    measures:\n",
        "      @: {value: Mood(SELF), of: @}",
    ),
    "variants": pack(
        HEAD,
        IDLE,
        "sim:\n  s:\n    seconds: 1\n    entities: {e: {character: a}}\n    variants:\n",
        "      @: {seconds: 2}",
    ),
    "files": many_files("p/@.yaml", "dialogue: {@: {say: Hi}}\n"),
    "files with lists": many_files("p/@/f.yaml", "game: {beliefs: [@(*)]}\n"),
    "add-ons inside": many_files("p/@/pack.yaml", "builds_on: p\n"),
    "add-ons": add_ons,
    "changes": with_files(
        pack(ON_BASE, "change:\n  dialogue:\n", "    @: {say: Other}"), base__pack_yaml=pack(HEAD, IDLE, *LINES)
    ),
    "changed definitions": with_files(
        pack(ON_BASE, "change:\n  define:\n", "    @(SELF): {also: Flag(SELF)}"),
        base__pack_yaml=pack(HEAD, IDLE, "define:\n", "  @(SELF): Gold(SELF) > %"),
    ),
    "added rules": with_files(
        pack(ON_BASE, "change:\n  deciders:\n    d:\n      rules:\n", "        - {name: x@x@, do: X, before: @}"),
        base__pack_yaml=pack(HEAD, RULES, "      - {name: @, do: X}"),
    ),
    "clashes": with_files(
        pack("builds_on: [one, two]\n", HEAD, IDLE),
        one__pack_yaml=pack(*LINES),
        two__pack_yaml=pack("dialogue:\n", "  @: {say: Other}"),
    ),
    "translations": with_files(
        pack(HEAD, IDLE, *LINES), p__de_po=pack(PO, '\nmsgctxt "@"\nmsgid "Line @ @+"\nmsgstr "Zeile"')
    ),
    "translated names": with_files(
        pack(HEAD, IDLE, *NAMES), p__de_po=pack(PO, '\nmsgctxt "name:@"\nmsgid "(a) @ | @s"\nmsgstr "Ding"')
    ),
    "stale translations": with_files(
        pack(HEAD, IDLE, *LINES), p__de_po=pack(PO, '\nmsgctxt "x@"\nmsgid "Line x@ y@"\nmsgstr "Zeile"')
    ),
    "misspelt meanings": pack(HEAD, *LINES, RULES, "      - {say: @x}"),
    "misspelt beliefs": pack(HEAD, *DEFINITIONS, RULES, "      - {when: @x(SELF), do: X}"),
    "misspelt deciders": pack(
        "characters:\n", "  @: {layers: {Behaviour: @x}}", "deciders:\n", "  @: {rules: [{do: X}]}"
    ),
    "misspelt states": pack(HEAD, "deciders:\n  d:\n    states:\n", "      @: {do: X, done: x@x@}"),
    "misspelt topics": pack(HEAD, IDLE, TOPICS, "      @: {say: Hi, goto: @+x}"),
    "misspelt intents": pack(HEAD, "intents:\n", "  @: make the @", RULES, '      - {when: "Heard($who, @x)", do: X}'),
    "misspelt notes": pack(
        HEAD, RULES, "      - {when: Posted(Quest(@x)) = begun, do: X, post: {note: Quest(@), value: begun}}"
    ),
    "unreached states": pack(HEAD, IDLE, "dialogue:\n", "  @: {current: @, say: Hi}"),
    "unknown keys": pack(HEAD, IDLE, "@: 1"),
}


def cost(wits: str, files: Files) -> tuple[float, str]:
    """The CPU seconds of a check, and the last line that it printed."""
    with tempfile.TemporaryDirectory() as folder:
        for name, text in files.items():
            path = Path(folder, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        done = subprocess.run(
            [wits, "check", "p"],
            cwd=folder,
            capture_output=True,
            text=True,
            check=False,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (MOST_CPU_SECONDS, MOST_CPU_SECONDS)),
        )
        used = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
    return used, (done.stdout.splitlines() or ["stopped"])[-1]


def main() -> None:
    wits = str(Path(sys.argv[1]).resolve())
    size = int(sys.argv[2]) if len(sys.argv) > 2 else 1000
    print(f"{'axis':<22}{size:>9}{10 * size:>9}  ratio")
    for axis in sys.argv[3:] or AXES:
        (small, _), (large, said) = cost(wits, AXES[axis](size)), cost(wits, AXES[axis](10 * size))
        print(f"{axis:<22}{small:>8.2f}s{large:>8.2f}s{large / small:>7.0f}  {said}", flush=True)


if __name__ == "__main__":
    main()
