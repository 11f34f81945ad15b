import pytest

from bot.features.transfer.files.house import house_file, read_house, sheet_faults
from bot.features.transfer.files.roster.export import roster_file
from engine.cats.growth import ceremony_gifts
from engine.cats.system import SYSTEM
from engine.refusal import Refusal
from tests.bot.features.gm.helpers import gm
from tests.bot.features.transfer.test_moving_in import load
from tests.bot.features.transfer.test_roster_files import EN, RU, RULES, entries, faults
from tests.bot.group_fight import clan, start_fight
from tests.bot.world import worded

pytestmark = pytest.mark.usefixtures("files_read_here")

CATS = RULES["cats"]
GUARD = '[ranks.guard]\nname = "страж"\nfeminine = "стражница"\nalso = ["стражи"]\nhunts = false\nleads = true\n'
# By rank: words for it, and whether it hunts, fights and leads.
RANKS = {
    "leader": ("Предводительница|Clan leader|лидер", True, True, True),
    "deputy": ("глашатая|Deputy", True, True, False),
    "medicine_cat": ("целительница|Medicine Cat|healer", True, False, False),
    "medicine_apprentice": ("ученица целителя|medicine cat’s apprentice", True, False, False),
    "warrior": ("воительница|Warriors", True, True, False),
    "apprentice": ("оруженосец|ученик|ученица|apprentice", True, True, False),
    "queen": ("королева|queen", True, False, False),
    "elder": ("старейшина|Elders", True, False, False),
    "kit": ("котенок|kitten", False, False, False),
    "loner": ("одиночка|rogue", True, True, False),
}


def ranked(word, rules=RULES):
    (entry,) = entries(f"Имя;Звание;Сила;Ум;Дух\nДым;{word};3;4;4", rules)
    return entry


def allowed(ensure, cat):
    try:
        ensure(cat)
    except Refusal:
        return False
    return True


@pytest.mark.parametrize("rank", CATS.content.ranks)
def test_each_rank_is_known_by_its_words_and_may_do_what_the_rules_say(rank):
    words, *may = RANKS[rank]
    for word in words.split("|"):
        cat = (entry := ranked(word)).sheet
        assert cat.rank == rank
        again = [entries(roster_file(t, "cats", CATS, [entry]))[0] for t in (RU, EN)]
        assert [each.cells(CATS) for each in again] == [entry.cells(CATS)] * 2
    assert [allowed(CATS.ensure_may_hunt, cat), allowed(CATS.ensure_may_fight, cat), CATS.leads(cat)] == may


def test_ranks_share_two_budgets():
    assert [CATS.content.allowance(rank).abilities for rank in ("leader", "kit", "apprentice")] == [11, 7, 7]
    assert list(SYSTEM.plans(CATS)) == ["warrior", "apprentice"]


def test_a_house_rank_is_read_exported_and_cannot_be_dropped_while_a_cat_has_it():
    _, house = read_house(RU, GUARD, RULES)
    rules = RULES | {"cats": (own := CATS.but(house=house))}
    guard = ranked("Стражница", rules)
    assert (guard.gender, guard.sheet.rank, ranked("стражи", rules).gender) == ("f", "guard", "m")
    assert (own.leads(guard.sheet), allowed(own.ensure_may_hunt, guard.sheet)) == (True, False)
    assert ";стражница;" in roster_file(RU, "cats", own, [guard]).decode()
    assert read_house(RU, house_file(RU, "cats", own).decode(), RULES) == ("cats", house)
    assert "«guard»" in sheet_faults(RU, "cats", CATS, [("Дым", guard.sheet)])[0]


def test_a_house_file_may_still_change_the_points_and_is_told_what_is_wrong_with_a_rank():
    points = "[ranks.warrior]\nabilities = 12\nhighest_ability = 6\nskills = 6\nhighest_skill = 3\nknacks = 3\n"
    assert ceremony_gifts(CATS.but(house=read_house(EN, points, RULES)[1]))["abilities"] == 5
    for text, fault in {
        points.replace("12", "30"): "ranks.warrior. That many points cannot be spent.",
        points.replace("warrior", "guard"): "ranks. The warrior and the apprentice must have points",
        GUARD + 'budget = "kit"': "ranks.guard.budget. Use one of: warrior, apprentice.",
        '[builds.hunter]\nrank = "guard"\nstrength = 1\nintelligence = 1\nspirit = 1': "builds.hunter.rank. “guard”",
    }.items():
        assert faults(read_house, EN, f'system = "cats"\n{text}', RULES)[0].startswith(fault)


async def test_a_she_cat_has_her_own_title_and_the_gm_changes_it_by_buttons(world):
    ann = world.user("Аня", "ru")
    group = await world.group(ann)
    await load(ann, group, "Имя;Сила;Ум;Дух\nИва;3;4;4")
    await ann.say("/claim Ива", group)
    assert "Звание: воительница" in (await ann.say("/me", group)).text
    await gm(ann, group, "Персонажи", "Ива", RU.plain("gm-edit"), "Звание · воительница", "предводительница")
    assert "воительница → предводительница" in group.transcript
    assert "Звание: предводительница" in (await ann.say("/me", group)).text


async def test_a_kit_is_told_why_it_may_neither_hunt_nor_begin_or_join_a_fight(world):
    group, (ash, fern, reed) = await clan(world, 3)
    await gm(ash, group, "Characters", "Reed", EN.plain("gm-edit"), "Rank", "kit")
    assert "too young to hunt" in (await reed.say("/hunt", group)).text
    assert "too young to fight" in (await reed.say("/fight", group)).text
    await ash.say("/fight", group)
    await ash.press(worded("cats-stakes-training"), group)
    assert "too young to fight" in await reed.press(worded("join-alone"), group)
    await ash.press("Call it off", group)
    await start_fight(world, group, [ash, fern])
    await reed.press(worded("card-join"), group)
    assert "too young to fight" in await reed.press(worded("join-with", name="Ash"), group)
