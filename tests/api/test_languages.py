"""What seats are called, and what is said where French is missing."""

import copy
import json

from games.kit.registry import default_edition, find
from tests.support.people import ok, refused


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
