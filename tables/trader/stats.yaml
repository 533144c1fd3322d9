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

# Every ship's moves are ours too. A move's `power` is added to its roll.
ships:
  beowulf:
    name: Beowulf
    about: A free trader like yours, flown by people with the same worries.
    classic: 2
    piloting: 12
    guns: 11
  fighter:
    name: Fighter
    about: An engine, a gun and a teenager. It has one answer to dodging and another to flying straight.
    scale: fighter
    acceleration: 8
    handling: 7
    frame: 2
    aim: kill
    moves:
      - {do: press}
      - {do: disarm, power: 5, says: "will strafe {target}"}
      - {do: missile, power: 8, when: dodged, says: "has a rocket for {target}"}
      - {do: rake, power: 6, when: still, says: "will strafe {target}"}
  ace:
    name: Ace
    about: Has a scarf and a tally. Hard to put out, and shoots at whoever is in the window.
    scale: fighter
    acceleration: 9
    handling: 8
    frame: 2
    piloting: 11
    mind: 9
    aim: kill
    moves:
      - {do: press, weight: 2}
      - {do: rake, power: 3, says: "has sights on {target}"}
      - {do: missile, power: 4, when: dodged, says: "has a rocket for {target}"}
      - {do: rake, power: 5, when: still, says: "has sights on {target}"}
  drone:
    name: Drone
    about: Cheap, slow and easily swatted. Left alone, it tells everyone else exactly where you are.
    scale: fighter
    acceleration: 6
    handling: 6
    frame: 1
    piloting: 7
    mind: 5
    aim: kill
    moves:
      - {do: lock}
      - {do: blind, power: 6, says: "will dive at {target}"}
      - {do: blind, power: 6, when: locked, says: "will dive at {target}"}
      - {do: blind, power: 6, when: alone, says: "will dive at {target}"}
  bomber:
    name: Bomber
    about: A torpedo with a seat on it. It seldom misses, and then it has to reload.
    scale: fighter
    acceleration: 5
    handling: 5
    frame: 3
    aim: kill
    moves:
      - {do: missile, power: 8, says: "will torpedo {target}"}
      - {do: wait, when: after-missile, says: will reload}
  rival:
    name: Rival
    about: Your ship, better flown. It knows where you are rotten, and has an engineer of its own.
    piloting: 15
    guns: 14
    mind: 10
    moves:
      - {do: press, weight: 3}
      - {do: cripple}
      - {do: snatch}
      - {do: missile, power: 3, when: dodged}
      - {do: bolt, when: flee, weight: 2}
      - {do: missile, when: flee, says: "will drop scrap on {target}"}
      - {do: rake, power: 2, when: [still, not-flee]}
      - {do: mend, when: [hurt, not-mended, not-after-mend, not-flee]}
  corsair:
    name: Corsair
    about: Guns for your drive and missiles for the rest. Outfly the one and shoot down the other.
    acceleration: 6
    frame: 6
    piloting: 13
    guns: 13
    mind: 9
    aim: kill
    moves:
      - {do: press}
      - {do: cripple, power: 2}
      - {do: missile, power: 2}
      - {do: missile, power: 4, when: dodged}
      - {do: rake, power: 3, when: still}
  raider:
    name: Raider
    about: A pirate flagship, a third gun and two thirds trophies. Hurt her and she comes alongside.
    acceleration: 6
    frame: 6
    piloting: 13
    guns: 14
    mind: 10
    aim: kill
    moves:
      - {do: cripple, power: 1}
      - {do: missile, power: 1}
      - {do: missile, power: 3, when: dodged}
      - {do: press}
    phases:
      - health: 50
        text: The raider drops her boat, opens every lock on the side facing you, and starts singing.
        brings: fighter
        moves:
          - {do: barge, power: 2, weight: 2}
          - {do: snatch, power: 2}
          - {do: rake, power: 1}
  gunboat:
    name: Gunboat
    about: A thin hull full of missiles. Flying does nothing about those, but gunfire does.
    acceleration: 5
    handling: 6
    frame: 3
    piloting: 12
    guns: 13
    mind: 8
    aim: kill
    moves:
      - {do: missile, power: 3, weight: 2}
      - {do: lock}
      - {do: rake, power: 3, when: still}
  patrol:
    name: Patrol
    about: Nimble, thin-skinned and never alone for long. Gunfire keeps it off the radio.
    acceleration: 6
    handling: 7
    frame: 4
    piloting: 13
    guns: 11
    mind: 8
    moves:
      - {do: press}
      - {do: cripple, power: 4}
      - {do: grapple, power: 2}
      - {do: call, brings: fighter, when: [alone, not-hurt, not-after-call]}
      - {do: missile, power: 6, when: dodged}
      - {do: disarm, power: 5, when: still}
  tug:
    name: Tug
    about: All frame and clamps. Shots bounce off it, but it is easy to outfly, and much worse close up.
    acceleration: 3
    handling: 3
    frame: 9
    piloting: 12
    guns: 9
    mind: 8
    moves:
      - {do: close, power: 3, when: far, weight: 2}
      - {do: missile, power: 4, when: far, says: "will harpoon {target}"}
      - {do: grapple, power: 4, when: near, says: "will clamp {target}"}
      - {do: barge, power: 3, when: near}
  yacht:
    name: Yacht
    about: Fast, fragile and leaving. It dodges gunfire, and throws things out of the back.
    acceleration: 8
    handling: 7
    frame: 3
    piloting: 13
    guns: 9
    mind: 9
    aim: flee
    moves:
      - {do: press}
      - {do: bolt, power: 2, weight: 2}
      - {do: missile, power: 5, says: "will drop a mine on {target}"}
  cruiser:
    name: Cruiser
    about: Too thick to shoot and too slow to turn. Outfly it by a long way and a whole salvo goes wide.
    scale: capital
    acceleration: 4
    handling: 4
    frame: 15
    piloting: 10
    guns: 13
    batteries: 2
    mind: 11
    moves:
      - {do: fire, weight: 3, says: will fire a salvo}
      - {do: lock, says: "will find your range: +2 next"}
      - {do: missile, power: 2, when: dodged, says: "has a torpedo for {target}"}
      - {do: cripple, when: locked, says: "will fire a salvo at {target}"}
      - {do: rake, power: 2, when: still, says: "will fire a salvo at {target}"}
    phases:
      - health: 50
        text: The bored voice is replaced by one that has been woken up. A hangar door starts to open.
        brings: fighter
        moves:
          - {do: fire, weight: 2, says: will fire a salvo}
          - {do: missile, power: 2, when: dodged, says: "has a torpedo for {target}"}
          - {do: cripple, says: "will fire a salvo at {target}"}
          - {do: rake, power: 2, when: still, says: "will fire a salvo at {target}"}
  dreadnought:
    name: Dreadnought
    about: Four batteries and a postcode. Few people beat one. Some outlast one.
    scale: capital
    acceleration: 3
    handling: 4
    frame: 15
    piloting: 11
    guns: 13
    batteries: 4
    mind: 12
    moves:
      - {do: fire, power: 2, weight: 2, says: will fire a broadside}
      - {do: cripple, says: "will fire a broadside at {target}"}
    phases:
      - health: 50
        text: The flagship stops trying to turn, and rolls instead. The hangars are on that side.
        brings: {kind: bomber, count: 2}
        moves:
          - {do: fire, says: will fire a broadside}
          - {do: rake, says: "will fire a broadside at {target}"}

