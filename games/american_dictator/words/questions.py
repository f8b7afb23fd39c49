"""Each prompt in words: what is at stake, and what each answer would do."""

from games.american_dictator import frames as f
from games.american_dictator.rules.conquest import defence_die
from games.american_dictator.rules.endings import sheet, target
from games.american_dictator.rules.ice import BAIL, detainable
from games.american_dictator.rules.turns import ESCAPE
from games.american_dictator.state import State
from games.american_dictator.words import terms
from games.american_dictator.words.terms import place
from games.kit import Voice


def ask(state: State, seat: int, v: Voice) -> str:
    cash, needed = v.money(state.ledger.cash[seat]), target(state)
    held = terms.cities(len(state.holdings[seat]), v)
    goal = v(f"; it takes {needed} to win", f" ; il en faut {needed} pour gagner") if needed else ""
    means = v(f"You have {cash} and {held}{goal}.", f"Vous avez {cash} et {held}{goal}.")
    return f"{_question(state, seat, v)} {means}"


def _question(state: State, seat: int, v: Voice) -> str:
    edition = state.edition
    match frame := state.pending[-1] if state.pending else None:
        case f.Purchase():
            return _purchase(state, frame, v)
        case f.Visit():
            name, owner = place(edition, frame.city, v), v.seat(state.owners[frame.city])
            rent, die = v.money(state.rent(frame.city)), defence_die(state, frame.city)
            return v(
                f"{name} belongs to {owner}. Attack it: if your d6 beats their d{die} it is yours, "
                f"and otherwise you pay {rent} in rent. Or just pay.",
                f"{name} appartient à {owner}. Attaquez : si votre d6 bat son d{die}, la ville est "
                f"à vous ; sinon, vous payez {rent} de loyer. Ou payez sans combattre.",
            )
        case f.Bidding():
            return _auction(state, frame, v)
        case f.Proposal():
            name, seller = place(edition, frame.city, v), v.seat(frame.seller)
            price, listed = v.money(frame.price), v.money(edition.cities[frame.city].price)
            text = v(
                f"{seller} offers you {name} for {price}. The Treasury's price is {listed}.",
                f"{seller} vous propose {name} pour {price}. La Trésorerie l'évalue à {listed}.",
            )
            if state.ledger.cash[seat] < frame.price:
                text += v(" You lack the cash to accept.", " Vous n'avez pas de quoi accepter.")
            return text
        case f.Betting():
            croupier = v.seat(state.opponents(seat)[0])
            return v(
                f"Casino: name your stake. You and {croupier} roll a d6 each. Higher or tied, you "
                "win as much again; lower, you lose it.",
                f"Casino : annoncez votre mise. {croupier} et vous lancez chacun un d6. Si vous "
                "faites autant ou plus, vous gagnez le montant misé ; sinon, vous le perdez.",
            )
        case f.DoubleOne():
            return v(
                "Double 1: send an opponent On ICE, where they defend every city with a d6.",
                "Double 1 : envoyez un adversaire Sur GLACE, où il ne se défend qu'avec un d6.",
            )
        case f.DoubleSix():
            return v(
                "Double 6: go straight to Get Elected, or to the Supreme Court for the Justice, "
                "which can overrule one roll or card.",
                "Double 6 : allez droit à Se faire élire, ou à la Cour suprême pour y prendre la "
                "Justice, qui peut annuler un lancer ou une carte.",
            )
        case f.CityPick() | f.SeatPick():
            card = terms.card_in_full(edition, frame.card, v)
            of_city = isinstance(frame, f.CityPick)
            what = v("the city", "la ville") if of_city else v("the opponent", "l'adversaire")
            return v(f"You drew {card}. Pick {what}.", f"Vous piochez {card}. Choisissez {what}.")
        case f.Review():
            return _review(state, frame, v)
        case f.Debt():
            return _debt(state, frame, v)
    return _own_time(state, seat, v)


def _purchase(state: State, purchase: f.Purchase, v: Voice) -> str:
    city = state.edition.cities[purchase.city]
    name, price, rent = v.say(city.name), v.money(city.price), v.money(city.rents[0])
    missing = city.price - state.ledger.cash[purchase.seat]
    if missing <= 0:
        lead = v("Buy it, or put", "Achetez-la, ou mettez")
    elif sheet(state, purchase.seat).net_worth >= city.price:
        more = v.money(missing)
        lead = v(
            f"Sell to the Treasury to raise {more} more, or put",
            f"Vendez à la Trésorerie pour trouver encore {more}, ou mettez",
        )
    else:
        lead = v("You can't afford it: put", "Vous n'en avez pas les moyens : mettez")
    return v(
        f"{name} is for sale at {price}, with a rent of {rent}. {lead} it up for an auction in "
        "which you may bid too.",
        f"{name} est à vendre pour {price}, avec un loyer de {rent}. {lead}-la aux enchères, "
        "auxquelles vous pourrez participer.",
    )


def _on_ice(state: State, seat: int, v: Voice) -> str:
    bail = v.money(BAIL)
    text = v(
        "You are On ICE. Try for a 7, which moves you 7; a miss ends your turn.",
        "Vous êtes Sur GLACE. Tentez un 7, qui vous fait avancer de 7 ; un échec termine votre "
        "tour.",
    )
    ways = [v(f"pay {bail}", f"payez {bail}")] if state.ledger.cash[seat] >= BAIL else []
    if state.pardons[seat]:
        ways.append(v("play Pardoned", "jouez Gracié"))
    if ways:
        way = v(" or ", " ou ").join(ways)
        text += v(f" Or {way}, then roll as usual.", f" Ou bien {way}, puis lancez normalement.")
    if state.ledger.cash[seat] < BAIL:
        text += v(f" You lack the {bail} for bail.", f" Vous n'avez pas les {bail} de la caution.")
    return text


