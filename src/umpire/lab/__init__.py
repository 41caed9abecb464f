"""Many games at once, to measure scenarios and bots."""
