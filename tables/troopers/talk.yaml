# What people say when talked to, and what a closer look shows. The slots are explained in
# tables/common/talk.yaml. A voice's own tables come before those under `talk`.

talk:
  chat:
    - '"They say it''ll be over by the harvest," says {who}. "They don''t say whose."'
    - '"I had a dream about toast," says {who}. "Nothing happened. It was just there."'
    - '"Do you ever wonder if they have a poster of us?" asks {who}.'
    - "{who} moves over to make room, and for a minute neither of you is doing your part."
    - '"FedNet says morale has never been higher," says {who}. "I was glad to be told."'
    - '"What day is it at home?" asks {who}. You work it out together, and get two answers.'
  self:
    - '"Me? I was going to be a vet," says {who}. "Then there was an assembly at school."'
    - '"Two rooms over a bakery," says {who}. "I never knew that everywhere didn''t smell like that."'
    - '"My grandmother brought me up," says {who}. "She''d have had this war tidied away by now."'
    - "{who} tells you about a river, a rope swing and a broken wrist, and seems surprised to have had them."
    - '"The aptitude test said I was suitable," says {who}. "It didn''t say for what."'
    - '"I''m the one in the family who writes at Christmas," says {who}. "That''s about the size of me."'
  view:
    - '"{choice}," says {who}. "Since you ask."'
    - '"{choice}. That''s what I''d do," says {who}, "and I''d want it remembered if it works."'
    - '{who} takes the question seriously. "{choice}."'
    - '"I don''t love any of it," says {who}. "{choice}, I suppose."'
    - '"{choice}," says {who}, "before I think of a reason not to."'
    - '"It''s your decision," says {who}, and lasts two seconds. "{choice}."'
  hurt:
    - '"It only hurts when I do my part," says {who}.'
    - '"Don''t look at it," says {who}. "I haven''t."'
    - '"Talk about something," says {who}. "Anything. What did you have for breakfast?"'
  after-fight:
    - '"Is that all of me?" says {who}, checking.'
    - "{who} tries to answer, finds no spit to do it with, and holds up a finger."
    - '"It''s so quick," says {who}. "You''d think something like that would take longer."'
  in-fight:
    - '"Put it in writing!" shouts {who}.'
    - '"Eyes front!" says {who}.'
    - '"Tell me after!" says {who}. "If there is one!"'
  grief:
    - '"I''ve got something of {other''s}," says {who}. "I only borrowed it."'
    - '"They''ll say {other} felt nothing," says {who}. "It''s printed on the form."'
    - '"I keep leaving room for {other}," says {who}.'
    - '"Not yet," says {who}. "If I start on {other} I won''t be any use to you."'
  grief-loves:
    - "{who} says {other's} name, and then does not seem to have anything to put after it."
    - '"Everything I was going to do afterwards had {other} in it," says {who}.'
    - '"Don''t be kind," says {who}. "I can keep going as long as nobody''s kind about {other}."'
  grief-saved:
    - '"{other} was there when I needed it," says {who}. "And where was I?"'
    - '"I was going to pay {other} back," says {who}. "I thought there was no hurry."'
    - '"Whatever I do from now on, {other} paid for it," says {who}. "It had better be good."'
  grief-hates:
    - '"I couldn''t stand {other}," says {who}. "I wanted years more of not standing it."'
    - '"I won''t pretend about {other}," says {who}. And later, "It shouldn''t have been like that, though."'
    - '"So I get the last word with {other}," says {who}. "I don''t want it."'
  remembers:
    - '"Somebody laughed like {other} the other day," says {who}. "I followed them down a corridor."'
    - '"{other} would have had something to say about this," says {who}. "I can nearly hear what."'
    - '"I''ll be older than {other} one day," says {who}. "That doesn''t seem right."'
  never-knew:
    - '"I never met {other}," says {who}. "I''ve noticed the way people say the name."'
    - '"{other} is only a name to me," says {who}. "Tell me one thing, so it isn''t."'
    - '"I didn''t know {other}," says {who}. "I''m sorry. I can see that you did."'
  loves:
    - '"{other} is a valued colleague," says {who}, going red from the collar up.'
    - '"I like to know where {other} is," says {who}. "That''s only good practice."'
    - '"If it''s ever me or {other}," says {who}, "don''t stand there working it out."'
  hates:
    - '"{other} and I are on the same side," says {who}. "I have it in writing, or I wouldn''t believe it."'
    - '"There''s this to be said for a bug," says {who}. "It isn''t {other}."'
    - '"Keep {other} where I can see," says {who}, "and not where I can reach."'
  betrayed:
    - '"I know what {other''s} word is worth," says {who}. "I''ve had it."'
    - '"I''d have gone anywhere for {other}," says {who}. "It saves a lot of walking, knowing better."'
    - '"Ask {other}," says {who}. "I''d like to hear how it''s told from that end."'
  owes:
    - '"I''m in {other''s} debt," says {who}. "It''s never mentioned. That''s the worst of it."'
    - '"One day {other} will need something," says {who}, "and I mean to be standing there."'
    - '"Whatever {other} asks, the answer''s yes," says {who}. "Don''t pass that on."'
  saved:
    - '"Every day I get is one that {other} fetched for me," says {who}. "Even this one."'
    - '"I tried to thank {other}," says {who}. "We both had to go and look at something."'
    - '"There''d be a flag on my mother''s wall, but for {other}," says {who}.'
  trusts:
    - '"I can sleep if {other} is awake," says {who}. "I can''t say that of many."'
    - '"If {other} says duck, I don''t ask what for," says {who}.'
    - '"{other} has never told me that it would be all right," says {who}. "I value that."'
  neutral:
    - '"{other}? Does the work," says {who}. "Doesn''t sing."'
    - '"I''d lend {other} a pencil," says {who}. "I''d want it back."'
    - '"I''ve nothing against {other}," says {who}. "Give it time."'
  of-you:
    - '"You look as if you know what you''re doing," says {who}. "Don''t tell me if it''s only the look."'
    - '"I haven''t made up my mind about you," says {who}. "Carry on."'
    - '"You ask people what they think," says {who}. "You''ll never make general."'
  of-you-fond:
    - '"I''ve put you down as next of kin," says {who}. "It was you or my aunt."'
    - '"When it''s bad, I look to see where you are," says {who}. "That''s all. Go away."'
    - '"You''ll do," says {who}, and from the tone it is a decoration.'
  sulks:
    - '"I''ll do my part," says {who}. "Talking to you isn''t in it."'
    - "{who} gives you name and number, and nothing else."
    - '"Is it official?" says {who}. "Then no."'
  enemy:
    - '{who} has it by heart, from the training film. "{subject}"'
    - '"It was on the back of a cereal box," says {who}. "{subject}"'
    - '"{subject}" {who} shrugs. "That''s what they tell us, anyway."'
  hailed:
    - "Whatever they make of that, it does not slow them."
    - "You might as well read them the regulations. They keep coming."
  unknown:
    - '"That''s above my clearance," says {who}. "Most things are."'
    - '"No idea," says {who}. "There''s probably a leaflet."'
    - '"If I knew that, they''d have given me a desk," says {who}.'
  said:
    - '"That was the whole briefing," says {who}.'
    - '"Same answer," says {who}. "I can do it slower."'
    - '"You''ve had what I know about that," says {who}.'
  looks:
    - '"Your eyes are as good as mine," says {who}.'
    - "{who} nods toward it, and leaves you to judge."
    - '"Have a look," says {who}, "and then you can tell me."'
  heard:
    - '"Understood," says {who}, which may be putting it strongly.'
    - "{who} thinks about that, and lets it stand."
    - '"I''ll bear it in mind," says {who}.'
  thanked:
    - '"Only doing my part," says {who}, and is pleased for some time.'
    - '"Don''t," says {who}. "I''ll come to expect it."'
    - "{who} has had no training for this, and nods."
  comforted:
    - '{who} breathes out. "Say that again in an hour, would you?"'
    - '"I know it''s not true," says {who}. "It helps, though."'
    - "{who} nods several times, and stands a little straighter."
  insulted:
    - '"There''s a whole species for you to talk to like that," says {who}.'
    - '{who} goes very formal. "Will that be all?"'
    - '"Right," says {who}, quietly, and puts it away somewhere safe.'
  forgives:
    - '"Life''s too short," says {who}. "I''ve seen the figures."'
    - '"All right," says {who}. "We''ll say it was the war."'
    - "{who} makes you wait for it, and then holds out a hand."

