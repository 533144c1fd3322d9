# A robbery in reverse: get an overdue book back onto its shelf unseen, and get out past the librarian.
shape: raid
gives: [staffed, in-public]

words:
  title: [Overdue, Quiet Please, On the Shelf All Along, Final Reminder $reference]
  blurb: The secret plans of $place are nineteen years overdue at the library.
  briefing: >-
    Smuggle $prize into $target, put it back on its shelf, and tell the librarian that it was there
    all along. It shows every weakness of $place, and must on no account fall into the hands of $enemy.
  truth: >-
    $Name, $office, has intercepted every reminder for nineteen years, $reason. $Name means to put up the
    squad's picture, move the shelves and have the library closed early.
  prize: the overdue book
  target: [the garrison lending library, the Imperial Reading Room, the Library of Permitted Knowledge]
  clock: Closing time

mission:
  cast:
    porter:
      new: clerk
      about: "The under-librarian. Pushes a trolley with a squeak."
      seems: The under-librarian.
      wants: {case: {porter: "The book never returned.", else: "Everything shelved."}}
      knows: "How the stacks move."
      voice: "A dusty whisper."
    scholar:
      new: scientist
      tied: hates you
      about: "A reader, who has had the same seat for twenty years. Peels oranges under the desk."
      seems: The library's oldest reader.
      wants: {case: {scholar: "The book never returned.", else: "The usual seat."}}
      knows: "Twenty years of library gossip."
      voice: "Mutters through orange."
    librarian:
      new: clerk
      pronoun: she
      about: A small grey woman who once shushed the Emperor.
      seems: The librarian.
      wants: "Silence, and the fine."
      knows: "Every page of every book."
      voice: "Barely audible; terrifying."
    binder:
      new: robot
      tied: trusts you
      about: "The bindery droid. Mends things, and is never visited."
      seems: The droid in the bindery.
      wants: "A visitor."
      knows: "What the wastepaper says."
      voice: "Flustered and hospitable."
  things:
    book:
      when: not seen the-gap
      words: [plans, overdue-book]
      text: Nine hundred pages, with the print of a desk leg in the cover. The date label has one stamp on it, and a small skull.
  talk:
    - {who: mate, words: [fine, money], asked: yes, say: '"Eleven billion," whispers {mate}. "That''s nearly three billion each."'}

