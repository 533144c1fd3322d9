# Three marines have lived past their date. You have to walk them out, and something is coming along behind.
shape: journey
gives: [advancing, deserted]

words:
  title: [Absent Without Leave, The Relief of Seventh Squad, Until Relieved]
  blurb: A squad was left at $site two years ago. Somebody is still sending its roll call.
  briefing: >-
    Seventh Squad was told to hold $post until relieved, and was then mislaid. Its roll call is still
    coming in. Recover any serviceable marines, and march them to $target.
  truth: >-
    Three are alive, a year past the date on which replicants die, and the sergeant answers for the rest. They are being
    followed by $name, $office, $reason.
  prize: Seventh Squad
  post: [Strongpoint Joy, the pump house, the last barricade]
  target: [the old mail pad, Landing Stage Two, the ferry ramp]
  clock: Footsteps

mission:
  cast:
    sergeant: {new: gunner, pronoun: she, about: "Seventh Squad's sergeant, impossibly six years old.", wants: "All ten home.", knows: "The ground.", voice: "Ten voices.", seems: The sergeant of Seventh Squad.}
    private: {new: rifleman, pronoun: he, about: "A white-haired private of Seventh Squad.", wants: "No fuss.", knows: "What ran out.", voice: "Polite.", seems: A private of Seventh Squad.}
    adjuster: {new: officer, tied: hates you, about: "A replicant from the Warranty Office, nearly five.", wants: {case: {adjuster: "The survivors.", else: "Nothing; absent."}}, knows: "Expiry dates.", voice: "Clerical.", seems: An officer of the Warranty Office.}
    lieutenant: {new: officer, about: "Their officer, who left them and was promoted.", wants: {case: {lieutenant: "The survivors.", else: "To forget."}}, knows: "Who left them.", voice: "Brisk.", seems: Once the officer of Seventh Squad.}
    trader: {new: civilian, tied: owes you, about: "A scavenger, who leaves them tins.", wants: "The cart.", knows: "Who follows.", voice: "Wary.", seems: A scavenger at $site.}
  talk:
    - {who: mate, words: [six, age, old, five], asked: yes, say: '"I keep looking at her wrinkles," says {mate}. "I want some."'}

