title: Letter of Marque
game: trader
blurb: A quarter off the mortgage, for one friend's ship. You have the address because you are doing the wedding.
briefing: >-
  The bank cannot find the Second Helping. You can: her captain is your friend, is getting married aboard her
  at {venue} on Saturday, and has asked you to take the service. Bring the ship in by midnight on the day, and
  a quarter of your debt is forgiven.
truth: >-
  One of three things is so. The friend holds an identical letter for the crew's ship, and the invitation is
  bait. Or the groom is the bank's tracing agent, who has fallen in love and whose signature in the register
  will hand the ship over. Or the friend is going blind, cannot bear to stop flying, and asked the bank to
  send someone kind. Each truth offers its own way to save the ship. The bank has also sent a professional.
timeline:
  - The bailiff follows the crew out of {port}, hoping to be led to the wedding.
  - As Rumour rises, the guests close ranks, and will fly against the crew.
  - The bailiff's tug arrives during the dancing, with help if Scent is high.
  - The banker comes at midnight, and looks for reasons not to pay.
wipeout: absent-friends

details:
  port: [Exchequer Ring, Threadneedle High, Usury Bight]
  venue: [the Orchard, the Old Glasshouse, Pippin Station]
  favour:
    - once towed you for nine days and never sent a bill
    - once sold a good gun to make your bail
    - taught you to dock, and paid for the dock

cast:
  friend: {new: captain, seems: "master of the Second Helping, and your friend",
    about: "Seven payments behind, and getting married anyway.",
    wants: One good day first, knows: Why it had to be you, voice: Loud; feeds people while talking}
  bosun: {tied: owes you, new: passenger, seems: mate of the Second Helping,
    about: "Runs the friend's ship, and covers for whatever needs covering.",
    wants: Nobody hurt, knows: What is wrong aboard, voice: "Few words, under machinery"}
  groom: {new: passenger, pronoun: he, seems: the groom,
    about: Came aboard a year ago as a passenger and never got off.,
    wants: To deserve this, knows: What happens at night, voice: Apologises to furniture}
  banker: {was: banker, new: official, seems: "the bank's Head of Recoveries",
    about: Has found that friends are cheaper than bailiffs.,
    wants: A hull by midnight, knows: Who else has a letter, voice: Cosy; says we for you}
  bailiff: {new: captain, seems: "master of the Going Concern, a repossession tug",
    about: A professional who resents amateurs.,
    wants: The commission, knows: That friends usually do it, voice: "Bored, quotes past cases"}

clocks:
  rumour:
    name: Rumour
    size: 4
    about: >-
      How much the wedding guests suspect about your errand. As it rises they close ranks, which makes it
      harder to take the ship or to ask for their help.
    full:
      text:
        - Conversations have started to stop as you go by. Somebody has moved your place card next to the bins.
        - A small child asks if you are the one who has come to take the ship. Her mother does not tell her off.
  scent:
    name: Scent
    size: 4
    about: >-
      How near the bank's bailiff is to finding the wedding. The higher it is, the more help the tug brings
      when it comes.
    full:
      text:
        - A card arrives for the happy couple, from all at the Going Concern. It has the right address.
        - The long-range radar shows a tug, stopped, with some smaller things being unpacked round it.

things:
  letter:
    words: [marque, commission, seal, writ, parchment]
    text: >-
      Real parchment. It licenses you to pursue, board and take the Second Helping, until midnight on
      Saturday. You must read it aloud to her master. It weighs more in the pocket than it did in the hand.
  invitation:
    words: [card, invite]
    text: Cut from a cereal packet, and lettered in silver. On the back it says, "It has to be you. Nobody else would do."
  ship:
    words: [beowulf, freighter, mortgage, debt]
    text: A quarter of the {you.ship} is about from the nose to the galley. You catch yourself pacing it out.

talk:
  - who: engineer
    when: seen welcome and not seen bridge
    words: [ship, helping, friend]
    say: '"She''s been loved, that ship," says {engineer}. "You can tell. Nobody would do those repairs for money."'
  - who: gunner
    when: promised and served
    words: [promise, letter]
    say: '"Another way, you said," says {gunner}. "I told the others you meant it."'
    untie: gunner trusts you
  - who: mate
    words: [marque, letter, prize, licence, legal]
    asked: yes
    say: >-
      "It's a licence to be a pirate, for one ship," says {mate}. "You read it out to her master, and she's
      the bank's."
  - who: mate
    words: [quarter, worth, reward, how much, pay]
    asked: yes
    say: >-
      "A quarter of the mortgage," says {mate}. "Ten years. I wish that it was less."
  - who: mate
    words: [deadline, midnight, saturday, how long]
    asked: yes
    say: >-
      "Midnight on Saturday," says {mate}. "After that it's just a nice bit of parchment."

