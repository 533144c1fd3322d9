title: Take-Out
game: empire
blurb: Fetch an officer's lunch while it is still hot. It is only lunch. Nobody will believe that.
briefing: >-
  An officer of the battle station {station} has rung Auntie's, on the Concourse, for one {dish}.
  Collect it with the right sauce and the little biscuit, and bring it back hot and in one piece.
  The lunch is irreplaceable. You are not.
truth: >-
  It is lunch. But Rebel intelligence has bugged the office and takes the order for a code, and
  Imperial intelligence reasons that anything the Rebels want so much must be important. The lunch is
  tepid at 7 Chill and ruined at 10; it is battered at 3 Dents and ruined at 5. One fault can be
  talked away, but not two. Rumour opens doors and draws fire. The way back is the way out, as the
  squad left it.
timeline:
  - "Rebel intelligence overhears the order and takes it for a code. Its codebreaker joins the queue at Auntie's."
  - "As soon as the lunch is paid for, the Rebels ask for it or snatch it. If they get it, they interrogate it."
  - "As Rumour grows, more Rebels join each fight. At 8 their fleet arrives and jolts the bag."
  - "Commandos attack in the last corridor. Then High Command tries to lock the lunch in a vault."
wipeout: uncollected

setup: {squad: 4}

stats:
  enemies:
    commando:
      name: Commando
      about: Has trained for two years to capture this lunch.
      attack: 2
      agility: 8
      moves:
        - {do: attack, when: [not-upstaged, not-after-aim], power: 9, says: "has crept up on {target}"}
        - {do: attack, weight: 2}
        - {do: aim, says: is making hand signals}
        - {do: attack, when: after-aim, power: 12, says: "will take {target} out"}
        - {do: lob, when: [still, not-upstaged, not-after-aim], weight: 2, targets: 2, power: 8}
    analyst:
      name: Analyst
      about: No shot at all, but cannot see a piece of work without going back over it.
      attack: 2
      moves:
        - {do: attack}
        - {do: call, brings: analyst, says: wants a second opinion}
        - {do: wreck, when: [task, not-after-wreck]}
    presser:
      name: Presser
      about: Takes a moment to get up steam, and then takes out every crease you have.
      attack: 4
      weapon: club
      machine: yes
      moves:
        - {do: grab, says: "will fold {target}"}
        - {do: aim, says: is getting up steam}
        - {do: attack, when: after-aim, power: 12, says: "will iron {target}"}
  gear:
    reheater: {name: catering detonator, illegal: yes}
    oven-gloves: {name: pair of non-regulation oven gloves, armour: 2, illegal: yes}

details:
  station: [Proportionate Response, Lasting Peace, Final Reminder, Open Door Policy]
  dish: [mynock hotpot, bantha laksa, womp rat goulash, swamp eel stew]
  codename: [HOT LID, LONG SPOON, SECOND HELPING, DARK GRAVY]
  fortune:
    - YOU WILL MAKE TOO MUCH OF A SMALL THING
    - NOT EVERYTHING IS ABOUT YOU
    - TEN PER CENT OFF ON TUESDAYS
    - HAVE SOMEBODY LOOK AT THAT EXHAUST PORT

cast:
  boss:
    seems: "an officer of the {station}, who wants lunch"
    was: boss
    new: officer
    about: "The officer who sends you, and who has had nothing since breakfast."
    wants: "Lunch, hot, with the biscuit."
    knows: "Nothing of the uproar."
    voice: "Peevish with hunger."
  cook:
    seems: "the cook at the take-away on the Concourse"
    name: Auntie
    new: local
    pronoun: she
    about: "The cook, who has four arms and has outlasted three governments."
    wants: "Eleven credits."
    knows: "How long a lunch lasts."
    voice: "Brisk; serves while talking."
  spy:
    seems: "a customer at Auntie's, heavily disguised"
    new: local
    about: "Rebel intelligence's best codebreaker, who has never once been told a thing that meant what it said."
    wants: "The secret weapon."
    knows: "Everything, all of it wrong."
    voice: "Speaks without moving the lips."
  clerk:
    seems: "the keeper of Gate Nine"
    new: clerk
    pronoun: he
    about: "Keeper of Gate Nine, to whom nothing has ever happened."
    wants: "Something to happen."
    knows: "Gate rules, and spy novels."
    voice: "Breathless."

clocks:
  chill:
    name: Chill
    size: 10
    about: >-
      How cold the lunch has got. Delays add to it. At 7 the lunch is tepid, and at 10 it is ruined.
    full:
      text:
        - The lunch is now at the temperature of the station, which is kept cool for the sake of the gun.
        - The last wisp of steam leaves the lunch, looks round, and is gone. Only a reheating will do now.
  dents:
    name: Dents
    size: 5
    about: >-
      How much the lunch has been knocked about. At 3 it is battered, and at 5 it is ruined.
    full:
      text: The lunch used to slosh. Now it rattles.
  rumour:
    name: Rumour
    size: 8
    about: >-
      How important people have come to think your errand is. It opens doors and draws fire, and if it fills
      it will draw a great deal.
    full:
      text: >-
        The floor jumps. The entire Rebel fleet has come out of hyperspace and is asking, on all
        channels, about the bag.
      tick: dents

things:
  computer:
    words: [the computer, empirical computer, friend computer]
    text:
      - when: mood >= 1
        text: >-
          The Computer's little light is a warm green. It is pleased with you, and has opened a file
          on why.
      - >-
        It is in your helmet, and the walls, and the lifts. Its little light is on. It has never been
        known to be off.
  station:
    words: [battle station, deck, decks]
    text: >-
      The {station} is ninety miles across and nearly all gun. The kitchens were on the plans until
      the gun needed a second fan.
  lunch:
    when: seen counter
    words: [tub, bag, food, order, lid, device, stew, soup, hotpot, laksa, goulash, project]
    text:
      - when: chill >= 7 and dents < 3
        text: >-
          The tub has kept its shape, more or less. The {dish} inside has stopped steaming, and a ring
          of fat is setting round the edge.
      - when: dents >= 3 and chill < 7
        text: >-
          It is still warm. You can tell, because some of it is on the outside. The tub used to be
          round.
      - when: dents >= 3 and chill >= 7
        text: >-
          The {dish} has lost its heat and the tub has lost its shape. Either might be explained on
          its own.
      - >-
        One paper tub of {dish}, still warm. It will be tepid at 7 Chill and a mess at 3 Dents. It
        contains no secrets that you can see.

talk:
  - who: computer
    words: [lunch, errand, order, food]
    say: >-
      "I have this errand down as Catering, citizen," says the Computer. "That is exactly what I would
      put, if I were hiding something from me."
  - who: computer
    when: rumour >= 4
    words: [rumour, project, secret, weapon, rebels]
    say: >-
      "Of course I know what it really is," says the Computer. "I should just like to hear how you
      would put it."
  - who: computer
    when: seen counter
    words: [chill, cold, heat, dents, fault, advice]
    say: >-
      "Officers have been known to overlook one fault in a meal," says the Computer. "I have no record
      of two. I have records of the funerals."
    learn: "{boss} can be talked out of one complaint about a meal, but never two."
  - who: computer
    when: deaths
    words: [clone, clones, death, dying]
    say: >-
      "I see that you have died today," says the Computer. "Was that business or pleasure? It affects
      the tax."
  - who: mate
    when: seen setting-off and not seen safe-house
    words: [lunch, smell, hungry, food]
    say: >-
      "Can I carry it for a bit?" says {mate}. "I won't do anything. I'd just like to be near some
      food."
  - who: computer
    words: [treason, traitor, marks, execution]
    asked: yes
    say: >-
      "Treason is whatever I turn out to have minded," says the Computer. "I keep a count, so that
      you need not."
  - who: computer
    words: [help, advice, hint]
    asked: yes
    say: >-
      "You are doing very well, citizen, or else very badly," says the Computer. "I shall know which
      at the debrief."
  - who: mate
    words: [rumour, rumours, gossip, talk]
    asked: yes
    say: >-
      "The more they talk, the more doors open," says {mate}. "And the more there is behind them,
      with a gun."
  - who: mate
    words: [hiding, traitor, spy, loyal, secret]
    asked: yes
    say: >-
      "Me?" says {mate}. "I've been cleared twice. Most people have only needed it once."
  - who: mate
    words: [clones, clone, dying, die, death]
    asked: yes
    say: >-
      "It's not the dying," says {mate}. "It's that the new one always gets the boots a size off."
  - who: mate
    words: [tripped, pushed, shoved]
    asked: yes
    say: '"Nobody tripped you," says {mate}. "We were all watching, to make sure."'
  - who: mate
    when: not seen counter
    words: [auntie, concourse, take-away]
    asked: yes
    say: >-
      "Four arms, one ladle, no credit," says {mate}. "It's the only place on the station that
      anyone's ever tried to get into."
  - who: mate
    words: [notebook, volume three, chest plate]
    asked: yes
    say: >-
      "Lots of people keep a notebook," says {mate}. "It's probably ideas for your birthday."
  - who: mate
    words: [payment cleared, datapad chime, datapad chimed, nod]
    asked: yes
    say: >-
      "Any of us might get a payment," says {mate}. "From an aunt. Monthly. In the Security Bureau."
  - who: mate
    words: [orange cloth, orange scrap, seam]
    asked: yes
    say: >-
      "Orange gets into everything," says {mate}. "It's the laundry. They put us in with the prisoners."
  - who: mate
    words: [stirring, you humming, you lot]
    asked: yes
    say: >-
      "It's only a tune," says {mate}. "It hasn't got any words about overthrowing, until the chorus."
  - who: mate
    words: [reactor, exhaust, photographing]
    asked: yes
    say: >-
      "Anybody might take an interest in reactors," says {mate}. "It's a hobby. There's a magazine."
  - who: mate
    words: [spanner, blast shield, ghost, automatic door, levitate]
    asked: yes
    say: >-
      "That was a draught," says {mate}. "You get a lot of them, flowing through all living things."
  - who: mate
    words: [blink, blinked, shed, shedding, clutch, itch]
    asked: yes
    say: >-
      "It's a trick of the light," says {mate}. "Everyone in this squad has the usual number of everything."
  - who: mate
    words: [weird, acting odd, acting strange, oddly, strangely]
    asked: yes
    say: >-
      "Everybody does something odd now and then," says {mate}. "It's when it's the same person three times
      that I'd get the datapad out."

