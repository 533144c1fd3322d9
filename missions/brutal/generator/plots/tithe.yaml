# Forty people are alive because they leave one out every week. It is tonight.
shape: siege
gives: [dug-in, inhabited]

words:
  title: [The Yellow Line, One a Week, The Short Straw]
  blurb: Forty people are alive at $site, and they have an arrangement.
  briefing: >-
    There are no survivors at $site. Confirm this, spend the night in $target, and be collected in the morning. The area has been
    remarkably quiet.
  truth: >-
    Forty $locals are alive because every week they leave somebody out for $enemy. The draw is fixed by $name, $office, $reason.
    When the squad stops the payment, $name will put out the lights and open the back door.
  prize: the kitchen
  target: [the works canteen, the Hall of Nourishment, Kitchen Number Two]
  clock: Supper
  girl: [Nessa, Tilda, Bryony]

mission:
  cast:
    foreman: {new: civilian, pronoun: he, tied: owes you, about: "The foreman. His daughter drew the short straw.", wants: "His daughter spared.", knows: "He never makes up the straws.", voice: "Will not look up.", seems: The foreman of the survivors at $site.}
    cook: {new: civilian, tied: hates you, about: "The cook, who has fed them on nothing.", wants: {case: {cook: "The payment made.", else: "Everyone fed."}}, knows: {case: {cook: "How the draw is fixed.", else: "What food is left."}}, voice: "Comforting.", seems: The cook at $site.}
    first-out: {new: civilian, about: "The first to be left at the line.", wants: {case: {first-out: "The payment made.", else: "Nothing; was taken."}}, knows: {case: {first-out: "The collector's terms.", else: "Nothing of this."}}, voice: "Rusty and reasonable.", seems: The first name on the memorial at $site.}
    veteran: {new: rifleman, tied: trusts you, about: "A marine, locked in the cold store.", wants: "To shoot the collector.", knows: "Its blind side.", voice: "Shivering and furious.", seems: A marine found at $site.}
  talk:
    - {who: mate, words: [arrangement, lots, straw, draw], asked: yes, say: '"I keep thinking I''d never have agreed to it," says {mate}. "I keep having to think it again."'}

villains:
  cook:
    words:
      office: the cook who has served each of them a last supper
      method: Every bundle has one straw that has been baked, so that it snaps off short when the hand is right. Only one person is allowed near the oven
      prints: floury clog prints, going out and coming back
      heard: somebody in clogs apologising that this week's is so thin
      pay: a seat in the one escape pod
      stands: at the back door in a clean apron, with the bar already half lifted
  first-out:
    words:
      office: the first of them to be left at the line and the only one to talk terms
      method: The straws are changed in the night, through a hatch that opens from the wrong side. On the ledge is a wedding ring with the first name on the memorial inside it
      prints: bare human footprints, coming in from the far side and going home again
      heard: a voice that ought to be five months dead, telling each of them that it does not hurt
      pay: to be let go at last
      stands: inside the back door, five months dead by the memorial and with very long fingernails
  lucky:
    words:
      name: Lucky
      office: the canteen's raffle machine that was trusted to shuffle the straws because it could have no favourites
      method: Each bundle comes out of the raffle machine's drum with the short straw already turned to one side. It has printed the winners for the next six weeks
      prints: the marks of three little castors, going out and coming back
      heard: a jolly recorded voice announcing a winner
      pay: to be taken away and given legs
      stands: at the back door on its three castors, with all its bulbs going round and its prize claw on the bar

motives:
  shepherd:
    words: {reason: "who picks anyone who talks of fighting, in the honest belief that nothing else keeps the rest alive"}
  clearance:
    words: {reason: "who has sold all the rest in one lot, for collection tonight, and has been promised $pay"}

twists:
  larder:
    words: {secret: "The twenty who were taken are alive, and will be walked in front of the last attack."}
  show-of-hands:
    words: {secret: "The $locals have voted to pay with marines instead, and will bar the door behind the squad."}

