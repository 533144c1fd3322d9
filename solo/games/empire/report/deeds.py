"""Small things done in a fight, each in a sentence."""

from solo.games.empire.events import Deed

DEEDS: dict[Deed, str] = {
    "cover": "{who gets} behind something.",
    "dodge": "{who runs} about.",
    "dive": "{who dives}.",
    "stunned": "{who is} still stunned.",
    "flinches": "{who is} too Snafued to fire.",
    "down": "{who is} Down, and in no state for it.",
    "fires-down": "{who is} Down, but can still fire.",
    "fires-busted": "{who is} Busted, but can still fire.",
    "too-late": "{who's} target has already fallen.",
    "lined-up": "{who lines} up a shot.",
    "stalls": "{who finds} the wipers.",
    "close": "{who} closes in.",
    "hide": "{who} takes cover.",
    "flank": "{who} gets round your cover.",
    "call": "{who} calls for more.",
    "rally": "{who} rouses the rest.",
    "wreck": "{who} breaks something.",
    "undo": "{who} undoes some of your work.",
    "stopped": "{who} is stopped.",
    "wasted": "{who} is too late, and does nothing.",
}
