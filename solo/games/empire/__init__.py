"""Pride of the Empire: Boar Squad, its clones and its forms."""
