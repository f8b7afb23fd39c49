"""What seats are called, what is said in French, and adding a language."""

import copy
import json
import shutil
import sys

import pytest

from games.kit.registry import default_edition, find
from tests.support import catalogs
from tests.support.people import ok, refused
from tests.support.site import Site


def test_the_story_and_the_seats_give_a_bot_and_its_namesake_different_names(api):
    person = api.player("Bot Bolt")
    match = person.create(seats=3, bots=2)
    assert [seat["name"] for seat in match["seats"]] == ["“Bot Bolt”", "Bot Bolt", "Bot Cosmo"]
    assert match["seats"][0]["player"]["name"] == "Bot Bolt"
    told = ok(person.get(f"/matches/{match['id']}/events"))["results"]
    assert [event["text"] for event in told[1:4]] == [
        "A player takes seat 1.",
        "Bot Bolt takes seat 2.",
        "Bot Cosmo takes seat 3.",
    ]
    assert any(event["text"].startswith("“Bot Bolt” is dealt") for event in told)


def test_an_edition_in_english_alone_is_stored_with_its_english_as_french(api, operator):
    edition = copy.deepcopy(default_edition(find("american-dictator")).document)
    edition["squares"][1]["name"] = {"en": "Springfield"}
    uploaded = ok(operator.request("POST", "/editions", json=edition), 201)
    edition["squares"][1]["name"]["fr"] = "Springfield"
    assert ok(operator.get(f"/editions/{uploaded['digest']}")) == edition


def test_a_400_names_its_field_and_cause_in_french(api, operator):
    edition = copy.deepcopy(default_edition(find("faraway")).document)
    edition["regions"][0]["biome"] = "pink"
    for path, body, detail in [
        ("/matches", '{"game": "faraway"}', "seats : il manque le champ `seats`"),
        (
            "/matches",
            '{"game": "faraway", "seats": 2, "bots": -1}',
            "bots : il faut un nombre entier d'au moins 0",
        ),
        ("/matches", '{"game": }', "Requête invalide : JSON invalide, ligne 1, colonne 10"),
        ("/matches", '{"seats": 2.5}', "seats : vaut 2.5 ; il faut un nombre entier"),
        (
            "/editions",
            json.dumps(edition),
            "edition : regions[0] (number 1).biome : il faut une valeur parmi",
        ),
    ]:
        answer = operator.request("POST", path, content=body, params={"lang": "fr"})
        assert refused(answer, 400, "invalid_request")["detail"].startswith(detail)


@pytest.mark.one_stack
def test_adding_files_adds_a_language(tmp_path):
    """`qaa` is a code for private use. Here it is English in angle brackets, with three plurals."""
    source = tmp_path / "source"
    for package in catalogs.PACKAGES:
        shutil.copytree(catalogs.ROOT / package, source / package)
    shutil.copy(catalogs.ROOT / "manage.py", source)
    for folder, entries in catalogs.messages(source).items():
        path = folder / "qaa.po"
        path.write_text('msgid ""\nmsgstr "Plural-Forms: nplurals=3; plural=(n > 2 ? 2 : n > 1);"')
        said = {e: [f"⟨{e.english}⟩", f"⟨two: {e.plural}⟩", f"⟨{e.plural}⟩"] for e in entries}
        catalogs.update(path, entries, {e: said[e] if e.plural else said[e][0] for e in entries})

    with Site(tmp_path, program=[sys.executable, source / "manage.py"], checked=False) as site:
        server = site.start()
        match_id, (ada, _) = server.table()
        ada.http.headers["Accept-Language"] = "qaa-XX, fr;q=0.5"
        assert ada.events(match_id)[0]["text"] == "⟨two: A match of Faraway opens, with 2 seats.⟩"
        assert ada.match(match_id)["prompt"]["choices"][0]["label"].startswith("⟨Play ⟨region ")
        refusal = refused(ada.post("/matches", game=1), 400, "invalid_request")
        assert refusal["detail"] == "⟨game: ⟨it must be ⟨a text⟩⟩⟩"
        page = server.http.get("/console/sign-in?lang=qaa").text
        assert '<html lang="qaa">' in page and "<h1>⟨Sign in⟩</h1>" in page
