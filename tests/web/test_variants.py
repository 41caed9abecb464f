from tests.web.support import HOSTILE, ROOT

FORD = (ROOT / "tests/samples/variants-1.yaml").read_text()


def upload(client, text=FORD):
    return client.post("/scenarios", files={"file": ("ford.yaml", text)}).url.path.removeprefix("/new/")


def test_the_pages_before_a_game_follow_the_variants_in_their_address(client):
    ford, larger = upload(client), "option-larger-forces=on"
    assert "Second wing" not in client.get(f"/new/{ford}").text
    assert "Second wing" in client.get(f"/new/{ford}?{larger}").text
    assert client.get(f"/maps/{ford}.svg").text != client.get(f"/maps/{ford}.svg?{larger}").text
    assert 'value="larger-forces=off"' in client.get(f"/lab/{ford}?{larger}").text
    assert "<option selected>on" in client.get(f"/print/odc?scenario={ford}&{larger}").text


def test_a_friend_commands_a_formation_that_a_variant_adds(client):
    started = client.post(f"/new/{upload(client)}", data={"option-larger-forces": "on", "share-0-2": "friend-2"})
    assert (started.status_code, started.url.path.split("/")[1]) == (200, "online")
    assert "Second wing" in started.text


def test_a_game_shows_its_variants_as_text(client):
    ford = upload(client, FORD.replace("Red has Shermans.", f"|-\n      {HOSTILE}"))
    board = client.post(f"/new/{ford}", data={"option-lend-lease": "on"}).text
    assert "Lend lease: on" in board
    assert HOSTILE not in board + client.get(f"/new/{ford}").text
