"""A character's kin, in words."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.campaign.character import Character
from bot.campaign.lives.requests import Proposal
from bot.campaign.names import shown
from bot.campaign.table import Table
from bot.features.characters.views.likeness import likeness_of
from bot.features.characters.views.sheet import years
from bot.features.family.tree import family_tree, nearest_kin
from bot.pictures.recipe import Recipe
from bot.pictures.tree import tree_file
from bot.render.buttons import Claim
from bot.render.figures import phrasing
from bot.render.screen import Screen, bold, flowed, lines, paragraphs
from bot.render.texts import Texts

_NAMED = 6
_FORMER_NAMED = 3
_IN_A_TREE = 12
"""More could not be read on a phone. The clan's book has whole families."""


def relatives(character: Character, everyone: Sequence[Character]) -> dict[str, list[Character]]:
    """By what they are to it. Only the sorts that it has."""
    kin, others = character.kin, [each for each in everyone if each.id != character.id]
    found = {
        "parents": [each for each in others if each.uid in kin.parents],
        "mate": [each for each in others if each.uid == kin.mate],
        "siblings": [each for each in others if each.kin.parents & kin.parents],
        "young": [each for each in others if character.uid in each.kin.parents],
    }
    return {sort: listed for sort, listed in found.items() if listed}


def marked(character: Character) -> str:
    return character.name + (" 🪦" if character.dead else "")


def family_text(t: Texts, table: Table, character: Character, everyone: Sequence[Character]) -> Markup:
    former = ", ".join(map(shown, character.former_names[:_FORMER_NAMED]))
    kin = [
        t(f"family-{sort}", names=", ".join(map(marked, listed[:_NAMED])) + "…" * bool(listed[_NAMED:]))
        for sort, listed in relatives(character, everyone).items()
    ]
    return paragraphs(
        lines(
            t("family-title", name=marked(character)),
            years(t, table, character),
            t("family-former", names=former) if former else None,
        ),
        lines(*kin) or t("family-none"),
    )


def tree_of(t: Texts, table: Table, character: Character, everyone: Sequence[Character]) -> Recipe:
    family, by_uid = {each.uid: each.kin for each in everyone}, {each.uid: each for each in everyone}
    drawn = nearest_kin(family, character.uid)[:_IN_A_TREE]
    sketches, dead = {uid: likeness_of(table, by_uid[uid]) for uid in drawn}, [uid for uid in drawn if by_uid[uid].dead]
    data = family_tree(t, family, drawn, dead, t.plain("tree-title", name=character.name), character.uid)
    return Recipe.of(tree_file, (data, sketches), (each.photo for each in sketches.values()))


def proposal_text(t: Texts, character: Character, made: Proposal, other: Character) -> Markup:
    sort = "lone" if other.id == character.id else made.tie
    return t(f"family-proposal-{sort}", name=character.name, other=other.name, kits=made.kits)


def birth_news(t: Texts, parents: Sequence[Character], kits: Sequence[Character]) -> Screen:
    names = Markup(", ").join(bold(each.name) for each in kits)
    text = paragraphs(
        t(f"{kits[0].system}-birth", variant=phrasing(kits[0].uid)),
        lines(
            t("family-born", names=names, count=len(kits)),
            t("family-parents", names=", ".join(dict.fromkeys(each.name for each in parents))),
        ),
        t("family-born-unclaimed"),
    )
    return Screen(text, flowed(Claim(each.id).button(f"🙋 {each.name}") for each in kits))
