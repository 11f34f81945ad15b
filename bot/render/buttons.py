"""The payloads of the buttons on cards and digests, and of those that several menus share."""

from bot.render.payload import Payload, RowId


class Go(Payload, route="go"):
    """Does what a command does."""

    command: str


MAIN_MENU = Go("start")


class OfScene(Payload):
    scene: RowId


class OfStep(OfScene):
    step: int


class Choose(OfStep, route="key"):
    choice: str
    """The `code` of an option, a part of a form, or an aside."""


class Seal(OfStep, route="seal"):
    pass


class Clear(OfStep, route="clear"):
    pass


class Peek(OfStep, route="peek"):
    pass


class PlayAs(OfStep, route="as"):
    seat: int


class TakeSuggested(OfStep, route="advice"):
    """On the shared keypad, which cannot show a secret suggestion."""


class OpenPanel(OfScene, route="panel"):
    seat: int = 0
    """With 0, the one that is awaited."""
    changing: bool = False
    """Offers the answers again to a seat that has sealed one."""


class OfSeat(OfStep):
    seat: int


class Pick(OfSeat, route="pick"):
    key: str
    """The `key_code` of a panel's answer, part or aside."""
    ahead: bool = False
    """It is for the seat's next turn."""


class OpenForm(OfSeat, route="form"):
    ahead: bool = False


class CloseForm(OfSeat, route="noform"):
    ahead: bool = False


class Confirm(OfSeat, route="confirm"):
    draft: str
    """The `code` of the draft that its panel showed."""
    ahead: bool = False


class Replan(OfScene, route="replan"):
    seat: int
    change: str
    """One of drop, repeat and once."""


class TakeStance(OfScene, route="stance"):
    seat: int
    stance: str


class AnswerCall(OfScene, route="help"):
    character: RowId


class OwnSheet(OfScene, route="sheet"):
    pass


class AskToJoin(OfScene, route="join"):
    pass


class TakeSide(OfScene, route="side"):
    side: int
    terms: str
    ready: bool = False
    """The player has agreed to take a ready character for it."""


class ShowCard(OfScene, route="show"):
    pass


class Invite(OfScene, route="invite"):
    chat: int = 0
    """With 0, it asks which."""
    topic: int = 0


class OpenClan(Payload, route="clan"):
    clan: RowId
    """0 for those who have none."""
    view: str = ""
    page: RowId = 0


class MoveHere(OfScene, route="here"):
    pass


class Posted(OfScene, route="posted"):
    pass


class OpenOrders(Payload, route="orders"):
    system: str
    scene: RowId
    """0 outside a scene."""
    pad: str = ""
    order: str = ""
    """The one order to show, or "all" for the list of them. With neither, the stances."""


class ShowToAll(Payload, route="all"):
    """Gives, as an ordinary message, the screen that another button leads to."""

    inner_route: str
    inner_arguments: tuple[str, ...] = ()


class MuteDigest(Payload, route="mute"):
    pass


class OpenCharacter(Payload, route="me"):
    character: RowId


class ViewCharacter(Payload, route="who"):
    """Anyone's sheet, to read."""

    character: RowId


class EditCharacter(Payload, route="edit"):
    character: RowId
    change: str = ""


class BeginDraft(Payload, route="draft"):
    system: str


class TakeReady(Payload, route="ready"):
    system: str
    command: str
