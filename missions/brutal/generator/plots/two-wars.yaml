# The Greys and the Mechoids are fighting each other, and the squad must carry the reason between them.
shape: journey
oppositions: [greys, machines]
gives: [advancing, deserted]

words:
  title: [Somebody Else's War, The Enemy of My Enemy, This Way Up]
  blurb: The Greys and the Mechoids are fighting over $site. You have a parcel to carry through the middle.
  briefing: >-
    The Republic's enemies have fallen out at $site, as evil always must. Collect one box of agricultural samples and carry it between
    the two armies to $target. Neither has any reason to notice you.
  truth: >-
    The Greys and Mechoids were allies until Armada Intelligence stole the box, and each thinks that the other has it. It holds $contents.
    $Name, $office, is following the squad $reason.
  prize: the box
  target: [the old mail dock, Pad Nine, the freight lift]
  clock: Follower

mission:
  cast:
    thief: {new: officer, tied: hates you, about: "The Intelligence officer who stole the box.", wants: {case: {thief: "The box back.", else: "Nothing; takes no part."}}, knows: "Who really began the war.", voice: "Short of breath.", seems: An officer of Armada Intelligence.}
    spotter: {new: scout, tied: owes you, about: "An observer, nine days in a water tank.", wants: "To stay in the tank.", knows: "The timetable of the barrages.", voice: "Chatty; keeps score.", seems: An Armada observer at $site.}
  talk:
    - {who: mate, words: [box, samples, parcel], asked: yes, when: not proved-what, say: '"I''ve carried samples," says {mate}. "Nobody ever fought a war round them."'}
    - {who: mate, words: [greys, mechoids, battle, winning], asked: yes, say: '"I keep wanting somebody to cheer for," says {mate}.'}

villains:
  nanny:
    words:
      name: Nanny
      office: the old Grey who had charge of the box and was cast out for losing it
      track: small bare footprints and the mark of a stick
      shape: a Grey, bent nearly double, going from shell hole to shell hole on a stick
      voice: a thought that is not yours, very old and out of breath
      outcast: a Grey with a stick, being stoned out of its own lines
      arrives: leaning on a stick, no higher than your belt, with burns from both sides
  bailiff:
    words:
      name: the Bailiff
      office: the Mechoid that stood guard on the box and has never been told to stop
      track: three steel footprints and the scrape of a fourth
      shape: a Mechoid with a dead leg, walking straight through the barrage and mending as it comes
      voice: a flat tick of a voice, reading from something
      outcast: a lame Mechoid, being struck off the strength by its own column
      arrives: dragging one leg, so often mended that hardly any of it matches
  thief:
    words:
      office: the Intelligence officer who stole the box and was shot by way of thanks
      track: the prints of an officer's shoes and a spot of blood at every third step
      shape: a human being in an Armada raincoat, bent over, holding one side
      voice: a human whisper, using last week's Armada call sign
      outcast: an officer in a raincoat, handing over the box and being shot for it
      arrives: in a raincoat stiff with blood, walking very carefully

motives:
  cradle:
    words: {contents: "an infant, half Grey and half machine, made to seal the alliance", reason: to take the child home before it dies}
  leash:
    words: {contents: "the voice of whatever made both races, which neither can disobey", reason: to destroy it before the Republic learns to use it}

twists:
  truce:
    words: {secret: "The armies will stop, compare notes and put the squad on trial."}
  bait:
    words: {secret: "The Armada wants both armies drawn to $target, so that one fusion bomb will do."}

truths:
  who:
    clues:
      tracks: The follower leaves $track.
      sighted: You have seen the follower through a lens.
      cast-out: The follower was thrown away by its own side.
      hailed: The follower has spoken to you.
      dragged: The follower pulled one of you out of the fire.
    proved: >-
      It is no patrol that is following you. It is one person, if that is the word: $name, $office. Both armies would shoot $name on sight, and so should you.
    unproved: >-
      {control?} has found a file on what is following you, and reads you the cover. It is known as $name, and it is $office.
  what:
    clues:
      shrine: {case: {cradle: Both armies built a nursery together., leash: Both armies knelt to the box.}}
      dying: {case: {cradle: A dying Grey asked if the baby was warm., leash: A dying Grey was glad that the voice had stopped.}}
      inventory: {case: {cradle: The Mechoids list the box as next of kin., leash: The Mechoids list the box as the management.}}
      x-ray: {case: {cradle: The thing in the box has a pulse., leash: The thing in the box gives orders.}}
      stirred: {case: {cradle: The box cried., leash: "The box spoke, and the enemy obeyed."}}
    proved:
      case:
        cradle: >-
          You are carrying a baby. The Greys and the Mechoids made it between them, to seal their alliance, and each thinks that the other stole it. It will not last long in there. Whoever is following you wants to take it home.
        leash: >-
          You are carrying the voice of whatever made them both. Neither can disobey it, and each is terrified that the other has it. With a little work it would do for people, too. Whoever is following you wants to break it before the Republic finds that out.
    unproved:
      case:
        cradle: The box, it says, holds an infant that the two armies made between them. The follower only wants to take it home.
        leash: The box, it says, holds a voice that neither army can disobey, and that might work on citizens. The follower wants to smash it.

plan:
  - notes: "$Name calls, and the box answers unless it is muffled."
    first:
      - when: muffled
        text: Something behind you calls out, on no frequency that you have. The box stirs in its wrapping of flak vests, and cannot make itself heard.
      - text: Something behind you calls out, on no frequency that you have, and the box answers, since you took a decoy and left the real one unwrapped. It is one thin note. On both sides of you, a few guns stop to listen.
        set: overheard
  - notes: "$Name forces them through a barrage, barring a false trail."
    first:
      - when: false-trail
        text: A shutter comes down somewhere off to your left, very cleverly, across the way that you only pretended to take.
      - text: The follower has got ahead of you in the dark and dropped a shutter across the way. You go round, through the edge of somebody's barrage.
        effect: {who: mate, hurt: 1d6}
        set: winded
  - notes: "$Name cuts one of the box's straps."
    text: >-
      You put the box down for one minute, to change hands. When you pick it up, one of its two straps has been cut through, and beside it are $track. The follower is no longer behind you so much as with you.
    set: strap-cut

scenes:
  parcel:
    slot: opening
    title: Agricultural samples
    notes: "They collect the box between two armies. Muffle it, or take a decoy for $name."
    goal: Carry $prize to $target
    text: >-
      On your left the Greys are pouring green fire across $site. On your right the Mechoids are sending it back, on the second. They were allies until Tuesday. Between them runs a strip about as wide as a street, and at this end of it, in a left-luggage locker, is a box with two straps. It is warm.
    also:
      - text: The shuttle will be at $target, at the other end. As you lift the box, something a long way behind you stands up and starts to walk.
      - {when: again, text: You have been between these two before. You had hoped that they would have settled it.}
      - say: '"It is nothing to do with us," says {control?}. "I have a card here that says so, dated Monday."'
    options:
      - do: Wrap it in spare flak vests
        command: wrap
        hint: Slow. Whatever is in it will not be heard.
        text: You do it up like a boiler. It seems to settle.
        set: muffled
        tick: time
      - do: Take a second locker's box as a decoy
        command: decoy
        hint: One more thing to carry, and from ten yards it is the same.
        text: It is somebody's accordion. You stencil SAMPLES on the case.
        set: decoy
    to: first-yards
    things:
      box: {words: [straps, samples], text: "One half was grown and the other machined, and you cannot find the join. The Armada's label is stuck on over another."}
      locker: {words: [luggage, blood], text: "It was paid for with an Intelligence token. There is a good deal of blood on the floor, and nobody in it."}
  first-yards:
    title: Between
    notes: "They pick a side to hug. Doing it well helps in the final run."
    text: >-
      The fire goes over in a roof, green one way and white the other, and it is warm underneath. A Mechoid runs past close enough to touch, and does not spare you a lens. You have never been so unimportant. It cannot last, and you had better settle which wall to walk beside.
    options:
      - do: Hug the Greys' side, and think of nothing
        command: greys
        hint: Do it well and you will know how to keep them out of your head.
        check: {ability: wp, vs: 2}
        success: {text: "{actor leads} the squad in the regulations for folding a blanket. A mind brushes yours, and recoils in boredom.", set: composed}
        failure: {text: Somebody thinks very hard about not thinking of the box., set: overheard}
      - do: Hug the Mechoids' side, and keep in step
        command: mechoids
        hint: It is the better road, and quick, if nobody stumbles.
        check: {ability: mv, vs: 3}
        success: {text: "{actor calls} the time. For a quarter of a mile you are a small, damp part of the column.", set: in-step}
        failure: {text: "{actor misses} a beat, and is corrected.", effect: {who: actor, hurt: 1d3}, set: winded}
    things:
      fire: {words: [roof, shells], text: You could read by it. Nobody has ever spent this much on you.}

  fork:
    slot: hub
    title: Left or right
    visits:
      - The strip divides round a crater. Shells go over in both directions, and now and then two meet.
      - You change bearers behind $cover. Back the way you came, something stops when you do.
      - The ground ahead has changed hands twice while you were looking at it.

  tent:
    slot: lead
    way: Go through the place where they used to meet
    hint: Neither side will shell it.
    title: The high table
    notes: "The box was stolen from here. Take a flag of truce, or proof of the theft."
    text:
      case:
        cradle: >-
          It is a pavilion, half spun and half riveted. In the middle is a stand just the shape of your box, on rockers. Over it hangs a mobile of little silver ships and little cogs. Somebody with pincers has tried to knit.
        leash: >-
          It is a pavilion, half spun and half riveted. In the middle is a pillar with a top just the shape of your box. There are no chairs. On one side $floor is worn into hollows by small knees, and on the other by steel ones.
    clue: shrine
    options:
      - do: Take down their flag of truce
        command: flag
        hint: Both sides once respected it. It is a long way up.
        check: {ability: cn, vs: 2}
        success: {text: "{actor brings} it down. It is a colour that makes your fillings ache.", set: flag}
        failure: {text: "{actor comes} down first, and the flag afterwards.", set: flag, effect: {who: actor, hurt: 1d6}}
      - do: Search for how the theft was done
        command: search
        hint: Proof of who began this might be worth a lot, to either army or to your own.
        check: {ability: in, vs: 3}
        success: {text: "{actor finds} a jemmy under the matting. It is stamped ARMADA INTELLIGENCE, PLEASE RETURN.", set: jemmy}
        failure: {text: "You find only that each side has been over it already, blaming the other.", tick: time}
    things:
      stand: {words: [pillar, rockers], text: Your box leans towards it a little.}
      treaty: {words: [pavilion, wall], text: It is written on the wall in two columns. Each side has crossed out the other's.}

  tank:
    slot: lead
    way: Climb to the Armada's observer
    hint: Somebody up that water tank can see the whole field, and behind you.
    title: The score
    notes: "The observer has seen $name, and offers a line to the gunners or a barrage timetable."
    text: >-
      {spotter?} has been in an empty water tank for nine days, keeping the score. "You know you've got a friend?" You put your eye to the lens. Half a mile back, exactly on your track, is $shape. "Hasn't stopped once. Hasn't fired, either."
    clue: sighted
    also: {when: known spotter, text: '"I still owe you one," says {spotter?}, and starts packing without being asked.', edge: 1}
    options:
      - do: Talk {spotter?} into coming down
        command: down
        hint: An observer has a line to the frigate's gunners, and knows every hole here.
        check: {ability: wp, vs: 2}
        success: {text: '"Nobody was going to relieve me, were they?" {spotter?} will go ahead by the drains, and meet you at $target with the radio.', set: observer, tie: spotter owes you}
        failure: {text: '{spotter?} gets one leg over the side, and cannot. You wait longer than you should.', tick: time}
      - do: Copy the timetable of the barrages
        command: timetable
        hint: The Mechoids are never late. You could walk between the shells.
        text: There is a gap of forty seconds in every ten minutes, while they oil something.
        set: timetable
    things:
      score: {words: [chalk, tally], text: "Greys 4,112, Mechoids 4,109. But the Mechoids keep getting up."}
      lens: {words: [telescope], text: The follower has stopped to put back a helmet that you knocked off a grave.}
    talk:
      - {who: spotter, say: '"I was sent here on Monday," says {spotter?}. "To watch a battle that began on Tuesday."'}

  ward:
    slot: lead
    way: Keep left, through the Greys' wounded
    hint: They are in no state to stop you. You will feel what they feel.
    title: The quiet ward
    notes: "Helping a trapped Grey earns a favour. Stealing its screen gives cover, and earns a grudge."
    text:
      case:
        cradle: >-
          They are laid in rows along $passage, and make no sound, and your own legs hurt where theirs are missing. One is pinned under a girder. It looks at the box, and a thought arrives, with no anger in it. Is the baby warm enough? It has to be turned every hour.
        leash: >-
          They are laid in rows along $passage, and make no sound, and your own legs hurt where theirs are missing. One is pinned under a girder. It looks at the box and tries to crawl away. A thought arrives: six days with nobody telling us what to want. Please do not open it.
    clue: dying
    options:
      - do: Lift the girder off it
        command: lift
        hint: What one Grey knows, they all know. It is very heavy.
        check: {ability: st, vs: 2}
        success: {text: "{actor gets} a shoulder under. All down the row, the big eyes turn to see what you look like.", set: grey-debt}
        failure: {text: "It takes all of you, and a lever, and a long time. It thanks each of you by your childhood name.", set: grey-debt, tick: time}
      - do: Take its force screen
        command: screen
        hint: It would cover whoever carries the box. The Greys will all feel you do it.
        text: It helps you with the buckle. Then a splinter comes in through the roof.
        set: [screen, grey-grudge]
    things:
      wounded: {words: [greys, rows], text: Some are holding hands with bits of Mechoid. They were in the same unit last week.}
      girder: It was cut to fall just there. The cut is beautifully square.

  depot:
    slot: lead
    way: Keep right, through the Mechoids' repair line
    hint: They are busy, and they write everything down.
    title: Spares
    notes: "Mending the Mechoids' belt earns a favour. Stealing a caller gives cover, and earns a grudge."
    text:
      case:
        cradle: >-
          Broken Mechoids go in at one end on a belt and walk out at the other. Nothing here has orders about you. On the wall is a list of losses in order of importance, and above eleven thousand soldiers is a drawing of your box. It is entered under NEXT OF KIN.
        leash: >-
          Broken Mechoids go in at one end on a belt and walk out at the other. Nothing here has orders about you. On the wall is a chart of who obeys whom, with all the Mechoids and all the Greys on the bottom line. Above them is a drawing of your box, marked THE MANAGEMENT.
    clue: inventory
    options:
      - do: Clear the jam in their belt
        command: belt
        hint: Mechoids keep accounts. They would be in your debt.
        check: {ability: in, vs: 3}
        success: {text: "{actor pulls} a Grey's sandal out of the rollers. A slot prints a credit note, for one favour.", set: credit-note}
        failure: {text: "{actor is} taken for a spare.", to: returns}
      - do: Unscrew a friend-or-foe caller from the scrap
        command: caller
        hint: Their guns will take you for one of them. The theft will be entered.
        text: The head that you take it from watches you, and ticks once.
        set: [caller, mech-grudge]
    things:
      belt: {words: [rollers, line], text: One of them has been round so often that it has three left arms.}
      list: {words: [chart, wall], text: "Humans are at the very edge, under WEATHER."}
  returns:
    title: Goods inward
    notes: "A marine is caught in the belt, and the noise brings a patrol."
    text: You get your marine off the belt by breaking it. The noise brings a patrol of $enemy, which has either come to guard this place or to burn it.
    fight:
      aim: Hold them off the belt
      map: |
        ################
        #...=.=.=....N.#
        #A.@...........#
        #...=.=.=..#...#
        ################
      foes: {spend: light}
      hold: 2
      ground:
        hopper: {name: a hopper of legs, use: block, do: empty the hopper, text: "Four hundred legs go across the floor, some of them still marching."}
      turns: []

  ash:
    slot: lead
    way: Cross the ash, and double back
    hint: It takes a print. You could see what is behind you, or mislead it.
    title: What fell on Wednesday
    notes: "They find the follower's tracks. Lay a false trail, or leave a gift and win goodwill."
    text: >-
      Something was burned here until it was as fine as flour, and it lies a foot deep. You walk a wide loop and come on your own trail from behind. On top of your bootprints, keeping to the bearers' and ignoring the rest, are $track. Here it fell down. Here it got up.
    clue: tracks
    options:
      - do: Lay a false trail, walking backwards
        command: trail
        hint: Its next trick will go wide, and you gain ground.
        check: {ability: cn, vs: 2}
        success: {text: "{actor leads} it off to the left, with a rock for weight.", set: false-trail, tick: time -1}
        failure: {text: It looks just like marines walking backwards., tick: time}
      - do: Leave it a dressing, a battery and some water
        command: gift
        hint: One of them must be some use. It will come on faster, and think better of you.
        text: You set them on a helmet. When you look back from the next rise, they have gone, and the helmet has been turned to face you.
        set: kindness
        tick: time
    things:
      ash: {words: [flour, dust], text: It is grey and silver mixed. They were standing together.}
      prints: {words: [tracks, trail], text: The stride is getting shorter.}

  clinic:
    slot: lead
    way: Shelter in the clinic of the $locals
    hint: Thick walls, and a machine for looking inside things.
    title: Hold still, please
    notes: "A scanner shows what is in the box. Learn to handle it, or tend wounds."
    text:
      case:
        cradle: >-
          The $locals left in a hurry, and the scanner is still on. You put the box on the couch. The picture comes a line at a time: a big head, folded legs, a spine of tiny bright gears. It has a pulse, and the pulse is slowing. It has its thumb in its mouth.
        leash: >-
          The $locals left in a hurry, and the scanner is still on. You put the box on the couch. The picture shows a throat, with nothing at either end. Then the scanner prints YES MASTER and switches itself off, and you find that you have all stood to attention.
    clue: x-ray
    options:
      - do: {case: {cradle: Rig it a feed from the drip stand, leash: Work out how to make it say one word}}
        command: tend
        hint: {case: {cradle: "A contented baby would be seen, and heard, by both armies.", leash: One word might stop an army for a moment.}}
        check: {ability: in, vs: 3}
        success:
          text: {case: {cradle: "{actor tries} half sugar and half machine oil. The box hiccups, and begins to purr.", leash: "{actor finds} a place to press. It says a word, and a mile away both barrages miss a beat."}}
          set: box-tamed
        failure: {text: "It gives one piercing note, which goes through the thick walls like paper.", set: overheard}
      - do: See to your own people
        command: rest
        hint: Clean dressings and ten minutes lying down.
        text: There is a jar of sweets for being brave. You finish it.
        effect: {who: everyone, heal: 1d6}
        clear: winded
    things:
      scanner: {words: [picture, couch], text: The last patient had swallowed a medal.}
      notice: {words: [poster, walls], text: ARE YOU SURE THAT YOU ARE ILL?}

  wreck:
    slot: lead
    way: Go through the fallen walker
    hint: It lies right across the strip, and some of it still works.
    title: Eight legs, in the air
    notes: "A recording shows $name. Take it as proof, or rig a gun to restart the war."
    text: >-
      A Grey walker has died with a heavy Mechoid in its arms, and the only way on is through both. In the cockpit a bead of glass is showing the last thing that interested it, over and over. It is Tuesday night, and there is $outcast. Then the figure gets up, and turns the way that the box went.
    clue: cast-out
    options:
      - do: Wire the walker's gun to a long fuse
        command: gun
        hint: When you fire it, each side will think that the other did.
        check: {ability: in, vs: 3}
        success: {text: "{actor aims} it at the Mechoid lines, and {actor:pockets} the trigger.", set: provocation}
        failure: {text: "It goes off now, with {actor's} hand in it.", effect: {who: actor, hurt: 1d6}}
      - do: Prise out the bead
        command: bead
        hint: Further back, it shows a human hand taking the box. It is slow to shift.
        text: It comes out like an eye. You wrap it in a sock.
        set: bead
        tick: time
    things:
      pilot: {words: [cockpit, grey], text: It could have got out. It had the hatch open.}
      mechoid: {words: [arms, heavy], text: "It is still mending itself, and the walker too, not being able to tell where it stops."}

  bridge:
    slot: middle
    title: Where the strip runs out
    notes: "They force a crossing, against more if the box has been heard."
    text: >-
      The two front lines touch at $chamber, and there is no more between. Today it is held by $enemy, facing the other way. You are halfway over when the box wakes up, and the rear rank turns round.
    say:
      - {when: muffled, text: "You wrapped it in flak vests, so only the nearest of them can hear it."}
    also:
      - text: {case: {cradle: "It is crying. There is no mistaking it, in any species.", leash: "It says one syllable, in its sleep, and for a second every one of them kneels."}}
        clue: stirred
      - {when: overheard, text: They heard it answer earlier. More of them are already on the way.}
      - {when: timetable, text: "By the observer's timetable a salvo is due here now. You duck, and they do not.", edge: 1}
    fight:
      aim: Get the box to the far side
      map: |
        ##################
        #..=...##...=..N.#
        #A.@.......G.....#
        #....=.##...=....#
        ####...##....B.###
        ##################
      marks: {g: the far side}
      foes: [{spend: light}, {spend: light, enter: b, round: 3, when: overheard}]
      reach: g
      limit: 6
      ground:
        dud: {name: the other army's dud shell, use: blast, do: shoot the dud, text: "It was addressed to them anyway."}
        flare: {name: a target marker, use: block, do: throw the marker among them, text: "The other army obliges at once, and they all lie down."}
      turns: []
    lost: {text: "The other army attacks, and you get over under its feet.", set: winded}
    to: far-side
    things:
      lines: {words: [front, rank], text: They are so close that they are using the two sides of the same wall.}
      box: {words: [straps], text: It is shaking.}
  far-side:
    title: One over
    notes: "$Name has saved a marine. Thanks win goodwill; dropping the bridge gains time."
    text: >-
      Your last marine went down in the open, stunned, and you did not see. Now here is that marine, propped safely behind $cover, having been dragged there by the collar. Leading away are $track. The follower is just across the gap, in the smoke, getting its breath.
    clue: dragged
    options:
      - do: Drop the footbridge
        command: drop
        hint: It will have to go a long way round, and will not forget.
        text: It takes one grenade. When the dust clears, something is standing at the broken end, looking at the drop.
        set: spurned
        tick: time -1
      - do: Leave the bridge, and call out your thanks
        command: thank
        hint: It stays close. It may listen to you, at the end.
        text: Nothing answers. But when you move off, it gives you a count of fifty.
        set: kindness

  silence:
    slot: twist
    when: truce
    title: All quiet
    notes: "Both armies have worked it out. Learn how their trials go, or run and dig in."
    text: >-
      The guns stop. Out in the open a Grey and a Mechoid are standing over one of your bootprints. One of them measures it. Then both armies turn, like a field of wheat, and start for $target. Something speaks in your helmet, and it is $voice. "They have compared notes. There will be a hearing. Have something to say."
    clue: hailed
    options:
      - do: Ask the voice how such a hearing goes
        command: forms
        hint: It takes time, and lets the follower close. You will know the forms.
        text: You are to stand on one leg for the Greys, and number your paragraphs for the Mechoids. Neither has a word for "orders". You had been counting on that one.
        set: forms
        tick: time
      - do: Use the quiet to run
        command: run
        hint: Reach $target first, and there will be time to dig in.
        check: {ability: mv, vs: 3}
        success: {text: "{actor sets} the pace. It is the first time all day that you have stood up straight.", set: dug}
        failure: {text: "You run into wire, in front of everybody.", set: winded}
    to: deserters
    things:
      bootprint: {words: [print, boot], text: The Armada's crest is moulded into every heel. It was thought good for morale.}
      armies: {words: [grey, mechoid], text: They are helping each other over the wire.}
  deserters:
    title: Two who would not
    notes: "Two deserters can give advice, at the price of batteries, or show a covered way."
    text: &pair >-
      You drop into a hole, and it is occupied. A Grey and a Mechoid have been hiding here since Tuesday, when each was ordered to kill the other. The Mechoid has been running its motor to keep the Grey warm, and is nearly flat. They look at the box, and at your rifles. One shout would bring both armies.
    options: &pair-ways
      - do: Give them your helmet batteries
        command: batteries
        hint: You will fight the last fight half blind. They know how both armies think.
        text: The motor picks up. In return they tell you, by turns, what each side is most afraid of. It is the same thing.
        set: [advised, dim]
      - do: Make them show you the covered way
        command: way
        hint: A rest for your legs, and you reach $target in time to dig in. They may shout.
        check: {ability: cr, vs: 2}
        success: {text: "{actor points} a rifle at one and {actor:asks} the other. It works either way round.", set: dug, clear: winded}
        failure: {text: "Each gets in front of the other, and the Grey screams, in every head for a mile.", set: reported}
      - do: Back out, and pull the tin over them again
        command: back-out
        hint: It costs only a long way round.
        text: You put a few stones on top, so that it looks like the rest.
        tick: time
    things: &pair-things
      hole: {words: [tin, game], text: "They have been playing a game with washers. Both are trying to lose."}

  bullseye:
    slot: twist
    when: bait
    title: Under the label
    notes: "The box is bait for a bomb. Remove its transmitter, or get the shuttle sent early."
    text: >-
      Something speaks in your helmet, and it is $voice. "Look under the label." There is an Armada transmitter there, as thin as a stamp, and it has been telling both armies where you are, in their own codes. They are closing on $target from either side. Overhead the frigate has rolled over, and opened its one big door.
    say: '"There is a shuttle," says {control?}. "I did insist on that. But it is down for five past, and the other thing is on the hour."'
    clue: hailed
    options:
      - do: Peel off the transmitter, still working
        command: peel
        hint: The bomb is aimed at it. It could be sent somewhere else.
        check: {ability: cn, vs: 2}
        success: {text: "{actor gets} it onto the lid of a ration tin without a tear.", set: stamp}
        failure: {text: "It tears, and its last shriek brings them on faster.", tick: time}
      - do: Get {control?} to alter the shuttle's docket
        command: docket
        hint: A slow business, in hints. It might come ten minutes early.
        text: '"I could not possibly," says {control?}. "My fives are so like my other numbers as it is."'
        set: early-boat
        tick: time
    to: cellar-pair
    things:
      label: {words: [transmitter, stamp], text: "It says PERISHABLE, and there is a space for the number of marines."}
      frigate: {words: [door, sky], text: You have swept that bomb bay. There is only one thing in it.}
  cellar-pair:
    title: Two who would not
    notes: "Two deserters can give advice, at the price of batteries, or show a covered way."
    text: *pair
    options: *pair-ways
    things: *pair-things

  dock:
    slot: finale
    title: The follower
    notes: "$Name asks for the box. Giving it may win an ally; keeping it brings more attackers."
    goal: Settle who gets the box, and get out
    text: >-
      You reach $target, and there is no shuttle yet. You set down the box. A minute later $name comes in after you, $arrives, and stops ten feet away. The first patrol of $enemy is not far behind.
    also:
      - say: {case: {cradle: '"It has not been turned since Tuesday. Your people will open it with a saw. Let me take it home."', leash: '"Your people will have it talking to children within the year. There is a furnace under this floor. Let me."'}}
      - {when: thief and known thief, text: '"I know what you think of me," says $name. "It is mutual. This is not about that."'}
      - {when: spurned, text: "You dropped a bridge in front of $name, who has climbed down one side and up the other.", edge: -1}
      - {when: kindness and not spurned, text: "You were decent on the road, and $name has come in with nothing ready to throw.", edge: 1}
    options:
      - do: Give it up, and ask for help in return
        command: bargain
        when: proved-what
        hint: You know what it is. You will have to explain the loss to the Armada.
        check: {ability: wp, vs: 2}
        success: {text: "{actor pushes} it across with one foot. $Name will need three minutes, and afterwards will do what can be done for you.", set: [given, ally], also: {when: thief, tie: thief owes you}}
        failure: {text: "$Name takes it, and needs three minutes, and promises nothing.", set: given}
      - do: Hand over the accordion
        command: accordion
        when: decoy
        hint: The decoy from the lockers. You keep the box, and half of them will chase the wrong one.
        check: {ability: cr, vs: 2}
        success: {text: "{actor makes} a great show of reluctance. $Name hurries off with it, so gently that you have to look away.", set: drawn-off}
        failure: {text: "It wheezes. $Name looks at you, and goes to the door, and calls the patrol.", set: betrayed}
        also: {when: thief, tie: thief hates you}
      - do: Keep it, as ordered
        command: keep
        hint: The Armada will be pleased. $Name will bring them down on you.
        text: $Name nods, and goes to the door, and stands in it in plain view, pointing at you.
        set: betrayed
        also: {when: thief, tie: thief hates you}
    to: stand
    things:
      box: {words: [straps], text: It has turned itself round to face the visitor.}
      pad: {words: [dock, timetable], text: A sign says that passengers are the responsibility of their next of kin.}
  stand:
    title: Three minutes
    notes: "They defend the box from a patrol. Digging in helps."
    text:
      - {when: given, text: "$Name drags the box to a hatch in the floor and starts on the bolts. You turn round and face the door. It is the first time that you have known what a fight was for."}
      - You put the box in the middle and lie down round it. Outside there is $sound.
    also:
      - {when: dug, text: "You got here with time in hand, and have made a wall of mailbags.", edge: 1}
      - {when: dim, text: "Your visors are dead, for the sake of two deserters in a hole.", edge: -1}
      - {when: drawn-off, text: "Somewhere out there, half of the patrol is closing in on an accordion.", edge: 1}
    fight:
      aim: Hold $target
      support: {kind: artillery, uses: 2}
      map: |
        ##################
        #..=..#.....=..N.#
        #A.@=............#
        #..=.....#..=....#
        #.....#......B...#
        ##################
      foes: [{spend: light}, {spend: light, enter: b, round: 3, when: betrayed and not dug or reported}]
      hold: 4
      ground:
        bowser: {name: the shuttle's fuel bowser, use: blast, do: hole the bowser, text: Both armies mark it down as the other's work.}
        mail: {name: undelivered mail, use: cover, do: pull down the mailbags, text: The censor has left little in them but they stop a bullet.}
      turns: []
    to: whose
  whose:
    first: {when: given, to: hatch}
    to: snatch
  hatch:
    title: The last bolt
    notes: "$Name struggles with an escape hatch. Unless they help, the box is shot."
    text: The firing slackens, and $name has not finished. The last bolt of the hatch has been painted over every year for a century, and the follower has no strength left to turn it. A marksman has found the range of the box.
    options:
      - do: Put your hands beside the follower's, and turn together
        command: together
        when: ally and kindness
        hint: You were decent on the road, and have a bargain. You will be trusted that close.
        check: {ability: st, vs: $fair, dice: 5}
        success: {text: "{actor counts} three. The paint cracks.", to: after-stand}
        failure: {text: It turns half a second after the shot., to: broken}
      - do: Stand over them with what you took on the road
        command: shelter
        when: screen or flag or caller
        hint: Their own gear may stay the marksman's hand for long enough.
        check: {ability: wp, vs: $fair, dice: 4}
        success: {text: "{actor stands} there for eleven seconds, being aimed at. The bolt squeals.", to: after-stand}
        failure: {text: "It is thought about, and the shot comes anyway.", to: broken}
      - do: Shoot the bolt off
        command: bolt
        hint: It is an inch from the box.
        check: {ability: cb, vs: $hard, dice: 4}
        success: {text: "{actor takes} the head off it as clean as an egg.", to: after-stand}
        failure: {text: There are two shots. You will never know which it was., to: broken}
  snatch:
    title: By the straps
    notes: "$Name grabs the box. Unless they get it back, it is shot."
    text: The firing slackens, and you look round. $Name has come back in through the smoke, and has the box by one strap, and is dragging it towards the marksmen at the door.
    also: {when: strap-cut, text: The other strap was cut on the road. There is nothing to get hold of., edge: -1}
    options:
      - do: Make the box call out for you
        command: call
        when: box-tamed
        hint: You learned its ways at the clinic.
        check: {ability: in, vs: $fair, dice: 3}
        success: {text: "It makes one sound, and $name lets go as if burned.", to: after-stand}
        failure: {text: It calls out. That gives the marksmen the range., to: broken}
      - do: Haul on the flak vests
        command: vests
        when: muffled
        hint: You wrapped it, and the wrapping has handles.
        check: {ability: st, vs: $fair, dice: 4}
        success: {text: "{actor pulls}. $Name has come a long way, and has nothing left.", to: after-stand}
        failure: {text: You get the vests. The box goes on into the doorway without them., to: broken}
      - do: Dive for it
        command: dive
        hint: Across open floor, with nothing to grip.
        check: {ability: mv, vs: $hard, dice: 3}
        success: {text: "{actor lands} on top of it. $Name is left holding a buckle.", to: after-stand}
        failure: {text: You are a yard short when it reaches the light., to: broken}
  broken:
    title: Damaged in transit
    notes: "The box is shot, and both armies know."
    ending: partial
    text:
      case:
        cradle: >-
          The hole is quite small. The box is warm for a few minutes more, and then both armies know, all at once, and put down their guns where they stand. Nobody hinders you. When you are finally collected $name is still sitting there, turning it every hour.
        leash: >-
          The hole is quite small, and the voice gets out through it. It says something that goes on for a minute. Then every Grey and Mechoid at $site forms up in one column, with $name at the rear, and marches away to do it. You are collected, and asked what the order was.
  after-stand:
    also:
      - when: given
        text: {case: {cradle: "When you look round, the hatch is open. From a long way down comes a sound of somebody being turned over, and patted.", leash: "When you look round, the hatch is open and glowing. Something down there gives one last order, and nobody does it."}}
    to: lull
  lull:
    title: A lull
    notes: "Two minutes: steady the squad for what comes, or drop packs to run."
    text: The patrol has had enough. In the quiet you can feel both armies through the floor, coming on. There are perhaps two minutes, and everyone is looking at you.
    options:
      - do: Get everyone on their feet and in order
        command: order
        hint: You will be steadier for what comes next, if they have anything left to give.
        check: {ability: wp, vs: 3}
        success: {text: "{actor goes} round doing up buttons. It is absurd, and it works.", set: steady}
        failure: {text: Somebody starts to laugh and cannot be stopped.}
      - do: Dump the packs, and lie down
        command: packs
        hint: If it comes to running, you will be fit to.
        text: Everything that you own makes quite a small heap.
        clear: winded
        set: light-footed
    to: {case: {truce: hearing, bait: the-hour}}

  hearing:
    title: The hearing
    notes: "Both armies try them. Proof, a favour or an ally wins; grudges count against them."
    text: >-
      Both armies have arrived, and they sit down round $target in rings, eleven thousand of them, and leave a space for you. A Grey and a Mechoid come forward together. The question is put in your head and on a strip of paper. Who began this, and why should you be let go?
    also:
      - {when: grey-grudge, text: The Grey rubs the place where a force screen would buckle., edge: -1}
      - {when: mech-grudge, text: "The Mechoid reads out a prior offence: one caller, unscrewed.", edge: -1}
      - {when: forms, text: "You stand on one leg, as you were advised, and say, Paragraph one.", edge: 1}
      - {when: advised or steady, text: "You are readier for this than they expected, and it shows.", edge: 1}
      - {when: betrayed, text: "$Name has been heard first, and was not kind.", edge: -1}
      - {when: not given, text: You have put the box under the mailbags and are sitting on it.}
    options:
      - do: Show them who stole it
        command: evidence
        when: jemmy or bead
        hint: You picked up the proof on the way. It is treason, and it is true.
        check: {ability: in, vs: $fair, dice: 3}
        success: {text: "{actor lays} it on the ground, and {actor:explains} the difference between a thief and a porter. They confer. They have porters too.", set: told-truth, to: away}
        failure: {text: They agree that it was humans. They point out that you are some., to: sentence}
      - do: Call in the favour that you are owed
        command: favour
        when: grey-debt or credit-note
        hint: You did one side a good turn, and neither forgets.
        check: {ability: wp, vs: $fair, dice: 4}
        success:
          text: [{when: grey-debt, text: "Five thousand Greys remember a girder coming off their legs. They will not vote to kill you, and it has to be unanimous."}, "The credit note is examined, and found to be in order. It is a great nuisance, but there it is."]
          to: away
        failure: {text: It is allowed. It is set against eleven thousand dead., to: sentence}
      - do: Let $name speak for you
        command: witness
        when: ally
        hint: You gave up the box. Somebody must get a hearing for an outcast.
        check: {ability: wp, vs: $fair, dice: 4}
        success: {text: "$Name climbs out of the hatch and tells them what you did. It takes four seconds. The rings open on the side towards the shuttle.", to: away}
        failure: {text: They will not hear anyone who has been thrown away., to: sentence}
      - do: Fire the walker's gun, and restart the war
        command: provoke
        when: provocation
        hint: The trigger in your pocket. Thousands will die of it, and none of them you.
        check: {ability: cr, vs: $fair, dice: 4}
        success: {text: "Green fire falls on the back row of Mechoids. {actor looks} at the Grey, shocked. Nobody notices you leave.", set: rekindled, to: away}
        failure: {text: Everybody looks at the hand in your pocket., to: sentence}
      - do: Say that you are only the porters
        command: porters
        hint: You have nothing to show for it but your faces.
        check: {ability: wp, vs: $hard, dice: 4}
        success: {text: "{actor tells} them about being made in a tank, for a purpose, by somebody who does not explain. There is a long silence. They know.", to: away}
        failure: {text: They say that everybody is., to: sentence}
    things:
      rings: {words: [armies, court], text: The wounded have been carried to the front so that they can see.}
  sentence:
    title: The sentence
    notes: "Condemned, they must cross sixty yards, or give up everything."
    text: They rise. Behind you the shuttle has come down, with its ramp open and its pilot's eyes shut. It is sixty yards, and they have not quite agreed who is to fire first.
    also: &burdens
      - {when: winded, text: You have had no breath since that bad stretch of the road., edge: -1}
      - {when: light-footed and in-step, text: "You have no packs, and you still have the Mechoids' step in your legs.", edge: 1}
      - {when: light-footed and composed, text: "You have no packs, and you start on the blanket regulations, to keep the Greys out.", edge: 1}
      - {when: strap-cut and not given, text: The box swings by its one strap and bangs your knees., edge: -1}
    options:
      - do: Walk out under their own flag of truce
        command: flag
        when: flag
        hint: The flag from the pavilion. Neither will be first to fire on it.
        check: {ability: wp, vs: $hard, dice: 4}
        success: {text: "{actor carries} it, and does not hurry. Each army is watching the other to see what it is made of.", to: away}
        failure: {text: It has been repealed., to: taken}
      - do: Run behind their own equipment
        command: kit
        when: screen or caller
        hint: What you took from them will fool half of their guns.
        check: {ability: mv, vs: $hard, dice: 3}
        success: {text: "Half of the volley goes wide, and hits the other half.", to: away}
        failure: {text: The other half is plenty., to: taken}
      - do: Just run
        command: run
        hint: All or nothing.
        check: {ability: mv, vs: $hard, dice: 2}
        success: {text: "{actor is} on the ramp, hauling in the rest, while they are still saying after you.", to: away}
        failure: {text: Your legs stop. They were asked to., to: taken}
      - do: Offer them the shuttle instead
        command: shuttle
        hint: They will take it as damages, with everything you carry. You will live.
        to: walked

  the-hour:
    title: On the hour
    notes: "The bomb is falling. Divert it, warn the armies or leave early."
    text: >-
      Here they come: Greys from the left and Mechoids from the right, all that there are, packed as close as the Armada could wish. It is six minutes to the hour. Straight overhead, a very small bright thing has come away from the frigate.
    also:
      - {when: advised or steady, text: "You are readier for this than you were an hour ago. Nobody runs.", edge: 1}
      - {when: betrayed, text: "$Name is waving them in, and they are coming faster than they should.", edge: -1}
    options:
      - do: Send the transmitter away down the mail chute
        command: chute
        when: stamp
        hint: The bomb follows the ration tin. Pick the longest tube.
        check: {ability: in, vs: $fair, dice: 3}
        success: {text: "{actor marks} it URGENT. The bright thing leans over, and ten miles away some empty ground becomes a lake. The shuttle comes at five past.", set: spared, to: away}
        failure: {text: It comes back marked INSUFFICIENT ADDRESS., to: last-minute}
      - do: Have {spotter?} call in a correction
        command: correct
        when: observer
        hint: The gunners believe their observer, who has come up out of a drain as promised.
        check: {ability: cr, vs: $fair, dice: 4}
        success: {text: '"Add nine thousand," says {spotter?}, reading from {actor''s} fingers. The horizon goes white. The shuttle comes at five past.', set: spared, tie: spotter saved you, to: away}
        failure: {text: The gunners say that their observer was written off on Friday., to: last-minute}
      - do: Talk down the early shuttle
        command: early
        when: early-boat
        hint: The altered docket has worked. The pilot does not like the look of it.
        check: {ability: wp, vs: $fair, dice: 4}
        success: {text: "{actor swears} that it is quiet down here. You are a mile up when the floor of the shuttle turns pink.", to: away}
        failure: {text: The pilot decides to go round once more., to: last-minute}
      - do: Have both armies told to look up
        command: warn
        when: ally or box-tamed and not given
        hint: {case: {cradle: "They will heed the child, or whoever holds it. They have the guns for this.", leash: "They will heed the box, or whoever broke it. They have the guns for this."}}
        check: {ability: wp, vs: $fair, dice: 4}
        success: {text: "Eleven thousand heads tilt back, and then eleven thousand guns. It is the last thing that they do together. You leave under the sparks.", set: spared, to: away}
        failure: {text: Each side thinks that it is the other's trick., to: last-minute}
      - do: Jam the bomb's fuse with the dock radio
        command: jam
        hint: You would have to guess the frequency.
        check: {ability: in, vs: $hard, dice: 3}
        success: {text: "{actor tries} the captain's birthday. It comes through the roof and stands there, ticking, and both armies tiptoe away.", set: spared, to: away}
        failure: {text: You get dance music., to: last-minute}
    things:
      bomb: {words: [thing, sky, star], text: It does not seem to move. That is how you know where it is going.}
  last-minute:
    title: One minute to
    notes: "They must run for a shelter, or abandon everything for the drain."
    text: There is a blast shelter for senior staff on the far side of the apron, and the two armies have begun to shoot at each other across it. Its door takes twenty seconds to shut.
    also: *burdens
    options:
      - do: Cross in the gap in the barrage
        command: gap
        when: timetable
        hint: Forty seconds, by the observer's timetable, while they oil something.
        check: {ability: mv, vs: $hard, dice: 3}
        success: {text: "They are punctual to the last. You come out next morning onto a sheet of glass, and a surprised shuttle.", to: away}
        failure: {text: Today they skip the oiling., to: glass}
      - do: Cross behind their own equipment
        command: kit
        when: screen or caller or flag
        hint: What you took from them on the road will stop some of it.
        check: {ability: cn, vs: $hard, dice: 4}
        success: {text: "Their fire parts round you like a curtain. In the morning a shuttle comes to count the dead, and has to take you.", to: away}
        failure: {text: It stops some of it., to: glass}
      - do: Just run
        command: run
        hint: All or nothing.
        check: {ability: mv, vs: $hard, dice: 2}
        success: {text: "{actor pulls} the last heel in as the door meets. In the morning a shuttle comes to count the dead, and has to take you.", to: away}
        failure: {text: You are pinned down halfway., to: glass}
      - do: Drop everything, and go down the drain
        command: drain
        hint: It is too narrow for rifles, or a box. You will live.
        to: walked

  away:
    also:
      - {when: rekindled, text: From the air you can see the whole battle starting up again. It is very pretty.}
      - {when: told-truth, text: "From the air you can see them forming one column. It points at the Republic."}
      - {when: bait and not spared, text: There is nothing left of either army. It is the greatest victory of the war.}
      - {when: bait and not spared and given, text: "That hatch went down a very long way. You think that it was far enough."}
    first: {when: given, to: lost-in-transit}
    to: signed-for
  signed-for:
    title: Signed for
    notes: "The Armada gets the box."
    ending: success
    text:
      case:
        cradle: >-
          Two people in rubber aprons take the box from you at the lock. It has got used to your walk, and starts up as soon as they have it. You can hear it for the whole length of the corridor. The squad is given a medal, and some of you keep it.
        leash: >-
          Two people in earplugs take the box from you at the lock, and the squad is given a medal. In the spring the evening bulletin gets a new announcer. You cannot remember afterwards what was said, but you have never agreed with anything so much.
    remember: decorated
  lost-in-transit:
    title: Lost in transit
    notes: "$Name gets the box, and they get home."
    ending: success
    text:
      case:
        cradle: >-
          You report that the samples were destroyed by enemy action, and are asked which enemy. Nobody can prove anything. Somewhere $name is bringing up a child whose first memory is of being carried, rather badly, by people who ducked when it cried.
        leash: >-
          You report that the samples were destroyed by enemy action, and are asked which enemy. The war goes on. But that winter a Grey patrol is seen to stop, argue, and go home, and a Mechoid is found sitting by a river for no reason at all.
  walked:
    title: On foot
    notes: "They escape with nothing."
    ending: partial
    text: >-
      You leave $site by the drains, with nothing in your hands, and are picked up nine days later by a refuse barge. The Armada charges the squad for one box. You never hear what became of $name.
    remember: under-review
  taken:
    title: Exhibits
    notes: "They are captured, and the alliance is renewed."
    ending: failure
    text: >-
      They keep you for a month, and are very thorough, and put nearly everything back. You are left at $target with a note. The alliance has been renewed, it says, and is closer than ever, now that it has something in common.
    remember: under-review
  glass:
    title: A famous victory
    notes: "The bomb catches them."
    ending: failure
    text: >-
      You get under a dead walker, and the hour strikes. Those of you who are dug out have the shadow of its ribs printed on your backs. The bulletin says that two armies were destroyed at $site without the loss of a single citizen, and that is so.
