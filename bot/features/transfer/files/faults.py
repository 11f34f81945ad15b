"""What is wrong with a file, all at once."""

from markupsafe import Markup

from bot.render.screen import lines, paragraphs, width
from bot.render.texts import Texts

MOST_SHOWN = 10
_ROOM = 3000


class Faults(Exception):
    """Each of `found` is a plain sentence that says where, what and how to mend it. `more` were only counted."""

    def __init__(self, found: list[str], more: int = 0) -> None:
        super().__init__(*found)
        self.found, self.more = found, more

    def shortened(self) -> "Faults":
        """With no more than a message can show."""
        # A fault may quote the file, and PostgreSQL cannot store a NUL.
        shown = [fault[: _ROOM // 2].replace("\0", "\ufffd") for fault in self.found[:MOST_SHOWN]]
        return Faults(shown, self.more + len(self.found) - len(shown))

    def text(self, t: Texts) -> Markup:
        shown = [f"• {fault}" for fault in self.shortened().found]
        while width("".join(shown)) > _ROOM and shown[1:]:
            shown.pop()
        more = self.more + len(self.found) - len(shown)
        return paragraphs(t("import-faults"), lines(*shown, t("import-faults-more", count=more) if more else None))
