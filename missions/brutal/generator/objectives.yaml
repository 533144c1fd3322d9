# What a drop is for. Every success takes two rolls at $hard. A miss can be made good, at a price, by
# a roll at even dice: that roll ignores $hard, which is what keeps one more die from being a cliff.
# An edge is spent by the next roll or fight, so `advantage` is paid just before each roll at $hard.

# Open a door, escort who is behind it, and get her past your own side.
auditor:
  words:
    title: [One Survivor, The Last Set of Books, Persons of Value]
    blurb: Somebody is still alive at $site, and she is worth more than you are.
    briefing: >-
      One citizen of value remains at $site: an Auditor of the Republic, locked in $target for nineteen
      days. Bring her out. Other survivors are not anticipated, and should not be encouraged.
    truth: She has opened that door once already, to a voice she knew, and something was put under her skin.
    prize: the Auditor
    target: [the pay office, the strongroom, the Loyalty Suite]
    clock: Her air
    overdue: '"Her air gauge has just reached the red," says {control?}. "She has started singing. It carries."'
  mission:
    cast:
      auditor: {new: auditor, pronoun: she, about: "She came to count the spoons, and has counted the dead instead."}
    stats:
      blocks:
        auditor: {name: Auditor, rank: Auditor, race: officer, abilities: {mv: 3, lf: 6}, kit: assault-armour, menace: 0}
  opening:
    title: Persons of value
    goal: Bring $prize out of $target
    text:
      - >-
        There were nine hundred $locals at $site, and there is one heartbeat. It belongs to $prize, who
        locked herself in $target nineteen days ago and has filed a report every morning since. The
        Armada has sent a suit of powered armour in her size. It has sent you to carry it. There is
        room on the trolley for one thing more.
      - >-
        The shuttle plays you the last call from $site. A woman gives her grade and says that she is in
        $target, that the $locals are all dead, and that they keep knocking. She is $prize. A powered
        suit has been crated for her, and you may sign for one other item.
    say: '"She has stopped believing the radio," says {control?}. "I can''t think what we said."'
    options:
      - do: Wait for her personal file
        command: file
        hint: Slow to clear. It will help you to talk her out.
        text: It runs to ninety pages. She had a brother, and a name for him that nobody else used.
        set: auditor-file
        tick: time 2
      - do: Take the field surgery
        command: surgery
        hint: Heavy. It will help if she is not as well as she sounds.
        text: The instruments are in order of size. The largest has a pull-cord.
        set: auditor-surgery
        effect: {give: med-kit}
        tick: time 2
      - do: Take grenades, and hurry
        command: hurry
        hint: Her air will last. You will be a stranger at her door.
        text: You go down the ramp into $air at a trot, with the crate banging behind.
        effect: {give: [plasma-grenade, smoke-grenade]}
  finale:
    auditor-door:
      title: $Target
      goal: Get $prize to open the door
      text: >-
        The paint has been worn off the door of $target at about the height of a knuckle. You knock in
        the same place. "That's very good," says $prize, close behind it. "You did the marines on
        Tuesday, but the boots are much better today." You hear a pistol being cocked. She has one
        round, she says, and it is not for you.
      also:
        - {when: advantage, text: You have seen enough on the way to tell her things that no mimic could., edge: 1}
        - {when: late, text: Her words are sliding together. There is very little left in there to breathe., edge: -1}
      options:
        - do: Talk to her
          command: talk
          hint: It means raising your voice, and you will be heard.
          also: {when: auditor-file, text: You ask after her brother by his nursery name., edge: 1}
          set: auditor-heard
          check: {ability: wp, vs: $hard, dice: 3}
          success: {text: "{actor admits} to being frightened. None of the voices has tried that. The bolts slide.", to: auditor-out}
          failure: {text: '"It said that on Thursday," she says.'}
        - do: Draw the bolts without a sound
          command: bolts
          hint: Quiet. If she sees them move, she will fire at the gap.
          check: {ability: cn, vs: $hard, dice: 3}
          success: {text: "{actor has} the pistol out of her hand before she has turned round.", to: auditor-out}
          failure: {text: "The last bolt squeaks. She spends her round on {actor}, and throws her weight on the door.", effect: {who: actor, hurt: 1d6}}
      to: auditor-hatch
    auditor-hatch:
      title: The document slot
      text: >-
        She has stopped answering. There is a slot in the door for papers, and through it you can see
        her dragging a cabinet across $floor. Once that is in place nothing will open $target again.
        From back along $passage comes $sound.
      options:
        - do: Put a bare hand through the slot
          command: hand
          hint: She has a paper knife, and will want to see what is inside.
          check: {ability: wp, vs: 3}
          success: {text: "{actor holds} still while she cuts. She looks at it for a long time, and begins to cry.", effect: {who: actor, hurt: 1d3}, to: auditor-out}
          failure: {text: "{actor flinches}, just as the others did.", effect: {who: actor, hurt: 1d3}}
        - do: Charge the door
          command: charge
          hint: It will shake the squad, and everything here will hear it.
          set: auditor-heard
          check: {ability: st, vs: 3}
          success: {text: "{actor goes} through it with the frame. She bites.", edge: -1, to: auditor-out}
          failure: {text: The cabinet gets there first.}
      to: auditor-ledger
    auditor-ledger:
      text: A ledger slides out of the slot. "In case you are real," she says.
      set: auditor-left
      to: auditor-run
    auditor-out:
      text: You bolt her into the suit. She weighs about as much as its helmet, and keeps one hand on her side.
      join: auditor
      to: auditor-run
    auditor-run:
      title: The way back
      goal: Reach the shuttle lock
      text: >-
        All along $passage, doors that were shut when you came are standing open. For nineteen days
        $enemy has wanted one thing here, and has been patient, and has let you walk in and ask for
        it. The shuttle lock is forty paces off. Somebody knocks, quite softly, on the wall beside
        your head.
      fight:
        aim: Get everyone to the shuttle lock
        map: |
          ######################
          #....#......#....#...#
          #.@../..=...#.=..#...#
          #....###/####....+N..#
          #.=....G.=..B...=#####
          #....###.....=.......#
          ######################
        marks: {g: the shuttle lock}
        indoors: yes
        foes:
          - {spend: medium}
          - {spend: light, enter: b, round: 2, when: auditor-heard}
          - {spend: light, enter: b, round: 3, when: late}
        reach: g
        limit: 8
      to: auditor-count
    auditor-count:
      first:
        - {when: auditor-left, to: auditor-books}
        - {when: dead auditor, to: auditor-suit}
        - {to: auditor-scan}
    auditor-scan:
      title: Two heartbeats
      goal: Get $prize aboard
      text: >-
        The lock shuts out $site, and the inner door does not open. Its scanner has counted one more
        passenger than you have. "I did answer, once," says $prize. "The second night. It had my
        mother's voice." She lifts her hand. Under the ribs something the size of a thumb turns over,
        away from the light.
      say: '"I am to vent the lock in four minutes," says {control?}. "I am a very slow reader."'
      also: {when: advantage, text: You know by now how $enemy does its work., edge: 1}
      options:
        - do: Cut it out of her
          command: cut
          hint: Here, on the floor. It will go for the hand that holds the knife.
          also: {when: auditor-surgery, text: You unroll the field surgery., edge: 1}
          check: {ability: in, vs: $hard, dice: 3}
          success: {text: "{actor draws} it out, and it keeps coming for a foot and a half. Somebody stamps.", effect: {who: actor, hurt: 1d3}, to: auditor-home}
          failure: {text: "It opens {actor's} glove and goes deeper.", effect: {who: actor, hurt: 1d6}}
        - do: Explain it to the scanner
          command: explain
          hint: Nobody bleeds. Whatever it is comes home with you.
          check: {ability: cr, vs: $hard, dice: 3}
          success: {text: "{actor enters} her as an expectant mother. The door plays a lullaby, and opens.", to: auditor-plus-one}
          failure: {text: The scanner thanks you for your feedback.}
      to: auditor-minute
    auditor-minute:
      title: One minute
      text: >-
        It is climbing. You can follow it by the ridge it makes, up towards the collarbone, and $prize
        is reciting the tax tables so as not to scream. The lock has a cold-sleep drawer for samples,
        from which nothing is ever signed out. Behind you $enemy has begun on the outer door.
      options:
        - do: Pin it and pull
          command: pull
          hint: One try, bare-handed, and it has barbs.
          check: {ability: st, vs: 3}
          success: {text: "{actor gets} it by the tail, and it fights all the way out.", effect: {who: actor, hurt: 1d3}, to: auditor-home}
          failure: {text: "It goes through {actor's} palm and in behind her breastbone. That leaves the drawer.", effect: {who: actor, hurt: 1d6}, to: auditor-filed}
        - do: Put her in the drawer
          command: drawer
          hint: She will live, in a sense. The laboratories pay for such things.
          effect: {credits: 200}
          to: auditor-filed
    auditor-home:
      title: The books balance
      ending: success
      text: >-
        $Prize sleeps as far as the frigate, with the light on. Her report on $site lists every one of
        the $locals by name, and is pulped the same day. She had expected that, and has it by heart.
        Before they take her away she asks for your names too.
      remember: decorated
    auditor-plus-one:
      title: Mother and child
      ending: success
      text: >-
        The bulletin shows $prize waving from a stretcher, saved from $official. You get an hour's
        leave. That night you pass the sick bay, where she lies sedated with her mouth shut, and hear
        her voice asking the orderly to come a little closer.
      remember: stowaway
    auditor-filed:
      title: Filed
      ending: partial
      text: >-
        She climbs in by herself and asks you to say that it will only be for a few days. You say it.
        The drawer leaves $site with a number on it, and the receipt that you are given is for the
        other passenger.
    auditor-books:
      title: In case you are real
      ending: partial
      text: >-
        The Armada is pleased with the ledger, which was most of what it wanted. Reports go on
        arriving from $target every morning for two more days, and then there is a gap. Then they
        start again, very cheerful, asking for more marines.
    auditor-suit:
      title: Returned in good condition
      ending: failure
      text: >-
        She lasted nineteen days at $site alone, and less than an hour with you. The suit is hosed out
        and put back in its crate. At the inquiry nobody mentions $enemy, and you are asked three
        times who had the key to the trolley.
      remember: under-review

