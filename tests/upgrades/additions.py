"""What 1.1 added to the stored data: making it on a site, and checking it after an upgrade."""

from standardwebhooks import Webhook

from events.transparency.proofs import Proof
from tests.support.apps import AppServer, path_of
from tests.support.feeds import Reader
from tests.support.people import Person, ok, play_out, refused
from tests.support.push_service import Device
from tests.support.servers import wait_until
from tests.support.signing import SeatKey, SigningPerson, signed_table

OUTBOUND = {"TURNLOG_OUTBOUND_ALLOW": "127.0.0.1/32"}
"""For a site whose receiver is running. Without it, nothing is posted to a recorded port."""

MEMBERS = ("17", "é/18")
DEVICE = bytes(range(32))
LIVE = {"turn_seconds": 600}


def make(server, operator, key, receiver):
    """The facts that the checks take. `key` is a new app's."""
    app = AppServer(server.http, token=key)
    webhook = ok(app.post("/webhooks", url=receiver.url, types=["match.finished"]))
    members = [app.player(member) for member in MEMBERS]
    hosting = {"players": [each.id for each in members], "tags": ["cup"], "metadata": {"round": 1}}
    played = app.create(**hosting)["id"]
    play_out(played, members)
    hosted = app.create(**hosting, **LIVE, visibility="private")["id"]
    reader = Reader(app)
    notices = _read_until(reader, "turn.waiting", hosted)
    delivered = f"/webhooks/{webhook['id']}/deliveries"
    wait_until(lambda: ok(app.get(delivered, status="delivered"))["results"])

    signers = [_signer(server.player(), seat) for seat in (0, 1)]
    first, second = signers
    terms = {"game": "american-dictator", "options": {"max_rounds": 3}, "undo": True, **LIVE}
    signed, _ = signed_table(server, players=signers, rated=False, **terms)
    mover = first
    while not mover.match(signed)["can_undo"]:
        mover = next(each for each in signers if each.move(signed))
    mover.undo(signed)
    ok(first.post(f"/matches/{signed}/chat", text="Bien joué"))
    fork = ok(first.post(f"/matches/{played}/forks", at=20, bots=0, visibility="public", **LIVE))[
        "id"
    ]
    ok(second.post(f"/matches/{fork}/join"))
    device = Device(receiver, ok(first.get("/push/key"))["key"], DEVICE)
    ok(first.post("/me/push-subscriptions", **device.subscription))

    pest = server.player("pest", bot=True)
    ok(first.request("PUT", f"/me/blocks/{pest.id}"))
    ok(first.post("/reports", player=pest.id, reason="Rude."))
    ok(operator.post(f"/players/{pest.id}/sanctions", kind="suspend", reason="No."))
    wait_until(lambda: app.get(f"/matches/{played}/inclusion").is_success)

    of_app = [f"/matches/{played}", f"/matches/{hosted}", "/webhooks", *map(path_of, MEMBERS)]
    of_player = [f"/matches/{signed}", f"/matches/{fork}", f"/matches/{signed}/chat"]
    of_player += ["/me/blocks", "/push/key"]
    return {
        "key": key,
        "signers": [{"id": p.id, "name": p.name, "token": p.token} for p in signers],
        "pest": pest.token,
        "played": played,
        "live": {"hosted": hosted, "signed": signed, "fork": fork},
        "notices": [each["id"] for each in notices],
        "cursor": reader.cursor,
        "webhook_secret": webhook["secret"],
        "proof": app.get(f"/matches/{played}/inclusion").text,
        "log_key": server.http.get("/tlog/key").text,
        "answers": [
            [person.token, path, ok(person.get(path))]
            for person, paths in ((app, of_app), (first, of_player))
            for path in paths
        ],
    }


def _read_until(reader, kind, match_id):
    """The notices up to the page that has this one."""
    notices = []

    def has_come():
        notices.extend(reader.read())
        return any((each["type"], each["data"]["match"]) == (kind, match_id) for each in notices)

    wait_until(has_come, what=kind)
    return notices


def _signer(person, seat):
    signer = SigningPerson(person)
    signer.key = SeatKey(bytes([seat]) * 32)
    return signer


def plays_on(server, facts):
    """The log's entry, the suspension, the feed's cursor and the matches, at any age."""
    app, live = AppServer(server.http, token=facts["key"]), facts["live"]
    path = f"/matches/{facts['played']}/inclusion"
    wait_until(lambda: app.get(path).is_success, what=path)
    then, now = Proof.read(facts["proof"].encode()), Proof.read(app.get(path).content)
    assert then.entry and (now.number, now.entry) == (then.number, then.entry)
    pest = Person(server.http, token=facts["pest"])
    refused(pest.post("/matches", game="faraway", seats=2), 403, "suspended")

    play_out(live["hosted"], [app.player(member) for member in MEMBERS])
    notices = _read_until(Reader(app, facts["cursor"]), "match.finished", live["hosted"])
    assert {each["data"]["match"] for each in notices} == {live["hosted"]}

    people = [Person(server.http, **each) for each in facts["signers"]]
    play_out(live["fork"], people)
    play_out(live["signed"], [_signer(person, seat) for seat, person in enumerate(people)])
    log = ok(people[0].get(f"/matches/{live['signed']}/export"))
    signed = [e for e in log["events"] if e["type"] in ("action", "action.undone")]
    assert len(log["signatures"]) == len(signed)


def is_still_heard(server, facts, receiver):
    """After `plays_on`, in place: the old notices, the log's origin, the webhook and the push."""
    app = AppServer(server.http, token=facts["key"])
    *earlier, new = _read_until(Reader(app), "match.finished", facts["live"]["hosted"])
    assert [each["id"] for each in earlier[: len(facts["notices"])]] == facts["notices"]
    assert server.http.get("/tlog/key").text == facts["log_key"]

    def posted():
        return [post for post in receiver.posts if post.headers.get("webhook-id") == new["id"]]

    post = wait_until(posted, what="the webhook's post")[0]
    assert Webhook(facts["webhook_secret"]).verify(post.body, post.headers) == new

    subscriber = Person(server.http, **facts["signers"][0])
    device = Device(receiver, ok(subscriber.get("/push/key"))["key"], DEVICE)
    wait_until(lambda: facts["live"]["signed"] in {push["match"] for push in device.pushes})
