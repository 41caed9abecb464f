"""Printed play aids for any ruleset that has `Aids`. Each module gathers a part as data for `layouts/`."""
