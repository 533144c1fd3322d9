# There is a recording of something that did not happen, and one copy, who is nine.
shape: leads
places: [hulk, colony, mine, station]
gives: [dug-in]

words:
  title: [Nothing Happened Here, A Clean Record, Corrections and Clarifications]
  blurb: There is a recording at $site of something that did not happen.
  briefing: >-
    Enemy forgeries have been planted in $target at $site. Erase the recording and its copy before the
    Moyan inspectors arrive. There is no need to watch it.
  truth: >-
    The Armada drew $enemy to $site with a beacon, to start a war, and welded up the lifeboats. The copy is a child called $child.
    $Name, $office, helped, and is still here, using the beacon against the squad $reason.
  prize: the recording
  target: [the records office, the registry, the Hall of Memory]
  clock: Inspectors
  child: [Pim, Odile, Wren]

mission:
  cast:
    governor: {new: civilian, about: "The governor, officially a dead hero.", wants: {case: {governor: "To get at the child.", else: "Nothing, being dead."}}, knows: {case: {governor: "Who ordered the welding.", else: "Nothing now."}}, voice: "Makes speeches.", seems: "The governor of $site, on the posters."}
    welder: {new: officer, tied: hates you, about: "The officer who led the welding party.", wants: {case: {welder: "To get at the child.", else: "Nothing; takes no part."}}, knows: "Who ordered the welding.", voice: "Sleepless.", seems: An officer who was at $site before the attack.}
    pilot: {new: officer, tied: trusts you, about: "The gentleman's pilot, who tries not to listen.", wants: "Not to be involved.", knows: "What is in the briefcase.", voice: "Mutters.", seems: The pilot of the gentleman's shuttle.}
  talk:
    - {who: mate, words: [girl, child, copy, orders, erase], asked: yes, say: '"I didn''t hear that part of the orders," says {mate}. "None of us did. It was the engines."'}

villains:
  governor:
    words:
      office: the governor who died so bravely on all the posters
      trace: the stub of one of the governor's own cigars
      seen: somebody in a sash of office, pointing out the lifeboats one by one
      den: a strongroom with a feather bed in it, and a heap of posters of the same brave face
      comes: in what is left of a sash, much thinner than on the stamp
      wage: a new name and a pension
  welder:
    words:
      office: the officer who led the welding party and was not collected afterwards
      trace: a spent welding rod, Armada issue
      seen: an officer in a welding mask, running after the shuttle as it leaves
      den: a pipe duct with a marine's bedroll in it, and a welding mask turned to the wall
      comes: with a welding mask pushed back, and three weeks of no sleep underneath it
      wage: a seat on the shuttle
  spotless:
    words:
      name: Mrs Spotless
      office: the municipal cleaning machine that was lent to the welders to carry their gas
      trace: a curved wet stripe of lemon floor polish
      seen: the big municipal floor-cleaner, following the welders with their gas bottles
      den: a broom cupboard with a charging socket, and nine hundred pairs of shoes, all polished
      comes: on her six soft brushes, as tall as a door and smelling of lemons
      wage: a clean memory with that day left out

motives:
  pardon:
    words: {reason: "so as to destroy every witness, for which the gentleman has promised $wage"}
  confession:
    words: {reason: "so as to get the child away from them and stand her before the inspectors, though the frigate would burn them all"}

twists:
  samebatch:
    words: {secret: "Another squad of the same batch was sent yesterday. The shuttle's gun killed them on the ramp, for having watched."}
  knocking:
    words: {secret: "Eleven people are alive in the last lifeboat, which is to be towed away and burned."}

truths:
  who:
    clues:
      vigil: Whoever visits the lifeboats left $trace.
      serviced: Whoever tends the beacon left $trace.
      last-reel: One who helped the welders never left.
      lair: You have seen where the night visitor sleeps.
      glimpsed: $child has seen $name since the attack.
    proved: >-
      So the one who is working the beacon is $name, $office. $Name was there when the lifeboats were shut, and has been
      here ever since, a few rooms away from the child.
    unproved: >-
      {control?} has traced the beacon's switch, and whispers it. It is held by $name, $office.
  why:
    clues:
      doorstep: {case: {pardon: Somebody is hunting $child from a list., confession: Somebody has been rehearsing $child as a witness.}}
      traffic: {case: {pardon: Somebody reports each dead witness to the gentleman., confession: Somebody keeps trying to confess to the Moyans.}}
      briefcase: {case: {pardon: The gentleman has promised somebody $wage., confession: Somebody refused the gentleman's price for silence.}}
      wall-writing: {case: {pardon: The night visitor is paid when no witness is left., confession: The night visitor means to tell the inspectors everything.}}
      chalked: {case: {pardon: The night visitor is counting down the witnesses., confession: The night visitor wants $child heard at any price.}}
    proved:
      case:
        pardon: >-
          The one with the beacon has been promised $wage, payable when nobody is left who saw. That meant $child. Since you walked in on those screens, it has meant you.
        confession: >-
          The one with the beacon is sorry, and wants to stand $child in front of the inspectors and have it all told. You are taken for her murderers. But if she says one word to a Moyan, the frigate will burn $site with everybody in it.
    unproved:
      case:
        pardon: It is for pay. The gentleman has promised $wage, once there are no witnesses, and that includes you.
        confession: It is remorse. The idea is to get $child to the inspectors and tell them everything, and the frigate will burn you all if it works.

plan:
  - notes: "$Name sounds the beacon, unless it is moved or dead."
    first:
      - when: beacon-moved
        text: A low note comes up through your boots. Somebody has switched on the beacon, and far away, where you dragged it, $enemy begins to take an empty shed apart.
      - when: beacon-dead
        text: There is a click from the yard, and then several more. Somebody is trying to switch on the beacon. After a while a smaller one starts up, and it does not carry far.
      - text: A low note comes up through your boots. Somebody has switched on the beacon. All over $site, things that had finished here lift their heads.
        set: called
  - notes: "$Name grabs at $child, and frightens her if unguarded."
    first:
      - when: guarded
        text: Somebody has tried to get at $child through the ceiling, and met the sentry that you left with her. She slept through it.
      - text: Somebody has tried to get at $child through the ceiling. She got away by leaving her cardigan in their grip. She has gone back to the serial numbers, and does not seem to know you.
        set: frightened
  - notes: "$Name denounces them, which makes the vault harder."
    text: >-
      The gentleman has had an anonymous call, to say that you have watched $prize. He asks {control?} how you are all spelled. The frigate drops a ranging shot, and every door in $site jumps in its frame.
    set: denounced

scenes:
  forgeries:
    slot: opening
    title: Forgeries
    notes: "A nameless gentleman gives the orders. They can get vault codes, chocolate or grenades."
    goal: Erase $prize in $target
    text:
      - >-
        The attack on $site was unprovoked. It is important that it should stay so, and Moyan inspectors are on their way to look at the ruins. In $target there is a recording, and somewhere near it a
        copy. Both are forgeries. The gentleman who explains this has no badge, and knows how long they run to the second.
      - >-
        A gentleman with no badge rides down with you to $site. He says that $enemy has planted a wicked forgery in $target, and one copy, and that the Moyan inspectors are too trusting to be
        shown it. You are to erase $prize unseen. He does not get out of the shuttle.
    say: ['"If it''s a forgery, why not let them see?" asks {newborn}.', '"I have not been told what it is," says {control?}. "I have been told twice."']
    also: {when: again, text: You have worked for him before. He gives no sign of it. It may be a different gentleman.}
    options:
      - do: Make him give you the archive codes
        command: codes
        hint: He must ask permission, slowly. They will open the vault.
        text: He writes them on your glove. They were issued the week before the attack.
        set: codes
        tick: time
      - do: Ask what sort of copy
        command: copy
        hint: You will arrive prepared. He will remember that you asked.
        text: '"About four feet tall," he says. You go back for the chocolate ration.'
        set: [chocolate, noticed]
      - do: Ask nothing, and take the incendiaries
        command: incendiaries
        hint: Two plasma grenades, and he will think well of you.
        text: He calls you a credit to your tank.
        effect: {give: [plasma-grenade, plasma-grenade]}
    to: screens
    things:
      gentleman: {words: [badge, suit], text: There are two small holes in his lapel. They have been invisibly mended.}
      shuttle: {words: [gun, ramp], text: "It has a gun over the ramp, which is usual, and it points inwards, which is not."}
  screens:
    title: The copy
    notes: "The copy is $child, aged nine. Post a guard, or learn where her night visitor sleeps."
    goal: Get $child and $prize past the gentleman
    text: >-
      It is playing when you come in, on every screen. Marines are bolting a beacon to $floor. Then they weld up the lifeboats, and leave, and $enemy comes to the beacon. The original is in the
      vault across the yard. The copy is under a desk: $child, the archivist's daughter, who has watched it for three weeks and is saying the serial numbers along with it.
    also:
      - text: >-
          She asks whether you have come to do the welding. Your orders say erase, and nobody has so much as moved a hand. But the gentleman will question anyone you bring out, and she tells everybody everything. She tells you that somebody still comes at night, to oil the beacon.
    options:
      - do: Post a sentry by her desk
        command: sentry
        hint: Nobody will get at her. Everything else will go slower.
        text: She gives the sentry half of her blanket, and the rules.
        set: guarded
        tick: time
      - do: Ask her where the night visitor goes
        command: visitor
        hint: She knows every hole in $site. It tells you where to look.
        text: She draws it on the back of a death certificate, with a sun in the corner.
        set: den-known
    things:
      desk: {words: [blanket, girl, child], text: "A blanket, a torch and sixty empty pudding cups, washed and stacked."}
      screens: {words: [recording, screen], text: The marines work neatly and without hurry. Their armour is the same as yours.}

  office:
    slot: hub
    title: $Target
    visits:
      - You turn the screens to the wall. Their light goes on moving round the edges.
      - $child has learned all your serial numbers, and added them to the end.
      - '"The inspectors have passed the outer moon," says {control?}. "They are bringing a wreath. I think it is a relative."'
      - From across the yard comes $sound. $child says that it is early today.
      - The gentleman calls to ask whether you are finding everything you need.
      - $child has packed. It is one pudding and a spoon.

  boats:
    slot: lead
    way: Go and see the lifeboats
    hint: If it is a forgery, they will not be welded.
    title: Boat stations
    notes: "Welded lifeboats. The torch opens the vault; a dead child's tag could hide $child."
    text: >-
      They are welded. It is good work. The first five have a face or two at every port, and you do not go on down the row. Somebody comes here often: the glass has been wiped, and in front of
      each hatch, where a mourner would stand, is $trace.
    clue: vigil
    options:
      - do: Take the welders' cutting torch
        command: torch
        hint: It is heavy, and it would open a vault or a lifeboat.
        text: It was left tidily in its case. It takes two of you, and several rests.
        set: torch
        tick: time
      - do: Reach in for a child's identity tag
        command: tag
        hint: With it, $child could be somebody who is already accounted for.
        check: {ability: wp, vs: 2}
        success: {text: "One port is cracked. {actor puts} an arm through, up to the shoulder, and {actor:says} sorry.", set: dead-tag}
        failure: {text: "{actor gets} as far as the sleeve, and has to be walked up and down.", tick: time}
    things:
      welds: {words: [weld, hatch, seam], text: Each has been initialled by an inspector of welds.}
      ports: {words: [port, glass, faces], text: They had all put their lifejackets on. They had helped each other with the tapes.}

  beacon:
    slot: lead
    way: Do something about the beacon
    hint: It called $enemy once, and it could again.
    title: Property of the Armada
    notes: "Disabling or moving the beacon thins the next attack. Its crystal makes a decoy."
    text: >-
      It stands in the yard, about the size of a font. Everything round it has been trampled flat, and it has not a scratch. The battery is new. Somebody has wired in a remote switch, very recently, and has left beside it $trace.
    clue: serviced
    options:
      - do: Draw its crystal
        command: crystal
        hint: The crystal would call $enemy wherever you liked. A slip will sound it.
        check: {ability: in, vs: 3}
        success: {text: "{actor lifts} it out. It goes on humming in your pocket, like a wasp in a jar.", set: [beacon-dead, crystal], clear: called}
        failure: {text: It gives one enormous note before the lead comes off., set: beacon-dead, to: answered}
      - do: Unbolt it, and drag it a long way off
        command: drag
        hint: Slow and sure. Whoever sounds it will call them to the wrong place.
        text: You leave it in an empty shed, with a sack over it.
        set: beacon-moved
        clear: called
        tick: time
    things:
      plate: {words: [beacon, label], text: "IF FOUND, THIS IS NOT OURS. There is an address to send it to."}
      switch: {words: [wire, remote, battery], text: The wire goes down a drain. You can follow it by ear., finds: {set: den-known}}
  answered:
    title: Prompt attention
    notes: "The beacon sounded, and they must hold until it fades."
    text: It is answered in under a minute. They come round $cover like people who have been here before.
    fight:
      aim: Keep them off until the note dies
      map: |
        ################
        #..=....#....N.#
        #A.@.=.........#
        #.......#..=...#
        ################
      foes: {spend: light}
      hold: 2
      ground:
        battery: {name: the beacon's battery, use: blast, do: kick the battery at them and shoot it, text: It was good for another ten years.}
      turns: []

  home:
    slot: lead
    way: Find where $child lived
    hint: There may be something there that she would listen to.
    title: Flat nine
    notes: "Her mother's message, or her rabbit, helps her keep quiet."
    text:
      case:
        pardon: >-
          The table is laid for two. Somebody has been here since, and has slit the small mattress and looked in the toy box. Pinned to the door is the roll of the $locals, nine hundred names, each ruled through. Some were ruled through well after the attack. Hers is the only one left.
        confession: >-
          The table is laid for two. Somebody has been here since, and has washed and ironed her best frock and hung it on the door. Pinned to the collar is a card in large letters, for learning. It begins DEAR INSPECTORS, I SAW WHO DID IT.
    clue: doorstep
    options:
      - do: Mend the message machine
        command: message
        hint: Its light is blinking. Her mother rang from the boats.
        check: {ability: in, vs: 3}
        success: {text: '"Keep it safe, and keep it quiet, until you are big," says the archivist, over the noise. "Eat something green." {actor takes} the spool.', set: mothers-voice}
        failure: {text: "You get her breath, drawn in to speak. {actor tries} for a long time to get the rest.", tick: time}
      - do: Bring her rabbit, and her mother's pass
        command: rabbit
        hint: The rabbit will steady her. The vault may know the pass.
        text: It is a knitted one, with a rifle. The pass is on its hook, where she left it to run.
        set: [rabbit, staff-pass]
    things:
      table: {words: [plates, supper], text: One plate has had its crusts cut off.}
      doorframe: {words: [door, marks], text: Her height is pencilled on it every birthday. She has grown since.}

  mast:
    slot: lead
    way: Climb to the vault's dish
    hint: It will publish $prize if the vault is alarmed. It also hears things.
    title: Outgoing calls
    notes: "Turning the dish allows two tries at the vault; Moyan watchers restrain the gentleman."
    text:
      case:
        pardon: >-
          Somebody has tapped the dish, and it has kept the calls. There is one every few days, to the gentleman. "Two more, in the cold store," says a disguised voice. "One more, an old man. When do I get what I was promised?" He says, when it is none.
        confession: >-
          Somebody has tapped the dish, and it has kept the calls. There are two hundred, to the Moyans, all jammed. "I helped," says a voice. "I have a witness, a child. I will bring her to you when you land. I don't care what they do to us."
    clue: traffic
    options:
      - do: Turn the dish to face the ground
        command: turn
        hint: The vault will have nobody to tell, so you can try it twice.
        check: {ability: st, vs: 2}
        success: {text: "{actor leans} on it until something shears. It looks ashamed.", set: dish-down}
        failure: {text: "It goes, all at once, and takes {actor} down a flight of ladder.", set: dish-down, effect: {who: actor, hurt: 1d6}}
      - do: Ask the Moyans to keep a lens on the shuttle
        command: moyans
        hint: The gentleman behaves when he is watched. They talk slowly.
        text: You say only that it will be worth seeing. After twenty minutes, something rustles that it likes to look at things.
        set: watched
        tick: time
    things:
      dish: {words: [horn, motor], text: Its standing order is to save the archive by sending it to the nearest ship.}
      tap: {words: [calls, cable], text: The lead runs away over the roofs to one small hatch., finds: {set: den-known}}

  viewing:
    slot: lead
    way: Watch $prize to the end
    hint: Somebody let the welders in. It will be on there.
    title: No need to watch it
    notes: "The film shows $name. Cut a false copy, or earn her trust with the truth."
    text: >-
      It runs for six hours, and you take it at speed. The $locals queue for the boats as they have been taught. You count the welding party in, and out, and it is one short. In the last minute, with $enemy already in $passage, you find who: $seen.
    clue: last-reel
    options:
      - do: Cut a harmless version on a spare rod
        command: cut
        hint: Something to swap for the real one. It takes a liar's eye.
        check: {ability: cr, vs: 2}
        success: {text: "{actor takes} out the first hour. What is left is an unprovoked attack.", set: false-rod}
        failure: {text: The joins show. People keep walking backwards out of the boats., tick: time}
      - do: Learn what became of everyone she knew
        command: names
        hint: She keeps asking. It means watching all of it, slowly.
        text: You go through it with her class list. Afterwards you tell her, and leave nothing out, and she stops rocking to listen.
        set: told-her
        clear: frightened
        tick: time
    things:
      rods: {words: [rod, spare, shelf], text: "Glass, a foot long. The others are all of people being late for work."}
      counter: {words: [count, plays], text: It has been played eighty-four times.}

  shuttle:
    slot: lead
    way: Have a quiet word with the pilot
    hint: The gentleman takes a nap at this hour.
    title: Behind the curtain
    notes: "The gentleman sleeps. Befriend his pilot, or steal his questions. Failure makes him suspicious."
    text:
      case:
        pardon: >-
          He sleeps sitting up, behind a curtain, with his briefcase open. {pilot?}, the pilot, reads the top sheet for you in the mirror. It is a contract with somebody already at $site, for "completion". The fee is $wage. Your squad has been added in pencil.
        confession: >-
          He sleeps sitting up, behind a curtain, with his briefcase open. {pilot?}, the pilot, reads the top sheet for you in the mirror. It offers somebody at $site $wage, for silence. It has come back with NO, THEY SHALL HEAR IT FROM HER written across it.
    clue: briefcase
    also: {when: known pilot, text: '"I hoped it wouldn''t be you," says {pilot?}, who has flown you before.', edge: 1}
    options:
      - do: Tell {pilot?} how old the copy is
        command: tell
        hint: A friend at the controls, when it is time to leave.
        check: {ability: wp, vs: 2}
        success: {text: '{pilot?} looks at the instruments for a while. "All sorts of things go wrong with this shuttle. Give me a nod."', set: pilot-friend, tie: pilot trusts you}
        failure: {text: '"Please don''t," says {pilot?}, and the breathing behind the curtain has changed.', set: noticed}
      - do: Steal the questions that he will ask her
        command: questions
        hint: She could learn the answers. They are under his hand.
        check: {ability: cn, vs: 2}
        success: {text: "{actor draws} them out a line at a time. There are twelve. The last is, And who is your favourite marine?", set: questions}
        failure: {text: '"Put it back," he says, without opening his eyes.', set: noticed}
    things:
      briefcase: {words: [case, papers], text: "Under the papers are a sandwich, and next year's atrocity."}
      curtain: {words: [gentleman], text: His shoes are side by side beneath it. They have never been walked in.}

  den:
    slot: lead
    needs: den-known
    way: Go to where the night visitor sleeps
    hint: You know the way now. With luck, nobody is in.
    title: Nobody in
    notes: "$Name sleeps here. Take an order that incriminates the gentleman, or rig the beacon's switch."
    text:
      case:
        pardon: >-
          It is $den. A sum has been worked on the wall, over and over: nine hundred, less the boats, less the cold store, less an old man. It came to one. Today the squad has been added, and underneath is written THEN I AM PAID.
        confession: >-
          It is $den. A speech has been written on the wall, and corrected, from the ceiling to the floor. It is addressed to the inspectors. Every draft has fewer excuses in it than the last, and the lowest is just I HELPED, ASK THE CHILD.
    clue: lair
    also: {clue: wall-writing}
    options:
      - do: Take the signed order for the welding
        command: order
        hint: It is in the gentleman's own hand. He would do a lot to keep it quiet.
        text: It is kept in a biscuit tin. He has a name after all, and it is Cecil.
        set: signed-order
      - do: Rig a snare with the spare beacon wire
        command: snare
        hint: You would hold the other end when you meet.
        check: {ability: in, vs: 3}
        success: {text: "{actor finds} the spare switch, and {actor:wires} it to bite whoever presses it.", set: switch-rigged}
        failure: {text: "It bites {actor}.", effect: {who: actor, hurt: 1d3}}
    things:
      wall: {words: [sum, speech, writing], text: Some of it was written in the dark.}
      puddings: {words: [stores, box], text: "A carton of puddings, half gone. It is bait or it is kindness, and it is the same flavour."}

  visitors:
    slot: middle
    title: Somebody at the door
    notes: "A pocket beacon draws an attack. $child names $name."
    text: >-
      Something the size of a pocket watch comes through the letter box of $target, humming. It is a little beacon. You stamp on it, too late. From outside comes $sound. $child has her eye to a crack. "That was $name," she says. "That's who oils the beacon. I'm not supposed to have seen."
    say:
      - {when: codes, text: "You spent a long time getting the archive codes out of the gentleman. They will open the vault, if you can keep that glove on its hand."}
      - {when: chocolate, text: "You asked what sort of copy, and so you came with chocolate for her. The gentleman has not forgotten that you asked."}
      - {when: not codes and not chocolate, text: "You asked no questions, and were given incendiaries for it. They were meant for her and the archive, but they will burn other things."}
    clue: glimpsed
    fight:
      aim: Keep them from her desk
      map: |
        ##################
        #...#...=.....=.N#
        #A../.@....#.....#
        #...#..=......=..#
        #...#......#...B.#
        ##################
      indoors: yes
      foes: [{spend: light}, {spend: light, enter: b, round: 3, when: called}]
      hold: 3
      ground:
        stacks: {name: the rolling stacks, use: block, do: spin the handle of the stacks, text: Forty years of attendance records close on them.}
        film: {name: a bin of old film, use: blast, do: drop a flare in the film bin, text: Every speech the governor ever made goes up at once.}
      turns: []
    to: afterwards
    things:
      letterbox: {words: [beacon, watch, door], text: It was posted gently. The flap was held so as not to bang.}
      crack: {words: [wall], text: "It is at the height of her eye, and worn smooth."}
  afterwards:
    title: Under the desk
    notes: "Win her trust with a promise, or teach her to hide."
    text:
      - {when: guarded, text: "They draw off. $child has spent the fight behind the legs of the sentry that you gave her, counting your shots. She asks if you are going to leave in a shuttle, like the others did."}
      - {when: not guarded, text: "They draw off. You posted no sentry, so $child has spent the fight alone under her desk, counting your shots. She asks if you are going to leave in a shuttle, like the others did."}
    options:
      - do: Promise that she leaves when you do
        command: promise
        hint: She will trust you. The channel is open, and he is listening.
        text: She makes you say your serial number after it, so that it counts.
        set: [sworn, noticed]
        clear: frightened
      - do: Say nothing, and teach her to lie in a box
        command: box
        hint: Ammunition goes aboard unopened. It takes practice.
        text: You call it Being Grenades. By the fifth go she can do a quarter of an hour.
        set: box-game
        tick: time
      - do: Give her the chocolate, and sit down
        command: chocolate
        when: chocolate
        hint: You went back for it. It is quiet, and costs nothing.
        text: She divides it by the number present, and gives you your square.
        set: sworn
        clear: frightened

  yesterday:
    slot: twist
    when: samebatch
    title: Yesterday's squad
    notes: "Yesterday's squad was shot on the ramp. Their cameras or bodies can beat that gun."
    text: >-
      There are marines stacked behind $cover, near the landing place. You turn one over, and one of your own squad says, "Oh, that's me." They are all here. They have the same orders in their pockets, dated yesterday. They would not do it either. They were shot from above, walking up a ramp.
    say: '"I was told not to mention it," says {control?}. "You said the same things on the way down."'
    also:
      - text: {case: {pardon: "Somebody has chalked a number on each helmet, counting down. The last says STILL ONE, THEN MY TURN TO GO.", confession: "Somebody has chalked on the wall above them, YOU SHALL NOT HAVE HER EITHER. SHE WILL SPEAK IF WE ALL BURN."}}
        clue: chalked
    options:
      - do: Play back their helmet cameras
        command: cameras
        hint: You would learn where the ramp gun cannot reach, if anyone can bear to look.
        check: {ability: wp, vs: 2}
        success: {text: "{actor takes} notes throughout, even on {actor.their} own death. There is a blind strip, down the left.", set: blind-side}
        failure: {text: "{actor hears} who was called for at the end, and it is a long time before anyone can march.", tick: time}
      - do: Load them on a trolley, and bring them
        command: trolley
        hint: Slow. They have your faces, and could be killed again in your place.
        text: Everyone takes their own. They are lighter than you would have thought.
        set: doubles
        tick: time
    things:
      orders: {words: [pockets, pocket], text: Everything is in the pocket where you keep it.}
      marines: {words: [bodies, dead], text: One has a square of chocolate in his hand. They meant to come back for her.}

  number-twelve:
    slot: twist
    when: knocking
    title: Number twelve
    notes: "Eleven survivors are to be towed away. Prepare an exit, a weak shackle or their engine."
    text: >-
      $child mentions that the last lifeboat still knocks. You go and put your helmet against it. There are eleven alive in there, on the rations meant for eighty, and they ask politely if the drill is over. A towing line has been shackled to its nose. The other end is on the gentleman's shuttle, which goes home past the sun.
    also:
      - text: {case: {pardon: "Somebody has chalked on the hull, THESE GO WITH THE TOW. THEN ONE CHILD, THEN I AM PAID.", confession: "Somebody has chalked on the hull, I CANNOT OPEN IT. THE CHILD WILL TELL THEM ABOUT YOU, IF WE ALL BURN FOR IT."}}
        clue: chalked
    options:
      - do: Cut them a back door with the torch
        command: cut
        when: torch
        hint: The torch you carried from the boats. They can slip out when the time comes.
        text: You leave one inch uncut, and tell them to kick when they hear the anthem.
        set: back-door
      - do: File the shackle nearly through
        command: file
        hint: Slow. One good shot would part it.
        text: You take turns. Inside, they sing to cover the noise.
        set: shackle-filed
        tick: time
      - do: Talk them through starting the engine
        command: engine
        hint: They could fly to the Moyans. They are very weak, and none is a pilot.
        check: {ability: in, vs: 3}
        success: {text: "{actor does} it in knocks. At last a small green lamp comes on in the port.", set: boat-ready}
        failure: {text: Something goes bang in there. They say that it is quite all right., tick: time}
    things:
      port: {words: [boat, lifeboat, window], text: A man holds up a baby. It is less than three weeks old.}
      shackle: {words: [line, tow], text: The label on it says REFUSE.}

  yard:
    slot: finale
    title: The yard
    notes: "$Name holds another beacon. Talk, trick or shoot, or the attack swells."
    goal: Deal with $prize and its copy
    text: >-
      The inspectors are in orbit. You start across the yard to the vault, with $child holding on to somebody's belt, and $name comes out to meet you, $comes. There is one more beacon, and $name has the switch.
    also:
      - {when: welder and known welder, text: '"You again," says $name. "It would be."'}
      - say: {case: {pardon: '"Leave her there and walk away. I only need it to come to nought."', confession: '"Give her to me. Somebody has got to say it."'}}
    options:
      - do: {case: {pardon: Point out who the last witness will be, confession: Explain what the frigate will do to her}}
        command: reason
        when: proved-why
        hint: You know what $name wants, and why it will not work.
        check: {ability: wp, vs: 2}
        success:
          text: {case: {pardon: '{actor does} the sum aloud. It comes to nought only when $name is dead. There is a long pause. "What do you need?"', confession: '{actor points} up at the frigate, and then down at her. "Then when?" says $name. You say, when she is grown. The switch is put down.'}}
          set: helper
          also: {when: not spotless, tie: $villain owes you}
        failure: {text: '"No," says $name, and presses it.', set: pressed}
      - do: Let $name press it
        command: let
        when: switch-rigged
        hint: You rewired that switch in the den.
        text: There is a blue crack, and $name goes over backwards and stays there. The beacon gives half a note.
        also: {when: not spotless, tie: $villain hates you}
      - do: Throw the beacon's crystal over the wall
        command: crystal
        when: crystal
        hint: It is the louder of the two. Most of them will follow it.
        text: It goes humming over the roofs. $Name presses the switch, and presses it, and makes off.
        also: {when: not spotless, tie: $villain hates you}
      - do: Shoot the switch
        command: shoot
        hint: A small mark. Miss, and twice as many will come.
        check: {ability: cb, vs: 3}
        success: {text: "{actor takes} it off at the wire. $Name backs away into the dark."}
        failure: {text: $Name presses it and is gone., set: pressed}
        also: {when: not spotless, tie: $villain hates you}
    to: crossing
    things:
      vault: {words: [door], text: It is forty yards off. It has a little porch.}
      switch: {words: [beacon], text: It was a doorbell once.}
  crossing:
    title: Obediently
    notes: "They fight across the yard with $child, towards the vault."
    text:
      - {when: pressed, text: "The note goes out over $site. From both ends of the yard, obediently, comes $enemy."}
      - "Some of $enemy never went far from the place where it was fed. It comes out from behind $cover, between you and the vault."
    say: '"Get across," says {control?}. "I am going to spill something on the console."'
    fight:
      aim: Get her across the yard
      support: {kind: fusion-bomb, uses: 1}
      map: |
        ##################
        ####......=..B.###
        #...#..=.......N.#
        #A.@/....G#......#
        #...#..=..#..=.###
        ##################
      marks: {g: the vault porch}
      foes: [{spend: light}, {spend: light, enter: b, round: 2, when: pressed}]
      reach: g
      limit: 6
      ground:
        gas: {name: the welders' gas bottles, use: blast, do: shoot the gas bottles, text: That is one piece of evidence gone.}
        hoarding: {name: a memorial hoarding, use: block, do: pull down the hoarding, text: "WE SHALL NEVER FORGET comes down flat. The printer's date is a month old."}
      turns: []
    lost: {text: "You get to the porch at last, on your knees, with $child underneath somebody.", set: frightened}
    to: porch
  porch:
    title: In the porch
    notes: "Control offers one favour: an easier vault, or a calmer child."
    text: You get your breath among the umbrellas. "The inspectors are asking for a place to land," says {control?}. "I can do one small thing without its being noticed. I have been saving it for years."
    options:
      - do: Have the vault told to expect a visitor
        command: visit
        hint: The door will be easier. $child must wait in the noise.
        text: '"You are the man about the damp," says {control?}.'
        set: expected
      - do: Have the gentleman called to the radio
        command: delay
        hint: Ten quiet minutes for $child. The vault must take you as it finds you.
        text: He is put on hold. You sit on the step with her, and somebody shows her how to whistle.
        clear: frightened
        set: settled
    to: vault

  vault:
    title: The vault
    notes: "They erase or steal the recording. Fail, and the vault publishes it."
    text: >-
      The Republic builds its archives to survive anything, so that no citizen's lateness need ever be forgotten. Here $prize is cut into a rod of glass, behind a door that asks your business. If it does not like the answer it will try to publish, and the frigate is listening for that.
    also:
      - {when: denounced, text: The ranging shot has racked the door in its frame., edge: -1}
      - {when: expected, text: It asks whether you have come about the damp., edge: 1}
    options:
      - do: Read it the codes, and have it overwrite itself
        command: codes
        when: codes
        hint: The codes on your glove. Then nobody can ever prove it.
        check: {ability: in, vs: $fair, dice: 3}
        success: {text: "{actor fills} the rod from end to end with the anthem.", set: erased}
        failure: {text: "It takes this for an attack, which it is."}
      - do: Go in as staff, and pocket the rod
        command: staff
        when: staff-pass or helper
        hint: It knows the archivist's pass, and it knows $name. It is death to be found with the rod.
        check: {ability: cr, vs: $fair, dice: 4}
        success: {text: "The door says that it has been so worried. The rod just fits inside {actor's} boot.", set: [erased, kept]}
        failure: {text: The door says that it will have to tell someone.}
      - do: Swap it for the harmless version
        command: swap
        when: false-rod
        hint: The rod that you cut, through the returns slot. You keep the real one.
        check: {ability: cn, vs: $fair, dice: 4}
        success: {text: "{actor does} it between two blinks of the lamp.", set: [erased, kept]}
        failure: {text: For one second it has two. It begins to scream.}
      - do: Cut in with the welders' torch
        command: torch
        when: torch
        hint: It must be quick. The rod will not survive.
        check: {ability: st, vs: $fair, dice: 4}
        success: {text: "{actor goes} through the door and the rod in one stroke.", set: erased}
        failure: {text: The gas gives out with a foot to go.}
      - do: Claim to be from head office
        command: bluff
        hint: You have nothing to show it.
        check: {ability: cr, vs: $hard, dice: 4}
        success: {text: "{actor is} so rude that it believes every word, and wipes the rod.", set: erased}
        failure: {text: The door asks for an extension number.}
    to: vault-tally
    things:
      rod: {words: [glass, recording], text: You can see it through the slot. It is quite pretty.}
  vault-tally:
    first: {when: not erased and dish-down, to: sending}
    to: interview
  sending:
    title: Sending
    notes: "The turned dish gives them one more try at stopping it."
    text: Overhead a motor starts. The vault is publishing $prize, with all its might, into the ground where you pointed the dish. It will soon notice. The cable runs down the wall beside you, humming.
    options:
      - do: Short the cable against the door
        command: short
        hint: It goes through whoever holds it.
        check: {ability: st, vs: $hard, dice: 5}
        success: {text: "{actor hangs} on until the rod has melted.", effect: {who: actor, hurt: 1d6}, set: erased}
        failure: {text: "{actor is} thrown off. The dish rights itself, and the message goes.", effect: {who: actor, hurt: 1d3}}
      - do: Shoot the dish, so the surge goes back
        command: dish
        hint: One small target, through a hole in the roof.
        check: {ability: cb, vs: $hard, dice: 4}
        success: {text: "{actor hits} the horn. Inside the vault, glass cracks.", set: erased}
        failure: {text: "It chimes, swings up to the sky, and thanks you for your patience."}
    to: interview

  interview:
    title: About four feet tall
    notes: "$child must get past the gentleman, coached or hidden. Fright makes that harder."
    text: >-
      That leaves the copy. You stop behind $cover, in sight of the shuttle, where the gentleman has put out two chairs. $child has started on the serial numbers again, under her breath. The only things that go aboard without talking to him are ammunition boxes and the dead.
    also:
      - {when: frightened and not rabbit, text: She has not let anyone touch her since the fright she had., edge: -1}
      - {when: settled and not rabbit, text: She breaks off to practise her whistling., edge: 1}
      - {when: rabbit, text: She has the rabbit from flat nine by one ear. It helps., edge: 1}
    options:
      - do: Ask her to keep it until she is grown
        command: witness
        when: mothers-voice or told-her or sworn
        hint: You have earned the right to ask. It is a heavy thing.
        also: {when: mothers-voice, text: You play her the spool from the message machine. She mouths it the second time., edge: 1}
        check: {ability: wp, vs: $fair, dice: 4}
        success: {text: "{actor kneels} and {actor:explains} what a witness is. She shakes hands on it, and goes and tells the gentleman that she was asleep.", set: [hushed, kept]}
        failure: {text: "She says that her mother kept it, and look."}
      - do: Drill her in the twelve questions
        command: drill
        when: questions
        hint: The list from his briefcase. She learns anything by heart.
        check: {ability: in, vs: $fair, dice: 3}
        success: {text: She gets twelve out of twelve. Her favourite marine is all of them., set: hushed}
        failure: {text: He asks them in a different order.}
      - do: Play Being Grenades
        command: box
        when: box-game
        hint: She has practised. Somebody must carry the box as if it were nothing.
        check: {ability: st, vs: $fair, dice: 4}
        success: {text: "She pulls the lid down herself. {actor swings} it onto the baggage cart, and {actor:reports} the copy erased.", set: hushed}
        failure: {text: "The gentleman asks who that is, counting."}
      - do: Hang the dead child's tag on her
        command: tag
        when: dead-tag
        hint: The tag from the lifeboat. She need only lie still.
        check: {ability: cr, vs: $fair, dice: 4}
        success: {text: "{actor describes} it to the gentleman, who finds the number on his list and says well done.", set: hushed}
        failure: {text: He reads out the name. She sits up and says that that was her friend.}
      - do: Teach her to say she saw nothing
        command: teach
        hint: You have five minutes, and she will learn what you are.
        check: {ability: cr, vs: $hard, dice: 4}
        success: {text: "{actor goes} over it until she can do it with a smile, like a citizen.", set: hushed}
        failure: {text: '"But I did see," she says, and she says it to him.'}
    to: tally
    things:
      chairs: {words: [chair, gentleman], text: One is a small one. He brought it with him.}
  tally:
    first:
      - {when: erased and hushed, to: {case: {samebatch: ramp, knocking: tow}}}
      - {when: erased, to: school}
      - {when: hushed, to: published}
    to: rogue

  ramp:
    title: After you
    notes: "The ramp gun is about to kill them. They must dodge it, or stop it."
    text: >-
      The gentleman ticks two boxes, has $child put in with the luggage, and stands aside. "After you," he says. The ramp has been hosed since yesterday. Over it the gun wakes up and looks at each of you, and you know just how this went, because you have seen yourselves afterwards.
    also: {when: noticed, text: "He has had his doubts of you all day, and his thumb is already on the button.", edge: -1}
    options:
      - do: Go up the blind strip, at a run
        command: left
        when: blind-side
        hint: Yesterday's cameras showed you where.
        check: {ability: mv, vs: $fair, dice: 3}
        success: {text: "{actor gets} under it and {actor:hangs} a helmet on the barrel. The gentleman says that it was only being tested.", to: aboard}
        failure: {text: It has been adjusted., to: marooned}
      - do: Send yesterday's squad up first
        command: doubles
        when: doubles
        hint: The trolley, in the steam from the jets. The gun holds only so much.
        check: {ability: cr, vs: $fair, dice: 4}
        success: {text: "They die again, until the gun clicks. The gentleman has recorded the right number of deaths, and can find no reason not to give you a lift.", to: aboard}
        failure: {text: He notices that they are not walking., to: marooned}
      - &lean
        do: Tell him what he stands to lose
        command: lean
        when: signed-order or watched
        hint: A Moyan lens on him, or his name on the order. Either would do.
        check: {ability: cr, vs: $fair, dice: 4}
        success: {text: "{actor speaks} low, for about ten seconds. The gentleman discovers that he has misread his instructions, and countermands them.", to: aboard}
        failure: {text: He says that he has been threatened by experts., to: too-late}
      - do: Give {pilot?} the nod
        command: nod
        when: pilot-friend
        hint: All sorts of things go wrong with that shuttle. It needs timing.
        check: {ability: cn, vs: $fair, dice: 4}
        success: {text: "Every fuse blows. By the time the lights come on you are all strapped in, one on each side of him.", tie: pilot saved you, to: aboard}
        failure: {text: The gentleman sees the nod., to: marooned}
      - do: Shoot the gun first
        command: draw
        hint: Yesterday somebody tried that.
        check: {ability: cb, vs: $hard, dice: 4}
        success: {text: "{actor is} a day older than the last one, and it is just enough. The gentleman steps over the pieces and asks if anyone would like a mint.", to: aboard}
        failure: {text: It is quicker., effect: {who: actor, hurt: 1d6}, to: marooned}
  tow:
    title: Refuse
    notes: "The lifeboat is being towed to burn. They get one try at freeing it."
    text: >-
      The gentleman ticks two boxes, and you all go aboard, $child with the luggage. The anthem plays. You are standing on the open ramp as the line comes taut, and number twelve begins to scrape along behind. They are knocking quite cheerfully. They think that they are being rescued.
    also: {when: noticed, text: "He has had his doubts of you all day, and has turned his seat round to watch.", edge: -1}
    options:
      - do: Keep him talking while they kick their way out
        command: talk
        when: back-door
        hint: The back door that you cut. Eleven people, and none of them quick.
        check: {ability: cr, vs: $fair, dice: 4}
        success: {text: "{actor asks} how one gets into his line of work. Behind his head, one by one, they crawl away to where the Moyans will find them.", to: aboard}
        failure: {text: He has the ramp shut. It was too soon., to: sunward}
      - do: Put a round through the filed shackle
        command: shackle
        when: shackle-filed
        hint: You left very little of it. It must look like an accident.
        check: {ability: cb, vs: $fair, dice: 4}
        success: {text: "{actor sneezes}, with the safety off. The boat settles back, and there is no fuel to return for it.", to: aboard}
        failure: {text: It is swinging too much., to: sunward}
      - do: Signal them to light their engine
        command: engine
        when: boat-ready
        hint: You taught them how. Now tell them when.
        check: {ability: in, vs: $fair, dice: 3}
        success: {text: "{actor bangs} it out on the line with a spanner. The boat burns through its tow and wobbles off, and he logs it as having exploded.", to: aboard}
        failure: {text: The green lamp goes out., to: sunward}
      - *lean
      - do: Give {pilot?} the nod
        command: nod
        when: pilot-friend
        hint: All sorts of things go wrong with that shuttle. It needs timing.
        check: {ability: cn, vs: $fair, dice: 4}
        success: {text: '"Oh dear," says {pilot?}, and the whole winch falls off.', tie: pilot trusts you, to: aboard}
        failure: {text: The gentleman sees the nod., to: sunward}
      - do: Drag the pin out of the winch
        command: pin
        hint: By hand, with forty tons on it.
        check: {ability: st, vs: $hard, dice: 4}
        success: {text: "{actor gets} it out, and the line goes away like a whip. You all agree that it was metal fatigue.", to: aboard}
        failure: {text: It does not move at all., to: sunward}
  too-late:
    to: {case: {samebatch: marooned, knocking: sunward}}
  aboard:
    also:
      - {when: helper, text: "Far below, $name is going round $site with a mop, removing every sign that a child lived there."}
      - {when: knocking, text: The eleven saw nothing but the inside of a hatch. It will be called a fault in the hinges.}
    first: {when: kept, to: someday}
    to: clean

  clean:
    title: Unprovoked
    notes: "The recording is gone, and $child lives."
    ending: success
    text: >-
      The inspectors drift through $site for a week and find only grief. The war goes on. The gentleman, who had not expected to see you again, shakes every hand. Some time later a laundry
      on the frigate is found to have a very small new employee, whom nobody remembers hiring.
    remember: decorated
  someday:
    title: Someday
    notes: "$child lives, and so does the truth."
    ending: success
    text: >-
      The inspectors can prove nothing at $site. But it is not gone. It is travelling away from here, among the squad's dirty washing, towards a time when it can be
      used. You will not live to see that, and it is surprising how little you mind.
  marooned:
    title: Written off
    notes: "$child is safe. They are stranded."
    ending: partial
    text: >-
      You get back behind $cover with the gun chewing at your heels, and the shuttle lifts. $child is on it, and nobody there thinks she knows a thing. The Moyans find you two days later, and ask no questions, slowly. The Armada takes you back as a clerical error.
    remember: [moyan-friend, under-review]
  sunward:
    title: The long way home
    notes: "$child is safe. Eleven people burn."
    ending: partial
    text: >-
      The line is let go at noon. Until then you can feel the knocking through the deck. $child is safe, and $prize is dealt with, and nobody will ever ask you about number twelve. She has added eleven to her list.
  school:
    title: A special school
    notes: "$child talks, and is taken away."
    ending: partial
    text: >-
      The vault is clean, but she tells the gentleman everything, and then tells the pilot, on an open channel. Now there are too many people to lose, and he drops all his other arrangements. She is given a place at a special
      school, a long way from $site, and you write every month. The replies are typed.
    remember: under-review
  published:
    title: A clever forgery
    notes: "$child is safe. The recording gets out."
    ending: partial
    text: >-
      The girl is safe, and the Moyans have $prize. They watch it once, and shed all their leaves, and land so fast that nothing more can be tidied. The Republic proves that it is a forgery, and nothing changes, except that you are put on
      half rations and somebody sends the squad a seedling.
    remember: [moyan-friend, under-review]
  rogue:
    title: Rogue elements
    notes: "The massacre is blamed on them."
    ending: failure
    text: >-
      With $prize on every Moyan screen it is too late to burn anything, and the Republic is shocked to learn what was done at $site. It was the work of a few defective marines. The faces in the picture are
      easily identified, since they are the same as yours.
    remember: under-review
