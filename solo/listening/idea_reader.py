"""Reads from a line what an idea is for, which skill it calls for and who rolls."""

import re
from typing import Literal

from msgspec.structs import replace

from solo.engine import menus, scenes
from solo.engine.state import AnyPerson
from solo.engine.step import Option
from solo.errors import SoloError
from solo.freeplay import purposes, skills, strangers
from solo.freeplay.ideas import Idea, Instead, Upshot, check_for
from solo.listening import clauses, deeds, echoes, free_narration, idea_skills, moves
from solo.listening.lexicon import (
    Words,
    as_written,
    lexicon,
    noun_kind,
    stemmed,
    words_of,
)
from solo.listening.naming import is_person_id
from solo.listening.situation import Situation
from solo.listening.utterance import Utterance
from solo.story.mission import Choice

_WORTH_HANDING_OVER = 0.2  # how much better the squad's best must be, to be offered too

_HOPELESS = 0.15  # odds at which another way to an option is not offered
_HARD = ("time", "prepare", "recruit")
_SHORT_LINE = 4  # telling words


def has_purpose(line: Words, purpose: str) -> bool:
    return not line.grams.isdisjoint(stemmed(lexicon().purposes[purpose]))


def by_other_means(here: Situation, option: Option) -> Idea | None:
    """A written option's roll as an idea, whose skill or roller can then be changed."""
    play = here.play
    step = option.step.step if isinstance(option.step, Instead) else option.step
    choice = play.beat(step.at) if isinstance(step, menus.Take) else None
    if not (isinstance(choice, Choice) and choice.check):
        return None
    return Idea(
        purpose="means",
        subject=choice.at,
        name=here.worded(option)[0],
        skill=skills.of_a_check(play, choice.check),
        who=scenes.roller(play, choice.check).id,
    )


