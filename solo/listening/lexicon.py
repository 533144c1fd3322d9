"""The word lists, and a typed line as stems."""

import re
from collections.abc import Callable, Iterable
from functools import cache, cached_property, lru_cache

from msgspec import Struct

from solo.documents import reader
from solo.documents.shape import Positive, shape
from solo.library.paths import BUNDLED
from solo.words import slug

MOST_WORDS = 60  # of a line; the rest are not read
MOST_CHARACTERS = 600  # of a line that is split into clauses
# Without its apostrophe, "we're" would be "were".
_CONTRACTION = re.compile(
    r"(?i)\b(we|they|he|she|who|what|where|how|why)(?:['’](?:re|ll|d)|(?<!we)['’]ve)\b"
)
_RULED_OUT = re.compile(
    r"\b[A-Z][a-z]+(?:(?:['’]s| is) (?:in no|not|too)| cant| isnt)\b[^.!?;]*[.!?;] "
)
FOLDER = BUNDLED / "tables" / "listening"


class Lexicon(Struct):
    classes: dict[str, str]
    markers: dict[str, str]
    other_words: str
    purposes: dict[str, str]
    nouns: dict[str, str]
    made_up: dict[str, str]
    own_affairs: dict[str, str]
    odds: dict[str, Positive]
    opposites: list[str]
    speech_acts: dict[str, str]


@cache
def lexicon() -> Lexicon:
    return shape(reader.read_bundled(FOLDER / "words.yaml"), Lexicon)


@cache
def _synonyms() -> dict[str, frozenset[str]]:
    themes = shape(reader.read_bundled(FOLDER / "alike.yaml"), dict[str, list[str]])
    found: dict[str, frozenset[str]] = {}
    for group in (stemmed(group) for groups in themes.values() for group in groups):
        found |= {word: group | found.get(word, frozenset()) for word in group}
    return found


@cache
def _stemmer() -> Callable[[str], str]:
    from snowballstemmer.english_stemmer import EnglishStemmer

    return EnglishStemmer().stemWord  # type: ignore[no-any-return]


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    singular = re.sub(r"(?<=\w{4})men$", "man", word)  # the stemmer keeps "riflemen" apart
    return "-".join(_stemmer()(part[:40]) for part in singular.split("-"))


@lru_cache(maxsize=512)
def stemmed(words: str) -> frozenset[str]:
    return frozenset(map(stem, words.split()))


@cache
def _word_lists() -> dict[str, str]:
    return lexicon().classes | lexicon().markers


def in_order(name: str) -> list[str]:
    return _word_lists()[name].split()


def of_class(name: str) -> frozenset[str]:
    return stemmed(_word_lists()[name])


@cache
def as_written(name: str) -> frozenset[str]:
    """A class of small words, which stemming would confuse with others."""
    return frozenset(in_order(name))


def alike(word: str) -> frozenset[str]:
    return _synonyms().get(word, frozenset())


@cache
def known_words() -> frozenset[str]:
    book = lexicon()
    lists = (*book.classes.values(), *book.purposes.values(), *book.nouns.values())
    return frozenset(_synonyms()).union(*map(stemmed, (*lists, book.other_words)))


def question_words() -> frozenset[str]:
    return of_class("open") | of_class("asking")


def first_kind(kinds: dict[str, str], line: "Words") -> str:
    """The first of these kinds that has a word or phrase of the line, as written."""
    return next((kind for kind, words in kinds.items() if line.written & {*words.split()}), "")


def noun_kind(word: str) -> str:
    return next((kind for kind, words in lexicon().nouns.items() if word in stemmed(words)), "")


class Words:
    """Some text, in the forms that matching needs."""

    def __init__(self, text: str, most: int | None = None) -> None:
        self.text = text
        bare = re.sub(r"(?i)(?<!\blet)(?<!\bit)['’]s\b", "", text)
        bare = _CONTRACTION.sub(r"\1", bare)
        self.words = [word for word in slug(bare).split("-") if word][:most]
        self.stems = [stem(word) for word in self.words]

    @cached_property
    def content(self) -> list[str]:
        """The stems that carry meaning, in order."""
        filler = as_written("filler")
        return [s for word, s in zip(self.words, self.stems, strict=True) if word not in filler]

    @cached_property
    def telling(self) -> list[str]:
        """Those, without light verbs and directions."""
        return [each for each in self.content if each not in of_class("light")]

    @cached_property
    def grams(self) -> frozenset[str]:
        """Every stem, and every run of two or three. "Shut it off" also has "shut-off"."""
        objects = as_written("objects")
        closed_up = [
            f"{self.stems[at - 1]}-{self.stems[at + 1]}"
            for at, word in enumerate(self.words[1:-1], 1)
            if word in objects
        ]
        return _runs(self.stems).union(closed_up)

    @cached_property
    def written(self) -> frozenset[str]:
        return _runs(self.words)

    def has(self, name: str) -> bool:
        return not self.grams.isdisjoint(of_class(name))

    def says(self, name: str) -> bool:
        """Like `has`, for words that stemming would confuse with others."""
        return not self.written.isdisjoint(as_written(name))

    def opens_with(self, name: str) -> bool:
        """Whether its very first word, as written, is of this class."""
        return bool(self.words) and self.words[0] in as_written(name)

    def starts(self, name: str) -> bool:
        """Whether its verb, the first word that carries meaning, is of this class."""
        if not self.content:
            return False
        first = self.stems.index(self.content[0])
        heads = ("-".join(self.stems[first : first + length]) for length in (1, 2, 3))
        return not of_class(name).isdisjoint(heads)

    def without(self, stems: Iterable[str], keep_marks: bool = False) -> "Words":
        gone = set(stems)
        if keep_marks:
            return Words(
                re.sub(r"\w+", lambda w: "" if stem(w[0].lower()) in gone else w[0], self.text)
            )
        return Words(
            " ".join(w for w, s in zip(self.words, self.stems, strict=True) if s not in gone)
        )

    def spelling(self, wanted: str) -> str:
        return self.words[self.stems.index(wanted)]


def _runs(words: list[str]) -> frozenset[str]:
    return frozenset("-".join(words[at : at + n]) for n in (1, 2, 3) for at in range(len(words)))


@lru_cache(maxsize=1024)
def words_of(text: str) -> Words:
    return Words(text)


def affirmed(line: Words) -> Words:
    """The line without any clause that says what is not to be done."""
    marks = "|".join(
        word.replace("-", " ") for word in sorted(as_written("negations") - {"nothing"})
    )
    text = re.sub("['’](?=t\\b)", "", line.text)
    # "Reyes is in no state to fly" does not choose Reyes.
    text = re.sub(_RULED_OUT, " ", text[:MOST_CHARACTERS])
    text = re.sub(r"(?i)(?:\bbut |[,.;] ?)[^,.;]{0,40} can wait\b", " ", text)
    text = re.sub(
        r"(?i)\b(?:leave [\w ]{1,25} (?:be|alone)|save [\w ]{1,25} for later)\b", " ", text
    )
    kept = re.sub(
        rf"(?i)\b(?:{marks})\b.*?([,;.!]|\b(?=just|but|and|then|until|unless)|$)",
        r" \1",
        text[:MOST_CHARACTERS],
    )
    return Words(kept, MOST_WORDS)
