# What the briefing left out. Each must fit any objective, and none ends in success.

# One marine too many: unmask it here, or let it lead you to the finale.
headcount:
  words:
    secret: An android of the Greys' making has joined the squad on the march, and everyone remembers it from training.
  mission:
    setup: {android: yes}
    cast:
      headcount-extra: {new: infiltrator, about: "Everyone's old friend, since about an hour ago."}
  omen:
    text: The water ration is passed down the line, one swallow each as always, and runs out before the last marine.
  scenes:
    headcount-halt:
      title: One over
      join: headcount-extra
      text: >-
        You halt behind $cover and count helmets, and get one too many. You count again. You know every
        face. There is {headcount-extra?}, for instance, who has been with you since the tanks, and who
        once did that funny thing, and whose boots have left no prints on $floor until a hundred yards
        back. "Something wrong?" asks {headcount-extra?}.
      say: '"Don''t react," says {control?}, on your private channel. "I have no such name."'
      options:
        - do: Pass a flame under every hand
          command: flame
          hint: Certain. It hurts, and may find more than you are looking for.
          effect: {who: everyone, hurt: 1}
          to: headcount-test
        - do: Say nothing, and put it on point
          command: point
          hint: It knows a short way. It is taking you to something.
          to: headcount-led
        - do: Send it back with a message
          command: message
          hint: If it believes you, it carries a false plan to its owners.
          check: {ability: cr, vs: 3}
          success: {text: "{actor confides} a route that you will not be taking. It salutes, and goes off the wrong way for the shuttle.", leave: headcount-extra, set: advantage, to: $next}
          failure: {text: '"You never could lie to me," it says fondly.', to: headcount-turns}
    headcount-test:
      title: Gloves off
      text: >-
        One by one they hold a palm over the pilot light, and swear, and blister. The smell hangs in
        $passage. When it comes to {headcount-extra?}, the skin draws back from something grey and
        finely made, and the face goes on wincing for a moment after the rest has stopped.
      also:
        when: here android
        text: "{android} is next in line, and is staring at {android.their} own hand. It is the same underneath, with a Republic stamp. \"I had a dog,\" {android} says."
        effect: {who: android, reveal: yes}
        remember: android-known
      options:
        - do: Shoot it now
          command: shoot
          hint: Quick and quiet, if you can fire on that face.
          check: {ability: wp, vs: 2}
          success: {text: "{actor does} it. You all miss it dreadfully for about a minute, and then cannot think of its name.", leave: headcount-extra, to: $next}
          failure: {text: "{actor remembers} its birthday, and hesitates.", to: headcount-turns}
        - do: Pin it down and read its memory
          command: pin
          hint: It has seen what lies ahead. It is stronger than it looks.
          check: {ability: st, vs: 3}
          success: {text: "{actor kneels} on it until the plug is found. It has a plan of $target, and a file on each of you.", leave: headcount-extra, set: advantage, to: $next}
          failure: {text: Its elbows bend the other way., to: headcount-turns}
    headcount-turns:
      title: Old friends
      text: >-
        It opens its mouth much too wide and makes a noise that is not meant for you. The answer is
        $sound. "I did enjoy it," says {headcount-extra?}, bringing up the rifle. "Being one of you."
      fight: {aim: Put it down and stand fast, map: $tight, traitor: headcount-extra, foes: [{spend: light, enter: b, round: 2}], hold: 3}
      to: headcount-after
    headcount-led:
      title: The short way
      text: >-
        It leads you through a panel that you would never have found, chatting about old times. The
        short way is real: you can see the door of $target. Then it stops in the middle of an open
        space, on a cross that someone has chalked on $floor, and asks you all to stand a little
        closer together.
      fight: {aim: Live through the ambush, map: $open, traitor: headcount-extra, foes: [{spend: medium}, {spend: light, enter: b, round: 2}], hold: 4}
      to: headcount-arrived
    headcount-after:
      text: You count helmets again, and go on doing it every few minutes.
      leave: headcount-extra
      to: $next
    headcount-arrived:
      text: You are hours early, and you still remember it fondly.
      leave: headcount-extra
      tick: time -1
      to: $finale

