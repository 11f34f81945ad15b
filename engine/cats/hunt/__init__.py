"""The hunt: find, approach, catch and kill, each against a difficulty drawn only after the bid."""