stranger:
  wants:
    - "{who} has been telling the authorities for weeks, and now tells you. {who.they wants} {subject}."
    - There is some talk of the war effort first. What {who} wants is {subject}.
    - "{who} does not waste your time. {who.they wants} {subject}."
  guarded:
    - "{who} knows something, and has seen what happens to people who tell the Federation things. You would have to win {who.them} over."
    - "{who} starts to say something, looks at your badges, and talks about the weather. It will take some persuading."
    - There is more, but {who} is keeping it for somebody {who.they trusts}. That could be you, with work.
  tells:
    - "{who} asks whether your radio is off, and waits while you check."
    - '"This didn''t come from me," says {who}.'
    - "{who} comes a step closer, and speaks without much use of the lips."
  spent:
    - '"That''s the lot," says {who}. "Any more and I''d be making it up."'
    - '"You know what I know," says {who}. "I hope you sleep better on it."'
    - "{who} has nothing left to tell, and looks lighter for it."
  joins:
    - '"I''ll come," says {who}. "Does this count toward citizenship?"'
    - '"It can''t be worse than waiting," says {who}, who has not tried it.'
    - "{who} takes one look round, and falls in at the back."
  refuses:
    - '"No, thank you," says {who}. "I''ve seen the posters, and I''ve seen you."'
    - '"I''m doing my part right here," says {who}.'
    - '"Things follow you people," says {who}. "I''d sooner not be in between."'
  given:
    - "{who} asks whether there is anything to sign, and is moved to hear that there is not."
    - '"The Federation usually takes things," says {who}, putting it away.'
    - "{who} looks it over for the catch, and then thanks you."
  fights:
    - '"I wondered when the Federation would get round to me," says {who}.'
    - "{who} stops being polite, with what looks like relief."
    - "{who} steps back, and not to leave."

