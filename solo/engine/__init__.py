"""State, decisions, scenes and the cast. It knows no game."""
