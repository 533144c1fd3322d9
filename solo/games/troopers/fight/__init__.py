"""How `troopers` plays a fight."""
