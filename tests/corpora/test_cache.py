"""No half-built, damaged or outdated index is ever used."""

import os
import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from snippets_corpora import IndexUnavailableError, _index, open_index
from snippets_corpora.cache import ensure_index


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
    assert list(tmp_path.glob("words-*")) == [path]
    assert path.read_bytes() == b"new"


def test_a_failed_rebuild_keeps_the_old_index(tmp_path):
    def fail(path):
        path.write_bytes(b"ha")
        raise KeyboardInterrupt

    path = ensure_index(tmp_path, "v1", writing(b"whole"))
    with pytest.raises(KeyboardInterrupt):
        ensure_index(tmp_path, "v1", fail, rebuild=True)
    assert list(tmp_path.glob("words-*")) == [path]


def test_a_killed_build_leaves_nothing_in_use_and_no_lock(tmp_path):
    dying = (
        "import os, sys, pathlib; from snippets_corpora.cache import ensure_index;"
        "ensure_index(pathlib.Path(sys.argv[1]), 'v1', lambda p: (p.write_text('ha'), os._exit(9)))"
    )
    assert subprocess.run([sys.executable, "-c", dying, tmp_path]).returncode == 9
    path = ensure_index(tmp_path, "v1", writing(b"whole"))
    assert path.read_bytes() == b"whole"
    assert list(tmp_path.glob("words-*")) == [path]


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
    assert list(tmp_path.glob("words-*")) == []


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(IndexUnavailableError, match="SNIPPETS_CACHE_DIR names another"):
        open_index(tmp_path / "file" / "index")


@pytest.mark.parametrize("changed", ["lists/slang/everyday.txt", "sources/wordnet.py"])
def test_a_change_to_a_list_or_a_reader_outdates_the_index(tmp_path, monkeypatch, changed):
    copy = shutil.copytree(_index._OWN_FOLDER, tmp_path / "copy")
    before = _index._fingerprint()
    monkeypatch.setattr(_index, "_OWN_FOLDER", copy)
    assert _index._fingerprint() == before
    with (copy / changed).open("a", encoding="utf-8") as file:
        file.write("# changed\n")
    assert _index._fingerprint() != before
