# A nest has two holes and you have three nukes. It has been closed before, and somebody keeps opening it.
shape: leads
places: [badlands, farmland, ice, works, swamp]
gives: [among-civilians]

words:
  title: [Three Warheads, Closing Time on $planet, Warm Air, Please Leave Ajar]
  blurb: A nest on $planet is about to hatch. It has two holes, and somebody keeps unblocking them.
  briefing: >-
    Listening posts on $planet report that $prize under $target will hatch by morning. It has two holes.
    Put a nuke down each. You are issued three, and will account for the other.
  truth: >-
    $Name, $office, has dug the holes open each time that they were stopped, $reason. $Name will move the
    survey stakes, take a firing key and at last sit down on the lip of the narrow hole.
  prize: the nest
  target: [the Sump, Twin Wells, the Nostrils]
  town: [Perseverance, Little Hope, Second Chance]
  clock: Hatching

mission:
  cast:
    warden: {new: colonist, tied: hates you, about: "The pest warden, who sent for you. Walks with an iron-shod stick.", seems: The pest warden of $town., wants: {case: {warden: "The holes left open.", else: "The nest gone."}}, knows: {case: {warden: "The narrow shaft.", else: "Somebody digs nightly."}}, voice: "Gruff."}
    teacher: {new: civilian, about: "The schoolteacher, who takes the minutes and the register.", seems: The schoolteacher at $town., wants: {case: {teacher: "The holes left open.", else: "The children safe."}}, knows: {case: {teacher: "The narrow shaft.", else: "Everyone's business."}}, voice: "Patient."}
    digger: {new: colonist, tied: trusts you, about: "The well-digger, who knows what is under everything.", seems: The well-digger of $town., wants: "No trouble.", knows: "Both shafts' bends.", voice: "Mutters."}
  talk:
    - {who: mate, words: [warhead, nuke, warheads], asked: yes, say: '"Two holes, three nukes," says {mate}. "It''s the first time I''ve been given enough of anything. I don''t like it."'}
    - {who: mate, words: [spade, culprit, suspect], asked: yes, when: not proved-who, say: '"Four tons of rubble, by hand, three times," says {mate}. "You don''t do that for money."'}

