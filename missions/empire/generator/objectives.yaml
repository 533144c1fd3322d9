# The errands. Each finale needs two rolls at $hard and forgives one failure, at a price.
# An edge lasts for one roll, so every scene that rolls gives `advantage` its edge afresh.

light-bulb:
  words:
    title: [A Dim View, How Many Stormtroopers, Work Order $reference]
    blurb: A light has gone out in $place, and it is a very important light.
    briefing: >-
      A bulb has failed in $target, at the far end of $place. Take $prize there and fit it before the
      inspection. It is the last of its kind. You are not.
    truth: >-
      It is the light that warns of intruders. It burned out through overuse, and until it is changed
      there is officially no sign of $enemy.
    prize: the replacement bulb
    target: [the Main Control Room, the Security Rotunda, the Hall of Vigilance]
    clock: Inspection
    overdue: A fanfare sounds, a long way off, and then somebody walks into a door. The inspection has begun.
  opening:
    title: One bulb, on a cushion
    goal: Change the bulb
    text: >-
      {boss?.full} hands you $prize on a cushion. It is for the intruder warning light in $target, on
      the far side of $place, and must be in before the inspection. "There is no danger," says {boss?}.
      "If there were intruders, the light would be on. I have calculated how many of you it takes, and
      allowed for wastage."
    say: ['"Is it one to hold it and the rest to turn the room?" says {dimwit}.', "{mate.gripe}"]
    options:
      - do: Apply for a ladder
        command: ladder
        hint: It will help at the far end. You must first attend the course.
        text: The course is on the top shelf. You come away with a ladder and a certificate in both directions.
        set: bulb-ladder
        tick: time 2
      - do: Pack the bulb in your helmet
        command: helmet
        hint: It may survive being dropped. Padding a helmet is treason.
        text: You wrap it in a sock and wear it over one ear. You look like someone about to have an idea.
        set: bulb-sock
        effect: {treason: 1}
      - do: Salute and go
        command: salute
        hint: No time lost, and keenness is noticed.
        text: You salute with the hand that is not holding it, on the second attempt.
        effect: {mood: 1}
  finale:
    bulb-dark:
      title: No intruders
      text: >-
        $Target is pitch black. Your helmet lamp finds sleeping bags, a washing line and a rota for the
        washing-up, all belonging to $enemy. You radio it in. Control asks whether the warning light is
        on. You say that it is not. Control says that in that case it cannot think who is shooting at you.
      also: {when: late, text: "The inspectors have left the door open, and more of nobody is coming through it."}
      fight:
        aim: Keep the bulb in one piece
        foes: [{spend: heavy}, {spend: light, round: 2, when: late}]
        hold: 4
      won: {text: "The people who are not there withdraw behind the consoles, to reload."}
      to: bulb-ceiling
    bulb-ceiling:
      title: Thirty feet up
      text: >-
        The socket is in the very middle of the ceiling of $target, where the architect felt that it
        would make a statement. Below it is a floor, and for once nothing below that. You put $prize
        between your teeth and consider the statement.
      also:
        - {when: advantage, text: "Thanks to your trouble on the way, you know where the footholds are.", edge: 1}
        - &behind {when: late, edge: -1}
      options:
        - do: Put up the ladder
          when: bulb-ladder
          command: ladder
          hint: You are qualified.
          check: {skill: maintenance, vs: $hard, bonus: 3}
          success: &bulb-up {text: "You arrive at the ceiling, and get an arm round a pipe.", to: bulb-socket}
          failure: {text: "It is a folding ladder, and it does.", to: bulb-floor}
        - do: Form a pyramid
          command: pyramid
          hint: You go on top. It is a long way down from there.
          check: {skill: agility, vs: $hard}
          success: *bulb-up
          failure: {text: Somebody in the bottom row salutes., effect: {harm: wounded}, to: bulb-floor}
        - do: Turn the gravity down
          command: gravity
          hint: No climbing, but the gravity is somebody else's budget.
          check: {skill: hacking, vs: $hard}
          success: *bulb-up
          failure: {text: It comes back on at twenty-nine feet and sends you the bill., effect: {treason: 1}, to: bulb-floor}
    bulb-floor:
      title: Back where you started
      set: bulb-slipped
      text: >-
        You are lying on the floor of $target. A moment later $prize lands on your stomach, unharmed,
        having been built to a higher standard. There are two ways left of getting up there, and the
        handbook has a drawing of each with a line through it.
      also: &helped [{when: advantage, edge: 1}]
      options:
        - do: Sit on a small explosion
          command: explosion
          hint: It will hurt even if it works.
          effect: {harm: wounded, dirty: yes}
          check: {skill: demolitions, vs: $hard}
          success: {text: "{actor gets} the dose right. You stick in the ceiling up to the shoulder.", to: bulb-socket}
          failure: {text: You pass the socket at some speed. The bulb stays behind as a fine glitter., to: bulb-broken}
        - do: Order the intruders to lift you
          command: lift
          hint: You will have to admit that they exist, which is defeatism.
          effect: {treason: 2}
          check: {skill: intimidation, vs: $hard}
          success: {text: They are sick of the dark too. It is a much better pyramid than yours., to: bulb-socket}
          failure: {text: "They ask to hold the bulb while you climb. You hear it being held, hard.", to: bulb-broken}
    bulb-socket:
      title: Lefty loosey
      text: >-
        The socket has a screw fitting. You look at $prize, which has a bayonet fitting, and actual
        bayonets. They were ordered by two departments that have not spoken since the Republic. The
        socket is also live, and carries all the power in $place on its way to somewhere else.
      also: *helped
      options:
        - do: Make an adapter
          command: adapter
          hint: From a ration tin. Your thumb will be part of the circuit.
          check: {skill: maintenance, vs: $hard}
          success: {to: bulb-lit}
          failure: {text: "For a moment you are the warning light.", effect: {harm: killed}}
        - do: Glue it in
          command: glue
          hint: Breakfast sets hard and conducts. It also drips.
          effect: {dirty: yes}
          check: {skill: chemistry, vs: $hard}
          success: {to: bulb-lit}
          failure: {text: "It holds, nearly. The bulb hangs by a thread of breakfast."}
        - do: Hit it until it fits
          command: thump
          hint: The approved method. If it fails, it fails for good.
          check: {skill: unarmed-combat, vs: $hard, bonus: 2}
          success: {to: bulb-lit}
          failure: {text: It makes a lovely sound., to: bulb-broken}
      to: bulb-contact
    bulb-contact:
      title: A loose connection
      first: {when: bulb-slipped and not bulb-sock, text: "It has been dropped once already, and will stand no more fiddling.", to: bulb-flickering}
      text: >-
        There is a gap of one inch between $prize and the current. Each time it sparks you get a
        glimpse of $target, and of $enemy a little closer, like a party game.
      also: *helped
      options:
        - do: Bridge it with your datapad
          when: datapad
          command: bridge
          hint: You will be charged for it. So will the datapad.
          effect: {lose: datapad}
          check: {skill: hacking, vs: $hard}
          success: {to: bulb-lit}
          failure: {to: bulb-flickering}
        - do: Bridge it with a finger
          command: finger
          hint: It stays there. The next you can collect the credit.
          effect: {harm: killed}
          check: {skill: survival, vs: $hard}
          success: {to: bulb-lit}
          failure: {to: bulb-flickering}
        - {do: Call that fitted, command: fitted, hint: "Half a job, at no further cost.", to: bulb-flickering}
    bulb-lit:
      title: Let there be
      ending: success
      remember: officers-pet
      text: >-
        It comes on, a rich red. Sirens sound all over $place, and four hundred troopers arrive to
        remove $enemy. Control notes that there were no intruders until you changed the bulb. The
        inspectors recommend that, to prevent a recurrence, it be taken out again on Monday.
    bulb-flickering:
      title: On and off
      ending: partial
      text: >-
        It flickers. There are now intruders in $target about twice a second, and the garrison spends
        the evening running in and strolling out. Averaged over the shift, $place is found to be half
        invaded, which is within tolerance.
    bulb-broken:
      title: All clear
      ending: failure
      text: >-
        The light stays off. The inspectors feel their way round $target, are handed a cup of tea by
        $enemy, and award it the top grade for security. The only fault that they can find is some broken
        glass, with your number on it.

