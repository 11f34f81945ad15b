"""Where the names of d20e3d1 are now."""

_ADAPTERS = "bot.released.adapters"


def _in(module: str, *names: str) -> dict[str, str]:
    return {name: f"{module}:{name}" for name in names}


MODULES = {
    "bot.play.outbox": "bot.presenting.outbox",
    "bot.play.ticker": "bot.runtime.ticker",
    "bot.play.writer": "bot.runtime.writer",
    "bot.render.cliche.choices": "bot.released.cliche.choices",
    "bot.render.names": "bot.play.names",
    "bot.storage.write_log": "bot.released.write_log",
    "bot.telegram.courier": "bot.runtime.courier",
    "bot.telegram.rate_limit": "bot.runtime.rate_limit",
    "bot.telegram.reception": "bot.runtime.reception",
}
"""Modules that moved whole."""

NAMES = {
    "bot.files.roster": {**_in("bot.files.layout", "DEEPEST_HEADER"), **_in("bot.files.roster_export", "roster_file")},
    "bot.handlers.card": _in(_ADAPTERS, "pressed_scene"),
    "bot.handlers.creation": _in(_ADAPTERS, "shown_draft"),
    "bot.handlers.gm.desk": _in(_ADAPTERS, "announce", "player_mention", "running_scene"),
    "bot.handlers.settings": _in(_ADAPTERS, "shared_button"),
    "bot.handlers.turn": {"hear_post": "bot.play.scenes:note_post"},
    "bot.play.acts": _in(_ADAPTERS, "record_act"),
    "bot.play.cast": _in(_ADAPTERS, "let_go"),
    "bot.play.night": _in(_ADAPTERS, "pass_nights"),
    "bot.play.presenter": {
        "Presenter": "bot.play.live_scene:LiveScene",
        **_in("bot.play.calls", "AT_THE_TABLE"),
        **_in("bot.presenting.cards", "MENTIONS_THAT_NOTIFY", "STORY_LIMIT"),
    },
    "bot.play.recovery": _in(_ADAPTERS, "recovery_line"),
    "bot.play.zones": {**_in("bot.render.zones", "zone_label"), **_in(_ADAPTERS, "parse_zone")},
    "bot.render.card": {
        **_in("bot.render.card_keys", "side_buttons", "terms_code"),
        **_in("bot.render.panel", "sight_of"),
    },
    "bot.render.story": _in("engine.journal", "since_start"),
    "bot.storage.sqlite": _in(_ADAPTERS, "on_disk"),
    "bot.telegram.client": _in("bot.runtime.profile", "publish_menus"),
    "bot.telegram.delivery": _in(_ADAPTERS, "deliver"),
}
"""By their old module: names that moved, or that an adapter stands in for."""

MEMBERS: dict[str, dict[str, tuple[str, ...]]] = {
    "bot.handlers.visit": {"Visit": ("ask", "back", "button")},
    "bot.play.fates": {"Fate": ("verdict",)},
    "bot.play.live_scene": {"LiveScene": ("adopt", "card_key", "is_card", "show_move", "sight", "texts")},
    "bot.play.player": {"Player": ("texts",)},
    "bot.play.table": {"Table": ("texts",)},
    "bot.play.undo": {"Undo": ("story",)},
    "bot.play.work": {"Work": ("outbox",)},
    "bot.storage.sqlite": {"Client": ("write_log",)},
}
"""By module and class: members that the adapter `Old<class>` has."""
