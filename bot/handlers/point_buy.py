"""Point-buy, a budget a page. Each button sets an absolute value, so a double press is harmless."""

from bot.handlers.creation import current_draft, finish, shown_draft
from bot.handlers.routes import Routes
from bot.handlers.visit import Visit
from bot.play.player import Draft
from bot.render.address import Address
from bot.render.face import faces
from bot.render.names import shown
from bot.render.screen import Screen, flowed, lines, paragraphs
from engine.catalog import systems
from engine.refusal import Refusal
from engine.system import Budget

routes = Routes()


@routes.button("plan")
async def begin(visit: Visit, target: Address) -> None:
    await _show(visit, shown_draft(visit, target).but(plan=target.word(0), points={}), 0)


@routes.button("buy")
async def buy(visit: Visit, target: Address) -> None:
    draft, page, index, value = current_draft(visit), target.number(0), target.number(1), target.number(2)
    budget = _budget(visit, draft, page)
    if not 0 <= index < len(budget.items):
        raise Refusal("refused-old-button")
    if not budget.low <= value <= budget.high:
        raise Refusal("refused-buy-range", low=budget.low, high=budget.high)
    draft = draft.but(points=draft.points | {budget.items[index]: value})
    if _left(draft, budget) < 0:
        raise Refusal("refused-buy-spent")
    await _show(visit, draft, page)


@routes.button("page")
async def turn_page(visit: Visit, target: Address) -> None:
    draft, page = current_draft(visit), target.number(0)
    budgets = _budgets(visit, draft)
    for budget in budgets[: max(page, 0)]:
        if left := _left(draft, budget):
            raise Refusal("refused-buy-left", points=left)
    if page != len(budgets):
        return await _show(visit, draft, page)
    points = {item: draft.points.get(item, budget.low) for budget in budgets for item in budget.items}
    return await finish(visit, systems()[draft.system].bought(draft.plan, points, visit.table.rules(draft.system)))


def _budgets(visit: Visit, draft: Draft) -> tuple[Budget, ...]:
    if not (budgets := systems()[draft.system].plans(visit.table.rules(draft.system)).get(draft.plan)):
        raise Refusal("refused-old-button")
    return budgets


def _budget(visit: Visit, draft: Draft, page: int) -> Budget:
    if not 0 <= page < len(budgets := _budgets(visit, draft)):
        raise Refusal("refused-old-button")
    return budgets[page]


def _left(draft: Draft, budget: Budget) -> int:
    return budget.points - sum(draft.points.get(item, budget.low) for item in budget.items)


async def _show(visit: Visit, draft: Draft, page: int) -> None:
    budget, pages = _budget(visit, draft, page), len(_budgets(visit, draft))
    await visit.player.note(draft=draft)
    t, face, rules = visit.t, faces()[draft.system], visit.table.rules(draft.system)
    about, keyboard, switches = [], [], []
    for index, item in enumerate(budget.items):
        label, value = face.item_label(t, item, rules), draft.points.get(item, budget.low)
        if hint := face.item_hint(t, item, rules):
            about.append(t("buy-item", label=label, hint=hint))
        if (budget.low, budget.high) == (0, 1):
            switches.append(visit.button(f"✅ {label}" if value else label, "buy", page, index, 1 - value))
        else:
            less = visit.button("−1", "buy", page, index, value - 1)
            keyboard.append([visit.button(f"{label} {value} ⊕", "buy", page, index, value + 1), less])
    head = t(
        "buy-title",
        name=shown(draft.name),
        budget=t.plain(f"{draft.system}-budget-{budget.name}"),
        page=page + 1,
        pages=pages,
    )
    back = visit.back("page", page - 1) if page else visit.back("redraft", "show")
    onward = visit.button(t.plain("buy-next" if page + 1 < pages else "buy-done"), "page", page + 1)
    text = paragraphs(head, lines(*about), t("buy-left", points=_left(draft, budget)))
    await visit.show(Screen(text, [*keyboard, *flowed(switches), [back, onward]]))