# Two are dealt to a chase that names none, those that suit the scene's words first.
ground:
  rocks:
    name: a drift of rocks
    use: hazard
    do: lead them through the rocks
    text: You go through a gap that is closing. They go through the same gap, slightly later.
  ice:
    name: ring ice
    use: hazard
    do: lead them into the ice
    text: You know which bergs are snow. They find out which are not.
    suits: [ice, ring, ringside, comet]
  hulks:
    name: a row of hulks
    use: hazard
    do: go in one end of a hulk
    power: 12
    text: It is open at both ends, for a ship of exactly your width.
    suits: [wreck, hulk, scrapper, breaker, flagship, yard]
  moon:
    name: a small moon
    use: sling
    do: whip round the moon
    text: You go round it low enough to read the flag, and come out where nobody is aiming.
  giant:
    name: a gas giant
    use: sling
    do: dive down the giant's well
    text: Everyone weighs a ton for a minute. The planet throws you out the far side like a pip.
    suits: [planet, giant, orbit, air, cloud, atmosphere]
  sun:
    name: the sun's well
    use: sling
    do: swing close round the sun
    text: The paint bubbles and the butter boils. Everything aimed at you is now aimed at the sun.
    suits: [flare, sun, solar, sunshade]
  barges:
    name: a string of barges
    use: cover
    do: tuck in among the barges
    text: You slot in between two loads of gravel and try to look like a third.
  queue:
    name: the docking queue
    use: cover
    do: push into the docking queue
    text: Forty ships sound their horns. None of them can be shot without a form.
    suits: [dock, port, station, buoy, line, queue, traffic]
  dust:
    name: a bank of dust
    use: cover
    do: slip into the dust
    text: The windows go brown. So, with luck, do theirs.
    suits: [dust, nebula, beacon, pilgrim, rubble]

# One is dealt to a chase of three ships or more that names none.
turns:
  spare:
    after: half
    text: One more has been sitting out there with its lights off, in case of just this.
    brings: fighter
  torpedo:
    after: round
    text: Somebody on their side has signed for the expensive ammunition.
    brings: bomber
  open-space:
    after: round
    text: The chase runs out of scenery. There is nothing ahead now but a great deal of nothing.
    wrecks: yes
  blood:
    after: loss
    text: You are trailing smoke, and something small and automatic comes to look.
    brings: drone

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
  lawyer: {name: Counsellor, skills: {deception: 14, trader: 14, command: 9}}
  burglar: {name: Deckhand, best: reflexes, skills: {intrusion: 14, streetwise: 14, command: 9}}

voices: [deadpan, fretter, braggart, accountant, mystic, flirt]
pasts: [deserter, heir, divorced, jailbird, prodigy, belter]
