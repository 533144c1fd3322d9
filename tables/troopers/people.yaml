# A person's traits name groups here: {who.cheer} draws from the group of theirs that has `cheer`.

anyone:
  manner: keeps {who.their} own counsel
  cheer: ['"That one is down," says {who}.', '"Got it," says {who}, sounding surprised.']
  fear: ['"They are still coming," says {who}.', '"How many more?" says {who}.']
  mourn: ["{who} takes a long time over a bootlace."]
  march: ['"How far now?" asks {who}.']
  habit: "{who:checks} the sky more often than the ground"
  keepsake: a set of tags
  reason: for reasons that seemed good at the time

# Voices

joker:
  manner: would crack a joke at a firing squad, from either end
  cheer:
    - '"Next window, please," says {who}.'
    - '"Tell your friends," {who} calls. "No, wait. Don''t."'
    - '"And it had so much to give," says {who}.'
  fear:
    - '"I''d like to speak to the recruiter," says {who}.'
    - '"Has anyone tried asking them to stop?" says {who}.'
    - '"Is it me, or are they bigger than on the poster?" says {who}.'
  mourn:
    - "{who} starts to say something funny, and lets it go."
    - '"Owed me nine credits," says {who}, and has to look at the horizon for a bit.'
  march:
    - '"See the galaxy," says {who}. "They never said one rock at a time."'
    - '"I''m thinking of buying a place here," says {who}. "Somewhere with a wall."'
zealot:
  manner: has the Service Oath by heart and means every word
  cheer:
    - '"With the compliments of the Federation!" shouts {who}.'
    - '"One less between us and peace," says {who}.'
    - '"That is what a citizen looks like!" {who} tells the pieces.'
  fear:
    - '"They have numbers," says {who}. "We have a cause." It comes out rather high.'
    - "{who} is reciting the Oath, one clause to a burst."
    - '"Not one step back," says {who}, taking half of one.'
  mourn:
    - '"It was for something," says {who}. "It has to have been for something."'
    - '"They will read that name out in schools," says {who}, and nobody argues.'
  march:
    - '"Think of it," says {who}. "One day there will be a post office here."'
    - '"FedNet says we are ahead of schedule," says {who}, happily.'
worrier:
  manner: has thought of everything that could go wrong, and shares it
  cheer:
    - '"Is it dead? Somebody check it''s dead," says {who}.'
    - '"I hit it," says {who}. "Oh no. Now they know me."'
    - '"That was too easy," says {who}. "I don''t like it."'
  fear:
    - '"I said this would happen," says {who}. "I said it in these exact words."'
    - '"Who is watching behind us?" says {who}. "Is it me? Is it meant to be me?"'
    - '"That''s more than before," says {who}. "That is definitely more."'
  mourn:
    - '"I was standing there," says {who}. "A second before. Right there."'
    - "{who} counts the squad again, in case it comes out differently."
  march:
    - '"Does this ground sound hollow to anyone else?" asks {who}.'
    - '"My water tastes of metal," says {who}. "Is that a symptom?"'
farmhand:
  manner: grew up on a farm world and compares everything to livestock
  cheer:
    - '"Same as a boar," says {who}. "Just behind the shoulder."'
    - '"Git," says {who}, somewhat after the fact.'
    - '"Shame you can''t eat them," says {who}.'
  fear:
    - '"That''s a stampede," says {who}. "You don''t stand in front of those."'
    - '"We had locusts once," says {who}. "I was rude about them. I take it back."'
    - '"Easy, now. Easy," says {who}, possibly to the rifle.'
  mourn:
    - '"Ground''s too hard to do it properly," says {who}, and starts piling stones.'
    - "{who} takes off {who.their} helmet and holds it like a hat."
  march:
    - '"Bit of rain, bit of muck," says {who}, "you could get barley out of this."'
    - '"They''ll be milking about now, at home," says {who}.'
scholar:
  manner: left university for this and still gives references
  cheer:
    - '"Nerve stem," says {who}. "Just where the diagram said."'
    - '"Fascinating," says {who}, and shoots it again.'
    - '"The legs go on for a minute or so," says {who}. "It''s only reflex."'
  fear:
    - '"They do forty kilometres an hour," says {who}. "I wish I didn''t know that."'
    - '"That is a flanking movement," says {who}. "They aren''t supposed to have those."'
    - '"Statistically," {who} begins, and thinks better of it.'
  mourn:
    - '"There is a poem for this," says {who}. "I can only remember the bad verse."'
    - "{who} writes down the time and the grid square, very neatly."
  march:
    - '"All this was seabed once," says {who}. Nobody is cheered.'
    - '"Strictly, they are not arachnids at all," says {who}, not for the first time.'
cynic:
  manner: is on a third tour and believes nothing that comes with music
  cheer:
    - '"One," says {who}. "That leaves all the rest."'
    - '"Some general just earned a medal," says {who}.'
    - '"There," says {who}. "War''s over."'
  fear:
    - '"Light resistance," says {who}. "It was in the briefing."'
    - '"Here comes the part they cut from the newsreel," says {who}.'
    - '"I had nineteen days left," says {who}. "Of course I did."'
  mourn:
    - '"I told myself I wouldn''t learn this lot''s names," says {who}.'
    - '"The family gets a flag," says {who}. "They bill you for the pole."'
  march:
    - '"I have liberated this planet twice already," says {who}.'
    - '"Whoever drew this map did it sitting down," says {who}.'
