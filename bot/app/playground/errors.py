"""How the Bot API says no."""


class ApiError(Exception):
    """A refusal that a correct bot meets too, such as a blocked chat."""

    def __init__(self, code: int, description: str, **parameters: int) -> None:
        super().__init__(description)
        self.code = code
        self.description = description
        self.parameters = parameters


class Fault(ApiError):
    """A request that is the bot's own mistake."""

    def __init__(self, reason: str) -> None:
        super().__init__(400, f"Bad Request: {reason}")
