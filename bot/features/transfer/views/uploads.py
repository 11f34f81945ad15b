"""Whether a message brings the file that an import asked for."""

from aiogram.types import Message

from bot.features.transfer.files.cells import LARGEST_FILE, MEGABYTE
from bot.render.screen import visible
from bot.render.texts import LANGUAGES, Texts

_ASKS = ("import-about", "import-ask", "import-faults")


def brings_a_file(message: Message) -> bool:
    """Whether it means /import without saying so. The message that asked for it tells, whatever was typed since."""
    if not message.document or message.animation:
        return False
    replied = message.reply_to_message
    said = (replied.text or "") if replied and replied.from_user and replied.from_user.is_bot else ""
    asks = (visible(Texts(language)(key, most=LARGEST_FILE // MEGABYTE)) for language in LANGUAGES for key in _ASKS)
    return message.chat.type == "private" or any(ask in said for ask in asks)