# Fight in, find that the timer is a lie, and outrun your own bomb.
sunrise:
  words:
    title: [Operation Sunrise, Urban Renewal, A Brighter Tomorrow]
    blurb: The Republic is going to improve $site with a fusion bomb.
    briefing: >-
      Something has made its home deep in $site. Carry a fusion bomb to $target, bolt it down and set the
      timer, which allows a generous thirty minutes.
    truth: The timer is a painted dial with nothing behind it. Recovering a squad costs more than growing one.
    prize: the heart of the nest
    target: [the main sump, the heat exchanger, the bottom level]
    clock: Stirring
    overdue: A long shudder goes through $floor. Whatever is at the bottom of $site has finished sleeping.
  opening:
    title: Handle with pride
    goal: Take the bomb to $target
    text:
      - >-
        The bomb is the size of a bathtub and has a sunrise painted on it. It is to go to $target, at
        the far end of $site, where $enemy has built something that shows up warm from orbit.
        Command calls this $prize. There are four carrying handles, and the armourer will not meet
        your eye.
      - >-
        Schoolchildren have signed the bomb. You read their names on the way down to $site, since it is
        strapped across your knees. It is wanted at $target, beside $prize, and the dial on top
        promises thirty minutes in which to walk away. The dial does not quite click when you turn it.
    say: ['"It''s warm," says {newborn}. "Is it meant to be warm?"', '"Thirty minutes is ample," says {control?}. "It says here."']
    options:
      - do: Have the lid off and look
        command: lid
        hint: Slow, and forbidden. You will know its wiring when it matters.
        text: There is much less inside than there should be. You draw what there is on your sleeve.
        set: sunrise-drawn
        tick: time 2
      - do: Chalk the way out as you go
        command: chalk
        hint: A halt at every turning, for a faster run home.
        text: The first arrow goes on the shuttle's own ramp.
        set: sunrise-chalked
        tick: time 2
      - do: Leave the shielding behind
        command: strip
        hint: Half the weight and a quick march. Everyone takes a dose.
        text: It comes off in four lead petals. Your teeth begin to taste of coins.
        effect: {who: everyone, hurt: 1}
        edge: 1
  finale:
    sunrise-floor:
      title: $Target
      goal: Bolt the bomb down
      text: >-
        It fills $target from wall to wall, and it has a pulse. You can tell what $prize is made of,
        because here and there it is still wearing a wristwatch. There is one bare patch of $floor
        that will take a bolt. At the first scream of the drill, $enemy comes out of the folds.
      also: {when: late, text: "It has been awake for some time, and has called everything home."}
      fight:
        aim: Drive the bolts home
        support: {kind: auto-grenade, uses: 3}
        map: |
          ######################
          ##...###....=..###.N.#
          #A.....=..#......=...#
          #..@.....G#..=.......#
          #....=..........#..###
          ###....###..B...######
          ######################
        marks: {a: the ladder, g: the bare patch}
        foes:
          - {spend: medium}
          - {spend: light, enter: b, round: 3, when: late}
        task: {do: Bolt the bomb down, place: g, ability: st, vs: 2, need: 3}
        exit: a
        limit: 8
      fled: {to: sunrise-gift}
      lost: {text: Two bolts out of three will have to do., edge: -1}
      to: sunrise-dial
    sunrise-dial:
      title: Thirty minutes
      goal: Give the bomb a timer
      text: >-
        You turn the dial to thirty and it comes off in your hand. It was glued on. Underneath, the
        arming key is wired straight to the charge, and has been since the factory. Nobody speaks.
        Beside you $prize draws a slow breath, and the wristwatches tick.
      say: '"I didn''t know," says {control?}. "My next card just says THANK YOU."'
      also:
        - {when: advantage, text: You have picked up a thing or two since the shuttle., edge: 1}
        - {when: sunrise-drawn, text: The drawing on your sleeve shows where a delay could go., edge: 1}
      options:
        - do: Wire in one of the watches
          command: watch
          hint: It must be fetched out of the wall, and the wall will object.
          check: {ability: in, vs: $hard, dice: 3}
          success: {text: "{actor works} it off the wrist. The fingers close, gently, too late. It will give nine minutes.", effect: {who: actor, hurt: 1d3}, to: sunrise-run}
          failure: {text: "The wall takes {actor's} arm to the elbow, and keeps the watch.", effect: {who: actor, hurt: 1d6}}
        - do: Hang a leaking canteen on the key
          command: canteen
          hint: Nobody gets hurt, but it is a poor sort of clock.
          check: {ability: cn, vs: $hard, dice: 3}
          success: {text: "{actor lets} go a finger at a time. It drips. It might be nine minutes.", to: sunrise-run}
          failure: {text: "It slips, and {actor catches} the key with a hair to spare."}
      to: sunrise-key
    sunrise-key:
      title: The key
      text: >-
        The key has gone half round and will not go back. There is a spring behind it, and only a
        thumb is keeping $site in existence. It might be wedged with a knife blade that would bend
        slowly. Otherwise it wants somebody to sit here in the dark, and count to a thousand.
      options:
        - do: Wedge it with a knife
          command: wedge
          hint: If it shears the key, the bomb is scrap.
          check: {ability: st, vs: 3}
          success: {text: "{actor leans} on the hilt. The blade starts, very slowly, to curl.", to: sunrise-run}
          failure: {text: There is a small bright snap., to: sunrise-gift}
        - do: Let {mate} stay
          command: stay
          hint: The job gets done, and one of you does not come home.
          text: '"Leave me the good lamp," says {mate}.'
          kill: mate
          to: sunrise-thousand
    sunrise-run:
      title: Nine minutes
      goal: Get out of $site
      text: >-
        It took you two hours to get down here. You drop the packs and the spare barrels and go up
        through $air with your lungs tearing. At $chamber the way divides: round by the stairs you
        know, or straight up a cable shaft. Below you $enemy has started to run as well.
      also:
        - {when: advantage, text: You know which doors are open., edge: 1}
        - {when: sunrise-chalked, text: Your own arrows jump out of the dark., edge: 1}
        - {when: late, text: Half the ways you came by have grown shut., edge: -1}
      options:
        - do: The stairs, flat out
          command: stairs
          hint: Your fastest must get there first and hold the shuttle.
          check: {ability: mv, vs: $hard, dice: 2}
          success: {text: "{actor is} standing in the hatch, so that it cannot close, when the rest of you arrive.", to: sunrise-dawn}
          failure: {text: There is one more flight than anyone remembered.}
        - do: Haul everyone up the shaft
          command: shaft
          hint: It needs only a strong back, and will take the skin off it.
          check: {ability: st, vs: $hard, dice: 3}
          success: {text: "{actor lands} the last of you like a fish.", effect: {who: actor, hurt: 1d3}, to: sunrise-dawn}
          failure: {text: "The cable parts, one level short.", effect: {who: actor, hurt: 1d3}}
      to: sunrise-short
    sunrise-short:
      title: Forty seconds
      text: >-
        You can see the shuttle's lamps at the end of $passage, and you can see them lifting. The pilot
        has a watch too. Beside you is a cold store with a door a foot thick, which might still be here
        afterwards, under a good deal of $site.
      options:
        - do: Shoot out a lamp, to make a point
          command: lamp
          hint: The pilot may come back. If not, the flash will catch you.
          check: {ability: cb, vs: 3}
          success: {text: "{actor takes} the left one, and {actor:aims} at the cockpit. The ramp comes down again.", to: sunrise-docked}
          failure: {text: You reach the cold store with the light already behind you., effect: {who: everyone, hurt: 1d6}, to: sunrise-buried}
        - do: Get into the cold store
          command: store
          hint: You will live, and be dug out when somebody has the budget.
          to: sunrise-buried
    sunrise-dawn:
      title: Sunrise
      ending: success
      text: >-
        For a moment you can see the bones of your hands through your gloves. Then $site is a bright
        ring, widening, and $prize is part of it. On the frigate your bunks have been stripped and
        your supper has not been cooked. The armourer sees you come in, and has to sit down.
      remember: decorated
    sunrise-docked:
      title: One landing lamp
      ending: success
      text: >-
        The blast throws the shuttle end over end, and when it steadies there is a clean round hole where
        $prize used to be. Nobody asks how you come to be alive, since that would mean discussing the
        dial. You are charged for the lamp.
      remember: under-review
    sunrise-thousand:
      title: A thousand
      ending: partial
      text: >-
        The counting comes over the radio all the way up, quite steady. At seven hundred you hear
        $sound behind it, and it gets no faster. It stops at nine hundred and twelve, too soon, with
        half of $prize gone off down the tunnels. The timer is reported to have worked perfectly.
    sunrise-buried:
      title: Cold storage
      ending: partial
      text: >-
        It is twenty-six days before a salvage crew cuts into what is left of $site. By then $prize
        has been announced as a victory for unmanned weapons, and you have been struck off. The
        salvagers own you, legally, and are decent enough to sell you back.
    sunrise-gift:
      title: A gift from the children
      ending: failure
      text: >-
        You leave the bomb at $target, with its sunrise and its signatures. The last picture from its
        camera shows $enemy gathered round it, not touching, paying close attention. A month later
        something warm shows up from orbit, in the shape of a bathtub. There are forty of them.

