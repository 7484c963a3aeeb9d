"""Users, classes, join codes and rosters. Knows nothing of squads."""
