"""Cliché battles: pools of d6 in three styles, against monsters or other players."""
