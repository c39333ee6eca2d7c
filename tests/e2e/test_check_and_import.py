"""`wits check` and `wits import`, as an author runs them."""

import json
import re
import shutil
import tempfile
import unittest
from pathlib import Path

from harness import ROOT, run

INN = ROOT / "tests/fixtures/inn"
EXAMPLES = ROOT.parent / "shared/fatima/examples"
MANUAL_PACK = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/packs.md").read_text(), re.S)[1]


class InScratchFolder(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, name, text, encoding="utf-8"):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode(encoding))
        return path

    def wits(self, *arguments):
        return run(*arguments, cwd=self.folder)


class Check(InScratchFolder):
    def test_the_manuals_pack_passes_however_it_is_saved(self):
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be"):
            self.write("мой bear/Pack.YML", MANUAL_PACK.replace("\n", "\r\n"), encoding)
            done = self.wits("check", "--strict", "мой bear")
            self.assertEqual((done.returncode, done.stdout), (0, "мой bear: no mistakes\n"), encoding)

    def test_a_mistake_looks_as_the_manual_shows(self):
        self.write("bear/pack.yaml", MANUAL_PACK.replace("target: $food", "target: $fod"))
        done = self.wits("check", "bear")
        self.assertEqual(done.returncode, 1)
        self.assertIn(f"```\n{done.stdout}```", (ROOT / "docs/packs.md").read_text())

    def test_warnings_fail_only_a_strict_check(self):
        self.write("bear/pack.yaml", MANUAL_PACK.replace("when: Hunger", "when: Hungr"))
        self.assertEqual(self.wits("check", "bear").returncode, 0)
        strict = self.wits("check", "--strict", "bear")
        self.assertEqual(strict.returncode, 1)
        self.assertIn("did you mean 'Hunger'?", strict.stdout)

    def test_a_file_that_notepad_named_txt_is_pointed_out(self):
        self.write("bear/more.yaml.txt", "format: 1")
        self.assertIn("rename it to more.yaml", self.wits("check", "bear").stderr)
        self.write("bear/pack.yaml", MANUAL_PACK)
        self.assertIn("warning: bear/more.yaml.txt is not read", self.wits("check", "bear").stdout)

    def test_a_broken_pack_does_not_hide_the_next(self):
        self.write("all/a/pack.yaml", "characters: {zé: {}}", "cp1252")
        self.write("all/b/pack.yaml", "characters: {bo: {tik: 1}}")
        done = self.wits("check", "all")
        self.assertEqual(done.returncode, 1)
        self.assertIn("all/a/pack.yaml:1:15: error: the byte 0xE9 is not UTF-8", done.stdout)
        self.assertIn("all/b/pack.yaml:1:19: error: unknown key 'tik'", done.stdout)

    def test_an_unclear_pair_says_how_to_choose_and_that_works(self):
        self.write("s/ward.json", '{"ScenarioName": "W", "Characters": [{"KnowledgeBase": {"Perspective": "Bo"}}]}')
        for name, action in (("one", "Wave"), ("two", "Bow")):
            rules = ["EmotionalDecisionMakingAsset", {"ActionTendencies": [{"Action": action}]}]
            self.write(f"s/{name}.json", json.dumps(rules))
        done = self.wits("check", "s")
        self.assertEqual(done.returncode, 1)
        self.assertIn("one.json or two.json", done.stdout)
        choice = re.search(r'"(.*)STORAGE.json"', done.stdout)[1] + "two.json"
        self.assertEqual(self.wits("import", choice, "out").returncode, 0)
        self.assertIn("do: Bow", (self.folder / "out/deciders.yaml").read_text())


class Import(InScratchFolder):
    def test_writes_a_pack_that_passes_the_check(self):
        self.assertEqual(self.wits("import", INN, "new/inn").returncode, 0)
        written = sorted(path.stem for path in (self.folder / "new/inn").iterdir())
        self.assertEqual(written, ["appraisal", "characters", "deciders", "dialogue", "pack", "social", "world_model"])
        self.assertEqual(self.wits("check", "new/inn").stdout, "inn (new/inn): no mistakes\n")

    def test_never_overwrites(self):
        mine = self.write("out/pack.yaml", "# mine")
        done = self.wits("import", INN, "out")
        self.assertEqual(done.returncode, 1)
        self.assertIn("nothing is overwritten", done.stderr)
        self.assertEqual((list(mine.parent.iterdir()), mine.read_text()), ([mine], "# mine"))

    def test_writes_nothing_from_broken_files(self):
        shutil.copytree(INN, self.folder / "inn")
        (self.folder / "inn/rules/keeper.si").unlink()
        done = self.wits("import", "inn", "out")
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stderr, r"Mara.rpc:\d+:\d+: error: the file \S*keeper.si does not exist")
        self.assertFalse((self.folder / "out").exists())

    def test_every_conformance_case_imports_unless_it_must_be_refused(self):
        cases = [case for file in (ROOT / "tests/cases").glob("*.json") for case in json.loads(file.read_text())]
        self.assertGreater(len(cases), 200)
        for number, case in enumerate(cases):
            with self.subTest(area=case["area"], name=case["name"]):
                for part in ("scenario", "storage"):
                    text = case[part] if isinstance(case[part], str) else json.dumps(case[part])
                    self.write(f"{number}/{part}.json", text)
                done = self.wits("import", number, f"out{number}")
                self.assertEqual(done.returncode, int(case.get("load_error", False)), done.stderr)
                if done.returncode == 0:
                    checked = self.wits("check", f"out{number}")
                    self.assertEqual(checked.returncode, 0, checked.stdout)


@unittest.skipUnless(EXAMPLES.is_dir(), "the FAtiMA Toolkit's examples are absent")
class ToolkitExamples(InScratchFolder):
    MISSING = {
        "NPCApp2EDM2.rpc": "SocialImportanceJohn.si",
        "RPCTest2.rpc": "Jonas.ea",
        "RPCTest-Output.rpc": "EDMTest.edm",
    }
    WARNINGS = {
        "MCTS-EDM.edm": "MCTS was removed",
        "RPCTest.rpc": "TellWM was removed",
        "CIF.cif": "the form that FAtiMA gave up",
    }

    def test_each_file_loads_and_imports_or_names_its_missing_side_file(self):
        files = [path for path in sorted(EXAMPLES.rglob("*.*")) if path.suffix not in (".md", ".txt")]
        self.assertGreater(len(files), 30)
        for number, path in enumerate(files):
            with self.subTest(str(path.relative_to(EXAMPLES))):
                done = self.wits("check", path)
                self.assertEqual(done.returncode, int(path.name in self.MISSING), done.stdout)
                if path.name in self.MISSING:
                    self.assertIn(f"{self.MISSING[path.name]} does not exist", done.stdout)
                    continue
                if path.name in self.WARNINGS:
                    self.assertIn(self.WARNINGS[path.name], done.stdout)
                if path.suffix in (".iat", ".rpc") or "scenario" in path.name:
                    self.assertEqual(self.wits("import", path, number).returncode, 0)
                    self.assertEqual(self.wits("check", number).returncode, 0)

    def test_the_two_scenarios_of_one_folder_each_get_their_own_rules(self):
        folder = EXAMPLES / "Tutorials/Examples/IAT-Tutorial/Scenarios"
        for name, has_importance in (("scenario", False), ("kbscenario", True)):
            self.assertEqual(self.wits("import", folder / f"{name}.json", name).returncode, 0)
            self.assertEqual((self.folder / name / "social.yaml").exists(), has_importance)
