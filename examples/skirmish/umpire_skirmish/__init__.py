"""Skirmish: on its turn a side moves one soldier, or shoots with one."""
