title: First Contact
game: brutal
blurb: Six diplomats went aboard an alien ship. Fetch them, and try not to give offence.
briefing: >-
  An alien ship is circling {giant}, sending what the Ministry of Friendship calls a welcome. Six
  diplomats went aboard three days ago and have stopped answering. Bring back the Ambassador and the
  diplomatic bag before the ship's orbit fails. Harm as few aliens as possible.
truth: >-
  The welcome is a warning. The crew died centuries ago of the hive in their hold, and their last act
  was to aim the ship at the planet. The Ministry guessed as much. On most runs something tries to
  leave with the squad: inside the Ambassador, in the bag, or on the shuttle's hull. Each leaves
  signs, and time saved on the ship buys searches on the way home. Noise fills the Hive clock, which
  adds hivelings to the fights, and at half full costs a marine in the nest. Delay fills Orbit.
timeline:
  - "Three days ago the hive took the diplomats, and walled them into its nest."
  - "When the song stops, the hive hunts the squad. Every noise adds to its numbers."
  - "Once the Ambassador is cut down, the nest wakes. If Hive is half full, it carries a marine off."
  - "The hive chases them to the lock. When Orbit fills, the ship starts to burn and the shuttle is recalled."
  - "On most runs, something rides home in the Ambassador, in the bag or on the hull."
wipeout: no-survivors

setup: {gear: [motion-sensor, med-kit], android: yes}

details:
  giant: [Old Tallow, Bellwether, Saint Orrin, Great Amity]
  frigate: [Reassurance, Glad Tidings, Public Confidence, Kind Regards]
  commissioner: [Commissioner Merriweather, Commissioner Lovejoy, Commissioner Bright]

cast:
  envoy: {seems: "the Republic's Ambassador to the visitors",
    new: diplomat, pronoun: she, about: "The Ambassador, who has been three days in a wall.", wants: "To bring nothing home with her.", knows: "What happened to the delegation.", voice: "Gracious, and very calm."}
  aide: {seems: "the delegation's interpreter",
    new: civilian, pronoun: he, about: "The interpreter, who hid.", wants: "To get out unheard.", knows: "The song means keep away.", voice: "Whispers."}
  stray: {trait: [newborn, dreamer], about: The marine whom the hive takes alive.}
  sentry: {trait: [grumbler, short-timer], about: The marine who may be left to mind the lock.}

stats:
  blocks:
    # She has lasted three days by refusing to do otherwise, so she refuses death as an officer does.
    diplomat: {name: Diplomat, rank: Ambassador, race: officer, abilities: {wp: 4, cb: 1, lf: 3}, kit: civvies, menace: 0}
    queen: {name: Queen, race: queen, menace: 40}   # met at close quarters

clocks:
  hive:
    name: Hive
    size: 8
    about: >-
      How much of the ship has heard you. Noise adds to it. The higher it is, the more you will have to
      fight, and when it fills everything aboard is awake.
    full:
      when: not aboard and not roused
      text:
        - The whole ship creaks, like a bed when the sleeper turns over. They are all awake now.
        - A thin cry goes up, far below. It is answered from every deck, and then from this one.
      set: roused
  orbit:
    name: Orbit
    size: 12
    about: >-
      How far the alien ship has sunk. Every delay adds to it. When it fills, the ship touches the
      planet's air and the shuttle is ordered away.
    full:
      when: not aboard
      text:
        - The deck starts to shudder, and does not stop. The ship has touched the air of {giant}.
        - Your helmet plays a little tune. The time allotted for this rescue has now been enjoyed.

things:
  planet:
    words: [giant, gas giant, clouds, world, orbit]
    text: >-
      {giant} is all weather, with no ground under it. One of its smaller storms would hold every
      world you have heard of.
  song:
    words: [notes, eleven notes, signal, singing, welcome, tune]
    text:
      - when: seen movement or seen interpreter
        text: You have the eleven notes by heart now. It is hard to see how anybody took them for a welcome.
      - >-
        Eleven notes, each lower than the last. Hum them, and you find that you are shaking your
        head.
  commissioner:
    words: [ministry, ministry of friendship, radio, official]
    text: >-
      {commissioner} has a warm, unhurried voice, and a pen that you can hear whenever somebody else
      is talking.
  pilot:
    words: [shuttle pilot]
    when: seen crossing
    text: >-
      She flies with her sleeves rolled and calls everything by its nickname. Her orders are taped to
      the dashboard, and she has folded the bottom line under.

