"""Wounds and illness, treated from a cat's own day with no word in the chat but a line on the day's card."""

from bot.campaign.character import Character
from bot.campaign.table import Table
from bot.games.cats.life import actions
from bot.games.cats.life.views import care as views
from bot.games.cats.life.views.buttons import CallHealer, Cure, TakeDuty, Tend, bid_code
from bot.games.cats.life.views.visiting import duty_screens, living_context, to_panel
from bot.handlers.acting import owned
from bot.handlers.routes import Routes
from bot.handlers.visit import Visit
from bot.render.screen import Screen, lines, paragraphs
from engine.cats.life import care, illness
from engine.cats.life.situation import Way
from engine.refusal import Refusal

routes = Routes()


@routes.press(CallHealer)
async def call_healer(visit: Visit, target: CallHealer) -> None:
    table, character = await owned(visit, target.character)
    context = await living_context(table, character)
    character.ensure_can_play()
    state = care.call(context, character.seat(), visit.work.dice)
    if target.aloud:
        await actions.call_healer(visit, character, context)
    await to_panel(visit, "care")
    await visit.show(views.who_heals(await duty_screens(visit, table, character), state))


@routes.press(Tend)
async def tend(visit: Visit, target: Tend) -> None:
    table, character = await owned(visit, target.character)
    context = await living_context(table, character)
    patient = character if target.patient == character.id else await _clanmate(table, character, target.patient)
    if patient is not character and (target.by_bot or patient.uid not in context.pile.life.calls):
        raise Refusal("cats-refused-call-closed", then="day")
    character.ensure_can_play()
    patient.ensure_can_play()
    at = care.bedside(context, patient.seat(), None if target.by_bot else character.seat(), visit.work.dice)
    check = at.checks[-1] if target.by_bot else {bid_code(each): each for each in at.checks}.get(target.bid)
    if check is None:
        return await visit.show(views.treatments(await duty_screens(visit, table, character, context), at, patient.id))
    done = await actions.tend(visit, character, patient, context, at, check)
    return await visit.show(views.cared(await duty_screens(visit, table, character), done, patient is not character))


async def _clanmate(table: Table, healer: Character, patient_id: int) -> Character:
    patient = await Character.at(table, patient_id)
    if patient is None or (patient.system, patient.clan_id) != ("cats", healer.clan_id) or not patient.counted:
        raise Refusal("cats-refused-call-closed", then="day")
    return patient


@routes.press(Cure)
async def cure(visit: Visit, target: Cure) -> None:
    table, healer = await owned(visit, target.character)
    t, context, patient = visit.t, await living_context(table, healer), await _clanmate(table, healer, target.patient)
    tries = illness.cures(context.member, actions.member_of(patient), context.pile, context.rules)
    head = t("cats-cure-title", name=patient.name)
    if (chosen := next((each for each in tries if bid_code(each.check) == target.bid), None)) is None:
        screens, back = await duty_screens(visit, table, healer, context), TakeDuty("", healer.id)
        way = Way(illness.CURE, tries)
        return await visit.show(screens.tries(head, way, lambda bid: Cure(healer.id, patient.id, bid), back))
    tried = await actions.cure(visit, healer, patient, context, chosen.check.choice)
    screens = await duty_screens(visit, table, healer)
    told = t("cats-cure-done" if tried.cured else "cats-cure-failed", name=patient.name)
    hook = t("cats-duty-hook", hook=t.plain("cats-cure-hook"))
    text = paragraphs(lines(head, screens.roll(tried.check, tried.difficulty)), told, hook)
    return await visit.show(Screen(text, screens.onward()))
