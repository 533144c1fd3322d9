# Somebody has put up a handrail. It is either the kindest thing ever done here, or the worst.
shape: leads
gives: [staffed, in-public]

words:
  title: [A Clear and Present Safety, Mind the Edge, Days Since Last Accident, Hazard Report $reference]
  blurb: Somebody has put up a handrail in $place. It must come down before anyone is saved.
  briefing: >-
    Nobody has fallen down $target for thirty days, and the clone vats are badly overstocked. Find out
    who is responsible, and deal with $prize before the quarter's figures go in.
  truth: >-
    The rail was put up by $name, $office, $reason. $Name has hired $enemy to guard it, and means to
    found a society, fit lock nuts and hold a grand opening.
  prize: the unauthorised handrail
  target: [the Number Two Bottomless Shaft, the Executive Chasm, the main reactor pit]
  clock: Figures

mission:
  cast:
    vatman:
      new: scientist
      about: "Runs the clone vats. Has pruned fingers."
      seems: The keeper of the clone vats.
      wants: {case: {vatman: "The rail kept until tonight.", else: "The clone surplus cleared."}}
      knows: "Who has clones left."
      voice: "Drips, and sighs."
    mopper:
      new: local
      tied: hates you
      about: "Master of the Moppers' Guild, who works at the bottom of things."
      seems: Master of the Moppers' Guild.
      wants: {case: {mopper: "The rail kept until tonight.", else: "Something to mop."}}
      knows: "Where everybody lands."
      voice: "Gloomy trade pride."
    signwriter:
      new: clerk
      about: "Changes the number on the accident sign, from a stepladder."
      seems: The keeper of the accident sign.
      wants: {case: {signwriter: "The rail kept until tonight.", else: "To paint a nought again."}}
      knows: "The date of every fall."
      voice: "Calls down from a ladder."
    junior:
      new: local
      about: "Sixteen. Sells teas at the very edge of the drop."
      seems: Works at the kiosk by the edge.
      wants: "To sell teas."
      knows: "What the fitter carried."
      voice: "Bright and heedless."
    inspector:
      new: officer
      tied: owes you
      about: "The Inspector of Hazards, who makes sure that there are enough."
      seems: The Inspector of Hazards.
      wants: "A legal minimum of danger."
      knows: "A dangerous rail is lawful."
      voice: "A connoisseur's murmur."
  things:
    rail: {words: [handrail, railing], text: "Yellow, waist high and rounded, so as not to hurt the hand. It is obscene."}
  talk:
    - {who: mate, words: [rail, handrail], asked: yes, say: '"I only touched it the once," says {mate}. "I can stop whenever I like."'}

villains:
  vatman:
    words: {office: the keeper of the vats, smear: pink vat fluid, kit: a pair of rubber waders, address: the vat room}
  mopper:
    words: {office: the Master of the Moppers' Guild, smear: pine disinfectant, kit: a bucket on wheels, address: the Moppers' Hall}
  signwriter:
    words: {office: the keeper of the sign, smear: white numeral paint, kit: a stepladder, address: the sign shop}

motives:
  last-clone:
    words: {reason: "for the sake of one child, who works at the edge and has no clones left", bolt: "engraved For My Youngest in tiny letters"}
  sweepstake:
    words: {reason: "to teach people to lean, having bet that four hundred will fall in one day, and the bolts are made to give", bolt: "sawn half through so as to snap under a crowd"}

twists:
  lodger:
    words: {secret: "Something at the bottom lived on whatever fell, and after thirty days it is climbing up."}
  load-bearing:
    words: {secret: "The walls have shifted, and the rail is now all that holds the place together."}

truths:
  who:
    clues:
      bracket: The fitter leaves thumbprints in $smear.
      night-shift: The fitter came at night, with $kit.
      paint-order: The yellow paint was delivered to $address.
      pay-packet: The money behind the rail comes from $address.
    proved: >-
      It was $name, $office, who stood under the sign this morning and complained as loudly as anyone.
      You could have {$villain?.them} shot. There is a form for it.
    unproved: >-
      Somebody is going along the rail with a duster, checking each bolt like a parent at bedtime. It is
      $name, $office. Everybody seems to have known but you, and nobody will say so twice.
  why:
    clues:
      kiosk-talk:
        case: {last-clone: The rail starts exactly where the tea seller stands., sweepstake: Somebody pays the kiosk to draw a crowd.}
      stock-list:
        case: {last-clone: The tea seller has no clones left., sweepstake: Somebody has asked how fast four hundred could be reprinted.}
      odds:
        case: {last-clone: Somebody tried to insure one child and was refused., sweepstake: Somebody has bet on four hundred falls today.}
      spare-bolt:
        case: {last-clone: "The bolts are engraved: For my youngest.", sweepstake: The bolts are made to shear under a crowd.}
    proved:
      case:
        last-clone:
          - when: proved-who and restocked
            text: >-
              So it is not sabotage. {junior?} at the kiosk is $name's child, and had fallen six times and had
              no clones left, until you ordered more. The rail is a parent's work. If the Inspector of Hazards
              would only pass it as dangerous, it could stay.
          - when: proved-who and not restocked
            text: >-
              So it is not sabotage. {junior?} at the kiosk has fallen six times and has no clones left, and is
              $name's child. The rail is a parent's work. If the Inspector of Hazards would only pass it as
              dangerous, it could stay.
          - when: not proved-who and restocked
            text: >-
              So it is not sabotage. {junior?} at the kiosk is somebody's child, and had fallen six times and
              had no clones left, until you ordered more. The rail is a parent's work. If the Inspector of
              Hazards would only pass it as dangerous, it could stay.
          - >-
            So it is not sabotage. {junior?} at the kiosk has fallen six times and has no clones left, and is
            somebody's child. The rail is a parent's work. If the Inspector of Hazards would only pass it as
            dangerous, it could stay.
        sweepstake:
          - when: proved-who
            text: >-
              So it is not kindness. The rail is there to teach people to lean, and tonight, when four hundred
              are leaning, it is meant to let go. $Name has them in the sweepstake. For once your orders are
              right.
          - >-
            So it is not kindness. The rail is there to teach people to lean, and tonight, when four hundred
            are leaning, it is meant to let go. Its maker has them in the sweepstake. For once your orders are
            right.
    unproved:
      case:
        last-clone: You overhear at last what it was for. {junior?} at the kiosk has no clones left, and the rail was put up by a frightened parent.
        sweepstake: A bookmaker hurries by, and tells you what it was for. The rail is built to give way under a crowd, and its maker has bet on it.

