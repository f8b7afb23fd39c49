from tests.support.people import ok


def say(person, match_id, text):
    return ok(person.post(f"/matches/{match_id}/chat", text=text), 201)


def next_line(stream):
    return next((id_, data) for id_, kind, data in stream if kind == "chat")


def test_chat_reaches_only_the_seats_that_ask_and_resumes_where_they_say(live):
    ada, bob, cy, watcher = (live.player() for _ in range(4))
    match_id = ada.create(seats=3)["id"]
    path = f"/matches/{match_id}/stream"
    early = say(ada, match_id, "Anyone?")
    with (
        bob.stream(path, chat=True) as bobs,
        ada.stream(path) as unasked,
        watcher.stream(path, chat=True, chat_after=0) as watchers,
    ):
        for person in (bob, cy):
            ok(person.post(f"/matches/{match_id}/join"))
        ok(bob.request("PUT", f"/me/blocks/{cy.id}"))
        blocked = say(cy, match_id, "Rude")
        forged = say(ada, match_id, "a\n\nevent: match\ndata: {}\n\n")
        assert next_line(bobs) == (None, forged)
        last = say(ada, match_id, "Bye")
        for person in (ada, cy):
            ok(person.post(f"/matches/{match_id}/resign"))
        assert [data for _, kind, data in bobs if kind == "chat"] == [last]
        assert {kind for _, kind, _ in (*unasked, *watchers)} == {"event", "match"}
    with ada.stream(path, chat=True, chat_after=early["id"]) as again:
        assert [data for _, kind, data in again if kind == "chat"] == [blocked, forged, last]
