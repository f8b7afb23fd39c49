"""Uploading an edition."""

import copy
import json

import pytest

from api.http.codec import MAX_EDITION
from games.kit.documents import digest
from games.kit.registry import default_edition, find, slugs
from tests.support.cases import finished
from tests.support.people import ok, refused


def builtin(slug="faraway"):
    return copy.deepcopy(default_edition(find(slug)).document)


def upload(person, content, **query):
    content = content if isinstance(content, bytes) else json.dumps(content)
    return person.request("POST", "/editions", content=content, params=query or None)


def test_a_match_is_played_and_verified_with_an_uploaded_edition(api, clock, operator):
    edition = builtin() | {"name": "généreuse"}
    for region in edition["regions"]:
        region |= {"fame": 20, "needs": {}, "per": []}
    refused(upload(api.player(), edition), 403, "forbidden")
    answer = upload(operator, edition)
    assert ok(answer, 201) == {"digest": digest(edition), "game": "faraway"}
    assert ok(api.http.get(answer.headers["location"])) == edition
    offered = ok(api.anonymous.get("/games/faraway"))["editions"]
    assert {"digest": digest(edition), "name": "généreuse", "builtin": False} in offered

    match_id, (ada, _) = finished(api, clock, edition=digest(edition))

    assert all(s["score"] >= 8 * 20 for s in ada.match(match_id)["result"]["standings"])
    assert ok(ada.get(f"/matches/{match_id}/export"))["edition"] == edition
    assert ok(operator.get(f"/matches/{match_id}/audit"))["verdict"]["status"] == "sound"


def test_it_reads_the_same_however_it_is_saved_or_sent(operator):
    edition = builtin() | {"name": "été"}
    text = json.dumps(edition, ensure_ascii=False, indent="\t").replace("\n", "\r\n")
    expected = ok(upload(operator, edition), 201)
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be"):
        assert ok(upload(operator, text.encode(encoding)), 200) == expected
    assert ok(upload(operator, edition, game="faraway")) == expected
    assert ok(upload(operator, {"game": "faraway", "edition": edition})) == expected
    assert ok(upload(operator, {"edition": edition})) == expected
    assert (
        "UTF-8"
        in refused(upload(operator, text.encode("cp1252")), 400, "invalid_request")["detail"]
    )


def test_decomposed_accents_are_composed_and_garbled_ones_refused(operator):
    composed = digest(builtin() | {"name": "été"})
    assert ok(upload(operator, builtin() | {"name": "e\u0301te\u0301"}), 201)["digest"] == composed
    for garbled in ("Ã©tÃ©", "\ufffdt\ufffd"):
        answer = upload(operator, builtin() | {"name": garbled})
        assert "Windows-1252" in refused(answer, 400, "invalid_request")["detail"]
    ok(upload(operator, builtin() | {"name": "SÃO PAULO, «IRMÃ», Âge, Åland"}), 201)


def test_the_game_is_worked_out_from_the_document(operator):
    assert [ok(upload(operator, builtin(slug)))["game"] for slug in slugs()] == slugs()
    assert "empty" in refused(upload(operator, b""), 400, "invalid_request")["detail"]
    for body, query in [
        ({"tiles": []}, {}),
        ({"game": "chess", "edition": builtin()}, {}),
        ({"game": "faraway", "edition": builtin()}, {"game": "globalliance"}),
    ]:
        assert "game" in refused(upload(operator, body, **query), 400, "invalid_request")["errors"]


@pytest.mark.parametrize("fame", ["three", 1.5, None, 2**60])
def test_an_error_names_the_card_and_the_field(operator, fame):
    edition = builtin()
    edition["regions"][41]["fame"] = fame
    detail = refused(upload(operator, edition), 400, "invalid_request")["detail"]
    assert "regions[41] (number 42).fame" in detail


def test_an_edition_may_be_larger_than_any_other_body_but_not_past_its_limit(operator):
    text = json.dumps(builtin()).encode()
    ok(upload(operator, text.ljust(MAX_EDITION)))
    refused(upload(operator, text.ljust(MAX_EDITION + 1)), 413, "too_large")
