# Numbers and names from the rulebook, and the builds of our ready-made troopers.

scores:
  bug-hole:
    name: Bug Hole...There
    short: Bug Hole
    use: noticing things
    aliases: [perception, spot, notice, i-think-youre-gonna-wanna-see-this,
              whats-that-look-like-to-you]
    words: [look, search, scout, spot, listen, watch, scan, track, find, check, peek, survey,
            inspect, binos, binoculars, smell, follow]
  big-and-dumb:
    name: Big and Dumb
    use: strength and endurance
    aliases: [strength, endurance]
    words: [lift, climb, push, pull, carry, drag, force, break, smash, dig, swim, haul, pry, bend,
            barricade, pile, build, shove]
  do-you-get-me:
    name: Do You Get Me?
    use: commanding subordinates
    aliases: [command, authority]
    words: [order, command, bark, threaten, intimidate, discipline, demand]
  evasion:
    name: Emergency Evasion
    short: Evasion
    use: dodging and agility
    aliases: [agility, dodge, flip-six-three-hole]
    words: [dodge, jump, leap, sneak, creep, crawl, hide, balance, duck, slip, swing, tiptoe]
  fire-at-will:
    name: Fire at Will
    use: any gun
    aliases: [shooting, guns, nuke-it, you-want-some]
    words: [shoot, fire, snipe, blast, aim, rifle, gun, suppress]
  fire-in-the-hole:
    name: Fire in the Hole
    use: grenades and anything thrown
    aliases: [throwing, the-enemy-cannot-push-a-button-if-you-disable-his-hand]
    words: [throw, toss, lob, hurl, grenade, explode, blow, mine, booby, trap]
  follow-me:
    name: Follow Me
    use: swaying your peers
    aliases: [leadership, you-made-squad-leader-on-your-own]
    words: [rally, persuade, convince, encourage, lead, inspire, talk, calm, reassure, comfort,
            ask, tell, sing, cheer]
  knock-me-down:
    name: Knock Me Down
    use: brawling
    aliases: [brawling, brawl]
    words: [punch, kick, tackle, wrestle, hit, grab, slap, restrain, stab, knife, bayonet, charge]
  get-out:
    name: Let's Get Out of Here
    short: Get Out
    use: running
    aliases: [running, run]
    words: [run, sprint, dash, flee, race, rush, hurry, escape, chase, march]
  nerves:
    name: Nerves of Steel
    short: Nerves
    use: keeping your cool
    aliases: [nerve, guts, cool]
    words: [wait, hold, endure, steady, stare, freeze, brave, bait, stand, pray]
  uplink:
    name: Get Me an Uplink
    short: Uplink
    use: radios, computers, small repairs
    kind: other
    aliases: [tech, im-working-on-it-sir]
    words: [radio, call, signal, hack, rig, wire, rewire, fix, repair, jam, transmit, computer,
            beacon, comm, tune, boost, hotwire]
  learned:
    name: I Just Hope You Learned Something
    short: Learned Something
    use: schooling, sense, first aid
    kind: other
    aliases: [education, smarts, medicine, i-hope-you-learned-something,
              mi-doesnt-mint-stupid-troopers]
    words: [remember, recall, study, think, calculate, read, treat, bandage, heal, dissect,
            identify, plan, map, examine, figure]
  good-thing:
    name: Never Pass Up a Good Thing
    short: Good Thing
    use: cons, bets, deals
    kind: other
    aliases: [streetwise, savvy]
    words: [bluff, lie, con, trick, bribe, bet, gamble, trade, steal, scrounge, distract, lure,
            fake, loot, haggle]
  nice-boots:
    name: Nice Boots
    use: looking good in uniform
    kind: other
    aliases: [charm, you-look-great-in-a-uniform]
    words: [charm, flirt, smile, wink, impress, compliment, flatter, kiss, dance]
  piloting:
    name: A Little Round on the Stick
    short: Piloting
    use: flying and driving
    kind: fleet
    aliases: [flying]
    words: [fly, pilot, drive, steer]

