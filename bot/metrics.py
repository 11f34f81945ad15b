"""What Prometheus may read. Only counts and times: nothing names a chat or a player."""

from prometheus_client import Counter, Gauge, Histogram

UPDATES = Counter("turnkeeper_updates", "Updates, by what became of them", ["outcome"])
UPDATE_SECONDS = Histogram("turnkeeper_update_seconds", "From an update's arrival to its commit")
SENDS = Counter("turnkeeper_sends", "Attempts to send or edit a message, by their result", ["outcome"])
SEND_BACKLOG = Gauge("turnkeeper_send_backlog", "Stored messages that wait to be sent or edited")
DUE_LATENESS = Gauge("turnkeeper_due_lateness_seconds", "How long the oldest due row has waited", ["kind"])
BACKUP_FAILED = Gauge("turnkeeper_backup_failed", "1 while the daily copy of the database cannot be made")
BACKUP_TIME = Gauge("turnkeeper_backup_timestamp_seconds", "When the latest daily copy was made")
LEADER = Gauge("turnkeeper_leader", "1 on the worker that sends and ticks")
