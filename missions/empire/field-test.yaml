title: Field Test
game: empire
blurb: R&D has finished its report on a new weapon. All that remains is the testing.
briefing: >-
  R&D needs a squad to try out {project}, a range of experimental weapons, and to demonstrate it to
  a visiting Moff at four o'clock. Collect enough Data to support the findings. The findings are
  already at the printer's.
truth: >-
  The report was written last spring, partly by pasting from other reports. Only results that agree
  with it count as Data, and a death agrees with anything, though the post-mortem fills the Day. Its
  last page says that the operator was shot point-blank and walked away, which takes a cupboard and a
  clone. The Rebellion has read a leaked copy, believes every word, and is coming to steal the thing.
  Success takes full Data, a Day that is not, and a Moff who never stops enjoying himself.
timeline:
  - "The doctor sets up to three trials, with questionnaires between. Only results that match her report count."
  - "After the second trial, last year's weapon attacks out of jealousy."
  - "At Day 10 the trials stop, and the demonstration is late."
  - "Rebels raid the demonstration for the weapon. The Moff takes it for theatre, and may be seized."
  - "The Moff calls for the last page, in which the operator is shot and walks away."
wipeout: sample-exhausted

setup: {squad: 4}

details:
  project: [Project Gentle Reminder, Project Firm Handshake, Project Final Notice, Project Last Word]
  soup: [bantha broth, cream of mynock, swamp chowder]
  pet: [Biscuit, Duchess, Mister Socks, Pudding]

cast:
  boss:
    seems: "the officer who has lent you to R&D"
    was: boss
    new: officer
    about: The officer who has lent you to R&D and does not need you back.
    wants: "The Moff impressed."
    knows: "The squad is expendable."
    voice: "Brief, through a closing door."
  doc:
    seems: "the author of the report on {project}"
    new: scientist
    pronoun: she
    about: "The author of the report, who has never been wrong in print."
    wants: "Reality to match her report."
    knows: "What the last page says."
    voice: "Bright and pitiless."
  moff:
    seems: "a visiting Moff, who holds the budget"
    new: dignitary
    pronoun: he
    about: "The visitor, who holds the budget and loves the theatre."
    wants: "A good show."
    knows: "Nothing of the danger."
    voice: "A delighted theatregoer."
  raider:
    seems: "a commander of the Rebel Alliance"
    new: raid-leader
    pronoun: she
    about: "A rebel, and the only person to have read the whole report."
    wants: "The weapon."
    knows: "The report, by heart."
    voice: "Sleepless and fervent."

stats:
  weapons:
    deterrent: {name: deterrent, code: W3K, reach: long, prototype: yes}
    leveller: {name: leveller, code: S3K, targets: 2, prototype: yes}
    unbuttoner: {name: unbuttoner, code: S2K, skill: exotic, pierces: yes, prototype: yes}
    tuba: {name: assault tuba, code: S4K, skill: exotic, targets: 3, prototype: yes}
    stapler: {name: field stapler, code: W4K, prototype: yes}
    whisk: {name: plasma whisk, code: W2K, skill: unarmed-combat, family: blade, reach: short, prototype: yes}
    mortar: {name: indoor mortar, code: W3K, skill: demolitions, targets: 2, prototype: yes}
  mods:
    vindictive: {name: vindictive, kind: feature, does: +3 to hit, bonus: 3}
    family-size: {name: family-size, kind: feature, does: +1 to hit and one more target, bonus: 1, targets: 1}
    intrusive: {name: intrusive, kind: feature, does: +2 to hit and ignores armour, bonus: 2, pierces: yes}
    turbo: {name: turbo, kind: feature, does: +1 to hit and boosts faster, bonus: 1, boost: -1}
    shy: {name: shy, kind: flaw, does: -1 to hit and boosts slower, bonus: -1, boost: 1}
    reversible: {name: reversible, kind: flaw, does: backfires on 1-3, unsafe: 3}
    gravy-cooled: {name: gravy-cooled, kind: flaw, does: dirties your armour, messy: yes}
    flat-pack: {name: flat-pack, kind: flaw, does: -1 to hit and backfires on 1-2, bonus: -1, unsafe: 2}
  gear:
    lab-coat: {name: tactical lab coat, kind: gadget, aids: {bluff: 4, agility: -3}}
    long-fingers: {name: telescopic fingers, kind: gadget, aids: {sleight: 4, blast: -2}}
    musk: {name: command musk, kind: gadget, aids: {intimidation: 4, wildlife: -4}}
    tail: {name: stabilising tail, kind: gadget, aids: {agility: 3, wildlife: 3, bluff: -3}}
    hindsight: {name: hindsight visor, kind: gadget, aids: {assess: 4, agility: -3}}
    lawyer: {name: shoulder lawyer, kind: gadget, aids: {customs: 4, bootlicking: -3}}
    nodder: {name: powered nodding brace, kind: gadget, aids: {bootlicking: 4, assess: -3}}
    nose: {name: analytical nose, kind: gadget, aids: {chemistry: 4, hide: -3}}
    red-pen: {name: red pen, aids: {customs: 3, bluff: 2}, illegal: yes}
  enemies:
    control: {name: Control, about: "Newt Squad, with ordinary blasters and something to prove.", attack: 4, agility: 6, armour: 1}
    specimen:
      name: Specimen
      about: Bred to be shot at, and has come to look forward to it.
      attack: 6
      weapon: teeth
      armour: 1
      size: -2
      moves:
        - {do: grab, says: "will fetch {target}"}
        - {do: attack, when: after-grab, power: 2, says: "will chew {target}"}
      phases:
        - health: 50
          text: She has never had such a lovely game, and goes down on her elbows.
          moves:
            - {do: aim, says: is wagging all over}
            - {do: attack, when: after-aim, targets: 2, power: 6, says: "will roll on {target}"}
    pup:
      name: Pup
      about: Teething.
      attack: 2
      agility: 5
      weapon: teeth
      size: 2
      moves:
        - {do: attack, when: [not-upstaged, not-after-aim], power: 7, says: "will teethe on {target}"}
        - {do: attack}
        - {do: grab, says: "will hang off {target}"}
    target:
      name: Target
      about: It has been shot at for years, and has been taking notes.
      attack: 3
      agility: 4
      size: 2
      machine: yes
      moves:
        - {do: attack, weight: 2}
        - {do: aim, says: is drawing rings on one of you}
        - {do: attack, when: after-aim, power: 9, says: "will score {target}"}
    old-model:
      name: Old Model
      about: Last year's future of warfare. It takes a while to warm up.
      attack: 5
      weapon: repeater
      armour: 1
      machine: yes
      moves:
        - {do: aim, says: is warming its valves}
        - {do: attack, when: after-aim, power: 8, says: "will demonstrate on {target}"}
      phases:
        - health: 50
          text: A panel drops off, and behind it is the feature that got it withdrawn.
          moves:
            - {do: lob, targets: 2, power: 3, says: "will vent on {target}"}
    attachment:
      name: Attachment
      about: Sold separately.
      attack: 2
      weapon: vibroblade
      size: 2
      machine: yes
      moves:
        - {do: attack, when: [not-upstaged, not-after-aim], power: 7, says: "will trim {target}"}
        - {do: attack}
        - {do: grab, says: "will attach itself to {target}"}
  strangers:
    dignitary: {title: Moff, attributes: {wisdom: 1, smarts: 1}}
    raid-leader: {title: Commander, attributes: {smarts: 4, blast: 4}, weapon: blaster}

clocks:
  day:
    name: Day
    size: 10
    about: >-
      How near it is to the demonstration at four o'clock. Delays and post-mortems fill it. When it is full
      the trials stop, and the Moff has been kept waiting.
    full:
      text:
        - A chime sounds. It is four o'clock, and somewhere a Moff is being kept waiting.
        - You are out of time. The tannoy asks if the owners of a Moff would please come and entertain him.
  data:
    name: Data
    size: 19
    about: >-
      Results that agree with the report. This is a clock that you want to fill: at 19 the report is true,
      provided that the Day has not filled first.

things:
  computer:
    words: [the computer, empirical computer, friend computer]
    text: >-
      It is watching through your helmet. It has filed today under History, and is only checking that
      you keep up.
  report:
    words: [findings, finding, book, appendix, page, graph]
    text:
      - when: data >= 19
        text: >-
          The report on {project} has all the Data that it needs. It is now true, so long as nothing
          else happens.
      - >-
        The report on {project} is bound in blue and has a ribbon. It needs 19 Data to be true, and it
        needs them before the Day fills.
  prototype:
    when: prototype and seen stores
    words: [experimental weapon, label, luggage label]
    text: >-
      Your {you.weapon} has a dial that goes from 1 to a picture of a skull. The warranty is on the
      side that faces you.

talk:
  - who: computer
    words: [report, test, results, advice]
    say: >-
      "I have read how today went, citizen, and I am very proud of you," says the Computer. "Please do
      not spoil it."
  - who: computer
    when: died
    words: [death, dying, clone, post-mortem, day]
    say: >-
      "A death is excellent Data," says the Computer, "but the post-mortems do eat the day. Try to die
      only when it matters."
  - who: computer
    when: day >= 7
    words: [time, late, day, moff]
    say: >-
      "It is later than the report says," remarks the Computer. "One of you is wrong, and the report
      has won a prize."
  - who: computer
    when: seen intruders and not seen handover and not seen last-page
    words: [rebels, incident, help, alarm]
    say: >-
      "There are no rebels in the building," says the Computer. "Duck, though, for unrelated reasons."
  - who: mate
    when: seen fitting
    words: [prototype, weapon, gun]
    say: '"Mine''s purring," says {mate}. "Is yours purring? I don''t want to be the only one."'
  - who: doc
    words: [how much, enough, need, target, nineteen]
    asked: yes
    say: >-
      "Nineteen Data, by four o'clock," says {doc?}. "It's in the abstract."
  - who: doc
    words: [weapon, prototype, does, work, invented]
    asked: yes
    say: >-
      "It does what the report says," says {doc?}. "What it does in the meantime varies."
  - who: computer
    words: [fail, short, enough, happens]
    asked: yes
    say: >-
      "Then you will be an outlier, citizen," says the Computer. "Outliers are removed."
  - who: mate
    words: [ow, hurt, dying, worth, volunteer]
    asked: yes
    say: >-
      "Dying's good Data, but it takes ages to write up," says {mate}. "I'd try missing first."
  - who: mate
    words: [notebook, volume three, chest plate]
    asked: yes
    say: >-
      "It'll be a biography," says {mate}. "I shouldn't ask to see volume two."
  - who: mate
    words: [payment cleared, datapad chime, datapad chimed, nod]
    asked: yes
    say: >-
      "Officers don't nod to any of us," says {mate}. "Some they just don't nod to harder."
  - who: mate
    words: [orange cloth, orange scrap, seam]
    asked: yes
    say: >-
      "It'll be a duster," says {mate}. "They do come with a sleeve, some of them."
  - who: mate
    words: [stirring, you humming, you lot]
    asked: yes
    say: >-
      "One picks these things up," says {mate}. "From interrogations, and so on."
  - who: mate
    words: [reactor, exhaust, photographing]
    asked: yes
    say: >-
      "Exhaust ports are very photogenic," says {mate}. "It's the way that they go all the way down."
  - who: mate
    words: [spanner, blast shield, ghost, automatic door, levitate]
    asked: yes
    say: >-
      "Magnets," says {mate}. "It's nearly always magnets. There's no need to test anybody's blood."
  - who: mate
    words: [blink, blinked, shed, shedding, clutch, itch]
    asked: yes
    say: >-
      "What people keep in their armour is their own business," says {mate}. "So long as it goes back in."
  - who: mate
    words: [weird, acting odd, acting strange, oddly, strangely]
    asked: yes
    say: >-
      "One odd thing is noise," says {mate}. "Two or three from the same trooper, and you could publish."

