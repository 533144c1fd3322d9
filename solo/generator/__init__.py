"""Generates new missions from a game's material, without simulating them."""
