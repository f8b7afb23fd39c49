"""The commands `operator` and `rotate-key`."""

import io
import stat

import pytest
from django.core.management import CommandError, call_command

from events.proof import keyring
from tests.support.cases import PASSWORD, Desk, dispute
from tests.support.people import Person, ok, refused
from tests.support.servers import wait_until


@pytest.fixture
def run(api, capsys):
    """Gives what was said, and the holder of the token on the last line."""

    def run(*arguments):
        call_command("operator", *arguments)
        said = capsys.readouterr().out
        return said, Person(api.http, token=said.splitlines()[-1])

    return run


def test_a_new_operator_signs_in_to_a_real_server(live, live_site):
    done = live_site.run("operator", "Ólga", "--password-stdin", input=f"\ufeff{PASSWORD}\r\n")
    assert (done.returncode, done.stderr) == (0, "") and "Created Ólga" in done.stdout
    assert ok(Person(live.http, token=done.stdout.splitlines()[-1]).get("/me"))["operator"]
    desk = Desk(base_url=live.url)
    assert desk.sign_in("ólga").status_code == 303
    match_id, (ada, _) = live.table()
    case = dispute(ada, match_id)
    assert desk.post(f"/disputes/{case['id']}/ruling", outcome="upheld", remedy="void").is_redirect
    assert ada.match(match_id)["status"] == "voided"


def test_a_stranger_who_took_the_name_first_gains_nothing(api, run):
    stranger = api.player("Admin", password=PASSWORD)
    said, admin = run("admin")
    assert "no longer work" in said and ok(admin.get("/me"))["operator"]
    refused(stranger.get("/me"), 401, "unauthenticated")
    refused(api.anonymous.post("/tokens", name="Admin", password=PASSWORD), 401, "unauthenticated")


@pytest.mark.parametrize("request_", ["sign-in", "new password"])
def test_nor_by_a_request_that_is_under_way_meanwhile(api, run, monkeypatch, request_):
    from events.players import passwords

    stranger, normal = api.player("admin", password=PASSWORD), passwords._normal
    monkeypatch.setattr(passwords, "_normal", lambda text: run("admin") and normal(text))
    if request_ == "sign-in":
        answer = api.anonymous.post("/tokens", name="admin", password=PASSWORD)
    else:
        answer = stranger.request("PATCH", "/me", json={"password": "mine again"})
    refused(answer, 401, "unauthenticated")


def test_a_known_player_may_keep_their_credentials_until_revoked(api, run):
    ada = api.player("ada")
    run("ada", "--keep-credentials")
    said, again = run("ada")
    assert "already" in said and ok(ada.get("/me"))["operator"]
    run("ada", "--revoke")
    for holder in (ada, again):
        refused(holder.get("/me"), 401, "unauthenticated")
    with pytest.raises(CommandError, match="no operator has that name"):
        run("ada", "--revoke")


def test_a_password_is_asked_twice_and_a_bad_one_makes_no_operator(api, run, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"short\n")))
    with pytest.raises(CommandError, match="8 to 256 characters"):
        run("olga", "--password-stdin")
    with pytest.raises(CommandError, match="needs a terminal"):
        run("olga", "--password")
    typed = iter([PASSWORD, "a slip", PASSWORD, PASSWORD])
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr("getpass.getpass", lambda _: next(typed))
    with pytest.raises(CommandError, match="differ"):
        run("olga", "--password")
    assert "Created olga" in run("olga", "--password")[0]
    ok(api.anonymous.post("/tokens", name="olga", password=PASSWORD), 201)


def test_after_a_rotation_new_receipts_have_the_new_key_and_old_ones_hold(
    api, operator, settings, tmp_path, capsys
):
    settings.DATA_DIR = tmp_path
    match_id, (ada, bob) = api.table()
    old, running = ada.move(match_id)["receipt"], keyring._current

    call_command("rotate-key")

    new = capsys.readouterr().out.splitlines()[-1]
    keyring._current = running  # As in a server that has not been told.
    wait_until(lambda: ok(ada.get("/keys"))["results"][0]["key"] == new)
    assert bob.move(match_id)["receipt"]["key"] == new != old["key"]
    keys = [(key["key"], key["current"]) for key in ok(ada.get("/keys"))["results"]]
    assert keys == [(new, True), (old["key"], False)]
    assert stat.S_IMODE(keyring.key_file().stat().st_mode) == 0o600
    assert not any(path.is_dir() for path in tmp_path.iterdir())
    dispute(ada, match_id, receipt=old)
    ok(operator.post(f"/matches/{match_id}/inspect"))
    assert ok(operator.get(f"/matches/{match_id}/audit"))["receipts"][0]["check"]["holds"]


def test_a_key_that_is_not_in_this_folder_is_left_alone(api, settings, tmp_path):
    settings.DATA_DIR, settings.SIGNING_KEY = tmp_path, "ab" * 32
    with pytest.raises(CommandError, match="TURNLOG_SIGNING_KEY"):
        call_command("rotate-key")
    settings.SIGNING_KEY = ""
    with pytest.raises(CommandError, match="there is no key at"):
        call_command("rotate-key")
    assert not keyring.key_file().exists()
