"""What the campaign reports becomes cards and messages, stored in the same transaction."""
