# The fire drill cannot go ahead, because of a fire, and somebody keeps feeding it.
shape: siege
gives: [staffed]

words:
  title: [This Is Only a Drill, Weather Permitting, A Clash of Bookings, Exercise $reference]
  blurb: The annual fire drill in $place cannot go ahead, because of a fire.
  briefing: >-
    At three o'clock all of $place will assemble in $target for the fire drill. A fire is on its way
    to the same room, and has not booked. Keep it out. Do not raise the alarm, which is reserved for
    the drill.
  truth: >-
    $Name, $office, lit the fire three weeks ago and pays $enemy to feed it, $reason. $Name means
    to burn the extinguishers, prop the fire doors open and bring the drill forward.
  prize: the unscheduled fire
  target: [the Carbon Paper Store, the Health and Safety Suite, the Grand Assembly Point]
  clock: Drill

mission:
  cast:
    marshal:
      new: officer
      tied: hates you
      about: "The Chief Fire Marshal. Wears a whistle, and has never seen a fire."
      seems: The Chief Fire Marshal.
      wants: {case: {marshal: "The fire kept burning.", else: "A perfect drill."}}
      knows: {case: {marshal: "Who feeds the fire.", else: "Fire, in theory."}}
      voice: "Peeps through a whistle."
    bursar:
      new: clerk
      about: "The Bursar. Sucks cough sweets, and signs for everything."
      seems: The Bursar.
      wants: {case: {bursar: "The fire kept burning.", else: "No overtime claims."}}
      knows: {case: {bursar: "Who feeds the fire.", else: "What everything cost."}}
      voice: "Clicks a cough sweet."
    cadet:
      new: local
      tied: owes you
      about: "The newest member of the fire brigade, who joined to put out fires."
      seems: A probationer in the fire brigade.
      wants: "To fight a real fire."
      knows: "How the fire's keeper sounds."
      voice: "Eager whisper."
    typist:
      new: clerk
      pronoun: she
      about: "Head of the typing pool, on the floor above the fire."
      seems: Head of the typing pool.
      wants: "Her typists safe and warm."
      knows: "Why the fire was lit."
      voice: "Prim; never gossips."
  talk:
    - {who: mate, words: [alarm, bell], asked: yes, say: '"We could just shout it," says {mate}. "The word. No, you''re right. Sorry."'}
    - {who: computer, words: [fire, smoke, drill], say: '"I have no fire until three, citizen," says the Computer. "Have you tried feeling cooler?"'}
  things:
    computer: {words: [the computer], text: "Its smoke detectors have been shrieking for three weeks, so it has turned them down."}

