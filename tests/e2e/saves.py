"""Looks into, and spoils, the store of a server that is stopped."""

import sqlite3
import zlib
from contextlib import closing


def _execute(wits, sql, *values):
    with closing(sqlite3.connect(wits.data / "wits.db")) as database, database:
        return database.execute(sql, values).fetchall()


def records(wits, world):
    return dict(_execute(wits, "SELECT key, value FROM records WHERE world = ?", world))


def spoil(wits, world, key, value=b"rubbish", *, mend_checksum=False):
    assert key in records(wits, world), f"there is no record {key}"
    checksum = zlib.crc32(b"\0".join([world.encode(), key.encode(), value, b""])) if mend_checksum else 0
    _execute(
        wits, "UPDATE records SET value = ?, checksum = ? WHERE world = ? AND key = ?", value, checksum, world, key
    )
