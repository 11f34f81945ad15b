"""Where each member of a family stands, and the lines between them.

Kits hang under their parents, and a mate stands beside its partner. One that belongs in two places is shown in both,
so that no line crosses the tree and no tangle of kinship can break it. A large branch is carried on below
in the same way.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.pictures.svg import Point

CELL, FACE = 136, 96
"""The width of one member with its name, and the side of its picture."""
TALL = 144
_DROP = 52
_GAP = 12
_MOST_MATES = 3
_BRANCH = 20
"""About so many stand in one piece of the tree. More would make it a strip that no phone shows."""


@dataclass(frozen=True)
class Kin:
    id: str
    name: str
    parents: tuple[str, ...] = ()
    mates: tuple[str, ...] = ()
    litter: str = ""
    """Equal for littermates. It is not shown."""
    dead: bool = False


@dataclass
class Block:
    width: float = 0
    height: float = 0
    stem: float = 0
    """Where the line from above comes in."""
    cells: list[tuple[Kin, Point]] = field(default_factory=list)
    """Each by the middle of its top."""
    lines: list[list[Point]] = field(default_factory=list)
    ties: list[list[Point]] = field(default_factory=list)
    """The lines between partners."""
    hearts: list[Point] = field(default_factory=list)
    nests: list[tuple[Point, Point]] = field(default_factory=list)
    """Littermates' common ground: its corner and its size."""

    def add(self, other: "Block", x: float, y: float) -> None:
        def moved(point: Point) -> Point:
            return point[0] + x, point[1] + y

        self.cells += [(kin, moved(point)) for kin, point in other.cells]
        self.lines += [list(map(moved, points)) for points in other.lines]
        self.ties += [list(map(moved, points)) for points in other.ties]
        self.hearts += map(moved, other.hearts)
        self.nests += [(moved(corner), size) for corner, size in other.nests]
        self.width, self.height = max(self.width, x + other.width), max(self.height, y + other.height)


def lay_out(family: Sequence[Kin]) -> Block:
    branches = _Family(family).branches()
    whole, x, y = Block(), 0.0, 0.0
    width = max(
        [sum(branch.width * branch.height for branch in branches) ** 0.5 * 1.2, 4 * CELL, *(b.width for b in branches)]
    )
    for branch in branches:
        if x + branch.width > width:
            x, y = 0, whole.height + 4 * _GAP
        whole.add(branch, x, y)
        x += branch.width + 3 * _GAP
    return whole


class _Family:
    def __init__(self, family: Sequence[Kin]) -> None:
        self.kin = {kin.id: kin for kin in family}
        self.columns = 4 if len(family) <= 8 else 2
        self.unions: dict[frozenset[str], list[Kin]] = {}
        """Each couple or lone parent that is yet to be drawn, with its kits."""
        for kin in self.kin.values():
            if parents := self._known(kin, kin.parents)[:2]:
                self.unions.setdefault(frozenset(parents), []).append(kin)
            for mate in self._known(kin, kin.mates)[:_MOST_MATES]:
                self.unions.setdefault(frozenset((kin.id, mate)), [])
        self.shown: set[str] = set()
        self.room = _BRANCH

    def branches(self) -> list[Block]:
        eldest = sorted(self.kin.values(), key=lambda kin: (-self._heirs(kin), not self._known(kin, kin.parents)))
        branches = []
        for kin in eldest:
            if kin.id not in self.shown or self._unions_of(kin):
                self.room = _BRANCH
                branches.append(self._branch(kin))
        return branches

    def _known(self, kin: Kin, others: Sequence[str]) -> list[str]:
        return [other for other in others if other in self.kin and other != kin.id]

    def _unions_of(self, kin: Kin) -> list[frozenset[str]]:
        return sorted((union for union in self.unions if kin.id in union), key=len)

    def _heirs(self, kin: Kin) -> int:
        found, latest = {kin.id}, {kin.id}
        while latest := {kit.id for union, kits in self.unions.items() if union & latest for kit in kits} - found:
            found |= latest
        return len(found)

    def _row(self, members: Sequence[Kin], columns: int) -> Block:
        self.shown.update(kin.id for kin in members)
        block = Block(stem=CELL / 2)
        for place, kin in enumerate(members):
            row, column = divmod(place, columns)
            block.add(Block(CELL, TALL, cells=[(kin, (CELL / 2, 0))]), CELL * column, TALL * row)
        return block

    def _branch(self, kin: Kin) -> Block:
        unions = [(union, self.unions.pop(union)) for union in self._unions_of(kin)]
        if not unions:
            return self._row([kin], 1)
        self.room -= sum(len(kits) + 1 for _, kits in unions)
        block = Block()
        for union, kits in unions:
            first, left = not block.cells, block.width + _GAP * bool(block.cells)
            partners = [self.kin[other] for other in union - {kin.id}]
            couple = self._row([kin] * first + partners, 2)
            # The knot is what the kits hang from. A later partner has it on its left.
            knot = couple.width / 2 if first else 0
            below = self._kits(kits)
            x = left + max(knot if first else _GAP * 2, below.stem)
            block.add(couple, x - knot, 0)
            if first:
                block.stem = x - knot + CELL / 2
            else:
                block.ties.append([(block.stem + FACE / 3, 0), (block.stem + FACE / 3, -14), (x, -14), (x, FACE / 2)])
            if partners:
                block.ties.append([(x - CELL / 2 * first, FACE / 2), (x + CELL / 2, FACE / 2)])
                if partners[0].id in kin.mates or kin.id in partners[0].mates:
                    block.hearts.append((x, FACE / 2))
            if kits:
                block.lines.append([(x, TALL - 4 if first and not partners else FACE / 2), (x, TALL + 4)])
                block.add(below, x - below.stem, TALL + 4)
        return block

    def _kits(self, kits: list[Kin]) -> Block:
        litters: dict[tuple[str, str], list[Kin]] = {}
        for kit in kits:
            litters.setdefault((kit.litter, "" if kit.litter else kit.id), []).append(kit)
        return _fork([self._litter(litter) for litter in litters.values()], 18) if kits else Block()

    def _litter(self, litter: list[Kin]) -> Block:
        single, blocks = [], []
        for kit in litter:
            if self._unions_of(kit) and self._heirs(kit) <= max(self.room, 1):
                blocks.append(self._branch(kit))
            else:
                single.append(kit)
        if single:
            nest = self._row(single, max(self.columns, int(len(single) ** 0.5)))
            if len(single) > 1:
                nest.stem = nest.width / 2
                nest.nests.append(((0, -10), (nest.width, nest.height + 4)))
            blocks.insert(len(blocks) // 2, nest)
        return _fork(blocks, _DROP - 18)


def _fork(blocks: list[Block], drop: float) -> Block:
    """Side by side, hanging from one line."""
    fork = Block()
    stems: list[float] = []
    for block in blocks:
        x = fork.width + _GAP * bool(stems)
        fork.add(block, x, drop)
        stems.append(x + block.stem)
    fork.lines += [[(stems[0], 0), (stems[-1], 0)], *([(stem, 0), (stem, drop)] for stem in stems)]
    fork.stem = (stems[0] + stems[-1]) / 2
    return fork
