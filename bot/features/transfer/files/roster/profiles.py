"""A roster's clans, mentors and descriptions, made into what a table can store."""

import re
from collections.abc import Collection, Iterable

from bot.campaign.character import LONGEST_ABOUT
from bot.campaign.names import clean_name, name_key, spelling_key
from bot.features.transfer.files.faults import Faults
from bot.features.transfer.files.roster.headings import vocabulary, words_of
from bot.features.transfer.files.roster.rows import Entry, Roster
from bot.render.stats import quoted
from engine.refusal import Refusal

_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def with_profiles(
    roster: Roster, present: Iterable[Entry], clans: Collection[str] | None
) -> tuple[list[Entry], list[str]]:
    """The entries, and notes of what was left out. Raises Faults. `clans` are the table's, or None if it can have none.

    Each clan comes out in one spelling, and each mentor as the file or else the table spells them.
    """
    everyone = (*present, *roster.entries)
    names = {(one.system, key(one.name)): one.name for key in (name_key, spelling_key) for one in everyone}
    spellings, clanless = {name_key(clan): clan for clan in clans or ()}, vocabulary("import-clanless")
    entries, notes = [], []
    faults: dict[str, str] = {}
    for entry in roster.entries:
        clan, mentor, description, at = entry.clan, entry.mentor, entry.description, roster.places[entry.name]
        if clan and name_key(clan) not in spellings and " ".join(words_of(clan)) in clanless:
            clan = ""
        if clan and clans is not None:
            try:
                clan = spellings.setdefault(name_key(name := clean_name(clan)), name)
            except Refusal as refusal:
                faults.setdefault(clan, at(refusal, "clan", clan))
        if mentor:
            typed, mentor = mentor, _known_as(names, entry.system, mentor)
            if mentor in (None, entry.name):
                why = Refusal("import-note-own-mentor" if mentor else "import-note-no-mentor", name=quoted(typed))
                notes.append(at(why, "mentor", ""))
                mentor = None
        if description:
            description = _UNPRINTABLE.sub("", description).strip()
            if len(description) > LONGEST_ABOUT:
                why = Refusal("refused-about-long", most=LONGEST_ABOUT, length=len(description))
                faults[description] = at(why, "description", "")
        entries.append(entry.but(clan=clan, mentor=mentor, description=description))
    if faults:
        raise Faults(list(faults.values()))
    return entries, notes


def _known_as(names: dict[tuple[str, str], str], system: str, typed: str) -> str | None:
    try:
        name = clean_name(typed)
    except Refusal:
        return None
    return names.get((system, spelling_key(name))) or names.get((system, name_key(name)))
