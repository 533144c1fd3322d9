# A pebble gives whoever is near it the life they should have had. Somebody is awake in there, looking after it.
shape: raid
gives: [advancing]

words:
  title: [Exhibit A, Finders Keepers, An Object of No Interest]
  blurb: Something very old has turned up at $site, and the psi-monks want it.
  briefing: >-
    The $locals at $site have come by an alien artifact, of no importance. Recover it from $target at
    any cost. Do not listen to it.
  truth: >-
    The artifact makes people dream a better life until they starve. $Name, $office,
    has been fetching people to it, $reason.
  prize: the artifact
  target: [the sealed annexe, the lost property office, the round room]
  clock: The humming

mission:
  cast:
    abbot: {new: psi-monk, pronoun: he, about: "An old monk, who once held such a thing.", wants: {case: {abbot: "Everyone dreaming.", else: "It boxed."}}, knows: "The litany.", voice: "Gentle.", seems: The monk who briefed you.}
    curator: {new: civilian, tied: hates you, about: "The Ministry's valuer, sent to price it.", wants: {case: {curator: "Everyone dreaming.", else: "To dream."}}, knows: "Its worth.", voice: "Cultured.", seems: The Ministry's valuer at $site.}
    cleaner: {new: civilian, tied: trusts you, about: "A cleaner, whom the dream could not tempt.", wants: "Clean floors.", knows: "The dream's flaw.", voice: "Contented.", seems: A night cleaner at $site.}
  talk:
    - {who: mate, words: [artifact, pebble, want, wish], asked: yes, say: '"I don''t want anything," says {mate}. "I''ve been checking all day."'}

villains:
  abbot:
    words: {office: the monk who briefed you, trace: a length of chewed cord, gait: barefoot and wheezing, seat: a prayer mat}
  curator:
    words: {office: the Ministry's valuer, trace: a numbered auction label, gait: in very expensive shoes, seat: a shooting stick}
  matron:
    words: {name: Matron, office: the welfare machine, trace: a boiled sweet, gait: on one squeaking wheel, seat: a charging plate}

motives:
  daughter:
    words: {reason: because there is a child in the dream who lasts only while somebody is dreaming}
  mercy:
    words: {reason: "and means to take it up to the fleet, so that nobody need ever be a marine again"}

twists:
  fieldtest:
    words: {secret: "The drop is also a field test. The squad's helmets can switch off fear, and the makers want one last figure."}
  falsedawn:
    words: {secret: "The artifact can also dream a successful mission, and will offer the squad a shuttle that is not there."}

truths:
  who:
    clues:
      carded: Whoever clocks them in leaves $trace.
      overheard: The fetcher goes $gait.
      tucked: Whoever tends the sleepers dropped $trace.
      passed-by: Somebody passes $gait.
      best-seat: The place nearest the artifact has $seat.
    proved: >-
      These people did not all come to $prize by themselves. They were fetched, and there is only one that the signs fit. It is $name,
      $office, awake and at large in $site, and you are the next to be fetched.
    unproved: The loudspeakers clear their throat. It is $name, $office, who has been fetching people to $prize, and who would like it back.
  why:
    clues:
      menu: {case: {daughter: Somebody is baking for a child who is not here., mercy: Somebody is planning broth for forty thousand.}}
      pattern: {case: {daughter: A child's height is being marked on a wall., mercy: A cradle has been built for the frigate's mast.}}
      sleep-talk: {case: {daughter: Every sleeper dreams the same little girl., mercy: The sleepers were promised that everyone is coming.}}
      rota: {case: {daughter: The girl fades unless somebody is dreaming her., mercy: The whole fleet has been given places to sit.}}
      plea: {case: {daughter: The keeper calls the girl my daughter., mercy: The keeper means to end the war with it.}}
    proved:
      case:
        daughter: >-
          There is a little girl in the dream, and the keeper of $prize has come to love her. She lasts only as long as somebody is dreaming.
          Dreamers last about three weeks. That is what all these people were for.
        mercy: >-
          The keeper of $prize has seen one war too many, and wants to carry it up to the fleet. Forty thousand marines would sit down,
          happy for the first time, and never get up. It is meant as a kindness.
    unproved:
      case:
        daughter: It is all for a little girl in the dream, who lasts only while somebody is dreaming her.
        mercy: It is to be taken up to the fleet, so that forty thousand marines can sit down and be happy until they starve.

plan:
  - notes: "$Name broadcasts the humming."
    first:
      - when: litany
        text: Somebody has put a microphone beside $prize, and every loudspeaker in $site begins to hum. You say the monks' responses over it until it is only a noise.
      - text: >-
          Somebody has put a microphone beside $prize, and every loudspeaker in $site begins to hum. For a moment you smell toast. When it
          passes you have all walked forty paces, and one of you has taken off a helmet and wiped both feet.
        set: tune-caught
  - notes: "Unwedged doors shut."
    first:
      - when: doors-wedged
        text: Far behind you, door motors start up one after another, and strain against your wedges, and burn out. Somebody meant you to stay.
      - text: Far behind you the doors of $site roll shut, one after another, back to the landing stage. "There's no need to rush off," say the loudspeakers.
        set: shut-in
  - notes: "Their pilot is entranced."
    first:
      - when: pilot-deaf
        text: Somebody tries to put the humming through to your shuttle. You have seen to that, and the pilot goes on with the crossword.
      - text: The humming is put through to your shuttle. The pilot says, "Oh, hello, Mum," and you hear the engines run down. They will take some starting.
        set: pilot-under

scenes:
  briefing:
    slot: opening
    title: Of no importance
    notes: "Each precaution foils one step of the plan."
    goal: Recover $prize from $target
    text: >-
      An old psi-monk, {abbot?}, briefs you barefoot, with his hands corded to his chair at his own request. He held something like $prize once, for four
      seconds. The $locals at $site found this one in a wall and put it in $target. The last message says only that everyone is very happy. He asks whether
      any of you has ever wanted anything.
    also:
      - text: >-
          You are given a lead box. Nothing has been heard from {curator?}, the Ministry's valuer, who went down with a roll of labels, nor from Matron, the machine
          that wheels round with the sweets. As you land, the monk's chair is reported empty.
      - {when: known curator, text: "You have met {curator?} before, and were valued very low."}
      - {when: again, text: "It is not your first. Somebody in the squad has been hoping for months that there would be another."}
      - say: '"I am told it is of no importance," says {control?}. "There are three admirals in here with me."'
    to: pockets
    options:
      - do: Learn the monks' litany
        command: litany
        hint: It takes an hour. It will help whoever has to let go.
        text: It is a list of everything that you will never have, with responses.
        set: litany
        tick: time
      - do: Wedge every door behind you
        command: wedge
        hint: Nobody will be able to shut you in.
        text: You use the Armada's ration biscuits. Nothing has ever been known to crush one.
        set: doors-wedged
      - do: Have the pilot disable the radio
        command: radio
        hint: Your ride home will hear nothing, whatever is broadcast. Nor can it hear you.
        text: The pilot pulls a fuse, and chalks the time of departure on the back of your glove.
        set: pilot-deaf
    things:
      box: {words: [lead, lid], text: "It would hold an egg. The lid fits badly, and has been bitten."}
      cord: {words: [chair, hands], text: "He tied the last knot with his teeth, and has been looking at it ever since."}
    talk:
      - {who: control, say: '"It says here that it is inert," says {control?}. "Somebody has drawn a little house in the margin."'}
  pockets:
    title: Personal effects
    notes: "Binning keepsakes lowers spirits, but weakens the dream."
    text: >-
      At the foot of the ramp is a bin, for anything that $prize might use against you. Replicants own very little. It comes to a pressed leaf, half a comb, and nine copies
      of the same photograph of the same dog.
    options:
      - do: Bin the lot
        command: bin
        hint: It will have less to work with. The squad will be low.
        text: They go in one at a time. Somebody asks for a receipt.
        set: stripped
        edge: -1
      - do: Let them keep the dog
        command: keep
        hint: They will go in with a better heart, and more to lose.
        text: His name was Pepper. You all remember the day that he was run over.
        edge: 1

  ways:
    slot: hub
    title: Towards the humming
    visits:
      - The way divides. Down each branch, feet have polished a path along $floor, all going in.
      - You stop beside $cover. Somebody's shoes are here, side by side, with the watch in one of them.
      - You no longer need the plan of $site. Any of you could point to $target with your eyes shut.

  timeclock:
    slot: lead
    way: Go in by the works entrance
    hint: It has the roll of everyone here, and the hooter that used to wake them.
    title: Full attendance
    notes: "Take a hooter for later, or gain surprise."
    text: >-
      Four hundred cards stand in the rack by the time clock. The first shift went to look at $prize on their own. After that they were sent for, ten at a time,
      and each batch has been clocked in by somebody else, who left $trace in the rack to keep the place. At the bottom are ten new cards. They have your names on.
    clue: carded
    back: timeclock-back
    options:
      - do: Unbolt the shift hooter
        command: hooter
        hint: It has got these people out of bed for years. It is stiff, and live.
        check: {ability: in, vs: 3}
        success: {text: "{actor gets} it down with its air bottle. There is enough for two blasts.", set: hooter}
        failure: {text: "It goes off beside {actor's} ear, using up the whole bottle. Something, a long way in, stops to listen.", set: heard-coming}
      - do: Clock yourselves in as already seated
        command: cards
        hint: Whoever keeps this rack will stop looking out for you.
        text: Each card goes in with a clunk. It is surprisingly restful.
        set: clocked-in
    things:
      cards: {words: [rack, card, names], text: "Yours has a time for coming in. There is no column for going out."}
      hooter: {words: [clock, bottle], text: "A sock has been stuffed in it, so as not to disturb anyone."}
  timeclock-back:
    title: Clocking off
    notes: "Time cards let them name the mob later."
    text:
      - {when: clocked-in, text: "Somebody has been to the rack since you clocked in, and has written LIARS across your ten cards, and then, underneath, COME BACK."}
      - The time clock rings as you pass with the box. Your ten cards have been moved to the top of the rack.
    options:
      - do: Take the four hundred cards
        command: names
        hint: You could call those people by name. It takes time to gather them.
        text: They make a block like a loaf. Some have a thumb worn into one corner.
        set: names-taken
        tick: time
      - do: Punch your own cards out
        command: punch
        hint: It is only a gesture, but the squad needs one.
        text: There is no column for it, so you do it through the names.
        edge: 1

  canteen:
    slot: lead
    way: Follow the smell of broth
    hint: Somebody is still cooking. There may be something there to keep you awake.
    title: Invalid cookery
    notes: "Onions break the dream; the stove can explode."
    text:
      case:
        daughter: >-
          A vat of broth is simmering in the canteen, beside a funnel and a rubber tube. It is enough to make a sitting person last three weeks. On the next table is
          a birthday cake with seven candles, and behind it a row of others, one for each day, uncut. There are no children on the roll of $site.
        mercy: >-
          A vat of broth is simmering in the canteen, beside a funnel and a rubber tube. It is enough to make a sitting person last three weeks. On the menu board
          somebody has been scaling up the recipe, and has stopped at forty thousand portions. That is the strength of the fleet.
    clue: menu
    back: canteen-back
    options:
      - do: Pack your helmets with raw onion
        command: onions
        hint: Nobody could be perfectly happy like that. It will spoil your aim at first.
        text: You go on towards $target weeping, and entirely present.
        set: onions
        edge: -1
      - do: Rig the gas range to blow
        command: gas
        hint: For whatever follows you out. A slip will singe somebody.
        check: {ability: in, vs: 3}
        success: {text: "{actor runs} a thread from the igniter to the door, and {actor:shows} everyone where to step.", set: gas-rigged}
        failure: {text: "It lights early. {actor is} put out with broth.", effect: {who: actor, hurt: 1d6, burn: yes}}
    things:
      vat: {words: [broth, soup], text: "It has been seasoned with care, for people who will not notice."}
      funnel: {words: [tube], text: "The end has been wrapped in cloth, so as not to chip their teeth."}
  canteen-back:
    title: Off the boil
    notes: "A rigged stove goes off among their pursuers."
    first:
      - when: gas-rigged
        text: You step over your thread, one by one, with $enemy a minute behind. At the second corner the canteen goes up. There will be fewer of them at the landing stage.
        set: thinned
      - text: The broth has boiled dry. Behind you $enemy has reached the far door of the canteen, and there is only the vat to hand.
        options:
          - do: Heave the vat into the doorway
            command: vat
            hint: It would hold some of them back. It is nearly red hot.
            check: {ability: st, vs: 3}
            success: {text: It goes in like a cork., set: thinned}
            failure: {text: "{actor leaves} the palms of both gloves on it.", effect: {who: actor, hurt: 1d6, burn: yes}}
          - do: Keep running
            command: run
            hint: Nobody is hurt, and nothing is stopped.
            text: You hear the tables go over behind you.

  cupboard:
    slot: lead
    way: See who is mopping
    hint: Somebody here has looked at it and walked away.
    title: The one who got up
    notes: "The immune cleaner offers help, or the dream's flaw."
    text: >-
      {cleaner?} is mopping $passage, as on every other night, and has been in to see $prize like everyone else. "It showed me this," says {cleaner?}. "Same mop.
      So I thought I might as well get on." The rest were fetched from their beds, by somebody who went $gait and was ever so gentle. {cleaner?} stayed in the cupboard.
    clue: overheard
    also: {when: known cleaner, text: "{cleaner?} knows you, and has kept back half a flask of tea.", effect: {who: everyone, heal: 1d3}}
    back: cupboard-back
    options:
      - do: Ask {cleaner?} to come and hold the box
        command: bring
        hint: The one person it cannot tempt. It is a great deal to ask.
        check: {ability: wp, vs: 2}
        success: {text: '"I was going to do in there anyway," says {cleaner?}, and wrings out the mop.', set: cleaner-along, tie: cleaner trusts you}
        failure: {text: "{cleaner?} has friends in that room, and will not look at them again. You spend too long asking.", tick: time}
      - do: Ask what it gets wrong
        command: wrong
        hint: You would know the dream from the real thing.
        text: '"Corners," says {cleaner?}. "There''s never any dirt in the corners. It doesn''t know about that."'
        set: corners
    things:
      mop: {words: [bucket], text: "The handle is worn to the shape of one pair of hands."}
      cupboard: {words: [bed], text: "A bed of dusters, and a chair wedged under the handle."}
    talk:
      - {who: cleaner, words: [happy, life, same], say: '"I never thought I was happy," says {cleaner?}. "It was a bit of a shock."'}
  cupboard-back:
    title: Wet floor
    notes: "If rescued, the cleaner helps with the mob."
    first:
      - when: cleaner-along
        text: "{cleaner?} stops at the cupboard for a coat and the master key, and hangs up the mop. The key will open any door between here and the shuttle."
        clear: shut-in
      - text: "{cleaner?} is waiting by the cupboard in a coat, with a bad hip and a shopping bag, not liking to ask."
        options:
          - do: Bring {cleaner?} out
            command: bring
            hint: You will go at the pace of that hip. There is a master key in the bag.
            text: You take turns with the bag.
            set: cleaner-along
            clear: shut-in
            tick: time
            tie: cleaner owes you
          - do: Say that another shuttle is coming
            command: lie
            hint: No delay.
            text: '"That''s all right, then," says {cleaner?}, who has emptied the Armada''s bins and knows better.'
            tie: cleaner hates you

  workshop:
    slot: lead
    way: Go through the workshop
    hint: The box you were given does not shut. There will be lead there.
    title: Made to measure
    notes: "They can seal their box, or make a decoy."
    text:
      case:
        daughter: >-
          The workshop has sheet lead, and a pot still warm. On the door frame somebody has been marking a child's height in pencil, day by day, with the word
          APPROX. The dust in front of it has no footprints smaller than yours. You try a torch inside the Armada's box, and light comes out all round the lid.
        mercy: >-
          The workshop has sheet lead, and a pot still warm. On the bench is a little cradle, lined with velvet, and built to bolt on to the signal mast of your own
          frigate. You try a torch inside the Armada's box, and light comes out all round the lid.
    clue: pattern
    back: workshop-back
    options:
      - do: Make the lid fit
        command: lid
        hint: Once it is in, it will stay quiet. It is a slow job.
        text: You pour, and file, and pour again, until it shuts with a sigh.
        set: box-tight
        tick: time
      - do: Make a second box, with a stone in it
        command: decoy
        hint: Something to hand over, if anybody insists. It has to be convincing.
        check: {ability: cr, vs: 2}
        success: {text: "{actor adds} the tooth marks by hand, so to speak.", set: decoy}
        failure: {text: It looks like a pie. You have lost some time on it., tick: time}
    things:
      pot: {words: [lead, ladle], text: "Whoever used it last has washed the ladle and hung it up."}
      bench: {words: [frame, cradle, pencil], text: "It is loving work, by somebody with no gift for it."}
  workshop-back:
    title: The lead pot
    notes: "Solder the leaking box, or block the pursuit."
    text:
      - {when: box-tight, text: "Your lid is holding. As you pass the workshop the lead is still soft in the pot, and you could spare a minute."}
      - The box is leaking. Whoever carries it keeps stopping to listen for somebody upstairs. In the workshop, the lead is still soft in the pot.
    options:
      - do: Solder the box shut
        command: solder
        when: not box-tight
        hint: With it inside, talking. The hand may wander.
        check: {ability: wp, vs: 3}
        success: {text: "{actor goes} all the way round, saying sorry.", set: box-tight}
        failure: {text: "{actor pours} it like gravy, for a family of four, over one knee.", effect: {who: actor, hurt: 1d6, burn: yes}}
      - do: Pour the pot into the door runners
        command: pour
        hint: Some of your pursuers will have to go round. It takes a while to set.
        text: It sets with something's foot in it.
        set: thinned
        tick: time
      - do: Press on
        command: on
        hint: No delay.
        text: You change carriers every hundred steps, by force.

  picket:
    slot: lead
    way: Cut through the enemy's lines
    hint: They came for it too, and have gone very quiet. You will have to come back this way.
    title: What they want
    notes: "Killing or tying dreaming enemies protects the return."
    text: >-
      The advance guard of $enemy got as far as $chamber, and lay down. There are dozens, twitching like dogs. You had not thought of them as having a life that they
      should have had. Somebody has been round putting a rolled towel under each head, and has dropped $trace. They will wake when $prize is boxed.
    clue: tucked
    back: picket-back
    options:
      - do: Kill them as they lie
        command: kill
        hint: Sure, and slow, and the squad will feel it.
        text: It takes twenty minutes. Not one of them stops looking contented.
        set: picket-dead
        tick: time
        edge: -1
      - do: Tie them to one another
        command: tie
        hint: Quick, if you have light fingers.
        check: {ability: cn, vs: 2}
        success: {text: "{actor threads} a single cable through the lot, and {actor:ties} it to $cover.", set: picket-tied}
        failure: {text: "One rolls over in its sleep and hugs {actor}. You go on with the job undone.", effect: {who: actor, hurt: 1d6}}
    things:
      towel: {words: [towels, head], text: "They have been warmed."}
      sleepers: {words: [enemy, guard], text: "One is making a small, regular movement, as if rocking something."}
  picket-back:
    title: Rude awakening
    notes: "Any sleepers left alive are now awake again."
    first:
      - {when: picket-dead, text: "They lie in $chamber as you left them, on their towels. None of these will be following you.", set: thinned}
      - {when: picket-tied, text: "They are awake in $chamber, and have all lunged at once, and your cable has made them into one large knot. You edge round it.", set: thinned}
      - text: The sleepers in $chamber are awake. They have just lost everything that they ever wanted, and you are carrying it.
        fight:
          aim: Get across
          map: |
            ################
            #...=....=...N.#
            #A@....=....G..#
            #...=......=...#
            ################
          marks: {g: the far door}
          foes: {spend: light}
          reach: g
          limit: 3
          ground:
            urn: {name: the towel boiler, use: blast, do: burst the towel boiler, text: The room fills with hot wet laundry.}
          turns: []

  forerunners:
    slot: lead
    way: Trace the marine beacons
    hint: You were told that you were the first. Those people had kit.
    title: The squad before
    notes: "Dreaming marines offer a waking trick, or mortars."
    text:
      case:
        daughter: >-
          Nine marines sit along the wall of $passage, where the humming caught them, thin as hat stands. They are talking in their sleep. One asks a little girl if she
          has done her teeth. So does the next, and it is the same girl, with the same plaster on her knee. Their corporal is the least far gone.
        mercy: >-
          Nine marines sit along the wall of $passage, where the humming caught them, thin as hat stands. They are talking in their sleep. They are saving seats. The
          whole battalion is coming, says one, and the navy too: it has been promised. Their corporal is the least far gone.
    clue: sleep-talk
    back: forerunners-back
    options:
      - do: Wake the corporal
        command: wake
        hint: You would learn how it is done. She will not thank you.
        check: {ability: wp, vs: 2}
        success: {text: "Slapping does nothing. Then {actor reads} out her number, in a bored voice, and she is back, and howling. So that is what works.", set: number-trick}
        failure: {text: "She thinks that {actor is} a burglar, and defends her home.", effect: {who: actor, hurt: 1d6}}
      - do: Take their grenades and their mortar codes
        command: codes
        hint: The frigate owes them a barrage. You could have it at the landing stage.
        text: One of them lifts an arm to help, like a child being undressed.
        set: mortars
        effect: {give: plasma-grenade}
    things:
      marines: {words: [squad, sleepers], text: "They have your faces. You did not know that they could look like that."}
      corporal: {words: [tag, number], text: "She has scratched her number on her own wrist, over and over, and then a flower."}
  forerunners-back:
    title: Nine more
    notes: "Carried out, the nine join the last fight."
    text:
      - {when: number-trick, text: "The corporal you woke has the other eight on their feet. None of them will look at you, or at the box."}
      - The nine marines are awake, and too weak to stand. One asks what you have done with his house.
    options:
      - do: Get them to the shuttle
        command: carry
        hint: Slow. They can still hold a rifle, lying down.
        text: They weigh about as much as their armour.
        set: nine-saved
        tick: time
      - do: Leave them water, and go
        command: water
        hint: No delay.
        text: They ask you to leave the box instead. They go on asking until you are round the corner.

  stairwell:
    slot: lead
    way: Take the service ramp
    hint: The keeper's own way in. There is a switchboard at the bottom.
    title: Somebody on the ramp
    notes: "Silence the loudspeakers, or jam the doors open."
    text: >-
      You are on the service ramp when you hear somebody coming, and press yourselves in behind $cover with your lamps out. Somebody goes by
      $gait, leading one of the $locals by the hand and saying that it is not far now. When they have gone you find the switchboard for every door and loudspeaker in $site.
    clue: passed-by
    back: stairwell-back
    options:
      - do: Cut the loudspeakers
        command: speakers
        hint: It gets the tune out of your heads, and keeps it from your pilot.
        text: The quiet is like putting down a suitcase.
        clear: [tune-caught, pilot-under]
        set: pilot-deaf
      - do: Burn out the door motors, wide open
        command: doors
        hint: A clear run home, and a side way into $target. The board is unlabelled.
        check: {ability: in, vs: 3}
        success: {text: "{actor holds} down a row of switches until they smoke.", clear: shut-in, set: [doors-wedged, side-door]}
        failure: {text: "{actor finds} the dinner gong.", set: heard-coming}
    things:
      switchboard: {words: [board, switches], text: "One switch has been worn bright. It is marked SOOTHING ANNOUNCEMENTS."}
      ramp: {words: [stairs, rail], text: "The sharp corners of the handrail have been padded with socks."}
  stairwell-back:
    title: A note
    notes: "$Name has gone ahead to raise a mob."
    text: >-
      A note has been left on the switchboard, with $trace. It says that nobody is angry, and that the writer has gone on ahead to the landing stage
      with a few friends. There is a first aid tin beside it, in case you have hurt yourselves.
    effect: {who: everyone, heal: 1d3}

  congregation:
    slot: middle
    title: $Target
    notes: "Trampling the dreamers is quick, but angers them."
    goal: Put $prize in the box
    text:
      case:
        daughter: >-
          The $locals sit in rings on $floor, facing inward, smiling. The inner rings are dead. Next to the plinth is $seat, empty, and a chart of how many must be
          dreaming to keep HER from going faint. Among them, just as still, sits $enemy. One head, near the back, has begun to turn.
        mercy: >-
          The $locals sit in rings on $floor, facing inward, smiling. The inner rings are dead. Next to the plinth is $seat, empty, and a seating plan with every ship
          of the fleet on it. Among them, just as still, sits $enemy. One head, near the back, has begun to turn.
    also:
      - {clue: best-seat}
      - {clue: rota}
      - {when: clocked-in or side-door, text: "You covered your tracks on the way in, and nobody has been set to watch for you. You have the first shot.", edge: 1}
      - {when: heard-coming, text: "Your noise on the way in has already woken one of them."}
    options:
      - do: Step over the knees, one ring at a time
        command: step
        hint: Nobody is trodden on. Brush one, and more of the enemy will stir.
        check: {ability: cn, vs: 2}
        success: {text: "{actor picks} out the way. You are a third of the way in before anything stands up.", edge: 1}
        failure: {text: 'A woman takes hold of an ankle and says, loudly, "There you are!"', set: heard-coming}
      - do: Charge straight across them
        command: charge
        hint: You will be ahead of the enemy. The living will remember your boots.
        text: They do not cry out. They will feel it when they wake.
        set: trampled
        edge: 2
    things:
      rings: {words: [locals, sitters, people], text: "Somebody has been cutting their nails."}
      plinth: {words: [artifact, pebble], text: "It is an upturned bucket. The thing on it is grey, and would go in your cheek."}
    to: rings
  rings:
    title: Excuse me
    notes: "They fight through the dreamers to the artifact."
    text: Here and there among the smiling heads, $enemy gets to its feet. It does not want to be disturbed either.
    fight:
      aim: Get everyone to the plinth
      map: |
        #################
        ####..=..B..=.###
        #A...=...#...=..#
        #.@......=.G...N#
        ####.=...#..=.###
        #################
      marks: {g: the plinth}
      foes:
        - {spend: light}
        - {kind: {case: {hive: hiveling, horde: grunt-bug, greys: clone, machines: mechoid}}, enter: b, round: 2, when: heard-coming}
      reach: g
      limit: 4
      ground:
        trolley: {name: the broth trolley, use: block, do: shove the broth trolley at them, text: It goes down the aisle slopping. Nobody looks round.}
        lamps: {name: the house lights, use: light, do: put up the house lights, text: Four hundred smiles. You had been managing by not seeing them.}
      turns: []
    lost: {text: The last of you get there on hands and knees.}
    to: kitchen
  kitchen:
    title: A kitchen
    notes: "They dream of home, and must let go."
    text: >-
      It is a grey pebble, and you are all in a kitchen. It is raining outside. You are forty-one, with a bad knee, and somebody upstairs is looking for her school
      shoes. You have never been to $site. On the table is an open lead box, and you have the silliest feeling that you were meant to put something in it.
    also:
      - {when: tune-caught, text: "You have had its tune in your head since the loudspeakers, and it has had time to get the details right.", edge: -1}
      - {when: stripped, text: "There is a basket by the stove, with nothing in it. You left the photographs in the bin, and it does not know what goes there.", edge: 1}
      - {when: not stripped, text: "Pepper is asleep by the stove."}
    options:
      - do: Let {cleaner?} tidy it away
        command: cleaner
        when: cleaner-along
        hint: Nobody has to say goodbye, or learns how.
        text: Somebody with a mop comes through the wall, says "Feet," and shuts the lid.
      - do: Say the responses, and shut the lid
        command: responses
        when: litany
        hint: The monks' litany. It leaves you proof against the thing.
        check: {ability: wp, vs: 2, dice: 1}
        success: {text: "No rain. No stairs. No shoes. {actor shuts} the lid.", set: let-go, effect: {who: actor, artifact: yes}}
        failure: {text: You get as far as the shoes., to: sitting}
      - do: Breathe in the onions
        command: onions
        when: onions
        hint: Nothing in this kitchen should sting so.
        text: Your eyes run, and the wallpaper runs with them. You get the lid down by feel.
        set: let-go
      - do: Say goodbye
        command: goodbye
        hint: If you can do it once, you can do it again.
        check: {ability: wp, vs: 3}
        success: {text: "{actor calls} up the stairs that they are under the bed, and {actor:shuts} the lid.", set: let-go}
        failure: {text: In a minute. After breakfast., to: sitting}
      - do: Look for the flaw in it
        command: flaw
        hint: You would know its work another time.
        check: {ability: nt, vs: 2}
        success: {text: "{actor notices} that there is no dirt in the corners. It all goes flat, like scenery, and you shut the lid.", set: corners}
        failure: {text: There is no flaw. There is even a drawer that sticks., to: sitting}
    to: carrier
  sitting:
    title: Room on the floor
    notes: "Getting up again costs a wound, or time."
    text: >-
      You find that you have sat down. The $locals have left a space, just the right size. Small feet are coming down the stairs, and if you see the face you will
      never get up. One of your hands is still holding a gun.
    options:
      - do: Put a round through your own boot
        command: boot
        hint: It will hurt, and it will work.
        text: The kitchen goes out. You slam the lid, and then you scream.
        effect: {hurt: 1d6}
      - do: Shut your eyes and feel for the lid
        command: feel
        hint: It takes a long time, and you will hear her voice.
        text: She asks why you are crying. It is an hour before your hand closes, and you will be hearing that for the rest of the day.
        set: tune-caught
        tick: time
    to: carrier
  carrier:
    title: Four hundred Mondays
    notes: "Honesty calms the woken; lying may divert pursuit."
    text: >-
      All round you the smiles go out. Those of the $locals who can still move are feeling about on $floor for people who were there a moment ago. An old man asks
      if you have seen his wife. He has never been married.
    options:
      - do: Stop, and tell them what has happened
        command: explain
        hint: It takes time. Some may listen to you later.
        text: You go round the rings with your canteens, saying it over and over. You learn a good many names.
        set: names-taken
        tick: time
      - do: Say that the box has gone the other way
        command: misdirect
        hint: It may draw off the enemy too. A poor lie will be remembered.
        check: {ability: cr, vs: 3}
        success: {text: "{actor points}. A good part of the room, on two legs and more, goes crawling off that way.", set: thinned}
        failure: {text: "The box is humming under {actor's} arm. You have to kick your way to the door.", set: trampled}

  hide:
    slot: twist
    when: fieldtest
    title: The hide
    notes: "Their helmets suppress fear. They can sabotage that."
    goal: Get the box to the shuttle
    text: >-
      Behind $cover is a door painted to look like wall, and behind that a man with a flask and a bank of screens. Each has one of your names and a wriggling line.
      Your helmets can turn off fear, he says, and $prize was simply the most frightening thing available. He needs one more reading, at the shuttle: whether
      marines who fear nothing will open the box.
    also:
      - text: {case: {daughter: 'On one of his monitors a shadow is kneeling at the empty plinth. "My daughter," it says. "They''ve shut her in the dark."', mercy: 'On one of his monitors a shadow is kneeling at the empty plinth. "It would have stopped the war," it says. "It still can."'}}
        clue: plea
      - say: '"I have just been handed a second set of cards," says {control?}. "Oh."'
    options:
      - do: Dig the things out of your helmets
        command: dig
        hint: Bloody, and you may not get all of the root.
        text: Each has a root like a dandelion's. You are terrified, and glad to be.
        effect: {who: everyone, hurt: 1}
        set: roots-dug
      - do: Palm his spare control
        command: palm
        hint: You could turn the dial back. If he sees, he will give you a taste of it.
        check: {ability: cr, vs: 2}
        success: {text: "{actor admires} his flask, and {actor:leaves} with a small grey dial.", set: dial}
        failure: {text: Click. You stroll about for some time admiring the corpses. Click. He has gone., tick: time}
    things:
      screens: {words: [line, monitors], text: "Your line went off the top in the kitchen. You had thought that you were happy."}
      man: {words: [flask], text: "He is not at all embarrassed. He says that it will be in every school by spring."}

  homecoming:
    slot: twist
    when: falsedawn
    title: Mission accomplished
    notes: "A false homecoming. Precautions will expose the next."
    goal: Get the box to the shuttle
    text: >-
      The way out is easy. The shuttle is early, an admiral shakes your hand, and you are told that replicants are to be allowed ten years. You are halfway through
      a hot bath when you notice that you are still holding the box. You are six paces from the plinth, sitting down. The lid has lifted by a hair.
      It has learned what else you want, and it will try that again.
    also:
      - text: {case: {daughter: 'Somebody has been whispering in your ear, and is just hurrying away. The words were, "Please. She''s my daughter."', mercy: 'Somebody has been whispering in your ear, and is just hurrying away. The words were, "Think of it. No more war, for anyone."'}}
        clue: plea
    options:
      - do: Put a tack in every boot
        command: tack
        hint: When it stops hurting, you will know that you are dreaming.
        text: You set off again, limping in step.
        effect: {who: everyone, hurt: 1}
        set: tacks
      - do: Have {control?} think of a word, and not tell you
        command: word
        hint: The dream can only know what you know. It takes some explaining.
        check: {ability: in, vs: 3}
        success: {text: '"It will be one you have never heard," says {control?}. "I did Classics."', set: password}
        failure: {text: '"Is it marmalade?" asks somebody, and it is, and you have to wake up all over again.', tick: time}
    things:
      lid: {words: [box, hair], text: "You press it down. It feels like pressing on a small, warm hand."}
      bath: {words: [water, admiral], text: "Your fingertips are wrinkled. They are slowly going smooth."}

  stage:
    slot: finale
    title: The landing stage
    notes: "They have a moment to prepare for attack."
    goal: Get the box aboard
    text: With the lid shut, all of $enemy has woken up bereaved. It follows you all the way out, and catches up in sight of the landing stage.
    also:
      - {when: shut-in, text: "You have had to burn through every door that was shut on you, and more of them have had time to gather."}
      - {when: thinned, text: "There are gaps in it, where you dealt with some on the way."}
    options:
      - do: Show them a crack of it
        command: crack
        hint: Some will sit down where they are. So may whoever holds the lid.
        when: not box-tight
        check: {ability: wp, vs: 2}
        success: {text: "{actor counts} one, and {actor:shuts} it. A whole wing of them has folded its legs.", set: thinned, edge: 1}
        failure: {text: "You have to break two of {actor's} fingers.", effect: {who: actor, hurt: 1d6}, set: tune-caught}
      - do: Drag the luggage into a wall
        command: wall
        hint: It will narrow the way in, if you can shift it in time.
        check: {ability: st, vs: 3}
        success: {text: "{actor slings} the last trunk on top.", clear: shut-in, edge: 1}
        failure: {text: They arrive while your arms are full., edge: -1}
      - do: Turn round and kneel
        command: kneel
        hint: Nothing clever, and nothing to go wrong.
        text: You put the box in the middle, as cattle do with a calf.
    things:
      box: {words: [lid, artifact], text: "It weighs about the same as a sleeping child."}
      gate: {words: [stage], text: "Beyond it somebody is standing very still, with a crowd behind."}
    to: bereaved
  bereaved:
    title: The bereaved
    notes: "The enemy, woken and bereft, attacks the gate."
    text: They come on without any order at all, making a noise that you have not heard from them before.
    also: {when: nine-saved, text: "The nine that you carried lie down in a row and ask for rifles.", edge: 2}
    fight:
      aim: Hold the gate of the landing stage
      map: |
        ##################
        #...#....=.....N.#
        #A..=.@.....=....#
        #...=....=.......#
        #...#........B...#
        ##################
      marks: {a: the gate}
      foes:
        - {spend: light}
        - {kind: {case: {hive: hiveling, horde: grunt-bug, greys: clone, machines: mechoid}}, round: 2, when: not thinned}
        - {kind: {case: {hive: hiveling, horde: grunt-bug, greys: clone, machines: mechoid}}, enter: b, round: 2, when: shut-in}
      support: {kind: plasma-mortar, uses: 2, when: mortars}
      hold: 4
      ground:
        bowser: {name: the fuel bowser, use: blast, do: shoot the bowser, text: It is the first thing today that has woken everybody.}
        luggage: {name: unclaimed luggage, use: cover, do: get behind the luggage, text: It belongs to people who were only going to have one look.}
      turns: []
    to: keeper

  keeper:
    title: A few friends
    notes: "$Name and a mob of sixty bar the way."
    text: >-
      You get the gate shut. Inside it, $name, $office, is waiting with sixty of the $locals, the ones who can still walk. They have been woken from the only
      good thing that ever happened to them, and have brought spanners.
    also:
      - text: {case: {daughter: '"She is afraid of the dark," says $name. "Just lift the lid a little."', mercy: '"You have felt it," says $name. "How can you keep that from the others?"'}}
      - {when: pilot-under, text: "Behind them the engines are cold, since the humming got to your pilot. You will have to make this last.", edge: -1}
      - {when: trampled, text: "Several have your boot prints on them.", edge: -1}
      - {when: let-go, text: "You got up from that kitchen by yourselves, and they can see that it can be done.", edge: 1}
    options:
      - do: Hand over the box with the stone in it
        command: decoy
        when: decoy
        hint: The one you made in the workshop. They must not open it yet.
        check: {ability: cr, vs: $fair, dice: 4}
        success: {text: "{actor lets} it go as if it hurt. They carry it off and sit down round it. Some of them are already smiling.", set: keeper-fooled, also: {when: not matron, tie: $villain hates you}, to: last-trick}
        failure: {text: $Name holds it for one second and says that nobody is in., to: mobbed}
      - do: Sound the shift hooter
        command: hooter
        when: hooter
        hint: Their legs have obeyed it for years. Run when they turn.
        check: {ability: mv, vs: $fair, dice: 3}
        success: {text: "Sixty people turn round and start for work. It lasts five seconds, and {actor needs} four.", to: last-trick}
        failure: {text: They turn. $Name does not., to: mobbed}
      - do: Call them back, one by one
        command: call
        when: names-taken or number-trick or cleaner-along
        hint: You have found out how to remind these people who they are.
        check: {ability: wp, vs: $fair, dice: 4}
        success: {text: "{actor calls} the roll in a flat Monday voice. One says \"Here,\" and drops her spanner, and then they are only people who need a doctor.", set: locals-woken, to: last-trick}
        failure: {text: They have better names now., to: mobbed}
      - do: {case: {daughter: "Tell $name that the girl found her shoes", mercy: "Tell $name that you would rather be real"}}
        command: answer
        when: proved-why
        hint: You know what this is for, and you have been in the kitchen.
        check: {ability: wp, vs: $hard, dice: 5}
        success:
          text: {case: {daughter: "{actor says} that she got off to school all right, and was not frightened. $Name asks if she had her coat, and then moves aside.", mercy: "{actor says} that it is a short, bad life, and the only thing you own. $Name has never asked a marine, and moves aside."}}
          set: keeper-yields
          to: last-trick
        failure: {text: '"You don''t believe that," says $name, and you find that you do not.', to: mobbed}
      - do: Lock shoulders and push through
        command: push
        hint: They are weak, but there are sixty.
        check: {ability: st, vs: $hard, dice: 3}
        success: {text: It is like wading through a hedge. You try not to hear what snaps., to: last-trick}
        failure: {text: "{actor goes} down under them.", effect: {who: actor, hurt: 1d6}, to: mobbed}
      - do: Give it back, all but a chip
        command: give
        hint: Nobody else is hurt. The monks get a crumb, and these people sit down again.
        to: crumb
  mobbed:
    title: Hands
    notes: "Regaining the box uses their only second chance."
    set: mauled
    text: They have the carrier by the straps. Thin fingers are working at the lid, and you can smell toast.
    options:
      - do: Throw the box over their heads, and run for it
        command: throw
        hint: One of you has to be there when it comes down.
        check: {ability: cn, vs: $hard, dice: 4}
        success: {text: "Every face follows it up. {actor takes} it at full stretch on the far side.", to: last-trick}
        failure: {text: It lands on a corner and comes open., to: very-happy}
      - do: Let them have it, for a chip to take home
        command: chip
        hint: Everyone gets out, with a crumb to show.
        to: crumb

  last-trick:
    to: {case: {fieldtest: click, falsedawn: two-shuttles}}
  click:
    title: One more reading
    notes: "Made fearless, they must resist opening the box."
    text: >-
      Ten yards from the ramp, something clicks in the back of every helmet. What a lovely evening. It seems silly to have been so worried about a pebble, and
      somebody suggests that you all have one more look. A small part of you, a long way down, is screaming and screaming.
    also:
      - {when: box-tight, text: "The lid that you made fast will take some getting off.", edge: 1}
      - &earworm {when: tune-caught and not let-go, text: "You have never got its tune out of your head, and it knows the way in.", edge: -1}
    options:
      - do: Turn the stolen dial the other way
        command: dial
        when: dial
        hint: If you can see any reason to.
        check: {ability: in, vs: $fair, dice: 3}
        success: {text: "{actor turns} it out of idle curiosity. You have never run so fast.", to: aboard}
        failure: {text: It has two directions. Now everything is even nicer., to: lid-lifting}
      - do: Press on the place where you dug
        command: wound
        when: roots-dug
        hint: Only a stub of it is left in you.
        check: {ability: lf, vs: $fair, dice: 3}
        success: {text: "{actor gets} a thumb in, and the fear comes back like a dog, and {actor.they drives} the rest of you up the ramp.", to: aboard}
        failure: {text: It tickles., to: lid-lifting}
      - do: Order them aboard, for no reason at all
        command: order
        hint: Fear is gone. Habit may be left.
        check: {ability: wp, vs: $hard, dice: 4}
        success: {text: They humour you. At the top of the ramp it clicks again and several of you are sick., to: aboard}
        failure: {text: They say that they will be along in a minute., to: lid-lifting}
  two-shuttles:
    title: Two shuttles
    notes: "One shuttle is a dream. They must choose."
    text: >-
      There are two shuttles. They have the same number and the same dent, and the same pilot is waving from each. One is standing on the landing stage. The other is
      standing on nothing, over a long drop, and is the pebble's own work. You were warned by the bath.
    also:
      - {when: box-tight, text: "With the lid made fast, it is having to work through a very small crack.", edge: 1}
      - *earworm
    options:
      - do: Look in the corners
        command: corners
        when: corners
        hint: You learned that it does not know about dirt.
        check: {ability: nt, vs: $fair, dice: 5}
        success: {text: "{actor finds} an old sweet wrapper in the hinge of the left-hand ramp. It is the loveliest thing you ever saw.", to: aboard}
        failure: {text: It has been listening. Both are filthy., to: lid-lifting}
      - do: Walk towards whichever hurts
        command: tack
        when: tacks
        hint: The tack in your boot.
        check: {ability: lf, vs: $fair, dice: 3}
        success: {text: "Towards the right-hand one, {actor's} foot feels wonderful. You go left.", to: aboard}
        failure: {text: Your feet have been numb for a mile., to: lid-lifting}
      - do: Ask each pilot for the word
        command: word
        when: password
        hint: The one that {control?} chose, which you have never heard.
        check: {ability: in, vs: $fair, dice: 3}
        success: {text: One says "Home". The other holds up a slate with something unpronounceable. You go with that one., to: aboard}
        failure: {text: It turns out that you can imagine a word that you have never heard., to: lid-lifting}
      - do: Take the one you like less
        command: guess
        hint: It is a very slight difference.
        check: {ability: wp, vs: $hard, dice: 4}
        success: {text: "{actor turns} away from the one that smells of coffee. The ramp rings under your boots.", to: aboard}
        failure: {text: "The leading boot goes through the ramp. You catch {actor} by the pack, and drop the box.", to: lid-lifting}
  lid-lifting:
    first: {when: mauled, to: crumb-by-luck}
    to: rain
  crumb-by-luck:
    text: The crowd has loosened the lid already. It falls off, and the pebble bounces away, and only that saves you. One chip is left in the box.
    to: crumb
  rain:
    title: Rain on a window
    notes: "Shut the lid again, or shoot the artifact."
    text: The lid is off. It has started to rain, on a window, and she is on the bottom stair with her shoes in her hand. You have about one breath.
    options:
      - do: Shut it with your eyes open
        command: shut
        hint: You will see her face. If you fail, some of you stay.
        check: {ability: wp, vs: $hard, dice: 4}
        success: {text: "She has your ears. {actor shuts} the lid, and you crawl towards the smell of engines.", to: aboard}
        failure: {text: She has your ears., kill: mate, to: very-happy}
      - do: Shoot the pebble
        command: shoot
        hint: Everyone wakes. There will be a chip or two left.
        text: It skips away across the stage, and leaves a flake behind.
        to: crumb

  aboard:
    first:
      - {when: keeper-yields, to: visiting}
      - {when: locals-woken, to: sixty}
    to: signed-for
  signed-for:
    title: Signed for
    notes: "The artifact is delivered."
    ending: success
    text:
      - when: keeper-fooled
        text: >-
          The monks take $prize away with tongs. The last picture from $site shows $name and sixty others sitting round a box with a stone in it. They have opened it
          by now, and they have not got up. The Ministry of Morale has asked how you made it.
      - >-
          The monks take $prize away with tongs. You last saw $name at the edge of the landing stage, reaching up. Nobody in the squad mentions the kitchen, but at
          supper someone lays an extra place, a small one, and nobody moves it.
    remember: decorated
  visiting:
    title: Lost property
    notes: "$Name comes too."
    ending: success
    text: >-
      $Name rides up with you, beside the box, and does not touch it. The monks sink it in forty tons of lead and give $name the job of dusting the outside.
      You are sent a note every month. It says that all is quiet, and asks whether you remember what colour the door was. You do.
    also: {when: not matron, tie: $villain owes you}
  sixty:
    title: Sixty survivors
    notes: "Sixty people are saved."
    ending: success
    text: >-
      It takes four trips to lift the people that you called back. $Name will not come. They are fed, and housed, and put to work, and the bulletin shows them waving.
      Most will never forgive you. One writes, in the spring, to say that she has bought a kettle.
    remember: decorated
  crumb:
    title: A sample
    notes: "They keep one chip."
    ending: partial
    text: >-
      You leave $site with one grey chip in a ration tin, and $name has the rest. The monks are polite about it. Whoever sleeps nearest the tin dreams of rain on a
      window, and there is a rota for that bunk by the end of the week.
  very-happy:
    title: Very happy
    notes: "The dreaming resumes."
    ending: failure
    text: >-
      Those of you who reach the shuttle cannot agree on how. Behind you new rings are forming on the landing stage, and $name is going round with the funnel.
      The Armada orders another squad to $site, and is surprised by how many of you volunteer.
