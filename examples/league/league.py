"""A club's league on Turnlog: its own members and sign-in, three rounds, and a table of results."""

import json
import logging
import os
import secrets
import sqlite3
import sys
from collections import Counter
from contextlib import closing
from typing import Any
from urllib.parse import urlsplit

from flask import Flask, abort, redirect, render_template, request, session
from werkzeug import Response
from werkzeug.security import check_password_hash, generate_password_hash
from werkzeug.serving import make_server

from turnlog_client import Turnlog, TurnlogError, verify_webhook
from turnlog_client.types import Notice

TURNLOG_URL = os.environ.get("TURNLOG_URL", "http://127.0.0.1:8000").rstrip("/")
LEAGUE_URL = os.environ.get("LEAGUE_URL", "http://127.0.0.1:8001").rstrip("/")
KEY = os.environ.get("TURNLOG_APP_KEY") or sys.exit("Set TURNLOG_APP_KEY: see docs/league.md.")

MEMBERS = ["Amber", "Blue", "Coral", "Green", "Indigo", "Olive", "Red", "Violet"]
ROUNDS = 3
OUTCOMES = ["match.finished", "match.amended", "match.abandoned", "match.voided"]
SCHEMA = """
    CREATE TABLE IF NOT EXISTS season (id, webhook_secret, cookie_secret);
    CREATE TABLE IF NOT EXISTS member (name PRIMARY KEY, password, player);
    CREATE TABLE IF NOT EXISTS pairing (round, first, second, match PRIMARY KEY);
    CREATE TABLE IF NOT EXISTS outcome (id PRIMARY KEY, match, timestamp, standings);
    CREATE TABLE IF NOT EXISTS told (id PRIMARY KEY);
"""

turnlog = Turnlog(TURNLOG_URL, KEY.strip(), retry_seconds=3)
site = Flask(__name__)
site.config.update(SESSION_COOKIE_NAME="league", SESSION_COOKIE_SAMESITE="Lax")
site.config.update(MAX_CONTENT_LENGTH=1_000_000)


def sql(statement: str, *values: object) -> list[Any]:
    with closing(sqlite3.connect("league.sqlite3")) as database, database:
        database.row_factory = sqlite3.Row
        return database.execute(statement, values).fetchall()


def set_up() -> None:
    """Makes what is missing: the season with its webhook, and a Turnlog player for each member."""
    webhooks = turnlog.webhooks()  # A wrong key fails here, at every start.
    for statement in SCHEMA.split(";"):
        sql(statement)
    if not sql("SELECT * FROM season"):
        url = f"{LEAGUE_URL}/turnlog"
        for earlier in webhooks:
            if earlier["url"] == url:
                turnlog.delete_webhook(earlier["id"])
        webhook = turnlog.create_webhook(url=url)
        values = secrets.token_hex(4), webhook["secret"], secrets.token_hex(32)
        sql("INSERT INTO season VALUES (?, ?, ?)", *values)
    site.secret_key = season()["cookie_secret"]
    for name in MEMBERS:
        if not sql("SELECT * FROM member WHERE name = ?", name):
            player = turnlog.put_app_player(external_id=name, name=name)["id"]
            password = secrets.token_hex(5)
            hashed = generate_password_hash(password)
            sql("INSERT INTO member VALUES (?, ?, ?)", name, hashed, player)
            print(f"{name} signs in with {password}", flush=True)


def season() -> Any:
    return sql("SELECT * FROM season")[0]