hothead:
  manner: takes the whole war personally
  cheer:
    - '"Get up!" {who} yells at it. "Get up so I can do it again!"'
    - '"Who else?" roars {who}. "Who else?"'
    - '"That was for looking at me," says {who}.'
  fear:
    - '"Come on, then!" {who} screams. They do.'
    - "{who} has run out of swear words and started again from the top."
    - '"The ugly one''s mine," says {who}, which settles nothing.'
  mourn:
    - "{who} kicks a dead bug until somebody says that is enough."
    - '"Ten of theirs," says {who}. "Ten. I''m keeping count."'
  march:
    - '"All this walking," says {who}. "They could have the manners to come to us."'
    - "{who} has taken against one particular hill and keeps glaring at it."
gambler:
  manner: will lay odds on anything, own funeral included
  cheer:
    - '"Pay up," says {who}, to nobody in particular.'
    - '"House wins," says {who}.'
    - '"Double or nothing on the next one," calls {who}.'
  fear:
    - '"I''m no longer taking bets on us," says {who}.'
    - '"Six to four they get here," says {who}. "Five to four. Evens."'
    - '"I''d fold this hand," says {who}, "if anyone would let me."'
  mourn:
    - "{who} finds a name in the little book of debts and rules a line through it."
    - '"Long shot," says {who} quietly. "Shouldn''t have come in."'
  march:
    - '"Five credits says the next rock is also brown," says {who}.'
    - '"I''m due some luck," says {who}. "I''ve been saving it up for years."'
stoic:
  manner: gets through about twenty words a day
  cheer:
    - '"Hm," says {who}, with satisfaction.'
    - "{who} nods once and changes magazines."
    - '"Done," says {who}.'
  fear:
    - '"Lots," says {who}.'
    - "{who} lays two spare magazines on a rock, side by side."
    - '"Closer," {who} observes.'
  mourn:
    - "{who} picks up the extra pack without being asked."
    - '"Good trooper," says {who}. It is the longest speech of the day.'
  march:
    - '"Hot," says {who}. An hour later: "Still."'
    - "{who} passes a canteen up the line without taking any."
rookie:
  manner: looks about fifteen and swears it is the helmet
  cheer:
    - '"Did you see that?" says {who}. "Did anyone see that?"'
    - '"It''s just like the simulator," says {who}. "Except the smell."'
    - '"I got one!" says {who}, and is quietly sick.'
  fear:
    - '"Is it always like this?" asks {who}.'
    - '"In training they came one at a time," says {who}.'
    - '"What do I do?" says {who}, already doing it.'
  mourn:
    - '"But we were just talking," says {who}.'
    - "{who} asks whether somebody ought to say something, and then cannot."
  march:
    - '"My mum thinks I''m in stores," says {who}.'
    - '"Do we get the medal for this one," asks {who}, "or do you have to do a few?"'

# Quirks

chess:
  habit: "{who:whittles} chess pieces out of ration crates"
  keepsake: a chess set, complete but for one bishop
letters:
  habit: "{who:writes} home every day and never {who:posts} it"
  keepsake: two hundred letters, all addressed and none stamped
seeds:
  habit: "{who:plants} a tomato seed on every planet"
  keepsake: a twist of paper with four tomato seeds in it
harmonica:
  habit: "{who:knows} the first half of one tune on the harmonica"
  keepsake: a harmonica with sand in the low notes
boots:
  habit: "{who:changes} socks at every halt, under fire if need be"
  keepsake: one pair of perfectly dry socks
recipes:
  habit: "{who:plans} the menu of a restaurant that does not exist yet"
  keepsake: a menu, much corrected, with the prices left blank
tally:
  habit: "{who:counts} down the days of service in grease pencil on one sleeve"
  keepsake: a grease pencil worn to a stub
sketches:
  habit: "{who:draws} the squad on the backs of ammunition labels"
  keepsake: a stack of small portraits of everybody else
coin:
  habit: "{who:tosses} a coin before every decision and then {who:ignores} it"
  keepsake: a coin that turns out to have two heads
knitting:
  habit: "{who:knits}, with two cleaning rods, something long and grey"
  keepsake: five feet of grey scarf, still on the rods
gum:
  habit: "{who:has} been making one stick of gum last since boot camp"
  keepsake: half a stick of gum, saved for the trip home
radio-serial:
  habit: "{who:retells} a FedNet romance serial, doing all the voices"
  keepsake: the last episode of a serial, recorded and not yet played
pebbles:
  habit: "{who:pockets} one pebble from every drop for a small niece"
  keepsake: a bag of pebbles, each labelled with a planet
watch:
  habit: "{who:wears} a watch still set to the time at home"
  keepsake: a watch that says it is nearly supper at home

# Motives

citizenship:
  reason:
    repeats: yes
    rows: [for the vote, for a licence to have children, for the college place that comes after]
career:
  reason:
    repeats: yes
    rows: [to be Sky Marshal some day, to outrank an older brother, for thirty years and a pension]
escape:
  reason:
    repeats: yes
    rows: [to get off a kelp farm, to get out of the family firm, one step ahead of a wedding]
independence:
  reason:
    repeats: yes
    rows: [because somebody said it could not be done, to own one thing that was not a present,
           after failing everything else on purpose]
love:
  reason:
    repeats: yes
    rows: [to impress someone who then joined Fleet, to get over a dentist,
           because of a smile at the recruiting desk]
