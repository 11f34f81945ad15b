"""Checks that the daily copies are being made."""

from bot.app.doctor.report import Report
from bot.config import Settings, SetupError
from bot.storage.backups import RETRY_MINUTES, DailyBackups

_CHECK = "Backups"


def check_backups(report: Report, settings: Settings) -> None:
    try:
        if not (backups := DailyBackups.of(settings)):
            return report.note(
                _CHECK, "The bot makes none on PostgreSQL or with BACKUP_COUNT=0: use `turnkeeper backup`."
            )
        backups.ensure_room()
        copies = backups.copies()
        state = f"The newest is {copies[max(copies)]}." if copies else f"There is none in {backups.folder} yet."
        if backups.failure_note.exists():
            why = backups.failure_note.read_text("utf-8", "replace")
            report.fail(_CHECK, f"The last try failed: {why}. The bot tries every {RETRY_MINUTES} minutes. {state}")
        else:
            report.ok(_CHECK, f"The running bot makes one a day, and keeps {backups.count}. {state}")
    except SetupError:
        report.skip(_CHECK, "It needs the database above.")
    except OSError as error:
        report.fail(_CHECK, f"No copy can be made: {error}. Mend that, or change BACKUP_DIR.")
