# How an order in a fight is understood. The line is read for its acts, and each move for those
# that it does. Words are compared by stem, and a hyphen joins a phrase. A phrase that ends in a
# word such as "off" may have its object in the middle: "take the big one out".

# A word may be listed under several acts, and then any of them answers it.
acts:
  fire: >-
    shoot shot fire attack kill blast focus concentrate target gun guns hit take-out take-down finish finish-off open-up open-fire
    light-up pour unload hammer blow blow-up blow-away roast fry aim waste drop engage have-it swat nail hose hose-down mow mow-down
    bullets rifles blasters volley plug shred slaughter destroy splash smoke-em rake blaze blazing let-rip lead-into bring-down put-down
    pick-off keep-off hold-off cover covering torch burn flame flamer flamethrower wing pop cut-down give-em-hell weapons-free zap
    burst round-into deal-with get-him get-it keep-busy shut-up silence pound punish mop-up tear-into lay-into
  stand: >-
    hold stand stand-firm stand-fast stand-still overwatch hold-the-line our-ground wait stay stay-put sit-tight dig-in
    steady let-them-come hold-position
  move: go move head walk make-for shift relocate
  retreat: fall-back pull-back give-ground back-off back-up back-away withdraw retreat backpedal step-back backwards
  flee: >-
    flee escape run run-away break-off break-away leg-it outrun outfly outmanoeuvre pull-away get-away lose
    shake shake-off sprint dash bolt scram bug-out out-of-here distance disengage open-the-range go-go-go hurry race peel-off hightail
  advance: advance charge close-in close-on close-the get-close in-close rush push-forward push-up forward straight-at right-at skim alongside
  dodge: >-
    dodge evade evasive jink sidestep side-step weave scatter zigzag corkscrew barrel-roll from-under out-from-under spread-out step-aside
    of-the-way swerve juke keep-moving change-position reposition somewhere-else
  cover: >-
    take-cover get-down cover duck hide hit-the-deck hit-the-floor hit-the-dirt head-down heads-down get-behind dive prone flat shelter hunker
  rescue: >-
    drag haul yank pull-clear pull-out pull-back pull-away get-out get-clear get-back get-away grab rescue save protect shield cover
    out-of-there to-safety throw-myself myself-in-front step-in-front take-the-hit
  grenade: grenade frag lob pineapple thermal-detonator
  smoke: smoke smokescreen
  satchel: satchel demo-charge demolition the-charge your-charge
  nuke: nuke warhead the-launcher
  support: airstrike air-strike air-support strafe strafing artillery barrage jets air-cover fire-mission orbital fleet bombard
  cripple: cripple pin pin-down kneecap snipe legs hobble lame wing slow slow-down hamstring
  heal: heal bandage patch patch-up first-aid stabilise stabilize treat tend medkit med-kit see-to bleeding revive
  repair: plug-the-holes plug-the-hole plug-the-leak weld repair fix mend patch patch-up back-online working-again damage-control restore get-back
  rally: rally calm calm-down steady snap-out talk-down get-a-grip in-line come-back pull-yourself panicking
  mine: the-mine a-mine that-mine mines minefield plasma-mine claymore another-mine second-mine
  detonate: detonate trigger set-off
  knife: knife stab bayonet blade slash
  brawl: punch kick fist wrestle hand-to-hand headbutt
  split: own-targets split spread divide share both-of one-each each all-of-them them-all
  spray: spray hose hose-down full-auto suppress suppressing
  ram: ram sideswipe
  dump: freight the-hold jettison dump overboard cargo crates airlock
  burn: >-
    burn full-burn throttle full-power afterburner floor-it punch-it full-speed flat-out redline overdrive more-speed more-power
    everything-she everything-the all-she engines-have gun-it step-on-it boost
  decoy: decoy ghost spoof fake false phantom jam jamming countermeasures fool trick ecm
  sand: sand sandcaster chaff blind
  yield: yield surrender give-up heave-to white-flag the-white-flag run-up
  parley: >-
    tell hail parley negotiate truce talk talk-to-them reason tell-them tell-him tell-her ask-them shout-at call-out-to we-mean-no bargain bluff
    lie threaten warn haggle bribe on-the-radio open-a-channel
  work: head-off cut-off cut-in ahead-of work task objective hack hacking keep-at get-open solve carry-on job
  psi: psi psi-blast psychic mind brain telepathy
  sense: sense sensor sweep scan locate
  call: call radio pickup pick-up evac extraction shuttle pilot raise ride signal on-the-radio
  strike: strike on-strike union walkout down-tools ballot overtime picket
  reboot: reboot restart reset off-and-on switch-off turn-off shut-down shut-off deactivate hack
  foam: extinguisher foam
  restrain: stop dont-you-dare stand-down cut-it-out knock-it-off put-down put-away talk-out hold-still idiot yell-at shout-at order
  tackle: sit-on tackle restrain grab knock-aside wrestle jump-on pin-down hold-down disarm
  report: report computer grovel grovelling apologise appease denounce flatter suck-up
  team: blue green fireteam leapfrog bound
  leave: leave abandon without go-now
  steer: steer drive swerve
  seal: seal weld shut lock

