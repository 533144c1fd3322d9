# Somebody is writing the squad up for Internal Security, as a serial. Tonight is the trial scene.
shape: leads
gives: [in-corridors, staffed]
oppositions: [rebels, gangsters, droids]

words:
  title: [To Be Continued, Any Resemblance, A Well-Wisher Writes]
  blurb: Somebody has been informing on the squad in weekly parts, and the last one is due tonight.
  briefing: >-
    Boar Squad will be tried for treason this evening in $target, on the evidence of ninety anonymous
    reports. You have the afternoon off to prepare a defence. Find $prize, and whoever is writing it.
  truth: >-
    The reports are made up, and Internal Security is hooked on them. The author is $name, $office, who
    began $reason, and now cannot think of any ending but a firing squad.
  prize: the last chapter
  target: [Court Number One, the Hall of Foregone Conclusions, the Small Treasons Court]
  clock: Deadline

mission:
  cast:
    major:
      new: officer
      tied: hates you
      about: "Of Internal Security. Prosecutor, judge and devoted reader."
      seems: The head of Internal Security.
      wants: "A thrilling ending."
      knows: "All ninety reports by heart."
      voice: "A gushing fan."
    orderly:
      new: clerk
      about: "The barracks cleaner, whom nobody has ever looked at."
      seems: The barracks cleaner.
      wants: {case: {orderly: "An ending for the serial.", else: "A clean floor."}}
      knows: "What goes in the bins."
      voice: "Mumbles at the floor."
    padre:
      new: scientist
      about: "The morale officer, to whom you tell everything in confidence."
      seems: The squad's morale officer.
      wants: {case: {padre: "An ending for the serial.", else: "Everybody to share."}}
      knows: "The squad's confidences."
      voice: "Soft and prying."
    brief:
      new: clerk
      tied: owes you
      about: "Counsel for the defence, who has never been allowed to finish a sentence."
      seems: A defence lawyer.
      wants: "To finish a sentence."
      knows: "Where the manuscripts are."
      voice: "Trails off."
  things:
    reports:
      words: [report, serial, chapters]
      text: Ninety of them, signed A Well-Wisher. In number sixty you blow up a moon, and walk away from it slowly.
  talk:
    - {who: mate, words: [author, informer, reports], asked: yes, say: '"It isn''t me," says {mate}. "I''d have given myself more lines."'}

villains:
  orderly:
    words: {office: the barracks cleaner, angle: every scene starts with the state of the floor, stain: a ring from a mop bucket, haunt: the broom cupboard}
  padre:
    words: {office: the morale officer, angle: everybody keeps saying how things make them feel, stain: a ring from a mug of herbal tea, haunt: the Quiet Room}
  armour:
    words: {name: Breastplate 4471, office: your own armour, angle: every scene is told from the height of your chest, stain: a smear of white polish, haunt: your own locker}

motives:
  fame:
    words: {reason: in the hope of a book deal, inscription: "To me, without whom"}
  kindness:
    words: {reason: to save a squad that was about to be melted down for being too dull to watch, inscription: "To Boar Squad. Sorry, it got out of hand"}

twists:
  infiltrator:
    mission:
      cast:
        transfer:
          new: transfer
          about: "A new trooper, suspiciously good at it. A Rebel spy."
          seems: A new trooper.
          wants: "To learn from the master."
          knows: "Real soldiering."
          voice: "Suspiciously polite."
      stats:
        strangers:
          transfer: {title: Trooper, attributes: {blast: 7, stealth: 4}, weapon: blaster}
    words: {secret: "A real Rebel spy has joined the squad, to learn from the master, and will be called as a witness."}
  admirers:
    words: {secret: "The enemy read the serial too, and believe it. They mean to rescue you from the dock, which would prove the charge."}

truths:
  who:
    clues:
      style: In the reports, $angle.
      stained: The manuscripts bear $stain.
      posted: The reports are posted from $haunt.
      forwarded: The author's fan mail goes to $haunt.
    proved: >-
      You have been looking for somebody who is always there and never noticed. A Well-Wisher is $name,
      $office. Ninety weeks, and you never once wondered about the typing.
    unproved: The programme for the trial has a note about the author. It is $name, $office. You have no way of proving it.
  why:
    clues:
      first-report: {case: {fame: Report One came with a stamped addressed envelope., kindness: Report One came the day before your disposal.}}
      contract: {case: {fame: A publisher will pay if the hero dies., kindness: Squads that nobody reports on are melted down.}}
      crossings-out: {case: {fame: The author has been practising autographs., kindness: The author has tried eleven times to spare you.}}
      dedication: {case: {fame: The book is dedicated to its own author., kindness: "The dedication says sorry, it got out of hand."}}
    proved:
      case:
        fame:
          - when: proved-who
            text: >-
              It is nothing personal. $Name has a book deal, the publisher wants a death at the end, and you
              are what there is. A better ending would do just as well, if anyone could think of one.
          - >-
            It is nothing personal. The author has a book deal, the publisher wants a death at the end, and
            you are what there is. A better ending would do just as well, if anyone could think of one.
        kindness:
          - when: proved-who
            text: >-
              Squads that nobody reports on are melted down, and nobody had ever reported on you. So $name
              made you interesting. It has kept you alive for ninety weeks, and $name does not know how to
              stop.
          - >-
            Squads that nobody reports on are melted down, and nobody had ever reported on you. So somebody
            made you interesting. It has kept you alive for ninety weeks, and they do not know how to stop.
    unproved:
      case:
        fame: There is a stall outside the court, taking orders for the hardback. You are to be shot for a book deal.
        kindness: An usher remarks that you were down to be melted for dullness, until the reports began. Somebody was trying to help.

