"""The dawn, and all that takes more than a day."""

from dataclasses import replace

import pytest

from engine.cats.growth import TRAINING, path_is_walked
from engine.cats.life.clan import Chain, Clan
from engine.cats.life.dawn import CHAIN_WAITS, dawn
from engine.cats.life.duties import offered
from engine.cats.life.events import Ate, ChainMoved, LessonShared, Turned
from engine.cats.life.illness import cure, cures
from engine.cats.life.needs import after_treatment, ensure_herbs, faint_borders, founded
from engine.cats.life.outcome import choose
from engine.cats.life.roles import Member
from engine.cats.life.situation import begin
from engine.cats.lifetime.ranks import promoted
from engine.cats.pile import Piece, Pile
from engine.cats.sheet import Day
from engine.dice import LiveDice
from engine.model import revive
from engine.refusal import Refusal
from engine.state import Event
from tests.engine.cats.cats import cat
from tests.engine.cats.life.living import TODAY, Fixed, context, done, encounter, rules

pytestmark = pytest.mark.usefixtures("house_only")
PLAYER = Member("fern", cat().but(today=Day(hunts=1)))
CHAIN = rules(prints=encounter(b={"win": {"next": "den"}}), den=encounter("border", chain="prints"))


def stocked(*prey, **life):
    pieces = tuple(Piece.caught(each, "fern", TODAY.day, str(n), CHAIN) for n, each in enumerate(prey))
    return Pile(pieces=pieces, life=Clan(days=1, **life))


def after(members, pile, table=CHAIN, alone=False):
    return dawn(members, pile, table, TODAY, Fixed(lucky=True), alone)


def told(morning, kind):
    return [event for event in morning.events if isinstance(event, kind)]


def test_the_clan_eats_its_oldest_prey_and_hunger_harms_nobody():
    fed = after([PLAYER], stocked("mouse", "squirrel", "vole", appetite=3))
    assert ([piece.prey for piece in fed.pile.pieces], fed.pile.life.fed) == (["vole"], True)
    hungry = after([PLAYER], stocked("mouse", appetite=3))
    assert (told(hungry, Ate), hungry.pile.life.fed) == ([Ate(portions=1, appetite=3)], False)
    assert hungry.cats == fed.cats


def test_only_active_cats_count_and_a_clan_with_no_hunter_is_fed_by_others():
    absent = [Member(str(n), cat()) for n in range(30)]
    assert after([PLAYER, *absent], stocked()).pile.life.appetite == after([PLAYER], stocked()).pile.life.appetite > 0
    assert after([replace(PLAYER, cat=PLAYER.cat.but(rank="elder"))], stocked()).pile.life.appetite == 0


def test_an_absent_or_busy_cat_is_not_touched():
    members = [PLAYER, Member("away", cat()), replace(PLAYER, uid="busy", busy=True)]
    morning = after(members, stocked(), CHAIN.but(illness=True))
    assert (list(morning.cats), told(morning, Turned)) == (["fern"], [Turned(cat="fern", how="fell_ill")])


def test_a_clan_in_which_nobody_plays_is_quiet_and_keeps_all_it_had():
    pile = before = stocked("mouse", appetite=4, fed=False, herbs=20, chains={"prints": Chain(step="den", dawns=1)})
    sheet = cat().but(life=cat().life.but(ill=3, active=2))
    for _ in range(14):
        morning = after([Member("fern", sheet)], pile, CHAIN.but(illness=True))
        pile, sheet = morning.pile, morning.cats.get("fern", sheet)
        assert morning.events == []
    assert (pile, sheet) == (before.but(life=before.life.but(quiet=True, fed=None, appetite=0)), cat())


def test_with_life_off_nothing_changes():
    pile = stocked("mouse", appetite=1, herbs=9)
    morning = after([PLAYER], pile, CHAIN.but(life=False))
    assert (morning.pile, morning.cats, morning.events) == (pile, {}, [])


def test_its_events_and_state_survive_json():
    result = done(context(CHAIN, pile=stocked("mouse", appetite=1, faded={"moor": 4})), choice="b")
    morning = after([Member("fern", result.cat)], result.pile, CHAIN.but(illness=True))
    assert len({event.tag for event in morning.events}) == 5
    assert [revive(Event, event.model_dump(mode="json")) for event in morning.events] == morning.events
    for value in (result.pile, morning.pile, morning.cats["fern"]):
        assert type(value).model_validate_json(value.model_dump_json()) == value


def test_another_cat_carries_a_chain_on_the_next_day_and_only_one_can():
    begun = done(context(CHAIN), choice="b")
    assert [offer.duty for offer in offered(context(CHAIN, uid="ash", pile=begun.pile)).offers] == ["hunt"]
    morning = after([Member("fern", begun.cat)], begun.pile)
    assert told(morning, ChainMoved) == [ChainMoved(chain="prints", step="den", how="opened", cats=("fern",))]
    slow, _ = begin(context(CHAIN, uid="reed", pile=morning.pile), "border")
    ended = done(context(CHAIN, uid="ash", pile=morning.pile), "border")
    assert (ended.chain, ended.pile.life.chains, list(ended.pile.life.resting)) == ("ended", {}, ["prints"])
    with pytest.raises(Refusal, match="duty-gone"):
        choose(context(CHAIN, slow, "reed", ended.pile), "border", "den", "b", {}, LiveDice(1))


