# Numbers and names from the rulebook. Those marked as ours fill its gaps.

# The first is what `try` rolls for an idea that fits nothing else.
abilities:
  in: {name: Intellect, helps: sensors and machines, words: [hack, fix, rig, read, scan, study, wire, call, plan, weld, override]}
  wp: {name: Willpower, helps: keeping your nerve, words: [rally, calm, order, resist, pray, steady, lead, talk, endure]}
  nt: {name: Nature, helps: spotting what hides, words: [look, listen, smell, track, search, watch, spot]}
  cr: {name: Corruption, helps: lies and theft, words: [lie, bluff, bribe, steal, trick, threaten, loot]}
  st: {name: Strength, helps: lifting and close combat, words: [lift, force, push, break, pry, carry, barricade, drag]}
  mv: {name: Movement, helps: acting sooner, words: [run, sprint, dash, race, flee]}
  cn: {name: Coordination, helps: shooting and defence, words: [sneak, climb, jump, hide, crawl, throw, dodge]}
  cb: {name: Combat, helps: every attack, words: [shoot, fire, stab, fight, burn, snipe]}
  lf: {name: Life Force, helps: 5 more hit points, words: [survive, breathe, bleed]}
  sz: {name: Size, words: [block, loom]}
  ps: {name: Psi, helps: psi talents, words: [sense, meditate]}

weapons:
  knife: {name: combat knife, hands: 1, rating: 1, credits: 10}
  axe: {name: axe, hands: 1, rating: 2, credits: 25}
  vibro-sword: {name: vibro-sword, rating: 3, one-handed: 2, credits: 50}
  chainsaw: {name: vibro-chainsaw, rating: 4, credits: 100}
  baton: {name: baton, hands: 1, rating: 1, credits: 10}
  staff: {name: P-staff, rating: 2, credits: 10}
  dagger: {name: throwing dagger, hands: 1, ranges: [3, 9, 15], rating: 1, credits: 5}
  pistol: {name: pistol, hands: 1, ranges: [3, 18, 30], rating: 1, credits: 25}
  assault-rifle: {name: assault rifle, ranges: [3, 24, 36], rating: 3, one-handed: 2, credits: 100, auto: yes}
  light-mg: {name: light machine gun, ranges: [6, 36, 72], rating: 4, credits: 300, auto: yes}
  auto-shotgun: {name: auto-shotgun, ranges: [6, 36, 72], rating: 4, credits: 300, auto: yes}
  gatling: {name: particle gatling, ranges: [6, 36, 72], rating: 4, credits: 300, auto: yes, endless: yes}
  heavy-mg: {name: heavy machine gun, ranges: [6, 36, 72], rating: 5, credits: 500, auto: yes}
  chaingun: {name: chaingun, ranges: [6, 36, 72], rating: 5, credits: 500, auto: yes}
  gauss-rifle: {name: gauss rifle, ranges: [6, 36, 72], rating: 5, credits: 500}
  e-beam: {name: E-beam sniper rifle, ranges: [24, 48, 72], rating: 2, credits: 500, burn: yes, endless: yes}
  hand-flamer: {name: hand flamer, hands: 1, ranges: 3, rating: 2, credits: 50, burn: yes}
  m-303: {name: m-303, hands: 1, ranges: 3, rating: 2, credits: 50, burn: yes, underslung: yes}
  heavy-flamer: {name: heavy flamer, ranges: [3, 6], rating: 4, credits: 100, burn: yes}
  plasma-pistol: {name: plasma pistol, hands: 1, ranges: [3, 9, 15], rating: 1, credits: 30, burn: yes, alien: yes}
  plasma-rifle: {name: plasma rifle, ranges: [3, 18, 30], rating: 2, credits: 100, burn: yes, alien: yes}
  plasma-repeater: {name: plasma repeater, ranges: [3, 18, 30], rating: 3, credits: 300, burn: yes, auto: yes, alien: yes}
  m-203: {name: m-203, hands: 1, ranges: [3, 9, 15], fires: mini, holds: 10, credits: 25, underslung: yes}
  grenade-launcher: {name: grenade launcher, ranges: [6, 36, 72], fires: grenade, holds: 6, credits: 100}
  one-shot-rocket: {name: one-shot rocket launcher, ranges: [6, 36, 72], fires: rocket, holds: 1, credits: 25, disposable: yes}
  four-shot-rocket: {name: four-shot rocket launcher, ranges: [6, 36, 72], fires: rocket, holds: 4, credits: 100, disposable: yes}
  bazooka: {name: bazooka, ranges: [6, 36, 72], fires: rocket, holds: 1, credits: 200}
  hiver-blood: {name: hiver blood, ranges: 3, rating: 2, burn: yes, alien: yes}
  belch: {name: fire bug belch, ranges: [3, 6], rating: 4, burn: yes, endless: yes, alien: yes}
  # Ours.
  quills: {name: quills, ranges: [3, 18, 30], rating: 3, endless: yes, alien: yes}
  particle-rifle: {name: particle rifle, ranges: [3, 24, 36], rating: 3, endless: yes, alien: yes}
  thorn-rifle: {name: thorn rifle, ranges: [3, 24, 36], rating: 3, auto: yes, alien: yes}

