"""A view in a few lines. It names cards by their ids, which hold no character that a terminal could act on."""

from collections.abc import Iterable, Iterator

from .types import DreamcatsView, GameView, TarotFieldCard, TarotView


def describe(view: GameView) -> str:
    return "\n".join(_dreamcats(view) if view["game"] == "dreamcats" else _tarot(view))


def _cards(cards: Iterable[str | None]) -> str:
    return " ".join(f"[{card or '?'}]" for card in cards) or "none"


def _player(view: GameView, seat: int) -> str:
    return f"player_{seat}" + (" (to act)" if seat in view["toAct"] else "")


def _dreamcats(view: DreamcatsView) -> Iterator[str]:
    yield f"Round {view['round']}, {view['phase']}"
    yield f"Draw pile: {view['drawCount']}. Top discard: {_cards(view['discardPile'][-1:])}"
    for seat, player in enumerate(view["players"]):
        yield f"{_player(view, seat)}: {_cards(player.get('known') or player['dream'])}, score {player['score']}"
    if view["held"]:
        yield f"Held: {_cards([view['held']['card']])}"
    if view["offered"]:
        yield f"Offered: {_cards(view['offered'])}"
    if view["winners"]:
        yield "Won by " + ", ".join(_player(view, seat) for seat in view["winners"])


def _tarot(view: TarotView) -> Iterator[str]:
    yield f"Turn {view['turn']} of player_{view['activeSeat']}, {view['combatStep'] or view['phase']}"
    for seat, player in enumerate(view["players"]):
        yield f"{_player(view, seat)}: life {player['life']}, shield {player['shield']}, deck {player['deckCount']}"
        yield f"  hand: {_cards(player['hand'])}"
        yield f"  field: {_cards(_field_card(view, card) for card in player['field'])}"
    if choice := view["choice"]:
        options = (option.get("mode", option["cardUid"]) for option in choice["options"] or [])
        yield f"player_{choice['seat']} chooses for {choice['verb']}: {_cards(options)}"
    if result := view["result"]:
        yield "Drawn" if result["winner"] is None else f"Won by player_{result['winner']}"


def _field_card(view: TarotView, card: TarotFieldCard) -> str:
    marks = {
        "tapped": card["tapped"],
        "attacking": any(attack["attacker"] == card["fieldId"] for attack in view["attacks"]),
        "blocking": any(attack["blocker"] == card["fieldId"] for attack in view["attacks"]),
    }
    return " ".join([card["cardUid"], str(card["power"]), *(mark for mark, holds in marks.items() if holds)])
