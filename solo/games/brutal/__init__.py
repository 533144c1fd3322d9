"""Brutal Stars: squad tactics on a map, on our reconstruction of the BRUTAL core."""
