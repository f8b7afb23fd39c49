"""The text of each prompt."""

from games.globalliance import frames
from games.globalliance.board import TUNNEL
from games.globalliance.rules import characters, moving
from games.globalliance.state import State
from games.globalliance.words.names import Names
from games.kit import Text, Voice

_PLAIN: dict[frames.Kind, Text] = {
    "pioneer": Text(
        "Pick your pioneer, the pawn that stands for you. By custom it is the character whose "
        "birthday is nearest yours.",
        "Choisissez votre pionnier, le pion qui vous représente. L'usage est de prendre le "
        "personnage dont l'anniversaire est le plus proche du vôtre.",
    ),
    "first_share": Text(
        "Buy your first share at home. A drawn character will staff it, and your pioneer starts "
        "there. A double earns twice as much, and its associate can't be stolen.",
        "Achetez votre première part chez vous. Un personnage pigé en sera l'associé, et votre "
        "pionnier partira de là. Une part double rapporte le double et protège l'associé du vol.",
    ),
    "flight": Text(
        "Fly to any square that you can afford and stop there, or roll instead.",
        "Envolez-vous vers la case de votre choix, selon vos moyens, ou lancez plutôt les dés.",
    ),
    "theft": Text(
        "You may steal a character here. If you do, you can't draw one at this stop.",
        "Vous pouvez voler un personnage ici. Vous ne pourrez alors pas en piger à cet arrêt.",
    ),
    "immunity": Text(
        "The stolen agent had diplomatic immunity. Give the card to one of your free agents.",
        "L'agent volé avait l'immunité diplomatique. Donnez la carte à l'un de vos agents libres.",
    ),
    "insurance": Text(
        "You may buy an insurance card. It cancels one insurable loss, or is worth $20,000 at "
        "the end.",
        "Vous pouvez acheter une carte d'assurance. Elle annule une perte assurable, ou vaut "
        "20 000 $ à la fin.",
    ),
    "exchange": Text(
        "You may bet on the exchange die: B, B, 0, 1, 2, 5. B loses the stake, and a number wins "
        "that many times the stake.",
        "Vous pouvez miser sur le dé de la bourse : B, B, 0, 1, 2, 5. B perd la mise, et un "
        "nombre la fait gagner autant de fois.",
    ),
    "casino": Text(
        "You may bet on the casino die: C, C, 0, 2, 5, 10. C loses the stake, and a number wins "
        "that many times the stake.",
        "Vous pouvez miser sur le dé du casino : C, C, 0, 2, 5, 10. C perd la mise, et un nombre "
        "la fait gagner autant de fois.",
    ),
    "lottery": Text(
        "You may buy a lottery ticket. One is drawn at the end, and wins $100,000.",
        "Vous pouvez acheter un billet de loto. Un seul est tiré à la fin, et gagne 100 000 $.",
    ),
    "via": Text(
        "This is a via hotel. You may hop to its twin for free, and stop there too.",
        "Cet hôtel est un via. Vous pouvez rejoindre son jumeau sans frais, et y faire un arrêt.",
    ),
    "end_turn": Text(
        "Settle any last business, then end your turn.",
        "Réglez vos dernières affaires, puis terminez votre tour.",
    ),
}