scenes:

  # The offer

  bank:
    title: A valued customer
    notes: The banker offers the letter. The captain can come away with a legal loophole, an override key, or a hint of the truth.
    goal: Get to the wedding by Saturday
    text:
      - >-
        You have never been upstairs at the bank before. There is a carpet. {banker?.full} gives you a biscuit
        and a parchment with a red seal: a letter of marque, to take the Second Helping, seven payments behind
        and nowhere to be found. Do it by Saturday midnight, and a quarter of your debt will never have
        happened. "We gather," says the banker, "that we've had an invitation."
      - >-
        It is in your pocket while {banker?.full} talks: a card asking you to {venue} on Saturday, to marry
        the master of the Second Helping to a nice man. It takes a captain, and one cannot do oneself. The
        bank has been hunting that ship for seven months. It slides a letter of marque across the desk. Bring
        her in by midnight on the day, and it will forgive a quarter of all you owe.
    also:
      - text: "Her master is {friend?}, who {favour}. You have promised to take the wedding service."
      - random: [{set: mirror}, {set: planted}, {set: blind}]
    gain: {id: marque, text: a letter of marque}
    options:
      - do: Read every word of it
        words: [study, clauses, small-print, loophole]
        command: study
        hint: Old forms have old holes. The bank dislikes readers.
        check: {skill: trader, vs: 13}
        success:
          text: The wording is three centuries old. A prize may be auctioned where she lies, to whoever is present, with no reserve.
          set: clause
        failure: {text: 'You are still on the preamble when {banker?} makes a short call to someone else.', tick: scent}
      - do: Ask for the bank's spare key
        words: [override, code, tools]
        command: key
        hint: It opens her bridge. Anyone who sees it will know what you are.
        text:
          - It comes on a ring with the bank's crest, the size of a saucer. There is a hook for yours on the same board.
          - The banker has it ready in an envelope, with your name already typed on it.
        set: key
        tick: rumour
      - do: Ask why it has to be you
        words: [question, press, reason]
        command: enquire
        hint: Something may slip. So may the address.
        check: {skill: streetwise, vs: 12}
        success:
          set: inkling
          first:
            - {when: mirror, text: '"We find that these things go best in pairs," says {banker?}, and moves a blotter over the next stub in the book.'}
            - {when: planted, text: '"We did have someone on it," says {banker?}. "His reports became rather lyrical, and then stopped."'}
            - {text: '"We were asked for," says {banker?}. "By name. In very large handwriting."'}
        failure: {text: 'You have a lovely chat, and realise on the stairs that you mentioned apple trees.', tick: scent}
    to: galley
    things:
      desk: {words: [biscuit, carpet, blotter, book], text: The letters are torn from a book like cheques. It is more than half used.}
      office:
        words: [upstairs, room]
        text: >-
          It is the first room in the bank that you have seen with nothing chained down.
    talk:
      - {who: banker, words: [refuse, no, penalty], say: '"We needn''t do it," says {banker?}. "We can bring it back unused, for a handling fee. Then it goes to someone who isn''t fond of them."'}
      - {who: banker, words: [friend, why], say: '"People open the door to a friend," says {banker?}. "It saves so much on doors."'}
      - who: banker
        words: [pay, how much, reward, quarter, fee, worth]
        asked: yes
        say: >-
          "A quarter of whatever we owe," says {banker?}. "Not in money. We'd only spend it."
      - who: banker
        words: [invitation, know, knew, found out, heard]
        asked: yes
        say: >-
          "We take an interest in our customers' post," says {banker?}. "It's one of our free services."
      - who: banker
        words: [owe, owes, behind, payments, arrears, done]
        asked: yes
        say: >-
          "Seven payments," says {banker?}. "We wrote seven times. We begin to feel that we aren't liked."
      - who: banker
        words: [crew, happen, happens, afterwards, master, prison]
        asked: yes
        say: >-
          "Nobody is hurt," says {banker?}. "They're put down somewhere with a bus service, and we send a
          leaflet."
      - who: banker
        words: [bailiff, else, others, professional, tug, competition]
        asked: yes
        say: >-
          "We do keep a professional," says {banker?}. "Only as one keeps an umbrella."
      - who: banker
        words: [key, spare, copy]
        asked: yes
        say: >-
          "We keep a key to everybody," says {banker?}. "It's there for the asking. People do tend to notice
          the ring."
      - who: banker
        words: [extension, longer, time, deadline, saturday]
        asked: yes
        say: >-
          "Saturday midnight," says {banker?}. "We thought that we'd like to get the service in first."
    clues:
      - learn: The bank pays its privateers less for a prize that comes in damaged.

  galley:
    title: Ten years
    notes: The crew learn what a quarter means. What the captain tells them now will be remembered when the letter is used or not.
    text:
      - >-
        You put the letter on the galley table, and it is moved to make room for the potatoes, and moved back.
        Somebody has worked out that a quarter is ten years. Somebody else remembers the week when the Second
        Helping fed the lot of you, and called it leftovers. Then they wait to hear what you are going to do.
      - >-
        The crew have been ironing their good clothes all week. They read the letter in turn, standing up, and
        the iron goes cold. Nobody says that it is out of the question. You had been rather counting on
        someone to. A quarter would mean wages, and a dentist, and being done with it all before you are old.
    say:
      - '"If we don''t, somebody will," says {accountant}. "I hate that. It''s always true."'
      - '"Do we still take a present?" asks {deadpan}.'
      - '"I won''t be able to eat the cake," says {fretter}. "They''ll know. I always eat the cake."'
    options:
      - do: Say that you mean to do it
        words: [drill, prepare, honest, practise]
        command: drill
        hint: They will practise boarding. They are poor at keeping secrets.
        text: They drill all evening, with the larder as the enemy bridge. No one makes the usual jokes.
        set: drilled
        tick: rumour
      - do: Promise to find another way
        words: [swear, reassure, vow]
        command: promise
        hint: It will put heart in them. Break it and they will not forget.
        text: You do not say what way. They are so relieved that they do not ask.
        set: promised
        effect: {who: everyone, fortune: 1}
      - do: Send your friend a hint
        words: [warn, message, tip-off, signal]
        command: warn
        hint: It will count in your favour. The bailiffs listen to the mail.
        text: You wire LOOKING FORWARD TO SATURDAY KEEP ENGINE WARM. There is no reply.
        set: warned
        tick: scent
    to: present
    things:
      table: {words: [potatoes, iron, clothes], text: The big pan is not yours. It came over from the Second Helping with stew in it.}
    talk:
      - {who: pilot, words: [friend, chase, fly], say: '"I can catch that ship," says {pilot}. "I''ve always let her win. I''d sooner that didn''t come out."'}
      - who: mate
        words: [think, opinion, should, right, wrong, vote]
        asked: yes
        say: >-
          "I want the ten years, and I want to be able to go to the wedding," says {mate}. "That's why you're
          captain."
      - who: mate
        words: [another way, loophole, alternative, save, option]
        asked: yes
        say: >-
          "There might be something in the small print," says {mate}. "Or on that ship. People don't go seven
          months behind for nothing."
      - who: mate
        words: [warn, hint, wire, message, tell]
        asked: yes
        say: >-
          "We could wire," says {mate}. "But the bank reads the wires, and so does anybody that it's hired."
      - who: mate
        words: [leftovers, fed, week, stew, friend]
        asked: yes
        say: >-
          "It was a whole ham," says {mate}. "They'd cut a slice off, so that it would count."

  present:
    title: Something for the home
    notes: The wedding present can be sabotage, a real help to the friend's ship, or drink to loosen the guests.
    text:
      - >-
        There is a list at the chandler's on {port}, under a false name. The cheap things have all gone. What
        is left is a fuel injector, which they badly need. The chandler, who has seen the red seal, mentions
        that he also does a handsome clock that stops any drive within ten metres. It is popular with
        relations.
      - >-
        You cannot turn up empty-handed, whatever you mean to leave with. The last shop before the lock has
        cider by the barrel, a reconditioned injector in a bow, and, under the counter, what the trade calls a
        bailiff's clock. It keeps good time. When you press the little remote, the nearest engine does not.
    options:
      - {do: Buy the injector, words: [part, useful, list], command: injector, hint: Six thousand. She will fly better for you or against you., text: It is very hard to wrap., effect: {credits: -6}, set: injector}
      - {do: Buy the clock, words: [sabotage, trick, remote], command: clock, hint: Four thousand. It could stop her running if nobody opens the back., text: Engraving is free. You cannot think of anything., effect: {credits: -4}, set: timepiece}
      - {do: Buy all the cider, words: [drink, barrel, booze], command: cider, hint: Three thousand. The guests will think well of you., text: It goes up the ramp muttering to itself., effect: {credits: -3}, set: cider, tick: rumour -1}
    to: tail
    things:
      clock: {words: [remote, counter], text: 'Walnut, with two doves. Four screws hold the back on.'}
      chandler: {words: [shopkeeper, shop], text: He sells to both sides of most weddings.}
    talk:
      - {who: chandler, say: '"Keep the receipt," he says. "I get a lot of those clocks back unused. And a lot not."'}
      - who: chandler
        words: [clock, remote, drive, stops, works]
        asked: yes
        say: >-
          "Get it within ten metres of the drive, and press," says the chandler. "She'll limp. It also does
          the quarters."
      - who: chandler
        words: [injector, need, list, fuel]
        asked: yes
        say: >-
          "They've been in to look at it three times," says the chandler. "She'd go like a bird. That's if you
          want her to."
      - who: chandler
        words: [cider, barrel, drink]
        asked: yes
        say: >-
          "Nobody ever thought ill of the guest who brought the cider," says the chandler. "Nor thought much
          at all."
      - who: chandler
        words: [seal, tell, secret, know, bank]
        asked: yes
        say: >-
          "I never saw any seal," says the chandler. "I've not seen four this month."

  tail:
    title: The professional
    notes: A bailiff's tug is following. The crew can outfly it, send it to the wrong wedding, or take it on as a partner.
    goal: Arrive without the bailiff
    text:
      - >-
        Six hours out, the smudge on the stern radar turns its lights on. It is the Going Concern, a tug with
        a claw in front and ninety little ships painted under the bridge. "Don't mind me," says
        {bailiff?.full}. "I get the job at midnight Saturday, or sooner if I get there first. I'll just follow
        along. Is it far?"
      - >-
        You change course twice, for no reason, and so does somebody else. {bailiff?.full} of the Going
        Concern has been taking ships for a living since before it was put out to friends. "You'll cry, and
        drop the keys," the bailiff says. "They all do. Show me where, and I'll do the nasty part for fifteen
        thousand."
    say:
      - '"That claw''s got a bit of somebody''s curtain in it," says {gunner}.'
    options:
      - {do: Lose the tug, words: [run, flee, chase, shake], command: lose, hint: A chase through the laid-up fleet., to: mothballs}
      - do: Let slip the wrong wedding
        words: [lie, mislead, decoy, bluff]
        command: mislead
        hint: No chase if it works. If not, the tug starts close.
        check: {skill: deception, vs: 15}
        success:
          text: "{actor rings} a florist on an open channel, and {actor:spells} the name of a moon. The tug peels off. It will be Friday before anyone notices."
          tick: scent
          to: crossing
        failure: {text: '"That moon''s been shut for years," says {bailiff?}, from much nearer.', set: crowded, to: mothballs}
      - do: Take the bailiff as a partner
        words: [deal, hire, agree, split]
        command: partner
        hint: Fifteen thousand out of the prize. Change your mind, and the tug is right there.
        text: You send the address. You had expected it to take longer.
        set: partner
        tick: scent 4
        to: crossing
    things:
      tug: {words: [claw, concern, radar], text: 'All shoulders. Shots would bounce off her, but she turns like a barn.'}
    talk:
      - {who: bailiff, words: [friends, job, others], say: '"Four in five go through with it," says {bailiff?}. "The fifth makes a speech first."'}
      - who: bailiff
        words: [hired, sent, working, employer, bank]
        asked: yes
        say: >-
          "Same desk as you," says {bailiff?}. "They like a belt with their braces. I didn't get a biscuit."
      - who: bailiff
        words: [fifteen, partner, deal, share, cut, how much]
        asked: yes
        say: >-
          "Fifteen thousand, when she's handed in," says {bailiff?}. "You send the address, and I do the part
          that people remember."
      - who: bailiff
        words: [want, following, follow, leave, go away]
        asked: yes
        say: >-
          "The address," says {bailiff?}. "You've got it, and I've got fuel for a month."
      - who: bailiff
        words: [ninety, painted, tally, how many, ships]
        asked: yes
        say: >-
          "Ninety," says {bailiff?}. "Eleven at weddings. Funerals are easier, because everyone's already
          parked."
      - who: bailiff
        words: [claw, curtain, hurt, damage]
        asked: yes
        say: >-
          "It only grips," says {bailiff?}. "The curtain was a Mrs Abernathy, who wouldn't let go of the other
          end."
      - who: pilot
        words: [lose, shake, outrun, faster, hide]
        asked: yes
        say: >-
          "She can't corner," says {pilot}. "Give me somewhere with a lot of things to go round."
    clues:
      - learn: The Going Concern is slow to turn, and only dangerous at close quarters.

  mothballs:
    title: Previous owners
    notes: A chase among the bank's repossessed hulls. Losing leaves a tracker on the ship and brings the bailiff to the wedding in force.
    text:
      - >-
        The only cover for a day's flight is where the bank keeps what it has taken. Three hundred ships hang
        in rows, with lot numbers on their noses. Nobody has ever bought one. You go down the first aisle at
        full burn, past a porthole with a child's drawing still taped inside.
      - >-
        You turn in at the bank's own pound, on the ground that nobody would. It is very quiet. Freighters go
        by on both sides, chained nose to tail, and you know some of the names. The tug comes after you with
        her claw open. She parked most of these herself.
    fight:
      aim: Lose the Going Concern
      ships:
        - {kind: repo-tug, name: Going Concern}
        - {kind: drone, when: crowded}
      fates: [escape]
      ground:
        chains: {name: the mooring chains, use: hazard, power: 12, do: duck under the mooring chain, text: You clear it. The tug finds herself towing eleven ships that she has towed before.}
        row: {name: a row of Beowulfs, use: cover, do: park among the Beowulfs, text: With the lights off you look exactly as repossessed as the rest.}
      turns:
        - {after: round, round: 2, text: The night watchman puts the floodlights on., wrecks: yes}
    won:
      text:
        - You leave by the tradesmen's gate. The bailiff is still going along the rows, knocking on hulls.
        - On the way out a piece of some old freighter lodges in your aerials. You jump with it still there.
      set: shook
      tick: scent -1
    lost: &tagged
      text: The claw closes, squeezes, and lets go. There is now something riveted to your keel that goes beep.
      tick: scent 3
    fled: *tagged
    to: crossing

  crossing:
    complication: on-the-way
    to: welcome

  # The day before

  welcome:
    title: You came
    notes: The friend greets the crew among forty ships of guests. The captain may confess at once, keep smiling, or look the ship over.
    goal: Find out how things stand
    text:
      - >-
        Forty free traders are moored round {venue}, an abandoned fruit farm under a mile of glass, and every
        one is hiding from somebody. The trees have gone wild and are all in flower. {friend?} comes through
        them at a run, in an apron, and hugs you so hard that the parchment crackles. "What's that?" "The
        sermon," you say.
      - >-
        They have strung the Second Helping with lamps and run her ramp down into the long grass. Children
        from a dozen ships are stealing last year's apples. {friend?} is up a ladder, and is told who has
        come, and nearly falls off it. You are given a pie, a bed and the groom, {groom?}, who says that he
        has heard so much about you.
    also:
      - first:
          - {when: mirror, text: Your friend asks twice where exactly you have parked.}
          - {when: planted, text: The groom glances at your breast pocket and goes the colour of lard.}
          - {text: There is a long new scrape down the Second Helping's side. Nobody mentions it.}
      - {when: injector, text: 'The injector is unwrapped on the spot, and passed round like a baby.', tick: rumour -1}
      - {when: timepiece, text: The clock is given the place of honour. It is on the engine room bulkhead.}
    options:
      - do: Show the letter, here and now
        words: [confess, tell, truth, honest]
        command: confess
        hint: Your friend may open up later. You lose all surprise, and people will hear.
        text: '{friend?} holds it a long moment, and tucks it back in your pocket. "Not till I''m married," your friend says. "Have some more pie."'
        set: confessed
        tick: rumour 2
      - do: Be the life of the party
        words: [smile, pretend, mingle, lie]
        command: smile
        hint: Stop any talk before it starts, if your face holds.
        check: {skill: deception, who: you, vs: 12}
        success: {text: You tell the one about the goat and the airlock. It has never gone better. You feel ill., tick: rumour -1}
        failure: {text: 'Somebody asks how you are getting on with the bank. You say "Who?"', tick: rumour}
      - do: Ask to be shown round the ship
        words: [tour, inspect, survey, case]
        command: tour
        hint: Learn her weak points and her worth. It may look like measuring.
        check: {skill: repair, vs: 12}
        success: {text: '{actor admires} everything, and {actor:comes} away knowing every dent and which thruster sticks.', set: surveyed}
        failure: {text: '{actor is} seen to look at the hull number.', tick: rumour}
    to: eve
    things:
      trees: {words: [orchard, blossom, grass, apples, glass], text: The petals come down very slowly in this gravity. They will be in the air filters for years.}
      helping: {words: [second helping, scrape, lamps, ramp], text: 'A Beowulf, with the galley knocked through into the captain''s cabin to make room for a longer table.'}
    talk:
      - {who: friend, words: [payments, bank, money], say: '"We don''t say that word this weekend," says {friend?}. "There''s a jar. It''s a credit a time, and it''s paying for the band."'}
      - {who: groom, words: [meet, met, wedding], say: '"I only booked as far as the next port," says {groom?}. "I kept not getting off. Sorry."'}
      - who: friend
        words: [me, chosen, invite, invited, service, officiate]
        asked: yes
        say: >-
          "It takes a captain, and I know forty," says {friend?}. "It had to be you. Have you eaten?"
      - who: friend
        when: blind
        words: [scrape, scratch, dent, side, happened]
        asked: yes
        say: >-
          "That? A dock came at me," says {friend?}. "Who wants pie?"
      - who: friend
        when: mirror
        words: [parked, parking, where, asked twice]
        asked: yes
        say: >-
          "No reason," says {friend?}. "One likes to know that people can get out. Or not. Pie?"
      - who: friend
        words: [groom, fiance, love, met, husband]
        asked: yes
        say: >-
          "Came aboard with one suitcase and dried up without being asked," says {friend?}. "What was I to
          do?"
      - who: friend
        words: [place, orchard, farm, safe, hiding, guests]
        asked: yes
        say: >-
          "It's on no chart, and nobody here would tell," says {friend?}. "I only asked people I'd trust with
          the ship."
      - who: friend
        words: [when, tomorrow, ceremony, plan, time]
        asked: yes
        say: >-
          "Eleven tomorrow, then lunch until it's dark," says {friend?}. "Tonight you're only to enjoy
          yourself."
      - who: groom
        words: [job, work, living, before, office]
        asked: yes
        say: >-
          "Oh, clerical," says {groom?}. "Looking things up, mostly. It isn't interesting. Sorry."
      - who: groom
        words: [pocket, pale, nervous, ill, wrong]
        asked: yes
        say: >-
          "It's only the pollen," says {groom?}. "And the occasion. Sorry."
      - who: groom
        words: [heard, said, told, about me]
        asked: yes
        say: >-
          "That you're the one who'd come, whatever it was," says {groom?}. "It's said quite often, lately."
    clues:
      - {when: mirror, learn: "{friend} was seen going upstairs at the bank a month ago."}
      - {when: planted, learn: "Not one of the guests is on {groom's} side of the aisle."}
      - {when: blind, learn: "{friend} has not been seen to read anything for a year."}

  eve:
    title: The night before
    notes: There is time for two visits out of four. The mate, groom and cabin point to the truth; the guests can rig an auction.
    text:
      - {when: visited-one, text: 'The lamps are turned down, and the children are being carried to bed. There is time to look in on one more.'}
      - {when: visited-one, text: 'The band has reached the slow ones. It is past one, and you could manage one more call before you are missed.'}
      - >-
        Supper is at one table, two hundred feet long, made of hatch covers. Afterwards it breaks up. The
        mate, {bosun?}, goes below with a toolbox. The groom wanders off among the trees. The old captains get
        out the cards, and the door of the chart room, where your friend keeps the ship's papers, is standing
        ajar.
      - >-
        Mirrors outside swing away from the sun, and it is evening. You have until morning to be a guest. You
        could lend a hand to {bosun?}, the mate, or walk off supper with the groom. There is a card game under
        the big pear tree. And with everyone out here, there is no one at all in the chart room.
    options:
      - {do: Help the mate below, words: [bosun, engine, toolbox], command: mate, once: yes, hint: The mate knows everything and says little., to: below}
      - {do: Walk with the groom, words: [trees, stroll, fiance], command: groom, once: yes, hint: He looks as if he wants to tell someone something., to: windfalls}
      - {do: Sit in on the cards, words: [captains, guests, game, gamble], command: cards, once: yes, hint: Forty captains could be a great help or a great nuisance., to: cards}
      - {do: Slip into the chart room, words: [papers, search, snoop], command: charts, once: yes, hint: Her papers are there. So is the risk of being seen., to: chart-room}
    things:
      table: {words: [supper, band, lamps], text: Every ship has brought a dish. Thirty-one of them are lentils.}
    talk:
      - who: mate
        words: [first, best, where, who knows, ask]
        asked: yes
        say: >-
          "A ship's mate knows everything and a groom can't keep it in," says {mate}. "We've time for two, if
          we don't dance."
      - who: mate
        words: [odd, wrong, strange, hiding, suspicious]
        asked: yes
        say: >-
          "Everyone's a bit too happy," says {mate}. "There's something on that ship besides arrears."

  below:
    title: Hold this
    notes: The mate has noticed what is wrong aboard, and may tell someone who works for it. A sabotaged clock may be discovered here.
    text:
      - >-
        {bosun?} is lying under the drive in wedding trousers, and puts out a hand for the torch without
        asking who you are. The engine is warm. It is being kept ready to leave at a minute's notice, and has
        been for seven months.
      - >-
        The engine room is the one place with no ribbon in it. {bosun?} is changing a filter that does not
        need changing. "Too many people up there being happy," the mate says, and moves over by about one
        person's width.
    also:
      - {when: known bosun, text: '"I haven''t forgotten what I owe you," says {bosun?}. "Careful what you spend it on."', edge: 1}
    options:
      - do: Work, and wait to be told
        words: [help, repair, listen, torch]
        command: work
        hint: Good work earns confidences. A poor job leaves the mate time to think.
        check: {skill: repair, vs: 13}
        success:
          set: [clued, mate-won]
          first:
            - {when: mirror, text: '"Had me fit a tow hook last week," says {bosun?} at last. "Beowulf size. Wouldn''t say what for."'}
            - {when: planted, text: '"Somebody was using the transmitter nights," says {bosun?} at last. "Stopped about when he proposed."'}
            - {text: '"I stand behind the chair and cough," says {bosun?} at last. "Once for left. Twice for right. Since spring."'}
        failure:
          text: '{actor drops} a nut into the works. The mate goes looking for it, and looks everywhere.'
          also: [{when: timepiece, text: That includes the back of the clock., clear: timepiece, tick: rumour 2}]
      - do: Loosen something while you are here
        words: [sabotage, nobble, tamper]
        command: loosen
        hint: She would run badly tomorrow. You are a yard from the mate.
        check: {skill: intrusion, vs: 13}
        success: {text: It takes a quarter turn. The mate thanks you for your help., set: nobbled}
        failure: {text: '"Other way tightens it," says {bosun?}, and watches you tighten it.', tick: rumour 2}
    to: rounds
    things:
      drive: {words: [engine, filter], text: 'There are heights pencilled on the casing, with names. The ship''s cat is there, in three sizes.'}
    talk:
      - {who: bosun, words: [ticket, master, command], say: '"Passed for master two years ago," says {bosun?}. "It''s in a drawer. Didn''t like to say."'}
      - who: bosun
        words: [warm, running, ready, engine, leave]
        asked: yes
        say: >-
          "Minute's notice," says {bosun?}. "Seven months. You get so you can't sleep with it off."
      - who: bosun
        words: [filter, changing, party, upstairs, trousers]
        asked: yes
        say: >-
          "Nothing wrong with it," says {bosun?}. "It's company."
      - who: bosun
        words: [wrong, matter, captain, secret, trouble, hiding]
        asked: yes
        say: >-
          "Not mine to tell," says {bosun?}. "Hold the torch. Might be, in a bit."
      - who: bosun
        words: [groom, husband, like, trust]
        asked: yes
        say: >-
          "Wipes his feet," says {bosun?}. "Means it, I think. Whatever else."
      - who: bosun
        words: [heights, cat, pencil, names, marks]
        asked: yes
        say: >-
          "Everyone who's ever signed on," says {bosun?}. "Cat wouldn't stand straight."

  windfalls:
    title: Cold feet
    notes: The groom is frightened of something, and what it is depends on the truth. Kindness or pressure can get it out of him.
    text:
      - >-
        You find {groom?} at the far end, where the glass comes down to the ground, practising his vows on a
        wheelbarrow. He gets as far as "all that I have" and sticks. "You've known each other so long," he
        says. "Would you say that a person could be forgiven nearly anything? In general?"
      - >-
        {groom?} walks with his hands behind him, saying sorry to branches. He was in an office, he says,
        until he was forty, and had never been shouted at to come and eat. He cannot believe his luck. He says
        it again, and this time it sounds like a plain statement of fact.
    options:
      - do: Ask him, as the one taking the service
        words: [kind, counsel, listen, gently]
        command: counsel
        hint: He may confide in you, and stay on your side.
        check: {skill: command, who: you, vs: 12}
        success:
          set: groom-won
          also: &groom-tells
            - set: clued
              first:
                - {when: mirror, text: '"It was going to be autumn," he says. "Then a letter came, and suddenly it was Saturday, and it had to be you."'}
                - {when: planted, text: 'He takes out his wallet and shows you a staff pass. It has the bank''s crest. "I did resign," he says. "In my heart."'}
                - {text: '"I''ve been moving things back," he says. "Cups, chairs. To where they were. So that they''ll be where they''re reached for."'}
        failure: {text: He says that it is only nerves. He shakes your hand and walks into a tree.}
      - do: Frighten it out of him
        words: [threaten, bully, press]
        command: frighten
        hint: Easier, but he will be seen to have been crying.
        tick: rumour
        check: {skill: intimidation, vs: 10}
        success: {also: *groom-tells}
        failure: {text: He turns out to be one of those people who go stubborn.}
    to: rounds
    things:
      vows: {words: [wheelbarrow, paper], text: 'They are set out in numbered paragraphs, and are rather good.'}
    talk:
      - {who: groom, words: [love, friend], say: '"I was given the crust of the pie," says {groom?}. "On purpose. It had been noticed that I liked it."'}
      - who: groom
        words: [forgiven, forgive, done, guilty, confess, anything]
        asked: yes
        say: >-
          "Oh, nobody. Nothing. A person," says {groom?}. "One could only tell that sort of thing to whoever
          was taking the service."
      - who: groom
        words: [office, job, work, before, forty]
        asked: yes
        say: >-
          "It had a window on to another office," says {groom?}. "I was thought to be thorough."
      - who: groom
        words: [vows, stuck, sticks, all that]
        asked: yes
        say: >-
          "It's 'all that I have'," says {groom?}. "One wants to be accurate."
      - who: groom
        words: [family, relations, guests, parents, side]
        asked: yes
        say: >-
          "There's an aunt, but she doesn't travel," says {groom?}. "I'm being lent some cousins."

  cards:
    title: Under the pear tree
    notes: The senior captains can be won over to a scheme, or played for money. Their goodwill matters at any auction.
    text:
      - >-
        The stakes are washers. The players owe, between them, about the price of a small moon. An old woman
        with a pipe deals you in and tells a story about a man who took a friend's ship for the bank. He did
        very well afterwards. He has a table to himself in every port.
      - >-
        They are playing Arrears, in which the object is to lose slowly. Talk goes round with the deal: who
        has been taken, and who by. It is never the tugs now, says an old woman with a pipe. It is always
        somebody's brother-in-law. She asks if it is your lead.
    options:
      - do: Ask what they would do for the couple
        words: [rally, persuade, organise, scheme]
        command: rally
        hint: They might stand together. They will wonder why you ask.
        also: [{when: cider, text: It is your cider that they are drinking., edge: 1}]
        check: {skill: streetwise, vs: 13}
        success:
          text: '"My gran saw a ship sold for a button, once," says the old woman. "It''s in all those letters. It only wants nobody else to bid." She looks round, and they nod.'
          set: [guests, clause]
        failure: {text: '"Why," says the old woman, "what''s going to happen to them?"', tick: rumour}
      - do: Lose, handsomely
        words: [play, gamble, pay]
        command: lose
        hint: Five thousand. Nobody suspects a loser.
        text: It emerges that the washers stood for something. You are thought a thoroughly good sort.
        effect: {credits: -5}
        tick: rumour -2
    to: rounds
    things:
      woman: {words: [pipe, captains, players], text: She made her last payment in the spring. She still moors facing the exit.}
    talk:
      - {who: woman, say: '"Forty years," she says. "They send you a pen."'}
      - who: woman
        words: [story, man, table, friend, took]
        asked: yes
        say: >-
          "Oh, he's alive," says the old woman. "I saw him at midwinter, pulling a cracker with both hands."
      - who: woman
        words: [rules, arrears, play, game, washers, stakes]
        asked: yes
        say: >-
          "Everybody loses, and the last to do it wins," says the old woman. "You'll pick it up. You've a
          ship."
      - who: woman
        words: [suspect, know, mean, me, hinting]
        asked: yes
        say: >-
          "I don't mean anything, dear," says the old woman. "I tell that one to everybody with a stiff
          pocket."
      - who: woman
        words: [paid, payment, free, finished, exit]
        asked: yes
        say: >-
          "In the spring," says the old woman. "I keep thinking that they'll find another one."

  chart-room:
    title: The ship's papers
    notes: The chart room holds hard proof of the truth, or the ship's jump tapes, without which she cannot run far.
    text:
      - >-
        The wedding clothes are hanging on the back of the door. There is a locked drawer, and a rack of jump
        tapes, and over the desk a photograph of you, younger, asleep in a plate. Outside somebody is tuning
        an accordion. You have about as long as that takes.
      - >-
        Seven red envelopes are being used to level the chart table. The drawer under it is locked, on a ship
        where nothing else is, even the lavatory. The jump tapes are in a toast rack. You shut the door behind
        you and stand in your friend's smell of onions and solder.
    options:
      - do: Open the drawer
        words: [pick, lock, search]
        command: drawer
        hint: Whatever is wrong here, it is in there.
        check: {skill: intrusion, vs: 12}
        success:
          set: [clued, paper]
          first:
            - {when: mirror, text: 'Parchment, with a red seal. You check your pocket, but yours is still there.'}
            - {when: planted, text: 'The marriage register, which the groom kindly ordered. There is a sheet of carbon under the page, and a bank form under that.'}
            - {text: 'A letter from an eye hospital, a year old, and a magnifying glass. Then a bigger glass. Then a bigger.'}
        failure: {text: A bridesmaid comes in for the pins. You say that you are blessing the furniture., tick: rumour 2}
      - do: Pocket the jump tapes
        words: [steal, take, rack]
        command: tapes
        hint: She could run, but not well. They may be missed.
        text: They are labelled in nail varnish. One says HOME and has never been played.
        set: nobbled
        tick: rumour
    to: rounds
    things:
      photograph: {words: [photo, picture], text: It was the night that you signed for your ship. You both thought that it was something to celebrate.}
      envelopes:
        words: [envelope, red envelopes]
        text: >-
          One a month from the bank, each redder than the last. None has been opened.
      drawer:
        words: [lock, desk]
        text: >-
          The lock is new, and cheap. It was put on to keep out people who would never have looked.
      tapes:
        words: [jump tapes, rack, toast rack]
        text: >-
          Every route that she knows. Without them she could run, but not far.

  rounds:
    first:
      - {when: visited-one, to: small-hours}
      - {set: visited-one, to: eve}

  small-hours:
    title: Four in the morning
    notes: The two friends are alone. With a clue or a confession behind them the truth comes easily; otherwise it may wait until too late.
    text:
      - >-
        You cannot sleep, and there is a light in the galley of the Second Helping. {friend?} is icing the
        cake. It is four in the morning, and the cake was finished yesterday. You are handed the bowl to
        scrape. For a while there is only the noise of the spoon, and the pumps, which are the same as yours.
      - >-
        Somebody is sitting on top of the Second Helping, with their feet over the edge, and you climb up.
        {friend?} passes the flask without turning round. The whole orchard is ticking as it cools. "Do you
        ever add it up?" your friend says. "Not the money. What you've done to keep her."
    also:
      - {when: confessed, text: Neither of you mentions your pocket.}
      - {when: warned, text: '"I got your wire," says {friend?}. "That was decent. I wish it hadn''t been."', edge: 1}
    options:
      - do: Say what you have found out
        words: [confront, tell, know]
        command: confront
        when: clued
        hint: It will all come out. It cannot be put back.
        to: truth
      - do: Ask what is really the matter
        words: [press, question, talk]
        command: enquire
        when: not clued
        hint: Easier if you have been honest, or have an inkling.
        also: [{when: confessed or inkling, edge: 2}]
        check: {skill: command, who: you, vs: 15}
        success: {to: truth}
        failure: {text: '"Matter? I''m getting married," says {friend?}, and the moment goes by.'}
      - do: Talk about the old days
        words: [reminisce, nothing, drink, quiet]
        command: reminisce
        hint: One last good hour. You will go in rested, and none the wiser.
        text: You do the time with the bees, and the time with the bishop. You laugh until it hurts, and it goes on hurting.
        effect: {who: you, fortune: 2}
    to: wedding
    talk:
      - {who: friend, words: [ship, lose, without], say: '"I tried to picture a house," says {friend?}. "I got as far as the door, and couldn''t see where you''d steer from."'}
      - who: friend
        words: [awake, sleep, nervous, up, late]
        asked: yes
        say: >-
          "I'll sleep when I'm married," says {friend?}. "I'm told that's what it's for."
      - who: friend
        words: [payments, behind, debt, money, owe]
        asked: yes
        say: >-
          "You miss one, and nothing happens," says {friend?}. "That's the wicked part. It's lovely, the first
          month."
      - who: friend
        words: [bees, bishop, old days, remember]
        asked: yes
        say: >-
          "We gave the bishop back," says {friend?}. "People always leave that out."
      - who: friend
        words: [add, done, keep, regret]
        asked: yes
        say: >-
          "I've sold things that weren't mine, and been late for a funeral," says {friend?}. "I used to think
          that there'd be a line, and I'd see it coming."

  truth:
    set: aware
    first:
      - {when: mirror, to: snap}
      - {when: planted, to: inside-man}
      - {to: large-print}

  snap:
    title: Snap
    notes: The friend holds a letter for the crew's ship. They can agree to capture each other, or the captain can cheat.
    learn: &pair {id: pair, text: "The bank gave you and {friend} a letter of marque each, for one another's ships."}
    text:
      - >-
        {friend?} reaches into a boot and brings out a parchment with a red seal. It has your ship's name on
        it. You lay yours alongside, and the numbers are consecutive. "All seven payments, and a quarter off,"
        says your friend. "The wedding's real. I only moved it. I was going to do it after the speeches, and
        I've been sick every morning for a month."
      - >-
        "I've got one too," says {friend?}. It takes you a moment. The same parchment, the same midnight, and
        the name of the {you.ship}. The bank does not care which of you wins; it gets a ship either way, and
        the other one never has a friend to run to again. You find that you are deeply hurt, and have no right
        to be.
    options:
      - do: Propose that you take each other
        words: [swap, pact, both, deal]
        command: pact
        hint: Two prizes might cancel out. Each must trust the other not to go first.
        also: [{when: confessed or warned, edge: 1}]
        check: {skill: trader, vs: 13}
        success: {text: You go through both letters with a fork. Nothing says that they cannot both be used. You shake on it., set: pact}
        failure: {text: '"And who reads first?" says {friend?}. Neither of you has an answer.'}
      - do: Steal your friend's letter
        words: [pocket, take, cheat, swap]
        command: steal
        hint: Then only one of you can do it.
        check: {skill: intrusion, vs: 13}
        success: {text: What goes back into the boot is the order of service., set: disarmed}
        failure: {text: '"That one''s mine," says {friend?} quietly.', tick: rumour 2}
    to: wedding
    things:
      parchment: {words: [boot, other letter], text: It has been folded and unfolded until it is as soft as cloth.}
    talk:
      - {who: friend, words: [would, really], say: '"I don''t know," says {friend?}. "I honestly don''t. Would you?"'}
      - who: friend
        words: [when, how long, given, got, month]
        asked: yes
        say: >-
          "A month ago, upstairs," says {friend?}. "Did you get the biscuit? I ate the biscuit. I keep
          thinking about that."
      - who: friend
        words: [wedding, real, bait, trap, fake, groom]
        asked: yes
        say: >-
          "It's real. He doesn't know," says {friend?}. "He thinks that I couldn't wait."
      - who: friend
        words: [both, each other, swap, tear, now]
        asked: yes
        say: >-
          "If we both tear them up, they send two more friends," says {friend?}. "I've been round it and round
          it."

  inside-man:
    title: All that I have
    notes: The groom was sent by the bank and the register hides a deed of surrender. He can be turned into a witness, or thrown out.
    learn: &agent {id: tracer, text: "{groom} was sent by the bank to trace the Second Helping, and fell in love with her master."}
    text:
      - >-
        "It's him," says {friend?}. "There's something, and I haven't dared ask." So the groom is fetched, in
        pyjamas, and tells it all. He is a tracing agent, grade three. The bank sent him to find the ship and
        get a signature, by marriage if need be. There is a deed of surrender under tomorrow's page of the
        register. He stopped reporting in the winter. He has been trying ever since to find a good time to
        mention it.
      - >-
        "He's too good to be true, isn't he?" says {friend?}, and a voice from the dark says, "Yes. Sorry."
        {groom?} has been standing there with two cocoas. He works for the bank. Courting the customer was in
        his instructions, and so is the deed hidden in the register. Meaning it was his own idea. Your friend
        has gone perfectly still.
    options:
      - do: Get him to put it in writing
        words: [statement, witness, forgive, confess]
        command: statement
        hint: The bank would hate that read out. He is terrified of them.
        also: [{when: groom-won or paper, edge: 1}]
        check: {skill: command, vs: 13}
        success: {text: 'He writes until dawn, with dates. {friend?} reads it through and says, "Eleven o''clock. Don''t be late."', set: affidavit}
        failure: {text: 'His hand shakes too much. He burns the deed instead, and {friend?} says that it will have to do.'}
      - do: Offer to get rid of the deed
        words: [keep, take, register, pocket]
        command: deed
        hint: You could keep it instead. Signed, it would give you the ship without a shot.
        text: They thank you, both of them, and go off to have it out. You leave the carbon where it is.
        set: deed
    to: wedding
    talk:
      - {who: groom, words: [orders, bank, love], say: '"There''s a manual," says {groom?}. "I was meant to admire the cooking. And then I tasted it."'}
      - who: groom
        words: [deed, register, carbon, signature, form]
        asked: yes
        say: >-
          "Whoever signs the page signs the ship away, underneath," says {groom?}. "I ordered it before I
          knew. I mean, before I knew."
      - who: groom
        words: [reported, reports, told, bank know, location]
        asked: yes
        say: >-
          "Nothing since the winter," says {groom?}. "The last one was mostly about a pudding."
      - who: groom
        words: [statement, writing, testify, help, fix]
        asked: yes
        say: >-
          "It's against the banking code, courting a customer," says {groom?}. "If someone wrote it all down.
          Someone braver."
      - who: friend
        words: [forgive, marry, still, wedding, feel]
        asked: yes
        say: >-
          "Ask me at eleven," says {friend?}. "I've made four hundred sausage rolls."

  large-print:
    title: Large print
    notes: The friend is nearly blind and asked for the captain by name. The ship can be surrendered kindly, or passed to the mate.
    learn: &eyes {id: eyes, text: "{friend} is going blind, and asked the bank to send you for the ship."}
    text:
      - >-
        "What colour's your coat?" says {friend?}. "Go on, I'll believe you." It has been closing in for two
        years. The payments went on doctors. Last month the Second Helping missed a school ferry by the width
        of her paint, and your friend only heard about it afterwards. "I can't stop. I've tried. So I wrote to
        the bank, and said, send someone I'd give her to."
      - >-
        You hold out your hand, and it stays there. {friend?} has about as much sight left as you would get
        down a straw, and is flying on memory and the mate's coughs. "I'm going to kill somebody," your friend
        says. "And every morning I think, one more run. I asked for you. I thought that you might as well have
        the quarter, and you'd not let them laugh."
    options:
      - do: Agree to take the keys tomorrow
        words: [accept, promise, gently]
        command: agree
        hint: It is what was asked. Saying so now is not the same as letting go.
        check: {skill: command, who: you, vs: 12}
        success: {text: '"After the dancing," says {friend?}, and feels for your sleeve, and holds on to it.', set: consent}
        failure: {text: '"Yes," says {friend?}. "Yes. Or perhaps after the summer."'}
      - do: Say that the mate could fly her
        words: [bosun, retire, insurance, doctor, examine]
        command: handover
        hint: The loan is insured against this, if a doctor signs and pride allows.
        also: [{when: mate-won or paper, edge: 1}]
        check: {skill: medicine, vs: 13}
        success: {text: '{actor does} the tests with a torch and a jam label. "Cook," says {friend?}, trying it. "Owner and cook."', set: certified}
        failure: {text: '"And sit in the back, listening to it done wrong?" Your friend will not be examined.'}
    to: wedding
    talk:
      - {who: friend, words: [groom, know, see], say: '"I got a good look at him last year," says {friend?}. "I took my time. It''ll last."'}
      - who: friend
        words: [cure, doctors, operation, treatment, eyes]
        asked: yes
        say: >-
          "Three doctors, and they all had lovely voices," says {friend?}. "No. It only goes the one way."
      - who: friend
        words: [ferry, school, children, accident, scrape]
        asked: yes
        say: >-
          "Sixty children," says {friend?}. "They waved, I'm told. They thought that I'd done it to amuse
          them."
      - who: friend
        words: [mate, bosun, pilot, else, fly]
        asked: yes
        say: >-
          "Could do it tomorrow," says {friend?}. "And I'd be in the back, being a person who used to."
      - who: friend
        words: [want, wish, keys, need]
        asked: yes
        say: >-
          "I want one good day," says {friend?}. "And then I want it taken out of my hands, by somebody who'll
          know what it weighs."

  # The day

  wedding:
    title: Any just cause
    notes: The captain takes the service with the letter in the book. This is where the crew choose between the bank and the friend.
    goal: Choose
    text:
      - >-
        Two hundred people are standing in the wet grass in their other overalls. You have the book open, and
        the letter inside the book. {friend?} comes down the ramp on the mate's arm, and the groom makes a
        noise like a kettle. It all goes very fast. You hear yourself ask if anyone knows of any just cause,
        and there is the usual pause, and it is yours.
      - >-
        The rings are two gaskets. The accordion gets through the march at the second try, and petals settle
        on the page so that you have to keep blowing them off. They have both said that they will. {friend?}
        is grinning at you, or very near you. There are two things in your hands that you are licensed to read
        out, and you must now get on with one.
    also:
      - {when: rumour >= 4, text: The front row have brought spanners.}
    options:
      - do: Marry them, and stand by them
        words: [spare, refuse, pronounce, protect, friend]
        command: stand-by
        hint: No quarter off, unless you are clever. The bailiff and the bank are still to come.
        text:
          - You pronounce them married. The letter makes quite a good bookmark.
          - You say the words, and the hats go up and, in this gravity, stay up. So that is ten years. You feel about nine pounds lighter.
        also:
          - {when: deed, text: You palm the carbon out of the register just ahead of the pen.}
          - {when: promised, text: Your own crew cheer the loudest., effect: {classic: 1}}
        to: dancing
      - do: Marry them, and ask for the keys
        words: [gently, collect, consent]
        command: keys
        when: consent
        hint: As you agreed. You must still get her to the bank.
        text: You wait until after the dancing. You read it very low, behind a tree, like a lesson.
        set: [served, unmarked]
        to: bridge
      - do: Marry them, and take her during the dance
        words: [steal, sneak, key, clock, deed, quietly]
        command: quietly
        when: key or timepiece or deed
        hint: You have the means to do it without a chase. Talk makes it harder.
        set: served
        clear: consent
        also:
          - {when: deed, text: They sign the register. You blot it for them., edge: 1}
          - {when: key, text: The bank's key is up your sleeve., edge: 1}
          - {when: rumour >= 2, text: A good many people are keeping an eye on you., edge: -1}
        check: {skill: intrusion, vs: 15}
        success:
          text: 'By the second waltz you are in her pilot''s seat, with the drive dead. You read the letter over the loudspeakers. The music stops a bit at a time.'
          set: unmarked
          to: bridge
        failure: {text: You are half way up the ramp when the bouquet hits you. Everyone turns to look. Your friend understands first and runs faster., to: runaway}
      - do: Read out the letter
        words: [serve, repossess, marque, take]
        command: serve
        hint: To their faces. She will run, and you must board her.
        text: You get as far as "Whereas". It is the quietest that you have ever heard two hundred people be.
        set: [served, openly]
        clear: consent
        to: runaway
    things:
      book: {words: [service, page, rings], text: The Shipmaster's Companion. Marriage comes between Mange and Meteors.}
    talk:
      - {who: friend, say: '"Go on," says {friend?}, without moving the smile. "Whichever it is."'}
      - who: mate
        words: [should, now, choose, think, do]
        asked: yes
        say: >-
          "Whichever you read, read it so that they can hear at the back," says {mate}. "We'll be behind you.
          Some way behind, if it's the letter."

  dancing:
    also:
      - when: not aware
        set: aware
        first:
          - when: mirror
            text: >-
              During the speeches {friend?} stands up with a parchment, red seal and all, and you see your own
              ship's name on it. Your friend looks at you for some time, and then says that it is a list of
              people to thank, and thanks them.
            learn: *pair
          - when: planted
            text: >-
              At the register the groom bursts into tears, pulls a bank form out from under the page, and eats
              it. He was sent to get that signature. There is a short, terrible talk behind the cake, and they
              come back holding hands.
            learn: *agent
          - text: >-
              {friend?} goes to cut the cake and misses it. In the hush, your friend tells you all: nearly
              blind, for a year now, and it was your friend who asked the bank to send you. "And you've gone
              and been loyal," says {friend?}. "Now what?"
            learn: *eyes
    to: gatecrash

  runaway:
    title: Just married
    notes: The friend runs, trailing tin cans, and must be boarded. Sabotage, the bailiff, the wedding present and angry guests all count here.
    goal: Board the Second Helping
    text:
      - >-
        The Second Helping goes out through the cargo lock with her ramp still down and half the buffet on it.
        Someone has tied forty fuel cans to her stern. You have flown beside that ship so often that you know
        what she will do next, and she knows that you know.
      - >-
        She tears out her own fairy lights getting away. By the time that you have run to your seat she is
        over the top of the glass, with JUST MARRIED across her jets. The radio is open. {friend?} does not
        say anything, and you can hear it quite clearly.
    also:
      - {when: promised, text: Your crew go to their stations without looking at you., effect: {who: everyone, fortune: -1}}
      - {when: blind, text: 'On the open channel, her mate keeps coughing. She turns each time.'}
      - {when: drilled, text: 'Everyone knows what to do, at least.', edge: 1}
      - {when: timepiece, text: 'You press the remote. Somewhere in her a clock strikes, and her drive drops a note.', set: nobbled}
      - {when: surveyed, text: You know which thruster sticks., edge: 1}
      - {when: partner, text: The tug comes out from behind the sun to head her off., edge: 1}
      - {when: injector and not nobbled, text: She is going beautifully. It is a very good injector.}
    fight:
      aim: Catch your friend and board
      ships:
        - {kind: helping, name: Second Helping, when: not nobbled and not injector}
        - {kind: tuned, name: Second Helping, when: injector and not nobbled}
        - {kind: limping, name: Second Helping, when: nobbled}
        - {kind: fighter, name: Bridesmaid, when: rumour >= 3}
      fates: [board]
      gap: near
      ground:
        cans: {name: her string of cans, use: hazard, do: wind her up in her own cans, text: You cut across her stern. The string goes twice round her and the cans arrive all together.}
        guests: {name: the guests' moorings, use: cover, do: go through the guests' moorings, text: She will not throw anything with their ships behind you. You knew that she would not.}
      turns:
        - {after: round, round: 2, text: The orchard drops astern. Now there are only the two of you and whatever came along., wrecks: yes}
    won: {to: bridge}
    lost: &outflown
      first:
        - {when: mirror and not disarmed, learn: *pair, to: prize-yourself}
        - {to: no-forwarding}
    fled: *outflown

  bridge:
    title: Her keys
    notes: The ship is taken, and any hidden truth comes out. The captain has one last chance to give her back.
    text:
      - when: consent
        text: >-
          {friend?} goes round the bridge once, touching things, and tells you about each. The port thruster
          sticks. The heater wants a kick, just there. Then the keys are held out, a little to the left of
          where you are. Your friend's hand is quite steady, and does not open.
      - when: consent
        text: >-
          They have taken down the pans already. {friend?} is sitting in the pilot's seat in the dark, with
          both hands on the stick, flying nowhere. "Two more minutes," your friend says. You give it ten. Then
          the keys come back over one shoulder, warm.
      - >-
        There is rice all over the bridge. {friend?} comes to stand by the pilot's seat, with a flower still
        in one buttonhole, and works the ship's key off a ring that has a good many other things on it. It
        takes a long time. Nobody helps. "She pulls to the left," your friend says.
      - >-
        You had expected shouting. {friend?} is going round with a box, putting in the mugs. The groom holds
        the cat. On the console is a slice of cake in a napkin, with your name on it, cut before all this
        because you always leave early. The keys are next to it.
    also:
      - when: not aware
        set: aware
        first:
          - {when: mirror, text: 'A parchment is tossed on the deck. It is the twin of yours, made out for your ship. "I was waiting until after the speeches," says {friend?}.', learn: *pair}
          - {when: planted, text: '"It was meant to be me," the groom blurts. "The bank sent me. I couldn''t." So that is two things that your friend has lost today.', learn: *agent}
          - {text: '"I asked for you, you know," says {friend?}. "I''m going blind. I thought I''d be able to let go, if it was you. I thought you''d ask me why."', learn: *eyes}
    options:
      - do: Take the keys
        words: [repossess, keep, tow, accept]
        command: take
        hint: A quarter of the debt, if the bank pays up.
        set: prize
        first:
          - {when: unmarked and not partner, to: gatecrash}
          - {to: pound}
      - do: Take them, and pay off her crew
        words: [wages, money, generous, compensate]
        command: wages
        hint: Fifteen thousand, so that nobody is left on the dock. It may be remembered.
        text: You pack it in with their mugs, where it will not be found until you have gone.
        effect: {credits: -15}
        set: [prize, softened]
        first:
          - {when: unmarked and not partner, to: gatecrash}
          - {to: pound}
      - do: Leave them where they are
        words: [spare, return, relent, give-back]
        command: relent
        hint: It is late to change sides. You would face the bank with little in hand.
        text: '"I can''t find them," you say, looking straight at them. After a while {friend?} says that you never could find anything.'
        set: relented
        clear: [pact, guests]
        first:
          - {when: unmarked or partner, to: gatecrash}
          - {to: midnight}
    things:
      keys: {words: [key, ring], text: 'The fob is half of a beer mat. You have the other half, somewhere.'}
    talk:
      - {who: bosun, say: '"Tank''s a third full," says {bosun?}. "Gauge says half. Thought somebody should know."'}
      - who: friend
        words: [go, where, live, next, afterwards]
        asked: yes
        say: >-
          "There's a sister with a spare room," says {friend?}. "It doesn't go anywhere. I'm told that you get
          used to it."
      - who: friend
        words: [sorry, forgive, hate, angry]
        asked: yes
        say: >-
          "Not today," says {friend?}. "Ask me some time when I've not got my good shoes on."

  gatecrash:
    title: Not on the list
    notes: The bailiff comes to seize the Second Helping, whoever holds her. If the tug wins, the ship is lost to both friends.
    goal: Keep the tug off the Second Helping
    text:
      - when: prize
        text: >-
          You have had her in tow for ten minutes when the Going Concern comes round the end of the
          glasshouse. The bank pays whoever brings the hull through the gate, {bailiff?} explains, and does
          not ask who did the crying. The claw opens.
      - when: relented and not partner
        text: >-
          You are still standing there when the bridge goes dark. The Going Concern has parked between you and
          the sun. "One in five," sighs {bailiff?}. "Move over, and I'll show you how it's done." You leave
          your friend hunting for the keys, and run for your own ship.
      - when: relented and partner
        text: >-
          "Partner," says the radio, "you seem to be leaving without it." You explain. {bailiff?} says that it
          is no trouble, and that the claw was warmed up anyway. You get your ship between the two of them
          with very little to spare.
      - when: partner and not prize and not relented
        text: >-
          "I've been watching through the roof," says {bailiff?}, "and that didn't look like a repossession."
          The tug is exactly where you told her to be. You run for your ship with a paper hat on. You brought
          this here, and you are the only one not parked in.
      - >-
        A shadow goes over the dancers, and it has a claw. The Going Concern has found the place at last.
        Forty ships are moored so snugly that none can get out for an hour, and you, who came last, are on the
        outside. You hand somebody your plate.
      - >-
        They are about to throw the bouquet when the glass starts to hum. "Carry on," says {bailiff?}, on
        every radio at once. "I only want the venue." The Second Helping has a marquee tied to her. If anyone
        is going to get in the way of that tug, it will have to be you.
    also:
      - {when: shook, text: She has not had time to beat out the dents from last time., edge: 1}
      - {when: injector and not prize, text: 'The Second Helping guns her new injector, and blows the marquee over the tug''s windows.', edge: 1}
    fight:
      aim: Drive off the Going Concern
      ships:
        - {kind: repo-tug, name: Going Concern}
        - {kind: drone, when: scent >= 2}
        - {kind: bomber, when: scent >= 4}
      fates: [escape]
      ground:
        mirrors: {name: the orchard's mirrors, use: hazard, power: 12, do: lead her across the mirrors, text: It is suddenly noon on the tug's bridge and nowhere else.}
        blossom: {name: a cloud of petals, use: cover, do: fly through the vented blossom, text: Somebody has opened a skylight. You vanish into nine acres of pink.}
      turns:
        - {after: loss, text: The bailiff lets out the small claw., brings: drone}
    won:
      text:
        - The Going Concern backs off with her claw hanging by a hose. "I'm invoicing somebody for this," says {bailiff?}.
        - '"Ninety ships," says {bailiff?}, drifting away backwards, "and I was never once offered cake."'
      tie: bailiff hates you
      first:
        - {when: prize, to: pound}
        - {to: midnight}
    lost: {to: ninety-one}
    fled: {to: ninety-one}

  midnight:
    title: Carriages at twelve
    notes: The banker arrives to collect. Whatever scheme the crew prepared is tried now, or the letter can be handed back for a fee.
    goal: Send the bank home without her
    text:
      - when: relented
        text: >-
          The two ships are back in the orchard by dusk. Nobody has the heart to dance, or speaks to you. Just
          before midnight a grey launch lands among the stacked chairs, and {banker?.full} steps out. "We
          heard that we'd got her," says the banker, "and then we heard something silly."
      - >-
        At ten to twelve a small grey launch sets down in the grass, and {banker?.full} gets out with an
        umbrella against the petals. The band trails off. "What a pretty spot," says the banker. "We followed
        the noise. Now, we seem to have a ship here, and a letter, and nobody has put the two together."
      - >-
        The bank has been waiting outside, it turns out, with its lights off. {banker?.full} comes up between
        the tables just before midnight, declines a chair, and opens a receipt book on top of the cake.
        Everyone who owes money, which is everyone, takes a step back. That leaves you and {friend?} in front.
    also:
      - {when: relented, text: Nobody here is inclined to back you up., edge: -1}
    options:
      - do: Read both letters at once
        words: [pact, swap, together, mutual]
        command: together
        when: pact
        hint: Each takes the other. It must be argued that they cancel.
        check: {skill: trader, vs: 12}
        success: {to: even-swap}
        failure: &overruled
          text:
            - '"Oh, that''s clever," says {banker?}. "We closed that one in the spring."'
            - The banker hears you out, and turns over the letter. There is more on the back.
          to: called-in
      - do: Read out the groom's statement
        words: [affidavit, blackmail, scandal]
        command: statement
        when: affidavit
        hint: Make the bank believe that you would publish it.
        check: {skill: intimidation, vs: 11}
        success: {to: marriage-lines}
        failure: {text: '"Nobody will be shocked," says {banker?}. "We are a bank."', to: called-in}
      - do: Claim on the loan's insurance
        words: [certificate, doctor, blind, policy]
        command: claim
        when: certified
        hint: Your friend has paid that premium for years. Nobody ever claims.
        check: {skill: medicine, vs: 11}
        success: {to: owner-and-cook}
        failure: {text: '"Both eyes?" says {banker?}. "Ah. It only covers one."', to: called-in}
      - do: Auction her where she lies
        words: [sell, bid, clause, button]
        command: auction
        when: clause
        hint: It works if not one captain here bids against your friend.
        also:
          - {when: guests, text: The old woman takes the pipe out of her mouth and looks along the rows., edge: 2}
          - {when: rumour >= 3, text: Half of them think that this is your trick to get her cheap., edge: -1}
        check: {skill: command, vs: 15}
        success: {to: one-button}
        failure: {text: 'A cousin at the back scratches his ear. The bank bids against him, and you have to stop the sale.', to: called-in}
      - do: Swear that this is another ship
        words: [lie, bluff, deny, disguise]
        command: deny
        when: not pact and not affidavit and not certified
        hint: Her name is behind a wreath. It is a very large lie.
        also: [{when: cider and rumour < 2, text: The guests are in a state to swear to anything., edge: 1}]
        check: {skill: deception, vs: 17}
        success: {to: no-such-ship}
        failure: {text: The wreath falls off., to: called-in}
      - {do: Hand back the letter, words: [refuse, resign, return, tear], command: resign, hint: A small fee. Your friend gets a night's start., to: unused}
    things:
      launch: {words: [umbrella, receipt book], text: The banker came alone. It has never been necessary to bring anyone.}
    talk:
      - {who: banker, say: '"We''re not cross," says {banker?}. "We''re just adding up."'}
      - who: banker
        words: [refuse, unused, penalty, happens, fee, hand back]
        asked: yes
        say: >-
          "There's a handling fee," says {banker?}. "And then the letter goes to somebody else, and we all do
          this again without the cake."
      - who: banker
        words: [found, find, followed, how did]
        asked: yes
        say: >-
          "Forty ships, all behind, all out of the office on the same day," says {banker?}. "We can add."
      - who: banker
        words: [extension, mercy, time, present, gift]
        asked: yes
        say: >-
          "We did sign the card," says {banker?}.
      - who: friend
        words: [plan, idea, do, now, help]
        asked: yes
        say: >-
          "If you've been saving something clever," says {friend?}, "I shouldn't keep it for the anniversary."

  pound:
    title: Subject to condition
    notes: The prize is delivered and the banker tries to whittle down the reward. An undamaged ship and a careful survey help.
    goal: Make the bank pay
    text:
      - >-
        The bank has sent a barge to the edge of the system, so as not to keep you. {banker?.full} goes
        through the Second Helping with a white glove and a roll of stickers, making small sad noises. "We did
        say a quarter," says the banker. "But we were imagining a nicer ship."
      - >-
        You hand her over at twenty to midnight. A man paints a number across JUST MARRIED. {banker?.full} has
        the certificate of forgiveness all made out, and a pen, and does not bring them together. There is the
        question of wear and tear. There is rice in everything.
    also:
      - {when: partner, text: The bailiff is at your elbow for the fifteen thousand., effect: {credits: -15}}
      - {when: unmarked, text: You did not put a mark on her., edge: 1}
    options:
      - do: Fight it, sticker by sticker
        words: [haggle, argue, bargain]
        command: haggle
        hint: The full quarter, or very little. It helps to have been shown round her.
        also: [{when: surveyed, text: You can put a date to every dent., edge: 1}]
        check: {skill: trader, vs: 15}
        success: {to: forgiven}
        failure: {to: deductions}
      - do: Threaten to sell her yourself
        words: [auction, clause, blackmail]
        command: threaten
        when: clause
        hint: The letter allows it, with no reserve.
        check: {skill: intimidation, vs: 13}
        success: {text: You ask the man with the paint if he has a credit on him. The pen moves., to: forgiven}
        failure: {to: deductions}
      - do: Say what you will tell the other friends
        words: [shame, reputation, warn]
        command: shame
        hint: The scheme depends on being known to pay. Better if you did it in public.
        also: [{when: openly, text: Two hundred people saw you earn it., edge: 1}]
        check: {skill: streetwise, vs: 15}
        success: {text: The banker thinks of the rest of the book of letters., to: forgiven}
        failure: {text: '"But who is going to be speaking to us?" says {banker?}.', to: deductions}
    things:
      stickers: {words: [glove, certificate, pen], text: There is one on the long table. It says NON-STANDARD.}
    talk:
      - {who: banker, words: [her, ship, sell], say: '"Sell her? Oh, no," says {banker?}. "It''s more that people should hear about it."'}
      - who: banker
        words: [quarter, promised, deal, deductions, wear, tear]
        asked: yes
        say: >-
          "A quarter, less condition," says {banker?}. "It was on the back. We're always open to being argued
          with, by those who have the strength."
      - who: banker
        words: [friend, crew, master, happen]
        asked: yes
        say: >-
          "Quite free," says {banker?}. "Freer than we are. Not a thing in the world to worry about."

  forgiven:
    first:
      - {when: consent, to: ashore}
      - {when: mirror, to: first-to-read}
      - {to: three-quarters}

  # Endings

  three-quarters:
    title: Three quarters
    notes: The bank pays in full for the friend's ship. The debt falls by a quarter and the friendship is over, or nearly.
    ending: success
    remember: friend-repossessed
    # An effect's debt is a fixed number, so the quarter is found by bands.
    first: &quarter
      - {when: debt >= 760, effect: {debt: -200}}
      - {when: debt >= 690, effect: {debt: -180}}
      - {when: debt >= 630, effect: {debt: -165}}
      - {when: debt >= 590, effect: {debt: -150}}
      - {when: debt >= 570, effect: {debt: -145}}
      - {when: debt >= 550, effect: {debt: -140}}
      - {when: debt >= 530, effect: {debt: -135}}
      - {when: debt >= 510, effect: {debt: -130}}
      - {when: debt >= 490, effect: {debt: -125}}
      - {when: debt >= 470, effect: {debt: -120}}
      - {when: debt >= 450, effect: {debt: -115}}
      - {when: debt >= 430, effect: {debt: -110}}
      - {when: debt >= 410, effect: {debt: -105}}
      - {when: debt >= 390, effect: {debt: -100}}
      - {when: debt >= 370, effect: {debt: -95}}
      - {when: debt >= 350, effect: {debt: -90}}
      - {when: debt >= 330, effect: {debt: -85}}
      - {when: debt >= 310, effect: {debt: -80}}
      - {when: debt >= 290, effect: {debt: -75}}
      - {when: debt >= 270, effect: {debt: -70}}
      - {when: debt >= 250, effect: {debt: -65}}
      - {when: debt >= 230, effect: {debt: -60}}
      - {when: debt >= 210, effect: {debt: -55}}
      - {when: debt >= 190, effect: {debt: -50}}
      - {when: debt >= 170, effect: {debt: -45}}
      - {when: debt >= 150, effect: {debt: -40}}
      - {when: debt >= 130, effect: {debt: -35}}
      - {when: debt >= 110, effect: {debt: -30}}
      - {when: debt >= 90, effect: {debt: -25}}
      - {when: debt >= 70, effect: {debt: -20}}
      - {when: debt >= 50, effect: {debt: -15}}
      - {when: debt >= 30, effect: {debt: -10}}
      - {when: debt >= 10, effect: {debt: -5}}
    also: &parted
      - {untie: friend trusts you, tie: you betrayed friend}
      - {when: not softened, tie: friend hates you}
      - {when: softened, text: 'Months later a mug comes in the post, with no note. You decide to take it as something.'}
    text:
      - >-
        It is done with one stroke of a pen, and the new figure is really very much smaller. You get the drive
        seen to. You have a tooth out. {friend?} is said to be cooking in a dock canteen, and you plan your
        routes so as not to need that dock. The big pan is still in your galley. Nobody uses it.
      - >-
        Ten years come off the end of the mortgage. You had thought that you would feel them. At the next port
        you carry your tray over to the long table where the free traders sit, and they all move up, politely,
        and keep on moving up, until you have the whole of one end.

  first-to-read:
    title: First to read
    notes: Each friend held a letter for the other, and the captain used one first. The debt falls by a quarter.
    ending: success
    remember: friend-repossessed
    first: *quarter
    also: *parted
    text:
      - when: pact
        text: >-
          You shook on it, and then you went first. It was the sound move: {friend?} might have done the same,
          and you could not have known until too late. The bank takes its quarter off and cancels the other
          letter. That one, it mentions, was found in a boot, with your half of the plan pencilled on it.
      - >-
        The bank takes its quarter off, and cancels the other letter with the same stamp. It was you or your
        friend; everyone says so. You say so, quite often. But {friend?} had that parchment for a month, and
        had you within reach all Friday night, and you will never know about after the speeches.
      - >-
        "No hard feelings," says {friend?} on the dock. "I'd have done the same." You both listen to that, to
        hear if it is true. The certificate comes on Monday, with a questionnaire. The last question is
        whether you would recommend the bank to a friend, and there is a space for the address.

  ashore:
    title: Ashore
    notes: The blind friend gives up the ship willingly. The debt falls by a quarter, and the friendship survives it.
    ending: success
    remember: friend-repossessed
    first: *quarter
    tie: friend trusts you
    text:
      - >-
        They take two rooms over a chandler's, close enough to the field to hear the ships. {friend?} can tell
        them all by the engine, and has the kettle on before you have landed. Some days you are not forgiven,
        and are told so, and stay to supper anyway. The school ferry goes over every morning at eight.
      - >-
        You get your quarter, and it feels like something left to you in a will. Before she goes to the pound
        you unbolt the pilot's seat, and the bank never misses it. It is on a porch now. {friend?} sits in it
        in the evenings, facing the weather, leaning a little on the turns.

  even-swap:
    title: Taken with all hands
    notes: Each captain captures the other at the same instant. The prizes cancel, and the bank owes both rewards.
    ending: success
    remember: friend-spared
    first: *quarter
    tie: &closer [friend trusts you, friend owes you]
    text:
      - >-
        The accordion counts you in. You finish on the same syllable, and each is the other's prisoner. A
        captured captain cannot deliver a prize; the reward is due on capture. The banker reads it three
        times, and writes out two certificates. You ransom each other for a slice of cake. By Monday the bank
        has changed the form.
      - >-
        "I take you," you say. "I take you," says {friend?}, and the groom asks if he should be worried. Two
        ships have been captured, as ordered, and both captors have since been overpowered. A quarter comes
        off each mortgage. The banker is seen afterwards sitting in the launch, with the door open, eating a
        whole trifle.

  marriage-lines:
    title: Marriage lines
    notes: The bank buys the groom's silence by cancelling the arrears. The friend keeps both ship and husband.
    ending: success
    remember: friend-spared
    tie: *closer
    effect: {debt: -15}
    text:
      - >-
        You have reached the part about the manual, and how many other customers have met someone lately, when
        the banker asks for a word. The seven payments turn out to have been a clerical error. So does a
        little of yours. {groom?} hands in his pass. He is on washing-up for the next ten years, and has never
        been so happy.
      - >-
        All round the orchard, captains are turning to look at people whom they married rather suddenly. The
        banker sees it too. The arrears are written off in exchange for the only copy, with something for your
        trouble. "I'd have picked him anyway," {friend?} tells you. "That's what annoys me. They've got such
        good files."

  owner-and-cook:
    title: Owner and cook
    notes: The insurance clears the arrears. The mate takes command, and the blind friend stays aboard in the galley.
    ending: success
    remember: friend-spared
    tie: *closer
    text:
      - >-
        It is on page ninety, and has never been claimed, because no captain has ever admitted to anything.
        The policy pays the arrears. On Sunday {bosun?} takes the Second Helping out, very correctly, while a
        voice from the galley says that it would have gone left. You owe what you owed. You are sent a pie
        every month for life.
      - >-
        The banker has to ask how the form is filled in. {friend?} signs where a finger is put, and hands the
        keys sideways to {bosun?}, and then has to go and be alone with some onions. But it is the same bunk
        that night, and the same pumps. Your friend knows every step of that ship, and will never need a stick
        aboard her.

  one-button:
    title: Going, going
    notes: The ship is auctioned to a silent crowd and bought back by the friend for a trifle. The bank gets the proceeds.
    ending: success
    remember: [friend-spared, good-name]
    tie: *closer
    also: &eyes-after
      - {when: blind, text: 'You make one condition, in private. From now on {bosun?} does the flying.'}
    text:
      - >-
        You declare her taken, and ask what you are bid. {friend?} offers one credit. The banker starts to
        raise a hand, and finds an old woman holding it. Forty captains study the trees. You give it a good
        long count, and bring down a ladle. The bank's share is one credit, and your reward is held to be a
        quarter of that.
      - >-
        It is the best-attended auction that anyone can remember, and you could hear a petal land. The banker
        has no authority to bid without a second signature. She goes to {friend?} for a button, free of all
        debt. You get nothing off yours, and will never again be allowed to pay for a drink.

  no-such-ship:
    title: No such ship
    notes: The whole wedding swears that the ship is a different one. The bank writes her off as untraceable.
    ending: success
    remember: friend-spared
    tie: *closer
    also: *eyes-after
    text: >-
      This, you say, is the Just Married. It is painted on her. Two hundred people confirm that they have
      known her by that name for years, and a child says that she was born aboard. Midnight strikes. The
      banker writes UNTRACED, having a launch to catch and no wish to walk back through that crowd. The new
      name suits her.

  unused:
    title: Returned unused
    notes: The captain hands the letter back and pays a fee. The friend keeps the ship and goes on running.
    ending: partial
    remember: friend-spared
    tie: friend trusts you
    effect: {debt: 10}
    also: *eyes-after
    text:
      - >-
        The handling fee is ten thousand. You make the banker write a receipt, and spell things, and by the
        time that it is done there is a ship-shaped patch of yellow grass. They will be running for the rest
        of their lives. Now and then a postcard comes, with no message and a gravy stain.
      - >-
        You say that you would rather not. It is not much of a speech. The bank adds a fee, and will give the
        letter to somebody else on Monday, so the honeymoon is to be a long one and a long way off. {friend?}
        leaves you the top tier of the cake. It lasts for three systems.

  called-in:
    title: Conduct of the account
    notes: The scheme fails but the friend escapes in the confusion. The bank adds the missing payments to the crew's debt.
    ending: partial
    remember: friend-spared
    tie: friend owes you
    effect: {debt: 35}
    also: *eyes-after
    text:
      - >-
        So you do the only other thing that you can think of, and fall over the banker. The Second Helping
        lifts with the tablecloth caught in her ramp. For obstructing a recovery, thirty-five thousand goes on
        your account. {friend?} swears to pay you back, and means it, and you both know what that is worth and
        that it is worth something.
      - >-
        Somebody puts out the lamps. When they are lit again there is one ship fewer, and nobody saw a thing.
        The banker finds your page in the book. "We shall have to think of ourselves as a guarantor," the
        banker says. You went to get ten years off, and have come away with four more and a piece of cake.

  deductions:
    title: Less deductions
    notes: The bank keeps the friend's ship and argues the reward down to almost nothing. The friendship is lost as well.
    ending: partial
    remember: friend-repossessed
    effect: {debt: -15}
    first:
      - {when: consent, text: '{friend?} says never mind, it was never about that, and is angrier than you are.'}
      - also: *parted
    text:
      - >-
        Less dents, less rice, less the hire of the parchment. The quarter comes to fifteen thousand. You ask
        if you can have the ship back, then, and the banker laughs and offers you another biscuit. Through the
        window they are chaining her to the end of a row.
      - >-
        It was up to a quarter. The words are there, under the seal, if you lift it with a knife. You get
        fifteen thousand and a key ring. All the way home you keep working out what you would have said, if
        that had been the figure that they offered you upstairs.

  no-forwarding:
    title: Regrets
    notes: The friend outflies the crew and is gone. The captain has lost the friendship and gained nothing.
    ending: failure
    remember: friend-spared
    untie: friend trusts you
    tie: [you betrayed friend, friend hates you]
    effect: {debt: 10}
    text:
      - >-
        She jumps, and a few tin cans go tumbling on through the place where she was. Midnight comes. The bank
        charges you for the parchment. Your friend still has a ship, and you would like to take some credit
        for that, but everybody saw how hard you tried.
      - >-
        You always did think that you were the better captain. You limp back for your coats, and find them in
        a neat pile outside the lock. A month later your present is returned, with a printed card thanking you
        for sharing their special day.

  prize-yourself:
    title: Whereas
    notes: The friend wins the chase and serves the matching letter. The crew must borrow their own ship back.
    ending: failure
    remember: friend-spared
    untie: friend trusts you
    tie: [you betrayed friend, friend betrayed you]
    effect: {debt: 45}
    text: >-
      You are drifting with the fuses out when the radio clears its throat. {friend?} reads out the twin of
      your letter, with your ship's name in it. "I wasn't going to," your friend says. "I'd decided." The bank
      has no use for your ship, and sells her back to you for forty-five thousand more. It writes to thank you
      both for taking part.

  ninety-one:
    title: Ninety-one
    notes: The bailiff takes the Second Helping and the reward. The crew get nothing, and the friend knows who led the tug there.
    ending: failure
    first:
      - {when: prize and consent, text: '"I did want it to be you," says {friend?}.', remember: friend-repossessed}
      - {when: prize, remember: friend-repossessed, tie: you betrayed friend}
      - {when: partner, text: The bailiff thanks you for the address. It is on the open channel., remember: friend-repossessed, untie: friend trusts you, tie: friend hates you}
      - {text: '"You tried," says {friend?}. You give them a lift, with the cat and eleven boxes.', tie: friend trusts you}
    text:
      - >-
        The claw goes in just behind the galley. The tug backs away with the Second Helping held up in front
        of her, lamps still lit, shedding plates. Somebody is already leaning out of the bridge with a stencil
        and a small pot of paint. The bank's reward goes to the professional.
      - >-
        It takes the bailiff four minutes. There is not even any unpleasantness. Your letter runs out at
        midnight, with nothing to show for it, and there is a long dent in the grass that the children have
        already begun to play in.

  absent-friends:
    title: Absent friends
    notes: The whole crew is lost before the matter is settled, and the letter is issued to somebody else.
    ending: failure
    text: There is a toast to you, every year. The bank tears the next letter out of the book.

stats:
  ships:
    repo-tug:
      name: Tug
      about: Built round a claw. She has seen every trick that a Beowulf can do, but cannot do them herself.
      acceleration: 4
      handling: 4
      frame: 8
      piloting: 14
      guns: 12
      mind: 10
      moves:
        - {do: close, power: 2, when: far, weight: 2}
        - {do: missile, power: 3, when: far, says: "will put a line through {target}"}
        - {do: grapple, power: 3, when: near, says: "will get the claw on {target}"}
        - {do: barge, power: 2, when: near}
    helping:
      name: Beowulf
      about: Your friend will not shoot at you, but has a great deal of wedding to throw.
      piloting: 12
      guns: 12
      mind: 11
      aim: flee
      moves: &bolting
        - {do: press}
        - {do: bolt, power: 1, weight: 2}
        - {do: missile, power: 2, says: "will drop a trestle on {target}"}
    tuned:
      name: Beowulf
      about: She has not run so well in years. You have the receipt.
      acceleration: 6
      piloting: 13
      guns: 12
      mind: 11
      aim: flee
      moves: *bolting
    limping:
      name: Beowulf
      about: Something is wrong with her, and you know what.
      acceleration: 4
      piloting: 11
      guns: 11
      mind: 10
      aim: flee
      moves: *bolting

complications:
  on-the-way:
    - text: >-
        You have to say a few words on Saturday, about loyalty. You have been looking at the sheet of paper
        for two days, and the crew have started leaving sandwiches outside the door.
      options:
        - do: Write what is true
          words: [honest, speech, compose]
          command: write
          hint: It may settle your mind, or wreck it.
          check: {skill: command, who: you, vs: 12}
          success: {text: It comes to four lines. You sleep for ten hours., effect: {who: you, fortune: 1}}
          failure: {text: You read it back and have to go and look at the engine., effect: {who: you, fortune: -1}}
        - {do: Order one by radio, words: [buy, copy], command: order, hint: They ask where to send it., text: It has a gap for the names and a joke about golf., tick: scent}
    - text: >-
        Another guest hails you, a family ore boat with a dead drive and a trifle aboard that will not keep.
        They wonder if you are going their way, and what you were doing upstairs at the bank.
      options:
        - {do: Give them a tow, words: [help, lift], command: tow, hint: They will speak well of you. Two ships leave a wide trail., text: They sing the whole way., tick: [rumour -1, scent]}
        - do: Mend the drive and dodge the question
          words: [repair, fix]
          command: mend
          hint: The longer it takes, the more they ask.
          check: {skill: repair, vs: 13}
          success: {text: '{actor has} it going before they have got the kettle on.'}
          failure: {text: It takes six hours. Their grandmother used to be a magistrate., tick: rumour}
    - text: >-
        The bank has sent along a privateer's kit. There is a flag with a skull and a percentage sign, a hat,
        and a box marked CUTLASS that is to be kept switched on at all times.
      options:
        - do: Open the box
          words: [inspect, disable]
          command: box
          hint: If it is a beacon, it could be sent elsewhere.
          check: {skill: science, vs: 12}
          success: {text: It is a beacon. It is now on a comet., tick: scent -1}
          failure: {text: It is a beacon. It reports that it has been opened., tick: scent}
        - {do: Put the lot out of the lock, words: [dump, jettison], command: jettison, hint: There was a deposit., text: The hat keeps pace with you for a day and a half., effect: {credits: -4}}
    - text: >-
        You come into the galley quietly, and there is a catalogue open on the table. Somebody has been going
        through it with a pencil, ticking what you could afford afterwards. They have ticked a mattress. It is
        only a mattress.
      options:
        - {do: Buy it now, words: [mattress, pay, order], command: mattress, hint: Three thousand. Then nobody has to want this., text: They take it in turns. Tempers improve., effect: [{credits: -3}, {classic: 1}]}
        - {do: Put it back as you found it, words: [ignore, leave], command: ignore, hint: It will be on their minds and on their faces., text: By morning the tick has been rubbed out., tick: rumour}
