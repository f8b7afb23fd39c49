"""The document: it covers every route, is valid, and is the one that is checked in."""

import json
import os
import subprocess
import sys

import jsonschema_rs
import pytest
import schemathesis

from api import schema_files
from api.json_schema.components import nodes
from tests.games.kit.toy import Auction
from tests.support.contract import checked_in
from tests.support.people import ok
from tests.support.site import ROOT


def test_the_checked_in_files_are_what_the_code_gives_whatever_else_is_installed(install):
    install(Auction())
    stale = [
        str(path)
        for path, text in schema_files.files().items()
        if (ROOT / path).read_text(encoding="utf-8") != text
    ]
    assert stale == [], "run `make schema`"


def test_it_is_valid_openapi_with_valid_schemas_and_no_loose_reference():
    built = checked_in().document
    schemathesis.openapi.from_dict(built).validate()
    schemas = built["components"]["schemas"]
    for schema in schemas.values():
        jsonschema_rs.meta.validate(schema)
        for node in nodes(schema):
            targets = [node.get("$ref"), *node.get("discriminator", {}).get("mapping", {}).values()]
            assert {target.rpartition("/")[2] for target in targets if target} <= set(schemas)
    ids = [
        operation["operationId"] for item in built["paths"].values() for operation in item.values()
    ]
    assert len(ids) == len(set(ids))


def test_a_match_says_which_field_tells_its_game():
    schemas = checked_in().document["components"]["schemas"]
    for name in ("Match", "MatchSummary", "NewMatch"):
        assert schemas[name]["discriminator"]["propertyName"] == "game"


def test_every_example_fits_its_schema_and_each_game_has_some():
    contract, found = checked_in(), set()
    for refusal in contract.document["components"]["responses"].values():
        content = refusal["content"]["application/problem+json"]
        for example in content["examples"].values():
            contract.check(content["schema"], example["value"])
    for item in contract.paths.values():
        for operation in item.values():
            for holder in (operation.get("requestBody", {}), *operation["responses"].values()):
                for content in holder.get("content", {}).values():
                    for name, example in content.get("examples", {}).items():
                        contract.check(content["schema"], example["value"])
                        found.add((operation["operationId"], name))
    assert found >= {
        (operation, game)
        for operation in ("createMatch", "getMatch", "act", "listEvents", "listMatches")
        for game in ("faraway", "american-dictator", "globalliance")
    }


def test_descriptions_come_from_the_docstrings_of_classes_and_fields():
    schemas = checked_in().document["components"]["schemas"]
    assert schemas["faraway.DraftRegion"]["description"] == "F6: take a region from the river."
    assert "Null for no clock" in json.dumps(schemas["faraway.NewMatch"]["properties"])
    inherited = schemas["globalliance.Match"]["properties"]["now"]
    assert inherited == {
        "type": "string",
        "format": "date-time",
        "description": "The server's time.",
    }


def test_a_field_that_may_be_hidden_is_optional_where_it_is_seen_and_required_where_it_is_sent():
    schemas = checked_in().document["components"]["schemas"]
    assert schemas["faraway.RegionPlayed"]["required"] == ["seat"]
    assert schemas["faraway.PlayRegionSeen"]["required"] == ["type"]
    assert schemas["faraway.PlayRegion"]["required"] == ["type", "card"]
    assert "secret" not in schemas["faraway.MatchCreated"]["required"]


@pytest.mark.one_stack
@pytest.mark.parametrize("path", ["/openapi.json", "/types.d.ts", "/client.d.ts"])
def test_it_is_served_to_anyone_and_revalidated(api, path):
    first = api.anonymous.get(path, {"Authorization": "Bearer stale", "Origin": "http://localhost"})
    assert first.status_code == 200
    assert "Faraway" in first.text
    assert first.headers["access-control-allow-origin"] == "*"
    ok(api.anonymous.get(path, {"If-None-Match": first.headers["etag"]}), 304)


def test_starting_the_server_builds_none_of_it():
    program = (
        "import django, sys; django.setup(); import api.urls; "
        "sys.exit('api.openapi.document' in sys.modules)"
    )
    env = os.environ | {"DJANGO_SETTINGS_MODULE": "config.settings"}
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, env=env, check=True)