# A round is a payload in a size, as in plasma-grenade. It costs the size's price times the multiplier.
sizes:
  mini: {area: 2, credits: 5}
  grenade: {area: 4, credits: 25}
  mine: {area: 4, credits: 25}
  rocket: {area: 6, credits: 100}
payloads:
  concussion: {rating: 3}
  plasma: {rating: 4, multiplier: 4, burn: yes}
  fusion: {rating: 8, multiplier: 10, burn: yes, sizes: [mine, rocket]}
  smoke: {}
  neural: {multiplier: 8}
  emp: {multiplier: 4}

support:
  napalm: {name: a napalm strike, rating: 8, burn: yes, area: 12, length: 36}
  meson: {name: the meson array, rating: 8, burn: yes, area: 12, length: 36}
  fusion-bomb: {name: a fusion bomb, rating: 12, burn: yes, area: 18}
  orbital-beam: {name: the orbital E-beam, rating: 12, burn: yes, area: 18}
  plasma-mortar: {name: plasma mortars, rating: 4, burn: yes, barrage: yes, keeps-on: yes}
  fire-bugs: {name: a fire bug bombardment, rating: 4, burn: yes, barrage: yes, keeps-on: yes}
  auto-grenade: {name: auto-grenades, rating: 4, barrage: yes, keeps-on: yes}
  air-strike: {name: an air strike, rating: 8, barrage: yes}
  artillery: {name: artillery, rating: 8, barrage: yes, keeps-on: yes}

armour:
  civvies: {name: civvies, credits: 2}
  fatigues: {name: padded fatigues, rating: 1, credits: 10}
  flak-vest: {name: flak vest, rating: 2, credits: 50}
  reinforced-vest: {name: reinforced flak vest, rating: 3, credits: 150}
  marine-armour: {name: marine armour, rating: 4, credits: 400, dark-vision: 18}
  scout-armour: {name: powered scout armour, rating: 4, credits: 1000, burn: yes, powered: yes, dark-vision: 18, jumps: yes}
  battle-armour: {name: powered battle armour, rating: 6, credits: 1500, burn: yes, powered: yes, dark-vision: 18}
  assault-armour: {name: powered assault armour, rating: 8, credits: 2000, burn: yes, powered: yes, dark-vision: 18, melee: 4}
  thermal-undies: {name: thermal undies, kind: under, rating: 2, credits: 250, burn: yes}
  riot-shield: {name: riot shield, kind: carried, rating: 1, credits: 25}
  blast-shield: {name: blast shield, kind: carried, rating: 2, credits: 50}
  staff-guard: {name: P-staff guard, kind: carried, rating: 2, credits: 15}
  screen: {name: forcefield, kind: screen, rating: 4, credits: 600, alien: yes}

