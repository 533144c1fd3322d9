# Down through the tunnels after a brain bug, while something follows the squad and learns it.
shape: journey
gives: [underground]

words:
  title: [A Penny for Its Thoughts, The Thinker of $planet, Helping with Inquiries, Second Thoughts]
  blurb: Intelligence wants a brain bug from $planet, alive, and has lent you a psychic.
  briefing: >-
    A psychic of Military Intelligence has felt something thinking under $target. Find it and bring it
    out alive before it moves house. It is worth more than you are; the figure is enclosed.
  truth: >-
    The squad is being followed down by $name, $nature, and is being let in on purpose. The brain $reason.
  prize: the brain bug
  target: [the Whispering Cave, the Dome, Sinkhole Nine]
  clock: Footsteps

mission:
  cast:
    seer: {new: psychic, tied: trusts you, about: "A psychic of Military Intelligence, who answers questions slightly early.", seems: A psychic of Military Intelligence., wants: "To be treated as a person.", knows: "What people are about to say.", voice: "Answers too early."}
    handler: {new: fleet-officer, tied: hates you, about: "Runs the operation from a warm room, by radio.", seems: The officer in charge of the hunt., wants: {case: {gas: "The brain, and no witnesses.", else: "The brain, undamaged."}}, knows: "An earlier expedition vanished.", voice: "Warm and evasive."}
    stray: {new: colonist, about: "The last of an earlier expedition, who has lived by thinking of nothing.", seems: A survivor of the first hunt., wants: "To keep the brain out.", knows: "The brain's back door.", voice: "Sings between sentences."}
  talk:
    - {who: seer, words: [brain, thinking, feel], say: '"Like a lit window," says {seer?}. "With somebody standing just to one side of it."'}
    - {who: mate, words: [footsteps, following, behind], asked: yes, say: '"It stops when we stop," says {mate}. "It''s getting better at it."'}

villains:
  understudy:
    words:
      name: [the Understudy, Little Sir Echo, the Parrot]
      nature: a pale bug bred to copy troopers
      prints: They are boot prints, with the maker's name. But the name is backwards, and there are six boots.
      voice: It is your own voice, giving an order you gave an hour ago. It tries it again, a little firmer.
      told: something white that walked behind them for two days, practising, and then called them away one by one in each other's voices
      glimpse: something thin and white, up on its hind legs, holding a stick the way that you hold a rifle
      weakness: It copies whatever it is shown
  captain:
    words:
      name: [Captain Orde, Captain Lisle, Captain Maybrick]
      nature: the leader of the last expedition, whose body the brain now works like a glove
      prints: They are an officer's boots, in perfect step with yours. The toes drag, as if the wearer were being held up by the collar.
      voice: It is a pleasant, educated voice, calling the roll of a different squad. It leaves no gaps for the answers.
      told: their own captain, who went ahead to look and came back with a hole under his cap, and called them away one by one
      glimpse: a man in a captain's cap, walking with his eyes shut and his feet not quite taking his weight
      weakness: Some of the man is left, and he still answers to drill

