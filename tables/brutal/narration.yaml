# The sentences of a round's paragraph. {who} and {foe} may be "you" or "the hiveling".

you-are: You are {who.full}, of the Republic's Marines. It is a golden age, and you are going to see some of it.
portrait: "{who} {who.manner}."

tips:
  board: "This is the place from above. You are @, capitals are your marines, and small letters are enemies. `map` names every sign."
  words:
    - '"Blue" and "Green" are your two teams. A square is its column, then row.'
    - '"Overwatch" is standing still, to shoot first at whatever comes.'
    - '"! will be hit" this round, so pick a plan that moves people off it.'
    - '"The armoury is open" until you leave here. You can do without it.'
  fight:
    - Stay in one place for two rounds, and they will come through the floor.
    - "`sheet $enemy` describes that enemy. `why` shows the last round's dice."
    - Type `blue` or `green` and a square to send that team anywhere.
  armoury: Prices allow for your old kit. `buy med-kit for NAME` kits out others.

# Under each thing that the armoury suggests.
armoury:
  battle-armour: The best there is. It stops fire and acid too, and adds to Strength.
  scout-armour: It stops fire and acid too, adds to Strength, and jumps.
  thermal-undies: Worn under armour, against the fire and acid that it lets through.
  chaingun: A heavier gun than a rifle, which can spray several enemies.
  apde: A sentry gun. Once set up, it shoots whatever moves in front of it.
  plasma-mine: Laid in a fight. It burns the first enemy to cross it, under any armour.
  concussion-mine: Laid in a fight. It blasts the first enemy to cross it, under any armour.
  plasma-grenade: Thrown once. It burns everything near where it lands.
  motion-sensor: It finds moving enemies before you can see them.
  med-kit: It heals 2d6 hit points, if you can work it.

fight:
  quiet:
    - You check your loads, and check them again, and wait.
    - For a little while nothing is near enough to matter.
    - The squad holds its ground, and nothing disputes it.
  mopping-up:
    - What is left does not get near you.
    - You go on firing for some time after there is any need.
    - The last of it is only a matter of ammunition.

round:
  quiet:
    - Nothing moves. It goes on not moving, a little closer than before.
    - You can hear everyone breathing, and one more.
    - Somewhere a thing that was dripping stops.
    - The lamps go over the same shapes again, and the shapes hold still for it.
    - Your helmet offers a breathing exercise.
    - There is a tick, and another, that might be metal cooling.
    - Someone's boot scrapes, and every muzzle swings to it.
    - The back of your neck knows something.
  coming:
    - They are in no doubt about where you are.
    - The range figure in your visor is counting down by itself.
    - You had thought that they would look smaller in the open.
    - They come on without any fuss, like people arriving for work.
    - Somebody starts to call the distance and loses heart.
    - There is time to see exactly how they move, and to wish that there were not.
  firing:
    - The muzzle flashes cut everything into photographs, and in each they are nearer.
    - A great deal of the Republic's money goes downrange.
    - Casings bounce round your boots like hail.
    - The noise is a solid thing that you are all leaning on.
    - Smoke lies down in layers, and shapes go through it.
    - Your visor congratulates you on your rate of fire.
    - Everything out there is being hit except what matters.
  close:
    - They are near enough now that you feel the steps.
    - There is no more room behind you than there was.
    - The sights are no use at this range, and you cannot stop looking through them.
    - You can smell them through the filters.
    - Somebody is saying one word over and over on the squad channel.
    - Your visor has stopped giving the range and just shows a red dot.

