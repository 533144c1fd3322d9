"""Turns events into prose."""
