"""Printed play aids."""
