"""Which column each stat is read from. Where the headings do not tell, the GM is asked to point."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from bot.features.transfer.files.faults import Faults
from bot.features.transfer.files.roster.headings import EXACT, NAME
from bot.features.transfer.files.roster.layout import Layout, cell_at, has_numbers
from bot.render.stats import quoted, stat_label, value_reader
from bot.render.texts import Texts
from engine.stats import BadStat, Number, Stat

NONE_OF_THEM = -1
_SAMPLE = 20


class Unclear(Faults):
    """A question for the GM. The file is read again with the answer added to `pointed`."""

    def __init__(self, question: str, answers: Sequence[tuple[int, str]], step: int) -> None:
        super().__init__([question])
        self.question, self.answers, self.step = question, answers, step


class ColumnQuestions:
    """A file asks the same questions each time that it is read, so the answers are just a list."""

    def __init__(self, t: Texts, pointed: Iterable[int]) -> None:
        self._t, self._pointed = t, list(pointed)
        self._answered: dict[object, int] = {}

    def system(self, layouts: Sequence[Layout]) -> Layout | None:
        games = {at: self._t.plain(f"{layout.headings.system}-name") for at, layout in enumerate(layouts)}
        answer = self._ask(layouts[0], "", self._t.plain("import-which-game"), games)
        return None if answer == NONE_OF_THEM else layouts[answer]

    def columns(self, layout: Layout) -> dict[int, Stat]:
        """A needed stat may be missing, and one with two exact headings has both. Raises Unclear."""
        rows = list(layout.body().values())[:_SAMPLE]
        samples = {at: [cell for cells in rows if (cell := cell_at(cells, at))] for at in range(len(layout.titles))}
        columns = {at: stat for stat in layout.headings.stats for at in self._headed(layout, stat, samples)}
        # The corner of a grid is often left blank.
        if NAME not in columns.values() and not layout.titles[0] and samples[0] and not has_numbers(samples[0]):
            columns[0] = NAME
        for stat in layout.headings.needed:
            found = [at for at, each in columns.items() if each is stat]
            if len(found) == 1:
                continue
            columns = {at: each for at, each in columns.items() if each is not stat}
            free = found or [at for at, cells in samples.items() if at not in columns and _may_hold(stat, cells)]
            if free and (at := self._column(layout, stat, {at: samples[at] for at in free})) != NONE_OF_THEM:
                columns[at] = stat
            elif layout.page.title:
                break  # The sheet is skipped, so the rest of it is of no interest.
        return dict(sorted(columns.items()))

    def _headed(self, layout: Layout, stat: Stat, samples: Mapping[int, list[str]]) -> list[int]:
        rivals = {at: match.sureness for at, match in layout.matches.items() if match.stat is stat}
        surest = max(rivals.values(), default=EXACT)
        found = [at for at, sureness in rivals.items() if sureness == surest]
        if surest >= EXACT or stat.default is None:
            return found
        # A guess at a column that can be done without must not get the file refused.
        found = [at for at in found if self._reads(stat, samples[at])]
        return found if len(found) == 1 else []

    def _reads(self, stat: Stat, cells: list[str]) -> bool:
        read = value_reader(self._t, stat)
        for cell in cells:
            with suppress(BadStat):
                read(cell)
                return True
        return not cells

    def _column(self, layout: Layout, stat: Stat, samples: Mapping[int, list[str]]) -> int:
        labels = {
            at: " · ".join(filter(None, (quoted(layout.titles[at], 20), *(quoted(cell, 11) for cell in cells[:1]))))
            for at, cells in samples.items()
        }
        key = "import-which-row" if layout.turned else "import-which-column"
        question = self._t.plain(key, column=stat_label(self._t, layout.headings.system, stat))
        return self._ask(layout, stat.key, question, labels)

    def _ask(self, layout: Layout, about: str, question: str, answers: dict[int, str]) -> int:
        """Sheets with the same header share an answer."""
        t, title, step = self._t, layout.page.title, len(self._answered)
        if (asked := (layout.titles, about)) not in self._answered:
            answers = answers | {NONE_OF_THEM: t.plain("import-skip-page" if title else "import-none-of-them")}
            if step >= len(self._pointed) or self._pointed[step] not in answers:
                question = t.plain("import-at-page", page=title, fault=question) if title else question
                raise Unclear(question, list(answers.items()), step)
            self._answered[asked] = self._pointed[step]
        return self._answered[asked]


def _may_hold(stat: Stat, cells: list[str]) -> bool:
    return has_numbers(cells) if isinstance(stat, Number) else bool(cells)
