# A company posted as deserters has turned its beacon on. Somebody is following you to it.
shape: journey
places: [badlands, farmland, ice, works, swamp]
gives: [on-the-march]

words:
  title: [Absent Friends, The Muster Roll, Day Nineteen, Boats Expected Shortly]
  blurb: A troopship lost at Klendathu has turned her beacon on, and you are not the only ones who heard.
  briefing: >-
    The $hulk has been missing since the Klendathu landings, and now her beacon is sounding on $planet.
    Follow her company's trail to $target and bring back $prize before the battery dies.
  truth: >-
    Her troopers are listed as deserters, so no pensions are paid. The log shows that they held for nineteen
    days. $Name, $office, is following the squad in order to wipe it, $reason.
  hulk: [Civic Pride, Glad Tidings, Home by Spring]
  prize: the lost company's log
  target: the wreck
  clock: Follower

mission:
  cast:
    staff: {new: fleet-officer, tied: hates you, about: "An officer of Fleet Records, who was a duty signaller on the night of the landings.", seems: The officer from Fleet Records who briefed you., wants: {case: {staff: "The log wiped.", else: "The file closed."}}, knows: "No boats were sent.", voice: "Clipped; sucks peppermints."}
    guide: {new: colonist, about: "A scrap dealer who reported the beacon, and who has not always had that name.", seems: The scrap dealer who reported the beacon., wants: {case: {guide: "The log wiped.", else: "Salvage rights."}}, knows: "The company's trail.", voice: "Hoarse; smokes cheroots."}
    mother: {new: civilian, pronoun: she, tied: trusts you, about: Secretary of the families' committee. Her son was a lance corporal., seems: Secretary of the lost company's families., wants: "Her son's name cleared.", knows: "All four hundred names.", voice: "Polite and tireless."}
  talk:
    - {who: mate, words: [follower, following, behind], asked: yes, when: not proved-who, say: '"Bugs don''t stop when we stop," says {mate}.'}
    - {who: mate, words: [deserters, company, pensions], asked: yes, say: '"Four hundred people all ran away at once," says {mate}, "in a ship with no engines. It stands to reason."'}

villains:
  staff:
    words:
      office: the officer from Fleet Records
      trace: the print of a narrow Fleet heel
      litter: a peppermint wrapper folded into a fan
      link: the Fleet signaller who took their calls
      deed: told them every night that the boats were coming, knowing that there were none
  guide:
    words:
      office: the scrap dealer
      trace: the print of a boot soled with tyre
      litter: the stub of a black cheroot
      link: their runner, the only one who got away
      deed: was sent for help on the ninth day, reached a road, and kept walking

motives:
  shame:
    words: {reason: because the log names the one who $deed}
  promise:
    words: {reason: "having promised their captain that the families would never hear day eighteen, when the wounded drew lots"}

twists:
  one-left:
    words: {secret: "The beacon is being keyed by hand. One of the company is alive, and has not been relieved."}
    mission:
      cast:
        corporal: {new: colonist, pronoun: she, about: "The last of the company, who has kept the ship since.", seems: The last of the lost company., wants: "To be relieved.", knows: "The log, by heart.", voice: "Formal and faint."}
  board-sits:
    words: {secret: "The Pensions Board closes the case for ever tonight. It must be argued by radio, from the wreck."}

truths:
  who:
    clues:
      heel: Your follower leaves $trace.
      dropped: Your follower dropped $litter.
      knew-the-way: Your follower knew this company, long ago.
      glimpsed: Somebody from the landing field has gone missing.
      roused: Whoever set the bugs on you left $litter.
    proved: >-
      You know who is behind you. It is $name, $office, who saw you off. And you know now what
      {$villain?.they} used to be: $link.
    unproved: >-
      A figure crosses the skyline ahead of you, making for the wreck, and you know the walk. It is $name,
      $office. {contact?} has been asking around, and says that {$villain?.they} used to be $link.
  why:
    clues:
      scratched: {case: {shame: One name is being scraped off everything., promise: Every mention of day eighteen is being removed.}}
      hearsay: {case: {shame: The company trusted one person to bring help., promise: The captain made somebody swear to something.}}
      page: {case: {shame: The log names the person who failed them., promise: Near the end the wounded drew lots.}}
      plea: {case: {shame: Your follower is afraid of being named., promise: Your follower is trying to spare the families.}}
      overheard: {case: {shame: The beacon keeps asking for one person., promise: The beacon asks that one day be left out.}}
    proved:
      case:
        shame:
          - when: proved-who
            text: >-
              $Name means to wipe the log, and you know why. It names somebody who $deed. Four hundred families
              have gone without so that one person need not hear that read out.
          - >-
            Your follower means to wipe the log, and you know why. It names somebody who $deed. Four hundred
            families have gone without so that one person need not hear that read out.
        promise:
          - when: proved-who
            text: >-
              $Name means to wipe the log, and you know why. On day eighteen the morphine ran short, and the
              wounded drew lots for it, and the losers were heard. The captain made somebody swear that the
              families never would.
          - >-
            Your follower means to wipe the log, and you know why. On day eighteen the morphine ran short, and
            the wounded drew lots for it, and the losers were heard. The captain made somebody swear that the
            families never would.
    unproved:
      case:
        shame: The plan is to wipe the log, which names the one who $deed.
        promise: The plan is to wipe the log, and keep a promise to the captain that the families would never hear day eighteen.

