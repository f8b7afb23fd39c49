"""Spoilt bodies, queries and headers get an answer or a problem, and never a 500."""

import json
import random
from urllib.parse import quote_from_bytes

from games.kit import registry
from tests.fuzz.mutation import odd, spoilt
from tests.support.people import any_action, ok
from tests.support.signing import signed_table

OPTIONS = {
    "faraway": {},
    "american-dictator": {"max_rounds": 9, "long_game": True, "overrule_seconds": 5},
    "globalliance": {"endings": ["last_hotel"], "retirement_age": 40, "banker_seat": 0},
}
QUERY = {
    "at": "5",
    "as": "0",
    "after": "2",
    "limit": "3",
    "views": "true",
    "chat": "true",
    "chat_after": "0",
    "lang": "fr",
    "game": "faraway",
    "status": "playing",
    "mine": "true",
    "my_turn": "true",
    "invite": "x",
    "cursor": "MTIz",
    "rules_version": "1",
    "ticket": "abc",
    "next": "/console/",
    "since": "2030-06-01T12:00:00+02:00",
    "until": "2030-06-01",
    "player": "abc",
    "forks": "true",
    "joinable": "true",
    "invited": "true",
    "hosted": "true",
    "tag": "cup",
    "app": "club",
    "established": "true",
}
HEADERS = {
    "Accept-Language": "fr-CA,fr;q=0.9",
    "If-None-Match": 'W/"1"',
    "Last-Event-ID": "3.end",
    "Authorization": "Bearer abc",
    "X-Request-Id": "abc",
    "X-Forwarded-For": "192.0.2.1",
    "Origin": "https://example.org",
    "Host": "localhost:8000",
    "Cookie": "a=b; csrftoken=c",
    "Content-Type": "application/json; charset=utf-8",
    "Idempotency-Key": "k",
    "Accept": "*/*",
    "Range": "bytes=0-9",
    "If-Modified-Since": "Sat, 01 Jun 2030 12:00:00 GMT",
}


def judged(response):
    assert response.status_code < 500, (response.request.url, response.request.headers.raw)
    if response.is_client_error and "/api/v1/" in response.url.path:
        assert response.headers["content-type"] == "application/problem+json"
        assert response.json()["code"] and response.json()["detail"]
    return response.status_code


def real_requests(api, operator, rng):
    """Who sends which body where: each would be accepted as it is."""
    slug = rng.choice(list(OPTIONS))
    match_id, players = api.table(game=slug, options=OPTIONS[slug])
    ada, at = players[0], f"/matches/{match_id}"
    for _ in range(rng.choice((1, 6, 25))):
        moves = [move for player in players if (move := player.move(match_id, rng))]
        receipt = moves[-1]["receipt"] if moves else None
    for player in players:
        if prompt := player.match(match_id)["prompt"]:
            acting = {"action": any_action(prompt, rng), "prompt": prompt["id"]}
            yield from [(player, "POST", f"{at}/actions", acting)] * 3
    terms = {"game": slug, "seats": 3, "bots": 1, "turn_seconds": 60, "visibility": "private"}
    terms |= {"options": OPTIONS[slug], "edition": ada.match(match_id)["edition"], "join": True}
    terms |= {"undo": True, "tags": ["cup"], "metadata": {"round": 1}, "reserved": [players[1].id]}
    opened = ada.create(**terms)
    yield from [(ada, "POST", "/matches", terms)] * 3
    joining = {"invite": opened["invite"], "entropy": "c0ffee"}
    yield players[1], "POST", f"/matches/{opened['id']}/join", joining
    yield api.anonymous, "POST", "/players", {"name": f"Zoé {match_id[-9:]}", "password": None}
    yield api.anonymous, "POST", "/tokens", {"name": ada.name, "password": "correct horse"}
    yield ada, "PATCH", "/me", {"name": f"Adá {match_id[-9:]}"}
    yield ada, "POST", "/games/faraway/score", {"regions": [*range(1, 9)], "sanctuaries": [1, 2]}
    yield ada, "POST", f"{at}/tickets", {}
    complaint = {"seq": 3, "reason": "I did click", "receipt": receipt}
    yield from [(ada, "POST", f"{at}/disputes", complaint)] * 2
    yield ada, "POST", f"{at}/chat", {"text": "Bien joué"}
    yield ada, "POST", "/reports", {"player": players[1].id, "match": match_id, "reason": "Rude"}
    muting = {"kind": "mute", "reason": "Rude", "until": "2100-01-01T00:00:00Z"}
    yield operator, "POST", f"/players/{players[1].id}/sanctions", muting
    yield api.anonymous, "POST", "/tokens/from-link", {"secret": "ts_abc"}
    edition = registry.default_edition(registry.find(slug)).document
    yield operator, "POST", "/editions", {"game": slug, "edition": edition}
    yield ada, "POST", f"/matches/{opened['id']}/kick", {"player": players[1].id}
    quick = {"game": slug, "seats": 2, "turn_seconds": 60, "bots_after_seconds": 30}
    yield ada, "POST", "/quick-play", quick | {"entropy": "c0ffee"}
    yield ada, "POST", f"{at}/resign", {}


