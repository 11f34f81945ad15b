"""Where the cats' values differ from the usual bounds."""

from bot.features.transfer.files.bounds import Bounds
from engine.cats.content import Build
from engine.cats.life.encounter import LONGEST_PART, HouseEncounter
from engine.cats.pile import MOST_PIECES, Piece, Pile
from engine.cats.sheet import HIGHEST_SCORE, MOST_KNACKS, SKILLS, Cat
from engine.cats.week import MOST_HUNTERS, Week

BOUNDS = {
    (Build, "knacks"): Bounds(entries=MOST_KNACKS),
    (Cat, "gifts"): Bounds(high=len(SKILLS) * HIGHEST_SCORE),
    (HouseEncounter, "words"): Bounds(letters=LONGEST_PART),
    (Pile, "pieces"): Bounds(entries=MOST_PIECES),
    (Piece, "prey"): Bounds(is_id=True),
    (Piece, "size"): Bounds(low=1, high=20),
    # Format 2 kept the deleted among them.
    (Week, "brought"): Bounds(entries=2000),
    (Week, "catches"): Bounds(entries=MOST_HUNTERS),
    (Week, "meals"): Bounds(entries=MOST_HUNTERS),
}
