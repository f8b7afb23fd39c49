"""Static files, straight from the packages."""

import pytest

from tests.support.people import refused

pytestmark = pytest.mark.one_stack


def test_a_module_is_open_to_any_origin_and_always_revalidated(live):
    first = live.http.get("/static/table/dom.js")
    assert first.headers["content-type"].startswith("text/javascript")
    assert first.headers["access-control-allow-origin"] == "*"
    assert first.headers["cache-control"] == "no-cache"
    again = live.http.get("/static/table/dom.js", headers={"If-None-Match": first.headers["etag"]})
    assert (again.status_code, again.content) == (304, b"")


@pytest.mark.parametrize("path", ["table", "table/", "none.js", "%2e%2e/web.py", "a%00", "é" * 200])
def test_what_is_no_static_file_is_not_found(live, path):
    refused(live.http.get(f"/static/{path}"), 404, "not_found")


def test_elements_are_built_with_text_as_text(live, page):
    page.goto(f"{live.url}/healthz")
    built = page.evaluate("""async () => {
        const { h } = await import("/static/table/dom.js");
        return h("p", { class: ["a", false, "b"], hidden: false }, ["<b>", null, 0]).outerHTML;
    }""")
    assert built == '<p class="a b">&lt;b&gt;0</p>'
