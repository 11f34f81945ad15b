"""The release synced SQLite's log by hand. SQLite now does it at each commit, so there is nothing left to wait for."""


class WriteLog:
    def __init__(self, database: str) -> None:
        self._database = database

    def note_commit(self) -> None:
        pass

    async def on_disk(self) -> None:
        pass