def pairs(round: int) -> list[tuple[str, str]]:
    """One member stays put while the others turn in a circle, so that no two meet twice."""
    fixed, *others = MEMBERS
    circle = [fixed, *others[round - 1 :], *others[: round - 1]]
    return [(circle[n], circle[-1 - n]) for n in range(len(circle) // 2)]


def open_due_tables() -> None:
    """A round opens once the one before it is over. Run twice at once, it opens each table once."""
    players = dict(sql("SELECT name, player FROM member"))
    for round in range(1, ROUNDS + 1):
        for first, second in pairs(round):
            if not sql("SELECT * FROM pairing WHERE round = ? AND first = ?", round, first):
                match = turnlog.create_match(
                    key=f"{season()['id']} {round} {players[first]}",
                    game="faraway",
                    rules_version="latest",
                    seats=2,
                    players=[players[first], players[second]],
                    turn_seconds=3 * 24 * 60 * 60,
                    tags=[f"round {round}"],
                )
                row = round, first, second, match["id"]
                sql("INSERT OR IGNORE INTO pairing VALUES (?, ?, ?, ?)", *row)
        if any(table["round"] == round and table["standings"] is None for table in tables()):
            return


def tables() -> list[dict[str, Any]]:
    """Each with its latest `standings`: None while it is played, and empty if it doesn't count."""
    latest = dict(sql("SELECT match, standings FROM outcome ORDER BY timestamp"))
    return [
        dict(row, standings=json.loads(latest.get(row["match"], "null")))
        for row in sql("SELECT * FROM pairing ORDER BY round, first")
    ]


def standings(results: list[dict[str, Any]]) -> list[tuple[str, int, int, int]]:
    """Name, matches played, points and total score. A win is worth 2 points, and a draw 1."""
    played, points, score = Counter[str](), Counter[str](), Counter[str]()
    for table in results:
        for line in table["standings"] or ():
            name = (table["first"], table["second"])[line["seat"]]
            rival = next(other for other in table["standings"] if other is not line)
            played[name] += 1
            points[name] += (line["rank"] < rival["rank"]) + (line["rank"] <= rival["rank"])
            score[name] += line["score"]
    ranked = sorted(MEMBERS, key=lambda name: (-points[name], -score[name]))
    return [(name, played[name], points[name], score[name]) for name in ranked]


def owes_a_move(name: str, match_id: str) -> bool:
    match = turnlog.match(match_id)
    waiting = [match["seats"][each["seat"]]["player"] for each in match["waiting_on"]]
    (member,) = sql("SELECT player FROM member WHERE name = ?", name)
    return any(player and player["id"] == member["player"] for player in waiting)


def keep_outcome(notice: Notice) -> None:
    """Outcomes are only ever added, so neither a repeat nor their order changes the standings."""
    result = json.dumps(notice["data"].get("standings", []))
    row = notice["id"], notice["data"]["match"], notice["timestamp"], result
    sql("INSERT OR IGNORE INTO outcome VALUES (?, ?, ?, ?)", *row)


def tell_of_turn(notice: Notice) -> None:
    """Once, and not if the notice comes after the move. A real club would send mail here."""
    name = notice["data"].get("external_id")
    still_true = name in MEMBERS and owes_a_move(name, notice["data"]["match"])
    if still_true and sql("INSERT OR IGNORE INTO told VALUES (?) RETURNING id", notice["id"]):
        sys.stdout.write(f"To {name}: it is your turn, at {LEAGUE_URL}/\n")
        sys.stdout.flush()


@site.post("/turnlog")
def receive() -> tuple[str, int]:
    try:
        notice = verify_webhook(season()["webhook_secret"], request.get_data(), request.headers)
    except TurnlogError as error:
        return error.detail, 400
    if notice["type"] in OUTCOMES:
        keep_outcome(notice)
        open_due_tables()
    elif notice["type"] == "turn.waiting":
        tell_of_turn(notice)
    return "", 204


def own_table(results: list[dict[str, Any]]) -> dict[str, Any] | None:
    """The match that the signed-in member has yet to finish."""
    live = (table for table in results if table["standings"] is None)
    return next((t for t in live if session.get("member") in (t["first"], t["second"])), None)


@site.get("/")
def home(error: str | None = None) -> str:
    results = tables()  # Read once: a webhook may change them while the page is drawn.
    table = own_table(results)
    return render_template(
        "league.html",
        error=error,
        own_table=table,
        own_turn=table and owes_a_move(session["member"], table["match"]),
        standings=standings(results),
        tables=results,
        turnlog_url=TURNLOG_URL,
    )


@site.post("/sign-in")
def sign_in() -> Response | tuple[str, int]:
    found = sql("SELECT * FROM member WHERE name = ? COLLATE NOCASE", request.form["name"].strip())
    if not (found and check_password_hash(found[0]["password"], request.form["password"].strip())):
        return home("That name or password is wrong."), 403
    session["member"] = found[0]["name"]
    return redirect("/", 303)


@site.post("/sign-out")
def sign_out() -> Response:
    session.clear()
    return redirect("/", 303)


@site.post("/play")
def play() -> Response:
    """A link works once, for ten minutes, so it is made when it is clicked."""
    table = own_table(tables()) or abort(redirect("/", 303))
    return redirect(turnlog.mint_token(session["member"], match=table["match"])["link"], 303)


@site.errorhandler(TurnlogError)
def turnlog_failed(error: TurnlogError) -> Response:
    """Turnlog will send a webhook again after this answer."""
    return Response(f"The game server failed. {error}", 502, mimetype="text/plain")


if __name__ == "__main__":
    logging.getLogger("werkzeug").setLevel(logging.WARNING)
    server = make_server("127.0.0.1", urlsplit(LEAGUE_URL).port or 8001, site, threaded=True)
    try:
        set_up()
        open_due_tables()
    except TurnlogError as error:
        sys.exit(f"The league can't start. {error}")
    print(f"The league is at {LEAGUE_URL}/", flush=True)
    server.serve_forever()
