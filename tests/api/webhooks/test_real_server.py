"""An app's server on the JavaScript client, against a real server with its own worker."""

import json
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from standardwebhooks import Webhook

from tests.support.apps import AppServer
from tests.support.feeds import Reader
from tests.support.programs import need
from tests.support.receiver import Receiver
from tests.support.servers import wait_until
from tests.support.site import ROOT

SCRIPT = """
const [client, url, token, hook] = process.argv.slice(1);
const app = new (await import(client)).Turnlog({ url, token });
const spare = await app.createWebhook({ url: hook });
await app.deleteWebhook((await app.webhook(spare.id)).id);
const { id, secret } = await app.createWebhook({ url: hook });
const notices = [];
const reading = (async () => {
  for await (const notice of app.notices()) if (notices.push(notice) === 2) return;
})();
await app.createMatch({ game: "faraway", seats: 2, bots: 2, tags: ["demo"] });
await reading;
const deliveries = [];
while (deliveries.length < 2) {
  deliveries.length = 0;
  await new Promise((resolve) => setTimeout(resolve, 100));
  for await (const { notice } of app.deliveries(id, { status: "delivered" })) {
    deliveries.push(notice);
  }
}
const webhooks = (await app.webhooks()).length;
console.log(JSON.stringify({ secret, notices, deliveries, webhooks }));
"""


@pytest.mark.one_stack
def test_an_app_hears_both_ways_and_a_waiting_read_lets_the_server_stop(site):
    site.env |= {
        "TURNLOG_OUTBOUND_ALLOW": "127.0.0.1/32",
        "TURNLOG_METRICS_TOKEN": "secret",
        "TURNLOG_RATE_LIMITS": "on",
        "TURNLOG_MAX_FEED_WAITS_PER_APP": "1",
    }
    server = site.start()
    key = site.run("app", "club").stdout.split()[-1]
    with Receiver() as receiver:
        given = [ROOT / "api/static/client/turnlog.js", server.url, key, receiver.url]
        command = [need("node"), "--input-type=module", "-e", SCRIPT, *given]
        heard = json.loads(subprocess.check_output(command, timeout=60))
    notices = heard["notices"]
    assert [each["type"] for each in notices] == ["match.started", "match.finished"]
    assert (heard["deliveries"], heard["webhooks"]) == ([n["id"] for n in reversed(notices)], 1)
    posted = [Webhook(heard["secret"]).verify(each.body, each.headers) for each in receiver.posts]
    assert sorted(posted, key=lambda each: each["timestamp"]) == notices
    metrics = server.http.get("/metrics", headers={"Authorization": "Bearer secret"}).text
    assert 'turnlog_webhook_attempts_total{outcome="accepted"} 2.0' in metrics
    assert "turnlog_webhook_pending 0.0" in metrics

    reader = Reader(AppServer(server.http, token=key), notices[-1]["id"])
    with ThreadPoolExecutor() as threads:
        both = [threads.submit(reader.ask, wait=25) for _ in range(2)]
        wait_until(lambda: any(each.done() for each in both))
        server.stop()
        assert sorted(each.result().status_code for each in both) == [200, 429]
    assert server.process.returncode == 0 and "Traceback" not in server.output()
