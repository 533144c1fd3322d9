# An easy walk with the mail. Every bug on the planet is following, and somebody is taking notes.
shape: journey
gives: [on-the-march]

words:
  title: [Pear Drops, Trial Fourteen, Light Duties, Thank You for Taking Part]
  blurb: A rest cure on $planet, walking the mail to a quiet post. Everyone smells faintly of pear drops.
  briefing: >-
    As a rest, the squad will walk a postal clerk and $prize across a quiet part of $planet to $target,
    where a boat will collect you. Keep to the route. No enemy is expected.
  truth: >-
    The squad has been dosed with a scent that draws bugs. $Name, $office, did it $reason, and is
    watching from a hide near the end of the route, ready to cancel the boat and renew the dose.
  prize: the mail
  target: [Station Clover, Point Pleasant, Rest Camp Four]
  town: [Port Amity, New Leeds, Saint Osyth]
  clock: Pursuit

mission:
  cast:
    major: {new: psychic, tied: hates you, about: "A psychic of Military Intelligence, who regards people as readings.", seems: An Intelligence officer who was at the send-off., wants: {case: {major: "The trial finished.", else: "To observe."}}, knows: {case: {major: "Everything; is Control.", else: "Somebody is lying."}}, voice: "Answers too early."}
    rep: {new: civilian, about: "The travelling representative of Consolidated Aromatics.", seems: A contractor who was at the send-off., wants: {case: {rep: "The trial finished.", else: "Repeat orders."}}, knows: {case: {rep: "Everything; is Control.", else: "The scent's formula."}}, voice: "Says valued partners."}
    colonel: {new: fleet-officer, about: "The welfare officer, who chose you personally and feels it very much.", seems: The welfare officer who gave you this job., wants: {case: {colonel: "The trial finished.", else: "To be thanked."}}, knows: {case: {colonel: "Everything; is Control.", else: "Earlier squads never wrote."}}, voice: "Says poor children."}
    clerk: {new: civilian, tied: trusts you, about: "A postal clerk, who has never lost a letter.", seems: The postal clerk whom you are escorting., wants: "The mail delivered.", knows: "Postal law.", voice: "Meek and exact."}
  talk:
    - {who: mate, words: [smell, pear, drops, scent], asked: yes, say: '"My gran kept them in her bag," says {mate}. "Nothing ever chased her."'}
    - {who: clerk, words: [mail, letters, bag], asked: yes, say: '"Two hundred and six items," says {clerk?}, "and they are all going to get there."'}

villains:
  major:
    words: {office: the psychic from Intelligence, watch: a feeling of being read over your shoulder, mark: a black glove button, tic: answers questions before they are asked}
  rep:
    words: {office: the traveller for Consolidated Aromatics, watch: a tiny camera drone with a company crest, mark: a complimentary propelling pencil, tic: calls people valued partners}
  colonel:
    words: {office: the welfare officer, watch: the flash of a gold-rimmed telescope, mark: a barley sugar in a regimental wrapper, tic: calls people poor children}

motives:
  figures:
    words: {reason: "to get the last figures for a contract, as thirteen squads have been spent already"}
  diversion:
    words: {reason: "to draw the bugs off $town, where three thousand people are waiting for boats"}

twists:
  in-the-blood:
    words: {secret: "The real dose was in the clerk's inoculation, and no boat may take the clerk aboard."}
  full-house:
    words: {secret: "$Target was chosen because it is empty. Sixty refugees have moved in."}

truths:
  who:
    clues:
      watched: You are being watched by somebody from the send-off.
      left-behind: Whoever planned this route dropped $mark.
      thirteen: The voice that ran the last squad $tic.
      signed-for: Your kit was packed by someone with $mark.
      control: The voice called Control $tic.
    proved: >-
      It is $name, $office, who wished you a pleasant walk. You have been put out like a goat on a rope,
      and somewhere near $target, in comfort, $name is holding the other end.
    unproved: >-
      "I've found who filed your route," says {contact?}. "It's $name, $office. There's a sort of bird hide
      near $target. I should think you can see the lenses from there."
  why:
    clues:
      pegs: {case: {figures: Your route is marked out like a racecourse., diversion: Your route curves steadily away from $town.}}
      traffic: {case: {figures: A contract is waiting on one more trial., diversion: $Town is being evacuated and needs until dusk.}}
      from-above: {case: {figures: Bugs are being released at you in measured batches., diversion: The bugs round $town are leaving to follow you.}}
      admitted: {case: {figures: Control cares only about the figures., diversion: Control keeps counting boats.}}
      let-slip: {case: {figures: The results are to be signed off tonight., diversion: Every hour you last fills six boats.}}
    proved:
      case:
        figures:
          - when: proved-who
            text: >-
              So that is what you are for. $Name has a scent that draws bugs, and a contract that needs fourteen
              trials. Nobody is being saved by this. It only has to be measured, and the figures are worthless
              unless somebody lives to confirm them.
          - >-
            So that is what you are for. Somebody has a scent that draws bugs, and a contract that needs
            fourteen trials. Nobody is being saved by this. It only has to be measured, and the figures are
            worthless unless somebody lives to confirm them.
        diversion:
          - when: proved-who
            text: >-
              So that is what you are for. There are three thousand people on the landing field at $town, and
              every bug that is following you is one that is not there. You might have volunteered. $Name did
              not care to risk asking.
          - >-
            So that is what you are for. There are three thousand people on the landing field at $town, and
            every bug that is following you is one that is not there. You might have volunteered. Somebody did
            not care to risk asking.
    unproved:
      case:
        figures: It is all for a contract, it seems. You are the fourteenth trial of a new product.
        diversion: It is to draw the bugs off $town, it seems, while three thousand people are lifted. Nobody thought that you needed to know.

