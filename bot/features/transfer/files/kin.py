"""Holds the mentors, kin and ages that a file gives to the rules that buttons follow."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from bot.campaign.lives.family import Kin, ensure_possible
from bot.campaign.names import shown
from bot.features.transfer.actions.newcomers import KIN, NO_AGE
from bot.features.transfer.files.table_file import Member
from engine.refusal import Refusal
from engine.rules import Rules

Refuse = Callable[[Member, str, Refusal], None]
"""Is told whose cell is left out, its key, and why."""


def with_fit_mentors(
    members: Sequence[Member], present: Mapping[str, Member], rules: Mapping[str, Rules[Any]], refuse: Refuse
) -> list[Member]:
    everyone, checked = _by_name(members, present), []
    for one in members:
        had, mentor = present[one.id].mentor if one.id in present else "", everyone.get(one.mentor or "")
        is_unfit = mentor and (
            mentor is one or mentor.archived or mentor.clan != one.clan or not rules[one.system].may_teach(mentor.sheet)
        )
        if mentor and is_unfit and one.mentor != had:
            key = "import-note-own-mentor" if mentor is one else "refused-no-mentor"
            refuse(one, "mentor", Refusal(key, name=shown(mentor.name), gender=mentor.gender))
        checked.append(one.but(mentor=had) if is_unfit else one)
    return checked


def with_possible_kin(members: Sequence[Member], present: Mapping[str, Member], refuse: Refuse) -> list[Member]:
    """Also gives those at the table who gain or lose a mate by it. `present` is by id, as their names will be."""
    everyone = _by_name(members, present)
    family = {name: _kin(one) for name, one in everyone.items()}
    wished = []
    for one in members:
        before = _kin(present[one.id]) if one.id in present else Kin(one.name)
        changed = [tie for tie in KIN if getattr(before, tie) != getattr(family[one.name], tie)]
        wished += [(one, tie, getattr(one, tie), getattr(before, tie)) for tie in changed]
        family[one.name] = _with(family[one.name], **dict.fromkeys(changed))
    for one, tie, _, had in wished:
        if tie == "mate" and had and family[had].mate == one.name:
            family[had] = family[had]._replace(mate=None)
    _check_ages(family, members, present, refuse)
    # Parents first, as they decide who may be mates.
    for one, tie, relative, had in sorted(wished, key=lambda wish: wish[1] == "mate"):
        if relative and (why := _tie(family, one.name, tie, relative)):
            refuse(one, tie, why)
            if had:
                _tie(family, one.name, tie, had)
    listed = {one.name for one in members}
    after = {
        name: one.but(
            **{tie: getattr(family[name], tie) or "" for tie in KIN},
            lived=NO_AGE if (born := family[name].born_on) is None else -born,
        )
        for name, one in everyone.items()
    }
    others = (one for name, one in after.items() if name not in listed and one.mate != everyone[name].mate)
    return [*(after[one.name] for one in members), *others]


def _by_name(members: Sequence[Member], present: Mapping[str, Member]) -> dict[str, Member]:
    return {one.name: one for one in (dict(present) | {one.id: one for one in members}).values()}


def _kin(one: Member) -> Kin:
    profile = one.profile
    born = None if profile.lived == NO_AGE else -profile.lived
    return Kin(one.name, profile.mother or None, profile.father or None, profile.mate or None, born)


def _with(kin: Kin, **ties: Any) -> Kin:
    return kin._replace(**ties)


def _check_ages(
    family: dict[str, Kin], members: Sequence[Member], present: Mapping[str, Member], refuse: Refuse
) -> None:
    for one in (each for each in members if each.id in present and each.lived != present[each.id].lived):
        if why := _fault(family, one.name, *(name for name, kin in family.items() if one.name in kin.parents)):
            refuse(one, "age", why)
            family[one.name] = family[one.name]._replace(born_on=_kin(present[one.id]).born_on)


def _tie(family: dict[str, Kin], name: str, tie: str, relative: str) -> Refusal | None:
    """Makes it, or says why not."""
    before, had = family[name], family[name].mate
    if tie == "mate" and had not in (None, relative):
        return Refusal("refused-kin-mate-taken", other=shown(name))
    family[name] = _with(before, **{tie: relative})
    if why := _fault(family, name):
        family[name] = before
    elif tie == "mate":
        family[relative] = family[relative]._replace(mate=name)
    return why


def _fault(family: dict[str, Kin], *names: str) -> Refusal | None:
    try:
        for name in names:
            ensure_possible(family, name)
    except Refusal as why:
        return why
    return None
