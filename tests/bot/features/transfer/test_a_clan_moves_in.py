"""The whole way, in Russian: house rules, a roster, claims, a fight, the GM's mending, and moving on."""

import pytest

from tests.bot.features.gm.helpers import character, gm
from tests.bot.features.transfer.test_moving_in import claim, exported, load
from tests.bot.features.transfer.test_roster_files import workbook
from tests.bot.world import worded

pytestmark = pytest.mark.soak

HOUSE = 'system = "cats"\n[knacks.tail]\nname = "Удар Хвостом"\npool = "spirit"\ncheck = "swat"\nbonus = 4\n'
ENDINGS = ("лап", "хвост", "ус", "грив", "зуб", "крыл", "глаз")
OTHERS = [start + end for start in ("Серо", "Бело", "Черно", "Остро") for end in ENDINGS]
ROSTER = [
    ["Грозовое племя"],
    [],
    ["ИМЯ", "Звание", "Сила", "Ум", "Дух", "Точность лап", "Особые умения"],
    ["Ветка ", "воительница", 5, "4,0", 3, 2, "удар хвостом"],
    ["Уголёк", "оруженосец", 3, 3, 4],
    *([name, None, 3, 4, 4, 1, "Финт; Серия ударов"] for name in OTHERS),
]


async def test_thirty_cats_move_in_fight_are_put_right_and_move_on_unchanged(world):
    ann, bob, vera = (world.user(name, "ru") for name in ("Аня", "Боб", "Вера"))
    group = await world.group(ann, bob, vera)
    await load(ann, group, HOUSE.encode("cp1251"))
    await load(ann, group, workbook(ROSTER))
    assert "Новые (30)" in group.last.text
    await claim(ann, bob, group, "Ветка")
    await claim(ann, vera, group, "Уголек")

    await bob.say("/fight", group)
    for player, label in [(bob, "Настоящий бой"), (vera, "Принять"), (bob, "Начать"), (bob, "Удар")]:
        await player.press(label, group)
    assert "Удар 10" in await bob.press("Удар Хвостом", group)
    await bob.press("Готово", group)
    await vera.press("Готово", group)
    assert "+4 Удар Хвостом" in group.transcript

    await vera.give_in(group)
    assert (await character(world, "Уголёк")).sheet.wounds == 3  # Strength 5, and 1 bought, doubles 3
    await ann.press("↩️", await ann.say("/undo", group))
    assert (await character(world, "Уголёк")).row.scene_id
    await gm(ann, group, worded("gm-characters"), "»", "Уголёк", worded("act-heal"), "1")
    await vera.give_in(group)
    assert (await character(world, "Уголёк")).sheet.wounds == 2

    roster, table = await exported(ann, group, "коты"), await exported(ann, group, "стол")
    by_table, by_roster = await world.group(ann, title="Новый"), await world.group(ann, title="Ещё один")
    await load(ann, by_table, table)
    assert await exported(ann, by_table, "стол") == table
    await load(ann, by_roster, await exported(ann, group, "коты правила"))
    await load(ann, by_roster, roster)
    assert await exported(ann, by_roster, "коты") == roster
