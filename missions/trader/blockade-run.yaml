title: Blockade Run
game: trader
blurb: Forty crates of "pumps", three payments overdue, and a navy in the way.
briefing: >-
  The navy has shut {world} over a tax bill. A broker at {port} will pay well to have forty crates
  of agricultural pumps landed there, unopened and on time. You are three payments behind and in no
  position to wonder why pumps pay so well.
truth: >-
  The crates hold one of four things: fever vaccine, which the navy's own officers would like to see
  delivered; rifles, which they would not; forty people in cold sleep, going home to vote on a
  settlement; or real pumps and a navy beacon, because the broker has sold you as a decoy. The broker
  has also hired a rival, and means to pay only one ship. Delay fills Deadline. Attention fills Navy,
  which thickens the fighter screen and, when full, swaps the cruiser for a dreadnought.
timeline:
  - Before the offer, the broker gives a rival the same job, and means to pay only the first ship down.
  - As the crew leave jump, any beacon still hidden in the cargo calls the navy.
  - At Navy 3, an ace joins the fighter screen. The rival follows the crew through it.
  - Above the planet a cruiser closes in, or a dreadnought if Navy is full.
  - When Deadline fills, the fee is halved and any vaccine spoils.
wipeout: lost-with-all-hands

details:
  port: [Gantry Nine, Tuppence Highport, Mallory Transfer, Old Sump]
  world: [Harrow's Luck, Little Tithe, Quillon, Saint Osyth]
  inspector: [Inspector Voll, Inspector Thring, Inspector Gaskin]

cast:
  rival:
    seems: "master of the Prior Claim, another free trader"
    was: rival
    new: captain
    about: "Captain of the Prior Claim, with the same ship as yours and the same bank."
    wants: "To land first and be paid."
    knows: "The broker's napkin promised the same."
    voice: "Tired bravado."
  broker:
    seems: "a cargo broker on {port}, with a job to offer"
    was: broker
    new: broker
    about: "The broker, who has hired two ships and budgeted for one."
    wants: "To pay only one ship."
    knows: "What the crates hold."
    voice: "Breezy, with a full mouth."
  commander:
    seems: "the navy's boarding officer"
    new: officer
    about: "The navy's boarding officer, eleven months on blockade and sick of it."
    wants: "An excuse to be decent."
    knows: "When the sensors are off."
    voice: "Weary, with a cold."

clocks:
  deadline:
    name: Deadline
    size: 7
    about: >-
      How much of the time for delivery has gone. Delays fill it. When it is full you are late, which halves
      the fee, and anything perishable spoils.
    full:
      text:
        - The contract chimes in your pocket. It has just turned to the page about lateness.
        - The delivery hour comes up on the bridge clock, stays for a minute, and goes.
  navy:
    name: Navy
    size: 6
    about: >-
      How much the navy has heard about you. As it rises the fighter screen gets stronger, and when it is full
      they send their flagship.
    full:
      text:
        - The navy band reads out your ship's name, and spells it. Something very large acknowledges.
        - You have been noticed by an admiral. Far off, the flagship begins the long job of turning round.
      remember: wanted

things:
  ship:
    words: [beowulf, freighter, vessel, hull, paint, rivets, rust, bow, our ship, my ship]
    text:
      - when: damage < 4
        text: >-
          The {you.ship} is two hundred tons of Beowulf on her sixth owner. You have paid for about as
          much of her as you can reach from the captain's chair.
      - when: damage >= 4
        text: >-
          The {you.ship} has had a hard trip, and the new dents have run into the old ones. The bank
          values her as if none of this had happened.
  crates:
    when: seen crates
    words: [cargo, crate, boxes, box, pumps, pump, freight, lid, lids, straps, tarpaulin]
    text:
      - when: not opened and not found and not seen field
        text: >-
          Forty crates, two metres long, each claiming to be a pump. They draw power from the ship.
          You cannot think why a pump in a box would need to.
      - when: [vaccine, opened or found or seen field]
        text: Fever vaccine for children, labelled as pumps. It was packed to last until the delivery hour, and no longer.
      - when: [rifles and not hidden, opened or found or seen field]
        text: Rifles, twenty to the crate, with one lid between them and anybody who owns a crowbar.
      - when: hidden and not seen field
        text: Forty crates with nothing in them but a smell of grease. The rifles are in the water tank.
      - when: hidden and seen field
        text: Forty crates, and eight hundred rifles that have spent the trip in your drinking water.
      - when: [sleepers, opened or found or seen field]
        text: Cold berths, for the whole parliament of {world}. The small green lights blink about once a minute.
      - when: [pumps, opened or found or seen field]
        text: Forty second-hand pumps. They would be worth a good deal to anybody who had too much water.
  seals:
    when: seen crates
    words: [seal, lead seal, bonus]
    text:
      - when: not tampered and not found and not seen field
        text: Soft lead, stamped with the broker's thumb. All forty look whole, which is worth ten thousand on paper.
      - when: tampered or found
        text: The bonus was for forty whole seals. The contract has nothing to say about nearly forty.
      - Soft lead, stamped with the broker's thumb. They have come a long way to be counted.
  drive:
    words: [engine, engines, engine room, reactor, thruster, thrusters, throttle, coolant]
    text: >-
      Parts from four makers, and one from a washing machine. Chalked on the housing is a list of noises,
      under two headings, FINE and RUN.
  turret:
    words: [our guns, laser, gunsight, targeting sight]
    text:
      - when: sight
        text: >-
          One elderly laser, wearing a naval gunsight. It should pick off a pair of fighters before they are
          near enough to laugh.
      - >-
        One elderly laser, and a seat with the stuffing out. It will swat a fighter or worry a freighter.
        A warship would not know that it had been fired at.
  bridge:
    words: [cockpit, console, controls, chair, window, windows, threat board, clock]
    text: Five seats, no two alike. A strip of tape covers the warning lights that you have decided to live with.
  hold:
    words: [cargo bay, cargo hold, ramp, hatch, airlock, lock]
    text: >-
      The only part of the ship that earns anything, and so the only part that is swept. Every smuggler's
      hiding place in it is shown in the maker's brochure.
  sensors:
    words: [transponder, radar, radio, aerial, aerials, scanner, navy band]
    text:
      - when: disguised
        text: The transponder tells anyone who asks that you are a sewage tender. So far nobody has had a second question.
      - The radar is good for large things and the radio for bad news. The transponder answers anybody who asks.
  lifeboat:
    words: [boat, escape pod, onions]
    text: It seats four, and there are five of you. Nobody brings this up. It smells strongly of onions.
  tank:
    words: [water tank, plumbing, tap]
    text:
      - when: hidden and not seen field
        text: The gauge reads fuller than it has in years. When the ship turns, something inside slides over and clanks.
      - Nine tons of drinking water behind a hatch that looks painted shut. No inspector has ever asked to see in.
  mortgage:
    words: [chart, thermometer, debt, arrears, payments, bank, statement]
    text: Forty years, of which you have done the easy ones. You are three payments behind. The bank has started using your first name.
  contract:
    when: seen crates
    words: [small print, terms, clause, clauses, fee, deadline]
    text:
      - when: deadline < 7
        text: Forty crates to {world}, in nine days. Clause nineteen halves the fee for lateness. The hour has not come yet.
      - when: deadline >= 7
        text: Forty crates to {world}, by an hour that has now gone. Clause nineteen, which halves the fee, has lit up.
  planet:
    when: seen line
    words: [world, globe, ice rings]
    text: "{world} is mostly marsh, and the rest is beet. It seems a lot of navy for what such a place could owe."
  letter:
    when: letter
    words: [doctors letter, photographs, mercy letter]
    text: Nine pages on what marsh fever does to a child of six. It would take a hard officer to get past page four.
  speaker:
    when: speaker
    words: [old woman, woman, old lady, member, passenger, handbag]
    text: >-
      The Speaker of the parliament of {world}, thawed, in two of your blankets. She has kept order among
      thirty-nine politicians for years, and thinks little of the navy as an opponent.

talk:
  - who: speaker
    when: speaker and not seen searched and not seen field
    words: [navy, blockade, plan, help, hearing]
    say: >-
      "Do not get me shot at, Captain. Get me in front of an officer," says the Speaker. "I taught school
      before I went into politics, and they were all somebody's pupil."
  - who: speaker
    when: speaker
    words: [tax, bill, vote, parliament, conference]
    say: >-
      "We could have paid it in the spring," says the Speaker. "But it takes a vote, and the navy shut the
      door with the voters outside. I have written to the admiral eleven times."
    learn: "{world} could always afford its tax bill, but the blockade kept out the parliament that had to vote on it."
  - who: pilot
    when: seen crates and not seen line
    words: [blockade, navy, fighters, route]
    say: >-
      "Fighters I can lose," says {pilot}. "It's the one they send when they've heard of you. So let's not
      be heard of."
  - who: engineer
    when: damage >= 4 and not seen field
    words: [ship, damage, drive, repairs]
    say: >-
      "I'm not angry," says {engineer}. "I've just been round and told her that you didn't mean it, and I'd
      like that to be true."
  - who: scientist
    when: vaccine and opened and deadline >= 5 and deadline < 7
    words: [vaccine, cargo, time, deadline, fever]
    say: >-
      "I've been down to the dials again," says {scientist}. "There's no slack left, Captain. If it's a
      choice between slow and frightening, I would like frightening."
  - who: gunner
    when: killer
    words: [rival, wreck, prior claim, shot]
    say: >-
      "She'd stopped," says {gunner}. "You said fire and I fired, so that's on both of us. Next time you can
      climb up and do it yourself."
    untie: gunner trusts you
  - who: gunner
    when: ally and seen their-bridge
    words: [rival, keys, prior claim]
    say: >-
      "You gave them back the keys," says {gunner}. "I've had captains who'd have sold the cat. I just
      wanted it said."
    tie: gunner trusts you
  - who: mate
    when: betrayed
    words: [rival, tip-off, report, prior claim]
    say: >-
      "Telling the navy on another trader," says {mate}. "We'll be drinking on our own for a while, you know."
  - who: pilot
    when: second and not seen field
    words: [rival, race, prior claim]
    say: >-
      "They'll be down before us, and I'll hear about it for life," says {pilot}. "Half a fee is still
      a fee. Let's go and get it."
  - who: engineer
    words: [history, join, joined, end up, ended up, hired, came aboard]
    asked: yes
    say: >-
      "I came aboard to look at a noise," says {engineer}. "That was two owners ago. I've nearly
      found it."
  - who: pilot
    words: [history, join, joined, end up, ended up, hired, came aboard]
    asked: yes
    say: >-
      "I flew a liner, once," says {pilot}. "Then I took it under a bridge. You were the only one
      who asked how much room there was."
  - who: scientist
    words: [history, join, joined, end up, ended up, hired, university]
    asked: yes
    say: >-
      "I published a theory, and the university asked for its keys back," says {scientist}. "Your
      advertisement said no references."
  - who: gunner
    words: [history, join, joined, end up, ended up, hired, came aboard]
    asked: yes
    say: >-
      "I was sent to repossess the turret," says {gunner}. "You gave me supper. It seemed rude,
      after that."
  - who: mate
    words: [mortgage, bank, owe, arrears, debt]
    asked: yes
    say: >-
      "Three payments behind," says {mate}. "At one they write, and at two they ring. At three they
      measure."
  - who: mate
    when: not seen field
    words: [blockade, tax, taxes, war]
    asked: yes
    say: >-
      "{world} missed a tax bill, so the navy shut the door until it's paid," says {mate}. "Eleven
      months now. It's us, with more beet."
  - who: mate
    when: not seen field
    words: [caught, arrested, prison, jail, penalty]
    asked: yes
    say: >-
      "A fine, if it's the little ships," says {mate}. "If it's a big one they open the crates, and
      then it depends what we're carrying."
  - who: mate
    when: not seen field
    words: [broker, trust, honest]
    asked: yes
    say: >-
      "I'd trust {broker?} as far as the door," says {mate}. "And I'd want to be the one nearer the
      door."

scenes:

  # In port

  offer:
    title: Agricultural pumps
    notes: "{broker?} offers the job. Pick the cargo now: vaccine, rifles, sleepers or pumps. The crew can win an advance, or the fighters' rota."
    goal: Get the cargo off the dock
    text:
      - >-
        You are three payments behind, and the bank has sent a man to measure the ship. So when
        {broker?.full}, a broker, sits down at your table on {port} and starts eating your noodles,
        you listen. Forty crates of agricultural pumps, for {world}. Sealed. Nine days. There is
        the small matter of the navy, which has blockaded the place over a tax bill.
      - >-
        "Pumps," says {broker?.full}, the only broker on {port} who still takes your calls.
        "Agricultural. Forty crates, to {world}, in nine days, and don't open them." You mention
        that the navy has {world} blockaded. The broker writes a figure on a napkin. It would clear
        your arrears, and the napkin is already soaking up somebody's tea.
    say:
      - '"That''s eleven times the rate for pumps," says {accountant}. "I''m just saying it aloud."'
      - '"They must be very good pumps," says {deadpan}.'
      - '"Why did it go quiet before the word pumps?" asks {fretter}.'
      - '"Blockades are mostly gaps," says {pilot}, your pilot. "Mathematically."'
    random:
      - set: vaccine
      - set: rifles
      - set: sleepers
      - set: pumps
    also:
      - random:
          - {text: The broker is sweating and keeps looking at the clock., set: desperate}
          - {text: Half the navy's contractors seem to be drinking at the next table.}
    options:
      - do: Let the broker sweat
        words: [silence, wait, stare, stall, advance, say-nothing, squirm, lean-back, fold-arms,
          silent]
        command: sweat
        when: desperate
        hint: Cash up front, for bribes and fines. A long silence eats the nine days.
        check: {skill: trader, who: you, vs: 11}
        success:
          text: You finish the noodles one at a time. With three to go, the broker gets out a wallet.
          effect: {credits: 20}
        failure: {text: It turns out to be the chilli. You sit there until morning., tick: deadline}
      - do: Hold out for money up front
        words: [haggle, negotiate, advance, bargain, cash, deposit, insist, demand, half,
          in-advance]
        command: haggle
        when: not desperate
        hint: Cash for bribes and fines. A long argument eats the nine days.
        check: {skill: trader, who: you, vs: 14}
        success:
          text:
            - You get as far as the door, twice. The second time, the broker pays you to come back.
            - You ask for it in writing. The broker would so much rather not that you get it in cash.
          effect: {credits: 20}
        failure:
          text: It takes until morning, and at the end of it you have agreed to pay for the noodles.
          effect: {credits: -1}
          tick: deadline
      - do: Ask round the docks first
        words: [dockhands, rota, gossip, rumours, patrol, schedule, drinks, enquire, asking-around,
          dockers]
        command: gossip
        hint: Somebody knows the navy's rota. Somebody else will hear you asking.
        check: {skill: streetwise, vs: 11}
        success:
          edge: 1
          text:
            - >-
              {actor buys} a drink for the woman who does the fleet's laundry, and {actor:learns}
              when the fighters change shift. She says you are the second captain to ask.
          set: rota
        failure:
          text: "{actor asks} a friendly man how one might run a blockade. He has very shiny shoes."
          tick: navy
      - do: Sign, and start loading
        words: [accept, agree, deal, contract, shake, take-the-job, load]
        command: sign
        hint: No questions and no delay. A ship in a hurry gets noticed.
        text:
          - You sign. The broker has the pen back before you have finished your surname.
          - You sign with such confidence that the crew assume you have read it.
        tick: navy
        edge: 1
    to: crates
    things:
      broker:
        words: [factor, suit, pen, wallet, face]
        text:
          - when: desperate
            text: One good suit, damp at the collar. The broker needs a yes tonight, and would pay to end a long enough silence.
          - One good suit, and no hurry at all. Getting cash out of this person in advance would be a night's work.
      napkin:
        words: [figure, offer, contract, price, fee, tea, back]
        text: >-
          The broker does business on napkins. Yours has a handsome figure on it, under the words "my favourite
          captain". The pen has left dents that do not match the ink.
        finds:
          text: You tilt it to the lamp. Another napkin was written on top of this one, with the same three words.
          learn: {id: napkins, text: "{broker} wrote the same offer on two napkins. It would be worth comparing yours with the other."}
      noodles:
        words: [bowl, food, chilli, dinner, chopsticks]
        text: The cheapest bowl on {port}, with enough chilli to hide what the rest is. It has not been paid for yet.
      drinkers:
        words: [contractors, next table, customers, crowd, bar, room, docks, port]
        text: >-
          Dockers, chandlers and people who do the fleet's washing. Any of them might know the navy's habits.
          One or two have suspiciously good shoes.
      valuer:
        words: [man, banks man, tape measure, tape]
        text: The bank's man is not at the table. He was last seen aboard your ship, measuring the inside of things.
      clock:
        words: [watch, time]
        text:
          - when: desperate
            text: It is nearly midnight. The broker looks at it like someone with a meter running.
          - It hangs over the bar, and is kept ten minutes fast to get rid of people.
    talk:
      - who: broker
        words: [pumps, cargo, crates, job, inside]
        say: >-
          "Water goes in, water comes out, somebody grows a turnip," says {broker?}. "I don't know why
          everyone wants to make it complicated."
      - who: broker
        words: [navy, blockade, tax, danger, risk]
        say: >-
          "Eleven months they've sat there," says {broker?}. "They're bored stiff. Be dull, and you'll get
          children in fighters. Be interesting, and you'll get the admiral."
        learn: The more the navy hears about a blockade runner, the bigger the ship that it sends.
      - who: broker
        when: desperate
        words: [clock, hurry, sweat, advance, money, time]
        say: >-
          "Hurry? No," says {broker?}. "It's only that the warehouse is mine until midnight, and after that it
          belongs to some people with a dog."
      - who: broker
        when: not desperate
        words: [advance, money, pay, fee, cash]
        say: >-
          "On delivery," says {broker?}. "I paid a captain in advance once. He sends me a card every year,
          from a beach."
      - who: broker
        asked: yes
        words: [rival, other ship, others, competition, napkin, favourite, second ship]
        say: >-
          "Who else would I ask?" says {broker?}, and puts an elbow on the napkin dispenser.
      - who: drinkers
        words: [navy, rota, fighters, blockade]
        say: >-
          "Not in here," says a docker, without moving her lips. "Ask round the back, and look at their shoes first."
      - who: broker
        words: [payment, how much, worth, figure, price, bonus, earn]
        asked: yes
        say: >-
          "What's on the napkin," says {broker?}. "That's your arrears gone, and ten thousand on top
          if the seals are whole. Half if you're late, but who's late?"
      - who: broker
        words: [buyer, client, customer, sender, who for, owner, ordered]
        asked: yes
        say: >-
          "Farmers," says {broker?}. "Lovely people. Very private. There'll be a harbourmaster with
          a cash box, and you needn't learn her name."
      - who: broker
        words: [seals, sealed, open, secret, legal, illegal, contraband]
        asked: yes
        say: >-
          "Sealed for freshness," says {broker?}. "And they're perfectly legal, right up until you
          arrive."
      - who: broker
        words: [choice, why me, why us, choose, chose, pick]
        asked: yes
        say: >-
          "You have a ship, and you can't afford to say no," says {broker?}. "I look for both in a
          captain."
      - who: broker
        words: [deadline, nine days, late, how long, how far]
        asked: yes
        say: >-
          "Seven days in jump, and two for being you," says {broker?}. "After that it's half fee. I
          didn't write clause nineteen. Well, I did."
      - who: broker
        words: [noodles, eating, dinner, food]
        asked: yes
        say: '"Were these yours?" says {broker?}, and turns the bowl to get at the far side.'
      - who: drinkers
        words: [broker, trust, reputation, listening]
        asked: yes
        say: >-
          "Pays about one time in two," says a chandler. "We weren't listening, mind. You've just
          got a carrying sort of debt."
      - who: mate
        words: [job, offer, pumps, catch]
        asked: yes
        say: >-
          "Nobody runs a blockade for pumps," says {mate}. "But nobody else has sat down at this
          table since spring."
      - who: broker
        words: [planet, place, world, destination, like]
        asked: yes
        say: >-
          "{world}? Marsh, beet and grievance," says {broker?}. "You won't be stopping."
      - who: broker
        words: [refuse, decline, walk away, say no]
        asked: yes
        say: >-
          "Then you've had a nice chat," says {broker?}, "and the man finishes measuring."
      - who: mate
        words: [measure, measuring, measured, valuer, tape]
        asked: yes
        say: >-
          "It's so that they know what size of advertisement to take," says {mate}.
    clues:
      - learn: {id: two-ships, text: "{broker} has hired a second ship for the run to {world}, and means to pay only one."}
      - when: pumps
        learn: "{broker} was seen coming out of the navy's office on {port}, counting money."
      - when: not pumps
        learn: "Somebody on {world} is paying {broker} far more than forty pumps could be worth."

  crates:
    title: Forty crates
    notes: "Looking inside lets the crew prepare. Whole seals earn a bonus, and ignorance helps at customs."
    text:
      - >-
        The crates come at night, on a float with no lights. Each is two metres long, has PUMP
        stencilled on it in wet paint, and wears a lead seal the size of a biscuit. The contract
        pays a bonus if the seals arrive whole. The dockers set them down very gently, and leave
        without waiting for a tip.
      - >-
        They fill the hold to the lamps: forty long grey boxes, each with a seal, a power lead and
        a picture of a pump. The picture has been drawn by someone who had one described to them.
        Whole seals earn a bonus. On the other hand, customs will be here within the hour, and it
        helps to know what you are lying about.
    say:
      - '"I could have that lid off and on again," says {engineer}, your engineer, "like a tooth fairy."'
      - '"I did six years at university," says {scientist}, your scientist, "and I want to shake one."'
    options:
      - do: Scan one through the lid
        words: [scanner, x-ray, sensors, probe, analyse, scanning, readings]
        command: scan
        hint: The seals stay whole. The lining may take hours to see through.
        check: {skill: science, vs: 14}
        success:
          text: "{actor borrows} the sickbay scanner, {actor:tells} it the crate is a patient, and {actor:goes} quiet."
          to: reveal
        failure:
          text: Three hours of careful work give {actor} a very sharp picture of some lead foil.
          tick: deadline
      - do: Have a lid off
        words: [open, pry, crowbar, unseal, crack, peek, lever, prise, pop, break-the-seal]
        command: lid
        hint: You will know for certain, and can plan. The seal may not survive.
        check: {skill: intrusion, vs: 13}
        success: {text: "{actor lifts} the seal off whole with a hot butter knife."}
        failure: {text: The seal comes away in two pieces. So does the lid., set: tampered}
        to: reveal
      - do: They are pumps. Strap them down
        words: [secure, stow, lash, tie, trust, ignore, leave-sealed, leave-them, not-our-business]
        command: strap
        hint: An honest face for customs. Any surprise will keep, and get dearer.
        text:
          - You say "pumps" to yourself until it stops sounding like a word. It is oddly restful.
          - You put a tarpaulin over them, so as not to catch their eye.
    to: customs
    things:
      stencil:
        words: [paint, wet paint, picture, drawing, label, lettering, markings]
        text: The labelling was done tonight, in a hurry, by somebody with a brush. There is older printing underneath.
        finds:
          first:
            - when: vaccine
              text: With a torch held flat against it, you can make out a snowflake and the figure 4.
              learn: "The crates that {broker} sent to {world} were built to keep something cold."
            - when: rifles
              text: With a torch held flat against it, you can make out QTY 20 and NO NAKED FLAME.
              learn: "The crates that {broker} sent to {world} came from an arsenal."
            - when: sleepers
              text: With a torch held flat against it, you can make out an arrow and the word HEAD.
              learn: "Each crate that {broker} sent to {world} has one end marked HEAD."
            - text: With a torch held flat against it, you can make out the older word. It is also PUMP.
              learn: "The crates that {broker} sent to {world} were marked as pumps before anyone disguised them as pumps."
      cable:
        words: [power lead, lead, leads, plug, power, lamps, lining, plugged, socket, flex]
        text: Every crate plugs into your mains, at your expense. Where the flex goes in you can see foil, which will slow a scanner.
      dockers:
        words: [docker, float, loaders, porters, foreman]
        text: They are already most of the way across the dock. The last one has stopped to do up a boot, and regrets it.
      glove:
        words: [gloves, mitten]
        text: A docker's glove, dropped in the hold. The firm's name has been unpicked from the cuff, stitch by stitch.
        carry: a docker's glove with the name unpicked
      hum:
        words: [sound, noise, ear, humming, listen]
        text: >-
          With your ear on a lid you get a steady electric hum, and a cold ear. The lining smothers
          whatever is under that.
    talk:
      - who: dockers
        words: [crates, cargo, pumps, inside, tip]
        say: >-
          "We weren't here," the last docker calls back. "We weren't at the other berth, either."
      - who: scientist
        words: [scan, crates, seals, lining]
        say: >-
          "I can look without touching, if you can spare the hours," says {scientist}. "Or we can find out when
          the navy does. I'm told that's very educational."
      - who: mate
        words: [power, plugged, plug, lead, cable, electricity]
        asked: yes
        say: >-
          "A pump in a box doesn't need plugging in," says {mate}. "That's for keeping something
          cold, or dry, or switched on. Or alive."
      - who: mate
        words: [guess, inside, contents, really, smuggling]
        asked: yes
        say: >-
          "Something that's worth a blockade and comes two metres long," says {mate}. "I've had four
          ideas, and I didn't like any of them."
      - who: mate
        words: [bonus, seal, worth]
        asked: yes
        say: >-
          "Ten thousand, if all forty are whole," says {mate}. "That's a lot to pay for not being
          curious."
      - who: mate
        words: [customs, inspector, inspection]
        asked: yes
        say: >-
          "Within the hour," says {mate}. "They'll ask what's in them, and it's the captain they
          look at."
      - who: dockers
        words: [sender, firm, boss, warehouse, who sent, work for, gently, careful]
        asked: yes
        say: >-
          "We were told eggs," says the docker. "Carry them like eggs, and forget them like a
          birthday."
    clues:
      - when: vaccine
        learn: "The cargo for {world} is chilled, and will be worth little if it arrives late."
      - when: rifles
        learn: "The cargo for {world} smells of gun grease. Any navy search that finds it will cost you the ship."
      - when: sleepers
        learn: "Something in each crate for {world} thumps softly, about once a minute."
      - when: pumps
        learn: "One of the crates for {world} is transmitting on the navy's band."

  reveal:
    set: opened
    first:
      - {when: vaccine, to: cold-box}
      - {when: rifles, to: long-box}
      - {when: sleepers, to: warm-box}
      - {to: pump-box}

  cold-box:
    title: Keep below four degrees
    notes: "The vaccine spoils when Deadline fills. Chill it to gain time, or write a letter that may sway a boarding officer."
    text:
      - >-
        Glass ampoules, in trays, like eggs. It is vaccine for marsh fever, some two hundred thousand
        doses, in the children's size. The blockade list bans it as a "biological". Each crate has
        a cheap little cooler and a dial, and the needles are all leaning towards the red. If you are
        late, you will be delivering soup.
      - >-
        Frost, straw, and rack upon rack of tiny blue bottles. There is fever on {world}, which has
        not been on the news, and this is the cure. A packing slip gives the hour at which it spoils.
        The broker has saved money on the coolers, and it is the same hour as your deadline.
    say:
      - '"I took an oath once," says {scientist}. "I''d been hoping it wouldn''t come up."'
    options:
      - do: Plumb it into the ship's coolant
        words: [refrigerate, chill, cool, pipe, coolers, connect]
        command: chill
        hint: It buys time. The drive will run hot for the rest of the trip.
        text: The needles sink. Aft, something that used to be cooled begins to tick.
        tick: deadline -2
        effect: {damage: 3}
      - do: Write it up as a mercy flight
        words: [doctor, letter, humanitarian, medical, paperwork, draft, relief, mercy-ship]
        command: mercy
        hint: A doctor's letter might sway a navy officer. It takes a while.
        text: It runs to nine pages, with photographs. Nobody who proofreads it wants any supper.
        set: letter
        tick: deadline
    to: onward
    things:
      vaccine:
        words: [ampoules, ampoule, bottles, bottle, trays, racks, doses, cure, glass, straw, frost]
        text: Each dose is the size of your fingertip, in glass as thin as eggshell. A rough landing would halve them.
      coolers:
        words: [cooler, dial, dials, needle, needles, red]
        text: Picnic coolers, with the handles sawn off. The red starts at four degrees. Their pipes are the same gauge as your drive's.
      slip:
        words: [packing slip, note, paperwork, list, blockade list]
        text: The packing slip is made out to a school on {world}. Somebody has added, in pencil, "We are using the gym."
        carry: a packing slip from a fever ward
    talk:
      - who: scientist
        words: [fever, vaccine, oath, letter, mercy]
        say: >-
          "I did a term on a marsh fever ward," says {scientist}. "It's very quiet. That's what I'd put in the
          letter, that it's a room full of children and it's quiet."
        learn: "Marsh fever is loose among the children of {world}, and the blockade has kept it off the news."
      - who: engineer
        words: [coolant, coolers, drive, plumb]
        say: >-
          "I can keep it cold," says {engineer}. "But there's only so much cold aboard, and the drive was using it."
      - who: mate
        words: [doses, how many, children, sick, dying]
        asked: yes
        say: >-
          "Two hundred thousand doses," says {mate}. "Nobody orders that many to be on the safe
          side."
      - who: mate
        words: [ban, banned, illegal, biological, list]
        asked: yes
        say: >-
          "It's alive, technically, so it's on the list with the germ bombs," says {mate}. "Somebody
          at a desk did that."
      - who: mate
        words: [spoil, spoils, last, how long, warm]
        asked: yes
        say: '"It keeps until the deadline, in those coolers," says {mate}. "Not an hour after."'
      - who: mate
        words: [both]
        asked: yes
        say: >-
          "There's time for one before customs," says {mate}. "Keep it cold, or get our story
          straight."
    clues:
      - learn: "The navy's own officers hate the ban on medicine for {world}, and a doctor's letter would give one an excuse."

  long-box:
    title: Some assembly required
    notes: "Rifles lose the ship if found. Hide them, or fit the gunsight to thin the fighter screen."
    text:
      - >-
        It is a pump in the sense that something goes in at one end and comes out of the other
        very fast. Gauss rifles, twenty to the crate, in grease. The last crate holds a ship's
        targeting sight worth more than your ship. For pumps the navy fines you. For these it keeps
        the vessel, and has a think about the crew.
      - >-
        Rifles. Eight hundred of them, with the numbers ground off and a leaflet in each box headed
        SO YOU ARE HAVING A REVOLUTION. Packed in with them is a naval gunsight, still in its bag.
        No boarding officer alive will be talked round these, if they are lying where they can be
        found.
    say:
      - '"Oh, hello," {gunner}, your gunner, says to the sight, in a voice you have never heard before.'
    options:
      - do: Fit the sight to your own turret
        words: [install, mount, gunsight, targeting, upgrade, bolt, attach]
        command: sight
        hint: You could cripple a fighter or two before they close. It breaks a seal.
        text: It bolts straight on. The turret looks round the room like a dog that has heard its lead.
        set: [sight, tampered]
      - do: Hide them in the water tank
        words: [stash, conceal, rifles, guns, submerge, dunk, sink]
        command: hide
        hint: Slow, wet work, but a boarding party would find only boxes.
        text: They go in through the bottoms of the crates and down the hatch. The tea tastes of grease.
        set: hidden
        tick: deadline
    to: onward
    things:
      rifles:
        words: [rifle, guns, gauss rifles, weapons, grease, numbers]
        text: >-
          Army pattern, with bright patches where the numbers were. They are packed in so much grease
          that water would not hurt them. The slings have all been taken in to the last hole.
      sight:
        words: [gunsight, targeting sight, bag, scope]
        text: Navy issue, and cleverer than anyone aboard. It is meant for picking off fighters. The bolt holes match your turret's.
      leaflet:
        words: [leaflets, pamphlet, instructions, revolution]
        text: There is one in every crate. Step one is to check that you have all the parts. Step nine is to form a government.
        carry: a leaflet on having a revolution
    talk:
      - who: gunner
        words: [rifles, sight, navy, marines]
        say: >-
          "Nice rifles," says {gunner}. "They won't go through marine armour. Whoever's buying them either doesn't
          know that or isn't going in front."
      - who: mate
        words: [buyer, revolution, rebels, who for, how many]
        asked: yes
        say: >-
          "Eight hundred rifles, for a planet that grows beet," says {mate}. "Somebody down there
          has been reading."
      - who: mate
        words: [both]
        asked: yes
        say: >-
          "Customs are on their way," says {mate}. "It's the sight or the tank. We haven't hands for
          the two."
      - who: mate
        words: [caught, found, penalty, illegal]
        asked: yes
        say: >-
          "If the navy finds these, it keeps the ship," says {mate}. "There isn't a fine big
          enough."
    clues:
      - learn: Navy boarding parties open every crate, but never look in a ship's water tank.

  warm-box:
    title: This way up
    notes: "The cargo is a frozen parliament. Wake the Speaker to argue with the navy, or pad the berths against a crash."
    text:
      - >-
        There is a woman in it. She is about seventy, frozen solid, and holding her handbag. The
        crates are cold berths, and the label on her toe says Member for the Eastern Marshes. This
        is the parliament of {world}, which was abroad at a conference when the navy shut the door.
        Nobody at home can vote to settle without them.
      - >-
        The pump has a pulse, about one a minute. All forty do. You are carrying the parliament of
        {world}, stranded abroad since the blockade began and now going home as freight, to vote on
        ending it. The nearest is an old woman with frost on her spectacles and a note pinned to her:
        SPEAKER. WAKE IF NEEDED.
    say:
      - '"Passengers," says {accountant}, stricken. "At freight rates."'
      - '"I said good night to them," says {mystic}. "I didn''t know why."'
      - '"I have been eating my lunch off that one," says {mate}.'
    options:
      - do: Wake the old woman
        words: [thaw, revive, defrost, speaker, rouse, unfreeze, needed]
        command: wake
        hint: She could argue with a navy. Thawing is tricky, and she cannot go back.
        set: tampered
        check: {skill: medicine, vs: 11}
        success:
          text: She sits up, asks whether there is a quorum, and takes your chair.
          set: speaker
        failure:
          text: It takes a day and every blanket aboard. Her first words are a point of order.
          set: speaker
          tick: deadline
      - do: Let them sleep, and pad the berths
        words: [cushion, mattresses, bedding, protect, frozen]
        command: pad
        hint: They would come through a rough landing. The crew give up their bedding.
        text: Every mattress goes to the hold. People have started tiptoeing past the door.
        set: padded
        edge: 1
    to: onward
    things:
      sleeper:
        when: not speaker
        words: [woman, old woman, speaker, member, spectacles, handbag, label, toe, note]
        text: About seventy, under a quarter inch of frost. Even at this temperature she looks as if she is about to interrupt.
      berths:
        words: [berth, cold berths, parliament, sleepers, members, pulse, politicians]
        text: >-
          Livestock berths, with the straw taken out. Each has a trip switch that thaws the occupant if
          it is jolted hard. Padding would prevent that.
      dial:
        words: [thaw, thawing, switch, instructions, panel]
        text: The thawing instructions give times for a sheep, a pig and a cow. There are none for freezing anybody again.
    talk:
      - who: sleeper
        when: not speaker
        text: You wish her good evening. About a minute later, a green light blinks once.
      - who: scientist
        when: not speaker
        words: [wake, thaw, woman, speaker]
        say: >-
          "She'll live, whatever I do," says {scientist}. "The question is whether it takes an hour or a day.
          I'm going to call her a large sheep."
      - who: mate
        words: [parliament, politicians, frozen, freight, vote]
        asked: yes
        say: >-
          "They were away when the door shut, and nobody at home can settle without them," says
          {mate}. "So they've posted themselves."
      - who: mate
        words: [alive, safe, survive, breathing, dead]
        asked: yes
        say: >-
          "All forty have a pulse," says {mate}. "They'll keep, so long as we don't drop them."
      - who: mate
        words: [refreeze, freeze, again, back to sleep]
        asked: yes
        say: >-
          "It only goes one way," says {mate}. "Once she's up, she's up, and she'll want a bunk."
    clues:
      - learn: "The Speaker of the parliament of {world} has never lost an argument with anyone in uniform."

  pump-box:
    title: Pumps
    notes: "The crew are a decoy. Post the beacon away to lower Navy, or keep it to distract the cruiser."
    tie: broker betrayed you
    learn: {id: decoy, text: "{broker} sold you to the navy as a decoy on the run to {world}."}
    text:
      - >-
        It is a pump. You check another, and that is a pump too. This is so sinister that you keep
        going, and in the thirty-first you find a navy tracking beacon, blinking away like a baby.
        The broker has sold you to the blockade, so that it will be looking your way while somebody
        else goes in. Nobody is waiting to pay you.
      - >-
        Pumps. Green ones, second-hand. Taped inside one is a navy beacon and, since the broker never
        throws away a receipt, the receipt. You are the decoy. The fleet has been told when to expect
        you, the real cargo is on some other ship, and the buyer named on your contract is a brand
        of soap.
    say:
      - '"I have never been so insulted by a pump," says {engineer}.'
    options:
      - do: Post the beacon to the broker
        words: [mail, send, return, drone, parcel]
        command: post
        hint: The navy will follow it there, and lose interest in you.
        text: It goes by the next mail drone, gift-wrapped, with the postage to be paid on delivery.
        tick: navy -1
        set: unbugged
      - do: Keep it, with a switch on it
        words: [decoy, wire, hang-on, retain, toggle, rig]
        command: keep
        hint: They have heard it already. Later, it could be somewhere you are not.
        text: You wire it to the switch from the reading lamp, and put it by the airlock.
        tick: navy
        set: [unbugged, lure]
    to: onward
    things:
      pump:
        words: [pumps, green pumps, machinery, cargo, crates]
        text: Field drainage pumps, much used. Most have life in them yet, and a good mechanic could show it.
        finds:
          text: They are wrapped in an old farming paper, with a picture of a man rowing across his beet.
          learn: "The drains on {world} have failed, and its farmers cannot get pumps at any price."
      beacon:
        when: not unbugged or lure
        words: [tracker, tracking beacon, navy beacon, bug, light, tape]
        text: It is the size of a loaf, and says that it is you. The navy will believe it, wherever it happens to be.
      receipt:
        words: [bill, invoice, paper]
        text: One beacon, navy, on loan. One tip-off, paid in cash. The broker has signed it, and claimed for lunch.
        carry: "{broker's} receipt for selling you to the navy"
    talk:
      - who: mate
        words: [broker, decoy, beacon, pay, money]
        say: >-
          "So nobody's paying us, and we've bought the fuel," says {mate}. "Does anyone on that planet want
          forty pumps? I'm only asking."
      - who: mate
        words: [worth, value, sell, price]
        asked: yes
        say: >-
          "Second-hand pumps? Scrap, here," says {mate}. "You'd want to find somebody with wet
          feet."
      - who: mate
        words: [smash, destroy, break, transmitting, tracking]
        asked: yes
        say: >-
          "If it goes quiet, they'll know we found it," says {mate}. "While it's blinking, they
          think they know where we are. That's worth something."
      - who: mate
        words: [real cargo, other ship, somebody else]
        asked: yes
        say: >-
          "Somebody's going in the back while we knock at the front," says {mate}. "I hope they're
          being paid in soap too."
    clues:
      - learn: A planted beacon will draw off half a cruiser's guns, but a flagship is not fooled by one.

  onward:
    first:
      - {when: seen galley, to: crossing}
      - {to: customs}

  customs:
    title: Anything to declare
    notes: "The inspector is needy, a stickler or hurried, and dreads infection. Playing to that gets clearance; failure gets a clamp."
    goal: Talk your way out of port
    text:
      - >-
        {inspector} of Port Customs comes up the ramp with a clipboard and a small, depressed dog.
        Your flight plan says that you are taking forty pumps to an ice moon with no agriculture.
        The inspector reads this twice, and then reads it to the dog.
      - >-
        You have the hatch half shut when a foot arrives in it. The foot belongs to {inspector}, of
        Port Customs, who would like to know why a ship that cannot pay for its parking has bought
        fuel for {world} and back.
    random:
      - text: The inspector's cuffs are frayed, and a bank's envelope sticks out of one pocket.
        set: needy
      - text: The inspector carries a private copy of the regulations, with ribbons in it.
        set: stickler
      - text: It is ten minutes to the end of the shift, and the inspector is dressed for dancing.
        set: hurried
    options:
      - do: Say that they are pumps
        words: [truth, honest, declare, sincere, cargo]
        command: pumps
        when: not opened
        hint: For all you know it is true, and that shows.
        check: {skill: deception, who: you, vs: 11}
        success: &cleared
          text:
            - You talk about irrigation until the inspector's eyes dim. The stamp falls like an act of mercy.
            - '"Nobody," says the inspector at last, "would make up anything so dull." You are stamped.'
        failure: &doubted
          text: '"What do they pump?" asks the inspector. You say "upwards". A radio is produced.'
          to: clamped
      - do: Lie about the pumps
        words: [bluff, fib, deceive, pretend, cover-story, straight-face, meltwater, invent]
        command: lie
        when: opened and not hurried
        hint: Free and quick, if you can forget what you saw.
        check: {skill: deception, who: you, vs: 12}
        success: *cleared
        failure: *doubted
      - do: Offer to show every pump, slowly
        words: [bore, stall, tour, tedious, dancing]
        command: tour
        when: hurried
        hint: Bet that the inspector would rather be dancing.
        check: {skill: trader, vs: 11}
        success:
          text: '"Now this is crate one," {actor says}, "and there''s a story to it." You are stamped at a run.'
        failure:
          text: The inspector sighs, cancels the evening, and resolves that you shall not have one either.
          to: clamped
      - do: Help with that envelope
        words: [bribe, pay, money, debt, cash, slip, loan, grand, thousand]
        command: bribe
        when: needy
        hint: Eight thousand, from one borrower to another. It cannot fail.
        text: '"Them too?" you ask. "Since the spring," says the inspector. You shake hands, thickly.'
        effect: {credits: -8}
      - do: Find a regulation that lets you go
        words: [loophole, law, legal, rules, cite, exemption, code, exempt, section, statute]
        command: cite
        when: stickler
        hint: Win, and your papers will be good enough for the navy too.
        check: {skill: trader, vs: 13}
        success:
          text: >-
            {actor cites} Schedule Nine, Machinery in Transit. The inspector has waited twenty years
            for somebody to cite Schedule Nine, and gives you the gold stamp.
          set: papers
          gain: a gold customs stamp from {port}
        failure:
          text: That paragraph was repealed. The inspector helped.
          to: clamped
      - do: Fill in the long form
        words: [paperwork, comply, complete, bureaucracy, sixty, forms, fill-out]
        command: form
        hint: Sure, and slow. It was designed to be worse than being searched.
        text: It has sixty pages, and asks for the maiden name of the ship. You leave a day and a half late.
        tick: deadline 2
      - do: Mention the rash
        secret: [plague, rash, cough, quarantine, sick, disease, contagious]
        text: You say that it is hardly catching at all now. Your clearance is pushed up the ramp with a pole.
    to: galley
    things:
      inspector:
        words: [officer, official, customs, customs officer, foot, cuffs, pocket, ribbons, shoes,
          voll, thring, gaskin]
        text:
          - when: needy
            text: The coat has been turned once already. You know that envelope by its red edge, because you get the same ones.
          - when: stickler
            text: The regulations have been read until they are soft. This is somebody who would love to lose to a good citation.
          - when: hurried
            text: Dancing shoes, and a flower behind the badge. Every time you draw breath, the inspector looks at the time.
      clipboard:
        words: [form, forms, long form, flight plan, stamp, papers, paperwork, radio]
        text: The inspector's papers are wiped clean, and so is the pen. A bottle of disinfectant hangs from them on a string.
        finds:
          text: You clear your throat, and the inspector takes a full step backwards.
          learn: "{inspector} of {port} is terrified of catching things, and would clear any ship that mentioned a rash."
      dog:
        words: [hound, sniffer, sniffer dog, animal]
        text: The customs dog has lain down at the foot of the ramp. It has smelled everything by now, and none of it helped.
      envelope:
        when: needy
        words: [letter, red edge]
        text: >-
          It has a red edge and a window, and comes from your own bank. The corner that shows says
          eight thousand.
    talk:
      - who: inspector
        when: needy
        words: [envelope, bank, money, bribe, debt]
        say: >-
          "It's a birthday card," says {inspector}, pushing the envelope further down. "They send one every week."
      - who: inspector
        when: stickler
        words: [regulations, rules, book, schedule, ribbons]
        say: >-
          "People think that the rules are there to stop them," says {inspector}. "They never read as far as
          the Schedules. There is a gold stamp, you know. It is still in its paper."
      - who: inspector
        when: hurried
        words: [dancing, dance, shift, time, evening]
        say: >-
          "It's the semi-final," says {inspector}. "So I'm hoping that there isn't much to see. How many crates
          did you say?"
      - who: inspector
        words: [search, clamp, penalty, pumps, cargo]
        say: >-
          "If I'm satisfied, you go," says {inspector}. "If I'm not, there's a clamp. I don't put it on myself.
          You don't know where those legs have been."
      - who: dog
        text: The dog looks at you, looks towards the hold, and sighs. It is not going to get involved.
      - who: inspector
        words: [dog, name, breed, called, pet, stroke]
        asked: yes
        say: >-
          "Exhibit," says {inspector}. "He was seized in a raid, and nobody came for him. You may
          pat him. It makes no difference."
      - who: inspector
        words: [problem, want, need, wrong, trouble, looking for]
        asked: yes
        say: >-
          "I want to know what is in forty crates," says {inspector}, "and I want to be able to
          write it down without laughing."
      - who: inspector
        words: [form, long form, paperwork, how long]
        asked: yes
        say: >-
          "The long form has never been refused," says {inspector}. "It has not often been finished.
          Bring a cushion."
      - who: inspector
        words: [navy, blockade, report]
        asked: yes
        say: >-
          "The navy is another department," says {inspector}. "We only send them a list, of ships
          that have annoyed us."
      - who: inspector
        when: hurried
        words: [shoes, tonight, dressed, somewhere nice, going out]
        asked: yes
        say: >-
          "The tango," says {inspector}, and the feet do a little of it. "I am expected on the floor
          at eight."
      - who: mate
        words: [inspector, dog, customs]
        asked: yes
        say: >-
          "The dog's no trouble," murmurs {mate}. "Have a good look at the inspector. They all want
          something."
      - who: inspector
        when: not needy
        words: [bribe, money, credits, tip, gift]
        asked: yes
        say: >-
          "I shall assume that you were airing your wallet," says {inspector}. "It is aired now."
      - who: inspector
        words: [fuel, parking, ice moon, flight plan]
        asked: yes
        say: >-
          "Fuel for {world}, and a plan that says somewhere else," says the inspector. "I expect that there is
          an explanation. I collect them."
    clues:
      - learn: "The health office on {port} is shut, and customs will clear a ship with sickness aboard sooner than search it."

  clamped:
    title: Held pending enquiries
    notes: "Searchers come at dawn. Pick the clamp, tear free and alert the navy, or pay and wait."
    text:
      - >-
        A yellow clamp the size of a bus closes on your landing leg. A search team is booked for the
        morning. Through the bridge window you can see the dock doors standing wide open, with the
        stars in them, a hundred metres away.
      - >-
        They clamp the ship, and stick a notice on the window with the glue that never comes off.
        The searchers will be along after breakfast. Meanwhile there is one guard, in a hut, watching
        a serial, and a meter on the clamp that is charging you by the hour.
    say:
      - '"I know that model," says {engineer}, already in overalls. "I was married to its designer."'
      - '"We have other legs," says {pilot}. "I''ve often thought three was showy."'
    options:
      - do: Pick the clamp
        words: [lockpick, unlock, hack, tamper, disable]
        command: pick
        hint: Gone by morning with no fuss, unless it has an alarm.
        check: {skill: intrusion, vs: 13}
        success:
          text: "{actor has} it off in ten minutes, and {actor:puts} it on the inspector's launch."
        failure:
          text: It opens at dawn, and screams. You leave with the whole port watching.
          tick: [navy 2, deadline]
      - do: Take off anyway
        words: [launch, blast-off, fly, tear, throttle]
        command: tear
        hint: No time lost. It will be reported, and may hurt the ship.
        tick: navy
        check: {skill: piloting, vs: 13, ship: yes}
        success: {text: "{actor gives} her a wiggle, like someone getting out of a boot. The clamp stays."}
        failure: {text: You leave with the clamp and four metres of dock., effect: {damage: 4}}
      - do: Pay the express release fee
        words: [fine, money, cash, credits, bribe]
        command: fee
        hint: Twelve thousand and a morning, and nobody tells the navy.
        text: It is like a bribe, except that you have to queue.
        effect: {credits: -12}
        tick: deadline
    to: galley
    things:
      clamp:
        words: [meter, alarm, lock, yellow clamp]
        text: >-
          A plain lock under a great deal of yellow steel. A thin wire runs from it to a siren on the
          dock wall. The last captain has scratched a diagram by the keyhole.
      leg:
        words: [landing leg, legs, strut, foot]
        text: It has been loose at the ankle for years. A good pilot might slip it out. Anyone else would take the dock along.
      guard:
        words: [hut, watchman, serial, searchers, search team]
        text: One guard stands between you and the morning's search team. He sits with his back to you, watching a serial.
      doors:
        words: [dock doors, dock, door, stars, exit]
        text: Wide open, because the motor costs money to run. A camera over them sends its pictures to the navy.
      notice:
        words: [sticker, glue, ticket, fee]
        text: The port regrets any inconvenience. Express release is twelve thousand, at window six, in the strictest confidence.
    talk:
      - who: guard
        words: [clamp, serial, search, key]
        say: >-
          "Window six," says the guard, not turning round. "I don't hear anything but the siren. She's about
          to find out that he's her clone."
      - who: guard
        words: [release, fee, cost, price, how much, bribe]
        asked: yes
        say: >-
          "Twelve thousand, and not to me," says the guard. "I had a bribe once. I missed the end of
          an episode."
      - who: guard
        words: [searchers, morning, when, team]
        asked: yes
        say: '"After breakfast," says the guard. "They bring their own saws."'
      - who: mate
        words: [clamp, leg, chances, siren]
        asked: yes
        say: >-
          "It's a cheap lock on a dear clamp," says {mate}. "Or we leave with it on, and find out
          which is stronger, the leg or the dock."
    clues:
      - learn: "{port} reports every ship that breaks a clamp to the navy, and none that pays the release fee."

  # The crossing

  galley:
    title: A week in jump
    notes: "There is time for one job: mend the drive, disguise the ship, open the crates or rest."
    goal: Reach the blockade in one piece
    text:
      - >-
        Jump is a week of grey windows and lentils. The crew meet round the galley table, under the
        thermometer chart of the mortgage, which somebody has had to extend on to the ceiling. There
        are enough spare hours for one proper job, and everybody has a view. Through the wall, the
        cargo hums.
      - >-
        The stars go out, on schedule for once. For seven days nobody can send you a bill. The crew
        play cards for shares of the debt, and on the third night the talk comes round to the
        blockade, and to what might be done about it with the things in the cupboard.
    say:
      - '"Give me the week and the good saucepan," says {engineer}, "and I''ll give you a drive."'
      - '"I could make us look like a rock," says {scientist}. "We''re most of the way there."'
    options:
      - do: Let the engineer at the drive
        words: [repair, fix, tune, overhaul, mend, saucepan, tinker, engines]
        command: drive
        hint: It mends damage and gains time, if it goes back together.
        check: {skill: repair, vs: 13, ship: yes}
        success:
          text: "{actor lays} the whole drive out along the corridor. It goes back with a bucket of parts to spare, and runs better."
          effect: {damage: -4}
          tick: deadline -1
        failure: {text: It is still on the corridor floor when you need it., tick: deadline}
      - do: Let the scientist disguise the ship
        words: [transponder, fake, spoof, camouflage, code, rock, look-like, another-ship]
        command: disguise
        hint: A new transponder code would cool the navy's interest.
        check: {skill: science, vs: 12}
        success:
          text: "{actor writes} the ship a new past. You are now a sewage tender, with an unblemished record."
          tick: navy -2
          set: disguised
        failure: {text: The transponder now gives two names at once., tick: navy}
      - do: See what is in those crates
        words: [cargo, crowbar, pry, peek, unseal]
        command: peek
        when: not opened
        hint: It costs the bonus for the seals, and two days of everyone shouting.
        text: You go down at three in the morning with a crowbar. The whole crew is there already.
        set: tampered
        tick: deadline 2
        to: reveal
      - do: Open the good tin, and rest
        words: [peaches, relax, feast, dinner, party, sleep]
        command: rest
        hint: Everyone meets the navy with a little more luck.
        text: It is peaches. Somebody sings, and for one evening nobody works out what it costs.
        effect: {who: everyone, fortune: 1}
    to: crossing
    things:
      table:
        words: [galley, lentils, supper, kitchen]
        text: Bolted down, and scored all over with sums. None of them has been finished, once it was clear how it would come out.
      cupboard:
        words: [things, stores, tin, good tin, peaches, saucepan, shelf, larder]
        text: >-
          Lentils, solder, more lentils, and a clean ring at the back that marks the good tin's place.
      jump:
        words: [window, windows, grey, stars, jump space, outside]
        text: Grey, with no distance in it. People who look for long start to see their bank manager, so there is a blind.
      hum:
        words: [humming, wall, noise, sound, bulkhead]
        text:
          - when: not opened
            text: It comes from the hold, a little below the note of the fridge. It would cost two days and the bonus to learn why now.
          - It comes from the hold. Knowing what is in there has not made it any easier to sleep through.
      cards:
        words: [game, deck, hand, poker]
        text: >-
          The pack is short of a queen, whose part is played by a beer mat. The stakes are shares of
          the debt, so everybody is trying to lose.
    talk:
      - who: engineer
        words: [ship, drive, wages, pay, stay]
        say: >-
          "That new bearing last spring," says {engineer}. "I said I found it. I found it in a shop. Don't
          look like that, you can pay me when we're rich."
        tie: you owes engineer
      - who: scientist
        when: not disguised
        words: [disguise, transponder, code, rock, navy]
        say: >-
          "The navy isn't looking for a ship, it's looking for a number," says {scientist}. "With a duller
          number we could even join a convoy, if there is one."
      - who: mate
        words: [jump, week, arrive, how long]
        asked: yes
        say: >-
          "Seven days, same as always," says {mate}. "It's the one thing about this ship that can't
          be late."
      - who: mate
        words: [tin, peaches]
        asked: yes
        say: >-
          "Peaches," says {mate}. "We've been saving them for when things look up. They're getting
          near their date."
      - who: mate
        words: [hum, humming, cargo, noise]
        asked: yes
        say: >-
          "You stop hearing it after a day or two," says {mate}. "Then you start hearing it in the
          other rooms."
    clues:
      - learn: "Once the navy at {world} is halfway to alarmed, it adds an ace to the screen, and he takes no prisoners."
      - when: pumps and not unbugged
        learn: Something in the broker's cargo is set to call the navy as soon as the ship leaves jump.

  crossing:
    also:
      - complication: shipboard
      - complication: passage
      - when: pumps and not unbugged
        text: As you come out of jump, something in the hold goes beep. The navy band gets busier.
        tick: navy 2
    to: line

  line:
    title: The line
    notes: "A flare or a convoy may get them past unseen. The rings or the rota halve the fighters."
    goal: Get through the fighter screen
    text:
      - >-
        {world} is a blue bead with a ring of ice round it, and round that a second ring, of navy.
        Fighters go to and fro in fours like people looking for a dropped earring. A recorded voice
        says that this system is closed, and that your call is important.
      - >-
        You come out behind a moon and put one aerial round the edge. There is {world}, with its ice
        rings and half its lights off. Across the way in lies the fighter screen, each ship burning
        your monthly payment in fuel every time it turns round.
    random:
      - text: The sun is throwing a flare, and every sensor in the system is full of snow.
        set: flare
      - text: A string of navy supply barges is plodding in, with a gap in it.
        set: convoy
      - text: The rings are edge on to you, a ready-made road with a roof.
        set: rings
    options:
      - do: Drift in cold, under the flare
        words: [coast, silent, unpowered, stealth, sneak, dark, power-down, engines-off,
          silent-running]
        command: drift
        when: flare
        hint: Slow, but you might never be seen at all.
        tick: deadline
        check: {skill: science, vs: 14}
        success: {to: cold}
        failure: {text: 'Halfway across, the flare stops. You are the only thing in the sky.', tick: navy}
      - do: Join the end of the convoy
        words: [barges, blend, tag-along, queue, freighters, tuck, gap, tender]
        command: convoy
        when: convoy and not disguised and not papers
        hint: Barges are slow, and somebody will ask who you are.
        tick: deadline
        check: {skill: deception, vs: 14}
        success: &barge {to: barges}
        failure: &counted {text: 'The escort counts the barges, and then counts them again.', tick: navy}
      - do: Join the convoy, papers first
        words: [barges, blend, tag-along, paperwork, documents, tuck, gap, tender]
        command: convoy
        when: convoy and disguised or convoy and papers
        hint: Barges are slow, but for once you look respectable.
        tick: deadline
        check: {skill: deception, vs: 11}
        success: *barge
        failure: *counted
      - do: Go in through the rings
        words: [ice, icebergs, debris, weave, asteroids, ring, ice-ring]
        command: rings
        when: rings
        hint: Few fighters will follow you in there. The ice has right of way.
        check: {skill: piloting, vs: 13, ship: yes}
        success:
          text: "{actor takes} her through the ice with one finger, humming. Half the patrol remembers another appointment."
          set: thinned
        failure: {text: You miss nearly all of it., effect: {damage: 4}}
      - do: Wait for the change of shift
        words: [rota, schedule, tip, changeover, laundry]
        command: wait
        when: rota
        hint: The laundry woman's tip. Half as many fighters, for a short delay.
        text: On the stroke of six, half the screen goes in for its tea.
        tick: deadline
        set: thinned
      - do: Straight down the middle
        words: [charge, direct, full-speed, throttle, floor-it, punch, full-throttle, right-through]
        command: middle
        hint: It gains time, and everybody will see you do it.
        text: You light the drive. It is the last thing they expect, for good reasons.
        tick: [deadline -1, navy]
    to: screen
    things:
      fighters:
        words: [fighter, screen, fighter screen, navy, patrol, blockade, line, ships]
        text:
          - when: navy < 3
            text: They fly in fours, along the same lines every time. Nobody out there is expecting anything to happen.
          - when: navy >= 3
            text: They fly in fours, and they have been told to look for you. One flies alone, with a row of little ships painted on its nose.
      rings:
        words: [ring, ice, road, icebergs]
        text:
          - when: rings
            text: Edge on, they make a tunnel of ice most of the way in. The navy keeps its paintwork well clear.
          - Ice, from gravel up to cathedrals. They are tilted the wrong way today to hide anything.
      flare:
        when: flare
        words: [sun, snow, static]
        text: It has blinded every sensor in the system, and could stop at any time. A scientist might be able to say when.
      convoy:
        when: convoy
        words: [barges, barge, supply barges, gap, escort]
        text: Twelve barges, and a gap about your size. The escort is asking each for its papers, and reading the dull ones less closely.
      voice:
        words: [recording, recorded voice, message, announcement, call]
        text: The blockade has a recorded greeting, which plays on every channel, with music between the threats.
      moon:
        text: >-
          A grey lump, just wide enough to hide a Beowulf. It will have moved on within the hour.
    talk:
      - who: voice
        say: >-
          "If you are a smuggler, press one," says the recording. "If you wish to pay a planet's taxes, press two.
          You are ninth in the queue."
      - who: pilot
        when: rota
        words: [rota, shift, laundry, wait, fighters]
        say: >-
          "If the laundry's right, half of those go in at six," says {pilot}. "I like two a lot better than four."
      - who: mate
        words: [fighters, how many, patrol, patrols, screen]
        asked: yes
        say: >-
          "They go about in fours," says {mate}. "I've counted nine fours. We'd only have to meet
          one."
      - who: mate
        words: [cruiser, warship, big ship, flagship]
        asked: yes
        say: >-
          "Round the back of the planet, I expect," says {mate}. "They keep the big ones for people
          who get past the small ones."
      - who: mate
        words: [seen, spotted, noticed, detected]
        asked: yes
        say: >-
          "Not yet," says {mate}. "You'll know. The recording stops, and you get a person."
      - who: voice
        words: [permit, permission, entry, exemption, medical, emergency]
        asked: yes
        say: >-
          "Permits may be had from the office on {world}," says the recording. "Please apply in
          person."
    clues:
      - learn: "A ship stopped by the fighters at {world} is taken to a picket, where twenty thousand will get it lost again."
      - when: rings
        learn: "Half of any navy patrol will turn back sooner than follow a ship into the rings of {world}."

  cold:
    title: Nobody home
    notes: "They drift through unseen, and skip the fighter screen."
    text:
      - >-
        Everything goes off, including the heating. You cross the blockade as a piece of rubbish,
        tumbling slightly, with the whole crew in one bunk in all their clothes. A fighter passes
        so close that you can see the pilot eating a sandwich. Frost grows across the window and
        wipes her out.
      - >-
        For eleven hours you are a rock. It is the first time that the ship has been quiet since you
        bought her, and you find out how many of the noises were not the engine. A searchlight slides
        over the hull, pauses at the state of the paint, and is satisfied.
    say:
      - '"I calculated this to six places," whispers {scientist}. "I never get to tell anyone. Six."'
    to: inside

  barges:
    title: Barge thirteen
    notes: "They pass as a supply barge, and skip the fighter screen."
    text:
      - >-
        You fall in behind a barge full of navy socks and do what it does. The escort asks what you
        are carrying. You say pumps. There is a groan, and a voice says that they asked for
        mustard, they have been asking for mustard since March, and waves you through.
      - >-
        The convoy moves at the pace of a queue, and the fighters part for it without looking. The
        skipper ahead calls to welcome you to the run and tell you about his knee. You hear about
        the knee for nine hours, and slip away while he is fetching the X-rays.
    say:
      - '"I could have had all four," says {gunner}, watching the fighters go. "I had names for them."'
    to: inside

  screen:
    title: The fighter screen
    notes: "Fighters try to catch them. At Navy 3 an ace joins, who shoots to kill. Even winning raises Navy."
    text:
      - >-
        "Unidentified junk," says somebody of about nineteen, "cut your drive." The fighters come
        round in a neat slant, like a hand of cards. Each is newer than anything you own, and their
        pilots have been waiting eleven months for something to happen.
      - >-
        The threat board lights up, all but the bulb that you borrowed for the oven. Fighters,
        coming down out of the sun just as they were taught. Their leader reads you your rights at
        such speed that he must be hoping to get to the end before you stop.
    say:
      - '"Engines only," says {gunner}, climbing into the turret with a cushion. "They''ve all got mothers."'
      - '"Everybody hold something," says {pilot}. "Not me."'
    also:
      - when: sight
        text: The new sight clears its throat, and picks the aerials off two of them at nine thousand kilometres.
    fight:
      aim: Break through the screen
      ships:
        - {kind: fighter, count: 2, aim: catch}
        - {kind: fighter, count: 2, aim: catch, when: not thinned and not sight}
        - {kind: ace, when: navy >= 3}
      fates: [escape]
      ground:
        mines:
          name: the navy's minefield
          use: hazard
          do: lead one through the mines
          text: The mines are set for something of about your price. They make an exception.
        hospital:
          name: a hospital ship
          use: cover
          do: hide behind the hospital ship
          set: shielded
          brings: drone
          text: Nobody will risk the shot. A nurse at a porthole photographs your number, and sends it on.
      turns:
        - after: half
          text: '"Stop playing with it," says the carrier, and sends out somebody with a torpedo.'
          brings: bomber
    won:
      text:
        - Then there is nothing ahead but planet. Behind you, somebody is explaining himself to a carrier.
        - The last of them drops astern, still reading out the regulations.
      also:
        - {when: shielded, text: The nurse's photograph is going round the fleet., tick: navy}
      tick: navy
      to: inside
    lost:
      first:
        - when: destroyed
          text: Their ace has no interest in prisoners, and puts a last burst through your drive.
          to: adrift
        - {text: They box you in and walk you to the picket buoy., to: picket}
    fled: {text: You cut the drive. They sound dreadfully disappointed., to: picket}

  picket:
    title: On the spot
    notes: "A junior officer writes tickets. Pay heavily, or argue and risk a full search."
    text:
      - >-
        You are boarded by one sub-lieutenant, who has to be helped out of his helmet. He has no
        authority to open crates, but he does have a book of tickets, and he works through the ship
        with it from the bald landing pads to the expired fire bucket.
      - >-
        The picket is a tin hut on a buoy. A petty officer comes across in slippers, and says that
        she can send for the cruiser, which means forms, or find that you were lost, which means a
        fine. She has brought the card machine.
    options:
      - do: Pay up, and be lost
        words: [fine, card, money, accept, cash]
        command: pay
        hint: Twenty thousand. You leave by the long way, round the back of the moon.
        text: You promise to go straight home, and do, as far as the first thing you can hide behind.
        effect: {credits: -20}
        tick: deadline
      - do: Contest every item
        words: [argue, dispute, challenge, appeal, refuse, tickets]
        command: contest
        hint: It may be less trouble to let you go. Or they may call the cruiser.
        check: {skill: trader, vs: 13}
        success: {text: By item thirty you are being asked to leave. Nobody says in which direction.}
        failure: {text: The matter is referred upwards., to: searched}
    to: inside
    things:
      officer:
        words: [sub-lieutenant, lieutenant, petty officer, boarder, helmet, slippers, sailor]
        text: The navy has sent one person, who is nearly at the end of a watch, and is taking care not to look at the crates.
      tickets:
        words: [ticket, book, fine, items, forms, card machine, machine, list]
        text: >-
          The charges run to forty items, and each one that you dispute needs a separate form, filled in
          by the officer. Item twelve is a defective mast. You have no mast.
      buoy:
        words: [hut, tin hut, picket, post]
        text: A tin hut, a kettle and a very large aerial. The aerial points at the cruiser.
      bucket:
        words: [fire bucket, pads, landing pads]
        text: The fire bucket expired four years ago, and the landing pads are bald. You will not win on those two.
    talk:
      - who: officer
        words: [fine, pay, lost, cruiser, crates]
        say: >-
          "I don't open crates," says the officer. "The cruiser opens crates. If there's anything in yours that you
          wouldn't show your mother, I should pay."
      - who: officer
        words: [blockade, navy, home, commander]
        say: >-
          "Six weeks, they told us," says the officer. "I've got a tomato plant out here that's on its third crop."
      - who: officer
        words: [price, cost, how much, charge]
        asked: yes
        say: >-
          "Twenty thousand, and you were lost," says the officer. "It's a very easy system to get
          lost in. We've had the same man nine times."
      - who: officer
        words: [appeal, dispute, contest, forms, items]
        asked: yes
        say: >-
          "You have the right to dispute each item," says the officer, and looks at the clock.
          "Nobody has ever been so unkind."
      - who: officer
        words: [letter, vaccine, children, medicine, mercy]
        asked: yes
        say: >-
          "Don't show me," says the officer. "If I've seen it, it's cargo, and cargo goes to the
          cruiser."
      - who: mate
        words: [officer, fine, tickets]
        asked: yes
        say: >-
          "That's somebody who wants to go to bed," murmurs {mate}. "We could be more tiring than
          we're worth."
    clues:
      - when: rifles and not hidden
        learn: "If the cruiser at {world} searches your hold as it is, she will keep the ship, and hear no argument."
      - when: not rifles or hidden
        learn: "{commander}, who searches ships for the navy at {world}, is sick of the blockade and can be talked round."

  adrift:
    title: Left for scrap
    notes: "The ship is wrecked. A failed rebuild means the lifeboat; calling a tow means a search."
    text:
      - >-
        The lights go, then the gravity, then the small sound of the fridge. They have left you for
        dead, and it is a reasonable view. A spoon goes by. By the glow of the one dial that runs on
        clockwork you can see {world}, turning over and over in the window, no nearer.
      - >-
        There is a hole in the engine room that you could drive the engine through, and something
        has. Nobody stays to watch the end. You count heads by torchlight and get the right answer,
        and then everybody listens to the air.
    say:
      - '"Thirty years I''ve been keeping a spare," says {engineer}, "and you all said throw it out."'
    options:
      - do: Build a drive out of what is left
        words: [repair, fix, jury-rig, improvise, engine, salvage]
        command: rebuild
        hint: A long night. If it does not light, there is only the lifeboat.
        tick: deadline 2
        check: {skill: repair, vs: 13, ship: yes}
        success:
          text: "{actor joins} two wires and {actor:says} a word. The fridge starts. Then everything else does."
          effect: {damage: -4}
          first:
            - {when: seen hail, to: big-ship}
            - {to: inside}
        failure: {text: 'It lights, in the sense of catching fire.', to: lifeboat}
      - do: Call the navy for a tow
        words: [mayday, distress, surrender, rescue, sos, radio]
        command: tow
        hint: Everybody lives, and the navy gets a look in the hold.
        effect: {credits: -10}
        to: searched
    things:
      drive:
        words: [engine, engine room, hole, wreckage, wires, spare, damage]
        text: >-
          The shot went in at one side and out at the other. Most of what it missed is the expensive
          part. The main coil has rolled under the bench, whole.
      dial:
        words: [clockwork, gauge, air, glow, torch, lights]
        text: The air gauge runs on clockwork. It gives you one long night, which is enough for one attempt.
      spoon:
        words: [teaspoon, cutlery, fridge]
        text: It has come all the way from the galley, past the fridge, turning slowly. It is the only thing aboard that has kept going.
        carry: a lucky spoon
    talk:
      - who: engineer
        words: [drive, rebuild, spare, chances, lifeboat]
        say: >-
          "One go," says {engineer}. "If she catches, we're a ship. If she doesn't, it's the onions. I won't think
          less of you for calling a tow. She will."
      - who: mate
        words: [air, oxygen, how long, breathe]
        asked: yes
        say: '"Until about breakfast," says {mate}. "Longer if nobody makes a speech."'
      - who: mate
        words: [tow, navy, mayday, rescue]
        asked: yes
        say: >-
          "They'd come," says {mate}. "They'd charge for it, and then they'd look in the hold."
    clues:
      - when: rifles and not hidden
        learn: A navy tow always ends in a search, and what is in your crates would cost you the ship.
      - when: not rifles or hidden
        learn: A navy tow costs ten thousand and ends in a search, by an officer who would like a reason to let you go.

  # The rival

  inside:
    complication: inside
    to: hail

  hail:
    title: The other ship
    notes: "{rival?} has the same contract, and only the first down is paid. Fight, race, inform or deal. Comparing napkins makes an ally outright."
    goal: Deal with the competition
    text:
      - >-
        Inside the screen, where there should be nobody, there is another Beowulf. She is the
        Prior Claim, your own ship with better paint, and she has followed you in. Her
        master, {rival?.full}, comes on the screen holding a napkin. It has the broker's writing on
        it. "First one down gets paid," says {rival?}. "Didn't you read the back?"
      - >-
        "Thanks for showing us the way in," says the radio. Out of the shadow of the rings slides the
        Prior Claim: same class, same year, same bank. {rival?.full} has been taking your cargoes for
        years, and has a contract from your broker. It pays one ship only. "I'm four payments behind,"
        says {rival?}. "So you see how it is."
    say:
      - '"I trained with their pilot," says {pilot}. "Lovely hands. No imagination."'
      - '"They''ve got both headlamps," says {gunner}, with hatred.'
    random:
      - text: Her drive has a stammer. She has been run hard, and would not stand a race.
        set: lame
      - text: Her turret is tied up with rope. It may not be in the best of health.
        set: toothless
      - text: '{rival?} has the look of someone who has not slept since the last statement.'
        set: weary
    options:
      - do: Clear the turret
        words: [fight, shoot, attack, fire, guns, battle]
        command: fight
        hint: Win, and her fate is yours to pick. Lose, and they take the cargo.
        to: duel
      - do: Race them for it
        words: [outrun, beat, faster, overtake, speed, punch-it, beat-her, first-down, dust]
        command: race
        hint: Lose, and you keep the cargo but land second, for half the fee.
        to: race
      - do: Offer to go halves
        words: [split, share, half, partner, deal, fifty-fifty, split-the-fee, truce, team-up]
        command: halves
        when: weary
        hint: It costs twenty thousand. If they laugh, they will be on top of you.
        check: {skill: trader, who: you, vs: 13}
        success: {effect: {credits: -20}, to: terms}
        failure:
          text: '"Half of my own money," says {rival?}, and the grapples are already out.'
          edge: -1
          to: duel
      - do: Report them to the navy
        words: [inform, snitch, betray, denounce, tip-off]
        command: inform
        hint: The navy looks their way. They will come at you to kill.
        text: You give their name, course and bank. You had forgotten that it is an open channel.
        tick: navy -1
        set: betrayed
        tie: [you betrayed rival, rival hates you]
        edge: -1
        remember: rival-grudge
        to: duel
      - do: Compare napkins
        secret: [napkin, contract, broker, compare, union, together]
        text: You hold yours up. Both say "my favourite captain". There is a long silence on the line.
        to: terms
    things:
      prior-claim:
        words: [other ship, her ship, their ship, other beowulf, rival ship, headlamps, their drive, their turret, rope, stammer]
        text:
          - when: lame
            text: Your ship, with better paint. Her drive misses every fifth beat. In a straight race she would be in trouble.
          - when: toothless
            text: Your ship, with better paint, and a turret held on by rope. In a fight she would have to come close and grab.
          - Your ship, with better paint and everything working. It is only her master who looks worn out.
      rival:
        words: [master, other captain, screen, face]
        text:
          - when: weary
            text: Red eyes, and yesterday's shirt. This is someone who would take half of something over all of another fight.
          - Your own age, in your own make of chair. Behind it you can see a stack of envelopes that you would know anywhere.
      napkin:
        words: [napkins, contract, writing, back, their contract]
        text: Theirs is from the same noodle bar as yours, in the same ink. You can just read the word "favourite".
        finds:
          learn: "{broker} made {rival} the same promises as you, and {rival} has not seen your napkin to compare."
    talk:
      - who: rival
        words: [broker, contract, napkin, job, fee]
        say: >-
          "It's nothing against you," says {rival?}. "The broker came to me first. I'm the favourite, I've got it
          in writing. I don't know what you were told."
      - who: rival
        when: weary
        words: [halves, deal, share, split, sleep, bank]
        say: >-
          "They ring at four in the morning now," says {rival?}. "Do they do that to you? I'd give a lot for one
          month when I didn't have to win."
      - who: rival
        when: not weary
        words: [race, fight, deal, halves, turret, drive]
        say: >-
          "There's nothing wrong with my ship," says {rival?}, before you have asked. "Race or shoot, it's all one to me."
      - who: rival
        asked: yes
        words: [navy, report, inform, threat]
        say: >-
          "We don't tell the navy," says {rival?}, and the smile goes. "Rob me, by all means. Do that, and I won't
          be aiming for your drive."
      - who: rival
        words: [cargo, carrying, hold, crates]
        asked: yes
        say: >-
          "Sealed boxes, same as you," says {rival?}. "I didn't ask. Did you ask? It never helps."
      - who: rival
        words: [want, terms, demand, demands]
        asked: yes
        say: >-
          "I want to land first," says {rival?}. "That's all. You can land second as often as you
          like."
      - who: rival
        words: [followed, follow, find, found, get through]
        asked: yes
        say: >-
          "You make a lovely big hole," says {rival?}. "We just kept your lights in the window."
      - who: rival
        when: vaccine and opened
        words: [children, kids, fever, vaccine, dying]
        asked: yes
        say: >-
          "Don't," says {rival?}, and looks away from the screen. "I've got one of my own. She eats
          whether I'm sorry or not."
      - who: rival
        words: [payments, mortgage, owe, debt, behind]
        asked: yes
        say: >-
          "Four," says {rival?}. "They've finished measuring. They've been round with carpet
          samples."
      - who: mate
        words: [rival, prior claim, armed, faster, better, their ship]
        asked: yes
        say: >-
          "She's us," says {mate}. "Same guns, same drive, same bank. If there's a difference, it'll
          be something broken, so look her over."
      - who: rival
        words: [name, yourself, history, know, before]
        asked: yes
        say: >-
          "You know me," says {rival?}. "I'm who had just left, every time that you were told the cargo had
          gone."
    clues:
      - learn: "{rival} believes every word of the broker's napkin, and would change sides on seeing yours."
      - learn: "{rival} pays debts. Spared or fairly dealt with, the Prior Claim would draw a cruiser's fire for you."

  duel:
    title: Two of a kind
    notes: "Win, and the crew choose {rival?}'s fate. Lose, and they are boarded for the cargo."
    text:
      - >-
        It is like fighting a mirror that has had a wash. They know where your blind spot is, because
        it is theirs, and you both know about the thing the port thruster does. Somewhere a bank is
        about to lose money whatever happens, which is a comfort.
      - >-
        The Prior Claim rolls over and comes at you with her hold lights on. Two hundred tons of
        second-hand freighter is not a graceful thing in anger. Neither of you can afford this, and
        both of you have turned off the meter.
    say:
      - '"Third rib, behind the badge," says {engineer}. "That''s where ours is rotten."'
    fight:
      aim: Beat the other Beowulf
      ships:
        - {kind: rival, name: Prior Claim, when: not betrayed and not toothless}
        - {kind: rival, name: Prior Claim, aim: kill, when: betrayed and not toothless}
        - {kind: roped, name: Prior Claim, when: not betrayed and toothless}
        - {kind: roped, name: Prior Claim, aim: kill, when: betrayed and toothless}
      gap: near
      parley: 19
      fates: [board, escape, destroy]
      ground:
        junk:
          name: the blockade's rubbish
          use: hazard
          do: back them into the rubbish
          text: Eleven months of navy tins go through the Prior Claim's paintwork, and some of her.
        lane:
          name: the picket lane
          use: cover
          do: edge into the picket lane
          brings: drone
          text: They dare not fire across a navy lane. The navy sends something to see who is in it.
      turns:
        - after: round
          round: 2
          text: You have both drifted a long way, and there is nothing left out here to be clever with.
          wrecks: yes
    won: &beaten
      first:
        - when: parleyed and betrayed
          text: You point out that the navy is now on its way. They sheer off, promising to resume this.
          to: big-ship
        - {when: parleyed, text: 'You read out the price of a new hull, slowly. Their turret droops.', to: terms}
        - {when: boarded, to: their-bridge}
        - {when: destroyed, to: wreck}
        - {to: astern}
    lost:
      first:
        - when: destroyed
          text: '"That''s for the tip-off," says {rival?}, and fires once more than is needed.'
          set: second
          to: adrift
        - {to: robbed}
    fled: {to: robbed}

  race:
    title: First one down
    notes: "The loser lands second, for half the fee. The cargo is not at risk."
    text:
      - >-
        Nobody says go. Both drives light together, and two elderly freighters go down the sky side
        by side, shedding rivets. You can see into their galley. Somebody in there is throwing
        furniture out of the lock to save weight.
      - >-
        They have half a length on you and the inside of the curve. The makers put a red line on the
        throttle, and a previous owner has put a second one further along, with a question mark.
        You go past both.
    say:
      - '"Nine years I''ve flown her like a wardrobe," says {pilot}. "Now watch."'
    fight:
      aim: Get ahead of them
      ships:
        - {kind: rival, name: Prior Claim, aim: flee, when: not lame}
        - {kind: lame, name: Prior Claim, when: lame}
      fates: [escape, board, destroy]
      ground:
        moon:
          name: the inner moon
          use: sling
          do: cut inside them at the moon
          text: You go round so low that the landing legs come back dusty.
        furniture:
          name: their furniture
          use: hazard
          do: crowd them into their own sofa
          text: What they threw out is in the same orbit as they are. It has been waiting for them.
      turns:
        - after: round
          text: Two freighters at this speed are hard to overlook. A navy drone falls in alongside.
          brings: drone
    won: *beaten
    lost: &outrun
      text: The Prior Claim dwindles ahead, flashing her tail lights. You will be landing second, if at all.
      set: second
      tick: deadline
      to: big-ship
    fled: *outrun

  astern:
    title: A clean pair of heels
    notes: "{rival?} is left behind with a grudge. The crew gain time."
    tie: rival hates you
    text:
      - >-
        You leave the Prior Claim turning slowly end over end, with her drive coughing smoke rings. She
        will fly again, by about Thursday. {rival?} comes on the radio and goes through your faults in
        order, and is still on your childhood when the signal fades.
      - >-
        The gap opens, and goes on opening. You never touched their cargo or their people, and you
        have not lost a minute. "I'll remember this," says {rival?}, very small and crackly. "I'm
        writing it down. I'm writing it on the wall."
    remember: rival-grudge
    tick: deadline -1
    to: big-ship

  their-bridge:
    title: The same carpet
    notes: "{rival?} surrenders. Mercy wins help against the cruiser; plunder brings repairs or cash, and a grudge."
    text:
      - >-
        The locks mate perfectly, of course. You walk through into your own ship with different
        curtains. Their crew are sitting on the floor with their hands up, under a chart of their
        mortgage. {rival?} holds out the keys, which are on a ring that a child has made.
      - >-
        You know the way to their bridge, and which step to skip. {rival?} is waiting there with a
        drawer open, and for a bad moment you think it is a gun. It is the keys. "Go on,
        then," says {rival?}. "She pulls to the left."
    say:
      - '{gunner} has come armed to the teeth, and is now holding their cat.'
    options:
      - do: Give back the keys
        words: [return, mercy, refuse, release, forgive, keep-your-ship, hand-back, let-her-go,
          let-them-go]
        command: spare
        hint: You take nothing. A captain who owes you a ship is worth having.
        text: '{rival?} looks at the keys for some time. "I hate this," says {rival?}. "What do you need?"'
        set: ally
        untie: rival hates you
        tie: rival owes you
        forget: rival-grudge
        remember: rival-debt
      - do: Strip her for spares
        words: [parts, salvage, cannibalise, scavenge, repair]
        command: strip
        hint: Every part fits. It mends your ship, and they will not forget.
        text: It is like shopping in a dream. You take both headlamps.
        effect: {damage: -6}
        remember: rival-grudge
        tie: rival hates you
        gain: the Prior Claim's headlamps
      - do: Take their cargo as well
        words: [steal, loot, plunder, seize, freight]
        command: cargo
        hint: Whatever it is will sell. Shifting it takes time.
        text:
          - {when: pumps, text: 'It is brandy for the governor. This is what you were the decoy for.'}
          - It is coffee, nine tons of it, for a planet that has had none since spring.
        effect: {credits: 25}
        tick: deadline
        remember: rival-grudge
        tie: rival hates you
    to: big-ship
    things:
      rival:
        words: [master, other captain]
        text: "{rival?} is standing very straight, and looking at the wall beside your head so as not to look at the ship."
      keys:
        words: [key, ring, key ring, keyring, drawer]
        text: The same keys as yours. The ring is made of painted pasta, and says BEST CAPTAIN with the S backwards.
        finds:
          learn: "{rival} has a small child in port, and the Prior Claim is all that the two of them own."
      crew:
        words: [their crew, prisoners, hands, deckhand]
        text: Four people and a cat, none of whom has been paid since spring. You can tell which is the engineer by who is patting the wall.
      curtains:
        words: [carpet, step, chart, their mortgage, spares, parts, their bridge]
        text: The same carpet, worn in the same places, and better curtains. Every part that your ship needs is here, fitted and working.
      cat:
        words: [kitten, tabby]
        text: >-
          A stout tabby, on the warm end of the console. It is the only one aboard who has not
          surrendered.
    talk:
      - who: rival
        words: [keys, ship, favour, help, spare, debt]
        say: >-
          "I'm not going to ask," says {rival?}. "I'll just mention that there's a cruiser down there, and she can
          only look at one of us at a time."
      - who: crew
        words: [captain, rival, cargo, pay]
        say: >-
          "The skipper sold a house to make our wages last year," says their engineer. "We're not supposed to know."
      - who: rival
        words: [child, daughter, family, key ring, kid]
        asked: yes
        say: >-
          "She's seven," says {rival?}. "She thinks we own it."
      - who: rival
        words: [cargo, carrying, hold, worth]
        asked: yes
        say: >-
          "It's all there, and it's all sealed," says {rival?}. "Take it and the bank has the ship
          by Friday. I'm only telling you so you know."
      - who: mate
        words: [spares, parts, rival, keys]
        asked: yes
        say: >-
          "I could use half of what's in here," says {mate}. "I'd rather not be looked at while I
          unscrewed it."
      - who: rival
        words: [cat, tabby, name]
        asked: yes
        say: >-
          "Overdraft," says {rival?}. "He was quite small when we got him."
    clues:
      - learn: "The Prior Claim's cargo for {world} would fetch twenty-five thousand, and {rival} would never forgive its loss."

  wreck:
    title: One more shot
    notes: "They have killed a beaten crew. Navy drops, but the boarding officer will hear of it."
    text:
      - >-
        She has stopped fighting when you give the order. The Prior Claim opens along the third rib, just
        where yours would. One lifeboat gets clear, and it is not full. A mug goes past the window,
        the same free mug that the bank gave you. The navy turns to look at the fire.
      - >-
        It takes one shot, and it is very bright. When you can see again there is a lifeboat, and a
        spreading cloud with curtains in it. {rival?} comes on the lifeboat's radio, says two names
        that you do not know, and switches off. Every sensor in the fleet is on the wreck.
    say:
      - '{gunner} comes down from the turret and washes a clean cup for a long time.'
    remember: [blood, rival-grudge]
    set: killer
    tie: rival hates you
    tick: navy -3
    to: big-ship

  terms:
    title: A meeting of debtors
    notes: "The captains unite against the broker. {rival?} will draw the cruiser's fire when asked."
    untie: rival hates you
    tie: [rival trusts you, rival hates broker]
    text:
      - >-
        It is settled in four minutes, by two people who know to the credit what the other is going
        through. You will land first, and collect. The Prior Claim will make a nuisance of herself when
        it counts. Afterwards you will both go and see the broker, together, with a spanner.
      - >-
        "What rate have they got you on?" asks {rival?}. You say. "Oh, that's criminal," says
        {rival?}, with real feeling, and after that it is hard to go back to shooting. You are to
        take the cargo in. They will do what they can about anything that follows you.
    set: ally
    forget: rival-grudge
    to: big-ship

  robbed:
    title: Boarded by the competition
    notes: "{rival?} is taking the crates. Brawl for them, risking everything, or buy them back and land second."
    text:
      - >-
        They come through the lock with a trolley. {rival?} wipes both feet, which makes it worse,
        and has the first crate moving before you have finished your remarks. They know where you
        hide things. It is where they hide things.
      - >-
        "Nothing personal," says {rival?}, sitting in your chair and finding the lever first time.
        Below, your forty crates are going across to the Prior Claim, one by one. Their deckhand has been
        left to guard you, with a pistol that still has the shop's label on it.
    say:
      - '"Say the word," murmurs {gunner}, who has been holding a frying pan for some time.'
    options:
      - do: Say the word
        words: [fight, attack, jump, ambush, overpower, signal, clobber, frying-pan, whack, now,
          rush]
        command: rush
        hint: Get it all back, or lose it all and some teeth.
        check: {skill: brawling, vs: 14}
        success:
          text: It rings like a dinner gong. {actor posts} them back through the lock in order of size.
          remember: rival-grudge
          tick: deadline
        failure: {text: They have a bigger pan., effect: {who: actor, hurt: yes}, to: empty-handed}
      - do: Buy your own cargo back
        words: [pay, ransom, money, purchase, bribe]
        command: buy
        hint: Twenty-five thousand, and they still get a head start.
        text: '{rival?} gives you a receipt, and a wave from the window.'
        effect: {credits: -25}
        set: second
    to: big-ship
    things:
      rival:
        words: [master, other captain, feet]
        text: "{rival?} is ticking off your crates on a list, and has the look of somebody who would rather have cash."
      deckhand:
        words: [guard, boarders, their crew, pistol, gun, label]
        text: The youngest of the boarders has been given the pistol, and holds it like somebody else's baby.
        finds:
          text: The shop's plastic tie is still through the trigger guard.
          edge: 1
      trolley:
        words: [cart, barrow, wheels]
        text: It has one bad wheel, and takes one crate at a time. Most of their crew are busy steering it.
      pan:
        words: [frying pan, skillet]
        text: Cast iron, and the best thing in your galley. It would settle matters if it landed first. They have a galley too.
    talk:
      - who: rival
        words: [cargo, buy, price, deal, money, crates]
        say: >-
          "Twenty-five, and I put them all back," says {rival?}. "I'd still land first. But you'd have something
          to land with, and I wouldn't have to do the stairs."
      - who: deckhand
        say: >-
          "Please don't do anything," says the deckhand. "I only came about the cooking job."
      - who: rival
        words: [sorry, why, personal, mercy, ashamed]
        asked: yes
        say: >-
          "Because you'd have done it to me," says {rival?}. "You would, wouldn't you? I'd feel
          better."
      - who: deckhand
        words: [pistol, gun, loaded, safety, shoot]
        asked: yes
        say: >-
          "I think it's loaded," says the deckhand. "The man in the shop did it."
      - who: mate
        words: [plan, ready, pan, deckhand, signal]
        asked: yes
        say: >-
          "One pistol, and it's shaking," says {mate}, without moving much. "We're ready if you are.
          We'd only get the one go."
    clues:
      - learn: "{rival} gives no second offer. Anyone who rushes the Prior Claim's crew and fails goes home empty."

  # The capital ship

  big-ship:
    title: The rest of the navy
    notes: "A cruiser arrives, or a dreadnought if Navy is full. Run, dive or surrender. An ally or the beacon distracts only the cruiser."
    goal: Get down to the planet
    text:
      - when: navy < 6
        text: >-
          You are picking out a landing field when the sun goes in. The cruiser Due Process is coming
          over the curve of {world}, and goes on coming for some time. She has guns on her guns. One
          of her lifeboats is a Beowulf. "Trader," says a bored voice, "you know what I'm going to say."
      - when: navy < 6
        text: >-
          Ten minutes from air, the radar shows a coastline where there is none. It is the cruiser
          Due Process, six hundred metres of other people's taxes, with a band practising in one of her
          windows. She does not aim at you. She has turrets enough that some already were.
      - when: navy >= 6
        text: >-
          They have sent the flagship. The dreadnought Final Demand rises over {world} like a second, worse planet,
          and your coffee leans towards her. Nothing of your size has ever outrun her in open space.
          A voice asks you to heave to, in the tone of someone who hopes you will not.
    say:
      - '"I could scratch it," says {gunner}. "They''d have to match the paint."'
      - '"She turns like a Sunday," says {pilot}. "That''s all we''ve got. I''d like to use it."'
    random:
      - text: Below you, a hurricane is standing on the landing field.
        set: storm
      - text: Below you, the sky is horribly clear.
    options:
      - do: Run for it
        words: [flee, outrun, escape, chase, floor-it]
        command: run
        hint: A long chase under heavy guns. Win it, and you land at your leisure.
        to: run
      - do: Dive into the hurricane
        words: [storm, clouds, cyclone, weather, eye]
        command: dive
        when: storm
        hint: One sequence under her guns at close range, then land far too fast.
        to: plunge
      - do: Dive for the atmosphere
        words: [descend, plunge, re-entry, planet, air]
        command: dive
        when: not storm
        hint: Last two sequences under her guns, then land far too fast.
        to: dive
      - do: Call in your favour
        words: [rival, prior-claim, beowulf, debt, owed]
        command: favour
        when: ally and navy < 6
        hint: The other Beowulf draws off half her guns, and you run.
        text: >-
          The Prior Claim goes across the cruiser's bows with every light on, transmitting your name and a
          rude song. Half the turrets follow her.
        set: drawn
        to: run
      - do: Throw the beacon out, switched on
        words: [decoy, jettison, eject, airlock, launch, kick, dump, drop]
        command: beacon
        when: lure and navy < 6
        hint: Half her guns will follow it while you run.
        text: It sails off, shouting that it is you. The navy has paid good money to believe it.
        set: drawn
        to: run
      - do: Heave to, and explain
        words: [surrender, stop, comply, submit, boarded, negotiate, cut-the-engines, give-up, hail,
          stop-the-ship]
        command: explain
        when: letter or speaker or hidden
        hint: No shooting, and a long wait. You have one good card to play.
        tick: deadline 2
        to: searched
    things:
      warship:
        words: [cruiser, due process, dreadnought, final demand, flagship, navy, guns, turrets, band, coastline, keel]
        text:
          - when: navy < 6
            text: The Due Process is armoured past anything that you could do to her. She is slow to turn, and is warming up a tractor beam.
          - when: navy >= 6
            text: The Final Demand has four batteries, and has not troubled to warm up a tractor beam. She is not here to take you in.
      sky:
        words: [hurricane, storm, weather, clouds, air, atmosphere, field, landing field]
        text:
          - when: storm
            text: The hurricane's top stands high above the rest of the air. You could be inside it in half the time, by going right under her guns.
          - You can see the landing field from here, and so can her gunners. It is a long way down to any air that would hide you.
      voice:
        words: [hail, operator, radio, signal]
        text: Somebody at a desk, a long way inside all that armour. You can hear a spoon going round in a cup.
      prior-claim:
        when: ally
        words: [other ship, other beowulf, ally, rival]
        text: She is hanging back off your quarter with her lights out, waiting to be asked.
    talk:
      - who: voice
        when: navy < 6
        words: [surrender, heave to, terms, search, explain]
        say: >-
          "You can stop now or be stopped later," says the voice. "It's the same search, but the second comes with a ticket."
      - who: voice
        when: navy >= 6
        words: [surrender, heave to, terms, search, explain]
        say: >-
          "The admiral has come up to watch," says the voice. "The admiral has brought a chair."
      - who: rival
        when: ally and navy < 6
        words: [favour, help, cruiser, plan]
        say: >-
          "Say when," says {rival?}, on the radio. "I've got a song ready. And if anyone asks, I hated every minute."
        tie: rival trusts you
      - who: rival
        when: ally and navy >= 6
        words: [favour, help, flagship, plan]
        say: >-
          "I'd have done a cruiser," says {rival?}, on the radio. "I'm sorry. I have four people and a cat aboard,
          and that thing wouldn't even turn its head."
      - who: voice
        words: [want, orders, charge, charges, crime]
        asked: yes
        say: >-
          "You are in a closed system with an open throttle," says the voice. "Stop, and somebody
          will come and look in your boxes."
      - who: voice
        words: [vaccine, medicine, children, parliament, passengers, mercy, letter]
        asked: yes
        say: >-
          "That would be a matter for the boarding officer," says the voice. "I only do stopping."
      - who: mate
        words: [warship, cruiser, dreadnought, fight, win, hurt her, chances]
        asked: yes
        say: >-
          "We can't hurt her," says {mate}. "We can be somewhere else, or we can be very polite."
      - who: mate
        words: [search, boarded, surrender]
        asked: yes
        say: >-
          "If we stop, they open the crates," says {mate}. "Then it's down to what's in them, and
          how well you talk."
    clues:
      - when: navy < 6
        learn: The cruiser Due Process takes ships whole. Lose to her and you are searched, not sunk.
      - when: navy >= 6
        learn: The dreadnought Final Demand destroys what she catches, unless it surrenders first.
      - learn: "A ship that dives on {world} escapes the guns sooner, but must then risk its cargo or lose many hours in landing."

  run:
    title: Running
    notes: "A long chase, with a safe landing after. The cruiser captures; the dreadnought destroys."
    text:
      - >-
        The first shot is a warning, and boils a lake. You put the planet on one side and the rings
        on the other and go for the gap, while behind you a great many tons of navy start, with
        dignity, to come about.
      - >-
        There is one thing that you can do and she cannot, which is change your mind. You do it
        every four seconds. Beams as wide as streets go by, through the places where a sensible ship
        would have been.
    say:
      - '"She reloads on a count of nine," says {scientist}. "Seven. Eight. Left, please."'
      - '"Come on, old girl," {engineer} tells the drive. "I''ll buy you the good oil."'
    fight:
      aim: Get out from under her guns
      ships:
        - {kind: cruiser, name: Due Process, when: navy < 6 and not drawn}
        - {kind: distracted, name: Due Process, when: navy < 6 and drawn}
        - {kind: dreadnought, name: Final Demand, aim: kill, when: navy >= 6}
      fates: [escape]
      ground:
        rings:
          name: the ring
          use: hazard
          do: make her turn through the ring
          power: 12
          text: You go through a gap. She goes through the ring, for some time, with a noise like hail.
        well:
          name: the planet's well
          use: sling
          do: swing low round the planet
          text: You put a whole world between you and the salvo. It is only on loan.
        tankers:
          name: her tanker train
          use: cover
          do: run in among her tankers
          brings: fighter
          text: The big guns go quiet and thoughtful. She sends something smaller in after you.
      turns:
        - after: round
          round: 2
          text: She has finished coming about, and has herded you out where there is nothing to hide behind.
          wrecks: yes
    won:
      text:
        - She needs half an orbit to turn round, and by then you are under the clouds with the lights off.
        - The last salvo goes overhead. "Noted," says the bored voice, and the air begins to whistle.
      remember: wanted
      to: field
    lost: &caught
      set: ran
      first:
        - {when: destroyed, text: The flagship does not take prizes of your size., to: lifeboat}
        - {text: A tractor beam takes you by the scruff., to: searched}
    fled: &hove {text: You cut the drive while there is one., set: ran, to: searched}

  dive:
    title: Straight down
    notes: "Last two sequences under her guns, then face a dangerous landing."
    text:
      - >-
        She cannot follow you into air, so you point the nose at {world} and fall on it. That means
        holding a straight line under her guns, like a duck at a fair, until the sky turns from
        black to purple.
      - >-
        The manual gives an angle for entering an atmosphere, and a second angle, with a skull. You
        pick a third. All that you have to do now is still be a ship when you get there, and the
        navy has a clear view of your back.
    fight:
      aim: Last until you reach the air
      ships:
        - {kind: cruiser, name: Due Process, when: navy < 6}
        - {kind: dreadnought, name: Final Demand, aim: kill, when: navy >= 6}
      hold: 2
      fates: [escape]
      ground:
        well:
          name: the planet's well
          use: sling
          do: steepen the dive
          text: You find a fourth angle. The salvo was laid for the third.
        satellites:
          name: a satellite belt
          use: cover
          do: fall among the satellites
          text: The navy has already been sent one bill for these.
      turns:
        - after: round
          text: The sky is turning purple, and you have fallen past everything that there was to use.
          wrecks: yes
    won: {remember: wanted, to: burning}
    lost: *caught
    fled: *hove

  plunge:
    title: Weather permitting
    notes: "Last one sequence at close range, then land in the hurricane."
    text:
      - >-
        The hurricane is a thousand kilometres across and full of lightning, and it is the friendliest
        thing in sight. The only way to it lies directly under the navy's keel. You go by close enough
        to read the safety notices on the guns.
      - >-
        The forecast advises small craft to stay in port. You aim for the middle of it, which takes you
        down the whole length of the warship, past porthole after porthole of people putting down
        their forks.
    fight:
      aim: Last until you reach the clouds
      ships:
        - {kind: cruiser, name: Due Process, when: navy < 6}
        - {kind: dreadnought, name: Final Demand, aim: kill, when: navy >= 6}
      start: ambush
      hold: 1
      fates: [escape]
      ground:
        keel:
          name: her own keel
          use: cover
          do: hug her keel
          text: Half her turrets cannot point here without a court martial.
        well:
          name: the planet's well
          use: sling
          do: cut the drive and drop
          text: Your stomach stays with the navy.
      turns: []
    won: {remember: wanted, to: burning}
    lost: *caught
    fled: *hove

  burning:
    title: Coming in hot
    notes: "A failed landing smashes half the cargo, unless padded. Ditching is safe, but adds 4 to Deadline."
    text:
      - >-
        The guns stop, because as far as the navy can see you are a meteor. The windows go orange.
        The name burns off the bow, then the name that was under it. There is a good deal of speed
        to be got rid of, and {world} is offering to take it all at once.
      - >-
        You hit the air like a tray hitting a floor. The altimeter is going round too fast to read,
        and the galley has started cooking by itself. From the hold comes the sound of forty crates
        testing their straps.
    say:
      - '"I can land her," says {pilot}. "I want that understood. The question is how many times."'
    options:
      - do: Put her on the field, first go
        words: [land, touch-down, runway, direct, straight]
        command: land
        hint: No time lost. A bad landing will smash half the cargo.
        check: {skill: piloting, vs: 15, ship: yes}
        success: {text: "{actor sets} her down in a ring of burning grass, and then {actor:has} to be prised off the stick."}
        failure:
          text: You land three times, the last in a barn.
          effect: {damage: 5}
          first: &jolted
            - {when: padded, text: The mattresses hold. Not one member of parliament is chipped.}
            - {set: smashed}
      - do: Brake in the hurricane
        words: [storm, clouds, cyclone, weather, aerobrake]
        command: storm
        when: storm
        hint: Thick wet air will stop you. Misjudge it, and the cargo suffers.
        check: {skill: science, vs: 15}
        success: {text: "{actor finds} the one updraught going your way. You arrive steaming, like a pudding."}
        failure:
          text: It stops you, and then shakes you like a money box.
          first: *jolted
      - do: Skip off the sea
        words: [ocean, water, skim, bounce, splash, ditch]
        command: skip
        hint: Gentle on the cargo, and a very long way from the field.
        text: Eleven skips. It would be a record, if you could tell anyone. The rest is a long, wet taxi.
        tick: deadline 4
    to: field
    things:
      altimeter:
        words: [dial, instruments, speed, height, stick]
        text: The small hand is a blur and the big hand has come off. You have time for one decision.
      windows:
        words: [window, flames, fire, glow, heat, bow, name, air, galley]
        text: Orange, going on white. Flakes of paint stream past, in every colour that the ship has ever been.
      straps:
        words: [hold, crates, cargo, mattresses]
        text:
          - when: padded
            text: The crates are packed round with every mattress aboard. They will stand a bad landing better than you will.
          - The straps are humming. They will hold for one good landing, and half the cargo would not survive a bad one.
      sea:
        words: [ocean, water, field, ground, land, barn]
        text: The field is a green speck dead ahead. The sea is flat and forgiving, and starts a very long way from it.
      hurricane:
        when: storm
        words: [storm, clouds, weather, updraught]
        text: A wall of wet air, sitting over the field. Somewhere in it the wind is going up, and finding where is arithmetic.
    talk:
      - who: pilot
        words: [landing, land, field, sea, skip]
        say: >-
          "The sea's safe, and we'd be half a week getting to the field," says {pilot}. "Look at the deadline
          and tell me quickly."
      - who: mate
        words: [hull, heat, hold together, survive, burn up]
        asked: yes
        say: >-
          "She'll hold," says {mate}. "It's only the paint burning. Mind you, there's a lot of her
          that's paint."
      - who: mate
        words: [cargo, crates, straps]
        asked: yes
        say: >-
          "The straps are good for one hard bump," says {mate}. "I can't speak for what's in the
          boxes."
    clues:
      - when: deadline >= 3 and deadline < 7
        learn: "The sea on {world} is so far from the port that ditching there would make you late."
      - when: deadline < 3
        learn: "You reached {world} with enough time in hand to ditch in the sea and still deliver."
      - when: deadline >= 7
        learn: "You reached {world} already late, so a slow, safe landing in the sea could cost nothing more."

  searched:
    title: Boarded by the navy
    notes: "{commander?} wants a reason to let them go. Unhidden rifles, or a failed plea, lose the ship. The fine loses only the job."
    goal: Keep the ship
    text:
      - >-
        They park you in a hangar, between two things that are being thrown away. {commander?.full},
        the boarding officer, has been on this blockade for eleven months and has a cold. Twelve
        marines stand round the nearest crate. "Pumps," says the commander. "It's always pumps."
      - >-
        The marines come in through the lock, and one through the wall. After them comes
        {commander?.full}, with a crowbar worn smooth by use. "I joined to fight pirates," says the
        commander. "Last week I confiscated a birthday cake. Well, let's see it."
    first:
      - {when: vaccine, text: 'The lid comes up on trays of fever vaccine, in the children''s size. Nobody speaks.'}
      - {when: sleepers, text: 'Under the lids, frozen, lies the parliament of {world}, going home to vote on peace.'}
      - {when: rifles and hidden, text: The crate is empty. So is the next. The water tank gives a small clank.}
      - {when: rifles, text: 'The lid comes up on twenty rifles. "Oh dear," says the commander.', to: impounded}
      - text: >-
          It is a pump. They are all pumps. "Your broker sold us a tip about you," says the commander.
          "So we have been chasing the decoy." A marine is sent to lie down.
        tie: broker betrayed you
        learn: {id: decoy, text: "{broker} sold you to the navy as a decoy on the run to {world}."}
    set: found
    also:
      - when: killer
        text: '"We picked up a lifeboat," the commander adds. "They had a good deal to say about you."'
        edge: -1
    options:
      - do: Ask who the blockade is for
        words: [conscience, persuade, appeal, pointless, sympathise]
        command: appeal
        when: vaccine and not letter or sleepers and not speaker
        hint: The commander is sick of this. Push too far and you lose the ship.
        check: {skill: command, who: you, vs: 15}
        success: {to: blind-eye}
        failure: &refused {text: '"I have a pension," says the commander, not looking at you.', to: impounded}
      - do: Hand over the doctor's letter
        words: [medical, mercy, vaccine, humanitarian, photographs, nine-pages, pages, read]
        command: letter
        when: letter
        hint: Nine pages, with photographs. If it fails, you lose the ship.
        check: {skill: medicine, vs: 11}
        success: {to: blind-eye}
        failure: *refused
      - do: Let the Speaker speak
        words: [woman, parliament, politician, passenger, hearing, floor, madam]
        command: speaker
        when: speaker
        hint: You need only get her a hearing. If it fails, you lose the ship.
        check: {skill: command, who: you, vs: 11}
        success: {text: 'She begins "Young person," and it is over in forty minutes.', to: blind-eye}
        failure: *refused
      - do: Demand an apology
        words: [outrage, indignant, complain, bluster, protest]
        command: bluster
        when: pumps or hidden
        hint: They have found nothing worth a war. Best not make them look twice.
        check: {skill: intimidation, vs: 14}
        success: {to: blind-eye}
        failure: {text: The commander decides to be thorough after all., to: impounded}
      - do: Give up the cargo and pay the fine
        words: [surrender, confess, forfeit, yield, comply]
        command: fine
        hint: Fifteen thousand, and you keep the ship.
        effect: {credits: -15}
        to: fined
    things:
      commander:
        words: [officer, boarding officer, cold, handkerchief, uniform]
        text: >-
          Eleven months of this have left the uniform a size too big. A calendar sticks out of one pocket, with
          the days crossed off hard enough to tear it.
        finds:
          text: Folded in with it is a letter of resignation, soft with handling, and not yet dated.
          learn: "{commander} carries an unsent resignation, and would like one decent thing to have come of the blockade."
      marines:
        words: [marine, soldiers, guards, sergeant, boarding party, troops]
        text: They are very large and very young, and they keep glancing at the commander to learn what they think.
      crowbar:
        words: [bar, tool, lever]
        text: The navy's crowbar has opened some four hundred crates on this blockade. There is icing on the claw.
      warship:
        words: [hangar, cruiser, navy ship, wall, doors]
        text: There is navy on every side of you, and a tractor beam on the keel. You will leave by permission or not at all.
    talk:
      - who: commander
        when: vaccine
        words: [vaccine, fever, children, cargo, ban]
        say: >-
          "We listen to their radio," says {commander?}. "They read out the names at six. I have asked twice for
          that list to be changed, and I have been sent a form."
      - who: commander
        when: sleepers
        words: [parliament, vote, peace, cargo, speaker]
        say: >-
          "If these people vote, I go home," says {commander?}. "And my orders are that nobody goes in. I have read
          them several times, looking for the part where somebody noticed."
      - who: commander
        when: pumps
        words: [broker, tip, decoy, pumps, cargo]
        say: >-
          "Nine thousand, we paid your broker," says {commander?}. "If you were to make a real fuss, I should have to
          explain that to somebody."
        learn: "The navy paid {broker} nine thousand for a tip about your ship, and would hate that to be known."
      - who: commander
        when: hidden
        words: [crates, empty, cargo, tank, clank]
        say: >-
          "Forty empty boxes, through a blockade," says {commander?}. "I ought to wonder about that. I am trying to
          decide whether I have the strength."
      - who: commander
        when: killer
        words: [lifeboat, rival, wreck, prior claim]
        say: >-
          "I took their statements myself," says {commander?}. "She had stopped firing. It is not my department,
          Captain, but do not expect me to like you."
        tie: commander hates you
      - who: commander
        words: [blockade, fine, pension, home, ship]
        say: >-
          "Pay the fine and you keep the ship," says {commander?}. "Make a speech and it had better work, because
          then I have to write it down."
      - who: marines
        say: >-
          "We're not allowed to chat," says the nearest marine. "Have you got any mustard?"
      - who: commander
        words: [cold, health, ill, tired, sleep]
        asked: yes
        say: >-
          "Since the spring," says {commander?}. "It goes round the ship, and by the time it gets
          back it's a new one."
      - who: commander
        words: [cake, birthday, confiscated]
        asked: yes
        say: >-
          "It had candles, and candles are fuel," says {commander?}. "She was six. I do not wish to
          discuss the cake."
      - who: commander
        words: [penalty, happen, happens, arrest, prison, want, how much]
        asked: yes
        say: >-
          "I look, I write down what I see, and the book says what it costs," says {commander?}. "It
          runs from fifteen thousand to the ship."
      - who: commander
        words: [orders, admiral, point, pointless, tax]
        asked: yes
        say: >-
          "We have now spent forty times the tax," says {commander?}. "I put that in a report. I was
          sent a new crowbar."
      - who: mate
        words: [commander, marines, officer]
        asked: yes
        say: >-
          "Twelve marines, and they all look at the one with the cold," whispers {mate}. "That's who
          to talk to."
    clues:
      - learn: "{commander} can have the navy's sensors turned off for twenty minutes, given a good enough reason."

  blind-eye:
    title: A fault in the sensors
    notes: "{commander?} lets them land. It costs time, and a ticket if they ran."
    tie: you owes commander
    text:
      - >-
        The commander sends the marines to count something, and studies the ceiling. "Our sensors
        are cleaned at four," the commander tells it. "It takes twenty minutes. I have complained."
        A form is torn slowly in half. On the way out, somebody has left a tin of navy cocoa on
        your step.
      - >-
        "This vessel is a hazard," says the commander loudly, "and I want it off my ship. Drop it
        anywhere. Drop it on that planet." It takes some hours to do the paperwork for not having
        seen you. Then the hangar doors open, with {world} underneath.
    forget: wanted
    tick: deadline
    also:
      - {when: ran, text: There is still a ticket for failing to stop., effect: {credits: -8}}
    to: field

  # On the ground

  field:
    title: Cash on delivery
    notes: "The harbourmaster checks the cargo and the clock. Late, second or smashed means less pay."
    goal: Get paid
    text:
      - >-
        The port of {world} is a beet field with a windsock. Yours is the first working drive they
        have heard up close in months, and people have come on bicycles. The harbourmaster walks out
        with a cash box under her arm, and waits for the hull to stop ticking before she knocks.
      - >-
        You drop the ramp into mud, and real air comes up it, smelling of rain. Lorries are waiting
        under the trees with their lamps hooded. The harbourmaster has a cash box, a stopwatch and a
        copy of the contract, and you notice which one she looks at first.
    also:
      - when: not opened and not found
        first:
          - {when: vaccine, text: 'She lifts a lid. Fever vaccine, on the last of its ice. You had been sitting on it.'}
          - {when: rifles, text: 'She lifts a lid. Rifles, in grease. You think about the times you were nearly searched.'}
          - {when: sleepers, text: 'She lifts a lid, and says "Mum." You have been carrying their parliament, frozen.'}
          - {text: 'She lifts a lid. Pumps, and a navy beacon. You were the broker''s decoy.'}
    first:
      - {when: vaccine and deadline >= 7, to: spoiled}
      - {when: smashed, to: breakages}
      - {when: pumps, to: market}
      - {when: second or deadline >= 7, to: small-print}
      - {when: rifles, to: buyers}
      - {to: paid}

  market:
    title: Nobody ordered pumps
    notes: "There is no buyer, but the fields are flooded. Selling the pumps well saves the trip."
    text:
      - >-
        Nobody here has ordered any pumps, or heard of your buyer. The cash box stays shut. You stand
        on the ramp, working out how to tell the crew, and notice that you are standing in water.
        So is the harbourmaster. So, as far as the eye can see, is the beet.
      - >-
        The harbourmaster is sorry, but her money is for somebody else's brandy. She would offer you
        tea, only the kitchen is flooded. Everything is, since the drains failed. You can't get the
        parts, she says, with the blockade. Behind you, the whole crew slowly turns to face the hold.
    options:
      - do: Hold an auction
        words: [bids, bidder, highest, sell, haggle]
        command: auction
        hint: It could pay better than the contract. Farmers are hard bidders.
        check: {skill: trader, vs: 13}
        success: {effect: {credits: 15}, to: pump-kings}
        failure: {text: They have agreed the price among themselves beforehand., to: half-pay}
      - do: Get one running, and let them see
        words: [demonstrate, demo, start, drain, fair-price]
        command: demonstrate
        hint: Make friends, and ask a fair price. They are very second-hand pumps.
        check: {skill: repair, vs: 13}
        success: {remember: good-name, to: pump-kings}
        failure: {text: 'It pumps beautifully, in the wrong direction.', to: half-pay}
    things:
      harbourmaster:
        words: [woman, cash box, box, stopwatch, boots]
        text: She is in waders, and the tide marks on them are dated in chalk. The highest is yesterday's.
      water:
        words: [flood, drains, drain, beet, field, fields, mud, kitchen, puddle]
        text: >-
          Ankle deep to the horizon, with beet tops sticking out. Another week of it and there will be
          no harvest. The main drain's flange is the same size as your pumps'.
      farmers:
        words: [people, crowd, bicycles, lorries, bidders, locals]
        text: Word is getting round. They stand in a group with their hands in their pockets, and they all seem to be cousins.
    talk:
      - who: harbourmaster
        words: [pumps, flood, drains, price, buy]
        say: >-
          "What did you say was in those?" asks the harbourmaster. "No, say it quietly. If they work, you could
          stand for parliament."
      - who: farmers
        say: >-
          "Wouldn't say we need pumps," says a farmer, as a hen floats past on a door. "Might take one off your hands."
      - who: harbourmaster
        words: [buyer, contract, brandy, order, fee]
        asked: yes
        say: >-
          "There's nobody of that name here," says the harbourmaster. "There's a soap. I'm sorry.
          Did you come far?"
      - who: harbourmaster
        words: [harvest, beet, how long, parts]
        asked: yes
        say: >-
          "A week, and it rots in the ground," says the harbourmaster. "After that we shan't need
          blockading."
      - who: mate
        words: [worth, price, sell, farmers]
        asked: yes
        say: >-
          "Forty pumps, and the only dry spot is our ramp," says {mate}. "I think we've become
          honest traders by accident."
    clues:
      - learn: "The farmers of {world} fix their bids beforehand, but never forget someone who deals fairly."

  small-print:
    title: Clause nineteen
    notes: "Late or second, they are offered half. Haggle for all, or accept and earn a good name."
    text:
      - when: second
        text: >-
          The Prior Claim is parked by the hedge, quite cool, and {rival?} is sitting on the step counting
          something. The contract pays the first ship down. The harbourmaster wants your cargo very
          much, but she has clause nineteen on her side, and not much left in the box.
      - >-
        You are late, and clause nineteen halves the fee. The harbourmaster is sorry about it. She
        has it underlined, but she is sorry. Behind her the lorries have their engines running and
        their tailboards down, and the crates are still on your side of the ramp.
    options:
      - do: Sit on the crates and haggle
        words: [negotiate, bargain, refuse, demand, full-fee, argue]
        command: haggle
        hint: The full fee, or half and a charge for parking.
        check: {skill: trader, who: you, vs: 16}
        success:
          text: You find clause twenty, which contradicts it. She goes to fetch the other cash box.
          first:
            - {when: rifles, to: buyers}
            - {to: paid}
        failure: {effect: {credits: -5}, to: half-pay}
      - do: Take half, and help them unload
        words: [accept, agree, settle, concede, carry]
        command: unload
        hint: They will remember it here.
        remember: good-name
        to: half-pay
    things:
      harbourmaster:
        words: [woman, stopwatch, cash box, box]
        text: >-
          She holds the cash box well out where you can see how little is in it. There are two small
          keys on her belt.
      clause:
        words: [clause nineteen, nineteen, contract, small print, copy, clause twenty]
        text: Clause nineteen is short and clear, and halves your fee. Her thumb is resting on whatever comes after it.
      lorries:
        words: [lorry, trucks, drivers, tailboards, engines, people, bicycles]
        text: They are burning the last fuel in the district while you talk. The drivers will remember who kept them waiting, and who helped.
      prior-claim:
        when: second
        words: [other ship, rival, hedge, step, other beowulf]
        text: She has been down long enough for a hen to move in underneath. {rival?} is counting the fee again.
    talk:
      - who: harbourmaster
        words: [clause, fee, pay, money, late, contract]
        say: >-
          "It's the town's money," says the harbourmaster. "Show me where it says that I have to, and I will. Waste
          my afternoon, and I'll charge you for the field."
      - who: rival
        when: second
        words: [money, fee, race, first, bank]
        say: >-
          "It's all gone already, if that helps," says {rival?}. "I'm only counting it so that I can say I met it."
      - who: harbourmaster
        words: [cash box, box, keys, how much, second key]
        asked: yes
        say: >-
          "Half is what's in this box," says the harbourmaster. You notice that she says "this".
      - who: harbourmaster
        words: [lorries, drivers, waiting, need]
        asked: yes
        say: >-
          "They've been here since dawn," says the harbourmaster. "They'll wait while you argue.
          They'll just be here, waiting, while you do."
      - who: mate
        words: [half, fee, clause, enough]
        asked: yes
        say: >-
          "Half keeps the bank off for a month or so," says {mate}. "All of it, and they might stop
          using your first name."
    clues:
      - learn: "Clause twenty of {broker's} standard contract contradicts clause nineteen."

  buyers:
    title: The customer
    notes: "The rifles will arm schoolchildren against marines. Deliver for certain pay, or talk them home and sell for scrap."
    text:
      - >-
        The rifles are for a colonel, who turns out to be a dentist with a sash. He has eight hundred
        volunteers drawn up in the beet, and some of them have brought their homework. "He means to
        fight the navy," the harbourmaster says in your ear. "I'd pay to have those for scrap. If he
        could be got to let go."
      - >-
        A man in a home-made uniform kisses the first rifle, grease and all. Tomorrow, he says, he
        will lead the youth of {world} against the marines. The harbourmaster has a son in the second
        row. She mentions, to nobody, that the foundry is short of good steel and pays cash.
    say:
      - '"I was that age," says {gunner}. "There were thirty of us. I get a card from the other one."'
    options:
      - do: Deliver what was ordered
        words: [hand-over, sell, colonel, dentist, contract]
        command: deliver
        hint: The full fee, for certain. What he does with them is his affair.
        to: gunrunners
      - do: Tell the volunteers what you saw
        words: [warn, dissuade, speech, scrap, foundry, discourage]
        command: warn
        hint: If they go home, the foundry pays. If not, he docks your fee.
        check: {skill: command, who: you, vs: 12}
        success: {to: ploughshares}
        failure: {text: They boo. The colonel fines you for defeatism., to: half-pay}
    things:
      colonel:
        words: [dentist, man, customer, sash, uniform, buyer]
        text: The uniform has been made over from a dentist's tunic. He is perfectly sincere, and has never seen a warship.
      volunteers:
        words: [youth, army, recruits, children, rows, second row, son, boy, homework]
        text: >-
          Eight hundred of them, few old enough to vote. The front row is cheering. The rest keep
          looking at your ship's dents. They would listen to someone who had been up there.
      harbourmaster:
        words: [woman, mother, cash box]
        text: She has the cash box ready, and is not looking at it. She is looking at one boy in the second row.
      foundry:
        words: [steel, scrap, chimney, smoke]
        text: One cold chimney beyond the beet. It has had no steel since the blockade began, and pays by the ton.
    talk:
      - who: colonel
        words: [plan, navy, marines, attack, rifles, war]
        say: >-
          "We shall have surprise on our side," says the colonel. "They will never expect us to walk straight at them."
      - who: harbourmaster
        words: [son, boy, foundry, scrap, colonel]
        say: >-
          "He's sixteen," says the harbourmaster. "He won't hear it from me. He might from somebody who has been up there."
        learn: "The harbourmaster of {world} has a son of sixteen, who volunteered to fight the navy."
      - who: volunteers
        say: >-
          "The colonel says they'll run at the first shot," says a girl with a satchel. "They will, won't they?"
      - who: colonel
        words: [training, experience, army, soldier, dentist, rank]
        asked: yes
        say: >-
          "Twenty-two years of people who did not want to open their mouths," says the colonel. "I
          think I know something about resistance."
      - who: colonel
        words: [payment, pay, money, fee, price]
        asked: yes
        say: '"In full, on delivery," says the colonel. "The mothers had a sale."'
      - who: harbourmaster
        words: [price, pay, money, how much, fee]
        asked: yes
        say: >-
          "The foundry pays by the ton, and I'll see that it's weighed kindly," says the
          harbourmaster. "But they have to put them down themselves."
      - who: volunteers
        words: [age, old, school, homework, afraid, scared]
        asked: yes
        say: '"Seventeen in March," says a boy. "We get the afternoon off for it."'
      - who: mate
        words: [volunteers, chance, chances, win, marines]
        asked: yes
        say: >-
          "Against marines?" says {mate}. "About four minutes. I'd like not to have been the
          delivery."
    clues:
      - learn: "The volunteers of {world} have never been told what the navy is like, and most would go home if they were."

  paid:
    also:
      - {when: not tampered and not found, text: 'She counts forty whole seals, and adds the bonus.', effect: {credits: 10}}
    first:
      - {when: vaccine, to: cure}
      - {to: quorum}

  # Endings

  cure:
    title: Two hundred thousand sore arms
    notes: "The vaccine arrives in time. Full fee."
    ending: success
    remember: good-name
    text:
      - >-
        The first lorry is moving before the last crate is off. By dark there is a queue round the
        school, and a noise of children being furious and alive. You are paid in full, in small damp
        notes. It comes to the arrears, the fuel and a little over, and for some reason nobody aboard
        wants to talk about the money.
      - >-
        They take the vaccine away at a run, and you are left in a field with a cash box. A week later,
        while you wait for a dark night to leave on, the fever ward is turned back into a gym. Somebody
        names a baby after the ship. You do try to stop them.
    say:
      - '{scientist} gives nine hundred injections, sleeps for a day, and denies having enjoyed it.'

  quorum:
    title: The ayes have it
    notes: "Parliament ends the blockade. Full fee."
    ending: success
    remember: good-name
    text:
      - >-
        Parliament is thawed in the beet shed and sits at once, in blankets. It votes to settle the tax
        bill by twenty-one to nineteen, with teeth chattering on both sides. By the weekend the navy
        is packing. You are paid in full, and fly out through the middle of the fleet at a legal
        speed, waving.
      - >-
        They sit up one by one, already disagreeing. It takes them two days to end the blockade and
        three to approve your invoice, but they do both. There is to be a plaque. It will say that
        democracy returned to {world} on this spot, labelled as pumps.

  pump-kings:
    title: Agricultural pumps, as described
    notes: "The pumps fetch more than the contract promised."
    ending: success
    text:
      - >-
        You sell all forty, and the straps. By morning the fields are coming up out of the water in
        long green stripes. You have run a naval blockade with exactly what it said on the manifest,
        and made more than you were promised. You send {broker?} a postcard, with a pump on it.
      - >-
        The last one goes to two brothers, who carry it off between them like a bride. It is the only
        honest profit that the ship has ever made, and it took a swindle to do it. When {broker?}
        calls, astonished to find you alive, you ask if there are any more.

  gunrunners:
    title: Paid in full
    notes: "Full fee, a tip and a bad conscience."
    ending: success
    effect: {credits: 15}
    remember: wanted
    text:
      - >-
        The colonel pays every credit, and a tip. You lift at dusk, over rows of small figures learning
        which end is which. The arrears are cleared, and the bank calls you a valued customer. For
        some weeks, when {world} comes on the news, whoever is nearest gets up and makes the tea.

  ploughshares:
    title: Scrap value
    notes: "The volunteers go home. The foundry pays."
    ending: success
    remember: good-name
    text:
      - >-
        You tell them how long a navy ship takes to go past. That is all, but you do the whole length.
        By the end the colonel is addressing some beet. The foundry pays by the ton, the mothers of
        {world} make up the difference, and next spring the rifles go on sale as a line of very
        accurate pumps.

  half-pay:
    title: Something on account
    notes: "Half the fee covers one payment."
    ending: partial
    text:
      - >-
        The crates go off on the lorries, and you are left with half of what was on the napkin and a
        sack of beet. It covers one payment. You have crossed nine light years and a navy in order to
        be exactly as far behind as you were, and the crew agree that it has been one of the better
        months.
      - >-
        You count it twice on the galley table, in case it grows. It will keep the bank's man from
        coming back with his tape measure, until about the ninth. Somebody colours in a very thin
        line on the chart. Somebody else asks whether the broker has anything else going.

  breakages:
    title: Contents may have settled
    notes: "Half the cargo survives, for half the fee."
    ending: partial
    text:
      - when: sleepers
        text: >-
          The landing has tripped every berth, and parliament wakes in a heap with eleven broken bones.
          It will be a month before enough of them can stand to vote. Their first act is to halve your fee.
      - >-
        The hold sounds like a maraca when they open it. About half of the cargo has come through, and
        the harbourmaster pays for that half, less the crater. It is something. You spend the evening
        sweeping the rest of the mortgage out of the door with a broom.

  spoiled:
    title: Above four degrees
    notes: "Too late: only some of the vaccine is good."
    ending: partial
    text:
      - >-
        The needles are in the red. A nurse goes through the crates by torchlight, holding up bottle
        after bottle, and finds the middle ones still cold: enough for the towns, not for the marshes.
        She thanks you, and pays for those. All the way out, you keep finding hours that you could
        have saved.

  fined:
    title: Let off with a warning
    notes: "They keep the ship, and lose the cargo."
    ending: failure
    text:
      - >-
        The crates go away on a navy trolley, and you are towed to the edge of the system and pointed
        at the dark. You have the ship, the crew and a receipt. {broker?} is not taking calls. On the
        second day out somebody finds a tin of peaches behind the boiler, and you make it last.
      - >-
        The fine is itemised, and includes the ammunition. The commander hands back your keys and
        advises you to take up something steady. {world} shrinks in the rear window with its lights
        still off, and the bank, which has heard, sends a leaflet.

  empty-handed:
    title: Travelling light
    notes: "{rival?} delivers their cargo and takes the fee."
    ending: failure
    text:
      - >-
        The Prior Claim goes down to {world} with your cargo, your fee and your frying pan. You creep home
        with a hold so empty that it echoes. A month later a card comes from {rival?}, who is now
        only two payments behind, and wanted you to be the first to know.

  impounded:
    title: Exhibit A
    notes: "Six weeks in the brig, and much more debt."
    ending: failure
    remember: wanted
    effect: {debt: 40}
    text:
      - >-
        They take the cargo, the ship and your belts. You are six weeks in the brig, where the food is
        better than you are used to. Then the bank's lawyer arrives, terrible as the dawn, and
        explains to the navy that nobody ruins its customers but itself. You get the ship back. The
        lawyer goes on the mortgage.
      - >-
        The hearing takes nine minutes. The ship is forfeited and put up for auction, where nobody
        bids, and the bank buys her in and lends her to you again at a worse rate. There is a navy
        label on every single thing aboard. You are still finding them a year later.

  lifeboat:
    title: Onions
    notes: "Everyone lives. Rebuilding the ship goes on the mortgage."
    ending: failure
    effect: {debt: 50, damage: 20}
    text:
      - >-
        The lifeboat seats four, and has been used for storing onions. From its window you watch the
        navy tow away your cargo and most of your ship. Everyone is alive. The bank has the pieces
        collected and welded together, at your expense, since it cannot foreclose on a cloud.

  lost-with-all-hands:
    title: Account closed
    notes: "The whole crew is lost."
    ending: failure
    text: Nobody is left aboard. The bank writes three more times, each more hurt than the last.

stats:
  ships:
    roped:
      name: Rival
      about: Her turret is tied up with rope, so she will try to get her hands on you.
      piloting: 14
      guns: 11
      mind: 10
      moves:
        - {do: press, weight: 2}
        - {do: grapple, power: 1}
        - {do: snatch}
        - {do: barge, power: 2, when: [still, near]}
    lame:
      name: Rival
      about: Her drive has a stammer. What she cannot outrun, she throws things at.
      acceleration: 4
      piloting: 14
      guns: 14
      mind: 10
      aim: flee
      moves:
        - {do: press}
        - {do: bolt}
        - {do: missile, says: "will drop scrap on {target}"}
    distracted:
      name: Cruiser
      about: Half her guns are following something else. The other half are plenty.
      scale: capital
      acceleration: 4
      handling: 4
      frame: 15
      piloting: 10
      guns: 14
      mind: 11
      phases:
        - health: 50
          text: She works out which of you is you, and opens a hangar.
          brings: fighter

complications:

  passage:
    - text: >-
        {pilot} has not been sleeping, and at last admits why. The pilot's licence ran out two years
        ago. The renewal fee went on your birthday present.
      options:
        - do: Renew it by express mail
          words: [pay, legally, fee, post, official]
          command: renew
          hint: Five thousand, for a pilot with a clear mind.
          text: '{pilot} props the receipt on the console, and flies like an angel with papers.'
          effect: [{credits: -5}, {who: pilot, fortune: 2}]
        - do: Draw a new one
          words: [forge, fake, counterfeit, forgery, falsify]
          command: forge
          hint: Free. The navy's computer will have a look at it.
          check: {skill: deception, vs: 12}
          success: {text: It is better than the real one. It covers submarines., edge: 1}
          failure: {text: There are two Cs in "licence". The computer flags it., tick: navy}
    - text: >-
        {gunner} is found in the turret at night, knitting. It is a cover for the laser. It turns
        out that the mounting has been cracked since spring, and {gunner} did not like to ask for money.
      options:
        - do: Buy the part from ship's stores
          words: [pay, purchase, replace, spare, money]
          command: part
          hint: Four thousand that you were keeping for food.
          text: '{gunner} says nothing, and next morning there is a knitted cover on your chair.'
          effect: [{credits: -4}, {who: gunner, fortune: 2}]
        - do: Weld it
          words: [repair, fix, patch, torch, mend]
          command: weld
          hint: Free, and very near the fuel line.
          check: {skill: repair, vs: 13}
          success: {text: It holds. The cover goes on over it anyway., effect: {who: gunner, fortune: 1}}
          failure: {text: The wool goes up first., effect: {damage: 3}}
    - text: >-
        {scientist} has been doing sums on the fridge, and thinks that you could leave jump a day
        early. It is the theory that got {scientist.them} thrown out of the university.
      options:
        - do: Try the theory
          words: [test, attempt, experiment, early, agree]
          command: theory
          hint: Time gained, or the university had a point.
          check: {skill: science, vs: 14}
          success: {text: 'It works. {scientist} writes a short letter to a professor, all in capitals.', tick: deadline -2}
          failure: {text: For a moment everything aboard is inside out. Most of it goes back., effect: {damage: 4}}
        - do: Say that it deserves a better ship
          words: [decline, refuse, flatter, reject, too-risky, let-down, not-trying]
          command: decline
          hint: Nothing risked but a sulk.
          text: The sums are wiped off the fridge, loudly.
          effect: {who: scientist, fortune: -1}
    - text: >-
        {engineer} brings you a letter, and watches you read it. A liner wants a chief: real wages,
        a window, parts that come in boxes. "I haven't answered," says {engineer}.
      options:
        - do: Find some of the back pay
          words: [wages, money, raise, bonus, cash, owe, count-out, six-thousand]
          command: wages
          hint: Six thousand. A happy engineer is good for the ship.
          text: The letter is later seen doing duty as a gasket.
          effect: {credits: -6, classic: 1}
        - do: Say that the ship would pine
          words: [persuade, plead, flatter, miss, need]
          command: plead
          hint: It is true, but you have said it before.
          check: {skill: command, who: you, vs: 12}
          success: {text: '"She would, too," says {engineer}, and goes to tell her it is all right.', effect: {classic: 1}}
          failure: {text: '{engineer} works strictly to contract for two days. So does the drive.', tick: deadline}
    - when: debt
      text: >-
        There is a man in the linen cupboard. He is the bank's valuer, who was measuring it when you
        took off, and he has been living on crackers and too embarrassed to knock.
      options:
        - do: Show him a good time
          words: [entertain, charm, wine, dine, host]
          command: host
          hint: A kind valuation would cut the debt. He has eyes, though.
          check: {skill: trader, vs: 13}
          success: {text: He puts the rust down as "patina"., effect: {debt: -15}}
          failure: {text: He leans on a wall and it comes off., effect: {debt: 5, damage: 1}}
        - do: Drop him at the first beacon
          words: [maroon, eject, dump, offload, kick]
          command: drop
          hint: He will tell people where you were going.
          text: He takes the crackers, and gives you a receipt.
          tick: navy

  inside:
    - text: >-
        Something knocks on the hull. It is a navy mine, the polite kind, which sticks on and counts
        down from six hundred in a woman's voice while calling its friends.
      options:
        - do: Go out and unscrew it
          words: [spacewalk, suit, defuse, disarm, remove, eva, suit-up, get-it-off]
          command: unscrew
          hint: Quiet if it works, and loud if not.
          check: {skill: repair, vs: 13}
          success: {text: '{actor gets} it off at eleven. It thanks {actor.them} for {actor.their} patience.'}
          failure: {text: 'It comes off, and goes off, in that order but only just.', effect: {damage: 4}}
        - do: Scrape it off on some ice
          words: [iceberg, rub, knock, graze, brush]
          command: scrape
          hint: Sure, but the bang will be seen.
          text: It takes the iceberg with it, and lights up the sky for a thousand kilometres.
          tick: navy
    - text: >-
        A navy pilot is drifting across your path in a dead fighter, with twenty minutes of air. Her
        own side has not noticed. She is calling you "sir or madam".
      options:
        - do: Stop and give her a bottle of air
          words: [rescue, oxygen, save, help, tank]
          command: rescue
          hint: It costs time. She may forget to report which way you went.
          text: She takes the air and a sandwich, and reports you heading firmly the other way.
          tick: [deadline, navy -2]
        - do: Radio her position to the navy
          words: [call, report, coordinates, notify, broadcast]
          command: radio
          hint: She lives, and you lose no time. It is your position too.
          text: They thank you, and ask you to hold while they trace the call.
          tick: navy
    - text: >-
        A spy satellite swings round and opens one large eye. It is taking its time over the focus.
        {gunner} asks, in a small voice, for just the one shot.
      options:
        - do: Just the one
          words: [shoot, fire, destroy, blast, shot]
          command: shoot
          hint: A hit wipes its records. A miss is a photograph of you shooting.
          check: {skill: guns, vs: 14}
          success: {text: "{actor puts} it through the lens without touching the rim.", tick: navy -1}
          failure: {text: It gets your good side., tick: navy 2}
        - do: Go round behind it
          words: [avoid, evade, sneak, detour, dodge]
          command: round
          hint: Safe and slow.
          text: You tiptoe round, in so far as two hundred tons can.
          tick: deadline
    - text: >-
        The broker calls, from a bath. The delivery hour has been brought forward a little. It is
        all in the contract, says {broker?}, under the tea stain.
      options:
        - do: Threaten to turn round
          words: [refuse, bluff, argue, quit, renegotiate, lean-on, turn-back, go-home]
          command: threaten
          hint: You might even gain time. The call could be overheard.
          check: {skill: intimidation, vs: 12}
          success: {text: There is a splash. It seems that there was a misprint., tick: deadline -1}
          failure: {text: '"With what fuel?" asks the broker. The navy enjoys that too.', tick: [deadline, navy]}
        - do: Push the drive
          words: [faster, accelerate, hurry, throttle, engine]
          command: push
          hint: You keep to time, and the ship pays for it.
          text: You make up the hours. A smell of hot pennies comes forward from the engine room.
          effect: {damage: 2}
    - text: >-
        A rock miner hails you from a hut on an iceberg. He has been stuck inside the blockade since it
        began, with a shed full of hull plate and nothing to read.
      options:
        - do: Stop and trade
          words: [books, library, barter, swap, plate, repair]
          command: trade
          hint: He will patch the ship for your library. It takes a while.
          text: He gets three thrillers and the drive manual. You get a patch with his name on it.
          effect: {damage: -6}
          tick: deadline
        - do: Ask what he has seen
          words: [patrols, information, intel, news, gossip]
          command: news
          hint: He knows the patrols, if he can be kept to the point.
          check: {skill: streetwise, vs: 12}
          success: {text: 'He has charted every one, for want of a crossword.', tick: navy -1}
          failure: {text: He has not spoken to anyone for months. He catches up., tick: deadline}
