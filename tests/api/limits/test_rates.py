"""Each rate and cap, through the API, with the clock in hand. Pooling is in test_pooling.py."""

import random

import pytest

from events.limits import allowances
from events.players import tokens
from events.storage.models import RefusedAction
from tests.support.people import Person, any_action, ok, refused

pytestmark = pytest.mark.one_stack  # Redis would not follow the test's clock.

PASSWORD = "a long password"


def limited(response):
    refused(response, 429, "rate_limited")
    assert response.headers["turnlog-now"]
    return int(response.headers["retry-after"])


def sign_in(visitors, password, name="ada"):
    return visitors.anonymous.post("/tokens", name=name, password=password)


def test_an_allowance_may_be_spent_at_once_and_comes_back_evenly(api, limit, clock):
    limit(SIGN_UPS=3)
    for _ in range(3):
        api.player()
    assert limited(api.anonymous.post("/players", name="late")) == 20
    clock.serve(19)
    assert limited(api.anonymous.post("/players", name="late")) == 1
    clock.serve(1)
    api.player("late")
    limited(api.anonymous.post("/players", name="later"))


def test_sign_ups_count_by_address_and_ipv6_by_network(at, limit):
    limit(SIGN_UPS=1)
    for first, same in (("192.0.2.1", "::ffff:192.0.2.1"), ("2001:db8::1", "2001:db8::2:3")):
        at(first).player()
        limited(at(same).anonymous.post("/players", name="late"))
    at("192.0.2.2").player()
    at("2001:db8:0:1::1").player()


def test_a_refusal_speaks_french(api, limit):
    limit(SIGN_UPS=1)
    api.player()
    problem = api.anonymous.post("/players?lang=fr", name="late").json()
    assert problem["detail"] == "Trop d'inscriptions à cette adresse. Réessayez dans 60 s."


def test_the_switch_turns_off_rates_and_caps(api, limit, settings):
    limit(SIGN_UPS=1, NEW_MATCHES=1)
    settings.MAX_MATCHES_PER_PLAYER, settings.RATE_LIMITS = 1, False
    ada, _ = api.player(), api.player()
    assert ada.create()["id"] != ada.create()["id"]


def test_a_classroom_meets_no_default_limit(api, limit):
    pupils = [api.player(password=PASSWORD) for _ in range(60)]
    for pupil in pupils:
        refused(sign_in(api, "a slip of the hand", pupil.name), 401, "unauthenticated")
        ok(sign_in(api, PASSWORD, pupil.name))


def test_sign_ins_count_by_address(api, at, limit):
    limit(SIGN_INS=2)
    api.player("ada", password=PASSWORD)
    ok(sign_in(api, PASSWORD))
    ok(sign_in(api, PASSWORD))
    limited(sign_in(api, PASSWORD))
    ok(sign_in(at("192.0.2.1"), PASSWORD))


def test_wrong_passwords_shut_out_only_that_name_at_that_address(api, at, limit):
    limit(WRONG_PASSWORDS=2)
    api.player("ada", password=PASSWORD)
    api.player("bob", password=PASSWORD)
    stranger = at("192.0.2.1")
    for spelling in ("ada", " ADA"):
        refused(sign_in(stranger, "a guess", spelling), 401, "unauthenticated")
    limited(sign_in(stranger, PASSWORD))
    ok(sign_in(stranger, PASSWORD, "bob"))
    ok(sign_in(api, PASSWORD))


def test_guesses_from_everywhere_get_few_tries_and_never_lock_the_owner_out(api, at, limit):
    limit(WRONG_PASSWORDS_ANYWHERE=2, WRONG_PASSWORDS_UNDER_SIEGE=1)
    api.player("ada", password=PASSWORD)
    for host in range(5):
        refused(sign_in(at(f"192.0.2.{host}"), "a guess"), 401, "unauthenticated")
    limited(sign_in(at("192.0.2.4"), "another guess"))
    ok(sign_in(api, PASSWORD))


