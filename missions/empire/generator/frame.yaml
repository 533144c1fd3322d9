# What every generated errand shares, and the places and enemies it can be about.

mission:
  title: $title
  game: empire
  blurb: $blurb
  briefing: $briefing
  truth: $truth $secret
  wipeout: out-of-stock
  cast:
    boss:
      was: boss
      new: officer
      about: "The officer who sends the squad, and takes the credit."
      wants: "The credit, and no blame."
      knows: "Less than the squad."
      voice: "Brisk, and already leaving."
      seems: "The officer who sends the squad."
  scenes:
    out-of-stock:
      title: Out of stock
      notes: "The clones run out. Another squad is sent."
      ending: failure
      text: >-
        The vats run dry. {boss?.full} waits a decent interval, about a minute, and sends another squad
        to see about $prize, and to mop $place.

words:
  reference: [7-B, 19-Slash-2, 404, 88-Pink, 3-Revised, 61-Urgent]

scenery: [fixture]
decks: [amends]

time-left:
  - You are authorised one more.
  - The schedule allows for two of these.
  - The schedule allows for three of these.
  - The schedule allows for four of these.
  - The schedule allows for five of these.
  - The schedule allows for six of these.

facts:
  in-corridors: The squad is making its way through $place towards $target.
  staffed: Other Imperial staff are at work here.
  in-public: Civilians are about.
  in-flight: The squad is aboard a small craft.
  old-enemy: In a campaign, someone at large hates the player.
  old-friend: In a campaign, someone elsewhere trusts the player.
  old-debtor: In a campaign, someone elsewhere owes the player.
  old-creditor: In a campaign, someone elsewhere once saved the player.

# Every place sets the same words, so that a scene can happen in any of them. All have an indoors.
places:
  destroyer:
    words:
      place: [the Star Destroyer Unreasonable, the Star Destroyer Indefensible, the Star Destroyer Passive Aggressor]
      surroundings: a mile of identical grey corridor
      locals: junior officers
      fixture: [a wall panel full of unlabelled lights, a lever marked DO NOT, a drinks machine with a rank]
      muck: coolant
      wildlife: a mouse droid
  station:
    words:
      place: [the unfinished battle station, the spare battle station]
      surroundings: scaffolding with stars showing through it
      locals: contractors
      fixture: [a door that has not been given a room yet, a staircase still in its wrapping, a sign saying RAIL GOES HERE]
      muck: wet grey paint
      wildlife: a nest of cable-eating bats
  forest:
    words:
      place: [the forest garrison, the shield bunker and visitor centre]
      surroundings: prefabricated tunnels with roots coming through
      locals: small furry tour guides
      fixture: [a log on two ropes that nobody has reported, a net under some leaves, a fire alarm with a nest in it]
      muck: sap
      wildlife: something with a spear and a winning smile
  ice:
    words:
      place: [the ice depot, Cold Storage Nine]
      surroundings: galleries cut in blue ice
      locals: frostbitten storemen
      fixture: ["a radiator, under guard", a frozen water cooler, a snowman in an officer's cap]
      muck: slush
      wildlife: a shaggy thing that is worse inside
  city:
    words:
      place: [the floating tax office, the cloud resort and detention centre]
      surroundings: white lounges with no floor at the edges
      locals: tourists
      fixture: [an ornamental freezing pit, a glass floor with a hinge, a fountain of complimentary gas]
      muck: cocktail
      wildlife: a gas-bag with tendrils
  port:
    words:
      place: [the spaceport customs hall, the duty-free moon]
      surroundings: concourses full of lost luggage
      locals: delayed smugglers
      fixture: [a baggage carousel that has never stopped, a scanner that beeps at sadness, a trolley with one rebel wheel]
      muck: duty-free syrup
      wildlife: an undeclared pet

oppositions:
  rebels:
    ranks: [rebel, rebel, rebel, rebel, veteran, orator, marksman]
    words: {enemy: the Rebels, sign: a stencilled slogan with a spelling mistake, sound: whispered arguments about who is in charge}
  gangsters:
    ranks: [thug, thug, thug, thug, marksman, scavenger, hunter]
    words: {enemy: the syndicate, sign: a business card with a thumb stapled to it, sound: knuckles being cracked}
  droids:
    ranks: [cleaner, cleaner, sentry]
    words: {enemy: the striking droids, sign: a placard in binary, sound: a protest song played in beeps}
  rivals:
    ranks: [trooper, trooper, trooper, gunner, guard]
    words: {enemy: Stoat Squad, sign: a smug little trail of clean footprints, sound: marching that is actually in step}
