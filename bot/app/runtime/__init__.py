"""The top floor: intake, the writer, ticks and delivery."""
