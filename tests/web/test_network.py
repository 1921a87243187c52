"""Proxies, certificates and passwords, as a host's network may need them."""

import base64
import shutil
import ssl
import subprocess

import pytest

from tests.programs import missing
from tests.web.asking import UNKNOWN, web


@pytest.fixture
def secure_fake(new_fake, tmp_path):
    """Its certificate, which nobody has signed, is `own.pem`."""
    if not shutil.which("openssl"):
        missing("OpenSSL")
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes"
    command += " -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -keyout own.key -out own.pem"
    subprocess.run(command.split(), cwd=tmp_path, capture_output=True, check=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "own.pem", tmp_path / "own.key")
    return new_fake(tls)


def test_a_certificate_must_be_trusted(new_asker, secure_fake, monkeypatch, tmp_path):
    asker = new_asker(wikidata_url=secure_fake.url)
    assert "there is no secure connection" in asker.one(UNKNOWN).explanation
    assert secure_fake.requests == []
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(tmp_path / "own.pem"))
    assert web(asker.one(UNKNOWN)) == "not_found"


def test_the_proxy_variables_are_obeyed(new_asker, fake, new_fake, monkeypatch):
    proxy, asker = new_fake(), new_asker(wikidata_url=fake.url)
    monkeypatch.setenv("HTTP_PROXY", f"http://127.0.0.1:{proxy.server_port}")
    asker.one(UNKNOWN)
    monkeypatch.setenv("NO_PROXY", "127.0.0.0/8")
    asker.one("snarfwidget")
    assert [request.words for request in proxy.requests] == [[UNKNOWN]]
    assert [request.words for request in fake.requests] == [["snarfwidget"]]


def test_a_password_in_an_address_goes_to_that_provider_but_into_no_link(new_asker, fake):
    found = {"query": {"search": [{"title": "Moons", "snippet": f"Of {UNKNOWN}."}]}}
    usual = fake.answer
    fake.answer = lambda request: found if "srsearch" in request.params else usual(request)
    verdict = new_asker(wikipedia_url=fake.url.replace("//", "//me:s3cret@")).one(UNKNOWN)
    assert verdict.evidence[0].url == fake.url.replace("api.php", "index.php?title=Moons")
    scheme, login = fake.requests[0].headers["Authorization"].split()
    assert (scheme, base64.b64decode(login)) == ("Basic", b"me:s3cret")
