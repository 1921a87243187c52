"""No half-built, damaged or outdated index is ever used."""

import os
import shutil
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import snippets_corpora
from snippets_corpora import IndexUnavailableError, open_index
from snippets_corpora.added import AddedWord, Kind, add_source
from snippets_corpora.cache import ensure_index, fingerprint_of
from snippets_corpora.sources import SOURCES


def writing(content):
    return lambda path: path.write_bytes(content)


def must_not_build(path):
    raise AssertionError("the index was built again")


def test_a_sound_index_is_built_once(tmp_path):
    path = ensure_index(tmp_path, "v1", writing(b"whole"))
    assert ensure_index(tmp_path, "v1", must_not_build) == path


@pytest.mark.parametrize("damaged", [b"", b"who", b"whale"])
def test_a_damaged_index_is_replaced(tmp_path, damaged):
    ensure_index(tmp_path, "v1", writing(b"whole")).write_bytes(damaged)
    assert ensure_index(tmp_path, "v1", writing(b"whole")).read_bytes() == b"whole"


def test_an_outdated_index_is_replaced_and_deleted(tmp_path):
    ensure_index(tmp_path, "v1", writing(b"old"))
    path = ensure_index(tmp_path, "v2", writing(b"new"))
    assert list(tmp_path.glob("index-*")) == [path]
    assert path.read_bytes() == b"new"


def test_installs_that_share_a_folder_keep_each_other_s_index(tmp_path, monkeypatch):
    (of_an_older_install := tmp_path / "words-0123456789abcdef-01234567.sqlite").touch()
    ours = ensure_index(tmp_path, "v1", writing(b"ours"))
    monkeypatch.setattr(sys, "prefix", str(tmp_path / "another environment"))
    assert ensure_index(tmp_path, "v1", must_not_build) == ours
    ensure_index(tmp_path, "v2", writing(b"theirs"))
    theirs = ensure_index(tmp_path, "v3", writing(b"theirs, upgraded"))
    assert set(tmp_path.glob("*.sqlite")) == {of_an_older_install, ours, theirs}
    # An older install deletes whatever else matches this.
    assert list(tmp_path.glob("words-*")) == [of_an_older_install]


def test_a_failed_rebuild_keeps_the_old_index(tmp_path):
    def fail(path):
        path.write_bytes(b"ha")
        path.with_stem(f"{path.stem}-pile").touch()
        raise KeyboardInterrupt

    path = ensure_index(tmp_path, "v1", writing(b"whole"))
    with pytest.raises(KeyboardInterrupt):
        ensure_index(tmp_path, "v1", fail, rebuild=True)
    assert list(tmp_path.glob("index-*")) == [path]


def test_a_killed_build_leaves_nothing_in_use_and_no_lock(tmp_path):
    dying = (
        "import os, sys, pathlib; from snippets_corpora.cache import ensure_index;"
        "ensure_index(pathlib.Path(sys.argv[1]), 'v1', lambda p: (p.write_text('ha'), os._exit(9)))"
    )
    assert subprocess.run([sys.executable, "-c", dying, tmp_path]).returncode == 9
    path = ensure_index(tmp_path, "v1", writing(b"whole"))
    assert path.read_bytes() == b"whole"
    assert list(tmp_path.glob("index-*")) == [path]


def test_a_second_starter_waits_for_the_first_and_uses_its_index(tmp_path):
    building, waiting = threading.Event(), threading.Event()

    def slow(path):
        path.write_bytes(b"ha")
        building.set()
        assert waiting.wait(30)
        path.write_bytes(b"whole")

    with ThreadPoolExecutor() as pool:
        first = pool.submit(ensure_index, tmp_path, "v1", slow)
        assert building.wait(30)
        second = ensure_index(tmp_path, "v1", must_not_build, on_wait=waiting.set)
    assert second == first.result()
    assert second.read_bytes() == b"whole"


def test_a_full_disk_is_one_clear_line_and_leaves_no_index(tmp_path):
    # A limit on the size of files fails writes as a full disk does.
    limited = (
        "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096));"
        "from snippets_service.cli import main; main()"
    )
    done = subprocess.run(
        [sys.executable, "-c", limited, "corpora", "build"],
        # Without the second, the limit would leave cut-off bytecode in the checkout.
        env=os.environ | {"SNIPPETS_CACHE_DIR": str(tmp_path), "PYTHONDONTWRITEBYTECODE": "1"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 2
    assert f"The word index could not be built in {tmp_path}" in done.stderr
    assert "Traceback" not in done.stderr
    assert list(tmp_path.glob("index-*")) == []


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(IndexUnavailableError, match="SNIPPETS_CACHE_DIR names another"):
        open_index(tmp_path / "file" / "index")


def test_a_folder_may_be_given_from_the_home_folder(tmp_path, monkeypatch):
    (tmp_path / "cache").mkdir()
    with open_index() as index:
        shutil.copy(index.path, tmp_path / "cache")
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SNIPPETS_CACHE_DIR", "~/cache")
    monkeypatch.setenv("SNIPPETS_DATA_DIR", "~/data")
    add_source("ours", Kind.LIST, [AddedWord("quindlewump")])
    with open_index() as index:
        assert index.look_up("quindlewump")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["cache", "data"]


@pytest.mark.parametrize("use", [open_index, lambda _: add_source("ours", Kind.LIST, [])])
def test_an_sqlite_that_is_too_old_is_named_before_any_work(tmp_path, monkeypatch, use):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 7, 17))
    monkeypatch.setenv("SNIPPETS_DATA_DIR", str(tmp_path))
    with pytest.raises(IndexUnavailableError, match=r"has SQLite 3\.7\.17, .* needs 3\.8\.2 or"):
        use(tmp_path)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("changed", ["lists/slang/everyday.txt", "sources/wordnet.py"])
def test_a_change_to_a_list_or_a_reader_outdates_the_index(tmp_path, changed):
    copy = shutil.copytree(Path(snippets_corpora.__file__).parent, tmp_path / "copy")
    packages = [source.package for source in SOURCES]
    with open_index() as index:
        assert fingerprint_of(copy, packages) in index.path.name
        with (copy / changed).open("a", encoding="utf-8") as file:
            file.write("# changed\n")
        assert fingerprint_of(copy, packages) not in index.path.name


def test_another_version_of_a_package_outdates_the_index(tmp_path, monkeypatch):
    (metadata := tmp_path / "some_words-1.dist-info" / "METADATA").parent.mkdir()
    monkeypatch.syspath_prepend(tmp_path)
    fingerprints = set()
    for version in ("1", "2"):
        metadata.write_text(f"Name: some-words\nVersion: {version}\n")
        fingerprints.add(fingerprint_of(tmp_path, ["some-words"]))
    assert len(fingerprints) == 2