# Your own faces, sent yesterday on the same errand.
samebatch:
  words:
    secret: The squad is the second of its batch to be sent. The first was written off yesterday, and is not all dead.
  mission:
    cast:
      samebatch-twin: {new: rifleman, about: "The last of yesterday's squad, with a face that you know."}
  omen:
    text: Somebody has scratched a mark on the wall here, just where you were about to, and just as you would have.
  scenes:
    samebatch-meeting:
      title: Yesterday's squad
      text: >-
        There are marines lying behind $cover, in the positions that you would have chosen. You turn
        one over, and one of your own squad says, "Oh, that's me." They are all here. They have the same
        orders in their pockets, dated yesterday. From further on, down a side turning, a voice that
        you know is calling for anyone at all.
      say: '"I was told not to mention it," says {control?}. "You said the same things on the way down."'
      options:
        - do: Go and fetch whoever is left
          command: fetch
          hint: A detour and a fight, for a rifle and what they learned.
          tick: time
          to: samebatch-siege
        - do: Play back their helmet cameras
          command: cameras
          hint: You would see what went wrong, and see yourselves die of it.
          to: samebatch-tapes
        - do: Take their ammunition and walk on
          command: strip
          hint: The voice will follow you for some time.
          text: Everything is in the pocket where you keep it. The calling stops after a while, in the middle of a word.
          effect: {give: [plasma-grenade, concussion-grenade]}
          edge: -1
          to: $next
    samebatch-siege:
      title: Anyone at all
      text: >-
        The last of them has been on top of a cupboard off $chamber for twenty hours, with an empty
        rifle. All that time $enemy could have had them down, and has preferred to leave them calling.
        You know that, and you come in anyway. It is what you would have counted on.
      fight: {aim: Draw them off the cupboard, map: $open, marks: {a: the way back}, foes: [{spend: medium}, {spend: light, enter: b, round: 2}], hold: 4, exit: a}
      fled: {text: '"That''s all right," the voice calls after you. "I would have."', to: $next}
      to: samebatch-saved
    samebatch-saved:
      title: A spare
      join: samebatch-twin
      set: advantage
      text: >-
        The survivor climbs down and looks round at all those dead friends, standing up. It takes a
        moment. Then you get the whole of it, quickly, drawn on $floor with a finger: how near they
        came to $target, and the thing they did there that you were also going to do.
      to: $next
    samebatch-tapes:
      title: Playback
      text: >-
        You watch yourselves come along $passage, making this morning's jokes. You watch yourselves get
        within sight of $target. Then the pictures begin to swing about, and one after another they
        settle on the ceiling. The useful part is in there somewhere, under the sound.
      options:
        - do: Watch to the end, twice
          command: twice
          hint: You will learn the ground, if anyone can bear to look.
          check: {ability: wp, vs: 3}
          success: {text: "{actor takes} notes throughout, including on {actor.their} own.", set: advantage}
          failure: {text: "{actor hears} who was called for at the end, and it is a long time before anyone can march.", tick: time, edge: -1}
        - do: Just trace the way they went
          command: trace
          hint: Straight to the end of the march, through what killed them.
          to: samebatch-footsteps
      to: $next
    samebatch-footsteps:
      title: In your own footsteps
      text: >-
        The bootprints fit exactly. They take you through $air by a way that is on no plan, and stop in
        a place where the walls are pocked at chest height. You know which corner it came from
        yesterday. You are fairly sure that $enemy knows you know.
      edge: 1
      fight: {aim: Last longer than they did, map: $open, foes: [{spend: medium}, {spend: medium, enter: b, round: 2}], hold: 4}
      to: $finale

