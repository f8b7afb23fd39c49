"""Who is sent which push, as a push service of our own decrypts it."""

from ipaddress import ip_network

import pytest
from django.core.management import call_command

from events.engine import commit
from events.outbound import background
from events.push import noting, posting, sending, subscriptions
from events.push.models import PushProgress, PushSubscription
from events.storage.models import MatchRow
from tests.support.apps import make_app
from tests.support.cases import dispute
from tests.support.people import Person, ok, refused
from tests.support.push_service import Device
from tests.support.receiver import Receiver
from tests.support.servers import wait_until
from tests.support.site import Site

ROUTE = "/me/push-subscriptions"
TURNS = {"game": "american-dictator", "turn_seconds": 259_200}


@pytest.fixture
def service(settings):
    settings.OUTBOUND_ALLOW = [ip_network("127.0.0.1")]
    with Receiver(lambda post: 201) as receiver:
        yield receiver


@pytest.fixture
def work(clock, monkeypatch):
    """Does what a server's and a worker's threads do, and waits for the posts."""
    posts, start, heard = [], background.start, set()

    def hear(news):
        heard.update((each.match.id, each.match.seq) for each in news)

    monkeypatch.setattr(commit, "listeners", [noting.hear, hear])
    monkeypatch.setattr(background, "start", lambda post: posts.append(start(post)))

    def work():
        clock.work()
        # Listeners are told after the answer is sent.
        wait_until(lambda: heard.issuperset(MatchRow.objects.values_list("id", "seq")))
        noting.store()
        clock.serve(2)
        sending.send_due()
        for post in posts:
            post.result(30)

    return work


def subscribe(person, service, **headers):
    device = Device(service, ok(person.get("/push/key"))["key"])
    ok(person.post(ROUTE, headers, **device.subscription), 201)
    return device


def finish_turn(match_id, players):
    """The prompted player moves until another is prompted. Gives that other."""
    seat = first = players[0].match(match_id)["waiting_on"][0]["seat"]
    while seat == first:
        seat = players[first].move(match_id)["match"]["waiting_on"][0]["seat"]
    return seat


def test_an_invitation_each_turn_and_the_result_are_told_once(api, service, work, operator):
    ada, bob = players = api.player("<b>Ada</b>"), api.player()
    devices = subscribe(ada, service), subscribe(bob, service, **{"Accept-Language": "fr"})
    match_id = ada.create(reserved=[bob.id], **TURNS)["id"]
    work()
    assert devices[0].pushes == []
    [invitation] = devices[1].pushes
    assert invitation | {"deadline": None} == {
        "type": "invitation",
        "match": match_id,
        "game": "american-dictator",
        "title": "American Dictator",
        "body": "<b>Ada</b> vous invite à jouer.",
        "deadline": None,
    }

    seat = ok(bob.post(f"/matches/{match_id}/join"))["waiting_on"][0]["seat"]
    for _ in range(4):
        service.posts.clear()
        work()
        sending.tidy()
        work()
        [turn] = devices[seat].pushes
        assert turn["type"] == "turn" and devices[1 - seat].pushes == []
        assert turn["deadline"] == players[seat].match(match_id)["prompt"]["deadline"]
        assert 259_000 < int(service.posts[0].headers["ttl"]) < 259_200
        after = players[seat].move(match_id)["match"]["waiting_on"][0]["seat"]
        if after == seat:  # The same turn goes on.
            work()
            assert len(service.posts) == 1
            after = finish_turn(match_id, players)
        seat = after

    service.posts.clear()
    ok(bob.post(f"/matches/{match_id}/resign"))
    work()
    assert [push["body"] for push in devices[0].pushes] == ["The match is over. You won."]
    assert devices[1].pushes == []
    standings = ada.match(match_id)["result"]["standings"]
    ruling = f"/disputes/{dispute(bob, match_id)['id']}/ruling"
    ok(operator.post(ruling, outcome="upheld", remedy="amend", standings=standings))
    work()
    assert devices[0].pushes[1]["body"] == "A ruling has changed the result. You won."
    ok(operator.post(f"/matches/{match_id}/void"))
    work()
    told = [device.pushes[-1]["body"] for device in devices]
    assert told == ["The match was voided.", "La partie a été annulée."]
    sending.tidy()
    assert not PushProgress.objects.exists()


def test_a_turn_whose_note_was_lost_is_found_and_one_from_before_subscribing_is_not(
    api, service, work
):
    commit.listeners.remove(noting.hear)
    match_id, players = api.table(**TURNS)
    devices = [subscribe(player, service) for player in players]
    sending.tidy()
    work()
    assert service.posts == []
    seat = finish_turn(match_id, players)
    sending.tidy()
    work()
    assert len(devices[seat].pushes) == len(service.posts) == 1