gear:
  armour: {name: armour and helmet, armour: 10}
  rifle: {name: Morita rifle}
  binos: {name: field binos, aids: {bug-hole: 1}, passes-to: bug-hole}
  comm-pack: {name: comm pack, passes-to: uplink}
  sniper-rifle: {name: sniper rifle, special: yes, passes-to: fire-at-will}
  nuke-launcher: {name: nuke launcher, special: yes, passes-to: fire-at-will}
  twin-50: {name: Twin-50, special: yes}
  blade: {name: survival blade, hand: 2}
  bottle: {name: bottle, hand: 1}
  wrench: {name: wrench, hand: 3}
  chair: {name: chair, hand: 5}
  transmitter: {name: pod transmitter}
  locator: {name: location finder}
  rations: {name: survival rations}

weapons:
  burst: {name: burst, gear: rifle, damage: 5, bursts: 1}
  single: {name: single shot, gear: rifle, damage: 2}
  shotgun: {name: shotgun, gear: rifle, damage: 5, reach: contact}
  snipe: {name: sniper shot, gear: sniper-rifle, damage: 5, dice: 2}
  fifty: {name: Twin-50, gear: twin-50, damage: 150}
  sweep: {name: Twin-50 sweep, gear: twin-50, damage: 30, targets: 5}

# The first three are the book's, with moves of our own. The rest are ours.
bugs:
  warrior:
    name: Warrior
    about: All legs and beak. It has to reach you first, and it rushes anyone who stands still.
    crunch: 5
    damage: 15
    hits: 150
    moves:
      - {do: close, when: [far, still], weight: 2}
      - {do: close, when: [far, still], power: 1, says: "has your range, and will rush {target}"}
      - {do: close}
      - {do: strike, when: contact}
  tanker:
    name: Tanker
    about: A beetle the size of a barn, with a furnace in its head. Nobody evades the spray by much.
    crunch: 5
    damage: 50
    hits: 200
    reach: near
    mouth: yes
    seizes: no
    moves:
      - {do: close}
      - {do: spray, when: [in-reach, not-after-spray]}
      - {do: aim, when: after-spray, says: is refilling its glands}
  flyer:
    name: Flyer
    about: It attacks from any range, every round, and it knows an officer when it sees one.
    crunch: 5
    damage: 20
    hits: 100
    speed: 2
    flies: yes
  leaper:
    name: Leaper
    about: All thigh. From near it strikes without stopping to close, but there is not much of it.
    crunch: 5
    damage: 12
    hits: 60
    seizes: no
    moves:
      - {do: close}
      - {do: pounce, when: near}
      - {do: strike, when: contact}
  mole:
    name: Mole
    about: It goes under walls, wire and retreats alike. Shoot it while it is still showing.
    crunch: 5
    damage: 14
    hits: 90
    moves:
      - {do: burrow}
      - {do: strike, when: contact}
  crier:
    name: Crier
    about: It hangs back and rubs its legs together. Every verse is another warrior.
    crunch: 4
    damage: 5
    hits: 50
    seizes: no
    moves:
      - {do: call, brings: warrior}
      - {do: aim, when: after-call, says: is drawing breath to call}
      - {do: close, when: alone}
      - {do: strike, when: contact}
  ram:
    name: Ram
    about: Plated in front, and indifferent to rifles. It breaks what you were going to use.
    crunch: 5
    damage: 18
    hits: 90
    shell: 10
    seizes: no
    moves:
      - {do: close}
      - {do: wreck, when: [near, ground, not-after-wreck]}
      - {do: wreck, when: [near, task, not-after-wreck]}
      - {do: strike, when: contact}
  plasma-bug:
    name: Plasma bug
    about: A small one, by the standards of its kind. It glows for a round before it fires.
    crunch: 5
    damage: 14
    hits: 80
    reach: far
    seizes: no
    moves:
      - {do: aim, says: "is glowing, and will fire next round"}
      - {do: shell, when: [after-aim, not-still], targets: 2}
      - {do: shell, when: [after-aim, still], targets: 3}
  raider:
    name: Raider
    about: A deserter or a claim-jumper, with a stolen Morita. Easy to kill, and quick to shoot.
    crunch: 4
    damage: 15
    hits: 30
    reach: far
    human: yes
    seizes: no
  sharpshooter:
    name: Sharpshooter
    about: Takes a round over each shot, from behind something thick, and seldom needs two.
    crunch: 6
    damage: 15
    hits: 30
    shell: 10
    reach: far
    human: yes
    seizes: no
    moves:
      - {do: aim, says: is taking aim}
      - {do: shoot, when: after-aim}
  royal:
    name: Royal guard
    about: What the nest keeps for last. No one volley will drop it.
    crunch: 5
    damage: 20
    hits: 330
    mouth: yes
    seizes: no
    phases:
      - health: 66
        text: The royal guard rocks back, and screams, and something in the ground answers.
        brings: {kind: leaper, count: 2}
      - health: 33
        text: Its front plates come away. Without the weight, it is horribly quick.
        moves:
          - {do: pounce, targets: 2}
