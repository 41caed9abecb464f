"""What every ruleset shares: scenarios, the log, records, seats, scenes and bots."""
