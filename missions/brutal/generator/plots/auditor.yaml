# One woman is alive behind a door, and something has been asking her to open it in other people's voices.
shape: raid
gives: [advancing]

words:
  title: [One Survivor, The Last Set of Books, Persons of Value]
  blurb: Somebody is still alive at $site, and she is worth more than you are.
  briefing: >-
    One citizen of value remains at $site: an Auditor of the Republic, locked in $target for nineteen
    days. Bring her out. Other survivors are not anticipated, and should not be encouraged.
  truth: >-
    The $locals opened their doors to voices they loved. The voices are $name, $nature, which
    has kept the Auditor alive $reason. It means to learn the squad's voices and use them at the shuttle lock.
  prize: the Auditor
  target: [the pay office, the strongroom, the Loyalty Suite]
  clock: Her air

mission:
  cast:
    assessor: {new: diplomat, pronoun: she, about: "The Auditor, who has been counting the dead.", wants: "Proof.", knows: "Who died.", voice: "Exact.", seems: An Auditor of the Republic.}
    manager: {new: civilian, tied: hates you, about: "The site manager, listed among the dead.", wants: {case: {manager: "To live.", else: "Nothing; dead."}}, knows: {case: {manager: "Every voice.", else: "Nothing."}}, voice: {case: {manager: "Like anybody.", else: "Silent."}}, seems: The manager of $site.}
    porter: {new: civilian, tied: trusts you, about: "The night porter, who is deaf.", wants: "Rescue.", knows: "What knocks.", voice: "Writes instead.", seems: The night porter at $site.}
  talk:
    - {who: mate, words: [voice, voices, knocking], asked: yes, say: '"If you hear me ask for help," says {mate}, "look at my mouth first."'}

villains:
  caller:
    words:
      name: the Caller
      nature: a thing that $enemy made out of other people's throats
      trace: a wet ring the size of a mouth
      seen-as: something long and pale, folded into the ceiling, with a row of necks
      lair: a nest of ducting, hung with breathing things like bagpipes
      tell: it breathes in the middle of words
  auntie:
    words:
      name: Auntie
      nature: the welfare computer that $enemy has rewired
      trace: a new loudspeaker with a daisy painted on it
      seen-as: the welfare trolley with the daisy on it, going from door to door
      lair: the welfare office, where nine hundred reels are turning by themselves
      tell: a tiny chime sounds before every sentence
  manager:
    words:
      nature: the manager who bought one life from $enemy with nine hundred
      trace: the ash of a management cigar
      seen-as: a figure in a good coat, kneeling at keyholes with a tape machine
      lair: the manager's dining room, with the loyalty tapes cut up and pegged on strings
      tell: there is a click where the tape was joined

motives:
  berth:
    words: {reason: because the Armada would send a ship for her and it wants to be on that ship}
  sleepers:
    words: {reason: because only she knows where thirty-one children are hidden in cold sleep}

twists:
  passenger:
    words: {secret: "She has opened that door once already, to a voice she knew, and something was put under her skin."}
  double:
    words: {secret: "Her voice is still filing reports, and has told the Armada that the woman with the marines is a copy."}

truths:
  who:
    clues:
      desk-trace: The voice left $trace.
      bedside: Whoever spoke to the patients left $trace.
      slate: The porter saw what does the knocking.
      rehearsed: You have seen where the voices are practised.
      keyhole: The Auditor has seen it through the slot.
    proved: >-
      You put together what you have seen. There are no ghosts at $site, and only one voice. It is $name, $nature. It
      asked nine hundred people to open their doors, and they did.
    unproved: >-
      The Auditor has been working it out as you go, and gives you her finding. All the voices are one.
      It is $name, $nature.
  why:
    clues:
      doorsteps: {case: {berth: It left the radio room alone on purpose., sleepers: It has been searching for the children.}}
      blotter: {case: {berth: It looked up who is worth a rescue., sleepers: She hid thirty-one cold-sleep cots.}}
      valve: {case: {berth: Her air was rationed to last until you came., sleepers: Her air is cut whenever she will not answer.}}
      questions: {case: {berth: It kept asking her when the ship would come., sleepers: It kept asking her about thirty-one missing entries.}}
      slip: {case: {berth: It wants to know the way to the frigate., sleepers: It wants to know where the children are.}}
    proved:
      case:
        berth: >-
          It could have had her on the first night. She has been kept, as a worm is kept, because she is the
          one person here for whom the Armada would send a shuttle. It wants a ride to the frigate, and two thousand more doors.
        sleepers: >-
          Her count of the dead is thirty-one short, and it is the first false entry of her life. She put the
          children into cold sleep and hid them. She has been kept alive because nobody else knows where.
    unproved:
      case:
        berth: It never wanted her, she says. It wanted whoever came for her, and a seat on their shuttle.
        sleepers: She hid thirty-one children in cold sleep, she says, and it wants to know where. That is all it has ever wanted.

plan:
  - notes: "$Name imitates their voices."
    first:
      - when: countersign
        text: Your own voice comes on the squad channel, ordering everyone to spread out. It does not give the countersign, and nobody stirs. But it has learned you.
      - text: Your own voice comes on the squad channel, ordering everyone to spread out. You waited for her file and agreed no countersign, so one of them has gone ten yards into the dark before you can shout, and comes back bleeding.
        effect: {who: mate, hurt: 1d3}
    set: voices-learned
  - notes: "Unwelded doors open behind them."
    first:
      - when: doors-welded
        text: Far behind you, somebody is asking the doors to open, one after another. The ones you welded strain, and stay shut.
      - text: Far behind you, somebody is asking the doors to open, one after another, and they are doing it. Your way home now has $enemy on both sides.
        set: doors-opened
  - notes: "$Name gets the lock's code."
    text: >-
      "Thank you for your last message," says {control?}. "I have given you the code for the shuttle lock, as you asked."
      You have sent no message. Something will be there before you.
    set: code-given

