# The mortgage has been sold. The borrower may object, in person, by noon, a long way off.
shape: journey
gives: [under-way]

words:
  title: [Under New Management, Cooling-Off Period, Payable at Noon]
  blurb: Somebody has bought your mortgage, and it all falls due at noon.
  briefing: >-
    Carry $prize from $port to $target and object to the sale in person before noon. If you do, the buyer's
    deposit of forty thousand is forfeit to you.
  truth: >-
    The buyer, Friendly Holdings, is $name, $office, who wants the ship $reason, and has hired $enemy to see
    that the crew are late.
  prize: the borrower's copy
  target: [the Registry of Liens, the Office of Deeds]
  clock: Noon

mission:
  cast:
    manager:
      new: official
      since: "{manager?} asked for your account on coming to this branch, and has had a good year."
      tied: hates you
      about: "The crew's bank manager."
      seems: Your bank manager.
      wants: {case: {manager: "The ship, by noon.", else: "To retire quietly."}}
      knows: "Every missed payment."
      voice: "Regretful, formal."
    magnate:
      new: broker
      about: "Owns nine hundred ships."
      seems: The richest person in $system.
      wants: {case: {magnate: "The ship, by noon.", else: "Not to be bothered."}}
      knows: "What everything costs."
      voice: "Dictates."
    server:
      new: officer
      pronoun: she
      about: "A process server."
      seems: The process server who is following you.
      wants: "To serve the notice."
      knows: "How the buyer signs off."
      voice: "Polite, tireless."
    notary:
      new: passenger
      trait: [shopkeeper]
      since: "{notary?} has taken a course by post since you last met, and still has the old till."
      tied: trusts you
      about: "A back-street notary."
      seems: A notary.
      wants: "A fee."
      knows: "The proper form."
      voice: "Relishes long words."
  talk:
    - {who: mate, words: [bank, mortgage, buyer], asked: yes, say: '"I never thought I''d miss the bank," says {mate}. "At least it hated everybody."'}

villains:
  manager:
    words: {office: your own bank manager, sign-off: '"Trusting this finds you solvent"', address: the flat over your own branch}
  magnate:
    words: {office: the richest person in $system, sign-off: '"Dictated but not regretted"', address: the top floor of the tallest thing in $system}

motives:
  old-right:
    words: {reason: "for a clause in her first registration, which frees her owner's whole fleet from tolls for ever"}
  born-aboard:
    words: {reason: "having been born aboard her, and put off her by bailiffs at the age of nine"}

twists:
  local-noon:
    words: {secret: "The office is on a small, fast moon and keeps local time. Noon there has come early, but it can be overtaken."}
  bundled:
    words: {secret: "The mortgage was sold in a bundle with two hundred others. An objection can save one ship easily, or all of them with difficulty."}