# Your own side is measuring you.
fieldtest:
  words:
    secret: The drop is also a field test. The squad's helmets can switch off fear, and the makers want figures.
  omen:
    text: Something clicks in the back of every helmet. For three steps you feel wonderful, and then it clicks again.
  scenes:
    fieldtest-hide:
      title: The hide
      text: >-
        Behind $cover is a door painted to look like wall, and behind that a man with a flask and a
        bank of screens. Each screen has one of your names and a wriggling line. He is not at all
        embarrassed. Your helmets can turn off fear, he says, and $prize was simply a reason to walk you
        past $enemy. He needs one more reading.
      say: ['"I''m sure we volunteered," says {believer}. "We must have."', '"I have just been handed a second set of cards," says {control?}. "Oh."']
      options:
        - do: Give him his reading
          command: consent
          hint: One fight without fear, for everything his cameras have seen.
          to: fieldtest-trial
        - do: Make him open the staff tunnel
          command: tunnel
          hint: It skips the rest of the march. He has a button, and a thumb.
          check: {ability: cr, vs: 3}
          success: {text: "{actor tries} a helmet on him, and {actor:asks} which way the dial goes. The tunnel is carpeted.", remember: under-review, to: $finale}
          failure: {text: He presses it. You find that you would love to help., to: fieldtest-trial}
        - do: Dig the things out of your helmets
          command: dig
          hint: Slow and bloody. They go in further than the helmet.
          text: Each has a root like a dandelion's. The fear comes back, and you are glad to have it.
          effect: {who: everyone, hurt: 1}
          tick: time
          to: $next
    fieldtest-trial:
      title: Trial conditions
      text: >-
        Click. What a lovely place $site is. You stroll out into the open, where he has put down some
        bait, and you hear $sound, and it is like hearing the ice-cream van. Somebody has taken off a
        glove so as to stroke one. A small part of you, a long way down, is screaming and screaming.
      edge: 1
      fight: {aim: Last until he has his figures, map: $open, marks: {a: the hide}, foes: [{spend: medium}, {spend: light, enter: b, round: 2}], hold: 4, exit: a}
      fled: {text: "He marks you as spoiled, and will not open the door.", tick: time, to: $next}
      to: fieldtest-results
    fieldtest-results:
      title: Results
      set: advantage
      text: >-
        Click. It all arrives at once, and several of you are sick on $floor. The man is delighted. He
        shows you $target from six angles, as promised, and says that the device will be in every
        school by spring. Then he bends down to look for the lid of his flask.
      options:
        - do: Wipe his figures
          command: wipe
          hint: It will set them back years, and he knows your names.
          text: It takes one boot. He makes the noise that you have been wanting to make.
          remember: under-review
          edge: 1
        - do: Sign for the volunteer's fee
          command: fee
          hint: Money and a dressing each. Think about the schools later.
          text: The form was filled in before you were decanted.
          effect: [{credits: 200}, {who: everyone, heal: 1d3}]
      to: $next