def test_a_body_is_taken_or_refused(fuzz, api, operator, clock):
    def afterwards(match_id, player):
        player.post(f"/matches/{match_id}/resign")
        clock.work()
        dispute = player.post(f"/matches/{match_id}/disputes", seq=1, reason="Rigged")
        standings = player.match(match_id)["result"]["standings"]
        fields = ("seat", "rank", "score", "sheet")
        ruling = {"outcome": "upheld", "remedy": "amend", "note": "So it was."}
        ruling["standings"] = [{name: each[name] for name in fields} for each in standings]
        at = f"/matches/{match_id}"
        fork = {"at": 9, "seat": 0, "bots": 1, "turn_seconds": 60, "visibility": "private"}
        yield from [(player, "POST", f"{at}/forks", fork | {"entropy": "c0ffee"})] * 3
        yield player, "POST", f"{at}/rematch", {"reserve": True, "entropy": "c0ffee"}
        yield from [(operator, "POST", f"/disputes/{ok(dispute)['id']}/ruling", ruling)] * 4

    def send(requests, rng):
        for person, method, path, body in requests:
            response = person.request(method, path, content=spoilt(body, rng))
            statuses.add(judged(response))

    def attempt(rng):
        requests = list(real_requests(api, operator, rng))
        send(requests, rng)
        ada, _, last, _ = requests[-1]
        match_id = last.split("/")[2]
        send(afterwards(match_id, ada), rng)
        # What was taken must be fit to show.
        for path in ("", "/events", "/export", "/audit"):
            ok(operator.get(f"/matches/{match_id}{path}"))
        return "a score of bodies"

    statuses = set()
    fuzz(attempt, rounds=3)
    assert {200, 400} <= statuses


def test_a_query_or_a_header_is_taken_or_refused(fuzz, live):
    match_id, (ada, _) = live.table(turn_seconds=None)
    ada.move(match_id, random.Random(0))
    routes = ["/matches", "/me", "/games", "/games/faraway", "/games/faraway/leaderboard", "/keys"]
    routes += ["/disputes", f"/players/{ada.id}", f"/editions/{ada.match(match_id)['edition']}"]
    ends = ("", "/events", "/export", "/stream", "/chat", "/statement", "/timeline", "/inclusion")
    routes += ["/exports", "/me/blocks", *(f"/matches/{match_id}{end}" for end in ends)]
    paths = [f"/api/v1{route}" for route in routes]
    paths += ["/", "/static/table/dom.js", "/console/sign-in", "/console/", "/metrics"]
    paths += ["/tlog/checkpoint", "/tlog/tile/0/x001/000", "/tlog/tile/entries/000.p/1"]

    def attempt(rng):
        path = rng.choice(paths)
        if rng.random() < 0.15:
            path = "/" + quote_from_bytes(odd(path[1:], rng)).lstrip("/")
        query = "&".join(
            f"{name}={quote_from_bytes(odd(QUERY[name], rng))}"
            for name in rng.sample(list(QUERY), rng.randint(0, 3))
        )
        headers = dict(ada.headers)
        for name in rng.sample(list(HEADERS), rng.randint(0, 2)):
            headers[name] = bytes(b for b in odd(HEADERS[name], rng) if 31 < b != 127).strip()
        with live.http.stream("GET", f"{path}?{query}"[:30_000], headers=headers) as response:
            if response.is_error:
                response.read()
            return judged(response)

    assert {200, 400, 404} <= fuzz(attempt, rounds=100).keys()


def test_a_signed_move_is_taken_only_as_it_was_signed(fuzz, api):
    def attempt(rng):
        match_id, (ada, _) = signed_table(api, undo=True)
        prompt = ada.match(match_id)["prompt"]
        action, events = any_action(prompt, rng), ada.events(match_id)
        acting = {"action": action, "signature": ada.key.move(match_id, 0, prompt, action)}
        send(ada, match_id, "actions", acting, rng)
        undone = ada.events(match_id)[len(events)]
        undoing = {"seq": undone["seq"], "signature": ada.key.undo(match_id, 0, undone)}
        send(ada, match_id, "undo", undoing, rng)
        send(
            ada, match_id, "resign", {"signature": ada.key.resignation(match_id, 0, events[0])}, rng
        )
        return "three moves"

    def send(player, match_id, route, real, rng):
        for body in [*(spoilt(real, rng) for _ in range(6)), json.dumps(real)]:
            response = player.request("POST", f"/matches/{match_id}/{route}", content=body)
            if judged(response) == 200:
                sent = json.loads(body or "{}")
                if sent.get("signature") is not None:  # An unsigned move is legal.
                    assert sent | {"signature": sent["signature"].lower()} == real
                return
        ok(response)

    fuzz(attempt, rounds=1)