# The sensors' and the minefield's prices are ours. Hardening doubles a price.
equipment:
  comm: {name: comm device, credits: 10}
  hardened-comm: {name: spare hardened comm, credits: 20, hardened: yes}
  med-kit: {name: med-kit, credits: 25}
  goggles: {name: full-spectrum goggles, credits: 50, dark-vision: 18}
  apde: {name: APDE, credits: 1000}
  minefield: {name: minefield, credits: 200, hardened: yes}
  motion-sensor: {name: motion sensor, credits: 100, hands: 1}
  life-sensor: {name: life form sensor, credits: 150, hands: 1}

# Every `about`, `moves` and `phases` is ours.
races:
  officer:
    name: Officer
    abilities: {wp: 2, in: 2, nt: 1, cr: 3, st: 2, mv: 2, cn: 2, cb: 2, lf: 4, sz: 3}
    traits: [refuses-death, psi-capable]
  psi-monk:
    name: Psi-monk
    abilities: {wp: 3, in: 2, nt: 1, cr: 3, st: 2, mv: 3, cn: 2, cb: 2, lf: 2, sz: 3}
    traits: [kata, psi-capable]
  medic:
    name: Medic
    abilities: {wp: 3, in: 3, nt: 1, cr: 3, st: 2, mv: 2, cn: 2, cb: 1, lf: 4, sz: 3}
    traits: [medic, psi-capable]
  nex-6a:
    name: Nex-6a
    abilities: {wp: 2, in: 2, nt: 1, cr: 1, st: 3, mv: 3, cn: 2, cb: 3, lf: 3, sz: 3}
    dark-vision: 3
    fists: 1
  nex-6c:
    name: Nex-6c
    abilities: {wp: 2, in: 2, nt: 1, cr: 1, st: 2, mv: 4, cn: 3, cb: 3, lf: 2, sz: 3}
    dark-vision: 3
    fists: 3
  android:
    name: Android
    abilities: {wp: 2, in: 4, nt: 1, cr: 2, st: 2, mv: 3, cn: 2, cb: 1, lf: 2, sz: 3}
    dark-vision: 18
    skin: 4
    skin-burn: 4
    fists: 2
    traits: [fearless, machine, android]
  dogon:
    name: Dogon
    abilities: {wp: 1, in: 1, nt: 2, cr: 1, st: 2, mv: 2, cn: 3, cb: 3, lf: 2, sz: 3}
    skin: 1
    skin-burn: 1
    hands: 4
    traits: [brachiates, psi-capable]
  moyan:
    name: Moyan
    abilities: {wp: 2, in: 2, nt: 4, cr: 1, st: 3, mv: 1, cn: 1, cb: 2, lf: 3, sz: 5}
    skin: 3
    skin-burn: 3
    fists: 1
    traits: [hovers, psi-capable]
  grey:
    name: Grey
    about: >-
      Small, frail and sorry for you. It would rather use your hands than its own, and if you stay in
      one place it will think of somewhere to put the plasma.
    moves:
      - {do: psi, when: in-mind, weight: 2}
      - {do: shoot, when: in-sight}
      - {do: shell, when: not-seen, says: "will drop plasma on {target}", weight: 2}
      - {do: flank, when: not-in-mind, says: "will step out behind {target}"}
    abilities: {wp: 4, in: 3, nt: 1, cr: 1, st: 1, mv: 2, cn: 1, cb: 1, lf: 2, sz: 2, ps: 4}
    traits: psi-capable
  mechoid:
    name: Mechoid
    about: >-
      They advance by the book, and it is a better book than yours. Some cover the ground while others
      walk round, and whatever you only damage is mended by the next round.
    moves:
      - {do: shoot, when: in-sight}
      - {do: watch, when: in-sight, weight: 2}
      - {do: flank, when: not-after-flank}
      - {do: close, when: not-in-sight}
      - {do: shell, when: [settled, not-after-shell], power: 2, says: "will lob thermite at {target}", weight: 2}
      - {do: watch, when: [in-sight, with-flank], weight: 4}
    abilities: {wp: 2, in: 2, nt: 1, cr: 1, st: 3, mv: 2, cn: 1, cb: 3, lf: 2, sz: 3}
    dark-vision: 18
    skin: 4
    fists: 2
    traits: [repairs, machine]
  hiveling:
    name: Hiveling
    about: >-
      Faster than you, and fatal when it arrives. A fireteam that stands gets to shoot first, so it
      learns to come through the ceiling. Do not kill one at arm's length: its blood burns.
    moves:
      - {do: strike, when: in-reach, weight: 6}
      - {do: close, when: not-in-reach, weight: 4}
      - {do: burrow, when: [settled, not-in-reach], says: "will drop on {target}", weight: 2}
      - {do: flank, when: [settled, not-in-reach]}
      - {do: burrow, when: [still, not-in-reach], says: "will drop on {target}", weight: 3}
    abilities: {wp: 2, in: 1, nt: 1, cr: 1, st: 4, mv: 8, cn: 6, cb: 8, lf: 2, sz: 3}
    speed: 6
    dark-vision: 9
    skin: 4
    skin-burn: 4
    fists: 4
    spotting: 7
    traits: [swarm, acid, fearless, monster]
  queen:
    name: Queen
    about: >-
      She is slow, and nothing that you can do in one round will stop her. Keep four squares off, and
      keep moving. No psi works within 24 inches of her.
    moves:
      - {do: strike, when: in-reach}
      - {do: call, when: [not-in-reach, first], brings: {kind: hiveling, where: behind}, says: will scream for}
      - {do: close, when: [not-in-reach, not-first]}
      - {do: call, when: [not-in-reach, not-first, not-after-call], brings: {kind: hiveling, where: behind}, says: will scream for}
    phases:
      - health: 66
        text: The Queen tears herself off the egg sac, and leaves a third of her length behind. Her throat begins to swell.
        moves:
          - {do: shell, targets: 2, says: "will spit acid over {target}"}
      - health: 33
        text: Her crest splits. She stops screaming, looks at each of you in turn, and goes up into the dark overhead.
        moves:
          - {do: burrow, when: [not-after-burrow, not-after-strike, not-after-close], brings: {kind: hiveling, where: behind},
             says: "will come down on {target}, with"}
          - {do: strike, when: [in-reach, after-burrow]}
          - {do: strike, when: [in-reach, after-strike]}
          - {do: close}
    abilities: {wp: 6, in: 4, nt: 1, cr: 1, st: 8, mv: 4, cn: 2, cb: 8, lf: 8, sz: 6}
    dark-vision: 9
    skin: 6
    skin-burn: 6
    fists: 4
    traits: [damping, acid, fearless, monster]
  # Ours: a human who is no officer, and the six bugs, from the book's descriptions and sizes.
  civilian:
    name: Civilian
    abilities: {wp: 2, in: 3, nt: 1, cr: 3, st: 2, mv: 2, cn: 2, cb: 1, lf: 2, sz: 3}
    traits: psi-capable
  fire-bug:
    name: Fire bug
    about: A barn full of fuel, on legs. It lobs fire from any distance, and takes a whole squad's round to kill.
    moves:
      - {do: shoot, when: in-sight, says: "will burn {target}"}
      - {do: shell, when: [not-in-sight, not-after-shell]}
      - {do: close}
    abilities: {wp: 2, in: 1, nt: 1, cr: 1, st: 5, mv: 1, cn: 1, cb: 3, lf: 14, sz: 8}
    skin-burn: 6
    fists: 2
    traits: [fearless, monster]
  grunt-bug:
    name: Grunt bug
    about: Six squares a round, straight at you, under plate that turns rifle fire. Flame goes through it. Left waiting, it digs.
    moves:
      - {do: strike, when: in-reach}
      - {do: close, when: not-in-reach, weight: 3}
      - {do: burrow, when: [settled, not-in-reach]}
      - {do: burrow, when: [still, not-in-reach], weight: 2}
    abilities: {wp: 2, in: 1, nt: 2, cr: 1, st: 4, mv: 5, cn: 2, cb: 3, lf: 6, sz: 6}
    speed: 9
    skin: 6
    fists: 3
    traits: [fearless, monster]
  flying-bug:
    name: Flying bug
    about: Crosses the whole field in a round, over mines and all. It is easy to kill if somebody is facing the right way.
    moves:
      - {do: strike, when: in-reach, says: "will dive on {target}", weight: 2}
      - {do: flank, when: not-after-flank, says: "will circle behind {target}"}
      - {do: close, when: not-in-reach}
    abilities: {wp: 2, in: 1, nt: 2, cr: 1, st: 2, mv: 6, cn: 4, cb: 3, lf: 2, sz: 4}
    speed: 12
    skin: 2
    fists: 3
    traits: [flies, fearless, monster]
  needle-bug:
    name: Needle bug
    about: A millipede that shoots its own quills. It lies still, and fires at the first thing that does not.
    moves:
      - {do: watch, when: in-sight, weight: 2}
      - {do: shoot, when: in-sight}
      - {do: close}
    abilities: {wp: 2, in: 1, nt: 2, cr: 1, st: 1, mv: 3, cn: 3, cb: 2, lf: 2, sz: 3}
    skin: 3
    fists: 1
    traits: [fearless, monster]
  brain-bug:
    name: Brain bug
    about: It keeps out of sight and sends for others. If it can see you from six squares, it borrows your trigger finger.
    moves:
      - {do: psi, when: in-mind}
      - {do: call, when: [not-in-mind, not-after-call], brings: burrowing-bug}
      - {do: close}
    abilities: {wp: 4, in: 4, nt: 2, cr: 2, st: 1, mv: 2, cn: 1, cb: 1, lf: 6, sz: 6, ps: 2}
    skin: 3
    traits: [fearless, monster]
  burrowing-bug:
    name: Burrowing bug
    about: The size of a boot. It comes up under you and bursts, so be somewhere else.
    moves:
      - {do: strike, when: [in-reach, after-burrow], says: "will burst beside {target}"}
      - {do: burrow}
    abilities: {wp: 1, in: 1, nt: 3, cr: 1, st: 1, mv: 4, cn: 4, cb: 1, lf: 1, sz: 1}
    speed: 6
    skin: 1
    traits: [explodes, fearless, monster]

