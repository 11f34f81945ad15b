"""The names that each language's custom gives a cat. One part stays through its life, and the other tells its rank."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import Literal
from zlib import crc32

from engine.rules import NAME_LIMIT
from engine.sheet import Gender

_Stage = Literal["apprentice", "grown", "leader"]

_PREFIXES = (
    "Acorn Adder Amber Aspen Birch Bracken Briar Brook Cedar Cinder Clover Dawn Dew Dusk Ember Fern Finch Flint Frost "
    "Hazel Heather Holly Ivy Lark Lichen Maple Mint Moss Nettle Otter Pebble Rain Reed Robin Rowan Sedge Sloe Wren"
)
_SUFFIXES = "heart fur pelt tail claw whisker stripe wing flight step song leaf fall frost storm shade"
_ENGLISH_ENDING = re.compile(
    f"(?<=...)({_SUFFIXES.replace(' ', '|')}|kit|paw|star"
    "|foot|nose|fang|feather|petal|berry|bark|leap|eyes?|flower|pool)$"
)

# The root, then a tom's and a she-cat's names as kits.
_ROOTS = (
    "Огне Огонёк Искорка, Ветро Ветерок Ветринка, Снего Снежок Снежинка, Дымо Дымок Дымка, Росо Росток Росинка, "
    "Угле Уголёк Углинка, Листо Листик Листвянка, Камне Камушек Галька, Песко Песочек Песчинка, "
    "Пепло Пепелок Пеплинка, Льдо Ледок Льдинка, Луно Лучик Лунница, Дожде Дождик Дождинка, Траво Стебелёк Травинка, "
    "Хвое Хвощик Хвоинка, Тене Тенёк Тенюшка, Пухо Пушок Пушинка, Медо Медок Медунка, Рыже Рыжик Рыжинка, "
    "Черно Черныш Черничка, Бело Беляк Белянка, Серо Серыш Серушка, Сизо Сизарик Сизушка, Злато Златик Златка, "
    "Клено Кленок Кленушка, Дубо Дубок Дубравка, Иво Ивнячок Ивушка, Мохо Моховичок Мшинка, Терно Тёрник Тернинка, "
    "Буре Буранчик Бурушка, Грозо Громик Грозинка, Ясно Ясенёк Ясинка, Зоре Зорик Зорька, Светло Светик Светлинка, "
    "Сово Совёнок Совушка, Лисо Лисёнок Лисичка, Орло Орлёнок Орлинка, Волко Волчок Волчишка, Щепо Щепок Щепочка, "
    "Ласто Ластик Ласочка, Кремне Кремешок Кремнинка, Ветко Прутик Веточка, Крапиво Крапивник Крапивка"
)
_MORE_ROOTS = (
    "Берёзо Бруснико Вереско Волно Вороно Ежевико Зайце Иволго Камыше Клюкво Кувшинко Малино Метеле Мотыле Мятно Окуне "
    "Ольхо Орехо Осоко Перо Ромашко Рыбо Рысе Рябино Серебро Соколо Солнце Сосно Тростнико Тумано Цвето Шишко Ястребо"
)
_RUSSIAN_ENDINGS: dict[_Stage, dict[Gender, str]] = {
    "apprentice": {"m": "лап", "f": "лапка"},
    "grown": {"m": "грив хвост крыл клык шкур глаз ус шёрст", "f": "гривка хвостка крылка глазка шёрстка цветка"},
    "leader": {"m": "звёзд", "f": "звёздная"},
}
_RUSSIAN_NOUNS: dict[_Stage, str] = {
    "apprentice": "Лапа",
    "grown": "Тень Буря Заря Тропа Песня Грива Роса",
    "leader": "Звезда",
}
_RUSSIAN_COMPOUND = re.compile(
    r"(.{2,}[ое])(лап|грив|хвост|крыл|клык|шкур|глаз|ус|ух|ш[её]рст|цвет|зв[её]зд|лист|лик|зуб|бок|коготь)(а|ка|ая|ый|ная|ик)?"
)
_RUSSIAN_ADJECTIVE = re.compile(r"(\w{2,})(ый|ой|ий|ая|яя|ое|ее|ья) \w+")


def kit_names(gender: Gender, language: str) -> list[str]:
    if language == "ru":
        return [root.split()[1 if gender == "m" else 2] for root in _ROOTS.split(", ")]
    return [f"{prefix}kit" for prefix in _PREFIXES.split()]


def names_for(name: str, stage: _Stage, gender: Gender, language: str) -> list[str]:
    """The same for the same cat, and in another order for another."""
    found = list(_russian(name, stage, gender) if language == "ru" else _english(name, stage))
    turn = crc32(name.encode()) % len(found)
    return [each for each in (*found[turn:], *found[:turn]) if len(each) <= NAME_LIMIT]


def _english(name: str, stage: _Stage) -> Iterator[str]:
    prefix = _ENGLISH_ENDING.sub("", name.split()[0])
    if not (prefix.isascii() and prefix.isalpha()):
        prefix = _PREFIXES.split()[crc32(name.encode()) % len(_PREFIXES.split())]
    endings = {"apprentice": "paw", "grown": _SUFFIXES, "leader": "star"}[stage].split()
    return (prefix + ending for ending in endings if ending != prefix.lower() or len(endings) == 1)


def _russian(name: str, stage: _Stage, gender: Gender) -> Iterator[str]:
    if found := _RUSSIAN_ADJECTIVE.fullmatch(name):
        return (f"{_feminine(*found.groups())} {noun}" for noun in _RUSSIAN_NOUNS[stage].split())
    root = found[1] if (found := _RUSSIAN_COMPOUND.fullmatch(name)) else _nearest_root(name)
    return (root + ending for ending in _RUSSIAN_ENDINGS[stage][gender].split())


def _feminine(stem: str, ending: str) -> str:
    if ending in ("ая", "яя", "ья"):
        return stem + ending
    if ending in ("ый", "ой", "ое") or stem.endswith(("к", "г", "х", "ж", "ш", "щ", "юч", "уч", "яч")):
        return f"{stem}ая"
    return f"{stem}яя" if stem.endswith("н") else f"{stem}ья"


def _nearest_root(name: str) -> str:
    """A plain noun does not always make a root, so the custom takes the known one that sounds most like it."""
    rows = [*(root.split() for root in _ROOTS.split(", ")), *([root] for root in _MORE_ROOTS.split())]
    likeness = {row[0]: max(_shared_start(name, word) for word in row) for row in rows}
    best = [root for root, shared in likeness.items() if shared == max(likeness.values())]
    return best[crc32(name.encode()) % len(best)]


def _shared_start(one: str, other: str) -> int:
    return sum(takewhile(bool, map(str.__eq__, *(word.lower().replace("ё", "е") for word in (one, other)))))
