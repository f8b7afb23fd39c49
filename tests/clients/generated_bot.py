"""Reads an outside game's view and plays a match, through what openapi-python-client made."""

import json
import sys
import time
from secrets import token_hex

from generated import AuthenticatedClient, Client, models
from generated.api.accounts import sign_up
from generated.api.matches import act, create_match, get_match, list_events

view = json.load(sys.stdin)
assert models.Field7AwkwardView.from_dict(view).to_dict() == view

url = sys.argv[1]
session = sign_up.sync(client=Client(url), body=models.SignUp(name=f"generated {token_hex(4)}"))
client = AuthenticatedClient(url, session.token, raise_on_unexpected_status=True)
terms = models.FarawayNewMatch(
    game=models.FarawayNewMatchGame.FARAWAY,
    seats=2,
    bots=1,
    options=models.FarawayOptions(advanced_setup=True),  # Its first action holds a tuple.
)
match = create_match.sync(client=client, body=terms)
while match.result is None:
    if match.prompt:
        acting = models.Acting(action=match.prompt.choices[0].action, prompt=match.prompt.id)
        match = act.sync(match.id, client=client, body=acting).match
    else:
        time.sleep(0.02)
        match = get_match.sync(match.id, client=client)
refusal = act.sync(match.id, client=client, body=acting)
last = list_events.sync(match.id, client=client, after=match.seq - 1).results[0]
print(type(match.result).__name__, type(last).__name__, refusal.code)
