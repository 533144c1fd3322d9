"""Who can be named just now, and whom a line names."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from solo.engine import cast
from solo.engine.play import AnyPlay
from solo.engine.state import AnyPerson
from solo.freeplay import asides, strangers
from solo.listening.lexicon import Words, noun_kind, of_class, stem, words_of
from solo.story.campaign import FREE
from solo.words import slug

_NICKNAMES = (("sarge", "sergeant"), ("doc", "medic"), ("doc", "scientist"), ("doctor", "medic"))


def is_person_id(key: str) -> bool:
    """Whether a key is a person's id, and not a written thing or a noun of the scene's prose."""
    return key.startswith("#")


@dataclass
class Names:
    play: AnyPlay
    free: bool
    prose: list[str]
    rank_of: Callable[[AnyPerson], str]
    mention: Callable[[list[str]], tuple[str, str] | None]

    @cached_property
    def names(self) -> dict[str, str]:
        """The world's key for each word that names someone. The present and the recent win."""
        play, found = self.play, dict[str, str]()
        met = [key for key, node in play.state.world.nodes.items() if node.kind == "person"]
        for key in sorted(met, key=lambda key: key in play.people and play.people[key].here):
            person = play.people.get(key)
            name = f"{person.given} {person.name}" if person else play.state.world.nodes[key].name
            if person or is_person_id(key):
                found |= dict.fromkeys(Words(name).content, key)
        for person in play.party():
            found |= dict.fromkeys(Words(person.name).content, person.id)
        return found

    @cached_property
    def titles(self) -> dict[str, str]:
        """The same for ranks, jobs and what a stranger seems to be, where only one person fits."""
        play, holders = self.play, dict[str, set[str]]()
        for person in (*cast.mates(play), *self.strangers):
            node = play.state.world.nodes.get(person.id)
            rank = self.rank_of(person)
            for word in (*Words(rank).content, *(head_words(node.about) if node else ())):
                holders.setdefault(word, set()).add(person.id)
        found = {word: min(ids) for word, ids in holders.items() if len(ids) == 1}
        for office in (each for each in play.game.offices if each not in play.game.secrets):
            if holder := cast.present(play, office):
                found.setdefault(stem(office), holder.id)
        for nickname, title in _NICKNAMES:
            if stem(title) in found and not self._local(stem(title)):
                found.setdefault(stem(nickname), found[stem(title)])
        if self.free and self.strangers:
            found[stem("stranger")] = self.strangers[-1].id
        return found

    def _local(self, title: str) -> bool:
        """Whether someone written for this scene has a title, and so has the better claim to it."""
        scene = self.play.state.run.scene
        things = self.play.content.story.scene(scene).things.values() if scene else ()
        return any(title in map(stem, thing.words) for thing in things)

    @cached_property
    def strangers(self) -> list[AnyPerson]:
        """Those outside the squad who can be spoken to: guests, and any whom the scene names."""
        play, said = self.play, words_of(" ".join(self.prose)).grams
        found = [
            person
            for person in play.people.values()
            if not person.squad
            and person.id in play.state.world.nodes
            and person.standing in ("here", "away")
            and (person.here or stem(slug(person.name)) in said or self._in_the_scene(person))
        ]
        return [
            *found,
            *(
                each
                for each in strangers.listed(play)
                if play.state.run.mission == FREE and each not in found
            ),
        ]

    def _in_the_scene(self, person: AnyPerson) -> bool:
        if not (name := self.play.state.run.scene):
            return False
        scene, remarks = self.play.content.story.scene(name), asides.remarks(self.play, person)
        described = (self.person_for(thing) for thing in scene.things)
        return any(each in scene.talk for each in remarks) or person.id in described

    def people(self, line: Words, by_title: bool = True) -> list[tuple[str, str]]:
        """Each person that the line names, in order: the stem that does, and their key."""
        known = (self.titles if by_title else {}) | self.names
        found = [(each, known[each]) for each in line.content if each in known]
        # "The Hallorans" are not Halloran, and "the engines" are not the engineer.
        return [
            (each, key)
            for each, key in found
            if not line.spelling(each).endswith("s") or self._ends_in_s(each, key)
        ]

    def by_description(self, line: Words) -> list[tuple[str, str]]:
        """The same for a word of one squadmate's description, such as their species."""
        play = self.play
        about = {p.id: words_of(play.game.describe_person(play, p)[1]) for p in cast.mates(play)}
        return [(w, key) for w in line.telling for key in about if w in about[key].stems][:1]

    def _ends_in_s(self, word: str, key: str) -> bool:
        """Whether a name does, so that a word which does is not just its plural."""
        person = self.play.people.get(key)
        names = Words(f"{person.given if person else ''} {self.name(key)}")
        return word.endswith("ss") or (word in names.stems and names.spelling(word).endswith("s"))

    def person_for(self, thing: str) -> str:
        """The id of the stranger that a written thing describes, if it does."""
        written, roles = asides.things(self.play).get(thing), self.play.state.run.roles
        names = (thing, *written.words) if written else ()
        found = (
            roles[name]
            for name in names
            if name in self.play.content.mission.cast and name in roles
        )
        return next((who for who in found if who in self.play.state.world.nodes), "")

    def words_for(self, key: str) -> set[str]:
        """The stems that call a thing, or any thing that describes this person."""
        things = asides.things(self.play).items()
        found = {stem(key)}
        for name, thing in things:
            if key and key in (name, self.person_for(name)):
                plain = {part for each in thing.words for part in stem(each).split("-")}
                plain = {part for part in plain if noun_kind(part) != "person"}
                found |= {*self._callings(name, thing.words)} - plain | {*stem(name).split("-")}
        return found

    def _callings(self, name: str, words: list[str]) -> list[str]:
        """The stems of a thing's names, with the name that this run drew for it and nicknames."""
        drawn = Words(self.play.state.run.details.get(name, "")).stems[-1:]
        parts = [part for each in (name, *words) for part in stem(each).split("-")]
        short = [stem(nickname) for nickname, title in _NICKNAMES if stem(title) in parts]
        return [*parts, *drawn, *short]

    def addressee(self, line: Words) -> tuple[str, str] | None:
        """The first person or speaking thing in a line: the stem that names them, and their key."""
        if "about" in line.words:
            line = Words(" ".join(line.words[: line.words.index("about")]))
        if self.people(line, by_title=False)[1:]:  # in "give Xiong's scarf to Reyes", it is Reyes
            line = Words(re.sub(r"\b[A-Z]\w+['’]s (?=[a-z]+ to )", "", line.text))
        found = (
            self.people(line, by_title=False)[:1] + self.people(Words(" ".join(line.words[:4])))[:1]
        )
        for name, thing in asides.things(self.play).items():
            called = self._callings(name, thing.words)
            speaks = asides.remarks(self.play, name) or self.person_for(name)
            naming = [word for word in line.telling if word in called]
            if not speaks:
                naming = [word for word in naming if noun_kind(word) == "person"]
            found += [(word, self.person_for(name) or name) for word in naming[:1]]
        nouns = (each for each in line.telling if noun_kind(each) == "person")
        found += [(each, line.spelling(each)) for each in nouns if self.mention([each])][:1]
        # In "Lieutenant Novak", the name counts as coming first.
        return min(
            found,
            key=lambda each: line.stems.index(each[0]) - (each[0] in self.names),
            default=None,
        )

    def other_party(self) -> str:
        """Whom "you" or "him" would mean: whoever was spoken to last, or the scene's stranger."""
        if not self.play.state.run.scene:
            return ""
        scene = self.play.content.story.scene(self.play.state.run.scene)
        local = [name for name in asides.things(self.play) if name in scene.things]
        speaking = (
            name for name in local if asides.remarks(self.play, name) or self.person_for(name)
        )
        found = [self.person_for(name) or name for name in speaking]
        said = " ".join(self.prose)  # free play lists strangers whom the story has left behind
        found += [p.id for p in reversed(self.strangers) if not self.free or p.name in said]
        last = asides.last_addressed(self.play)
        return last if last in self.play.people or last in local else next(iter(found), "")

    def last_mentioned(self) -> str:
        """The last word in the scene's prose for a kind of person, such as "miner"."""
        line = words_of(" ".join(self.prose))
        nouns = (each for each in reversed(line.telling) if noun_kind(each) == "person")
        return next((line.spelling(each) for each in nouns if each not in self.titles), "")

    def can_speak(self, person: AnyPerson) -> bool:
        return person.here or person in self.strangers

    def called(self, key: str) -> str:
        """The name of a person, or of someone who is only in the scene's prose."""
        if is_person_id(key):
            # The prose may know someone only by their part, as with "Auntie".
            parts = [thing for thing in asides.things(self.play) if self.person_for(thing) == key]
            introduced = self.name(key) in " ".join(self.prose)
            return self.called(parts[0]) if parts and not introduced else self.name(key)
        if key[:1].isupper():  # someone who is being met in this very turn
            return key
        plain = key.replace("-", " ")
        spoken = (each.text for remark in asides.remarks(self.play, key) for each in remark.say)
        proper = re.search(
            rf"(?<=[a-z,] ){re.escape(plain.title())}\b", " ".join((*self.prose, *spoken))
        )
        named = proper and noun_kind(stem(key)) != "person"
        several = re.search("[^su]s$", plain)  # the tables' verbs are singular
        common = f"one of the {plain}" if several else f"the {plain}"
        return self.play.state.run.details.get(key) or (plain.title() if named else common)

    def name(self, key: str) -> str:
        person = self.play.people.get(key)
        return person.name if person else self.play.state.world.nodes[key].name

    def standing(self, key: str) -> str:
        """Where and how someone is, in a sentence."""
        play = self.play
        person, name = play.people.get(key), self.name(key)
        if (node := play.state.world.nodes.get(key)) and node.dead:
            return f"{name} is dead."
        if person is None or not self.can_speak(person):
            taken = person and person.standing == "taken"
            return f"{name} has been taken." if taken else f"{name} is not here."
        state = "badly hurt" if play.game.hurt(person) else "on their feet"
        about = play.game.describe_person(play, person)[1]
        if person is play.player:
            return f"You are {state.replace('their', 'your')}: {about}."
        return f"{name} is here, and {state}: {about}."

    def addressee_key(self, line: Words) -> str:
        found = self.addressee(line)
        return found[1] if found else ""

    def can_be_addressed(self, key: str) -> bool:
        if not key or key == self.play.state.player:
            return False
        if not is_person_id(key):
            return True
        person = self.play.people.get(key)
        return bool(person and self.can_speak(person))

    def name_stem(self, key: str) -> str:
        """A person's name as it is matched in labels. Empty for any other key."""
        return stem(slug(self.name(key))) if is_person_id(key) else ""


def head_words(name: str) -> list[str]:
    """The words of a description before its first clause: 'a farmer who will not leave'."""
    first = re.split(r",| (?:who|with|that|from|for|in|on|at|whom|whose) ", name)[0]
    return [each for each in Words(first).content if each not in of_class("light")]