# Dealt to a fight that names none. Those with `suits` go to scenes that use one of those words.
ground:
  bowser:
    name: a fuel bowser
    use: blast
    do: put a round in the bowser
    power: 100
    brings: leaper
    text: It goes up like a second sunrise. Everything for a mile now knows where you are.
    suits: [pad, ramp, depot, boat, lorry, truck, landing, airstrip, hangar, outpost]
  dud:
    name: one of Fleet's duds
    use: blast
    do: set off the dud
    power: 80
    text: Fleet's bomb goes off, only a day late.
  overhang:
    name: an overhang
    use: blast
    do: bring down the overhang
    power: 90
    text: Forty tons of the planet change sides.
    suits: [canyon, cliff, tunnel, cave, gully, rock, ravine, quarry, hole, pit]
  scree:
    name: a bank of scree
    use: block
    do: start the scree moving
    text: The slope lets go, and for a moment they are all running to stand still.
    suits: [slope, ridge, hill, crater, valley, gully, knoll]
  shutter:
    name: a storm shutter
    use: block
    do: haul the shutter down
    text: It comes down with a bang, and begins at once to bulge.
    suits: [door, hatch, corridor, barn, shed, station, bunker, gate, house]
  wreckage:
    name: loose wreckage
    use: block
    do: tip the wreckage into their path
    text: It is not much of a wall. They stop to take it apart anyway.
  ditch:
    name: a ditch
    use: cover
    do: get down into the ditch
    text: You go in on top of each other. It is the best hole you have ever seen.
  outcrop:
    name: an outcrop
    use: height
    do: get up on the outcrop
    text: From up here you can see the soft part, behind the head.
turns:
  second-wind:
    text: The ones that are left all make the same noise at once. It is answered.
    brings: {kind: leaper, where: near}
    against: [warrior, tanker]
  from-below:
    text: The spent cases by your boot have started to dance.
    brings: mole
    against: [warrior, tanker]
  singer:
    after: round
    text: Something small climbs onto a rock, well back, and starts tuning up.
    brings: crier
    against: [warrior]
  battering:
    after: progress
    text: They have understood what you are doing. Something heavy is sent for.
    brings: {kind: ram, where: near}
    against: [warrior]
  artillery:
    after: round
    text: A blue light swells on the skyline, and it is not the dawn.
    brings: plasma-bug
    against: [warrior, flyer]
  marksman:
    text: Somebody on their side whistles, and glass winks from somewhere high.
    brings: sharpshooter
    against: [raider]
# Lowest first. `singled` is the faces of a d6 on which a lone bug wants that rank.
ranks:
  private: {name: Private, short: Pvt}
  corporal: {name: Corporal, short: Cpl, authority: 3, singled: [1]}
  sergeant: {name: Sergeant, short: Sgt, authority: 3, singled: [2, 3]}
  lieutenant: {name: Lieutenant, short: Lt, authority: 4, singled: [4, 5, 6]}

