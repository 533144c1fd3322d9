# Two ships on one rope through a channel that neither could fly alone. Somebody has brought shears.
shape: journey
gives: [under-way, laden]

words:
  title: [It Takes Two, The Last Bend, Enough Rope]
  blurb: A short cut that takes two ships on one rope, and the other end is held by your rival.
  briefing: >-
    The road to $target is shut by $enemy. Rope up with another trader, take $prize through the channel in
    $hazard, and share nothing but the risk.
  truth: $Name, $office, means to cut the rope at the last bend, $reason.
  prize: [the winter flour, the seed corn]
  target: [Cold Comfort, Far Tuppence]
  clock: Pursuit

mission:
  cast:
    bosun:
      new: officer
      since: "{bosun?} wore a better uniform when you last met, and lost it over the business."
      tied: hates you
      about: "The other ship's bosun."
      seems: The bosun of the other ship.
      wants: {case: {bosun: "The rope cut.", else: "A sound rope."}}
      knows: "Where the rope is weakest."
      voice: "Grunts."
    guide:
      new: captain
      about: "The channel pilot."
      seems: The channel pilot.
      wants: {case: {guide: "The rope cut.", else: "No more wrecks."}}
      knows: "Every wreck by name."
      voice: "Gloomy."
    hermit:
      new: passenger
      trait: [shopkeeper]
      since: "{hermit?} had had enough of customers when you last met, and has since applied for somewhere quiet."
      tied: trusts you
      about: "Keeps the halfway light."
      seems: The keeper of the halfway light.
      wants: "Company."
      knows: "The last bend."
      voice: "Hoarse, unstoppable."
  talk:
    - {who: mate, words: [rope, trust, rival], asked: yes, say: '"I trust them as far as we can throw them," says {mate}. "Which I suppose we''re about to find out."'}

