title: The Brain
game: troopers
blurb: A brain bug has been studying your squad, and has sent its address. Go down and fetch it.
briefing: >-
  A brain bug has taken a personal interest in your squad, and is waiting two miles under {planet}. Fleet
  will draw its swarm off for one day. Go down, bring it up alive, and signal the {ship} for a boat. It
  weighs four tons and is expecting you.
truth: >-
  The brain is either {nemesis}, which has learned the squad in order to beat it, or the Landlady, which
  has learned it in order to keep it. Each has a bug at the door, a human voice within and forty live
  prisoners. Each knows what the squad usually does, and has no answer to anything else. The swarm is
  coming home: at 7 on its clock only one boat can land, and at 10 that boat is unlikely to lift the brain.
  Success is the brain aboard, alive.
notes: >-
  Played alone, one of the two brains is dealt, some worlds are already lost, and there is time for two
  errands on the hangar deck. In a campaign, the sites held, the rewards won and the fate of each
  lieutenant decide these things, and a squad of six missions or more meets the understudies. Most failures cost time, so say where the clock stands.
timeline:
  - Fleet's feint draws the swarm away. It soon turns round, and every delay brings it nearer.
  - The brain posts its bug lieutenant at the door, and shows the squad what it has made of them.
  - Its human voice tries to talk the squad into stopping. Its royal guard tries the other way.
  - Cornered, it speaks as the squad's dead, while diggers open a way out behind it.
  - Netted by veterans, it calls out the understudies, which it has bred to fight as they do.
  - At 7 on the clock, plasma bugs are in range, and Fleet will risk only one boat.
  - At 10 the whole swarm is home.
wipeout: no-further-questions

setup: {squad: 8, bursts: 80}