# Recruited in this order.
squad:
  sergeant:
    name: sergeant
    rank: sergeant
    dice: {do-you-get-me: 2, fire-at-will: 2, nerves: 2, follow-me: 1}
    likes: [fire-at-will, knock-me-down, bug-hole, nerves, fire-in-the-hole]
  signaller:
    name: signaller
    dice: {uplink: 1, fire-at-will: 2, good-thing: 1, get-out: 1}
    likes: [uplink, evasion, nice-boots, good-thing, nerves, get-out, follow-me]
    gear: comm-pack
  medic:
    name: medic
    dice: {learned: 2, fire-at-will: 1, nerves: 1, get-out: 1}
    likes: [learned, fire-at-will, evasion, follow-me, nerves, nice-boots]
  marksman:
    name: marksman
    rank: corporal
    dice: {fire-at-will: 2, do-you-get-me: 1, bug-hole: 1, nerves: 1}
    likes: [fire-at-will, evasion, nerves, nice-boots, get-out, good-thing]
    gear: sniper-rifle
  scout:
    name: scout
    dice: {bug-hole: 1, fire-at-will: 2, get-out: 2, evasion: 1}
    likes: [bug-hole, evasion, nerves, good-thing, knock-me-down, fire-in-the-hole]
    gear: binos
  grenadier:
    name: grenadier
    dice: {fire-in-the-hole: 3, fire-at-will: 2, big-and-dumb: 1}
    likes: [knock-me-down, nerves, good-thing, get-out, evasion]
  bruiser:
    name: bruiser
    dice: {big-and-dumb: 2, knock-me-down: 2, fire-at-will: 2}
    likes: [fire-at-will, nerves, knock-me-down, fire-in-the-hole, get-out]

players:
  dead-eye:
    name: dead-eye
    dice: {fire-at-will: 4, follow-me: 1, bug-hole: 1, nerves: 1, get-out: 1}
    likes: [evasion, fire-in-the-hole, good-thing, nice-boots]
  natural:
    name: natural leader
    dice: {fire-at-will: 2, follow-me: 2, nerves: 1, get-out: 1, nice-boots: 1, bug-hole: 1}
    likes: [fire-at-will, evasion, fire-in-the-hole, do-you-get-me]
  pitcher:
    name: pitcher
    dice: {fire-at-will: 2, fire-in-the-hole: 3, follow-me: 1, get-out: 1, evasion: 1}
    likes: [big-and-dumb, nerves, bug-hole, nice-boots]
  chancer:
    name: chancer
    dice: {fire-at-will: 3, good-thing: 2, follow-me: 1, evasion: 1, nice-boots: 1}
    likes: [get-out, bug-hole, nerves, follow-me]
  cool-head:
    name: cool head
    dice: {fire-at-will: 3, nerves: 3, follow-me: 1, bug-hole: 1}
    likes: [get-out, evasion, learned, follow-me]

strangers:
  fleet-officer:
    rank: lieutenant
    fleet: yes
    scores: &fleet
      {piloting: 5, bug-hole: 4, evasion: 3, fire-at-will: 3, uplink: 4, learned: 3,
       knock-me-down: 3, good-thing: 3, nice-boots: 3}
  drop-ship-pilot:
    rank: lieutenant
    fleet: yes
    scores: *fleet
    gear: [armour, rifle]
  colonist:
    scores: {big-and-dumb: 3, bug-hole: 3, fire-at-will: 3, uplink: 3, piloting: 3}
    gear: rifle
  civilian: {}
  old-sweat:
    scores: {fire-at-will: 6, nerves: 5, evasion: 4, bug-hole: 3, good-thing: 4, knock-me-down: 4}
    gear: [armour, rifle]
  psychic:
    rank: lieutenant
    scores: {learned: 5, nerves: 4, bug-hole: 5, good-thing: 4}
  # Between them, these two carry what an escape pod holds.
  pod-pilot:
    rank: lieutenant
    fleet: yes
    scores: *fleet
    gear: [rifle, transmitter, locator]
  pod-passenger:
    rank: lieutenant
    fleet: yes
    scores: *fleet
    gear: [rifle, blade, rations]

# Each of these has a group of tables in people.yaml.
motives:
  citizenship: The benefits of citizenship
  career: A career
  escape: Escape
  independence: To get out on my own
  love: My love life
voices: [joker, zealot, worrier, farmhand, scholar, cynic, hothead, gambler, stoic, rookie]
quirks: [chess, letters, seeds, harmonica, boots, recipes, tally, sketches, coin, knitting, gum,
         radio-serial, pebbles, watch]

# A fight whose scene has one of these words cannot be strafed.
roofed: [tunnel, underground, cave, cavern, chamber, gallery, ceiling, corridor, cellar, vault, indoors]