villains:
  warden:
    words: {office: the pest warden, print: the round dent of an iron-shod stick, relic: a twist of wire from a rat trap, alibi: "the traps have not been emptied for a month", home: the warden's cottage}
  teacher:
    words: {office: the schoolteacher, print: a smear of yellow chalk, relic: a gold paper star, alibi: the children have been marking their own sums for a month, home: the schoolhouse}

motives:
  warmth:
    words: {reason: because the nest's breath is all that has heated the glasshouses since the fuel ration was stopped}
  daughter:
    words: {reason: "because a daughter was carried down there in the spring, and might need the air"}

twists:
  third-hole:
    words: {secret: "The nest has a third hole, under the town pump, so that there is no warhead to spare."}
  moving-house:
    words: {secret: "The nest has been warned by the digging, and is carrying out its queen."}

truths:
  who:
    clues:
      by-the-spoil: Whoever digs leaves $print.
      in-the-barrow: The culprit dropped $relic.
      night-lamp: A lamp goes out from $home every night.
      worn-out: In $town, $alibi.
      on-the-lip: The narrow hole's visitor leaves $print.
    proved: >-
      It is $name, $office, who met you off the boat and did not take off {$villain?.their} gloves.
      You think now that the hands must be in ribbons. Three times, alone, in the dark, with a spade.
    unproved: >-
      A child tells you, as something that everybody knows, who keeps digging the holes open. It is
      $name, $office, who has gone up there again just now.
  why:
    clues:
      glass: {case: {warmth: The glasshouses are heated by air from the nest., daughter: Somebody is growing strawberries for a missing girl.}}
      refusal: {case: {warmth: The town's fuel ration was stopped last autumn., daughter: A search for a girl called Posy was refused.}}
      below: {case: {warmth: A home-made pipe taps the nest's warm air., daughter: Packed lunches are being lowered into the nest.}}
      pump-talk: {case: {warmth: "Whenever the holes are shut, the crops start dying.", daughter: Somebody calls a girl's name down the holes.}}
      offering: {case: {warmth: The culprit is keeping the town's food alive., daughter: The culprit believes a child is alive down there.}}
    proved:
      case:
        warmth:
          - when: proved-who
            text: >-
              So that is why the holes keep being opened. The Federation stopped the fuel, and the nest's breath
              is all that keeps the glasshouses alive. Close it, and $town starves by midwinter. $Name chose the
              danger that was further off.
          - >-
            So that is why the holes keep being opened. The Federation stopped the fuel, and the nest's breath
            is all that keeps the glasshouses alive. Close it, and $town starves by midwinter. Somebody chose
            the danger that was further off.
        daughter:
          - when: proved-who
            text: >-
              So that is why the holes keep being opened. A girl called Posy was carried down there in the
              spring, and nobody would go and look. $Name has been making sure that she can breathe.
          - >-
            So that is why the holes keep being opened. A girl called Posy was carried down there in the spring,
            and nobody would go and look. Somebody has been making sure that she can breathe.
    unproved:
      case:
        warmth: It is for the glasshouses, you are told. The nest is all that heats them. Nobody liked to say.
        daughter: It is because of a daughter, you are told, who was carried down there in the spring. Nobody liked to say.

plan:
  - notes: "$Name moves the survey stakes."
    first:
      - when: own-survey
        text: Word comes that the survey stakes have been moved in the dark, every one. It would matter more if you had not made your own map.
      - text: Word comes that the survey stakes have been moved in the dark, every one. A picket sent to check them finds a shaft by falling down it, and it takes your rope and a good deal of shooting to get him out.
        effect: {bursts: -10}
    set: stakes-moved
  - notes: "$Name steals a firing key, unless they wear them."
    first:
      - when: keys-worn
        text: Somebody has been through the warhead crate with a lamp, looking for the firing keys. They are round your neck.
      - text: You left the crate in the town hall, as a guest would, and somebody has been at it. One of the three firing keys is gone, and there is a smear of blood on the lid from a blistered hand. You have two nukes and a paperweight.
        set: key-gone
  - notes: "The eggs hatch early. Inquiries end."
    text: A crackle comes up through your boots, like a million eggs being opened for breakfast. It has started early. There is no more time for questions.
    set: hatching

scenes:
  blanket:
    slot: opening
    title: Sign here
    notes: "Three warheads, two holes. {warden?} has an iron-shod stick; {teacher?} is chalky. Wearing the keys guards them but offends the town."
    goal: Nuke both holes at $target by morning
    text: >-
      The armourer lays three warheads on a blanket, each the size of a vacuum flask, and has you initial
      them. Under $target lies $prize, with enough eggs in it to carpet $planet. It breathes through two
      holes, and both shafts bend. The engineers have stopped them three times with rubble. Each time they
      were open by morning, dug out from above, with a spade.
    also:
      - text: >-
          The town of $town has sent three people to meet you: {warden?} the pest warden, leaning on an
          iron-shod stick; {teacher?} from the school, yellow with chalk; and {digger?}, who digs the wells.
          Nobody else has come out.
      - {when: known warden, text: "You have met {warden?} before. Neither of you brings it up."}
      - {when: again, text: "You have closed a nest before, and the dosimeter has not forgotten."}
    say: ['"Can I carry one?" says {hothead}. Everybody says no.', '"Do they go off if you drop them?" asks {worrier}.', '"Mind how you put those down," says {contact?} on the radio.']
    options:
      - do: Hang the firing keys round your neck
        command: keys
        hint: Nobody can meddle with them. The town will see that you do not trust it.
        text: You do it in front of them. All down the street, curtains fall back into place.
        set: keys-worn
      - do: Lock the crate in the town hall, as a guest would
        command: hall
        hint: People will talk to you. Anyone might get at it.
        text: A door opens, and then another. Somebody brings out tea.
        set: made-welcome
    things:
      warheads: {words: [warhead, label, nuke], text: The label says that radiation is largely a matter of attitude.}
      blanket: {words: [armourer, keys], text: "He wants the blanket back too."}
    talk:
      - {who: warden, say: '"I sent for you," says {warden?}. "It''s my job to. I want that understood."'}
      - {who: teacher, say: '"Will it be quick?" asks {teacher?}. "For whatever is down there?"'}
      - {who: digger, say: '"Wasn''t me," says {digger?}. "I''d have made a neater job."'}

  pump:
    slot: hub
    title: The town pump
    visits:
      - $Town is one street, with $target at the end of it, steaming. You spread the map on the horse trough.
      - The ground breathes in, and every door in the street rattles. Some time later it breathes out.
      - The dogs have all gone to sit on the far side of town.
      - From under your feet comes $sound. The lamps are lit in every house, and nobody has gone to bed.
      - A family goes by with a handcart, not quite running.
      - The water in the trough is as warm as a bath.

  spoil:
    slot: lead
    way: Look at what was dug out
    hint: Whoever did it left tracks, and the engineers left stores.
    title: Four tons, by hand
    notes: "The engineers left a trolley for the wide hole and a winch for the narrow."
    text: >-
      The rubble from the last stopping lies in a tidy bank, sorted by size. One pair of boots did it all.
      At the place where their owner sat down to rest, again and again, there is $print. The engineers'
      dump is close by, and you can carry off one load before the guards at the wide hole notice.
    clue: by-the-spoil
    options:
      - {do: Take the mine trolley, command: trolley, hint: It would carry a warhead round the wide hole's bend., text: One wheel squeaks. You give it the butter from your rations., set: trolley}
      - {do: Take the winch and cable, command: winch, hint: It would lower a warhead down the narrow hole., text: "Six hundred feet, with a brake. It takes two of you.", set: winch}
      - do: Try for both
        command: both
        hint: If you are slow, the guards will come.
        check: {score: big-and-dumb, vs: 16}
        success: {text: "{actor puts} the winch on the trolley and the trolley on one shoulder.", set: [trolley, winch]}
        failure: {text: The winch falls off with a noise like a belfry., set: trolley, to: spoil-guards}
    things:
      rubble: {words: [bank, stones], text: "The smaller stones have brown fingerprints on them. It is not mud."}
      dump: {words: [stores], text: "A notice says BACK SHORTLY. It is dated last month."}
  spoil-guards:
    title: Noticed
    notes: "Guards catch them looting. Running loses the trolley."
    text: The traffic at the wide hole stops, and some of it comes over to see.
    fight:
      aim: Get the trolley away
      bugs: {spend: light}
      hold: 3
      ground:
        rubble: {name: the bank of rubble, use: block, do: kick out the rubble, text: Somebody's whole night's work goes down the slope.}
        gel: {name: the engineers' gelignite, use: blast, do: shoot the gelignite, text: It had been sweating for a month.}
    fled: {text: You leave them the trolley., clear: trolley}

  glasshouses:
    slot: lead
    way: Walk through the glasshouses
    hint: The town's whole living, and the nearest thing to the nest.
    title: Under glass
    notes: "Smoke candles thin the wide hole's guard. The gardeners can evacuate the town."
    text:
      case:
        warmth: >-
          You come in out of $weather, to tomatoes. You find the boiler stone cold, with a bird's nest in
          it, and yet a warm wind is coming up through the gratings, in long slow breaths. The gardeners go
          on tying up beans and do not look at you.
        daughter: >-
          It is all beans and potatoes, except for one row. That is strawberries, with a label in a child's
          writing: POSY'S, KEEP OFF. She was taken in the spring, a gardener says. Somebody still waters
          them, and every ripe one goes off somewhere in the night.
    clue: glass
    options:
      - do: Take the smoke candles they use for greenfly
        command: smoke
        hint: Bugs hate them. It would thin the guard at the wide hole.
        text: The box shows a greenfly with its hands up. You take all twelve.
        set: smoke-candles
      - do: Get the gardeners to pack up the town
        command: clear
        hint: If everyone is ready to leave, you can be less careful. They may argue for an hour.
        also: {when: made-welcome, text: They have heard that you have manners., edge: 1}
        check: {score: follow-me, vs: 11}
        success: {text: They go from door to door in their aprons. In ten minutes every house has a cart outside it.}
        failure: {text: "They load the carts in the end, having first watered everything.", tick: time}
        set: town-cleared
    things:
      gratings: {words: [boiler, grating], text: {case: {warmth: The air smells faintly of omelette., daughter: The boiler is running on chair legs.}}}
      gardeners: {words: [beans], text: They have the look of people who have agreed on something.}

  wireless:
    slot: lead
    way: Read the town's signals
    hint: See what they asked for. The set can reach Fleet, too.
    title: The wireless hut
    notes: {case: {warmth: "Fleet will send a map of the shafts, or a reactor that wins $name over.", daughter: "Fleet will send a map of the shafts, or a scan proving $name's daughter dead."}}
    text:
      case:
        warmth: >-
          The copies are on a spike. Nine times $town has asked what has become of its winter fuel, and the
          ninth has an answer: it has been given to the war, and the town is thanked. The first hole was dug
          open that same week. The set is warm, and good for one long call.
        daughter: >-
          The copies are on a spike. Nine times $town has asked for soldiers to look for a girl of eleven,
          Posy, carried into $target alive. The ninth has an answer, which is a form for claiming the cost of
          a funeral. The set is warm, and good for one long call.
    clue: refusal
    options:
      - do: {case: {warmth: Get a boat's spare reactor dropped to the town, daughter: Have Fleet scan the nest for a human heartbeat}}
        command: call
        hint: It might answer whoever is doing this. Fleet may keep you waiting.
        check: {score: good-thing, vs: 12}
        success: {text: "{contact?} knows somebody, who knows somebody."}
        failure: {text: "It takes an hour, and {contact?} has to shout.", tick: time}
        set: answer
        to: wireless-reply
      - do: Ask for the seismic plot
        command: plot
        hint: It shows which way both shafts bend.
        text: It comes off the printer looking like a drawing of a sneeze. Turned sideways, it is a map.
        set: own-survey
    things:
      spike: {words: [copies, signals], text: They start with Dear Sirs and end with Please.}
      set: {words: [radio, wireless], text: Somebody has worn the paint off the CALL button.}
  wireless-reply:
    text:
      case:
        warmth: A crate comes down behind the hut, marked LIFEBOAT SPARES. It would heat the glasshouses for forty years. You pocket the docket.
        daughter: The scan comes back on a strip of paper. There is nothing warm-blooded under $target, and has not been for a long time. You fold it up small.

  wells:
    slot: lead
    way: Go and see the well-digger
    hint: "{digger?} knows the ground, and keeps late hours."
    title: What is under everything
    notes: "{digger?} can sound the narrow hole. The soil jars make a map."
    text: >-
      {digger?} has a wall of jam jars, each with a different depth of $planet in it, and a wheelbarrow that
      keeps being borrowed at night and brought back washed. Last time, there was $relic in the bottom of it.
      "I don't want to know," says {digger?}. "I've got to live here."
    clue: in-the-barrow
    also: {when: known digger, text: '"But seeing it''s you," says {digger?}, and puts the kettle on.', edge: 1}
    options:
      - do: Ask {digger?} to come and sound the shafts
        command: come
        hint: The best ears on $planet, if they can be got near a nuke.
        also: {when: keys-worn, text: "{digger?} looks at the keys round your neck, and takes it personally.", edge: -1}
        check: {score: follow-me, vs: 10}
        success: {text: "{digger?} fetches a hat and a bag of pebbles.", set: digger-along, tie: digger trusts you}
        failure: {text: '"I dig down," says {digger?}. "I don''t blow up."'}
      - do: Work out the shafts from the jam jars
        command: jars
        hint: Slow and sure. You would need nobody's stakes.
        text: Clay, clay, gravel, and a sharp left. You end with a map on the back of a seed packet.
        set: own-survey
        tick: time
    things:
      jars: {words: [jar, wall], text: The deepest has something in it that turns to follow the lamp.}
      wheelbarrow: {words: [barrow], text: "Whoever borrows it has oiled the wheel, and left an egg in payment."}

  vigil:
    slot: lead
    way: Watch the street from the water tower
    hint: See who goes out. You can see the wide hole from there too.
    title: One lamp
    notes: "Following $name's lamp surprises the guards later. Searching $home recovers any stolen key."
    text: >-
      You lie on the tank with the cold coming through your plates. At last a shaded lamp comes out of the
      back of $home and goes off towards $target, not hurrying, by a path that is not on your map. It passes
      within ten yards of the guards, and they take no notice.
    clue: night-lamp
    options:
      - do: Follow the lamp
        command: follow
        hint: You would learn a safe way to the holes. It is very dark.
        check: {score: bug-hole, vs: 14}
        success: {text: "{actor keeps} it just in sight. The path runs down a dry drain and comes up behind everything.", set: quiet-path}
        failure: {text: "The lamp goes out. You are a long time finding the town again.", tick: time}
      - do: Search $home while it is empty
        command: search
        hint: Anything that has been taken will be there. It will not be forgiven.
        text: There are bandages soaking in the sink, and a lamp-oil tin with a false bottom. You put everything back, but not well enough.
        set: house-searched
        tie: $villain hates you
        also: {when: key-gone, text: Your firing key is in the tin., clear: key-gone}
        clue: worn-out
    things:
      lamp: {words: [light, path], text: "It stops once, as if the person carrying it had to lean on something."}
      tank: {words: [tower], text: Generations of the town's young people have carved their initials here. There are not many recent ones.}

  supper:
    slot: lead
    way: Go to the town meeting
    hint: Everyone will be there, not saying things.
    title: Any other business
    notes: "The town can lend guns for the wide hole, or be ordered out."
    text:
      case:
        warmth: >-
          They meet in their overcoats. A woman says that each time the holes were stopped she lost a
          houseful of seedlings, and is shushed. A man complains that $alibi, and is shushed harder. Then
          they all look at the soldiers.
        daughter: >-
          They meet in their overcoats. A woman says that she cannot sleep for somebody calling "Posy" down
          that hole, and is shushed. A man complains that $alibi, and is shushed harder. Then they all look
          at the soldiers.
    clue: [pump-talk, worn-out]
    options:
      - do: Ask for every gun in town
        command: guns
        hint: They could hold the wide hole's attention. They may show you the door.
        also: {when: made-welcome, text: You have drunk their tea. It counts., edge: 1}
        check: {score: follow-me, vs: 12}
        success: {text: "Thirty hands go up, slowly, like people bidding for something that they cannot afford.", set: posse}
        failure: {text: The matter is referred to a subcommittee.}
      - do: Order the town to be out by dawn
        command: order
        hint: Certain. They will be safe, and will not love you.
        text: You read out the regulation. They go home to pack the clocks and the children, and do not say good night.
        set: town-cleared
        clear: made-welcome
    things:
      overcoats: {words: [people, meeting], text: Two chairs at the front are empty. People are careful not to look at one of them.}
      minutes: {words: [agenda], text: "Item four is The Situation. It has been carried over since spring."}

  cellar:
    slot: lead
    way: Go down the old workings
    hint: They run close to the nest. So do its guards.
    title: The next room
    notes: {case: {warmth: "A stolen egg would convince $name. Pacing maps the shafts.", daughter: "Posy's boot would convince $name. Pacing maps the shafts."}}
    text:
      case:
        warmth: >-
          Ninety feet down, somebody has knocked through into the nest and cemented in a stovepipe, with great
          care, heading for the glasshouses. Beside it lies $relic. Through the gap you can see eggs, in rows,
          going on like a cemetery. A nurse is turning them.
        daughter: >-
          Ninety feet down, a gap looks into the nest. Under it is a heap of packed lunches, months of them,
          each let down on a string and none opened. On top lies $relic. Beyond, among the eggs, where a nurse
          is working, you can see a small red boot.
    clue: [below, in-the-barrow]
    options:
      - do: {case: {warmth: Creep in and bring out an egg to show the town, daughter: Creep in and bring out the boot}}
        command: creep
        hint: Proof that no one could argue with. The nurse is not deaf.
        check: {score: evasion, vs: 11}
        success: {text: "{actor goes} in on elbows and {actor:comes} back very pale."}
        failure: {text: "{actor gets} it, and the nurse gets a piece of {actor}.", effect: {who: actor, hurt: 1D}}
        set: proof
      - do: Pace out the shafts from below
        command: pace
        hint: Safe, if you whisper. You would know where the bends are.
        text: You do it in your socks.
        set: own-survey
    things:
      eggs: {words: [egg, rows], text: "With a lamp behind one you can see the beak, opening and shutting."}
      nurse: {words: [gap], text: It tries each egg against what would be its cheek.}

  airing:
    slot: middle
    title: Shouts from the hill
    notes: "Bugs chase $name home. Their glands fool the guards; the dropped spade softens $name."
    text: >-
      A boy runs in to say that bugs have come out of $target and are following somebody home. You meet them
      at the last fence. Whoever it was has got over it and away, leaving a spade, and on the top rail,
      $print. Behind you is a street full of lit windows.
    clue: on-the-lip
    also: {when: town-cleared, text: "Thanks to you the carts are packed, and the street empties like a sink. You can fire freely.", edge: 1}
    fight:
      aim: Keep them out of $town
      bugs: [{spend: light}, {kind: leaper, round: 2}]
      room: 1
      ground:
        fence: {name: the cattle fence, use: block, do: haul the fence across, text: It was built to stop cows. It gives them about as much pause.}
        slurry: {name: a tank of marsh gas, use: blast, do: hole the gas tank, text: "The town will be cooking on chairs for a month, but it is worth it."}
    won:
      text: The last one dies in somebody's cabbages. Its scent glands are whole. There is time to take one thing away from here.
      options:
        - {do: Cut out the glands and rub them on, command: glands, hint: "Slow and vile. At the wide hole, you would smell like family.", text: Nobody will sit next to anybody., set: stinking, tick: time}
        - {do: Pick up the spade, command: spade, hint: Its owner may want to talk to whoever has it., text: The handle has been bound with rag. The rag is stiff and brown., set: spade-kept}
    fled: {text: "They go through three houses before they lose interest. You hear which ones.", set: street-lost, clear: made-welcome}
    things:
      spade: {words: [handle], text: It has been worn down to the shape of a heart.}
      fence: {words: [rail], text: "Somebody has climbed it at this spot so often that the wire has a sag."}

  steam:
    slot: twist
    when: third-hole
    title: The pump is breathing
    notes: "The pump is a third hole. Cement or hung grenades could close it."
    text:
      case:
        warmth: >-
          Somebody has tied a note to the town pump: PLEASE WAIT UNTIL THE BEANS ARE IN, IT IS ALL WE HAVE.
          As you read it, it lifts. It falls, and lifts again. There is warm air coming out of the spout. The
          nest has a third hole, in the middle of the street, and you have no warhead to waste after all.
        daughter: >-
          Somebody has tied a note to the town pump: PLEASE WAIT, SHE IS ONLY ELEVEN. As you read it, it
          lifts. It falls, and lifts again. There is warm air coming out of the spout. The nest has a third
          hole, in the middle of the street, and you have no warhead to waste after all.
    clue: offering
    options:
      - {do: Have the town's cement stacked ready, command: cement, hint: Slow. It might do in place of a third nuke., text: "Forty bags, and the water tower to mix them with.", set: cement, tick: time}
      - do: Hang grenades down the well
        command: necklace
        when: grenades >= 2
        hint: Two grenades, if they can be hung at the right depth.
        effect: {grenades: -2}
        check: {score: learned, vs: 12}
        success: {text: "{actor lets} them down to where the brickwork is worst.", set: well-wired}
        failure: {text: There is a distant splash.}
      - {do: Leave it until the time comes, command: later, hint: Save the third warhead for it. Do not miss with the others., text: You put a bucket over the spout.}
    things:
      note: {words: [paper], text: The writing is large and shaky. It hurt to hold the pen.}
      pump: {words: [spout, well], text: Put your ear to it and you can hear the sea. There is no sea on $planet.}

  removals:
    slot: twist
    when: moving-house
    title: Removals
    notes: "The queen will flee. A pit or the milk lorry could stop her."
    text:
      case:
        warmth: >-
          A note has been pushed into your pack: PLEASE WAIT UNTIL THE BEANS ARE IN, IT IS ALL WE HAVE. You
          are reading it when {contact?} calls. All that digging has upset the nest. Workers are smoothing a
          road away from $target, as wide as a barn. When the first nuke goes, the queen will leave by it.
        daughter: >-
          A note has been pushed into your pack: PLEASE WAIT, SHE IS ONLY ELEVEN. You are reading it when
          {contact?} calls. All that digging has upset the nest. Workers are smoothing a road away from
          $target, as wide as a barn. When the first nuke goes, the queen will leave by it.
    clue: offering
    options:
      - {do: Dig a pit across the road, command: pit, hint: Slow. It would hold her still., text: You roof it with bean poles and a tarpaulin., set: pit-dug, tick: time}
      - do: Borrow something fast
        command: lorry
        hint: The milk lorry could catch her, if its owner will part with it.
        also: {when: made-welcome, text: You are the ones who had tea., edge: 1}
        check: {score: good-thing, vs: 12}
        success: {text: "He shows {actor} the trick with second gear.", set: lorry}
        failure: {text: He has mislaid the key. It is in his hand.}
    things:
      note: {words: [paper], text: The writing is large and shaky. It hurt to hold the pen.}
      road: {words: [workers], text: They are picking out the sharp stones.}

  between:
    slot: finale
    title: $Target
    notes: "They choose which hole to close first. Narrow first means fewer guards, but closer."
    goal: Put a warhead down each hole
    text: >-
      Two holes in $ground, half a mile apart, breathing in turn. The wide one has $enemy walking in and out
      of it like shoppers. The narrow one is up a cliff, and has no guard but $name, who is sitting on the lip
      with a lamp. Whichever you close first, everything in $prize will make for the other.
    also:
      - {when: key-gone and house-searched, text: "You stop at $home on the way. The missing key is in the tin with the false bottom.", clear: key-gone}
      - {when: stakes-moved and not own-survey and not quiet-path, text: "With the stakes moved, you have found the way here by falling into things.", effect: {hurt: 3}}
    options:
      - {do: The wide hole first, command: wide, hint: "A full fight, at long range. $Name will have heard what a nuke is like.", to: wide-guard}
      - {do: The narrow hole first, command: narrow, hint: "Talk while it is quiet. Fewer will meet you at the other, but closer.", to: lip}
    things:
      holes: {words: [hole], text: "When one steams, the other whistles."}
      lamp: {words: [cliff], text: It has been filled for a long stay.}

  lip:
    title: Somebody in the way
    notes: "$Name blocks the narrow hole. Talked down, $name helps and returns the key."
    text:
      case:
        warmth: >-
          $Name has both legs down the hole. "Three hundred people eat because of this," {$villain?.they says}.
          "I thought it might not hatch. Some years they don't. You tell me what we live on, and I'll get up."
        daughter: >-
          $Name has both legs down the hole, and a packed lunch. "She's very sensible," {$villain?.they says}.
          "She'd have found a corner and kept quiet. They do keep people, I've read about it. You can't tell
          me that you know."
    also: {when: wide-shut, text: "The other hole is a column of fire, and $name is shaking too hard to hold the lamp.", edge: -1}
    options:
      - do: {case: {warmth: Hand over the docket for the reactor, daughter: Hand over Fleet's scan}}
        command: answer
        when: answer
        hint: You asked the question that nobody else would.
        text: {case: {warmth: '$Name reads it twice. "Forty years," {$villain?.they says}, and puts up a hand to be helped.', daughter: '$Name reads it for a long time. "Thank you for looking," {$villain?.they says}, and lets the lunch drop down the hole.'}}
        set: talked-down
      - do: {case: {warmth: Show the egg against the lamp, daughter: Give back the red boot}}
        command: proof
        when: proof
        hint: What you brought up from the workings. It is cruel, and true.
        text: {case: {warmth: "The thing inside turns over and bites at the light. $Name looks at the town, and gets up.", daughter: "$Name takes it, and does up the lace. After a while you are able to lead {$villain?.them} away."}}
        set: talked-down
      - do: Sit down, and say that you know why
        command: sit
        when: proved-why
        hint: Only words. If they fail, it will be a struggle on the edge.
        also: {when: spade-kept, text: "You lay the spade between you, handle first.", edge: 1}
        check: {score: follow-me, vs: 12}
        success: {text: "{actor does} not say that it will be all right. That seems to be what does it.", set: talked-down}
        failure: {text: "It ends in a scuffle, and the lamp goes down the hole. You will be working blind.", set: dragged-off, edge: -1}
      - do: Drag {$villain?.them} off
        command: drag
        hint: Quick. It is a long way down for both of you.
        check: {score: knock-me-down, vs: 14}
        success: {text: There is nothing to it. All that digging has left no weight at all.}
        failure: {text: "You both very nearly go in, and the lamp does.", effect: {who: actor, hurt: 3}, edge: -1}
        set: dragged-off
    to: narrow
  narrow:
    title: The narrow hole
    notes: "A warhead must pass the ledges. A miss needs the spare."
    text: >-
      The hole is no wider than a dustbin, and whistles. Somewhere down it are ledges, any of which will
      catch a warhead a hundred feet too high to trouble $prize.
    clear: at-wide
    also:
      - {when: talked-down and key-gone, text: "$Name puts your missing firing key in your hand, without a word.", clear: key-gone}
    options:
      - do: Let $name show you the line
        command: line
        when: talked-down
        hint: Nobody alive knows this shaft better.
        check: {score: nerves, vs: $fair}
        success: {text: '"Left a bit," says $name, with eyes shut. "Now." The cliff sits down.', set: narrow-shut, to: tally}
        failure: {text: "Something tugs the rope, and {actor lets} go. It bursts on a ledge.", to: missed}
      - do: Lower it on the engineers' winch
        command: winch
        when: winch
        hint: Six hundred feet of cable, and a brake.
        check: {score: big-and-dumb, vs: $fair}
        success: {text: "{actor pays} out the last yard and {actor:suggests} leaving. The cliff sits down.", set: narrow-shut, to: tally}
        failure: {text: The brake smokes and lets go. It bursts on a ledge., to: missed}
      - do: Have {digger?} sound it with pebbles
        command: pebbles
        when: digger-along
        hint: There is one clear line down, for somebody with ears.
        check: {score: bug-hole, vs: $fair}
        success: {text: "The ninth pebble never lands. {digger?} nods, and {actor sends} the warhead after it.", set: narrow-shut, to: tally}
        failure: {text: "Clink, says the warhead, much too soon.", to: missed}
      - do: Let it down by hand, and hope
        command: rope
        hint: Hand over hand, while it ticks.
        also: &map {when: own-survey, text: You have your own map of the bends., edge: 1}
        check: {score: nerves, vs: $hard}
        success: {text: The rope goes slack at the very end. The cliff sits down., set: narrow-shut, to: tally}
        failure: {text: It stops short on something. You run., to: missed}

  wide-guard:
    title: The doorkeepers
    notes: "The main fight. Running leaves this hole open."
    text:
      - {when: narrow-shut, text: "One down. At the wide hole, $enemy is coming out to see who knocked."}
      - You get to $cover before the first of them stops and lifts its head.
    also:
      - {when: smoke-candles, text: "You bowl the greenfly candles ahead of you, and the second rank turns back, sneezing."}
      - {when: posse, text: "Thirty shotguns open up from the far side, as promised, and draw off the quick ones."}
      - {when: quiet-path or stinking, text: "Thanks to your night's work you are almost among them before they understand.", edge: 2}
    fight:
      aim: Reach the wide hole
      bugs:
        - {spend: medium, when: not narrow-shut}
        - {spend: light, range: near, when: narrow-shut}
        - {kind: warrior, count: 2, round: 2, when: not smoke-candles}
        - {kind: leaper, round: 3, when: not posse}
        - {kind: leaper, count: 2, round: 2, when: hatching}
      hold: 4
      room: 1
      ground:
        rubble: {name: the engineers' rubble, use: block, do: send the rubble down, text: It stops the hole for the fourth time.}
        gantry: {name: a survey gantry, use: height, do: climb the gantry, text: You can see down their backs to where the plates meet.}
    fled: {first: {when: narrow-shut, to: half}, to: hatched}
    to: wide
  wide:
    title: The wide hole
    notes: "A warhead must round the bend. A miss needs the spare."
    text: >-
      You could drive a bus down it, as far as the first bend. A warhead that bursts there will only sweep
      the step. It has to go round the corner and into $prize, and the warm wind coming up from under
      $target smells of omelette.
    set: at-wide
    options:
      - do: Send it down on the mine trolley
        command: trolley
        when: trolley
        hint: The engineers' rails go round the bend. It needs a good shove.
        check: {score: big-and-dumb, vs: $fair}
        success: {text: You hear it squeaking for a long time. The horizon hiccups., set: wide-shut, to: tally}
        failure: {text: It stops on the bend and sits there., to: missed}
      - do: Bank the rocket off the wall, by your map
        command: bank
        when: own-survey
        hint: A trick shot, but you know the angle.
        check: {score: fire-at-will, vs: $fair, dice: -1}
        success: {text: "{actor calls} the pocket. The horizon hiccups.", set: wide-shut, to: tally}
        failure: {text: It bursts on the bend and blows your own dust back at you., to: missed}
      - do: Carry it to the bend, and run
        command: carry
        hint: Twenty seconds on the timer. Too slow, and you must drop it short.
        also: {when: stinking, text: The ones inside make room for you., edge: 1}
        check: {score: get-out, vs: $hard}
        success: {text: "{actor comes} out just ahead of the light.", set: wide-shut, to: tally}
        failure: {text: "{actor drops} it short and {actor:is} helped out by the blast.", effect: {who: actor, hurt: 1D}, to: missed}
      - {do: Fire it from here and call that done, command: step, hint: Nobody goes in. It will not be enough., text: It makes a fine flash for the report., to: given-up}

  missed:
    first:
      - {when: key-gone and not spare-used, text: "You reach for the third warhead, and remember the missing key.", to: given-up}
      - {when: spare-used, to: given-up}
    to: third
  given-up:
    first: {when: wide-shut or narrow-shut, to: half}
    to: scorched
  third:
    title: The third warhead
    notes: "One retry by hand, if they have the third key."
    text: >-
      The hole is still there, with a glazed rim. You unwrap the warhead that you were meant to bring back.
      There is no time to be clever twice: $prize is awake, and somebody must go in through the hot dust and
      do it by hand.
    set: spare-used
    options:
      - do: Bowl it in from the rim
        command: bowl
        hint: Underarm, blind. Everybody will be a little too close.
        also: *map
        check: {score: fire-in-the-hole, vs: $hard, dice: -1}
        success: {text: "It rattles away for a long, satisfying time.", effect: {who: everyone, hurt: 2}}
        failure: {text: It rattles for no time at all., effect: {who: everyone, hurt: 2}, to: given-up}
      - do: Climb down and wedge it
        command: wedge
        hint: Only one of you gets cooked.
        also: *map
        check: {score: big-and-dumb, vs: $hard}
        success: {text: "{actor comes} up smoking, and the ground drops a yard.", effect: {who: actor, hurt: 1D}}
        failure: {text: "The rock is too hot to hold, and {actor leaves} it high.", effect: {who: actor, hurt: 1D}, to: given-up}
    to: made-good
  made-good:
    first: [{when: at-wide, set: wide-shut}, {set: narrow-shut}]
    to: tally
  tally:
    first:
      - {when: not narrow-shut, to: lip}
      - {when: not wide-shut, to: wide-guard}
    to: {case: {third-hole: high-street, moving-house: royal-progress}}

  high-street:
    title: The third hole
    notes: "Hatchlings climb the well. Nuking it needs an evacuated town."
    text: >-
      Both holes are shut, and all the breath in $prize has one way left to go. You get back to $town in
      time to see the pump take off. Under it is a throat of wet brick, and a long way down, climbing, a
      great many small pale things.
    options:
      - {do: Drop the last warhead down it, command: last, when: not spare-used and not key-gone and town-cleared, hint: The town has packed and left. It will have no street to come home to., text: It is the easiest shot of the night., set: [spare-used, town-gone], to: closed}
      - do: Pull the string on the grenades
        command: string
        when: well-wired
        hint: You hung them by the bad brickwork. Wait until the shaft is full.
        check: {score: nerves, vs: $fair, dice: 1}
        success: {text: The well swallows itself., to: closed}
        failure: {text: Too soon. It only makes steps., to: half}
      - do: Tip in the cement, and the water tower
        command: cement
        when: cement
        hint: Forty bags, as fast as they can be thrown.
        check: {score: big-and-dumb, vs: $fair, dice: 1}
        success: {text: It bubbles for a while. Somebody writes the date in it., to: closed}
        failure: {text: They come up through it and set hard all over the street. The rest walk over them., to: half}
      - do: Stand round it and fire until it chokes
        command: choke
        hint: Every round that you have left.
        check: {score: fire-at-will, vs: $hard, dice: -1}
        success: {text: It fills to the brim and stops., effect: {bursts: -20}, to: closed}
        failure: {text: You run out first., to: half}
  royal-progress:
    title: Her Majesty
    notes: "The queen bolts. They get one try at her."
    text: >-
      Both holes are shut, and the side of the hill falls out. The queen comes through it on the backs of a
      thousand workers, white and as long as a train, and sets off down her new road at the speed of a
      trotting horse. Wherever she stops, it all begins again.
    options:
      - do: Herd her into the pit that you dug
        command: pit
        when: pit-dug
        hint: A few grenades, on the correct side.
        check: {score: fire-in-the-hole, vs: $fair}
        success: {text: She goes in like a dropped blancmange. The rest is only work., to: closed}
        failure: {text: The workers fill it with themselves and she rides over., to: queen-gone}
      - do: Run her down in the milk lorry
        command: lorry
        when: lorry
        hint: Get alongside, and fire from the churns.
        check: {score: fire-at-will, vs: $fair, dice: -1}
        success: {text: "{actor finds} second gear, and then the place behind her head.", to: closed}
        failure: {text: There is a trick to second gear., to: queen-gone}
      - do: Send the last warhead after her
        command: last
        when: not spare-used and not key-gone
        hint: A long shot at a moving target, but a near miss will do.
        set: spare-used
        check: {score: bug-hole, vs: $fair}
        success: {text: "{actor picks} the dust cloud with the hump in it. It is briefly noon.", to: closed}
        failure: {text: It was the luggage., to: queen-gone}
      - do: Go after her on foot
        command: foot
        hint: In armour, after a night like this.
        check: {score: get-out, vs: $hard}
        success: {text: "{actor gets} near enough to post a grenade between two rolls of her.", to: closed}
        failure: {text: She gets smaller for a long time., to: queen-gone}

  closed:
    also:
      - {when: talked-down, text: "You are asked who kept opening the holes, and put it down to subsidence. $Name hears you say it.", tie: $villain owes you}
      - {when: dragged-off, text: "$Name is taken away by the provosts, and looks at you from the back of the lorry until it turns the corner.", tie: $villain hates you}
      - {when: warmth and not answer and not town-gone, text: By noon there is frost on the inside of the glasshouses.}
      - {when: daughter and talked-down and not town-gone, text: "There is a stone on $target now, with strawberries round it."}
      - {when: street-lost, text: "Three families are not there to see it."}
    first:
      - {when: town-gone, to: no-street}
      - {when: not spare-used, to: left-over}
    to: baked
  left-over:
    title: One left over
    notes: "The nest dies, with a warhead spare."
    ending: success
    text: >-
      $Target sinks forty feet, all in one piece, like a cake. Nothing will hatch there. The form for
      returning a warhead turns out not to exist, since nobody has ever done it, so the third leaves $planet
      in a crate marked SOCKS.
    remember: [contraband, colony-saved]
  baked:
    title: Closed for business
    notes: "The nest dies."
    ending: success
    text: >-
      Two columns of smoke lean together over $target, and under them $prize bakes in its own oven. Your
      dosimeter has turned a colour that is not on the chart. The medical officer says that this is the
      colour of victory, and stands a little way off.
    remember: colony-saved
  no-street:
    title: Everybody but the town
    notes: "The nest dies, with the town's street."
    ending: success
    text: >-
      The people of $town watch from a hill, with their clocks. Nothing will hatch on $planet. It cost one street.
      After a while {digger?} walks down to the edge of the crater and starts
      looking for somewhere to put a well.
  queen-gone:
    title: Change of address
    notes: "The queen nests elsewhere."
    ending: partial
    text: >-
      The eggs are cooked and $town is safe. Next spring a place that you have never heard of, two hundred
      miles off, notices that its cellars are pleasantly warm.
  half:
    title: The back door
    notes: "Half the nest hatches."
    ending: partial
    text: >-
      Half of $prize is cooked. The other half hatches and leaves in single file, which takes until Thursday.
      FedNet announces that bug numbers on $planet have been halved, and it is perfectly true.
  scorched:
    title: Warmed through
    notes: "Both holes stay open."
    ending: failure
    text: >-
      Both holes are open and there is nothing left to do but leave. The biologists say later that a gentle
      heat is just what $prize needed. The $locals are given an hour to pack, and $name does not use it.
    remember: colony-lost
  hatched:
    title: A happy event
    notes: "The town is overrun."
    ending: failure
    text: >-
      From the boat, $target looks as if it is boiling over. There is one small lamp on the cliff, and then
      there is not. The armourer counts his three warheads back in and says that he wishes everyone were so careful.
    remember: colony-lost
