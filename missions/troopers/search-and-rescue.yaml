title: Search and Rescue
game: troopers
blurb: Two Fleet officers are down in bug country, and your squad knows them both.
briefing: >-
  Fleet has bombed {planet} and reports it clear. The cruiser {ship} has since been shot down over
  it, and one escape pod got away. Your patrol is nearest. Bring the two officers in it to the last
  boat, which lifts at dusk.
truth: >-
  The planet is crawling, and Fleet's own survey said so three days before the raid. The pod's pilot
  was once engaged to one of the troopers, and the passenger wronged another at {battle}. Mend those
  two quarrels on the march and they pay for themselves at the boat. Noise fills the Swarm clock and
  delay fills Dusk.
timeline:
  - "At the start, three warriors are opening the pod, and more wait under the sand."
  - "On the march, bugs lie in ambush in the canyon, patrol the salt pan and follow the squad to the outpost. They carry off prisoners alive."
  - "At Swarm 6, the swarm finds the squad and attacks."
  - "At Table Four they rush the path, with a flyer and a tanker behind."
  - "At Dusk 8 the boat leaves, and the bugs hunt until dawn."
wipeout: no-survivors

setup: {squad: 8, bursts: 60}

details:
  planet: [Marrow, Hesper Deep, Tolliver's Rest, Cinder Nine]
  ship: [Long Division, Patience Adair, Civic Virtue, Reasonable Force]
  boat: "{callsigns}"
  town: [Port Ansel, New Recife, Tharsis Heights, Kettle Bay]
  battle: [Dutchman's Gap, Second Corvo, the Anselm Shelf]

cast:
  flame: {seems: "the pilot of the {ship}'s escape pod",
    new: pod-pilot, about: "The pod's pilot, who once had an understanding with a trooper.", wants: "Another chance with {lover}.", knows: "How to fly the boat.", voice: "Light and teasing."}
  foe: {seems: "the pod's passenger, a Fleet officer",
    new: pod-passenger, about: "The other officer, whom another trooper has not forgiven.", wants: "To make amends, somehow.", knows: "What really happened at {battle}.", voice: "Stiff, and avoids eyes."}
  lover: {about: The trooper who was left behind for Fleet.}
  rival: {trait: [hothead, cynic, stoic, gambler], about: The trooper with the grudge.}

clocks:
  swarm:
    name: Swarm
    size: 6
    about: >-
      How much of the planet has heard you. Noise adds to it, and when it fills the swarm finds the
      squad and attacks.
    full:
      text:
        - >-
          You have been loud for too long. The whole slope behind you starts to move, and it takes a
          moment to see that it is not a landslide, because it is coming uphill.
        - >-
          The clicking that has followed you all day stops. Then the crust falls in along a line as
          straight as a road, and they pour up out of it.
      fight:
        aim: Live through the swarm
        bugs:
          - {kind: warrior, count: 3, range: near}
          - {kind: warrior, count: 2, round: 2}
        hold: 4
        room: 1
        ground:
          bomb:
            name: an unexploded bomb
            use: blast
            do: set off the bomb
            power: 110
            brings: mole
            text: The ground lifts, thinks it over, and comes down as gravel and legs.
          lip:
            name: a crater lip
            use: height
            do: get up on the lip
            text: >-
              From up here you can see how many there are. It helps your aim, if nothing else.
      won:
        text: The rest go past on either side like water round a post, following some older order.
        tick: swarm -3
      fled:
        text: You run until the noise is behind you, and it is a long way off your line.
        tick: [swarm -3, dusk]
  dusk:
    name: Dusk
    size: 8
    about: >-
      How much of the day has gone. Every delay adds to it, and when it fills the last boat leaves, and
      you must live through the night.
    full:
      text:
        - The sun touches the edge of {planet}. Far off you hear engines, climbing.
        - The last light goes off the peaks. On the radio, {boat} says sorry and signs off.

things:
  planet:
    words: [world, landscape, horizon, desert]
    text: >-
      {planet} is red rock and fused sand to the horizon. Nothing grows on it that you would water.
  sun:
    words: [daylight, dusk, sunset, shadows]
    text:
      - when: [dusk >= 4 or seen last-halt, dusk < 8, not seen night]
        text: It has turned orange, and is going down a good deal faster than you can walk.
      - when: dusk >= 8 or seen night
        text: It has gone under the edge of {planet}, and the rocks are ticking as they cool.
      - It is small and white, and still has some way to fall. The boat lifts when it lands.
  cruiser:
    words: [ship, warship]
    text: >-
      The {ship} carried four hundred. Pieces of her are still coming down, each on its own scratch
      of smoke.

talk:
  - who: lover
    when: here flame and not spoke and not mended
    words: [flame, engagement, summer, letters, pilot]
    say: >-
      "One summer in {town}," says {lover}. "Then Fleet, and then not a line. I did check the post."
    learn: "{lover} and {flame} were once engaged, and no letter ever reached {lover}."
  - who: lover
    when: not seen hatch
    words: [fleet, pod, ship, officers]
    say: '"I knew somebody who put in for the {ship}," says {lover}. "It''s a big crew. It won''t be."'
  - who: lover
    when: mended and here flame
    words: [flame, future, wedding]
    say: >-
      "I had forgotten what I was like," says {lover}. "If you get us both on that boat, you can
      have anything I own."
    tie: lover trusts you
  - who: lover
    when: dead flame
    words: [flame, grief, pilot]
    say: >-
      "I spent years getting used to it," says {lover}. "Then I had {flame?.given} back for one
      afternoon."
  - who: flame
    when: here flame and letters and here lover and not mended
    words: [lover, letters, write]
    say: >-
      "I wrote," says {flame}. "Every week, for a year. You might ask {lover.given} who stopped
      answering."
    asked: yes
    learn:
      id: wrote
      text: "{flame} wrote to {lover} every week for a year, and never had an answer."
    tie: flame trusts you
  - who: flame
    when: here flame and chose and here lover and not mended
    words: [lover, letters, write]
    say: >-
      "I began a good many," says {flame}. "There was one sentence that had to go in, and I never
      got to the end of it."
    asked: yes
    learn: "{flame} began many letters to {lover} and never sent one."
  - who: flame
    when: here flame
    words: [ship, crash, pod, plasma]
    say: >-
      "There were forty pods," says {flame}. "I kept the channel open all the way down, in case
      anyone else had got to one."
  - who: flame
    when: here flame and dead lover
    words: [lover, grief]
    say: >-
      "You knew {lover?.given} more lately than I did," says {flame}. "When there's time, I want all
      of it. The dull parts too."
  - who: flame
    when: here flame and mended and here lover
    words: [lover, thanks]
    say: >-
      "I can land on a deck in the dark," says {flame}, "and I couldn't cross ten feet of sand.
      Thank you."
  - who: rival
    when: not seen hatch
    words: [fleet, officers, pod]
    say: >-
      "All this way for two of Fleet," says {rival}. "Ask me some time how far they came for us at
      {battle}."
  - who: rival
    when: here foe and stranded and not squared
    words: [foe, grudge, battle, boat, ramp]
    say: '"Eleven of my section, running for that ramp," says {rival}. "I could see the rivets on it."'
    learn: "{foe} lifted off from {battle} without eleven of {rival's} section."
  - who: rival
    when: here foe and busted and not squared
    words: [foe, grudge, battle, boat, stripes, court martial]
    say: >-
      {rival} shows you a sleeve, with the stitch holes still in it. "Sergeant. Then somebody bent a
      boat and needed it to be me."
    learn: "{rival} was a sergeant until {foe} let the blame for a wrecked boat fall on the infantry."
  - who: rival
    when: here foe and squared
    words: [foe, grudge, peace]
    say: >-
      "Don't go telling people we're friends," says {rival}. "Has anyone given that idiot some
      water?"
  - who: rival
    when: dead foe
    words: [foe, grudge]
    say: '"I used to get to sleep by planning it," says {rival}. "I don''t know what I''ll use now."'
  - who: foe
    when: here foe
    words: [ship, crash, bombing, plasma]
    say: >-
      "We were told it was clear," says {foe}. "I was carrying a cup of tea. I found the handle in
      my hand, in the pod."
  - who: foe
    when: here foe and stranded and not confessed
    words: [rival, battle, ramp, grudge]
    say: >-
      "There was an inquiry into {battle}, and it found that I acted correctly," says {foe}. "I read
      it most nights."
    learn: "{foe} was cleared of blame for {battle}, and has never believed it."
  - who: foe
    when: here foe and busted and not confessed
    words: [rival, battle, court martial, grudge]
    say: '"My statement is on file," says {foe}. And after a few steps, "Was it the full ninety days?"'
  - who: foe
    when: here foe and squared and here rival
    words: [rival, boat, debt]
    say: >-
      "If that boat is shy of coming down, give me the radio," says {foe}. "I know what pilots tell
      themselves."
    tie: foe owes rival
  - who: foe
    when: here foe and dead rival
    words: [rival, grief]
    say: >-
      "I had always supposed there would be a better moment," says {foe}. "Is there a family? Would
      they want to hear from me?"
  - who: mate
    words: [weak spot, soft spot, weakness, weak, aim]
    asked: yes
    say: >-
      "Nerve stem, low down behind the jaws," says {mate}. "Shoot off a leg and it's only angry."
  - who: mate
    when: dusk < 8 and not seen night
    words: [late, miss, dusk, how long, daylight]
    asked: yes
    say: >-
      "The boat lifts at dusk," says {mate}. "If we're not on it, there's another at dawn, for
      whoever's collecting the tags."
  - who: mate
    words: [swarm, noise, loud, hear]
    asked: yes
    say: >-
      "They hear through their feet," says {mate}. "Make enough noise and they stop coming in
      threes."
  - who: mate
    when: not seen hatch
    words: [officers, passengers, who, survivors]
    asked: yes
    say: >-
      "Two of Fleet, is all we've been told," says {mate}. "So they'll want carrying."
  - who: flame
    when: here flame
    words: [survivors, anyone else, others, crew, made it]
    asked: yes
    say: >-
      "I saw two more pods leave," says {flame}. "I saw what the plasma did to them. I think we're
      it."
  - who: flame
    when: here flame
    words: [hurt, injured, walk, lip, ankle]
    asked: yes
    say: >-
      "I bit my lip on the landing," says {flame}. "I'd like it entered as enemy action."
  - who: flame
    when: here flame
    words: [fly, boat, shoot, rifle, fight]
    asked: yes
    say: '"I can fly anything with a seat," says {flame}. "I have also been shown a rifle."'
  - who: foe
    when: here foe
    words: [survivors, anyone else, others, crew, made it]
    asked: yes
    say: '"Four hundred and six," says {foe}. "I did the muster on Monday. I keep going down it."'
  - who: foe
    when: here foe
    words: [hurt, injured, walk, rifle, fight]
    asked: yes
    say: '"I am perfectly fit," says {foe}. "I passed the annual mile."'
  - who: foe
    when: here foe
    words: [boot, boots, yours, shoe]
    asked: yes
    say: >-
      "Hand-stitched? That would be the Commander's," says {foe}. "Was there only the one?"
  - who: foe
    when: here foe
    words: [survey, knew, batteries, intelligence, clear]
    asked: yes
    say: >-
      "There was a survey," says {foe}. "It went up to the Admiral's office. I am told that it was
      very well bound."
  - who: lover
    when: here flame and not mended
    words: [love, still, feelings, care]
    asked: yes
    say: >-
      "That's a stupid question," says {lover}, and checks a magazine that was full. "Yes."
  - who: rival
    when: mended and here flame and here lover and dusk < 8 and not seen night
    words: [wedding, bet, odds, marry]
    asked: yes
    say: >-
      "I'll take your money," says {rival}. "They've both got to live till dusk first."
  - who: flame
    when: here flame
    words: [brought down, shot down, bring down, hit, ship down, crashed, happened, cruiser]
    asked: yes
    say: >-
      "Plasma, from the part marked clear," says {flame}. "It came up quite slowly. We all watched it,
      and then it was in the wardroom."
  - who: foe
    when: here foe
    words: [brought down, shot down, bring down, hit, ship down, crashed, cruiser]
    asked: yes
    say: >-
      "Ground fire," says {foe}. "Plasma. We had come down low, so that the Captain could see how well
      the bombing had gone."
  - who: foe
    when: here foe and stranded and not confessed
    words: [take off, took off, early, lift off, left, leave, abandon, section]
    asked: yes
    say: >-
      "There were reasons, and they are all in the report," says {foe}. "It is not a thing that I can
      say while walking."
  - who: foe
    when: here foe and stranded and confessed
    words: [take off, took off, early, lift off, left, leave, abandon, section]
    asked: yes
    say: >-
      "Sixty aboard, and a tanker on the pad," says {foe}. "I have done the sum every night since. It
      always comes out the same, and it never helps."
  - who: foe
    when: here foe and busted and not confessed
    words: [lie, lied, testify, statement, blame, stripes, wrecked, truth]
    asked: yes
    say: >-
      "I signed what was put in front of me," says {foe}. "That is not the same as lying. I have looked
      it up."
  - who: flame
    when: here flame
    words: [aboard, on board, captain, commander, who was]
    asked: yes
    say: >-
      "Four hundred, and I knew most of them to nod to," says {flame}. "The Captain stayed on the
      bridge. There wasn't much else left to stay on."
  - who: flame
    when: here flame
    words: [boot, boots, shoe, whose]
    asked: yes
    say: >-
      "I have both of mine," says {flame}. "If it's hand-stitched, it's the Commander's. He'd have hated
      to be seen in one."
  - who: flame
    when: here flame
    words: [your name, rank, job, yourself, who are you]
    asked: yes
    say: >-
      "{flame.full}," says {flame}. "I fly things. Most recently, downward."
  - who: foe
    when: here foe
    words: [your name, rank, job, yourself, who are you]
    asked: yes
    say: >-
      "{foe.full}," says {foe}. "I was the passenger. I should like that understood, about the landing."
  - who: flame
    when: here flame
    words: [two, only, empty, seats, escape, got out]
    asked: yes
    say: >-
      "We were the two nearest the door," says {flame}. "I held it until the corridor wasn't there."
  - who: rival
    when: here foe and not squared
    words: [forgive, hate, revenge, kill, angry, problem]
    asked: yes
    say: >-
      "I'm not going to do anything," says {rival}. "I'm just going to walk behind, and think about it."
  - who: lover
    when: here flame and not mended
    words: [engaged, marry, ring, know, met, break up, ended]
    asked: yes
    say: >-
      "I'd bought the ring," says {lover}. "Then the Fleet list went up. I swapped it for a stove, in
      the end. It was a good stove."
  - who: mate
    words: [division, headquarters, reinforcements, backup, air support, artillery]
    asked: yes
    say: >-
      "Division's got one boat and a map," says {mate}. "It's very attached to both."
  - who: mate
    when: not seen table and not seen night
    words: [table four, pickup, extraction, rendezvous, landing zone]
    asked: yes
    say: >-
      "Table Four," says {mate}. "Flat hill, one path up. If the boat comes anywhere, it comes there."
  - who: mate
    words: [prisoners, capture, carry off, taken alive, brain bug]
    asked: yes
    say: >-
      "They take some alive," says {mate}. "There's a kind that wants to know what we know. It doesn't
      ask nicely."

scenes:

  # The way to the pod

  glass:
    title: After the bombing
    notes: "They choose a way to the pod. The ridge shows the road home, the craters hold a demolition charge, and the wreckage has kit."
    goal: Find the pod
    text:
      - >-
        Fleet has bombed {planet} for nine hours and reports it clear. Your squad is walking across
        the result, which crunches, when the order comes. The cruiser {ship} has been hit by plasma
        from the cleared area. One escape pod is down, six kilometres east. The last boat lifts at
        dusk, with you or without.
      - >-
        The sand of {planet} is still warm from the bombing, and has set like toffee. You are meant
        to be counting dead bugs. You have found four. Then something falls across the sky trailing
        smoke, and Division comes on to say that it was part of the {ship}, that there are two
        officers in it, and that the last boat leaves at dusk.
      - >-
        According to FedNet nothing on {planet} survived this morning's bombardment, so it is hard
        to say what shot down the {ship}. One pod got clear. Its beacon is bleating somewhere beyond
        the craters, and yours is the nearest squad with all its legs. You have until dusk to bring
        the occupants to the boat.
    say:
      - '"You have point," {leader.full} tells you. "Where you go, we go. No pressure."'
      - '"Fleet has dropped something," says {leader.full}. "You''re on point. Pick us a road."'
      - '"Point is yours," says {leader.full}. "I''ll be right behind you, judging."'
      - {when: not here leader, text: 'There is nobody to ask. The way is yours to pick.'}
    random:
      - set: letters    # the flame did write, and Fleet's censor kept the post
      - set: chose      # the flame chose the commission, and never said so
    also:
      - random:
          - set: stranded   # the foe lifted off without the rival's section
          - set: busted     # the foe let the rival take the blame for a lost boat
    options:
      - do: Go round by the ridge
        words: [high-ground, hill, climb, heights, overlook, detour]
        command: ridge
        hint: Slow now, but you will see the pod, and the whole way home, from above.
        tick: dusk
        to: ridge
      - do: Straight through the craters
        words: [direct, quickest, shortest, fastest, bombed]
        command: craters
        hint: The quick way, over whatever the bombs only annoyed.
        to: craters
      - do: Trace where the wreckage fell
        words: [debris, cruiser, radio, locate, salvage, track]
        command: trace
        hint: Cruisers are full of useful things. Bugs can hear a radio.
        check: {score: uplink, who: radio}
        success:
          text:
            - "{actor picks} a second signal out of the hiss: a locker alarm, ringing in a dry river."
            - It takes {actor} one sweep. Something big came down in the riverbed, right on your way.
        failure:
          text:
            - "{actor gets} a bearing in the end, by shouting on every band there is."
            - The set howls for a full minute before {actor gets} a fix. Something far off howls back.
          tick: swarm 2
        to: wreckage
    things:
      ground:
        words: [sand, glass, crust, toffee]
        text: >-
          The bombing has melted the top inch and left the rest alone. Where your heel goes through,
          the air that comes up is warm, and moving.
        finds:
          learn: The bombing of {planet} only glazed the surface. The tunnels under it are whole.
      smoke:
        words: [pod, escape pod, beacon, trail, east]
        text: A thread of smoke, east, bending in the wind. The beacon under it has not moved.
      ridge:
        words: [hill, high ground, ledge]
        text: >-
          It runs east, high and bare, and must see the whole plain. Something has streaked one
          ledge of it with white.
      craters:
        words: [crater, holes]
        text: >-
          They overlap for miles, straight toward the smoke. Far out among them, the light catches a
          tail fin.
      carcass:
        words: [dead bug, dead bugs, bugs, corpse]
        text: >-
          A warrior, cooked in its shell. It was caught a yard from a hole, and was the last in the
          queue.
      glass:
        words: [sand, ground, toffee, crust, crunch]
        text: >-
          The bombs have melted the sand, and it has set. Here and there it has been broken since, from
          underneath.
      wreckage:
        words: [debris, pieces, riverbed]
        text: >-
          Something bigger than the pod came down short of it. A radio might find out where.
    talk:
      - who: mate
        words: [bombing, fleet, bugs]
        say: '"Nine hours," says {mate}, "and I have counted four dead bugs. Where did the rest go?"'
      - who: mate
        words: [plasma, shot down, cruiser, hit]
        asked: yes
        say: >-
          "Plasma bug," says {mate}. "Big as a stadium. One of the ones that Fleet killed this
          morning."
      - who: mate
        words: [distance, how far, far, route, quickest]
        asked: yes
        say: >-
          "Six kilometres by the craters," says {mate}. "More by the ridge, but we'd see what we
          were walking into."
      - who: mate
        words: [clear, cleared, fednet, survived, report]
        asked: yes
        say: >-
          "Clear means they've run out of bombs," says {mate}. "It's a technical term."
    clues:
      - learn: A flyer roosts on the ridge on {planet}, right by the path.
      - learn: Part of the {ship}'s armoury came down in a dry riverbed on {planet}.

  ridge:
    title: The roost
    notes: "A flyer roosts over the path. Shooting is loud and climbing round is slow. The view helps at the pod and shortens the march."
    text:
      - >-
        The ridge path is a goat track on a world with no goats. Near the top it passes under an
        overhang, and the overhang is breathing. A flyer hangs there with its wings wrapped round
        it like a wet umbrella, asleep, eight feet above the only place to put your boots.
      - >-
        From up here you can see the pod's smoke, thin as a pencil line. You can also see what has
        been using the ridge. The ledge ahead is white with droppings and littered with helmet
        liners, and at the end of it a flyer sits with its back to you, cleaning its face.
    say:
      - '"They hunt by movement," whispers {scholar}. "Or sound. The paper was inconclusive."'
      - '"Like getting eggs from under a goose," breathes {farmhand}. "I never once managed it."'
      - '"Nobody sneeze," whispers {worrier}. "Oh, why did I say that?"'
      - "{mate} points at it, in case anyone has missed it."
    set: overlook
    options:
      - do: Lead them past on tiptoe
        words: [sneak, creep, slip, quietly, stealth, underneath, finger-to-my-lips, one-at-a-time]
        command: tiptoe
        hint: Quiet and quick. If it stirs, it will be right on top of you.
        check: {score: nerves, who: you, dice: 1}
        success:
          edge: 1
          text:
            - >-
              You go first, at the pace of a minute hand, and the others put their feet exactly
              where you put yours. Something drips on your collar. You let it.
            - You pass so close that you can hear it digesting. Nobody breathes until the next bend.
        failure:
          text: Halfway along you look up, and your rifle taps the rock. One eye opens, then five.
          fight:
            aim: Bring it down
            bugs: {kind: flyer, range: near}
            start: standoff
            ground: &bring-it-down-ground
              ledge:
                name: the ledge
                use: cover
                do: get in under the ledge
                power: 12
                text: It stinks of flyer under here, but nothing can come at you from above.
          won: {tick: swarm}
          fled: {text: You go down the far side on your backs., tick: swarm 2}
      - do: Shoot it where it sits
        words: [kill, snipe, fire, attack, rifle]
        command: shoot
        hint: One clean shot ends it, and every bug in the valley hears.
        check: {score: fire-at-will, vs: moderate, dice: 1}
        success:
          text:
            - "{actor takes} a long breath and one shot. It drops like washing off a line."
            - It never wakes. {actor's} shot goes round the valley three times, telling everyone.
          tick: swarm
        failure:
          text: The round takes a chip off its shell and all of its good humour.
          tick: swarm
          fight:
            aim: Bring it down
            bugs: {kind: flyer}
            ground: *bring-it-down-ground
          fled: {text: You go down the far side on your backs., tick: swarm}
      - do: Give it something else to chase
        words: [pebble, stone, tin, bait, chuck, lob, clatter, diversion]
        secret: [throw, toss, distract, decoy, lure, flare]
        text: A ration tin goes clattering down the far side, and the flyer drops after it like a stone.
      - do: Climb round above it
        words: [detour, scale, bypass, higher, shale, scramble]
        command: climb
        hint: Safe, and it eats the daylight.
        text:
          - It is an hour of fingertips and loose shale. The flyer sleeps through all of it.
          - You haul the packs up on rifle slings, one by one, while the shadows swing round.
        tick: dusk
    to: approach
    things:
      flyer:
        words: [bug, wings, creature, face, eyes]
        text: >-
          It has not noticed you. When a pebble trickles down the far slope, the hairs along its
          wings all lean that way. It would chase anything thrown.
        finds:
          learn: A roosting flyer will dive after anything that clatters.
      ledge:
        words: [overhang, path, track, roost, rock]
        text: >-
          The path passes within a rifle's length of it. There is a way round above, all shale, and
          an hour long.
      liners:
        words: [helmet liners, liner, droppings, litter]
        text: >-
          Helmet liners, spat out like pips among the droppings. One has a name inked in it, in
          somebody's mother's writing.
        carry: a helmet liner with a name in it
      view:
        words: [smoke, pod, valley, gully]
        text: >-
          From here the country is a map. The pod's smoke stands at the end of it, and a gully curls
          round behind the smoke.
    talk:
      - who: mate
        words: [flyer, shoot, noise]
        say: '"I could hit it from here," breathes {mate}. "And then we''d meet the family."'
      - who: mate
        words: [asleep, awake, noticed, seen, alone, how many]
        asked: yes
        say: >-
          "Just the one, and it hasn't seen us," breathes {mate}. "Ask me again after the next
          question."
      - who: mate
        words: [liners, liner, helmet, whose, name, eaten]
        asked: yes
        say: >-
          "Ours," breathes {mate}. "It eats the rest. Don't read the names, you'll only know one."
    clues:
      - learn: Three warriors reached the {ship}'s pod first, and a gully comes out behind them.

  craters:
    title: The dud
    notes: "A dud bomb yields one charge, which can later skip a fight in the canyon, on the salt or underground, or mine the pickup."
    text:
      - >-
        The craters overlap like rings on a bar. In the bottom of the deepest stands a Fleet bomb,
        nose down and unexploded, with GOOD MORNING chalked on the fin. Its fuse would come out with
        a steady hand and make a fine demolition charge. The sand around it has been walked on
        lately, by something with points for feet.
      - >-
        Fleet has hit this stretch so hard that it is mostly air. You walk the rims in single file,
        and nearly tread on a bomb the size of a cow that has not gone off. A panel hangs open on
        the detonator. Beyond it, two heaps of burnt shell lie across your path, and one has just
        moved a leg.
    say:
      - '"Forty thousand credits," says {cynic}, "and it has dented the ground."'
      - '"Three to one it''s only resting," says {gambler}.'
      - '"Can I kick it?" asks {hothead}.'
      - '"Nobody touch anything," says {leader}, "until somebody has to."'
    options:
      - do: Take the charge out of the bomb
        words: [fuse, defuse, disarm, detonator, extract, explosive]
        command: charge
        hint: It would close a canyon or a tunnel. It takes time, and nerve.
        tick: dusk
        check: {score: uplink, vs: 12}
        success:
          text:
            - "{actor unscrews} it a quarter turn at a time. It comes out the size of a thermos, ticking."
            - Red wire, says the stencil, so {actor cuts} the blue. The charge slides out into your hands.
          set: charge
        failure:
          text: It starts to hum. You are two craters away when it finally does what it was sent for.
          effect: {who: mate, damage: 4D}
          tick: swarm 2
      - do: Make sure of the burnt ones
        words: [kill, finish, shoot, attack, heaps, bugs]
        command: make-sure
        hint: A fight on your terms, and nothing left behind to follow you.
        text: You spread out along the rim and throw a stone. Both heaps get up.
        fight:
          aim: Finish what Fleet started
          bugs: {kind: warrior, count: 2, range: near}
          room: 1
          ground:
            bomb:
              name: the bomb that did not go off
              use: blast
              do: shoot the fuse out of the bomb
              power: 110
              brings: leaper
              text: It has been waiting since Tuesday, and makes the most of it.
        tick: swarm
        won:
          text:
            - It does the squad good to have shot something. They walk differently afterwards.
            - That makes six dead bugs on {planet} today, and two of them are yours.
          edge: 1
        fled: {text: You leave them limping after you and calling ahead., tick: swarm 2}
      - do: Run the rims and keep going
        words: [sprint, hurry, dash, ignore, press-on]
        command: run
        hint: No time lost. Anything that wakes will spread the word.
        check: {score: get-out, who: you}
        success:
          text: You take the squad across at a flat run, and whatever stirs behind you stirs too late.
        failure:
          text: A rim gives way and lands you all in the bottom with a noise like a dropped kitchen.
          tick: swarm 2
    to: approach
    things:
      bomb:
        words: [dud, fin, chalk, fuse, detonator, panel, charge]
        text: >-
          Fleet pattern, and still armed. The fuse is a charge in itself, about the size of a
          thermos, and held in by one long thread.
      heaps:
        words: [burnt ones, shell, bugs, warriors, leg, burnt bugs, bodies]
        text: >-
          Two heaps of burnt shell. Ash has settled on everything else here, and keeps sliding off
          them.
        finds:
          learn: A burnt warrior may be only lying still. Ash does not settle on a live one.
      rims:
        words: [rim, craters, crater, sand, tracks, footprints]
        text: >-
          The rims are a boot wide and crumble at the edges. Pointed feet have been along them since
          the bombing.
    talk:
      - who: mate
        words: [bomb, charge, fuse]
        say: >-
          "I'm not saying I want to carry it," says {mate}. "I'm saying there'll be a hole later
          that wants shutting."
      - who: mate
        words: [heaps, dead, alive, burnt, moved]
        asked: yes
        say: '"Dead ones curl up," says {mate}. "Those two look comfortable."'
      - who: mate
        words: [live, armed, safe, go off, explode]
        asked: yes
        say: >-
          "It's armed, all right," says {mate}. "It's only undecided."
      - who: mate
        words: [chalk, good morning, wrote, message, dud]
        asked: yes
        say: >-
          "The loaders write on them," says {mate}. "It's the only post that Fleet delivers."
      - who: mate
        words: [tracks, footprints, feet, walked]
        asked: yes
        say: >-
          "Warriors, since the bombing," says {mate}. "And I don't see any going away."
    clues:
      - learn: The charge from one Fleet bomb will close a bug tunnel, or kill a sleeping tanker.

  wreckage:
    title: Deck nine
    notes: "There is time to loot one thing: ammunition, armour for the officers, or the survey that saves time and proves that Fleet knew."
    text:
      - >-
        A slice of the {ship} is lying in the riverbed, four decks high, cut as clean as cake. You
        can see into the rooms. There is a bunk with the blanket still tucked, a drinks machine with
        its light on, and a weapons locker, ringing and ringing for someone with the right key.
      - >-
        It has been raining cruiser here. You walk up the dry river through spoons, ceiling tiles
        and one excellent boot. Round the bend is most of a compartment, upside down, with ARMOURY
        on the door and a terminal beside it still asking for a password. There is time to loot one
        thing before the noise draws company.
    say:
      - '"They have carpets," says {rookie}. "On a warship."'
      - '"Four hundred crew," says {zealot}, and takes off {zealot.their} helmet.'
      - '"I always wanted to see how the other half died," says {cynic}.'
      - '"Shop quickly," says {leader}.'
    options:
      - do: Force the weapons locker
        words: [pry, break-in, guns, grenades, ammo, armoury, lock]
        command: locker
        hint: Grenades and magazines, if it gives before the whole valley hears.
        check: {score: big-and-dumb, vs: 14}
        success:
          text: "{actor gets} a deck plate behind the hinge and {actor:sits} on it. Fleet has been hoarding."
          effect: {grenades: 3, bursts: 20}
        failure:
          text: It booms like a gong, eleven times, and gives up a single box of ammunition.
          effect: {bursts: 10}
          tick: swarm 2
      - do: Dig out two suits of armour
        words: [armor, haul, unearth, protection, vests]
        command: armour
        hint: Pods carry none. Whoever is in this one will be wearing a shirt.
        text:
          - They are under everything else, naturally, and have never been out of the wrapping.
          - The flight crew's rack is at the bottom of the heap. You find two sets with nobody in them.
        set: spare-armour
        tick: dusk
      - do: Guess the terminal's password
        words: [hack, computer, login, maps, survey, crack, flip-the-keyboard, type]
        command: terminal
        hint: The ship's survey maps would shorten the march.
        check: {score: good-thing, vs: 12}
        success:
          text: >-
            {actor looks} under the keyboard, and there it is. The survey shows a short cut, and
            nineteen plasma batteries, all marked three days before Fleet flew over them.
          set: survey
          tick: dusk -1
        failure:
          text: On the third wrong guess it sounds the intruder alarm, for a ship that no longer exists.
          tick: swarm
    to: approach
    things:
      locker:
        words: [weapons locker, armoury, lock, door, alarm, hinge]
        text: Fleet steel, with a keyhole for a key that is now in orbit. The hinge has taken a knock.
      boot:
        words: [shoe, spoons, tiles, debris]
        text: >-
          Among the spoons lies one boot, hand-stitched and polished this morning. There is nobody
          in it.
        carry: an officer's boot
      terminal:
        words: [computer, screen, password, keyboard, note, sticky note]
        text: >-
          It wants a password, and allows three tries. The last file open was a survey. One corner
          of the keyboard is worn from being lifted.
        finds:
          learn: Somebody aboard the {ship} was reading a survey of {planet} when she was hit.
      compartment:
        words: [wreck, wreckage, slice, decks, rooms, bunk, blanket, rack, armour]
        text: >-
          A photograph is still taped over a bunk. Far down, under everything else, you can see the
          shoulder of a suit of armour.
      machine:
        words: [drinks machine, drinks, light]
        text: It offers tea, coffee or soup, and accepts only Fleet tokens.
      shoe:
        words: [whose boot, whose shoe, owner]
        text: >-
          It is an officer's, by the stitching, and a senior one's, by the shine. There is no name in
          it. Somebody from the ship might know.
      photograph:
        words: [photo, picture]
        text: >-
          Two people on a beach, squinting. You cannot tell which of them slept here.
    talk:
      - who: mate
        words: [crew, ship, loot]
        say: >-
          "Somebody made that bed this morning," says {mate}. "Let's take what we came for and go."
      - who: mate
        words: [password, note, written, guess]
        asked: yes
        say: >-
          "It's Fleet," says {mate}. "It'll be written down within a foot of the screen."
      - who: mate
        words: [survivors, alive, bodies, anyone]
        asked: yes
        say: >-
          "It fell from orbit," says {mate}. "I looked in one room. Don't."
      - who: mate
        words: [everything, both, all, time]
        asked: yes
        say: >-
          "With that bell going?" says {mate}. "One thing, and then we're somewhere else."
      - who: mate
        words: [boot, shoe, whose, owner, foot]
        asked: yes
        say: >-
          "Some officer's," says {mate}. "He'll not be wanting it. Ask the two in the pod, if we get to
          them."
      - who: mate
        words: [aboard, on board, how many, who was, captain]
        asked: yes
        say: >-
          "Four hundred of Fleet," says {mate}. "And one pod."
      - who: mate
        words: [brought down, shot down, hit, happened, cut]
        asked: yes
        say: >-
          "Plasma bug," says {mate}. "Look at the edge. It didn't even tear."
      - who: mate
        words: [key, locker, ringing, alarm, bell]
        asked: yes
        say: >-
          "Key's on the armourer," says {mate}, and looks up at the sky, and then all round.
          "Somewhere."
    clues:
      - learn: Fleet's own survey marked the plasma batteries on {planet} three days before the raid.

  approach:
    complication: outbound
    to: furrow

  furrow:
    title: The furrow
    notes: "Three warriors are opening the pod. Flanking keeps them at a distance; a radio call gets the hatch blown into one."
    goal: Get them out
    text:
      - >-
        The pod has skipped twice and ended on its side at the head of a long black groove. Three
        warriors have got there first. They are rolling it over between them, patiently, the way an
        otter works on a clam. Each time the hatch comes uppermost, somebody inside bangs on it.
      - >-
        You smell the pod before you see it. It lies in a bowl of red rock with its parachute draped
        over it like a cloth over a dish, and three warriors have come to the table. One has a claw
        in the hatch seam and is leaning back. The metal has started to sing.
      - >-
        The beacon leads you to a scorched trench half a kilometre long, and the trench leads you to
        the pod. A warrior is standing on top of it. Two more are digging underneath. Through the
        one small window you can see a hand, holding up a page that says NO RUSH.
    say:
      - '"Tinned Fleet," says {joker}. "Opens at either end."'
      - '"Three," says {stoic}. "That we see."'
      - '"Those are officers of the Federation," says {zealot}, scandalised.'
      - '"Well, point?" says {leader}. "How do you want them?"'
    options:
      - do: Work round through the gully
        words: [flank, outflank, side, ditch, sneak, circle]
        command: gully
        when: not overlook
        hint: Catch them from the flank, or meet them in a ditch.
        check: {score: bug-hole, vs: moderate}
        success: &flanked
          text:
            - "{actor finds} a way up the gully with no loose stones in it. You come out behind them."
            - The gully bends just where {actor} said it would, and there they are, all facing away.
          edge: 1
          set: flanked
          to: pod-fight
        failure: {to: ditch}
      - do: Take the gully you saw from above
        words: [flank, outflank, side, ditch, sneak, circle]
        command: gully
        when: overlook
        hint: You know where it comes out. Catch them from the flank.
        check: {score: bug-hole, vs: moderate, dice: 2}
        success: *flanked
        failure: {to: ditch}
      - do: Open fire from here
        words: [shoot, attack, volley, blast, engage]
        command: fire
        hint: Nothing to go wrong, except the noise and the pod behind them.
        text:
          - You get the squad down in a line and give the word. Some of it hits the pod.
          - The safeties all come off with one click. Three heads come round.
        tick: swarm
        to: pod-fight
      - do: Raise the pod on the radio
        words: [call, contact, hail, hatch, signal, survivors]
        command: radio
        hint: They could blow the hatch in a bug's face. The signal will carry.
        check: {score: uplink, who: radio}
        success:
          text:
            - >-
              A cool voice says it has been hoping someone would suggest that. The hatch leaves at
              the speed of sound and takes a warrior with it.
            - >-
              {actor counts} them down from three. The bolts fire, and the hatch and the nearest
              warrior go over the skyline together.
          set: hatch-blown
          tick: swarm
        failure:
          text: All {actor gets} is feedback, and every bug in the bowl turns to look at the aerial.
          tick: swarm 2
        to: pod-fight
      - do: Draw them off with a decoy
        words: [signal flare, dummy, entice, tempt, divert, lead away, trick, feint]
        secret: [flare, decoy, distract, lure, bait, diversion, draw]
        text: >-
          A flare, a helmet and a ration heater, sent down the far slope together, make a passable
          wounded trooper. One warrior goes to see, and keeps going.
        set: [hatch-blown, flanked]
        to: pod-fight
    things:
      pod:
        words: [escape pod, hatch, seam, bolts, window, hand, page, aerial]
        text: >-
          The hatch is ringed with explosive bolts, which fire from inside. A warrior keeps putting
          its face right up to them.
      warriors:
        words: [warrior, bugs, claw, noticed]
        text: >-
          Three, and absorbed in their work. One keeps breaking off to look at anything that
          flashes. A flare might lure it clean away.
        finds:
          learn: Warriors will leave a hard meal for a decoy that looks like an easy one.
      gully:
        words: [ditch, flank, furrow, groove, trench, bowl, rock]
        text:
          - when: overlook
            text: You saw this gully from above. It bends twice and comes out behind them.
          - >-
            A gully leaves the burnt ground and bends away behind them. You cannot see what is round
            the bend.
      parachute:
        words: [chute, cord, cloth]
        text: >-
          An acre of orange silk and a mile of cord. Anything with six legs would be sorry to walk
          into it.
      occupants:
        words: [officers, survivors, somebody, passengers]
        text: Two shapes behind scorched glass. Both are moving, and one appears to be tidying up.
    talk:
      - who: occupants
        words: [hello, hatch, help]
        text: >-
          They cannot hear you through the hull, and the warriors could. It will have to be the
          radio.
      - who: mate
        words: [noticed, seen, heard]
        asked: yes
        say: >-
          "Not yet," whispers {mate}. "They've got their heads in the dinner."
      - who: mate
        words: [warriors, how many, more, others]
        asked: yes
        say: >-
          "Three on top," whispers {mate}. "I never saw three that didn't have a fourth."
      - who: mate
        words: [hatch, hold, how long, alive, inside]
        asked: yes
        say: >-
          "They're alive, they're banging," whispers {mate}. "That hatch has about five minutes in
          it."
      - who: mate
        words: [no rush, page, sign, banging]
        asked: yes
        say: >-
          "Two of Fleet, and one's got a sense of humour," whispers {mate}. "I'd not take it as an
          order."
    clues:
      - learn: >-
          More warriors were waiting under the sand beside the {ship}'s pod, to come up once the
          shooting began.

  pod-fight:
    title: At the pod
    notes: "More warriors come up as the shooting starts. Running leaves the officers in the pod."
    text:
      - They leave the pod the way dogs leave a bone, meaning to come back to it.
      - One of them screams. Somewhere under your feet, a fourth answers.
      - They turn all together, like a drill team, and the sand between you starts to boil.
    fight:
      aim: Clear the pod
      bugs:
        - {kind: warrior, count: 2}
        - {kind: warrior, range: near, when: not hatch-blown and not flanked}
        - {kind: warrior, when: not hatch-blown and flanked}
        - {kind: warrior, range: near, round: 2}
        - {kind: warrior, round: 2, when: swarm >= 3}
      room: 1
      ground: &clear-pod-ground
        thruster:
          name: the pod's spare thruster
          use: blast
          do: put a round in the thruster
          power: 90
          brings: leaper
          text: The pod jumps a yard. Whoever is inside will have views on that.
        chute:
          name: the parachute
          use: block
          do: drag the parachute across them
          text: >-
            Sixty legs go into a mile of cord. It will take them a moment to work out whose are
            whose.
      turns: &clear-pod-turns
        - brings: mole
          text: >-
            One of them has started drumming on the ground. The ground drums back.
    won: {to: hatch, tick: swarm}
    fled: {to: driven-off}

  ditch:
    title: The ditch
    notes: "The flanking move meets a sentry at close range, and the rest come running."
    text:
      - The gully narrows, deepens and turns a corner. Round the corner is the one they posted.
      - It is a good covered approach, which is why the bugs are using it too.
    fight:
      aim: Fight through to the pod
      bugs:
        - {kind: warrior, range: near}
        - {kind: warrior, count: 2, range: near, round: 2}
        - {kind: warrior, round: 2}
      start: standoff
      ground:
        bank:
          name: an undercut bank
          use: block
          do: kick the bank in
          text: The ditch is a good deal shorter than it was.
        rim:
          name: the rim of the ditch
          use: height
          do: climb out onto the rim
          text: You scramble up into the daylight, and shoot down into the place where you were.
      turns:
        - after: round
          brings: leaper
          text: Something light and quick is coming along the top of the bank.
    won: {to: hatch, tick: swarm}
    fled: {to: driven-off}

  driven-off:
    title: Second thoughts
    notes: "The officers are still signalling. Going back costs daylight; reporting the pod empty kills them and ends the mission."
    text:
      - >-
        You fetch up behind a rock, a long way from where you meant to be. Nothing has followed.
        They have gone back to the pod, and you can hear the hatch being peeled, a strip at a time.
        Division wants to know if the officers are comfortable.
      - >-
        When you stop running, the banging from the pod has changed. It has a rhythm now, three
        short, three long, three short, and it is getting slower. Two of the warriors are still on
        their feet. Nobody in the squad is looking at anybody else.
    options:
      - do: Go back in
        words: [return, attack, retry, charge, rescue, fight]
        command: back
        hint: They are hurt, and so are you.
        tick: dusk
        fight:
          aim: Clear the pod
          bugs: {kind: warrior, count: 2}
          ground: *clear-pod-ground
          turns: *clear-pod-turns
        won: {to: hatch}
        fled: {to: written-off}
      - do: Report the pod empty
        words: [lie, abandon, abort, quit, division, give-up]
        command: report
        hint: Everyone still alive stays that way. The mission is over.
        to: written-off
    things:
      pod:
        words: [hatch, banging, officers]
        text: The banging is coming from lower down than before. Whoever is doing it has had to sit.
      warriors:
        words: [warrior, bugs]
        text: Two are left at the pod, and both have their backs to you again.
      division:
        words: [radio, set, headquarters]
        text: The channel is open. Somebody at the other end is eating a biscuit.
    talk:
      - who: division
        words: [report, orders, help, pod]
        say: '"We only need a yes or a no for the form," says Division. "Are there survivors?"'
      - who: mate
        words: [officers, chance, chances, back, alive]
        asked: yes
        say: >-
          "They're still knocking," says {mate}. "I wish they'd either stop or I couldn't hear it."
      - who: division
        words: [reinforcements, backup, support, air strike, boat]
        asked: yes
        say: '"You are the reinforcements," says Division.'

  hatch:
    title: Two passengers
    notes: "{flame} was engaged to {lover}, and {foe} wronged {rival}. There is time to help one pair, or to silence the beacon."
    goal: Reach the boat by dusk
    join: [flame, foe]
    also:
      - text:
          - when: here lover
            text: >-
              The first one out is {flame.full}, with a split lip and immaculate boots. Behind you a
              rifle hits the ground. It is {lover's}. "{lover.given}," says {flame}. "You've cut your hair."
          - when: here lover
            text: >-
              {lover} reaches in to help {flame.full} out, and then does not let go or pull. They were
              engaged once, in {town}, for most of a summer. "Hello, {flame.given}," says {lover}.
              "You didn't write."
          - when: dead lover
            text: >-
              {flame.full} climbs out, thanks you, and looks past you at the shape on the ground.
              "That's {lover?.given}," {flame.they} says. "I was going to marry {lover.them}."
          - >-
            {flame.full} climbs out first, sees who has come, and for a moment looks as if the bugs
            had been simpler. {town} was a long time ago.
      - text:
          - when: here rival and stranded
            text: >-
              The second is {foe.full}, and {rival} has gone white. "That," {rival.they} says, "is
              who was flying the boat at {battle}. The one that left early."
          - when: here rival and busted
            text: >-
              Then comes {foe.full}, asking who is in charge. "I might have been," says {rival}, "if
              you'd told the truth at my court martial. Sir."
          - when: dead rival
            text: >-
              {foe.full} follows, reads the name on {rival?.name}'s tags, and says nothing at all. It
              looks like relief, and then like shame at the relief.
          - After {flame.them} comes {foe.full}, who will not meet your eye.
      - when: spare-armour
        effect: [{who: flame, give: armour}, {who: foe, give: armour}]
      - {when: here lover, tie: lover loves flame}
      - {when: here rival, tie: rival hates foe}
    options:
      - do: Give {lover} and {flame} a minute
        words: [privacy, moment, alone, lovers, reunion, couple]
        command: minute
        hint: It will be more than a minute.
        text:
          - >-
            You find something to inspect on the far side of the pod. When you come back they are
            standing a careful yard apart, and {lover} has stopped looking like a kicked door.
          - >-
            The squad takes an interest in the scenery. There is some low talk and one laugh, rusty,
            and then {flame} is drinking from {lover's} canteen without wiping it.
        set: spoke
        tick: dusk
        effect: {who: lover, guards: flame}
      - do: Get between {rival} and {foe}
        words: [separate, intervene, break-up, quarrel, fight, part, step-in, save-it]
        command: between
        hint: Settle it for now, before it settles itself later.
        check: {score: follow-me, who: you}
        success:
          text: >-
            You stand in the way and talk about distances until {rival} blinks. "After," {rival.they}
            says. It is not peace, but it has a date on it, and the squad moves off smartly.
          set: truce
          edge: 1
        failure:
          text: '"Stay out of it," says {rival}, and from then on watches {foe} and not the rocks.'
          effect: {who: rival, morale: -1}
      - do: Shut off the pod's beacon
        words: [disable, silence, signal, transmitter, switch, kill, turn-off, turn-it-off]
        command: beacon
        hint: It has been calling every bug on {planet}.
        check: {score: uplink, who: anyone, vs: 13}
        success:
          text:
            - "{actor pulls} a fuse, and a noise you had stopped hearing stops."
            - Better than off. {actor ties} it to the parachute and {actor:lets} the wind have it.
          tick: swarm -1
        failure:
          text: It has a tamper alarm. In the end you shoot it.
          tick: swarm 2
    to: roads
    things:
      pod:
        words: [escape pod, hatch, seats, inside]
        text: >-
          Six seats, four with the covers still on. The claw marks go through the outer skin and
          most of the inner.
      beacon:
        words: [transmitter, fuse, signal]
        text: >-
          It is still bleating, and at every bleat the sand shivers. A wire runs from the fuse to
          something marked TAMPER.
      officers:
        words: [passengers, boots, lip, shirt, uniform]
        text:
          - when: spare-armour
            text: >-
              Two lieutenants, buckling on the armour you brought. One has the back plate on the
              front.
          - Two lieutenants in shirtsleeves, with a rifle each. Their boots have never been outdoors.
      kit:
        words: [survival kit, locker, supplies, ammo, spare ammo]
        text: Fleet's survival kit is mostly a fishing line and a hymn book.
        finds:
          text: Under the hymn book is a steel mirror, which you keep.
          gain: a steel signalling mirror
      lip:
        words: [split lip, cut, wound, blood]
        text: >-
          {flame's} lip is split, and has already stopped bleeding. It is the only mark on either of
          them.
    talk:
      - who: mate
        words: [officers, squad, trouble]
        say: >-
          "All the officers in the Fleet," murmurs {mate}, "and we get the two we've got history
          with."
      - who: flame
        when: here flame
        words: [beacon, off, switch, transmitter]
        asked: yes
        say: >-
          "There's a fuse behind the seat," says {flame}. "And an alarm on the fuse. Fleet doesn't
          like to lose a pod."
      - who: flame
        when: here flame and here lover
        words: [know, met, history, each other]
        asked: yes
        say: >-
          "We've met," says {flame}. "It was a very small town, and a very long summer."
      - who: foe
        when: here foe and here rival
        words: [know, met, history, each other]
        asked: yes
        say: '"I believe that we served in the same action," says {foe}. "At different heights."'
      - who: mate
        when: here lover and here rival
        words: [story, history, between, going on]
        asked: yes
        say: >-
          "One's a broken heart and one's a grudge," murmurs {mate}. "And we've eleven kilometres to
          walk with both."
    clues:
      - when: here rival and here foe
        learn: >-
          {foe} would rather make amends to {rival} than be hated, and does not know how to begin.
      - when: here lover and here flame
        learn: "{flame} has never stopped caring for {lover}."

  # The march

  roads:
    title: Three roads
    notes: "The canyon is short and ambushed. The salt is longer and watched from the air. The outpost is longest, and has a Twin-50."
    first:
      - {when: overlook, tick: dusk}
      - tick: dusk 2
    text:
      - >-
        The boat will come to a flat-topped hill that the map calls Table Four. The pod's location
        finder offers three ways there and recommends none. A slot canyon runs almost straight to
        it. A salt pan lies to the south, wide and bare. To the north is Outpost Dolores, which
        stopped answering in the spring.
      - >-
        You spread the map on a dead warrior. The pickup is Table Four, eleven kilometres off, and
        the sun is already on the wrong side of the sky. You can go through the rock by a canyon
        two people wide, round it over the salt, or by way of an old outpost with a mast and,
        according to the inventory, guns.
    say:
      - '"In Fleet we would simply go over it," says {foe}. The silence is total.'
      - '"I can walk," says {flame}, who has not been asked. "I did it at the Academy."'
      - '"Quick, safe or armed," says {gambler}. "Pick one."'
      - '"Passengers in the middle," says {leader}. "Touch nothing. Point, choose."'
    random:
      - text: A brown haze is spreading from the south. Nothing will be flying high in that.
        set: haze
      - text: Over the canyon, thin jets of dust are going up. Something in there is digging.
        set: digging
      - text: To the north a light is blinking. Outpost Dolores still has power, for what that is worth.
        set: powered
      - text: The canyon is in deep shade by now, and they say that bugs are slow in the cold.
        set: cold
    options:
      - do: Take the canyon
        words: [slot, gorge, shortest, narrow, ravine]
        command: canyon
        hint: By far the shortest. If they are waiting anywhere, it is there.
        set: by-canyon
      - do: Cross the salt pan
        words: [flats, south, plain, bare, desert]
        command: pan
        hint: Long. Nothing burrows in salt, and nothing hides you from the air.
        set: by-pan
        tick: [dusk, swarm -2]
      - do: Make for Outpost Dolores
        words: [north, fort, base, mast, walls, twin-50, guns, big-gun, big-guns]
        command: outpost
        hint: The longest, but it has walls, a mast and a Twin-50.
        set: by-outpost
        tick: dusk 2
    to: first-leg
    things:
      canyon:
        words: [slot, slot canyon, rock, dust, shade]
        text:
          - when: digging
            text: >-
              Dust is spurting from the canyon in a dozen places. There are more of them in there
              than usual.
          - when: cold
            text: The canyon is full of blue shadow. Whatever lives there will be slow to get up.
          - >-
            A black crack, aimed straight at the pickup. Once you are in it there will be no room to
            spread out.
      pan:
        words: [salt, salt pan, south, haze]
        text:
          - when: haze
            text: >-
              The haze is rolling out over the salt. You could cross under it unseen, if you could
              keep straight.
          - >-
            Miles of white, with no holes in it and no cover on it. Something small and square is
            parked in the middle.
      outpost:
        words: [dolores, outpost dolores, mast, north, light, guns]
        text:
          - when: powered
            text: The lamp on the mast is blinking. If that has power, so has the fence.
          - Four walls, a mast and a gun tower. Nobody is walking the walls.
      map:
        words: [location finder, finder, locator, table four, hill, pickup]
        text: >-
          Table Four is a flat-topped hill with one path up. The three routes are marked in the same
          cheerful green.
    talk:
      - who: mate
        words: [route, road, way]
        say: >-
          "Bugs under us, bugs over us, or bugs at the gate," says {mate}. "I'm glad it's you
          choosing."
      - who: mate
        words: [dolores, outpost, manned, garrison, happened]
        asked: yes
        say: >-
          "Forty of ours, till the spring," says {mate}. "They sent in a laundry list, and then
          nothing. Nobody's been to ask."
      - who: mate
        words: [canyon, ambush, safe, safest]
        asked: yes
        say: >-
          "If I were a bug, I'd be in the canyon," says {mate}. "I'd have been there since lunch."
      - who: mate
        words: [salt, pan, flyers, cover]
        asked: yes
        say: >-
          "Nothing comes up through salt," says {mate}. "It comes down instead, and you get to
          watch."
      - who: flame
        when: here flame
        words: [route, terrain, saw, way, map]
        asked: yes
        say: >-
          "I saw it all on the way down, but it was going round at the time," says {flame}. "The
          white part looked restful."
    clues:
      - learn: The canyon on {planet} is an ambush, and the bugs there take prisoners.
      - learn: A flyer patrols the salt pan on {planet}, and a tanker sleeps at the far side.

  first-leg:
    complication: march
    random:
      - when: here rival and here foe and not playing rival and not truce
        to: feud
      - when: here lover and here flame and not playing lover
        to: old-flame
    to: onward

  feud:
    title: Old business
    notes: "{rival} confronts {foe}. A brawl or a confession can settle it, and then {foe} will bring the boat down sooner."
    set: had-feud
    text:
      - when: stranded
        text: >-
          It comes at the first water halt. {rival} has been reciting something under {rival.their}
          breath, and now says it aloud: eleven names, the section that was still running for the
          ramp at {battle} when {foe} closed it. {rival.they} takes off {rival.their} helmet and
          sets it on a rock.
      - when: stranded
        text: >-
          {foe} asks if the pace could be eased. "We were slow at {battle} too," says {rival}.
          "Forty seconds. I timed it from the ground, watching your engines." The column has stopped
          by itself. Somebody takes {rival's} rifle, gently, and {rival.they} lets them.
      - when: busted
        text: >-
          {foe} calls {rival} "Private" once too often. {rival} was a sergeant until a boat got bent
          at {battle} and the inquiry needed somebody who was not an officer. Ninety days and three
          stripes. "There's no court out here," {rival.they} says, unbuckling.
      - when: busted
        text: >-
          You hear it start at the back of the column. A boat was wrecked at {battle}; {foe} swore
          that {rival} had loaded it wrong; {rival} has been digging latrines ever since. By the time
          you get there they are nose to nose, and the squad has made a ring.
      - The quarrel that has been coming all day finds nobody left to have it.
    options:
      - do: Let {rival} and {foe} have it out
        words: [fight, brawl, punch, fists, duel, settle]
        command: fists
        hint: It may clear the air. It will cost daylight, and perhaps teeth.
        tick: dusk
        fight: {brawl: {who: rival, against: foe}}
        won:
          text: >-
            "I had that coming," says {foe}, through a handkerchief. {rival} waits for it to feel
            better, and is surprised when it does, a bit.
          set: squared
          untie: rival hates foe
          effect: {who: rival, morale: 1}
        lost:
          text: Beaten by Fleet, in front of everyone. {rival} picks up {rival.their} helmet and says no more.
          effect: {who: rival, morale: -1}
        fled:
          text: '"You aren''t worth the paperwork," says {rival}. It will keep.'
      - do: Make {foe} tell it straight
        words: [truth, confess, admit, explain, honest, apologise]
        command: truth
        hint: The truth could end this. An officer cornered could make it worse.
        check: {score: follow-me, who: you, vs: 12}
        success:
          set: [squared, confessed]
          untie: rival hates foe
          tie: foe owes rival
          text:
            - when: stranded
              text: >-
                "I had sixty aboard and a tanker on the pad," says {foe}. "It was the right call.
                Abbott, Nkemelu, Price." {foe.they} knows all eleven. {rival} hears them out.
            - when: busted
              text: >-
                "I came in too fast," says {foe} at last. "I was twenty-two, and they had the
                statement already typed. I'll say so, if we get back." {rival} nods slowly.
        failure:
          text: '"I do not answer to privates," says {foe}, and puts {rival} on report, and you too.'
          set: soured
          tie: foe hates rival
          effect: {who: rival, morale: -1}
      - do: Have {leader} stamp on it
        words: [order, discipline, pull-rank, reprimand, silence, enough]
        command: stamp
        hint: Quick. Nothing is mended, and you may need these two later.
        check: {score: do-you-get-me, who: leader}
        success:
          text: It takes {actor} nine words, none of them in the manual. The column moves.
        failure:
          text: It turns into three people shouting, and the hills shout it back.
          tick: swarm
      - do: Make them carry something together
        words: [water can, handles, load, lug, pair, partner, teamwork, chore]
        secret: [carry, together, tie, rope, cuff, share, stretcher]
        text: >-
          You give {rival} one handle of the water can and {foe} the other. It is impossible to keep
          up a feud while keeping step. After two kilometres they are arguing about football.
        set: squared
    to: onward
    things:
      squad:
        words: [ring, column, troopers]
        text: Nobody is stepping in. Most of them have heard the story, and want to know how it ends.
      can:
        words: [water can, water, handles]
        text: >-
          Five gallons, with a handle at each end. It takes two to carry, and they have to keep in
          step.
      fists:
        words: [hands, helmet, rifle, knuckles]
        text: >-
          {rival's} hands are open and quite steady. {foe's} are behind {foe.their} back, gripping
          each other.
    talk:
      - who: foe
        when: here foe
        words: [truth, sorry, fight]
        say: '"Nobody has ever asked me what happened," says {foe}, low. "Only to confirm it."'
      - who: rival
        words: [fight, stop, want]
        say: '"I don''t want an arm off," says {rival}. "I want to hear it said."'
      - who: mate
        words: [story, happened, battle, stop, grudge]
        asked: yes
        say: >-
          "It's been coming since {battle}," says {mate}. "Better here than when we need them both."
    clues:
      - when: stranded
        learn: "{foe} knows the names of all eleven troopers left behind at {battle}."
      - when: busted
        learn: >-
          {foe} wrecked the boat at {battle} by coming in too fast, and signed a statement that
          somebody else had typed.

  old-flame:
    title: Two abreast
    notes: "{lover} and {flame} are distracted by each other. Reconciled, both fight better. As escort, {lover} takes blows meant for the pilot."
    set: had-flame
    text:
      - >-
        {lover} has changed places in the column four times, and each time has ended up one nearer
        to {flame}. Now {lover.they} drops in beside you. "Put me on the pilot," {lover.they} says.
        "Close escort. It's only sense. Lone bugs go for officers." {lover.they} has not checked
        {lover.their} arc since the pod.
      - >-
        {flame} catches you up, limping a little, and asks in a light voice whether {lover} is
        seeing anyone, and whether {lover.they} is careful. Twenty yards back, {lover} is walking
        into a bush. You have a squad to get home, and two of the people in it are somewhere else,
        three years ago.
    say:
      - '"It''s like episode forty," sighs {radio-serial}, watching {lover}. "One of them dies in forty-one."'
      - '"Two to one on a wedding," murmurs {gambler}, with an eye on {lover}. "Evens on a funeral."'
      - '"Deal with that," says {leader}, "before it gets somebody killed."'
    options:
      - do: Make {lover} the close escort
        words: [bodyguard, guard, protect, beside, stick, assign]
        command: escort
        hint: Anything that comes for {flame} will have to go through {lover.them}.
        text: >-
          {lover} takes station one pace behind {flame's} left shoulder, like something that has
          been bolted there.
        effect: {who: lover, guards: flame}
        set: escorted
      - do: Ask {flame} what happened
        words: [past, history, love, breakup, relationship, story, break-up, break-it-off,
          went-wrong, her-side, his-side]
        command: ask-why
        when: not spoke
        hint: If it can be mended, they will both fight the better for it.
        check: {score: nice-boots, who: you, dice: 1}
        success: &mended
          set: mended
          tie: flame loves lover
          text:
            - when: letters
              text: >-
                "I wrote every week," says {flame}. "It was {lover.given} who stopped." They work it
                out together, there on the trail: Fleet's censor holds all mail to the infantry, for
                morale. Somewhere there is a sack with three years in it.
            - when: chose
              text: >-
                "They offered me a cockpit, and I wanted it more," says {flame}. "I was too much of a
                coward to put that in a letter." Then {flame.they} goes back and says it to {lover},
                who turns out to have needed only to hear it.
          effect: [{who: lover, morale: 1, guards: flame}]
        failure: &worse
          text: It comes out as an interrogation. {flame} goes all Fleet, and {lover} hears every word.
          effect: {who: lover, morale: -1}
      - do: Nudge them to finish that talk
        words: [encourage, reconcile, matchmake, conversation, mend, urge]
        command: nudge
        when: spoke
        hint: They made a start at the pod. Mended, they will fight the better.
        check: {score: follow-me, who: you, dice: 1}
        success: *mended
        failure: *worse
      - do: Send {lover} to scout ahead
        words: [point, recon, separate, front, forward]
        command: scout
        hint: A clear head out front, and nobody minding the pilot.
        text: >-
          {lover} goes without a word and scouts like a fury, so as not to think. Twice {lover.they}
          steers you round something that would have heard you.
        tick: swarm -1
    to: onward
    things:
      column:
        words: [squad, file, arc, flank]
        text: It has a gap in it, on the side that {lover} is supposed to be watching.
      bush:
        words: [thorn, scrub, trail]
        text: >-
          Grey thorn, knee high, and the only one for fifty yards. It would take real distraction to
          hit it.
      limp:
        words: [ankle, leg, foot]
        text: "{flame} is favouring one ankle, and stops doing so whenever {lover} might be looking."
    talk:
      - who: lover
        words: [escort, guard, flame]
        say: >-
          "I know what it means, standing in front," says {lover}. "I've thought about it. I'd still
          sooner."
      - who: flame
        when: here flame
        words: [seeing anyone, single, careful]
        asked: yes
        say: >-
          "I only ask as an officer," says {flame}. "One likes to know that the troops are settled."
    clues:
      - when: letters
        learn: >-
          Fleet's censor holds back mail to the infantry, and has the letters between {flame} and
          {lover}.
      - when: chose
        learn: "{flame} left {lover} for a cockpit, and was too ashamed to write and say so."

  onward:
    first:
      - {when: by-canyon, to: canyon}
      - {when: by-pan, to: pan}
      - to: outpost

  canyon:
    title: The slot
    notes: "Warriors wait in the walls to take prisoners. The charge seals them in; otherwise the squad fights or sprints."
    text:
      - >-
        The canyon is so narrow that your shoulders polish both sides. The sky is a blue wire. Every
        fifty paces there is a round hole in the wall at about the height of a face, and cool air
        comes out of the holes, and goes back in, and comes out.
      - >-
        Water cut this place, a long time ago, and something else has been widening it. The walls
        are scored with neat parallel grooves. Up ahead it opens into a chamber with a floor of
        smooth, raked sand, like a garden, and there is no way on but across.
    say:
      - '"I''d like it noted that I said nothing," says {worrier}, "because I was too frightened."'
      - '"That''s a cattle chute," says {farmhand}. "I know what''s at the end of those."'
      - '"Is it usually this quiet?" asks {foe}. "No," says everyone.'
      - '"Bayonet distance," says {leader}. "If only we had bayonets."'
    options:
      - do: Blow the holes shut with the charge
        words: [seal, explosive, detonate, collapse, bomb, demolish]
        command: charge
        when: charge
        hint: You only have the one.
        text: >-
          You post Fleet's bomb fuse into the biggest hole and walk briskly. The cliff shrugs. Dust
          jets from forty openings at once, and nothing else ever comes out of them.
        clear: charge
        tick: swarm
      - do: Go through slowly, eyes open
        words: [creep, carefully, cautiously, sneak, advance, alert]
        command: careful
        hint: You will have a fight, and with luck the first shot.
        fight:
          aim: Break the ambush
          bugs:
            - {kind: warrior, range: near}
            - {kind: warrior, range: near, when: not cold}
            - {kind: warrior, round: 2}
            - {kind: warrior, count: 2, range: near, round: 2, when: digging}
            - {kind: warrior, round: 3, when: swarm >= 3}
          start: wary
          prisoners: often
          room: 1
          ground: &break-ambush-ground
            keystone:
              name: a hanging boulder
              use: blast
              do: shoot out the boulder
              power: 100
              text: >-
                It has hung there for a million years, and comes down like a man sitting in a chair.
            narrows:
              name: the narrows
              use: block
              do: topple a slab across the narrows
              text: The slab goes over. Claws come round both sides of it, feeling for the edge.
          turns: &break-ambush-turns
            - brings: mole
              text: The grooves in the wall are not all old. One of them is getting longer.
        fled: {text: You squeeze up a side crack and lose an hour finding the way down., tick: dusk 2}
      - do: Sprint it
        words: [run, dash, rush, race, bolt, hurry]
        command: sprint
        hint: Through before they stir, or caught strung out and winded.
        check: {score: get-out, who: you, vs: 12}
        success:
          text:
            - You run it like a corridor in a bad dream. Behind the last boot, the sand erupts.
            - The holes go by like windows on a train. There are faces in some of them, a beat too late.
          tick: swarm
        failure:
          fight:
            aim: Break the ambush
            bugs:
              - {kind: warrior, count: 2, range: near}
              - {kind: warrior, range: near, when: not cold}
              - {kind: warrior, range: near, round: 2, when: digging}
            start: ambush
            prisoners: often
            ground: *break-ambush-ground
            turns: *break-ambush-turns
          fled: {text: You squeeze up a side crack and lose an hour finding the way down., tick: dusk 2}
    to: after-canyon
    things:
      holes:
        words: [hole, openings, air, tunnel]
        text: >-
          They breathe together, so they must all join up behind the rock. One good charge would do
          for the lot.
        finds:
          learn: The holes in a bug canyon all open on one gallery, and a single charge shuts them.
      walls:
        words: [wall, grooves, canyon, rock, sides]
        text: >-
          The grooves come in sets, a claw's width apart. The dust in the lowest has not had time to
          settle.
      sand:
        words: [floor, chamber, garden]
        text: Raked smooth from wall to wall. Nothing does that except to hide its tracks.
      boulder:
        words: [sky, stone, overhead]
        text: A boulder is wedged across the strip of sky, on a neck of rock no thicker than your wrist.
    talk:
      - who: mate
        words: [holes, ambush, quiet]
        say: >-
          "I'd sooner be running or shooting," whispers {mate}. "It's the strolling I can't stand."
      - who: mate
        words: [air, breathing, draught, inside, how many]
        asked: yes
        say: >-
          "That's not wind," whispers {mate}. "Wind doesn't go back in."
      - who: mate
        words: [grooves, marks, raked, sand, garden, floor]
        asked: yes
        say: >-
          "They've swept up," whispers {mate}. "You do, when you're expecting people."
    clues:
      - learn: The warriors in the canyon on {planet} lie in wait to carry people off alive.

  after-canyon:
    complication: aftermath
    first:
      - {when: prisoners, to: taken}
      - to: arch

  arch:
    title: The arch
    notes: "A cracked arch, with bugs behind. Roping across means a fight, rushing may break it, and going round costs most of the light."
    text:
      - >-
        The canyon ends in mid-air. The way on is a natural arch, a yard wide and forty long, over a
        drop with a haze at the bottom. Table Four stands on the other side. The arch has a crack in
        it, and somebody long ago has tried to mend the crack with a rope.
      - >-
        One more gorge lies between you and the pickup, and one rib of red stone crosses it. The
        wind comes up from below in shoves. Behind you, a good way back but not far enough, stones
        have started to trickle down the canyon walls.
    options:
      - do: Cross one at a time, roped
        words: [singly, belay, tie, tether, single-file, carefully]
        command: rope
        hint: Nobody falls. Whatever is behind you catches up.
        fight:
          aim: Get everyone across
          bugs: [{kind: warrior, count: 3}, {kind: warrior, count: 2, range: near, round: 3}]
          task: {do: haul them over, score: big-and-dumb, need: 3}
          ground:
            rib:
              name: the end of the arch
              use: block
              do: roll a stone onto the arch
              text: >-
                They will have to come over it one at a time, and they are not good at queues.
          turns:
            - after: progress
              brings: {kind: ram, where: near}
              text: >-
                They have seen the rope. A low, plated thing shoulders through the rest, making for
                the anchor.
        won:
          text: The last one over kicks the keystone, and it turns out to have been only habit holding it up.
          tick: swarm -2
      - do: All together, and quickly
        words: [run, rush, dash, sprint, everybody, hurry]
        command: rush
        hint: No fight. It was not built for a crowd, or built at all.
        check: {score: evasion}
        success:
          text: "{actor goes} first and {actor:calls} the footing. The arch drops a little gravel and forgives you."
        failure:
          text: The middle of the arch leaves without warning.
          first:
            - {when: here foe and here rival and not playing rival, to: the-hand}
            - effect: {who: mate, hurt: 4D}
              text: "{mate} goes with it, as far as a ledge. The hauling up takes a long time."
              tick: dusk
      - do: Climb down and round
        words: [descend, detour, bottom, gorge, scramble, bypass]
        command: round
        hint: Safe from both. It will take most of the light.
        text: Down takes an hour and up takes two. Nobody has breath to complain, which is restful.
        tick: dusk 3
    to: last-leg
    things:
      arch:
        words: [bridge, rib, stone, crack, keystone]
        text: >-
          The crack goes right through, near the middle. It would bear one person at a time. It
          might bear a crowd, once.
      rope:
        words: [knot, repair, anchor]
        text: Survey issue, bleached white. Whoever tied it round the rock was an optimist.
        finds:
          text: The spare end is sound, and you cut it off.
          gain: a length of old survey rope
      gorge:
        words: [drop, haze, bottom, wind]
        text: >-
          You drop a pebble, and lose interest before it lands. There is a way down and up, three
          hours long.
      stones:
        words: [canyon, walls, behind, pursuit]
        text: The trickles are coming from higher up the walls each time, and nearer.
    talk:
      - who: mate
        words: [arch, heights, drop]
        say: '"I don''t mind falling out of a ship," says {mate}. "There''s a procedure."'
      - who: mate
        words: [hold, weight, crack, safe, bear]
        asked: yes
        say: >-
          "One at a time, it'll hold," says {mate}. "It's whether what's behind us will queue."
      - who: mate
        words: [behind, following, stones, how many]
        asked: yes
        say: >-
          "Five or six, by the gravel," says {mate}. "They're not hurrying. They know about the
          arch."
      - who: mate
        words: [rope, mend, mended, tied]
        asked: yes
        say: >-
          "Survey, years back," says {mate}. "I'd like to think they got across and just never came back
          for it."
    clues:
      - learn: Five warriors or more followed the squad out of the canyon on {planet}, minutes behind.

  the-hand:
    title: By one hand
    notes: "{foe} hangs over the drop, and only {rival} is in reach. Unless they have made peace, trusting {rival} risks the officer's life."
    text: >-
      When the dust clears, {foe} is hanging from the broken end by the fingers of one hand, boots
      turning slowly over nothing. The only person within reach is {rival}. {rival.they} has
      crouched down, forearms on knees, and is looking at the fingers.
    first:
      - when: squared
        text: >-
          It lasts one heartbeat. Then {rival} has {foe.them} by the wrist and the belt, and they
          both go over backwards onto good rock. "Now you owe me two," says {rival}.
        set: saved-foe
        tie: rival saved foe
      - options:
          - do: Say the name, quietly
            words: [trust, whisper, murmur, appeal, softly]
            command: name
            hint: Trust {rival} to be who you think. If you are wrong, {foe} falls.
            check: {score: follow-me, who: you}
            success:
              text: >-
                "{rival.given}," you say. {rival} sighs like someone getting up on a cold morning, and
                puts down a hand. {foe} lies on the rock a long while, and then says thank you.
              set: [squared, saved-foe]
              untie: rival hates foe
              tie: rival saved foe
            failure:
              text: >-
                {rival} does reach, in the end. Everyone will agree on that. {foe} makes no sound at
                all on the way down.
              kill: foe
              effect: {who: rival, morale: -1}
          - do: Dive for the wrist yourself
            words: [grab, catch, lunge, leap, save, cuff]
            command: dive
            hint: You will get there. What it does to you is another matter.
            text: >-
              You hit the edge chest first and catch a cuff. Something tears in your shoulder. When
              you have {foe} up, {rival} is studying the view.
            effect: {who: you, hurt: 3D}
    to: last-leg
    things:
      fingers:
        words: [hand, wrist, cuff, boots]
        text: >-
          Four fingers, white at the tips. The cuff is just within reach of somebody who did not
          mind how they landed.
      edge:
        words: [arch, broken end, rock, drop]
        text: The broken end is shedding grit in a thin, steady stream.
    talk:
      - who: rival
        words: [foe, help, hand]
        say: >-
          "I'm thinking," says {rival}, without looking up. "I had a long time to think, last time."
      - who: foe
        when: here foe
        words: [hold, help]
        say: '"I shan''t ask," says {foe}, through {foe.their} teeth. "I haven''t the right."'

  pan:
    title: The salt
    notes: "A flyer circles an abandoned truck. Driving wins time and makes noise; hiding costs time; walking on means a fight."
    text:
      - >-
        The pan is as flat and white as a plate, and you are the only things on it. Two kilometres
        out stands a survey crawler, abandoned with its door open, from the days when somebody
        thought {planet} might be good for something. High up, a speck is going round and round.
      - >-
        Salt gets into your teeth, your seals and the actions of the rifles. The far side never
        comes any nearer. About noon you reach a mining truck, sunk to the hubs, with a sun-bleached
        toy still hanging from the mirror. Its battery light, astonishingly, is on. A small shadow
        slides over the bonnet.
    say:
      - '"I can drive anything," says {foe}. "If I am asked nicely."'
      - '"It has a stick," says {flame}, looking in. "Oh, I''ve missed having a stick."'
      - '"Lovely day for being seen," says {joker}.'
      - "{mate.march}"
    options:
      - do: Put Fleet behind the wheel
        words: [drive, truck, crawler, vehicle, engine, hotwire]
        command: drive
        when: here flame or here foe
        hint: It would win back hours. The engine will be heard underground.
        check: {score: piloting, who: anyone, vs: moderate}
        tick: swarm
        success:
          text:
            - >-
              {actor takes} it out of the hole backwards, sideways and then very fast. Troopers ride
              on the roof, whooping. The speck gives up.
            - >-
              It has not moved in ten years, and {actor gets} ninety out of it. Even the infantry
              admit that this is something.
          tick: dusk -1
          to: sinkhole
        failure:
          text: It goes forty yards, screaming, and throws a track. The speck has stopped circling.
          to: wings
      - do: Lie under it until the sky clears
        words: [hide, wait, shelter, cover, beneath, still]
        command: hide
        hint: Costs daylight, and somebody has to keep them all still.
        tick: dusk
        check: {score: nerves, vs: moderate}
        success:
          text: >-
            You all lie in the shade of one vehicle, like piglets. {actor murmurs} the time every
            five minutes, and at last the speck drifts off north.
          tick: swarm -1
          to: sinkhole
        failure:
          text: Somebody has to look. A visor catches the sun like a signal lamp.
          to: wings
      - do: Cross under the haze
        words: [mist, dust, shimmer, fog, unseen]
        command: haze
        when: haze
        hint: Nothing will see you. You will not see much yourself.
        check: {score: bug-hole, vs: moderate}
        success:
          text: "{actor keeps} the wind on one cheek for five kilometres, and {actor:hits} the far side dead on."
        failure:
          text: You walk a large, well-disciplined circle and meet the same vehicle again.
          tick: dusk 2
        to: sinkhole
      - do: Keep walking and watch the sky
        words: [march, continue, press-on, onward, lookout, ready]
        when: not haze
        command: walk
        hint: It will come. You will be ready, and no time lost.
        edge: 1
        to: wings
    things:
      vehicle:
        words: [crawler, truck, survey crawler, mining truck, door, battery, bonnet, engine, wheel]
        text: >-
          Salt to the axles, but there is charge in the battery. It has more levers than you have
          hands. A pilot would feel at home.
      toy:
        words: [mirror, mascot, cab]
        text: A felt rabbit hangs in the cab, bleached white on the side that faces the sun.
        carry: a sun-bleached felt rabbit
      speck:
        words: [shadow, flyer, sky]
        text:
          - when: haze
            text: >-
              A flyer, very high, and you keep losing it in the haze. It must be having the same
              trouble.
          - A flyer, very high. It turns when you move and drifts when you stop.
      salt:
        words: [pan, ground, far side]
        text: >-
          Hard as a road, and nothing has ever dug through it. Toward the far side the white turns
          grey.
    talk:
      - who: mate
        words: [salt, flyer, drive]
        say: '"No holes," says {mate}, stamping. "I could get to like it here, if it had a roof."'
      - who: mate
        words: [truck, crawler, vehicle, start, work, battery]
        asked: yes
        say: >-
          "There's a light on," says {mate}. "It wants somebody who's used to a lot of levers."
      - who: flame
        when: here flame
        words: [truck, crawler, vehicle, drive]
        asked: yes
        say: >-
          "It's a boat that has given up," says {flame}. "I expect I could."
      - who: mate
        words: [toy, rabbit, whose, driver, owner, abandoned]
        asked: yes
        say: >-
          "Somebody got out and left the door open," says {mate}. "No tracks. Not along the ground,
          anyway."
      - who: mate
        words: [speck, shadow, circling, seen, bird]
        asked: yes
        say: >-
          "Flyer," says {mate}. "It's not sure about us yet. It'll be sure if we do anything
          interesting."
    clues:
      - learn: A tanker bug lay asleep across the only way off the salt on {planet}.

  wings:
    title: Out of the sun
    notes: "The flyer dives at the officers, and may carry somebody off alive."
    text:
      - It folds its wings and becomes a dot, and the dot does not move, it only grows.
      - The drone of it reaches you first, like a saw in a distant shed.
    fight:
      aim: Keep it off the officers
      bugs:
        - {kind: flyer}
        - {kind: flyer, round: 2, when: swarm >= 3 and not haze}
      prisoners: often
      ground:
        wreck:
          name: a burnt-out crawler
          use: cover
          do: get everyone under the crawler
          text: There is room under it for everyone, provided that nobody breathes in.
    fled: {text: You scatter into the salt ridges and are an age finding each other., tick: dusk}
    to: after-wings

  after-wings:
    complication: aftermath
    first:
      - {when: prisoners, to: taken}
      - to: sinkhole

  sinkhole:
    title: Thin crust
    notes: "A tanker sleeps across the way. The charge kills it. Sneaking risks a close fight; shooting brings its guards."
    text:
      - >-
        The last kilometre of the pan is grey, not white, and warm through your soles. It rises and
        falls about an inch, twice a minute. Somewhere under the crust a tanker bug is sleeping off
        the bombardment, and it is lying across the whole of the way to Table Four.
      - >-
        At the edge of the salt there is a hill that is not on the map. It is black, glossy and the
        size of a chapel, and smoke leaks from one end in time with its breathing. The only ramp up
        off the pan goes right past the tanker's face.
    say:
      - '"The spray is about two thousand degrees," whispers {scholar}. "Armour is rated to ninety."'
      - '"I could take it," says {hothead}, but quietly.'
      - '"Big," says {stoic}.'
      - '"I have only seen them from above," says {foe}. "They look smaller."'
    options:
      - do: Leave the charge under its chin
        words: [bomb, explosive, plant, detonate, blow, fuse]
        command: charge
        when: charge
        hint: You only have the one.
        text: You set Fleet's bomb fuse down like a saucer of milk. The ramp is slippery afterwards.
        clear: charge
        tick: swarm
      - do: Pick a way past it
        words: [sneak, tiptoe, creep, slip, quietly, ramp]
        command: past
        hint: If it wakes, you are already inside its range.
        check: {score: bug-hole, vs: moderate}
        success:
          text: "{actor reads} the crust like ice on a pond, and you follow in a line, hardly weighing anything."
        failure:
          text: A boot goes through. The ground tilts, and keeps on tilting, and has eyes.
          fight:
            aim: Kill it before it sprays
            bugs: {kind: tanker, range: near}
            ground: &kill-it-before-it-ground
              crust:
                name: the salt crust
                use: blast
                do: shoot out the crust under them
                power: 90
                text: The salt gives way like a pie lid, and what is under it is boiling.
              pillars:
                name: salt pillars
                use: cover
                do: get behind the pillars
                power: 20
                text: They are only salt, but there is a great deal of it.
            turns: []
          fled: {text: You go up the ramp with the rock melting behind you., tick: swarm 2}
      - do: Wake it from a distance
        words: [shoot, fire, attack, snipe, provoke, range]
        command: wake
        hint: Two rounds before it is in range, and a great deal of noise.
        tick: swarm
        fight:
          aim: Kill it before it sprays
          bugs: [{kind: tanker}, {kind: warrior, count: 2}]
          room: 1
          ground: *kill-it-before-it-ground
          turns: []
        fled: {text: You go the long way round after all., tick: dusk 2}
    to: last-leg
    things:
      tanker:
        words: [bug, hill, face, chin, smoke, nozzle]
        text: >-
          Two slow breaths a minute. A blue flame, no bigger than a candle's, wavers in front of its
          face. Under the chin there is no armour at all.
        finds:
          learn: A tanker bug has no armour under its chin.
      crust:
        words: [salt, ground, pan, grey]
        text: >-
          Where it is grey it is thin as a biscuit. Veins of white run through it, and those would
          bear a trooper.
      ramp:
        words: [slope, way, path]
        text: The only way up off the salt. The rocks on both sides have been melted before.
    talk:
      - who: mate
        words: [tanker, wake]
        say: '"If we''re waking it," whispers {mate}, "could we do it from a long way back?"'
      - who: mate
        words: [asleep, kill, weak, armour, flame]
        asked: yes
        say: >-
          "Rifles only scratch the top," whispers {mate}. "It's soft under the chin, if you fancy
          going and standing there."
    clues:
      - learn: >-
          Two warriors were guarding the sleeping tanker on {planet}, and would come to the sound of
          a rifle.

  outpost:
    title: Outpost Dolores
    notes: "There is time for one job before the attack: delay the boat, find the nuke, power the fence or cap the hole."
    text:
      - >-
        The walls of Outpost Dolores are in perfect condition. The hole is in the middle of the
        parade ground. Forty bunks are made, forty trays are laid, and the loudspeaker is still
        playing morning exercises. Up on the tower a Twin-50 sits under its cover. Dust is rising
        along the way you came.
      - >-
        A sign at the gate says that Dolores has gone 212 days without an accident. Nobody is there
        to change it. You find a mast, a locked magazine, and a Twin-50 with a belt still in it,
        pointing inward. You have been followed, and there is time for one job before they arrive.
    say:
      - '"They didn''t even finish their pudding," says {recipes}.'
      - '"Transferred, I expect," says {zealot}. "All at once."'
      - '"Dibs on the big gun," says {hothead}. "Point gets the big gun," says {leader}.'
      - '"I brought their mail once," says {flame}. "They waved."'
    options:
      - do: Call the boat from the mast
        words: [radio, signal, contact, antenna, pilot, transmit]
        command: mast
        hint: With a real signal you could talk the pilot into waiting.
        check: {score: uplink, who: anyone, vs: 12}
        success:
          text: >-
            {actor gets} {boat} as clear as next door. The pilot supposes that a fault could be
            found in something, and take a while to fix.
          tick: dusk -2
        failure:
          text: The mast puts out fifty kilowatts of morning exercises. The dust cloud speeds up.
          tick: swarm
      - do: Break into the magazine
        words: [armoury, nuke, ammo, force, loot, lock, weapons]
        command: magazine
        hint: An outpost this size should have something nuclear.
        check: {score: big-and-dumb, vs: 14}
        success:
          text: "{actor takes} the door off. Inside, on a shelf by itself, is a launcher and one fat rocket."
          effect: {who: actor, give: nuke-launcher, warheads: 1}
        failure:
          text: The door wins. There is a box of magazines propping the mess window, at least.
          effect: {bursts: 15}
      - do: Switch on the fence
        words: [power, electrify, wire, generator, electric, perimeter]
        command: fence
        when: powered
        hint: It will thin them out, and the mast will work off the same board.
        text: The wire begins to hum. So does the mast, and {boat} agrees to be a little late.
        set: fenced
        tick: dusk -1
      - do: Cap the hole in the yard
        words: [plug, block, seal, cover, fill, parade-ground, pit, shove, heavy]
        command: cap
        hint: Then they can only come from outside.
        text: You push the mess hall's stove into it, then the piano. Something underneath plays a chord.
        set: capped
    to: the-wall
    things:
      gun:
        words: [twin-50, twin 50, fifty, tower, cover, belt, inward, pointing]
        text: >-
          Oiled, loaded and never fired. It points at the yard, because that is where they came up.
          The crew had just time to swing it round.
      hole:
        words: [yard, parade ground, pit]
        text: >-
          It is as wide as a lorry, with the flagpole lying across it. They will use it again unless
          something heavy goes in first.
        finds:
          learn: Outpost Dolores was taken from below, through its own parade ground.
      mast:
        words: [aerial, radio, fence, wire, board]
        text:
          - when: powered
            text: >-
              The mast and the fence run off one board, and its needle is in the green. It only
              wants the switch thrown.
          - The mast would reach the boat easily, once somebody had got the exercises off it.
      magazine:
        words: [door, lock, bunks, trays, mess, sign, walls, gate]
        text: >-
          Bunks made, trays laid, the accident sign up to date. Only the magazine is locked, and its
          door has a yellow trefoil on it.
      loudspeaker:
        words: [speaker, exercises, voice]
        text: A recording, on a loop. It has been keeping Dolores fit since the spring.
      dust:
        words: [pursuit, followers]
        text: It is on your own trail, and a few minutes off. There is too much of it for a patrol.
    talk:
      - who: loudspeaker
        words: [hello, garrison, exercises]
        say: '"And stretch," says the loudspeaker. "And down. I can see some of you aren''t trying."'
      - who: mate
        words: [gun, inward, pointing, why]
        asked: yes
        say: >-
          "It's pointing at the yard because that's where they came from," says {mate}. "The walls
          worked perfectly."
      - who: mate
        words: [garrison, happened, bodies, survivors, everyone, alive]
        asked: yes
        say: >-
          "Up through the parade ground, at breakfast," says {mate}. "No bodies. They took all forty
          down with them."
      - who: mate
        words: [magazine, trefoil, locked, inside]
        asked: yes
        say: >-
          "You don't put that sign on rifle rounds," says {mate}.
      - who: mate
        words: [loudspeaker, exercises, music, voice, recording]
        asked: yes
        say: >-
          "It's on a loop," says {mate}. "Nobody's been in to turn it off."
      - who: mate
        words: [dust, followed, following, how long, coming]
        asked: yes
        say: >-
          "That's our lot from this morning, with friends," says {mate}. "One job, and then up on the
          wall."
    clues:
      - learn: The magazine at Outpost Dolores was stocked with a nuke launcher and one rocket.

  the-wall:
    title: The wall
    notes: "They hold the wall with the Twin-50. A live fence and a capped hole mean fewer attackers."
    text:
      - You pull the cover off the Twin-50. Somebody has painted MOTHER on the shield.
      - The tower ladder is sticky. At the top, the gun swings at a touch, like a good door.
    fight:
      aim: Hold the wall
      bugs:
        - {kind: warrior, count: 3}
        - {kind: warrior, count: 3, when: not fenced}
        - {kind: warrior, range: near, round: 2, when: not capped}
        - {kind: warrior, count: 2, round: 2}
        - {kind: flyer, round: 3, when: not haze}
        - {kind: warrior, count: 2, round: 3}
      hold: 4
      emplacement: twin-50
      ground:
        drums:
          name: drums at the foot of the wall
          use: blast
          do: light the drums
          power: 100
          text: The fuel goes along the ditch in both directions, and so does the screaming.
        gate:
          name: the inner gate
          use: block
          do: drop the inner gate
          text: It falls the last yard by itself, on something.
      turns:
        - after: round
          brings: plasma-bug
          text: >-
            They have noticed the gun. Far out on the salt, something kneels and begins to glow.
    won:
      text:
        - The barrels droop, glowing. What is left of the attack has remembered an appointment.
        - The belt runs out at about the same time as the bugs. It will be a while before they try that again.
      tick: swarm -1
    fled:
      text: You leave by the back gate, and Dolores changes hands for the second time.
      tick: swarm
    to: after-wall

  after-wall:
    complication: aftermath
    first:
      - {when: prisoners, to: taken}
      - to: last-leg

  taken:
    title: Still transmitting
    notes: "A prisoner is alive underground. Going down costs daylight. If {flame} is abandoned, {lover} goes alone and dies."
    text:
      - >-
        The drag marks lead to a hole in a bank, about as wide as a garage. The helmet radio is
        still working. You can hear boots scraping, a long way down, and breathing. They do not take
        people to eat them. They take them to something that asks questions, with a straw.
      - >-
        Nobody says anything about the gap in the column. The signal is still there on every visor,
        a green dot, four hundred metres off and thirty down, moving slowly. Standing orders are
        clear that the dot is dead. The dot has just said hello.
    say:
      - when: taken flame
        text: '"I''m going down there," says {lover}. "You can come or you can shoot me."'
      - when: taken foe and not squared
        text: '"Well," says {rival}. "That''s a shame. Shall we get on?"'
      - when: taken foe and squared
        text: '"No," says {rival}. "Nobody gets left. Not even that one."'
      - when: taken lover
        text: '"I outrank everyone here," says {flame}, "and I am asking."'
      - '"Your call, point," says {leader}. "I won''t write down either answer."'
    options:
      - do: Go down after them
        words: [rescue, follow, tunnel, descend, save, hole]
        command: down
        hint: Close work in the dark, and the sun will not wait.
        tick: dusk
        to: larder
      - do: Leave them
        words: [abandon, move-on, march, forget, write-off]
        command: leave
        hint: The rest of you may make the boat.
        text: One by one the squad turns the channel off. You leave yours on the longest.
        also:
          - when: taken flame and here lover and not playing lover
            text: At the next halt you are one short. {lover's} tags are hanging on a thorn, where you would find them.
            kill: lover
          - when: not taken flame
            effect: {who: mate, morale: -1}
        to: last-leg
    things:
      hole:
        words: [tunnel, bank, drag marks, marks, tracks]
        text: >-
          Two heel marks run into the dark. They wander from side to side, so the heels were still
          kicking.
      dot:
        words: [signal, visor, green dot]
        text: It has slowed almost to a stop, not far in. The pulse beside it reads a hundred and forty.
      radio:
        words: [helmet radio, channel, voice, prisoner, breathing]
        text: The channel is clear as a bell. Somebody down there is trying to breathe quietly.
    talk:
      - who: radio
        words: [hello, hold on, where]
        say: >-
          "They've stopped," says a whisper. "There's a sort of room. I'm not asking you to come.
          I'm just saying where it is."
      - who: mate
        words: [alive, chance, chances, save, time]
        asked: yes
        say: >-
          "They keep them fresh until the brain comes," says {mate}. "So there's time. That's the
          worst thing I know about bugs."
      - who: radio
        words: [guards, how many, see, hurt]
        asked: yes
        say: >-
          "Two with me," says the whisper. "I'm in one piece. They're being so careful."
      - who: mate
        words: [straw, questions, want, orders]
        asked: yes
        say: >-
          "It's how they find things out," says {mate}. "In at the top. Standing orders say we're not to
          think about it."
    clues:
      - learn: Bugs keep their prisoners alive and whole until a brain bug has come to question them.

  larder:
    title: The waiting room
    notes: "A brain bug is coming to question the prisoner. They cut the resin under fire, bluff with a grenade, or spend the charge."
    text:
      - >-
        The tunnel is ribbed like a throat. It ends in a round room where the prisoner has been
        stuck to the wall, upright, with some care. Two warriors stand by like ushers. From a passage
        beyond comes a wet, patient, dragging sound, and the feeling of being read.
      - >-
        Your lamps find a row of alcoves. Most hold what is left of a survey team, each with a neat
        hole in the crown. The last is freshly filled and blinking at you. The guards have their
        backs turned, bowing toward something pale that is slowly filling the far doorway.
    options:
      - do: Cut them loose under fire
        words: [free, saw, resin, rescue, knife, release]
        command: cut
        hint: The squad holds the guards while somebody saws.
        fight:
          aim: Cut the prisoner free
          bugs: [{kind: warrior, count: 2, range: near}, {kind: warrior, count: 2, round: 3}]
          task: {do: saw at the resin, score: big-and-dumb, need: 2}
          prisoners: never
          ground: &cut-prisoner-free-ground
            resin:
              name: a curtain of resin
              use: block
              do: pull the resin down across the tunnel
              text: It comes away in one sheet, and sets again with them in it.
          turns: &cut-prisoner-free-turns
            - after: progress
              brings: {kind: crier, where: near}
              text: The resin squeals as it parts. Down the tunnel, something takes up the note.
        won: &rescued
          text: The resin gives with a kiss. You come out into the daylight at a run, carrying everybody.
          free: yes
        fled: {text: You get out. The green dot stays on your visor for another ten minutes.}
      - do: Show the pale thing a grenade
        words: [threaten, bluff, intimidate, brain, brandish, scare]
        command: bargain
        when: grenades
        hint: It is clever enough to be afraid. It can also tell if you are.
        check: {score: nerves, who: you, vs: 12}
        success:
          text: >-
            You hold it up with the pin out and think, as loudly as you can, about letting go. A row
            of black eyes considers you. The guards step back, and stay back all the way out.
          free: yes
        failure:
          text: It looks into you and finds that you want to go home.
          fight:
            aim: Cut the prisoner free
            bugs: [{kind: warrior, count: 3, range: near}]
            task: {do: saw at the resin, score: big-and-dumb, need: 2}
            prisoners: never
            ground: *cut-prisoner-free-ground
            turns: *cut-prisoner-free-turns
          won: *rescued
          fled: {text: You get out. The green dot stays on your visor for another ten minutes.}
      - do: Roll the charge down the passage
        words: [bomb, explosive, detonate, blow, collapse, fuse]
        command: charge
        when: charge
        hint: You only have the one.
        text: The pale thing squeals, the roof comes down on it, and the guards stand like switched-off toys.
        clear: charge
        free: yes
        tick: swarm -3
    to: last-leg
    things:
      prisoner:
        words: [captive, resin, wall, alcove]
        text: >-
          Stuck fast from the neck down, and looking straight at you. The resin is like toffee. It
          would take two good goes with a blade.
      guards:
        words: [warriors, warrior, ushers]
        text: >-
          Two warriors, paying you no attention. They move when the thing in the passage moves, and
          stop when it stops.
      brain:
        words: [pale thing, brain bug, passage, doorway, sound, thing]
        text: >-
          Soft all over, with a row of black eyes. When you think of a grenade, it draws back an
          inch.
        finds:
          learn: A brain bug can read your thoughts, and is afraid of dying.
      alcoves:
        words: [survey team, bodies, tunnel, room, ribs]
        text: >-
          The others here wear survey badges. Each has one neat hole in the crown, and an attentive
          expression.
    talk:
      - who: prisoner
        words: [hello, hurt, brain]
        say: '"It''s been going through my school days," whispers the prisoner. "Do hurry."'
      - who: brain
        words: [hello, bargain, grenade]
        text: >-
          You get no further than opening your mouth. It has already had the sentence, and is
          looking at what was behind it.
      - who: prisoner
        words: [guards, how many, move, free, resin]
        asked: yes
        say: >-
          "Two, and they only move when it does," whispers the prisoner. "I can't feel my arms.
          Bring a knife."
      - who: mate
        words: [pale thing, brain, thing, what is]
        asked: yes
        say: >-
          "That's what does their thinking," whispers {mate}. "And just now, some of mine."
      - who: mate
        words: [survey team, bodies, holes, others, alcoves]
        asked: yes
        say: >-
          "They've been asked everything they knew," whispers {mate}. "There's only the one left to
          help."
    clues:
      - learn: Kill a brain bug, and the warriors near it stop where they stand.

  last-leg:
    tick: dusk
    complication: march
    to: last-halt

  last-halt:
    first:
      - when: here lover and here flame and not playing lover and not had-flame
        to: late-flame
      - when: here rival and here foe and not playing rival and not had-feud and not squared
        to: late-feud
      - to: pickup

  late-flame:
    title: The foot of the hill
    notes: "This is the last chance to reconcile {lover} and {flame}. The sure way costs daylight."
    text:
      - >-
        At the bottom of Table Four you stop to share out the water. {lover} is writing on the back
        of a ration label, and when it is done {lover.they} brings it to you, folded small. "For
        {flame.given}. After. If there's a need." {flame} is sitting eleven feet away.
      - >-
        On the last climb {flame} slips, and {lover} has caught {flame.them} before anyone else has
        turned round. They stay like that slightly too long. Then both say "Sorry," and "Lieutenant,"
        and "Trooper," and go to opposite ends of the column to be miserable.
    options:
      - do: Tell {lover} to say it now
        words: [confess, declare, speak, letter, note, feelings]
        command: now
        hint: There may not be an after. It could go either way.
        check: {score: follow-me, who: you}
        success:
          set: mended
          tie: flame loves lover
          text:
            - when: letters
              text: >-
                It comes out as "Why didn't you write?" from both of them at once. They each did, for
                a year. Fleet's censor has it all in a sack. {flame} laughs until it turns into the
                other thing, and {lover} holds on.
            - when: chose
              text: >-
                "I picked the ship," says {flame}. "I'd pick it again. I have missed you every single
                day." {lover} thinks it over and decides that it will do to be going on with.
          effect: {who: lover, morale: 1, guards: flame}
        failure:
          text: "{lover} gets as far as the weather. {flame} agrees about the weather. It is awful to watch."
          effect: {who: lover, morale: -1}
      - do: Put {lover} at {flame's} side
        words: [escort, bodyguard, guard, protect, beside, assign]
        command: escort
        hint: No speeches. Whatever comes for one will meet the other.
        text: You make it sound like tactics. {lover} is grateful enough to pretend that it is.
        effect: {who: lover, guards: flame}
      - do: Give them the rest of the halt
        words: [privacy, alone, break, linger, moment, wait]
        command: halt
        hint: Sure to help, and the sun is very low.
        text: >-
          You discover that every rifle needs cleaning. By the time they are clean, {flame} is asleep
          on {lover's} shoulder, and {lover} has the look of somebody carrying a full glass.
        set: mended
        tie: flame loves lover
        tick: dusk
        effect: {who: lover, morale: 1}
    to: pickup
    things:
      label:
        words: [note, ration label, letter, paper]
        text: >-
          {lover} has been through a good many ration labels today. The ones that went wrong have
          only a name on them.
      hill:
        words: [table four, slope, climb, path]
        text: >-
          One path, in full view of the plain. This is the last place where anyone will be able to
          sit down.
      water:
        words: [canteen, canteens]
        text: A mouthful each. {lover's} share has found its way into {flame's} canteen.
    talk:
      - who: lover
        words: [flame, say, after]
        say: >-
          "If I say it and then get killed, that's a rotten thing to do to somebody," says {lover}.
          "Isn't it?"
      - who: flame
        when: here flame
        words: [lover, say]
        say: '"Has {lover.given} said anything?" asks {flame}. "No. Well. Nor have I."'
      - who: lover
        words: [note, label, letter, wrote, written]
        asked: yes
        say: >-
          "It's four lines," says {lover}. "You're not to read it unless. And then you're not to
          read it either."
    clues:
      - learn: "{flame} and {lover} were each waiting for the other to speak first."

  late-feud:
    title: After
    notes: "{rival} has kept a bullet for {foe}. An apology may settle it, or {rival} can be made the officer's bodyguard."
    text:
      - >-
        "It's after," says {rival}. You are under the last slope, and {rival.they} has drawn you
        aside. "Be a lot of bullets about, up there. Nobody counts them." Ahead, {foe} is helping
        with the water can, badly, without having been asked. "I'm only telling you so you can be
        looking the other way."
      - >-
        {foe} has been working up to something for a kilometre, and it comes out to you instead of
        to {rival}. "About {battle}. Would it do any good if I said I was sorry?" Behind you both,
        {rival} is slowly thumbing rounds into a magazine, and has put one in a separate pocket.
    options:
      - do: Stand them face to face
        words: [apologise, apology, sorry, reconcile, confront, mediate, say-sorry, have-it-out,
          march-over]
        command: face
        hint: An apology might land. If it does not, it will fester.
        check: {score: follow-me, who: you}
        success:
          text: >-
            {foe} says it badly, with no excuses, standing to attention. {rival} lets it hang there
            for a long time. Then {rival.they} shows {foe.them} the right way to hold the rifle.
          set: [squared, confessed]
          untie: rival hates foe
          tie: foe owes rival
          effect: {who: rival, morale: 1}
        failure:
          text: '"Regrettable" is the word {foe} picks. You see it go in.'
          set: soured
          effect: {who: rival, morale: -1}
      - do: Make {rival} answer for {foe}
        words: [responsible, bodyguard, protect, guard, accountable, pride, responsibility, on-you]
        command: answer
        hint: Pride may do what kindness cannot. It puts {rival} in harm's way.
        text: >-
          "If that officer gets a scratch," you say, "I'll tell everyone you couldn't stop it."
          {rival} calls you something, and goes and stands in front of {foe}.
        effect: {who: rival, guards: foe}
    to: pickup
    things:
      rounds:
        words: [round, bullet, bullets, magazine, pocket, rifle]
        text: >-
          {rival} has wiped one round clean and put it away by itself, and keeps touching the
          pocket.
      can:
        words: [water can, water]
        text: "{foe} has taken the heavy end, and is spilling a good deal of it."
      slope:
        words: [hill, table four]
        text: There will be smoke up there, and noise, and everybody facing outward.
    talk:
      - who: rival
        words: [foe, bullet, murder]
        say: '"If I meant it, would I be telling you?" says {rival}. It seems to be a real question.'
      - who: foe
        when: here foe
        words: [sorry, apology, rival]
        say: '"I have got it down to one sentence," says {foe}. "It''s the standing there afterwards."'
      - who: rival
        words: [pocket, round, want, mean it, why]
        asked: yes
        say: >-
          "I want it to have mattered," says {rival}. "I'd take that instead, if it was going."
    clues:
      - learn: "{rival} kept a bullet for {foe}, and was hoping to be stopped."

  # The boat

  pickup:
    first:
      - {when: dusk >= 8, to: night}
      - to: table

  table:
    title: Table Four
    notes: "The pilot will not land under fire. A reconciled {foe} or a good lie shortens the last fight; a wall or mine weakens it."
    goal: Get aboard
    text:
      - >-
        The top of Table Four is the size of a football pitch, with one way up. From the edge you
        can see the whole day's march, and the dust of everything that has been following it. {boat}
        is circling at a safe height. The pilot says the zone looks hot, and that regulations are
        very clear about hot zones.
      - >-
        You come over the lip on hands and knees. There is a painted circle, a windsock, and a sign
        asking you to keep the landing area tidy. A spark in the east is {boat}, holding off until
        somebody can promise that it is safe. Below you the plain has begun to glitter and crawl.
      - >-
        The sun is sitting on the horizon like an egg on a spoon. {boat} is overhead, and has been
        told by Fleet not to risk the paint. You have a flat rock, what is left in your pouches, and
        a few minutes before the first of them finds the path.
    say:
      - when: fallen >= 3
        text: '"There''ll be plenty of room on the boat, anyway," says {mate}.'
      - '"Nice spot for it," says {cynic}, without saying for what.'
      - '"This is the bit they make the statue of," says {zealot}.'
      - '"Is that our boat?" says {rookie}. "Why is it up there?"'
      - '"One job each," says {leader}, "and then we earn our pay."'
    options:
      - do: Let {foe} talk the pilot down
        words: [persuade, convince, radio, horn, plead, lieutenant]
        command: foe
        when: squared
        hint: "{foe.they} has something to make up for. The boat will come at once."
        text:
          - when: stranded
            text: >-
              "I left people on a pad once," {foe} tells the pilot. "It was by the book. Would you
              like to hear how I sleep?" The spark tips over and starts down.
          - when: busted
            text: >-
              {foe} gives name, rank and number, and orders the landing on {foe.their} own
              responsibility, recorded. "So there's no doubt whose fault it is," {foe.they} tells you.
        set: quick-boat
      - do: Swear that the zone is cold
        words: [lie, bluff, safe, clear, promise, pretend]
        command: lie
        hint: A good lie brings the boat sooner. A bad one makes the pilot wary.
        check: {score: good-thing, vs: 12}
        success:
          text: '"Gunfire? No, that''s static," says {actor.name}, over the first of it. The boat turns in.'
          set: quick-boat
        failure:
          text: The pilot has a window, and says so, and goes round again for a better look.
          set: slow-boat
      - do: Mine the path with the charge
        words: [bomb, explosive, booby-trap, bury, plant, fuse]
        command: charge
        when: charge
        hint: The first rush will never reach you.
        text: You bury Fleet's bomb fuse at the narrowest place. It has come a long way to go off.
        clear: charge
        set: mined
      - do: Pile a wall across the path
        words: [barricade, rocks, stones, build, fortify, barrier]
        command: wall
        hint: Stone slows them, and steadies the squad's first volley.
        check: {score: big-and-dumb}
        success:
          text:
            - "{actor carries} the big ones. It comes up to the chest, and has the tidy sign on top."
            - In five minutes {actor has} built something that would keep in sheep.
          set: walled
          edge: 1
        failure:
          text: The wall goes over the edge in one piece and tells everything below where you are.
          tick: swarm
      - do: Set the slope alight
        words: [fire, scrub, thorn, kindle, blaze, bonfire, flames, set fire]
        secret: [burn, ignite, torch, fuel, alight, flare, smoke]
        text: The windsock, the rations and the thorn scrub go up together. Bugs, it turns out, queue for fire.
        set: [walled, mined]
    to: last-stand
    things:
      path:
        words: [way up, lip, edge, stones, rocks]
        text: >-
          One path, two bugs wide, with loose stone lying on either side. Everything that cannot fly
          must come up it.
      windsock:
        words: [sign, circle, scrub, thorn, slope]
        text: >-
          The windsock points straight down the path. The thorn scrub below is dry as paper, and one
          flare would set it all alight.
        finds:
          learn: Bugs will not charge through a fire, but wait for it to burn down.
      plain:
        words: [dust, swarm, bugs, march]
        text: >-
          Warriors in front, wings above, and one big shape at the back that the rest are keeping
          clear of.
      boat:
        words: [spark, drop ship, boat pilot]
        text: "{boat} is flying a neat circle, just out of reach of anything. The paint is new."
    talk:
      - who: boat
        words: [land, zone, hot, regulations]
        say: >-
          "I'd love to, ground," says the pilot. "I need to hear that it's cold, or hear an officer
          say it's not my fault."
      - who: mate
        words: [swarm, how many, coming, numbers]
        asked: yes
        say: >-
          "All of them, I think," says {mate}. "The path only takes two at a time, so there's that."
      - who: boat
        words: [time, how long, minutes, when, wait]
        asked: yes
        say: >-
          "Five minutes from when I like the look of it," says the pilot. "Less if I'm persuaded.
          More if I'm lied to badly."
      - who: boat
        words: [wounded, hurt, officers, dying, please]
        asked: yes
        say: >-
          "I do hear you, ground," says the pilot, less brightly. "Give me something that I can
          write in the log."
      - who: boat
        words: [guns, strafe, cover, support, fire]
        asked: yes
        say: >-
          "I have one door gun, and it's signed for," says the pilot.
    clues:
      - learn: The swarm at Table Four had a flyer and a tanker behind its first rush.

  last-stand:
    title: The last five minutes
    notes: "They hold for four to six rounds, as the pilot was persuaded. Running means a night on the planet."
    first:
      - when: quick-boat
        fight:
          aim: Hold until the boat is down
          bugs: &the-rush
            - {kind: warrior, count: 2, range: near, when: not walled and not mined}
            - {kind: warrior, count: 2, when: walled and not mined}
            - {kind: warrior, count: 2}
            - {kind: warrior, range: near, round: 2}
            - {kind: warrior, round: 2, when: swarm >= 2}
            - {kind: flyer, round: 2}
            - {kind: flyer, round: 4, when: swarm >= 3}
            - {kind: warrior, count: 2, round: 3}
            - {kind: tanker, round: 3}
          hold: 4
          room: 1
          ground: &hold-until-boat-is-ground
            beacon:
              name: the beacon's fuel cell
              use: blast
              do: blow the fuel cell
              power: 110
              text: The pilot had wanted the pickup marked. It is now.
            mound:
              name: the mound
              use: height
              do: get up on the mound
              text: It is twelve feet high, and the best country you have ever held.
            panels:
              name: the landing mats
              use: cover
              do: get under the landing mats
              text: You prop them on your helmets, and fire from beneath the eaves.
          turns: []
        fled: &over-the-edge
          text: You go over the back of the hill on ropes and trouser seats. Above you, the engines fade.
          to: night
      - when: slow-boat
        fight:
          aim: Hold until the boat is down
          bugs: *the-rush
          hold: 6
          room: 1
          ground: *hold-until-boat-is-ground
          turns: []
        fled: *over-the-edge
      - fight:
          aim: Hold until the boat is down
          bugs: *the-rush
          hold: 5
          room: 1
          ground: *hold-until-boat-is-ground
          turns: []
        fled: *over-the-edge
    to: ramp

  ramp:
    title: The ramp
    notes: "Either the boat's pilot is killed and an officer must fly, or somebody must cover the boarding. Old quarrels can cost a life here."
    random:
      - when: here flame or here foe
        text:
          - >-
            The boat comes down in its own sandstorm, and you fall up the ramp in a heap. It does not
            lift. There is a claw through the canopy, and through the pilot. Things are climbing on
            the wings. The engines are still turning, and somebody is going to have to drive.
          - >-
            You are aboard, and the door gunner is pulling in the last of you, when the cockpit
            fills with something green and busy. The gunner deals with it. That leaves a running
            boat, an empty seat, and the second wave just topping the hill.
        options:
          - do: Put {flame} in the seat
            words: [best, ace, better, sweetheart]
            command: flame
            hint: The better pilot, if {flame.their} mind is on it.
            first:
              - when: dead lover or taken lover
                check: {score: piloting, who: flame, vs: moderate, dice: -1}
                success: &clean-lift
                  text: >-
                    {actor takes} it off the edge backwards, drops until the wings bite, and
                    {actor:leaves} the passengers on the outside to make their own arrangements.
                failure: &bad-lift
                  text: It lifts, clips the rim and rolls. Everything loose, people included, tours the cabin.
                  effect: {who: everyone, hurt: 3D}
              - check: {score: piloting, who: flame, vs: moderate}
                success: *clean-lift
                failure: *bad-lift
          - do: Put {foe} in the seat
            words: [hurry, fast, rival, quickest]
            command: foe
            hint: "{foe.they} knows how to leave in a hurry. Not everyone is strapped in."
            first:
              - when: squared
                text: >-
                  {foe} sits with a hand on the throttle and claws coming through the roof, and asks
                  for a head count. Twice. Only then does {foe.they} go.
              - text: "{foe} has the boat moving before the ramp is shut. {mate} is still on the ramp."
                kill: mate
          - do: Clear the wings first
            words: [shoot, blast, door, lean, bugs, fire]
            command: wings
            hint: Lean out and shoot, and any pilot can do the rest.
            check: {score: fire-at-will, who: you, vs: moderate}
            success:
              text: You hang out by your belt and pick them off like burrs. The boat rises, light as a bubble.
            failure:
              text: You get all but one, and that one gets a piece of you as the boat goes up.
              effect: {who: you, damage: 4D+10}
      - text:
          - >-
            The boat hovers a yard off the rock with its ramp down, and will not come lower. People
            go up it like parcels. Then there is only the rearguard left, and thirty yards of open
            ground, and a warrior that has come over the edge in exactly the wrong place.
          - >-
            The downwash knocks you flat, and the crew chief is screaming numbers, and the numbers
            are getting smaller. Nearly everyone is in. But the path is full again, and unless
            somebody stands in it for ten more seconds, they will be aboard too.
        options:
          - do: Be the last one on
            words: [myself, rearguard, cover, stay, volunteer]
            command: last
            hint: Cover the others, then run for it.
            check: {score: get-out, who: you}
            success:
              text: You empty the magazine, throw the rifle, and jump at a ramp that is already leaving. Hands close on you.
            failure:
              text: You are one stride short. They drag you aboard with part of a warrior still attached.
              effect: {who: you, damage: 5D+10}
          - do: Spend two grenades
            words: [frag, throw, lob, toss, explosives]
            command: grenades
            when: grenades >= 2
            hint: If you kept any, this is what for.
            text: They go down the ramp like apples off a cart. The boat rises on the blast.
            effect: {grenades: -2}
          - do: Let {foe} hold the ramp
            words: [officer, lieutenant, redeem, atone, shirt]
            command: foe
            when: squared
            hint: "{foe.they} is asking to. It is no place for somebody in a shirt."
            check: {score: fire-at-will, who: foe}
            success:
              text: >-
                {foe} stands at the foot of the ramp, firing like a recruiting poster, and counts
                every one of you aboard before stepping up backwards.
              set: last-aboard
            failure:
              text: '"Go," says {foe}. "I''m forty seconds behind you." The pilot does not wait.'
              kill: foe
          - do: Let {mate} hold the path
            words: [sacrifice, trooper, squadmate, leave-behind, volunteer, martyr, buy time, delay]
            command: hold
            hint: Everyone else gets away. {mate.they} knows that.
            text: '"Go on," says {mate}. "I never liked flying." You hear the rifle for longer than you expect.'
            kill: mate
    to: count
    things:
      boat:
        words: [drop ship, ramp, engines, wings, cockpit, canopy, seat]
        text: >-
          The engines are at full song and the whole frame is shaking. It has about ten seconds of
          being a boat left, if it stays here.
      warriors:
        words: [warrior, bugs, second wave, path, claw]
        text: >-
          They are coming over the edge on each other's backs. The nearest is near enough to have a
          smell.
      crew:
        words: [crew chief, chief, gunner, door gunner]
        text: One Fleet crewman on a safety strap, with his visor down and his mouth wide open.
    talk:
      - who: crew
        words: [wait, go, help]
        say: '"I don''t care who!" he screams. "I don''t care how! Now!"'
      - who: crew
        words: [time, how long, room, seats]
        asked: yes
        say: '"Ten seconds!" he screams. "That was five seconds ago!"'

  count:
    also:
      - {when: mended and here flame and here lover, remember: sweethearts}
      - {when: squared and here foe, remember: fleet-favour}
      - {when: not squared and here foe, remember: fleet-trouble}
      - {when: survey, remember: survey}
    first:
      - {when: here flame and here foe and mended and squared and here lover and here rival, to: all-square}
      - {when: here flame and here foe, to: delivered}
      - {when: here flame or here foe, to: one-of-two}
      - to: empty-handed

  night:
    title: No boat
    notes: "The boat has gone. They hide in silence or defend a rock until the bugs go underground at dawn."
    goal: Live until morning
    text:
      - >-
        The sky over Table Four is empty, and then it is dark. Division regrets that the next boat
        is at dawn, if there is anyone to send it for. It gets cold very fast. All round you, near
        and far, the ground begins to open, with a sound like a great many people unwrapping sweets.
      - >-
        You watch the boat's light climb until it is one of the stars. Night on {planet} is seven
        hours long, and is when the bugs do their visiting. There is a crack in the hillside that
        would hold you all, and a knob of bare rock that could be defended, for a time.
    say:
      - '"Well, I''ve been stood up before," says {joker}.'
      - '"So that''s what it looks like from here," says {foe}.'
      - "{mate.mourn}"
    options:
      - do: Hide in the crack and keep still
        words: [crevice, cave, shelter, hole-up, quiet, hillside]
        command: hide
        hint: Seven hours. It takes only one of you to break.
        check: {score: nerves, who: you, vs: moderate}
        success:
          text: They walk over you all night. You hold somebody's hand, and never find out whose.
        failure:
          text: In the fifth hour a feeler comes in and touches your face, and you make a small noise.
          fight:
            aim: Hold the crack
            bugs: [{kind: warrior, count: 4, range: near}, {kind: warrior, count: 3, round: 2}]
            hold: 5
            prisoners: never
            ground:
              roof:
                name: a loose roof slab
                use: blast
                do: bring the roof down on them
                power: 120
                text: You had meant to sleep under that.
              plug:
                name: a boulder
                use: block
                do: roll the boulder into the crack
                text: It fits nearly everywhere.
            turns:
              - after: round
                round: 2
                brings: mole
                text: >-
                  The wall behind you, which you had been thinking of as the safe one, ticks.
      - do: Stand on the high rock
        words: [defend, fight, knob, hold, summit]
        command: stand
        hint: You will see them coming. They will all see you.
        fight:
          aim: Last until dawn
          bugs:
            - {kind: warrior, count: 5}
            - {kind: warrior, count: 2, round: 2}
            - {kind: warrior, count: 2, round: 3, when: swarm >= 3}
          hold: 5
          room: 1
          prisoners: never
          ground:
            flares:
              name: the flare box
              use: blast
              do: shoot the flare box
              power: 90
              brings: leaper
              text: For ten seconds it is noon, and they are standing in the middle of it.
            tor:
              name: a stack of rocks
              use: height
              do: climb the rocks
              text: You pull the last one up by the harness.
    to: morning
    things:
      crack:
        words: [hillside, cave, crevice]
        text: It goes back twenty feet and would hold you all, touching. There is no second way out.
      rock:
        words: [knob, high rock, tor]
        text: >-
          Bare stone, too hard to tunnel, with a clear field all round. You would stand out on it
          like a cake decoration.
      sky:
        words: [stars, light, boat]
        text: One of the stars is still moving. You watch it until it is not.
      ground:
        words: [holes, sand]
        text: Lids of sand are lifting, one after another, as far as your lamp will reach.
    talk:
      - who: mate
        words: [dawn, boat, night]
        say: '"Seven hours," says {mate}. "I''ve queued longer than that for boots."'
      - who: mate
        words: [crack, rock, hide, chances, safest]
        asked: yes
        say: >-
          "In the crack they might not find us," says {mate}. "On the rock we'd at least be doing
          something when they did."
      - who: mate
        words: [rescue, back, radio, another boat]
        asked: yes
        say: >-
          "They'll send one at dawn," says {mate}. "It'll have shovels on it, but it's a boat."
    clues:
      - learn: The bugs on {planet} all go back underground at first light.

  morning:
    first:
      - {when: here flame or here foe, to: a-day-late}
      - to: empty-handed

  # Endings

  all-square:
    title: Room for everyone
    notes: "Both officers are home, and both quarrels mended."
    ending: success
    text:
      - >-
        {planet} shrinks to something you could cover with a thumb, and you do. Across the cabin
        {lover?} and {flame?} are asleep in one set of straps, against regulations. {foe?} has
        produced a flask from one of those boots, and passes it to {rival?} first. It will be reported
        as a routine recovery of two officers.
      - >-
        At the airlock there is a Fleet carpet and an infantry door, and for a moment nobody moves.
        Then {flame?} and {foe?} pick up a trooper's pack each and come in by the door. {rival?} holds
        it for them. {lover?} is already asking the chaplain what forms there are.
      - The boat climbs out of the dust into the light, and for once nobody aboard owes anybody anything.

  delivered:
    title: Signed for
    notes: "Both officers are home, with something left unsettled."
    ending: success
    text:
      - >-
        A clerk meets the boat with a form: officers, Fleet, two, in fair condition. He signs, tears
        off your copy, and they are led away toward hot water. The squad is shown a place where it
        can wait without touching anything.
      - >-
        The boat docks to a band, which has been sent for the officers. FedNet takes their picture
        on the ramp and asks the troopers to move a little to the left, and then a little more. You
        did it, though. You will always have the receipt.
    also:
      - text:
          - when: mended and here lover
            text: "{flame} breaks away long enough to push a cabin number into {lover's} glove."
          - when: dead lover
            text: "{flame} asks if {flame.they} may keep {lover.keepsake}. It is against the rules. You look away."
          - At the door {flame} turns round, but {lover} is looking at {lover.their} boots, and then it shuts.
      - text:
          - when: confessed and here rival
            text: A week later {foe} makes a statement about {battle}, and {rival} gets a letter with a seal on it.
          - when: squared and here rival
            text: "{foe} salutes {rival} first, which is the wrong way round, and holds it."
          - when: dead rival
            text: "{foe} writes to {rival?.name}'s family. It takes eleven drafts."
          - when: soured and here rival
            text: The report that {foe} files does not mention being rescued. It mentions {rival's} attitude.
          - '"Next time," says {rival}, watching {foe} go, "let''s walk slower."'
      - when: survey
        text: You still have the survey, with its nineteen batteries and its date. You keep it somewhere dry.

  one-of-two:
    title: One of two
    notes: "Only one officer comes home."
    ending: partial
    text:
      - >-
        The clerk's form says two officers, and he has no box for fewer. He goes away to ask. You
        stand in the hangar with the one you brought, who keeps turning to say something to the
        person on the left.
      - >-
        Fifty per cent, says the debriefing officer, is well above the average for this kind of
        thing. He seems to mean it kindly. On the boat there was one seat with the straps done up
        and nobody in it, and no one would sit there.
    also:
      - text:
          - when: not here flame and here lover
            text: "{lover} cleans {lover.their} rifle, signs on for another two years, and cleans it again."
          - when: not here foe and here rival and squared
            text: '"I''d only just stopped hating {foe.them}," says {rival}. "What do I do with the time?"'
          - when: not here foe and here rival and not squared
            text: "{rival} has wanted this for years, and sits on {rival.their} bunk waiting to enjoy it."

  a-day-late:
    title: The morning boat
    notes: "They last the night, and are lifted late."
    ending: partial
    text:
      - >-
        Dawn comes up like a rash. The boat that lands is a burial detail, and is put out to find
        you standing. You were all declared dead at midnight, it seems, and your bunks have been
        given away. Fleet is glad to have anyone back, and has docked the squad a day's pay.
      - >-
        At first light they go back underground, all at once, like a shift ending. An hour later a
        boat comes by to photograph the remains. By then Fleet has held the memorial, and your
        passenger list is an embarrassment to everyone. Still, there is coffee.

  empty-handed:
    title: Nothing to declare
    notes: "The squad returns without either officer."
    ending: failure
    text:
      - >-
        The boat has two good seats at the front, with blankets folded on them. Nobody moves the
        blankets. At the hangar a band has been laid on, and the bandmaster looks down the ramp
        behind you for some time before he lowers his stick.
      - >-
        You got them out of the pod. You keep wanting to tell somebody that. The debriefing takes
        four minutes, and finds that the officers died instantly when the {ship} was hit, and that
        no patrol was ever sent.

  written-off:
    title: No sign of life
    notes: "The officers are left to die in the pod."
    ending: failure
    kill: [flame, foe]
    text:
      - >-
        You tell Division that the pod was empty. Division says that is what it had down anyway. The
        banging carries a surprising distance, and you are most of the way to the boat before it
        stops.
    also:
      - text: That night the casualty list goes up. {lover} reads it as far as {flame?.full}, and sits down on the deck.

  no-survivors:
    title: Carrier wave
    notes: "The squad and both officers are lost."
    ending: failure
    kill: [flame, foe]
    text:
      - >-
        The squad channel stays open until the batteries go, sending wind. At dusk {boat} makes one
        pass over Table Four with the ramp down, and logs the zone as quiet.
      - >-
        Division calls three times, as the procedure requires, and then moves a pin. By morning the
        sand has been raked smooth, and {planet} is once again reported clear.

complications:

  outbound:
    - text: >-
        Somebody is calling for help from behind a dune, in a Fleet accent, the same five words over
        and over. Each time there is the same little cough in the middle.
      options:
        - do: Go and look
          words: [investigate, check, rescue, help, dune, survivor]
          command: look-over
          hint: It might be a survivor. It might be bait.
          check: {score: bug-hole, vs: moderate}
          success:
            text: >-
              {actor spots} the helmet radio, propped on a stick, and the sand breathing beside it.
              One grenade does for both. Its late owner had two more.
            effect: {grenades: 1}
          failure:
            text: It is a helmet on a stick, and you are all standing round it.
            fight: {aim: Get out of the trap, bugs: {kind: warrior, range: near}, start: ambush, prisoners: never}
            fled: {tick: swarm 2}
        - do: Walk on
          words: [ignore, bait, trap, leave, continue]
          command: on
          hint: It is almost certainly bait. Almost.
          text: It goes on for a long time behind you. {mate} keeps looking back.
          effect: {who: mate, morale: -1}
    - text: >-
        Fleet, which has bombs left over, begins a second pass. The first stick lands a kilometre
        off. The second lands half a kilometre off. {mate} is doing the sum out loud.
      options:
        - do: Get them on the radio
          words: [call, contact, hail, redirect, bombers, warn, fleet, upstairs, stop-the-bombing,
            cease-fire]
          command: radio
          hint: They might even drop the rest somewhere useful.
          check: {score: uplink, who: radio}
          success:
            text: "{actor reads} them a new grid square, with adjectives. It lands on something that was following you."
            tick: swarm -1
            edge: 1
          failure:
            text: Your call is important to Fleet. The third stick arrives while you are holding.
            effect: {who: mate, damage: 5D}
        - do: Dig in and wait it out
          words: [cover, shelter, foxhole, hunker, duck]
          command: dig
          hint: Safe, and slow.
          text: You lie in a scrape with your mouth open while the Federation's taxes go off all round you.
          tick: dusk
    - text: >-
        A supply canister has come down on a pinnacle, forty feet up, and hangs there by its chute
        with AMMUNITION on the side, turning in the wind.
      options:
        - do: Send somebody up
          words: [climb, scale, fetch, pinnacle, retrieve, shin, shin-up]
          command: climb
          hint: The rock is rotten.
          check: {score: big-and-dumb, vs: 14}
          success:
            text: "{actor goes} up like a bear and {actor:comes} down with enough for everyone."
            effect: {bursts: 20, grenades: 1}
          failure:
            text: "{actor comes} down first, then the canister, on top. It is full of recruiting leaflets."
            effect: {who: actor, hurt: 2D}
        - do: Shoot it down
          words: [fire, snipe, chute, cords, rifle]
          command: shoot
          hint: Some of it will survive the fall. Everything will hear.
          text: It bursts on landing, and you spend a minute picking magazines out of the sand.
          effect: {bursts: 15}
          tick: swarm
        - do: Leave it
          words: [ignore, skip, forget, move-on, pass]
          command: leave
          text: It creaks after you for a while, reproachfully.
    - text: >-
        A worker bug the size of a dog is sitting in the path. It has no weapons at all. It looks at
        each of you in turn, as if counting, and then sets off briskly toward a hole.
      options:
        - do: Run it down
          words: [chase, catch, tackle, stomp, knife, grab]
          command: chase
          hint: Silent, if anyone is fast enough.
          check: {score: get-out, vs: moderate}
          success:
            text: "{actor lands} on it a yard from the hole. It is like kneeling on a crate of eggs."
          failure:
            text: "{actor is} left holding one leg. The rest of it has gone to make a report."
            tick: swarm 2
        - do: Shoot it
          words: [fire, rifle, bullet, snipe, blast, gun]
          command: shoot
          hint: Certain, and loud.
          text: It takes one round. The echo takes a good deal longer.
          tick: swarm
    - text: >-
        The wind gets up, and the horizon turns the colour of tea. In a minute you can barely see
        {mate}, who is holding on to your pack.
      options:
        - do: Steer by the beacon
          words: [navigate, signal, compass, press-on, bearing]
          command: steer
          hint: Dust hides you too, if you do not get lost in it.
          check: {score: learned, vs: moderate}
          success:
            text: "{actor counts} paces and {actor:does} the trigonometry. You come out of the murk dead on line, unseen."
            tick: swarm -1
            edge: 1
          failure:
            text: After an hour you find some tracks, and are cheered until you recognise them.
            tick: dusk 2
        - do: Sit it out
          words: [wait, shelter, hunker, huddle, stay]
          command: sit
          hint: It will cost some daylight, but only some.
          text: You sit in a ring with your backs out. {mate} {mate.habit}, even now.
          tick: dusk
    - text: >-
        A camera drone drops out of the sky and hovers at your elbow. FedNet would like a few words
        from a typical trooper, for the children. It has a very bright light and plays a jingle.
      options:
        - do: Give them something for the children
          words: [interview, speak, smile, wave, pose, speech]
          command: interview
          hint: The squad would love to be on. The jingle carries.
          tick: swarm
          check: {score: nice-boots, who: you, dice: 1}
          success:
            text: You say that you are doing your part. Behind you, everyone is waving to their mothers.
            effect: {points: 1}
            edge: 1
          failure:
            text: You are asked to do it again, with less of the truth. It takes four goes.
        - do: Have an accident with it
          words: [smash, break, destroy, swat, shoot, bury]
          command: accident
          hint: Quiet, but you will have to stop and bury it.
          text: "{mate} turns round suddenly with a rifle butt. You spend a while burying the evidence."
          effect: {bursts: -5}
          tick: dusk

  march:
    - when: here foe
      text: >-
        {foe} has been falling behind, and now sits down. Fleet boots are made for standing on
        bridges. One of them is full of blood, and still has a beautiful shine.
      options:
        - do: Ask {rival} to carry {foe.them}
          words: [piggyback, lift, shoulder, support, haul]
          command: carry
          when: not squared
          hint: It might do them both good. It might be the last straw.
          check: {score: follow-me, who: you}
          success:
            text: >-
              {rival} says a word, and kneels. It is hard to go on hating somebody whose chin is on
              your shoulder, apologising.
            set: truce
            effect: {who: rival, guards: foe}
          failure:
            text: '"I''d sooner carry a bug," says {rival}. You rig a crutch, slowly.'
            tick: dusk
        - do: Have the foot seen to
          words: [medic, bandage, treat, first-aid, dress, patch]
          command: foot
          hint: Done well, it takes no time at all.
          check: {score: learned, vs: moderate}
          success:
            text: "{actor cuts} the boot to ribbons, over protests, and {actor:packs} it with a sock."
          failure:
            text: The boot will not come off, and then will not go on again.
            tick: dusk
        - do: Tell {foe} to keep up
          words: [march, order, harden, toughen, ignore]
          command: keep-up
          hint: No delay. It leaves a trail.
          text: "{foe} gets up, grey in the face, and keeps up. Every left footprint is red."
          tick: swarm
    - when: here flame
      text: >-
        {flame} has seen something move, and has the pod's rifle up before anyone can say that it is
        {mate}, coming back from behind a rock.
      options:
        - do: Knock the barrel up
          words: [slap, deflect, shove, grab, skyward, aside]
          command: barrel
          hint: Only you are near enough.
          check: {score: evasion, who: you}
          success:
            text: You get a finger behind the trigger. It hurts a good deal, in complete silence.
          failure:
            text: The burst goes off beside your ear, and {mate's} armour earns its keep.
            effect: {who: mate, damage: 3D+5}
            tick: swarm
        - do: Yell at {mate} to drop
          words: [shout, warn, duck, get-down, scream]
          command: yell
          hint: Nobody gets hurt. Everybody gets heard.
          text: "{mate} drops. {flame} kills the rock, thoroughly, and apologises to both."
          effect: {bursts: -3}
          tick: swarm
    - text: >-
        A column of warriors is crossing your path, nose to tail, hundreds of them, on their way to
        somebody else's bad day. There are gaps in it now and then, about as long as a held breath.
      options:
        - do: Dash through a gap
          words: [run, sprint, dart, rush, cross]
          command: dash
          hint: No time lost, if everyone goes on the word.
          check: {score: follow-me, who: you}
          success:
            text: You say now, and they go like one animal. The next bug treads in your footprints.
          failure:
            text: Half of them go on "ready". The last warrior in the file stops and turns its head.
            tick: swarm 2
        - do: Wait for the end of it
          words: [hide, stay, hold, patient, lie-low]
          command: wait
          hint: It is a long column.
          text: You count six hundred and twelve. {mate} makes it six hundred and nine.
          tick: dusk
    - text: >-
        You come on what is left of another patrol, laid out in a firing line. Their pouches are
        full; it was quick. One of them was at boot camp with {mate}.
      options:
        - do: Take what you can use
          words: [loot, scavenge, strip, ammo, armour, pouches]
          command: strip
          hint: Armour for the passengers, and ammunition. It will sit badly.
          text: It is the sensible thing, and {mate} will not take any of it.
          effect:
            - {bursts: 10, grenades: 1}
            - {who: flame, give: armour}
            - {who: foe, give: armour}
            - {who: mate, morale: -1}
        - do: Stop and bury them
          words: [grave, funeral, burial, cairn, respects, honour]
          command: bury
          hint: It takes time, and the squad will remember that you did.
          text: Stones, helmets, a few words. Afterwards {mate} walks like someone with a purpose.
          effect: {who: mate, morale: 1}
          edge: 1
          tick: dusk
    - when: here radio
      text: >-
        A smooth voice comes on the comm pack, from Military Intelligence. It would be most helpful
        if you could switch on the pod's transmitter and leave it on. It will not say what for. It
        mentions that it can hold boats.
      options:
        - do: Do as the voice says
          words: [obey, comply, agree, transmitter, switch-on, bait, leave-it-on, accept]
          command: comply
          hint: More time, and you are plainly being used as bait.
          text: '"Splendid," says the voice. "Do let us know what turns up, and how many."'
          tick: [dusk -2, swarm 2]
        - do: Develop a fault
          words: [static, refuse, fake, pretend, interference, hang-up]
          command: fault
          hint: They can usually tell.
          check: {score: good-thing, vs: 12}
          success:
            text: "{actor does} the static with a ration wrapper. It is a lovely performance."
          failure:
            text: '"I can hear you thinking that," says the voice. Your boat is moved up the schedule.'
            tick: dusk
    - text: >-
        {mate} goes into the ground up to the armpits, and stays very still. "There's something
        under my boot," {mate.they} says. "It's feeling the tread."
      options:
        - do: Heave {mate.them} straight out
          words: [haul, yank, drag, lift, tug]
          command: heave
          hint: One good pull, or it gets a grip.
          check: {score: big-and-dumb, vs: 14}
          success:
            text: "{mate} comes out like a cork, short of one boot heel."
          failure:
            text: For a while it is a tug of war, with {mate} as the rope.
            effect: {who: mate, damage: 5D+3}
        - do: Pull, and drop a grenade in
          words: [frag, explosive, blast, bomb, hole, toss, pin, blow]
          command: grenade
          when: grenades
          hint: Sure to work. You will want that grenade later.
          text: "{mate} comes up as the grenade goes down. The ground hiccups."
          effect: {grenades: -1}
    - when: here foe and not squared
      text: >-
        {foe} has been studying the location finder, and announces that as senior officer
        {foe.they} is taking command, and that you are going the wrong way.
      options:
        - do: Hear {foe.them} out
          words: [listen, consider, map, directions, navigate]
          command: hear
          hint: Fleet can navigate. Whether it can do so on foot is the question.
          check: {score: learned, who: foe}
          success:
            text: Annoyingly, {foe} is right. It saves half an hour, and you will hear about it for ever.
            tick: dusk -1
          failure:
            text: The short cut is a straight line, and goes through a cliff.
            tick: dusk
        - do: Say "Yes, sir" and carry on
          words: [humour, ignore, nod, pretend, salute]
          command: yes-sir
          hint: The old infantry way. It needs a straight face.
          check: {score: good-thing, who: you, dice: 1}
          success:
            text: You agree warmly with every order and change nothing. {foe} feels that it is going better.
            edge: 1
          failure:
            text: "{foe} notices, and has a good deal to say about it, in a voice trained for hangars."
            tick: swarm
    - text: >-
        A plasma bug heaves itself up on the next ridge, as big as a stadium, and starts lobbing
        blue fire at the sky. It has not noticed you. It is shooting at the boats.
      options:
        - do: Call its position in
          words: [radio, report, airstrike, coordinates, bombard, give-fleet, grid]
          command: call
          when: here radio
          hint: Fleet would be grateful. The call can be heard down here too.
          tick: swarm
          check: {score: uplink, who: radio}
          success:
            text: Four minutes later the ridge is a valley. {boat} says that for this, it will wait.
            tick: dusk -2
          failure:
            text: Fleet thanks you and bombs a different ridge.
        - do: Slip by under the noise
          words: [sneak, creep, pass, ignore, bypass]
          command: slip
          hint: Nothing will hear you while that is going on.
          text: You walk past in the blue light with your hair on end, as unnoticed as mice at a concert.
          tick: swarm -1

  # Drawn after a fight on the march. Each waits for its own loss.
  aftermath:
    - when: dead flame and here lover
      weight: 9
      text: "{lover} straightens {flame?.name}'s collar, and does up a button that had come undone."
      effect: {who: lover, morale: -1}
    - when: dead lover and here flame
      weight: 9
      text: "{flame} kneels by {lover?} for as long as you can allow, and gets up ten years older."
      effect: {who: flame, morale: -1}
    - when: dead foe and here rival
      weight: 5
      text: '"I had things to say to that one," says {rival}. "I had them all in order."'
    - when: dead rival and here foe
      weight: 5
      text: "{foe} picks up {rival?.name}'s pack, and will not be talked out of carrying it."
      set: squared
    - when: wounded
      weight: 4
      text: You make a stretcher out of two rifles and a ground sheet. From here on you go at its pace.
      tick: dusk
    - when: fallen
      say: "{mate.mourn}"

  setbacks:
    - text: The noise goes out across the rocks, and something a long way off passes it on.
      tick: swarm
    - text: By the time it is sorted out, the shadows are noticeably longer.
      tick: dusk
    - text: A bandolier goes over an edge, and you listen to it all the way down.
      effect: {bursts: -8}
    - text: "{mate} was standing in just the wrong place."
      effect: {who: mate, hurt: 1D}
