"""An app's server, as a client of the public API."""

from urllib.parse import quote

from tests.support.people import Person, ok


def path_of(external_id):
    return "/app/players/" + quote(external_id, safe="").replace(".", "%2E")


class AppServer(Person):
    """Its `token` is the app's key."""

    def put(self, external_id, name="A member"):
        return self.request("PUT", path_of(external_id), json={"name": name})

    def mint(self, external_id, **asked):
        return ok(self.post(f"{path_of(external_id)}/tokens", **asked), 201)

    def player(self, external_id, name="A member", **asked):
        """One of its players, signed in."""
        made = ok(self.put(external_id, name))
        return Person(self.http, made["id"], made["name"], self.mint(external_id, **asked)["token"])


def make_app(api, name="club"):
    """In the test's own database. For a real server, give `AppServer` the command's last line."""
    from events.applications import keys  # The rest is used where Django is not set up.

    app, _ = keys.register(name)
    return AppServer(api.http, app.id, app.name, keys.issue(app))
