title: Desert Droids
game: empire
blurb: Find two droids in a desert full of droids. Their description is above your clearance.
briefing: >-
  Two droids are loose on {planet}. Their description is classified, and is in an envelope that will
  chime when the right pair is put in front of it. It allows one attempt. Bring them to the garrison
  before the second sun sets and the shuttle leaves.
truth: >-
  The droids are one of four pairs who attach themselves to the squad in the course of the day, and
  which pair is rolled. The caterers are blue, roll and talk; the mowers are yellow, roll and beep; the
  dentists are yellow, walk and talk; the lamps are blue, walk and beep. The farm knows their feet, the
  cantina their voices, the crawler their colour, and Records any one of the three. Two facts settle
  it. If the Wrong droids clock fills, the rest disguise themselves as the chosen pair. What the
  droids are carrying is the list of people cleared to read their description.
timeline:
  - "From the first dune, stray droids attach themselves to the squad, and the column keeps growing."
  - "After the first inquiry, bailiffs or herders attack to claim the droids."
  - "On the way home they meet a Rebel on the same errand. Then a Reclaimer tries to harvest the column."
  - "At 12 Wrong droids, the strays disguise themselves as the chosen pair. At 6 Suns, the shuttle leaves."
wipeout: out-of-stock

setup: {squad: 4}

