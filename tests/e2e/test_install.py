"""wits install-mod and wits new."""

import tempfile
import unittest
import zlib
from pathlib import Path

from harness import ROOT, run

DST = "steamapps/common/Don't Starve Together"


def files_in(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("[!.]*") if path.is_file()}


class InAHome(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="Zoë's home ")))

    def wits(self, *arguments, code=0):
        unset = {"LUANTI_USER_PATH": "", "MINETEST_USER_PATH": ""}
        done = run(*arguments, env={"HOME": str(self.home)} | unset, cwd=self.home)
        self.assertEqual(done.returncode, code, done.stdout + done.stderr)
        return done.stdout + done.stderr

    def folder(self, path):
        (self.home / path).mkdir(parents=True)
        return self.home / path


class InstallMod(InAHome):
    def assert_holds_the_mod(self, folder, game, client):
        wanted = files_in(ROOT / "clients" / game / "mod") | {client: (ROOT / "clients/lua/wits.lua").read_bytes()}
        self.assertGreater(len(wanted), 2)
        self.assertEqual(files_in(folder), wanted)

    def test_finds_the_game_in_each_steam_library_once(self):
        first = self.folder(f".local/share/Steam/{DST}/mods")
        second = self.folder(f"big disk/{DST} Dedicated Server/mods")
        (self.folder(".steam") / "steam").symlink_to(self.home / ".local/share/Steam")
        libraries = f'"libraryfolders"\n{{\n\t"1"\n\t{{\n\t\t"path"\t\t"{self.home}/big disk"\n\t}}\n}}\n'
        (self.home / ".local/share/Steam/steamapps/libraryfolders.vdf").write_text(libraries)
        self.assertEqual(self.wits("install-mod", "dst").count("Installed"), 2)
        for mods in (first, second):
            self.assert_holds_the_mod(mods / "wits", "dst", "scripts/wits.lua")
        self.assertEqual(self.wits("install-mod", "dst").count("Already up to date"), 2)

    def test_finds_luanti_though_it_has_no_mods_yet(self):
        luanti = self.folder(".minetest")
        self.assertIn("secure.http_mods", self.wits("install-mod", "luanti"))
        self.assert_holds_the_mod(luanti / "mods/wits", "luanti", "wits.lua")

    def test_takes_the_games_folder_for_its_mods_folder(self):
        mods = self.folder("game/mods")
        self.wits("install-mod", "dst", "game/")
        self.assert_holds_the_mod(mods / "wits", "dst", "scripts/wits.lua")

    def test_says_what_to_do_when_it_cannot(self):
        self.assertIn("wits install-mod dst DIR", self.wits("install-mod", "dst", code=1))
        self.assertIn("there is no folder nowhere", self.wits("install-mod", "dst", "nowhere", code=1))
        self.assertIn("dst or luanti", self.wits("install-mod", "doom", code=2))
        self.assertEqual(list(self.home.iterdir()), [])

    def install_an_older_version(self):
        mod = self.folder("mods/wits")
        old = {"modmain.lua": b"-- old", "dropped.lua": b"-- old too"}
        for name, data in old.items():
            (mod / name).write_bytes(data)
        listing = "".join(f"{zlib.crc32(data):08x} {name}\n" for name, data in old.items())
        (mod / ".installed-by-wits").write_text(listing)
        return mod

    def test_updates_its_own_files_and_keeps_yours(self):
        mod = self.install_an_older_version()
        (mod / "notes.txt").write_text("mine")
        self.assertIn("Updated", self.wits("install-mod", "dst", "mods"))
        self.assertEqual((mod / "notes.txt").read_text(), "mine")
        (mod / "notes.txt").unlink()
        self.assert_holds_the_mod(mod, "dst", "scripts/wits.lua")

    def test_changes_nothing_where_a_file_is_edited_or_not_its_own(self):
        mod = self.install_an_older_version()
        (mod / "modmain.lua").write_text("-- my edit")
        (mod / "modinfo.lua").write_text("-- never installed")
        before = files_in(mod)
        self.assertIn("has edits in modinfo.lua and modmain.lua", self.wits("install-mod", "dst", "mods", code=1))
        self.assertEqual(files_in(mod), before)


class New(InAHome):
    def test_makes_a_pack_that_passes_its_check_and_its_test(self):
        self.assertIn('wits test "my pack"', self.wits("new", "my pack"))
        self.wits("check", "--strict", "my pack")
        self.assertIn("1 passed, 0 failed", self.wits("test", "--strict", "my pack"))
        schema = (ROOT / "configs/pack.schema.json").read_bytes()
        self.assertEqual((self.home / "my pack/.schema.json").read_bytes(), schema)

    def test_overwrites_nothing(self):
        (self.folder("mine") / "pack.yaml").write_text("mine")
        self.assertIn("nothing is overwritten", self.wits("new", "mine", code=1))
        self.assertEqual(files_in(self.home / "mine"), {"pack.yaml": b"mine"})


if __name__ == "__main__":
    unittest.main()
