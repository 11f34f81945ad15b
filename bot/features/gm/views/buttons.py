"""The payloads of the GM's buttons."""

from bot.render.buttons import Go, OfScene, OfStep
from bot.render.payload import Payload, RowId

GM_MENU = Go("gm")


class Listing(Payload):
    page: int


class Characters(Listing, route="gm-characters"):
    pass


class OpenSheet(Payload, route="gm-sheet"):
    edited: str


class OpenStats(Payload, route="gm-stats"):
    edited: str
    page: int


class ChangeSheet(Payload, route="gm-do"):
    edited: str
    stamp: str
    what: str
    """An act's name, or a stat's place in the list."""
    page: int
    answers: tuple[str, ...]


class TypedChange(Payload, route="gm-do"):
    edited: str
    stamp: str
    what: str
    answers: tuple[str, ...]


class Deputies(Listing, route="gm-deputies"):
    pass


class Appoint(Payload, route="gm-appoint"):
    player: int
    appointed: bool


class AskNight(Payload, route="gm-night"):
    pass


class CallNight(Payload, route="gm-dawn"):
    acts_so_far: int


class Newcomers(Listing, route="gm-newcomers"):
    pass


class OpenNewcomer(Payload, route="gm-newcomer"):
    character: RowId


class Approve(OpenNewcomer, route="gm-approve"):
    pass


class Decline(OpenNewcomer, route="gm-decline"):
    pass


class Fates(Listing, route="gm-fates"):
    pass


class DecideFate(OfScene, route="gm-fate"):
    character: RowId
    dies: bool


class Scenes(Listing, route="gm-scenes"):
    pass


class OpenScene(OfScene, route="gm-scene"):
    pass


class Skip(OfStep, route="gm-skip"):
    pass


class Pause(OfScene, route="gm-pause"):
    paused: bool


class AskEnd(OfScene, route="gm-end"):
    pass


class End(OfScene, route="gm-halt"):
    pass


class Asides(OfScene, route="gm-asides"):
    page: int


class Rule(OfScene, route="gm-aside"):
    choice: str


class Seats(OfScene, route="gm-seats"):
    page: int


class OpenSeat(OfScene, route="gm-seat"):
    seat: int


class Substitutes(OpenSeat, route="gm-substitutes"):
    page: int


class GiveSeat(OpenSeat, route="gm-hand"):
    player: int


class Remove(OpenSeat, route="gm-remove"):
    pass


class Undoable(Payload, route="gm-undos"):
    pass


class AskUndo(OfScene, route="gm-undo"):
    pass


class Rewind(OfScene, route="gm-rewind"):
    move: int
