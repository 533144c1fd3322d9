# Sentences that the generator adds to the plots of every game. One line of each list is dealt.

how-it-runs:
  - >-
    They get one option a scene. As a rule, a failure or a delay adds 1 to the clock.
    Two clues to who did it, or why, are proof.

# For someone from an earlier mission, whose part has no `since`. $person is their name.
new-job:
  - $person was doing something else when you last met, and has not had an easy time since.
  - You last knew $person in another place and another job. It does not seem the moment to ask.
  - $person has moved since you last met, and has had to take what work there was.

# Told at the hub, once each.
may-guess:
  - What you have is not proof, but you could `accuse` somebody on the strength of it.
may-accuse:
  - You could `accuse` $name now, or keep what you know until it counts.

accuse: [Accuse somebody]
accuse-person: [Accuse $person]
accuse-hint: ["One try. A guess that a clue bears out is proof; anything else costs time."]
whom: ["You go over them once more, and what you have against each."]
guessed-right:
  - >-
    You send word to $name, naming the one thing that you are sure of. The denial comes much too quickly, and
    covers something that you had not mentioned. Now you know where to look for the rest.
  - >-
    You put it to $name as though you had the whole story. You are asked, after a pause, who else has been told.
    It is not a confession, but it shows you which way to read everything else.
guessed-wrong:
  - >-
    You put it to $person, who hears you out and asks what you have to show for it. It is not enough. The story
    gets about, and putting it right takes longer than you can spare.
  - >-
    You send word to $person, and get back a list of the things that you have overlooked. Other people are sent
    copies. For some time afterwards, nobody is in a hurry to help you.
accused:
  - >-
    You let $name know what you have found, one piece at a time. There is no denial. You are asked who you think
    will listen before this is over. But the voice is not steady, and from now on things will be done in a hurry.
  - >-
    You tell $name that you know, and how. The answer is a long time coming, and is only that you are too late.
    Perhaps you are. But you have frightened somebody, and frightened people rush, and make mistakes.