plan:
  - notes: "$Name founds the Friends of the Rail."
    text:
      - when: seen friends
        text: >-
          Leaflets appear. The dozen whom you met in the laundry are now the Friends of the Rail, with a
          newsletter, and the $locals are joining in hundreds. People have started to look you in the eye.
      - >-
        Leaflets appear. Somebody has founded the Friends of the Rail, with a newsletter and forty feet of
        chain, and the $locals are joining in hundreds. People have started to look you in the eye.
    set: society
  - notes: "$Name fits lock nuts, which need the right spanner."
    first:
      - when: has-spanner
        text: Somebody has been round the rail, fitting lock nuts. They are a very odd size. It is the size of the spanner in your belt.
      - text: Somebody has been round the rail, fitting lock nuts of a very odd size. No ordinary tool will shift it now.
    set: lock-nuts
  - notes: "A grand opening packs the edge."
    text: >-
      A band strikes up. The Grand Opening of the rail has been brought forward, and everybody who can
      walk is on the way to lean on it. You are out of time.
    set: gala

scenes:
  the-sign:
    slot: opening
    title: Days since last accident
    notes: "They must remove a handrail. A spanner helps with the last bolt; a rope saves a fall; denouncing the rail pleases the Inspector."
    goal: Find out who put up the rail, and deal with it
    text: >-
      {boss?.full} shows you a sign. It says Days Since Last Accident, and under that, 30. It has never before
      needed a second digit, which has had to be drawn on the wall. Somebody has fitted a rail round
      $target, and people all over $place are living to see their pensions. "Get rid of it," says {boss?},
      "before somebody isn't hurt."
    also:
      - text: >-
          Three people have come to complain. {vatman?} keeps the vats, which are backing up, and stands dripping pink in
          waders. {mopper?} of the Moppers' Guild leans on an idle bucket, smelling of pine. {signwriter?}, up a
          stepladder and white with paint, is running out of numbers.
      - {when: known mopper, text: "{mopper?} knows you, and has always hoped to meet you professionally."}
      - {when: again, text: "It is the second outbreak that you have seen. They say that it spreads by hand."}
      - say: ['"What does it do?" says {dimwit}. Nobody likes to say.', '"I held one once," says {old-hand}. "On leave."']
    options:
      - do: Requisition the right spanner
        command: spanner
        hint: Slow. Stores has never heard of such a thing as a handrail.
        text: You describe it, with gestures. The storeman sends his apprentice out of the room.
        set: has-spanner
        tick: time
      - do: Smuggle out a length of rope
        command: rope
        hint: It might save you a fall. Safety equipment is contraband.
        text: You wind it round your middle, under the armour, and try to walk like a reckless person.
        set: has-rope
        effect: {treason: 1}
      - do: Denounce the rail, loudly
        command: denounce
        hint: Officials will like you for it. The public will not.
        text: You call it a crutch for the upright. It is taken down and used on a poster.
        set: denounced
        effect: {mood: 1}
    things:
      sign: {words: [digit, number], text: "The 0 is worn smooth. The 1 has been used twice, both times at the new year."}
    talk:
      - {who: vatman, say: '"I have them stacked in the corridor," says {vatman?}. "They keep asking if it''s time."'}
      - {who: mopper, say: '"My father mopped that shaft," says {mopper?}. "And in the end I mopped him."'}
      - {who: signwriter, say: '"Nobody had ever asked me for a 2," says {signwriter?}. "I had to look it up."'}

  gallery:
    slot: hub
    title: The edge
    visits:
      - The rail goes right round $target, yellow as a buttercup. You stand well back from it, where it is dangerous.
      - A man walks by, reading. He bumps the rail, says sorry and carries on being alive.
      - Somebody has put out window boxes.
      - Two old troopers are looking over the edge. They have often been down it, but have never seen it.
      - A warm wind comes up out of the depths, with a sweet wrapper in it.
      - The evening shift is coming on, the same people who went off this morning. Nobody is used to it.

  underside:
    slot: lead
    way: Look underneath the rail
    hint: The fitter may have left traces. It means leaning out.
    title: A hundred bolts
    notes: "The brackets bear the fitter's thumbprints. Oil the last bolt for later, or find a sharp edge that might make the rail legal."
    text: >-
      You put a hand on it, purely to assess it, and a feeling goes up your arm that you have no word for.
      It is not being about to die. Underneath there are a hundred brackets, each with a thumbprint in
      $smear. Ninety-nine are easy to reach. The hundredth is on the outside, over the whole depth of $target.
    clue: bracket
    options:
      - do: Climb out and oil the hundredth bolt
        command: oil
        when: not has-rope
        hint: It will turn when you need it to. You have no rope.
        check: {skill: agility}
        success: {text: "{actor hangs} by the knees and {actor:gives} it a good soak.", set: bolt-oiled}
        failure: {text: "You oil the bolt, and your hand. You were outside the rail, so it does not count for the sign.", set: bolt-oiled, effect: {harm: killed}}
      - do: Go out on your rope, and oil the hundredth bolt
        command: dangle
        when: has-rope
        hint: It will turn when you need it to.
        text: You go out like a spider with a conscience, and give it a good soak.
        set: bolt-oiled
      - do: Go round it looking for a sharp edge
        command: burr
        hint: If it could hurt somebody, it might be legal.
        check: {skill: assess}
        success: {text: "{actor finds} a tiny burr, and {actor:draws} blood. You keep the plaster, as evidence.", set: has-injury}
        failure: {text: It has been sanded by somebody who cared. You go round twice., tick: time}
    things:
      brackets: {words: [bracket, thumbprint, bolt, bolts], text: "Every slot is lined up the same way. Nobody paid by the Empire did this."}
      drop: {words: [depth, edge], text: "There are adverts on the walls, for the first few hundred feet."}

  kiosk:
    slot: lead
    way: Have a cup of tea at the kiosk
    hint: It stands at the very edge, and sees everyone.
    title: Teas
    notes: {case: {last-clone: "The rail is thickest behind the tea seller. Moving the kiosk protects the child and will draw off the crowd.", else: "Somebody pays for free teas at the rail. Moving the kiosk will draw the crowd away later."}}
    text:
      case:
        last-clone: >-
          The kiosk has its back step over the drop. {junior?}, who is sixteen, steps back onto it every time
          that the urn spits, and bumps against the rail, and does not notice. It is double thickness just
          there, with a cushion. "It started here," says {junior?}. "The rest came later. I think it was so
          that it wouldn't look odd."
        sweepstake: >-
          {junior?}, who is sixteen, is giving the teas away. Somebody leaves the money in an envelope, with a
          note: free to anyone who drinks it leaning on the rail, and free buns tonight, when there are to be
          four hundred. "Isn't it kind?" says {junior?}. "They've even chalked where everyone's to stand."
    clue: kiosk-talk
    options:
      - do: Help to wheel the kiosk back from the edge
        command: wheel
        hint: Slow. The crowd will follow the tea, and {junior?} will be out of danger.
        text: It has not moved for years, and there is a lot of crockery. You park it against a good thick wall.
        set: kiosk-moved
        tie: junior trusts you
        tick: time
      - do: Ask who was about on the night it went up
        command: who-was
        hint: Sixteen-year-olds do not talk to troopers, as a rule.
        check: {skill: bluff, vs: 12}
        success: {text: "{junior?} only saw a shape, trundling $kit, and lets you take the day's stale buns.", clue: night-shift, set: has-buns}
        failure: {text: "{junior?} shrugs, and charges you for the sugar.", effect: {credits: -10}}
      - do: Requisition the buns
        command: buns
        hint: A sack of them. Something or somebody may need feeding.
        text: You sign for six dozen, as ammunition. It is not far from the truth.
        set: has-buns
    things:
      urn: It spits every forty seconds. You could set a funeral by it.
      step: {words: [kiosk], text: "It has a mat that says WELCOME, facing the drop."}
    talk:
      - {who: junior, say: '"I don''t mind falling," says {junior?}. "It''s the coming back and finding that someone''s had your tips."'}

  vats:
    slot: lead
    way: Visit the clone vats
    hint: They know who has died, and they have a great many spare hands.
    title: Overstock
    notes: {case: {last-clone: "The tea seller has no clones left, but could be restocked. Spare clones help in the aftermath.", else: "Somebody has asked about reprinting four hundred people. Spare clones help in the aftermath."}}
    text:
      case:
        last-clone: >-
          Thirty days of unwanted clones are sitting along the corridor in towels, doing puzzles. You find
          one empty rack. The card says {junior?}, Kiosk, and has six ticks on it, all for the same back step.
          Under them is stamped ALLOWANCE USED. The card has been wet, and dried, and wet again.
        sweepstake: >-
          Thirty days of unwanted clones are sitting along the corridor in towels, doing puzzles. The duty
          book has one enquiry in it, unsigned: if four hundred were wanted at once, tonight, could the vats
          cope? The answer given is that about half would come out. The enquirer has put "Fine."
    clue: stock-list
    options:
      - do: Sign out a dozen spares
        command: spares
        hint: They could hold things, or be dropped. It is a long form.
        check: {skill: customs}
        success: {text: "They troop after you, in towels, delighted to be asked.", set: has-spares}
        failure: {text: "You get them, but have signed as their mother.", set: has-spares, effect: {treason: 1}, tick: time}
      - do: Slip {junior?} onto the reorder list
        command: reorder
        when: last-clone
        hint: Six more lives, and no more need for a rail. It is theft.
        effect: {treason: 1}
        check: {skill: hacking, vs: 12}
        success: {text: "Six small bags drop onto the empty rack, and begin to look sullen.", set: restocked}
        failure: {text: You order six more of the card., tick: time}
      - do: Help to run down the surplus
        command: surplus
        when: clones
        hint: Costs a clone. The next you has a clean file, and a thank-you.
        text: There is a little chute for it. Your successor is given a badge.
        effect: {harm: killed, treason: -3, teamwork: 2}
    things:
      clones: {words: [towels, spares, corridor], text: "One of them is you. You nod, as one does."}
      vats: {words: [vat, rack], text: "Somebody is sitting on the lid of Number Four."}

  bookmaker:
    slot: lead
    way: See the office bookmaker
    hint: He runs the sweepstake on falls, and sells insurance from the same tin.
    title: Today's runners
    notes: "A masked customer gave away the motive, and the slip has an address. Betting on their own fall may pay well."
    text:
      case:
        last-clone: >-
          Thirty days without a faller has ruined him, and he will talk to anybody. Just before it went up, he
          says, a customer with a scarf over their face tried to insure one child against one drop. He had to say
          no. The customer stood there a while, and then asked where a person might buy some pipe.
        sweepstake: >-
          He has taken only one bet all month, from a customer with a scarf over their face. It is ten thousand
          credits, at a thousand to one, on four hundred fallers in a single day. Today, as it happens. "With that
          rail there!" he says. "It's like robbing a baby."
    clue: odds
    options:
      - do: Lean on him for the customer's slip
        command: slip
        hint: It would prove the motive to anyone, and it has an address on it.
        check: {skill: intimidation}
        success: {text: "It is care of $address. {actor tucks} it into a glove.", set: has-slip, clue: pay-packet}
        failure: {text: He has been leaned on by experts. His nephew shows you out., effect: {hit: club}}
      - do: Put thirty credits on yourself to fall
        command: bet
        when: credits >= 30
        hint: Five to one, if you go down with the rail.
        text: He looks at your legs, and shortens the odds for the next customer.
        effect: {credits: -30}
        set: bet-placed
      - do: Buy his book of famous accidents
        command: almanac
        hint: Slow, as he reads it to you. It might impress an Inspector.
        text: Page ninety has a man who was killed by a banister. You turn down the corner.
        set: has-injury
        tick: time
    things:
      blackboard: {words: [odds, runners], text: "Your squad is odds-on, collectively."}
      tin: It has two slots, marked Bets and Premiums, and one inside.

  paint-shop:
    slot: lead
    way: Trace the yellow paint
    hint: Nothing else in the Empire is that colour.
    title: Forty greys
    notes: "The yellow paint went to the culprit. Brush cleaner dissolves the last bolt; hazard stripes make the rail look dangerous."
    text: >-
      The paint store has forty shades of grey and, in a lead-lined safe, a ring where a tin used to be.
      The storeman says that he only kept it for reference. It went out a month ago, to $address, in a plain
      wrapper. He would do a great deal to have this not mentioned.
    clue: paint-order
    options:
      - do: Take a drum of hazard stripes
        command: stripes
        hint: Anything painted with it looks dangerous. It never quite dries.
        text: It comes ready striped. You are told not to stir it.
        set: has-stripes
        effect: {dirty: yes}
      - do: Take the stuff that he cleans the brushes with
        command: stripper
        hint: It will eat any bolt, lock nut or not. It has to be decanted.
        check: {skill: chemistry}
        success: {text: "{actor gets} it into the only thing that it will not eat, which is a canteen pie.", set: has-stripper}
        failure: {text: "You get some of it into a jar, and the rest into a foot.", set: has-stripper, effect: {harm: wounded}}
      - do: Mention it anyway
        command: mention
        hint: Nothing for the job, but a reward and a cleaner file.
        text: He is led away, saying that it was only the once and that it was like sunshine.
        effect: {treason: -2, credits: 40}
    things:
      greys: {words: [paint, tins, shades], text: "Granite, Gunmetal, Resolve, Dusk and Mother."}
      safe: {words: [ring], text: "Even the ring makes you feel a little more cheerful. You shut the door."}

  friends:
    slot: lead
    way: Sit in with the rail's admirers
    hint: They will be in your way tonight, unless you are one of them.
    title: Friends of the Rail
    notes: "An admirer saw the fitter. Their chairman could clear the crowd later; their chain would also help."
    text:
      - when: society
        text: >-
          The Friends meet in a laundry, and already have a schism. One by one they stand and say how long it is
          since they last fell. An old woman testifies that she saw the Fitter, on the night itself, from
          behind, and that the Fitter had $kit. They mean to chain themselves on at dusk.
      - >-
          A dozen $locals meet in a laundry, shyly, to talk about the rail. They have no name yet. An old
          woman says that she saw the Fitter, on the night itself, from behind, and that the Fitter had $kit.
          If anyone came to take it down, they think that they might stand in the way.
    clue: night-shift
    also: {when: denounced, text: "Your poster is on the wall, with darts in it.", edge: -1}
    options:
      - do: Join, and stand for chairman
        command: join
        hint: The crowd would do as you say. Membership is a mark of treason.
        effect: {treason: 1}
        check: {skill: bootlicking, vs: 12}
        success: {text: "{actor speaks} movingly of waist height. You are given a sash.", set: chairman}
        failure: {text: You are put in charge of the raffle.}
      - do: Make off with their chain
        command: chain
        hint: Forty feet of it. It would hold a crowd, or a wall, or a monster.
        check: {skill: sneaking}
        success: {text: "{actor leaves} during the hymn, walking very smoothly.", set: has-chain}
        failure: {text: "You get it as far as the door, with the treasurer attached. It takes a while to shake him off.", set: has-chain, tick: time}
    things:
      newsletter: {words: [leaflet], text: "It is called Hold On. There is a poem."}
      chain: They bought it by subscription, and each has a link with their name on.

  hazards-office:
    slot: lead
    way: Call on the Inspector of Hazards
    hint: Only the Inspector can condemn a thing, or pass it.
    title: Minimum standards
    notes: "The Inspector has the fitter's thumbprint. Gain an order that clears the crowd, or goodwill and a girder."
    text: >-
      You cross a loose mat and duck a low beam. {inspector?} sees to it that every workplace has its legal
      minimum of danger, and has had an application to approve the rail, anonymous, in an envelope thumbed with
      $smear. "Approve it! Show me that it can hurt somebody, and I might. Otherwise I can give you an order to
      clear the area."
    clue: bracket
    also:
      - {when: denounced, text: "Your poster is over the desk. {inspector?} asks you to sign it.", edge: 2}
      - {when: known inspector, text: '"And I do owe you one," says {inspector?}, moving a spike off your chair.', edge: 2}
    options:
      - do: Get the order to clear the area
        command: order
        hint: It would shift any crowd. It must be fetched from the top shelf.
        check: {skill: customs}
        success: {text: "{actor knows} the number of the form, and is spared the ladder.", set: has-order}
        failure: {text: The ladder is fully compliant. You come down with the order and the shelf., set: has-order, effect: {hit: debris}}
      - do: Let the Inspector show you round the collection
        command: collection
        hint: Slow. You will learn what the Inspector likes, and borrow a girder.
        text: There is a rake that has been lying in the same long grass for sixty years. You are lent a girder, to leave somewhere at head height.
        set: [has-girder, inspector-warm]
        tick: time
    things:
      mat: It has won awards.
      beam: There is a cushion on it, with a brick inside.
    talk:
      - {who: inspector, say: '"People think that accidents just happen," says {inspector?}, bitterly.'}

  fitters:
    slot: middle
    title: The maintenance party
    notes: "Hired guards attack, and drop a telltale pay packet. Take their spanner, their pay, or pictures of bruises."
    text: >-
      You lean a tool against the rail for a moment, and it clinks. A hatch opens, and out comes a party from
      $enemy, in overalls. They have tried bombs and they have tried leaflets, and nothing has ever hurt the
      Empire like this, and they are being paid as well. They have a non-slip mat, and are prepared to use it.
    say:
      - when: has-rope
        text: >-
          "That rope you smuggled out is on your file," says {mate}, "but you're the only one here who can go
          over the edge and stop."
      - when: denounced
        text: >-
          "They've got your poster," says {mate}. "You would denounce the rail. Every official loves you now,
          and everybody else has darts."
      - when: not has-rope and not denounced
        text: >-
          "They're looking at your spanner," says {mate}. "It was worth the wait at Stores. They know that it's
          the only one that fits."
    fight:
      aim: Hold the edge
      foes: [{spend: medium}]
      hold: 3
      ground:
        gate: {name: a gate in the rail, use: drop, do: unlatch the gate, text: "Somebody leans on it with perfect confidence. He is not staff, so it does not count."}
        mat: {name: the non-slip mat, use: cover, do: get behind the non-slip mat, text: "You hold it up. The shots hit it, and stay where they are."}
    won:
      text: Several are knocked backwards, and bounce off the rail, and look embarrassed. They drop a tool bag, and a pay packet from $address.
      clue: pay-packet
      options:
        - do: Go through the tool bag
          command: toolbag
          when: not has-spanner
          hint: Slow. The right spanner must be in there somewhere.
          text: It is at the bottom, under ninety wrong ones.
          set: has-spanner
          tick: time
        - do: Photograph their bruises
          command: bruises
          hint: The rail did that. It might count as a hazard after all.
          text: There is a lovely one, right across the kidneys. He holds his shirt up for you.
          set: has-injury
        - do: Keep the pay packet
          command: packet
          hint: Sixty credits.
          text: They are on more than you are, and get boots.
          effect: {credits: 60}
    fled: {text: "They do not chase you. They put out a cone. One drops a pay packet, from $address.", clue: pay-packet}
    things:
      overalls: {words: [party], text: "They have reflective strips. These people want to be seen, and not run over. It makes your flesh creep."}
      hatch: It has a soft-close hinge.

  from-below:
    slot: twist
    when: lodger
    title: A note from downstairs
    notes: "A starving creature is climbing the shaft. Other food or greased walls will help when it arrives."
    text: >-
      A bolt comes up out of $target and lands at your feet. It is one of the fitter's spares, $bolt. It
      has been sucked clean. You shine a lamp over. Something has always lived at the bottom, on what came down, and
      has never had to go out for it. It has had nothing for thirty days. It is at the ninetieth floor, with a napkin.
    clue: spare-bolt
    options:
      - do: Work out what else it eats
        command: diet
        hint: It will arrive whatever you do about the rail.
        check: {skill: wildlife}
        success: {text: "{actor drops} things until one gets a purr. It is paperwork, of all things. You fill a trolley.", set: has-fodder}
        failure: {text: It likes gloves. It likes what is in them., effect: {harm: wounded}}
      - do: Grease the top ten floors
        command: grease
        hint: Slow and filthy, and it will have a poor grip.
        text: You use all the $muck that you can find.
        set: walls-greased
        effect: {dirty: yes}
        tick: time
    things:
      napkin: It was the roof of a hangar.
      creature: {words: [something, thing, lamp], text: "It is mostly mouth, and the mouth faces up. It has never needed another expression."}

  cracks:
    slot: twist
    when: load-bearing
    title: Settlement
    notes: "The rail holds the walls together. Finding the weak spot, or taping the crack, helps once it is gone."
    text: >-
      A surveyor is sitting on the floor, breathing into a bag. He shows you a bolt that he took out for a moment,
      $bolt, and the crack that opened when he did. The sides of $target have been drifting apart for years. The rail
      is the only properly made thing in $place, and it is now holding the two halves together.
    clue: spare-bolt
    options:
      - do: Check his sums for the weak spot
        command: sums
        hint: If you know where it will go, you might stop it.
        check: {skill: traverse}
        success: {text: "It all comes down to one point, behind $fixture. {actor chalks} a cross.", set: cross-chalked}
        failure: {text: You get the same answer. He passes you the bag., effect: {teamwork: -1}}
      - do: Tape over the crack
        command: tape
        hint: Slow. It is the approved repair, and will take some of the strain.
        text: It takes nine hundred rolls. It is how the other side is done, says the surveyor.
        set: crack-taped
        tick: time
    things:
      crack: You can see next week's weather through it.
      surveyor: {words: [bag], text: "He has written his report, and it is one word long."}

  promenade:
    slot: finale
    title: The promenade
    notes: "$Name waits with guards. Using the motive thins the fight; denouncing $name earns a reward."
    goal: Settle the rail, one way or the other
    text: >-
      It is dusk, or the lights have been turned down. The $locals are strolling out to lean on the rail,
      and {inspector?}, the Inspector of Hazards, has come to see fair play. $Name stands by the hundredth bolt, with the
      rest of the party from $enemy. "You'll have to go through them," says $name. "Mind the edge."
    also: {when: gala, text: "There is a band, and bunting, and you can hardly move for people.", edge: -1}
    options:
      - do: Say that {junior?} is safe now
        command: safe
        when: last-clone and proved-why and kiosk-moved or last-clone and proved-why and restocked
        hint: You saw to that. The rail has done its job.
        text: "$Name sits down on the floor and cries, in an undignified way. Half the overalls are sent home."
        set: maker-won
        tie: $villain owes you
      - do: Promise to try to get it passed
        command: promise
        when: last-clone and proved-why
        hint: A parent might trust you. It is a mark of treason.
        effect: {treason: 1}
        check: {skill: bluff, vs: 12}
        success: {text: '"Six times," says $name. "I heard every one." Half the overalls are sent home.', set: [maker-won, promised]}
        failure: {text: "$Name has had promises from the Empire before."}
      - do: Tell the guards what they are standing on
        command: tell
        when: sweepstake and proved-why
        hint: They do not know about the bolts. The bookmaker's slip would settle it.
        also: {when: has-slip, text: You pass round the betting slip., edge: 3}
        check: {skill: intimidation}
        success: {text: "They look at the rail, and at $name. Half of them resign, and the crowd steps back a pace.", set: [maker-won, unmasked], tie: $villain hates you}
        failure: {text: They say that it is just what an enemy of the rail would say.}
      - do: Denounce $name to the Computer
        command: denounce
        when: proved-who
        hint: A bounty and a cleaner file. The guards have been paid until midnight.
        text: "A grab comes down from the ceiling and removes $name, like a prize."
        set: maker-taken
        effect: {treason: -2, credits: 60}
        tie: $villain hates you
      - do: Go through them
        command: through
        hint: No more talk.
        text: You do mind the edge. It is an odd feeling.
    to: overalls
    things:
      crowd: {words: [people], text: "Some have brought children, and are holding them up to see."}
  overalls:
    title: All hands
    notes: "The guards defend the rail. If the squad flees, it stays for good."
    text: They form up with their backs to the rail, which gives them an unfair sense of security.
    fight:
      aim: Reach the hundredth bolt
      foes: [{spend: medium}, {spend: light, round: 2, when: not maker-won}]
      hold: 3
      ground:
        boxes: {name: the window boxes, use: blast, do: shoot the window boxes, text: It is the first time that anybody here has been hit by a geranium.}
        telescope: {name: the pay telescope, use: cover, do: everyone behind the telescope, text: It gives two minutes of cover for a credit.}
    fled: {to: listed}
    to: verdict

  verdict:
    title: Condemn it or pass it
    notes: {case: {last-clone: "They can clear the crowd and remove the rail, prove it dangerous and keep it, or paint it grey.", else: "The crowd must be got off before the rail gives. Failure starts a sit-in."}}
    text:
      case:
        last-clone: >-
          {inspector?} has two stamps. If you can get the crowd off the rail, it can come down. If you can show
          that it is a danger to the public, it is legal, and can stay, and your errand is done just the same.
        sweepstake: >-
          The rail creaks. Three hundred and ninety people are leaning on it, and more are coming with buns.
          {inspector?} says that it cannot come down until they are off it. It is going to come down quite soon
          in any case.
    options:
      - do: Clear the crowd, as their chairman
        command: chairman
        when: chairman
        hint: You have the sash. Call an extraordinary meeting, somewhere else.
        check: {skill: bootlicking, vs: $fair, bonus: 2}
        success: &cleared {text: "They let go, a finger at a time, and shuffle off along the wall.", to: last-bolt}
        failure: &stuck {text: They link arms and sing., to: sit-in}
      - do: Serve the Inspector's order
        command: serve
        when: has-order
        hint: It must be read out in full, in one breath.
        check: {skill: customs, vs: $fair, bonus: 2}
        success: *cleared
        failure: *stuck
      - do: Call out that tea is served
        command: tea
        when: kiosk-moved
        hint: The kiosk is where you left it, by the wall.
        check: {skill: bluff, vs: $fair, bonus: 2}
        success: *cleared
        failure: *stuck
      - do: Order everyone off it
        command: disperse
        hint: They have had a month of not being frightened.
        also: [{when: unmasked, text: They have heard about the bolts., edge: 2}, {when: has-chain, text: "Without their chain, they have only their arms.", edge: 1}]
        check: {skill: intimidation, vs: $hard}
        success: *cleared
        failure: *stuck
      - do: Show that it is dangerous, and keep it
        command: dangerous
        when: last-clone and has-injury or last-clone and has-stripes
        hint: You have something to show the Inspector. The rail would stay.
        also:
          - {when: has-stripes, text: "You slap on the hazard stripes. It looks lethal."}
          - {when: has-injury, text: "You produce your evidence of what a rail can do to a person."}
          - {when: inspector-warm, text: "You compare it to the rake.", edge: 1}
        check: {skill: medical, vs: $fair, bonus: -2}
        success: {text: '"And one could trip over it," says {inspector?} slowly, "if one were very tall." The stamp comes down.', set: passed, to: aftermath}
        failure: {text: "{inspector?} runs at it twice, and is not even winded. The crowd cheers, and holds on tighter.", to: sit-in}
      - do: Paint it grey, and report it gone
        command: paint
        when: last-clone
        hint: Lives are saved and the errand is fudged. It is treason.
        effect: {treason: 1, teamwork: 2}
        to: run-of-luck
  sit-in:
    title: We shall not be dropped
    notes: "The crowd sings and holds on. Shifting it uses their only second chance."
    set: slipped
    text: >-
      The song has nine verses. Somebody has applied to have the rail listed as an ancient monument, and
      the decision is expected by the end of the eighth.
    options:
      - do: Say that it spreads disease
        command: disease
        hint: All those hands. You will have to model the symptoms.
        effect: {dirty: yes}
        check: {skill: medical, vs: $hard}
        success: {text: There is a rush for the washrooms., to: last-bolt}
        failure: {text: They bring you a chair and some soup., to: listed}
      - do: Raise a point of order
        command: point
        hint: Only members may. It goes on your file.
        effect: {treason: 1}
        check: {skill: customs, vs: $hard}
        success: {text: "They split into two societies, which leave by different doors.", to: last-bolt}
        failure: {text: You are elected treasurer., to: listed}
      - {do: Take down the bits that nobody is holding, command: bits, hint: Half a job. That may do., to: diving-board}

  last-bolt:
    title: The last bolt
    notes: "Whoever undoes the last bolt is hanging from the rail. Success means falling, unless roped."
    text: >-
      Ninety-nine bolts come out. The hundredth is on the outside, underneath, over the whole depth of
      $target. The only way to reach it is to hang by one hand from the rail. The squad will do the advice, and
      you the hanging.
    also:
      - {when: bolt-oiled, text: It is still glistening from your oil., edge: 2}
      - {when: promised, text: "$Name is looking at you. You did promise.", tie: $villain hates you}
    options:
      - do: Use the right spanner
        command: spanner
        when: has-spanner
        hint: It fits, lock nut and all. Try not to think about what happens next.
        check: {skill: maintenance, vs: $fair, bonus: 2}
        success: &undone {text: "The bolt comes out. You have removed the rail, and have it firmly in your hand, and now you see what was wrong with the plan.", to: the-drop}
        failure: &swung {text: "The bolt bends. The rail swings out over the drop, and stops.", to: swinging}
      - do: Pour on the brush cleaner
        command: dissolve
        when: has-stripper
        hint: From the paint store. It splashes.
        effect: {dirty: yes}
        check: {skill: chemistry, vs: $fair, bonus: 2}
        success: *undone
        failure: *swung
      - do: Undo it with your fingers
        command: unscrew
        hint: Lock nut and all. Something about this plan is nagging at you.
        also: {when: lock-nuts and not bolt-oiled, text: The lock nut takes the skin off your glove.}
        check: {skill: agility, vs: $hard}
        success: *undone
        failure: *swung
  swinging:
    first: {when: slipped, text: "The members come back and haul you in. You will never live it down.", to: diving-board}
    to: saved
  saved:
    title: Saved
    notes: "The rail has saved the player, in public. One throw may still finish the job."
    set: slipped
    text: >-
      You are dangling over $target from the far end of the rail, which is holding by a thread of metal. It
      is saving your life. It is doing so in front of witnesses, and one of them is taking a picture for the
      newsletter.
    options:
      - do: Throw your blaster at the bolt
        command: throw
        hint: You will be charged for the blaster.
        effect: {lose: weapon}
        check: {skill: thrown, vs: $hard, bonus: 2}
        success: {text: It is a wonderful shot. You have a moment to enjoy it., to: the-drop}
        failure: {text: "You listen for it to land, and then climb back.", to: diving-board}
      - {do: Climb back while you can, command: climb, hint: Most of it is off. That may do., to: diving-board}
  the-drop:
    first:
      - {when: has-rope, text: "At the fortieth floor your rope goes tight. You keep very quiet about it, and somebody changes the sign anyway."}
      - {when: clones, text: "As you pass the fortieth floor, somebody is changing the sign to 0, and gives you a thumbs up.", effect: {harm: killed}}
      - {text: "You land on a ledge, in a month's unused body bags. It is counted as an accident."}
    to: winnings
  winnings:
    also: {when: bet-placed, text: The bookmaker pays up like a gentleman., effect: {credits: 180}}
    to: aftermath
  aftermath:
    to: {case: {lodger: dinner, load-bearing: two-halves}}

  dinner:
    title: Service
    notes: "The creature reaches the top. They must feed it or drive it down."
    text:
      - {when: passed, text: "The ink is still wet when a lip comes over the edge, forty feet wide. The thing from the bottom has arrived. It looks at the rail, and understands that nothing will ever fall again, and then it looks at the crowd."}
      - "You are back at the top in time to see a lip come over the edge, forty feet wide. The thing from the bottom has climbed for a week, and is not going home on a promise. It looks at the crowd, and shakes out its napkin."
    also: {when: walls-greased, text: "It keeps slipping on your grease.", edge: 2}
    options:
      - do: Tip in your trolley of paperwork
        command: paperwork
        when: has-fodder
        hint: If it takes to it, it will never go hungry again.
        check: {skill: wildlife, vs: $fair, bonus: 3}
        success: {text: "It chews, and thinks, and lets go with all its hands to applaud. You hear it land on Thursday.", to: settled}
        failure: &unfed {text: It regards that as a starter., to: open-plan}
      - do: Throw the buns, well out
        command: buns
        when: has-buns
        hint: It will have to let go to catch them.
        check: {skill: thrown, vs: $fair, bonus: 3}
        success: {text: It gets all six dozen. It looks very pleased for about ten floors., to: settled}
        failure: *unfed
      - do: Have your spares stamp on its fingers
        command: spares
        when: has-spares
        hint: A dozen clones in towels, and it has only eleven.
        check: {skill: intimidation, vs: $fair, bonus: 3}
        success: {text: They have been waiting all their lives to be useful. It goes down with a towel in its teeth., to: settled}
        failure: *unfed
      - do: Give it something to be going on with
        command: jump
        hint: That is you. Try to look filling.
        effect: {harm: killed}
        check: {skill: survival, vs: $hard, bonus: 1}
        success: {text: You disagree with it. It goes down to lie in the dark., to: settled}
        failure: *unfed
  two-halves:
    title: Both sides
    notes: "The walls drift apart. They get one try to join them."
    text:
      - {when: passed, text: "{inspector?} gives the rail a slap, as one does, and a bracket pops. There is a groan from the whole of $place. The far side of $target begins to move away, with people on it, like a ferry."}
      - "You are back at the top in time to hear the groan. With the rail gone, the far side of $target begins to move away, with people on it, like a ferry. Some of them wave."
    also: {when: crack-taped, text: "Your nine hundred rolls of tape stretch, and sing, and slow it down.", edge: 2}
    options:
      - do: Throw the Friends' chain across
        command: chain
        when: has-chain
        hint: Forty feet of it, and the gap is thirty-eight.
        check: {skill: thrown, vs: $fair, bonus: 3}
        success: &joined {text: "It takes the strain. It is at ankle height, and a menace, and {inspector?} passes it on the spot.", to: settled}
        failure: &parted {text: It is a near thing. Then it is a far thing., to: open-plan}
      - do: Bolt the Inspector's girder across
        command: girder
        when: has-girder
        hint: It was meant to be left somewhere awkward.
        check: {skill: maintenance, vs: $fair, bonus: 3}
        success: *joined
        failure: *parted
      - do: Weld the spot that you chalked
        command: weld
        when: cross-chalked
        hint: One long shot, right on the cross.
        check: {skill: blasters, vs: $fair, bonus: 3}
        success: {text: It glows and runs and sets. The whole place now hangs on a blob., to: settled}
        failure: *parted
      - do: Have your spares join hands
        command: spares
        when: has-spares
        hint: It would be a permanent position.
        check: {skill: intimidation, vs: $fair, bonus: 3}
        success: {text: They span it exactly. They are put on the inventory as a bridge and given a pension., to: settled}
        failure: *parted
      - do: Take hold of both sides
        command: both
        hint: Only until a welder comes. You will not be the same.
        effect: {harm: maimed}
        check: {skill: unarmed-combat, vs: $hard, bonus: 1}
        success: {text: "The welder is at tea, but comes in the end. You can now scratch your ankles standing up.", to: settled}
        failure: *parted

  settled:
    first: {when: passed, to: approved}
    to: nought
  approved:
    title: An approved hazard
    notes: "The rail stays, as an authorised danger."
    ending: success
    tie: junior trusts you
    text: >-
      The rail is now an authorised danger, so there is no unauthorised handrail, and your errand is done. Everyone
      who touches it is logged as an accident, and the sign goes back to 0 for good. At the kiosk the urn spits, and
      {junior?} steps back without looking, and is going to be seventeen.
  nought:
    title: Nought
    notes: "The rail is gone, and the sign says 0."
    ending: success
    remember: officers-pet
    text:
      case:
        sweepstake: >-
          The sign says 0. There was one faller today instead of four hundred, and $name has lost ten thousand credits.
          You have saved more lives than any squad in the history of $place, by removing a safety rail.
          {boss?} agrees to keep it out of the report.
        last-clone:
          - when: kiosk-moved or restocked
            text: >-
              The sign says 0, and by morning the familiar cries are going past the windows again. {junior?} is
              not going to be the worse for it, and you are the only squad that knows why. Somebody has left a foot of
              yellow pipe on your bunk. You hold it sometimes.
          - >-
              The sign says 0, and {boss?} is delighted. You go by the kiosk next day, without meaning to.
              {junior?} is working with a piece of string tied round one ankle, and the other end round the urn. It is
              not very good string. You take the long way after that.
  diving-board:
    title: A feature
    notes: "Half a rail remains, as a diving board."
    ending: partial
    text: >-
      What remains of $prize sticks straight out over $target, guarding nothing. Falls recover to about
      half their proper level, and things below settle down. It is entered in the inventory as a diving board.
  run-of-luck:
    title: An unexplained run of luck
    notes: "The rail is painted grey and reported gone."
    ending: partial
    remember: rebel-contact
    tie: $villain owes you
    text: >-
      You paint $prize the same grey as everything else and report it gone. People go on not falling
      down $target, and now they also bruise their hips. R&D is given nine million credits to find
      out why, and what that noise is.
  open-plan:
    title: Under new management
    notes: {case: {lodger: "The creature moves into the third floor.", else: "The place is now two places."}}
    ending: partial
    text:
      case:
        lodger: >-
          The matter of the rail is closed, but the thing from the bottom has moved into the third floor, and will not be
          going back. It eats about as many as used to fall. It is given a desk, and the figures come right.
        load-bearing: >-
          The matter of the rail is closed, and $place is now two places. The other one has the canteen. You are
          billed for the postage between them, for ever.
  listed:
    title: Of historic interest
    notes: {case: {last-clone: "The rail becomes a protected monument.", else: "Four hundred fall, and $name collects."}}
    ending: failure
    remember: officers-grudge
    text:
      case:
        last-clone: >-
          A plaque goes up, and $prize may never now be touched, except for support. The sign reaches 31.
          With nobody dying, $place runs out of bunks by the weekend, and you are asked to share with three
          of yourself.
        sweepstake: >-
          A plaque goes up, and four hundred people lean in to read it. You hear the bolts go, one after another,
          like a zip. $Name collects ten million credits. The vats cannot cope, the quarter's figures are ruined the
          other way, and it is all put down to you.