plan:
  - notes: "$Name steals their battery, unless a rear guard watches."
    first:
      - when: rear-guard
        text: Your rear guard sees a figure creep up to the packs at the halt, and shouts. It runs like somebody who used to be fit. Nothing is missing.
      - text: At the halt somebody gets at the packs. The spare battery for copying the log has been taken, and a box of rounds, and the straps done up again neatly.
        set: no-battery
        effect: {bursts: -8}
  - notes: "$Name's flare sets bugs on their trail, unless it is false."
    first:
      - when: trail-hidden
        text: Behind you a flare goes up, to bring the bugs down on your trail. It is the false trail that you laid, and they go pouring off along it.
      - text: Behind you a flare goes up, and hangs exactly over your heads. Your follower cannot keep up, and has sent for something that can. From now on there is always $sound.
        set: hunted
  - notes: "$Name overtakes them and starts wiping the log."
    text: There are fresh prints on the trail, and they are in front of you. Your follower has gone by while you dawdled, and will be at the log first.
    set: overtaken

scenes:
  field:
    slot: opening
    title: An old call sign
    notes: "{staff?} has narrow boots and peppermints; {guide?}, tyre soles and cheroots. They can take the roll, learn the ship's layout, or watch behind."
    goal: Reach $target and recover $prize
    text: >-
      Nobody says Klendathu aloud in the mess. The troopship $hulk went in with the first wave and was never
      seen again, so her company was posted as deserters, which saved four hundred pensions. She must have
      limped away, for last night her beacon came on, here on $planet. You are to follow it to $target, fetch the log, and refrain from
      listening to it.
    also:
      - text: >-
          Three people see you off. {staff?} of Fleet Records, in narrow boots, sucks a peppermint. {guide?}, the
          scrap dealer who first heard the beacon, has boots soled with tyre and a black cheroot, and will not come.
          {mother?} has brought
          a list of four hundred names, one of them her son's, and has been bringing it to things for years.
      - {when: known staff, text: "{staff?} has met you before, and asked for some other squad."}
      - {when: known mother, text: '"You were kind once," says {mother?}. "I am afraid that I asked for you."'}
      - {when: again, text: It is not the first such beacon. You are beginning to wonder how many ships that night had.}
      - say: '"I flew that night," says {contact?} on the radio. "They told us everyone was aboard."'
    options:
      - do: Let her read you the list
        command: list
        hint: It takes a while. You will know who they were.
        text: At the ninth name there is a small noise from the ranks. She gives you her copy.
        set: muster-roll
        tie: mother trusts you
        tick: time
      - do: Get the pilot to describe that class of ship
        command: pilot
        hint: You will know your way about the wreck.
        text: "{contact?} takes you through her hatch by hatch, in a flat voice, and then signs off for a bit."
        set: deck-plan
      - do: Set off, with somebody watching behind
        command: rear
        hint: Not everyone here wants that log found.
        text: The beacon ticks in your ear all the way across $ground. After a mile, so does something else.
        set: rear-guard
    things:
      list: {words: [names], text: It has been folded so often that it is mostly tape.}
      beacon: {words: [signal], text: It is not quite regular.}
    talk:
      - {who: staff, say: '"Those old spools are very fragile," says {staff?}. "Nobody would blame you."'}
      - {who: guide, say: '"Nothing out there but tin," says {guide?}. "I''d let it lie."'}
      - {who: mother, say: '"He was frightened of geese," says {mother?}. "But he would not have run from anything else."'}

  trail:
    slot: hub
    title: Their trail
    visits:
      - The company marked its way through $country with ration tins on sticks. Here there are two lines of them.
      - The trail splits. When you stop to choose, a stone rolls somewhere behind you, and is stopped.
      - The tins are closer together now, as if whoever set them had less far to walk. They go two ways.

  pickup:
    slot: lead
    way: Go by their pickup point
    hint: Where they waited for the boats. They left things in order.
    title: Day one
    notes: "Kitbags still queue for boats. Photographs are evidence; the signaller's bag holds a battery and the ship's password."
    text: >-
      They laid out a landing ground, with white stones. They weeded it. Four hundred kitbags are still
      lined up along the edge in boarding order. When you walk back along the line for a second look, there is
      something on top of your own tracks: $trace.
    clue: heel
    options:
      - do: Photograph the kitbags and the stones
        command: photograph
        hint: Deserters do not queue. It would be evidence.
        text: You put a rifle in the picture, for scale. It takes eleven frames to get them all in.
        set: photographs
      - do: Go through the signaller's bag
        command: bag
        hint: There may be a battery, or the ship's password.
        text: There are both, wrapped in a clean shirt. The password is HOMEWARD.
        set: [password, spare-cell]
    things:
      kitbags: {words: [bags, kit], text: One has a toy rabbit tied to the strap. It has been given a place in the line.}
      stones: {words: [ground], text: They spell THANK YOU. It was to be read from the boats.}

  cairn:
    slot: lead
    way: Climb to the cairn
    hint: They left a record there. You can see behind you, too.
    title: Day four
    notes: "A defaced diary is heavy evidence. A false trail keeps bugs off them."
    text:
      case:
        shame: >-
          The company scratched its diary on a hatch cover and stood it in a cairn. "Day 4. Boats expected shortly.
          We have the word of" and then a bright patch. Somebody has been coming here for years with a file. From
          the top you can see a small figure, a mile back, lying down too late.
        promise: >-
          The company kept its diary on a hatch cover, and somebody came back to finish it. It runs from day one to
          day nineteen, and eighteen has been filed off, long ago, with care. From the top you can see a small
          figure, a mile back, lying down too late.
    clue: scratched
    options:
      - do: Lay a false trail from here
        command: mislead
        hint: Whatever is sent after you may take it.
        check: {score: bug-hole, vs: 12}
        success: {text: "{actor moves} a dozen tins, and everybody walks backwards for a bit.", set: trail-hidden, clear: hunted}
        failure: {text: It is so convincing that you follow it yourselves., tick: time}
      - do: Take the hatch cover with you
        command: cover
        hint: Evidence, in their own hand. It is heavy.
        text: You take turns. Nobody complains, which is not like them.
        set: diary
        tick: time
    things:
      cairn: {words: [stones], text: Every stone is about as much as a tired person could lift.}
      figure: {words: [follower], text: "One person, with a small pack. Not a bug, and not good at this."}

  tinkers:
    slot: lead
    way: Ask the $locals
    hint: Somebody must have heard nineteen days of shooting.
    title: Day six
    notes: "An old man can swear a statement, or sell a battery and a torch that opens the wreck."
    text:
      case:
        shame: >-
          An old man at $building remembers them. They came for water and paid for it. They were not worried,
          because one particular person had promised to get them help. He has told this once already today, he
          says, to somebody who knew all their nicknames, and left $litter.
        promise: >-
          An old man at $building used to listen to them on his set. Near the end he heard the captain making
          somebody swear, over and over, and then he switched off. He has told this once already today, he says, to
          somebody who knew all their nicknames, and left $litter.
    clue: [hearsay, dropped]
    options:
      - do: Get him to swear a statement
        command: statement
        hint: A living witness. He has never signed anything for the Federation.
        check: {score: follow-me, vs: 11}
        success: {text: He puts on a collar to do it., set: witness}
        failure: {text: He finds that he was away that year.}
      - do: Buy his cutting torch and his battery
        command: torch
        hint: It will open a wreck. He wants ammunition for it.
        text: He throws in the goggles.
        effect: {bursts: -10}
        set: [torch, spare-cell]
    things:
      man: {words: [old-man], text: He still has the coins that they paid with. It did not seem right to spend them.}
      set: {words: [radio, wireless], text: The dial has rusted on their frequency.}

  minefield:
    slot: lead
    way: Cross their minefield
    hint: The short way. They were taught by the same sergeants as you.
    title: Day nine
    notes: "The wreck is mined in the same pattern. Closing the lane instead lames $name."
    text: >-
      Here they turned and made the bugs pay for a valley. Half of the mines are still waiting. Somebody has
      been through lately, and often, by a crooked lane that is on no map, leaving $trace. You would have had
      to be told that lane by the people who laid it.
    clue: [knew-the-way, heel]
    options:
      - do: Work out their pattern as you go
        command: pattern
        hint: They will have mined the wreck the same way.
        check: {score: bug-hole, vs: 13}
        success: {text: "Left, left, long step. {actor has} had the same lesson.", set: mine-pattern}
        failure: {text: They had learned some things since., effect: {who: actor, hurt: 1D}}
      - do: Keep to the lane, and close it behind you
        command: close
        hint: Nothing will follow you quickly. Your follower might be hurt.
        text: An hour later there is a thud, a long way back, and a human cry. After a while the footsteps start again, unevenly.
        set: follower-lame
        clear: hunted
        tick: time -1
    things:
      mines: {words: [mine], text: Each has a message chalked on it. The spelling is poor and the meaning clear.}
      lane: {words: [valley], text: It is marked by nothing at all.}

  aid-post:
    slot: lead
    way: Look in at their aid post
    hint: Doctors write things down.
    title: Day twelve
    notes: "The doctor's last line forgives everyone, and can move $name. Or they take the tags and a stretcher."
    text:
      case:
        shame: >-
          It is a cave, with forty stretchers. The doctor's notebook is in a tin. "Captain has put the whole
          business in the log, with the name. I asked her not to. She said that somebody should have to hear it."
          The page is thumbed black, and marked with $litter.
        promise: >-
          It is a cave, with forty stretchers. The doctor's notebook is in a tin. "Morphine will last to day 18,
          and then there is enough for half. They have asked to settle it themselves, with straws." The page is
          thumbed black, and marked with $litter.
    clue: [page, dropped]
    options:
      - do: Take the notebook
        command: notebook
        hint: Evidence. It might also be shown to whoever marked the page.
        text: "The last line is, \"Nobody here blames anybody. Too tired.\" That page has not been thumbed. It was stuck to the one before."
        set: notebook
      - do: Collect the tags, and take a stretcher
        command: tags
        hint: Forty names, and something to carry a person on. It is slow.
        text: You say each one aloud, so as to get it right.
        set: [stretcher, muster-roll]
        tick: time
    things:
      stretchers: {words: [cave], text: Each has a rifle beside it. They were pointing at the door.}
      tin: {words: [notebook], text: It used to hold toffee.}

  night:
    slot: lead
    way: Light a fire and wait for your follower
    hint: It costs some distance. You might get a word.
    title: Just outside the light
    notes: "$Name pleads from the dark. Tea is remembered later; a rush may win the magnet and a battery."
    text:
      case:
        shame:
          - when: proved-who
            text: >-
              You sit round an old company fireplace with your backs to the dark. After an hour it speaks,
              through a scarf. "I was nineteen. I have been quite a useful person since. It will only say my
              name, and they will still be dead." Meanwhile {contact?} reports that $name has not been seen at
              the landing field since you left.
          - >-
            You sit round an old company fireplace with your backs to the dark. After an hour it speaks, through
            a scarf. "I was nineteen. I have been quite a useful person since. It will only say my name, and
            they will still be dead." Meanwhile {contact?} reports that somebody who saw you off has not been
            seen since.
        promise:
          - when: proved-who
            text: >-
              You sit round an old company fireplace with your backs to the dark. After an hour it speaks,
              through a scarf. "Their mothers think that it was quick, or that they are alive somewhere. Leave
              them that." Meanwhile {contact?} reports that $name has not been seen at the landing field since
              you left.
          - >-
            You sit round an old company fireplace with your backs to the dark. After an hour it speaks, through
            a scarf. "Their mothers think that it was quick, or that they are alive somewhere. Leave them that."
            Meanwhile {contact?} reports that somebody who saw you off has not been seen since.
    clue: [plea, glimpsed]
    options:
      - do: Leave a mug of tea on a stone
        command: tea
        hint: It settles nothing. It may be remembered.
        text: In the morning the mug has been washed.
        set: tea-left
      - do: Rush the voice
        command: rush
        hint: You might get the pack, and whatever is in it.
        check: {score: get-out, vs: 14}
        success: {text: "{actor comes} back with a rucksack. It holds a battery, and a magnet as big as a brick.", set: [magnet-taken, spare-cell]}
        failure: {text: "{actor runs} into $cover.", effect: {who: actor, hurt: 3}}
    things:
      fireplace: {words: [fire], text: "Twenty stones round it, for sitting on. Nearer in, a ring of six."}
      dark: {words: [voice, scarf], text: It is breathing like somebody who has been crying or climbing.}

  tables:
    slot: lead
    way: Go by their last wall
    hint: The guns will still be on it.
    title: Day seventeen
    notes: "The last stand. They can take its Twin-50 for the wreck, photographs as evidence, or ammunition."
    text:
      case:
        shame: >-
          A wall of mess tables runs across the valley, and outside it is a bank of dead bugs as high as a house.
          The tables are covered in messages. Many are to the same person, and say hurry. That name has been cut
          out of each by somebody who knew just where to look.
        promise: >-
          A wall of mess tables runs across the valley, and outside it is a bank of dead bugs as high as a house.
          The tables are covered in messages home. Wherever one mentions the straws, it has been planed off, by
          somebody who knew just where to look.
    clue: [scratched, knew-the-way]
    options:
      - do: Get their Twin-50 off its post
        command: gun
        hint: It might fire yet, and you could set it up in the wreck.
        check: {score: uplink, vs: 10}
        success: {text: The last gunner greased it and put its cover on., set: old-gun}
        failure: {text: It is one lump of rust. You are some time admitting it., tick: time}
      - do: Photograph the bank of dead
        command: photograph
        hint: Evidence that nobody here ran.
        text: You have to stand a long way back.
        set: photographs
      - {do: Take the rounds that they were saving, command: rounds, hint: One each. It adds up., text: They are in the breast pockets., effect: {bursts: 20}}
    things:
      tables: {words: [wall, messages], text: '"Mum, the blue one is for Sal." That is all that one says.'}
      bank: {words: [bugs, dead], text: "You can count the days in it, like rings in a tree."}

  defile:
    slot: middle
    title: Where the rearguard stood
    notes: "$Name wakes an ambush and is trapped by it. Rescue earns goodwill on the bridge; leaving lames $name."
    text:
      case:
        shame: >-
          The trail goes through a slot, where six of the company stayed so that the rest could get on. Somebody
          above you starts beating a tin, and drops it, and with it $litter. Then $enemy wakes. In your ear the
          beacon has become a voice, asking over and over for one person by a nickname.
        promise: >-
          The trail goes through a slot, where six of the company stayed so that the rest could get on. Somebody
          above you starts beating a tin, and drops it, and with it $litter. Then $enemy wakes. In your ear the
          beacon has become a captain's voice, saying, "Not eighteen. Leave out eighteen."
    clue: [roused, overheard]
    say: [{when: muster-roll, text: "You took the trouble to get the company's names, so you know who the six were. You say them aloud, and up above somebody's breath catches."}, {when: deck-plan, text: "You had the pilot describe the ship, so you know where that voice is kept: on the bridge. That is where your follower is going."}, {when: rear-guard, text: "The rear guard that you posted saw the arm go up. It is the only reason that you are facing the right way."}]
    fight:
      aim: Hold the slot, as they did
      bugs: [{spend: light}, {kind: leaper, round: 2}, {kind: warrior, round: 2, when: hunted}]
      room: 1
      ground:
        sangar: {name: the rearguard's wall, use: height, do: get up behind their wall, text: There are six places worn for elbows. They fit.}
        charge: {name: a charge they never fired, use: blast, do: fire their charge, text: It has waited years for this.}
    won:
      text: When it is quiet, there is a scrabbling overhead. Your follower has woken more than was meant, and is stuck on a ledge with one of them underneath.
      options:
        - {do: Shoot it off the ledge, command: save, hint: "Your follower gets away, and knows who did it.", text: "It drops. There is a pause, and a muffled voice says, \"Thank you,\" and goes on following you.", set: follower-saved, effect: {bursts: -5}}
        - {do: Leave them to it, command: leave, hint: You will gain some ground., text: It is a long time before the footsteps are behind you again. One of them drags., set: follower-lame, tick: time -1}
    fled: {text: "You go back and round, which the six did not.", tick: time, set: hunted}
    things:
      six: {words: [rearguard, slot], text: They had tied themselves to the rock.}
      tin: It was only meant to turn you back.

  by-hand:
    slot: twist
    when: one-left
    title: A mistake in the signal
    notes: "{corporal?} is alive aboard. She can pack for rescue, describe the way in, or guard the log."
    text: >-
      The beacon misses a beat, and sends the sign for "error", and goes back. Machines do not do that. You
      tap out a query. After a long time it answers: CORPORAL COMMANDING. STRENGTH ONE. PLAYED YOU
      SOME OF THE LOG TO HURRY YOU. LEGS NOT GOOD. SHIP SLIPPING. ARE YOU THE BOATS. It is signed {corporal?}.
    options:
      - {do: "Send: yes, we are the boats", command: boats, hint: She will be packed and ready. She will expect a boat., text: "The answer is a string of dots, from a hand that cannot keep still.", set: she-hopes}
      - do: Ask her for the way in
        command: way
        hint: Slow, at five words a minute. She knows every mine and ladder.
        text: She is very exact, and asks you to wipe your feet.
        set: [mine-pattern, deck-plan]
        tick: time
      - {do: Warn her about your follower, command: warn, hint: She can guard the log until you come., text: "WILCO, she sends. HAVE SPANNER.", set: log-guarded}
    things:
      beacon: {words: [signal], text: "Now that you know, you can hear her getting tired."}
      radio: {words: [set], text: "{contact?} has not said a word since STRENGTH ONE."}

  notice:
    slot: twist
    when: board-sits
    title: Notice of a hearing
    notes: "The Board sits tonight. {mother?} can fill its gallery, or help them find a useful rule."
    text: >-
      {mother?} comes on the radio, out of breath. The Pensions Board has heard about the beacon, and has moved
      its final sitting forward to tonight. After that the case cannot be opened, whatever is found. There is no
      time to bring anything home. You will have to give evidence from the wreck, by her own mast.
    options:
      - {do: Tell her to fill the public gallery, command: gallery, hint: Four hundred families. It takes an hour of relaying calls., text: '"We have a telephone tree," she says. "We have had it ready for some time."', set: gallery, tick: time}
      - do: Have her read you the Board's rules
        command: rules-read
        hint: There may be something in them, if you can stay awake.
        check: {score: learned, vs: 12}
        success: {text: "{actor stops} her at Rule 40. A unit that has not been relieved is still at its post.", set: rule-forty}
        failure: {text: They appear to have been written with this evening in mind.}
    things:
      notice: {words: [hearing, board], text: "It was displayed for the statutory period, in a lift."}
      radio: {words: [set], text: You can hear her getting her coat on.}

  hull:
    slot: finale
    title: The $hulk
    notes: "$Name is already inside. Unless they get in quickly, a week of the log is wiped."
    goal: Reach the log before it is wiped
    text: >-
      She lies on her side at the edge of a drop, with her back broken. Somebody has painted nineteen strokes
      by the airlock. The deserters sealed her very thoroughly, from inside, and mined the door. High up on the
      hull a small hatch is just closing behind $name.
    options:
      - {do: Walk through the mines, command: walk, when: mine-pattern, hint: You know their pattern., text: "Left, left, long step. You are on the bridge ladder in two minutes.", set: in-time}
      - {do: Give the ship her password, command: password, when: password, hint: From the signaller's bag., text: '"Relief acknowledged," says the ship. "You are late."', set: in-time}
      - {do: Cut in with the old man's torch, command: torch, when: torch, hint: Straight into the chart room., text: The plate falls in. The air that comes out is very old., set: in-time}
      - do: Climb the hole that the bugs made
        command: climb
        hint: Five decks of torn plate, against the clock.
        also: {when: deck-plan or follower-lame, text: [{when: deck-plan, text: "You know her hatch by hatch, and take the short way."}, "Your follower has been limping for miles, and is slow on the ladders."], edge: 1}
        check: {score: big-and-dumb, vs: 15}
        success: {text: "{actor bends} back the last plate and {actor:lets} down a rope.", set: in-time}
        failure: {text: You get there in the end by leaving your packs and some skin., effect: {bursts: -12}}
    to: bridge
    things:
      strokes: {words: [airlock, paint], text: There is the start of a twentieth.}
      drop: {words: [edge, hull], text: "Now and then a rivet lets go, and you do not hear it land."}
  bridge:
    title: The last watch
    notes: "$Name stands over the log. Persuaded, $name helps in the fight; tackled, goes home in handcuffs."
    text:
      - {when: magnet-taken, text: "They are on the bridge, in a row, with their kit laid out for inspection. $Name is at the log. You have the magnet, so it is going to be done with a cigarette lighter."}
      - They are on the bridge, in a row, with their kit laid out for inspection. $Name is at the log, with a magnet as big as a brick, and has stopped to look at their faces.
    also:
      - {when: one-left, text: "The one at the end of the row turns her head. {corporal?} weighs about as much as her rifle."}
      - first:
          - {when: log-guarded, text: "She has kept $name off with the spanner, as you asked."}
          - {when: overtaken or not in-time, text: The first week is gone already. You will have less to bargain for., set: half-wiped, edge: -1}
      - {when: follower-saved or tea-left, text: '"You were decent to me, back there," says $name, and does not move.', edge: 1}
    options:
      - do: {case: {shame: Offer to cut out the name, promise: Offer to cut out day eighteen}}
        command: offer
        when: proved-why
        hint: You know what this is about. The record will be a little less than true.
        check: {score: follow-me, vs: $fair, dice: 1}
        success: {text: "It is four inches of tape. $Name puts it in a breast pocket, and picks up one of their rifles.", set: [log-cut, follower-helps], to: copying}
        failure: {text: '"Somebody would always know," says $name.', to: snatch}
      - do: Read out the doctor's last line
        command: read
        when: notebook
        hint: The page that was stuck. It has never been seen.
        check: {score: nerves, vs: $fair}
        success: {text: "{actor gets} to the end of it. $Name sits down among them, and after a time says to play it all.", set: follower-helps, to: copying}
        failure: {text: "{actor breaks} down halfway.", to: snatch}
      - do: Call the roll, and leave a gap for $name
        command: roll-call
        when: muster-roll and proved-who
        hint: You have the names, and you know who belongs with them.
        check: {score: do-you-get-me, vs: $fair}
        success: {text: '"Present," says $name, and stands away from the log.', set: follower-helps, to: copying}
        failure: {text: Nobody answers to any of them., to: snatch}
      - do: Go for {$villain?.their} arm
        command: grab
        hint: Across a sloping deck.
        check: {score: knock-me-down, vs: $hard}
        success: {text: "{actor gets} there. You tie $name to the chart table.", set: follower-tied, to: copying}
        failure: {text: "{actor slides} past, into the wall.", to: snatch}
  snatch:
    title: The spool
    notes: "The spool rolls out along the hull. Fetching it uses their only second chance."
    set: slipped
    text: $Name tears the spool out of the machine and throws it at the broken window. It hits the frame and rolls away along the outside of the hull.
    options:
      - do: Go out after it
        command: after
        hint: There is nothing under that window for a long way.
        check: {score: nerves, vs: $hard}
        success: {text: "{actor comes} back in flat, with one fist shut. Somebody sits on $name.", effect: {who: actor, hurt: 3}, set: follower-tied, to: copying}
        failure: {text: "It goes over the edge an inch ahead of {actor's} hand, unrolling.", to: tags}
      - {do: Let the ship keep it, command: keep, hint: Enough people have died here., to: tags}
  copying:
    title: The captain speaking
    notes: "The log copies aloud and draws bugs. They can gather ammunition, or prop up the dead to deter some."
    goal: Hold while the log copies
    text: >-
      The old tape will not stand a journey, so it has to be copied, and it copies aloud. "Boats expected
      shortly," says the captain, all through the ship. Down the length of $target you hear $sound. They
      remember that voice.
    options:
      - {do: Draw on the company's kit, command: kit, hint: Every one of them laid out a full magazine., text: You leave a receipt., effect: {bursts: 20, grenades: 1}}
      - do: Stand the dead at the portholes
        command: portholes
        hint: The bugs may wait for a volley. It is not a pleasant job.
        check: {score: nerves, vs: 14}
        success: {text: "The company mans its ship once more, and outside, something that remembers them hesitates.", set: manned}
        failure: {text: They weigh nothing. It is that which you cannot stand., edge: -1}
    to: boarders
  boarders:
    title: Repel boarders
    notes: "They hold the bridge until the copy is made. Running loses everything."
    also:
      - {when: no-battery and not spare-cell, text: "With your battery stolen, somebody has to wind it by hand.", edge: -1}
      - {when: follower-helps, text: "$Name knows which doors still shut, and shuts them.", edge: 1}
    first:
      - when: old-gun
        text: You stand the company's Twin-50 in the doorway and take off its cover.
        fight:
          aim: Hold while the log copies
          bugs: &boarders
            - {spend: medium}
            - {kind: warrior, round: 3, when: not follower-helps and not manned}
            - {kind: leaper, round: 3, when: hunted and not manned}
          hold: 4
          emplacement: twin-50
          prisoners: never
          ground: &deck
            door: {name: a blast door, use: block, do: wind the blast door down, text: It has been shut against them before. It has the dents.}
            capsule: {name: a live drop capsule, use: blast, do: fire the capsule down the corridor, text: It makes its drop at last.}
        fled: {to: silence}
      - fight: {aim: Hold while the log copies, bugs: *boarders, hold: 4, room: 1, prisoners: never, ground: *deck}
        fled: {to: silence}
    to: {case: {one-left: rolling, board-sits: hearing}}

  rolling:
    title: Day nineteen
    notes: "The wreck is going over a cliff, and {corporal?} cannot walk."
    goal: Get the corporal out
    text: >-
      "Day nineteen. We understand about the boats." The copy drops into your hand, and the ship, with the
      weight of $enemy on her, begins to roll. The corridor is turning into a lift shaft. {corporal?} cannot
      walk, and says that in any case she has not been relieved.
    options:
      - do: Strap her to the company's stretcher
        command: stretcher
        when: stretcher
        hint: The one that you carried from the aid post.
        check: {score: big-and-dumb, vs: $fair}
        success: {text: "She goes down the corridor like a toboggan, giving orders.", to: outside}
        failure: {text: It wedges in a hatch., to: tilting}
      - do: Make for the drop capsules
        command: capsules
        when: deck-plan
        hint: You know where they are. They have not been serviced since the invasion.
        check: {score: nerves, vs: $fair}
        success: {text: "{actor remembers} the drill. You land in a heap, a long way off, with the corporal on top.", to: outside}
        failure: {text: The tube coughs., to: tilting}
      - do: Talk the boat up to the bridge window
        command: boat
        when: she-hopes
        hint: You told her that you were the boats. She is packed.
        check: {score: uplink, vs: $fair, dice: 1}
        success: {text: '{contact?} holds the ramp against the frame, with a wingtip in the rigging. "Sorry I''m late."', to: outside}
        failure: {text: The window rolls away from the ramp., to: tilting}
      - do: Pick her up and run along the wall
        command: sprint
        hint: There is daylight at the far end for about a minute.
        check: {score: get-out, vs: $hard}
        success: {text: "{actor starts} on the floor and {actor:finishes} on the ceiling.", to: outside}
        failure: {text: The daylight closes like an eye., to: tilting}
  tilting:
    title: One or the other
    notes: "The rope may not bear both log and corporal. With evidence from the trail, her word could be enough."
    text: There is a porthole, and a rope, and time to haul up one load. The copy is in its steel case, as heavy as a child. So is the corporal.
    options:
      - do: Haul up both together
        command: both
        when: not slipped
        hint: If the rope goes, you will have only what you can catch.
        check: {score: big-and-dumb, vs: $hard}
        success: {text: She comes through the porthole with the case in her arms., to: outside}
        failure: {text: It parts. You catch her wrist., to: word}
      - do: Take the corporal, and make the case without the log
        command: case
        when: photographs or diary or witness or notebook
        hint: With what you found on the trail, her word might be enough.
        check: {score: learned, vs: $hard}
        success: {text: "{actor lays} it all out for the Board, day by day, and she supplies the rest.", to: her-word}
        failure: {text: The Board finds your evidence moving and insufficient., to: word}
      - {do: Take the corporal, command: corporal, hint: She will be one deserter's word., to: word}
  outside:
    title: Two channels
    notes: "They choose: sell the log for quiet pensions, or broadcast it and anger the admirals."
    text: >-
      The $hulk goes over the edge with her company aboard. Intelligence is on the radio, asking for the log. On
      the other channel {contact?} mentions that the boat's transmitter reaches the whole Fleet. {corporal?} is
      looking at the sky, and has no opinion.
    tie: corporal owes you
    options:
      - {do: "Hand it in, at a price", command: bargain, hint: "The pensions get paid, and nobody hears why.", set: kept-dark}
      - {do: Play it to the whole Fleet, command: broadcast, hint: Everyone hears. The admirals will not forgive it.}
    to: verdict

  hearing:
    title: The Board is sitting
    notes: "The Board doubts the recording. Evidence, Rule 40 or $name's testimony can convince it."
    goal: Clear the company's name
    text: >-
      "Day nineteen. We understand about the boats." You send it up the mast, and there is a rustle of paper
      forty light years away. The chairman thanks you. He observes that a recording can be made anywhere, by
      deserters for instance, and asks if there is anything else before he rises.
    also: {when: half-wiped, text: He also wonders what was in the first week., edge: -1}
    options:
      - do: Put in what you found on the trail
        command: evidence
        when: photographs or diary or witness
        hint: You gathered it for this. Take him through it in order.
        check: {score: learned, vs: $fair}
        success: {text: "{actor goes} through it day by day. Somewhere about the twelfth, the rustling stops.", to: verdict}
        failure: {text: It should have been submitted in advance., to: rising}
      - do: Hand the microphone to $name
        command: witness
        when: follower-helps
        hint: The one living witness. It will cost {$villain?.them} everything.
        check: {score: follow-me, vs: $fair, dice: 1}
        success: {text: "$Name gives a name, a rank and a number, and then the rest.", set: testified, to: verdict}
        failure: {text: "$Name opens {$villain?.their} mouth, and nothing comes.", to: rising}
      - do: Formally relieve the company, under Rule 40
        command: relieve
        when: rule-forty
        hint: Then they were at their post until tonight, with back pay.
        check: {score: do-you-get-me, vs: $fair}
        success: {text: "{actor salutes} the row, and {actor:tells} them that they may stand down. The clerk confirms that it is in order.", to: verdict}
        failure: {text: It has to be done by an officer., to: rising}
      - do: Tell him what you can see from here
        command: describe
        hint: Only your word.
        also: &gallery {when: gallery, text: Behind him you can hear four hundred families not making a sound., edge: 1}
        check: {score: follow-me, vs: $hard, dice: 1}
        success: {text: "{actor describes} the kit, laid out for inspection, down to the toothbrushes.", to: verdict}
        failure: {text: He asks you to confine yourself to facts., to: rising}
  rising:
    title: Any other business
    notes: "If they have not had their second chance, they can shame the Board before the Fleet."
    text: A chair scrapes. The mast is swaying, and has about a minute left in it.
    options:
      - do: Turn the mast on the whole Fleet
        command: fleet
        when: not slipped
        hint: Let him close the case with everybody listening.
        also: *gallery
        check: {score: uplink, vs: $hard, dice: 1}
        success: {text: The chair scrapes back again., to: verdict}
        failure: {text: The mast comes down., to: tags}
      - {do: Settle for the ones whose tags you can read out, command: settle, hint: A few pensions are better than none., to: tags}

  verdict:
    also:
      - {when: follower-tied, text: "$Name is brought home in handcuffs, and has not spoken since the bridge.", tie: $villain hates you}
      - {when: follower-helps and not testified, text: "$Name walks back with you, in front for once.", tie: $villain owes you}
      - {when: testified, text: "$Name is arrested on the landing field, and looks ten years younger.", tie: $villain trusts you}
      - {when: log-cut, text: There is one small click in the recording. Nobody ever asks about it.}
      - {when: promise and not log-cut and not kept-dark, text: "{mother?} listens to day eighteen once, standing up. She tells you that she would rather know. You cannot tell if it is true."}
    first:
      - {when: kept-dark, to: clerical}
      - {when: board-sits, to: so-ordered}
    to: all-present
  clerical:
    title: With arrears
    notes: "The pensions are paid, and the story buried."
    ending: success
    text: >-
      The log goes into a grey envelope. A month later four hundred families are told of a clerical error, with
      arrears. An admiral you have never met sends his regards, and asks whether you made a second copy before
      leaving $planet. You let him wonder.
    remember: fleet-favour
  all-present:
    title: All present
    notes: "The whole Fleet hears, and the company is cleared."
    ending: success
    text: >-
      It runs for five hours, and on every ship over $planet the work stops. By morning FedNet has always said
      that they were heroes, and the log is a serial. Day nineteen is cut for length. The pilots who were called
      back that night never let you buy a drink again.
    remember: [pilots-friend, fleet-trouble]
  so-ordered:
    title: Killed in action
    notes: "The Board clears the company."
    ending: success
    text: >-
      The Board finds, by two to one, that the company is dead. You had not known that it could be good news.
      {mother?} asks if you would mind staying on the line, and reads the list once more, slowly, so that it can
      be heard on the bridge.
    tie: mother owes you
  her-word:
    title: From memory
    notes: "{corporal?} recites the log, and is believed."
    ending: success
    text: >-
      The log is at the bottom of a cliff. {corporal?} has had nothing else to listen to for years, and gives it to
      the Board from memory, doing the voices. It takes five hours. Nobody asks for an adjournment, and the
      pensions are paid.
    tie: corporal owes you
  word:
    title: One deserter's word
    notes: "{corporal?} lives. The company stays disgraced."
    ending: partial
    text: >-
      The log goes down with the ship. {corporal?} is pardoned, on grounds of health, for something that she did
      not do. She spends her back pay on train fares, and tells it herself, in one kitchen after another.
    tie: corporal owes you
  tags:
    title: Thirty-one names
    notes: "Only thirty-one are cleared."
    ending: partial
    text: >-
      You go along the row on the bridge collecting tags, and get thirty-one. The Board accepts that these
      thirty-one did not desert, or not very far. {mother?}'s son is not among them. She thanks you for trying.
    also:
      - {when: one-left, text: "You carry {corporal?} out. Her evidence is ruled to be that of an interested party."}
      - {when: not follower-helps, tie: $villain hates you}
  silence:
    title: Still absent
    notes: "The log is lost."
    ending: failure
    text: >-
      The beacon stops while you are running. The wreck is struck off the chart of $planet, and four hundred
      families go on getting the yearly letter that asks if they have seen their children.