kill:
  any:
    - "{who puts} {foe} down, and {who:keeps} firing until it stays there."
    - "{foe} walks into {who's} burst and does not come out of the other side."
    - "{who hits} {foe} somewhere that it needed."
    - "{foe} drops, and {who is} already looking past it."
    - It takes {who} most of a magazine, but {foe} comes apart.
    - "{who catches} {foe} in mid-stride, and the stride goes on without it."
    - "{foe} folds up round {who's} last three rounds."
    - "{who fires} low, and {foe} skids in on its face."
  burn:
    - "{who lights} {foe}, and for a moment you can all see much too well."
    - "{foe} runs on, burning, until {who's} fire gets to the part that runs."
    - "{who holds} the flame on {foe} until it stops making the noise."
    - "{foe} goes up like a paper lantern, and {who steps} back from the drips."
  psi:
    - "{who looks} at {foe}, and something inside it lets go."
    - "{foe} stops as if it had been called by name. {who wipes} away a nosebleed."
    - "{who breathes} out, and {foe} does too, and does not breathe in."
  melee:
    - "{who meets} {foe} with what comes to hand, and {who:is} the one who gets up."
    - "It is too close for guns. {who finishes} {foe} the old way."
  hiveling:
    - "{foe} is a yard short when {who gets} it, and the yard is full of acid."
    - "{who fires} at a pipe that moved, and it was {foe}."
    - "{foe} goes down thrashing, and {who does} not go over to make sure."
    - "{who hits} {foe} in the air, and where it lands the floor begins to smoke."
    - "{foe} bursts under {who's} fire, and everyone flinches from the spray."
    - "{who cuts} {foe} in two, and the front half keeps coming for a yard."
    - "{foe} screams like a kettle, and {who shuts} it off."
    - "{who knocks} {foe} off the ceiling, and it eats its own way through the deck."
  queen: ["{foe} takes a long time to fall, and {who does} not stop firing for any of it."]
  grunt-bug:
    - "{who finds} the gap under the plate, and {foe} ploughs to a stop."
    - "{foe} comes on through {who's} fire, slower, and slower, and kneels."
    - "{who takes} three legs off {foe}, and it runs in a circle until it dies."
    - "{foe} goes down under {who's} gun, and the one behind climbs over it."
    - The shell of {foe} rings like a bath until {who gets} a round inside it.
    - "{who fires} into the mouth of {foe}, since it is open anyway."
    - "{foe} buries one claw in the ground at {who's} feet, and does not pull it out."
    - "{who cracks} {foe} like an egg, and the smell arrives a moment later."
    - "{foe} has been dead for three strides before {who notices} and {who:stops} firing."
  flying-bug:
    - "{who leads} {foe} by a length, and it comes down like a thrown chair."
    - A wing of {foe} is still drifting down after {who has} turned to the next.
    - "{who fires} straight up, and then {who:has} to step aside for {foe}."
  needle-bug:
    - "{who hits} {foe} as it rears, and all its quills go off at the sky."
    - "{foe} comes apart in sections, and {who shoots} the sections."
    - "{who walks} a burst along {foe}, which takes some time."
  fire-bug:
    - "{who opens} {foe}, and what it had been saving runs out, alight."
    - "{foe} sags under {who's} fire like a tent, and goes on glowing."
  brain-bug:
    - "{who kills} {foe}, and you all feel it be surprised."
    - "{foe} is saying something reasonable in your head when {who stops} it."
  burrowing-bug:
    - "{who shoots} a moving ridge of dirt, and it stops."
    - "{who catches} {foe} with its head up. It goes off like a cork."
  dogon:
    - "{who drops} {foe}, and it covers its face with all four hands."
    - "{foe} calls out to its own kind as {who hits} it. Somebody on your side understands."
    - "{who hits} {foe}. It looks, at the end, as though it has just woken up."
  mechoid:
    - "{who finds} the battery in {foe}, and the ticking slows and stops."
    - "{foe} mends twice under {who's} fire, and the third time puts a leg where the head was."
    - "{foe} goes on marching for a yard or two, in several directions, after {who has} finished."
    - "{who breaks} {foe} faster than it can mend, and its little silver workers scatter."
    - "{foe} is still repairing its arm when {who removes} the rest."
    - "{who shoots} {foe} until the pieces stop crawling toward each other."
  grey:
    - "{foe} raises one finger, as if to correct {who}, and falls over."
    - "{who shoots} {foe}, and a memory that was never yours goes out like a pilot light."
    - "{who hits} {foe}, and a pressure that you had not noticed goes out of your head."
    - "{foe} looks mildly at {who}, and at the hole, and is switched off."
    - "{who gets} a round through to {foe}. There is very little inside."

