# A blockade that both sides have been trying to end since spring. Somebody carries the letters.
shape: raid
oppositions: [navy, bailiffs, combine]
gives: [under-way, laden]

words:
  title: [Nothing to Declare, Machine Parts, Under the Guns]
  blurb: A cruiser has shut $target, and you have a hold full of what it is there to keep out.
  briefing: Run $prize from $port past the cruiser Due Diligence, land at $target, and bring back a signed receipt.
  truth: >-
    Both sides offered terms months ago. $Name, $office, has been rewriting their letters into insults,
    $reason.
  prize: [the fever medicine, the seed potatoes, the winter heaters]
  target: [Holdout Rock, the Free Moon]
  clock: Cordon

mission:
  cast:
    envoy:
      new: official
      since: "{envoy?} was sent here after your last meeting, as somebody whom no office would miss."
      tied: hates you
      about: "The mediator."
      seems: The mediator between the cruiser and $target.
      wants: {case: {envoy: "An endless siege.", else: "A settlement."}}
      knows: {case: {envoy: "Both sides said yes.", else: "The letters keep worsening."}}
      voice: "Smooth."
    chair:
      new: broker
      about: "Chairs the defence committee."
      seems: The leader of the $locals at $target.
      wants: {case: {chair: "An endless siege.", else: "Fair terms."}}
      knows: {case: {chair: "Both sides said yes.", else: "The town is starving."}}
      voice: "Makes speeches."
    skipper:
      new: officer
      pronoun: she
      about: "The cruiser's captain."
      seems: The captain of the Due Diligence.
      wants: "To go home."
      knows: "She offered fair terms."
      voice: "Exhausted."
    nurse:
      new: passenger
      trait: [shopkeeper]
      since: "{nurse?} was only visiting when the cruiser came, and was the one who could stand the sight of blood."
      tied: trusts you
      about: "The town's nurse."
      seems: The nurse at $target.
      wants: "The children fed."
      knows: "The town said yes."
      voice: "Brisk."
  talk:
    - {who: mate, words: [blockade, cruiser, letters], asked: yes, say: '"Eleven months," says {mate}. "I couldn''t keep up a quarrel that long if I was married to it."'}

