"""What every game's fight has gained since format 1."""

from solo.saves.migrations import Plain

SHARED_FIGHT: Plain = {
    "losses": 0, "coming": [], "intents": {}, "last_moves": {}, "phases": {}, "ground": {},
    "turns": [], "still": 0, "out_before": 0,
}  # fmt: skip
