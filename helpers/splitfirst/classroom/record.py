"""A course's record: one SQLite file, to which facts are only added. Every output is a view of it."""

import json
import sqlite3
import zlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any, TypeVar

from splitfirst.classroom import facts
from splitfirst.classroom.facts import Fact
from splitfirst.digests import content_digest
from splitfirst.errors import InputError

RECORD_FILE = "record.db"
FORMAT_VERSION = 1
_SCHEMA = f"""
BEGIN;
CREATE TABLE facts (id INTEGER PRIMARY KEY, time TEXT, assignment TEXT, kind TEXT, body TEXT);
CREATE INDEX by_assignment ON facts (assignment);
CREATE TABLE blobs (digest TEXT PRIMARY KEY, content BLOB);
CREATE TRIGGER no_change BEFORE UPDATE ON facts BEGIN SELECT RAISE(ABORT, 'facts stay'); END;
CREATE TRIGGER no_removal BEFORE DELETE ON facts BEGIN SELECT RAISE(ABORT, 'facts stay'); END;
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""
_BUSY = "이 수업 폴더에서 다른 명령이 실행 중입니다. 끝난 뒤에 다시 실행하세요."
_UNREADABLE = (
    "수업 기록({path})을 읽거나 쓸 수 없습니다({error}). 손상되었다면 백업한 파일로 되돌려 주세요."
)
_NEWER = "수업 기록({path})은 더 새로운 splitfirst가 만들었습니다. splitfirst를 업데이트해 주세요."

F = TypeVar("F", bound=Fact)


class Chapter:
    """The facts of one assignment. Those of the whole course are in the chapter with no name."""

    def __init__(self, record: "Record", name: str) -> None:
        self.record, self.name, self.last_id = record, name, 0
        self._facts: dict[type, list[Any]] = defaultdict(list)
        query = "SELECT id, time, kind, body FROM facts WHERE assignment = ? ORDER BY id"
        for number, time, kind, body in record.database.execute(query, [name]):
            self._keep(getattr(facts, kind)(id=number, time=time, **json.loads(body)))

    def all(self, kind: type[F]) -> list[F]:
        """The oldest first."""
        return self._facts[kind]

    def add(self, fact: F) -> F:
        """It is kept for good at the record's next commit."""
        time = datetime.now().isoformat(timespec="seconds")
        body = json.dumps({k: v for k, v in vars(fact).items() if k not in ("id", "time")})
        insert = "INSERT INTO facts (time, assignment, kind, body) VALUES (?, ?, ?, ?)"
        added = self.record.database.execute(insert, [time, self.name, type(fact).__name__, body])
        return self._keep(replace(fact, id=added.lastrowid or 0, time=time))

    def _keep(self, fact: F) -> F:
        self._facts[type(fact)].append(fact)
        self.last_id = fact.id
        return fact


class Record:
    def __init__(self, database: sqlite3.Connection) -> None:
        self.database = database
        self._chapters: dict[str, Chapter] = {}

    def chapter(self, name: str) -> Chapter:
        if name not in self._chapters:
            self._chapters[name] = Chapter(self, name)
        return self._chapters[name]

    def assignments(self) -> list[str]:
        """Those that have been graded, the first one first."""
        query = "SELECT assignment FROM facts WHERE kind = 'Delivery' GROUP BY 1 ORDER BY min(id)"
        return [name for (name,) in self.database.execute(query)]

    def store(self, content: bytes) -> str:
        name = content_digest(content)
        if not self.database.execute("SELECT 1 FROM blobs WHERE digest = ?", [name]).fetchone():
            self.database.execute(
                "INSERT INTO blobs VALUES (?, ?)", [name, zlib.compress(content, 3)]
            )
        return name

    def load(self, name: str) -> bytes:
        [content] = self.database.execute(
            "SELECT content FROM blobs WHERE digest = ?", [name]
        ).fetchone()
        return zlib.decompress(content)

    def commit(self) -> None:
        self.database.commit()


@contextmanager
def open_record(course: Path) -> Iterator[Record]:
    """For one command at a time. What it has not committed when it fails is not kept."""
    path = course / RECORD_FILE
    try:
        with closing(sqlite3.connect(path, timeout=0)) as database:
            # The lock outlasts each commit, works on every system, and dies with its process.
            database.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT;")
            [version] = database.execute("PRAGMA user_version").fetchone()
            if version > FORMAT_VERSION:
                raise InputError(_NEWER.format(path=path))
            if version == 0:
                database.executescript(_SCHEMA)
            yield Record(database)
            database.commit()
    except (sqlite3.Error, zlib.error) as error:
        is_busy = getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY"
        raise InputError(_BUSY if is_busy else _UNREADABLE.format(path=path, error=error)) from None
