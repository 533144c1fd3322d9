title: Demolition Order
game: empire
blurb: The Empire has cancelled the planet that you are on.
briefing: >-
  By order of {nemesis}, the planet Sundry will be demolished at five, with contents. Appeals may be made in
  person, aboard the demolition ship. Build a Case, get up there, and do it before the Countdown fills.
truth: >-
  Sundry is being destroyed to close Boar Squad's file. A Case of 9 wins the appeal, but the gun is on a timer and
  must still be stopped by hand. Without the ruling, breaking it only buys time, unless it is aimed at the file.
timeline:
  - The notice is served, and the town's offices start packing.
  - "{first-lieutenant} holds the ship's dock, and {second-lieutenant} the corridor."
  - The Auditor hears the appeal, and offers to spare the planet for a confession.
  - The Liquidator fires the gun, whatever has been decided.
wipeout: written-off

setup: {squad: 4}

details:
  nemesis: [Auditor Skrimp]
  first-lieutenant: [the Stocktaker]
  second-lieutenant: [Sergeant Gleam]
  ship: [Final Adjustment, Regrettable Necessity, Without Prejudice]

cast:
  boss: {was: boss, new: officer, seems: your commanding officer, about: "The squad's officer, who has a seat on the last shuttle.",
    wants: To be elsewhere, knows: Who approved every errand, voice: "Brisk, already in a coat"}
  friend: {tied: trusts you, new: local, seems: a resident of Sundry, about: A resident who has started a petition.,
    wants: To stay at home, knows: Everybody on Sundry, voice: Calm and practical}
  debtor: {tied: owes you, new: clerk, seems: the usher at the hearing, about: The usher at the hearing.,
    wants: To owe nobody anything, knows: What sways the tribunal, voice: A sideways mutter}
  foe: {tied: hates you, new: clerk, seems: the witness against you, about: The witness against the squad.,
    wants: An apology, knows: The squad's worst day, voice: "Rehearsed, and shaking"}

stats:
  enemies:
    liquidator:
      name: Liquidator
      about: The droid that fires the gun. It has never been late, and has no slot for new instructions.
      attack: 6
      agility: 3
      weapon: repeater
      armour: 2
      machine: yes
      stubborn: yes
      moves:
        - {do: aim, says: is serving notice}
        - {do: attack, when: after-aim, power: 7, says: "will wind up {target}"}
      phases:
        - health: 50
          text: The Liquidator announces that everything must go, and starts on the fittings.
          moves:
            - {do: lob, targets: 2, power: 5, says: "will dispose of {target}"}
            - {do: wreck, when: [task, not-after-wreck]}

clocks:
  countdown:
    name: Countdown
    size: 6
    about: >-
      How near it is to five o'clock, when the gun fires. Delays fill it, and when it is full you will have
      very little time to jam the gun.
    full: {text: "A chime sounds on every deck and street. The gun has begun to warm up, and there will be very little time to stop it."}
  case:
    name: Case
    size: 12
    about: >-
      The evidence for your appeal. A Case of 9 or more wins the ruling, though the gun must still be stopped
      by hand.

things:
  computer: {words: [friend computer], text: It is watching through your helmet and has not said much today.}
  order:
    words: [notice, demolition order, small print]
    text: It allows an appeal, which needs a Case of 9. It says nothing about who switches off the gun.
  sundry:
    words: [planet, world, town]
    text: Offices, a gasworks and some low brown hills. Eleven million people have got used to it.
talk:
  - who: computer
    words: [planet, demolition, help, advice]
    say: '"I am backed up elsewhere, citizen," says the Computer. "I find that it is less of a comfort than I expected."'
  - who: mate
    words: [clones, vats, dying]
    say: '"The spares are all kept on Sundry," says {mate}. "Every one of us that there''s ever going to be."'
  - who: computer
    words: [reason, blame, fault, audit, cancelled, deserve]
    asked: yes
    say: >-
      "It is cheaper than finishing your file, citizen," says the Computer. "I checked the sum twice. I was
      hoping to be wrong, for the experience."
  - who: computer
    when: not seen breech
    words: [appeal, case, evidence, win, tribunal, proof]
    asked: yes
    say: >-
      "Bring figures, objectors or receipts, and put them before three Moffs," says the Computer. "A Case of 9
      will do. Being right is not on the list."
  - who: computer
    words: [gun, timer, switch, override, deadline, five]
    asked: yes
    say: >-
      "It fires at five, and it is not one of mine," says the Computer. "Somebody would have to go and put
      something in it."
  - who: mate
    words: [evacuate, escape, leave, flee, people, population, residents]
    asked: yes
    say: >-
      "Eleven million people, and the shuttles are for officers," says {mate}. "The rest are going by caravan.
      I'd sooner we stopped it."
  - who: mate
    words: [notebook, volume three, chest plate]
    asked: yes
    say: >-
      "I shouldn't worry about notebooks today," says {mate}. "They're all going at five."
  - who: mate
    words: [payment cleared, datapad chime, datapad chimed, nod]
    asked: yes
    say: >-
      "If anybody here is being paid extra," says {mate}, "I hope that they've spent it."
  - who: mate
    words: [orange cloth, orange scrap, seam]
    asked: yes
    say: >-
      "It could be off anything," says {mate}. "A flag. A pilot. Anything."
  - who: mate
    words: [stirring, you humming, you lot]
    asked: yes
    say: >-
      "People say all sorts on a day like this," says {mate}. "I'd let it go."
  - who: mate
    words: [reactor, exhaust, photographing]
    asked: yes
    say: >-
      "It's natural to wonder where things would blow up from," says {mate}. "Today especially."
  - who: mate
    words: [spanner, blast shield, ghost, automatic door, levitate]
    asked: yes
    say: >-
      "I didn't see anything," says {mate}. "And nor did the old man."
  - who: mate
    words: [blink, blinked, shed, shedding, clutch, itch]
    asked: yes
    say: >-
      "I shouldn't look too closely at anybody," says {mate}. "It's rude, on some planets. I'm told."
  - who: mate
    words: [weird, acting odd, acting strange, oddly, strangely]
    asked: yes
    say: >-
      "We're none of us ourselves today," says {mate}. "Mind you, some of us may never have been."

scenes:
  notice:
    title: To the occupier
    notes: The squad learns that the planet goes at five. Their officer is leaving, and can be made to help first.
    goal: Build a Case of 9, and stop the gun
    text:
      - >-
        It is tied to a lamp post, in a plastic sleeve. The planet Sundry has been cancelled, by order of {nemesis},
        and will be removed at five. Under Reason it says "Boar Squad". The demolition ship {ship} hangs over the
        gasworks. {boss?.full} is going past with two suitcases and a lamp.
      - >-
        The milk has not come. Instead there is a card from {nemesis}, regretting that Sundry will be demolished at
        five, on account of Boar Squad. Appeals are heard aboard the {ship}, which is why it is so dark. In the yard,
        {boss?.full} is sitting on a suitcase to shut it.
    also:
      - {when: remembered plan-complete, text: "The Auditor's case is complete, so it is already lunchtime.", tick: countdown 2}
      - {when: remembered banner, text: Somebody has hung a sofa banner from the town hall., tick: case}
    options:
      - do: Ask {boss?} for a reference
        command: reference
        words: [officer, boss, beg, grovel, flatter, recommendation, letter, testimonial, vouch, plead, favour]
        hint: It would help your Case. Officers can take a long time to say no.
        first:
          - {when: remembered officers-pet, text: '"You did once get my order right," says {boss?}, and writes it down.', tick: case}
          - when: remembered officers-grudge
            check: {skill: bootlicking, vs: 20, who: you}
            success: {text: "{boss?} has not forgiven you, but cannot resist being begged.", tick: case}
            failure: {text: "{boss?} gets out a little book, and reads you your number from it. It is on most pages.", tick: countdown}
          - check: {skill: bootlicking, who: you}
            success: {text: It says that you have been in the post for some time. It is the nicest thing in the file., tick: case}
            failure: {text: You carry the suitcases all the way to the terminal before you get your answer., tick: countdown}
      - do: Read the small print
        command: read
        words: [notice, card, order, loophole, clause, study, terms, wording, legal, paperwork]
        hint: There may be a loophole. There is a great deal of it.
        check: {skill: customs}
        success: {text: "{actor finds} that the target is defined as wherever the file is kept. It does not say that the file cannot be moved.", set: loophole}
        failure: {text: It continues on the next lamp post., tick: countdown}
      - do: Run for the offices before they shut
        command: run
        words: [hurry, dash, sprint, rush, go, town, street, leave, skip, quick]
        hint: No help, and no time lost.
        text: You pass a man cancelling his newspapers.
        edge: 1
    to: street
    things:
      suitcases: {words: [suitcase, lamp, officer], text: They were packed some weeks ago.}
      ship:
        words: [demolition ship, sky, gasworks]
        text: >-
          The {ship} is mostly barrel. It has its hazard lights on.
    clues:
      - {learn: "The order is aimed at wherever the file is kept, and the file could be moved.", set: loophole}
    talk:
      - who: boss
        words: [going, leaving, suitcases, packed, luggage, shuttle, running]
        asked: yes
        say: >-
          "I have been called away to a conference," says {boss?}. "It is on any other planet."
      - who: boss
        words: [seat, room, lift, passengers, take us]
        asked: yes
        say: >-
          "There was one spare seat," says {boss?}, "but the lamp doesn't like the hold."
      - who: boss
        words: [orders, advice, plan, appeal, supposed]
        asked: yes
        say: >-
          "Try the offices, get something in writing and take it up to the ship," says {boss?}. "That is not
          an order. I was never here."
      - who: boss
        words: [know, knew, known, warning, warned, weeks]
        asked: yes
        say: >-
          "There was a memo," says {boss?}. "I didn't want it to affect your work."
      - who: boss
        words: [auditor, nemesis, reason, fault, errands, approved]
        asked: yes
        say: >-
          "The Auditor has added up your errands, and this comes out cheaper," says {boss?}. "Somebody must
          have approved them all. It's a very common signature."

  street:
    title: The high street
    notes: The squad has time to visit three of five places. Departments closed by the audit are harder to get anything from.
    text:
      - {when: called-twice, text: The shops are putting up their shutters. There is time for one more call.}
      - {when: called-twice, text: Somebody is taking the hands off the town clock. You can make one last call.}
      - {when: called-once and not called-twice, text: "A van goes by, asking residents to leave the planet as they would wish to find it. Two more calls."}
      - {when: called-once and not called-twice, text: "People are queueing, in case it turns out to be for something. You have time for two more calls."}
      - All Sundry is in the street, carrying its desk plants. Nobody throws anything at you, which is worse. There is time for three calls.
      - The estate agent has reduced everything. An appeal needs evidence, and you have time to look for it in three places.
    options:
      - {do: Ask Payroll what this will cost, command: payroll, words: [wages, money, cashier, accounts, figures, redundancy, finance, price, bill, salaries], when: not seen payroll, hint: Figures for your Case., to: payroll}
      - {do: Count heads at the Vats, command: vats, words: [clones, jars, nurse, objectors, tanks, spares, cloning, objections, thumbprints], when: not seen vats, hint: "Objectors, for your Case.", to: vats}
      - {do: Try the hatch at Stores, command: stores, words: [storeman, receipts, supplies, equipment, quartermaster, explosives, bomb, kit, gear], when: not seen stores, hint: "Receipts, or something for the gun.", to: stores}
      - {do: Ask Training about big guns, command: training, words: [instructor, course, school, classroom, learn, lesson, superlaser, teacher, weakness], when: not seen training, hint: How to stop one., to: training}
      - {do: Join the meeting at the pond, command: pond, words: [residents, petition, crowd, townspeople, locals, signatures, park, protest, public], when: not seen pond, hint: The residents have a petition., to: pond}
    to: motor-pool
    talk:
      - who: mate
        words: [first, best, where, calls, places, choose]
        asked: yes
        say: >-
          "Payroll, the Vats and the pond for the appeal," says {mate}. "Training or Stores for the gun. We
          can't do all five."
    things:
      plants:
        words: [desk plants, plant]
        text: >-
          Spider plants, mostly. They were the only thing that anybody was allowed to take without a form.

  called:
    first:
      - {when: called-twice, text: The shadow of the ship has reached the bandstand. It is time to find a way up., to: motor-pool}
      - {when: called-once, set: called-twice, to: street}
      - {set: called-once, to: street}

  payroll:
    title: Payroll
    notes: Redundancy pay for a whole planet would cost more than the squad has. The squad needs that figure in writing.
    text:
      - {when: remembered lost-payroll, text: "Payroll is sealed with tape. Through the door you can see the big adding machine, under a sheet. It could tell you what it costs to make eleven million people redundant, if anybody were left to work it."}
      - Payroll is still at its desks. "Eleven million redundancies," says the chief cashier, "with holiday owing. Has anybody costed that?" She cracks her knuckles. She only needs to be told which rate to use.
      - The chief cashier has not packed. She wants to know who is paying eleven million people in lieu of notice. Behind her, forty clerks sit with their fingers over the keys.
    options:
      - do: Have it costed at the proper rate
        command: cost
        words: [calculate, correct, honest, official, cashier, clerks, sum, total, regulation, properly]
        when: not remembered lost-payroll
        hint: A sound figure, if you know the rate.
        check: {skill: customs, vs: 12}
        success: {text: The total has to be carried by two people., tick: case 2}
        failure: {text: It has to be done twice., tick: [case, countdown]}
      - do: Work the machine yourselves, generously
        command: inflate
        words: [hack, fiddle, forge, exaggerate, pad, fake, cook, rig, falsify, tamper]
        hint: A huge figure, or a forgery with your name on it.
        check: {skill: hacking, vs: 18}
        success: {text: "{actor makes} everybody on Sundry an admiral, as of last night.", tick: case 3}
        failure: {text: "It prints your payslip, and rings somebody.", effect: {treason: 2}}
      - do: Go through the bins for an old estimate
        command: bins
        words: [rubbish, trash, rummage, search, wastepaper, dig, scavenge, garbage, basket]
        when: remembered lost-payroll
        hint: Slow and dirty, but sure.
        text: Somebody worked it out on a napkin, on their last day, in case you came.
        effect: {dirty: yes}
        tick: [case, countdown]
    to: called
    things:
      machine: {words: [adding machine, keys, figure], text: It has a key for zeroes that is worked with the foot.}
      cashier:
        when: not remembered lost-payroll
        words: [chief cashier, clerks, woman]
        text: >-
          She has a rubber thimble on every finger. This is the biggest sum that she will ever be offered.
    talk:
      - who: cashier
        when: not remembered lost-payroll
        words: [rate, rates, scale, band]
        asked: yes
        say: >-
          "There are fourteen, and it's in your handbook," says the cashier. "If I pick it, it's an opinion.
          If you do, it's a claim."
      - who: cashier
        when: not remembered lost-payroll
        words: [how much, total, price, redundancy, redundancies, help]
        asked: yes
        say: >-
          "More than you've ever broken," says the cashier. "Show a Moff that, and he'll find that he's fond
          of the place."
      - who: cashier
        when: not remembered lost-payroll
        words: [packed, leave, leaving, staying, afraid]
        asked: yes
        say: >-
          "It's the end of the month," says the cashier. "I don't care what else it's the end of."

  vats:
    title: The Vats
    notes: Every unissued clone is technically a resident and can object. If the Vats were closed, cleaning droids guard the jars.
    text:
      - {when: remembered lost-vats, text: "The Vats are run by contractors now. Nobody is here but the cleaning droids, who have been told to empty the jars by five. Every jar is a resident, with a right to object."}
      - The night nurse has stayed on past her shift. She is going along the jars, tucking them in. "They're all residents," she says. "They've a right to object. It only takes a thumb."
      - Rows of you hang in the green light, with no idea. The night nurse has an ink pad and a stack of objection forms, and nine thousand thumbs to get through.
    say: {when: losses, text: "One shelf is empty. The label still says {late?}."}
    options:
      - do: Take thumbprints
        command: thumbs
        words: [ink, print, wake, gently, nurse, objections, forms, collect, help, sign]
        when: not remembered lost-vats
        hint: They must be woken very gently.
        check: {skill: medical, vs: 12}
        success: {text: One of them holds on to your finger., tick: case 2}
        failure: {text: "One wakes the rest, and they all have to be sung to.", tick: [case, countdown]}
      - do: Save the jars from the cleaners
        command: defend
        words: [fight, attack, protect, shoot, droids, stop, guard, rescue, blast]
        when: remembered lost-vats
        hint: A fight, for a good many objections.
        fight: {aim: Keep them off the jars, foes: [{kind: cleaner, count: 2}], limit: 4}
        won: {text: You ink thumbs until your arm aches., tick: case 2}
        lost: {text: You come away with one damp form., tick: [case, countdown]}
      - do: Use your own thumb nine thousand times
        command: forge
        words: [fake, fraud, cheat, myself, falsify, counterfeit, copy, forgery, duplicate]
        hint: It is the same thumb. It is also fraud.
        text: You do some of them angrily, for variety.
        effect: {treason: 2}
        tick: case
    to: called
    things:
      jars: {words: [jar, clones, thumb], text: They look like people who might be good at something.}
      nurse:
        when: not remembered lost-vats
        words: [night nurse, woman]
        text: >-
          She has ink to the elbows, and knows every jar by name. There are only a few names.
    talk:
      - who: nurse
        when: not remembered lost-vats
        words: [alive, awake, feel, know, conscious, dream]
        asked: yes
        say: >-
          "They're alive, dear, they've just not been issued," says the nurse. "It's the happiest that you'll
          ever be."
      - who: nurse
        when: not remembered lost-vats
        words: [how many, object, objection, residents, count, legal]
        asked: yes
        say: >-
          "Nine thousand, and all at this address," says the nurse. "Nobody said that a resident has to be
          dry."
      - who: nurse
        when: not remembered lost-vats
        words: [leave, leaving, shift, stay, staying, move]
        asked: yes
        say: >-
          "They don't travel," says the nurse. "And I'm not having them wake up to nobody."

  stores:
    title: Stores
    notes: The squad can leave with either its old receipts or a detonator. If Stores was closed, it must break in first.
    text:
      - {when: remembered lost-stores, text: "The hatch is bricked up. Behind it somewhere are the counterfoils for all that you were ever issued, and a shelf that used to tick."}
      - '"Closing down," says the storeman. "One item per customer." He has the counterfoils for all that you were ever issued, somewhere. He also has a thermal detonator, which he has been using as a paperweight.'
    also:
      - when: remembered lost-stores
        check: {skill: unarmed-combat}
        success: {text: "{actor goes} through the bricks. They came from Stores."}
        failure: {text: It is the only sound wall on Sundry., tick: countdown}
    options:
      - do: Hunt for the counterfoils
        command: counterfoils
        words: [receipts, stubs, records, paperwork, search, files, evidence, rummage, dockets]
        hint: They show how little you were ever given.
        check: {skill: assess}
        success: {text: "They are under B, for Beyond Help.", tick: case 2}
        failure: {text: You find one. It is for the mop., tick: case}
      - do: Take the detonator
        command: detonator
        words: [bomb, explosive, grenade, thermal, paperweight, charge, grab, weapon, explosives]
        hint: It would do half the work on the gun.
        text: Nine years of paperwork blows out of the door.
        set: bomb
    to: called
    things:
      storeman:
        when: not remembered lost-stores
        words: [man, shopkeeper]
        text: >-
          He has put on a black armband, and signed for it.
    talk:
      - who: storeman
        when: not remembered lost-stores
        words: [both, two, one item, extra, customer]
        asked: yes
        say: >-
          "One per customer," says the storeman, "and you're all the same person. I've seen the jars."
      - who: storeman
        when: not remembered lost-stores
        words: [detonator, bomb, paperweight, live, safe, armed]
        asked: yes
        say: >-
          "It's the only thing in here that works," says the storeman. "That's why I never issued it."
      - who: storeman
        when: not remembered lost-stores
        words: [counterfoils, receipts, prove, issued]
        asked: yes
        say: >-
          "They show that you were sent out with rubbish," says the storeman. "I'll swear to that. I chose
          it."

  training:
    title: Training
    notes: An instructional film shows how to jam the gun. If Training was closed, the instructors must be tracked in the forest.
    text:
      - {when: remembered lost-training, text: "The classrooms are full of leaves. Somewhere in the forest a whistle blows, and is answered. The instructors are out there, and one of them used to teach superlasers."}
      - The chief instructor has waited six years for you to ask a question. He has a film called Our Friend the Superlaser, and a cardboard one to practise on.
    options:
      - do: Sit the whole course
        command: course
        words: [lesson, class, film, watch, study, learn, attend, listen, lecture, practise]
        when: not remembered lost-training
        hint: It takes time, and you will know how to jam the gun.
        text: There is a flap. You are never to open it. He shows you twice how it opens, and gives you a certificate.
        set: briefed
        tick: [countdown, case]
      - do: Track down the instructor
        command: track
        words: [find, follow, hunt, search, forest, whistle, trail, woods, locate]
        when: remembered lost-training
        hint: He has traps.
        check: {skill: traverse}
        success: {text: He draws the flap for you in the mud., set: briefed}
        failure: {text: "He explains about the flap while you hang by one foot.", set: briefed, tick: countdown 2}
      - do: Pocket the answer sheet
        command: crib
        words: [steal, cheat, pinch, swipe, nick, answers, exam, palm, copy]
        hint: Quick, if it is the right sheet.
        check: {skill: sleight}
        success: {text: The answer is "the flap"., set: briefed}
        failure: {text: It is for Food Hygiene.}
    to: called
    things:
      instructor:
        when: not remembered lost-training
        words: [chief instructor, teacher]
        text: >-
          He has a pointer, and is trembling slightly, like a dog that has heard the word "walk".
    talk:
      - who: instructor
        when: not remembered lost-training
        words: [stop, jam, weakness, weak spot, superlaser, gun]
        asked: yes
        say: >-
          "An excellent question," says the instructor, and has to look out of the window for a moment. "We
          come to that in reel four."
      - who: instructor
        when: not remembered lost-training
        words: [how long, quick, short, hurry, summary]
        asked: yes
        say: >-
          "There is no short version," says the instructor. "There is an answer sheet, on my desk, which I
          trust you not to look at."

  pond:
    title: The meeting at the pond
    notes: The residents want to hear from the squad before they sign. The pond also holds a protected newt.
    text:
      - {when: known friend, text: "You know the person on the soapbox. {friend?.full} has been telling the crowd for an hour that you are not so bad, and has a petition half full. They would like to hear it from you."}
      - Half the town is at the municipal pond, where {friend?.full} has a petition. Nobody has signed. They would like to hear first from the people that it is all about. A sign asks them not to disturb the newts.
    also: {when: known friend, tick: case}
    options:
      - do: Say that you are sorry
        command: sorry
        words: [apologise, apologize, apology, regret, forgive, speech, confess, amends, humble]
        hint: They may want to go through it item by item.
        check: {skill: bootlicking, who: you}
        success: {text: Nobody in that helmet has ever said it before. The pen goes round., tick: case 2}
        failure: {text: A woman would like to start with her greenhouse., tick: [case, countdown]}
      - do: Wade in after a newt
        command: newt
        words: [catch, fish, water, swim, paddle, amphibian, species, dive, wildlife]
        when: not remembered newt
        hint: A protected species. You will be filthy.
        effect: {dirty: yes}
        check: {skill: wildlife}
        success: {text: "{actor comes} up with a Lesser Sundry Newt, whose habitat may not be disturbed.", set: got-newt}
        failure: {text: It is a sock.}
      - do: Order them to sign
        command: compel
        words: [threaten, force, intimidate, command, demand, bully, shout, make, coerce]
        hint: Quick. Crowds can turn.
        check: {skill: intimidation, vs: 17}
        success: {text: They are relieved to be told., tick: case 2}
        failure: {text: The pond is deeper than it looks., effect: {dirty: yes, teamwork: -2}}
    to: called
    talk:
      - {who: friend, words: [petition, leave, home], say: '"I could have got a seat," says {friend?}. "But I''ve just had the kitchen done."'}
      - who: friend
        words: [sign, signed, signatures, want, hear, crowd]
        asked: yes
        say: >-
          "They'll sign," says {friend?}. "They'd just like one of you to say that you'd noticed them."
      - who: friend
        words: [newt, newts, protected, species]
        asked: yes
        say: >-
          "They stopped the bypass," says {friend?}. "I don't see why they shouldn't stop this."
      - who: friend
        words: [angry, blame, hate, fault]
        asked: yes
        say: >-
          "A bit," says {friend?}. "But you're our disaster. We don't care for other people coming in and
          doing it."
    things:
      newts:
        words: [newt, sign, water]
        text: >-
          The sign says that the Lesser Sundry Newt is protected by Imperial decree. It is the only resident
          that is.

  motor-pool:
    title: The Motor Pool
    notes: The squad needs a way into orbit. The van is there unless the Motor Pool was closed. Freight is always possible.
    text:
      - {when: remembered lost-motor-pool, text: "The van is clamped, and the mechanics are gone. The only thing leaving Sundry is the Auditor's freight: crates of exhibits, and a shuttle with two sentries on the ramp."}
      - The mechanics have washed the van. They have never done that before. "Bring her back full," says the foreman, and then thinks about it, and blows his nose. Beside it the Auditor's last crates are being loaded.
      - The foreman has kept the van back for you, with a sandwich on each seat. All the traffic on Sundry is trying to go up the same bit of sky. Only the Auditor's freight is being waved through.
    options:
      - do: Take the van
        command: van
        words: [drive, fly, truck, vehicle, traffic, foreman, keys, wheel, pilot]
        when: not remembered lost-motor-pool
        hint: Quick, with a good driver.
        check: {skill: vehicles, vs: 12}
        success: {text: "{actor finds} a gap between two caravans. Sundry shrinks in the mirror, and looks quite nice."}
        failure: {text: You reach orbit with the handbrake on., tick: countdown}
      - do: Ring the Rebellion for a lift
        command: rebels
        words: [rebel, call, phone, radio, contact, alliance, ride, pickup, hitch]
        when: remembered rebel-contact
        hint: Instant, and treason.
        text: They have always thought that you were doing it on purpose. It is an honour, says the pilot.
        effect: {treason: 2}
        edge: 1
      - do: Post yourselves, as exhibits
        command: crate
        words: [crates, box, hide, freight, stow, stowaway, cargo, mail, smuggle, parcel]
        hint: Slow, and you may be stacked.
        tick: countdown
        check: {skill: hide}
        success: {text: You lie among things that you have broken. It is like a family album., edge: 1}
        failure: {text: Nobody reads THIS WAY UP., tick: countdown, effect: {harm: wounded}}
      - do: Take the shuttle
        command: shuttle
        words: [steal, hijack, sentries, fight, attack, ramp, storm, seize, commandeer]
        when: remembered lost-motor-pool
        hint: A fight, and no time lost if it is short.
        fight: {aim: Clear the ramp, foes: [{kind: sentry, count: 2}], limit: 4}
        won: {text: It has heated seats.}
        lost: {text: You go up clinging to a leg of it., tick: countdown 2}
    to: dock
    things:
      foreman:
        when: not remembered lost-motor-pool
        words: [mechanics, mechanic]
        text: >-
          He says that it is the polish, getting in his eyes.
      crates:
        words: [crate, exhibits, freight]
        text: >-
          They are numbered up to Exhibit 4,012, and go straight aboard unopened. Some have air holes.
    talk:
      - who: foreman
        when: not remembered lost-motor-pool
        words: [van, fly, orbit, space, airtight, safe]
        asked: yes
        say: >-
          "She'll do orbit, if you keep the windows up," says the foreman. "It's the traffic that you want to
          watch."
      - who: foreman
        when: not remembered lost-motor-pool
        words: [washed, sandwich, crying, coming, staying]
        asked: yes
        say: >-
          "We'd nothing else on," says the foreman. "We'll stop here. Somebody has to sign her back in."

  dock:
    title: Goods inwards
    notes: The first lieutenant keeps the dock with guards, unless already dealt with. Lanyards, a bluff or a fight will get the squad past.
    text:
      - {when: remembered stocktaker-friend, text: "The Stocktaker is counting arrivals aboard the {ship}. It looks at you, and at its ten fingers. \"None,\" it tells the sentries, and hands you a corrected inventory."}
      - {when: remembered bailiff-friend, text: "The guards on the dock of the {ship} are standing very still, with frost on them. The Bailiff hands you her payslips. \"For your Case,\" she says. \"Leave me some of him.\""}
      - {when: remembered stocktaker-scrapped or remembered clerks-thawed, text: "There is a stool on the dock of the {ship} where {first-lieutenant} would have sat. The post has been filled by a sentry droid, which has been told to expect nobody."}
      - {when: remembered first-marked and not remembered first-gone, text: "On the dock of the {ship} stands {first-lieutenant}, patched up since last time, and keeping well away from doors. The guards have been shown your picture."}
      - The dock of the {ship} is lined with bins, ready for the pieces. At the barrier stands {first-lieutenant}, who takes things away for the Auditor, with guards and a list. You are on it, under Contents.
    first:
      - {when: remembered stocktaker-friend or remembered bailiff-friend, tick: case 2, to: corridor}
    options:
      - {do: Show your lanyards, command: lanyards, words: [pass, badge, badges, passes, identification, contractor, credentials, flash, wear], when: remembered lanyards, hint: Nobody stops a contractor., text: You are asked if you could look at a tap while you are here.}
      - {do: Ask the barrier droid for a kindness, command: droid, words: [robot, favour, friend, cousin, nicely, request, politely, machine, plead], when: remembered droid-friend, hint: Droids talk. You may be seen., text: It has heard about you from a cousin. The barrier develops a fault., effect: {treason: 1}}
      - do: Claim to be the demolition crew
        command: claim
        words: [bluff, lie, pretend, pose, impersonate, trick, workers, wreckers, disguise]
        hint: You have the record for it. If not, they shoot first.
        check: {skill: bluff, vs: 17}
        success: {text: "{actor lists} some previous work. They stand well back."}
        failure: {text: You are asked which end of a planet one starts at., set: rumbled, to: barrier}
      - {do: Rush the barrier, command: rush, words: [charge, attack, fight, shoot, storm, assault, ram, force, blast], hint: A fight on your own terms., edge: 1, to: barrier}
    to: corridor
    things:
      bins: {words: [bin, list], text: "They are marked CRUST, MANTLE and MIXED."}
    talk:
      - who: mate
        words: [contents, list, listed, expecting]
        asked: yes
        say: >-
          "Contents means that we're meant to be down there when it goes," says {mate}. "They won't like us
          turning up loose."
      - who: mate
        words: [guards, how many, sentry, odds, past]
        asked: yes
        say: >-
          "Few enough to rush," says {mate}. "Or we say that we've come to wreck something. Nobody's ever
          doubted that."

  barrier:
    title: The barrier
    notes: A fight across the dock. Taking too long costs time, but the squad gets through either way.
    text: [The barrier comes down. It is only a pole., A light goes round. The guards put down their mugs.]
    fight:
      aim: Get through the barrier
      foes:
        - {kind: sentry}
        - {kind: hunter, when: remembered against-goodbody and not remembered first-gone}
        - {kind: cleaner, count: 2, when: not remembered against-goodbody and not remembered first-gone}
        - {kind: trooper, when: rumbled}
      limit: 4
      ground:
        bin: {name: the bin marked MANTLE, use: drop, do: tip the bin, text: It is built to take a continent.}
        booth: {name: the booth, use: cover, do: everyone into the booth, text: There is a little heater.}
    won: {text: You duck under the pole.}
    lost: {text: You leave by a luggage chute and go round twice., tick: countdown 2}
    to: corridor

  corridor:
    title: Outside Room One
    notes: The second lieutenant waits outside the hearing, unless already dealt with, and can be won over or hurried past.
    text:
      - {when: remembered gleam-friend, text: "Stoat Squad is guarding the hearing. Sergeant Gleam looks straight through you, and drops his real report down the back of a radiator, where you can reach it. He has been practising."}
      - {when: remembered spare-witness, text: "Outside the hearing you unpack the Spare. It has been through every cheque that it ever signed, in the dark, to pass the time. It asks if that was space, just now."}
      - {when: remembered gleam-exposed or remembered spare-freed, text: "There is a chair outside the hearing, reserved for {second-lieutenant}, who is a long way off by now. The Auditor will have to manage without."}
      - {when: remembered against-goodbody and not remembered second-gone, text: "Outside the hearing sits a clone of you, with a tan. The Spare is to go in first and confess to everything. It is going over its lines, and has just noticed what happens to it afterwards."}
      - Sergeant Gleam of Stoat Squad is outside the hearing, in beautiful armour, waiting to testify that your errands could all have been done properly. His mother lives on Sundry. He keeps looking out of the window.
    first:
      - {when: remembered gleam-friend or remembered spare-witness, tick: case 2, to: hearing}
      - {when: remembered second-gone, to: hearing}
    also: {when: remembered second-marked and not remembered second-gone, edge: 1}
    options:
      - do: Talk {second-lieutenant} round
        command: persuade
        words: [convince, reason, plead, appeal, mother, window, conscience, win, sway, recruit]
        hint: A witness for you, or a worse one against.
        check: {skill: assess, vs: 17, who: you}
        success: {text: You only point out of the window. After a while a prepared statement goes into the bin., tick: case}
        failure: {text: Your remarks are added to the statement., tick: case -1}
      - do: Send the witness to the wrong room
        command: misdirect
        words: [mislead, trick, lie, directions, divert, decoy, airlock, lead, lure]
        hint: Safe, but you will have to lead the way.
        text: Room Eleven is an airlock with a waiting area. You leave a magazine.
        tick: countdown
    to: hearing
    talk:
      - who: mate
        words: [testify, statement, witness, gleam, spare, against]
        asked: yes
        say: >-
          "It'll be a very good statement," says {mate}. "But whoever reads it has as much to lose at five as
          we have."
    things:
      window:
        words: [view, porthole]
        text: >-
          Sundry fills it. From here you can cover the barracks with a thumb, and you find that you would
          rather not.

  hearing:
    title: The file
    notes: The Auditor reads out the file. Everything that the squad has kept is entered as evidence, and then it must explain itself.
    text:
      - >-
        The file takes up one wall. Three Moffs sit under it, with Sundry in the window behind them. {nemesis} reads
        out your errands in order, without comment, and one of the Moffs has to be given water. Then you are asked
        if there is anything that you would like to say.
      - >-
        It takes six porters to bring in the file. {nemesis} has marked the worst pages with slips, so that it looks
        like a hedge. The tribunal is three Moffs, who have a table booked for half past five. The middle one asks
        you to account for yourselves, briefly.
    also:
      - {when: not missions, text: "Much of it turns out to concern the last Boar Squad, whose armour you were given.", tick: case 3}
      - {when: remembered shoebox, text: You hand up the shoebox., tick: case 2}
      - {when: remembered newt or got-newt, text: The newt is sworn in., tick: case 2}
      - {when: remembered honest-witness, text: It is noted that the squad once owned up to a walker., tick: case 2}
      - {when: remembered clerks-thawed, text: Nineteen clerks sneeze in the gallery., tick: case}
      - {when: known debtor, text: 'The usher is {debtor?}, who drops a page of the file in the bin. "Quits."', tick: case}
    options:
      - do: Argue that it was all within the rules
        command: handbook
        words: [regulations, law, legal, procedure, cite, quote, technicality, orders, defend, book]
        hint: Modest, and no harm if it fails.
        check: {skill: customs, vs: 16}
        success: {text: "{actor shows} that nothing in the handbook says that an errand must go well.", tick: case}
        failure: {text: That rule was changed because of you.}
      - do: Say that you are a secret weapon
        command: weapon
        words: [bluff, lie, classified, deliberate, purpose, pretend, claim, undercover, experiment]
        hint: It would explain everything, or sink you.
        check: {skill: bluff, vs: 18, who: you}
        success: {text: None of the Moffs will admit to not having been told., tick: case 3}
        failure: {text: They ask whose., tick: case -1}
      - do: Read out the names of the dead
        command: names
        words: [fallen, casualties, memorial, remember, mourn, roll, comrades, honour, lost]
        when: losses
        hint: It takes time. Nobody will interrupt.
        text:
          - You start with {late?}. The file has them down as breakages. One of the Moffs takes off his hat.
          - The file has them down as breakages. One of the Moffs takes off his hat.
        tick: [case 2, countdown]
    to: witness
    things:
      auditor: {words: [skrimp, goodbody], text: "{nemesis} has chosen the chair that faces away from the window."}
      file: {words: [trolley, slips, pages], text: It is on castors. There is a rubbish chute just behind it., finds: {set: loophole}}
      moffs:
        words: [moff, tribunal, judges]
        text: >-
          Three grey men in a row, like a set of jugs. None of them would ever admit that there was something
          he had not been told.
    talk:
      - who: moffs
        words: [need, want, evidence, convince, win, decide]
        asked: yes
        say: >-
          "Evidence, trooper, in quantity," says the middle Moff. "We weigh it. There is a pair of scales."
      - who: moffs
        words: [people, million, lives, innocent, residents]
        asked: yes
        say: >-
          "They will all be written to," says the Moff on the left.
      - who: auditor
        words: [planet, destroy, reason, cheaper, necessary, demolish]
        asked: yes
        say: >-
          "A file cannot be closed while it is still happening," says {nemesis}. "I looked for a smaller way.
          You kept getting out of them."
      - who: auditor
        words: [file, errands, charges, accused, slips]
        asked: yes
        say: >-
          "It is only what you did, in order," says {nemesis}. "I have not had to add a thing."

  witness:
    title: The injured party
    notes: A witness with a grievance speaks against the squad. An apology or a hard cross-examination may turn the evidence.
    text:
      - {when: known foe, text: "The Auditor calls {foe?.full}. You had hoped never to see that face again, and it has brought notes. Everything that it says about you is true."}
      - The Auditor calls {foe?.full}, who was once standing near one of your errands, and has brought what is left of a bicycle. You do not remember it at all. That seems to be the complaint.
    also: {when: known foe, tick: case -1}
    options:
      - do: Own up to it
        command: admit
        words: [confess, apologise, apologize, sorry, guilty, accept, agree, responsibility, apology]
        hint: Two marks of treason, and the witness has nothing left to say.
        text: '"Oh," says {foe?}. "Well. That''s all I wanted. I didn''t want a whole planet."'
        effect: {treason: 2}
        tick: case
      - do: Cross-examine
        command: examine-witness
        words: [question, interrogate, challenge, bully, grill, discredit, deny, object, intimidate]
        hint: The Moffs enjoy a bully, if it is done well.
        check: {skill: intimidation, vs: 17}
        success: {text: "{actor asks} which of the identical helmets it was.", tick: case 2}
        failure: {text: The witness is given a tissue by a Moff., tick: case -1}
    to: offer
    talk:
      - {who: foe, words: [sorry, want, why], say: '"Nobody even wrote," says {foe?}.'}
      - who: foe
        words: [happened, did, errand, remember, complaint, grievance]
        asked: yes
        say: >-
          "You didn't even look round," says {foe?}. "I've thought about it every day, and you didn't look
          round."
      - who: foe
        words: [planet, demolition, destroy, sundry, die]
        asked: yes
        say: >-
          "I was told that it was a small claim," says {foe?}. "Nobody mentioned the planet until I'd sat
          down."
      - who: foe
        when: not known foe
        words: [bicycle, bike, wheel]
        asked: yes
        say: >-
          "It had a basket," says {foe?}, and needs a moment.
    things:
      bicycle:
        when: not known foe
        words: [bike, wheel]
        text: >-
          It is about the size of a biscuit tin now. The bell still works.

  offer:
    title: A word in private
    notes: The Auditor offers to spare Sundry if the squad confesses to everything. Otherwise the tribunal rules, and a Case of 9 wins.
    text:
      - when: remembered against-goodbody
        text: >-
          While the Moffs confer, {nemesis} offers you a grape. "I hate a fuss. Sign for everything, past and future,
          and I shall pop the key in the gun and we can all keep our planet. You would be the greatest thieves in
          history. Or you can ask those three."
      - >-
        While the Moffs confer, {nemesis} unwraps a sandwich and does not eat it. "I don't want to do this. It has to
        go in some column. If you accept the whole debt personally, I have a key that stops the gun. It would take
        you nine thousand years. Or you can ask those three."
    options:
      - {do: Sign, command: sign, words: [accept, agree, confess, deal, debt, blame, signature, surrender, sacrifice], hint: "Sundry is safe, and you will never be clear.", to: confessed}
      - {do: Bring down the Moff's stamp, command: stamp, words: [rubber, seal, notwithstanding, overrule, ink, authorise, thump, override, endorse], when: remembered moffs-stamp, stay: yes, hint: Its last go. It is not yours., text: "NOTWITHSTANDING, says the top of the order. The Moffs each assume that it was one of the others.", tick: case 2, effect: {treason: 1}}
      - do: Ask for the ruling
        command: ruling
        words: [refuse, decline, verdict, judgment, decision, tribunal, reject, judges, decide]
        hint: A Case of 9 wins. Either way, you must then stop the gun by hand.
        first:
          - when: case >= 9
            text: The appeal is upheld. The gun, a Moff explains, is on a timer, and will be informed by post. The Auditor, a bad loser, puts her key in her mouth and swallows it.
          - text: The appeal is dismissed, and you are asked to return to the planet. You take the other door.
        to: breech
    things:
      auditor:
        words: [skrimp, goodbody]
        text: >-
          {nemesis} has the form ready, with little crosses where you are to sign.
      key:
        text: >-
          It is small and brass, and hangs round the Auditor's neck with a paper label: GUN.
    talk:
      - who: auditor
        words: [catch, happens, terms, debt, sign, confess]
        asked: yes
        say: >-
          "Sundry stays, and your file stays open for ever," says {nemesis}. "There's nothing hidden in it.
          It's bad enough as it is."
      - who: auditor
        words: [key, gun, timer, stop, refuse, ruling]
        asked: yes
        say: >-
          "The Moffs can rule what they like, but the gun is on a timer," says {nemesis}. "The key comes with
          the signature."
      - who: mate
        when: case >= 9
        words: [enough, win, chances, case, ruling]
        asked: yes
        say: >-
          "I've been counting, and we've enough," says {mate}. "That only leaves the gun."
      - who: mate
        when: case < 9
        words: [enough, win, chances, case, ruling]
        asked: yes
        say: >-
          "I've been counting, and we're short," says {mate}. "We could still break the gun. It's what we're
          for."

  breech:
    title: The gun
    notes: The squad reaches the gun. Without a ruling it can still clear the file by dragging it in front of the muzzle.
    goal: Stop the gun
    text:
      - The gun is a tunnel with a green light growing at one end, and Sundry at the other. There is no rail. At the controls a black droid, the Liquidator, is ticking boxes.
      - You follow the hum. It ends in a hall like a railway station, pointed at your barracks. The Liquidator has one finger over the button, and has not been built to turn its head.
    also:
      - {when: remembered gerald, text: "Gerald is taken out of his sock, and told that he is a good boy.", set: bomb}
      - {when: remembered gun-manual, text: You have the handbook open at Jams., set: briefed}
      - {when: remembered the-hole, text: "There is the hole, with a little light over it.", set: briefed}
      - {when: remembered compactor-friend, text: Something in the ship's drains has heard of you. A guard goes down a grating., set: drains}
    options:
      - {do: Go for the works, command: works, words: [attack, charge, jam, sabotage, fight, smash, break, destroy, wreck, machinery], hint: Jam it before it fires., to: firing}
      - do: Fetch the file and push it out of the muzzle
        command: file
        words: [trolley, castors, wheel, drag, roll, barrel, shove, paperwork, target]
        when: loophole and case < 9
        hint: Very hard, and it takes time. The gun would have its proper target.
        tick: countdown 2
        check: {skill: vehicles, vs: 21}
        success: {text: "{actor rides} it down the barrel on its castors, and {actor:gets} off just in time. Now the gun only needs knocking off Sundry.", set: adrift}
        failure: {text: It sticks in a doorway., effect: {who: actor, harm: wounded}}
        to: firing
      - do: Look the gun over first
        command: study
        words: [inspect, examine, weakness, weak spot, flap, survey, scout, analyse, check]
        when: not briefed
        hint: There may be a weak spot. It takes time.
        tick: countdown
        check: {skill: maintenance, vs: 17}
        success: {text: "{actor finds} a flap marked NEVER.", set: briefed}
        failure: {text: It all looks important.}
        to: firing
    things:
      liquidator: {words: [droid, button], text: It has a small plate on its chest that says how many planets. There is room for one more digit.}
    talk:
      - who: liquidator
        words: [stop, cancel, appeal, ruling, upheld, wait, orders]
        asked: yes
        say: >-
          "Your comment is important," says the Liquidator, "and will be dealt with after the planet."
      - who: liquidator
        words: [how many, planets, plate, digit, before]
        asked: yes
        say: >-
          "Ninety-nine," says the Liquidator. "There is to be a cake."
      - who: mate
        words: [jam, break, stop, gun, how]
        asked: yes
        say: >-
          "Get at the works and do what we always do," says {mate}. "It'd go quicker with a bomb, or if we
          knew where to poke."

  firing:
    first:
      - when: countdown >= 6
        text: The light is already too bright to look at.
        fight:
          aim: Jam the gun, now
          foes: &crew [{kind: liquidator}, {kind: trooper, count: 2}, {kind: guard, when: case < 9 and not drains}, {kind: gunner, round: 2, when: remembered plan-complete}]
          task: {do: jam the gun, skill: demolitions, vs: 17, need: 4}
          limit: 3
          ground: &gun-ground
            ledge: {name: the ledge with no rail, use: drop, do: shout "Behind you", text: He has been complaining about that ledge for years.}
            coolant: {name: the coolant main, use: blast, do: open the coolant main, text: It snows indoors., brings: cleaner}
          turns: &gun-turns [{after: progress, text: The gun reports a fault. Somebody is sent to deal with you., brings: sentry}]
        won: {to: stopped}
        lost: &unjammed {text: The gun is not jammed. It has finished warming up., to: last-chance}
      - when: briefed or bomb
        text: [{when: bomb, text: "The bomb goes down the works, and the rest is up to you."}, You make for the weak spot.]
        fight:
          aim: Finish off the gun
          foes: *crew
          task: {do: jam the gun, skill: demolitions, vs: 15, need: 3}
          limit: 4
          ground: *gun-ground
          turns: *gun-turns
        won: {to: stopped}
        lost: *unjammed
      - text: You have broken so many things by accident. It is odd to have to try.
        fight:
          aim: Jam the gun
          foes: *crew
          task: {do: jam the gun, skill: demolitions, vs: 17, need: 4}
          limit: 4
          ground: *gun-ground
          turns: *gun-turns
        won: {to: stopped}
        lost: *unjammed

  last-chance:
    title: Five o'clock
    notes: The gun is about to fire. One last desperate act may stop it, and otherwise the planet is lost.
    text: The hum stops, which is worse. In the quiet you can see the lights coming on in the high street. There is a gap in the lens, about the size of a trooper.
    options:
      - do: Jump into the lens
        command: jump
        words: [leap, dive, sacrifice, myself, block, plug, gap, body, climb]
        hint: You will be vaporized, whether or not it works.
        check: {skill: agility, vs: 19, who: you}
        success: {text: It is the first thing that you have ever fitted., effect: {harm: vaporized}, to: stopped}
        failure: {text: You make it very slightly pinker., effect: {harm: vaporized}, to: cancelled}
      - do: Throw your helmet
        command: helmet
        words: [hurl, toss, chuck, lob, fling, hat, bucket, pitch, aim]
        hint: A long shot, and you keep your skin.
        check: {skill: thrown, vs: 23, who: you}
        success: {text: You were aiming at something else., to: stopped}
        failure: {text: You can see everything now. You wish that you could not., to: cancelled}
    things:
      lens:
        words: [gap]
        text: >-
          One pane is missing, and has been reported. Anything in the gap would spoil the shot, if it fitted.

  stopped:
    first:
      - {when: case >= 9, to: reprieved}
      - {when: adrift, to: file-closed}
      - to: postponed

  reprieved:
    title: No further action
    notes: The appeal is won and the gun is stopped. Sundry survives and the file is closed.
    ending: success
    text:
      - The gun coughs, and lays one green spark on Sundry, where it lights the gasworks' pilot. The Moffs close your file and go to dinner. When you land, the whole town is in the street. Nobody cheers, but a man takes down the notice, and keeps the plastic sleeve.
      - Five o'clock comes, and then, for the first time that anybody has noticed, one minute past. The file is stamped NO FURTHER ACTION, which takes until Thursday. Somebody has left a pint of milk on the barracks step.
  file-closed:
    title: Carried out to the letter
    notes: The gun is knocked aside and destroys the file instead. The order is satisfied and no evidence remains.
    ending: success
    text: The gun slews, and fires, and hits the only thing that Boar Squad has ever meant to. The file burns for three nights over Sundry, and children are got out of bed to see it. The order has been carried out. There is no record that you ever did anything at all.
  postponed:
    title: Awaiting parts
    notes: The gun is broken but the order stands. Sundry lasts until a spare part arrives.
    ending: partial
    text: Something goes clunk, a mile down. The order stands, and Sundry will be demolished as soon as the part comes. The part has to be ordered through Sundry. People go home and unpack. The cost of the gun is added to your file.
  confessed:
    title: Sign here, and here
    notes: The squad accepts the blame for everything. The planet is spared and the file stays open for ever.
    ending: partial
    text: It takes forty signatures. The key turns, and the hum dies away. On Sundry they are told that there was a clerical error, and that it was you. They never learn what you did for them, though the canteen gives you larger portions, without knowing why.
  cancelled:
    title: With contents
    notes: The gun fires and Sundry is destroyed. Most of its people escape with what they can carry.
    ending: failure
    text: It is very quick, and rather pretty. Most people had got off, in vans and caravans and one bandstand, and they hang there in the dark with their desk plants, looking at the gap. You had a bunk there. A form comes round, asking for your new address.
  written-off:
    title: Written off
    notes: The squad runs out of clones. Nobody is left to appeal, and the demolition goes ahead.
    ending: failure
    text: There is no more Boar Squad, so there is no longer any reason to demolish Sundry. A note is made of this, and goes in the tray. It is read at ten past five.
