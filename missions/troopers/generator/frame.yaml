# What every generated mission shares, and the places and enemies it can be about.

mission:
  title: $title
  game: troopers
  blurb: $blurb
  briefing: $briefing
  truth: $truth $secret
  wipeout: no-survivors
  setup: {squad: 8, bursts: 70}
  cast:
    contact:
      was: [contact, flame, foe, pilot]
      new: drop-ship-pilot
      about: Their pilot, on the radio.
      knows: "What Fleet is saying."
      wants: To fly them all home.
      voice: Dry.
  scenes:
    no-survivors:
      title: No answer
      notes: "The whole squad is lost."
      ending: failure
      text: >-
        {contact?} calls for an hour after the orders say to stop. $Ground keeps what it has been
        given, and another squad is told about $prize as though for the first time.

words:
  operation: [Broom, Candle, Doorstep, Errand Boy, Good Neighbour, Harvest Home, Kind Regards,
              Lullaby, Open Hand, Picnic, Spring Clean, Sunday Best, Tidy Sum, Warm Welcome]

scenery: [cover, sign, sound]
decks: [memories]

time-left:
  - There is time for one more.
  - There is time for two of these.
  - There is time for three of these.
  - There is time for four of these.
  - There is time for five of these.
  - There is time for six of these.

facts:
  on-the-march: The squad is crossing open country towards $target, with bugs about.
  in-garrison: The squad is in or around a manned post.
  among-civilians: People live here.
  underground: The squad is in tunnels.
  old-enemy: In a campaign, someone at large hates the player.
  old-friend: In a campaign, someone elsewhere trusts the player.
  old-debtor: In a campaign, someone elsewhere owes the player.
  old-creditor: In a campaign, someone elsewhere once saved the player.

# Every place sets the same words, so that a scene can happen in any of them.
places:
  badlands:
    words:
      planet: [Marrow, Cinder Nine, Tolliver's Rest]
      ground: the red rock
      country: a maze of wind-cut gullies
      underfoot: sand
      weather: blown grit
      cover: [a fin of sandstone, a wind-carved boulder, a wrecked survey truck]
      building: an abandoned survey camp
      locals: prospectors
  farmland:
    words:
      planet: [New Canaan, Plenty, Harrow]
      ground: the stubble
      country: wheat to the horizon, going unharvested
      underfoot: mud
      weather: warm rain
      cover: [a stone wall, a rusted harvester, a stack of bales]
      building: a grain co-operative
      locals: farmers
  ice:
    words:
      planet: [Skadi, Cold Comfort, Anvil Minor]
      ground: the ice
      country: a glacier, riddled like cheese
      underfoot: snow
      weather: freezing fog
      cover: [a pressure ridge, a block of blue ice, a frozen tractor]
      building: a drilling station
      locals: drillers
  works:
    words:
      planet: [Foundry, Vulcan's Purse, Slagheim]
      ground: the slag
      country: forty miles of dead refinery
      underfoot: ash
      weather: yellow smog
      cover: [a toppled pipe, a cold ladle, a heap of clinker]
      building: a workers' canteen
      locals: smelter hands
  swamp:
    words:
      planet: [Mire, Dagon's Bath, Greenlung]
      ground: the marsh
      country: fungus as tall as chimneys
      underfoot: slime
      weather: drifting spores
      cover: [a fallen stalk, a hummock of roots, a sunken barge]
      building: a research hut on stilts
      locals: botanists
  klendathu:
    words:
      planet: Klendathu
      ground: the black plain
      country: what is left of the first invasion
      underfoot: cinders
      weather: blue plasma light
      cover: [a burnt-out landing boat, a wall of old sandbags, a dead tanker]
      building: a field hospital from the first invasion
      locals: stragglers

oppositions:
  swarm:
    ranks: [warrior, warrior, leaper, crier]
    words:
      enemy: the swarm
      sign: [the prints of hundreds of pointed feet, a trail chopped to mince, scraps of chewed webbing]
      sound: [a clicking like knitting, a rattle like dry sticks, "a scraping, and then a lot more of it"]
  roost:
    ranks: [warrior, warrior, flyer, leaper]
    words:
      enemy: the roost
      sign: [wing scales the size of plates, bones dropped from a height, long grooves that start from nowhere]
      sound: ["a drone, high up", a clatter of wet wings, a buzz that comes and goes]
  brood:
    ranks: [warrior, warrior, tanker, mole, ram]
    words:
      enemy: the tanker brood
      sign: [long smears where the ground has melted, puddles that are still smoking, a furrow as wide as a road]
      sound: [a slow grinding from below, a belch like a drain clearing, a rumble that shifts the grit]
  guard:
    ranks: [warrior, warrior, warrior, flyer, plasma-bug, ram, royal]
    words:
      enemy: the brain's guard
      sign: [tracks that march in step, claw marks spaced like sentries, helmets with one neat hole in the top]
      sound: [a hum that you feel in your fillings, "a long whistle, and an answer", a drumming that keeps perfect time]