truths:
  who:
    clues:
      letterhead: The buyer ends letters with $sign-off.
      brass-plate: The buyer's post goes on to $address.
      deposit: The deposit was sent from $address.
      warrant: The server's orders end with $sign-off.
    proved: >-
      Friendly Holdings is one person. It is $name, $office, who has gone to a great deal of trouble not to
      be seen wanting your ship.
    unproved: >-
      The name is on the list at the gate, for anyone to read. Friendly Holdings is $name, $office.
  why:
    clues:
      old-log: {case: {old-right: Your ship once carried a queen and was rewarded., born-aboard: A child was born aboard and put off by bailiffs.}}
      instructions: {case: {old-right: The buyer needs only her registration kept alive., born-aboard: The buyer wants the small cabin left untouched.}}
      behind-panel: {case: {old-right: Her owner's ships are free of tolls for ever., born-aboard: A child hid a promise to come back for her.}}
      schedule: {case: {old-right: The buyer means to register a whole fleet under her., born-aboard: The buyer's place of birth is your ship.}}
    proved:
      case:
        old-right: >-
          So it is not the ship. It is one line in her first registration, which frees whoever owns her from
          every toll in $system, for every vessel they have. To you it would be worth a few thousand. To
          somebody with a fleet in mind it is worth a moon.
        born-aboard: >-
          So it is not business. The buyer was born in your small cabin, was carried off the ship by
          bailiffs at nine years old, and has spent a lifetime getting into a position to do the same to
          you.
    unproved:
      case:
        old-right: A clerk lets slip what it is for. An old clause frees her owner from every toll in $system, for any number of ships.
        born-aboard: A clerk lets slip what it is for. The buyer was born aboard her, and wants to go home.

plan:
  - notes: "{server?} reads a demand, adding debt if it is heard."
    first:
      - when: radio-off
        text: A speck appears astern. It is {server?}, the process server, reading out a demand. With the fuse pulled you cannot hear it, so it does not count. When she has gone hoarse you put the fuse back.
      - text: A speck appears astern. It is {server?}, the process server, and she reads you a demand over the radio. From now on you are paying her mileage.
        effect: {debt: 5}
        set: demand-heard
  - notes: "She has the road closed, unless misled."
    first:
      - when: false-trail
        text: The server calls out $enemy to close the road ahead. They close the one that you told everybody you were taking.
      - text: The server is gaining. She calls out $enemy to close the road ahead, and you hear them answer.
        set: road-closed
  - notes: "She serves the crew, who must now object as defaulters."
    text: The server's scooter draws level, and she slaps a notice on your hull. You are served. You may still object, but now you do it as a defaulter.

scenes:
  notice:
    slot: opening
    title: Under new management
    notes: "The loan falls due at noon. Old letters from {manager?} and {magnate?} show how each signs off. Silence the radio, lay a false trail or hurry."
    goal: Object at $target by noon
    text: >-
      The bank's daily threat has not come. You check the aerial. Then somebody rings and reads out your
      account number: your mortgage has been sold, to a firm called Friendly Holdings, and the whole loan
      falls due at noon tomorrow. They are reasonable people. Hand her over quietly, and they will let you
      keep the mugs.
    also:
      - text: >-
          "You can object," says {broker?.full}, eating. "In person, at $target, with $prize. Then the
          sale's void and you get their deposit, forty thousand. Nobody ever makes it." The copy is under
          the short leg of the table. With it are a note from {manager?}, your bank manager,
          trusting this finds you solvent, and an old offer for the ship from {magnate?}, who owns everything
          else, dictated but not regretted.
      - {when: known manager, text: "{manager?} has wanted to be rid of you for some time."}
      - {when: again, text: "It is the second time. You had no idea that you were so collectable."}
    options:
      - do: Pull the fuse on the radio
        command: fuse
        hint: A demand must be heard to count. You will miss the traffic news.
        text: It is wonderfully peaceful. You go straight into the roadworks.
        set: radio-off
        tick: time
      - do: Tell the whole dock that you are going the other way
        command: mislead
        hint: In confidence, over drinks. Three thousand.
        text: You swear each of them to secrecy. It reaches the far end of $port before you do.
        effect: {credits: -3}
        set: false-trail
      - do: Cast off this minute
        command: go
        hint: No time lost, and she will feel young again.
        text: You go without undoing the fuel line.
        effect: {classic: 1, damage: 2}
    things:
      copy: {words: [mortgage, contract, table], text: "Ninety pages, with a dent in the middle. There is a picture of them doing this."}
      note: {words: [manager], text: 'It ends, as they all do, "Trusting this finds you solvent".'}
      offer: {words: [magnate], text: 'You had taken it for a joke. It ends, "Dictated but not regretted".'}

  road:
    slot: hub
    title: The road to $target
    visits:
      - The plotting table is in pawn, so you lay out $system in the galley. The teapot is $landmark, and there are two ways round it.
      - The navigation computer has found a perfect course, and will show you when you upgrade to Gold. Meanwhile it offers these.
      - Somebody has written the hours to noon on the window, and keeps rubbing one out. The lane divides.

  nameplate:
    slot: lead
    way: Call at the buyer's registered office
    hint: It is on your way, and is a buoy.
    title: Friendly Holdings
    notes: "A figurehead director forwards the buyer's post. Get the server's expenses stopped, or buy proof of ownership."
    text: >-
      The head office of Friendly Holdings is one of four thousand brass plates on a buoy. An old man lives
      inside and is the director of all of them. He does not know what any of them do. He only sends on the
      post, and this one's goes to $address.
    clue: brass-plate
    options:
      - do: Get him to sign something, as director
        command: sign
        hint: He signs all day. A letter stopping their process server's expenses would slow the pursuit.
        check: {skill: deception, vs: 10}
        success: {text: He signs it between a merger and a birthday card. Far astern somebody has to stop and buy her own fuel., tick: time -1, set: server-stiffed}
        failure: {text: It is the first one that he has read in years. He is so interested that he keeps you an hour., tick: time}
      - do: Ask to see the company's books
        command: books
        hint: Two thousand. Any member of the public may, and it would prove who owns it.
        text: It has one share, and has never done anything but this. He lets you take a rubbing.
        effect: {credits: -2}
        set: share-proof
        gain: a rubbing of the only share
    things:
      plates: {words: [plate, buoy], text: "Friendly Holdings is between Frank Dealing and Fully Insured."}
      director: {words: [man], text: "On paper he is worth more than the sun. He is having a sardine."}

  hitcher:
    slot: lead
    way: Pick up the hitch-hiker
    hint: Somebody in a bank tie is thumbing a lift.
    title: Let go
    notes: "A sacked clerk traced the deposit. He can be a witness, or give them the bank's stamp."
    text: >-
      A man is sitting on a marker buoy with a pot plant and an hour of air. Until this morning he worked in
      Arrears, at your bank. He recognises the ship and apologises for the letters. He was sacked for asking
      why the deposit on your loan had come from $address. He has come away with the office stamp.
    clue: deposit
    options:
      - do: Take him to his sister's
        command: lift
        hint: Out of your way. The stamp says APPROVED.
        text: He leaves it on his bunk, with the ink pad, and a note on how to do the signature.
        tick: time
        set: bank-stamp
        gain: a stamp that says APPROVED
      - do: Bring him along, as a witness
        command: bring
        hint: He would have to face them. He is not a brave man.
        check: {skill: command, vs: 12}
        success: {text: He asks if the plant can come., set: share-proof}
        failure: {text: "He would rather wait for the bus. You leave him some air, and he tells you which fee is made up.", effect: {debt: -3}}
    things:
      plant: "It has been on the same desk for nineteen years, and has never seen a star."
      stamp: "Hardly used."

  pensioner:
    slot: lead
    way: Go round by the old spacers' home
    hint: Her first engineer is there, and knows what she can really do.
    title: Her first engineer
    notes: "He remembers why the ship matters. Take his story for the buyer, or his secret gear for towing."
    text:
      case:
        old-right: >-
          He is ninety-six, and knows her by the sound before they have wheeled him to the window. He was
          aboard when she took a queen off a burning yacht. There was no money in it, he says, only some bit
          of paper, and the skipper stuck it behind a panel. Somebody else was asking him about that, last
          month.
        born-aboard: >-
          He is ninety-six, and knows her by the sound before they have wheeled him to the window. He
          delivered the skipper's baby in the small cabin, with the manual open. Nine years later he watched
          the bailiffs unpick that child's fingers from the airlock. Somebody sends him a hamper every year,
          with no name.
    clue: old-log
    options:
      - do: Let him have an hour in the engine room
        command: engine
        hint: It costs the hour. There is a gear that you have never found.
        text: He reaches behind the boiler, without looking, and something goes clunk. "Who's had her in second?" he says.
        set: top-gear
        tick: time
      - do: Have him write down what he remembers
        command: memoir
        hint: Quick. It would mean something to the buyer, and to a registrar.
        text: It takes one side of a menu. He draws the ship at the bottom, with no dent.
        set: old-story
    things:
      window: "All the chairs face it. They know every ship in the lane, and disapprove of most."
      engineer: {words: [hands], text: "He has the same burn on his wrist as your own engineer, from the same pipe."}

  narrows:
    slot: lead
    way: Cut through $hazard
    hint: Short and rough. Things will shake loose.
    title: Behind the panel
    notes: "Rough going uncovers what the buyer cares about. Race on, or stir up trouble for pursuers."
    text:
      case:
        old-right: >-
          Halfway through $hazard something hits you like a door, and a panel falls off in the small cabin.
          Behind it is a sheet of real parchment, with a crown on it. It says that the owner of this vessel,
          and all that owner's ships, shall pass free of toll for ever. The worst stretch is still ahead.
        born-aboard: >-
          Halfway through $hazard something hits you like a door, and a panel falls off in the small cabin.
          Behind it is a toy rabbit, grey with age, and a note in crayon. It says MIND THE SHIP I WILL COME
          BACK FOR YOU BOTH. The worst stretch is still ahead.
    clue: behind-panel
    set: keepsake
    options:
      - do: Take it flat out
        command: flat
        hint: You gain on the server, or leave some of the ship here.
        check: {skill: piloting, vs: 13, ship: yes}
        success: {text: "{actor comes} out of the far side and {actor:has} to be unpicked from the stick.", tick: time -1}
        failure: {text: Several more panels come off. There is nothing behind those but space., effect: {damage: 5}}
      - do: Go gently, and stir it up behind you
        command: stir
        hint: Slow. Anything large that follows will regret it.
        text: You waggle your exhaust like a cow's tail. It will not settle for a week.
        set: wake-stirred
        tick: time
    things:
      panel: {words: [cabin], text: "You have slept with your head against it for four years."}
      dust: "There is a small handprint in it."

  chambers:
    slot: lead
    way: Stop at the all-night notary
    hint: An objection has to be in the proper form, and yours is on a napkin.
    title: While you wait
    notes: "{notary?} can draw up an objection that will stand at the counter. Doing it themselves risks time."
    text: >-
      {notary?} works from a hatch, between a tyre shop and a chapel, and reads the demand with professional
      pleasure. It has been drafted by somebody who knows ships, hurried, and did not take advice. They have
      even left on their usual closing, which is $sign-off.
    clue: letterhead
    also: {when: known notary, text: '"For you I shall use the good ribbon," says {notary?}.', edge: 1}
    options:
      - do: Have the objection drawn up properly
        command: draw
        hint: Five thousand. No clerk could find fault with it.
        text: It has a seal like a jam tart.
        effect: {credits: -5}
        set: sealed-form
      - do: Borrow the book, and do it yourselves
        command: copy
        hint: Free, if you can follow it. Otherwise it takes all night.
        set: sealed-form
        check: {skill: trader, vs: 12}
        success: {text: "{notary?} reads it, changes one heretofore, and seals it for nothing.", tie: notary trusts you}
        failure: {text: The first four drafts turn out to be wills., tick: time 2}
    things:
      seal: {words: [elastic], text: "It has been taken away six times, and always comes back."}
      hatch: "Oaths, Deeds, Keys Cut."

  valuer:
    slot: lead
    way: Keep to the public lane, and find that noise
    hint: Yellow stickers have been appearing. The one on the kettle says LOT 31.
    title: Clause nineteen
    notes: "The buyer's valuer has stowed away. Befriend him for his pass, or have him cut the debt."
    text:
      case:
        old-right: >-
          There is a man in the linen cupboard, counting. He has been aboard since $port, valuing her for
          the buyer, and has a key round his neck that turns off the engines. It is an odd job, he says. She
          may be crushed to a cube for all they care, so long as the cube stays on the register.
        born-aboard: >-
          There is a man in the linen cupboard, counting. He has been aboard since $port, valuing her for
          the buyer, and has a key round his neck that turns off the engines. It is an odd job, he says.
          Everything may be sold, except that nobody is to touch the small cabin, or mend the light that
          flickers.
    clue: instructions
    options:
      - do: Let him steer for a bit
        command: steer
        hint: He has never been in a ship that was moving. He will hit something, and be yours for life.
        text: He hits the only rock for a thousand miles. Shining with joy, he gives you the key, and his pass for the staff door at $target.
        effect: {damage: 3}
        set: staff-pass
      - do: Have him go through your mortgage
        command: mortgage
        hint: It takes all night. There are always mistakes.
        text: You have been paying since the start for a second, imaginary ship's piano. He strikes it out, and peels the sticker off the kettle.
        effect: {debt: -12}
        tick: time
    things:
      stickers: {words: [sticker, kettle], text: "There is one on your back. You are LOT 1, with faults."}
      key: "He has never dared to find out whether it works."

  mailboat:
    slot: lead
    way: Overtake the mail drone
    hint: The buyer's half of the paperwork is on it.
    title: In the post
    notes: "The buyer's deed is on this drone. Misdirect it, or follow under its flag."
    text: >-
      It is plodding past $landmark with its little flag up. You match speeds and read the top envelope
      through the window. It is from Friendly Holdings to $target, marked Urgent, and if undelivered it is
      to be returned to $address.
    clue: brass-plate
    options:
      - do: Readdress it from here
        command: readdress
        hint: The buyer would have to turn up without papers. Slow, if it goes wrong.
        set: deed-astray
        check: {skill: science, vs: 13}
        success: {text: "{actor changes} one digit. The deed of sale is on its way to a monastery."}
        failure: {text: It works at the ninth try., tick: time}
      - do: Fly in its wake
        command: wake
        hint: Nobody fires near the post. You will pass the last roadblock under its flag.
        text: You put on a cap, and try to look like a parcel.
        set: postal-cover
    things:
      drone: {words: [flag, mail], text: "It has been bitten, at some time, by something very large."}
      envelope: "Second class. They are rich, and that is how."

  served:
    slot: middle
    title: The process server
    notes: "{server?} blocks the lane with hired ships. Rescuing her afterwards may open a door at noon."
    text: >-
      {server?} has taken a short cut, and is waiting in the lane on a one-seat scooter with $enemy drawn up
      behind her. She has nothing against you. She holds her orders up to the glass so that you can see they
      are in order: you are to be delayed until noon, by any means that leave the hull. They end with
      $sign-off.
    say:
      - {when: radio-off, text: "She has written her demand on a card as well. You pulled the fuse on her once, and she has had to come all this way round to be seen."}
      - {when: false-trail, text: "She is short of breath. Thanks to what you told the dock, she has already been to the other end of $system and back."}
      - {when: not radio-off and not false-trail, text: "You cast off in such a hurry that you left a plain trail, and she has had only to follow the bits."}
    clue: warrant
    also: {when: server-stiffed, text: "Since her expenses were stopped she has had to send some of them home."}
    fight:
      aim: Get by without stopping
      ships: [{spend: light, aim: catch, when: not server-stiffed}, {spend: token, aim: catch, when: server-stiffed}]
      hold: 2
      fates: [escape]
      ground:
        cones: {name: a mile of cones, use: hazard, do: go through the roadworks, text: "Nobody is working on them, but the hole is real."}
        coach: {name: a coach party, use: cover, do: pull in behind the coach, text: Fifty pensioners wave at the people aiming at you.}
    won:
      text: You are through. In the mirror the scooter has been clipped by one of her own side, and is going end over end with its light out.
      options:
        - do: Go back for her
          command: rescue
          hint: It costs time, and she will still be after you.
          text: '"This makes no difference," she says, in your airlock, shaking. You straighten her handlebars, and she gives you a ten-minute start.'
          set: server-spared
          tie: server owes you
          tick: time
        - do: Leave her to her friends
          command: leave
          hint: They will get round to it.
          text: Her friends fish her out. Within the hour the speck is back, with a wobble in it.
    lost: {text: "They hold you until they get bored, and take a part of the engine as a deposit. You go on, crippled.", set: [crippled, limping], tick: time}
    things:
      scooter: {words: [server], text: "It has a basket, full of other people's bad news, and a flask."}
      orders: "She is on no fee unless you miss noon."

  almanac:
    slot: twist
    when: local-noon
    title: Local time
    notes: "Noon has come early, but the office is on rails. Prepare to tow it back into morning."
    text:
      case:
        old-right: >-
          You ring ahead, and get the porter. He has the buyer's forms all ready, for a whole fleet to be
          registered under your ship's name. And which noon were you thinking of? The office is on a very
          small moon, and goes by its own sun. You will miss it by twenty minutes. But the office is on
          rails, and the law says noon wherever the counter is.
        born-aboard: >-
          You ring ahead, and get the porter. He has the buyer's form all ready, and funnily enough it gives
          your ship as place of birth. And which noon were you thinking of? The office is on a very small
          moon, and goes by its own sun. You will miss it by twenty minutes. But the office is on rails, and
          the law says noon wherever the counter is.
    also: {text: "If somebody were to tow it westward fast enough, it would be morning again."}
    clue: schedule
    options:
      - do: Work out exactly how far and how fast
        command: sums
        hint: It is spherical trigonometry, with a building.
        check: {skill: science, vs: 13}
        success: {text: "{actor does} it on an orange. Forty miles, and you get six minutes of morning.", set: sums-done}
        failure: {text: It comes out as last Wednesday.}
      - do: Keep the porter talking, until he will take the brake off
        command: porter
        hint: Slow and sure. He has a lot to say about his knees.
        text: He has always wanted to see the other side of the moon.
        set: brake-off
        tick: time
    things:
      almanac: {words: [moon, noon], text: "It has nine noons a day. They use the one that suits."}
      rails: "They were put in so that it could follow the shade. It has not moved since the last registrar."

  bundle:
    slot: twist
    when: bundled
    title: And two hundred others
    notes: "Two hundred other ships were sold too. The crew must gather half of them, or their proxies."
    text:
      case:
        old-right: >-
          The schedule to the sale comes through, and goes on coming. To hide which ship was wanted, the
          buyer bought two hundred and one. Yours has a note beside it: fleet to be registered under this.
          The rest are marked Scrap. You know half the names. They all fall due at noon, and none of them
          has been told.
        born-aboard: >-
          The schedule to the sale comes through, and goes on coming. To hide which ship was wanted, the
          buyer bought two hundred and one. Yours has a note beside it: my place of birth. The rest are
          marked Scrap. You know half the names. They all fall due at noon, and none of them has been told.
    also: {text: "It is one sale, so you cannot object to your part alone. You need to speak for half of them."}
    clue: schedule
    options:
      - do: Put out a call to every ship on the list
        command: call
        hint: They might come themselves. They have all heard hard-luck stories.
        check: {skill: command, vs: 12}
        success: {text: "Nobody answers. Then, all over $system, you hear engines failing to start.", set: fleet-coming}
        failure: {text: "They take you for the bank, and it is an hour before you give up.", tick: time}
      - do: Ring them one at a time, for their proxies
        command: proxies
        hint: Slow and sure.
        text: You get a hundred and four. Most of them ask who else knows, and then cry, and then spell their names.
        set: proxies
        tick: time
    things:
      schedule: {words: [list, names], text: "The Fresh Start, the Rainy Day, the Last Resort, the Dad's Idea."}
      printer: "It has started on the kitchen roll."

  forecourt:
    slot: finale
    title: Ten to twelve
    notes: "$Name offers half the deposit to turn round. Accepting ends the story."
    goal: Reach the counter
    text: >-
      There is $target, with a clock on it. Between you and the door are $sign and everything that $name
      could hire at short notice. On the radio, very politely, you are offered half the deposit to turn
      round.
    also:
      - {when: wake-stirred, text: "Those who followed you through $hazard are still in it."}
      - {when: postal-cover, text: "You come in under the mail drone's flag, and they have to wait for it to pass.", edge: 1}
    options:
      - do: Go through them
        command: through
        hint: The whole deposit, and your own bank back.
        to: roadblock
      - do: Take their money and turn round
        command: turn
        hint: Half, for certain. You keep flying her, as a tenant.
        to: tenant
    things:
      clock: "It is the only thing in $system that has never been slow."
      door: {words: [office], text: "It says PULL, and has been seen to need pushing."}
  roadblock:
    title: No waiting
    notes: "Hired ships grapple for the crew. Losing cripples the ship, but she still arrives."
    text: You say what they can do with half. They close up, and put out their grapples.
    fight:
      aim: Reach the door
      ships: [{spend: light, aim: catch}, {spend: token, aim: catch, round: 2, when: road-closed and not wake-stirred}]
      hold: 2
      fates: [escape]
      ground:
        queue: {name: the queue for Enquiries, use: cover, do: push into the queue, text: Some of these ships have been here since they were new.}
        barrier: {name: the car park barrier, use: hazard, do: follow somebody under the barrier, text: It lets one through at a time.}
    won: {text: You are past them.}
    lost: {text: "They get a grapple in your drive, and you leave it with them. You arrive crippled, but you arrive.", set: [crippled, limping]}
    to: {case: {local-noon: towing, bundled: quorum}}

  towing:
    title: Twenty past
    notes: "Tow the office west until it is morning. Failure leaves the window shut."
    text: >-
      It is twenty past twelve on the steps of $target, and the shutter is down. Forty miles to the west you
      can see the morning, going away over the craters. There is a ring bolt on the front of the building.
      You have a rope.
    options:
      - do: Tow it by the figures on the orange
        command: figures
        when: sums-done
        hint: Not a yard further than you need.
        check: {skill: science, vs: $fair, ship: yes}
        success: {text: "The shadows shorten, stand still, and start to lean the other way. The shutter goes up.", to: counter}
        failure: {text: Somebody has eaten part of the calculation., to: shut-out}
      - do: Wave to the porter, and pull
        command: porter
        when: brake-off
        hint: With the brake off she should roll.
        check: {skill: piloting, vs: $fair, ship: yes}
        success: {text: "It comes along behind you like a pram, with the porter on the roof. The clock, which is honest, goes backwards.", to: counter}
        failure: {text: You take a bend too fast for the east wing., to: shut-out}
      - do: Use the gear that the old man found
        command: gear
        when: top-gear and not limping
        hint: Brake or no brake.
        check: {skill: repair, vs: $fair, ship: yes}
        success: {text: "She digs in, and sixty years fall off her. You overtake noon with sparks coming from the basement.", to: counter}
        failure: {text: It jumps out of gear., to: shut-out}
      - do: Just pull
        command: pull
        hint: It is a large building.
        effect: {damage: 3}
        check: {skill: piloting, vs: $hard, ship: yes}
        success: {text: "Something gives, and it is not you. At two minutes to twelve the shutter goes up.", to: counter}
        failure: {text: You have the ring bolt., to: shut-out}

  quorum:
    title: Take a number
    notes: "The usher demands a hundred and one borrowers. Failure leaves the window shut."
    text: >-
      It is four minutes to twelve. The usher at $target has the schedule, and a clicker. He says that you
      appear to be one borrower, and that for a sale of this size he cannot open the window to fewer than a
      hundred and one.
    options:
      - do: Put the proxies on his desk
        command: proxies
        when: proxies
        hint: A hundred and four. He will try to spoil four.
        check: {skill: trader, vs: $fair, bonus: 2}
        success: {text: He gets three. He looks at the last for a long time., to: counter}
        failure: {text: Five of them have signed with the ship's name., to: shut-out}
      - do: Talk the others in through the roadblock
        command: fleet
        when: fleet-coming
        hint: They are just behind you, and none of them has brakes.
        check: {skill: piloting, vs: $fair}
        success: {text: It goes dark outside. The clicker gets too hot to hold., to: counter}
        failure: {text: They are all still looking for somewhere free to park., to: shut-out}
      - do: Stamp the schedule APPROVED
        command: stamp
        when: bank-stamp
        hint: With the signature that the hitch-hiker taught you.
        check: {skill: intrusion, vs: $fair, bonus: 2}
        success: {text: He has never seen one come back before. He stands up., to: counter}
        failure: {text: It is upside down., to: shut-out}
      - do: Go round through the revolving door a hundred times
        command: revolve
        hint: There are five of you, and some hats.
        check: {skill: deception, vs: $hard, bonus: 2}
        success: {text: He remarks that there is a strong family likeness in the trade., to: counter}
        failure: {text: At sixty somebody is sick., to: shut-out}

  shut-out:
    title: Position closed
    notes: "{server?} guards the other door. This uses their only second chance; half is still on offer."
    set: last-gasp
    text: >-
      The window stays shut. Behind it you can hear the registrar uncapping a pen. The sale is not made
      until the ink is dry, and {server?} has come up and is standing in front of the only other door.
    options:
      - do: Look at her, and wait
        command: wait
        when: server-spared
        hint: You went back for her. She said that it made no difference.
        check: {skill: command, vs: $fair, bonus: 2}
        success: {text: She finds that her bootlace is undone. It costs her the fee., to: counter}
        failure: {text: She did say., to: foreclosed}
      - do: Show the valuer's pass
        command: pass
        when: staff-pass
        hint: You look nothing like him. Nobody does, in those pictures.
        check: {skill: streetwise, vs: $fair, bonus: 3}
        success: {text: A pass is a pass. She holds the door., to: counter}
        failure: {text: She was at school with him., to: foreclosed}
      - do: Go in by the chute for Deeds
        command: chute
        hint: It is meant for parcels.
        check: {skill: intrusion, vs: $hard, bonus: 2}
        success: {text: "{actor arrives} in the in tray, and {actor:unbolts} the window.", to: counter}
        failure: {text: You are filed., to: foreclosed}
      - do: Ask if the offer of half still stands
        command: half
        hint: It does. They would rather not have a scene.
        to: tenant

  counter:
    title: Any objections
    notes: "$Name is at the next window. Win on paperwork, expose the buyer, or offer what is really wanted."
    text: >-
      The registrar takes $prize, and looks at the mark of the table leg. At the next window, with a pen
      already out, stands $name, who does not look at you at all, but out through the door at the ship. The
      registrar asks on what grounds you object.
    also:
      - {when: late, text: "She notes that you have been served, and are a defaulter.", edge: -1}
      - {when: demand-heard and not late and not deed-astray, text: "It is on record that you heard the demand and kept going."}
      - {when: deed-astray, text: "The other side's deed has not come. There is a card from some monks.", edge: 1}
    options:
      - do: Hand in the sealed objection
        command: form
        when: sealed-form
        hint: It need only be defended line by line.
        check: {skill: trader, vs: $fair, bonus: 2}
        success: {to: void}
        failure: {text: The form was changed on Monday., to: overruled}
      - do: Show that Friendly Holdings is only $name
        command: unmask
        when: share-proof and proved-who
        hint: A buyer must give a true name, and you can prove that this one did not.
        check: {skill: intimidation, vs: $fair, bonus: 2}
        success: {to: void}
        failure: {text: The registrar has lunched with $name for years., to: overruled}
      - do: {case: {old-right: Offer $name the toll charter without the ship, born-aboard: Ask $name to come aboard and see the small cabin}}
        command: offer
        when: [proved-why, keepsake or old-story]
        hint: You know what is really wanted, and have something to show for it.
        check: {skill: command, vs: $fair, bonus: 2}
        success: {to: understanding}
        failure: {text: "$Name has not come this far to be given things.", to: overruled}
      - do: Say that she is your home
        command: home
        hint: It is not a ground in law.
        check: {skill: command, vs: $hard, bonus: 2}
        success: {text: "The registrar looks for a long while, and finds that it is, under Nesting.", to: void}
        failure: {text: She says that they all are., to: overruled}
  overruled:
    first: {when: last-gasp, to: foreclosed}
    to: surety
  surety:
    title: Going once
    notes: "Overruled. {rival?} might stand surety, at a price. Otherwise settle for half."
    text: >-
      Overruled. But a borrower may still match the price, the registrar says, if anybody will stand surety
      before she has blotted this. You know one person with money who would enjoy having you in their power.
      {rival?} answers at the first ring.
    options:
      - do: Call in what you are owed
        command: favour
        when: remembered rival-debt
        hint: This would settle it.
        forget: rival-debt
        check: {skill: command, vs: $fair, bonus: 2}
        success: {text: '"And that is us quits," says {rival?}, and signs.', to: void}
        failure: {text: "{rival?} is still finding a pen when the blotter comes down.", to: foreclosed}
      - do: Say please
        command: please
        hint: There will be a fee, and a recording.
        effect: {credits: -5}
        check: {skill: trader, vs: $hard, bonus: 2}
        success: {text: "{rival?} has you say it again, with feeling, and signs.", tie: you owes rival, to: void}
        failure: {text: "{rival?} is enjoying it so much that the blotter comes down.", to: foreclosed}
      - do: Settle with $name while you can
        command: settle
        hint: Half the deposit, and a new landlord.
        to: tenant

  void:
    title: As you were
    notes: "The sale is void. The deposit is theirs."
    ending: success
    tie: $villain hates you
    text: >-
      The stamp comes down. The sale is void, the deposit is yours, and $name puts the cap back on the pen
      very slowly. Next morning the bank's threat arrives at the usual time. You read it aloud at breakfast,
      and somebody says that it is good to have things back to normal.
    also: &others {when: bundled, text: "Two hundred other ships get theirs too, and most will never know why you are bought so many drinks.", remember: good-name}
  understanding:
    title: An understanding
    notes: "$Name withdraws as a friend. Full deposit."
    ending: success
    remember: good-name
    tie: $villain trusts you
    text:
      case:
        old-right: >-
          It takes the registrar ten minutes to find that the charter can be leased without the ship. $Name
          withdraws, forfeits the deposit like somebody leaving a tip, and goes off to be free of tolls. You
          have kept back one thing. The {you.ship} herself will never pay to use a lavatory in $system
          again.
        born-aboard: >-
          $Name stands in the small cabin for a quarter of an hour, under the light that flickers, and comes
          out and says that it used to be bigger. The sale is withdrawn and the deposit is yours. Twice a
          year now you carry a passenger who brings a packed lunch, goes nowhere in particular, and sleeps
          like a child.
    also: *others
  tenant:
    title: A valued customer
    notes: "Half the money. $Name has the ship a month."
    ending: partial
    forget: good-name
    text: >-
      The money comes at once. $Name has the ship for a month, gets whatever it was out of her, and sells
      you back to the bank at a profit. {broker?} says that anybody would have done the same. Somebody has
      been sitting in your chair, and it never quite goes back.
    also: {when: bundled, text: "The other two hundred are not sold back. You take a different route, so as not to pass the breaker's."}
  foreclosed:
    title: Due in full
    notes: "Six weeks ashore, and more debt."
    ending: failure
    tie: $villain hates you
    effect: {debt: 10}
    text: >-
      The ink dries. You spend six weeks in a hostel with the mugs, until $name has finished with her and
      the bank buys her back. It charges you for being bought. When you go aboard, the panels of the small
      cabin have all been off, and have been put back more neatly than you ever managed.
