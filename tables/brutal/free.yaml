# Free play's material. `foes` are written as they would be typed after `fight`.

free:
  opening:
    - The Republic has recorded your squad as lost with honour. It is a clerical error so far. Until it is corrected, nobody will send you orders, or anything else.
    - The shuttle sets you down and the pilot reads out a mission from a card that is blank on both sides. She wishes you a productive day.
  place:
    - the pressure door, welded from this side
    - a dormitory with every bed made
    - the growing tanks
    - a corridor that the plans do not have
    - the Hall of Gratitude
    - the flooded deck
    - a field of something that turns to follow you
    - the cold store
    - a chapel made from a cargo pod
    - the bottom of the lift shaft
    - the last place the signal came from
    - a classroom for replicants, one day old
    - the landing pad
    - the room with the drain
  detail:
    - The motion sensor gives one blip, and then thinks better of it.
    - A screen thanks you for your continued calm.
    - There is a meal on the table, and it is still warm on one side.
    - Something has been dragged through here, and has held on to things.
    - The vents breathe in. You wait for them to breathe out.
    - All the mirrors have been turned to the wall, and numbered.
    - A child has drawn your squad on the floor, with one too many.
    - The lights go out ahead of you, one at a time, at a walking pace.
    - It has been cleaned, recently and very well.
    - You count the squad by habit, and get the right answer too easily.
  hook:
    - Find out why the colony voted to switch off its beacon
    - Bring back the ambassador, or enough for a funeral
    - Learn which of you has been sending reports
    - Destroy the samples before Science Division arrives
    - Get a marine with nine days to live to the sea
    - Find the squad that has your names
    - Keep the artifact from everyone, including yourselves
    - Reach the transmitter and tell somebody the truth
    - Escort the Moyan home
    - Check whether the shuttle came back empty
  stranger:
    - "{surnames}, a colonist who has been asked to smile, and cannot stop"
    - "{surnames}, a Loyalty officer with a small recorder"
    - "{surnames}, a scientist who calls them the children"
    - "{surnames}, a replicant, six years old and hiding it"
    - "{surnames}, a salvager who was only here for the copper"
    - "{surnames}, a psi-monk who has stopped speaking, aloud"
    - "{surnames}, a survivor with no marks on her at all"
    - "{surnames}, a pilot who will not get out of the seat"
    - "{surnames}, a Dogon elder, looking for a face among the clones"
    - "{surnames}, a clerk who has already typed your citations"
  foes:
    - 7 hivelings
    - 10 grunt-bugs
    - 10 mechoids and a mechoid-heavy
    - 4 greys, 8 clones and 2 grey-walkers
    - 8 needle-bugs and 6 grunt-bugs
    - 12 flying-bugs, 2 fire-bugs and 4 grunt-bugs
    - 5 hivelings and a queen
