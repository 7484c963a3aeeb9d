"""The homework: test records, tiers, submissions and their review."""