# These need no more than a hint in the line. Any other move is made only if it is asked for.
general: [fire, stand, move]
# A line that names one of these is never answered by a use of the ground instead.
weapons: [grenade, smoke, satchel, nuke, support, mine]
# If one of these cannot be done, the player is told why. The words for the rest are too loose.
explained: [grenade, smoke, satchel, nuke, support, mine, heal, yield, burn, decoy, sand, foam]

# What each command is for, and after the bar what else it does. A command that is not here, such
# as `use` or a weapon's, is known by the nouns of its label.
moves:
  troopers:
    focus: fire | stand
    split: split | fire stand
    grenades: grenade | fire
    back: retreat | fire flee move
    duck: rescue cover dodge | fire retreat
    run: flee | retreat
    task: work | fire
    pin: cripple | fire
    satchel: satchel | fire
    strafe: support | fire call
    nuke: nuke | fire
    patch: heal
    shoot: fire
    grenade: grenade
    knife: knife | brawl
    evade: dodge cover
    aid: heal
    work: work
    wait: stand
    yield: yield
  trader:
    fire: fire | stand cripple
    open: flee retreat | move
    close: advance | move
    both: flee retreat | fire move
    strafe: advance | fire move
    dodge: dodge
    ram: ram | advance
    burn: burn
    ghost: decoy
    sand: sand
    dump: dump
    patch: repair
    parley: parley
    bluff: parley | decoy
    threaten: parley
    haggle: parley
    wait: stand
    yield: yield
  empire:
    focus: fire | stand
    split: split spray | fire stand
    grenades: grenade | fire
    duck: cover rescue | dodge
    move: dodge retreat move | fire
    run: flee | retreat
    task: work | fire repair
    patch: heal
    stop: restrain
    tackle: tackle | restrain brawl
    computer: report
    ballot: strike | parley
    reboot: reboot
    foam: foam | smoke
    steer: steer | dodge
    shoot: fire
    frag: grenade
    unarmed: brawl | knife
    cover: cover
    dodge: dodge
    aid: heal
    work: work
    wait: stand
    yield: yield
  brutal:
    hold: stand fire
    focus: fire | stand
    split: split | fire
    spray: spray | fire
    go: retreat move | fire flee
    run: flee | move retreat
    bound: team | flee move fire
    move: team | move fire dodge retreat
    scatter: team | move fire dodge flee
    sidestep: dodge | fire move
    pull-back: rescue | retreat dodge fire
    advance: advance | fire move
    cover: cover | fire
    task: work | fire
    leave: leave | flee
    door: seal
    grenade: grenade
    smoke: smoke
    mine: mine | fire
    minefield: mine
    detonate: detonate | mine
    sensor: sense
    scan: sense
    sense: sense | psi
    blast: psi | fire
    dominate: psi
    support: support | call
    shuttle: call
    heal: heal
    rally: rally
    shoot: fire

# The player's own actions, which a line that begins with "I" prefers to the squad's plans.
own: [shoot, grenade, frag, knife, unarmed, evade, aid, work]
# These set how a fight is played, and are never guessed at.
settings: [control, points, station, plan, order, boost, hinder, call-shot, call-turn]
# These end the fight badly, and are asked about unless the line says nothing else.
final: [yield, leave]

# What a player may call an enemy that has one of these words in its name.
enemy-names:
  mechoid: robot droid machine
  presser: robot droid
  cleaner: robot droid
  heavy: big huge large
  plasma: glowing
  flyer: flying winged flier
  flying: flyer winged
  tanker: big huge beetle
  queen: mother
  marksman: sniper
  sharpshooter: sniper
  orator: speaker preacher speech speechmaker loudmouth
  crier: screamer screaming caller howler shrieker little
  leaper: jumper hopper
  mole: burrower digger
  burrowing: burrower digger
  corsair: pirate
  cruiser: warship capital big
  bomber: torpedo
