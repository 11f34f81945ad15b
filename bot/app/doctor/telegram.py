"""Checks that only ask Telegram, and so cannot disturb a running bot."""

from urllib.parse import urlsplit

from aiogram import Bot
from aiogram.exceptions import AiogramError
from aiogram.types import User

from bot.app.doctor.report import Report
from bot.clock import Clock
from bot.config import Settings, SetupError
from bot.telegram.client import BadToken, clock_complaint, clock_lead, sign_in
from bot.telegram.proxy import proxy_for

_CHECKS = ("Route", "Token", "Webhook", "Privacy mode", "Clock")


def skip_telegram(report: Report, why: str, but: tuple[str, ...] = ()) -> None:
    for check in _CHECKS:
        if check not in but:
            report.skip(check, why)


async def check_telegram(report: Report, bot: Bot, settings: Settings, clock: Clock, stopped: bool) -> bool:
    """Whether Telegram accepts the token. `stopped` says that the bot is not meant to be running."""
    refused = None
    try:
        await sign_in(bot, settings)
    except BadToken as error:
        refused = error
    except SetupError as error:
        report.fail("Route", str(error))
        skip_telegram(report, "It needs the route.", but=("Route",))
        return False
    way = f"through the proxy {proxy} ({proxy.setting})" if (proxy := proxy_for(settings)) else "directly"
    report.ok("Route", f"{settings.telegram_api_url} answers {way}.")
    if refused:
        report.fail("Token", str(refused))
        skip_telegram(report, "It needs a token.", but=("Route", "Token", "Clock"))
    else:
        me = await bot.me()
        report.ok("Token", f"It is @{me.username}'s.")
        await _check_webhook(report, bot, settings, stopped)
        _check_privacy(report, me)
    await _check_clock(report, bot, clock)
    return refused is None


async def _check_webhook(report: Report, bot: Bot, settings: Settings, stopped: bool) -> None:
    try:
        info = await bot.get_webhook_info()
    except AiogramError as error:
        return report.fail("Webhook", f"Telegram did not tell its state ({error}). Try again in a minute.")
    waiting = f"Updates waiting: {info.pending_update_count}."
    if info.url and info.url != settings.webhook_url:
        # Only the host: other programs keep a secret in the path.
        report.fail(
            "Webhook",
            f"Telegram sends the updates to an address at {urlsplit(info.url).hostname} that is not WEBHOOK_URL. "
            "If another program uses this token, stop it or make another bot. If the address is this bot's, put it "
            "in WEBHOOK_URL. If it is left over, start or restart the bot, which replaces or removes it.",
        )
    elif not settings.webhook_url:
        report.ok("Webhook", f"None is set, as the bot polls. {waiting}")
    elif not info.url:
        report.note("Webhook", f"WEBHOOK_URL is not registered yet. The bot does that when it starts. {waiting}")
    elif not (info.pending_update_count and info.last_error_message):
        report.ok("Webhook", f"It is registered. {waiting}")
    elif stopped:
        report.note("Webhook", f"It is registered, and cannot be reached while the bot is stopped. {waiting}")
    else:
        report.fail(
            "Webhook",
            f"Telegram cannot deliver to it ({info.last_error_message}). {waiting} Check that the bot runs, and that "
            "WEBHOOK_URL has a valid certificate and leads to PORT.",
        )
    return None


def _check_privacy(report: Report, me: User) -> None:
    if me.can_join_groups is False:
        report.note("Groups", "The bot cannot be added to any. To allow it, send /setjoingroups to @BotFather.")
    if me.can_read_all_group_messages:
        report.ok("Privacy mode", "It is off: the bot gets every message of its groups.")
    else:
        report.ok(
            "Privacy mode",
            f"It is on. Buttons, replies and /hunt@{me.username} always arrive; a bare /hunt only if this bot was the "
            "last bot to write. To lift that, make it an admin of the group, or send /setprivacy to @BotFather and "
            "add it to the group anew.",
        )


async def _check_clock(report: Report, bot: Bot, clock: Clock) -> None:
    if (lead := await clock_lead(bot, clock)) is None:
        report.skip("Clock", "The Bot API server did not tell its time.")
    elif complaint := clock_complaint(lead):
        report.fail("Clock", complaint)
    else:
        report.ok("Clock", f"It is {abs(lead):.0f} s from Telegram's.")
