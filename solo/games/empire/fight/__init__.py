"""How `empire` plays a fight."""
