"""Stats in words, and typed words as stats."""

import re
from collections.abc import Callable
from functools import lru_cache, partial

from bot.play.names import name_key
from bot.render.face import content_name
from bot.render.texts import LANGUAGES, Texts
from engine.stats import BadStat, Count, Number, Pick, Several, Stat, Value, checked_value

# Not three zeros: "1,000" may be a thousand.
_WHOLE_NUMBER = re.compile(r"([-+]?[0-9]{1,9})(?:[.,]0{0,2})?(?:[eE]\+?0+)?")
_BLANKS = ("", "-", "–", "—")
_LONGEST_QUOTE = 30


def stat_label(t: Texts, system: str, stat: Stat) -> str:
    if isinstance(stat, Count):
        kind, _, piece_id = stat.key.partition(".")
        return t.plain(f"stat-{system}-{kind}", name=content_name(t, stat.family, piece_id, stat.piece))
    own = f"stat-{system}-{stat.key}"
    return t.plain(own if t.has(own) else f"stat-{stat.key}")


def stat_example(t: Texts, system: str, stat: Stat) -> str:
    """How a Text is typed."""
    return t.plain(f"stat-{system}-{stat.key}-example")


def option_label(t: Texts, stat: Pick, option: str) -> str:
    return content_name(t, stat.family, option, stat.options.get(option))


def value_label(t: Texts, stat: Stat, value: Value) -> str:
    if not isinstance(stat, Pick):
        return str(value)
    return ", ".join(option_label(t, stat, option) for option in (value if isinstance(value, tuple) else (str(value),)))


@lru_cache(maxsize=4096)
def loose(text: str) -> str:
    """Equal for two spellings of a heading or an option."""
    return " ".join(name_key(text).replace("_", " ").replace(":", " ").split()).strip(" .*")


def quoted(text: str) -> str:
    """Short enough to repeat in a message."""
    text = " ".join(text.split())
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 1] + "…"


def synonyms(key: str) -> list[str]:
    """The other words for a message, in every language: its `-also`, split at commas."""
    also = f"{key}-also"
    return [word for t in map(Texts, LANGUAGES) if t.has(also) for word in t.plain(also).split(",")]


def typed_value(t: Texts, stat: Stat, typed: str) -> Value:
    """What a cell or a reply says, in either language. Raises BadStat, whose details are in the language of `t`."""
    return value_reader(t, stat)(typed)


def value_reader(t: Texts, stat: Stat) -> Callable[[str], Value]:
    """`typed_value` for a whole column, whose options are spelled out only once."""
    return partial(_read, t, stat, _spellings(stat) if isinstance(stat, Pick) else {})


def _read(t: Texts, stat: Stat, spellings: dict[str, str], typed: str) -> Value:
    text = " ".join(typed.split())
    if text in _BLANKS:
        return checked_value(stat, stat.default)
    if isinstance(stat, Number):
        number = _WHOLE_NUMBER.fullmatch(text.replace(" ", "").replace("−", "-"))
        return checked_value(stat, int(number[1]) if number else text)
    if isinstance(stat, Several):
        return checked_value(stat, _several(t, stat, spellings, typed))
    return _option(t, stat, spellings, text) if isinstance(stat, Pick) else checked_value(stat, text)


def _spellings(stat: Pick) -> dict[str, str]:
    """An id wins over a name, and a name over a synonym."""
    spellings = {loose(word): option for option in stat.options for word in synonyms(f"{stat.family}-{option}")}
    for t in map(Texts, LANGUAGES):
        spellings |= {loose(option_label(t, stat, option)): option for option in stat.options}
    return spellings | {loose(option): option for option in stat.options}


def _option(t: Texts, stat: Pick, spellings: dict[str, str], text: str) -> str:
    if loose(text) not in spellings:
        if stat.own_words:
            return str(checked_value(stat, text))
        options = ", ".join(option_label(t, stat, option) for option in stat.options)
        raise BadStat(stat.key, "stat-refused-unknown", typed=quoted(text), options=options)
    return spellings[loose(text)]


def _several(t: Texts, stat: Several, spellings: dict[str, str], typed: str) -> tuple[str, ...]:
    return tuple(_option(t, stat, spellings, part) for part in re.split(r"[,;\n]", typed) if loose(part))