details:
  nemesis: the Cartographer
  first-lieutenant: Split-Jaw
  second-lieutenant: Captain Ferreby
  planet: [Tophet, Dunmore's Folly, Planet K, Lethe]
  ship: [Final Demand, Adaeze Bright, Common Purpose]

cast:
  pilot:
    was: pilot
    new: drop-ship-pilot
    seems: the pilot of your boat
    about: Flies the boat down, and has promised to fly it back.
    wants: To land once, lift once
    knows: Exactly what the boat lifts
    voice: Unhurried, all in numbers
  debtor:
    tied: owes you
    new: colonist
    seems: somebody with a key to the cargo deck
    about: Has a key to the cargo deck. In a campaign, somebody who owes the player.
    wants: To be square with you
    knows: Where everything is stowed
    voice: Gruff, hates being thanked
  controller:
    tied: hates you
    new: fleet-officer
    seems: the voice of Boat Control
    about: Decides which boats fly. In a campaign, somebody who hates the player.
    wants: No boats lost this shift
    knows: A second boat is fuelled
    voice: Sweetly quotes regulations
  seer:
    new: psychic
    seems: a psychic of Military Intelligence
    about: A junior psychic, who has had the brain's headache for a month.
    wants: Some quiet in here
    knows: It cannot bear surprises
    voice: Whispers, answers slightly early
  captive:
    new: colonist
    seems: one of the brain's prisoners
    about: The senior of forty prisoners, who has kept them washing and numbering off.
    wants: All forty out, or none
    knows: The guard's blind side
    voice: Hoarse, formal, counts people
  friend: {tied: trusts you, about: The squadmate who is closest to the player.}
  grudge: {tied: hates you, about: A squadmate with something to settle.}

clocks:
  swarm:
    name: Swarm returning
    size: 10
    about: >-
      How near the swarm is to coming home from Fleet's decoy. Delay and alarms add to it. From 7 only
      one boat can land, and when it fills there is no ground left to land on.
    full:
      text:
        - Dust sifts down, and goes on sifting. The swarm is home.
        - '"That is all of them," says the radio. "They''ve stopped arriving because there''s no more room."'

stats:
  bugs:
    split-jaw:
      name: Split-Jaw
      about: It has watched every fight that you ever had, and goes for whoever stands still.
      crunch: 6
      damage: 15
      hits: 220
      seizes: no
      phases:
        - health: 50
          text: It stops, looks along your line, and does what your sergeant would do. It sends for the flank.
          brings: {kind: leaper, where: near}
    milkman:
      name: Milkman
      about: Slow, white and padded with other people's bedding. It would rather carry you than hurt you.
      crunch: 4
      damage: 12
      hits: 220
      shell: 5
      phases:
        - health: 50
          text: The pannier bursts. Not everything that it delivers is a pie.
          brings: {kind: leaper, where: near}
    understudy:
      name: Understudy
      about: Hatched to be one of you. It ducks when you would, and goes for the gap in your armour.
      crunch: 6
      damage: 24
      hits: 140
      seizes: no
      moves:
        - {do: close}
        - {do: pounce, when: near}
        - {do: strike, when: contact}

things:
  net:
    words: [cargo net, rope, ropes, sling]
    text: One cargo net, rated for three tons. Somebody has changed the three to a five with a pen.
  orders:
    words: [receipt, paper, form]
    text: A receipt in triplicate, for Brain, bug, one. There is a box to tick if it arrives damaged.
  caps:
    when: caps
    words: [cap, lead, hat]
    text: Roofing lead, with a felt lining. Inside one, you can hear yourself think, and nobody else can.
  syringe:
    when: dose
    words: [dose, sedative, needle, trombone]
    text: Two gallons, with a needle like a railing. The label says not to operate machinery afterwards.

talk:
  - who: seer
    when: here seer
    words: [brain, mind, headache, thinking]
    say: '"Like a dentist," says {seer}, before you have asked what it feels like. "Interested."'
  - who: friend
    when: known friend
    words: [after, home, afraid, end]
    say: '"I haven''t thought about after," says {friend}. "I thought I''d see what you were doing."'
  - who: grudge
    when: known grudge and not squared
    words: [sorry, grudge, blame]
    say: '"I''ll do my job," says {grudge}. "You try doing yours."'
  - who: mate
    when: losses
    words: [dead, fallen, missing]
    say: '"I keep leaving a gap in the file," says {mate}. "About the size of {late?}."'
  - who: mate
    words: [alive, kill, capture, orders]
    asked: yes
    say: >-
      "They want to ask it things," says {mate}. "Makes a change, that way round."
  - who: mate
    when: not seen daylight
    words: [swarm, decoy, feint, how long, back, time]
    asked: yes
    say: >-
      "Fleet's waving things at them on the far side," says {mate}. "They'll work it out. Every hour we
      spend, they're nearer home."
  - who: mate
    words: [net, hold, strong, rated, tons]
    asked: yes
    say: >-
      "It said three tons until this morning," says {mate}. "I saw who had the pen."
  - who: mate
    words: [trap, expecting, invited, waiting, ambush]
    asked: yes
    say: >-
      "Of course it's a trap," says {mate}. "It's the first one we've had an invitation to."
  - who: seer
    when: here seer and not seen netted and not killed
    words: [read, reading, thoughts, hear, listening, know]
    asked: yes
    say: >-
      "It's reading over your shoulder now," says {seer}. "It only gets what you were going to do
      anyway."
  - who: seer
    when: here seer
    words: [weakness, weak, beat, fool, afraid, surprise]
    asked: yes
    say: >-
      "It has never been surprised," says {seer}. "I don't think that it would survive the experience
      well."
  - who: seer
    when: here seer and not seen netted and not killed
    words: [nosebleed, hurt, all right, pain, cope, danger]
    asked: yes
    say: >-
      "It's been like this for a month," says {seer}. "If you ask me to hold it down, I will. I might
      not get up."
  - who: seer
    when: here seer
    words: [future, live, survive, die, end, foresee]
    asked: yes
    say: >-
      "I get about as far as lunch," says {seer}. "After that it's all somebody else's headache."

scenes:

  # What the campaign has left

  muster:
    forget: [brain-dead, marrow-spent]
    also:
      - first:
          - {when: remembered against-landlady, set: lady}
          - {when: remembered against-cartographer}
          - random: [{set: lady}, {}]
      - when: not missions
        random:
          - set: [no-skadi, no-marrow]
          - set: [no-foundry, no-plenty]
          - set: [no-mire, no-skadi]
          - set: [no-marrow, no-foundry]
      - {when: remembered lost-skadi, set: no-skadi}
      - {when: remembered lost-plenty, set: no-plenty}
      - {when: remembered lost-foundry, set: no-foundry}
      - {when: remembered lost-marrow, set: no-marrow}
      - {when: remembered lost-mire, set: no-mire}
      - {when: remembered lead-caps, set: caps}
      - {when: remembered tunnel-map, set: map}
      - {when: remembered big-dose, set: dose}
      - {when: remembered doris, set: crawler}
      - {when: remembered musk, set: musk}
      - {when: remembered first-gone, set: door-clear}
      - {when: remembered second-gone, set: voice-gone}
      - {when: remembered plan-complete, set: ready}
    to: orders

  orders:
    title: One brain, alive
    notes: A major gives the order and says which brain it is. The squad decides whether a psychic comes down with them or stays in orbit.
    goal: Bring the brain up alive
    text:
      - when: not lady
        text: >-
          The grey major has one slide. "{nemesis}," she says. "Four tons, two miles under {planet}. It has
          studied this squad until it knows which boot you put on first, and now it has asked to meet you. Fleet
          will draw off its swarm for a day. I want it alive."
      - when: not lady
        text: >-
          "We considered sending somebody else," says the grey major, "but {nemesis} only opens the door for
          you." Behind her, {planet} turns in the window like a bad tooth. Fleet will decoy the swarm until
          dusk. The brain is to be brought back alive. She hands you a cargo net.
      - when: lady
        text: >-
          "The Landlady," says the grey major. "It does not kill people. It makes them comfortable, and it has
          rooms ready for this squad under {planet}. Fleet will draw off its swarm for a day. Bring it up
          alive, and do not on any account sit down."
      - when: lady
        text: >-
          Three companies have been sent to {planet} to fetch the Landlady, and have written to say how nice it
          is. "It has been asking for you," says the grey major. "So you will get in. Fleet can keep the swarm
          busy until dusk. Alive, please." She hands you a cargo net.
    also:
      - when: ready
        text: You have left it late. It has finished its work, and Fleet's feint will not fool it for long.
        tick: swarm 2
      - when: missions >= 6
        text: >-
          "It has had a long time to watch you," she adds, "and it has been hatching something. We counted the eggs.
          There is one for each of you. Save some ammunition for after you think that you have won."
    options:
      - do: Take {seer?}, the psychic, down with you
        command: psychic
        words: [bring, take, seer, along, recruit, join, accompany, come with]
        hint: A guide to its mind, who can be killed. It will feel you coming.
        text:
          - "{seer?} has already drawn armour, having known since Tuesday."
          - '"Yes," says {seer?}, and then waits politely for you to ask.'
          - "{seer?} is fitted with the smallest helmet aboard, and winces as the brain notices."
        join: seer
        effect: {who: seer, give: [armour, rifle]}
        tick: swarm
      - do: Leave {seer?} in orbit, shouting at it
        command: orbit
        words: [leave, stay, distract, ship, jam, aboard, behind, interfere]
        hint: It will be distracted on your way in. You will face it alone.
        text:
          - "{seer?} lies down in a dark cabin and starts thinking, very hard, about a different squad."
          - "{seer?} takes two aspirin and begins beaming the drill manual at the planet."
          - '"I know a song that never ends," says {seer?}. "It is about to."'
        edge: 1
    to: hangar
    things:
      major:
        words: [woman, intelligence, slide]
        text: She has not slept for some time, and has your whole file by heart. It is not unlike being studied by the other one.
      window:
        words: [planet, world]
        text: "{planet} is brown all over. A stain the size of a country is sliding off toward Fleet's decoys."
      seer:
        words: [psychic]
        text: >-
          {seer?} is very young, and wears dark glasses indoors, and flinches a moment before anybody
          drops anything.
    talk:
      - who: major
        words: [alive, why, dead, kill]
        say: '"Dead, it is four tons of lard," says the major. "Alive, it is the rest of the war. I will take lard over nothing."'
      - who: major
        words: [why us, squad, chosen, picked, asked, somebody else]
        asked: yes
        say: >-
          "It asked for you," says the major. "Nobody else gets past the door. I have tried not to be
          hurt."
      - who: major
        words: [trap, ambush, expecting, invitation]
        asked: yes
        say: >-
          "Certainly it is a trap," says the major. "It is also the only time that we have known where
          it is."
      - who: major
        words: [carry, move, lift, heavy, tons, net]
        asked: yes
        say: >-
          "You have a net," says the major. "I am told that the hangar deck is full of things that
          nobody is watching."
      - who: major
        words: [prisoners, captives, companies, people, rescue, others]
        asked: yes
        say: >-
          "There may be people down there," says the major. "They are not on the receipt. I mention it
          so that you will not ask me later."
      - who: major
        words: [swarm, decoy, how long, time, dusk, boat]
        asked: yes
        say: >-
          "A day, if it is stupid, and it is not," says the major. "Be early, and you may have two
          boats. Be late, and you will be lucky in one."
      - who: major
        words: [know, knew, studied, learn, watching, how does]
        asked: yes
        say: >-
          "It has been eating your witnesses," says the major. "It knows what you usually do. I suggest
          that you have an off day."
      - who: major
        words: [reinforcements, backup, support, bomb, nuke]
        asked: yes
        say: >-
          "Two miles of rock," says the major. "We have dropped everything that we own on it, and it has
          sent a note about the noise."
      - who: major
        words: [psychic, seer, useful, take, bring]
        asked: yes
        say: >-
          "Down there, a guide and a cosh," says the major. "Up here, a distraction. I have only the
          one, so please bring back what you borrow."
      - who: major
        words: [after, do with, interrogate, happen, reward]
        asked: yes
        say: >-
          "We shall ask it questions," says the major. "You will get a week's leave, and be asked not to
          think about anything."
      - who: major
        when: missions >= 6
        words: [eggs, hatching, hatch]
        asked: yes
        say: >-
          "We do not know," says the major. "They are about your height."
      - who: seer
        words: [want, come, choice, prefer, afraid]
        asked: yes
        say: >-
          "I'd be more use below, and more alive up here," says {seer?}. "I know which you'll pick. I'm
          not going to spoil it."
    clues:
      - learn: The brain knows what the squad usually does, and has no answer to anything else.
      - learn: Once the swarm is most of the way home, Fleet will risk only one boat.

  hangar:
    title: What the front can spare
    notes: Worlds still held send help. The squad has time to scrounge one special item, or two when played alone or owed a favour.
    text:
      - >-
        The hangar deck of the {ship} is stacked with everything that the front can spare. It does not take
        long to walk round.
      - >-
        Word has got out. All down the hangar deck, people who have never been polite to infantry are
        finding reasons to carry things for you.
      - Six hours to the drop. Your boat stands with its seats torn out and straw on the floor.
    also:
      - when: not no-foundry
        text: ["Foundry has sent a Twin-50, still warm.", "There is a Twin-50 from Foundry, signed by the night shift."]
      - when: not no-skadi
        text: ["Skadi's surgeons will be waiting at the hole.", "A surgical team from Skadi is coming as far as the surface."]
      - when: not no-plenty
        text: ["Plenty has sent real eggs.", "From Plenty there is a ham, with a flag in it."]
        effect: {who: everyone, points: 1}
      - when: no-foundry
        text: ["The crate from Foundry holds only its packing note.", "There is no heavy gun. Those came from Foundry."]
      - when: known debtor
        text: '{debtor?} has come four worlds on a freighter to be here. "I owe you one. Give me half your list."'
        set: spare-errand
      - {when: not missions, set: spare-errand}
    to: errands
    things:
      boat:
        words: [straw, seats, floor]
        text: With the seats out, it will lift the squad and four tons, or the squad and forty people. It is stencilled by the door.
        finds: {learn: "One boat can lift the brain or forty people, but not both."}
      crates:
        words: [crate, stacks, stores, deck]
        text: Most of it is bunting, for afterwards. Under the bunting is a box of grenades.
        finds: {effect: {grenades: 1}}
    talk:
      - who: mate
        words: [kit, errand, need]
        say: '"Find it, face it, shift it," says {mate}. "I''d like help with all three, but I''m greedy."'
      - who: mate
        words: [straw, seats, boat, room, lift]
        asked: yes
        say: >-
          "Straw's for the passenger," says {mate}. "We're standing."

  errands:
    options:
      - do: Talk the plumber out of some lead
        command: lead
        words: [caps, plumber, hats, shielding, helmets, lining, scrounge, barter]
        when: not caps and not tried-caps
        hint: Caps that the brain cannot read through.
        set: tried-caps
        check: {score: good-thing, vs: 11}
        success:
          text: ["{actor comes} back with the lining of the admiral's shower, cut into hats.", "It costs {actor} a watch. The caps are like wearing a paving stone, and blessedly quiet."]
          set: caps
        failure: {text: ["He sells {actor} some tinfoil, and keeps a straight face.", "The lead is all spoken for. It is keeping the reactor in."]}
      - do: Plot its tunnels from the bombing
        command: plot
        words: [survey, chart, seismic, tapes, map, echoes, computer, layout]
        when: not map and not tried-map
        hint: A map, to save time below.
        set: tried-map
        check: {score: uplink, vs: 11}
        success:
          text: ["{actor lays} a week of echoes one over another, and there it is, like the root of a tooth.", "{actor gets} the gunnery computer to draw what it has been missing."]
          set: map
        failure: {text: ["{actor produces} a fine chart of the ship's own drains.", "The computer thinks for an hour and prints the word HOLLOW."]}
      - do: Mix a sedative in the sick bay
        command: dose
        words: [drug, syringe, medicine, tranquilliser, dose, pills, anaesthetic, brew]
        when: not dose and not tried-dose
        hint: The surest way to take it alive.
        set: tried-dose
        check: {score: learned, vs: 12}
        success:
          text: ["{actor multiplies} the dose for a colonel by forty, and {actor:fills} a grease gun.", "It takes every sleeping pill aboard. {actor tests} a drop on the ship's cat, which is fine by Friday."]
          set: dose
        failure: {text: ["It sets solid in the bucket.", "{actor breathes} in at the wrong moment, and {actor:is} woken for the drop."]}
      - do: Manhandle a bomb tractor aboard
        command: tractor
        words: [crawler, haul, vehicle, steal, doris, tow, truck, borrow]
        when: not crawler and not tried-crawler
        hint: Something to pull four tons uphill.
        set: tried-crawler
        check: {score: big-and-dumb, vs: 13}
        success:
          text: ["It goes in sideways, with {actor} underneath. The name on the bonnet is Doris.", "{actor gets} her up the ramp while the owner is at lunch. She is called Doris."]
          set: crawler
        failure: {text: ["It is two inches too wide, and now so is the door.", "It rolls back down the ramp, and through the band's instruments."]}
      - do: Load up with ammunition
        command: ammunition
        words: [ammo, grenades, bursts, rounds, magazines, armourer, bullets, restock]
        when: not loaded
        hint: No roll. It helps with everything but the brain.
        text: ["For once nobody asks you to sign.", "You take all that you can stand up under.", "The armourer tells you to help yourselves, and looks away."]
        set: loaded
        effect: {bursts: 20, grenades: 3}
    to: another-errand
    things:
      boat:
        words: [straw, seats, floor]
        text: >-
          The seats are out and there is straw down. It will lift the squad and about four tons, of
          anything.
      tractor:
        words: [doris, crawler, bomb tractor]
        text: >-
          She moves bombs about the hangar, and would pull four tons up a wall. She is very nearly
          narrow enough for the boat.
    talk:
      - who: mate
        words: [lead, caps, plumber, hats]
        asked: yes
        say: >-
          "It can't read you through lead," says {mate}. "So the plumber says, and he's never had a
          thought stolen."
      - who: mate
        words: [sedative, dose, drug, sleep]
        asked: yes
        say: >-
          "Asleep, it can't call for help," says {mate}. "Somebody's got to walk up and stick it in,
          mind."
      - who: mate
        words: [map, tunnels, lost, chart]
        asked: yes
        say: >-
          "Two miles of forks," says {mate}. "I'd sooner do the guessing up here."

  another-errand:
    first:
      - {when: spare-errand, clear: spare-errand, to: errands}
      - to: last-night

  last-night:
    title: Lights out
    notes: The last hour with the squad. The player can settle a grudge, honour the dead, plan something out of character, or let them sleep.
    text:
      - >-
        An hour to go, and nobody is asleep. The letters have been written and put in the usual boot. Somebody
        is taking a rifle to bits for the third time, by feel, in the dark.
      - >-
        The squad sits along the edge of the hangar with its feet over the drop doors. There is an hour left.
        It is noticeable that people are giving back things they borrowed.
      - >-
        Fleet has lent you the officers' lounge for the last hour. Nobody likes to use the chairs. You sit on
        the carpet, in armour, in the shape of a foxhole.
    say:
      - {when: known friend, text: '"Whatever it says down there," says {friend}, "I knew you first."'}
      - '"If it knows what I''m going to do," says {worrier}, "I wish it would tell me."'
      - '"Four tons," says {farmhand}. "You want to lead that from the front, with a bucket."'
      - '"Last job," says {cynic}. "That''s my fifth."'
      - '"They''ll put this on a stamp," says {zealot}.'
      - '"Do we knock?" asks {rookie}.'
    also:
      - when: remembered sweethearts
        text: A note comes down from the flight deck, and one of the squad reads it in a corner until it is soft.
        edge: 1
      - when: remembered contraband
        text: You open the crate that is on no manifest. Under the bottles there are grenades.
        effect: {grenades: 2}
    options:
      - do: Have it out with {grudge}
        command: grudge
        words: [apologise, settle, sorry, peace, reconcile, amends, forgive, clear the air]
        when: known grudge
        hint: Or the brain will bring it up for you.
        check: {score: follow-me, vs: 11, who: you}
        success:
          text: '{grudge} says all of it, and you do not argue. "Right," says {grudge} at last. "Budge up."'
          set: squared
          untie: grudge hates you
          tie: grudge trusts you
          effect: {who: grudge, morale: 1}
        failure: {text: You explain your side. It was not the moment for your side.}
      - do: Say the names of the dead
        command: names
        words: [remember, mourn, roll, fallen, grieve, honour, toast, memorial]
        hint: It will hurt now, and less when the brain does it.
        text:
          - {when: losses, text: "You start with {late?}, and it goes round. By the end they are properly dead, as they had not quite been."}
          - Everybody has somebody, from boot camp or from home. It goes round twice, and then it is very quiet.
          - You ask who they have lost. It takes most of the hour, and nobody looks at anybody.
        set: mourned
        edge: -1
      - do: Practise being somebody else
        command: swap
        words: [drill, rehearse, unpredictable, helmets, surprise, swap, train, disguise, habits]
        hint: It knows your habits. New ones may only confuse you.
        check: {score: do-you-get-me, vs: 12}
        success:
          text:
            - "{actor has} everyone swap helmets, places and hands. You look like a squad that you would not care to join."
            - "{actor drills} you in halting on the wrong foot and scattering inward. It is awful. It is perfect."
          set: strange
        failure:
          text: ["Two people walk into each other, and a third into the drop doors.", "After an hour nobody can remember either way of doing it."]
          edge: -1
      - do: Make them sleep
        command: sleep
        words: [rest, bed, nap, lights out, doze, turn in, kip, lie down]
        hint: A Trooper Point each, and nothing else settled.
        text: ["You take the watch yourself, though there is nothing to watch. One by one they go off.", "You turn out the light and say that it is an order. Somebody says goodnight to everyone, by name."]
        effect: {who: everyone, points: 1}
    to: drop
    things:
      letters:
        words: [letter, boot, rifle, chairs, carpet]
        text: Everything has been left tidy. You have never seen the squad tidy, and you do not like it.
    talk:
      - who: mate
        words: [letter, letters, boot, wrote, write]
        asked: yes
        say: >-
          "Same as always," says {mate}. "Whoever's left posts the boot."
      - who: mate
        words: [borrowed, giving back, scared, afraid, sleep, nervous]
        asked: yes
        say: >-
          "I'm only tidying," says {mate}. "Here's your spoon. I've had it since camp."

  # Down

  drop:
    title: The last drop
    notes: Plasma bugs guard the nest. The squad can dive through, land far off, or spend Fleet's boats or Marrow's recruits as a diversion.
    text:
      - >-
        The boat falls out of the {ship} and {planet} comes up to meet it. The swarm has gone after Fleet, but
        the plasma bugs have stayed at home. Blue lights begin to rise, slowly at first.
      - >-
        From ten miles up, the nest is a ring of hills with a hole in it. Round the ring, evenly spaced, are six
        blue sparks. {pilot?} remarks that they are getting no smaller.
      - >-
        Nobody is sick on the way down, which has never happened before. Then the cabin turns blue, the boat
        stands on one wing, and the straw is all on the ceiling.
    say:
      - {when: known pilot, text: '"You lot again," says {pilot?}. "I asked for this one. Don''t tell anybody."'}
      - '"Near and nasty, or far and a walk," says {pilot?}. "Ten seconds."'
      - '"I can take requests," says {pilot?}, "briefly."'
    options:
      - do: Spot the shots, and dive between them
        command: dive
        words: [near, straight, through, plasma, dodge, weave, evade, timing]
        hint: No time lost, unless you are hit.
        check: {score: bug-hole, vs: 15}
        success:
          text:
            - '{actor lies} in the nose, saying "left" and "now". You land with the paint running.'
            - "{actor notices} that they fire in turn, like a round. The boat goes down through the gap in the tune."
        failure:
          text:
            - The one that nobody saw takes off the tailplane. You arrive in a heap, a mile short.
            - There is a noise like a dropped piano. The boat will fly again, but you leave it earlier than planned.
          effect: [{who: mate, hurt: 2D}, {bursts: -10}]
          tick: swarm 2
      - do: Land behind the hills and walk
        command: walk
        words: [far, march, safe, hike, distance, detour, cautious, on foot]
        hint: Safe, and the swarm gains on you.
        text:
          - It is six miles, over ground like broken plates. Nothing troubles you but the time.
          - You walk in along a dry river, with the net on a pole between two of you, like big-game hunters.
        tick: swarm 2
      - do: Send in Marrow's recruits as a decoy
        command: recruits
        words: [marrow, decoy, feint, diversion, cadets, trainees, distraction, bait]
        when: not no-marrow
        hint: They have volunteered. It buys time, and many will not come back.
        text:
          - Two hundred recruits land on the far side, in beautiful order. Every blue light swings away. You can hear them on the radio, and then you ask for it to be turned down.
          - The senior class goes in singing, to the north. Nothing at all is fired at you. The singing lasts longer than you expected.
        set: spent
        remember: marrow-spent
        tick: swarm -1
        edge: -1
      - do: Call in the favour that Fleet owes you
        command: favour
        words: [fleet, bombard, cruiser, barrage, guns, debt, strike, orbital]
        when: remembered fleet-favour
        hint: A cruiser clears the way. You cannot ask twice.
        text: A cruiser has a regrettable accident with its main armament, six times. You land among the pieces.
        forget: fleet-favour
    to: doorstep
    things:
      lights:
        words: [plasma, sparks, blue, hills, ring, nest]
        text: Each is a bug the size of a church, standing on its head. They were put there before Fleet chose this approach.
      pilot:
        words: [cockpit, driver]
        text: >-
          {pilot?} is flying with two fingers, and chewing something that ran out of flavour in orbit.
    clues:
      - learn: The plasma bugs round the nest fire strictly in turn.
    talk:
      - who: pilot
        words: [wait, back, return, pickup, promise]
        asked: yes
        say: >-
          "I'll be back when Control lets me," says {pilot?}. "Be on something flat."
      - who: pilot
        words: [lift, weight, carry, tons, load]
        asked: yes
        say: >-
          "You lot and four tons," says {pilot?}. "Not four and a bit. I've had this conversation with
          gravity."
      - who: pilot
        words: [plasma, lights, blue, dodge, chances, near]
        asked: yes
        say: >-
          "I can get between them if somebody calls the shots," says {pilot?}. "Or I can put you down
          where it's dull, and you can walk."

  doorstep:
    title: The front door
    notes: The brain's bug lieutenant holds the entrance, unless already dealt with. The squad can fight, pick it off, or get by in disguise.
    text:
      - when: door-clear
        text: >-
          The way in is a ramp as wide as a street. There is a worn place beside it, where something used to
          stand. Two ordinary warriors have been left in charge, and keep looking round for advice.
      - when: not lady and not door-clear
        text: >-
          The way in is a ramp as wide as a street. At the top stands {first-lieutenant}, the old warrior that
          does the brain's watching. It counts you, with small movements of its broken face, and two more step out beside it.
      - when: not lady and not door-clear
        text: >-
          There are scratches in the sand before the hole, one for each of you, just where you were about to take
          cover. Beyond them waits {first-lieutenant}, the brain's old scout. For once it is not hanging back.
      - when: lady and not door-clear
        text: >-
          The hole has a doorstep, and the doorstep has been scrubbed. Across it lies the Milkman, the great white
          porter that brings the Landlady her guests. It opens its pannier invitingly. The warriors behind it are for those who decline.
      - when: lady and not door-clear
        text: >-
          Somebody has planted wax geraniums round the mouth of the nest. Among them kneels the Landlady's porter,
          the Milkman, white and enormous, clinking as it breathes. It has orders to take your rifles and coats.
    also:
      - when: remembered first-marked and not door-clear
        text: It still carries what you did to it, and keeps that side turned away.
        set: lame
    options:
      - do: Go in by the back door
        command: back
        words: [rear, secret entrance, drawing, rock, hidden, behind, other way, tradesman]
        when: remembered back-door
        hint: What Intelligence got out of {first-lieutenant}. It skips the tunnels.
        text: It is behind a rock, just as in the drawing. You try not to think how the drawing was come by.
        to: gallery
      - do: Ride in with the Milkman
        command: ride
        words: [pannier, porter, delivery, hitch, lift, mount, carried, passenger]
        when: remembered delivery
        hint: It knows the way, and nobody searches it.
        text: You have brought it all this way for this. It carries you past every sentry, so proud that it trots.
        to: gallery
      - do: Climb down through the crater
        command: crater
        words: [blast hole, descend, bottles, pit, side, breach, rope down, opening]
        when: remembered return-to-sender
        hint: Your parcel made it. The way is rough, and unguarded.
        text: The hole is round the side, and glitters with bits of bottle. Nothing has had the heart to mend it.
        to: tunnels
      - do: Walk between the sentries
        command: between
        words: [stroll, unseen, blind, past them, single file, gap, tiptoe, pickets]
        when: remembered blinded
        hint: With {first-lieutenant} dead, nothing tells them where to look.
        text: They are guarding the place where you landed last month. You go by behind them, in single file.
        to: tunnels
      - do: Put on the musk and stroll in
        command: musk
        words: [smell, disguise, scent, perfume, pheromone, spray, nurse, saunter]
        when: musk
        hint: There is enough for one use. You may want it below.
        text: You smell like a nurse bug, and feel like being sick. A sentry steps aside and holds up a leg for you.
        clear: musk
        set: left-behind
        to: tunnels
      - do: Fight your way in
        command: fight
        words: [attack, shoot, charge, kill, assault, storm, rush, open fire]
        hint: What you kill now will not be waiting when you come out.
        fight:
          aim: Take the door
          bugs:
            - {kind: split-jaw, when: not lady and not door-clear}
            - {kind: milkman, when: lady and not door-clear}
            - {kind: warrior, when: not lame}
            - {kind: warrior, when: door-clear or missions >= 4}
            - {kind: warrior, round: 2}
          room: 1
          prisoners: never
          ground:
            lintel: {name: the lintel, use: blast, do: bring down the lintel, power: 90, text: "It took them a year to build, and it lands all at once."}
            spoil: {name: a spoil heap, use: height, do: get up the spoil heap, text: It is mostly buttons and bootlace tags. You do not look closely.}
          turns: []
        won:
          text:
            - {when: door-clear, text: "They die like any others. It is almost restful."}
            - {when: not lady and not door-clear, text: "{first-lieutenant} goes down facing you, and is still counting when the light goes out of it."}
            - {when: not lady and not door-clear, text: "At the last, {first-lieutenant} turns toward the hole to make its report. It gets about a yard."}
            - {when: lady and not door-clear, text: "The Milkman settles on the step. One bottle rolls out, and it stands it upright, and dies."}
            - {when: lady and not door-clear, text: "The clinking takes a long time to stop. In the pannier is a parcel with your name on it. You leave it shut."}
          set: door-clear
        fled:
          text: You give it up, and spend an hour finding a drain.
          set: left-behind
          tick: swarm 2
        to: tunnels
      - do: Find an air shaft and slip past
        command: shaft
        words: [sneak, vent, climb, creep, chimney, duct, stealth, bypass]
        hint: No fight now. They will be behind you, and the shaft may be slow.
        set: left-behind
        check: {score: evasion, vs: 12}
        success:
          text: ["{actor goes} down a warm chimney head first, and the rest of you follow on the net.", "{actor finds} a vent that breathes out every nine seconds. You go in on the in-breath."]
        failure:
          text: ["The shaft narrows. {actor spends} some time as a cork.", "It is the wrong shaft, and so is the next."]
          tick: swarm 2
        to: tunnels
    things:
      door:
        words: [ramp, hole, step, doorstep, mouth, entrance]
        text: It has been widened lately, to just the size of a squad carrying something. You are meant to notice.
      sentries:
        words: [warriors, warrior, guards]
        text: They are posted in pairs, with overlapping arcs. Bugs did not use to do that.
      doorkeeper:
        when: not door-clear
        words: [split-jaw, milkman, porter, scout, first-lieutenant]
        text: >-
          It has been put here to meet you, and knows you all by sight. If you leave it alive, it will
          be here when you come out.
    talk:
      - who: mate
        words: [door, out, back, shaft]
        say: '"However we go in," says {mate}, "it''s this way out. The thing won''t fit up a chimney."'
      - who: mate
        words: [seen, noticed, know, waiting, how many]
        asked: yes
        say: >-
          "They knew before we did," says {mate}. "It's only a question of whether we go in the way
          they've planned."
      - who: mate
        when: lady and not door-clear
        words: [milkman, pannier, clinking, bottles, geraniums]
        asked: yes
        say: >-
          "That's what it brings people home in," says {mate}. "Don't give it your coat."
      - who: mate
        when: not lady and not door-clear
        words: [split-jaw, jaw, face, scratches, counting]
        asked: yes
        say: >-
          "That's the one that watches," says {mate}. "Whatever it sees, the brain's seen."

  tunnels:
    title: Two miles down
    tick: swarm
    notes: The tunnels are a maze. A map, the psychic or the bugs' own food trail leads through, and a wrong guess costs time. So do worlds lost in a campaign.
    text:
      - >-
        The tunnel forks, and forks again. It is blood warm, and the walls have been licked smooth. After the ninth
        fork you come upon a chalk arrow in your own handwriting, and you have not used the chalk yet.
      - >-
        Down, for an hour, with the lamps turned low. You come out in a round room with eleven exits, all alike. A
        line of small blind workers goes by, each with a ball of grey jelly, and takes no notice.
      - >-
        The radio fades, then the compass. The passages here are plaited like rope, and a slow draught goes
        through them, one way and then the other. Something a long way down is breathing it.
    first:
      - when: campaign sites >= 1 and campaign sites <= 3
        text: The floor hums. The swarms that took your lost worlds have nothing left to do there, and are coming home.
        tick: swarm 3
      - when: campaign sites >= 1 and campaign sites <= 4
        text: There is foreign mud on the walls. The swarm from the world that you lost has been sent for.
        tick: swarm 2
    options:
      - do: Follow the map
        command: follow
        words: [chart, plan, directions, navigate, route, survey, read, consult]
        when: map
        hint: Straight there, with time in hand.
        text: ["Third left, second right, down. It is like having the answers to an exam.", "The map shows a wall that is only an inch thick. You put a boot through it and save a mile."]
        tick: swarm -1
      - do: Let {seer} feel the way
        command: feel
        words: [psychic, sense, guide, lead, headache, dowse, navigate, mind]
        when: here seer
        hint: It is sure, and it will take something out of {seer}.
        text: ["{seer} turns slowly round until it hurts most, and walks that way.", "You steer by {seer's} nosebleed. It is never wrong."]
        effect: {who: seer, hurt: 2D}
      - do: Track its dinner
        command: track
        words: [workers, trail, follow, jelly, food, smear, trace, meal]
        hint: Something that size is fed all day. The trail is faint.
        check: {score: bug-hole, vs: 14}
        success:
          text: ["{actor finds} a smear of jelly on one wall, at knee height, and then another.", "{actor points} out that the full workers all go one way. It seems obvious afterwards."]
        failure:
          text: ["{actor leads} you without a false step to where the dinner goes afterwards.", "The trail was laid for you. It goes round in a large, neat circle."]
          tick: swarm 2
      - do: Take every downward turn, at a run
        command: run
        words: [hurry, sprint, down, guess, rush, race, descend, dash]
        hint: It may gain time. You may run into something.
        check: {score: get-out, vs: 15}
        success:
          text: ["{actor sets} a pace that leaves no room for opinions. Nothing has planned for you to be stupid.", "You go down like coal down a chute, behind {actor}, and arrive before you are expected."]
          tick: swarm -1
        failure:
          text: ["The floor is a lid.", "You come round a corner at full speed, into the night shift."]
          tick: swarm
          fight:
            aim: Get clear of the diggers
            bugs: [{kind: mole, count: 2, range: near}, {kind: leaper}]
            start: wary
            prisoners: never
            ground:
              prop: {name: a pillar of spit, use: block, do: kick out the pillar, text: The roof sags across the passage like a wet tent.}
            turns: []
    to: gallery
    things:
      walls:
        words: [wall, tunnel, passage, exits, fork]
        text: One passage is worn wider than the rest at the height of your shoulder, as if by something fat being carried.
        finds: {edge: 1}
      workers:
        words: [worker, jelly, dinner, food]
        text: >-
          Small, blind and busy. The ones with jelly all go the same way, and the ones without come
          back.
      arrow:
        words: [chalk, handwriting, marks]
        text: >-
          Any mark that you find down here is a good likeness of one of yours. You have not made any.
    clues:
      - learn: Workers carry jelly to the brain all day, and come back empty.
    talk:
      - who: mate
        words: [draught, breathing, air, wind, warm]
        asked: yes
        say: >-
          "That's it breathing," says {mate}. "Or all of them, in step. I don't know which I'd like
          less."
      - who: mate
        words: [lost, way, compass, radio, deep]
        asked: yes
        say: >-
          "Down's right," says {mate}. "It's only that there's so many kinds of down."

  gallery:
    first:
      - {when: lady, to: street}
      - to: map-room

  map-room:
    title: The map
    notes: The Cartographer's cave holds a model of the squad's whole war, including today. They can read it, alter it, or burn it.
    text:
      - >-
        The floor of the next cave is a model, an acre of it, in coloured sand. It is everywhere that you have ever
        fought. Little clay figures stand about in it, and you know each one by the way it stands. At the far end is
        a model of this cave, with the figures just coming in.
      - >-
        Your lamps go up, and up. Every wall is scratched with the same few people, thousands of times: kneeling,
        reloading, scratching an ear. The early ones are like a child's. The late ones are better than photographs.
        The last panel is still wet, and shows this afternoon.
    also:
      - when: losses
        text: "{late?} is here too, lying down, done with particular care."
    options:
      - do: Study how it thinks today will go
        command: study
        words: [read, look, ending, panel, predict, forecast, plan, future]
        hint: Learn where its guard will stand. You will see how you die.
        check: {score: nerves, vs: 12}
        success:
          text: ["{actor looks} for a long time at a small, recognisable heap, and {actor:notes} where it was hit from.", "It has you going left at the next cave, and not going anywhere after that. {actor suggests} the right."]
          set: forewarned
        failure:
          text: ["It has got the expression exactly. {actor cannot} stop trying not to make it.", "Everybody has a look, and finds their own. It is a mistake."]
          edge: -1
          tick: swarm
      - do: Add something that never happened
        command: forge
        words: [alter, change, draw, fake, move, tamper, forge, mislead]
        hint: It trusts its own records. It takes time, and a light touch.
        tick: swarm
        check: {score: good-thing, vs: 11}
        success:
          text: ["{actor adds} one more trooper, very large, in every battle. Far below, something starts going back through its notes.", "{actor turns} one figure round in each scene. The draught in the tunnel catches, like a breath."]
          set: strange
        failure: {text: ["A worker comes out behind {actor} and puts it all back.", "{actor has} no gift for art. It would not fool a beetle, and does not."]}
      - do: Wreck it and keep moving
        command: wreck
        words: [burn, destroy, grenade, smash, trample, kick, ruin, vandalise]
        hint: It will do the squad good. The nest will hear.
        text: ["It is a year's work, and takes a minute. From below comes a thin sound, like a kettle.", "Everybody does their own face first."]
        effect: {who: everyone, points: 1}
        tick: swarm
    to: voice
    things:
      figures:
        words: [model, figure, sand, drawings, wall, panel, clay]
        text: In every scene you are doing the sensible thing. It has never once drawn you being silly.
        finds: {learn: "The brain has never imagined the squad doing anything foolish."}
    talk:
      - who: mate
        words: [model, figure, me]
        say: '"I don''t stand like that," says {mate}, standing like that.'
      - who: mate
        words: [who made, drew, drawn, know, watching]
        asked: yes
        say: >-
          "It's had every one of us off the ones that got away," says {mate}. "All that time, I thought
          nobody was looking."
      - who: mate
        words: [future, today, afternoon, wet, ending, true]
        asked: yes
        say: >-
          "It's only what it reckons," says {mate}. "It's been right so far, is all."

  street:
    title: Your street
    notes: The Landlady has built the squad's homes underground, in wax. They must get through without anybody deciding to stay.
    text:
      - >-
        You come round a bend into early evening. It is a street, with lamps, and every house in it is one that
        somebody in the squad grew up in. They are made of wax and spit. The third on the left has your gate, with
        the latch that sticks, and there is a light on in the kitchen.
      - >-
        There is a lawn down here. It is grey, and each blade was put in separately. Beyond it stands a row of front
        doors, all different, and one by one the squad stops walking. Somebody's wireless is playing. Somebody's
        dinner is nearly ready. The pack straps have begun to hurt.
    also:
      - when: losses
        text: At one window the curtains are drawn. That one was for {late?}.
    options:
      - do: March them through, eyes front
        command: march
        words: [order, through, ignore, on, discipline, keep moving, straight, step]
        hint: No time lost, if they all keep step.
        check: {score: do-you-get-me, vs: 13}
        success:
          text: ["{actor calls} the step, with remarks. Nobody could feel at home near that voice.", "You go up the middle of the road at attention, with wet faces."]
        failure:
          text: ["At the far end you are one short. It takes three of you to get the slippers off.", "Somebody only wants to see if the cat is there. Then somebody goes to fetch them."]
          tick: swarm 2
      - do: Go into your own house
        command: house
        words: [home, kitchen, enter, gate, visit, inside, latch, explore]
        hint: Find what it has got wrong, and it loses its hold. If you come out.
        check: {score: nerves, vs: 10, who: you}
        success:
          text: ["It is all perfect, and nobody is annoyed with you. You laugh out loud. It has never been anywhere near a home.", "The drawers do not open. It knows only what you miss, and you never missed the insides of drawers."]
          set: [strange, forewarned]
        failure:
          text: ["You sit down for one moment. They tell you afterwards that you bit.", "Your bed is just as you left it. The next thing you know, you are being carried down the path by the ankles."]
          tick: swarm 2
          edge: -1
      - do: Burn the street
        command: burn
        words: [fire, destroy, torch, grenade, flames, melt, ignite, raze]
        hint: Nobody will be tempted. The smoke will be seen for miles.
        text: ["Wax burns very well. Each of you does somebody else's, by agreement.", "The roofs go first, and run down the walls. The wireless plays to the end."]
        tick: swarm
        edge: -1
    to: voice
    things:
      houses:
        words: [house, doors, door, gate, lawn, lamps, kitchen]
        text: The fronts are faultless. From the side, each is about a yard deep, and a smooth throat leads down from the back.
        finds: {edge: 1, learn: "The Landlady's houses are a yard deep, and drain toward the kitchen."}
      wireless:
        words: [radio, music, dinner, smell, light]
        text: >-
          The tune is one that you know, with the same four bars missing that you can never remember.
    talk:
      - who: mate
        words: [house, home, street]
        say: '"They pulled ours down when I was nine," says {mate}. "I only want to look at the stairs."'
      - who: mate
        words: [real, wax, trick, know, built]
        asked: yes
        say: >-
          "It's got it out of our heads," says {mate}. "I know it's spit. It's got the smell right,
          though."
      - who: mate
        words: [inside, anyone, family, mother, people]
        asked: yes
        say: >-
          "There's nobody in," says {mate}. "It's left that part for us."

  voice:
    title: A word before you go in
    notes: The brain's human voice bars the way and can raise the alarm. The squad may win them over, cut them off, or shoot.
    text:
      - when: voice-gone
        text: >-
          There is a niche here with a chair in it, and a microphone, and nobody. The brain has had to do its own
          talking. "Good," says a hole in the wall, wetly. "Morning. Stop. Please. Weather."
      - when: not lady and not voice-gone
        text: >-
          {second-lieutenant} is sitting in a niche, with a cord running from the back of his head into the rock. He
          taught map-reading before he was taken. "You've made good time," he says. "I'm afraid I have to tell it
          that you're here." One finger is tapping on his knee.
      - when: not lady and not voice-gone
        text: >-
          "Mind the step," says somebody. It is {second-lieutenant}, a year a prisoner, plugged into the wall like a
          lamp. His buttons are polished. "It sees what I see, a few seconds late. I thought that I might look at the
          ceiling for a bit, but I can't keep it up."
      - when: lady and not voice-gone
        text: >-
          Padre Winslow, who walked here of her own free will, has a desk across the tunnel, with a bell on it. "I
          buried four thousand of you," she says. "Here I have buried nobody. Tell me why I shouldn't ring."
      - when: lady and not voice-gone
        text: >-
          A woman in a cardigan is waiting with the register: Padre Winslow, once chaplain to the regiment. "Boots,"
          she says. Then she sees the net, and her hand goes to the bell rope. "Oh, my dears. It has been so kind."
    also:
      - when: remembered second-marked and not voice-gone
        text: The burns that you left have not healed. There is less conviction in the voice than there was.
        edge: 1
    first:
      - when: remembered false-voice
        text: >-
          Far overhead, in a bed by a window, {second-lieutenant} tells his one lie: you have turned back, and are
          running north. You feel the whole nest lean that way.
        tick: swarm -2
        set: forewarned
      - when: remembered ferreby-rests
        text: It does not know that it has lost the knack. You walk by while it is telling you the way to last Tuesday.
      - when: remembered padre-hanged
        text: Somebody has left a cardigan on the chair, and flowers. The lodgers saw the broadcast too.
      - when: remembered coats-on
        text: The register lies open. Every name has been ticked, in a firm hand, under DEPARTING.
      - options:
          - do: Appeal to an old comrade
            command: appeal
            words: [persuade, talk, convince, plead, reason, loyalty, duty, beg]
            hint: A friend here could send the swarm the wrong way.
            check: {score: follow-me, vs: 14}
            success:
              text:
                - {when: lady, text: '{actor asks} where the oldest lodgers are. She opens the register, and shuts it. "I shall say that you are in the bath," she says.'}
                - {when: lady, text: '{actor asks} her who she prays to, down here. It is some time before she takes her hand away. "I''ll tell it you''ve gone north."'}
                - {when: not lady, text: '{actor asks} him for a bearing, as on the course. He sits up. "North," he tells the wall, firmly. "They have all gone north."'}
                - {when: not lady, text: '{actor salutes}, and {actor:holds} it until he remembers what comes next. "Leave it with me," he says. "I shall be muddled."'}
              set: turned
              tick: swarm -1
            failure:
              text: ['"I am so sorry," comes the answer, and it is meant. Then the alarm goes, in the walls, in your teeth.', "For a moment you think that it has worked. But the eyes go to the wall, and the whole nest draws breath."]
              tick: swarm 2
          - do: Cut the line before it can be used
            command: cut
            words: [cord, bell, wire, rope, disconnect, sever, unplug, snip]
            hint: Nobody is hurt, and nothing is gained but silence.
            check: {score: uplink, vs: 11}
            success:
              text: ["{actor finds} where the nerve goes into the rock, and {actor:ties} a knot in it.", "{actor clips} a spare radio across the line. The brain is now listening to dance music."]
            failure:
              text: ["There are two lines.", "{actor cuts} it, and every wall in the place says ouch."]
              tick: swarm 2
          - do: Shoot
            command: shoot
            words: [kill, fire, execute]
            hint: It is certain. It is one of your own, sitting down.
            text: ["It is very loud in the tunnel. Nobody asks who fired, then or ever.", "You do it yourself, so that nobody else has to. There is time for a nod."]
            set: shot
            effect: {morale: -1}
    to: prisoners
    things:
      chair:
        words: [niche, desk, register, cord, bell, microphone]
        text: Somebody has kept a tally here, in fives, very small. It is of people who went by, and there is no column for coming back.
      ferreby:
        when: not lady and not voice-gone
        words: [captain, man, second-lieutenant, prisoner, buttons]
        text: >-
          The cord goes in behind the ear, and pulses. He has kept himself shaved. He is still an
          officer, and is waiting for somebody to remind him.
      winslow:
        when: lady and not voice-gone
        words: [padre, chaplain, woman, cardigan]
        text: >-
          There is no cord on her anywhere. She looks rested, for the first time since you have known of
          her, and does not quite meet your eye.
    clues:
      - learn: The brain believes whatever its human voice tells it.
    talk:
      - who: ferreby
        when: not lady and not voice-gone
        words: [finger, tapping, tap, code, morse, knee]
        asked: yes
        say: >-
          "Is it tapping?" he says. "I couldn't tell you. If I knew what it said, so would our friend."
          It is spelling out ASK ME.
      - who: ferreby
        when: not lady and not voice-gone
        words: [cord, hurt, pain, free, unplug, save, help, anything]
        asked: yes
        say: >-
          "I don't come off, I'm afraid," he says. "It doesn't hurt. It is like being a telephone."
      - who: ferreby
        when: not lady and not voice-gone
        words: [brain, ahead, guard, prisoners]
        asked: yes
        say: >-
          "Forty of ours, then a guard, then himself," he says. "I am allowed to tell you that. He is
          rather proud of the layout."
      - who: ferreby
        when: not lady and not voice-gone
        words: [lie, tell, warn, alarm, traitor]
        asked: yes
        say: >-
          "It believes whatever I tell it," he says. "I have never had a reason to be wrong. One gets
          out of the way of it."
      - who: winslow
        when: lady and not voice-gone
        words: [traitor, side, here, free will, kind]
        asked: yes
        say: >-
          "Nobody screams here," she says. "You cannot think what that is worth, after twenty years."
      - who: winslow
        when: lady and not voice-gone
        words: [lodgers, guests, register, oldest, happen, eat]
        asked: yes
        say: >-
          "They move on, after a time," she says. "I do not ask where. I only rule a line."
      - who: winslow
        when: lady and not voice-gone
        words: [bell, ring, alarm, warn]
        asked: yes
        say: >-
          "It only lets her know that there are visitors," she says. "She believes whatever I tell her.
          She is very trusting."

  prisoners:
    title: Forty
    notes: Forty prisoners are alive here. Freeing them costs time and may force a choice at the boat, but they can help haul.
    text:
      - when: not lady
        text: >-
          The next cave is the reference library. Forty people are gummed to the walls in rows, alive, sorted by
          rank. "{captive?}, senior prisoner," says one. "It looks things up in us. I expect you're busy."
      - when: not lady
        text: >-
          Somebody says "Squad, 'shun," and forty heads come up. They are set in resin to the neck, and some have
          been consulted more than others. The one who spoke is {captive?}. "We heard it was you. It talks of nothing else."
      - when: remembered coats-on
        text: >-
          Forty lodgers are sitting at tea in paper dressing gowns, looking bulkier than they should. Nobody is
          eating. Padre Winslow is pouring, and goes on pouring when she sees you, over the edge of the cup.
          "Visitors," says {captive?}, carefully. "How nice."
      - when: lady and not remembered coats-on
        text: >-
          Forty lodgers are sitting down to tea, plump and pale, in paper dressing gowns. At the end is a hatch, and
          the chair nearest to it is empty. "We move up one every Sunday," whispers {captive?}. "They won't be told."
      - when: lady and not remembered coats-on
        text: >-
          It is a lounge, with forty armchairs, and the armchairs have grown a little way round the people. Only
          {captive?} looks up. "I've been spitting out the cocoa," says {captive?}. "Is it still awful outside? Oh, good."
    also:
      - when: remembered colony-lost
        text: You know some of the faces. You left them on a farm world, once.
    options:
      - do: Tell them that it is time
        command: time
        words: [signal, ready, coats, stand up, go now, evacuate, word, move out]
        when: remembered coats-on
        hint: The padre has kept her word.
        text: They stand up all together. Under the dressing gowns they are fully dressed. Padre Winslow brings up the rear, counting.
        set: [freed, forewarned]
      - do: Get them all loose, now
        command: free
        words: [rescue, release, cut, save, free, unstick, resin, evacuate]
        hint: It takes time. They can pull on a rope, and will need a boat.
        set: freed
        check: {score: big-and-dumb, vs: 13}
        success:
          text: ["{actor gets} the knack of it, which is a knee and a wrench. They come away like limpets.", "Each one that {actor frees} starts on the next. {captive?} numbers them off, twice."]
          tick: swarm
        failure:
          text: ["It is like getting toffee off a blanket, forty times.", "Some cannot stand, and some do not want to. You do not leave any."]
          tick: swarm 3
      - do: Leave them a knife, and go on
        command: knife
        words: [blade, themselves, later, bayonet, give, hand over, own way, saw]
        hint: No time lost. It is up to them to be ready when you come back.
        check: {score: follow-me, vs: 16}
        success:
          text: ['{actor makes} it sound like a thing that people could do. Behind you, somebody starts sawing.', '"One hour," {actor tells} them. {captive?} takes the knife between the teeth.']
          set: freed
        failure:
          text: ["The knife is dropped before you are out of the door. You hear it skid.", "They promise to try. It is the voice that people use to visitors."]
      - do: Ask about the guard, and leave them
        command: question
        words: [abandon, information, leave, question, intelligence, weakness, blind side, move on]
        hint: You will know what is next door. They will stay here.
        text: ['{captive?} tells you which side it is blind on, clearly and twice, and does not ask for anything.', '"Keep to the right," says {captive?}. "No, I quite see. Shut the door after you."']
        set: forewarned
    to: guard
    things:
      people:
        words: [prisoners, lodgers, forty, heads, faces]
        text: Troopers, mostly, and some farmers, and a man in a FedNet blazer. Together they would weigh about the same as the brain.
        finds: {learn: "The forty prisoners weigh about as much as the brain."}
      captive:
        words: [senior prisoner, senior]
        text: >-
          {captive?} is thin and very clean, and has plainly been keeping thirty-nine other people going
          by nagging.
      hatch:
        when: lady
        words: [chair, sunday]
        text: >-
          It is a serving hatch. It is a good deal bigger than a tray.
    talk:
      - who: mate
        words: [prisoners, boat, orders]
        say: '"They''re not on the receipt," says {mate}. "I''m only saying what the major would say. I''m not saying it."'
      - who: captive
        words: [how long, taken, captured, who are you, name]
        asked: yes
        say: >-
          "Some a month, some a year," says {captive?}. "We number off every morning. It's something to
          get wrong."
      - who: captive
        words: [walk, move, hurt, fit, carry, strong]
        asked: yes
        say: >-
          "Most can walk, once they're started," says {captive?}. "And I daresay we could pull, if it
          was anything we disliked."
      - who: captive
        words: [few, only you, choose]
        asked: yes
        say: >-
          "All forty or none," says {captive?}. "We voted. I'm afraid I counted."
      - who: captive
        words: [guard, ahead, next, door]
        asked: yes
        say: >-
          "One big one, and its friends," says {captive?}. "I can tell you about it or you can get us
          out. I doubt you've time for both."
      - who: captive
        when: lady
        words: [hatch, sunday, cocoa, chair, kitchen]
        asked: yes
        say: >-
          "The one at the end goes through to help in the kitchen," says {captive?}. "The cocoa stops
          you wondering."
      - who: captive
        when: not lady
        words: [consulted, looks up, library, questions, straw]
        asked: yes
        say: >-
          "It puts something in, and has a rummage," says {captive?}. "I had a second language when I
          came."

  guard:
    title: The household
    notes: The royal guard blocks the last door. Warnings give an edge, and musk or a tame warrior can thin its escort.
    text:
      - >-
        You take the last door for a wall, until it unfolds. The royal guard has stood in that gap since it
        hatched, and has grown to fit. Behind it something is giving off a soft, wet light.
      - >-
        The last cave is ribbed like the roof of a mouth. In the middle lies the royal guard, with its chin on
        its claws. It gets up one joint at a time, and goes on getting up.
      - >-
        There are helmets along the wall here, in a row, each with one hole in it. The royal guard is just setting
        the last one straight. It has left some spaces.
    also:
      - {when: missions >= 4, tick: swarm}
      - when: missions >= 6
        text: It has seen what you do to a guard, and has posted a second shift.
        tick: swarm
      - when: ready and not lady
        text: Its warriors are lying down behind cover, and one of them is giving hand signals.
      - when: ready and lady
        text: Two men of the Ninth Division are with it, in slippers, with rifles. They ask you to keep the noise down.
      - when: forewarned
        text: ["You keep to the right, and it has to turn to find you.", "You know where it expects you, and are somewhere else."]
        edge: 1
    options:
      - do: Whistle two notes
        command: whistle
        words: [buttercup, call, tune, signal, pet, tame, friend, summon]
        when: remembered buttercup
        hint: One of its escort has a crooked leg.
        text: The warrior on the left puts its head on one side. Then Buttercup turns round and takes the next one off at the knees.
        set: alone
      - do: Put on the musk and dismiss the escort
        command: musk
        words: [scent, smell, perfume, shoo, nurse, disguise, pheromone, send away]
        when: musk
        hint: Warriors obey a nurse. The guard will not be fooled.
        text: You walk up, reeking, and make shooing motions. The warriors file out. The royal guard looks at them, and then at you.
        clear: musk
        set: alone
      - do: Draw its escort off down a side passage
        command: lure
        words: [decoy, distract, throw, bait, lure, divert, diversion, tin]
        hint: It costs time, and may leave the guard on its own.
        tick: swarm
        check: {score: fire-in-the-hole, vs: 13}
        success:
          text: ["{actor bowls} a ration tin a very long way, round a corner. The warriors go to see.", "{actor lobs} a radio down a shaft, still talking. The escort follows it in."]
          set: alone
        failure: {text: ["It hits the roof and comes back.", "The warriors watch it go by, and then look at where it came from."]}
      - do: Open fire
        command: fire
        words: [fight, attack, shoot, charge, assault, blast, engage, volley]
        hint: No delay, and all of them at once.
        text: ["Nobody has to be told.", "You have carried it all this way. You may as well use it.", "Somebody says good afternoon."]
    to: guard-fight
    things:
      guard:
        words: [royal guard, royal, plates, claws]
        text: Its front plates are a foot thick, and hung on like shutters. It will be quicker without them.
      escort:
        words: [warriors, side passage]
        text: >-
          Ordinary warriors, and restless. They turn toward every noise from the side passage.
      helmets:
        words: [helmet, row, spaces]
        text: >-
          Infantry pattern, all sizes. They belonged to people who got exactly this far.
    clues:
      - learn: The royal guard calls for help when it is hurt, and is fastest when nearly dead.
    talk:
      - who: mate
        words: [weak, weakness, kill, armour, hurt]
        asked: yes
        say: >-
          "Get the plates off the front, and then keep going," says {mate}. "And I'd sooner meet it
          without its friends."

  guard-fight:
    fight:
      aim: Get past the royal guard
      bugs:
        - {kind: royal}
        - {kind: warrior, when: not alone}
        - {kind: warrior, round: 2, when: not alone and missions >= 4}
        - {kind: leaper, range: near, round: 2, when: missions >= 6}
        - {kind: warrior, round: 2, when: ready and not lady}
        - {kind: raider, count: 2, when: ready and lady}
      room: 1
      prisoners: never
      ground:
        vat: {name: the jelly vat, use: block, do: tip over the jelly vat, text: A week of the brain's dinners goes across the floor. Nothing can keep its feet.}
        rib: {name: a cracked rib of the roof, use: blast, do: shoot out the rib, power: 90, brings: mole, text: "The roof comes down on them, and something that lived in it comes too."}
      turns: []
    won:
      text:
        - It dies in the doorway, doing its job. You have to climb over.
        - The guard takes one more step on principle, and comes down like a chimney.
        - When the noise stops, you can hear something next door, trying to keep still.
      to: audience
    fled:
      text: It follows you only as far as the door. Behind it you can hear digging, and something heavy being moved.
      to: retreat

  audience:
    title: Face to face
    notes: The brain pleads in the voices of the dead. Sedative, lead caps, the psychic or a surprise make it easier to take alive.
    text:
      - when: not lady
        text: >-
          {nemesis} fills the end of the cave like a dropped pudding. It has eight eyes, and a small, stained claw
          for drawing. It looks at each of you in turn, with the shy delight of somebody meeting the author. Behind
          it, diggers are opening a way out.
      - when: not lady
        text: >-
          It is grey, and quivers, and is smaller than you had thought. As you raise a hand to halt the squad,
          {nemesis} raises a feeler, slightly first. On the wall it has drawn itself escaping, through a hole that its
          diggers have nearly finished.
      - when: lady
        text: >-
          The Landlady lies in the warm, with a thousand wax cups round her, none quite right. She is glad that
          you have come. You feel it like a bath. She is only sorry about the mess, and about the diggers, who are
          opening a way out behind her.
      - when: lady
        text: >-
          This is the kitchen. You do not look at the table. The Landlady turns her great soft face to you, and you
          have never in your life been so welcome. At her back, without any fuss, the diggers are getting her luggage out.
    say:
      - {when: losses, text: '"You took your time," it says, in {late?}''s voice. "Put that down and come and sit with me."'}
      - '"There you are," it says, inside your head, in a voice that you last heard at a graveside.'
      - '"You must be worn out," it says. It has borrowed the voice from somebody you miss.'
    also:
      - when: not missions
        text: It has done its studying from a distance, and close to you are not quite what it expected.
        edge: 1
      - when: mourned
        text: ["But you have said goodbye to that voice already, and this is only a noise.", "It would have worked yesterday."]
        edge: 1
      - when: known grudge and here grudge and not squared and not caps
        text: Then it tells you, in {grudge's} voice, what {grudge} thinks of you. {grudge} does not deny it.
        edge: -1
    options:
      - do: Walk up and give it the needle
        command: needle
        words: [sedative, dose, inject, syringe, drug, sedate, jab, tranquillise]
        when: dose
        hint: It is ten paces, and it will be talking all the way.
        check: {score: nerves, vs: 11}
        success:
          text: ["{actor leans} on the plunger with both hands. The eyes go out one at a time, like a street.", "It is in the middle of somebody's name when {actor finds} the vein."]
          set: asleep
          to: netted
        failure: {text: "At the ninth pace {actor stops} to listen, and the needle is taken gently away.", clear: dose}
      - do: Pull down the caps, and net it
        command: caps
        words: [lead, hats, shield, block, thoughts, helmets, wear, blank]
        when: caps
        hint: It cannot tell which way you will come.
        check: {score: big-and-dumb, vs: 12}
        success:
          text: ["The voices stop like a tap. It is only a fat grub, looking from one blank hat to another, and {actor has} the net over it.", "It dodges the way that you would have gone. {actor goes} the other."]
          to: netted
        failure: {text: "It heaves, and {actor's} cap rolls away across the floor."}
      - do: Say "stop", in its own language
        command: stop
        words: [click, clicker, word, command, speak, halt, tongue, order]
        when: remembered the-word
        hint: Three clicks. Nobody has ever said it back to them.
        check: {score: learned, vs: 9}
        success:
          text: The diggers stop. Everything stops, for miles. It asks you something, and you have only the one word, so you say it again. It climbs into the net by itself.
          tick: swarm -1
          to: netted
        failure: {text: "{actor's} thumb slips. You appear to have said something about eggs."}
      - do: Do something that it could never expect
        command: surprise
        words: [silly, foolish, dance, sing, strange, surprise, absurd, unpredictable]
        when: strange
        hint: It is already unsure of you. Everyone must join in.
        check: {score: follow-me, vs: 13}
        success:
          text: ["{actor starts} the hokey-cokey. It searches everything that it knows about you, and is still searching when the net goes on.", "On {actor's} word you all lie down and bark. Something in it gives way with a small pop."]
          to: netted
        failure: {text: "{actor begins}, and nobody joins in. It has seen embarrassment before."}
      - do: Have {seer} hold its mind down
        command: hold
        words: [psychic, mind, pin, subdue, telepathy, touch, grip, restrain]
        when: here seer
        hint: If {seer} loses, there will be nothing left to bring home.
        check: {score: nerves, vs: 13, who: seer}
        success:
          text: ['{seer} lays a bare hand on it, and they both go rigid. "Net," says {seer}, in its voice.', '"Hush," says {seer}. For the first time in its life, it hears nothing but itself.']
          to: netted
        failure: {text: '{seer?} says "Oh, I see," quite happily, and falls like a coat off a hook.', kill: seer}
      - do: Rush it with the net
        command: net
        words: [grab, tackle, capture, catch, wrestle, snare, bag, pounce]
        hint: It knows just how you will do it.
        check: {score: knock-me-down, vs: 18}
        success:
          text: ["It knows exactly what {actor is} going to do, and it turns out that this is no help.", "It is like wrestling a warm sofa. {actor gets} the last hook home."]
          to: netted
        failure:
          text: ["It has moved before {actor has} decided to. The spike goes in under the arm.", "The net lands on the place where it was. Then it rolls on {actor}."]
          effect: {who: actor, hurt: 2D}
    to: bolt-hole
    things:
      brain:
        words: [eyes, face, claw, feeler, landlady, cartographer]
        text: It is trembling all over. It knows a great deal about you, and so it knows what you do to bugs.
      diggers:
        words: [hole, way out, luggage]
        text: They need about two minutes. You will get one good try, and perhaps one bad one.
    talk:
      - who: brain
        words: [why, want, us, squad]
        say: '"You kept coming back," it says. "None of the others came back. I wanted to know what for."'
      - who: brain
        words: [voice, whose, dead, stop, stolen]
        asked: yes
        say: >-
          "I only have what you brought with you," it says. "You carry them so near the top."
      - who: brain
        words: [surrender, come quietly, give up, net, capture]
        asked: yes
        say: >-
          "I have thought about it," it says. "I have thought about everything. You go for the net, and
          I am not there."
      - who: brain
        words: [afraid, scared, trembling, die, kill]
        asked: yes
        say: >-
          "Yes," it says. "I got that from you as well."
      - who: brain
        words: [prisoners, forty, people, release, let go]
        asked: yes
        say: >-
          "I have been very careful with them," it says. "I have hardly used some at all."
      - who: brain
        words: [war, peace, truce, talk, deal]
        asked: yes
        say: >-
          "I would like that," it says. "How many of you would I get?"
    clues:
      - learn: The brain can read any one mind a second ahead, but not through lead.

  netted:
    first:
      - {when: missions >= 6 and not seen understudies, to: understudies}
      - to: haul

  understudies:
    title: The understudies
    tick: swarm 2
    notes: Only veterans meet these. Bugs bred to copy the squad cover the diggers, and unless they die in four rounds the brain is dragged to its hole.
    text:
      - when: not lady
        text: >-
          You have it, and it had allowed for that. Along the wall of the cave a row of eggs splits open. What climbs
          out spreads into your own formation, and one of them scratches its ear. Behind them, the diggers have
          taken hold of the net.
      - when: lady
        text: >-
          You have her, and all round the cave the cupboards open. She has been rearing a squad of her own, to keep
          you company. They stand as you stand. They move between you and the net, and the diggers begin to pull.
    also:
      - when: caps
        text: They were to take their cues from your thoughts. Under the lead, you are giving them none.
        edge: 1
      - when: strange
        text: They have learned the squad as it was yesterday, and cover the wrong side.
        edge: 1
    fight:
      aim: Kill them before the net reaches the hole
      bugs:
        - {kind: understudy, count: 3, range: near}
        - {kind: understudy, range: near, when: squad >= 6}
        - {kind: understudy, range: near, round: 2}
      limit: 4
      prisoners: never
      ground:
        eggs: {name: the unhatched eggs, use: blast, do: shoot down the egg rack, power: 70, text: Next year's squad comes down on top of this year's.}
        flank: {name: the brain's flank, use: block, do: roll the brain into their way, text: They stop dead. None of them has been taught to tread on it.}
      turns: []
    won:
      text: ["The last one dies trying to drag another to cover. Nobody asks who it was meant to be.", "They never learned to run away, having so seldom seen it done. You stamp on the diggers and take back the net."]
      to: haul
    lost:
      text: They have held you just long enough. They fall back by pairs, very correctly, and the net has gone with the diggers.
      first: [{when: seen bolt-hole, to: retreat}, {to: bolt-hole}]
    fled:
      text: You give them the cave. One of them waves you off, with your own wave.
      to: retreat

  bolt-hole:
    title: Half out
    notes: The capture has failed and the brain is escaping. The squad can haul it back, kill it, or trade the player for everyone else.
    text:
      - >-
        The wall gives way. A hundred small bugs run in under the brain, and it rises six inches and starts to
        leave. It sticks at the hips, but it will not stick for long.
      - >-
        It goes into the hole like toothpaste going back. There is one loop of the net round one stub of a leg, and
        the rope is running out across the floor.
    say:
      - '"Just you," it says, to you alone. "Stay, and all the rest can walk out in the sun."'
      - '"I only need one," it tells you privately. "The others could go home. All of them."'
    tick: swarm
    also: {when: not missions, text: The diggers have had no time to rehearse and are pulling different ways., edge: 1}
    options:
      - do: Everybody on the rope
        command: rope
        words: [pull, haul, heave, grab, tug, drag, hold on, anchor]
        hint: The last chance to have it alive. Fail, and it is gone.
        check: {score: big-and-dumb, vs: 17}
        success:
          text: ["{actor takes} a turn round a pillar and {actor:sits} down. It comes out with a noise that you will never describe to anyone.", "You gain an inch, and then a foot. {actor has} no skin left on either hand, and {actor:has} the brain."]
          tick: swarm
          to: netted
        failure:
          text: ["The rope goes slack, and you all sit down together.", "The net was rated for three tons, whatever it says now."]
          to: retreat
      - do: Kill it while you can
        command: kill
        words: [shoot, fire, grenade, execute, finish, destroy, blast, slay]
        hint: It ends here, and Intelligence learns nothing. Half a victory.
        text: ["It knows that you are going to. It has time to be interested.", "It takes a whole magazine each. Every voice that it had says something, and then it is only meat."]
        set: killed
        remember: brain-dead
        to: rearguard
      - do: Take its offer
        command: stay
        words: [accept, offer, trade, sacrifice, surrender, stay, agree, deal]
        when: squad >= 2
        hint: You will not come back. Everyone else will, prisoners and all.
        text: You hand somebody your rifle, and tell them that it pulls to the left.
        kill: you
        to: the-original
    things:
      rope:
        words: [loop, leg]
        text: Thirty feet left. Twenty-five.
      brain:
        words: [bug, landlady, cartographer, hips]
        text: >-
          Half of it is in the wall. The half that is left has most of the eyes, and they are all on
          you.
    talk:
      - who: brain
        words: [offer, promise, word, trust, mean, others]
        asked: yes
        say: >-
          "All of them, and the forty too," it says. "You would stay, and not be you for very long. I
          have never needed to lie."
      - who: mate
        words: [offer, trust, deal, stay, trade]
        asked: yes
        say: >-
          "What offer?" says {mate}. "What's it saying to you? Don't you dare. Get on the rope."

  # Up

  haul:
    title: Four tons, uphill
    notes: The brain must be dragged two miles to the surface. A crawler or the freed prisoners make it quick, and anything else risks time.
    goal: Get the brain to the boat
    set: got
    text:
      - {when: asleep, text: "It snores. You have got it, and there is a short, stupid silence while everybody works out that it is two miles to the top."}
      - {when: asleep, text: "Asleep, it spreads. You tuck the edges back into the net and look at the slope, which was much less steep coming down."}
      - >-
        You have it. It lies in the net with its eyes shut, screaming on a note that only bugs can hear. Every one
        of them on {planet} has just turned round.
      - >-
        Nobody planned much beyond this point. The brain has gone limp, like a child in a shop, and it is calling
        its swarm so hard that your fillings hum.
    also:
      - {when: not asleep, tick: swarm}
      - {tick: swarm}
    options:
      - do: Hitch it to Doris
        command: doris
        words: [crawler, tractor, tow, drive, vehicle, engine, hook, motor]
        when: crawler
        hint: She has followed you all the way down for this.
        text: ["Doris coughs, digs in, and walks off with it. You ride on top, ducking.", "Somebody says please. Doris takes the slope at a steady four miles an hour, like a hearse with an appointment."]
      - do: Put the forty on the ropes
        command: forty
        words: [prisoners, lodgers, together, captives, team, freed, crowd, help]
        when: freed
        hint: They are weak, and would love to. Somebody must call the time.
        check: {score: do-you-get-me, vs: 11}
        success:
          text: ["{actor gives} them the time, and {captive?} gives them a song. They find every bump.", "Forty people who could hardly stand go up that tunnel at a trot, with {actor} shouting to keep up."]
        failure:
          text: ["They pull with all their hearts, at different times.", "They keep stopping to kick it."]
          tick: swarm 2
      - do: Drag it yourselves
        command: drag
        words: [pull, haul, carry, heave, push, lug, muscle, shove]
        hint: Slow at best.
        tick: swarm
        check: {score: big-and-dumb, vs: 15}
        success:
          text: ["You grease the floor with its own dinner. {actor takes} the front rope, and {actor:does} not speak for two miles.", "Heave, chock, breathe. {actor counts} nineteen hundred of them."]
        failure:
          text: ["Near the top a knot slips, and you watch it go all the way back down.", "It holds on to things. Every corner is a separate war."]
          tick: swarm 2
      - do: Make its own bearers carry it
        command: bearers
        words: [bluff, threaten, hostage, workers, force, gunpoint, intimidate, porters]
        when: not asleep
        hint: Quick, if it believes that you would shoot. It knows you well.
        check: {score: good-thing, vs: 16}
        success:
          text: ["{actor puts} a muzzle to its eye and {actor:thinks} sincerely about soup. A carpet of small bugs picks it up.", "{actor has} lied to sergeants. A brain is nothing. The bearers come."]
        failure:
          text: ["The bearers set off briskly, and it is half a mile before anyone notices that you are going down.", "It knows about the receipt. It does not even open its eyes."]
          tick: swarm 3
    to: rearguard
    things:
      slope:
        words: [tunnel, floor, top]
        text: One in six, and polished. They were not expecting to move it in this direction.
      brain:
        words: [bug, landlady, cartographer, prisoner]
        text: >-
          It bulges through the mesh like a ham. Nothing on it is the right shape to hold.
    talk:
      - who: mate
        words: [weight, heavy, brain]
        say: '"All that thinking," says {mate}, "and it never thought of handles."'
      - who: mate
        when: not asleep
        words: [screaming, calling, noise, quiet, hum, gag]
        asked: yes
        say: >-
          "It's calling them home," says {mate}. "I'd gag it, if I knew which end."
      - who: mate
        when: asleep
        words: [awake, wake, asleep, how long, dose]
        asked: yes
        say: >-
          "It's well under," says {mate}. "I'd not drop it on anything, though."

  retreat:
    set: lost-it
    goal: Get out alive
    tick: swarm
    to: rearguard

  rearguard:
    title: The narrow place
    notes: The pursuit catches up at a bottleneck. One squadmate can hold it and die, or the squad can mine it, fight there, or run.
    text:
      - >-
        Half a mile from the top, the tunnel pinches to the width of a lorry. Behind you is a sound like heavy
        rain. It is feet. They will be here some minutes before you are anywhere else.
      - >-
        You can smell daylight when the walls behind you start to tick. The whole nest is coming up after you,
        nurses and all. There is one narrow place, and you are standing in it.
      - >-
        The last trooper in the file says, in an ordinary voice, that the floor back there is moving. Here the roof
        comes low, between two buttresses. One rifle could hold it for a while.
    say:
      - {when: known friend, text: '"I''ve got a stone in my boot," says {friend}, sitting down and laying out magazines. "You go on."'}
      - '"I could stop here," says {friend}, not looking at anyone. "It''s a good spot."'
      - '"Somebody ought to stay," says {friend}. "I don''t mind. Well, I do."'
    options:
      - do: Let {friend} hold it
        command: hold
        words: [stay, sacrifice, rearguard, volunteer, remain, behind, last stand, cover us, goodbye]
        hint: It wins back time for certain. {friend} will die here.
        text:
          - You leave {friend} your spare magazines. The firing goes on for eleven minutes, in short, well-spaced bursts, just as you were all taught.
          - '"Go on, then," says {friend}. You are in the daylight before it stops, and you hear it stop.'
        set: held
        kill: friend
        tick: swarm -2
      - do: Bring the roof down
        command: roof
        words: [blow, mine, grenades, collapse, explode, cave-in, demolish, seal]
        when: grenades >= 2
        hint: Two grenades. If it does not fall, you have waited for nothing.
        effect: {grenades: -2}
        check: {score: fire-in-the-hole, vs: 17}
        success:
          text: ["{actor picks} a crack that nobody else would have. The hill sits down.", "Nothing happens, and {actor says} to wait. Then a great deal does."]
        failure:
          text: ["It makes the narrow place wider.", "Some dust comes down. They come through it."]
          tick: swarm 2
      - do: Stand together and break them
        command: stand
        words: [fight, shoot, together, ranks, line, defend, everyone, last stand]
        hint: Nobody is left behind. It takes a little time, and is a real fight.
        text: ['"Get up," you say. "We''re all stopping."', "You make two ranks, as in the pictures."]
        tick: swarm
        fight:
          aim: Choke the tunnel with them
          bugs: [{kind: warrior, count: 2, range: near}, {kind: leaper, round: 2}, {kind: warrior, round: 2, when: missions >= 4}]
          prisoners: never
          ground:
            buttress: {name: a loose buttress, use: block, do: lever the buttress over, text: It falls across the gap like a drunk across a doorway.}
          turns: []
        won: {text: ["The dead ones plug it to the roof. You can hear the rest starting to eat their way through.", "That is the tunnel full. You leave before it is emptied."]}
        fled: {text: "The line breaks, and you go up the tunnel with them among you.", tick: swarm 2}
      - do: Run for it
        command: run
        words: [flee, hurry, sprint, bolt, race, dash, escape, keep going]
        hint: If you are not quick enough, they come out with you.
        check: {score: get-out, vs: 16}
        success: {text: ["{actor finds} a speed that nobody knew was there, and shames the rest into it.", "You do the last half mile on no breath at all, behind {actor}."]}
        failure:
          text: ["They are at your heels all the way, and take a piece out of the slowest.", "It is not a retreat so much as a race, and very nearly a tie."]
          effect: {who: mate, damage: 5D}
          tick: swarm 2
    to: daylight
    things:
      roof:
        words: [buttress, buttresses, crack, walls]
        text: A wet crack runs right across, a hand deep. A good arm could put something in it.
        finds: {edge: 1}
    talk:
      - who: mate
        words: [how many, behind, coming, feet, how long]
        asked: yes
        say: >-
          "All of them that stayed home," says {mate}. "We've a few minutes, and we need more than a
          few."
      - who: friend
        words: [stay, die, sure, come back, follow]
        asked: yes
        say: >-
          "No, I won't be catching you up," says {friend}. "I thought we might not go into that."

  daylight:
    title: Boat Control
    notes: The squad surfaces and calls for boats. Boat Control is unwilling, and the answer costs more time if Fleet's forward pad is lost.
    text:
      - {when: swarm >= 7, text: "You come out into a red evening. The hills have a fur on them, and the fur is moving. Blue lights are already going up."}
      - {when: swarm >= 7, text: "It should be lighter than this. Then you see that the dusk on three sides of you has legs."}
      - You come up into the afternoon, blinking. The swarm is a brown line along the bottom of the sky, no thicker than a pencil.
      - There is still a sun. Under it, a long way off, is a cloud of dust with a glitter in it.
    say:
      - {when: known controller, text: '"Boat Control," says the radio, and it is {controller?}. "Oh, it''s you. I did hope so. You are in a queue."'}
      - '"Boat Control," says {controller?}. "That area is shown as overrun. Are you sure that you are there?"'
      - '"Boat Control," says {controller?}. "I have you down as a total loss. It would mean changing the sheet."'
    also:
      - when: not no-skadi and wounded
        text: Skadi's surgeons have a table set up behind a rock, and do not ask who is next.
        effect: {who: everyone, stabilise: yes}
      - when: no-mire
        text: With the pad on Mire gone, the boats must come all the way from orbit.
        tick: swarm
      - {when: known controller or remembered fleet-trouble, edge: -1}
    options:
      - do: Call the pilots by their first names
        command: pilots
        words: [friends, favour, direct, bypass, crews, personally, mates, flyers]
        when: remembered pilots-friend
        hint: They have not forgotten you, and do not much care for Boat Control.
        text: '"Say again, Control, you''re breaking up," says somebody, and then so do five others.'
        tick: swarm -1
      - do: Go over Control's head, to the major
        command: major
        words: [radio, uplink, intelligence, call, escalate, superior, complain, pull rank]
        hint: Boats at once, if you can raise her.
        check: {score: uplink, vs: 13}
        success: {text: ["{actor gets} through by way of the ship's laundry. The major says four words to Boat Control.", "{actor finds} her on a channel that does not exist. There is a click, and a different, younger voice says that boats are on the way."]}
        failure: {text: ["{actor gets} the chaplain, the weather and a recording. In the end Control sends the boats in its own good time.", "The major is in a meeting about you. You hold."], tick: swarm 2}
      - do: Grovel
        command: grovel
        words: [beg, flatter, charm, apologise, please]
        hint: It always works in the end. Done well, it works quickly.
        check: {score: nice-boots, vs: 10}
        success: {text: ["{actor has} always admired Boat Control, it turns out, and {actor:gives} examples.", "{actor says} that it must be very hard, being the only one up there who does things properly. There is a sniff, and a launch."]}
        failure: {text: ["You are made to say it again, with your service number.", "It is played to the whole control room, twice, before anybody presses a button."], tick: swarm 2}
      - do: Light the flares and wait your turn
        command: flares
        words: [wait, dig, prepare, queue, patient, mark, fortify, entrench]
        hint: A little slower, and time to dig in.
        text: ["You lay out the flares in a square and dig, with helmets.", "You say that you will be here, and start piling rocks."]
        tick: swarm
        edge: 1
    to: last-stand
    things:
      swarm:
        words: [hills, dust, line, cloud, sky]
        text: You try counting a small piece and multiplying. You wish that you had not.
      controller:
        words: [boat control, control, radio]
        text: >-
          {controller?} has a clean sheet for this shift, and can be heard keeping it that way.
    clues:
      - learn: Boat Control has a second boat fuelled, and will send it only while the swarm is well off.
    talk:
      - who: controller
        words: [boat, how long, queue, send]
        asked: yes
        say: >-
          "Boats are released in order of application," says {controller?}. "Unless somebody senior
          takes an interest, or I do."
      - who: controller
        words: [second, two, another, prisoners, forty, room]
        asked: yes
        say: >-
          "A second boat is for when the area is quiet," says {controller?}. "I shall be the judge of
          quiet."
      - who: controller
        words: [wounded, dying, hurry, emergency, overrun]
        asked: yes
        say: >-
          "Everybody is an emergency," says {controller?}. "Nobody ever asks how my day has been."

  last-stand:
    title: Three minutes
    notes: The squad holds the landing ground until pick-up. More bugs come if the swarm is close or the door guard was bypassed.
    text:
      - '"Three minutes," says {pilot?}. The fastest of the swarm will need about one.'
      - You make a ring on the only flat ground there is. High up, a speck has begun to get bigger. So have a number of specks lower down.
      - There is nothing left to be clever about. You put your backs together and share out what is in the pouches.
    also:
      - when: left-behind and not door-clear
        text:
          - {when: lady, text: "From the doorstep comes a clinking. The Milkman has noticed that guests are leaving."}
          - "{first-lieutenant} has waited at the door all day. It knew that you would be back."
      - when: missions >= 6
        text: The brain has seen you wait for a great many boats. It buried its last understudies under the only flat ground.
      - when: not no-foundry
        text: ["Foundry's Twin-50 is where you left it, under a sheet.", "You pull the cover off Foundry's gun."]
    first:
      - when: not no-foundry
        fight:
          aim: Hold until the boat is down
          bugs: &last-waves
            - {kind: warrior, count: 2}
            - {kind: split-jaw, when: left-behind and not door-clear and not lady}
            - {kind: milkman, when: left-behind and not door-clear and lady}
            - {kind: flyer, round: 2, when: swarm >= 5}
            - {kind: warrior, round: 2}
            - {kind: warrior, range: near, round: 2, when: swarm >= 7}
            - {kind: plasma-bug, when: missions >= 4}
            - {kind: understudy, count: 2, range: near, when: missions >= 6}
            - {kind: leaper, count: 2, range: near, round: 3, when: swarm >= 10}
          hold: 3
          emplacement: twin-50
          prisoners: never
          ground: &last-ground
            flares: {name: the box of flares, use: blast, do: fire the box of flares, power: 70, text: "They go off all together, at knee height, in the colours of the Federation."}
            rocks: {name: a ring of rocks, use: cover, do: get down behind the rocks, text: It is not much. You become very fond of it.}
          turns: []
      - fight: {aim: Hold until the boat is down, bugs: *last-waves, hold: 3, prisoners: never, ground: *last-ground, turns: []}
    to: lift

  lift:
    first:
      - {when: killed, to: lard}
      - {when: lost-it and freed, to: passengers}
      - {when: lost-it, to: empty-net}
      - {when: swarm >= 10, to: overrun}
      - {when: freed and swarm >= 7, to: one-boat}
      - {when: freed, to: full-house}
      - to: signed-for

  one-boat:
    title: Four tons
    notes: Only one boat has got through. It lifts the brain or the prisoners, unless the squad strips it and gambles on both.
    text:
      - >-
        Two boats start down, and one arrives. {pilot?} looks at the brain, and at forty people, and at a dial. "Four
        tons," says {pilot?}. "I don't mind which."
      - >-
        The second boat has turned back, on fire. The prisoners can count as well as anybody. {captive?} has already
        got them standing a little way off, in rows, so as not to be in the way.
    options:
      - do: Strip the boat, and take both
        command: both
        words: [lighten, strip, everything, jettison, dump, weight, doors, ditch]
        hint: If it will not lift, the brain goes back out of the door.
        check: {score: uplink, vs: 16}
        success: {text: "{actor knows} which parts are only there for safety. Out go the doors, the guns and everybody's armour.", to: full-house}
        failure: {text: "It gets to nine feet, and stays there. You cut the net loose, and the boat goes up like a cork.", to: passengers}
      - do: Load the brain
        command: brain
        words: [orders, mission, bug, prize, cargo, objective, net, duty]
        hint: It is what you came for. They will watch you go.
        text: '"Quite right," says {captive?}. Somebody asks if you could leave a rifle.'
        set: marooned
        clear: freed
        edge: -1
        effect: {who: everyone, morale: -1}
        kill: captive
        to: signed-for
      - do: Load the people
        command: people
        words: [prisoners, forty, lodgers, captives, civilians, survivors, save, rescue]
        hint: The swarm will have its brain back.
        text: You get them in like luggage. The last thing that you see is the net, being tenderly unpicked.
        to: passengers
    things:
      dial:
        words: [boat, gauge]
        text: The needle has a red part, and beyond that a pin. The pin is bent, so it has been done before.
      pilot:
        words: [cockpit]
        text: >-
          {pilot?} has one hand on the throttle, and is being careful not to look at anybody's face.
    talk:
      - who: pilot
        words: [both, strip, lighten, overload, weight]
        asked: yes
        say: >-
          "Take off everything that isn't engine, and it might," says {pilot?}. "If it doesn't, I cut
          the net."
      - who: pilot
        words: [come back, second trip, return, another boat]
        asked: yes
        say: >-
          "There won't be a here to come back to," says {pilot?}.

  overrun:
    title: No room to land
    notes: The whole swarm is home and the boat can only hover. Hooking on the brain is a long shot, and killing it is certain.
    text:
      - >-
        There is no longer any ground to land on. {pilot?} hangs the boat over you with the ladders down and a hook
        swinging, and says that it can stay for a count of thirty.
      - >-
        They are climbing over their own dead, in a wall. The boat cannot touch down. Ladders drop out of it, and
        one cargo hook, which goes by at head height like a scythe.
    options:
      - do: Ride the net up and hook it on
        command: hook
        words: [climb, attach, winch, lift, cable, jump, fasten, hoist]
        hint: One try, and no time after for anyone who cannot climb.
        check: {score: evasion, vs: 19}
        success:
          text: "{actor runs} up the brain as if it were a haystack, and {actor:jumps}. The hook goes home."
          also: {when: freed, set: marooned, clear: freed, kill: captive}
          to: signed-for
        failure:
          text: The hook goes by an inch from {actor's} fingers, and does not come back. You take the ladders.
          first: [{when: freed, to: passengers}, {to: empty-net}]
      - do: Shoot it, and get everyone up the ladders
        command: ladders
        words: [kill, fire, leave, execute, evacuate, abandon, escape, finish]
        hint: Half a victory, for certain. The swarm will lose its head.
        text: It is looking at you when you do it. All round the horizon, a million bugs forget what they came for.
        remember: brain-dead
        to: lard
    things:
      hook:
        words: [ladders, ladder, cable]
        text: >-
          The hook comes by about every six seconds. Somebody standing on top of the brain could just
          reach it.

  # Endings

  full-house:
    title: And forty over
    notes: The brain is delivered alive and the prisoners come home too. Tell the players what became of those who helped.
    ending: success
    text:
      - >-
        The major is on the hangar deck with her receipt. She watches the brain go by on its straw, and then forty
        people in blankets, who take a good deal longer. "I ordered one item," she says. She signs for forty-one.
      - >-
        They have the band out on the {ship}. It falters when the brain comes down the ramp, and stops altogether when
        the prisoners do. In the quiet you can hear {captive?} numbering them off, and getting to forty.
    also: &afterwards
      - when: turned
        text:
          - {when: lady, text: "Padre Winslow stayed at her desk, misdirecting the swarm, until it came in."}
          - "{second-lieutenant} was still giving the swarm wrong directions when the last boat left. You could hear him enjoying it."
      - when: shot
        text: Your report says that you met nobody in the tunnels who could talk.
      - when: held
        text: FedNet asks who should get the medal. You all say "{friend?}", and are told that it has to be somebody who can be photographed.
      - when: spent
        text: Thirty-one of Marrow's recruits are picked up. They want to know if they did it right.
      - when: remembered colony-saved
        text: A telegram comes from a farm world that you once did a favour. It says that the hens are laying.

  signed-for:
    title: Brain, bug, one
    notes: The brain is delivered alive, and the prisoners are left behind. It is a victory, and the squad knows what it cost.
    ending: success
    text:
      - when: marooned
        text: >-
          The brain is delivered in good condition, and the war will be years shorter. Everybody says so. You had the
          seat by the door, and you know that they stayed in their rows until the dust hid them.
      - >-
        The major walks once round it and signs all three copies. FedNet has the picture on every world by morning,
        with you at the edge, cropped at the ear. Nobody asks if there was anyone else down there.
      - >-
        It is winched into the {ship} under floodlights, and four thousand people cheer until the deck rings. As it
        goes by, it opens one eye and finds you. It knows about the forty. It is the only one here that does.
    also: *afterwards

  lard:
    title: Damaged in transit
    notes: The brain is dead. Its swarm falls apart, but Intelligence learns nothing from it.
    ending: partial
    text:
      - >-
        Below the boat, the swarm is walking in circles. You hand the major a piece about the size of a loaf, which
        is all that you brought. She ticks the box. "There will be another," she says, "and we shall know nothing about that one either."
      - >-
        FedNet announces that the plan was always to kill it. The major does not come to the hangar. That night you
        notice that nothing is paying any attention to you, and you sleep for fourteen hours.
    also:
      - {when: freed, text: "Forty people who were not on the receipt are asking where they can get a bath."}
      - also: *afterwards

  passengers:
    title: Not what was ordered
    notes: The brain is still at large, but forty prisoners are home. Command is displeased.
    ending: partial
    text:
      - >-
        The major looks into the boat for some time, in case it is behind somebody. There will be an inquiry. But
        forty telegrams go out that night, taking back forty others, and you are allowed to watch them being sent.
      - >-
        You have lost the brain, the net and your prospects. On the way up, somebody in a blanket takes hold of your
        sleeve, and does not let go until the doctors make them.
    also: *afterwards

  the-original:
    title: One for the rest
    notes: The player stays with the brain, which keeps its word. The squad and the prisoners walk out unharmed.
    ending: partial
    text: >-
      It keeps its word. The swarm stands back in two walls, and the squad walks out between them with forty
      prisoners, in the sun. Nobody fires. By the time that Fleet can bomb the place it is empty, and on the
      ramp, side by side, somebody has left a pair of boots.

  empty-net:
    title: Return empty
    notes: The brain has escaped and nobody was rescued. The survivors get away with nothing.
    ending: failure
    text:
      - >-
        The straw is still clean. Nobody speaks on the way up, and on the hangar deck they are quietly taking down
        the bunting. Somewhere under {planet}, something is thinking over all that it has learned today.
      - >-
        The major takes back her receipt and puts it in the file, for next time. There will not be one. It has had
        a good look at you now, and has no further need to leave its address.
    also: *afterwards

  no-further-questions:
    title: No further questions
    notes: The whole squad is dead. The brain keeps their voices.
    ending: failure
    text: >-
      The boat waits until dusk, and a little after. That night the squad comes on the radio, every one of you, in
      good spirits, asking for more to be sent.
