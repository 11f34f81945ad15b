"""What nights gave back to characters."""

from collections.abc import Iterable

from markupsafe import Markup

from bot.campaign.names import shown
from bot.campaign.story import Recovery
from bot.render.face import faces
from bot.render.texts import Texts


def recovery_lines(t: Texts, recoveries: Iterable[Recovery]) -> list[Markup]:
    """Of those worth telling."""
    told = ((each.name, _recovery(t, each)) for each in recoveries)
    return [t("night-character", name=shown(name), recovery=recovery) for name, recovery in told if recovery]


def _recovery(t: Texts, recovery: Recovery) -> Markup | None:
    told = faces()[recovery.system].recovery(t, recovery.before, recovery.after)
    return t("night-fate-open") if told and recovery.fate_open else told
