# A walker must move one bay. The car park is one-way, and the bay has to be held until it gets there.
shape: siege
gives: [staffed, in-public]

words:
  title: [Permit Holders Only, The Next Bay Along, Penalty Notice $reference]
  blurb: An officer's walker is in the wrong parking bay. The right one is eleven feet away.
  briefing: >-
    Go to $target and move $prize from Bay 40 to Bay 41. The ramps open at five. Until then, keep the bay
    free. Observe all signs.
  truth: >-
    The car park is one-way, so the next bay is nine miles off. It is also the last free space in $place.
    $Name, $office, has set $enemy on it, $reason, and will clamp, repaint and tow to keep the walker out.
  prize: the badly parked walker
  target: [the officers' multi-storey, the long-stay vehicle deck]
  clock: Meter

mission:
  cast:
    warden:
      new: officer
      tied: hates you
      about: "The senior traffic warden, who marks tyres with yellow chalk."
      seems: The senior traffic warden.
      wants: {case: {warden: "The walker kept out.", else: "To write a ticket."}}
      knows: "Every by-law."
      voice: "Slow, licking a pencil."
    attendant:
      new: clerk
      about: "The attendant, who lives in the hut on tomato soup."
      seems: The car park attendant.
      wants: {case: {attendant: "The walker kept out.", else: "Soup in peace."}}
      knows: "Who comes at night."
      voice: "Grumbles through a hatch."
    circler:
      new: local
      tied: trusts you
      about: Came in for ten minutes and has been looking for the exit for six years.
      seems: A motorist.
      wants: "The exit."
      knows: "A short cut."
      voice: "Chats without stopping the car."
  things:
    walker: {words: [legs, hat], text: "Twenty-eight feet tall, with a sun hat on the parcel shelf. A sticker says that its other vehicle is a moon."}
  talk:
    - {who: mate, words: [sideways, eleven, feet, push], asked: yes, say: '"We could just step it sideways," says {mate}. A turbolaser turns to look. "I mean, a traitor could."'}

villains:
  warden:
    words: {office: the senior warden, smear: yellow chalk, perch: a peaked cap with a yellow band}
  attendant:
    words: {office: the attendant, smear: tomato soup, perch: a cardigan and a flask}
  machine:
    words: {name: Pay Station Three, office: the ticket machine, smear: purple ticket ink, perch: a long flex trailing behind it}

motives:
  oversold:
    words: {reason: having sold them the only season ticket for it and also sold it to two hundred others, note: "If anything stays in 41, that is two hundred refunds"}
  hoard:
    words: {reason: because nine years of stolen small change is under its floor and a walker would go through, note: "Nothing heavy in 41, the floor is all money"}

twists:
  early:
    words: {secret: "The owner of Bay 40 has come early. He is on the ramps, in a cape, and must not be overtaken."}
  full:
    words: {secret: "The car park has never been full. Its FULL sign shares a circuit with the self-destruct."}

truths:
  who:
    clues:
      on-the-clamp: Whoever ordered the clamp left $smear.
      on-camera: The enemy were briefed by a shape with $perch.
      on-the-map: The enemy's map is marked in $smear.
      seen-nightly: Something with $perch visits Bay 41 nightly.
    proved: >-
      It is not just bad luck, or even just parking. $Name, $office, has been sending $enemy up here, and
      will do anything to keep that walker out of Bay 41.
    unproved: The loudspeaker is left on by mistake. It is $name, $office, telling $enemy which ramp to take.
  why:
    clues:
      paperwork: {case: {oversold: Bay 41 has two hundred season tickets., hoard: Nine years of takings never reached the bank.}}
      from-below: {case: {oversold: Everyone circling has been promised Bay 41., hoard: The ceiling under Bay 41 sags and jingles.}}
      small-change: {case: {oversold: Ticket holders are told it is always just taken., hoard: Sacks of coins go up and never come down.}}
      dropped-note: {case: {oversold: A long stay in Bay 41 means two hundred refunds., hoard: Bay 41 will not bear a walker's weight.}}
    proved:
      case:
        oversold: >-
          So that is the racket. Bay 41 has been sold two hundred times, and every buyer keeps circling as
          long as it looks free. Put a walker in it, and they will all stop and ask for their money.
        hoard:
          - when: proved-who
            text: >-
              So that is why it is always free. Bay 41 is a lid. Under it is every coin that has been paid here
              for nine years, and $name, who put them there, knows what a walker weighs.
          - >-
            So that is why it is always free. Bay 41 is a lid. Under it is every coin that has been paid here
            for nine years, and the thief knows what a walker weighs.
    unproved:
      case:
        oversold: Two hundred motorists are waving season tickets, all for Bay 41. Somebody has sold it to every one, and dare not see it filled.
        hoard: A coin rolls out of a crack in Bay 41, and then forty more. Somebody's stolen takings are under there, and a walker would find them.

plan:
  - notes: "$Name clamps the walker, unless they have a permit or whistle."
    first:
      - when: permit-held
        text: A clamp the size of a garden shed crawls up to the walker, reads your permit, and goes off to wait under somebody else.
      - when: clamp-tamed
        text: Somebody whistles for a clamp. It looks at you, and stays where it is.
      - text: There is a clang from Bay 40. Somebody has sent a yellow clamp, the size of a garden shed, and since you did not get a permit it has the walker by the ankle.
        set: clamped
  - notes: "$Name repaints the arrows, which fools those without a route."
    first:
      - when: route-known
        text: A gang of droids is out repainting the arrows, to lead to the crusher. It is as well that you know the way without them.
      - text: A gang of droids is out repainting the arrows. The new ones are very clear, and you think that they lead to the crusher.
        set: arrows-changed
  - notes: "A tow fighter joins the enemy."
    text: >-
      Your datapad plays a little sad tune. The meter has run out. $Name, $office, has been waiting for
      that, and sends for the tow fighter.
    set: tow-coming

scenes:
  eleven-feet:
    slot: opening
    title: Eleven feet
    notes: "The walker must move one bay, the long way round. A permit stops clamps; a cone closes ramps; coins tip the valets."
    goal: Keep Bay 41 free until the ramps open
    text: >-
      {boss?.full} has left a walker in Bay 40 of $target, which is reserved for somebody who breathes
      heavily. It should be in Bay 41. "It is eleven feet," says {boss?}, throwing the keys just short of
      you. "Do not adjust the seat. I cannot imagine how even you could make a war of it."
    also:
      - text: >-
          Then you see the arrow. It is a one-way system, enforced by turbolaser: nine ramps down and nine
          up, opening at five. And Bay 41 is the last space in $place. Three regulars watch you realise it:
          {warden?}, the warden, with yellow chalk; {attendant?}, in the hut, with soup; and Pay Station
          Three, which has turned round on its flex.
      - {when: known warden, text: "{warden?} knows you, and has begun writing already."}
      - {when: again, text: It is the same walker. It has been left across the same line.}
      - say: ['"I can imagine," says {doomsayer}.', '"I''ll drive," says {driver}, and several people update their wills.', "{mate.gripe}"]
    options:
      - do: Queue for a visitor's permit
        command: permit
        hint: Slow, but clamps respect it.
        text: It is valid from the moment that you joined the queue until shortly afterwards. You alter a digit.
        set: permit-held
        tick: time 2
      - do: Borrow a traffic cone
        command: cone
        hint: It confers great authority on the ramps. It is also theft.
        text: Nobody has ever questioned a person carrying a cone. A camera does, but quietly.
        set: cone-held
        effect: {treason: 1}
      - do: Ask for change for the meter
        command: change
        hint: Thirty credits, in coins. Machines like coins.
        text: "{boss?} counts thirty credits into your hand, and looks at each one as it goes."
        set: coins-held
        effect: {credits: 30}
    things:
      bay: {words: [space, line], text: {case: {hoard: "Empty, and lit from above like something holy. It rings slightly underfoot.", else: "Empty, and lit from above like something holy."}}}
      arrow: {words: [turbolaser, sign], text: There is a scorch mark just behind it in the shape of a man who only wanted to nip back.}
    talk:
      - {who: warden, say: '"I''ve started writing it now," says {warden?}.'}
      - {who: attendant, say: '"You can''t leave that there," says {attendant?}. "Or move it."'}

  level-nine:
    slot: hub
    title: Bay 41
    visits:
      - You leave a helmet on a stick in the middle of the bay, and look round for anything else that might help.
      - A speeder slows down, and its driver mouths "Are you going?" You shake your head.
      - From a lower level you hear $sound, and the squeal of something taking a corner.
      - The strip light over the bay has started to flicker. Somebody has drawn a map of the level in oil.
      - The traffic has gone quiet. The old hands say that it is always like this before five.
      - All over $place, people are putting on their coats.

  pound:
    slot: lead
    way: Visit the clamp kennels
    hint: The walker will not get far with one on.
    title: The kennels
    notes: "The clamp's docket bears the culprit's smear. A whistle or key frees the walker; the whistle also thins the enemy."
    text:
      - when: clamped
        text: >-
          The clamps are kept in runs, and throw themselves at the wire as you pass. One run is empty. Its
          order slip has the walker's number on it, and a smear of $smear. On a nail hang a whistle and a
          very large key.
      - >-
          The clamps are kept in runs, and throw themselves at the wire as you pass. The biggest has a slip
          on its gate with the walker's number, and a smear of $smear. On a nail hang a whistle and a very
          large key.
    clue: on-the-clamp
    options:
      - do: Learn to work the whistle
        command: whistle
        hint: It would call yours off, and set the pack on somebody else.
        check: {skill: wildlife, vs: 14}
        success: {text: "{actor finds} the note. Every clamp in $target lets go of what it is holding and sits.", set: clamp-tamed, clear: clamped}
        failure: {text: That is the note for dinner., effect: {who: actor, harm: wounded}}
      - do: Sign for the key
        command: key
        hint: Certain, and slow. The release fee is forty credits.
        text: It fits every clamp in the place. You also get a leaflet, called So You Have Been Clamped, and a day permit.
        set: permit-held
        clear: clamped
        effect: {credits: -40}
        tick: time
    things:
      clamps: {words: [clamp, runs], text: There is a litter of small ones on a bicycle.}
      slip: {words: [order], text: It was made out before the walker was parked.}

  level-four:
    slot: lead
    way: Flag down the motorist who keeps passing
    hint: Somebody must know the way round.
    title: Just popping in
    notes: "A lost motorist has noticed the racket. Learn a short cut, or earn a traffic jam that blocks reinforcements."
    text:
      case:
        oversold: >-
          {circler?} came in six years ago, for a lampshade, and now grows tomatoes on the back seat. You
          jog alongside. There are two hundred of them going round, says {circler?}, and they have a school.
          Each has a season ticket, and is just waiting for a clear run at Bay 41.
        hoard: >-
          {circler?} came in six years ago, for a lampshade, and now grows tomatoes on the back seat. You
          jog alongside. The only bit to avoid, says {circler?}, is on Level Eight, under Bay 41. The
          ceiling hangs down like a hammock, and jingles.
    clue: from-below
    also: {when: known circler, text: '"Oh, it''s you," says {circler?}, and passes you out a tomato.', effect: {heal: yes}}
    options:
      - do: Ride round once and learn the way
        command: ride
        hint: Slow. There is a short cut through the car wash.
        text: You are shown the car wash, the false ramp and the place where the lampshade was lost.
        set: route-known
        clear: arrows-changed
        tick: time
      - do: Work out where the exit is, and tell them
        command: direct
        hint: They would block an aisle for you first, out of gratitude.
        check: {skill: traverse, vs: 14}
        success: {text: "It is behind the sign saying NO EXIT. {circler?} cannot speak, but promises you a traffic jam at five.", set: jam-promised, tie: circler owes you}
        failure: {text: "{actor directs} them to Level Four. They thank you, as they thank everyone.", tick: time}
    things:
      speeder: {words: [tomatoes, seat], text: The left indicator has been on so long that moths have evolved to match.}
      ticket: {words: [fee], text: "The first hour was free."}
    talk:
      - {who: circler, say: '"I don''t even like the lamp now," says {circler?}.'}

  camera-room:
    slot: lead
    way: Get into the camera room
    hint: It works the barriers and the turbolasers, and sees who comes and goes.
    title: For your safety and comfort
    notes: "The tape half shows the culprit. Rest the turbolasers for a short cut, or rig a barrier against the escort."
    text: >-
      Ninety screens show ninety pillars. You wind back last night's tape. At three in the morning,
      several people from $enemy are being shown round Bay 41 like buyers. Their guide keeps behind a pillar,
      but you can make out $perch. There are two switches on the desk, and power for one.
    clue: on-camera
    options:
      - do: Put the turbolasers on a tea break at five
        command: lasers
        hint: You could go the wrong way for a minute. Tampering is treason, if it shows.
        check: {skill: hacking, vs: 14}
        success: {text: "{actor books} it in. On one screen, a turbolaser stretches.", set: lasers-resting}
        failure: {text: All ninety screens show you., effect: {treason: 1}}
      - do: Set the top barrier to drop on the next one through
        command: barrier
        hint: One vehicle fewer at the finish. The Computer likes that barrier.
        text: It rises to its full height and waits there, trembling.
        set: barrier-rigged
        effect: {mood: -1}
    things:
      screens: {words: [screen, tape], text: Number sixty is a picture of a pillar. The camera was stolen.}
      switches: {words: [desk], text: One is worn smooth with spite.}

  cash-office:
    slot: lead
    way: Look in at the cash office
    hint: Somebody there could reserve a bay properly.
    title: Reserved
    notes: "The book shows the racket, and is evidence. Bollards help in the last fight; a sign deters reinforcements."
    text:
      case:
        oversold: >-
          The cashier is out, and has been since the spring. Her book lies open. Bay 39 has one season
          ticket, and Bay 40 has a skull. Bay 41 goes on for eleven pages, all paid in cash, and the latest
          is $enemy. In the corner are a RESERVED sign and a crate of spare bollards.
        hoard: >-
          The cashier is out, and has been since the spring. Her book lies open. In nine years $target has
          taken four million credits in small change, and banked a washer. In the corner are a RESERVED sign
          and a crate of spare bollards.
    clue: paperwork
    options:
      - do: Carry the bollards up and plant them
        command: bollards
        hint: Heavy and slow. They rise when something is over them.
        text: You bed them in across the aisle, and water them.
        set: bollards-set
        tick: time
      - do: Letter the sign for the Emperor's mother
        command: sign
        hint: Few would dare to park there. It had better be neat.
        check: {skill: disguise, vs: 13}
        success: {text: "{actor adds} a little crown. You feel nervous standing near it.", set: sign-up}
        failure: {text: There are not two Ps in Emperor. It is noticed., effect: {treason: 1}}
      - do: Pocket the book
        command: book
        hint: Evidence, for whoever is behind this.
        text: It goes under your breastplate, and adds up against your ribs.
        set: book-held
    things:
      book: {words: [pages, ledger], text: The last entry in the cashier's own hand is "Just going to move my car."}
      crate: {words: [bollards], text: They are asleep.}

  cockpit:
    slot: lead
    way: Climb up and get to know the walker
    hint: The headroom is twenty feet. The walker is twenty-eight.
    title: Do not adjust the seat
    notes: "The dash camera half shows the culprit. Kneeling helps on the ramps; adjusting the forbidden seat helps with parking."
    text: >-
      It smells of travel sweets. The seat has been set for somebody with no legs and a grudge. The dash
      camera has been running all week, and shows the same thing every night: a shape with $perch comes and
      stands by Bay 41, and frets. There is a handbook in the glove box, still in its wrapper.
    clue: seen-nightly
    options:
      - do: Adjust the seat
        command: seat
        hint: You could reach the pedals, and park. You were told not to.
        text: It slides back with a click that {boss?} feels, two miles off. Oh, that is much better.
        set: seat-adjusted
        effect: {treason: 1}
      - do: Find out how to make it kneel
        command: kneel
        hint: For the low ramps. The wrong lever is the ejector.
        check: {skill: vehicles, vs: 13}
        success: {text: It is the setting for meeting royalty. The walker drops nine feet and simpers., set: knees-bent}
        failure: {text: "{actor measures} the headroom personally.", effect: {who: actor, harm: wounded}}
    things:
      handbook: {words: [glove-box, wrapper], text: Chapter one is called Ropes.}
      pedals: {words: [seat, levers], text: "Left, Right and Trample."}

  valets:
    slot: lead
    way: Talk to the valet-parking droids
    hint: They can put anything anywhere, and they gossip.
    title: Not a scratch
    notes: "The valets have revealing orders about Bay 41. Won over, they guide the parking; their wax helps in the last fight."
    text:
      case:
        oversold: >-
          Three droids in waistcoats are taking an admiral's yacht over a jump. They have standing
          instructions about Bay 41, they say. Whenever a ticket holder gets near, they are to nip in, and
          nip out when he has gone by. It keeps hope alive.
        hoard: >-
          Three droids in waistcoats are taking an admiral's yacht over a jump. They never use Bay 41, they
          say. But every night they are tipped a washer to carry a sack of coins up to it and face the
          wall, and the sack comes down empty.
    clue: small-change
    options:
      - do: Tip them to see you in
        command: tip
        when: coins-held
        hint: The meter money. They will wave you into the bay.
        text: They bite each coin, and salute. At five they will be there with table-tennis bats.
        set: valets-waving
        effect: {credits: -30}
      - do: Win their respect on the jump
        command: jump
        hint: Then they will wave you in for nothing.
        check: {skill: vehicles, vs: 15}
        success: {text: "{actor lands} the yacht in a motorcycle bay. They take off their little hats.", set: valets-waving}
        failure: {text: The yacht is now two dinghies., effect: {who: actor, harm: wounded, dirty: yes}}
      - do: Borrow their drum of wax
        command: wax
        hint: For the aisle, where the enemy will brake. Messy.
        text: You buff the last forty yards until you can see their faces in it.
        set: aisle-waxed
        effect: {dirty: yes}
    things:
      yacht: {words: [jump], text: Its owner believes that it is being kept in the shade.}
      droids: {words: [waistcoats], text: Each has a drawer full of other people's mints.}

  stairwell:
    slot: lead
    way: Scout the enemy from the stairwell
    hint: They are mustering on Level Two. Nobody uses the stairs, for a reason.
    title: The stairs
    notes: "The enemy's map bears the culprit's smear. Copy the route, or disable a vehicle and risk a fight."
    text: >-
      You go down seven flights, breathing through your ears. On Level Two an armed skiff belonging to
      $enemy is ticking over, while its crew argue about a map. It has been drawn for them by somebody who
      knows the place, with the route picked out in $smear.
    clue: on-the-map
    options:
      - do: Creep out and let their repulsors down
        command: repulsors
        hint: One vehicle fewer at five. If you are seen, it is a fight.
        check: {skill: sneaking, vs: 14}
        success: {text: "{actor holds} a matchstick in the valve until the speeder behind is lying on the floor.", set: speeder-flat}
        failure: {to: level-two}
      - do: Copy their map through the door
        command: copy
        hint: The true way round. It means staying in the stairwell.
        text: You get it all down. The smell will come out of the armour in time, or the armour out of the smell.
        set: route-known
        clear: arrows-changed
        effect: {dirty: yes}
    things:
      skiff: {words: [speeder, crew], text: It has a sign in the back saying Hostage On Board.}
      stairs: {words: [smell, stairwell], text: There is a puddle on every landing. It has never rained here.}
  level-two:
    title: Is this your vehicle?
    notes: "Caught at the sabotage, they must fight back to the stairs."
    text: The valve makes a long, rude noise. They all turn round.
    fight:
      aim: Get back to the stairs
      foes: [{spend: medium}]
      hold: 2
      ground:
        pillar: {name: a pillar, use: cover, do: everyone behind the pillar, text: It has stopped bigger things than blaster bolts. They have left paint on it.}
        alarm: {name: a parked limousine, use: block, do: brush against the limousine, text: Its alarm has eleven movements. Nobody can think.}
    won: {text: "They have shot their own speeder, which saves you the trouble.", set: speeder-flat}
    fled: {text: You take the stairs three at a time and wish that you had not touched the rail., effect: {dirty: yes}}

  standing-in-it:
    slot: middle
    title: You can't save spaces
    notes: "The enemy comes to stand in the bay. Fleeing leaves squatters; towels on the deckchairs deter reinforcements."
    text: >-
      A party from $enemy has come up on foot, with deckchairs, to stand in Bay 41 until their skiff
      arrives. You are already standing in it. Their leader consults a map, marked in $smear, and says
      that you cannot save spaces. You say that you are not saving it, you are just in it. It goes on from
      there much as wars do.
    say:
      - when: cone-held
        text: >-
          "Don't let them get the cone," says {mate}. "It's on our file as theft, and it's going to close the
          ramps for us at five."
      - when: coins-held
        text: >-
          "We asked for change, when we might have got a permit," says {mate}. "Still, it's the only thirty
          credits that anybody ever got out of this place."
      - when: not cone-held and not coins-held
        text: >-
          "We have a permit!" shouts {mate}. "We queued half the day for it! Even the clamp could see that!"
    clue: on-the-map
    fight:
      aim: Stay in the bay
      foes: [{spend: medium}]
      hold: 3
      ground:
        trolleys: {name: a train of trolleys, use: blast, do: let go of the trolleys, text: "Forty of them, nested, and all pulling to the left."}
        kerb: {name: the next bay's estate car, use: cover, do: everyone behind the estate car, text: Its owner will find a note.}
    won:
      text: They fall back to the lifts, leaving the deckchairs.
      options:
        - do: Set out the deckchairs, with towels on
          command: towels
          hint: No civilised being would move them. It takes a while to find towels.
          text: It is the oldest claim known to law.
          set: sign-up
          tick: time
        - do: Sit in them
          command: sit
          hint: A breather, and first aid.
          text: You watch the strip light go down over Level Nine.
          effect: {who: everyone, heal: yes}
    fled: {text: "You watch from behind a pillar as they unfold the chairs. They will be there at five.", set: squatters}
    things:
      deckchairs: {words: [chairs], text: Military pattern. They take a finger in either direction.}
      map: There is a cross on Bay 41 and a small drawing of you.

  breathing:
    slot: twist
    when: early
    title: He is early
    notes: "The dark lord is coming for Bay 40. Scrub it, or raise doubts about his ticket, to survive the meeting."
    text: >-
      The intercom at the entrance buzzes, and breathes. The owner of Bay 40 has finished strangling
      early. He is in a small black hatchback, he drives at four miles an hour, and nobody has ever
      overtaken him twice. He will reach Level Nine just as you do. Somebody has jammed a note in the
      speaker, in a panic, and it says "$note".
    say: '"He''ll see the oil we''ve dripped," says {mate}. "He''ll sense it."'
    clue: dropped-note
    options:
      - do: Tell him that his ticket needs validating
        command: validate
        hint: It would send him round again later. He can choke by intercom.
        check: {skill: bluff, vs: 15}
        success: {text: There is a long breath. He asks where one does that., set: lord-doubtful}
        failure: {text: He finds your lack of a booth disturbing., effect: {who: actor, harm: wounded}}
      - do: Scrub Bay 40, round the walker's feet
        command: scrub
        hint: Slow and dirty. He need never know that it was used.
        text: You do it with a toothbrush, and leave a mint.
        set: bay-scrubbed
        effect: {dirty: yes}
        tick: time
    things:
      intercom: {words: [speaker], text: It has misted up from the inside.}
      note: Written by somebody who has been up all night.

  spaces-one:
    slot: twist
    when: full
    title: Spaces, 1
    notes: "Filling the last bay will start the self-destruct. Mark the wire, or ready a caravan to push off."
    text: >-
      The big sign says SPACES 1. Beside it is the word FULL, which has never been lit. You open the fuse
      box, idly, and find a note that says "$note". You also find that the builders were one circuit short,
      and that FULL shares a wire with the self-destruct. Bay 40 does not count, being reserved. The moment
      that you park, there will be none.
    say: '"Why has a car park got a self-destruct?" says {mate}. Nobody has ever seen anything without one.'
    clue: dropped-note
    options:
      - do: Follow the wire and mark it
        command: wire
        hint: It cannot be cut until it is live. There are forty, all red.
        check: {skill: demolitions, vs: 14}
        success: {text: "{actor ties} a bootlace round the one that ticks.", set: wire-marked}
        failure: {text: That one was the hand dryer. It has a surprising kick., effect: {who: actor, harm: wounded}}
      - do: Find something parked that could be pushed off the edge
        command: edge
        hint: Slow. It would make a space in a hurry.
        text: In Bay 12 there is a caravan. You let off its brake and wedge it with a sandwich.
        set: caravan-ready
        tick: time
    things:
      sign: {words: [full, spaces], text: The bulbs in FULL still have the shop's labels on.}
      box: {words: [fuse, wires], text: 'A sticker says "Tested", and then, in another pen, "Don''t".'}

  five-o-clock:
    slot: finale
    title: One way
    notes: "Eighteen ramps in a walker too tall for them. Failure wedges it."
    goal: Drive nine miles, and park
    text: >-
      Five o'clock. The ramps open. You climb into $prize, look at Bay 41, which you could spit into, and
      turn the other way. It is down nine ramps, out past $fixture, and up nine more. The headroom is twenty
      feet. The walker is twenty-eight.
    also:
      - {when: clamped, text: "The clamp is still on, and is coming with you. Step, clang. Step, clang."}
      - {when: arrows-changed, text: "You try not to look at the repainted arrows."}
      - {when: clamped or arrows-changed, edge: -1}
    options:
      - do: Take the short cut through the car wash
        when: route-known
        command: shortcut
        hint: You learned the way. It may even clean you.
        check: {skill: traverse, vs: $fair, bonus: 2}
        success: {text: You come out on the ninth level with a hot wax., effect: {who: everyone, dirty: no}, to: aisle}
        failure: {to: wedged}
      - do: Do it kneeling
        when: knees-bent
        command: kneel
        hint: With the lever that you found. Nine miles, like a waiter with a bad back.
        check: {skill: vehicles, vs: $fair, bonus: 2}
        success: {text: "{actor takes} all eighteen ramps in a sort of curtsey.", to: aisle}
        failure: {to: wedged}
      - do: Close the road with your cone
        when: cone-held
        command: cone
        hint: Roadworks may go in any direction.
        check: {skill: intimidation, vs: $fair, bonus: 2}
        success: {text: The turbolasers see the cone and look away. You go once round the level to be polite., to: aisle}
        failure: {text: They have seen that cone before. You go the long way., to: wedged}
      - do: Nip the wrong way round the pillar
        when: lasers-resting
        command: nip
        hint: You booked the turbolasers a tea break.
        check: {skill: sneaking, vs: $fair, bonus: 2}
        success: {text: Forty tons goes by on tiptoe. One of them looks up from its mug too late., to: aisle}
        failure: {text: It was a short break. You go the long way at a run., to: wedged}
      - do: Put your foot down and duck
        command: drive
        hint: Eighteen ramps, each with a sign.
        check: {skill: vehicles, vs: $hard}
        success: {text: You arrive wearing all eighteen signs., to: aisle}
        failure: {to: wedged}
    things:
      ramps: {words: [ramp], text: The walls are every colour that a vehicle has ever been.}
      keys: The fob is a little fluffy planet. Half of it is missing.
  wedged:
    title: Maximum headroom
    notes: "The walker is stuck. Freeing it uses up their second chance at parking."
    set: scraped
    text: >-
      There is a long noise from above, and then a view. You have wedged $prize under a sign giving the
      height of the sign. Behind you a tailback of $locals has begun to sound its horns, in order of rank.
    options:
      - do: Grease it through
        command: grease
        hint: With $muck. Everyone gets some.
        effect: {who: everyone, dirty: yes}
        check: {skill: chemistry, vs: $hard}
        success: {text: It goes through like a pip., to: aisle}
        failure: {text: It slides backwards down all nine ramps., to: on-street}
      - do: Get out and push
        command: push
        hint: Somebody has to stand behind the foot.
        effect: {harm: killed}
        check: {skill: unarmed-combat, vs: $hard, bonus: 1}
        success: {text: "It comes free, and steps back to steady itself. It was worth it.", to: aisle}
        failure: {text: "It kneels down, and will not be spoken to.", to: cubed}
      - {do: Back out and try the street, command: street, hint: It will at least be out of Bay 40., to: on-street}

  aisle:
    title: We saw it first
    notes: "A skiff wants the bay. Exposing the racket blocks reinforcements; blackmailing $name pays."
    text: >-
      Bay 41 comes into view. At the other end of the aisle is an armed skiff belonging to $enemy. $Name,
      $office, is waving it on. For a moment nothing moves. Then, slowly and deliberately, the skiff puts
      its indicator on.
    also:
      - {when: barrier-rigged, text: The barrier that you rigged comes down on its escort like a guillotine., set: escort-gone}
      - {when: speeder-flat and not barrier-rigged, text: "Its escort is still lying on Level Two, where you left it.", set: escort-gone}
      - {when: jam-promised, text: "Behind it, {circler?} stalls across the ramp, as promised. Nobody else is coming up.", set: ramp-shut}
      - {when: sign-up and not ramp-shut, text: The second wave has seen how you marked the bay and does not like to., set: ramp-shut}
    options:
      - do: Whistle up the clamps
        when: clamp-tamed and not escort-gone
        command: whistle
        hint: The whole pack, on their escort.
        text: They come up the ramp in full cry. The speeder is pulled down by Bay 30.
        set: escort-gone
      - do: {case: {oversold: Announce that Bay 41 is free for ticket holders, hoard: Announce what is under Bay 41}}
        when: proved-why or book-held
        command: announce
        hint: On the walker's loudhailer. A crowd would block the ramp, and finish the racket.
        text: {case: {oversold: "Two hundred motorists arrive at the ramp together, compare tickets, and start looking for $name.", hoard: "Every motorist in the place abandons ship on the ramp and comes on with a spoon. $Name makes a noise like a dropped till."}}
        set: [ramp-shut, racket-blown]
      - do: Tell $name that you know, and name your price
        when: proved-who
        command: price
        hint: A hundred credits for your silence, and it is treason. The skiff is past calling off.
        text: It comes in small change, and takes some time.
        set: hushed
        effect: {credits: 100, treason: 1}
      - do: Wave them in
        command: wave
        hint: No fight, and no bay. The walker can go on the street.
        text: They do not even raise a hand.
        to: on-street
      - do: Put your own indicator on
        command: indicate
        hint: So that everyone knows where they stand.
        text: Tick, tock. The squad has never been so united.
        effect: {teamwork: 1}
    to: duel
  duel:
    title: The last space
    notes: "A vehicle fight for the last space. Fleeing means parking on the street."
    first:
      - when: bollards-set or aisle-waxed
        text: They charge, and meet what you prepared for them in the aisle. They arrive sideways, facing the wall.
        fight:
          aim: Take the last space in the car park
          ride: walker
          cover: no
          start: drop
          foes: &traffic [{kind: skiff}, {kind: speeder, when: not escort-gone}, {spend: light, round: 2, when: not ramp-shut or squatters}, {kind: fighter, round: 2, when: tow-coming}]
          hold: 4
          ground: &aisle-ground
            sprinklers: {name: the sprinklers, use: block, do: head-butt the sprinklers, text: Everybody stops to find the wipers.}
            height-bar: {name: a hanging height bar, use: blast, do: swing the height bar, text: It is the first time that it has been the right height for anything.}
        fled: &waved {text: You wave them in. They do not even raise a hand., to: on-street}
      - text: Both engines rise to a scream. It is forty yards, and there is a five-mile-an-hour limit.
        fight:
          aim: Take the last space in the car park
          ride: walker
          cover: no
          foes: *traffic
          hold: 4
          ground: *aisle-ground
        fled: *waved
    to: reversing

  reversing:
    title: Left hand down
    notes: "One roll to park. The valets or the adjusted seat make it easier."
    text:
      case:
        oversold: The aisle is yours. It only remains to reverse into a bay four inches wider than the walker, with two hundred season-ticket holders watching.
        hoard: The aisle is yours. It only remains to reverse into a bay four inches wider than the walker, with a foot on each edge, because the middle is a lid.
    options:
      - do: Follow the valets' bats
        when: valets-waving
        command: bats
        hint: They said that they would see you in.
        check: {skill: assess, vs: $fair, bonus: 2}
        success: &in {text: It goes in like a drawer., to: parked}
        failure: &crooked {text: There is a crunch. You are in Bays 41 and 42 and part of the lift., to: shunt}
      - do: Reverse in, with your feet on the pedals
        when: seat-adjusted
        command: reverse
        hint: This is why you adjusted the seat.
        check: {skill: vehicles, vs: $fair, bonus: 2}
        success: *in
        failure: *crooked
      - do: Hop in backwards, on tiptoe
        command: hop
        hint: Everybody will shout advice.
        check: {skill: agility, vs: $hard}
        success: *in
        failure: *crooked
  shunt:
    first: {when: scraped, text: "After what the ramp did to it, the walker has no more shunts left. It sits down.", to: across-two}
    to: repaint
  repaint:
    title: Over the line
    notes: "One foot is over the line. They can move the line, shoot the foot, or leave it."
    text: One foot is a yard over the line. You can hear a pencil being licked.
    options:
      - do: Move the line
        command: line
        hint: Defacing a car park is treason.
        effect: {treason: 1}
        check: {skill: sleight, vs: $hard}
        success: {text: "{actor peels} it up and {actor:lays} it down again, with a kink.", to: parked}
        failure: {text: It stretches and snaps back., to: across-two}
      - do: Shoot off whatever sticks out
        command: trim
        hint: If it was holding the walker up, that is that.
        check: {skill: blasters, vs: $hard}
        success: {text: It had more toes than it needed., to: parked}
        failure: {text: It was holding the walker up., to: cubed}
      - {do: Walk away from it, command: leave, hint: Near enough., to: across-two}
  parked:
    to: {case: {early: hatchback, full: no-spaces}}

  hatchback:
    title: The owner of Bay 40
    notes: "The dark lord senses that his bay was used. Unless satisfied, he has the walker crushed."
    text: >-
      A small black hatchback comes round the pillar, through the wreckage, at four miles an hour. It
      stops short of Bay 40. The window goes down. "Somebody," he says, "has been parking in my space. A
      presence I have not felt since lunch."
    options:
      - do: Show him how clean it is
        when: bay-scrubbed
        command: clean
        hint: You did it with a toothbrush.
        check: {skill: bootlicking, vs: $fair, bonus: 4}
        success: {text: He finds the mint. He has no way of eating it but seems touched., to: between-the-lines}
        failure: &crushed {text: "He closes one hand, without looking, and the walker goes like a can.", to: cubed}
      - do: Ask if he ever got that ticket validated
        when: lord-doubtful
        command: ticket
        hint: You sowed the doubt by intercom.
        check: {skill: customs, vs: $fair, bonus: 4}
        success: {text: He pats his cape all over. Then he drives off to go round again., to: between-the-lines}
        failure: *crushed
      - do: Say that it was you, personally, on foot
        command: confess
        hint: He will kill you either way. He may leave it at that.
        effect: {harm: killed}
        check: {skill: bluff, vs: $hard, bonus: 1}
        success: {text: '"Apology accepted," he says, and parks on you.', to: between-the-lines}
        failure: *crushed
  no-spaces:
    title: Full
    notes: "The self-destruct starts. They must cut the wire or make a space."
    text: >-
      The sign clicks over to SPACES 0. With a smell of burning dust, FULL lights up. A pleasant voice
      says that $target will self-destruct in thirty seconds, and that the management accepts no
      responsibility.
    options:
      - do: Cut the wire with the bootlace on it
        when: wire-marked
        command: cut
        hint: You marked it earlier.
        check: {skill: demolitions, vs: $fair, bonus: 4}
        success: {text: The sign now says ULL. Nothing is wired to that., to: between-the-lines}
        failure: &bang {text: The pleasant voice says "One.", effect: {who: everyone, harm: wounded}, to: open-air}
      - do: Shoot the sandwich from under the caravan
        when: caravan-ready
        command: caravan
        hint: You left it in Bay 12 with the brake off.
        check: {skill: blasters, vs: $fair, bonus: 4}
        success: {text: It trundles over the edge with its curtains drawn. SPACES 1., to: between-the-lines}
        failure: *bang
      - do: Paint a Bay 42 and a half
        command: paint
        hint: Anywhere. The sign has to believe it.
        check: {skill: hacking, vs: $hard}
        success: {text: It is mostly up a wall. The sign thinks it over and says SPACES 1., to: between-the-lines}
        failure: *bang

  between-the-lines:
    title: Between the lines
    notes: "The walker is parked. Its owner drives it home."
    ending: success
    remember: officers-pet
    text: >-
      What is left of $prize stands in Bay 41, dead straight, as $target burns around it. It has moved eleven
      feet. {boss?} arrives, climbs in and drives home, since it is after five.
    also:
      - {when: seat-adjusted, text: "A message follows, about the seat."}
      - {when: racket-blown, text: "$Name is towed away, and can be collected on payment of a fee. Nobody comes."}
      - {when: racket-blown and warden, tie: warden hates you}
      - {when: racket-blown and attendant, tie: attendant hates you}
      - {when: hushed, text: "The bay is free again, and $name is back in business by six. You have parking for life."}
  across-two:
    title: Near enough
    notes: "It is parked across several bays, and fined."
    ending: partial
    text: >-
      The walker is in Bay 41, among others. It gets a ticket for each, and a note under the wiper from
      $enemy that is more hurt than angry. The fines are stopped out of your pay until the heat death of
      the universe, or Friday fortnight.
  open-air:
    title: Ample parking
    notes: "Only Bay 41 is left standing."
    ending: partial
    text: >-
      When the dust clears, $prize is standing on a pillar of concrete exactly the size of Bay 41. You have
      carried out your orders. There is now a great deal of space all round it, nine floors down, and
      {boss?} would like to know how one gets in.
  on-street:
    title: On-street parking
    notes: "The enemy gets the bay."
    ending: partial
    text: >-
      Bay 41 goes to $enemy. You leave $prize outside, two miles off, on a bend, with its hazard lights
      going and a note saying Back In 5 Mins. It is at least out of Bay 40. In time, birds nest in it.
  cubed:
    title: Removed at the owner's expense
    notes: "The walker comes back as a cube."
    ending: failure
    remember: officers-grudge
    text: >-
      The wardens take $prize away, and return it as a cube with a sun hat on. It would now fit in almost any
      bay. {boss?} walks round it twice, finds the seat, and says that somebody has adjusted it.
    tie: boss hates you