plan:
  - notes: "A new report quotes the player, unless they kept quiet."
    first:
      - when: lying-low
        text: Report Ninety-One is out. Having nothing to go on, it is mostly a description of the weather.
      - text: You chose not to hold your tongue, and Report Ninety-One is out. It has what you said ten minutes ago, only wittier and against the Emperor.
        effect: {treason: 1}
        set: quoted
  - notes: "The duty logs are pulped, unless already secured."
    first:
      - when: alibi-held
        text: Report Ninety-Two says that you have been destroying the evidence. The duty logs are pulped at once, to match, but yours is in your boot.
      - text: Report Ninety-Two says that you have been destroying the evidence. The duty logs are pulped at once, so as not to contradict it. You had not got yours out of the duty office, and it was your alibi.
        set: logs-pulped
  - notes: "The last chapter prejudices the jury."
    text: The last chapter has gone to the printers. Everybody in $place now knows that you did it, and the firing squad has been asking how you would like to be lit.
    set: in-print

scenes:
  your-readers:
    slot: opening
    title: Your readers
    notes: "The player is tried at seven for invented crimes. Autographs win the gallery; silence starves the author; the back numbers hold plot holes."
    goal: Get up a defence by this evening
    text: >-
      A piece of $place swings open, and you are pulled into an office. Internal Security has had ninety
      weekly reports on you, from A Well-Wisher. They are pinned up in order, with fan art. In them you are
      the most dangerous traitor alive. "We have loved every minute," says {major?.full}. "But it has to end.
      The trial is at seven, in $target. The last chapter is being written now."
    also:
      - text: >-
          You have not done any of it. You have been mopping. And who knows you that well? There is only
          {orderly?}, who cleans the barracks, and {padre?}, the morale officer, with the herbal tea. Your
          breastplate creaks sympathetically.
      - {when: known major, text: '"I always knew," says {major?}, who has disliked you for some time on less.'}
      - {when: again, text: It is the second series. People say that it has lost something.}
      - say: ['"Who do they like best?" says {thespian}.', '"Disgraceful," says {mate}, trying to read them upside down.']
    options:
      - do: Sign some autographs
        command: autographs
        hint: The gallery will be on your side. It looks like a confession.
        text: You put "Down with everything, best wishes". A typist faints.
        set: gallery-won
        effect: {treason: 1}
      - do: Resolve to say nothing quotable
        command: mime
        hint: It starves the author. Doing everything in mime is slow.
        text: You indicate this to the squad. It takes eleven guesses.
        set: lying-low
        tick: time
      - do: Borrow the complete set
        command: borrow
        hint: There may be holes in the plot. Internal Security is flattered to be asked.
        text: You are told not to crack the spines, and that it really gets going around forty.
        set: set-borrowed
        effect: {mood: 1}
    things:
      art: {words: [fan-art, pictures], text: You have been given cheekbones. They are on the outside of the helmet.}
      breastplate: {words: [armour], text: {case: {armour: It has a little slot that you have never known the use of. It is warm., else: It creaks like that in damp weather.}}}
    talk:
      - {who: major, say: '"Don''t tell me if you did it," says {major?}. "I want to find out with everyone else."'}

  barracks:
    slot: hub
    title: At liberty
    visits:
      - You are free to go anywhere, followed by two men in raincoats and a small crowd.
      - A loudspeaker repeats something that you said earlier, in a better voice. Behind the wall, several people laugh.
      - A child goes by dressed as you. It has a knife in its teeth.
      - They are putting out chairs in $target. There is a man selling blindfolds with your number on.
      - The men in raincoats have gone ahead, to get good seats.
      - From the yard comes the sound of a firing squad doing its scales.

  reading-group:
    slot: lead
    way: Sit in on the reading group
    hint: They know the text better than the author does.
    title: Thursdays, with wine
    notes: "Interrogators discuss the author's style. Gain plot holes to dispute the facts, or a friendly gallery."
    text: >-
      Nine interrogators sit in a ring with their shoes off. They take you for a particularly good costume.
      This week they are discussing the author's voice, and how $angle. One of them, in the corner, has a
      folder of mistakes, and nobody will let him speak.
    clue: style
    options:
      - do: Let the man with the folder speak
        command: folder
        hint: Slow. He has found holes in the plot.
        text: In Report Twelve you are on two planets at once. In Report Fifty you have a horse. It is an hour before he draws breath.
        set: plot-holes
        tick: time
      - do: Argue that the hero is misunderstood
        command: argue
        hint: They will all be in the gallery tonight.
        check: {skill: bluff, vs: 14}
        success: {text: "{actor suggests} that the treason is a metaphor. There is a long, happy silence.", set: gallery-won}
        failure: {text: They say that you have not understood the character at all., effect: {treason: 1}}
    things:
      wine: {words: [glasses], text: It has been made to talk.}
      folder: {words: [mistakes], text: It has tabs. The tabs have tabs.}

  duty-office:
    slot: lead
    way: Find out what you were really doing
    hint: The duty logs would give you an alibi, while they last.
    title: Mopping
    notes: "The sergeant remembers why the reports began. His log is an alibi for the trial, if they can get it."
    text:
      case:
        fame: >-
          The duty sergeant remembers Report One, since it came to him by mistake. It had a covering
          letter, hoping that it might suit his list, and a stamped addressed envelope. He has never known
          an informer ask about foreign rights.
        kindness: >-
          The duty sergeant remembers Report One, since it made him a lot of work. He had you all down for
          disposal the next morning, with the van booked. Then that came in, and he had to ring up and cancel.
    clue: first-report
    first:
      - when: logs-pulped
        text: Your logs are now a grey porridge in a bin. He thinks that they said mopping.
        options:
          - do: Dry out the pulp and iron it
            command: iron
            hint: It might still be an alibi. It is messy.
            effect: {dirty: yes}
            check: {skill: chemistry, vs: 14}
            success: {text: It is one sheet an inch thick. It says MOP right through like rock., set: alibi-held}
            failure: {text: You have made an egg box.}
          - do: Have him swear to it
            command: swear
            hint: Forty credits, for his memory.
            text: It all comes back to him. He writes it on a beer mat.
            set: alibi-held
            effect: {credits: -40}
      - text: Your logs are on the shelf. For ninety weeks they say Mopping, and once, Mopping (cont.).
        options:
          - do: Sign out the log
            command: sign
            hint: A perfect alibi. There is a form.
            text: It is the dullest thing that you have ever read. It goes in your boot.
            set: alibi-held
            tick: time
          - do: Slip it off the shelf
            command: slip
            hint: Quick, if he does not look up.
            check: {skill: sleight, vs: 14}
            success: {text: It goes in your boot., set: alibi-held}
            failure: {text: He looks up. It will be in next week's report., effect: {treason: 1}}
    things:
      shelf: {words: [logs, log, bin], text: Other squads have battles in theirs.}
      sergeant: He has you down as present, but with a question mark.

  tubes:
    slot: lead
    way: Trace the message tubes
    hint: Every report was posted somewhere. You could post one too.
    title: The denunciation exchange
    notes: "The reports come from $haunt. Smearing the judge helps after the ordeal; blocking the pipe gains time."
    text: >-
      Four thousand tubes come into one room, and it rains accusations. The operator knows yours at once,
      for the good paper. She puts her ear to the pipe and walks it back along the wall, and stops at a
      label. It comes from $haunt. "They come in about three in the morning," she says. "Sometimes they're
      damp."
    clue: posted
    options:
      - do: Post a report of your own, about the judge
        command: post
        hint: Something to bring up in court. It must be in the right style.
        check: {skill: disguise, vs: 14}
        success: {text: "{actor gives} {major?} a secret past and a tattoo. It is stamped Received, and so is now true.", set: major-smeared}
        failure: {text: It comes back with a printed slip. It is not what they are looking for at present., effect: {treason: 1}}
      - do: Stuff a sock up the pipe
        command: sock
        hint: It will hold up the last chapter. The Computer hates a blockage.
        text: A long way off, something goes "thup".
        also: {when: here informer, text: "The next pipe backs up, and out comes a real report on you, a very dull one. It is signed by {informer}.", effect: {who: informer, expose: yes}}
        tick: time -1
        effect: {mood: -1}
    things:
      tubes: {words: [pipe, label], text: The fattest comes from the Married Quarters.}
      operator: She is denounced about twice an hour and files them herself.

  publisher:
    slot: lead
    way: Call on the publisher
    hint: Imperial Editions has seen the ending.
    title: Imperial Editions
    notes: "The editor reveals the motive. A better ending may sway the author; the proofs give away the prosecution's questions."
    text:
      case:
        fame: >-
          The editor has only ever had manuals, and is beside herself. She shows you the contract, with her
          thumb over the name. It is for a million copies, provided that the hero dies. She is not wedded
          to that, she says. It is just that nobody has brought her anything stronger.
        kindness: >-
          The editor cannot get the author to take any money. She shows you her last big seller, a manual
          called Economies. Any squad that goes a year without being reported on is presumed not to be doing
          anything, and is melted down for buttons. Somebody has borrowed it and cried on that page.
    clue: contract
    options:
      - do: Work up a better ending with her
        command: ending
        hint: Slow. You would have something to offer the author, and the court.
        text: By the third pot of coffee you have it. You were a double agent all along. She has to go and lie down.
        set: new-ending
        tick: time
      - do: Read the proofs while she is on the telephone
        command: proofs
        hint: You would know the prosecution's questions.
        check: {skill: sneaking, vs: 14}
        success: {text: The trial is all there. You break down on page nine and are magnificent., set: read-ahead}
        failure: {text: She catches you with the paper knife., effect: {who: actor, harm: wounded}}
    things:
      cover: {words: [proofs, book], text: Your shirt is open. You do not own a shirt.}
      manuals: {words: [manual], text: "Her list includes Corridors, and More Corridors."}

  counsel:
    slot: lead
    way: Meet your lawyer
    hint: You are entitled to one, and to see the exhibits.
    title: For the defence
    notes: "The manuscripts bear the author's stain. Rouse the lawyer, pocket one as proof, or find a loophole that softens a conviction."
    text: >-
      {brief?} has defended four thousand cases, and has never got further than "My client". The office is
      under some stairs. You are shown the original manuscripts, which nobody has ever asked for, and on
      the corner of each is $stain. "I did once prepare a whole speech," says {brief?}. "I do it in the bath."
    clue: stained
    also: {when: known brief, text: '"And I owe you," says {brief?}. "So I have been looking up some law."', set: loophole}
    options:
      - do: Coach your lawyer to interrupt
        command: coach
        hint: It is a matter of shouting at somebody until they shout back.
        check: {skill: intimidation, vs: 13}
        success: {text: '"OBJECTION," says {brief?}, and a bit of the stairs comes down. There are tears of joy.', set: lawyer-roused, tie: brief trusts you}
        failure: {text: "{brief?} apologises, and gets into a drawer.", tick: time}
      - do: Go through the law books together
        command: books
        when: not loophole
        hint: Slow. There may be one loophole left.
        text: You find one loophole. A sentence of death is satisfied by any one of you, and it does not say which printing.
        set: loophole
        tick: time
      - do: Pocket a manuscript
        command: pocket
        hint: Proof of who wrote it. Tampering is treason.
        text: You take Report Nine, which is thought to be a weak one.
        set: manuscript-held
        effect: {treason: 1}
    things:
      wig: It has been shot off several times.
      manuscripts: {words: [manuscript, exhibits], text: The handwriting gets bigger in the fights.}
    talk:
      - {who: brief, say: '"My client," says {brief?}, and waits, out of habit.'}

  bins:
    slot: lead
    way: Go through the barracks bins
    hint: Writers throw things away. Something lives down there.
    title: Early drafts
    notes: "Discarded drafts show the motive. Recover the author's notes on the trial, or an ending that spares the player."
    text:
      case:
        fame: >-
          You are up to the waist in $muck and crumpled paper. Most of the sheets have nothing on them but
          "A Well-Wisher", over and over, with different loops. One is a list of people who will be sorry.
          There is a fat bundle further out, on top of something that is breathing.
        kindness: >-
          You are up to the waist in $muck and crumpled paper. It is the last chapter, eleven times. In one
          you escape by balloon. In one it was all a dream. Each is marked "They will never believe it".
          There is a fat bundle further out, on top of something that is breathing.
    clue: crossings-out
    also: {when: remembered compactor-friend, text: A familiar tentacle offers you a dry place to stand., edge: 1}
    options:
      - do: Wade out for the bundle
        command: wade
        hint: The author's own notes, in the author's own hand.
        effect: {dirty: yes}
        check: {skill: wildlife, vs: 13}
        success: {text: "{actor swaps} it for a boot. It is the whole trial, in note form.", set: [manuscript-held, read-ahead]}
        failure: {text: It was saving that for later., effect: {who: actor, harm: wounded}}
      - do: Piece together a discarded ending
        command: piece
        hint: Slow, from the edge. One of them may be usable.
        text: In this one you turn out to have been loyal all along. It is far-fetched, but it has something.
        set: new-ending
        tick: time
    things:
      paper: {words: [sheets, drafts], text: Both sides have been used. The author is not well off.}
      walls: They are a little closer than when you came in.

  location-tour:
    slot: lead
    way: Take the guided tour of your crimes
    hint: None of it happened. There may be something to show for that.
    title: The Traitor Trail
    notes: "A guide points out the author's style. An engineer's note disputes the facts; a toy weapon thins the ordeal."
    text: >-
      A guide with an umbrella leads twenty $locals to the reactor that you blew up in Report Thirty. It
      is humming. She explains that it is a replica. She reads the passage aloud, and asks everyone to notice
      how $angle. The tour ends at the gift shop, and a model of your secret weapon.
    clue: style
    options:
      - do: Get the reactor's engineer to sign a note
        command: engineer
        hint: Saying that it has never been blown up. He gets a cut of the tours.
        check: {skill: intimidation, vs: 14}
        success: {text: He admits that it has never even been switched off. He asks you not to tell the children., set: plot-holes}
        failure: {text: He says that it was a terrible day and he still has dreams., tick: time}
      - do: Buy the secret weapon
        command: weapon
        hint: Thirty credits. It is plastic, but everyone has read what it does.
        text: It is called the Widowmaker, and has a sharpener in the end. People flatten themselves against the wall.
        set: toy-held
        effect: {credits: -30}
    things:
      reactor: There is a plaque where you stood and laughed.
      shop: {words: [gifts, model], text: You are available as a tea towel.}

  action-scene:
    slot: middle
    title: It sags in the middle
    notes: "Prisoners are loosed to liven up the story. Afterwards, a quip wins the gallery, or mopping provides witnesses."
    text: >-
      {major?} stops you by the cells, with a sack of the author's fan mail, all marked to be forwarded
      to $haunt. The readers feel that today has been rather talky. So {major?} opens a door, and lets out
      everyone whom they have caught from $enemy, and hands them their guns. "Don't mind us."
      A row of typists sits down.
    say:
      - when: lying-low
        text: >-
          "All that miming has lost you time, you know," says {major?}, "and we have not had one treasonable
          remark out of you to print."
      - when: set-borrowed
        text: >-
          "You borrowed the complete set, so you will know this bit," says {major?}. "I do hope that you have
          not noticed the holes. They would sound dreadful in court."
      - when: not lying-low and not set-borrowed
        text: >-
          "Those autographs have gone in your file as a confession," says {major?}, "but the whole gallery will
          be cheering for you at seven."
    clue: forwarded
    fight:
      aim: Make it look good
      foes: [{spend: medium}]
      hold: 3
      ground:
        chandelier: {name: a chandelier put up specially, use: drop, do: shoot down the chandelier, text: The typists have been waiting ninety weeks for that.}
        glass: {name: two men with a sheet of glass, use: block, do: wave the glass across, text: Everybody waits for them. They get right across. There is booing.}
    won:
      text: There is applause. The typists wait, with their fingers up, for you to say something.
      options:
        - do: Say something cool
          command: quip
          hint: The gallery would love it. It will be taken down.
          text: '"Mop that," you say. It is on mugs within the hour.'
          set: gallery-won
          effect: {treason: 1}
        - do: Fetch a mop, and clear up
          command: mop
          hint: Slow. Forty witnesses will see what you are really like.
          text: You do the corners. One by one the typists stop, and look at each other, and begin to have doubts.
          set: seen-mopping
          tick: time
    fled: {text: "You hide in a cupboard. It is written up as a trap, of fiendish cunning.", effect: {treason: 1}}
    things:
      sack: {words: [mail, letters], text: Several contain proposals. One contains a vest.}
      typists: They do the sound effects with the carriage return.

  new-trooper:
    slot: twist
    when: infiltrator
    title: The new trooper
    notes: "A Rebel spy joins them, and will be called to testify. Coaching or disillusioning the spy makes that safer."
    text: >-
      A trooper jogs up with a transfer slip. {transfer?.full} is punctual, asks how your day is going, and
      shoots $wildlife off a ledge at ninety yards. With one shot. There is a horrible silence. It all comes
      out: the Rebellion has sent its best spy to study under you, with an advance copy, dedicated "$inscription".
      And the prosecution has called everyone in the squad as a witness.
    say: '"Beginner''s luck," says {transfer?}, too late, and shoots a wall.'
    clue: dedication
    options:
      - do: Give lessons in blending in
        command: lessons
        hint: The spy might get through the witness box. It is a lot to unlearn.
        check: {skill: disguise, vs: 14}
        success: {text: "{actor teaches} the slouch, the sigh and the walking into door frames.", set: spy-coached}
        failure: {text: "It is no good. {transfer?} keeps picking up litter.", tick: time}
      - do: Explain that you are only a mopper
        command: explain
        hint: Slow, and cruel. A spy who believed it could say so on oath.
        text: You show the bucket. After a while {transfer?} sits down on the floor. "I left a good job for this," {transfer?.they says}.
        set: spy-told
        tick: time
    things:
      slip: {words: [transfer-slip], text: It is correctly filled in. They might as well have sent a flag.}
      copy: {words: [book, dedication], text: The last chapter is blank. It has been read until it is soft.}

  fan-letter:
    slot: twist
    when: admirers
    title: From your friends outside
    notes: "Enemy fans plan a rescue that would prove the charge. Misdirect them, or loosen the courtroom roof."
    text: >-
      A brick comes through a ventilator, wrapped in the title page of the book, which is dedicated
      "$inscription". On the back is a message from $enemy. They have read every word. They had no idea that
      anyone was doing so much for them, and you are not to worry. The moment that the verdict is read,
      whatever it is, they will come through the roof and carry you off in triumph.
    say: '"That''s nice," says {mate}. And then, "Oh. In front of the judge."'
    clue: dedication
    options:
      - do: Write back, giving the wrong courtroom
        command: reply
        hint: In your famous code, which you will have to invent.
        check: {skill: hacking, vs: 14}
        success: {text: The brick goes back up the ventilator. Some of them at least will be rescuing Probate., set: rescue-misled}
        failure: {text: It is intercepted and admired., effect: {treason: 1}}
      - do: Go up and loosen the courtroom roof
        command: roof
        hint: Slow and dusty. They would arrive all at once, and you could claim the catch.
        text: You take out every other screw, and chalk a ring on the floor below.
        set: roof-loosened
        effect: {dirty: yes}
        tick: time
    things:
      brick: It has been signed by all of them.
      ventilator: Somebody in it is whispering "Is that really them?"

  all-rise:
    slot: finale
    title: All rise
    notes: "They need two points out of three: facts, ordeal and author. First, the facts. Pleading guilty ends it."
    goal: Win two points of three, and be acquitted
    text: >-
      $Target is sold out. {major?} is prosecuting, and then runs round and is the judge. There will be
      the facts, the ordeal and the author, and then you will be found guilty, unless you have won two of
      them. First, the facts. All ninety reports are read out, with the voices.
    also:
      - {when: in-print, text: "The jury has the last chapter open on its knees, and is following with a finger.", edge: -1}
      - {when: gallery-won, text: "The gallery, which you took trouble over, has brought a banner.", edge: 1}
      - {when: quoted, text: They finish with what you said about the Emperor this afternoon. It gets a laugh and then a gasp.}
    options:
      - do: Read out your duty log
        when: alibi-held
        command: alibi
        hint: Ninety weeks of mopping. Keep them awake to the end.
        check: {skill: customs, vs: $fair}
        success: &facts {text: "There is a mutter. It had not occurred to anyone that the facts might come into it. The point is yours.", set: facts-won}
        failure: &no-facts {text: "The court prefers the other version. The point goes to the prosecution.", set: facts-lost}
      - do: Point out the holes in the plot
        when: plot-holes or set-borrowed
        command: holes
        hint: You have been over the text.
        check: {skill: assess, vs: $fair}
        success: {text: '"That did bother me," says the judge. The point is yours.', set: facts-won}
        failure: *no-facts
      - do: Unleash your lawyer
        when: lawyer-roused
        command: lawyer
        hint: You taught {brief?} to interrupt.
        check: {skill: intimidation, vs: $fair}
        success: {text: '"My client," says {brief?}, and goes on. It is the whole speech from the bath. The point is yours.', set: facts-won}
        failure: {text: '"My client," says {brief?}, and is overcome. The point goes to the prosecution.', set: facts-lost}
      - do: Deny everything
        command: deny
        hint: It is just what the character would do.
        check: {skill: bluff, vs: $hard}
        success: *facts
        failure: *no-facts
      - do: Plead guilty, with a flourish
        command: guilty
        hint: It is over quickly, and they will love you.
        to: by-popular-demand
    to: ordeal
    things:
      jury: Twelve officers. They are wearing the tea towel.
      dock: {words: [court], text: It has a drain in it.}

  ordeal:
    title: The ordeal
    notes: "They must survive a fight in a pit without looking competent."
    text: >-
      Next, the court will see you fight. The dock sinks into a pit, where more prisoners from $enemy have
      been promised a pardon. The traitor in the reports would win with one hand. To take the point you must
      survive, and look as though it was an accident.
    also:
      - {when: toy-held, text: "You take out the plastic Widowmaker. Half of them have read what it does, and climb back into their cells."}
    fight:
      aim: Survive, unimpressively
      foes: [{spend: medium}, {spend: light, round: 2, when: in-print}, {kind: guard, round: 2, when: not toy-held}]
      hold: 3
      ground:
        exhibits: {name: the table of exhibits, use: blast, do: knock over Exhibit C, text: It was the only real thing in the case.}
        witness-box: {name: the witness box, use: cover, do: everyone into the witness box, text: You all have to swear first.}
    fled: {text: Running away is just what an innocent person would do. It is also contempt., effect: {treason: 1}}
    to: marks
  marks:
    title: Marks for style
    notes: "The second point goes to them if they seem useless. Losing both so far means conviction."
    text: The jury confers. It is felt that you hit something at one point, and they would like that explained.
    options:
      - do: Call the typists who saw you mop
        when: seen-mopping
        command: typists
        hint: They know what you are really good at.
        check: {skill: maintenance, vs: $fair}
        success: &ordeal-won
          text: Nobody could fake that. The point is yours.
          set: ordeal-won
        failure: &ordeal-lost
          text: It is put down to genius. The point goes to the prosecution.
          first: {when: facts-lost, to: sentence}
      - do: Give the wrong answer to every question
        when: read-ahead
        command: answers
        hint: You have read the script, and can spoil it.
        check: {skill: bluff, vs: $fair}
        success: *ordeal-won
        failure: *ordeal-lost
      - do: Ask the judge about the tattoo
        when: major-smeared
        command: tattoo
        hint: From the report that you posted.
        check: {skill: intimidation, vs: $fair}
        success: {text: The judge says that perhaps one should not believe everything that one reads. The point is yours., set: ordeal-won}
        failure: {text: "There really is one. The point goes to the prosecution.", first: {when: facts-lost, to: sentence}}
      - do: Offer to shoot at a barn door
        command: barn
        hint: You have only to be yourself, under pressure.
        check: {skill: disguise, vs: $hard}
        success: *ordeal-won
        failure: *ordeal-lost
    to: tally
  tally:
    first: {when: facts-won and ordeal-won, text: "That is two. The author need not even be called, and is heard to snap a pencil.", to: verdict}
    to: author
  author:
    title: Author, author
    notes: "The deciding point. They can offer $name a better ending, use the motive, accuse the author, or eat the chapter."
    text:
      case:
        armour: One point each. The court calls A Well-Wisher, and there is a pause, and your own chest clears its throat. $Name has the last chapter ready in its little slot. Whatever it reads out will be what happened.
        else: One point each. The court calls A Well-Wisher, and $name, $office, comes up from the back, with the last chapter held in both hands. Whatever is read out will be what happened.
    options:
      - do: Slip the author your better ending
        when: new-ending
        command: ending
        hint: The one in which you were loyal all along.
        check: {skill: sleight, vs: $fair}
        success: {text: "$Name reads it out, slowly at first, and then with gestures. The court is on its feet.", set: author-spared, to: verdict}
        failure: &read-out {text: "$Name reads the chapter as written. It is very moving, particularly your last words.", to: sentence}
      - do: {case: {fame: Point out that a dead hero has no sequel, kindness: Say thank you}}
        when: proved-why
        command: appeal
        hint: You know why it was written.
        check: {skill: bootlicking, vs: $fair, bonus: -2}
        success:
          text:
            case:
              fame: $Name stops with the page half turned, and does a sum. "But it was all," says $name, "a misunderstanding."
              kindness: Nobody has ever said it. "I made it all up," says $name. "They only mop. They are very good at the corners."
          set: author-spared
          to: verdict
        failure: *read-out
      - do: Ask how the author knows so much treason
        when: proved-who and manuscript-held
        command: accuse
        hint: You have a page in the author's own hand. Somebody will be shot.
        check: {skill: customs, vs: $fair}
        success: {text: "Whoever thought of all those crimes, you say, it was not you. The court turns, slowly, to look at $name.", set: author-sunk, to: verdict}
        failure: *read-out
      - do: Eat the last chapter
        command: eat
        hint: It is forty pages, and guarded.
        check: {skill: survival, vs: $hard}
        success: {text: "In the absence of an ending, the court has to fall back on the evidence.", to: verdict}
        failure: {text: There is a carbon., to: sentence}
  sentence:
    first: {when: loophole, text: "You are found guilty. {brief?} holds up a finger, and a law book, and for once is let finish. Any one printing of you will do.", effect: {harm: killed}, to: served}
    to: the-end
  verdict:
    to: {case: {infiltrator: last-witness, admirers: the-roof}}

  last-witness:
    title: One more witness
    notes: "The spy takes the stand. One honest answer could spoil the acquittal."
    text: >-
      The judge is reaching for the Not Guilty stamp, and blowing the dust off it, when an usher points out
      that one of the squad has not been heard. {transfer?} goes into the box, upright, shining with
      honesty, and is asked for name, number and allegiance.
    options:
      - do: Catch the spy's eye, and slouch
        when: spy-coached
        command: slouch
        hint: As in the lessons.
        check: {skill: disguise, vs: $fair, bonus: 4}
        success: {text: '"Dunno," says {transfer?}, and falls down the steps. You have never been so proud.', remember: rebel-contact, tie: transfer owes you, to: acquitted}
        failure: &speech {text: "{transfer?} makes a short, beautiful speech about freedom, and thanks you by name.", to: open-verdict}
      - do: Ask what the Rebellion thinks of you now
        when: spy-told
        command: opinion
        hint: You told the spy the truth. It will sting.
        check: {skill: customs, vs: $fair, bonus: 4}
        success: {text: '"No use to us whatever," says {transfer?}, on oath, and leaves by the window. It is the best reference that you have ever had.', to: acquitted}
        failure: *speech
      - do: Arrest the witness yourself
        command: arrest
        hint: It would show loyalty. The spy is competent.
        check: {skill: unarmed-combat, vs: $hard, bonus: 2}
        success: {text: '"Was it the manners?" says {transfer?}, from underneath you.', tie: transfer hates you, effect: {credits: 100}, to: acquitted}
        failure: {text: "{transfer?} throws you, catches you, and apologises. It looks rehearsed.", to: open-verdict}
  the-roof:
    title: The rescue
    notes: "The rescuers arrive in mid-verdict, and must be stopped before they cheer."
    text: >-
      "Not," says the judge, and a little plaster falls in the water jug. There are boots on the roof, and
      $sound. Your admirers from $enemy have come, as promised. If they get as far as cheering you, the
      rest of that sentence will be different.
    options:
      - do: Point at the chalk ring, and stamp
        when: roof-loosened
        command: stamp
        hint: You took out the screws.
        check: {skill: demolitions, vs: $fair, bonus: 4}
        success: {text: "They arrive in one lump, unconscious, at the judge's feet. You say that you have been planning it for ninety weeks.", to: acquitted}
        failure: &cheered {text: "They come down on ropes, singing a song about you, and carry you twice round the court.", to: open-verdict}
      - do: Shout that this is Probate
        when: rescue-misled
        command: probate
        hint: Your letter has them half convinced already.
        check: {skill: bluff, vs: $fair, bonus: 4}
        success: {text: The boots go away. Next door a widow is carried off in triumph., to: acquitted}
        failure: *cheered
      - do: Hurry the judge
        command: hurry
        hint: It is only one more word.
        check: {skill: intimidation, vs: $hard, bonus: 2}
        success: {text: '"Guilty, I mean the other," says the judge, and stamps it as the ceiling comes in. You cannot be tried twice.', to: acquitted}
        failure: *cheered

  acquitted:
    title: Of no interest
    notes: "They are found to be of no interest."
    ending: success
    effect: {treason: -3}
    text: The court finds that you have never done anything. It is put more strongly than you would have liked. The crowd files out, dropping its tea towels, and by morning nobody knows who you are.
    also:
      - {when: author-spared, text: "$Name has started on something new, about {boss?}. You get to read it first."}
      - {when: author-spared and orderly, tie: orderly trusts you}
      - {when: author-spared and padre, tie: padre trusts you}
      - {when: author-sunk, text: "$Name gets twenty years in a quiet cell, with paper, and is said to be doing the best work of a lifetime."}
      - {when: author-sunk and orderly, tie: orderly hates you}
      - {when: author-sunk and padre, tie: padre hates you}
      - {when: not author-spared and not author-sunk, text: "That night there is a sound of typing from $haunt. It stops when you listen."}
      - {text: "{major?} will never forgive you for the ending.", tie: major hates you}
  open-verdict:
    title: To be continued
    notes: "The serial is renewed for ninety weeks."
    ending: partial
    remember: rebel-contact
    text: The court is in uproar. The judge, with shining eyes, says that it cannot possibly end there, and renews you for another ninety weeks. You are released on condition that you get up to something.
  served:
    title: Sentence served
    notes: "One clone is shot, which satisfies the sentence."
    ending: partial
    text: It is done at dawn, with a drum. You watch from the vat room window, in a towel, and think that you took it well. You are now a convicted traitor who has paid the full price, and are due on mopping at nine.
  by-popular-demand:
    title: By popular demand
    notes: "They confess, and are sentenced to tour."
    ending: partial
    effect: {treason: 2}
    text: You confess to all ninety, and to some that you think of as you go. It takes four minutes and there is not a dry visor. Nobody can bear to shoot you. You are sentenced to tour.
  the-end:
    title: The End
    notes: "Guilty. The execution will run nightly."
    ending: failure
    remember: officers-grudge
    text: >-
      You are found guilty on all ninety counts, and sentenced to be shot at every performance, with a
      matinee on Saturdays. The run is expected to last as long as the clones. $Name sends you a signed copy.
      Your number is spelled wrong.