villains:
  porter:
    words: {office: the under-librarian, trace: the track of a trolley, noise: a wheel squeaking, perch: the under-librarian's cubbyhole, initials: Under-Librarian}
  scholar:
    words: {office: the oldest reader, trace: a curl of orange peel, noise: an orange being peeled, perch: the oldest reader's desk, initials: Seat One}

motives:
  love-letter:
    words: {reason: "having left in it, as a bookmark, a love letter to the librarian", slip: "a letter to the librarian drops out, unsent, with a pressed flower. You pick it up", plea: "Don't let her read it. I was young. I rhymed librarian with agrarian."}
  only-asset:
    words: {reason: "because the fine is the library's only asset, and without it the place will be closed", slip: "you see a bank's seal inside the cover, claiming the fine as security for the building", plea: "Take it away again. If that fine stops, they close us by Monday."}

twists:
  reserved:
    words: {secret: "The next reservation on the book is held by $enemy, perfectly properly."}
  page-gone:
    words: {secret: "The fold-out map has come out somewhere on the way in, and the librarian will look for it."}

truths:
  who:
    clues:
      spoor: Your follower leaves $trace.
      next-aisle: Wherever your follower goes, you hear $noise.
      pigeonhole: The book's reminders were all diverted to $perch.
      dummy: The gap was filled by someone who signs as $initials.
    proved: >-
      You know who is on the other side of the shelves. It is $name, $office, who was by the door when
      you came in, and who has spent nineteen years making sure that this book never comes back.
    unproved: >-
      Somebody hurries past you towards the issue desk, to get a word in first. It is $name, $office,
      covered in the same dust as you are. So that is who it was. You could never prove it.
  why:
    clues:
      card:
        case: {love-letter: The previous borrower begged for it back over a bookmark., only-asset: The fine is listed as the library's entire funds.}
      gossip:
        case: {love-letter: Somebody has loved the librarian silently for nineteen years., only-asset: The library is mortgaged against one enormous fine.}
      offcuts:
        case: {love-letter: Somebody drafted a letter to the librarian sixty times., only-asset: "If the fine is cancelled, the library becomes a firing range."}
      warning:
        case: {love-letter: Your follower begs you not to let her read it., only-asset: Your follower says that the book's return will close the library.}
      enclosure:
        case: {love-letter: There is an unsent love letter in the book., only-asset: The bank has a charge on this book's fine.}
    proved:
      case:
        love-letter:
          - when: proved-who
            text: >-
              It was never about the plans. $Name once wrote to the librarian, lost heart, and shut the letter
              in a book. She goes through every book that comes back, page by page.
          - >-
            It was never about the plans. Your follower once wrote to the librarian, lost heart, and shut the
            letter in a book. She goes through every book that comes back, page by page.
        only-asset:
          - when: proved-who
            text: >-
              It was never about the plans. The library has had no budget for nineteen years, and lives by
              borrowing against this one fine. $Name is trying to keep the doors open.
          - >-
            It was never about the plans. The library has had no budget for nineteen years, and lives by
            borrowing against this one fine. Your follower is trying to keep the doors open.
    unproved:
      case:
        love-letter: A cleaner tells you what everybody else knows. There is a love letter to the librarian in that book, and its author would sooner die.
        only-asset: A man from the bank is measuring the foyer. The fine was all that the library had, he says. No wonder somebody wanted the book kept away.

plan:
  - notes: "$Name posts the squad's picture. A library ticket protects them."
    first:
      - when: has-ticket
        text: Somebody has pinned up your picture, over the words HAVE YOU SEEN THIS BORROWER. It is a stormtrooper. With a reader's ticket on your chest, you look nothing like it.
      - text: Somebody has pinned up your picture on every shelf end, over the words HAVE YOU SEEN THIS BORROWER. All over the library, spectacles are lowered.
        set: wanted
  - notes: "$Name moves the shelves. A thread shows the way out."
    first:
      - when: thread-laid
        text: There is a long rumble. Somebody is cranking the shelves into a new order behind you. Your thread from the bindery twitches, and holds.
      - text: There is a long rumble. Somebody is cranking the shelves into a new order behind you. The way that you came in is now Gardening.
        set: reshelved
  - notes: "The librarian loses patience."
    text: Somebody has put the clock on. The lights flick twice, the library is closing, and the librarian has her coat on and will not be in a mood to be detained.
    set: coat-on

scenes:
  desk-leg:
    slot: opening
    title: Nineteen years
    notes: "They must reshelve the book and deny that it ever left. Cleaning it helps at inspection; reading it reveals a trick with the date stamp."
    goal: Get the book back on its shelf, unseen
    text: >-
      {boss?.full} lifts one corner of the desk and has you pull out what was under the leg. It is a guide to
      $place, called Every Weak Point, With Maps. It was due back nineteen years ago, no reminder ever came, and
      the fine now exceeds the cost of the Navy. "Put it back on the shelf. Then tell her that it was there
      all along. And do not mention my name."
    also:
      - text: >-
          At the door of $target you pass {porter?}, the under-librarian, with a squeaking trolley, and
          {scholar?}, the oldest reader, with a bag of oranges. Both look at the square bulge in your armour.
          Beyond them sits {librarian?}, the librarian, who once shushed the Emperor.
      - {when: known scholar, text: "{scholar?} has met you before, and has been writing a footnote about it ever since."}
      - {when: again, text: "It is the second of these that you have done. The desk has four legs."}
      - say: ['"Don''t tell me how it ends," says {dimwit}.', '"I know how it ends," says {doomsayer}.']
    options:
      - do: Stop and rub out the scribbles
        command: erase
        hint: Slow, but she is certain to go through it.
        text: Somebody has drawn a little explosion on every page, so that it moves when you flick them.
        set: book-clean
        tick: time
      - do: Read the chapter on the library
        command: chapter
        hint: Its weak point could be useful. It is far above your clearance.
        text: Its weak point is the date stamp, which can be turned back by hand.
        set: knows-stamp
        effect: {treason: 2}
      - do: Go straight in, with it down your breastplate
        command: breastplate
        hint: No time lost, and nine hundred pages of confidence.
        text: It is the first thing that you have been issued that might stop a shot.
        effect: {teamwork: 1}
    things:
      librarian: {words: [woman], text: "She is reading a returned book, a page at a time, with tweezers."}
      notice: {words: [door, sign], text: "SILENCE, it says, and under that are eleven small notches."}

  aisles:
    slot: hub
    title: Between the shelves
    visits:
      - The aisle divides. On the other side of the shelves somebody stops walking, a moment after you do.
      - A plan of the library hangs here, but it is out on loan until the ninth. There seem to be two ways.
      - You come to a crossing, and a gap between two books closes quietly at eye level.

  enrolment:
    slot: lead
    back: enrolment-again
    way: Go in by Membership
    hint: A reader's ticket would explain what you are doing here.
    title: Two proofs of address
    notes: "The reminders were all redirected to the culprit. Gain a ticket, or take them as proof for the desk."
    text: >-
      To pass this counter you must join, for which you need a letter from somebody who has known you
      for five years. You are two. While the clerk looks for the form, you notice the pigeonholes behind
      him. One is bursting with nineteen years of red reminders, all for your book, and all redirected
      to $perch.
    clue: pigeonhole
    options:
      - do: Apply for a ticket
        command: apply
        hint: Added together, your clones have known you for ages.
        check: {skill: customs, vs: 12}
        success: {text: You are issued with a Junior ticket. It has a duck on it., set: has-ticket}
        failure: {text: "You get it at the third attempt, in the name of Block Capitals.", set: has-ticket, tick: time}
      - do: Vault the counter, and take the reminders
        command: vault
        hint: No ticket, but proof that none was ever sent.
        check: {skill: sleight}
        success: {text: "{actor stuffs} them down both legs. You rustle, but you have a case.", set: has-reminders}
        failure: {text: "You get the reminders, and the clerk gets your number.", set: has-reminders, effect: {treason: 1}}
    things:
      reminders: {words: [pigeonholes, pigeonhole], text: "The early ones say Dear Reader. The late ones are just a drawing."}
      clerk: He is date-stamping his own hand, slowly, to see what it is like.
  enrolment-again:
    title: Membership, again
    notes: "The by-laws hold a way to cancel the fine, for anyone who reads them."
    text:
      - {when: has-ticket, text: "The clerk calls you over. As a new member you are entitled to a welcome pack, which is a bookmark, and a copy of the by-laws that nobody has ever taken."}
      - "The clerk has noticed the empty pigeonhole, and is standing in your way with a copy of the by-laws held like a bat."
    options:
      - do: Sit down and read the by-laws
        command: by-laws
        hint: Slow. There may be something in there about fines.
        text: By-law 90 says that fines lapse on the borrower's death. You read it again, and count on your fingers.
        set: knows-bylaw
        tick: time
      - do: Skim them as you go past
        command: skim
        hint: Quick, if you light on the right page.
        check: {skill: assess}
        success: {text: "By-law 90: fines lapse on the borrower's death. {actor has} died more than most.", set: knows-bylaw}
        failure: {text: You learn a good deal about guide dogs.}

  parquet:
    slot: lead
    back: parquet-again
    way: Cross the Great Reading Room
    hint: An acre of bare boards, and a box of felt slippers.
    title: An acre of parquet
    notes: "The culprit has strewn the floor with cereal. Slippers ease later sneaking; noise annoys the librarian."
    text: >-
      Three hundred $locals are reading under green lamps, and you are wearing forty pounds of crockery.
      The last person to make a noise in here is still on display. There is a box of felt overshoes, for
      members. Somebody has got here first and sprinkled the floor with breakfast cereal, and left beside
      it $trace.
    clue: spoor
    also: {when: wanted, text: "Your picture is on every lamp.", edge: -1}
    options:
      - do: Show your ticket, and take the slippers
        command: slippers
        when: has-ticket
        hint: Members only. You can keep them on.
        text: You skate across in line, with your hands behind your backs.
        set: has-slippers
      - do: Steal the slippers
        command: steal
        when: not has-ticket
        hint: Quiet feet for the rest of the day, if the attendant looks away.
        check: {skill: sneaking}
        success: {text: "{actor hooks} them out with a bayonet. You cross like ghosts on ice.", set: has-slippers}
        failure: {text: Crunch. Three hundred people say "Sh" at once. It takes the paint off your armour., set: shushed, effect: {harm: wounded}}
      - do: Eat a path across
        command: eat
        hint: Slow and silent, if you suck each one.
        text: It takes twenty minutes, face down. It is the best meal that you have had this year.
        effect: {who: everyone, heal: yes}
        tick: time
    things:
      display: {words: [person, case], text: "The card says that he had a cough."}
      cereal: {words: [floor, boards], text: "It is the kind that goes on making a noise by itself."}
  parquet-again:
    title: The Reading Room, again
    notes: "A label gun lies among the readers. It can stop the book from being lent again."
    text:
      - {when: shushed, text: "They remember you. Three hundred readers have drawn breath, and are holding it, with one finger raised. On the returns trolley by the door is a label gun, loaded with REFERENCE ONLY."}
      - "The readers have fallen asleep, in rows, like cut corn. On the far table, among them, somebody has left a label gun loaded with REFERENCE ONLY."
    options:
      - do: Fetch the label gun
        command: labels
        hint: Nothing with that label can ever be lent. Easier in slippers.
        also: {when: has-slippers, text: The felt makes no sound at all., edge: 2}
        check: {skill: sneaking}
        success: {text: "{actor lifts} it from under a sleeping beard.", set: has-labels}
        failure: {text: It goes off. You may not now be taken out of the building., effect: {treason: 1}}
      - do: Go round by the wall
        command: wall
        hint: Safe, and the squad gets its breath.
        text: You go round behind the curtains, as a series of bulges.
        effect: {teamwork: 1}

  catalogue:
    slot: lead
    back: catalogue-again
    way: Consult the catalogue
    hint: It will say where the book goes, and you could change what it says.
    title: Nine million cards
    notes: "The book's card shows the motive. Forging it backs their story; the shelf mark helps in the fight."
    text:
      case:
        love-letter: >-
          The drawer comes out eleven feet. Your book's card is soft with handling. The borrower before
          {boss?} has written on it, the day after returning it, "May I have this back for ONE MINUTE, I left
          something in it." The name has been scratched out. Under Status, it says OUT, in red.
        only-asset: >-
          The drawer comes out eleven feet. Your book's card has a gold edge and its own alarm. It is
          cross-referenced to Library, Funds Of, and when you look that up it says "See fine", and nothing
          else. Under Status, it says OUT, in red.
    clue: card
    options:
      - do: Alter OUT to IN
        command: alter
        hint: Her own catalogue would back your story. It must be in her handwriting.
        check: {skill: sleight}
        success: {text: "{actor does} it so well that it looks disappointed in you.", set: card-forged}
        failure: {text: "It now says OINT. You try again, and put the drawer back on your foot.", set: drawer-spilled, effect: {treason: 1}}
      - do: Copy out the shelf mark
        command: copy
        hint: Certain. You will know just where the gap is.
        text: It is 623.19 OOP, and you write it on the inside of your visor.
        set: shelf-mark
    things:
      drawer: {words: [cards, catalogue], text: "It runs from Weak to Weasel. There is a lot under Weapon, and one card for Wealth, Sharing Of, which says See Treason."}
      rod: {words: [spike], text: "A brass rod runs through every card, and through the sleeve of some earlier enquirer."}
  catalogue-again:
    title: The catalogue, again
    notes: "The culprit reaches for the card. Mark that hand as proof, or steal the card."
    text:
      - {when: card-forged, text: "The drawer that you forged is open, and a hand is coming through from the back of the cabinet with a red pen."}
      - {when: drawer-spilled, text: "The drawer that you dropped is still on the floor. A hand is coming through from the back of the cabinet, to underline OUT."}
      - "The drawer is open. A hand is coming through from the back of the cabinet, with a red pen, to underline OUT."
    options:
      - do: Slam the drawer on it
        command: slam
        hint: Its owner will be marked, for anyone to see. It will be loud.
        check: {skill: unarmed-combat, vs: 12}
        success: {text: Somebody screams very quietly. There will be a bandage to point at., set: bandaged}
        failure: {text: It is a soft-closing drawer. The hand finishes its work and waves., clear: card-forged}
      - do: Take the card away with you
        command: pocket
        hint: Nobody can say that the book is out. Theft of a card is treason.
        text: You write IN on it at your leisure. The hand pats about, and withdraws.
        set: card-forged
        effect: {treason: 1}

  story-time:
    slot: lead
    back: story-time-again
    way: Cut through the Children's Corner
    hint: Low shelves, small chairs, and thirty witnesses who notice everything.
    title: Are you sitting comfortably
    notes: "The children blurt out the motive. A good story makes them allies; a bad one makes noise."
    text:
      case:
        love-letter: >-
          Thirty officers' children are waiting on a carpet, and the storyteller has been arrested. They
          want a story, or they will scream. In return, says the biggest, they will tell you a secret, and then
          tells you anyway: somebody LOVES the librarian, and has for nineteen years, and goes red, and it is
          disgusting.
        only-asset: >-
          Thirty officers' children are waiting on a carpet, and the storyteller has been arrested. They
          want a story, or they will scream. The biggest says that her daddy is the bank, and the whole
          library is borrowed against one big fine, and if it ever stops he is going to have the rocking horse.
    clue: gossip
    options:
      - do: Read them the book
        command: aloud
        hint: They will love it, and you. It is most secret.
        text: You do the exhaust ports in different voices. They make you read the reactor twice.
        set: children-won
        effect: {treason: 2}
      - do: Make one up
        command: invent
        hint: They are a hard audience, with powerful parents.
        check: {skill: bluff}
        success: {text: "{actor tells} them about a little trooper who hit something. They know it is only a story, but they cheer.", set: children-won}
        failure: {text: "They find the ending unearned, and go for your knees.", effect: {hit: teeth}, set: shushed}
    things:
      children: {words: [child, carpet], text: "Several have small capes. One is choking a doll from across the room, or trying to."}
      shelves: {words: [books], text: "The Very Hungry Tax Inspector. Where's Traitor? That's Not My Planet."}
  story-time-again:
    title: The Children's Corner, again
    notes: "The children can supply a scream at the desk, or a short cut now."
    text:
      - {when: children-won, text: "They have been waiting for you. The biggest says that they are your gang now, and asks if there is anybody that you would like screamed at."}
      - "They have built a barricade of small chairs, and have a hostage, who is a bear. The biggest says that for thirty credits they could be on your side."
    options:
      - do: Ask for one scream, when you give the signal
        command: signal
        when: children-won
        hint: It would make even a librarian look away.
        text: They fall in behind you, holding hands in twos, and filling their lungs.
        set: scream-ready
      - do: Pay them
        command: pay
        when: not children-won and credits >= 30
        hint: One scream, on your signal. It would make even a librarian look away.
        text: She bites each coin.
        effect: {credits: -30}
        set: scream-ready
      - do: Have them show you the short cut
        command: shortcut
        hint: Gains time. It is through the puppet theatre, and sticky.
        text: You come out of a crocodile, covered in jam.
        effect: {dirty: yes}
        tick: time -1

  bindery:
    slot: lead
    back: bindery-again
    way: Go down through the bindery
    hint: Glue, thread, and a droid that could make the book look cared for.
    title: Glue
    notes: "Wastepaper shows the motive. The droid can clean the book, or lend a thread against moving shelves."
    text:
      case:
        love-letter: >-
          {binder?}, the bindery droid, has not had a visitor since it was installed, and drops a press on its foot. It makes
          its endpapers out of the wastepaper baskets. Lately you can read them: sixty drafts of one letter,
          nineteen years old. "Dear Madam, I have long admired your shelving." It has time to do you one favour.
        only-asset: >-
          {binder?}, the bindery droid, has not had a visitor since it was installed, and drops a press on its foot. It is
          binding a plan from the bank, called When The Fine Stops, in which the library is a firing range and
          the bindery is where the targets go. It has time to do you one favour.
    clue: offcuts
    also: {when: known binder, text: '"I knew that you would come back," it says. "I told the glue."', effect: {teamwork: 1}}
    options:
      - do: Have the desk-leg mark steamed out
        command: steam
        hint: Slow. The book will look as if it had never left.
        text: It works with tiny irons, crooning. The book comes back looking younger than you.
        set: book-clean
        tick: time
        tie: binder trusts you
      - do: Borrow a reel of thread
        command: thread
        hint: Tie it here, and you can find your way out whatever moves.
        text: "{binder?} holds the end, and says that it will not let go for anything. You believe it."
        set: thread-laid
        clear: reshelved
        tie: binder trusts you
    things:
      glue: {words: [pot], text: "It has been simmering for so long that it has opinions."}
      press: It is for books, says a notice, and has been amended to say mainly.
    talk:
      - {who: binder, say: '"I have never read one," says {binder?}. "I only see the backs. I think that they are the best part."'}
  bindery-again:
    title: The bindery, again
    notes: "The droid offers one favour, such as convincing dust or first aid."
    text:
      - {when: thread-laid, text: "You follow the thread home. {binder?} has not moved, and has let the glue boil over sooner than let go. It asks if there is anything else, anything at all."}
      - "{binder?} has put out a second stool, in case you came back. It asks if there is anything else, anything at all."
    options:
      - do: Ask for a jar of old dust
        command: dust
        hint: Blown over the book at the desk, it would look like nineteen years.
        text: It goes along a rack, and picks you out a good year.
        set: has-dust
      - do: Ask it to run up a fold-out map
        command: fold-out
        when: page-gone and not has-page
        hint: Slow. It would do in place of the missing page.
        text: It has never seen the original, so it puts in some sea serpents.
        set: has-page
        tick: time
      - do: Have everyone rebound
        command: rebound
        hint: Wounds are mended, and armour cleaned.
        text: You come out in half calf, with your number on your spine in gold.
        effect: {who: everyone, heal: yes, dirty: no}

  periodicals:
    slot: lead
    back: periodicals-again
    way: Tunnel through Periodicals
    hint: Nobody has been in for years. Things live there, and sound carries.
    title: Back numbers
    notes: "The culprit is heard nearby. A tamed bookworm helps at the desk; feeding it the index gains time."
    text: >-
      Every issue of the Daily Triumph is here, in drifts. You go through on your stomachs. Something
      has been making burrows, something that eats paper and has grown to the size of a bolster, and it
      has smelled your book. From one tunnel over, keeping pace with you, comes the sound of $noise.
    clue: next-aisle
    options:
      - do: Make friends with the bookworm
        command: tame
        hint: It could eat any piece of paper that you pointed at. Or you.
        check: {skill: wildlife}
        success: {text: "{actor feeds} it the editorials until it rolls over. It rides on your shoulders, like a scarf.", set: has-worm}
        failure: {text: It finds you rather heavy going but finishes a chapter., effect: {hit: teeth}}
      - do: Throw it the index, and crawl
        command: index
        hint: Gains time. The book will be that much less presentable.
        text: You hear it behind you, eating from A.
        clear: book-clean
        set: index-eaten
        tick: time -1
    things:
      newspapers: {words: [drifts, triumph, issue], text: "The headline is the same on all of them. It saves on type."}
      bookworm: {words: [worm, burrows], text: "It has spectacles, though not on purpose."}
  periodicals-again:
    title: Periodicals, again
    notes: "An old newspaper records an amnesty that could cancel the fine."
    text:
      - {when: has-worm, text: "The worm on your shoulders sniffs at its old home, and stays where it is. In the mouth of its burrow lies a Daily Triumph from the week that the book went out."}
      - "The worm has fallen asleep in the tunnel, full. It is lying on a Daily Triumph from the week that the book went out."
    options:
      - do: Dig it out, and read the small print
        command: dig
        hint: That was the week of the Great Amnesty. The roof is not sound.
        check: {skill: traverse}
        success: {text: "It prints the by-laws in full. Number 90 says that fines lapse on the borrower's death.", set: knows-bylaw}
        failure: {text: Eleven years of good news come down on your head., effect: {hit: debris}, tick: time}
      - do: Do the crossword, together
        command: crossword
        hint: Good for Teamwork, and nothing else.
        text: Every answer is EMPEROR. It still takes all of you.
        effect: {teamwork: 2}

  rolling-stacks:
    slot: lead
    back: rolling-stacks-again
    way: Take the rolling stacks
    hint: The direct way. The shelves are on rails, and anybody can turn the handle.
    title: Compact storage
    notes: "The culprit winds the shelves shut on them. Seizing the handle helps on the way out."
    text: >-
      To save space there is only one aisle, and it is wherever it was last wound to. You are halfway down
      it when, from the far end, you hear $noise, and then the handle. Theology begins to close on you from
      the left, and Plumbing from the right.
    clue: next-aisle
    options:
      - do: Sprint for the end, and grab the handle
        command: sprint
        hint: Whoever has the handle can move any shelf in the place.
        check: {skill: agility}
        success: {text: "{actor shoots} out like a pip. Somebody has just left, and the handle comes off its spindle.", set: has-handle}
        failure: {text: You will be found in years to come and used as a bookmark., effect: {harm: killed}}
      - do: Shelve yourselves
        command: shelve
        hint: Safe, and slow. There is room under Miscellaneous.
        text: You lie in the dark among the sermons until somebody wants a book on taps.
        tick: time
      - do: Wedge the aisle with your blaster
        command: wedge
        hint: You get the handle for certain. Stores will charge for the blaster.
        text: It holds, and gets shorter. You stroll to the end and take the handle with you.
        set: has-handle
        effect: [{lose: weapon}, {give: blaster}]
    things:
      handle: {words: [wheel, rails], text: "A notice asks you to check the aisle first. It is very flat, and has a thumb on it."}
      theology: {words: [plumbing, shelves], text: "They have been pressed together so often that there is now a book on holy water pressure."}
  rolling-stacks-again:
    title: The stacks, again
    notes: "With the handle they can mark the culprit or gain time. Otherwise they climb or go round."
    text:
      - {when: has-handle, text: "You have the handle, and the aisle is wherever you say. Somebody is hurrying along the next one, to get to the desk before you."}
      - "The aisle has been wound shut, and the handle taken away. You can hear somebody hurrying off with it."
    options:
      - do: Give the handle a quarter turn
        command: pinch
        when: has-handle
        hint: Just a nip. Your follower will be marked, for anyone to see.
        text: There is a small, well-bred yelp. Somebody will be wanting a bandage.
        set: bandaged
      - do: Wind yourselves a straight road out
        command: wind
        when: has-handle
        hint: Gains time, and undoes any shuffling of the shelves.
        text: The library parts before you like a sea.
        clear: reshelved
        tick: time -1
      - do: Climb over the top
        command: climb
        when: not has-handle
        hint: Nineteen years of dust, and some could come in useful.
        text: You come down grey, with your pockets full of it.
        set: has-dust
        effect: {dirty: yes}
      - do: Go round by Fiction
        command: fiction
        when: not has-handle
        hint: Slow and clean.
        text: It is mostly official histories.
        tick: time

  the-gap:
    slot: middle
    title: Military History
    notes: "A whispered fight at the shelf. The dummy book names the culprit, and the real one shows why."
    goal: Shelve the book, and get out
    text: >-
      Here is the shelf. The gap has been filled with a block of wood, painted like a book and signed for by
      "$initials". Somebody has also tipped off $enemy. Both sides raise their weapons. Both sides think of
      the librarian. Then everybody puts a sock over the muzzle, and it begins, in whispers.
    say:
      - when: knows-stamp
        text: >-
          "Reading that chapter was two marks of treason," breathes {mate}, "but if we get as far as her desk,
          we know how to turn back the date stamp."
      - when: book-clean and not knows-stamp
        text: >-
          "Keep the book out of this," breathes {mate}. "We lost good time getting it clean, and she'll go
          easier on us for it."
      - when: not book-clean and not knows-stamp and not seen periodicals
        text: >-
          "Coming straight in saved time," breathes {mate}, "but nobody has cleaned that book up, and she's
          going to go through every page."
      - >-
        "We could be bringing that book back clean," breathes {mate}, "and look at it. She's going to go through
        every page."
    clue: dummy
    also: {when: shelf-mark, text: "With the shelf mark on your visor, you know just where to reach.", edge: 2}
    fight:
      aim: Shelve the book, and keep your voices down
      foes: [{spend: medium}, {kind: scavenger, round: 2, when: shushed}]
      task: {do: Shelve it in the right place, skill: customs, vs: 14, need: 3}
      ground:
        atlas: {name: the outsize atlases, use: drop, do: nudge an atlas off the top, text: The whole Outer Rim lands on somebody. He mouths a scream.}
        steps: {name: the library steps, use: cover, do: everyone behind the steps, text: "They are on castors, so you have to keep up."}
    won: {text: "It slides home. As it goes, $slip.", clue: enclosure}
    fled: {text: "You throw it at the gap and run. It goes in upside down, and $slip.", set: shushed, clear: book-clean, clue: enclosure}
    things:
      block: {words: [wood, gap], text: "It has been borrowed twice, and well reviewed."}
      socks: {words: [sock], text: "Theirs match."}

  pink-slip:
    slot: twist
    when: reserved
    title: One reservation
    notes: "The enemy has the next reservation. Jumping the queue or swapping jackets helps at the desk."
    also: &plea {text: 'A whisper comes through the shelf. "$plea"', clue: warning}
    text: >-
      A pink slip pops up from the shelf, like toast. The book is reserved. The moment that the librarian
      agrees that it is in, she will lend every weak point of $place to the next on the list, who has been
      waiting nineteen years and has a valid ticket. It is somebody from $enemy. The slip's twin is already
      rattling up a tube to the desk.
    options:
      - do: Put yourself down ahead of them
        command: queue-jump
        hint: You will need to backdate it to before you were decanted.
        also: {when: has-ticket, text: At least you have a ticket number to put., edge: 2}
        check: {skill: hacking}
        success: {text: "According to the system, {actor has} been longing to read it since before the war.", set: queue-jumped}
        failure: {text: You reserve eleven romances., effect: {treason: 1}}
      - do: Swap its jacket with a cookery book
        command: jacket
        hint: Slow. With luck she will hand over the wrong one.
        text: It takes an age to find one as thick. It is called A Thousand Ways With Green.
        set: jacket-swapped
        tick: time
    things:
      slip: {words: [reservation], text: "Under Reason For Interest he has put 'general'."}
      tube: It goes up through the ceiling, with a sound like a swallowed marble.

  fold-out:
    slot: twist
    when: page-gone
    title: Page 612
    notes: "The map is missing, and she will check. They can chase it or draw another."
    also: *plea
    text: >-
      You take a last look, for luck, and the book falls open at a row of stitches. Page 612, the fold-out
      map of the exhaust ports, has gone. She will send for the book, and she will count the pages. Far down the
      aisle, something large and white is going away round a corner, stuck to the boot of one of the wounded.
    options:
      - do: Run after it, and tread on the other end
        command: chase
        hint: It will come off or it will tear.
        also: {when: has-slippers, text: In felt slippers he never hears you coming., edge: 2}
        check: {skill: agility}
        success: {text: "{actor comes} back with it, and folds it up in only four tries.", set: has-page}
        failure: {text: You get the corner with the scale on it., tick: time}
      - do: Draw another from memory
        command: draw
        hint: Slow. Knowing what was on it is a mark of treason.
        text: You all remember where the exhaust port is. Everybody does.
        set: has-page
        effect: {treason: 1}
        tick: time
      - do: Let it go
        command: let-go
        hint: You will have to manage at the desk.
        text: There are eight hundred and ninety-nine others.
        effect: {teamwork: 1}
    things:
      stitches: {words: [page], text: "The page before ends, 'and the fatal flaw is clearly shown opposite'."}
      boot: It is making off at a fair speed, for a limp.

  foyer:
    slot: finale
    title: The last aisle
    notes: "$Name blocks the last aisle. Meeting the motive thins the fight and helps with the fine."
    goal: Tell her that it was on the shelf all along
    text: >-
      The issue desk is in sight when $name steps out in front of you, grey with dust. Behind is the
      rest of the party from $enemy, pulling on socks. "You will go back," whispers $name, "and you will take it
      away again."
    also: {when: reshelved, text: "You have been lost in the shuffled shelves for so long that they have had time to send for more."}
    options:
      - do: Hand over the letter
        command: letter
        when: love-letter and proved-why
        hint: You kept it when it fell out. She need never know, and you gain an ally.
        text: '$Name takes it in both hands. "Did you read it?" You say that you cannot. Half the hired guns are sent home.'
        set: shadow-won
        tie: $villain owes you
      - do: Offer to deliver the letter
        command: deliver
        when: love-letter and proved-why
        hint: It might soften even her. It takes some persuading.
        check: {skill: bootlicking}
        success: {text: '"Nineteen years," says $name. "I suppose that it is overdue." Half the hired guns are sent home.', set: [shadow-won, letter-going], tie: $villain trusts you}
        failure: {text: "$Name goes white, and signals the attack."}
      - do: Offer to lose another book, in the name of {boss?}
        command: another
        when: only-asset and proved-why
        hint: A new fine would keep the library open. It is fraud, and will be traced.
        text: '$Name runs an eye along the shelf, and hands you something on moths. "A long time, mind." Half the hired guns are sent home.'
        set: [shadow-won, new-fine]
        effect: {treason: 1}
        remember: officers-grudge
        tie: $villain owes you
      - do: Tip the nearest bookcase on them
        command: bookcase
        hint: You get the first shot. She will hear.
        text: It takes the next one with it. The last goes over somewhere in Poetry.
        set: [toppled, shushed]
      - do: Put the socks back on
        command: socks
        hint: A fair fight, and a quiet one.
        text: Yours is still warm.
    to: whispers
    things:
      desk: {words: [issue-desk, librarian], text: "She has not looked up. She has, however, stopped turning pages."}
  whispers:
    title: Silence
    notes: "A silent battle for the desk. Fleeing means renewing the book."
    text: It is the quietest battle of the war. Somebody is hit, and goes off to scream in the lavatory.
    first:
      - when: toppled
        fight:
          aim: Get past before they dig themselves out
          start: drop
          foes: [{spend: medium}, {spend: light, round: 2, when: reshelved}]
          hold: 3
          ground: &foyer-ground
            globe: {name: the globe of a former planet, use: blast, do: bowl the globe at them, text: It comes apart just as the real one did.}
            bell: {name: the desk bell, use: block, do: hold a finger over the desk bell, text: Both sides freeze. Nobody wants her to come over.}
        fled: {to: renewed}
      - fight:
          aim: Reach the issue desk
          foes: [{spend: medium}, {kind: scavenger, when: not shadow-won}, {spend: light, round: 2, when: reshelved and not shadow-won}]
          hold: 3
          ground: *foyer-ground
        fled: {to: renewed}
    to: the-fine

  the-fine:
    title: The fine
    notes: "They must talk away eleven billion credits. Anything gathered eases the roll."
    text: >-
      You mention that a certain book may have been on its shelf all along. {librarian?} sends for it. While
      she waits she does a sum, which takes both sides of the paper, and comes to eleven billion and four
      credits. The only sound in $target is a small dish being pushed towards you.
    also:
      - {when: shushed or coat-on, text: "She has had a trying afternoon, and knows whose fault it was.", edge: -1}
      - {when: letter-going, text: "You put the letter in the dish. She reads it, and two spots of colour appear, like a date stamp.", edge: 2}
      - {when: shadow-won and not letter-going, text: "$Name coughs, and recalls dusting it only last week.", edge: 1}
    options:
      - do: Refer her to her own catalogue
        command: catalogue
        when: card-forged
        hint: The card that you altered says IN.
        check: {skill: bluff, vs: $fair, bonus: 2}
        success: &let-off {text: "She goes white, and says that there will be an inquiry. The dish is withdrawn.", to: fine-settled}
        failure: {text: She does not cross her I's., to: red-pencil}
      - do: Turn back her date stamp
        command: stamp
        when: knows-stamp
        hint: The weak point from the book. Nineteen clicks, under cover of a cough.
        check: {skill: sleight, vs: $fair, bonus: 2}
        success: {text: "It is due tomorrow. She looks at her hands, and wonders where the time went.", to: fine-settled}
        failure: {text: She stamps your finger. It is due back in three weeks., to: red-pencil}
      - do: Quote by-law 90
        command: by-law
        when: knows-bylaw
        hint: Fines lapse on death. Claim the loan as yours, and show her your file.
        check: {skill: customs, vs: $fair, bonus: 2}
        success: {text: "She goes through your deaths one at a time, and ends up owing you.", effect: {credits: 10}, to: fine-settled}
        failure: {text: She says that you do not look it., to: red-pencil}
      - do: Blame $name, and show her why
        command: blame
        when: proved-who and has-reminders and not shadow-won or proved-who and bandaged and not shadow-won
        hint: You have something to point at. It will make an enemy.
        tie: $villain hates you
        check: {skill: intimidation, vs: $fair, bonus: 2}
        success: {text: "No reminders, no fine. She looks at $name until $name is quite a lot shorter.", set: shadow-blamed, to: fine-settled}
        failure: {text: She does not care for tell-tales., to: red-pencil}
      - do: Stick to your story
        command: story
        hint: Accusing a librarian of a mistake is a grave step.
        also: {when: has-dust, text: "As the book arrives you let fly with your dust. It looks as if it had never been touched.", edge: 2}
        check: {skill: bluff, vs: $hard}
        success: *let-off
        failure: {text: She says that it is still warm., effect: {treason: 1}, to: red-pencil}
      - {do: Own up and ask to renew it, command: own-up, hint: "No risk, and the fine is only put off.", to: renewed}
    things:
      dish: It has a paper clip in it, and a tooth.
  red-pencil:
    title: Other ways to pay
    notes: "She will take a body or the real borrower's name. This uses their only second chance."
    set: book-marked
    text: >-
      She takes out a red pencil. In cases of hardship, she says, $target will consider payment in kind,
      once. Otherwise you may take $prize away with you and go on owing, and so may your clones, and theirs.
    options:
      - do: Leave your body to the library
        command: donate
        hint: They are short of a skeleton for Anatomy. Today.
        effect: {harm: killed}
        check: {skill: medical, vs: $hard, bonus: 2}
        success: {text: "{actor labels} the parts, and she writes off the fine.", to: fine-settled}
        failure: {text: She finds it foxed and incomplete., to: barred}
      - do: Name the real borrower
        command: borrower
        hint: You were told not to. It has to be done with real relish.
        remember: officers-grudge
        effect: {treason: 1}
        check: {skill: bootlicking, vs: $hard}
        success: {text: "She transfers the debt. Far away, {boss?} is declined for a sandwich.", set: new-fine, to: fine-settled}
        failure: {text: She says that it was you who dog-eared it., to: barred}
      - {do: Renew it instead, command: renew, hint: "Safe, and only puts things off.", to: renewed}
  fine-settled:
    to: {case: {reserved: next-please, page-gone: condition}}

  next-please:
    title: Next, please
    notes: "The enemy claims the book, quite properly. They must stop the loan."
    text: >-
      She stamps it in. Then she unrolls a pink slip, and calls out a number, and somebody limps up from
      what is left of $enemy with a valid ticket and a string bag. He has been waiting nineteen years. The
      book is on the desk between you, and her hand is on the other stamp.
    options:
      - do: Point out that you are first on the list
        command: first
        when: queue-jumped
        hint: You backdated it. Then you can return it at once, and go to the front again.
        check: {skill: customs, vs: $fair, bonus: 2}
        success: &kept {text: He is told to try again in nineteen years. He says that he quite understands., to: checked-in}
        failure: &slipped {text: She looks at you over her glasses until you stop., to: last-ditch}
      - do: Steer him to the one in its jacket
        command: cookery
        when: jacket-swapped
        hint: The cookery book came up on the same trolley.
        check: {skill: sleight, vs: $fair, bonus: 2}
        success: {text: He hurries off. For years afterwards $enemy will be attacking you with salads., to: checked-in}
        failure: *slipped
      - do: Shoot it with REFERENCE ONLY
        command: label
        when: has-labels
        hint: The label gun, from the hip. Then nobody can ever borrow it.
        check: {skill: blasters, vs: $fair, bonus: 3}
        success: *kept
        failure: {text: You hit the man. He is carried off to the Reading Room. His friend has a ticket too., to: last-ditch}
      - do: Set the bookworm on the slip
        command: worm
        when: has-worm
        hint: No slip, no reservation.
        check: {skill: wildlife, vs: $fair, bonus: 3}
        success: *kept
        failure: {text: It does not like pink., to: last-ditch}
      - do: Tell him how it ends
        command: spoil
        hint: He may not want it then.
        also: {when: scream-ready, text: "You give the signal, and thirty children join in with the last line.", edge: 2}
        check: {skill: intimidation, vs: $hard}
        success: {text: '"Oh," he says. "Well, there''s no point now," and takes out a western.', to: checked-in}
        failure: {text: He says that it is the journey that matters., to: last-ditch}

  condition:
    title: The condition of the item
    notes: "She counts the pages. They must supply the map or distract her."
    text: >-
      Now she turns the pages, one at a time, under a lamp. She passes a scorch, a bite and some $muck.
      She is at 590. She is at 600. She wets her finger.
    also:
      - {when: book-clean, text: "It is in better order than she expected, thanks to you. It has put her off her stroke.", edge: 1}
      - {when: index-eaten, text: "She has already noticed that it stops at the index.", edge: -1}
    options:
      - do: Slip page 612 in while she blinks
        command: mend
        when: has-page
        hint: You have it up your sleeve. She blinks about once a chapter.
        check: {skill: sleight, vs: $fair, bonus: 2}
        success: {text: She unfolds it and folds it again in one movement. You had not known that it could be done., to: checked-in}
        failure: {text: "It goes in upside down, with your glove.", to: last-ditch}
      - do: Give the children the signal
        command: scream
        when: scream-ready
        hint: Turn two pages while she is dealing with it.
        check: {skill: assess, vs: $fair, bonus: 2}
        success: {text: "It breaks a window. When she turns back she is on 614, and has a taste for blood.", to: checked-in}
        failure: {text: She stops it with one eyebrow., to: last-ditch}
      - do: Produce the bookworm, as the culprit
        command: worm
        when: has-worm
        hint: Damage by pests is the library's own fault.
        check: {skill: wildlife, vs: $fair, bonus: 2}
        success: {text: It belches on cue. She apologises to you. It costs her something., to: checked-in}
        failure: {text: It has never looked so innocent., to: last-ditch}
      - do: Draw her eye elsewhere
        command: distract
        hint: Somebody in here must be eating. If not, you have cried wolf.
        check: {skill: assess, vs: $hard}
        success: {text: "{actor points} out a man with a crisp. By the time it is over, she has lost her place.", to: checked-in}
        failure: {text: "You look round for somebody eating, and nobody is. She turns over and looks at the stitches.", to: last-ditch}

  last-ditch:
    first: {when: book-marked, to: too-late}
    to: returns-slot
  too-late:
    to: {case: {reserved: lent-out, page-gone: renewed}}
  returns-slot:
    title: The returns slot
    notes: "A last chance: anything posted through the toothed slot is legally returned."
    text: >-
      You snatch up the book. In the far wall is the slot for returns out of hours. Whatever goes through
      it is legally back, and falls into a cellar that has not been emptied since the Republic. It is forty
      feet away, and has teeth.
    options:
      - do: Throw it from here
        command: throw
        hint: Throwing a book is an offence, even if it goes in.
        effect: {treason: 2}
        check: {skill: thrown, vs: $hard}
        success: {text: You listen to it fall. She initials the ledger with very bad grace., to: checked-in}
        failure: {text: "It opens in flight, and sheds.", to: barred}
      - do: Run, and post it by hand
        command: post
        hint: The slot will keep the hand.
        effect: {harm: maimed}
        check: {skill: agility, vs: $hard}
        success: {text: She checks in both., to: checked-in}
        failure: {text: "It takes the arm, and returns the book.", to: too-late}
      - {do: Put it back on the desk, command: give-up, hint: "No more harm, and no success.", to: too-late}

  checked-in:
    first: {when: only-asset and not new-fine, to: last-day}
    to: all-along
  all-along:
    title: On the shelf all along
    notes: "The book is back, and the fine is gone."
    ending: success
    text:
      - when: letter-going
        text: >-
          The book is in, and the secrets of $place are safe. As you leave, {librarian?} is going through the
          letter with her red pencil. She has found four mistakes. She stamps it and hands it to $name, and
          it is due back on Friday, at seven, with a table booked.
      - when: only-asset and new-fine
        text: >-
          The book is in, and the secrets of $place are safe. So is the library. There is a fine ticking up
          against {boss?} that will keep it in lamp oil for a century, and the man from the bank has put away
          his tape. You are sent a bookmark, with no message.
      - when: love-letter and not letter-going
        text: >-
          The book is in, and the secrets of $place are safe. {librarian?} never sees the letter. $Name goes
          on being near her every day, saying nothing, which she has always thought the most attractive thing
          that a person can do.
  last-day:
    title: Closed for improvements
    notes: "The fine is cancelled, so the library closes."
    ending: success
    remember: officers-pet
    tie: $villain hates you
    text: >-
      The book is in, and the fine is cancelled. The bank forecloses at five. By Monday $target is a
      firing range, where $name hands out the targets. {librarian?} has stayed on. It is the only range in the
      Empire where nobody dares to fire.
  lent-out:
    title: Due back on the ninth
    notes: "The enemy borrows every weak point."
    ending: partial
    remember: rebel-contact
    text: >-
      The fine is settled, and every weak point of $place goes out of the door in a string bag. He thanks you
      warmly. Your one comfort is that he has it for three weeks, and if he blows the place up he will have
      nowhere to return it. You saw him look at the librarian, and think of that.
  renewed:
    title: Three more weeks
    notes: "The book is renewed, in the player's name."
    ending: partial
    text: >-
      The best that you can get is a renewal, in your own name. You carry $prize back across $place and
      put it under the leg of the desk, which had been wobbling. The first reminder is already on your
      bunk, with a knife through it.
  barred:
    title: Ticket withdrawn
    notes: "They are barred, and the bailiffs come."
    ending: failure
    text: >-
      You are barred from $target for life, and the next five. What you owe on $prize is passed to a
      collection agency. That evening two large men arrive with a tug, and begin putting stickers on
      $place.
