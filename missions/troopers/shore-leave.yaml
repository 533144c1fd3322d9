title: Shore Leave
game: troopers
interlude: yes
blurb: Twelve hours on a Fleet station, with a tin of dog tags and a promise to keep.
briefing: >-
  The squad has a forty-eight-hour pass to Fleet Battle Station Ticonderoga, and has spent thirty-six
  of them in quarantine. By custom it ends a leave with the Reading, when the names of its dead are
  said aloud somewhere decent. Get up a good one, and have everybody back aboard the {ship}.
truth: >-
  There is time for about five errands out of seven. Oranges, a brass plate, the mail, a room with a
  view and guests all change the Reading, and Spirits decides how the leave is remembered. Filling
  Provost means the brig, and doing it twice means irons. Fleet has its own dead, and would come if
  anybody asked. Nobody is in armour, so a punch that is not pulled can kill.
timeline:
  - "At the gangway, a provost is confiscating loose metal, and the tin is loose metal."
  - "At the sixth hour, or after three errands, the offices shut. In the bar, {champ} takes the tin."
  - "At Provost 4 the squad is put in the brig. The second time, it goes home in irons."
  - "At the tenth hour the Reading must start, and a young provost looks in."
  - "At the twelfth hour the {ship} sails."
wipeout: unclaimed

setup: {armed: no, bursts: 0}

