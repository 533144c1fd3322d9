# Numbers and names from the rulebook, then our own enemies, prototypes, defects and rewards.

attributes: {wisdom: Wisdom, stealth: Stealth, blast: Blast, smarts: Smarts, gearhead: Gearhead}

# The first is what `try` rolls for an idea that fits nothing else.
skills:
  assess: {name: Assess the Situation, short: Assess, of: wisdom,
           words: [look, search, watch, listen, notice, check, think, inspect, find]}
  bootlicking: {name: Bootlicking, of: wisdom,
                words: [flatter, grovel, praise, beg, salute, compliment, apologise, plead, ask]}
  bluff: {name: Bluff, of: wisdom, words: [lie, bluff, pretend, trick, claim, blame, fake, bribe]}
  intimidation: {name: Intimidation, of: wisdom,
                 words: [threaten, shout, order, scare, arrest, demand, bully]}
  agility: {name: Agility, of: stealth, words: [jump, run, dodge, climb, leap, swing, catch, dive]}
  hide: {name: Hide, of: stealth, words: [hide, conceal, crouch, duck]}
  disguise: {name: Disguise, of: stealth, words: [disguise, dress, impersonate, pose]}
  sleight: {name: Sleight of Hand, short: Sleight, of: stealth,
            words: [steal, palm, swap, pocket, plant, forge, pick]}
  sneaking: {name: Sneaking, of: stealth, words: [sneak, creep, tiptoe, slip, follow]}
  demolitions: {name: Demolitions, of: blast, words: [blow, explode, demolish, bomb, detonate]}
  blasters: {name: Blasters, of: blast, words: [shoot, blast, fire, aim, snipe]}
  exotic: {name: Exotic Weapons, short: Exotic, of: blast, words: [burn, flame, slash, prototype]}
  thrown: {name: Thrown Weapons, short: Thrown, of: blast, words: [throw, toss, lob, hurl]}
  unarmed-combat: {name: Unarmed Combat, short: Unarmed, of: blast,
                   words: [punch, kick, tackle, shove, push, lift, wrestle, force, stab]}
  customs: {name: Planetary Customs and Government, short: Customs, of: smarts,
            words: [cite, regulation, form, file, translate, negotiate, haggle, read]}
  traverse: {name: Traverse and Exploration, short: Traverse, of: smarts,
             words: [navigate, map, explore, route, shortcut, track]}
  medical: {name: Medical, of: smarts, words: [heal, bandage, treat, diagnose, revive]}
  wildlife: {name: Wildlife, of: smarts, words: [tame, feed, pet, calm, ride, lure]}
  survival: {name: Survival, of: smarts, words: [cook, eat, drink, camp, endure, swim, forage]}
  droids: {name: Droid Ops and Maintenance, short: Droid Ops, of: gearhead,
           words: [droid, reprogram, reboot]}
  chemistry: {name: Chemical Engineering, short: Chemistry, of: gearhead,
              words: [mix, dissolve, heat, brew, melt, glue]}
  hacking: {name: Computer Use and Hacking, short: Hacking, of: gearhead,
            words: [hack, computer, override, unlock, terminal, rewire, scan]}
  vehicles: {name: Vehicle Ops and Maintenance, short: Vehicle Ops, of: gearhead,
             words: [drive, fly, pilot, steer, hotwire, ram]}
  maintenance: {name: Weapons and Armor Maintenance, short: Maintenance, of: gearhead,
                words: [fix, repair, polish, clean, rig, jam, wedge, build]}

races:
  human: {name: Human}
  droid: {name: Droid, plus: [smarts, wisdom], minus: blast}
  twilek: {name: Twilek, plus: [wisdom, stealth], minus: smarts}
  hutt: {name: Hutt, plus: [blast, wisdom], minus: stealth}
  ewok: {name: Ewok, plus: [stealth, smarts], minus: wisdom}
  jawa: {name: Jawa, plus: [smarts, gearhead], minus: wisdom}
  wookee: {name: Wookee, plus: [smarts, blast], minus: stealth}
  duros: {name: Duros, plus: [gearhead, wisdom], minus: stealth}

jobs:
  ground-pounder: {name: Ground Pounder, trains: blast}
  cavalry: {name: Cavalry Transporter, trains: smarts}
  navy: {name: Imperial Navy, trains: gearhead}
  bridge-crew: {name: Bridge Crew, trains: wisdom}
  pathfinder: {name: Pathfinder, trains: stealth}