def _own_time(state: State, seat: int, v: Voice) -> str:
    if state.turn.phase == "on_ice":
        text = _on_ice(state, seat, v)
    elif state.turn.phase == "roll":
        text = v("Your turn: roll the dice.", "À vous : lancez les dés.")
    else:
        text = v("Your move is done: end your turn.", "Vous avez joué : terminez votre tour.")
    if state.holdings[seat]:
        text += v(" You may first build or sell.", " Vous pouvez d'abord construire ou vendre.")
    return text


def _auction(state: State, lot: f.Bidding, v: Voice) -> str:
    city = state.edition.cities[lot.city]
    name, price, least = v.say(city.name), v.money(city.price), v.money(lot.minimum)
    if lot.leader is None or lot.bid is None:
        lead = v("Nobody has bid yet.", "Personne n'a encore enchéri.")
    else:
        lead = f"{v.seat(lot.leader)} {v('leads with', 'mène avec')} {v.money(lot.bid)}."
    return v(
        f"{name}, priced at {price}, is up for auction. {lead} Bid {least} or more, or pass for "
        "good.",
        f"{name}, qui vaut {price}, est aux enchères. {lead} Offrez au moins {least}, ou passez "
        "définitivement.",
    )


def _debt(state: State, debt: f.Debt, v: Voice) -> str:
    payee, owed = terms.account(debt.payee, v), v.money(debt.amount)
    missing = v.money(debt.amount - state.ledger.cash[debt.seat])
    why = terms.grounds(state.edition, debt, v)
    text = v(
        f"You owe {payee} {owed} ({why}). Sell to raise {missing} more.",
        f"Vous devez {owed} à {payee} ({why}). Vendez pour trouver encore {missing}.",
    )
    if sheet(state, debt.seat).net_worth < debt.amount:
        text += v(
            " The Treasury's prices won't cover it: unless a rival pays more, you go bankrupt.",
            " La Trésorerie n'y suffira pas : si aucun rival ne paie plus, c'est la faillite.",
        )
    return text


def _review(state: State, review: f.Review, v: Voice) -> str:
    if roll := review.roll:
        told = terms.throw(roll.seat, roll.purpose, roll.sides, roll.faces, v)
        told += _if_it_stands(state, roll, v)
        power = v("have it rolled again", "faire relancer")
    else:
        play = review.card
        assert play
        verb = v("plays", "joue") if play.from_hand else v("draws", "pioche")
        told = f"{v.seat(play.seat)} {verb} {terms.card_in_full(state.edition, play.card, v)}"
        if play.city:
            told += v(" and picks ", " et choisit ") + place(state.edition, play.city, v)
        if play.opponent is not None:
            told += v(" and picks ", " et choisit ") + v.seat(play.opponent)
        told += "."
        power = v("cancel the card", "annuler la carte")
    return v(
        f"{told} You may give up the Justice to {power}.",
        f"{told} Vous pouvez rendre la Justice pour {power}.",
    )


def _if_it_stands(state: State, roll: f.Throw, v: Voice) -> str:
    match frame := state.pending[-2] if len(state.pending) > 1 else None:
        case f.Duel(attack=int(attack), defence=int(defence)):
            taken = attack > defence
            who = v.seat(frame.seat if taken else frame.defender)
            verb = v("takes", "prend") if taken else v("keeps", "garde")
            city = place(state.edition, frame.city, v)
            return f" {v('Against a', 'Contre un')} {attack}, {who} {verb} {city}."
        case f.Duel():
            who, city = v.seat(frame.defender), place(state.edition, frame.city, v)
            die = defence_die(state, frame.city)
            return v(
                f" {who} will defend {city} with a d{die}.", f" {who} défendra {city} au d{die}."
            )
        case f.Wager(gamble=int(gamble), house=int(house)):
            verb = v("wins", "gagne") if gamble >= house else v("loses", "perd")
            stake = v.money(frame.stake)
            return f" {v('With a', 'Avec un')} {gamble}, {v.seat(frame.seat)} {verb} {stake}."
        case f.Wager():
            return f" {v('The stake is', 'La mise est de')} {v.money(frame.stake)}."
    steps = sum(roll.faces)
    if roll.purpose == "escape" and steps != ESCAPE:
        return v(" It takes a 7.", " Il faut un 7.")
    if roll.faces == (6, 6):
        return v(
            " That leads to the Supreme Court or Get Elected.",
            " Cela mène à la Cour suprême ou à Se faire élire.",
        )
    reach, lap = state.pawns[roll.seat] + steps, len(state.edition.squares)
    there = place(state.edition, reach % lap, v)
    if reach > lap:
        there += v(
            ", after a card for passing Get Elected",
            ", après une carte pour être passé par Se faire élire",
        )
    # D7, D16: a double 1 needs a target, and is lost by a seat that it detains.
    if roll.faces == (1, 1) and reach % lap != state.edition.ice and detainable(state, roll.seat):
        there += v(", and sends an opponent On ICE", ", et envoie un adversaire Sur GLACE")
    return v(f" That leads to {there}.", f" Cela mène à la case {there}.")