# Raise the dish, hold it, and choose what it says.
bulletin:
  words:
    title: [Normal Service, The Evening Bulletin, Do Not Adjust Your Set]
    blurb: The relay at $site has gone quiet, and a convoy of settlers is steering by it.
    briefing: >-
      Restore the relay at $site and hold it for the evening bulletin. Six ships of eager settlers are
      inbound, and have had no good news for a week.
    truth: The operator pulled the plug herself, so that the convoy would lose the beacon and turn back.
    prize: the relay
    target: [the transmitter hall, the mast house, Studio One]
    clock: Air time
    overdue: '"We are past the hour," says {control?}. "They are playing music. Everything can hear it."'
  opening:
    title: Dead air
    goal: Reach $prize in $target
    text:
      - >-
        Six ships of settlers are on their way to $site, and for a week they have heard nothing from it.
        This is bad for morale. You are to get $prize working, up in $target, and keep it so for the
        length of the evening bulletin. When it lights up, $enemy will know exactly where you are.
      - >-
        You are handed the evening bulletin on a red cartridge. It says that all is well at $site, and
        must be played from $target to six ships of settlers who are nearly there. Someone has switched
        off $prize. Through the open ramp comes $air, and no sound of anybody at all.
    say: '"You can have one thing off the pallet," says {control?}. "I should take the gun."'
    options:
      - do: Drag the sentry gun along
        command: sentry
        hint: Very slow. You can set it up when you have to stand and fight.
        text: It has a wheel that squeaks once a yard.
        effect: {give: apde}
        tick: time 2
      - do: Take the spare valves
        command: valves
        hint: They must be carried like eggs. The relay will be easier to mend.
        text: They are packed in last week's bulletin, which said the same.
        set: bulletin-valves
        tick: time 2
      - do: Book the frigate's mortars
        command: mortars
        hint: Nothing to carry. Somebody must call them in, and they scatter.
        text: The gunnery officer pencils you in.
        set: bulletin-mortars
  finale:
    bulletin-mast:
      title: $Target
      goal: Get $prize working
      text: >-
        Nothing broke in here. The operator is still in her chair, a week dead, with the fire axe across
        her knees, and it was she who did this to $prize. She has written on the desk in grease pencil:
        LET THEM MISS US. On her screen, six small lights have begun to wander off course.
      also:
        - {when: advantage, text: You already know where the power runs., edge: 1}
        - {when: bulletin-valves, text: You unwrap the spare valves., edge: 1}
      options:
        - do: Rebuild it from the pieces
          command: rebuild
          hint: It hums as it warms up, and they will come the sooner.
          set: bulletin-hum
          check: {ability: in, vs: $hard, dice: 3}
          success: {text: "{actor reaches} round her, apologising, and the needles lift.", to: bulletin-hold}
          failure: {text: "One bank lights, and then goes out with a smell of hair."}
        - do: Climb the mast to the reserve set
          command: mast
          hint: Silent, and a long way to fall.
          check: {ability: cn, vs: $hard, dice: 3}
          success: {text: "{actor throws} the switch, and from up there {actor:sees} what is coming.", to: bulletin-hold}
          failure: {text: "She thought of that, and sawed through the ninth rung.", effect: {who: actor, hurt: 1d6}}
      to: bulletin-gap
    bulletin-gap:
      title: The gap
      text: >-
        It comes down to one cut cable, as thick as a wrist, with the ends a yard apart on $floor. There
        is nothing in $target long enough to join them except a rifle or a marine. Outside you hear
        $sound.
      options:
        - do: Drag the ends together
          command: drag
          hint: It is live, and whoever does it will find that out.
          check: {ability: st, vs: 3}
          success: {text: "{actor is} thrown across the room. The ends have welded.", effect: {who: actor, hurt: 1d6}, to: bulletin-hold}
          failure: {text: "{actor gets} them within an inch, and the main fuse goes.", effect: {who: actor, hurt: 1d6}}
        - do: Drop a rifle across the gap
          command: rifle
          hint: It must land just so. The flash will leave you all half blind.
          check: {ability: cn, vs: 3}
          success: {text: "It glows cherry red, and holds.", edge: -1, to: bulletin-hold}
          failure: {text: "It bounces, and takes the main fuse with it.", edge: -1}
      to: bulletin-dead
    bulletin-dead:
      text: That is the end of $prize. It gives one loud shriek on every band as it goes.
      set: bulletin-broken
      to: bulletin-hold
    bulletin-hold:
      title: Calling all listeners
      goal: Hold $target
      text: >-
        Everything at $site that can feel a signal has turned to face you. There are two ways into
        $target and you have time to block neither. Somebody wheels the operator into a corner, out of
        the line of fire. Then the lamps along $passage start going out, in order, as $enemy passes
        under them.
      fight:
        aim: Hold for five rounds
        map: |
          ######################
          #...#.....#.....=..N.#
          #A..+..=..#..........#
          #...#.@...=...=.....=#
          #...#..=.........=...#
          #...#.....#.......B..#
          ######################
        marks: {a: the back stairs, n: the main door, b: the cable duct}
        indoors: yes
        foes:
          - {spend: heavy}
          - {spend: medium, enter: b}
          - {spend: light, round: 3, when: bulletin-hum}
          - {spend: light, round: 4, when: late}
        support: {kind: plasma-mortar, uses: 2, when: bulletin-mortars}
        hold: 5
        exit: a
      fled: {to: bulletin-repeat}
      to: bulletin-warm
    bulletin-warm:
      first: [{when: bulletin-broken, to: bulletin-silence}, {to: bulletin-air}]
    bulletin-air:
      title: On air
      goal: Speak to the convoy
      text: >-
        The red lamp comes on. Eleven thousand people are listening, and the cartridge that was to
        reassure them lies in bits on $floor. It will have to be done live. The convoy's master is
        asking, with children audible behind him, whether it is safe to land at $site.
      say: '"You are to say that he will be directed," says {control?}. "I may sneeze, and miss what you do say."'
      also:
        - {when: advantage, text: "You have the facts, whichever way you mean to use them.", edge: 1}
        - {when: late, text: "He has been kept waiting, and trusts nobody.", edge: -1}
      options:
        - do: Tell him what is here
          command: truth
          hint: He has never heard bad news. It will go on your record.
          set: bulletin-frank
          check: {ability: wp, vs: $hard, dice: 3}
          success: {text: "{actor describes} it, in order, without adjectives. The children are sent out of the room.", to: bulletin-turned}
          failure: {text: He says that this is a very poor sort of joke.}
        - do: Announce that he has won a better place
          command: prize
          hint: It sends them elsewhere, and nobody will ever know why.
          check: {ability: cr, vs: $hard, dice: 3}
          success: {text: "{actor does} the voice. Six ships cheer.", to: bulletin-upgraded}
          failure: {text: He says that they have their hearts set on this one.}
      to: bulletin-closing
    bulletin-closing:
      title: And finally
      text: >-
        The six lights have found the beacon and are forming up to land. There is smoke coming out of
        $prize, and perhaps a minute left in it. You could carry the microphone to the door and let them
        hear $enemy for themselves. Or there is the operator's axe.
      options:
        - do: Hold the microphone out of the door
          command: microphone
          hint: An arm's length, for ten seconds. Flinch, and they land.
          check: {ability: wp, vs: 3}
          success: {text: "{actor holds} it there while something comes up and speaks into it.", effect: {who: actor, hurt: 1d3}, to: bulletin-turned}
          failure: {text: "{actor drops} it. It is picked up from the other side.", to: bulletin-repeat}
        - do: Finish what she started
          command: axe
          hint: They will not land here. They may not land anywhere.
          to: bulletin-silence
    bulletin-turned:
      title: Bad news
      ending: success
      text: >-
        One after another the six lights put about. You held $prize for the time required, and that is
        all that the orders say, as {control?} points out at the inquiry. Eleven thousand people now
        know something true. They are settled a long way from anyone else.
      remember: under-review
    bulletin-upgraded:
      title: Lucky winners
      ending: success
      text: >-
        The convoy turns for a farming moon, singing. The Ministry cannot admit that a bulletin was
        wrong, so it builds them a town there. You rub out the message on the desk before you leave
        $target, and then, on second thoughts, write underneath where it was: THEY DID.
      remember: decorated
    bulletin-silence:
      title: Closedown
      ending: partial
      text: >-
        With no beacon, the convoy misses $site by a million miles and goes on into the dark, calling.
        Five of the ships are found in the spring, hungry and alive. You sometimes tune a spare radio
        to the sixth one's channel.
    bulletin-repeat:
      title: All is well
      ending: failure
      text: >-
        You are halfway to the shuttle when $prize comes through on your helmet, strong and clear. It
        has the announcer's voice almost perfectly. It says that all is well at $site, that there is
        room for everyone, and that they should come down all together.

