"""Rows such as "Warriors" or "RiverClan", which say something of the characters under them."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress

from bot.features.transfer.files.roster.headings import vocabulary, words_of
from bot.render.stats import loose
from engine.rules import NAME_LIMIT
from engine.stats import BadStat, Value

_ORNAMENT = re.compile(r"^[\W_]+|(?:\(\d+\)|[\W_]){1,40}$")
_LONGEST_SECTION = 80
# Russian clans are neuter adjectives, such as «Речное», and no cat is.
_CLAN_ENDINGS = ("clan", "ое", "ее")


def lone_text(cells: Iterable[str]) -> str:
    """The text of a row that has only one. Some programs repeat a merged cell's in each of its places."""
    filled = list(filter(None, cells))
    return filled[0] if len(set(filled)) == 1 and (len(filled) == 1 or re.search(r"[^\W\d]", filled[0])) else ""


class Sections:
    def __init__(self, read_rank: Callable[[str], Value] | None, clans: Iterable[str]) -> None:
        """`clans` are those that the page's own column names."""
        self._read_rank, self._clans = read_rank, {loose(clan): clan for clan in clans}
        self._clan_words, self._clanless = vocabulary("import-clan-word"), vocabulary("import-clanless")
        self.given: dict[str, str] = {}
        """The text for a blank cell, by its stat. The outer section comes first."""

    def meaning(self, text: str) -> dict[str, str]:
        """Empty if the text is neither a rank nor a clan."""
        text, found = _bare(text), {}
        if " ".join(words := words_of(text)) in self._clanless:
            found["clan"] = ""
        if self._read_rank and words:
            with suppress(BadStat):
                self._read_rank(text)
                found["rank"] = text
        if found or not words or len(text) > NAME_LIMIT:
            return found
        own = [word for word in words if word not in self._clan_words]
        if known := self._clans.get(loose(text)) or self._clans.get(" ".join(own)):
            return {"clan": known}
        is_clan = own and (own != words or (len(own) == 1 and own[0].endswith(_CLAN_ENDINGS)))
        return {"clan": text} if is_clan else {}

    def enter(self, meaning: dict[str, str]) -> None:
        """A new outer section ends the inner one."""
        if len(self.given) > 1 and (outer := next(iter(self.given))) in meaning:
            self.given = {outer: ""}
        self.given |= meaning

    def enter_unknown(self, text: str, may_be_a_name: bool) -> None:
        """A character with nothing filled in leaves the rank as it is, and anything else ends it."""
        if "rank" in self.given and not (may_be_a_name and _bare(text) == text):
            self.given["rank"] = ""


def _bare(text: str) -> str:
    return " ".join(_ORNAMENT.sub("", text[:_LONGEST_SECTION]).split())