villains:
  rival:
    words: {office: the other captain, glove: a white kid glove, post: the newer ship's best cabin}
  bosun:
    words: {office: the other ship's bosun, glove: a tarred mitten, post: the newer ship's winch house}
  guide:
    words: {office: your own channel pilot, glove: a fingerless wool glove, post: the channel pilot's cabin}

motives:
  bounty:
    words: {reason: because $enemy will cancel a ruinous debt in return for one wreck in the channel}
  old-rope:
    words: {reason: because this same ship once cut a rope there with a sister on the other end}

twists:
  narrowed:
    words: {secret: "The last bend has closed up, and one ship must throw the other through and trust to be pulled after."}
  third-ship:
    words: {secret: "A family's houseboat has tied on behind, and will hit whatever the crew hits."}

truths:
  who:
    clues:
      frayed: Whoever nicked the rope left $glove.
      lamp: Someone signals astern from $post.
      grindstone: Shears are being sharpened in $post.
      answered: The pursuers answer a lamp in $post.
      hailed: The pursuers have a friend in $post.
    proved: >-
      You think about who could have been where, and wish that you had not. It is $name, $office, who has the
      shears. It will be at the last bend, where you are swung hardest. And you cannot get there without {$villain?.them}.
    unproved: >-
      With the last bend in sight, the lamp happens to fall on $name, $office, who is putting something long into
      a tool bag. It has two handles. There is no time left to do anything clever.
  why:
    clues:
      wreck-word:
        case: {bounty: A wreck in the channel is worth a debt cancelled., old-rope: A ship was cut loose here twelve years ago.}
      light-book:
        case: {bounty: One of your party was offered a way out of debt., old-rope: Your own ship was the one that cut the rope.}
      supper-talk:
        case: {bounty: One of your party owes everything to your pursuers., old-rope: One of your party lost a sister here.}
      chalked:
        case: {bounty: The price of your wreck is one debt cancelled., old-rope: The cut is meant as payment for the Linnet.}
    proved:
      case:
        bounty: >-
          So it is debt, as it usually is. One wreck would block the channel for good, and keep everybody on the toll road. For
          that, $enemy will tear up a note that somebody could never pay. You know just how that offer would sound at four in the morning.
        old-rope: >-
          So it is the ship. Twelve years ago, under another owner, she cut the rope at the last bend to save herself, and
          the Linnet went into the wall with somebody's sister at the helm. You had wondered why she was so cheap.
    unproved:
      case:
        bounty: Your pursuers broadcast a reminder, to whom it may concern. One wreck in the channel, and a certain debt is cancelled. So that is the price of you.
        old-rope: A name is painted on the rock ahead, LINNET, and under it your own ship's number. She cut a rope here once, before your time, and somebody's sister died.

plan:
  - notes: "$Name signals the pursuers into the channel."
    first:
      - when: mouth-hidden
        text: Far behind, $enemy goes past the mouth of the channel twice before a lamp, somewhere near you, shows them in. The rubbish that you piled across it has cost them some boats.
      - text: Far behind, a string of lights turns in at the mouth of the channel. It is $enemy, in boats too small to need a rope. They are not having to look for the way.
  - notes: "$Name frays the rope, unless it is guarded or chained."
    first:
      - when: doubled or rope-watch
        text:
          - {when: rope-watch, text: "Somebody has been at the rope again in the night. The watch that you posted on the hull sat up in the deckchair, and they ran off after one strand."}
          - "Somebody has been at the rope again in the night. They got through one strand, and met the chain that you spliced in."
      - text: On an easy bend, the rope lets out a crack like a rifle. Somebody has been at it in the night. Two strands of five are gone, and it will never take a full swing again.
        set: stranded
  - notes: "The pursuers open fire, and gain an escort."
    text: The lights behind are close enough to have windows. Something goes by overhead and bursts on the wall, and you fly through the bits.
    effect: {damage: 2}

scenes:
  offer:
    slot: opening
    title: It takes two
    notes: "A note warns of shears. Suspects: {rival?} (kid gloves), {bosun?} (mittens), {guide?} (bare fingertips). Choose one precaution."
    goal: Get $prize through the channel
    text: >-
      You have $prize for $target, at forty thousand, and $enemy has put a toll of fifty on the road. The newer
      ship slides up beside you with her guns politely turned away. "There's a channel through $hazard," says
      {rival?.full}. "It takes two ships on one rope, each to swing the other round the bends. I've asked everybody
      I like, and they're busy."
    also:
      - text: >-
          {rival?} waves a white kid glove. {bosun?}, the bosun, throws you the rope with tarred mittens. {guide?}, the
          channel pilot, moves into your spare cabin, blowing on bare fingertips. A fruit basket comes too. Under the fruit,
          someone has put a note: ONE OF US HAS BROUGHT SHEARS.
      - {when: remembered rival-debt, text: '"And I do owe you," says {rival?}, as if passing a stone.', set: warm}
      - {when: remembered rival-grudge, text: Nothing is said about last time. It is not said rather loudly.}
      - {when: known bosun, text: "{bosun?} knows you of old, and throws it at your head."}
      - {when: again, text: You have been on a rope before. Your shoulders remember it.}
    options:
      - do: Practise a few swings in the open
        command: practise
        hint: Slow. You will learn each other's timing.
        text: The first six are a disgrace. On the seventh, both ships go round like one thought, and nobody says anything for a bit.
        set: in-step
        tick: time
      - do: Buy a second rope, and tell nobody
        command: rope
        hint: Dear. It might be thrown across in time.
        text: It goes under your bunk, and you sleep on a slope.
        effect: {credits: -6}
        set: spare-rope
      - do: Pile rubbish across the entrance behind you
        command: hide
        hint: Fewer will find their way in after you. It has to be pushed, with the nose.
        text: When you have finished, even you cannot see where you came in.
        effect: {damage: 2}
        set: mouth-hidden
    things:
      basket: {words: [fruit, note], text: "You have it scanned. It is fruit, which is worrying. The note is in a galley boy's writing, and he has since been put ashore."}
      rope: Five strands, as thick as your leg. It is the only thing on either ship that is paid for.
    talk:
      - {who: guide, say: '"Thirty-one bends," says {guide?}. "Thirty of them are all right."'}
      - {who: bosun, say: '"Rope," says {bosun?}, which seems to cover it.'}

  fork:
    slot: hub
    title: The channel divides
    visits:
      - '{guide?} holds up a wet finger, indoors, and says that either will do. From the other ship, {rival?} prefers whichever you do not.'
      - There are two holes ahead, and an old arrow pointing between them. The rope goes slack while you think.
      - The walls are so close that your lamps meet themselves. Left or right, you will have to breathe in.

  corkscrew:
    slot: lead
    way: Take the Corkscrew
    hint: Nine bends in a row. You will find out what the rope is made of.
    title: The Corkscrew
    notes: "The rope has been nicked. A chain or a watch buys time against the shears."
    text: >-
      Nine bends, each tighter than the last, and the rope sings a higher note at every one. Afterwards you go
      out to look at it. Halfway along, where anyone from either ship could reach, somebody has tried a blade on it, just
      to see. Caught in the nick is $glove.
    clue: frayed
    options:
      - do: Splice in a length of chain
        command: chain
        hint: Shears would make little of that. It is heavy, cold work.
        check: {skill: repair, vs: 13}
        success: {text: "{actor serves} it over with twine, so that it looks like all the rest.", set: doubled}
        failure: {text: "The rope jumps, with {actor's} hand in it.", effect: {who: actor, hurt: yes}}
      - do: Post a watch on the hull
        command: watch
        hint: Somebody will be near when it matters. Nobody will get much sleep.
        text: You take it in turns, in a deckchair, tied on.
        set: rope-watch
        effect: {who: you, fortune: -1}
    things:
      nick: {words: [rope, blade, glove], text: It is very clean. Those are good shears.}

  boneyard:
    slot: lead
    way: Go by way of the wrecks
    hint: Those who tried it before you. They may have left something.
    title: Those who went before
    notes: "Old wrecks hint at the motive. Salvage a harpoon, or soften $name by honouring the dead."
    text:
      case:
        bounty: >-
          The ships that did not make it have all drifted into one bay. On the newest, $enemy has pasted a bill. It says
          that a good-sized wreck at the last bend would stop this dangerous channel for ever, and that any person
          arranging one would find their account closed, with thanks.
        old-rope: >-
          The ships that did not make it have all drifted into one bay. One small blue freighter, the Linnet, is
          folded like a letter. Twelve years of flowers have been wired to her rail. She still has her end of the rope,
          and it did not break. It was cut.
    clue: wreck-word
    options:
      - do: Salvage a harpoon winch
        command: winch
        hint: You could fire a line of your own. It is rusted in.
        check: {skill: brawling, vs: 12}
        success: {text: "{actor stands} on the wreck and {actor:pulls} until one of them gives.", set: harpoon}
        failure: {text: "It comes out in the end, a bolt at a time.", set: harpoon, tick: time}
      - do: Stop engines, and read out their names
        command: names
        hint: It takes a while. Everybody on both ships will be listening.
        text: There are forty-four. Somewhere about the thirtieth, a second voice on the radio starts saying them with you, and then stops.
        set: respects
        tick: time
    things:
      wrecks: {words: [ships, bay], text: "They are in pairs, mostly. Here and there is one by itself."}

  dark-reach:
    slot: lead
    way: Run the Dark Reach
    hint: No lamps allowed. Anyone who shows one will be seen.
    title: The Dark Reach
    notes: "$Name signals astern. A false message thins both fights; practice helps at the bend."
    text: >-
      There are things on the walls here that drop on lights, so both ships go blind, feeling each other through
      the rope like people carrying a sofa. In all that black you can hardly miss it. A small lamp is winking
      astern, towards your pursuers, from $post.
    clue: lamp
    options:
      - do: Learn the code, and add a postscript
        command: postscript
        hint: Send some of them up a dead end. Your lamp may bring something down.
        check: {skill: science, vs: 13}
        success: {text: "{actor adds} CORRECTION, KEEP LEFT. There is nothing to the left but more left.", set: misled}
        failure: {text: Something the size of a cow lands on the lamp and eats it., effect: {damage: 3}}
      - do: Attend to the rope, and learn her pilot's hand
        command: feel
        when: not in-step
        hint: An hour of this, and you could swing with your eyes shut. Or you hit a wall.
        check: {skill: piloting, vs: 12, ship: yes}
        success: {text: "There is a little twitch before she turns. After a while {actor is} answering it before it comes.", set: in-step}
        failure: {text: You both give way at once., effect: {damage: 2}}
      - do: Make up time, since you know each other's flying
        command: hurry
        when: in-step and not crippled
        hint: Your practice pays.
        text: You go through the dark hand in hand, at a pace that you would not care to see.
        tick: time -1
    things:
      walls: {words: [things, dark], text: "They rustle. {guide?} says that they are quite harmless, individually."}

  halfway-light:
    slot: lead
    way: Tie up at the old light
    hint: The keeper writes down everyone who passes.
    title: The visitors' book
    notes: "{hermit?} can explain the last bend, or douse the light to thin the pursuit."
    text:
      case:
        bounty: >-
          {hermit?} keeps the light alone, and is hoarse with the pleasure of company. There was a man here
          from $enemy last month, meeting one of your party in the lamp room. "I didn't see which. I heard a big number,
          and crying, and then the man said it could all be made to go away."
        old-rope: >-
          {hermit?} has had nothing to read here but the light's old logs, and looks at your ship for a long time before fetching one.
          There she is, twelve years ago, in other paint. She went in roped to the Linnet, and came out alone. "It wasn't you," says
          {hermit?}. "But somebody has signed for that page every year since."
    clue: light-book
    also: {when: known hermit, text: "{hermit?} is an old friend, and has your pipes seen to while you talk.", effect: {damage: -2}}
    options:
      - do: Stay and hear all about the last bend
        command: listen
        hint: Every wreck in the logs, and what it did wrong. It is not a short talk.
        text: It is done with two spoons and a bootlace. Everybody lets go too early, it seems. You must wait until you can read the graffiti.
        set: knows-bend
        tie: hermit trusts you
        tick: time
      - do: Pay to have the light put out behind you
        command: light
        hint: Your pursuers will lose some boats in the dark.
        text: "{hermit?} puts out the light, having always wondered what would happen."
        set: misled
        effect: {credits: -4}
    things:
      book: {words: [page, visitors], text: There is a column for Remarks. Most people have put Never again.}

  slack-water:
    slot: lead
    way: Lie up in the Pool, and eat together
    hint: Both crews at one table. People talk.
    title: Slack water
    notes: "Both crews dine together. Win their friendship, or risk it to blunt the shears."
    text:
      case:
        bounty: >-
          The ships lie side by side, and supper is in your hold, since {rival?} has carpets to think of. The talk turns
          to debts. The other ship's cook, who has had a glass, says that there is one at this table who owes $enemy more than
          both ships are worth. Three people pass her the potatoes.
        old-rope: >-
          The ships lie side by side, and supper is in your hold, since {rival?} has carpets to think of. The talk turns
          to families. The other ship's cook, who has had a glass, says that there is one at this table who left a sister
          in this channel. Three people pass her the potatoes.
    clue: supper-talk
    options:
      - do: Open the bottle that you were saving
        command: bottle
        hint: It was for the last payment. The other crew will think of you as people.
        text: There is singing. {rival?} knows all the verses, and turns out to have started on a worse ship than yours.
        set: warm
        effect: {credits: -3}
      - do: Slip out and hunt for the shears
        command: hunt
        hint: Find them, and take the edge off. Be caught, and it is a cold night.
        check: {skill: intrusion, vs: 13}
        success: {text: "They are in $post, beside a grindstone. {actor spends} ten minutes using it the wrong way.", set: blunted, clue: grindstone}
        failure: {text: "{actor is} found in a locker. The party breaks up early.", set: soured, clear: warm}
    things:
      table: {words: [supper, potatoes], text: Everybody has sat where they can see the door.}

  jam:
    slot: lead
    way: Squeeze through the Letterbox
    hint: The newer ship is wider than you.
    title: The Letterbox
    notes: "{rival?} is stuck. Helping earns goodwill; charging earns a spare rope and resentment."
    text: >-
      You go through with a scrape. The newer ship goes halfway through. In the hush that follows, with every engine
      stopped, a small noise carries along the rope and into your hull. It is somebody working a grindstone, in
      $post. "I am not stuck," says {rival?}. "I am pausing."
    clue: grindstone
    also: {when: blunted, text: It will take more than one night to undo what you did to those shears.}
    options:
      - do: Haul her out by main force
        command: haul
        when: not crippled
        hint: It will strain your ship, and be remembered kindly.
        text: She comes out like a cork, less her wing mirrors. "That was," says {rival?}, "adequate. Thank you."
        effect: {damage: 3}
        set: warm
        clear: soured
      - do: Go back and chip her free by hand
        command: chip
        hint: Slow, and both crews will have worked side by side.
        text: It takes eleven people and all the spoons. By the end nobody is sure whose crew they are.
        set: warm
        clear: soured
        tick: time
      - do: Name a price, in rope
        command: price
        hint: You get her spare line and some cash, and no thanks.
        text: You explain about the butter only when the goods are aboard.
        set: [spare-rope, soured]
        clear: warm
        effect: {credits: 5}
    things:
      ship: {words: [newer, paint], text: She is leaving a stripe of very good paint on either wall.}

  rapids:
    slot: lead
    way: Shoot the Mill Race
    hint: Fast water, and a view of the last bend from the top.
    title: The Mill Race
    notes: "Study the last bend from above, or bring a landslide down on the pursuers."
    text: >-
      Everything loose in $hazard drains through here, and you go with it. At the top there is one still moment, and you
      can see the last bend, far down, like the eye of a needle. In the same moment a lamp flashes three times
      from $post, and is answered from behind.
    clue: answered
    also: {when: crippled, text: "With no drive to speak of, you are going down it on the end of the rope like a tin on a dog's tail."}
    options:
      - do: Take sights on the last bend
        command: sights
        hint: You would know just when to let go. It means not looking where you are going.
        check: {skill: science, vs: 13}
        success: {text: "{actor gets} three bearings and a nosebleed.", set: knows-bend}
        failure: {text: A boulder takes the sextant and the window., effect: {damage: 3}}
      - do: Shoot down the bank behind you
        command: bank
        hint: An avalanche for your pursuers, or for you.
        check: {skill: guns, vs: 13}
        success: {text: Half a mile of wall leans out and sits down on the lights behind., set: landslide}
        failure: {text: It comes down a little early., effect: {damage: 3}}
    things:
      bend: {words: [needle, eye], text: It does not look like a bend so much as a mistake.}

  overtaken:
    slot: middle
    title: Back to back
    notes: "The fastest pursuers attack, and hail their informer. Losing cripples the ship."
    text: >-
      The fastest of them catch you in a wide place. You get $hail, and then a message that is not for you.
      "To our friend in $post. No need to wait for the last bend, if we can manage it here." The rope comes
      taut. {rival?} takes those on the left, and leaves you the rest.
    say:
      - {when: spare-rope and not soured, text: "If it parts, there is the second rope that you bought and put under your bunk. It is beginning to seem cheap."}
    clue: hailed
    also:
      - {when: mouth-hidden or misled, text: "There are fewer than there might have been, thanks to the trouble you took to lose them."}
      - {when: in-step, text: The time you spent learning the other ship pays off. You know how she will turn before she does., edge: 1}
    fight:
      aim: Beat them off without breaking the rope
      ships:
        - {spend: light, when: not mouth-hidden and not misled}
        - {spend: token, when: mouth-hidden or misled}
      gap: near
      hold: 3
      fates: [escape]
      ground:
        rope: {name: the rope, use: hazard, power: 12, do: clothes-line them with the rope, text: "You go high and she goes low. They had not thought of it as a weapon."}
        partner: {name: the newer ship, use: cover, do: get behind the newer ship, text: '"I saw that," says {rival?}.', set: soured}
    won: {text: "They drop back to wait for the others. The newer ship is trailing smoke, and one of her crew is screaming."}
    lost:
      text: They shoot your drive to pieces before {rival?} can beat them off. From here on you are a weight on a string. Her own crew has not got off lightly.
      set: crippled
    to: casualty
    things:
      rope: It hums. You can feel the other ship's engines in it.
  casualty:
    title: The other ship's boy
    notes: "{rival?}'s engineer is wounded. Send the doctor for goodwill, or patch the ship."
    text: It is her second engineer, who is nineteen, with a piece of the wall in his leg. She has a beautiful sick bay and nobody who knows how it works. {rival?} does not quite ask.
    options:
      - do: Send your doctor down the rope
        command: doctor
        hint: They will not forget it. It may be a long job.
        check: {skill: medicine, vs: 12}
        success: {text: He will keep the leg. Somebody has polished your doctor's boots.}
        failure: {text: "It takes four hours, and he will limp. But he is asleep, and they are all very quiet and grateful.", tick: time}
        set: warm
        clear: soured
      - do: Read them the instructions, and see to your own ship
        command: instructions
        hint: He will live. You need the hour for patching.
        text: You do it over the radio, with your mouth full of rivets. They manage.
        effect: {damage: -4}

  closed-up:
    slot: twist
    when: narrowed
    title: Not as charted
    notes: "The bend now fits one ship at a time. Volunteer to stay, or make charges."
    text:
      case:
        bounty: >-
          You send a camera ahead. The last bend has fallen in, and there is room for one ship at a time. One must stay and
          throw the other through, and then hang there, and be pulled after, if the other cares to. On the camera's case,
          somebody has been doing a sum in chalk: a very long debt, less one wreck, equals nought.
        old-rope: >-
          You send a camera ahead. The last bend has fallen in, and there is room for one ship at a time. One must stay and
          throw the other through, and then hang there, and be pulled after, if the other cares to. When you haul the camera
          in, you find that somebody has chalked on your hull, FOR THE LINNET, AND MY SISTER.
    clue: chalked
    options:
      - do: Offer to be the one who stays
        command: stay
        hint: It may shame the other ship into coming back for you.
        text: '"Why?" says {rival?}. You say that somebody has to. You can hear this being examined for the catch.'
        set: offered
      - do: Make up charges to widen it
        command: charges
        hint: You would need nobody's goodwill. They are made of your own fuel.
        check: {skill: science, vs: 13}
        success: {text: "{actor fills} six jam jars, and {actor:asks} people not to slam doors.", set: charges}
        failure: {text: The first one works at once., effect: {damage: 4}}
    things:
      camera: {words: [picture, chalk], text: The gap is the shape of a keyhole and not much bigger.}

  hanger-on:
    slot: twist
    when: third-ship
    title: Dragging
    notes: "A family's houseboat has tied on. Lash it close, or let $name meet the children."
    text:
      case:
        bounty: >-
          You have been heavy on the turns for hours, and now you see why. A houseboat has hooked on behind, with washing
          out and seven aboard, who could not pay the toll either. The grandmother saw somebody on your rope last night, talking into a radio.
          "One wreck and we're quits, they said. Is that a game?" If you go into the wall, so do they.
        old-rope: >-
          You have been heavy on the turns for hours, and now you see why. A houseboat has hooked on behind, with washing
          out and seven aboard, who could not pay the toll either. The grandmother saw somebody on your rope last night, talking to nobody.
          "Tomorrow, for the Linnet, they said. Is that a bird?" If you go into the wall, so do they.
    clue: chalked
    options:
      - do: Lash the houseboat tight against your hull
        command: lash
        hint: Slow. She will not crack like a whip at the bend.
        text: You now have a veranda.
        set: lashed
        tick: time
      - do: Bring the children aboard, and introduce them to everyone
        command: children
        hint: Whoever has the shears will have met them. They will touch everything.
        text: They are sent along the rope to visit both ships. By evening they have drawn everybody, and pulled something out of the dashboard.
        set: children-met
        effect: {damage: 2}
    things:
      houseboat: {words: [washing, boat], text: She has a lawnmower engine and a window box.}

  last-straight:
    slot: finale
    title: The last straight
    notes: "Every remaining pursuer attacks. Losing cripples the ship before the bend."
    goal: Get round the last bend
    text: >-
      You have thrown each other round thirty corners of $hazard like a pair of skaters, and it is the best flying
      that either of you has ever done. There is one straight left, and $enemy comes down it after you with everything that still goes.
    also:
      - {when: landslide or misled, text: "That is a good deal less than it was, after what you did to them on the way."}
      - {when: warm and not soured, text: '"Stay behind me where you can," says {rival?}. "Mine''s insured."', edge: 1}
      - {when: crippled, text: "You have no drive worth the name. You fight by swinging on the rope."}
    fight:
      aim: Reach the bend
      ships:
        - {spend: medium, when: not landslide and not misled}
        - {spend: light, when: landslide or misled}
        - {kind: $escort, when: plan-3}
      hold: 3
      fates: [escape, destroy]
      ground:
        swing: {name: the other ship's swing, use: sling, do: have her swing you wide, text: The rope takes you off the road and puts you back further on.}
        teeth: {name: the Teeth, use: hazard, do: lead them between the Teeth, text: They are called that for a reason that only shows from the far side.}
    won:
      first:
        - {when: destroyed, text: "Now there is one more for the bay of wrecks. The radio from the other ship is silent.", remember: blood, effect: {classic: 1}}
        - {text: They pull up short. None of them is paid enough for the last bend.}
    lost:
      text: They shoot away what drive you had, and pull up short of the bend to watch. You go on because the rope does.
      set: crippled
    to: shears
    things:
      walls: {words: [straight, graffiti], text: People have painted things here. Most of it is advice.}

  shears:
    title: Shears
    notes: "$Name hesitates on the rope, shears open. Talk, tackle or shoot. Failure cuts it."
    text: >-
      You can see $target through the gap. You can also see $name, out on the rope in a suit, halfway between the
      ships, with the shears open. {$villain?.they} could have done it already. Your radio clicks, and there is breathing.
    also:
      - {when: respects, text: '"You read out their names," says $name. "I wish you had not done that."', edge: 1}
      - {when: children-met, text: A child's drawing is sticking out of one pocket of the suit., edge: 1}
    options:
      - do: Say that the debt can be fought
        command: debt
        when: bounty and proved-why
        hint: You know what was promised, and you know about being owed by such people.
        check: {skill: streetwise, vs: $fair, bonus: 3}
        success: {text: "{actor asks} whether the offer is in writing. It is not. After a while the shears go spinning off by themselves.", set: talked-down, to: bend}
        failure: {text: '"You don''t know how much it is," says $name.', to: cut}
      - do: Speak about the Linnet
        command: linnet
        when: old-rope and proved-why
        hint: You know whose sister it was. You were not there, but it is your ship.
        check: {skill: command, vs: $fair, bonus: 1}
        success: {text: 'You say that the ship did it, and that you are sorry, and you ask what her name was. "Annie," says $name, and lets go of the shears.', set: talked-down, to: bend}
        failure: {text: '"Don''t you say that name," says $name.', to: cut}
      - do: Let them close, and go out after
        command: after
        when: doubled or blunted or rope-watch
        hint: Your precautions will give you a few seconds.
        check: {skill: brawling, vs: $fair}
        success: {text: "The first bite does not go through. There is no second, because {actor has} arrived.", set: overpowered, to: bend}
        failure: {text: "It takes $name five bites, and {actor is} a yard short at the fifth.", to: cut}
      - do: Shoot the shears out of those hands
        command: shoot
        hint: With a ship's gun, past the rope.
        check: {skill: guns, vs: $hard, bonus: 1}
        success: {text: "$Name is left holding two handles, and is reeled in like washing.", set: overpowered, to: bend}
        failure: {text: You save $name the trouble., to: cut}
      - do: Cast off your end, and wait to be fetched
        command: back
        hint: You live, and pay the toll out of the fee.
        to: toll-road

  cut:
    title: Loose
    notes: "The rope is cut. Reconnect or crash; dumping half the cargo is safe."
    text: The rope goes by the window, in no hurry. All the weight comes off the ship. The wall of the last bend begins to get more detailed.
    options:
      - do: Throw the spare rope across
        command: spare
        when: spare-rope
        hint: The one that you put by. Somebody must want to catch it.
        check: {skill: brawling, vs: $fair, bonus: -1}
        success: {text: "The other ship's cook catches it, and sits on it. Somebody else sits on $name.", set: overpowered, to: bend}
        failure: {text: It falls a yard short., to: wall}
      - do: Harpoon the other ship
        command: harpoon
        when: harpoon
        hint: The winch from the wrecks.
        check: {skill: guns, vs: $fair, bonus: -1}
        success: {text: "It goes in through her dining room, and holds. Her crew collect $name with a boathook.", set: overpowered, to: bend}
        failure: {text: It takes off her name plate., to: wall}
      - do: Chase the loose end
        command: chase
        when: not crippled
        hint: Straight at the wall, flat out. All or nothing.
        check: {skill: piloting, vs: $hard, ship: yes}
        success: {text: "{actor takes} it in the cargo door like a dog taking a stick, with $name still attached.", set: overpowered, to: bend}
        failure: {to: wall}
      - do: Blow the hold, and stop dead
        command: stop
        hint: You lose half the cargo, and live.
        to: toll-road

  bend:
    to: {case: {narrowed: keyhole, third-ship: whip}}

  keyhole:
    title: The keyhole
    notes: "The other ship is through, and must choose to pull. Earlier kindness counts."
    text: >-
      You dig in your heels and throw the newer ship through the gap. It is perfect. Now she is outside, in the sun, with
      her own cargo and a clear run, and you are hanging in the dark on a slack rope. It stays slack. Pulling you through will cost her both engines.
    also: &rope-state
      - {when: stranded, text: The two cut strands are unwinding as you watch., edge: -1}
      - {when: talked-down, text: "$Name has taken the winch, and is calling the strain in a steady voice.", edge: 1}
      - {when: soured, text: The other ship has been very short with you since you fell out., edge: -1}
    options:
      - do: Say nothing, and wait
        command: wait
        when: warm or offered
        hint: After all that you have done for them. The hard part is not adding anything.
        check: {skill: command, vs: $fair, bonus: 2}
        success: {text: '"Oh, damn," says the radio, and the rope comes tight.', to: through}
        failure: {text: "You last for a minute, and then mention the fruit. The rope comes tight at last, but late, and crooked.", to: scraping}
      - do: Set off the jam jars
        command: jars
        when: charges
        hint: Your charges. Make your own door.
        check: {skill: guns, vs: $fair}
        success: {text: "The keyhole becomes a doorway. The newer ship, hit by a sense of shame and some gravel, takes up the slack.", to: through}
        failure: {text: "It widens in the wrong place, and the blast kicks you at the gap anyhow.", to: scraping}
      - do: Winch yourselves through, against her weight
        command: winch
        hint: She need only stay where she is. The winch was made for crates.
        check: {skill: repair, vs: $hard, bonus: 1, ship: yes}
        success: {text: "It screams the whole way. Near the end, you notice that she has started pulling.", to: through}
        failure: {text: The drum bursts with you halfway in., to: scraping}

  whip:
    title: Crack the whip
    notes: "Let go at the right instant, with the houseboat behind. Failure means the wall."
    text: >-
      It is your turn to be swung, and behind you, on the very end of everything, is the houseboat. Whatever you feel, she
      will feel three times over. There is one instant to let go in which you both get through. The grandmother has taken in the washing.
    also: *rope-state
    options:
      - do: Hold on until you can read the wall
        command: hold
        when: knows-bend
        hint: You found out just when to let go.
        check: {skill: science, vs: $fair}
        success: {text: "It says NOW, IDIOT. {actor hits} the release.", to: through}
        failure: {text: It has been painted over., to: scraping}
      - do: Go round as one ship
        command: together
        when: in-step or lashed
        hint: You prepared for this. Leave it to the rope, and the feel of it.
        check: {skill: piloting, vs: $fair, ship: yes}
        success: {text: Three hulls go round like one. Not a geranium is lost., to: through}
        failure: {text: Somebody is half a beat behind., to: scraping}
      - do: Judge it by eye
        command: eye
        hint: Everybody else who tried that is in the bay of wrecks.
        check: {skill: piloting, vs: $hard, bonus: 1, ship: yes}
        success: {text: "{actor lets} go, apparently at random, and {actor:will} never be able to explain it.", to: through}
        failure: {text: Too early. Everybody does., to: scraping}

  scraping:
    title: The wall
    notes: "Gamble the ship on a bounce, or dump half the cargo."
    text: You are going to hit. What is left to choose is how, and with what. Most of your weight is $prize.
    options:
      - do: Hang on and take it on the keel
        command: brace
        hint: It will cripple the ship, and may bounce you through with the cargo.
        set: crippled
        effect: {damage: 6}
        check: {skill: repair, vs: $hard, ship: yes}
        success: {text: "{actor has} every strut in the ship braced against one spot, and that is the spot. You come out of the channel sideways, in a cloud of rivets.", to: through}
        failure: {to: wall}
      - do: Throw out half the cargo
        command: lighten
        hint: You will clear it, for half the fee.
        to: half-load

  through:
    also: {when: third-ship, text: "The houseboat bobs out after you into the sunlight. The grandmother counts heads, and starts pegging the washing out again."}
    first:
      - {when: talked-down, to: both-ends}
      - {when: rival, to: shears-on-wall}
    to: two-ships
  both-ends:
    title: Both ends of the rope
    notes: "Full fee, and $name is forgiven."
    ending: success
    remember: good-name
    forget: rival-grudge
    tie: $villain owes you
    text:
      case:
        bounty: >-
          All of $target is out on the dock to see $prize come in. Nobody mentions any shears. That night you sit down with
          $name and the note from $enemy, and go through it line by line, as one who has been there. It is not as bad as it
          looked. It is very nearly as bad, but there are two of you looking.
        old-rope: >-
          All of $target is out on the dock to see $prize come in. Nobody mentions any shears. Before you leave, $name comes
          aboard with a small brass plate, and asks where it might go. You put it on the bridge, by the rope release, where
          anybody reaching for that handle will have to read it.
  two-ships:
    title: Line astern
    notes: "Full fee. $Name is arrested."
    ending: success
    forget: rival-grudge
    tie: [$villain hates you, rival trusts you]
    text: >-
      You come into $target still roped, because nobody can undo the knot. You are paid for $prize, and $name is led away,
      looking back at your ship. {rival?} saws the rope in the middle and hands you your half. "We shall not be making a habit
      of this," {rival?.they says}, and then, gruffly, asks whether everyone is all right.
  shears-on-wall:
    title: Only trimming it
    notes: "Full fee. {rival?} is disgraced."
    ending: success
    remember: rival-grudge
    tie: rival hates you
    text: >-
      "I was only trimming it," says {rival?}, on the dock at $target, in front of both crews. Nobody answers. It was
      that ship's own people who brought you through, and three of them give notice. You are paid for $prize. What is left of
      the shears hangs in your galley, and is used for bacon.
  half-load:
    title: Travelling light
    notes: "Half the cargo, half the fee."
    ending: partial
    text: >-
      The rope parts, and you clear the wall by the thickness of what you threw out. They are glad of half of $prize at $target, and pay for
      half, and begin working out how to make it last. The newer ship has been in for an hour. There is a fruit basket on your berth.
  toll-road:
    title: The long way round
    notes: "The toll takes half. $Name escapes."
    ending: partial
    text: >-
      You are fished out of the channel by $enemy, who is very nice about it, and takes half the cargo on account. The rest
      reaches $target on Thursday. The newer ship got out somehow, and $name with her, and you have taken to looking
      along any rope before you touch it.
  wall:
    title: One for the bay
    notes: "The cargo is lost. Everyone lives."
    ending: failure
    set: crippled
    effect: {damage: 4}
    tie: $villain hates you
    text: >-
      It is a long noise. When it stops everybody is alive, and $prize is spread over nine miles of $hazard. A salvage
      tug gets you out a week later, at salvage rates. At $target they go on short rations, and are told by $enemy that this
      is what comes of short cuts.
    also: {when: third-ship, text: "Your hull took the blow for the houseboat, but she is matchwood. All seven spend the week in your galley. They had nothing else."}