services:
  armed: {name: Armed Services, trains: blast}
  support: {name: Armed Services Support, trains: gearhead}
  processing: {name: Central Processing, trains: [wisdom, smarts]}
  spy: {name: '"Internal Security"', trains: stealth, spy: yes}
  security: {name: Internal Security, trains: [wisdom, blast]}
  resources: {name: Human Resources, trains: [smarts, wisdom]}
  logistics: {name: Production and Logistics, trains: gearhead}
  power: {name: Power Services, trains: gearhead}
  research: {name: R&D, trains: [blast, gearhead]}
  technical: {name: Technical Services, trains: [wisdom, gearhead]}

# Each has a group in people.yaml, and a way to put it right in complications.yaml.
pasts:
  exam: You scored below zero on the academy exam
  party: Your party damaged somebody's personal fighter
  valet: You parked a speeder inside another speeder
  quota: You were hired for a photograph
  medal: You were a hero until a misunderstanding at a wedding
  memo: You replied to all

ranks: [Private, Corporal, Sergeant, Lieutenant, Senior Lieutenant, Captain, Major,
        Lieutenant Colonel, Brigadier General, General, Lord General]

weapons:
  blaster: {name: blaster, code: W3K}
  vibroblade: {name: vibroblade, code: S3K, skill: unarmed-combat, family: blade, reach: short}
  ion-blaster: {name: ion blaster, code: L3J, ion: yes}
  repeater: {name: heavy repeater, code: S3K, targets: 3}
  frag: {name: frag grenade, code: W3K, skill: thrown, family: grenade, targets: 3, thrown: yes}
  detonator: {name: thermal detonator, code: W2V, skill: demolitions, family: grenade, targets: 3,
              thrown: yes, illegal: yes}
  ion-grenade: {name: ion grenade, code: L2J, skill: thrown, family: grenade, targets: 3,
                thrown: yes, ion: yes}
  flamethrower: {name: flamethrower, code: S3K, skill: exotic, targets: 2, reach: short}
  slug-thrower: {name: slug thrower, code: W3K}
  sniper: {name: sniper blaster, code: W3K, reach: long}
  stun-gun: {name: stun gun}
  debris: {name: debris, code: O4W, skill: thrown, family: body}
  lightsaber: {name: lightsaber, code: W2K, skill: exotic, family: blade, reach: short,
               pierces: yes, illegal: yes}
  unarmed: {name: fist, code: O5K, skill: unarmed-combat, family: body, reach: short}
  sword: {name: sword, code: W5K, skill: exotic, family: blade, reach: short}
  ship-blaster: {name: ship blaster, code: W2K, ship-code: L3J, mounted: yes, reach: long}
  # Ours.
  shoulder-cannon: {name: shoulder cannon, code: W3K, skill: exotic, oversized: yes, reach: long}
  incentive: {name: helmet incentive charge, code: W2K, family: body}
  cannon: {name: cannon, code: W3K, mounted: yes, reach: long}
  teeth: {name: teeth, code: W3K, skill: unarmed-combat, family: body, reach: short}
  club: {name: club, code: S3K, skill: unarmed-combat, family: blade, reach: short}
  machinery: {name: machinery, code: W2V, family: body}
  long-drop: {name: long drop, code: M2K, family: body}
  projector: {name: projector, code: W3K, skill: exotic, prototype: yes}
  discombobulator: {name: discombobulator, code: S2K, skill: exotic, prototype: yes}
  lance: {name: lance, code: W2K, skill: exotic, reach: short, prototype: yes}
  persuader: {name: persuader, code: M5K, prototype: yes}
  carbine: {name: carbine, code: W3K, prototype: yes}
  hose: {name: hose, code: S3K, skill: exotic, targets: 2, prototype: yes}

