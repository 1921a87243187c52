import json
from pathlib import Path


def test_info_credits_every_source(snippets):
    index = json.loads(snippets("corpora", "info", "--json").stdout)
    table = snippets("corpora", "info").stdout
    assert index["size_bytes"] == Path(index["path"]).stat().st_size
    assert len(index["sources"]) > 1
    for source in index["sources"]:
        assert source["name"] in table
        assert f"{source['words']:,}" in table


def test_build_leaves_a_sound_index_alone_and_says_where_it_is(snippets):
    path = Path(json.loads(snippets("corpora", "info", "--json").stdout)["path"])
    built = path.stat().st_mtime_ns
    assert str(path) in snippets("corpora", "build").stdout
    assert path.stat().st_mtime_ns == built
