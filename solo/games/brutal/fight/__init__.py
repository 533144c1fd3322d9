"""How `brutal` plays a fight."""