@pytest.mark.parametrize(
    ("who", "rank", "dawns", "how"),
    [([], "warrior", CHAIN_WAITS, "cold"), (["leader"], "warrior", 1, "settled"), (["leader"], "leader", 1, None)],
)
def test_a_step_that_nobody_takes_comes_to_an_end(who, rank, dawns, how):
    table = rules(prints=encounter(b={"win": {"next": "den"}}), den=encounter(chain="prints", who=who))
    pile = stocked(chains={"prints": Chain(step="den", dawns=dawns)})
    morning = after([PLAYER, Member("ash", cat(rank=rank))], pile, table)
    assert [event.how for event in told(morning, ChainMoved)] == ([how] if how else [])
    assert bool(morning.pile.life.chains) == (how is None)


SCHOOL = rules(learn=encounter("lesson"), teach=encounter("lesson", who=["mentor"]))


def test_a_mentor_and_an_apprentice_share_a_lesson_a_day_apart():
    young = Member("fern", cat(rank="apprentice"), mentor="ash")
    taught = done(context(SCHOOL, uid="ash", partners=(young,)), "lesson")
    first = after([young, Member("ash", taught.cat)], taught.pile, SCHOOL)
    mentor = Member("ash", first.cats["ash"].new_day())
    learnt = done(context(SCHOOL, young.cat, mentor="ash", partners=(mentor,)), "lesson")
    second = after([replace(young, cat=learnt.cat), mentor], learnt.pile, SCHOOL)
    assert (told(first, LessonShared), learnt.situation.shifts) == ([], {"young": -1, "lesson": -1})
    assert told(second, LessonShared) == [LessonShared(mentor="ash", apprentice="fern")]
    assert second.cats["fern"].life.training == learnt.cat.life.training + 1


def test_a_lone_apprentice_becomes_a_warrior_and_trains_one_of_its_own():
    table = rules(
        learn=encounter("lesson"), teach=encounter("lesson", who=["mentor"], mate="pupil"), stores=encounter()
    )
    sheet, pile, turns = cat(rank="apprentice"), stocked(), {}
    for day in range(1, 60):
        given = context(table, sheet, pile=pile, alone=True)
        result = done(given, next(offer.duty for offer in offered(given).offers if not offer.plain))
        morning = after([Member("fern", result.cat)], result.pile, table, alone=True)
        sheet, pile = morning.cats["fern"].new_day(), morning.pile
        turns |= {(event.how, day): None for event in told(morning, Turned)}
        sheet = promoted(sheet, "warrior", table) if path_is_walked(sheet, table) else sheet
    assert [how for how, _ in turns] == ["earned_ceremony", "given_pupil", "trained_pupil"]
    assert 10 <= next(iter(turns))[1] <= 25
    assert sheet.life.training >= TRAINING


def test_a_treatment_needs_a_herb_and_uses_it_only_under_clan_life():
    pile = founded(Pile())
    assert founded(pile) == pile
    for _ in range(pile.life.herbs):
        ensure_herbs(pile, CHAIN)
        assert after_treatment(pile, CHAIN.but(life=False)) == pile
        pile = after_treatment(pile, CHAIN)
    ensure_herbs(pile, CHAIN.but(life=False))
    with pytest.raises(Refusal, match="out-of-herbs"):
        ensure_herbs(pile, CHAIN)


@pytest.mark.parametrize(("lucky", "again"), [(True, "not-ill"), (False, "treated")])
def test_disease_lore_treats_an_illness_once_a_day(lucky, again):
    table, pile = CHAIN.but(illness=True), stocked(herbs=2)
    healer, patient = (
        Member("ash", cat(knacks=("disease_lore",))),
        Member("fern", cat().but(life=cat().life.but(ill=3))),
    )
    with pytest.raises(Refusal, match="no-disease-lore"):
        cures(patient, patient, pile, table)
    result = cure(healer, patient, pile, table, cures(healer, patient, pile, table)[0].check.choice, Fixed(lucky))
    assert (result.cured, result.pile.life.herbs, result.cats["ash"].spent) == (lucky, 1, result.check.price)
    with pytest.raises(Refusal, match=again):
        cures(healer, Member("fern", result.cats["fern"]), result.pile, table)


def test_a_pile_forgets_shares_and_joins_its_clans_life():
    pile = done(context(CHAIN, pile=stocked(herbs=5)), choice="b").pile
    assert "fern" not in pile.without({"fern"}).model_dump_json()
    assert pile.without({"fern"}).life.chains.keys() == {"prints"}
    share = pile.share_of({"fern"})
    assert (pile.less(share).life.deeds, pile.less(share).merged(share)) == ((), pile)
    assert Pile().merged(pile).life == pile.less(pile).merged(pile).life == pile.life
    assert pile.merged(stocked(herbs=2)).life.herbs == 7


def test_a_lone_player_is_left_one_faint_border():
    pile = stocked(faded={"forest": 4, "river": 7, "barn": 5})
    faint = [faint_borders(after([PLAYER], pile, alone=alone).pile.life, CHAIN) for alone in (True, False)]
    assert faint == [("river",), ("forest", "river", "barn")]


def test_a_cat_that_a_scene_holds_does_not_keep_its_clan_awake():
    assert after([replace(PLAYER, busy=True)], stocked()).pile.life.quiet
