"""One folder for each ruleset. None imports another, and nothing outside names one."""
