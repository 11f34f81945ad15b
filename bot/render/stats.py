"""Stats in words, and typed words as stats."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from itertools import product
from typing import get_args

from bot.campaign.names import name_key
from bot.render.face import content_name
from bot.render.texts import LANGUAGES, Texts
from engine.rules import Named, Titled
from engine.sheet import Gender
from engine.stats import BadStat, Count, Number, Pick, Several, Stat, Value, checked_value

# Not three zeros: "1,000" may be a thousand.
_WHOLE_NUMBER = re.compile(r"([-+]?\d{1,9})(?:[.,]0{0,2})?(?:[eE]\+?0+)?")
BLANKS = ("", "-", "–", "—")
_BETWEEN_OPTIONS = re.compile(r"[|/+•·]| (?:и|and|&) ")
_LONGEST_QUOTE = 30


def stat_label(t: Texts, system: str, stat: Stat) -> str:
    if isinstance(stat, Count):
        kind, _, piece_id = stat.key.partition(".")
        return t.plain(f"stat-{system}-{kind}", name=content_name(t, stat.family, piece_id, stat.piece))
    own = f"stat-{system}-{stat.key}"
    return t.plain(own if t.has(own) else f"stat-{stat.key}")


def stat_words(system: str, stat: Stat) -> list[str]:
    """All that a heading or a command may call it, in every language."""
    labels = (stat_label(Texts(language), system, stat) for language in LANGUAGES)
    return [stat.key, *labels, *synonyms(f"stat-{system}-{stat.key}"), *synonyms(f"stat-{stat.key}")]


def stat_example(t: Texts, system: str, stat: Stat) -> str:
    """How a Text is typed."""
    return t.plain(f"stat-{system}-{stat.key}-example")


def option_label(t: Texts, stat: Pick, option: str, gender: Gender = "m") -> str:
    return title_name(t, stat.family, option, stat.options.get(option), gender)


def title_name(t: Texts, family: str, content_id: str, piece: Named | None, gender: Gender) -> str:
    """A title's feminine form is its piece's own, or else the message `<family>-<id>-f`."""
    if gender == "f" and isinstance(piece, Titled):
        if piece.feminine:
            return piece.feminine
        if not piece.name and t.has(key := f"{family}-{content_id}-f"):
            return t.plain(key)
    return content_name(t, family, content_id, piece)


def value_label(t: Texts, stat: Stat, value: Value, gender: Gender = "m") -> str:
    if not isinstance(stat, Pick):
        return str(value)
    options = value if isinstance(value, tuple) else (str(value),)
    return ", ".join(option_label(t, stat, option, gender) for option in options)


@lru_cache(maxsize=4096)
def loose(text: str) -> str:
    """Equal for two spellings of a heading or an option."""
    return " ".join(name_key(text).replace("_", " ").replace(":", " ").split()).strip(" .*")


def quoted(text: str, longest: int = _LONGEST_QUOTE) -> str:
    """Short enough to repeat in a message."""
    text = " ".join(text.split())
    return text if len(text) <= longest else text[: longest - 1] + "…"


def synonyms(key: str) -> list[str]:
    """The other words for a message, in every language: its `-also`, split at commas."""
    also = f"{key}-also"
    return [word for t in map(Texts, LANGUAGES) if t.has(also) for word in t.plain(also).split(",")]


def typed_value(t: Texts, stat: Stat, typed: str) -> Value:
    """What a cell or a reply says, in either language. Raises BadStat, whose details are in the language of `t`."""
    return value_reader(t, stat)(typed)


def value_reader(t: Texts, stat: Stat, explain: Callable[[str], str] | None = None) -> Callable[[str], Value]:
    """`typed_value` for a whole column. `explain` gives the option that an unknown word means, or raises."""
    return partial(_read, stat, spellings_of(stat), explain or partial(_refuse, t, stat))


def _read(stat: Stat, spellings: Mapping[str, str], explain: Callable[[str], str], typed: str) -> Value:
    def option(word: str) -> str:
        return spellings.get(loose(word)) or (word if isinstance(stat, Pick) and stat.own_words else explain(word))

    text = " ".join(typed.split())
    if text in BLANKS:
        return checked_value(stat, stat.default)
    if isinstance(stat, Number):
        number = _WHOLE_NUMBER.fullmatch(text.replace(" ", "").replace("−", "-"))
        return checked_value(stat, int(number[1]) if number else text)
    if isinstance(stat, Several):
        return checked_value(stat, tuple(map(option, _several(spellings, typed))))
    return checked_value(stat, option(text) if isinstance(stat, Pick) else text)


def spellings_of(stat: Stat) -> dict[str, str]:
    """Its options by their `loose` words. An id wins over a name, and a name over a synonym."""
    if not isinstance(stat, Pick):
        return {}
    spellings = {loose(word): option for option in stat.options for word in _other_words(stat, option)}
    for t, gender in product(map(Texts, LANGUAGES), get_args(Gender)):
        spellings |= {loose(option_label(t, stat, option, gender)): option for option in stat.options}
    return spellings | {loose(option): option for option in stat.options}


def _other_words(stat: Pick, option: str) -> list[str]:
    piece, key = stat.options[option], f"{stat.family}-{option}"
    own = synonyms(f"stat-{stat.key}-{option}")
    return [*synonyms(key), *synonyms(f"{key}-f"), *own, *(piece.also if isinstance(piece, Titled) else ())]


def feminine_words(stat: Pick) -> set[str]:
    """The `loose` spellings of its titles that are said only of a she."""
    words = []
    for t, (option, piece) in product(map(Texts, LANGUAGES), stat.options.items()):
        if isinstance(piece, Titled):
            hers = option_label(t, stat, option, "f")
            words += [hers] if piece.gender == "f" or hers != option_label(t, stat, option) else []
            words += _other_words(stat, option) if piece.gender == "f" else synonyms(f"{stat.family}-{option}-f")
    return set(map(loose, words))


def _refuse(t: Texts, stat: Stat, word: str) -> str:
    options = ", ".join(option_label(t, stat, option) for option in stat.options) if isinstance(stat, Pick) else ""
    raise BadStat(stat.key, "stat-refused-unknown", typed=quoted(word), options=options)


def _several(spellings: Mapping[str, str], typed: str) -> list[str]:
    if loose(typed) not in spellings and loose(typed) in map(loose, synonyms("stat-nothing")):
        return []
    # A house name may hold one of the rarer separators.
    parts = (
        [part] if loose(part) in spellings else _BETWEEN_OPTIONS.split(part) for part in re.split(r"[,;\n]", typed)
    )
    return [word.strip() for words in parts for word in words if loose(word)]
