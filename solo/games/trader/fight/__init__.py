"""How `trader` plays a fight."""
