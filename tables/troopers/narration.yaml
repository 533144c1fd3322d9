# The prose of fights and their aftermath. {who} and {other} may be "you", so verbs go inside the
# braces: {who fires}, or {who:fires} for the verb alone.

you-are: You are {who.full}. You signed up {who.reason}, and you {who.habit}.
portrait: "{who} signed up {who.reason}, and {who.habit}."
temperament: "{who.they} {who.manner}."

tips:
  board: Each row is a bug, with its distance, its health and its short name. It will do what the row says unless you stop it.
  words:
    - '"Fatal" is the chance that the attack kills, if you let it happen.'
    - '"Holds up" costs a bug its move. It is still there next round.'
    - '"Once a mission" means just that, so keep something for the last fight.'
  fight:
    - The nearest bug cannot be missed until it is on you. Then it is hard.
    - "`sheet $enemy` describes that bug. `why` shows the last round's dice."
    - "`help` has the plans that are off the menu. `shoot $enemy` is your own shot."
  points: Each point adds a die. In a campaign, those you keep can buy training.
  brawl: "`punch 4` holds your damage back to 4 Hits."

special:
  pin-works:
    - "{who waits} for the gap under the beak. {bug} folds up, and has to find its legs again."
    - One flat crack, and {bug} forgets what it was doing.
  pin-fails:
    - "{who's} round rings off plate, a hand's width high."
    - "{bug} moves its head. {who says} a short word."
  strafe-works:
    - "{who reads} off six figures. Two jets come over low enough to lift your helmet."
    - The sky tears open from left to right, and the far ground jumps.
  strafe-fails:
    - Fleet thanks {who} for the request, and has no aircraft.
    - The jets come in beautifully, one valley over.
  satchel-works:
    - "{who has} been carrying that thing since the ship. It slides under {bug} like a curling stone."
    - "{who counts} to three aloud, and {who:throws} on two."
  satchel-fails:
    - The satchel bounces once, the wrong way, and digs a fine hole in nothing.
    - "{bug} steps over it. It goes off behind, like a comment."
  blast-fails:
    - "{who hits} it square, and it does nothing at all. It is still there to try again."
  block-fails:
    - "{who heaves}, and it does not shift. It is still there to try again."

