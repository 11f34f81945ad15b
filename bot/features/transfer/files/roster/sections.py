"""Rows such as "Warriors" or "RiverClan", which say something of the characters under them."""

import re
from collections.abc import Iterable

from bot.features.transfer.files.roster.headings import CLOSE, closest, vocabulary, words_of
from bot.features.transfer.files.roster.questions import SKIP, Questions
from bot.render.stats import loose, option_label, quoted, spellings_of
from bot.render.texts import Texts
from engine.rules import NAME_LIMIT
from engine.stats import Pick

_ORNAMENT = re.compile(r"^[\W_]+|(?:\(\d+\)|[\W_]){1,40}$")
_LONGEST_SECTION = 80
_CLAN, _STRAY = ":clan", ":stray"
# Russian clans are neuter adjectives, such as «Речное», and no cat is.
_CLAN_ENDINGS = ("clan", "ое", "ее")


def lone_text(cells: Iterable[str]) -> str:
    """The text of a row that has only one. Some programs repeat a merged cell's in each of its places."""
    filled = list(filter(None, cells))
    return filled[0] if len(set(filled)) == 1 and (len(filled) == 1 or re.search(r"[^\W\d]", filled[0])) else ""


class Sections:
    def __init__(self, t: Texts, rank: Pick | None, clans: Iterable[str]) -> None:
        """`clans` are those that the page's own column names."""
        self._t, self._rank, self._clans = t, rank, {loose(clan): clan for clan in clans}
        self._ranks = spellings_of(rank) if rank else {}
        self.in_use = False
        self._clan_words, self._clanless = vocabulary("import-clan-word"), vocabulary("import-clanless")
        self.given: dict[str, str] = {}
        """The text for a blank cell, by its stat. The outer section comes first."""

    def meaning(self, text: str) -> dict[str, str]:
        """Empty if the text is neither a rank nor a clan."""
        text, found = _bare(text), {}
        if " ".join(words := words_of(text)) in self._clanless:
            found["clan"] = ""
        if loose(text) in self._ranks:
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

    def enter_unknown(self, text: str, questions: Questions, taken_as: list[str]) -> bool:
        """Whether the GM says that it gives a rank or a clan. On a page with no sections it is only a stray word."""
        t, rank, bare = self._t, self._rank, _bare(text)
        if not (self.in_use and rank and bare):
            return False
        options = {option: option_label(t, rank, option) for option in rank.options}
        options |= {each: t.plain(f"import-section-{each[1:]}") for each in (_CLAN, _STRAY)}
        options[SKIP] = t.plain("import-section-other")
        question = t.plain("import-what-section", typed=quoted(text))
        answer = questions.ask("section", bare, question, options, closest(bare, self._ranks, CLOSE) or SKIP)
        if answer != _STRAY:
            self.enter({"clan": bare} if answer == _CLAN else {"rank": answer})
        if answer in (_STRAY, SKIP):
            return False
        taken_as.append(f"{quoted(text)} → {options[answer]}")
        return True


def _bare(text: str) -> str:
    return " ".join(_ORNAMENT.sub("", text[:_LONGEST_SECTION]).split())
