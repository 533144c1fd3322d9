# The book names the scales, the four ship stats and the Beowulf's Classic. The numbers are ours.

# The first is what `try` rolls for an idea that fits nothing else.
skills:
  streetwise: {name: Streetwise, words: [ask, bribe, find, contact, rumour, scrounge, gamble]}
  piloting: {name: Piloting, untrained: reflexes, aliases: drive,
             words: [fly, steer, dock, land, dive, burn, turn, drift, hide, dodge]}
  guns: {name: Guns, untrained: reflexes, words: [shoot, fire, aim, blast]}
  command: {name: Command, words: [order, rally, lead, calm, organise, convince]}
  science: {name: Science, aliases: info-science,
            words: [scan, jam, analyse, calculate, plot, listen, detect, spoof, hack, look]}
  repair: {name: Repair, words: [fix, rig, patch, weld, boost, vent, reroute, build, dump]}
  deception: {name: Deception, words: [lie, bluff, fake, forge, pretend, trick, disguise]}
  intimidation: {name: Intimidation, words: [threaten, scare, bully, warn, demand]}
  trader: {name: Trader, words: [haggle, sell, buy, deal, offer, trade, bargain, invoice]}
  medicine: {name: Medicine, words: [heal, treat, dose, bandage, diagnose]}
  intrusion: {name: Intrusion, untrained: reflexes, words: [sneak, steal, pick, break, climb, swap]}
  brawling: {name: Brawling, untrained: body, words: [punch, fight, tackle, lift, shove, grab]}

ships:
  beowulf: {name: Beowulf, classic: 2, piloting: 12, guns: 11}
  fighter: {name: Fighter, scale: fighter, acceleration: 8, handling: 7, frame: 2, aim: kill}
  ace: {name: Ace, scale: fighter, acceleration: 9, handling: 8, frame: 2, piloting: 11, mind: 9, aim: kill}
  drone: {name: Drone, scale: fighter, acceleration: 6, handling: 6, frame: 1, piloting: 7, mind: 5, aim: kill}
  rival: {name: Rival, piloting: 15, guns: 14, mind: 10}
  corsair: {name: Corsair, acceleration: 6, handling: 5, frame: 6, piloting: 13, guns: 13, mind: 9, aim: kill}
  patrol: {name: Patrol, acceleration: 6, handling: 7, frame: 4, piloting: 13, guns: 11, mind: 8}
  tug: {name: Tug, acceleration: 3, handling: 3, frame: 9, piloting: 12, guns: 9, mind: 8}
  yacht: {name: Yacht, acceleration: 8, handling: 7, frame: 3, piloting: 13, guns: 9, mind: 9, aim: flee}
  cruiser: {name: Cruiser, scale: capital, acceleration: 4, handling: 4, frame: 15, piloting: 10,
            guns: 13, batteries: 2, mind: 11}
  dreadnought: {name: Dreadnought, scale: capital, acceleration: 3, handling: 4, frame: 15, piloting: 11,
                guns: 13, batteries: 4, mind: 12}

captains:
  purser: {name: Captain, about: A purser who learned where the money goes,
           skills: {trader: 14, command: 12, deception: 12, streetwise: 10}}
  navy: {name: Captain, about: A navy lieutenant who asked one question too many, best: reflexes,
         skills: {command: 14, intimidation: 12, guns: 12, trader: 9}}
  grifter: {name: Captain, about: Several different people in several different ports,
            skills: {deception: 14, streetwise: 12, command: 11, trader: 11}}
  courier: {name: Captain, about: The fastest courier never to be paid on time, best: reflexes,
            skills: {piloting: 13, command: 12, trader: 11, deception: 10}}

crew:
  pilot: {name: Pilot, best: reflexes, skills: {piloting: 13, streetwise: 11, command: 9}}
  guns: {name: Gunner, best: body, skills: {guns: 13, brawling: 13, intimidation: 11, command: 9}}
  science: {name: Doctor, skills: {science: 13, medicine: 12, command: 9}}
  repair: {name: Chief, skills: {repair: 13, intrusion: 12, command: 9}}

strangers:
  captain: {name: Captain, skills: {piloting: 13, trader: 13, deception: 12}}
  official: {name: Inspector, skills: {science: 11, intimidation: 12}}
  officer: {name: Commander, skills: {command: 13, guns: 12}}
  broker: {name: Factor, skills: {trader: 14, streetwise: 13}}
  passenger: {name: Citizen, skills: {medicine: 11}}

voices: [deadpan, fretter, braggart, accountant, mystic, flirt]
pasts: [deserter, heir, divorced, jailbird, prodigy, belter]
