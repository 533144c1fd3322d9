"""A campaign's story, in a pack whose missions take one move each."""

from textwrap import dedent

import pytest
from helpers import send, text_of

from solo.engine import careers
from solo.games import GAMES
from solo.gm.check import check, check_pack
from solo.journal import formats
from solo.journal.entries import as_a_story, journal_of, one_mission
from solo.library import made_missions, paths
from solo.library.loader import load
from solo.session.verify import verdict_on
from solo.terminal import launch

MISSION = """
    title: {name}
    game: troopers
    details: {{nemesis: somebody}}
    scenes:
      a:
        title: Field
        text: "{{nemesis}} is near."
        options:
          - {{do: Win, to: won}}
          - {{do: Lose, to: lost}}
          - {{do: Bleed, effect: {{who: mate, hurt: 21}}, to: won}}
          - {{do: Mourn, kill: mate, to: won}}
          - do: Dare
            check: {{score: nerves, vs: 10, who: you}}
            success: {{to: won}}
            failure: {{to: lost}}
      won: {{title: Won, ending: success}}
      lost: {{title: Lost, ending: failure}}
"""
JOBS = [f"job-{n}" for n in range(6)]
STORYLINE = """
    currency: Chits
    states: [holding, pressed, falling, lost]
    pace: {difficulty: 100}
    enemies:
      moth: &moth
        name: the Moth
        about: It eats maps.
        arrives: {text: "{nemesis} wakes."}
        plan:
          - {name: It stirs, reached: 2, campaign: {kit: dread}}
          - {name: It flies, reached: 5}
          - {name: It lands, reached: 6, remember: landed}
        epilogue: {success: {text: It is pinned.}, failure: {text: It feeds.}}
      wasp: *moth
    sites:
      a: {name: Ash, worth: the well, lost: {text: Ash burns.}}
      b: {name: Birch, worth: the mill, lost: {text: Birch burns.}}
    rewards: {pay: {name: a chit, again: yes, campaign: {stores: 1}}}
    perks:
      dread: {name: dread, about: It hinders., hinders: uplink}
      ache: {name: an ache, about: It hinders., hinders: nerves, scar: a limp}
      belts: {name: belts, about: More bursts., comes: mission, does: {effect: {bursts: 20}}}
    debrief: {campaign: {stores: 1}}
    deeds:
      wound: {text: "{actor is} hurt.", tie: mate saved actor}
      blame: &plain {text: It is noticed.}
      nickname: *plain
      move: *plain
      friendship: {tie: mate trusts actor}
    funerals: {text: "You bury {fallen?}."}
    stories:
      anyone: {lives: {text: "{actor goes} home."}, dies: {text: "{actor?} is missed."}}
    shop:
      - {do: Belts, campaign: {stores: -2, kit: belts}}
      - {do: Doctor, when: campaign injured, campaign: {stores: -1, treat: yes}}
"""


@pytest.fixture
def pack(tmp_path):
    listed = "".join(f"  {name}: {{title: {name}, after: first}}\n" for name in JOBS)
    campaign = "title: War\nstart: first\nfinale: last\nmissions:\n"
    campaign += f"  first: {{title: First}}\n  last: {{title: Last}}\n{listed}"
    files = {f"missions/{name}": MISSION.format(name=name) for name in ("first", "last", *JOBS)}
    for name, text in (
        files | {"tables/campaign": campaign, "tables/storyline": STORYLINE}
    ).items():
        (path := tmp_path / "war" / f"{name}.yaml").parent.mkdir(parents=True, exist_ok=True)
        path.write_text(dedent(text), "utf-8")
    return tmp_path / "war"


@pytest.fixture
def war(pack):
    return launch.start(str(pack), seed="war", saving=False)


def through_camp(game, *moves):
    """Makes these moves, buys nothing, and returns all that was told up to the next postings."""
    told = [text_of(send(game, move)) for move in moves]
    while (decision := game.now.decision).idea != "campaign":
        told.append(text_of(send(game, "save" if decision.idea == "camp" else "auto")))
    return "\n".join(told)


def arc(game):
    return game.now.state.campaign.arc


def posting_at(game, site):
    return next(offer.mission for offer in arc(game).offers if offer.site == site)


def to_the_finale(game):
    through_camp(game, "win")
    while "last" not in [option.command for option in game.view.options]:
        through_camp(game, "1", "win")


def test_the_first_debrief_brings_an_enemy_a_front_and_postings_with_their_prices(war):
    told = through_camp(war, "win")
    assert "The Moth wakes." in told and "At 2: It stirs" in told
    hints = [f"{option.test} {option.hint}" for option in war.view.options[:-1]]
    assert len(hints) == 2 and all("Reward" in hints[0] and "If left" in hint for hint in hints)


def test_a_site_that_is_left_falls_and_one_that_is_won_is_cleared(war):
    through_camp(war, "win")
    arc(war).front = {"a": 2, "b": 2}
    told = through_camp(war, posting_at(war, "a"), "win")
    assert arc(war).front == {"a": 0, "b": 3} and "Birch burns." in told
    assert arc(war).plan == 3 and "lost-b" in war.now.state.campaign.memories
    assert all(person.here for person in war.now.state.people.values() if person.squad)