motives:
  schooling:
    words: {reason: is studying how a squad thinks and means to teach it to every bug on the planet}
  passage:
    words: {reason: wants to be captured and carried to the flagship where the admirals' heads are}

twists:
  gas:
    words: {secret: "The officer in charge has a second plan, which is to gas the tunnels with the squad in them."}
  open-door:
    words: {secret: "The brain has got into the psychic, and will use that door at the worst moment."}

truths:
  who:
    clues:
      tracks: {case: {understudy: The follower has six feet and imitation boots., captain: The follower wears an officer's boots and drags them.}}
      echo: {case: {understudy: The follower is practising your voice., captain: The follower calls the last expedition's roll.}}
      strays-tale: {case: {understudy: A mimic took the last expedition., captain: The last expedition was taken by its own captain.}}
      flare-lit: {case: {understudy: The follower is a bug that walks like a trooper., captain: The follower is a dead captain.}}
      diary: {case: {understudy: The last expedition kept counting one too many., captain: The last expedition's captain came back changed.}}
    proved:
      case:
        understudy: >-
          Now you know what is behind you. It is a bug that the brain has bred to pass for a trooper, and the squad
          has started calling it $name. It means to get among you in the dark. But it copies whatever it is
          shown, and it cannot help it.
        captain: >-
          Now you know what is behind you. It is $name, who led the last hunt, with the brain looking out
          through him. It means to walk him in among you and give orders. But it has not bothered to clear out
          twenty years of drill.
    unproved: >-
      "Oh," says {seer?}. "I ought to have looked behind us." It is $name, $nature, and it is too close now to
      make plans about.
  why:
    clues:
      models: {case: {schooling: The brain has a model of your squad's drill., passage: The brain has a model of the flagship.}}
      easy-road: {case: {schooling: The tunnels are laid out as a test., passage: The way to the brain has been widened for your net.}}
      leftovers: {case: {schooling: The brain takes only memories of training., passage: The brain takes only memories of the way to Fleet.}}
      overheard: {case: {schooling: Other bugs are listening to the brain's lessons., passage: The brain is looking forward to the journey.}}
    proved:
      case:
        schooling: >-
          So you are the lesson. The brain let you in to watch how a squad thinks, and it is teaching that to every
          bug on $planet. It knows the manual by heart. It would have no idea what to do about something stupid.
        passage: >-
          So it wants to be caught. The net goes to the flagship, and there it will lie awake among nine admirals,
          reading. It will struggle just enough to look well. It has to go up asleep, or not at all.
    unproved:
      case:
        schooling: All at once you feel it plainly, like a teacher at your shoulder. It let you in to learn how a squad thinks, and it has nearly finished.
        passage: All at once you feel it plainly, and it is eagerness. It wants to be taken to the flagship, where the admirals' heads are.

plan:
  - notes: "$Name turns their chalk arrows, or listens on their wire."
    first:
      - when: line-laid
        text: Behind you the telephone wire twitches, as something picks it up and listens. At least you know how far back it is. About four hundred yards.
      - text: You turn a lamp back up the passage. All your chalk arrows have been rubbed out and drawn again, very neatly, pointing down.
        set: arrows-turned
  - notes: "$Name steals ammunition, unless a password or tripwire lames it."
    first:
      - when: password or tripwire
        text: >-
          Somebody falls in at the back of the file, in the dark, and is caught out by the precautions you took.
          There is a bang and a long scuttle. Whatever is following you will do it with a limp.
        set: lamed
      - text: >-
          At the halt you count heads, and get one too many. You count again and it comes out right. The
          ammunition bag has been handed to somebody at the back, who said thank you.
        effect: {bursts: -15}
        set: robbed
  - notes: "$Name goes ahead and strengthens the last guard."
    text: >-
      The footsteps behind you stop. A minute later you hear them again, in front. It has all that it needs from
      you, and has gone ahead to get the room ready.
    set: forewarned

scenes:
  long-coat:
    slot: opening
    title: The long coat
    notes: "The brain is wanted alive. They may take a wire (the way back), a syringe (for the capture) or a password (against $name)."
    goal: Take the brain bug alive
    text: >-
      "No, alive," says {seer?.full}, before you have asked. The coat is black and reaches the ankles, and the
      face above it has not slept since school. Something under $target has been doing the thinking for $enemy,
      and Intelligence would like a word with it. You are issued with a cargo net. "Yes," says {seer?}, "it is
      rather small. And yes, I am coming. I shall be behind the largest of you."
    also:
      - text: >-
          {handler?}, who is in charge, will be on the radio from orbit. You ask about the row of kitbags by the
          hole. They belong to an earlier expedition, says {handler?}, which there has not been. There is room to
          carry one more thing.
      - {when: known seer, text: '"I have missed you too," says {seer?}, which you had not been going to say.'}
      - {when: known handler, text: "{handler?} asked for your squad by name, and you can think of only one reason."}
      - {when: again, text: You have been down after one of these before. It will have heard.}
    options:
      - do: Take a reel of telephone wire
        command: wire
        hint: You will always know the way back, and Fleet will always hear you.
        text: You tie one end to the boat. {contact?} promises not to fly off without thinking.
        set: line-laid
      - do: Take the vet's syringe
        command: syringe
        hint: Enough to put a brain to sleep. It is the size of a drainpipe, and will slow you.
        text: The dose was worked out for a whale, by somebody who had seen a picture of one.
        set: syringe
        tick: time
      - do: Take nothing, and agree a password
        command: password
        hint: Quick. Nobody will join the file without it.
        text: You write it down and pass it round, so that it is never said or much thought about. It is "rhubarb".
        set: password
    things:
      net: {words: [cargo], text: "The label says SAFE WORKING LOAD ONE PIANO."}
      kitbags: {words: [bags, hole], text: "Nine, in a row. One is an officer's, and has a tennis racket strapped to it."}

  fork:
    slot: hub
    title: The tunnel divides
    visits:
      - You halt where the passage splits. Somewhere behind you, one more pair of feet halts too.
      - Two openings, both polished at shoulder height by something soft. "It has no preference," says {seer?}. "That worries me."
      - The air is as warm as breath now. There are two ways down, and $sound from each.

  mud-gallery:
    slot: lead
    way: Take the wet passage
    hint: Soft going. Whatever is behind you will leave prints too.
    title: One set too many
    notes: "The follower's prints lie over theirs. A tripwire will lame it; iron mud on their helmets hides their thoughts from the brain."
    text: >-
      The floor is grey paste, and the passage goes round in a loop, so that after ten minutes you come on your
      own tracks. Somebody else's are on top of them. $Prints Water is still seeping into the nearest.
    clue: tracks
    options:
      - do: Leave a grenade on a tripwire
        command: tripwire
        when: grenades
        hint: You will set one at every halt, so that nothing comes close unhurt.
        text: You use a bootlace, at the height of a shin, and agree to be very careful about going back for things.
        effect: {grenades: -1}
        set: tripwire
      - do: Walk backwards in your own prints
        command: backwards
        hint: It would gain you a good start. Done badly, it loses one.
        check: {score: evasion, vs: 12}
        success: {text: "{actor leads} you off along a ledge. You hear it go round the loop three times.", tick: time -1}
        failure: {text: Somebody sits down in the paste. It leaves a very informative print., tick: time}
      - do: Plaster your helmets with the mud
        command: mud
        hint: Slow. It is full of iron, and the psychic cannot hear through it.
        text: '"Oh, that is restful," says {seer?}, looking at you as if you had left the room.'
        set: mud-caps
        tick: time
    things:
      prints: {words: [tracks, boots], text: "They step exactly where you did, even where you slipped."}
      paste: {words: [mud, floor], text: "It turns the compass. Standing in it, you feel oddly private."}

  last-camp:
    slot: lead
    way: Follow the old lamp cable
    hint: The expedition that never was came this way, and left its stores.
    title: Camp Two
    notes: {case: {gas: "The lost expedition's diary and stores. They carry off one thing: masks against the gas, tackle for the net, or ammunition.", else: "The lost expedition's diary and stores. They carry off tackle, to drop the net from the roof, or ammunition."}}
    text:
      case:
        understudy: >-
          Nine sleeping bags lie round a cold stove, all neatly unzipped. The sergeant kept a diary. "Counted ten
          again," it says. "Ten is getting quite good at the songs." The last entry is in the same handwriting,
          nearly, and says "Counted ten again" for six pages. Their stores have not been touched.
        captain: >-
          Nine sleeping bags lie round a cold stove, all neatly unzipped. The sergeant kept a diary. "Captain back
          from his look round," it says. "Will not take his cap off. Has stopped eating, and wants a word with each
          of us in private." That is the last entry. Their stores have not been touched.
    clue: diary
    also: {when: robbed, text: "Your own ammunition bag is here too, empty, folded, at the end of the row."}
    options:
      - do: Take their gas masks
        command: masks
        when: gas
        hint: Somebody thought that they would be needed down here.
        text: They are a new pattern, issued for this operation only. Nobody issued any to you.
        set: masks
      - do: Take their block and tackle
        command: tackle
        hint: Heavy. With it you could drop a net from the roof, and keep your distance.
        check: {score: big-and-dumb, vs: 11}
        success: {text: "{actor wears} it like a scarf."}
        failure: {text: "You take it in turns, and the turns get shorter.", tick: time}
        set: tackle
      - do: Take their ammunition
        command: ammunition
        hint: None of it has been fired.
        text: Not one round. They never saw anything that they thought they should shoot.
        effect: {bursts: 25, grenades: 2}
    things:
      diary: {words: [entry, book], text: "Inside the cover is a list of birthdays, so that he would not miss anybody's."}
      bags: {words: [stove, stores], text: "Their boots are still beside them. They were only stepping out for a moment."}

  toy-room:
    slot: lead
    way: Go towards the glow
    hint: The brain keeps something there. It might show you its mind.
    title: The toy cupboard
    notes: "The brain's models give away its aim. Altered neatly, they misplace its last guard. Smashed, they rush its attack at the bridge."
    text:
      case:
        schooling: >-
          The cave is lit with grubs, and the floor is covered with little figures made of spit. They have helmets.
          They are laid out in file, in arrowhead, in all-round defence, in every diagram from the manual, and beside
          each diagram is a row of little bugs, facing it like a class. One figure has your way of standing.
        passage: >-
          The cave is lit with grubs, and from the roof hangs a ship made of spit, twenty feet long. It is the
          flagship, cut away to show the decks. Most of it is vague. But the route from the cargo hatch to the
          admirals' corridor is perfect, and in the hold, in a tiny net, sits a tiny contented lump.
    clue: models
    options:
      - do: Make some alterations
        command: alter
        hint: It trusts its models. Its guard will stand in the wrong place, if you are neat.
        check: {score: learned, vs: 14}
        success: {text: "{actor moves} a few things an inch, and {actor:licks} them to make them stick.", set: models-fudged}
        failure: {text: "A piece comes off in {actor's} hand. Far below, something feels it.", tick: time}
      - do: Stamp on the lot
        command: stamp
        hint: It will be too upset to think straight for a while. It will remember who.
        text: A wail goes through the roots of your teeth. Behind you, the footsteps blunder into a wall.
        set: toys-broken
        tick: time -1
        effect: {hurt: 3}
    things:
      models: {words: [figures, ship, spit], text: "It has no hands. It must have taken years."}
      grubs: {words: [glow, light], text: "They have been arranged to light the work from the left."}

  whispering-gallery:
    slot: lead
    way: Go through the dome
    hint: Sound carries there. You would hear what is behind you, and it you.
    title: The echo
    notes: "The follower speaks. Teaching it that Charge means lie down, or agreeing a password, will unmask it in the dark."
    text: >-
      The roof goes up out of reach of the lamps. You say "Quiet", and the cave says it back. Then, a good deal too
      late, from the passage that you came in by, there is another echo. $Voice Nobody moves. It seems to be waiting
      for you to say something else.
    clue: echo
    options:
      - do: Teach it a wrong word of command
        command: teach
        hint: If it learns that "Charge" means lie down, that may matter later.
        check: {score: do-you-get-me, vs: 12}
        success: {text: "{actor bawls} it six times, and six times you all lie down. From the passage comes a careful thud.", set: mistaught}
        failure: {text: "Somebody giggles, and it learns that instead. You will be hearing it for miles.", edge: -1}
      - do: Agree a new password, in writing
        command: password
        when: not password
        hint: Whatever it sounds like, it will not know that.
        text: The paper goes from hand to hand, and the last of you eats it.
        set: password
      - do: Fire one volley back up the passage
        command: volley
        hint: It costs ammunition, and should make it keep its distance.
        text: The noise goes round the dome for a full minute. When it stops, something is saying "ow", experimentally, a long way back.
        effect: {bursts: -12}
        tick: time -1
    things:
      roof: {words: [dome, cave], text: "It has been chewed into a perfect curve. It is an ear."}
      passage: {words: [echo, voice], text: "Just beyond the lamplight, something leans back out of it."}

  hermit-hole:
    slot: lead
    way: Look into the humming
    hint: Somebody human is alive down here, and has been for months.
    title: Ten green bottles
    notes: "{stray?} has survived by singing. The song shuts the brain out; coaxed along, {stray?} shows them its back door."
    text: >-
      Behind a curtain of roots sits {stray?}, who carried the bags for the last expedition and has stayed alive
      for five months by singing the same song. The brain cannot stand it. Between verses you hear what happened to
      the others. It was $told.
    clue: strays-tale
    options:
      - do: Learn the song
        command: song
        hint: Slow. With that in your heads, nothing else can get in.
        text: It has nine hundred bottles in it. By the end {seer?} is sitting some way off, with the coat pulled over.
        set: [song, stray-left]
        tick: time
      - do: Bring {stray?} along
        command: bring
        hint: Another rifle, and somebody who knows the brain's back door. It will take coaxing.
        check: {score: follow-me, vs: 10}
        success: {text: "{actor holds} out a hand, and a spare vest. The song falters, and stops.", join: stray, effect: {who: stray, give: armour}, set: back-door, tie: stray owes you}
        failure: {text: The song only gets louder. You leave some rations., set: stray-left}
    things:
      roots: {words: [curtain, den], text: "The wall behind is covered in tally marks, going down."}
      bags: {words: [luggage], text: "All still packed. Somebody might ask for them."}
    talk:
      - {who: stray, words: [brain, song], say: '"It wants you to think," says {stray?}. "Don''t give it the satisfaction."'}

  made-road:
    slot: lead
    way: Take the good road
    hint: Wide, dry and much too easy.
    title: By arrangement
    notes: "The brain built this road for them. If they act like fools on it, it keeps fewer guards."
    text:
      case:
        schooling: >-
          The tunnel opens on a ditch, a wall and a row of pipes to crawl through. It takes a moment to place it. It
          is the assault course from boot camp, built by something that has only had it described. Along both sides,
          behind a sort of window, sit rows of young warriors, watching to see how it is done.
        passage: >-
          The tunnel has just been widened. The floor is smooth, the corners have been rounded, and the slope is the
          steepest up which a squad could drag a piano. You try the net against the walls, and it fits to the inch.
          A gang of workers is backing away ahead of you, sweeping.
    clue: easy-road
    also: {when: arrows-turned, text: "One of your own chalk arrows is here before you, pointing the way."}
    options:
      - do: Go through as badly as you can
        command: clown
        hint: Let it think that it is dealing with idiots. It will keep fewer guards.
        check: {score: good-thing, vs: 10}
        success: {text: "{actor drops} a rifle, {actor:salutes} a rock, and {actor:has} to be untangled from the net. You feel a great mind relax.", set: underrated}
        failure: {text: "It is overdone. So is the fall, which is real.", effect: {who: actor, hurt: 3}}
      - do: Take it at the double
        command: double
        hint: Use their good road to get ahead of the footsteps.
        text: It is the best time that the squad has ever made. You feel it being written down.
        tick: time -1
    things:
      walls: {words: [road, tunnel, floor, course], text: "Still damp. It was finished this morning, for you."}
      bugs: {words: [workers, warriors], text: "They have been told not to, and it is making them dribble."}

  larder:
    slot: lead
    way: Go through the cold cave
    hint: It is where the brain puts people when it has finished with them.
    title: The library
    notes: "Forty emptied victims. Taking their last messages steadies {seer?} for the finale. Their medic has enough morphine for a brain."
    text:
      case:
        schooling: >-
          They sit along a shelf, forty or so, each with one neat hole. {seer?} goes down the row with a glove off,
          touching foreheads. Nearly everything is still there: mothers, dogs, the sea. "It only took boot camp,"
          says {seer?}. "From all of them. It wanted the lectures."
        passage: >-
          They sit along a shelf, forty or so, each with one neat hole. {seer?} goes down the row with a glove off,
          touching foreheads. Nearly everything is still there: mothers, dogs, the sea. "It only took the journey
          out," says {seer?}. "Hatches. Corridors. Who sleeps where on the flagship."
    clue: leftovers
    options:
      - do: Let {seer?} take their last messages
        command: messages
        hint: Slow. It would give the psychic something to hold on to.
        text: It fills a notebook. Most of them are about ordinary things, like where the key is. {seer?} buttons it inside the coat, and stands straighter.
        set: anchored
        tie: seer trusts you
        tick: time
      - do: Search the medic among them for morphine
        command: morphine
        hint: Enough of it would put anything to sleep. Nobody will enjoy looking.
        check: {score: nerves, vs: 14}
        success: {text: "{actor says} excuse me, and {actor:finds} sixty ampoules. They go into a grease gun.", set: syringe}
        failure: {text: "The medic turns out to be breathing, just, and then not. {actor has} to go and stand in the passage.", effect: {who: actor, morale: -1}}
    things:
      shelf: {words: [row, people, bodies], text: "They are in order of rank. There is space left at the end, about a squad's worth."}
      hole: {words: [foreheads], text: "It would take a pencil. None of them looks frightened, and that is worse."}

  bridge:
    slot: middle
    title: In pairs, one covering
    notes: "$Name directs an ambush by the manual. Afterwards they can lame it, learn its walk, or blow the bridge and lengthen their way home."
    text: >-
      Halfway over a rock bridge, you throw a flare behind you. At the near end stands $glimpse. The figure raises an arm
      and brings it down, just as the manual shows. Out of the walls ahead comes $enemy, in pairs, one covering while
      the other moves.
    clue: flare-lit
    say: [{when: line-laid, text: "It has your telephone wire in its hand. If you had not brought that, you would never have felt the tug, or thrown the flare."}, {when: syringe, text: "The figure has seen the sleeping draught that you chose to carry. A shudder comes up through the rock, from a long way down."}, {when: password, text: "The figure calls out a password, hopefully. It is not yours. But for that, it would be in the file by now."}]
    also: {when: toys-broken, text: "It has not forgiven you for the models, and sends them in too soon.", edge: 1}
    fight:
      aim: Cross the cavern by the bridge
      bugs: [{spend: light}, {kind: leaper, round: 3, when: not lamed}]
      prisoners: never
      room: 1
      turns: [{text: "One has come along the underside of the bridge.", brings: {kind: leaper, where: near}}]
      ground:
        stalactite: {name: a stalactite, use: blast, power: 100, do: shoot down the stalactite, text: It has been getting ready for this for a million years.}
        neck: {name: the neck of the bridge, use: block, do: roll a boulder into the neck, text: They queue. They have learned that too.}
    won:
      text: The flare is nearly out. The figure is still there, at the other end of the bridge, going over what it saw.
      options:
        - do: Take the long shot
          command: shot
          when: not lamed
          hint: One round, by a dying flare. It would be slower ever after.
          check: {score: fire-at-will, vs: 18}
          success: {text: "{actor fires}. It spins round, and goes off on one leg fewer than it is used to.", set: lamed}
          failure: {text: It has learned to duck., effect: {bursts: -5}}
        - do: Blow the bridge
          command: blow
          when: grenades
          hint: It must go a long way round. So must you, coming back.
          text: The span goes down in one piece. The figure looks at the gap, and sets off to the left.
          effect: {grenades: -1}
          tick: time -2
          set: bridge-down
        - do: Stand and watch it back
          command: watch
          hint: You will know its walk again, in any light. It gets nearer meanwhile.
          text: It leads with the left, and never breathes. You will not mistake that for one of yours.
          set: gait-known
          tick: time
    fled: {text: You get over with them snapping at the net. It has seen how you run., tick: time}
    things:
      flare: {words: [figure, light], text: "It does not shade its eyes."}
      bridge: {words: [drop, rock], text: "There is a handrail, of a kind. Bugs do not need one."}

  wrong-channel:
    slot: twist
    when: gas
    title: Plan B
    notes: "{seer?} learns that {handler?} will gas the tunnels after the capture. A taped admission or a chimney could save them."
    text:
      case:
        schooling: >-
          {seer?} stops dead. "It is giving a class. There are thousands listening." And then, "Oh. It has passed me a
          note." The note is something that the brain has read in {handler?}, up in orbit. The moment you have it in
          the net, Intelligence will flood the tunnels with gas, to save argument. A brain bug can hold its breath
          for an hour.
        passage: >-
          {seer?} stops dead. "It is wondering what space is like. It is quite excited." And then, "Oh. It has passed
          me a note." The note is something that the brain has read in {handler?}, up in orbit. The moment you have it
          in the net, Intelligence will flood the tunnels with gas, to save argument. A brain bug can hold its breath
          for an hour.
    clue: overheard
    options:
      - do: Get {handler?} to say so, on the record
        command: record
        hint: A recording would be something to bargain with.
        also: {when: line-laid, text: "The telephone wire runs through the boat, where {contact?} has a tape machine.", edge: 1}
        check: {score: good-thing, vs: 11}
        success: {text: '{actor asks} how best to lie down for it. "On your backs is tidiest," says {handler?}. "Oh, damn."', set: taped}
        failure: {text: '"What gas?" says {handler?}, and you hear a switch being got ready.', tick: time}
      - do: Stop and look for a chimney
        command: chimney
        hint: Slow. Gas sinks, and you would know a way up.
        text: You follow the smoke of a match for half a mile, and find a crack with a star in it.
        set: chimney
        tick: time
    things:
      radio: {words: [channel, note], text: "{handler?} is humming, and has not asked lately how you all are."}
      air: {words: [gas, tunnels], text: "It all flows the same way, gently, down."}

  nosebleed:
    slot: twist
    when: open-door
    title: Somebody else's turn to talk
    notes: "The brain speaks through {seer?}, who is armed. They can empty the pistol, or learn memories with which to call {seer?} back."
    text:
      case:
        schooling: >-
          "Settle down, everyone," says {seer?}. "Today we have some visitors, who will show us how they die." Then
          the face comes back, and is horrified. A psychic is a door, and doors open both ways. The brain has been
          in and out since the first tunnel. "It will do that again," says {seer?}, "when it matters most. I have a
          pistol. You should know that."
        passage: >-
          "Will I have a window?" says {seer?}. "On the ship?" Then the face comes back, and is horrified. A psychic
          is a door, and doors open both ways. The brain has been in and out since the first tunnel. "It will do
          that again," says {seer?}, "when it matters most. I have a pistol. You should know that."
    clue: overheard
    options:
      - do: Empty the pistol without thinking about it
        command: pistol
        hint: If either of them notices, it is no use.
        check: {score: nerves, vs: 15}
        success: {text: "{actor helps} with a bootlace, thinking hard about cheese, and {actor:comes} away with seven rounds.", set: pistol-emptied}
        failure: {text: '"No," says {seer?}, in the other voice, and breaks a finger for you.', effect: {who: actor, hurt: 3}}
      - do: Sit down and ask about home
        command: home
        hint: Slow. You would have something to call the psychic back with.
        text: There was a piano teacher, and a yellow kitchen, and a day when two men came to the school with cards. Nobody has asked before.
        set: anchored
        tie: seer trusts you
        tick: time
    things:
      pistol: {words: [holster, coat], text: "Psychics are issued with one. It is not meant for the enemy."}
      face: {words: [nose, blood], text: "One pupil is taking longer to come back than the other."}

  one-too-many:
    slot: finale
    title: Lights out
    notes: "The lamps die and $name gives orders from inside the file. If it is not picked out, it helps the brain afterwards."
    goal: Net the brain bug
    text:
      case:
        understudy: >-
          At the door of the last chamber, every lamp dies. In the dark your own voice says, "Change of plan. Rifles
          on the floor, everyone." You hear a sling come off a shoulder. $Name is in the file.
        captain: >-
          At the door of the last chamber, every lamp dies. "Thank you, I'll take over from here," says an officer's
          voice, at your elbow. "Ground arms." You hear a sling come off a shoulder. $Name is in the file.
    also: {when: lamed, text: You can hear it dragging the leg that you gave it., edge: 1}
    options:
      - do: Shout "Charge"
        command: charge
        when: mistaught
        hint: You taught it what that means.
        text: Everyone else stays standing. There is one careful thud, and you all fire at it.
        set: follower-dead
      - do: Call for the password
        command: password
        when: password or gait-known
        hint: With that, or the sound of its walk, you can pick it out.
        check: {score: bug-hole, vs: 12}
        success: {text: "One of you is wrong. {actor puts} a muzzle against it, and the flash shows that it was the right one.", set: follower-dead}
        failure: {text: "Everybody answers at once. It slips through the door with an armful of magazines.", effect: {bursts: -10}}
      - do: {case: {understudy: Pretend to pull a pin and swallow the grenade, captain: Report to him properly and ask to relieve him}}
        command: trick
        when: proved-who
        hint: $Weakness.
        check: {score: do-you-get-me, vs: 11}
        success:
          text:
            case:
              understudy: "{actor strikes} a match and {actor:does} it with a potato. It has stolen a real one. It is a flawless performance."
              captain: '"I stand relieved," says $name, in a different and very tired voice. He salutes, and there is nothing holding him up.'
          set: follower-dead
        failure: {text: It very nearly does. Then the brain twitches it away through the door.}
      - do: Grab whoever is next to you
        command: grab
        hint: One of them will feel wrong.
        check: {score: knock-me-down, vs: 18}
        success: {text: "{actor gets} hold of something cold, and {actor:does} not let go until it is over.", set: follower-dead, effect: {who: actor, hurt: 3}}
        failure: {text: "It is a good fight, and {actor finds} that it was with a friend. The door closes softly.", effect: {who: actor, hurt: 1D}}
    to: audience
    things:
      lamps: {words: [lamp, dark], text: "They are still on. You have only been persuaded that they are not."}
      door: {words: [chamber], text: "It is soft, and it has a pulse."}

  audience:
    title: The audience
    notes: "The brain's last guard attacks. If the squad runs, the brain is lost."
    text: >-
      The light comes back. The brain fills the end of the chamber like dough left to rise. It has a great many eyes,
      and goes through the squad with them, one name at a time. Then it shrugs, all over, and what remains of $enemy
      steps out from the walls.
    also:
      - {when: not follower-dead, text: "$Name stands beside it, calling out what you are about to do."}
      - {when: models-fudged, text: "They take up the positions that you gave them in the model, facing the wall.", edge: 2}
      - {when: underrated, text: "After your performance on the good road, it has given the reserve the day off."}
      - {when: back-door and here stray, text: "{stray?} has brought you in by the back way, above them.", edge: 1}
    fight:
      aim: Strip away its guard
      bugs:
        - {spend: medium}
        - {kind: warrior, round: 2, when: not follower-dead}
        - {kind: leaper, round: 3, when: not underrated}
        - {kind: warrior, range: near, when: forewarned}
      hold: 4
      room: 1
      prisoners: never
      turns: [{text: "The brain thinks of something, and a piece of the wall turns out to have legs.", brings: leaper}]
      ground:
        vat: {name: a vat of jelly, use: block, do: tip over its dinner, text: "They cannot keep their feet in it, and they have so many."}
        dais: {name: a ledge behind the brain, use: height, do: get up behind the brain, text: None of them dares to spit in your direction.}
    fled: {to: gone}
    to: the-net

  the-net:
    title: The net
    notes: "They must subdue a brain that reads their minds. Whatever they brought or learned makes it easier."
    text:
      case:
        schooling: >-
          Alone, it unfolds a spike as long as a rifle and points it at each forehead in turn. It has watched you all
          the way down, and knows what you will do. Somebody has to go in with the net. Overhead, {contact?} has blown
          a hole in the roof of $target and is lowering a hook.
        passage: >-
          Alone, it waves a spike about, not very hard, and shuffles towards the net. Netting it will be no trouble. The
          trouble is to knock it senseless first, for it must not reach the flagship awake, and about that it will
          fight in earnest. Overhead, {contact?} has blown a hole in the roof of $target and is lowering a hook.
    also:
      - {when: not follower-dead, text: "$Name went down with the guard, and is still whispering advice to it.", edge: -1}
      - {when: anchored and gas, text: "{seer?} takes out the notebook from the cold cave, and starts reading the names at it. It flinches.", edge: 1}
      - {when: proved-why and passage, text: "You have known what it wants for hours, and have had time to plan for it.", edge: 1}
    options:
      - do: Give it the needle
        command: needle
        when: syringe
        hint: The dose that you carried down. It goes in behind the eyes, if you can tell which.
        check: {score: learned, vs: $fair}
        success: {text: "{actor leans} on the plunger. The eyes go out one after another, like a street.", to: hooked}
        failure: {text: "It goes into fat. The spike goes into {actor}.", effect: {who: actor, hurt: 1D}}
      - do: Walk up to it with your minds shut
        command: shut
        when: song or mud-caps
        hint: It cannot read you through what you picked up on the way.
        first: [{when: song, text: You strike up the one about the bottles.}, {text: You pat the iron mud down on your helmets.}]
        check: {score: nerves, vs: $fair}
        success: {text: "It has never been surprised before. {actor hits} it with a rifle butt, and it faints.", to: hooked}
        failure: {text: "{actor wonders} if it is working, and that is enough.", effect: {who: actor, hurt: 3}}
      - do: Drop the net from the roof, block and all
        command: tackle
        when: tackle
        hint: The last expedition's tackle weighs ninety pounds.
        check: {score: big-and-dumb, vs: $fair, dice: 1}
        success: {text: It is watching the net. It is the block that gets it., to: hooked}
        failure: {text: It moves a yard to the left.}
      - do: Do something that is not in the manual
        command: stupid
        when: proved-why and schooling
        hint: You know that it has studied only the right answers.
        check: {score: evasion, vs: $fair, dice: 1}
        success: {text: "{actor trips}, which it had not foreseen. The net drops neatly.", to: hooked}
        failure: {text: It turns out to be in an appendix., effect: {who: actor, hurt: 3}}
      - do: Sit on the spike, and start punching
        command: pin
        hint: No thought is involved, so there is less to read.
        check: {score: knock-me-down, vs: $hard}
        success: {text: "{actor gets} it in a headlock. It is all head.", to: hooked}
        failure: {text: "{actor is} flicked against the roof.", effect: {who: actor, hurt: 1D}}
    to: the-crack
    things:
      spike: {words: [brain, eyes], text: "It is hollow, and has been kept very clean."}

  the-crack:
    title: Moving house
    notes: "The brain is escaping. Someone can offer a mind as bait, which uses their only second chance, or they can kill it."
    set: last-chance
    text: It has had a real fright. It is pouring itself backwards into a crack in the wall, on a thousand beetles, like a sofa on castors. Half of it has gone already.
    options:
      - do: Let it into your head, as bait
        command: bait
        hint: It cannot resist a look. You will not get everything back.
        effect: {hurt: 3}
        check: {score: nerves, vs: $hard}
        success: {text: "It stops to read {actor's} ninth birthday, and everybody else hits it at once.", to: hooked}
        failure: {text: "It takes {actor's} ninth birthday, and leaves.", to: gone}
      - do: Shoot what is left in view
        command: finish
        hint: Not what was ordered, but it will plan no more battles.
        to: damaged

  hooked:
    to: {case: {gas: green-water, open-door: the-pistol}}

  green-water:
    title: To save argument
    notes: "The brain is hooked, and {handler?} releases the gas. Masks, the tape or the chimney beat running."
    goal: Get out alive, with the brain
    text: >-
      The hook goes in. "Splendid," says {handler?}. "Stay just where you are." Canisters come rattling down every shaft,
      and something green begins to spread across the floor, as level as water. It is at your ankles. The winch has
      been told to take its time.
    options:
      - do: Put on the dead squad's masks, and wait
        command: masks
        when: masks
        hint: The ones from Camp Two. Twenty minutes, breathing slowly.
        check: {score: nerves, vs: $fair}
        success: {text: "It closes over your heads. {actor keeps} everybody counting until the hook comes down again.", to: bagged}
        failure: {text: Somebody's strap has perished. You have to move., to: choking}
      - do: Play {handler?} the recording
        command: tape
        when: taped
        hint: There are fans in those shafts, and one switch works them.
        check: {score: good-thing, vs: $fair, dice: 1}
        success: {text: "{actor mentions} who gets a copy at six. The fans start so hard that you lose your hats.", set: blackmailed, to: bagged}
        failure: {text: '"That could be anybody," says {handler?}.', to: choking}
      - do: Climb the chimney that you found
        command: chimney
        when: chimney
        hint: It is close by, and gas sinks.
        check: {score: big-and-dumb, vs: $fair, dice: 1}
        success: {text: "{actor goes} up with a rope. The star is still there.", to: bagged}
        failure: {text: It was narrower than it looked., to: choking}
      - do: Run for the way you came in
        command: sprint
        hint: Uphill, holding your breath.
        also:
          - {when: line-laid, text: The telephone wire runs through your hand., edge: 1}
          - {when: bridge-down, text: "You blew the bridge, and it is a long way round.", edge: -1}
        check: {score: get-out, vs: $hard, dice: 1}
        success: {text: "{actor comes} out last, with {seer?} over one shoulder.", to: bagged}
        failure: {text: It is ahead of you too. You fall back to the chamber., to: choking}
    things:
      gas: {words: [canisters, floor], text: "The beetles have all turned over."}
  choking:
    effect: {who: everyone, hurt: 2}
    first: {when: last-chance, to: cut-loose}
    to: ride-up
  ride-up:
    title: One piano
    notes: "If they have not had their second chance, they can ride the overloaded net. Otherwise they dump the brain."
    text: It is at your belts. The net is just leaving the floor, and was not made to carry any more than it has.
    options:
      - do: Everybody jump on the brain
        command: jump
        hint: If the net goes, you will be lucky to keep the rope.
        check: {score: big-and-dumb, vs: $hard, dice: 1}
        success: {text: "{actor holds} the torn side shut with both arms, for nine hundred feet.", to: bagged}
        failure: {text: "The net splits. You go up on the rope, and the brain wakes on the way down, and crawls off.", to: gone}
      - do: Tip it out, and go up in the net yourselves
        command: tip
        hint: You live. It does not.
        to: cut-loose
  cut-loose:
    text: You roll the brain out of the net, and climb in. As you go up, you fire down at it until the gas hides it.
    to: damaged

  the-pistol:
    title: The other door
    notes: "The brain moves into {seer?} and holds the psychic hostage. Its price is the rope, cut."
    goal: Keep the brain, and the psychic
    text: >-
      The brain lies slack in the net, with nobody home. "No," agrees {seer?}, behind you. "I am in here." The pistol
      is out, and pressed under the psychic's own jaw. "Cut the rope, please." The eyes are running with tears, and
      they are the only part that is still {seer?}.
    options:
      - do: Walk up and take the pistol
        command: walk
        when: pistol-emptied
        hint: You have its rounds in your pocket. Do not think about that.
        check: {score: nerves, vs: $fair}
        success: {text: "Click. It is so astonished that it falls back into its own head, and stays there.", to: bagged}
        failure: {text: You think about it. It drops the pistol and snatches a knife., to: slipping}
      - do: Call {seer?} back
        command: call
        when: anchored
        hint: You took the time to give the psychic something to come back for.
        check: {score: follow-me, vs: $fair, dice: 2}
        success: {text: '{actor goes} through it all, quietly, item by item. "Excuse me," says {seer?} at last, "this is my head," and shuts the door.', tie: seer owes you, to: bagged}
        failure: {text: '"Yes, I have read that," it says.', to: slipping}
      - do: Sing it out
        command: sing
        when: song or mud-caps
        hint: What shut it out of your heads may work on one more.
        check: {score: knock-me-down, vs: $fair}
        success: {text: "{actor jams} a helmet over the psychic's ears, and you all bawl into it. Something leaves, slamming the door.", to: bagged}
        failure: {text: It steps back out of reach., to: slipping}
      - do: Shoot the pistol out of that hand
        command: shoot
        hint: It knows when you will fire.
        check: {score: fire-at-will, vs: $hard}
        success: {text: "{actor fires} without deciding to. It feels the broken fingers, for the first time in its life, and flees home.", to: bagged}
        failure: {text: The hand is not there any more. It has moved an inch., to: slipping}
    things:
      eyes: {words: [pistol, tears], text: "They look at you, and at your rifle, and back. It is permission."}
  slipping:
    first: {when: last-chance, to: let-go}
    to: count-of-three
  count-of-three:
    title: A count of three
    notes: "If they have not had their second chance, someone can offer their own head. Failure kills {seer?}."
    text: '"One," says the thing in the long coat. "I do like numbers. Two."'
    options:
      - do: Offer it your own head instead
        command: offer
        hint: While it is crossing over, it is in nobody.
        check: {score: nerves, vs: $hard}
        success: {text: "It cannot resist. {actor lets} it get halfway, and {seer?} slams the door on its fingers.", effect: {who: actor, hurt: 3}, tie: seer owes you, to: bagged}
        failure: {text: "It says three. The net comes down in the confusion, and is empty when you look.", kill: seer, to: gone}
      - do: Cut the rope
        command: cut
        hint: It gets away, and the psychic lives.
        to: let-go

  bagged:
    also:
      - {when: stray-left, text: "{stray?} walks out of $target by a side door next day, having got to the last bottle."}
      - {when: gas, tie: handler hates you}
    first: {when: gas, to: unexpected}
    to: inquiries
  inquiries:
    title: Helping with inquiries
    notes: "The brain is taken alive. There are many more."
    ending: success
    text: >-
      The brain rises out of $target in its net, revolving slowly, and all over $planet the bugs stop and stand about.
      FedNet shows the pictures for a month. On the boat, {seer?} borrows a pencil and draws you something that it left
      behind: a map of how many more there are. You have not been asked about that.
    remember: survey
  unexpected:
    title: Not expected back
    notes: "They deliver the brain, and outlive {handler?}'s plan."
    ending: success
    text:
      - {when: blackmailed, text: "The brain goes into a lead tank, snoring, and all over $planet the bugs stop and stand about. {handler?} shakes your hand for the cameras, and asks through the smile what you want for the tape. You say that you will think of something."}
      - "The brain goes into a lead tank, snoring, and all over $planet the bugs stop and stand about. You walk into the debriefing, still faintly green, as {handler?} is describing your sacrifice. You take seats at the front, and ask for it to go on."
    remember: survey
  let-go:
    title: A fair exchange
    notes: "The brain escapes, and {seer?} lives."
    ending: partial
    text: >-
      The rope parts. The beetles carry their master off into the dark, and it keeps its word, perhaps to see what that is
      like. It has lost its guard and its home. {seer?} says nothing all the way up, and then, at the top, "Nobody has ever
      picked me."
    tie: seer owes you
  damaged:
    title: Damaged in transit
    notes: "The brain is dead. Intelligence sends a bill."
    ending: partial
    text: >-
      It takes a long time and you feel all of it. Outside $target, $enemy is wandering in circles. Thousands will live
      because of that, and {handler?} sends you a bill for one brain.
    tie: handler hates you
  gone:
    title: Second thoughts
    notes: "The brain gets what it wanted."
    ending: failure
    text:
      case:
        schooling: You climb out of $target with nothing. Next week $enemy attacks all along the line, in arrowhead, exactly as you were taught at boot camp.
        passage: You climb out of $target with nothing. Next month another squad finds it lying in the open, quite docile, and gets medals. Soon afterwards the admirals begin making some very odd decisions.