leaving-card:
  words:
    title: [Sorry You're Leaving, All the Best, One More Signature]
    blurb: Everybody in $place has signed the Admiral's leaving card. Nobody has told the Admiral.
    briefing: >-
      Admiral $admiral is leaving, but does not know it. Take $prize to $target and see that he goes,
      before the cake is cut.
    truth: >-
      He cannot be dismissed without his own signature, and has hired $enemy to keep paper away from
      him. But he has never in his life read anything that he signed.
    prize: the leaving card
    admiral: [Thrupp, Ormolu, Gantry-Voss, Pellow]
    target: [the Admiral's private suite, the executive bunker, the corner office]
    clock: Cake
    overdue: From far away comes a thin cheer. They have cut the cake, and the Admiral will have smelled it.
  opening:
    title: It's going round
    goal: Get the card signed
    text: >-
      {boss?.full} shuts the door and shows you $prize. It has a sad bantha on it, and nine thousand
      signatures. "Admiral $admiral is leaving us today. He has not been told. The last three people who
      told him have left us." It needs only the approval of the senior officer in $place, who is in
      $target, and is Admiral $admiral. With it comes the collection, in an envelope.
    say: ['"I put that he was like a father to me," says {toady}. "Twice."', '"I only put my number," says {mate}. "We weren''t close."']
    options:
      - do: Take the envelope round again
        command: collect
        hint: Slow, but a decent present opens doors.
        text: People give generously when they hear that he is really going. You buy a carriage clock.
        set: card-present
        tick: time 2
      - do: Look after the envelope
        command: pocket
        hint: Eighty credits, and somebody has counted them.
        text: You leave him the two buttons and the foreign coin.
        effect: {credits: 80, treason: 1}
      - do: Read what people have put
        command: messages
        hint: A little time, and a warm feeling of common purpose.
        text: Read downwards, the first letters spell something. The whole squad feels closer for it.
        effect: {teamwork: 2}
        tick: time
  finale:
    card-secretary:
      title: Is he expecting you?
      text: >-
        Outside $target sits a secretary droid with a shredder where its lap should be. It has kept all
        news from the Admiral for six years, including two defeats and a grandchild. It looks at $prize,
        which is a yard high and which you are holding behind your back.
      also:
        - {when: advantage, text: What you found out on the way includes the name of the droid's first owner., edge: 1}
        - {when: remembered droid-friend, text: "It has heard of you from a friend, and slows the shredder.", edge: 1}
      options:
        - do: Deliver the carriage clock
          when: card-present
          command: present
          hint: Presents are always let in. The card is just the label.
          check: {skill: bootlicking, vs: $hard, bonus: 3}
          success: &card-in {text: The droid presses a buzzer. Unfortunately it presses the other one as well., to: card-minders}
          failure: {text: "It hears ticking, and shreds the clock.", to: card-waiting}
        - do: Put yourselves in the diary
          command: diary
          hint: Its diary is in the back of its head, and it bites.
          check: {skill: droids, vs: $hard}
          success: *card-in
          failure: {text: "You get an appointment, with the shredder.", effect: {harm: wounded}, to: card-waiting}
        - do: Dress the card as an officer
          command: dress
          hint: It needs only a cap. Impersonating an officer is treason, if noticed.
          check: {skill: disguise, vs: $hard}
          success: *card-in
          failure: {text: "It asks the Commander a question, and the Commander plays a tune.", effect: {treason: 1}, to: card-waiting}
    card-waiting:
      title: Take a seat
      set: card-warned
      text: >-
        You are shown to the waiting area, where a courier is sitting under a cobweb with news of the
        Clone Wars. The droid has told the Admiral that something is up. The only other ways into
        $target are a dumb waiter full of $muck and a ledge.
      also: *helped
      options:
        - do: Go up with the lunch things
          command: waiter
          hint: Everyone will be filthy.
          effect: {who: everyone, dirty: yes}
          check: {skill: hide, vs: $hard}
          success: {text: "You arrive under a silver cover, and somebody lifts it.", to: card-minders}
          failure: {text: "The card sticks out. Behind you, the shredder changes gear.", to: card-shredded}
        - do: Edge along the ledge
          command: ledge
          hint: The card will act as a sail. Expect to fall at least once.
          effect: {hit: long-drop}
          check: {skill: sneaking, vs: $hard}
          success: {text: "{actor gets} the card in at the window, and a shout goes up.", to: card-minders}
          failure: {text: "The card blows in at the wrong window, into a lap.", to: card-shredded}
    card-minders:
      title: No cards, no flowers
      text: >-
        The Admiral no longer trusts his own staff, and has put $enemy on a retainer. The orders are to
        let in assassins if need be, but no stationery. You have got as far as the carpet of $target
        when somebody shouts, "Envelope!"
      fight:
        aim: Get the card across the carpet
        foes: [{spend: heavy}, {spend: light, round: 2, when: late}]
        hold: 4
      won: {text: "You reach the desk. The card has been hit twice, but only in Accounts."}
      to: card-desk
    card-desk:
      title: Just here, sir
      text: >-
        Admiral $admiral has not looked up. He is signing things, left to right, one a second, as he has
        for forty years, and you notice that his eyes are shut. A moon is condemned. A sandwich is
        promoted. All you need do is get $prize under the pen without breaking the rhythm.
      also: [{when: advantage, edge: 1}, *behind]
      options:
        - do: Slide it into the pile
          command: slide
          hint: Between two death warrants. Mind which one you lean on.
          check: {skill: sleight, vs: $hard}
          success: {to: card-signed}
          failure: {text: He signs your hand. It was on a death warrant., effect: {harm: killed}}
        - do: Say it's for someone he hates
          command: someone
          hint: That is everyone. But he may ask who.
          check: {skill: bluff, vs: $hard}
          success: {to: card-signed}
          failure: {text: "He asks who. {actor panics}, and names the Emperor.", effect: {treason: 1}}
        - do: Sign it for him and back away
          command: forge
          hint: No risk now, and it will not stand up for long.
          to: card-forged
      to: card-eyes
    card-eyes:
      title: He opens his eyes
      text: >-
        The pen stops. For the first time since he came to $place, the Admiral looks at a document. He
        studies the bantha on $prize. "Who is leaving?" he says, and his other hand moves to the lever
        that works the floor.
      also: *helped
      first: {when: card-warned, text: '"I was warned about you," he says, and rings for the droid.', to: card-shredded}
      options:
        - do: '"I am, sir," and prove it'
          command: volunteer
          hint: By way of the floor. Somebody else can hold the card.
          effect: {harm: killed}
          check: {skill: bootlicking, vs: $hard}
          success: {text: He is touched by the length of the scream., to: card-signed}
          failure: {text: "He says that he never signs for other ranks. On the way out, you do it for him.", to: card-forged}
        - do: Tell him that it's {boss?}
          command: blame
          hint: Word will get back.
          effect: {treason: 2}
          remember: officers-grudge
          check: {skill: assess, vs: $hard}
          success: {text: You have judged it well. He says that it is not before time., to: card-signed}
          failure: {text: "He turns it over, and finds his own name, in glitter.", to: card-shredded}
    card-signed:
      title: Never liked him
      ending: success
      text: >-
        He writes, "Good riddance, whoever you are. Should have gone years ago," and signs. That makes it
        a direct order. You close $prize, turn it round and hand it to him. He reads it for a long
        time. "Well, I can't argue with $admiral," he says, and fetches his coat.
    card-forged:
      title: Gone in principle
      ending: partial
      text: >-
        The signature is good enough for Payroll but not for the Admiral. He stays on in $target,
        unpaid, giving orders to a telephone that has been cut off. His replacement works from the
        corridor. It is agreed that $place has never been better run.
    card-shredded:
      title: Staying on
      ending: failure
      remember: officers-grudge
      text: >-
        The droid shreds $prize, and the Admiral has it glued together again. He now has a list of nine
        thousand people who are glad that he is going, in their own handwriting. He signs on for ten more
        years in $place, so as to get round everybody.

parking-space:
  words:
    title: [Permit Holders Only, The Next Bay Along, Penalty Notice $reference]
    blurb: An officer's walker is in the wrong parking bay. The right one is eleven feet away.
    briefing: >-
      Go to $target and move $prize from Bay 40 to Bay 41 before the meter runs out. Observe all signs.
    truth: >-
      The car park is one-way, so the next bay is nine miles off. It is also the last free space in
      $place, and has been promised to $enemy.
    prize: the badly parked walker
    target: [the officers' multi-storey, the long-stay vehicle deck]
    clock: Meter
    overdue: Your datapad plays a little sad tune. The meter has run out, and the wardens have been released.
  opening:
    title: Eleven feet
    goal: Move the walker one bay
    text: >-
      {boss?.full} has left a walker in Bay 40 of $target, which is reserved for somebody who breathes
      heavily. It should be in Bay 41. "It is eleven feet," says {boss?}, throwing the keys just short of
      you. "Cross $place, move $prize, and do not adjust the seat. I cannot imagine how even you could
      make a war of it."
    say: ['"I can," says {doomsayer}.', '"I''ll drive," says {driver}, and several people update their wills.', "{mate.gripe}"]
    options:
      - do: Queue for a visitor's permit
        command: permit
        hint: Slow, but clamps respect it.
        text: It is valid from the moment that you joined the queue until shortly afterwards. You alter a digit.
        set: parking-permit
        tick: time 2
      - do: Borrow a traffic cone
        command: cone
        hint: It confers great authority. It is also theft.
        text: Nobody has ever questioned a person carrying a cone. A camera does, but quietly.
        set: parking-cone
        effect: {treason: 1}
      - do: Ask for change for the meter
        command: change
        hint: You could keep it, and hurry.
        text: "{boss?} counts thirty credits into your hand, and looks at each one as it goes."
        effect: {credits: 30}
  finale:
    parking-clamp:
      title: Bay 40
      text: >-
        You find $prize on the ninth level of $target, straddling a line, with a sun hat on the parcel
        shelf. Bay 41 is right beside it, empty, and lit from above like something holy. There is a
        yellow clamp on the walker's left ankle, the size of a garden shed.
      also:
        - {when: advantage, text: "You know a thing or two about this place by now, including who makes the clamps.", edge: 1}
        - *behind
      options:
        - do: Show the clamp your permit
          when: parking-permit
          command: permit
          hint: It reads slowly, and checks the digits.
          check: {skill: customs, vs: $hard, bonus: 3}
          success: &parking-free {text: "The clamp lets go, and crawls off to wait under somebody else.", to: parking-arrows}
          failure: &parking-limp {text: The clamp tightens. You will have to take it with you., set: parking-scraped, to: parking-arrows}
        - do: Pick the lock
          command: pick
          hint: It is a clean job, from inside the jaws.
          check: {skill: sleight, vs: $hard}
          success: *parking-free
          failure: {text: "The clamp shuts another notch, on you. It is coming along.", effect: {harm: wounded}, set: parking-scraped, to: parking-arrows}
        - do: Blow it off
          command: blow
          hint: Sooty, whatever happens.
          effect: {dirty: yes}
          check: {skill: demolitions, vs: $hard}
          success: *parking-free
          failure: *parking-limp
    parking-arrows:
      title: One way
      text: >-
        You climb in, adjust the seat, and see the arrow painted on the floor. It points away from Bay
        41. $Target is a one-way system, enforced by turbolaser, and the way to the next bay is down
        nine ramps, out past $fixture, and up nine more. The headroom is twenty feet. The walker is
        twenty-eight.
      also: *helped
      options:
        - do: Do it with the knees bent
          command: crouch
          hint: Nine miles, like a waiter with a bad back.
          check: {skill: vehicles, vs: $hard}
          success: {text: "{actor takes} all eighteen ramps in a sort of curtsey."}
          failure: &parking-stuck {to: parking-wedged}
        - do: Find a short cut
          command: shortcut
          hint: There is a car wash that is not on the signs. It may clean you.
          check: {skill: traverse, vs: $hard}
          success: {text: You come out on the ninth level with a hot wax., effect: {dirty: no}}
          failure: *parking-stuck
        - do: Close the road with your cone
          when: parking-cone
          command: cone
          hint: Roadworks may go in any direction.
          check: {skill: intimidation, vs: $hard, bonus: 3}
          success: {text: The turbolasers see the cone and look away.}
          failure: *parking-stuck
      to: parking-round
    parking-round:
      first: {when: parking-scraped, to: parking-barrier}
      to: parking-duel
    parking-wedged:
      title: Maximum headroom
      text: >-
        There is a long noise from above, and then a view. You have wedged $prize under a sign giving
        the height of the sign. Behind you a tailback of $locals has begun to sound its horns, in order
        of rank.
      also: *helped
      first: {when: parking-scraped, text: "The clamp, feeling that it has stopped, digs in for good.", to: parking-crushed}
      options:
        - do: Grease it through
          command: grease
          hint: With $muck. Everyone gets some.
          effect: {who: everyone, dirty: yes}
          check: {skill: chemistry, vs: $hard}
          success: {text: It goes through like a pip., to: parking-duel}
          failure: {text: It slides backwards down all nine ramps., to: parking-street}
        - do: Get out and push
          command: push
          hint: Somebody has to stand behind the foot.
          effect: {harm: killed}
          check: {skill: unarmed-combat, vs: $hard}
          success: {text: "It comes free, and steps back to steady itself. It was worth it.", to: parking-duel}
          failure: {text: "It kneels down, and will not be spoken to.", to: parking-crushed}
    parking-barrier:
      title: The attendant
      text: >-
        At the top of the last ramp an attendant comes out of his hut. He has heard $prize coming for
        some time, going step, clang, step, clang. That clamp is the property of $target, he says, and
        you have taken it for a drive.
      also: *helped
      options:
        - do: Say that you are returning it
          command: returning
          hint: He will need your number for the receipt.
          effect: {treason: 1}
          check: {skill: bluff, vs: $hard}
          success: {text: "He had been so worried. He unlocks it, and carries it indoors.", to: parking-duel}
          failure: {text: "He points, with his whole arm, at the exit.", to: parking-street}
        - do: Kick it off at his hut
          command: kick
          hint: You will be charged for the hut.
          effect: {credits: -50}
          check: {skill: thrown, vs: $hard}
          success: {text: The clamp and the hut leave together., to: parking-duel}
          failure: {text: The leg goes too., to: parking-crushed}
    parking-duel:
      title: We saw it first
      text: >-
        Bay 41 comes into view, still empty. At the other end of the aisle is an armed skiff belonging to
        $enemy, with a speeder behind it. It has been circling $target since Tuesday. For a moment
        nothing moves. Then, slowly and deliberately, the skiff puts its indicator on.
      fight:
        aim: Take the last space in the car park
        ride: walker
        cover: no
        foes: [{kind: skiff}, {kind: speeder}, {kind: fighter, round: 2}, {kind: speeder, round: 2, when: late}]
        hold: 5
      won: {to: parking-parked}
      fled: {text: You wave them in. They do not even raise a hand., to: parking-street}
    parking-parked:
      title: Between the lines
      ending: success
      remember: officers-pet
      text: >-
        You put what is left of $prize into Bay 41, dead straight, as $target burns around it. It has
        moved eleven feet. {boss?} arrives, climbs in and drives home, since it is five o'clock. A
        message follows, about the seat.
    parking-street:
      title: On-street parking
      ending: partial
      text: >-
        Bay 41 goes to $enemy. You leave $prize outside, two miles off, on a bend, with its hazard lights
        going and a note saying Back In 5 Mins. It is at least out of Bay 40. In time, birds nest in it.
    parking-crushed:
      title: Removed at the owner's expense
      ending: failure
      remember: officers-grudge
      text: >-
        The wardens of $target take $prize away, and return it as a cube with a sun hat on. They leave it
        where they found it, in Bay 40. Somebody in a cape is standing there with his indicator on,
        breathing.

fire-drill:
  words:
    title: [This Is Only a Drill, Weather Permitting, Exercise $reference]
    blurb: The annual fire drill in $place cannot go ahead, because of a fire.
    briefing: >-
      The fire drill is to be held in $target, where there is a fire. It has not booked. Remove $prize
      so that the drill can start on time.
    truth: >-
      The fire was lit by $enemy three weeks ago, and nobody may raise the alarm, which is reserved for
      the drill.
    prize: the unscheduled fire
    target: [the Carbon Paper Store, the Health and Safety Suite, the Grand Assembly Point]
    clock: Drill
    overdue: It is time for the drill. Everyone stands by to be surprised, and the smoke gets a good deal thicker.
  opening:
    title: A clash of bookings
    goal: Put out the fire before the drill
    text: >-
      "The annual fire drill is at three," says {boss?.full}, through a light haze. "It is in $target.
      Unfortunately that room is on fire." The fire brigade cannot attend, as they are needed for the
      drill. Nor may you sound the alarm, which would spoil the surprise for all of $place. You are to go
      and ask $prize to be somewhere else.
    say: ['"Has it filled anything in?" says {stickler}. "The room," says {boss?}.', '"At least we''ll be warm," says {optimist}.', "{mate.gripe}"]
    options:
      - do: Sign out an extinguisher
        command: extinguisher
        hint: Slow. They are kept locked up, in case of fire.
        text: The key is behind glass, to be broken with the extinguisher. It takes a while, but you get one.
        set: drill-foam
        tick: time 2
      - do: Take the marshal's tabard
        command: tabard
        hint: People obey it. It is not yours.
        text: It is yellow, and highly flammable. You feel the power go to your head.
        set: drill-tabard
        effect: {treason: 1}
      - do: Walk, do not run
        command: walk
        hint: Exactly what the poster says. The Computer likes that.
        text: You proceed in an orderly fashion towards the nearest fire.
        effect: {mood: 1}
  finale:
    drill-door:
      title: Keep shut
      text: >-
        The door of $target is glowing. In front of it, with toasting forks, you find $enemy. This fire
        was meant as a devastating blow against the Empire, and they have been feeding it for three weeks
        in the hope that somebody would notice. They are almost pleased to see you.
      fight:
        aim: Reach the fire
        foes: [{spend: heavy}, {spend: light, round: 2, when: late}]
        hold: 4
      won:
        text: >-
          Inside, a poster is curling on the wall. A fire needs fuel, air and heat, it says. Taking
          away any one would put it out, but in the Empire everything must be done in duplicate.
      to: drill-fuel
    drill-fuel:
      title: Fuel
      text: >-
        What $prize is living on is paper. Every safety assessment ever made of $place is stored here,
        each finding no risk, and a chute in the ceiling is delivering more. The latest are about the
        smell of smoke.
      also:
        - {when: advantage, text: You came here knowing how the room is laid out. It helps., edge: 1}
        - *behind
      options:
        - do: Classify the paperwork
          command: classify
          hint: The fire has no clearance. Then again, nor have you.
          check: {skill: customs, vs: $hard}
          success: &drill-starved {text: "The chute stops. The fire picks at a stapler, without appetite.", set: drill-one}
          failure: {text: "Your request comes down the chute, in triplicate.", effect: {treason: 1}}
        - do: Shoot the chute shut
          command: chute
          hint: You will have to stand under it.
          check: {skill: blasters, vs: $hard}
          success: *drill-starved
          failure: {text: It is now a much wider chute., effect: {harm: wounded}}
        - do: Marshal the clerks upstairs
          when: drill-tabard
          command: marshal
          hint: Shout up the chute. They can hear the tabard.
          check: {skill: intimidation, vs: $hard, bonus: 3}
          success: *drill-starved
          failure: {text: They send down a complaint about your tone. It burns beautifully.}
      to: drill-air
    drill-air:
      title: Air
      text: >-
        The air conditioning in $target has noticed that the room is warm, and is helping, with a gale.
        The control is inside a locked plastic box, so that staff cannot fiddle with it. It is the
        best-defended object in $place.
      also: *helped
      options:
        - do: Get into the thermostat
          command: thermostat
          hint: People have been shot for less.
          check: {skill: hacking, vs: $hard}
          success: &drill-choked
            text: The gale drops. The flames look round for it.
            first: [{when: drill-one, to: drill-held}, {set: drill-one}]
          failure: {text: "It goes to the setting for summer, and tells on you.", effect: {treason: 1}}
        - do: Block the vent with {mate}
          command: vent
          hint: It is a matter of aim. {mate} will not enjoy it either way.
          effect: {who: mate, harm: wounded}
          check: {skill: thrown, vs: $hard}
          success: *drill-choked
          failure: {text: "{mate} goes round the system and comes back warmer."}
        - do: Use the extinguisher
          when: drill-foam
          command: foam
          hint: On the vent. The label says Not For Use On Fire.
          check: {skill: exotic, vs: $hard, bonus: 3}
          success: *drill-choked
          failure: {text: The gale returns the foam to you., effect: {dirty: yes}}
      to: drill-heat
    drill-heat:
      title: Heat
      text: >-
        That leaves the heat, of which there is plenty. Above $prize runs the main drain of $place,
        sweating $muck, with a stopcock in the middle of the flames. Your armour has started to smell
        like a new toy left on a stove.
      also:
        - {when: advantage, edge: 1}
        - {when: remembered compactor-friend, text: "Something in the drain knows your voice, and starts pushing.", edge: 1}
      options:
        - do: Walk in and turn the stopcock
          command: stopcock
          hint: One way or the other, you will be needing a clone.
          effect: {harm: killed}
          check: {skill: survival, vs: $hard}
          success: &drill-doused
            text: The drain lets go. There is a hiss that is heard on other planets.
            first: [{when: drill-one, to: drill-held}, {to: drill-smoulder}]
          failure: &drill-roars
            text: Whatever is in that drain turns out to burn.
            first: [{when: drill-one, to: drill-smoulder}, {to: drill-promoted}]
        - do: Burst the drain from here
          command: burst
          hint: Everyone will be covered, and it is sabotage.
          effect: [{who: everyone, dirty: yes}, {treason: 1}]
          check: {skill: demolitions, vs: $hard}
          success: *drill-doused
          failure: *drill-roars
        - do: Book the room in the fire's name
          command: book
          hint: No more burns, and no drill in here today.
          to: drill-booked
    drill-held:
      title: For realism
      ending: success
      remember: officers-pet
      text: >-
        The last flame goes out. The fire marshal arrives, looks round the wet black shell of $target,
        and says that it is not very convincing. He takes out a can and a box of matches, and lights a
        proper one. All of $place is out in four minutes, which is a record.
    drill-smoulder:
      title: Reduced hours
      ending: partial
      text: >-
        You have not put out $prize, but it agrees to go part-time, and keeps to one corner of $target.
        The drill is held round it. Staff are asked to imagine a fire, and not to look at the fire.
    drill-booked:
      title: Engaged
      ending: partial
      text: >-
        The fire now has $target until the end of the quarter, with tea and biscuits at eleven. It is
        therefore a scheduled fire, and no longer a fault. The drill is moved to the fuel store on the
        other side of $place.
    drill-promoted:
      title: Rapid advancement
      ending: failure
      text: >-
        The drill is cancelled. By evening $prize has taken over six departments, cut their costs to
        nothing and cleared the backlog. It is made Deputy Governor of $place. You report to it on Monday.

library-book:
  words:
    title: [Overdue, Quiet Please, Final Reminder $reference]
    blurb: The secret plans of $place are nineteen years overdue at the library.
    briefing: >-
      Return $prize to $target before closing time. It shows every weakness of $place, and must on no
      account fall into the hands of $enemy.
    truth: The next reservation on it is held by $enemy, perfectly properly.
    prize: the overdue book
    target: [the garrison lending library, the Imperial Reading Room]
    clock: Closing time
    overdue: Far off, somebody flicks the lights twice. The library is closing, and the librarian has her coat on.
  opening:
    title: Nineteen years
    goal: Return the book
    text: >-
      {boss?.full} lifts one corner of the desk and has you pull out what was under the leg. It is called
      Every Weak Point of $place, With Maps. It was due back nineteen years ago, and the fine now exceeds
      the cost of the Navy. "Take it to $target before they close. If it falls into the hands of $enemy, we
      are all dead. And do not mention my name."
    say: ['"Don''t tell me how it ends," says {dimwit}.', '"I know how it ends," says {doomsayer}.', "{mate.gripe}"]
    options:
      - do: Rub out the scribbles first
        command: erase
        hint: Slow, but she is certain to look.
        text: Somebody has drawn a little explosion on every page, so that it moves when you flick them.
        set: book-clean
        tick: time 2
      - do: Read the chapter on the library
        command: chapter
        hint: Useful, and far above your clearance.
        text: Its weak point is the date stamp, which can be turned back by hand.
        set: book-stamp
        effect: {treason: 2}
      - do: Put it down your breastplate
        command: breastplate
        hint: No time lost, and nine hundred pages of confidence.
        text: It is the first thing that you have been issued that might stop a shot.
        edge: 1
  finale:
    book-stacks:
      title: Silence
      text: >-
        The way to the desk of $target lies through Military History, and so does an ambush by $enemy.
        Both sides raise their weapons. Both sides look at the librarian, a small grey woman who once
        shushed the Emperor. Then everybody puts a sock over the muzzle, and it begins, in whispers.
      options:
        - do: Fight, quietly
          command: whisper
          hint: A longer fight, but she will think well of you.
          fight:
            aim: Keep the book, and your voices down
            foes: [{spend: heavy}, {spend: light, round: 2, when: late}]
            hold: 5
          won: {text: "The wounded mouth their screams. The librarian nods, very slightly.", edge: 1}
        - do: Push a bookcase on them
          command: bookcase
          hint: A short fight and the first shot. She will hear.
          fight:
            aim: Get past before they dig themselves out
            start: drop
            foes: [{spend: medium}, {spend: light, round: 2, when: late}]
            hold: 3
          won: {text: "The last bookcase goes over somewhere in Poetry. She has taken off her glasses.", edge: -1}
      to: book-fine
    book-fine:
      title: The fine
      text: >-
        She opens $prize at the date label and does a sum, which takes both sides of the paper. It comes
        to eleven billion and four credits. She cannot accept the book until it is paid. The only
        sound in $target is a small dish being pushed towards you.
      also:
        - {when: advantage, text: What you picked up on the way here is about to be useful., edge: 1}
        - *behind
      options:
        - do: Turn back her date stamp
          when: book-stamp
          command: stamp
          hint: Nineteen clicks, under cover of a cough.
          check: {skill: sleight, vs: $hard, bonus: 3}
          success: {text: "It is due tomorrow. She looks at her hands, and wonders where the time went.", to: book-condition}
          failure: {text: She stamps your finger. It is due back in three weeks., to: book-suspended}
        - do: Find an exemption
          command: exemption
          hint: She wrote the by-laws, and likes them quoted exactly.
          check: {skill: customs, vs: $hard}
          success: {text: "Fines lapse on the borrower's death. {actor shows} her your file, and she ends up owing you.", effect: {credits: 10}, to: book-condition}
          failure: {text: That by-law is about guide dogs., to: book-suspended}
        - do: Say it was on the shelf all along
          command: shelf
          hint: Accusing a librarian is a grave step.
          check: {skill: bluff, vs: $hard}
          success: {text: "She goes white, and says that there will be an inquiry.", to: book-condition}
          failure: {text: She points to the print of the desk leg., effect: {treason: 1}, to: book-suspended}
    book-suspended:
      title: Other ways to pay
      set: book-marked
      text: >-
        She takes out a red pencil. In cases of hardship, she says, $target will consider payment in
        kind, once. Otherwise you may take $prize away with you and go on owing, and so may your clones,
        and theirs.
      also: *helped
      options:
        - do: Leave your body to the library
          command: donate
          hint: They are short of a skeleton for Anatomy. Today.
          effect: {harm: killed}
          check: {skill: medical, vs: $hard}
          success: {text: "{actor labels} the parts, and she writes off the fine.", to: book-condition}
          failure: {text: She finds it foxed and incomplete., to: book-barred}
        - do: Name the real borrower
          command: borrower
          hint: You were told not to. It has to be done with real relish.
          remember: officers-grudge
          effect: {treason: 1}
          check: {skill: bootlicking, vs: $hard}
          success: {text: "She transfers the debt. Far away, {boss?} is declined for a sandwich.", to: book-condition}
          failure: {text: She does not care for tell-tales., to: book-barred}
        - {do: Renew it instead, command: renew, hint: "Safe, and only puts things off.", to: book-renewed}
    book-condition:
      title: The condition of the item
      text: >-
        Now she turns the pages of $prize, one at a time, under a lamp. She passes a scorch, a bite and
        some $muck. She is nearing page 612, the fold-out map of the exhaust ports, which you have just
        noticed stuck to your boot.
      also: [{when: advantage, edge: 1}, {when: book-clean, text: She can find no scribbles. It has put her off her stroke., edge: 2}]
      options:
        - do: Mend it while she blinks
          command: mend
          hint: She blinks about once a chapter.
          check: {skill: maintenance, vs: $hard}
          success: {to: book-returned}
          failure: {text: "It goes in upside down, with the boot."}
        - do: Draw her eye elsewhere
          command: distract
          hint: Somebody in here must be eating. If not, you have cried wolf.
          check: {skill: assess, vs: $hard}
          success: {text: "{actor points} out a man with a crisp. By the time it is over, the map is back.", to: book-returned}
          failure: {text: "Nobody is. She follows your eyes, all the way down to the boot.", effect: {treason: 1}}
      to: book-slot
    book-slot:
      title: The returns slot
      text: >-
        She declines $prize, and pulls down the shutter. But in the far wall of $target is a slot for
        returns out of hours, and whatever goes through it is legally back. It is forty feet away, and
        has teeth.
      also: *helped
      first: {when: book-marked, text: "She has thought of that. It is stopped up with your file.", to: book-renewed}
      options:
        - do: Throw it from here
          command: throw
          hint: Throwing a book is an offence, even if it goes in.
          effect: {treason: 2}
          check: {skill: thrown, vs: $hard}
          success: {text: She raises the shutter with very bad grace., to: book-returned}
          failure: {text: "It opens in flight, and sheds.", to: book-barred}
        - do: Run, and post it by hand
          command: post
          hint: The slot will keep the hand.
          effect: {harm: maimed}
          check: {skill: agility, vs: $hard}
          success: {text: "She raises the shutter, and checks in both.", to: book-returned}
          failure: {text: "It takes the arm, and returns the book.", to: book-renewed}
    book-returned:
      title: Next, please
      ending: success
      remember: rebel-contact
      text: >-
        She stamps $prize. The secrets of $place are safe. Then she finds a slip in it, and calls out a
        reservation, and somebody limps up from what is left of $enemy with a valid ticket. He has been
        waiting nineteen years. He thanks you warmly. She tells him that it is due back on the ninth.
    book-renewed:
      title: Three more weeks
      ending: partial
      text: >-
        The best that you can get is a renewal, in your own name. You carry $prize back across $place and
        put it under the leg of the desk, which had been wobbling. The first reminder is already on your
        bunk, with a knife through it.
    book-barred:
      title: Ticket withdrawn
      ending: failure
      text: >-
        You are barred from $target for life, and the next five. The fine on $prize is passed to a
        collection agency. That evening two large men arrive with a tug, and begin putting stickers on
        $place.

handrail:
  words:
    title: [A Clear and Present Safety, Mind the Edge, Hazard Report $reference]
    blurb: Somebody has put up a handrail in $place. It must come down before anyone is saved.
    briefing: >-
      Nobody has fallen down $target for thirty days, and the clone vats are badly overstocked. Remove
      $prize before the quarter's figures go in.
    truth: >-
      It was put up by $enemy, as sabotage, and is the most effective blow ever struck against the
      Imperial economy.
    prize: the unauthorised handrail
    target: [the Number Two Bottomless Shaft, the Executive Chasm, the main reactor pit]
    clock: Figures
    overdue: The quarter's figures have gone in. Somewhere an accountant sees how many people are alive, and screams.
  opening:
    title: Days since last accident
    goal: Remove the handrail
    text: >-
      {boss?.full} shows you a sign. It says Days Since Last Accident, and under that, 30. It has never before
      needed a second digit, which has had to be drawn on the wall. Somebody has fitted a rail round
      $target. The vats are backing up, the Moppers' Guild is idle, and people all over $place are
      living to see their pensions. "Get rid of $prize," says {boss?}, "before somebody isn't hurt."
    say: ['"What does it do?" says {dimwit}. Nobody likes to say.', '"I held one once," says {old-hand}. "On leave."', "{mate.gripe}"]
    options:
      - do: Requisition the right spanner
        command: spanner
        hint: Slow. Stores has never heard of such a thing as a handrail.
        text: You describe it, with gestures. The storeman sends his apprentice out of the room.
        set: rail-spanner
        tick: time 2
      - do: Smuggle out a length of rope
        command: rope
        hint: It might save you a fall. Safety equipment is contraband.
        text: You wind it round your middle, under the armour, and try to walk like a reckless person.
        set: rail-rope
        effect: {treason: 1}
      - do: Denounce the rail, loudly
        command: denounce
        hint: Quick, and good for your file.
        text: You call it a crutch for the upright. It is taken down and used on a poster.
        effect: {mood: 1}
  finale:
    rail-crowd:
      title: The promenade
      text: >-
        It is yellow, and waist high, and goes right round $target. Dozens of $locals are leaning on it,
        looking at the view. Somebody has opened a kiosk. You put a hand on $prize, purely to assess it,
        and a feeling goes up your arm that you have no word for. It is not being about to die.
      also:
        - {when: advantage, text: "You have not come unprepared, and can see just where to start.", edge: 1}
        - *behind
      options:
        - do: Order everyone off it
          command: disperse
          hint: They have had a month of not being frightened.
          check: {skill: intimidation, vs: $hard}
          success: &rail-cleared {text: "They let go, a finger at a time, and shuffle off along the wall."}
          failure: &rail-chained {text: They link arms and sing. Somebody chains the kiosk to it., set: rail-chained}
        - do: Say that it spreads disease
          command: disease
          hint: All those hands. You will have to model the symptoms.
          effect: {dirty: yes}
          check: {skill: medical, vs: $hard}
          success: *rail-cleared
          failure: *rail-chained
        - do: Leave it, and paint it invisible
          command: paint
          hint: Lives are saved and the errand is fudged. It is treason.
          effect: {treason: 1, teamwork: 2}
          to: rail-kept
      to: rail-fitters
    rail-fitters:
      title: The fitters
      text: >-
        At the first clink of a tool, a hatch opens and out comes a maintenance party from $enemy. They
        have tried bombs and they have tried leaflets, and nothing has ever hurt the Empire like $prize.
        They have a non-slip mat with them, and are prepared to use it.
      fight:
        aim: Hold the edge
        foes: [{spend: heavy}, {spend: light, round: 2, when: late}]
        hold: 4
      won: {text: "Several people are knocked backwards, and bounce off the rail, and look embarrassed."}
      to: rail-ready
    rail-ready:
      first: {when: rail-chained, to: rail-kiosk}
      to: rail-bolts
    rail-kiosk:
      title: Friends of the Rail
      text: >-
        While you were busy, the $locals have formed a society. It has a chairman, a newsletter and
        forty feet of chain, and has applied to have $prize listed as an ancient monument. The decision
        is expected in five minutes.
      also: *helped
      options:
        - do: Join, and wreck it from within
          command: join
          hint: Raise a point of order. Membership goes on your file.
          effect: {treason: 2}
          check: {skill: customs, vs: $hard}
          success: {text: "It splits into two societies, which leave by different doors.", to: rail-bolts}
          failure: {text: You are elected treasurer., to: rail-listed}
        - do: Shoot through the chain
          command: chain
          hint: The ricochet has only one place to go.
          effect: {hit: blaster}
          check: {skill: blasters, vs: $hard}
          success: {text: "The kiosk rolls away, and the members follow the tea.", to: rail-bolts}
          failure: {text: It is a very good chain. The letter arrives., to: rail-listed}
    rail-bolts:
      title: The last bolt
      text: >-
        Ninety-nine bolts come out easily. The hundredth is on the outside, underneath, over the whole
        depth of $target, where a warm wind is coming up with a sweet wrapper in it. The only way to reach
        it is to hang by one hand from $prize. The squad will do the advice, and you the hanging.
      also: *helped
      options:
        - do: Use the right spanner
          when: rail-spanner
          command: spanner
          hint: It fits. Try not to think about what happens next.
          check: {skill: maintenance, vs: $hard, bonus: 3}
          success: {to: rail-gone}
          failure: {text: "The bolt shears. The rail swings out over the drop, and stops."}
        - do: Hang there and undo it
          command: unscrew
          hint: With your fingers. Something about this plan is nagging at you.
          check: {skill: agility, vs: $hard}
          success: {to: rail-gone}
          failure: {text: "The bolt bends. The rail swings out over the drop, and stops."}
        - do: Hang there and dissolve it
          command: dissolve
          hint: Canteen coffee will do it. It splashes.
          effect: {dirty: yes}
          check: {skill: chemistry, vs: $hard}
          success: {to: rail-gone}
          failure: {text: "It is decaffeinated. The rail swings out over the drop, and stops."}
      to: rail-dangling
    rail-dangling:
      title: Saved
      text: >-
        You are dangling over $target from the far end of $prize, which is holding by a thread of metal.
        It is saving your life. It is doing so in front of witnesses, and one of them is taking a picture
        for the newsletter.
      also: *helped
      first: {when: rail-chained and not rail-rope, text: The members come back and haul you in. You will never live it down., to: rail-half}
      options:
        - do: Have everyone climb on and bounce
          command: bounce
          hint: It takes weight, and not everyone will jump clear.
          check: {skill: unarmed-combat, vs: $hard, bonus: 1}
          success: {effect: {who: mate, harm: killed}, to: rail-gone}
          failure: {text: "It bears you all, magnificently, until your arms give out.", effect: {who: everyone, hit: long-drop}, to: rail-listed}
        - do: Throw your blaster at the bolt
          command: throw
          hint: You will be charged for the blaster.
          effect: {lose: weapon}
          check: {skill: thrown, vs: $hard}
          success: {to: rail-gone}
          failure: {text: "You listen for it to land, and then climb back.", to: rail-half}
        - {do: Climb back while you can, command: climb, hint: Most of it is off. That may do., to: rail-half}
    rail-gone:
      title: Nought
      ending: success
      remember: officers-pet
      text: >-
        The bolt comes out. You have removed $prize, and have it firmly in your hand, and now you see what
        was wrong with the plan. It is a long way down $target. As you pass the fortieth floor, a man on a
        stepladder is changing the sign to 0, and he gives you a thumbs up.
      first:
        - {when: rail-rope, text: "Then the rope goes tight. You keep very quiet about it."}
        - {when: clones, effect: {harm: killed}}
        - {text: "You land in a month's unused body bags."}
    rail-half:
      title: A feature
      ending: partial
      text: >-
        What remains of $prize sticks straight out over $target, guarding nothing. Falls recover to about
        half their proper level. It is entered in the inventory as a diving board.
    rail-kept:
      title: An unexplained run of luck
      ending: partial
      remember: rebel-contact
      text: >-
        You paint $prize the same grey as everything else and report it gone. People go on not falling
        down $target, and now they also bruise their hips. R&D is given nine million credits to find
        out why.
    rail-listed:
      title: Of historic interest
      ending: failure
      remember: officers-grudge
      text: >-
        A plaque goes up, and $prize may never now be touched, except for support. The sign reaches 31.
        With nobody dying, $place runs out of bunks by the weekend, and you are asked to share with three
        of yourself.

pot-plant:
  words:
    title: [The Emperor's Fern, Signs of Growth, Keep Moist]
    blurb: The Emperor once gave $place a pot plant. He would like to hear that it has grown.
    briefing: >-
      Water $prize in $target. It is measured today, and must have grown. The last fourteen gardeners
      were executed.
    truth: It is plastic. Everybody who has found this out has thought it safer not to say.
    prize: the Emperor's fern
    target: [the VIP Reception Lounge, the Throne Room (Spare), the Loyalty Conservatory]
    clock: Measuring
    overdue: A gong sounds. The Imperial Measurer has landed, and is having his ruler warmed.
  opening:
    title: A little water
    goal: Make the fern grow
    text: >-
      Eleven years ago the Emperor visited $place and left a pot plant. It stands in $target, and every
      year a man comes to measure it. "It has not grown," says {boss?.full}. "Fourteen gardeners have been
      shot, and it has not taken the hint." You are handed a very small watering can. The man comes today,
      and $prize is to be one inch taller.
    say: ['"You have to talk to them," says {optimist}. "It has been interrogated," says {boss?}.', "{mate.gripe}"]
    options:
      - do: Read the gardeners' last words
        command: gardeners
        hint: Slow. There are fourteen, and they may have noticed something.
        text: Thirteen begin "But it's" and stop. The other is a useful sketch of the Measurer's bad eye.
        set: fern-notes
        tick: time 2
      - do: Get some plant food from R&D
        command: food
        hint: Powerful. They will want to try it on you first.
        text: You are given a jar that hums, and a spoonful. Something happens to you.
        set: fern-food
        remember: lab-rat
        effect: {roll: defect}
      - do: Fill the can and go
        command: fill
        hint: No time lost, and a drop left over for your armour.
        text: It holds about a cupful. You set off at the pace of an egg-and-spoon race.
        effect: {dirty: no, teamwork: 1}
  finale:
    fern-found:
      title: Evergreen
      text: >-
        There it stands, under a spotlight in $target, glossy with health. You pour on the water. It runs
        off. You lift a frond of $prize, and on the underside, in tiny raised letters, it says Wipe Clean.
        The Emperor does not make mistakes, so it is a real plant, and you have a few minutes in which to
        make it grow.
      also:
        - {when: advantage, text: "Luckily, you did your homework on the way.", edge: 1}
        - {when: remembered lab-rat, text: Your time with R&D has taught you how results are got., edge: 1}
      options:
        - do: Warm it up and pull
          command: stretch
          hint: Then you need only keep it upright until it sets.
          check: {skill: maintenance, vs: $hard}
          success: {text: "{actor draws} it out like toffee. An inch and a quarter."}
          failure: {text: It stretches beautifully. Then it goes on., to: fern-wilted}
        - do: Lower the rest of the room
          command: lower
          hint: It is measured against the wall. Dusty work.
          effect: {dirty: yes}
          check: {skill: demolitions, vs: $hard}
          success: {text: "There is a thud, and everything but the plinth is an inch shorter."}
          failure: {text: "The ceiling comes down an inch, and then the rest of the way.", to: fern-wilted}
        - do: Give it the plant food anyway
          when: fern-food
          command: feed
          hint: The jar does not say that it has to be a plant.
          check: {skill: chemistry, vs: $hard, bonus: 3}
          success: {text: "It grows an inch, and a small plastic tooth."}
          failure: {text: "It screams briefly, and lies down.", to: fern-wilted}
      to: fern-thieves
    fern-wilted:
      title: Poorly
      set: fern-patched
      text: >-
        You have done what eleven years in $target could not, and killed $prize. It hangs over the side
        of the pot like a dropped glove. Something green and about the right height will have to be
        standing there very soon.
      also: *helped
      options:
        - do: Get in the pot yourself
          command: pot
          hint: Painted green, with the fronds on your head. You will be pruned.
          effect: {dirty: yes, harm: wounded}
          check: {skill: disguise, vs: $hard}
          success: {text: You have never been so well cast., to: fern-thieves}
          failure: {text: You sneeze off your foliage as the doors open., to: fern-compost}
        - do: Splint it with something alive
          command: splint
          hint: Whatever is living in the vents. Grafting is treason.
          effect: {treason: 2}
          check: {skill: wildlife, vs: $hard}
          success: {text: "{actor coaxes} it in among the fronds. The fern stands up, and scratches.", to: fern-thieves}
          failure: {text: "It leaves by the vent, wearing the fern.", to: fern-compost}
    fern-thieves:
      title: Cuttings
      text: >-
        The skylight breaks, and down on ropes comes a party from $enemy, with secateurs. Word has got out
        that $prize has gone eleven years without losing a leaf, and there are people who would pay
        anything for a cutting. You could explain, but it would be treason.
      fight:
        aim: Defend the plant
        foes: [{spend: heavy}, {spend: light, round: 2, when: late}]
        hold: 4
      won: {text: "They get away with one leaf. They will be watering it for years."}
      to: fern-measured
    fern-measured:
      title: The Imperial Measurer
      text: >-
        He enters $target behind a ruler on a velvet tray, with a firing squad to carry his coat. He
        measures $prize twice. It is an inch up, and he does not like it. He has done this for eleven
        years and has never needed the other form. He takes off one glove, and reaches out to feel a leaf.
      also: [{when: advantage, edge: 1}, *behind]
      options:
        - do: Stand on the side of his bad eye
          when: fern-notes
          command: eye
          hint: And slip a bit of lettuce between his fingers.
          check: {skill: sleight, vs: $hard, bonus: 3}
          success: {to: fern-thriving}
          failure: {text: There is mayonnaise on it.}
        - do: Warn him that it stings
          command: stings
          hint: You may be asked to demonstrate.
          check: {skill: bluff, vs: $hard}
          success: {text: He puts the glove back on., to: fern-thriving}
          failure: {text: "You grasp a frond and roll about. He has you kicked, and feels it anyway.", effect: {harm: wounded}}
        - do: Ask if he doubts the Emperor's gift
          command: doubts
          hint: The firing squad can point either way.
          check: {skill: intimidation, vs: $hard}
          success: {text: The firing squad looks at him with interest. He withdraws the hand., to: fern-thriving}
          failure: {text: "He asks whether you do, and you are a little slow.", effect: {treason: 1}}
      to: fern-squeak
    fern-squeak:
      title: It squeaks
      text: >-
        The leaf squeaks. The Measurer looks at $prize, and then at you, and you see that he has known
        for eleven years. Whoever says it first will be shot. It is very quiet in $target, and the firing
        squad has put down the coat.
      also: *helped
      first: {when: fern-patched, text: "Then the whole thing comes off in his hand.", to: fern-dormant}
      options:
        - do: Say that it was your knee
          command: knee
          hint: Squeaking on parade is a capital offence.
          effect: {harm: killed}
          check: {skill: bootlicking, vs: $hard}
          success: {text: "He has you shot with real gratitude, and finds the other form.", to: fern-thriving}
          failure: {text: "It squeaks again while you are dead.", to: fern-compost}
        - do: Identify it as a Squeaking Fern
          command: identify
          hint: He will want a fee for registering the species.
          effect: {credits: -60}
          check: {skill: survival, vs: $hard}
          success: {text: '"Of course," he says. "The mating call."', to: fern-thriving}
          failure: {text: He asks you to spell it., to: fern-dormant}
        - {do: Suggest that it is resting, command: resting, hint: "Nobody is shot, and nobody is pleased.", to: fern-dormant}
    fern-thriving:
      title: Green fingers
      ending: success
      remember: officers-pet
      text: >-
        The news that $prize has grown is taken to the Emperor at dinner. A reply reaches $place within
        the hour. "How odd," it says. "It was plastic." He is so impressed that he is sending four
        hundred more, and expects fruit.
    fern-dormant:
      title: Dormant
      ending: partial
      text: >-
        The Measurer records that $prize is dormant, this being winter somewhere. Nobody is shot. He will
        be back in $place next year for two inches, and you are confirmed as the fifteenth gardener.
    fern-compost:
      title: Mulch
      ending: failure
      text: >-
        It is announced that $prize has died, of overwatering, by you. It lies in state in $target for
        a week, and is then buried with full honours, in soil, where it is expected to last for nine
        thousand years.