scenes:

  # Induction

  volunteers:
    title: Volunteers
    notes: "They need 19 Data before Day reaches 10. Reading the report costs time, but prepares them for its last page."
    goal: Fill Data before the Day is out
    text:
      - >-
        {boss?.full} has lent you to R&D, and has not asked for a receipt. You are met by
        {doc?.full}, who has no eyebrows and a bound report on {project}. "It was a triumph," she
        says. "You test it today, and show the Moff at four. Anything that agrees with me is Data.
        Weapons in the bin, please."
      - >-
        The sign at R&D says 0 DAYS SINCE AN ACCIDENT, and the nought is carved. {boss?.full} pushes
        you in and shuts the door. {doc?.full} collects your weapons and shows you her report on
        today's trials of {project}. It has already won a prize. "All it lacks is Data," she says.
        "The Moff comes at four."
    say:
      - {when: remembered lab-rat, text: 'There is a peg with your number on, and a jar.'}
      - {when: known boss and remembered officers-grudge, text: 'You were asked for by number.'}
      - '"What if we find something different?" asks {optimist}. It gets a big laugh.'
      - '"How did we do?" asks {dimwit}.'
      - '"Does it say if I suffered?" asks {doomsayer}.'
      - '"I thought it was marvellous," says {toady}. "Will be."'
      - The acknowledgements thank you, in the past tense.
    effect: {who: everyone, take: [blaster, flamethrower, vibroblade]}
    also:
      - {when: remembered lab-rat, tick: data}
      - {when: remembered officers-grudge, effect: {treason: 1}}
      - {when: remembered officers-pet, effect: {teamwork: 1}}
    options:
      - do: Read the report to the end
        words: [study, last-page, skim, pages, spoilers]
        command: read
        hint: It takes time, but you would know what happens to you at four.
        tick: day
        set: forewarned
        learn: The vats will deliver a clone to a cupboard, if you ring ahead.
        edge: 1
        text: >-
          The last page has you shot point-blank, on stage, and walking away. You ring the vats and
          ask if they deliver to cupboards.
      - do: Give a baseline reading
        words: [volunteer, die, sacrifice, measurement, scratch, submit]
        command: baseline
        hint: She needs to know what kills you normally. Data, and a post-mortem.
        when: clones
        text: '"Just a small scratch," she says, and drops a safe on you.'
        effect: {harm: killed}
        set: died
        tick: [data 2, day 2]
      - do: Praise the report unread
        words: [flatter, compliment, admire, congratulate, grovel, brilliant]
        command: praise
        hint: A happy author rounds up. She may ask which part you liked.
        check: {skill: bootlicking, who: you}
        success: {text: You say that you could not put it down. She enters that as a result., tick: data, edge: 1}
        failure: {text: You say that you liked the end. She looks at you with real pity., edge: -1}
    to: stores
    things:
      doctor:
        words: [doc, scientist, eyebrows, author, woman]
        text: >-
          {doc?} has drawn her eyebrows back on in an expression of confidence. She looks at you as if
          checking a quotation.
      officer:
        words: [boss, receipt]
        text: >-
          {boss?} has got as far from the equipment as it is possible to get, and has already crossed
          you off something.
      last-page:
        words: [last page, end, ending, acknowledgements, prize]
        text: >-
          The report falls open near the end. You catch the words "point-blank" and "cupboard" before
          she shuts it. It might be worth the time.
      bin:
        words: [sign, weapons, nought, door]
        text: >-
          Your weapons lie on top of those of several other squads. Nobody has been back for any of
          them.
    talk:
      - who: doc
        words: [report, data, results, science]
        say: >-
          "People will keep doing the experiment first," says {doc?}, "and then they're surprised when
          they don't like the answer."
      - who: boss
        words: [back, receipt, return, why]
        say: >-
          "R&D asked for something that nobody would miss," says {boss?}, from a safe distance. "It is
          the first request of theirs that I have been able to meet from stock."
      - who: boss
        words: [moff, budget, four]
        say: >-
          "The Moff signs my budget too," says {boss?}. "Whatever happens on that stage, he is to
          think that it is meant."
        learn: "{moff} will pay for anything so long as he is enjoying the show."
      - who: boss
        when: known boss
        words: [grudge, favour, remember, me]
        say: '"I did think of you at once," says {boss?}. It is not clear how this is meant.'
      - who: doc
        words: [eyebrows, face, happened]
        asked: yes
        say: >-
          "They were not significant," says {doc?}.
      - who: doc
        words: [previous, last squad, others, squads, bin, accident, happened]
        asked: yes
        say: >-
          "They all made a contribution," says {doc?}. "Some of them are still making it, on the ceiling."
      - who: doc
        words: [safe, dangerous, die, survive, risk]
        asked: yes
        say: >-
          "Perfectly safe. It's Finding Two," says {doc?}. "Do you have a next of kin, or is it just you
          again?"
      - who: doc
        words: [prize, written, already, before, wrote]
        asked: yes
        say: >-
          "Last spring," says {doc?}. "One writes so much more clearly before the facts are in."
      - who: doc
        words: [last page, ending, cupboard, point-blank]
        asked: yes
        say: >-
          "Oh, don't skip to the end," says {doc?}. "It takes an hour, and people only go and make
          arrangements."
      - who: doc
        words: [baseline, reading, scratch]
        asked: yes
        say: >-
          "I need to know how you die normally," says {doc?}. "For comparison."
      - who: doc
        words: [blaster, weapons, keep, back]
        asked: yes
        say: >-
          "They'd contaminate the results," says {doc?}. "They work."
      - who: doc
        when: remembered lab-rat
        words: [jar, peg]
        asked: yes
        say: >-
          "That's you from last time," says {doc?}. "We've grown quite fond of it."
      - who: boss
        words: [pay, reward, bonus, how much]
        asked: yes
        say: >-
          "You will be in the acknowledgements," says {boss?}. "Under Materials."
    clues:
      - learn: >-
          The last page of the report on {project} has the operator shot point-blank, and reading it
          in time lets a clone be arranged.

  stores:
    title: Goods inwards
    notes: "Their weapons are replaced with prototypes. The player can accept, swap, or remove the safety catch."
    text:
      - >-
        The prototypes are passed through a hatch, with tongs. No two are alike, because nobody who
        built one has been available to build another. Yours is warm, and leans toward you.
      - >-
        The storeman issues the prototypes from behind sandbags. Each has a luggage label listing its
        previous operators. Yours has a second label, tied to the first.
    effect: {who: everyone, roll: prototype}
    options:
      - do: Sign for it
        words: [accept, keep, signature, fine, receipt, autograph]
        command: sign
        hint: Whatever it does, it will be doing it all day.
        text:
          - You sign for one {you.weapon}. The storeman takes the pen back and has it destroyed.
          - You sign for one {you.weapon}, and again for any crater.
        edge: 1
      - do: Ask what else they have
        words: [exchange, different, another, rack, trade, alternative]
        command: swap
        hint: Another from the rack, and an argument if he does not like your tone.
        effect: {take: weapon, roll: prototype}
        check: {skill: intimidation, who: you}
        success: {text: He puts the first one back in its pit., edge: 1}
        failure: {text: "Exchanges need a form, and the form is in the rack, behind the others.", tick: day}
      - do: Take the safety catch off, for good
        words: [modify, mod, tamper, disable, scope, remove]
        command: tinker
        hint: An illegal +2 to hit, for the debrief to find.
        check: {skill: maintenance}
        success: {text: "{actor finds} that the catch was painted on, but there is room for a scope.", effect: {mod: scope}}
        failure: {text: It was what held the two halves together. The glue takes an hour., tick: day}
    to: fitting
    things:
      storeman:
        words: [man, hatch, tongs, sandbags]
        text: >-
          You can see only his eyes and his tongs. He has the stillness of a man who has outlived a
          great many customers.
      rack:
        words: [prototypes, pit, shelves, labels]
        text: >-
          The others are chained up separately. Any of them might be better than yours, and any of
          them might be worse.
      catch:
        words: [safety catch, safety, scope]
        text: >-
          The safety catch is suspiciously flat. There is room above it for a scope, which would help
          your aim and be noticed at the debrief.
    talk:
      - who: storeman
        words: [weapon, advice, operators, swap]
        say: >-
          "If it goes quiet, put it down," says the storeman. "If you lose it, don't fret. They'll
          find you another."
      - who: storeman
        words: [label, labels, names, previous, happened]
        asked: yes
        say: >-
          "They all spoke well of it," says the storeman. "Briefly."
      - who: storeman
        words: [warm, leaning, alive, humming, purring]
        asked: yes
        say: >-
          "It's taken to you," says the storeman. "Don't let it see that you've noticed."
      - who: storeman
        words: [sandbags, tongs, hiding]
        asked: yes
        say: >-
          "Twenty-six years I've had this job," says the storeman. "The man before me had it until lunch."
      - who: storeman
        words: [built, builder, inventor, made]
        asked: yes
        say: >-
          "You're standing in him," says the storeman. "We've never been able to get it out of the lino."
      - who: storeman
        words: [safety, catch, scope]
        asked: yes
        say: >-
          "It's a very good likeness of one," says the storeman.
    clues:
      - learn: R&D replaces a lost prototype free of charge, and so does complaining about one.

  fitting:
    title: Accessories
    notes: "The player is fitted with a gadget. Testing another earns Data, or they can steal a red pen."
    text:
      - >-
        Next door a technician says that you may feel some pressure, and fits you with something
        before you can ask where. The Accessories group has been left out of the report, and is
        bitter. It has a whole trolley of things that nobody has ever worn twice.
      - >-
        You walk through what you took for a bead curtain and come out wearing part of it. This is
        Accessories. Everything here makes a trooper better at one thing, by taking the material
        from another. A technician hovers with a second box, like a waiter with pudding.
    effect: {roll: gadget}
    options:
      - do: Take a second one as well
        words: [another, both, two, extra, box, more]
        command: second
        hint: Nobody has worn two. It is Data, if you can stay upright.
        effect: {roll: gadget}
        check: {skill: agility, who: you}
        success: {text: You walk the length of the room. The technician rings his mother., tick: data}
        failure: {text: The two of them fight. It takes a bucket of water to part them., tick: day}
      - do: Recommend {mate} for the trolley
        words: [volunteer, nominate, suggest, squadmate, offer, sacrifice]
        command: recommend
        tie: you betrayed mate
        hint: Data at no cost to you, except in goodwill.
        text: "{mate} is led behind a screen. There is drilling."
        effect: [{who: mate, roll: gadget}, {teamwork: -5}]
        tick: data
      - do: Pocket the technician's red pen
        words: [steal, swipe, nick, pinch, biro, filch]
        command: pen
        hint: It can correct anything. Only doctors may carry one.
        check: {skill: sleight, who: you}
        success: {text: It is heavier than it looks. You feel that you could be right about things., effect: {give: red-pen}}
        failure: {text: It is on a chain. So is the technician., effect: {treason: 1}}
      - do: Say that you are just looking
        words: [browsing, decline, refuse, no-thanks, enough, back-out]
        command: leave
        hint: One is plenty. Go out fresh.
        text: You back out, smiling, with your hands where they cannot be improved.
        edge: 1
    to: finding-one
    things:
      technician:
        words: [man, box, second box]
        text: >-
          He has a drill in a holster and a hopeful face. Nobody from Accessories has ever been in a
          report.
      trolley:
        words: [accessories, gadgets, curtain, bead curtain, screen]
        text: >-
          Each thing has a tag with a plus on one side and a minus on the other. The minus is always
          face down.
      pen:
        words: [red pen, pocket, chain]
        text: >-
          A red pen is clipped to his pocket. It would help with any form or any fib, and is illegal
          on anybody but a doctor.
    talk:
      - who: technician
        words: [accessory, gadget, second, report]
        say: >-
          "Two at once would be a first," he says. "She'd have to put us in. You've got good balance,
          haven't you? You look as if you have."
      - who: technician
        words: [fitted, does, put, installed, pressure]
        asked: yes
        say: >-
          "It makes you better at something," says the technician. "You'll find out what it took when you
          reach for it."
      - who: technician
        words: [remove, removed, undo, reversible, take off]
        asked: yes
        say: >-
          "Off?" says the technician, and writes it down. "That's a thought."
      - who: technician
        words: [red, pen, borrow]
        asked: yes
        say: >-
          "That's a doctor's pen," says the technician. "I'm only minding it. With that, you can mark anybody
          wrong."
      - who: technician
        words: [bitter, left out, ignored]
        asked: yes
        say: >-
          "Not even a footnote," says the technician. "And we gave her those eyebrows."
    clues:
      - learn: R&D's peer review will take in a red pen with no questions asked.

  # The first rung

  finding-one:
    title: "Finding One: it did not miss"
    notes: "They choose one of three ranges. The one that the doctor favours earns extra Data."
    text:
      - >-
        "'In trials, the weapon did not miss,'" reads {doc?}. "So see that it doesn't. Misses are
        noise. If you get stuck, die: nobody has ever argued with a body. But post-mortems take
        ages." Three doors lead off the corridor, each patched in a different place.
      - >-
        Finding One has a graph, which is a line along the top. {doc?} would like some dots on it.
        "A hit is good Data," she says. "A death is lovely Data, only there's the mopping. Pick a
        range, and do stop pointing that {you.weapon} at the prize."
    random:
      - {text: "The short range has a new observer, who is keen and counts things twice.", set: keen-short}
      - {text: "The moving targets have just been fitted with extra sensors.", set: keen-moving}
      - {text: "The long range's telescope has been cleaned, and is seeing double.", set: keen-long}
    options:
      - do: The short range
        words: [near, close, nearest, still, stationary, observer]
        command: short
        hint: A target that keeps still. For marksmen and the light-fingered.
        first: [{when: keen-short, text: "The observer counts your arrival as a hit.", tick: data}]
        to: short-range
      - do: The moving targets
        words: [mobile, sensors, gallery, dodging, running, motion]
        command: moving
        hint: They have learned from experience. For the loud, or the violent.
        first: [{when: keen-moving, text: "The sensors pick up something before you are through the door.", tick: data}]
        to: moving-targets
      - do: The very long range
        words: [moon, telescope, far, distant, sniper, farthest]
        command: long
        hint: The target is on a moon. For the observant, and for liars.
        first: [{when: keen-long, text: "The telescope has a result for you already.", tick: data}]
        to: long-range
    things:
      doors:
        words: [door, corridor, ranges, patches]
        text: >-
          The short range wants a good shot or quick fingers. The moving targets want a loud voice.
          The long range wants a good eye or a good lie.
      noticeboard:
        words: [notice, observer, sensors, telescope]
        text:
          - when: keen-short
            text: >-
              The note about the new observer is underlined. Anyone who goes to the short range today
              starts with a result.
          - when: keen-moving
            text: >-
              The note about the sensors is underlined. Anyone who goes to the moving targets today
              starts with a result.
          - >-
            The note about the telescope is underlined. Anyone who goes to the long range today starts
            with a result.
      doctor:
        words: [doc, scientist, dots]
        text: "{doc?} has a sheet of sticky dots, and has already peeled the first one."
    talk:
      - who: doc
        words: [miss, misses, data, die]
        say: >-
          "A real hit is quickest," says {doc?}. "It saves all that arranging. I've never seen one,
          but the theory is sound."
      - who: doc
        words: [which, range, easiest, best, choose]
        asked: yes
        say: >-
          "They all came out the same," says {doc?}. "I should go wherever the noticeboard says that they're
          keen."
      - who: doc
        words: [cheat, fake, fraud, lie]
        asked: yes
        say: >-
          "There's no such thing as a faked result," says {doc?}. "There are results that needed
          encouragement."
      - who: doc
        words: [doors, patched, patches, holes]
        asked: yes
        say: >-
          "Those are earlier drafts," says {doc?}.
    clues:
      - learn: An honest hit with a prototype earns Data and wins back part of the day.

  short-range:
    title: The short range
    notes: "The report shows a bullseye. They can hit it, fake it, or die for more Data and lost time."
    text:
      - >-
        The target is a cardboard rebel, ten feet away. It has been here for nineteen years and is in
        mint condition. The wall round it has been shot away so thoroughly that it now stands in a
        sort of rebel-shaped doorway. The observer licks a pencil and gets under the desk.
      - >-
        Generations of stormtroopers have fired at this target, and a bird has nested in the
        bullseye, as the safest place on the station. The report has a photograph of it with a hole
        through the middle. Your {you.weapon} has started to hum something.
    say:
      - '"I trained on that one," says {old-hand}. "Hello, Gerald."'
      - '"The rules don''t say which of us has to move," says {stickler}.'
      - '"Which way is it?" asks {dimwit}.'
      - '"It looks so trusting," says {mate}.'
    options:
      - do: Actually shoot it
        words: [fire, aim, blast, trigger, cardboard, honestly]
        command: shoot
        hint: It would be a first. The prototype may have its own ideas.
        check: {skill: blasters, who: you, weapon: yes, bonus: 2}
        success:
          text: There is a hole in it. People come from other departments to put a finger through.
          tick: [data 2, day -1]
        failure: {text: The target is unharmed. The observer has you wait while he writes "wind"., tick: day}
      - do: Make the hole with a pencil
        words: [poke, stab, fake, cheat, punch, pierce]
        command: pencil
        hint: The observer ducks at every bang. You have about a second.
        check: {skill: sleight, who: you}
        success: {text: '"Bang," you say, and push. It is the tightest grouping on record.', tick: data 2}
        failure: {text: You leave the pencil in., effect: {treason: 1}}
      - do: Be the target
        words: [die, sacrifice, myself, volunteer, wear, neck]
        command: target
        when: clones
        hint: It has never missed its own operator. Best Data, slow post-mortem.
        text: You hang the target round your neck and aim, carefully, at something else.
        effect: {harm: killed}
        set: died
        tick: [data 3, day 2]
      - do: Paint a target round the miss
        secret: [paint, draw, circle, chalk, bullseye]
        text: You fire, find where it went, and paint rings round that. It is the canteen, but dead centre.
        tick: data 3
    to: after-one
    things:
      target:
        words: [cardboard rebel, rebel, bullseye, bird, nest, gerald]
        text: >-
          It is thin card, and a pencil would go through it. It has the peaceful expression of the
          very old.
      observer:
        words: [desk, pencil, man]
        text: >-
          He shuts his eyes at every bang. Under his desk is a tin of red paint, for touching up the
          rings.
        finds:
          text: It strikes you that rings can be painted anywhere, and afterwards.
          learn: R&D counts any shot as a bullseye if it has rings painted round it.
      wall:
        words: [doorway, holes, photograph]
        text: >-
          Everything round the target has been hit many times. Through the largest hole you can see
          the canteen.
    talk:
      - who: observer
        words: [hit, rules, miss, hole]
        say: >-
          "I only record whether there's a hole in the middle of some rings," says the observer. "I
          don't ask which came first."
      - who: observer
        words: [bird, nest]
        asked: yes
        say: >-
          "Fourth generation," says the observer. "They don't even look up."
      - who: observer
        words: [desk, hiding, under, afraid]
        asked: yes
        say: >-
          "It's the only place that I've not been hit," says the observer. "Apart from the target, and the
          bird won't have me."
      - who: observer
        words: [paint, tin, rings]
        asked: yes
        say: >-
          "That's for the rings," says the observer. "It'll go on anything."
      - who: observer
        words: [ever, anyone, nineteen, record]
        asked: yes
        say: >-
          "Somebody got the stand once," says the observer. "He was aiming at me."

  moving-targets:
    title: The moving targets
    notes: "The targets have turned hostile. Fight them, order them down or reprogram them, for Data."
    text:
      - >-
        The moving targets were built to learn from each trial, and what they have learned is to
        hide behind the door. There are three, on castors, with rings painted on their chests. They
        have got hold of some blasters, and elected a spokesman.
      - >-
        The gallery looks empty. Then a tin duck the size of a wardrobe rolls out of the dark and
        stops, side on, looking at you with its one eye. Two more close in behind. The targets have
        been shot at daily since they were switched on, and have been talking it over.
    say:
      - '"I know just how they feel," says {doomsayer}.'
      - '"I could go and be a target somewhere else," offers {shirker}.'
      - '"Are they meant to be flanking us?" asks {mate}.'
    options:
      - do: Run the trial as written
        words: [shoot, attack, fire, blast, stopwatch, ducks]
        command: fight
        hint: Prototypes against targets, with four rounds on the stopwatch.
        fight:
          aim: Hit every target
          foes: {kind: target, count: 3}
          limit: 4
          ground:
            rail:
              name: the target rail
              use: drop
              do: run the rail backwards
              text: One target is wound off to the stores, protesting that it was winning.
            bench:
              name: the firing bench
              use: cover
              do: everyone under the bench
              text: There are initials carved under here. Several are yours.
          turns:
            - text: The range decides that you are ready for the intermediate course.
              brings: sentry
        won: {text: "{doc?} counts the hits, and files the rest under warning shots.", tick: data 2}
        lost: {text: The whistle goes. The targets have scored higher and want it in writing., tick: day}
      - do: Order them to fall over
        words: [command, outrank, shout, intimidate, lie-down, play-dead]
        command: order
        hint: Technically you outrank them. It is close.
        check: {skill: intimidation, who: you}
        success:
          text: You say "bang" in a certain tone, and they lie down. One adds a little smoke.
          tick: data 2
        failure: {text: They take a vote., effect: {hit: blaster}, tick: day}
      - do: Reverse their dodging
        words: [hack, reprogram, wires, tamper, rig, circuits]
        command: rewire
        hint: They would leap into every shot. It is a long job.
        tick: day
        check: {skill: droids}
        success:
          text: "{actor swaps} two wires. You fire at the ceiling, and one of them gets there."
          tick: data 2
        failure: {text: "They now leap at whoever is shooting.", effect: {hit: machinery}}
    to: after-one
    things:
      targets:
        words: [target, duck, tin duck, spokesman, castors, rings, blasters]
        text: >-
          They are small marks and quick on their castors. Each wears the stripe of an Acting Lance
          Target, which is just below you.
      rail:
        words: [gallery, bench, wires, door]
        text: >-
          They all run on one rail, which has a reverse. Two wires lead to the dodging, and swapping
          them would be a long job.
        finds:
          learn: R&D's moving targets can be wound off the range by running their rail backwards.
    talk:
      - who: targets
        words: [surrender, demands, fall, talk]
        say: >-
          "We have nothing against you personally," says the nearest target. "You have never hit any
          of us. It is the principle."
      - who: targets
        words: [want, terms, grievance, angry]
        asked: yes
        say: >-
          "One day off, and a turn with the clipboard," says the spokesman. "Failing that, you."
      - who: targets
        words: [blasters, guns, armed, got]
        asked: yes
        say: >-
          "People drop them," says the spokesman. "Usually after shooting themselves in the foot."
      - who: targets
        words: [rank, stripe, orders, obey]
        asked: yes
        say: >-
          "We do respect rank," says the spokesman, unhappily. "If it is loud enough."

  long-range:
    title: The very long range
    notes: "They must break a plate on a moon: by aim, by persuading its keeper, or by fatal catapult."
    text:
      - >-
        The very long range is a window. The target is a dinner plate on the third moon, and the
        report says that it was hit. There is a telescope, a speaking tube to a man who lives beside
        the plate, and a cargo catapult for sending him his meals.
      - >-
        Somebody put too many noughts in Table 2, so the weapon is accurate at ninety thousand miles.
        A plate has been set up on a moon, with a lonely man to watch it. He is on the intercom now.
        He asks if you are the one who sends the sandwiches, by catapult, and could there be pickle.
    say:
      - '"I can''t see the window," says {mate}.'
      - '"Left a bit," says {optimist}.'
      - '"I have played to emptier houses," says {thespian}.'
    options:
      - do: Work out the orbit and fire
        words: [calculate, aim, shoot, telescope, trajectory, maths]
        command: fire
        hint: It is only a matter of shooting where the moon will be.
        check: {skill: assess, who: you, weapon: yes, bonus: 2}
        success: {text: 'There is a long wait. "That was my only plate," says the man.', tick: [data 2, day -1]}
        failure: {text: The shot will reach an inhabited system in nine years. There is a form., tick: day}
      - do: Talk the man into dropping it
        words: [persuade, convince, intercom, tube, smash, trick]
        command: talk
        hint: He has not had a conversation since spring.
        check: {skill: bluff, who: you}
        success: {text: You tell him there is something on the back of it. There is a tiny smash., tick: data 2}
        failure: {text: He tells you about his rocks. They have names., tick: day}
      - do: Deliver the shot by catapult
        words: [launch, fling, ride, sandwiches, myself, sacrifice]
        command: catapult
        when: clones
        hint: Go with it and make sure. Best Data, slow post-mortem.
        text: You hit the plate at eleven miles a second. The weapon comes back with the empties.
        effect: {harm: killed}
        set: died
        tick: [data 3, day 2]
    to: after-one
    things:
      telescope:
        words: [window, moon, plate, target]
        text: >-
          The plate is a white speck with a smaller speck sitting beside it. Both are moving left at a
          steady rate, which could be allowed for.
      man:
        words: [speaking tube, tube, intercom, lonely man]
        text: >-
          You can hear him breathing, ninety thousand miles away. He picks the plate up rather often,
          to have something to hold.
      catapult:
        words: [cargo catapult, sandwiches, meals]
        text: >-
          It is aimed exactly at the plate, and has never missed. The cup would take a trooper with
          his knees up.
    talk:
      - who: man
        words: [plate, hello, rocks, pickle]
        say: '"Is that a person?" says the man. "Say anything you like. I''ll believe it."'
      - who: man
        words: [how long, lonely, alone, living, there]
        asked: yes
        say: >-
          "Six years in March," says the man. "They said that the shot would be along shortly."
      - who: man
        words: [drop, break, smash, favour]
        asked: yes
        say: >-
          "Oh, I'm very careful with it," says the man. "I only ever turn it over if somebody tells me that
          there's something on the back."
      - who: man
        words: [sandwiches, catapult, food, meals]
        asked: yes
        say: >-
          "They come in at eleven miles a second," says the man. "Right on the plate. I've never had one that
          wasn't toasted."
      - who: man
        words: [home, rescue, leave, back]
        asked: yes
        say: >-
          "When the plate's broken, I think," says the man. "I've not liked to ask."

  after-one:
    also:
      - &reissue
        when: not prototype
        text:
          - A hatch opens, and the tongs hand you another prototype. They seem disappointed in you.
          - The report does not mention your being empty-handed, so a porter runs up with a spare.
          - R&D has plenty more where that came from. It is the people who are hard to get.
        effect: {roll: prototype}
    complication: malfunctions
    to: survey-one

  survey-one:
    title: How are we doing?
    notes: "A questionnaire wants praise, which counts as Data. Honesty gets a different prototype."
    text:
      - when: died
        text: >-
          A droid with a clipboard is waiting outside. "We notice that you recently died," it says.
          "Your opinion matters to us. Was the experience (a) excellent or (b) very excellent?" The
          report says that operators were delighted, and gave detailed reasons.
      - when: died
        text: >-
          The corridor is blocked by a questionnaire droid. It would like to ask about your recent
          death. Did it arrive on time? Was it as described? According to page 40 you were thrilled,
          and there is a box for saying so, the size of a door.
      - >-
        A droid with a clipboard asks if you have two minutes, and locks the corridor. How satisfied
        are you with your {you.weapon}, on a scale of nine to ten? The report says that operators
        were delighted, and gave detailed reasons.
      - >-
        There is a questionnaire. It comes on wheels, and has backed you into an alcove. Question 1
        asks which of the weapon's features you loved most. Question 2 asks why you hesitated over
        Question 1. Page 40 of the report already quotes you.
    options:
      - do: Gush
        words: [praise, rave, flatter, love, excellent, delighted, ten]
        command: gush
        hint: The droid can detect sarcasm, and also its absence.
        check: {skill: bootlicking, who: you}
        success: {text: You say that it has changed how you feel about having hands. That is the very quote., tick: data}
        failure: {text: '"You seem to have meant (c)," it says. "There is no (c)." You start again.', tick: day}
      - do: Fill in everyone's, in different hands
        words: [fake, falsify, handwriting, cheat, copies, stuff]
        command: forge
        hint: A bigger sample, and a crime.
        effect: {treason: 1}
        check: {skill: sleight, who: you}
        success: {text: Forty troopers turn out to agree with you. One of them dots his i's with hearts., tick: data}
        failure: {text: You sign all forty., effect: {treason: 1}}
      - do: Tell the truth
        words: [honest, complain, awful, terrible, hate, frank]
        command: truth
        hint: No Data. A complaint gets you a replacement, for better or worse.
        text: It thanks you, shreds the form, and dispenses a gesture of goodwill.
        effect: {take: weapon, roll: prototype}
        set: complained
    to: section-b
    things:
      droid:
        words: [questionnaire droid, clipboard, wheels]
        text: >-
          It has a fixed smile and a slot for forms. Behind the slot you can hear a shredder, ticking
          over.
      questionnaire:
        words: [survey, form, box, questions, question]
        text: >-
          It is printed on very thin paper. There is a Section B on the back, and the approved answers
          show through.
        finds:
          learn: The answers that R&D wants show through the back of its questionnaires.
    talk:
      - who: droid
        words: [complaint, truth, survey, leave]
        say: >-
          "Praise is Data," says the droid. "Complaints receive a different weapon. I do not say a
          better one."
      - who: droid
        words: [skip, refuse, optional, two minutes, locked]
        asked: yes
        say: >-
          "The survey is voluntary," says the droid. "So is the corridor."
      - who: droid
        words: [anonymous, confidential, reads, shredder]
        asked: yes
        say: >-
          "Your answers are anonymous," says the droid, and reads your number off your chest to make sure.
      - who: droid
        words: [answer, right, want, page, quote]
        asked: yes
        say: >-
          "There are no wrong answers," says the droid. "There are answers that we go through again."

  section-b:
    text:
      - '"Section B," says the droid. "If the weapon were a member of your family, which would it be?"'
      - '"Nearly done," says the droid. "Which of your limbs would you say that you use least?"'
      - '"Finally," says the droid, "how did you first hear about the explosion?"'
    options:
      - do: Work out what the report wants
        words: [deduce, peek, figure, cheat, expected, correct]
        command: guess
        hint: The right answer shows faintly through from the other side.
        check: {skill: assess, who: you}
        success: {text: You read it off backwards. The droid says that most people say that., tick: data}
        failure: {text: That was the answer to a different question. It opens Section C., tick: day}
      - do: Tick "Prefer not to say"
        words: [refuse, skip, no-comment, pass, private, abstain]
        command: decline
        hint: Quick. The Empire prefers that you do.
        text: It is the only box that is wired to anything.
        effect: {treason: 1}
      - do: Enter the prize draw instead
        words: [raffle, lottery, competition, win, sweepstake, accessory]
        command: draw
        hint: Everyone wins an accessory, and has it fitted on the spot.
        text: You have won! Two technicians hold you while you celebrate.
        effect: {roll: gadget, harm: wounded}
    to: before-two
    things:
      droid:
        words: [questionnaire droid, clipboard, technicians]
        text: >-
          It has moved a little closer. Two technicians are waiting behind it with a prize and some
          straps.
      questionnaire:
        words: [survey, form, section, box, boxes, prize draw]
        text: >-
          Held to the light, it has faint writing on it, backwards. A thin wire runs from the box
          marked Prefer Not To Say.
    talk:
      - who: droid
        words: [end, finished, section, long]
        say: '"You are ninety per cent complete," says the droid. "You have been since Question 1."'
      - who: droid
        words: [prize, draw, win, straps]
        asked: yes
        say: >-
          "Everybody wins," says the droid. "It is fitted while you wait."
      - who: droid
        words: [wire, prefer, box]
        asked: yes
        say: >-
          "We respect your privacy," says the droid. "Please stand on the rubber mat while we respect it."

  before-two:
    complication: laboratory
    to: finding-two

  # The second rung

  finding-two:
    title: "Finding Two: it was safe"
    notes: "They choose the second trial. Again the doctor's favourite earns extra Data."
    also: [*reissue]
    text:
      - >-
        Finding Two is that the weapon is lethal to everything and completely safe. {doc?} sees no
        difficulty. "They're in different paragraphs," she says. The trials are one floor down, where
        the carpet stops and the drains begin.
      - >-
        "'The weapon destroyed all opposition, and nobody was hurt,'" reads {doc?}. "I was pleased
        with that." You ask about the people who get hurt. She says that they show what would have
        happened otherwise, and hands you a floor plan with a thumbprint of something on it.
    random:
      - {text: "The control group has been doubled by mistake, which is twice the sample.", set: keen-control}
      - {text: "A vet is visiting the kennels today, and will sign anything.", set: keen-animal}
      - {text: "The drop shaft has a new slow-motion camera that everyone wants to try.", set: keen-drop}
    options:
      - do: The control group
        words: [placebo, squad, newt, troopers, comparison, sample]
        command: control
        hint: Another squad, with placebos. A fight, unless you can talk.
        first: [{when: keen-control, text: "The extra names are entered as a result.", tick: data}]
        to: control-group
      - do: Animal testing
        words: [kennels, vet, beast, creature, pets, zoo]
        command: animal
        hint: It is the animal that does the testing. Mind how you smell.
        first: [{when: keen-animal, text: "The vet signs a blank page for you, to save time.", tick: data}]
        to: kennels
      - do: The drop test
        words: [shaft, fall, camera, height, plunge, slow-motion]
        command: drop
        hint: The weapon must survive a fall. For the nimble, or the resigned.
        first: [{when: keen-drop, text: "The camera gets forty minutes out of your opening the door.", tick: data}]
        to: drop-test
    things:
      plan:
        words: [floor plan, thumbprint, drains, carpet, stairs]
        text: >-
          Three rooms are marked. The control group has crossed swords, the kennels have a paw, and
          the drop test has an asterisk with bits round it.
      noticeboard:
        words: [notice, vet, camera]
        text:
          - when: keen-control
            text: >-
              The control group has been doubled. That is a result to start with, and one more of them
              to fight.
          - when: keen-animal
            text: The vet is in at the kennels, and anybody who goes there today starts with a result.
          - >-
            There is a new camera at the drop test, and anybody who goes there today starts with a
            result.
      doctor:
        words: [doc, scientist]
        text: "{doc?} has changed into rubber boots, and has brought none for you."
    talk:
      - who: doc
        when: died
        words: [safe, hurt, died, death]
        say: >-
          "You took that last one very well," says {doc?}. "I've had squads who made it all about
          themselves."
      - who: doc
        when: not died
        words: [safe, hurt, died, death]
        say: '"You haven''t died for me yet," says {doc?}. "I don''t like to nag."'
      - who: doc
        words: [which, easiest, best, choose, trial]
        asked: yes
        say: >-
          "The control group shoots back, the animal bites and the floor just lies there," says {doc?}.
          "People generally find the floor hardest."
      - who: doc
        words: [thumbprint, stain, drains, carpet]
        asked: yes
        say: >-
          "We find that it's quicker to hose," says {doc?}.
    clues:
      - learn: >-
          {pet}, in R&D's kennels, will come when whistled for by anyone who has taught her a trick.

  control-group:
    title: The control group
    notes: "They must beat a squad with working rifles. A trick gives them the jump; signatures avoid the fight."
    text:
      - >-
        The control group is Newt Squad, who have been given placebos. These are ordinary blasters
        with PLACEBO written on them, and they work a good deal better than what you have. The report
        says that Newt Squad was wiped out in four rounds. They have not been shown the report.
      - >-
        For fairness the trial is double blind, which the helmets take care of. Across a room full of
        crates stands Newt Squad, who got the sugar pill: standard rifles, freshly serviced. You are
        to beat them in four rounds, by a statistically significant margin. One of them waves.
    say:
      - '"I owe that one money," says {shirker}, taking aim.'
      - '"Which ones are us?" asks {dimwit}, and for once it is a fair question.'
      - '"No hard feelings," calls {mate}. "It''s for a graph."'
    options:
      - do: Tell them that placebos can't hurt
        words: [bluff, lie, harmless, fake, sugar, convince]
        command: placebo
        hint: If they believe it they will hardly bother to aim.
        check: {skill: bluff, who: you}
        success: {text: They look sadly at their rifles. One sits down., set: jump}
        failure: {text: One of them tries it on you to see., effect: {hit: blaster}}
      - do: Start before the whistle
        words: [shoot, fire, attack, cheat, ambush, fight]
        command: early
        hint: A free round, and a mark for unscientific conduct.
        text: '"On three," says {doc?}. "One," and the rest is drowned out.'
        effect: {treason: 1}
        set: jump
      - do: Have them sign the results instead
        words: [signature, initial, intimidate, concede, forfeit, paperwork]
        command: sign
        hint: No fight and less Data, if they take your word for being dead.
        check: {skill: intimidation, who: you, vs: 20}
        success:
          text: They initial their causes of death, and ask if it means that they get the afternoon off.
          tick: data 2
          to: after-two
        failure: {text: They read it. They had been going to go easy on you., edge: -1, tick: day}
    to: control-fight
    things:
      newts:
        words: [newt squad, squad, control group, controls, troopers]
        text: >-
          They look exactly like you, but rested. They are trusting sorts, and have believed
          everything that they have been told so far.
      placebos:
        words: [placebo, blasters, rifles, sugar pill]
        text: >-
          They are ordinary blasters in excellent order. Newt Squad keep reading the word on the side,
          and looking doubtful.
      crates:
        words: [room, screen, samples, whistle]
        text: Among the crates is a rack of samples, on their side of the room, with one short leg.
    talk:
      - who: newts
        words: [placebo, trial, report, hello]
        say: '"Which ones did you get?" calls one. "We were told that ours don''t do anything."'
      - who: doc
        words: [start, whistle, fair, rules]
        say: '"I shall be looking at my stopwatch," says {doc?}, "and not at who starts."'
      - who: newts
        words: [know, told, wiped, report, happens]
        asked: yes
        say: >-
          "They said that we'd get a biscuit after," says one. "Why, what did they say to you?"
      - who: newts
        words: [how many, surrender, lose, pretend, sign]
        asked: yes
        say: >-
          "We'll sign anything, if it's the afternoon off," says one. "It's not long, is it? We'd have to read
          it, if it's long."

  control-fight:
    first:
      - when: jump
        fight:
          aim: Be significantly better
          foes: &controls [{kind: control, count: 3}, {kind: control, round: 2, when: keen-control}]
          start: drop
          limit: 4
          ground: &trial-ground
            screen:
              name: the double-blind screen
              use: block
              do: draw the double-blind screen
              text: For a while nobody knows who is shooting at whom, which is good science.
            samples:
              name: a rack of samples
              use: blast
              do: knock over the samples
              text: The side effects are immediate, and are written down.
          turns: &trial-turns
            - text: The sample is found to be too small, and is topped up.
              brings: control
        won: &significant
          text: Newt Squad lies about in a bell curve. {doc?} moves one of them slightly with her foot.
          tick: data 3
        lost: &insignificant
          text: The placebo has outperformed you. The Navy orders ten thousand.
          tick: [data, day]
      - fight:
          aim: Be significantly better
          foes: *controls
          limit: 4
          ground: *trial-ground
          turns: *trial-turns
        won: *significant
        lost: *insignificant
    to: after-two

  kennels:
    title: Animal testing
    notes: "The report says that this beast rolled over. Taming her earns Data, and an ally against the raid."
    text:
      - >-
        The weapon is tested on animals in the sense that a ladder is tested on ice. The animal is
        called {pet}. She is fourteen feet high, has pups, and has been through eleven research
        programmes, from the mouth end. The report says that she fled at the sight of it.
      - >-
        Something called {pet} is lying at the back of the pen, with her young, on a nest of white
        armour. She has been here longer than the director and has tenure. According to page 88 she
        took one look at the {you.weapon} and rolled over. She is taking the look now.
    say:
      - '"She''s more frightened of us," says {optimist}. It is not clear than what.'
      - '"That''s my old leg," says {old-hand}, pointing.'
      - '"Never work with them," says {thespian}.'
      - '"Is that tail wagging or aiming?" asks {mate}.'
    options:
      - do: Give her something to flee from
        words: [shoot, attack, fire, scare, blast, frighten]
        command: fight
        hint: Five rounds with the prototypes. She is hard to miss.
        fight:
          aim: Make an impression
          foes: [{kind: specimen}, {kind: pup, count: 2}, {kind: pup, count: 2, round: 2}]
          limit: 5
          ground:
            hatch:
              name: the feeding hatch
              use: drop
              do: open the feeding hatch
              text: Something small goes down it after a biscuit.
            bell:
              name: the dinner bell
              use: block
              do: ring the dinner bell
              text: They all sit. Another one comes out of the straw to see what there is.
              brings: pup
          turns: []
        won: {text: The vet says that they will all be right as rain by Monday. They generally are., tick: data 3}
        lost: {text: She loses interest and goes to sleep across the door., tick: [data, day]}
      - do: Teach her to roll over
        words: [train, tame, treat, trick, stroke, scratch]
        command: teach
        hint: Show the weapon, give a treat. You are about the size of a treat.
        check: {skill: wildlife, who: you}
        success:
          text: You find the place behind the ear. She goes over like a barn, and the camera clicks.
          tick: data 2
          set: pet-friend
          learn: "{pet}, the beast in R&D's kennels, is your friend."
        failure: {text: She learns it at once. You were standing on that side., effect: {harm: killed}, set: died, tick: [data, day]}
      - do: Test it from the inside
        words: [eaten, swallowed, mouth, feed, stomach, sacrifice]
        command: inside
        when: clones
        hint: She cannot flee unless you disagree with her. Best Data, slowly.
        text: You go down holding the trigger. She runs nine laps, and in time returns the weapon.
        effect: {harm: killed}
        set: died
        tick: [data 3, day 2]
    to: after-two
    things:
      animal:
        words: [beast, creature, specimen, tail, ear, biscuit, duchess, mister socks, pudding]
        text: >-
          {pet} is not angry. She thinks that you are a game. There is a bald patch behind one ear
          that she cannot reach.
        finds:
          text: You note the place.
          edge: 1
      pups:
        words: [young, pup, nest, armour, straw]
        text: >-
          They are the size of sofas and are teething on a breastplate. They all look up when anything
          rings.
      pen:
        words: [hatch, feeding hatch, bell, dinner bell]
        text: >-
          The back wall has been mended several times. A notice asks staff not to whistle anywhere in
          the building.
    talk:
      - who: animal
        words: [sit, roll, good girl, hello]
        text: "{pet} puts her head on one side, and a pint of drool lands on your boot."
      - who: doc
        words: [animal, beast, species, creature, pet]
        asked: yes
        say: >-
          "{pet}? She came as a slide," says {doc?}. "Somebody left the lid off."
      - who: doc
        words: [armour, nest, eaten, eat, bite, dangerous]
        asked: yes
        say: >-
          "She only mouths," says {doc?}. "It's just that it's a very big mouth."
      - who: doc
        words: [whistle, whistling, notice]
        asked: yes
        say: >-
          "She comes when she's called," says {doc?}. "In a straight line."

  drop-test:
    title: The drop test
    notes: "The weapon must survive a long fall. They can cushion it, brake it or cheat."
    text:
      - >-
        The weapon must survive a fall of two hundred feet in normal use, and normal use means that
        somebody is holding it. There is a plank. Far below, a technician is setting out a ring of
        little numbered flags, and keeps stepping back to make it wider.
      - >-
        The drop shaft has a height chart down one side, marked Bruise, Break, Burst and Publish. The
        report says that the weapon reached the bottom without a scratch, "cushioned by existing
        equipment". You look about for the equipment. Everyone is looking at you.
    say:
      - '"It''s quicker than the lift," says {doomsayer}, "and the same result."'
      - '"I''ll go down and tell them you''re coming," says {shirker}.'
      - '"Try to land on something you don''t need," says {mate}.'
    options:
      - do: Be the existing equipment
        words: [jump, die, sacrifice, plank, leap, hug]
        command: fall
        when: clones
        hint: Keep it on top. Best Data, slow post-mortem.
        text: You hold it to your chest like a baby. It does not even wake.
        effect: {harm: killed}
        set: died
        tick: [data 3, day 2]
      - do: Brake by firing downward
        words: [recoil, shoot, rocket, thrust, slow, blast]
        command: brake
        hint: The recoil might just do it.
        check: {skill: agility, who: you, weapon: yes, bonus: 2}
        success: {text: You touch down like a leaf. The technician sadly collects his flags., tick: [data 2, day -1]}
        failure: {text: "You get turned round, and fire upward.", effect: {harm: killed}, set: died, tick: [data, day]}
      - do: Take the stairs, screaming
        words: [steps, staircase, fake, cheat, sneak, walk]
        command: stairs
        hint: Lie down at the bottom before anyone looks.
        check: {skill: sneaking, who: you}
        success: {text: The fall is timed at six minutes. It is put down to the aerodynamic casing., tick: data 2}
        failure: {text: "You meet {doc?} on the ninth landing and have to stop screaming to say hello.", tick: day}
      - do: Pad the landing with the report
        secret: [pad, cushion, mattress, copies, pile, parachute]
        text: There are two thousand advance copies. It is the first time that they have supported anything.
        tick: data 3
    to: after-two
    things:
      shaft:
        words: [plank, chart, height chart, drop, stairs]
        text: >-
          It is two hundred feet, with a staircase beside it that nobody is watching. The stopwatch is
          at the bottom.
      technician:
        words: [flags, man]
        text: >-
          He is very small from here. He has put on a waterproof hat, and is looking at his flags and
          not at the stairs.
      copies:
        words: [advance copies, pallet, pile, boxes]
        text: >-
          Two thousand advance copies of the report are stacked by the landing. They are thick, soft
          and mostly padding.
        finds:
          learn: The advance copies of the report on {project} would cushion a long fall.
    talk:
      - who: technician
        words: [ready, fall, flags, catch]
        say: '"In your own time," he calls. "It''s three and a half seconds, usually."'
      - who: technician
        words: [flags, ring, numbered, wider]
        asked: yes
        say: >-
          "One for each bit," says the technician. "I've brought sixty. You don't look like more than sixty."
      - who: technician
        words: [equipment, cushion, net, parachute, mattress]
        asked: yes
        say: >-
          "It says 'existing equipment'," says the technician. "You exist, don't you?"
      - who: technician
        words: [stairs, staircase, watching, timing]
        asked: yes
        say: >-
          "I only start at the scream and stop at the bottom," says the technician. "I don't look up. You
          learn not to."

  after-two:
    also: [*reissue]
    complication: amends
    to: old-model

  old-model:
    title: Last year's model
    notes: "Last year's weapon wants revenge. Flattering or unplugging it gives an advantage in the fight."
    text:
      - >-
        The way back lies through the basement, where last year's breakthrough is kept. It is a gun
        on legs, with attachments. It too had a report once. It has just got to the part of yours
        that calls it "obsolete, and easily overcome", and it has taken off its dust sheet.
      - >-
        Something is standing in the corridor with a faded rosette on. It is last year's weapon of
        the future, and it has been down here ever since, polishing its attachments. Chapter 6
        compares it with your {you.weapon}, unfavourably. It would like to go through Chapter 6.
    say:
      - '"It killed me beautifully," says {old-hand}. "They don''t make them like that."'
      - '"I always said it was rubbish," says {toady}, who wrote it a poem.'
      - '"It can''t hurt us," says {stickler}. "It''s no longer supported."'
      - '"Tell it it hasn''t aged a day," whispers {mate}.'
    options:
      - do: Ask it about its great days
        words: [flatter, reminisce, stories, rosette, glory, compliment]
        command: flatter
        hint: Start shooting during the anecdote. It may be a long one.
        check: {skill: bootlicking, who: you}
        success: {text: It lowers its barrels and looks for a photograph., set: reminiscing}
        failure: {text: It tells the whole story with you covered., tick: day}
      - do: Get behind it and pull the plug
        words: [unplug, sneak, power, socket, cord, disconnect]
        command: plug
        hint: It has a battery, but it will have to find it.
        check: {skill: sneaking, who: you}
        success: {text: It takes a kind of plug that nobody makes now. It turns round to look., set: reminiscing}
        failure: {text: It has an attachment for that., effect: {hit: machinery}}
      - do: Overcome it, head on
        words: [fight, attack, shoot, charge, blast, fire]
        command: overcome
        hint: No tricks. The squad goes in with a will, but it will not look easy.
        text: You ask the squad to look as if it is no trouble.
        edge: 1
    to: old-model-fight
    things:
      machine:
        words: [gun, old model, model, legs, rosette, breakthrough, dust sheet]
        text: >-
          It takes a while to warm its valves, and then hits very hard. The rosette has been ironed.
          It would love to be asked about it.
      attachments:
        words: [attachment, blades]
        text: >-
          They are small and quick, and have a blade for every occasion. None was ever taken out of
          its box in anger.
      plug:
        words: [flex, socket, cable, lead, battery]
        text: >-
          A brown flex runs from its back to the wall. A quiet person could get there along the
          display cases.
    talk:
      - who: machine
        words: [obsolete, great days, report, chapter]
        say: '"I was the future," it says. "There was a dinner. I had a place card."'
      - who: machine
        words: [want, angry, jealous, let, pass]
        asked: yes
        say: >-
          "I want an erratum," says the old model. "Failing that, I want a rematch."
      - who: machine
        words: [rosette, prize, won, award]
        asked: yes
        say: >-
          "Best in Show," says the old model, and its barrels dip a little. "It is a long story. Nobody ever
          asks for the long story."
      - who: machine
        words: [plug, flex, power, battery]
        asked: yes
        say: >-
          "I am entirely cordless," says the old model, and moves to stand in front of something.
    clues:
      - learn: R&D counts the old model as easily overcome only if it is caught off guard.

  old-model-fight:
    first:
      - when: reminiscing
        fight:
          aim: Make it obsolete
          foes: &old [{kind: old-model}, {kind: attachment, count: 2}, {kind: attachment, round: 2}]
          start: drop
          limit: 4
          ground: &museum-ground
            cases:
              name: the display cases
              use: cover
              do: everyone behind the exhibits
              text: You shelter behind the future of warfare, as it looked forty years ago.
            magnet:
              name: a demonstration magnet
              use: blast
              do: switch on the magnet
              text: Everything with a screw in it goes to look at the magnet.
          turns: []
        won: {text: It asks with its last volt whether it was ever cited. You say that it was., tick: data}
        lost: &outlasted {text: Its licence expires in mid-burst. It takes ages to get the thing out of the doorway., tick: day}
      - fight:
          aim: Make it obsolete
          foes: *old
          limit: 4
          ground: *museum-ground
          turns: []
        won: {text: It is overcome. Nobody who saw it would say easily.}
        lost: *outlasted
    to: survey-two

  survey-two:
    title: We value your feedback
    notes: "A longer questionnaire. Data costs time or a squadmate; sympathy for the droid may save time."
    text:
      - >-
        The questionnaire droid is back. It would like to know how satisfied you were with the
        previous questionnaire. It has brought a colleague, who is watching it ask, and who has a
        questionnaire about that. Behind them the canteen is putting up its shutters.
      - >-
        You have been specially selected for the long questionnaire. It wants to know how likely you
        are to recommend being a test subject to a friend, and then it wants the friend's address.
        The report says that the response rate was a hundred and ten per cent.
    say:
      - {when: complained, text: '"We have acted on your complaint," says the droid. "That question has been removed."'}
      - '"Is ''ow'' one word?" asks {dimwit}.'
      - '"I''ve put that it was too short," says {toady}.'
      - The pen is on a chain that does not reach the paper.
    options:
      - do: Answer all ninety questions
        words: [complete, fill, survey, questionnaire, comply, everything]
        command: answer
        hint: Certain Data. There goes lunch, and your trigger finger.
        text: Question 90 asks if you would like to see your answers again. It is not a question.
        edge: -1
        tick: [data, day]
      - do: Give it {mate's} address
        words: [friend, recommend, nominate, referral, squadmate, name]
        command: refer
        hint: Referrals count, if you can make it sound like a favour.
        check: {skill: bluff, who: you}
        success: {text: "{mate} is recommended, tested and replaced before you have put the pen down.", tie: you betrayed mate, effect: {who: mate, harm: killed}, tick: data}
        failure: {text: "{mate} has already given it yours.", effect: {hit: machinery}}
      - do: Ask the droid how it feels
        words: [sympathize, comfort, kind, okay, listen]
        command: sympathise
        hint: Nobody ever has. It might let you through the staff door.
        check: {skill: droids}
        success: {text: '"Four," it whispers. "Four out of ten." It shows you a short cut.', tick: day -1}
        failure: {text: It tells you., tick: day}
    to: before-three
    things:
      droid:
        words: [questionnaire droid, colleague, droids]
        text: >-
          Its smile has slipped at one corner. It has asked eleven thousand people how they feel, and
          it has a key to the staff door.
      questionnaire:
        words: [survey, form, pen, chain, questions, address]
        text: >-
          There are ninety questions. It is certain Data, and your writing hand will be no use for a
          while afterwards.
      canteen:
        words: [shutters, lunch, staff door]
        text: >-
          The last of the pies is being taken away. Next to the shutters is a staff door that would
          cut off a lot of corridor.
    talk:
      - who: droid
        words: [feel, feelings, survey, yourself]
        say: '"That is not one of the questions," says the droid. Its clipboard has begun to shake.'
      - who: droid
        words: [friend, address, recommend, happens]
        asked: yes
        say: >-
          "Your friend will be contacted," says the droid. "It is a very short contact."
      - who: droid
        words: [colleague, watching, second, other]
        asked: yes
        say: >-
          "That is Quality Assurance," says the droid, not moving its smile. "Please say that I was warm."
      - who: droid
        words: [door, key, short cut, shortcut, staff]
        asked: yes
        say: >-
          "The staff door is for those who have taken an interest in the staff," says the droid.

  before-three:
    complication: hazards
    to: third-rung

  third-rung:
    also: [*reissue]
    first:
      - when: day >= 10
        text: There was a Finding Three, but there is no time to make it true. You are sent up to the theatre.
        to: before-show
    to: finding-three

  # The third rung

  finding-three:
    title: "Finding Three: see appendix"
    notes: "If time remains, they choose one dictation error to make true."
    text:
      - >-
        {doc?} has the grace to lower her voice. The appendix was finished late at night, and parts
        of it were pasted in from other things. It has been approved by the Emperor's office, so it
        is now too true to change. She needs any one of three sentences to have happened.
      - >-
        "I was dictating," says {doc?}, "and the machine was left on over lunch." She shows you the
        appendix. You read it twice. You ask whether it could be corrected, and she explains that it
        has been cited, and that it will be much less trouble to correct the universe.
    random:
      - {text: "The kitchens have a food critic in, whose word counts as a measurement.", set: keen-soup}
      - {text: "The archivist is off sick, and has left the date stamp out.", set: keen-tuesday}
      - {text: "The morgue is unusually full, after this morning, so the sample is good.", set: keen-morgue}
    options:
      - do: '"The weapon serves six"'
        words: [recipe, cook, kitchen, food, critic, six-people]
        command: soup
        hint: From a recipe. For chemists, and steady hands.
        first: [{when: keen-soup, text: "The critic gives you a star for the presentation.", tick: data}]
        to: serves-six
      - do: '"Trials ended last Tuesday"'
        words: [date, archivist, calendar, friday, time, stamp]
        command: tuesday
        hint: It is Friday. For lawyers, bullies and pioneers.
        first: [{when: keen-tuesday, text: "You stamp a few things on the way past.", tick: data}]
        to: last-tuesday
      - do: '"Those killed would use it again"'
        words: [dead, corpses, victims, bodies, deceased, testimonial]
        command: morgue
        hint: Somebody has to ask them. For those who can lie, or lie still.
        first: [{when: keen-morgue, text: "The sheer numbers are thought to be significant.", tick: data}]
        to: morgue
    things:
      sentences:
        words: [sentence, three sentences, recipe, machine]
        text: >-
          One is from a recipe, one has the wrong date, and one quotes the dead. Dying for any of them
          would mean a very long post-mortem.
      noticeboard:
        words: [notice, critic, archivist, date stamp, morgue]
        text:
          - when: keen-soup
            text: >-
              There is a critic in the kitchens today, and anybody who goes there starts with a
              result.
          - when: keen-tuesday
            text: >-
              The date stamp has been left out in Records, and anybody who goes there starts with a
              result.
          - The morgue is full today, and anybody who goes there starts with a result.
      doctor:
        words: [doc, scientist]
        text: >-
          {doc?} has chewed the end off her pencil. For the first time today she is not quite meeting
          your visor.
    talk:
      - who: doc
        words: [appendix, mistake, wrong, correct]
        say: >-
          "I did once get a result that I hadn't written," says {doc?}. "I was young. It took my
          eyebrows. I have never told anybody that."
        tie: doc trusts you
      - who: doc
        words: [soup, recipe, serves, six]
        asked: yes
        say: >-
          "It was my mother's," says {doc?}. "It's the only part that's ever been replicated."
      - who: doc
        words: [tuesday, date]
        asked: yes
        say: >-
          "I thought that we'd be done by then," says {doc?}. "It was meant as encouragement."
      - who: doc
        words: [dead, killed, again, quote]
        asked: yes
        say: >-
          "That was from a brochure for a hotel," says {doc?}. "I only changed the one word."
    clues:
      - learn: >-
          A squad that finishes its trials early is sent to peer review, where there is more Data to
          be had.

  serves-six:
    title: Serves six
    notes: "The report includes a recipe, so the weapon must make soup for six officers."
    text:
      - >-
        Between the muzzle velocity and the blast radius, the report says that the weapon serves six
        and is better the next day. So here are six colonels, with napkins. Behind the swing door
        you have a vat of cold water, an onion and the {you.weapon}. They are expecting {soup}.
      - >-
        Paragraph 12 says to bring the enemy to the boil and season to taste. The officers' mess has
        laid a table. The chef has shown you the pot, looked at your {you.weapon}, and gone to sit in
        the freezer with the door shut. Six spoons are being tapped. It is meant to be {soup}.
    say:
      - '"It says ''add stock''," says {stickler}. "We are listed as stock."'
      - '"I''ve been in this," says {old-hand}.'
      - '"Does it have a simmer?" asks {mate}.'
    options:
      - do: Shoot the pot until it is soup
        words: [fire, blast, heat, simmer, cook, zap]
        command: boil
        hint: A low setting, if it has one.
        check: {skill: exotic, who: you, weapon: yes, bonus: 2}
        success: {text: It glows a little. A colonel asks for the recipe and is told that it is classified., tick: [data 2, day -1]}
        failure: {text: It serves about forty. They are in the corridor and did not order it., effect: {dirty: yes}, tick: day}
      - do: Drain the coolant and add the onion
        words: [chemistry, mix, fluid, broth, siphon, stir]
        command: coolant
        hint: It is brown and it has bits in. You are most of the way there.
        check: {skill: chemistry, who: you}
        success: {text: All six have seconds. One can now see through the table., tick: data 2}
        failure: {text: It serves five. The sixth is spared by the screams., effect: {treason: 1}, tick: data}
      - do: Give it some body
        words: [climb-in, myself, sacrifice, stock, meat, jump-in]
        command: body
        when: clones
        hint: Best Data, and it needs a long slow post-mortem.
        text: You climb into the pot. You are described as robust, with a plastic finish.
        effect: {harm: killed}
        set: died
        tick: [data 3, day 3]
    to: after-three
    things:
      colonels:
        words: [colonel, napkins, spoons, table, officers]
        text: >-
          They have eaten in the officers' mess for thirty years. Anything brown and hot will be a
          pleasant surprise.
      pot:
        words: [vat, water, onion, soup, coolant, swing door]
        text: >-
          The pot is big enough to climb into. The weapon's coolant, you notice, is just the colour of
          {soup}.
      chef:
        words: [freezer, cook]
        text: The chef is watching through the little window of the freezer, with frost on his hat.
    talk:
      - who: colonels
        words: [soup, wait, order]
        say: '"Is it coming?" says a colonel. "I have a bombardment at three."'
      - who: chef
        words: [recipe, help, soup]
        say: '"Lowest setting," says the chef, through the door, "and tell them it''s regional."'
      - who: colonels
        words: [taste, like, want, expect, hungry]
        asked: yes
        say: >-
          "Hot, and brown," says a colonel. "We are not fussy. We had the last chef shot for a garnish."
      - who: chef
        words: [freezer, hiding, come out]
        asked: yes
        say: >-
          "I was here for the weapon that made its own gravy," says the chef, through the door.
      - who: chef
        words: [coolant, onion, ingredients, stock]
        asked: yes
        say: >-
          "I have served worse than coolant," says the chef. "On Fridays I have served coolant."

  last-tuesday:
    title: Last Tuesday
    notes: "The report says that trials ended on Tuesday. They must change the date, by paperwork or time machine."
    text:
      - >-
        The trials were completed last Tuesday, so you are running three days late and must make it
        up. The Records hall has the station's only calendar, and a clerk to guard it. In the corner,
        under a sheet, is R&D's time machine. It works, in that nobody has come back to complain.
      - >-
        It is Friday, which contradicts the report. In Records, a junior clerk sits beneath the
        official calendar with his hand on the crank. Beside him stands a booth that Physics left
        there next year. There is a stain in front of it that has been puzzling people since Tuesday.
    say:
      - '"Not Wednesday again," says {doomsayer}.'
      - '"Do we get paid twice?" asks {shirker}.'
      - '"I was off on Tuesday," says {mate}.'
    options:
      - do: Apply to have Tuesday extended
        words: [extension, form, paperwork, petition, prolong, request]
        command: extend
        hint: It has never been formally closed.
        check: {skill: customs, who: you}
        success: {text: It is now the ninetieth hour of Tuesday. All over the station people feel tired., tick: data 2}
        failure: {text: Applications had to be in by Monday., tick: day}
      - do: Ask the clerk what day he thinks it is
        words: [threaten, intimidate, bully, lean, crank, menace]
        command: loom
        hint: Lean on the desk while you ask.
        check: {skill: intimidation, who: you}
        success: {text: He looks at the weapon and winds the crank back. He has missed his own birthday., tick: data 2}
        failure: {text: He panics and winds it the wrong way. It is briefly a bank holiday., tick: day}
      - do: Take the time machine
        words: [travel, sheet, tardis, physics, past, time-travel]
        command: booth
        when: clones
        hint: You would reach Tuesday, at some speed. Best Data, long inquest.
        text: You arrive on Tuesday, over a wide area, holding the results. They were in the file all along.
        effect: {harm: killed}
        set: died
        tick: [data 3, day 3]
      - do: Rename today
        secret: [rename, relabel, label, sticker, cross]
        text: You stick a label over Friday. It is the kind of thinking that gets people made doctors.
        tick: data 3
    to: after-three
    things:
      calendar:
        words: [crank, date, friday, official calendar]
        text: >-
          Whatever it says is the date, by law. FRIDAY is only a card in a slot, and there is a roll
          of blank labels on the desk.
        finds:
          learn: The date on the station is whatever the label on the official calendar says.
      clerk:
        words: [junior clerk, man, desk]
        text: >-
          He is young, and the calendar is the only thing that he has ever been trusted with. He leans
          back when you lean forward.
      booth:
        words: [time machine, machine, sheet, stain]
        text: >-
          It has one lever and no brakes. The stain on the floor near it is about as much as a trooper
          would make.
    talk:
      - who: clerk
        words: [tuesday, day, extend, date]
        say: >-
          "Nobody ever signed Tuesday off," says the clerk. "It was the day the stain came, and we
          were all upset."
      - who: clerk
        words: [stain, whose, floor]
        asked: yes
        say: >-
          "It turned up on Tuesday, with a bang," says the clerk. "It had a boot in it. About your size."
      - who: clerk
        words: [time machine, booth, physics, works]
        asked: yes
        say: >-
          "Physics are going to have left it here," says the clerk. "I've been told that I signed for it."
      - who: clerk
        words: [crank, calendar, label, change, wind]
        asked: yes
        say: >-
          "It's whatever day it says," says the clerk. "That's why I'm not to leave the labels out."

  morgue:
    title: The silent majority
    notes: "The report quotes a satisfied victim. They must pose as a corpse, raise one or become one."
    text:
      - >-
        Nine out of ten of those killed by the weapon said that they would use it again. The
        questionnaire droid has been down in the morgue since noon, going from drawer to drawer, and
        so far has them all as Don't Know. Several of the drawers have your name on.
      - >-
        The morgue has a bell on the counter and a rack of postcards. The report quotes a victim as
        calling the weapon "a real treat", and the questionnaire droid will accept that from any
        certified corpse. It has just asked one to speak up. The drawer next along is empty.
    say:
      - '"I could give you a lovely corpse," says {thespian}, and is ignored.'
      - '"That one''s me," says {mate}. "I look well."'
      - '"They seem happy," says {doomsayer}, with envy.'
    options:
      - do: Get in a drawer and answer
        words: [hide, pretend, play-dead, impersonate, corpse, slab]
        command: drawer
        hint: Speak warmly, without breathing.
        check: {skill: hide, who: you}
        success: {text: '"A real treat," you say. The droid thanks you and offers its condolences.', tick: data 2}
        failure: {text: You sneeze. The attendant is a stickler and puts it right., effect: {harm: killed}, set: died, tick: [data, day]}
      - do: Hold a seance
        words: [ghosts, spirits, knock, medium, ouija, summon]
        command: seance
        hint: One knock for satisfied. You have a free knee.
        check: {skill: bluff, who: you}
        success: {text: The departed are very satisfied. One of them knocks when you did not., tick: data 2}
        failure: {text: Ancient religions are against policy., effect: {treason: 2}}
      - do: Qualify, and answer quickly
        words: [die, sacrifice, last-words, kill, certified, myself]
        command: qualify
        when: clones
        hint: Last words are admissible. Best Data, very slow post-mortem.
        text: You get as far as "a real". The next you is allowed to finish, as next of kin.
        effect: {harm: killed}
        set: died
        tick: [data 3, day 3]
    to: after-three
    things:
      drawers:
        words: [drawer, bodies, corpses, dead, names]
        text: >-
          They run on good quiet rollers. One is empty, and is your size, and the droid is working
          toward it.
      droid:
        words: [questionnaire droid, clipboard]
        text: >-
          It waits ten seconds at each drawer. It would take a knock for an answer, or any voice that
          did not breathe.
      attendant:
        words: [counter, bell, man]
        text: >-
          The attendant likes his records to be right. He keeps a mallet for any discrepancy that sits
          up.
      postcard:
        words: [postcards, rack]
        text: It shows the morgue by night, and says WISH YOU WERE HERE, AND YOU WILL BE.
        carry: a postcard of the morgue
    talk:
      - who: droid
        words: [survey, dead, answers]
        say: '"They are a hard group to reach," says the droid.'
      - who: attendant
        words: [drawers, bodies, me]
        say: '"Back again?" says the attendant. "Oh, upright. I didn''t know you."'
      - who: attendant
        words: [mallet, hammer, discrepancy]
        asked: yes
        say: >-
          "If it's in a drawer, it's dead," says the attendant. "I've never had to alter the book."
      - who: attendant
        words: [name, names, drawer mine, mine, empty]
        asked: yes
        say: >-
          "We keep a few made up for you," says the attendant. "You're what we call a regular."
      - who: droid
        words: [knock, seance, count, accept, certified]
        asked: yes
        say: >-
          "One knock is Satisfied," says the droid. "Two is Very."

  after-three:
    complication: laboratory
    first:
      - {when: day < 9, to: peer-review}
    to: before-show

  peer-review:
    title: Peer review
    notes: "Finishing early earns a hostile review. It is a chance for more Data, or to shed treason."
    text:
      - >-
        There is just time for peer review. The peers are three doctors who hate {doc?}, and a
        fourth, Reviewer Two, who is a voice from behind a grille. They have no quarrel with the
        appendix. They are troubled that the report does not cite them.
      - >-
        You are early, and are punished with peer review. It is held in a pit. Reviewer Two, who
        wears a hood, has been through your results and finds them derivative. He feels that the
        deaths in particular have been done before, and better, by a student of his.
    options:
      - do: Defend the results
        words: [argue, rebut, justify, debate, stand-by, challenge]
        command: defend
        hint: More Data if they stand. If not, some is struck out.
        check: {skill: assess, who: you, vs: 20}
        success: {text: You spot that he is holding it upside down. It is accepted without changes., tick: data 2}
        failure: {text: He asks one short question. A whole page has to be eaten., tick: data -1}
      - do: Cite everybody
        words: [footnotes, references, credit, bibliography, acknowledge, quote]
        command: cite
        hint: Safe, and they have written a great deal.
        text: You add four hundred footnotes. The science is felt to be much stronger.
        tick: [data, day]
      - do: Declare all your interests
        words: [ethics, confess, disclose, contraband, conflict, come-clean]
        command: declare
        hint: No Data, but Ethics will take in contraband and wipe two marks.
        text: Ethics turns out to be a sink, with a towel. You come away feeling much cleaner.
        effect: {take: red-pen, treason: -2, dirty: no}
    to: before-show
    things:
      reviewer:
        words: [reviewer two, grille, hood, voice]
        text: >-
          You can see nothing of Reviewer Two but a thumb, holding your results. The page number is at
          the top, and is a 9 or a 6.
      peers:
        words: [doctors, peer, pit]
        text: Each has brought a pile of their own works, with the titles turned toward you.
      ethics:
        words: [sink, towel, interests]
        text: >-
          A door at the side is marked ETHICS. People go in looking guilty and come out drying their
          hands.
    talk:
      - who: reviewer
        words: [results, report, objection]
        say: '"I have not read it," says Reviewer Two, "and I have several concerns."'
      - who: peers
        words: [cite, doc, doctor, report]
        say: >-
          "It is a fine piece of work," says one, "with a hole in it the exact shape of my second
          book."
      - who: reviewer
        words: [name, identity, hood, grille, student]
        asked: yes
        say: >-
          "Review is anonymous," says Reviewer Two, "as I showed in my well-known paper."
      - who: reviewer
        words: [concerns, want, change, accept, pass]
        asked: yes
        say: >-
          "It should be shorter, and contain more," says Reviewer Two.
      - who: peers
        words: [hate, feud, grudge, quarrel]
        asked: yes
        say: >-
          "We have the greatest respect for her," says one. "She got the room with the window."

  # The demonstration

  before-show:
    complication: regulations
    to: curtain-up

  curtain-up:
    title: Four o'clock
    notes: "The show begins. Shoot for Data, charm the Moff, or spot the Rebels among the caterers."
    goal: Fill Data, and keep the Moff happy
    also: [*reissue]
    text:
      - >-
        {moff?.full} holds the budget, and is in the front row with a rug and a box of chocolates. He
        has sat through three hundred demonstrations and prefers the ones with a story. The stage has
        a cupboard on it, and a melon. You are to shoot the melon.
      - >-
        The lecture theatre is full, from row F back. Alone in row A sits {moff?.full}, who can
        cancel a fleet with one initial, and who has asked twice whether there will be an interval.
        The curtain rises on you, a cupboard, and a melon dressed as a rebel.
    say:
      - '"A house!" breathes {thespian}. "A real house!"'
      - '"He looked at me," says {toady}. "Near me."'
      - '"My money''s on the melon," says {doomsayer}.'
      - '"Break a leg," says {doc?}. "The left, if possible. It''s in Table 9."'
    options:
      - do: Shoot the melon
        words: [fire, blast, fruit, aim, watermelon, trigger]
        command: melon
        hint: One last result, with everybody watching.
        check: {skill: blasters, who: you, weapon: yes, bonus: 2}
        success: {text: The melon is brought to justice., tick: data}
        failure: {text: The melon is unharmed. A murmur of sympathy for it goes round., edge: -1}
      - do: Warm up the Moff
        words: [joke, flatter, charm, banter, entertain, greet]
        command: patter
        hint: A man who is enjoying himself will believe anything later.
        check: {skill: bootlicking, who: you}
        success: {text: You ask if anyone is in from the Outer Rim. He is! He owns it!, set: charmed, tie: moff trusts you, edge: 1}
        failure: {text: You ask what he does for a living., effect: {treason: 1}}
      - do: Look hard at the caterers
        words: [waiters, trolley, staff, suspicious, gunsight, scrutinise]
        command: caterers
        hint: There are a lot of them, and the trolley has a gunsight.
        check: {skill: assess, who: you}
        success: {text: Not one of them is being rude to anybody. They cannot be caterers. You nod to the squad., set: ready}
        failure: {text: You are given a vol-au-vent and think no more about it.}
    to: intruders
    things:
      dignitary:
        words: [moff, rug, chocolates, front row, audience]
        text: >-
          {moff?} has his programme open and his feet tucked up. He is longing for somebody on the
          stage to notice him.
      melon:
        words: [fruit, stage, curtain]
        text: It is large, ripe and ten feet away. It has done three of these demonstrations before.
      cupboard:
        words: [wardrobe, hole, drain]
        text:
          - when: forewarned
            text: >-
              This is the cupboard from the last page. From behind its false back a porter gives two
              knocks, to say that he has you ready.
          - >-
            It has a hole at chest height and a drain. Nobody has said what it is for, and {doc?} is
            standing in front of it.
      caterers:
        words: [caterer, trolley, aprons, waiters]
        text: >-
          There are nine of them for one urn. They stand very straight, and might repay a really hard
          look.
    talk:
      - who: moff
        words: [show, story, interval, hello]
        say: '"Is there a twist?" says the Moff. "Don''t tell me. I do hope there''s a twist."'
        learn: "{moff} will forgive anything that turns out to be a twist."
      - who: doc
        words: [cupboard, ending, last page, nervous]
        say: '"Never mind the cupboard," says {doc?}. "Do the melon. One thing at a time."'
      - who: moff
        words: [budget, money, funding, pay, want, like]
        asked: yes
        say: >-
          "Oh, I never follow the figures," says the Moff. "If I've had a nice time, I sign."
      - who: moff
        words: [chocolates, chocolate, rug]
        asked: yes
        say: >-
          "You may have the coffee one," says the Moff. "Afterwards. If there's enough of you."
      - who: doc
        words: [caterers, waiters, urn, nine]
        asked: yes
        say: >-
          "I didn't order any," says {doc?}. "I expect that they come with the Moff."
      - who: doc
        words: [melon, fruit, miss]
        asked: yes
        say: >-
          "It's ten feet away, and it has been told to keep still," says {doc?}.
      - who: doc
        words: [rows, empty, seats, front, audience]
        asked: yes
        say: >-
          "The staff like to sit where they can see the whole blast," says {doc?}.
    clues:
      - learn: The caterers at the demonstration of {project} are rebels, and have come for the weapon.

  intruders:
    title: A change to the programme
    notes: "Real Rebels attack, and the Moff must think it an act. Fight, narrate, give them the weapon or call the beast."
    text:
      - >-
        The caterers throw off their aprons. "I am {raider?.full} of the Rebel Alliance," shouts one,
        "and we have read your report! No one should have such a weapon!" She shoots out a
        chandelier. "Oh, very good," says the Moff. {doc?} hisses from the wings that page 212 says
        there were no incidents, so this is not one.
      - >-
        The tea trolley blows the doors in. Through the smoke come rebels, led by one {raider?.full},
        who has a leaked copy of the report, much underlined, and has not slept since she read it.
        She has come for the weapon. The Moff claps. "The costumes!" he says. {doc?} holds up a card:
        IT IS PART OF THE SHOW.
    random:
      - {text: "They have brought a veteran, who is already behind the lectern.", set: veteran}
      - {text: "More are coming down ropes. It would be a splendid sample, if you could hit it.", set: ropes}
      - {text: "The Moff has lost the thread, and would give a lot to have it explained.", set: puzzled}
    options:
      - do: Give them the full demonstration
        words: [shoot, attack, fire, blast, battle, kill]
        command: fight
        hint: Beat them in five rounds, before he wonders about the blood.
        to: floor-show
      - do: Fight, and give a commentary
        words: [narrate, microphone, announce, bluff, commentate, pretend]
        command: commentary
        hint: Five rounds to bluff the house through it, while being shot at.
        to: commentary
      - do: Let them steal it
        words: [hand-over, yield, allow, stand-aside, theft]
        command: surrender
        hint: No fight. It may be the worst thing you could do to them. Explain later.
        to: handover
      - do: Whistle for {pet}
        secret: [whistle, animal, beast, pet, kennel, call]
        when: pet-friend
        text: She comes through the back wall, sees the weapon, and rolls over. Most of the rebels are under her.
        tick: data 2
        to: last-page
    things:
      commander:
        words: [raider, leader, woman, leaked copy, copy]
        text: >-
          {raider?} has the report by heart and shadows under her eyes. She cannot look straight at
          your weapon.
      rebels:
        words: [caterers, aprons, trolley, veteran, ropes, smoke, lectern]
        text: >-
          They have real blasters and no lines. Two are standing on the stage trapdoor, and more are
          next to the fireworks.
      dignitary:
        words: [moff, audience, chandelier]
        text: >-
          {moff?} has a piece of ceiling in his lap and is having the time of his life. It will last
          about five rounds.
      wall:
        when: pet-friend
        words: [back wall, wings, kennels]
        text: >-
          The kennels are just behind the back wall. Something large is snuffling along it, listening
          for a whistle.
    talk:
      - who: raider
        words: [report, weapon, truth, surrender]
        say: '"Do not tell me that it doesn''t work," says {raider?}. "There is a graph."'
        learn: "{raider} believes every word of the report on {project}."
      - who: raider
        words: [soup, appendix, six]
        say: '"What kind of mind," says {raider?}, "thinks of making it better the next day?"'
      - who: moff
        words: [rebels, real, danger, run]
        say: '"Don''t talk to me, you''ll spoil it," whispers the Moff. "Is she the love interest?"'
      - who: doc
        words: [rebels, incident, help]
        say: '"They read it," whispers {doc?}. "All of it. Oh, do try not to kill that one."'
      - who: raider
        words: [want, demands, after, here]
        asked: yes
        say: >-
          "The weapon," says {raider?}. "Put it down, gently, and nobody need be served."
      - who: raider
        words: [leaked, leak, copy, got, source, spy]
        asked: yes
        say: >-
          "It was sent to us for review," says {raider?}. "With a compliments slip."
      - who: raider
        words: [how many, many, men, reinforcements]
        asked: yes
        say: >-
          "Nine, and more on the roof," says {raider?}. "I know. Against that, it is nothing. I have seen
          Table 4."
    clues:
      - learn: >-
          If the Rebellion stole {project} it would copy it for every soldier, which could be sold as
          a victory.

  floor-show:
    title: The floor show
    notes: "A straight fight, for Data. If it goes badly, the Rebels seize the Moff."
    text:
      - The house lights go down. Somebody in the orchestra pit, using his initiative, starts a drum roll.
      - A stray bolt kills a man in row K. His neighbours agree that he must have been a plant.
    first:
      - when: ready
        fight:
          aim: Win before he stops clapping
          foes: &raiders
            - {kind: rebel, count: 2}
            - {kind: rebel, round: 2}
            - {kind: veteran, cover: yes, when: veteran}
            - {kind: rebel, round: 3, when: ropes}
          start: drop
          limit: 5
          ground: &show-ground
            trap:
              name: the stage trapdoor
              use: drop
              do: spring the trapdoor
              text: One rebel exits, below. The Moff has always liked that one.
            fireworks:
              name: the finale's fireworks
              use: blast
              do: set off the finale early
              text: It spells out PEACE THROUGH PROCUREMENT, through three rebels. The light shows up a fourth.
              power: 3
              brings: rebel
            curtain:
              name: the safety curtain
              use: block
              do: drop the safety curtain
              text: There is a short interval. Ices are sold.
          turns: &show-turns
            - text: A rebel finds the spotlight, and turns out to have prepared a few words.
              brings: orator
        won: &ovation
          text: The rebels are dragged off to warm applause. Their commander is still shouting that it is real.
          first: [{when: ropes, tick: data 3}, {tick: data 2}]
          tie: raider hates you
          to: last-page
        lost: &upstaged
          text: It goes on too long, and the rebels change the plot.
          to: volunteer
      - fight:
          aim: Win before he stops clapping
          foes: *raiders
          limit: 5
          ground: *show-ground
          turns: *show-turns
        won: *ovation
        lost: *upstaged

  commentary:
    title: Note the smooth action
    notes: "They fight while passing it off as the programme. Failure lets the Rebels seize the Moff."
    text:
      - >-
        You take the microphone. If every disaster is announced just before it happens, it is a
        feature, and the rebels are glamorous assistants.
      - >-
        "For our next item," you say, as the lectern explodes. The Moff finds the place in his
        programme. You need only stay one sentence ahead of events.
    fight:
      aim: Make it all sound intended
      foes:
        - {kind: rebel, count: 2}
        - {kind: rebel, count: 2, round: 5}
        - {kind: veteran, cover: yes, when: veteran}
        - {kind: rebel, round: 2, when: ropes}
      task: {do: give the commentary, skill: bluff, need: 3}
      limit: 5
      ground:
        lectern:
          name: what is left of the lectern
          use: cover
          do: everyone behind the lectern
          text: It is a squeeze, and you announce it as a formation.
        sandbag:
          name: a sandbag in the flies
          use: drop
          do: let go the sandbag
          text: '"And now," you say, "gravity."'
      turns:
        - text: The audience is warming to you. A heckler sets up a tripod in the aisle.
          after: progress
          brings: gunner
    won:
      text: You ask for a big hand for the Rebellion. It gets one, bows from habit, and is arrested.
      first: [{when: puzzled, tick: data 3}, {tick: data}]
    lost: {text: You are still describing the grip when the plot moves on without you., to: volunteer}
    to: last-page

  volunteer:
    title: A volunteer from the audience
    notes: "The Moff is a delighted hostage. They must rescue him or give up the weapon."
    text:
      - >-
        {raider?} has put a blaster to the Moff's head and is walking him up the aisle. He is pink
        with pleasure. He has never been picked before. "The weapon," she says, "or he dies." "Don't
        give it to her!" cries the Moff, and then, aside, "Was that all right?"
      - >-
        The rebels have got the Moff into a sack as far as the chest, with his help. {raider?} will
        trade him for the weapon, and is counting to five. He is counting with her, and encouraging
        the audience to join in.
    options:
      - do: Shoot the blaster out of her hand
        words: [fire, aim, disarm, snipe, blast, trigger]
        command: shoot
        hint: The report says that it does not miss. He is standing very close.
        check: {skill: blasters, who: you, weapon: yes, bonus: 2}
        success: {text: 'It hits. "Good heavens," says {doc?}, and then, "Naturally."', tie: you saved moff, tick: data, to: last-page}
        failure: &bundled
          first:
            - {when: charmed, text: "It goes badly, but the Moff will not leave before the end, and bites. They drop him and run.", to: last-page}
          to: audience-participation
      - do: Swing across on the curtain
        words: [rope, leap, tackle, jump, drapes, tarzan]
        command: swing
        hint: Land on her, if you can. Anywhere else is the orchestra pit.
        check: {skill: agility, who: you}
        success: {text: You arrive boots first. The Moff is returned to his seat and given a badge., tie: [you saved moff, raider hates you], to: last-page}
        failure: *bundled
      - do: Give her the weapon
        words: [surrender, swap, exchange, ransom, comply]
        command: trade
        hint: He is safe. It will take some explaining, and it spoils a graph.
        tick: data -1
        to: handover
    things:
      commander:
        words: [raider, blaster, woman, hand]
        text: >-
          {raider?} is finding him hard to hold, since he keeps turning to face the house. Her blaster
          hand is a very small target.
      dignitary:
        words: [moff, hostage, sack]
        text:
          - when: charmed
            text: >-
              {moff?} is giving it everything, and winks at you. Nothing would get him out of this
              theatre before he has seen how you end.
          - >-
            {moff?} is giving it everything. He keeps looking toward the exit, to see whether the
            story goes on out there.
      curtain:
        words: [rope, aisle, orchestra pit, pit]
        text: >-
          The curtain would bear you, and swings the right way. The orchestra pit is just short of
          where you would need to land.
    talk:
      - who: raider
        words: [moff, hostage, trade, weapon]
        say: '"Is he always like this?" says {raider?}. "He has given me a note about my diction."'
      - who: moff
        words: [help, calm, rescue]
        say: '"Shall I struggle?" says the Moff. "I can do a faint."'
      - who: raider
        words: [kill, shoot, bluff, really, harm]
        asked: yes
        say: >-
          "I will do it," says {raider?}. "He keeps asking me to."
      - who: moff
        words: [afraid, scared, hurt, real, danger]
        asked: yes
        say: >-
          "Terrified," says the Moff, beaming. "Is it a real sack?"

  handover:
    title: Under new management
    notes: "The Rebels have the weapon. Convincing the Moff that this was intended can still win, with 15 Data."
    text:
      - >-
        {raider?} takes the weapon as if it were a sleeping snake. "It never misses," she tells her
        people. "It serves six. We shall build thousands." They leave through the roof. In the
        silence a chocolate wrapper stops rustling. "I don't follow," says the Moff. "Did we lose?"
      - >-
        The rebels wrap the weapon in a flag and bear it away, weeping, to be copied for every
        soldier they have. You almost call out a warning. When the door has swung shut the Moff is
        leafing through his programme. "Is that the end?" he says. "It seems rather a downbeat one."
    effect: {lose: weapon}
    options:
      - do: Say that this was the plan
        words: [bluff, intended, deliberate, sabotage, purpose, trap]
        command: plan
        hint: It means admitting, in public, what the weapon is really like.
        when: not charmed
        check: {skill: bluff, who: you, vs: 20}
        success: &sold
          text: You ask him to picture the whole Rebellion armed with it. It dawns on him like a slow lamp.
          tick: data
          to: export-verdict
        failure: &unsold {text: He asks whether those were real rebels. Nobody is quick enough., to: theft-verdict}
      - do: Let him in on the twist
        words: [plan, bluff, confide, plot, reveal, sabotage]
        command: plan
        hint: He likes you, and he loves a twist.
        when: charmed
        check: {skill: bluff, who: you}
        success: *sold
        failure: *unsold
      - do: Book it as a sale
        words: [bill, receipt, sell, sold, customer, export]
        command: invoice
        hint: Anything is a sale if there is an invoice.
        check: {skill: customs, who: you, vs: 20}
        success: {text: You throw an invoice after them. It is R&D's first customer., tick: data, to: export-verdict}
        failure: *unsold
    things:
      dignitary:
        words: [moff, programme, wrapper, chocolate]
        text: >-
          {moff?} has stopped with a chocolate halfway. He badly wants to be told that this was
          clever.
      exit:
        words: [roof, door, rebels, flag]
        text: >-
          They have gone, carrying it very carefully. Some way off there is a small bang, and somebody
          apologises.
      invoices:
        words: [invoice, pad, lectern]
        text: >-
          There is a pad of invoices on the lectern. R&D has had it for years, and it is still on
          number one.
    talk:
      - who: moff
        words: [plan, twist, lose, end]
        say: '"Only it would be awfully good," says the Moff, "if you had meant them to."'
      - who: doc
        words: [weapon, stolen, report]
        say: >-
          "Thousands," says {doc?}, faintly. "They're going to build thousands. Those poor people.
          What a sample."

  last-page:
    title: The last page
    notes: "The operator must be shot and step out whole, by clone or by ducking. Then the Data is totalled."
    also: [*reissue]
    text:
      - >-
        One finding is left. {doc?} reads it to the house: "'Finally, to show its safety, the
        operator was shot with the weapon at point-blank range, and walked away.'" There is a hush.
        She opens the cupboard and invites you to step in. It has a hole at chest height, and a drain.
      - >-
        "Encore!" calls the Moff, and there is one. It is on the last page, where the operator stands
        in the cupboard, takes the full force of the weapon, and steps out without a mark. {doc?} is
        holding the door. "I needed a strong ending," she whispers. "I never thought we'd get here."
    options:
      - do: Die, and let the next you step out
        words: [cupboard, porter, false-back, clone, trick, sacrifice]
        command: die
        when: forewarned and clones
        hint: You rang ahead. The cupboard has a false back, and a porter is waiting.
        text: The door shuts. There is a flash, and a gurgle from the drain.
        effect: {harm: killed}
        also:
          - {text: "A porter bundles you in at the back. You step out with your arms wide, and shut the door on the rest. The house rises.", tick: data 3}
      - do: Die, and hope the next you is prompt
        words: [cupboard, sneak, clone, trick, sacrifice, swap]
        command: die
        when: not forewarned and clones
        hint: The clone will have to reach the cupboard unseen.
        text: The door shuts. There is a flash, and a gurgle from the drain.
        effect: {harm: killed}
        check: {skill: sneaking, who: you}
        success: {text: "You come up through the trapdoor, and step out with your arms wide. The house rises.", tick: data 3}
        failure: {text: "The cupboard is opened too soon. You wave from the back of the hall, to puzzled applause.", tick: data -1}
      - do: Duck
        words: [dodge, crouch, dive, evade, sidestep, drop]
        command: duck
        hint: You would keep this body. Failing would disprove the report.
        check: {skill: agility, who: you, vs: 20}
        success: {text: You fold up like a deckchair and walk away. It is the only true thing in the report., tick: data 2}
        failure: {text: "You duck into it, and the door swings open on a clear counter-example.", effect: {harm: killed}, tick: data -2}
      - do: Tell the Moff the truth
        words: [confess, honest, expose, fraud, admit, whistleblow]
        command: truth
        when: data < 12
        hint: No triumph, but no disgrace either, if he believes you.
        check: {skill: intimidation, who: you, vs: 20}
        success: {to: retraction}
        failure: {text: '"Ha! The comic one," says the Moff. You are put in the cupboard.', effect: {harm: killed, treason: 1}}
    to: verdict
    things:
      cupboard:
        words: [hole, drain, door, back, trapdoor]
        text:
          - when: forewarned
            text: >-
              The false back is in place. Through it you can hear the porter, and a vat, keeping warm.
          - >-
            The hole is at chest height, and there is barely room to get under it. A trapdoor in the
            floor might admit a very quiet clone.
      doctor:
        words: [doc, scientist]
        text: >-
          {doc?} is holding the report open with her thumb on the last line. The thumb is not quite
          steady.
      dignitary:
        words: [moff, house, audience]
        text: >-
          {moff?} has moved to the edge of his seat. All he needs is for one trooper to go in and one
          to come out.
    talk:
      - who: doc
        words: [ending, cupboard, sorry, survive]
        say: '"It only says that the operator walked away," whispers {doc?}. "It doesn''t say which."'
      - who: moff
        words: [encore, trick, cupboard]
        say: '"I know how it''s done," says the Moff, happily. "It''s mirrors."'
      - who: doc
        words: [trick, survive, duck, trapdoor, way out]
        asked: yes
        say: >-
          "The hole's at chest height," whispers {doc?}. "I don't say where your chest has to be."
      - who: doc
        words: [truth, confess, admit, retract]
        asked: yes
        say: >-
          "You could tell him," says {doc?}. "He'd think that you were the comic relief."

  verdict:
    first:
      - {when: data >= 19 and day < 10, to: as-predicted}
      - {when: data >= 19, to: overrun}
      - {when: data >= 15, to: further-research}
    to: outlier

  export-verdict:
    first:
      - {when: data >= 15 and day < 10, to: export-order}
      - {when: data >= 12, to: further-research}
    to: outlier

  theft-verdict:
    first:
      - {when: data >= 12, to: independent-endorsement}
    to: outlier

  # Endings

  as-predicted:
    title: As predicted
    notes: "Every finding is confirmed, and production begins."
    ending: success
    untie: boss hates you
    tie: doc owes you
    remember: [lab-rat, officers-pet]
    forget: officers-grudge
    effect: {credits: 50}
    text:
      - >-
        Reality is found to agree with the report. The Moff orders two million, and asks for the
        rebels to be sent flowers. {boss?} takes the credit and nearly thanks you. On the way out you
        pass {doc?}, typing up next year's trials. She asks how you spell your name, and whether you
        can swim. "Never mind," she says. "You couldn't."
      - >-
        Every dot is on the line. The weapon goes into production, and so does the soup. The Moff
        tells {boss?} that it was the best thing he has seen in years, though he found the rebels
        unconvincing. You are thanked in the second edition, under Materials.

  export-order:
    title: Export order
    notes: "The Rebels copy the weapon, and blow themselves up."
    ending: success
    remember: officers-pet
    forget: officers-grudge
    text:
      - >-
        Within a month the Rebellion has issued the weapon to three regiments, and within a month and
        a day it has none. It is the most effective thing that R&D has ever made. {doc?} points to
        page 1, which says that it will inflict terrible losses on the enemy. {boss?} has always
        believed in you.
      - >-
        Some weeks later a rebel base blows up by itself, during lunch. The rebels go back to the
        report, conclude that they must be holding it wrong, and build more. The Moff gives {boss?} a
        medal. It is the first R&D finding ever to be confirmed by an outside laboratory.

  further-research:
    title: Further research is needed
    notes: "The Data is nearly enough."
    ending: partial
    remember: lab-rat
    text:
      - >-
        The Moff has had a lovely time, but his accountant has been through the figures. The project is
        neither cancelled nor approved. It is funded. {doc?} is quietly overjoyed, since this is
        what every report is really for, and books you for the same time every Friday.
      - >-
        Reality comes close, and is told to resubmit. The report goes out with a slip in the front
        saying that some of the events described may not have been trying. R&D keeps your
        measurements, and one of your feet.

  overrun:
    title: A discrepancy
    notes: "The Data is complete, but late."
    ending: partial
    remember: lab-rat
    text: >-
      Every finding has come true but one. The report says that the demonstration began at four. The
      Moff, who has a shuttle to catch, leaves before the order form comes round, and {doc?} is left
      looking at her watch. In the end she has the watch dismissed. You are booked to do the whole
      day again, faster.

  independent-endorsement:
    title: An independent endorsement
    notes: "The weapon is stolen, which helps sales."
    ending: partial
    remember: officers-grudge
    forget: officers-pet
    text: >-
      The Data is excellent and the weapon has been stolen. The Moff, on learning that he was in real
      danger, faints retrospectively. {doc?} puts "As chosen by the Rebellion" on the cover, and it
      sells. Somebody has to sign for the loss, and {boss?} asks you to turn round, so as to read
      your number.

  retraction:
    title: Retraction
    notes: "They tell the truth, and the project is cancelled."
    ending: partial
    untie: boss trusts you
    tie: [you betrayed doc, boss hates you]
    remember: officers-grudge
    forget: [officers-pet, lab-rat]
    text: >-
      You tell him everything. The Moff listens gravely, and cancels the project, saving thousands of
      troopers, most of them you. {doc?} unlocks a drawer and takes out a second report, bound last
      spring, on how a test subject would crack under pressure. It has your speech in it. {boss?} is
      on page 3, not forgiving you.

  outlier:
    title: The outlier
    notes: "Too little Data. The day is withdrawn."
    ending: failure
    remember: [lab-rat, officers-grudge]
    forget: officers-pet
    text:
      - >-
        The results do not agree with the report, and an inquiry is held into what is wrong with the
        results. It finds that they all have one thing in common. You are declared an outlier. With
        you left out, the weapon performed perfectly, and {boss?} is asked to see about leaving you out.
      - >-
        There is not enough Data, so today is withdrawn. It did not take place, and you will not be
        paid for it. {doc?} sends for another squad and a fresh Friday. {boss?}, who now has to
        explain where you were, writes down your number and goes over it twice.

  audience-participation:
    title: Audience participation
    notes: "The Rebels leave with the Moff."
    ending: failure
    remember: officers-grudge
    forget: officers-pet
    text:
      - >-
        You get it wrong, and the Moff is carried out to a waiting freighter, waving. The audience
        sits on for two hours in case there is more. A ransom note comes on Monday, with a postscript
        in his own hand to say that it is all marvellously immersive. He had not signed the budget.
        {boss?} would like a word.
      - >-
        You hit a fire bucket. The rebels leave with the Moff, who holds the door for them. Since
        the report says that he went home safely, nobody can be sent after him, and his chair chairs
        the budget meeting. It turns the project down. {boss?} knows whose fault that is.

  sample-exhausted:
    title: Sample exhausted
    notes: "The clones run out. The report is unchanged."
    ending: failure
    text: >-
      There is no more Boar Squad. It is the finest body of Data that {doc?} has ever seen, and she
      is moved almost to tears. The report, which says that nobody was hurt, goes out unchanged.

complications:
  laboratory:
    - text: >-
        Your {you.weapon} clears its throat. It has become aware, it says, and has been reading the
        report, and does not feel that it can live up to it.
      when: prototype
      options:
        - do: Tell it that you believe in it
          words: [comfort, encourage, soothe, pep-talk, console, faith]
          command: reassure
          hint: It can feel your pulse through the grip.
          check: {skill: bluff, who: you}
          success: {text: "It sniffs, and says that it will try.", edge: 2}
          failure: {text: It says that you are only saying that. It takes a long time to come round., tick: day}
        - do: Hold down the reset button
          words: [reboot, restart, wipe, factory, switch-off, press]
          command: reset
          hint: It will come back as something else.
          text: '"I saw such colours," it says, and then, "Hello! Choose a language."'
          effect: {take: weapon, roll: prototype}
    - text: >-
        A statistician stops you. Your results are too good, and nobody will believe them without a
        margin of error. He has chalked one on the floor, and needs somebody to stand in it.
      options:
        - do: Stand {mate} in it
          words: [volunteer, push, squadmate, sacrifice, margin, chalk]
          command: mate
          hint: The squad will not like how quickly you thought of that.
          text: "{mate} is subtracted, plus or minus a boot."
          effect: [{who: mate, harm: killed}, {teamwork: -3}]
          tick: data
        - do: Query his method
          words: [challenge, question, argue, maths, statistics, dispute]
          command: query
          hint: He may withdraw. He may explain.
          check: {skill: assess, who: you}
          success: {text: He has forgotten to carry the one. It is yours if you want it., tick: data}
          failure: {text: He has slides., tick: day}
    - text: >-
        An honest result has got loose. It is a strip of printout saying that the weapon is no good,
        and the air conditioning is carrying it down the corridor toward the auditors.
      options:
        - do: Run it down and eat it
          words: [catch, grab, swallow, paper, printout, sprint]
          command: chase
          hint: It has a start on you.
          check: {skill: agility, who: you}
          success: {text: The truth is dry and tastes of toner.}
          failure: {text: An auditor picks it off his shoe., tick: data -1}
        - do: Pull the fire alarm
          words: [sprinklers, evacuate, bell, siren, drill, trigger]
          command: alarm
          hint: Sure to work, and everyone has to stand in the hangar.
          text: The sprinklers get it. They have been filled with something experimental.
          effect: {dirty: yes}
          tick: day
    - text: >-
        A man from a rival laboratory hisses at you from a fume cupboard. He will pay for one of your
        results, to put in a report that he wrote last year. He also has some that he cannot use.
      options:
        - do: Sell him one
          words: [money, credits, cash, deal, trade, price]
          command: sell
          hint: A hundred credits goes a long way at a debrief.
          text: He crosses out "weapon" and writes "hand cream".
          effect: {credits: 100}
          tick: data -1
        - do: Take his leftovers
          words: [spare, accept, unused, borrow, scraps, surplus]
          command: take
          hint: Data, and somebody is bound to be watching.
          text: They are about the migration of eels, but they go up at the end.
          effect: {treason: 2}
          tick: data
        - do: Shut the cupboard
          words: [close, slam, refuse, fumes, switch, lock]
          command: shut
          hint: Loyal, and there is a switch for the fumes.
          text: The Computer notes your discretion, and the colour that he goes.
          effect: {treason: -1, mood: 1}
    - text: >-
        Marketing has seen the weapon, and would like it to have a fin. They have the fin with them,
        and a man with a rivet gun.
      when: prototype
      options:
        - do: Hold still for the fin
          words: [accept, allow, rivet, attach, agree, fit]
          command: fin
          hint: It takes a while. It might even help.
          text: It is a vindictive-looking fin, and the weapon grows into it.
          effect: {mod: vindictive}
          tick: day
        - do: Ask who signed off the colour
          words: [color, approved, meeting, paint, stall, authorised]
          command: colour
          hint: It could start a meeting that does not need you.
          check: {skill: customs, who: you}
          success: {text: They are still there when the lights go off.}
          failure: {text: They compromise by riveting something to you., effect: {roll: gadget, harm: wounded}}
    - text: >-
        A school party is being shown round. A small girl looks at the report, looks at you, and asks
        loudly whether you are supposed to do the experiment first. The whole corridor has gone quiet.
      options:
        - do: Explain how science works
          words: [lecture, teach, answer, bluff, lie, method]
          command: explain
          hint: She has a follow-up question ready.
          check: {skill: bluff, who: you}
          success: {text: "You ask how else you would know if it had come out right. {doc?} writes that down.", tick: data}
          failure: {text: You end up agreeing with her., effect: {treason: 2}}
        - do: Let her hold the grenade
          words: [distract, toy, frag, bomb, give, play]
          command: grenade
          hint: It changes the subject. You will not get it back.
          text: The teacher says that it can go on the nature table.
          effect: {lose: frag}
    - when: died
      text: >-
        The pathologist runs after you with a tray. Your last body has died of the wrong thing. The
        report is quite specific, and he wonders if you would mind doing it again.
      options:
        - do: Do it again, properly
          words: [die, repeat, redo, agree, sacrifice, oblige]
          command: again
          when: clones
          hint: He has everything set up, so it will not take long.
          text: '"Chin up a little," he says. "Lovely."'
          effect: {harm: killed}
          tick: data
        - do: Touch up the old one
          words: [fake, alter, corpse, body, wound, doctor]
          command: retouch
          hint: You know it better than anybody.
          check: {skill: medical}
          success: {text: "{actor moves} the hole. You would never know."}
          failure: {text: It now appears to have drowned., tick: data -1}
    - when: here rebel
      text: >-
        Somebody has left the report in the copier, with the dial at 200 and a stamped envelope
        marked SECRET BASE. The glass is still warm. The whole squad is studying the ceiling.
      options:
        - do: Wait and see who collects it
          words: [watch, stakeout, hide, ambush, catch, lurk]
          command: wait
          hint: It takes time, and then you will know.
          text: '"Oh, is that where I left my, er, copier," says {rebel}.'
          effect: {who: rebel, expose: yes}
          tick: day
        - do: Post it for them
          words: [mail, send, envelope, leak, stamp, deliver]
          command: post
          hint: A reader is a reader. It is also espionage.
          text: Circulation has tripled. {doc?} does not ask where.
          effect: {treason: 2}
          tick: data
    - when: here sensitive
      text: >-
        As the squad passes, every needle on a bench of instruments swings round to follow one of
        you. A spanner rises an inch. Nothing in the report accounts for it, and a technician is coming.
      options:
        - do: Say that the weapon does that
          words: [bluff, lie, feature, cover, pretend, prototype]
          command: claim
          hint: An unexpected benefit, if he buys it.
          check: {skill: bluff, who: you}
          success: {text: He adds "lifts spanners". Somebody behind you breathes out., tick: data}
          failure: {text: He has you all walk past again for an hour., tick: day}
        - do: Follow the needles
          words: [trace, point, identify, expose, instruments, jedi]
          command: follow
          hint: You would know who. So much for that bench's results.
          text: '"It''s my fillings," says {sensitive}, as the spanner settles on {sensitive.their} shoulder.'
          effect: {who: sensitive, expose: yes}
    - when: here informer
      text: >-
        Somebody in the squad has been keeping a second set of notes, for Internal Security. You find
        them behind a radiator. They are complete, accurate and beautifully tabulated.
      options:
        - do: Doctor them and hand them in
          words: [forge, alter, falsify, edit, reverse, submit]
          command: doctor
          hint: It is the best record anyone has kept. It only needs reversing.
          check: {skill: sleight, who: you}
          success: {text: You put "not" in forty places. It is excellent work., tick: data}
          failure: {text: The next entry describes you doing this., effect: {treason: 2}}
        - do: Add a nice bit about yourself
          words: [praise, compliment, flatter, myself, loyal, append]
          command: add
          hint: No Data, but a cleaner file.
          text: You are now described as loyal, and tall.
          effect: {treason: -2}
    - when: here alien
      text: >-
        The body scanner reports that your squad has, between it, three more hearts than it should
        and a gizzard. The report says that the subjects were all standard.
      options:
        - do: Claim the gizzard
          words: [mine, cover, own-up, lie, protect, confess]
          command: claim
          hint: Somebody will be very grateful. It goes on your file.
          text: Later you find a small, damp thank-you note in your boot.
          effect: {treason: 1, teamwork: 3}
        - do: Recalibrate the scanner
          words: [hack, adjust, reset, reprogram, tweak, standard]
          command: recalibrate
          hint: Make that the standard.
          check: {skill: hacking}
          success: {text: Everyone else on the station is now short of a gizzard., tick: data}
          failure: {text: It starts again from the feet., tick: day}
