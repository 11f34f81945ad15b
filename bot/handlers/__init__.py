"""What all handlers share: routes, the visit and the outbox."""
