"""Released modules of the cliché battles."""
