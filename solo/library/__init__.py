"""Finds missions and tables, loads them, and vets them."""