details:
  planet: [Parch, Dessica Minor, Greater Grit, Ullage IV]
  cantina: [the Dry Heave, the Last Drop, the Bantha's Armpit]
  farmer: [Widow Ossop, Mother Drabble, Old Mrs Quarle]

cast:
  boss:
    seems: "the officer with the envelope"
    was: boss
    new: officer
    about: "The officer who sends you, and who has not read the description either."
    wants: "Two droids before sunset."
    knows: "Nothing; the envelope is sealed."
    voice: "Confident, with slides."
  tally:
    seems: "a census droid, which keeps count"
    new: robot
    about: "A census droid. It is not one of the droids, and it keeps count of the others."
    wants: "An accurate count."
    knows: "How many are following."
    voice: "Announces the running total."
  agent:
    seems: "a Rebel with a column of droids behind her"
    new: local
    pronoun: she
    about: "A Rebel agent, on the same errand with the same information."
    wants: "The same two droids."
    knows: "No more than the squad."
    voice: "Weary and friendly."

clocks:
  suns:
    name: Suns
    size: 6
    about: >-
      How much of the daylight has gone. Journeys and delays fill it, and when it is full the second sun has
      set and the shuttle has left without your droids.
    full:
      text:
        - The second sun goes down. Over the garrison a small bright shuttle goes up, dead on time.
        - That was the last of the suns. Your datapads chime to say that the shuttle has enjoyed waiting.
  droids:
    name: Wrong droids
    size: 12
    about: >-
      How many stray droids have taken to following you. The longer the column, the more trouble it is, and if
      it fills the right pair will be harder to pick out.
    full:
      text:
        - >-
          There are now enough droids for a committee. It resolves that nobody should have to be the
          wrong droid, and orders paint, wheels and legs. This will make the line-up harder.
        - >-
          At this size the column has rumours, and the latest is a list of your favourites. You hear
          spray cans. By the line-up, there are going to be a lot of lookalikes.

stats:
  weapons:
    ion-tube: {name: ion tube, code: W3K, ion: yes, pierces: yes}
    rebel-tube: {name: Rebel ion tube, code: W3K, ion: yes, pierces: yes, illegal: yes}
    scrap-gun: {name: rivet cannon, code: W3K, mounted: yes, reach: long, targets: 2}
    long-rifle: {name: long rifle, code: W3K, reach: long}
  gear:
    sun-visor: {name: tinted visor, aids: {blasters: 2, assess: 3, traverse: 3}, illegal: yes}
    parasol: {name: parasol, aids: {survival: 3, bootlicking: 1}}
  enemies:
    pool-speeder: {name: Speeder, attack: 4, agility: 5, weapon: cannon, armour: 1, size: 1, vehicle: yes}
    bailiff:
      name: Bailiff Skiff
      about: It must give notice before it takes anything, including your engine.
      attack: 3
      weapon: cannon
      vehicle: yes
      moves:
        - {do: attack, weight: 2}
        - {do: aim, says: is serving notice}
        - {do: attack, when: after-aim, power: 6, says: "will distrain {target}"}
    herder:
      name: Herder
      about: Has nothing to do all day but get good with a rifle.
      attack: 3
      weapon: long-rifle
      moves:
        - {do: attack, weight: 3}
        - {do: aim, says: is allowing for the wind}
        - {do: attack, when: after-aim, power: 8}
    reclaimer:
      name: Reclaimer
      about: It collects scrap, and where there is none it makes some.
      attack: 6
      agility: 3
      weapon: scrap-gun
      armour: 2
      vehicle: yes
      moves: &reclaiming
        - {do: aim, says: is loading rivets}
        - {do: attack, when: after-aim, power: 2, says: "will rivet {target}"}
      phases:
        - health: 75
          text: It notices the dent, prices it, and swings out the magnet.
          moves:
            - {do: grab, targets: 2, says: "will pick {target} up"}
            - {do: attack, when: after-grab, says: "will rivet {target}"}
    dented:
      name: Dented Reclaimer
      about: There is a hole in it now, and it is eyeing you for a patch.
      attack: 4
      agility: 0
      weapon: cannon
      armour: 1
      vehicle: yes
      moves: *reclaiming
    grabber:
      name: Grabber
      about: An arm on wheels. It holds things still for the Reclaimer.
      attack: 4
      agility: 8
      weapon: vibroblade
      machine: yes
      moves:
        - {do: grab, says: "will hold {target} still"}
        - {do: attack, when: [not-upstaged, not-after-aim], power: 7, says: "will strip {target} for parts"}
        - {do: attack}

# Out here the player is replaced by mortar, and everybody else by post.
tables:
  clone:
    you:
      - There is a thud from the garrison, a long whistle, and number {number} of you, head first.
      - You wake at four thousand feet, in a shell, at the top of the arc. Number {number} lands nearby.
      - The mortar crew have your range now. Number {number} of you climbs out of the crater.
      - Somebody shouts "Incoming!", and it is you. Number {number}.
      - Number {number} of you comes down with a parachute, which opens shortly afterwards.
      - One round of you is fired for effect. You are number {number}, and your ears are ringing.
    mate:
      - A post droid toils up with a large padded envelope. It is {who}.
      - "{who} arrives by second-class post, folded once."
      - There is a parcel to sign for. It says DO NOT BEND, and {who} has been.
      - A fresh {who} is delivered, with a stamp on the visor and eight credits to pay.
      - The next {who} was left with a neighbour, and has had to walk.
      - "{who} comes in the post, along with a leaflet about conservatories."
      - A card says that you were out when {who} was delivered. {who} is under the card.

things:
  computer:
    words: [the computer, empirical computer, friend computer]
    text: >-
      Even out here it has a perfect signal. It has read the description, and keeps making small
      noises when you look at things.
  desert:
    words: [planet, sand, dunes, dune, horizon, landscape]
    text: >-
      {planet} is sand all the way round. Where it glitters, it is droids. Where it does not, they are
      underneath.
  suns:
    words: [sun, second sun, daylight, shadows]
    text:
      - when: suns >= 4 and suns < 6
        text: >-
          The first is on the horizon and the second is hurrying after it. Your shadows have got to
          the next dune.
      - when: suns >= 6
        text: >-
          Both have gone, and so has the shuttle. The sand is giving back the heat, a little at a
          time.
      - >-
        There are two, one behind the other, and both are still well up. The shuttle leaves when Suns
        reaches 6.
  column:
    when: seen first-dune and not seen harvested or seen gate
    words: [droids, herd, following, wrong droids, crowd]
    text: >-
      They come in every shape that was ever discontinued. Whenever you look round, each stands a
      little straighter, in case it is the one.
  census-droid:
    when: seen first-dune and not seen harvested or seen gate
    words: [tally, census, counter]
    text: >-
      {tally?} is the size of a bread bin, with a row of number wheels across its front. It has never
      been included in a total by anybody else.

talk:
  - who: computer
    words: [description, droids, envelope, hint, clearance]
    say: >-
      "I should love to tell you, citizen," says the Computer. "You would laugh. Then I would have to
      have you shot."
  - who: computer
    when: proved
    words: [facts, evidence, know, notes]
    say: >-
      "You have gone very quiet," says the Computer. "I do hope that you have not been drawing
      conclusions."
  - who: computer
    when: droids >= 6 and not seen harvested
    words: [column, wrong droids, following, machines]
    say: >-
      "Those machines seem fond of you," says the Computer. "I am fond of you too. I merely do not
      follow you about, visibly."
  - who: computer
    when: deaths and seen first-dune
    words: [mortar, clone, clones, death]
    say: >-
      "Your last landing was nine feet off," says the Computer. "Please try to die somewhere flatter."
  - who: mate
    when: stopped
    words: [sand, heat, armour, hot]
    say: '"I''ve got a dune in each leg," says {mate}. "If I go down, use me to time an egg."'
  - who: computer
    words: [carrying, wanted, crime, important, stolen, plans]
    asked: yes
    say: >-
      "They are wanted for being the droids that we are looking for," says the Computer. "It is a very serious
      offence."
  - who: computer
    words: [wrong pair, guess, mistake, fail, attempt]
    asked: yes
    say: >-
      "Then the envelope will not chime, citizen," says the Computer, "and we shall all listen to it not
      chiming."
  - who: mate
    when: seen signpost
    words: [identify, recognise, tell, which, facts, clues]
    asked: yes
    say: >-
      "Feet, voice and colour," says {mate}. "Get any two, and there's only one pair that it can be."
  - who: tally
    when: seen first-dune and not seen harvested
    words: [following, follow, want, rid, leave, shoo]
    asked: yes
    say: >-
      "Somebody came looking for a droid," says {tally?}. "That has not happened here before. Nobody wants to
      be out when it is them."
  - who: mate
    words: [notebook, volume three, chest plate]
    asked: yes
    say: >-
      "A notebook with your name on is just a sign of interest," says {mate}. "How are you spelling
      'paranoid'?"
  - who: mate
    words: [payment cleared, datapad chime, datapad chimed, nod]
    asked: yes
    say: >-
      "Datapads chime all the time out here," says {mate}. "It's the sand. It sounds just like money."
  - who: mate
    words: [orange cloth, orange scrap, seam]
    asked: yes
    say: >-
      "That's not Rebel orange," says {mate}. "It's more of a loyal apricot."
  - who: mate
    words: [stirring, you humming, you lot]
    asked: yes
    say: >-
      "Things slip out," says {mate}. "It's the helmet. You forget that it's not just you in there."
  - who: mate
    words: [reactor, exhaust, photographing]
    asked: yes
    say: >-
      "People like to know where the reactor is," says {mate}. "So as not to lean on it."
  - who: mate
    words: [spanner, blast shield, ghost, automatic door, levitate]
    asked: yes
    say: >-
      "Coincidence," says {mate}, with a small wave of the hand. "You think that it was coincidence."
  - who: mate
    words: [blink, blinked, shed, shedding, clutch, itch]
    asked: yes
    say: >-
      "Dry air," says {mate}. "It'd make any normal human shed."
  - who: mate
    words: [weird, acting odd, acting strange, oddly, strangely]
    asked: yes
    say: >-
      "It's the heat," says {mate}. "Though if it keeps being the same one of us, it's not the heat."

scenes:

  # Setting out

  orders:
    title: Need to know
    notes: "They must find two droids without a description. A warrant opens doors at three stops; applying for clearance helps at Records."
    goal: Find two droids
    text:
      - >-
        "Two droids," says {boss?.full}, "are loose on {planet}. Their description is in this
        envelope." You reach for it. "It is above your clearance. Bring me the right pair and it will
        chime. It allows one attempt. My shuttle leaves when the second sun sets, and I should not
        think that a desert has many droids in it."
      - >-
        {boss?.full} shows you a slide of two wanted droids. It is a black rectangle. The next slide
        shows them from the side. Their description is above your clearance, and is in an envelope
        that will chime for the right pair, at the first attempt only. You have all of {planet} to
        search, and until the second sun sets.
    say:
      - '"I feel I know them already," says {toady}.'
      - '"Is it definitely droids?" asks {dimwit}, and is told that it should not have been mentioned.'
      - '"Are we cleared to know when we''ve found them?" asks {stickler}.'
      - '"Sand," says {doomsayer}. "I haven''t died of sand."'
      - '"Only two!" says {optimist}.'
    also:
      - random: [{set: wheels}, {set: legs}]
      - random: [{set: talk}, {set: beep}]
      - first:
          - when: remembered officers-pet
            text: Somebody has put in a word for you. There is a warrant already made out, and a boiled sweet.
            set: warrant
          - when: remembered officers-grudge
            text: Your number is on the blotter, underlined. You are kept standing there for an hour.
            tick: suns
          - when: known boss
            text: '"You again," says {boss?}. "Or one of you."'
    options:
      - do: Apply for a higher clearance
        words: [application, form, upgrade, promotion, receipt, security]
        command: apply
        hint: It takes a while. The receipt should count for something at Records.
        text: The form asks what you wish to know, in full. You leave that blank, and get a pink receipt.
        set: applied
        tick: suns
      - do: Ask for a search warrant
        words: [authority, permit, papers, writ, permission, authorisation]
        command: warrant
        when: not warrant
        hint: It would open doors. Asking implies that the plan was incomplete.
        check: {skill: bootlicking, who: you}
        success:
          text: You are issued a warrant to search [REDACTED] for [REDACTED]. It is valid everywhere.
          set: warrant
          edge: 1
        failure:
          text: '"Who told you that there was going to be a search?" says {boss?}, and makes a note.'
          effect: {treason: 1}
      - do: Promise to have them by teatime
        words: [swear, vow, guarantee, boast, pledge, tea]
        command: promise
        hint: The squad will be inspired. It will be remembered, and word gets about.
        tick: droids
        text: The squad draws together, as people do on a raft. The droid taking the minutes follows you out.
        set: promised
        effect: {teamwork: 1}
      - do: Hold the envelope up to the light
        secret: [envelope, peek, light, steam, open, steal]
        text: >-
          You make out a second envelope. Then the first one's security system makes out you.
          {boss?} admires the initiative, and leaves a warrant on the remains.
        set: warrant
        effect: {harm: killed}
    to: motor-pool
    things:
      envelope:
        words: [description, seal, slide, slides, rectangle]
        text: >-
          It is thick, cream and wired. The flap has a small scorch mark, and there is a smaller one
          on the carpet.
        finds:
          text: A bright light might show something through it. So, evidently, thought the carpet.
          learn: The envelope that describes the two droids kills anyone who peeks.
      officer:
        words: [boss, commander]
        text: >-
          {boss?} holds the envelope by the edges, and has the careful look of somebody who has not
          been allowed to read it either.
      forms:
        words: [form, warrant, blotter, desk, application]
        text: >-
          One tray has applications for clearance, which Records will want to see. The other has
          warrants, which everybody else will.
    talk:
      - who: boss
        words: [droids, description, look, hint]
        say: >-
          "They are droid-shaped," says {boss?}, and glances at the ceiling. "Forget that I said so."
      - who: boss
        words: [shuttle, time, teatime, late]
        say: >-
          "Two sunsets," says {boss?}. "I have been on this planet for three days, and it has got into
          my toothpaste."
      - who: boss
        words: [wanted, done, carrying, important, crime, reason]
        asked: yes
        say: >-
          "What they have done is in a second envelope," says {boss?}. "I am not cleared to know where that
          is."
      - who: boss
        words: [where, start, last seen, search, begin]
        asked: yes
        say: >-
          "Outside," says {boss?}. "I believe that there is a signpost."
      - who: boss
        words: [wrong, attempt, guess, mistake, twice]
        asked: yes
        say: >-
          "One attempt," says {boss?}. "The envelope was very expensive, and the second chime was extra."
      - who: boss
        words: [scorch, burn, carpet, mark, peek]
        asked: yes
        say: >-
          "That was my last adjutant," says {boss?}. "He had an enquiring mind."
      - who: boss
        words: [read, know, seen, yourself]
        asked: yes
        say: >-
          "I am fully in the picture," says {boss?}. "It is that one. The rectangle."
      - who: boss
        words: [pay, reward, bonus, how much]
        asked: yes
        say: >-
          "You will be allowed back on the shuttle," says {boss?}.
      - who: boss
        words: [warrant, clearance, apply, form, receipt]
        asked: yes
        say: >-
          "A warrant impresses the locals, and an application impresses Records," says {boss?}. "Neither will
          tell you anything."
    clues:
      - learn: >-
          A search warrant is honoured at the farm and the cantina on {planet}, and admired at the
          scrap crawler.
      - learn: The two droids can be told by any two of their feet, their voices and their colour.

  motor-pool:
    title: The motor pool
    notes: "They choose the speeder or the walker, which changes travel time and fights. The ion tube helps against the Reclaimer."
    text:
      - >-
        The quartermaster has a speeder with one door, and a walker that was a bus shelter until
        Tuesday. In a cage behind him is an ion tube, which stops any machine and is therefore not
        issued to people hunting machines. He takes your measurements for the mortar. There are no vat
        chutes in the desert, so spares of you will be fired. The others go by post.
      - >-
        Two vehicles are left: a speeder, and a walker with a limp. The ion tube on the wall would stop
        anything with wires in, and is being saved for best. In the yard a crew is ranging a wide,
        padded mortar. "That's for when you die," says the quartermaster. "It lands the next one where
        the last one dropped. Your friends come by post."
    say:
      - '"I was posted once," says {old-hand}. "Eleven weeks, behind a radiator."'
      - '"I get travel-sick," says {shirker}. "I could mind the mortar."'
      - '"I have always wanted to make an entrance," says {thespian}, stroking the barrel.'
    random:
      - {text: The going today is firm. It is speeder weather.}
      - {text: "The sand is blowing today, and a speeder will choke on it.", set: gritty}
    options:
      - do: Sign for the speeder
        words: [car, landspeeder, hover, glovebox, fast, one-door]
        command: speeder
        hint: Thin-skinned, and quick on firm going. There is something in the glovebox.
        text: The glovebox holds a mint, an ion grenade, and the last driver's hand, still indicating.
        effect: {give: ion-grenade}
        also: &choked [{when: gritty, text: You stop twice in the yard to empty the intake., tick: suns}]
      - do: Sign for the walker
        words: [legs, limp, shelter, armoured, at-st, stomper]
        command: walker
        hint: Armoured and alarming. Slower than a speeder, unless the sand is up.
        text: It kneels to let you on, and needs a few goes at getting up.
        set: walker
        edge: 1
        also: [{when: not gritty, tick: suns}]
      - do: Take the speeder, and the ion tube
        words: [steal, swipe, nick, pinch, cage, weapon]
        command: tube
        hint: Just the thing against a big machine, if he is looking the other way.
        also: *choked
        check: {skill: sleight}
        success:
          text: "{actor walks} it out to the speeder in a helmet, as a new recruit."
          set: ion
          edge: 1
          effect: {give: ion-tube}
        failure:
          text: It turns out to be on a chain, and the chain on the quartermaster. You get just the speeder.
          effect: {treason: 1}
    to: barrier
    things:
      speeder:
        words: [glovebox, door, intake, vehicles]
        text:
          - when: gritty
            text: >-
              Its intake is already ticking with grit. Today it would be no faster than the walker,
              and a good deal thinner.
          - >-
            It is quick, and about as thick as a biscuit tin. On firm going like today's it would save
            you an hour.
      walker:
        words: [bus shelter, legs, limp]
        text: >-
          It is slow on good ground, but blowing sand does not bother it. It has real armour, and
          looks alarming from below.
      tube:
        words: [ion tube, cage, ion]
        text: >-
          It would cripple a machine of any size. From behind, with a helmet on, it could be taken for
          a thin recruit.
      mortar:
        words: [crew, barrel, yard]
        text: >-
          It is padded inside and throws a trooper eleven miles. The crew say that you come down hard
          enough to go through armour.
        finds:
          learn: A clone fired from the garrison's mortar lands hard enough to hole a machine.
      quartermaster:
        words: [storeman, tape]
        text: >-
          He has a tape measure round his neck and looks at you mainly as a calibre. He does not often
          look at the tube.
    talk:
      - who: quartermaster
        words: [vehicle, advice, tube, pass]
        say: >-
          "Bring it back with the same number of legs," he says. "And keep out of the last pass.
          Something up there's been having my vehicles."
      - who: quartermaster
        words: [mortar, measurements, measure, fired, die, spares]
        asked: yes
        say: >-
          "You die, we fire the next one at the spot," says the quartermaster. "Keep your arms in. You come
          down hard enough to go through a tank."
      - who: quartermaster
        words: [speeder, walker, faster, better, weather, recommend]
        asked: yes
        say: >-
          "Speeder on firm sand, walker when it's blowing," says the quartermaster. "And the walker, if
          anyone's going to shoot at it."
      - who: quartermaster
        words: [ion, borrow, issue, cage, best]
        asked: yes
        say: >-
          "It's for stopping machines," says the quartermaster. "If I gave it to you, you'd only go and stop a
          machine."
      - who: quartermaster
        words: [door, limp, driver, happened, shelter]
        asked: yes
        say: >-
          "The last squad had it," says the quartermaster. "That's the part that they brought back."
      - who: quartermaster
        words: [post, posted, friends, delivery]
        asked: yes
        say: >-
          "Second class," says the quartermaster. "They come through the nearest slot. Don't sign for any that
          rattle."
    clues:
      - learn: >-
          A giant scrap harvester works the last pass before the garrison on {planet}, and ion weapons
          cripple it.

  barrier:
    complication: regulations
    to: first-dune

  first-dune:
    title: That was easy
    notes: "Every stray droid hopes to be the wanted one. The blue caterers arrive first; arrests swell the column."
    text:
      - >-
        Two hundred yards out you find two droids. They are caterers, blue, on wheels, and both talking.
        You are radioing in the good news when you top the first dune. There are droids to the horizon.
        They stand about in thousands, like cattle. This is where the galaxy leaves them when the
        warranty runs out, and you are the first people who have ever come looking.
      - >-
        The desert glitters. You take it for mica, until some of it waves. Every droid ever lost, sacked
        or left on a roof has ended up on {planet}, and word is going round that somebody wants two.
        First to reach you are a pair of blue caterers, wheels spinning, who ask if it is them and
        whether you take sugar.
    also:
      - text:
          - A census droid called {tally?} climbs aboard, to keep count. "Plus one," it says.
          - Behind them comes {tally?}, a census droid, who counts the passengers and then, shyly, itself.
    tick: droids
    options:
      - do: Order the rest to disperse
        words: [shoo, scram, shout, bellow, scatter, go-away]
        command: disperse
        hint: Nobody has given them an order in years. They may like it.
        check: {skill: intimidation}
        success: {edge: 1, text: "{actor bellows}. The desert backs off ten feet and pretends to be looking at something else."}
        failure: {text: "They disperse beautifully, and come back to ask how it was.", tick: droids 2}
      - do: Put your foot down
        words: [accelerate, speed, floor-it, race, ram, faster]
        command: drive
        hint: It could gain an hour. They are lying about all over the road.
        check: {skill: vehicles, vs: 20}
        success: {text: "{actor goes} through them like a thread through beads.", tick: suns -1}
        failure:
          text: You hit a filing droid and leave by the windscreen. Nine witnesses come along to give statements.
          effect: {harm: killed}
          tick: droids
      - do: Arrest a dozen, to be going on with
        words: [detain, cuff, twelve, prisoners, bounty, round-up]
        command: arrest
        hint: There is a bounty, and it is good for morale. Prisoners have to be kept.
        text: They hold out their wrists. Those with no wrists are lent some.
        effect: {credits: 30}
        edge: 1
        tick: droids 2
    to: weather
    things:
      caterers:
        words: [caterer, pair, blue droids, two droids]
        text: >-
          They are blue, they run on wheels and they have not stopped talking. They are the only two
          out here that you have seen keep together.
        finds:
          learn: The caterer droids are blue, run on wheels and talk.
      multitude:
        words: [thousands, crowd, road, rest]
        text: >-
          They lie all over the track, in the hope of being run into. A good driver might thread them,
          and a firm voice might move them.
    talk:
      - who: caterers
        words: [wanted, secret, droids, sugar]
        say: >-
          "We might be wanted," says one. "We did once do a buffet." "Nobody tells us anything," says
          the other. "Egg or cress?"
      - who: tally
        words: [count, number, census, job]
        say: >-
          "I was sent to count the droids," says {tally?}. "Nobody said who to tell. Would you like to
          be who I tell?"
        tie: tally trusts you
      - who: caterers
        words: [from, owner, belong, master, here, abandoned]
        asked: yes
        say: >-
          "We were left after a wedding," says one. "They said that they'd be back for the urn."
      - who: caterers
        words: [seen, others, pair, strangers, two]
        asked: yes
        say: >-
          "Everybody's seen two droids, dear," says one. "It's seeing only two that would stand out."
      - who: tally
        words: [how many, thousands, total, population]
        asked: yes
        say: >-
          "I had nearly finished once," says {tally?}. "Then they moved."
    clues:
      - learn: >-
          When enough wrong droids follow a squad, they disguise themselves as whichever pair it
          picks.

  # The search. Any two of feet, voice and colour settle it, and the day holds three calls at most.

  weather:
    random:
      - text: The wind is behind you for the farm, and a sandstorm is sitting on Records.
        set: [near-farm, storm-records]
      - text: The scrap crawler is passing close by today. A sandstorm has settled over the cantina.
        set: [near-crawler, storm-cantina]
      - text: The road to the cantina has just been swept. The farm is somewhere inside a sandstorm.
        set: [near-cantina, storm-farm]
      - text: There is a clear run to Records, for once. The scrap crawler has driven into a sandstorm.
        set: [near-records, storm-crawler]
    to: signpost

  signpost:
    title: The signpost
    notes: "They choose where to ask, and have two stops. One place is near and one is in a storm, which costs more Suns."
    goal: Learn two facts about the droids
    text:
      - when: not stopped
        text: >-
          You cannot be told what they look like, but nothing says that you cannot find out. Two
          droids marked SECRET have been reported at a moisture farm, a cantina and a
          scrap crawler, and Records has a copy of the envelope. Any two facts should do it. There is
          daylight for two calls, or three at a gallop.
      - when: not stopped
        text: >-
          The signpost is a droid too, and has heard things. Two strangers marked SECRET were at the
          moisture farm on Monday, the cantina on Tuesday and the scrap crawler last night. Failing
          that, there is Records. Two solid facts would pick them out of a crowd. You have time for
          two calls, and perhaps a third.
      - when: stopped and not twice
        text: >-
          All tracks lead back to the signpost. The first sun is over the top and the second is
          catching it up. Behind you the column halts, from front to back, with a noise like a
          cutlery drawer going downstairs. "Ninety-four," says {tally?}.
      - when: stopped and not twice
        text: >-
          The signpost asks how you are getting on, and whether it might be one of them itself. It has
          always felt that it was meant for something. "Eighty-eight," says {tally?}, "and one
          wavering."
      - when: twice and not proved and suns >= 4
        text: >-
          You have not got your two facts, and there is hardly enough light left to get home by. You
          can be right or you can be punctual. "Two hundred and six," says {tally?}.
      - when: twice and not proved and suns < 4
        text: >-
          You have not got your two facts, and the shadows are getting long. There is time for one
          more call, if nothing goes wrong on the way home. "Two hundred and six," says {tally?}.
      - when: twice and proved
        text: >-
          You have two facts, and they fit one pair only. You are careful not to look as if you know
          anything. It comes naturally. "Two hundred and six," says {tally?}.
    first:
      - {when: stopped and not proved and storm-farm and not seen farm and not knows-feet, text: The storm is still over the farm.}
      - {when: stopped and not proved and storm-cantina and not seen tavern and not knows-voice, text: The storm is still over the cantina.}
      - {when: stopped and not proved and storm-crawler and not seen traders and not knows-colour, text: The crawler is still in the storm.}
      - {when: stopped and not proved and storm-records and not seen records, text: The storm is still over Records.}
    options:
      - do: Call at the moisture farm
        words: [farmer, tracks, footprints, homestead, monday, condensers]
        command: farm
        once: yes
        when: not knows-feet
        hint: They will have left tracks. Wheels, or legs?
        first:
          - {when: near-farm, tick: suns}
          - {when: storm-farm, tick: suns 3, effect: {dirty: yes}}
          - tick: suns 2
        to: farm
      - do: Call at the cantina
        words: [bar, pub, tavern, drink, tuesday, voices]
        command: cantina
        once: yes
        when: not knows-voice
        hint: Somebody will have heard them. Do they talk, or beep?
        first:
          - {when: near-cantina, tick: suns}
          - {when: storm-cantina, tick: suns 3, effect: {dirty: yes}}
          - tick: suns 2
        to: tavern
      - do: Flag down the scrap crawler
        words: [dealers, traders, sandcrawler, jawas, stock, junk]
        command: crawler
        once: yes
        when: not knows-colour
        hint: Dealers keep a stock book. What colour are they?
        first:
          - {when: near-crawler, tick: suns}
          - {when: storm-crawler, tick: suns 3, effect: {dirty: yes}}
          - tick: suns 2
        to: traders
      - do: Try Records
        words: [archive, files, library, copy, description, office]
        command: records
        once: yes
        when: not proved
        hint: It has the description. Reading it is a capital offence.
        first:
          - {when: near-records, tick: suns}
          - {when: storm-records, tick: suns 3, effect: {dirty: yes}}
          - tick: suns 2
        to: records
      - do: Turn for home
        words: [garrison, return, base, back, shuttle, finish]
        command: home
        when: stopped
        hint: Go with what you know. The way back will take some daylight too.
    to: homeward
    things:
      signpost:
        words: [sign, post, arms, directions]
        text: >-
          It points to the farm for their feet, the cantina for their voices and the crawler for their
          colour. Records has all three, and kills you.
      storm:
        words: [sandstorm, weather, wind]
        text:
          - when: storm-cantina
            text: >-
              It is sitting on the cantina. A call there would take half the day, and the crawler is
              close.
          - when: storm-farm
            text: >-
              It is sitting on the farm. A call there would take half the day, and the cantina road is
              clear.
          - when: storm-crawler
            text: >-
              It has swallowed the crawler. A call there would take half the day, and Records is a
              short run.
          - >-
            It is sitting on Records. A call there would take half the day, and the farm is downwind
            and quick.
      mowers:
        when: stopped
        words: [lawnmowers, mower, lawnmower]
        text: >-
          They are yellow, they run on wheels and they beep. They have been cutting a neat stripe
          across the desert behind you.
        finds:
          learn: The lawnmower droids are yellow, run on wheels and beep.
    talk:
      - who: signpost
        words: [droids, strangers, secret, seen]
        say: >-
          "They went by behind me," says the signpost. "I don't turn round. It would mislead people."
      - who: mowers
        when: stopped
        words: [lawn, grass, wanted]
        text: The mowers beep a short question. It is about grass, and you have not the heart.
      - who: tally
        when: stopped
        words: [count, time, home, advice]
        say: >-
          "One hour home, at the least," says {tally?}. "One gate, with one sentry. I should keep two
          hours, if they were mine."
      - who: signpost
        words: [way, directions, nearest, quickest, far, where]
        asked: yes
        say: >-
          "Farm for the feet, cantina for the voices, crawler for the colour," says the signpost. "I should
          keep out of whichever has the storm on it."
      - who: signpost
        words: [records, copy, description, dangerous]
        asked: yes
        say: >-
          "Records will show you the whole thing," says the signpost. "I point a lot of people there. I have
          never had to point one back."
      - who: signpost
        words: [one of them, yourself, meant, wanted]
        asked: yes
        say: >-
          "I know that I am only one," says the signpost. "But I have four arms. I thought that it might
          average out."
    clues:
      - learn: The way back to the garrison on {planet} takes an hour, and its gate may take two more.

  farm:
    title: The moisture farm
    notes: "The farmer has the pair's tracks. Winning her over makes them easier to read."
    text:
      - >-
        {farmer} has farmed moisture for fifty years, and keeps it in a jar. Yes, two droids crossed
        her north field on Monday. She did not look up. The tracks are still there, behind a locked
        gate, and she is not having the Empire in after what it did to her nephew's farm, by mistake,
        twice. Your droids are already leaning on the fence.
      - >-
        The farm is a dome, a gate and forty condensers, of which one drips. {farmer} meets you with a
        rifle across her knees. There are tracks in the north field, she says, nice clear ones, and
        they will stay clear so long as nobody lets a lot of droids in. She looks past you for some
        time.
    say:
      - '"What a lovely crop," says {toady}, of the drip.'
      - '"Do you plant the water?" asks {dimwit}.'
      - '"We usually just burn these," says {old-hand}, a little too loudly.'
    options:
      - do: Show her the warrant
        words: [papers, authority, document, writ, flash, serve]
        command: warrant
        when: warrant
        hint: It covers this. It may cover anything.
        text: She reads both black bars, twice, and goes pale. She even holds your droids back with a broom.
        set: clear-field
      - do: Mend her condensers
        words: [fix, repair, help, vaporators, drip, tinker]
        command: mend
        hint: She would keep your droids out of the field. It could be a long job.
        check: {skill: maintenance}
        success:
          text: "{actor takes} a dead lizard out of the main. A second condenser drips. She bars the gate behind you."
          set: clear-field
        failure:
          text: "{actor gets} the one that worked to match the others. You stay until it is put back."
          tick: suns
      - do: Take her old farmhands off her
        words: [adopt, workers, labourers, thirty, unwanted, accept]
        command: farmhands
        hint: She has thirty that she cannot get rid of. She would be obliged.
        text: They have been packed for years. She shuts the whole herd in the yard while you look.
        set: clear-field
        edge: 1
        tick: droids
      - do: Climb the gate
        words: [fence, jump, vault, hop, trespass, scale]
        command: climb
        when: not warrant
        hint: No time lost. Whatever you do, the droids will do.
        text: You climb the gate. So, with great difficulty and loyalty, does everybody else.
    to: dry-field
    things:
      farmer:
        words: [widow, woman, mother, rifle, mrs, ossop, drabble, quarle]
        text: >-
          {farmer} is as dry as her land. She is afraid of nothing but official paper, and keeps
          glancing at the condensers.
      condensers:
        words: [condenser, drip, jar, dome, moisture, main]
        text: >-
          Only one is dripping. The rest all hang off a single main, and there is a small tail
          sticking out of it.
        finds:
          text: You know where you would start.
          edge: 1
      gate:
        words: [fence, field, north field, tracks]
        text: >-
          You could be over it in a moment. So could everything behind you, and then there would be no
          tracks to read.
      farmhands:
        words: [farmhand, hands, yard]
        text: Thirty old farm droids are watching from the yard. Each has a small bag packed.
    talk:
      - who: farmer
        words: [droids, tracks, monday, field]
        say: >-
          "Wind's had most of it," says {farmer}. "There's a yard left, by the pit. You'll want that
          field kept quiet to read it."
      - who: farmer
        words: [nephew, empire, farm]
        say: '"They sent a very nice letter," says {farmer}. "Both times. It was the same letter."'
      - who: farmhands
        words: [leave, work, come]
        say: >-
          "We have farmed one pint," says the oldest farmhand. "We feel that we have taken it as far
          as we can."
      - who: farmer
        words: [look, see, colour, saw, describe]
        asked: yes
        say: >-
          "I didn't look up," says {farmer}. "If I looked up for every droid, I'd never see the ground."
      - who: farmer
        words: [want, price, gate, open, let in, permission]
        asked: yes
        say: >-
          "Mend my condensers, or take those old hands off me," says {farmer}. "Or show me a paper. I'm a fool
          for a paper."
      - who: farmer
        words: [condensers, broken, drip, wrong, fix]
        asked: yes
        say: >-
          "Thirty-nine stopped on the one day," says {farmer}. "Same day that the lizard went missing."
      - who: farmer
        words: [jar, moisture, water, crop, drink]
        asked: yes
        say: >-
          "That's fifty years, that is," says {farmer}. "You can look at it. Don't breathe in."
      - who: farmer
        words: [rifle, gun, shoot, loaded]
        asked: yes
        say: >-
          "It's for the Empire," says {farmer}. "In case it comes to apologise again."
      - who: farmhands
        words: [seen, monday, strangers, tracks, pair]
        asked: yes
        say: >-
          "We were facing the condenser," says the oldest. "It was about to drip."

  dry-field:
    title: The north field
    notes: "The last tracks lie in a toothed pit, and show wheels or legs. Waiting is safe, but costs two Suns."
    text:
      - when: clear-field
        text: >-
          The wind has had the tracks, all but one stretch. That runs along the inside of a steep,
          smooth funnel of sand, at the bottom of which something with a great many teeth is
          pretending to be a pond. From the rim it is just too far to make out.
      - when: clear-field
        text: >-
          One yard of track has survived, in the lee of a pit. The pit is breathing. {farmer} calls it
          Gerald, and says that it takes a thousand years to digest you but you stop minding after the
          first afternoon.
      - >-
        Your droids spread out to help, and in a minute the field has every kind of track there is.
        One yard of the original is left, halfway down a pit that even they will not go near. The pit
        has teeth, and has put out a tongue to see what the weather is doing.
    options:
      - do: Read the tracks from the rim
        words: [edge, squint, study, footprints, prints, binoculars]
        command: read
        when: clear-field
        hint: The ground is undisturbed. There will be no second look.
        check: {skill: traverse}
        success: {text: "{actor lies} down and {actor:squints} along the sand.", set: knows-feet, to: clue-feet}
        failure: &rim-goes {text: "The rim gives way, and takes the evidence down to be digested.", to: onward}
      - do: Read what is left from the rim
        words: [edge, squint, study, footprints, tracks, binoculars]
        command: read
        when: not clear-field
        hint: It is a mess, and there will be no second look.
        check: {skill: traverse, vs: 20}
        success: {text: "{actor sorts} Monday from the last five minutes.", set: knows-feet, to: clue-feet}
        failure: *rim-goes
      - do: Slide down, and shout what you see
        words: [jump, dive, descend, funnel, sacrifice, slope]
        command: slide
        when: clones
        hint: You will pass very close to the tracks, once.
        check: {skill: assess, who: you, vs: 10}
        success:
          text: You get an excellent view, and call it out quite calmly, and are swallowed.
          effect: {harm: killed}
          set: knows-feet
          to: clue-feet
        failure:
          text: You go down on your back, over the tracks, and report on the sky.
          effect: {harm: killed}
          to: onward
      - do: Wait for the pit to doze off
        words: [sleep, nap, asleep, lullaby, patient, rope]
        command: wait
        hint: Certain. It has only just had breakfast.
        text: It takes two hours and a lullaby. You go down on a rope, with a ruler.
        tick: suns 2
        set: knows-feet
        to: clue-feet
    things:
      tracks:
        words: [track, yard, prints, marks, stretch]
        text: >-
          From here they could be ruts or footprints. It would take a tracker's eye, or a much closer
          look than is good for you.
      pit:
        words: [gerald, funnel, teeth, tongue, pond, rim]
        text: >-
          The sides are too smooth to climb, and the rim is crumbling. Whatever lives at the bottom is
          yawning, and would be asleep in two hours.
      farmer:
        words: [widow, woman, mother]
        text: >-
          {farmer} has come along to watch, and is standing on a spot that has been worn bare by
          watching.
    talk:
      - who: farmer
        words: [pit, gerald, sleep]
        say: >-
          "He goes off about two hours after his breakfast," says {farmer}. "Or you can be his
          breakfast, and shout on the way."
      - who: pit
        words: [hello, gerald, tracks]
        text: From a long way down, several voices ask what year it is.
      - who: farmer
        words: [voices, inside, eaten, alive, digest, people]
        asked: yes
        say: >-
          "Surveyors, mostly," says {farmer}. "They've a choir."
      - who: farmer
        words: [rope, ladder, rim, safe, edge]
        asked: yes
        say: >-
          "The edge won't bear much," says {farmer}. "I'd lend you a rope, but he takes it for spaghetti,
          while he's awake."

  tavern:
    title: No droids
    notes: "The regulars heard the pair. Getting in without the droids makes them willing to chat."
    text:
      - >-
        The sign over {cantina} says NO DROIDS, and the doorman looks from it to your following like a
        man watching a tide come in. Two of them got in on Tuesday, he says, in a long coat, and had
        a row at the bar. Everybody heard. Nobody is going in to ask about it until that lot are off
        his forecourt.
      - >-
        Droids are not served at {cantina}, and yours have formed a queue to be not served. The
        doorman remembers Tuesday: two of them, came in through the kitchen, made a scene. The regulars
        could tell you what they sounded like. He would be glad to let you in, as a private party,
        without the ironmongery.
    say:
      - '"I played here once," says {thespian}. "They ate my understudy."'
      - '"I''ll go in and start the questioning," says {shirker}, counting change.'
      - '"It looks friendly," says {optimist}, as somebody leaves by the wall.'
    options:
      - do: Tell the droids to stay
        words: [wait, sit, outside, park, heel, order]
        command: stay
        hint: If they do, you go in as customers. If not, you go in as a flood.
        check: {skill: droids}
        success:
          text: "{actor tells} them that it is a game, and the stillest one is the right droid. It is like a photograph."
          set: welcome
        failure:
          text: They stay for nearly four seconds. The cantina's dishwashers see them come in, and down tools.
          tick: droids
      - do: Serve the warrant on the doorman
        words: [papers, authority, document, writ, flash, show]
        command: warrant
        when: warrant
        hint: He cannot prove that it is not about him.
        text: He wonders which of several things is under the black bar, and finds you a nice table.
        set: welcome
      - do: Slip the doorman forty credits
        words: [bribe, pay, money, cash, bung, grease]
        command: tip
        when: credits >= 40 and not warrant
        hint: Bribery is treason, when it is going in that direction.
        text: He finds that your droids are, on reflection, luggage.
        set: welcome
        effect: {credits: -40, treason: 1}
      - do: March in, droids and all
        words: [barge, storm, push, enter, force, stride]
        command: march
        hint: Quick. The regulars will not be in a mood to chat.
        text: The band stops. It is a droid, and it has just seen where it belongs.
        tick: droids
    to: saloon
    things:
      doorman:
        words: [bouncer, man, door]
        text: >-
          He has a thick neck and a bad conscience. Either money or an official paper would work on
          him.
      sign:
        words: [no droids, notice, forecourt, queue, cantina]
        text: >-
          The sign has been enforced less well than he thinks. The music inside skips, says "sorry",
          and carries on.
    talk:
      - who: doorman
        words: [tuesday, droids, row, voices]
        say: >-
          "I was outside," says the doorman. "You want her with the ears. Go in nicely and she might
          chat. Go in with that lot and she'll have friends."
      - who: tally
        words: [droids, sign, stay, wait]
        say: >-
          "I could wait outside," says {tally?}. "I have been not served in four hundred and six
          places."
      - who: doorman
        words: [ban, banned, rule, allowed, served]
        asked: yes
        say: >-
          "They don't drink, and they remember everything," says the doorman. "It's bad for trade both ways."
      - who: doorman
        words: [bribe, price, how much, credits, money]
        asked: yes
        say: >-
          "I couldn't be bought," says the doorman, "for under forty."
      - who: doorman
        words: [coat, look, colour, feet, describe]
        asked: yes
        say: >-
          "It was a very long coat," says the doorman. "I took them for a bishop."
    clues:
      - learn: The jukebox at {cantina} is a droid, and hears everything said at the bar.
      - learn: The smuggler at {cantina} will chat only to those who leave their droids outside.

  saloon:
    title: The regulars
    notes: "A smuggler knows whether the pair talk or beep. Drink, chat or fight; asking the jukebox adds droids."
    text:
      - >-
        It is dark inside, and most of the dark is customers. The one who was nearest on Tuesday is a
        smuggler with four ears, who sits with her back to two walls. She does not talk to the Empire.
        She will talk to anyone who can finish a glass of the house blue, which is served in something
        that it cannot get out of.
      - >-
        Everybody was in on Tuesday and everybody was in the toilet. The exception is a smuggler with
        four ears and two large friends, who missed nothing and could do you the voices. Her price is
        that you drink the house special with her. The barman is mixing it behind a screen, with tongs.
    options:
      - do: Drink it
        words: [glass, swallow, sip, gulp, blue, special]
        command: drink
        when: clones
        hint: It is fatal. The question is whether she finishes the story first.
        check: {skill: survival, who: you, vs: 10}
        success:
          text: It tastes of pennies and lightning. You stay upright, nodding, for some time after you have died.
          effect: {harm: killed}
          set: knows-voice
          to: clue-voice
        failure:
          text: '"Well, it was like this," she says, and looks round for you. She never tells a story twice.'
          effect: {harm: killed}
          to: onward
      - do: Get her chatting
        words: [talk, deserters, charm, persuade, befriend, smuggler]
        command: chat
        when: welcome
        hint: You came in nicely. Claim to be deserters.
        check: {skill: bluff}
        success: {text: "{actor says} that you are deserters. She says that you look it.", set: knows-voice, to: clue-voice}
        failure: {text: "{actor says} that you are deserters. Your datapads believe it, and she does not.", effect: {treason: 1}, to: onward}
      - do: Turn the table over
        words: [fight, flip, attack, punch, shoot, friends]
        command: brawl
        hint: She will talk if her friends lose, and quickly. There is a back door.
        fight:
          aim: Floor her friends before she slips out
          foes: [{kind: thug, count: 2, cover: yes}, {kind: thug, count: 2, when: not welcome}]
          limit: 3
          ground:
            still:
              name: the house still
              use: blast
              do: shoot the still
              text: The special goes everywhere, and takes the varnish off two customers.
            band:
              name: the band
              use: block
              do: request a slow number
              text: It is the local anthem. Everyone has to stand.
          turns:
            - text: The barman says that he does not want any trouble, and puts away everything that you could use.
              after: round
              round: 2
              wrecks: yes
        won: {text: She says that you only had to ask., tick: suns, set: knows-voice, to: clue-voice}
        lost: &she-left {text: "Her chair is empty, and she has left you the bill.", effect: {credits: -20}, to: onward}
        fled: *she-left
      - do: Ask the jukebox
        secret: [jukebox, band, music, recording, song, musician]
        text: The jukebox is a droid, and has been passing for years. It plays you Tuesday, and then follows you out.
        tick: droids
        set: knows-voice
        to: clue-voice
    things:
      smuggler:
        words: [ears, woman, friends, regulars, customers]
        text: >-
          Each of her four ears is following a different conversation. She has large friends close by,
          and her chair is next to the back door.
      drink:
        words: [glass, house blue, special, blue, tongs, screen]
        text: >-
          It is certainly fatal. The barman's chart gives a trooper of your weight about the length of
          one anecdote.
      jukebox:
        words: [music, band, corner, song]
        text: >-
          It has a light on that says RECORDING. When it sees you looking, it hums and faces the wall.
        finds:
          text: It has stood in that corner every night this week, and might only need asking.
          learn: The jukebox at {cantina} records whatever is said there.
      barman:
        words: [bartender, bar, still]
        text: >-
          He has no hair on his arms, from the mixing. Whenever voices are raised he starts putting
          things away.
    talk:
      - who: smuggler
        words: [tuesday, droids, voices, row]
        say: >-
          "I heard every bit," she says. "I tell it once, to a friend or a corpse. Which were you
          thinking of?"
      - who: barman
        words: [drink, special, tuesday]
        say: '"I was in the toilet," says the barman. "Ice? It won''t help."'
      - who: smuggler
        words: [drink, blue, poison, fatal, safe, glass]
        asked: yes
        say: >-
          "Oh, it'll kill you," says the smuggler. "But you lot come in packs, don't you? I'll talk fast."
      - who: smuggler
        words: [pay, price, money, credits, want]
        asked: yes
        say: >-
          "I don't take Imperial money," says the smuggler. "It's got a tracker in it. Drink up."
      - who: smuggler
        words: [ears, four, hear]
        asked: yes
        say: >-
          "Two for business, one for the door," says the smuggler, "and one that I keep for best."
      - who: barman
        words: [jukebox, recording, music, light]
        asked: yes
        say: >-
          "Came with the place," says the barman. "Never needs a coin. Sometimes it laughs at things."
      - who: barman
        words: [ingredients, recipe, made, antidote, tongs]
        asked: yes
        say: >-
          "It's mostly blue," says the barman. "The rest is to stop it getting out."

  traders:
    title: The scrap crawler
    notes: "The dealers logged the pair's colour. Buying stock gets the squad inside, but adds many droids."
    text:
      - >-
        The crawler is nine storeys of rust, doing four miles an hour. Its owners are small, hooded,
        and in the worst place in the galaxy to sell droids. They had your two last night and let them
        go as unsaleable. It is all in the stock book, which is upstairs, behind a steel door with a
        letterbox. The door is for customers.
      - >-
        You draw alongside a moving cliff with SALE painted on it. The dealers have not sold a droid in
        nineteen years, and when they see what is following you one of them has to sit down. Yes, they
        logged your pair, colour and all. No, the stock book is private. They shut the door, and watch
        you through the letterbox.
    say:
      - '"That is not roadworthy," says {stickler}. "It is barely geography."'
      - '"Is it coming or going?" asks {dimwit}.'
      - '"I shall be run over by that," says {doomsayer}. "Slowly."'
    options:
      - do: Buy a job lot
        words: [purchase, pay, customer, forty, shop, bulk]
        command: buy
        hint: Customers may see the book. The smallest lot is forty droids.
        text: They ring a bell that has never been rung. You get forty for a credit, and a free one for crying.
        tick: droids 3
        to: stockroom
      - do: Have {mate} posted inside
        words: [mail, letterbox, shoot, parcel, address, deliver]
        command: post
        hint: Fill in a change of address, then shoot. The post can be slow.
        text: '"Will it hurt?" asks {mate}. You say that it depends on the sorting office.'
        effect: {who: mate, harm: killed}
        random:
          - {text: "The delivery goes in through the letterbox, with a struggle, and the bolts are drawn.", weight: 2}
          - {text: "It is the wrong flap, and has to be redirected. In the end the bolts are drawn.", tick: suns}
        to: stockroom
      - do: Push the warrant through the flap
        words: [papers, authority, document, writ, show, serve]
        command: warrant
        when: warrant
        hint: They are experts in paperwork, mostly their own make.
        check: {skill: customs}
        success: {text: They say that it is the best forgery they have ever seen. It would be an honour., to: stockroom}
        failure: {text: "It comes back out with a price on it, and a turret comes out after it.", to: pull-over}
      - do: Pull it over
        words: [chase, siren, attack, fight, halt, intercept]
        command: stop
        hint: Your gun against theirs. You could hardly miss.
        to: pull-over
    things:
      crawler:
        words: [rust, cliff, gun, turret, tracks]
        text: >-
          It has a gun on the roof and a couple of speeders hung on the side. It could be stopped, by
          getting in front and staying there.
      dealers:
        words: [owners, dealer, hoods, traders, scavengers]
        text: >-
          You can see only their eyes, which have the shine of people who have not had a customer in
          nineteen years.
      letterbox:
        words: [door, steel door, flap]
        text: >-
          The door would stop a cannon. The letterbox would take a warrant, or a second-class trooper
          folded once.
    talk:
      - who: dealers
        words: [droids, book, stock book, colour, buy]
        say: >-
          "Book is for customers," says a voice. "Smallest lot is forty. Very loyal. You will never be
          alone again."
      - who: dealers
        words: [how much, price, cost, lot, forty]
        asked: yes
        say: >-
          "One credit," says a dealer. "We can do terms."
      - who: dealers
        words: [unsaleable, released, let go, went, where]
        asked: yes
        say: >-
          "Marked SECRET," says a dealer. "Cannot put in window. We put down chute."
      - who: dealers
        words: [warrant, empire, law, open, door]
        asked: yes
        say: >-
          "Put through flap," says a dealer. "We like to see other people's work."
    clues:
      - learn: >-
          The scrap dealers of {planet} let any customer read their stock book, but their smallest lot
          draws a great many droids.

  pull-over:
    title: A high-speed chase
    notes: "A vehicle fight to stop the crawler. Losing it loses the clue."
    text:
      - >-
        You switch on the siren. The crawler makes a break for it, at five miles an hour. Your droids
        keep up at a stroll, and some go on ahead to get a good place to watch from.
      - >-
        The dealers run up a black flag, marked REDUCED, and swing a gun at you that is made of other
        guns. If you can get in front and stay there, they will have to brake. It takes them a mile.
    first:
      - when: walker
        fight:
          aim: Make it stop
          ride: walker
          foes: [{kind: crawler}, {kind: speeder}, {kind: speeder, round: 2}]
          cover: no
          limit: 4
          task: &head-off {do: Head it off, skill: vehicles, need: 3}
          ground: &crawler-ground
            dune:
              name: a soft dune
              use: block
              do: duck behind the dune
              text: The gun shoots the dune, which has had worse.
          turns: &crawler-turns
            - text: A hatch opens, and a sales assistant is lowered on a rope to see if you need any help.
              after: progress
              brings: scavenger
        won: &stopped-it {text: It sighs to a halt. A small sleeve comes out of the letterbox with the key., to: stockroom}
        lost: &lost-it {text: "It gets away. You can see it getting away for the rest of the afternoon.", to: onward}
        fled: *lost-it
      - fight:
          aim: Make it stop
          ride: pool-speeder
          foes: [{kind: crawler}, {kind: speeder}, {kind: speeder, round: 2}]
          cover: no
          limit: 4
          task: *head-off
          ground: *crawler-ground
          turns: *crawler-turns
        won: *stopped-it
        lost: *lost-it
        fled: *lost-it

  stockroom:
    title: The stock book
    notes: "The stock book or the paint in the chute gives the colour. Reading everything is sure, but slow."
    text:
      - >-
        The stock book is four feet thick, and is kept in a language that has ninety words for
        "slightly used". Last night is in there somewhere. Across the room is the chute that your pair
        were thrown out by, which is narrow, and feeds a crusher if you take the wrong turning.
      - >-
        The dealers file by price, and everything is the same price. The book goes back nineteen
        years. One of them remembers that your pair were a tight fit in the reject chute and left some
        paint on it, just above the part that goes up and down.
    options:
      - do: Find the entry
        words: [search, index, listing, last-night, ledger, skim]
        command: entry
        hint: One try, before they decide that this is not a library.
        check: {skill: customs, vs: 20}
        success: {text: "{actor finds} it under Miscellaneous, as is everything.", set: knows-colour, to: clue-colour}
        failure: {text: "{actor asks} for help, and by a slip of the vowel {actor:insults} the chief's mother. You leave by the ramp.", to: onward}
      - do: Look for paint in the chute
        words: [flake, crusher, crawl, climb, scrape, reject]
        command: chute
        hint: You will get a flake of it. You may not get back.
        check: {skill: agility, who: you}
        success: {text: You come out black with oil and holding a flake., effect: {dirty: yes}, set: knows-colour, to: clue-colour}
        failure:
          text: You come out as a cube. The flake is on one corner, and it takes the squad a while to find.
          effect: {harm: killed}
          tick: suns
          set: knows-colour
          to: clue-colour
      - do: Read the book from the beginning
        words: [whole, cover-to-cover, every-page, thorough, start, slowly]
        command: read
        hint: Certain, and long.
        text: It picks up in the eleventh year. Your droids are on the last page.
        tick: suns 2
        set: knows-colour
        to: clue-colour
    things:
      book:
        words: [stock book, ledger, entry, pages]
        text: >-
          It is in no order that you know of. Read from the front it would take two hours, and it
          would certainly be in there.
      chute:
        words: [reject chute, paint, crusher, flake]
        text: >-
          There is a smear of paint a long way down, too oily to name from here. Just below it,
          something goes up and down.
      dealers:
        words: [dealer, chief, owners]
        text: >-
          They stand round you at elbow height, breathing. One has a finger on the lever for the ramp.
    talk:
      - who: dealers
        words: [droids, colour, paint, remember]
        say: '"Colour?" says a dealer, from deep inside the hood. "To us everything is brown."'
      - who: tally
        words: [book, count, stock]
        say: '"Their total is out by one," says {tally?}. "I should like to go soon, please."'
      - who: dealers
        words: [entry, page, find, order, filed]
        asked: yes
        say: >-
          "Is filed by price," says a dealer. "Look under one credit."
      - who: dealers
        words: [chute, crusher, safe, turning]
        asked: yes
        say: >-
          "Left is outside, right is cube," says a dealer. "Or is other way."

  records:
    title: Records
    notes: "The description may be read by anyone willing to be shot. An earlier application buys an extra second."
    text:
      - >-
        Records is a hatch in the sand with a doormat. Eleven floors down, the clerk confirms that she
        has the description, and that anyone may read it. It is only having read it that is forbidden.
        There is a booth for the purpose, tiled, with a drain. The next appointment is in the spring.
      - >-
        The Empire keeps its records out here because nothing rots and nobody comes. The clerk is
        delighted to see you. Certainly you can see the description. You will be shot as you finish,
        but the booth is free of charge. She just needs to find you a slot, and opens a diary with a
        moth in it.
    say:
      - '"That seems very fair," says {toady}.'
      - '"I can''t read," says {shirker}, who could this morning.'
      - '"It used to be a firing squad," says {old-hand}. "You got the personal touch."'
    options:
      - do: Hand over the pink receipt
        words: [application, slip, ticket, pending, applicant, show]
        command: receipt
        when: applied
        hint: Applicants go straight in, and get a slower gun.
        text: Your clearance is Pending, which entitles you to an extra second. She winds the gun back.
        set: pending
      - do: Say that you are the spring
        words: [lie, pretend, season, appointment, calendar, claim]
        command: bluff
        hint: She has not been outside for some time.
        check: {skill: bluff}
        success: {text: She says that she thought it had got warmer.}
        failure: {text: She checks with a periscope. You wait for a cancellation., tick: suns}
      - do: Find your own way to the booth
        words: [sneak, trespass, wander, explore, creep, bypass]
        command: corridors
        hint: No waiting, but trespass. It was built to the usual Imperial standard.
        effect: {treason: 1}
        complication: hazards
    to: booth
    things:
      clerk:
        words: [woman, archivist, librarian]
        text: >-
          She is as pale as a root and delighted to have company. She has no window, and takes the
          season on trust.
      diary:
        words: [appointment, appointments, moth, slot, receipt]
        text: >-
          It is empty until the spring. A note in the margin says that applicants with a pink receipt
          go straight in.
      booth:
        words: [drain, tiles, corridor, hatch, doormat]
        text: >-
          The booth is down a long corridor with no handrail. It has a very thin door for a place with
          a drain.
    talk:
      - who: clerk
        words: [description, read, droids, booth]
        say: >-
          "Skip the first paragraph, dear," she says. "Everybody starts at the top, and all we ever
          hear is 'Whereas'."
      - who: clerk
        words: [shot, shoot, die, kill, survive, forbidden]
        asked: yes
        say: >-
          "Only once you've finished, dear," says the clerk. "Nobody minds what you shout in the meantime."
      - who: clerk
        words: [appointment, sooner, spring, slot, wait, receipt]
        asked: yes
        say: >-
          "Nothing before the spring," says the clerk. "Unless you've a pink receipt. I never know when it is
          spring, down here."
      - who: clerk
        words: [tell, yourself, know, summary, seen]
        asked: yes
        say: >-
          "Oh, I've never read it," says the clerk. "You can tell by how I'm here."
      - who: clerk
        words: [drain, mop, tiles]
        asked: yes
        say: >-
          "It's for the readers," says the clerk. "We used to have carpet."
    clues:
      - learn: A shout from the reading booth at Records can be heard in the corridor.
      - learn: >-
          A reader at Records has time to shout one fact, and it will be one that the squad does not
          yet know.

  booth:
    title: The reading booth
    notes: "The reader is shot, but may shout out one missing fact. Tampering with the gun is treason."
    text:
      - >-
        The booth has a lectern, a page under a cloth, and a gun on a bracket that adjusts itself to
        your height. Your next clone will not remember a thing. But the door is thin, the squad is
        just outside it, and there ought to be time to shout one word.
      - >-
        A notice asks readers to leave the booth as they would wish to find it. The description is face
        down on the desk. Lifting it pulls a string, and the string goes up to the ceiling and round a
        trigger. Nothing you learn will reach the vat, but one good shout would reach the corridor.
    options:
      - do: Read fast and shout
        words: [yell, scream, page, cloth, lift, description]
        command: shout
        when: clones and not pending
        hint: It will kill you. Try to pick a useful word.
        check: {skill: assess, who: you}
        success: &one-word
          text: You skip the preamble, fill your lungs, and get it out just ahead of the bang.
          effect: {harm: killed}
          first: &the-word
            - when: not knows-colour
              set: knows-colour
              text:
                - {when: &blue wheels and talk or legs and beep, text: The word is BLUE.}
                - {when: &yellow wheels and beep or legs and talk, text: The word is YELLOW.}
            - when: not knows-feet
              set: knows-feet
              text: [{when: wheels, text: The word is WHEELS.}, {when: legs, text: The word is LEGS.}]
            - set: knows-voice
              text: [{when: talk, text: The word is TALKATIVE.}, {when: beep, text: The word is BEEPING.}]
          to: onward
        failure: &wrong-word
          text: You begin at the top. The squad hears you scream "WHEREAS", and then the drain.
          effect: {harm: killed}
          to: onward
      - do: Use your extra second, and shout
        words: [yell, scream, read, skim, page, description]
        command: shout
        when: clones and pending
        hint: It will still kill you, but you can skim.
        check: {skill: assess, who: you, vs: 10, bonus: 2}
        success: *one-word
        failure: *wrong-word
      - do: Send the squad in, in relays
        words: [everyone, turns, letter, team, one-by-one, all-of-us]
        command: relays
        hint: A letter each. Certain, but you will be waiting on the post.
        text: It is the best teamwork that Boar Squad has ever shown, and the clerk has to change the mop.
        effect: {who: everyone, harm: killed}
        tick: suns
        first: *the-word
        to: onward
      - do: Tamper with the gun
        words: [disable, sabotage, hack, rig, string, trigger]
        command: tamper
        hint: You might live, and know something. That is treason.
        check: {skill: hacking, vs: 20}
        success: {text: "{actor sets} it to shoot the page instead. You catch one word of the confetti.", effect: {treason: 1}, first: *the-word, to: onward}
        failure: {text: The booth locks and the page is eaten by the lectern., effect: {treason: 1}, to: onward}
    things:
      page:
        words: [description, lectern, cloth, desk, paper]
        text: >-
          From the back you can see a long preamble, and three short words near the bottom. The bottom
          is the place to start.
        finds:
          edge: 1
      gun:
        words: [bracket, string, trigger, ceiling]
        text: >-
          It is worked by a small and elderly circuit. An expert might aim it at something else, and
          be a traitor for surviving.
      door:
        words: [notice, drain, corridor]
        text: It is one sheet of ply. You can hear the squad outside, deciding who gets your bunk.
    talk:
      - who: mate
        words: [shout, word, ready]
        say: '"Nice and clear, now," calls {mate}. "And not ''ow''. We''ll take that as read."'

  clue-feet:
    text:
      - {when: wheels, text: "Two sets of ruts, side by side. The droids you want have WHEELS."}
      - {when: legs, text: "Two sets of footprints, one of them dawdling. The droids you want have LEGS."}
    to: onward

  clue-voice:
    text:
      - {when: talk, text: "The row was about whose fault it all was, in whole sentences. The droids you want TALK."}
      - {when: beep, text: "The row was all whistles, and some were filthy. The droids you want only BEEP."}
    to: onward

  clue-colour:
    text:
      - {when: *blue, text: There is no doubt about it. The droids you want are BLUE.}
      - {when: *yellow, text: There is no doubt about it. The droids you want are YELLOW.}
    to: onward

  onward:
    also:
      - when: &two-facts knows-feet and knows-voice or knows-feet and knows-colour or knows-voice and knows-colour
        set: proved
    first:
      - when: not stopped
        set: stopped
        text:
          - As you leave, two yellow lawnmowers wheel in behind you, beeping. They have been looking for the lawn for years.
          - Meanwhile two yellow lawnmowers have parked their wheels in your shade. They beep when you move off, and follow.
        tick: droids
        complication: desert
        to: noon
      - when: not twice
        set: twice
        complication: malfunctions
        to: signpost
      - to: homeward

  # Noon: a vehicle fight, whichever way the day goes

  noon:
    random:
      - to: bailiffs
      - to: herders

  bailiffs:
    title: The bailiffs
    notes: "Bailiffs claim the droids, and a vehicle fight follows. Arguing, or driving through the column, thins them."
    text:
      - >-
        Armed skiffs come out of the noon glare and match your speed. They are from a finance company.
        By letting these droids follow you, says a loudhailer, you have become their keeper, and have
        taken on the payments. It comes to four million credits. They are prepared to accept the
        vehicle, and your organs, on account.
      - >-
        A man in a dust mask and a tie leans out of a skiff and serves you with a writ, at sixty miles
        an hour. Every droid behind you was bought on instalments, and his firm has waited years for
        somebody to be seen in charge of them. His colleagues are taking the covers off their cannon.
    say:
      - '"He does have a case," says {stickler}.'
      - '"Tell them I''ve died," says {doomsayer}. "It''s usually true."'
      - '"Four million!" says {optimist}. "Nobody''s ever thought we were good for that."'
    options:
      - do: Swing round and charge them
        words: [attack, ram, fight, turn, u-turn, head-on]
        command: charge
        hint: Good driving gets you the first shot.
        check: {skill: vehicles}
        success: {text: "{actor turns} on the spot. No debtor has ever come towards them before.", edge: 1}
        failure: {text: "{actor turns} on the spot, twice, and another skiff has time to arrive.", set: more-foes}
      - do: Lead them through the droids
        words: [crowd, herd, lose, dodge, swerve, column]
        command: weave
        hint: They will lose a skiff in the crowd. You will gain a crowd.
        text: One skiff stops to repossess a toaster and is never seen again. You come out with droids on the roof.
        set: fewer-foes
        tick: droids 2
      - do: Dispute the interest
        words: [argue, debt, writ, haggle, contest, bill]
        command: dispute
        hint: One of them may go to check. It will not be a short conversation.
        check: {skill: customs}
        success: {text: "{actor spots} a decimal point. One skiff goes back to the office, in tears.", set: fewer-foes}
        failure: {text: They go through it with you line by line. It is five million., tick: suns}
    to: bailiff-fight
    things:
      skiffs:
        words: [skiff, cannon, covers]
        text: >-
          There are three, with more dust behind. Each has to hoist a little flag of notice before it
          fires the big shot.
      bailiff:
        words: [man, bailiffs, loudhailer, mask, tie, colleagues]
        text: >-
          He has chased this debt across a whole planet and has kept his tie straight. He would take a
          correction very hard.
      writ:
        words: [bill, payments, interest, paper]
        text: >-
          The interest has been compounded hourly, by hand, on a moving skiff. One of the decimal
          points is a fly.
    talk:
      - who: bailiff
        words: [debt, pay, droids, instalments]
        say: '"Nobody wants it to come to organs," he calls. "But I do have the cool box with me."'
      - who: tally
        words: [debt, credits, count]
        say: '"I am nine hundred of those credits," says {tally?}. "I did not like to say."'
      - who: bailiff
        words: [how much, million, owe, total, interest]
        asked: yes
        say: >-
          "Four million, with the interest," says the bailiff. "I worked it out myself, on the way."
      - who: bailiff
        words: [hired, firm, company, sent, working]
        asked: yes
        say: >-
          "Easy Terms Limited," says the bailiff. "You'll have seen our advertisement, with the family
          laughing."
      - who: bailiff
        words: [take, repossess, keep, mine, ours, keeper]
        asked: yes
        say: >-
          "We don't want them back," says the bailiff. "Nobody wants them back. That's how they got here."
    clues:
      - learn: >-
          A bailiff's skiff must serve notice before its heaviest shot, and a hit in time spoils it.

  bailiff-fight:
    first:
      - when: walker
        fight:
          aim: See off the bailiffs
          ride: walker
          cover: no
          limit: 4
          foes: &skiffs [{kind: bailiff, count: 3}, {kind: bailiff, round: 3}, {kind: bailiff, round: 2, when: not fewer-foes}, {kind: bailiff, round: 2, when: more-foes}]
          ground: &bailiffs-ground
            arch:
              name: a stone arch
              use: blast
              do: bring down the arch
              text: It took a million years to make, and is added to your bill.
            dust:
              name: a dust devil
              use: block
              do: drive into the dust devil
              text: They cannot serve what they cannot see.
          turns: []
        won: &paid-off {text: The last skiff writes you off. Droids swarm over your vehicle and put back whatever has come loose.}
        lost: &clamped {text: "They get a clamp on, and go for a bigger gun. Your droids take an hour to gnaw it off.", tick: suns}
        fled: &long-way {text: "You lose them in a canyon, and then lose the way out of it.", tick: suns 2}
      - fight:
          aim: See off the bailiffs
          ride: pool-speeder
          cover: no
          limit: 4
          foes: *skiffs
          ground: *bailiffs-ground
          turns: []
        won: *paid-off
        lost: *clamped
        fled: *long-way
    to: waystation

  herders:
    title: Rustlers
    notes: "Herders want their droids back, and a vehicle fight follows. A display, a stampede or a fatal apology thins them."
    text:
      - >-
        The track runs into a gorge, and the gorge is lined with rifles. These are the droid herders of
        the deep desert, who have driven their flocks between the charging points for nine generations.
        About half of what is following you has their brand on it. You explain that you do not want
        them. This is a far worse insult.
      - >-
        A shot takes off the wing mirror. On the rocks ahead stand people wrapped in cable, with crooks
        and very long rifles. They are droid herders, and this morning they had a herd. Their chief
        whistles for it to come home. It shuffles round until your vehicle is in between.
    say:
      - '"Shoo," says {mate} to the droids. "Go on. Please."'
      - '"They hang rustlers," says {doomsayer}. "I hate the slow ones."'
      - '"Such faces," says {thespian}. "If one could see them."'
    options:
      - do: Rev up and look enormous
        words: [engine, intimidate, scare, bluff, roar, threaten]
        command: loom
        hint: Some may think better of it. Easy, in a walker.
        first:
          - {when: walker, text: The walker stands on tiptoe. Several herders remember something on the stove., set: fewer-foes}
          - check: {skill: intimidation, vs: 20}
            success: {text: "{actor does} the engine noise as well. Several herders go home.", set: fewer-foes}
            failure: {text: It stalls. They call their cousins over to see., set: more-foes}
      - do: Stampede the droids at them
        words: [herd, charge, drive, flock, trample, unleash]
        command: stampede
        hint: It will spoil their aim, and sweep up the rest of their herd.
        text: You point at the rocks and shout "Is that them?" The ground shakes.
        set: fewer-foes
        tick: droids 2
      - do: Climb out and apologise
        words: [sorry, apologize, surrender, peace, chief, amends]
        command: apologise
        when: clones
        hint: Their law wants one life for rustling. The young ones will want more.
        text: The elders shoot you, declare the matter closed, and leave. The young ones have come a long way.
        set: fewer-foes
        effect: {harm: killed, teamwork: 1}
    to: herder-fight
    things:
      herders:
        words: [herder, chief, rifles, rifle, crooks, people, cable]
        text: >-
          They are behind good rocks, with rifles longer than they are. The younger ones keep looking
          at the size of your vehicle.
      gorge:
        words: [rocks, track, ledge, boulder]
        text: >-
          There is a way through for a good driver. Above it a boulder is balanced on very little, and
          on the last ledge somebody is knitting.
      brand:
        words: [herd, flock, flocks]
        text: >-
          The brand is a plug inside a circle. Several of your droids are standing with a hand over
          it.
    talk:
      - who: herders
        words: [droids, rustling, sorry, law]
        say: >-
          "Nine generations we have oiled them," calls the chief, "and they go off with the first
          person who asks for two."
      - who: herders
        words: [take, back, return, have, want]
        asked: yes
        say: >-
          "They must come of their own will," says the chief, "and they will, when you are dead."
      - who: herders
        words: [peace, apology, pay, deal, pass]
        asked: yes
        say: >-
          "The elders would accept one life," says the chief. "It can be the same one that you were going to
          use later."
      - who: herders
        words: [how many, knitting, grandmother, ledge]
        asked: yes
        say: >-
          "Enough of us," says the chief. "And Grandmother. You will not see Grandmother."
    clues:
      - learn: >-
          The best shot among the droid herders of {planet} is a grandmother, who waits on the last
          ledge.

  herder-fight:
    first:
      - when: walker
        fight:
          aim: Get through the gorge
          ride: walker
          distant: yes
          limit: 5
          task: &gorge {do: Pick a way through, skill: vehicles, need: 3}
          foes: &rifles [{kind: herder, count: 3, cover: yes}, {kind: herder, count: 2, when: not fewer-foes}, {kind: herder, round: 2, when: more-foes}, {kind: herder, count: 2, round: 5}]
          ground: &gorge-ground
            boulder:
              name: a balanced boulder
              use: blast
              do: nudge the boulder
              text: It goes along the ledge like a collection plate.
            herd:
              name: the herd
              use: block
              do: get in among the herd
              text: Nobody will risk the livestock. One of the owners comes down to say so.
              brings: nomad
          turns: &gorge-turns
            - text: The gorge narrows. On the last ledge sits somebody's grandmother, who does not miss.
              after: progress
              brings: marksman
        won: &through {text: You come out of the far end. Droids swarm over your vehicle and put back whatever has come loose.}
        lost: &walled {text: "They roll a rock across the gorge and go to lunch. Your droids move it, a pebble each.", tick: suns}
        fled: &round-it {text: "You reverse out and go round. It is a good long gorge.", tick: suns 2}
      - fight:
          aim: Get through the gorge
          ride: pool-speeder
          distant: yes
          limit: 5
          task: *gorge
          foes: *rifles
          ground: *gorge-ground
          turns: *gorge-turns
        won: *through
        lost: *walled
        fled: *round-it
    to: waystation

  waystation:
    title: Services
    notes: "One benefit: a wash, a confession, a purchase or lunch. The yellow dentists join the column."
    text:
      - >-
        Imperial Rest Area Nine has a pump, a wash, a confession kiosk and the only shade for ninety
        miles, so everybody you have ever met is liable to be in it. While you refuel, two yellow dentist
        droids walk over on long legs, talking about your gums. They get in the back.
      - >-
        You pull in at the services, where the whole planet stops for lunch. There is a vehicle wash,
        and a kiosk for reporting yourself. You leave the droids round the back and creep away. When you
        reach the pump they are there, with two yellow dentists who have legged it over to say hello.
    options:
      - do: Walk through the vehicle wash
        words: [clean, scrub, shower, rinse, armour, carwash]
        command: wash
        hint: It gets armour spotless. It is meant for tanks.
        check: {skill: survival, who: you, vs: 10}
        success: {text: You come out gleaming and hot-waxed., effect: {dirty: no, heal: yes}, edge: 1}
        failure: {text: The armour comes out gleaming. You come out of a pipe at the side., effect: {harm: killed}}
      - do: Use the confession kiosk
        words: [admit, report, sins, treason, forgiveness, own-up]
        command: confess
        when: treason
        hint: Two marks off your file. There is a queue.
        text: It asks you to press one for thoughts and two for deeds, and prints your forgiveness on a coupon.
        effect: {treason: -2}
        tick: suns
      - do: See the man behind the bins
        words: [buy, dealer, black-market, shady, illegal, seller]
        command: visor
        hint: He sells visors that you can see through. They are illegal.
        text: So that is what the others look like. You had imagined them taller.
        effect: {give: sun-visor, credits: -20}
      - do: Let the caterers do lunch
        words: [eat, food, sandwiches, meal, picnic, hungry]
        command: lunch
        hint: It would do the squad good. It will encourage the droids.
        text: There are little sandwiches. Word goes round the desert that you let droids do things.
        effect: {teamwork: 3}
        tick: droids
    to: old-business
    things:
      dentists:
        words: [dentist, dentist droids, yellow droids]
        text: >-
          They are yellow, they walk on long legs and they talk, mostly when you cannot answer. They
          never go anywhere separately.
        finds:
          learn: The dentist droids are yellow, walk on legs and talk.
      wash:
        words: [vehicle wash, brushes, pump, shade]
        text: >-
          The brushes are steel. Whatever survives them comes out white, waxed and feeling much
          better.
      kiosk:
        words: [confession kiosk, queue]
        text: >-
          It takes two marks off a file and an hour off the day. The queue is all looking at its feet.
      man:
        words: [bins, visor, visors, seller]
        text: >-
          The man behind the bins has a coat full of visors. He is the only person here who has not
          walked into anything.
    talk:
      - who: dentists
        words: [wanted, secret, gums, teeth]
        say: >-
          "Are we secret?" says one. "We have been told things," says the other, "but only by people
          with their mouths full."
      - who: man
        words: [visor, price, illegal]
        say: '"Twenty credits," he says. "Take it off before the debrief. Not that you can."'
      - who: kiosk
        words: [confess, treason, sorry]
        say: '"Your guilt is important to us," says the kiosk. "Please hold."'
      - who: dentists
        words: [from, owner, follow, coming, want]
        asked: yes
        say: >-
          "We were struck off," says one. "A ship," says the other. "It was going quite fast."
      - who: man
        words: [visors, see, better, work, helmet]
        asked: yes
        say: >-
          "It's got holes where your eyes are," says the man. "I know. I thought it was a gimmick too."
      - who: kiosk
        words: [how long, cost, marks, forgive]
        asked: yes
        say: >-
          "Two marks, one hour," says the kiosk. "You are number one in the queue. You are number four in the
          queue."

  old-business:
    complication: amends
    to: signpost

  # The way home

  homeward:
    goal: Get the droids to the garrison
    text: You point the vehicle at the garrison. It takes the column some time to get round the corner.
    tick: suns
    complication: desert
    to: opposite-number

  opposite-number:
    title: Your opposite number
    notes: "A Rebel is just as lost. Friendship gains her ion tube; arrest trims treason but adds her droids."
    text:
      - >-
        Another column is crossing the salt flat, as long as yours. At its head is a woman in an orange
        waistcoat, with a pedal bin asleep on her shoulder. She is {agent?}, of the Rebellion. "Two
        droids," she says. "They wouldn't tell me. In case I was captured." Two blue standard lamps
        stalk across from her side to yours on their three legs, beeping.
      - >-
        At the crossroads you have to give way to three hundred droids and a Rebel. Her name is
        {agent?}. Her side does not have clearances, she says, it has trust, and she was trusted not to
        need the description. She has an ion tube that she has not had the heart to use. Two of her
        droids, blue lamps on long legs, beep at you and defect.
    say:
      - '"Never seen her before," says {rebel}, before anybody asks.'
      - '"They get waistcoats," says {mate}.'
      - '"Is she one of the droids?" asks {dimwit}.'
      - '"Ours are better behaved," says {toady}.'
    tick: droids
    options:
      - do: Sit down and compare employers
        words: [chat, sympathise, gossip, bosses, jobs, commiserate]
        command: compare
        tie: agent trusts you
        hint: Treason. She would lend you an ion tube, and you may need one.
        text: >-
          Her lot have to bring their own helmets. She gives you the tube, and a warning: something big
          is eating droids in the pass.
        set: [ion, friendly]
        remember: rebel-contact
        effect: {give: rebel-tube, treason: 1}
      - do: Arrest her
        words: [capture, detain, cuff, seize, prisoner, custody]
        command: arrest
        tie: agent owes you
        hint: Good for your file. Her droids would become yours.
        text: '"Oh, thank you," she says, and hands you the lot, and escapes while you are being hugged.'
        effect: {treason: -2, credits: 50}
        tick: droids 2
      - do: Ask the way, as one lost to another
        words: [route, shortcut, road, map, navigate, path]
        command: directions
        hint: She has been everywhere twice. She has also been told to mislead you.
        check: {skill: assess, who: you, vs: 20}
        success: {text: She points left with such a guilty face that you go right. It saves an hour., tick: suns -1}
        failure: {text: "She sends you the wrong way, and she was honestly trying to help.", tick: suns}
      - do: Give her the password
        words: [code, countersign, codeword, phrase, contact, signal]
        command: password
        tie: agent trusts you
        when: remembered rebel-contact
        hint: She thinks that you are on her side. It would be rude to argue.
        text: It is last month's, but so is hers. She shows you a short cut and presses the ion tube on you.
        set: [ion, friendly]
        effect: {give: rebel-tube}
        tick: suns -1
    to: pass
    things:
      rebel:
        words: [agent, woman, waistcoat, pedal bin, bin]
        text: >-
          {agent?} has sunburn, and oil on both shoulders from being leaned on. She has the worst face
          for lying that you have ever seen.
      lamps:
        words: [lamp, standard lamps, blue droids]
        text: >-
          They are blue, they walk on legs and they beep. They came over together, and are pretending
          to have been here all along.
        finds:
          learn: The lamp droids are blue, walk on legs and beep.
      tube:
        words: [ion tube, ion, weapon]
        text: >-
          It still has the tag on. It would cripple something very large, and she looks as if she
          would be glad to see it go.
    talk:
      - who: agent
        words: [droids, description, errand, rebellion]
        say: '"I''ve started giving them names," says {agent?}. "Don''t. Whatever you do, don''t."'
      - who: agent
        words: [pass, road, way, danger]
        say: >-
          "I lost sixty in the last pass," says {agent?}. "There was a clang, and they went up. I
          shouldn't be telling you that."
        learn: Something with a magnet takes droids in the last pass on {planet}.
      - who: agent
        words: [home, tired, job, sorry, thanks]
        say: >-
          "You're the first person today who hasn't asked if it's them," says {agent?}. "I could cry.
          Are you sure you're the enemy?"
        tie: agent trusts you
      - who: lamps
        words: [wanted, defect, secret]
        text: The lamps beep, and both light up, and look embarrassed about it.
      - who: agent
        words: [know, found, facts, clues, learned, pair]
        asked: yes
        say: >-
          "I've narrowed it down to these," says {agent?}, and waves at three hundred droids.
      - who: agent
        words: [tube, ion, borrow, lend, weapon]
        asked: yes
        say: >-
          "I was to use it if they got out of hand," says {agent?}. "But they look at you. Sit down a minute,
          and you can have it."
      - who: agent
        words: [lamps, defect, blue, yours]
        asked: yes
        say: >-
          "They've been distant since lunch," says {agent?}. "Be good to them. The tall one's afraid of the
          dark."
      - who: agent
        words: [bin, pedal, shoulder, asleep]
        asked: yes
        say: >-
          "That's Colin," says {agent?}. "Keep your voice down. He's only just gone off."
      - who: agent
        words: [fight, arrest, surrender, shoot, enemy]
        asked: yes
        say: >-
          "You could arrest me," says {agent?}. "You'd have to take all my belongings. Please."
    clues:
      - learn: >-
          {agent} of the Rebellion will lend an ion tube to anyone who sits down and grumbles with
          her.

  pass:
    title: The Reclaimer
    notes: "A Reclaimer comes to scrap the column. An ion tube, a sacrifice or linked arms makes the fight easier."
    text:
      - >-
        By the last pass you are on foot, because there is no room in the vehicle. That is where the
        Reclaimer finds you. It is a scrap harvester the size of a town hall, with a magnet on a crane,
        and it has spent forty years picking up droids one at a time. Now somebody has put them all in
        a line.
      - >-
        You gave up your seat to an elderly boiler some miles back, and so did the others, so you are
        walking when the cliff ahead starts its engine. It is a Reclaimer: no driver, one magnet, a rivet
        cannon for anything that objects. The caterers are already sliding towards it, holding hands.
    say:
      - '"We could just let it," says {shirker}.'
      - '"Four hundred and twelve," says {tally?}. "Four hundred and eleven. Four hundred and ten."'
      - '"They may be the wrong droids," says {optimist}, "but they''re our wrong droids."'
    also: [{when: droids >= 10, text: "It takes in the size of the column, and wakes its spare grabbers."}]
    options:
      - do: Die on top of it
        words: [sacrifice, climb, magnet, clone, roof, bombard]
        command: mortar
        when: clones
        hint: The mortar lands the next you where the last one fell. Very hard.
        text: You ride the magnet up, stand on the engine cover, and wave at the cannon until it notices.
        set: holed
        effect: {harm: killed, teamwork: 1}
        also: [{text: "On the way down you have gone through its roof, two gearboxes and most of its armour."}]
      - do: Give it the whole ion tube at once
        words: [zap, discharge, emp, disable, lightning, overload]
        command: ion
        when: ion
        hint: It should cripple it. A wide shot will knock out your droids too.
        check: {skill: blasters, who: you, vs: 10}
        success:
          text: Blue lightning walks all over it. Its plating and its grabbers fall off, and it forgets the word for crane.
          set: [holed, no-grabbers]
        failure:
          text: >-
            You clip it, and get the column. Four hundred droids fall over. It is the first quiet you
            have had all day, and every one will need switching on again.
          set: no-grabbers
          tick: suns
      - do: Have the droids link arms
        words: [hold-hands, anchor, together, join, cling, hang-on]
        command: chain
        when: not ion
        hint: It cannot lift them all. Last three rounds. Unlinking will take ages.
        text: You ask for volunteers, which is a mistake, and then for quiet. They take hold of each other and the planet.
        set: chained
        tick: suns 2
      - do: Form a line and open fire
        words: [fight, shoot, attack, blast, volley, stand]
        command: line
        hint: Nobody has to die first. You will face it with all its armour on.
        text: You form a line. The droids form one behind it, to see what you are queueing for.
    to: pass-fight
    things:
      reclaimer:
        words: [harvester, machine, cliff, engine, engine cover, roof, armour]
        text: Its sides are a foot thick. The roof is tin, since nothing has ever come at it from above.
        finds:
          learn: The Reclaimer is armoured everywhere but on top.
      magnet:
        words: [crane, hopper]
        text: >-
          It is already running hot. If it took hold of more than it could lift, it would burn out in
          about three rounds.
      cannon:
        words: [rivet cannon, grabbers, grabber, rivets]
        text: >-
          The cannon has to stop and load before every shot. Under it hang the grabbers, folded, like
          bats.
    talk:
      - who: tally
        words: [count, help, reclaimer]
        say: '"I have never had to subtract," says {tally?}. "I do not think that I like it."'
      - who: reclaimer
        words: [stop, hello, droids]
        say: '"THANK YOU FOR RECYCLING," says the Reclaimer.'
      - who: tally
        words: [weakness, weak, roof, armour, stop, beat]
        asked: yes
        say: >-
          "Its sides are twelve inches thick, and its roof is none," says {tally?}. "I only count things. I do
          not know if it helps."
      - who: reclaimer
        words: [driver, owner, where, taking, smelter]
        asked: yes
        say: >-
          "YOUR ITEMS MAY BE CLAIMED AT THE SMELTER," says the Reclaimer. "FOR A LIMITED TIME."
    clues:
      - learn: What the Reclaimer swallows can be claimed back at the smelter, at a cost of three hours.

  pass-fight:
    first:
      - when: chained
        fight:
          aim: Last until its magnet burns out
          foes: {kind: reclaimer}
          hold: 3
          ground:
            anchor:
              name: the slack of the chain
              use: block
              do: haul on the chain
              text: It turns in a slow circle, and shells the view.
            wreck:
              name: a dead harvester
              use: cover
              do: everyone behind the harvester
              text: It has been picked clean, and so is of no interest.
          turns: []
        won: {text: "The magnet glows, coughs and drops off. It is a droid too, it turns out. It falls in at the back.", to: last-mile}
        fled: &harvested {to: harvested}
      - when: holed
        fight:
          aim: Stop it before its hopper is full
          foes: [{kind: dented}, {kind: grabber, when: not no-grabbers}, {kind: grabber, count: 2, round: 2}, {kind: grabber, round: 3}, {kind: grabber, round: 2, when: droids >= 10}]
          limit: 5
          ground: &pass-ground
            scree:
              name: an overhang of scrap
              use: blast
              do: bring down the scrap
              text: Sixty years of spare parts arrive at once.
            magnet:
              name: its spare magnet
              use: drop
              do: switch on the spare magnet
              text: Something is collected, for a change, and posted into the hopper.
            hulk:
              name: a burnt-out hulk
              use: cover
              do: everyone behind the hulk
              text: Your droids are there already, and move up.
          turns: []
        won: &reclaimed
          text:
            - The hopper bursts, and it rains droids. There are a good many more than went in.
            - It topples. Forty years of droids climb out of the back and ask who they have to thank.
          tick: droids
          to: last-mile
        lost: *harvested
        fled: *harvested
      - fight:
          aim: Stop it before its hopper is full
          foes: [{kind: reclaimer}, {kind: grabber, count: 2, when: not no-grabbers}, {kind: grabber, count: 2, round: 2, when: droids >= 10}]
          limit: 5
          ground: *pass-ground
          turns: []
        won: *reclaimed
        lost: *harvested
        fled: *harvested

  harvested:
    title: Peace and quiet
    notes: "The Reclaimer has every droid. Getting them back costs Suns; leaving them fails the errand."
    text:
      - >-
        The Reclaimer shuts its lid and grinds away towards the smelter. You have your seats back. There
        is no beeping, nobody is offering you anything, and you can hear the wind. From far off, inside
        the hopper, a small voice is counting.
      - >-
        It has got every one. You have been trying to manage that since breakfast. The squad stands
        round the empty vehicle, where somebody has left four cups of tea on the dashboard, each made
        the way that one of you likes it.
    say:
      - '"I''ve got sand in my eye," says {mate}, through a sealed helmet.'
      - '"I didn''t even like them," says {doomsayer}, starting the engine.'
    options:
      - do: Go after it, with the big gun
        words: [pursue, rescue, follow, attack, shoot, save]
        command: chase
        hint: Vehicle against vehicle, and it is going the wrong way for the shuttle.
        tick: suns 2
        first:
          - when: walker
            fight:
              aim: Stop it short of the smelter
              ride: walker
              foes: {kind: dented}
              cover: no
              limit: 3
              ground: &smelter-ground
                slag:
                  name: a slag heap
                  use: blast
                  do: undercut the slag heap
                  text: The heap sits down on it, glowing slightly.
              turns: []
            won: &got-back {text: The lid comes off. They knew that you would come. They have made a banner., tie: you saved tally, to: last-mile}
            lost: &gone {to: smelted}
            fled: *gone
          - fight:
              aim: Stop it short of the smelter
              ride: pool-speeder
              foes: {kind: dented}
              cover: no
              limit: 3
              ground: *smelter-ground
              turns: []
            won: *got-back
            lost: *gone
            fled: *gone
      - do: Claim them back at the smelter
        words: [forms, paperwork, reclaim, lost-property, collect, apply]
        command: claim
        hint: Certain, and very slow. Each needs its own form.
        text: The form asks for a description of the property. You have never been so glad to write "wrong".
        tick: suns 3
        tie: you saved tally
        to: last-mile
      - do: Enjoy the silence
        words: [quiet, peace, abandon, give-up, home, relax]
        command: silence
        tie: you betrayed tally
        hint: Give up the errand, and go home with the window down.
        to: smelted
    things:
      reclaimer:
        words: [hopper, lid, smelter, harvester, voice]
        text: >-
          It is slow with the load, and trailing smoke. Your vehicle's gun might stop it, in the wrong
          direction for the shuttle.
      vehicle:
        words: [seats, dashboard, tea, cups, speeder, walker]
        text: >-
          There is so much room. Somebody has dusted the dashboard, and put your seat back to where
          you like it.
      wheel:
        words: [number wheel, sand, wind]
        text: A little brass number wheel lies in the sand, stopped between a six and a seven.
        carry: a number wheel from a census droid
    talk:
      - who: mate
        words: [droids, quiet, tally]
        say: '"It''s what we wanted," says {mate}. "Isn''t it? Somebody say something. Somebody beep."'
      - who: mate
        words: [alive, rescue, save, back, smelter, catch]
        asked: yes
        say: >-
          "They're all right until it gets there," says {mate}. "We could chase it, or claim them. There goes
          the shuttle, probably, either way."

  last-mile:
    complication: regulations
    to: gate

  gate:
    title: Anything to declare
    notes: "The sentry admits only two droids. The squad must bluff, force or book the rest in before sunset."
    text:
      - >-
        The sentry at the garrison gate has you down for two droids. He looks along the column, which
        goes over the horizon, and licks his pencil. Each extra one needs a visitor's badge. He has one
        badge, and it has to be handed back before it can be issued again.
      - >-
        The garrison has seen your dust and gone to battle stations. When you have explained, the sentry
        points to a notice: personnel may bring in two droids, or any quantity of sand. Everything else
        must be booked in singly, by its full name. The first droid's name is a nine-minute tone.
    say:
      - '"Five hundred and three," says {tally?}. The sentry asks it to stop helping.'
      - '"They followed us home," says {dimwit}. "Can we keep them?"'
      - '"It is a perfectly sound procedure," says {stickler}, in a small voice.'
    options:
      - do: Declare them as sand
        words: [customs, loophole, weight, grit, cargo, classify]
        command: sand
        hint: By weight, it is nearly true.
        check: {skill: customs, vs: 20}
        success: {text: "{actor has} one of them turned over and shaken. The sentry concedes the point."}
        failure: {text: Some of the sand says good evening. He starts again from the top., tick: suns 2}
      - do: Storm your own garrison
        words: [charge, attack, rush, ram, barrier, force]
        command: storm
        hint: Five hundred droids, one barrier. Quick, if he loses his nerve.
        effect: {treason: 2}
        check: {skill: intimidation, who: you}
        success: {text: It is the only battle that Boar Squad has ever won against the Empire.}
        failure: {text: "He shoots you, and books the rest in as mourners. It is a shorter form.", effect: {harm: killed}, tick: suns}
      - do: Book them in properly
        words: [register, badge, sign-in, names, procedure, queue]
        command: book
        hint: Slow, and twice as slow if the Wrong droids have reached ten.
        text: Sixty of them are clerks. They take the sentry's pencil away gently, and he joins the column.
        tick: suns
        also: [{when: droids >= 10, text: Then he has to be booked in., tick: suns}]
      - do: Enlist them
        secret: [enlist, recruit, helmet, helmets, conscript, swear]
        text: Recruits need no badge. They all pass the entrance exam, and several now outrank you.
        effect: {credits: 50}
    to: line-up
    things:
      sentry:
        words: [guard, pencil, man]
        text: >-
          He is alone, he is nineteen, and he has been told about procedure but not about this. Five
          hundred droids are smiling at him.
      notice:
        words: [badge, visitor badge, rules, sign, barrier]
        text: >-
          Visitors need a badge. Sand does not. Under that is a recruiting poster, which says that
          anyone may enlist and walk straight in.
        finds:
          learn: Imperial recruits need no visitor's badge, and anything may enlist.
    talk:
      - who: sentry
        words: [droids, badge, pass, sand]
        say: >-
          "I don't make the rules," says the sentry. "If they were ours, it'd be different. We're ever
          so short of people."
      - who: tally
        words: [count, home, thanks]
        say: >-
          "You have not lost one that you did not get back," says {tally?}. "I checked twice. Nobody
          has ever kept us."
      - who: sentry
        words: [how long, book, booking, procedure, names]
        asked: yes
        say: >-
          "An hour, if they can all spell," says the sentry. "Two, if there's any funny business."
      - who: sentry
        words: [enlist, recruit, poster, join]
        asked: yes
        say: >-
          "Recruits go straight in," says the sentry. "It doesn't say that they have to be anything."
      - who: sentry
        when: suns < 6
        words: [shuttle, left, gone, officer]
        asked: yes
        say: >-
          "Still on the pad," says the sentry. "I can hear somebody tapping a foot."
      - who: sentry
        when: suns >= 6
        words: [shuttle, left, gone, officer]
        asked: yes
        say: >-
          "You've just missed it," says the sentry. "It went very nicely."

  # The answer

  line-up:
    title: The line-up
    notes: "Four pairs, and one attempt. Showing their reasoning is treason, since they were not cleared to know."
    goal: Pick the right pair
    text:
      - when: suns < 6
        text: >-
          {boss?} stands on the parade ground, holding the envelope, and orders everything that is not
          part of a pair to take one step back. It sounds like a shipwreck. That leaves the caterers, the
          mowers, the dentists and the lamps, all trying to look wanted.
      - when: suns < 6
        text: >-
          The shuttle's engines are running. {boss?} has the droids paraded, and dismisses all who came
          singly. They do not go, but they sit down. Four pairs are left standing: caterers, mowers,
          dentists and lamps. "One attempt," says {boss?}, and holds out the envelope.
      - >-
        The shuttle has gone. The envelope has been left with the night porter, who sorts the parade by
        torchlight and finds only four pairs in it: the caterers, the mowers, the dentists and the
        lamps. One attempt, he says, and then he is locking up.
    options:
      - do: Set out the evidence
        words: [proof, facts, clues, explain, deduce, present]
        command: evidence
        when: *two-facts
        hint: Sure to name them. It also proves that you know something classified.
        text:
          - when: wheels and talk
            text: You go through it with a pointer. It can only be the caterers. Somebody writes down that you knew.
          - when: wheels and beep
            text: You go through it with a pointer. It can only be the mowers. Somebody writes down that you knew.
          - when: legs and talk
            text: You go through it with a pointer. It can only be the dentists. Somebody writes down that you knew.
          - when: legs and beep
            text: You go through it with a pointer. It can only be the lamps. Somebody writes down that you knew.
        effect: {treason: 1}
        set: reasoned
        to: chime
      - do: Walk the line and pick a pair
        words: [choose, guess, select, point, inspect, identify]
        command: pick
        hint: Work it out yourself, or guess. Nobody can charge you with luck.
        to: choosing
      - do: Hand in the whole desert
        words: [everything, everyone, entire, lot, bulk, five-hundred]
        command: all
        when: suns < 6 and not proved
        hint: They must be in there somewhere. It is not quite what was asked.
        check: {skill: bootlicking, who: you, vs: 20}
        success: {to: job-lot}
        failure: {text: '"Two," says {boss?}, holding up that many fingers.', to: choosing}
      - do: Say that it is none of them
        words: [neither, nobody, deny, protect, spare, no-match]
        command: none
        hint: The errand fails. Nobody gets taken apart to see what they know.
        first: [{when: friendly, to: redirected}, {to: none-of-them}]
    things:
      envelope:
        words: [description, seal]
        text: >-
          It has one chime in it. Two facts would make sure of the pair, and would also prove that you
          knew something.
      pairs:
        words: [caterers, mowers, dentists, lamps, pair, parade]
        text: >-
          The caterers are blue, roll and talk. The mowers are yellow, roll and beep. The dentists are
          yellow, walk and talk. The lamps are blue, walk and beep.
      officer:
        when: suns < 6
        words: [boss, shuttle]
        text: >-
          {boss?} has one foot pointing at the shuttle, and a pen ready for anyone who seems well
          informed.
      porter:
        when: suns >= 6
        words: [night porter, torch, torchlight]
        text: >-
          The night porter has slippers on. He has been left a note that says DROIDS?, and the
          envelope to stand his cocoa on.
    talk:
      - who: boss
        when: suns < 6
        words: [droids, hint, envelope, guess]
        say: >-
          "I hope that you are about to be lucky," says {boss?}. "I should hate to think that you had
          found anything out."
      - who: porter
        when: suns >= 6
        words: [shuttle, officer, boss, late]
        say: '"Waited as long as anybody could," says the porter. "Well, had the engine running."'
      - who: pairs
        words: [wanted, which, secret]
        text: Four of them say that it would be an honour just to be considered. The other four beep it.
      - who: tally
        words: [which, pair, wanted, itself]
        say: '"It is not me," says {tally?}. "I am only one. I did count again, in case."'
      - who: boss
        when: suns < 6
        words: [all, whole, everything, every, lot]
        asked: yes
        say: >-
          "I asked for two," says {boss?}. "I should need to be made to feel very clever to take more."
      - who: boss
        when: suns < 6
        words: [happen, afterwards, rest, others, column]
        asked: yes
        say: >-
          "The others will be told that they were a very strong field," says {boss?}.

  choosing:
    title: Is it us?
    notes: "They name a pair. Any two facts about colour, feet and voice identify it."
    text:
      - You walk down the line with your hands behind your back. Eight droids hold their breath, or their fans.
      - They have all polished themselves. One of the mowers has brought a small suitcase.
    also:
      - {when: knows-feet and wheels, text: "Your notes say: wheels."}
      - {when: knows-feet and legs, text: "Your notes say: legs."}
      - {when: knows-voice and talk, text: "On your cuff you have written: they talk."}
      - {when: knows-voice and beep, text: "On your cuff you have written: they beep."}
      - {when: knows-colour, text: [{when: *blue, text: You know that they are blue.}, {when: *yellow, text: You know that they are yellow.}]}
      - {when: not knows-feet and not knows-voice and not knows-colour, text: 'You consult your notes. They say "droids".'}
    options:
      - do: The caterers
        words: [cooks, waiters, chefs, sugar, sandwiches]
        command: caterers
        hint: Blue, on wheels, and they talk.
        first: [{when: wheels and talk, to: chime}, {to: wrong-pair}]
      - do: The mowers
        words: [lawnmowers, lawn, grass, gardeners, suitcase]
        command: mowers
        hint: Yellow, on wheels, and they beep.
        first: [{when: wheels and beep, to: chime}, {to: wrong-pair}]
      - do: The dentists
        words: [dental, teeth, gums, tooth, orthodontists]
        command: dentists
        hint: Yellow, on legs, and they talk.
        first: [{when: legs and talk, to: chime}, {to: wrong-pair}]
      - do: The lamps
        words: [lights, lampshades, shades, bulbs, standard]
        command: lamps
        hint: Blue, on legs, and they beep.
        first: [{when: legs and beep, to: chime}, {to: wrong-pair}]
    things:
      caterers:
        words: [caterer]
        text: >-
          Blue, on wheels, and talking. They have made you something for afterwards, whichever way it
          goes.
      mowers:
        words: [mower, lawnmowers, suitcase]
        text: Yellow, on wheels, and beeping. They have heard that there may be a lawn on the ship.
      dentists:
        words: [dentist]
        text: Yellow, on legs, and talking. They are telling each other that this will not hurt.
      lamps:
        words: [lamp, standard lamps]
        text: Blue, on legs, and beeping. They have straightened each other's shades several times.
    talk:
      - who: caterers
        words: [wanted, secret, you]
        say: '"Don''t mind us," say the caterers. "We''re used to being left till the end."'
      - who: mowers
        words: [wanted, secret, you]
        text: The mowers beep once, very softly, and edge forward an inch.
      - who: dentists
        words: [wanted, secret, you]
        say: '"Take your time," say the dentists. "Just raise a hand if it gets too much."'
      - who: lamps
        words: [wanted, secret, you]
        text: The lamps beep, and dim themselves becomingly.

  chime:
    first: [{when: droids >= 12, to: lookalikes}, {to: verdict}]

  lookalikes:
    title: So are we
    notes: "They chose rightly, but the strays have copied the pair. One roll finds the originals."
    text:
      - >-
        You point. Sixty droids step forward. They have been at the paint, and the spares box, and each
        other, and every one is now a fair likeness of your pair. One is a cement mixer. The originals
        are in there somewhere, and are no longer sure themselves.
      - >-
        No sooner have you chosen than there is a scuffle, a hiss of aerosol, and thirty identical pairs.
        The committee feels that everybody should have a turn. "It's us," they all say, or beep, or have
        had printed on a card.
    options:
      - do: Check the serial numbers
        words: [plates, id, codes, inspect, barcodes, labels]
        command: serials
        hint: Most have been altered, some with a crayon.
        check: {skill: droids, vs: 20}
        success: {text: "{actor finds} the only two that are spelled correctly.", to: verdict}
        failure: {to: one-of-two}
      - do: Hug them all, and see who is wet
        words: [embrace, cuddle, paint, touch, fresh, smudge]
        command: hug
        hint: Fresh paint comes off. It takes time, and it comes off on you.
        effect: {dirty: yes}
        tick: suns
        check: {skill: assess, who: you}
        success: {text: Two of them leave no mark. Nobody is in a hurry to let go., to: verdict}
        failure: {to: one-of-two}
    things:
      lookalikes:
        words: [pairs, copies, committee, cement mixer, mixer, card]
        text: They are very good, apart from the sizes. All but two of them smell of aerosol.
      paint:
        words: [aerosol, spray, serial numbers, numbers, spares box]
        text: >-
          The new paint is still tacky, and would come off on anything white. The serial numbers have
          been done from memory.
    talk:
      - who: lookalikes
        words: [real, originals, which, wanted]
        text: >-
          They all step forward again. Somewhere at the back, something is turning over wet cement and
          hoping.

  verdict:
    first: [{when: suns >= 6, to: too-late}, {when: reasoned, to: proven}, {to: lucky}]

  # Endings

  proven:
    title: The right droids
    notes: "The right droids, by deduction."
    ending: success
    untie: boss hates you
    tie: boss trusts you
    text:
      - >-
        The envelope chimes. The pair are opened on the spot, and prove to be carrying the list of
        people cleared to read their description. It is blank. {boss?} takes it aboard with tongs. The
        other five hundred watch the shuttle go, and then follow you to the debrief.
      - >-
        Ting, goes the envelope. The two have been trying to give themselves up all week, but could not
        say who they were: they are not cleared to know. {boss?} marches them aboard. "Five hundred and
        one," says {tally?}, and asks which bunk is yours.
    remember: officers-pet
    also: [{when: promised, text: "It is, just, teatime. There is a small bonus.", effect: {credits: 50}}]

  lucky:
    title: A lucky guess
    notes: "The right droids, apparently by luck."
    ending: success
    untie: boss hates you
    tie: boss trusts you
    text:
      - >-
        The envelope chimes. "How did you know?" asks {boss?}, softly, pen ready. You say that you
        didn't. It is the perfect answer, and goes into the training manual: a task completed without
        anybody learning anything. The other five hundred droids applaud, and move into your barracks.
      - >-
        Ting. You take care to look astonished. {boss?} says that it is a pleasure to meet a trooper
        so thoroughly uninformed, and leads the pair away. The rest say that they are happy for them,
        really, and that they will wait with you until somebody wants two more.
    remember: [officers-pet, droid-friend]
    effect: {treason: -1, credits: 50}
    also: [{when: promised, text: "It is, just, teatime.", effect: {credits: 50}}]

  too-late:
    title: Sorry we missed you
    notes: "The right droids, but the shuttle has gone."
    ending: partial
    text:
      - >-
        The envelope chimes, in the dark, for the benefit of a night porter. He says that the pair can
        be sent on by post, if you will describe the contents for the label. You look at each other.
        They are put in Lost Property, and are behind you again by morning.
      - >-
        Ting. They are the right droids, and the only officer who wanted them is nine light years away.
        The porter gives you a card to say that you called. You go to bed. Five hundred and three droids
        stand round it, being quiet.
    first:
      - {when: promised, text: "A message comes from {boss?}. It says TEATIME.", remember: officers-grudge}
      - remember: droid-friend

  one-of-two:
    title: Half right
    notes: "One right droid, and a cement mixer."
    ending: partial
    text: >-
      The envelope goes "ti". You have handed in one of the right droids and a cement mixer. The mixer
      is taken away to be interrogated, the happiest machine in the galaxy, and over the next six years
      confesses to everything. The other right droid is somewhere in your barracks, with the rest.
    remember: droid-friend

  job-lot:
    title: Bulk delivery
    notes: "They hand in all five hundred."
    ending: partial
    text: >-
      You put it to {boss?} that an officer who brings in five hundred droids has exceeded the target by
      twenty-five thousand per cent. The envelope is walked past them, and chimes somewhere in the
      middle. Nobody sees where. As the shuttle staggers into the air, they are all at the windows,
      waving to somebody new.
    remember: officers-pet

  wrong-pair:
    title: The wrong droids
    notes: "The wrong pair. The envelope shreds itself."
    ending: failure
    text:
      - >-
        The envelope makes a noise like a trodden duck, and burns. The pair you chose are so proud
        that nobody likes to tell them. All five hundred are entered on your kit list, and must be kept
        polished.
      - >-
        The envelope says nothing for some time, and then shreds itself. The search will begin again
        tomorrow, with no envelope. The droids are told to go home, and look at you.
    remember: officers-grudge
    first:
      - {when: wheels and talk, text: "At the back, the caterers quietly swallow a data tape."}
      - {when: wheels and beep, text: "At the back, the mowers quietly mulch a data tape."}
      - {when: legs and talk, text: "At the back, one dentist quietly hides a data tape in the other."}
      - text: At the back, the lamps quietly tuck a data tape under a shade.

  none-of-them:
    title: Nobody here of that description
    notes: "They report no match, and send the droids away."
    ending: failure
    text: >-
      You report that none of them matches the description. Nobody is cleared to contradict you. The
      droids are marched back to the desert, and for once they go, because you have told them that it
      is a secret mission. Every year after that, wherever you are posted, somebody sends you a small
      tin of sandwiches.
    remember: droid-friend
    forget: officers-pet

  redirected:
    title: Forwarded
    notes: "They send every droid to the Rebels."
    ending: failure
    text: >-
      You report that none of them matches, and on the way out you mention to {tally?} where the woman
      in the waistcoat lives. Next week a secret Rebel base is joined by five hundred droids. It has the
      two it wanted, and no idea which, and can now be seen from orbit.
    remember: [rebel-contact, droid-friend]

  smelted:
    title: Recycled
    notes: "The droids are melted into helmets."
    ending: failure
    untie: boss trusts you
    tie: boss hates you
    text: >-
      You go back with no droids at all, from a planet where that takes talent. They are melted down
      and made into next year's helmets. Yours, when it comes, fits better than any you have had, and
      on quiet nights it counts.
    remember: officers-grudge

  out-of-stock:
    title: Return to sender
    notes: "The clones run out. Droids take the squad's place."
    ending: failure
    text: >-
      The mortar crew wait for an order that does not come. Out in the desert the droids stand round
      the last of Boar Squad for a while. Then four of them put on the helmets, walk to the garrison,
      and serve with distinction for thirty years.

complications:
  desert:
    - text: >-
        A droid is lying across the track with its arm over its eyes. It says that you should go on
        without it. It says that it is probably not the one you want, and never has been. Behind a rock
        its family is waiting to see how this goes.
      options:
        - do: Say that it might be
          words: [reassure, console, kind, encourage, maybe, welcome]
          command: comfort
          hint: A kindness. It has a large family.
          text: It is aboard before you finish. Its aunt was a road map, and knows a short cut.
          tick: [droids 3, suns -1]
        - do: Drive round it
          words: [swerve, avoid, ignore, steer, past, dodge]
          command: round
          hint: It is quite quick at lying down somewhere else.
          check: {skill: vehicles}
          success: {text: "{actor feints} left. It throws itself under nothing."}
          failure: {text: It is in front of you eleven more times. You take it to save time., tick: [suns, droids]}
    - text: >-
        A bomb droid has joined the column. It has never been on an outing before. It is so happy that
        it has started counting, and it wants to sit next to you.
      options:
        - do: Take it for a little walk
          words: [stroll, lead, away, dune, sacrifice, escort]
          command: walk
          when: clones
          hint: Just the two of you, behind that dune.
          text: It says that this has been the best day of its life. It holds your hand.
          effect: {harm: killed, teamwork: 2}
        - do: Talk it down
          words: [defuse, calm, disarm, depress, sadden, persuade]
          command: talk
          hint: It needs to be made slightly less happy.
          check: {skill: droids}
          success: {text: "{actor explains} your pension scheme. It stops at two.", tick: droids}
          failure: {text: "It says that nobody has ever taken such an interest, and is overcome.", effect: {who: everyone, hit: frag}}
    - text: >-
        Command calls for a progress report. It wants to know whether the droids you have so far match
        the description, and reminds you that either answer would show that you had read it.
      options:
        - do: Be thoroughly unclear
          words: [vague, evade, bluff, hedge, stall, fudge]
          command: waffle
          hint: It is how officers do it.
          check: {skill: bluff, who: you}
          success: {text: You say that the picture is developing. You are marked down as leadership material., effect: {treason: -1, mood: 1}}
          failure: {text: You say "sort of". It is taken as both., effect: {treason: 2}}
        - do: Put a droid on
          words: [answering, machine, hold, voicemail, delegate, transfer]
          command: droid
          hint: There is an answering machine in the column. It is thorough.
          text: It keeps Command on hold for an hour. You have to stay where there is a signal.
          tick: suns
    - text: >-
        A shell whistles over and bursts beside the track. It is you, a bit early. The mortar crew say
        that they had a feeling. The spare lies in the crater with its ticket, not yet switched on.
      when: clones
      options:
        - do: Prop it up as a decoy
          words: [dummy, scarecrow, bait, lure, stand, distract]
          command: decoy
          hint: Some of the droids may follow that one instead.
          check: {skill: disguise}
          success: {text: A few hesitate. They bring it along in case and carry it in front. It draws fire nicely., edge: 2}
          failure: {text: They think that you are hurt. Nineteen medical droids arrive., tick: droids 2}
        - do: Change into it
          words: [swap, switch, wear, become, transfer, body]
          command: change
          hint: It is clean, and has nothing on its file.
          text: It seems a pity to waste it. The crew, embarrassed, insist on firing it again properly.
          effect: {harm: killed, treason: -3}
    - text: >-
        Ahead lies a lake, with palm trees and a bar. It is being projected by a stranded advertising
        droid, and {mate} has already taken off {mate.their} boots and started to run. The lake is on
        the far side of a cliff.
      options:
        - do: Switch off the lake
          words: [projector, hologram, unplug, disable, save, stop]
          command: switch
          hint: The droid will be grateful for the rest, and will show it.
          text: "{mate} stops with one foot over the edge. The droid follows you, showing you a smaller lake."
          tick: droids
        - do: Let {mate} have this
          words: [allow, dive, swim, jump, watch, nothing]
          command: let
          hint: It is the nearest thing to leave that any of you will get.
          text: It is a beautiful dive.
          effect: {who: mate, harm: killed}
    - text: >-
        Another squad goes by in the other direction, with nine hundred droids and a beaten look. They
        were sent out for two, some years ago. Their sergeant asks whether you would mind holding these
        for a moment.
      options:
        - do: Hold them for a moment
          words: [accept, agree, "yes", parasol, lead, help]
          command: hold
          hint: He is offering his parasol and all that he has learned.
          text: He is a dot before you have the lead properly wound. Most go after him, but not all.
          effect: {give: parasol, teamwork: 2}
          tick: droids 3
        - do: Keep the columns apart
          words: [refuse, decline, separate, "no", mingle, distance]
          command: apart
          hint: If they mingle, it will take an hour to sort out whose are whose.
          check: {skill: intimidation}
          success: {text: The two herds pass with their eyes front. One of his slips one of yours a note.}
          failure: {text: They mingle. There is a wedding., tick: [suns, droids]}
    - when: here informer
      text: >-
        A dictation droid trots up and starts reading back, in a carrying voice, everything that
        somebody in this squad has been murmuring into it since breakfast. It is all about you. It has
        times.
      options:
        - do: Hear it out
          words: [listen, finish, signature, author, attend, play]
          command: listen
          hint: It is long, and it will end with who signed it.
          text: '"Yours faithfully," it says at last, "{informer}."'
          effect: {who: informer, expose: yes}
          tick: suns
        - do: Record over it
          words: [wipe, delete, overwrite, tape, silence, dub]
          command: erase
          hint: It could clean your file, or add to it.
          check: {skill: droids}
          success: {text: It now holds forty minutes of you praising the sand., effect: {treason: -2}}
          failure: {text: '"Subject is now looking for the Erase button," it says.', effect: {treason: 1}}
    - when: here rebel
      text: >-
        A little barrel of a droid rolls up to the squad and projects a hologram of a general, who says
        that he hopes his best agent is enjoying being a stormtrooper. It is not clear whom it is facing.
        Everybody has stepped back.
      options:
        - do: See who it follows
          words: [observe, spy, traitor, agent, identify, track]
          command: watch
          hint: It takes a sharp eye, in this crowd.
          check: {skill: assess, who: you}
          success: {text: "It rubs itself against {rebel's} legs.", effect: {who: rebel, expose: yes}}
          failure: {text: "It follows you, like everything else. This is noticed.", effect: {treason: 1}, tick: droids}
        - do: Put a bucket over it
          words: [cover, hide, muffle, ignore, hush, smother]
          command: bucket
          hint: Nobody saw anything. It is coming along, though.
          text: The general goes on, muffled. Later you find that somebody has left you their biscuit.
          effect: {teamwork: 1}
          tick: droids
    - when: here sensitive
      text: >-
        The vehicle sinks to its doors in soft sand. While everybody is looking for the shovel it rises
        ten feet in the air, turns to face the right way, and waits there. One of the squad has a
        nosebleed, to judge by the drip, but they are all standing very close together.
      options:
        - do: Log it as a thermal
          words: [updraft, wind, weather, ignore, pretend, excuse]
          command: thermal
          hint: You gain time, and share a secret.
          text: It comes down on the far side of the dune. Your datapad asks since when thermals indicate.
          tick: suns -1
          effect: {treason: 1}
        - do: Ask loudly who is doing that
          words: [demand, expose, jedi, nosebleed, culprit, accuse]
          command: who
          hint: You will find out. They will lose concentration.
          text: '"Doing what?" says {sensitive}, lowering a hand. You were standing underneath.'
          effect: [{who: sensitive, expose: yes}, {hit: long-drop}]
    - when: here alien
      text: >-
        A veterinary droid has been working its way up the column. It announces that one of the
        species in this vehicle is about to overheat, that it is not on the crew list, and that it
        needs to be buried in damp sand at once.
      options:
        - do: Bury everybody, to be tactful
          words: [dig, damp, sand, everyone, discreet, cool]
          command: bury
          hint: It takes time. Somebody will be very grateful.
          text: You lie in a row with your heads out. From one of the heaps comes a low, contented fluting.
          effect: {teamwork: 3}
          tick: suns
        - do: Wait and see who it is
          words: [nothing, watch, overheat, expose, alien, unmask]
          command: wait
          hint: It will be obvious, and it will splash.
          text: It is {alien}, who goes off like a kettle full of noodles.
          effect: [{who: alien, expose: yes}, {dirty: yes}]
    - when: remembered droid-friend
      weight: 4
      text: >-
        The droids have heard of you. There is a ballad. A deputation of road rollers asks whether there
        is anything, anything at all, that they can flatten for the Liberator.
      options:
        - do: Ask for a road
          words: [flatten, pave, highway, path, route, shortcut]
          command: road
          hint: Quicker going. They will want to come and see it used.
          text: It is dead straight and has your number on it every mile.
          tick: [suns -1, droids]
        - do: Ask them to drop the ballad
          words: [song, singing, verse, stop, quiet, lyrics]
          command: ballad
          hint: The Computer has been listening to verse nine.
          text: They change it to be about somebody else, who is arrested.
          effect: {treason: -2}
    - text: >-
        Something the length of a train surfaces beside the column, swallows thirty droids, and looks
        thoughtful. You can hear them in there, asking it whether it is looking for two of anything.
      options:
        - do: Help it to bring them up
          words: [vomit, burp, heimlich, slap, rescue, cough]
          command: thump
          hint: It will be grateful. Stand well to one side.
          check: {skill: wildlife}
          success: {text: "{actor finds} the place to thump. It tows you a mile, out of relief.", tick: [suns -1, droids]}
          failure: {text: You get back fifty. You were not standing to one side., effect: {dirty: yes}, tick: droids 2}
        - do: Leave while it is full
          words: [flee, run, escape, abandon, drive, sneak]
          command: leave
          hint: Thirty fewer. It may have room for a trooper.
          text: It has a try at you, for the fibre. The thirty catch up later, by a route that they do not discuss.
          effect: {hit: teeth}

  setbacks:
    - {text: "Some droids come over to see what you are doing, and that is that.", tick: droids}
    - {text: It would have worked if forty droids had not helped., tick: suns}
