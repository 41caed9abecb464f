"""Dice, charts, procedures, exact odds, and reading the files that users write."""