# A prisoner in the wall, who can open a door or be let go.
kindvoice:
  words:
    secret: A dying Grey is walled up in a Republic listening device at $site, and can reach any mind that passes.
  omen:
    text: You think, quite distinctly, "Not long now, they are nearly here." It is not a thing that you had been going to think.
  scenes:
    kindvoice-call:
      title: Somebody else's thought
      text: >-
        The whole squad turns left without an order. "Forgive me," you all think. "I have been in a
        box under $chamber for eleven years. Your Republic uses me to listen to the $locals. I had to
        listen to what happened to them, too. I know everything about $target, and I want one small
        thing." Your feet are still walking.
      say: ['"It''s a Grey," says {monk}. "It is very old, and it is trying not to shout."', '"You have all gone quiet," says {control?}. "Why are you breathing in time?"']
      options:
        - do: Go and see what it wants
          command: follow
          hint: Out of your way, and into its reach.
          tick: time
          to: kindvoice-box
        - do: Shut it out
          command: resist
          hint: No time lost, if your will holds. It is desperate.
          check: {ability: wp, vs: 2}
          success: {text: "{actor bawls} the rifle drill until everyone's feet are their own.", to: $next}
          failure: {text: '"I am so sorry," you think, and go to sleep.', to: kindvoice-woken}
    kindvoice-woken:
      title: Sleepwalkers
      text: >-
        You wake on your feet, with your nails broken. You have been digging. Half of $floor is up, and
        in the hole is the corner of a steel box. The noise has been going on for some time, and $enemy
        has come to see who is making it.
      tick: time
      fight: {aim: Hold them off, map: $tight, foes: [{spend: light, enter: b}, {spend: light, round: 2}], hold: 4}
      to: kindvoice-box
    kindvoice-box:
      title: The box
      text: >-
        It is the size of a suitcase, and they have made the Grey fit. One eye looks out through a
        port. Tubes go in, and a cable runs off towards the police office of $site. There is a tap on
        the thickest tube, just where it can see it. "That," you think. "Please."
      options:
        - do: Turn off the tap
          command: tap
          hint: It pays as it goes. Eleven years will arrive in one head.
          text: You get $target, and then everything else it ever overheard, and then a great quiet.
          set: advantage
          effect: {hurt: 1d6, artifact: yes}
          to: $next
        - do: Make it walk you past the enemy first
          command: unseen
          hint: It skips the rest of the march, if you can hold it to that.
          check: {ability: cr, vs: 2}
          success: {text: "{actor promises} to come back. You walk through the midst of $enemy, and nothing turns its head. It knew that you were lying.", to: $finale}
          failure: {text: It has heard that promise from eleven years of technicians. It screams., effect: {who: everyone, hurt: 1d3}, to: $next}
        - do: Report it, for the finder's fee
          command: report
          hint: They will collect it and plug it in somewhere else.
          text: It does not reproach you. It just stays, at the back of your mind, looking at the tap.
          effect: {credits: 300}
          edge: -1
          to: $next

# An ally who is in no hurry.
envoy:
  words:
    secret: A Moyan has been at $site all along, passing for a pot plant and taking notes on both sides.
  mission:
    cast:
      envoy-moyan: {new: moyan, about: "A Moyan observer, who has been watered by the management for three years."}
  omen:
    text: There is a green leaf lying on $floor, perfectly fresh. A little further on there is another, placed pointing.
  scenes:
    envoy-pot:
      title: The ornamental shrub
      text: >-
        In a corner of $chamber stands a large shrub with a label on it, and the label says PRESENTED
        BY THE MOYAN PEOPLE. "Do not be alarmed," it says. It has been observing $site for three years.
        Its roots go everywhere, even to $target. But its sled is flat, and its seedlings are in the
        next room with $enemy.
      say: ['"We had one of those in the barracks," says {grumbler}. "I used to talk to it."', '"The Moyans are our valued friends," says {control?}. "Is it armed?"']
      options:
        - do: Go in after the seedlings
          command: seedlings
          hint: A fight. It would be in your debt, and it has a thorn rifle.
          to: envoy-nursery
        - do: Charge its sled from your suits
          command: sled
          hint: Slow. It will tell you what it knows, and fetch them itself.
          text: It takes an hour, and so does its description of $target. Then it drifts through the door, and you hear thorns.
          tick: time 2
          set: advantage
          to: $next
        - do: Arrest it as a spy
          command: arrest
          hint: There is a bounty. Its roots are under your feet.
          check: {ability: cb, vs: 3}
          success: {text: "{actor puts} a flame to the trunk, and it signs a confession. You leave it chained to a pipe.", effect: {credits: 300}, forget: moyan-friend, to: $next}
          failure: {text: '"So brief," it sighs, and the floor opens.', to: envoy-roots}
    envoy-nursery:
      title: The nursery
      text: >-
        They are in a row of mugs along a shelf, six of them, each about as long as a finger. The
        $locals must have taken cuttings. They have all turned their leaves away from $enemy, and are
        keeping as still as they can, and one is not quite managing.
      fight: {aim: Reach the seedlings, map: $tight, marks: {a: the door, g: the shelf}, foes: [{spend: light}], unaware: yes, reach: g, exit: a, limit: 12}
      fled: {text: The shrub says nothing. By the time you leave it has dropped every leaf., to: $next}
      to: envoy-thanks
    envoy-thanks:
      title: A debt
      remember: moyan-friend
      text: >-
        It counts them, and counts them again, and tucks them in among its branches. A Moyan thanks
        you over about forty years, it says, but it understands that you are pressed. It can give you
        its company, on a borrowed battery, or it can pull up its longest root and leave you the hole,
        which comes out at $target.
      options:
        - do: Ask it to come with you
          command: company
          hint: Another gun, and all it knows. You go the long way.
          join: envoy-moyan
          set: advantage
          to: $next
        - do: Take the root's tunnel
          command: hole
          hint: It skips the rest of the march, and the sap heals.
          text: It is warm, and smells of tomato leaves, and nobody wants to come out.
          effect: {who: everyone, heal: 1d6}
          to: $finale
    envoy-roots:
      title: Among the roots
      text: >-
        You are lowered, not roughly, through three levels of $site, and let go in the dark. The roots
        down here are wrapped round a good many things that used to be $locals. It did not kill them,
        it says from above, but one does not like waste.
      options:
        - do: Climb straight back up
          command: climb
          hint: Quick, and thorny.
          effect: {who: everyone, hurt: 1d3}
        - do: Look for some stairs
          command: stairs
          hint: Painless, and a long way round.
          tick: time 2
      to: $next