def test_a_busy_service_is_tried_again_and_an_ended_subscription_goes(
    api, service, work, monkeypatch
):
    monkeypatch.setattr(posting, "RETRY_SECONDS", (0, 0, 0))
    ada, bob = api.player(), api.player()
    busy, _ = subscribe(bob, service), subscribe(bob, service)
    statuses = iter([429, 503, 201])
    service.answer = lambda post: next(statuses) if post in busy.posts else 410
    ada.create(reserved=[bob.id])
    work()
    assert (len(busy.posts), len(service.posts)) == (3, 4)
    wait_until(lambda: PushSubscription.objects.count() == 1)
    assert PushSubscription.objects.get().endpoint == busy.subscription["endpoint"]


def test_a_subscription_is_one_players_and_ends_with_their_token(api, service, monkeypatch):
    def held():
        return sorted(PushSubscription.objects.values_list("player", flat=True))

    monkeypatch.setattr(subscriptions, "MOST_FOR_EACH_PLAYER", 2)
    ada, bob = api.player(password="a long password"), api.player()
    shared = subscribe(ada, service).subscription
    ok(ada.post(ROUTE, **shared), 201)
    ok(bob.request("DELETE", ROUTE, json=shared), 204)
    assert held() == [ada.id]
    ok(bob.post(ROUTE, **shared), 201)
    assert held() == [bob.id]
    ok(bob.request("DELETE", ROUTE, json=shared), 204)

    for _ in range(3):
        subscribe(ada, service)
    assert held() == [ada.id] * 2
    session = ok(api.anonymous.post("/tokens", name=ada.name, password="a long password"))
    subscribe(elsewhere := Person(api.http, **session), service)
    ok(ada.request("DELETE", "/tokens/current"))
    assert held() == [ada.id]
    ok(elsewhere.request("DELETE", "/me"))
    assert held() == []


def test_revoking_an_apps_keys_ends_its_players_subscriptions_but_a_planned_change_does_not(
    api, service
):
    def held():
        return set(PushSubscription.objects.values_list("player", flat=True))

    member, others = make_app(api).player("1"), [make_app(api, "other").player("1"), api.player()]
    for person in (member, *others):
        subscribe(person, service)
    call_command("app", "club", "--revoke", "--keep-newest")
    assert member.id in held()
    call_command("app", "club", "--revoke")
    assert held() == {person.id for person in others}


@pytest.mark.one_stack
def test_a_subscription_that_cannot_work_is_refused_with_its_field(api, service, settings):
    ada = api.player()
    good = Device(service, None).subscription
    for field, keys in [("p256dh", "A" * 87), ("p256dh", "é"), ("auth", "AAAA"), ("auth", "")]:
        answer = ada.post(ROUTE, **good | {"keys": good["keys"] | {field: keys}})
        assert f"keys.{field}" in refused(answer, 400, "invalid_request")["errors"]
    settings.OUTBOUND_ALLOW = []
    assert "endpoint" in refused(ada.post(ROUTE, **good), 400, "invalid_request")["errors"]


def test_real_processes_push_to_the_absent_and_not_to_those_who_watch(tmp_path, postgres, service):
    with Site(tmp_path, postgres, TURNLOG_OUTBOUND_ALLOW="127.0.0.1/32") as site:
        server = site.start()
        other = site.add_server() if postgres else server
        host, at_the_table, in_the_lobby, absent = people = [server.player() for _ in range(4)]
        devices = [subscribe(person, service) for person in people[1:]]
        match_id = host.create(seats=4, turn_seconds=259_200)["id"]
        for person in (at_the_table, in_the_lobby):
            ok(person.post(f"/matches/{match_id}/join"))
        with (
            at_the_table.at(other).stream(f"/matches/{match_id}/stream"),
            in_the_lobby.at(other).stream("/me/stream") as inbox,
        ):
            ok(absent.post(f"/matches/{match_id}/join"))
            assert next(inbox)[1] == "turn"
            wait_until(lambda: devices[2].posts, what="a push")
        for person in people[1:]:
            person.move(match_id)
        ok(host.post(f"/matches/{match_id}/resign"))
        for person in (in_the_lobby, absent):
            ok(person.post(f"/matches/{match_id}/resign"))
        wait_until(lambda: devices[0].posts, what="the result")
        kinds = [[push["type"] for push in device.pushes] for device in devices]
        assert kinds == [["result"], [], ["turn"]]