villains:
  marshal:
    words: {office: the Chief Fire Marshal, litter: the pea from a whistle, noise: a faint peep on every breath, budget: the Fire Marshal's office}
  bursar:
    words: {office: the Bursar, litter: a cough sweet wrapper, noise: a sweet clicking against the teeth, budget: the Bursary}

motives:
  fraud:
    words: {reason: "so that it will reach the ceiling of $target before anyone learns that the sprinklers were sold", clipped: clipped to a notice that the sprinklers are to be inspected at four}
  warmth:
    words: {reason: because it is the only heating that the typing pool has had since the cuts, clipped: printed on the back of a fortieth refusal to heat the typing pool}

twists:
  on-the-staff:
    words: {secret: "The fire has been given a job, and outranks the squad. It must be dismissed as well as put out."}
  for-realism:
    words: {secret: "The Computer will put out the drill's imaginary fire by removing the air, with everybody inside."}

truths:
  who:
    clues:
      dropped: Whoever props the doors dropped $litter.
      overheard: The night visitor goes about with $noise.
      recharged: The fire's paper is charged to $budget.
      delivery-note: The firewood was ordered by $budget.
    proved: >-
      So the fire has a keeper. It is $name, $office, who stood at your briefing and could not smell
      anything. You could make that stick, in front of witnesses.
    unproved: >-
      Somebody backs out of the smoke with a coal scuttle, murmuring "There's a good boy." It is $name,
      $office. You have nothing like enough to make it stick.
  why:
    clues:
      pool-talk:
        case: {fraud: Somebody had a receipt typed for nine miles of pipe., warmth: The fire is the typing pool's only heating.}
      duct-work:
        case: {fraud: The draught is aimed at the sprinklers., warmth: The fire's heat is being piped up to the typists.}
      plumbing:
        case: {fraud: The sprinkler pipes have been taken away and sold., warmth: The typists' radiators were cut off to save money.}
      in-tray:
        case: {fraud: The sprinklers are to be inspected after the drill., warmth: Forty requests to heat the typing pool were refused.}
    proved:
      case:
        fraud:
          - when: proved-who
            text: >-
              That is what the fire is for. $Name has sold the sprinklers and painted some on, and they are to
              be inspected after the drill. Nobody can inspect a ceiling that has burned down.
          - >-
            That is what the fire is for. Its keeper has sold the sprinklers and painted some on, and they are
            to be inspected after the drill. Nobody can inspect a ceiling that has burned down.
        warmth:
          - when: proved-who
            text: >-
              That is what the fire is for. Two typists froze at their desks last winter, and $name asked
              properly forty times, and then bought a box of matches. It was meant to stay small.
          - >-
            That is what the fire is for. Two typists froze at their desks last winter, and its keeper asked
            properly forty times, and then bought a box of matches. It was meant to stay small.
    unproved:
      case:
        fraud: A sprinkler peels off the ceiling and floats down. It is paint. The real ones were sold, and the fire is to hide it.
        warmth: A note flutters down from the typing pool, thanking somebody for the heating. So that is all the fire was for.

plan:
  - notes: "$Name leads the fire to the extinguishers."
    first:
      - when: has-foam
        text: There is a string of wet bangs. Somebody has fed the extinguisher cupboard to the fire, all but the one that you are carrying.
      - text: There is a string of wet bangs. Somebody has laid a trail of memos to the extinguisher cupboard, and the fire has followed it. You could have signed one out at the start.
    set: cupboard-burned
  - notes: "$Name wedges the fire doors open, unless the wedges are gone."
    first:
      - when: wedges-taken
        text: All down the corridor, fire doors open and swing shut again. Somebody is trying to prop them, and you have the wedges.
      - text:
          - {when: seen fire-doors, text: "You left the sack of wedges where it was, and now all forty are under fire doors. A warm wind gets up, blowing towards $target, and the fire breaks into a trot."}
          - You have not been to check the fire doors, and now all forty are wedged open. A warm wind gets up, blowing towards $target, and the fire breaks into a trot.
        set: doors-open
  - notes: "The room fills early with staff."
    text: >-
      The loudspeakers say that the drill has been brought forward, as a treat. Four thousand $locals
      start filing into $target, practising their surprise. There is no more time to get ready.
    set: room-full

scenes:
  bookings:
    slot: opening
    title: A clash of bookings
    notes: "A real fire is heading for the drill. They must remove two of fuel, air and heat. An extinguisher helps with air; a tabard commands staff."
    goal: Keep the fire out of $target until the drill
    text: >-
      "The annual fire drill is at three," says {boss?.full}, through a light haze. "Everybody assembles
      in $target. Unfortunately there is a fire, and it is heading the same way." The brigade cannot
      attend, as they are needed for the drill. Nor may you sound the alarm, which would spoil the
      surprise. It has been burning for three weeks, and whenever it dies down somebody feeds it.
    also:
      - text: >-
          "I can't smell anything," says {marshal?}, the Fire Marshal, round a whistle. "Nor I," says
          {bursar?}, the Bursar, unwrapping a cough sweet. A poster is curling on the wall. A fire needs
          fuel, air and heat, it says. Elsewhere you would take away one. Here everything is done in duplicate.
      - {when: known marshal, text: "{marshal?} remembers you, and has put you down to play the casualties."}
      - {when: again, text: "It is the second annual drill this year. The last one is still smouldering."}
      - say: ['"Has it filled anything in?" says {stickler}. "The corridor," says {boss?}.', '"At least we''ll be warm," says {optimist}.']
    options:
      - do: Sign out an extinguisher
        command: extinguisher
        hint: Slow. They are kept locked up, in case of fire.
        text: The key is behind glass, to be broken with the extinguisher. It takes a while, but you get one.
        set: has-foam
        tick: time
      - do: Take a warden's tabard
        command: tabard
        hint: Staff obey it. It is not yours, so it is treason.
        text: It is yellow, and highly flammable. You feel the power go to your head.
        set: has-tabard
        effect: {treason: 1}
      - do: Walk, do not run
        command: walk
        hint: Exactly what the poster says. The Computer will remember that.
        text: You proceed in an orderly fashion towards the nearest fire.
        set: walked
        effect: {mood: 1}
    things:
      poster: {words: [triangle], text: "You will need to stop two: the paper that feeds it, the air conditioning that fans it, or the heat itself."}
      haze: {words: [smoke], text: "It has been entered in the log as atmosphere."}
    talk:
      - {who: marshal, say: '"Thirty years, and never a fire," says {marshal?}. "I put it down to not looking."'}
      - {who: bursar, say: '"There is no budget for a fire," says {bursar?}. "So I hardly think there can be one."'}

  assembly-point:
    slot: hub
    title: The assembly point
    visits:
      - You set up headquarters in $target, where four thousand chairs have been put out. The far wall is warm.
      - The paint on the far wall has come up in blisters. Somebody has put a Wet Paint sign on it.
      - A caterer is laying out sandwiches for afterwards. They are toasting.
      - Smoke has filled the top half of the room. Staff are asked to be shorter.
      - The chairs in the back row have started to lean, like tired people.
      - Something knocks on the far wall, low down, and then all over.

  brigade:
    slot: lead
    way: Call on the fire brigade
    hint: They have a hose, and one of them sits up at night.
    title: Resting before the performance
    notes: "The brigade only rehearses, but its probationer has overheard the culprit. Gain a hose for the heat, or a helper."
    text: >-
      The brigade is in make-up. They have won the Sector Cup for drill nine years running, and a real
      fire would ruin their timing. Only {cadet?}, the probationer, will talk to you. {cadet?} has been
      creeping out at night to look at it, and has heard somebody else there in the smoke, shovelling,
      with $noise.
    clue: overheard
    also: {when: known cadet, text: '"I haven''t forgotten what I owe you," says {cadet?}.', edge: 1}
    options:
      - do: Say that it is a dress rehearsal
        command: rehearsal
        hint: They might lend the hose. They might report you for naming a fire.
        check: {skill: bluff}
        success: {text: "They run out two hundred yards of hose to $target, beautifully, and bow. It has never been wet.", set: has-hose}
        failure: {text: "{actor says} the word. Two firemen faint.", effect: {treason: 1}}
      - do: Order them out, in your tabard
        command: order
        when: has-tabard
        hint: The hose and the probationer both, for certain.
        text: They cannot help it. The hose is in $target before they have noticed, with {cadet?} on the end of it.
        set: [has-hose, cadet-along]
      - do: Borrow {cadet?}
        command: borrow
        hint: No hose, but somebody who has read the book and will come along.
        text: "{cadet?} has had a bucket packed since the first day."
        set: cadet-along
        tie: cadet trusts you
    things:
      hose: It is ironed every morning.
      cup: {words: [trophy], text: "It is for Most Moving Rescue Of A Dummy. The dummy has its own dressing room."}
    talk:
      - {who: cadet, say: '"I only joined to put out fires," says {cadet?}. "They say I''ll grow out of it."'}

  fire-doors:
    slot: lead
    way: Walk the fire doors
    hint: Forty of them stand between it and you, if they are shut.
    title: Keep shut
    notes: "The culprit has hidden wedges here. Removing them weakens the fire; lying in wait gets a photograph for the arrest."
    text:
      - when: doors-open
        text: >-
          All forty stand open, each on a neat wooden wedge, and you can see down the whole length of
          them to an orange dot. The dot is getting bigger. Stuck under the nearest wedge is $litter.
      - >-
          The doors are shut, for now. But behind $fixture somebody has hidden a sack of forty wooden
          wedges, numbered, and in the bottom of the sack is $litter.
    clue: dropped
    options:
      - do: Run down the line, kicking out wedges
        command: kick
        when: doors-open
        hint: It stops the draught. The last door is very near the fire.
        check: {skill: agility}
        success: {text: "{actor comes} back just ahead of forty slams, with an armful of wedges.", set: wedges-taken, clear: doors-open}
        failure: {text: "You get all forty shut. You are on the wrong side of the fortieth.", effect: {harm: killed}, set: wedges-taken, clear: doors-open}
      - do: Take the sack
        command: sack
        when: not doors-open
        hint: Nobody will prop these doors, and a wedge can jam other things.
        text: You clank off with it, like a burglar of very modest ambition.
        set: wedges-taken
      - do: Hide, and see who comes
        command: lurk
        hint: Slow, and you leave the wedges. You could get a photograph.
        tick: time
        check: {skill: hide, vs: 10}
        success: {text: "A figure goes by in the smoke, with $noise. {actor gets} a lovely photograph of it patting the fire.", clue: overheard, set: photograph}
        failure: {text: "You hide behind a door, and somebody opens it, hard.", effect: {harm: wounded}}
    things:
      wedges: {words: [wedge, sack], text: "Sanded and varnished. Somebody has been doing these in the evenings."}
      doors: {words: [door], text: "Guaranteed to resist fire for one hour, or twenty minutes if it asks nicely."}

  assessors:
    slot: lead
    way: Go up to Risk Assessment
    hint: The fire lives on paper, and this is where the chute starts.
    title: No significant risk
    notes: "Risk reports fuel the fire, at the culprit's expense. A secrecy stamp or a slowed chute helps to cut the fuel."
    text: >-
      Ninety clerks are assessing the smell of smoke. Each finds no risk, and drops the finding down a
      chute, and the smell gets stronger and has to be assessed. The supervisor has never had such a
      quarter. All the overtime, she says, is being very kindly paid by $budget.
    clue: recharged
    options:
      - do: Have the findings classified
        command: classify
        hint: You get a stamp that the fire has no clearance for. Nor have you.
        check: {skill: customs}
        success: {text: "{actor comes} away with a rubber stamp that says MOST SECRET.", set: has-stamp}
        failure: {text: You are found to be a significant risk., effect: {treason: 1}}
      - do: Send them to lunch, in your tabard
        command: lunch
        when: has-tabard
        hint: The chute will slow to a trickle.
        text: They file out. One old man stays behind, assessing the tabard.
        set: chute-slowed
      - do: Take their pens, one by one
        command: pens
        hint: Slow and inky, but the chute will slow to a trickle.
        text: Each is on a chain. By the ninetieth you are blue to the elbow, and the room has gone quiet.
        set: chute-slowed
        effect: {dirty: yes}
        tick: time
    things:
      chute: The clerks nearest to it have no eyebrows, and have assessed that.
      findings: {words: [paper, finding], text: "Lately they have been typed on something thicker, with bark."}
    talk:
      - {who: mate, say: '"It''s a sort of food chain," says {mate}.'}

  typing-pool:
    slot: lead
    way: Look in on the typing pool
    hint: They are right above the fire, and they type everybody's secrets.
    title: The floor above
    notes: "The head typist hints at the motive. They can move the typists to safety, or just take a signed blank letter."
    text:
      case:
        fraud: >-
          Two hundred typists are working with their feet up on the desks, because of the floor.
          {typist?}, who is in charge, does not gossip. She will only say that somebody senior had a
          receipt typed last month, for a scrap dealer, for nine miles of pipe with little roses on it.
          She could type you anything you liked, if she were not so busy fanning.
        warmth: >-
          Two hundred typists are working in their stockinged feet, and there is a cat. {typist?}, who is
          in charge, shows you two desks with flowers on them. That was last winter, after the cuts.
          "Then three weeks ago the floor came on," she says. "You haven't come about the floor?"
    clue: pool-talk
    options:
      - do: Move them all somewhere safer
        command: move
        hint: Slow. They will be out of harm's way, and they will owe you a letter.
        text: >-
          You carry two hundred typewriters to the officers' sauna. {typist?} gives you a sheet of the
          Governor's own notepaper, signed, with nothing on it yet.
        set: [typists-moved, blank-letter]
        tie: typist trusts you
        tick: time
      - do: Pinch some headed paper
        command: pinch
        hint: A signed blank could say anything. The typists stay where they are.
        check: {skill: sleight}
        success: {text: "{actor leans} on a desk, and {actor:comes} away with the Governor's signature.", set: blank-letter}
        failure: {text: Two hundred people type what you have just done., effect: {treason: 1}}
    things:
      floor: {words: [carpet], text: "You could fry an egg on it. Over by the window somebody is."}
      typewriters: {words: [desks, desk], text: "The F, I, R and E have been removed, for morale."}
    talk:
      - {who: typist, say: '"We do ninety words a minute," says {typist?}, "and we don''t read any of them."'}

  ducts:
    slot: lead
    way: Crawl up the air conditioning
    hint: Something is fanning the flames, and it has a thermostat.
    title: Comfort cooling
    notes: "Rigged ducts show what the fire is for. The thermostat key, beyond the fan, will cut off its air."
    text:
      case:
        fraud: >-
          The air conditioning has noticed that the corridor is warm, and is helping, with a gale. Somebody
          has been up here with tape and cardboard, aiming it. Every flap steers the fire at one spot: the
          sprinklers in the ceiling of $target. The key to the thermostat hangs on the far side of the fan.
        warmth: >-
          The air conditioning has noticed that the corridor is warm, and is helping, with a gale. Somebody
          has been up here with tape and cardboard, leading the hot air off to the typing pool, with a little
          branch for each desk. The key to the thermostat hangs on the far side of the fan.
    clue: duct-work
    options:
      - do: Jam the fan with one of your wedges
        command: wedge
        when: wedges-taken
        hint: It will hold for just long enough.
        text: You stroll through, take the key and stroll back. Behind you the wedge becomes sawdust.
        set: has-key
      - do: Time it, and reach through
        command: reach
        hint: It goes round eleven times a second.
        check: {skill: sleight}
        success: {text: "{actor counts} to one eleventh, and {actor:has} the key.", set: has-key}
        failure: {text: The key stays where it is. Some of you joins it., effect: {hit: machinery}}
      - do: Go through in instalments
        command: through
        when: clones
        hint: Costs a clone. The key is certain.
        text: Enough of you arrives to knock it off the hook. The draught brings it back to your successor.
        effect: {harm: killed}
        set: has-key
    things:
      key: It is the only key in $place that the Governor has no copy of.
      cardboard: {words: [tape, flap, fan], text: "It is careful work, by somebody who is not used to ladders."}

  main-drain:
    slot: lead
    way: Go down to the main drain
    hint: It runs right over the fire, and it is full.
    title: The stopcock
    notes: "The plumbing shows the motive. A loosened stopcock will take away the fire's heat."
    text:
      case:
        fraud: >-
          The main drain of $place is nine feet across and full of $muck. Beside it runs a row of empty
          brackets, labelled SPRINKLERS, with a scrap dealer's card tucked in the last. The drain has a
          stopcock right above the fire's path. It was last turned by somebody with a much longer arm.
        warmth: >-
          The main drain of $place is nine feet across and full of $muck. Beside it runs the pipe to the
          typists' radiators, sawn through and tagged EFFICIENCY. The drain has a stopcock right above the
          fire's path. It was last turned by somebody with a much longer arm.
    clue: plumbing
    options:
      - do: Free it, and tie on a long string
        command: string
        hint: Then you can pull it from $target. It may drip.
        check: {skill: maintenance}
        success: {text: "{actor pays} out string all the way upstairs, and {actor:ties} a handle on.", set: drain-rigged}
        failure: {text: "It comes off in your hand. You get it back on, eventually, from inside.", effect: {dirty: yes}, tick: time}
      - do: Get in and loosen it from the wet side
        command: wade
        hint: Certain. Everybody will be filthy at the debrief.
        text: It takes the whole squad, standing on one another. Nobody will say who was at the bottom.
        effect: {who: everyone, dirty: yes}
        set: drain-rigged
      - do: Knock, and ask for your friend
        command: friend
        when: remembered compactor-friend
        hint: Something in the drains is fond of you.
        text: A tentacle takes the end of the string, and gives two tugs for yes.
        set: drain-rigged
    things:
      drain: {words: [pipe], text: "It gurgles in what sounds like sentences."}
      stopcock: The arrow says OFF in both directions.

  cupboard:
    slot: lead
    way: Raid the safety cupboard
    hint: Extinguishers, if there are any left, and one fireproof suit.
    title: For display only
    notes: "A trail of memos names the culprit's office. They may have one thing: a fireproof suit, an extinguisher or first aid."
    text:
      - when: cupboard-burned
        text: >-
          The cupboard is a black hole with foam round its mouth. The trail of memos that led the fire
          here is still legible, and every sheet is the property of $budget. At the very back, among the
          embers, hangs the one fireproof suit in $place, looking rather well.
      - >-
          Six hundred extinguishers stand in rows, and somebody has been laying a trail of memos up to
          them, every sheet the property of $budget. At the back hangs the one fireproof suit in $place.
          The storeman can let you have one item, provided that it is not for a fire.
    clue: recharged
    options:
      - do: Fetch out the suit
        command: suit
        when: cupboard-burned
        hint: Whoever wears it could walk right up to the fire. First, the embers.
        check: {skill: survival}
        success: {text: "{actor goes} in on tiptoe, and {actor:comes} out silver.", set: has-suit}
        failure: {text: You really needed the suit for that. You get it anyway., effect: {harm: wounded, dirty: yes}, set: has-suit}
      - do: Sign for the suit
        command: sign
        when: not cupboard-burned
        hint: Whoever wears it could walk right up to the fire.
        text: You say that it is for a wedding.
        set: has-suit
      - do: Find an extinguisher that works
        command: foam
        when: not has-foam and not cupboard-burned
        hint: Foam would choke a vent. Most of them are full of confetti.
        check: {skill: chemistry}
        success: {text: "{actor finds} one that has been overlooked by Maintenance, and so is fine.", set: has-foam}
        failure: {text: You find one that works on the ceiling., effect: {dirty: yes}}
      - do: Take the first-aid tin
        command: tin
        hint: No help with the fire, but everyone is patched up.
        text: It holds one plaster and a bottle of brandy. The brandy goes round.
        effect: [{who: everyone, heal: yes}, {teamwork: 2}]
    things:
      suit: The label says Keep Away From Fire, but they all say that.
      memos: {words: [trail, memo], text: "They are laid a foot apart, like crumbs for a duck."}

  feeding-time:
    slot: middle
    title: Feeding time
    notes: "Hirelings bring firewood. Afterwards, keep the delivery note for the arrest, or clear the wood to thin the last fight."
    text: >-
      The side door of $target bangs open, and in backs a party from $enemy, with toasting forks and a
      cartload of broken furniture. They are laying a trail from the fire to the chairs. This was sold to
      them as a devastating blow against the Empire, and for three weeks nobody has noticed. They are
      almost pleased to see you.
    say:
      - when: has-tabard
        text: >-
          "Taking that tabard was treason," says {mate}, "but the staff will do anything that it says. It's a
          pity that these aren't staff."
      - when: walked
        text: >-
          "We walked, and did not run," says {mate}. "It got us nothing to fight a fire with. But the Computer
          saw, and we may want a favour."
      - when: not has-tabard and not walked
        text: >-
          "Don't waste our extinguisher on them," says {mate}. "It took an age to sign out, and it's the only
          one that the fire hasn't had."
    fight:
      aim: Keep the firewood away from the chairs
      foes: [{spend: medium}, {kind: scavenger, round: 2, when: doors-open}]
      hold: 3
      ground:
        chairs: {name: a stack of chairs, use: drop, do: topple the stack of chairs, text: It comes down in the order that it went up. Somebody is seated.}
        cart: {name: the cart of firewood, use: cover, do: everyone behind the cart, text: It is mostly desks. One still has a man's lunch in it.}
    won:
      text: They leave the wood all over the floor. Pinned to a chair leg is a delivery note, to be charged to $budget.
      clue: delivery-note
      options:
        - do: Keep the delivery note safe
          command: evidence
          hint: It is signed, and would do as proof. The wood stays where it fell.
          text: You put it in your helmet, where nothing has ever caught fire.
          set: photograph
        - do: Haul the wood out of reach
          command: haul
          hint: Slow. The fire will arrive hungry, with fewer friends.
          text: You post it down a lift shaft, a desk at a time. The note goes with it.
          set: wood-cleared
          tick: time
    fled: {text: "You watch from the corridor while they lay it out, with kindling. They drop a delivery note, charged to $budget.", clue: delivery-note}
    things:
      forks: {words: [fork], text: "Three weeks of crumpets have taken the edge off them."}
      furniture: {words: [cart, firewood], text: "You recognise your own bunk."}

  new-colleague:
    slot: twist
    when: on-the-staff
    title: A warm welcome
    notes: "Personnel has made the fire a major. Complaints or a log of its hours will help to dismiss it."
    text: >-
      A circular comes round, $clipped. Anything that occupies an office for three weeks is deemed to
      work there, and Personnel is pleased to welcome Major Fire. It has cleared a remarkable backlog.
      If you put it out it will simply be reinstated, unless you have grounds for dismissal.
    clue: in-tray
    options:
      - do: Collect complaints from its colleagues
        command: complaints
        hint: Grounds for dismissal, if anyone will speak against a major.
        check: {skill: intimidation}
        success: {text: "It has been smoking in the office. {actor gets} that in writing.", set: has-grounds}
        failure: {text: They say that it has been a breath of hot air. You are reported for undermining it., effect: {treason: 1}}
      - do: Sit outside its office and log its hours
        command: hours
        hint: Slow and sure.
        text: It has not taken a single one of its compulsory breaks. You have it.
        set: has-grounds
        tick: time
      - do: Salute it, and get on
        command: salute
        hint: Good for your file, and no help later.
        text: It crackles. You are told that this means carry on.
        effect: {treason: -1}
    things:
      circular: {words: [memo], text: "Its hobbies are given as reading and travel."}
      nameplate: {words: [office, door], text: "Brass, and running slightly."}

  full-realism:
    slot: twist
    when: for-realism
    title: The running order
    notes: "The drill ends with the air being removed. The Computer's stop word, or unpinned hinges, can save everybody."
    text: >-
      You are handed the programme for the drill, $clipped. 3.00, Surprise. 3.04, All Present, Doors
      Locked. 3.05, The Computer Puts Out The Imaginary Fire. You ask the Computer how. "By removing the air,
      citizen," it says. "Only for an hour." You ask about the people. It says that they are welcome to
      imagine some.
    clue: in-tray
    options:
      - do: Get a look at the Computer's script
        command: script
        hint: There must be a word that ends the exercise. It is classified.
        check: {skill: hacking}
        success: {text: "The word is MARMALADE. It has to be said with conviction.", set: has-word}
        failure: {text: '"No peeping," says the Computer.', effect: {treason: 1, mood: -1}}
      - do: Take the pins out of the door hinges
        command: hinges
        hint: Slow and sure. The doors will lock, but they could be pushed over.
        text: There are sixty. You fill the holes with breadsticks from the buffet.
        set: hinges-drawn
        tick: time
    things:
      programme: {words: [order], text: "4.05 is Prizegiving, with a question mark."}
      vents: {words: [air, vent], text: "They are the size of garage doors, and somebody has just oiled them."}

  three-oclock:
    slot: finale
    title: Five to three
    notes: "$Name stands before the fire. A bargain over the motive thins the fight; an arrest earns a reward."
    goal: Take away two of fuel, air and heat
    text: >-
      The far wall of $target goes brown, then black, then away. The fire stands in the gap, forty feet
      high. In front of it, with a coal scuttle and what is left of $enemy, is $name, $office.
    also: {when: room-full, text: "Four thousand $locals are already in their seats, carefully not looking.", edge: -1}
    options:
      - do: Say that the typists are warm in the sauna
        command: typists
        when: warmth and proved-why and typists-moved
        hint: You moved them. Nobody needs this fire any more.
        text: '"All of them?" says $name. "The cat?" The scuttle goes down. Half the hired help goes home.'
        set: keeper-helps
        tie: $villain owes you
      - do: Promise to get the typists' heating back
        command: promise
        when: warmth and proved-why and not typists-moved
        hint: You know why it was lit. You have no right to promise, so it is treason.
        effect: {treason: 1}
        check: {skill: bluff}
        success: {text: '"It was such a little one," says $name, and comes over to your side.', set: keeper-helps, tie: $villain owes you}
        failure: {text: "$Name has heard that forty times."}
      - do: Offer to swear that the sprinklers worked
        command: swear
        when: fraud and proved-why
        hint: Then nothing need burn. You get a cut, and two marks of treason.
        text: "$Name counts out eighty credits, and tells half the hired help that there has been a change of plan."
        effect: {treason: 2, credits: 80}
        set: keeper-helps
        tie: $villain owes you
      - do: Arrest $name
        command: arrest
        when: proved-who
        hint: A bounty and a cleaner file, if it sticks. Anything in writing or on film will help.
        also: {when: photograph, text: You take the evidence out of your helmet., edge: 3}
        check: {skill: intimidation}
        success: {text: "$Name is led away, for running an unlicensed light.", set: keeper-held, effect: {treason: -2, credits: 50}, tie: $villain hates you}
        failure: {text: '"What fire?" says $name, and you are the one who has mentioned it.', effect: {treason: 1}}
      - do: Just get at the fire
        command: charge
        hint: No talk, and everybody in the way.
        text: You lower your heads, which is the only way to see out.
        effect: {teamwork: 1}
    to: toasting-forks
    things:
      fire: {words: [flames], text: "It has a filing cabinet in its mouth."}
      scuttle: It has a name painted on it. The name is Sparky.

  toasting-forks:
    title: Hold the chairs
    notes: "The hirelings defend the fire. If the squad flees, it gets the room."
    text: The forks come down level. Behind them the fire tries the back row, and likes it.
    fight:
      aim: Hold the room, and reach the fire
      foes: [{spend: medium}, {spend: light, round: 2, when: not keeper-helps and not wood-cleared}]
      hold: 3
      ground:
        urn: {name: the tea urn, use: blast, do: shoot the tea urn, text: It has been on the boil since Tuesday and has a great deal to say.}
        curtain: {name: the safety curtain, use: block, do: drop the safety curtain, text: "It comes down with advertisements on it, and burns."}
    fled: {to: booked}
    to: triangle

  triangle:
    title: Fuel, air and heat
    notes: "They must remove two of fuel, air and heat before failing twice. Earlier finds ease each roll."
    text:
      - {when: one-side, text: "The fire staggers, and looks round for what it has left. One more will do it."}
      - {when: singed and not one-side, text: "The fire takes another ten rows. You still need two sides of the triangle, and cannot afford to miss again."}
      - "A chute in the ceiling is feeding it paper. The air conditioning is fanning it. Overhead runs the main drain, sweating $muck. You need any two."
    also:
      - {when: doors-open and not one-side and not singed, text: "The gale through the forty open doors does not help.", edge: -1}
      - {when: cadet-along and one-side, text: '"Aim at the base!" screams {cadet?}, perfectly happy.', edge: 1}
    options:
      - do: "Fuel: stamp the chute MOST SECRET"
        command: stamp
        when: has-stamp and not no-fuel
        hint: The stamp from Risk Assessment. The fire has no clearance.
        check: {skill: customs, vs: $fair}
        success: &starved {text: "The chute stops. The fire picks at a stapler, without appetite.", set: no-fuel, to: side-gone}
        failure: {text: The fire turns out to have been vetted., to: flare-up}
      - do: "Fuel: shoot the chute shut"
        command: chute
        when: not has-stamp and not no-fuel
        hint: You will have to stand under it. Easier if you have slowed the clerks.
        also: {when: chute-slowed, text: "Thanks to your visit upstairs, it is only a trickle.", edge: 2}
        check: {skill: blasters, vs: $hard}
        success: *starved
        failure: {text: It is now a much wider chute., effect: {harm: wounded}, to: flare-up}
      - do: "Air: unlock the thermostat"
        command: thermostat
        when: has-key and not no-air
        hint: With the key from behind the fan. People have been shot for less.
        check: {skill: hacking, vs: $fair}
        success: &choked {text: The gale drops. The flames look round for it., set: no-air, to: side-gone}
        failure: {text: "It goes to the setting for summer, and tells on you.", effect: {treason: 1}, to: flare-up}
      - do: "Air: empty your extinguisher into the vent"
        command: foam
        when: has-foam and not has-key and not no-air
        hint: The label says Not For Use On Fire, but nothing about vents.
        check: {skill: exotic, vs: $fair}
        success: *choked
        failure: {text: The gale returns the foam to you., effect: {dirty: yes}, to: flare-up}
      - do: "Air: block the vent with somebody"
        command: vent
        when: not has-foam and not has-key and not no-air
        hint: It is a matter of aim. They will not enjoy it either way.
        effect: {teamwork: -1}
        check: {skill: thrown, vs: $hard}
        success: *choked
        failure: {text: They go round the system and come back warmer., to: flare-up}
      - do: "Heat: pull the string on the drain"
        command: string
        when: drain-rigged and not no-heat
        hint: The stopcock that you freed. Wait until the fire is right under it.
        check: {skill: assess, vs: $fair}
        success: &doused {text: There is a hiss that is heard on other planets., set: no-heat, to: side-gone}
        failure: {text: It all lands on row F., to: flare-up}
      - do: "Heat: turn on the brigade's hose"
        command: hose
        when: has-hose and not drain-rigged and not no-heat
        hint: It has never had water in it, and may not know what to do.
        check: {skill: maintenance, vs: $fair}
        success: *doused
        failure: {text: It takes you twice round the room., to: flare-up}
      - do: "Heat: stroll in and open the drain"
        command: stroll
        when: has-suit and not has-hose and not drain-rigged and not no-heat
        hint: In the fireproof suit.
        check: {skill: survival, vs: $fair}
        success: *doused
        failure: {text: The suit is fine. You are done to a turn inside it., effect: {harm: wounded}, to: flare-up}
      - do: "Heat: walk in and open the drain"
        command: stopcock
        when: not has-suit and not has-hose and not drain-rigged and not no-heat
        hint: One way or the other, you will be needing a clone.
        effect: {harm: killed}
        check: {skill: survival, vs: $hard, bonus: 1}
        success: *doused
        failure: {text: Whatever is in that drain turns out to burn., to: flare-up}
      - do: Book the room in the fire's name
        command: book
        hint: No more burns, and no drill in here today.
        to: booked
  side-gone:
    first: {when: one-side, to: embers}
    to: first-side
  first-side:
    set: one-side
    to: triangle
  flare-up:
    first:
      - {when: singed and one-side, to: smoulder}
      - {when: singed, to: promoted}
    to: first-flare
  first-flare:
    set: singed
    to: triangle
  embers:
    to: {case: {on-the-staff: disciplinary, for-realism: five-past}}

  disciplinary:
    title: The disciplinary hearing
    notes: "The last flame gets a hearing. Unless it is dismissed or snuffed, it stays on part-time."
    text: >-
      One flame is left, on the end of a pencil, when a woman from Personnel puts a jar over it with air
      holes. Major Fire is entitled to a hearing. If it is cleared it goes back to its desk, with fresh
      paper. She sits down among the wet chairs and asks whether there is any case to answer.
    options:
      - do: Read out your grounds for dismissal
        command: grounds
        when: has-grounds
        hint: You did the groundwork. It only has to be in the right order.
        check: {skill: customs, vs: $fair, bonus: 5}
        success: &fired {text: "She turns to the jar. There is only one word for it, and she has been waiting all her career.", to: out}
        failure: &cleared {text: It gets a written warning. It eats it., to: smoulder}
      - do: Type its resignation on the Governor's paper
        command: letter
        when: blank-letter
        hint: The signed blank from the typing pool. Forgery is a mark of treason.
        effect: {treason: 1}
        check: {skill: bluff, vs: $fair, bonus: 6}
        success: {text: "It wishes to spend more time with its family. She lifts the jar, and you blow.", to: out}
        failure: *cleared
      - do: Sneeze
        command: sneeze
        hint: It must go through the air holes, and look like an accident.
        check: {skill: sleight, vs: $hard, bonus: 4}
        success: {text: It is recorded as a death in service., to: out}
        failure: *cleared

  five-past:
    title: Five past three
    notes: "The Computer locks the doors and starts removing the air. They get one try to stop it."
    text: >-
      The last flame goes out, the bell rings, and four thousand people say "Oh no, a fire," and are
      counted. The doors lock. "Well done, everybody," says the Computer. "I shall now deal with the
      blaze." The vents open. Your ears pop, and the programmes start sliding across the floor.
    also: {when: walked, text: "It adds that it did like the way you walked, earlier.", edge: 1}
    options:
      - do: Say MARMALADE
        command: marmalade
        when: has-word
        hint: The word from its script. You have about one breath.
        check: {skill: intimidation, vs: $fair, bonus: 5}
        success: {text: '"Oh," says the Computer. "Already?" The air comes back, slightly used.', to: out}
        failure: &gasped {text: "You all wake in the corridor, in rows. The air, rushing back, has found an ember.", to: smoulder}
      - do: Have everybody lean on the doors
        command: lean
        when: hinges-drawn
        hint: They are hanging on your breadsticks.
        check: {skill: unarmed-combat, vs: $fair, bonus: 5}
        success: {text: "They fall flat, still locked. The Computer cannot empty the whole of $place, and sulks.", to: out}
        failure: *gasped
      - do: Report that the imaginary fire is out
        command: imagine
        hint: You imagined a bucket. The Computer will want details.
        check: {skill: bluff, vs: $hard, bonus: 4}
        success: {text: "{actor describes} the steam. The Computer is sorry to have missed it, and shuts the vents.", to: out}
        failure: *gasped

  out:
    first: {when: keeper-helps, to: no-fire}
    to: record-time
  record-time:
    title: A record time
    notes: "The fire is out, and the drill goes ahead."
    ending: success
    remember: officers-pet
    text:
      - when: keeper-held
        text: >-
          The drill is a triumph. The judges look round the wet black shell of $target, and say that it is
          much the best scenery they have seen, though the smell was overdone. $Name gets eleven years, in
          the boiler room, and is said to be very good at it.
      - >-
          The drill is held. The judges look round the wet black shell of $target, and say that it is not very
          convincing. $Name steps forward with a can and a box of matches, and offers to light a proper
          one. All of $place is out in four minutes, which is a record.
    also: {when: warmth and not typists-moved, text: "Upstairs, the floor ticks as it cools. The typists are putting their gloves back on."}
  no-fire:
    title: Nothing to report
    notes: "With help from $name, there never was a fire."
    ending: success
    text:
      case:
        fraud: >-
          The drill goes off perfectly. You swear that the sprinklers put out a small fire, and the inspector
          looks at the wet floor and the painted ceiling, and orders the same system for the whole Navy.
          $Name sends you a card every year, from a larger and larger house.
        warmth: >-
          The drill goes off perfectly, and there never was a fire. That evening you pass the typists, and
          see $name going from desk to desk with two hundred hot-water bottles, entered in the accounts as
          ammunition. One has been left on your bunk.
  smoulder:
    title: Reduced hours
    notes: "The fire goes part-time."
    ending: partial
    text: >-
      You have not put out $prize, but it agrees to go part-time, and keeps to one corner of $target.
      The drill is held round it. Staff are asked to imagine a fire, and not to look at the fire.
  booked:
    title: Engaged
    notes: "The fire keeps the room, and the drill moves."
    ending: partial
    text: >-
      The fire now has $target until the end of the quarter, with tea and biscuits at eleven. It is
      therefore a scheduled fire, and no longer a fault. The drill is moved to the fuel store on the
      other side of $place.
  promoted:
    title: Rapid advancement
    notes: "The fire becomes Deputy Governor."
    ending: failure
    text: >-
      The drill is cancelled. By evening $prize has taken over six departments, cut their costs to
      nothing and cleared the backlog. It is made Deputy Governor of $place. You report to it on Monday.
