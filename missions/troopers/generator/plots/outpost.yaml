# An outpost has reported for nine days that all is well. It should have fallen on the second.
shape: siege
gives: [in-garrison]

words:
  title: [The Relief of $target, Nothing to Report, All Is Well, Rations for Fourteen]
  blurb: An outpost on $planet keeps reporting that all is well, in a smaller voice each time.
  briefing: >-
    $Target has asked for one spare part for its Twin-50 and, if convenient, some soldiers. Take it the
    part, hold the wall until the boat can land at dawn, and bring out $prize.
  truth: >-
    A cook has been signing the reports. The siege is run by $name, $looks, which could have taken the post
    a week ago and has not, because $reason. Tonight it will put out the lights, take a sentry and come in.
  prize: the garrison
  target: [Outpost Juliet, Fort Patience, Post Nineteen]
  clock: Siege

mission:
  cast:
    cook: {new: colonist, tied: trusts you, about: The cook who has been commanding the outpost for nine days., seems: The cook at $target., wants: "Everyone out alive.", knows: {case: {captain-lives: "Where the captain is.", else: "Every attack's hour."}}, voice: "Talks in mealtimes."}
    bugler: {new: colonist, about: "The youngest of the garrison, who has the night watch because of not sleeping anyway.", seems: A sentry at $target., wants: "To sleep.", knows: "The noise before attacks.", voice: "Dazed."}
    censor: {new: fleet-officer, tied: hates you, about: "Division's morale officer, who reads the reports and is pleased with them.", seems: Division's morale officer., wants: "Good news.", knows: "The reports, word for word.", voice: "Beaming."}
  talk:
    - {who: cook, words: [officers, captain, whistle], asked: yes, say: '"Somebody had to blow it," says {cook?}. "I was the one who knew when dinner was."'}
    - {who: mate, words: [siege, wall, garrison], asked: yes, when: not proved-why, say: '"I could take this place with a ladder," says {mate}. "So why haven''t they?"'}

villains:
  inspector:
    words:
      name: the Inspector
      looks: a grey warrior with one feeler, which goes round at dusk tapping the wall
      trace: a row of little chips at knee height, one to each yard
      noise: three slow knocks
      weak: the north corner
  dentist:
    words:
      name: the Dentist
      looks: a thin white burrower that drills into the footings and listens
      trace: a row of holes as thin as pencils, slanting up from below
      noise: a high thin whine under the floor
      weak: the foot of the tower

motives:
  schoolroom:
    words: {reason: it is using the garrison to teach young warriors how to attack a wall}
  foundling:
    words: {reason: a royal egg is somewhere inside and must not be broken}

twists:
  no-boat:
    words: {secret: "Division believes the reports, and has cancelled the boat. Somebody must commit the offence of saying otherwise."}
  captain-lives:
    words: {secret: "The captain is not dead. The cook locked him up for wiring the post to blow, with everyone in it."}
    mission:
      cast:
        captain: {new: colonist, pronoun: he, about: "The post's commander, who has promised that nobody will be taken alive.", seems: The captain of $target., wants: "Nobody taken alive.", knows: "Where his charges are.", voice: "Terribly calm."}

truths:
  who:
    clues:
      on-the-wall: Something has surveyed the wall, a yard at a time.
      in-the-night: Every attack follows the same small noise.
      from-the-tower: One bug stays back and directs the others.
      in-the-sand: One bug keeps returning to $weak.
      at-the-back: One bug watched the assault and then ended it.
    proved: >-
      There is one mind behind this siege, and it belongs to $looks. The garrison has a name for it, it
      turns out, which they do not like to say: $name. It has settled on $weak.
    unproved: >-
      "There's $name," says {cook?}, as if you knew. It is $looks, and it has run the whole siege. It
      is looking at $weak.
  why:
    clues:
      timetable: {case: {schoolroom: Each attack tries one new method and then stops., foundling: The attacks began the day that the well was dug.}}
      leavings: {case: {schoolroom: The dead attackers are all young., foundling: The bugs never fire or dig near the cookhouse.}}
      larder: {case: {schoolroom: The bugs have been leaving food for the garrison., foundling: The cook's warm stone is an egg.}}
      the-ward: {case: {schoolroom: The bugs spare the best shots on purpose., foundling: Bugs that get in only search.}}
      held-back: {case: {schoolroom: Rows of young bugs are brought to watch., foundling: Nurse bugs are waiting behind the attack.}}
    proved:
      case:
        schoolroom: >-
          They could have had $target on the second day. They have kept it going as a school, where young
          warriors learn how to take a wall. Forty-six people have died as teaching aids, and tomorrow is the
          examination. It will expect you to do what you have always done.
        foundling: >-
          They could have flattened $target on the second day, but they dare not. The warm stone on which
          {cook?} raises the bread came out of the new well, and it is a royal egg. Forty-six people have died
          because nobody could ask for it back.
    unproved:
      case:
        schoolroom: Behind it, young warriors are sitting down in rows. The post has been kept alive as their school, and this is the examination.
        foundling: Behind it wait nurses, with an empty cradle. All this has been for an egg, which is somewhere inside the walls, and there is no time to look.

plan:
  - notes: "$Name stops the generator. Without lamps they fight blind."
    first:
      - when: lamps-ready
        text: You hear $noise, and the generator stops for good. Your fat-lamps are lit one from another, all along the wall.
      - text: You hear $noise, and the generator stops for good. Every light in $target goes out. In the bunker somebody begins to count aloud, and cannot be stopped.
        set: in-the-dark
  - notes: "{bugler?} is taken, unless the watch was doubled."
    first:
      - when: watch-doubled
        text: Something reaches over the wall for {bugler?}, and finds one of your people standing there too. It leaves a foot of itself behind.
      - text: "{bugler?} does not answer the roll. At the sentry post there is a rifle, propped up neatly, and a mug that is still warm. Rations can be cut to thirteen."
        kill: bugler
        set: sentry-taken
  - notes: "The assault comes early, and stronger."
    text: All round $target the noises stop together. It has learned what it wanted, and is not going to wait for you to finish.
    set: caught-short

scenes:
  gate:
    slot: opening
    title: Nothing to report
    notes: "The garrison will not leave its bunker. Taking command saves {bugler?}; deferring to {cook?} helps get them out at dawn."
    goal: Hold $target until dawn, and get $prize out
    text: >-
      Defeatist signals are an offence, so $target has reported every hour for nine days that all is well.
      Lately it has added that rations can be cut from sixty to fourteen, and asked for a feed pawl for its
      Twin-50. Somebody has finally read these in order. You walk in at dusk with the pawl, through a ring of
      bugs that stands aside to let you.
    also:
      - text: >-
          The gate is opened by a cook called {cook?}, wearing a dead captain's whistle. The one sentry, {bugler?},
          is asleep with both eyes open. The rest have not left the bunker since Tuesday.
      - {when: known cook, text: '"I hoped that it would be you," says {cook?}. "I didn''t think that it would be anybody."'}
      - {when: again, text: "You have relieved a post like this before. You know the smell, and you know not to mention it."}
      - say: '"Dawn, in the yard," says {contact?} on the radio. "It''s sixty yards from that bunker. Will they walk it?"'
    options:
      - do: Take the whistle, and put your own people on watch
        command: whistle
        hint: No sentry will stand alone. The garrison may not take orders from strangers.
        text: "{cook?} hands it over, says that there is soup, and goes down like a felled tree."
        set: watch-doubled
      - do: Salute, and ask the cook for orders
        command: salute
        hint: The garrison trusts nobody else. It leaves the watch as thin as it is.
        text: It is the first salute that {cook?} has ever had. Faces appear at the bunker door, to see it.
        set: cook-commands
        tie: cook trusts you
    things:
      whistle: {words: [cook], text: It is on a piece of butcher's string.}
      pawl: {words: [part], text: It is the size of a thumb. Forty-six people have died while it was on order.}
      wall: {words: [gate, ring], text: "Nine feet high and made of panels. You have seen better round a tennis court."}

  yard:
    slot: hub
    title: The duty board
    visits:
      - The duty board has sixty pegs and fourteen discs. You chalk the night's jobs underneath.
      - The hourly report goes out. All is well.
      - Beyond the wall you can hear $sound. Inside it, somebody is washing up.
      - The hourly report goes out, a little hoarsely.
      - You find that you have started walking close to the walls, as they do.
      - The sky is the colour of dishwater along one edge.

  tower:
    slot: lead
    way: Mend the Twin-50
    hint: It is what you came for. With it, the wall might hold.
    title: The left-handed pawl
    notes: "The spare part does not fit. Filed or replaced, it gives them the Twin-50 at dawn."
    text: >-
      The Twin-50 points at the floor with a saucepan over its breech. The pawl that you have carried all this
      way is the left-handed one. While you are taking this in, you notice through the sights that one bug out
      there is not behaving like the rest. It goes from group to group, and each group moves when it has been.
    clue: from-the-tower
    options:
      - do: File it to fit
        command: file
        hint: Fine work with a nail file. Spoil it, and there is no other.
        check: {score: uplink, vs: 10}
        success: {text: "{actor blows} off the filings, and the belt walks in.", set: gun-mended}
        failure: {text: "It fits, feeds one round, and snaps."}
      - do: Make one from the kitchen mincer
        command: mincer
        hint: The same contractor built both. Sure, and slow.
        text: It even has the same part number. The gun now smells of onions.
        set: gun-mended
        tick: time
      - {do: Strip the belts for your rifles, command: belts, hint: "No gun, and all the bursts you can carry.", text: You put the saucepan back., effect: {bursts: 35}}
    things:
      saucepan: {words: [gun, breech], text: It has been polished daily.}
      sights: {words: [bug], text: "Whenever you get it in the ring, it steps behind something, without looking round."}

  footings:
    slot: lead
    way: Walk the wall with a lamp
    hint: Find where they will come in, before they do.
    title: A survey
    notes: "$Name will break in at $weak. Shoring holds it; a mine there kills $name."
    text: >-
      You go round with your nose to the panels. All the way there is $trace. The marks are even and unhurried,
      until you come to $weak, where there are dozens, close together, like a teacher's ticks. You lean on
      the place and it leans too.
    clue: [on-the-wall, in-the-sand]
    options:
      - do: Shore it up with the officers' furniture
        command: shore
        hint: It will not give way at dawn. If it is too much for you, it will take hours.
        check: {score: big-and-dumb, vs: 13}
        success: {text: "{actor wedges} the piano in last."}
        failure: {text: It falls on you twice. The third time it stays up., tick: time}
        set: shored
      - do: Leave it weak, and mine it
        command: mine
        when: grenades >= 2
        hint: Two grenades. Whatever leads the way in will get both.
        text: You put back the dust with a shaving brush.
        effect: {grenades: -2}
        set: breach-mined
    things:
      panels: {words: [wall, marks], text: "Guaranteed for twenty years, excluding acts of the enemy."}
      lamp: Something on the other side is keeping pace with it.

  bunker:
    slot: lead
    way: Go down to the garrison
    hint: At dawn they must cross the yard. Tonight they will not cross the room.
    title: Twelve in a room
    notes: "Twelve broken soldiers. Drill, or learning their names, will help get them across the yard."
    text:
      case:
        schoolroom: >-
          They lie along the walls with their boots on. A corporal tells the ceiling that one had her, on day
          five, had her flat on her back, and got off again. It was the same with all the good shots. The bad
          ones it kept. And always first, she says, $noise.
        foundling: >-
          They lie along the walls with their boots on. A corporal tells the ceiling that they got in here on
          day five, and went through the lockers. They turned over the beds. They killed whoever was in the way,
          and went on looking. And always first, she says, $noise.
    clue: [the-ward, in-the-night]
    options:
      - do: Get them on their feet and drill them
        command: drill
        hint: Legs that have practised may obey at dawn. Push too hard and they will be worse.
        check: {score: do-you-get-me, vs: 12}
        success: {text: "Up and down between the bunks, four paces each way. By the end they are swearing at {actor}, which is a start.", set: drilled}
        failure: {text: The corporal turns her face to the wall. Then they all do.}
      - do: Sit down and learn their names
        command: names
        hint: Slow. They might come to somebody who calls them properly.
        text: They give you the other forty-six as well. It would be rude to stop them.
        set: names-known
        tick: time
    things:
      bunks: {words: [beds, lockers], text: "Sixty, and all made. Somebody does the empty ones every morning."}
      corporal: She has a marksman's badge, and has unpicked half of it.

  cookhouse:
    slot: lead
    way: See what the cookhouse has left
    hint: It is the only part of the post that still works.
    title: Stores
    notes: "The dripping makes lamps for the wall, or a breakfast to lure the garrison aboard."
    text:
      case:
        schoolroom: >-
          The shelves should have been bare on day four. But every morning, says the cook's daybook, there has
          been a crate outside the gate, from some other post, with the blood wiped off. Somebody wants this
          garrison kept fit. There is a barrel of dripping, and the makings of one real breakfast.
        foundling: >-
          There is not a scratch on the place. Tomorrow's bread is rising on a smooth brown stone, which came
          out of the new well and is always warm. You put your hand on it, and something inside puts a hand on
          yours. There is also a barrel of dripping, and the makings of one real breakfast.
    clue: larder
    say: [{when: foundling and proved-why, text: "So this is the royal egg. It seems very small, for forty-six people."}]
    options:
      - do: Make lamps of the dripping
        command: lamps
        hint: The wall would have light, whatever happens to the generator.
        text: Forty tins, with bootlace wicks. $Target smells like Sunday.
        set: lamps-ready
        clear: in-the-dark
      - do: Save it all to fry at dawn, by the boat's ramp
        command: breakfast
        hint: It might fetch people out of a bunker. It does nothing for the wall.
        text: You hide the bacon from your own squad.
        set: bacon
    things:
      daybook: {words: [book, shelves], text: "Monday, stew, lost the lieutenant. Tuesday, stew."}
      barrel: {words: [dripping], text: It has been going since before the war.}

  signals:
    slot: lead
    way: Read the signal log
    hint: Nine days of hints, and a set that reaches Division.
    title: Between the lines
    notes: {case: {no-boat: "They can learn Division's phrase for a disaster, or change the fire plan that the bugs know.", captain-lives: "They can learn what the captain promised, or change the fire plan that the bugs know."}}
    text:
      case:
        schoolroom: >-
          "All well. Enemy tried ramps today." "All well. Enemy tried going under." It is one method a day, twice
          over, and they leave off as soon as it works. Clipped to the log is the post's fire plan, which the
          garrison has followed faithfully every time.
        foundling: >-
          Two years of nothing, and then, "All well. New well finished, cook has found a nice stone." The next
          entry is the first attack. Clipped to the log is the post's fire plan, which the garrison has followed
          faithfully every time.
    clue: timetable
    options:
      - do: Learn how Division likes to be told things
        command: phrases
        when: no-boat
        hint: There is a form of words for everything, even help.
        text: A disaster is an Opportunity for Distinction, Class Two. There is a card of them under the set, and you copy it all.
        set: phrase-card
      - do: Read the captain's own entries
        command: entries
        when: captain-lives
        hint: You would know what sort of man he was, and what he was afraid of.
        text: He lost a post before, and saw what was done to those who were taken. He wrote to sixty mothers, promising that it would not happen here.
        set: captain-heard
      - do: Tear up the fire plan and make a new one
        command: plan
        hint: The bugs know the old one by heart.
        check: {score: learned, vs: 12}
        success: {text: "{actor moves} every rifle to somewhere stupid. It is a great improvement.", set: new-plan}
        failure: {text: "After an hour's work, {actor has} invented the old one.", tick: time}
    things:
      log: {words: [reports], text: "The signature changes on day three, and has a thumbprint of gravy."}
      set: {words: [radio], text: "A reply is pinned over it: KEEP IT UP."}

  outside:
    slot: lead
    way: Go over the wall to the dead patrol
    hint: They had the mortar and the smoke. It is forty yards into the dark.
    title: Forty yards out
    notes: "The dead patrol's smoke would hide the yard. Its tags would get the garrison talking."
    text:
      case:
        schoolroom: >-
          The patrol lies behind $cover, among the bugs that it killed. Those are small, and their shells are
          still soft. A path has been trodden past them, by something that goes up to $weak every night and comes
          back. The patrol's handcart is a little further on, in the open.
        foundling: >-
          The patrol lies behind $cover. From out here you can see that every roof in $target is holed except
          the cookhouse. A path has been trodden by something that goes up to $weak every night and comes back.
          The patrol's handcart is a little further on, in the open.
    clue: [leavings, in-the-sand]
    options:
      - do: Crawl out for the smoke bombs
        command: smoke
        hint: Smoke would hide sixty yards of yard. If you are heard, it is a fight.
        check: {score: evasion, vs: 10}
        success: {text: "{actor comes} back with them stuffed down {actor.their} front.", set: smoke}
        failure: {text: The cart has a bell on it., set: smoke, to: outside-heard}
      - do: Take their tags and grenades, and go
        command: tags
        hint: Safe. The garrison will be glad to have them.
        text: You put the tags through the bunker door. After a while a hand takes them, and a voice tells you who each one was.
        effect: {grenades: 2}
        set: names-known
    things:
      patrol: {words: [bodies], text: They were facing the post. They had been trying to get back.}
      handcart: {words: [cart], text: "The mortar is bent double. The smoke bombs are still in their straw."}
  outside-heard:
    title: The bell
    notes: "They are caught outside. Running loses the smoke."
    text: Part of the dark gets up. It is a long forty yards.
    fight:
      aim: Get back to the wall
      bugs: {spend: light}
      hold: 3
      ground:
        bombs: {name: the mortar bombs, use: blast, do: shoot the mortar bombs, text: The patrol gets its last word in.}
        cart: {name: the handcart, use: block, do: run the cart at them, text: "It goes in among their legs, ringing."}
    fled: {text: You drop the smoke to climb., clear: smoke}

  square:
    slot: lead
    way: Clear the yard for the boat
    hint: The nearer it lands, the less far anyone need walk.
    title: Sixty yards
    notes: "A cleared yard or a covered way makes the walk to the boat bearable."
    text: >-
      Between the bunker and the only clear space are a flagpole, a wash-house and forty-six graves. You are
      pacing it out when you hear $noise. You take a step, and it moves a step. Something is pacing it out
      with you.
    clue: in-the-night
    options:
      - do: Pull down the wash-house
        command: demolish
        hint: The boat could back up to the bunker door. It is heavy work.
        text: {case: {captain-lives: Under the floor is a thick red cable that is not on the plans. You take the axe to that as well., else: It comes down with a smell of soap. You are careful of the graves.}}
        set: [yard-cleared, cable-found]
        tick: time
      - do: Rig a covered way from the tents
        command: canvas
        hint: They need never see the sky. It has to stand up.
        check: {score: learned, vs: 12}
        success: {text: "It is only canvas, and would not stop a wasp. From inside it feels like a corridor.", set: covered-way}
        failure: {text: It comes down in the first gust and has to be crawled out of.}
    things:
      graves: {words: [grave], text: "The first have crosses. The later ones have spoons."}
      flagpole: {words: [flag], text: It was lowered to half mast on day one and has stuck.}

  period:
    slot: middle
    title: The ten o'clock
    notes: "A routine attack, watched by $name. Afterwards they can hearten the garrison, or move every rifle."
    text:
      case:
        schoolroom: >-
          "That'll be the ten o'clock," says somebody in the bunker. A small party of $enemy comes at the wall in
          good order. On the rise behind them, rows of young ones are sitting down to watch, and one old one is
          walking up and down.
        foundling: >-
          "That'll be the ten o'clock," says somebody in the bunker. A small party of $enemy comes at the wall,
          oddly gently. On the rise behind them stand six fat nurses with their arms held out, and one old bug is
          walking up and down.
    clue: [at-the-back, held-back]
    say: [{when: watch-doubled, text: "It is your own sentries who call it, a full minute early. That is what you took the whistle for."}, {when: cook-commands, text: "{cook?} blows the whistle. Because you left the cook in command, two of the garrison come as far as the bunker steps, for the first time since Tuesday."}]
    also: {when: in-the-dark, text: "With the lights out, you have to aim by the sound.", edge: -1}
    fight:
      aim: See off the ten o'clock
      bugs: [{spend: light}, {kind: leaper, round: 2}]
      hold: 4
      prisoners: never
      ground:
        boiler: {name: the wash-house boiler, use: blast, do: roll the boiler off the wall, text: It was full. They come up pink.}
        walk: {name: the wall walk, use: height, do: get up on the wall walk, text: "The planks are worn pale, in fourteen places."}
    won:
      text: The old one on the rise turns its back, and it is over. The garrison has heard somebody win.
      options:
        - {do: Drag a dead one down for them to kick, command: kick, hint: It may put some heart in them. It is a long drag., text: "The corporal goes last, and has to be pulled off.", set: heartened, tick: time}
        - {do: Shift every rifle before the next, command: shift, hint: It has seen where you stand. You will not be there at dawn., text: You leave helmets on sticks in the old places., set: new-plan}
    fled: {text: "You fall back to the bunker. They walk about the yard for a while, looking at things, and then leave of their own accord.", set: yard-seen}
    things:
      rise: {words: [rows, nurses], text: It is just out of range. It has been just out of range for nine days.}
      clock: {words: [time], text: It is ten exactly.}

  commended:
    slot: twist
    when: no-boat
    title: A commendation
    notes: "Division cancels the boat and locks its ramp. They can study the lock, or invite journalists to listen."
    text: >-
      Division calls. {censor?}, of the morale office, has been so struck by nine days of good reports that
      $target is to be held up as an example, and kept. The boat is cancelled. It can be had back only if
      somebody states on the record that all is not well, which carries ten years.
    say: '"I''ll be overhead at dawn anyway," says {contact?}. "But the ramp is locked from Division. I can''t open it."'
    also: {when: known censor, text: "{censor?} has recognised your voice, and sounds happier than ever."}
    options:
      - do: Get the pilot to explain the ramp lock
        command: lock
        hint: It might be picked from outside, if you can follow this.
        check: {score: learned, vs: 13}
        success: {text: "{actor takes} it all down on a ration box.", set: lock-drawn}
        failure: {text: You lose the thread at the second relay.}
      - do: Invite the morale office to listen in at dawn
        command: invite
        hint: Let them hear it for themselves. It takes an hour of flattery.
        text: "{censor?} will be delighted, and will bring some journalists."
        set: line-open
        tick: time
    things:
      commendation: {words: [signal, record], text: There is to be a pennant.}
      set: {words: [radio], text: The garrison has heard. The bunker door has been shut from inside.}

  cold-store:
    slot: twist
    when: captain-lives
    title: The fifteenth ration
    notes: "{captain?} has mined the post and will get loose. They can find his cable, hear him out or delay him."
    text: >-
      You catch {cook?} pushing a plate under the cold-store door. The captain is not dead. On day three
      {captain?} mined the whole post, so that nobody should be taken alive, and was about to press the switch
      when the cook hit him with a ladle. He calls through the door that he is quite calm now. The hinges
      have been worked nearly through with a spoon.
    options:
      - do: Hunt for his firing cable
        command: cable
        when: not cable-found
        hint: He will get out sooner or later. He hid it well.
        check: {score: bug-hole, vs: 14}
        success: {text: "{actor finds} one red cable under the wash-house, and {actor:cuts} it.", set: cable-found}
        failure: {text: You dig up the drains., tick: time}
      - do: Sit by the door and hear him out
        command: hear
        when: not captain-heard
        hint: Slow. You would know what to say to him.
        text: He saw what they did to his first post. He promised sixty mothers. He has all the letters by heart.
        set: captain-heard
        tick: time
      - {do: Push the flour bins against the door, command: bins, hint: It will hold him for a while., text: He thanks you for your trouble., set: door-barred}
    things:
      door: {words: [hinges, spoon], text: There is a little heap of bright filings on each side.}
      plate: {words: [ration, ladle], text: It is the cook's own dinner. It has been for six days.}

  whistle:
    slot: finale
    title: Dawn
    notes: {case: {foundling: "$Name waits in the open. Returning the egg, or a long shot, removes it and thins the assault.", schoolroom: "$Name waits in the open. Playing dead, or a long shot, removes it and thins the assault."}}
    goal: Hold the wall until the boat is in
    text: >-
      All round $target, $ground gets up and shakes itself. $Name comes a little way out in front, alone, and
      stands there. It has never done that before. It seems to be giving you a turn.
    options:
      - do: Carry the egg out and put it down
        command: egg
        when: foundling and proved-why
        hint: The best of them will go home with it. The rest will have no more reason to be careful.
        text: You set it on the $underfoot with the flour still on it. $Name gathers it up and walks away through the ranks, with its guard, and does not look back. The others have not been told to stop.
        set: [master-gone, egg-returned]
      - do: Stand on the wall with the egg in your arms
        command: hostage
        when: foundling and proved-why
        hint: They will hardly dare strike. Intelligence would pay well for it.
        text: A moan goes round the ring. They come on, but like people carrying soup.
        set: egg-kept
        edge: 2
      - do: Play dead, and spoil the lesson
        command: dead
        when: schoolroom and proved-why
        hint: It needs defenders to examine them on. Nobody must move.
        also: {when: new-plan, text: None of you is where it left you., edge: 1}
        check: {score: nerves, vs: 13}
        success: {text: "No whistle, no shots. $Name waits, and then leads off the senior class to find a better post. The juniors come on, for the practice.", set: master-gone}
        failure: {text: "Somebody sneezes, and you are all lying down when it starts.", edge: -1}
      - do: Shoot it while it stands there
        command: snipe
        hint: It knows your range to the yard, and is a yard outside it.
        check: {score: fire-at-will, vs: 22}
        success: {text: "{actor aims} a good way over its head. It looks, for an instant, interested.", set: [master-gone, master-dead]}
        failure: {text: It notes where the shot came from., edge: -1}
      - {do: Blow the whistle, command: stand, hint: Meet them in good order., text: It is a small noise. Everybody is glad of it., edge: 1}
    to: wall
    things:
      ring: {words: [bugs, ranks], text: You stop counting when you notice that you have gone round twice.}
      sky: {words: [boat], text: "Nothing yet, and then a speck."}
  wall:
    title: The wall
    notes: "The main assault, at $weak. Running loses the garrison."
    also:
      - first:
          - {when: master-gone, text: With nobody to show them the weak place they come at the strong ones.}
          - {when: breach-mined, text: "$Name leads the way in at $weak, over your two grenades. Some of it lands in the yard.", set: master-dead}
          - {when: shored, text: "$Name sends its best against $weak. There is a loud chord from the piano, and it holds."}
          - {text: "$Name touches $weak, almost kindly, and it falls down.", set: breached}
      - {when: new-plan, text: The first rush falls on the places where the rifles used to be., edge: 1}
    first:
      - when: gun-mended
        text: The Twin-50 clears its throat, and spent cases start coming down the tower steps like a jackpot.
        fight:
          aim: Hold until the boat is in
          bugs: &assault
            - {spend: medium}
            - {kind: warrior, count: 2, round: 2, when: not master-gone}
            - {kind: warrior, range: near, when: breached}
            - {kind: leaper, count: 2, round: 3, when: caught-short or yard-seen}
          hold: 4
          emplacement: twin-50
          prisoners: never
          ground: &post
            range: {name: the kitchen range, use: block, do: push the range into the gap, text: It is still lit.}
            roof: {name: the bunker roof, use: height, do: get up on the bunker, text: You can hear them praying through your boots.}
        fled: {to: fallen-post}
      - text: You never got the Twin-50 working, and it looks on from under a saucepan. It will have to be rifles.
        fight: {aim: Hold until the boat is in, bugs: *assault, hold: 4, room: 1, prisoners: never, ground: *post}
        fled: {to: fallen-post}
    to: {case: {no-boat: ramp-locked, captain-lives: switch}}

  ramp-locked:
    title: For the record
    notes: "The boat is down, but {censor?} will not unlock it. The plain truth carries ten years."
    goal: Get the ramp open
    text: >-
      {contact?} puts the boat down in the yard, against orders, on the flagpole. The ramp stays shut. Outside,
      $enemy is forming up again. "Good morning, $target," says {censor?}, from every loudspeaker. "And how are we?"
    options:
      - do: Declare an Opportunity for Distinction, Class Two
        command: declare
        when: phrase-card
        hint: From the card in the signal hut. It must be word perfect.
        check: {score: learned, vs: $fair}
        success: {text: '"Oh, well done," says {censor?}, helplessly, and the bolts draw.', to: ramp}
        failure: {text: "{actor asks} for Class Three, which is a band.", to: still-locked}
      - do: Hold the microphone over the wall
        command: microphone
        when: line-open
        hint: The journalists you invited are listening. Somebody must lean out.
        check: {score: nerves, vs: $fair}
        success: {text: Something eats it. There is a hubbub at Division and the bolts draw., tie: censor hates you, to: ramp}
        failure: {text: It is taken for applause., to: still-locked}
      - do: Pick the lock, from the ration box
        command: pick
        when: lock-drawn
        hint: The pilot's diagram, and a bayonet.
        check: {score: uplink, vs: $fair, dice: 1}
        success: {text: The second relay was the one., to: ramp}
        failure: {text: The landing lights come on., to: still-locked}
      - do: Say that all is not well
        command: confess
        hint: Ten years, for somebody. It has to be said so that it cannot be misheard.
        check: {score: do-you-get-me, vs: $hard}
        success: {text: "{actor says} it for two minutes, with figures. In the silence afterwards, the bolts draw.", set: on-record, tie: censor hates you, to: ramp}
        failure: {text: '"You are breaking up," says {censor?}. "I have put down cheerful."', to: still-locked}
  still-locked:
    title: Shut
    notes: "They can lever the ramp, using their only second chance, or leave by the drain."
    set: slipped
    text: The first of them is back on the wall. The ramp has an inch of gap at one corner.
    options:
      - do: Lever it open with the flagpole
        command: lever
        hint: Everybody on the end. There will be no time left for coaxing.
        check: {score: big-and-dumb, vs: $hard}
        success: {text: Something expensive snaps., to: ramp}
        failure: {text: "The pole snaps. {contact?} has to lift, empty.", to: drain}
      - {do: Wave the boat off and try the kitchen drain, command: drain, hint: Those who can walk will live., to: drain}

  switch:
    title: The captain's compliments
    notes: "{captain?} is out, holding the detonator. He must be talked down or disarmed."
    goal: Stop the captain
    text: >-
      {contact?} puts the boat down in the yard, on the flagpole. When the dust clears, {captain?} is standing
      on the bunker steps, shaved, with frost in his hair and a switch in his hand. He does not seem to see the
      boat. "Nobody will be taken," he says. "I gave my word."
    also: {when: door-barred, text: He is white with flour and very tired. The bins took him all night., edge: 1}
    options:
      - do: Keep him talking, and look for a second cable
        command: cable
        when: cable-found
        hint: You cut one under the wash-house. He is the sort to lay two.
        check: {score: bug-hole, vs: $fair}
        success: {text: It is under the step. He presses the switch several times and then asks if he might sit down., to: ramp}
        failure: {text: He sees where you are looking., to: thumb}
      - do: Tell him that his promise is kept
        command: promise
        when: captain-heard
        hint: You know what he promised, and to whom.
        check: {score: follow-me, vs: $fair, dice: 1}
        success: {text: "{actor reports} the garrison ready to go home, sir. He looks at the boat at last, and hands over the switch.", tie: captain owes you, to: ramp}
        failure: {text: '"Not all of them," he says.', to: thumb}
      - do: Relieve him of command
        command: relieve
        hint: In the proper form, loudly. He may still be a soldier.
        check: {score: do-you-get-me, vs: $hard}
        success: {text: He has to put down the switch to salute., to: ramp}
        failure: {text: He asks to see it in writing., to: thumb}
  thumb:
    title: His thumb
    notes: "Rushing him uses their only second chance. Failure blows up the post."
    set: slipped
    text: He shuts his eyes and starts on the Federal oath. It is not long.
    options:
      - do: Rush him
        command: rush
        hint: Ten yards, and six steps.
        check: {score: knock-me-down, vs: $hard}
        success: {text: "{actor gets} a finger under the button, and {actor:keeps} it there until it is cut free.", effect: {who: actor, hurt: 3}, tie: captain hates you, to: ramp}
        failure: {text: Nine yards., kill: captain, effect: {who: everyone, hurt: 3}, to: blown}
      - {do: Get whoever will come down the kitchen drain, command: drain, hint: The boat must lift empty. Some will live., text: You are forty yards down the pipe when he gets to the end of the oath., kill: captain, to: drain}

  ramp:
    title: The open air
    notes: "The garrison dare not cross the yard. The night's preparations are what move them."
    goal: Get $prize aboard
    text: >-
      The ramp is down and the engines are running, and $prize will not come out. You can see them, just
      inside the bunker door. Nine days have taught them that whoever goes into the open dies.
    also:
      - {when: sentry-taken and not heartened, text: "They are thinking of {bugler?}.", edge: -1}
      - first:
          - {when: heartened, text: The corporal who did the kicking has got as far as the top step., edge: 1}
          - {when: lamps-ready, text: "Thanks to your lamps they have not sat all night in the dark, and can bear to look out.", edge: 1}
    options:
      - do: Call a parade
        command: parade
        when: drilled or cook-commands
        hint: They have had the habit of orders from you or the cook. Their legs may obey.
        check: {score: do-you-get-me, vs: $fair}
        success: {text: "The whistle goes, and {actor finds} fault with their buttons. They march aboard in step, weeping.", to: relieved}
        failure: {text: They get as far as dressing by the right., to: stragglers}
      - do: Call them over one at a time, by name
        command: names
        when: names-known
        hint: You took the trouble to learn them.
        check: {score: follow-me, vs: $fair, dice: 1}
        success: {text: "{actor calls} the dead as well, and each of the living brings somebody's tags.", to: relieved}
        failure: {text: The fourth stops halfway and goes back., to: stragglers}
      - do: Hide the sky from them
        command: hide
        when: smoke or covered-way or yard-cleared
        hint: What you got ready in the night makes it hardly outdoors at all. Be quick.
        check: {score: get-out, vs: $fair}
        success: {text: "They go through holding each other's belts, and are aboard before they know that they have left.", to: relieved}
        failure: {text: The engines blow a gap in it. They see what is on the wall., to: stragglers}
      - do: Start frying the bacon
        command: bacon
        when: bacon
        hint: On the ramp, calmly, as if it were any morning.
        check: {score: nerves, vs: $fair}
        success: {text: '"Breakfast," calls {cook?}, and it is the one order that they have never disobeyed.', to: relieved}
        failure: {text: The pan is shaking too much., to: stragglers}
      - do: Stroll across and back, to show them
        command: stroll
        hint: Hands in pockets. It may draw something.
        check: {score: nerves, vs: $hard}
        success: {text: "{actor stops} halfway to tie a lace. They come out in a rush.", to: relieved}
        failure: {text: "A claw comes over the wall, and {actor finishes} the stroll on all fours.", effect: {who: actor, hurt: 1D}, to: stragglers}
      - {do: Lift with whoever will come, command: lift, hint: Nobody of yours need be hurt., to: some}
  stragglers:
    title: The rest
    notes: "If they have not had their second chance, they can carry the rest."
    text: A few make the run. The rest stay where they are, and the wall is coming down a panel at a time.
    options:
      - do: Go in and carry them
        command: carry
        when: not slipped
        hint: There is time for one trip.
        check: {score: big-and-dumb, vs: $hard}
        success: {text: "{actor takes} them two at a time, like laundry.", to: relieved}
        failure: {text: They hold on to the bunks., to: some}
      - {do: Lift with those you have, command: lift, hint: Nobody else need die., to: some}

  relieved:
    also:
      - {when: not sentry-taken, text: You count $prize up the ramp and get fourteen.}
      - {when: sentry-taken, text: "You count $prize up the ramp and get thirteen, and count again, and remember."}
      - {when: captain-lives, text: The captain goes as baggage.}
      - {when: egg-kept, text: "The egg rides in the bread bin. Far below, six nurses are following the boat's shadow.", remember: contraband}
      - {when: egg-returned, text: "A long way off, a small procession is going home."}
      - {when: schoolroom and not master-dead, text: "Somewhere there is another post, and $name is on its way there with the class."}
    first: {when: on-record, to: defeatist}
    to: all-well
  all-well:
    title: All is well
    notes: "The garrison is lifted out."
    ending: success
    text: >-
      As $target goes under, {cook?} borrows the radio and sends the hourly report, the same as ever, and then
      sleeps for two days. The cook is later fined for impersonating an officer, and given a medal of about
      the same value.
    tie: cook owes you
    remember: pilots-friend
  defeatist:
    title: Conduct tending to depress
    notes: "All are saved, and all claim the forbidden signal."
    ending: success
    text: >-
      The provosts meet the boat, to ask who made that signal. "I did," says {cook?}. So does the corporal, and
      then every one of $prize, down to the stretchers. There is no form for that many. {censor?} keeps the
      recording, and has had your name written on the box.
    tie: cook saved you
    remember: fleet-trouble
  some:
    title: Six
    notes: "Six get out. {cook?} stays."
    ending: partial
    text: >-
      The boat lifts with room to spare. {cook?} has stayed with the ones who would not come. For three more
      hours $target reports that all is well, and you listen to each one, all the way up from $planet.
    kill: cook
  drain:
    title: Out by the drain
    notes: "Those who can walk escape."
    ending: partial
    text: >-
      You take $prize out through the kitchen drain and walk them across $ground for two nights. Those who can
      walk, live. The loss of $target is announced as a shortening of the line.
  blown:
    title: Nobody was taken
    notes: "The captain keeps his promise."
    ending: failure
    text: >-
      {contact?} picks you off what is left of the yard. Where the bunker was there is a square hole, very
      neat. FedNet makes a film of it, in which they all agree.
    kill: cook
  fallen-post:
    title: No further reports
    notes: "The post is overrun."
    ending: failure
    text: >-
      You get over the back wall of $target. Behind you a whistle blows for some time. Since its last signal
      said that all was well, $prize stays on the strength, and goes on being sent post.
    kill: cook