death:
  melee:
    - "{who gets} an arm up. It makes no difference to {foe}."
    - "You hear {foe} land, and you hear {who} not scream, and the second is worse."
    - "{foe} goes through {who} without slowing down."
    - "{who is} there, and then {foe} is there."
    - "{who's} channel cuts out halfway through a warning."
    - "{foe} opens {who} along a line that nobody knew was there."
    - "{who is} taken off the floor, and some of {who.them} comes back."
    - "{who's} lamp goes spinning away, showing everything in turn."
    - "{foe} reaches {who}, and it is very quick, and you will see it for years."
  shot:
    - "{who's} line on your visor goes flat, and is replaced by an advertisement."
    - "{who is} halfway through reloading, and {who:finishes} it, and {who:dies}."
    - "{who sits} down with a small, neat hole in the front."
    - "{who is} knocked flat, and the armour goes on reporting that all is well."
    - Something tugs at {who} twice, and {who.they lets} go of the gun.
    - "{who turns} as if somebody had called, and {who:falls}."
  burn:
    - "Nothing that {who is} wearing is rated for that."
    - "{who is} a shape inside a light."
    - "{who beats} at it with both hands, which spreads it."
  acid:
    - "The acid is through {who's} armour before {who.they finds} the buckle."
    - "{who wipes} at the acid, and the glove goes too."
  blast:
    - Where {who} stood there is a ring.
    - The blast puts {who} into the wall, and leaves {who.them} there.
    - "{who is} on the list before the dust is down."
  psi:
    - '{who says} "Oh," quite interested, and {who:bleeds} from both ears.'
    - "{who} simply {who:stops}, like a sentence."
  wounds:
    - '{who says} "It''s nothing," and {who:sits} down, and it is not nothing.'
    - "{who} {who:has} been running on very little, and that was the last of it."
    - "{who manages} three more steps. The fourth is somebody else's problem."
    - "{who leans} on the nearest thing for a moment's rest, and {who:stays} there."

