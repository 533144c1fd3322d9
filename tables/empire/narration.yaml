# The prose of firefights, deaths and paperwork. {who} and {other} may be "you" or an enemy's name,
# so verbs go inside the braces and enemies get no pronouns.

you-are: You are {who.full}, {who.race}, sent to Boar Squad {who.disgrace}. There are six more of you in a vat.
portrait: Sent to Boar Squad {who.disgrace}.

tips:
  board: Each row says what an enemy will do this round unless you stop it. A row marked ! is your own side, which is usually worse.
  words:
    - '"Order:" is who acts first. Hit an enemy before its turn, and it stops.'
    - '"Computer -2" sours its mood. When it is livid, it attacks one of you.'
    - '"Snafu" is the lightest hit: no wound, but it costs the next shot.'
    - '"AC" is what an attack must roll to hit. Yours is 10 in the open.'
    - '"Your treason" gets you shot at 5. A true `report` takes off 2.'
  menu:
    - "`squad` shows who is with you, and `sheet` what you are good at."
    - "One of you may be a traitor. If you suspect, `scan` or `report` them."
    - "`computer` asks the Empirical Computer for help. It has moods."
    - "`map` shows where you have been. `undo` takes back a move."
  fight:
    - "`sheet $enemy` describes that enemy. `why` shows the last round's dice."
    - "`help` has the plans that are off the menu. `auto fight` plays for you."
  teamwork: A point adds half a d20. You have ten, shared with your clones.
  debrief: A false report is treason. So is knowing and not saying.

forms: [27-B, 9-Stroke-9, 1138-C, 404, 66-Minor, 12-Pink, 800-J, 3-Revised]
form:
  - The clerk slides over Form {forms}, Account of Self, in triplicate. The pen is on a chain that does not reach.
  - You are handed Form {forms}. It may be completed only in black ink, and is black.
  - Form {forms} has one box for what happened and eleven for whose fault it was.
  - The officer pushes Form {forms} across the desk with the end of a ruler. It is still warm from the last applicant.
  - There is a new form, {forms}, which replaces the old form and must be attached to it.

verdict:
  commended:
    - The officer checks the form twice for a mistake, and then, with distaste, says well done.
    - A small light comes on that nobody has seen before. You are a credit to the Empire, until Monday.
  cleared:
    - The stamp comes down. It says NOTED. You have never been so happy to be noted.
    - Your form goes into a slot marked Archive, behind which something is burning. You may go.
  retrained:
    - You are sent to watch a nine-hour film called So You Have Disappointed Us.
    - You will repeat basic training, in your own time, as the target.
  terminated:
    - The officer thanks you for your honesty and asks you to stand on the tiled part of the floor.
    - Your form is accepted. You are not.

memo:
  success:
    - "MEMO: Boar Squad has completed a task. An inquiry is under way."
    - "MEMO: Today's success was the result of good management. Do not let it set a precedent."
    - "MEMO: The Empire loves you. This message is sent automatically."
  partial:
    - "MEMO: The target has been moved to where you hit. Congratulations."
    - "MEMO: Results were mixed. Personnel are reminded that mixing is not authorised."
  failure:
    - "MEMO: Expectations of Boar Squad have been met."
    - "MEMO: Morale is now compulsory."
    - "MEMO: Nothing happened today, and those responsible have been identified."

computer:
  gushes:
    - '"What an excellent question, citizen!" says the Computer, and sends diagrams.'
    - '"I should not really show you this," says the Computer, and shows you.'
  helps:
    - '"Have you tried doing it properly?" says the Computer. Annoyingly, it explains how.'
    - The Computer plays an advertisement and then tells you one useful thing.
    - '"Troopers who asked that also survived by doing this," says the Computer.'
  refuses:
    - '"That information is above your clearance," says the Computer. "So is your clearance."'
    - '"You are number nine thousand in the queue," says the Computer, and hums.'
    - '"I am not speaking to you," says the Computer. "You know why."'
  suspects:
    - '"What an interesting thing to want to know," says the Computer. "How do you spell your name?"'
    - '"A loyal trooper would not need to ask," says the Computer, and takes your picture.'