blocks:
  franks: {name: Officer, called: Franks, rank: Lieutenant, race: officer,
           kit: [assault-rifle, marine-armour, comm, plasma-grenade, plasma-grenade]}
  splat: {name: Gunner, called: Splat, rank: Sergeant, race: nex-6a, kit: [chaingun, marine-armour]}
  joyez: {name: Burner, called: Joyez, rank: Corporal, race: nex-6a, kit: [heavy-flamer, marine-armour]}
  boyer: {name: Rifleman, called: Boyer, rank: Corporal, race: nex-6a, kit: [assault-rifle, m-303, marine-armour]}
  yoshiro: {name: Rifleman, called: Yoshiro, rank: Private, race: android, kit: [assault-rifle, m-303, marine-armour]}
  wu: {name: Gunner, called: Wu, rank: Sergeant, race: nex-6a, kit: [auto-shotgun, marine-armour]}
  stripe: {name: Burner, called: Stripe, rank: Corporal, race: dogon, kit: [heavy-flamer, marine-armour]}
  spot: {name: Rifleman, called: Spot, rank: Private, race: dogon, kit: [assault-rifle, m-303, marine-armour]}
  samuels: {name: Scout, called: Samuels, rank: Private, race: nex-6c, kit: [assault-rifle, m-303, marine-armour]}
  darkstar: {name: Monk, called: Darkstar, rank: Adept, race: psi-monk, abilities: {ps: 2},
             kit: [staff, staff-guard, marine-armour], talents: [sense, blast]}

  officer: {name: Officer, rank: Lieutenant, race: officer, menace: 8,
            kit: [assault-rifle, marine-armour, comm, plasma-grenade]}
  rifleman: {name: Rifleman, rank: Private, race: nex-6a, menace: 8, kit: [assault-rifle, m-303, marine-armour]}
  gunner: {name: Gunner, rank: Corporal, race: nex-6a, kit: [light-mg, marine-armour]}
  grenadier: {name: Grenadier, rank: Private, race: nex-6a,
              kit: [grenade-launcher, pistol, marine-armour, plasma-grenade, plasma-grenade, concussion-grenade, smoke-grenade]}
  scout: {name: Scout, rank: Private, race: nex-6c, menace: 8, kit: [assault-rifle, marine-armour, motion-sensor]}
  medic: {name: Medic, rank: Corpsman, race: medic, menace: 4, kit: [pistol, marine-armour, med-kit]}
  android: {name: Android, rank: Private, race: android, menace: 6, kit: [assault-rifle, m-303, marine-armour]}
  dogon: {name: Dogon, rank: Private, race: dogon, kit: [assault-rifle, auto-shotgun, marine-armour]}
  psi-monk: {name: Monk, rank: Adept, race: psi-monk, abilities: {ps: 2}, menace: 8,
             kit: [pistol, staff, marine-armour], talents: [oneness, blast]}
  kata-master: {name: Master, rank: Master, race: psi-monk, abilities: {wp: 4, cn: 6, ps: 3},
                kit: pistol, talents: [oneness, sense, dominate, blast], menace: 25}
  moyan: {name: Moyan, rank: Envoy, race: moyan, abilities: {ps: 2}, kit: [thorn-rifle, screen], talents: sense}
  civilian: {name: Civilian, race: civilian, kit: civvies, menace: 0}
  diplomat: {name: Diplomat, rank: Ambassador, race: civilian, kit: civvies, menace: 0}

  grey: {name: Grey, race: grey, kit: [plasma-rifle, screen], rolls-psi: yes, menace: 7}
  grey-walker: {name: Grey walker, race: grey, kit: [plasma-repeater, assault-armour], rolls-psi: yes, menace: 20, sign: w,
                about: "Eight legs, and armour that only the heavy guns will open. It walks its plasma over anyone who stays put.",
                moves: [{do: shoot, when: in-sight}, {do: shell, when: not-after-shell, weight: 2}, {do: close}]}
  clone: {name: Dogon clone, race: dogon, kit: [plasma-rifle, plasma-pistol, flak-vest], menace: 5,
          about: "Somebody's cousin, grown in a jar. They work round the sides, and their plasma ignores your armour.",
          moves: [{do: shoot, when: in-sight}, {do: watch, when: in-sight}, {do: watch, when: [in-sight, with-flank], weight: 3},
                  {do: flank, when: not-after-flank, weight: 2}, {do: close}]}
  infiltrator: {name: Infiltrator, race: android, kit: [plasma-rifle, marine-armour], menace: 5}
  mechoid: {name: Mechoid, race: mechoid, kit: particle-rifle, menace: 7}
  mechoid-heavy: {name: Heavy mechoid, race: mechoid, abilities: {lf: 5, sz: 5}, menace: 25,
                  kit: [gatling, grenade-launcher, concussion-grenade, emp-grenade], sign: k,
                  about: "A gun carriage with opinions. It shells you while its gatling cools, and then the other way about.",
                  moves: [{do: shell, when: not-after-shell}, {do: shoot, when: [in-sight, after-shell]}, {do: close}]}
  fire-bug: {name: Fire bug, race: fire-bug, kit: belch, menace: 10}
  grunt-bug: {name: Grunt bug, race: grunt-bug, menace: 8}
  flying-bug: {name: Flying bug, race: flying-bug, sign: v, menace: 4}
  needle-bug: {name: Needle bug, race: needle-bug, kit: quills, menace: 5}
  brain-bug: {name: Brain bug, race: brain-bug, talents: dominate, menace: 10}
  burrowing-bug: {name: Burrowing bug, race: burrowing-bug, sign: u, menace: 6}
  hiveling: {name: Hiveling, race: hiveling, menace: 12}
  queen: {name: Queen, race: queen, menace: 16}

