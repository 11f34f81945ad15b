"""Dragon duels, by buttons."""

import pytest

from tests.bot.features.gm.helpers import gm, lair, start_duel
from tests.bot.world import worded
from tests.engine.dragons.dragons import BITE_MISSES, breath_for

WORDS = {
    "en": ("ready dragon", "Serious", "Accept", "Start", "Orders", "Boldly", "wins"),
    "ru": ("готового дракона", "Серьёзная", "Принять", "Начать", "Приказы", "Смело", "Побеждает"),
}


@pytest.mark.parametrize("language", WORDS)
async def test_two_newcomers_under_orders_finish_a_duel_in_under_ten_presses(world, language):
    ready, serious, accept, start, orders, bold, wins = WORDS[language]
    ann, bob = world.user("Ann", language), world.user("Bob", language)
    group = await world.group(ann, bob)
    await ann.say("/duel", group)
    presses = [(ann, ready), (ann, serious), (bob, accept), (ann, start), (ann, orders), (ann, bold), (bob, bold)]
    for player, label in presses:
        await player.press(label, group)
    assert len(presses) < 10
    [final] = [message for message in group.from_bot if wins in message.text]
    assert "⚡" in final.text
    assert "/log" in final.text


async def against_red(world, stakes):
    ann = world.user("Ann")
    await ann.say("/new dragon Ember")
    await ann.press(worded("dragons-build-red"))
    await ann.say("/duel")
    await ann.press(stakes)
    await ann.press(worded("length-pick", length="end"))
    await ann.press(worded("lobby-add", name="Red Dragon"))
    world.roll(81, 61)
    await ann.press(worded("lobby-start"))
    return ann


async def test_alone_the_card_shows_chances_every_die_and_health(world):
    ann = await against_red(world, "Friendly")
    assert all(shown in str(ann.chat.card.labels) for shown in ("🔥 Breath 59%", "🦷 Bite 33%", "💨 Flee · 50%"))
    world.roll(37, 97, 50, 44, 9, 1, 4, 2, 2, 5, 10, 2, 9, 1, 6, 1, 2, 3, 79, 94)
    await ann.press(worded("dragons-breath"))
    for shown in ("37 [97] 50 against dodge [44] 9", "1+4+2+2+5+10+2+9+1+6 = 42", "238/250", "in the air"):
        assert shown in ann.chat.card.text


@pytest.mark.parametrize(("stakes", "left"), [("Friendly", 250), ("Serious", 110)])
async def test_only_a_serious_duels_wounds_last_and_nights_mend_them(world, stakes, left):
    ann = await against_red(world, stakes)
    for _ in range(2):
        world.roll(*BITE_MISSES, *breath_for(70))
        await ann.press(worded("dragons-bite"))
    await ann.give_in()
    assert f"{left}/250" in (await ann.say("/me")).text
    await world.night()
    assert f"{min(250, left + 84)}/250" in (await ann.say("/me")).text


async def test_the_attacked_may_slip_away_before_the_fight(world):
    ann, bob = world.user("Ann"), world.user("Bob")
    group = await world.group(ann, bob)
    await ann.say("/duel", group)
    for player, label in [
        (ann, "ready dragon"),
        (ann, "to the death"),
        (bob, "Accept"),
        (bob, "ready dragon"),
        (ann, "Start"),
    ]:
        await player.press(label, group)
    world.roll(51, 50)
    await bob.press("Flee", group)
    assert "51+200 = 251 against 50+200 = 250" in group.card.text
    assert "The duel is off." in group.card.text


@pytest.mark.parametrize(
    ("language", "system", "page", "rule"),
    [("en", "Dragons", "Attacks", "highest single die"), ("ru", "Драконы", "Атака и урон", "самый большой кубик")],
)
async def test_the_rule_pages_are_reached_by_buttons(world, language, system, page, rule):
    ann = world.user("Ann", language)
    await ann.say("/rules")
    await ann.press(system)
    await ann.press(page)
    assert rule in ann.chat.last.text


async def test_the_gm_makes_a_dragon_without_wings_or_breath_and_it_duels_so(world):
    group, ann, bob, _ = await lair(world)

    async def edit(stat):
        await gm(ann, group, worded("gm-characters"), "Ember", worded("gm-edit"))
        while not any(stat in label for label in group.last.labels):
            await ann.press("»", group.last)
        await ann.press(stat, group.last)

    for stat, value in [("Breath: attack", "-"), ("Bite: attack", "3d100")]:
        await edit(stat)
        await ann.reply(value, group)
    await edit("Flies")
    await ann.press(worded("stat-flag-no"), group.last)
    await start_duel(world, group, ann, bob)
    assert "Ember · on the ground" in group.card.text
    assert [label for label in group.card.labels if "%" in label] == ["🦷 Bite 59%", "💨 Flee · 50%"]
