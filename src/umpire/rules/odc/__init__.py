"""One Day Campaigns: fast WW2 miniatures rules for a gridless table."""