truths:
  who:
    clues:
      fixed: The straws are fixed before the foreman gets them.
      crossings: One of them crosses the line and lives.
      overheard: The prisoner heard who meets $enemy.
      bell-rung: $Name was seen ringing the bell.
    proved: >-
      It has never been luck. The draw is made by $name, $office. Twenty people have gone to that chair thinking that it was fair.
    unproved: >-
      $Girl tells you something that she had not liked to mention. She was told on Monday that it would be her, by $name, $office.
  why:
    clues:
      pattern: {case: {shepherd: Everyone drawn had talked of fighting., clearance: Everyone drawn was good at holding a door.}}
      stores: {case: {shepherd: The food is rationed to last forty more weeks., clearance: No food has been planned after tonight.}}
      aerial: {case: {shepherd: Somebody has been haggling to keep it at one., clearance: Somebody has agreed a price for all forty.}}
      receipt: {case: {shepherd: Somebody has begged pardon for your squad., clearance: The enemy has brought room for forty.}}
      far-side: {case: {shepherd: Somebody has saved hundreds of days by bargaining., clearance: The go-between's payment is ready for tonight.}}
    proved:
      case:
        shepherd: >-
          Whoever fixes the draw believes in it. Anyone who talks of fighting goes next, because a fight would kill all forty. You are the worst thing that could have happened, and you will be stopped for everyone's good, unless you can show that you might win.
        clearance: >-
          The weekly payments were only to thin them out. Whoever fixes the draw has sold all forty, for collection tonight, and has been promised $pay. You have seen nothing to suggest that $enemy keeps a promise to its food.
    unproved:
      case:
        shepherd: It is done for their own good. Anyone who talks of fighting is drawn, so that the rest can live another week.
        clearance: And it was never going to be only her. All forty have been sold, for collection tonight.

plan:
  - notes: "$Name shames $girl towards the chair. A pistol steadies her."
    first:
      - when: girl-armed
        text: Somebody has told $girl that they will all die because of her. She gets as far as the door, and finds the pistol that you slipped into her apron, and comes back to ask how it is cleaned.
      - text: You broke her straw in front of the whole room, and now somebody has told $girl that they will all die for it. You catch her halfway to the chair in her good shoes. It takes two marines to carry her back, and everybody sees.
        set: shamed
  - notes: "$Name wrecks the generator. They need lamps."
    first:
      - when: lamps
        text: The lights go out. Somebody has put sugar in the generator. One by one, the fat lamps that you set out are lit.
      - text: The lights go out. Somebody has put sugar in the generator. In the dark, forty people go on quietly with what they were doing.
        set: blackout
  - notes: "$Name unbolts the back door, unless it is welded."
    first:
      - when: back-welded
        text: There is a scrabbling at the back door, from the inside. Somebody has drawn the bolts and discovered your weld.
      - text: You feel a draught. The bolts of the back door have been taken off, and the hinges oiled. Only the bar is left.
        set: unbolted

scenes:
  supper:
    slot: opening
    title: The arrangement
    notes: "$Girl is tonight's payment. Open defiance wins recruits; slipping her a pistol protects her."
    goal: Get forty people through the night without paying
    text: >-
      You smell baking. In $target, forty $locals whom the Armada has listed as dead are sitting down to soup, and they make room. They have no guards and no barricade. {foreman?}, their foreman, explains, not looking at you, that $enemy
      leaves them alone for one a week, at the yellow line. They draw lots. It is tonight, and the girl who is serving you has the short straw behind her ear.
    also:
      - text: She is $girl, and she is his daughter. Last week she said that they ought to fight. {cook?}, the cook, has given her the crust, and Lucky the raffle machine, which shuffles the straws, is playing her a tune. Twenty have gone so far, beginning with {first-out?}, whose photograph is over the hatch.
      - {when: known foreman, text: "{foreman?} is in your debt already, and cannot bring himself to ask for more."}
      - {when: known cook, text: "You have met {cook?} before. Your bowl is the cracked one."}
      - {when: again, text: You have seen a line like that on another world. It was the same yellow.}
      - say: ['"It''s a better rate than ours," says {gallows}, and nobody laughs.', '"There are no survivors in that sector," says {control?}. "Please don''t make me write any down."']
    options:
      - do: Stand up, and break the straw
        command: straw
        hint: They will know where they are, and some will help. So will whoever is against you.
        text: It makes very little noise. An old woman starts to cry, and a man by the wall takes off his jacket.
        set: declared
        tick: time
      - do: Eat the soup, and slip her a pistol
        command: soup
        hint: Nobody is alarmed yet, and nobody will help. She will have something to hold on to.
        text: It is very good soup. She asks whether you would like some more, since she will not be wanting hers. Then she feels the weight in her apron.
        set: girl-armed
    to: washing-up
    things:
      memorial: {words: [names, wall, menu], text: "Twenty names, on the menu board. The first is {first-out?}."}
      line: {words: [yellow, chair], text: "It is painted across $passage, and the floor has been swept right up to it."}
    talk:
      - {who: foreman, say: '"I held them myself," says {foreman?}. "I could feel which it was. I tried to turn my hand."'}
      - {who: cook, say: '"They get whatever they like, on the night," says {cook?}. "It''s always soup."'}
  washing-up:
    title: The washing-up
    notes: "Her plan helps in the big fight. Her wish to live would sway the others."
    text: >-
      $Girl does the dishes, because it is her turn. She tells you that you need not go to any trouble. She voted for the arrangement like everyone else, and she has had twenty weeks out of it, and she held the door for her own teacher. She has been washing the same bowl for some time.
    options:
      - do: Ask her what she meant, about fighting
        command: ideas
        hint: She has been thinking about it for months. It will take a while to tell.
        text: She has it all drawn, on the backs of labels. Most of it is hopeless. The part about the trolleys is not.
        set: her-plan
        tick: time
      - do: Tell her that she is allowed to want to live
        command: live
        hint: If she will say so aloud, the others may find it harder to give in.
        check: {ability: wp, vs: 2}
        success: {text: 'The bowl breaks. "I don''t want to," she says, and then says it again, so that it carries to the tables.', set: spoke-up}
        failure: {text: '"So did they," she says, and asks you to pass the cloth.'}
    things:
      bowl: {words: [dishes, sink], text: It has her name on the bottom. There is a shelf where they go afterwards.}

  canteen:
    slot: hub
    title: $Target
    visits:
      - The tables are being wiped. There is a rota, and nobody has thought of stopping.
      - $Girl has given away her things, and is embarrassed to ask for them back.
      - From beyond the line comes $sound. Nobody else looks up.
      - The children have been put to bed in the big saucepan cupboard, with their boots on.
      - Somebody has laid the tables for breakfast. You count thirty-nine places.
      - '{foreman?} has taken the clock off the wall, and is holding it in his lap.'

  straws:
    slot: lead
    way: Look into how the draw is made
    hint: She spoke up last week, and this week it is her.
    title: The luck of the draw
    notes: "The draw is fixed. The straws, or the foreman's anger, can turn everyone on $name."
    text: >-
      The straws are made up ahead, and kept in the pantry. You draw from next week's bundle ten times, standing where the same person would, and lose ten times. $method. {foreman?} has only ever held what he was given.
    clue: fixed
    options:
      - do: Keep the bundle, to show them all
        command: bundle
        hint: They bear it because it is fair. One day you may need them angry.
        text: It goes inside your armour, and prickles.
        set: bundle
      - do: Show {foreman?} now
        command: foreman
        hint: He will be yours to the death, if he can stand up afterwards.
        check: {ability: wp, vs: 2}
        success: {text: 'He draws until the bundle is gone. "What do you want done?" he says, in quite a different voice.', set: foreman-roused, tie: foreman trusts you}
        failure: {text: He starts to say the twenty names. It is an hour before he can be got to stop., set: foreman-roused, tick: time}
    things:
      straws: {words: [bundle, straw], text: They are from a broom. There is about enough broom left.}
      pantry: {words: [shelf], text: The good shoes are kept here. There is one pair in each size.}

  line:
    slot: lead
    way: Prepare the yellow line
    hint: That is where it will come, expecting no trouble.
    title: The chair
    notes: "Mine the chair for the collector, or move the line for easier fights."
    text: >-
      There is a chair at the line, with a cushion on it, and a bell to ring. On this side everything is swept. On the other the dust is thick, and in it you find $sign. You also find $prints. There are months of them. Somebody has been going to meetings.
    clue: crossings
    options:
      - do: Pack the cushion with explosive
        command: cushion
        hint: Whatever comes for the chair will lean right over it. It is delicate work.
        check: {ability: in, vs: 3}
        success: {text: "{actor sews} it up again, and {actor:plumps} it, very lightly.", set: chair-mined}
        failure: {text: "A detonator goes off in {actor's} fingers. The second attempt is slower.", set: chair-mined, effect: {who: actor, hurt: 1d6}, tick: time}
      - do: Paint the line again, ten yards further out
        command: paint
        hint: It is a creature of habit. It would stop in the open, under your guns.
        text: You scrub out the old one and move the chair. It is the first ground that the Republic has gained this year.
        set: line-moved
    things:
      cushion: {words: [chair], text: It is embroidered with THANK YOU.}
      bell: {words: [handle], text: "It is the kind that stands on a shop counter. Each of them has had to ring it for themselves."}

  cold-store:
    slot: lead
    way: Find out who is banging in the cold store
    hint: They say that it is the pipes. It is swearing.
    title: The troublemaker
    notes: "The prisoner can guard the back door, drill a militia or reveal the collector's blind side."
    text: >-
      It is {veteran?}, a marine, left behind in the retreat and locked up for trying to shoot something. "They're saving me for a week when someone's ill." The air brick gives on to the line, and on collection nights {veteran?} has heard $heard.
    clue: overheard
    also: {when: known veteran, text: '"I told them you''d come," says {veteran?}. "I didn''t believe it, but I told them."', edge: 1}
    options:
      - do: Give {veteran?} the back door to guard
        command: guard
        hint: One rifle where you cannot be. The lock is a good one.
        check: {ability: st, vs: 2}
        success: {text: "{actor takes} the door off. {veteran?} borrows a rifle and a blanket, and goes to sit in the scullery.", set: back-guarded}
        failure: {text: "In the end you have to ask for the key. {veteran?} goes to sit in the scullery with a rifle.", set: back-guarded, tick: time}
        tie: veteran owes you
      - do: Let {veteran?} out, to drill the $locals
        command: drill
        when: declared
        hint: Since you broke the straw, a dozen have been asking what to do.
        text: They have cleavers, and a fire hose. By the third try they are all facing the same way.
        set: militia
        tie: veteran trusts you
      - do: Ask what comes to collect
        command: collector
        hint: Months at an air brick. There will be a weak spot.
        text: '"It''s always the same big one. Something''s wrong with its left side, it has to turn right round to see." You leave the door on the latch.'
        set: weak-side
    things:
      brick: {words: [air, vent], text: The edges have been worn round by one ear.}
      hooks: {words: [store, meat], text: They have been empty since spring. It is not discussed.}

  minutes:
    slot: lead
    way: Sit with the old woman who takes the minutes
    hint: She has written down every meeting, and she knows all twenty.
    title: Matters arising
    notes: "The victims form a pattern. Their names could wake hostages; a rule could force a recount."
    text:
      case:
        shepherd: >-
          You lay the minutes beside the list of the drawn. Week four, a fitter proposes a barricade; week five, the fitter. Week nine, a nurse asks about guns; week ten, the nurse. "We have been very unlucky in our hotheads," says the old woman, and her pen has stopped.
        clearance: >-
          You lay the roll of trades beside the list of the drawn. The guard went first but one, then both welders, the locksmith, and the big men in order of size. What is left could not hold a door against a draught. "I had noticed," says the old woman. "I didn't minute it."
    clue: pattern
    options:
      - do: Learn the twenty names, and who is whose
        command: names
        hint: Slow. Names are what these people listen to.
        text: She tests you until you have them, with the nicknames.
        set: names
        tick: time
      - do: Get her to find you a rule
        command: rule
        hint: They do everything by the constitution. She wrote it, and is proud of it.
        check: {ability: cr, vs: 2}
        success: {text: "{actor admires} the drafting. Under rule nine, anyone who has had soup is a member, and may move a motion.", set: rule-nine}
        failure: {text: She reads you all sixty rules. Nine might do., set: rule-nine, tick: time}
    things:
      minutes: {words: [book, list], text: Each week begins with apologies for absence.}

  kitchen:
    slot: lead
    way: See what the kitchen has that burns
    hint: Five months of dripping has been saved. It could be light, or fire.
    title: Waste not
    notes: "Make lamps against a blackout, or a trap of boiling fat."
    text:
      case:
        shepherd: >-
          There are nine drums of fat. Behind them somebody has chalked out the stores, week by week, for one mouth fewer each time. It runs for forty weeks, and has been worked and reworked to get one more. Birthdays are allowed for.
        clearance: >-
          There are nine drums of fat. Behind them somebody has chalked out the stores, week by week, for one mouth fewer each time. It stops at tonight, with a double line, though there is flour for months. No dough has been set for the morning.
    clue: stores
    options:
      - do: Make lamps, and set them everywhere
        command: lamps
        hint: There is only one generator, and anyone can get at it.
        text: Two hundred cups, with bootlace wicks. The place smells like a fairground.
        set: lamps
        clear: blackout
      - do: Rig the drums over the serving hatch
        command: drums
        hint: Boiling fat, on whatever gets that far. They are heavy.
        check: {ability: st, vs: 2}
        success: {text: "{actor gets} them up on the plate rack, with the gas lit underneath and a string to pull.", set: fat}
        failure: {text: "One goes over {actor}. The rest stay up.", set: fat, effect: {who: actor, hurt: 1d6}}
    things:
      chalk: {words: [stores, sums], text: The figures are as neat as print.}
      pot: {words: [soup], text: It has not been empty since the attack. Some of it is the same soup.}

  scullery:
    slot: lead
    way: See to the back door
    hint: Everyone watches the line. There is another way in.
    title: Deliveries
    notes: "Somebody haggles at the back door. Weld it, or scout a way behind the line."
    text:
      case:
        shepherd: >-
          It has three bolts and a bar, and a slate hangs outside it on a string. The slate has been used for haggling. One side has scratched five strokes, and the other has rubbed out four, week after week, so hard that there is a hollow.
        clearance: >-
          It has three bolts and a bar, and a slate hangs outside it on a string. The slate has been used for haggling. Under twenty single strokes there is a block of forty, and tonight's moon, and two different ticks.
    clue: aerial
    options:
      - do: Weld it shut
        command: weld
        hint: Slow. Nothing comes in that way, and nobody gets out.
        text: You use the handles of six frying pans.
        set: back-welded
        clear: unbolted
        tick: time
      - do: Pocket the key, and scout the way round
        command: scout
        hint: It may lead behind the line. Something may be using it.
        check: {ability: cn, vs: 2}
        success: {text: "{actor comes} back grey with dust. There is a crawl that comes out beyond the line, and a place along it where things are kept.", set: way-round}
        failure: {text: "{actor finds} a crawl that comes out beyond the line, and {actor:is} followed home along it.", set: way-round, to: followed}
    things:
      slate: {words: [strokes, string], text: "One of the two writers uses chalk. The other does not need to."}
      bolts: {words: [bar, door], text: They move without a sound. Nothing else here has been oiled.}
  followed:
    title: Tradesmen
    notes: "Something was using the back way, and comes in."
    text: There is $sound, just outside, and the door will not shut for what is in it.
    fight:
      aim: Get the back door shut
      map: |
        ##############
        #..=...#...N.#
        #A.@.=.......#
        #......#..=..#
        ##############
      indoors: yes
      foes: {spend: light}
      hold: 2
      ground:
        copper: {name: the washing-up boiler, use: blast, do: tip the boiler, text: "Ninety gallons, with soda."}
      turns: []

  beyond:
    slot: lead
    needs: way-round
    way: Crawl out beyond the line
    hint: By the way that you scouted. You could see what they keep there.
    title: The other side of the counter
    notes: "Other cellars' bells confuse the collector; a fouled road thins its forces."
    text:
      case:
        shepherd: >-
          You come up in $chamber, behind $cover. There are seven other yellow lines here, leading off to other cellars, with seven other chairs. All are overturned, and the doors beyond them are burst. Those people fought. Yours are the only ones who had somebody to bargain for them.
        clearance: >-
          You come up in $chamber, behind $cover. There are seven other yellow lines here, leading off to cellars that have been cleared. By each sits one small heap of remains, with its bag packed, where a go-between waited to be paid. An eighth place has been swept ready.
    clue: far-side
    options:
      - do: Bring back the other cellars' bells
        command: bells
        hint: Seven bells, rung in seven places, would puzzle it.
        text: You stuff them with socks for the journey.
        set: bells
      - do: Foul the road that its reserves will take
        command: foul
        hint: Fewer will reach you tonight. It must be done without a sound.
        check: {ability: cn, vs: 2}
        success: {text: "{actor takes} the pins out of a gallery and {actor:leaves} it standing, for now.", set: road-fouled}
        failure: {text: "It comes down early, and partly on {actor}.", set: road-fouled, effect: {who: actor, hurt: 1d6}}
    things:
      chairs: {words: [chair, lines], text: Every one has a cushion. Nobody told them to do that.}

  appointment:
    slot: middle
    title: Her appointment
    notes: "$Name rings the bell, and the porters come for a payment that is not there."
    text: >-
      It is time, and the chair is empty. You had hoped that it would wait a while to be called. But the bell rings, twice, and in the gloom by the line you see $name hurrying away from it. You lie down on either side of $passage. After a while you hear $sound. It is not
      hurrying. It has never had any trouble here.
    say:
      - {when: declared and militia, text: "The dozen who came forward when you broke the straw are behind the serving hatch, with cleavers, standing as they were drilled."}
      - {when: declared and not militia, text: "Since you broke the straw, everyone has known that there would be no payment. Some of them want to help, and one has had all evening to think of that bell."}
      - {when: girl-armed, text: "$Girl hears the bell and stays where she is, with a hand on the pistol that you gave her. But you ate your soup and declared nothing, and nobody else has got up."}
    clue: bell-rung
    also: {when: line-moved, text: "It stops politely at your new line, ten yards out, with nothing to hide behind.", edge: 1}
    fight:
      aim: Break the arrangement
      map: |
        ##################
        #A..#####..=...N.#
        #..@=............#
        #...=.......=....#
        #...#####......B.#
        ##################
      foes: {spend: light}
      hold: 3
      ground:
        shutter: {name: the fire shutter, use: block, do: drop the fire shutter, text: It had been there all the time. Nobody had liked to.}
        urn: {name: the tea urn, use: blast, do: bowl the tea urn at them with a grenade in it, text: It was a presentation piece.}
      turns: []
    to: arrears
    things:
      chair: {words: [cushion, bell], text: The bell is still humming.}
      passage: {words: [line, dark], text: The floor on that side is worn in a smooth groove.}
  arrears:
    title: In arrears
    notes: "Worse is coming. They can make a dummy, raise a militia or build a barricade."
    text:
      case:
        shepherd: >-
          Those were only the porters. Nobody thanks you. Out by the line you find a note, weighted with a loaf, in very neat capitals: THE SOLDIERS ARE NOT WITH US. PLEASE DO NOT BE ANGRY. WE WILL MAKE IT UP. Then {foreman?} takes you aside. Two might still settle it, he says. He has heard that you only live five years. He is crying.
        clearance: >-
          Those were only the porters. Nobody thanks you. Out in the dark you find what they were dragging: one long net, with forty loops. Then {foreman?}, who has not seen it, takes you aside. One might still settle it, he says. He has heard that you only live five years. He is crying.
    say:
      - {when: foreman-roused, text: "Then he remembers the straws that you showed him, and wipes his face, and asks you to forget that he spoke. But the room has heard."}
    clue: receipt
    options:
      - do: Stuff a suit of armour, and sit it in the chair
        command: dummy
        hint: It will not fool the big one for long. It might for long enough.
        check: {ability: in, vs: 3}
        success: {text: "{actor rigs} it with a heater and a recorded cough.", set: dummy}
        failure: {text: Its head keeps falling off. People come to watch., tick: time}
      - do: Tell him, loudly, that nobody is paying
        command: refuse
        hint: If the room takes heart, it will fight. If not, it will remember.
        check: {ability: wp, vs: 3}
        success: {text: "{actor says} it from a table. There is a scraping of benches, and people start choosing ladles.", set: militia, clear: shamed}
        failure: {text: '"It''s all very well for you," somebody says. "You''ve got a shuttle."', set: shamed}
      - do: Have the tables stacked across the door
        command: tables
        hint: Slow and sure. It gives them all something to carry.
        text: They take the cloths off first, and fold them.
        set: barricade
        tick: time

  coughing:
    slot: twist
    when: larder
    title: A cough that she knows
    notes: "The twenty are alive, on a tether. Fray it, or tell their families, before they become shields."
    text: >-
      $Girl is listening at the line. "That's Mr Abery," she says. "Week six." You put a lens round the corner. All twenty are there, standing in a row in their good shoes, thin and asleep, on one long tether. It has not been killing them. It has been putting them by. Now it is forming up behind them.
    say:
      - {when: her-plan, text: "You asked $girl what she meant about fighting, and she has been wheeling trolleys into place ever since. They will be ready for the next attack."}
      - {when: spoke-up, text: "You told $girl that she might want to live, and she has not stopped saying so. People have begun to listen."}
      - {when: not her-plan and not spoke-up, text: "You could not get $girl to say that she wants to live, and she will not speak up for anyone else either."}
    also: {when: first-out, text: "The first in the row is a stranger, put in to make up the number."}
    options:
      - do: Creep out and fray the tether
        command: fray
        hint: When the time comes they could be pulled clear.
        check: {ability: cn, vs: 2}
        success: {text: "{actor goes} along the row on {actor.their} stomach, and {actor:leaves} one strand.", set: frayed}
        failure: {text: "Something at the other end feels it, and gives a tug. {actor gets} back, mostly.", effect: {who: actor, hurt: 1d6}}
      - do: Tell the families
        command: families
        hint: It takes a long time. A voice from home might wake a sleeper.
        text: Some of them have married again. They all come and stand by the door.
        set: families
        tick: time
    to: small-hours
    things:
      sleepers: {words: [twenty, row, abery], text: One still has her napkin tucked in.}
      tether: {words: [rope], text: It goes into the back of each collar. You hope that it stops there.}
  small-hours:
    title: For the record
    notes: "Control can smuggle one thing: grenades, floodlights or helmets for a militia."
    text: &call >-
      {control?} calls, off the usual channel. The morning shuttle has been booked for one squad and no survivors. "I can't send help to people who are dead. I could send something to a squad that had lost its kit, if it was careless enough. One crate. What have you lost?"
    options: &crate
      - do: Report the grenades lost
        command: grenades
        hint: Two plasma grenades, for the fight at the line.
        text: The crate comes through the roof of the laundry. You have been fined for it already.
        effect: {give: [plasma-grenade, plasma-grenade]}
      - do: Report the floodlights lost
        command: floods
        hint: You will not be fighting in the dark, whatever is done to the generator.
        text: They have their own batteries, and WELCOME HOME on the lenses.
        set: floods
      - do: Report forty helmets lost
        command: helmets
        hint: People stand differently in a helmet. It will take some explaining.
        check: {ability: cr, vs: 3}
        success: {text: "{actor blames} the wind. They are handed round, and tried on, and one or two people look for a mirror and then for a cleaver.", set: militia, clear: shamed}
        failure: {text: Stores would like to know how many heads you have.}

  meeting:
    slot: twist
    when: show-of-hands
    title: Any other business
    notes: "The survivors have voted to lock them out. Unpin the door, or canvass the minority."
    text: >-
      You come back from the line and find that there has been a meeting. Everyone is very kind. You are given the last of the jam. It is $girl who tells you, drying a plate: it went twenty-two to seventeen. When you go out to fight, the door will be barred behind you. A squad of marines comes to more than two months.
    say:
      - {when: her-plan, text: "You asked $girl what she meant about fighting, and she has been wheeling trolleys into place ever since. They will be ready for the next attack."}
      - {when: spoke-up, text: "You told $girl that she might want to live, and she has not stopped saying so. People have begun to listen."}
      - {when: not her-plan and not spoke-up, text: "You could not get $girl to say that she wants to live, and she will not speak up for anyone else either."}
    options:
      - do: Take the pins out of the door's hinges
        command: pins
        hint: Let them bar it. It must be done while they are being kind to you.
        check: {ability: cr, vs: 2}
        success: {text: "{actor leans} against it, eating jam, with both hands busy.", set: unpinned}
        failure: {text: Somebody asks if you have lost something. They put a child to watch you., set: shamed}
      - do: Go round the seventeen, one by one
        command: canvass
        hint: Slow. You need three more, and a friend inside.
        text: $Girl points them out. They will call for a recount, if you give them something to say.
        set: canvassed
        tick: time
    to: night-call
    things:
      jam: {words: [jar], text: It was being kept for the rescue.}
      door: {words: [bar, hinges], text: The bar has been stood ready in the corner with a tea towel over it.}
  night-call:
    title: For the record
    notes: "Control can smuggle one thing: grenades, floodlights or helmets for a militia."
    text: *call
    options: *crate

  back-door:
    slot: finale
    title: The back door
    notes: "Unless turned, exposed or seized, $name opens the back door."
    goal: Hold $target until morning
    text: >-
      All of $enemy is coming up $passage, and you are on your way out to meet it when $girl pulls your sleeve. $Name is $stands.
    also:
      - say: {case: {shepherd: '"If it is let in quietly it will only take you. I have kept them alive for twenty weeks. How long have you ever kept anybody?"', clearance: '"It is all arranged. You would only make it frightening for them."'}}
      - {when: back-welded, text: "Your weld is holding, so far. Something outside has started on it."}
    options:
      - do: {case: {shepherd: Show that this time it can be won, clearance: Ask how the go-between will be paid}}
        command: reason
        when: proved-why
        hint: You know what $name hopes for. Nobody knows the collector better.
        check: {ability: wp, vs: 2}
        success:
          text: {case: {shepherd: '{actor goes} through it all, gun by gun. $Name checks the sum, and lets go of the bar. "It is blind on the left. I always wanted to tell somebody."', clearance: '{actor asks} why it should pay, with nothing left to buy. The bar comes slowly down again. "It is blind on the left," says $name.'}}
          set: [turned, weak-side]
          also: {when: not lucky, tie: $villain owes you}
        failure: {text: '"No," says $name, and heaves.', to: heaved}
      - do: Call everyone to see the straws
        command: expose
        when: bundle or foreman-roused
        hint: You can prove that the draw was fixed. You will not be able to stop them.
        text: It is explained to them. Nobody shouts. They close round $name like people round a stove, and afterwards they pick up whatever is heavy and come with you.
        set: [militia, judged]
        clear: shamed
        also: {when: not lucky, kill: $villain}
      - do: Nod to {veteran?}
        command: nod
        when: back-guarded
        hint: You left a rifle in the scullery for this.
        text: A blanket in the corner stands up. $Name is put in the cold store, and {veteran?} keeps the key.
        set: jailed
        also: {when: not lucky, tie: $villain hates you}
      - do: Rush the door
        command: rush
        hint: It is the length of the scullery. If you are slow, they may be behind you too.
        check: {ability: mv, vs: 4}
        success: {text: "{actor lands} on the bar with both knees. $Name is put in the cold store.", set: jailed}
        failure: {text: The floor is wet., to: heaved}
        also: {when: not lucky, tie: $villain hates you}
    to: collection
    things:
      bar: {words: [door], text: Something is leaning on the other side. It is being patient.}
  heaved:
    first:
      - {when: back-welded, text: "The bar comes up, and the door stays just where you welded it. $Name is put in the cold store.", set: jailed}
      - {text: "The door swings in. $Name goes out through it, calling, \"It is all right, it is only me.\"", set: back-open}
    to: collection

  collection:
    title: Collection
    notes: "The main assault. Darkness and an open back door make it worse."
    text:
      - {when: floods and not lamps, text: "You go out to the line and switch on the floodlights. It has brought everybody."}
      - {when: blackout and not floods, text: "You go out to the line with no light but your own muzzles. It has brought everybody."}
      - {when: lamps, text: "You go out to the line between two rows of little flames. It has brought everybody."}
      - You go out to the line and lie down. It has brought everybody.
    also:
      - {when: blackout and not floods, edge: -1}
      - {when: her-plan, text: "The trolleys are where $girl drew them, and the first rank finds them with its shins.", edge: 1}
      - {when: road-fouled, text: "A long way back, the gallery that you unpinned comes down on the reserves."}
      - {when: barricade, text: The stacked tables leave them only one way to come.}
    fight:
      aim: Hold the line
      map: |
        ##################
        #B..#...=......N.#
        #.../.@=....#....#
        #A..#..=......=..#
        #...#......#.....#
        ##################
      foes:
        - {spend: light}
        - {spend: light, round: 3, when: not road-fouled and not barricade and not line-moved}
        - {spend: light, enter: b, round: 3, when: back-open or unbolted and not back-guarded}
      hold: 4
      ground:
        flour: {name: sacks of flour, use: blast, do: burst the flour and throw a match, text: The air itself goes off. It smells of toast.}
        trolleys: {name: the tray trolleys, use: block, do: send the trolleys at them, text: Six hundred tin trays. You had thought that the guns were loud.}
      turns: []
    to: {case: {larder: hostages, show-of-hands: barred}}

  hostages:
    title: In their good shoes
    notes: "The twenty are driven in front. They must be got out of the line of fire."
    text: >-
      It draws back, and sends the twenty. They come up $passage shoulder to shoulder with their eyes shut, and behind them, stooping, is something very large. You cannot hit it without going through them. They will be at the line in half a minute.
    also:
      - {when: shamed, text: "Behind you the kitchen has given up, and somebody is calling to you to let it alone.", edge: -1}
      - {when: spoke-up, text: "$Girl has come out to the line, and stands ready to catch them.", edge: 1}
    options:
      - do: Haul them down by the frayed tether
        command: haul
        when: frayed
        hint: You left one strand.
        check: {ability: st, vs: $fair, dice: 4}
        success: {text: "{actor gets} a hand to the first collar, and they go over like skittles, and are dragged in by the feet.", to: collector}
        failure: {text: It is a very good strand., to: through-them}
      - do: Call them by name
        command: call
        when: names or families
        hint: You have the names, or the people that they belong to.
        check: {ability: wp, vs: $fair, dice: 4}
        success: {text: "Week four does not answer. Week five opens her eyes. Then it is shouted that supper is ready, and they duck out of their collars and run.", to: collector}
        failure: {text: They smile in their sleep., to: through-them}
      - do: Take the crawl, and come out behind them
        command: crawl
        when: way-round and not back-welded
        hint: The way round that you scouted from the back door.
        check: {ability: mv, vs: $fair, dice: 3}
        success: {text: "{actor comes} up between the shield and its owner, with a bread knife. The twenty stumble on into the kitchen.", to: collector}
        failure: {text: It is longer than you remember., to: through-them}
      - do: Shoot the tether, between their heads
        command: tether
        hint: It is as thick as a finger.
        check: {ability: cb, vs: $hard, dice: 4}
        success: {text: "{actor breathes} out. Twenty people sit down on the floor, and hands reach out and pull them in.", to: collector}
        failure: {text: "The shot goes high. Nobody can bring themselves to try another.", to: through-them}
    things:
      shoes: {words: [twenty, sleepers], text: They are all in step.}
  through-them:
    title: No clear shot
    notes: "They can drag the hostages down by hand, or shoot through them."
    text: They are on the line. Everyone in the squad is waiting for you to say something.
    options:
      - do: Go in among them, and throw them flat
        command: among
        hint: By hand, under its nose. If it fails there is no line left.
        check: {ability: st, vs: $hard, dice: 3}
        success: {text: "{actor goes} down the row like somebody stacking chairs, and {actor:is} laid open for it. They are all got in.", effect: {who: actor, hurt: 1d6}, to: collector}
        failure: {text: It steps over you., to: paid-in-full}
      - do: Fire
        command: fire
        hint: The forty will live.
        to: twice

  barred:
    title: Twenty-two to seventeen
    notes: "They are locked out, with the collector coming. Hinges, votes or friends open the door."
    text: >-
      It draws back, to let something very large come through. You need walls round you for that, and you run for the door of $target, and hear the bar drop. "We are so sorry," says somebody, through the wood. "It was properly carried."
    also:
      - {when: shamed, text: They have seen nothing tonight to make them think that you can win., edge: -1}
      - {when: spoke-up, text: "Inside, $girl is saying it again. She does not want to, and she does not want you to either.", edge: 1}
      - {when: judged, text: "Those who came out with you are hammering too, and calling their neighbours by name.", edge: 1}
    options:
      - do: Push on the hinge side
        command: push
        when: unpinned
        hint: The pins are in your pocket.
        check: {ability: st, vs: $fair, dice: 4}
        success: {text: "The door falls in flat, with the bar still across it. {actor says} that it will not be mentioned.", to: collector}
        failure: {text: They have put the piano against it., to: doorstep}
      - do: Demand a recount
        command: recount
        when: canvassed or rule-nine
        hint: You have friends in there, or a vote of your own under rule nine.
        check: {ability: cr, vs: $fair, dice: 4}
        success: {text: "{actor raises} a point of order. You hear them counting, twice. The bar is lifted by a majority of one.", to: collector}
        failure: {text: It is referred to a subcommittee., to: doorstep}
      - do: Call to $girl and her father
        command: daughter
        when: girl-armed or foreman-roused
        hint: You gave one of them a reason to stand up.
        check: {ability: wp, vs: $fair, dice: 4}
        success:
          text: [{when: girl-armed, text: "There is a shot, into the ceiling, and a girl's voice declaring the meeting closed."}, "There is a noise like a foreman going through twenty-two people. He opens the door with the bar still in his hand."]
          to: collector
        failure: {text: There is a scuffle. It is short., to: doorstep}
      - do: Ask them who it will be after you
        command: plead
        hint: Through two inches of wood, with no friends on the other side.
        check: {ability: wp, vs: $hard, dice: 4}
        success: {text: "{actor counts} off the weeks aloud, and then {actor:starts} on the children. At the second child the bar comes up.", to: collector}
        failure: {text: They begin to sing so as not to hear., to: doorstep}
    things:
      door: {words: [bar, wood], text: Somebody has pushed the rest of the jam under it.}
  doorstep:
    title: On the doorstep
    notes: "One marine can try the serving hatch, or they can all leave."
    text: The big one has stopped to smell the chair. There is the serving hatch, which is a foot high, and there is a side turning that leads to the shuttle.
    options:
      - do: Send somebody through the hatch
        command: hatch
        hint: Without armour, into a room full of forks. If it fails, it is too late to run.
        check: {ability: cn, vs: $hard, dice: 3}
        success: {text: "{actor goes} in like a letter, and {actor:gets} to the bar with several people attached.", effect: {who: actor, hurt: 1d6}, to: collector}
        failure: {text: They shut it., to: paid-in-full}
      - do: Leave them to their arrangement
        command: side
        hint: The squad will live.
        to: as-you-were

  collector:
    title: The one that comes for the chair
    notes: "The collector comes alone. Their trap, its blind side or the militia can kill it."
    text: >-
      You fall back into $target, and the collector comes up to the line alone. It fills $passage. Twenty napkins have been tied to it, one a week, by people who wanted it to think well of them. The rest of $enemy is watching to see whether this place is still worth the trouble. It looks for the chair.
    also:
      - {when: dummy, text: "Your stuffed marine coughs. It bends down, tenderly, with its whole neck showing.", edge: 1}
      - {when: bells, text: "The children ring the seven bells from the other cellars, and it does not know which way to turn.", edge: 1}
    options:
      - do: Blow the cushion
        command: cushion
        when: chair-mined
        hint: You sewed it yourself. Wait until it leans.
        check: {ability: in, vs: $fair, dice: 3}
        success: {text: "{actor lets} it get comfortable. For some time afterwards, it snows feathers.", to: morning}
        failure: {text: Too soon. It has lost nothing that it was using., to: last-course}
      - do: Draw it to the hatch, and pull the string
        command: fat
        when: fat
        hint: Nine drums of boiling dripping. Somebody must be the bait.
        check: {ability: mv, vs: $fair, dice: 3}
        success: {text: "{actor goes} over the counter a yard ahead of it. $Girl pulls the string.", to: morning}
        failure: {text: It has been in kitchens before. It waits for the fat to finish., to: last-course}
      - do: Walk up on its blind side
        command: blind
        when: weak-side
        hint: You were told that it cannot see to the left.
        check: {ability: cb, vs: $fair, dice: 4}
        success: {text: "{actor gets} near enough to read the napkins, and {actor:empties} the magazine under the ninth.", to: morning}
        failure: {text: It turns right round., effect: {who: actor, hurt: 1d6}, to: last-course}
      - do: Lead the $locals over the line
        command: charge
        when: militia
        hint: They are ready to fight, and it has never seen them do it.
        check: {ability: wp, vs: $fair, dice: 4}
        success: {text: "It actually backs away. Then they reach it, with five months to get through, and you cannot get near enough to help.", to: morning}
        failure: {text: They get as far as the yellow paint. Their feet will not do it., to: last-course}
      - do: Give it everything that you have left
        command: volley
        hint: From the front, where it is thickest.
        check: {ability: cb, vs: $hard, dice: 4}
        success: {text: "{actor finds} a seam, and everyone fires where {actor.they is} firing. It comes down across the chair.", to: morning}
        failure: {text: It waits until you have finished., to: last-course}
    things:
      napkins: {words: [napkin, collector], text: Each has a name on it in laundry ink.}
  last-course:
    title: Somebody in the chair
    notes: "It will accept one person, who could carry grenades. The foreman offers."
    text: >-
      It sets the chair back on its legs, or what there is of it, and waits. It is prepared to overlook all this. It will open up for one person, as it always has, and that person could be carrying every grenade in the squad. {foreman?} is changing his shoes.
    options:
      - do: Let {foreman?} go
        command: foreman
        hint: He will not come back. Somebody must keep him steady over the radio.
        check: {ability: wp, vs: $hard, dice: 5}
        success: {text: "He asks you to keep $girl facing the other way. He sits down, and rings the bell, and waits until he is right inside.", set: father-gone, kill: foreman, to: morning}
        failure: {text: He looks back at her. It sees what is under his coat., kill: foreman, to: paid-in-full}
      - do: Send a marine, on a rope
        command: rope
        hint: Drop the bag, and be pulled out. It is harder, and nobody need die.
        check: {ability: st, vs: $hard, dice: 4}
        success: {text: "{actor hauls}, and the marine comes out like a cork, with no boots. There is a thud from inside.", to: morning}
        failure: {text: The bag comes out too., effect: {who: actor, hurt: 1d6}, to: paid-in-full}
      - do: Take the children, and run for the shuttle
        command: children
        hint: There are nine. The others will hold the door for you.
        to: nine

  morning:
    text: The rest of $enemy looks at it for a while. Then it goes away, like a customer.
    also:
      - {when: turned, text: "$Name asks to be left behind, and is given a broom, and starts scrubbing out the line."}
      - {when: jailed, text: "Somebody remembers $name, in the cold store, and somebody else says that there is no hurry."}
      - {when: back-open, text: "You find $name a little way beyond the back door. It had not been all right.", also: {when: not lucky, kill: $villain}}
    first: {when: father-gone, to: thirty-nine}
    to: no-more-lots
  no-more-lots:
    title: No more lots
    notes: "The collector dies, and the draw ends."
    ending: success
    text:
      case:
        larder: >-
          You bring out twenty more than you found. They sit on one side of the shuttle, and the people who tied their napkins sit on the other, and $girl goes between with the soup. {control?} writes down every name, and is reprimanded for spoiling the figures.
        show-of-hands: >-
          Nobody thanks you. They have begun to look at one another like people who will be asked about this. On the ramp the old woman hands you the last page of the minutes, with the vote on it, and you let the jets have it. $Girl is carrying the soup.
    tie: foreman owes you
  thirty-nine:
    title: The last straw
    notes: "The foreman dies killing the collector."
    ending: success
    text: >-
      The shuttle comes at six. $Girl chalks one more name on the menu board, and then unscrews the board and takes it with her. She does not speak to you. Two years later you hear that she has talked a whole town out of painting a line.
  twice:
    title: Given twice
    notes: "Forty live. The twenty are shot."
    ending: partial
    text: >-
      It works. The big one goes down behind them, and the rest go away. In the morning forty people walk to the shuttle along the very edge of $passage. They had given those twenty up once already, and had thought that they knew what it felt like.
  as-you-were:
    title: As you were
    notes: "They leave, and the payments resume."
    ending: partial
    text: >-
      You are a good way down the side turning when you hear the door unbarred, and light footsteps, and the bell. You report that there are no survivors at $site. It will be true in about forty weeks.
  nine:
    title: Nine
    notes: "Only the children get out."
    ending: partial
    text: >-
      The children are passed out to you in their boots, and $girl is made to count as one. Behind you the grown people are arguing about the order, quite calmly. You hear the bell all the way to the shuttle.
    remember: under-review
  paid-in-full:
    title: Paid in full
    notes: "The collector takes everyone."
    ending: failure
    text: >-
      It goes in to supper. Those of you who can walk are at the landing place by six, and {control?} asks you to confirm that there are no survivors at $site. You confirm it. You are thanked for the accuracy of the Armada's records.