scenes:
  ramp:
    slot: opening
    title: Persons of value
    notes: "Learn her brother's nickname, or agree a countersign."
    goal: Bring $prize out of $target
    text:
      - >-
        There were nine hundred $locals at $site, and the frigate can find one heartbeat. It belongs to $prize, who
        locked herself in $target nineteen days ago and has filed a report every morning since. The
        Armada has sent a suit of powered armour in her size. It has sent you to carry it.
      - >-
        The shuttle plays you the last call from $site. A woman gives her grade and says that she is in
        $target, that the $locals are all dead, and that they keep knocking. She is $prize. A powered
        suit has been crated for her, and you are to wheel it there on a trolley.
    also:
      - {when: known manager, text: "The manager here was {manager?}, who never forgave you. You look for the name among the dead, and it has been written in by hand."}
      - {when: again, text: You have fetched an Auditor before. Some of the squad have brought wax for their ears.}
      - say: '"She has stopped believing the radio," says {control?}. "I can''t think what we said. Mind the lock on your way back: it won''t shut on anyone who asks it not to."'
    options:
      - do: Wait for her personal file
        command: file
        hint: Slow to clear. She will want proof that you are real.
        text: It runs to ninety pages. She had a brother, and a name for him that nobody else used or ever wrote down but the police.
        set: brother-name
        tick: time
      - do: Agree a countersign, in writing
        command: countersign
        hint: Nothing that listens will know it. You will be a stranger at her door.
        text: You pass it round on a ration wrapper, and the last to read it eats it. It is TURNIP.
        set: countersign
    things:
      suit: {words: [crate, armour, trolley], text: It cost more than the squad. There is a little shelf inside for her pens.}
      lock: {words: [door, shuttle], text: "A notice says THIS DOOR LISTENS, FOR YOUR SAFETY. There is a hand crank, painted over."}

  junction:
    slot: hub
    title: Two ways on
    visits:
      - The way divides. From one side comes $sound, and from the other somebody calling a cat.
      - You stop the trolley where two ways meet. Along both, every door has been opened from the inside.
      - There is a sign here for $target, with two arrows. Somebody knocks, a long way off, and waits.

  reception:
    slot: lead
    way: Go through reception
    hint: A telephone is ringing there.
    back: reception-again
    title: The front desk
    notes: "Tape the voice for later, or weld doors."
    text: >-
      The telephone has rung itself to the edge of the desk. You pick it up. "Oh, thank goodness," says
      an old man. "I've had a fall. Could you come down to the cellar, just one of you?" He is sitting
      across from you, where he has been for nineteen days. By the switchboard, quite fresh, is $trace.
    clue: desk-trace
    options:
      - do: Keep it talking, and record it
        command: record
        hint: You would have its voice to use. It will have more of yours.
        check: {ability: cr, vs: 2}
        success: {text: "{actor asks} which cellar, and how many stairs. It tries eleven voices, and you get them all on one spool.", set: voice-taped}
        failure: {text: "It is a good listener. {actor has} been talking for half an hour before anyone takes the receiver away.", tick: time}
      - do: Weld the side doors behind you
        command: weld
        hint: Slow. Nothing will talk them open on your way back.
        text: The telephone goes on pleading on the desk while you work. Towards the end it tries being a child.
        set: doors-welded
        tick: time
    things:
      telephone: {words: [phone, switchboard, receiver], text: "Every line is plugged in, and every lamp is lit."}
      man: {words: [body, clerk], text: He has his slippers on. He got up in the night to let somebody in.}
  reception-again:
    title: The front desk, again
    notes: "Answering the telephone steadies her; shooting weakens it."
    text:
      - {when: voice-taped, text: 'The telephone rings as you pass. "You have something of mine," it says, in eleven voices. The Auditor stops the trolley with her foot.'}
      - The telephone rings as you pass. The Auditor stops the trolley with her foot. She says that she has been wanting a word with it.
    options:
      - do: Let her answer
        command: answer
        hint: It will do her good, and tell it where you are.
        text: She reads it a notice of investigation, with the penalties. Her voice gets stronger all the way through.
        set: she-steady
        tick: time
      - do: Shoot the switchboard
        command: switchboard
        hint: It will have fewer places to speak from.
        text: Half the whispering at $site stops. You had taken it for the ventilation.
        set: voice-cracked

  dormitory:
    slot: lead
    way: Cut through the married quarters
    hint: The dead are there, and their names.
    back: dormitory-again
    title: Everyone at home
    notes: "Name tags convince her; wedges guard the return."
    text:
      case:
        berth: >-
          Each of them is lying just inside an open door, and most had put a light on. Nothing was missed
          here, not even the dog. Yet the radio room at the end of the row has not a scratch on it, and somebody has
          been topping up its batteries so that one woman's reports would get out.
        sleepers: >-
          Each of them is lying just inside an open door, and most had put a light on. They are all grown
          people. The small beds are empty, and every one has been slit open and searched, and then searched
          again, and so has every cupboard big enough to hold a child.
    clue: doorsteps
    options:
      - do: Collect their name tags
        command: tags
        hint: It takes time. She has been counting these people, and will know them.
        text: They fill a helmet. Nobody says anything about carrying it.
        set: tags-taken
        tick: time
      - do: Wedge the doors shut as you go
        command: wedge
        hint: It guards the way back, if you can shift what is lying in them.
        check: {ability: st, vs: 2}
        success: {text: "{actor moves} each one gently inside, and {actor:drives} a spike under the door.", set: doors-welded}
        failure: {text: "One of them has something still feeding under it, and {actor finds} out by touch.", effect: {who: actor, hurt: 1d6}}
    things:
      doors: {words: [door, bolts], text: "Good bolts, and chains, and in one case a wardrobe. All moved from the inside."}
      dead: {words: [bodies, faces], text: They look pleased. It must have been very quick.}
  dormitory-again:
    title: Roll call
    notes: "Listening to the dead reveals the voice's flaw."
    text:
      - {when: tags-taken, text: "She says each name as you wheel her past its door, and you find the tag. From inside each room, softly, the owner's voice says that it is not dead, only hurt."}
      - She says each name as you wheel her past its door. From inside each room, softly, the owner's voice says that it is not dead, only hurt.
    options:
      - do: Listen for what gives it away
        command: listen
        hint: There is a flaw in it somewhere. It is bad to listen long.
        check: {ability: nt, vs: 2, dice: 1}
        success: {text: "By the twentieth door {actor has} it: $tell.", set: tell-known}
        failure: {text: "{actor has} a hand on a latch before anyone notices, and something has the other side.", effect: {who: actor, hurt: 1d3}}
      - do: Sing, and run
        command: sing
        hint: You make up time and learn nothing.
        text: The only song that everyone knows is the anthem. It joins in, and takes the descant.
        tick: time -1

  lodging:
    slot: lead
    way: Look into the visitors' rooms
    hint: She slept there. Her things may speak for you.
    back: lodging-again
    title: Room four
    notes: "Her belongings win her trust, or sway officials."
    text:
      case:
        berth: >-
          She had unpacked one blouse. Somebody else has been through the rest, and has left her Conditions of
          Service open on the bed, at the table of who gets rescued. $Locals, no. Managers, no. Auditors, one
          shuttle. That line has been gone over until the paper is furry.
        sleepers: >-
          She had unpacked one blouse. On the blotter, backwards, is the last thing that she signed for on the
          night it began: thirty-one cold-sleep cots, small. The line for where they went has been cut out with
          nail scissors. Somebody else has since taken the room to pieces, looking for it.
    clue: blotter
    options:
      - do: Read the letter under her pillow
        command: letter
        when: not brother-name
        hint: Something that was never said aloud here, to say at her door.
        text: It is from her brother, who is dead now. He signs himself Mister Pudding.
        set: brother-name
      - do: Take her seal of office
        command: seal
        hint: Every door and officer in the Republic must obey it, in her hand.
        text: It is brass, and worn on one side. It warms up and asks who you are, and you put it in a sock.
        set: seal-taken
      - do: Take her spare spectacles
        command: spectacles
        hint: She has been nineteen days without them, and cannot see who is at the door.
        text: They are mended with thread. You wrap them in a field dressing.
        set: spectacles
    things:
      bed: {words: [pillow, blouse], text: It has been made with a ruler.}
      blotter: {words: [desk, paper, table], text: "Her sevens are crossed. She has never in her life been asked whether something was a one."}
  lodging-again:
    title: Checking out
    notes: "Her double hums here. Attack, or comfort her."
    text: She asks you to stop at room four. There is a woman in there, humming and folding clothes, in the Auditor's own voice. "I sound happy," she says.
    options:
      - do: Reach in for her seal of office
        command: seal
        when: not seal-taken
        hint: It is on the night table, one long arm from the door.
        check: {ability: cn, vs: 2}
        success: {text: "{actor gets} it without looking up. The humming does not falter.", set: seal-taken}
        failure: {text: "The door shuts on {actor's} arm, twice.", effect: {who: actor, hurt: 1d6}}
      - do: Roll a grenade in
        command: grenade
        hint: It will hurt the voice, and shake her.
        text: The humming goes up an octave and comes apart. She looks at the door for a good while.
        set: voice-cracked
        clear: she-steady
      - do: Shut the door, and tell her that it has her wrong
        command: shut
        hint: It does the voice no harm, and does her good.
        text: '"Yes," she says. "I can''t carry a tune." She sits up a little.'
        set: she-steady

  infirmary:
    slot: lead
    way: Go by the infirmary
    hint: She may not be as well as she sounds.
    back: infirmary-again
    title: Visiting hours
    notes: "Take a field surgery, or explosive oxygen bottles."
    text: >-
      The patients could not get up to open the door, so they were talked into ringing for the nurse. On every
      pillow, next to the ear, there is $trace. One of the cabinets is still locked. There is room on the
      trolley for one thing more, if the suit holds it in its lap.
    clue: bedside
    options:
      - do: Take the field surgery
        command: surgery
        hint: Heavy. It can take almost anything out of a person, or show what they are made of.
        text: The instruments are in order of size. The largest has a pull-cord.
        set: surgery
        tick: time
      - do: Break out the oxygen bottles
        command: bottles
        hint: They would clear a doorway, if somebody shot them.
        check: {ability: st, vs: 2}
        success: {text: "{actor has} the cabinet off the wall. Four bottles, marked NO SMOKING.", set: bottles}
        failure: {text: "A valve snaps, and one bottle leaves through the wall by way of {actor}.", effect: {who: actor, hurt: 1d6}}
    things:
      pillow: {words: [beds, patients, pillows], text: Somebody sat with each of them until they were calm.}
      cabinet: {words: [oxygen, instruments], text: The key is with the nurse. The nurse is in several places.}
  infirmary-again:
    title: Night bells
    notes: "A last chance at the surgery, or dressings."
    text: Every bell in the infirmary is ringing, and every bed is asking for water. The Auditor has gone the colour of lard. There is a minute to spare here, if you steal it.
    options:
      - do: Go back for the field surgery
        command: surgery
        when: not surgery
        hint: Down the whole ward, between the voices.
        check: {ability: wp, vs: 2}
        success: {text: "{actor walks} there and back, looking at the floor.", set: surgery}
        failure: {text: "{actor is} found filling a jug, and has to be led out.", tick: time}
      - do: Dress everybody's wounds
        command: dress
        hint: There is plenty of lint, and it takes a while.
        text: You do it in the corridor, with the door shut.
        effect: {who: everyone, heal: 1d6}
        tick: time
      - do: Push on
        command: push
        hint: Nothing gained, and no time lost.
        text: They stop asking as soon as you are past, all together.

  airplant:
    slot: lead
    way: Follow her air pipe
    hint: It must lead to her, and somebody has a hand on the tap.
    back: airplant-again
    title: The tap
    notes: "Restore her air, or take explosive oxygen bottles."
    text:
      case:
        berth: >-
          One fan is turning in the whole plant, and it is hers. It has been oiled. Scratched on the housing is a
          sum: so much air, so many days for a frigate to come from the nearest base. The answer is nineteen. The valve has
          been set to leave her just enough breath to call for help.
        sleepers: >-
          One fan is turning in the whole plant, and it is hers. The valve is bright with use. Somebody has been
          shutting it until she faints, and opening it, and speaking down the pipe. The question is scratched on the
          housing, with a stroke for every time of asking: WHERE ARE THE LITTLE ONES.
    clue: valve
    options:
      - do: Open the valve, and break it off
        command: valve
        hint: She gets time and a clear head. It is stiff, and loud.
        check: {ability: st, vs: 2}
        success: {text: "It comes away in {actor's} hand. Down the pipe, somebody takes a long breath.", set: air-up, tick: time -1}
        failure: {text: It shrieks like a pig. Something that was asleep in the ducts is not., to: fans}
      - do: Unship the reserve bottles
        command: bottles
        hint: They would clear a doorway, if somebody shot them. They were her last hour.
        text: You stack them on the trolley. The fan slows a little.
        set: bottles
        tick: time
    things:
      fan: {words: [housing, pipe], text: "Put your ear to it and you can hear a pen scratching."}
      valve: {words: [tap, wheel], text: "Whoever works it has left $trace."}
  fans:
    title: In the ducts
    notes: "The noise brings an attack through the fans."
    text: The dead fans start to turn, one after another, as things push through them.
    fight:
      aim: Hold the fan room
      map: |
        ################
        #....#...=...N.#
        #A.@.....#.....#
        #..=.#...=...B.#
        ################
      foes: {spend: light}
      hold: 2
      ground:
        blades: {name: the big fan, use: blast, do: throw the big fan's switch, text: "It takes a moment to get up to speed, and then it is very thorough."}
      turns: []
    won: {text: The valve gives at last. She has her air., set: air-up}
  airplant-again:
    title: The tap, again
    notes: "Smoke weakens the voice; clean air steadies her."
    text:
      - {when: air-up, text: "The fan is still racing where you left it. She asks who broke the valve, and writes the name down, and underlines it. The pipe is whispering to every room at $site."}
      - She looks at the fan for some time. She had imagined it bigger. The pipe is whispering to every room at $site.
    options:
      - do: Feed smoke into the pipes
        command: smoke
        hint: Whatever speaks through them will be hoarse.
        check: {ability: in, vs: 3}
        success: {text: "{actor reverses} the fan. All over $site, nine hundred people start to cough.", set: voice-cracked}
        failure: {text: It all comes back out at your end., effect: {who: everyone, hurt: 1}}
      - do: Fill her suit from the last clean tank
        command: fill
        hint: Sure and slow. She will need her wits at the lock.
        text: Some colour comes into her. She corrects your grammar.
        set: she-steady
        tick: time

  lodge:
    slot: lead
    way: Try the porter's lodge
    hint: It is the only door here that is still shut.
    back: lodge-again
    title: The one who did not hear
    notes: "The deaf porter can crank the lock shut."
    text: >-
      You knock, and shout, and at last put a torch under the door. It is opened by {porter?}, the night porter,
      who was deafened by a boiler in the spring and has slept through every voice at $site. The lodge is lined with lead, and
      hid the heartbeat. On a slate {porter?} draws what comes round at night: $seen-as.
    clue: slate
    also: {when: known porter, text: "Underneath, {porter?} writes KNEW IT WOULD BE YOU, and gives you the last of the tea.", effect: {who: everyone, heal: 1}}
    options:
      - do: Bring {porter?} with you
        command: bring
        hint: The Auditor knows that face, and it cannot be done over a loudspeaker.
        text: "{porter?} puts on a cap, and takes the front of the trolley."
        set: porter-along
      - do: Send {porter?} to wait by the shuttle lock
        command: send
        hint: Somebody at the hand crank who cannot be talked to.
        text: You draw the crank. {porter?} nods, takes a can of oil, and goes off through the whispering without turning a hair.
        set: porter-ahead
    things:
      slate: {words: [drawing, chalk], text: 'Half rubbed out, from the first morning: WHERE IS EVERYBODY.'}
      lodge: {words: [tins, lead], text: "Nineteen tins, washed and stacked. The keys are all on their hooks."}
    talk:
      - {who: porter, say: '{porter?} watches your lips, and writes SLOWER.'}
  lodge-again:
    title: Keys
    notes: "Drop shutters against attack, or take confiscated goods."
    text:
      - {when: porter-along, text: "At the lodge {porter?} stops to hang up the keys, and then holds up two of them, eyebrows raised. One is for the fire shutters. One is for the lost property."}
      - "The lodge is empty, and two keys have been left out on the slate. One is labelled FIRE SHUTTERS and the other LOST PROPERTY. There is time to use one."
    options:
      - do: Drop the fire shutters
        command: shutters
        hint: It closes the side doors between here and the shuttle.
        text: They come down all along $passage like a slow round of applause.
        set: doors-welded
        clear: doors-opened
      - do: Open the lost property
        command: lost
        hint: Whatever was confiscated from the $locals.
        text: Umbrellas, a trumpet, and two plasma grenades in a hat.
        effect: {give: [plasma-grenade, plasma-grenade]}

  greenroom:
    slot: lead
    way: Go towards the talking
    hint: Dozens of people, all saying the same sentence.
    title: Rehearsal
    notes: "Learn the voice's flaw, or burn its lair."
    text: >-
      "It's only me," says a girl. "It's only me," says an old woman, and then again with more of a shiver.
      You look round the door into $lair. The owner has just stepped out. It has been working on a new
      piece, and you listen to a few bars of boots, and a trolley with a bad wheel.
    clue: rehearsed
    options:
      - do: Stay and learn its faults
        command: learn
        hint: Slow and sure. You will be able to tell it from the living.
        text: It takes a hundred hearings, and then you cannot miss it. Whoever it is being, $tell.
        set: tell-known
        tick: time
      - do: Burn the place
        command: burn
        hint: Quick, if it catches. It will lose most of its voices.
        check: {ability: cb, vs: 2}
        success: {text: "They all scream, and they are all very good. {actor keeps} the trigger down.", set: voice-cracked}
        failure: {text: '"Not me," says somebody''s mother, and {actor turns} the flame aside, on to {actor.their} own boot.', effect: {who: actor, hurt: 1d6}}
    things:
      voices: {words: [girl, woman, lair], text: They are arranged by who would be let in soonest. The children are nearest the door.}

  door:
    slot: middle
    title: $Target
    notes: "She doubts them. Forcing entry brings more enemies."
    goal: Get $prize into the suit
    text: >-
      The paint has been worn off the door of $target at about the height of a knuckle. You knock in
      the same place. "That's very good," says $prize, close behind it. "You did the marines on
      Tuesday, but the boots are much better today." You hear a pistol being cocked. She has one
      round, she says, and it is not for you.
    say:
      - {when: brother-name and not countersign, text: "It was worth waiting for her file. You know what she called her brother, and nothing here has ever heard it."}
      - {when: countersign and not brother-name, text: "Your countersign is no use here. You did not wait for her file, and know nothing about her that the walls do not."}
    also: {when: air-up, text: "She has had good air since you broke the valve, and is thinking clearly.", edge: 1}
    options:
      - do: Ask after Mister Pudding
        command: brother
        when: brother-name
        hint: Her name for her brother. It was never said aloud here.
        text: There is a long silence. "He died," she says, and the bolts slide.
        set: she-steady
      - do: Let her see who is there
        command: show
        when: spectacles or porter-along or tags-taken
        hint: What you brought with you, at the slot for papers.
        first:
          - {when: porter-along, text: "{porter?} bends to the slot, and holds up the slate: YOU OWE FOR 19 NIGHTS. The bolts slide."}
          - {when: spectacles, text: "You post her spectacles through. An eye comes to the slot, and goes over every one of you, and fills."}
          - {text: You post the name tags through. She checks them against her list. Nothing else has ever troubled to bring them in.}
        set: she-steady
      - do: Put a bare hand through the slot
        command: hand
        hint: She has a paper knife, and will want to see what is inside.
        check: {ability: wp, vs: 3}
        success: {text: "{actor holds} still while she cuts. She looks at it for a long time, and begins to cry.", effect: {who: actor, hurt: 1d3}, set: she-steady}
        failure: {text: "{actor flinches}, just as the others did. It takes an hour to cut the hinges, and she does not speak to you.", effect: {who: actor, hurt: 1d3}, tick: time}
      - do: Charge the door
        command: charge
        hint: Certain. She will never quite believe in you, and everything here will hear.
        text: You go through it with the frame. The one round goes into the ceiling. She bites.
        set: door-charged
    to: fitting
    things:
      slot: {words: [door, paint], text: "Stuffed with rag from inside. On the floor in front of it is $trace."}
    talk:
      - {who: assessor, say: '"Do the one with the cough," she says. "I liked him."'}
  fitting:
    title: Some assembly required
    notes: "They hold the room while suiting her up."
    text:
      case:
        berth: >-
          She weighs about as much as the helmet. While you unpack the suit she gives her evidence. Through the slot
          she once saw $seen-as. It hardly asked to come in. It asked when her ship was due, and how many it would seat.
          Outside, all the voices stop, and $enemy comes instead.
        sleepers: >-
          She weighs about as much as the helmet. While you unpack the suit she gives her evidence. Through the slot
          she once saw $seen-as. It asked, night after night, why her count was thirty-one short.
          Outside, all the voices stop, and $enemy comes instead.
    clue: [keyhole, questions]
    fight:
      aim: Bolt her into the suit
      map: |
        ####################
        #....#......=....N.#
        #.G@./..=..........#
        #..=.#......#..=...#
        #..../...=.....B...#
        ####################
      marks: {g: the suit}
      indoors: yes
      foes: [{spend: medium}, {spend: light, enter: b, round: 2, when: door-charged}]
      task: {do: Do up the bolts, place: g, ability: in, vs: 3, need: 5}
      limit: 5
      ground:
        cabinets: {name: nineteen days of reports, use: block, do: topple the filing cabinets, text: '"Those were in order," says the Auditor.'}
        safe: {name: the safe, use: cover, do: swing out the safe door, text: It is two feet thick and guards a tin of stamps.}
      turns: []
    won: {text: "The last bolt goes home. She cannot work the legs, so you lay her on the trolley."}
    lost: {text: You wheel her out with three bolts in your pocket and one arm on backwards., tick: time}
    to: luggage
  luggage:
    title: Luggage
    notes: "Bringing her ledgers is slow, but steadies her."
    goal: Get $prize to the shuttle
    text: >-
      She will not leave without the books. There are fourteen volumes, and they say who each of the $locals was, and at what
      hour she heard them open the door. She has the last one inside the suit with her. The trolley is already sagging.
    options:
      - do: Load all fourteen
        command: load
        hint: It will be slower going, and she will believe in you.
        text: She watches to see that they go on in order. Then, for the first time, she shuts her eyes.
        set: she-steady
        tick: time
      - do: Stack them in the doorway, and light them
        command: light
        hint: Nothing will follow you for a while. She will not forgive it today.
        text: They are good rag paper and burn like a wall. She asks to be wheeled facing the other way.
        clear: she-steady
        tick: time -1

  heartbeats:
    slot: twist
    when: passenger
    title: Two heartbeats
    notes: "She carries a parasite. Chill it, or register it."
    text: >-
      The suit chimes, and congratulates her. It can hear two hearts. "I did answer, once," says $prize.
      "The second night. It had my mother's voice." Under her ribs something the size of a thumb turns over. The
      scanner in the shuttle lock will hear it too.
    also:
      - text:
          case:
            berth: '"Is it far to the frigate?" it asks, in a small copy of her voice.'
            sleepers: '"Where did we put the children?" it asks, in a small copy of her voice.'
        clue: slip
    options:
      - do: Turn her suit down to freezing
        command: chill
        hint: It will be slow when you come to cut. Too far, and so will she.
        check: {ability: in, vs: 3}
        success: {text: "Frost grows on the visor. The second heart drops to a beat a minute.", set: chilled}
        failure: {text: "{actor overshoots}, and it takes a long time to bring her round.", tick: time, clear: she-steady}
      - do: Have her draw up papers for it
        command: papers
        hint: Slow. The scanner would pass a dependant, and nobody need cut.
        text: She knows the form by heart. At the box for the name of the father she has to stop for a bit.
        set: dependant
        tick: time
    things:
      ribs: {words: [side, heart, thing], text: There is a scar an inch long. It has been beautifully sewn.}
    talk:
      - {who: assessor, say: '"I should have declared it," she says.'}

  morning-report:
    slot: twist
    when: double
    title: The morning report
    notes: "Her double denounces her. Gather proof against it."
    text: >-
      "This is awkward," says {control?}. "I have the Auditor on the other line." You are put through. She is still
      safe in her hiding place, she says, and the marines have been fooled by a copy, which should be burned at the lock. It
      is a better likeness than the woman on your trolley, who has been crying.
    also:
      - text:
          case:
            berth: It asks for a second shuttle, and whether that one will go straight to the frigate.
            sleepers: It adds that the copy should first be made to say where the children are.
        clue: slip
    options:
      - do: Ask the other one to check a sum
        command: sum
        hint: Get it to make a mistake on the record, if you can be sly enough.
        check: {ability: cr, vs: 2}
        success: {text: '{actor reads} out a column with a penny missing. "That seems fine," it says. On the trolley, the Auditor makes a small noise of pain.', set: wrong-penny}
        failure: {text: "It says that it will not be examined by the other ranks. That is just like her, says {control?}.", tick: time}
      - do: Let her dictate her whole report
        command: dictate
        hint: Slow. It puts her own account on file, to be checked against her.
        text: She does all nineteen days, with the names. At the far end you can hear {control?} running out of cards to write on.
        set: on-file
        tick: time
    things:
      radio: {words: [line, voice, copy], text: It even has her way of breathing through her nose at fools.}
    talk:
      - {who: assessor, say: '"I have wondered myself," she says. "But I think a copy would feel better than this."'}

  last-corridor:
    slot: finale
    title: Forty paces
    notes: "$Name speaks up, and can be sent astray."
    goal: Get $prize aboard
    text: >-
      The shuttle lock is forty paces off. For nineteen days $name has been patient, and has let you walk in and fetch
      what it could not. Somebody knocks, quite softly, on the wall beside your head. "Before you go," it says, in your own voice.
    options:
      - do: {case: {berth: Offer it a lifeboat of its own, sleepers: Sell it a false page of her ledger}}
        command: offer
        when: proved-why
        hint: You know what it wants. Believed, it sends half its strength the wrong way.
        check: {ability: cr, vs: 3}
        success:
          text: {case: {berth: "{actor mentions} a second boat, at the far dock, with no scanner. A great many feet go away.", sleepers: "{actor reads} out a level and a door, with reluctance. A great many feet go away."}}
          set: drawn-off
        failure: {text: '"I do that voice too," it says. "That is the one for lying."', edge: -1}
      - do: Call it by its name
        command: name
        when: proved-who
        hint: The squad will fight better against one thing than nine hundred ghosts.
        text: 'You say that you know it is only $name. There is a pause. Then it answers in a voice that you have not heard before, and it is a small one.'
        edge: 1
      - do: Switch off every radio, and run
        command: run
        hint: No orders, true or false. You will hear nothing at the lock but what is there.
        text: The silence in your helmet is like cold water. You take hold of the trolley.
        set: radios-off
    to: dash
    things:
      lock: {words: [shuttle, door], text: "It is standing open, with a green light over it, listening."}

  dash:
    title: The way back
    notes: "They run for the shuttle lock under attack."
    text:
      - {when: doors-opened, text: "The doors that it talked open are all along this stretch, and $enemy is in every one."}
      - {when: doors-welded, text: "The side doors that you shut boom and hold. That leaves $enemy only the one way to come."}
      - It has finished asking, and sends $enemy.
    fight:
      aim: Get everyone to the shuttle lock
      map: |
        ####################
        #....#......#....N.#
        #.@../..=......=...#
        #...........#.G....#
        #.=..#....=....B...#
        ####################
      marks: {g: the shuttle lock}
      indoors: yes
      foes:
        - {spend: light}
        - {spend: light, round: 2, when: not drawn-off and not doors-welded}
        - {spend: light, enter: b, round: 2, when: doors-opened and not drawn-off or code-given}
      reach: g
      limit: 5
      ground:
        crate: {name: the suit's empty crate, use: block, do: kick the crate at them, text: It is marked RETURN TO STORES and goes some way towards doing so.}
        lamps: {name: the docking lamps, use: light, do: switch on the docking lamps, text: "None of the things that have been calling you has a face."}
      turns: []
    lost: {text: The last of you are dragged in by the straps., edge: -1}
    to: listening-door

  listening-door:
    title: This door listens
    notes: "The lock stays open for as long as $name begs."
    text: >-
      You hit the button, and the outer door starts across. "Wait for me," calls somebody outside, and it stops, and
      opens again. "Wait, I've hurt my leg." It is one of the squad, who is standing next to you. The door will never shut
      on a citizen who asks it not to, and $name can ask all night.
    also:
      - {when: voice-cracked, text: "But you have hurt it, and the voice keeps slipping. The door hesitates.", edge: 1}
      - {when: code-given, text: It has the code as well. You were too long about it., edge: -1}
      - {when: radios-off and not voice-cracked, text: "With your radios off, the door can barely hear it.", edge: 1}
    options:
      - do: Have the door ask for the countersign
        command: countersign
        when: countersign or tell-known
        hint: You have a way to tell it from the living. The door must be taught it.
        check: {ability: in, vs: $fair, dice: 3}
        success: {text: "{actor teaches} it the difference. The door listens once more, says that it is sorry, and shuts.", to: inner-door}
        failure: {text: The door says that it does not like to judge., to: door-stuck}
      - do: Play it the spool from the front desk
        command: spool
        when: voice-taped
        hint: Its own voices, from inside, asking for the door to be shut.
        check: {ability: cr, vs: $fair, dice: 4}
        success: {text: "{actor cuts} it together on the spot. The door finds that everyone is already aboard.", to: inner-door}
        failure: {text: It knows what is on the spool and gets in first., to: door-stuck}
      - do: Roll out the oxygen bottles, and shoot them
        command: bottles
        when: bottles
        hint: The door cannot hear anything for a while after that.
        check: {ability: cb, vs: $fair, dice: 4}
        success: {text: "{actor hits} the third. In the ringing afterwards, the door slides peacefully shut.", to: inner-door}
        failure: {text: "They are caught, and set upright, and not sent back.", to: door-stuck}
      - do: Help {porter?} with the hand crank
        command: crank
        when: porter-ahead or porter-along
        hint: Everyone else lets go when it begs. The porter cannot hear it.
        check: {ability: st, vs: $fair, dice: 4}
        success: {text: "It screams for its life in every voice it has. {porter?} winds on, thinking about something else.", to: inner-door}
        failure: {text: "{actor hears} a baby, and {actor:catches} the porter's arm.", to: door-stuck}
      - do: Haul it shut, whoever is begging
        command: haul
        hint: Bare hands, and it knows who you would stop for.
        check: {ability: wp, vs: $hard, dice: 4}
        success: {text: "{actor shuts} it on everyone {actor.they has} ever been fond of.", to: inner-door}
        failure: {text: "It finds the right voice. {actor lets} go.", to: door-stuck}
      - do: Let her go out to it, as she offers
        command: let
        hint: It will be busy with her, and the door will shut. You keep the last ledger.
        to: in-case
  door-stuck:
    title: A foot in the door
    notes: "Pushing from outside uses their only second chance."
    set: last-chance
    text: Something has got an arm in, up to the second elbow, and is feeling along the wall for the trolley. It is still apologising.
    options:
      - do: Go out, and push from the other side
        command: push
        hint: One of you, for five seconds, among them.
        check: {ability: mv, vs: $hard, dice: 4}
        success: {text: "{actor comes} back through a gap the width of a dinner plate, and {actor:leaves} some skin on it.", effect: {who: actor, hurt: 1d6}, to: inner-door}
        failure: {text: "{actor is} thrown back in. The trolley goes out, quite smoothly.", effect: {who: actor, hurt: 1d6}, to: suit-returned}
      - do: Let her go out to it after all
        command: let
        hint: She goes out to it. You get the ledger, and the door will shut.
        to: in-case

  inner-door:
    to: {case: {passenger: scanner, double: two-auditors}}

  scanner:
    title: One passenger too many
    notes: "The parasite must be cut out, or excused."
    text: >-
      The inner door does not open. Its scanner has counted the second heart. "I am to vent the lock in four minutes,"
      says {control?}. "I am a very slow reader." You get the front off the suit. The thing under her ribs moves
      away from the light.
    also: {when: she-steady, text: "She has come to trust you, and lies still.", edge: 1}
    options:
      - do: Cut it out of her
        command: cut
        when: surgery or chilled
        hint: You have made ready for this. It will go for the hand that holds the knife.
        also:
          - {when: chilled, text: It is still sluggish from the cold.}
          - {when: surgery, text: You unroll the field surgery from the infirmary.}
        check: {ability: in, vs: $fair, dice: 3}
        success: {text: "{actor draws} it out, and it keeps coming for a foot and a half. Somebody stamps.", effect: {who: actor, hurt: 1d3}, to: books-balance}
        failure: {text: "It opens {actor's} glove and goes deeper.", effect: {who: actor, hurt: 1d3}, to: scanner-after}
      - do: Show the scanner her papers
        command: papers
        when: dependant or seal-taken
        hint: Stamped by an Auditor. Nobody bleeds, and it comes home with you.
        check: {ability: cr, vs: $fair, dice: 4}
        success: {text: "{actor enters} her as an expectant mother. The door plays a lullaby, and opens.", to: plus-one}
        failure: {text: The scanner thanks you for your feedback., to: scanner-after}
      - do: Go after it with a combat knife
        command: knife
        hint: No tools, and it is wide awake.
        check: {ability: cn, vs: $hard, dice: 4}
        success: {text: "{actor flicks} it out like a winkle.", to: books-balance}
        failure: {text: It is not where the knife is., to: scanner-after}
      - do: Put her in the cold-sleep drawer for samples
        command: drawer
        hint: She will live, in a sense. The laboratories pay for such things.
        effect: {credits: 200}
        to: filed
  scanner-after:
    first: {when: last-chance, text: The four minutes went on the outer door. That leaves the cold-sleep drawer for samples., to: filed}
    to: one-minute
  one-minute:
    title: One minute
    notes: "One grab at the parasite saves or kills her."
    text: >-
      It is climbing. You can follow it by the ridge it makes, up towards the collarbone, and $prize
      is reciting the tax tables so as not to scream. The lock has a cold-sleep drawer for samples,
      from which nothing is ever signed out.
    options:
      - do: Pin it and pull
        command: pull
        hint: One try, bare-handed. If it gets past, it will kill her.
        check: {ability: st, vs: $hard, dice: 5}
        success: {text: "{actor gets} it by the tail, and it fights all the way out.", effect: {who: actor, hurt: 1d3}, to: books-balance}
        failure: {text: It goes in behind her breastbone. She gets as far as the rate for widows., to: suit-returned}
      - do: Put her in the drawer
        command: drawer
        hint: She will live, in a sense. The laboratories pay for such things.
        effect: {credits: 200}
        to: filed

  two-auditors:
    title: Will the real Auditor
    notes: "The captain will burn whichever Auditor seems false."
    text: >-
      The inner door does not open. Nozzles come out of the ceiling, each with a small blue flame. The captain has
      an Auditor on each line, says {control?}, and will keep whichever is genuine. The one outside has just
      threatened to look into his mess bill. He was very much impressed.
    also: {when: she-steady, text: "Yours has come to trust you, and it shows in her voice.", edge: 1}
    options:
      - do: Show him where the other one slipped
        command: slip
        when: wrong-penny or tell-known
        hint: You have caught it out once. Make him hear it.
        also: {when: wrong-penny, text: You play back the column with the missing penny.}
        check: {ability: in, vs: $fair, dice: 3}
        success: {text: "{actor takes} him through it twice. On the other line, the Auditor's voice slowly stops being anybody's.", to: books-balance}
        failure: {text: He says that anyone might do that., to: nozzles-after}
      - do: Let her prove herself
        command: prove
        when: on-file or seal-taken or tags-taken
        hint: She has something to be checked against, if she can hold together.
        check: {ability: wp, vs: $fair, dice: 4}
        success: {text: "{actor holds} her up to the camera. She goes through it line by line, and then starts on the mess bill, with figures.", to: books-balance}
        failure: {text: She gets to the ninth name and cannot go on. The other one finishes the list for her., to: nozzles-after}
      - do: Swear to her yourselves
        command: swear
        hint: The word of a marine, which is not usually taken.
        check: {ability: wp, vs: $hard, dice: 4}
        success: {text: "{actor says} that she smells terrible, and that no copy would have thought of it.", to: books-balance}
        failure: {text: "On the other line, you swear the opposite.", to: nozzles-after}
      - do: Offer to freeze her until he decides
        command: freeze
        hint: Nobody is burned. Nothing is ever signed out of the samples drawer.
        to: filed
  nozzles-after:
    first: {when: last-chance, text: "He has had enough of this lock. He will take her frozen, as a sample, or not at all.", to: filed}
    to: nozzles
  nozzles:
    title: Stand clear of the copy
    notes: "They can shield her bodily, or freeze her."
    text: The blue flames lengthen. You are given ten seconds to move to the walls. There is a cold-sleep drawer for samples, and the captain would accept that.
    options:
      - do: Close up round her, and stay there
        command: stay
        hint: He would have to burn the whole squad. He may only aim carefully.
        check: {ability: wp, vs: $hard, dice: 5}
        success: {text: "{actor counts} the ten aloud for him. At twelve, the other Auditor says to burn them all, and gives no account code.", to: books-balance}
        failure: {text: Somebody flinches. It leaves a gap about as wide as a nozzle., to: suit-returned}
      - do: Put her in the drawer
        command: drawer
        hint: She will live, in a sense.
        to: filed

  books-balance:
    title: The books balance
    notes: "She is rescued."
    ending: success
    text: >-
      $Prize sleeps as far as the frigate, with the light on. Her report on $site lists every one of
      the $locals by name, and is pulped the same day. She had expected that, and has it by heart.
      Before they take her away she asks for your names too.
    also:
      - {when: sleepers, text: "A month later a hospital ship calls at $site, on an Auditor's warrant, and collects thirty-one items of stationery."}
      - {when: porter-ahead or porter-along, text: "{porter?} comes aboard as part of the trolley.", tie: porter owes you}
      - {when: manager, text: "All the way up, {manager?} is on the radio, in {manager?.their} own voice, asking to be let in.", tie: manager hates you}
    tie: assessor owes you
    remember: decorated
  plus-one:
    title: Mother and child
    notes: "The parasite comes too."
    ending: success
    text: >-
      The bulletin shows $prize waving from a stretcher, saved from $official. You get an hour's
      leave. That night you pass the sick bay, where she lies sedated with her mouth shut, and hear
      her voice asking the orderly to come a little closer.
    tie: assessor trusts you
    remember: stowaway
  filed:
    title: Filed
    notes: "She stays frozen."
    ending: partial
    text: >-
      She climbs in by herself and asks you to say that it will only be for a few days. You say it.
      The drawer leaves $site with a number on it. You are given a receipt, and for some reason you keep it.
  in-case:
    title: In case you are real
    notes: "She gives herself up."
    ending: partial
    kill: assessor
    text: >-
      She hands you the ledger, finds out how the legs work, and walks out. The Armada is pleased with the ledger, which was
      most of what it wanted. For two days nothing is heard from $target. Then the reports start again, very cheerful, asking for more marines.
  suit-returned:
    title: Nineteen days and an hour
    notes: "She dies."
    ending: failure
    kill: assessor
    text: >-
      She lasted nineteen days at $site alone, and not much more than an hour with you. At the inquiry nobody
      mentions $name, and you are asked three times who had the key to the trolley. Some nights, on the spare channel, she asks how you are getting on.
    remember: under-review