class IdeaReader:
    def __init__(self, here: Situation, line: Words, said: Utterance) -> None:
        self.here, self.play, self.line, self.said = here, here.play, line, said
        self.skills = self.play.game.skills(self.play.stats)
        self.named_skill = idea_skills.named(self.play, line)
        self.skill = self.named_skill or idea_skills.for_words(self.play, line)
        self.volunteer = self._volunteer()

    def _volunteer(self) -> AnyPerson | None:
        words = self.said.whole.words
        if (
            words
            and not self.said.ordered
            and (words[0] in as_written("volunteering") or self.said.whole.says("by-myself"))
        ):
            return self.play.player
        deed = Words("".join(clauses.sentences(self.line.text)[-1:]))
        named = [
            key for _, key in self.here.who.people(Words(" ".join(deed.words[:1])), by_title=False)
        ]
        people = map(self.play.people.get, [self.said.to] if self.said.ordered else named)
        return next((person for person in people if person and person.here), None)

    def idea(
        self, purpose: Literal[purposes.Purpose, "nothing"], subject: str = "", name: str = ""
    ) -> list[Idea]:
        """A list of one, or of none if it has been attempted already."""
        play = self.play
        if purpose == "nothing":
            return [Idea(purpose="nothing")]
        if purpose == "edge":
            name = self._in_their_words()
        if purposes.attempt_key(play, purpose, subject) in play.state.run.said and not (
            self.here.free and purpose in ("learn", "deed", "thread")
        ):
            return []
        cure = purposes.remedy(play, subject) if purpose == "aid" else None
        usual = idea_skills.usual_for(play, purpose, self.line)
        skill = self.named_skill or (cure.skill if cure else self.skill or usual)
        skill = skill or next(iter(self.skills))
        level = cure.level if cure else self._level(purpose, subject)
        # Someone who puts themself forward does so for what they said, and not for any purpose.
        volunteer = self.volunteer if self.skill or cure or self.said.ordered else None
        who = volunteer or scenes.roller(play, play.game.improvised_check(skill))
        if cure and who.id == subject and play.party()[1:] and "own" not in self.line.words:
            others = (person for person in play.party() if person.id != subject)
            who = max(
                others, key=lambda p: play.game.odds(play, play.game.improvised_check(skill), p)
            )
        if purpose not in ("aid", "deed") and not self.named_skill:
            # Someone who was told to do it keeps the job.
            fixed = volunteer if self.said.ordered and purpose != "edge" else None
            skill, who = idea_skills.with_a_fair_chance(play, skill, who, level, usual, fixed)
        asks = purpose == "win" and self.here.free
        upshot = deeds.of_a_request(self.here, self.said) if asks else Upshot()
        tool = self.here.held(self.line) if purpose != "get" else ""
        tool = "" if tool and self.here.trifle(tool) else tool
        return [
            Idea(
                purpose=purpose,
                subject=subject,
                name=name,
                skill=skill,
                who=who.id,
                level=level,
                tool=tool,
                upshot=upshot,
            )
        ]

    def _in_their_words(self) -> str:
        """The deed, if the line is one plain sentence that can be said back as a label."""
        said = self.said
        if said.to or said.body.says("negations") or clauses.sentences(said.body.text)[1:]:
            return ""
        if clauses.only_states(said.body.text):
            return ""
        whole = said.body.text
        parts = (whole, re.split(r" (?:so|to|while|before) ", whole)[0])
        labels = (echoes.as_a_label(each) for each in parts if Words(each).telling[1:])
        return next(filter(None, labels), "")

    def is_plain(self, named: list[Idea]) -> bool:
        """Whether the line's own verb says what it is for."""
        if not named or named[0].purpose not in lexicon().purposes:
            return bool(named) and named[0].purpose == "recruit"
        if named[0].purpose == "learn":
            parts = map(Words, self.line.text.split(" and "))
            return any(part.starts("looking") or part.starts("scouting") for part in parts)
        verb = Words(" ".join(map(self.line.spelling, self.line.telling[:1])))
        return named[0].purpose == "aid" or has_purpose(verb, named[0].purpose)

    def win_outsider(self) -> list[Idea]:
        """A deed that is done to someone outside the squad may be meant to move them."""
        key, name = self.addressed()
        word, _ = self.here.who.addressee(self.line) or ("", "")
        named = noun_kind(word) == "person" or word in words_of(f"{key} {name}").stems
        spoken_to = self.said.to == key or not self.line.written.isdisjoint({"him", "her"})
        mate = key in self.play.people and self.play.people[key].squad
        return self.idea("win", key, name) if key and (named or spoken_to) and not mate else []

    def _level(self, purpose: str, subject: str) -> int:
        wanted = words_of(strangers.want(self.play, subject) if purpose == "win" else "")
        if {*wanted.telling} & {*self.said.whole.telling}:
            return -1  # they are being offered what they want
        return 1 if purpose in _HARD or self.play.state.fight is not None else 0

    def by_the_best(self, idea: Idea) -> list[Idea]:
        """The same idea in better hands, if the player would roll and is poor at it."""
        if not idea.skill or idea.who != self.play.state.player:
            return []
        game, check = self.play.game, self.play.game.improvised_check(idea.skill, idea.level)
        best = scenes.roller(self.play, check)
        gain = game.odds(self.play, check, best) - game.odds(self.play, check, self.play.player)
        return [replace(idea, who=best.id)] if gain >= _WORTH_HANDING_OVER else []

    def by_way_of(self, option: Option) -> list[Idea]:
        """The option, and its work by another skill or in other hands if the line calls for it."""
        play, listed = self.play, [Idea(purpose="listed", subject=option.command)]
        if not (written := by_other_means(self.here, option)):
            return listed
        if self.named_skill and self.named_skill != written.skill:
            who = self.volunteer or scenes.roller(
                play, play.game.improvised_check(self.named_skill)
            )
            return [replace(written, skill=self.named_skill, who=who.id), *listed]
        if skill := self._by_its_verb(option, written):
            who = self.volunteer or scenes.roller(play, play.game.improvised_check(skill))
            means = replace(written, skill=skill, who=who.id)
            if play.game.odds(play, check_for(play, means), who) >= _HOPELESS:
                # In a long line, the first verb may be only a flourish.
                return (
                    [means, *listed] if len(self.line.telling) <= _SHORT_LINE else [*listed, means]
                )
        handed = self.said.ordered and self.volunteer and self.volunteer.id != written.who
        free = check_for(play, written).who in scenes.ROLLERS
        if handed and free and self.volunteer and self.volunteer.name not in written.name:
            return [*listed, replace(written, who=self.volunteer.id)]
        return listed

    def _by_its_verb(self, option: Option, written: Idea) -> str:
        """The other skill that the line's verb calls for, if its object is the option's."""
        play, verb, objects = self.play, self.line.telling[:1], self.line.telling[1:]
        local = self.here.thing(self.line) in play.content.story.scene(play.state.run.scene).things
        if not (verb and (local or moves.accounts_for(self.here, option, objects))):
            return ""
        choice = play.beat(written.subject)
        assert isinstance(choice, Choice)
        usual = words_of(" ".join(choice.words)).grams
        if verb[0] in usual or moves.likeness({verb[0]}, words_of(written.name)):
            return ""
        skill = idea_skills.for_words(play, Words(self.line.spelling(verb[0])), closely=True)
        return "" if skill == written.skill else skill

    def named_purposes(self) -> list[Idea]:
        """Those that the line's own words point to."""
        here, line, play = self.here, self.line, self.play
        if play.state.fight:
            return self.idea("edge")
        tending = has_purpose(line, "repair") or (line.words[0] == "help" and not line.words[2:])
        tending |= line.has("seeing-to")
        if has_purpose(line, "aid") or (tending and here.who.people(line)):
            return self.aid()
        found = (
            self.idea("aid", "", "the ship")
            if has_purpose(line, "repair") and purposes.remedy(play, "")
            else []
        )
        if self.said.whole.has("recruiting") and here.free:
            found += self.recruit()
        bargaining = self.said.whole.has("bargaining")
        if has_purpose(line, "win") or bargaining or (here.free and not found and self._obliges()):
            found += self.win()
        seeking = here.free and line.has("seeking") and bool(deeds.sought(line))
        for purpose in ("learn",) if seeking else ("prepare", "time", "get", "learn"):
            if seeking or has_purpose(line, purpose):
                found += self.offer(purpose)
        return found[:2]

    def _obliges(self) -> bool:
        """Whether the line is done or said to a stranger."""
        moving = self.line.starts("travelling") or free_narration.last_place(self.line.text)
        return bool(self.win_outsider()) and not moving

    def general(self) -> list[Idea]:
        if self.play.state.fight:
            return self.idea("edge")
        offers = [idea for each in ("learn", "prepare", "time") for idea in self.offer(each)]
        if self.here.free:
            return [*self.threads()[-1:], *offers]
        return [*offers, *self.idea("edge"), *self.idea("nothing")]

    def offer(self, purpose: str) -> list[Idea]:
        play = self.play
        if purpose == "learn":
            sought = deeds.sought(self.line) if self.here.free else ""
            return self.idea("learn", name=sought) if purposes.can_learn(play) else []
        if purpose == "prepare":
            return [] if play.state.run.prepared else self.idea("prepare")
        if purpose == "time":
            clock = purposes.pressing_clock(play)
            return self.idea("time", *clock) if clock else []
        return self.idea("get")

    def deed(self) -> list[Idea]:
        """To roll for it, or to have it simply happen."""
        plain = deeds.upshot(self.here, self.said)
        rolled = deeds.with_progress(self.here, self.said, plain)
        ideas = [replace(each, upshot=rolled) for each in self.idea("deed", name=plain.told)]
        return [*ideas, Idea(purpose="nothing", upshot=plain)]

    def threads(self) -> list[Idea]:
        return [
            i for each in self.play.state.notebook.threads for i in self.idea("thread", each, each)
        ]

    def aid(self) -> list[Idea]:
        play = self.play
        named = [key for _, key in self.here.who.people(self.line, by_title=False)]
        named = [key for key in named if not (self.volunteer and self.volunteer.id == key)]
        if not named and as_written("about-myself") & {*self.line.words}:
            named = [play.state.player]
        needy = [cure.patient for cure in play.game.remedies(play) if cure.patient]
        patients = [key for key in needy if key in named or not named]
        if not patients:
            whom = self.here.who.name(named[0]) if named else "anyone"
            raise SoloError(f"First aid can do nothing for {whom} now. {play.game.first_aid}")
        if found := [i for key in patients for i in self.idea("aid", key, self.here.who.name(key))]:
            return found[:2]
        raise SoloError("You have done what first aid can do here.")

    def addressed(self) -> tuple[str, str]:
        """The key and name of whoever the line works on."""
        here, line = self.here, self.line
        if self.volunteer and self.volunteer is not self.play.player:
            line = line.without(
                word for word, key in here.who.people(line) if key == self.volunteer.id
            )
        spoken_to = "" if self.said.ordered else self.said.to
        by_pronoun = not {"him", "her", "them"}.isdisjoint(line.words[:3])
        key = spoken_to or (by_pronoun and here.who.other_party()) or here.who.addressee_key(line)
        if not key and has_purpose(line, "win") and (one := free_narration.person_among(line)):
            key = here.who.other_party() or one
        if not key and (line.has("pronouns") or line.has("recruiting") or has_purpose(line, "win")):
            key = here.who.other_party()
            if key in self.play.people and self.play.people[key].squad:
                key = next((each.id for each in reversed(here.who.strangers)), "")
        if is_person_id(key):
            person = self.play.people.get(key)
            able = person and here.who.can_speak(person) and person is not self.play.player
            return (key, here.who.called(key)) if able else ("", "")
        return key, here.who.called(key)

    def win(self) -> list[Idea]:
        key, name = self.addressed()
        mate = key in self.play.people and self.play.people[key].squad
        return (
            self.idea("win", key, name)
            if key and (not mate or has_purpose(self.line, "win"))
            else []
        )

    def recruit(self) -> list[Idea]:
        key, name = self.addressed()
        if not any(person.id == key for person in strangers.listed(self.play)):
            return []
        if len(self.play.squad()) >= strangers.LARGEST_SQUAD:
            raise SoloError(f"There is no room: a squad is limited to {strangers.LARGEST_SQUAD}.")
        if self.play.state.world.tied(key, "hates", self.play.state.player):
            raise SoloError(f"{name} hates you. Win them over first.")
        return self.idea("recruit", key, name)