# Ours. Dealt to a fight that names no ground.
ground:
  drums: {name: fuel drums, use: blast, do: put a round in the drums,
          text: "The drums go up one after another, like someone going downstairs."}
  crates: {name: crates, use: cover, do: drag the crates into a wall,
           text: "The crates are marked MORALE, and turn out to be very dense."}
  flares: {name: a flare locker, use: light, do: fire every flare,
           text: "Everything goes white and shadowless. You preferred not knowing."}
  gantry: {name: a loose gantry, use: block, do: pull the gantry down,
           text: "Four tons of walkway come down across their path, and go on settling."}
  ducts: {name: duct shutters, use: seal, do: drop the duct shutters, suits: [duct, vent, corridor, deck, ship, hold, passage],
          text: "Shutters bang down inside the walls. Something that was halfway through one is not pleased."}
  main: {name: a steam main, use: blast, power: 8, do: shoot out the steam main, suits: [pipe, engine, plant, tunnel, cellar],
         text: "The main lets go with a scream, and for a moment it is not the only one."}
  hauler: {name: a dead hauler, use: block, do: roll the hauler at them, suits: [street, road, yard, field, mine],
           text: "The brake comes off, and twelve tons of the Republic's property goes to meet them."}

# Ours. One is dealt to a fight that names none.
turns:
  second-way: {against: [hiveling, queen], brings: {kind: hiveling, count: 2, where: behind},
               text: "The ones in front were for you to look at. Behind you, a grating is lifted and set down quietly."}
  brood: {against: [hiveling, queen], after: round, round: 2, brings: {kind: hiveling, count: 3},
          text: "The noise has carried. All through the walls, things are turning round."}
  battery: {against: [grunt-bug, needle-bug, flying-bug], brings: fire-bug,
            text: "Something the size of a chapel heaves into view, glowing at the seams."}
  sappers: {against: [grunt-bug, fire-bug, brain-bug], after: round, round: 2, brings: {kind: burrowing-bug, count: 2},
            text: "The grit by your boot has started to dance."}
  recalculation: {against: [mechoid, mechoid-heavy], brings: mechoid-heavy,
                  text: "The Mechoids all pause for the same half second. Then something much heavier starts walking."}
  pincer: {against: [mechoid], after: round, round: 2, brings: {kind: mechoid, count: 2, where: behind},
           text: "You count them again, and there are two too few. Behind you, something puts a foot down exactly."}
  curiosity: {against: [grey, clone, grey-walker], brings: {kind: grey, count: 2, where: behind},
              text: "You have become interesting. You know because the thought arrives from behind you."}
  collapse: {after: progress, wrecks: yes,
             text: "Your work shifts something that was holding up something else. When the dust clears, there is nothing left to use."}

sample: [franks, splat, joyez, boyer, yoshiro, wu, stripe, spot, samuels, darkstar]
replacements: [rifleman, gunner, medic, rifleman, scout, dogon, grenadier, rifleman, psi-monk]
voices: [believer, short-timer, gallows, newborn, professional, dreamer, grumbler, tender]

field: |
  ##########################
  #....=.......#.......=...#
  #........=.......=.......#
  #A..@=......=.......=..N.#
  #........=.......=.......#
  #....=.......#.......=...#
  ##########################
