# What every generated run shares, and the systems and enemies it can be about.

mission:
  title: $title
  game: trader
  blurb: $blurb
  briefing: $briefing
  truth: $truth $secret
  wipeout: salvage
  cast:
    broker:
      was: broker
      new: broker
      about: "Finds work, and takes a fifth."
      wants: "The commission."
      knows: "Less than claimed."
      voice: "Talks while eating."
    rival:
      was: rival
      new: captain
      about: "Captain of a newer ship."
      wants: "To keep up appearances."
      knows: "What that ship costs."
      voice: "Stiff, superior."
  scenes:
    salvage:
      title: Lot 114
      notes: "The crew are lost. The bank sells up."
      ending: failure
      text: The {you.ship} is found drifting off $port with the kettle on. The bank gets a fair price.

decks: [memories]

time-left:
  - There is time for one more.
  - There is time for two of these.
  - There is time for three of these.
  - There is time for four of these.
  - There is time for five of these.
  - There is time for six of these.

facts:
  under-way: The ship is in flight towards $target.
  in-port: The ship is docked and the crew can go ashore.
  laden: There is a cargo in the hold.
  with-passenger: A passenger is aboard.
  crippled: The ship has been crippled in this mission.
  old-enemy: In a campaign, someone at large hates the player.
  old-friend: In a campaign, someone elsewhere trusts the player.
  old-debtor: In a campaign, someone elsewhere owes the player.
  old-creditor: In a campaign, someone elsewhere once saved the player.

# Every place sets the same words, so that a scene can happen in any of them.
places:
  rings:
    words: {system: [Halcyon, Tessaly], port: Ringside Station, hazard: the ring ice, landmark: the shepherd moon, locals: ice miners, goods: fresh water}
  belt:
    words: {system: [Gravel, Bannock's Claim], port: the Company Store, hazard: the rubble, landmark: the hollow asteroid, locals: belters, goods: drill bits}
  flare:
    words: {system: [Ember, Tantrum], port: Parasol Dock, hazard: the flare storm, landmark: the old sunshade, locals: solar farmers, goods: burn cream}
  graveyard:
    words: {system: [Armistice, Last Stand], port: the Breakers' Yard, hazard: the wreck field, landmark: the dead flagship, locals: scrappers, goods: second-hand airlocks}
  nebula:
    words: {system: [Veil, Saint Audrey], port: Lighthouse Nine, hazard: the dust, landmark: the singing beacon, locals: pilgrims, goods: candles}

# Each mixes small craft with ships that want different answers. $escort is what a turning point brings.
oppositions:
  navy:
    ranks: [fighter, bomber, patrol, patrol, gunboat]
    words: {escort: fighter, enemy: the navy, sign: a picket buoy that asks for your papers, hail: a bored voice reading regulations}
  pirates:
    ranks: [fighter, bomber, corsair, corsair, raider]
    words: {escort: fighter, enemy: the Red Ledger gang, sign: a stripped hull with a thank-you note on it, hail: cheerful singing}
  bailiffs:
    ranks: [drone, tug, tug, patrol, fighter]
    words: {escort: drone, enemy: the repossession fleet, sign: a clamp the size of a house, hail: a recorded message about your options}
  combine:
    ranks: [drone, ace, rival, gunboat, gunboat]
    words: {escort: drone, enemy: the Meridian Combine, sign: an advertisement forty miles wide, hail: a lawyer}
