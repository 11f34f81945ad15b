"""How cliché battles look."""
