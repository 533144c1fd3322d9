title: The Garbage Compactor
game: empire
blurb: Clean it. Something lives there, and it has a better pension than you.
briefing: >-
  Compactor {number} is to be cleaned, and cleared of all organic matter, by the end of the shift.
  There will be an inspection. Armour will be worn, and will be white.
truth: >-
  Thirty-one years ago somebody reported a large blockage on the wrong form, and it was hired. Mr
  Blockage is now Grade Eleven, and the officer who sends you is after his parking space. He would
  go quietly if he got what he wants: retirement, promotion or paternity leave. There is time for
  three jobs in the heap, or four with overtime. Success needs the compactor passed, Mr Blockage
  dealt with and clean armour, all before Shift fills. A fresh clone is always clean.
timeline:
  - "Mr Blockage grabs the squad as rubbish. Personnel then rules that only a tribunal can remove him."
  - "Each job advances Shift and the walls. Whenever the walls' clock reaches 3, they close."
  - "After the second job, escaping Rebels drop in."
  - "At the tribunal, the officer blocks any deal that leaves Mr Blockage his parking space."
  - "At Shift 9, the tribunal goes ahead without the squad."
wipeout: baled

setup: {squad: 4}

details:
  number: [Six, Nine, Fourteen, Twenty-Two]
  lost-squad: [Vole Squad, Newt Squad, Limpet Squad]
  sergeant: [Sergeant Oddle, Sergeant Brisket, Sergeant Maunder]

cast:
  boss:
    seems: "an officer who parks a long way from the lift"
    was: boss
    new: officer
    about: "The officer who sends you, and who parks a long way from the lift."
    wants: "The parking space."
    knows: "The sign is already ordered."
    voice: "Light, until thwarted."
  clerk:
    seems: "a clerk from Personnel"
    new: clerk
    about: "From Personnel. Has never met a rule without liking it."
    wants: "Correct procedure."
    knows: "Mr Blockage's whole file."
    voice: "Bright and unbending."

stats:
  weapons:
    coil: {name: coil, code: W3K, skill: unarmed-combat, family: body, reach: short}
    mop: {name: sharpened mop, code: W3K, skill: unarmed-combat, family: blade, reach: short}
  gear:
    pole: {name: telescopic pole}
    solvent: {name: drum of solvent}
    poncho: {name: disposable poncho}
    lanyard: {name: Grade Eleven lanyard, aids: {customs: 2, intimidation: 2}, illegal: yes}
  enemies:
    tentacle:
      name: Tentacle
      about: It picks you up, decides what you are made of, and then makes sure.
      attack: 4
      agility: 8
      weapon: coil
      armour: 1
      moves:
        - {do: attack, when: [not-upstaged, not-after-aim], power: 6, says: "will squeeze {target}"}
        - {do: attack}
        - {do: grab, says: "will pick {target} up"}
        - {do: aim, says: has gone under the water}
        - {do: attack, when: after-aim, power: 9, says: "will come up round {target}"}
    blockage:
      name: Blockage
      about: Thirty years in the post, and most of him is below the waterline.
      attack: 7
      weapon: teeth
      armour: 1
      size: -2
      moves:
        - {do: attack, says: "will have a word with {target}"}
        - {do: rally, when: [after-attack, not-alone], says: "will delegate: +2 to every arm"}
      phases:
        - health: 50
          text: He takes off his cardigan. It turns out to have been holding a good deal of him in.
          moves:
            - {do: aim, says: is clearing his desk}
            - {do: attack, when: after-aim, targets: 2, power: 6, says: "will process {target}"}
    leftover:
      name: Leftover
      about: It was a starter once. Left alone, it goes off.
      attack: 3
      agility: 0
      weapon: teeth
      moves:
        - {do: attack, says: "will disagree with {target}"}
        - {do: aim, says: is swelling}
        - {do: lob, when: after-aim, targets: 2, power: 9, says: "will go off over {target}"}
    castaway:
      name: Castaway
      about: The last cleaning detail. Six years have put a point on the mop.
      attack: 4
      agility: 7
      weapon: mop
      moves:
        - {do: attack, when: [not-upstaged, not-after-aim], power: 6, says: "will mop {target}"}
        - {do: attack, weight: 2}
        - {do: aim, says: is wringing out the mop}
        - {do: attack, when: after-aim, power: 9, says: "will run {target} through"}

clocks:
  shift:
    name: Shift
    size: 9
    about: >-
      How much of the working day has gone. Jobs and delays fill it, and when it is full the inspection goes
      ahead without you.
    full:
      text:
        - A hooter goes. Somewhere overhead, somebody is pulling on a white glove.
        - That is the end of the shift. From here on you are suffering in your own time.
      effect: {treason: 1}
  walls:
    name: Walls
    size: 3
    about: >-
      How near the compactor is to its next closing. When it fills the walls meet, whoever is between them,
      and then it starts again.
  jobs: {name: Jobs, size: 4, hidden: yes}

things:
  computer:
    words: [the computer, empirical computer, friend computer]
    text: >-
      It is listening through your helmet, as always. It has no sense of smell, and has mentioned this
      twice today.
  compactor:
    words: [garbage compactor, garbage, trash]
    text: >-
      Compactor {number} takes everything that the station has finished with. Its walls meet when
      Walls reaches 3, whoever is in it.
  blockage:
    when: seen personnel and not seen disciplinary
    words: [mr blockage, monster, creature, eye, stalk, tentacle, tentacles, arms, colleague,
      organic matter]
    text:
      - when: rapport
        text: >-
          The eye softens when it gets to you. One tentacle gives a small wave, below the level at
          which management could see.
      - when: warned and not rapport
        text: >-
          He keeps the written warning where you can see that he has kept it. All nine arms are
          folded.
      - >-
        One eye, nine arms and four hundred teeth, with thirty-one years' service. He has the tired
        courtesy of someone who cannot be sacked.

talk:
  - who: computer
    words: [errand, job, clean, advice, inspection]
    say: >-
      "The inspection covers the floor, the contents and you," says the Computer. "Two out of three is
      a lovely way to fail, citizen."
  - who: computer
    when: seen personnel and not seen disciplinary
    words: [blockage, mr blockage, monster, creature]
    say: >-
      "Mr Blockage has never been late, ill or treasonous," says the Computer. "I sent him a card. I
      have never sent you a card."
  - who: computer
    when: crushed-once
    words: [walls, stop, crush, timetable]
    say: '"I could stop the walls," says the Computer, "but then they would be late."'
  - who: computer
    when: dirty and seen contact
    words: [armour, dirty, white, wash]
    say: >-
      "Your armour is showing as brown on my system," says the Computer. "Have you tried turning
      yourself off and on again?"
    learn: A fresh clone always arrives in clean armour.
  - who: computer
    when: seen disciplinary
    words: [blockage, mr blockage, sorry, shooting]
    say: '"There is a collection," says the Computer. "I have put you down for everything."'
  - who: mate
    when: seen one-to-one and not seen disciplinary
    words: [blockage, mr blockage, pension, pay]
    say: >-
      "I worked it out," says {mate}. "If he eats me, I'm better off. I'd be part of a Grade Eleven."
  - who: computer
    words: [smell, stink, nose]
    asked: yes
    say: >-
      "I am told that it is remarkable," says the Computer. "Please do not describe it. I should have to keep
      a copy."
  - who: mate
    when: not seen item-one and not seen in-absence
    words: [late, time, hurry, deadline]
    asked: yes
    say: >-
      "Once Shift's full they start without us," says {mate}. "And we'll want a bit left over for a wash."
  - who: mate
    words: [notebook, volume three, chest plate]
    asked: yes
    say: >-
      "Somebody has to write down what you say," says {mate}. "Otherwise it's only hearsay."
  - who: mate
    words: [payment cleared, datapad chime, datapad chimed, nod]
    asked: yes
    say: >-
      "It'll be a refund," says {mate}. "People do get them. I've read about it."
  - who: mate
    words: [orange cloth, orange scrap, seam]
    asked: yes
    say: >-
      "Everybody's got something caught in a seam," says {mate}. "I've had a sock in mine since training."
  - who: mate
    words: [stirring, you humming, you lot]
    asked: yes
    say: >-
      "It's the Imperial March," says {mate}. "It just sounds hopeful if you get it wrong."
  - who: mate
    words: [reactor, exhaust, photographing]
    asked: yes
    say: >-
      "It's for a calendar, I expect," says {mate}. "Twelve exhaust ports, with measurements."
  - who: mate
    words: [spanner, blast shield, ghost, automatic door, levitate]
    asked: yes
    say: >-
      "These things happen to everybody," says {mate}. "I knew that you were going to ask, though."
  - who: mate
    words: [blink, blinked, shed, shedding, clutch, itch]
    asked: yes
    say: >-
      "We're all human here," says {mate}. "It's on the form. There wasn't another box."
  - who: mate
    words: [weird, acting odd, acting strange, oddly, strangely]
    asked: yes
    say: >-
      "It's the fumes," says {mate}. "I'd not report anybody for the one. I'd start counting."