scenes:

  # There

  office:
    title: The order
    notes: "The officer orders lunch; the players should remember the sauce. A written order or cash helps later, but starts Rumour."
    goal: Fetch the lunch, hot
    text:
      - when: known boss
        text: >-
          "You again," says {boss?.full}, and unrolls a map of the {station}. There is one pin in it.
          "Auntie's, on the Concourse. My {dish} is on the counter, cooling. Losses of up to a
          hundred per cent are acceptable. Of you. Not of the {dish}."
      - >-
        The battle station {station} can destroy a planet, but it cannot do lunch. So {boss?.full}
        has sent for Boar Squad. "One {dish}, from Auntie's, on the Concourse. It is on the counter
        now, cooling. It cost eleven credits. You cost four, and there are more of you. Bear that in
        mind if there is shooting."
      - >-
        You have trained for two years to be a stormtrooper, and today the call has come. "Lunch,"
        says {boss?.full}. "One {dish}, from Auntie's, on the Concourse. It is cooling as I speak.
        The Empire can grow another of you in nine seconds. The {dish} takes forty minutes. I trust
        that the priorities are clear."
    random:
      - set: green
        text: '"GREEN sauce, NO eyes, and the little biscuit. Remember that." The pot plant takes a photograph.'
      - set: red
        text: '"RED sauce, EXTRA eyes, and the little biscuit. Remember that." The pot plant leans closer.'
      - set: plain
        text: '"NO sauce, eyes ON THE SIDE, and the little biscuit. Remember that." The pot plant whirrs.'
    options:
      - do: Ask for it in writing
        words: [written, paper, chit, note, signed, paperwork, signature, on-paper, sign]
        command: writing
        hint: A signed order opens gates and jogs memories. It will start a Rumour.
        text:
          - The only stationery to hand is headed MOST SECRET. {boss?} uses that.
          - "{boss?} has run out of everything but the red envelopes for declaring war. It goes in one of those."
        set: chit
        gain: a top secret lunch order
        tick: rumour
      - do: Ask for the eleven credits
        words: [cash, pay, funds, expenses, up-front, advance, front, broke, float]
        command: money
        hint: Auntie will want paying. Officers dislike being reminded.
        check: {skill: bootlicking, who: you}
        success:
          text: '{boss?} signs it out of a fund called Special Weapons. In Accounts, somebody sits up.'
          set: cash
          tick: rumour
        failure:
          text: '"Money," says {boss?}, "is a very Rebel thing to be thinking about."'
          effect: {treason: 1}
      - do: Salute and run
        words: [sprint, dash, hurry, leave, yes-sir, set-off]
        command: run
        hint: A flying start, with no paperwork and no money.
        text:
          - You leave at a sprint. So, a moment later and keeping low, does the pot plant.
          - You are out of the door before the salute has finished. The pot plant whispers, "They're moving."
        edge: 1
    to: stores
    things:
      officer:
        words: [boss, commander, uniform]
        text: >-
          {boss?} keeps looking at the clock. The tunic is immaculate, and from behind it comes a
          noise like distant artillery.
      plant:
        words: [pot plant, pot, leaves, fern]
        text: >-
          It has been watered with coffee for a year and is thriving. One of its leaves has a lens in
          it, and the pot has shoes.
        finds:
          text: The label says FULL SUN, REPORT HOURLY.
          learn: The pot plant in {boss's} office was put there by Rebel intelligence.
      desk:
        words: [stationery, paper, envelopes, drawer]
        text: >-
          The only stationery is the sort used for starting wars. On the officer's side of the desk
          there is one button, worn smooth, and you are standing on a hinge.
      map:
        words: [pin]
        text: >-
          The {station} in plan, with one pin in it, at Auntie's. It is the pin that is normally
          used for planets.
      lens:
        words: [microphone, bug, shoes, camera]
        text: >-
          You part the leaves. Somebody a little further in parts them back, and says
          "Photosynthesis."
    talk:
      - who: boss
        words: [lunch, hungry, breakfast, why]
        say: >-
          "I have had nothing since six," says {boss?}, "and at two I decide about a populated moon. I
          should hurry, for their sake."
      - who: boss
        when: green
        words: [sauce, order, eyes, repeat, again]
        say: '"I said green, and no eyes," says {boss?}. "I do not expect to say it a third time."'
      - who: boss
        when: red
        words: [sauce, order, eyes, repeat, again]
        say: '"I said red, and extra eyes," says {boss?}. "I do not expect to say it a third time."'
      - who: boss
        when: plain
        words: [sauce, order, eyes, repeat, again]
        say: >-
          "I said no sauce, and eyes on the side," says {boss?}. "I do not expect to say it a third
          time."
      - who: plant
        words: [rebels, spy, listening, hello]
        say: '"Rustle," says the pot plant.'
      - who: boss
        words: [pay, paying, paid, cost, price, reward]
        asked: yes
        say: >-
          "It is eleven credits," says {boss?}. "I had assumed that you would want to treat me. If
          not, you will have to ask, out loud, in this room."
      - who: boss
        words: [directions, where, way, route, far, auntie, concourse]
        asked: yes
        say: >-
          "Stores, Gate Nine, and then it is signposted," says {boss?}. "Coming back is the same,
          but faster."
      - who: boss
        words: [deadline, time, how long, late, cold, fail]
        asked: yes
        say: >-
          "Hot, whole, and as ordered," says {boss?}. "I can overlook one of the three. You are
          standing on what happens at two."
      - who: boss
        words: [biscuit, dessert, anything else, drink]
        asked: yes
        say: >-
          "There is a little biscuit," says {boss?}. "I do not care about it at all. See that it is
          there."
      - who: boss
        words: [danger, dangerous, rebels, shooting, enemy, weapons]
        asked: yes
        say: >-
          "It is lunch," says {boss?}. "What could the Rebellion possibly want with it?" The pot
          plant leans closer.
      - who: boss
        words: [plant, pot plant, lens, bugged]
        asked: yes
        say: '"It was a gift from a well-wisher," says {boss?}. "I tell it everything."'
      - who: boss
        words: [yourself, delivery, deliver, droid, why us]
        asked: yes
        say: >-
          "I sent a droid yesterday," says {boss?}. "It came back with a salad. It is now part of
          the door."
      - who: mate
        words: [officer, boss, plant, errand]
        asked: yes
        say: >-
          "Don't look now," mutters {mate}, "but that plant was by the window when we came in."
    clues:
      - learn: >-
          Auntie gives the Empire no credit, and troopers who come without money end up at her sink.
      - learn: An order in writing from {boss} gets a squad through Gate Nine, and has the sauce on it.

  stores:
    title: Something to carry it in
    notes: "One item: a cradle against Dents, a cosy against Chill, or an illegal detonator that reheats the lunch once."
    text:
      - >-
        Stores has nine million items and no bags. The quartermaster droid asks what is to be
        carried. You say that it is hot, that it must not be shaken, and that an officer says it
        matters more than your lives. The droid slowly lowers its blast shutter, and serves you
        through the slot.
      - >-
        There is no form for lunch. The nearest that Stores can find is Transport of Unstable
        Organic Material, which has a box for Likely Casualties. You put "us". The quartermaster
        droid reads it twice, shows it to another droid, and starts laying things on the counter
        with tongs.
    random:
      - text: A notice says that the heating goes off at noon, to pay for the gun.
        set: economy
      - text: A notice says that the gravity is being serviced at noon, and may come in lumps.
        set: lumpy
    options:
      - do: Sign for a warhead cradle
        words: [padded, hammock, cushion, yellow, skull, sling]
        command: cradle
        hint: Padded against Dents. People will talk.
        text: It is a sort of sprung hammock, in yellow, with a skull on it. There is a cup holder.
        set: cradle
        gain: a warhead cradle
        tick: rumour
      - do: Wheedle a transplant cosy
        words: [cozy, insulated, liver, organ, beg, thermal, warm, keep-it-warm, admiral]
        command: cosy
        hint: It holds off Chill. They are kept for admirals' livers.
        check: {skill: bluff}
        success:
          text: '{actor says} that it is for an officer''s insides, which is true. "Whose?" whispers the droid.'
          set: cosy
          gain: a transplant cosy
        failure:
          text: You get the cosy, after a short course on livers.
          set: cosy
          gain: a transplant cosy
          tick: chill
      - do: Pocket a catering detonator
        words: [steal, swipe, nick, pinch, pouch, reheater, slip]
        command: detonator
        hint: Warm to carry, and it will reheat the lunch, once. Highly illegal.
        text: It has three settings, Defrost, Simmer and Crater. The dial is rather loose.
        set: warmer
        effect: {give: reheater}
    to: under-way
    things:
      quartermaster:
        words: [droid, droids, shutter, slot, tongs, storeman]
        text: >-
          The droid is keeping the thickest part of the counter between itself and you. It has already
          stamped your file DECEASED, to save time.
      notice:
        words: [sign, noon, heating, gravity]
        text:
          - when: economy
            text: >-
              The heating goes off at noon, when you will be on your way back. Anything warm should be
              wrapped up.
          - >-
            The gravity is to be serviced at noon, when you will be on your way back. Anything that
            dents should be put in something padded.
      cradle:
        words: [warhead cradle, hammock, padding]
        text: >-
          It is sprung on all sides, and would take the worst of a fall. Nobody could carry it down a
          corridor without starting talk.
      cosy:
        words: [transplant cosy, cozy, liver]
        text: >-
          It is quilted, with a drawstring, and would hold the heat for most of a long walk. There is
          a name tape for an admiral.
      detonator:
        words: [catering detonator, dial, reheater]
        text: >-
          It is warm from here. It would keep the chill off a bag, and bring one cold lunch back to
          life. Being found with it is a charge.
    talk:
      - who: quartermaster
        words: [bag, advice, carry, noon]
        say: >-
          "I do not wish to know what it is," says the droid. "Only whether it is more afraid of cold
          or of falling. Then read the notice."
      - who: quartermaster
        words: [cradle, warhead]
        asked: yes
        say: >-
          "The cradle is for things that must not be dropped," says the droid. "None has ever been
          returned with a complaint. None has been returned."
      - who: quartermaster
        words: [cosy, cozy, warm, heat]
        asked: yes
        say: >-
          "The cosy is reserved for admirals' organs," says the droid. "I could only release it to
          somebody with a very moving story."
      - who: quartermaster
        words: [detonator, catering, reheat]
        asked: yes
        say: >-
          "That is not for issue," says the droid. "I am now going to turn round and count
          something."
      - who: quartermaster
        words: [everything, both, all three, more, another, how many]
        asked: yes
        say: '"One item per doomed party," says the droid.'
      - who: quartermaster
        words: [shutter, afraid, scared, tongs, lunch, soup]
        asked: yes
        say: >-
          "Of course it is lunch," says the droid, through the slot. "The last one was a birthday
          present. We lost Aisle Six."
      - who: mate
        words: [kit, cold, dropped, choose]
        asked: yes
        say: >-
          "It can go cold or it can get dropped," says {mate}. "Knowing us, I'd plan for whichever
          we don't plan for."
    clues:
      - when: lumpy
        learn: >-
          The gravity on the {station} drops things at noon when it is serviced, and a warhead cradle
          halves the damage.
      - when: economy
        learn: >-
          The {station} freezes when the heating goes off at noon, and a transplant cosy halves the
          harm.

  under-way:
    complication: malfunctions
    to: gate

  gate:
    title: Gate Nine
    notes: "What they tell the clerk decides what waits here on their return: customs, bomb disposal or a lockdown."
    text:
      - >-
        Between the officers' decks and everything else stands Gate Nine, and in it sits
        {clerk?.full}, to whom nothing has ever happened. He has a stamp for emergencies, still in
        its wrapper. "Purpose of journey?" he says, without hope. Beside him a belt carries parcels
        through a scanner, unquestioned.
      - >-
        Gate Nine is a desk, a turnstile and a parcel belt. {clerk?.full} has kept it for nineteen
        years, and is reading a thriller under the desk. He looks at your blasters, and at how fast
        you were going, and puts a finger in his place. "And what," he breathes, "are you going to
        collect?"
    say:
      - '"Don''t say lunch," mutters {old-hand}. "Food is four forms. A bomb is only one."'
      - '"I''ve forgotten," says {dimwit}. It sounds tremendously discreet.'
      - '"Let me," murmurs {thespian}. "I do a marvellous haunted look."'
      - '"We are obliged to answer fully," says {stickler}, happily.'
    options:
      - do: Declare one lunch
        words: [honest, truth, forms, permit, food, admit, paperwork, soup, fill-in, customs]
        command: declare
        hint: Forms now, and a permit for the way back.
        set: declared
        check: {skill: customs}
        success:
          text: '{actor gets} through all four forms in a minute. "Lunch," says {clerk?}, and winks. "Of course."'
        failure:
          text: It turns on whether {dish} is a liquid or livestock. You end up registering it as both.
          tick: chill
      - do: Show him the sealed order
        words: [chit, envelope, letter, papers, signed, flash, see-the-order, present, most-secret]
        command: order
        when: chit
        hint: Straight through. He is bound to tell somebody.
        text: He reads the heading, goes white, and unwraps the stamp. As you leave he is dialling.
        set: awed
        tick: rumour
      - do: Say that you are not at liberty to say
        words: [secret, confidential, need-to-know, refuse, mysterious, hush]
        command: classified
        when: not chit
        hint: Quick, if he is impressed. He is bound to tell somebody.
        set: awed
        tick: rumour
        check: {skill: intimidation}
        success:
          text: '"I knew it," whispers {clerk?}. "I never saw you." He rings three friends to say who he never saw.'
        failure:
          text: He is not at liberty to open the gate. You are both not at liberty for some time.
          tick: chill
      - do: Go through as parcels
        words: [belt, conveyor, scanner, package, mail, post, hide]
        command: parcels
        hint: No record, so no welcome later. The scanner is set to Thorough.
        check: {skill: hide, who: you}
        success:
          text: You lie on the belt and think square thoughts. You come out marked FRAGILE, for the first time ever.
          edge: 1
        failure:
          text: The scanner finds something alive in the parcel, and corrects it. Then the belt jams.
          tick: chill
          effect: {harm: killed}
    to: past-the-gate
    things:
      gatekeeper:
        words: [clerk, keeper, guard, man]
        text: >-
          {clerk?} has worn two hollows in the desk with his elbows. He is looking at you as other
          people look at the sea.
      stamp:
        words: [wrapper, desk, forms]
        text: >-
          Everything on the desk is squared up for an emergency. Nearest his hand is a list of people
          to ring, starting with Bomb Disposal.
        finds:
          learn: "{clerk} of Gate Nine rings Bomb Disposal about anything secret."
      belt:
        words: [parcel belt, parcels, parcel, scanner]
        text: >-
          Parcels go through with no questions and no entry in the book. The scanner has a scorched
          patch at about the height of a trooper lying down.
      book:
        words: [thriller, novel, paperback]
        text: >-
          It is called The Man Who Came Through a Gate. The spine has gone at the place where the
          gatekeeper notices something.
      turnstile:
        words: [barrier]
        text: >-
          Waist high, with three arms. It has stopped the Rebellion for nineteen years, as far as
          anybody knows.
    talk:
      - who: clerk
        words: [job, gate, himself, life]
        say: '"A man once came through here with a ladder," says {clerk?}. "I often wonder about him."'
      - who: clerk
        words: [forms, permit, declare, back, return]
        say: >-
          "Declare it now and you get a permit," says {clerk?}. "Then all I do on the way back is
          taste it."
        learn: Food that is declared at Gate Nine is sampled on the way back.
      - who: clerk
        words: [book, thriller, reading, read, novel, story]
        asked: yes
        say: >-
          "It's about a courier," says {clerk?}. "He says that it's only sandwiches." He looks at
          you. "It is not sandwiches."
      - who: clerk
        words: [stamp, emergency, wrapper]
        asked: yes
        say: >-
          "It says EMERGENCY, in red," says {clerk?}. "Or I believe so. I didn't like to try it on
          anything ordinary."
      - who: clerk
        words: [parcels, parcel, belt, scanner]
        asked: yes
        say: >-
          "Parcels aren't my department," says {clerk?}. "I only count people out, and count them in
          again. It has always come to the same."
      - who: clerk
        words: [pass, need, want, through, papers]
        asked: yes
        say: >-
          "A purpose, and I write it down," says {clerk?}. "Or something with a seal on it. Or you
          could say that you can't say. Nobody ever has."
      - who: mate
        words: [gatekeeper, clerk, gate]
        asked: yes
        say: >-
          "Whatever we tell him, he'll have all morning to think about it," says {mate}. "And then
          we come back."
    clues:
      - learn: Anyone who passes Gate Nine as a parcel is taken for an impostor on the way back.

  past-the-gate:
    complication: regulations
    to: fork

  fork:
    title: You are here
    notes: "They choose one of three routes, and must come back by it. One may be quicker today."
    text:
      - >-
        The wall map of the {station} is a grey circle with an arrow pointing at all of it. There
        are three ways to the Concourse: over Shaft Twelve, through the laundry, or across the
        parade deck. One-way tickets are not issued. However you go, that is how you will be coming
        back, with your hands full.
      - >-
        The corridor splits in three. From the left comes the moan of Shaft Twelve, from the middle
        a smell of boiled capes, and from the right a brass band. Your pass is good for one route,
        there and back, so anything you break on the way will be waiting for you.
    random:
      - text: The display says that the bridge at Shaft Twelve is, for once, switched on.
        set: bridged
      - text: The display says that the laundry droids are on their oil break.
        set: oil-break
      - text: The display says that the parade is a squad short, and will take anybody.
        set: short-handed
    options:
      - do: Go by Shaft Twelve
        words: [left, bridge, moan, chasm, pit, twelfth]
        command: shaft
        hint: Short, if the bridge is on. Downwards it is the longest.
        set: by-shaft
        to: shaft
      - do: Go through the laundry
        words: [capes, smell, steam, washing, middle, boiled, uniforms, wash]
        command: laundry
        hint: Warm, which a lunch would like. Slow while the staff are about.
        set: by-laundry
        to: laundry
      - do: Cross the parade deck
        words: [band, brass, right, music, march, ground]
        command: parade
        hint: Smooth going, but slow unless you are part of the show.
        set: by-parade
        to: parade
    things:
      map:
        words: [wall map, arrow, circle, pass, signs]
        text: >-
          Three routes are marked. The shaft is the shortest and the draughtiest, the laundry is the
          warmest, and the parade deck has the best floor.
      display:
        words: [screen, board, notice]
        text:
          - when: bridged
            text: >-
              It says that the bridge at Shaft Twelve is switched on, which makes that the quick way
              today. There is an asterisk.
          - when: oil-break
            text: >-
              It says that the laundry droids are on their break, so that for once you could walk
              through unironed.
          - >-
            It says that the parade is a squad short. A squad that filled the gap would be marched
            straight across.
      corridor:
        words: [corridors, junction, ways, routes, floor]
        text: All three ways are the same grey. Footprints go down each of them, and a few come back.
    talk:
      - who: mate
        words: [way, route, back]
        say: >-
          "Whichever we pick, we do it again with soup," says {mate}. "I'd just like us to think about
          that at the shaft."
      - who: mate
        words: [quickest, fastest, shortest, shaft]
        asked: yes
        say: >-
          "The shaft's shortest," says {mate}. "Across, I mean. It's very long the other way."
      - who: mate
        words: [safest, warmest, laundry]
        asked: yes
        say: >-
          "The laundry's warm, which the soup would like," says {mate}. "I knew a man who went in
          there. We slid him home under a door."
      - who: mate
        words: [parade, band, music]
        asked: yes
        say: >-
          "Nobody's ever been killed on the parade deck," says {mate}. "It's called being
          dismissed."
    clues:
      - learn: The laundry is the one route on the {station} where a lunch can be warmed for nothing.
      - learn: >-
          Shaft Twelve is the hardest way to carry anything, since its ledge is freezing and its
          bridge draws Rebels.

  shaft:
    title: Shaft Twelve
    notes: "A bottomless gap. However they cross, they must later cross back carrying the lunch."
    text:
      - when: bridged
        text: >-
          Shaft Twelve is thirty feet across and goes down until it is a dot. The bridge is indeed
          switched on, at the energy-saving setting, which is four seconds in every minute. The
          lever that would keep it out is on the far side, next to the chute where replacement
          clones are delivered. The chute looks well used.
      - >-
        Nobody knows what Shaft Twelve is for. It is thirty feet across and goes down until it is a
        dot. The bridge retracts to save wear, and the lever that keeps it out is on the far side.
        So, you notice, is the chute where replacement clones are delivered.
      - >-
        The floor stops. Thirty feet away it starts again, with a bridge lever, a drinks machine and
        a clone delivery chute. In between is Shaft Twelve. Somebody dropped a spanner down it at
        the opening ceremony, and there is a sweepstake on when it will land.
    say:
      - '"I can see what''s coming," says {doomsayer}, looking at the chute, "and I hate it."'
      - '"Technically it counts as public transport," says {stickler}.'
      - '"I''d go," says {shirker}, "but I''ve only just broken these legs in."'
    options:
      - do: Step off, and be delivered over there
        words: [jump, die, clone, chute, fall, leap]
        command: step
        when: clones and not bridged
        hint: It costs a clone, and no time. The next you can lock the bridge out.
        text: You hand somebody your blaster and commute.
        effect: {harm: killed}
        set: [locked-out, fell]
        also: [{text: "You are on the far side. You pull the lever and wedge it. Faintly, you can still hear yourself."}]
      - do: Dash over while the bridge is out
        words: [run, sprint, timer, race, rush, hurry]
        command: dash
        when: bridged
        hint: It is on a timer. Reach the lever and it stays out for the way back.
        check: {skill: agility, who: you, vs: 10}
        success: {text: You get there with a yard of bridge to spare and jam the lever with a mint., set: locked-out, tick: chill -1}
        failure:
          text: You run out of bridge shortly before you run out of running.
          effect: {harm: killed}
          set: [locked-out, fell]
          also: [{text: "You have been delivered on the far side, at least, and can wedge the lever."}]
      - do: Shoot the lever
        words: [blast, fire, blaster, switch, aim, controls]
        command: shoot
        hint: The bridge will come out. It may not be much of a bridge afterwards.
        check: {skill: blasters}
        success: {text: "{actor aims} at the drinks machine and {actor:hits} the lever. The bridge shoots out, smoking."}
        failure:
          text: It takes sixty shots. The bridge comes out in the end, like someone surrendering.
          tick: chill
        set: shot-bridge
      - do: Swing across on a cable
        words: [rope, grapple, wire, tarzan, line, hook]
        command: swing
        hint: It leaves you a cable for later. It may be a live one.
        set: cable
        check: {skill: agility}
        success: {text: "{actor swings} over and {actor:sends} it back. Nobody is kissed for luck, though {mate} asks."}
        failure:
          text: "{actor finds} the live end. The rest of you use the other."
          effect: {who: actor, harm: killed}
    to: landing
    things:
      shaft:
        words: [shaft twelve, drop, hole, pit, dot, edge, spanner]
        text: >-
          The lights go down it in rings until they join up. The air that comes out would chill a
          lunch in a minute.
      lever:
        words: [bridge, bridge lever, controls]
        text: >-
          The lever would take a wedge. It would also take a blaster bolt, but then nothing would hold
          the bridge still for the way back.
      chute:
        words: [clone chute, delivery chute]
        text: >-
          Anyone who dies on this side is delivered on that one. A season ticket has been left on the
          mat.
      cable:
        words: [rope, wire, cables]
        text: >-
          A cable hangs from the roof, within reach. One end has a rubber grip, and the other has a
          dead moth stuck to it.
        finds:
          text: You make a note of which end is which.
          edge: 1
      machine:
        words: [drinks machine, drinks]
        text: >-
          It is on the far side, and has been out of everything but hot water since the station was
          a drawing.
    talk:
      - who: mate
        words: [shaft, deep, bottom, purpose, handrail, railing]
        asked: yes
        say: >-
          "They put in for a handrail once," says {mate}. "It was felt that people would lean on
          it."
      - who: mate
        words: [chute, delivered, hurt]
        asked: yes
        say: >-
          "You fall, you stop, and the next you comes out over there," says {mate}. "It's a clone
          gone, but it's very quick."
      - who: mate
        words: [cable, hold, weight, safe]
        asked: yes
        say: >-
          "It's either a rope or the mains," says {mate}. "They use the same supplier."
    clues:
      - learn: A bridge left locked out at Shaft Twelve is soon occupied by Rebels.

  laundry:
    title: The laundry
    notes: "Pressing droids hold the aisle. Befriending, flooding or shooting them each leaves a different way to warm the lunch later."
    text:
      - when: oil-break
        text: >-
          Every cape on the station comes here to be made to billow. It is as hot as a pie, and a
          steam main with a big red valve runs the length of the room. The pressing droids, who
          usually flatten anything that comes down the aisle, have downed irons. A trooper hangs
          over the rail beside them, very neatly.
      - >-
        Every cape on the station comes here to be made to billow. It is as hot as a pie. A steam
        main runs the length of the room, with a big red valve on it, and between you and the far
        door the pressing droids are flattening things. They have noticed that you are not flat.
      - >-
        Forty thousand identical black socks are going round overhead, being sorted into pairs. The
        air is like soup. The only aisle runs beside the steam main and through the pressing droids,
        who have a sign up: ANYTHING LEFT ON THIS FLOOR WILL BE IRONED.
    say:
      - '"I lost a good friend in here," says {old-hand}. "We got him back. He''s in a drawer."'
      - '"It''s like a holiday," says {optimist}, filling with sweat from the boots up.'
      - '"Is this where we come from?" asks {dimwit}.'
    options:
      - do: Stroll through during the break
        words: [amble, walk, saunter, wander, nod, casually, walk-past, quietly, resting]
        command: stroll
        when: oil-break
        hint: Nobody is offended, and they may be helpful later.
        text: The droids are sitting round a can. You wipe your feet. One of them lifts an iron in greeting.
        set: welcome
      - do: Book yourselves in as a service wash
        words: [customers, delicates, laundered, cycle, clean]
        command: wash
        when: not oil-break
        hint: Customers are always welcome back. Mind the temperature.
        set: welcome
        effect: {dirty: no}
        check: {skill: droids}
        success: {text: "{actor asks} for Delicates. You are at the far door in no time, smelling of meadow."}
        failure:
          text: It is a boil wash. You come out beautifully clean, and four inches tall.
          effect: {harm: killed}
          tick: chill
      - do: Open the valve and go under the steam
        words: [wheel, main, vent, fog, turn, release]
        command: valve
        hint: Certain, rusty and against the rules. It will be wet when you return.
        text: The room goes white. You leave by feel. Behind you the valve comes off and rolls away.
        set: flooded
        effect: {treason: 1, dirty: yes}
      - do: Shoot your way down the aisle
        words: [fight, attack, blast, fire, droids, pressers]
        command: shoot
        hint: They are Imperial property. They do have very nice gloves.
        fight:
          aim: Avoid being ironed
          foes: {kind: presser, count: 3}
          limit: 4
          ground:
            starch:
              name: a tank of starch
              use: blast
              do: open the starch
              text: It sets as it lands. They will never crease again, or bend.
            hamper:
              name: a laundry hamper
              use: cover
              do: everyone behind the hamper
              text: It is full of admirals' socks, and nothing is getting through that.
          turns:
            - text: The rinse cycle ends, and what was doing it comes to see about the noise.
              after: round
              brings: presser
        won: {text: The last one folds. You help yourself to its gloves., effect: {give: oven-gloves, treason: 1}}
        lost: {text: You get out under the door., tick: chill}
        set: wrecked
    to: landing
    things:
      pressers:
        words: [droids, droid, pressing droids, presser, irons, gloves, staff, sign]
        text:
          - when: oil-break
            text: >-
              They have their irons on the rest and their gloves off. Nothing short of gunfire would
              get them up before the hooter.
          - >-
            Each has two irons and a pair of thick oven gloves. They flatten trespassers, but there is
            a price list for customers.
      valve:
        words: [steam main, main, steam, pipe, red valve]
        text: >-
          It is held on by one rusty thread. It would be easy to open, and nobody would ever shut it
          again.
      washing:
        words: [capes, cape, socks, sock]
        text: >-
          It goes by overhead on hooks. The capes are labelled by billow, from Stiff Breeze up to Bad
          News.
      ticket:
        words: [laundry ticket, stub]
        text: >-
          A pink stub has stuck to your boot. It is for one cape, black, extra long, with a note about
          the wheezing.
        carry: a laundry ticket for a very long black cape
      trooper:
        words: [rail, flattened trooper, body, corpse, pockets]
        text: >-
          A trooper hangs over the rail, dead, an eighth of an inch thick, with a beautiful crease.
          His replacement has already been in to collect the boots.
    talk:
      - who: pressers
        words: [wash, service, steam, customer]
        say: >-
          "Customers get a free steam on their next visit," says the nearest droid. "Are you a
          customer, or are you washing?"
        learn: The laundry droids of the {station} will steam anything for a returning customer.
      - who: pressers
        words: [trooper, flattened, flat, killed, body]
        asked: yes
        say: '"He came in creased," says the nearest droid. "There has been no complaint."'
      - who: pressers
        when: oil-break
        words: [break, how long, hooter, rest]
        asked: yes
        say: >-
          "We are on our oil break," says a droid, not looking up. "You could be a heap of wet
          sheets for all I care."
      - who: pressers
        when: not oil-break
        words: [pass, through, aisle, door, let us]
        asked: yes
        say: >-
          "Anything in the aisle is an item," says the droid. "Anything with a ticket is a
          customer."
      - who: mate
        words: [droids, valve, steam]
        asked: yes
        say: >-
          "They only flatten what they can see," says {mate}, "and what isn't paying."
    clues:
      - learn: The laundry's steam valve comes off when it is opened, and the room fills with hot water.

  parade:
    title: The rehearsal
    notes: "A rehearsal fills the deck. Marching, announcing an Arrival or tunnelling decides their way back."
    text:
      - >-
        Ten thousand troopers are rehearsing for a visit from Somebody, who has cancelled every week
        for six years. They stand in blocks, with a long red carpet down the middle and nothing to
        put on it. The drill sergeant is looking for someone to be angry with. Your door is on the
        far side.
      - >-
        The parade deck is half a mile of black mirror. On it a guard of honour, a band and a cannon
        are practising the welcome for a Very Important Arrival, played today by a mop. The drill
        sergeant has just told the mop that it is not trying. There is no way round the edge.
    say:
      - '"Now that," sighs {thespian}, "is a house."'
      - '"I could watch this all day," says {toady}, loudly.'
      - '"Walk as if you''re carrying something," says {shirker}. "Always works."'
    options:
      - do: Fall in and march across
        words: [join, blend, ranks, formation, step, drill]
        command: march
        hint: Nobody notices you. They will expect you to do it again.
        set: enlisted
        first:
          - when: short-handed
            text: There is a gap exactly your shape. You are wheeled to the far door and told that you were adequate.
            edge: 1
          - check: {skill: disguise}
            success: {text: "{actor has} the idea of going as stormtroopers. It works perfectly."}
            failure: {text: You are by the far door when the whole block turns about. It is a long lap., tick: chill}
      - do: Say that the real Arrival is coming
        words: [vip, herald, lie, proclaim, visitor, sergeant, he-is-here, shuttle, landed, bellow]
        command: announce
        hint: Unauthorised, but they will put on a show when you return.
        text: >-
          You say that something will be coming through shortly that outranks everyone here. The
          sergeant's eyes fill. The mop is told to clear its desk.
        set: heralded
        tick: rumour 2
        effect: {treason: 1}
      - do: Crawl under the carpet
        words: [rug, sneak, tunnel, beneath, creep, burrow]
        command: carpet
        hint: A private tunnel, both ways. The cannon is wheeled over it.
        set: tunnel
        effect: {dirty: yes}
        check: {skill: sneaking}
        success: {text: A line of bumps crosses the deck. Ten thousand troopers have been told to face the front.}
        failure: {text: The sergeant sees a bump and has it rolled., effect: {harm: killed}}
    to: landing
    things:
      sergeant:
        words: [drill sergeant, instructor]
        text: >-
          He has a vein in his neck that keeps time. Under the shouting, this is a man who has waited
          years for anybody to arrive.
      troopers:
        words: [parade, ranks, blocks, guard, guard of honour, band]
        text:
          - when: short-handed
            text: >-
              There is a gap in the third block, just the width of Boar Squad, and that block is about
              to wheel toward your door.
          - >-
            They have been facing the front for so long that a spider has joined up two of them. One
            more squad would hardly show.
      carpet:
        words: [red carpet, deck, floor, mirror]
        text: >-
          The carpet runs all the way to the far door, and is loose at this end. There are wheel marks
          across the middle.
      cannon:
        words: [gun]
        text: >-
          The saluting cannon is loaded, and about a trooper wide. The mop that stands in for
          important visitors has better boots than you.
      mop:
        words: [arrival, stand-in]
        text: >-
          It has been the Very Important Arrival for six years, and has a cape of its own. It
          outranks you.
    talk:
      - who: sergeant
        words: [arrival, visit, somebody, parade, car]
        say: >-
          "SIX YEARS," says the sergeant, confidentially. "I HAVE KEPT THE STAFF CAR WARM FOR SIX
          YEARS."
        learn: The drill sergeant of the {station} keeps a heated staff car for important arrivals.
      - who: sergeant
        words: [door, cross, across, pass, through, permission]
        asked: yes
        say: '"NOBODY CROSSES MY DECK," says the sergeant, "EXCEPT IN STEP, OR WITH NEWS."'
      - who: sergeant
        words: [mop, trying]
        asked: yes
        say: '"IT HAS THE BEARING," says the sergeant. "IT LACKS THE COMMITMENT."'
      - who: sergeant
        words: [cannon, loaded, salute]
        asked: yes
        say: '"LOADED SINCE THE FIRST REHEARSAL," says the sergeant. "DO NOT LEAN ON IT."'
      - who: mate
        words: [somebody, visitor, who is coming, rehearsal]
        asked: yes
        say: >-
          "Nobody knows who," says {mate}. "Tall, they think. He keeps being called away to choke
          people."
    clues:
      - learn: A squad that joins the parade on the {station} is expected back for the throwing drill.

  landing:
    text:
      - Somewhere ahead, the {dish} is not getting any warmer.
      - It is another half a mile to the Concourse, all of it the same corridor.
    tick: chill
    first:
      - {when: by-laundry and not oil-break, text: The way out is behind nine hundred capes., tick: chill}
      - {when: by-parade and not short-handed, text: At the door you are caught by the anthem. It has eleven verses., tick: chill}
      - {when: by-shaft and not bridged, text: It takes a while to talk the last of the squad across., tick: chill}
    complication: amends
    to: concourse

  concourse:
    random:
      - complication: regulations
      - complication: malfunctions
    to: queue

  queue:
    title: The queue
    notes: "A Rebel codebreaker makes contact. Playing along is treason, but allows a peaceful handover; denial lowers Rumour."
    text:
      - >-
        The queue for Auntie's goes twice round the Concourse. Near the front is a person in a false
        moustache and a poncho, with leaves in their hair, whose library card says {spy?.name} and
        whose other card says Rebel Intelligence. {spy.they} beckons. "Your officer's so-called
        order. We have broken the code," {spy.they} murmurs.
      - >-
        Sixty people are waiting at Auntie's. The one at the front is reading a newspaper through
        two holes, and has a pot plant on a lead. "{spy?.name}," {spy.they} says, not moving
        {spy.their} lips. "I am not with Rebel Intelligence. We call it Project {codename}. We heard
        the order, and we have broken the code."
    say:
      - {when: green, text: '"Green is the forest moon. And no eyes: it is invisible. How big is it?"'}
      - {when: red, text: '"Red is the alert level. Extra eyes: it can see our base. Who else knows?"'}
      - {when: plain, text: '"No source. Eyes on the side. You have a man on our flank. What is the biscuit?"'}
    tick: rumour
    options:
      - do: Play along, for a place in the queue
        words: [pretend, agree, password, bluff, humour, wink]
        command: play
        hint: Straight to the front. It is treason, and they will expect delivery.
        text:
          - You say that the dumpling flies at midnight. {spy?} shuts {spy.their} eyes. "So soon," {spy.they} says, and lets you in.
          - You tap the side of your helmet. "Brave, brave soul," says {spy?}, and gives you ticket number one.
        set: contact
        tie: spy trusts you
        effect: {treason: 2}
      - do: Explain that it is only lunch
        words: [truth, honest, food, deny, convince, misunderstanding, no-code, just-lunch, noodles,
          soup]
        command: explain
        hint: If anyone believes it, fewer Rebels will come.
        check: {skill: bluff}
        success:
          text: '{actor has} to lie a bit to make it convincing. Shaken, {spy?} leaves the queue to stand down a wing.'
          tick: rumour -2
          set: doubted
        failure:
          text: '"That is exactly what you would say," says {spy?}, thrilled, and has you go over it again.'
          tick: [rumour, chill]
      - do: Arrest the entire queue
        words: [detain, custody, cuff, everybody, everyone, wall, nicked, hands-up, under-arrest]
        command: arrest
        hint: That clears it, and looks good on file. Their friends will be cross.
        set: arrested
        untie: spy trusts you
        tie: spy hates you
        check: {skill: intimidation}
        success:
          text: "{actor tells} them to go and find a cell. Forty turn out to be spies. {spy?} leaves by a vent."
          effect: {treason: -1, credits: 20}
        failure:
          text: Nobody will be arrested out of turn. Getting through them all takes ages, and {spy?} leaves by a vent.
          tick: chill
    to: counter
    things:
      disguise:
        words: [spy, moustache, poncho, newspaper, card, library card, leaves, pot plant, plant,
          stranger]
        text: >-
          It would be a better disguise without the potting compost. {spy?} has not slept for days,
          and has your officer's lunch order written up one arm.
      queue:
        words: [people, crowd, customers, line, concourse]
        text: >-
          Hardly any of them is looking at the menu. A good many are talking into their sleeves, and
          some of the sleeves are answering.
        finds:
          learn: Most of the queue at Auntie's is working for Rebel intelligence.
    talk:
      - who: spy
        words: [code, project, order, lunch]
        say: >-
          "Nobody orders a biscuit," says {spy?}. "I have had nine people on the biscuit since ten
          o'clock."
        learn: Rebel intelligence believes that the little biscuit is the key to Project {codename}.
      - who: spy
        words: [rebels, rebellion, job, family]
        say: >-
          "My mother sent me a card saying Happy Birthday," says {spy?}. "It took me a month, but I
          got to the bottom of it. We no longer speak."
      - who: spy
        words: [meaning, mean, means, decoded, broken, weapon]
        asked: yes
        say: >-
          "The sauce is the fuel," murmurs {spy?}. "The eyes are the guidance system. We do not yet
          know what 'no rush' means, as it was not said."
      - who: spy
        words: [want, help, deal, offer]
        asked: yes
        say: >-
          "Only to be near when it is handed over," says {spy?}. "Nod, and I can get you to the
          front. Everybody ahead of us is mine."
      - who: spy
        words: [moustache, disguise, leaves, plant, poncho, name]
        asked: yes
        say: >-
          "I have never been a pot plant," says {spy?}, and a little soil falls out of the poncho.
      - who: spy
        words: [agents, how many, others, queue]
        asked: yes
        say: '"I am quite alone," says {spy?}. Most of the queue nods.'
      - who: queue
        words: [wait, how long, waiting, line]
        asked: yes
        say: >-
          "I've been here since ten," says a man, into his sleeve. "Sorry. I've been here since
          ten," he says, to you.
      - who: mate
        words: [spy, queue, rebel]
        asked: yes
        say: >-
          "If that's a spy we should arrest it," whispers {mate}. "But it's very near the front."
    clues:
      - learn: Arresting the queue at Auntie's brings Rebel commandos to the Concourse.
      - learn: >-
          {spy} would take the little biscuit in place of the lunch, from someone thought to be a
          friend.

  counter:
    title: Auntie's
    notes: "They must recall the order. The wrong sauce is a fault; ringing to check costs Chill and Rumour."
    text:
      - >-
        {cook?} has four arms and has outlasted three governments. The {dish} sits at
        her elbow in a paper tub, smaller than you expected. "At seven Chill it's tepid," she says.
        "At three Dents it's a mess. Past that, don't tell them where you got it." A ladle hovers.
        "How did they want it?"
      - >-
        And there it is, under a lamp: one paper tub of {dish}, steaming gently. "Tepid
        at seven Chill, a mess at three Dents," says {cook?}, who is serving three
        other people with her other arms. "Sauce? Eyes?" All over the Concourse, people stop
        chewing to listen.
    say:
      - {when: chit and green, text: "You break the seal on the order. It says green sauce, no eyes."}
      - {when: chit and red, text: "You break the seal on the order. It says red sauce, extra eyes."}
      - {when: chit and plain, text: "You break the seal on the order. It says no sauce, eyes on the side."}
      - '"It was definitely blue," says {dimwit}.'
      - '"I wasn''t listening," says {toady}. "I was agreeing."'
      - '"Don''t look at me," says {mate}, to you and to the jar of eyes.'
    options:
      - do: Green sauce, no eyes
        words: [without-eyes, eyeless, hold-the-eyes, verde]
        command: green
        hint: Once it is on, it is on.
        text: The green sauce goes on with a hiss. The eyes, in their jar, look relieved.
        first: [{when: not green, set: wrong}]
      - do: Red sauce, extra eyes
        words: [more-eyes, double-eyes, lots-of-eyes, additional, loads-of-eyes, heavy-on-the-eyes]
        command: red
        hint: There is no getting it out again.
        text: She puts on a visor for the red sauce. The lunch now has a rather surprised expression.
        first: [{when: not red, set: wrong}]
      - do: No sauce, eyes on the side
        words: [plain, dry, separate, hold-the-sauce, without-sauce]
        command: side
        hint: The lid only goes on once.
        text: The eyes get a little pot of their own, from which they watch the lid go on.
        first: [{when: not plain, set: wrong}]
      - do: Ring the office and ask
        words: [call, phone, radio, comm, confirm, check]
        command: ring
        when: not chit
        hint: Sure to be right. It is slow, and everybody taps that line.
        text: '{boss?} repeats it, slowly. Four other people on the line ask how that is spelt.'
        tick: [chill, rumour]
    to: biscuit
    things:
      auntie:
        words: [cook, arms, ladle, woman, aunty]
        text: >-
          Three of her arms are working and the fourth is resting. They take it in shifts. She has not
          looked at your blaster once.
      sauces:
        words: [sauce, green sauce, red sauce, eyes, jar, lamp, counter]
        text: >-
          There is a green, a red, and a jar of eyes. None of them looks as if it could be got out
          again.
      telephone:
        words: [phone, comm, line, intercom]
        text: >-
          It would reach the office. It has so many taps on it that it has had to be given its own
          shelf.
    talk:
      - who: cook
        words: [officer, boss, usual, order, sauce]
        say: >-
          "That one's different every day," says Auntie. "I wrote it down, but a man in a poncho
          bought the pad."
      - who: cook
        words: [empire, governments, government, rebels]
        say: >-
          "The last lot had capes as well," says Auntie. "They all want it hot and they none of them
          tip."
      - who: cook
        words: [ingredients, recipe, made of, in it, meat]
        asked: yes
        say: '"What it says, mostly," says Auntie. "The rest is what was chasing it."'
      - who: cook
        words: [eyes, whose]
        asked: yes
        say: '"Nobody you know, dear."'
      - who: cook
        words: [chill, dents, tepid, last, keep, hot, cold]
        asked: yes
        say: >-
          "Tepid at seven Chill and a brick at ten," says Auntie. "A mess at three Dents and a stain
          at five. Walk fast and don't be shot."
      - who: cook
        words: [price, cost, how much]
        asked: yes
        say: >-
          "Eleven credits," says Auntie. "It was eleven under the Republic. It's the tub that gets
          smaller."
      - who: cook
        words: [recommend, best, favourite, difference]
        asked: yes
        say: >-
          "The green takes the roof off your mouth and the red puts it back," says Auntie. "But it's
          not you that's eating it."
      - who: mate
        words: [remember, order, sauce, said]
        asked: yes
        say: >-
          "I remember that there was a colour," says {mate}. "Or that there wasn't. It was said very
          clearly."
    clues:
      - when: green
        learn: "{boss} ordered {dish} with green sauce and no eyes."
      - when: red
        learn: "{boss} ordered {dish} with red sauce and extra eyes."
      - when: plain
        learn: "{boss} ordered {dish} with no sauce, and eyes on the side."

  biscuit:
    title: The little biscuit
    notes: "The Governor's daughter has the last biscuit. Arriving without one is a fault."
    text:
      - >-
        "No biscuits," says Auntie. "He had the last one." At the end of the counter sits eight feet
        of fur and ammunition, with a tiny saucer in front of it. It has eaten its greens first. It
        has been looking forward to the biscuit all through the meal, and has just picked up its
        napkin.
      - >-
        The biscuit tin is empty. The last one, says Auntie, went to that little girl there, the
        one with the balloon and the four bodyguards. She is the Governor's daughter. She has not
        opened it yet. She has seen you looking, and has begun, slowly, to smile.
    options:
      - do: Steal it
        words: [swipe, nick, pinch, snatch, pocket, grab, distract]
        command: steal
        hint: You will get the biscuit either way. You may not keep the arm.
        check: {skill: sleight}
        success: {text: "{actor leaves} a washer of the same weight in its place. You are well away before the crunch."}
        failure:
          text: "{actor gets} the biscuit. It has to be prised from the hand, once the hand has been found."
          effect: {who: actor, harm: maimed}
          tick: rumour
      - do: Requisition it as a component
        words: [confiscate, commandeer, demand, seize, device, unstable]
        command: component
        hint: Say that the Device is unstable without it. People are listening.
        tick: rumour
        check: {skill: intimidation}
        success: {text: 'It is handed over with great care. Under a table, somebody writes down "trigger".'}
        failure: {text: "You get it in the end, in exchange for doing a dance.", tick: chill}
      - do: Forge one from what is lying about
        words: [bake, fake, cook, counterfeit, flour, sugar]
        command: forge
        hint: It is only flour, sugar and a platitude.
        check: {skill: chemistry}
        success: {text: "{actor bakes} it on a blaster barrel, and {actor:copies} a motto off the wall."}
        failure: {text: "The first three go off. The fourth will do.", tick: chill}
      - do: Buy it
        secret: [buy, pay, purchase, bribe, credits, money]
        hint: Twenty credits. If you are short it will take an IOU, and that will start talk.
        first:
          - when: credits >= 20
            text: The price is twenty credits, and does not come down. You are not given the saucer.
            effect: {credits: -20}
          - text: >-
              The price is twenty credits, so you sign an IOU on behalf of the Empire. Under a
              table, somebody writes down that money is no object.
            tick: rumour
    to: paying
    things:
      biscuit:
        words: [little biscuit, saucer, tin, cookie, fortune]
        text: >-
          It is about the size and weight of a washer. There is nothing to it but flour, sugar and a
          slip of paper.
      customer:
        words: [owner, fur, creature, girl, little girl, daughter, bodyguards, balloon, ammunition,
          napkin]
        text: >-
          The biscuit's owner has taken in your armour and your blaster, and is not worried. You start
          counting the weapons over there, and stop at nine.
      flour:
        words: [sugar, shelf, wall, motto, ingredients]
        text: >-
          There is flour on the end of the counter, sugar in a bowl, and a calendar with a wise saying
          for every day.
    talk:
      - who: customer
        words: [biscuit, please, swap, give]
        text: >-
          The biscuit's owner listens to all of it, and moves the biscuit one inch further away from
          you.
      - who: cook
        words: [biscuit, recipe, more, bake]
        say: >-
          "Two of flour, one of sugar, and don't let it near a spark," says Auntie. "I'm not baking
          again till Monday."
        learn: Auntie's little biscuits are two parts flour to one of sugar, and explode if hurried.
      - who: customer
        words: [price, cost, how much, want, trade]
        asked: yes
        text: >-
          The biscuit's owner looks you over, and writes 20 on a napkin. It could be bought, then.
      - who: cook
        words: [customer, owner, girl, fur, who]
        asked: yes
        say: >-
          "A regular," says Auntie. "I wouldn't, dear. The last one who tried is in the stockpot,
          waving."
      - who: cook
        words: [another, spare, back, other biscuits, substitute]
        asked: yes
        say: >-
          "If I had another I'd have sold it," says Auntie. "And your officer counts."
      - who: mate
        words: [biscuit, matter, without, skip]
        asked: yes
        say: >-
          "We can't go back without it," says {mate}. "It's the only part that gets read."
    clues:
      - learn: "{boss} always looks for the little biscuit, and counts it a fault if it is missing."

  paying:
    first:
      - when: cash
        text: You pay with Special Weapons money. Auntie holds it up to the light, and the light goes out.
        to: setting-off
      - to: bill

  bill:
    title: Eleven credits
    notes: "They brought no cash for this. They can pay, pawn, taste the sauce, wash up or charge it."
    text:
      - >-
        Three of Auntie's hands hold out the bag. The fourth holds out nothing, palm upward. "Eleven
        credits." You explain that it is for the Empire. She points to a row of helmets over the
        fryer, in the styles of three governments, each with a bill tucked in it.
      - >-
        "Eleven credits," says Auntie, and keeps hold of the bag. Stormtrooper armour has no
        pockets, a decision that saved the Empire billions. Behind her is a sink, piled to the
        ceiling, and a card that says TASTER WANTED FOR NEW SAUCE, NO FUTURE NECESSARY.
    options:
      - do: Pay her out of your own money
        words: [cash, credits, eleven, coins, wallet, settle, buy, count, counter, my-money]
        command: pay
        when: credits >= 11
        hint: Instant. You will not be getting it back.
        text: You keep it in your boot. Auntie takes it with the tongs.
        effect: {credits: -11}
      - do: Leave your datapad as security
        words: [pawn, collateral, deposit, tablet, pledge, iou]
        command: datapad
        when: datapad
        hint: Instant. You will be charged for losing it.
        text: She drops it in a drawer with forty others. They all start reporting each other.
        effect: {lose: datapad}
        tie: you owes cook
      - do: Taste the new sauce
        words: [taster, sample, sip, volunteer, eat, spoonful]
        command: taste
        hint: Free and quick, if you live. If not, there will be mopping.
        check: {skill: survival, who: you}
        success: {text: 'You see through time, briefly. "Too mild," says Auntie, making a note.', edge: 1}
        failure: {text: 'There is a lovely note of citrus, and then your boots fill. Auntie gets out the mop, for the next you.', effect: {harm: killed}, tick: chill}
      - do: Wash up
        words: [dishes, sink, plates, scrub, pots, clean]
        command: wash
        hint: Slow and greasy, but the lunch waits on the stove, mostly.
        text: It is the first thing Boar Squad has ever wiped out.
        effect: {dirty: yes}
        tick: chill
      - do: Charge it to the project
        secret: [charge, account, tab, invoice, expenses, spy, rebel, rebels]
        text: You say that your friend in the disguise is paying. {spy?} is honoured, and asks for a receipt.
    to: setting-off
    things:
      auntie:
        words: [cook, hand, hands, palm, aunty]
        text: >-
          The palm is perfectly steady. It has been held out to emperors, and it was not the palm that
          gave way.
      bills:
        words: [bill, slate, tab, accounts]
        text: >-
          The Empire's credit ran out years ago. The only account in good standing is headed FRIENDS
          OF THE POT PLANT, and is paid weekly.
        finds:
          text: It does not seem to be checked. Anything might be charged to it.
          learn: Rebel intelligence keeps an account at Auntie's, and pays whatever is charged to it.
      sink:
        words: [dishes, washing up, plates, pans]
        text: The pile goes up to the ceiling and along it. It is slow work, and greasy to the shoulder.
      sauce:
        words: [new sauce, card, taster, spoon]
        text: >-
          The new sauce is kept in a dish inside another dish. The spoon that stirred it is shorter
          than the others.
      helmets:
        words: [helmet, fryer]
        text: >-
          Three helmets, from three governments, each with a bill for eleven credits tucked in the
          visor. There is a fourth hook.
    talk:
      - who: cook
        words: [credit, pay, money, bill, discount]
        say: >-
          "I don't mind whose money it is," says Auntie. "Some people would be honoured to pay for
          that bag."
      - who: cook
        words: [spy, rebel, rebels, moustache]
        say: >-
          "Always in that queue, and never orders," says Auntie. "But pays, dear. You could learn from
          that."
      - who: cook
        words: [helmets, helmet, whose, fryer]
        asked: yes
        say: >-
          "Customers who said it was for the government," says Auntie. "I let them keep the heads.
          Mostly."
      - who: cook
        words: [sauce, taster, taste, safe, poison]
        asked: yes
        say: >-
          "It's nearly right," says Auntie. "The last taster got as far as 'interesting'."
      - who: cook
        words: [sink, dishes, how long, washing]
        asked: yes
        say: >-
          "Only the one pile," says Auntie. "I'll keep it on the stove for you, when I think of it."
      - who: cook
        words: [receipt, expenses]
        asked: yes
        say: >-
          "You can have a receipt," says Auntie. "They won't pay it, but it's something to be buried
          with."
      - who: mate
        words: [money, lend, borrow, credits]
        asked: yes
        say: >-
          "I'd lend it you," says {mate}, "but I'm saving up for a clone."

  # And back

  setting-off:
    goal: Deliver it under 7 Chill, 3 Dents
    text:
      - The lunch leaves the lamp. Every camera on the Concourse turns to follow it.
      - You pick up the bag. It weighs about as much as a lunch, which strikes the onlookers as sinister.
    tick: [chill, rumour]
    first:
      - {when: contact, to: handover}
      - to: snatch

  handover:
    title: The handover
    notes: "The spy expects the weapon. The biscuit or a double swap satisfies the Rebels and thins the last fight."
    text:
      - >-
        You turn round with the lunch, and the Concourse has changed. The sweeper, the busker and
        both people on the bench all have the same moustache. {spy?} steps forward with an identical
        bag. "You have done enough," {spy.they} says. "We can get you out. There is a farm."
      - >-
        {spy?} is waiting where the queue was, with a lead-lined pram. "Put it in gently. Eleven
        worlds have pledged ships on the strength of this." Behind {spy.them}, some large people are
        pretending to choose a postcard. One of them is crying a little, at your courage.
    options:
      - do: Slip them the little biscuit
        words: [cookie, give, hand-over, offer, decoy, fortune]
        command: biscuit
        hint: No fight, and friends for life. The biscuit will be missed.
        text: '"There is a slip of paper inside," breathes {spy?}. They bear it away at a run, in formation.'
        set: [no-biscuit, friendly]
        tie: spy owes you
      - do: Swap the bags, then swap them back
        words: [switch, exchange, shuffle, trick, sleight, switcheroo]
        command: swap
        hint: They leave happy with their own bag, or they notice.
        check: {skill: sleight, who: you}
        success:
          text: After the fifth swap only you are sure. {spy?} salutes, and carries {spy.their} own sandwiches off to be analysed.
          set: friendly
        failure: {text: After the fifth swap you are holding the cold one., to: safe-house}
      - do: Shout "Rebels!" and hold on tight
        words: [yell, alarm, fight, attack, betray, refuse]
        command: shout
        hint: A fight, with the first shot yours. It looks well on your file.
        text: '"A triple agent," says {spy?}, with real admiration, and dives behind the postcards.'
        effect: {treason: -1}
        set: ready
        untie: spy trusts you
        tie: you betrayed spy
        to: food-court
    to: first-leg
    things:
      agents:
        words: [rebels, people, sweeper, busker, bench, moustache, postcard, postcards]
        text: >-
          There are more of them every time you count. None has drawn a weapon. They think that you
          are a hero, and so are standing badly for a fight.
      contact:
        words: [spy, pram, identical bag, sandwiches]
        text: >-
          {spy?} has brought something to carry it away in, and keeps glancing at the corner of your
          bag where the biscuit is.
    talk:
      - who: spy
        words: [biscuit, project, weapon, deal]
        say: >-
          "Even a piece of it would do," says {spy?}. "Anything with writing on. We have people who
          can work from crumbs."
      - who: spy
        words: [farm, defect, escape, thanks]
        say: >-
          "I have never trusted anybody before," says {spy?}. "It is a curious feeling. I keep wanting
          to decode it."
        tie: spy trusts you
      - who: spy
        words: [want, bag, pram, plan]
        asked: yes
        say: >-
          "Only the bag," says {spy?}. "We take it apart, we find the flaw, and some farm boy does
          the rest."
      - who: spy
        words: [agents, how many, people, refuse, what if]
        asked: yes
        say: >-
          "These? Passers-by," says {spy?}. "They would be terribly hurt if you said no. So, in the
          end, would you."
      - who: mate
        words: [rebels, agents, farm, defect]
        asked: yes
        say: >-
          "I wouldn't mind a farm," whispers {mate}. "I'm only saying it so that you can report me
          and we'll both look keen."
    clues:
      - learn: Rebels who go away happy from a handover send fewer commandos afterwards.

  snatch:
    title: The Concourse again
    notes: "The whole queue is Rebels. Fight, threaten the lunch or ride a trolley out; a fall loses the bag."
    text:
      - when: arrested
        text: >-
          The Concourse is very empty since you arrested it. Your footsteps echo. So do some others.
          {spy?} is back, dusty from the vent, with everyone who was on the waiting list to be a
          spy. "Put down the weapon," {spy.they} calls. You put down your blaster. "Not that," says
          {spy?}.
      - when: doubted
        text: >-
          {spy?} is waiting where the queue was, looking wretched. "I told them it was lunch,"
          {spy.they} says. "They said that I had been got at. They have sent some people anyway,
          though not the good ones." Some people stand up from behind the salad bar.
      - >-
        You have carried the lunch eleven feet when the whole queue turns round and throws off its
        ponchos. "Only lunch," says {spy?}. "An armed squad, at a run, for lunch. What sort of
        organisation do you take yours for?" There are tables, a trolley, and a long way to the door.
    options:
      - do: Turn over a table and fight
        words: [flip, shoot, attack, fire, cover, overturn, kick-over, blasting]
        command: table
        hint: Finish it quickly, or they will get their hands on it.
        text: The lunch gets the table. You get what is left, which is a menu.
        to: food-court
      - do: Hold a blaster to the lunch
        words: [threaten, gunpoint, ransom, bluff, back-off, tub, gets-it, one-more-step, hostage]
        command: hostage
        hint: They dare not risk it. Everyone will hear about this.
        tick: rumour
        check: {skill: intimidation, who: you}
        success:
          text: '"Back," screams {spy?}, "it could take out the whole sector!" You leave through a lane of raised hands.'
          to: first-leg
        failure:
          text: Your blaster goes off. It only wings the lid, but both sides gasp.
          tick: dents
          to: food-court
      - do: Ride the trolley out
        words: [cart, wheel, escape, flee, scoot, roll]
        command: trolley
        hint: Fast, and hard on a paper tub. It has one bad wheel.
        tick: dents
        check: {skill: vehicles}
        success: {text: "{actor steers} for the wall, so that it goes through the door.", to: first-leg}
        failure: {text: It describes a graceful curve and delivers the lunch to the Rebellion., to: safe-house}
    things:
      rebels:
        words: [people, queue, ponchos, spies, agents, spy]
        text: >-
          Every one of them is watching the bag and nobody is watching you. When it tilts, they all
          lean.
        finds:
          learn: The Rebels will do anything sooner than see Project {codename} damaged.
      trolley:
        words: [wheel, cart, door]
        text: >-
          It would get you to the door in seconds. The front left wheel points at the Rebels whichever
          way you turn it.
      tables:
        words: [table, salad bar, fryer, trays, concourse]
        text: >-
          The tables tip easily. Beyond them are a salad bar with a very thick sneeze guard, and a
          deep fryer on one loose bolt.
    talk:
      - who: spy
        words: [lunch, weapon, bag, surrender]
        say: '"You are carrying it very level," says {spy?}, "for something that is only lunch."'
      - who: spy
        when: arrested
        words: [arrest, vent, arrested]
        say: >-
          "Four hundred yards of ventilation," says {spy?}, "and I thought about you the whole way."
        tie: spy hates you
      - who: spy
        words: [want, terms, demands, deal]
        asked: yes
        say: >-
          "The tub, on the floor, lid upward," says {spy?}. "Then you may all go and be
          stormtroopers somewhere else."
      - who: spy
        words: [taste, try, prove, spoon, soup]
        asked: yes
        say: >-
          "Taste it?" says {spy?}. "You would like that, wouldn't you?"
      - who: mate
        words: [rebels, how many, odds]
        asked: yes
        say: >-
          "More than us," says {mate}. "But they daren't hit the bag, so I'm going to stand near the
          bag."
    clues:
      - learn: >-
          If the Rebels get the lunch they will take it to a safe house nearby, and may be frightened
          into giving it back.

  food-court:
    title: The Battle of the Food Court
    notes: "A fight among the tables. If the Rebels get the bag, it goes to their safe house."
    text:
      - Both sides have orders not to hit the bag. It is the safest object in the galaxy, and you are standing next to it.
      - It will be on stamps one day. At the time, it is mostly trays.
    first:
      - when: ready
        fight:
          aim: Drive them off before they grab it
          foes: &snatchers
            - {kind: rebel, count: 2}
            - {kind: rebel, round: 2, when: not doubted}
            - {kind: commando, round: 2, when: arrested or rumour >= 5}
            - {kind: rebel, round: 2, when: contact}
            - {kind: rebel, round: 3}
          start: drop
          limit: 5
          ground: &court-ground
            fryer:
              name: the deep fryer
              use: blast
              do: tip the fryer
              text: Nine years of oil cross the floor. The smell brings somebody out of the queue.
              power: 3
              brings: rebel
            salad:
              name: the salad bar
              use: cover
              do: everyone behind the salad bar
              text: Nobody has ever been near it, and the sneeze guard is rated for artillery.
            trays:
              name: the tray return
              use: drop
              do: start the tray return
              text: The belt takes hold of a bootlace. There is a hatch at the end, and then a rinse.
          turns: &court-turns
            - text: A Rebel climbs on a table and starts explaining what the lunch means to the galaxy.
              brings: orator
        won: &held
          text: The lunch is still yours. A fishing line comes down from the balcony, and settles for a napkin.
        lost: &grabbed
          text: A fishing line comes down from the balcony, and the lunch goes up it.
          to: safe-house
      - fight:
          aim: Drive them off before they grab it
          foes: *snatchers
          limit: 5
          ground: *court-ground
          turns: *court-turns
        won: *held
        lost: *grabbed
        fled: {text: "You leave over the counters, using the lunch to open doors.", tick: dents 2}
    to: first-leg

  safe-house:
    title: The safe house
    notes: "The Rebels are interrogating the lunch, which is cooling. The squad must get it back by force or bluff."
    goal: Get the lunch back
    tick: chill
    text:
      - >-
        You follow the smell to a shop called Ordinary Carpets. In the back, the lunch sits in a
        glass tank while Rebel analysts work on it with long rubber gloves. They have drawn it on a
        blackboard, with a trench down one side and an arrow. "The weak point," one is saying, "is
        the lid."
      - >-
        The drips lead to a door marked NOT A BASE. Through the keyhole you can see the lunch on a
        chair, with a lamp in its face. They have been questioning it for five minutes. "It's well
        trained," says an analyst, rolling up his sleeves. Another is unpacking a drill.
    options:
      - do: Kick the door in
        words: [breach, storm, burst, attack, fight, raid]
        command: kick
        hint: They are only analysts. Be quick, or they will get it on a ship.
        fight:
          aim: Get the lunch back
          foes: [{kind: analyst, count: 3}, {kind: commando, round: 2}, {kind: commando, count: 2, round: 4}]
          task: {do: grab the tub, skill: agility, need: 2}
          limit: 4
          ground:
            lamp:
              name: the interrogation lamp
              use: blast
              do: turn the lamp round
              text: They blink, and two of them confess.
            board:
              name: a wall of red string
              use: block
              do: pull down the red string
              text: Everything is connected, and now so is everybody.
          turns:
            - text: The drill is plugged in. It needs the socket that everything else was using.
              after: progress
              wrecks: yes
        won: {text: You have it. They have put a little numbered flag in it., tick: dents}
        lost: {to: defected}
      - do: Knock, and say that it is armed
        words: [bomb, bluff, explode, warn, ticking, live]
        command: armed
        hint: They may beg you to take it. This will not calm anyone down.
        tick: rumour 2
        check: {skill: bluff}
        success: {text: '{actor asks} whether it has started steaming yet. It is passed out to you on a shovel.'}
        failure:
          text: They panic and throw it out of the window. You are under the window, as it happens.
          effect: {harm: wounded, dirty: yes}
          tick: dents 2
      - do: Report it lost with all honours
        words: [give-up, quit, surrender, leave, write-off, home]
        command: abandon
        when: chill >= 8 or dents >= 4
        hint: It is past saving anyway. The errand ends here.
        to: defected
    to: first-leg
    things:
      analysts:
        words: [analyst, rebels, gloves, drill, scientists]
        text: >-
          None of them could hit a wall. They jump whenever the lunch gurgles, and the commandos who
          guard them are only a shout away.
      door:
        words: [keyhole, shop, sign, window, carpets]
        text: >-
          One kick would do it. There is also a knocker, and the people inside look ready to believe
          anything bad.
      apparatus:
        words: [tank, blackboard, lamp, chair, diagram, string]
        text: >-
          They have a Geiger counter, a stethoscope and a chart. Everything has come back normal,
          which has frightened them badly.
    talk:
      - who: analysts
        words: [lunch, findings, armed, weapon]
        say: >-
          "It is getting colder," says an analyst, through the door. "All by itself. What happens when
          it reaches zero?"
      - who: analysts
        words: [return, give back, want, ransom]
        asked: yes
        say: >-
          "It is a prisoner of war," calls an analyst, "and is being treated as one. It has been
          offered a cigarette."
      - who: analysts
        words: [carpets, shop, base, open]
        asked: yes
        say: '"We are closed," says a voice. "And carpets."'
      - who: mate
        words: [analysts, guards, how many, inside]
        asked: yes
        say: >-
          "Lab coats, mostly," says {mate}, at the keyhole. "It's who they'd scream for that I
          mind."
    clues:
      - learn: >-
          The Rebels keep a fast ship behind their safe house, and anything that they hold for long
          leaves on it.

  first-leg:
    goal: Deliver it under 7 Chill, 3 Dents
    also:
      - when: economy and not cosy
        text: Noon. The heating goes off, and frost starts across the lid.
        tick: chill 2
      - when: lumpy and not cradle
        text: Noon. The gravity stops, and then delivers the backlog. You land on the lunch.
        tick: dents 2
      - when: economy and cosy
        text: Noon. The heating goes off. You lose two toes, but the cosy keeps out the worst.
        tick: chill
      - when: lumpy and cradle
        text: Noon. The gravity hiccups. You crack the ceiling; the lunch, in its cradle, is only startled.
        tick: dents
    complication: escort
    to: homeward

  homeward:
    text:
      - You start back the way you came, at the fastest walk that does not slop.
      - It is the same half mile of corridor going back, but now people press themselves against the walls.
    tick: chill
    first:
      - {when: by-shaft, to: shaft-again}
      - {when: by-laundry, to: laundry-again}
      - to: parade-again

  shaft-again:
    title: Shaft Twelve again
    notes: "The shaft, as they left it. The ledge is safe but cold; dying is quick."
    text:
      - when: locked-out and not fell
        text: >-
          You jammed the bridge out so well that it has become a popular route. Halfway over, some
          Rebels have put up a barrier and a sign saying IMPERIAL SOUP INSPECTION. The paint is
          wet. A cold wind is coming up the shaft, and the clone chute hums on the far side.
      - when: fell
        text: >-
          The bridge is still out, just as you left it, and the Rebellion has found it very
          convenient. Some of them are sitting in the middle with a net. A cold wind is coming up
          the shaft, with something in it that sounds like you, still going.
      - when: shot-bridge
        text: >-
          Since you shot its lever the bridge has been going in and out like a tongue. Maintenance
          has been, and has left a cone. On the far side is the clone chute, and between here and
          there is a draught that would take the heat out of a star.
      - >-
        Your cable is where you left it. Swinging on it took both hands, you now recall, and that
        was without a tub of {dish}. Somebody has chalked on the wall, "THE DEVICE PASSED THIS WAY",
        and tomorrow's date. On the far side, the clone chute hums.
    options:
      - do: Rush the bridge
        words: [charge, attack, fight, shoot, barrier, storm]
        command: rush
        when: locked-out
        hint: A level crossing for the lunch, if you can clear it in time.
        fight:
          aim: Clear the bridge
          foes: &blockers [{kind: rebel, count: 2}, {kind: rebel, count: 2, round: 2}]
          cover: no
          limit: 4
          ground:
            controls:
              name: the bridge controls
              use: drop
              do: shorten the bridge
              text: It is now a yard shorter, at the end that somebody was using.
          turns:
            - text: On a ledge across the shaft, somebody unpacks a very long case.
              brings: marksman
        won: {text: "You carry it over like a crown. The Rebels will be landing some time next week."}
        lost: {text: "In the end both sides edge past each other, breathing in.", tick: chill}
      - do: Go over with it in your teeth
        words: [mouth, bite, swing, jump, leap, cable]
        command: teeth
        when: not locked-out
        hint: It is all in the timing, and the lunch will feel any mistake.
        check: {skill: agility, who: you}
        success: {text: You arrive with your eyes shut and a mouthful of handle. Not a drop is spilt.}
        failure: {text: "You meet the far wall lunch first, and are hauled up by it.", tick: dents 2}
      - do: Lob it, die, and catch it over there
        words: [throw, toss, chuck, clone, chute, hurl]
        command: lob
        when: clones
        hint: It costs a clone. The vat takes nine seconds, so throw it high.
        text: You throw the lunch as high as you can, and step off.
        effect: {harm: killed}
        check: {skill: thrown, who: you, vs: 10}
        success:
          text: You put out two brand-new hands, and it drops into them. They are still warm from the vat.
          tick: chill -1
        failure: {text: You are just in time to stop it with your face., tick: dents}
      - do: Edge round by the ledge
        words: [shuffle, sidle, inch, creep, careful, wall]
        command: ledge
        hint: Nothing gets dented. It is slow, and bitterly cold.
        text: The ledge is four inches wide and has a suggestions box on it.
        tick: chill 2
      # Hidden until the doormat, where it is listed: used early, it stops keeping the bag warm.
      - &reheat
        do: Set the detonator to Simmer
        secret: [reheat, simmer, defrost, catering, microwave]
        when: warmer
        stay: yes
        hint: It takes off 3 Chill and is never seen again. The dial is loose.
        effect: {take: reheater}
        clear: warmer
        tick: chill -3
        check: {skill: demolitions, vs: 10}
        success: &simmered {text: It turns the tub slowly round for five seconds and goes ping.}
        failure: &cratered {text: That was Crater. The lunch comes down nicely browned., effect: {harm: killed}, tick: dents}
    to: second-leg
    things:
      bridge:
        words: [cable, barrier, sign, net, cone, chalk, crossing]
        text:
          - when: locked-out
            text: >-
              The bridge is level and steady, and would be perfect for soup if it had fewer Rebels on
              it. Its controls are at your end.
          - when: shot-bridge
            text: >-
              It goes out for a count of three and in for a count of two. Now and then it does a one.
          - Your cable still hangs there. The only thing left to hold a bag with would be your teeth.
      ledge:
        words: [wall, edge, shaft, wind, draught]
        text: >-
          The ledge goes all the way round, and has frost on it. Nothing would be spilt there, and
          nothing would stay warm.
      chute:
        words: [clone chute, vat]
        text: >-
          Nine seconds from death to delivery, it says. Something thrown high enough would still be in
          the air.
      rebels:
        when: locked-out
        words: [inspectors, rebel]
        text: >-
          There are two on the bridge and two more coming. They have left themselves nothing to hide
          behind.
    talk:
      - who: rebels
        when: locked-out
        words: [inspection, soup, pass, move]
        say: '"Routine check," calls one of the Rebels. "Long live the, you know. Him."'
      - who: mate
        words: [ledge, safe, safest, cold]
        asked: yes
        say: >-
          "The ledge won't spill it," says {mate}. "It'll just be a sorbet."
      - who: mate
        words: [throw, catch, chute, work]
        asked: yes
        say: >-
          "It's been done with a sandwich," says {mate}. "He said that the hard part was
          remembering, when he woke up, to put his hands out."
      - who: rebels
        when: locked-out
        words: [want, toll, authority, papers]
        asked: yes
        say: >-
          "We just need to take the soup away and look at it," calls a Rebel. "On another planet."
    clues:
      - learn: A fresh clone's hands are warm enough from the vat to take the chill off a lunch.

  laundry-again:
    title: The laundry again
    notes: "The laundry, as they left it. Its heat can take off Chill, at some risk."
    text:
      - when: welcome
        text: >-
          The droids remember you, and have heard what you are carrying. They have stopped the
          socks as a mark of respect. Their foreman rolls up and asks, shyly, whether the Device
          would care to be pressed. Behind it the boiler door stands open, white as noon.
      - when: flooded
        text: >-
          Nobody found the valve. The laundry is now a lake, just off the boil, with capes cruising
          in it like rays. A basket bobs at the near shore. It is eighty yards across and about a
          trooper deep, and it is the warmest place a lunch could wish for.
      - >-
        The droids you shot have been laid out under a fitted sheet. With nobody to press it, the
        washing has kept coming, and the aisle is now a mountain of hot towels. There is a way over
        the top, past the open door of the boiler. Something under the towels is still ironing.
    options:
      - do: Ask for a light steam
        words: [press, foreman, droids, iron, gentle, politely]
        command: steam
        when: welcome
        hint: It will warm it up, if they understand "light".
        tick: chill -1
        check: {skill: droids}
        success: {text: "It comes back piping, on a hanger."}
        failure: {text: "It comes back piping, with a crease down the front.", tick: dents}
      - do: Float it over in the basket
        words: [boat, raft, sail, paddle, punt, lake]
        command: float
        when: flooded
        hint: Gently warming. There are rapids by the drain.
        tick: chill -1
        check: {skill: traverse}
        success: {text: "{actor punts}. The lunch reclines. It is the nicest part of anybody's day."}
        failure: {text: You all go through the spin cycle together., tick: dents}
      - do: Climb the towels
        words: [mountain, pile, scramble, summit, heap, clamber]
        command: towels
        when: wrecked
        hint: Soft and warm, apart from whatever is underneath.
        check: {skill: sneaking}
        success: {text: You cross the summit with the lunch in a bathrobe., tick: chill -1}
        failure: {text: An iron comes up through the towels like a shark., effect: {hit: machinery}, tick: dents}
      - do: Hold it in the heat yourself
        words: [boiler, furnace, reheat, burn, sacrifice, fire, climb-into-the-boiler, warm-it-up]
        command: hold
        when: clones
        hint: It costs a clone and a Dent, and takes off 2 Chill.
        text: You hold it where it is hottest, at arm's length, until it is done. You are done slightly sooner.
        effect: {harm: killed}
        tick: [chill -2, dents]
      - do: Hurry through by the wall
        words: [run, rush, dash, lint, skirt, straight]
        command: hurry
        hint: No warmer and no worse. You will be covered in lint.
        text: You come out the other end looking like something from an ice planet.
        effect: {dirty: yes}
      - *reheat
    to: second-leg
    things:
      droids:
        when: welcome
        words: [foreman, droid, pressers, sheet, iron]
        text: >-
          The foreman has put on a clean cover. Its dial goes from Light to Linen, and the two are
          very close together.
      lake:
        when: flooded
        words: [water, basket, capes, drain, flood]
        text: >-
          The water is just off the boil, and the basket looks sound. There is some white water over
          by the drain.
      towels:
        when: wrecked
        words: [mountain, washing, heap, sheet, droids, iron]
        text: >-
          They are hot from the dryer and very soft. A ridge moves slowly through them, hissing,
          toward any noise.
      boiler:
        words: [boiler door, heat, furnace, fire]
        text: A tub held in that heat would come up beautifully. So would the person holding it.
      wall:
        words: [lint, fluff, aisle]
        text: >-
          There is a dry way along the wall, knee deep in lint. It would do nothing for the lunch, or
          for your armour.
    talk:
      - who: droids
        when: welcome
        words: [steam, press, device, light]
        say: >-
          "We did an ambassador once," says the foreman. "He asked for Light, too. He looked very
          smart."
      - who: mate
        words: [boiler, heat, warm, survive]
        asked: yes
        say: >-
          "It'd warm the lunch," says {mate}. "I'd tell the next you that it was quick."
      - who: droids
        when: welcome
        words: [safe, linen, dial, setting]
        asked: yes
        say: >-
          "It has never gone to Linen by itself," says the foreman. "It has always been jogged."

  parade-again:
    title: The Arrival
    notes: "The parade, as they left it. A bold crossing saves Chill; the slow march adds to it."
    text:
      - when: heralded
        text: >-
          They believed you. Ten thousand troopers crash to attention as the lunch comes through
          the door. The band strikes up. There is a child with flowers. The sergeant, weeping
          openly, asks whether it would care to inspect the men, and mentions that the cannon is
          loaded for the salute.
      - when: enlisted
        text: >-
          "THERE you are," screams the sergeant. Your places have been kept. The parade has moved on
          to the part where everyone throws what they are holding in the air, spins twice and
          catches it. He looks at the tub. He has heard the rumours, but drill is drill.
      - >-
        Your tunnel is still there, but word has got round about bumps in the carpet, and the whole
        parade is now watching it with its safety catches off. From the far end some other bumps
        have started toward you. They are wearing ponchos. The cannon is pointing at your exit.
    options:
      - do: Let the lunch take the salute
        words: [inspect, review, speech, car, honours, ceremony]
        command: salute
        when: heralded
        hint: There is a heated staff car, if you can keep the speeches short.
        tick: rumour
        check: {skill: customs}
        success: {text: "{actor says} that it is too moved to speak. It is rushed out in the heated staff car.", tick: chill -1}
        failure: {text: It has to meet all the colonels., tick: chill}
      - do: Throw, spin and catch
        words: [toss, twirl, juggle, routine, join, places]
        command: drill
        when: enlisted
        hint: Do it well and you will be given a lift. Try to catch the same thing.
        check: {skill: thrown}
        success: {text: "Ten thousand rifles and one {dish} rise, turn and fall as one. The sergeant sends you on in his own car.", tick: chill -1}
        failure: {text: "{actor catches} a rifle. Some way off, a trooper smartly shoulders the lunch.", tick: dents 2}
      - do: Meet them under the carpet
        words: [fight, attack, crawl, tunnel, bumps, ponchos, rug]
        command: under
        when: tunnel
        hint: A very low fight. The lunch is safe if it is a short one.
        fight:
          aim: Win the carpet
          foes: *blockers
          cover: no
          limit: 4
          ground:
            tacks:
              name: a box of carpet tacks
              use: blast
              do: scatter the tacks
              text: Two of the bumps rise sharply.
            underlay:
              name: a roll of underlay
              use: cover
              do: everyone behind the underlay
              text: It is the first soft thing that the Empire has ever issued you.
          turns:
            - text: Overhead, ten thousand troopers mark time. Everything under the carpet is now flat.
              after: round
              round: 2
              wrecks: yes
        won: {text: Some of the bumps stop moving. The rest of you come out by the door.}
        lost: {text: The sergeant has the carpet beaten., tick: dents 2}
      - do: Be fired from the cannon, hugging it
        words: [launch, cannonball, gun, barrel, shot, fly]
        command: cannon
        when: clones
        hint: It costs a clone. Very quick, rather warming, and you are the padding.
        text: You cross the parade deck in a second and a half. The lunch is lifted out of you, hardly marked.
        effect: {harm: killed}
        tick: [chill -1, dents]
      - do: Slow march, eyes front
        words: [funeral, solemn, walk, procession, pace, steady]
        command: slow
        hint: Nobody interrupts a slow march. It is called that for a reason.
        text: Everyone assumes that it is a funeral, and that it must have been somebody very small.
        tick: chill
      - *reheat
    to: second-leg
    things:
      sergeant:
        words: [drill sergeant, car, staff car]
        text: >-
          He has one eye on you and one on the tub. Behind him his staff car is waiting, with the
          heater running.
      parade:
        words: [troopers, band, men, child, flowers, colonels, ranks]
        text: >-
          Ten thousand helmets are trying to see the bag without turning. Only a slow march would get
          by them unquestioned.
      cannon:
        words: [gun, barrel, salute]
        text: >-
          It points at the far door. The barrel is warm, and would take one trooper curled round one
          tub.
      carpet:
        when: tunnel
        words: [bumps, tunnel, ponchos, tacks]
        text: >-
          You count two bumps, and two more behind them. There is no room under there for a long
          fight.
    talk:
      - who: sergeant
        when: heralded
        words: [lunch, device, salute, speech]
        say: '"IS IT PLEASED?" whispers the sergeant. "DOES IT WANT TO MEET THE COLONELS?"'
      - who: sergeant
        when: not heralded
        words: [drill, throw, lunch, bumps]
        say: '"I DO NOT CARE WHAT IT IS," says the sergeant. "ON MY DECK IT KEEPS IN STEP."'
      - who: sergeant
        words: [cannon, fired, safe, aim]
        asked: yes
        say: >-
          "IT HAS NEVER MISSED THAT DOOR," says the sergeant. "THE DOOR HAS NOT ALWAYS BEEN OPEN."
      - who: mate
        words: [parade, cannon, march]
        asked: yes
        say: >-
          "Slow's safe and cold," says {mate}. "Everything quick, here, goes up in the air at some
          point."

  second-leg:
    text:
      - The loudspeakers announce that there is no such thing as Project {codename}, and which way it is heading.
      - On every screen, a retired general is pointing at a diagram of the tub.
    tick: rumour
    also:
      - {when: not cosy and not warmer, tick: chill}
      - when: rumour >= 7
        text: People have started lining the route. Some hold up babies to see. It slows you down.
        tick: chill
    complication: hazards
    to: gate-again

  gate-again:
    first:
      - {when: declared, to: customs}
      - {when: awed, to: disposal}
      - to: lockdown

  customs:
    title: Anything to declare
    notes: "Because they declared food, the clerk wants a sample. His ladle costs a Dent."
    text:
      - >-
        {clerk?} has your permit ready at Gate Nine, and has had it framed. "One 'lunch'," he says,
        doing the fingers. Unfortunately you declared it as food, and food must be sampled. He has
        tucked a napkin into his collar and written to his mother. He expects to die, and has never
        been so happy.
      - >-
        Gate Nine has been thinking about your forms. Nobody, {clerk?} reasons, would fill in all
        four for a real lunch. Still, it says food, so he must take a sample. He has brought a
        ladle. Next to him is an amnesty bin, for anything that you would rather not be found with.
    options:
      - do: Cite the exemption for soup
        words: [permit, rule, regulation, loophole, quote, argue, exempt, subsection, handbook,
          liquids]
        command: exemption
        hint: You have the permit. There is probably an exemption.
        check: {skill: customs}
        success: {text: '{actor finds} it under Coolants. "So that''s what it is," whispers {clerk?}, and stands well back.'}
        failure: {text: "There is one, but it is for thin soup. He measures.", tick: chill 2}
      - do: Let him take his sample
        words: [taste, ladle, spoonful, sip, allow, eat]
        command: sample
        hint: Quick, and it leaves a hole.
        text: He swallows, and waits for the end. "It tastes exactly like {dish}," he says. "The fiends."
        tick: [dents, rumour]
      - &amnesty
        do: Hand in your contraband first
        words: [bin, surrender, illegal, dump, ditch, discard]
        command: amnesty
        when: contraband
        stay: yes
        hint: No questions asked, here or at the debrief.
        text: It goes in the amnesty bin, which says thank you and takes your picture.
        effect: {take: [reheater, oven-gloves]}
        clear: warmer
      - *reheat
    to: third-leg
    things:
      gatekeeper:
        words: [clerk, napkin, ladle, collar]
        text: >-
          {clerk?} has combed his hair for this. The ladle he means to use would take out a fair part
          of the lunch.
      permit:
        words: [forms, form, frame, regulations, small print]
        text: >-
          The exemptions are on the back, in grey. Soup is not under Food, but there is a long section
          on Coolants.
        finds:
          text: You put your thumb in the place.
          edge: 1
      bin:
        words: [amnesty bin, amnesty]
        text: >-
          Whatever goes in here is not mentioned at the debrief. Nor does it come out again, should
          you want to reheat something.
    talk:
      - who: clerk
        words: [sample, taste, mother, die]
        say: >-
          "If I don't come through," says {clerk?}, "tell them that I was at Gate Nine, and that
          something happened."
      - who: clerk
        words: [thanks, permit, today]
        say: >-
          "You could have gone by Gate Eight," says {clerk?}, "and you came to me. I shan't forget
          it."
        tie: clerk owes you
      - who: clerk
        words: [ladle, how much, size, smaller, spoon]
        asked: yes
        say: >-
          "It's the regulation ladle," says {clerk?}. "There was a spoon, but I felt that the
          occasion called for more."
      - who: clerk
        words: [favour, owe, wave, friend, let us]
        asked: yes
        say: >-
          "I'd do anything for you," says {clerk?}. "That's why it has to be done properly. Unless
          there were a rule. I'd love there to be a rule."
      - who: clerk
        words: [bin, amnesty, contraband]
        asked: yes
        say: >-
          "No names, no questions," says {clerk?}. "So far it has had a bus ticket, and I put that
          in to start it off."

  disposal:
    title: Controlled conditions
    notes: "The clerk has called bomb disposal, who mean to freeze the lunch. They need a bluff or a substitute."
    text:
      - >-
        {clerk?} has told somebody. Gate Nine is now a wall of sandbags, and in front of it stands a
        bomb disposal droid with a drill. "Nobody is in trouble," says a loudspeaker, from a long
        way off. "Put the Device down. We are only going to make it safe, by freezing it."
      - >-
        You hardly know Gate Nine. There are floodlights, a cordon and a stall selling T-shirts.
        {clerk?} is giving an interview. A team in padded suits waddles out to meet you, towing a
        tank of liquid nitrogen, and asks in a soothing voice which wire is the noodle.
    options:
      - do: Warn them that cold sets it off
        words: [bluff, lie, freezing, nitrogen, explode, unstable, detonates, temperature,
          stand-back]
        command: warn
        hint: By now they will believe anything. The more Rumour the better.
        first:
          - when: rumour >= 6
            check: {skill: bluff, vs: 10}
            success: &believed
              text: They turn pale, wrap it in their own coats, and run ahead of you opening doors.
              tick: rumour
            failure: &sprayed
              text: '"Let''s find out," says somebody keen. You get most of yourself in the way.'
              effect: {harm: wounded}
              tick: chill 2
          - check: {skill: bluff}
            success: *believed
            failure: *sprayed
      - do: Give them {mate} to defuse instead
        words: [sacrifice, squadmate, volunteer, scapegoat, inside, offer]
        command: decoy
        hint: They must blow up something. The blast will rattle the tub.
        text: You say that the bag is a decoy and the Device is inside {mate}. They are very thorough.
        effect: {who: mate, harm: vaporized}
        tick: dents
      - do: Hand over the real detonator
        words: [reheater, surrender, bomb, contraband, genuine]
        command: detonator
        when: warmer
        hint: It gets rid of the evidence, and of your means of reheating.
        text: They are touched that you brought them something, and take it off to play with.
        effect: {take: reheater}
        clear: warmer
      - *reheat
    to: third-leg
    things:
      experts:
        words: [droid, team, bomb disposal, suits, drill, loudspeaker, squad]
        text: >-
          They have trained for years and never had a real one. They will not go home until they have
          frozen or blown up something.
      nitrogen:
        words: [tank, hose, freezer, sandbags, cordon, floodlights]
        text: >-
          The hose is furred with frost. A label says to ask first whether the device is the kind that
          cold sets off.
      gatekeeper:
        words: [clerk, interview, stall, shirts]
        text: >-
          {clerk?} has been given a blanket and a hot drink, and looks ten years younger. He waves.
    talk:
      - who: experts
        words: [device, freeze, wire, lunch]
        say: >-
          "You're doing very well," says Bomb Disposal. "Is there anything at all that it doesn't
          like?"
      - who: clerk
        words: [told, somebody, secret, why]
        say: >-
          "I only told three people," calls {clerk?}. "It's been the best day of my life. I owe it all
          to you."
        tie: clerk owes you
      - who: experts
        words: [soup, food, harmless, only, eat]
        asked: yes
        say: >-
          "That's what it wants you to think," says Bomb Disposal. "Has it said anything else?"
      - who: experts
        words: [nitrogen, cold, happen, how long]
        asked: yes
        say: >-
          "Two hundred below, for a minute or so," says Bomb Disposal. "Afterwards you can have it
          back. You could drive nails with it."
      - who: mate
        words: [bomb disposal, experts, cordon]
        asked: yes
        say: >-
          "They won't go until they've had something," says {mate}. "Why are you looking at me?"
    clues:
      - learn: >-
          Bomb Disposal on the {station} will accept any real explosive in place of the one that it
          came for.

  lockdown:
    title: No record of you
    notes: "The gate is shut against the false parcels. Post the lunch, bluff, or storm through."
    text:
      - >-
        According to Gate Nine you never left, so you cannot be coming back, so you are impostors.
        {clerk?} has been issued with sentries and a helmet. "The real Boar Squad is inside," he
        says. "They have been no trouble all day." The parcel belt is still running.
      - >-
        {clerk?} has counted the morning's parcels, and some of them had feet. Gate Nine is shut,
        with troopers behind it, and on the wall is a wanted poster of a stormtrooper. It is an
        excellent likeness. Only the parcel belt is still open, thumping things into a sack.
    options:
      - do: Post the lunch, and be arrested
        words: [mail, parcel, belt, surrender, cells, sack]
        command: post
        hint: The cells are on the right side, and never locked. Parcels get thrown.
        text: You are marched through the gate and told to find a cell. The lunch is waiting in the sack, under an anvil.
        tick: dents
        effect: {treason: 1}
      - do: Say that you are hunting the impostors
        words: [bluff, poster, imposters, accuse, pretend, chasing]
        command: hunt
        hint: You do have a very good description.
        check: {skill: disguise}
        success: {text: "{actor points} out that the sentries match the poster. They go quietly."}
        failure: {text: You are asked to stand in a line-up with yourselves. It is inconclusive., tick: chill 2}
      - do: Storm the gate
        words: [attack, fight, charge, shoot, turnstile, sentries]
        command: storm
        hint: They shoot no better than you do.
        fight:
          aim: Get the turnstile turning
          foes: [{kind: trooper, count: 3}, {kind: trooper, count: 2, round: 4}]
          task: {do: force the turnstile, skill: maintenance, need: 3}
          limit: 4
          ground:
            barrier:
              name: the car barrier
              use: drop
              do: raise the barrier
              text: A sentry who was leaning on it leaves for the upper deck.
            booth:
              name: the visitors' booth
              use: cover
              do: everyone into the booth
              text: You are each issued with a sticker.
          turns:
            - text: The turnstile clicks once, and the guardroom sends out the big gun.
              after: progress
              brings: gunner
        won: {text: It goes down as a training exercise. Both sides are failed., effect: {treason: 1}}
        lost: {text: It ends when the sentries' shift does., tick: chill 2}
      - *reheat
    to: third-leg
    things:
      sentries:
        words: [troopers, guards, sentry, helmet, poster, wanted poster]
        text: >-
          The sentries have been told to look for white armour and a blaster. They are taking great
          care not to look at one another.
      belt:
        words: [parcel belt, sack, parcels]
        text: >-
          The belt ends in a four-foot drop to a sack. A lunch would get through at once, with a
          corner knocked off.
      gatekeeper:
        words: [clerk, turnstile, gate]
        text: >-
          {clerk?} has his hand on the turnstile's lock. The bolts that hold it to the floor have not
          been tightened in his time.
    talk:
      - who: clerk
        words: [impostors, record, squad, book]
        say: >-
          "Impostors," says {clerk?}. "At my gate. Would you mind doing something menacing, while I
          get the camera?"
      - who: sentries
        words: [poster, impostors, orders]
        say: '"Move along," says a sentry. "No, stay there. Sorry. It''s my first lockdown."'
      - who: clerk
        words: [prove, proof, identity, recognise, remember, real]
        asked: yes
        say: >-
          "That's just what the real ones would say," says {clerk?}, "if they weren't inside, being
          no trouble."
      - who: clerk
        words: [belt, parcel, parcels, post]
        asked: yes
        say: >-
          "Parcels may pass," says {clerk?}. "I have nothing against parcels. It's the ones with
          feet."
      - who: sentries
        words: [description, look like, how many, looking for]
        asked: yes
        say: >-
          "White armour, about so high, can't shoot," says the sentry. "We've had to let a lot of
          people go."
    clues:
      - learn: The cells behind Gate Nine are never locked.

  third-leg:
    text:
      - The officers' decks have carpet, and air conditioning that you can feel through the lid.
      - Past the gate, every door is open a crack, with an eye in it. The steam is getting thin.
    tick: chill
    complication: escort
    to: corridor

  corridor:
    title: The last corridor
    notes: "Commandos roll a grenade under the bag. Returning or smothering it thins the coming fight."
    text:
      - >-
        You can see the office door when the wall beside it falls in. The Rebellion has spent its
        last ship on this. The commandos have had their heads shaved and their letters posted, and
        they have given up on capture. "If we can't have it, nobody can," says their captain, and
        rolls a grenade at the lunch.
      - >-
        Forty feet to go. The ceiling opens and Rebel commandos come down on ropes, the very best,
        each the last survivor of something. Their captain has a photograph of the tub, which he
        kisses and tears up. Then something small and beeping bounces along the carpet and stops
        under the bag.
    say:
      - {when: friendly, text: '"Sorry, friend," he adds. "What you gave us only raised more questions."'}
      - '"It''s got a bay leaf in it," screams {mate}. "That''s all! That''s the secret!"'
      - '"Nobody has ever gone to this much trouble over me," says {doomsayer}.'
      - '"They might just want directions," says {optimist}.'
    options:
      - do: Throw yourself on the grenade
        words: [dive, jump, sacrifice, lie-on, shield, body, belly-flop, flop, on-top, dive-on]
        command: smother
        hint: It costs a clone, and the lunch will not feel a thing.
        text: You do the sum, eleven credits against four, and lie down.
        effect: {harm: killed, treason: -1}
      - do: Kick it back
        words: [boot, punt, return, football, volley, foot]
        command: kick
        hint: It would thin them out. Miss, and it goes off under the tub.
        check: {skill: agility, who: you}
        success: {text: It goes back up the corridor like a rumour., set: thinned}
        failure: {text: You kick the lunch. It is the only thing that saves it., tick: dents 2, effect: {harm: wounded}}
      - do: Snatch the lunch clear
        words: [grab, dodge, pull, yank, tub, rescue]
        command: snatch
        hint: It gets a shaking. The squad gets the grenade.
        text: You dive one way with the tub. {mate} is left looking at the other thing.
        effect: {who: mate, harm: killed}
        tick: dents
      - do: Put a helmet over it
        secret: [helmet, bucket, bin, cover, lid]
        text: The helmet goes through nine decks. It is the first time one has ever stopped anything.
        set: thinned
    to: last-stand
    things:
      grenade:
        words: [bomb, beeping, something]
        text: >-
          It is small, round and beeping faster. It is just about the size of the inside of a helmet.
        finds:
          text: You are wearing one, and so is everybody else.
          learn: A stormtrooper's helmet fits exactly over a Rebel grenade.
      commandos:
        words: [rebels, captain, ropes, photograph, commando]
        text: >-
          They are bunched at the far end, where a grenade would do most good if it went back. None of
          them expects to see tomorrow.
      door:
        words: [office door, carpet, wall, ceiling]
        text: >-
          The office is forty feet off, past a sofa and a water cooler. The light over the door says
          BUSY.
    talk:
      - who: commandos
        words: [lunch, stop, surrender, why]
        say: >-
          "I have a daughter," says the captain. "I will not have her grow up in a galaxy with that in
          it."
      - who: commandos
        words: [soup, food, only, taste, stew]
        asked: yes
        say: >-
          "They told us that you would say that," says the captain. "They told us that it would even
          smell like it."
      - who: mate
        words: [grenade, how long, fuse]
        asked: yes
        say: '"Three," says {mate}. "Sorry, that was when you started asking."'
    clues:
      - learn: >-
          The door of {boss's} office has to be hacked, and the water cooler outside it explodes when
          shot.

  last-stand:
    title: Please knock and wait
    notes: "They must get the office door open under fire. High Rumour brings more attackers."
    text:
      - The office door is locked. A small light says that the officer is busy, and thanks you for your patience.
      - You reach the door, which wants your number, your purpose and which of these pictures contain a speeder.
    fight:
      aim: Get the door open
      foes:
        - {kind: commando, count: 2}
        - {kind: commando, round: 2, when: not thinned and not friendly}
        - {kind: commando, round: 3, when: rumour >= 5}
        - {kind: rebel, count: 2, round: 5}
      task: {do: work on the door, skill: hacking, vs: 12, need: 4}
      limit: 5
      ground:
        cooler:
          name: the water cooler
          use: blast
          do: shoot the water cooler
          text: It has been building up to this for years.
        sofa:
          name: the waiting-room sofa
          use: cover
          do: everyone behind the sofa
          text: It was designed so that nobody could get comfortable, and bolts cannot either.
        ticket:
          name: a take-a-number machine
          use: block
          do: make them take a number
          text: They are Rebels, but they were well brought up. They wait until it is called.
      turns:
        - text: The door asks you to prove that you are not a droid. Down the corridor, a long barrel slides out of a plant.
          after: progress
          brings: marksman
    won:
      text:
        - The door opens. It was a pull.
        - You fall through the door, and it shuts on the hopes of the galaxy.
    lost:
      text: You are still under fire, and under the lunch, when somebody comes out to complain about the noise.
      tick: [chill, dents]
    to: council

  council:
    title: The outer office
    notes: "High Command wants the lunch for its vault. They must bluff past, or give it up."
    text:
      - >-
        The outer office is full of admirals. They reason that if the Rebels want it so badly it
        must be ours, and each is ashamed not to have been told. "Project {codename}," says the
        oldest. "I was in on it from the start, of course." They have brought a vault, on wheels,
        and are holding it open.
      - >-
        High Command has come in person, and is standing round the coat rack. Not one of them had
        heard of Project {codename} an hour ago, and three now claim to run it. "Well done,
        trooper," says a Grand Moff. "It will be safe in the vault for a thousand years." The inner
        door is just behind him.
    options:
      - do: Ask which of them is cleared for it
        words: [clearance, authorised, security, challenge, credentials, rank, security-clearance,
          classified]
        command: cleared
        hint: None will dare to find out. Easier at 6 Rumour or more.
        first:
          - when: rumour >= 6
            check: {skill: intimidation, vs: 10}
            success: &parted
              text: There is a silence. Then each of them steps back, to make room for the others to be embarrassed.
            failure: &committee
              text: They form a subcommittee to find out. You get away during the election of a treasurer.
              tick: chill 2
          - check: {skill: intimidation}
            success: *parted
            failure: *committee
      - do: Offer a demonstration, through there
        words: [demo, show, display, present, pass-it-round, next-door]
        command: demonstrate
        hint: They will let you by, but each will want a hold of it first.
        text: It goes from hand to hand. One of them shakes it next to his ear.
        tick: dents
      - do: Let them have it
        words: [surrender, give, hand-over, relinquish, yield, give-up]
        command: vault
        when: chill >= 7 or dents >= 3
        hint: Nobody will ever see the state it is in. Nobody will get any lunch.
        to: classified
      - do: Tell them that it is about to go off
        secret: ["off", explode, ticking, bomb, evacuate, expire]
        text: You say that it will go off if it is left out much longer. You have never seen admirals run.
      - *reheat
    to: threshold
    things:
      admirals:
        words: [admiral, moff, grand moff, high command, officers, coat rack]
        text: >-
          Each is watching the others for a sign of what it is. Whenever the tub gurgles, they all
          measure the distance to the exit.
        finds:
          text: It occurs to you that lunch, left out, does go off.
          learn: High Command would run from anything that was said to be about to go off.
      vault:
        words: [safe, wheels]
        text: >-
          The door is two feet thick and the time lock is marked in centuries. Nobody would ever see
          the state of anything put in there.
      door:
        words: [inner door, office]
        text: It is six feet away, through solid braid. From behind it comes the tapping of a spoon.
    talk:
      - who: admirals
        words: [project, clearance, cleared, lunch]
        say: '"Naturally I know what it does," says an admiral. "Remind the others."'
      - who: admirals
        words: [vault, years, how long, open, key]
        asked: yes
        say: >-
          "It opens in a thousand years," says an admiral. "Sooner, in an emergency. Nine hundred."
      - who: admirals
        words: [charge, runs, leader, command, whose]
        asked: yes
        say: >-
          "I am," say three of them, and then each looks at the others with a new and terrible
          respect.
      - who: admirals
        words: [officer, boss, door, pass, orders, soup, food]
        asked: yes
        say: >-
          "Your officer thinks that it is lunch?" says the oldest. "Magnificent. Not even the
          handler was told."
      - who: mate
        words: [admirals, moff, vault]
        asked: yes
        say: >-
          "Not one of them knows what it is," whispers {mate}. "And they'd die before they'd be the
          first to ask."
    clues:
      - learn: >-
          None of High Command is cleared for Project {codename}, and each is afraid that the others
          are.

  threshold:
    first:
      - when: chill >= 7
        to: doormat
      - to: desk

  doormat:
    title: On the mat
    notes: "The lunch has gone tepid. This is the last chance to reheat it."
    text:
      - >-
        With one hand raised to knock, you feel the bottom of the tub. It is about as warm as a
        handshake. There is a power socket out here, rated for the main gun, and you have perhaps
        ten seconds. Through the door comes the sound of a napkin being shaken out.
      - >-
        You stop outside the inner door and lift a corner of the lid. No steam comes out. A skin has
        formed, and is thinking of becoming a crust. By the skirting board runs a bare cable marked
        SUPERLASER, DO NOT USE FOR KETTLES.
    options:
      - do: Set the detonator to Simmer
        words: [reheat, catering, reheater, warm, heat, dial, microwave]
        command: simmer
        when: warmer
        hint: It takes off 3 Chill and is never seen again. The dial is loose.
        effect: {take: reheater}
        clear: warmer
        tick: chill -3
        check: {skill: demolitions, vs: 10}
        success: *simmered
        failure: *cratered
      - do: Run the main gun's supply through it
        words: [socket, plug, superlaser, power, electricity, wire]
        command: cable
        when: clones
        hint: You will be the fuse. It may take off 2 Chill, or just the lid.
        check: {skill: chemistry, who: you}
        effect: {harm: killed}
        text: You take the tub in one hand and the current in the other. Somewhere a planet is let off.
        success: {text: The lunch is bubbling gently in what used to be your glove., tick: chill -2}
        failure: {text: The edges are black and the middle is as cold as ever., tick: dents}
      - do: Knock, and hope
        words: [enter, deliver, serve, door, go-in, risk]
        command: knock
        hint: One fault can be talked away, unless it is stone cold.
        text: You breathe on it a couple of times, inside your helmet, and go in.
    to: desk
    things:
      socket:
        words: [cable, power, superlaser, supply, skirting board]
        text: >-
          The supply is meant for the main gun, and has no fuse. There is a gap where one would go,
          about the size of a trooper.
      skin:
        words: [crust, steam, bottom]
        text:
          - when: chill >= 10
            text: >-
              It has set. This is past any talking, and unless it is heated here it will be served as
              a brick.
          - It would pass as tepid, which is one fault. If there is a second, no speech will cover both.
      door:
        words: [inner door, mat, doormat, napkin]
        text: >-
          The mat says GO AWAY. Through the door you can hear cutlery being moved a quarter of an
          inch.
    talk:
      - who: boss
        words: [lunch, hello, wait, coming]
        say: '"I can see your feet," calls {boss?}.'
      - who: mate
        words: [cold, warm, temperature, notice]
        asked: yes
        say: >-
          "It might pass," says {mate}, with a hand on the tub. "If we'd brought it to somebody
          else."
      - who: mate
        words: [socket, cable, safe, supply]
        asked: yes
        say: >-
          "It does a planet in four seconds," says {mate}. "So I'd say, for soup, don't blink."
      - who: boss
        words: [minute, moment, ready, nearly]
        asked: yes
        say: '"I have put my napkin on," calls {boss?}. "I do not take it off again for good news."'

  desk:
    title: Lunch
    notes: "The officer checks heat, damage, sauce and biscuit. One fault can be argued; two cannot."
    goal: Survive the first mouthful
    text:
      - >-
        {boss?} has cleared the desk and laid out a spoon. Behind you, admirals are taking
        turns at the keyhole. You put down the tub, for which so many have died, most of
        them you. {boss?} lifts the lid and looks for a long time.
      - >-
        It is very quiet in the office. Smoke is coming under the door. {boss?} has heard nothing
        all morning, having been on a call, and says, "You took your time." The lid comes off. The
        pot plant's understudy leans in.
    first:
      - {when: chill >= 10, to: stone-cold}
      - {when: dents >= 5, to: remains}
      - when: wrong and chill >= 7 or wrong and dents >= 3 or chill >= 7 and dents >= 3
        to: sent-back
      - when: no-biscuit and wrong or no-biscuit and chill >= 7 or no-biscuit and dents >= 3
        to: sent-back
      - {when: wrong or chill >= 7 or dents >= 3 or no-biscuit, to: complaint}
      - to: served

  complaint:
    title: One small thing
    notes: "There is exactly one fault. Talking it away wins; otherwise the lunch is sent back."
    text:
      - {when: wrong and green, text: '"I said green sauce," says {boss?}, "and no eyes." The lunch looks at you too.'}
      - {when: wrong and red, text: '"I said red sauce," says {boss?}. "I said extra eyes. Does this look extra to you?"'}
      - {when: wrong and plain, text: '"I said no sauce," says {boss?}, "and eyes on the side. Which side would you call this?"'}
      - {when: chill >= 7, text: '{boss?} puts in a finger, and leaves it there, quite comfortably. "This is tepid."'}
      - {when: dents >= 3, text: '"This has been sat on," says {boss?}, turning the tub round. "And is that a tyre mark?"'}
      - {when: no-biscuit, text: '{boss?} looks in the bag, and under the bag. "There is usually," {boss.they} says, "a little biscuit."'}
    say: One hand has drifted to the button that works the floor.
    options:
      - do: Say the Emperor has it this way
        words: [lie, bluff, majesty, palpatine, favourite, fashionable]
        command: emperor
        hint: Nobody can check. Nobody would dare to prefer anything else.
        check: {skill: bluff, who: you, vs: 20}
        success: {text: '"Does he?" says {boss?}. "Well, naturally. So do I."', to: served}
        failure: {text: '"The Emperor," says {boss?}, "has a yoghurt."', effect: {treason: 1}}
      - do: Grovel
        words: [beg, apologise, plead, kneel, sorry, flatter]
        command: grovel
        hint: It has to be among the great grovels.
        check: {skill: bootlicking, who: you, vs: 20}
        success: {text: "You get lower than the carpet. It gives {boss?} quite an appetite.", to: served}
        failure: {text: '"I have had better," says {boss?}, "from the furniture."'}
      - do: Offer to press the button yourself
        words: [trapdoor, floor, sacrifice, die, execute, punish]
        command: button
        when: clones
        hint: It costs a clone. A well-made fall often settles the stomach.
        text: You say that you will deal with the trooper responsible, and do.
        effect: {harm: killed}
        check: {skill: customs, who: you, vs: 20, bonus: 2}
        success: {text: '"I hope you will do better than the last one," says {boss?}, and picks up the spoon.', to: served}
        failure: {text: '"That was the best part of my lunch break," says {boss?}, "and you did it yourself."'}
    to: sent-back
    things:
      officer:
        words: [boss, spoon, hand]
        text: >-
          {boss?} is still holding the spoon. This is somebody who is very hungry, and would like to
          be given a reason.
      button:
        words: [floor, trapdoor, hinge, desk]
        text: >-
          The button works the square of floor that you are standing on. It is within your reach as
          well, and such gestures are appreciated.
      plant:
        words: [pot plant, understudy, keyhole]
        text: >-
          This is a different plant from this morning's. It is younger, and it is taking everything
          down.
    talk:
      - who: boss
        words: [sorry, lunch, battle, rebels]
        say: >-
          "I am told that there was a battle," says {boss?}. "I do not see what that has to do with my
          lunch."
      - who: plant
        words: [rebels, spy, hello]
        say: '"I''m only covering," whispers the plant.'
      - who: boss
        words: [button, floor, trapdoor, happen, punishment]
        asked: yes
        say: >-
          "It goes to the compactor," says {boss?}. "I am told that there is time, on the way, to
          think about sauce."
      - who: boss
        words: [another, again, replace, refund, fix]
        asked: yes
        say: '"Another?" says {boss?}. "It is five to two. There is a moon waiting."'
      - who: mate
        words: [officer, boss, excuse]
        asked: yes
        say: >-
          "It's only the one thing wrong," breathes {mate}. "Say something. Say it from over there."

  served:
    also:
      - {remember: officers-pet, forget: officers-grudge, untie: boss hates you, tie: boss trusts you}
      - {when: friendly, remember: rebel-contact}
    first:
      - {when: rumour >= 7, to: deterrent}
      - to: clean-plate

  # Endings

  deterrent:
    title: The ultimate weapon
    notes: "The officer eats the weapon, and six systems surrender."
    ending: success
    text:
      - >-
        {boss?} eats Project {codename} at the window, in full view of the Rebel fleet, and dabs
        {boss.their} lips. The fleet considers what kind of being could do that, and leaves. It is
        the greatest victory in the history of the {station}. The tub is made a Rear Admiral.
      - >-
        The word goes out on every Rebel channel: they have put the weapon inside an officer. Six
        systems surrender by teatime. {boss?}, who has noticed nothing, scrapes the tub and says
        that it was all right, but that tomorrow {boss.they} might try the other place.
    also:
      - {when: not no-biscuit, text: "The slip in the biscuit says {fortune}. It is classified at once."}

  clean-plate:
    title: It was lunch
    notes: "The officer eats lunch. Nothing else happens."
    ending: success
    text:
      - >-
        It takes {boss?} four minutes, while reading something else. Two intelligence services
        listen to every mouthful, and will be arguing about the burp for thirty years. "Same again
        tomorrow," says {boss?}, and lets you keep the bag.
      - >-
        {boss?} eats it. That is all. You realise that you, too, had been expecting something to
        happen. "Good," says {boss?}, possibly to you, and drops the most wanted object in the
        galaxy in the bin.
    also:
      - {when: not no-biscuit, text: "The slip in the biscuit says {fortune}. Nobody reads it."}
      - {when: no-biscuit, text: "Far away, the Rebel council unrolls a slip of paper. It says {fortune}."}

  sent-back:
    title: Two stars
    notes: "It is picked at, and put in the fridge."
    ending: partial
    text:
      - >-
        {boss?} eats it anyway, slowly, looking at you throughout. Then {boss.they} leaves Auntie a
        review. The review is intercepted, and on the strength of "disappointing, will not be using
        again" the Rebellion holds a three-day party.
      - >-
        {boss?} eats round the worst of it, sighing, and asks how your number is spelt. The rest
        goes in the office fridge with a name on it. Both sides will be sending agents after it for
        years, by which time it really will be a weapon.
    also:
      - {when: wrong, text: It was not what was ordered. This is mentioned with every spoonful.}
      - {when: not wrong and chill >= 7, text: It was tepid. You will be hearing that word at your appraisal.}
      - {remember: officers-grudge, forget: officers-pet, untie: boss trusts you, tie: boss hates you}
      - {when: friendly, remember: rebel-contact}

  classified:
    title: Need to know
    notes: "The lunch gets a moon and a budget."
    ending: partial
    text:
      - >-
        The vault closes on the {dish} and is wheeled off under fighter escort. You are thanked by
        an admiral. {boss?} puts {boss.their} head out to ask where lunch has got to, and is told
        that {boss.they} does not have the clearance.
      - >-
        Project {codename} is given a moon, a staff of nine thousand and a budget second only to
        the gun's. It is said to be growing something. {boss?} has a packet of crackers, and writes
        your number on the wrapper.
    remember: officers-grudge
    also: [{when: friendly, remember: rebel-contact}]

  stone-cold:
    title: Served cold
    notes: "It arrives cold. The officer orders a sandwich."
    ending: failure
    text:
      - >-
        {boss?} puts in the spoon and lets go. It stays where it is. {boss.they} lifts the spoon,
        and the lunch comes with it, in the shape of the tub. R&D will later find that it stops
        blaster fire, which your armour does not. So it was a secret weapon, and you are blamed for
        that as well.
      - >-
        "I asked for one thing," says {boss?}, and knocks on the {dish}, which is not in. Outside,
        the battle for it is entering its second hour. {boss.they} sends down to the canteen for a
        sandwich. It comes at once, by tube. There has always been a tube.
    remember: officers-grudge
    also: [{when: friendly, remember: rebel-contact}]

  remains:
    title: Contents may settle
    notes: "It arrives destroyed, and the Rebels award medals."
    ending: failure
    text:
      - >-
        The tub contains a piece of another part of the tub. The {dish} itself is spread over two
        miles of corridor, where teams from both sides are collecting it with swabs. {boss?} looks
        at the stain on your chest plate, and then, for one terrible moment, at the spoon.
      - >-
        There is a hole in the bottom, through which {boss?} looks at you. The Rebellion announces
        the destruction of Project {codename} and gives out medals in a large hall. You are not
        invited, though you did most of the work.
    effect: {dirty: yes}
    remember: officers-grudge
    also: [{when: friendly, remember: rebel-contact}]

  defected:
    title: In enemy hands
    notes: "The Rebels keep the lunch."
    ending: failure
    text: >-
      The lunch leaves on the fastest ship the Rebellion has. Their best minds study it for a month,
      until a night watchman eats it. A postcard comes, thanking you for your service to freedom.
      It comes care of {boss?}, who is having a cracker.
    remember: [officers-grudge, rebel-contact]

  uncollected:
    title: Order not collected
    notes: "The clones run out. Lunch goes to Lost Property."
    ending: failure
    text: >-
      The vats run dry a little before one. A cleaning droid finds the {dish}, puts it in Lost
      Property, and so ends the gravest crisis of the war. {boss?} rings down for another squad, and
      asks whether they could bring a pudding.

complications:

  escort:
    - text: >-
        A mouse droid has smelt the lunch, and told the others. There are now about two hundred
        behind you, in perfect silence. When you stop, they stop. The front one has a tiny fork.
      options:
        - do: Order them back to work
          words: [shoo, command, binary, scram, disperse, shout]
          command: dismiss
          hint: They are not very good at being told.
          check: {skill: droids}
          success: {text: "{actor says} something short in binary. They reverse, shocked."}
          failure: {text: It was the word for "help yourselves"., tick: dents}
        - do: Wade through, holding it high
          words: [push, lift, overhead, walk, trample, plough]
          command: wade
          hint: The lunch is out of their reach. Your ankles are not.
          text: It is like paddling in staplers.
          effect: {harm: wounded, dirty: yes}
    - text: >-
        A medical team runs up with a stretcher, steps over {mate}, who is on fire, and asks whether
        the lunch is all right. They have a heated blanket and a roll of tape, and authority to use
        only one.
      options:
        - do: Ask for the blanket
          words: [heated, warm, wrap, tuck, cover]
          command: blanket
          hint: Less Chill. Nobody will get round to {mate}.
          text: They tuck it in and tell it that it has been very brave.
          tick: chill -1
          effect: {who: mate, harm: killed}
        - do: Ask for the tape
          words: [patch, mend, repair, stick, seal]
          command: tape
          when: dents
          hint: One Dent fewer. Nobody will get round to {mate}.
          text: The operation is a success. The surgeon lights a cigar from {mate}.
          tick: dents -1
          effect: {who: mate, harm: killed}
        - do: Ask them to put {mate} out
          words: [save, help, rescue, fire, flames, douse]
          command: extinguish
          hint: The squad will love you. It is a misuse of resources.
          text: They do it with very bad grace. {mate} will remember this for as long as {mate.they} lives, so until about two.
          effect: {teamwork: 2, treason: 1}
    - text: >-
        Something tall in a black cloak is blocking the corridor, and the lights are being dramatic
        about it. "I sense great power in that bag," it says. "And onions." It raises a glove, and
        the lunch begins to lift out of your hands.
      options:
        - do: Hang on
          words: [grip, cling, pull, tug, resist, hold, grab, heels, dig-in, never-let-go,
            hold-tight]
          command: hang
          hint: It is the dark side against a paper handle.
          check: {skill: unarmed-combat}
          success: {text: '{actor dangles} until it gets embarrassed. "It is not yet ready," it says, and sweeps off.', tick: rumour}
          failure: {text: The handle goes. The lunch hits the ceiling and the cloak remembers a meeting., tick: dents 2}
        - do: Tell it to get its own
          words: ["no", defy, insult, mine, back-off, buy]
          command: refuse
          hint: It will need that hand to choke you.
          text: It lets go of the lunch at once, and gives you its full attention.
          effect: {harm: killed, teamwork: 1}
    - text: >-
        A man from Insurance catches you up. The lunch has been valued at nine billion credits, and
        the policy says that it may not be carried by anyone worth less than the excess. He has
        looked you up.
      options:
        - do: Argue that you are packaging
          words: [wrapping, container, plastic, claim, loophole, policy]
          command: packaging
          hint: You are white, plastic and thrown away afterwards.
          check: {skill: customs}
          success: {text: He reclassifies you. Packaging gets a better pension., effect: {credits: 30}}
          failure: {text: Packaging has to be drop-tested., effect: {hit: long-drop}, tick: dents}
        - do: Wait while he rings head office
          words: [stay, patient, call, phone, allow, hold]
          command: wait
          hint: It will be allowed in the end.
          text: Head office says that it is fine so long as you die first.
          tick: chill
    - text: >-
        A bounty hunter steps out, checks a hologram of the tub against the tub, and tells it that
        it can come warm or it can come cold. She has not looked at you at all.
      options:
        - do: Sell her the napkins
          words: [blueprints, plans, serviettes, offer, trick, bluff]
          command: napkins
          hint: Say that they are the blueprints.
          check: {skill: bluff}
          success: {text: "She turns one over, sees a ring of gravy, and whistles.", effect: {credits: 40}, tick: rumour}
          failure: {text: "She fires a freezing ray, as a warning. It is not you that she warns.", tick: chill 2}
        - do: Defend the lunch
          words: [fight, shoot, attack, protect, blast, hunter]
          command: defend
          hint: There is only one of her. There has only ever needed to be.
          fight:
            aim: See her off
            foes: {kind: hunter}
            hold: 3
            ground:
              meter:
                name: her parking meter
                use: block
                do: point at her parking meter
                text: She swears, and goes to find change.
          won: {text: Her parking runs out.}
    - when: wrong
      weight: 5
      text: >-
        The station news is running the intercepted order along the bottom of every screen, with
        experts. You read it. You lift the lid. It is not what is in the tub. There is a first aid
        box on the wall, with dyes, tweezers and some spare eyes.
      options:
        - do: Operate
          words: [fix, surgery, tweezers, dye, correct, first-aid]
          command: operate
          hint: It can be put right, with the lid off.
          tick: chill
          check: {skill: medical}
          success: {text: "{actor asks} for a swab, and then a spoon. Its own cook would not know.", clear: wrong}
          failure: {text: It is now wrong in a way that nobody could have ordered., tick: dents}
        - do: Put the lid back on
          words: [close, shut, cover, ignore, leave, seal]
          command: lid
          hint: One fault can be talked away, if it is the only one.
          text: You press it down all round, like a conscience.
    - when: here rebel
      weight: 2
      text: >-
        The lights flicker. When they come back there is a homing beacon stuck to the lid, with a
        note: "Ours is the one with the bag, don't shoot the one behind." Nobody has been near it
        but the squad. Everyone is now trying to stand behind.
      options:
        - do: Compare handwriting
          words: [note, writing, traitor, investigate, identify, samples]
          command: compare
          hint: It would name the traitor, or waste everybody's time.
          check: {skill: assess}
          success: {text: 'Only {rebel} dots an i with a little starbird.', effect: {who: rebel, expose: yes}, tick: rumour -1}
          failure: {text: You were all taught by the same machine., tick: chill}
        - do: Peel it off
          words: [remove, pull, unstick, rip, discard, pry]
          command: peel
          hint: Some of the lid will come too.
          text: You stick it on a passing major, who is abducted almost at once.
          tick: [dents, rumour -2]
        - do: Leave it on
          words: [ignore, keep, stay, nothing, carry-on]
          command: leave
          hint: No harm to the lunch. Company is coming.
          text: It beeps all the way, in a hopeful sort of key.
          tick: rumour 2
    - when: here informer
      weight: 2
      text: >-
        Internal Security rings. A source close to you, about four feet, reports that you have been
        smelling the Asset. Smell is information. They would like to know what you have learned.
      options:
        - do: Deny having a nose
          words: [lie, bluff, noseless, never-smelled, innocent, denial, no-nose, noses]
          command: deny
          hint: With the helmet on, it is your word against the source's.
          check: {skill: bluff, who: you}
          success: {text: "They apologise. Just behind you, somebody's datapad is docked a day's pay.", effect: {treason: -1}}
          failure: {text: "Your stomach rumbles, and is taken down in evidence.", effect: {treason: 2}}
        - do: Stop and give a full statement
          words: [confess, cooperate, report, admit, describe, truth]
          command: statement
          hint: Slow, and very good for your file.
          text: You say "cumin". There is a pause, and a distant siren.
          effect: {treason: -2}
          tick: [chill, rumour]
    - when: here sensitive
      weight: 2
      text: >-
        You trip. The tub sails off down a stairwell, stops in mid-air, and hangs there, trembling.
        Behind you somebody is breathing very hard and trying to make it sound like a cough.
      options:
        - do: Take it, and do not turn round
          words: [grab, ignore, pretend, retrieve, pluck, thanks]
          command: take
          hint: No harm done. The camera will think the lunch can fly.
          text: You thank the air conditioning. Somebody says that it is welcome.
          tick: rumour 2
        - do: Spin round and see who
          words: [behind, whirl, expose, unmask, culprit, jedi]
          command: spin
          hint: There is a reward for these people. It will break their concentration.
          text: "{sensitive} has one arm out, and turns it into a stretch. There is a splat, three floors down."
          effect: [{who: sensitive, expose: yes}, {credits: 50}]
          tick: dents
    - when: here alien
      weight: 2
      text: >-
        The bag feels lighter. A long thin tongue is coming out of it, going along the floor, and
        disappearing among the squad's boots. Everybody is looking straight ahead. Somebody is
        humming with pleasure.
      options:
        - do: Stamp on it
          words: [stomp, tread, boot, squash, crush, step]
          command: stamp
          hint: You will learn whose it is. It will leave in a hurry.
          text: '"Nothing," says {alien}, thickly, before anyone has asked.'
          effect: {who: alien, expose: yes}
          tick: dents
        - do: Coax it out
          words: [tickle, gently, lure, persuade, tempt, ease]
          command: coax
          hint: Gently, and no names.
          check: {skill: wildlife}
          success: {text: "{actor tickles} it. It withdraws, and tidies the lid on the way.", effect: {teamwork: 1}}
          failure: {text: "It has to be unwound from the handle, a turn at a time.", tick: chill}
    - when: remembered officers-grudge or remembered officers-pet
      text: >-
        {boss?} comes on in your helmet, having your number by heart, to ask where you are now. And
        now. {boss.they} can see a little picture of you on a map, and it seems to be going round
        in circles.
      options:
        - do: Say that you are two minutes away
          words: [nearly-there, almost, soon, reassure, lie, stall]
          command: two
          hint: It is traditional.
          check: {skill: bootlicking, who: you}
          success: {text: '{boss?} has the doors ahead of you held open, on other people.', tick: chill -1}
          failure: {text: You are told to stand still while you are shouted at., tick: chill}
        - do: Go into a tunnel
          words: [hang-up, static, signal, crackle, disconnect, breaking-up]
          command: tunnel
          hint: Hanging up on an officer is treason.
          text: You make the noise with your mouth.
          effect: {treason: 1}
    - text: >-
        A crowd has gathered, and it is kneeling. They are from Accounts. They believe that the One
        Who Is Carried has come to end all overtime, and ask only to touch the bag.
      options:
        - do: Let them pass it overhead
          words: [touch, surf, hands, bless, allow, worship]
          command: pass
          hint: A great many warm hands, none of them careful.
          text: It crosses the department faster than anything ever has.
          tick: [chill -1, dents, rumour]
        - do: Say that it wishes them to move
          words: [part, prophet, command, aside, decree, preach, stand-aside, commands]
          command: prophesy
          hint: They may want to discuss what it meant by that.
          check: {skill: intimidation}
          success: {text: "They part. Somebody writes it down, and it becomes a commandment."}
          failure: {text: There is a schism about which way., tick: chill}
