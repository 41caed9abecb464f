"""These requests go straight to the application in this process. Only their headers name other places."""

import socket

import pytest
from fastapi.testclient import TestClient

from umpire.web.app import create_app
from umpire.web.hosting import Hosting

START = "/new/odc/first-contact"


@pytest.mark.parametrize(
    ("bound", "named", "status"),
    [
        ("127.0.0.1", "localhost:8765", 200),
        ("127.0.0.1", "[::1]:8765", 200),
        ("127.0.0.1", "other.example", 400),
        ("127.0.0.1", "localhost.other.example", 400),
        ("127.0.0.1", "other.example@localhost", 400),
        ("127.0.0.1", "192.0.2.7:8765", 400),
        ("127.0.0.1", "[", 400),
        ("127.0.0.1", "", 400),
        ("club.example", "Club.example:8765", 200),
        ("0.0.0.0", "192.0.2.7:8765", 200),
        ("0.0.0.0", socket.gethostname(), 200),
        ("0.0.0.0", "other.example", 400),
    ],
)
def test_only_the_servers_own_names_are_answered(store, bound, named, status):
    client = TestClient(create_app(store, Hosting(bound)))
    assert client.get("/api/prepared", headers={"Host": named}).status_code == status


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:9999"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_another_site_cannot_start_a_game(client, store, headers):
    assert (client.post(START, headers=headers).status_code, store.saved()) == (403, [])


def test_the_servers_own_pages_can(client):
    headers = {"Origin": "http://127.0.0.1:8765", "Sec-Fetch-Site": "same-origin"}
    assert client.post(START, headers=headers).status_code == 200


@pytest.mark.parametrize(("use", "status"), [("document", 200), ("iframe", 403), ("image", 403), ("empty", 403)])
def test_another_site_may_link_but_not_embed(client, use, status):
    headers = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": use}
    assert client.get("/", headers=headers).status_code == status


@pytest.mark.parametrize(("path", "limit"), [(START, "0.1 MB"), ("/scenarios", "0.25 MB"), ("/records", "20 MB")])
def test_a_large_request_is_refused_on_its_stated_length(client, path, limit):
    response = client.post(path, headers={"Content-Length": str(10**9)})
    assert response.status_code == 413
    assert limit in response.text


def test_a_request_of_unstated_length_is_refused(client):
    assert client.post(START, content=iter([b"player-0=human"])).status_code == 411


@pytest.mark.parametrize("path", ["/", "/nowhere", "/static/icon.svg", "/maps/odc/first-contact.svg"])
def test_every_answer_carries_the_content_security_policy(client, path):
    policy = client.get(path).headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
