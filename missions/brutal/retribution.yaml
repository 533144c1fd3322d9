title: Retribution
game: brutal
blurb: The fleet has reached the source of the attacks, and somebody has to go down and point at it.
briefing: >-
  Four hundred warships have traced the attacks to one black moon. Their guns cannot find anything vital in it. Carry
  a target marker to the middle, switch it on, and leave. The fleet fires when its countdown ends, and
  the victory has already been announced.
truth: >-
  At the heart of the moon lies the Good News, a relay ship that the Republic sent out ninety years ago and
  wrote off. It still receives every bulletin, and {nemesis} has been following them home. The issued marker is a
  stage prop. The ship's transmitter can stand in for it, lead the enemy away, or tell every citizen the
  truth. Delay fills Countdown. Noise fills Notice, which adds to the last fight and endangers a volunteer. In a
  campaign, the systems that were lost have fed the enemy and thinned the fleet.
notes: >-
  Let the squad prepare as much as it likes, and keep Countdown in view. Allies, clues and kit each ease
  one later roll. The last choice is what to say, and who to.
timeline:
  - The first wave lands for the cameras, and is destroyed.
  - "{second-lieutenant} tries to turn the squad back, and {first-lieutenant} keeps the door."
  - The enemy tries the voices of the dead, and then comes in person.
  - The fleet opens fire, whether or not anybody is still below.
wipeout: without-loss

setup: {gear: [med-kit, motion-sensor]}

details:
  nemesis: [the Dowager]
  first-lieutenant: [the Midwife]
  second-lieutenant: [Commissioner Blythe]
  flagship: [Proportionate Response, Last Word, Firm Hand, Measured Tone]

cast:
  control: {was: control, new: officer, seems: the Armada officer on the radio, about: "The voice on the radio, who has a card for every outcome.",
    wants: To get somebody home for once, knows: The victory is already recorded, voice: "Level, until the cards run out"}
  gunner: {tied: hates you, new: officer, seems: the officer who keeps the fleet's firing clock, about: Keeps the firing clock.,
    wants: To fire exactly on time, knows: The clock can be put back, voice: "Clipped, with an eye on watches"}
  fitter: {tied: owes you, new: civilian, seems: a hand in the flagship's magazine, about: Works in the magazine.,
    wants: Not to be blamed, knows: The marker is a prop, voice: Mutters into the work}
  stray: {tied: trusts you, new: rifleman, seems: a survivor of the first wave, about: All that is left standing of the first wave.,
    wants: To get the wounded off, knows: Where the drain comes out, voice: Hoarse and very polite}
  keeper: {new: android, name: Verity, pronoun: she, seems: the announcer of the Good News, about: "The relay's android announcer, ninety years at her desk.",
    wants: To be told to stop, knows: How to work the transmitter, voice: "Warm, perfect, and worn through"}
  loyal: {tied: trusts you, about: The marine who would follow you anywhere.}
  grudge: {tied: hates you, about: The marine who has not forgiven you.}

stats:
  blocks:
    midwife:
      name: Midwife
      race: queen
      abilities: {lf: 5, cb: 6}
      menace: 25
      sign: m
      about: She has never laid, and has nothing to guard but the door. She calls the young to her, and then comes herself.
      moves:
        - {do: strike, when: in-reach}
        - {do: call, when: [not-in-reach, first], brings: hiveling, says: will croon for}
        - {do: close}
      phases:
        - {health: 50, text: "She looks back at the door, once, and her throat fills.", moves: [{do: shell, says: "will spit over {target}", when: not-after-shell}, {do: strike, when: in-reach}, {do: close}]}
    usher:
      name: Usher
      race: grey
      abilities: {lf: 6, sz: 5}
      kit: [plasma-repeater, screen]
      menace: 25
      sign: u
      about: It marks a place on its list, and a moment later the place is on fire.
      moves: [{do: shell, when: not-after-shell, says: "will cross out {target}"}, {do: shoot, when: in-sight}, {do: close}]
    dowager:
      name: Dowager
      race: queen
      abilities: {lf: 12}
      menace: 35
      sign: d
      about: This is only her head. The rest goes back into the wall for eleven miles. Keep the teams apart.
      phases:
        - health: 66
          text: She lifts her jaw off the transmitter for the first time in ninety years. The singing stops, and her throat swells.
          moves: [{do: shell, targets: 2, when: not-after-shell, says: "will spit acid over {target}"}, {do: strike, when: in-reach}, {do: close}]
        - health: 33
          text: She tries the only words she knows. "Good evening," she says, and hauls another length of neck out of the wall.
          brings: {kind: hiveling, where: behind}
          moves: [{do: strike, when: in-reach}, {do: burrow, when: [not-in-reach, not-after-burrow], says: "will come down on {target}"}, {do: close}]
    proofreader:
      name: Proofreader
      race: grey
      abilities: {lf: 12, sz: 6, cb: 4, cn: 2}
      kit: [plasma-repeater, assault-armour]
      menace: 35
      sign: p
      about: This is only the part that holds the pen. It underlines a place before it takes it out, so do not be there.
      moves: [{do: shell, when: not-after-shell, says: "will strike out {target}"}, {do: shoot, when: in-sight}, {do: close}]
      phases:
        - health: 66
          text: It looks at the holes in itself, and checks them against the bulletin. They should not be there. It begins to work faster.
          moves: [{do: shell, targets: 2, says: "will strike out {target}"}]
        - health: 33
          text: It has found the error at last, and the error is you. It puts down the page and comes round the desk.
          brings: {kind: grey, where: behind}
          moves: [{do: shoot, when: in-sight}, {do: close}]

clocks:
  countdown:
    name: Countdown
    size: 9
    about: >-
      The time until the fleet opens fire. Every delay adds to it. When it fills the barrage begins,
      wherever you are, and it hurts everybody and makes the rest harder.
    full:
      when: not shelling
      set: shelling
      text:
        - The floor hits you in the knees. Far overhead, exactly on time, four hundred ships have begun firing at nothing in particular.
        - '"I did ask them," says the radio. Then the first salvo lands, and pieces of the roof start coming down.'
      effect: {who: everyone, hurt: 1d4}
  notice:
    name: Notice
    size: 4
    about: >-
      How much of the enemy's attention you have. Noise adds to it. The higher it is, the more guards
      will come to the last fight, and when it fills it knows just where you are.
    full:
      text:
        - Every loudspeaker on the moon clears its throat. It knows where you are.
        - All the small noises stop. Something very large has turned its attention inward.

things:
  marker:
    words: [target marker, beacon, prop]
    text:
      - {when: marker-good, text: "It is ugly now, and warm, and it hums. It will work."}
      - It is the size of a churn, with a fine brass switch. It is lighter than you would like.
  moon:
    words: [source, surface]
    text: It is black, and nineteen miles through, and it was not on this course last year.
  control:
    words: [radio, controller, cards]
    text: >-
      {control?} is a level voice in your ear, and a small sound of cards being turned over.
  fleet:
    words: [warships, flagship, ships, armada]
    text: >-
      Four hundred ships, in rows, with every gun run out. All that they lack is somewhere to point.

talk:
  - {who: mate, words: [home, after, war], say: '"You can see home from here," says {mate}. "I wish you couldn''t."'}
  - {who: loyal, when: known loyal, words: [afraid, stay, friend], say: '"Wherever you''re going to be stupid," says {loyal}, "I''ll be just behind."'}
  - {who: grudge, when: known grudge, words: [sorry, forgive, blame], say: '"Not today," says {grudge}. "Ask me tomorrow. That gives us both something to do."'}
  - {who: stray, when: here stray, words: [wave, landing, wounded], say: '"They had us go down the ramp twice," says {stray}. "The light was wrong."'}
  - who: control
    when: not shelling
    words: [countdown, how long, time, fire, barrage]
    asked: yes
    say: >-
      "They fire when the clock runs out," says {control?}. "I asked if that was whether or not you were
      clear. There isn't a card for it."
  - who: control
    when: shelling
    words: [stop, cease, shelling, barrage, hold fire]
    asked: yes
    say: >-
      "I've asked," says {control?}. "They say that it would spoil the recording."
  - who: control
    words: [reinforcements, backup, support, help]
    asked: yes
    say: >-
      "You are the second wave," says {control?}. "I have looked for a third."
  - who: control
    words: [victory, recorded, announced, broadcast, six]
    asked: yes
    say: >-
      "It was recorded in advance," says {control?}. "I'm told that you come across very well."
  - who: control
    when: seen studio
    words: [know, knew, ministry, fault, blame, lied]
    asked: yes
    say: >-
      "I only know what's on the cards," says {control?}. "But some of them are very old cards."
  - who: mate
    when: not seen studio
    words: [enemy, nemesis, what is it, want, source]
    asked: yes
    say: >-
      "It's what has been doing it all," says {mate}. "I don't know what it wants. It's coming on as if
      it had been invited."
  - who: mate
    words: [why us, chosen, picked, suicide, chances]
    asked: yes
    say: >-
      "They've had our medals engraved," says {mate}. "It'd be a waste to send anybody else."
  - who: keeper
    when: here keeper
    words: [your name, yourself, feel, ninety years, free, quiet]
    asked: yes
    say: >-
      "I keep waiting for the next item," says {keeper}. "There isn't one. Is it always like this for
      you?"
  - who: keeper
    when: here keeper
    words: [transmitter, switches, marker, signal]
    asked: yes
    say: >-
      "I know every switch," says {keeper}. "Get me to it in one piece, and I can make it heard anywhere
      you like."
  - who: stray
    when: here stray
    words: [happened, attack, killed, survive, ambush]
    asked: yes
    say: >-
      "The ground opened while we were dressing by the right," says {stray}. "I'd stepped out to do up a
      lace."