villains:
  envoy:
    words: {office: the mediator, hand: "the jumping E of the mediator's typewriter", den: the mediator's launch}
  chair:
    words: {office: who chairs the defence committee, hand: the violet ink of the defence committee, den: the committee room}

motives:
  prices:
    words: {reason: because a blockade is the only thing that makes a tin of milk worth a week's wages}
  needed:
    words: {reason: "having never mattered to anyone before the siege, and dreading the day after it"}

twists:
  fireship:
    words: {secret: "The young people have lost patience, and have filled an ore barge with blasting gel to ram the cruiser."}
  children:
    words: {secret: "The cruiser has been goaded into a bombardment, and the $locals want their thirty children taken out first."}

truths:
  who:
    clues:
      real-offer: The cruiser offered fair terms. They stopped at $den.
      insult: The insults sent to the cruiser show $hand.
      steamed: Both sides' letters are steamed open in $den.
      carbon: The $locals accepted in spring. The forged refusal shows $hand.
    proved: >-
      There is no quarrel. Each side gave in months ago, and $name, $office, has been turning their letters
      into insults on the way. If one true letter got through, it would all be over.
    unproved: >-
      You work it out too late to prove it. Each side gave in months ago, and $name, $office, has been
      turning their letters into insults.
  why:
    clues:
      store: {case: {prices: Somebody with a pass is hoarding food to sell., needed: Somebody keeps a scrapbook of their part in the siege.}}
      bought-up: {case: {prices: One buyer takes every cargo and resells at siege prices., needed: Somebody wept when peace was rumoured.}}
      diary: {case: {prices: Someone has paid for a villa out of the blockade., needed: Someone has nothing to go back to after this.}}
      town-talk: {case: {prices: The letters and the black market arrive together., needed: Whoever handles the letters was nobody until the siege.}}
    proved:
      case:
        prices: >-
          It is a shop. Whoever is keeping this blockade going has the only food on $target, and has had the
          wedding rings off half the town for it. Your cargo is competition.
        needed: >-
          There is no money in it. Whoever is keeping this blockade going was nobody before it, and is now
          greeted in the street, and cannot face being nobody again. People have gone hungry for a year so
          that one person could be asked to things.
    unproved:
      case:
        prices: As for why, a barrow goes round $target every night selling milk at a week's wages, and you can guess now whose it is.
        needed: As for why, it was only to go on being important. There is to be a statue.

plan:
  - notes: "$Name betrays the cargo. A false floor beats the scan."
    first:
      - when: false-floor
        text: An unsigned note tells the Due Diligence what you carry. Her long scan goes through your hold, stops at the false floor that you spent a day on, and moves on.
      - text:
          - {when: not rota, text: "An unsigned note tells the Due Diligence what you carry. The honest cargo that you piled on top has paid well, and hides nothing. Her long scan goes through it like a cold draught, and your name goes up on a board."}
          - {when: [rota, not seen runner or decoy-set], text: "An unsigned note tells the Due Diligence what you carry. You bought her rota instead of building a hiding place, so you know to the minute when her long scan will find it. Your name goes up on a board."}
          - "An unsigned note tells the Due Diligence what you carry. You built no false floor, so her long scan goes through your hold like a cold draught, and your name goes up on a board."
        set: listed
  - notes: "Another forged insult brings out more boats."
    first:
      - when: captain-doubts
        text:
          - {when: not seen laundry-out, text: "Another letter reaches the cruiser, about her captain's mother. But you told her lieutenant that the letters were false, and he has passed it on. For once she sends out no extra boats."}
          - "Another letter reaches the cruiser, about her captain's mother. She has had your warning that they are forged, and for once she sends out no extra boats."
      - text: Another letter reaches the cruiser, about her captain's mother. All leave is stopped, and the boats go out in pairs.
        set: goaded
  - notes: "The cordon closes, and the captain need not bargain."
    text: The Due Diligence announces that she has finished laying her buoys, and thanks you for your patience. There are no gaps now.

scenes:
  crates:
    slot: opening
    title: Machine parts
    notes: "{envoy?} (typewriter) and {chair?} (violet ink) handle every letter. Choose a false floor, the cruiser's rota or paying cargo."
    goal: Run $prize to $target
    text: >-
      The crates say MACHINE PARTS. "It's $prize," says {broker?.full}, "but not on this line. The $locals
      at $target won't sign what $enemy wants signed, so there's a cruiser parked on them until they do.
      Forty thousand." You ask how big a cruiser. "She's called the Due Diligence. I believe she has a
      railway."
    also:
      - text: >-
          It has gone on for eleven months. Every week {envoy?}, the mediator, types up the cruiser's terms
          and takes them down, and {chair?}, who chairs the defence committee, sends back an answer in
          violet ink, and every week it gets worse. You are paid when you bring out the receipt.
      - {when: known envoy, text: "You know {envoy?}, who would not mediate you out of a fire."}
      - {when: again, text: "It is the same cruiser. Somebody must be getting a rate."}
    options:
      - do: Build a false floor
        command: floor
        hint: A day's work. It will beat a scan, and hide things on the way out too.
        text: The hold is now a foot shallower, and everyone bangs their head.
        set: false-floor
        tick: time
      - do: Buy her duty rota
        command: rota
        hint: Six thousand. You will know when her guns are at dinner.
        text: It gives the watches, the blind spots and the day they have pudding.
        effect: {credits: -6}
        set: rota
      - do: Cover it with honest cargo
        command: cover
        hint: It pays a little, and the ship will feel the weight.
        text: You bury it under nine tons of $goods. Something in the keel goes tink.
        effect: {credits: 5, damage: 2}
    things:
      crates: {words: [parts, crate], text: "One has been stencilled MACHINE PRATS, and it is too late now."}
      receipt: "In triplicate. The bottom copy is for the court martial."

  approach:
    slot: hub
    title: The cordon
    visits:
      - You take the Due Diligence for a moon until you see the windows. There is more than one way to creep up on a moon.
      - A searchlight wider than your ship is going to and fro. Between sweeps there is time to choose.
      - She fills half the sky now. You have all started whispering.

  laundry:
    slot: lead
    back: laundry-out
    way: Fall in with the laundry boat
    hint: It goes to the cruiser's back door, and reads her pockets.
    title: Nine hundred shirts
    notes: "The laundryman found the captain's real offer. Buy it as proof, or learn to pass as him."
    text: >-
      The laundryman is glad of company. He finds things in pockets, and last spring he found a draft in the
      captain's: the claims to stay with the $locals, a small fee, no hard feelings. He watched the fair
      copy go into $den. He has never understood why they turned it down.
    clue: real-offer
    options:
      - do: Buy the draft from him
        command: draft
        hint: Four thousand. It is in her own writing, and has been through the wash.
        text: It is as soft as a handkerchief, and you can read every word.
        effect: {credits: -4}
        set: her-draft
        gain: the captain's draft terms
      - do: Learn to pass as the laundry
        command: starch
        hint: His call sign could get you close to her, either way. You must talk starch.
        check: {skill: deception, vs: 10}
        success: {text: "{actor complains} about collars until he wipes away a tear and lends you his spare flag.", set: laundry-flag}
        failure: {text: He keeps you folding until you have it right., set: laundry-flag, tick: time}
    things:
      shirts: {words: [pockets, laundry], text: "The captain's have been getting looser since about June."}
      jar: {words: [finds], text: "Buttons, coins, and forty unposted letters that begin, Not much longer now."}
  laundry-out:
    title: Clean sheets
    notes: "He can slip the captain a warning. Otherwise, mend or gain time."
    text: >-
      The laundryman is on his way up again with the week's wash, and asks how they are, down there. You
      tell him. He is quiet for a bit. He says that he does the captain's pillowcase personally, and that
      things do get left in pillowcases.
    options:
      - do: Send her a note, to say that the letters are forged
        command: pillow
        when: proved-who
        hint: She will have slept on it by the time you meet.
        text: He irons it.
        set: captain-doubts
      - do: Buy his mangle for the armour plate
        command: mangle
        hint: Two thousand. Mends 4.
        text: You put the worst panels through it twice.
        effect: {credits: -2, damage: -4}
      - do: Tuck in behind him and make up time
        command: tuck
        hint: He knows the short way.
        text: You go through two checkpoints smelling of lavender.
        tick: time -1

  picket:
    slot: lead
    back: picket-out
    way: Slip past the outer picket
    hint: One boat, one lieutenant, and he has a cold.
    title: A lieutenant with a cold
    notes: "A sick lieutenant has a forged letter. Nurse him, or send doubts to his captain."
    text: >-
      He stops you by sneezing on the open channel until you ask if he is all right. He has been out here
      since the spring, and it is all the fault of those people. He has a copy of their last letter pinned
      up to keep him warm. It calls his ship a dustbin with a band. You notice that it has $hand, and that
      it spells better than anyone down there.
    clue: insult
    options:
      - do: Put him to bed
        command: bed
        hint: That cold could be something serious. He would owe you a kindness.
        check: {skill: medicine, vs: 11}
        success: {text: Nobody has been kind to him since he joined. He is asleep before he can ask what is in the crates., set: lieutenant-nursed}
        failure: {text: He sneezes himself backwards onto the alarm., set: listed}
      - do: Tell him that no hungry person wrote that
        command: doubt
        hint: He reports to the captain every night. It is a long argument.
        text: He reads it again. "There's a semicolon," he says slowly. He waves you on, and reaches for his report pad.
        set: captain-doubts
        tick: time
    things:
      letter: {words: [copy], text: "It has a Latin tag in it."}
      lieutenant: {words: [cold], text: "He is wearing his sleeping bag, with the badges of rank pinned on."}
  picket-out:
    title: The picket again
    notes: "The lieutenant may give up the captain's private channel."
    first:
      - when: lieutenant-nursed
        text: The lieutenant is sitting up and taking soup. He says that he has not seen you, and that if somebody he had not seen wanted the captain, her private channel is 19.
        set: channel-known
      - text: The lieutenant has been shouted at since you last met, and has his gun uncovered. He says thickly that he must ask you to heave to.
        options:
          - do: Give him the receipt to read
            command: receipt
            hint: The nurse has written on the back what it was like. He may give you the captain's channel.
            check: {skill: command, vs: 12}
            success: {text: 'He blows his nose for some time. "The captain listens on channel nineteen," he says.', set: channel-known}
            failure: {text: He fines you for the paper., effect: {credits: -4}}
          - do: Go by while he sneezes
            command: sneeze
            hint: He will get one shot off.
            text: It takes away your rear light.
            effect: {damage: 2}

  rubbish:
    slot: lead
    back: rubbish-out
    way: Drift in with the rubbish
    hint: It goes out at six, in a long slow cloud, downhill.
    title: With the peelings
    notes: "The forger's rubbish drifts by. Gather proof, or chart the cloud as cover."
    text: >-
      You lie among the cabbage leaves with everything off. A sack bumps along the window and bursts. It has
      come from $den, and it is full of envelopes, the cruiser's and the town's, all limp from the kettle.
      There are pages of practice signatures. Somebody has got very good at both.
    clue: steamed
    options:
      - do: Go out and gather the practice sheets
        command: gather
        hint: Proof of forgery, if the searchlight does not catch you at it.
        check: {skill: intrusion, vs: 12}
        success: {text: "{actor lies} very still each time it passes, being a potato.", set: forgeries, gain: the forger's practice sheets}
        failure: {text: "You get them. But rubbish does not wave its legs, and she takes your picture.", set: [forgeries, listed]}
      - do: Stay still, and chart the cloud
        command: chart
        hint: Her gunners cannot see into it. You could use that when the shooting starts.
        text: By the end you know it like a coastline.
        set: cloud-charted
    things:
      sack: {words: [envelopes], text: "There are tea leaves in it too. It seems a pity to waste the kettle."}
      leaves: {words: [cabbage, peelings], text: "She throws away more in a day than the town has eaten this week."}
  rubbish-out:
    title: Gleaners
    notes: "Two boys are adrift. Saved, they show a gap in the cordon."
    text: >-
      On the way up you find the rubbish cloud full of small boats from $target, with nets. They come every
      night. One has lost its engine, and is being carried gently towards the searchlight with two boys and
      a sack of peelings in it.
    options:
      - do: Nudge them home
        command: nudge
        hint: A delay. They know every hole in the cordon.
        text: The elder pays you with the thing he has, which is where the buoys do not quite meet.
        set: gap-known
        tick: time
      - do: Go up while she is looking at them
        command: past
        hint: They will only be locked up, and fed. You gain time.
        text: The light settles on them. They put up their hands, one of them still holding the sack.
        tick: time -1

  hulk:
    slot: lead
    back: hulk-out
    way: Lie up in the old hulk
    hint: A good place to wait for dark. Somebody else thinks so too.
    title: Private, keep out
    notes: "$Name's hideout shows the motive. Take evidence, or a pass through the buoys."
    text:
      case:
        prices: >-
          Behind $landmark is a dead freighter with a new padlock. She is stacked to the roof with tinned
          milk. There is a price list, revised upwards every month, and a jar of wedding rings. Whoever
          comes here has a pass for both sides of the cordon, and has left it on the hook.
        needed: >-
          Behind $landmark is a dead freighter with a new padlock. Inside is one armchair, and walls of
          cuttings about the siege, with the same small figure ringed in every crowd. The earliest cutting
          is eleven months old. Before that, whoever sits here does not seem to have been in anything.
    clue: store
    options:
      - do: {case: {prices: Load the price list and all the milk you can, needed: Take the scrapbook from under the chair}}
        command: load
        hint: It would show anybody what this has been for. It takes a while.
        text: You leave the padlock as you found it.
        set: hoard-taken
        tick: time
      - do: Pull the transponder out of the visitor's skiff
        command: skiff
        hint: The buoys let that one through. It may be alarmed.
        check: {skill: repair, vs: 12}
        success: {text: It comes out still saying that it is expected., set: gap-known}
        failure: {text: "It is alarmed, and then so are you.", effect: {damage: 2}, set: listed}
    things:
      padlock: "The only thing for a million miles that has been oiled."
      skiff: {words: [boat], text: "One seat, with a cushion."}
  hulk-out:
    title: Moving day
    notes: "The evidence is being burned. Buy what is left, or take plating."
    text: >-
      There is a light in the hulk. Somebody has heard that you were asking questions, and a hired man is
      carrying everything out and feeding it to the incinerator. He is paid by the hour, and is not
      hurrying.
    options:
      - do: Offer him a better hour
        command: hire
        hint: Three thousand, for what is left and the name on his wage slip.
        text: He helps you carry it. The slip has $hand.
        effect: {credits: -3}
        set: hoard-taken
        clue: insult
      - do: Help yourselves to the hulk's plating
        command: plating
        hint: Mends 3. Let it burn.
        text: He holds the ladder.
        effect: {damage: -3}

  runner:
    slot: lead
    back: runner-out
    way: Ask the last one who tried
    hint: She is still out here, in two pieces.
    title: The previous contractor
    notes: "A wrecked smuggler offers the cruiser's blind side, or a decoy for leaving."
    text:
      case:
        prices: >-
          She is living in the front half, and waves you in for tea. She got through four times. Each time
          one buyer took the whole cargo at the dock, and it turned up later by the spoonful at forty times
          the price. The fifth time she said that she would give it away instead, and the cruiser was
          waiting.
        needed: >-
          She is living in the front half, and waves you in for tea. She got through four times. On the
          fourth she brought a rumour of peace, and the whole dock cheered but one, who went behind a crane
          and sobbed like a child kept in. The fifth time, the cruiser was waiting.
    clue: bought-up
    options:
      - do: Have her show you how the cruiser shoots
        command: guns
        hint: It is a long story, with gestures. You will know the blind side.
        text: The after turret sticks. She found that out by being hit by the other one.
        set: rota
        tick: time
      - do: Buy her back half as a decoy
        command: half
        hint: Three thousand. It has a working engine, and would draw off boats on the way out.
        text: You point it at nothing and set a kitchen timer.
        effect: {credits: -3}
        set: decoy-set
    things:
      half: {words: [ship, pieces], text: "She has hung a curtain across the end."}
      tea: "She has been using the same bag since August, and apologises for it."
  runner-out:
    title: A lift
    notes: "She will work the turret in the last fight, or pay."
    text: >-
      The previous contractor is standing on her hull with a suitcase. She has seen you go in and come out,
      which is all she was waiting to know could be done. She can pay her fare, or work it.
    options:
      - do: Put her in the turret
        command: turret
        hint: She has a score to settle with those boats.
        text: She adjusts the seat without asking.
        set: second-gunner
      - do: Take the fare
        command: fare
        hint: Four thousand.
        text: She goes to sleep in the bath, with her boots on.
        effect: {credits: 4}

  bumboat:
    slot: lead
    way: Go in among the bumboats
    hint: They sell to the crew. One of them is the estate agent.
    title: Camp followers
    notes: "Traders gossip. Learn the captain's channel, or buy a new name."
    text:
      case:
        prices: >-
          A year's blockade has grown a high street. You moor between the tattooist and the estate agent,
          who is drinking champagne. He has just sold a villa, to somebody who handles the letters, and was paid in ration coupons, watches and a child's silver mug.
        needed: >-
          A year's blockade has grown a high street. You moor between the tattooist and the estate agent,
          who is gloomy. He keeps offering somebody who handles the letters a nice flat for afterwards.
          "There isn't an afterwards," the client said. "I had a room, and nobody came."
    clue: diary
    options:
      - do: Set up a stall, and get talking to the signallers
        command: stall
        hint: One of them knows the captain's private channel.
        check: {skill: trader, vs: 11}
        success: {text: "{actor sells} a signaller your spare doormat, and {actor:takes} the number in part payment.", set: channel-known, effect: {credits: 2}}
        failure: {text: You are moved on for having no licence., effect: {credits: -3}}
      - do: Have your name changed by the tattooist
        command: rename
        hint: Three thousand. It takes you off any list.
        text: He does hulls by the yard. You are now the Mother, with a heart round it.
        effect: {credits: -3}
        clear: listed
        set: laundry-flag
    things:
      street: {words: [bumboats, boats], text: "There is a school. Some of these people will be ruined by peace."}
      agent: "His window has a card in it for $target itself, marked Coming Soon."

  cable:
    slot: lead
    back: cable-out
    way: Follow the old telephone cable
    hint: It once ran from $target to the mooring where the cruiser lies.
    title: A break in the line
    notes: "The telephone line was cut. Splice it for the parley, or take the recorded offer."
    text: >-
      Ninety miles of it hang in the dark, and would let the two sides talk like neighbours. It has been
      cut, with scissors. The end that comes down from the cruiser has been led aside to a little junction
      box, and from there to $den. Stored in the box is the captain's voice, from April, offering them
      everything they asked.
    clue: real-offer
    options:
      - do: Splice it
        command: splice
        hint: It will ring at both ends when you say. There are two hundred wires.
        check: {skill: repair, vs: 13}
        success: {text: "{actor gets} a dialling tone, and it sounds like a choir.", set: line-mended}
        failure: {text: It takes four goes. One of them gets a pizza firm., set: line-mended, tick: time}
      - do: Take the box
        command: box
        hint: Her own offer, in her own voice, never delivered.
        text: It says that you have one saved message.
        set: her-draft
        gain: the captain's recorded offer
    things:
      cable: {words: [wires, line], text: "Birds would sit on it, if there were birds."}
      scissors: {words: [cut], text: "Pinking shears, by the edge."}
  cable-out:
    title: Snip
    notes: "Secure the cable now, or there is no telephone at the parley."
    text:
      - {when: line-mended, text: "A one-seat skiff is working its way along the cable towards your splice, and something in the pilot's hand is opening and shutting."}
      - "The cut ends of the cable drift past again, a yard apart. Now that you have seen the town, it seems a very short yard."
    options:
      - do: Stop, and make a joint that scissors will not cut
        command: armour
        hint: Slow. The two sides could talk.
        text: You do it inside a length of your own drainpipe.
        set: line-mended
        tick: time
      - do: Keep going
        command: onward
        hint: No delay, and no telephone.
        text: You leave it behind you in the dark.
        clear: line-mended

  broadside:
    slot: middle
    title: Broadside
    notes: "Survive the cruiser's guns. Losing cripples the ship, but she still lands."
    text: >-
      The searchlight stops, and comes back. All down the side of the Due Diligence, doors are opening that
      you had taken for decoration. Nothing you own could scratch her. But she turns like a cathedral, and
      she dare not follow you down among the rooftops of $target, if you can get $prize that far.
    say:
      - {when: false-floor and not listed, text: "Thanks to the false floor you are on nobody's list, and she has no boats waiting for you."}
      - {when: listed and not rota and not cloud-charted, text: "Your name is on her board, and you have learned no quiet way in. Her boats are expecting you."}
    also:
      - when: rota
        text:
          - {when: seen runner and not decoy-set, text: "You sat through the previous contractor's whole story, so you know that the after turret sticks. You go in on that side."}
          - "The duty rota was worth its six thousand. It says that the port guns are at their pudding, and you go in on that side."
        edge: 1
      - {when: cloud-charted, text: "You lay still and charted the rubbish, and now you keep it between you and her boats."}
    fight:
      aim: Live long enough to get under her
      ships: [{kind: cruiser, name: Due Diligence}, {spend: token, round: 2, when: listed and not cloud-charted and not rota}]
      hold: 2
      fates: [escape]
      ground:
        tender: {name: her own laundry tender, use: cover, do: get behind her laundry tender, text: "There are nine hundred dress shirts between you and the guns, and the gunners know whose."}
        well: {name: the planet's well, use: sling, do: drop down the well, text: You stop flying and let the planet do it. The salvo goes through where you would have been.}
    won: {text: The last salvo goes overhead like a train. You are under her guns and going down.}
    lost: {text: "One connects. You arrive at $target by falling on it, crippled, and the town patches you with roofing.", set: [crippled, limping]}
    to: dock
    things:
      doors: {words: [guns, cruiser], text: "Each has a number. You can see 212."}
      rooftops: {words: [town], text: "Not a chimney smoking."}
  dock:
    title: Barrows
    notes: "The town accepted months ago. Carry its true answer, or learn a way out."
    goal: Get out with the receipt
    text: >-
      The $locals unload you in eleven minutes, without a word. They are very thin. {nurse?} signs the
      receipt, and then shows you the town's copy of its answer from last spring, which says yes to
      everything. What came back from the cruiser was a page of abuse, and it has $hand.
    clue: carbon
    also: {when: known nurse, text: '"I told them it would be you," says {nurse?}.'}
    options:
      - do: Have the town sign its answer again, for you to carry
        command: petition
        hint: Six hundred signatures take time. The captain has never seen a true one.
        text: Those who cannot stand have it brought to them.
        set: true-letter
        gain: the town's true answer
        tick: time
        tie: nurse trusts you
      - do: Ask the old hands for a way up through the buoys
        command: hands
        hint: You came to deliver, and want to get home.
        text: They argue, and draw it on your sleeve.
        set: gap-known
    things:
      barrows: {words: [locals, town], text: "One is a pram."}
      answer: {words: [copy, letter], text: "It ends, We are sorry for the trouble."}

  barge:
    slot: twist
    when: fireship
    title: The ore barge
    notes: "Apprentices mean to ram the cruiser. Study their bomb, or fetch a mother."
    text:
      case:
        prices: >-
          The next berth is empty, and {nurse?} has only just noticed. The apprentices have taken the ore
          barge, and all the blasting gel. They have had enough of milk at a week's wages, from a barrow
          that always comes round the same day as the letters. They mean to set her at the cruiser and jump.
          There are nine hundred people on the cruiser.
        needed: >-
          The next berth is empty, and {nurse?} has only just noticed. The apprentices have taken the ore
          barge, and all the blasting gel. They have had a year of speeches from the one who handles the letters, and was nobody before the siege. They mean to set her at the cruiser and jump. There are nine
          hundred people on the cruiser.
    say:
      - {when: true-letter, text: "You waited for six hundred signatures, so you are carrying the one thing that might stop all this."}
      - {when: her-draft, text: "You still have the captain's own offer, which you picked up on the way in. It has become a good deal more urgent."}
      - {when: line-mended, text: "The cable that you spliced would let the town speak to the captain, if it is still in one piece."}
    clue: town-talk
    options:
      - do: Find out how they wired it
        command: wiring
        hint: They left their working on the schoolroom board.
        check: {skill: science, vs: 13}
        success: {text: "It is an alarm clock, on the outside, by the left lamp. {actor gives} it seven out of ten.", set: fuse-known}
        failure: {text: Somebody has rubbed out the important half.}
      - do: Go round and fetch the ringleader's mother
        command: mother
        hint: Slow. She will want to do her hair.
        text: She sits in your spare seat with her bag on her knees, saying nothing, terribly.
        set: mother-aboard
        tick: time
    things:
      berth: {words: [barge], text: "They swept it before they left."}
      board: {words: [schoolroom], text: "Under the diagram, six names, and who is to have their things."}

  evacuees:
    slot: twist
    when: children
    title: Return cargo
    notes: "Shelling starts at dawn. Thirty children must be hidden for the search."
    text:
      case:
        prices: >-
          A new letter has come down, with the milk barrow, as they always do. This one is real. The captain
          has been called something that she cannot overlook, and will shell the town at dawn. When you get
          back to the ship there are thirty children on the ramp, with labels on. "You're going back empty,"
          says {nurse?}.
        needed: >-
          A new letter has come down, and the one who handles them, who was nobody until the siege, reads it out
          beautifully. This one is real. The captain has been called something that she cannot overlook, and
          will shell the town at dawn. There are thirty children on your ramp, with labels on. "You're going
          back empty," says {nurse?}.
    say:
      - {when: true-letter, text: "You waited for six hundred signatures, so you are carrying the one thing that might stop all this."}
      - {when: her-draft, text: "You still have the captain's own offer, which you picked up on the way in. It has become a good deal more urgent."}
      - {when: line-mended, text: "The cable that you spliced would let the town speak to the captain, if it is still in one piece."}
    clue: town-talk
    options:
      - do: Teach them to be perfectly quiet
        command: hush
        hint: You will be searched. Thirty is a lot of quiet.
        check: {skill: command, vs: 12}
        success: {text: They have had practice. It is dreadful how good they are., set: hushed}
        failure: {text: One of them has hiccups.}
      - do: Build them a place to hide
        command: hide
        hint: Slow and sure, out of the empty crates.
        text: They are now machine parts. One asks which part, and you tell her a sprocket.
        set: hushed
        tick: time
    things:
      labels: {words: [children], text: "Name, age, and what each will not eat, crossed out."}
      ramp: "The parents have been asked to stay behind the rope, and are smiling as hard as they can."

  outward:
    slot: finale
    title: The way up
    notes: "$Name forges an order to kill the crew. Losing cripples the ship."
    goal: Get clear of the cordon, or end it
    text: >-
      $Name cannot have you talking to the captain, and has sent the boats an order with the captain's signature forged on it. They come down the side of the Due Diligence with $hail on every band, and they have
      not been told to bring you in.
    also:
      - {when: decoy-set, text: "Far off, a kitchen timer rings, and half a ship bolts for the horizon with some of them after it."}
      - {when: second-gunner, text: "In the turret, the previous contractor cracks her knuckles.", edge: 1}
    fight:
      aim: Get through the boats
      ships: [{spend: light}, {kind: $escort, round: 2, when: goaded and not decoy-set}]
      hold: 2
      fates: [escape]
      ground:
        railway: {name: the cruiser's railway, use: hazard, do: fly down the railway tunnel, text: "You have looked at the timetable. They meet the 4.15."}
        hull: {name: the cruiser's own windows, use: cover, do: hug the wardroom windows, text: "Forty officers look up from their soup. Nobody fires."}
    won: {text: The boats fall behind.}
    lost: {text: "They leave you crippled, and you drift on up the side of her with the lights flickering.", set: [crippled, limping]}
    to: {case: {fireship: ramming, children: searched}}
    things:
      boats: "They have been cooped up for a year, and are flying like calves let out."
      receipt: "It is in your sock."

  ramming:
    title: Six apprentices
    notes: "Stop the barge. Failure kills nobody, but sours the parley."
    text: >-
      And there is the ore barge, with no lights, a mile from the cruiser's side and closing. The
      apprentices have not jumped. The hatch has stuck, and they are being brave about it on the radio.
      Nobody on the Due Diligence is looking that way, because they are all looking at you.
    options:
      - do: Shoot the alarm clock
        command: clock
        when: fuse-known
        hint: By the left lamp, as on the blackboard.
        check: {skill: guns, vs: $fair}
        success: {text: "The barge meets the cruiser with a bump, and six people are arrested, alive.", set: credit-earned, to: parley}
        failure: {text: You hit the lamp., to: blast}
      - do: Hand the microphone to the mother
        command: mother
        when: mother-aboard
        hint: You need only get her a clear channel.
        check: {skill: science, vs: $fair}
        success: {text: She uses all three of his names. The barge turns round so fast that it sheds a fender., set: credit-earned, to: parley}
        failure: {text: He has switched off so as not to hear her., to: blast}
      - do: Put your shoulder to the barge
        command: shove
        hint: Gently.
        effect: {damage: 2}
        check: {skill: piloting, vs: $hard, ship: yes}
        success: {text: "{actor walks} her past the cruiser's stern with a yard to spare.", set: credit-earned, to: parley}
        failure: {text: She is a great deal heavier than you., to: blast}
  blast:
    set: in-disgrace
    text: >-
      The apprentices get the hatch open with ten seconds left, and you scoop them up. The barge takes off
      the cruiser's cinema, which is empty. Every gun on that side comes round to the only ship in sight.
    effect: {damage: 2}
    to: parley

  searched:
    title: Anything to declare
    notes: "A sergeant searches for the children. Discovery sours the parley."
    text: >-
      A net comes out of the Due Diligence and brings you into a hangar with its own weather. A sergeant
      walks through your empty hold with a torch. Anyone found leaving $target is to be sent straight back,
      in time for dawn. He stops, and stands listening.
    also: {when: false-floor, text: He is standing on the false floor., edge: 1}
    options:
      - do: Let him listen
        command: still
        when: hushed
        hint: They know what to do. You need only look bored.
        check: {skill: deception, vs: $fair, bonus: 2}
        success: {text: Thirty children do not breathe. He signs your chit., to: parley}
        failure: {text: A label is sticking out of a crack., to: found}
      - do: Be the laundry
        command: laundry
        when: laundry-flag
        hint: You have the colours for it, and nobody digs in a hamper.
        check: {skill: streetwise, vs: $fair, bonus: 2}
        success: {text: He adds his own socks., to: parley}
        failure: {text: A hamper giggles., to: found}
      - do: Start something leaking
        command: leak
        hint: He will not linger. It has to be a real leak.
        effect: {damage: 2}
        check: {skill: repair, vs: $hard}
        success: {text: He finishes the search from the far side of the hangar., to: parley}
        failure: {text: Somebody small says that it smells., to: found}
  found:
    set: in-disgrace
    text: >-
      He brings them out one at a time and stands them in a row, and reads a label, and takes off his cap.
      Then he goes to the telephone, because those are his orders.
    to: parley

  parley:
    title: Captain to captain
    notes: "One minute with {skipper?}. Any true word from the town, or proof of forgery, can end the siege."
    text:
      case:
        fireship: >-
          "Freighter," says the radio. It is {skipper?.full} of the Due Diligence, and she sounds as if she
          has not slept since spring. "I have $name on the other line, telling me that you are behind all
          this. You have one minute." Beyond her bow is the ring of buoys, and then open space.
        children: >-
          You are still in the hangar when the radio says, "Freighter." It is {skipper?.full} of
          the Due Diligence, and she sounds as if she has not slept since spring. "I have $name on the other
          line, telling me not to listen to you. I open fire on that town in an hour. You have one minute."
    also:
      - {when: credit-earned, text: She saw what you did about the barge.}
      - {when: in-disgrace, text: She has just had the report. It is not a good moment., edge: -2}
      - {when: captain-doubts, text: "She adds, lower, that she has been wondering about those letters.", edge: 1}
      - {when: late and not in-disgrace, text: "Her buoys are all laid, and she has no need to bargain.", edge: -1}
    options:
      - do: Read her the town's true answer
        command: answer
        when: true-letter
        hint: Six hundred names, if she lets you get to them.
        also: {when: channel-known, text: "You go to channel 19, where nobody can interrupt.", edge: 1}
        check: {skill: command, vs: $fair, bonus: 1}
        success: {to: peace}
        failure: {text: $Name says that it is a forgery. It does look less convincing than the others., to: last-word}
      - do: Show her what became of her own offer
        command: offer
        when: [her-draft or forgeries, proved-who]
        hint: You have it aboard, and can say who stopped it.
        check: {skill: intimidation, vs: $fair, bonus: 2}
        success: {to: peace}
        failure: {text: She asks how a smuggler comes to have her papers., to: last-word}
      - do: Ring the town, on the cable you mended
        command: ring
        when: line-mended
        hint: They would only have to say hello.
        check: {skill: science, vs: $fair}
        success: {text: "It rings four times. {nurse?} picks it up.", to: peace}
        failure: {text: It is engaged., to: last-word}
      - do: Speak to $name instead, about what you found in the hulk
        command: hulk
        when: hoard-taken and proved-why
        hint: Own up now, and you will keep that part to yourself.
        check: {skill: trader, vs: $fair, bonus: 1}
        success: {text: '"Captain," says $name, in quite a small voice, "there has been a clerical error."', set: owned-up, to: peace}
        failure: {text: $Name has never heard of any hulk., to: last-word}
      - do: Say nothing, and make for the gap in the buoys
        command: gap
        when: gap-known and not limping and not in-disgrace and fireship
        hint: The fee, and no peace.
        check: {skill: piloting, vs: $fair, ship: yes}
        success: {to: clean}
        failure: {text: It has been mended., to: last-word}
      - do: Tell her what you saw down there
        command: tell
        hint: You have only your word.
        check: {skill: command, vs: $hard, bonus: 1}
        success: {to: peace}
        failure: {text: She says that she has been lied to by experts., to: last-word}
      - do: Offer her half the cargo back, to call it a day
        command: deal
        hint: Half the fee, for certain. She needs something to show, and the town needs a quiet month.
        to: short
  last-word:
    first: {when: in-disgrace, to: forfeit}
    to: marines
  marines:
    title: Marines in five minutes
    notes: "Distract the marines while the town hides, or give up half."
    text: >-
      She is sending marines, some to you and some down to the town, to fetch back $prize. Nothing else will
      happen until they report. The $locals could get everything and everyone into the deep cellars, if
      somebody bought them a quarter of an hour. You have the only ship.
    options:
      - do: Run, and be chased
        command: decoy
        hint: They will shoot, and they will put you on the list.
        effect: {damage: 4}
        check: {skill: piloting, vs: $hard, ship: yes}
        success: {to: famous}
        failure: {to: forfeit}
      - do: Surrender, at great length
        command: surrender
        hint: You will be fined and listed. Every form is a barrow.
        effect: {credits: -7}
        check: {skill: trader, vs: $hard, bonus: 2}
        success: {to: famous}
        failure: {to: forfeit}
      - do: Let them find half
        command: half
        hint: Half the fee. It will satisfy her honour, and keep your name out of it.
        to: short

  peace:
    title: Yours faithfully
    notes: "The siege ends. Full fee."
    ending: success
    remember: good-name
    text: >-
      It takes the two sides nine minutes, most of it apologising. By morning the cruiser's cooks are on
      $target with everything in her larder, and her railway is giving rides. You are paid in used notes
      from under sixty mattresses. On the way out, empty, you stop and ask to be searched.
    also:
      - {when: owned-up, text: "$Name is allowed to retire, for reasons of health, and knows what you left out.", tie: $villain owes you}
      - {when: not owned-up, text: "$Name leaves in the cruiser's brig, and has already started writing letters about you.", tie: $villain hates you}
  clean:
    title: Nothing to declare
    notes: "Full fee, and the siege goes on."
    ending: success
    tie: $villain hates you
    text: >-
      You are through the buoys before she has finished saying "Well?" The receipt is good, and {broker?}
      pays on it. With $prize, the $locals can hold out until spring, and $enemy cannot afford a cruiser
      past Christmas. Until then $name will go on seeing to the letters. You try not to think about that.
  famous:
    title: A person of interest
    notes: "The town hides. The crew are paid, and wanted."
    ending: success
    remember: wanted
    text: >-
      When the marines have finished with you and look round, $target is empty and has been swept. There is
      nothing to seize and nobody to shell. The $locals have $prize, and the fee turns up in a loaf. There
      is a song about you now, with your ship's name in the chorus and her transponder code in the second
      verse. The navy has bought a copy.
  short:
    title: Short weight
    notes: "Half the fee. The siege goes on."
    ending: partial
    also: {when: children, text: "The shelling is put off for a month, and the children are sent home on the laundry boat."}
    text: >-
      The marines are photographed with half of $prize, and are so pleased that they look no further. The
      rest will see $target through a month or two. The $locals pay for what they got, and ask when you are
      coming again. You say that you will have to look at the diary. $Name starts on the next letter on
      Monday.
  forfeit:
    title: Forfeit
    notes: "The town surrenders. No fee."
    ending: failure
    remember: wanted
    tie: $villain hates you
    text: >-
      They fetch back $prize, and take your fingerprints and the door of the hold. They would take the ship,
      but the bank's lawyers frighten even the Due Diligence. With marines in the square, $target signs
      whatever $enemy puts in front of it. It is a good deal worse than what was offered in the spring.
      $Name gets a medal for patience.