plan:
  - notes: "$Name forbids a pickup. Leaving the route gains time."
    first:
      - when: off-route
        text: Behind you the skyline has grown a fringe. It goes first along the route that you were given, and has to cast about before it finds the one that you took. Leaving the route was slow, but you need not drop anything and run.
      - text:
          - when: capes-on
            text: >-
              Behind you the skyline has grown a fringe. You put on capes but kept to the route, so it knows
              just where to come. You ask for an early pickup, and {contact?} has been forbidden to land, by
              somebody with no name. You drop some ammunition and walk faster.
          - >-
            Behind you the skyline has grown a fringe. You ask for an early pickup, and {contact?} has been
            forbidden to land, by somebody with no name. Since you chose to write everything down, that is now
            evidence, with a postmark. But writing has not got you off the route, and you have to drop some
            ammunition and walk faster.
        effect: {bursts: -10}
  - notes: "A shell renews the scent, unless they wear capes."
    first:
      - when: capes-on
        text: A small shell bursts overhead and a sweet rain comes down. Somebody had thought that you were fading. It runs off the capes that you put on at the start, and the noise behind you gets no louder.
      - text: A small shell bursts overhead and a sweet rain comes down. You left the capes in your packs, so it gets into your hair and the seams of your armour. Somebody had thought that you were fading. Far behind, the noise doubles.
        set: drenched
  - notes: "The swarm gets ahead of them."
    text: The fringe is on both sides now as well as behind, and the quick ones are drawing ahead. You will not reach $target first.
    set: outrun