# The living have an arrangement, and you are this week's payment.
tithe:
  words:
    secret: Some of the $locals are alive and on no list, because every week they leave somebody out for $enemy.
  omen:
    text: You smell baking. Somebody has swept $floor here, this morning, right up to a painted yellow line.
  scenes:
    tithe-supper:
      title: The arrangement
      text: >-
        Forty $locals whom the Armada has listed as dead are sitting down to soup, and they make room.
        They have no guards and no barricade. Their foreman explains, not looking at you, that $enemy
        leaves them alone for one a week, at the yellow line. They draw lots. It is tonight, and the
        girl who is serving you has the short straw behind her ear.
      say: ['"It''s a better rate than ours," says {gallows}, and nobody laughs.', '"There are no survivors in that sector," says {control?}. "Please don''t make me write any down."']
      options:
        - do: Keep her appointment, with guns
          command: ambush
          hint: A fight on ground you choose. They will tell you all they know.
          to: tithe-line
        - do: Hear the foreman's offer
          command: offer
          hint: He has been counting your squad, and he has a key.
          to: tithe-offer
        - do: Eat the soup and go
          command: soup
          hint: A rest. It is not your arrangement, and you will think of her.
          text: It is very good soup. She asks whether you would like some more, since she will not be wanting hers.
          effect: {who: everyone, heal: 1d6}
          edge: -1
          to: $next
    tithe-offer:
      title: A fair price
      text: >-
        He takes you aside. There is a safe way to $target, which $enemy keeps clear for deliveries, and
        he has the key. All he asks is one marine. He has heard that you only live five years, and
        that there are plenty more the same. He is crying, and it is his daughter.
      options:
        - do: Let {mate} go to the line
          command: pay
          hint: One life, for the rest of the march and all he knows.
          text: '"I''ve had a good go," says {mate}, and hands round {mate.their} things. It is very quiet, and not very quick.'
          kill: mate
          set: advantage
          to: $finale
        - do: Leave a stuffed suit of armour
          command: dummy
          hint: You get the key if it passes. If not, they will be angry.
          check: {ability: in, vs: 4}
          success: {text: "{actor rigs} it with a heater and a recorded cough. It is carried off tenderly. That will do for a week.", to: $finale}
          failure: {text: "It is sniffed, and opened, and put down.", edge: -1, to: tithe-line}
        - do: Refuse, and go to the line yourselves
          command: refuse
          hint: The fight after all.
          to: tithe-line
    tithe-line:
      title: The yellow line
      text: >-
        There is a chair at the line, with a cushion on it, and a bell to ring. You lie down in the dark
        on either side of $passage, and somebody rings it. After a while you hear $sound. It is not
        hurrying. It has never had any trouble here.
      fight: {aim: Break the arrangement, map: $open, marks: {a: the kitchen}, foes: [{spend: medium}, {spend: light, enter: b, round: 2}], dark: yes, hold: 4, exit: a}
      fled: {text: Behind you it goes in to supper., edge: -1, to: $next}
      to: tithe-after
    tithe-after:
      title: No more lots
      set: advantage
      text: >-
        Nobody thanks you. They will have to run now, and they have begun to look at one another like
        people who will be asked about this. It is the girl who draws you a plan of $target, on the back
        of the list of names. You send them off towards the landing place, carrying the soup.
      to: $next

