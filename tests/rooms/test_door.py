"""Getting a seat back on another device, and the host's say in who comes in."""

import pytest

from snippets_service.settings import MAX_WATCHERS
from tests.rooms.parties import Phone, names, party, pushed, refused

pytestmark = pytest.mark.anyio


async def newcomer(host):
    return Phone(host.rooms, host.code, await host.rooms.watch(host.code))


async def asking(host, name):
    phone = await newcomer(host)
    await phone.send("ask_to_join", name=name)
    return phone


async def playing_host(rooms, *others):
    """Ada has made the room, and has a word on her pad."""
    (ada,) = await party(rooms, seconds=600)
    ada.id, _ = await rooms.join(ada.code, "Ada", ada.token)
    phones = [await ada.invite(name) for name in others]
    await ada.send("start")
    await ada.send("jot", word="crab")
    return ada, *phones


async def place_of(phone):
    you = (await phone.view())["you"]
    return you["name"], you["host"], you["words"]


async def test_a_released_seat_goes_with_its_pad_to_a_new_phone_once(rooms):
    host, ada = await party(rooms, "Ada")
    await host.send("start")
    await ada.send("jot", word="crab")
    await host.send("release_seat", player_id=ada.id)
    new_phone = await host.invite("ada")
    assert (new_phone.id, (await new_phone.view())["you"]["words"]) == (ada.id, ["crab"])
    with refused("unknown_token"):
        await ada.view()
    with refused("name_taken"):
        await host.invite("Ada")


async def test_a_host_moves_to_another_device_with_their_seat(rooms):
    (host,) = await party(rooms)
    seat, _ = await rooms.join(host.code, "Ada", host.token)
    await host.send("release_seat", player_id=seat)
    assert (await (await host.invite("Ada")).view())["you"]["host"]


async def test_a_paper_player_who_finds_a_phone_keeps_their_seat(rooms):
    (host,) = await party(rooms)
    await host.send("add_paper_player", name="Gran")
    with refused("invalid_field", "no device"):
        await host.send("hand_over_host", player_id="p1")
    await host.send("release_seat", player_id="p1")
    [seat] = (await (await host.invite("Gran")).view())["players"]
    assert (seat["id"], seat["kind"], seat["present"]) == ("p1", "person", True)


@pytest.mark.parametrize("cause", ["its player's command", "time", "the host"])
async def test_a_released_seat_closes_again(rooms, clock, cause):
    ada, ben = await playing_host(rooms, "Ben")
    await ada.send("release_seat", player_id=ben.id)
    clock.now += 179
    await ada.send("jot", word="scrap")
    await ben.view()
    before = await ada.view()
    assert before["players"][1]["released"]
    if cause == "time":
        clock.now += 1
    elif cause == "the host":
        await ada.send("keep_seat", player_id=ben.id)
    else:
        await ben.send("jot", word="craft")
    with refused("name_taken"):
        await ada.invite("Ben")
    after = await ada.view()
    assert (after["players"][1]["released"], after["version"] > before["version"]) == (False, True)


async def test_a_release_that_is_sent_twice_stays_open(rooms):
    (ada,) = await playing_host(rooms)
    for command_id in ("one", "one", "two"):
        view = await ada.send("release_seat", command_id, player_id=ada.id)
        assert view["players"][0]["released"]


async def test_everyone_is_told_that_a_seat_has_moved(rooms):
    ada, ben, cy = await playing_host(rooms, "Ben", "Cy")
    await ada.send("release_seat", player_id=ben.id)
    async with cy.listen() as listener:
        await pushed(rooms, listener)
        await ada.invite("Ben")
        view = await pushed(rooms, listener)
    assert [player["moves"] for player in view["players"]] == [0, 1, 0]


async def test_a_guarded_room_seats_only_those_whom_the_host_lets_in(rooms):
    host, ada = await party(rooms, "Ada")
    await host.send("guard_room", guarded=True)
    with refused("not_your_move", "Ask to join"):
        await host.invite("Ben")
    ben = await asking(host, "Ben")
    assert (await ben.view())["you"]["request"] == "waiting"
    assert (await host.view())["requests"] == [{"name": "Ben", "player_id": None}]
    for meddler in (ada, ben):
        with refused("not_your_move"):
            await meddler.send("answer_request", name="Ben", admit=True)
    view = await host.send("answer_request", name="Ben", admit=True)
    assert (names(view), view["requests"]) == (["Ada", "Ben"], [])
    await rooms.join(host.code, "Host", host.token)
    await host.send("guard_room", guarded=False)
    await host.invite("Cy")
    assert (await (await asking(host, "Di")).view())["you"]["name"] == "Di"