fight:
  quiet:
    - There is time to do this by the manual, and you do.
    - You fire at what you can see, and wait for it to matter.
    - Nothing is near enough to hurt. The squad makes the most of it.
  mopping-up:
    - What is left never gets near you.
    - The rest is target practice.
    - You finish the last of it without anyone having to be told.
    - It ends in a ragged volley, and somebody's cough.
  surprised:
    - The ground stands up.
    - What you took for a rock has too many knees.
    - They were lying under the sand with only the eyes out, and you walked right past.
    - There is a click, like a knuckle, and then they are on every side.
  slow:
    - You both move at once, and it has more legs to do it with.
    - Your thumb is still on the safety when it starts forward.
  closing:
    - They come on in that stiff, stitching run, and the rounds only make them lean.
    - Chips of shell fly off the leader. It does not appear to have been using them.
    - You can hear them now, a sound like a drawer of knives going downstairs.
    - One goes down on its front legs, ploughs a few yards, and gets up at the same speed.
    - They are near enough to have markings. The one in front has a white patch.
    - The smell arrives first, vinegar and hot tin.
    - Tracer goes in and does not come out, and still the legs keep time.
    - The pebbles by your boot have started to hop.
  noise:
    - Hot brass is collecting in the crook of your elbow.
    - The noise has stopped being a noise and become a kind of weather.
    - Someone is yelling steadily on the squad channel. It may be you.
    - Dust comes up in a wall, and the squad fires into the parts that move.
    - Your visor counts rounds in one corner and offers no other opinion.
    - An empty magazine skitters past your knee, then two more.
  contact:
    - It rears over {who}, and its shadow goes a long way past.
    - "{who has} time to notice that the inside of the beak is pink."
    - A foreleg comes down beside {who's} boot and goes a foot into solid rock.
    - "{who backs} up one step and {who:finds} that was the only one there was."
    - It picks {who} like a sandwich off a plate.
    - Suddenly {who is} too close to use the sights.

kill:
  human:
    - "{who fires}, and the {bug} sits down. It is not like shooting bugs."
    - The {bug} drops the rifle first, quite carefully, and then falls on it.
  gun:
    - The {bug} ruptures, and burns blue where it stands.
    - "{who finds} the bright part. The {bug} goes off all at once."
  warrior:
    - "{who walks} the last rounds up its front until something important lets go."
    - It runs on for ten yards after {who kills} it, then trips over the news.
    - "{who finds} the nerve stem, and all four legs try to leave separately."
    - The top half stops. {who watches} the bottom half carry on a little way.
    - "{who shoots} the legs off one side, and it dies going round in a circle."
    - It folds up like a deckchair, and {who gives} it one more for the paperwork.
    - "{who's} last round goes in at the beak and comes out as green weather."
    - It slides to a stop on its chin. {who is} already looking for the next.
    - A {spot} goes spinning off over the rocks. {who has} not finished, and then {who.they has}.
    - It sits down quite gently, as though {who} had asked it to.
    - "{who holds} the trigger until the barrel ticks. What is left would go in a bucket."
    - The shell splits along a seam, and {who puts} the rest of the magazine through the gap.
  rescue:
    - It comes apart a foot from {other's} visor. {who does} not stop firing for a while.
    - "{who fires} over {other's} shoulder, close enough to scorch the strap."
    - The beak is already open when {who kills} it. {other has} to be pulled out from under.
    - "{who steps} in, {who:jams} the muzzle in a joint and {who:blows} it off {other}."
    - It drops across {other's} legs, still twitching. {who gets} a nod that is worth a medal.
    - "{other is} suddenly green from the belt up, and alive. {who lowers} the rifle."
  point-blank:
    - "{who fires} from flat on {who.their} back, straight up, and {who:wears} the result."
    - It takes the barrel in its beak. {who obliges}.
    - "{who kills} it at a range of nothing at all, and {who:stands} there dripping."
    - The shotgun lifts it off its front legs. {who steps} aside to let it fall.
  grenade:
    - "{who's} grenade rolls under it and turns it into a short, wide shower."
    - The blast flips it on its back, minus the back. {who ducks} a knee.
    - It stoops to look at what {who} threw.
    - "{who counts} three, and on four there are legs coming down all over."
    - There is a thump you feel in your teeth, and {who's} bug is a ring on the ground.
  sniper-rifle:
    - "{who breathes} out, and one neat hole switches it off like a lamp."
    - A single flat crack. It is dead in mid-stride, and {who works} the bolt.
    - "{who waits} for it to lift its head, and then it has no further use for one."
    - It stops as if it had remembered something. {who moves} the scope along.
  twin-50:
    - The Twin-50 does not so much kill it as rub it out. {who is} grinning like a dog.
    - "{who leans} on the paddles, and the {bug} leaves in several directions."
    - The big guns walk across the sand, through the {bug}, and some way up the hill behind.
    - "{who's} teeth are rattling. Where the {bug} stood there is a trench."
    - Shell cases the size of thumbs pile up round {who's} ankles. The {bug} is not found.
  flyer:
    - "{who leads} it by a length, and it flies into the answer."
    - One wing comes off. It corkscrews down past {who} and bursts on the rocks.
    - The drone cuts out. {who watches} it fall, turning over, green and gold.
    - "{who catches} it at the top of its climb, and it comes down in no hurry, in parts."
    - It hits the ground at full speed and cartwheels past {who} like a thrown umbrella.
  tanker:
    - Something gives way inside it, and it burns from the middle out. {who backs} off from the heat.
    - It settles like a building. The ground is still shaking when {who stops} firing.
    - "{who finds} the soft place under the head. The spray dribbles out and lights its own feet."
  mouth:
    - It opens up to spray and {who posts} the grenade. There is a thoughtful pause.
    - The grenade goes down like a pill. {who is} still diving when the tanker opens at both ends.
  ride:
    - "{who runs} up its back, {who:shoots} a hole, {who:drops} the grenade in and {who:jumps}. Nobody will believe it."
    - It bucks, and {who stays} on just long enough. It rains tanker for some time.
  nuke:
    - There is a second sun, briefly. When your visor clears, {who has} changed the map.
    - The rocket wobbles off like a drunk bee. Then the horizon goes white and {who's} target is a rumour.
    - A small, tidy mushroom stands where they stood. {who blows} across the launcher.

miss:
  human:
    - A round goes past {who's} ear with a sound like tearing cloth.
    - Somebody over there has missed {who}, and is working the bolt.
  gun:
    - It lands beside {who}, and the ground there turns to glass.
    - "{who feels} the heat through a boot sole, and that is all."
  warrior:
    - The beak shuts on the air where {who's} head was, with a noise like a car door.
    - A claw takes the pack off {who's} back and leaves the back.
    - "{who falls} over at exactly the right moment."
    - It stabs down twice, once on each side of {who}, and seems puzzled.
    - Something plucks at {who's} sleeve, and the sleeve is gone.
  flyer:
    - It goes over {who} so low that the wind of it knocks {who.them} flat.
    - A wingtip shaves the aerial off {who's} helmet.
    - "{who drops}, and it takes a bite out of the rock behind."
  tanker:
    - The spray goes over {who} in an arch, and the boulder behind starts to run like wax.
    - "{who rolls} clear with one boot smoking."

shield:
  - It wants {other}. It gets {who} instead, stepping in the way.
  - "{who shoves} {other} flat and {who:stands} where {other.they} stood."
  - "{who gets} between it and {other}, and {who:makes} a lot of noise about it."
  - It turns toward {other}, and {who bangs} a rifle on {who.their} own chest plate until it turns back.

wound:
  hurt:
    - The plate holds, mostly. {who makes} a noise like a stepped-on accordion.
    - "{who is} thrown ten feet and {who:lands} on the one rock in sight."
    - It opens {who's} armour like a tin and gets a little of the contents.
    - "{who looks} down, {who:sees} the dent, and {who:decides} not to look again."
  incapacitated:
    - The blow spins {who} right round, and there is blood on the rocks in a neat curve.
    - "{who stays} upright by leaning on the rifle, and {who:goes} a colour that is not in the manual."
    - "{who} can still pull a trigger. Holding the thing level is another matter."
    - "{who goes} down on one knee and {who:has} some trouble remembering why."
  mortal:
    - "{who sits} down with both hands over the place, and it is not enough hands."
    - "{who says} it is nothing, in a voice that brings everyone's head round."
    - "{who goes} down and {who:starts}, very carefully, to breathe."
    - There is a hole in {who's} armour that you can see the ground through.
  maimed:
    - "{who's} {limb} is over there. {who.they keeps} looking at it."
    - It takes {who's} {limb} off as cleanly as a stamp from a sheet.
    - "{who tries} to get up, and {who:finds} out about the {limb}."

seized:
  warrior:
    - It could have killed {who}. It picks {who.them} up instead, carefully, and turns for home.
    - The beak closes on {who's} harness and no further. Something wants {who.them} alive.
  flyer:
    - "{who's} boots leave the ground, still running."
    - It hooks {who} under the arms and labours upward. A rifle drops out of the sky.
freed:
  - "{who crawls} out of the wreck of it, asking what took so long."
  - It lets go as it dies, and {who comes} down hard and breathing.
  - "{who is} dropped like shopping, and {who:lies} there swearing beautifully."
carried-off:
  - "{who's} voice stays on the squad channel for a long time after {who.they is} out of sight."
  - It goes over the skyline with {who}, and the firing peters out.
  - The last anyone sees of {who} is one arm, pointing back the way they came.
defied:
  - "{who} should be finished. {who.they has} one thing to do first."
  - It has {who} in its beak, and {who.they is} still looking for the trigger.
  - "{who stops} screaming, which is worse, and {who:takes} aim."

death:
  human:
    - It is one ordinary bullet. {who looks} surprised that it should be a person.
    - "{who is} hit under the arm, where the armour ends, and {who:does} not get up."
  gun:
    - The light comes down on {who}, and when you can see again there is only a boot.
    - "{who has} time to look up at it."
  warrior:
    - The beak closes on {who}, and it is over before the rifle hits the ground.
    - It pins {who} with one foreleg and does the rest with the other.
    - "{who is} in the middle of a word."
    - It lifts {who}, shakes once, and throws {who.them} away.
    - "{who goes} under it, still firing. The firing stops first."
    - The claw goes through {who} as if the Federation had not tested the armour at all.
  flyer:
    - It goes through the line like a thrown scythe, and takes the last of {who} with it.
    - "{who looks} up. That is all the time there is."
    - It takes {who} forty feet into the air and does not bring {who.them} down.
  tanker:
    - The spray catches {who} square. The rifle lasts longest.
    - Where {who} stood there is a shape on the rock, running.
  wounds:
    - "{who asks} somebody to hold {who.their} helmet, and {who:dies} while they are taking it."
    - "{who has} been quiet for a while before anyone understands why."
    - The bleeding stops by itself. So {who:does} {who}.
    - "{who says} to go on ahead, {who.they} will catch up."
  blast:
    - The blast does not check whose side {who is} on.
    - When the dust thins, {who is} lying in it, and {who:stays} there.
  defiant:
    - "{who is} still firing, or the rifle is, for a moment after."
    - It is the best thing {who} ever did, and {who.they does} not get to hear about it.
    - That was the last of {who}, and all of it went the right way.
  mishap:
    - It is not even a bug that gets {who}. The letter home will say it was.
    - "{who does} not get up."
  brawl:
    - "{who goes} down, and the cheering thins out as {who.they stays} there."
  fumble:
    - "{who trips} on a perfectly flat piece of ground and {who:finds} the only sharp rock on it."
    - "{who's} rifle, which has never failed, picks this moment to fire backwards."
    - "{who swallows} a ration wrapper the wrong way. Nothing can be done."

keepsake:
  - In {who.their} pack you find {who.keepsake}.
  - "{who.they leaves} {who.keepsake}."
  - Somebody will have to send home {who.keepsake}.
  - Later you will find {who.keepsake}.
  - It comes down to a set of tags and {who.keepsake}.

epitaph:
  - "{who.rank} {who.given} {who.name} is a citizen at last. Effects: {who.keepsake}."
  - "The Federation thanks {who.given} {who.name} for {who.their} service, and returns to the family {who.keepsake}."
  - "{who.full} went in front, so that it would not be somebody else. {who.they leaves} {who.keepsake}."

brawl:
  floored:
    - "{other sits} down in the dirt and {other:decides} to stay there. {who shakes} out a hand."
    - "{who connects}, and {other takes} a short look at the sky."
  points:
    - It ends in a clinch, with both of them blowing. On the whole, {who} had the better of it.
    - Nobody lands anything clean, but it is {other} who stops first and {who} who lets it stop.
  yielded:
    - "{other opens} both hands and {other:steps} back. {who lets} it go at that."

promoted:
  - "{who is} made {who.rank}. The stripes come second-hand, and have been washed."
  - There is a vacancy, and {who is} standing nearest to it. {who.full}, then.
  - The orders say {who.full}. Nobody offers congratulations; they all know what bugs think of rank.

ward:
  arm:
    - The surgeons have a new arm for {who} by morning. It is a size too large and works perfectly.
  leg:
    - "{who} will finish {who.their} service behind a recruiting desk, where the leg will be an inspiration."

fednet:
  success:
    - "FEDNET: Another routine day for the Mobile Infantry! Could you have a routine day?"
    - "FEDNET: They said it couldn't be done. They have been spoken to."
    - "FEDNET: Our troopers make it look easy. Ask your teacher how to apply."
  partial:
    - "FEDNET: Objectives were met today, following a review of the objectives."
    - "FEDNET: A costly lesson for the bugs, and a valuable one for us."
    - "FEDNET: Most of a victory! Details have been withheld to save you time."
  failure:
    - "FEDNET: Our forces have completed a bold advance to their starting position."
    - "FEDNET: Exciting vacancies have opened up in the Mobile Infantry."
    - "FEDNET: There was no operation in that sector today. And now, sport."
  leave:
    - "FEDNET: Rested and ready! Our troopers can hardly wait to get back."
    - "FEDNET: Fleet and infantry, the best of friends. Pictures are not available."
