"""Runs the checks in order, and goes on past a failure wherever the next one can do without it."""

from collections.abc import Callable
from contextlib import AsyncExitStack

from aiogram import Bot

from bot.app.doctor.backups import check_backups
from bot.app.doctor.database import check_database
from bot.app.doctor.live import try_a_chat
from bot.app.doctor.report import Report
from bot.app.doctor.telegram import check_telegram, skip_telegram
from bot.clock import Clock
from bot.config import Settings, SetupError, read_settings
from bot.handlers.routes import all_routes
from bot.telegram.client import BadToken, new_bot
from bot.telegram.proxy import proxy_for
from engine.catalog import BadSystem, systems


async def examine(live: bool, clock: Clock, show: Callable[[str], None]) -> bool:
    """Whether all is sound. Raises SetupError only if `.env` cannot be read at all."""
    report = Report(show)
    settings, mistakes = read_settings()
    routed = _check_settings(report, settings, mistakes)
    playable = _check_systems(report)
    async with AsyncExitStack() as stack:
        signed_in = False
        if bot := _bot(report, settings, routed):
            await stack.enter_async_context(bot)
            signed_in = await check_telegram(report, bot, settings, clock, stopped=live)
        await check_database(report, settings.database_url)
        check_backups(report, settings)
        if live and not playable:
            report.skip("Live check", "It needs the systems above.")
        elif live and bot and signed_in:
            await try_a_chat(report, bot, settings, clock)
        elif live:
            report.skip("Live check", "It needs a working route and token.")
    report.say(f"\nFailed: {report.failures}. Mend that and run this again." if report.failures else "\nAll is sound.")
    return not report.failures


def _check_settings(report: Report, settings: Settings, mistakes: dict[str, str]) -> bool:
    """Whether the way to Telegram is known. No other may be tried in place of the one that the operator meant."""
    problems = [f"{mistake}. Correct it in the environment or in .env." for mistake in mistakes.values()]
    routed = "telegram_api_url" not in mistakes
    try:
        settings.webhook()
    except SetupError as error:
        problems.append(str(error))
    try:
        proxy_for(settings)
    except SetupError as error:
        problems.append(str(error))
        routed = False
    for problem in problems:
        report.fail("Settings", problem)
    if not problems:
        report.ok("Settings", "They are well formed.")
    return routed


def _check_systems(report: Report) -> bool:
    try:
        all_routes()
    except BadSystem as error:
        report.fail("Systems", str(error))
        return False
    report.ok("Systems", f"They load: {', '.join(systems())}.")
    return True


def _bot(report: Report, settings: Settings, routed: bool) -> Bot | None:
    if not routed:
        skip_telegram(report, "It needs the settings above.")
        return None
    try:
        return new_bot(settings)
    except BadToken as error:
        report.fail("Token", str(error))
        skip_telegram(report, "It needs a token.", but=("Token",))
        return None
