# `solo check` finds mistakes. While you play, `reload` takes in your edits.
title: The Signal
game: $game
blurb: A relay has been sending one note for a week.
briefing: A relay is sending one note, day and night. Find out why, and make it stop.
truth: The keeper is holding the note on purpose, because it keeps a spitter asleep.

cast:
  keeper: {new: $stranger, about: Has not slept for a week., wants: Somebody else to take a turn., voice: A cracked whisper.}

clocks:
  noise: {name: Noise, size: 2}

scenes:
  relay:
    title: The relay
    goal: Stop the signal
    notes: The keeper explains nothing unless asked, and dares not stop humming to do it.
    text: "{keeper?} is humming into the microphone with a tuning fork in one hand, and waves at you to be quiet."
    things:
      fork: {words: tuning-fork, text: It has been struck so often that one side is flat.}
    options:
      - do: Talk the keeper through making a recording
        command: record
        hint: A mistake will be heard.
        check: $check
        success:
          text: "The loop runs. {keeper?} hands you the fork and falls asleep."
          set: recorded
          $item
        failure: {text: The speaker squeals., tick: noise 2}
      - do: Switch it off
        command: switch-off
        hint: That is what you were sent to do.
        tick: noise 2
    to: outside

  outside:
    title: Outside
    first:
      - when: recorded and noise < 2
        text: You leave very quietly, past something large that is snoring.
        to: asleep
    to: awake

  awake:
    title: Awake
    text: In the silence, something clears its throat.
    fight:
      aim: Deal with the spitter
      $fight
    won: {to: silence}
    fled: {to: driven-off}
    lost: {to: driven-off}

  asleep: {title: One long note, ending: success, text: The signal is entered as a navigation aid., remember: kept-quiet}
  silence: {title: Silence, ending: partial, text: "The signal has stopped. {keeper?} cannot get used to it."}
  driven-off: {title: Off the air, ending: failure, text: The relay is sending something else now.}
