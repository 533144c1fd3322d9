"""Compiles a plot's clues, and lets the player accuse one of its suspects."""

from collections.abc import Iterable, Mapping

from solo.documents.reader import as_mapping
from solo.errors import SoloError, suggest
from solo.generator.folding import as_list, mappings
from solo.generator.material import Data
from solo.generator.placeholders import Filler
from solo.generator.premise import Premise
from solo.generator.shapes import TIME, TRUTHS

CULPRIT = "who"  # the truth that names the villain
ACCUSED = "accused"  # a flag, as there is one accusation in a mission

_ACCUSING = "accusation"  # decks
_REMINDERS = "suspicions"
_WORDS = ["accuse", "denounce", "blame", "unmask", "culprit"]


def proofs(premise: Premise, filler: Filler) -> list[Data]:
    """The deck that tells each truth once it is proved."""
    return [
        {"when": f"proved-{name}", "text": filler.fill(truth.proved, {})}
        for name, truth in premise.plot.truths.items()
    ]


def add_clues(mission: Data, premise: Premise, filler: Filler) -> None:
    """Each `clue` becomes a flag and a fact, and with another it proves its truth."""
    plot, ids = premise.plot, premise.ids
    truths = {clue: name for name, truth in plot.truths.items() for clue in truth.clues}
    # An idea or a close look is offered only what has a `learn` of its own.
    sought = {
        id(beat)
        for each in mappings(mission)
        for beat in (*as_list(each.get("clues")), each.get("finds"))
    }
    for beat in [each for each in mappings(mission) if "clue" in each]:
        for clue in map(str, as_list(beat.pop("clue"))):
            if clue not in truths:
                raise SoloError(f"There is no clue '{clue}'.{suggest(clue, truths)}")
            clues, proved = plot.truths[truths[clue]].clues, f"proved-{truths[clue]}"
            key = "-".join([ids["plot"], clue, ids["villain"], ids["motive"]])
            fact = {"id": key, "text": filler.fill(clues[clue], {})}
            others = " or ".join(each for each in clues if each != clue)
            then: list[Data] = [{"when": others, "set": proved}]
            if id(beat) in sought:
                beat["learn"] = [*as_list(beat.get("learn")), fact]
            else:
                then.insert(0, {"when": f"not {proved}", "learn": [fact]})
            beat["set"] = [*as_list(beat.get("set")), clue]
            beat["also"] = [*then, *as_list(beat.get("also"))]


def has_suspects(premise: Premise, opening: Data) -> bool:
    """Whether every villain is a person whom the opening scene names."""
    told = str([opening.get(part) for part in ("text", "say", "also")])
    plot = premise.plot
    return CULPRIT in plot.truths and all(f"{{{each}?" in told for each in plot.villains)


def add_accusation(
    scenes: Iterable[Data], hubs: Iterable[Data], cast: Data, premise: Premise, filler: Filler
) -> Mapping[str, list[Data]]:
    """Gives these scenes a hidden option to accuse someone, and returns the decks that it needs.

    It is hidden because the bots can read the mission's graph, and would always guess right.
    """
    proved, some_clue = f"proved-{CULPRIT}", " or ".join(premise.plot.truths[CULPRIT].clues)
    still_open = f"not {ACCUSED} and not plan-3"
    for scene in (each for each in scenes if "options" in each):
        option = {"do": filler.stock("accuse"), "secret": _WORDS, "when": still_open}
        option |= {"hint": filler.stock("accuse-hint"), "stay": "yes"}
        option |= {"set": ACCUSED, "complication": _ACCUSING}
        scene["options"] = [*as_list(scene["options"]), option]
    for hub in hubs:
        hub["also"] = [*as_list(hub.get("also")), {"complication": _REMINDERS}]
    suspects = [
        _suspect(role, as_mapping(cast.get(role, {})), premise, filler, some_clue)
        for role in premise.plot.villains
    ]
    return {
        _ACCUSING: [
            {"when": proved, "text": filler.stock("accused"), "edge": "2", "tick": TIME},
            {"when": f"not {proved}", "text": filler.stock("whom"), "options": suspects},
        ],
        _REMINDERS: [
            {"when": [still_open, proved], "text": filler.stock("may-accuse")},
            {"when": [still_open, f"not {proved}", some_clue], "text": filler.stock("may-guess")},
        ],
    }


def _suspect(role: str, part: Data, premise: Premise, filler: Filler, some_clue: str) -> Data:
    """Without a clue, even the right name is shrugged off."""
    option: Data = {"do": filler.stock("accuse-person", role), "command": role}
    option |= {"hint": part.get("seems", ""), "when": f"not dead {role}"}
    wrong: Data = {"text": filler.stock("guessed-wrong", role), "edge": "-1", "tick": TIME}
    if role != premise.ids["villain"]:
        return option | wrong
    right: Data = {"when": some_clue, "text": filler.stock("guessed-right")}
    right |= {"set": f"proved-{CULPRIT}", "complication": TRUTHS}
    return option | {"first": [right, wrong]}
