title: Cold Passage
game: trader
blurb: One frozen gentleman of eighty-one, says the manifest. Then the frost clears.
briefing: >-
  Evergreen Repose wants one cold berth carried from {port} to its vault on {world}, with a stop for fuel at
  {halt}. The occupant is Mr Osbert Pell, aged eighty-one. He needs no meals and will not complain about the
  cabin.
truth: >-
  The sleeper is a young woman, and Pell is up and about. Either she has spent nineteen years serving his
  prison sentence; or she owns {world}, and he has kept her in transit for fifty-eight years as her trustee;
  or she stole his getaway berth three weeks ago, with a pension fund in the mattress, and is faking her lost
  memory. In law she is Pell until the Registrar rules otherwise, which can be turned against him.
timeline:
  - The berth fails in jump, and reports to Evergreen if its lid is lifted.
  - Evergreen's collector reaches {halt}, offers sixty thousand for her, and then uses a cutter.
  - Pell's yacht waits above {world}, with more escorts if Trace is high.
  - Pell claims her as freight before the Registrar. If Trace is full, he has had time to bring lawyers.
wipeout: unclaimed

details:
  port: [Lanyard Dock, Pennyweight Station, Corrigan Low]
  halt: [Candlemas Halt, Midden Junction, Half Past]
  world: [Tarn, Merrow's Acre, Long Vesper]

cast:
  sleeper: {new: passenger, pronoun: she, seems: the occupant of the cold berth,
    about: "The woman in Pell's berth, not yet thirty by her own count.",
    wants: To stay awake, knows: More as she warms up, voice: "Dry, exact, always hungry"}
  kin: {new: passenger, pronoun: he, twin-of: sleeper, seems: "keeper of the outer light at {world}",
    about: "Her brother, her son or her father, as the truth falls.",
    wants: To hear her come in, knows: Her face and her tune, voice: Slow; talks about the lamp}
  agent: {was: broker, new: broker, seems: "a freight agent on {port}",
    about: Books Evergreen's freight and takes care not to read it.,
    wants: The berth off the dock, knows: Evergreen pays for incuriosity, voice: "Brisk, with a mouthful"}
  collector: {new: officer, seems: a collector of strayed goods for Evergreen Repose,
    about: Fetches back whatever wakes up.,
    wants: The lid shut again, knows: Pell is awake and paying, voice: An undertaker's murmur}
  registrar: {new: official, pronoun: she, seems: "the Registrar of Persons on {world}",
    about: Decides who everybody is. Honest and literal.,
    wants: Paper that agrees with itself, knows: What a manifest legally proves, voice: Short numbered questions}

clocks:
  trace:
    name: Trace
    size: 5
    about: >-
      How much Evergreen Repose knows of what you are doing. The higher it is, the more will be waiting at the
      far end, and when it is full they have had time to prepare.
    full:
      text:
        - A message arrives, addressed to your ship and correct as to her course. Mr Pell looks forward to meeting you.
        - Evergreen sends a wreath, care of your next port. They now know exactly where you are going, and why.
  fever:
    name: Fever
    size: 5
    about: >-
      How ill the cold berth has left its occupant. Rest and medicine bring it down. If it fills, the patient
      lives but is left with no voice to speak up with.
    full:
      text:
        - The thaw fever has gone to your passenger's chest. She will live, but she cannot get above a whisper.
        - Your passenger starts a cough that she cannot stop. By the time it lets go, it has taken her voice.

things:
  manifest:
    words: [paperwork, papers, contract]
    text: PELL, Osbert, male, 81, one. It has been stamped by people who could have looked, and so in law it is true.
  ship:
    words: [beowulf, freighter, hull, drive]
    text: The {you.ship} is licensed for six passengers. Few have cared to do it awake.
  passenger:
    when: awake and not gone
    words: [woman, sleeper, her, girl]
    text:
      - {when: fever >= 3, text: Her lips are grey and her collar is wet through. She says that she is fine.}
      - She sits wherever the pipes are warmest, and does not like a door to be shut.

talk:
  - who: scientist
    when: awake and fever >= 2 and not gone
    words: [fever, sick, medicine]
    say: '"It goes for the throat in the end," says {scientist}. "If she has anything to tell a court, keep her warm."'
  - who: gunner
    when: wavered and not gone
    words: [money, sold, collector]
    say: '"You went back," says {gunner}. "I''m trying to make that the part I remember."'
  - who: sleeper
    when: awake and not gone
    words: [tooth, chipped]
    asked: yes
    say: >-
      "I've had that for ever," says {sleeper?.given}, feeling it with her tongue. "It's nice to find
      something where I left it."
  - who: sleeper
    when: awake and not gone
    words: [door, doors, shut, open, afraid]
    asked: yes
    say: >-
      "I like to see the other side of it," says {sleeper?.given}. "It needn't be anything interesting."
  - who: sleeper
    when: awake and not gone
    words: [gown, pocket, initials, sleeves]
    asked: yes
    say: >-
      "It's not mine," says {sleeper?.given}. "I'd never have picked a thing with another person's name on."
  - who: mate
    words: [evergreen, repose, company, firm]
    asked: yes
    say: >-
      "They keep rich people on ice until things blow over," says {mate}. "Lovely brochures. No windows."
  - who: mate
    when: not seen halt
    words: [destination, route, going, bound, how far]
    asked: yes
    say: >-
      "{halt} for fuel, and then {world}," says {mate}. "It looked like a quiet week."

scenes:

  # Freight

  dock:
    title: One gentleman, chilled
    notes: The agent hands over the berth. There is time for one precaution, and each pays off later in the voyage.
    goal: Carry Mr Pell to {world}
    text:
      - >-
        "The perfect passenger," says {agent?.full}, and slaps the lid. It is a cold berth in Evergreen
        Repose's dark green, frosted solid. Inside, by the manifest, is Mr Osbert Pell, eighty-one, bound for
        the company vault on {world}. You stop once for fuel, you keep him plugged in, and you get a month's
        mortgage for it. Something under the casing is ticking unevenly.
      - >-
        You have been nine days on {port} with an empty hold when {agent?.full} comes along the dock behind a
        trolley. On it is one Osbert Pell, aged eighty-one, frozen, the property of Evergreen Repose. He is
        wanted on {world}. Three captains have turned him down, and the agent cannot think why. The trolley
        has left a line of drips all the way from the lift.
    say:
      - {when: known agent, text: '"No hard feelings about last time," says {agent?}, "on my side."'}
      - '"Does he count as a customer or as groceries?" asks {accountant}. "It matters for the tax."'
      - '"He isn''t dreaming like an old man," says {mystic}.'
      - '"At last, someone who''ll like my landings," says {pilot}.'
    random:
      - set: proxy
      - set: owner
      - set: thief
    options:
      - do: Go over the berth before you sign
        words: [inspect, casing, machinery, service]
        command: inspect
        hint: Find the fault now. Poking at it may be logged.
        check: {skill: repair, vs: 12}
        success:
          text: "{actor finds} a worn pump, and next to it a little transmitter wired to the lid. That comes out."
          set: [pump-known, unwired]
        failure: {text: 'A panel says THANK YOU, THIS HAS BEEN REPORTED.', tick: trace}
      - do: Ask for the whole file
        words: [read, waybill, history, documents]
        command: file
        hint: Old paper wins arguments. The agent may mention that you asked.
        check: {skill: trader, vs: 12}
        success:
          text: You get it by offering to carry it to the bin. It includes a specimen of Pell's signature.
          set: signature
          gain: {id: specimen, text: a specimen of Osbert Pell's signature}
        failure: {text: '"Nobody has ever wanted that," says {agent?}, and writes down that you did.', tick: trace}
      - do: Take a premium for not asking
        words: [haggle, money, advance, sign, accept]
        command: premium
        hint: Ten thousand now, for signing that you have seen his face.
        text:
          - You certify that you have viewed the passenger and that he is himself. It takes less time than viewing him.
          - There is a box to tick, saying that you know Mr Pell by sight. For ten thousand, you feel that you do.
        set: swore
        effect: {credits: 10}
    to: alarm
    things:
      berth:
        words: [lid, casing, frost, trolley, drips, pell]
        text: The window is white. You can make out a shape, which stops a good way short of the foot end.
        finds:
          text: The manifest gives Mr Pell as six feet two.
          set: short
          learn: Whoever lay in Osbert Pell's berth was a foot shorter than Osbert Pell.
    talk:
      - {who: agent, words: [pell, passenger, who], say: '"Money," says {agent?}. "Trusts, funds, that sort of thing. I heard he was in some trouble, but they generally are."'}
      - {who: agent, words: [evergreen, vault], say: '"Nine floors down, and very restful," says {agent?}. "I''ve never known anyone come out and complain."'}
      - who: agent
        words: [pay, payment, how much, fee, worth]
        asked: yes
        say: >-
          "A month's mortgage, for keeping a plug in," says {agent?}. "There's a little more for
          captains who aren't chatty."
      - who: agent
        words: [ticking, noise, broken, pump, drips]
        asked: yes
        say: >-
          "They all tick," says {agent?}. "It's when they stop that you want to listen."
      - who: agent
        words: [captains, refused, turned down, catch, why]
        asked: yes
        say: >-
          "Superstition," says {agent?}. "One of them wiped the window, and came over peculiar."
      - who: agent
        words: [alive, dead, wake, frozen]
        asked: yes
        say: >-
          "Alive, legally," says {agent?}. "He's just not using it."
      - who: mate
        words: [berth, job, catch, pell]
        asked: yes
        say: >-
          "That's a lot of money for a man who won't want breakfast," says {mate}.
      - who: agent
        words: [hired, client, sender, owner, booked, shipper]
        asked: yes
        say: >-
          "Evergreen books it and Evergreen pays," says {agent?}. "Who pays Evergreen is on a page that I
          don't turn to."
      - who: agent
        words: [open, lid, look, inside, window]
        asked: yes
        say: >-
          "I shouldn't," says {agent?}. "They're funny about the lid. They always seem to know."
      - who: agent
        words: [premium, extra, bonus, certify, box]
        asked: yes
        say: >-
          "Ten thousand, for signing that he's him," says {agent?}. "It's only an oath."
      - who: agent
        words: [trouble, crime, wanted, police, legal]
        asked: yes
        say: >-
          "Something with a lot of noughts," says {agent?}. "It's all stamped. You can't be arrested for a
          stamp."
      - who: agent
        words: [fails, thaws, breaks, power, unplugged, melt]
        asked: yes
        say: >-
          "Then you've a passenger, and he's not paid for meals," says {agent?}. "Keep the plug in."
    clues:
      - learn: Evergreen Repose fits its berths with an alarm that calls the company when the lid is lifted.

  alarm:
    title: Not Mr Pell
    notes: The berth fails and shows a young woman. The crew can thaw her slowly, thaw her fast, or keep her frozen at the ship's expense.
    goal: Keep the passenger alive
    text:
      - >-
        On the second night of jump the ticking stops, and the quiet wakes everyone. By the time you reach the
        hold there is water across the deck and the frost is sliding off the window in one piece. Under it is
        a woman of less than thirty, with a chipped tooth. The dial is climbing. Left alone, she will thaw
        from the outside in, and that kills.
      - >-
        You are in the shower when the berth starts to scream. You stand over it in a towel, wipe the glass to
        see how Mr Pell is taking it, and go on wiping for some time. Mr Pell has a brown plait. Mr Pell is a
        young woman with one hand up flat against the lid. The pump has seized, and you have about ten
        minutes.
    say:
      - '"He''s kept very well," says {deadpan}.'
      - '"Up or down, Captain," says {scientist}. "She can''t stay where she is."'
    options:
      - do: Bring her up slowly, by the book
        words: [thaw, wake, revive, gently, doctor]
        command: thaw
        hint: Kindest if it works. A slip means fever.
        check: {skill: medicine, vs: 12}
        success: {text: '{actor sits} by the dial for eleven hours, allowing it one degree at a time.', set: gentle}
        failure: {text: 'Her heart starts before the rest is ready. It is a long, bad night.', tick: fever 2}
      - do: Nurse the pump while she warms
        words: [repair, fix, pump]
        command: pump
        when: pump-known
        hint: You know which part it is. It means robbing the drive.
        text: The drive's spare pump very nearly fits. She comes up as smoothly as bread.
        set: gentle
        effect: {damage: 2}
      - do: Get her out and into a hot bath
        words: [open, lid, fast, smash]
        command: bath
        hint: She will live, with some fever. The berth's memory is saved.
        text: You pull the plug, and carry her to the galley sink between four of you. The berth's log stays as it was.
        set: log-whole
        tick: fever
      - do: Keep her frozen, off the drive
        words: [freeze, coolant, cold, refreeze]
        command: freeze
        hint: Hard on the ship. She stays somebody else's business, for now.
        text: You run a hose from the engine room. The frost grows back over her face, from the edges.
        effect: {damage: 4}
        to: vigil
    to: waking
    things:
      berth:
        words: [dial, window, glass, lid, pump, water]
        text: A slow thaw runs off the berth's own computer, and overwrites most of its log. Pulling the plug would not.
      woman:
        words: [face, plait, hand, tooth, sleeper]
        text: She wears a gown with O. PELL on the pocket. The sleeves have been turned back three times.
    talk:
      - {who: engineer, words: [pump, berth, hose], say: '"That pump was built to be carried from a van to a cellar," says {engineer}. "Nobody meant her to last."'}
      - who: mate
        words: [woman, who, pell, wrong]
        asked: yes
        say: >-
          "Well, it isn't a man of eighty-one," says {mate}. "Can we find out who it is after she's
          not dying?"
      - who: scientist
        words: [time, how long, save, survive, thaw]
        asked: yes
        say: >-
          "Minutes to decide, and hours to do it," says {scientist}. "Slow is kindest to her. It's
          hard on the berth's log."
      - who: scientist
        words: [alive, breathing, dead, pulse, heart]
        asked: yes
        say: >-
          "Alive, and about to notice," says {scientist}. "That's the dangerous part."
      - who: engineer
        words: [fix, repair, mend, seized, refreeze, frozen]
        asked: yes
        say: >-
          "The pump's finished," says {engineer}. "I can run cold off the drive, if you want her kept. I'd not
          call it a repair."
      - who: mate
        words: [hand, lid, glass, awake]
        asked: yes
        say: >-
          "People don't lie down like that," says {mate}. "She was pushing."
    clues:
      - learn: Thaw fever comes on over days, and takes the voice last.

  vigil:
    title: Somebody else's business
    notes: The crew sit up with the frozen woman. The captain may still wake her, or deliver her unopened and never learn who she was.
    text:
      - >-
        Nobody is ordered to sit with her, but there is always someone there. A chair appears, then a lamp. On
        the fourth night it is your turn, and with the lamp held low you see marks on the inside of the glass.
        They were made with a fingernail, backwards, so as to be read from where you are. They say WAKE ME.
      - >-
        A message is waiting at the jump buoy. Evergreen regrets that its berth may have become transparent,
        and offers twenty-five thousand to any captain who did not notice. You read it out at supper. Nobody
        says anything, and afterwards you find that somebody has laid a sixth place and put it away again.
    options:
      - do: Wake her after all
        words: [thaw, open, revive]
        command: wake
        hint: Twice chilled is bad for her. Evergreen thinks that you are behaving.
        text: You turn off the hose. It takes until morning, and nobody goes to bed.
        tick: [fever, trace -1]
        set: [log-whole, obliging]
        to: waking
      - do: Deliver what you were given
        words: [vault, leave, ignore, continue]
        command: deliver
        hint: Evergreen pays for silence. You will never know.
        to: as-described
    things:
      glass: {words: [berth, marks, window, hose, lamp], text: The hose is holding. She could go on like this for a century.}
    talk:
      - {who: mate, words: [her, wake, vault], say: '"I''ve been telling her the football," says {mate}. "I don''t know how far back to go."'}
      - who: mate
        words: [evergreen, deliver, money, offer]
        asked: yes
        say: >-
          "Nine floors down, and nobody wipes the glass," says {mate}. "I'm not telling you what to
          do. I'm just not sleeping."
      - who: scientist
        words: [safe, risk, revive, thaw]
        asked: yes
        say: >-
          "I could bring her up," says {scientist}. "She'd be ill, and she'd be here, and she'd be
          our problem. She'd be awake."
      - who: mate
        words: [marks, scratched, wake me, message, fingernail, wrote]
        asked: yes
        say: >-
          "If she ever came round in there, it was with the lid shut," says {mate}. "I try not to think about
          it, about once a minute."

  waking:
    title: What day is it?
    notes: She wakes with her name and little else. How the captain answers her first question decides how far she trusts the crew.
    goal: Find out who she is
    set: awake
    text:
      - >-
        She is sick, drinks a pint of sweet tea, and is sick again. Her name is {sleeper?.given} {sleeper?}.
        She is sure of that, and says it twice. The rest, she says, is like a word on the tip of her tongue.
        She looks at the pocket of her gown, and round at you all. "I think there's someone expecting me,"
        she says. "How long was I under?"
      - >-
        The first thing she does is get a foot over the edge, so that the lid cannot be shut. Then she opens
        her eyes. She has a name, {sleeper?.given} {sleeper?}, and says that everything behind it is fog. You
        ask about Osbert Pell and her hands start shaking. "Never mind him," she says. "Am I late? I've a
        feeling I'm late."
    also:
      - {when: not unwired, text: 'Inside the open lid, a small green light has begun to wink at somebody.', tick: trace}
    options:
      - do: Tell her that it may be years
        words: [truth, honest, tell, calendar]
        command: truth
        hint: She may trust you for it. A shock will feed the fever.
        check: {skill: command, who: you, vs: 12}
        success: {text: 'You say what you know, which is little, and stay while she takes it in. "Thank you," she says.', set: trusted}
        failure: {text: It comes out like a bill. She turns her face to the wall., tick: fever}
      - do: Say that there is plenty of time
        words: [lie, comfort, reassure, soothe]
        command: soothe
        hint: She will rest and mend. She will also find out.
        text: She believes you, or is tired enough to. Somebody quietly takes down the galley calendar.
        set: lied
        tick: fever -1
      - do: Give her your own cabin
        words: [bunk, bed, cabin, warm]
        command: cabin
        hint: The warmest bed aboard. You sleep badly, and your papers are in there.
        text: You say that questions can wait, and move into the hold. She props the cabin door open with your boot.
        set: cabin
        tick: fever -1
        effect: {who: you, fortune: -1}
    to: passage
    things:
      gown: {words: [pocket, sleeves, clothes], text: "Good silk, cut for a tall man. Her feet are bare and very cold."}
    talk:
      - {who: sleeper, words: [remember, memory, pell], say: '"Stairs," says {sleeper?.given}. "Round and round, and a smell of hot glass. Is that anywhere?"', set: stairs}
      - {who: sleeper, words: [berth, back, freeze], say: '"I''m not getting back in," says {sleeper?.given}. "I''d like that written down somewhere."'}
      - who: sleeper
        words: [feel, hurt, cold, hungry, need]
        asked: yes
        say: '"Like something found at the back," says {sleeper?.given}. "Is there any toast?"'
      - who: sleeper
        words: [family, home, expecting, from, who]
        asked: yes
        say: >-
          "Somebody who'd be looking out of a window," says {sleeper?.given}. "I can get the window.
          I can't get the face."
      - who: sleeper
        words: [date, year, last, age, old]
        asked: yes
        say: >-
          "You first," says {sleeper?.given}. "You've all gone a funny colour."
      - who: scientist
        words: [fever, well, recover, memory]
        asked: yes
        say: >-
          "The memory comes back with the warmth, usually," says {scientist}. "So does a fever. I'd
          like a chemist before long."
      - who: sleeper
        words: [put, inside, happened, berth how, got]
        asked: yes
        say: >-
          "There's a lid coming down," says {sleeper?.given}. "Before that it's all fog. Ask me when I'm
          warm."
      - who: sleeper
        words: [shaking, hands, scared, osbert]
        asked: yes
        say: >-
          "It's the cold," says {sleeper?.given}, and sits on them. "Say a different name."
      - who: sleeper
        words: [late, appointment, hurry, waiting]
        asked: yes
        say: >-
          "I don't know what for," says {sleeper?.given}. "It's like having left a tap on."
      - who: engineer
        when: not unwired
        words: [light, winking, green, transmitter, signal]
        asked: yes
        say: >-
          "That's it telling Evergreen that the lid's up," says {engineer}. "It's said it now. No use hitting
          it."
    clues:
      - {when: thief, learn: "{sleeper} counted the exits before she asked where she was."}
      - when: not thief
        learn: "{sleeper} uses slang that nobody has heard for a long time."

  passage:
    title: A sixth at table
    notes: Three days of jump allow one line of enquiry. Each yields a different proof of identity and a hint of the truth.
    text:
      - >-
        She eats like a stoker. Between meals she goes round the ship in borrowed socks, touching things, and
        whistles the same five notes until the whole crew has caught them. There are three days to {halt}. By
        then you would like to have some idea what you are going to put on the form.
      - >-
        She will not sleep. She says that she has done that. So whoever has the night watch has company, and
        is beaten at draughts, and hears a scrap of tune hummed over the board. The empty berth drips in the
        hold. You have three days before {halt}, where somebody is bound to count heads.
    say:
      - '"That''s four eggs," says {accountant}. "He was booked as self-catering."'
      - '"What if she''s a murderer?" whispers {fretter}. "I''ve lent her my cardigan."'
    options:
      - do: Read the berth's log
        words: [computer, records, data, hack]
        command: records
        when: not log-whole
        hint: The thaw wrote over most of it. Digging may wake its radio.
        check: {skill: science, vs: 13}
        success: &logged
          set: log
          gain: {id: berth-log, text: the log of Osbert Pell's berth}
          first:
            - {when: proxy, text: 'The lid was last shut nineteen years ago, in a prison. The weight entered is not the weight on the scale.'}
            - {when: owner, text: The log lists four hundred and six voyages. No stop between them is as long as a week.}
            - {text: 'The lid was last shut three weeks ago, from the inside. The berth is nine kilos too heavy.', set: suspicious}
        failure: {text: The berth asks Evergreen whether you are allowed., tick: trace}
      - do: Print out the berth's log
        words: [computer, records, data, read]
        command: records
        when: log-whole
        hint: You kept it whole. It is evidence.
        also: [*logged]
      - do: Have her properly examined
        words: [medical, doctor, blood, scan]
        command: medical
        hint: A doctor's report is evidence, and may catch the fever early.
        check: {skill: medicine, vs: 12}
        success:
          set: report
          tick: fever -1
          first:
            - {when: proxy, text: '{actor finds} prison antifreeze in her blood, in the dose for a man twice her size.'}
            - {when: owner, text: '{actor finds} a vaccination for a disease that died out fifty years ago, and signs that she has had a child.'}
            - {text: '{actor finds} a fresh manicure, and nothing whatever wrong with her memory.', set: suspicious}
        failure: {text: An hour on a steel table shows that she is cold., tick: fever}
      - do: Sit up with her, and listen
        words: [talk, draughts, tune, whistle, company]
        command: listen
        hint: No use to a court, but that tune comes from somewhere.
        text: >-
          About four in the morning you tap the tune out on the table, and know it. It is a lighthouse's call
          sign, the outer light at {world}. "Oh," she says, and has to put down her cup.
        set: [tune, trusted]
    to: arrival
    things:
      berth:
        words: [mattress, lining, hold]
        text:
          - {when: thief, text: 'The mattress crackles. When you look up she is in the doorway, asking if you want tea.'}
          - The mattress has worn to the exact shape of her. That does not happen in a year or two.
        finds: {when: thief, set: suspicious}
    talk:
      - {who: sleeper, words: [tune, whistle, song], say: '"Was I?" says {sleeper?.given}. "It''s what you hear when you''re nearly home. I don''t know why I said that."'}
      - who: sleeper
        words: [sleep, tired, bed, dream]
        asked: yes
        say: >-
          "You don't dream," says {sleeper?.given}. "People think you would. It's just that the lid
          comes down, and then it's somebody else's ship."
      - who: sleeper
        words: [want, plan, go, next]
        asked: yes
        say: >-
          "To be somebody, on paper," says {sleeper?.given}. "After that I thought I'd have a bath."
      - who: mate
        words: [trust, lying, story, believe]
        asked: yes
        say: >-
          "She cheats at draughts," says {mate}. "I don't know what that proves. I've started to
          like it."
      - who: sleeper
        words: [draughts, cheat, cheating, game]
        asked: yes
        say: >-
          "I don't cheat," says {sleeper?.given}. "I play the rules that I was taught. They may have changed."
      - who: sleeper
        words: [eggs, hungry, eat, food, appetite]
        asked: yes
        say: >-
          "I've some meals owing," says {sleeper?.given}. "I don't know how many. Are you finishing that?"
      - who: sleeper
        words: [remember, memory, anything, past]
        asked: yes
        say: >-
          "It comes up in bits, like a drain," says {sleeper?.given}. "Nothing with a label on yet."
      - who: mate
        words: [form, heads, customs, declare, report]
        asked: yes
        say: >-
          "The form says one old man, frozen," says {mate}. "We've one young woman, in my socks. Somebody's
          going to query it."
      - who: scientist
        words: [log, examine, tests, find out, identify]
        asked: yes
        say: >-
          "The berth keeps a log, and so does a body," says {scientist}. "Or you could just sit up with her.
          People leak."
    clues:
      - learn: "Only the Registrar of Persons on {world} can rule that a passenger is not who the manifest says."

  arrival:
    also:
      - when: not gentle
        text:
          - By the fifth day she has a dry little cough. It is called thaw fever, and it does not go by itself.
          - She starts leaving the crusts, and her forehead is hot. The medical book has it under Thaw Fever.
        tick: fever
      - complication: aboard
    to: halt

  # The fuel stop

  halt:
    title: Two hours for fuel
    notes: There is time for two errands out of four. They offer medicine, shipping records, a decoy, or word to her family.
    goal: Get what she needs before Evergreen comes
    text:
      - when: errand
        text: The fuel gauge stands at half. A dark green cutter has appeared on the arrivals board. You have time for one more call.
      - when: errand
        text: Back on the concourse, a porter is unrolling a strip of green carpet at the next berth. One more errand, and quickly.
      - >-
        {halt} is a fuel pipe with a concourse round it. The purser's office explains your position: what the
        manifest says is so, until the Registrar on {world} says different. Your passenger is an old man, and
        he is Evergreen's property. The tanks will take two hours. She stays aboard, wrapped round a hot-water
        bottle.
      - >-
        You try to buy her a ticket at {halt}, and the machine says that she is already travelling, as
        freight. Only the Registrar on {world} can turn her back into a person, and the Registrar will want
        proof. You leave her by the boiler and look down the row of shopfronts. Two hours, says the man with
        the hose.
    options:
      - {do: Find the chemist, words: [medicine, clinic, drugs, fever], command: chemist, once: yes, hint: Something for the fever., to: chemist}
      - {do: Try Left Luggage, words: [records, dockets, office], command: luggage, once: yes, hint: Every berth that passes leaves a docket., to: luggage}
      - {do: Visit the butcher, words: [decoy, dummy, meat, pig], command: butcher, once: yes, hint: Evergreen expects a berth with something in it., to: butcher}
      - {do: Wire ahead for her family, words: [telegraph, message, call, kin], command: wire, once: yes, hint: Somebody may know her. Wires can be read., to: telegraph}
    things:
      concourse: {words: [shops, board, pipe, shopfronts], text: 'Four shops and a bench. Everyone here is on the way to somewhere else, including the staff.'}
    talk:
      - {who: pilot, words: [cutter, route, leave], say: '"There''s a snow plant behind the station," says {pilot}. "I only mention it in case we leave in a hurry."'}
      - who: mate
        words: [manifest, law, property, registrar]
        asked: yes
        say: >-
          "So she's an old man until a Registrar says not," says {mate}. "We'd better turn up with
          something on paper."
      - who: mate
        words: [time, errands, how long, fuel]
        asked: yes
        say: >-
          "Two hours for the tanks," says {mate}. "That's two calls, if nobody gets chatting."
      - who: mate
        words: [butcher, meat, decoy]
        asked: yes
        say: >-
          "They'll want to see something in that berth," says {mate}. "It's a very small window."
      - who: mate
        words: [luggage, dockets, records]
        asked: yes
        say: >-
          "Every bit of freight that's been through here left a docket," says {mate}. "And she's freight."
      - who: mate
        words: [family, wire, telegraph, relatives]
        asked: yes
        say: >-
          "If anybody's expecting her, they could swear to her," says {mate}. "Mind, a wire gets read by more
          than it's sent to."
      - who: scientist
        words: [chemist, medicine, fever, cough, cure]
        asked: yes
        say: >-
          "The chemist will have the cure," says {scientist}. "It's the signing for it that I don't like."
    clues:
      - learn: "The Registrar on {world} accepts a berth's log, a doctor's report, freight dockets or the oath of a relative."

  chemist:
    title: For a friend
    notes: The chemist stocks the cure for thaw fever, but must report every sale to Evergreen unless paid or deceived.
    text:
      - >-
        The chemist has the ampoules in her hand as soon as you say the word thaw. Then she opens a green
        ledger. Every dose has to be reported to Evergreen, with the name of the ship. "I get about one of you
        a year," she says. "I never hear how it comes out."
      - >-
        Thaw fever is easily cured, says the boy at the counter, and the cure is free. You need only register
        the patient with the berth's manufacturer. He turns the screen towards you. Behind him, on a shelf
        marked LIVESTOCK, is the same blue box with a sheep on it.
    options:
      - {do: Pay to stay off the record, words: [bribe, cash, buy], command: pay, hint: Eight thousand., text: The box goes into a bag marked CORN PLASTERS., effect: {credits: -8}}
      - do: Say that it is for a sheep
        words: [lie, bluff, livestock]
        command: sheep
        hint: You get it either way. A bad story gets reported.
        check: {skill: deception, vs: 12}
        success: {text: "{actor speaks} of the sheep so tenderly that you are given a lollipop for it."}
        failure: {text: 'You are asked what breed, and say "medium".', tick: trace 2}
    to: medicine
    things:
      box: {words: [ampoules, cure, shelf, ledger, screen], text: Three doses. The leaflet says that hoarseness may persist if treatment is left too late.}
      chemist:
        words: [boy, assistant, shopkeeper]
        text: >-
          Kind, tired and wearing an Evergreen badge. The cure is already on the counter, with a
          hand on top of it.
    talk:
      - who: chemist
        words: [ledger, report, register, record, why]
        asked: yes
        say: >-
          "It's their berth, so it's their patient," says the chemist. "I don't have to report
          animals."
      - who: chemist
        words: [fever, cure, dose, untreated, work]
        asked: yes
        say: >-
          "Three doses and it's gone," says the chemist. "Leave it, and it takes the voice."
      - who: chemist
        words: [price, cost, how much, bribe, pay]
        asked: yes
        say: >-
          "The cure's free," says the chemist. "It's my forgetting that costs."
      - who: chemist
        words: [sheep, livestock, animal, vet]
        asked: yes
        say: >-
          "Same box, same dose," says the chemist. "I'd have to believe in the sheep."
      - who: chemist
        words: [others, before, often, year, happened]
        asked: yes
        say: >-
          "They come in wet to the elbows, like you," says the chemist. "Then a green cutter calls, and I
          don't hear any more."

  medicine:
    text: You run the first dose back to the ship. She says that it tastes of railings.
    set: dosed
    tick: fever -3
    to: errands

  luggage:
    title: Left Luggage
    notes: The clerk's dockets trace the berth's movements. They are strong evidence, and each truth leaves a different trail.
    text:
      - >-
        The clerk of Left Luggage keeps his dockets on spikes, a spike to a year, back into the dark like a
        plantation. He is not allowed to show them. He says so wistfully. In all his time here nobody has
        asked about anything but umbrellas.
      - >-
        The shutter is down at Left Luggage, with a card saying BACK SOON that has faded to brown. Through the
        slats you can see the freight dockets in their pigeonholes, and the soles of the clerk's feet. There
        is a bell, and there is a side door.
    options:
      - do: Get the clerk interested
        words: [ask, bell, persuade, charm]
        command: clerk
        hint: He might come to care. He might ring head office.
        check: {skill: streetwise, vs: 12}
        success: &docketed
          set: dockets
          first:
            - {when: proxy, text: 'One docket, from the prison hulks: sentence to be completed in private storage. It is countersigned, last month, by Osbert Pell.'}
            - {when: owner, text: 'She has been through here ninety times, under eleven names. The same hand paid for every ticket: O. Pell, trustee.'}
            - {text: 'Pell booked the berth himself, in a hurry, one way. A day later he was at this counter in a towel, asking who had it.', set: suspicious}
        failure: {text: He would love to help. He rings Evergreen to ask if he may., tick: trace}
      - do: Help yourself
        words: [steal, sneak, door, burgle]
        command: steal
        hint: Harder, but you could take Pell's signature too.
        check: {skill: intrusion, vs: 13}
        success: {also: [*docketed], set: signature}
        failure: {text: Forty years of umbrellas come down at once., tick: trace 2}
    to: errands
    things:
      dockets: {words: [spikes, pigeonholes, shutter], text: Evergreen's are the green ones. Each is signed by whoever paid.}
      clerk:
        words: [attendant, man]
        text: >-
          A man who has filed everything perfectly for forty years, and never once been asked to prove it.
    talk:
      - who: mate
        words: [dockets, proof, why, looking for]
        asked: yes
        say: >-
          "Somebody's paid her freight at every stop," says {mate}. "And signed for it."
      - who: clerk
        words: [dockets, see, show, allowed, pell, berth]
        asked: yes
        say: >-
          "I'm not allowed," says the clerk. "Not unless a person took a real interest in the system."
      - who: clerk
        words: [umbrellas, umbrella]
        asked: yes
        say: >-
          "Eleven thousand," says the clerk. "It has never rained here. It's a space station."

  butcher:
    title: About nine stone
    notes: A carcass in the berth can fool the collector long enough to spoil the first chase for Evergreen.
    text:
      - >-
        You ask the butcher for something about five feet long that would look peaceful under frost. He does
        not even blink. He leads you down the cold room, past the mutton, and stops at a pig with a high,
        thoughtful forehead. "Five thousand," he says. "The wig shop's shut, but I've a mop."
      - >-
        The butcher supplies the liners, and a liner has just cancelled. He has one whole pig that he does not
        know what to do with. You lay a hand on it, and consider how little anyone can see through that
        window. It even has something of the look of a man who has done well in finance.
    options:
      - {do: Buy the pig, words: [pay, purchase], command: buy, hint: Five thousand., text: 'In the silk gown, it is rather distinguished.', effect: {credits: -5}, set: pig}
      - do: Swap him some engine work
        words: [barter, repair, freezer, trade]
        command: swap
        hint: Free if his freezer can be mended. If not, no pig.
        check: {skill: repair, vs: 12}
        success: {text: '{actor cures} the freezer with one kick, and the pig goes aboard on a stretcher.', set: pig}
        failure: {text: The freezer now plays music. You are asked to leave.}
    to: errands
    things:
      pig: {words: [carcass, meat, mop], text: It is the right weight to within a pound. Its expression gives nothing away.}
      butcher:
        words: [man, shopkeeper]
        text: A calm man in a straw hat, who has supplied stranger orders and never once asked.
    talk:
      - who: butcher
        words: [price, cost, how much, cheaper, swap]
        asked: yes
        say: >-
          "Five thousand," says the butcher. "Or there's my compressor, if you've anybody who's good
          with a noise."
      - who: butcher
        words: [fool, work, convincing, pass]
        asked: yes
        say: >-
          "Under frost?" says the butcher. "I've had one sit through a christening."
      - who: butcher
        words: [tell, secret, quiet, questions, before]
        asked: yes
        say: >-
          "I never ask what it's for," says the butcher. "I only ask if you want it scored."

  telegraph:
    title: Ninepence a word
    notes: A wire warns her relative at the outer light, who will then help in the second chase. Evergreen reads open messages.
    text:
      - >-
        There are two hundred people called {sleeper?} in the directory for {world}. The telegraphist waits
        with her pencil. She has a green Evergreen calendar on the wall, and a green Evergreen mug, and you
        would guess that she gets a hamper at midwinter.
      - >-
        The telegraph form has a space for the address and twelve boxes for words. You have to tell a stranger
        on {world} that someone is alive, without telling the three companies that own the wire. You spoil two
        forms getting as far as DEAR.
    options:
      - do: Send five notes to the outer light
        words: [tune, whistle, lighthouse]
        command: notes
        when: tune or stairs
        hint: Only one person will know what it means.
        text: The answer comes back before you have your change. It says LAMP IS LIT.
        set: wired
      - do: Wire everyone of that name
        words: [broadcast, all, open]
        command: everyone
        hint: Sure to find them, and sure to be read.
        text: Eleven people ask if there is money in it. The keeper of the outer light just says WHEN.
        set: wired
        tick: trace 2
      - do: Word it as a lost parcel
        words: [code, disguise, advert]
        command: parcel
        hint: Discreet, perhaps too discreet.
        check: {skill: deception, vs: 12}
        success: {text: 'FOUND, ONE PARCEL, CHIPPED TOOTH, WHISTLES. The outer light replies: OURS.', set: wired}
        failure: {text: You get one reply. It is from a man who has lost a parcel.}
    to: errands
    things:
      directory: {words: [form, calendar, mug, wire], text: 'Farmers, mostly, and one lighthouse keeper.'}
      telegraphist:
        words: [operator, woman, clerk]
        text: >-
          Her pencil is sharp at both ends. She reads everything twice, and the second time her lips
          move.
    talk:
      - who: telegraphist
        words: [private, secret, evergreen, read, confidential]
        asked: yes
        say: >-
          "Quite private," says the telegraphist. "It only goes to the people who always get a
          copy."
      - who: telegraphist
        words: [name, directory, family, relatives, lighthouse, keeper]
        asked: yes
        say: >-
          "Two hundred of that name, and I can send to the lot," says the telegraphist. "It does get noticed.
          It's better if you know which."

  errands:
    first:
      - {when: errand, to: offer}
      - {set: errand, to: halt}

  offer:
    title: Sorry for your trouble
    notes: The collector offers sixty thousand for the woman, who is listening. Refusal, delay or a decoy all lead to a chase.
    goal: Decide whose passenger she is
    text:
      - >-
        {collector?.full} is waiting at your ramp in green gloves, with two large attendants and a new berth,
        open. "There has been a thaw," the collector murmurs. "So distressing. Mr Pell will be confused, and
        may say that he is somebody else." There is a cheque for sixty thousand. Behind you, just inside the
        hatch, the whistling has stopped.
      - >-
        The hose is hardly out when a green cutter docks alongside, and {collector?.full} steps across with a
        bunch of lilies. Evergreen does not blame you. Evergreen would like to relieve you of the remains,
        walking or otherwise, and to offer sixty thousand for your grief. It would not hurt her. It never
        does. You can see the toe of a borrowed sock behind the hatch.
    say:
      - '"That''s three payments," says {accountant}. "I wish I couldn''t do that in my head."'
      - '"Say the word," says {gunner}. "Either word. Only say it."'
    options:
      - do: Hand over the pig
        words: [decoy, berth, trick, swap]
        command: pig
        when: pig
        hint: A long start, and their money, if it passes.
        check: {skill: deception, vs: 11}
        success:
          text: '"Back under already? How considerate." You get ten thousand on account, and are well away before anyone wipes the glass.'
          effect: {credits: 10}
          set: start
        failure: {text: 'The collector wipes the glass. "Mr Pell," the collector says, "has an apple in his mouth."', tick: trace}
      - do: Promise to bring her to the vault
        words: [stall, lie, bluff, agree]
        command: stall
        hint: It could buy a start. She can hear you.
        also: [{when: obliging, text: You have been so sensible up to now that it is half believed already., edge: 2}]
        check: {skill: deception, who: you, vs: 13}
        success: {text: The collector agrees to follow you there. You have cast off before the cutter has her crew back., set: start}
        failure: {text: Only one of your listeners believes it. You hear her run., clear: trusted, tick: fever}
      - do: Say that she is a passenger
        words: [refuse, defy, protect, no]
        command: refuse
        hint: They will be right behind you. She will not forget it.
        text:
          - '"I''ve no freight this trip," you say, and raise the ramp with the collector''s foot still on it.'
          - You ask if the cheque is refundable, tear it across, and find that your knees have gone. Somebody else shuts the hatch.
        set: [trusted, stood]
        tie: collector hates you
      - do: Take the cheque
        words: [sell, money, accept, betray]
        command: sell
        hint: Sixty thousand. She goes back under.
        effect: {credits: 60}
        set: [wavered, gone]
        clear: trusted
        to: empty-chair
    to: snow
    things:
      cheque: {words: [money, lilies, gloves], text: It is drawn on the private account of O. Pell., finds: {text: The ink is two days old. You study the signature., set: signature}}
      attendants: {words: [men, guards, cutter], text: They have soft shoes and a strap each. The cutter has a grapple where other ships keep a lifeboat.}
    talk:
      - {who: collector, words: [who, her, woman, pell], say: '"I have a label, and I match it to a lid," says {collector?}. "I found early on that it was a mistake to chat."'}
      - {who: sleeper, words: [cheque, offer, sell], say: '"I''ve seen what you owe," says {sleeper?.given}, through the hinge. "I''d think about it too. Don''t take long."'}
      - who: collector
        words: [happen, vault, hurt, take, where]
        asked: yes
        say: >-
          "A short walk, a cool pillow," says {collector?}. "Nobody has ever woken up and
          complained. It is why I am here."
      - who: collector
        words: [refuse, threat, or else, what if]
        asked: yes
        say: >-
          "Then I should be so sorry, and I should follow you," says {collector?}. "We are a very
          patient firm."
      - who: collector
        words: [cheque, paying, money, client, sixty]
        asked: yes
        say: '"A friend of the family," says {collector?}, and moves a thumb over the name.'
      - who: mate
        words: [cheque, money, sixty, sell]
        asked: yes
        say: >-
          "It's a lot of money," says {mate}. "I'd want to be on another ship when you spent it."
      - who: collector
        words: [hired, sent, employer, boss, working]
        asked: yes
        say: >-
          "Evergreen, and those whom Evergreen has the honour to serve," says {collector?}. "We do not use
          names. It wakes people."
      - who: collector
        words: [found, find, know, knew, traced]
        asked: yes
        say: >-
          "We meet all our berths," says {collector?}. "One gets a feeling for which will have been naughty."
      - who: collector
        words: [attendants, men, straps, how many, armed]
        asked: yes
        say: >-
          "Two here, and some more in the cutter," says {collector?}. "The straps are for the client's
          comfort."
      - who: collector
        words: [warrant, right, legal, law, authority]
        asked: yes
        say: >-
          "I have the manifest," says {collector?}. "It says that he is ours. I am afraid that it does not
          mention you at all."
    clues:
      - learn: Osbert Pell is awake, and is paying Evergreen's collector himself.

  snow:
    title: The snow plant
    notes: Evergreen's cutter chases the ship through the station's ice works. If it wins, the attendants take the passenger.
    goal: Lose the cutter
    text:
      - >-
        Behind {halt} they grind up comets for fuel, and the air, so to speak, is full of it. You go in with
        the wipers on. The Sweet Dreams follows at a respectful distance, then at a less respectful one,
        playing organ music on the distress band.
      - >-
        The cutter is called the Sweet Dreams, and for a hearse she corners well. Ahead lies the station's ice
        works: bergs on a conveyor, a crusher the size of a cathedral, and ten miles of blizzard coming out of
        the far end. Your passenger has belted herself to the boiler.
    fight:
      aim: Shake off the Sweet Dreams
      ships:
        - {kind: hearse, name: Sweet Dreams, when: not start}
        - {kind: late-hearse, name: Sweet Dreams, when: start}
        - {kind: drone, when: trace >= 3}
      fates: [escape]
      ground:
        crusher: {name: the ice crusher, use: hazard, power: 12, do: go through the crusher between bites, text: It shuts on a count of four. You were counting and they were not.}
        blizzard: {name: the blizzard, use: cover, do: fly up the snow chute, text: In ten seconds you are the same shape and colour as everything else.}
      turns:
        - {after: round, round: 2, text: 'A hooter goes, and the ice works stops for lunch. The sky clears.', wrecks: yes}
    won:
      text:
        - The organ music breaks up, and is gone. You jump with a yard of snow on the roof.
        - When last seen the cutter is going round a berg for the second time, following her own trail.
      to: telling
    lost: &seized
      text: They come through the lock with straps. She gets one of them with the teapot, and then it is over.
      set: gone
      to: empty-chair
    fled: *seized

  empty-chair:
    title: Five for supper
    notes: She is aboard the cutter, sold or seized. The crew have an hour to go after her before it jumps.
    text:
      - when: wavered
        text: >-
          She does not fight. She takes off the socks, rolls them together, and gives them back. Then she
          walks down the ramp on her bare feet. An hour later the cheque has cleared, the cutter is crawling
          out towards the jump point, and somebody on your bridge is whistling five notes without knowing it.
      - >-
        They leave you a receipt and the freight charge, pro rata. You sweep up the teapot. On the radar the
        Sweet Dreams is making for the jump point at a funeral pace, in no fear of you at all. It takes an
        hour to chill a person safely. It has been twenty minutes.
    say:
      - '"I''ve plotted it," says {pilot}. "Nobody asked me to. It''s just there, if anyone leans on that button."'
    options:
      - do: Go and get her back
        words: [chase, pursue, rescue, follow]
        command: pursue
        hint: A hard chase, and any cheque will be stopped.
        also: [{when: wavered, effect: {credits: -60}}]
        to: pursuit
      - do: Keep the money
        words: [leave, stay, home, give-up]
        command: keep
        hint: It is over, and you have been paid.
        also: [{when: not wavered, effect: {credits: 10}}]
        to: paid-off
    things:
      radar: {words: [cutter, screen], text: 'Her way lies past the mail buoys, where she will have to slow down.'}
    talk:
      - who: mate
        words: [catch, chase, time, too late, cutter]
        asked: yes
        say: >-
          "We can catch that," says {mate}. "I've had the drive warm since she went down the ramp."
      - who: mate
        words: [alive, hurt, frozen, chill, her]
        asked: yes
        say: >-
          "They'll be chilling her now," says {mate}. "It takes an hour. She'll be awake for most of it."

  pursuit:
    title: Stop that funeral
    notes: The crew must catch and board the cutter. Winning brings her back, colder and sicker; losing ends the mission.
    goal: Board the Sweet Dreams
    text:
      - >-
        It is bad manners to overtake a hearse, and the other traffic lets you know it. The Sweet Dreams sees
        you coming, furls her black pennant, and turns out to have been saving an engine.
      - >-
        You come up behind her among the mail buoys with everything switched on. "This is a private occasion,"
        says {collector?}. You reply that you are family.
    fight:
      aim: Catch the cutter and board her
      ships: [{kind: hearse, name: Sweet Dreams, aim: flee}]
      fates: [board]
      gap: near
      ground:
        mail: {name: the mail buoys, use: hazard, do: herd her into the mail, text: She goes through a month of other people's post and comes out blind.}
        moonlet: {name: the ballast moon, use: sling, do: cut her off round the moon, text: You go the short way. It is short because of the mountain.}
      turns: []
    won:
      text: The lid is down but the frost has not taken. You haul her out by the plait, and run for jump.
      clear: gone
      set: rescued
      tie: collector hates you
      tick: [fever 2, trace]
      to: telling
    lost: {to: nine-floors}
    fled: {to: nine-floors}

  # Who she is

  telling:
    goal: Get her to the Registrar on {world}
    also:
      - when: wavered
        text: '"Sixty thousand," she says, when she can speak. "I''m glad it wasn''t fifty." She asks for the socks back.'
    first:
      - {when: proxy, to: six-weeks}
      - {when: owner, to: nine-days}
      - {to: nine-kilos}

  six-weeks:
    title: Six weeks, all found
    notes: She remembers being hired for a sleep trial. She has served nineteen years of Pell's forty, and left a small brother waiting.
    learn: {id: truth, text: "{sleeper} slept through nineteen years of Osbert Pell's prison sentence, in his place."}
    text:
      - >-
        It comes back while she is drying a plate. There was a card in a shop window: healthy adults, six
        weeks, sleep research. A tall grey man shook her hand and said that she was doing him a great service.
        He had just been given forty years in the cold for fraud. She has done nineteen of them. "I left my
        brother at the lighthouse," she says. "He's nine."
      - >-
        She wakes the ship at three, shouting a number. It is a prison number, Pell's, and they read it over
        her as the lid came down. She had thought that it was a medical trial. It paid enough to buy her
        little brother boots. Between you, you work out the date, and it is nineteen years ago. She asks what
        size he would take now.
    also: &found-out
      - {when: lied, text: '"Plenty of time," she says to you, and that is all she says.', clear: trusted}
    options: &comfort
      - do: Promise to see it through
        words: [swear, vow, comfort, help]
        command: promise
        hint: She needs to believe somebody. It may not be you.
        also: [{when: stood or rescued, edge: 2}]
        check: {skill: command, who: you, vs: 13}
        success: {text: She looks at you for a long while. Then she blows her nose and asks what a Registrar likes to hear., set: [trusted, ready]}
        failure: {text: '"He had a nice voice too," she says, and sits up all night in the cold hold.', tick: fever}
      - do: Get it all down on paper
        words: [write, statement, dates, rehearse]
        command: statement
        hint: It will steady her in court. It takes all night, and she is ill.
        text: It comes to six pages. She corrects your spelling, and does not cry until it is blotted.
        set: ready
        tick: fever
      - do: Send her to bed with soup
        words: [rest, sleep, feed]
        command: soup
        hint: Good for the fever. The rest can wait.
        text: For the first time she sleeps, with the light on and somebody in the doorway.
        tick: fever -1
    to: light
    talk:
      - {who: sleeper, words: [pell, money, paid], say: '"Half in advance," says {sleeper?.given}. "I keep thinking that he still owes me the other half."'}
      - who: sleeper
        words: [brother, family, lighthouse, boy]
        asked: yes
        say: >-
          "He can't do his own laces," says {sleeper?.given}. Then she does the sum, and puts down
          the plate.
      - who: sleeper
        words: [want, revenge, next, plan]
        asked: yes
        say: >-
          "I want him to do the other twenty-one," says {sleeper?.given}. "I'll show him how."
      - who: sleeper
        words: [sentence, prison, fraud, crime, forty]
        asked: yes
        say: >-
          "Forty years, for other people's savings," says {sleeper?.given}. "I expect that he's been told I'm
          a model prisoner."
      - who: sleeper
        words: [card, trial, research, volunteer, agree, signed]
        asked: yes
        say: >-
          "It said six weeks, and meals," says {sleeper?.given}. "I did wonder about the meals."

  nine-days:
    title: In transit
    notes: She holds the founder's claim to the planet. Pell governs it as trustee until she arrives, and has prevented that for fifty-eight years.
    learn: {id: truth, text: "{sleeper} owns {world}. Osbert Pell kept her in transit for fifty-eight years, and took the rents."}
    text:
      - >-
        She sees the chart of {world} and says that they have spelled her river wrong. She found the place.
        She went to file the claim, nine days by cold passage, and left a young clerk called Pell as trustee
        until she should arrive. That was fifty-eight years ago, and he has seen to it that she never has.
        "I've a boy of five," she says. "I told him to watch for me."
      - >-
        It is the fuel receipt that does it. It has a tax on it, payable to the Trustee of {world}, and she
        says, "But that's only Osbert. He's minding it until I get back." Then she reads the date. She
        surveyed that planet, and owns it. She has been sent from port to port for fifty-eight years. Her son
        was five, and had a cold.
    also: *found-out
    options: *comfort
    to: light
    talk:
      - {who: sleeper, words: [planet, own, claim, son], say: '"I don''t want a planet," says {sleeper?.given}. "I wanted it for him to grow up on. I suppose he did."'}
      - who: sleeper
        words: [pell, osbert, trustee, clerk]
        asked: yes
        say: >-
          "He used to bring me my tea," says {sleeper?.given}. "He saw me into the berth. He tucked
          in the blanket."
      - who: sleeper
        words: [boy, child, alive, old, age]
        asked: yes
        say: >-
          "Sixty-three," says {sleeper?.given}. "If he wrapped up. He never would wrap up."
      - who: sleeper
        words: [rents, tax, money, rich, trust]
        asked: yes
        say: >-
          "It's his until I arrive," says {sleeper?.given}. "I wrote that clause myself. I was rather pleased
          with it."

  nine-kilos:
    title: Nine kilos over
    notes: She never lost her memory. She stole Pell's berth with the lightkeepers' pension fund inside, and means to keep the money.
    learn: {id: truth, text: "{sleeper} stole Osbert Pell's getaway berth, with the Lightkeepers' Pension Fund in the mattress."}
    text:
      - >-
        You go down for a spanner and find her loading the lifeboat with bearer bonds. Her memory is
        excellent. She was Pell's secretary. He emptied the Lightkeepers' Pension Fund and had himself posted
        abroad with it, and three weeks ago she tipped him out on the floor and climbed in. "My father's a
        keeper," she says. "I was going to give it back. Then I counted it."
      - >-
        Her coat splits at breakfast, and four million in bonds slides out across the eggs. She sighs, and
        stops looking dazed. It is the Lightkeepers' Pension Fund. Pell stole it and packed it in his berth;
        she typed the labels, and three weeks ago she got there first. Her father has kept the outer light for
        thirty years. He thinks that she was in on it, and she has not decided.
    also:
      - {when: suspicious, text: 'You say that you had thought it was something of the kind. It shakes her more than shouting would.', edge: 2}
      - {when: cabin, text: '"I read your bank letters," she adds. "You need this more than anyone I ever met."'}
    options:
      - do: Tell her that it is going back
        words: [return, persuade, honest, conscience]
        command: return
        hint: If she agrees, she will say so in court.
        also: [{when: trusted, edge: 1}]
        check: {skill: command, who: you, vs: 13}
        success: {text: '"Six hundred keepers," she says at last. "I know all their birthdays. I did the cards."', set: [ready, bonds]}
        failure: {text: She agrees at once. In the morning the bonds are nowhere to be found., clear: trusted}
      - do: Lock the bonds in your safe
        words: [take, confiscate, seize]
        command: safe
        hint: You will have the evidence, and she will hate you.
        text: She watches you turn the dial, and does not speak at meals.
        set: bonds
        clear: trusted
      - do: Take a cut
        words: [share, split, partner, money]
        command: cut
        hint: Thirty thousand. Her father will know.
        text: She counts it out with a secretary's quick thumb. She looks relieved, and a little disappointed in you.
        effect: {credits: 30}
        set: [cut, trusted]
    to: light
    things:
      bonds: {words: [money, fund, paper], text: Each has a little engraving of an old couple on a bench.}
    talk:
      - {who: sleeper, words: [father, why, lie], say: '"Thirty years up those stairs, for a pension," says {sleeper?.given}. "I used to think, what a fool. I wish I still did."'}
      - who: sleeper
        words: [bonds, money, keep, return, how much]
        asked: yes
        say: >-
          "Four million," says {sleeper?.given}. "It's six hundred pensions. I wish I hadn't worked
          that out."
      - who: sleeper
        words: [pell, chasing, after, where]
        asked: yes
        say: >-
          "Awake, cross and not far behind," says {sleeper?.given}. "He can hardly go to the
          police."
      - who: sleeper
        words: [memory, faking, pretending, amnesia, lied]
        asked: yes
        say: >-
          "I didn't know whose side you were on," says {sleeper?.given}. "And then you kept making me toast."
      - who: sleeper
        words: [secretary, stole, steal, accomplice, involved, labels]
        asked: yes
        say: >-
          "I typed it all, and I didn't read it until the last week," says {sleeper?.given}. "That's either a
          defence or it isn't."

  light:
    title: The outer light
    notes: She meets the relative who waited. He can swear to her identity, or stay and blind Pell's yacht with the lamp.
    text:
      - when: proxy
        text: >-
          The keeper of the outer light is a bearded man of twenty-eight, called {kin?}. He has been told all
          his life that his sister took the money and ran. She stands in the lock, four years younger than he
          is, and cannot find anything to say. He looks at her tooth. "I did that," he says. "With the swing."
      - when: proxy
        text: >-
          She goes up the lighthouse stairs ahead of you, calling for {kin?}, in the voice that you use for a
          child. A big man comes out of the lamp room, wiping his hands. She asks him if he has seen a little
          boy. He sits down on the top step. "You said six weeks," he says.
      - when: owner
        text: >-
          The keeper, {kin?}, is sixty-three. He took the post because it is the first place that an incoming
          ship is seen. He has logged every one. He comes down the stairs a step at a time, holding the rail,
          and stops in front of a woman half his age. She reaches up and does his top button.
      - when: owner
        text: >-
          An old man is waiting at the lighthouse lock, with his hair wetted down. She walks past him, looking
          lower. Then he whistles five notes, not very well, and she stands quite still with her back to him.
          "I watched," says {kin?}. "I only missed a few days." You find something to do in the ship.
      - when: thief
        text: >-
          Her father, {kin?}, is polishing the lens, and goes on polishing it. He has had no pay since the
          fund went, and the other keepers have stopped answering his signals. "You look thin," he tells her
          reflection. "They say you helped him. I've said you didn't. I'd like to know if I can go on saying
          it."
      - when: thief
        text: >-
          There is one chair left in the lighthouse. {kin?} has sold the rest, and he gives it to his
          daughter. He was to have retired on Friday. He makes tea for seven out of one spoonful, and asks
          about the voyage, and does not ask the other thing, so hard that she cannot lift her cup.
    also:
      - {when: wired, text: 'He had your wire. The family papers are on the table, tied up with string.', set: certificate}
      - {when: cut, text: He looks once at the shape of your pocket.}
      - {when: not dosed, text: The stairs have set her coughing again., tick: fever}
    options:
      - do: Ask him to come and swear to her
        words: [witness, oath, bring, testify]
        command: witness
        hint: The best proof there is. He has never left the lamp.
        also: [{when: cut, edge: -1}, {when: wired, edge: 1}]
        check: {skill: command, who: you, vs: 13}
        success: {text: 'He banks the lamp, writes GONE OUT in the log, and fetches his hat.', set: witness}
        failure: {text: '"There are ships due," he says. He cannot look at her while he says it.'}
      - do: Ask him to turn the lamp on Pell
        words: [beam, dazzle, blind, lamp]
        command: lamp
        hint: Pell's yacht is ahead. He could blind her, but must stay here.
        text: '"It''s not meant to be pointed at people," says {kin?}, taking off the governor.'
        set: beam
      - do: Give them the night together
        words: [wait, rest, stay, time]
        command: night
        hint: She will be stronger for it. Pell gains a day.
        text: The voices go on overhead until morning. Once, there is a laugh.
        set: ready
        tick: [fever -2, trace]
    to: yacht
    things:
      lamp: {words: [lens, light, log, stairs], text: 'It can be seen for nine million miles. At a thousand, it would take the paint off.'}
    talk:
      - {who: kin, words: [pell, yacht], say: '"White boat, no manners," says {kin?}. "She''s been sitting over the Registry since Tuesday."'}
      - who: kin
        words: [swear, witness, court, come, oath]
        asked: yes
        say: >-
          "I'd swear to her anywhere," says {kin?}. "But somebody has to mind the lamp, and it's
          never once been somebody else."
      - who: kin
        words: [tune, notes, whistle, signal]
        asked: yes
        say: >-
          "That's the light's own call," says {kin?}. "Five notes. You hear it when you're nearly
          in."
      - who: kin
        words: [recognise, sure, really, certain, her]
        asked: yes
        say: >-
          "I'd know her in the dark," says {kin?}. "I've had the practice."
      - who: kin
        words: [lamp, beam, weapon, dazzle, governor]
        asked: yes
        say: >-
          "There's a governor on it, to keep it civil," says {kin?}. "It's only the two screws."
      - who: kin
        when: wired
        words: [papers, proof, certificate, documents]
        asked: yes
        say: >-
          "They're on the table," says {kin?}. "I've had them out since your wire."
      - who: kin
        words: [registrar, registry, judge, honest]
        asked: yes
        say: >-
          "Straight as a rule, and about as much give," says {kin?}. "Take her something that she can file."
    clues:
      - learn: "On {world}, whoever the manifest names may sign as that person until the Registrar rules otherwise."

  yacht:
    title: The Clear Conscience
    notes: Pell's yacht bars the way down. Losing does not end the mission, but his men search the ship and destroy her papers.
    goal: Reach the Registry
    text:
      - >-
        She is long and white, and parked across the only lane down to {world}. An old man's voice comes on,
        warm as a bath. He understands that you have something of his. He has never had to raise his voice in
        his life, he says, because he has always been able to afford people. Gun ports open along the sun
        deck.
      - >-
        "Osbert Pell here," says the radio, "and I gather that I am also there. It's most confusing. Let us
        reduce the number." His yacht slides out from behind the harvest mirrors. Your passenger has come up
        to the bridge, and stands holding the back of your chair. "That's him," she says.
    also:
      - {when: beam, text: 'Far astern, the outer light stops turning, and looks straight at the yacht.'}
    fight:
      aim: Get past Pell's yacht
      ships:
        - {kind: pleasure, name: Clear Conscience, when: not beam}
        - {kind: dazzled, name: Clear Conscience, when: beam}
        - {kind: fighter, when: trace >= 3}
      fates: [escape]
      ground:
        mirrors: {name: the harvest mirrors, use: cover, do: fly among the mirrors, text: 'There are now forty of you, all equally in need of paint.'}
        lift: {name: the grain lift, use: hazard, do: shave the grain lift, text: You pass one side of the cable. The yacht tries both.}
      turns:
        - {after: loss, text: Pell asks someone to fetch his other toy., brings: drone}
    won:
      text:
        - You land in the Registry's bicycle park. The yacht has to go round and find somewhere that takes her length.
        - You drop through the clouds with the yacht's ensign wrapped round one leg, and run the last hundred yards.
      set: early
    lost: &towed
      text: Traffic Control tows you both down. On the way, Pell's stewards go through your ship and take every paper that they find.
      also:
        - {when: has berth-log, drop: berth-log}
        - {when: has specimen, drop: specimen}
      clear: [log, report, dockets, certificate, signature, bonds]
      set: stripped
    fled: *towed
    to: registry

  registry:
    title: Will the real Mr Pell
    notes: First the crew must make the Registrar doubt the manifest. Whatever evidence they kept makes that easier; failure leaves one poor chance.
    goal: Make the Registrar doubt the manifest
    text:
      - >-
        {registrar?.full} has two documents on her desk and two people in front of it. The tall old man in the
        beautiful coat says that he is only a friend of the family, come to collect poor Osbert. The young
        woman says that she is not Osbert. "The manifest is stamped," says the Registrar. "One: what have you
        that is better than a stamp?"
      - >-
        The Registry of Persons closes at five, and it is twenty to. Pell has taken the comfortable chair. He
        is here under the name of Smith, and his attendants have left a berth running in the corridor.
        {registrar?.full} reads the manifest and looks over her glasses at your passenger. "Mr Pell," she
        says, "I am told that you dispute this."
    also:
      - {when: witness, text: '{kin?} sits at the back with his hat on his knees, and does not take his eyes off her.'}
      - {when: swore, text: 'Pell hands up a paper. You have certified, Captain, that you knew this gentleman by sight.', edge: -1}
      - {when: trace >= 5, text: He has had time to bring three barristers., edge: -1}
      - {when: early, text: 'You were here first, and she likes punctuality.', edge: 1}
      - {when: stripped, text: There is a smell of burnt paper about his cuffs.}
    options:
      - do: Lay out the documents
        words: [evidence, log, report, dockets, papers, proof]
        command: evidence
        when: log or report or dockets or certificate
        hint: The more you have, the better it goes.
        also:
          - {when: log, text: You put down the berth's log., edge: 1}
          - {when: report, text: You hand up the doctor's report., edge: 1}
          - {when: dockets, text: You deal out the dockets from Left Luggage., edge: 1}
          - {when: certificate, text: You untie the keeper's string., edge: 1}
        check: {skill: trader, vs: 14}
        success: {text: The Registrar reads every word. Then she sends someone to unplug the berth., to: ruling}
        failure: {text: '"All this shows is that Mr Pell has had an unusual life," says the Registrar.'}
      - do: Call the lighthouse keeper
        words: [witness, kin, family, oath]
        command: keeper
        when: witness
        hint: He needs only to be allowed to finish.
        check: {skill: command, vs: 11}
        success: {text: '{kin?} lists her scars, and how she came by each. By the fourth, the Registrar has stopped writing.', to: ruling}
        failure: {text: 'Pell asks gently how long he has lived alone, and whether he often sees relatives.'}
      - do: Invite her to use her eyes
        words: [look, obvious, argue, speech]
        command: eyes
        hint: It is obvious. That is not a legal argument.
        also: [{when: short, text: You ask that the passenger be measured., edge: 1}]
        check: {skill: command, who: you, vs: 17}
        success: {text: 'She takes off her glasses, which she has never done in office hours, and looks.', to: ruling}
        failure: {text: '"Appearance," says the Registrar, "is hearsay."'}
    to: last-ditch
    things:
      pell: {words: [man, smith, coat], text: 'Six feet two, pink and rested. His cufflinks say O.P.'}
      desk: {words: [stamp, documents, glasses], text: 'There are two stamps on it, PERSON and GOODS. They are equally worn.'}
    talk:
      - {who: registrar, words: [law, proof, manifest], say: '"I do not decide what is true," says {registrar?}. "I decide what is recorded. I try to keep the two on speaking terms."'}
      - {who: pell, say: '"You look tired, Captain," says the old man. "I know a place where you could have a really good rest."'}
      - who: registrar
        words: [evidence, accept, need, counts, documents]
        asked: yes
        say: >-
          "One, a log. Two, a doctor. Three, dockets. Four, a relative, on oath," says {registrar?}.
          "Five, there is no five."
      - who: registrar
        words: [obvious, look, woman, eyes]
        asked: yes
        say: '"I have eyes," says {registrar?}. "They are not admissible."'
      - who: pell
        words: [name, smith, cufflinks, osbert, who]
        asked: yes
        say: >-
          "Smith," says the old man, and puts his cuffs under the table. "The O and the P are
          silent."
      - who: pell
        words: [want, friend, family, collect, here]
        asked: yes
        say: >-
          "Only to see poor Osbert comfortable," says the old man. "He gets these fancies, when he's warm."
      - who: pell
        words: [guilty, stole, fraud, confess, did, ashamed]
        asked: yes
        say: >-
          "You must take that up with Mr Pell," says the old man, and nods towards your passenger.
      - who: registrar
        words: [lose, fail, happens, goods, corridor]
        asked: yes
        say: >-
          "Then the passenger is goods, and goes to the consignee," says {registrar?}. "I should not enjoy it.
          That is not admissible either."
    clues:
      - learn: Pell cannot object to anything done in his name without admitting that it is his name.

  ruling:
    title: In her own words
    notes: The Registrar is ready to listen. The woman can speak for herself, or use her last minutes as Pell to ruin him.
    goal: Get her name back
    text:
      - >-
        "I have a doubt," says the Registrar, and enters it in a book. "Until I rule, the passenger remains
        Osbert Pell for all purposes. I shall rule in five minutes. Has anyone anything to add?" The old man
        has stopped smiling, and is measuring the distance to the door.
      - >-
        The Registrar picks up a stamp and holds it in the air. A doubt is not a name, she says. She must be
        told who this person is, and believe it. Until the stamp comes down, the young woman is Mr Pell, with
        all his rights and liabilities. She says that last part rather slowly.
    options:
      - do: Let her tell it herself
        words: [speak, testify, story]
        command: speak
        when: fever < 5
        hint: It goes best if she trusts you, and is ready.
        also:
          - {when: trusted, text: She looks round for you before she starts., edge: 1}
          - {when: ready, text: She has it all in order., edge: 1}
          - {when: fever >= 3, text: She has to stop and cough., edge: -1}
        check: {skill: command, vs: 13}
        success: {to: named}
        failure: {text: 'She gets as far as the lid coming down, and cannot go on.', to: adjourned}
      - do: Have her sign as Osbert Pell
        words: [forge, signature, cheque, confession]
        command: sign
        when: signature
        hint: You have seen how he writes it. He would have to object.
        check: {skill: deception, vs: 11}
        success: {to: signed}
        failure: {text: She spells it with one L. Pell asks for an adjournment., to: adjourned}
      - do: Put the bonds on the desk
        words: [fund, money, pension]
        command: bonds
        when: bonds
        hint: Ask whose they are. He may not be able to help himself.
        check: {skill: trader, vs: 11}
        success: {text: '"Careful with those, they''re mine," says Mr Smith.', to: named}
        failure: {text: He has never seen them before. It costs him a year of his life to say so., to: adjourned}
      - do: Rattle the old man
        words: [threaten, accuse, bully, pell]
        command: rattle
        hint: He has been lying since before you were born.
        check: {skill: intimidation, vs: 15}
        success: {text: 'You call him a nobody. "Do you know who I am?" he roars, and the Registrar says that she would like to.', to: named}
        failure: {text: He offers you a lozenge., to: adjourned}
    things:
      stamp: {words: [book, door], text: You cannot see from here which one she is holding.}
    talk:
      - {who: sleeper, words: [ready, speak, sign], say: '"Five more minutes as a rich man," whispers {sleeper?.given}. "It seems a pity to waste them."'}
      - who: registrar
        words: [rights, liabilities, sign, purposes, mean]
        asked: yes
        say: >-
          "Whatever Mr Pell may sign, she may sign," says {registrar?}. "For four more minutes. I am
          not giving advice."
      - who: registrar
        words: [doubt, convince, need, name, believe]
        asked: yes
        say: >-
          "One, she tells me who she is. Or two, somebody else tells me who he is," says {registrar?}. "People
          do, when they are upset."

  last-ditch:
    title: Goods
    notes: The manifest stands and the attendants come for her. The crew can run with her, buy her as freight, or take the fee.
    text:
      - >-
        The stamp says GOODS. The Registrar does not look as if she enjoyed it. Out in the corridor somebody
        lifts a lid, and the cold comes in along the floor. {sleeper?.given} has taken hold of the edge of the
        desk with both hands.
      - >-
        "The manifest stands," says the Registrar. "The carrier will sign for delivery." She turns the form
        round and lays a pen on it. Pell is already putting on his gloves. Until you sign, you notice, the
        freight is still yours.
    options:
      - do: Have her sign as Pell, quickly
        words: [forge, signature, confession]
        command: sign
        when: signature
        hint: The court has just ruled that she is. Fail, and they take her.
        check: {skill: deception, vs: 14}
        success: {to: signed}
        failure: {text: An attendant takes the pen out of her hand., to: nine-floors}
      - do: Pick her up and run
        words: [flee, escape, fight, grab]
        command: run
        hint: Two attendants and a revolving door. Fail, and they take her.
        check: {skill: brawling, vs: 13}
        success: {to: supercargo}
        failure: {text: You get as far as the umbrella stand., to: nine-floors}
      - {do: Declare her lost in transit, words: [buy, pay, forfeit, insurance], command: forfeit, hint: You keep her. The penalty is forty thousand on the debt., effect: {debt: 40}, to: supercargo}
      - {do: Sign for delivery, words: [sell, deliver, fee], command: deliver, hint: Pell adds thirty thousand., effect: {credits: 30}, to: paid-off}
    things:
      form: {words: [pen, desk], text: A carrier who loses freight pays a penalty and keeps whatever turns up afterwards.}
    talk:
      - who: registrar
        words: [appeal, wrong, again, please]
        asked: yes
        say: >-
          "An appeal takes eleven years," says {registrar?}. "She would keep. I note that you have
          not signed yet."
      - who: sleeper
        words: [sorry, afraid, promise, run]
        asked: yes
        say: >-
          "Don't be sorry," says {sleeper?.given}. "Be quick, or be something."

  named:
    first:
      - {when: proxy, to: time-served}
      - {when: owner, to: arrived}
      - {when: cut or not bonds, to: most-of-it}
      - {to: pensions}

  # Endings

  time-served:
    title: Time served
    notes: She gets her name back and Pell begins his sentence. She and her brother start again at the lighthouse.
    ending: success
    remember: sleeper-friend
    tie: &friends [sleeper trusts you, sleeper owes you]
    text:
      - >-
        The stamp says PERSON. The court finds that Osbert Pell has forty years still to do, and that there is
        a berth in the corridor. Nobody can give her back the nineteen. She pays your fare out of the damages,
        and the last you see of her she is at the lighthouse, making a grown man stand against the door frame
        to be measured.
      - >-
        They take Pell away in his own trolley. {sleeper?.given} signs her name eleven times, on anything that
        people will let her. Then she goes into town with the first of the compensation and buys a pair of
        boots, size twelve. "Send for me," she tells you. "Any time. I'll be up."

  arrived:
    title: Arrived
    notes: Her arrival ends Pell's trusteeship. She owns the planet and spends her time with her elderly son.
    ending: success
    remember: sleeper-friend
    tie: *friends
    effect: {credits: 15}
    text:
      - >-
        The Registrar writes ARRIVED, and the time, and with that the trust is at an end. Pell does not own
        the coat that he is arrested in. The proprietor of {world} pays your bill, corrects the spelling of a
        river, and goes to live in a lighthouse. The doctors give her son twenty good years. She means to be
        there for all of them.
      - >-
        It takes one stamp to change the government. There are speeches, which she misses, because {kin?} has
        fifty-eight birthdays to tell her about and is going in order. Your fee comes with a note. It says
        that you have a berth on {world} for life, and then BERTH is crossed out and MOORING put.

  pensions:
    title: Paid on Friday
    notes: The pension fund is returned whole. Pell is arrested, and her father can go on saying that she was innocent.
    ending: success
    remember: sleeper-friend
    tie: *friends
    text:
      - >-
        The record shows that {sleeper?.given} {sleeper?} recovered the fund at great personal risk, meaning
        all along to return it. You are asked to confirm this, and do. That night every light in the system
        flashes the same five notes. "I'd have been so good at being rich," she says, watching. Her father
        buys back his chairs.
      - >-
        Six hundred keepers get their pensions, and Pell gets a cell with no refrigeration. There is a small
        reward, which covers your fare. She sees you off at the ramp. "You're the only people who know what
        I'm like," she says, "so I'd better stay on good terms." Later you find your spoons, all present, with
        a note saying SEE?

  most-of-it:
    title: Substantially recovered
    notes: She regains her name and Pell is arrested, but part of the pension fund is never found.
    ending: success
    remember: sleeper-friend
    tie: sleeper owes you
    text: >-
      She gets her name, and Pell gets twelve years. Most of the fund turns up, in one place and another. The
      keepers will retire a year later than they had planned, and are grateful, which is hard to sit through.
      Her father thanks you politely. He has gone back up the stairs before you reach the ship.

  signed:
    title: Yours faithfully, O. Pell
    notes: As the legal Pell, she signs away his fortune and confesses. He can only stop her by admitting who he is.
    ending: success
    remember: sleeper-friend
    tie: *friends
    effect: {credits: 20}
    text:
      - >-
        Mr Pell wishes to make a full confession. Mr Pell would also like to give his yacht to the lighthouse
        service, and to tip the carrier. She has got as far as the house when the old man screams that it is a
        forgery, that he is Osbert Pell, and that he can prove it. He does. The Registrar thanks him, and
        rings for a constable.
      - >-
        She borrows the Registrar's pen and writes cheques. She does you first. The old man bears it up to the
        second million, and then stands and gives his real name, with his date of birth. That leaves one name
        spare, and one person without, and the Registrar has it tidied up by five. {sleeper?.given} keeps the
        pen.
    also:
      - {when: proxy, text: "She takes it back to the lighthouse, where she and {kin?} have nineteen years of birthday cards to write."}
      - {when: owner, text: "She takes it home to the lighthouse. {kin?} has put a chair for her beside his own, and has stopped keeping the log of arrivals."}
      - {when: thief, text: "The last cheque was to the keepers' fund. {kin?}, her father, reads the stub twice, and goes out to buy back his chairs."}

  adjourned:
    title: Person or persons unknown
    notes: The Registrar rules that she is not Pell but cannot say who she is. She is safe, nameless, and nobody pays.
    ending: partial
    remember: sleeper-friend
    tie: sleeper trusts you
    text:
      - >-
        The Registrar finds that she is not Osbert Pell, and leaves the rest for the spring sitting. The old
        man is off the planet by supper. She cannot own anything or be paid, and so neither can you, but
        nobody can put a lid on her. She has the room under the lamp. She sends you a card, unsigned, for
        legal reasons.
      - >-
        She is entered as Female, One, Pending. It may take years, and Pell can afford them. Evergreen refuses
        your invoice, as the goods were not delivered. She walks you back to the ship in the rain, slowly,
        with her face turned up. "It's all right," she says. "I'm getting wet. You've no idea."
    also:
      - {when: proxy, text: "Her brother, {kin?}, says that he knows who she is, and that the law can catch up when it likes."}
      - {when: owner, text: "Her son, {kin?}, takes her in at the lighthouse. He has waited fifty-eight years, he says, and can manage a few more with her in the kitchen."}
      - {when: thief, text: "Her father, {kin?}, has made up her old bed. He does not need a court to tell him who she is, only whether she did it."}

  supercargo:
    title: Lost in transit
    notes: The crew get her away without a name or a fee. Pell keeps everything else, and she cannot go home.
    ending: partial
    remember: sleeper-friend
    tie: *friends
    text:
      - >-
        You lift with one more than you are insured for. You dare not stop at the outer light, and she
        stays at the stern window until it is just a star. Three ports on, she finds work where they do not
        ask for papers. She is awake, and she is nobody, and she says that you are to call if you ever need a
        favour from an old man.
      - >-
        Evergreen's books show one gentleman, mislaid. You put her down a long way off, with a coat and the
        crew's loose change. Pell has his money still, and has the lighthouse watched. She shakes hands all
        round. "Don't look like that," she says. "I'm going to have a Tuesday, and then a Wednesday."
    also:
      - {when: witness, text: "It was {kin?} who jammed the Registry's door behind you, with his hat. He has gone back to his lamp."}
      - {when: proxy, text: "She writes to her brother every week, care of a fish shop. He answers with the light, five notes at a time."}
      - {when: owner, text: "Her son is too old to run, and would not let her stay for him. He has had one evening. He says that it is one more than he had counted on."}
      - {when: thief, text: "Her father gets a postal order every quarter, unsigned. He puts them in the keepers' box."}

  paid-off:
    title: With sympathy
    notes: The crew keep Evergreen's money. She goes back into the cold, knowing who let her go.
    ending: partial
    remember: sleeper-sold
    tie: [you betrayed sleeper, sleeper hates you]
    text:
      - >-
        The money is good. The bank writes to say how pleased it is. Weeks later you move the draughts board
        and find a game laid out underneath, half played, with a scrap of paper that says YOUR MOVE. Nobody
        puts it away and nobody finishes it.
      - >-
        Evergreen sends a calendar. You make the payment on time for once, and have the drive looked at, and
        there is more to eat now that you are five. Nobody has a second helping.
    also:
      - {when: not seen light, text: "Whenever you pass {world}, the keeper of the outer light asks if you have any passengers. He asks everybody."}
      - {when: seen light, text: "{kin?} had her back for one evening, and knows who signed for her. The light goes out as you pass it, and comes on again behind you."}

  as-described:
    title: Received in good condition
    notes: The berth is delivered sealed and Evergreen pays for silence. The crew never learn her name.
    ending: partial
    remember: sleeper-sold
    tie: you betrayed sleeper
    effect: {credits: 25}
    text: >-
      The vault on {world} is very clean. A man checks the label against the manifest, does not wipe the
      glass, and pays you twenty-five thousand over the rate. The lift takes a long time to stop going down.
      Back aboard, there is a dry oblong on the floor of the hold, and for months everyone walks round it.

  nine-floors:
    title: Nine floors down
    notes: Evergreen takes her to the vault in spite of the crew, and bills them for the trouble.
    ending: failure
    effect: {debt: 10}
    also:
      - {when: wavered and not rescued, remember: sleeper-sold, tie: you betrayed sleeper}
      - {when: seen light, text: "{kin?} goes on the first of every month, with his hair wetted down. He tells her about the ships that have come in."}
    text:
      - >-
        You write to the Registrar, the newspapers and the navy. Evergreen replies to all three that Mr Pell
        is resting comfortably, and bills you for the disturbance. Visiting is on the first of the month. You
        go once. They have turned her to face the wall.
      - >-
        The lease on her shelf is for ninety-nine years. You get no fee, and a solicitor's letter. In the back
        of the ship's log, where it will be handed on to the next owner and the one after, you write down her
        real name and where she is.

  unclaimed:
    title: Unclaimed
    notes: The whole crew is lost, and Evergreen applies to the insurers for the value of one berth.
    ending: failure
    text: Evergreen claims for one berth, and the bank for one ship. Nobody has the forms for the rest of you.

stats:
  ships:
    hearse:
      name: Cutter
      about: Dark green and very quiet. She wants you stopped with the contents unbruised.
      acceleration: 6
      handling: 6
      frame: 5
      piloting: 14
      guns: 13
      mind: 10
      moves:
        - {do: press, weight: 2}
        - {do: grapple, power: 2, when: not-flee, says: "will put a strap round {target}"}
        - {do: cripple, power: 2}
        - {do: bolt, when: flee}
        - {do: missile, power: 2, when: dodged}
    late-hearse:
      name: Cutter
      about: She left in a hurry, with half her crew still on the dock.
      acceleration: 5
      handling: 5
      frame: 5
      piloting: 12
      guns: 12
      mind: 9
      moves:
        - {do: press, weight: 2}
        - {do: grapple, power: 1}
        - {do: cripple, power: 1}
    pleasure:
      name: Yacht
      about: Thin in the hull, and armed out of a catalogue. Her crew are the best that money can keep quiet.
      acceleration: 7
      handling: 6
      frame: 4
      piloting: 14
      guns: 14
      mind: 10
      moves:
        - {do: press, weight: 2}
        - {do: missile, power: 2}
        - {do: cripple, power: 2}
        - {do: rake, power: 2, when: still}
    dazzled:
      name: Yacht
      about: Everyone on her bridge is wearing a napkin over their eyes.
      acceleration: 6
      handling: 5
      frame: 4
      piloting: 11
      guns: 11
      mind: 8
      moves:
        - {do: press, weight: 2}
        - {do: missile, power: 2}

complications:
  aboard:
    - text: >-
        The heating fails on the passenger deck, which is to say the corridor. She does not mention it. You
        find her at midnight, rigid, with her eyes wide open, watching her own breath.
      options:
        - {do: Run the drive hot, words: [heat, engine], command: heat, hint: It wears the ship., text: Everyone else goes about in vests., effect: {damage: 2}, tick: fever -1}
        - do: Trace the fault
          words: [repair, fix]
          command: mend
          hint: Free, unless it takes all night.
          check: {skill: repair, vs: 13}
          success: {text: It is a sock in the duct. She holds the torch.}
          failure: {text: It takes all night., tick: fever}
    - text: >-
        At the relay buoy, Evergreen's computer rings up to ask whether Mr Pell is enjoying his journey. Press
        one for yes. It would like to hear him not breathing.
      options:
        - do: Hold the receiver to the fridge
          words: [trick, fake, fridge]
          command: fridge
          hint: It may be satisfied, or very much not.
          check: {skill: science, vs: 13}
          success: {text: The two of them hum together for a while. You are thanked., tick: trace -1}
          failure: {text: Somebody opens it for the milk., tick: trace 2}
        - {do: Hang up, words: [ignore, refuse], command: hang-up, hint: It will be noted., text: It rings again every hour until you are out of range., tick: trace}
    - text: >-
        She wants to do something for her keep. She has been looking at the shoebox in which you keep the
        accounts, the way that some people look at a neglected dog.
      options:
        - {do: Let her at the books, words: [accounts, work], command: books, hint: She may find money. She should be resting., text: By morning she has found six thousand that the bank charged twice., effect: {debt: -6}, tick: fever}
        - {do: Tell her that she is a guest, words: [rest, refuse], command: guest, hint: Nobody has said that to her lately., text: '"Am I?" she says, and has another egg on the strength of it.', set: trusted}
    - text: >-
        A door slides shut on her in the linen store, and sticks. It is forty seconds before anyone gets
        there. She has broken two nails, and cannot stop apologising.
      options:
        - {do: Take the doors off, words: [remove, unscrew], command: doors, hint: The ship needs some of them., text: You stack eleven doors in the hold. She counts them., effect: {damage: 2}, set: trusted}
        - do: Talk her down
          words: [calm, comfort]
          command: calm
          hint: She may not sleep after this.
          check: {skill: medicine, vs: 12}
          success: {text: '{actor sits} on the floor with her and {actor:names} everything in the room until it is only a room.'}
          failure: {text: She spends the night walking up and down., tick: fever}