villains:
  adjuster:
    words: {office: the adjuster from the Warranty Office, spoor: a pink returns docket, call: "reads out serial numbers", shape: a neat figure with a briefcase}
  lieutenant:
    words: {office: the officer who left them here, spoor: the stub of a mint cigar, call: "whistles Seventh Squad's own marching song", shape: a tall figure with a limp}
  gleaner:
    words: {name: the Gleaner, office: the marine's brain in a machine that collects the expired, spoor: an empty body bag, call: "plays Lights Out on a little speaker", shape: a thing like a hearse on stilts}

motives:
  recall:
    words: {reason: who means to see them dead before any barracks learns that five years is a lie}
  cure:
    words: {reason: "who has nine days left to live, and means to cut the secret out of them"}

twists:
  vitamins:
    words: {secret: "They are alive because they ran out of the daily vitamin. The shuttle's door gives everyone a year's dose."}
  eighth:
    words: {secret: "The sergeant does only six of the dead men's voices. The seventh is alive, somewhere behind, and answering by radio."}

truths:
  who:
    clues:
      dropped: Whatever follows you left $spoor.
      on-air: Your follower $call.
      glimpsed: You are followed by $shape.
      customer: The one asking after you left $spoor.
      at-bay: Behind the enemy stood $shape.
    proved: >-
      You tell {sergeant?} what you have noticed, and she nods. Your follower is one of ours: $name, $office. "I wondered when they'd send," she says.
    unproved: >-
      Your follower comes on the squad's own channel at last, and gives a name. It is $name, $office, and only a few minutes behind.
  why:
    clues:
      graves: {case: {recall: The dates have been chiselled off their graves., cure: Their dead have been dug up and sampled.}}
      order: {case: {recall: They have already been entered as expired., cure: Somebody has ordered a surgery with three donors.}}
      dispensary: {case: {recall: Every record of their age is being burned., cure: Your follower is taking drugs for the last month.}}
      offer: {case: {recall: Your follower wants no marine to see them., cure: Your follower has nine days to live.}}
    proved:
      case:
        recall: >-
          So it is a product recall. If one barracks sees a marine of six, every marine will want to be seven. Your follower is tidying away each proof of it,
          and the last three proofs are walking beside you.
        cure: >-
          So your follower came out of a tank too, and the five years are nearly up. Whatever has kept these three alive must be somewhere inside them, and
          your follower means to go through them until it turns up.
    unproved:
      case:
        recall: The order is read out. No marine is to be seen aged six, and these three are to be corrected.
        cure: The voice is slurring. It has nine days left, it says, and needs only to look inside one of them.

plan:
  - notes: "$Name follows, lamed by any traps."
    first:
      - when: traps-left
        text: Far behind you, one of the wires that you left at $post goes off. After a while the footsteps start again. They are less even than they were.
        set: lamed
      - text: Far behind you, somebody calls the roll at $post, and gets no answer. Then the footsteps begin. They are in no hurry, and they do not stop when you do.
  - notes: "$Name triggers any tags left in the survivors."
    first:
      - when: tags-out
        text: A tone sounds on every channel. It is the one that stops a marine's heart, by way of the tag in the neck. Seventh Squad, who no longer have theirs, ask what that noise was.
      - text: >-
          A tone sounds on every channel, and the tags in three old necks answer it. At this range it only knocks them down. When they get up, {private?} cannot feel his legs
          and has to be held by the belt. It will be nearer next time.
        set: stricken
  - notes: "$Name overtakes them."
    first:
      - when: false-trail
        text: The footsteps hurry off down the false trail that you laid, and it is some time before they come back. You have not been overtaken.
      - text: The footsteps have stopped. You are glad, until you find $spoor on the path in front of you. Your follower will be at $target first.
        set: overtaken

scenes:
  relief:
    slot: opening
    title: Until relieved
    notes: "The sergeant speaks for seven corpses. Pretending brings her gun."
    goal: Bring $prize to $target
    text: >-
      Two years ago $prize was told to hold $post, and then the file slipped down behind a cabinet. They were four years old when they landed, and nobody of that model has ever lived to
      be six. You find seven sentries on the wall, very steady: armour, wired upright, with the owners still inside. Three marines are alive, white-haired and shaking.
      On the hour the sergeant, {sergeant?}, calls the roll, and ten voices answer.
    also:
      - text: >-
          Private {private?} can walk. The third, Corporal Ames, will have to be carried. The sergeant says that they have not died because they have not been dismissed, and that she
          would rather not find out if she is right.
      - {when: again, text: "It is the second lost squad that you have been sent for. You are starting to wonder about the back of that cabinet."}
      - {when: known adjuster, text: "The relief order was opposed in writing by {adjuster?}, who has not forgotten you."}
      - say: '"Odd," says {control?}. "Another boat landed just after yours. I have a card that says it didn''t."'
    options:
      - do: Tell her that the seven are dead
        command: tell
        hint: She would come with her eyes open. It may take a long time.
        check: {ability: wp, vs: 2}
        success: {text: "{actor reads} out each name, and waits, and she lets the silence stand.", set: told}
        failure: {text: '"Present," she says, in a boy''s voice. "Present. Present." In the end you say that they are to follow on.', tick: time}
      - do: Post all ten to a new position
        command: post
        hint: She will bring her gun and fight well. She will never be told.
        text: You invent a strongpoint aboard the frigate. She has the seven number off, and picks up the machine gun like a handbag.
        set: gun-along
    to: leaving
    things:
      sentries: {words: [armour, seven, wall], text: "Their boots have been polished this morning. One suit, at the end, is lighter than the rest."}
      wire: {words: [wires, traps], text: "Fine as hair, and each goes to something. You can see where $enemy has tried, in layers."}
    talk:
      - {who: sergeant, say: '"You''re late," says {sergeant?}. "I don''t complain. I just log it."'}
      - {who: private, say: '"Is it still the golden age?" asks {private?}.'}
  leaving:
    title: Handing over
    notes: "Traps can lame the follower, or guard the pad."
    to: order-of-march
    text: She signs the post over to nobody, and waits to be told what to do about two years' worth of booby traps.
    options:
      - do: Leave them set
        command: leave
        hint: For whoever came in the other boat.
        text: You go out by her path, each putting your knees where the last knees were.
        set: traps-left
      - do: Lift the best, and bring them
        command: lift
        hint: You could mine the ground at $target. Your back will be open.
        text: "{private?} hands you the detonators one by one, like eggs."
        set: traps-carried
  order-of-march:
    title: Order of march
    notes: "Slowing down keeps the survivors fit for later."
    text: >-
      It is eleven miles to $target. The old marines form up with gaps in the file, for the others, and set off at the regulation pace. After two hundred yards it is plain that
      they will keep it up until it kills them.
    options:
      - do: Slow the pace, and say that it is for your own people
        command: slow
        hint: They will reach the end with something left. You will be easier to follow.
        text: One of your squad develops a limp. {sergeant?} says that she does not know what the service is coming to.
        set: paced
        tick: time
      - do: Let them march
        command: march
        hint: You keep your lead, and they keep their pride.
        text: They sing, with rests for the parts that the others used to take.

  road:
    slot: hub
    title: A halt
    visits:
      - You put the stretcher down behind $cover and change bearers. Back the way you came, something else takes two more steps and waits.
      - It is the hour, and {sergeant?} will not move until she has called the roll. You use the time to look at the ways ahead.
      - The old marines have never been this far from $post. They keep turning round to see that it is all right.

  cemetery:
    slot: lead
    way: Go by their old forward post
    hint: The sergeant wants to. They buried things there.
    title: Plot seven
    notes: "A funeral wins loyalty; the diary helps in bargaining."
    text:
      case:
        recall: >-
          They could not spare their dead from the wall, so they buried a finger of each, here, under a proper marker. Somebody has been by within the hour, and has chiselled off
          all the dates. Four of these marines were over five. {sergeant?} feels the place with her thumb.
        cure: >-
          They could not spare their dead from the wall, so they buried a finger of each, here, under a proper marker. Somebody has been by within the hour, and dug up the four
          who were over five, and shaved a slice from each. {sergeant?} looks into the little holes.
    clue: graves
    options:
      - do: Parade the squad, and give them a funeral
        command: funeral
        hint: It takes time. She would follow you anywhere afterwards.
        text: Nobody knows the words, since marines are not given funerals. You use the ones for launching a ship. She does not do the voices.
        set: [told, honoured]
        tick: time
        tie: sergeant trusts you
      - do: Dig up their war diary
        command: diary
        hint: Seven hundred dated pages, under the last marker. It may be trapped.
        check: {ability: in, vs: 3}
        success: {text: "{actor lifts} it out from under a grenade. Every day is signed. Nobody could call that a clerical error.", set: diary}
        failure: {text: "She remembers the grenade just too late. The diary comes down for some time.", effect: {who: actor, hurt: 1d6}}
    things:
      markers: {words: [marker, graves, grave], text: "Ration tin lids, punched with a nail. The spelling has been checked."}
      holes: {words: [finger, dates], text: "Neat work, by somebody with the right tools and no feelings about it. Or a great many."}

  pedlar:
    slot: lead
    way: Call on whoever left them the tins
    hint: Somebody has been feeding them, and has a cart.
    title: Regular customers
    notes: "Lay a false trail, or seize a cart."
    text: >-
      {trader?} lives in the roof of $chamber, stripping $site for copper, and has been leaving tins outside $post for two years without ever being thanked or hit.
      Somebody was here at noon, asking which way an old marine would go, and left $spoor on the table. {trader?} was paid to say, and said.
    clue: customer
    also: {when: known trader, text: "{trader?} owes you, and goes red, and puts the money on the table.", effect: {credits: 100}}
    options:
      - do: Get {trader?} to tell a different story next time
        command: story
        hint: A false trail. It is a risk for a scavenger to run.
        check: {ability: cr, vs: 2}
        success: {text: "{trader?} looks at the stretcher, and practises pointing the wrong way.", set: false-trail, tie: trader trusts you}
        failure: {text: "{trader?} agrees warmly, and at such length that you know it will not be done.", tick: time}
      - do: Commandeer the cart
        command: cart
        hint: The old ones can ride. It is the only one that the scavenger has.
        text: You tip two years' copper out on $floor. {sergeant?} writes a receipt.
        set: cart
        tie: trader hates you
    things:
      tins: {words: [tin, food], text: "Pilchards, all of them. Seventh Squad believes that there is no other kind."}
      cart: {words: [copper], text: "Pram wheels, well greased. It would take three, sitting up."}

  aid-post:
    slot: lead
    way: Make for the aid post
    hint: The corporal is failing, and there are things in their necks.
    title: Sick parade
    notes: "Remove the survivors' tags, or take blood for bargaining."
    text:
      case:
        recall: >-
          The aid post of $site is warm, because its filing cabinet is on fire. Only one drawer has been lit: the one in which Seventh Squad had their birthdays. The table and
          its knives have been left alone. Under the skin of each old neck you can see the maker's tag, winking, telling somebody where they are.
        cure: >-
          The aid post of $site has been ransacked for one drug, the one that they give marines in their last month to stop the hands shaking. Six ampoules have been used on the
          spot. Under the skin of each old neck you can see the maker's tag, winking, telling somebody where they are.
    clue: dispensary
    options:
      - do: Cut out their tags
        command: tags
        hint: Nobody could switch them off from afar. It is near the artery.
        check: {ability: in, vs: 3}
        success: {text: "{actor drops} three of them in a dish, still winking.", set: tags-out, clear: stricken}
        failure: {text: "You get them out, but Corporal Ames takes an hour to stop bleeding, and is never so well again.", set: [tags-out, ames-weak], clear: stricken, tick: time}
      - do: Take blood from all three
        command: blood
        hint: Whatever is in them, you could hand it over in a bottle.
        text: They hold out their arms without asking why. It looks like anybody's.
        set: blood
    things:
      tag: {words: [tags, neck], text: "You feel your own neck. Everybody does."}
      corporal: {words: [ames, stretcher], text: "He apologises whenever you go over a bump, for the weight."}

  crossing:
    slot: lead
    way: Cross by the long gantry
    hint: You will see what is behind you, and can drop the bridge.
    title: Looking back
    notes: "They can delay, lame or shame the follower."
    text: >-
      The gantry is two marines wide and two hundred yards long, over nothing. You are across, and changing bearers, when {private?} says, "Excuse me." At the far end
      stands $shape. It lets you have a good look. Then it tries the first plate with its foot.
    clue: glimpsed
    options:
      - do: Cut the cables
        command: cut
        hint: It will have to go round. They are as thick as your arm, and whip.
        check: {ability: st, vs: 3}
        success: {text: The gantry swings down like a tongue. The figure has stepped back and is consulting a map., tick: time -1, set: false-trail}
        failure: {text: "One strand goes, and takes {actor} across the chest. The rest hold.", effect: {who: actor, hurt: 1d6}}
      - do: Shoot for the legs
        command: shoot
        hint: A long shot at one of our own. It would be slower at the end.
        check: {ability: cb, vs: 3}
        success: {text: "{actor fires} once. It goes down, and gets up by stages.", set: lamed}
        failure: {text: It takes out a notebook and writes down the time.}
      - do: Hold up the stretcher for it to see
        command: show
        hint: Let it know what it is hunting. It may listen later.
        text: Corporal Ames, not knowing what else to do, salutes. After a long moment the figure does something that may be the same.
        set: saluted
    things:
      figure: {words: [follower, shape], text: "It is marked with the Republic's sun, the same as you."}
      cables: {words: [gantry, bridge], text: "A notice limits the load to thirty citizens. It does not mention marines."}

  exchange:
    slot: lead
    way: Go through the signals hut
    hint: You can hear what is being said about you, and say something back.
    title: Traffic
    notes: "Broadcast the survivors' age, or book air support."
    text:
      case:
        recall: >-
          The teleprinter in the signals hut is still taking the fleet's traffic. Near the end of the roll is a casualty return for Seventh Squad: ten expired, of age, on the
          proper date, a year ago. It was filed this morning. Under REMAINS it says TO FOLLOW.
        cure: >-
          The teleprinter in the signals hut is still taking the fleet's traffic. Near the end of the roll is a private order for a field surgery, charged to somebody's
          savings. It is for one patient and up to three donors. Under ANAESTHETIC it says ONE.
    clue: order
    options:
      - do: Put the sergeant on to every barracks
        command: broadcast
        hint: Once she has been heard, she cannot be hushed up. The set needs coaxing.
        check: {ability: in, vs: 3}
        success: {text: 'The sergeant gives her name, number and age. On forty ships, somebody says, "Say again?"', set: heard, remember: under-review}
        failure: {text: You get the fleet's hold music. So does $enemy., set: roused}
      - do: Book an air strike for $target
        command: strike
        hint: Seventh Squad has two years' allowance unspent.
        text: The sergeant has the form ready. She has had it ready for some time.
        set: air-cover
    things:
      teleprinter: {words: [roll, traffic], text: "Every hour for two years it has printed ALL PRESENT, and every hour, NOTED."}

  nest:
    slot: lead
    way: Take the sergeant's short cut
    hint: It goes through the enemy's sleeping quarters. She has done it before.
    title: Old neighbours
    notes: "Their radios blare in a nest. The sergeant can guide them."
    text: >-
      {sergeant?} leads you through the middle of $enemy, by a ledge that she uses for stealing water. She knows them individually. That one is Nosy; that one had her ear. Halfway along,
      every radio in the squad comes on by itself, at full volume. Somebody behind you has your frequency, and $call. Below, Nosy lifts its head.
    clue: on-air
    options:
      - do: Throw a radio as far as you can
        command: throw
        hint: It would lead them to your follower. A bad throw means a fight.
        check: {ability: cn, vs: 2}
        success: {text: It goes end over end back the way you came. They pour after it., set: lamed}
        failure: {text: It hits Nosy., to: ledge}
      - do: Do whatever the sergeant does
        command: copy
        hint: It is slow, and you will learn how she has lasted.
        text: She pulls her battery and lies down with her mouth open, like something that they have already eaten. It takes an hour. Afterwards she tells you where they are soft.
        set: lore
        tick: time
    things:
      nosy: {words: [enemy, neighbours], text: "It has eleven of her bullets in it, and she speaks of it almost fondly."}
  ledge:
    title: The ledge
    notes: "The nest wakes, and the last stand grows."
    text: They come up the wall, and the stretcher cannot be turned round.
    fight:
      aim: Cover the stretcher
      map: |
        ################
        #A.@..=......N.#
        #...=.....=....#
        #######..B..####
        ################
      foes: {spend: light}
      hold: 2
      ground:
        butt: {name: the water butt, use: block, do: tip the water butt, text: They go back down the wall on a week's supply.}
      turns: []
    won: {set: roused}

  barracks:
    slot: lead
    way: Rest in the old barracks
    hint: There are beds, and spare armour. The old ones cannot go much further.
    title: Turned down
    notes: "Spare armour disguises the survivors; sleep mends everyone."
    text: >-
      Seventh Squad spent its first night at $site in this hut. Somebody has got here before you, by a quicker way, and gone out again to look for you. Three of the bunks have been
      turned down. On each pillow, squared to the edge, is $spoor. In the lockers hang ten spare suits of armour, never worn.
    clue: dropped
    options:
      - do: Dress the old ones as three of you
        command: dress
        hint: With visors down, nobody could tell which to take. They must learn to stand straight.
        check: {ability: cr, vs: 2}
        success: {text: "{actor pads} them out with pillows. Ames is passed off as an ordinary casualty.", set: disguised}
        failure: {text: They look like three tortoises. You give it up., tick: time}
      - do: Let them sleep in a bed
        command: sleep
        hint: It costs an hour, and mends everybody.
        text: They lie at attention. Then {private?} turns on his side, for the first time in two years, and you stand guard over that.
        clear: [stricken, ames-weak]
        set: rested
        effect: {who: everyone, heal: 1d6}
        tick: time
    things:
      bunks: {words: [pillow, beds], text: "Hospital corners. Whoever did it was trained where you were."}
      lockers: {words: [suits, armour], text: "One has a calendar inside the door, with the first two days crossed off."}

  ambush:
    slot: middle
    title: Driven
    notes: "$Name has baited the enemy on to them."
    text: >-
      For two years $enemy has been kept from this end of $site by one gun, and it has noticed that the gun has moved. But it did not find you by itself. Somebody has been laying
      a trail of pilchards. As they come down $passage you see, a long way behind them, $shape, waiting to pick up what is left.
    say:
      - {when: told and not gun-along, text: "Since you made her face it that the seven are dead, {sergeant?} has only two to look after, and she gets them both down flat."}
      - {when: not told and not gun-along, text: "You could not make {sergeant?} hear that the seven are dead, and it cost you time to try. She keeps looking back for them."}
    clue: at-bay
    also:
      - {when: gun-along, text: "{sergeant?} has the machine gun down before you have given an order, and is telling seven dead men where to stand.", edge: 2}
      - {when: lore, text: "You remember where she said that they are soft.", edge: 1}
    fight:
      aim: Keep them off the stretcher
      map: |
        ##################
        #....#...=.....N.#
        #A.=.@......=....#
        #....=...#.......#
        ######...#...B...#
        ##################
      marks: {a: the stretcher}
      foes: {spend: light}
      hold: 4
      ground:
        trap: {name: one of Seventh's old traps, use: blast, do: pull the old tripwire, text: '"I wondered where I''d put that," says the sergeant.'}
        bags: {name: rotten sandbags, use: cover, do: get behind the sandbags, text: Things have been growing in them.}
      turns: []
    to: terms
    things:
      pilchards: {words: [trail, tins], text: "One every ten paces, measured."}
  terms:
    title: A word in your ear
    notes: "Refusing terms wins loyalty; promising Ames gains time."
    text:
      case:
        recall: >-
          When it is over, a voice comes on your private channel. It has nothing against you. No marine must ever see those three, that is all; think how unhappy it would make them.
          Leave the one on the stretcher at the next corner, as a sign of good faith, and you will be given an hour's start.
        cure: >-
          When it is over, a voice comes on your private channel. It has nothing against you. It has nine days left, that is all, and it is so frightened. Leave the one on the
          stretcher at the next corner, and perhaps one will be enough. You will be given an hour's start.
    clue: offer
    options:
      - do: Refuse, on the open channel
        command: refuse
        hint: Seventh Squad will hear you do it. Your follower will hurry.
        text: Corporal Ames says that he would not have minded. {sergeant?} says nothing, and takes a corner of the stretcher.
        set: honoured
        tick: time
      - do: Agree, and leave a stretcher full of grenades
        command: trick
        hint: It may be maimed. It will never believe you again.
        check: {ability: cr, vs: 3}
        success: {text: "{actor does} the breathing until the last moment. You are three corners on, with Ames on somebody's back, when it goes off.", set: lamed}
        failure: {text: '"I can count," says the voice. You go back for the stretcher.'}
        set: cheated
      - do: Promise it Ames, at $target
        command: promise
        hint: You gain the hour, and will be asked to pay.
        text: You say it very quietly. The footsteps drop back. Corporal Ames thanks you for keeping his blanket straight.
        set: ames-promised
        tick: time -1
    to: birthday
  birthday:
    title: Many happy returns
    notes: "Peaches can cheer the survivors, or divert attackers."
    text: >-
      A little further on, {private?} mentions that he is six and a half today. They have been saving a tin of peaches since the landing. He quite understands if there is not time,
      with the footsteps and so on. He has already got out the opener.
    options:
      - do: Halt, and have the party
        command: peaches
        hint: It costs time. The old ones will go on the better for it.
        text: It comes to most of a slice each. Nobody knows the song, because no marine has ever needed it.
        set: rested
        clear: ames-weak
        tick: time
      - do: Use the peaches as bait
        command: bait
        hint: Thrown well, they will draw the enemy off your line.
        check: {ability: cn, vs: 2}
        success: {text: "{actor lobs} the open tin down a side turning. You hear it being fought over. {private?} says that he was not hungry.", clear: roused, set: baited}
        failure: {text: It hits the roof. You all smell of peaches now., set: roused}

  pills:
    slot: twist
    when: vitamins
    title: One a day
    notes: "The shuttle's door injects lethal vitamins. They can prepare."
    text: >-
      At the halt you all take your vitamin, and somebody offers the tube to {private?}. He has not seen one for ages, he says. They ran out in the first month. It takes a moment to
      go round. Then everybody is looking at the little yellow pill. {control?} asks, in a careful voice, whether you recall that the shuttle's door gives anyone
      who has missed their doses the whole arrears, by needle.
    options:
      - do: Make {control?} read you the door's manual
        command: manual
        hint: You would know which wire. It is a long manual.
        text: '"I am just reading aloud to myself," says {control?}, "as I often do." It is the green one.'
        set: green-wire
        tick: time
      - do: Mark their cards as up to date
        command: forge
        hint: The door believes cards. Two years of ticks, in different inks.
        check: {ability: cr, vs: 2}
        success: {text: "{actor puts} in one missed day, for realism.", set: cards-forged}
        failure: {text: You have given them all a thirtieth of February.}
    things:
      pill: {words: [vitamin, tube], text: "FOR A FULL LIFE, says the tube. It tastes of lemon. You have had about a thousand."}
    talk:
      - {who: mate, words: [pill, vitamin], say: '"I always took two," says {mate}. "I thought it would help."'}

  voice:
    slot: twist
    when: eighth
    title: Present
    notes: "Another survivor, Oke, trails behind and needs guiding."
    text: >-
      On the hour {sergeant?} starts the roll from habit, and has a fit of coughing at the ninth name. "Present," says her radio, all the same. She stares at it. She has never done
      Private Oke, she says; she thought that one of the others did. He went out for water a year ago. He is somewhere behind you, alive, too shy of the gun to
      come home, and he has been answering every hour.
    options:
      - do: Talk him on to your track
        command: talk
        hint: He would reach $target close behind you. He has forgotten most words.
        check: {ability: wp, vs: 2}
        success: {text: "{actor gives} it to him as drill, left and right and forward. He says \"Present\" at each turn.", set: oke-close}
        failure: {text: A strange voice frightens him. He goes off the air., tick: time}
      - do: Blaze the way with pilchard tins
        command: blaze
        hint: He will certainly follow those. So will everything else.
        text: You leave one at every corner, label outwards.
        set: [oke-close, roused]
      - do: Have the sergeant drill him in running
        command: drill
        hint: He will be a long way back, but he will come when she calls.
        text: She tells him that when she says "Fall in", he is to drop everything. The radio breathes, and says, "Sarge."
        set: oke-drilled
    things:
      radio: {words: [oke, voice], text: "Behind his breathing you can hear $sound. He seems to be used to it."}

  pad:
    slot: finale
    title: $Target
    notes: "Using the sergeant helps the fight, but exhausts her."
    goal: Get $prize aboard
    text: >-
      There is nothing at $target but $cover and a painted circle. The shuttle will not start down until it is called, and $enemy knows that noise. {sergeant?} looks over the ground,
      and remarks that it is not much of a position, and asks where you want her.
    also: {when: overtaken, text: "Your follower has been here first, and has thoughtfully opened all the gates."}
    options:
      - do: Lay the traps that you brought
        command: traps
        when: traps-carried
        hint: The best of two years' work, across the side gate.
        text: "{private?} sets them out by feel, humming."
        set: gate-mined
      - do: Put her on the gun
        command: gun
        hint: Nobody is better. It will take the last of her strength.
        text: She spits on the barrel and lies down behind it like somebody getting into her own bed.
        set: [spent, on-gun]
      - do: Put them in the middle, and stand round them
        command: ring
        hint: They will be fit to run. The fight is all yours.
        text: It is the first time that anyone has stood between them and anything. They do not know where to look.
    to: last-orders
    things:
      circle: {words: [pad, ground], text: "WELCOME, it says, for the benefit of people leaving."}
  last-orders:
    title: In case
    notes: "She will obey $name, unless sworn in or deafened."
    text: >-
      While the others are busy, {sergeant?} takes you aside. If your follower gives her an order, she says, she will obey it. She has never been able not to. She would like to
      know what you mean to do about that.
    options:
      - do: Swear her into your own squad
        command: swear
        hint: Your orders would come first. It means striking Seventh Squad off.
        check: {ability: wp, vs: 3}
        success: {text: "{actor gives} her the oath. She picks the seven off her sleeve, and puts it in her pocket.", set: sworn}
        failure: {text: She gets as far as the number and cannot say any other. It has shaken her., set: spent}
      - do: Stop her ears with candle wax
        command: wax
        hint: She will hear no orders, including yours in the fight.
        text: She says that it is very peaceful, at the top of her voice.
        set: waxed
        edge: -2
      - do: Say that you trust her
        command: trust
        hint: It costs nothing, and may be worth that.
        text: '"That''s nice," she says. "I wouldn''t."'
        tie: sergeant trusts you
    to: last-stand
  last-stand:
    title: Early today
    notes: "They hold the pad until the shuttle lands."
    text: You call the shuttle. You can hear $sound, and {sergeant?} remarks that they are early today.
    also: {when: on-gun, text: "She lets them come much closer than you would have.", edge: 2}
    fight:
      aim: Last until the shuttle lands
      map: |
        ###################
        ####......#....=.N#
        #......=.....=....#
        #A.=.@............#
        #.......=....=....#
        ####.......#..B...#
        ###################
      marks: {a: the circle, b: the side gate}
      foes:
        - {spend: light}
        - {kind: {case: {hive: hiveling, horde: grunt-bug, greys: clone, machines: mechoid}}, enter: b, round: 2, when: not gate-mined and not baited}
        - {kind: {case: {hive: hiveling, horde: grunt-bug, greys: clone, machines: mechoid}}, count: 2, round: 2, when: roused or overtaken}
      support: {kind: air-strike, uses: 2, when: air-cover}
      hold: 4
      ground:
        beacon: {name: the landing beacon, use: light, do: turn up the beacon, text: It has been waiting two years too.}
        mail: {name: sacks of undelivered mail, use: cover, do: pile up the mail, text: Some of it is for Seventh Squad.}
      turns: []
    to: caught-up

  caught-up:
    title: The footsteps
    notes: "$Name may not be shot. Bargain, trick or outrun."
    text: >-
      The shuttle is down, sixty yards off. The footsteps come out of the smoke, and stop between you and it, and at last you have a proper look at $name, $office.
      It would be treason to fire, and the shuttle's guns would see to that. {sergeant?} comes to attention. She cannot help it.
    also:
      - text: {case: {recall: '"Seventh Squad," says $name, raising a small transmitter, "prepare to be dismissed."', cure: '"One of them," says $name, laying out knives on a cloth. "I am not greedy. Then the next, if need be."'}}
      - {when: [stricken or spent or ames-weak, not paced], text: "The march has left the old ones barely able to stand.", edge: -1}
      - {when: honoured or rested, text: "But she looks round at you first, for orders. You have earned that on the way.", edge: 1}
    options:
      - do: Say that it is too late to hush up
        command: proof
        when: [recall, heard or diary]
        hint: You have seen to it that their age is on record.
        check: {ability: wp, vs: $fair, dice: 4}
        success: {text: "{actor explains} who else knows. $Name works it through, and lowers the transmitter, and asks whether it hurts, being six.", set: talked-down, to: ramp}
        failure: {text: $Name says that records can be dealt with next., to: seized}
      - do: Offer what you brought in place of them
        command: sample
        when: [cure, blood or diary]
        hint: You collected something on the way that might hold the secret.
        check: {ability: in, vs: $fair, dice: 3}
        success: {text: "{actor makes} it sound like medicine. $Name takes it, shaking, and lets the knives lie.", set: talked-down, to: ramp}
        failure: {text: $Name would prefer it fresh., to: seized}
      - do: Close ranks, visors down, and number off
        command: ranks
        when: disguised or tags-out
        hint: You have made it hard to tell which of you are theirs.
        check: {ability: cr, vs: $fair, dice: 4}
        success: {text: "You all say that you are six. You march past in a block, with $name going from visor to visor.", to: ramp}
        failure: {text: One of you is wheezing., to: seized}
      - do: Pick them up and run round
        command: run
        when: lamed or cart
        hint: Thanks to what you did on the road, you are now the faster.
        check: {ability: mv, vs: $fair, dice: 3}
        success: {text: "It is the slowest chase that you were ever in, and you win it by a yard.", to: ramp}
        failure: {text: A strap breaks., to: seized}
      - do: Hand over Corporal Ames, as you promised
        command: ames
        when: ames-promised
        hint: It may settle for one. The sergeant must not see until too late.
        check: {ability: cr, vs: $fair, dice: 4}
        success: {text: He says that it is quite all right. He asks to be put down facing the way that you are going., set: ames-left, tie: sergeant hates you, to: ramp}
        failure: {text: '"I have thought it over," says $name. "All three."', to: seized}
      - do: Ask $name to look at them
        command: appeal
        hint: One thing out of a tank to another.
        also:
          - {when: saluted, text: "You remind $name of the salute on the gantry.", edge: 2}
          - {when: cheated, text: "$Name mentions the grenades.", edge: -1}
        check: {ability: wp, vs: $hard, dice: 4}
        success: {text: '"They held it," {actor says}. "Nobody came, and they held it." $Name is a long time moving, but moves.', set: talked-down, to: ramp}
        failure: {text: $Name has looked., to: seized}
      - do: Let the sergeant stay, so that the rest can go
        command: stay
        hint: She has already offered. You will bring home only part of the squad.
        to: strength-one
  seized:
    title: One pace forward
    notes: "Countermanding her orders uses their only second chance."
    set: scuffled
    text: $Name beckons, and {sergeant?} takes one pace forward, and then another. She has been waiting two years for an order.
    also:
      - {when: sworn, text: "But she took your oath, and her hand has gone to the bare place on her sleeve.", edge: 2}
      - {when: waxed, text: "With your wax in her ears she is only guessing at it. You get in front, where she can see your mouth.", edge: 1}
    options:
      - do: Countermand it
        command: countermand
        hint: Louder, and as if you had the right. Fail, and they all go.
        also: {when: told, text: "She knows how many she has left to lose, since you told her.", edge: 1}
        check: {ability: wp, vs: $hard, dice: 4}
        success: {text: '"As you were!" She stops, with one foot up. Then she puts it down on $name, hard, and you all go by.', to: ramp}
        failure: {text: "She tells her squad to fall in, and it does.", to: expired}
      - do: Grab the private, and go
        command: grab
        hint: She will keep your follower busy.
        to: strength-one

  ramp:
    to: {case: {vitamins: needle, eighth: straggler}}
  needle:
    title: The door
    notes: "They must get past the door's fatal needle."
    text: >-
      "Welcome back!" says the shuttle's door. "You have missed seven hundred vitamins." An arm unfolds from the frame, with a syringe like a grease gun. It is the only way in,
      and $enemy is coming back across the pad.
    options:
      - do: Cut the green wire
        command: green
        when: green-wire
        hint: As {control?} happened to read aloud.
        check: {ability: in, vs: $fair, dice: 3}
        success: {text: The arm droops and squirts a year of somebody's death on the ramp., to: lifted}
        failure: {text: They are all green., to: jab}
      - do: Show it the forged cards
        command: cards
        when: cards-forged
        hint: Two years of ticks.
        check: {ability: cr, vs: $fair, dice: 4}
        success: {text: It begs their pardon and gives each a gold star., to: lifted}
        failure: {text: It thinks that it had better be on the safe side., to: jab}
      - do: Wrestle the arm
        command: wrestle
        hint: It was built for reluctant marines.
        check: {ability: st, vs: $hard, dice: 4}
        success: {text: "{actor bends} it back until it vaccinates the hull.", to: lifted}
        failure: {text: "It puts {actor} aside.", to: jab}
      - do: Leave them at $site, alive
        command: leave
        hint: They know how to live here. You go home with nobody.
        to: reposted
  jab:
    first: {when: scuffled, to: dosed}
    to: arrears
  arrears:
    title: Arrears
    notes: "A marine can take the needle in her place."
    text: The needle swings towards {sergeant?}, who has rolled up her sleeve. It holds one dose, and does not mind whose arm.
    options:
      - do: Put an arm in the way
        command: arm
        hint: It will cost somebody dearly, even if they stay standing.
        check: {ability: lf, vs: $hard, dice: 3}
        success: {text: "{actor takes} it to the last drop, and {actor:holds} the door. There is grey in {actor.their} hair by morning.", effect: {who: actor, hurt: 1d6}, to: lifted}
        failure: {text: "{actor goes} down, and it reloads.", effect: {who: actor, hurt: 1d6}, to: dosed}
      - do: Leave them at $site, alive
        command: leave
        hint: They know how to live here. You go home with nobody.
        to: reposted

  straggler:
    title: The ninth name
    notes: "She will not board until Oke is fetched."
    text: >-
      At the foot of the ramp {sergeant?} stops. She will not board a man short. Far out across the pad, something in a loincloth and a helmet has broken cover and is
      running, with a water can in each hand and $enemy behind it. The pilot gives you thirty seconds.
    options:
      - do: Shoot him a lane
        command: lane
        when: oke-close
        hint: You brought him near enough for that.
        check: {ability: cb, vs: $fair, dice: 4}
        success: {text: "{actor takes} them off his heels one at a time. He hands in the water.", set: oke-home, to: lifted}
        failure: {text: He takes the shots for the old gun and goes to ground., to: pinned}
      - do: Have her call "Fall in"
        command: fall-in
        when: oke-drilled or lore
        hint: She knows how to get a man through them, if you can make her heard.
        check: {ability: in, vs: $fair, dice: 3}
        success: {text: "{actor patches} her through the shuttle's hailer. He drops both cans, and you have never seen such running.", set: oke-home, to: lifted}
        failure: {text: The engines drown her., to: pinned}
      - do: Run out and fetch him
        command: fetch
        hint: It is a long way, twice.
        check: {ability: mv, vs: $hard, dice: 3}
        success: {text: "{actor brings} him in over one shoulder, still holding the cans.", set: oke-home, to: lifted}
        failure: {text: "{actor is} driven back.", effect: {who: actor, hurt: 1d6}, to: pinned}
      - do: Let her go back for him
        command: let
        hint: You keep the private, and risk nobody.
        to: strength-one
  pinned:
    first: {when: scuffled, to: gone-back}
    to: thirty
  gone-back:
    text: While you are looking at him, she picks up a gun and walks back down the ramp.
    to: strength-one
  thirty:
    title: Time
    notes: "They can risk the shuttle, or lose her."
    text: He is down behind the beacon, forty yards out. "Present," says the radio. The ramp has started to close.
    options:
      - do: Make the pilot hop over to him
        command: hop
        hint: If the pilot panics, you will lift with none of them.
        check: {ability: cr, vs: $hard, dice: 4}
        success: {text: "{actor mentions} an admiral's nephew. You scoop him up with the ramp, like a dustpan.", set: oke-home, to: lifted}
        failure: {text: The pilot goes straight up. Seventh Squad has already stepped off to fetch him., to: reposted}
      - do: Let her go back for him
        command: let
        hint: You keep the private.
        to: strength-one

  lifted:
    also:
      - {when: ames-left, text: "The straps for the stretcher swing empty all the way up."}
      - {when: oke-home, text: "Private Oke reports that he has been for the water."}
      - {when: talked-down and not gleaner, tie: $villain owes you}
      - {when: not talked-down and not gleaner, tie: $villain hates you}
    first:
      - {when: talked-down, to: one-more}
      - {when: told, to: dismissed}
    to: all-present
  dismissed:
    title: Dismissed
    notes: "Dismissed, they live on."
    ending: success
    text: >-
      On the hangar deck {sergeant?} dismisses $prize, and shuts her eyes, and nothing happens. She is still alive at breakfast. The doctors are very angry, and you are all made to sign
      something, but it is round every barracks in the fleet by noon: five years is only what they tell you. $Name has filed a complaint.
    remember: under-review
  all-present:
    title: All present
    notes: "Rescued, she still counts ten."
    ending: success
    text: >-
      The bulletin announces that $prize has been recovered entire, and {sergeant?} is given ten medals, which makes her too famous for $name to touch. They have put her in a storeroom
      on the frigate, with a gun that does not fire. You can hear the roll through the wall, on the hour. It is oddly easy to sleep to.
    remember: decorated
  one-more:
    title: Attached for rations
    notes: "$Name relents."
    ending: success
    text: >-
      $Name comes up with you, and reports that nothing was found. $Prize is put on the frigate's books as pilchards, and lives behind the boilers. Marines go down in
      ones and twos, to look at the wrinkles. On the hour {sergeant?} calls the roll, and there is a new name at the end, and after a pause $name answers to it.
    remember: under-review
  strength-one:
    title: Rearguard
    notes: "Only the private comes home."
    ending: partial
    text: >-
      You lift with {private?} held down across two seats. You hear the sergeant's gun from the shuttle, in short, thrifty bursts. The roll comes in from $site on the hour as usual, and she has
      added his voice, so that the strength is still ten. It comes in for another eleven days.
    kill: sergeant
  reposted:
    title: Still holding
    notes: "They stay, alive."
    ending: partial
    text: >-
      That evening $prize reports that it has taken up a new position at $target, and asks when it may expect relief. You report that you found nobody. The file goes back behind the
      cabinet, and {control?} takes a break every hour, on the hour, with the headphones on.
  dosed:
    title: Up to date
    notes: "The vitamin kills them."
    ending: failure
    text: >-
      They say that it tastes of lemon. They are very cheerful on the way up, and look out of the window at the stars, and by the time you dock they have been dead for some minutes.
      The certificates say five years exactly. Next morning your own tube is beside your plate.
    kill: [sergeant, private]
  expired:
    title: Of natural causes
    notes: "They march away with $name."
    ending: failure
    text: >-
      They march off behind $name, dressing by the right, and the smoke closes. You are thanked for your help in locating some property. On the hour the whole squad falls silent, without
      meaning to, and listens to the channel hiss.
    kill: [sergeant, private]