def test_the_console_shares_the_count_of_wrong_passwords(api, limit, settings):
    limit(WRONG_PASSWORDS=1)
    api.player("ada", password=PASSWORD)
    refused(sign_in(api, "a guess"), 401, "unauthenticated")
    form = {"name": "ada", "password": PASSWORD, "csrfmiddlewaretoken": "x" * 32}
    cookie = {"Cookie": f"{settings.CSRF_COOKIE_NAME}={'x' * 32}"}
    answer = api.http.post("/console/sign-in", data=form, headers=cookie)
    assert (answer.status_code, answer.headers["retry-after"]) == (429, "60")


def test_changes_of_password(api, limit):
    limit(ACCOUNT_CHANGES=1)
    ada = api.player()
    ok(ada.request("PATCH", "/me", json={"password": PASSWORD}))
    limited(ada.request("PATCH", "/me", json={"password": PASSWORD * 2}))


def test_changes_of_seat(api, limit):
    limit(SEAT_CHANGES=2)
    path, bob = f"/matches/{api.player().create(seats=3)['id']}", api.player()
    ok(bob.post(f"{path}/join"))
    ok(bob.post(f"{path}/leave"))
    limited(bob.post(f"{path}/join"))


def test_new_matches_count_by_player_and_a_repeat_passes(api, limit):
    limit(NEW_MATCHES=1)
    ada, key = api.player(), {"Idempotency-Key": "one"}
    first = ok(ada.post("/matches", key, game="faraway", seats=2))
    limited(ada.post("/matches", {"Idempotency-Key": "two"}, game="faraway", seats=2))
    assert ok(ada.post("/matches", key, game="faraway", seats=2))["id"] == first["id"]
    api.player().create()


def test_actions_count_by_player_refused_ones_too_and_a_repeat_passes(api, limit):
    limit(ACTIONS=2)
    match_id, (ada, bob, _) = api.table(seats=3)
    action = any_action(ada.match(match_id)["prompt"], random.Random(0))
    refused(ada.act(match_id, {"type": "nonsense"}), 400, "invalid_request")
    first = ok(ada.act(match_id, action, key="one"))
    assert limited(ada.act(match_id, action, key="two")) == 30
    assert ok(ada.act(match_id, action, key="one"))["receipt"] == first["receipt"]
    assert RefusedAction.objects.count() == 1
    assert bob.move(match_id)


@pytest.mark.parametrize("read", ["?at=2", "/events?views=true", "/export", "/audit"])
def test_a_costly_read_counts_its_time_against_its_reader(api, operator, limit, clock, read):
    match_id, (ada, _) = api.table()
    ok(ada.post(f"/matches/{match_id}/resign"))
    clock.work()
    limit(REPLAY_SECONDS=1)
    ok(operator.get(f"/matches/{match_id}{read}"))
    limited(operator.get(f"/matches/{match_id}{read}"))
    assert operator.match(match_id)["result"] and operator.events(match_id)
    ok(ada.get(f"/matches/{match_id}/export"))


def test_the_oldest_tokens_make_way(api, limit, clock, monkeypatch):
    monkeypatch.setattr(tokens, "TOKENS_FOR_EACH_PLAYER", 2)
    held = [api.player("ada", password=PASSWORD)]
    ok(held[0].post("/me/tickets"))
    for _ in range(2):
        clock.serve(1)
        held.append(Person(api.http, **ok(sign_in(api, PASSWORD))))
    assert [person.get("/me").status_code for person in held] == [401, 200, 200]


def test_memory_is_bounded_and_the_heaviest_debts_are_kept(clock, monkeypatch):
    monkeypatch.setattr(allowances, "MOST_KEYS", 10)
    book = allowances.Allowances()
    book.add("heavy", 5000)
    for number in range(100):
        book.add(str(number), 10)
    assert book.owed("heavy") == 5000
    assert sum(bool(book.owed(str(number))) for number in range(100)) < 10
