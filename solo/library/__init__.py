"""Finds, loads and validates missions and tables."""