details:
  ship: [Prompt Payment, Agnes Thorold, Necessary Measure, Common Purpose]
  pal: [Dunphy, Tibbs, Garrity, Pomfret]    # the newest tag in the tin, if the campaign has no dead
  pub: [Slack Tether, Decaying Orbit, Admiral's Elbow]

cast:
  flame: {seems: "a Fleet pilot",
    was: flame, new: fleet-officer, about: "A Fleet pilot, on one trooper's mind.", wants: "To see {lover}.", knows: "Where the Gallery key is.", voice: "Warm, with a radio manner."}
  foe: {seems: "a Fleet officer on Ticonderoga",
    was: foe, new: fleet-officer, about: A Fleet officer with whom another trooper has history., wants: "To be forgiven, without asking.", knows: "What a tin of tags means.", voice: "Stiff and tired."}
  lover: {was: lover, about: The trooper who keeps looking at the Fleet duty roster.}
  rival: {was: rival, trait: [hothead, cynic, stoic, gambler], about: The trooper with a long memory.}
  # Only `dead old-love` is used: it means that the pilot has somebody in the tin.
  old-love: {was: lover, even-dead: yes, about: One of the squad.}
  champ: {seems: "the wardroom's boxing champion",
    new: fleet-officer, about: "The wardroom's boxing champion, who has never met a bug.", wants: "An audience.", knows: "Nothing about the tin.", voice: "A loud drawl."}

clocks:
  hours:
    name: Hours
    size: 12
    about: >-
      How much of your pass has gone. The offices shut at the sixth hour and the Reading must start by
      the tenth. When it fills, your ship is casting off, and you must run for her.
    full:
      text: Somewhere a long way below, a ship sounds her hooter.
      edge: -1
  provost: {name: Provost, size: 4, about: "How much the station's police have against you. When it fills you are arrested. The first time means the brig, and a second time, or one too late in the night, means irons."}
  spirits: {name: Spirits, size: 14, about: "How good a leave the squad is having. Nothing happens when it fills, but the higher it stands at the end, the better the leave is remembered."}

tables:
  brawl:
    floored:    # the game's own lines are for out of doors
      - "{other sits} down among the glasses and {other:decides} to stay there."
      - "{who connects}, and {other takes} a short look at the ceiling."

things:
  tin:
    words: [toffee tin, tags, tag, lid, dog tags]
    text: >-
      A toffee tin with a castle on the lid, worn silver at the corners. The tags of the squad's
      dead live in it, and shift whenever it is moved.
  station:
    words: [ticonderoga, battle station]
    text: >-
      Nine thousand Fleet in a spinning drum. It is warm, it is level, and nothing is coming up
      through the floor. Nobody in the squad can settle.
  pass:
    words: [leave pass, papers]
    text: >-
      Forty-eight hours, with thirty-six of them stamped out. On the back it lists the places you
      may not go, in small type.

talk:
  - who: lover
    when: not met and not bereaved and not seen dance
    words: [flame, roster, pilot, dance]
    say: >-
      "There's a dance tonight, apparently," says {lover}. "I only saw because it was next to the
      duty roster. Which I only saw by accident."
  - who: lover
    when: met and not engaged
    words: [flame, dance, key]
    say: >-
      "I had a whole lot of things ready to say," says {lover}, "and I didn't need any of them.
      Thank you for that."
    tie: lover trusts you
  - who: lover
    when: engaged
    words: [flame, ring, wedding]
    say: >-
      "You'll have to stand up with me," says {lover}. "So don't get killed. I've nobody else with a
      clean collar."
    tie: lover trusts you
  - who: lover
    when: seen dance and not met
    words: [flame, dance]
    say: '"It was a stupid idea anyway," says {lover}. "Did it look as if anyone saw me?"'
  - who: rival
    when: not seen bar
    words: [fleet, station, carpet]
    say: >-
      "They've got a tree," says {rival}. "I've been to nine planets for these people, and they had
      the tree here all along."
  - who: rival
    when: seen bar and guests
    words: [foe, fleet, reading]
    say: >-
      "If Fleet's coming, Fleet can stand at the back," says {rival}. "Where they can see, though."
  - who: rival
    when: seen bar and trouble
    words: [foe, fleet, trouble]
    say: >-
      "So they've got our number," says {rival}. "Good. It's more than they had when we were calling
      for a boat."
  - who: mate
    when: not seen reading
    words: [reading, tin, names, custom]
    say: >-
      "It doesn't have to be grand," says {mate}. "They'd only laugh. It has to look as if we took
      trouble."
  - who: mate
    words: [whose, who is in, how many, tags, dead]
    asked: yes
    say: >-
      "Everybody we've had to leave," says {mate}. "I don't count them. It's the same tin, however
      many."
  - who: mate
    words: [quarantine, dip, deloused, smell, thirty-six]
    asked: yes
    say: >-
      "In case we'd brought anything back," says {mate}. "All we'd brought was the leave, and they've
      had most of that."
  - who: mate
    words: [why me, turn, carry, chosen]
    asked: yes
    say: >-
      "It goes round," says {mate}. "Everybody gets it once. It's heavier than it weighs."
  - who: mate
    when: not seen gathering
    words: [need, plan, errands, first, best]
    asked: yes
    say: >-
      "A room, something to pass round, and something with their names on," says {mate}. "And people, if
      anyone'd come. We won't get it all."
  - who: mate
    words: [provosts, brig, arrested, police, irons]
    asked: yes
    say: >-
      "Once is the brig," says {mate}. "Twice is irons. They don't do a third."
  - who: mate
    words: [ship, miss, sail, late, leaves]
    asked: yes
    say: >-
      "The {ship} goes at the twelfth hour," says {mate}. "With us, or with a form about us."
  - who: mate
    when: not losses
    words: [pal, newest, friend, died]
    asked: yes
    say: >-
      "{pal} sang flat and shared everything," says {mate}. "It was a hole like any other hole. We'd
      been down hundreds."
  - who: mate
    when: not gallery and not seen gathering
    words: [gallery, star gallery, room, key]
    asked: yes
    say: >-
      "All window, and officers only," says {mate}. "They'd have liked it. They never got let in
      anywhere."
  - who: mate
    words: [toffee, castle, started, first, old]
    asked: yes
    say: >-
      "It was here before I was," says {mate}. "They say that it really did have toffee in."

scenes:

  gangway:
    title: Anything to declare
    notes: "They must get the tin past a provost. Marching smartly helps at the dance later; declaring it costs an hour and earns goodwill."
    goal: Get up a proper Reading
    text:
      - >-
        Forty-eight hours' leave on Battle Station Ticonderoga, and Fleet has kept you in quarantine
        for thirty-six. You come down the gangway smelling of sheep dip. It is your turn to carry
        the toffee tin with the tags of the squad's dead. Every leave ends with the Reading, when
        the names are said aloud somewhere decent, and whoever has the tin arranges it.
      - >-
        Ticonderoga has nine thousand Fleet, four bars and a tree. After delousing, twelve hours of
        your pass are left, and one duty. The squad keeps the tags of its dead in a toffee tin, and
        ends each leave with the Reading: a good room, something to pass round, every name out loud.
        This time you have been handed the tin.
    also:
      - text:
          - when: losses
            text: "{late?.name}'s tag is near the top. Ahead, a provost is confiscating loose metal."
          - The newest tag is {pal}'s. Ahead, at the barrier, a provost is confiscating loose metal.
      - when: remembered sweethearts and known flame and known lover
        set: courting
      - when: known flame and known old-love and dead old-love
        set: bereaved
      - when: remembered fleet-favour
        set: favour
      - when: remembered fleet-trouble
        text: He has a list of troopers to watch, from somebody upstairs. It is your squad roll.
        set: trouble
        tick: provost
      - when: remembered colony-saved
        text: On the screen above him FedNet is showing your colony, alive. Somebody claps.
        tick: spirits
    options:
      - do: March through like a parade
        words: [drill, formation, smartly, salute, strut, swagger]
        command: march
        hint: Nobody searches a smart squad. It would set you up for the day.
        check: {score: nice-boots, vs: 11}
        success:
          text:
            - "{actor calls} the step. The provost has saluted the tin before he can stop himself."
            - "{actor leads} off, chin up, and the barrier lifts out of sheer good manners."
          tick: spirits
          set: smart
        failure:
          text: You rattle in perfect time. He lets you keep the tin, and takes all your numbers.
          tick: provost
      - do: Pass it off as toffee
        words: [bluff, lie, sweets, candy, pretend, smuggle]
        command: toffee
        hint: Easier, if you can keep your own face straight.
        check: {score: good-thing, who: you, vs: 7}
        success:
          text: You offer him one, and mention that they are ration issue. He steps back a pace.
          edge: 1
        failure:
          text: He would love one. He looks inside for some time, shuts the lid gently, and still books you.
          tick: provost
      - do: Declare it and fill in the form
        words: [paperwork, honest, truth, customs, register, admit]
        command: declare
        hint: An hour gone, and the provosts will think well of you.
        text: There is no box for it. You settle on "Personnel, other", and the provost carries it through himself.
        set: declared
        tick: [hours, provost -1]
    to: station-news
    things:
      provost:
        words: [guard, policeman, gloves, list]
        text: >-
          White gloves, at the start of a long shift. He searches the slouchers and waves on anyone
          who looks like a parade.
      barrier:
        words: [table, tray, metal, gangway]
        text: >-
          His tray holds bottle openers, a bug's claw and somebody's false teeth. Everything in it
          is going to be melted down.
      form:
        words: [forms, declaration]
        text: >-
          Four pages, in triplicate. You would get a stamped copy to keep, and provosts love to be
          shown one of those.
    talk:
      - who: provost
        words: [metal, tin, rules]
        say: '"Anything loose, sharp or sentimental," says the provost. "It gets in the air ducts."'
      - who: provost
        words: [melted, confiscate, happens, keep, back]
        asked: yes
        say: >-
          "It goes for spoons," says the provost. "Unless it's declared. Then it goes for an hour of my
          life."
      - who: provost
        when: trouble
        words: [list, watch, names, why us]
        asked: yes
        say: >-
          "I am only given the list," says the provost. "I am not given the joke."
      - who: provost
        words: [directions, recommend, allowed, go]
        asked: yes
        say: >-
          "Anywhere with lino," says the provost.
    clues:
      - learn: Ticonderoga's provosts give a squad one spell in the brig, and then it is irons.

  station-news:
    random:
      - text: The loudspeakers announce that the admiral's banquet is cancelled. The food is not.
        set: banquet
      - text: The deck shudders. A burnt cruiser has docked, and the sick bay is calling for blood.
        set: casualties
      - text: A notice says that the Censor is away on a course, and has left a cadet in charge.
        set: cadet
      - text: The loudspeakers regret that the machine shop's lathe is down, and its chief is not to be approached.
        set: lathe
    to: concourse

  # The day

  day:
    first:
      - {when: provost >= 4, to: arrest}
      # The counts of visits follow from the hours. They show `auto` that each loop has an end.
      - {when: hours >= 6 or seen concourse >= 3, to: bar}
      - {complication: corridors, to: concourse}

  concourse:
    title: The concourse
    notes: "There are four errands and time for three at most: oranges, a brass plate, the mail and the old sergeant. Each takes two hours."
    text:
      - when: seen concourse = 1
        text: >-
          The concourse curves up ahead of you and comes down again behind. Fleet walks on the
          carpet, and there is a strip of lino for you. The offices shut at the sixth hour, and any
          errand will take two.
      - when: seen concourse = 1
        text: >-
          You muster under the tree, which has its own sentry. A signpost points four ways. Each is
          two hours there and back by the stairs, the lifts being for Fleet, and the offices shut at the sixth hour.
      - when: seen concourse = 2
        text: Back at the tree, the squad is sharing one ice cream in strict order of seniority.
      - when: seen concourse = 2
        text: The concourse again. The squad has found a bench, and is sitting on it facing outward.
      - Shutters are starting to come down along the concourse. There is time for one more call.
      - The ceiling has been dimmed to suggest late afternoon. One more errand, if you trot.
    options:
      - do: Go shopping in Fleet Stores
        words: [buy, supplies, food, oranges, quartermaster]
        command: stores
        once: yes
        hint: A Reading needs something to pass round. You have no money.
        tick: hours 2
        to: stores
      - do: Ask about the memorial wall
        words: [brass, plates, plaque, engrave, monument, engraver, inscription, commemorate]
        command: wall
        once: yes
        hint: Fleet's dead get brass. The machine shop cuts the plates.
        tick: hours 2
        to: shop
      - do: Go after the squad's mail
        words: [letters, post, censor, parcels, sack, postbag, correspondence, post office]
        command: mail
        once: yes
        hint: There has been none for months. The Censor has an office here.
        tick: hours 2
        to: post
      - do: Visit the sick bay
        words: [hospital, sergeant, infirmary, ward, sickbay]
        command: ward
        once: yes
        hint: The squad's old sergeant is there, and has had no visitors.
        tick: hours 2
        to: ward
    things:
      tree:
        words: [birch, leaves, bench]
        text: >-
          A real birch, nine feet tall, with its own lamp and its own sentry. The leaves are
          numbered.
        finds:
          text: Number 212 has fallen on your side of the rail. You put a boot on it, and later a hand.
          gain: a leaf from Ticonderoga's tree
      signpost:
        words: [sign, signs, offices, shutters, stairs, lifts]
        text: >-
          Stores, Memorial Wall, Censor, Sick Bay. They are all a long way by the stairs, and you
          will not manage all four.
      carpet:
        words: [lino, floor, fleet, concourse, ceiling]
        text: The carpet is blue and an inch deep. The lino beside it has a groove worn down the middle.
      guard:
        words: [sentry, tree sentry, marine]
        text: He has guarded the tree for two years, and has a watering can where his bayonet should be.
      ice:
        words: [ice cream, cone]
        text: Vanilla. There is about one lick each, if the senior ranks are honest.
    talk:
      - who: guard
        words: [tree, reading, room, gallery]
        say: >-
          "Star Gallery's what you want," he says, without moving his lips. "Try the pilots, after
          dark. You didn't get it from me."
        learn: The pilots on Ticonderoga have a key to the Star Gallery.
      - who: guard
        words: [guarding, post, job, watering]
        asked: yes
        say: >-
          "People touch it," he says, without moving his lips. "Infantry, mostly. They just stand there
          with a hand on it."
      - who: guard
        words: [carpet, lino, lifts, stairs, allowed]
        asked: yes
        say: >-
          "Carpet and lifts are Fleet," he says. "Don't try it. There's an ensign who lies in wait."
      - who: guard
        words: [oranges, food, stores, buy]
        asked: yes
        say: >-
          "Stores has oranges," he says. "Stores will tell you it hasn't."
      - who: guard
        words: [memorial, wall, plate, brass]
        asked: yes
        say: >-
          "Ask for Mott," he says. "She'll say no. Don't go when she does."
    clues:
      - when: banquet
        learn: >-
          When the admiral's banquet is cancelled, Fleet Stores expects somebody to call for the
          fruit.
      - when: not banquet
        learn: >-
          Chief Artificer Mott of Ticonderoga would gladly cut brass for the infantry, given an
          excuse.

  stores:
    title: Fleet Stores
    notes: "Oranges make the Reading easier. They can be had by trickery, work or barter, or with a crate that must be smuggled aboard."
    text:
      - >-
        You smell them from the corridor. Behind the wire, between the tinned duck and the spare
        epaulettes, is a crate of oranges, grown on a tree, each in its own twist of paper. The
        storeman is doing a crossword. By his feet is another crate, with no markings at all, which
        he keeps not looking at.
      - >-
        Fleet Stores is half a mile long and has never been known to part with anything. The
        storeman says that he has no oranges. He is leaning on them. He also has no unmarked crate,
        left over from a ship that blew up, and would be glad to have it not there before the audit.
    say:
      - '"I had one once," says {rookie}. "Well, I held it."'
      - '"Picked green," says {farmhand}, sniffing, and is not able to stop sniffing.'
      - '"Stealing is treason," says {zealot}. "Is redistributing?"'
      - '"Candied," whispers {recipes}. "With a little salt. Oh, the waste of them on Fleet."'
    options:
      - do: Sell him a genuine bug tooth
        words: [souvenir, con, fang, trophy, mug, fake]
        command: tooth
        when: not banquet
        hint: Priced in oranges. It is a mug handle, but he has never seen a bug.
        check: {score: good-thing, vs: 11}
        success: &oranges
          text:
            - "{actor tells} it so well that the storeman looks behind him. He throws in a trolley."
            - It takes {actor} ten minutes and no true statements. The oranges leave under a greatcoat.
          set: oranges
          tick: spirits 2
        failure:
          text: He listens to the end, and then rings a little bell. You leave without saying goodbye.
          tick: provost
      - do: Say you've come for the leftovers
        words: [banquet, bluff, collect, pretend, pickup]
        command: leftovers
        when: banquet
        hint: With the banquet off, somebody is bound to be collecting the fruit.
        check: {score: good-thing, vs: 11, dice: 1}
        success: *oranges
        failure:
          text: It is going beautifully until the people who have come for the leftovers come for them.
          tick: provost
      - do: Shift pallets for a bagful
        words: [work, labour, haul, stack, earn, lift]
        command: pallets
        hint: Honest, certain, and another hour.
        text: You move forty tons of Fleet's mineral water six feet to the left. He pays in bruised ones.
        set: oranges
        tick: [hours, spirits]
      - do: Take the unmarked crate off him
        words: [mystery, audit, dispose, contraband, rid]
        command: crate
        when: not remembered contraband
        hint: He adds a few oranges. It may be useful, if you can get it aboard.
        text: It is heavy, and clinks. "What crate?" says the storeman, with real gratitude, filling your pockets.
        set: [crate, oranges]
        tick: [provost, spirits]
      - do: Trade him the squad's own crate
        words: [swap, barter, exchange, manifest, ours]
        command: trade
        when: remembered contraband
        hint: The one that is on no manifest. You would not see it again.
        text: He lifts one corner of the lid, goes pink, and asks if you would like the oranges wrapped.
        forget: contraband
        set: oranges
        tick: spirits 2
      - do: Hold a fire drill
        words: [fire alarm, handle, pull, bell, siren, false alarm, clear out, emergency]
        secret: [alarm, drill, smoke, evacuate]
        text: Fleet is wonderful at drills. In ninety seconds the deck is empty, and in a hundred so is the shelf.
        set: oranges
        tick: [spirits, provost]
    to: day
    things:
      oranges:
        words: [orange, fruit, paper, wire]
        text: Four dozen, each in its own twist of paper. You can smell them with your mouth shut.
      storeman:
        words: [man, clerk, crossword]
        text: >-
          He has been stuck on one clue since breakfast. Pinned up behind him is a picture of a bug,
          with the wrong number of legs.
      crate:
        words: [unmarked crate, box]
        text: >-
          No stencil, no docket, and a scorch along one side. An armourer might give a few grenades
          for a thing like that.
      alarm:
        words: [fire alarm, notice, drill, bell]
        text: >-
          A red handle, under a notice. This deck holds the station record for getting out in a fire
          drill, and means to keep it.
        finds:
          learn: Fleet will abandon any deck in ninety seconds for a fire drill.
      shelves:
        words: [pallets, duck, tinned duck, epaulettes, water]
        text: >-
          Half a mile of things you have been told do not exist. Forty tons of mineral water are
          standing in the wrong place.
    talk:
      - who: storeman
        words: [oranges, bugs, trade]
        say: >-
          "You've seen one, then?" says the storeman. "Close to? I'd give a lot to have something
          off one. For my nephew."
      - who: storeman
        words: [crate, audit]
        say: '"What crate?" he says. "The one that''ll get me five years on Monday? Never seen it."'
      - who: storeman
        words: [inside, contents, in the crate, unmarked, ship]
        asked: yes
        say: >-
          "I've never looked," says the storeman. "If I looked, I'd know. It came off a ship that hasn't
          got a stores officer any more."
      - who: storeman
        words: [price, cost, pay, buy, sell, how much]
        asked: yes
        say: >-
          "Nothing here's for sale," says the storeman. "I have got forty tons of water in the wrong
          place, and a bad back."
      - who: storeman
        words: [crossword, clue, stuck]
        asked: yes
        say: >-
          "Seven letters, 'give without charge'," says the storeman. "It's not a word I know."
      - who: storeman
        words: [whose, admiral, banquet, who eats]
        asked: yes
        say: >-
          "They're the admiral's," says the storeman. "He has them in a bowl. He doesn't eat them, he
          has them in a bowl."
      - who: storeman
        words: [nephew, picture, legs, tooth]
        asked: yes
        say: >-
          "He's mad about bugs," says the storeman. "I drew that from his description. Is it like?"
    clues:
      - learn: The storeman on Ticonderoga has never seen a bug, and will believe anything about one.

  shop:
    title: Brass
    notes: "Chief Mott may cut brass only for Fleet, and wants an excuse. The best ending needs her plate, or a home-made one."
    text:
      - >-
        The memorial wall is two hundred yards of brass, a plate for everyone Fleet has lost. The
        infantry is at the far end, on one plate, which says AND OTHERS. Next door Chief Artificer
        Mott cuts the names. She is sixty, with filings in her eyebrows. "Fleet only," she says,
        looking at your tin. "I don't make the rules. I only engrave them."
      - >-
        Chief Artificer Mott has cut every name on Fleet's memorial wall, and can tell you who was
        hard to spell. There are no troopers on it. She is told that there would not be room, or
        brass. While she explains this she is measuring your toffee tin by eye, and has put her
        elbow on an offcut about the right size.
    say:
      - '"We get a number on the news," says {cynic}. "Rounded."'
      - '"I could do the lettering," says {sketches}. "I know how they all signed."'
      - '"It needn''t be big," says {stoic}.'
    options:
      - do: Tell her about one of them
        words: [story, remember, describe, dead, friend, reminisce]
        command: tell
        hint: Only you can. It is not an easy thing to get through.
        check: {score: nerves, who: you, vs: 9}
        success:
          text:
            - when: losses
              text: >-
                You tell her about {late?}, who joined {late?.reason}. Somewhere in the middle the
                cutter starts up. "Keep talking," says Mott. "I do it better if I know them."
            - >-
              You tell her how {pal} used to warm everybody's socks on the gun barrel. Mott says that
              it is out of the question, and asks how you spell it, and who is next.
          set: plate
          learn: Chief Artificer Mott cut a brass plate for the squad's dead, against the rules.
          tick: spirits 2
        failure:
          text: You get as far as the first name. Mott makes you a cup of tea, but a lieutenant has come in.
      - do: Mend her lathe
        words: [fix, repair, machine, tinker, gears, cutter, unjam, service]
        command: lathe
        when: lathe
        hint: She has been at it since breakfast. A fresh eye might do it.
        check: {score: uplink, vs: 11, dice: 1}
        success:
          text: "{actor finds} an officer's cufflink in the gears. Mott says the lathe will need testing, on some brass."
          set: plate
          tick: spirits 2
        failure:
          text: It runs backwards, briefly, and puts a chuck key through the provost's noticeboard.
          tick: provost
      - do: Look for a hole in the rule
        words: [loophole, regulations, rulebook, exception, read]
        command: rule
        when: not lathe
        hint: It is ninety pages. Asking to see it will get you noticed.
        check: {score: learned, vs: 14}
        success:
          text: >-
            {actor finds} it in an appendix: Fleet may commemorate lost cargo. Troopers travel as
            cargo. "Thirty years I've wanted that," says Mott, pulling down her goggles.
          set: plate
          tick: spirits 2
        failure:
          text: The rule is watertight, and the librarian reports you for moving your lips.
          tick: provost
      - do: Borrow a punch and do it yourselves
        words: [stamp, engrave, hammer, tools, diy, ourselves]
        command: punch
        hint: An hour, and it will not be pretty.
        text: Everybody does a name. The lines run downhill, and Mott, passing, happens to drop four screws.
        set: plate
        tick: [hours, spirits]
    to: day
    things:
      mott:
        words: [chief, artificer, chief artificer, woman, engraver, eyebrows]
        text: >-
          Sixty, with brass dust in every crease. She has said no, and has not gone back to her
          work.
      wall:
        words: [memorial, memorial wall, plates, plate, names]
        text: >-
          Two hundred yards, polished daily. The plate that says AND OTHERS is the brightest, from
          being touched. There is a gap below it.
      offcut:
        words: [brass, punch, punches, screws]
        text: >-
          A foot of good brass with one rough edge. A set of letter punches has been left beside it,
          rather prominently.
      lathe:
        words: [cutter, machine, gears]
        text:
          - when: lathe
            text: >-
              It is stopped, with its covers off. Deep in the gears something glints that is not
              brass.
          - It is older than the station, and could write your name on a pin.
      rule:
        words: [rules, rulebook, regulations]
        text: >-
          Ninety pages, on a chain. The appendix on cargo has been thumbed black by somebody who
          never quite got to the end.
    talk:
      - who: mott
        words: [names, plate, infantry, rule]
        say: >-
          "I can't cut a name I know nothing about," says Mott. "It comes out flat. That's not the
          rule, that's just me."
      - who: mott
        words: [wall, others, work]
        say: >-
          "I cut AND OTHERS my first week," she says. "Took four minutes. I've thought about it for
          thirty years."
        learn: Chief Artificer Mott cut the plate that says AND OTHERS, and is ashamed of it.
      - who: mott
        words: [troopers, room, fleet only, fair]
        asked: yes
        say: >-
          "They say there wouldn't be wall enough," says Mott. "I've measured. They're right. It's no
          reason."
      - who: mott
        words: [offcut, brass, spare, punches, borrow]
        asked: yes
        say: >-
          "That's scrap," says Mott. "I can't be expected to watch scrap. Or the punches, second
          drawer."
      - who: mott
        when: lathe
        words: [lathe, broken, cutter, wrong]
        asked: yes
        say: >-
          "Something's got in the gears," says Mott. "It was after an inspection. Don't ask me about it
          unless you can mend it."
      - who: mott
        words: [cost, pay, price, money]
        asked: yes
        say: >-
          "Put that away," says Mott, "before I engrave something on you."
      - who: mott
        words: [family, lost, anyone, yours, hard to spell]
        asked: yes
        say: >-
          "Third row, ninth along," says Mott. "I did it twice. The first one was wet."
    clues:
      - learn: Fleet may put up a plate to lost cargo, and troopers travel as cargo.

  post:
    title: The dead letter office
    notes: "The Censor has the squad's mail. Stealing it lifts Spirits and gives them letters for the Reading, at the risk of the provosts."
    text:
      - >-
        The Censor holds all mail for the infantry until it is too old to affect morale. It is kept
        in a disused swimming bath. From the counter you can see your own squad's sack, in the deep
        end, with a corner of somebody's birthday cake coming through. The clerk says that it is due
        for release in the spring, but not which.
      - >-
        Behind the counter forty clerks are cutting the sad parts out of letters with nail scissors.
        The floor is ankle deep in "miss you". Your squad's sack hangs on a hook, six feet away,
        with a red label that only the computer can turn green. Above it runs the chute for outgoing
        post, about as wide as a trooper.
    say:
      - '"That''s my mum''s string," says {rookie}. "That''s her knot."'
      - '"It''ll be bad news," says {worrier}. "I''d just like to have it."'
      - '"I never thought about them writing back," says {letters}.'
      - '"I''m not expecting anything," says {lover}, on tiptoe.'
    options:
      - do: Have a word with the computer
        words: [hack, terminal, label, green, override]
        command: computer
        hint: There is a terminal in the corner. It keeps a log.
        check: {score: uplink, vs: 11}
        success: &mail
          text:
            - >-
              You open the sack in the corridor, and for twenty minutes there is no sound but paper.
              Somebody's dog has had puppies. One letter is left over, and you put it in the tin.
            - >-
              The sack is yours. The cake is like a brick and is eaten to the last crumb. At the
              bottom is a letter for somebody who is past reading it. That goes in the tin, for later.
          set: mail
          tick: spirits 2
        failure:
          text: "{actor releases} eleven tons of seed catalogues to the admiral. It seems best to go."
          tick: provost
      - do: Bark at the cadet
        words: [shout, yell, order, intimidate, bully, clerk]
        command: bark
        when: cadet
        hint: He is seventeen, and has never been shouted at by a professional.
        check: {score: do-you-get-me, vs: 11}
        success: *mail
        failure:
          text: He bursts into tears, and you feel dreadful, and he gives you the postcards to make you stop.
          tick: spirits
      - do: Send somebody down the chute
        words: [slide, climb, steal, sneak, lower]
        command: chute
        when: not cadet
        hint: Likelier to work, and sure to be reported.
        tick: provost
        check: {score: evasion, vs: 9}
        success: *mail
        failure:
          text: "{actor is} franked, sorted and returned as insufficiently addressed."
          effect: {who: actor, hurt: 1D}
      - do: Queue at the hardship window
        words: [wait, line, postcard, apply, compassionate]
        command: queue
        hint: An hour, for one postcard each.
        text: Yours says "Dear", then a hole, then "and the cat". You read it several times.
        tick: [hours, spirits]
    to: day
    things:
      sack:
        words: [mail, mailbag, label, cake, string, hook, bath, swimming bath]
        text: >-
          Your squad's number is on it in tar. It has been there so long that the string has made a
          dent.
      clerk:
        words: [clerks, cadet, censor, counter, scissors]
        text:
          - when: cadet
            text: >-
              The cadet in charge is seventeen, in the Censor's own chair, with his feet not quite
              on the floor. He jumps when a drawer shuts.
          - He has a blister from the scissors, and has read more of your family's news than you have.
      terminal:
        words: [computer, screen, log]
        text: >-
          It is logged in and unattended. The codes for RELEASE run to six digits, and are all very
          alike.
      chute:
        words: [hatch, post chute]
        text: >-
          Polished by a million letters, and about as wide as your shoulders. There is an alarm wire
          across the mouth.
      clippings:
        words: [floor, scraps, cuttings, letters]
        text: You pick one off the floor. It says "and we have kept your room".
        carry: a scrap cut from somebody's letter
    talk:
      - who: clerk
        words: [mail, sack, release]
        say: '"It''s for your own good," says the clerk. "People read these and want to go home."'
      - who: clerk
        words: [hardship, window, postcards]
        say: >-
          "Window four does postcards," he says, lower. "It's an hour's queue, but nobody's ever
          been arrested in it."
      - who: clerk
        words: [cut, cutting, scissors, sad, censor]
        asked: yes
        say: >-
          "Anything that might make you think of somewhere else," says the clerk. "We leave in the
          weather, if it's bad."
      - who: clerk
        words: [label, red, green, computer, code]
        asked: yes
        say: >-
          "Only the computer can turn it green," says the clerk. "I just sit near it. Sometimes I go for
          lunch."
      - who: clerk
        words: [read, news, anything for, mine, family]
        asked: yes
        say: >-
          "I couldn't tell you," says the clerk. And then, "They're all well. The cat was found."
      - who: clerk
        words: [cake, birthday, parcel, how long]
        asked: yes
        say: >-
          "That came in two birthdays ago," says the clerk. "We've been very good about it."
      - who: clerk
        words: [chute, wire, alarm, outgoing]
        asked: yes
        say: >-
          "That's for outgoing," says the clerk. "Nobody would be fool enough to come in by it."
    clues:
      - learn: The squad's mail sack on Ticonderoga held a letter for one of its dead.

  ward:
    title: Ward nine
    notes: "Sergeant Bascombe has not tried her new legs. If persuaded, she walks to the Reading. Her inspection smartens them for the dance."
    text:
      - >-
        Sergeant Bascombe trained half the squad and terrified the rest. Now she takes up two thirds
        of a bed. She has made it herself, with corners. The new legs are leaning against the
        locker with the wrapping on, and the nurse says that you are her first visitors, and that
        she has not been asking for any, every day.
      - >-
        They have put Sergeant Bascombe, who had this squad before your time, by a painted window.
        She left both legs on a planet that has since been given back. She knows the tin by its
        rattle. "Who?" she says, and you tell her, and she nods at each one as if calling the roll.
        She has not tried the new legs. She has nowhere to go.
    say:
      - when: here scarred
        text: >-
          {scarred} has stopped in the doorway. "That was my bed," {scarred.they says}. "There are
          four hundred holes in that ceiling tile." Then {scarred.they goes} in.
      - '"You''ve lost weight, Sarge," says {joker}, and gets a bedpan, and looks delighted.'
      - "{leader} has come to attention without noticing."
    options:
      - do: Ask her to walk to the Reading
        words: [invite, legs, encourage, persuade, come, stand]
        command: walk
        hint: She will take it from you or from nobody.
        check: {score: follow-me, who: you, vs: 10}
        success: &walks
          text:
            - She calls you several things. Then she says to pass her those legs, and to stop gawping.
            - She does four steps, falls over, and puts the floor on a charge. She says she will be there.
          set: bascombe
          tick: spirits 2
        failure:
          text: '"Another time," she says, to the painted window. But she tells you your collar is wrong, and fixes it.'
          set: smart
      - do: Let {scarred} talk to her
        words: [veteran, wounded, scars, injury, confide]
        command: talk
        when: not casualties
        hint: One who has been carried off to another. It may open things up.
        check: {score: nerves, who: scarred, vs: 9, dice: 1}
        success: *walks
        failure:
          text: They compare scars until both go quiet. {scarred} has to go and stand in the corridor.
          effect: {who: scarred, morale: -1}
      - do: Give blood for the burnt cruiser
        words: [donate, donor, transfusion, vein, needle, sleeve, pint, volunteer]
        command: blood
        when: casualties
        hint: It will leave you light-headed. Fleet will not forget it.
        text: >-
          Bascombe volunteers the lot of you, and supervises, and gets some colour back. A Fleet
          surgeon writes down the squad's number on her cuff. There is a biscuit.
        effect: {hurt: 1D}
        edge: -1
        set: favour
        tick: [spirits 2, provost -1]
      - do: Stay and let her inspect you
        words: [attention, buttons, uniform, company, parade, collar, kit, keep company]
        command: inspect
        hint: An hour of abuse. You will leave looking like a poster.
        text: She finds fault with every button, and is happier than she has been for months. So are you.
        set: smart
        tick: [hours, spirits]
    to: day
    things:
      bascombe:
        words: [sergeant, sarge, sergeant bascombe, woman]
        text: >-
          Her hair is regulation and her pyjamas have a crease. She has already seen what is wrong
          with your collar.
      legs:
        words: [new legs, wrapping, locker]
        text: >-
          Federal issue, still wrapped. But the paper has been opened at the knee and stuck down
          again, more than once.
        finds:
          edge: 1
      bed:
        words: [corners, window, painted window, ceiling, tile]
        text: You could bounce a coin on the blanket. The window is painted on, and shows a cow.
      nurse:
        words: [sister, orderly]
        text: The nurse has been put on a charge twice this morning, and seems fond of her.
    talk:
      - who: bascombe
        words: [legs, walk, reading]
        say: >-
          "Walk where?" says Bascombe. "Down the ward and back? I never in my life marched without
          an objective."
      - who: bascombe
        words: [squad, tin, dead, names]
        say: >-
          "I started that tin," she says. "It had toffee in. I made them eat it all first, so it
          would be a happy tin."
        learn: Sergeant Bascombe started the squad's tin, and the custom of the Reading.
      - who: nurse
        words: [bascombe, legs, visitors]
        say: >-
          "There's nothing to stop her," murmurs the nurse. "She only needs to be expected
          somewhere."
      - who: bascombe
        words: [happened, lose, lost, planet, wounded]
        asked: yes
        say: >-
          "Tanker," says Bascombe. "I was standing where I had told somebody else not to."
      - who: bascombe
        words: [pain, hurt, feel, how are you, well]
        asked: yes
        say: >-
          "My feet itch," says Bascombe. "They are on another planet, and they itch. Stand up straight."
      - who: bascombe
        words: [home, family, after, discharge, go]
        asked: yes
        say: >-
          "You were the home," says Bascombe. "Don't look like that, it wasn't a compliment."
      - who: bascombe
        words: [advice, say, speech, words, should]
        asked: yes
        say: >-
          "Say them slowly and say them all," says Bascombe. "And don't improve anybody."
      - who: bascombe
        words: [window, cow, painted]
        asked: yes
        say: >-
          "That cow has not moved in four months," says Bascombe. "I have had recruits like it."
      - who: nurse
        when: casualties
        words: [blood, cruiser, casualties, donate]
        asked: yes
        say: >-
          "We've sixty burnt, and blood for twenty," says the nurse. "Any colour of uniform will do."
      - who: nurse
        words: [wrapping, tried, opened, fit]
        asked: yes
        say: >-
          "She has them out at night," murmurs the nurse. "She thinks that I don't hear the paper."
    clues:
      - learn: Sergeant Bascombe would try her new legs if she had somewhere to be.

  # The evening

  bar:
    title: The only bar that will have you
    notes: "{champ} takes the tin as a joke. Explaining, or opening it, brings Fleet guests to the Reading. Failure may start a brawl."
    set: evening
    join: [foe, champ]
    text:
      - >-
        The {pub} has a white line down the floor, Fleet to the left. You have just got a table when
        {champ?.full}, the wardroom boxing champion, strolls over the line, picks up your tin and
        shakes it. "Collecting for soap?"
      - >-
        The offices shut, and everybody goes to the {pub}. You put the tin down for one moment. When
        you turn round {champ?.full}, who boxes for the wardroom, has stood a drink on it, and wants
        to know what you will do about that.
    also:
      - text:
          - when: known foe and known rival and remembered fleet-favour
            text: At the Fleet table sits {foe.full}, who had been about to send {rival} a drink.
          - when: known foe and known rival and not remembered fleet-favour
            text: Behind, not quite smiling, is {foe.full}. "I carried that off a planet," says {rival}.
          - when: known foe and not known rival
            text: At the Fleet table {foe.full}, whom you once fetched out of a pod, knows what is in it.
          - when: not known foe and here rival
            text: >-
              The senior officer present is {foe.full}, who once had {rival} put off a boat for
              bleeding on it. {rival} has not forgotten.
          - The senior officer present, {foe.full}, is studying the ceiling.
    options:
      - do: Ask {foe} to call it off
        words: [explain, reason, appeal, plead, persuade, defuse]
        command: appeal
        when: not known foe or not remembered fleet-favour
        hint: Say what is in the tin. You might make a friend, or an enemy.
        check: {score: follow-me, who: you, vs: 12}
        success: &peace
          text:
            - >-
              {foe} crosses the line, takes the tin, wipes the lid with a Fleet cuff and gives it back
              in both hands. "I have a drawer," {foe.they says}. "What time is your Reading?"
            - >-
              "Put it down," says {foe}, not loudly. "That is a grave." The whole Fleet side finds
              that it has stood up. Later a tray of drinks comes over the line, with no note.
          set: [favour, guests]
          tie: foe trusts you
          clear: trouble
          tick: spirits 2
        failure:
          text: '"I do not interfere in sport," says {foe}. Somebody throws a pie, and the matter is out of your hands.'
          set: trouble
          to: ruck
      - do: Catch {foe's} eye
        words: [glance, debt, favour, nod, signal]
        command: eye
        when: known foe and remembered fleet-favour
        hint: There is a debt there. It should not take much.
        check: {score: follow-me, who: you, vs: 7, dice: 1}
        success: *peace
        failure:
          text: "{foe} is a moment too slow in getting up. Somebody has already thrown a pie."
          to: ruck
      - do: Throw darts for it
        words: [wager, bet, game, challenge, dartboard]
        command: darts
        hint: Fleet cannot refuse a wager. Lose, and you buy the tin back.
        check: {score: fire-in-the-hole, vs: 15}
        success:
          text:
            - "{actor throws} overarm, shouts a warning and {actor:ducks}. Three in the bull. Fleet pays for the evening."
            - It is much easier when the board is not running at you. {actor wins} the tin and a round.
          tick: spirits
        failure:
          text: The third dart is found in a commander. Getting the tin back costs everybody's pay.
          tick: [spirits -1, provost]
      - do: Stand up
        words: [fight, punch, brawl, hit, confront]
        command: stand
        hint: The squad would dearly love a fight. The provosts would not.
        text: Your chair scrapes. All over the room, people finish their drinks.
        tick: spirits
        to: ruck
      - do: Open the tin
        words: [reveal, contents, dog tags, inside, unlid, display, tip out, let him see]
        secret: [open, show, tags, lid, names]
        text: You take the lid off, and say nothing. {champ} goes slowly red, and asks if Fleet might send somebody.
        set: guests
        tick: spirits
    to: closing-time
    things:
      boxer:
        words: [champion, knuckles, drink]
        text: >-
          {champ?} has a beautiful nose, for a boxer, and plainly has no idea what is in the tin. It
          might be enough to open it.
      line:
        words: [white line, floor, table, fleet table]
        text: >-
          Repainted weekly. On that side there are cushions. Several of Fleet are watching, and not
          all of them are enjoying it.
      dartboard:
        words: [darts, board]
        text: >-
          Fleet's names fill the winners' board. None of them has ever had to land a grenade in
          anything.
      barman:
        words: [landlord, bar, mirror, pianist, piano]
        text: >-
          The barman has begun moving the good glasses to a lower shelf. The pianist is watching him
          for the cue.
    talk:
      - who: champ
        when: here champ
        words: [tin, give, soap]
        say: >-
          "Only a bit of fun," says {champ}. "What is it, your savings? It doesn't sound like much."
      - who: champ
        when: here champ
        words: [bugs, boxing, war]
        say: >-
          "Nineteen bouts and never been down," says {champ}. "I did put in for the front. They said
          I was needed for the cup."
        learn: "{champ} asked to go to the front, and was kept back to box."
      - who: foe
        when: here foe and known foe and remembered fleet-favour
        words: [tin, champ, stop]
        text: "{foe} is too far off to hear, but has put down a glass and is looking for your eye."
      - who: foe
        when: [here foe, not known foe or not remembered fleet-favour]
        words: [tin, champ, stop]
        say: >-
          "I am off duty," says {foe}, to the glass. But {foe.they has} heard the tin rattle, and
          has not drunk since.
      - who: barman
        words: [fight, provosts, trouble]
        say: >-
          "Fists, and stop when they're down," says the barman. "I had a stretcher in here once and
          it spoiled the whole month."
      - who: barman
        words: [line, white line, sides]
        asked: yes
        say: >-
          "It was there when I bought the place," says the barman. "It saves people having to decide."
      - who: barman
        words: [champion, boxer, champ, good]
        asked: yes
        say: >-
          "Nineteen and nought, and no harm in it," says the barman. "Just never been told anything."
      - who: barman
        words: [drink, beer, round, order, price]
        asked: yes
        say: >-
          "There's beer, and there's officers' beer," says the barman. "It's the same beer. Theirs has a
          handle."
      - who: champ
        when: here champ
        words: [know, inside, what is in, guess]
        asked: yes
        say: >-
          "Buttons?" says {champ}, and shakes it again. "I say, why has everyone gone quiet?"
      - who: champ
        when: here champ
        words: [apologise, sorry, put down, back, want]
        asked: yes
        say: >-
          "Come and get it," says {champ}, delighted. "Or throw for it. I'm easy."
    clues:
      - learn: "{foe} keeps a drawer of dead crews' things, and knows what a tin of tags is."

  ruck:
    title: Over the line
    notes: "A brawl without armour. Winning lifts Spirits, injuring an officer brings the provosts, and killing one ends the leave."
    text:
      - >-
        The barman takes down the mirror and hangs it in a padded slot made for the purpose. A ring
        forms. {champ?} has the tin in one hand and is making small circles with the other. It
        strikes you that nobody here is in armour, and that a trooper's full swing is meant for
        something with a shell.
      - >-
        The pianist changes to something faster. Tables go back, bets go down, and {champ?} hands a
        jacket to a friend. Under it is only a shirt, and under that only a person. You could floor
        one of those with a pulled punch. With the bottles and chairs to hand, you could kill one.
    options:
      - do: Put up {bruiser}
        words: [champion, strongest, biggest, boxer, nominate]
        command: bruiser
        hint: Your strongest against their best. Injure an officer and you all pay.
        tick: provost
        fight: {brawl: {who: bruiser, against: champ, weapon: bottle}}
        won: &bout-won
          text:
            - The tin comes back over the heads of the crowd, hand to hand, like a baby at a fair.
            - The infantry side sings all nine verses. Somebody from Fleet brings the tin over, on a tray.
          tick: spirits 2
        lost: &bout-lost
          text: Fleet cheers. The tin is slid back across the floor to you, with a coin on the lid.
          tick: spirits -1
        fled: &bout-off
          text: There is some clucking. The barman fetches the tin back himself, and does not meet your eye.
          tick: [spirits -1, provost -1]
      - do: Let {rival} take on {foe}
        words: [grudge, feud, duel, rivals, settle]
        command: grudge
        when: not known foe or not remembered fleet-favour
        hint: It has been coming for years. Win or lose, it might be the end of it.
        tick: provost
        set: bout
        fight: {brawl: {who: rival, against: foe, weapon: bottle}}
        won:
          text: '"Are we done?" asks {foe}, thickly, and sends for the tin. {rival} thinks about it, and holds out a hand.'
          clear: trouble
          set: guests
          untie: rival hates foe
          tick: spirits 2
        lost:
          text: "{foe} helps {rival} up, fetches the tin, and says that it was close. It was not, but it is handsome."
          tick: spirits -1
          clear: trouble
        fled: *bout-off
      - do: Go in yourself, with a chair
        words: [myself, stool, furniture, swing, bottle]
        command: chair
        hint: A die extra while you hold it. The provosts count it double.
        effect: {morale: 1}
        tick: provost 2
        fight: {brawl: {who: you, against: champ, weapon: chair}}
        won: {effect: {morale: -1}, also: [*bout-won]}
        lost: {effect: {morale: -1}, also: [*bout-lost]}
        fled: {effect: {morale: -1}, also: [*bout-off]}
      - do: Grab the tin and run
        words: [snatch, flee, escape, bolt, scarper]
        command: grab
        hint: Nobody hurt, and no charges unless you are caught.
        check: {score: get-out, vs: 13}
        success:
          text: "{actor goes} through the ring, the kitchen and a wedding, with the tin under one arm like a ball."
        failure:
          text: "{actor gets} the tin, and then the door, which is full of provost."
          tick: [provost, spirits -1]
    to: closing-time
    things:
      shirt:
        words: [boxer, champion, jacket, fist]
        text: >-
          Fine cotton, with a laundry mark. You can see a pulse going under it. You are used to
          hitting things as hard as you can.
      chair:
        words: [chairs, bottle, bottles, tables]
        text: Steel, and heavier than it looks. The provosts have a separate form for furniture.
      ring:
        words: [crowd, door, kitchen, bets]
        text: Three deep all round, except by the kitchen door, where a quick person might get through.
      barman:
        words: [mirror, pianist, piano, slot]
        text: >-
          The barman has one hand on the telephone. The pianist has played this one before, and is
          sitting well back.
    talk:
      - who: champ
        when: here champ
        words: [fight, tin, stop]
        say: >-
          "Whoever you like," says {champ}, bouncing. "I'll go easy. I know you people have had a
          tiring war."
      - who: barman
        words: [rules, provosts, fight]
        say: >-
          "Pull your punches," says the barman. "I mean it. You lot don't know what you are any
          more."
      - who: barman
        words: [odds, bet, win, weak]
        asked: yes
        say: >-
          "Drops the left after a jab," says the barman. "I never said. And leave my chairs out of it."
    clues:
      - learn: A trooper's full swing can kill somebody who is not in armour.

  closing-time:
    first:
      - {when: dead champ or dead foe, set: killing, to: ledger}
      - when: hurt champ or hurt foe
        text: The cheering stops when the stretcher comes. That was more than the joke was worth, and Fleet will remember.
        set: trouble
        clear: [favour, guests]
        tick: [provost 2, spirits -2]
        also: {when: hurt champ, tie: champ hates you}
    to: turned-out

  turned-out:
    leave: champ
    first:
      - {when: here rival and not playing rival and not hurt foe and not bout, to: stairs}
      - to: goodnight

  stairs:
    title: The back stairs
    notes: "{rival} finds {foe} off guard. Peace between them earns a favour in Fleet; a prank lifts Spirits and makes an enemy."
    text:
      - when: known foe and known rival and remembered fleet-favour
        text: >-
          {foe} catches you up outside, carrying two mugs, and sits down by {rival} on the stairs.
          They have stopped being enemies and have no idea what comes next. So far they have both
          said that it is a good staircase. {rival} sends you a look like a distress flare.
      - when: known foe and not known rival
        text: >-
          {foe} catches you up outside and goes through the squad face by face, looking for somebody
          who used to glare. "I had got something ready to say," {foe.they says}. {rival} has
          inherited the grudge, along with a mess tin, and folds {rival.their} arms.
      - >-
        Outside, {foe} is sitting on the back stairs with {foe.their} collar undone, trying to write
        to the parents of a boat crew. There are nine false starts on the step. {rival} has stopped
        dead, with a speech that has been ready for years and nobody fit to give it to.
      - >-
        {rival} has slipped away, and you find {rival.them} outside {foe's} cabin with a tin of
        yellow paint. The door is ajar. Inside, {foe} is asleep in a chair, in full uniform, with the
        light on, the way troopers sleep. {rival} has been standing there for some time.
    options:
      - do: Get the two of them talking
        words: [mediate, reconcile, conversation, icebreaker, introduce]
        command: talk
        hint: It could make a friend in Fleet, or undo one.
        check: {score: follow-me, who: you, vs: 10}
        success: &friends
          text:
            - It turns out that they have the same dream, the one with the ramp. Neither has told anyone before.
            - '"You''re still a swine," says {rival} at the end of it, comfortably, and moves up to make room.'
          set: [favour, guests]
          untie: rival hates foe
          tie: rival trusts foe
          clear: trouble
          tick: spirits
        failure:
          text: It goes well until {foe} says "you people". The rest is heard on three decks.
          set: trouble
          clear: favour
      - do: Leave them to it
        words: [alone, privacy, withdraw, wait, space]
        command: leave
        hint: A dull hour for the squad, and a sure friend in Fleet.
        text: It is mostly silence. When you come back they are sharing a bag of nuts, and {foe} has the shells.
        set: [favour, guests]
        clear: trouble
        tick: hours
      - do: Help {rival} with a practical joke
        words: [prank, trick, revenge, boots, mischief]
        command: joke
        when: not guests and not remembered fleet-favour
        hint: The squad will love it. Fleet will know who it was.
        text: By midnight {foe's} dress boots are bolted to the ceiling of the wardroom, at attention.
        set: trouble
        tie: foe hates rival
        clear: favour
        tick: [spirits 2, provost]
      - do: Steer {rival} away
        words: [separate, pull, drag, avoid, part]
        command: away
        hint: Leave things as they stand.
        text: '"Another time," says {rival}, and looks back twice.'
    to: goodnight
    things:
      stairs:
        words: [step, steps, staircase, door, cabin]
        text: >-
          Bare steel, and the one place on the station that neither service has claimed. Sound
          carries for three decks.
      collar:
        words: [uniform, face, eyes]
        text: Close to, {foe} has the same grey under the eyes as anybody in the squad.
      belongings:
        words: [mugs, letter, false starts, paper, paint, mess tin]
        text: >-
          Whatever either of them came here with has been put down, and neither seems to know what
          to do with their hands.
    talk:
      - who: foe
        when: here foe
        words: [sleep, dream, crews, rival]
        say: >-
          "I don't sleep much," says {foe}. "There's a ramp, and it won't go up, or it won't come
          down. I expect that sounds silly to you."
        learn: "{foe} dreams every night about a boat's ramp."
      - who: foe
        when: here foe and guests
        words: [reading, tin]
        say: '"What does one wear?" asks {foe}. "I should like to get it right."'
      - who: rival
        words: [foe, grudge, speech]
        say: >-
          "It's no good if they're tired," mutters {rival}. "You can't hate somebody properly when
          they're tired."
      - who: rival
        words: [happened, hate, history, boat]
        asked: yes
        say: >-
          "It's an old story, and I come out of it bleeding," says {rival}. "I used to tell it better."
    clues:
      - learn: "{foe} and {rival} have the same bad dream, and would get on if they were left alone."

  goodnight:
    leave: foe
    first:
      - {when: remembered survey, to: grey-room}
      - to: night

  grey-room:
    title: A room with no number
    notes: "Intelligence wants the survey back. It offers the Star Gallery key and goodwill with the provosts; refusing means resisting a psychic."
    text:
      - >-
        You open the door marked TOILETS and it is an office. A major of Intelligence, in a long
        coat, has poured two cups of tea, and yours has the right amount of sugar. "You saw a
        survey," he says. "Nineteen batteries, and a date. It was a misprint. We should so like to
        have it back."
      - >-
        The lift stops between two decks, and the other passenger turns out to be from
        Intelligence. "Don't think about the survey," he says, and winces. "Yes, that one." He has a
        key on a ribbon, and lets it swing. "I hear that you are looking for a room with a view."
    options:
      - do: Trade it for the Star Gallery key
        words: [swap, deal, accept, hand-over, surrender, sell]
        command: trade
        hint: The best room on the station, and a clean sheet. The truth stays buried.
        text: He burns it in a saucer. Four hundred crew have now died of bad luck, and you have a key.
        forget: survey
        set: gallery
        tick: [provost -2, spirits]
      - do: Think hard about oranges
        words: [refuse, resist, blank, psychic, mind, concentrate]
        command: oranges
        hint: Keep the survey, if you can keep him out of your head.
        check: {score: nerves, who: you, vs: 9}
        success:
          text: You think of peel, pith and pips. He dabs his mouth, and says that there has been some mistake.
          effect: {points: 1}
        failure:
          text: '"Left boot," he says. "Thank you." He makes a small mark against your name.'
          forget: survey
          tick: provost
    to: night
    things:
      major:
        words: [man, passenger, coat, intelligence, officer]
        text: >-
          A long coat and a mild face, with a headache behind it. He winces whenever you think of
          anything strongly flavoured.
      key:
        words: [ribbon, gallery key]
        text: Silver, with a star on the bow. It is real, and he really would give it to you.
      survey:
        words: [paper, boot, copy]
        text: You do not look at your left boot. You do not look at it so hard that he smiles.
      tea:
        words: [cup, cups, saucer, sugar]
        text: There is tea, somehow, just as you take it. You have never told anybody how you take it.
    talk:
      - who: major
        words: [survey, truth, misprint]
        say: >-
          "Nobody would be punished, you know, if it came out," he says. "People would only feel
          less safe. Is that what you want for them?"
      - who: major
        words: [mind, psychic, thoughts]
        say: '"It isn''t like reading," he says. "It''s like living over a shop."'
      - who: major
        words: [know, found, sugar, tea]
        asked: yes
        say: >-
          "You have been not thinking about it since the gangway," he says. "It was like a drum."
      - who: major
        words: [refuse, happen, threat, keep, what if]
        asked: yes
        say: >-
          "Then I shall have a look for myself," he says. "It doesn't hurt. You may taste pennies."
      - who: major
        words: [crew, four hundred, blame, batteries, knew]
        asked: yes
        say: >-
          "Somebody read it and went to lunch," he says. "He is very senior now. It would only upset
          him."
    clues:
      - learn: A psychic can be kept out by thinking hard about one simple thing.

  night:
    first:
      - {when: provost >= 4, to: arrest}
      - {when: hours >= 10 and seen night-watch or seen night-watch >= 2, complication: small-hours, to: gathering}
      - {when: hours >= 10, to: gathering}
      - {complication: small-hours, to: night-watch}

  night-watch:
    title: The night watch
    notes: "There is time for two calls at most. The dance and the card game can each yield the Star Gallery key."
    text:
      - when: seen night-watch = 1
        text: >-
          The lights go blue for the night. The place for a Reading is the Star Gallery, which is all
          window and officers only; the pilots have a key, and so does anyone at the dance. The
          Reading must start by the tenth hour, and nothing here takes less than two.
      - when: seen night-watch = 1
        text: >-
          Night on Ticonderoga is a switch. Far overhead glows the Star Gallery, the one room fit for
          a Reading, locked. Any officer could lend you the key. You have until the tenth hour, at
          two hours a call, and after that it is wherever you can find.
      - A machine is polishing the empty concourse. The squad lifts its feet, and looks at you.
      - The tree's sentry has gone to sleep against it. There is one more thing in this night, at most.
    options:
      - do: Get {lover} into the Fleet dance
        words: [ball, waltz, party, wardroom, romance]
        command: dance
        once: yes
        hint: There is a certain pilot. {lover} has not mentioned it, eleven times.
        tick: hours 2
        to: dance
      - do: Find the pilots' card game
        words: [poker, gamble, bet, wager, hangar, cards, deal, stakes]
        command: cards
        once: yes
        hint: They will bet anything, keys included. It is not legal.
        tick: hours 2
        to: cards
      - do: Try for a call home
        words: [phone, telephone, booth, family, ring]
        command: call
        once: yes
        hint: No key there, and little trouble. Somebody needs it badly.
        tick: hours 2
        to: booth
      - do: Lie low until the Reading
        words: [hide, rest, sleep, wait, nap]
        command: rest
        when: provost >= 2
        hint: Give up the rest of the night. The provosts will lose interest.
        text: You find a warm duct behind the bakery. It is the first time you have seen them all asleep at once.
        tick: [provost -2, hours]
        to: gathering
    to: gathering
    things:
      gallery:
        words: [star gallery, window, dome]
        text: It hangs overhead like a soap bubble, dark and empty. It is used twice a year, for sherry.
      concourse:
        words: [lights, tree, floor]
        text: >-
          Everything is blue. Dance music is coming down one stairwell, and cigar smoke up another,
          from the hangars.
      polisher:
        words: [machine, floor polisher]
        text: It does the carpet side twice and the lino once.
      sentry:
        words: [guard, tree sentry]
        text: The tree's sentry has his eyes shut and his cheek against the bark.
    talk:
      - who: polisher
        words: [hello, gallery, key]
        say: '"Please lift your feet," says the machine. "Thank you for your service."'
      - who: sentry
        words: [key, gallery, pilots]
        say: >-
          "Hangar twelve," he says, without opening his eyes. "Knock twice. Ask them about the empty
          chair."
      - who: sentry
        words: [dance, wardroom, steward, get in]
        asked: yes
        say: >-
          "Steward goes by boots," he says, into the bark. "Shine them, or send a note."
      - who: sentry
        words: [call, phone, booth, home]
        asked: yes
        say: >-
          "They go through in the end," he says. "It's the end that's expensive."
    clues:
      - learn: >-
          The pilots on Ticonderoga have dead of their own, and would bring the Gallery key to
          anyone who asked about them.

  dance:
    title: The wardroom dance
    notes: "{lover} wants to reach {flame}, behind a steward's rope. Getting in wins the Gallery key, and may begin a courtship or an engagement."
    text:
      - >-
        The wardroom has turned its gravity down for the waltz, and Fleet goes by overhead in slow
        white pairs. A steward with a list holds the door. You can get a good view from the pantry
        hatch, among the trifles.
      - >-
        There is a band, an ice sculpture of the Sky Marshal, and a rope. On your side of the rope
        are the coats. The steward has already asked if you have come about the drains.
    also:
      - text:
          - when: courting
            text: >-
              {flame?.full} has turned down six partners and is watching the door. {lover} has a ring,
              made from a grenade pin, and has gone the colour of lard.
          - when: bereaved
            text: >-
              {flame?.full} is sitting it out, alone with {old-love?.keepsake}. "Nobody here
              knew {old-love?}," says {lover}. "I thought somebody should come who did."
          - when: known flame and known lover and not courting
            text: >-
              There is {flame?.full}, last seen on the way back from a pod. "We never finished
              talking," says {lover}. "We never started, really."
          - when: known lover and not known flame
            text: >-
              {flame?.full} shared a cockpit with the pilot {lover} lost, and has written twice.
              "I only want to talk to somebody who misses the same person," says {lover}.
          - >-
            By the punch is {flame?.full}, who once stayed on the radio all night while {lover} lay
            under a dead bug. They have never met. "That's the voice," says {lover}.
    options:
      - do: Walk in as if invited
        words: [bluff, gatecrash, swagger, stride, confident, steward]
        command: walk-in
        when: not smart
        hint: With {lover} in your wake. It is all in the boots.
        check: {score: nice-boots, vs: 11}
        success: &danced
          set: [gallery, met]
          tick: spirits 3
          first:
            - when: courting
              text: >-
                {lover} goes down on one knee, and in that gravity takes some time to arrive. {flame?}
                has said yes twice by then. The Gallery key is an engagement present.
              set: engaged
              tie: [lover loves flame, flame loves lover]
              learn: "{lover} and {flame} are engaged."
            - when: bereaved or known lover and not known flame
              text: >-
                They do not dance. They sit on the stairs and swap stories until one of them laughs.
                {flame?} has the Gallery key, and asks if there is room for one more at the Reading.
            - text: >-
                {lover} dances like somebody crossing a minefield, and {flame?} does not appear to
                mind. They miss the end of the music. {lover} comes back with the Gallery key, and no cap.
              set: courting
              tie: [lover loves flame, flame loves lover]
        failure: &bounced
          text: The steward has you out in nine seconds. {flame?} turns round just as the door shuts.
          tick: provost
      - do: Walk in, gleaming
        words: [bluff, gatecrash, swagger, stride, polished, steward]
        command: walk-in
        when: smart
        hint: With {lover} in your wake. You have never looked better.
        check: {score: nice-boots, vs: 11, dice: 1}
        success: *danced
        failure: *bounced
      - do: Turn the gravity right off
        words: [float, weightless, zero-g, sabotage, switch]
        command: gravity
        hint: Nobody can hold a door in mid-air. There will be questions.
        tick: provost
        check: {score: uplink, vs: 9}
        success: *danced
        failure:
          text: "{actor turns} it the wrong way. Two hundred officers sit down, and then the trifles land."
          set: trouble
      - do: Send in a note and wait
        words: [message, letter, write, scribble, coats]
        command: send
        hint: An hour. They will get five minutes among the coats.
        text: >-
          {flame?} comes out at last, on the pretext of a scarf. You guard the cloakroom and hear
          nothing, on purpose. Afterwards there is a key in {lover's} hand.
        set: [gallery, met]
        tick: [hours, spirits]
    to: night
    things:
      steward:
        words: [doorman, list, door, rope]
        text: >-
          He never looks at the list. He looks at boots. A folded note would get past him, on his
          own tray, in time.
      dancers:
        words: [fleet, officers, band, waltz, pairs, sculpture, ice sculpture]
        text: >-
          Two hundred officers, hardly touching the floor. The Sky Marshal, in ice, has a drip on
          his nose.
      dial:
        words: [gravity, pantry, hatch, trifles, trifle, coats]
        text: >-
          Behind the coats and the trifles is a dial marked GRAVITY. Somebody has rubbed off the
          plus and minus signs.
        finds:
          learn: The gravity in Ticonderoga's wardroom is worked from a dial in the pantry.
      pilot:
        words: [partner, punch]
        text: >-
          {flame?} is the only one in the room who is not having a lovely time, and keeps looking
          toward the door.
    talk:
      - who: steward
        words: [in, invitation, list]
        say: >-
          "Officers and their guests," says the steward, to a spot above your head. "I could take in
          a message, if it were clean."
      - who: flame
        words: [hello, lover, dance]
        text: >-
          You get as far as a wave. {flame?} sees an infantry sleeve, stands up quickly, and is
          hidden by a passing commander.
      - who: flame
        when: not bereaved
        words: [lover, key, gallery]
        say: Between two couples you see {flame?} mouth a question. It looks like "Who is with you?"
      - who: flame
        when: bereaved
        words: [tin, reading, key]
        text: "{flame?} has seen what you are carrying, and has gone perfectly still."
      - who: lover
        words: [flame, nerves, dance]
        say: '"I''d sooner do a tunnel," says {lover}. "How''s my hair? Don''t tell me."'
      - who: steward
        words: [boots, dress, why not, allowed, infantry]
        asked: yes
        say: >-
          "It is not a rule," says the steward. "It has simply never arisen."
      - who: steward
        words: [gravity, dial, floating, pantry]
        asked: yes
        say: >-
          "One sixth, for the waltz," says the steward. "The dial is not to be touched, and is behind
          the coats."
      - who: lover
        when: courting
        words: [ring, propose, ask, say]
        asked: yes
        say: >-
          "I had it all by heart on the stairs," says {lover}. "Now all I've got is my service number."
    clues:
      - learn: "{flame} had the Star Gallery key, and would have lent it to {lover} for the asking."

  cards:
    title: Hangar twelve
    notes: "The pilots have the Gallery key in the pot. Asking about their own dead takes an hour, and brings them to the Reading."
    text:
      - >-
        The drop-ship pilots play in the back of a boat with a hole in it, on a stretcher. They are
        the only Fleet who have seen a bug from the side. The game is Dead Stick, the rules change
        with altitude, and the pot so far is ninety credits, a ham and the key to the Star Gallery.
      - >-
        You knock twice on a fuel tank and it opens. Inside, five drop-ship pilots are playing cards
        round six chairs. The sixth has been dealt a hand, and nobody looks at it. The Gallery key is
        in the pot. "Freight," says the dealer, amiably. "What have you got to lose?"
    say:
      - '"Don''t speak to me," breathes {gambler}. "I''m home."'
      - '"It''s simple probability," says {scholar}, and the pilots all smile.'
      - '"Is it good when they''re all the same colour?" asks {rookie}.'
    options:
      - do: Tell them who you are
        words: [introduce, name, reputation, rescued, identify]
        command: name
        when: remembered pilots-friend
        hint: You walked one of theirs home. They will have heard.
        text: The dealer looks at you again, and folds four aces. So, one after another, do the rest.
        set: [gallery, guests]
        tick: spirits 2
      - do: Stake the squad's pay
        words: [bet, gamble, wager, play, poker, deal]
        command: play
        hint: A big night if it comes off, and a long month if it does not.
        check: {score: good-thing, vs: 13}
        success:
          text:
            - "{actor raises} on nothing at all, with the calm of one who has been looked at by a tanker. Key and ham."
            - "{actor loses} three hands stupidly and the fourth not at all. The pilots applaud, and carve the ham."
          set: gallery
          tick: spirits 2
        failure:
          text: It turns out that above ten thousand feet, sevens are wild. You are allowed to keep your trousers.
          tick: spirits -1
      - do: Drink their engine cleaner
        words: [booze, mug, swig, chug, moonshine, contest]
        command: drink
        hint: The key to anyone who can finish a mug and say "Ticonderoga".
        check: {score: big-and-dumb, vs: 13}
        success:
          text: "{actor says} it perfectly, some time later, to a fire bucket. The pilots carry the key out on a cushion."
          set: gallery
          tick: spirits
        failure:
          text: "{actor gets} as far as \"Tic\", and {actor:is} found by the provosts, saluting a hose."
          effect: {who: actor, morale: -1}
          tick: provost
      - do: Ask who they have lost
        words: [sixth, empty-chair, dead, mourn, friend]
        command: lost
        when: not remembered pilots-friend
        hint: It will take an hour. They might bring the key themselves.
        text: Nobody has ever asked. They keep theirs in a flying boot. They will see you in the Gallery.
        set: [gallery, guests]
        tick: hours
    to: night
    things:
      pilots:
        words: [dealer, players, pilot]
        text: >-
          Five, in flying socks. They have the infantry's way of sitting where they can see the
          door.
      pot:
        words: [key, ham, credits, cards, game, stretcher]
        text: >-
          Ninety credits, a ham and a silver key. You watch two hands, and the same cards win one
          and lose the other.
      chair:
        words: [sixth chair, hand, empty chair, boot, flying boot]
        text: >-
          One place is dealt in every time and never bets. A flying boot stands under it, and chinks
          when the deck shakes.
        finds:
          learn: Ticonderoga's drop-ship pilots keep the tags of their dead in a flying boot.
      mug:
        words: [engine cleaner, drink, jug, cleaner]
        text: It is clear, and has taken the pattern off the inside of the mug.
    talk:
      - who: pilots
        words: [rules, game, cards]
        say: '"It''s perfectly simple," says the dealer. "What height would you say we were at?"'
      - who: pilots
        words: [tin, reading, chair, lost]
        say: >-
          The dealer hears the tin as you shift it, and stops dealing. "How many?" he says. "No, go
          on. We've all night."
      - who: pilots
        words: [sixth, empty, whose, hand, dealt]
        asked: yes
        say: >-
          "That's Bunny's," says the dealer. "Bunny's late." Nobody looks at the boot under the chair.
      - who: pilots
        words: [key, gallery, borrow, lend]
        asked: yes
        say: >-
          "It's in the pot," says the dealer. "Win it, drink for it, or give us a reason."
      - who: pilots
        words: [drink, cleaner, mug, safe]
        asked: yes
        say: >-
          "It's for engines," says the dealer. "You drink a mug and say the name of the station. That's
          all."
      - who: pilots
        words: [hole, boat, hit, happened]
        asked: yes
        say: >-
          "Plasma," says the dealer. "She's never been so well aired."
    clues:
      - learn: In Dead Stick, sevens are wild above ten thousand feet.

  booth:
    title: Three minutes
    notes: "A squadmate badly needs to call home. Tapping the admiral's line gives everyone a call, and risks the provosts."
    text:
      - >-
        A call home costs a month's pay a minute. The squad turns out its pockets and has enough for
        one, and without any discussion gives it to {mate}, whose father has been ill since the
        spring. The booth smells of other people's nerves. The operator says that the line to that
        part of the galaxy is reserved for good news.
      - >-
        It comes out, in the queue for the booths, that {mate} has a sister who was four at the
        recruiting office door and is seven today. Everybody's coins go into one helmet liner. They
        buy a minute of a small, cross face, frozen, with the word CONNECTING across it.
      - {when: squad < 2, text: The booth takes your coins and shows you a picture of a flag.}
    options:
      - do: Get the back off the booth
        words: [hack, rewire, patch, panel, admiral, tamper]
        command: rewire
        hint: It could be patched through the admiral's line, for everyone.
        check: {score: uplink, vs: 12}
        success:
          text: >-
            {actor crosses} two wires, and there is a kitchen, with rain on the window, and the news
            is good. Everybody gets a turn. You had forgotten that your own front door squeaks.
          tick: spirits 3
        failure:
          text: You are connected at once, with perfect clarity, to the Provost Marshal, in his bath.
          tick: provost
      - do: Sweet-talk the operator
        words: [charm, flirt, persuade, flatter, plead]
        command: operator
        hint: One call only. She has heard it all, but it is a slow night.
        check: {score: nice-boots, who: you, vs: 6}
        success: &through
          text: >-
            The picture clears. All is well, and they want to know if {mate} is eating. Behind
            {mate.them} the whole squad, unasked, is trying to look like a safe job.
          tick: spirits
        failure:
          text: She is sorry, caller. The minute runs out on the sound of somebody far away saying "Hello? Is it you?"
      - do: Hold the line until it clears
        words: [wait, stay, patient, hang-on, anthem]
        command: hold
        hint: An hour of the anthem, and it will go through.
        tick: hours
        also: [*through]
    to: night
    things:
      booth:
        words: [back, panel, screws, wires, telephone, phone]
        text: >-
          The back is held on by four screws. Two cables run in, a thin grey one and a fat one with
          gold braid.
      screen:
        words: [picture, face, connecting, flag]
        text: >-
          It flickers, and for a moment there is a corner of somebody's wallpaper. Then it thinks
          better of it.
      coins:
        words: [money, helmet liner, pay]
        text: Everything the squad has, including two buttons and a washer.
      operator:
        words: [voice, woman, exchange]
        text: >-
          Only a voice, with knitting needles going behind it. Nobody has asked her how she is since
          Tuesday.
    talk:
      - who: operator
        words: [call, line, connect]
        say: >-
          "I'm trying to connect you, caller," she says. "It does go through in the end, if people
          stay on. Most of them haven't the time."
      - who: mate
        words: [home, call, family]
        say: '"What do I say if they ask what it''s like?" says {mate}. "I''ll say the food''s good."'
      - who: operator
        words: [cost, price, money, minute, coins]
        asked: yes
        say: >-
          "A month's pay a minute, caller," she says. "The waiting is free."
      - who: operator
        words: [good news, reserved, bad news]
        asked: yes
        say: >-
          "It's for morale, caller," she says. "I can generally tell by the ring."
      - who: operator
        words: [how are you, knitting, name, yourself]
        asked: yes
        say: >-
          The needles stop. "Well," she says. "Since you ask. It's a sleeve."
    clues:
      - learn: The telephone booths on Ticonderoga share a duct with the admiral's private line.

  arrest:
    first:
      - {when: seen brig, set: irons, to: ledger}
      - to: brig

  brig:
    title: The brig
    notes: "They are arrested. A favour or a loophole frees them at once; taking the blame costs an hour. Next time it is irons."
    tick: provost -2
    text:
      - >-
        They come from both ends of the corridor, in white gloves. The brig is warm and dry, with a
        mattress each, and is the best accommodation the squad has had since enlisting. But the tin
        is on the desk, outside the bars, with a label on it. The Provost Sergeant says that next
        time it will be irons.
      - >-
        The charge sheet has had to be continued on the back. You are put in a cell with a drunk
        navigator who wants to know where he is. The Provost Sergeant stands your tin on a shelf
        marked SCRAP, promises you irons if he sees you again, and unwraps a sandwich.
    options:
      - do: Call in your favour with Fleet
        words: [friend, pull-strings, phone, contact, owed]
        command: favour
        when: favour
        hint: Out at once, with a clean sheet. You will not have it later.
        text: The telephone rings. The Provost Sergeant stands up to listen to it. He even gives you the sandwich.
        clear: favour
        tick: provost -2
      - do: Find the flaw in the charge sheet
        words: [loophole, lawyer, legal, technicality, error, regulations]
        command: flaw
        hint: Out at once if there is one. Nobody loves a barrack-room lawyer.
        check: {score: learned, vs: 13}
        success:
          text: "{actor points} out that the form is for personnel, and that Fleet lists you as cargo. You are released as damaged."
        failure:
          text: There is a flaw. He thanks you, and types the whole thing again with one finger.
          tick: [hours 2, spirits -1]
      - do: Say that it was all you
        words: [confess, blame, responsibility, fault, admit]
        command: confess
        hint: An hour, and you will feel it. The squad will not forget.
        text: You scrub the guardroom with a nailbrush. When you come out they are all sitting on the step, with the tin.
        effect: {morale: -1}
        set: trouble
        tick: hours
    to: released
    things:
      sergeant:
        words: [provost sergeant, provost, sandwich, gloves]
        text: >-
          He types with one finger and believes in the forms. He stands up whenever the telephone
          rings.
      sheet:
        words: [charge sheet, charges, form, desk, label, shelf]
        text: >-
          You can read it upside down. It is headed PERSONNEL, and you have never travelled as that
          in your life.
        finds:
          edge: 1
      cell:
        words: [bars, mattress, mattresses, brig]
        text: Warm, dry and sprung. There is a pillow, and it has a case on it.
      navigator:
        words: [drunk, prisoner, cellmate]
        text: A Fleet navigator, in one shoe, is taking a bearing on the light bulb.
    talk:
      - who: sergeant
        words: [tin, release, irons]
        say: >-
          "I don't need all of you," says the Provost Sergeant. "I need one name and a clean floor.
          Or a call from upstairs."
      - who: navigator
        words: [where, hello]
        say: '"Don''t tell me," says the navigator. "I want to work it out."'
      - who: sergeant
        words: [charge, charges, what for, done]
        asked: yes
        say: >-
          "Being infantry, with aggravations," says the Provost Sergeant. "It's all on the sheet."
      - who: sergeant
        words: [how long, out, bail, fine, ship]
        asked: yes
        say: >-
          "Until it's dealt with," says the Provost Sergeant. "I don't know anything about ships."
      - who: sergeant
        words: [scrap, shelf, label, tags, melt]
        asked: yes
        say: >-
          "It goes out with whoever goes out," says the Provost Sergeant. "I've not opened it. I did
          shake it, and I wish I hadn't."
    clues:
      - learn: Fleet lists troopers as cargo, and its charge sheets apply only to personnel.

  released:
    first:
      - {when: evening, to: night}
      - to: day

  # The Reading

  gathering:
    title: Somewhere decent
    notes: "They meet in the Gallery if they have the key. A young provost interrupts; he has lost a sister, and would join if asked."
    goal: Say the names
    also:
      - first:
          - when: gallery
            tick: spirits
            text:
              - >-
                The Star Gallery has no lamps and needs none. The window goes under your feet. Out there,
                too small to pick out, is every place the squad has ever left anybody.
              - >-
                The key turns, and you walk out into the middle of the stars. People take their caps off.
                Somebody finds a Fleet cushion, and you put the tin on it.
          - text:
              - >-
                It is the laundry, in the end. You turn off the driers and stand the tin on a basket. It
                is warm, at least, and smells like being small.
              - >-
                The best you can find is a landing on the back stairs, with a porthole the size of a
                plate. People sit on the steps. Every so often a star goes by.
      - when: bascombe or guests or met
        text:
          - {when: bascombe and guests, text: "Fleet comes, bareheaded. Behind them, clanking and swearing, Bascombe has walked."}
          - {when: bascombe and not guests, text: "There is a slow clanking outside, and swearing. Bascombe has walked."}
          - {when: guests and not bascombe, text: "Some of Fleet have come, and do not know what to do with their hats."}
          - "{flame?} slips in last, still in dancing shoes."
      - text:
          - Then a torch comes round the door. It is a provost, about nineteen, on his rounds.
          - You are about to begin when a young provost looks in and asks if this is a meeting.
    options:
      - do: Ask if he has anyone for the list
        words: [invite, join, include, lost, names]
        command: invite
        hint: Most people have. If not, it is an unlawful assembly.
        check: {score: follow-me, who: you, vs: 10}
        success:
          text: He switches off the torch. "My sister," he says. "She was one of yours." Room is made.
          tick: spirits
        failure:
          text: He says that he is not allowed to have anyone, on duty, and goes away to write it down.
          tick: provost
      - do: Tell him it is a class
        words: [lie, bluff, lecture, training, lesson, feet]
        command: class
        hint: Compulsory, on feet. He might even log you as good conduct.
        check: {score: good-thing, vs: 10}
        success:
          text: "{actor asks} him to stay and be the example. He remembers that he is wanted elsewhere."
          tick: provost -1
        failure:
          text: He has done the class, and asks a question about it.
          tick: provost
      - do: Wait until he goes off watch
        words: [stall, outwait, relief, shift, stare]
        command: outwait
        hint: No trouble, and an hour nearer sailing.
        text: You all look at him until his relief comes, who is older, and sees the tin, and shuts the door.
        tick: hours
    to: reading
    things:
      provost:
        words: [young provost, torch, boy, guard]
        text: >-
          About nineteen. Under the white collar is a bootlace, with an infantry tag on it that is
          not his.
        finds:
          learn: A young provost on Ticonderoga wears an infantry tag under his collar.
      room:
        words: [gallery, star gallery, window, stars, laundry, landing, porthole, cushion, basket,
                driers]
        text:
          - when: gallery
            text: >-
              Stars above, ahead and underfoot. People are walking on the glass as if it were
              somebody's bed.
          - >-
            It is not what you had in mind. But it is out of the way, and the squad has started
            wiping its feet.
      company:
        words: [squad, people, guests, fleet]
        text: They have all washed. Nobody told them to.
      bascombe:
        words: [sergeant, sarge, legs]
        text: She is grey with the effort, and has refused a chair twice.
        when: bascombe
    talk:
      - who: provost
        words: [meeting, reading, tin]
        say: >-
          "Only, more than five is an assembly," he says. He is looking at the tin. "Is that what I
          think it is?"
      - who: bascombe
        when: bascombe
        words: [walk, legs, reading]
        say: >-
          "Four hundred and six steps," says Bascombe. "Get on with it, before I have to do them
          again."
      - who: provost
        words: [tag, bootlace, collar, whose, sister]
        asked: yes
        say: >-
          His hand goes to his collar. "It's not regulation," he says. "I'm on duty. Nobody's ever
          asked."
      - who: provost
        words: [report, trouble, arrest, allowed, stay]
        asked: yes
        say: >-
          "I have to put something," he says. "I've not decided what I've seen."
    clues:
      - learn: The young provost on Ticonderoga's night rounds lost a sister in the infantry.

  reading:
    title: The Reading
    notes: "The names are read. Oranges and mail give better ways to do it. Spirits won here count towards the ending."
    text:
      - >-
        The lid is stiff, as it always is. The tags have got tangled, as they always do, and it takes
        a minute to get them apart and lay them in a row. They are just the same as the one round
        your neck, but cold. The squad makes a ring, and leaves gaps in it.
      - >-
        Nobody calls for quiet. People who have been shouting for twelve hours do up their top
        buttons. You open the tin, which still smells faintly of toffee, and there they all are,
        taking up so little room.
    also:
      - when: plate or oranges
        text:
          - {when: plate and oranges, text: "The brass plate goes round one way, and the oranges the other."}
          - {when: plate and not oranges, text: "The brass plate goes round, and everybody finds one name with a thumb."}
          - Somebody digs a nail into an orange, and the whole room smells of Earth.
    options:
      - do: Read the names yourself
        words: [recite, myself, roll-call, aloud, tags]
        command: read
        when: not oranges
        hint: It is the custom. The hard part is getting to the end.
        check: {score: nerves, who: you, vs: 10}
        success: &read
          text:
            - when: losses
              text: >-
                After each name somebody answers "Here", so that the roll comes out right. You reach
                {late?.full}, and everybody answers at once.
            - >-
              After each name somebody answers "Here", so that the roll comes out right. The last is
              {pal}, who sang flat and shared everything, and everybody answers at once.
          tick: spirits 2
        failure: &dried
          text:
            - when: losses
              text: You get as far as {late?}, and your throat shuts. They wait. In the end the tag goes round from hand to hand.
            - You get as far as {pal}, and your throat shuts. They wait. In the end the tag goes round from hand to hand.
      - do: Share the oranges, then read
        words: [fruit, peel, eat, distribute, pass round, hand out, segments, feast]
        command: read
        when: oranges
        hint: One is peeled for the tin. It is easier with something in your hands.
        check: {score: nerves, who: you, vs: 10, dice: 1}
        success: *read
        failure: *dried
      - do: Read out the unclaimed mail
        words: [letters, post, envelopes, postcards, letter, correspondence, sack, message]
        command: letter
        when: mail
        hint: Somebody wrote to the dead. It could help, or be too much.
        check: {score: learned, vs: 12}
        success:
          text:
            - when: losses
              text: >-
                {actor reads} it in a plain voice. It is to {late?}, and mostly about a boiler. It
                ends, "I am glad you have such nice friends." Then you say the names.
            - >-
              {actor reads} it in a plain voice. It is from {pal}'s mother, and mostly about a boiler.
              It ends, "I am glad you have such nice friends." Then you say the names.
          tick: spirits 2
        failure:
          text: It begins, "Not long now." Nobody can hear any more, and the names are got through quickly.
      - do: Have everyone tell a story
        words: [memories, reminisce, anecdote, remember, tales]
        command: stories
        hint: A tag each. It takes an hour, and the ship sails at the twelfth.
        text:
          - when: losses
            text: >-
              {mate} draws {late?}, and brings out {late?.keepsake}, and tells a story so unsuitable
              that people have to lie down. For an hour the squad is at full strength.
          - >-
            Somebody does {pal}'s walk. Somebody else does {pal} explaining the goat to the colonel.
            You laugh until it hurts in the other way, and for an hour the squad is at full strength.
        tick: [hours, spirits]
      - do: Sing
        words: [hymn, tune, chorus, verse, anthem, ballad, melody, singing]
        secret: [sing, song, hum, harmonica, music]
        text: You say the names, and then start the one about the girl on Ceres, slowly. It turns out to be a hymn.
        tick: spirits 2
    to: recall
    things:
      row:
        words: [names, chains, newest tag]
        text: >-
          They lie in the order in which they came. The old ones have worn each other smooth, and
          the newest is still sharp at the edge.
      ring:
        words: [squad, gaps, circle]
        text: >-
          The gaps are the right sizes. Somebody has started humming without knowing it, and would
          only need a lead to sing.
      plate:
        words: [brass, brass plate]
        text: It is warm from going round. Every name is spelled right.
        when: plate
      oranges:
        words: [orange, peel]
        text: Nobody wants to be the first to eat. They are holding them in both hands.
        when: oranges
      letter:
        words: [mail, envelope]
        text: It is addressed in careful capitals, and has been opened only by the Censor.
        when: mail
    talk:
      - who: mate
        words: [names, read, ready]
        say: >-
          "Take it slowly," says {mate}. "If you stick, we'll wait. We're not going anywhere they
          aren't."
      - who: mate
        words: [here, answer, gaps, ring, order]
        asked: yes
        say: >-
          "You say the name, and one of us says 'Here'," says {mate}. "Oldest first. The gaps are where
          they'd stand."

  recall:
    first:
      - {when: provost >= 4, text: They have the decency to wait outside until you have finished., to: ledger}
      - {when: hours >= 12, to: adrift}
      - to: gate

  gate:
    title: All aboard
    notes: "The last inspection. Smuggling the crate or singing can fill Provost, and undo the whole leave."
    goal: Get back aboard
    text:
      - >-
        The {ship} is taking on ammunition and infantry, in that order. The same provost is on the
        barrier, at the far end of the same shift, with a list of the night's complaints. He runs a
        finger down it, and then looks along the squad, one face at a time.
      - >-
        Morning is switched on. At the dock a recorded voice hopes that you have enjoyed your stay
        and reminds you that it was a privilege. Between you and the {ship} is a trestle table, and
        behind it a provost, snapping on a fresh glove.
    options:
      - do: Walk the crate through
        words: [smuggle, contraband, sneak, box, bluff]
        command: crate
        when: crate
        hint: Keep it for the next drop. If he looks inside, that is serious.
        check: {score: good-thing, vs: 10}
        success:
          text: "{actor has} put a cap on it, and {actor:says} that it has had a heavy night. He waves you all through."
          set: smuggled
          tick: spirits
        failure:
          text: It clinks. He asks what it is, and you realise that you never looked.
          tick: provost 2
      - do: Go aboard singing
        words: [song, chorus, chant, anthem, tune]
        command: sing
        when: not crate
        hint: End on a high note. It is, strictly, a disturbance.
        tick: provost
        check: {score: follow-me, vs: 11}
        success:
          text: "{actor starts} it, and the next squad takes it up, and by the last verse so have the cranes."
          tick: spirits
        failure:
          text: It is too early, and too high. It dies in the second line, and he writes down the words.
      - do: Show him yesterday's form
        words: [papers, paperwork, declaration, documents, receipt]
        command: form
        when: declared and not crate
        hint: Your papers are in order. He may even remember you.
        text: '"Personnel, other," he reads. "Did they have a good time?" You say that they did. He salutes the tin.'
        tick: spirits
      - do: Turn out your pockets and go quietly
        words: [submit, comply, empty, search, surrender]
        command: quietly
        when: not declared or crate
        hint: No more trouble. Anything doubtful stays on the dock.
        text:
          - He takes two spoons and a piece of the tree, and lets you go.
          - You file through with your eyes front, leaving a small heap of Fleet property behind you.
    to: ledger
    things:
      provost:
        words: [guard, glove, gloves]
        text:
          - when: provost >= 3
            text: >-
              He has been on his feet for twelve hours, and he knows your faces now. One more thing
              would do it.
          - He has been on his feet for twelve hours, and would like nothing else to happen.
      list:
        words: [complaints, table, trestle, barrier]
        text:
          - when: provost >= 2
            text: The night's complaints, in order. You recognise a good many.
          - The night's complaints, in order. You are hardly on it.
      ship:
        words: [troopship, dock, gangway, cranes]
        text: >-
          The {ship} is streaked with rust and smells of feet from here. It is odd how much it looks
          like home.
      crate:
        words: [box, unmarked crate]
        text: It is about the size of a small trooper, sitting down. It still clinks.
        when: crate
    talk:
      - who: provost
        words: [leave, complaints, aboard]
        say: '"Enjoy your stay?" he asks. "Think carefully."'
      - who: provost
        words: [list, complaint, trouble, search]
        asked: yes
        say: >-
          "I have a tree, a carpet and some noise," he says. "I am seeing who they fit."
    clues:
      - learn: >-
          Ticonderoga's provosts count singing at the dock as a disturbance, and add it to the
          night's total.

  adrift:
    title: Adrift
    notes: "The ship is casting off. They run, take the freight chute, or spend a favour to hold her."
    tick: [spirits -2, provost]
    goal: Get back aboard
    text:
      - >-
        The hooter goes again. It is the {ship}, eleven decks down, casting off in six
        minutes. Missing a troopship is called desertion, and the form for it is very short.
      - >-
        You are putting the lid back on the tin when the loudspeakers read out the squad's number,
        followed by the word "final". The {ship} is on the other side of the station, taking in her gangway.
    options:
      - do: Run for it
        words: [sprint, dash, race, hurry, carpet]
        command: run
        hint: On the carpet, with nothing but the tin. Late means a charge.
        check: {score: get-out, vs: 13}
        success:
          text: "{actor sets} the pace, and Fleet goes over like skittles. You jump the last yard in a body, howling with joy."
          tick: spirits
        failure:
          text: They have to put the gangway out again. The captain comes down personally to watch.
          tick: [provost, spirits -1]
      - do: Go down the freight chute
        words: [slide, cargo, shaft, dive, jump]
        command: chute
        hint: Sure to get you there, luggage and all. It is not padded.
        text: You arrive in the hold at forty miles an hour, on top of the potatoes, and are signed for.
        effect: {who: everyone, hurt: 1D}
        tick: spirits -1
        first: [{when: crate, set: smuggled}]
      - do: Ask your friend in Fleet to hold her
        words: [favour, delay, call, stall, phone]
        command: favour
        when: favour
        hint: It uses up the favour. You could stroll.
        text: The {ship} develops a fault in a small light. You are driven to her in the admiral's buggy, waving.
        clear: favour
        tick: provost -1
        first: [{when: crate, set: smuggled}]
    to: ledger
    things:
      chute:
        words: [freight chute, hatch]
        text: >-
          It goes straight to the hold, and takes anything you can push into it. The label says NOT
          FOR EGGS.
      carpet:
        words: [corridor, stairs, decks]
        text: By the lino it is nine minutes. By the carpet it might be five, carrying nothing.
      loudspeakers:
        words: [loudspeaker, hooter, speaker]
        text: There is one at every corner, and they all know your number.
    talk:
      - who: loudspeakers
        words: [wait, ship, hold]
        say: >-
          "Passengers who miss the {ship}," says the loudspeaker, "are reminded that they will be
          shot."
      - who: mate
        words: [make it, how far, quickest, time, chute]
        asked: yes
        say: >-
          "Eleven decks, six minutes," says {mate}. "The potatoes do it in one."

  ledger:
    also:
      - {when: killing, set: trouble, clear: favour}
      - {when: provost >= 4, set: [irons, trouble], clear: smuggled}
      - {when: favour, remember: fleet-favour}
      - {when: not favour, forget: fleet-favour}
      - {when: trouble, remember: fleet-trouble}
      - {when: not trouble, forget: fleet-trouble}
      - {when: smuggled, remember: contraband}
      - {when: irons, forget: contraband}
      - {when: courting, remember: sweethearts}
      - {when: not courting, forget: sweethearts}
    first:
      - {when: killing, to: inquiry}
      - {when: provost >= 4, to: in-irons}
      - {when: spirits >= 12 and plate, to: and-others}
      - {when: spirits >= 12, to: good-leave}
      - {when: spirits >= 8, to: sore-heads}
      - to: flat

  # Endings

  and-others:
    title: And others
    notes: "Spirits are high, and their plate hangs on Fleet's wall."
    ending: success
    text:
      - >-
        The plate went up while nobody was looking, at the far end of Fleet's wall, at about the height
        of a knee. It is reported at once. An order is made out for its removal and sent to Chief
        Artificer Mott, who has a great deal on. Next time you pass through, there are thirty more
        beside it, from other squads, and somebody has been polishing them.
      - >-
        Four screws, thirty seconds, and the squad standing round it in a casual manner. As the
        {ship} backs away you try to work out which lit window is the memorial wall. They are in
        there, in brass, among the admirals, indoors for good. The tin weighs the same. It is easier
        to carry.
    also: &loose-ends
      - text:
          - when: engaged
            text: "{flame?} flies the morning patrol with a grenade pin on one finger, and rolls the boat for {lover}."
          - when: courting and met and not engaged
            text: "{lover} stays at the porthole until the station is a dot, and then stays for the dot."
          - when: courting and not met
            text: "{lover} never did get to see {flame?}, and has started a letter, and says that it is fine."
      - text:
          - when: favour and not trouble
            text: A Fleet signal follows you out, unsigned. It says IF YOU NEED ANYTHING.
          - when: trouble
            text: Somewhere on the station an officer is writing down your squad's number, and underlining it.
      - when: smuggled
        text: The crate goes under a bunk, where it clinks whenever the ship turns.

  good-leave:
    title: A good leave
    notes: "Spirits reach 12. The squad is the better for it."
    ending: success
    text:
      - >-
        Nobody has slept, nobody has a credit, and somebody is wearing a commander's hat. The squad
        lies about the troop deck telling each other what happened, and it is already better than it
        was. You hand the tin on to the next in turn. "Hard act to follow," they say, and put it on
        the shelf where it can hear.
      - >-
        FedNet reports that the troops on Ticonderoga spent their leave in study and were eager to
        return. On the {ship} the lights go out, and for once nobody shouts in their sleep. There
        will be a drop on Thursday. You find that you would not want to make it with anybody else.
    also: *loose-ends

  sore-heads:
    title: Sore heads
    notes: "Spirits reach 8. The names were said, at least."
    ending: partial
    text:
      - >-
        It was not the leave you planned. It was mostly stairs. But the names got said, and everybody
        who went ashore has come back, which cannot be said of most places you take them. Somebody
        has left a boiled sweet on your bunk, by way of thanks.
      - >-
        The squad agrees that it has had worse, and spends some time establishing when. You put the
        tin back on its shelf. There were things you meant to get for them, and you tell them so,
        quietly. Next time. They are good at waiting.
    also: *loose-ends

  flat:
    title: Glad to be back
    notes: "Spirits are under 8. The Reading was only a list."
    ending: failure
    text:
      - >-
        The squad is in its bunks before the {ship} has cast off, facing the wall. Nobody blames you,
        and they take turns to come and say so. At the morning briefing there is a planet with a
        great many bugs on it, and a general feeling that it will make a change.
      - >-
        Twelve hours, and what you chiefly saw of Ticonderoga was the side of it that says no. The
        names were said. It sounded like a list. Later you hear somebody get up in the dark, take
        down the tin, and go through them again, properly.
    also: *loose-ends

  in-irons:
    title: Returned with thanks
    notes: "The provosts send them back in chains."
    ending: failure
    text:
      - >-
        You are delivered to the {ship} in a chain, like paper dolls, with a bill. The squad is
        barred from Ticonderoga for ninety-nine years. Down in the cells somebody starts tapping on
        a pipe, and it takes you a moment to read it. It is the names.
      - >-
        The Provost Marshal has looked for the worst punishment in his power, and has sent you back
        to the infantry. You go up the gangway in irons, to an ovation from the troop decks. The tin
        follows a week later, in an evidence bag, with a dent in it.

  inquiry:
    title: Only a shirt
    notes: "An officer is killed, and there is no Reading."
    ending: failure
    text:
      - >-
        The pianist is the last to notice. You have all got so used to things that get up again. The
        inquiry finds that the officer fell, since troopers are needed on Thursday, and the squad is
        shipped out under guard. There is no Reading. In the machine shop, somebody starts cutting
        a new plate.
      - >-
        Somebody says to stop fooling, and then says it again. Afterwards there is a flogging, and a
        letter to write, and no more leave. You learn that the officer had a brother in the infantry.
        Nobody knows whether that name belongs in the tin, and nobody can stop thinking of it.

  unclaimed:
    title: Lost property
    notes: "Nobody returns for the tin."
    ending: failure
    text: The {ship} sails without you. A toffee tin is kept at the barrier for the usual ninety days.

complications:

  corridors:
    - text: >-
        A school party is being shown the war. Their teacher asks whether one of you would tell the
        children what a bug is really like.
      options:
        - do: Do the noise, and the legs
          words: [imitate, impression, act, mime, perform, screech]
          command: legs
          hint: The squad can be the back half. It may be too good.
          check: {score: evasion, vs: 11}
          success:
            text: "{actor dies} three times, by request. A small girl awards the squad a sticker."
            tick: spirits
          failure:
            text: It is extremely lifelike. Eleven children and a provost have to be coaxed out of the tree.
            tick: provost
        - do: Tell them to study hard
          words: [school, homework, advice, lecture, career]
          command: study
          hint: Dull, and the teacher has a provost escort.
          text: You say that Fleet is a fine career, and mean it. The teacher puts in a word for you.
          tick: provost -1
    - text: >-
        A trolley drops a tray, with a sound like claws on rock. When you look round, {mate} is under
        a bench with no rifle, aiming it. People have stopped to stare.
      options:
        - do: Get under the bench too
          words: [join, crawl, beside, lie-down, company]
          command: bench
          hint: It will take an hour, and it will work.
          text: One by one the whole squad joins you. You lie there, covering the gift shop, until {mate} says that it looks clear.
          tick: [hours, spirits]
        - do: Talk {mate} out
          words: [coax, calm, reassure, soothe, comfort]
          command: talk
          hint: Quick, with the right words.
          check: {score: follow-me, who: you, vs: 8}
          success:
            text: You report one tray, dead. {mate} laughs, shakily, and takes your hand up.
            edge: 1
          failure:
            text: "{mate} comes out, says that it was a bootlace, and is not seen to smile again that day."
            tick: spirits -1
    - text: >-
        A tattooist with a folding stool offers a squad rate. His samples include a skull, a heart,
        and DEATH BEFORE DISHONER.
      options:
        - do: All get one, and check his spelling
          words: [tattoo, ink, skull, heart, needle]
          command: tattoo
          hint: It is for life, however long that is.
          check: {score: learned, vs: 12}
          success:
            text: "{actor stands} over him with a pencil. It is a small toffee tin, on the shoulder, and it is perfect."
            tick: spirits
          failure:
            text: You are now, all of you, permanently, in the MOBILE INFANCY.
            edge: -1
        - do: Get your boots done instead
          words: [polish, shine, shoeshine, brother]
          command: boots
          hint: His brother does boots. It might open a door tonight.
          text: There turns out to be black under there. You keep catching sight of yourself in them.
          set: smart
    - text: >-
        A very small ensign stops the squad for walking on the carpet, and gets out a notebook. It is
        new. You are going to be the first thing in it.
      options:
        - do: Salute him, one at a time
          words: [attention, mock, prank, file-past]
          command: salute
          hint: He has to return every one. You can go round again.
          check: {score: nice-boots, vs: 10}
          success:
            text: On the fourth lap his arm gives out. {actor thanks} him for his example.
            tick: spirits
          failure:
            text: He notices the same face going by, and turns out to have very neat handwriting.
            tick: provost
        - do: Apologise to the carpet
          words: [sorry, apologize, grovel, apology, lino]
          command: apologise
          hint: It costs only pride.
          text: He lets you off with a talk. You go on along the lino, in file.
          edge: -1
    - when: remembered colony-lost
      weight: 6
      text: >-
        Refugees are camped along this corridor, and you know the mud on their boots. A woman is
        showing everyone a photograph. She sees your badges, and comes over.
      options:
        - do: Tell her the truth
          words: [honest, admit, break-news, dead, photograph]
          command: truth
          hint: She may thank you. It will not be easy to say.
          check: {score: nerves, who: you, vs: 8}
          success:
            text: She listens to all of it. Then she writes a name on a luggage label, and asks if there is room in your tin.
            tick: spirits
          failure:
            text: You hear yourself say that it was very quick. She thanks you, and shows the photograph to the next person.
            tick: spirits -1
        - do: Stay and help with the forms
          words: [paperwork, assist, cabin, families, fill]
          command: forms
          hint: An hour. It is something you can do.
          text: You get six families a cabin. It does not make you even, but you can look at each other again.
          tick: [hours, spirits]
    - when: losses
      weight: 3
      text: >-
        A cobbler runs out of his booth at the sight of your badges. He has had a pair of dancing
        shoes ready since last leave, paid for, in the name of {late?}.
      options:
        - do: Tell him, and take the shoes
          words: [truth, dead, accept, collect, break-news]
          command: shoes
          hint: They are about your size. It will feel strange.
          text: Nobody knew that {late?} danced. They pinch a little, and you stand straighter in them.
          set: smart
        - do: Say {late?} will call for them
          words: [lie, pretend, later, leave, fib]
          command: leave
          hint: Let there be one place where it has not happened.
          text: He puts them back in the window. The squad walks past it twice more that day, not by the shortest way.
          effect: {points: 1}

  small-hours:
    - text: >-
        You are one short. {mate} is found at the freight dock, looking at an ore boat that leaves
        for home in ten minutes with its hatch open. "I'm only looking," {mate.they says}.
      options:
        - do: Say that you would miss {mate.them}
          words: [persuade, stay, plead, need, convince]
          command: miss
          hint: It is true, and not the sort of thing one says.
          check: {score: follow-me, who: you, vs: 9}
          success:
            text: '"Don''t be disgusting," says {mate}, and blows {mate.their} nose, and picks up {mate.their} cap.'
            tick: spirits
          failure:
            text: It comes out as a remark about the rota. It takes a dock sentry to bring {mate} away.
            tick: provost
        - do: Sit down and look at it too
          words: [watch, wait, join, company, beside]
          command: sit
          hint: The boat is running an hour late.
          text: You watch it all the way out. "Ugly ship," says {mate}, and walks back with you, arm in arm.
          tick: [hours, spirits]
    - text: >-
        {mate} rejoins the squad walking carefully, with the admiral's cat down {mate.their} tunic.
        It followed {mate.them}, apparently. It holds the rank of lieutenant.
      options:
        - do: Hand it in
          words: [return, surrender, provosts, give-back, guardroom]
          command: hand-in
          hint: The provosts have been searching since noon.
          text: The guardroom weeps with relief. The cat looks back at you like an officer betrayed.
          tick: provost -1
        - do: Keep it for the evening
          words: [stroke, pet, adopt, cuddle, hide]
          command: keep
          hint: Nobody here has stroked anything for a year. It will be missed.
          text: It goes from lap to lap, purring like a boat. Hard people are heard to call it Mister Whiskers, sir.
          tick: [spirits, provost]
    - text: >-
        A Fleet cook is sitting on the stairs with her head in her hands. She has six hundred
        breakfasts to make, and the oven has locked her out.
      options:
        - do: Have a look at the oven
          words: [fix, repair, help, unlock, hack]
          command: oven
          hint: Cooks know everybody. Ovens have alarms.
          check: {score: uplink, vs: 11}
          success:
            text: "{actor hits} it where one hits a comm pack. She makes you all toast, and says her brother is a captain."
            set: favour
            tick: spirits
          failure:
            text: It declares an emergency and fills the galley with foam.
            tick: provost
        - do: Wish her luck
          words: [decline, leave, sympathise, goodbye, move-on]
          command: luck
          hint: You have troubles of your own.
          text: She says that it is all right for some, off on their holidays.
    - text: >-
        Two provosts have been following you since the bar, stopping when you stop. One of them is
        pretending to read a fire extinguisher.
      when: provost >= 2
      weight: 3
      options:
        - do: Lose them in the ducts
          words: [vents, evade, escape, ditch, crawl]
          command: ducts
          hint: You have been down worse holes.
          check: {score: bug-hole, vs: 11}
          success:
            text: "{actor smells} out a way through. You can hear them for some time, calling to each other in the plumbing."
            tick: provost -1
          failure:
            text: You come out, backwards, in the guardroom.
            tick: provost
        - do: Take them to a lecture
          words: [bore, dental, hygiene, class, seminar]
          command: lecture
          hint: An hour on dental hygiene should shake them off.
          text: They are asleep by the molars. You tiptoe out.
          tick: [hours, provost -2]
    - text: >-
        {replacement} has been hanging back all night, and finally asks whether to wait outside
        during the Reading, not having known any of them.
      weight: 3
      options:
        - do: Give {replacement} the tin to carry
          words: [entrust, honour, bearer, hand-over, hold]
          command: tin
          hint: It is a large gesture. Not everyone may be ready for it.
          check: {score: follow-me, who: you, vs: 8}
          success:
            text: "{replacement} carries it like a full bowl. By the next corner somebody has thought of a nickname."
            tick: spirits
          failure:
            text: Somebody says "That's not yours," too fast, and is sorry, and it is too late.
            tick: spirits -1
        - do: Say that everyone comes
          words: [invite, welcome, include, attend, reassure]
          command: everyone
          hint: No fuss.
          text: '"We''d do it for you," you say. {replacement} looks comforted, and then thinks about it.'
          edge: 1
    - text: >-
        A photograph booth is standing open with one go left in it. It is built for two. The squad
        looks at it, and at each other.
      options:
        - do: Get everybody in
          words: [photo, picture, squeeze, cram, group, pile]
          command: squeeze
          hint: It is a matter of packing. The booth is Fleet property.
          check: {score: big-and-dumb, vs: 13}
          success:
            text: "{actor shuts} the curtain by main force. It is mostly ears. You will keep it for the rest of your life."
            tick: spirits
          failure:
            text: The booth goes over with everyone inside, and takes four clear pictures for the provosts.
            tick: provost
        - do: Use it to tidy yourself up
          words: [mirror, comb, groom, hair, smarten]
          command: tidy
          hint: There is a mirror, and a comb on a chain.
          text: You had not seen that face for a while. With a parting, it could be anybody's.
          set: smart

  setbacks:
    - text: A provost across the way licks his pencil.
      tick: provost
    - text: It ends with everybody in the wrong lift, which is an express.
      tick: hours
    - text: Some Fleet ratings saw the whole thing, and do an impression of it.
      tick: spirits -1