tell:
  informer:
    - "{who} asks you to repeat that, a little nearer to {who.their} chest plate."
    - "{who} drops a notebook. Your name is on the cover, and it is volume three."
    - An officer goes by, and very carefully does not nod to {who}.
    - "{who's} datapad chimes, and says that this month's payment has cleared."
  rebel:
    - '{who} starts to wish you luck, and turns it into a cough.'
    - "{who} asks, just out of interest, where the main reactor is kept."
    - "{who} has been kind to a droid, and thinks that nobody saw."
    - "{who} is humming something stirring, and stops when you look."
    - There is a scrap of orange cloth caught in the seam of {who's} armour.
    - '{who} refers to the Empire as "you lot".'
    - "{who} has been photographing the exhaust ports again."
  force:
    - "A door opens for {who}. It is not an automatic door."
    - "{who} answers your question, and then waits for you to ask it."
    - "{who} has hit something, with the blast shield down, and looks terrified."
    - "{who} is arguing quietly with an old man who is not there."
    - "{who} drops a spanner, and it comes back."
    - "{who} ducks, and a moment later there is something to duck."
    - "{who} winces and says that a lot of people somewhere have just had a bad day."
    - '"You don''t want my last biscuit," {who} tells you, and you find that you don''t.'
  alien:
    - "{who} scratches an itch with something that then goes back inside the armour."
    - "{who's} helmet blinks."
    - "{who} sheds, discreetly, behind a pillar, and folds it up."
    - "{who} is asked for a date of birth and starts to say which clutch."

scan:
  innocent: ["The datapad finds that {who} is exactly what {who.they} seems. It offers its sympathies."]
  informer: ["The datapad finds a second datapad inside {who}, scanning you back. An informer: best not reported."]
  rebel: ["{who} has a Rebel membership card, a Rebel pension plan, and a Rebel tote bag."]
  force: ["{who's} blood count plays a little fanfare. Force-sensitive, and not on the register."]
  alien: ["{who} has nine more organs than were declared. An unregistered alien."]

denounce:
  innocent:
    - "{who} is taken away, looked into, and brought back innocent and walking oddly. It will not be forgotten."
    - The inquiry clears {who} in four seconds, and has the rest of the hour free to look at you.
  informer:
    - Your report is forwarded to the officer who handles these things. Beside you, {who's} datapad chimes.
  rebel:
    - '"You''ll never take us all!" cries {who}, and is told that there is no hurry.'
    - "{who} begins a speech about freedom. It is quite good, as far as it gets."
  force:
    - '"I am not the one you are looking for," says {who}, waving a hand. It very nearly works.'
  alien:
    - "{who} comes out of the armour for some time. The offence is not the tentacles but the form."

teamwork:
  own:
    - You remember the team-building day, and draw strength from never wanting another.
    - "{who tries} again while nobody is counting."
    - "{who thinks} of the squad, and how they would laugh."
    - "{who gives} it the extra ten per cent that is deducted from pay in any case."
  help:
    - "{who leans} in and {who:turns} it the right way up for {other}."
    - "{who creates} a diversion by falling over, and {other makes} the most of it."
    - '"Other left," {who whispers}, and {other gets} it.'
    - "{who gives} {other} a shove at what turns out to be the right moment."
    - "{who reads} out the instructions, and for once they are the right ones."
  corpse:
    - What is left of {who} slides off a crate at exactly the right moment.
    - "{who's} body, in its best work to date, props the thing open."
  sabotage:
    - Somebody's elbow arrives at the worst moment. When you look round, everyone is wearing a helmet.
    - It was going well until somebody coughed the wrong answer.
    - A foot is withdrawn, just too quickly to see whose.

fight:
  ambush:
    - They have been waiting for you, and have had time to get comfortable.
    - It is an ambush. With these helmets, most things are.
  drop:
    - For once, it is somebody else who is not ready.
    - You have the element of surprise, and nobody is more surprised than you.
  quiet:
    - Nobody is shooting at you. The squad makes what it can of the novelty.
    - There is a lull, which is deducted from your break.
    - For a moment it is almost like being good at this.
  mopping-up:
    - The last of them is in no state to object, and the squad hits it eventually.
    - What remains is a formality, and you are good at those.
    - Everyone shoots the last one, so as to be on the report.
  punished:
    - '"This is not a punishment," the Computer tells {who}. "It is feedback." The helmet ticks.'
    - The Computer has chosen {who} for a motivational exercise. It is built into the helmet.
    - '"I am not angry," says the Computer, and arms {who''s} chin strap.'
  noise:
    - Everything in the area is hit except the people.
    - The air is full of red light and the smell of warranty.
    - A wall that had nothing to do with it is now extremely dead.
    - Both sides pause to reload, avoid each other's eyes, and resume.
    - A bolt goes round the room four times and puts out the light over the exit.
    - Your helmet asks whether you would like to rate this firefight.

special:
  stop:
    - "{other} stops, thinks it through, and rejoins the war with a wounded air."
    - '"I was only going to," says {other}, and faces the front.'
    - "{other} had been hoping that somebody would take an interest."
    - "{other} asks for that in writing, and {who obliges}."
    - '"Oh, them," says {other}, and turns round.'
    - "{other} stops, but would like it minuted."
    - It takes two goes and a diagram, but {other} sees the difficulty.
  stop-fails:
    - "{other} gives {who} a cheerful thumbs up, and carries on."
    - '"You are not my line manager," says {other}.'
    - "{other} cannot hear a thing in that helmet."
  tackle:
    - "{who sits} on {other} until the idea has passed. It will come up at the appraisal."
    - "{who} and {other} go down together, with a noise like a cutlery drawer."
    - "{who takes} {other} round the knees, as shown in the leaflet on listening to colleagues."
    - "{other} goes on explaining the idea from underneath {who}."
  computer:
    - '"Since you ask so nicely," says the Computer, and something somewhere is switched off.'
    - '"Leave it with me," says the Computer. To general astonishment, that works.'
  computer-fails:
    - '"Your firefight is important to us," says the Computer, and plays some music.'
    - '"Have you looked in the handbook?" says the Computer.'
  foam:
    - "{who has} waited years for this. The squad vanishes in a bank of foam."
    - "{who checks} the label, and the date, and fills the place to the chin."
  move:
    - The squad relocates. The Computer spells it "retreats". The place where it was blows up.
    - Everyone leaves at once, by the same gap. Behind you there is a bang, and some tiles.
  ballot:
    - "{who asks} when {other} last had a proper lunch hour. {other} thinks, and walks out."
    - "{who passes} {other} a leaflet about danger money. There is now a picket of one."
  ballot-fails: ["{other} is self-employed.", "{other} hears {who} out, and turns out to be management."]
  reboot: ["{who holds} down two buttons, and {other} begins installing update 1 of 340."]
  reboot-fails: ["{other} wants {who's} password, and then the name of a first pet."]
  blast-fails: ["{who gives} it a good thump. It has been made safe, for once, by mistake."]
  drop-fails: ["{who does} it by the book, and a light comes on in a different building."]

kill:
  down:
    - "{foe} lies down and asks to be counted as dead. {who is} happy to oblige."
    - "{who hits} {foe}, and the whole squad turns round to stare."
    - "{foe} sits against the wall and starts composing a complaint about {who}."
    - "{foe} goes over backwards with a scream that you are sure you have heard before."
  living:
    - "{foe} is killed outright. {who checks} the weapon for faults."
    - "{who shuts} both eyes, which corrects the sights, and that is the end of {foe}."
    - "{foe} spins round twice and falls off the only high thing for miles."
    - It is a perfect shot, and {who} will be describing it for the rest of this life.
  machine:
    - "{foe} thanks {who} for the feedback and bursts into flames."
    - "{foe} plays a short descending tune and comes apart."
    - "{who finds} the off switch on {foe}, from a distance."
  vehicle:
    - "{foe} explodes far more than its contents would explain. One wheel rolls past {who}."
    - "{foe} sheds a small part, then a large one, then the driver."
    - "{who hits} the panel marked DO NOT HIT, and {foe} is distributed over the area."

maimed:
  - "{who's} arm comes off at the seam, like the armour was designed to."
  - "{who is} now short of a leg, and will have to account for the boot."
  - Part of {who} is over there. It was a part that {who} had been using.

backfire:
  jam:
    - "{who's} {weapon} announces an update and asks not to be switched off."
    - "{who's} {weapon} goes click, in a disappointed tone."
  body-jam: ["{who swings}, {who:misses}, and {who:needs} a moment."]
  alarm:
    - "{who's} {weapon} starts a siren and a flashing light, to help its owner find it."
    - "{who's} {weapon} loudly gives its position and asks for assistance."
  self:
    - "{who's} {weapon} fires out of the end that is not for that."
    - "{who looks} down the {weapon} to see why it has not gone off."
  grenade-self: ["{who throws} the pin a very long way.", "The {weapon} has a zero-second setting, and {who finds} it."]
  blade-self: ["{who tries} a twirl with the {weapon}."]
  body-self: ["{who connects} solidly with {who.themself}."]
  mate:
    - "{who's} shot comes off three walls and finds a colleague."
    - "{who turns} to say something, and the {weapon} turns too."
  grenade-mate: ["The {weapon} hits the door frame and comes back to say hello to everyone."]
  blade-mate: ["The {weapon} leaves {who's} hand and goes to stay with a friend."]
  lose:
    - "{who's} {weapon} comes apart into its forty components, each separately billable."
    - "{who's} {weapon} overheats, and leaves through the floor."
  dirty:
    - "{who's} {weapon} vents a pint of something brown, straight back."
    - The {weapon} coughs, and {who's} armour is no longer white.
  dud: ["Nothing happens. It goes on not happening, and {who has} to stand there."]
  late: ["The {weapon} bounces, rolls to the middle, and lies there thinking about it."]
  fuse: [That grenade from earlier has made up its mind.]

death:
  shot:
    - The armour does what it was designed to do, which is keep {who} in one place for collection.
    - "{who dies}, and a light goes on in a vat."
    - "{who falls} over with a noise like a dropped tray."
    - "{who's} last words are recorded for training purposes."
    - "{who is} killed. The helmet goes on giving directions for a while."
    - "{who stops}, and {who:is} docked for the rest of the shift."
    - That is the end of {who}, for several seconds.
  vaporized:
    - "{who is} now a smell."
    - There is a pair of boots where {who was}, and then they go too.
    - "{who} can now be breathed."
  written-off:
    - A medical droid compares the price of mending {who} with the price of a new one. It is very gentle.
    - "{who is} found to be beyond economic repair, over {who.their} objections."
  executed:
    - The squad's datapads all chime together. Everyone says sorry, and shoots {who}.
    - A panel opens under {who}. It has been there all along, in case.
    - "{who is} found guilty by return of post, and the sentence is enclosed."

clone:
  you:
    - You arrive by chute, damp, with a feeling that you have been here before. You are number {number}.
    - A locker opens and you step out of it, over yourself. That makes you number {number}.
    - You wake in a tube, sign for your own remains, and hurry to catch up. Number {number}.
    - Number {number} of you jogs up, still warm from the vat, and asks what you missed.
    - You are delivered. The box says This Way Up and Number {number}, and was not.
    - There is a gap, with hold music. Then you are number {number}, and your boots pinch.
  mate:
    - A fresh {who} arrives, peeling off a label.
    - Another {who} comes round the corner, and avoids looking at the floor.
    - The new {who} is here, and would like to know who has been through {who.their} pockets.
    - A tube coughs, and it is {who} again.
    - "{who} is restocked."
    - The next {who} turns up, finishing the last one's sentence.

defect:
  short: The vat was low, and {who has} been printed at ninety per cent.
  mirror: "{who has} come out the other way round."
  thumbs: There are more thumbs than last time.
  honest: The part of the brain that does lying has been left in the mould.
  glow: "{who gives} off enough light to read by."
  damp: "{who has} not quite set."
  keen: Something has gone badly wrong, and {who is} keen.
  backup: The backup was an old one, and {who is} worried about a spelling test.
  eye: There is a spare eye. It is on the elbow, and it is very good.
  voice: The voice is somebody else's, and comes with its own breathing.

epitaph:
  - The vat gurgles and produces a receipt. There is no more {who.name}. The locker has already been reassigned.
  - That was the last {who.name}. The line has been discontinued, owing to lack of demand.
  - "{who.full} is now out of stock. The Empire will observe a silence, unpaid."

succession:
  - You are {who.full} now. You had been wondering when it would be your turn.
  - You are {who.full}, and have inherited the errand, the blame and half a sandwich.