# No way home, unless you make one.
recalled:
  words:
    secret: The squad was written off on landing, to close the quarter's accounts, and its shuttle has been recalled.
  omen:
    text: A faint tremor comes through $floor from the direction of the landing place, and dwindles.
  scenes:
    recalled-news:
      title: With regret
      text: >-
        Your helmet plays a few bars of slow music and informs you of your death. It took place at $site
        and was instantaneous. The quarter ends today, and somebody has been tidying the figures. The
        shuttle, having nobody to wait for, is already climbing. You stand in $air and listen to the
        list of your virtues.
      say: '"I can''t talk to you," says {control?}. "I am thinking aloud. It would turn back for a live signal, or for valuable property."'
      options:
        - do: Climb to a beacon and prove you live
          command: beacon
          hint: A detour, and everything else will hear the proof.
          tick: time
          to: recalled-beacon
        - do: Report yourselves as salvage
          command: salvage
          hint: Your armour is worth a trip, if the form is right.
          check: {ability: in, vs: 4}
          success: {text: "{actor lists} the armour as lightly soiled. The shuttle turns round at once.", to: $next}
          failure: {text: The claim must be made in person. An hour goes by in finding that out., tick: time 2, to: recalled-beacon}
        - do: Enjoy being dead
          command: dead
          hint: Nobody is watching, and no door is locked against the dead.
          to: recalled-free
    recalled-beacon:
      title: Proof of life
      text: >-
        The emergency beacon is at the top of $chamber. It wants a living thumb held on it while it
        sounds, and it can be heard in orbit. You have a good view, from here, of $enemy stopping what
        it was doing.
      fight:
        aim: Keep the beacon sounding
        support: {kind: artillery, uses: 2}
        map: $open
        foes: [{spend: medium}, {spend: light, enter: b, round: 2}]
        hold: 4
      to: recalled-alive
    recalled-alive:
      text: >-
        You are congratulated on your recovery. The shuttle turns back, and on its way down the pilot,
        who feels badly, takes a long look at $target for you.
      set: advantage
      to: $next
    recalled-free:
      title: Off the books
      text: >-
        The little green light in your visor has gone out. You had thought that it was part of your eye.
        Doors marked NO MARINES no longer see you, and behind one is a staff railway that runs to
        $target. Behind another is the manager's yacht, fuelled, with a chart of places that the
        Republic has not reached.
      options:
        - do: Ride to the job, and finish it
          command: railway
          hint: No more marching. They will send a shuttle for results, and bill you.
          text: '"I shall book it as a clerical error," says {control?}, thickly. The railway is in no state for passengers.'
          effect: [{credits: -200}, {who: everyone, hurt: 1d3}]
          to: $finale
        - do: Take the yacht
          command: yacht
          hint: The mission ends here, unfinished, and everyone left alive stays so.
          to: recalled-away
    recalled-away:
      title: Killed in action
      ending: failure
      text: >-
        Nobody challenges a ship with no one aboard. You watch $site shrink, and try not to think about
        $prize. There are eleven weeks of tinned peaches in the galley. The fuel will not reach anywhere
        on the chart, it turns out, and a patrol tows you home, but they are very good weeks.
      remember: under-review