talk:
  - who: commissioner
    when: not aboard
    words: [bag, diplomatic bag, treaty]
    say: >-
      "The bag is not to be opened, shaken or wondered about," says {commissioner}. "The Ambassador
      may be carried any way up."
  - who: pilot
    when: seen threshold and not aboard and not seen too-late
    words: [wait, orbit, time, shuttle, orders]
    say: >-
      "When that ship touches air, I'm ordered off," says the pilot. "I'm telling you now, while they
      aren't listening."
    learn: The shuttle has orders to leave as soon as the alien ship touches the air of {giant}.
  - who: envoy
    when: here envoy and not seen passenger
    words: [delegation, diplomats, others, names]
    say: >-
      "I chose the other five myself," says {envoy}. "I told them that it would be good for their
      careers."
  - who: envoy
    when: here envoy and not seen passenger
    words: [ministry, commissioner, knew, mission]
    say: >-
      "I was asked to bring my will up to date," says {envoy}. "They said it was routine. I have had
      nineteen postings, and it was not."
    learn: The Ministry of Friendship had {envoy} make her will before it sent her aboard.
  - who: envoy
    when: here envoy and here aide and not seen passenger
    words: [aide, interpreter, report, song]
    say: >-
      "{aide} told me what the song meant, and I told him to be constructive," says {envoy}. "I shall
      be saying sorry for some years."
    tie: envoy owes aide
  - who: envoy
    when: here envoy and fallen and seen after-nest and not seen passenger
    words: [dead, fallen, marines, cost]
    say: >-
      "I shall want the names of your dead," says {envoy}. "Not the numbers. I write my own letters."
      You tell her that there is nobody to write to. "Then I shall write to you."
    tie: envoy owes you
  - who: envoy
    when: here envoy and treaty and not seen passenger
    words: [queen, treaty, eggs]
    say: >-
      "Clear terms, and both sides understood them," says {envoy}. "Thirty years in the service, and I
      have never got one as good."
  - who: aide
    when: here aide
    words: [song, notes, negative, language]
    say: >-
      "The ninth note dips," whispers {aide}. "That's the 'not'. The Ministry's copy had been cleaned
      up, to take out the wobble."
    learn:
      id: song
      text: The aliens' eleven notes are a warning to keep away, and the Ministry was told so.
  - who: aide
    when: here aide and not seen cocoons
    words: [envoy, ambassador, hide, drain]
    say: >-
      "She pushed me into the drain," says {aide}. "Then she stood on the lid and started a speech, so
      that they'd go to her."
    tie: aide owes envoy
  - who: aide
    when: here aide and seen bridge
    words: [crew, captain, bridge]
    say: >-
      "All those nights I spent on their verbs," says {aide}. "I had a joke ready. I think they'd have
      liked it."
  - who: aide
    when: here aide and dead envoy
    words: [envoy, ambassador]
    say: >-
      "I keep putting it into the crew's language," says {aide}. "They had nine words for it. They
      must have needed them."
  - who: stray
    when: here stray and not seen headcount and not aboard
    words: [ship, outside, afraid, rear]
    say: >-
      "I don't mind going last," says {stray}. "You get to see everybody's lamps going on ahead. It's
      like a street."
  - who: stray
    when: here stray and seen specimen and not seen headcount and not aboard
    words: [hivelings, aliens, smell]
    say: >-
      "One of them looked at me," says {stray}. "I know they haven't got eyes. It was more as if it
      was choosing."
  - who: stray
    when: here stray and fetched
    words: [queen, rescue, egg]
    say: >-
      "She moved my hair out of my face," says {stray}. "So the egg could reach. I'd like to walk in
      the middle now, please."
    tie: stray trusts you
  - who: sentry
    when: here sentry and not seen inward
    words: [mission, diplomats, orders]
    say: >-
      "Six of them went in with a cake," says {sentry}, "and ten of us with flamers. Somebody upstairs
      has learned something since."
  - who: sentry
    when: here sentry and seen specimen and not posted and not aboard
    words: [lock, watch, shuttle]
    say: >-
      "I could have been minding the lock," says {sentry}. "I'd have moaned. I want you to know that I
      see that now."
  - who: sentry
    when: here sentry and posted
    words: [lock, watch, alone, radio]
    say: >-
      "I had you all on the radio," says {sentry}. "Every bit. Next time I'm coming, and you can leave
      somebody I don't like."
    tie: sentry trusts you
  - who: mate
    when: walled-in and seen cocoons
    words: [knocking, weld, sixth, diplomats]
    say: '"Five places in that wall," says {mate}. "They sent six. What did we weld in, back there?"'
  - who: mate
    when: not seen interpreter
    words: [song, notes, singing, signal, hear]
    asked: yes
    say: >-
      "It's the same eleven notes, and it never stops for an answer," says {mate}. "I don't say
      hello like that."
  - who: mate
    words: [clones, clone, same face, faces, vat]
    asked: yes
    say: >-
      "Same vats, same dozen faces," says {mate}. "You get used to it. It's only bad when you find
      one lying down."
  - who: mate
    when: not aboard
    words: [orbit, how long, time, falling, sinking]
    asked: yes
    say: >-
      "It's lower every time round," says {mate}. "When it touches air the shuttle leaves.
      Everything we stop for comes out of that."
  - who: mate
    when: seen specimen
    words: [weakness, weak, acid, blood, hivelings, creatures]
    asked: yes
    say: >-
      "Kill them a long way off," says {mate}. "Close to, they go first, and if you win they bleed
      on you."
  - who: mate
    when: not aboard
    words: [spooked, scared, afraid, nervous, frightened]
    asked: yes
    say: >-
      "It's the quiet," says {mate}. "Something this size ought to creak."
  - who: commissioner
    when: not aboard
    words: [reinforcements, backup, support, help, evacuate]
    asked: yes
    say: '"More marines would send quite the wrong message," says {commissioner}. "Ten is a visit."'
  - who: commissioner
    when: not aboard
    words: [few, harm, shoot, fire, rules, engagement]
    asked: yes
    say: '"As few as possible," says {commissioner}. "I have pencilled in none."'
  - who: envoy
    when: here envoy and seen attache and not seen passenger
    words: [bag, case, inside, treaty]
    asked: yes
    say: >-
      "I was told that it held the treaty," says {envoy}. "I was not given a key. I did think that
      odd, as I was to sign it."
  - who: envoy
    when: here envoy and carrier and not seen passenger
    words: [infected, egg, eggs, inside you, throat, hurt, feel]
    asked: yes
    say: >-
      "I slept for some of it," says {envoy}. "I should like to tell you no. Ask me again when there
      is a machine to ask."
  - who: envoy
    when: here envoy and not carrier and not seen passenger
    words: [infected, egg, eggs, inside you, throat, hurt, feel]
    asked: yes
    say: >-
      "I do not believe that anything touched me," says {envoy}. "But the attaché said so too. You
      must not take my word."
  - who: envoy
    when: here envoy and not seen passenger
    words: [happened, attack, taken, reception]
    asked: yes
    say: >-
      "I had got as far as 'on behalf of'," says {envoy}. "They came from above. I do not think that
      they were angry. We were simply delivered."
  - who: aide
    when: here aide
    words: [happened, attack, taken, diplomats, others]
    asked: yes
    say: >-
      "They were cutting the ribbon," whispers {aide}. "Then the ceiling came down in pieces, and
      the pieces had legs. Nobody was killed. They were so careful."
  - who: aide
    when: here aide
    words: [bag, case, attache]
    asked: yes
    say: >-
      "The attaché had it, on a chain," whispers {aide}. "I wasn't allowed to translate anything
      that he said to it."
  - who: aide
    when: here aide
    words: [numbers, how many, count]
    asked: yes
    say: >-
      "I counted feet going over," whispers {aide}. "I stopped at four hundred. Some may have been
      the same ones, coming back."
  - who: aide
    when: here aide
    words: [water, canteen, thirsty, hurt, brave, alive]
    asked: yes
    say: >-
      "I licked the pipe," whispers {aide}. "I'm all right. Please don't be kind to me yet, I shall
      make a noise."
  - who: commissioner
    when: seen specimen and not aboard
    words: [know, knew, known, before, sent, send, things, creatures, warn, warned]
    asked: yes
    say: >-
      "The Ministry is never surprised," says {commissioner}. "That is not at all the same as knowing.
      Do keep the channel clear for good news."
  - who: commissioner
    when: aboard
    words: [know, knew, known, before, sent, send, things, creatures, warn, warned]
    asked: yes
    say: >-
      "One hoped for the best," says {commissioner}, "and one made arrangements. You were the
      arrangements."
  - who: commissioner
    when: not aboard
    words: [inside, contents, what is in, ambassador's bag, important, case]
    asked: yes
    say: >-
      "Papers of state," says {commissioner}. "I have never looked, and I have been promoted four
      times."
  - who: commissioner
    when: not aboard
    words: [flamer, flamers, issue, issued, flamethrower, flamethrowers]
    asked: yes
    say: >-
      "In case the visitors should feel the cold," says {commissioner}. "We try to think of everything."
  - who: commissioner
    words: [song, translate, translated, translation, mean, means, notes]
    asked: yes
    say: >-
      "It was translated by a committee," says {commissioner}. "WELCOME won by a clear majority."
  - who: mate
    words: [flamer, flamers, issue, issued, flamethrower, flamethrowers]
    asked: yes
    say: >-
      "Nobody said," says {mate}. "But you don't give out flamers for something that you've never seen."
  - who: mate
    when: not seen attache
    words: [bag, ambassador's bag, diplomatic bag, contents]
    asked: yes
    say: >-
      "A treaty, they say," says {mate}. "I never knew paper to get its own rescue."
  - who: mate
    when: seen specimen
    words: [ministry, knew, know, lied, set up, commissioner]
    asked: yes
    say: >-
      "Look what they gave us to carry," says {mate}. "Somebody knew something."
  - who: mate
    when: seen waking
    words: [help, anything, do for, attache]
    asked: yes
    say: >-
      "There was nothing to be done for him but what he asked," says {mate}. "I've been over it."
  - who: pilot
    when: seen crossing
    words: [your name, yourself, flown, before, seen]
    asked: yes
    say: >-
      "I've flown you lot to nine receptions," says the pilot. "This is the first where I was told to
      keep the engine warm."
  - who: aide
    when: here aide
    words: [your name, job, yourself, who are you]
    asked: yes
    say: >-
      "{aide.full}, Third Interpreter," whispers {aide}. "The first two had colds. I thought that I was
      lucky."
  - who: aide
    when: here aide
    words: [crew, builders, built, whose ship, owners]
    asked: yes
    say: >-
      "Whoever wrote the signs had hands, and manners," whispers {aide}. "The things in the walls have
      neither. It isn't their ship."
  - who: envoy
    when: here envoy and not seen passenger
    words: [shoe, shoes, whose, barefoot, feet]
    asked: yes
    say: >-
      "I left one on a ceiling, I believe," says {envoy}. "The other did not seem worth keeping."
  - who: envoy
    when: here envoy and not seen passenger
    words: [know, knew, warned, danger, before, expect]
    asked: yes
    say: >-
      "I was told that they might be shy," says {envoy}. "If anybody knew more, it was not thought to be
      my department."
  - who: envoy
    when: here envoy and seen attache and not aboard
    words: [walk, run, legs, manage, keep up]
    asked: yes
    say: >-
      "I have stood through eleven coronations," says {envoy}. "Point me at the door."

scenes:

  # The long quiet

  briefing:
    title: A historic occasion
    notes: "They are sent for the Ambassador and her bag. A sentry gun costs Orbit; clumsy questions put a note on their file."
    goal: Find the diplomats
    text:
      - >-
        There is bunting in the hangar of the {frigate}. An alien ship has been found circling
        {giant}, singing, and three days ago six diplomats went aboard. They have been too busy to
        call. You are to fetch the Ambassador and her bag before its orbit fails, harming as few
        aliens as possible. The armoury is open (`buy`), and there is time for one errand.
      - >-
        "Nothing has gone wrong," says {commissioner}, who has woken ten marines to say so. Six
        diplomats have boarded an alien ship, which is sinking towards {giant}, and have been
        silent for three days. You will collect the Ambassador and her bag, and harm as few aliens
        as possible. The armoury is open (`buy`). You could fit in one errand.
    say:
      - '"How few is possible?" asks {professional}. It is written down that {professional.they} asked.'
      - '"New friends," says {believer}. "And they picked us to go."'
      - '"Flamers, for a reception," says {gallows}. "It must be that sort of pudding."'
      - '"It''s my first time outside," says {newborn}. "Is it always like this?"'
    random:
      - {set: carrier, weight: 3}   # it is inside the Ambassador
      - {set: packed, weight: 3}    # the Ministry's attaché put an egg in the bag
      - {set: clinger, weight: 3}   # one of them finds the shuttle
      - {set: clean, weight: 2}
    also:
      - random:
          - set: torpid             # the Queen is deep in her laying
          - set: watchful
    options:
      - do: Sign out a sentry gun
        command: gun
        words: [turret, requisition, autogun, forms, paperwork, apde]
        hint: It covers one corridor, once. The forms take an hour of Orbit.
        text: It comes in a crate marked GIFTS, and the quartermaster wants the crate back.
        effect: {give: apde}
        tick: orbit 2
      - do: Ask what is not in the briefing
        command: pry
        words: [clerk, secret, omitted, truth, hiding, rumours]
        hint: Clerks know things. They also report people who ask.
        check: {ability: cr, vs: 2}
        success:
          text:
            - when: packed
              text: >-
                A clerk lets {actor} see the manifest. The diplomatic bag went out empty, with a
                month's battery and a lining proof against acid. He slips you a mine, unasked.
            - >-
              A clerk lets {actor} see the news. The diplomats' obituaries were filed before they
              left, and yours are in draft. He slips you a mine, unasked.
          effect: {give: plasma-mine}
        failure:
          text: The clerk says what a good question it is, and asks {actor} how the name is spelt.
          set: noted
        tick: orbit
      - do: Launch at once
        command: launch
        words: [depart, board, shuttle, leave, immediately, set-off]
        hint: No extra kit. You will want the time at the other end.
        text:
          - The band is still unpacking when the hangar doors close on it.
          - You are strapped in before the Commissioner has finished waving.
    to: crossing
    things:
      bunting:
        words: [flags, hangar, band, decorations]
        text: >-
          It says WELCOME FRIENDS in gold. On the back, in case it is wanted, it says WE SHALL NOT
          FORGET THEM.
      armoury:
        words: [weapons, flamers, crate, gifts, sentry gun, gun]
        text: >-
          Everything that burns has been moved to the front. The quartermaster had the order four days
          ago, which is a day before the diplomats left.
        finds:
          learn: The {frigate} was told to ready its flamers before the diplomats had even set out.
      clerk:
        words: [clerks, desk, manifest]
        text: >-
          A clerk is stamping papers without looking at them, because he is looking at you. He seems
          to be hoping that you will come over, and that you won't.
      quartermaster:
        words: [storeman, stores, forms]
        text: He has one sentry gun, and eleven forms for it. He has started filling in the first, in case.
    talk:
      - who: commissioner
        words: [diplomats, aliens, silence, wrong]
        say: >-
          "Silence is a very good sign in diplomacy," says {commissioner}. "It means that nobody has
          walked out."
      - who: clerk
        words: [briefing, diplomats, truth]
        say: >-
          "I only file things," says the clerk, loudly. And then, hardly moving his lips, "Ask me
          properly, if you can spare the time."
      - who: quartermaster
        words: [gun, sentry gun, advice]
        say: >-
          "Long corridor, and stand behind it," says the quartermaster. "It doesn't know about
          friendship."
      - who: commissioner
        words: [ambassador, envoy, who]
        asked: yes
        say: >-
          "Thirty years in the service, and never once raised her voice," says {commissioner}. "So
          you see that silence is quite in character."
      - who: commissioner
        words: [others, other five, rest, survivors, delegation]
        asked: yes
        say: >-
          "By all means, if they are on your way," says {commissioner}. "The form has room for one
          Ambassador and one bag."
      - who: commissioner
        words: [ship, origin, come from, look like, visitors]
        asked: yes
        say: >-
          "Nobody has had the pleasure of seeing them," says {commissioner}. "We have had an artist
          do some. They are smiling."
      - who: commissioner
        words: [marines, why us, flamers, armed, weapons]
        asked: yes
        say: '"You are an honour guard," says {commissioner}. "The flamers are traditional."'
      - who: commissioner
        words: [pay, reward, bonus, medal]
        asked: yes
        say: >-
          "The thanks of the Republic," says {commissioner}. "They are transferable to next of kin."
      - who: quartermaster
        words: [flamers, order, recommend, need, ammo]
        asked: yes
        say: >-
          "Take things that work at a distance," says the quartermaster. "I wasn't told why. I was
          told to order more stretchers, and then not to bother."
      - who: quartermaster
        words: [issue, issued, flamer, flamethrowers, expecting]
        asked: yes
        say: >-
          "The chit said 'reception stores'," says the quartermaster. "I just read down it and fetched
          them. I did stop whistling."
      - who: commissioner
        words: [last, heard, message, said, contact, three days]
        asked: yes
        say: >-
          "Their last words were 'Oh, look'," says {commissioner}. "We found that most encouraging."
      - who: clerk
        words: [know, knew, danger, expect, wrong, happened]
        asked: yes
        say: >-
          "I couldn't say," says the clerk, and squares a pile of papers so that you can nearly read the
          top one. "Not unless I was asked properly."
    clues:
      - learn: Nobody has heard a word from the aliens but the song. The rest is the Ministry's guess.
      - when: packed
        learn: The Ministry's attaché drew a pair of tongs and a bale of straw from stores before he left.

  crossing:
    title: The visitor
    notes: "They choose a way in: slowly by the diplomats' launch, or through a hole nearer the nest."
    text:
      - >-
        It is four kilometres long and shaped like a seed pod, and not one window is lit. The song
        comes over the shuttle's radio: eleven falling notes, again and again, which the Ministry
        has translated as WELCOME. The diplomats' launch hangs from a lock near the bow. Far aft
        there is a hole in the hull, with its edges bent outwards.
      - >-
        You take it for a gap in the clouds of {giant} until it turns, and the light slides along
        it. The hull is furred with centuries of dust. It sings the same eleven notes all the way
        in. The pilot offers you the front door, where the diplomats' launch is parked with its
        lamps on, or a ragged hole near the stern.
    say:
      - '"It sounds tired," says {dreamer}.'
      - '"I can''t feel a crew," says {monk}. "I can feel one thing, spread very thin."'
      - "{dogon} has turned round in the harness, so as not to face it."
      - '"Seals, everyone," says {tender}. "Show me. And you."'
    complication: memories
    options:
      - do: Dock beside the diplomats' launch
        command: front
        words: [front-door, bow, airlock, alongside, boat, moor, park, next-to-the-launch]
        hint: The long way in, but you may learn what happened to them.
        tick: orbit
        to: launch
      - do: Go in through the hole
        command: hole
        words: [breach, stern, gash, tear, wound, rupture]
        hint: Nearer the heart of the ship. Something made that hole.
        to: breach
    things:
      ship:
        words: [alien ship, visitor, hull, pod, seed pod, windows, dust]
        text: >-
          Dust lies a hand deep on every window. Nobody has looked out in centuries. Yet near the
          stern, low down, the hull is warm enough to shed its frost.
        finds:
          learn: The alien ship has been dark for centuries, but something keeps its lower decks warm.
      hole:
        words: [stern, breach, edges, wound]
        text: >-
          The edges have run and set again. It was not a collision: whatever did it began inside, and
          dripped.
      launch:
        words: [lock, bow, front door, lamps, boat]
        text: >-
          The diplomats parked beautifully. The launch looks undamaged, and could be flown by anybody
          who got back to it.
    talk:
      - who: pilot
        words: [ship, door, hole, dock]
        say: >-
          "Front door's a longer walk," says the pilot. "The hole's nearer the middle. I wouldn't put
          my arm in either."
      - who: pilot
        words: [diplomats, hail, radio, answer, contact]
        asked: yes
        say: >-
          "I've called them every minute since we left," says the pilot. "Their set's on. I can hear
          the room."
      - who: pilot
        words: [life, signs, scan, sensors, heat, alive]
        asked: yes
        say: >-
          "Cold all over, bar one patch low down at the back," says the pilot. "That's blood heat.
          It's about the size of a church."
      - who: mate
        words: [hole, edges, outwards, damage]
        asked: yes
        say: '"Bent outwards," says {mate}. "So nothing shot its way in."'
      - who: pilot
        words: [aboard, on board, crew, whose]
        asked: yes
        say: >-
          "Six of ours," says the pilot. "As for theirs, nobody's come to a window."
      - who: pilot
        words: [old, age, dust, come from, origin]
        asked: yes
        say: >-
          "That's hundreds of years of dust," says the pilot. "Wherever it's from, they've stopped
          waiting up."
    clues:
      - learn: The diplomats took a camera aboard, and it is still near the bow lock.
      - learn: The inner door beyond the hole is frozen shut, and forcing it will be heard.

  launch:
    title: The reception
    notes: "The camera shows that the hive drops from ceilings, and is evidence. Readying the launch gives a way home if they are late."
    text:
      - >-
        They laid a table just inside the lock. There is a white cloth, six glasses, and a cake in
        the shape of two hands shaking. Five chairs have been knocked over. The sixth is on the
        ceiling, stuck there with something like varnish, and a shoe is stuck beside it. The
        official camera is still on its tripod.
      - >-
        The launch is warm, and its kettle is full. A red carpet has been unrolled from the hatch
        into the alien ship, and you follow it for forty metres, past a flag and a dropped camera.
        At the far end it is rucked up in long folds, where somebody held on to it.
    say:
      - '"No blood," says {professional}. "They were wanted in one piece."'
      - '"Perhaps it''s a custom," says {believer}.'
      - '"I''ve been to worse," says {gallows}, but quietly.'
    options:
      - do: Play back the camera
        command: camera
        words: [footage, rewind, recording, video, tape, watch, replay]
        hint: See how they hunt, if the sound can be kept down.
        check: {ability: in, vs: 3}
        success:
          text:
            - when: carrier
              text: >-
                The Ambassador is speaking when the ceiling unfolds. They take her first, and
                carefully, the way you would carry a full bowl. From now on you watch the ceiling.
            - when: packed
              text: >-
                Behind the speeches, the attaché slips off with the bag and a pair of tongs. He is
                back just before the ceiling unfolds. From now on you watch the ceiling.
            - when: clinger
              text: >-
                The ceiling unfolds, and five people go up into it. Afterwards one shape comes back
                and feels all round the launch for a way to hold on. From now on you look up.
            - The ceiling unfolds, and five people go up into it. From now on you watch the ceiling.
          set: [look-up, evidence]
        failure:
          text: There is no picture. There is sound, at full volume, and it lasts for nineteen seconds.
          tick: hive 2
      - do: Ready the launch as a lifeboat
        command: lifeboat
        words: [escape, prepare, fuel, prime, backup, getaway]
        hint: A second way home, should you be late. It takes a while.
        text: You leave it fuelled and pointing outwards, with the key in.
        set: lifeboat
        tick: orbit
      - do: Touch nothing and move on
        command: on
        words: [continue, onward, ignore, proceed, advance, press-on]
        hint: No noise and no delay, and you learn nothing.
        text: You file past with your elbows in.
    to: threshold
    things:
      camera:
        words: [tripod, film, recording, playback]
        text: >-
          The recording light has burned out. The volume is turned right up, for the speeches, and the
          knob has come off.
      table:
        words: [cloth, glasses, chairs, chair, kettle, reception]
        text: >-
          The refreshments were for six, and nothing was provided for the hosts. Nobody got as far as
          cutting the cake.
      knife:
        words: [cake knife, ribbon]
        carry: a silver cake knife with no tip
        text: >-
          A silver cake knife with a ribbon on it has skidded under the hatch. The tip has been eaten
          away, so somebody did try.
      carpet:
        words: [red carpet, folds, flag, blood, stains]
        text: >-
          There is no blood. All the marks on the floor end in the same few metres, and do not go
          left or right. Overhead there is a smear like varnish.
      launch:
        words: [boat, lifeboat, hatch, clamp]
        text: >-
          The tanks are half full and the controls are labelled for civilians. It would need setting
          up now. You would not have time later.
      cake:
        words: [icing, slice]
        text: >-
          Two hands shaking, in sponge. One hand has five fingers, and the baker has guessed at the
          other. It is three days old and nothing has touched it, not even to taste.
      varnish:
        words: [shoe, ceiling, resin, slime]
        text: >-
          It has set hard, in strings, and smells of yeast. The shoe is a left one, still laced.
      shoe:
        words: [whose shoe, laces, foot]
        text: >-
          A left one, black, Ministry issue, and still laced. It belonged to whoever was in that chair,
          who went upward too fast to keep it.
    talk:
      - who: mate
        words: [blood, bodies, happened, diplomats, dead]
        asked: yes
        say: '"No blood, no bodies," says {mate}. "Whatever it was wanted them in good condition."'
      - who: mate
        words: [camera, recording, volume]
        asked: yes
        say: >-
          "It'll show us what happened," says {mate}. "At the volume of a speech."
      - who: mate
        words: [shoe, whose, chair, ceiling, stuck, varnish]
        asked: yes
        say: >-
          "One of the diplomats'," says {mate}, looking up at it. "They didn't leave by the door."
      - who: mate
        words: [cake, eat, kettle, glasses, food]
        asked: yes
        say: >-
          "Three days, and nothing's had a bite," says {mate}. "So it's not cake they like."
    clues:
      - learn: Five diplomats were carried off alive. The sixth was not, and may still be hiding.

  breach:
    title: The wound
    notes: "The crew barred this lock against their own ship. Opening it costs noise, time or blood."
    text:
      - >-
        The hull is two metres thick, and it has run like candle wax. You drift in through deck
        after deck of the same hole, each a little smaller, until the last is the size of a dinner
        plate with a stain round it. Something bled here, once. Beyond is a pressure door, frozen
        shut, with a crawlway beside it.
      - >-
        Your lamps find the crew's last gun, bolted to the deck and pointing into their own ship.
        Whatever it hit has eaten a shaft clean through to the stars. You climb up that, hand over
        hand, to an inner lock. It has been barred from this side, the side with no air.
    say:
      - '"That''s acid," says {professional}. "Whatever it is, don''t shoot it close."'
      - '"They could have tidied," says {grumbler}.'
      - '"Somebody stayed out here to shut that," says {tender}.'
    options:
      - do: Force the door
        command: force
        words: [pry, lever, bash, ram, kick, crowbar, wrench]
        hint: Quick. If it sticks, the whole ship will ring with it.
        check: {ability: st, vs: 2}
        success: {text: "{actor leans} on the bar until the ice lets go. Warm, wet air sighs out.", tick: hive}
        failure: {text: It gives all at once and hits the wall. You count nine echoes., tick: hive 3}
      - do: Thaw it with a flamer, turned low
        command: thaw
        words: [melt, heat, warm, ice, defrost, torch]
        hint: Quiet and slow.
        text: It takes a long time. The door drips, and the drips on the far side sound thicker.
        tick: orbit 2
      - do: Send someone through the crawlway
        command: crawl
        words: [crawl, duct, vent, squeeze, wriggle, tunnel]
        hint: Silent, but the edges are still sharp and still wet.
        check: {ability: cn, vs: 2}
        success: {text: "{actor goes} in like a letter. A long minute later, the door opens from inside."}
        failure:
          text: "{actor gets} the door open, with one sleeve smoking. It has kept its bite all this time."
          effect: {who: actor, hurt: 1d6, burn: yes}
          tick: hive
    to: threshold
    things:
      door:
        words: [pressure door, lock, inner lock, bar, ice]
        text: >-
          It is barred and iced over. Lay your helmet against it and you can hear a long way into the
          ship, so the ship could hear this door.
      hole:
        words: [shaft, stain, hull, decks, acid, blood]
        text: >-
          One wound did all this. The stain still fizzes when you touch it with a cartridge, and the
          cartridge gets shorter.
        finds:
          learn:
            id: acid
            text: Hiveling blood eats through hull plate, and stays sharp for centuries.
      gun:
        words: [cannon, last gun, mount]
        text: >-
          The crew's gun has a seat for somebody three metres tall. It was fired once, at very close
          range, and the front half is missing.
      crawlway:
        words: [duct, crawlspace, edges, gap]
        text: >-
          It would take one marine, without a pack. The rim glistens. There is a dry strip along the
          left, for somebody neat.
    talk:
      - who: mate
        words: [hole, happened, acid, stain, melted]
        asked: yes
        say: >-
          "It starts small and gets bigger on the way out," says {mate}. "That's not a shot. That's
          a drip."
      - who: mate
        words: [door, barred, bar, crew]
        asked: yes
        say: >-
          "They barred it from the side with no air," says {mate}. "They knew that, and they still
          picked this side."
      - who: mate
        words: [gun, pointing, inward, shoot, shot]
        asked: yes
        say: >-
          "It's aimed at their own ship," says {mate}. "Whatever they were afraid of was already in."
    clues:
      - learn: The crew shot one of the things at arm's length, and its blood did more damage than the gun.

  threshold:
    title: The way back
    notes: "The last fight will be here. Welding the side door shuts one way in; a sentry gives warning, but is missed inside."
    text:
      - >-
        The pilot will not stay tied to this thing. She will stand off, and come in when you call,
        which takes about as long as a short prayer. So you will be waiting here, in a bare round
        room with a wide arch and a side door, and you may be in a hurry. It is worth a thought while it is quiet.
      - >-
        The shuttle lets go and backs away to wait for your call. You look at the room as it will
        look when you come back running: a lock behind you, a long passage in front, and a side
        door just where you will not be looking. On that door, at the height of your chin, the paint has been scratched away.
    say:
      - '"First thing you do in a place is leave it," says {professional}. "In your head."'
      - '"I''ll want a sit down by then," says {short-timer}.'
      - '"Why is it warm?" asks {newborn}. "Who is it warm for?"'
    options:
      - do: Weld the side door shut
        command: weld
        words: [seal, torch, seam, barricade, block, fuse]
        hint: They will have only one way in here. It takes time and makes sparks.
        text: You run a seam all round it, and then another. Far down the ship, something taps a pipe.
        set: welded
        tick: [orbit, hive]
      - do: Leave {sentry} to keep watch
        command: sentry
        words: [guard, post, lookout, picket, station, rearguard]
        hint: One gun fewer inside, and a pair of eyes on the shuttle.
        text: '"On my own," says {sentry}. "Lovely." You can see {sentry.their} lamp for a long way.'
        leave: sentry
        set: posted
      - do: Keep together and press on
        command: on
        words: [continue, onward, advance, proceed, everyone, move-on]
        hint: Every gun and every minute, and this room left as it is.
        text: You chalk an arrow on the deck and go in.
    to: inward
    things:
      door:
        words: [side door, paint, scratches]
        text: >-
          It opens on a passage that comes out behind where you would be standing. The scratches are
          on this side. Something wanted to get back in.
      arch:
        words: [passage, corridor, main passage]
        text: It is wide enough for four abreast, and straight. You could hold it, if it were the only way in.
      lock:
        words: [port, window, shuttle, room, round room, airlock]
        text: >-
          Through the port the shuttle is getting smaller. Somebody standing here could watch it, and
          the hull round it, the whole time.
    talk:
      - who: sentry
        when: here sentry
        words: [watch, stay, guard]
        say: '"Don''t look at me," says {sentry}. "All right, it does want watching. But don''t look at me."'
      - who: pilot
        words: [stay, leave, leaving, dock, why]
        asked: yes
        say: >-
          "Because if I'm tied on, things can walk aboard," says the pilot. "Call, and I'll come.
          I'll come quicker if you aren't screaming."
      - who: mate
        words: [scratches, paint, door, side door]
        asked: yes
        say: >-
          "Chin high," says {mate}, and holds a hand up to them. "And that's if it was on all
          fours."
      - who: mate
        words: [mine, booby-trap, trap, rig]
        asked: yes
        say: >-
          "Not by the only way out," says {mate}. "We'll be coming through here without looking. If
          you want that door stopped, weld it."
      - who: mate
        words: [warm, heat, air, breathe, smell]
        asked: yes
        say: >-
          "Ships go cold when they're left," says {mate}. "Something's keeping this one at about the
          heat of a bed."
    clues:
      - learn: >-
          The side door by the lock joins the main passage farther in. Left open, it lets them come
          two ways.

  inward:
    complication: quiet
    to: blip

  blip:
    title: One contact
    notes: "The thing under the floor is the interpreter. Sealing him in loses a guide and a survivor."
    text:
      - >-
        The motion sensor sees through walls, and only what moves. It starts to tick. One contact,
        twenty metres, behind the wall on your left. It moves when you move and stops when you
        stop. Ahead, a low hatch hangs open by the width of a finger, and as you watch, the gap
        gets wider.
      - >-
        Tick, says the motion sensor. It sees through walls, and it sees only what moves, and
        something is moving under the floor. Twelve metres. Eight. It is about the size of a man
        and it is going on all fours. A grating in front of you lifts a little, and settles, and
        lifts.
    say:
      - '"Say the word," breathes {heavy}.'
      - '"It''s frightened," says {monk}. "Or that''s us."'
      - '"Smells of wee," says {dogon}.'
    options:
      - do: Read the sensor properly
        command: sensor
        words: [scan, tracker, motion, signal, identify, blip]
        hint: A good reading tells you what it is. A bad one lets it get close.
        check: {ability: in, vs: 3}
        success:
          text: '{actor turns} up the gain. The contact has a pulse, and a wristwatch. "Hold fire."'
          to: interpreter
        failure:
          text: It bursts out at your feet, and somebody fires. It screams in very good grammar.
          effect: {who: mate, hurt: 1d3}
          tick: hive 2
          to: interpreter
      - do: Read out the official greeting
        command: greet
        words: [hello, hail, welcome, friendship, announce, call-out, marines, come-out, call-down,
          shout, here-to-help]
        hint: Those are your orders. Everything in earshot will be greeted.
        text: You get as far as "mutual prosperity". A voice begs you, in a whisper, to shut up.
        tick: hive
        to: interpreter
      - do: Weld it in and go round
        command: weld
        words: [seal, trap, grating, bypass, avoid, detour]
        hint: Nothing gets at you, and you never find out.
        text: It knocks while you work. It is some time later that you think of it as knocking.
        set: walled-in
        edge: 1
        to: fork
      - do: Knock on the wall
        words: [rap, bang, knuckles, jingle, rhythm, code, pipe, tapping]
        secret: [knock, tap, whisper, whistle, morse, hum]
        text: You tap out the first half of a jingle for soap. After a while, the wall taps the rest.
        tick: hive -1
        to: interpreter
    things:
      sensor:
        words: [motion sensor, screen, contact, dot, blip]
        text: >-
          One dot, slow and clumsy. It stops every few metres, for about as long as it takes to get
          your breath back.
      hatch:
        words: [grating, gap, grate, floor]
        text: >-
          A thread of black cloth has caught on the rim. It is good cloth. Behind it, something is
          trying not to breathe.
      wall:
        words: [pipe, pipes, panel]
        text: >-
          The metal is thin here, and carries every sound. If you so much as tapped it, whatever is in
          there would know that you had knuckles.
        finds:
          learn: The thing that follows you in the alien ship's walls listens, and keeps time with your steps.
    talk:
      - who: mate
        words: [contact, dot, sensor]
        say: '"If it''s hunting us, it''s very bad at it," whispers {mate}. "It just bumped its head."'
      - who: mate
        words: [person, human, survivor, diplomat, alien, what is it]
        asked: yes
        say: >-
          "Man-sized, and on its hands and knees," whispers {mate}. "That's either one of them or
          one of us after three days."
    clues:
      - learn: The contact in the wall is warm, alone and sniffing. It is a person.

  interpreter:
    title: The interpreter
    notes: "He explains that the song is a warning. He can guide them, or be walked to safety at a cost in Orbit."
    join: aide
    text:
      - >-
        {aide?.full} has spent three days in a drain, in evening dress. He will not speak above a
        breath. "It isn't WELCOME," he says. "I told them there was a negative. It's DO NOT COME
        IN." The others were carried down, towards the warm. He could hear the Ambassador until
        this morning, giving her name and title.
      - >-
        It is a young man with a sash. {aide?.full} has bitten through his own cuff to keep from
        making a noise. "They don't have eyes," he whispers. "They don't need them. They took
        everyone downstairs." You ask about the song. "KEEP AWAY. I put that in my report, and
        they sent it back to be made more positive."
    say:
      - {when: carrier, text: '"She went quiet for a day," says {aide?}. "Then she started again, hoarse."'}
      - {when: packed, text: '"They left us alone," says {aide?}, "until the attaché came back with that bag."'}
      - {when: clinger, text: '"Some go outside," says {aide?}. "I hear them on the hull. They like engines."'}
      - '"Are you all there is?" asks {aide?}. "I mean, thank you."'
    options:
      - do: Bring him along as a guide
        command: guide
        words: [recruit, join, lead, accompany, follow, come-with, coming-with-us, take-him,
          comes-along, stay-behind, with-us]
        hint: He can read the signs and the doors. He has no armour.
        text: He takes off his shoes, and walks in the middle with a hand on your pack.
      - do: Walk him back to the lock
        command: back
        words: [escort, return, safety, stow, locker, airlock, send-him-back, shuttle]
        hint: One diplomat safe, whatever happens below. It costs Orbit.
        text: You shut him in a suit locker with a ration bar. He asks you to take the handle off.
        leave: aide
        set: stowed
        tick: orbit
    to: fork
    things:
      interpreter:
        words: [man, young man, sash, cuff, evening dress, clothes]
        text: >-
          He has wound his socks round his medals to stop them clinking. His lips move all the time,
          going over verbs.
      drain:
        words: [hiding place, hole, pipe]
        text: >-
          It is the size of a coffin and not as dry. He has pencilled the ship's signs all along the
          inside, with their meanings.
      phrasebook:
        words: [book, notebook, report, notes]
        carry: the interpreter's phrasebook
        text: >-
          A Ministry phrasebook, open on the deck. It has forty ways to accept a gift. He has written
          "run" inside the cover, with the pronunciation.
    talk:
      - who: aide
        words: [hivelings, aliens, eyes, hunt, them]
        say: >-
          "They go by noise and warmth," breathes {aide}. "The drain was cold. One of them sat on the
          lid for an hour and never knew."
        learn:
          id: cold
          text: Hivelings hunt by noise and warmth. Cold water hides you from them.
      - who: aide
        words: [ambassador, envoy, where, alive]
        asked: yes
        say: >-
          "Down, where it's warm," whispers {aide}. "She was alive this morning. She was asking to
          see whoever was in charge."
      - who: aide
        words: [survive, survived, hid, hide, three days]
        asked: yes
        say: >-
          "I lay in the wet and did irregular verbs," whispers {aide}. "I'm not proud of it. I was
          nearest the drain."
      - who: aide
        words: [guide, signs, read, way, come]
        asked: yes
        say: >-
          "I can read the doors," whispers {aide}. "I can't run, and I can't shoot. But I would
          rather not be left anywhere again."
      - who: mate
        words: [interpreter, trust, slow]
        asked: yes
        say: >-
          "He can read the walls," says {mate}. "He's also one more thing to keep alive."
      - who: aide
        words: [song, mean, means, welcome, report, told, warn]
        asked: yes
        say: >-
          "It means keep away," whispers {aide}. "I sent it up twice. The second time it came back with
          a note about my attitude."
      - who: aide
        words: [look like, describe, big, size, teeth]
        asked: yes
        say: >-
          "Black, and long, and no face," whispers {aide}. "Taller than you, when they trouble to stand.
          They prefer the ceiling."
    clues:
      - learn: >-
          The signs on the alien ship can be read. With {aide} to read them, you would not get lost on
          the way out.

  fork:
    text:
      - The passage divides. A ladder goes up towards the bridge, and five pairs of heels have been dragged the other way.
      - At the next junction a stair climbs to the bridge. The drag marks go past it, and on into the dark.
    options:
      - do: Climb to the bridge
        command: bridge
        words: [stair, upstairs, controls, helm, cockpit, ascend]
        hint: Out of your way, but the ship's doors are worked from there.
        tick: orbit
        to: bridge
      - do: Follow the drag marks
        command: marks
        words: [trail, tracks, captives, victims, pursue, onward]
        hint: The direct way, through the place where the crew lived.
        to: quarters
    things:
      marks:
        words: [drag marks, heels, tracks]
        text: Five pairs of heels. One pair kept kicking, and has left a dotted line.
      stair:
        words: [ladder, bridge, steps]
        text: The treads are a metre apart, and thick with dust. Nothing has been up there since the crew.
    talk:
      - who: mate
        words: [marks, heels, five, sixth]
        asked: yes
        say: '"Five dragged," says {mate}. "All face up, and none of them bleeding."'
      - who: mate
        words: [bridge, worth, detour]
        asked: yes
        say: >-
          "If anything aboard still works, it's worked from up there," says {mate}. "It's out of our
          way, and we're sinking."

  bridge:
    title: The crew
    notes: "The dead captain aimed the ship at the planet. They can win the bulkhead's key, buy Orbit with noise, or learn of the Queen."
    text:
      - >-
        There are nine of them, tall as lamp posts, and they have been dead since before the
        Republic. Eight lie in a row with their long hands folded. Each has a hole in the chest,
        opened from within. The ninth did the folding, and then tied itself to the helm. This ship
        is not falling into {giant} by accident.
      - >-
        The captain is still at its post, dry as a wasps' nest, with one finger holding down the
        key that sends the song. The finger has worn a hollow. On the chart a line has been drawn,
        by hand, from a small green world to the middle of {giant}. They were nearly home when they
        turned away.
    say:
      - '"That''s a good officer," says {short-timer}.'
      - '"Then who have we come to be friends with?" asks {believer}.'
      - '"I''d have liked to meet them," says {dreamer}.'
    options:
      - do: Work out the door controls
        command: doors
        words: [console, panel, bulkhead, key, decipher, buttons]
        when: not here aide
        hint: The great bulkhead could be shut behind you. One key is the alarm.
        check: {ability: in, vs: 3}
        success: &keyed
          text: A rod slides out of the desk. It is the key to the great bulkhead, worn thin with use.
          set: door-key
          gain: {id: bulkhead-key, text: the captain's key}
        failure: &gong
          text: Every lamp in the ship comes on, and a gong begins to call the dead to stations.
          tick: hive 2
      - do: Have {aide} read the door controls
        command: doors
        words: [interpreter, translate, console, panel, bulkhead, key, make-sense, panels]
        when: here aide
        hint: The great bulkhead could be shut behind you. One key is the alarm.
        check: {ability: in, vs: 3, dice: 1}
        success: *keyed
        failure: *gong
      - do: Lift the ship's nose a little
        command: helm
        words: [engines, steer, thrusters, altitude, orbit, raise, course]
        hint: It would buy Orbit. The engines will be felt on every deck.
        text: You move the dead hands an inch. The engines cough once, and the clouds draw back.
        tick: [orbit -3, hive 2]
      - do: Let {monk} touch the captain
        command: touch
        words: [psi, psychic, mind, thoughts, memories, corpse]
        hint: Its last thoughts are still in there, and they will hurt.
        check: {ability: wp, vs: 2, who: monk}
        success:
          text:
            - when: torpid
              text: '"There''s a mother," says {monk}. "She sleeps when she lays, and she is laying now."'
            - '"There''s a mother," says {monk}. "She never sleeps, and she cares for nothing but the eggs."'
          effect: {who: monk, artifact: yes}
          set: [knows-queen, evidence]
        failure:
          text: "{monk} screams in a language that needs two throats."
          effect: {who: monk, hurt: 1d6}
          tick: hive
    to: listening
    things:
      captain:
        words: [ninth, pilot's seat, finger, hands, body, corpse, helm, one at the helm, holding]
        text: >-
          It has lashed itself in place with its own sleeves. The skull is long and quite whole. There
          is a feeling near it, like somebody about to speak.
      crew:
        words: [bodies, dead, eight, row, chests, aliens]
        text: >-
          The others have been laid out with care, and each has been given something to hold. The ribs
          are all bent outwards.
      chart:
        words: [map, line, green world, course]
        text: >-
          The green world has been touched so often that the colour has worn off. The line leads away
          from it, and does not waver.
        finds:
          learn: The alien crew steered their ship into {giant} on purpose, to keep the hive from their home.
      controls:
        words: [desk, keys, key, door controls, console, panel, panels]
        text: >-
          Three keys are worn. One sends the song, and one has a picture of a door. So has the third,
          but with lines coming out of it.
    talk:
      - who: aide
        when: here aide
        words: [keys, panel, panels, controls, writing, signs]
        asked: yes
        say: >-
          "That one is 'sing', and those two are both 'door'," whispers {aide}. "One has an ending
          that I'd want a minute with. Say if I should take it."
      - who: mate
        words: [crew, happened, killed, chests, died]
        asked: yes
        say: >-
          "Something got out of each of them," says {mate}. "And the last one tidied up, and steered
          for the biggest thing it could find."
      - who: mate
        words: [course, accident, chart, home, why]
        asked: yes
        say: >-
          "They were nearly home," says {mate}. "They looked at what they were carrying, and they
          turned."
      - who: mate
        words: [captain, ninth, finger, key, song, tied]
        asked: yes
        say: >-
          "Held that key down till it died, and after," says {mate}. "That's not somebody saying hello."
    clues:
      - learn: >-
          A key kept on the alien bridge will drop the great bulkhead at once, with nobody left behind
          to wind it.

  quarters:
    title: The small beds
    notes: "The crew took poison together. There are weapons here, and evidence of how the hive hunts; passing quietly calms it."
    text:
      - >-
        The crew were tall, so it takes you a moment to understand the room with the short beds.
        Every piece of furniture on the deck has been piled against its door. The grown ones lie in
        front of the pile, dry as paper, centuries dead, with tools in their hands. The barricade
        held. There is a vent in the ceiling.
      - >-
        The drag marks lead through a dining hall where two hundred of the crew are still at table.
        They have been dead for centuries, and they did it themselves, together, out of one big
        bowl. Some had already begun to split at the ribs. Along the wall somebody has drawn what
        was coming, very carefully, for whoever might be next.
    say:
      - "{tender} straightens something small, and will not say what it was."
      - '"We''re not to harm these, then," says {gallows}. Nobody reports it.'
      - '"Old dead," says {dogon}. "New smell on top."'
    tick: hive
    options:
      - do: Search the dead for weapons
        command: search
        words: [loot, bodies, corpses, scavenge, guns, firebombs, bones, gun, check-the-bodies,
          worth-taking, sniff]
        hint: They fought these things for years. The bones are brittle and loud.
        check: {ability: nt, vs: 2, dice: 1}
        success:
          text: "{actor finds} two clay pots with fuses, made in a kitchen. They still slosh."
          effect: {give: [plasma-mine, plasma-mine]}
        failure:
          text: One of them topples, and takes the next with it, all down the room.
          tick: hive 2
      - do: Study how they were taken
        command: study
        words: [autopsy, ribs, wounds, investigate, learn, analyse]
        hint: It takes time. You will know where to look, and have it on record.
        text: Every mark is overhead. They come along the ceiling and wait above doors. You film it all.
        set: [look-up, evidence]
        tick: orbit
      - do: Put out the lamps and pass through
        command: pass
        words: [lights, dark, douse, sneak, onward, continue]
        hint: Nothing gained, and the ship settles a little.
        text: It is easier in the dark, except for what you tread on.
        tick: hive -1
    to: listening
    things:
      dead:
        words: [crew, bodies, bones, tools, grown ones, corpses]
        text: >-
          They lean on one another like stacked chairs. One has something round and stoppered under
          its arm. If any of them goes over, they all will.
      beds:
        words: [short beds, barricade, furniture, pile, door]
        text: >-
          The room with the short beds is at the end of the deck. Nothing ever shifted the furniture
          from its door. You look through a gap, once.
      vent:
        words: [ceiling, grille, marks]
        text: The cover has been unscrewed from above, and the screws set down in a row.
      drawing:
        words: [drawings, wall, picture, mural]
        text: >-
          It runs along the dining hall: an egg, a hand, a face, a chest. The last figure goes up into
          the rafters, and they ran out of wall drawing its mother.
        finds:
          learn: Hivelings come from eggs by way of a living chest, and one mother lays them all.
      bowl:
        words: [table, dining hall, cups]
        text: The big bowl in the dining hall is dry. Every cup was washed afterwards, but one.
    talk:
      - who: mate
        words: [crew, happened, killed, died, children]
        asked: yes
        say: >-
          "They knew what was coming, and they had time to think about it," says {mate}. "I'd sooner
          it had been quick."
      - who: mate
        words: [vent, ceiling, above]
        asked: yes
        say: >-
          "Everything they built faces the door," says {mate}, and tips a lamp upward. "Let's not
          make that mistake."
      - who: aide
        when: here aide
        words: [writing, drawing, wall, says]
        asked: yes
        say: >-
          "It's the form that they use for children," whispers {aide}. "Very simple. It says, look
          up."
      - who: mate
        words: [bowl, poison, drank, suicide, themselves, cups]
        asked: yes
        say: >-
          "They had it out of the one bowl, all together," says {mate}. "It was that or wait."
      - who: mate
        words: [beds, small, short, nursery, barricade]
        asked: yes
        say: >-
          "Their young ones," says {mate}. "Don't look in. The door held, that's all."
    clues:
      - learn: The crew made firebombs in their kitchen, and some of the dead still hold them.

  listening:
    random:
      - {complication: patrol}
      - {complication: quiet, weight: 2}
    to: movement

  # First contact

  movement:
    title: Several contacts
    notes: "The hive is coming. A firing line is loud, the storeroom is slow, and running is dangerous."
    goal: Live through first contact
    text:
      - >-
        The sensor ticks, and then it purrs. Contacts at sixty metres, coming faster than anything
        runs. Whatever they are, they will strike before you do if they get within reach, so they
        must not get within reach. You have ten seconds to pick your ground. There is a long bare
        gallery, a storeroom with one door, or the crossing that leads down.
      - >-
        The song stops. You had forgotten it was there. In the hush you hear a sound like rain on a
        tin roof, a long way off, and the sensor fills with dots. Your only advantage is distance.
        You could put a long gallery between you and them, or a storeroom door, or run for the
        stairs before they arrive.
    say:
      - '"Somewhere long and straight," says {professional}. "Then stand still and let them come."'
      - '"That''ll be the welcome," says {gallows}.'
      - '"Do we wave?" asks {newborn}.'
    options:
      - do: Form a firing line in the gallery
        command: line
        words: [shoot, fight, stand, hold, line-up, overwatch, long-hall, let-them-come]
        hint: Give the order to hold, and they must cross your fire. Very loud.
        tick: hive 2
        to: gallery
      - do: Get behind the storeroom door
        command: storeroom
        words: [hide, seal, barricade, shelter, wait, weld]
        hint: Seal it and wait them out. Few get harmed, and it costs Orbit.
        tick: orbit 2
        to: storeroom
      - do: Run for the stairs
        command: stairs
        words: [flee, sprint, retreat, escape, dash, stairwell]
        hint: Quiet, and no time lost. Marines on the move are easy meat.
        to: stairs
    things:
      sensor:
        words: [motion sensor, dots, contacts, screen]
        text: The dots take corners without slowing. Some of them are where the plan shows only ceiling.
      gallery:
        words: [lane, corridor, lamps]
        text: >-
          Long, straight and bare, with stairs at your back. There is nothing in it for them to hide
          behind, and every shot will ring.
      storeroom:
        words: [door, store, jars]
        text: >-
          The door is as thick as your forearm is long. From here you can see jars, racks, and a floor
          that slopes to the middle.
      stairs:
        words: [crossing, stairhead, gate]
        text: It is not far. It is across a place where four passages meet, and you can see down only one.
    talk:
      - who: mate
        words: [contacts, how many, dots, numbers]
        asked: yes
        say: '"I had six," says {mate}, "and then two of them came apart into more."'
      - who: mate
        words: [distance, how far, how long, close]
        asked: yes
        say: '"Sixty metres," says {mate}. "Fifty. Please pick something."'
      - who: aide
        when: here aide
        words: [them, hide, storeroom, run]
        asked: yes
        say: '"Not a small room," breathes {aide}. "They like small rooms."'
    clues:
      - learn: The storeroom on the alien ship has a drain, and a hiveling would fit through it.
      - learn: A hiveling is waiting in a side passage by the stairs, for whoever runs past.

  gallery:
    title: The firing lane
    notes: "A fight down a long, clear lane. Holding still lets every gun fire as the hive closes."
    text:
      - >-
        Front rank kneels. The gallery runs away into the dark, as straight as a barrel, and at the
        far end the walls seem to be getting thicker. Then your lamps catch a long blind head.
        Marines who hold still will fire at anything that moves.
      - >-
        You line up with fifty metres of nothing in front of you. They come along the floor, the
        walls and the ceiling without seeming to know the difference, black and wet and completely
        silent. Hold, and every gun gets its shot as they cross.
    fight:
      aim: Hold the lane until they draw off
      ground:
        lamps:
          name: the gallery lamps
          use: light
          do: wake the gallery lamps
          brings: hiveling
          text: >-
            Lamps that have been dark for centuries come up, one pair at a time. Something above you
            notices.
        gratings:
          name: the ceiling gratings
          use: seal
          do: weld the gratings overhead
          text: >-
            The last weld is still red when something on the other side leans on it, and goes away.
      turns:
        - after: half
          brings: hiveling
          text: >-
            They have counted your guns. The rest stop coming down the gallery, and the ceiling begins
            to creak.
      map: |
        ######################
        #...=#################
        #A...................#
        #..@=...............N#
        #....................#
        #...=#################
        ######################
      marks: {a: the back stairs, n: the far end}
      foes:
        - {kind: hiveling, count: 3}
        - {kind: hiveling, count: 3, round: 2}
        - {kind: hiveling, round: 3, when: hive >= 5}
      hold: 4
      exit: a
      indoors: yes
    fled: {text: "You give up the gallery, and they follow you a long way.", tick: hive}
    to: specimen

  storeroom:
    title: One door
    notes: "Somebody must seal the door while the rest cover it."
    text:
      - >-
        It is a room full of jars, with one way in. The door stands open, and it is a good thick
        one. Sealed, it may keep them out for a while. When it goes, they will have to come through
        it one at a time.
      - >-
        You pile in among racks of dead seedlings. The rain sound is in the passage now. Somebody
        has to go back to that door and seal it, and everyone else has to be aiming at it when it
        breaks.
    fight:
      aim: Seal the door, and outlast them
      ground:
        jars:
          name: racks of jars
          use: blast
          do: shoot out the jars
          power: 9
          text: >-
            Whatever the seedlings were pickled in, it burns very well.
        racks:
          name: the seed racks
          use: block
          do: tip the racks across the door
          text: >-
            Ten thousand years of somebody's garden goes over with a crash.
      turns:
        - after: round
          round: 2
          brings: {kind: hiveling, where: behind}
          text: >-
            It is a room with one door. It has, you now see, a drain as well.
      map: |
        ######################
        #.=....###############
        #......####.....######
        #...@../....###.....N#
        #......###############
        #.=....###############
        ######################
      marks: {n: the passage}
      foes:
        - {kind: hiveling, count: 3}
        - {kind: hiveling, round: 2, when: hive >= 4}
      hold: 4
      indoors: yes
    to: specimen

  stairs:
    title: The crossing
    notes: "A running fight to the stairhead, under an ambush from above. Knowing to look up helps."
    text:
      - >-
        Four passages meet at the head of the stairs, and you are in the middle when the dots
        arrive. The passage behind you has grown a lining, and the lining is running. Ahead is a
        gate that can be dropped, if everyone gets to it. A marine who runs cannot shoot.
      - >-
        You run, with the sensor shrilling on somebody's belt. The stairhead is just across a round
        hall hung with black cables, and you are well out into it when the cables behind you start letting go.
    fight:
      aim: Get everyone to the stairhead
      ground:
        cables:
          name: the black cables
          use: block
          do: haul the cables down
          text: >-
            The cables come down across the passage in a heap. Some of them are only cables.
      map: |
        ######################
        ###########...=.....##
        N.........@.........A#
        ###########...=.....##
        ############.#########
        ############B#########
      marks: {a: the stairhead, n: the way you came}
      foes:
        - {kind: hiveling, count: 2}
        - {kind: hiveling, enter: b, round: 2, hidden: yes, when: not look-up}
        - {kind: hiveling, enter: b, round: 3, when: look-up}
        - {kind: hiveling, round: 2, when: hive >= 4}
        - {kind: hiveling, count: 2, round: 3}
      reach: a
      limit: 7
      indoors: yes
    to: specimen

  specimen:
    title: A word from the Ministry
    notes: "They choose a way down to the nest. A battered squad that has the interpreter may turn back."
    goal: Find the Ambassador
    text:
      - >-
        Whatever was behind them draws off, all at once, as if called. A piece of one is sinking through the deck in
        a ring of its own smoke. {commissioner} comes on the radio to say that some bangs were
        heard, and to hope that they were celebratory. The Ambassador's locket is still sending a
        pulse, from six decks down.
      - >-
        It is quiet again. Where they bled, the floor has gone to lace, and through it you can see
        six decks down to a red glow like a banked fire. The Ambassador's beacon is in the middle
        of that, and it shows a heartbeat. "How are you all getting along?" asks {commissioner}.
    first:
      - {when: hive >= 3, text: "Down there, things are turning over. If the Hive is half awake when you arrive, somebody will pay for it."}
    say:
      - {when: fallen, text: '"{fallen?.name} was just here," says {mate}. "Just here, where my hand is."'}
      - '"They were counting us," says {professional}. "That''s all that was."'
      - '"We could say we looked," says {grumbler}.'
      - '"It was in the bulletin that they''d be shy," says {believer}.'
    options:
      - do: Rope down the lift shaft
        command: shaft
        words: [abseil, rappel, elevator, climb, cable, winch]
        hint: The quickest way down. Everyone's hands will be full.
        to: shaft
      - do: Wade down through the cisterns
        command: cisterns
        words: [water, tanks, swim, cold, flooded, wet, wet-route, through-the-water]
        hint: Slow, but cold water hides warm bodies.
        tick: orbit 2
        to: cistern
      - do: Take the ramp, towards the warm
        command: ramp
        words: [slope, walk, heat, glow, incline]
        hint: Easy walking. It is the way that they carry things.
        tick: orbit
        to: nursery
      - do: Turn back with the interpreter
        command: withdraw
        words: [retreat, abort, abandon, withdraw, home, give-up]
        when: [here aide or stowed, fallen >= 2 or hive >= 7 or orbit >= 9]
        hint: One diplomat and most of a squad. The Ambassador stays here.
        text: You report that the beacon is faulty. It goes on beating in your ear all the way up.
        set: turned-back
        to: dock
    things:
      remains:
        words: [piece, blood, acid, smoke, lace, floor, deck, hiveling, body]
        text: >-
          It eats metal slowly. Where a drop has met a string of their own resin, the resin has gone
          like sugar in tea.
        finds:
          learn:
            id: resin
            text: Hiveling blood melts hive resin at a touch.
      beacon:
        words: [locket, pulse, heartbeat, glow, signal]
        text:
          - when: carrier
            text: >-
              Six decks down, and not moving. Between one beat and the next there is a tiny flutter,
              which the display keeps trying to smooth out.
          - >-
            Six decks down, and not moving. The beat is slow and very regular, like someone who has
            decided on it.
      shaft:
        words: [lift, lift shaft, rope]
        text: >-
          It goes straight down. A dropped spark shows metal for two decks, and then something that
          shines.
      cisterns:
        words: [cistern, water, tanks]
        text: Steps go down into black water with a skin of ice. None of the tracks goes into it.
      ramp:
        words: [slope, warm, mist]
        text: It is polished by use. A little mist lies at the bottom, and smells of yeast.
    talk:
      - who: commissioner
        words: [bangs, shooting, dead, help, aliens]
        say: >-
          "Every culture has its own way of saying hello," says {commissioner}. "I should hate to
          think that we had been narrow-minded."
      - who: mate
        words: [route, way, safest, quickest, down]
        asked: yes
        say: >-
          "The shaft's quick, the water's cold, and the ramp's the way that they go," says {mate}.
          "I don't love any of them."
      - who: aide
        when: here aide
        words: [route, way, safest, water, cold, ramp]
        asked: yes
        say: '"Cold," whispers {aide}. "Always take the cold. They walked past me for three days."'
      - who: mate
        words: [heartbeat, beacon, locket, alive, ambassador]
        asked: yes
        say: >-
          "That's a pulse," says {mate}. "Three days, and they've kept her going. I'd like to know
          what for."
      - who: commissioner
        words: [withdraw, abort, retreat, turn back, casualties]
        asked: yes
        say: >-
          "You may of course come home," says {commissioner}. "I should need to think of something
          to call it."
      - who: commissioner
        words: [what are, things, attacked, hostile, monsters, friendly]
        asked: yes
        say: >-
          "They may be pets," says {commissioner}. "Or the young. I should not like to label anybody."
      - who: mate
        words: [gone, draw off, left, stop, called, coming back]
        asked: yes
        say: >-
          "They didn't run," says {mate}. "They were sent for. So there's something that does the
          sending."
    clues:
      - learn: The lift shaft on the alien ship has sleeping hivelings in it, close enough to touch.
      - learn: The ramp on the alien ship leads through a hold full of eggs.

  shaft:
    title: Six decks down
    notes: "A hiveling sleeps beside the rope. Creeping past risks a life; dropping hurts, and is loud."
    text:
      - >-
        You go down on two ropes, lamps off. By the third deck the walls have stopped being metal.
        They are ribbed and damp, and set with smooth bulges that you use as footholds until one of
        them sighs. The shaft is lined with sleepers, packed head to tail, all the way to the
        bottom.
      - >-
        Halfway down, the rope above you goes still, and you see why. One of them is hanging in the
        shaft with its limbs folded, turning slowly in the draught. There is just room to pass
        between it and the wall. Its mouth is open, and so is the one inside that.
    say:
      - '{dogon} goes by upside down, with two hands over {dogon.their} own mouth.'
      - '"Nearly there," {tender} is breathing, to nobody. "Nearly there."'
    options:
      - do: Ease past, an inch at a time
        command: ease
        words: [creep, sneak, slowly, squeeze, quietly, edge]
        hint: Nothing wakes, or someone does not reach the bottom.
        check: {ability: cn, vs: 2}
        success:
          text: "{actor leads}, and {actor:places} each boot that follows by hand. It takes a year, or six minutes."
        failure:
          text:
            - A buckle clinks. Nothing seems to happen, but {mate's} rope is suddenly easy to hold.
            - A buckle clinks, and the wall opens an arm.
          kill: mate
          tick: hive
      - do: Let go the brakes and drop
        command: drop
        words: [fall, plunge, release, plummet, freefall, slide]
        hint: Past before they stir. You will land hard, and they will stir.
        text: Six decks go by in a breath. You land in a heap, and overhead the shaft begins to rustle.
        effect: [{who: mate, hurt: 1d6}, {who: other, hurt: 1d6}]
        tick: hive 2
    to: depths
    things:
      sleeper:
        words: [sleepers, hiveling, hivelings, bulges, creature, mouth, limbs]
        text: >-
          It breathes about once a minute. When a buckle so much as creaks, the skin over its skull
          tightens, and then slowly lets go.
      ropes:
        words: [rope, brakes, buckle, harness]
        text: >-
          Good rope, and a brake that a thumb can open. Every harness has five loose buckles. You
          never noticed before.
      walls:
        words: [wall, ribs, shaft, bottom]
        text: >-
          The ribbing is warm and gives a little. The bottom is a red coin, a long way down, and it
          looks hard.
    talk:
      - who: mate
        words: [sleepers, asleep, awake, noticed, how many]
        asked: yes
        text: >-
          {mate} points down, and opens and shuts one hand until you stop counting. Then two hands,
          folded under a cheek. They are asleep.
      - who: mate
        words: [drop, far, fall, bottom]
        asked: yes
        text: >-
          {mate} holds up three fingers for the decks, and then rocks the hand. It could be
          survived.
    clues:
      - learn: Sleeping hivelings take several seconds to wake. Anything falling would be past them first.

  cistern:
    title: Black water
    notes: "Cold water hides them. Nerve or patience here lowers Hive."
    text:
      - >-
        The water comes up to your chin and is so cold that your teeth ring. Halfway across, a file
        of them comes over the roof, a metre above your helmets, each carrying something pale and
        round. The last one stops. It lowers its head until the tip touches the water, beside your
        face, and waits.
      - >-
        You wade from tank to tank with your rifles on your heads. The sensor is no use here, where
        everything ripples. In the last tank there is a ladder, and on the ladder, with its back to
        you, one of them is slowly cleaning its tail. Your suit heater chooses this moment to ask
        whether you would like it on.
    say:
      - "{dogon's} fur has gone flat. There is hardly anyone inside it."
      - "Beside you, {short-timer's} hands are making little rings on the water."
    options:
      - do: Heaters off, and keep still
        command: still
        words: [freeze, motionless, wait, cold, hide, heating, heat, hold-breath, nobody-move,
          kill-the-heat]
        hint: If everyone's nerve holds, the hive will lose your trail.
        check: {ability: wp, vs: 2}
        success:
          text: "{actor holds} everyone's eye, one after another. At last it goes, and tells the rest that you are nowhere."
          tick: hive -3
        failure:
          text: Somebody's teeth start to chatter. It lashes out once, at the noise, and runs to tell.
          effect: {who: mate, hurt: 2d6}
          tick: hive
      - do: Go under, and find the outflow
        command: dive
        words: [dive, swim, underwater, submerge, drain, pipe]
        hint: Sure, and slower still.
        text: You crawl along the bottom, holding the ankle in front. You try not to count the ankles.
        tick: [orbit, hive -2]
    to: depths
    things:
      hiveling:
        words: [creature, head, tail, them, file, alien]
        text: >-
          It is near enough to show the drops on its skull. It quests from side to side, and keeps
          missing you. In this cold you are hardly there.
        finds:
          learn:
            id: cold
            text: Hivelings hunt by noise and warmth. Cold water hides you from them.
      water:
        words: [tank, tanks, outflow, current, ladder]
        text: >-
          It is perfectly black. Round your ankles there is a slow pull, towards a pipe that must come
          out somewhere.
      heater:
        words: [suit, suit heater, switch]
        text: A small amber light, under your chin, offering comfort. It is the warmest thing in the tank.
    talk:
      - who: mate
        words: [noticed, seen, see, smell, hiveling]
        asked: yes
        text: >-
          {mate} moves only the eyes, left and right. It has not found you. It knows that there is
          something to find.
      - who: mate
        words: [carrying, pale, round, eggs, cold]
        asked: yes
        text: >-
          {mate} makes a shape under the water with both hands, about the size of an egg for something
          large, and then goes still again.
    clues:
      - learn: If the hive loses your scent in the cisterns, much of it will go back to sleep.

  nursery:
    title: The nursery
    notes: "The eggs sense breath, so the android can cross, and be revealed. Burning them thins the last fight, and enrages the Queen."
    text:
      - >-
        The ramp ends in a hold full of knee-high mist, and the mist is full of eggs. They stand in
        rows, leathery, as big as dustbins. When you put out a hand, the nearest leans towards the
        warmth of it and begins to pucker. The door you want is on the other side, next to a wheel
        that would let in the cold.
      - >-
        At first you think they are storage jars. Then your lamp shines through one, and something
        with too many fingers turns over to follow the light. There are hundreds. They ignore a
        thrown bolt, and all lean together after a breath. On the far wall is a valve, white with
        frost, that would chill the room.
    say:
      - '"I could go," says {android}. "I don''t think they''ll mind me. I don''t know why I think that."'
      - '"All those babies," says {gallows}, and for once has nothing to add.'
    options:
      - do: Let {android} walk across
        command: walk
        words: [android, synthetic, robot, alone, scout, volunteer]
        hint: Safe, for a reason that the squad is not allowed to know.
        text: >-
          {android} walks through them, brushing their lips with both knees, and not one stirs. They only
          want the warm-blooded. The valve turns, the eggs sag, and a pipe bursts at head height in a jet of steam.
        effect: {who: android, reveal: yes}
        set: unmasking
        tick: hive -1
      - do: Thread the rows in single file
        command: thread
        words: [tiptoe, sneak, creep, weave, carefully, between]
        hint: One stumble, and somebody gets it in the face.
        check: {ability: cn, vs: 2}
        success: {text: "{actor finds} a line where the eggs are old and slack. They open behind you, too late."}
        failure:
          text: It is through the visor before anyone can shout. You get it off, with a knife, and it bleeds.
          effect: {who: mate, hurt: 3d6, burn: yes}
          tick: hive
      - do: Burn a road through
        command: burn
        words: [flamer, torch, fire, incinerate, destroy, scorch]
        when: flamers
        hint: Fewer of them later on. Their mother will know who did it.
        text: They burst like chestnuts. From under the deck comes a sound that you feel in your fillings.
        set: burned
        tick: hive 2
    to: depths
    things:
      eggs:
        words: [egg, jars, rows, lips, fingers]
        text: >-
          They lean after anything warm, and ignore the rest. Along one side of the hold they are grey
          and slack, and slow to turn.
      valve:
        words: [wheel, frost, pipe, cold]
        text: It is on the far side, of course. The pipe above it is bulging at about the height of a face.
      mist:
        words: [fog, floor, deck, hold]
        text: >-
          It is blood warm. Under it, a root runs from every egg to a hole in the deck, and twitches
          when the egg does.
        finds:
          learn: The hive's Queen feels whatever is done to her eggs.
    talk:
      - who: mate
        words: [eggs, how many, inside, hatch, alive]
        asked: yes
        say: >-
          "Hundreds," whispers {mate}. "And every one's a different distance from my face."
      - who: mate
        words: [fire, mother, laid, queen]
        asked: yes
        say: >-
          "They'd burn," whispers {mate}. "But something laid them, and it's going to ask who did
          it."
      - who: aide
        when: here aide
        words: [eggs, warm, cold, valve]
        asked: yes
        say: >-
          "They open for warmth," breathes {aide}. "The crew's word for them is the same as for
          'ears'."
    clues:
      - learn: A Queen whose eggs have been burned will neither sleep nor bargain.

  depths:
    complication: deep
    to: cocoons

  cocoons:
    title: The delegation
    notes: "The Ambassador is alive in the wall, and may be infected. Freeing her costs time or noise."
    goal: Get the Ambassador out
    text:
      - >-
        They are in the wall, in order of precedence. Resin has been drawn over them in threads
        until only the faces show. Three have holes in their shirt fronts. The attaché is breathing,
        and something else is moving under his medals, out of time with the breath. At the end of
        the row {envoy?.full} opens her eyes. "Don't run," she whispers. "They're all round you."
      - >-
        The beacon leads to a chamber like the inside of a throat. The crew are here, hundreds,
        glazed into the walls, and low down there are five fresh places. Three are finished with.
        In the fourth the attaché is weeping in his sleep, and his ribs are being tried from
        inside. The fifth is {envoy?.full}. "How kind," she says. "Quietly, please. That isn't wall."
    say:
      - {when: carrier, text: 'The egg at her feet is open. "I slept a little," she says. "I have such a sore throat."'}
      - {when: carrier, text: 'Something like a dead glove lies under her. "Has anyone any food?" she asks. "I''m ravenous."'}
      - The egg at her feet is still shut. She has been breathing away from it for three days.
      - An egg stands in front of her, with her brooch pinned through its lips.
    join: envoy
    options:
      - do: Cut her out, thread by thread
        command: cut
        words: [slice, knife, carefully, gently, slowly, blade, no-sound, quietly, free-slowly]
        hint: The walls sleep on, and Orbit runs down.
        text:
          - You use a knife warmed in your armpit. She holds each piece for you, so that it will not drop.
          - It is like unpicking a jersey. She recites treaties under her breath until it is done.
        tick: orbit 2
      - do: Tear her loose
        command: tear
        words: [rip, yank, pull, wrench, haul, quickly]
        hint: Quick. Done badly, it hurts her and wakes the room.
        check: {ability: st, vs: 2}
        success: {text: "{actor gets} both arms behind her and {actor:heaves}. She comes away with one crack.", tick: hive}
        failure:
          text: It takes three pulls, and each goes through the walls like a plucked string.
          effect: {who: envoy, hurt: 1d6}
          tick: hive 3
      - do: Melt the resin with their own blood
        words: [smear, corrode, burn through, dab, ichor, solvent, eat through, drip]
        secret: [acid, blood, melt, dissolve]
        text: There is enough on somebody's boot. A smear at each corner, and she steps out as if from a car.
    to: attache
    things:
      ambassador:
        words: [woman, face, brooch, locket, envoy, madam, ma'am]
        text:
          - when: carrier
            text: >-
              Her lips are cracked, and there is a ring of small bruises round her face, evenly
              spaced. She keeps swallowing.
          - >-
            Her hair has set in the resin, and her lips are cracked. She has already counted you,
            and looked at which of you is in charge.
      attache:
        words: [medals, man, ribs, chest, saved, save]
        text: >-
          He is not awake, and that is as well. The thing under his ribs is too far along for any
          surgeon. A chain runs from his wrist into the wall.
      resin:
        words: [threads, glaze, cocoon, cocoons, diplomats, delegation, faces]
        text: >-
          It is as hard as toffee and rings when touched. Beside one of the dead, a splash of the
          creatures' own blood has melted a hole clean through.
        finds:
          learn:
            id: resin
            text: Hiveling blood melts hive resin at a touch.
      walls:
        words: [wall, chamber, ceiling, throat, crew]
        text: >-
          You follow one pipe with your eye, and it has a knee. After that you can see them
          everywhere, and wish you could stop.
      egg:
        words: [eggs, glove, shell]
        text:
          - when: carrier
            text: >-
              It is open, and dry inside. Whatever came out has finished, and lies near it with its
              fingers curled.
          - >-
            It is shut, and leaning towards her as far as it can.
    talk:
      - who: envoy
        words: [free, resin, hurry, plan]
        say: >-
          "Slowly is safer, and quickly is sooner," whispers {envoy}. "I have no instructions on the
          point. Do as you think best."
      - who: attache
        words: [bag, wake, help]
        say: >-
          His eyes do not open. "Most gratifying," he murmurs. "Most gratifying." Something under the
          medals goes still, and listens.
      - who: envoy
        when: carrier
        words: [egg, eggs, infected, inside you, get to you, put, touched, throat]
        asked: yes
        say: >-
          "It was shut when I fell asleep," whispers {envoy}, "and open when I woke. I have been
          trying not to draw the conclusion."
      - who: envoy
        when: not carrier
        words: [egg, eggs, infected, inside you, get to you, put, touched, throat]
        asked: yes
        say: >-
          "Mine has not opened," whispers {envoy}. "I have given it my whole attention for three
          days."
      - who: envoy
        words: [bag, case, where]
        asked: yes
        say: >-
          "On the attaché's wrist, in the wall," whispers {envoy}. "Me first, if you would. He will
          want a word with you, and I had rather not be stuck here for it."
      - who: envoy
        words: [attache, save, saved, help him, others]
        asked: yes
        say: >-
          "No," whispers {envoy}. "I have watched it three times. When it moves like that there is
          nothing to be done but be quick."
      - who: envoy
        words: [walls, wall, how many, asleep, around]
        asked: yes
        say: >-
          "Eleven that I can see without turning my head," whispers {envoy}. "They sleep until
          something is loud."
      - who: mate
        words: [attache, save, saved, help him, medic]
        asked: yes
        say: >-
          "It's in under the ribs, and it's awake," whispers {mate}. "There's no cutting that out.
          Not here, not anywhere."
      - who: mate
        words: [awake, conscious, alive, ambassador]
        asked: yes
        say: >-
          "She's awake," whispers {mate}. "I think she has been for most of it."
      - who: envoy
        words: [awake, conscious, hear me, all right, okay, alive]
        asked: yes
        say: >-
          "Wide awake, thank you," whispers {envoy}. "I cannot recommend it."
      - who: envoy
        words: [anything, do for, help, medals, moving, chest]
        asked: yes
        say: >-
          "You can be quick, and you can let him be polite about it," whispers {envoy}. "There is
          nothing else. I have had time to think."
      - who: mate
        words: [anything, do for, help, medals, moving, chest]
        asked: yes
        say: >-
          "Not to keep him," whispers {mate}. "There's a syringe in the kit. That's all there is."
      - who: envoy
        words: [three, dead, holes, shirt, who were, delegation]
        asked: yes
        say: >-
          "The First Secretary, the Second, and a man from Culture," whispers {envoy}. "In that order.
          Even here."
    clues:
      - when: carrier
        learn: Something from an egg spent a day on {envoy's} face.
      - when: not carrier
        learn: No egg has opened near {envoy}. Nothing was put inside her.

  attache:
    title: The attaché
    notes: "The attaché is about to hatch, and asks for death. The Ministry's bag costs Orbit, and may hold an egg."
    text:
      - >-
        The diplomatic bag is chained to the attaché's wrist, deep in the resin. It is a steel case
        with a wax seal. {commissioner} reminds you that it is every bit as dear to the Republic as
        the Ambassador. The attaché has woken up. He looks down at his chest, and then at your
        rifle, and says, "Would you mind?"
      - >-
        "You'll want the bag," says the attaché. He is quite calm. It is a steel case, glued in
        beside him on a chain, and the Ministry will ask for it before it asks for anyone. "I have
        about five minutes, I think. It's turned round. I should be so grateful not to be here."
    say:
      - {when: packed, text: 'The case hums, and wears a skin of frost. "Don''t let it get warm," he says.'}
      - {when: packed, text: '"It was lighter when we came," says {envoy}. The attaché does not look at her.'}
      - '"It''s only the treaty," says {envoy}. "We signed for both sides, to save time."'
      - Something slides about inside the case, with a sound like paper.
    options:
      - do: See to him, and dig out the bag
        command: bag
        words: [case, briefcase, retrieve, recover, chain, prise, take-the-bag, get-the-bag]
        hint: The Ministry pays for it. Digging costs Orbit.
        text: The med-kit has a syringe for this. He thanks you by name, and then you start on the chain.
        set: bag
        effect: {credits: 400}
        tick: orbit
      - do: See to him, and leave the bag
        command: leave
        words: [mercy, misery, euthanise, abandon, forget, without, bag-stays, stays-here, to-hell,
          quick-death, quick-end, leave-it]
        hint: You will be in position when they wake. Questions will be asked.
        text: It is quick, and he is looking at somebody kind. The squad is already facing the door.
        edge: 1
      - do: Burn the whole wall
        command: burn
        words: [flamer, torch, fire, incinerate, scorch, everything]
        when: flamers
        hint: The bag too, and the nearest sleepers. It wakes all the others.
        text: He nods. The fire runs up the threads, and shapes drop out of it, curling.
        set: wall-burned
        tick: hive 2
    to: stirring
    things:
      attache:
        words: [man, chest, medals, wrist]
        text: >-
          He is about fifty, and has got one hand free, and used it to straighten his tie. He is
          timing something by his watch.
      bag:
        words: [case, diplomatic bag, seal, wax, chain, steel case]
        text:
          - when: packed
            text: >-
              Steel, with a wax seal. It is cold enough to stick to your glove, and a small motor is
              running in the lid. Treaties keep at room temperature.
          - >-
            Steel, with a wax seal and a great deal of resin round it. Tilt it, and something light
            slides from end to end.
      wall:
        words: [resin, sleepers, threads, walls]
        text: >-
          The threads are dry, and run up to where the nearest sleepers hang. It would all go at once,
          like a haystack.
    talk:
      - who: attache
        when: packed
        words: [bag, case, inside, ministry]
        say: >-
          "I was told it was for science," says the attaché. "I did ask why they were all so cross,
          after I took it."
        learn: The Ministry sent its attaché aboard the alien ship to steal something alive.
      - who: attache
        when: not packed
        words: [bag, case, inside, ministry]
        say: >-
          "Paper," says the attaché. "I have been chained to it for a month. It has a misprint on page
          two."
      - who: attache
        words: [message, family, home, last words]
        say: '"There is a cat, in cabin forty," he says. "Nobody will have thought."'
      - who: attache
        words: [save, saved, surgeon, doctor, cut, cure, hold on]
        asked: yes
        say: >-
          "That is kind," says the attaché. "I heard the First Secretary ask the same thing. It is a
          matter of minutes, and it would then be loose among you."
      - who: attache
        words: [pain, hurt, hurts, feel]
        asked: yes
        say: '"Less than you would think," he says. "It is more like being a coat."'
      - who: attache
        words: [key, chain, unlock]
        asked: yes
        say: >-
          "They kept the key at the Ministry," he says, "for safety. You will have to dig, I am
          afraid, and it is not quiet."
      - who: attache
        words: [name, who]
        asked: yes
        say: '"Pell," he says. "Two Ls. They will get it wrong on the wall."'
      - who: envoy
        when: here envoy
        words: [attache, save, saved, bag, choice]
        asked: yes
        say: >-
          "Do as he asks," says {envoy}. "As for the bag, I am required to say that it is vital. I
          have now said it."
      - who: mate
        words: [attache, save, saved, shoot]
        asked: yes
        say: >-
          "He can't be moved and he can't be mended," says {mate}. "I'll do it, if you'd rather
          not."
      - who: attache
        words: [anything, do for, help, comfort]
        asked: yes
        say: >-
          "Only the one thing," says the attaché. "And if somebody could be looking at me, rather than
          at it."
      - who: attache
        words: [know, knew, before, ministry knew, told]
        asked: yes
        say: >-
          "I was told to wear an old suit," says the attaché. "One does not like to read too much into
          things."
      - who: mate
        words: [anything, do for, help, medic, cure]
        asked: yes
        say: >-
          "We can make it quick," says {mate}. "That's the whole list."
    clues:
      - learn: Fire would kill the nearest sleepers in the nest before they could join a fight.

  stirring:
    first:
      - when: hive >= 4 and squad >= 6
        text:
          - You have made too much noise, all day. {mate} turns to ask you something, and rises out of the lamplight, kicking.
          - The noise you made upstairs has got here first. {mate} leans on the wall for a moment, and the wall closes.
        kill: mate
    to: waking

  # Very fast

  waking:
    title: The walls
    notes: "The nest drops on them, and keeps coming. They must reach the arch."
    goal: Get back to the lock
    text:
      - >-
        A rib of the wall bends at the elbow. Then the one next to it. What you took for pipes and
        vaulting is letting itself down on every side, slowly, stiff with sleep, and the sensor
        gives one long unbroken note. You cannot win this. Get to the arch.
      - >-
        Something warm lands on your shoulder in a string. You look up, and the whole ceiling is
        looking back. There is no lane here and no door, and there will be more of them for as long
        as you stay. The arch is thirty paces off.
    say:
      - '"Walk and shoot," says {professional}. "Run when it''s clear. Don''t stop for me."'
      - '"Ambassador in the middle!" shouts {mate}.'
    fight:
      aim: Get everyone to the arch
      ground:
        wall:
          name: the resin wall
          use: blast
          do: set fire to the wall
          power: 9
          brings: hiveling
          text: >-
            The wall goes up with everything that is still asleep in it. The scream wakes the rest.
        rib:
          name: a cracked rib
          use: block
          do: bring the rib down
          text: >-
            A rib of the vault comes down behind you, and the ceiling sags to meet it.
      turns:
        - after: round
          round: 1
          brings: hiveling
          text: >-
            Through the wall comes the sound of the next room waking up.
      map: |
        ######################
        #....=.......=....####
        #A.........@.........N
        #....=.......=....####
        ###.......############
        ###B##################
      marks: {a: the arch, n: the throat, b: the drain}
      foes:
        - {kind: hiveling, count: 3}
        - {kind: hiveling, when: not wall-burned}
        - {kind: hiveling, enter: b, round: 2, hidden: yes, when: not look-up}
        - {kind: hiveling, enter: b, round: 2, when: look-up}
        - {kind: hiveling, round: 2, when: hive >= 5}
        - {kind: hiveling, count: 2, round: 3}
        - {kind: hiveling, count: 3, round: 4}
      reach: a
      limit: 7
      indoors: yes
    to: after-nest

  after-nest:
    also:
      - when: here aide
        text: "{aide} reads the signs at a run, left, left, up, and you do not lose a second."
      - when: not here aide
        text: You run, and every passage is the same passage. It is a while before you find one of your arrows.
        tick: orbit
    complication: aftermath
    first:
      - when: here stray and not playing stray and squad >= 4
        random:
          - {to: headcount, weight: 2}
          - {to: ways-out}
    to: ways-out

  headcount:
    title: One short
    notes: "A marine has been carried to the Queen. Going back costs Orbit; going on means that marine's death."
    leave: stray
    set: snatched
    text:
      - >-
        Two decks up you count heads, and count again. Nobody saw {stray?} go. Then the radio
        clicks. "I'm all right," says {stray?}, in a small, careful voice. "They've put me down
        somewhere. It's a big room. There's something in here with me, and I thought it was the
        engine." It is eighty metres back.
      - >-
        {stray?} was last in the file, and now somebody else is. The helmet camera is still
        sending. It shows a ceiling going by, and then stops, and shows a crown of black bone as
        wide as a shuttle. "Don't come," whispers {stray?}. And then, "Is anyone coming?"
    say:
      - '"I am ordered to be rescued," says {envoy}. "I am not ordered to be rescued first."'
      - '"We don''t leave them," says {tender}. "They''re all we''ve got that''s ours."'
      - '"There''s another in the vat," says {short-timer}. "That''s what they''d tell you."'
    options:
      - do: Go back for {stray?}
        command: rescue
        words: [rescue, save, fetch, return, search, after, coming, hang-on, turn-around,
          nobody-gets-left]
        hint: It costs Orbit, and you will meet what laid the eggs.
        tick: orbit
        to: queen
      - do: Keep going
        command: on
        words: [abandon, leave, continue, onward, forget, press-on]
        hint: Everyone else's chances are better. The radio will stay on.
        text: '{stray?} talks for two more decks, mostly about what there might be for supper. Then there is a wet sound, like a kiss.'
        kill: stray
        clear: snatched
        edge: -1
        to: ways-out
    things:
      camera:
        words: [helmet camera, picture, feed, screen, crown, bone]
        text: >-
          The picture shakes in time with somebody's breathing. At the edge of it is an egg, still
          shut, and beyond that the foot of a stair.
        finds:
          learn:
            id: stair
            text: A service stair runs from the alien ship's engine room all the way to the lock.
      voice:
        words: [channel, signal, caller]
        text: >-
          The signal is strong, and has stopped moving. Between words you can hear something very
          large, breathing much more slowly.
      passage:
        words: [file, gap, ceiling, way back, rifle]
        text: A rifle is lying in the passage with the safety on. Above it a ceiling plate is still swinging.
    talk:
      - who: voice
        words: [stray, hurt, where, egg, hold on]
        say: >-
          "I can move one foot," says {stray?}. "There's an egg here, but it's shut. I'm breathing the
          other way. Take your time. I mean, don't."
      - who: voice
        words: [see, room, thing, what is, queen, guards]
        asked: yes
        say: >-
          "It's got a crown," says {stray?}. "It's putting them down one at a time, like it loves
          them. I don't think it's looked at me yet."
      - who: voice
        words: [coming, rescue, promise, leave, sorry]
        asked: yes
        say: >-
          "Don't say it unless you are," says {stray?}. "I'd rather know. I'd only listen for you."
      - who: envoy
        when: here envoy
        words: [stray, back, rescue, wait, worth]
        asked: yes
        say: '"You came for me," says {envoy}. "I am in no position to call it unwise."'
      - who: mate
        words: [stray, chance, chances, alive, time]
        asked: yes
        say: >-
          "Eighty metres, and they keep them alive," says {mate}. "That's the trouble. If they
          didn't, we could go."
    clues:
      - when: torpid and not burned
        learn: The Queen is deep in her laying, and can be crept past.
      - when: watchful or burned
        learn: The Queen is awake, and creeping past her is nearly hopeless.

  queen:
    title: Her Majesty
    notes: "Asleep, she can be crept past. Awake, she may yield to a threat to her eggs, which thins the last fight."
    text:
      - when: snatched
        text: >-
          She hangs in the old engine room in a sling of her own making, and she fills it. A tube
          as long as a train sets down an egg, and trembles, and sets down another. {stray?} has
          been stuck to the floor in front of the newest. Behind her is a service stair that goes
          all the way up to the lock.
      - when: snatched
        text: >-
          You see {stray?} first, glued upright among the eggs, and you are some way into the room
          before you see the rest. Those are not columns. High up between them, folded like a
          bishop's, are two small hands. The stair to the lock is on her other side.
      - >-
        The short way runs through the engine room, and the engine has been replaced. She is twelve
        metres tall, sitting down. Eggs stand round her in rings, and her guards lie among them like
        dogs. The stair to the lock is directly behind her, and you can hear her breathing in it.
    say:
      - {when: burned, text: Her head is already turned towards you. You smell of her children.}
      - {when: torpid and not burned, text: Her head hangs on her chest. A thread of drool reaches the floor unbroken.}
      - {when: watchful and not burned, text: 'As your lamp crosses an egg, one small hand moves to cover it.'}
    first:
      - {when: knows-queen, text: "The captain stood here once, and you know where it went wrong.", edge: 1}
    options:
      - do: Creep round behind her
        command: creep
        words: [sneak, tiptoe, slip, stealth, quietly, past]
        hint: Easy if she is asleep. If she is not, it is very hard.
        first:
          - when: torpid and not burned
            check: {ability: cn, vs: 2, dice: 1}
            success: &crept
              text: You pass under her, through the heat of her, carrying everyone who needs it. She lays another egg.
              to: up-the-stair
            failure: &caught
              text: She lets you get exactly halfway.
              to: royal-fight
          - check: {ability: cn, vs: 4}
            success: *crept
            failure: *caught
      - do: Hold a flamer to the eggs
        command: bargain
        words: [threaten, hostage, bargain, ransom, negotiate, bluff, pilot-light, clutch, babies,
          point, stare]
        when: flamers and not burned
        hint: She must be awake to understand, and you must not blink.
        first:
          - when: watchful
            check: {ability: wp, vs: 2, dice: 1}
            success: &treaty
              text: >-
                {actor shows} her the pilot light, and then the eggs. She thinks. Then she hisses, and
                her guards back away from the stair. It is the only treaty ever made on this ship.
              set: treaty
              learn: A hive Queen will bargain for her eggs.
              tick: hive -2
              to: up-the-stair
            failure: &blinked
              text: The flame wavers, and an egg blisters. She tears herself out of the sling.
              to: royal-fight
          - text: She wakes to find fire among her eggs.
            check: {ability: wp, vs: 3}
            success: *treaty
            failure: *blinked
      - do: Open fire with everything
        command: fire
        words: [shoot, attack, kill, blast, fight, volley]
        hint: You get the first shot, and the hive may be left without a mind.
        edge: 1
        to: royal-fight
    things:
      queen:
        words: [mother, majesty, her, head, crown, hands, columns, creature]
        text:
          - when: burned
            text: >-
              She has drawn her lips back from her teeth, and is taking long breaths of you. There
              will be no arrangement.
          - when: torpid and not burned
            text: >-
              Her small hands have fallen open. Each time an egg comes she sighs, and does not lift
              her head.
          - >-
            Her head is up, and follows each of you in turn. But it always goes back to the eggs.
      eggs:
        words: [egg, tube, rings, newest]
        text: Each is set down as gently as a full cup. Not even her guards are allowed to brush against them.
      sling:
        words: [strands, roof, engine, engine room]
        text: >-
          It hangs from the roof plates, and the rivets are drawing. If it parted, a good deal would
          come down with it.
      guards:
        words: [hivelings, dogs, guard]
        text: They lie with their chins on the deck. They will do nothing until she thinks it.
      stair:
        words: [stairs, service stair, gate]
        text: Narrow and steep, with a gate that drops. She would never fit.
      marine:
        when: snatched
        words: [prisoner, captive]
        text: >-
          {stray?} is glued in place, unhurt, with both eyes on the nearest egg. The resin would
          take a knife and a few seconds.
    talk:
      - who: queen
        words: [eggs, bargain, deal, hello, let us, pass]
        asked: yes
        text: >-
          She has no use for the words. But the great head follows your hands, and whenever they
          point toward an egg, it stops moving altogether.
      - who: mate
        words: [queen, kill, chances, weak, big]
        asked: yes
        say: >-
          "We might hurt her," breathes {mate}. "I don't think we'd enjoy having done it."
      - who: envoy
        when: here envoy
        words: [queen, negotiate, talk, bargain]
        asked: yes
        say: >-
          "She has something that she cannot bear to lose," murmurs {envoy}. "That is all that a
          negotiation is."
      - who: mate
        when: torpid and not burned
        words: [awake, asleep, sleeping, noticed, seen]
        asked: yes
        say: >-
          "Head's down, and she's drooling," breathes {mate}. "I think she's asleep. I wouldn't cough."
      - who: mate
        when: watchful or burned
        words: [awake, asleep, sleeping, noticed, seen]
        asked: yes
        say: >-
          "She's awake," breathes {mate}. "She's been watching us since the door."
    clues:
      - when: torpid and not burned
        learn: The Queen is deep in her laying, and can be crept past.
      - when: watchful and not burned
        learn: The Queen is awake, and would give up anything to save her eggs.

  royal-fight:
    title: An audience
    notes: "They fight the Queen to reach the stair. Beating her lowers Hive."
    text:
      - She stands up. It goes on for some time. Behind your eyes a great cold hand closes, and nobody's psi works.
      - The sling parts, strand by strand, and the deck tilts as she takes her own weight. She is not silent like the others.
    fight:
      aim: Reach the stair, past her or over her
      ground:
        eggs:
          name: the eggs
          use: block
          do: kick over the eggs
          brings: {kind: hiveling, where: b}
          text: >-
            They roll everywhere, and every head in the room goes after them. She will remember your
            face.
        sling:
          name: the sling
          use: blast
          do: shoot through the sling
          power: 8
          where: n
          text: >-
            The last strands go, and the roof that they were holding goes with them.
      turns:
        - after: loss
          text: >-
            She picks up what is left of your marine, and turns it over, learning how you work.
      map: |
        ####################
        ##...=....=.......B#
        #..................#
        #.@...=........N...#
        #..................#
        ##...=....=..A....##
        ####################
      marks: {a: the stair, n: the sling}
      foes:
        - {kind: queen}
        - {kind: hiveling, count: 2, enter: b}
        - {kind: hiveling, enter: b, round: 4}
        - {kind: hiveling, enter: b, round: 3, when: hive >= 5}
      reach: a
      limit: 7
      indoors: yes
    won:
      text: You drop the stair gate behind you. Below it the hive is screaming, and for now it has forgotten why.
      tick: hive -2
      set: fought-queen
    to: up-the-stair

  up-the-stair:
    first:
      - when: snatched
        text:
          - '{stray?} climbs with resin still hanging off both arms. "You came," {stray.they} keeps saying. "That''s against orders."'
          - You have {stray?} by the harness, and the egg was still shut. You checked twice.
        join: stray
        set: fetched
        tie: you saved stray
        edge: 1
    to: last-leg

  ways-out:
    title: Up
    notes: "Three ways back: a bulkhead to shut, a slow walk over the hull, or straight past the Queen."
    text:
      - >-
        Behind you the sound of rain is turning into the sound of a river. The ship's spine runs
        straight to the lock, with one great bulkhead halfway that might be made to shut. There is
        a hatch here to the outside of the hull. And there is a short cut through the engine room,
        which the things behind you seem to be going round.
      - >-
        You climb until your legs shake. Loose things have begun to slide along the deck, as the
        ship puts its nose down. Three ways are left: the main spine, where a bulkhead could be
        wound shut behind you; a hatch, and a long walk over the hull; or straight through the
        engine room, where it is hottest and very quiet.
    say:
      - '"I can keep up," says {envoy}, who has no shoes.'
      - '"Pick one," says {grumbler}. "I''ll hate it whichever."'
      - '"Doors," says {professional}. "Always doors."'
    options:
      - do: Make for the great bulkhead
        command: bulkhead
        words: [spine, winch, seal, shut, door, corridor]
        hint: Shut it, and most of the hive is behind it. Somebody has to stop.
        tick: orbit
        to: bulkhead
      - do: Go out and over the hull
        command: hull
        words: [outside, spacewalk, hatch, vacuum, exterior, eva]
        hint: Slow, with no fighting. It is a long way to fall.
        tick: orbit 2
        to: hull
      - do: Cut through the engine room
        command: engines
        words: [shortcut, engineering, reactor, direct, quickest, machinery]
        hint: No time lost. They must have a reason for keeping out.
        to: queen
    things:
      spine:
        words: [bulkhead, passage, great door, main spine]
        text: >-
          Straight and wide, with a slab hanging over it a long way off. They can run down it faster
          than you can.
      hatch:
        words: [hull, outside, port]
        text: >-
          It has a port the size of a saucer, full of gold cloud. There are rescue sacks in a rack
          beside it.
      engines:
        words: [engine room, short cut, heat]
        text: Hot air comes from that way in slow puffs, with a pause after each. Engines do not pause.
        finds:
          learn: The hive's Queen lives in the alien ship's engine room.
    talk:
      - who: mate
        words: [quickest, fastest, safest, route, way]
        asked: yes
        say: >-
          "Engine room's shortest, and they won't go in it," says {mate}. "I keep wanting that to be
          good news."
      - who: mate
        words: [outside, hull, air, vacuum, suits]
        asked: yes
        say: >-
          "We've suits, and there are sacks for anyone who hasn't," says {mate}. "It's a long walk.
          At least it's a quiet one."
      - who: aide
        when: here aide
        words: [signs, engine room, read, way]
        asked: yes
        say: >-
          "That sign used to say 'engines'," whispers {aide}. "Somebody has scratched another word
          over it. It's 'mother'."
    clues:
      - learn: There is a rip across the alien ship's hull. Going round it is safe, and slow.
      - when: not door-key
        learn: >-
          Without the key from the bridge, the great bulkhead must be wound down by hand, with the
          hive arriving.

  bulkhead:
    title: The great door
    notes: "Shutting it keeps most of the hive from the last fight. It takes the captain's key, a fight or a life."
    text:
      - >-
        It is a slab as thick as a house, hanging over the spine on two chains. The winch is on this
        side, and has not been turned for centuries. Back the way you came, the passage is filling
        from floor to ceiling, like a pipe.
      - >-
        The crew meant to shut this one, and the bones round the winch show how near they got. It
        needs perhaps twenty seconds. The first of the hive are about fifteen away, running over one
        another's backs.
    say:
      - '"It wants one marine and the big gun," says {short-timer}, looking at nobody.'
      - '"Somebody could hold them," says {mate}, and then hears it.'
    options:
      - do: Use the captain's key
        command: key
        words: [rod, unlock, insert, keyhole, slot]
        when: door-key
        hint: This is what you climbed to the bridge for. The crash will carry.
        text: The rod goes home, and the door falls like the end of the world. Half of one is on your side, still crawling.
        set: shut
        drop: bulkhead-key
        tick: hive
      - do: Work the winch under fire
        command: winch
        words: [crank, wind, handle, wheel, haul, together]
        hint: Everyone stays, and everyone takes the same chance.
        fight:
          aim: Wind the door down
          ground:
            chain:
              name: the spare chain
              use: block
              do: let the spare chain run
              text: >-
                Links as big as your chest go leaping down the spine, and sweep it clean for a moment.
            shutters:
              name: the duct shutters
              use: seal
              do: drop the duct shutters
              text: >-
                The crew built these too. They close as sweetly as if they had been oiled this morning.
          turns:
            - after: progress
              brings: {kind: hiveling, where: b}
              text: >-
                The slab drops a foot, with a boom that you feel in your teeth. Now they know what the winch
                is for.
          map: |
            ######################
            #....W=###############
            #.....=..............#
            #A.@................N#
            #.....=..............#
            #......#####B#########
            ######################
          marks: {w: the winch, a: the way on, n: the spine}
          foes:
            - {kind: hiveling, count: 3}
            - {kind: hiveling, enter: b}
            - {kind: hiveling, count: 3, round: 2}
            - {kind: hiveling, enter: b, round: 2, when: hive >= 5}
            - {kind: hiveling, count: 3, round: 3}
            - {kind: hiveling, count: 2, round: 4}
          task: {do: wind the winch, place: w, ability: st, vs: 2, need: 4}
          exit: a
          limit: 6
          indoors: yes
        won: {text: "The chain runs out, and the slab comes down. You feel them hit it, one after another.", set: shut}
        fled: {text: "You leave it hanging a metre off the deck, and they pour under it.", tick: hive}
      - do: Let {mate} stay and hold them
        command: rearguard
        words: [sacrifice, rearguard, volunteer, behind, last-stand, martyr]
        hint: The door will be shut, with {mate.them} on the other side.
        text:
          - >-
            {mate} hands you a tin of boiled sweets, to be shared out fairly, and walks back down
            the spine. You wind. The gun is still going when the door meets the deck, and for a bit after.
          - >-
            {mate} lays out every magazine in a neat row and sits down behind them. You wind the
            door down past the helmet, the shoulders, the boots. "Oh, there you are," you hear.
        kill: mate
        set: [shut, rearguard]
    to: last-leg
    things:
      slab:
        words: [door, great door, bulkhead, chains, chain]
        text: >-
          Nothing that bleeds could eat through it in the time this ship has left. A spare chain is
          heaped beside it, on a slope.
      winch:
        words: [handle, crank, slot, keyhole]
        text:
          - when: door-key
            text: >-
              It takes four good heaves. Beside the handle is a small round hole, just the size of the
              rod from the bridge.
          - >-
            It takes four good heaves. Beside the handle is a small round keyhole, for people who
            had thought ahead.
      bones:
        words: [crew, dead, skeletons]
        text: >-
          Three of them have their hands on the winch. The fourth is some way down the passage, alone,
          facing the other way.
      hive:
        words: [hivelings, passage, spine, them, ducts]
        text: >-
          They come in a plug, rolling over one another. A few have peeled off into a duct. The duct
          has a shutter, on your side.
    talk:
      - who: mate
        words: [winch, how long, time, hold]
        asked: yes
        say: >-
          "Twenty seconds to wind, and fifteen till they're here," says {mate}. "Somebody has to
          find the other five."
      - who: mate
        words: [bones, crew, whose, skeletons]
        asked: yes
        say: >-
          "The crew," says {mate}. "Three to wind and one to hold them off. It was the right idea."
    clues:
      - learn: With the great bulkhead shut, fewer hivelings will reach the lock.

  hull:
    title: Outside
    notes: "A gap in the plating. Jumping risks a life; going round costs Orbit."
    text:
      - >-
        Anyone without a suit goes in a rescue sack. {giant} fills the sky, close enough to have
        weather, and the first thin air is plucking pink flames off the aerials. Between you and the
        lock a gash runs right across the hull. It is eight metres wide, and your boots will not
        hold on the edges.
      - >-
        You bag up whoever needs air and climb out into silence. The clouds of {giant} are going by
        underneath, much too fast. You plod for a kilometre on magnetic soles, until the plating
        ends in a rip as wide as a street. There is one girder across, shivering like a wire.
    say:
      - {when: clinger, text: 'There are fresh scratches in the dust. They lead to the tip of a mast, near where the shuttle waits, and stop.'}
      - '"Oh, look at it," says {dreamer}. "Nobody told me it would be gold."'
      - '"Don''t look down," says {gallows}. "Or up. It''s the same."'
    options:
      - do: Jump it, with a line
        command: jump
        words: [leap, vault, across, rope, tether, spring]
        hint: Quick. Whoever slips will fall for a very long time.
        check: {ability: cn, vs: 3}
        success: {text: "{actor sails} over and {actor:ties} off. The rest come across like washing."}
        failure:
          text:
            - The ship bucks with {mate} halfway over. You can hear {mate.them} on the radio for eleven minutes.
            - The ship bucks, and the line whips across your visor.
          kill: mate
      - do: Go round the end of it
        command: round
        words: [detour, around, bypass, skirt, walk, long-way]
        hint: Nobody falls. Orbit does.
        text: It is four hundred metres each way, and the hull is getting hot through your soles.
        tick: orbit 2
    to: last-leg
    things:
      gash:
        words: [rip, gap, edges, plating, girder]
        text: >-
          The ship flexes, and the gap opens and closes by a metre. It does it about every ninth
          breath, though not always.
      dust:
        words: [scratches, mast, aerials, flames, tracks]
        text:
          - when: clinger
            text: One line of claw marks goes up a mast, to the very tip. None comes down.
          - >-
            Your own prints are the only ones in it. The aerials are beginning to droop.
        finds:
          when: clinger
          learn:
            id: clinger
            text: A hiveling jumped from the alien ship's hull towards the shuttle.
      sacks:
        words: [sack, rescue sack, line, boots]
        text: A rescue sack is a bag with a window and an hour of air. The instructions are on the outside.
    talk:
      - who: mate
        words: [gap, gash, jump, far, wide]
        asked: yes
        say: >-
          "Eight metres, and nothing to bring you down," says {mate}. "You can't fall short. You can
          only miss."
      - who: envoy
        when: here envoy
        words: [sack, air, breathe, ready]
        asked: yes
        say: >-
          "I have an hour, according to the label," says {envoy}, through the little window. "Do not
          feel that you must use it."
    clues:
      - learn: The rip in the hull narrows to nothing a few hundred metres along.

  last-leg:
    complication: flight
    first:
      - {when: orbit >= 12, to: too-late}
    to: dock

  too-late:
    title: After the last minute
    notes: "Orbit has run out. They need the pilot's pity, the bag as bait, the readied launch or a desperate ride."
    also: [{when: posted, join: sentry}]
    effect: {who: everyone, hurt: 1d3}
    text:
      - >-
        You reach the lock, and its window is full of fire. The shuttle is a spark, high up and
        climbing. "I've been ordered off," says the pilot. "I waited as long as it said, and then I
        waited a bit more. I'm sorry. They've already read out your names."
      - >-
        The chalk arrow is where you left it, but the deck is now a hill, and the walls are too hot
        to lean on. The radio is playing solemn music. Under it you can just hear the pilot, who
        has been told that you died bravely, asking if anyone is there.
    options:
      - do: Talk the pilot into coming back
        command: plead
        words: [persuade, beg, plead, convince, radio, appeal]
        hint: She would be disobeying an order, and flying into a furnace.
        check: {ability: wp, vs: 2}
        success:
          text: '{actor gives} her the names of the living, one at a time. "Oh, hell," she says. "Hold the room."'
          set: noted
          to: dock
        failure: {to: marooned}
      - do: Say that you have the bag
        command: bag
        words: [bluff, lie, claim, ministry, bargain, case]
        when: bag
        hint: The Ministry might risk a shuttle for that, if it believes you.
        check: {ability: cr, vs: 2}
        success: {text: The music stops in the middle of a bar. The shuttle is on its way., to: dock}
        failure: {to: marooned}
      - do: Take the diplomats' launch
        command: lifeboat
        words: [lifeboat, clamp, boat, steal, unclamp, fly]
        when: lifeboat
        hint: It will fly. The clamp has fused, and must be freed from outside.
        text:
          - '{mate} takes the crowbar before it can be discussed, and shuts the hatch on you. High above the clouds, the shuttle takes off the rest.'
          - You tear it loose on full power. High above the clouds, the shuttle takes you off.
        kill: mate
        effect: {who: everyone, hurt: 1d3}
        to: gather
      - do: Ride the lock out on its bolts
        command: bolts
        words: [blow, eject, detonate, explosive, jettison, airlock]
        hint: Blow the whole room clear of the ship, and hope to be caught.
        check: {ability: in, vs: 4}
        success:
          text: "{actor finds} the bolts. The room goes up like a cork, and the pilot fields it on the second try."
          effect: {who: everyone, hurt: 1d6}
          to: gather
        failure: {to: marooned}
    things:
      window:
        words: [fire, port, shuttle, spark]
        text: >-
          The glass is starting to sag. The shuttle is still in sight, and climbing more slowly than
          it could.
      bolts:
        words: [lock, room, walls, arrow, deck, panel]
        text: >-
          The lock room was built to be thrown clear. There are twelve bolts, to be fired in the right
          order, and the order is in an alien hand.
    talk:
      - who: pilot
        words: [come back, help, orders, names]
        say: >-
          "Don't tell me who's there," says the pilot. "If you tell me who's there, I'll have to do
          something."
      - who: commissioner
        words: [bag, rescue, music, shuttle]
        say: >-
          "I can't talk to you, as you have died," says {commissioner}. "It is such a pity about the
          bag."
      - who: pilot
        words: [fuel, time, how long, reach, possible]
        asked: yes
        say: >-
          "I've the fuel," says the pilot. "I wish you hadn't asked. I've the fuel for exactly one."
      - who: commissioner
        words: [alive, dead, names, mistake]
        asked: yes
        say: >-
          "The names have been read," says {commissioner}. "It would be very hard on the families to
          go back on it."
      - who: mate
        words: [bolts, lock, chances]
        asked: yes
        say: >-
          "The whole room comes off," says {mate}. "Then we're a tin can going upward, and somebody
          has to want to catch us."
    clues:
      - learn: The pilot has not shut her channel, and is looking for a reason to turn round.

  dock:
    title: The lock
    notes: "They call the shuttle, and hold until it comes. The weld, the bulkhead and any truce all count."
    goal: Call the shuttle and live until it comes
    text:
      - when: welded
        text: >-
          Here is the round room, and your weld on the side door has held, so far. That leaves one way
          in to point everything at. Call the shuttle first. It will not start until you do.
      - >-
        The round room is just as you left it, and the sensor shows a crowd in the passage and
        more behind the side door. Through the port you can see the shuttle's lights, a long way off. Somebody has to
        call it, now, and then you have to be here when it comes.
      - >-
        You fall into the lock room and turn round. There is nowhere further back than this. They
        are in both passages, not hurrying now, filling them up. The shuttle will come when it is
        called, and not a second sooner.
    say:
      - {when: posted and clinger, text: '"Something jumped off the hull," says {sentry?}. "At the shuttle. I didn''t see it miss."'}
      - {when: posted and not clinger, text: '"Nothing''s been near the shuttle," says {sentry?}, who has called it in close. "Where''s everyone else?"'}
    also:
      - {when: posted, join: sentry, edge: 1}
    fight:
      aim: Call the shuttle, and hold until it docks
      ground:
        bottles:
          name: the air bottles
          use: blast
          do: shoot the air bottles
          power: 9
          text: >-
            The bottles go down the passage like torpedoes. That was the spare air.
        hatches:
          name: the service hatches
          use: seal
          do: dog the service hatches
          text: >-
            Six hatches, six levers. The sixth is pulled out of your hand, and you get it back.
        lights:
          name: the docking lights
          use: light
          do: turn the docking lights inward
          text: >-
            Now you can see all the way down the passage, and how full it is.
      turns:
        - after: round
          round: 3
          brings: {kind: hiveling, where: b}
          text: >-
            Something is walking about on the outside of the hull. All of you are in here.
      map: |
        ######################
        #...=................#
        #A.@................N#
        #...=................#
        #.....################
        #...../.......B#######
        ######################
      marks: {a: the lock, n: the main passage, b: the side passage}
      weld:
        when: welded
        rounds: 3
        text: The hull flexes in the heat. Your weld cracks from end to end, and the side door swings in.
      foes:
        - {kind: hiveling, count: 2}
        - {kind: hiveling, count: 2, enter: b, round: 2, when: not welded}
        - {kind: hiveling, count: 2, round: 2, when: not shut and not treaty}
        - {kind: hiveling, when: hive >= 5 and not burned}
        - {kind: hiveling, count: 2}
        - {kind: hiveling, count: 2, round: 2, when: roused}
        - {kind: hiveling, count: 2, round: 2, when: orbit >= 10}
        - {kind: hiveling, count: 4, round: 3}
        - {kind: hiveling, count: 3, round: 4}
      shuttle: 3
      limit: 7
      indoors: yes
    won:
      text:
        - The lock opens behind you and you go through it backwards, in a lump. The hatch takes off a claw.
        - Clamps bang. You throw in everyone who is still moving, and the pilot leaves with the door half shut.
    lost:
      text: Nobody has called, but the pilot can see the flashes. She comes in anyway, late and swearing.
      tick: orbit 2
    to: gather

  # What came too

  gather:
    set: aboard
    also:
      - {when: posted, join: sentry}
      - {when: stowed, join: aide, text: "You did remember the suit locker. {aide?} has not yet uncurled."}
      - {when: here unmasked, set: unmasking}
    to: shuttle

  shuttle:
    title: Homeward
    notes: "They can search the Ambassador, the bag or the hull: once, or more if they saved Orbit. Anything missed gets home."
    goal: Bring home nothing else
    text:
      - >-
        Behind you the ship goes into {giant} like a match into a pond. Nobody cheers. The cabin
        smells of burnt hair, and the {frigate} is a bright dot with four thousand people in it.
        It would be as well to know what you are bringing them.
      - >-
        The song breaks up and is gone. You sit with your helmet in your lap and listen to the
        small noises that a shuttle makes, and find that you are checking each one. The {frigate}
        has its hangar open. The pilot offers to go round again, if there is anything that you would
        like to make sure of.
    say:
      - {when: carrier and here envoy, text: '{envoy} has eaten four ration bars. She presses her breastbone, and blames the fourth.'}
      - {when: packed and bag, text: 'The bag has stopped humming. A puddle is spreading from under it.'}
      - {when: clinger, text: '"She''s pulling to the left," says the pilot. "Did one of you bring something heavy?"'}
      - Something ticks in the roof. It is probably the metal, cooling.
      - '{mate} coughs, and everybody looks round, and {mate.they} says that it is only the smoke.'
    first:
      - {when: orbit <= 8, text: "You left in good time, so there is fuel for as many searches as you like."}
      - text: The climb out has left fuel for one search, and no more.
    options:
      - do: Put the sensor on the Ambassador
        command: scan
        words: [scan, chest, heartbeat, infected, parasite, medical]
        when: [here envoy, not searched or orbit <= 8]
        stay: yes
        hint: She will know what you are asking, and you may have to act on it.
        set: searched
        first:
          - {when: carrier, to: passenger}
          - text: She holds her breath, and her eyes on yours. The screen shows one heart. She asks to see it again.
      - do: Break the seal on the bag
        command: open
        words: [open, case, briefcase, unlock, pry, wax]
        when: [bag, not searched or orbit <= 8]
        stay: yes
        hint: It is a crime, whatever turns out to be inside.
        set: searched
        first:
          - {when: packed, to: the-bag}
          - text: It holds a treaty of eternal friendship and a presentation pen. The seal will not go back on.
            set: noted
      - do: Go out and look at the hull
        command: hull
        words: [outside, spacewalk, eva, stowaway, undercarriage, exterior, suit-up, riding]
        when: not searched or orbit <= 8
        stay: yes
        hint: If anything is out there, you will be out there with it.
        set: searched
        first:
          - {when: clinger, to: wheel-well}
          - text: You go over every plate with a torch, twice. There is nothing there but scratches.
      - do: Strap in and dock
        command: dock
        words: [land, hangar, home, frigate, buckle, return]
        hint: Punctuality pays. Whatever is aboard now goes aboard the frigate.
        first:
          - {when: not searched, effect: {credits: 100}}
        to: report
    things:
      cabin:
        words: [roof, noises, shuttle, floor, bench, berth]
        text:
          - when: clinger
            text: >-
              You can account for every noise but one. It comes from under the floor, on the left,
              whenever people stop talking.
          - >-
            There is a cold berth under the bench, and a gift hamper nobody delivered. You can
            account for every noise.
      bag:
        words: [case, diplomatic bag, seal, puddle]
        when: bag
        text:
          - when: packed
            text: >-
              The little motor in the lid has stopped. The steel is sweating, and the lid is not quite
              as flat as it was.
          - >-
            The seal is whole. It is dry, and no warmer or colder than the bench.
      ambassador:
        words: [woman, breastbone]
        when: here envoy
        text:
          - when: carrier
            text: >-
              She sits very upright, taking small breaths. Now and then she looks down, as if somebody
              had spoken.
          - >-
            She has gone grey with tiredness, and is picking resin out of her hair.
      frigate:
        words: [dot, hangar]
        text: >-
          The {frigate} has all its lights on for you. It has one air supply, and every duct joins
          every other.
    talk:
      - who: pilot
        when: clinger
        words: [weight, trim, fuel, hull]
        say: >-
          "I know what you all weigh," says the pilot. "I'm ninety kilos over, and it's not in the
          cabin."
        learn:
          id: clinger
          text: A hiveling jumped from the alien ship's hull towards the shuttle.
      - who: pilot
        when: not clinger
        words: [weight, trim, fuel, hull]
        say: >-
          "She's flying straight," says the pilot. "Whatever you're all listening for, it isn't on the
          outside."
      - who: envoy
        when: here envoy
        words: [scan, sensor, examine, check]
        asked: yes
        say: '"Please do," says {envoy}. "I should think less of you if you did not."'
      - who: pilot
        words: [time, how long, round again, fuel left, dock]
        asked: yes
        say: >-
          "I can go round while you look at things," says the pilot. "Not for ever. Once we're in
          that hangar, whatever we've got, they've got."
      - who: commissioner
        words: [quarantine, search, delay, dock, check]
        asked: yes
        say: >-
          "Quarantine would look so unfriendly," says {commissioner}. "Do come straight in. The band
          is getting cold."
      - who: mate
        words: [aboard, stowaway, followed, clean, safe]
        asked: yes
        say: >-
          "Three places it could be," says {mate}. "In somebody, in something, or on the outside."
    clues:
      - when: carrier and here envoy
        learn: "{envoy} is eating for two."
      - when: packed and bag
        learn: The diplomatic bag is a cooler, and it has failed.

  passenger:
    title: Two heartbeats
    notes: "She is infected. Freezing or surgery may save her; she offers to use the airlock."
    text:
      - >-
        She holds perfectly still, and the sensor goes on ticking. It is just under the breastbone,
        about as long as a hand. {envoy} looks at the screen for some time. "I did wonder," she
        says. "How long?" The shuttle has one cold berth, which takes skill to start in a hurry. It
        also has a door.
      - >-
        There is her heart, going fast. There is the other, going faster. "I dreamed that someone
        was being kind to me," says {envoy}, "with a hand over my mouth." She takes off her
        earrings and gives them to you to hold. There is a cold berth under the bench, if anyone
        can get it going in time.
    set: diagnosed
    options:
      - do: Freeze her, for the surgeons
        command: freeze
        words: [cryo, stasis, berth, ice, cold, hypersleep]
        hint: She may live. If it wakes first, it wakes in here.
        check: {ability: in, vs: 2}
        success:
          text: "{actor floods} the berth. Frost closes over her face, and the second heart slows, and waits."
          set: frozen
          tie: envoy owes you
        failure:
          text: >-
            It feels the cold coming. What happens next takes four seconds, and you will have it for
            the rest of your life. Afterwards somebody stamps until there is nothing left to stamp on.
          kill: envoy
          effect: {who: mate, hurt: 1d6, burn: yes}
      - do: Cut it out, here and now
        command: operate
        words: [operate, surgery, scalpel, extract, remove, knife]
        hint: Harder. It would leave nothing for the Ministry to keep.
        check: {ability: in, vs: 3}
        success:
          text: "{actor draws} it out with the sugar tongs from the gift hamper. It goes out of the lock, and she goes on breathing."
          effect: {xp: 1}
          set: operated
          tie: you saved envoy
        failure:
          kill: envoy
          effect: {who: mate, hurt: 1d6, burn: yes}
          text: >-
            It feels the knife, and does not wait. She is looking at you when it happens. Afterwards
            somebody stamps until there is nothing left to stamp on.
      - do: Let her use the door
        command: door
        words: [airlock, space, vacuum, sacrifice, suicide, eject]
        hint: Certain, and she is willing. You will have no Ambassador.
        text: She shakes hands with everyone, and gets each name right. She works the lock herself.
        kill: envoy
        set: walked
    to: report
    things:
      screen:
        words: [sensor, heart, hearts, heartbeat]
        text: >-
          The small one is curled head upwards. It has not turned round yet. When the cabin heater
          cuts out, it slows.
      berth:
        words: [cold berth, bench, freezer]
        text: Six switches, in order, and a label that says to return the contents to the Ministry unopened.
      door:
        words: [lock, airlock, handle]
        text: It has one handle, and can be worked from inside. She has already read the instructions.
    talk:
      - who: envoy
        words: [choice, want, door, berth, afraid]
        say: >-
          "I should prefer to live," says {envoy}. "I mention it only so that you have all the facts.
          There are four thousand people on that frigate."
      - who: envoy
        words: [ministry, surgeons, frozen, after]
        asked: yes
        say: >-
          "If I arrive frozen, they will be very gentle," says {envoy}. "It will not be me that they
          are being gentle with."
      - who: envoy
        words: [pain, hurt, feel, knew, know]
        asked: yes
        say: >-
          "It is like having swallowed a question," says {envoy}. "It does not hurt. I understand
          that it is brief when it does."
      - who: envoy
        words: [earrings, family, message, letter]
        asked: yes
        say: >-
          "They were my mother's," says {envoy}. "There is a niece. Tell her the official version,
          she is very young."
      - who: mate
        words: [save, saved, chances, how long, time, operate]
        asked: yes
        say: >-
          "Minutes," says {mate}. "The berth's the better bet. The knife's the only way that nobody
          else gets it."
    clues:
      - learn: Freezing {envoy} is surer than cutting, but the Ministry would get what is inside her.

  the-bag:
    title: Diplomatic immunity
    notes: "The bag holds an egg, which the Ministry ordered. They can dump it, cook it secretly or deliver it for pay."
    text:
      - >-
        It is packed in wet straw, like a melon. There is a printed label, addressed to the Weapons
        Directorate, and the label is dated a month before the ship was found. The cooler has
        failed. As the cabin air reaches it, the top of the egg draws slowly back in four lips.
      - >-
        There is no treaty. There is a moulded hollow, made to measure by somebody who knew the
        size, and the egg sits in it, sweating. "I do hope that nobody has opened anything," says
        {commissioner}, in your ear. Inside the shell, a finger uncurls.
    set: [found, evidence]
    learn: The Ministry of Friendship used the diplomatic bag to smuggle a hive egg.
    options:
      - do: Put it out of the lock
        command: jettison
        words: [jettison, space, eject, airlock, dump, overboard]
        hint: The end of it, and of your good name at the Ministry.
        text: It tumbles away, still opening. You report that the bag was lost to enemy action.
        set: noted
      - do: Cook it, and mend the seal
        command: forge
        words: [burn, heat, fry, boil, reseal, forge, wax]
        hint: Nobody need know, if the wax is convincing.
        check: {ability: cr, vs: 3}
        success: {text: "{actor gives} it ten minutes on the engine casing. The Directorate will blame the cooler.", effect: {xp: 1}}
        failure: {text: "It spits as it dies, and the seal ends up with a thumbprint in it.", set: noted, effect: {who: actor, hurt: 1d6, burn: yes}}
      - do: Shut the lid and deliver it
        command: deliver
        words: [close, hand-over, obey, ministry, pay, keep]
        hint: You will be paid. They say that they know what they are doing.
        text: You sit on it the rest of the way. Twice, it pushes back.
        clear: found
        effect: {credits: 400}
    to: report
    things:
      egg:
        words: [lips, finger, shell, straw, hollow]
        text: >-
          It has perhaps five minutes of cold left in it. It is already leaning towards whoever is
          nearest.
      label:
        words: [address, date, lid]
        text: WEAPONS DIRECTORATE, DECK NINE. ONE OF TWELVE. It is printed, not written, and the ink is old.
        finds:
          learn: The Weapons Directorate knew of the hive before first contact, and has ordered twelve eggs.
      seal:
        words: [wax, cooler, case, bag]
        text: It broke in two clean halves. With a warm knife and a liar's hands, it might go back.
    talk:
      - who: commissioner
        words: [egg, bag, opened]
        say: >-
          "If there were anything in it, it would be in expert hands by teatime," says {commissioner},
          "and you would be rather well off."
      - who: commissioner
        words: [label, date, knew, weapons, directorate, twelve]
        asked: yes
        say: >-
          "Labels are printed well in advance," says {commissioner}. "It is called planning. I
          should not read the rest of it."
      - who: envoy
        when: here envoy
        words: [egg, bag, knew, label]
        asked: yes
        say: '"Six of us," says {envoy}, reading the label. "We were the wrapping."'
      - who: mate
        words: [egg, hatch, how long, label]
        asked: yes
        say: >-
          "It's opening now," says {mate}. "Whatever we're doing, let's do it with our faces further
          back."

  wheel-well:
    title: The undercarriage
    notes: "A hiveling clings beside the fuel line. Luring or shooting it is risky; dropping the undercarriage costs pay."
    text:
      - >-
        The left wheel well has more pipes in it than the right. You look from one to the other
        with your torch, and your breath loud in your helmet. It has folded itself very small, and
        it has no need of air. Without any hurry, it turns its head to the light.
      - >-
        You have nearly finished when you put your glove on a cable, and the cable tightens round
        your wrist, gently, like a baby's hand. It is lying along the belly of the shuttle, pressed
        flat, an arm's length from the fuel line. It has been listening to you all through the floor.
    set: found
    options:
      - do: Lure it behind the engine
        command: lure
        words: [bait, thruster, exhaust, decoy, entice, taunt]
        hint: Someone has to be the bait, and be quicker than it is.
        check: {ability: mv, vs: 3}
        success: {text: "{actor goes} over the nozzle with a metre to spare, and the pilot lights it. There is not even ash."}
        failure: {text: "The pilot lights the engine when she is told to. It has hold of {actor} by then.", effect: {who: actor, hurt: 3d6, burn: yes}}
      - do: Shoot it off
        command: shoot
        words: [fire, blast, gun, kill, rifle, pistol]
        hint: It will bleed on the hull, and you are all behind the hull.
        check: {ability: cb, vs: 2}
        success: {text: "{actor waits} until it springs. The blood goes by in a string of beads, and misses."}
        failure:
          text: It dies against the cabin wall, and comes through as a fine hot rain.
          effect: {who: everyone, hurt: 1d6}
      - do: Drop the whole undercarriage
        command: drop
        words: [jettison, wheels, landing-gear, detach, release, eject]
        hint: Safe. The landing will be stopped from your pay.
        text: Wheels and passenger fall away together. It is still holding on, as far as you can see it.
        effect: {credits: -400}
    to: report
    things:
      hiveling:
        words: [creature, cable, pipes, head, it, stowaway]
        text: The cold has slowed it. It turns towards whatever moves, and it would follow that anywhere.
      engine:
        words: [nozzle, fuel line, fuel]
        text: The nozzle is three long pulls away, hand over hand. The pilot can light it in a second.
      undercarriage:
        words: [wheels, wheel, wheel well, lever, hull, belly]
        text: >-
          A red lever would drop the lot. The price is stencilled beside it. The plate behind is no
          thicker than a tray.
    talk:
      - who: pilot
        words: [engine, help, plan]
        say: >-
          "Get it behind me and say when," says the pilot. "Don't say anything else that sounds like
          when."
      - who: pilot
        words: [land, wheels, undercarriage, without]
        asked: yes
        say: >-
          "I can land without wheels," says the pilot. "Once. They'll send you the bill."
      - who: pilot
        words: [shoot, fuel line, fuel, gun, acid]
        asked: yes
        say: >-
          "That's my fuel line it's cuddling," says the pilot. "If you shoot, be sure which way it's
          going to bleed."

  report:
    also:
      - {when: unmasking, remember: android-known}
      - when: not found and clinger or not found and packed and bag or not diagnosed and carrier and here envoy
        set: loose
        remember: stowaway
    first:
      - {when: here envoy and carrier and not diagnosed, to: state-dinner}
      - {when: here envoy, to: statement}
      - {when: here aide, to: one-of-six}
      - {when: walked or evidence and not turned-back, to: a-warning}
      - to: empty-handed

  statement:
    title: In your own words
    notes: "They are handed a lie to read. The truth may save the next crew, and marks them for life."
    text:
      - >-
        {commissioner} meets you in the hangar with your report, to save you the trouble. It says
        that the visitors were charming and have had to go home. No aliens were harmed. The missing
        have accepted posts abroad. There is a pen, and behind the pen there is a camera, going out
        live to eleven worlds.
      - >-
        The band has been waiting all day. Before the ramp is down, {commissioner} is up it with a
        card for you to read to the cameras. First contact was a triumph, it says, and everyone who
        is not here has stayed on by invitation. More such ships are expected. Citizens should
        answer their song.
    say:
      - {when: rearguard, text: 'You still have something that was handed to you at the great door. The card does not mention a door.'}
      - '"It''s only words," says {believer}, who has never said "only" before.'
      - {when: fallen >= 4 and not rearguard, text: '"They''ve spelt the dead wrong," says {tender}.'}
      - Somebody is powdering your armour, to take the shine off the burns.
    first:
      - when: burned or wall-burned or fought-queen
        text: Underneath is an invoice for the aliens who were not harmed.
        effect: {credits: -100}
    options:
      - do: Give them their version
        command: sign
        words: [lie, script, card, sign, comply, official]
        hint: Medals, if your record is clean. Somebody will meet the next ship.
        effect: {credits: 200}
        first:
          - {when: loose, to: one-over}
          - {when: noted or not bag, to: with-reservations}
          - to: golden-age
      - do: Say what the song means
        command: truth
        words: [truth, warn, warning, expose, reveal, honest]
        hint: It may save the next crew. You will never be trusted again.
        first:
          - {when: evidence, effect: {xp: 1}}
        to: nine-seconds
    things:
      report:
        words: [card, statement, pen, paper]
        text: >-
          It is warm from the printer, but the date at the bottom is last week's. Only the number of
          marines has been left in pencil.
        finds:
          learn: The Ministry wrote its account of first contact before anyone went aboard.
      camera:
        words: [cameras, crew, light, band]
        text: >-
          It is going out live. A technician has one finger over a switch, and a choir is waiting
          behind a curtain.
    talk:
      - who: commissioner
        words: [report, truth, song, sign]
        say: >-
          "You are free to say whatever you like," says {commissioner}. "We have simply written down
          what you would like."
      - who: commissioner
        words: [refuse, happen, happens, punish, what if]
        asked: yes
        say: >-
          "Nothing at all would happen," says {commissioner}. "There is a posting where nothing at
          all happens. It is very far away."
      - who: commissioner
        words: [dead, missing, families, marines, abroad]
        asked: yes
        say: >-
          "They will write home regularly," says {commissioner}. "We have a very good department."
      - who: commissioner
        words: [ships, more, others, expected, answer]
        asked: yes
        say: >-
          "Eleven more, we hope," says {commissioner}. "All singing. It would be so rude if nobody
          went."
      - who: envoy
        when: here envoy
        words: [statement, truth, sign, report]
        asked: yes
        say: >-
          "I have read out worse," says {envoy}. "I have never before had to look at the people it
          was about."
      - who: mate
        words: [statement, truth, sign, report]
        asked: yes
        say: >-
          "Somebody's going to hear that song and go and knock," says {mate}. "That's all I keep
          thinking."
    clues:
      - learn: The broadcast can be cut, but it takes nine seconds. A short warning would get out.

  # Endings

  golden-age:
    title: A golden age
    notes: "They read the card, and are heroes. Nothing followed them."
    ending: success
    remember: [diplomat-saved, decorated]
    text:
      - >-
        There is a medal each, in the shape of two hands shaking, and you are on the news between
        the harvest and the weather. Nothing came back with you. You know that, and you sleep with
        the light on, looking at the ceiling.
      - >-
        They name a biscuit after the squad. Schoolchildren learn the eleven notes and sing them at
        assembly. Nothing followed you home, and in time you can walk under a ventilator without
        stopping first.
    also: &afterwards
      - text:
          - {when: frozen, text: 'The surgeons save {envoy?}. They save the other thing as well, and will not say where it is.'}
          - {when: operated, text: '{envoy?} has a scar like a badly wrapped parcel, and tells everyone that it is the best thing she owns.'}
          - '{envoy?} sends a card with a private number on it. "Once," it says, "for anything."'
      - text: &roll
          - {when: fetched and here stray, text: '{stray?} has taken to sitting next to you at meals, and does not say why.'}
          - {when: squad <= 3, text: 'What is left of the squad fits at one end of a table. You go on laying the other places.'}
          - {when: fallen and squad >= 4, text: 'By morning there is a fresh blanket on {fallen?.name}''s bunk, and a vat has been started.'}
          - Everyone came back. The depot, which had already grown the replacements, is put out.
      - &ghost
        when: walled-in
        text: Six diplomats went aboard, and you only ever counted five. Some nights you hear knocking.

  with-reservations:
    title: With reservations
    notes: "The Ambassador is safe, and they are under watch."
    ending: success
    remember: diplomat-saved
    text:
      - when: not bag
        text: >-
          You say it all nicely. Afterwards {commissioner} looks behind you for the bag, and then
          looks at you, and the medals go back in their box. The Ambassador is alive and the
          frigate is clean. It is made plain that these were the lesser objectives.
      - >-
        You say it all nicely, and it is broadcast with an actor's face. There has been a note on
        your file since this morning, and a man now comes to read the meter in your barracks, which
        has no meter. But the Ambassador is alive, and the frigate is clean.
    first:
      - {when: noted, remember: under-review}
    also: *afterwards

  nine-seconds:
    title: Nine seconds
    notes: "They tell the truth, and are cut off."
    ending: success
    remember: [diplomat-saved, under-review]
    text:
      - when: evidence
        text: >-
          You hold up what you brought back and say that the song means keep away. It is nine
          seconds before they cut to a choir. Your loyalty is placed under review. But next spring
          a freighter hears eleven notes off the rim, and her master turns round and runs.
      - >-
        You say that the song means keep away, and that the dead are dead. You have nothing to show
        for it but your face. After nine seconds they cut to a choir, and announce that you are
        tired. Your loyalty is placed under review. Somebody, somewhere, may have been watching.
    first:
      - {when: loose, text: "They confine you to quarters, so you are not the ones who find the first cook."}
    also: *afterwards

  one-over:
    title: One over
    notes: "They get medals. A hiveling is loose on the frigate."
    ending: success
    remember: [diplomat-saved, decorated]
    text:
      - when: packed
        text: >-
          There are medals, and a tea. Two men in aprons sign for the bag and wheel it away to a
          laboratory on deck nine. On Thursday, deck nine is closed for redecoration. On Friday you
          pass the door, and it has been welded, and there is a vent just above it.
      - >-
        There are medals, and a tea. Down in the hangar a fitter notices that the shuttle weighed
        ninety kilos more on landing than it does now. He goes to look in the wheel well. His torch
        is found on Thursday, still on, a long way up inside the ventilation.
    also: *afterwards

  state-dinner:
    title: The state dinner
    notes: "The Ambassador hatches at her own banquet."
    ending: partial
    remember: under-review
    kill: envoy
    text:
      - >-
        You are on the door at the dinner in her honour. {envoy?} has had three helpings, and rises
        to reply to the toast, and gets as far as "Friends". She looks puzzled. She puts a hand on
        the cloth. Something crosses the table, very fast, through the glasses, and is into the
        serving hatch before the first scream. The frigate has ninety kilometres of ducts.
    also: [{text: *roll}, *ghost]

  one-of-six:
    title: One of six
    notes: "Only the interpreter is saved."
    ending: partial
    text:
      - when: turned-back
        text: >-
          You bring back one interpreter. The Ambassador's beacon went on beating until the ship hit
          the clouds, and the Ministry has the recording, and so do you. {aide?} is promoted to a
          weather station. Every year he sends the squad a card with nothing written in it.
      - >-
        The Republic asked for an Ambassador and has been brought an interpreter. {aide?} tells the
        inquiry what the song means, eleven times, and is thanked and sent somewhere restful. He is
        alive, and he knows whom he owes it to.
    first:
      - {when: turned-back, remember: under-review}
    also:
      - {text: *roll}
      - &vents
        when: loose
        text: That week the ship's cat stops going below deck eight. Then it stops going anywhere.

  a-warning:
    title: For the file
    notes: "They save nobody, but bring back proof."
    ending: partial
    text:
      - when: walked
        text: >-
          You hand in a pair of earrings. The news says that {envoy?} has stayed on as our first
          resident among the visitors. Four thousand people on the {frigate} go to bed that night
          and get up in the morning, and only you know who arranged it.
      - >-
        You bring back no diplomats, but you have proof of what took them. It is watched once, in a
        locked room, by people who do not seem surprised. A month later the fleet's manual gains a
        page about ceilings. It is the only monument that there will be.
    also: [{text: *roll}, *ghost, *vents]

  empty-handed:
    title: Nothing to declare
    notes: "They bring back nothing, and are blamed."
    ending: failure
    remember: under-review
    text:
      - >-
        The ramp comes down, and the band plays, and goes on playing while everyone looks behind
        you. You have no diplomats and no proof. Since the visitors were friendly, the inquiry can
        only conclude that somebody must have upset them.
      - >-
        {commissioner} counts you off the shuttle, and is not angry, only interested. Six diplomats
        were quite well until marines arrived. You are each given a room, a pencil and as long as
        you need.
    also: [{text: *roll}, *ghost, *vents]

  marooned:
    title: Eleven notes
    notes: "They burn with the ship."
    ending: failure
    text:
      - >-
        Nobody is coming. You sit down in a row along the wall, and somebody shares out
        the water. The scratching stops after a while, as the heat gets to them. With the last of
        the battery you put your own voice on the ship's band, in plain language, saying keep away.
      - >-
        The window goes from red to white. It comes to you that the captain's plan is going to
        work, after all this time, and that nothing on this ship will ever reach anybody's home.
        You tell the others. It seems to help.
    also:
      - {when: here envoy, kill: envoy}
      - {when: here aide or stowed, kill: aide}
      # Command passes down the squad until there is nobody left to take it.
      - kill: [leader, leader, leader, leader, leader, leader, leader, leader, leader, you]

  no-survivors:
    title: An extended visit
    notes: "The hive takes the whole squad."
    ending: failure
    text:
      - >-
        The last lamp lies on its side, lighting a patch of wall, until something steps on it. The
        Ministry announces that the marines have been asked to stay. Another ship has been heard,
        farther out, singing the same song, and a larger delegation is being chosen.
      - >-
        For a while the {frigate} can still hear breathing on two of the channels, slow and
        muffled, as if through varnish. Then {giant} closes over it. The day is made a public
        holiday, to be worked as normal.
    also:
      - {when: posted and not dead sentry, text: "At the lock, somebody goes on calling the squad by name, in order, until the end."}

complications:

  # Before anything has been seen.
  quiet:
    - text: >-
        The sensor shows a contact right among you, keeping pace. You stop, and it stops. You count
        helmets, and the count is right. It is some time before anybody thinks about the deck below.
      options:
        - do: Stand still until it loses interest
          command: wait
          words: [freeze, wait, motionless, halt, silent, stay]
          hint: It is patient, and Orbit is not.
          text: After twenty minutes it moves off. There is a warm patch on the floor where you stood.
          tick: orbit
        - do: Throw something down a side passage
          command: throw
          words: [toss, distract, decoy, lure, lob, magazine]
          hint: A good throw leads it away. A bad one tells it where you are.
          check: {ability: cn, vs: 2}
          success: {text: "{actor bowls} a ration tin into the dark. The dot goes after it, horribly fast.", tick: hive -1}
          failure: {text: The tin hits a rib and rolls back to your feet., tick: hive 2}
    - text: >-
        {commissioner} would like a picture for the evening news: marines gazing in wonder at
        something. It will need the floodlight. The frigate could nudge the wreck with a tug, if
        people up there felt appreciated.
      options:
        - do: Pose for it
          command: pose
          words: [smile, photo, picture, floodlight, agree, gaze]
          hint: It buys Orbit, and lights up half the deck.
          text: In the picture, which is never used, there is something on the ceiling behind you.
          tick: [orbit -1, hive 2]
        - do: Report a fault in the camera
          command: fault
          words: [lie, refuse, broken, excuse, malfunction, pretend, breaking-up, blink, cracked,
            lens]
          hint: They can usually tell.
          check: {ability: cr, vs: 2}
          success: {text: "{actor describes} the fault so dully that the Commissioner rings off."}
          failure: {text: '"What a shame," says the Commissioner. You hear a pen.', set: noted}
    - text: >-
        {mate} has found a skin. It is whole, and clear as a sweet wrapper, and stands as high as
        your chest. A little farther on there is another, which you have to look up at.
      options:
        - do: Stop and go over it
          command: examine
          words: [study, inspect, skin, moult, analyse, husk, spread-out, examine-it]
          hint: It takes time. You would learn how it moves, and have proof.
          text: The feet are made for hanging. You roll up a hand and put it in your pack.
          set: [look-up, evidence]
          tick: orbit
        - do: Hurry them past it
          command: hurry
          words: [ignore, continue, onward, rush, leave, move-on]
          hint: They will be thinking about the third skin.
          text: Nobody says anything. The file closes up until you are treading on each other.
          edge: -1
    - text: >-
        A door that has been open for centuries closes, quite gently, with half the squad on each
        side. On the far side, somebody says, "Was that you?" and then, "Then what's that?"
      options:
        - do: Get into the mechanism
          command: mechanism
          words: [hotwire, hack, panel, rewire, override, tinker]
          hint: Silent, if it works. They are alone until it does.
          check: {ability: in, vs: 3}
          success: {text: "{actor crosses} two threads. They are standing back to back, and say it was nothing."}
          failure: {text: "It takes ten minutes. {mate} has a long cut down the back, and never saw what did it.", effect: {who: mate, hurt: 1d6}, tick: orbit}
        - do: Burn through it
          command: burn
          words: [cut, torch, flamer, melt, blast, weld]
          hint: Quick, and loud.
          text: They come through the hole before the edges have cooled.
          tick: hive
    - text: >-
        {dogon} has sat down in the passage and taken hold of it with all four hands. "No," {dogon.they}
        says. "This is inside a mouth."
      options:
        - do: Ask which way smells least bad
          command: ask-way
          words: [sniff, scent, nose, detour, route, listen]
          hint: A longer road, and a quieter one.
          text: It is a crawl through a dead garden, and nothing has been there for years.
          tick: [orbit, hive -2]
        - do: Order {dogon} up
          command: order
          words: [command, stand, march, insist, discipline, obey]
          hint: No delay, if it is done without shouting.
          check: {ability: wp, vs: 2}
          success: {text: "{actor offers} a hand, and it is held for the next half mile."}
          failure: {text: "It ends in a howl that goes down every corridor in the ship.", tick: hive 2}
    - when: not clean
      text:
        - {when: clinger, text: '"Was that you, knocking?" asks the pilot. She has drifted in close to a mast. She backs off, which wastes fuel, and the knocking stops.'}
        - {when: packed, text: '{commissioner} holds you up for ten minutes to ask whether you have found the bag, and whether it seemed to be the right way up.'}
        - {when: carrier, text: 'The frigate has you stand still while it retunes the Ambassador''s beacon. It keeps reporting her pulse twice. They put it down to an echo.'}
      tick: orbit

  # Inside the hive.
  deep:
    - text: >-
        There is a marine in the wall. The armour is a pattern that was withdrawn twenty years ago,
        and the face, under the glaze, is {mate's}. So this is not the first contact. There are
        grenades on the belt.
      options:
        - do: Chip out the grenades and the tags
          command: chip
          words: [dig, pry, loot, belt, salvage, proof]
          hint: Fire and proof, at the price of some noise.
          text: '{mate} does it, and says "Excuse me."'
          effect: {give: [plasma-grenade, plasma-grenade]}
          set: evidence
          tick: hive
        - do: Turn {mate} away from it
          command: turn
          words: [comfort, shield, spare, distract, steer, console]
          hint: A moment lost, and the squad will be the steadier.
          text: You stand in the way and check a strap that does not need it, until the breathing slows.
          edge: 1
          tick: orbit
    - text: >-
        A voice ahead says, "We come in friendship." It says so again, with the same little cough.
        It is a translating machine, stuck to the back of something that is walking this way.
      options:
        - do: Get into the alcoves
          command: hide
          words: [hide, cover, duck, conceal, niche, wait]
          hint: It will pass within a foot of everyone.
          check: {ability: cn, vs: 2}
          success: {text: "It goes by at the height of your belt, wishing you prosperity."}
          failure: {text: "Its tail finds {mate} in passing, almost absently. Then it runs.", effect: {who: mate, hurt: 2d6}, tick: hive}
        - do: Shoot at the voice
          command: shoot
          words: [fire, blast, kill, attack, ambush, gun]
          hint: Certain, and heard everywhere.
          text: It gets as far as "We come".
          tick: hive 2
    - text: >-
        The ship skips on the top of the air like a stone. Everyone hits the ceiling, and the ceiling
        is soft. When you have picked yourselves up, the pilot has a new estimate.
      tick: orbit
    - text: >-
        A drop falls from the deck above, where the fighting was, and lands on {android's} wrist.
        {android} goes on walking. It has eaten down to something white and jointed, and only you
        have seen.
      options:
        - do: Tell the squad
          command: tell
          words: [expose, reveal, android, announce, unmask, warn]
          hint: It is forbidden to know. A cold body could scout ahead unnoticed.
          text: '"But I remember having measles," says {android}, and looks up to see where it came from, just as the next drop falls.'
          effect: {who: android, reveal: yes}
          set: unmasking
          tick: hive -2
        - do: Bandage it and say nothing
          command: bandage
          words: [cover, conceal, hide, secret, dress, quiet]
          hint: The Republic rewards discretion. The hive is no better fooled.
          text: You wind on far more than it needs. Within the minute a sum appears in your account, marked THANK YOU.
          effect: {credits: 200}
    - text: >-
        {monk} has stopped, with blood running from one nostril. "She's noticed me," {monk.they}
        says. "It's like being leaned on by a building."
      options:
        - do: Have {monk} push back
          command: push
          words: [resist, psi, fight, repel, mind, shove]
          hint: She might be made to look elsewhere.
          check: {ability: wp, vs: 3, who: monk}
          success: {text: "{monk} thinks hard about ten marines in the bow. Far off, a great many feet set out.", tick: hive -3}
          failure: {text: She looks out through those eyes for a moment and counts you., tick: hive 2}
        - do: Give {monk} the needle
          command: needle
          words: [sedate, inject, drug, syringe, tranquillise, dose]
          hint: It shuts the door in the mind, and it is not good for you.
          text: The pupils go to pinpoints. "Thank you," says somebody, a long way down.
          effect: {who: monk, hurt: 1d3}

  # On the run for the lock.
  flight:
    - when: here envoy
      text: >-
        {envoy's} legs have been three days in a wall, and now they stop. She sits down on the deck
        and suggests, in a reasonable tone, that you go on.
      options:
        - do: Carry her
          command: carry
          words: [lift, piggyback, shoulder, haul, hoist, drag]
          hint: No delay, if somebody has the back for it.
          check: {ability: st, vs: 2}
          success: {text: "{actor takes} her over one shoulder. She calls out what she can see behind you."}
          failure: {text: You drop her twice. She apologises both times., tick: orbit}
        - do: Stop and put her in armour
          command: armour
          words: [suit, spare, rest, halt, dress, equip]
          when: fallen
          hint: There is some spare now. It costs Orbit.
          text: The leg braces take her weight. She reads the name on the chest, and asks how to say it.
          effect: {who: envoy, give: marine-armour}
          tick: orbit
    - text: >-
        {fallen?.name}'s channel opens. There is breathing on it, and a slow scrape, and the signal
        is getting closer. You all saw what happened to {fallen?.name}.
      options:
        - do: Cut the channel
          command: cut
          words: [mute, silence, disconnect, switch-off, radio, ignore]
          hint: Somebody will always wonder.
          text: Nobody argues. Nobody looks at you, either.
          edge: -1
        - do: Use it to track them
          command: track
          words: [listen, trace, locate, signal, triangulate, monitor]
          hint: They are dragging the helmet. It means listening.
          check: {ability: wp, vs: 2}
          success: {text: "{actor listens} to all of it, and {actor:steers} you round them.", tick: hive -2}
          failure: {text: "Somebody calls the name. The scraping stops, and then it speeds up.", tick: hive 2}
    - text: >-
        The deck ahead has been eaten through by somebody's good shooting. What is left is a strip
        as wide as a boot, still fizzing.
      options:
        - do: Run across it
          command: across
          words: [dash, sprint, cross, strip, jump, balance]
          hint: It will bear most of you.
          check: {ability: mv, vs: 3}
          success: {text: It drops away behind the last heel. That will hold them for a bit., tick: hive -1}
          failure: {text: "{mate} goes through to the hip, and is hauled out smoking.", effect: {who: mate, hurt: 2d6, burn: yes}}
        - do: Find another way
          command: detour
          words: [detour, around, bypass, backtrack, avoid, route]
          hint: Safe, and slow.
          text: You lose your arrows, and find them again, pointing the way you have come.
          tick: orbit
    - text: >-
        {commissioner} has been counting shots, and feels that the target of few aliens is at risk.
        The squad's triggers have been locked for a short period of reflection.
      options:
        - do: Pull the governors out
          command: pull
          words: [rip, override, unlock, hack, disable, triggers]
          hint: Damaging Republic property is noticed.
          text: They come out with a knife point. Each one says "Are you sure?" as it goes.
          set: noted
        - do: Express regret
          command: regret
          words: [apologise, sorry, grovel, repent, apology, plead, regret, deeply-sorry]
          hint: It has to sound sincere, while running.
          check: {ability: cr, vs: 2}
          success: {text: "{actor has} learned a great deal from the experience. The triggers click free."}
          failure: {text: You hide in a cupboard until the period of reflection is over., tick: orbit}

  # After the nest. Each waits for its own loss.
  aftermath:
    - when: dead envoy
      weight: 30
      text: You have her sash in your fist. You had hold of her by it, and you did not let go.
      goal: Get out alive
      edge: -1
    - when: dead aide
      weight: 9
      text: "{aide?.name} was shouting something at the end, in the crew's language. It had eleven notes."
    - when: here unmasked and not unmasking
      weight: 9
      text: '{unmasked} is holding the burnt place shut, so that nobody will have to see the works. "I didn''t know," {unmasked.they} says.'
      set: unmasking
    - when: fallen
      text: "{mate} keeps leaving a gap in the file, where {fallen?.name} used to walk."
    - when: fallen
      text: Somebody calls the roll, from habit, and waits too long after {fallen?.name}.

  setbacks:
    - when: not aboard
      text: Something that you had taken for part of the ceiling is no longer there.
      tick: hive
    - text: By the time that is sorted out, the clouds of {giant} are noticeably nearer.
      tick: orbit
    - text: A small light on your chest comes on. That has been recorded for training purposes.
      set: noted
