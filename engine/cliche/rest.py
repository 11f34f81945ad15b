"""What gives a fighter's dice back: nights, a friend's watch, and medicine."""

from collections.abc import Mapping

from engine.cliche.sheet import Cliche, Fighter
from engine.refusal import Refusal

ORDINARY_NIGHT = 2
NIGHT_ON_WATCH = 1
GUARDED_NIGHT = 3


def watches(party: Mapping[int, Fighter]) -> dict[int, int]:
    """Each watcher by its sleeper, who must be here, asleep and not yet watched over. One put out keeps no watch."""
    kept: dict[int, int] = {}
    for watcher, sheet in sorted(party.items()):
        sleeper = None if sheet.out else sheet.watching
        if sleeper is not None and sleeper in party and party[sleeper].watching is None:
            kept.setdefault(sleeper, watcher)
    return kept


def dice_tonight(party: Mapping[int, Fighter]) -> dict[int, int]:
    kept = watches(party)
    guarded, on_watch = dict.fromkeys(kept, GUARDED_NIGHT), dict.fromkeys(kept.values(), NIGHT_ON_WATCH)
    return dict.fromkeys(party, ORDINARY_NIGHT) | guarded | on_watch


def watch_refusal(party: Mapping[int, Fighter], watcher: int, sleeper: int) -> Refusal | None:
    """Why that watch cannot be kept, if it cannot."""
    guarded = watches({**party, watcher: party[watcher].but(watching=None)})
    if sleeper == watcher or sleeper not in party:
        return Refusal("cliche-refused-no-sleeper")
    if party[watcher].out:
        return Refusal("cliche-refused-watch-out")
    if watcher in guarded:
        return Refusal("cliche-refused-watcher-sleeps")
    if party[sleeper].watching is not None:
        return Refusal("cliche-refused-sleeper-watches")
    return Refusal("cliche-refused-watched-already") if sleeper in guarded else None


def keeping_watch(party: Mapping[int, Fighter], watcher: int, sleeper: int) -> Fighter:
    """The watcher's sheet with tonight's watch on it."""
    if refusal := watch_refusal(party, watcher, sleeper):
        raise refusal
    return party[watcher].but(watching=sleeper)


def after_night(sheet: Fighter, dice: int, luck_nights: int) -> Fighter:
    """Each die goes to the most depleted cliché: one at 0, or else the one that misses most."""
    for _ in range(dice):
        tracks = {cliche: sheet.track(cliche) for cliche in sheet.trained}
        sheet = sheet.changed(max(tracks, key=lambda c: (not tracks[c].current, tracks[c].lost, -tracks[c].current)), 1)
    nights = sheet.luckless_nights + 1 if sheet.luck.lost else 0
    if nights >= luck_nights:
        sheet, nights = sheet.but(luck=sheet.luck.changed(1)), 0
    return sheet.but(luckless_nights=nights, watching=None)


def treatments(sheet: Fighter) -> list[tuple[int, Cliche]]:
    """Each medicine, by its place on the sheet, with each hurt cliché that it suits."""
    hurt = [cliche for cliche in sheet.trained if sheet.track(cliche).lost]
    return [(place, cliche) for place, each in enumerate(sheet.medicines) for cliche in hurt if each.suits(cliche)]


def treated(sheet: Fighter, place: int, cliche: Cliche) -> Fighter:
    if (place, cliche) not in treatments(sheet):
        raise Refusal("cliche-refused-no-treatment")
    medicine = sheet.medicines[place]
    rest = (medicine.but(doses=medicine.doses - 1),) if medicine.doses > 1 else ()
    medicines = (*sheet.medicines[:place], *rest, *sheet.medicines[place + 1 :])
    return sheet.changed(cliche, medicine.dice).but(medicines=medicines)