mods:
  scope: {name: scoped, does: +2 to hit, bonus: 2}
  cooler: {name: cooled, does: +2 to hit, bonus: 2}
  exciter: {name: excited, does: +2 to hit, bonus: 2}
  ion: {name: ionised, does: +4 to hit but hurts only machines, bonus: 4, ion: yes}
  vorpal: {name: vorpal, does: can vaporize, vorpal: yes}
  homing: {name: homing, kind: feature, does: +4 to hit, bonus: 4}
  forked: {name: forked, kind: feature, does: hits two more targets, targets: 2}
  phasing: {name: phasing, kind: feature, does: ignores armour, pierces: yes}
  antimatter: {name: antimatter, kind: feature, does: can vaporize and boosts faster, vorpal: yes, boost: -1}
  resonant: {name: resonant, kind: feature, does: +2 to hit and boosts faster, bonus: 2, boost: -1}
  humane: {name: humane, kind: feature, does: +4 to hit but only stuns, bonus: 4, stuns: yes}
  unshielded: {name: unshielded, kind: flaw, does: backfires on 1-4, unsafe: 4}
  left-handed: {name: left-handed, kind: flaw, does: -2 to hit, bonus: -2}
  kicking: {name: kicking, kind: flaw, does: Snafus you with each shot, recoil: yes}
  leaking: {name: leaking, kind: flaw, does: dirties your armour and backfires on 1-2, messy: yes, unsafe: 2}
  nervous: {name: nervous, kind: flaw, does: backfires on 1-6, unsafe: 6}
  budget: {name: budget, kind: flaw, does: boosts slower, boost: 2}

