"""What the four games' fights share."""
