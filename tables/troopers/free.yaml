# Free play's material. `foes` are written as they would be typed after `fight`.

free:
  opening:
    - The boat lifts off and takes the briefing officer with it, halfway through a sentence. You have a squad, a full load and no orders that anyone heard the end of.
    - Fleet has lost the file on this sector, and with it the file on you. Until somebody finds it, the war is whatever you say it is.
  place:
    - the dry riverbed
    - a farm with the washing still out
    - the relay mast
    - a hole that was not on yesterday's photographs
    - the burnt landing boat
    - the ridge with the cairns
    - a school, evacuated in the middle of sums
    - the ammunition dump
    - a tunnel, warm to the touch
    - the last bridge
    - an outpost that has stopped answering
    - the field hospital
    - a mine head with the cage down
    - the pickup point
  detail:
    - The wind drops, and you can hear how much it was covering.
    - A recruiting poster has been here longer than anything else, and is still confident.
    - There are boot prints going in. You look for some time for the others.
    - Somebody has laid out six helmets in a row, very neatly.
    - Every so often a little dust jumps off the ground, all at once.
    - A loudspeaker is giving last month's victories to nobody.
    - High up, something of ours is burning in orbit, like a second morning star.
    - It smells of hot metal and, faintly, of vinegar.
    - The radio gives you half a bar of dance music and goes back to hissing.
    - A dog has attached itself to the squad, and will not look at the hills.
  hook:
    - Find the platoon that was relieving you
    - Get the colonists out before Fleet bombs the valley
    - Learn why the bugs have stopped attacking
    - Bring back the lieutenant's body, or the lieutenant
    - Take a live specimen for Intelligence
    - Find out who is sending on a dead trooper's channel
    - Get the news crew its pictures, and home
    - Close the hole behind the lines
    - Stop a good sergeant from being shot for cowardice
    - Recover the pay chest
  stranger:
    - "{surnames}, a farmer who will not leave before the harvest"
    - "{surnames}, a Fleet pilot, on foot and furious"
    - "{surnames}, a psychic from Intelligence, with a nosebleed"
    - "{surnames}, a deserter who knows the tunnels"
    - "{surnames}, a reporter who needs one more good shot"
    - "{surnames}, a surgeon who has not slept since the landing"
    - "{surnames}, a child with a rifle and a list"
    - "{surnames}, a veteran with three steel limbs and a bar"
    - "{surnames}, a preacher who thinks the bugs can be talked to"
    - "{surnames}, a quartermaster with far too much of everything"
  foes:
    - 2 warriors
    - 3 warriors
    - 2 warriors and a crier
    - 3 leapers and a mole
    - a ram and a plasma-bug
    - 3 raiders and a sharpshooter
    - 2 warriors and a flyer
    - 2 flyers
    - a warrior and a tanker
    - 4 warriors
