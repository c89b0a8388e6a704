"""Reading JSON as people save it, the limits on it, and writing files whole."""

import os
import stat

import pytest

from skerry import BadRecord
from skerry.core.io.files import MAX_BYTES, MAX_DEPTH, parse_json, read_bytes, write_atomically
from skerry.core.language import Voice, speaking

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_any_usual_encoding_reads_like_a_clean_file(encoding, newline):
    content = '\n{\n"names": ["Begoña"]\n}\n'.replace("\n", newline).encode(encoding)
    assert parse_json(content, BadRecord) == {"names": ["Begoña"]}


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b'{\n"a": 1,,}', "line 2, column 8"),
        (b'{"a": "cut sho', "not valid JSON"),
        (b"{} {}", "not valid JSON"),
        (b"\x89PNG\r\n\x1a\n\x81\x8d", "not text"),
        (b'{"a": 1, "a": 2}', '"a" is given twice'),
        (b"9" * 5000, "number that is too long"),
        (b"[" * (MAX_DEPTH + 1) + b"]" * (MAX_DEPTH + 1), "limit of 20 levels"),
        (b"[" * MAX_BYTES, "limit of 20 levels"),
        (b" " * MAX_BYTES + b"1", "limit of 5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_cause(content, reason):
    with pytest.raises(BadRecord, match=reason):
        parse_json(content, BadRecord)


def test_a_file_at_the_limits_is_read():
    nested = b"[" * MAX_DEPTH + b"]" * MAX_DEPTH
    assert str(parse_json(nested.ljust(MAX_BYTES), BadRecord)).encode() == nested


def test_brackets_in_text_are_not_depth():
    assert parse_json(b'["\\"' + b"[" * 50 + b'"]', BadRecord) == ['"' + "[" * 50]


def test_no_more_of_a_huge_file_is_read_than_shows_it_to_be_too_large(tmp_path):
    path = tmp_path / "huge.json"
    path.touch()
    os.truncate(path, 20 * MAX_BYTES)
    assert len(read_bytes(path, BadRecord)) == MAX_BYTES + 1


@pytest.mark.parametrize(("language", "reason"), [("en", "no such file"), ("es", "no existe")])
def test_a_missing_file_is_reported_in_the_readers_language(tmp_path, language, reason):
    with speaking(Voice(language)), pytest.raises(BadRecord, match=reason):
        read_bytes(tmp_path / "missing.json", BadRecord)


@pytest.fixture
def old_file(tmp_path):
    path = tmp_path / "game.json"
    path.write_bytes(b"old")
    return path


@pytest.mark.parametrize("failing", ["fsync", "replace"])
@pytest.mark.parametrize(("fault", "raised"), [(OSError, BadRecord), (KeyboardInterrupt, KeyboardInterrupt)])
def test_a_failed_write_leaves_the_old_file_and_nothing_else(old_file, monkeypatch, failing, fault, raised):
    def fail(*_arguments):
        raise fault

    monkeypatch.setattr(os, failing, fail)
    with pytest.raises(raised):
        write_atomically(old_file, b"new", BadRecord)
    assert {path: path.read_bytes() for path in old_file.parent.iterdir()} == {old_file: b"old"}


def test_writing_keeps_the_files_mode_and_any_link_to_it(old_file):
    old_file.chmod(0o600)
    link = old_file.with_name("link.json")
    link.symlink_to(old_file)
    write_atomically(link, b"new", BadRecord)
    assert link.is_symlink()
    assert (old_file.read_bytes(), stat.S_IMODE(old_file.stat().st_mode)) == (b"new", 0o600)


def test_a_read_only_file_is_not_replaced(old_file, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_arguments: False)  # A mode would not stop a test run as root.
    with pytest.raises(BadRecord, match="read-only"):
        write_atomically(old_file, b"new", BadRecord)
    assert old_file.read_bytes() == b"old"


@pytest.mark.parametrize("name", [".", "missing/game.json", "game.json/inside", "loop", "nul\0", "x" * 300])
def test_a_place_that_cannot_be_written_is_refused(old_file, name):
    folder = old_file.parent
    (folder / "loop").symlink_to("loop")
    with pytest.raises(BadRecord, match="cannot be written"):
        write_atomically(folder / name, b"new", BadRecord)
    assert sorted(path.name for path in folder.iterdir()) == ["game.json", "loop"]
