"""Towns, countries and their time zones, from GeoNames (CC BY 4.0). `.ci/make_towns.py` writes the file."""

import gzip
import re
import unicodedata
from importlib.resources import files
from typing import NamedTuple

FILE = "towns.tsv.gz"
_PLAIN = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i"})


class Town(NamedTuple):
    zone: str
    country: str
    state: str
    """In the United States."""
    weight: int
    """About its number of people."""
    is_area: bool
    """It is the part of a country or a state that keeps this zone."""


def town_key(name: str) -> str:
    """Without case, accents, spaces and punctuation."""
    letters = re.sub(r"^(?:saint|st)\b", "st", unicodedata.normalize("NFKD", name.casefold().strip()))
    return re.sub(r"[\W_ʻʼ]", "", letters).translate(_PLAIN)


class Atlas:
    """Slow to open, so open it in a thread. A table sets its zone once, so nothing is indexed or kept in memory."""

    def __init__(self) -> None:
        self._lines = gzip.decompress(files(__package__).joinpath(FILE).read_bytes())

    def named(self, name: str) -> list[Town]:
        start, found, at = f"\n{town_key(name)}\t".encode(), [], 0
        while (at := self._lines.find(start, at) + 1) > 0:
            line = self._lines[at : self._lines.index(b"\n", at)].decode()
            _, zone, country, state, weight, is_area = line.split("\t")
            found.append(Town(zone, country, state, int(weight), is_area == "1"))
        return found
