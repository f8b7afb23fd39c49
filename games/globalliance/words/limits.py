"""What each rule allows, as told to a seat whose action it refuses."""

from games.kit import Text

NOT_NOW = Text(
    "That does not answer the decision in front of you.",
    "Cela ne répond pas à la décision en cours.",
)
CASH = Text("You don't have the cash for that.", "Vous n'avez pas assez d'argent pour cela.")
PIONEER = Text(
    "A pioneer is a character whom nobody has picked yet.",
    "Le pionnier est un personnage que personne n'a encore choisi.",
)
HOME = Text(
    "A home is one of the territories, 0 to 7, that no seat has kept.",
    "Il faut choisir un des territoires, de 0 à 7, que personne n'a gardé.",
)
FIRST_SHARE = Text(
    "Your first share is a single or a double that you can pay for, in a hotel of your home.",
    "Votre première part, simple ou double, s'achète comptant dans un hôtel de votre territoire.",
)
PAWN = Text(
    "You roll once a turn: name one of your free agents, or no pawn for your pioneer.",
    "Un seul lancer par tour : nommez un de vos agents libres, ou aucun pion pour votre pionnier.",
)
MOVE = Text(
    "Go forward by the dice; either way on a triple; on a zero, 0 to 4 squares either way.",
    "On avance du total des dés ; dans les deux sens sur un triple ; de 0 à 4 cases sur un zéro.",
)
OVERDUE = Text(
    "Your pawn that has been longest in the tunnel must move now.",
    "Votre pion le plus ancien dans le tunnel doit en sortir maintenant.",
)
TUNNEL_IN = Text(
    "The tunnel is entered forwards, once in a move, from an exit hotel that the dice go past.",
    "On entre dans le tunnel en avançant, une fois par déplacement, par un hôtel sortant que les "
    "dés dépassent.",
)
TUNNEL_OUT = Text(
    "The tunnel is left by an entry hotel of another territory, with all the steps that remain "
    "(1 to 4 on a zero).",
    "On sort du tunnel par un hôtel entrant d'un autre territoire, avec tous les pas qui restent "
    "(de 1 à 4 sur un zéro).",
)
ON_AN_AIRPORT = Text(
    "Your pawn on an airport must leave it this turn.",
    "Votre pion à l'aéroport doit le quitter à ce tour.",
)
FLIGHT = Text(
    "A pawn that starts its turn on an airport may check in, then fly to any square but an "
    "airport or the tunnel.",
    "Un pion qui commence son tour à l'aéroport peut consulter les vols, puis rejoindre toute "
    "case sauf un aéroport ou le tunnel.",
)
VIA = Text(
    "A pawn may hop once a turn, after its stop at a via hotel.",
    "Un pion peut prendre le via une fois par tour, après son arrêt à un hôtel via.",
)
PURCHASE = Text(
    "Shares are bought at the hotel where you stop, once, or from afar before rolling.",
    "Les parts s'achètent à l'hôtel où l'on s'arrête, une fois, ou à distance avant de lancer.",
)
ROOM = Text(
    "A hotel holds two shares at most, and you buy 1 or 2 of those that are left.",
    "Un hôtel a deux parts au plus, et l'on achète 1 ou 2 de celles qui restent.",
)
MARKERS = Text(
    "You have no marker left for such a share.", "Il ne vous reste plus de plaque pour cette part."
)
FROM_AFAR = Text(
    "You may buy from afar once a turn, in a territory where you have a salaried associate.",
    "On achète à distance une fois par tour, dans un territoire où l'on a un associé salarié.",
)
BUY_OUT = Text(
    "A buy-out of a rival's shares is your one purchase before rolling. It needs a salaried "
    "associate and strictly the most share value in that territory, a marker, and the cash.",
    "Le rachat des parts d'un rival est votre unique achat avant de lancer. Il faut un associé "
    "salarié et la plus grande valeur en parts dans ce territoire, une plaque et l'argent.",
)
SALE = Text(
    "You may sell shares that you hold and did not buy this turn: before rolling, at a purchase "
    "or before ending your turn.",
    "Vous pouvez vendre vos parts, sauf celles achetées à ce tour : avant de lancer, lors d'un "
    "achat ou avant de finir votre tour.",
)
SALE_FOR_A_DEBT = Text(
    "For a debt you may sell any shares that you hold, and you have none there.",
    "Pour une dette, vous pouvez vendre n'importe laquelle de vos parts, mais vous n'en avez pas "
    "à cet endroit.",
)
CHEAPEST = Text(
    "Several holdings are sold at once only for a debt that your cheapest one can't cover.",
    "On ne vend les parts de plusieurs hôtels à la fois que si les moins chères ne couvrent pas "
    "la dette.",
)
DRAW = Text(
    "You may draw once, at a hotel, airport or free-agent square where you stole nobody, if a "
    "character is left and you can afford a vacant square.",
    "On pige une fois, sur un hôtel, un aéroport ou une case agent libre où l'on n'a rien volé, "
    "s'il reste un personnage et une case vacante dans ses moyens.",
)
PLACE = Text(
    "A character that you drew, stole or have here goes to a vacant hotel, airport or free-agent "
    "square, or to a hotel of yours that an outsider occupies.",
    "Un personnage pigé, volé ou déjà à vous ici va sur un hôtel, un aéroport ou une case agent "
    "libre vacants, ou sur un de vos hôtels occupé par un étranger.",
)
REPATRIATION = Text(
    "For $10,000, a drawn, stolen or waiting character who is abroad goes to a vacant character "
    "square in their territory of origin.",
    "Pour 10 000 $, un personnage pigé, volé ou en attente à l'étranger rejoint une case "
    "personnage vacante de son territoire d'origine.",
)
FREE_AGENT = Text(
    "A drawn or waiting character becomes a free agent only on a free-agent square.",
    "Un personnage pigé ou en attente ne devient agent libre que sur une case agent libre.",
)
RELOCATION = Text(
    "Before rolling, each of your resting characters may move once, to an open character square, "
    "within the territories where you have a salaried associate.",
    "Avant de lancer, chacun de vos personnages posés peut rejoindre une fois une case personnage "
    "libre, dans les territoires où vous avez un associé salarié.",
)
THEFT = Text(
    "You may steal one unprotected character where you stop or, before rolling, a free agent who "
    "joined your pawn and stole nobody.",
    "On peut voler un personnage non protégé là où l'on s'arrête ou, avant de lancer, un agent "
    "libre arrivé près de son pion sans rien voler.",
)
IMMUNITY = Text(
    "An immunity card in your hand goes on one of your free agents who has none.",
    "Une carte d'immunité de votre main se place sur un de vos agents libres qui n'en a pas.",
)
INSURANCE = Text(
    "An insurance square sells one card a stop.", "Une case assurance vend une carte par arrêt."
)
INCIDENT = Text(
    "An insurable loss is paid, or cancelled with an insurance card that you hold.",
    "Une perte assurable se paie, ou s'annule avec une carte d'assurance que vous détenez.",
)
OFFER = Text(
    "You may make three offers a turn to other seats, from $0 to $40,000 in thousands. The "
    "seller needs an insurance card, and the buyer the cash.",
    "Vous pouvez faire trois offres par tour aux autres joueurs, de 0 à 40 000 $ par milliers. "
    "Le vendeur doit avoir une carte d'assurance, et l'acheteur l'argent.",
)
BET = Text(
    "A stake is in thousands, within your cash: up to $20,000 at the exchange and $10,000 at the "
    "casino, once a stop.",
    "La mise se fait par milliers, selon votre argent : jusqu'à 20 000 $ à la bourse et 10 000 $ "
    "au casino, une fois par arrêt.",
)
TICKET = Text(
    "A lottery square sells one ticket a stop.", "Une case loto vend un billet par arrêt."
)
LOAN = Text(
    "With a salaried associate you may borrow once a turn, in steps of $100,000, up to your cash "
    "and to $3,000,000 in all, if your debts do not exceed your assets.",
    "Avec un associé salarié, on emprunte une fois par tour, par tranches de 100 000 $, jusqu'à "
    "son argent en main et 3 000 000 $ en tout, si les dettes ne dépassent pas les actifs.",
)
REPAYMENT = Text(
    "Loans are repaid from your cash, in steps of $100,000 or in full. The first million waits "
    "for the end.",
    "Les emprunts se remboursent comptant, par tranches de 100 000 $ ou en entier. Le million de "
    "départ attend la fin.",
)