# Creep in, then go as deep as you dare: there is something to take home at each stage.
exhibit:
  words:
    title: [Exhibit A, Finders Keepers, An Object of No Interest]
    blurb: Something very old has turned up at $site, and the psi-monks want it.
    briefing: >-
      The $locals at $site have come by an alien artifact, of no importance. Recover it from $target at
      any cost. Do not listen to it.
    truth: It is older than the Greys, and gives whoever holds it the life they should have had. They do not put it down.
    prize: the artifact
    target: [the sealed annexe, the lost property office, the round room]
    clock: The humming
    overdue: You notice that the whole squad is humming one note, and has been for a while. Far off, it is answered.
  opening:
    title: Of no importance
    goal: Recover $prize from $target
    text:
      - >-
        The $locals at $site found something in a wall and put it in $target. Output rose for a week.
        Then they began going in to look at it, a shift at a time, and the last message says only that
        everyone is very happy. Now $enemy has come a long way for $prize, and so have you.
      - >-
        An old psi-monk briefs you, with his hands tied to his chair at his own request. He held
        something like $prize once, for four seconds. It is in $target at $site, he says, and $enemy is
        already there. He asks whether any of you has ever wanted anything.
    say: ['"It''s only a thing," says {professional}. "It''ll have a weight and a handle."', '"I am told it is of no importance," says {control?}. "There are three admirals in here with me."']
    options:
      - do: Sit through the monks' litany
        command: litany
        hint: An hour of it. It will help whoever has to let go.
        text: It is a list of everything that you will never have, with responses.
        set: exhibit-litany
        tick: time 2
      - do: Black your armour and tape the buckles
        command: black
        hint: It takes a while. Fewer of them will be waiting at the end.
        text: You jump up and down in turn until nobody clinks.
        set: exhibit-quiet
        tick: time
      - do: Go before anyone thinks about it
        command: go
        hint: No time lost, and no preparation.
        text: You step out into $air. Somebody is already humming.
        edge: 1
  finale:
    exhibit-congregation:
      title: $Target
      goal: Reach $prize
      text: >-
        The $locals are sitting in rings on $floor, hundreds of them, facing inward. They starved weeks
        ago, smiling. Among them, just as still, sits $enemy. You will have to step over their knees to
        reach the plinth, and the only light is what leaks out of $prize. One head, near the back, has
        begun to turn.
      fight:
        aim: Get everyone to the plinth
        map: |
          ######################
          #####...=..B..=..#####
          #A...=...#...#...=...#
          #.@....=...G....=....#
          #....=...#...#...=.N.#
          #####...=..C..=..#####
          ######################
        marks: {a: the doorway, g: the plinth}
        dark: yes
        unaware: yes
        foes:
          - {spend: heavy}
          - {spend: light, enter: b, round: 3}
          - {spend: light, round: 2, when: not exhibit-quiet}
          - {spend: light, enter: c, round: 3, when: late}
        reach: g
        exit: a
        limit: 8
      fled: {to: exhibit-theirs}
      lost: {text: The last of you get there on hands and knees., edge: -1}
      to: exhibit-shell
    exhibit-shell:
      title: The shell
      goal: Get $prize out of its shell
      text: >-
        Within three paces of the plinth $enemy will not follow. Here $prize hangs inside a cage of black
        leaves, which slide through one another with a sound of scissors. There are fingers
        on $floor beneath it. One leaf has dropped off, and even that would keep the monks busy for
        years.
      also: {when: advantage, text: You have met this pattern already today., edge: 1}
      options:
        - do: Work out the pattern
          command: pattern
          hint: It has to be stared at, and it stares back.
          check: {ability: in, vs: $hard, dice: 3}
          success: {text: "{actor touches} one leaf, bleeding from the nose, and they all lie down.", effect: {who: actor, hurt: 1d3}, to: exhibit-held}
          failure: {text: "{actor has} it, nearly, and then {actor:forgets} the word for hand.", effect: {who: actor, hurt: 1d3}}
        - do: Snatch it between the leaves
          command: snatch
          hint: Clean if it works. You have seen the fingers.
          check: {ability: cn, vs: $hard, dice: 3}
          success: {text: "{actor loses} a stripe of paint from one wrist.", to: exhibit-held}
          failure: {text: "{actor adds} to the collection.", effect: {who: actor, hurt: 1d6}}
        - do: Take the fallen leaf, and go
          command: leaf
          hint: Something to show, and nobody has to touch the thing itself.
          to: exhibit-fragment
      to: exhibit-closing
    exhibit-closing:
      title: Closing
      text: >-
        The leaves speed up and draw in. In a few breaths $prize will be shut away for another age of
        the world. All round $target the dead have started to lean forward, very slightly, like
        people at the end of a play.
      options:
        - do: Jam a rifle in and heave
          command: heave
          hint: The rifle will come back out as splinters, at speed.
          check: {ability: st, vs: 3}
          success: {text: "The cage screams and stops. {actor reaches} in.", effect: {who: actor, hurt: 1d3}, to: exhibit-held}
          failure: {text: It eats the rifle and shuts., effect: {who: actor, hurt: 1d3}, to: exhibit-fragment}
        - do: Shoot the leaf that leads
          command: pivot
          hint: Nobody bleeds, but what is inside will be wide awake.
          check: {ability: cb, vs: 3}
          success: {text: "{actor fires} once, and it falls open, ringing.", edge: -1, to: exhibit-held}
          failure: {text: "The bullet stays where it struck, turning with the rest.", to: exhibit-fragment}
    exhibit-held:
      title: A kitchen
      goal: Put $prize in the box
      text: >-
        It is a grey pebble, and you are all in a kitchen. It is raining outside. You are forty-one,
        with a bad knee, and somebody upstairs is looking for their school shoes. You have never been
        to $site. On the table is an open lead box, and you have the silliest feeling that you were
        meant to put $prize in it.
      also:
        - {when: advantage, text: Something that you learned on the way here does not fit this kitchen., edge: 1}
        - {when: exhibit-litany, text: The responses come back to you. No rain. No stairs. No shoes., edge: 1}
        - {when: late, text: It has had all day to get the details right., edge: -1}
      options:
        - do: Say goodbye, and shut the lid
          command: goodbye
          hint: You will remember them for the rest of your life.
          check: {ability: wp, vs: $hard, dice: 3}
          success: {text: "{actor calls} up the stairs that they are under the bed.", effect: {who: actor, artifact: yes}, to: exhibit-boxed}
          failure: {text: In a minute. After breakfast.}
        - do: Look for the flaw in it
          command: flaw
          hint: It is spoiled for good, and nobody learns anything from it.
          check: {ability: nt, vs: $hard, dice: 3}
          success: {text: "{actor notices} that the toast smells of dead people.", to: exhibit-spoiled}
          failure: {text: There is no flaw. There is even a drawer that sticks.}
      to: exhibit-sitting
    exhibit-sitting:
      title: Room on the floor
      text: >-
        You find that you have sat down. The $locals have left a space, just the right size, and it is
        only in the corner of one eye that you can see them at all. Small feet are coming down the
        stairs. If you see the face you will never get up. One of your hands is still holding a gun.
      options:
        - do: Put a round through your own boot
          command: boot
          hint: Pain may clear it. If not, some of you will stay for ever.
          check: {ability: cb, vs: 3}
          success: {text: "The kitchen goes out. {actor slams} the lid.", effect: {who: actor, hurt: 1d3}, to: exhibit-spoiled}
          failure: {text: The door opens. She has your ears., kill: mate, to: exhibit-theirs}
        - do: Throw the pebble as far as you can
          command: throw
          hint: Everyone wakes, with only the fallen leaf to show.
          to: exhibit-fragment
    exhibit-boxed:
      title: Signed for
      ending: success
      text: >-
        With the lid shut, $enemy forgets what it came for, and you walk out through the midst of it.
        The monks take $prize away with tongs. Nobody in the squad mentions the kitchen, but at supper
        someone lays an extra place, a small one, and nobody moves it.
      remember: decorated
    exhibit-spoiled:
      title: Only a pebble
      ending: success
      text: >-
        You carry $prize out of $site past an enemy that has lost all interest. The Ministry of Morale
        sends a courier for it the same night, with an order for sixty million copies. It is thought
        that citizens could be given ten minutes a week.
    exhibit-fragment:
      title: A leaf
      ending: partial
      text: >-
        You back out of $target with one black leaf in a ration tin. The monks are polite about it.
        Whoever sleeps nearest the tin dreams of rain on a window, and there is a rota for that bunk
        by the end of the week.
    exhibit-theirs:
      title: Very happy
      ending: failure
      text: >-
        Those of you who reach the shuttle cannot agree on how. Behind you $enemy closes round $prize,
        and the rings on $floor are a little wider than they were. The Armada orders another squad to
        $site, and is surprised by how many of you volunteer.

