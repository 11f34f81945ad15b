"""What the fork server loads, as it takes seconds. None of the bot may be loaded: it finds its systems only once."""

import gc
from importlib import import_module

gc.disable()
for name in (
    *("aiogram", "aiohttp.web", "aiohttp_socks", "apscheduler.schedulers.asyncio", "asyncpg", "fluent.runtime"),
    *("prometheus_client", "pydantic_settings", "pytest", "tortoise", "tortoise.migrations.executor"),
):
    import_module(name)
# aiogram builds each of these at its first use.
for name in ("GetMe", "SendMessage", "EditMessageText", "EditMessageReplyMarkup", "SetMyCommands"):
    getattr(import_module("aiogram.methods"), name).model_rebuild()
gc.freeze()
gc.enable()
