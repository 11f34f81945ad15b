"""Calling a healer and treating wounds, on a player's own screen."""

from bot.games.cats.life.views.buttons import CallHealer, TakeDuty, Tend, bid_code
from bot.games.cats.life.views.duty import DutyScreens
from bot.games.cats.views.heal import HealFace
from bot.games.cats.views.offers import fitted
from bot.games.cats.views.terms import price, stamina
from bot.render.face import Sight
from bot.render.figures import phrasing
from bot.render.screen import Screen, lines, paragraphs
from engine.cats.check import Check
from engine.cats.heal import HealState, can_heal, points_healed
from engine.cats.life.care import Bedside, Cared


def who_heals(screens: DutyScreens, state: HealState) -> Screen:
    t, context, me = screens.t, screens.context, screens.character
    called = context.member.uid in context.pile.life.calls
    offers = [
        ("cats-heal-call", CallHealer(me, aloud=True), not called),
        ("cats-heal-self", Tend(me, me), can_heal(context.cat, context.rules)),
        ("cats-heal-bot", Tend(me, me, by_bot=True), context.rules.npc_healer),
        ("back", TakeDuty("", me), True),
    ]
    head = lines(HealFace().title(Sight(t, "cats", state)), stamina(t, context.cat))
    text = paragraphs(head, t("cats-care-called" if called else "cats-heal-ask-alone"))
    return Screen(text, [[screens.own(t.plain(key), payload)] for key, payload, fits in offers if fits])


def treatments(screens: DutyScreens, at: Bedside, patient: int) -> Screen:
    t, me, wounds = screens.t, screens.character, at.state.patient.sheet.wounds
    face, sight = HealFace(), Sight(t, "cats", at.state)

    def label(check: Check) -> str:
        mends = t.plain("cats-heal-mends", points=points_healed(check.total, wounds))
        return fitted(f"{mends} · {price(t, check) or t.plain('cats-free')}", f"{mends} · −{check.price} ●")

    cheapest = {points_healed(each.total, wounds): each for each in sorted(at.checks, key=lambda each: -each.price)}
    keyboard = [[screens.own(label(each), Tend(me, patient, bid_code(each)))] for _, each in sorted(cheapest.items())]
    text = paragraphs(lines(face.title(sight), face.board(sight)), face.question(sight))
    return Screen(text, [*keyboard, [screens.own(t.plain("back"), TakeDuty("", me))]])


def cared(screens: DutyScreens, done: Cared, as_healer: bool) -> Screen:
    t, face, sight = screens.t, HealFace(), Sight(screens.t, "cats", done.state)
    variant = phrasing(done.pile.life.days, done.state.patient.name)
    hook = t.plain("cats-care-hook-healer" if as_healer else "cats-care-hook-patient", variant=variant)
    herbs = t("cats-duty-herbs-change", change="−1", herbs=done.pile.life.herbs)
    head, story = lines(face.title(sight), face.board(sight)), lines(face.tell(sight, done.treated), herbs)
    return Screen(paragraphs(head, story, t("cats-duty-hook", hook=hook)), screens.onward())
