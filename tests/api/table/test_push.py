"""The web table as an installed app that is notified.

Chromium can't reach its maker's push service here, so the page is handed a subscription to ours.
"""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, barriers, in_view, open_match
from tests.support.people import ok
from tests.support.push_service import Device
from tests.support.receiver import Receiver
from tests.support.servers import wait_until
from tests.support.site import Site

pytestmark = [pytest.mark.one_stack, pytest.mark.whole_browser]

SUBSCRIPTION = """(given) => {
    const made = { ...given, toJSON: () => given, unsubscribe: async () => sessionStorage.clear() };
    PushManager.prototype.getSubscription = async () => (sessionStorage.key(0) ? made : null);
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
        sessionStorage.setItem("key", applicationServerKey);
        return made;
    };
}"""
HIDE = """() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
WATCH = """() => {
    const show = registration.showNotification.bind(registration);
    self.hasShown = false;
    registration.showNotification = (...given) => show(...given).then(() => (self.hasShown = true));
}"""
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
    .map(({ title, body, data }) => [title, body, data])"""


def test_a_waiting_player_is_offered_pushes_and_is_notified_once_away(new_page, tmp_path):
    with (
        Receiver(lambda post: 201) as service,
        Site(tmp_path, TURNLOG_OUTBOUND_ALLOW="127.0.0.1/32") as site,
    ):
        server = site.start()
        match_id, (ada, bob) = server.table(turn_seconds=259_200)
        device = Device(service, ok(ada.get("/push/key"))["key"])
        page = new_page(viewport=PHONE, permissions=["notifications"])
        page.add_init_script(f"({SUBSCRIPTION})({json.dumps(device.subscription)})")
        devtools, workers = page.context.new_cdp_session(page), []
        devtools.on("ServiceWorker.workerRegistrationUpdated", workers.append)
        devtools.send("ServiceWorker.enable")
        open_match(page, server, match_id, ada)
        expect(page).to_have_title("Your turn · Faraway")
        expect(page.get_by_test_id("push-offer")).to_be_hidden()
        errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {error["errorId"] for error in errors} <= {"in-incognito"}

        ada.move(match_id)
        expect(offer := page.get_by_test_id("push-on")).to_be_visible()
        assert in_view(offer) and barriers(page) == []
        offer.click()
        expect(page.get_by_test_id("notice")).to_contain_text("This device will be notified.")
        assert page.evaluate("sessionStorage.getItem('key')") == device.server_key

        with page.expect_event("requestfailed", lambda request: "/stream" in request.url):
            page.evaluate(HIDE)
        while not ada.match(match_id)["prompt"]:
            bob.move(match_id)
        [push] = wait_until(lambda: device.pushes, what="a push")
        registration = workers[-1]["registrations"][0]["registrationId"]
        delivery = {"origin": server.url, "registrationId": registration, "data": json.dumps(push)}
        [worker] = page.context.service_workers
        worker.evaluate(WATCH)
        devtools.send("ServiceWorker.deliverPushMessage", delivery)
        # Chromium can lose a notification if the list is read while it is being shown.
        wait_until(lambda: worker.evaluate("self.hasShown"), what="a notification")
        assert page.evaluate(SHOWN) == [["Faraway", "It is your turn.", match_id]]

        page.goto(f"{server.url}/#/account")
        with page.expect_response(lambda answer: answer.request.method == "DELETE"):
            page.get_by_role("button", name="Turn notifications off").click()
        expect(page.get_by_test_id("push")).to_have_text("Turn notifications on")
