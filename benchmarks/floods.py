"""The floods of `fairness` that use tables, undo, chat, ratings and moderation.

A flood's step is what one connection does again and again. Each has accounts of its own, so it
begins with whole allowances.
"""

import json

from tests.support.people import Person, ok
from tests.support.servers import wait_until

TABLE = {"game": "faraway", "seats": 3, "turn_seconds": None}
LONGEST_LINE = "é" * 500
HOSTS = 50


def repeating(*request):
    async def ask(connection):
        await connection.ask(*request)

    return ask


async def post(connection, path, person, **body):
    return json.loads(await connection.ask("POST", path, person.token, body))


def undoing(server):
    """It takes its first move back as often as it may, and then starts another match."""
    player, rival = server.player(), server.player()

    async def step(connection):
        opened = await post(connection, "/matches", rival, **TABLE | {"seats": 2, "undo": True})
        if "id" not in opened:
            return
        path = f"/matches/{opened['id']}"
        match = await post(connection, f"{path}/join", player)
        while match.get("prompt"):
            action = match["prompt"]["choices"][0]["action"]
            match = (await post(connection, f"{path}/actions", player, action=action)).get("match")
            if not (match and match["can_undo"]):
                break
            match = await post(connection, f"{path}/undo", player, seq=match["can_undo"])
        await post(connection, f"{path}/resign", player)

    return step


def quick_play(server):
    player = server.player()

    async def step(connection):
        match = await post(connection, "/quick-play", player, game="faraway", seats=4)
        if "id" in match:
            await post(connection, f"/matches/{match['id']}/leave", player)

    return step


def hosting(server, *commands):
    """A host reserves table after table for a guest, and each meets these commands."""
    host, guest = server.player(), server.player()

    async def step(connection):
        match = await post(connection, "/matches", host, **TABLE, reserved=[guest.id])
        for command in commands if "id" in match else ():
            person = guest if command in ("join", "decline") else host
            body = {"player": guest.id} if command == "kick" else {}
            await post(connection, f"/matches/{match['id']}/{command}", person, **body)

    return step


def finished_match(server):
    match_id, (winner, loser) = server.table()
    loser.move(match_id)
    ok(loser.post(f"/matches/{match_id}/resign"))
    wait_until(lambda: ok(winner.get(f"/matches/{match_id}/ratings"))["results"], what="a rating")
    return f"/matches/{match_id}", winner


def rematches(server):
    path, player = finished_match(server)
    return repeating("POST", f"{path}/rematch", player.token, {"reserve": True})


def listing(server, flag):
    """One player lists tables that fifty hosts have reserved for them, and as many of their own."""
    player = server.player()
    for _ in range(HOSTS):
        server.player().create(**TABLE, reserved=[player.id])
        player.create(**TABLE)
    return repeating("GET", f"/matches?{flag}=true", player.token)


def writing_chat(server):
    match_id, (player, _) = server.table(turn_seconds=None)
    return repeating("POST", f"/matches/{match_id}/chat", player.token, {"text": LONGEST_LINE})


def reading_chat(server):
    match_id, players = server.table(turn_seconds=None)
    for player in players * 100:
        ok(player.post(f"/matches/{match_id}/chat", text=LONGEST_LINE))
    return repeating("GET", f"/matches/{match_id}/chat", players[0].token)


def blocking(server):
    player, other = server.player(), server.player()

    async def step(connection):
        await connection.ask("PUT", f"/me/blocks/{other.id}", player.token)
        await connection.ask("GET", "/me/blocks", player.token)
        await connection.ask("DELETE", f"/me/blocks/{other.id}", player.token)

    return step


def reporting(server):
    report = {"player": server.player().id, "reason": LONGEST_LINE}
    return repeating("POST", "/reports", server.player().token, report)


def sanctioning(site, server):
    operator = Person(server.http, token=site.run("operator", "olga").stdout.split()[-1])
    path = f"/players/{server.player().id}/sanctions"

    async def step(connection):
        sanction = await post(connection, path, operator, kind="mute", reason=LONGEST_LINE)
        if "id" in sanction:
            await connection.ask("DELETE", f"{path}/{sanction['id']}", operator.token)

    return step


def reading_ratings(server):
    path, player = finished_match(server)

    async def step(connection):
        await connection.ask("GET", f"{path}/ratings")
        await connection.ask("GET", f"/players/{player.id}")
        await connection.ask("GET", "/games/faraway/leaderboard?established=true")

    return step


def among_strangers(site, server):
    """Each name, with what makes its step."""
    return {
        "Undos": lambda: undoing(server),
        "Quick play, and leaving": lambda: quick_play(server),
        "Kicks": lambda: hosting(server, "join", "kick", "cancel"),
        "Starts with bots": lambda: hosting(server, "start", "resign"),
        "Cancels": lambda: hosting(server, "cancel"),
        "Declines": lambda: hosting(server, "decline", "cancel"),
        "Reserved rematches": lambda: rematches(server),
        "Lists of joinable tables": lambda: listing(server, "joinable"),
        "Lists of invitations": lambda: listing(server, "invited"),
        "Lists of hosted tables": lambda: listing(server, "hosted"),
        "Lines of chat": lambda: writing_chat(server),
        "Pages of chat": lambda: reading_chat(server),
        "Blocks": lambda: blocking(server),
        "Reports": lambda: reporting(server),
        "Sanctions": lambda: sanctioning(site, server),
        "Ratings, players and leaderboards": lambda: reading_ratings(server),
        "Wrong sign-in links": lambda: repeating(
            "POST", "/tokens/from-link", None, {"secret": "not a link"}
        ),
    }