def test_the_last_site_never_falls(war):
    through_camp(war, "win")
    arc(war).front = {"a": 2, "b": 2}
    through_camp(war, "1", "lose")
    assert sorted(arc(war).front.values()) == [2, 3]


def test_rolls_get_harder_with_service_and_a_friend_helps_the_first(war):
    def test_shown():
        return next(option.test for option in war.view.options if option.command == "dare")

    dice = war.now.play.player.sheet.score("nerves")
    assert test_shown() == f"Nerves {dice}D vs 10"
    through_camp(war, "win")
    play = war.now.play
    friend, dice = play.squad()[1], play.player.sheet.score("nerves")
    play.state.world.tie(friend.id, "trusts", play.player.id)
    send(war, "1")
    assert test_shown() == f"Nerves {dice + 1}D vs 11 +{friend.name}"
    assert f"{friend.name} trusts" in text_of(send(war, "sheet"))


def test_pressure_leaves_a_long_shot_as_it_is(war):
    through_camp(war, "win")
    send(war, "1")
    play, check = war.now.play, war.now.play.game.improvised_check("nerves")
    arc(war).pressure, play.player.sheet.scores["nerves"] = 20, 6
    assert careers.LEAST_PRESSED <= careers.odds(play, check, play.player) < 0.6
    play.player.sheet.scores["nerves"] = 2
    assert careers.adjusted(play, check, play.player) == check


def test_a_wound_lasts_until_camp_treats_it_and_leaves_a_scar(war):
    send(war, "bleed", "auto", "keep")
    (patient,) = (p for p in war.now.play.squad() if careers.wounds(war.now.play, p))
    assert [option.command for option in war.view.options] == ["doctor", "save"]
    send(war, "doctor")
    sheet = text_of(send(war, f"sheet {patient.name}"))
    assert "a limp" in sheet and "ache" not in sheet and f"saved {patient.name}" in sheet


def test_kit_is_saved_up_for_and_comes_on_every_mission(war):
    through_camp(war, "win")
    send(war, "1", "lose", "auto", "keep", "belts", "1")
    assert (war.now.state.supplies.bursts, war.now.state.campaign.stores) == (80, 0)


def test_free_play_does_not_move_the_enemy(war):
    through_camp(war, "win")
    before = arc(war)
    through_camp(war, "free", "end", "success")
    assert arc(war) == before


@pytest.mark.parametrize(
    "move, result, told", [("win", "success", "pinned"), ("lose", "failure", "feeds")]
)
def test_the_finale_ends_the_story_with_an_epilogue_for_everyone(war, move, result, told):
    to_the_finale(war)
    assert "The Moth is near." in text_of(send(war, "last"))
    view = send(war, move)
    assert (view.finale.id, view.finale.result, view.ending.result) == ("last", result, result)
    epilogue, view = text_of(send(war, "auto 3")), send(war, "retire")
    assert told in epilogue and epilogue.count(" home.") == 8
    assert not view.options and view.finale is None
    assert verdict_on(war.timeline.save).startswith("Verified")


def test_the_survivors_can_sign_on_against_a_new_enemy(war):
    to_the_finale(war)
    first, squad = arc(war).enemy, [person.id for person in war.now.play.squad()]
    through_camp(war, "last", "win", "on", "on", "on", "again")
    assert arc(war).enemy != first and arc(war).plan == 1
    assert [person.id for person in war.now.play.squad()] == squad
    assert "dread" not in war.now.state.campaign.kit


def test_the_journal_tells_the_arc_and_can_be_cut_down_to_post(war):
    assert "You bury" in through_camp(war, "mourn")
    through_camp(war, "1", "dare")
    journal = journal_of(war.timeline.save)
    whole, story = formats.as_markdown(journal), formats.as_markdown(as_a_story(journal))
    assert "## The front" in whole and "It stirs, after job" in whole
    assert "Nerves of Steel [" in whole.replace("\\", "") and "Nerves of Steel" not in story
    second = formats.as_markdown(one_mission(journal, 2))
    assert "Dare" in second and "Mourn" not in second and "Between missions" not in second


def test_a_storylines_mistakes_are_named(pack):
    path = pack / "tables/storyline.yaml"
    path.write_text(
        path.read_text("utf-8")
        .replace("kit: belts", "kit: belt")
        .replace("reached: 5", "reached: 1"),
        "utf-8",
    )
    problems = "\n".join(check_pack(pack)[1])
    assert "Did you mean 'belts'" in problems and "later than the one before" in problems


@pytest.mark.parametrize("game", GAMES)
def test_each_games_storyline_is_sound_and_complete(game):
    assert not check(paths.BUNDLED / "tables" / game / "storyline.yaml")
    start = launch.start(game, saving=False).now.content
    storyline = start.storyline
    assert set(storyline.jobs) == set(made_missions.material_of(game).plots)
    assert all(len(storyline.stories[voice].scenes) == 3 for voice in start.stats.voices)
    assert len(storyline.enemies) >= 2 and load(start.campaign.finale).game.id == game