async def test_a_lone_host_who_leaves_a_guarded_room_can_come_back_and_nobody_else_can(rooms):
    (ada,) = await playing_host(rooms)
    await ada.send("guard_room", guarded=True)
    assert names(await ada.send("leave")) == []
    with refused("not_your_move", "Ask to join"):
        await ada.invite("Ada")
    await rooms.join(ada.code, "Ada", ada.token)
    assert await place_of(ada) == ("Ada", True, [])


@pytest.mark.parametrize("asleep", [False, True])
async def test_a_guarded_room_passes_to_a_player_when_its_host_leaves(rooms, clock, asleep):
    ada, ben = await playing_host(rooms, "Ben")
    await ada.send("guard_room", guarded=True)
    clock.now += 31 * asleep
    await ada.send("leave")
    if asleep:
        clock.now += 31
        await ben.send("take_host")
    assert await place_of(ben) == ("Ben", True, [])
    with refused("not_your_move", "Ask to join"):
        await rooms.join(ada.code, "Ada", ada.token)


async def test_a_hosts_name_opens_no_guarded_room_however_long_the_host_is_away(rooms, clock):
    (ada,) = await playing_host(rooms)
    await ada.send("guard_room", guarded=True)
    clock.now += 600
    for name in ("Ada", "Ada again"):
        stranger = await asking(ada, name)
        with refused("not_your_move"):
            await stranger.send("take_host")
        clock.now += 180
        assert await place_of(stranger) == (None, False, [])


async def test_whoever_is_turned_down_waits_a_minute_and_a_request_lapses(rooms, clock):
    host, _ = await party(rooms, "Ada")
    eve = await asking(host, "Ada")
    assert (await host.send("answer_request", name="Ada", admit=False))["requests"] == []
    assert (await eve.view())["you"]["request"] == "declined"
    with refused("too_soon"):
        await eve.send("ask_to_join", name="Ada")
    clock.now += 60
    await eve.send("ask_to_join", name="Ada")
    clock.now += 180
    with refused("outdated"):
        await host.send("answer_request", name="Ada", admit=True)


async def test_a_yes_goes_to_the_device_that_asked_first(rooms):
    ada, _ = await playing_host(rooms, "Ben")
    first = await asking(ada, "Ben")
    with refused("name_taken", "already asking"):
        await asking(ada, "ben")
    await ada.send("answer_request", name="Ben", admit=True)
    assert await place_of(first) == ("Ben", False, [])


async def test_the_request_of_a_watcher_who_makes_way_goes_too(rooms, clock):
    host, _ = await party(rooms, "Ada")
    await asking(host, "Ada")
    clock.now += 31
    for _ in range(MAX_WATCHERS):
        await newcomer(host)
    assert (await host.view())["requests"] == []


async def test_a_computer_players_seat_cannot_be_asked_for(rooms):
    (host,) = await party(rooms)
    await host.send("add_bot", name="Hal")
    with refused("name_taken"):
        await host.send("ask_to_join", name="Hal")


async def test_a_lone_hosts_old_phone_lets_the_new_one_in_and_silence_lets_nobody_in(rooms, clock):
    (old,) = await playing_host(rooms)
    stranger = await asking(old, "Ada")
    clock.now += 179
    with refused("not_your_move"):
        await stranger.send("answer_request", name="Ada", admit=True)
    clock.now += 1
    assert await place_of(stranger) == (None, False, [])
    new = await asking(old, "Ada")
    await old.send("answer_request", name="Ada", admit=True)
    assert (await place_of(new), await place_of(old)) == (
        ("Ada", True, ["crab"]),
        (None, False, []),
    )


async def test_a_player_vouches_for_the_host_only_while_the_host_is_away(rooms, clock):
    ada, ben, _ = await playing_host(rooms, "Ben", "Cy")
    new = await asking(ada, "Ada")
    await asking(ada, "Cy")
    with refused("not_your_move"):
        await ben.send("answer_request", name="Ada", admit=True)
    clock.now += 31
    with refused("not_your_move"):
        await ben.send("answer_request", name="Cy", admit=True)
    await ben.send("answer_request", name="Ada", admit=True)
    assert await place_of(new) == ("Ada", True, ["crab"])


async def test_a_lone_host_with_a_dead_phone_gets_back_and_the_old_phone_can_undo_it(rooms, clock):
    (old,) = await playing_host(rooms)
    clock.now += 31
    new = await old.invite("Ada again")
    with refused("not_your_move", "seat already"):
        await new.send("ask_to_join", name="Ada")
    await new.send("take_host")
    assert names(await new.send("ask_to_join", name="Ada")) == ["Ada"]
    assert await place_of(new) == ("Ada", True, ["crab"])

    await old.send("take_host")
    await old.send("ask_to_join", name="Ada")
    assert await place_of(old) == ("Ada", True, ["crab"])
    with refused("not_your_move"):
        await new.send("take_host")
