"""What Telegram shows of the bot before it says a word: its command menus and descriptions."""

import logging
from hashlib import sha256

from aiogram import Bot
from aiogram.exceptions import AiogramError
from aiogram.types import BotCommand, BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats

from bot.render.menu import EPHEMERAL, menu_commands
from bot.render.texts import LANGUAGES, Texts
from bot.telegram.session import call

log = logging.getLogger(__name__)

_PARTS = {
    "description": ("MyDescription", "profile-description"),
    "short_description": ("MyShortDescription", "profile-short-description"),
}
_OWN_TEXTS = {"de48e7657b89", "a77186d073a7", "9bd116da88bb", "e9a4152aeb29"}
"""The fingerprint of each description that any version has set. Only add: any other text counts as the owner's."""


async def publish_menus(bot: Bot) -> None:
    try:
        for language in (None, *LANGUAGES):
            t = Texts(language or "en")
            for private in (True, False):
                scope = BotCommandScopeAllPrivateChats() if private else BotCommandScopeAllGroupChats()
                menu = [_entry(t, command, private) for command in menu_commands(private)]
                await bot.set_my_commands(menu, scope, language)
    except AiogramError as error:
        log.warning("The command menus were not updated: %s", error)


def _entry(t: Texts, command: str, private: bool) -> BotCommand:
    unseen = not private and command in EPHEMERAL
    return BotCommand(command=command, description=t.plain(f"command-{command}"), is_ephemeral=unseen or None)


async def publish_descriptions(bot: Bot) -> None:
    """Leaves alone whatever the owner has written."""
    try:
        for part in _PARTS:
            await _describe(bot, part)
    except AiogramError as error:
        log.warning("The bot's description was not updated: %s", error)


async def _describe(bot: Bot, part: str) -> None:
    noun, key = _PARTS[part]
    owner_wrote_default = False
    for language in (None, *LANGUAGES):
        shown = (await call(bot, f"get{noun}", language_code=language))[part]
        if shown and _fingerprint(shown) not in _OWN_TEXTS:
            owner_wrote_default |= language is None
            continue
        # @BotFather writes the default, which a text for the reader's own language would hide.
        wanted = "" if owner_wrote_default else Texts(language or "en").plain(key)
        if shown != wanted:
            await call(bot, f"set{noun}", seconds=None, language_code=language, **{part: wanted})


def _fingerprint(text: str) -> str:
    return sha256(" ".join(text.split()).encode()).hexdigest()[:12]