scenes:

  # Aboard the flagship

  eve:
    title: The eve of victory
    notes: The fleet has arrived and the squad is given the marker. Whatever it has saved or won in a campaign is counted here.
    goal: Mark the source for the fleet's guns
    forget: truth-told
    tick: countdown 2
    text:
      - >-
        Four hundred warships hang over one black moon. Somewhere inside is {nemesis}, and the guns cannot find
        anything vital. On the hangar deck of the {flagship} you are handed a target marker, to be carried to
        the middle and switched on. A band is rehearsing your return. The armoury is open (`buy`).
      - >-
        The source of the attacks is nineteen miles through, and coming on at a steady pace. It has been shelled
        for a day without noticing. The Admiral, who is not allowed to say "{nemesis}", would like a marker put
        next to whatever it thinks with. Your medals are given out now, to save time. The armoury is open
        (`buy`).
      - >-
        The victory was recorded on Tuesday, and goes out at six. All that remains is for ten marines to walk
        into the moon where {nemesis} lives and show the {flagship} where to aim. From the hangar you can see
        it, and just behind you, quite bright, the sun of home. The armoury is open (`buy`).
    also:
      - {when: remembered against-proofreader, set: proof}
      - {when: remembered deck-plans, set: plans}
      - {when: remembered true-marker, set: marker-good}
      - {when: remembered fusion-charge, set: charge}
      - {when: remembered uncut-reel or remembered confession or remembered ames-back, set: evidence}
      - {when: missions >= 5, set: veterans}
      - first:
          - when: missions and campaign sites <= 2
            text: It has fed on most of the front, and half of the fleet is freighters painted grey.
            set: [fed, thin]
          - when: missions and campaign sites <= 3
            text: It has fed on two systems. It has guards to spare, and will heal fast.
            set: fed
      - when: remembered lost-doorstep
        text: With Doorstep gone, the fleet has no fuel to wait about.
        tick: countdown 2
      - when: remembered plan-complete
        text: You have come late, and it is wide awake.
        tick: notice 2
      - when: remembered first-burned
        text: It knows what you did to {first-lieutenant}.
        tick: notice
    to: hangar
    things:
      band: {words: [medals, admiral, hangar], text: "The bandmaster has two pieces ready. The slow one is more thumbed."}
      medals:
        words: [medal, decoration, award]
        text: >-
          They are dated tomorrow. The pins have been left off, as most are expected to go in frames.
    clues:
      - learn: The fleet's markers come from the firm that makes the Ministry's scenery.

  hangar:
    options:
      - do: Have the marker looked at
        command: magazine
        words: [fitter, check, test, repair, charge, inspect, rattle, workshop, mechanic]
        once: yes
        hint: An hour. It rattles, and the magazine has other things that you could use.
        tick: countdown
        to: magazine
      - do: Find out what is down there
        command: archive
        words: [library, records, plans, research, file, intelligence, history, admiralty, map]
        when: not plans
        once: yes
        hint: An hour. The Admiralty has a file on this moon that is older than the war.
        tick: countdown
        to: archive
      - do: Call on whoever keeps the firing clock
        command: gunnery
        words: [clock, guns, delay, time, gunner, gunners, postpone, countdown]
        once: yes
        hint: You might win time or guns, or lose an hour asking.
        to: gunnery
      - do: Board the shuttle
        command: board
        words: [go, launch, drop, leave, embark, depart, set off, take off]
        hint: Whatever time is left, you will have it below.
        to: descent
    things:
      admiral:
        words: [speech, band, bandmaster]
        text: >-
          The Admiral is on a platform, timing his speech against the band. He has not looked out of the
          window.
    talk:
      - who: mate
        when: not marker-good and not seen magazine
        words: [rattle, rattles, marker, work, light, heavy]
        asked: yes
        say: >-
          "It oughtn't to rattle," says {mate}. "I'd want somebody to have the back off it."
      - who: mate
        when: not seen archive
        words: [file, archive, older, admiralty]
        asked: yes
        say: >-
          "A file on it from before the war," says {mate}. "So somebody's been introduced."
      - who: mate
        words: [guns, shell, bomb, vital, aim]
        asked: yes
        say: >-
          "They've been hitting it all day," says {mate}. "It's nineteen miles thick. They need telling
          which yard."

  magazine:
    title: Handle with confidence
    notes: The issued marker is a prop. The fitter has time either to make it work or to release a fusion charge. Both take longer.
    text:
      - when: marker-good
        text: >-
          {fitter?} looks into the marker that you brought with you, and whistles, and drops the issued one in a
          bin. That leaves the hour free. On the rack behind is a fusion charge that nobody has counted.
      - >-
        {fitter?} undoes four screws and shows you the inside of the marker. There is a bulb, a battery and a
        brick. "It's the one from the film," {fitter?} says. It could be made to work. Or there is a fusion
        charge on the rack, which certainly does.
      - >-
        The marker was built to be photographed. {fitter?} tips it up, and sawdust runs out on the magazine
        floor. There are parts here for a real one, if anybody knows how. There is also a fusion charge, with a
        very simple lock.
      - >-
        "Who gave you this?" asks {fitter?}, and flicks the brass switch. It plays the anthem. Behind the bench
        are a crate of gunsight spares and one fusion charge, and you have time to do something about one of
        them.
    also:
      - when: known fitter
        text: >-
          {fitter?} was drafted with everybody else, and has not forgotten being in your debt. "Take the charge.
          I'll have lost it."
        set: charge
    options:
      - do: Build a marker that works
        command: build
        words: [fix, repair, wire, marker, rebuild, rewire, solder, parts, assemble]
        when: not marker-good
        hint: It makes the last step much surer. A false start costs another hour.
        check: {ability: in, vs: 2}
        success: {text: ["{actor gets} a tone out of it, and three decks up a turret turns to look.", "{actor leaves} the brick in, for luck. The rest is real."], set: marker-good}
        failure: {text: ["It works at the third attempt, and the hour has become two.", "{actor burns} out two sets of parts before one holds."], set: marker-good, tick: countdown 2}
      - do: Walk off with the fusion charge
        command: charge
        words: [steal, take, bomb, pinch, swipe, pocket, smuggle, explosive]
        when: not charge
        hint: One great blast in the last fight. If you are seen, there are forms.
        check: {ability: cr, vs: 2}
        success: {text: ["{actor signs} for it as a tea urn.", "It goes out under a coat, between two marines, like a drunk."], set: charge}
        failure: {text: ["A provost makes you put it back, and then write down that you have.", "The rack has an alarm. It is the only thing aboard that works."], tick: countdown}
      - do: Ask for dressings and grenades
        command: dressings
        words: [bandages, supplies, medical, plasma, ammunition, stores, restock, request]
        hint: No risk, and no great help.
        text: You are given what was put by for the second wave.
        effect: {who: you, give: [plasma-grenade, plasma-grenade]}
    to: hangar
    things:
      rack: {words: [fusion, bench, spares], text: "Every other cradle on the rack holds a wooden charge, nicely painted."}
      fitter:
        words: [hand, mechanic, armourer]
        text: >-
          {fitter?} has a screwdriver behind each ear, and keeps one eye on the door.
      brick:
        words: [bulb, battery, sawdust, switch, film]
        text: >-
          The issued marker has what it needs to look well in a photograph, and some ballast. No gun
          could hear it.
    talk:
      - {who: fitter, words: [marker, prop], say: '"Nobody thought you''d get far enough to need it," says {fitter?}.'}
      - who: fitter
        when: not marker-good
        words: [fix, repair, work, parts, how long]
        asked: yes
        say: >-
          "There's parts," says {fitter?}. "It wants somebody clever, and I never saw you do it."
      - who: fitter
        words: [charge, fusion, bomb, blast, real]
        asked: yes
        say: >-
          "That one's real," says {fitter?}. "It'll clear a room. Be in a different room."
      - who: fitter
        words: [fake, film, brick, made, sabotage]
        asked: yes
        say: >-
          "It's not sabotage," says {fitter?}. "They ordered one for the film and one for the war, and
          there was a saving."

  archive:
    title: A file on nothing
    notes: The file shows that a Republic relay ship lies inside the moon. Reading or stealing it gives the deck plans.
    text:
      - >-
        The file is ninety years old, and is not about a moon. It is about a ship, the Good News, sent out to
        relay the bulletin to any peoples who might be waiting for it. The archivist will let you look for ten
        minutes. The drawings run to six hundred sheets.
      - >-
        Under these co-ordinates the Admiralty has a launch programme, with a ribbon. The relay ship Good News
        was to carry the Republic's voice into the dark until somebody answered. Her plans fill a trolley, and
        may not leave the room.
      - >-
        "There is no such file," says the archivist, putting it in front of you. The Republic has been here
        before. It left a relay ship, the Good News, with the volume turned up. Somewhere in these boxes is the
        way in.
    learn: {id: relay, text: "The moon has grown round the Good News, a Republic relay ship."}
    options:
      - do: Find the sheet that matters
        command: study
        words: [read, search, drawings, skim, blueprints, pore, scan, diagram]
        hint: A way round the front door. Missing it costs nothing more.
        check: {ability: in, vs: 3}
        success: {text: ["{actor goes} straight to the plumbing. There is a drain a yard wide.", "Sheet 412 shows a drain that comes up behind the front door."], set: plans}
        failure: {text: ["You learn a great deal about the wardroom curtains.", "The time runs out somewhere in the lifeboats."]}
      - do: Take the lot, and run
        command: steal
        words: [grab, snatch, trolley, pinch, swipe, everything, bolt, theft]
        hint: You will have the plans. If you are caught, it takes an hour to explain.
        set: plans
        check: {ability: mv, vs: 4}
        success: {text: ["{actor takes} the corner on two wheels. The archivist counts to a hundred before ringing.", "It is all in the shuttle before the bell has stopped."]}
        failure: {text: ["The provosts get back everything but the sheet in your boot.", "You are held until somebody notices that you are the attack. They miss one sheet."], tick: countdown}
    to: hangar
    things:
      file: {words: [ribbon, programme, boxes], text: "The last entry says that she has been answered, and that the matter is closed."}
      archivist:
        words: [clerk, librarian, keeper of files]
        text: >-
          An old man in sleeve protectors. He has been waiting forty years for somebody to ask, and is
          being careful not to look it.
      drawings:
        words: [plans, sheets, trolley, blueprints]
        text: >-
          Six hundred sheets, from the aerial to the drains. Any ship has more ways in than the one with
          the mat.
    talk:
      - who: archivist
        words: [good news, ship, relay, sent, purpose]
        asked: yes
        say: >-
          "She was to repeat the bulletin outward until somebody answered," says the archivist. "It was
          thought that they would be pleased for us."
      - who: archivist
        words: [crew, aboard, survivors]
        asked: yes
        say: >-
          "One announcer," says the archivist. "An android. There is no note of anyone's telling her to
          stop."
      - who: archivist
        words: [answered, happened, closed, secret, hidden]
        asked: yes
        say: >-
          "Something replied," says the archivist. "The reply is not in the file. There is a rust mark
          where the clip was."
      - who: archivist
        words: [way in, entrance, door, sheet]
        asked: yes
        say: >-
          "I am not allowed to point," says the archivist. "People seldom think to guard the plumbing."

  gunnery:
    title: The firing clock
    notes: The keeper of the firing clock can be talked into a delay or tricked into lending guns. An old enemy makes both harder.
    text:
      - when: known gunner
        text: >-
          The officer at the firing clock turns round, and it is {gunner?}. The draft has swept up everybody,
          and some have done well out of it. "I saw your name on the list," says {gunner?}. "I asked for this
          job."
      - >-
        The fleet's firing clock is a kitchen timer under a glass dome. {gunner?} has set it by the length of
        the Admiral's speech. Nobody has allowed for your walking back.
      - >-
        {gunner?} shows you the timetable: marines land, marker lit, fleet fires, tea. You ask where the marines
        come out. {gunner?} turns the sheet over, and seems surprised that it is blank.
      - >-
        Forty gunners sit with their hands in their laps, watching {gunner?}, who is watching a clock. It is bad
        manners for anyone from the target to come in here.
    also: {when: known gunner, edge: -1}
    options:
      - do: Stamp a delay with the Commissioner's seal
        command: seal
        words: [blythe, forge, authority, order, document, postpone, official, paper]
        when: remembered blythe-seal
        hint: Nobody argues with it. You get the time and the guns.
        text: "{gunner?} looks at the seal, and turns grey, and asks if there will be anything else."
        set: guns
        tick: countdown -3
      - do: Make the gunners look at the squad
        command: plead
        words: [ask, persuade, delay, appeal, beg, shame, introduce, faces, conscience]
        hint: Two hours more, or one wasted.
        check: {ability: wp, vs: 2}
        success: {text: ["{actor introduces} everybody, by name. Somebody leans on the clock.", "{actor says} nothing at all. After a while a gunner finds a fault that will take two hours."], tick: countdown -2}
        failure: {text: ["They look at their knees until you have gone.", "You are given a leaflet about punctuality."], tick: countdown}
      - do: Say that the Admiral has promised you a battery
        command: bluff
        words: [lie, guns, support, trick, pretend, claim, turret, artillery]
        hint: A ranging shot to thin the guards at the door, or an hour wasted.
        check: {ability: cr, vs: 2}
        success: {text: ["Nobody cares to ring and ask. You are given Number Nine turret.", "{actor does} the Admiral's cough. You have a turret."], set: guns}
        failure: {text: ["The Admiral is standing behind you.", "They ring and ask."], tick: countdown}
    to: hangar
    things:
      clock: {words: [timer, dome, timetable], text: "It can be turned back. There are fingermarks where somebody once did."}
      gunner:
        words: [officer, gunners, crew]
        text: >-
          {gunner?} has a watch on each wrist, and is comparing them.
    talk:
      - who: gunner
        words: [delay, wait, more time, put back, postpone]
        asked: yes
        say: >-
          "It can be put back," says {gunner?}. "It has never been put back for marines."
      - who: gunner
        words: [inside, come out, clear, still below, escape]
        asked: yes
        say: >-
          "The fleet fires at the time shown," says {gunner?}. "Where you are at that time is a matter
          for your own officers."
      - who: gunner
        words: [turret, battery, support, lend]
        asked: yes
        say: >-
          "Every turret is spoken for," says {gunner?}. "It would need the Admiral's word. I have never
          liked to ring and check."

  # The way in

  descent:
    title: Going down
    notes: The squad picks a way to the surface. Vigil's listeners or the Moyans give a safe one. Otherwise it costs time, blood or notice.
    text:
      - >-
        The first wave goes in ahead, in line abreast, with its lights on for the cameras. You watch sixty
        shuttles get small. Then the surface of the moon moves, slightly, like a horse's skin under flies.
        "First wave has been a success," reads {control?}. "Second wave, that's you."
      - >-
        From ten miles up it is not rock. It is wreckage, packed hard: ploughs, hulls, a school bus, everything
        from everywhere that it has been. The first wave's beacons are going out one at a time. {control?} has a
        card for this, and you hear it being turned face down.
      - >-
        The shuttle drops through what is left of the first wave. A boot knocks on the windscreen and goes by.
        Every radio aboard has started playing the evening bulletin, an old one, and it is coming from below.
        "Pick your own way," says {control?}. "Mine's no good."
    options:
      - do: Let Vigil's listeners talk you down
        command: vigil
        words: [guide, guidance, listening post, directions, radio, blink, watchers, station]
        when: missions and not remembered lost-vigil
        hint: They have watched it for months, and know when it blinks.
        text: >-
          "Wait," says a tired voice, a long way off. "Wait. Now." You land like a leaf. Behind the voice a
          roomful of people are cheering in whispers.
      - do: Go down inside a Moyan seed
        command: seed
        words: [pod, plant, ride, moyans, grow, husk, gift, friends]
        when: remembered moyan-friend
        hint: They have sent one, with your name on it. It takes an hour, and Notice falls.
        text: It is dark and smells of apples. The moon takes it for food, and draws it gently in.
        tick: [countdown, notice -2]
      - do: Drift in with the wreckage
        command: drift
        words: [quiet, coast, hide, float, glide, debris, engines off, play dead]
        hint: An hour with the engines off. A twitch will be noticed.
        tick: countdown
        check: {ability: cn, vs: 2}
        success: {text: ["{actor lets} the shuttle tumble like the rest, and {actor:rights} it in the last ten feet.", "You come down among the dead, and are taken for them."]}
        failure: {text: ["A jet coughs. A mile of ground turns over to look.", "You clip a hull, and it rings like a gong."], tick: notice}
      - do: Dive straight through
        command: dive
        words: [fast, charge, straight, plunge, speed, throttle, rush, direct]
        hint: No time lost. It will notice, and a bad landing hurts everyone.
        tick: notice
        check: {ability: wp, vs: 2}
        success: {text: ["{actor keeps} a hand on the pilot's shoulder, and he does not pull up too soon.", "Things reach for you and close on your smoke."]}
        failure: {text: ["The pilot flinches. You arrive sideways.", "Something takes off a wheel. The rest of the landing is done on the roof."], effect: {who: everyone, hurt: 1d4}}
    to: first-wave
    things:
      wreckage: {words: [shuttles, beacons, bus], text: "You can read some of the names. All of them are places where nothing has happened."}
      boot:
        words: [windscreen, shoe]
        text: >-
          Parade issue, and beautifully polished. The first wave were told to look their best.
    talk:
      - who: control
        words: [first wave, happened, success, beacons, survivors]
        asked: yes
        say: >-
          "I have it down as a success," says {control?}. "Some of the success is still calling for
          stretchers."
      - who: control
        words: [bulletin, radio, playing, below, old]
        asked: yes
        say: >-
          "That isn't us," says {control?}. "It's ours, but we aren't sending it."
      - who: mate
        words: [bus, ploughs, wreckage, made of, rock]
        asked: yes
        say: >-
          "It's kept everything," says {mate}. "Everywhere it's been. That's what it's made of."

  first-wave:
    title: The first wave
    notes: Forty wounded lie at the landing ground. Loading them costs time, and wins a guide and a grateful pilot.
    text:
      - >-
        About forty of the first wave are alive, laid out in rows under a banner. {stray?} is going along them
        with one water bottle. Your shuttle could lift them and be back, if you stayed to carry. Nobody asks you
        to. They have been told that they are not here.
      - >-
        They landed in dress uniform. {stray?} has dragged those who are still breathing into the shelter of a
        camera crane, and has been using the flag for bandages. It would take all of you an hour or two to get
        them aboard.
      - >-
        Somebody is calling numbers, and leaving long gaps. It is {stray?}, sorting the first wave into those
        who can wait and those who need not. There are forty in the first heap. Your pilot has left the ramp
        down, and is looking at you.
    also:
      - when: known stray
        text: >-
          You know each other. "They called up everyone," says {stray?}. "I told them you'd come. I know where
          the drain is, whatever you decide."
        set: plans
    options:
      - do: Carry them aboard
        command: carry
        words: [help, rescue, load, wounded, evacuate, stretcher, lift, save, casualties]
        hint: An hour, or two if your backs fail. You gain a rifle, and the pilot will not forget.
        set: lifted
        join: stray
        tie: stray owes you
        tick: countdown
        check: {ability: st, vs: 2}
        success: {text: ["{actor takes} them two at a time. {stray?} sees the last one in, and picks up a rifle.", "It is done at a run. {stray?} will not get in with them, and falls in behind you."]}
        failure: {text: ["Some have to be cut out of things. {stray?} stays to the end, and then comes with you.", "It takes far too long, and you cannot stop halfway. {stray?} joins the file."], tick: countdown}
      - do: Take their grenades, and go on
        command: strip
        words: [leave, pass, ammunition, abandon, loot, scavenge, ignore, press on]
        hint: No time lost, and two plasma grenades. They will be here when the fleet fires.
        text:
          - They hold them up to you as you pass. One has taken the trouble to wipe his.
          - '"Quite right," says {stray?}, and goes back to the water bottle.'
        effect: {who: you, give: [plasma-grenade, plasma-grenade]}
        set: abandoned
    to: second
    things:
      banner: {words: [flag, crane, camera], text: "The camera is still running. It has been pointed at the sky."}
      stray:
        words: [survivor, rifleman, bottle, water bottle]
        text: >-
          {stray?} is in what is left of a dress uniform, and tips the bottle for each of them, though
          it has been empty for some time.
      wounded:
        words: [rows, forty, casualties, injured]
        text: >-
          Burns and crush wounds, mostly. Most would live, in a sick bay. None can walk to the ramp.
    clues:
      - learn: The first wave saw a drain, low down, that nothing was guarding.
        set: plans
    talk:
      - who: stray
        words: [happened, attack, hit, landing, ambush]
        asked: yes
        say: >-
          "We formed up for the camera," says {stray?}, "and the ground took the front rank. Then it
          came back for the rest."
      - who: stray
        words: [help, anything, do for, save, need, medic]
        asked: yes
        say: >-
          "They want lifting, if you could spare the time," says {stray?}. "I quite understand if not."
      - who: stray
        words: [officer, command, in charge, rescue, pickup]
        asked: yes
        say: >-
          "I think that I am in charge," says {stray?}. "I did call for boats. They said that there were
          no wounded."
      - who: stray
        words: [come, join, hurt, fight]
        asked: yes
        say: >-
          "I'm not hurt, thank you," says {stray?}. "I'll come when they're off. Not before, if you
          don't mind."

  second:
    first:
      - when: not remembered second-gone
        to: turned-back
      - when: remembered ames-back
        text: There is a sentry post on the path, with nobody in it. A cup of tea has been left there, for somebody who deserted.
      - when: remembered ames-inside
        text: Somebody has chalked arrows along the path, and SNORES. You cannot think who, and your eyes sting.
        tick: countdown -1
      - text: A cream-coloured platform has been put up on the path, for a Commissioner to stop you from. It is empty.
    to: door

  turned-back:
    title: Nothing to see
    notes: The second lieutenant bars the path. Winning them over gives evidence for the broadcast. Shooting is quick and loud.
    text:
      - when: proof
        text: >-
          A marine is sitting on the path with a flare pistol. You have to read your wrist to know that it is
          {second-lieutenant}. "If I fire this it knows you're here," she says. "If you kill it, there's nobody
          left who remembers me. So you see how I'm placed."
      - >-
        {second-lieutenant} of the Ministry has had a rope put across the path. He stands behind it in a cream
        suit and a breathing mask, with his thumb on a siren. "There is nothing further on," he says.
        "Particularly nothing of ours. I must ask you to have won already."
      - >-
        There is a desk on the path, and at it, in a cream spacesuit, {second-lieutenant} of the Ministry. He
        has come to see that nobody finds out whose fault this is. He has a loudhailer. "One word through this,"
        he says, "and you will be eaten. Shall we all go home?"
      - >-
        {second-lieutenant} is burning papers at the mouth of a ravine, in a cream suit, by the armful. The
        Ministry's crest is on every one. He sees you, and picks up an alarm. "We only ever told people that
        things were all right," he says. "How could that attract anything?"
    also:
      - {when: remembered second-marked, text: "You have got the better of this one before, and the hand is not steady.", edge: 1}
    options:
      - do: Offer a chance to tell it all, to everyone
        command: offer
        words: [persuade, talk, promise, confess, testify, statement, record, convince, reason]
        hint: A statement that people would believe. If you fail, the alarm goes.
        check: {ability: wp, vs: 3}
        success:
          text: ["It comes out in a rush, into {actor's} helmet recorder, with dates. Then {second-lieutenant} walks off toward the landing ground.", "{actor waits}. {second-lieutenant} puts the thing down, and asks if the recorder is on, and begins with a full name."]
          set: evidence
        failure: {text: ["\"No,\" says {second-lieutenant}, and the noise goes out across the whole moon.", "For a moment you think so. Then the hand closes, and {second-lieutenant} is running."], tick: notice 2}
      - do: Shoot first
        command: shoot
        words: [kill, fire, gun, execute, attack, blast, bullet, rifle]
        hint: Likely to work, and a shot is heard. Nobody will ever have the story.
        tick: notice
        check: {ability: cb, vs: 2}
        success: {text: ["{actor fires} once. You step over {second-lieutenant} in single file.", "It is over before the sentence is. {second-lieutenant} looks almost rested."]}
        failure: {text: ["It takes two shots, and between them the alarm goes up.", "{second-lieutenant} falls on the trigger."], tick: notice}
      - do: Back off, and go round
        command: round
        words: [avoid, detour, retreat, bypass, circle, withdraw, skirt, another way]
        hint: An hour, and no noise.
        text: ["You apologise, and spend an hour climbing through somebody's roofs.", "The way round is through a liner, lengthways. You do not look in the cabins."]
        tick: countdown
    to: door
    things:
      lieutenant:
        words: [second-lieutenant, commissioner, blythe, ames, suit, man, woman]
        text: >-
          {second-lieutenant} has not slept, and has been out here alone for a long time. It looks like
          somebody with a great deal to tell, and nobody to tell it to.
      alarm:
        words: [siren, loudhailer, flare, pistol, flare pistol, thumb]
        text: >-
          One squeeze would do it, and the whole moon would hear. The hand is very tired.
    talk:
      - who: lieutenant
        words: [stop, hiding, further, ahead, secret]
        asked: yes
        say: >-
          "If you go on, you will find out," says {second-lieutenant}. "And then what will it all have
          been for?"
      - who: lieutenant
        words: [know, knew, fault, truth, confess, story]
        asked: yes
        say: >-
          "I know all of it," says {second-lieutenant}. "Nobody has ever offered to take it down."
      - who: lieutenant
        words: [die, fleet, barrage, leave, afraid, come with]
        asked: yes
        say: >-
          "I know when the fleet fires," says {second-lieutenant}. "I had not made any plans for the
          evening."

  door:
    title: The front door
    notes: The relay ship's main lock is guarded. The plans or a safe conduct avoid the fight. Fleet guns thin it.
    goal: Get inside the Good News
    text:
      - when: remembered first-gone
        text: >-
          At the bottom of the ravine is an airlock with the Republic's crest on it, and a name: GOOD NEWS. The
          ground in front is worn hollow where {first-lieutenant} used to stand. Lesser things are keeping the
          place, and keep looking round for orders.
      - when: proof and not remembered first-gone
        text: >-
          The ravine ends at an airlock with the Republic's crest on it, and a name: GOOD NEWS.
          {first-lieutenant} stands in front with its list, among its clones. It has got to the last inch of the
          paper.
      - >-
        The ravine ends in a wall of rivets. It is a ship, one of ours, and the name over the lock is GOOD NEWS.
        {first-lieutenant} lies across the step, long and white, licking her mother's young into shape.
      - >-
        A mile down, you come on a doormat. It says WELCOME in forty languages, and the lock behind it belongs
        to the Republic relay ship Good News. Something pale is hanging over the lintel. That is
        {first-lieutenant}, and she has company.
      - >-
        Everything on this moon has been packed round one old ship, like a pearl. You can read GOOD NEWS on her
        bow. {first-lieutenant} is walking up and down before the only lock, with the young at her heels,
        getting things ready.
    options:
      - do: Walk in, as something that belongs
        command: walk
        words: [stroll, scent, jar, disguise, safe conduct, pass, blend, pretend]
        when: remembered safe-conduct
        hint: This is what you spared {first-lieutenant} for.
        text:
          - {when: proof, text: "You are on the list as dealt with. They look straight through you, and one of them shivers."}
          - You pass the jam jar round and dab it on. The young come and lean against your legs, and let you by.
        to: studio
      - do: Take the drain
        command: drain
        words: [sneak, crawl, plans, pipe, sewer, plumbing, duct, underneath]
        when: plans
        hint: An hour on your stomachs. If you are heard, you fight after all.
        tick: countdown
        check: {ability: cn, vs: 2}
        success: {text: ["It is a yard wide, as drawn. {actor goes} first, pushing the marker.", "You pass under their feet, breathing by turns, and come up in a washroom."], to: studio}
        failure: {text: ["The marker sticks, and then comes free with a boom. You back out into the open.", "The drain is occupied. You leave it faster than you went in."], to: doorkeepers}
      - do: Have the turret fire, and go in behind it
        command: turret
        words: [guns, support, barrage, artillery, shell, bombard, strike, battery]
        when: guns
        hint: Fewer guards, and +1d. It will be noticed.
        text: ["One shell comes down the ravine like a train.", "Number Nine turret is a little to the left, and then exactly right."]
        set: thinned
        edge: 1
        tick: notice
        to: doorkeepers
      - do: Work in close, and then open fire
        command: stalk
        words: [ambush, creep, flank, position, surprise, approach, crawl up, stealth]
        hint: An hour, for +1d in the first round.
        text: ["You move when they move, a yard at a time.", "It takes an hour to get every gun where you want it."]
        tick: countdown
        edge: 1
        to: doorkeepers
      - do: Attack now
        command: attack
        words: [fight, rush, charge, assault, storm, shoot, engage, frontal]
        hint: No time lost.
        to: doorkeepers
    things:
      lock: {words: [airlock, crest, ship, doormat], text: "It has never been forced. It was opened from inside, in welcome."}
      guards:
        words: [first-lieutenant, midwife, usher, young, clones, doorkeeper]
        text: >-
          They are keeping the lock, and nothing else. They have not seen you yet.
    talk:
      - who: mate
        words: [ship, ours, good news, crest, name]
        asked: yes
        say: >-
          "That's one of ours," says {mate}. "It's been in here the whole time. Right in the middle,
          like a stone in a plum."
      - who: mate
        when: plans
        words: [other way, way in, drain, back, entrance]
        asked: yes
        say: >-
          "There's the drain, low down," says {mate}. "It'll be an hour on our faces."
      - who: mate
        when: not plans
        words: [other way, way in, drain, back, entrance]
        asked: yes
        say: >-
          "If there's another way in, nobody's shown us," says {mate}. "It's the front door."

  doorkeepers:
    title: Callers
    notes: A fight for the lock, against the first lieutenant if still at large. Falling back means cutting in elsewhere, slowly.
    text:
      - The porch light comes on.
      - Somebody's safety catch sounds very loud.
      - A chime sounds inside the ship, two notes, and everything turns round.
    also:
      - {when: remembered first-marked and not remembered first-gone, text: "{first-lieutenant} is slow on the side where you left your mark.", edge: 1}
    fight:
      aim: Clear the lock
      map: |
        ####################
        #A..=...##....=..N.#
        #......=....=......#
        #..@=.........=....#
        #......=....=......#
        #...=...##B...=..C.#
        ####################
      marks: {a: the ravine, n: the lock}
      ground:
        bus: {name: a hanging bus, use: block, do: bring the bus down, text: "It arrives on its nose, with the bell ringing."}
        tanks: {name: the ship's air tanks, use: blast, do: hole the air tanks, text: "Ninety-year-old air goes through them, smelling of floor polish."}
      turns:
        - {after: half, wrecks: yes, text: "The ravine shrugs. Everything loose in it goes down a crack."}
      foes:
        - {kind: midwife, when: not proof and not remembered first-gone}
        - {kind: hiveling, count: 2, enter: c, when: not proof and not thinned}
        - {kind: hiveling, round: 2, when: not proof}
        - {kind: hiveling, count: 2, round: 2, enter: c, when: not proof and veterans}
        - {kind: usher, when: proof and not remembered first-gone}
        - {kind: clone, count: 3, enter: c, when: proof and not thinned}
        - {kind: clone, count: 3, round: 2, when: proof}
      exit: a
      limit: 7
    won: {to: studio}
    fled:
      text: ["You give them the door, and spend two hours burning a hole of your own.", "There is a lifeboat hatch, a long way round. It is two hours before you find it."]
      tick: [countdown 2, notice]
      to: studio

  # Inside

  studio:
    title: Evening Service
    notes: The ship's android announcer explains what drew the enemy. She can teach the transmitter or cover the squad's approach, but not both.
    goal: Reach the transmitter hall
    learn: {id: cause, text: "The enemy has been following the Republic's own bulletins home."}
    text:
      - when: proof
        text: >-
          In a padded room an android in evening dress is reading the bulletin aloud. She has relayed every one
          for ninety years. "It came to ask if they were true," she says, between items. "I am not able to say
          no. It was so distressed to find mistakes." She covers the microphone. "It is in the transmitter hall.
          Are you my relief?"
      - >-
        The carpet has been swept. In Studio One an android in evening dress is reading out the bulletin, as she
        has for ninety years. "I said that we had plenty of everything," she tells you, "and room for all. She
        was only small then. She asked which way." Her hand goes over the microphone. "Are you my relief?"
      - >-
        A red light says ON AIR. Under it sits an android, worn through to the metal at the lips. "I was to go
        on until somebody answered," she says. "Somebody did. She lies with her head on the transmitter, and
        steers for wherever the good news comes from. I have reported it every day."
      - >-
        The ship's announcer is an android, and has not left her chair since before your batch was thought of.
        "Warm, well fed and unafraid," she says. "Eleven billion of you. I read that out, to the dark, with the
        address." She squares her papers. "My listener is next door. Can I be of any help?"
    options:
      - do: Have her teach you the transmitter
        command: learn
        words: [teach, lesson, transmitter, show, explain, switches, controls, instruct]
        hint: An hour. It could stand in for the marker, and would help you to be heard at home.
        text:
          - She draws the switches on the back of the weather. The big one sends it the other way, to home.
          - She takes you through it twice. Nobody has ever asked her what she does.
        set: taught
        tick: countdown
      - do: Ask her to read on, and say that nobody has come
        command: cover
        words: [lie, distract, read, deceive, mislead, continue, broadcast, keep reading]
        hint: It believes her. Notice falls, and she stays at her desk to the end.
        text:
          - '"There are no marines in the corridor," she reads, beautifully. You go out on tiptoe.'
          - '"The ship is quite empty tonight," she tells it. It is the first lie that she has chosen herself.'
        tick: notice -2
      - do: Tell her that she is relieved
        command: relieve
        words: [stop, free, release, relief, dismiss, recruit, join, come with us]
        hint: She will come and fight, and work the switches if she lives. It will notice the silence.
        text:
          - >-
            "That is the end of the news, read by {keeper?}," she says. She gets up, in stages, and takes a
            rifle from behind the fire bucket.
          - >-
            She stops in the middle of a word. In the hush she takes off her earrings, says that her name is
            {keeper?}, and asks for a gun.
        join: keeper
        tie: keeper owes you
        tick: notice 2
    to: voices
    things:
      papers: {words: [bulletin, script, desk], text: "She has kept them all. In the margins, very small, she has put what she thinks really happened.", finds: {set: evidence, learn: "The announcer's notes give the truth behind ninety years of bulletins."}}
      announcer: {words: [android, microphone], text: "The chair has worn to her shape, or she to its."}
    talk:
      - {who: announcer, words: [truth, notes, proof], say: '"Do look at my papers," she says. "I have had nobody to show."'}
      - who: announcer
        words: [name, who are you, yourself]
        asked: yes
        say: >-
          "{keeper?}," she says. "I give it at the end of the news. There has not yet been an end."
      - who: announcer
        words: [stop, keep reading, ninety years, orders]
        asked: yes
        say: >-
          "I was to go on until I was relieved," she says. "I have sometimes left quite long pauses."
      - who: announcer
        words: [listener, enemy, want, next door, creature]
        asked: yes
        say: >-
          "It believed every word," she says. "I have never had such an audience. It only wants to go
          where the news comes from."
      - who: announcer
        words: [crew, alone, aboard, others, anyone]
        asked: yes
        say: >-
          "There was only ever me," she says. "It was felt that a crew might want to come home."
      - who: announcer
        words: [ministry, know, knew, report, reported, warn]
        asked: yes
        say: >-
          "I have sent a report every day," she says. "Each one is acknowledged. They thank me for my
          interest."
      - who: announcer
        words: [kill, weak, weakness, hurt, vital]
        asked: yes
        say: >-
          "What you will see is only the part that listens," she says. "What it thinks with is behind.
          You would have to get past the one to mark the other."
      - who: announcer
        words: [relief, relieved, come, leave, free, happen]
        asked: yes
        say: >-
          "If I stop, it will notice at once," she says. "I should like to, very much. You must not let
          that weigh with you."
      - who: announcer
        words: [transmitter, aerial, home, send, switches]
        asked: yes
        say: >-
          "It will send in either direction, and very loudly," she says. "I could show you in an hour."
    clues:
      - learn: The transmitter could also call the enemy away, if somebody flew its aerial out into the dark.

  voices:
    title: Requests
    notes: The corridor plays the voices of the dead. The squad can name them, wreck the speakers or run. Failure weakens it for the fight.
    text:
      - when: losses and not proof
        text: >-
          The last corridor is lined with loudspeakers, and it has kept everything that it ever overheard. "Wait
          for me," says {late?}, just behind you, slightly out of breath. The squad has stopped walking.
      - when: losses and proof
        text: >-
          The last corridor is where it keeps what it has taken out. There are doors, with supper going on
          behind them. At one of them {late?} is saying that there have been no casualties, and that you should
          all come in. The squad has stopped walking.
      - >-
        The last corridor is lined with loudspeakers. They are playing the final calls of every colony that it
        has been through, all at once, quite softly. Each of you can pick out one child. The squad has stopped
        walking.
      - >-
        Two hundred yards of corridor, and a speaker every yard. They have the first wave's voices already. They
        say that it is all over, that it did not hurt, and that you can put that heavy thing down. Somebody
        does.
      - >-
        It has been listening to your helmets since you landed. Now the corridor plays you yourselves, an hour
        from now, begging. It is very well done. Nobody wants to be the first to walk toward it.
    options:
      - do: Shake the monk's bell
        command: bell
        words: [ring, chime, toll, silence, quiet, relic, handbell, sound]
        when: remembered quiet-bell
        hint: Silence, and +1d as the fight opens.
        text: The voices stop as if a door had shut. You had not wanted them to, quite. You go on with clear heads.
        edge: 1
      - do: Answer them, and say goodbye
        command: answer
        words: [names, rally, speak, reply, farewell, respond, mourn, talk back]
        hint: +1d as the fight opens if the squad can bear it, and -1d if not.
        also: {when: losses >= 6, text: "You have had a great deal of practice.", edge: 1}
        check: {ability: wp, vs: 2}
        success: {text: ["{actor tells} them that you have heard, and that you are sorry, and that you are busy. The squad picks up its guns.", "{actor answers} each one, walking. By the end you are all doing it, and you are very angry."], edge: 1}
        failure: {text: ["{actor gets} as far as the second name.", "They answer back. You reach the far end, but not all of you is paying attention."], edge: -1}
      - do: Shoot out every speaker
        command: wreck
        words: [destroy, fire, speakers, smash, blast, break, loudspeakers, gun]
        hint: Sure, and loud.
        text: ["Each one says \"oh\" as it goes.", "You do it properly, left and right, like a man painting a fence."]
        tick: notice
      - do: Find the fuse
        command: fuse
        words: [wire, cut, power, unplug, disconnect, panel, switch off, circuit]
        hint: Quiet, and an hour of listening to them.
        text: ["It is behind the ninth panel. Nobody mentions what they said while you looked.", "When it comes out, somebody says, \"Put it back a minute,\" and then, \"No.\""]
        tick: countdown
    to: source
    things:
      speakers: {words: [loudspeakers, corridor, doors], text: "They are the same make as the one over your bunk."}
    talk:
      - who: mate
        words: [real, alive, voices, trick, recording]
        asked: yes
        say: >-
          "It's only what it overheard," says {mate}. "I know that. Give me a second."

  source:
    title: The source
    notes: The enemy guards the transmitter in person. Notice and a completed plan add guards. A fusion charge gives one great blast.
    goal: Clear the transmitter hall
    text:
      - when: proof
        text: >-
          The hall is white, and has fewer corners than it should. {nemesis} is stooped over the transmitter, or
          the part of it is that fits in a room. It has a great many fine, tired hands. It is not angry. It has
          been told that you do not exist, and it would like to get that straight.
      - >-
        You take the far wall of the transmitter hall for a wall until it opens an eye. {nemesis} has her jaw
        laid along the warm top of the set, like a dog on a step. Her neck goes back into the moon. The marker
        has to stand where her head is.
      - >-
        The transmitter is three decks high, and {nemesis} has grown round it. She is humming the signature
        tune. She has come all this way because she was told that it was lovely, and she has brought the whole
        family.
      - >-
        It is hot in the hall, and the valves give an orange light. What you thought were pillars are drawn up,
        one after another, and are her legs. {nemesis} turns from the wireless with the look of somebody
        interrupted.
    also:
      - {when: remembered ames-inside, text: "A marine you do not know steps out from beside it, and empties a rifle into its hands. Then there never was one.", edge: 1}
      - {when: known loyal and here loyal, say: '"Just behind you," says {loyal}.'}
      - {when: campaign sites >= 4, text: "Volunteers from the systems that you saved are landing all over the moon, unasked, and drawing off its guards.", set: diversion}
    first:
      - when: charge
        options:
          - do: Bowl the fusion charge in ahead of you
            command: bowl
            words: [fusion, charge, throw, bomb, roll, lob, detonate, toss]
            hint: It kills the nearest guards, and gives you the first round. You have only the one.
            text: It rolls the length of the hall, ticking. You see the bones of your hands through your gloves. What is left in there is reeling.
            set: blasted
            clear: charge
            edge: 1
          - do: Carry it in, and wait for them to bunch
            command: carry
            words: [keep, save, hold, later, bring, reserve, cluster, patience]
            hint: One great blast in the fight, if you use it early. The deck will not hold for long.
            text: You set it down inside the door, with the pin half out.
    to: hall-fight
    things:
      enemy:
        words: [nemesis, dowager, proofreader, creature, head, hands]
        text: >-
          This is only as much of it as fits in the room. It is between you and the one place that is
          worth marking.
      transmitter:
        words: [set, valves, wireless]
        text: >-
          Three decks of valves, still warm, and still bringing in the news from home.

  hall-fight:
    notes: The fight for the transmitter, with the fusion charge to hand if it was kept.
    first:
      - when: charge
        fight:
          aim: Kill what guards the transmitter
          map: &hall |
            ####################
            #A..=....#...=...C.#
            #......=....=......#
            #..@=..........=.N.#
            #......=....=......#
            #...=....#B..=.....#
            ####################
          marks: &marks {a: the corridor, n: the transmitter}
          indoors: yes
          ground:
            charge: {name: the fusion charge, use: blast, power: 12, do: bowl the fusion charge, text: "You see the bones of your hands through your gloves, through your eyelids."}
            files: &files {name: ninety years of bulletins, use: cover, do: tip over the files, text: "Nothing has ever got through them yet."}
          turns: &turns
            - {after: round, round: 3, wrecks: yes, text: "The whole moon clenches. The deck folds up, and takes the furniture with it."}
          foes: &guards
            - {kind: dowager, when: not proof}
            - {kind: hiveling, count: 2, enter: c, when: not proof and not diversion and not blasted}
            - {kind: hiveling, count: 2, round: 2, enter: b, when: not proof}
            - {kind: hiveling, count: 2, round: 2, enter: c, when: not proof and notice >= 2}
            - {kind: hiveling, count: 2, round: 3, enter: b, when: not proof and notice >= 4}
            - {kind: hiveling, count: 4, round: 2, enter: b, when: not proof and veterans}
            - {kind: queen, round: 3, enter: c, when: not proof and veterans}
            - {kind: hiveling, count: 2, round: 3, enter: c, when: not proof and remembered plan-complete}
            - {kind: hiveling, count: 2, enter: b, when: not proof and fed}
            - {kind: proofreader, when: proof}
            - {kind: grey-walker, enter: c, when: proof and fed}
            - {kind: grey, count: 2, enter: b, when: proof and fed}
            - {kind: grey-walker, enter: b, when: proof and thin}
            - {kind: clone, count: 3, enter: c, when: proof and not diversion and not blasted}
            - {kind: grey, count: 2, round: 2, enter: c, when: proof and notice >= 2}
            - {kind: grey-walker, round: 3, enter: b, when: proof and notice >= 4}
            - {kind: clone, count: 4, enter: b, when: proof and veterans}
            - {kind: grey-walker, round: 2, enter: b, when: proof and veterans}
            - {kind: grey-walker, round: 3, enter: c, when: proof and remembered plan-complete}
          exit: a
          limit: 8
        won: {to: marking}
        fled: {to: driven-out}
      - fight:
          aim: Kill what guards the transmitter
          map: *hall
          marks: *marks
          indoors: yes
          ground:
            valves: {name: the great valves, use: blast, power: 6, do: shoot out the valves, text: "They go off like a row of suns, and it rains glass."}
            files: *files
          turns: *turns
          foes: *guards
          exit: a
          limit: 8
        won: {to: marking}
        fled: {to: driven-out}

  marking:
    title: Here
    notes: The enemy is already regrowing. The squad must give the fleet an aiming point, by marker, transmitter or a volunteer's radio. A thin fleet cannot find a radio.
    goal: Give the fleet something to aim at
    text:
      - when: not proof
        text: >-
          The head of {nemesis} lies where it fell, across forty feet of deck. The jaw is still shaping the
          signature tune. Then the eye clouds, and the note that you have had in your teeth all the way here
          stops. But behind the neck, laid open, is the thing that she thinks with, and it has begun on another
          head. "Four hundred ships," says {control?}, "and they'd like to know where."
      - >-
        It is down, and it is not dead. All round the hall the walls have begun, patiently, to make another. You
        have a few minutes at the one spot where a shell would matter. "We can't see you," says {control?}.
        "Give us anything."
      - >-
        What you killed was about as much of {nemesis} as a thumb is of you. But behind it, laid open, is the
        thing that it all thinks with, and the wound is closing. "Four hundred ships," says {control?}, "and
        they'd like to know where."
      - >-
        The hall is quiet, apart from the dripping. Under the transmitter something the size of a barn is
        pulsing, and new flesh is creeping over it as you watch. {control?} has stopped using the cards. "Tell
        me that you've got a light to show."
    also:
      - {when: veterans, text: "It has been listening to this squad for months, and knows which wavelengths to sit on.", edge: -1}
      - {when: fed and not thin, text: "It is healing fast. You will get one try."}
      - {when: thin, text: "You will get one try, and so few real guns will need a very good mark.", edge: -1}
      - {when: shelling, text: "The barrage keeps knocking you off your feet.", edge: -1}
    options:
      - do: Set the marker that works
        command: marker
        words: [switch, beacon, activate, plant, tune, place, turn on, light]
        when: marker-good
        hint: It only needs tuning. Failure leaves worse choices.
        check: {ability: in, vs: 3, dice: 1, who: anyone}
        success: {text: ["{actor throws} the switch. Overhead, every turret in the fleet turns the same way.", "It gives one plain, steady note. \"Oh, there you are,\" says {control?}."], to: microphone}
        failure: {text: ["It sings for a second, and the floor closes over it.", "Something has dripped into it. It smokes, and stops."], to: no-signal}
      - do: Turn the ship's transmitter into a marker
        command: transmitter
        words: [retune, switches, convert, valves, broadcast, signal, rewire]
        when: taught and not marker-good or here keeper and not marker-good
        hint: You know which switches. Failure leaves worse choices.
        check: {ability: in, vs: 3, who: anyone}
        success: {text: ["The old set winds up to a scream that they can hear in the gun decks without radios.", "{actor puts} over the last switch, and the Good News tells the fleet exactly where she is."], to: microphone}
        failure: {text: ["Ninety years of dust goes up in one blue flash.", "The needle lifts, and trembles, and lies down."], to: no-signal}
      - do: Rig something from the helmet radios
        command: rig
        words: [improvise, radios, wire, bodge, helmets, makeshift, cobble, jury-rig]
        when: not marker-good and not taught and not here keeper
        hint: The issued marker is a prop. This is a long shot, and failure leaves worse.
        check: {ability: in, vs: 4}
        success: {text: ["{actor wires} six helmets to the aerial. It is faint, and it is enough.", "It looks like a nest. It works."], to: microphone}
        failure: {text: ["The marker's bulb lights up, and that is all that happens.", "The fleet hears something, and cannot tell where."], to: no-signal}
      - do: Ask who will stay behind with a radio
        command: stay
        words: [volunteer, sacrifice]
        when: squad >= 2 and not thin
        hint: Whoever stays will die. They must not be found before the end.
        to: volunteer
      - do: Take the aerial now, and lead it away
        command: lure
        words: [decoy, dish, antenna, bait, divert, draw off, mislead, distract]
        when: thin
        hint: It will live, and home may too. You have longer to prepare the lie.
        edge: 2
        to: decoy
    to: no-signal
    things:
      walls: {words: [wound, flesh], text: "It has got as far as the eyelids."}
    talk:
      - who: control
        words: [marker, signal, see, need, aim]
        asked: yes
        say: >-
          "Anything steady, from where you're standing," says {control?}. "A marker, a transmitter. They
          could do it on a voice, if the fleet were sharp and the voice stayed put."
      - who: mate
        words: [dead, healing, growing, how long, alive]
        asked: yes
        say: >-
          "It's not dead, it's just started again," says {mate}. "Minutes, I'd say."

  no-signal:
    title: No signal
    notes: The marker has failed. Somebody can stay with a radio, now at worse odds, unless the enemy has fed. Or the squad can try to lure it away.
    text:
      - when: fed
        text: >-
          "Nothing," says {control?}. "Try again." But there is nothing to try it on. The wound has closed, and is
          growing hair. There is still the ship's aerial, which it follows, and which would fit on a shuttle.
      - >-
        "Nothing," says {control?}. "I'm sorry. Nothing." The wound is half closed. There is still the ship's
        aerial, which it follows, and which would fit on a shuttle. Or there is the old way of marking a target.
      - >-
        The new head has a mouth already. The fleet could still fire on a voice, if the voice stayed here and
        did not stop. Or you could take the aerial, and give {nemesis} something else to follow.
    options:
      - do: Turn the ship's transmitter into a marker
        command: transmitter
        words: [retune, switches, lesson, convert, valves, broadcast, signal, rewire]
        when: [marker-good, not fed, taught or here keeper]
        stay: yes
        hint: You know which switches. There is time for one try.
        check: {ability: in, vs: 4, who: anyone}
        success: {text: "{actor goes} down the switches in order, and the old set howls. \"Got you,\" says {control?}.", to: microphone}
        failure: {text: The valves glow and go out. Something has grown through the cable.}
      - do: Ask who will stay behind with a radio
        command: stay
        words: [volunteer, sacrifice, remain, voice, lots, straws, martyr, spotter]
        when: squad >= 2 and not fed
        hint: Whoever stays will die, and it has nearly healed.
        edge: -1
        to: volunteer
      - do: Take the aerial, and lead it away
        command: lure
        words: [decoy, dish, antenna, bait, divert, draw off, mislead, distract]
        hint: It will live, and home may too.
        to: decoy
      - do: Get the living out
        command: out
        words: [retreat, escape, flee, evacuate, withdraw, run, give up, go home]
        when: fed
        hint: Nobody else dies here. Nothing stops it.
        to: as-planned
    talk:
      - who: mate
        words: [aerial, dish, lure, follow, work]
        asked: yes
        say: >-
          "It goes where the news comes from," says {mate}. "So the news could come from somewhere
          else."

  volunteer:
    title: Keep talking
    notes: >-
      One marine stays as the aiming point and dies. The fleet hits only if their nerve lasts. A friend holds out better.
      It is harder if Notice is high.
    also:
      - {when: notice >= 3, text: "You have made so much noise that it will know just where to look.", edge: -1}
    first:
      - when: known loyal and here loyal
        text: >-
          {loyal} has already sat down, and is getting comfortable against the thing. "Don't make a face," says
          {loyal}. "I've been wanting to tell somebody about you lot for ages. It'll take about twenty minutes."
        kill: loyal
        edge: 1
      - when: known grudge and here grudge
        text: >-
          "Not you," says {grudge}. "I'm not having you be the one they're sorry about." {grudge} takes the
          radio out of your hands. "I'm going to tell the whole fleet what I think of you. Get going."
        kill: grudge
        edge: 1
      - text:
          - Nobody looks at anybody. Then {mate} says, "My feet hurt anyway," and holds out a hand for the radio.
          - >-
            You do it with cartridges, in a helmet. {mate} looks at the spent one for a while, and asks what to
            talk about.
          - One of the squad takes the radio, and will not give it back.
        kill: mate
    check: {ability: wp, vs: 3}
    success: {text: ["You keep answering, all the way up the ravine. The voice never drops. It is in the middle of a word when the sky goes white.", "The voice does its name and number, and then the names of everyone else. The guns have all the time that they need."], to: the-voice}
    failure: {text: ["The voice lasts six minutes. The fleet needed nine.", "You hear it say, \"Oh, it's awake.\" Then there is only the bulletin."], to: as-planned}

  driven-out:
    title: Driven out
    notes: The squad has lost the hall and cannot mark it. It can still steal the aerial as a lure, or simply escape.
    goal: Save what can be saved
    text:
      - >-
        You get a bulkhead shut, and it bulges. There will be no marking anything now. But the cable over your
        head runs to the ship's aerial, and it is the aerial that {nemesis} listens to. It would go on a
        shuttle, just.
      - >-
        The hall is lost, and you are counting heads in a washroom. Through the port you can see the dish that
        brings in the bulletin. If that went somewhere else, so might {nemesis}. It is a long way from the
        shuttle.
    options:
      - do: Take the aerial, and lead it away
        command: lure
        words: [decoy, dish, antenna, bait, divert, draw off, mislead, distract]
        hint: It will live, and home may too. It is dangerous work.
        effect: {who: everyone, hurt: 1d3}
        to: decoy
      - do: Get the living out
        command: out
        words: [retreat, escape, flee, evacuate, withdraw, run, give up, go home]
        hint: Nobody else dies here. Nothing stops it.
        to: as-planned
    things:
      aerial:
        words: [dish, cable, antenna]
        text: >-
          It is the size of a garage door, and held on by six bolts. Where it goes, the bulletin goes,
          and the listener after it.

  decoy:
    title: Somewhere nicer
    notes: The squad mounts the aerial on a drone and must persuade the enemy that the Republic lies the other way.
    text:
      - >-
        You drag the aerial out to a wrecked shuttle whose engine still lights, and point it at the emptiest
        part of the sky. It needs a bulletin to play. Somebody will have to make one up, and be believed.
      - >-
        The dish goes onto a camera drone, with tape. It will fly outward for ten thousand years, saying
        whatever you tell it to. {nemesis} has heard a great deal of good news, and knows the style.
    also: {when: here keeper, text: "{keeper} offers to do the voice.", edge: 2}
    options:
      - do: Announce that the Republic has moved
        command: announce
        words: [lie, bluff, broadcast, invent, improvise, proclaim, address, relocate]
        hint: A lie, in the official manner.
        check: {ability: cr, vs: 2}
        success: {to: led-away}
        failure: {text: It listens to the end. It has heard better., to: as-planned}
      - do: Splice one together from old recordings
        command: splice
        words: [edit, tape, cut, reels, archive, mix, assemble, clips]
        hint: Careful work, with the walls moving.
        check: {ability: in, vs: 3}
        success: {to: led-away}
        failure: {text: The tape jumps. It knows that one by heart., to: as-planned}
    talk:
      - who: mate
        words: [direction, anyone, lives, come back]
        asked: yes
        say: >-
          "There's nothing that way on the chart," says {mate}. "It's our chart, mind."

  microphone:
    title: Six o'clock
    notes: The target is marked. The ship can reach every set in the Republic. The squad reads the card, tells the truth or just runs.
    goal: Get out before the fleet fires
    text:
      - >-
        It is a minute to six, and there is a microphone on the wall. From here it would reach every kitchen in
        the Republic. "I'm to give you a card to read," says {control?}. "It says that there was nothing here. I
        am now going to drop my headphones."
      - >-
        On the way out you pass a live microphone. Eleven billion people are just sitting down to their tea.
        "They want a few words from the front," says {control?}. "I have them here. Of course, I couldn't stop
        you having others."
      - >-
        The signature tune is starting. The Ministry has patched you through to every set there is, so that you
        can say how easy it was. "Thirty words, as printed," says {control?}. "The man with the cut-off switch
        has gone to be sick."
    also: {when: taught, text: "You know which switch locks the censor out.", edge: 1}
    options:
      - do: Play them the evidence
        command: evidence
        words: [truth, reel, confession, proof, recording, notes, expose, reveal]
        when: evidence
        hint: They will believe it. An hour, and the Republic will never forgive you.
        text:
          - {when: remembered confession, text: "You hold the recorder to the microphone, and the calmest voice in the Republic gives the figures."}
          - {when: remembered ames-back, text: "The marine who was once Private Ames tells them who is missing from their tables. All over the Republic, people count the cups."}
          - {when: remembered uncut-reel, text: "You thread the projectionist's reel, and leave it running."}
          - You give it to them as it was given to you, with the dates. Nobody cuts you off.
          - It takes some time. When you have finished, you can hear that the whole fleet has been listening.
        set: told
        tick: countdown
      - do: Tell them in your own words
        command: tell
        words: [truth, speak, expose, reveal, honest, speech, warn, testify]
        when: not evidence
        hint: An hour, and you have no proof.
        tick: countdown
        check: {ability: wp, vs: 3}
        success: {text: ["{actor starts} with the names of the places, and that turns out to be enough.", "{actor is} no good at it, and nobody has ever heard that on the radio before. They believe every word."], set: told}
        failure: {text: ["It is put out as a play, and gets poor notices.", "You have been talking for some time when you notice the dance music."], remember: under-review}
      - do: Read the card
        command: card
        words: [script, lie, official, comply, obey, recite, printed, propaganda]
        hint: No time lost, and +1d on the way out, as a hero. Nobody will ever know.
        text: ["You say that it was quiet, and that the food is good. It is surprisingly easy.", "It has a place marked for a chuckle. You do the chuckle."]
        edge: 1
    to: running
    things:
      microphone:
        words: [mike, mic, light]
        text: >-
          It is live. You can hear eleven billion people not listening yet.
      card:
        words: [script, words]
        text: >-
          It says that there was nothing here, that it was dealt with, and that the food is good.
    talk:
      - who: control
        words: [happen, punish, arrest, truth, trouble, what if]
        asked: yes
        say: >-
          "You'd be arrested," says {control?}. "So would I. I've brought a toothbrush, as it happens."

  running:
    title: The way back
    notes: The squad runs for the shuttle. A grateful pilot comes to meet it. If the barrage has begun, a failure kills.
    text:
      - >-
        The moon knows what the note means. The corridors are closing like fists, and the ravine, when you reach
        it, is half the width that it was. It is a mile to the landing ground, uphill.
      - >-
        You come out of the lock into a rain of ploughs and bedsteads. It is throwing off everything that it has
        collected, trying to get at the place that hurts. Overhead, four hundred small lights have turned red.
      - >-
        Nobody gives the order to run. The ground is going up and down in slow waves, and a long way off, on top
        of one of them, is the shuttle.
    also:
      - {when: shelling, edge: -1}
      - {when: remembered decorated, text: "The cameras know your faces, and the Ministry wants them back. You are lit all the way.", edge: 1}
      - {when: remembered under-review, text: "Since you are under review, your pick-up has to be countersigned.", edge: -1}
    options:
      - do: Call the pilot down to you
        command: call
        words: [shuttle, pilot, radio, pickup, extraction, summon, hail, land]
        when: remembered pilot-promise or lifted and not shelling
        hint: He has a reason to come.
        text: ["He brings it down the ravine with a foot to spare on each side, and the ramp already open.", "\"Stay where you are,\" says the pilot. He has been ordered off twice, and has had trouble with his radio."]
      - do: Run for it
        command: run
        words: [sprint, dash, race, flee, bolt, hurry, leg it, scramble]
        hint: The slowest may not make it.
        check: {ability: mv, vs: 3}
        success: {text: ["{actor finds} the line, and you all go up it like beads on a string.", "You arrive in a heap, and the heap is the right size."]}
        failure: &late
          first:
            - {when: shelling and squad >= 2, text: ["A shell of ours lands where {mate} is. There is nothing to go back for.", "A shell of ours lands on the end of the file."], kill: mate}
            - {text: ["The ravine shuts on the last of you, and has to be argued with.", "You do the last hundred yards under falling houses."], effect: {who: everyone, hurt: 1d4}}
      - do: Rope together, and climb
        command: climb
        words: [rope, haul, tie, line, scale, belay, tether, ascend]
        hint: Nobody is left behind, but it takes an hour that you may not have.
        tick: countdown
        check: {ability: st, vs: 2}
        success: {text: ["{actor goes} up first and {actor:hauls} the rest like washing.", "Twice somebody swings out over nothing, and twice the rope holds."]}
        failure: *late
    to: verdict
    talk:
      - who: control
        words: [shuttle, pilot, pickup, far]
        asked: yes
        say: >-
          "It's where you left it, a mile up," says {control?}. "I'd start now."

  verdict:
    also:
      - {when: abandoned, text: "As you lift, you pass over the first wave, still in its rows. One of them waves."}
      - {when: here keeper, text: "{keeper} has the seat by the port. She has not said a word since the ramp shut, and looks as if she is enjoying it."}
    first:
      - {when: told, to: correction}
      - to: victory

  # Endings

  correction:
    title: A correction
    notes: The enemy is destroyed and the Republic has heard the truth. The squad is in deep trouble, and not alone.
    ending: success
    remember: [truth-told, under-review]
    text:
      - >-
        The fleet fires once, all together, and {nemesis} goes out like a coal in a bucket. A provost is waiting
        in the hangar with a warrant. So is the whole crew, standing between him and you, with their hands in
        their pockets. At six the next evening there is a long silence on every set, and then somebody says, "We
        have a correction."
      - >-
        The moon opens from the inside, white, and that is the end of {nemesis}. Nobody cheers. On the night
        side of home, lights are coming on in places where it is long past curfew. "You're all under arrest,"
        says {control?}. "So am I. They're having trouble finding anyone to do it."

  victory:
    title: As announced
    notes: The enemy is destroyed, and the public is told that it never existed. The squad is decorated for nothing.
    ending: success
    remember: decorated
    text:
      - >-
        Four hundred ships fire on one spot, and {nemesis} is over. It is the greatest victory in the history of
        the Republic, and is reported as an exercise. You are given a medal with nothing written on it. At home
        they draw the curtains against the glare, and put the children to bed, and the children wake up in the
        morning.
      - >-
        The shuttle is rolled over twice by the end of {nemesis}. When you can see again there is a ring of
        sparks, and behind it home, exactly as it was. The bulletin says that the Republic was never in danger.
        For the first time in ninety years, as of about a minute ago, it is nearly true.

  the-voice:
    title: The voice
    notes: The enemy is destroyed by firing on a marine who stayed. The whole fleet heard it, whatever the bulletin says.
    ending: success
    text:
      - >-
        {nemesis} dies with a marine's voice in the middle of it. The bulletin gives the credit to the Admiral.
        But the channel was open to four hundred ships, and every gunner in them laid a sight on that voice and
        listened to it to the end. They are not going to forget, and there are a great many of them.
      - >-
        The moon is gone, and {nemesis} with it. In the shuttle somebody is still holding the radio, with the switch
        pressed, in case. The Republic is saved, and is told that it was a quiet day. Every year, on every ship
        that was there, they go off the air for twenty minutes.

  led-away:
    title: Change of address
    notes: The enemy follows the decoy into the dark. Home is spared for now, and nothing has been killed.
    ending: partial
    text:
      - >-
        For an hour nothing happens. Then the stars behind the moon begin to slide. {nemesis} is turning, after
        a small voice that says how good things are further on. The fleet fires at its back, and claims a rout.
        You hope that nobody lives in that direction.
      - >-
        It believes you. You watch nineteen miles of horror swing slowly round and set off into the dark, full
        of hope. The battery in the decoy is good for sixty years. Somebody should probably write that down.

  as-planned:
    title: According to plan
    notes: The fleet fires blind and achieves nothing. The survivors watch the enemy go on toward home.
    ending: failure
    text:
      - >-
        The fleet fires everything that it has, and makes the moon a little warmer. Then {nemesis} goes through
        the line without turning aside. From the shuttle you watch it get smaller, in the direction of home. The
        victory goes out at six, as recorded. It is very moving.
      - >-
        You are picked up by a ship that is leaving. Behind you the guns are still going, fewer each minute, and
        {nemesis} has not changed speed. {control?} reads out that the enemy is in full flight toward the
        capital, and then asks if anyone has family there, and then says, "So have I."

  without-loss:
    title: Without loss
    notes: Nobody comes back. The recorded victory is broadcast, with actors playing the squad.
    ending: failure
    text: >-
      The victory goes out at six. The squad is played by actors, who come home. Inside the moon ten helmet
      radios pick it up, and {nemesis} listens closely, and goes on.

complications:
  setbacks:
    - {text: "\"I don't want to hurry you,\" says {control?}.", tick: countdown}
    - {text: Somewhere a loudspeaker repeats what you just said., tick: notice}
    - {text: It takes longer to undo than it took to try., tick: countdown}
