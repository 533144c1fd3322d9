"""Starship Troopers, the unofficial D6 game by Bill W. Roberts."""