wound:
  any:
    - "{who is} hit, and {who:says} that it is fine, in a small voice."
    - A plate spins off {who's} shoulder with some of {who.them} on it.
    - "{who staggers}, and the suit starts playing its soothing tone."
    - "{who goes} down on one hand and {who:gets} up slower."
  acid:
    - The blood gets on {who}, and {who.they starts} tearing at the straps.
    - "{who's} chest plate is fizzing."

blast:
  burst: ["{who's} round lands just where it was wanted.", "{who lobs} one in, and the floor jumps.", "There is a flat crack, and {who's} target is full of light."]
  wide: ["{who's} round glances off something and goes its own way.", "{who's} throw is wide, and everybody watches it bounce.", "{who blows} up a place where nothing was."]
  smoke: ["{who's} canister coughs, and there is a wall of grey.", "Smoke rolls out from {who's} round, as thick as wool."]
  mine: [A mine goes up with a noise like a slammed hatch., Something treads on one of the mines., The ground spits., Another mine finds a foot.]
  shell:
    - The fire comes down exactly where it said it would.
    - The marked ground goes white, and stays too hot to look at.
  acid:
    - The acid bursts overhead, wet and bright, and the floor runs.
    - The acid comes down in ropes, and the marked ground boils.
  support:
    - The barrage arrives, and for a moment there is no sky.
    - There is a sound like cloth tearing, and the ground gets up.
    - The barrage walks about, looking for people.
    - It comes down so hard that you see the air bend.

deed:
  revealed: ["The face comes off {who}, and there is another underneath, made of something grey. It goes on looking concerned."]
  turns: ['"I am sorry about this," says {who}, in a voice that you have not heard before, and the gun comes round.']
  refuses: ["That should have killed {who}, but {who.they is} too stubborn to die of it.", "{who takes} a killing wound and {who:gets} up. Nobody who saw it can say how."]
  left-behind: ["{who is} still running when the way closes.", "You can hear {who} asking you to wait."]
  game-over: ["{who plants} both feet and {who:tapes} the trigger down.", "{who starts} laughing, and {who:lets} them have all of it."]
  kata: ["{who steps} into the fire as if it were a dance that {who.they} had taught."]
  dominated: ["{who goes} slack, and then {who:turns} round with somebody else's posture.", "Something puts {who} on like a glove."]
  springs: ["Part of the wall unfolds, and is {who}.", "{who has} been there the whole time."]
  erupts: ["There is a hole where there was none, and {who is} coming out of it.", "{who arrives} by a way that is not on the plans.", "Something gives, and {who bursts} through, very much alive."]
  flanks: ["You lose sight of {who}, and then you hear it, from the wrong side.", "{who has} found the long way round.", "Somebody counts them again, and turns, and there is {who}."]
  fumbles: ["{who tries}, and {who:swears}, and nothing happens.", "It will not work for {who}, and there is no time to find out why."]
  last-load: ['"Last one," {who says}, slapping it home.']
  breaks-door: [The door bulges twice and comes in., The weld goes with a sound like a knuckle., "{who peels} the door back from one corner."]
  routs: ["{who drops} everything and {who:runs}.", "{who has} seen enough, and {who:goes}.", '"No," {who says}, backing away. "No, no."']
  rallied: ["{who comes} back, not looking at anyone.", "{who finds} the gun again."]
  shuttle: ['"On our way," the pilot tells {who}. "Try to be there."']
  seals: ["{who runs} a weld down the door, and it glows like a promise.", "{who gets} the door shut and the bolts across."]
  deploys: ["{who arms} the APDE, and it begins to look from side to side."]
  calls: ['"Send it," {who says}, and far away somebody does.', "{who reads} back the numbers, and everybody gets lower."]
  marks: ["{who puts} the marker down, more or less.", "{who has} the guns on the line and {who:is} arguing about a grid square."]
  cancels: ['"Check fire!" {who shouts}. There is one more already in the air.']
  fried: ["Every light on {who} goes out at once."]
  senses: ["{who goes} still, and then {who:points}, and then {who:points} somewhere else as well.", "{who starts} counting contacts, and {who:stops} doing it aloud."]
  blasts: ["{who stares} at one of them until a nose bleeds, and it staggers.", "{who shuts} both eyes, and something across the room screams."]
  lays-mine: ["{who pats} a mine into place.", "{who sets} a mine down as if it were asleep."]
  jams: ["{who's} gun eats a round sideways."]
  slips: ["{who goes} over in what is left of somebody.", "{who skids}, and {who:does} not look at what on."]
  dry: ["{who's} gun clicks.", '"Reloading!" {who calls}.', "{who is} slapping at pouches.", "{who runs} dry.", "A magazine clatters away from {who}."]

epitaph:
  - "{who.full} is survived by four thousand people with the same face."
  - "A form is started for {who.full}. Under Cause, it is already printed Duty."
  - "{who.full} had meant to say something to somebody, after this one."
  - "{who.full} has been promoted to an example."
  - The Republic regrets the loss of {who.full}, and has ordered another.

bulletin:
  success:
    - "BULLETIN: Peace has been restored to a place that was always peaceful."
    - "BULLETIN: In honour of our Marines, the working week is extended."
    - "BULLETIN: Another triumph! Citizens are reminded that they were never worried."
    - "BULLETIN: Our Marines report that it was easier than expected, and are resting somewhere."
  partial:
    - "BULLETIN: The operation has met the objectives that it turned out to have."
    - "BULLETIN: Victory continues."
    - "BULLETIN: Losses were light, by weight."
  failure:
    - "BULLETIN: Star charts are being recalled, to correct a printing error."
    - "BULLETIN: Rumours of an operation are false, and it was a success."
    - "BULLETIN: The frontier has been moved closer, for your convenience."