gear:
  armour: {name: stormtrooper armour, kind: issue, armour: 1}
  datapad: {name: datapad, kind: issue}
  royal-armour: {name: Royal Guard armour, armour: 2}
  mandalorian-armour: {name: Mandalorian armour, armour: 2}
  battle-armour: {name: battle armour, armour: 3}
  home-made-armour: {name: unapproved armour, armour: 2, illegal: yes}
  eye-holes: {name: helmet you can see out of, aids: {blasters: 2, assess: 2}, illegal: yes}

  spring-boots: {name: spring boots, kind: gadget, aids: {agility: 4, sneaking: -3}}
  cloak: {name: partial cloaking device, kind: gadget, aids: {hide: 4, bootlicking: -2}, ac: 2}
  loud-hailer: {name: authority amplifier, kind: gadget, aids: {intimidation: 4, sneaking: -4}}
  thinking-cap: {name: thinking cap, kind: gadget, aids: {smarts: 3, wisdom: -2}}
  third-arm: {name: spare arm, kind: gadget, aids: {gearhead: 3, agility: -2}}
  magnet-vest: {name: bolt-attracting vest, kind: gadget, ac: -3, armour: 2}
  truth-collar: {name: sincerity collar, kind: gadget, aids: {bootlicking: 4, bluff: -4}}
  aim-goggles: {name: aiming goggles, kind: gadget, aids: {blast: 3, assess: -4}}

  short: {name: printed at ninety per cent, kind: defect, aids: {intimidation: -3}, ac: 1}
  mirror: {name: mirror image, kind: defect, aids: {blast: -2}}
  thumbs: {name: extra thumbs, kind: defect, aids: {gearhead: -1, sleight: 3}}
  honest: {name: cannot lie, kind: defect, aids: {bluff: -5}}
  glow: {name: faint glow, kind: defect, aids: {stealth: -2}, ac: -1}
  damp: {name: not quite set, kind: defect, aids: {agility: -2, hide: 3}}
  keen: {name: enthusiasm, kind: defect, aids: {bootlicking: 3, assess: -3}}
  backup: {name: restored from an old backup, kind: defect, aids: {smarts: -2}}
  eye: {name: spare eye, kind: defect, aids: {assess: 3, disguise: -4}}
  voice: {name: somebody else's voice, kind: defect, aids: {intimidation: 3, bootlicking: -2}}

  holiday: {name: a weekend on a moon that is no longer there, kind: reward, credits: 50}
  park-pass: {name: a pass to Womp World (off peak), kind: reward, credits: 75}
  voucher: {name: a voucher for one more of you, kind: reward, clones: 1}
  pen: {name: a pen that works, kind: reward, aids: {customs: 2}}
  pauldron: {name: an orange shoulder pad, kind: reward, aids: {intimidation: 2}}
  mug: {name: a Galaxy's Most Adequate Trooper mug, kind: reward, aids: {bootlicking: 1}}
  insoles: {name: insoles, kind: reward, aids: {agility: 2}}
  bonus: {name: a bonus (less tax on the bonus), kind: reward, credits: 150}

# `says` follows the name on the board, so keep it short.
enemies:
  rebel:
    name: Rebel
    about: An idealist with a blaster. Quicker than you, and now and then the hero of something.
    attack: 2
    agility: 7
    moves:
      - {do: attack, weight: 2}
      - {do: attack, when: [not-upstaged, not-after-aim], power: 9, says: "has a lucky shot at {target}"}
      - {do: aim, says: is lining up a heroic shot}
      - {do: attack, when: after-aim, power: 11, says: "has {target} in the sights"}
      - {do: flank, when: [dug-in, not-after-aim, not-after-flank]}
      - {do: lob, when: [still, not-upstaged, not-after-aim], weight: 2, targets: 2, power: 10}
  veteran:
    name: Veteran
    about: Has survived three wars by staying behind things and throwing other things over them.
    attack: 6
    agility: 5
    armour: 1
    moves:
      - {do: attack, weight: 2}
      - {do: hide, when: [first, not-in-cover]}
      - {do: lob, targets: 2, power: 5}
      - {do: lob, when: [still, not-after-lob], targets: 3, power: 5}
  orator:
    name: Orator
    about: Cannot shoot, and has never needed to. Every speech brings somebody running.
    attack: 1
    agility: 0
    moves:
      - {do: call, when: [not-after-call, not-hurt], brings: rebel, says: will inspire a passer-by}
      - {do: rally, when: [after-call, not-alone], says: "will make a speech: +2 to them all"}
      - {do: attack}
  marksman:
    name: Marksman
    about: Aims for one round and fires in the next. Any hit in between spoils it.
    attack: 5
    agility: 4
    weapon: sniper
    moves:
      - {do: aim, says: is breathing out slowly}
      - {do: attack, when: after-aim, power: 9, says: "has a dot on {target}"}
  gunner:
    name: Gunner
    about: Slow to set up, and then it is everybody's problem at once.
    attack: 4
    agility: -2
    weapon: repeater
    armour: 1
    moves:
      - {do: aim, when: [not-after-aim, not-after-attack], says: is unfolding the tripod}
      - {do: attack, power: 8, says: "will hose {target}"}
  trooper:
    name: Trooper
    about: One of ours, from a better squad. Shoots as you do, but knows whom to ring.
    attack: 1
    agility: 7
    armour: 1
    moves:
      - {do: attack, weight: 2}
      - {do: attack, when: [not-upstaged, not-after-aim], power: 8, says: "is aiming beside {target}, so may hit"}
      - {do: aim, says: is reading the manual}
      - {do: call, brings: trooper, says: will escalate it}
      - {do: attack, when: after-aim, power: 11, says: "will shoot {target} properly"}
      - {do: lob, when: [still, not-upstaged, not-after-aim], weight: 2, targets: 2, power: 10}
  guard:
    name: Guard
    about: Red robes, a long sword and no conversation. Salutes first, which is your chance.
    attack: 6
    weapon: sword
    armour: 2
    stubborn: yes
    moves:
      - {do: aim, says: is performing the salute}
      - {do: attack, when: after-aim, power: 12, says: "will bisect {target}"}
  thug:
    name: Thug
    about: Paid by the breakage. Would as soon hold you for a friend as shoot you.
    attack: 2
    agility: 7
    weapon: slug-thrower
    moves:
      - {do: attack, when: [not-upstaged, not-after-aim], power: 9, says: "is right behind {target}"}
      - {do: attack, weight: 2}
      - {do: aim, says: is strolling up very close}
      - {do: grab, says: "will take {target} by the collar"}
      - {do: lob, when: [still, not-upstaged, not-after-aim], weight: 2, targets: 2, power: 10, says: "will bottle {target}"}
      - {do: attack, when: after-aim, power: 11, says: "has {target} at gunpoint"}
  hunter:
    name: Hunter
    about: A bounty hunter, mostly helmet. Hurting one only brings out the gadgets.
    attack: 7
    agility: 5
    armour: 2
    stubborn: yes
    moves:
      - {do: attack}
      - {do: grab, says: "will lasso {target}"}
      - {do: attack, when: after-grab, power: 4}
    phases:
      - health: 60
        text: The hunter looks at the scratch, sighs, and starts on the gadgets that cost money.
        moves:
          - {do: aim, says: is arming a knee rocket}
          - {do: lob, when: after-aim, targets: 2, power: 5, says: "will fire the rocket at {target}"}
  nomad:
    name: Nomad
    about: Has a big stick, and a great many relations within earshot.
    attack: 2
    weapon: club
    moves:
      - {do: attack, when: [not-upstaged, not-after-aim], power: 9}
      - {do: attack, weight: 2}
      - {do: aim, says: is waving the stick overhead}
      - {do: call, brings: nomad, says: will honk for a cousin}
      - {do: attack, when: after-aim, power: 14, says: "will bring it down on {target}"}
  scavenger:
    name: Scavenger
    about: Never kills anyone. It stuns you, and leaves with whatever you were using.
    attack: 3
    weapon: stun-gun
    size: 2
    moves:
      - {do: attack, says: "will stun {target}"}
      - {do: wreck, when: [ground, not-after-wreck]}
  mystic:
    name: Mystic
    about: An old person with a bright stick, who is very disappointed in you.
    attack: 7
    agility: 6
    weapon: lightsaber
    size: 2
    stubborn: yes
    moves:
      - {do: grab, says: "will wave a hand at {target}"}
      - {do: attack, when: after-grab, says: "will make a point to {target}"}
    phases:
      - health: 60
        text: The mystic's eyes close. It is not tiredness. Small objects start to leave the floor.
        moves:
          - {do: aim, says: is becoming one with things}
          - {do: lob, when: after-aim, targets: 3, power: 4, says: "will throw the room at {target}"}
  vermin:
    name: Vermin
    about: Small, quick and hard to hit. It gets inside the armour, and then looks for the way out.
    attack: 2
    agility: 5
    weapon: teeth
    size: 2
    moves:
      - {do: attack}
      - {do: grab, says: "will climb {target}"}
      - {do: attack, when: after-grab, power: 5, says: "will nibble {target} somewhere vital"}
  beast:
    name: Beast
    about: Hard to miss and hard to impress. It paws the ground before it charges.
    attack: 7
    weapon: teeth
    armour: 1
    size: -2
    stubborn: yes
    moves:
      - {do: aim, says: is pawing the ground}
      - {do: attack, when: after-aim, targets: 2, power: 5, says: "will run over {target}"}
  cleaner:
    name: Cleaner
    about: A domestic droid that has traced the dirt to its source. Ion weapons upset it.
    attack: 3
    agility: 7
    weapon: vibroblade
    machine: yes
    moves:
      - {do: attack, when: [not-upstaged, not-after-aim], power: 9, says: "will scrape {target}"}
      - {do: attack, weight: 2}
      - {do: aim, says: is fitting the deep-clean head}
      - {do: wreck, when: [task, not-after-aim, not-after-wreck]}
      - {do: attack, when: after-aim, power: 13, says: "will deep-clean {target}"}
  sentry:
    name: Sentry
    about: Gives one warning, as the law requires. It is fond of anyone who keeps still.
    attack: 5
    armour: 1
    machine: yes
    moves:
      - {do: aim, says: is giving you ten seconds to comply}
      - {do: attack, when: after-aim, power: 6, says: "has counted to ten at {target}"}
      - {do: lob, when: [still, after-attack], targets: 2, power: 5}
  speeder: {name: Speeder, about: An engine with a seat on it., attack: 4, agility: 5, weapon: cannon, vehicle: yes}
  skiff: {name: Skiff, about: A flying patio with a gun., attack: 3, weapon: cannon, vehicle: yes}
  walker:
    name: Walker
    about: Well armoured, and mostly knees. It has to stop walking to aim.
    attack: 4
    agility: 0
    weapon: cannon
    armour: 2
    vehicle: yes
  crawler:
    name: Crawler
    about: A shop on tracks. It is easier to get in front of than to damage.
    attack: 2
    agility: -2
    weapon: cannon
    armour: 2
    size: -2
    vehicle: yes
  fighter:
    name: Fighter
    about: Makes a pass, and then needs most of the sky to turn round in.
    attack: 6
    agility: 6
    weapon: ship-blaster
    vehicle: yes
    aircraft: yes
    moves:
      - {do: aim, says: is coming round for a pass}
      - {do: attack, when: after-aim, targets: 2, power: 3, says: "will strafe {target}"}

blunders:
  helmet:
    do: wrong-target
    says: has mistaken {target} for the enemy
    stop: That is one of ours
    text: "{who} has found a figure in sinister white armour, and does not hesitate."
    power: 10
    voices: [dimwit, doomsayer]
  line-of-fire:
    do: wrong-target
    says: has a clear shot, except for {target}
    stop: Wait for a gap
    text: "{who} reasons that {other} will probably have moved by the time it gets there."
    power: 10
    voices: [optimist, old-hand]
  dress-code:
    do: wrong-target
    says: will shoot {target} over a loose strap
    stop: Put it in writing
    text: '"Rules are rules," says {who}, and turns to {other} with real regret.'
    power: 11
    voices: [stickler, toady]
  grenade:
    do: grenade
    says: will share a grenade among {target}
    stop: Pin back in
    text: "{who} has brought a grenade from home, and shouts a warning shortly after throwing it."
    power: 11
    voices: [dimwit, thespian]
  prototype:
    do: prototype
    says: will try a prototype on {target}
    stop: Not the prototype
    text: "{who} unwraps something from R&D, and guesses which end is the front."
    power: 8
    voices: [optimist, toady]
  report:
    do: report
    says: "is reporting your tone: +1 treason"
    stop: Hang up
    text: "{who} gets through to Internal Security, and spells your name for them twice."
    weight: 3
    voices: [toady, stickler]
  break:
    do: break
    says: is due a break, and will take it
    stop: After the battle
    text: "{who} sits down, unscrews a flask, and watches with interest."
    weight: 2
    voices: [shirker, old-hand]

ground:
  barrels:
    name: the stack of red barrels
    use: blast
    do: set off the red barrels
    text: Nobody knows what is kept in them, or why it is kept everywhere.
  conduit:
    name: the steam main
    use: blast
    do: burst the steam main
    power: 3
    brings: cleaner
    text: The main lets go. Somewhere a cleaning droid lifts its head and scents a puddle.
    suits: [corridor, pipe, pump, deck, room, passage, tunnel, kitchen]
  shaft:
    name: the shaft with no rail
    use: drop
    do: retract the walkway
    text: The walkway slides in. The scream goes on long enough to need a second breath.
    suits: [bridge, shaft, edge, rail, gantry, lift, platform, corridor, deck]
  crane:
    name: the hanging load
    use: drop
    do: release the hanging load
    text: It is marked FRAGILE, and so, it turns out, was the party underneath.
  blast-door:
    name: the blast door
    use: block
    do: close the blast door
    text: It slams. After a pause for thought, it remembers that it is automatic.
    suits: [door, corridor, room, office, hall, gate, passage, lock]
  alarm:
    name: the fire alarm
    use: block
    do: set off the fire alarm
    text: Both sides file out, are counted, and file back in.
  crates:
    name: the stack of crates
    use: cover
    do: everyone behind the crates
    text: They are waist high and empty. The Empire orders them by the million.
  desk:
    name: the reception desk
    use: cover
    do: everyone behind the desk
    text: It was built to withstand the public.
    suits: [desk, office, reception, counter, window, form, carpet]

turns:
  second-shift:
    after: round
    round: 2
    text: A hooter goes, and the Rebellion's afternoon shift clocks on.
    brings: marksman
    against: [rebel, veteran, orator]
  supervisor:
    after: round
    text: One of them asks to speak to a supervisor, and unfortunately has one.
    brings: gunner
    against: [trooper, thug, rebel]
  warranty:
    text: The damage has been noticed by the manufacturer, who sends someone round.
    brings: sentry
    against: [cleaner, sentry]
  salvage:
    after: round
    round: 2
    text: Something small in a hood has heard the noise, and has brought a trolley.
    brings: scavenger
    against: [nomad, thug, vermin, cleaner]
  facilities:
    after: round
    round: 2
    text: Two men from Facilities walk through the firefight with a docket, and remove the fittings.
    wrecks: yes

strangers:
  officer: {rank: 5, attributes: {wisdom: 4, smarts: 3}, weapon: blaster}
  scientist: {title: Doctor, attributes: {smarts: 6, gearhead: 6, wisdom: 1}}
  clerk: {title: Clerk, attributes: {smarts: 4, wisdom: 4}}
  local: {title: Citizen, attributes: {smarts: 4, stealth: 4}, weapon: slug-thrower}
  robot: {title: Unit, attributes: {smarts: 5, gearhead: 5}, machine: yes}

backfires:
  gun: [jam, alarm, self, mate, lose, dirty]
  grenade: [self, mate, late, late, dud]
  blade: [self, mate, lose]
  body: [jam, self, dud]

voices: [toady, stickler, dimwit, doomsayer, shirker, optimist, old-hand, thespian]