scenes:
  send-off:
    slot: opening
    title: Light duties
    notes: "Three suspects: {colonel?} (telescope, barley sugar), {rep?} (drone, pencils), {major?} (black gloves). They can leave the route, wear capes or keep a record."
    goal: Walk $prize to $target
    text: >-
      You have been chosen for a rest. All that you need do is walk {clerk?} and a bag of letters to $target,
      through country where no bug has been seen. You have all had a free inoculation and a complete new kit.
      It smells of pear drops. An hour out, a warrior on a far ridge lifts its head, and turns, against the wind.
    also:
      - text: >-
          It was a good send-off, for the mail. {colonel?} of Welfare, with a gold telescope, handed round barley sugar
          and called you poor children. {rep?}, a contractor, had a drone film the valued partners, and gave each a pencil.
          {major?} of Intelligence stood by in black gloves,
          and said "No reason," just before you asked.
      - {when: known major, text: "You and {major?} have met. You had thought at the time that you would be made to pay for it."}
      - {when: known clerk, text: '"I asked for you," says {clerk?}. "I said, I shall be safe with them."'}
      - {when: again, text: You have smelled pear drops before. You had hoped that it was the soap.}
    options:
      - {do: Leave the route that you were given, command: stray, hint: Rougher and slower. Whoever planned this did not plan that., text: "{clerk?} points out that it is an offence, and climbs the bank after you.", set: off-route, tick: time}
      - {do: Put on rain capes over the new kit, command: capes, hint: "Hot. It keeps some of the smell in, and anything else out.", text: You go on like a row of boiled puddings., set: capes-on}
      - {do: Start writing everything down, command: diary, hint: Times and numbers. Somebody may have to answer for this., text: "{clerk?} postmarks each page, which makes it a legal document.", set: own-record}
    things:
      kit: {words: [armour, packs, smell], text: It has never been worn. It is the first thing that the Federation has given you that fits.}
      bag: {words: [letters, mail], text: "The letters are all in the same handwriting. The clerk has not looked, because one does not."}

  signpost:
    slot: hub
    title: The route card
    visits:
      - Ahead lies $country. The route card shows two ways, and has a small printed space for your comments.
      - Behind you is $sound. Ahead, the way divides.
      - You have stopped looking back, because it wastes a step. There are two ways on.

  markers:
    slot: lead
    way: Follow the white pegs
    hint: Somebody has been over this ground before you.
    title: A measured mile
    notes: "The route was measured beforehand. The pegs' signal locates $name's hide; the pegs themselves are evidence."
    text:
      case:
        figures: >-
          There is a white peg every hundred yards, with a number, and a little lens that turns as you pass. At peg
          sixty there is a folding stool, and under it $mark. The next peg has a sign on it: SUBJECTS USUALLY BEGIN
          RUNNING HERE.
        diversion: >-
          There is a white peg every hundred yards, and they do not go straight to $target. They bend, and keep
          bending, always away from the smoke of $town. At peg sixty there is a folding stool, and under it $mark.
          Each peg has a small transmitter.
    clue: [pegs, left-behind]
    options:
      - do: Follow the pegs' signal to its owner
        command: bearing
        hint: They all report to somewhere.
        check: {score: uplink, vs: 10}
        success: {text: "{actor takes} two bearings. They cross on a knoll just short of $target.", set: hide-found}
        failure: {text: The peg thanks you for your interest., tick: time}
      - {do: Pull up a dozen and take them along, command: pull, hint: They are Federal property with serial numbers. It would be proof., text: "{clerk?} gives you a receipt.", set: own-record}
    things:
      pegs: {words: [peg, lens], text: They have been repainted several times.}
      stool: It has a cushion.

  ford:
    slot: lead
    way: Go down to the water
    hint: You might wash the smell off, or at least the trail.
    title: Bath night
    notes: "Sulphur mud masks the scent in the finale. Wading downstream gains a lead."
    text: >-
      It is a hot spring, grey and stinking of eggs. Nothing with six legs has ever left a print near it. You are
      all in to the neck when you notice $watch. You remember that from the send-off. The pear drops
      come through the sulphur, but more faintly.
    clue: watched
    options:
      - {do: Fill every canteen with the mud, command: mud, hint: It masks the scent for a few minutes. You will go thirsty., text: It is like carrying eight bad eggs for later., set: mud, effect: {who: everyone, hurt: 1}}
      - do: Wade downstream to break the trail
        command: wade
        hint: It would gain time. The bottom is treacherous and hot.
        check: {score: big-and-dumb, vs: 12}
        success: {text: "{actor carries} the clerk, who carries the mail. Behind you the pursuit mills about.", tick: time -1, set: lead-gained}
        failure: {text: "{actor finds} where the hot comes in.", effect: {who: actor, hurt: 1D}}
    things:
      spring: {words: [water, mud], text: "Where it has dried on your sleeve, the sleeve smells of nothing at all."}
      prints: {words: [bank], text: They come to within fifty yards and go round.}

  predecessors:
    slot: lead
    way: Make for the circling birds
    hint: Somebody else came this way. They will not need their ammunition.
    title: The last lot
    notes: "The last squad lies dead. They can take its recording as evidence, its ammunition, or a buried antidote."
    text: >-
      Eight troopers lie in a ring behind $cover, in new kit. There is a mailbag in the middle. Their signaller left
      the recorder running, and under the firing you can hear somebody very calm, who $tic, asking them to rate the
      experience. One of them had got a long way with a shovel.
    clue: thirteen
    options:
      - {do: Take the recorder, command: recorder, hint: It would hang somebody., text: "You take their tags as well. {clerk?} takes their mail.", set: recording}
      - {do: Take their rounds and grenades, command: rounds, hint: They had no time to use much., text: The boxes are still in their cellophane., effect: {bursts: 20, grenades: 2}}
      - do: See what the digging was for
        command: dig
        hint: It may take a while to finish.
        text: It is a buried drum, marked ANTIDOTE, STAFF ONLY. She had got to within a foot. There is about a pint left.
        set: antidote
        tick: time
    things:
      ring: {words: [troopers, bodies], text: They had put the clerk in the middle.}
      mailbag: {words: [bag], text: Two hundred and six items.}

  homestead:
    slot: lead
    way: Cut through the settlement
    hint: People, and perhaps wheels. You will be bringing company.
    title: Not stopping
    notes: "Fleeing locals have a tricycle for a decoy. If spared the swarm, they tell of a quarry and the hide."
    text:
      case:
        figures: >-
          The $locals at $building smell you coming and start loading a cart. It is every second Thursday, they say.
          Their wireless is on, and the business news expects a large order for something, subject to one last
          trial. They have a motor tricycle that they cannot take.
        diversion: >-
          The $locals at $building are loading a cart for $town. The wireless says that boats will be lifting from
          there until dusk, and that the bugs round the field have unaccountably wandered off. Then they see what is
          behind you. They have a motor tricycle that they cannot take.
    clue: traffic
    options:
      - do: Talk them out of the tricycle
        command: tricycle
        hint: One rider could lead a swarm a long way. You are not popular here.
        check: {score: good-thing, vs: 11}
        success: {text: "{actor points} out that the sooner you have it, the sooner you will be somewhere else.", set: tricycle}
        failure: {text: They put a pick through the tank rather than let you., tick: time}
      - do: Swing wide, and draw the bugs off their road
        command: wide
        hint: Slow. They will get away, and tell you what they know.
        text: An old woman shouts after you that there is a flooded quarry by $target, with a rotten edge, and that the gentry have a hut on the knoll.
        set: [quarry-known, hide-found]
        tick: time
    things:
      cart: {words: [wireless], text: The children have been given clothes pegs for their noses.}
      tricycle: It is red, and has a basket.

  ridge:
    slot: lead
    way: Take the ridge
    hint: A stiff climb. You would see what is behind you, and what is ahead.
    title: The view
    notes: "From here they can spot the quarry and the hide, or drop rocks on the leaders."
    text:
      case:
        figures: >-
          From the top you can see all of $enemy, strung out behind you like a wedding. You can also see a row of
          pens. As you watch, a gate lifts and exactly twenty more are let out. And there it is again: $watch, just
          as at the send-off.
        diversion: >-
          From the top you can see $town, and the boats going up from it like sparks. The black ring round it is
          unwinding, as wool comes off a ball, and the loose end leads to you. And there it is again: $watch, just
          as at the send-off.
    clue: [from-above, watched]
    options:
      - do: Study the ground round $target
        command: study
        hint: Look for somewhere to put ten thousand bugs.
        check: {score: bug-hole, vs: 13}
        success: {text: "{actor finds} a flooded quarry with an undercut edge, and a knoll with too many aerials.", set: [quarry-known, hide-found]}
        failure: {text: It is all $weather that way.}
      - do: Start a rockfall on the leaders
        command: rocks
        hint: The quick ones are in front. It takes a good heave.
        check: {score: big-and-dumb, vs: 13}
        success: {text: It takes the first hundred yards off the procession., set: lead-gained}
        failure: {text: "The rock stays, and something in {actor's} back goes.", effect: {who: actor, hurt: 3}}
    things:
      procession: {words: [swarm, bugs], text: They are not angry. They look like people who have smelled toast.}
      cairn: {words: [top], text: There is a white peg in it.}

  dump:
    slot: lead
    way: Call at the supply drop
    hint: It is on the route card, marked REFRESHMENTS.
    title: Refreshments
    notes: "The recovery team's crate holds a sealed suit and antidote. Shooting it open spills the antidote."
    text: >-
      There is a trestle table in the middle of nowhere, with eight cups of orange squash and a locked crate. The
      packing note for your kit is taped to the lid, and caught under the tape is $mark. The crate is labelled
      RECOVERY TEAM, NOT FOR SUBJECTS.
    clue: signed-for
    options:
      - do: Pick the lock
        command: pick
        hint: It is alarmed, in a way that bugs can hear.
        check: {score: uplink, vs: 10}
        success: {text: "Inside are a flask marked ANTIDOTE and a sealed rubber suit, one size.", set: [antidote, rubber-suit]}
        failure: {text: "{actor gets} out a sealed rubber suit before the siren starts.", set: rubber-suit, to: dump-alarm}
      - {do: Shoot it open, command: blast, hint: Quick and sure. Anything in a bottle will suffer., text: "You get a sealed rubber suit, and a wet patch labelled ANTIDOTE.", set: rubber-suit, effect: {bursts: -3}}
    things:
      squash: {words: [cups, table], text: It smells of pear drops.}
      note: {words: [tape, crate], text: "Under Return of Empties it says, not anticipated."}
  dump-alarm:
    title: Early arrivals
    notes: "The alarm brings bugs. Running loses the suit."
    text: The front runners have been wanting an excuse.
    fight:
      aim: Get clear of the table
      bugs: {spend: light}
      hold: 3
      ground:
        urn: {name: the squash urn, use: block, do: throw the urn, text: They stop and fight over it.}
        bottles: {name: a rack of gas bottles, use: blast, do: shoot the gas bottles, text: The refreshments are served.}
    fled: {text: You leave the suit on a thorn., clear: rubber-suit}

  mast:
    slot: lead
    way: Stop at the relay mast
    hint: You could hear what is being said about you, and reach the pilot privately.
    title: Other people's calls
    notes: "They overhear Control. A recording is blackmail; warning {contact?} helps at the pickup."
    text:
      case:
        figures: >-
          You clip on to the mast and get a board meeting. Thirteen trials are in, and the Federation will sign on the
          fourteenth. Somebody asks about wastage, and a voice that $tic says that it comes out of another budget.
        diversion: >-
          You clip on to the mast and get the harbour master at $town, begging for three more hours. A voice that $tic
          says that he can have them, if the present arrangement lasts that long. It ought to. It is a good squad.
    clue: [traffic, control]
    options:
      - do: Get a private word to {contact?}
        command: private
        hint: A pilot who knew all this might disobey an order.
        check: {score: follow-me, vs: 10}
        success: {text: '"I did wonder why they paid in advance," says {contact?}. "Shout when you want me. I shall have radio trouble."', set: pilot-told}
        failure: {text: A recorded voice says that this call may be used for training., tick: time}
      - {do: Record the call, command: record, hint: It would hang somebody., text: "You get all of it, including the part about lunch.", set: recording}
    things:
      mast: {words: [relay], text: "There are claw marks up the first twenty feet, and a boot at the top."}
      cable: {words: [line], text: The newest one runs off towards $target.}

  canister:
    slot: middle
    title: Please put that back
    notes: "They find the scent canister, and fight. Kept, it can be turned on $name; dropped, it splits the swarm; carried open, it buys a hearing."
    text:
      case:
        figures: >-
          You tip out the packs behind $cover and find a grey canister sewn into the medical bag, hissing. "Please put
          that back," says a disguised voice, which $tic. "This is Control. You are giving us lovely figures." You
          have stood still for too long, and here is the front of $enemy.
        diversion: >-
          You tip out the packs behind $cover and find a grey canister sewn into the medical bag, hissing. "Please put
          that back," says a disguised voice, which $tic. "This is Control. That is only nineteen boats away, and I
          need sixty." You have stood still for too long, and here is the front of $enemy.
    say: ['"We''re the cheese," says {cynic}. "I always wondered."', '"I''m sure there''s a good reason," says {zealot}, not very loudly.', '"But the letters are real?" asks {clerk?}.']
    clue: [control, admitted]
    fight:
      aim: Beat off the front runners
      bugs: [{spend: light}, {kind: leaper, round: 2, when: not lead-gained}, {kind: warrior, round: 3, when: drenched}]
      room: 1
      ground:
        packs: {name: the scented packs, use: block, do: sling a pack to one side, text: They all go after it like bridesmaids.}
        rock: {name: a flat rock, use: height, do: get up on the rock, text: It has a number painted on it.}
    won:
      text:
        - when: recording
          text: >-
            "Thank you," says Control. "I should like that recording back, too." So it was worth getting: it is
            something to bargain with. The canister is still hissing. By now the smell is in your skin, but this
            is the strong stuff.
        - when: antidote
          text: >-
            "Thank you," says Control. "That antidote was for staff." You went to some trouble for it, and keep
            it for the end. The canister is still hissing. By now the smell is in your skin, but this is the
            strong stuff.
        - when: hide-found
          text: >-
            "Thank you," says Control, who does not know that you stopped to find out about the knoll, and could
            walk to the door. The canister is still hissing. By now the smell is in your skin, but this is the
            strong stuff.
        - when: lead-gained
          text: >-
            "Thank you," says Control. "There would have been more, if you had not held them up back there." The
            canister is still hissing. By now the smell is in your skin, but this is the strong stuff.
        - when: mud
          text: >-
            "Thank you," says Control, and asks what is in your canteens. It is the mud that you went thirsty
            for, and it will hide you for a few minutes when you need it. The canister is still hissing. By now
            the smell is in your skin, but this is the strong stuff.
        - >-
          "Thank you," says Control. The canister is still hissing. By now the smell is in your skin, but this
          is the strong stuff.
      options:
        - {do: Screw it shut and keep it, command: keep, hint: You could give it to somebody. Some will leak., text: It goes in the mailbag., set: canister-kept}
        - {do: Drop it down a hole, command: ditch, hint: "Half the pursuit will follow it, for a while.", text: '"That was eleven thousand credits," says Control.', set: pursuit-split, tick: time -1}
        - {do: "Carry it open, for a price", command: price, hint: Control will send ammunition and owe you a hearing. More will come., text: "A crate comes down on a parachute, marked STATIONERY.", set: [played-along, drenched], effect: {bursts: 25, grenades: 2}}
    fled: {text: '"That is also a result," says Control. You leave the canister where it fell.', tick: time}
    things:
      canister: {words: [can], text: "It says TRIAL 14, and THIS WAY UP."}
      stitches: {words: [bag], text: It was sewn in by somebody who had had practice.}

  sore-arm:
    slot: twist
    when: in-the-blood
    title: A sore arm
    notes: "{clerk?} is the real bait. They can locate the capsule, or swear not to leave anyone."
    text: >-
      {clerk?} drops behind to tie a lace, and the whole horizon swerves. You try it again, to be sure. Your
      inoculations were water. The clerk's was not, and it does not wear off. No boat will be allowed to take that
      aboard. "I could just go and sit somewhere," says {clerk?}. "If somebody would take the bag."
    say: {case: {figures: '"That would round off the figures," says Control. "We sign tonight."', diversion: '"Every hour on the move is six boats," says Control. "After that I am afraid it hardly matters."'}}
    clue: let-slip
    options:
      - do: Have the medic work out what is in that arm
        command: medic
        hint: It might be drawn off, by somebody who understood it.
        check: {score: learned, vs: 13}
        success: {text: "{actor finds} a capsule under the skin, as big as a bean. It could come out, given five quiet minutes.", set: capsule-found}
        failure: {text: It is a perfectly ordinary arm that smells like a sweetshop.}
      - {do: Stop and swear that nobody is being left, command: swear, hint: It takes a while to be believed. The clerk will not give up., text: "You all sign it, and {clerk?} stamps it, and blows {clerk?.their} nose.", set: sworn, tie: clerk trusts you, tick: time}
    things:
      arm: {words: [inoculation], text: There is a sticker on it that says I WAS BRAVE.}
      horizon: {words: [swarm], text: It leans whichever way the clerk does.}

  washing:
    slot: twist
    when: full-house
    title: Washing on the line
    notes: "Sixty refugees are at the route's end. They can be warned, or the swarm led round the hill."
    text: >-
      You get the binoculars on $target at last. It is a concrete shed in the middle of some painted rings, and it is
      meant to be empty. There is washing out. Sixty $locals, burnt out of somewhere else, have found a place with a
      roof. A child is waving at you. You are bringing them every bug in the province.
    say: {case: {figures: '"They are not in the protocol," says Control. "We sign tonight. Kindly ignore them."', diversion: '"Sixty," says Control, after a while. "Every hour you give me is six boats, of fifty each. I have done the sum. Carry on."'}}
    clue: let-slip
    options:
      - do: Flash them a warning
        command: flash
        hint: If anyone there reads code, they will be packed and ready.
        check: {score: uplink, vs: 10}
        success: {text: The washing comes in very fast., set: warned}
        failure: {text: The child gets a mirror and flashes back a picture of nothing.}
      - {do: Lead the bugs once round the hill, command: loop, hint: Slow and exhausting. It will open a gap between you and them., text: You pass your own tracks and the tail of your own pursuit., set: gap-opened, tick: time}
    things:
      washing: {words: [line, child], text: A good deal of it is very small.}
      rings: {words: [shed], text: They are numbered from the middle. The shed is worth fifty.}

  last-mile:
    slot: finale
    title: The last mile
    notes: "There is no boat. Scented clothing makes a decoy for the coming fight."
    goal: Get $enemy off your trail
    text: >-
      There is no boat at $target, and never was going to be. There is a last mile of open ground, with a low hut on
      a knoll to one side of it, and you will not cross it without turning round once. The quick ones are on you.
    also:
      - {when: outrun, text: "Some are here already, and have been waiting."}
      - {when: pursuit-split, text: Half of them are still digging for the canister.}
    options:
      - {do: Hang your scented shirts on the pegs, command: shirts, when: not capes-on, hint: They will go for the laundry first. You will fight with armour on bare skin., text: It is cold and it chafes. Eight shirts are torn to pieces very bravely., edge: 2, effect: {who: everyone, hurt: 1}}
      - {do: Turn your capes inside out and leave them standing, command: capes, when: capes-on, hint: They have been keeping the smell in all day., text: They make a very convincing squad., edge: 2}
      - do: Break open the recovery team's locker
        command: locker
        hint: It is beside the track, with rounds in it. There is barely time.
        check: {score: big-and-dumb, vs: 13}
        success: {text: "There are also eight long bags, with your names on.", effect: {bursts: 20, grenades: 2}}
        failure: {text: You are still kicking it when they arrive., edge: -1}
    to: turn-round
    things:
      hut: {words: [knoll, hide], text: "It has a slit, and a chimney. Somebody is frying something."}
      ground: {words: [mile], text: The $underfoot has been raked.}
  turn-round:
    title: The goat turns round
    notes: "They fight for a head start. Running uses their only second chance."
    text: "{clerk?} sits down on the mailbag, and you make a ring round both."
    fight:
      aim: Win a head start
      bugs:
        - {spend: medium}
        - {kind: warrior, round: 3, when: not pursuit-split}
        - {kind: leaper, round: 3, when: drenched}
        - {kind: warrior, range: near, when: outrun}
      hold: 4
      room: 2
      ground:
        camera: {name: a camera tower, use: height, do: climb the camera tower, text: It has been sited to give an excellent view of your death.}
        drums: {name: drums of solvent, use: blast, do: shoot the solvent drums, text: They were for cleaning up afterwards.}
    fled: {text: You run without the head start., edge: -1, set: slipped}
    to: whither
  whither:
    title: Where to put them
    notes: "The swarm must go somewhere: onto $name's hut, into the quarry, or under guns won by blackmail or a bargain."
    text: >-
      Behind the quick ones comes the rest, from one side of the world to the other. It will go wherever the smell
      does. "Straight on to the middle ring, please," says $name, no longer troubling with the disguise. You have
      about four minutes, and for once it is up to you.
    options:
      - do: Post the canister through the slit of the hut
        command: post
        when: canister-kept
        hint: There must be an off switch. $Name will find it quickly enough.
        also: {when: hide-found, text: You know the blind side of that knoll., edge: 1}
        check: {score: fire-in-the-hole, vs: $fair, dice: -1}
        success: {text: '"Special delivery," says {clerk?}. There is a scream, and every gun that Fleet was saving for you opens up round the knoll.', set: tables-turned, to: remainder}
        failure: {text: It bounces off the shutter and rolls back to your feet., to: cornered}
      - do: Lead them over the rotten edge of the quarry
        command: quarry
        when: quarry-known
        hint: You know where it is undercut. Turn at the last moment.
        also: {when: mud, text: At the turn you empty the canteens of mud over each other., edge: 1}
        check: {score: get-out, vs: $fair}
        success: {text: You go left and they go on. It takes eleven minutes for them all to fall in., set: drowned, to: remainder}
        failure: {text: You turn too soon and they turn with you., to: cornered}
      - do: Tow the scented packs away behind the tricycle
        command: tow
        when: tricycle and in-the-blood
        hint: All together they may outsmell the clerk. The rider must jump in time.
        check: {score: nerves, vs: $fair}
        success: {text: It goes into the middle ring by itself with its bell ringing. Fleet's guns were laid on that ring all along., to: remainder}
        failure: {text: It has never done more than nine miles an hour., to: cornered}
      - do: Tell $name what you have in the mailbag
        command: blackmail
        when: recording or own-record
        hint: Your evidence, addressed to FedNet. Ask for the guns.
        also: {when: recording and own-record, text: You have it on tape and on paper., edge: 1}
        check: {score: good-thing, vs: $fair}
        success: {text: There is a short silence and then a long barrage. It is most accurate., set: blackmailed, to: remainder}
        failure: {text: '"The bag will be eaten too," says $name.', to: cornered}
      - do: {case: {figures: Point out that dead subjects cannot sign the results, diversion: Volunteer for one more lap}}
        command: terms
        when: proved-why and played-along
        hint: You know what Control needs, and you have kept your side so far.
        check: {score: follow-me, vs: $fair, dice: 1}
        success: {text: {case: {figures: You can hear the small print being read. Then the guns begin., diversion: 'You do it with your eyes open. "That is the last boat," says $name, unsteadily, and gives you every gun in the sector.'}}, set: came-to-terms, to: remainder}
        failure: {text: '"It is good of you," says $name, "but the plan is typed."', to: cornered}
      - do: Strip, fire the kit, and run upwind
        command: strip
        hint: The smoke may smell more like you than you do.
        also: {when: mud, text: You plaster yourselves with the mud from the spring., edge: 1}
        check: {score: get-out, vs: $hard}
        success: {text: They pile on to the bonfire until it is a hill. Fleet shells the hill., to: remainder}
        failure: {text: The wind drops., to: cornered}
      - {do: "Scatter, and each look after yourself", command: scatter, hint: Most of the squad will get away. The clerk cannot run., to: scattered}
  cornered:
    first: {when: slipped, to: result}
    to: knoll
  knoll:
    title: Knock knock
    notes: "They can sit on $name's roof until somebody's nerve fails. It uses their second chance."
    set: slipped
    text: There is nowhere left but the knoll. The hut has a steel door, and whoever is inside is keeping very quiet.
    options:
      - do: Sit down on the roof, and wait
        command: roof
        hint: Whatever happens to you will happen to the hut. Somebody's nerve will go.
        check: {score: nerves, vs: $hard}
        success: {text: "They are forty yards off when $name calls for the guns.", set: tables-turned, to: remainder}
        failure: {text: It is yours., to: result}
      - {do: Scatter, command: scatter, hint: Most of the squad will get away., to: scattered}
  remainder:
    to: {case: {in-the-blood: quarantine, full-house: shed}}

  quarantine:
    title: One item undeliverable
    notes: "The boat's engines stop if the scent comes aboard. They must cure or seal {clerk?}, or remove the sniffer."
    goal: Get the clerk aboard
    text: >-
      {contact?} comes down through the smoke at last. The boat has a sniffer wired to its engines, and they will cut
      out if the scent comes aboard. More bugs are already showing on the skyline. {clerk?} puts the mailbag on the
      ramp, squares it up, and steps back.
    also: {when: sworn, text: You hold up the paper that you all signed. The clerk comes forward again., edge: 1}
    options:
      - do: Cut out the capsule
        command: cut
        when: capsule-found
        hint: You know where it is. You have two minutes of the five.
        check: {score: learned, vs: $fair}
        success: {text: "{actor flicks} it a long way off with the point of the knife.", to: delivered}
        failure: {text: It breaks., to: last-post}
      - do: Use the staff antidote
        command: antidote
        when: antidote
        hint: There is enough for one, if you can work out the dose.
        check: {score: learned, vs: $fair}
        success: {text: "{clerk?} turns green, and smells of nothing but clerk.", to: delivered}
        failure: {text: It was meant to be rubbed on., to: last-post}
      - do: Seal the clerk in the rubber suit
        command: suit
        when: rubber-suit
        hint: From the recovery team's crate. It must not leak anywhere.
        check: {score: bug-hole, vs: $fair}
        success: {text: "{actor finds} a pinhole, and {actor:puts} a stamp over it.", to: delivered}
        failure: {text: The engines cough and you drag the clerk off again., to: last-post}
      - do: Get the sniffer out of the boat
        command: sniffer
        hint: It is behind a panel, and meant not to be.
        also: {when: pilot-told, text: "{contact?} has already had the screws out, since your call.", edge: 2}
        check: {score: uplink, vs: $hard, dice: 1}
        success: {text: It goes out of the door with its wires trailing., to: delivered}
        failure: {text: There is a second one behind it., to: last-post}
  last-post:
    title: Last collection
    notes: "If they have not had their second chance, {clerk?} can be held outside the boat."
    text: '"It is quite all right," says {clerk?}. "There is a form for it." The boat has begun to lift.'
    options:
      - do: Hang off the ramp, and hold the clerk outside
        command: dangle
        when: not slipped
        hint: Not aboard, strictly. It is forty miles.
        check: {score: big-and-dumb, vs: $hard}
        success: {text: "{actor's} arms are never quite the same length again.", effect: {who: actor, hurt: 1D}, to: delivered}
        failure: {text: "The clerk sees that you are both going to fall, and undoes the sleeve.", to: undelivered}
      - {do: Take the bag, command: bag, hint: It is what the clerk wants., to: undelivered}

  shed:
    title: The stragglers
    notes: "Stragglers turn on the refugees, who must be hidden, lifted out or decoyed."
    goal: Keep them from the shed
    text: >-
      That accounts for nine in ten. The rest come out of the smoke with the scent lost, and the first thing that
      they see is washing. The people in the shed have one shotgun. You still reek, and you are the only thing on
      $planet that bugs would rather have.
    also: {when: gap-opened, text: Your lap of the hill has left them footsore., edge: 1}
    options:
      - do: Ride through them on the tricycle
        command: ride
        when: tricycle
        hint: With everybody's socks in the basket.
        check: {score: nerves, vs: $fair}
        success: {text: "{actor rings} the bell. They follow it for six miles, and over a cliff after the rider has got off.", to: delivered}
        failure: {text: It has never done more than nine miles an hour., effect: {who: actor, hurt: 3}, to: doorstep}
      - do: Call the boat down for the families
        command: boat
        when: pilot-told or warned
        hint: You gave warning. It might be done in one lift.
        check: {score: do-you-get-me, vs: $fair}
        success: {text: "Sixty people and you, in a boat for twenty. {contact?} takes the roof off the shed going out.", to: delivered}
        failure: {text: Somebody goes back for a cat., to: doorstep}
      - do: Daub the shed with what kills the scent
        command: antidote
        when: antidote or mud
        hint: The mud or the antidote might hide you all. It must be spread thin.
        check: {score: learned, vs: $fair}
        success: {text: You all get inside and hold your breath. They go by on both sides like a stream., to: delivered}
        failure: {text: It runs out halfway along the wall., to: doorstep}
      - do: Fill the rubber suit with your socks, and float it off
        command: suit
        when: rubber-suit
        hint: Blown up with a flare, it would make a ninth trooper, and the best-smelling.
        check: {score: fire-in-the-hole, vs: $fair, dice: -1}
        success: {text: "It bounds away downwind, waving its arms, with every bug in the province in love with it.", to: delivered}
        failure: {text: It lands on the roof of the shed., to: doorstep}
      - do: Run across their front, waving
        command: wave
        hint: Be the goat, on purpose.
        check: {score: get-out, vs: $hard}
        success: {text: "They turn. You keep it up until {contact?} snatches you off a hilltop.", to: delivered}
        failure: {text: Only half of them turn., to: doorstep}
  doorstep:
    title: The door
    notes: "If they have not had their second chance, bayonets can still save the shed."
    text: They are at the shed. Somebody inside has started a hymn, to cover the noise for the children.
    options:
      - do: Go in among them with the bayonet
        command: charge
        when: not slipped
        hint: At that range they cannot ignore the smell.
        check: {score: knock-me-down, vs: $hard}
        success: {text: "They leave the door for {actor}, and the rest of you shoot them in the back.", effect: {who: actor, hurt: 1D}, to: delivered}
        failure: {text: "{actor is} thrown over the roof.", effect: {who: actor, hurt: 1D}, to: back-window}
      - {do: Get who you can out of the back, command: window, hint: It is a small window., to: back-window}

  delivered:
    also:
      - {when: diversion, text: "The last boat left $town twenty minutes ago. Three thousand people will never know what they owe to a smell.", remember: colony-saved}
      - {when: in-the-blood, text: "{clerk?} asks to be put down at the nearest sorting office.", tie: clerk owes you}
      - {when: full-house, text: "{clerk?} finds that nobody at $target is on the envelopes, and gives the children one each."}
    first:
      - {when: tables-turned, to: own-medicine}
      - {when: blackmailed, to: registered}
      - {when: came-to-terms, to: volunteers}
    to: spoiled
  own-medicine:
    title: Trial fifteen
    notes: "$Name gets the swarm, and the trials end."
    ending: success
    text: >-
      $Name is dug out of the hut two days later, unhurt, and smelling so strongly that no ship will offer a berth.
      The report finds the method unsuitable for use near officers. You are sent a questionnaire, and fill it in
      with some care.
    tie: $villain hates you
  registered:
    title: To be called for
    notes: "Blackmail ends the trials."
    ending: success
    text: >-
      The evidence is lodged at a post office, to be sent on if any of you should meet with an accident. There are no
      more trials. Every year on this date $name sends a hamper, and asks anxiously after your health.
    tie: $villain owes you
    remember: contraband
  volunteers:
    title: Informed consent
    notes: "The next squad will be asked first."
    ending: success
    text: >-
      $Name comes down from the hut and stands a little upwind, and says that it ought to have been put to you
      properly. It is nearly an apology. The next squad will be asked. You know what they will say, because they
      will be told that you did.
    tie: $villain trusts you
    remember: fleet-favour
  spoiled:
    title: An outlier
    notes: "They survive, and spoil the results."
    ending: success
    text: >-
      You were supposed to last six hours, and here you still are. It ruins the average. $Name writes to complain.
      You are scrubbed for three days with yard brooms, and for the rest of your life cannot go into a sweetshop
      without checking the exits.
    tie: $villain hates you
  undelivered:
    title: Two hundred and six items
    notes: "{clerk?} stays behind and dies."
    ending: partial
    text: >-
      From the air you can see {clerk?} walking away from the landing ground, briskly, so as to lead them off. You
      open one of the letters afterwards. It is blank. They all are. You deliver them anyway.
    kill: clerk
  back-window:
    title: Not in the protocol
    notes: "Twenty-two of the sixty live."
    ending: partial
    text: >-
      You get twenty-two out, mostly the ones small enough to be passed. The report says that $target was empty,
      and so it is. $Name has the rings repainted.
    tie: $villain hates you
    remember: colony-lost
  scattered:
    title: Dispersal
    notes: "The squad scatters. {clerk?} dies."
    ending: failure
    text: >-
      You come in by ones and twos over the next week. {clerk?} does not. Somebody saw the mailbag hung on a peg,
      out of the wet, with the strap rolled up. $Name notes that subjects tend to separate.
    kill: clerk
  result:
    title: A very good result
    notes: "{clerk?} dies, and the trials go on."
    ending: failure
    text: >-
      {contact?} breaks orders and gets a rope to you, and some of you get to the rope. The clerk would not let go
      of the bag. $Name is promoted, and next month another tired squad is told that it has earned a rest.
    kill: clerk
