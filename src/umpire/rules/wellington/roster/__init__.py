"""An order of battle from a spreadsheet or a typed list, for a game at a real table."""