bystander:
  - "{subject} listens as one listens to a public announcement. It will take more than talk."
  - You have {subject's} attention for a moment, and learn nothing that is not on a poster.
  - "{subject} has nothing to add, and other things to think about."

gesture:
  - You do. The war goes on.
  - It is not in the manual, but neither is it forbidden.
  - It makes no difference to anything, and you feel a little better.
  - You do it smartly, as you were taught to do everything.

examine:
  any:
    - You give it the five seconds that the manual allows.
    - A second look agrees with the first.
    - You note it, in case there is a form.
    - Nothing more about it stands out.
    - You look until you are sure that you are only looking.
    - If there is more to it, it does not show from here.
  ground:
    - You check it for holes, as you check everything.
    - You have learned not to take what is underfoot on trust.
    - You think about what it would be like to dig into in a hurry.
  sky:
    - You look up for longer than you used to, before the war.
    - You search it from side to side, as taught.
    - Looking does not bring home any nearer.
  wall:
    - You consider it as cover, out of habit.
    - You wonder how long it would hold up a warrior.
    - It tells you nothing about the other side.
  door:
    - You note which side you would stand on.
    - You think about going through it at a run.
    - Like every way in, it is also a way for something to come out.
  machine:
    - Somebody, somewhere, was trained on it.
    - You look for the part that one hits.
    - It was not covered in basic training.
  vehicle:
    - You work out how many it would take, at a squeeze.
    - The infantry looks at all transport with longing.
    - You wonder who signed for it.
  writing:
    - You read it again, and it says the same.
    - You look for small print, as you wish you had when you enlisted.
    - There is nothing between the lines that you can find.
  body:
    - You look for as long as you need to, and no longer.
    - The training films always cut away before this.
    - You will remember it later, whether you want to or not.
  weapon:
    - You note where the dangerous end is pointing.
    - You give it the respect that was shouted into you.
    - You weigh it up with a professional eye.
  container:
    - The outside tells you only so much.
    - You guess at the weight, as one who may be told to carry it.
    - You have stopped believing that things hold what they should.
  clothing:
    - Your old drill instructor would have found something wrong with it.
    - You cannot help judging it by what it would stop.
    - You check it over as if for an inspection.
  food:
    - You compare it with field rations, as you do everything.
    - Your stomach takes an interest, whatever you may think.
    - You try to remember your last meal at a table.
  sound:
    - You hold your breath, and learn no more.
    - You try to put a bearing and a range on it.
    - You listen for clicking underneath it, as you always do.
  person:
    - You look for rank first, and then at the face.
    - Looking will only tell you so much about anybody.
    - You stop before it turns into staring.
  creature:
    - You count the legs. It has become a habit.
    - You watch for which way it will move.
    - You note how far off it is, and how far off you would like it.

joker:
  leans: [bold]
  talk-chat:
    - '"Two bugs walk into a bar," says {who}. "That''s it. That''s how we lost the bar."'
    - '"I''ve written to complain about the war," says {who}. "They''ve sent me a voucher."'
    - '"Service guarantees citizenship," says {who}. "I''d like to see the guarantee. Is it parts and labour?"'
    - '"I''m saving my best joke for my last words," says {who}. "So laugh, whatever state it''s in."'
  talk-view:
    - '"{choice}," says {who}. "It''ll make the better story."'
    - '"{choice}. What''s the worst that can happen?" says {who}. "Don''t do the list."'
    - '"{choice}," says {who}, "and if it goes wrong, I was joking."'
  talk-self:
    - '"Youngest of seven," says {who}. "You were funny or you didn''t get the potatoes."'
    - '"I did an impression of the recruiting sergeant," says {who}. "He said I had a gift, and to sign here."'
  talk-grief:
    - '"{other} always laughed," says {who}. "Even at the bad ones. I don''t know how I''ll tell which are which."'
    - '"I''ve got nothing," says {who}. "I keep trying to find the funny side of {other}, and going round and round."'
  talk-after-fight:
    - '"Tough crowd," says {who}, whose teeth are chattering.'
    - '"I''d like to thank my legs," says {who}, "without whom."'
  talk-hurt:
    - '"You should see the other fellow," says {who}. "Not a mark on him."'
  talk-unknown:
    - '"I was off sick the day we did that," says {who}.'
  talk-thanked:
    - '"I''m here all war," says {who}.'
  talk-insulted:
    - '"That''s good," says {who}, not smiling. "I may use it."'

zealot:
  leans: [bold]
  talk-chat:
    - '"Somewhere a child is asleep because of us," says {who}. "I like to pick a particular one."'
    - '"I read the Oath again last night," says {who}. "You notice new things."'
    - '"People run down the rations," says {who}, "but a committee worked very hard on those."'
    - '"When I have the vote, I shall never miss one," says {who}. "Not even drains."'
  talk-view:
    - '"{choice}," says {who}. "The Federation expects it."'
    - '"Ask yourself what the Sky Marshal would say," says {who}. "{choice}."'
    - '"{choice}," says {who}, "and heads up while we do it."'
  talk-self:
    - '"I queued overnight to enlist," says {who}. "There was nobody else there, but I queued."'
    - '"My father never served," says {who}. "He''s a good man. He has to ask a neighbour to sign things."'
  talk-grief:
    - '"{other} is a citizen now," says {who}. "It''s automatic. I keep thinking that should help more."'
    - '"No sacrifice is wasted," says {who}. "I''d just like somebody to tell me what {other''s} was for."'
  talk-after-fight:
    - '"I wish they could have seen that at home," says {who}. "Most of it."'
    - '"I was not afraid," says {who}. "That was zeal. It takes people in the knees."'
  talk-hurt:
    - '"It''s an honour," says {who}, grey to the lips. "It''s quite a large honour."'
  talk-unknown:
    - '"If we needed to know that, we''d have been told," says {who}.'
  talk-thanked:
    - '"Thank the Federation," says {who}, glowing. "But I''ll pass it on."'
  talk-insulted:
    - '"That is bad for morale," says {who}. "Mine, specifically."'

worrier:
  leans: [careful]
  talk-chat:
    - '"Did you hear that?" says {who}. "No, nor did I. That''s what bothers me."'
    - '"I''ve made a list of what could go wrong," says {who}. "Now I''m afraid of losing it."'
    - '"I felt all right this morning," says {who}. "That''s how it started with my uncle."'
    - '"Everything we own was made by the lowest bidder," says {who}. "I lie awake and picture him."'
  talk-view:
    - '"{choice}," says {who}. "It''s the one I can see the fewest ways of dying in."'
    - '"{choice}. No, wait," says {who}. "No, yes."'
    - '"{choice}," says {who}, "but I want it known that I have a feeling."'
  talk-self:
    - '"I was a careful child," says {who}. "I wore a helmet before it was compulsory."'
    - '"I thought if the worst happened I could stop expecting it," says {who}. "So I enlisted. It hasn''t worked."'
  talk-grief:
    - '"I thought of so many things that could happen to {other}," says {who}. "I should have said them louder."'
    - '"{other} used to tell me it would be fine," says {who}. "Could you? You needn''t mean it."'
  talk-after-fight:
    - '"It''s odd," says {who}. "While it''s going on is the only time I''m not worried."'
    - '"Am I bleeding?" says {who}. "Look properly. Look round the back."'
  talk-hurt:
    - '"I knew it," says {who}, with a kind of peace.'
  talk-unknown:
    - '"I don''t know," says {who}. "Should I? Is it something that''s going to happen?"'
  talk-thanked:
    - '"Why are you saying it now?" says {who}. "What have you heard?"'
  talk-insulted:
    - '"I thought that''s what you thought," says {who}.'

farmhand:
  leans: [careful]
  talk-chat:
    - '"You can tell a lot about a place by its muck," says {who}.'
    - '"We had a sow with a look like a warrior''s," says {who}. "Lovely mother."'
    - '"Dad''s sold the top field," says {who}. "Nobody to work it. He put that in as a P.S."'
    - '"I still wake at four," says {who}. "I lie there and do the herd, by name."'
  talk-view:
    - '"{choice}," says {who}. "No sense frightening the stock."'
    - '"{choice}. Steady does it," says {who}, "same as with a bull."'
    - '{who} chews it over. "{choice}, and shut the gate after."'
  talk-self:
    - '"Six hundred acres and one dance a year," says {who}. "I thought I''d like to see some life."'
    - '"I pulled my first calf at nine," says {who}. "Nothing in basic came as a shock."'
  talk-grief:
    - '"You''re not meant to name them, on a farm," says {who}. "Nobody told me what to do about {other}."'
    - '"I''d like to plant something for {other}," says {who}. "A pear. They go on for ever."'
  talk-after-fight:
    - '"That''s a day''s work," says {who}, wiping both hands slowly.'
    - '"I''ve been kicked, trodden on and sat on," says {who}, "but there was never any malice in it before."'
  talk-hurt:
    - '"If I was a horse you''d be looking thoughtful," says {who}.'
  talk-unknown:
    - '"We didn''t have those at home," says {who}.'
  talk-thanked:
    - '"It''s only what neighbours do," says {who}.'
  talk-insulted:
    - '"I''ve shovelled better than that before breakfast," says {who}.'

scholar:
  leans: [careful]
  talk-chat:
    - '"Nobody has ever found a bug''s ears," says {who}. "I think about it more than is good for me."'
    - '"I have a library book," says {who}. "I''ve worked out the fine. It''s an argument for not surviving."'
    - '"Every war on record was going to be short," says {who}. "There''s a table."'
    - '"I''m keeping notes," says {who}. "You''re in a footnote. It''s quite a warm one."'
  talk-view:
    - '"{choice}," says {who}, "on the balance of the evidence."'
    - '"There are two schools of thought," says {who}, "and the one that lived says this. {choice}."'
    - '"{choice}. I can show my working," says {who}.'
  talk-self:
    - '"Two years of a thesis on beetles," says {who}. "It seemed dishonest not to go and look."'
    - '"My tutor said that I lacked experience of life," says {who}. "I sometimes send him a card."'
  talk-grief:
    - '"I know the casualty rate to two places," says {who}. "I never once applied it to {other}."'
    - '"I corrected {other''s} grammar," says {who}. "I keep going back to that."'
  talk-after-fight:
    - '"The literature doesn''t convey the noise," says {who}.'
    - '"That was adrenaline," says {who}. "This is its absence. I''m going to sit down."'
  talk-hurt:
    - '"I can name everything that hurts," says {who}. "In Latin. It''s no comfort."'
  talk-unknown:
    - '"It''s not my field," says {who}, with real pain.'
  talk-thanked:
    - '"I was building on the work of others," says {who}, turning pink.'
  talk-insulted:
    - '"That isn''t an argument," says {who}, a little unsteadily.'

cynic:
  leans: [careful]
  talk-chat:
    - '"We''re winning," says {who}. "We''ve been winning a bit closer to home every year."'
    - '"I saw myself on FedNet once," says {who}. "They''d given me somebody else''s smile."'
    - '"When they give you a hot meal, make your will," says {who}.'
    - '"Three tours," says {who}, "and the only promise they''ve kept is the travel."'
  talk-view:
    - '"{choice}," says {who}. "There''s no medal in it, which is a good sign."'
    - '"{choice}. It won''t help," says {who}, "but it''ll not help more slowly."'
    - '"Whatever they''d put in the film, don''t," says {who}. "{choice}."'
  talk-self:
    - '"I was on a poster," says {who}. "First tour. I meant it, too. I''d like a word with that kid."'
    - '"I went home once," says {who}. "They all wanted to tell me about the war. So I came back."'
  talk-grief:
    - '"They''ll spell {other''s} name wrong," says {who}. "I''m going to write in until they don''t."'
    - '"I knew better than to get used to {other}," says {who}. "I did know better."'
  talk-after-fight:
    - '"By tonight that''ll have been a planned manoeuvre," says {who}.'
    - '"Still here," says {who}. "Somebody''s slipped up."'
  talk-hurt:
    - '"Not bad enough to go home on," says {who}. "It never is."'
  talk-unknown:
    - '"I don''t know," says {who}, "and anyone who does is lying."'
  talk-thanked:
    - '"Careful," says {who}. "That''s how they got me the first time."'
  talk-insulted:
    - '"I''ve had that from generals," says {who}. "I minded less."'

hothead:
  leans: [bold]
  talk-chat:
    - '"I hate waiting," says {who}. "I hate it more than bugs. No, I don''t."'
    - '"Somebody looked at me in the breakfast queue," says {who}. "I''m still deciding."'
    - '"They told me to count to ten," says {who}. "It just gives me a run-up."'
    - '"When this is over I''m going to find whoever designed these boots," says {who}.'
  talk-view:
    - '"{choice}!" says {who}. "Why are we still talking?"'
    - '"{choice}," says {who}, "and I''ll go first."'
    - '"{choice}. Or I''ll do it myself," says {who}.'
  talk-self:
    - '"Three schools," says {who}. "It was never me that started it. It was me that was still going."'
    - '"I had a cousin in a town that isn''t there now," says {who}. "We didn''t even get on. It was my cousin, though."'
  talk-grief:
    - '"Give me something to hit," says {who}. "It''s that or think about {other}."'
    - '"I shouted at {other}," says {who}. "I shout at everyone. You think that was understood?"'
  talk-after-fight:
    - '"Is that it?" says {who}, breathing like a bellows. "I wasn''t finished."'
    - "{who} is walking in small circles, and it is best to let that run down."
  talk-hurt:
    - '"It''s nothing," says {who}. "Touch it and I''ll kill you."'
  talk-unknown:
    - '"How should I know?" says {who}. "Who says I should know?"'
  talk-thanked:
    - '"Shut up," says {who}, deeply moved.'
  talk-insulted:
    - '"Say that again," says {who}. "No, go on. I want to be sure."'

gambler:
  leans: [bold]
  talk-chat:
    - '"On paper I own a third of the platoon''s boots," says {who}.'
    - '"Pick a number," says {who}. "No. That''s two credits."'
    - '"I''ve bet a month''s pay that I get through this," says {who}. "If I lose, let them try and collect."'
    - '"Luck''s like a cat," says {who}. "You have to look as if you don''t want it."'
  talk-view:
    - '"{choice}," says {who}. "I like the price."'
    - '"{choice}. I''d put my own money on it," says {who}, "if I could get it back off people."'
    - '{who} consults the little book. "{choice}, at five to two."'
  talk-self:
    - '"I was born over a dog track," says {who}. "I could do fractions before I could walk."'
    - '"I''ve been rich twice," says {who}. "Once for nearly a whole afternoon."'
  talk-grief:
    - '"I never ran a book on {other}," says {who}. "People asked. I want you to know I didn''t."'
    - '"I owed {other} four credits," says {who}. "I was dragging it out. It gave us something to talk about."'
  talk-after-fight:
    - '"I wouldn''t have backed us," says {who}. "I didn''t, in fact."'
    - '"That''s a week''s luck gone in one go," says {who}.'
  talk-hurt:
    - '"What''ll you give me on walking by Friday?" says {who}.'
  talk-unknown:
    - '"No form to go on," says {who}. "Toss for it."'
  talk-thanked:
    - '"I''ll put it on your account," says {who}, and does not.'
  talk-insulted:
    - '"Your odds have just lengthened," says {who}.'

stoic:
  leans: [quick]
  talk-chat:
    - '"Mm," says {who}. It is a friendly one.'
    - "{who} considers several remarks, and saves them."
    - '"Eat when you can," says {who}.'
    - You talk, and {who} listens. It is the best conversation you have had all week.
  talk-view:
    - '"{choice}," says {who}.'
    - '{who} nods toward it. "{choice}."'
    - '"{choice}," says {who}. "Now."'
  talk-self:
    - '"Lighthouse," says {who}. "Family business."'
    - '"Had a dog," says {who}. You wait. "Good dog."'
  talk-grief:
    - '"{other}," says {who}, and shakes {who.their} head once.'
    - '"Should have said more," says {who}. "To {other}."'
  talk-after-fight:
    - '"Loud," says {who}.'
    - "{who} looks you up and down for holes, and nods."
  talk-hurt:
    - '"Stings," says {who}. You have never heard such a fuss.'
  talk-unknown:
    - "{who} lifts one shoulder, about an inch."
  talk-thanked:
    - '"Any time," says {who}, and means exactly that.'
  talk-insulted:
    - "{who} looks at you until you wish that you had not."

rookie:
  leans: [quick]
  talk-chat:
    - '"Am I doing it right?" asks {who}. "Just generally?"'
    - '"They said I''d grow into the uniform," says {who}. "Do you think there''ll be time?"'
    - '"My class is sitting exams this week," says {who}. "I was so pleased to get out of them."'
    - '"When do you stop feeling new?" asks {who}. "Is it a particular day?"'
  talk-view:
    - '"Me?" says {who}. "Oh. {choice}. Is that right?"'
    - '"{choice}," says {who}, "and then it''d be over with."'
    - '"{choice}. We did one like it in training," says {who}.'
  talk-self:
    - '"I had a paper round," says {who}. "I''ve still got the bag. They''re keeping it open for me."'
    - '"I am eighteen," says {who}. "I wrote it on a bit of paper and stood on it."'
  talk-grief:
    - '"Who tells {other''s} family?" asks {who}. "Is it somebody nice?"'
    - '"I thought {other} knew how not to," says {who}. "I was copying."'
  talk-after-fight:
    - '"I had my eyes shut for some of it," says {who}. "Does it still count?"'
    - '"Was that a big one?" asks {who}. "Please say that was a big one."'
  talk-hurt:
    - '"Don''t put it in a letter," says {who}. "Mum reads them out."'
  talk-unknown:
    - '"We were going to do that in week thirteen," says {who}. "They cut it to twelve."'
  talk-thanked:
    - '"Really?" says {who}. "Which bit?"'
  talk-insulted:
    - '"Yes," says {who}, blinking hard. "Sorry."'