scenes:

  # Going down

  orders:
    title: A light duty
    notes: "They may take one item: a pole for the walls, solvent for the cleaning, or a poncho for the inspection."
    goal: Clean Compactor {number}
    text:
      - >-
        {boss?.full} has walked in from the far end of the speeder park, and is in a mood. Compactor
        {number} is to be cleaned by the end of the shift. "Of all organic matter. However large.
        Whatever it says." There will be an inspection, at which your armour will be white. Stores
        will let you have one thing.
      - >-
        "Compactor {number}," says {boss?.full}, who is looking out of the window at an empty parking
        space. "I want nothing left alive in it, and I want you spotless at the inspection." You ask
        what became of {lost-squad}, who were sent last time. They are still marked as On Task. Stores
        can spare one item.
    also:
      - when: remembered officers-pet
        text: Being in favour, you are also given a biscuit.
        effect: {teamwork: 1}
      - when: remembered officers-grudge
        text: Your number is on the order already. It has been gone over several times.
        effect: {treason: 1}
    random:
      - {text: "{boss?} has a streaming cold, and could not smell a fire.", set: cold}
      - {text: "The water is back on, at a pressure meant for mining. Stores has lent its only pole to the plumbers.", set: mains}
      - {text: "There was a banquet last night. All the solvent went into the punch.", set: banquet}
    options:
      - do: Sign for the telescopic pole
        words: [rod, brace, prop, stick, bar, strut]
        command: pole
        when: not mains
        hint: The walls close on a timetable. This should hold them, once.
        text: It is rated to nine hundred tonnes, by the people who sell it.
        set: pole
        effect: {give: pole}
      - do: Sign for the solvent
        words: [drum, chemical, cleaner, acid, bleach, detergent]
        command: solvent
        when: not banquet
        hint: It would do the cleaning in no time.
        text: It comes in a drum, inside a second drum, which it has started on.
        set: solvent
        effect: {give: solvent}
      - do: Sign for the poncho
        words: [raincoat, mac, waterproof, cape, overalls, plastic]
        command: poncho
        hint: It might keep your armour white, if it lasts the day.
        text: It has a picture of a log flume on it, and the words I GOT SOAKED AT WOMP WORLD.
        set: poncho
        effect: {give: poncho}
    to: corridor
    things:
      officer:
        words: [boss, boots, shoes, commander]
        text: >-
          {boss?} has worn through a pair of boots this year, and has the look of somebody who counts
          the steps.
      window:
        words: [parking space, space, speeder park, car park, lift]
        text: >-
          The space next to the lift is empty. It has a name painted on it, and a trail of slime, and
          has never had a speeder in it.
        finds:
          learn: "{boss} wants the parking space next to the lift, and it belongs to somebody else."
      stores:
        words: [pole, solvent, poncho, list, item, drum]
        text:
          - when: mains
            text: >-
              The pole is crossed out. That leaves solvent for the floor or a poncho for you, and with
              the water so high a hose might do the floor.
          - when: banquet
            text: >-
              The solvent is crossed out. That leaves a pole for the walls, or a poncho to keep you
              white.
          - >-
            The list offers a pole for the walls, solvent for the floor and a poncho for you. Each
            would solve a third of the day.
    talk:
      - who: boss
        words: [organic matter, alive, large, compactor]
        say: >-
          "If it should show you any sort of identification," says {boss?}, "that is a thing that
          mould does."
      - who: boss
        words: [parking, space, speeder, lift, walk]
        asked: yes
        say: >-
          "Eleven hundred and six steps," says {boss?}. "Each way. I do not see why you bring it up."
      - who: boss
        words: [lost-squad, last squad, squad, happened, missing]
        asked: yes
        say: '"They have not reported any difficulty," says {boss?}. "They have not reported."'
      - who: boss
        words: [armour, white, spotless, dirty, clean]
        asked: yes
        say: >-
          "I do not see the problem," says {boss?}. "You are to remove the dirt. I am not asking you
          to touch it."
      - who: boss
        words: [walls, crush, off, safe, switch]
        asked: yes
        say: '"The walls cannot be switched off for cleaning," says {boss?}. "They have targets."'
      - who: boss
        words: [pay, reward, overtime, shift, how long]
        asked: yes
        say: >-
          "Until the end of the shift," says {boss?}. "After that you are in your own time, and I am
          in mine, and I shall use it to fail you."
      - who: mate
        words: [pole, solvent, poncho, item]
        asked: yes
        say: >-
          "Pole for the walls, solvent for the floor, poncho for us," says {mate}. "So it's which
          two we'd like to go wrong."
      - who: boss
        words: [says, talk, speak, lives, living, inside]
        asked: yes
        say: >-
          "Nothing lives there," says {boss?}. "I am only saying that if it does, you are not to get into
          conversation."
      - who: boss
        words: [inspection, inspector, inspect, checks]
        asked: yes
        say: >-
          "I shall be conducting it myself," says {boss?}, "with a glove."
      - who: boss
        when: cold
        words: [cold, sniff, ill, sneeze]
        asked: yes
        say: >-
          "It is nothing," says {boss?}, thickly. "It comes of walking a long way in all weathers."
      - who: boss
        words: [two, both, more, extra, one thing]
        asked: yes
        say: >-
          "One item," says {boss?}. "If you had everything that you needed, anybody could do it."
    clues:
      - learn: >-
          Whatever lives in Compactor {number} is on the payroll, and shooting it is a disciplinary
          matter.

  corridor:
    complication: amends
    to: way-in

  way-in:
    title: The way in
    notes: "The chute is quick but startles the occupant. The ladder is slow; ringing the bell wins his goodwill."
    tick: walls
    text:
      - >-
        Compactor {number} has a door, which is for coming out of. The way in is a flap in the wall of
        the detention level, with a smell leaning against it. Beside the flap is a timetable for the
        walls, and under that, polished by years of somebody's care, a small brass bell marked
        PLEASE RING.
      - >-
        You find the chute by following the paint, which is leaving. It goes down nine decks. There is
        a ladder with most of its rungs and a table of the times at which the walls meet. There is
        also a doorbell, and a pigeonhole with this month's staff magazine in it.
    say:
      - '"Why would rubbish need a bell?" asks {dimwit}, and is told not to be stupid.'
      - '"I''ve been down here before," says {doomsayer}. "In a bag."'
      - '"I''ll stay and hold the flap," says {shirker}.'
      - '"At least we can''t make it worse," says {optimist}.'
      - "{mate.gripe}"
    random:
      - {text: Somebody has just thrown a mattress down., set: mattress}
      - {text: A light over the bell says IN A MEETING., set: engaged}
      - {text: A card by the bell says CALLERS WELCOME.}
    options:
      - do: Ride the chute, behind the mattress
        words: [slide, jump, dive, flap, bed, surf]
        command: chute
        when: mattress
        hint: A soft landing, and you will surprise whatever is there.
        text: You catch it up on deck five and arrive in bed. It is the first good thing to happen this year.
        set: sudden
        edge: 1
      - do: Take the chute
        words: [slide, jump, dive, flap, drop, plunge]
        command: chute
        when: not mattress
        hint: Fast enough to surprise whatever is there. Mind the bend.
        set: sudden
        check: {skill: agility, who: you}
        success:
          text:
            - You go round the bend like a parcel and land on something that says "Oof" in bubbles.
            - Nine decks take four seconds. You land in what you decide is trifle.
        failure:
          text: The bend was designed for smaller pieces, and makes some.
          effect: {harm: killed}
      - do: Climb down the ladder
        words: [rungs, descend, timer, carefully, slowly, clamber]
        command: ladder
        hint: Slow, but you will pass the timer for the walls.
        text: Halfway down is the timer. You wind it back a notch, and it is the best you will feel all day.
        tick: [shift, walls -1]
      - do: Ring the bell
        words: [doorbell, buzz, knock, press, polite, announce]
        command: ring
        hint: It will know that you are coming. It may like to be asked.
        text: >-
          A long way down, something is put hurriedly into a drawer. You are kept waiting exactly as
          long as your rank deserves, and then the flap buzzes.
        set: rapport
        tick: shift
        also:
          - {when: engaged, tick: shift}
    to: contact
    things:
      bell:
        words: [doorbell, brass bell, card, light]
        text:
          - when: engaged
            text: >-
              The light says IN A MEETING. You would be thought polite for ringing, and be kept
              waiting twice as long.
          - when: mattress
            text: >-
              Something has been polishing it with a sucker. It would be manners to ring, and manners
              take time.
          - >-
            Something has been polishing it with a sucker. The card says that callers are welcome, and
            it would be manners to ring.
      chute:
        words: [flap, door, mattress, smell, paint]
        text:
          - when: mattress
            text: >-
              You can still hear the mattress, bumping along. Anybody who went now would have it for a
              cushion.
          - There is one bend, about five decks down, with a good deal of white plastic stuck in it.
      timetable:
        words: [table, times, ladder, rungs, timer]
        text: >-
          The walls meet several times a shift. A footnote says that the timer is beside the ladder,
          and is on no account to be wound back.
      magazine:
        words: [staff magazine, pigeonhole, post]
        text: >-
          The staff magazine is addressed to A. Blockage. There is a damp ring round an article called
          Is Your Manager Trying To Kill You?
        carry: a damp copy of the staff magazine
        finds:
          learn: Somebody called A. Blockage has post delivered to Compactor {number}.
    talk:
      - who: mate
        words: [bell, lives, occupant, magazine]
        asked: yes
        say: >-
          "Something down there takes the staff magazine," says {mate}. "I don't even get the staff
          magazine."
      - who: mate
        words: [deep, far, drop, ladder, safe]
        asked: yes
        say: >-
          "Nine decks," says {mate}. "The ladder's slower, until you get to the bit with no rungs."
      - who: mate
        when: mattress
        words: [mattress, threw, thrown]
        asked: yes
        say: >-
          "Somebody's died in Accounts," says {mate}. "If we go now, we can land on it."
      - who: mate
        when: engaged
        words: [meeting, light, engaged]
        asked: yes
        say: >-
          "It's a bin," says {mate}. "Who's it meeting?"
      - who: mate
        words: [timetable, timer, times, next]
        asked: yes
        say: >-
          "They're due after a job or two," says {mate}. "There's a timer down the ladder that we're not to
          touch. I'd touch it."
    clues:
      - learn: The occupant of Compactor {number} thinks well of callers who ring the bell.

  contact:
    title: Organic matter
    notes: "Mr Blockage starts sorting them as rubbish. Shooting him counts against them at the tribunal."
    effect: {who: everyone, dirty: yes}
    text:
      - >-
        It is a steel room, waist deep in everything the station has finished with. The water is warm.
        In the middle of it an eye comes up on a stalk, looks at each of you, and looks at the clock.
        Then several tentacles rise and begin, quite firmly, to sort you into plastics and food.
      - >-
        You stand up in thirty years of soup. Something goes past your knees, and goes on going past
        for some time. An eye the size of a ration tin surfaces. One tentacle takes your ankle, and
        another reads the recycling symbol on your back. The stalk appears to be wearing a lanyard.
    say:
      - '"Nobody move," says {old-hand}. "It doesn''t help, but it''s less tiring."'
      - '"It likes me!" says {optimist}, from the ceiling.'
      - '"That is not on the risk assessment," says {stickler}.'
      - '"Take the others," cries {thespian}. "I have a matinee."'
    options:
      - do: Open fire
        words: [shoot, attack, blast, fight, kill, blaster]
        command: fire
        hint: It is what you were sent for. Nobody could possibly object.
        set: struck
        clear: rapport
        first:
          - when: sudden
            fight:
              aim: Make it let go
              foes: [{kind: tentacle, count: 3}, {kind: tentacle, count: 2, round: 3}]
              start: drop
              hold: 4
              ground: &arms-ground
                pole:
                  name: a length of girder
                  use: block
                  do: wedge the girder in the coils
                  text: They all wrap round it, and take a while to notice that it is not you.
                drum:
                  name: a leaking drum
                  use: blast
                  do: kick over the drum
                  text: The water goes a colour. Something underneath says a word.
              turns: &arms-turns
                - text: The water heaves, and another arm comes back from lunch.
                  after: round
                  brings: tentacle
          - fight:
              aim: Make it let go
              foes: [{kind: tentacle, count: 3}, {kind: tentacle, count: 2, round: 3}]
              hold: 4
              ground: *arms-ground
              turns: *arms-turns
        edge: 1
      - do: Wriggle out of its grip
        words: [squirm, struggle, escape, free, twist, untangle]
        command: wriggle
        hint: Anything you shoot after that is self-defence. Take too long and it tells.
        fight:
          aim: Get unsorted
          foes: [{kind: tentacle, count: 2}, {kind: tentacle, when: not rapport and not sudden}, {kind: tentacle, count: 2, round: 5}]
          task: {do: unwind the squad, skill: agility, vs: 12, need: 4}
          limit: 5
          ground:
            grease:
              name: a tub of grease
              use: block
              do: go through the grease
              text: For a moment nothing can get a grip on anything.
            bin:
              name: the bin for glass
              use: cover
              do: everyone into the glass bin
              text: It is not collected until Thursday.
          turns:
            - text: It notices that the plastics are escaping, and frees up another arm.
              after: progress
              brings: tentacle
        won: {text: "The tentacles withdraw. One of them comes back with a pencil, and takes your number."}
        lost: {text: "You are sorted, rinsed and stacked. It is a while before anyone can get down.", tick: shift}
      - do: Go limp and be sorted
        words: [play-dead, relax, still, plastic, submit, surrender]
        command: limp
        hint: No harm done to it. You had better come out as plastics.
        check: {skill: disguise, who: you}
        success: {text: "You think about being a bucket. You are put down gently, with the other buckets."}
        failure:
          text: You are food. It is all done very properly, with a napkin.
          effect: {harm: killed}
          tick: shift
    to: personnel
    things:
      eye:
        words: [stalk, creature, monster, lanyard, thing]
        text: >-
          It is not hungry so much as busy. Round the stalk hangs a staff pass, with a photograph of
          the same eye, younger.
        finds:
          text: The grade on the pass has two digits. Yours has one.
          learn: The creature in Compactor {number} is a senior member of staff.
      tentacles:
        words: [tentacle, arms, arm, coils]
        text: >-
          They are working to a system. Anything that struggles goes with the food, and anything that
          lies still goes with the buckets.
      water:
        words: [soup, rubbish, muck, room, clock, plastics]
        text: >-
          It comes up to your belt and is as warm as a bath. Something in it has been neatly stacked.
    talk:
      - who: eye
        words: [hello, stop, let go, sorry]
        text: "It gurgles, and points with a spare arm at a sign: PLEASE DO NOT DISTRACT THE OPERATIVE."
      - who: eye
        words: [name, who, lanyard, pass, work]
        asked: yes
        text: >-
          It holds out the pass on its lanyard, for rather less time than you need, like any
          official.
      - who: eye
        words: [eat, food, hungry, plastics]
        asked: yes
        text: It turns you over, finds a symbol on your heel, and seems undecided.
      - who: mate
        words: [creature, tentacle, lanyard, what is]
        asked: yes
        say: >-
          "It's got a pass," says {mate}, upside down. "Why has it got a pass? I had to queue for
          mine."
      - who: mate
        words: [shoot, fire, kill, blaster]
        asked: yes
        say: >-
          "We could," says {mate}. "I just never like to shoot anything with a lanyard."
    clues:
      - learn: >-
          Shots fired in Compactor {number} are reported to Personnel, and count against the squad at
          a tribunal.

  personnel:
    title: A word from Personnel
    notes: "The monster is senior staff. A written warning, obtained now, lets them move to dismiss him later."
    goal: Clean up, and deal with Mr Blockage
    text:
      - >-
        A hatch slides back on {clerk?.full}, from Personnel, who asks why you are bothering a colleague.
        Thirty-one years ago somebody wrote "A. Blockage, large, Compactor {number}" on the wrong form,
        and he has not missed a day since. He is Grade Eleven. You are Grade Two. He has dental, a
        pension and the parking space next to the lift.
      - >-
        "Not 'it'," says a speaker on the wall. "Mr Blockage." This is {clerk?.full}, from Personnel. He
        was reported as a fault thirty-one years ago, on what proved to be a job application, and is
        now Grade Eleven, with a parking space and an allowance for each arm. He can be removed only by
        tribunal. Your inspection has been upgraded.
    say:
      - {when: struck, text: '"And he has reported an incident," says {clerk?}. "With your number on it."'}
      - '"I''ve always admired his work," says {toady}.'
      - '"He gets dental?" says {mate}. "He''s got four hundred teeth."'
      - '"Were there any other jobs going?" asks {shirker}.'
    options:
      - do: Apologise in writing
        words: [sorry, apology, apologize, letter, regret, amends]
        command: apologise
        when: struck
        hint: One copy for each arm. It takes time, and the tribunal need never hear.
        text: You regret any offence that may have been caused by the shooting. He initials all nine.
        clear: struck
        tick: shift
      - do: Ask to see his file
        words: [records, dossier, folder, confidential, history, background]
        command: file
        hint: It is confidential. It might say where to dig.
        check: {skill: bluff}
        success:
          text: >-
            {actor claims} to be organising his birthday. The file is all commendations, but everything
            he has ever applied for was sent up to {boss?}, who owns a shredder. And his contract is
            missing. He keeps it under the sump.
          edge: 1
        failure: {text: "You are shown your own file instead, being added to.", effect: {treason: 1}}
      - do: Get a written warning drawn up
        words: [reprimand, discipline, complaint, caution, formal]
        command: warning
        hint: He cannot be sacked without one. It is slow, and he will not like you.
        tick: shift
        check: {skill: customs}
        success:
          text: "{actor finds} that he has never once worn a helmet. He reads the warning twice, and goes a darker green."
          set: warned
          clear: rapport
        failure:
          text: The names go in the wrong boxes. You have been warned, for living in a drain.
          effect: {treason: 1}
      - do: Ask about your own terms
        words: [pay, wages, pension, benefits, rights, salary]
        command: terms
        hint: You may be owed something. It draws attention.
        text: You are not staff. You are consumables. There is, however, a small deposit on the bottle.
        effect: {credits: 30, mood: -1}
    to: circular
    things:
      official:
        words: [clerk, personnel, hatch, speaker]
        text: >-
          {clerk?} speaks from somewhere dry. You can hear a rule book being stroked, and a mint going
          round.
      file:
        words: [record, form, application, forms, pension]
        text: >-
          Mr Blockage's file has its own trolley. A good many pages are marked SENT UPSTAIRS, and none
          is marked as having come back.
    talk:
      - who: clerk
        words: [sack, dismiss, tribunal, warning, remove]
        say: >-
          "One written warning, then evidence of gross misconduct," says {clerk?}. "Or he might leave
          of his own accord, if anybody had ever asked what he wants."
        learn: Imperial staff can be sacked only after a written warning, and with evidence.
      - who: clerk
        when: struck
        words: [incident, shooting, apology, sorry]
        say: >-
          "An apology would take it off the agenda," says {clerk?}. "Otherwise I expect that he will
          wear the sling."
      - who: blockage
        words: [job, hello, grade, work]
        text: Mr Blockage hands you his card. It is laminated, and you can see why.
      - who: clerk
        words: [eats, eaten, ate, kills, dangerous]
        asked: yes
        say: >-
          "He processes what comes down the chute," says {clerk?}. "If staff will come down the
          chute, that is a training matter."
      - who: clerk
        words: [species, monster, animal, what is]
        asked: yes
        say: '"We are not allowed to ask," says {clerk?}. "He put Other."'
      - who: clerk
        words: [want, wants, happy, requests]
        asked: yes
        say: >-
          "That would be in his file," says {clerk?}. "Or he might tell you. Nobody has tried being
          nice."
      - who: clerk
        words: [boss, officer, parking, space]
        asked: yes
        say: >-
          "The space goes with the grade," says {clerk?}. "There has been one enquiry about it.
          Weekly."
      - who: clerk
        words: [hired, mistake, job application, form, employed]
        asked: yes
        say: >-
          "There was no mistake," says {clerk?}. "He was the only candidate, and he was already on site."
      - who: clerk
        words: [pay, salary, earn, grade, dental, pension]
        asked: yes
        say: >-
          "I cannot discuss a colleague's salary," says {clerk?}. "It is more than your squad, laid end to
          end."
      - who: clerk
        words: [contract, terms, copy]
        asked: yes
        say: >-
          "Ours is missing," says {clerk?}. "He keeps his own, somewhere below the waterline."
      - who: clerk
        words: [talk, speak, language, understand]
        asked: yes
        say: >-
          "He gurgles, and he mimes," says {clerk?}. "He has been on the communication course."
      - who: clerk
        words: [lost-squad, last squad, previous, missing]
        asked: yes
        say: >-
          "On Task," says {clerk?}. "They have six years of leave to take, if they are ever found."
      - who: clerk
        words: [shoot, kill, blaster, violence]
        asked: yes
        say: >-
          "That would be a disciplinary matter," says {clerk?}. "And I should take it personally."
    clues:
      - learn: "{boss} has shredded every request that Mr Blockage ever sent upstairs."

  circular:
    complication: regulations
    to: one-to-one

  one-to-one:
    title: An informal chat
    notes: "He hints at what he wants: retirement, promotion or leave. Listening wins goodwill; his lanyard opens the washroom."
    tick: walls
    text:
      - Procedure begins with an informal chat. Mr Blockage clears a fridge for you to sit on.
      - Mr Blockage can give you five minutes. He puts on half a pair of spectacles.
    random:
      - set: wants-out
        text:
          - >-
            He shows you a brochure for a swamp, worn soft with handling, and then a bare wrist, and
            then eight more. He wants to retire. But he will not go without his gold clock, and the
            only gold down here comes from the officers' chute.
          - >-
            He has been crossing off days on the wall, and ran out of wall six years ago. He would
            retire tonight if anybody gave him the gold clock. He points at the officers' chute, down
            which it came once, and was buried before he could get there.
      - set: wants-up
        text:
          - >-
            He unrolls a chart of the station's management and lays one wet tip on the box above
            {boss?.name}'s. He wants promotion. All he lacks is a reference from somebody who has
            worked under him, and he points to where {lost-squad} are, under him.
          - >-
            He has a shelf of books on leadership, all thrown away by leaders. He wants to move
            upstairs. The application is complete but for a reference, and the only people who have
            seen his work and lived are {lost-squad}, somewhere in the heap.
      - set: wants-leave
        text:
          - >-
            He is knitting something with nine sleeves, and has done two hundred of them. He is due
            eleven years' paternity leave, on production of the eggs. They have rolled into the sump,
            where he no longer fits. The eye fills up.
          - >-
            He opens a wallet and lets fall a yard of pictures of spawn. He wants his paternity leave.
            Personnel insists on seeing the originals, and those have gone down the sump. He has been
            sitting by the grating at night, humming.
    options:
      - do: Listen, and nod
        words: [sympathise, hear, empathise, befriend, comfort, understand]
        command: listen
        when: not rapport
        hint: A friend would be useful when the walls move. He does go on.
        check: {skill: wildlife, who: you}
        success:
          text: You say that it sounds as if he feels unheard. A tentacle settles on your shoulder like a wet dog.
          set: rapport
        failure:
          text: You nod at a part that was a question. He goes back to the beginning.
          tick: shift
      - do: Accept a cup of tea
        words: [drink, sip, cuppa, brew, mug, swallow]
        command: tea
        when: rapport
        hint: He has made it himself, from what there was. He has tips to pass on.
        check: {skill: survival, who: you}
        success: {text: "You get it down, and then get it down again. He shows you the short cuts.", tick: shift -1}
        failure: {text: "It is the thought that counts, but it is the tea that kills you.", effect: {harm: killed}}
      - do: Borrow his lanyard while he talks
        words: [steal, swipe, pinch, nick, badge, pass]
        command: lanyard
        hint: People obey a Grade Eleven lanyard. It is illegal on you.
        check: {skill: sleight}
        success:
          text: "{actor lifts} it off over the eye during a blink. Round your neck, it makes you feel consulted."
          set: lanyard
          effect: {give: lanyard}
        failure:
          text: He is still in it. He deals with the matter informally.
          effect: {who: actor, harm: killed}
          clear: rapport
      - do: Thank him and get on
        words: [leave, goodbye, excuse, work, farewell, move-on]
        command: thanks
        hint: Nothing gained, nothing eaten.
        text: You say that you will take that away with you. He gives you a bag.
    to: the-heap
    things:
      belongings:
        words: [brochure, wall, days, wrist, chart, books, shelf, knitting, wallet, pictures, spawn]
        text:
          - when: wants-out
            text: >-
              Everything he keeps near him has to do with leaving. All he needs is the gold clock,
              from under the officers' chute.
          - when: wants-up
            text: >-
              Everything he keeps near him has to do with getting on. All he needs is a word from
              {lost-squad}.
          - >-
            Everything he keeps near him has to do with the eggs. They are down the sump, and no other
            present would do.
      lanyard:
        words: [pass, badge, spectacles, glasses]
        text: >-
          It would open any washroom on the station. It hangs loose on the stalk, and he blinks about
          once a minute.
      fridge:
        words: [seat, tea, kettle, cup]
        text: >-
          He has wiped the top of the fridge for you. The kettle beside it fills itself from the
          floor.
    talk:
      - who: blockage
        when: wants-out
        words: [retire, swamp, clock, want]
        text: >-
          He shapes a little swamp in the air, and then a deckchair, and lowers one arm into it with a
          sigh.
        learn: Mr Blockage wants to retire, but not without his gold clock.
      - who: blockage
        when: wants-up
        words: [promotion, reference, want]
        text: He shows you his five-year plan. It is better than the Empire's.
        learn: Mr Blockage wants promotion, and needs a reference from {lost-squad}.
      - who: blockage
        when: wants-leave
        words: [eggs, leave, children, want]
        text: He has a list of two hundred names, and shyly points out the ones that he is unsure of.
        learn: Mr Blockage wants paternity leave, and needs his eggs back from the sump.
      - who: blockage
        words: [boss, officer, parking, space]
        asked: yes
        text: At the name he sinks until only the eye shows. He does not even drive.
      - who: blockage
        words: [lost-squad, last squad, squad, eat, ate]
        asked: yes
        text: >-
          He holds up one tentacle, meaning only the one, and then points downward and mimes washing
          up.
      - who: blockage
        words: [leave, quit, resign, move, job]
        asked: yes
        text: >-
          He spreads his arms. He has been trying to go for years. He mimes posting a letter, and
          then a long wait.
    clues:
      - learn: A friend of Mr Blockage may share his alcove when the walls close.

  # The heap. A job's prize is set on the way in, and cleared if the job is botched.
  # The hub

  the-heap:
    title: The heap
    notes: "They choose three jobs. Each of the three digs opens a deeper one, and somebody must also clean."
    text:
      - when: not jobs
        text: >-
          The door unlocks after three jobs' worth of shift, and the tribunal will want a clean
          compactor and a case. The rubbish lies in layers, like geology, and the deeper you dig the
          more it proves.
      - when: not jobs
        text: >-
          You have time for about three jobs before the door unlocks. Then you must show a clean
          floor, and some reason for Mr Blockage to leave it. Everything anyone ever wanted rid of is
          here, in date order.
      - {when: jobs >= 1 and jobs < 2, text: "The heap has settled. Mr Blockage is on a break, the second of his eleven."}
      - {when: jobs >= 1 and jobs < 2, text: "Back on top, Mr Blockage is having a massage. It is in his terms."}
      - {when: jobs >= 2 and jobs < 3, text: "One job to go. A trolley has come for Mr Blockage, with a choice of puddings."}
      - {when: jobs >= 2 and jobs < 3, text: "There is time for one more. Mr Blockage is opening his bonus, with both hands and a crowbar."}
      - {when: jobs >= 3, text: "Mr Blockage is on triple time now. You are on the same nothing, but more of it."}
    options:
      - do: Dig under the officers' chute
        words: [gold, clock, ticking, mess, dinners, pickings]
        command: officers
        when: not dug-mess
        hint: Rich pickings. There is a gold clock in there, ticking.
        set: [dug-mess, gift]
        to: mess
      - do: Dig on, into the shreddings
        words: [paper, shredder, documents, strips, memos]
        command: shreddings
        when: dug-mess and not dug-shreds
        hint: Whatever {boss?} did not want read. It would silence an objection.
        set: [dug-shreds, shreds]
        to: shreddings
      - do: Dig for {lost-squad}
        words: [tapping, reference, predecessors, survivors, witness, rescue]
        command: squad-below
        when: not dug-squad
        hint: They could give a reference, or evidence. Somebody is tapping.
        set: [dug-squad, witness]
        to: predecessors
      - do: Dig on, into the white layer
        words: [troopers, bodies, corpses, tooth, bitten, armour]
        command: white
        when: dug-squad and not dug-selves
        hint: Troopers with tooth marks. Grounds to sack him, once he has been warned.
        set: [dug-selves, bitten]
        to: old-selves
      - do: Go down the sump
        words: [eggs, drain, grating, spawn, confiscated, contraband]
        command: sump
        when: not dug-sump
        hint: Eggs end up there, and so does everything that gets confiscated.
        set: [dug-sump, eggs]
        to: sump
      - do: Dive on, to his office
        words: [contract, small-print, desk, swim, deeper, study]
        command: office
        when: dug-sump and not dug-office
        hint: His contract is there. Its small print could win either case.
        set: [dug-office, contract]
        to: office
      - do: Do some actual cleaning
        words: [scrub, mop, wash, tidy, sweep, job]
        command: clean
        when: not mopped
        hint: It will be item one. Otherwise you will have to talk your way past it.
        set: [mopped, scrubbed]
        to: scrubbing
    to: going-up
    things:
      heap:
        words: [rubbish, layers, layer, junk, pile]
        text: >-
          There are three places to dig: the officers' chute, the tapping and the sump. Each has a
          second layer under the first.
      floor:
        words: [cloth, dirt, muck, door]
        text:
          - when: scrubbed
            text: You have cleaned it, and it shows. That is the tribunal's first question answered.
          - >-
            Nobody has cleaned any of it yet. The floor will be the tribunal's first question,
            whatever else you bring.
      walls:
        words: [wall, timer, timetable]
        text: >-
          They are resting, with bits on. Each job brings the next closing nearer, and you can hear
          the motors being polite about it.
      spoon:
        words: [teaspoon, cutlery]
        text: >-
          An officer's teaspoon sticks out of the slope. It has a crest on it, and has been bent in a
          temper.
        carry: a bent silver teaspoon
    talk:
      - who: blockage
        when: wants-out and not dug-mess
        words: [dig, help, where, advice]
        text: Without looking up, he points an arm at the officers' chute.
      - who: blockage
        when: wants-up and not dug-squad
        words: [dig, help, where, advice]
        text: Without looking up, he points an arm straight down, at the tapping.
      - who: blockage
        when: wants-leave and not dug-sump
        words: [dig, help, where, advice]
        text: Without looking up, he points an arm at the sump. It trembles slightly.
      - who: mate
        words: [jobs, time, how many, plan]
        asked: yes
        say: >-
          "Three jobs," says {mate}. "One had better be the floor, and one had better be whatever
          he's after."
      - who: mate
        words: [tapping, noise, knocking]
        asked: yes
        say: >-
          "It's coming from twelve feet down," says {mate}. "It sounds like somebody drying a
          plate."
      - who: mate
        words: [sump, grating, down]
        asked: yes
        say: >-
          "It's where the compactor throws things away," says {mate}. "There's a light on, right at the
          bottom."
      - who: mate
        words: [officers, chute, gold, ticking]
        asked: yes
        say: >-
          "That's where the good rubbish comes down," says {mate}. "Something in there's ticking."
    clues:
      - learn: >-
          {boss} will object to any honour for Mr Blockage, and the shreddings under the officers'
          chute would silence that.

  mess:
    title: The officers' layer
    notes: "A gold clock lies beside a bomb, guarded by leftovers. It is what he needs to retire."
    text:
      - >-
        Officers throw away a better class of thing. You go down through lobster, unread reports and
        a seam of medals, until you hear ticking. It is a gold clock, engraved FOR LONG SERVICE, and
        it is inside a jelly the size of a sofa. The jelly has been down here long enough to have
        opinions, and some friends.
      - >-
        Under the officers' chute lie thirty years of dinners, each sent back. The gold clock is near
        the bottom, still in its presentation box. Next to it is a thermal detonator from a Secret
        Santa. Both are ticking, both are gift-wrapped, and the cheese course has formed a ring
        round them and is growling.
    say:
      - '"This has been touched by a Major," breathes {toady}, holding a crust.'
      - '"They get pips in their jam," says {mate}. "Real ones."'
      - '"I was in a thing like this," says {thespian}. "It ran for a week."'
    options:
      - do: Fight the leftovers for it
        words: [shoot, attack, blast, jelly, cheese, fire]
        command: fight
        hint: They have had longer to prepare. Be quick, or it costs time.
        fight:
          aim: Clear the table
          foes: [{kind: leftover, count: 3}, {kind: leftover, count: 2, round: 2}, {kind: leftover, count: 2, when: banquet}]
          limit: 4
          ground:
            flambe:
              name: a bottle of cooking brandy
              use: blast
              do: flambé them
              text: It is the first time that they have been hot all the way through.
            cloth:
              name: the tablecloth
              use: drop
              do: whip off the tablecloth
              text: Everything stays where it was, except the one that you were hoping for.
          turns:
            - text: The cheese, which has been biding its time, comes out from under the cover.
              brings: leftover
        won: {text: "The last of it goes down fighting, with a skin on. You wipe the clock on your leg."}
        lost: {text: "You have to wait until it goes off. Then you take the clock.", tick: shift}
      - do: Reach in and grab what ticks
        words: [snatch, clock, box, pull, present, gift]
        command: grab
        hint: No time lost. More than one thing down here ticks.
        check: {skill: demolitions, who: you}
        success: {text: You pick the one that is counting upward. It is even right.}
        failure:
          text: You hold it to your ear. The clock is found later, in the ceiling.
          effect: {harm: killed}
          tick: shift
      - do: Send it back to the kitchen
        secret: [complain, waiter, kitchen, chef, eat, spoon]
        text: You say, in an officer's voice, that this is not what you ordered. Dinner slinks away, ashamed.
    to: end-of-job
    things:
      clock:
        words: [gold clock, box, ticking, detonator, present]
        text: >-
          There is more than one tick down here. The clock's is the one that is not getting any
          faster.
      leftovers:
        words: [jelly, cheese, dinners, dinner, lobster, food, cheese course]
        text: >-
          All of it was sent back to the kitchen once, and has never got over it. It flinches when
          your voice sounds at all like an officer's.
        finds:
          learn: Officers' leftovers are terrified of being sent back to the kitchen.
      medal:
        words: [medals, seam, reports]
        text: It is for Conspicuous Attendance. Somebody has used the pin to get at a winkle.
        carry: a medal for Conspicuous Attendance
    talk:
      - who: mate
        words: [jelly, cheese, alive, leftovers]
        asked: yes
        say: >-
          "It's alive, but it's never been happy," says {mate}. "Look how it cringes when you
          sniff."
      - who: mate
        words: [detonator, bomb, ticking, which, santa]
        asked: yes
        say: >-
          "One's counting up and one's counting down," says {mate}. "I'd want the first one."
    clues:
      - learn: >-
          Under the officers' dinners in Compactor {number} lies everything that {boss} has shredded.

  shreddings:
    title: The shredded layer
    notes: "Shredded papers prove the officer's plot. Reassembled, they defeat the objection or hush up a killing."
    text:
      - >-
        Below the dinners it is dry and soft, like a hamster's bedroom. This is everything that
        {boss?} has ever dealt with. One strip says "ockage" and another says "denied". A third says
        "once he is dead, the parking sp". There are about four million more.
      - >-
        You break through into a drift of paper spaghetti. It is every request Mr Blockage ever sent
        upstairs, and mixed in with them is an order for a sign, RESERVED FOR {boss?.name}, to be
        delivered tomorrow. Put back together, it would be a conspiracy against a senior colleague.
    options:
      - do: Piece it together
        words: [assemble, jigsaw, tape, reconstruct, glue, strips]
        command: piece
        hint: Done properly it is proof. Done slowly it is still proof.
        check: {skill: assess}
        success: {text: "{actor starts} with the corners. It comes out as a full confession, with a diagram of the space."}
        failure: {text: "The first attempt is a recipe. The second has the signature on it.", tick: shift 2}
      - do: Forge the missing parts
        words: [fake, invent, falsify, fabricate, counterfeit, gaps]
        command: forge
        hint: Quick, and you can make it worse than it was. It might not pass.
        check: {skill: sleight}
        success: {text: "{actor adds} a remark about the Emperor's complexion. It is dynamite.", edge: 1}
        failure:
          text: From habit, {actor signs} it in the wrong name, which is yours.
          clear: shreds
          effect: {treason: 1}
      - do: Feed in your own file as well
        words: [shred, destroy, record, treason, erase, shredder]
        command: own-file
        when: treason
        hint: It is slow work either way, and the shredder has come down too.
        text: You put one career together and take another apart. It is the most restful hour of your lives.
        effect: {treason: -3}
        tick: shift
    to: end-of-job
    things:
      strips:
        words: [paper, shreddings, strip, spaghetti, requests, drift, shreds]
        text: They came down in order and have hardly been stirred. A patient eye could match the edges.
      signature:
        words: [sign, order, handwriting, name]
        text: >-
          The same signature turns up on strip after strip. {boss?} presses hard, and crosses every t
          like a throat.
        finds:
          learn: "{boss} planned to have Mr Blockage killed for his parking space."
      shredder:
        words: [machine, blades]
        text: >-
          The old shredder was thrown out with its work, and still runs. It would take a file about as
          thick as yours.
    talk:
      - who: mate
        words: [paper, dry, rest]
        say: '"It''s dry," says {mate}. "Can we do this one slowly?"'
      - who: mate
        words: [evidence, proof, plot, sign, parking]
        asked: yes
        say: >-
          "So we're not cleaners," says {mate}. "We're a hit squad, for a parking space. I feel I
          should have been told, and had a hat."
      - who: mate
        words: [use, show, tribunal, blackmail, whose]
        asked: yes
        say: >-
          "Keep it for when the chair objects to something," says {mate}. "Then start reading."

  predecessors:
    title: Still on task
    notes: "The last squad is still washing up. Its sergeant can give the reference that gets Mr Blockage promoted."
    text:
      - >-
        Twelve feet down you break into a room made of meal trays. {lost-squad} have been here for six
        years, waiting to be signed off. They have beards coming out under their helmets. They have
        cleaned one square yard, which is perfect, and which they worship. {sergeant} levels a
        sharpened mop and asks if you have wiped your feet.
      - >-
        The tapping is {lost-squad}, doing the washing-up. They were sent to clean the compactor six
        years ago and nobody has told them to stop. They keep one corner spotless and are not allowed
        to look at it. {sergeant} has watched Mr Blockage work every day, and would make a fine
        witness, but takes you for more rubbish.
    say:
      - '"I owe that one ten credits," whispers {shirker}. "Don''t say my name."'
      - '"They look well," says {optimist}.'
      - '"That''s us, that is," says {doomsayer}. "On a good day."'
    options:
      - do: Tell them that they are relieved
        words: [dismiss, order, stand-down, authority, sign-off, home]
        command: relieve
        hint: They have dreamed of it. They will want to see some authority.
        check: {skill: intimidation, who: you}
        success: {text: "{sergeant} asks who won, and at what, and then agrees to say anything you like."}
        failure:
          text: '"That''s what the last rubbish said," says {sergeant}.'
          fight: &mops
            aim: Relieve them by force
            foes: [{kind: castaway, count: 3}, {kind: castaway, round: 2}]
            limit: 4
            ground:
              bucket:
                name: the regimental bucket
                use: blast
                do: kick the bucket
                text: It is six years old, and has never been changed.
              clean:
                name: the clean bit
                use: block
                do: stand on the clean bit
                text: They cannot bring themselves to get blood on it.
            turns:
              - text: The night shift is woken, and comes out of a fridge with a mop.
                brings: castaway
          won: &mopped-up {text: "{sergeant} surrenders the mop, weeping, and will come to the tribunal if there are chairs."}
          lost: &mop-talks {text: "It ends in talks. {sergeant} will testify, after a long speech about the yard.", tick: shift 2}
      - do: Relieve them by force
        words: [fight, attack, shoot, blast, fire, subdue]
        command: force
        hint: They have mops, and six years of feelings.
        edge: 1
        fight: *mops
        won: *mopped-up
        lost: *mop-talks
      - do: Pay your respects to the clean bit
        words: [pray, worship, kneel, honour, admire, yard]
        command: respects
        hint: Certain to win them over. It is a long service.
        text: There are eleven hymns, all about bleach. Afterwards {sergeant} calls you a sibling and goes to shave.
        tick: shift
    to: end-of-job
    things:
      sergeant:
        words: [leader, mop, witness]
        text: >-
          {sergeant} has a beard to the belt and a mop with a point on it, and still stiffens at
          anything that sounds like an order.
      castaways:
        words: [squad, troopers, beards, lost squad, vole squad, newt squad, limpet squad]
        text: >-
          They have patched their armour with meal trays. On the wall is a rota, six years long, with
          every box ticked.
      yard:
        words: [square yard, corner, clean bit, trays, room]
        text: >-
          It is the cleanest thing that you have ever seen. Shown to an inspector from the right
          angle, it might pass for a whole floor.
        finds:
          learn: "{lost-squad} keep one patch of Compactor {number} clean enough to pass an inspection."
    talk:
      - who: sergeant
        words: [blockage, mr blockage, reference, witness]
        say: >-
          "Never once raised his voice," says {sergeant}. "Ate Perkins, but he took him aside to do
          it."
      - who: castaways
        words: [war, relief, home, news]
        say: '"Is it five o''clock?" asks one of them. "They said we could stop at five."'
      - who: sergeant
        words: [survive, survived, food, eat, walls, years]
        asked: yes
        say: >-
          "Officers' leavings, and we duck," says {sergeant}. "You get to know the timetable."
      - who: sergeant
        words: [leave, stay, stop, why, orders]
        asked: yes
        say: >-
          "Nobody has signed us off," says {sergeant}. "It would have to be somebody who sounded as
          if they could."
      - who: sergeant
        words: [yard, corner, clean bit, square]
        asked: yes
        say: >-
          "Four years, that took," says {sergeant}. "Don't look straight at it."
      - who: sergeant
        words: [perkins, eaten, casualties, how many]
        asked: yes
        say: >-
          "Only Perkins," says {sergeant}. "And he would keep lying down among the food."
      - who: sergeant
        words: [testify, tribunal, come, help, statement]
        asked: yes
        say: >-
          "I can't leave my post," says {sergeant}. "Not unless I'm relieved. Or you'd shown some respect for
          the Yard."
      - who: sergeant
        words: [mop, weapon, sharpened, feet]
        asked: yes
        say: >-
          "It's for things that come in without wiping," says {sergeant}, and looks at your boots.
      - who: sergeant
        words: [below, under, deeper, white, layer]
        asked: yes
        say: >-
          "Troopers," says {sergeant}. "Stacks of them. There's one with a bite out, who's the image of you."
    clues:
      - learn: >-
          Below {lost-squad} in Compactor {number} lies a trooper with Mr Blockage's tooth marks in
          it.

  old-selves:
    title: The white layer
    notes: "An earlier clone of the player bears a huge bite, which is grounds for dismissal. Clean armour lies here too."
    text:
      - when: deaths
        text: >-
          So this is where they put you. The top one is from today and still has your sandwich. Under
          it are others that you do not remember, from errands that officially never happened, and
          the lowest has a bite out of it a yard wide. Eating a colleague is misconduct, if the
          colleague complains.
      - when: deaths
        text: >-
          The white layer is Boar Squad, stacked like chairs. You find this morning's you, looking
          surprised. You also find one from a batch that was recalled, with four hundred tooth marks
          and a half-finished complaint form. It has got as far as "Dear Sir, I am being".
      - >-
        It is all troopers down here, and one has your number. You had understood that you were the
        first. It has a bite out of it a yard wide, which is misconduct if you can get it upstairs,
        and it is wearing a look that you know from the inside.
    options:
      - do: Haul yourself out by the legs
        words: [pull, drag, heave, tug, lift, carry]
        command: haul
        hint: You are heavier than you think, and you are holding up the others.
        check: {skill: unarmed-combat, who: you}
        success: {text: "You come out with a pop, and give yourself a piggyback. It is the most support you have ever had."}
        failure:
          text: The stack comes down. It does at least leave the evidence on top.
          effect: {harm: killed}
          tick: shift
      - do: Bag it, and pick out a clean suit
        words: [armour, spare, outfit, spotless, salvage, wrap]
        command: suit
        hint: Between them you have one spotless set. Finding it takes time.
        text: A shin from one of you, a hat from another. You wrap it all up for later, and thank everyone.
        set: spare-suit
        tick: shift
      - do: Go through your pockets too
        words: [loot, search, rob, money, credits, rifle]
        command: pockets
        hint: It is your own money. The law calls it looting.
        text: You take the evidence, ninety credits, and a note in your writing that says DO NOT TRUST THE LIFT.
        effect: {credits: 90, treason: 1}
        gain: a warning about the lift in your own writing
    to: end-of-job
    things:
      bodies:
        words: [body, troopers, trooper, clones, stack, myself, layer, number]
        text: >-
          They are stacked with care, all facing one way. The one you want is low down, and is holding
          up the rest.
      bite:
        words: [tooth marks, marks, teeth, complaint, form]
        text: >-
          The bite is a yard wide and very even. Only somebody with a dental plan could have made it.
        finds:
          learn: Mr Blockage once bit a clone of yours, and the marks would match his dental records.
      armour:
        words: [suit, suits, pockets, sandwich, plates]
        text: >-
          Each has one piece that stayed clean. With patience you could put together a whole white
          trooper, to wear upstairs.
    talk:
      - who: mate
        words: [bodies, clones, dead]
        say: >-
          "Don't tell me if you find me," says {mate}. "I like to think that I went somewhere nice."
      - who: mate
        words: [bite, teeth, eaten, complaint]
        asked: yes
        say: >-
          "That's misconduct, that is," says {mate}. "If you'll say that you minded."
      - who: mate
        words: [remember, recalled, batch, first, errands, number]
        asked: yes
        say: >-
          "They don't tell you about the ones that didn't take," says {mate}. "I wouldn't count them. You'll
          only get a number."

  sump:
    title: The sump
    notes: "His eggs float beside a propeller. Rescued, they get him paternity leave or win his goodwill."
    text:
      - >-
        The sump is where things go that are too bad for the compactor. Security tips its
        confiscations here, so the ledge is heaped with detonators, poetry and helmets with proper
        eye holes. Beyond them, turning slowly toward the mincer, is a raft of two hundred eggs. Each
        has a tiny stalk, and all the stalks turn to you.
      - >-
        You go through the grating with your arms up. Below is a black pool with a propeller at one
        end. Mr Blockage's eggs are bobbing about a foot from it, like frogspawn with prospects. On
        the other side, just as far away, floats a crate stencilled SEIZED, DO NOT ENJOY.
    say:
      - '"They''ve got his eye," says {mate}.'
      - '"Are we the mummy now?" asks {dimwit}.'
      - '"Born Grade Four, every one," says {stickler}. "It''s hereditary."'
    options:
      - do: Swim for the eggs
        words: [dive, paddle, wade, raft, fetch, rescue]
        command: swim
        hint: Quick, if you can swim in that, and in this.
        check: {skill: survival, who: you}
        success: {text: "You come back with them in your helmet, and your head wherever it will fit."}
        failure: {text: "The eggs wash up by themselves, much later, on a wave that is mostly you.", effect: {harm: killed}, tick: shift}
      - do: Jam the blades with yourself
        words: [propeller, mincer, sacrifice, block, die, myself]
        command: jam
        when: clones
        hint: It cannot fail. The next you can paddle out and collect them.
        text: You are exactly the right size. It is the first time that anybody has found a use for all of you.
        effect: {harm: killed}
      - do: Go for the eggs and the contraband
        words: [crate, seized, detonator, helmet, loot, everything]
        command: both
        hint: A detonator and a helmet you can see out of. Both illegal.
        check: {skill: agility}
        success:
          text: "{actor gets} one under each arm. You try on the helmet. So that is what everyone looks like."
          effect: {give: [detonator, eye-holes]}
        failure:
          text: "{actor saves} the contraband. The eggs go down a side pipe, waving, toward the officers' pool."
          effect: {give: detonator}
          clear: eggs
    to: reunion
    things:
      eggs:
        words: [egg, raft, spawn, frogspawn, stalks]
        text: >-
          There are two hundred, stuck together like bubble wrap. They are drifting toward the blades,
          and seem to think that it is a ride.
      blades:
        words: [mincer, propeller, pool, water, grating]
        text: The blades turn slowly and have never been stopped by anything smaller than a trooper.
      contraband:
        words: [crate, ledge, detonators, helmets, poetry, confiscations]
        text: >-
          It is all illegal, and just far enough from the eggs that you might have to choose in
          mid-air.
      pipe:
        words: [door, trap, light, side pipe]
        text: >-
          Below the waterline there is a light, and the corner of a doormat. Somebody has an office
          down there.
        finds:
          learn: Mr Blockage keeps his contract in an office under the sump.
    talk:
      - who: mate
        words: [eggs, whose, father, babies]
        asked: yes
        say: >-
          "They've got his eye," says {mate}. "All of them."
      - who: mate
        words: [blades, propeller, off, switch]
        asked: yes
        say: >-
          "There's no switch," says {mate}. "It stops when something's stuck in it."
      - who: mate
        words: [contraband, crate, helmets, seized]
        asked: yes
        say: >-
          "Helmets that you can see out of," says {mate}. "No wonder they were confiscated."
      - who: mate
        words: [light, doormat, office, below]
        asked: yes
        say: >-
          "Somebody's got a doormat under the sump," says {mate}. "It says WELCOME. It's the right way up."

  reunion:
    also:
      - when: eggs and not wants-leave
        text: Mr Blockage had been wondering where he had put those. He counts them, and then hugs whoever is nearest.
        set: rapport
    to: end-of-job

  office:
    title: The corner office
    notes: "Two secretaries guard his contract, which helps with either a deal or a dismissal. His shower offers a way to arrive clean."
    text:
      - >-
        You come up through a trap into air, carpet and soft music. He has a window. It has a nebula
        in it. The contract is in a frame over the desk, ninety pages long, and between you and it
        is his secretary, a cleaning droid with a blade on each arm, who asks if you have an
        appointment.
      - >-
        Under the sump is a door with his name on, and behind it a room bigger than your barracks.
        There is a putting green. There is a bowl of fruit that is meant to look like that. The
        contract is in the top drawer, and his two secretaries have stopped typing and started
        unfolding.
    say:
      - '"He''s got a handrail," says {old-hand}, and has to sit down.'
      - '"I could do nothing in here for years," says {shirker}, moved.'
      - "{mate} strokes the carpet, and leaves a mark like a road."
    options:
      - do: Claim to be his three o'clock
        words: [bluff, lie, pretend, meeting, booked, expected]
        command: appointment
        hint: You would be left alone with the desk.
        check: {skill: bluff}
        success: {text: "You are brought coffee. {actor reads} the contract, and {actor:has} to be helped past the holidays."}
        failure: {text: "You are his three o'clock. His three o'clock is a snack. It is a while before anyone gets to the desk.", effect: {who: actor, harm: killed}, tick: shift}
      - do: Take it by force
        words: [fight, attack, shoot, blast, secretary, droid]
        command: force
        hint: Secretaries are only equipment. Like you.
        fight:
          aim: Get past reception
          foes: {kind: cleaner, count: 3}
          limit: 4
          ground:
            shredder:
              name: the shredder
              use: drop
              do: feed one to the shredder
              text: It is now confidential.
            diary:
              name: the appointments diary
              use: block
              do: ask about next Tuesday
              text: They both have to stop and look.
          turns:
            - text: A light flashes on the desk, and the temp is sent in.
              after: round
              brings: cleaner
        won: {text: "You take the contract, and a mint."}
        lost: {text: "You are put on hold, by the throat, and get the contract in the end by post.", tick: shift 2}
      - do: Use his private shower
        secret: [shower, bath, bathroom, wash, towel]
        text: He has an en suite. You take the contract off the towel rail, and the key for later.
        set: spare-suit
    to: end-of-job
    things:
      secretary:
        words: [secretaries, droid, droids, cleaner, blade, receptionist]
        text: >-
          Reception is mostly blades. The diary lies open, and his three o'clock has no name against
          it.
      contract:
        words: [frame, drawer, desk, pages]
        text: >-
          It runs to ninety pages, with a tab for each arm. There is enough in it to win an argument
          either way.
      room:
        words: [carpet, window, nebula, putting green, fruit, bowl, door]
        text: >-
          It is better than anywhere that you have ever been. From behind a second door comes the drip
          of a private shower.
        finds:
          text: Nobody at reception is watching that door.
          learn: Mr Blockage's office has a private shower.
    talk:
      - who: secretary
        words: [appointment, contract, diary, wait]
        say: >-
          "Mr Blockage is in the compactor at the moment," says reception. "May I ask what you are
          made of?"
      - who: secretary
        words: [diary, three, free, expecting]
        asked: yes
        say: >-
          "He has a three o'clock," says reception. "They did not give a name. I do hope that they
          are not late."
      - who: secretary
        words: [shower, bathroom, door]
        asked: yes
        say: >-
          "That is for Mr Blockage and his guests," says reception. "It has never been used. He
          finds it drying."
      - who: secretary
        words: [contract, see, copy, borrow]
        asked: yes
        say: >-
          "Visitors may read it while they wait," says reception. "People who are not visitors are shredded."
      - who: secretary
        words: [blades, blade, arms, armed]
        asked: yes
        say: >-
          "They are for the post," says reception.
      - who: secretary
        words: [window, nebula, putting, golf]
        asked: yes
        say: >-
          "It comes with the grade," says reception. "He does not fit through the door, but he likes to know
          that it is here."

  scrubbing:
    title: The actual job
    notes: "The cleaning itself, which passes the inspection. Solvent is quick, the cloth slow, and the purge lever fatal."
    text:
      - >-
        You have been issued with one cloth. The compactor holds four hundred tonnes, and a chute
        delivers more whenever you finish a bit. There is a fire hose on the wall and a big lever
        marked PURGE, on the far side of a line marked NOT FROM THIS SIDE. Mr Blockage lifts his
        tentacles so that you can do underneath.
      - >-
        You rub a patch of wall, and it turns out to be a different colour, and then to be a
        different wall. At this rate you will finish in nine hundred years. That leaves the hose, or
        the lever that opens the floor to space, which has a chalk outline under it. Mr Blockage
        points out a bit you have missed.
    say:
      - '"I''ll supervise the cloth," says {shirker}.'
      - '"Many hands!" says {optimist}, and finds another.'
      - '"Top to bottom, left to right," says {stickler}. "Then despair."'
    options:
      - do: Pour in the solvent
        words: [drum, chemical, acid, dissolve, bleach, tip]
        command: solvent
        when: solvent
        hint: It will save time. Stand on something that you do not need.
        text: The top six feet of the heap become a smell. Mr Blockage, who has had baths in worse, does his armpits.
        effect: {take: solvent}
        clear: solvent
        tick: shift -1
      - do: Turn on the hose
        words: [spray, water, jet, pressure, rinse, blast]
        command: hose
        when: mains
        hint: The pressure is up today. It only needs pointing.
        check: {skill: exotic, vs: 10}
        success: &hosed {text: "{actor rides} it three times round the room. Wherever it has been, there is floor."}
        failure: &soaked {text: "It cleans {actor} down to the buckles. The rest has to be done by cloth.", effect: {who: actor, harm: killed}, tick: shift}
      - do: Coax the hose into life
        words: [unblock, fix, repair, spray, water, unkink]
        command: hose
        when: not mains
        hint: There is a blockage in it. No relation.
        check: {skill: maintenance, vs: 20}
        success: *hosed
        failure: *soaked
      - do: Pull the lever marked PURGE
        words: [vent, space, flush, eject, airlock, dump]
        command: purge
        hint: It takes off the top layer, including you and your weapon.
        text: Everyone else holds on to Mr Blockage. You get a wonderful view of the station, and of how clean that bit is.
        effect: {harm: vaporized}
        tick: walls
      - do: Use the cloth
        words: [wipe, scrub, rag, mop, by-hand, elbow-grease]
        command: cloth
        hint: Nobody dies. It only feels like it.
        text: You push everything to one end and put a sheet over it. It takes hours, and is how the Empire was built.
        tick: shift 2
    to: end-of-job
    things:
      hose:
        words: [fire hose, tap, nozzle]
        text:
          - when: mains
            text: >-
              It is as hard as a pole and humming with pressure. It should be easy, if you can keep
              hold.
          - Something has nested in it. It might be coaxed, by somebody very good with pipes.
      lever:
        words: [purge, line, outline, chalk outline]
        text: >-
          It opens the floor to space. It has been put where the person pulling it must stand on the
          part that opens.
      cloth:
        words: [rag, duster, wall, patch]
        text: >-
          It is eight inches square and has to be handed back. It would get there in the end, at twice
          the cost in Shift.
    talk:
      - who: blockage
        words: [help, cleaning, bit, floor]
        text: He mimes that he would love to help, but that it is not his grade.
      - who: mate
        words: [lever, purge, outline, space]
        asked: yes
        say: >-
          "It'd be very clean," says {mate}. "So would whoever pulled it."
      - who: mate
        words: [hose, water, pressure]
        asked: yes
        say: >-
          "It'd do the job," says {mate}. "It's a question of who's holding whom."
      - who: mate
        words: [cloth, how long, tonnes]
        asked: yes
        say: >-
          "With the cloth? Twice as long as we've got to spare," says {mate}. "But nobody's ever been killed
          by it."

  end-of-job:
    tick: [jobs, shift, walls]
    to: due

  due:
    first:
      - {when: shift >= 9, to: in-absence}
      - {when: walls >= 3 and not crushed-once, to: crush-one}
      - {when: walls >= 3 and not crushed-twice, to: crush-two}
      - {when: walls >= 3, to: crush-three}
      - to: after-that

  after-that:
    first:
      - {when: overtime, to: going-up}
      - {when: jobs >= 3, complication: rubbish, to: a-way-out}
      - {when: jobs >= 2, complication: malfunctions, to: visitors}
      - {complication: rubbish, to: the-heap}

  # The walls

  crush-one:
    title: The ten-fifteen
    notes: "The walls close. The pole or his goodwill saves them; being crushed costs a clone and time."
    set: crushed-once
    text:
      - >-
        A chime sounds, and the walls set off toward each other, dead on time. Nothing else on the
        station has ever been punctual. Mr Blockage pulls a cord, and a padded alcove opens for him,
        with a reading lamp. A sign over it says GRADE NINE AND ABOVE.
      - >-
        A recorded voice apologises for the early running of the walls. The heap starts to get
        taller. A speeder door folds in half next to your head, and Mr Blockage, who is entitled to
        notice, has already gone into a niche with a cushion in it and a rope across.
    say:
      - '"Is it me, or is it getting cosy?" says {optimist}.'
      - '"Go in sideways," advises {old-hand}. "You make a neater slab."'
      - '"Which wall is ours?" asks {dimwit}.'
    options:
      - &brace
        do: Brace them with the pole
        words: [prop, rod, jam, telescopic, strut]
        command: pole
        when: pole
        hint: It will work, but only once.
        text: The pole holds, singing. When the walls give up it is the shape of a treble clef.
        clear: pole
        effect: {take: pole}
      - do: Squeeze in with Mr Blockage
        words: [alcove, niche, share, shelter, join, cushion]
        command: guest
        when: rapport or lanyard
        hint: Senior staff may sign in guests. It is very intimate.
        check: {skill: bootlicking, who: you, vs: 10}
        success: {text: You pass four minutes in a fold of him. Neither of you will refer to it again.}
        failure: {text: "There is room for everyone but you, and he does look sorry.", effect: {harm: killed}, tick: shift}
      - do: Climb the heap as it rises
        words: [scramble, top, clamber, scale, gap, rats]
        command: climb
        hint: There is a gap at the top. So the rats seem to think.
        fight:
          aim: Get to the top
          foes: [{kind: vermin, count: 3}, {kind: leftover, when: banquet}, {kind: vermin, count: 2, round: 4}]
          task: {do: climb, skill: agility, need: 3}
          limit: 4
          ground:
            fridge:
              name: a teetering fridge
              use: drop
              do: push the fridge
              text: It goes down the heap with a passenger.
            mattress:
              name: a mattress
              use: cover
              do: everyone under the mattress
              text: You try not to think about why it was thrown away.
          turns:
            - text: The walls come in another yard, and everything that was lying about is now a cube.
              after: round
              round: 2
              wrecks: yes
        won: {text: You lie along the ceiling like a coat of paint until the walls have had enough.}
        lost: {text: "You are nearly at the top when there stops being one.", effect: {harm: killed}, tick: shift}
      - do: Stand to attention and be compacted
        words: [salute, accept, die, crushed, squashed, nothing]
        command: stand
        hint: The whole squad is replaced, and the vats will be a while.
        text: You make a cube about so big. It is the closest that the squad has ever been.
        effect: {who: everyone, harm: killed}
        tick: shift
    to: after-walls
    things:
      walls:
        words: [wall, chime, voice]
        text: >-
          They come on at a walk, with the calm of things that have never been sued. They stop a foot
          short of the ceiling.
      alcove:
        words: [niche, cord, lamp, cushion, rope, sign]
        text: >-
          It is for Grade Nine and above. Smaller letters allow guests, if they are friends or have
          the right lanyard.
      heap:
        words: [rubbish, rats, speeder door, top, gap]
        text: >-
          It rises as it narrows. The rats are going up it in good order, like commuters, and will not
          want to share.
    talk:
      - who: blockage
        when: rapport
        words: [help, alcove, room, guest]
        text: He breathes in, to show that there might be room, and pats the cushion.
      - who: blockage
        when: not rapport
        words: [help, alcove, room, guest]
        text: He taps the sign, and spreads several arms. He does not make the rules.
      - who: mate
        words: [walls, how long, stop, top]
        asked: yes
        say: >-
          "They stop short at the top," says {mate}. "That's where the rats are going, and they've
          been here longer."

  crush-two:
    title: The express
    notes: "The walls close again. They can hack the controls, or use his arm and offend him."
    set: crushed-twice
    text:
      - >-
        The next one is an express, and does not stop at waist height. There is an emergency
        intercom, on which {clerk?} explains that the walls can be halted for any member of staff in
        danger, and asks whether there are any. Mr Blockage, in his alcove, turns a page.
      - >-
        The walls come back with the air of having forgotten something. This time you have found the
        control panel. It is on the left wall, so it is at least getting nearer. It offers Stop, for
        Grade Nine and above, and for other grades a short survey.
    say:
      - '"I was just getting my shape back," says {mate}.'
      - '"Don''t stop them on my account," says {doomsayer}.'
      - '"Say what you like, it''s a well-run wall," says {toady}.'
    options:
      - *brace
      - do: Hack the controls
        words: [panel, override, reprogram, slice, rewire, stop]
        command: hack
        hint: They are coming to you. There is time for one go.
        check: {skill: hacking}
        success: {text: "{actor tells} the walls that they have already met. They go back, embarrassed."}
        failure: {text: "{actor finds} the setting for Extra Firm.", effect: {who: everyone, harm: killed}, tick: shift}
      - do: Pull one of his arms into the gap
        words: [tentacle, drag, yank, staff, limb, grab]
        command: arm
        when: not struck
        hint: The walls stop dead for senior staff. He will take it personally.
        check: {skill: wildlife}
        success:
          text: The walls halt an inch from it, and a voice says how very sorry it is, sir. He stares at you.
          clear: rapport
        failure:
          text: They stop a moment late. He holds up one flat arm for the camera, and deals with {actor} using another.
          effect: {who: actor, harm: killed}
          clear: rapport
          set: struck
      - do: Wedge them with the squad
        words: [bodies, ourselves, human-chain, lie, end-to-end, sacrifice]
        command: wedge
        hint: Laid end to end you are just long enough. The ends do not recover.
        text: You take one end and give the other to a volunteer. Digging the middle out takes a while.
        effect: [{harm: killed}, {who: mate, harm: killed}]
        tick: shift
    to: after-walls
    things:
      panel:
        words: [control panel, controls, intercom, survey, stop]
        text: >-
          The cover is loose and the password is written inside it. There would be time for one
          attempt.
      walls:
        words: [wall, express, gap]
        text: >-
          They have a sensor for senior staff. One tip of Mr Blockage in the gap would stop them, and
          he would know whose idea it was.
      alcove:
        words: [niche, page, book]
        text: He has a book open in there. One arm trails out over the edge, just within reach.
    talk:
      - who: clerk
        words: [staff, danger, stop, help]
        say: >-
          "I have checked," says {clerk?}, over the intercom, "and I am glad to say that nobody is in
          there but consumables."
      - who: blockage
        words: [help, walls, stop]
        text: He holds up one arm, to show that he is just finishing the chapter.
      - who: clerk
        words: [us, troopers, count, grade]
        asked: yes
        say: >-
          "You are down as consumables," says {clerk?}. "It is really quite a favourable category,
          for tax."

  crush-three:
    title: The long cycle
    notes: "The walls close a third time. His awards crate is the only shelter."
    text:
      - >-
        At the end of the day the compactor does itself properly. The walls come in, and then, with
        a cough of rust, so does the ceiling. Mr Blockage has gone to the sauna. The only thing in
        the room that has never been crushed is the suggestion box.
      - >-
        The timetable has a footnote, and this is it. Both walls start at once, with the floor
        joining in for the chorus. Bolted in one corner, without a scratch on it, is the crate in
        which Mr Blockage keeps his Employee of the Month awards.
    options:
      - *brace
      - do: Get inside it
        words: [box, crate, hide, climb, shelter, squeeze]
        command: inside
        hint: It is built to make sure that nothing ever gets out.
        check: {skill: hide, who: you}
        success: {text: "You all fit. You do not know how, and for some days you will not know whose leg this is."}
        failure: {text: You post as much of yourself as you can., effect: {harm: killed}, tick: shift}
      - do: Get it over with
        words: [die, accept, flat, crushed, give-up, surrender]
        command: lie-down
        hint: Lie flat, and the next you can carry on at once.
        text: You lie down on the evidence to protect it. It comes out beautifully pressed.
        effect: {harm: killed}
    to: after-walls
    things:
      box:
        words: [suggestion box, crate, awards, corner]
        text: >-
          It has been through this every day for years and has not a mark on it. It would hold a
          squad, if the squad were not proud.
      walls:
        words: [wall, ceiling, floor, timetable, footnote]
        text: >-
          There is no gap this time and no panel. What is left of the room would go through a
          letterbox.
    talk:
      - who: mate
        words: [walls, box, goodbye]
        say: '"If we come out as one cube," says {mate}, "I want it known that I was the corner."'

  after-walls:
    tick: walls -3
    to: after-that

  visitors:
    title: Visitors
    notes: "Rebels drop in during his lunch. Covering for him wins goodwill; logging it earns a warning; they might even clean."
    tick: walls
    text:
      - >-
        There is shooting overhead, and some rebels come down the chute, arguing about whose idea it
        was. This happens most weeks: it is the only unlocked way out of the cells. Mr Blockage looks
        at them, looks at the clock, and puts up a sign saying POSITION CLOSED.
      - >-
        The flap bangs, and an escape lands in the part where you had put your sandwiches. There are several
        rebels, one of them in a stolen uniform that fits better than yours. They have not wiped
        their feet. Intruders are Mr Blockage's department, but he is at lunch.
    say:
      - '"Nobody ever escapes into a nice room," says {mate}.'
      - '"None of them has signed in," says {stickler}.'
      - '"Such presence," sighs {thespian}. "You can tell they''re leads."'
    options:
      - do: Cover for him
        words: [fight, shoot, attack, blast, rebels, intruders]
        command: cover-him
        hint: Do his job, and he will owe you one. The bolts will bounce.
        fight:
          aim: See off the visitors
          foes: [{kind: rebel, count: 3}, {kind: rebel, round: 3}]
          limit: 5
          ground:
            wall:
              name: the magnetically sealed wall
              use: blast
              do: bank a shot off the wall
              text: It goes round eleven times, and is not fussy. The noise fetches their tall friend.
              power: 3
              brings: veteran
            heap:
              name: a heap of packaging
              use: cover
              do: everyone into the packaging
              text: It kept a reactor safe in the post.
          turns:
            - text: Another one comes down the chute, head first, already taking charge.
              brings: orator
        won: {text: Mr Blockage comes back to find his in-tray full. He presses your hand in several places., set: rapport}
        lost: {text: They get the door open for a second and leave. You spend ages picking up after them., tick: shift}
      - do: Log that he did nothing
        words: [write, record, note, report, warning, document]
        command: minutes
        when: not warned
        hint: Fight only until you have it in writing. It counts as a warning.
        fight:
          aim: Get it in writing
          foes: [{kind: rebel, count: 3}, {kind: veteran, round: 2}, {kind: rebel, count: 2, round: 4}]
          task: {do: take the minutes, skill: customs, need: 3}
          ground:
            cabinet:
              name: a filing cabinet
              use: cover
              do: everyone behind the cabinet
              text: It is full of complaints, and nothing has ever got through to them.
            sump:
              name: the sump
              use: drop
              do: pull the plug on the sump
              text: One of the witnesses is no longer available.
          turns:
            - text: One of them sees you writing, and would like to make a statement.
              after: progress
              brings: orator
        won:
          text: '"Failed to eat intruders," you write, and have a rebel witness it. The eye watches you over a sandwich.'
          set: warned
          clear: rapport
      - do: Show them the way out
        words: [help, escape, exit, directions, overflow, guide]
        command: way-out
        hint: Treason, if noticed. They might take some rubbish with them.
        check: {skill: sneaking, vs: 20}
        success:
          text: They leave by the overflow, with a bin bag each. One of them calls you "friend".
          remember: rebel-contact
          tick: shift -1
        failure:
          text: You hold the grating for them, in front of the only camera that works.
          remember: rebel-contact
          effect: {treason: 3}
      - do: Hand them the cloth
        secret: [cloth, mop, recruit, hire, rota, volunteer]
        text: You tell them that the muck is oppressed. They have the whole floor liberated in twenty minutes.
        set: [mopped, scrubbed]
    to: the-heap
    things:
      rebels:
        words: [rebel, visitors, intruders, uniform, escape, prisoners]
        text: >-
          They are lost, wet and still arguing. They have the look of people who would take up any
          cause, even a floor, if handed a cloth.
        finds:
          learn: Escaping rebels will volunteer for anything that is put to them as a cause.
      overflow:
        words: [grating, way out, chute, flap, camera]
        text: >-
          The overflow leads out to the hangars. There is a camera over it, and unlike the others it
          has been dusted.
      sign:
        words: [position closed, clock, lunch, sandwiches]
        text: >-
          Intruders are in Mr Blockage's job description, and he is plainly not dealing with them.
          Somebody might do it for him, or write that down.
    talk:
      - who: rebels
        words: [escape, way out, surrender, plan]
        say: '"This is all part of the plan," says one. "It is not," say the others.'
      - who: blockage
        words: [rebels, help, intruders]
        text: He points at the clock. He has eleven minutes left, and he means to have them.
      - who: rebels
        words: [who, prisoners, cells, from, want]
        asked: yes
        say: >-
          "We're from the cells," says one. "We were told that there'd be a ship." Another asks what
          the smell is.
      - who: rebels
        words: [uniform, stolen, armour, wearing]
        asked: yes
        say: >-
          "It was on a peg," says one. "I took it in a bit. How do you see out?"
      - who: rebels
        words: [help, clean, cause, volunteer]
        asked: yes
        say: >-
          "Is anybody being oppressed?" says one, hopefully. "We've got twenty minutes."

  a-way-out:
    title: Knocking off
    notes: "Time is nearly up. They can go to the tribunal, risk one more job, or shoot him."
    goal: Get to the tribunal, clean
    text:
      - >-
        The door unlocks. Mr Blockage is getting ready for the tribunal, and has put on a tie, for
        which he has had to choose somewhere. He has turned his back to do the knot. It is a very
        large back, and it occurs to you that the proper channels are not the only ones.
      - >-
        A green light comes on over the door. You lay out what you have on a fridge, and it looks
        less like a case than like some rubbish. Mr Blockage is going over his notes with his eye
        shut. He will never be easier to shoot.
    options:
      - do: Go up to the tribunal
        words: [leave, upstairs, exit, hearing, door, finish]
        command: up
        hint: You still have to get there, and get clean.
        to: going-up
      - do: Stay for one more job
        words: [dig, remain, another, extra, continue, heap]
        command: overtime
        when: shift < 8
        hint: It eats the shift, and you will be here when the walls next close.
        text: You shut the door again, from the inside. It is the hardest thing you have ever done.
        set: overtime
        tick: walls 2
        to: the-heap
      - do: Settle it with blasters
        words: [shoot, kill, attack, fire, fight, murder]
        command: blasters
        hint: It would remove the organic matter. It is a disciplinary offence.
        to: violence
    things:
      door:
        words: [green light, light, exit]
        text: >-
          It is open at last. The tribunal is a fair walk away, and you will need some Shift in hand
          to get clean.
      evidence:
        words: [case, fridge, notes, findings]
        text:
          - when: wants-out and gift or wants-up and witness or wants-leave and eggs
            text: >-
              You have the very thing that he asked for. If the chair can be got round, he will go
              quietly.
          - >-
            Nothing that you have dug up is the thing that he asked for. Without it you must sack him,
            or think of something else.
      back:
        words: [tie, knot]
        text: >-
          What shows above the water would be hard to miss. The ripples suggest that it is about a
          tenth of him.
    talk:
      - who: blockage
        when: rapport
        words: [tribunal, luck, tie, goodbye]
        text: >-
          He holds out an arm. Whatever happens upstairs, it has been nice to have somebody to work
          with.
        learn: Mr Blockage counts Boar Squad as colleagues.
      - who: blockage
        when: not rapport
        words: [tribunal, luck, tie, goodbye]
        text: He indicates that he cannot discuss a live case.
      - who: mate
        words: [case, evidence, chances, enough]
        asked: yes
        say: >-
          "A clean floor, something he wants, and us white," says {mate}. "Count how many of those
          we've got."
    clues:
      - learn: >-
          Killing Mr Blockage leads to a hearing, at which only {boss's} shreddings are a sure
          defence.

  violence:
    title: Improper channels
    notes: "They fight all of Mr Blockage. Winning leads to a disciplinary hearing."
    text:
      - The first shot takes off his tie. He puts his spectacles in their case, and stands up, and keeps on standing up.
      - He sees the blasters, sighs, and makes a note of the time. It turns out that you have only ever met the top tenth of him.
    fight:
      aim: Create a vacancy
      foes: [{kind: blockage}, {kind: tentacle, count: 3}, {kind: tentacle, count: 2, round: 3}]
      limit: 5
      ground:
        walls:
          name: the compactor's test button
          use: blast
          do: jog the walls
          text: The walls come in a foot, and go out again with bits on.
          power: 3
        tray:
          name: his in-tray
          use: block
          do: drop a memo in his in-tray
          text: He cannot help it. Every arm stops while he reads it.
        desk:
          name: his desk
          use: cover
          do: everyone behind his desk
          text: There is a photograph on it of some smaller blockages.
      turns: []
    won: {forget: compactor-friend, to: disciplinary}
    lost: {forget: compactor-friend, to: restructured}

  # Upstairs

  going-up:
    complication: hazards
    to: washroom

  washroom:
    title: White will be worn
    notes: "They must arrive clean to succeed. A spare suit, the poncho, the washroom or a fresh clone will do."
    goal: Get to the tribunal, clean
    effect: {dirty: yes}
    text:
      - >-
        Outside the tribunal there is a mirror, and something brown in it waves when you do. The
        compactor has been seeping out of your joints all the way here. Anyone dirty will be entered
        as an exhibit. The washroom is for Grade Nine and above. Opposite is an incinerator, and you
        recall that a new clone comes in new armour.
      - >-
        In the last corridor your helmet finally drains, and the whole day runs down you. An usher with a
        white glove is waiting at the door. To the left is the executive washroom, which you may not
        use. To the right is an open shaft, and a vat that delivers troopers spotless, in a few
        minutes.
    say:
      - '"I''ve always thought of us as more of a cream," says {optimist}.'
      - '"Only one way to get that out," says {old-hand}. "I go head first."'
      - '"Only the one who speaks has to be clean," says {shirker}, stepping back.'
    options:
      - do: Walk in as you are
        words: [usher, door, proceed, stride, inside]
        command: walk-in
        when: not dirty
        hint: Somehow, you have polished it off.
        text: The usher goes over you twice, and looks at the glove as if it had let him down.
        set: presentable
      - do: Change into something cleaner
        words: [spare, suit, swap, outfit, dress, armour]
        command: change
        when: spare-suit and dirty
        hint: You made arrangements, down below.
        text: Two minutes later you are gleaming, and smell only faintly of somebody else.
        set: presentable
        effect: {dirty: no}
      - do: Peel off the poncho
        words: [remove, strip, raincoat, shed, unwrap, undress]
        command: poncho
        when: poncho and dirty and not spare-suit
        stay: yes
        clear: poncho
        hint: Most of the muck is on that. It has to come off in one piece.
        check: {skill: sleight, vs: 10}
        success:
          text: It comes away like the skin off a custard, and stands in the corner by itself. You are white.
          set: presentable
          effect: {dirty: no, take: poncho}
          to: ushered
        failure: {text: "It turns inside out on the way, over you.", effect: {take: poncho}}
      - do: Die, and arrive fresh
        words: [incinerator, shaft, jump, clone, vat, sacrifice]
        command: die
        when: clones and dirty and shift < 8
        hint: Nothing gets armour cleaner. There is a short wait at the vat.
        text:
          - You hand your notes to the squad, mark your place, and step in. It is quite refreshing.
          - You put the evidence on a chair and yourself down the hole. The manual calls this a deep clean.
        effect: {harm: killed}
        set: presentable
        tick: shift
      - do: Die, by express delivery
        words: [incinerator, shaft, jump, clone, vat, urgent]
        command: die
        when: clones and dirty and shift >= 8
        hint: There is no time to queue at the vat. You will have to push in.
        text: You mark yourself URGENT and step in.
        effect: {harm: killed}
        set: presentable
        check: {skill: intimidation, who: you}
        success: {text: You were poured ahead of two admirals. The usher has not even looked at his watch.}
        failure: {text: "You were sent to the back, twice.", tick: shift}
      - do: Show the washroom his lanyard
        words: [badge, pass, flash, id, grade]
        command: lanyard
        when: dirty and lanyard
        hint: The attendant will keep it, which gets it off your hands.
        text: '"You''ve lost weight, Mr Blockage," says the attendant, and runs you a bath.'
        set: presentable
        effect: {dirty: no, take: lanyard}
      - do: Try the executive washroom
        words: [bathroom, toilet, wash, bluff, shower]
        command: washroom
        when: dirty and not lanyard
        hint: No time lost, if the attendant believes in you. There is no second try.
        check: {skill: bluff, who: you, vs: 20}
        success:
          text: You say that you are an admiral, in disguise, as a drain. There are little individual towels.
          set: presentable
          effect: {dirty: no}
        failure: {text: The attendant hands you one square of paper and reports you., effect: {treason: 1}}
      - do: Go in dirty
        words: [filthy, as-is, mucky, unwashed, regardless]
        command: dirty
        when: dirty and not poncho and not spare-suit
        hint: You may still win the case. You will get no credit for it.
        text: The usher ties a label to you.
    to: ushered
    things:
      usher:
        words: [glove, white glove, attendant]
        text: >-
          The usher's glove is new out of the packet. The washroom attendant, behind him, looks at
          passes and never at faces.
      washroom:
        words: [executive washroom, bathroom, door, mirror]
        text: >-
          It is for Grade Nine and above. You can smell the soap from here, and only a senior lanyard
          or a tremendous lie will get you to it.
      vat:
        words: [incinerator, shaft, clone, hole]
        text: >-
          One you goes in brown and another comes out white. There is a short queue at the vat, and
          the shift is still running.
    talk:
      - who: usher
        words: [dirty, clean, tribunal, exhibit]
        say: >-
          "Parties on the left, exhibits on the right," says the usher. "Exhibits may win, but they
          may not be congratulated."
      - who: usher
        words: [washroom, towel, wash, key, grade]
        asked: yes
        say: >-
          "Grade Nine and above," says the usher. "We go by the lanyard. I could not tell you what
          any of them look like."
      - who: usher
        words: [incinerator, vat, clone, die, fresh]
        asked: yes
        say: >-
          "A good many parties do," says the usher. "It takes a few minutes, and you must leave your notes
          with a friend."
      - who: usher
        words: [inside, mood, chair, waiting, started]
        asked: yes
        say: >-
          "They are on the biscuits," says the usher. "I should not leave it until the plain ones."
    clues:
      - learn: A trooper who wins a tribunal in dirty armour gets only half the credit.

  ushered:
    first:
      - {when: shift >= 9, to: in-absence}
      - to: item-one

  item-one:
    title: Item one
    notes: "The compactor is inspected. If they did not clean it, they must argue that it passes."
    goal: Win the tribunal
    text:
      - >-
        The tribunal sits in a gallery over the compactor, behind glass. {boss?.full} is in the chair
        and {clerk?} has the minutes. Mr Blockage attends through the floor, and has been given the
        good biscuits. Item one is whether the compactor is clean. {boss?} picks up a torch.
      - >-
        The meeting room has been chosen for its drain, from which Mr Blockage's eye is already
        sticking. {clerk?} reads out apologies from everyone you have been today. Then {boss?.full}
        calls item one, the state of the compactor, and opens the inspection hatch with a ruler.
    options:
      - do: Let the work speak for itself
        words: [floor, hatch, inspect, torch, proud, spotless]
        command: show
        when: scrubbed
        hint: You did clean it. Nobody will be expecting that.
        text:
          - "{boss?} looks for a long time. There is a floor. Nobody had known what pattern it was."
          - '"It''s grey," says {boss?}. "Was it always grey?" The box is ticked, with very bad grace.'
        set: passed
      - do: Show only the one clean yard
        words: [corner, patch, square, spot, screen, surround]
        command: yard
        when: witness and not scrubbed
        hint: "{lost-squad} will stand round it, so that nothing else is in view."
        check: {skill: disguise}
        success: {text: "It is so clean that it hums. {boss?} assumes that the rest is similar.", set: passed}
        failure: &failed {text: "Something drips upward on to the agenda. Item one is failed."}
      - do: Call it a natural finish
        words: [pine, smell, cold, rustic, patina, bluff]
        command: finish
        when: cold and not scrubbed
        hint: With that cold, {boss?} has only your word for the smell.
        check: {skill: bluff, who: you}
        success: {text: '"Is that pine?" says {boss?}, thickly. You say that some of it was.', set: passed}
        failure: {text: "One of the officer's nostrils clears. There is a recess, and item one is failed."}
      - do: Dispute the meaning of clean
        words: [definition, argue, regulations, semantics, technicality, loophole]
        command: define
        when: not scrubbed
        hint: The regulations never actually say.
        check: {skill: customs, who: you, vs: 20}
        success: {text: "Dirt is matter in the wrong place, you say, and this is where it goes. {clerk?} has to lie down.", set: passed}
        failure: *failed
      - do: Own up
        words: [confess, admit, truth, honest, filthy, sorry]
        command: own-up
        when: not scrubbed and not cold and not witness
        hint: You lose item one, and the tribunal trusts you on item two.
        text: You say that it is filthy. Nobody has told the truth in this room before, and it sets off a small alarm.
        edge: 2
      - do: Say that {boss?} inspired it
        words: [flatter, credit, praise, grovel, compliment]
        command: inspired
        when: scrubbed
        hint: It would soften the chair for item two. Overdo it, and it will not.
        set: passed
        check: {skill: bootlicking, who: you}
        success: {text: '"I do have that effect," says {boss?}, and passes it without looking.', edge: 1}
        failure: {text: "You say that you thought of {boss?} with every bucketful. It is passed, coldly.", edge: -1}
    to: item-two
    things:
      chair:
        words: [boss, officer, torch, ruler]
        text:
          - when: cold
            text: >-
              {boss?} is breathing through the mouth, behind a wall of tissues. You could be standing
              in a rose garden.
          - >-
            {boss?} has brought a torch with fresh batteries, and is hoping not to need to look at
            anything.
      minutes:
        words: [clerk, agenda, regulations, biscuits, apologies]
        text: >-
          {clerk?} has the regulations to hand. They run to six volumes, and you can see from here
          that the index has nothing under Clean.
      hatch:
        words: [inspection hatch, glass, gallery, drain, floor]
        text:
          - when: scrubbed
            text: >-
              You can see floor through it. There is really nothing that anybody could say, though
              they will try.
          - >-
            The view is of four hundred tonnes of rubbish, much as you found it. Some of it is looking
            back.
    talk:
      - who: boss
        words: [clean, inspection, compactor]
        say: '"I am coming to this with an open mind," says {boss?}, "and a stamp."'
      - who: clerk
        words: [procedure, agenda, items, order]
        say: >-
          "The floor is item one and the colleague is item two," says {clerk?}. "You need both.
          Candour on the first is sometimes remembered on the second."
      - who: blockage
        words: [biscuits, luck, hello]
        text: Mr Blockage nods to you, as one professional to a trooper.
      - who: clerk
        words: [definition, meaning, standard, counts]
        asked: yes
        say: >-
          "Clean is not defined," says {clerk?}, wistfully. "I have often thought that somebody
          could have fun with that."
      - who: clerk
        words: [fair, bias, impartial, conflict, interest]
        asked: yes
        say: >-
          "The chair has declared no interest," says {clerk?}. "Twice, without being asked."

  item-two:
    title: Item two
    notes: "They propose his future. A deal needs the thing that he wants, and dismissal needs a warning."
    text:
      - >-
        Item two is the organic matter, who is thanked for coming. While he is in the compactor it
        cannot be signed off, and he cannot be put out of it except on a motion. {clerk?} uncaps a pen.
      - >-
        {clerk?} reads out Mr Blockage's record, which takes a while and gets applause, and then yours,
        which gets a laugh. He is still in the compactor. Does the squad have a proposal?
    also:
      - when: struck
        text: Mr Blockage has come in a sling, and moves it to where everyone can see.
        edge: -1
        effect: {treason: 1}
    options:
      - do: Present the gold clock
        words: [retirement, pension, gift, watch, honours, long-service]
        command: retire
        when: wants-out and gift
        hint: Move that he retire, with honours.
        text: You put it on the table. The eye goes very wide, and a tentacle creeps out and stops just short.
        to: objection
      - do: Read out his reference
        words: [promotion, testimonial, recommend, sergeant, upstairs, manager]
        command: promote
        when: wants-up and witness
        hint: Move that he be promoted out of the compactor.
        text: '{sergeant} calls him firm, fair, and the only manager who ever came down to see them.'
        to: objection
      - do: Table the eggs
        words: [paternity, spawn, babies, father, children, parental]
        command: leave
        when: wants-leave and eggs
        hint: Move that he be given his paternity leave.
        text: You pour them into the water jug. {clerk?} counts them, and is heard to say "Who's a little dependant?"
        to: objection
      - do: Move to dismiss him
        words: [sack, fire, terminate, misconduct, prosecute]
        command: dismiss
        when: warned
        hint: "{boss?} would love it. You will need evidence, and he will fight it."
        to: defence
      - do: Ask for more time
        words: [adjourn, postpone, delay, extension, defer, stall]
        command: more-time
        when: not warned
        hint: He has had no warning, so he cannot be sacked. It can all be put off.
        to: adjourned
      - do: Have him listed as a fixture
        words: [furniture, fitting, plumbing, reclassify, asset, equipment]
        command: fixture
        hint: Fixtures are not dirt. Nobody gets what they want, but it is an answer.
        check: {skill: customs}
        success: {to: listed}
        failure: {text: "A fixture has to be screwed down. Nobody volunteers.", to: other-business}
      - do: Swap his job with the officer's
        when: shreds or contract or rapport
        secret: [swap, exchange, secondment, transfer, parking]
        text: You mention that the parking space goes with the post. {boss?} has signed before you reach the end.
        to: swapped
    things:
      chair:
        words: [boss, officer, keys]
        text: >-
          {boss?} is turning a set of speeder keys over and over. For that space, this officer would
          sign anything, and take any job that went with it.
        finds:
          when: shreds or contract or rapport
          text: You wonder whether anybody has ever proposed a swap.
          learn: The parking space next to the lift goes with Mr Blockage's post, whoever holds it.
      record:
        words: [minutes, pen, clerk, motion, sling]
        text: >-
          His record fills three binders. Yours is a card. At the back of the agenda is a list of
          fixtures and fittings, with a blank line.
    talk:
      - who: clerk
        words: [motion, proposal, options, fixture]
        say: >-
          "He can be retired, promoted, given leave or dismissed, on the proper evidence," says
          {clerk?}. "Or he can be plumbing, but nobody would thank you."
      - who: boss
        words: [blockage, mr blockage, parking, motion]
        say: >-
          "I have no personal interest in this matter," says {boss?}, who has brought a tin of paint
          and a stencil.
      - who: blockage
        words: [motion, want, ready]
        text: The eye goes over everything that you have brought, looking for one thing.
      - who: clerk
        words: [fixture, listed, fittings]
        asked: yes
        say: >-
          "He would be part of the compactor, so it would be empty," says {clerk?}. "Nobody would be
          pleased, but it would add up."
      - who: clerk
        when: not warned
        words: [warning, dismiss, sack]
        asked: yes
        say: >-
          "Not without a written warning on file," says {clerk?}. "He has thirty-one years of the other
          thing."
      - who: clerk
        when: warned
        words: [warning, dismiss, sack]
        asked: yes
        say: >-
          "The warning is on file, so you may move it," says {clerk?}. "He will be defending himself. He is
          very good."
      - who: clerk
        words: [adjourn, adjournment, more time, postpone]
        asked: yes
        say: >-
          "Nobody wins, and nobody is shot," says {clerk?}. "It is our most popular outcome."

  objection:
    title: The chair objects
    notes: "The officer blocks the deal over the parking space. The shreddings, the contract or his goodwill can carry it."
    text:
      - >-
        {boss?} has been checking the small print, and has gone purple. If Mr Blockage leaves with
        honour, he keeps the parking space. "Out of order," says {boss?}. "I asked for a cleaning. I
        was very clear about how large." The pen has stopped, an inch above the minutes.
      - >-
        "And the parking space?" says {boss?}, lightly. {clerk?} says that he would retain it for
        life, and that the species does not die of anything. There is a snap, which is the ruler.
        The chair finds that the motion is on the wrong colour of paper.
    options:
      - do: Produce the shreddings
        words: [blackmail, strips, papers, conspiracy, expose]
        command: shreddings
        when: shreds
        hint: It cannot fail, and it will never be forgiven.
        text: You begin reading aloud. By "make it look like cleaning", the chair has withdrawn the objection.
        remember: officers-grudge
        forget: officers-pet
        untie: boss trusts you
        tie: boss hates you
        to: carried
      - do: Cite his contract
        words: [clause, small-print, quote, terms, entitled, pages]
        command: contract
        when: contract and not shreds
        hint: Somewhere in ninety pages, he is bound to be entitled.
        check: {skill: customs}
        success: {text: 'Clause forty says that he may overrule the chair. Clause forty-one says "or eat".', to: carried}
        failure: {text: "{actor reads} out the part about the putting green, and the room turns against him."}
      - do: Let Mr Blockage say a few words
        words: [speak, translate, interpret, gurgle, testify, statement]
        command: speech
        when: rapport
        hint: He trusts you to interpret.
        check: {skill: wildlife, who: you}
        success: {text: "He gurgles for a minute. You render it as a tribute to the chair, who is too moved to object.", to: carried}
        failure: {text: "You translate it accurately, which is a mistake."}
      - do: Slip the chair the gold clock
        words: [gift, watch, buy-off, present, sweetener, backhander]
        command: bribe
        when: gift and not wants-out and not shreds and not contract
        hint: It is not a parking space, but it is gold.
        check: {skill: sleight}
        success: {text: "The chair withdraws the objection, ticking.", to: carried}
        failure: {text: "It strikes twelve on the way under the table.", effect: {treason: 1}}
      - do: Appeal to the chair's greatness
        words: [flatter, praise, compliment, beg, walk, exercise]
        command: grovel
        hint: A really great officer would enjoy the walk.
        check: {skill: bootlicking, who: you, vs: 20}
        success: {text: "You say that the troops take heart from seeing those calves go by. The chair had suspected as much.", to: carried}
        failure: {text: "You say that the exercise is clearly needed. It comes out wrong."}
      - do: Withdraw, and call him a fixture
        words: [furniture, plumbing, reclassify, concede, compromise, back-down]
        command: fixture
        when: not rapport and not shreds
        hint: Half a result, and certain.
        to: listed
    to: other-business
    things:
      chair:
        words: [boss, officer, ruler, face]
        text: >-
          {boss?} is gripping the table. It would take fear, a rule or a really enormous compliment to
          loosen those fingers.
      minutes:
        words: [pen, clerk, small print, paper, motion]
        text: >-
          The motion is written out as far as "It was resolved". {clerk?} would plainly love to finish
          the sentence.
    talk:
      - who: boss
        words: [objection, parking, space, why]
        say: >-
          "He does not even have a speeder," says {boss?}, very quietly. "He has never had a speeder."
      - who: clerk
        words: [objection, overrule, contract, rule]
        say: >-
          "The chair can be overruled only by a contract," says {clerk?}, "or by something that the
          chair would rather not hear read out."
      - who: blockage
        when: rapport
        words: [speech, words, speak]
        text: He has a few words ready on a card, and looks to you to say what they mean.

  defence:
    title: The case for the defence
    notes: "He defends himself well. Dismissal needs the bitten clone, the contract or the sergeant."
    clear: rapport
    text:
      - >-
        Mr Blockage is entitled to bring his union representative, and goes under, and comes up in a
        different hat. He has never lost a case. He lays out nine pens and looks at you like
        something that he has already had for lunch, which may be your best point.
      - >-
        Dismissal needs gross misconduct, and {clerk?} rules that being gross is not enough. Mr
        Blockage will conduct his own defence. He wrote the disciplinary code, during a quiet decade,
        and has brought a signed copy for the chair.
    options:
      - do: Call yourself as Exhibit A
        words: [corpse, body, tooth, bite, marks, eaten]
        command: exhibit
        when: bitten
        hint: The tooth marks match. You need only say how it made you feel.
        check: {skill: medical}
        success: {text: "You prop yourself in the witness box. Eating staff is allowed, but he did not put it on expenses.", to: sacked}
        failure: {text: There is a gulp. The defence asks what exhibit.}
      - do: Go through his contract
        words: [clause, small-print, terms, pages, loophole, signature]
        command: contract
        when: contract
        hint: Nobody can have obeyed all ninety pages.
        check: {skill: customs}
        success: {text: "{actor turns} to the last page. He signed it with the wrong arm. He has been a temp for thirty-one years.", to: sacked}
        failure: {text: "{actor finds} a clause that nobody had noticed. He is owed a yacht."}
      - do: Call {sergeant}
        words: [sergeant, testify, testimony, summon, predecessors, squad]
        command: witness
        when: witness and not bitten
        hint: Six years of watching him. There must have been something.
        check: {skill: intimidation, vs: 20}
        success: {text: "It comes out at last, in sobs. He has been taking rubbish home.", to: sacked}
        failure: {text: "The witness says that he was like a father to them, and ate only the ones who were rude."}
      - do: Make something up
        words: [lie, bluff, fabricate, accuse, slander, fib]
        command: invent
        hint: It will not sack him, but it might get him suspended.
        check: {skill: bluff}
        success: {text: "You say that he has been seen recycling. There is a gasp. It will have to be looked into.", to: adjourned}
        failure: {text: "He has an alibi. He was in the compactor.", effect: {treason: 1}}
      - do: Withdraw the motion
        words: [drop, retract, concede, back-down, give-up, abandon]
        command: withdraw
        when: not bitten and not contract
        hint: There are other channels, and you are carrying one.
        text: You say that it was more of a comment than a motion.
    to: other-business
    things:
      representative:
        words: [union representative, hat, union, pens]
        text: >-
          The representative has the same eye as the accused, and the same soup on him. They confer,
          and are in complete agreement.
      code:
        words: [disciplinary code, copy, book, witness box]
        text: >-
          The code asks for a body, a document or a witness. Of the three, it says, a body is the
          least likely to change its story.
    talk:
      - who: representative
        words: [deal, case, defence, union]
        text: The representative gurgles that his member has no comment, and then checks with him.
      - who: clerk
        words: [misconduct, evidence, gross]
        say: >-
          "Eating people is within his duties," says {clerk?}. "I should look for something
          administrative."
      - who: boss
        words: [sack, dismiss, help]
        say: '"Take all the time you need," says {boss?}, warmly. It is horrible.'
      - who: clerk
        words: [witness, body, document, proof, lie]
        asked: yes
        say: >-
          "A body, a document or a witness," says {clerk?}. "You may also invent something, but it
          is marked more strictly."

  other-business:
    title: Any other business
    notes: "The motion has failed. They can seek an adjournment or open fire."
    text:
      - >-
        The motion falls. Mr Blockage is awarded a week's pay for the distress, and it is to be yours.
        {clerk?} asks if there is any other business. {boss?} is looking hard at your blaster, and then
        at the drain, and then at your blaster.
      - >-
        That, says {clerk?}, exhausts the proper channels. People start putting the tops on pens. Mr
        Blockage reaches across you for the last biscuit, and takes his time about it, and you are
        all still armed.
    options:
      - do: Raise a point of order, and fire
        words: [shoot, attack, blast, kill, fight, blaster]
        command: fire
        hint: There are witnesses. There is also a chance.
        to: violence
      - do: Ask for an adjournment
        words: [postpone, delay, recess, defer, stall, time]
        command: adjourn
        hint: Nothing is lost while it is still pending.
        check: {skill: customs, who: you}
        success: {to: adjourned}
        failure: {to: restructured}
    things:
      chair:
        words: [boss, officer]
        text: >-
          {boss?} has developed a twitch, which goes from your holster to Mr Blockage. None of it
          would appear in the minutes.
      agenda:
        words: [minutes, pens, clerk, biscuit, drain]
        text: >-
          There is one line left on it. A matter that is adjourned before the last pen is capped has
          not, technically, been lost.
    talk:
      - who: boss
        words: [blaster, shoot, hint]
        say: '"I am going to look out of the window," says {boss?}, "for about five rounds."'
      - who: clerk
        words: [adjourn, adjournment, appeal]
        say: >-
          "You may ask for an adjournment," says {clerk?}. "There is a form of words. I am so looking
          forward to hearing whether you know it."
      - who: blockage
        words: [sorry, biscuit, pay]
        text: Mr Blockage breaks the biscuit in two, and eats both halves.

  disciplinary:
    title: A disciplinary matter
    notes: "They are tried for killing a colleague. Hushing it up succeeds only if they and the compactor are clean."
    goal: Explain yourself
    text:
      - >-
        The flags are at half mast before he has finished sinking. Within ten minutes you are on a
        square of newspaper in front of {clerk?}, charged with discourtesy to a colleague. {boss?} is
        chairing, and keeps going to the window to look at the parking space.
      - >-
        Killing a rebel is a statistic, says {clerk?}, but this is a staffing issue. A card is going
        round. The hearing is held at once, with {boss?} in the chair, wearing a black armband and
        driving gloves. There is also the question of who will do his job.
    options:
      - do: Produce the shreddings
        words: [blackmail, strips, papers, conspiracy, expose]
        command: shreddings
        when: shreds
        hint: If it was murder, you have the name of whoever ordered it.
        text: The chair reads two strips, and finds that he died of natural blasters.
        remember: officers-grudge
        forget: officers-pet
        untie: boss trusts you
        tie: boss hates you
        to: hushed-up
      - do: Say that you were cleaning your gun
        words: [lie, bluff, misfire, went-off, mistake, accidental]
        command: accident
        hint: Forty times. It was a cleaning errand.
        check: {skill: bluff, who: you, vs: 20}
        success: {text: '"These things happen," says the chair, already standing.', remember: officers-pet, forget: officers-grudge, untie: boss hates you, tie: boss owes you, to: hushed-up}
        failure: {text: You are asked to show the hearing how., effect: {harm: killed, treason: 2}, to: vacancy}
      - do: Accept the usual penalty
        words: [guilty, confess, punishment, plead, admit, sentence]
        command: accept
        hint: It closes the file, and wipes it.
        text: It is a verbal warning. The word is "Fire".
        effect: {harm: killed, treason: -3}
        to: vacancy
    things:
      chair:
        words: [boss, officer, armband, gloves, window]
        text: >-
          {boss?} is trying to look bereaved, and jingling. This is not a chair who wants a long
          inquiry into whose idea it was.
      card:
        words: [flags, newspaper, charge, clerk]
        text: >-
          The card has been signed by four thousand people. Several have put that he was the only one
          who ever answered a memo.
    talk:
      - who: clerk
        words: [blockage, mr blockage, sorry, charge]
        say: >-
          "He remembered my birthday," says {clerk?}. "Thirty-one years, and never a form out of
          place. I shall be doing your paperwork personally."
        tie: clerk hates you
      - who: boss
        words: [orders, parking, help]
        say: >-
          "I said clean," says {boss?}. "I am sure that nothing in writing says otherwise. Not in one
          piece."
      - who: clerk
        words: [penalty, usual, punishment, sentence]
        asked: yes
        say: >-
          "The usual penalty is the usual one," says {clerk?}. "That is what the newspaper is for."
      - who: clerk
        words: [job, vacancy, replace, successor]
        asked: yes
        say: >-
          "Somebody will have to live in the compactor," says {clerk?}, and looks at you over the pen.

  in-absence:
    title: In your absence
    notes: "They are too late for the tribunal. An adjournment is the best that they can get."
    goal: Save something
    text:
      - >-
        The tribunal has started without you, and found it a great improvement. By the time you get
        a helmet round the door they have failed the compactor, thanked Mr Blockage and moved on to
        the sandwiches. {clerk?} says that you may have one sentence, or else receive one.
      - >-
        You arrive at a run, leaving a trail, to find the chairs being stacked. Mr Blockage was on
        time, and he had to come by drain. {boss?} has the stamp in the air, and {clerk?} asks whether
        there is any reason why it should not come down.
    options:
      - do: Show them what you dug up
        words: [proof, exhibit, contract, shreddings, findings, present]
        command: evidence
        when: shreds or contract or bitten
        hint: Too late to win with, but enough to make them nervous.
        text: You put it on the table, where it spreads. Everybody suddenly wants more time to prepare.
        to: adjourned
      - do: Point out a flaw in the notice
        words: [technicality, loophole, procedure, error, object, invalid]
        command: notice
        hint: There must be one. It would mean starting again.
        check: {skill: customs, who: you, vs: 20}
        success: {text: "The notice went to a you who has since died. {clerk?} is mortified.", to: adjourned}
        failure: {text: "It is flawless. Mr Blockage drafted it.", to: restructured}
      - do: Throw yourself on their mercy
        words: [beg, plead, grovel, apologise, sorry, kneel]
        command: mercy
        hint: The errand is lost, but your file will look better.
        text: There is not much of it, and you land hard. It is noted in your favour.
        effect: {treason: -2}
        to: restructured
    things:
      stamp:
        words: [chair, boss, officer, verdict]
        text: >-
          The stamp says FAILED, backwards. {boss?} has inked it twice and is not going to be talked
          out of it by good manners.
      notice:
        words: [agenda, minutes, clerk, chairs, sandwiches]
        text: >-
          The notice of the hearing is pinned to the door. It is addressed to you by number, and any
          slip in it would mean starting again.
    talk:
      - who: clerk
        words: [late, sentence, appeal, sorry]
        say: '"It is too late to win," says {clerk?}. "It is never too late to make everybody nervous."'
      - who: boss
        words: [late, sorry, time]
        say: '"I walked here from the far end of the speeder park," says {boss?}, "and I was on time."'
      - who: blockage
        words: [late, help, sorry]
        text: Mr Blockage looks at nine wrists, one after another.

  carried:
    remember: compactor-friend
    first:
      - {when: not passed and not scrubbed, to: snagging}
      - {when: not presentable, to: exhibit}
      - {when: wants-out, to: leaving-do}
      - {when: wants-up, to: upstairs}
      - to: family-man

  sacked:
    remember: officers-pet
    untie: boss hates you
    tie: boss owes you
    forget: [compactor-friend, officers-grudge]
    first:
      - {when: not passed and not scrubbed, to: snagging}
      - {when: not presentable, to: exhibit}
      - to: cardboard-box

  hushed-up:
    first:
      - {when: scrubbed and presentable, to: in-service}
      - {when: scrubbed and not dirty, to: in-service}
      - to: vacancy

  swapped:
    remember: [compactor-friend, officers-grudge]
    untie: boss trusts you
    tie: you betrayed boss
    first:
      - {when: passed and presentable, to: job-swap}
      - {when: passed, to: exhibit}
      - to: snagging

  listed:
    first:
      - {when: passed, to: fixture}
      - to: adjourned

  # Endings

  leaving-do:
    title: The leaving do
    notes: "He retires, and the compactor passes."
    ending: success
    text:
      - >-
        There is warm wine. Mr Blockage makes a speech, holds the clock up to his eye for a long
        moment, and eats it. Then he is flushed, with full honours, toward a little place in the
        marshes. He keeps the parking space, and has a cone put in it.
      - >-
        Four thousand people sign the card. He leaves by tanker, waving from every valve, on a
        pension larger than the squad's replacement cost. The compactor is signed off as clean. By
        morning it has jammed, since it turns out that he was the only one here who did anything.

  upstairs:
    title: Kicked upstairs
    notes: "He is promoted out of the compactor."
    ending: success
    text:
      - >-
        The compactor is empty, clean and signed for. Director Blockage starts on Monday, in a tank on
        the command deck, with {boss?} reporting to him. He eats two people in his first meeting,
        and is felt to be more approachable than the last one.
      - >-
        They move him up in sections. Within a week he has cut waste by a third, personally. You pass
        him once in a corridor, among admirals, and he does not know you, but afterwards there is
        something wet in your pigeonhole with a bow on it.

  family-man:
    title: Out of office
    notes: "He leaves with his eggs."
    ending: success
    text:
      - >-
        He leaves that night, for eleven years, on full pay. The compactor stands clean and silent,
        with a note on it saying who to contact. The eggs hatch on the shuttle. One is named after
        your number, and all two hundred already outrank you.
      - >-
        Mr Blockage goes off down the main drain with the jug held high. The compactor is passed.
        Under the family policy each of the young is guaranteed a post on the station, and a parking
        space. {boss?} now parks on a nearby moon.

  cardboard-box:
    title: A cardboard box
    notes: "He is sacked. The officer gets the space."
    ending: success
    text:
      - >-
        He clears his desk, and is walked to the airlock with a pot plant. {boss?} parks next to the
        lift, and almost smiles at you. On Monday the compactor jams and a consultant is brought in,
        at four times the pay. You recognise the eye.
      - >-
        Thirty-one years go into one box, which dissolves. He does not look at you, and it takes him
        some effort, with the stalk. The compactor is clean, you are clean, and {boss?} has sent you
        a signed picture of the speeder, parked. You had expected to feel cleaner.

  in-service:
    title: Death in service
    notes: "His death is hushed up. His widow gets the space."
    ending: success
    text:
      - >-
        The compactor is passed. He gets a state funeral, with a fly-past, and you are on the detail
        that has to clean up after it. His widow, who lives in the reactor coolant, inherits the
        parking space. She has asked for your name.

  job-swap:
    title: A sideways move
    notes: "He and the officer exchange jobs."
    ending: success
    text:
      - >-
        Mr Blockage takes over the office, and signs off the compactor as his first act. Its new
        occupant is ruled to be management, and therefore not organic. {boss?} has the space next to
        the lift at last, and can hear other people walking past it, overhead.

  exhibit:
    title: Exhibit C
    notes: "They win, but are too dirty to count as present."
    ending: partial
    text:
      - >-
        Mr Blockage is out and the floor is passed. Then the white glove goes down your chest plate,
        and has to be destroyed. You are found to be the last remaining piece of the compactor's
        contents, and the job cannot be closed until somebody has thrown you away.
      - >-
        You have won on every point. Unfortunately nothing that dirty can have been a trooper, so the
        minutes record that the case was argued by some refuse. The refuse gets a commendation. You
        are marked absent.

  snagging:
    title: Vacant, but not clean
    notes: "He is dealt with, but the compactor is still filthy."
    ending: partial
    text:
      - >-
        Mr Blockage is gone by teatime. That leaves four hundred tonnes of rubbish, with nobody eating
        it, and a note from {boss?} asking which part of "clean" you had trouble with. By the weekend
        it is coming up in the showers.
      - >-
        It is a landmark in staff relations, and will be taught. The compactor, however, is exactly as
        you found it, plus some of you. A fresh order is raised to have it cleaned, and goes to the
        squad with the most relevant experience.

  fixture:
    title: Fixtures and fittings
    notes: "He is listed as plumbing, and stays."
    ending: partial
    remember: officers-grudge
    text:
      - >-
        Mr Blockage is given an asset number and a coat of grey paint. As plumbing he is not dirt, so
        the compactor passes; as listed plumbing he can never be moved, and nor can his parking
        space. He and {boss?} give you the same look.

  adjourned:
    title: Pending
    notes: "A working group is formed. He chairs it."
    ending: partial
    text:
      - >-
        The matter is put off until everyone is free, which is in nine years. Until then Mr Blockage
        is suspended on full pay, from the ceiling. You are marked as On Task, and {lost-squad} send
        round a note about the washing-up rota.
      - >-
        A working group is set up to look into the compactor, from a distance. It needs a chair with
        long experience of the issues, and there is only one candidate. It comes with an allowance.

  vacancy:
    title: An internal appointment
    notes: "A clone of the player inherits his job."
    ending: partial
    text:
      - >-
        The post cannot be left empty, so one more of you is run off and put down the chute, and the
        compactor is failed for containing it. It is Grade Eleven. It has dental. You see it sometimes,
        parking, and it pretends not to know you.

  restructured:
    title: A restructure
    notes: "The squad is blamed. He gets a second space."
    ending: failure
    remember: officers-grudge
    forget: officers-pet
    untie: boss trusts you
    tie: boss hates you
    text:
      - >-
        It is found that Mr Blockage has been under strain and needs a team. You start on Monday. He
        has already done your appraisal, which says "chewy". {boss?} sets off on the long walk to the
        speeder, repeating your number so as not to forget it.
      - >-
        The compactor is failed, and the cause is identified as you. Mr Blockage gets an apology and
        a second parking space, to keep the first one company. It used to be {boss?.name}'s.

  baled:
    title: Baled
    notes: "The squad leaves in a cube."
    ending: failure
    text:
      - >-
        What is left of Boar Squad leaves the station on Thursday, in a cube. Mr Blockage does the
        paperwork himself, and is named Employee of the Month.

complications:

  rubbish:
    - text: >-
        A whistle blows. Mr Blockage has seen you lifting rubbish, which is his job, and has come out
        on strike. He has a brazier going already. The picket line is one of his arms.
      options:
        - do: Come out in sympathy
          words: [join, strike, solidarity, placard, support, union]
          command: sympathy
          hint: It takes time. He will not forget it.
          text: You hold a placard. Management caves in, and he gets four per cent, out of your pay.
          set: rapport
          tick: shift
        - do: Cross the picket line
          words: [scab, jump, ignore, work, step-over, vault]
          command: cross
          hint: It is about three feet high, and moves.
          check: {skill: agility, who: you}
          success: {text: You clear it. He spells out a short word in bubbles., clear: rapport}
          failure: {text: The picket line crosses you., effect: {harm: killed}, clear: rapport}
    - text: >-
        An envelope comes down on a string. It is a collection for Mr Blockage's work anniversary,
        with a list of who has given what. He is pretending not to watch, from four inches away.
      options:
        - do: Put in twenty credits
          words: [donate, contribute, pay, chip-in, money, sign]
          command: give
          when: credits >= 20
          hint: He will see that you did.
          text: You sign the card "Best wishes from all in the food". He props it on a drain.
          effect: {credits: -20}
          set: rapport
        - do: Rattle it and take some out
          words: [steal, pocket, pinch, skim, shake, swipe]
          command: rattle
          hint: The admirals have been generous.
          check: {skill: sleight, who: you}
          success: {text: It is the first time that you have been paid what you are worth., effect: {credits: 60}}
          failure: {text: The string is attached to Security., effect: {treason: 2}}
        - do: Pass it on
          words: [decline, refuse, ignore, nothing, skip, return]
          command: pass
          hint: It will be noticed.
          text: The eye follows the envelope all the way back up.
          clear: rapport
    - text: >-
        The laboratory chute coughs, and drops something with a handle, still warm, labelled FAILED -
        DO NOT THROW AWAY - DO NOT KEEP. It has started to hum at the walls.
      options:
        - do: Keep it
          words: [grab, pocket, weapon, prototype, wield, pick-up]
          command: keep
          hint: A prototype weapon. The walls seem to be humming back.
          text: It fits your hand, after adjusting your hand.
          effect: {roll: prototype}
          tick: walls
        - do: Make it safe
          words: [disarm, dismantle, disable, drain, parts, deactivate]
          command: defuse
          hint: There may be a useful part in it.
          check: {skill: chemistry}
          success: {text: "{actor drains} it into a boot, and is left with quite a good telescopic sight.", effect: {mod: scope}}
          failure: {text: "It is now safe. So is everything that was within a yard of it.", effect: {who: actor, harm: killed}}
    - text: >-
        A small tentacle taps your knee. It belongs to a nephew, who is here on work experience and
        has been told to shadow you. He is Grade Three, so he would like you to get him a drink.
      options:
        - do: Give him something to do
          words: [task, chore, work, job, errand, assign]
          command: delegate
          hint: He is keen, and has nine arms.
          check: {skill: wildlife}
          success: {text: He does an hour's work in five minutes. He will learn., tick: shift -1}
          failure: {text: He finds the button for the walls., tick: [walls, shift]}
        - do: Let him have {mate}
          words: [eat, snack, sacrifice, squadmate, offer, meal]
          command: feed
          hint: It is the part of the job that he has been looking forward to.
          text: His uncle takes a photograph.
          effect: {who: mate, harm: killed}
          set: rapport
    - text: >-
        The fire alarm goes. It is a drill. You are up to the chest in water, but the fire warden for
        this deck has put on a yellow tabard, and is counting heads with a tentacle.
      options:
        - do: Assemble at the assembly point
          words: [muster, evacuate, comply, gather, line-up, bottom]
          command: assemble
          hint: It is at the bottom. It will take a while.
          text: You stand on the floor of the compactor, holding your breath, until he has ticked everybody.
          tick: shift
        - do: Volunteer to be the casualty
          words: [victim, die, injured, burn, sacrifice, play-dead]
          command: casualty
          hint: The others can carry on. He likes a realistic drill.
          text: He has gone to the trouble of bringing a fire.
          effect: {harm: killed, treason: -1}
    - when: contraband or treason
      text: >-
        A basket is lowered, marked AMNESTY. Anything illegal may be put in it, including thoughts, and
        no questions will be asked. There is a list of the questions that will not be asked.
      options:
        - do: Turn out your pockets and soul
          words: [confess, surrender, hand-in, empty, contraband, come-clean]
          command: amnesty
          hint: You lose anything illegal that you found here, and two marks.
          text: The basket goes up, and a moment later is emptied down the chute, on to you.
          effect: {take: [detonator, eye-holes, lanyard], treason: -2}
          clear: lanyard
        - do: See what others have put in
          words: [steal, search, peek, loot, browse, rifle]
          command: rummage
          hint: Some of it is very nice.
          text: You take out a helmet with eye holes, and leave an apology.
          effect: {give: eye-holes}
    - when: deaths
      text: >-
        The chute delivers your last body, which lands sitting up. It has been tagged as your litter,
        and there is a fine unless it is put in the right bin. There are eleven bins.
      options:
        - do: Work out which bin you are
          words: [recycle, sort, dispose, mixed, rubbish, litter]
          command: bin
          hint: It depends on whether you count as rinsed.
          check: {skill: customs, who: you}
          success: {text: You are Mixed. There is ten credits back on the helmet., effect: {credits: 10}}
          failure: {text: "You put yourself in Garden Waste, and have to be fetched out and appealed.", tick: shift}
        - do: Offer it to Mr Blockage
          words: [feed, gift, snack, give, eat, present]
          command: offer
          hint: A gift to a senior colleague. It must be declared, and will not be.
          text: He says that he couldn't possibly, and then does.
          set: rapport
          effect: {treason: 1}
    - when: here informer
      text: >-
        You turn up a bundle of carbon copies, all reports on you, all in the same round hand. The top
        one describes you finding the bundle. Somebody close by has just put away a pencil.
      options:
        - do: Compare everyone's handwriting
          words: [samples, identify, informer, investigate, write, expose]
          command: compare
          hint: It takes time, but you would know.
          text: You have them all write "Dear Security". {informer} adds "me again" without thinking.
          effect: {who: informer, expose: yes}
          tick: shift
        - do: Add a few kind words
          words: [forge, alter, amend, praise, rewrite, doctor]
          command: edit
          hint: It presses through to the original, somehow.
          check: {skill: sleight, who: you}
          success: {text: You are now "suspiciously loyal"., effect: {treason: -2}}
          failure: {text: The next sheet describes you doing it., effect: {treason: 1}}
    - when: here rebel
      text: >-
        Taped under a pipe is a dry parcel, addressed to OUR FRIEND IN BOAR SQUAD. Everybody says at
        once that it is not theirs. One of them says it before you have read out the label.
      options:
        - do: Leave it out, and watch
          words: [bait, trap, wait, stakeout, hide, ambush]
          command: watch
          hint: Somebody will not be able to resist.
          check: {skill: hide, who: you}
          success: {text: "{rebel} sidles up and signs for it.", effect: {who: rebel, expose: yes}}
          failure: {text: You watch it for ages. It turns out to have been swapped for a brick., tick: shift}
        - do: Open it yourself
          words: [unwrap, tear, inside, keep, unpack, contents]
          command: open
          hint: It is heavy, round, and sure to be illegal.
          text: It is a thermal detonator and some socks. The socks say HOPE.
          effect: {give: detonator}
    - when: here sensitive
      text: >-
        A wrecked speeder slides off the heap, straight at you, and stops in the air. The whole squad
        is looking elsewhere. One of them is sweating. It will not stay up there for long.
      options:
        - do: Sweep under it while you can
          words: [clean, brush, mop, ignore, underneath, tidy]
          command: sweep
          hint: It would save time. Not asking why is an offence.
          text: You do the whole corner, whistling. "Magnets," says somebody, through their teeth.
          tick: shift -1
          effect: {treason: 1}
        - do: Shout "Boo" at each of them
          words: [startle, scare, jump, surprise, expose, yell]
          command: boo
          hint: You will find out who. You are still underneath.
          text: It is {sensitive}.
          effect: [{harm: killed}, {who: sensitive, expose: yes}]
    - when: here alien
      text: >-
        Mr Blockage gurgles something, and from inside one of the squad's helmets somebody gurgles back,
        with a good accent, and turns it into a cough. He seems to be asking after an aunt.
      options:
        - do: Ask them to put in a word
          words: [translate, vouch, interpret, recommend, intercede, favour]
          command: word
          hint: Turn your back, ask no names, and be guilty of it.
          text: There is a long, wet conversation behind you. When you turn round, you are practically family.
          set: rapport
          effect: {treason: 1}
        - do: Say something rude about the aunt
          words: [insult, mock, offend, provoke, taunt, flinch]
          command: aunt
          hint: You will see who flinches. He will hear it too.
          text: '"She was ill," says {alien}, hotly, and then, "I imagine."'
          effect: {who: alien, expose: yes}
          clear: rapport
    - text: >-
        The laundry has emptied a drum of starch down the chute, and the water is setting. So far it
        has got {mate}, in a rather heroic pose.
      options:
        - do: Chip {mate} out
          words: [free, rescue, chisel, save, dig, help]
          command: chip
          hint: It is hard to tell where the starch stops.
          check: {skill: medical}
          success: {text: "{mate} comes out whole, with a wonderful crease.", effect: {teamwork: 1}}
          failure: {text: "It takes an age, and there is a piece left over.", effect: {who: mate, harm: maimed}, tick: shift}
        - do: Use {mate} as a pole
          words: [brace, wedge, walls, strut, crosswise, jam]
          command: prop
          hint: Laid crosswise, {mate.they} would set the walls back a bit.
          text: It is the best posting that {mate} has ever had, and the shortest.
          effect: {who: mate, harm: killed}
          tick: walls -1
