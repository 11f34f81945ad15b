"""The one way to ask the GM what a file means: by buttons, with the likeliest marked, and once for a table."""

from collections.abc import Iterable, Mapping, Sequence

from bot.features.transfer.files.faults import Faults
from bot.render.stats import loose

SKIP = ""
"""The answer that is none of those offered."""
AFRESH, LIKELIEST, OVERWRITE = WAYS = ("afresh", "likeliest", "overwrite")
"""To ask again what the table remembers; to take each marked answer unasked; to let unchanged cells undo play."""


class Unclear(Faults):
    """A question for the GM. The file is read again with the place of their answer added to `pointed`."""

    def __init__(self, question: str, answers: Sequence[str], likeliest: int | None, step: int) -> None:
        super().__init__([question])
        self.question, self.answers, self.likeliest, self.step = question, answers, likeliest, step


class Questions:
    """A file asks the same questions each time that it is read, so the new answers are just a list."""

    def __init__(self, remembered: Mapping[str, str], pointed: Iterable[int] = (), ways: Sequence[str] = ()) -> None:
        self._remembered, self._pointed = {} if AFRESH in ways else remembered, list(pointed)
        self._trusting, self._step = LIKELIEST in ways, 0
        self.answers: dict[str, str] = {}
        """All that this file has needed, by what was asked."""

    def ask(self, kind: str, about: str, question: str, options: Mapping[str, str], likeliest: str | None) -> str:
        """`options` are labels, by answers that mean the same in any file. Raises Unclear."""
        asked = f"{kind}:{loose(about[:100])}"[:200]
        answer = self.answers.get(asked, self._remembered.get(asked))
        if answer is None or answer not in options:
            answer = self._new_answer(question, options, likeliest)
        self.answers[asked] = answer
        return answer

    def _new_answer(self, question: str, options: Mapping[str, str], likeliest: str | None) -> str:
        answers, step = list(options), self._step
        if step < len(self._pointed) and 0 <= self._pointed[step] < len(answers):
            self._step += 1
            return answers[self._pointed[step]]
        if self._trusting and likeliest is not None:
            return likeliest
        raise Unclear(question, list(options.values()), None if likeliest is None else answers.index(likeliest), step)
