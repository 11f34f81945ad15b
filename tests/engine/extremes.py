"""The dearest content and sheets that an import accepts, and scenes made of them."""

from datetime import date
from itertools import cycle

from engine.catalog import systems
from engine.cats.content import CatContent
from engine.cats.sheet import ABILITIES, SKILLS, Cat, Pool
from engine.cliche.content import ClicheContent
from engine.cliche.sheet import ATTRIBUTES, CLICHES, Bonus, Fighter, Track
from engine.dragons.content import DragonContent
from engine.rules import NAME_LIMIT, bundled
from engine.state import Seat, Setup, Today


def long_name(number):
    return f"{number}".rjust(NAME_LIMIT, "Ж")


def filled(model, family, most, piece):
    """As many as the family may hold, in place of the bundled pieces and beside them."""
    own = list(getattr(bundled(model), family))
    ids = [*own, *(f"{family}_{n}" for n in range(len(own), most))]
    return {key: {"name": long_name(n), **piece(n)} for n, key in enumerate(ids)}


def cat_house(check="pounce", difficulty=(35, 40)):
    """Twenty knacks on one check, whose bonus follows their cost, so that hardly any set of them beats another."""

    def knack(n):
        return {"pool": ABILITIES[n % 3], "cost": n // 3 + 1, "bonus": n // 3 + 2, "check": check}

    knacks = filled(CatContent, "knacks", 20, knack)
    cat = dict.fromkeys(ABILITIES, 15) | {"skills": dict.fromkeys(SKILLS, 5), "knacks": list(knacks)}
    hard = {"pounce": "catch", "sneak": "approach", "bite": "kill"}.get(check, "find")
    stages = dict.fromkeys(("find", "approach", "catch", "kill"), (1, 2)) | {hard: difficulty}
    prey = filled(CatContent, "prey", 30, lambda n: {**stages, "meal": 45, "size": 20})
    return {
        "knacks": knacks,
        "prey": prey,
        "trails": filled(CatContent, "trails", 6, lambda n: {"prey": {"mouse": 100}, "fox": 100}),
        "threats": {"fox": {"run": difficulty, "wounds": 15, "nerve": 15}},
        "builds": filled(CatContent, "builds", 8, lambda n: cat),
        "opponents": filled(CatContent, "opponents", 12, lambda n: cat),
    }


def cliche_house(number=99):
    fighter = dict.fromkeys((*CLICHES, *ATTRIBUTES, "luck"), 12)

    def encounter(n):
        return {"packs": [[number - pack, number, number - n] for pack in range(8)], "hidden": [2, 5]}

    return {
        "builds": filled(ClicheContent, "builds", 8, lambda n: fighter),
        "opponents": filled(ClicheContent, "opponents", 12, lambda n: fighter),
        "encounters": filled(ClicheContent, "encounters", 12, encounter),
        "bonuses": filled(ClicheContent, "bonuses", 20, lambda n: {"dice": 6}),
        "medicines": filled(ClicheContent, "medicines", 8, lambda n: {"dice": 12}),
    }


def dragon_house():
    def breed(n):
        bite, breath = ({"hit": "20d100", "damage": f"20d{100 - n - less}"} for less in (0, 12))
        body = {"full_health": 9999, "armour": 900 + n, "speed": 9999, "dodge": "20d100"}
        return {**body, "bite": bite, "breath": breath}

    return {"breeds": filled(DragonContent, "breeds", 12, breed)}


def great_cat(house, n=0):
    """No two of twelve have their knacks in the same order."""
    knacks = list(house["knacks"])
    pools = {ability: Pool(score=15) for ability in ABILITIES}
    return Cat(skills=dict.fromkeys(SKILLS, 5), knacks=(*knacks[n:], *knacks[:n]), **pools)


def great_fighter(n=0):
    """Each style of each of eight gives a different pool."""
    tracks = {cliche: Track(full=12) for cliche in (*CLICHES, "luck")}
    attributes = {attribute: 12 - place * n // 2 for place, attribute in enumerate(ATTRIBUTES)}
    return Fighter(**tracks, **attributes, bonuses=(Bonus(name=long_name(n), dice=6),) * 8)


def setup_of(kind, house, sheets, terms=None, sides=None, players=12, **rules):
    """The seats after the first `players` run themselves."""
    seats = tuple(
        Seat(id=n, name=long_name(n), gender="f", sheet=sheet, side=side, npc="" if n <= players else "rogue")
        for n, (sheet, side) in enumerate(zip(sheets, cycle(sides or range(1, 13))), 1)
    )
    rules = systems()[kind.partition(".")[0]].rules({"house": house, **rules})
    return Setup(kind=kind, seats=seats, rules=rules, terms=terms or {}, today=Today(day=date(2030, 1, 14)))
