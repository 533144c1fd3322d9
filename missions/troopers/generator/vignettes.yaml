# Scenes that can go in any plot whose facts meet their `needs`.

old-score:
  needs: old-enemy
  mission:
    cast:
      grudge: {tied: hates you, new: civilian, about: Someone the squad crossed on an earlier mission.}
  scene:
    title: An old score
    text: >-
      The next voice on the squad channel is one you know. {grudge?} has a job in signals now, and has
      been following your progress towards $target with interest. So has somebody else, who pays for
      it. "I'd have done it for nothing," says {grudge?}.
    options:
      - do: Say that you are sorry, and mean it
        command: sorry
        hint: It might end here. If not, you have wasted your breath and your time.
        check: {score: follow-me, vs: 13, who: you}
        success: {text: "There is a long hiss. Then {grudge?} reads out what was sold, and when.", untie: grudge hates you, tick: time -1}
        failure: {text: "{grudge?} asks you to say it again, for the recording.", tick: time}
      - do: Change every frequency
        command: retune
        hint: Certain, and the squad will be half deaf for a while.
        text: You get through the next hour on hand signals.
        edge: -1
    things:
      channel: {words: [voice, radio], text: Somebody at the other end is eating an apple.}
