"""Agent squads: their design, runs, homework and exports."""