def ask(state: State, seat: int, voice: Voice) -> str:
    frame, names = state.pending[-1], Names(state.edition, voice)
    match frame:
        case frames.PickingHomes(attempt=1):
            return voice(
                "Pick your home territory, in secret. The dice settle a clash.",
                "Choisissez votre territoire, en secret. Les dés départagent un même choix.",
            )
        case frames.PickingHomes():
            return voice(
                "You lost the roll for that territory. Pick another.",
                "Les dés ont donné ce territoire à un autre. Choisissez de nouveau.",
            )
        case frames.Moving():
            return _ask_the_way(state, frame, names)
        case frames.Placing(character=number):
            who = f"{names.character(number)} ({names.origin(number)})"
            return voice(
                f"You drew {who}. Choose their place: on a hotel of yours they earn its salary.",
                f"Vous avez pigé {who}. Choisissez sa place : sur un de vos hôtels, "
                "ce personnage en active le salaire.",
            )
        case frames.Incident(card=card, amount=amount):
            return f"{names.card(card)} " + voice(
                f"Pay {voice.money(amount)}, or spend an insurance card.",
                f"Payez {voice.money(amount)}, ou utilisez une carte d'assurance.",
            )
        case frames.Offer():
            return _ask_about_offer(frame, voice)
        case frames.Debt():
            owed, cash = voice.money(frame.amount), voice.money(state.ledger.cash[seat])
            return voice(
                f"You owe {owed} and have {cash}. Raise the rest.",
                f"Vous devez {owed} et avez {cash}. Trouvez le reste.",
            )
    match frame.kind:
        case "roll":
            return _ask_to_roll(state, seat, names)
        case "purchase":
            hotel, salary = names.address(state.here), state.edition.hotels[state.here].salary
            return voice(
                f"You may buy at {hotel}. Once staffed, a share earns {voice.money(salary)} each "
                "time that you pass.",
                f"Vous pouvez investir dans l'{hotel}. Avec un associé, une part rapporte "
                f"{voice.money(salary)} à chacun de vos passages.",
            )
        case "character":
            return _ask_about_character(state, seat, names)
    return voice.say(_PLAIN[frame.kind])


def _ask_to_roll(state: State, seat: int, names: Names) -> str:
    voice, due = names.voice, moving.due_to_move(state, seat)
    rounds = state.round, state.options.max_rounds
    opening = voice("Round {} of {}. ", "Manche {} sur {}. ").format(*rounds)
    if due is None:
        return opening + voice(
            "Do any business first, then roll.", "Réglez vos affaires, puis lancez les dés."
        )
    pawn = names.character(due)
    if state.characters[due].square == TUNNEL:
        return opening + voice(f"{pawn} must leave the tunnel.", f"{pawn} doit quitter le tunnel.")
    return opening + voice(
        f"{pawn} must leave the airport, by dice or by air.",
        f"{pawn} doit quitter l'aéroport, aux dés ou en avion.",
    )


def _ask_the_way(state: State, move: frames.Moving, names: Names) -> str:
    voice, pawn, steps = names.voice, names.character(state.turn.pawn), names.steps(move.steps)
    if move.throw == "zero":
        distance = voice(
            f"A zero: you choose how far {pawn} goes.",
            f"Zéro : vous choisissez la distance pour {pawn}.",
        )
    else:
        distance = voice(f"{pawn} has {steps} to go.", f"{pawn} a {steps} à parcourir.")
    if move.kind == "tunnel":
        return distance + voice(
            " Choose the entry hotel by which to leave the tunnel: it is the first square.",
            " Choisissez l'hôtel entrant par où sortir du tunnel : c'est la première case.",
        )
    return distance + voice(" Choose the way.", " Choisissez le chemin.")


def _ask_about_offer(offer: frames.Offer, voice: Voice) -> str:
    price = voice.money(offer.price)
    if offer.seat == offer.buyer:
        rival = voice.seat(offer.seller)
        return voice(
            f"{rival} offers you an insurance card for {price}.",
            f"{rival} vous propose une carte d'assurance pour {price}.",
        )
    rival = voice.seat(offer.buyer)
    return voice(
        f"{rival} offers {price} for one of your insurance cards.",
        f"{rival} offre {price} pour une de vos cartes d'assurance.",
    )


def _ask_about_character(state: State, seat: int, names: Names) -> str:
    voice, number = names.voice, characters.at_hand(state, seat)
    if number is None:
        return voice(
            "You may draw a character, to staff a hotel or to wait for one.",
            "Vous pouvez piger un personnage, pour gérer un hôtel ou attendre un contrat.",
        )
    who = f"{names.character(number)} ({names.origin(number)})"
    if characters.may_draw(state, seat):
        return voice(
            f"You may draw a character, or give {who} another place.",
            f"Vous pouvez piger un personnage, ou donner une autre place à {who}.",
        )
    return voice(
        f"You may give {who} another place.", f"Vous pouvez donner une autre place à {who}."
    )