# Bait a trap, fight off the family, and keep the catch alive.
runt:
  words:
    title: [Alive If Possible, The Runt, This Way Up]
    blurb: The laboratories want a live one, and there is a small one at $site.
    briefing: >-
      A small, damaged member of $enemy has been seen alone in $target at $site. Take it alive. It does
      not feel pain, and should be ignored if it says otherwise.
    truth: One of the $locals found it hurt and looked after it. It has learned forty words, all of them hers.
    prize: the specimen
    target: [the laundry, the infants' school, the boiler room]
    clock: The search
    overdue: A call goes through $site, the same three notes from every side. They have noticed who is missing.
  opening:
    title: This way up
    goal: Take $prize alive, in $target
    text:
      - >-
        Officially $enemy is $official, and the laboratories would like a piece that still moves. A camera at
        $site has seen something small and lame going in and out of $target, apart from the rest. You
        are given a cage on wheels. The air holes have been drilled from the inside.
      - >-
        The picture shows something about the size of a child, crossing $passage at $site on more
        joints than it needs. It belongs to $enemy and it is wearing a cardigan. This is $prize, and it
        lives in $target. Your cage is the fourth that has been sent.
    say: ['"Who did up the buttons?" asks {tender}, who has been studying the picture.', '"Alive is underlined," says {control?}. "Its, not yours."']
    options:
      - do: Go through the camera's old tapes
        command: tapes
        hint: Hours of them. You will know what it comes to.
        text: Every evening a woman taps a spoon on a dish, twice. In the last nine tapes it taps the dish itself.
        set: runt-spoon
        tick: time 2
      - do: Pad the cage
        command: pad
        hint: Slow work. It will travel better.
        text: You use the shuttle's seat cushions. The pilot watches in silence.
        set: runt-padded
        tick: time 2
      - do: Draw mines, for its relations
        command: mines
        hint: No delay, and no help with the creature itself.
        text: They come in a box marked HUMANE.
        effect: {give: [plasma-mine, plasma-mine]}
  finale:
    runt-den:
      title: $Target
      goal: Get $prize into the cage
      text: >-
        One of the $locals is lying in a corner of $target, ten days dead. She has been tucked in.
        Dishes of food stand round her on $floor, the newest still warm. You have just set the cage
        down when something shifts behind $cover, and says, in a tired woman's voice, "Who's that,
        then? Who's that come to see us?"
      also:
        - {when: advantage, text: "You know how its kind move, and which way it will bolt.", edge: 1}
        - {when: runt-spoon, text: You tap a spoon twice on a dish. It goes very still., edge: 1}
      options:
        - do: Sit in the cage and call it
          command: coax
          hint: It will trust you. If it takes fright, you are in a cage with it.
          check: {ability: wp, vs: $hard, dice: 3}
          success: {text: "It comes by inches, and lays something like a head on {actor's} knee.", set: runt-trusting, to: runt-family}
          failure: {text: "It gets halfway. Then it smells the gun oil, and goes over {actor} like a saw.", effect: {who: actor, hurt: 1d6}}
        - do: Drive it into a net
          command: net
          hint: Easier, but it will scream, and more of them will come.
          set: runt-screamed
          check: {ability: mv, vs: $hard, dice: 3}
          success: {text: '{actor heads} it off. "Mind your fingers," it shrieks. "Mind your fingers."', to: runt-family}
          failure: {text: It goes through the net without slowing.}
      to: runt-bolt
    runt-bolt:
      title: The duct
      text: >-
        It makes for a duct in the wall of $target, and stops with half of itself inside. It is looking
        back at the woman in the corner. It does not want to leave her with you. From a long way down
        the duct comes $sound.
      options:
        - do: Grab what is showing
          command: grab
          hint: That end is sharp too.
          check: {ability: st, vs: 3}
          success: {text: "{actor walks} backwards to the cage, paying for every step.", effect: {who: actor, hurt: 1d6}, to: runt-family}
          failure: {text: "{actor is} left holding a cardigan.", effect: {who: actor, hurt: 1d3}}
        - do: Put her body in the cage
          command: body
          hint: It may follow her in. The squad will not like you for it.
          check: {ability: cr, vs: 3}
          success: {text: "{actor makes} her hand beckon. It goes in and straightens her blanket.", edge: -1, to: runt-family}
          failure: {text: '"That''s not nice," it says, and is gone.', edge: -1}
      to: runt-gone
    runt-gone:
      set: runt-loose
      to: runt-family
    runt-family:
      title: Next of kin
      goal: Winch up the freight door
      text: >-
        It was never abandoned. All this time $enemy has been waiting just outside $target, at the
        distance one keeps from a child who is sulking, and now it comes in. The way you came is full
        of it. That leaves a freight door on to $passage, with a hand winch.
      fight:
        aim: Winch up the freight door
        map: |
          ######################
          #...=...#.......=#.N.#
          #.........#..=.......#
          #...#.@..G#....=.....#
          #.=.#............##.##
          #A.....=...+....B....#
          ######################
        marks: {a: the crawlway, g: the winch}
        indoors: yes
        foes:
          - {spend: heavy}
          - {spend: light, enter: b, round: 3, when: runt-screamed}
          - {spend: light, round: 3, when: late}
        task: {do: Winch up the door, place: g, ability: st, vs: 2, need: 5}
        exit: a
        limit: 8
      fled: {text: The cage will not go through the crawlway., to: runt-empty}
      lost: {text: The door sticks at knee height. Everything has to be dragged under it., edge: -1}
      to: runt-tally
    runt-tally:
      first: [{when: runt-loose, to: runt-empty}, {to: runt-failing}]
    runt-failing:
      title: Failing
      goal: Keep $prize alive
      text: >-
        Halfway along $passage the cage goes quiet. It has never been so far from the others, and it is
        running down like a toy. Something clear is leaking through the air holes on to $floor. "There
        now," it tells itself. "There now. Soon be better."
      also:
        - {when: advantage, text: You have some idea of what keeps these things going., edge: 1}
        - {when: runt-padded, text: The cushions have spared it the worst., edge: 1}
        - {when: late, text: "The others are calling, and each call takes more out of it.", edge: -1}
      options:
        - do: Open it up and find the leak
          command: mend
          hint: What it leaks eats through gloves.
          check: {ability: in, vs: $hard, dice: 2}
          success: {text: "{actor ties} off something with a bootlace.", effect: {who: actor, hurt: 1d3}, to: runt-delivered}
          failure: {text: "Nothing in there is like anything.", effect: {who: actor, hurt: 1d3}}
        - do: Take it out and carry it
          command: carry
          hint: It needs somebody. It will think that it is yours.
          check: {ability: wp, vs: $hard, dice: 3}
          success: {text: "{actor lets} it settle against the neck seal. It begins to keep time with the pulse.", to: runt-adopted}
          failure: {text: "{actor shudders}, only once, but it can tell."}
      to: runt-last
    runt-last:
      title: Soon be better
      text: >-
        It has stopped talking. The shuttle has a freezer, six hundred yards off through $air. Behind
        you $enemy has halted at the edge of your lamps, and is not attacking. One of them has laid a
        dish on $floor and pushed it a little way towards you.
      options:
        - do: Run for the freezer
          command: freezer
          hint: It may arrive alive. If not, they will have only a carcass.
          check: {ability: cn, vs: 3}
          success: {text: "{actor takes} the cage over the rubble without spilling a drop.", to: runt-delivered}
          failure: {text: Somewhere on the ramp it gets lighter., to: runt-carcass}
        - do: Open the cage
          command: release
          hint: It will live, and you will have to explain.
          to: runt-returned
    runt-delivered:
      title: Received in good order
      ending: success
      text: >-
        The laboratories are thrilled with $prize, and expect it to last for months. You each get a
        voucher. The corridor to the mess runs past their door, and it has learned some new words by
        the weekend, so you take to going round the other way.
      remember: decorated
    runt-adopted:
      title: Visiting hours
      ending: success
      text: >-
        It will not stay alive for anyone else, so the scientists have to let the squad in twice a day,
        and cannot do half of what they had planned. It has all your voices now, including those of
        the ones who stayed at $site. Lately it has been asking how doors work.
      remember: stowaway
    runt-returned:
      title: Say thank you
      ending: partial
      text: >-
        It drags itself across $floor, and $enemy closes over it. Nothing follows you to the shuttle.
        You hand in a cardigan and a great many notes, and are marked down for sentiment. As the ramp
        shuts, some thousands of tired women's voices say, "Mind how you go."
      remember: under-review
    runt-carcass:
      title: Dead on arrival
      ending: partial
      text: >-
        The laboratories already have plenty of dead ones, but they take it, and find nothing in $prize
        that could have produced speech. Your report is corrected accordingly. The cardigan is sent
        back to you in a bag, as personal effects.
    runt-empty:
      title: The fifth cage
      ending: failure
      text: >-
        You come back from $site with nothing, and a fifth cage is ordered. The camera in $target goes
        on working for some time. It shows $prize laying out dishes round your dead, and practising
        the last things that they said.

# Find them, talk them down, and only then fight, with whoever you have won over.
seventh:
  words:
    title: [Absent Without Leave, The Relief of Seventh Squad, Until Relieved]
    blurb: A squad was left at $site two years ago. Somebody is still sending its roll call.
    briefing: >-
      Seventh Squad was told to hold $target until relieved, and was then mislaid. Its roll call is still
      coming in. Find it, and recover any serviceable marines.
    truth: Three are alive, a year past the date on which replicants die. The sergeant answers for the rest.
    prize: Seventh Squad
    target: [Strongpoint Joy, the pump house, the last barricade]
    clock: Roll call
    overdue: The roll call comes round again on the radio, and breaks off at the fourth name. There is firing.
  mission:
    cast:
      seventh-sergeant: {new: gunner, pronoun: she, about: "Six years old, which is not possible. She does all ten voices."}
      seventh-private: {new: rifleman, about: "One of the three who are left, white-haired and very polite."}
  opening:
    title: Until relieved
    goal: Find $prize at $target
    text:
      - >-
        Two years ago $prize was told to hold $target until relieved, and then the file slipped down
        behind a cabinet. Every hour since, ten voices have answered the roll from $site. They were
        four years old when they landed. Nobody of that model has ever lived to be six.
      - >-
        A clerk has noticed that $prize is still drawing pay. It was left at $site two years ago, with
        food for a month, and it calls the roll from $target every hour: ten names, ten answers. On the
        recording, nobody ever speaks at the same time as anybody else.
    say: ['"Six," says {short-timer}. "Say that again. They''re six?"', '"They don''t answer me," says {control?}. "They just wait until I stop."']
    options:
      - do: Take bearings on the roll call
        command: bearings
        hint: It means waiting for the next one. You will know their ground.
        text: The lines cross in a slightly different place for each of their old posts. You mark them all.
        set: seventh-mapped
        tick: time 2
      - do: Get the relief order properly stamped
        command: stamp
        hint: Three offices. It may be the only thing they will believe.
        text: It comes down by the second shuttle, with a ribbon on it.
        set: seventh-stamped
        tick: time 2
      - do: Load up with dressings, and go
        command: dressings
        hint: They have waited long enough. You will have to improvise.
        text: You fill your pockets and walk out into $air.
        effect: {give: med-kit}
        edge: 1
  finale:
    seventh-wire:
      title: Two years of wire
      goal: Get through to $target
      text: >-
        They have had a long time to work on the approach. Every yard of $floor in front of $target is
        strung with wire, fine as hair, and each wire goes to something. You can see where $enemy
        has tried, in layers. Beyond, seven sentries watch you over a wall. They are very
        steady.
      also:
        - {when: advantage, text: "You have seen their handiwork already, and know the knots.", edge: 1}
        - {when: seventh-mapped, text: Your bearings show the path they use themselves., edge: 1}
      options:
        - do: Crawl through, lifting each wire
          command: crawl
          hint: The traps stay set for what follows you. A slip will hurt.
          check: {ability: cn, vs: $hard, dice: 3}
          success: {text: "{actor leads}, and you each put your knees where the last knees were.", to: seventh-roll}
          failure: {text: Something goes ping., effect: {who: actor, hurt: 1d6}}
        - do: Disarm a lane
          command: disarm
          hint: Surer, but the lane will be open to the enemy too.
          set: seventh-lane
          check: {ability: in, vs: $hard, dice: 3}
          success: {text: "{actor hands} back the detonators one by one, like eggs.", to: seventh-roll}
          failure: {text: That one was there to be found. It lights a flare.}
      to: seventh-challenge
    seventh-challenge:
      title: Who goes there
      text: >-
        A machine gun opens up from $target and takes the top off $cover, an inch above your helmet.
        Then a cracked voice asks for the password. It is two years out of date, and you have until she
        has changed the belt.
      options:
        - do: Stand up and take off your helmet
          command: helmet
          hint: She knows your face from the mirror. She may fire anyway.
          check: {ability: wp, vs: 3}
          success: {text: "{actor stands} there, being looked at. The barrel tips up.", to: seventh-roll}
          failure: {text: "{actor ducks} at the wrong moment, as an impostor would.", effect: {who: actor, hurt: 1d6}}
        - do: Rush the wall
          command: rush
          hint: Straight through the wire. Everyone will be cut.
          effect: {who: everyone, hurt: 1}
          check: {ability: mv, vs: 4}
          success: {text: "{actor gets} a hand on the belt before she can close the cover.", to: seventh-roll}
          failure: {text: She has had a lot of practice with that belt.}
      to: seventh-shut-out
    seventh-shut-out:
      text: You fall back to the landing stage with their bullets behind you.
      set: seventh-unmet
      to: seventh-stage
    seventh-roll:
      title: $Target
      goal: Persuade $prize to leave
      text: >-
        The seven sentries are armour, wired upright, with the owners still inside. Three marines are
        alive, white-haired and shaking. On the hour the sergeant calls the roll and does the seven
        voices herself. She says that $prize has not died of age because it has not been dismissed, and
        that she would rather not find out if she is right.
      also:
        - {when: advantage, text: You can tell her exactly what is gathering out there., edge: 1}
        - {when: seventh-stamped, text: "She reads the order twice, and strokes the ribbon.", edge: 1}
        - {when: late, text: "They lost their youngest an hour ago, while you were on your way.", edge: -1}
      options:
        - do: Tell her that the seven are dead
          command: tell
          hint: She will come with her eyes open, and be no use in the fight.
          check: {ability: wp, vs: $hard, dice: 3}
          success: {text: "{actor reads} out each name, and waits, and she lets the silence stand.", effect: {who: seventh-sergeant, take: light-mg}, set: seventh-told, to: seventh-march}
          failure: {text: '"Present," she says, in a boy''s voice. "Present. Present."'}
        - do: Post all ten to a new position
          command: post
          hint: She will fight well, and she will never be told.
          check: {ability: cr, vs: $hard, dice: 3}
          success: {text: "{actor invents} a strongpoint aboard the frigate. She has the seven number off.", to: seventh-march}
          failure: {text: "She asks who, in that case, will be holding this one."}
      to: seventh-relief
    seventh-relief:
      title: By the book
      text: >-
        She goes back to her gun. A post is not relieved, she says, until someone else is standing in
        it. The other two look at you, and at the way out. Far down $passage you can hear $sound, and
        she remarks that they are early today.
      options:
        - do: Pick her up and carry her
          command: lift
          hint: The others would follow. She has a knife, and has kept it sharp.
          check: {ability: st, vs: 3}
          success: {text: "{actor takes} her over one shoulder. After ten yards she stops fighting.", effect: {who: actor, hurt: 1d3}, to: seventh-march}
          failure: {text: "She puts {actor} on the floor, and tells her privates that they may go.", effect: {who: actor, hurt: 1d3}}
        - do: Take the two who will come
          command: two
          hint: She stays, and her gun covers your back.
          edge: 1
      to: seventh-stays
    seventh-stays:
      set: seventh-stayed
      join: seventh-private
      to: seventh-stage
    seventh-march:
      text: One of the three has to be carried. The others fall in, and dress by the right.
      join: [seventh-sergeant, seventh-private]
      to: seventh-stage
    seventh-stage:
      title: The landing stage
      goal: Last until the shuttle comes
      text: >-
        For two years $enemy has been kept from this end of $site by one gun, and has learned to the
        second how long it takes to reload. It notices at once that something has changed. The landing
        stage is bare except for $cover, and the shuttle will not start down until it is called.
      fight:
        aim: Call the shuttle, and last until it lands
        support: {kind: air-strike, uses: 2}
        map: |
          ######################
          ####......#.....=...N#
          #......=.....=.....=.#
          #..=@............=..B#
          #.......=....=.......#
          ####.......#..C..=...#
          ######################
        marks: {n: the wire, b: the loading ramp}
        foes:
          - {spend: heavy}
          - {spend: medium, enter: b}
          - {spend: heavy, enter: c, round: 2}
          - {spend: light, round: 2, when: seventh-lane}
          - {spend: light, enter: b, round: 3, when: late}
        shuttle: 4
        limit: 7
      to: seventh-tally
    seventh-tally:
      first:
        - {when: seventh-unmet, to: seventh-holding}
        - {when: seventh-stayed, to: seventh-one}
        - {when: dead seventh-sergeant, to: seventh-rearguard}
        - {when: seventh-told, to: seventh-dismissed}
        - {to: seventh-ten}
    seventh-dismissed:
      title: Dismissed
      ending: success
      text: >-
        On the hangar deck she dismisses $prize, and shuts her eyes, and nothing happens. She is still
        alive at breakfast. The doctors are very angry, and you are all made to sign something, but it
        is round every barracks in the fleet by noon: five years is only what they tell you.
      remember: under-review
    seventh-ten:
      title: All present
      ending: success
      text: >-
        The bulletin announces that $prize has been recovered entire, and she is given ten medals. They
        have put her in a storeroom on the frigate, with a gun that does not fire. You can hear the roll
        through the wall, on the hour. It is oddly easy to sleep to.
      remember: decorated
    seventh-rearguard:
      title: Relieved
      ending: success
      text: >-
        The sergeant got as far as the landing stage, and saw the shuttle's lamps. What is left of
        $prize goes up the ramp without her, six years old and breathing. On the hour somebody starts
        the roll from habit. When it reaches her name, you answer.
    seventh-one:
      title: Strength, one
      ending: partial
      text: >-
        You hear her gun from the shuttle, in short, thrifty bursts. The roll comes in from $target on
        the hour as usual, and she has added two more voices, so that the strength is still ten. It
        comes in for another eleven days.
    seventh-holding:
      title: Still holding
      ending: failure
      text: >-
        That evening $prize reports that it has beaten off an attack by things disguised as marines,
        and asks when it may expect relief. The clerk stops its pay. The file goes back behind the
        cabinet, and {control?} is told to stop listening on the hour.

# Two copies of the truth, to be dealt with in either order, and the Armada's own shells between them.
tidy:
  words:
    title: [Nothing Happened Here, A Clean Record, Corrections and Clarifications]
    blurb: There is a recording at $site of something that did not happen.
    briefing: >-
      Enemy forgeries have been planted in $target at $site. Erase the recording and its copy before the
      Moyan inspectors arrive. There is no need to watch it.
    truth: The Armada drew $enemy to $site on purpose, to start a war, and locked the lifeboats. One of the copies is a child.
    prize: the recording
    target: [the records office, the registry, the Hall of Memory]
    clock: Inspectors
    overdue: '"The inspectors are in orbit," says {control?}. "The captain is warming up the guns, in case you fail."'
  opening:
    title: Forgeries
    goal: Erase $prize in $target
    text:
      - >-
        The attack on $site was unprovoked. It is important that it should stay so, and Moyan inspectors
        are on their way to look at the ruins. In $target there is a recording, and somewhere near it a
        copy. Both are forgeries. The gentleman who explains this has no badge, and knows how long they
        run to the second.
      - >-
        A gentleman with no badge rides down with you to $site. He says that $enemy has planted a
        wicked forgery in $target, and one copy, and that the Moyan inspectors are too trusting to be
        shown it. You are to erase $prize unseen. He does not get out of the shuttle.
    say: ['"If it''s a forgery, why not let them see?" asks {newborn}.', '"I have not been told what it is," says {control?}. "I have been told twice."']
    options:
      - do: Make him give you the archive codes
        command: codes
        hint: He must ask permission, slowly. The vault will be easier.
        text: He writes them on your glove. They were issued the week before the attack.
        set: tidy-codes
        tick: time 2
      - do: Ask what sort of copy
        command: copy
        hint: He is a long time answering. You will arrive prepared.
        text: '"About four feet tall," he says. You go back for the chocolate ration.'
        set: tidy-chocolate
        tick: time 2
      - do: Ask nothing, and take the incendiaries
        command: incendiaries
        hint: No delay. He will think well of you, and you will know nothing.
        text: He calls you a credit to your tank.
        effect: {give: [plasma-grenade, plasma-grenade]}
  finale:
    tidy-office:
      title: $Target
      goal: Deal with $prize and its copy
      text: >-
        It is playing when you come in, on every screen. Marines are bolting a beacon to $floor. Then
        they weld up the lifeboats, and leave, and $enemy comes to the beacon. The original is in the
        vault across the yard. The copy is under a desk: the archivist's daughter, who has watched it
        for three weeks and is saying the serial numbers along with it.
      options:
        - do: The vault first
          command: vault
          hint: You work in peace, and she hears the fight from under her desk.
          to: tidy-vault
        - do: The girl first
          command: girl
          hint: She is calm now. The vault will be shaken about by then.
          to: tidy-girl
    tidy-vault:
      title: The vault
      set: tidy-vault-tried
      text: >-
        The Republic builds its archives to survive anything, so that no citizen's lateness need ever be
        forgotten. Here $prize is cut into a rod of glass, behind a door that asks your business. A
        little dish on the roof is waiting to send it to the first ship that calls.
      also:
        - {when: advantage, text: You know more about this place than you were meant to., edge: 1}
        - {when: tidy-codes, text: You read the codes off your glove., edge: 1}
        - {when: tidy-shelled and late, text: The shelling has racked the door in its frame., edge: -1}
      options:
        - do: Talk the door open, and pocket the rod
          command: pocket
          hint: It counts as erased. It is death to be found with it.
          check: {ability: cr, vs: $hard, dice: 3}
          success: {text: "{actor claims} to be the cleaner. The rod just fits inside a boot.", set: [tidy-erased, tidy-kept], to: tidy-tally}
          failure: {text: The door says that it will have to tell someone.}
        - do: Make it overwrite itself
          command: overwrite
          hint: Surer, and then nobody can ever prove it.
          check: {ability: in, vs: $hard, dice: 3}
          success: {text: "{actor fills} the rod from end to end with the anthem.", set: tidy-erased, to: tidy-tally}
          failure: {text: "It takes this for an attack, which it is."}
      to: tidy-dish
    tidy-dish:
      title: Sending
      text: >-
        Overhead a motor starts. The vault has decided that $prize is in danger and must be published,
        and the dish is hunting for the inspectors' ship. You can see its rim through a hole in the
        roof, turning in $air. Its cable runs down the wall beside you, humming.
      options:
        - do: Shoot the dish, so the surge goes back
          command: dish
          hint: One small target, and everything nearby will hear.
          set: tidy-loud
          check: {ability: cb, vs: 3}
          success: {text: "{actor hits} the horn. Inside the vault, glass cracks.", set: tidy-erased}
          failure: {text: "It chimes, and thanks you for your patience."}
        - do: Short the cable against the door
          command: short
          hint: Quiet, and it goes through whoever holds it.
          check: {ability: st, vs: 3}
          success: {text: "{actor hangs} on until the rod has melted.", effect: {who: actor, hurt: 1d6}, set: tidy-erased}
          failure: {text: "{actor is} thrown off, and the message goes.", effect: {who: actor, hurt: 1d3}}
      to: tidy-tally
    tidy-girl:
      title: The copy
      set: tidy-girl-tried
      text: >-
        She is nine. She looks at your armour, which is the same as the armour on the screen, and
        asks whether you have come to do the welding. Your orders say erase. Nobody in the squad has so
        much as moved a hand. But the gentleman will question anyone you bring out of $site, and she
        tells everybody everything.
      also:
        - {when: advantage, text: You can tell her what became of people she knew., edge: 1}
        - {when: tidy-chocolate, text: "The chocolate is accepted, and hidden for later.", edge: 1}
        - {when: tidy-shelled and late, text: Since the shelling she has had her hands over her ears., edge: -1}
      options:
        - do: Teach her to say she saw nothing
          command: teach
          hint: She will be safe, and she will learn what you are.
          check: {ability: cr, vs: $hard, dice: 3}
          success: {text: "{actor goes} over it until she can do it with a smile, like a citizen.", set: tidy-hushed, to: tidy-tally}
          failure: {text: '"But I did see," she says.'}
        - do: Ask her to keep it until she is grown
          command: promise
          hint: A heavy thing to ask, and the squad will feel it.
          check: {ability: wp, vs: $hard, dice: 3}
          success: {text: "{actor kneels} and {actor:explains} what a witness is. She shakes hands on it.", set: [tidy-hushed, tidy-kept], edge: -1, to: tidy-tally}
          failure: {text: "She says that her mother kept it, and look.", edge: -1}
      to: tidy-kitbag
    tidy-kitbag:
      title: Excess baggage
      text: >-
        She starts again on the serial numbers, louder, rocking. She will never get through an
        interview. So she will have to leave $site without being anyone at all, and the only things
        that go aboard unopened are ammunition boxes and the dead.
      options:
        - do: Hide her in an ammunition box
          command: box
          hint: It means leaving the grenades, and she must agree to the lid.
          effect: {take: plasma-grenade}
          check: {ability: wp, vs: 3}
          success: {text: "{actor gives} her a torch to hold. She pulls the lid down herself.", set: tidy-hushed}
          failure: {text: She has been in the dark for long enough. She will walk.}
        - do: Report her dead, and forge the tag
          command: forge
          hint: It takes time that you may not have.
          tick: time
          check: {ability: cr, vs: 3}
          success: {text: "{actor describes} it to the gentleman. He says well done.", set: tidy-hushed}
          failure: {text: "The gentleman asks who that is, counting."}
      to: tidy-tally
    tidy-tally:
      first:
        - {when: not tidy-shelled, to: tidy-yard}
        - {when: tidy-erased and tidy-hushed and tidy-kept, to: tidy-someday}
        - {when: tidy-erased and tidy-hushed, to: tidy-clean}
        - {when: tidy-erased, to: tidy-school}
        - {when: tidy-hushed, to: tidy-published}
        - {to: tidy-rogue}
    tidy-yard:
      title: The yard
      set: tidy-shelled
      text: >-
        The beacon is still here, in the yard between the office and the vault, and somebody in orbit
        has just switched it on again. You have seen $prize, after all. There is a thump as the frigate
        drops a ranging shot on $chamber. From both ends of the yard, obediently, comes $enemy.
      say: '"That wasn''t me," says {control?}, very fast. "Get across. I am going to spill something on the console."'
      fight:
        aim: Cross the yard
        support: {kind: fusion-bomb, uses: 1}
        map: |
          ######################
          #######.......B..#####
          #....#..=.......=.N..#
          #...@/.....##........#
          #....#..=.G##.=..#####
          #######..........#####
          ######################
        marks: {g: the far door}
        foes:
          - {spend: medium}
          - {spend: light, enter: b, round: 3, when: tidy-loud}
          - {spend: light, round: 3, when: late}
        reach: g
        limit: 8
      to: tidy-other
    tidy-other:
      first: [{when: tidy-vault-tried, to: tidy-girl}, {to: tidy-vault}]
    tidy-clean:
      title: Unprovoked
      ending: success
      text: >-
        The inspectors drift through $site for a week and find only grief. The war goes on. The
        gentleman, who had not expected to see you again, shakes every hand. Some time later a laundry
        on the frigate is found to have a very small new employee, whom nobody remembers hiring.
      remember: decorated
    tidy-someday:
      title: Someday
      ending: success
      text: >-
        The gentleman ticks two boxes, and the inspectors find nothing at $site. But it is not gone. It
        is travelling away from here, among the squad's dirty washing, towards a time when it can be
        used. You will not live to see that, and it is surprising how little you mind.
    tidy-school:
      title: A special school
      ending: partial
      text: >-
        The vault is clean, but she tells the gentleman everything before the ramp is shut, and then
        tells the pilot. Now there are too many people to lose. She is given a place at a special
        school, a long way from $site, and you write every month. The replies are typed.
      remember: under-review
    tidy-published:
      title: A clever forgery
      ending: partial
      text: >-
        The girl is safe, and the Moyans have $prize. They watch it once, and shed all their leaves.
        The Republic proves that it is a forgery, and nothing changes, except that you are put on
        half rations and somebody sends the squad a seedling.
      remember: [moyan-friend, under-review]
    tidy-rogue:
      title: Rogue elements
      ending: failure
      text: >-
        With $prize on every Moyan screen and a witness to swear to it, the Republic is shocked to learn
        what was done at $site. It was the work of a few defective marines. The faces in the picture are
        easily identified, since they are the same as yours.
      remember: under-review
