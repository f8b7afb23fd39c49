"""`If-None-Match`, on every kind of answer that has an ETag."""

import pytest

pytestmark = pytest.mark.one_stack


@pytest.mark.parametrize("encoding", ["gzip", "identity"])
def test_a_304_names_the_clients_copy_and_no_media_type(api, encoding):
    match_id, (ada, _) = api.table()
    edition = ada.match(match_id)["edition"]
    for path in (f"/matches/{match_id}", f"/editions/{edition}", "/client.js"):
        headers = {"Accept-Encoding": encoding}
        first = ada.get(path, headers).headers
        for held in (first["etag"], f'"other", {first["etag"]}'):
            again = ada.get(path, headers | {"If-None-Match": held})
            assert again.status_code == 304 and "content-type" not in again.headers
            for name in ("etag", "cache-control"):
                assert again.headers[name] == first[name]
            assert set(first["vary"].split(", ")) <= set(again.headers["vary"].split(", "))
        assert ada.get(path, {"If-None-Match": "*"}).status_code == 304
        assert ada.get(path, {"If-None-Match": '"other"'}).status_code == 200


def test_a_star_matches_only_what_the_client_may_read(api):
    match_id, _ = api.table(visibility="private")
    assert api.anonymous.get(f"/matches/{match_id}", {"If-None-Match": "*"}).status_code == 404
