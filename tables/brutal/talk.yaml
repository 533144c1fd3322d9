# What people say when talked to, and what a closer look adds. tables/common/talk.yaml gives the slots.
# `talk` is for civilians as well as marines. The Dogons and Moyans have their own of every table.

talk:
  chat:
    - '"I am in good spirits," says {who}, clearly, in case of microphones. Then, lower, "You?"'
    - '"Do you ever get the feeling that it''s all been written up already?" asks {who}.'
    - '{who} holds up a hand, listens, and lowers it. "Nothing. What were you saying?"'
    - '"Stay and talk a minute," says {who}. "It needn''t be about anything."'
    - "{who} breaks a ration biscuit and gives you the half with the slogan on."
    - '"They say things have never been better," says {who}. "I do hope that isn''t true."'
  self:
    - '"It''s all in my file," says {who}. "I''m told that it''s quite a good read."'
    - '"I had a room once with a pipe that knocked," says {who}. "I hated it. I think about it all the time."'
    - '"I took an aptitude test," says {who}. "It turns out that I was apt for this."'
    - "{who} starts to tell you, checks who might be listening, and tells you a shorter version."
    - '"I''ve never been any trouble," says {who}. "I did think that it would count for something."'
    - '"I can whistle through my teeth," says {who}. "It isn''t on any form. It''s just mine."'
  view:
    - '"{choice}," says {who}. "I''d rather that wasn''t written down."'
    - '"Since you ask? {choice}," says {who}.'
    - '{who} thinks it through twice. "{choice}. I don''t like it either."'
    - '"{choice}," says {who}, "and let''s not stand here while we think about it."'
    - '"I have no opinion," says {who}, and then, hardly moving a lip, "{choice}."'
    - '"{choice}. But it''s your name on the report," says {who}.'
  hurt:
    - '"It''s within tolerances," says {who}, through shut teeth.'
    - '"Don''t report it," says {who}. "They look at what you''d cost to mend."'
    - '"I haven''t looked," says {who}. "You look, and I''ll watch your face."'
  after-fight:
    - '{who} is still listening for more. "Is that all of them? How would we know?"'
    - '"I expect that was a skirmish," says {who}. "I expect that''s what it will be called."'
    - "{who} tries to open a water bottle, and in the end hands it to you."
  in-fight:
    - '"After!" shouts {who}. "If there is one!"'
    - '"Watch your side!" says {who}.'
    - "{who's} mouth moves. You cannot hear any of it."
  grief:
    - '"They''ll say that {other} didn''t feel anything," says {who}. "It''s printed on the form."'
    - '"I can''t remember the last thing I said to {other}," says {who}. "I think it was ''move up''."'
    - "{who} starts to say something about {other}, and has to stop and breathe."
  grief-loves:
    - '"There''s no box for what I was to {other}," says {who}. "So I won''t even be told."'
    - "{who} says {other's} name very quietly, and waits, as if the line were only bad."
    - '"Don''t be kind," says {who}. "I can keep going without {other} so long as nobody is kind."'
  grief-saved:
    - '"I''m walking about on time that I had from {other}," says {who}. "I don''t know what to spend it on."'
    - '"It was my turn to do something for {other}," says {who}. "I was looking out for a chance."'
    - '"I never thanked {other} properly," says {who}. "It seemed like bad luck."'
  grief-hates:
    - '"I couldn''t stand {other}," says {who}. "I didn''t want that."'
    - '"I still had things to say to {other}," says {who}. "None of them nice. They won''t go away."'
    - '"They''ll make {other} sound lovely," says {who}. "I''ll be the only one who remembers properly."'
  remembers:
    - '"I looked {other} up," says {who}. "It says ''no such entry''. I had the spelling right."'
    - '"I saw somebody with {other''s} walk," says {who}. "I followed for a bit."'
    - '"I say {other''s} name once a day," says {who}. "Somebody ought to keep it in use."'
  never-knew:
    - '"I never met {other}," says {who}. "Tell me something that wasn''t in the citation."'
    - '"{other}? Only the name," says {who}. "People go quiet round it."'
    - '"I didn''t know {other}," says {who}. "I''m sorry. I can see that you did."'
  loves:
    - '"I have no attachment to {other} that would affect my work," says {who}, who has practised it.'
    - '"When there''s a noise, I look for {other} first," says {who}. "Then I look for the noise."'
    - '"Don''t tell anyone about {other}," says {who}. "They''d post us to different stars."'
  hates:
    - '"I have the highest regard for {other}," says {who}. "That is the wording, isn''t it?"'
    - '"There''s a form for people like {other}," says {who}. "I''ve filled it in. I just haven''t posted it."'
    - '"Don''t put {other} behind me," says {who}. "That''s all I ask."'
  betrayed:
    - '"I go back over everything that {other} ever said," says {who}, "looking for where it started."'
    - '"I''d have opened any door to {other}," says {who}. "That''s what frightens me."'
    - '"I expect {other} had reasons," says {who}. "Everybody is issued with some."'
  owes:
    - '"I''m in {other''s} debt," says {who}. "I''d like to clear it while we''re both about."'
    - '"{other} has never mentioned what I owe," says {who}. "It would be easier if it came up."'
    - '"If {other} asks me for something, I''ll be doing it," says {who}. "You should know that."'
  saved:
    - '"I''d be a line in a bulletin but for {other}," says {who}.'
    - '"Nobody ordered {other} to save me," says {who}. "I checked."'
    - '"I wake up and it''s still happening," says {who}, "and then I get to the part with {other}."'
  trusts:
    - '"When {other} is on watch, I sleep," says {who}. "Really sleep."'
    - '"When {other} says that it''s fine, it doesn''t mean the other thing," says {who}.'
    - '"I''ve said things to {other} that could be reported," says {who}, "and here I am."'
  neutral:
    - '"{other}? Satisfactory," says {who}. "Why, who''s asking?"'
    - '"I haven''t got to know {other}," says {who}. "One doesn''t like to, too soon."'
    - '"Nothing against {other}," says {who}. "Put that down, if you''re putting things down."'
  of-you:
    - '"You look as if you know what''s going on," says {who}. "Please don''t tell me if you don''t."'
    - '"I haven''t decided about you," says {who}. "There may not be time."'
    - '"You ask people things," says {who}. "It''s unusual. I''d be careful."'
  of-you-fond:
    - '"If they ask me about you, I shall be very stupid," says {who}. "For as long as it takes."'
    - '"It''s less dark where you are," says {who}. "I know that''s not how it works."'
    - '"You''d come back for me," says {who}. "I don''t know that about anyone else."'
  sulks:
    - '"I am perfectly content," says {who}, looking just past your ear.'
    - "{who} gives you a name and a number, and waits for you to go."
    - '"Put it in writing," says {who}. "I''m keeping a folder."'
  enemy:
    - '{who} recites it from the leaflet, leaving out the jokes. "{subject}"'
    - '"This isn''t the official version," says {who}. "{subject}"'
    - '{who} lowers {who.their} voice. "{subject}"'
  hailed:
    - "The words go out, and nothing that comes back is an answer."
    - "If they understand, it changes nothing. They keep coming."
  unknown:
    - '"I don''t know," says {who}, "and I have found that it''s safest to keep it up."'
    - '"That wasn''t in anything I was shown," says {who}.'
    - '{who} shakes {who.their} head. "If you find out, think before you tell me."'
  heard:
    - '"I didn''t hear that," says {who}, nodding.'
    - "{who} takes it in, and glances about to see who else did."
    - '"Perhaps," says {who}. "Say it again when we''re somewhere with a lock."'
  thanked:
    - "{who} waits for the rest of it. It takes a moment to sink in that there is no bad news coming."
    - '"I''ve only ever had that on a poster," says {who}. "It''s different out loud."'
    - '"That''s all right," says {who}, and stands a little closer afterwards.'
  comforted:
    - '"I know it isn''t true," says {who}. "Say it again, though."'
    - "{who} holds on to your sleeve for three breaths, and then smooths it out."
    - '"Yes," says {who}. "All right. I can do the next bit, anyway."'
  insulted:
    - '"Thank you for your feedback," says {who}, and something behind the face closes.'
    - "{who} says nothing, but you can see it being put away somewhere dry."
    - '"With everything else there is," says {who}, "you found time for that."'
  forgives:
    - '"It never happened," says {who}. "We''re all good at that."'
    - '"There aren''t enough of us to keep it up," says {who}, and holds out a hand.'
    - '"You were frightened," says {who}. "So was I. Leave it there."'

stranger:
  wants:
    - "{who} assures you that everything is splendid. A little later, it emerges that {who.they wants} {subject}."
    - "{who} has clearly been rehearsing this. {who.they wants} {subject}."
    - It is not a complaint, {who} would like that understood. But {who.they wants} {subject}.
  guarded:
    - "{who} nearly tells you something, and then looks at your insignia. You would have to earn it."
    - '"I have nothing to report," says {who}, who plainly has. Win {who.them} over, and it may come out.'
    - "{who} knows something, and is wondering who you would pass it to. It will take more than asking."
  tells:
    - "{who} puts a thumb over your microphone."
    - '"You didn''t have this from me," says {who}. "You didn''t have it at all."'
    - "{who} keeps smiling, for anyone watching, and speaks through it."
  spent:
    - '"That''s everything," says {who}. "It''s already more than is good for either of us."'
    - "{who} has gone back to saying that things are splendid."
    - '"I''ve told you," says {who}. "Now you can lie awake with it, and I can have a night off."'
  joins:
    - '"I don''t want to be on my own when it gets quiet," says {who}, and falls in.'
    - '"Put me down as equipment," says {who}. "It gets looked after."'
    - "{who} looks back once, and then takes care to walk in the middle."
  refuses:
    - '"Things follow marines," says {who}. "No offence."'
    - '"I was told to wait," says {who}. "If I stop now, it will all have been for nothing."'
    - "{who} counts you, and asks how many you started with, and does not stay for the answer."
  fights:
    - "{who's} smile stays exactly where it is. The hands are what move."
    - '"I''m sorry," says {who}. "They''d only ask why I didn''t."'
    - "{who} seems almost relieved."

bystander:
  - You have {subject's} attention, and get nothing for it that could not be printed in a bulletin.
  - Nothing you say makes any difference to {subject}. It will take more than talk.
  - You try {subject} again, more quietly. You are none the wiser.

gesture:
  - You do. Somewhere, it is probably noted.
  - You do, and then you listen, in case anything minded.
  - It changes nothing, but it was your own idea, and there is some comfort in that.

examine:
  any:
    - You look until it starts to seem wrong, as anything will.
    - There is no more to it than that, so far as you can see.
    - A second look tells you the same, more slowly.
    - You fix it in your mind, in case you are asked later.
    - If it has more to tell you, it is keeping it back.
    - You give it a moment longer than you can spare, and learn nothing new.
  ground:
    - You look down for a while, and learn nothing that your feet had not told you.
    - You find yourself wondering what is under it.
    - You study it for signs, and could make a case for anything.
  sky:
    - You look up for longer than you meant to.
    - None of it is any nearer for being stared at.
    - It is a great deal to have over you, and you go back to smaller things.
  wall:
    - You follow it with your eye, from one side to the other, and are no wiser.
    - Looking will not tell you what is behind it.
    - You check the top of it, from habit.
  door:
    - Like all of its kind, it would work from either side.
    - You note where it is, in case you want it in a hurry.
    - It tells you nothing about the other side.
  machine:
    - You could not say what it would do next, if anything.
    - You look it over with your hands behind your back.
    - Somebody understands it, and is not here.
  vehicle:
    - You catch yourself working out how many it would take.
    - You look it over from end to end, and last of all underneath.
    - You wonder how fast it is, or ever was.
  writing:
    - You go over it again, for what has been left out.
    - It says no more the second time.
    - You wonder who was meant to see it.
  body:
    - You look for as long as is useful, which is not long.
    - It has nothing more to tell you.
    - You make yourself look properly, since somebody should.
  weapon:
    - You note which way it is pointing.
    - It would be enough for some things, and you can think of others.
    - You judge its reach, and where that leaves you.
  container:
    - The outside tells you only so much.
    - You catch yourself working out what would fit in it.
    - You listen to it, briefly, and feel foolish.
  clothing:
    - It would not keep out much that worries you.
    - You look for a name, from habit, and think better of it.
    - It tells you a size, and little else.
  food:
    - You try to remember when you last had an appetite.
    - Looking is as far as you take it.
    - It makes you think of meals that you did not pay enough attention to.
  sound:
    - You hold your breath for it, and mostly get your own pulse.
    - The harder you attend, the less sure you are.
    - You go over it in your head, and can make nothing more of it.
  person:
    - You look for what is being kept back, but everybody keeps something.
    - A longer look would be staring.
    - Whatever else there is to know, it does not show from here.
  creature:
    - You work out which end to watch.
    - Nothing that you were taught quite covers it.
    - You take in what you can, without going any nearer.

believer:
  leans: [bold]
  talk-chat:
    - '"I write to the Republic every week," says {who}. "It always writes back. It''s always the same letter, so you know it means it."'
    - '"Somebody very senior is thinking about us right now," says {who}. "I find that if I remember that, I can swallow."'
    - '"Output is up again," says {who}. You ask of what. "Just up."'
    - '"I had a doubt once," says {who}. "I handed it in."'
  talk-view:
    - '"{choice}," says {who}. "It''s what they would do on the poster."'
    - '"{choice}. They wouldn''t let us if it weren''t all right," says {who}.'
    - '{who} stands up straighter. "{choice}, and let them see what citizens are made of."'
  talk-self:
    - '"The Republic wanted me so much that it had me specially made," says {who}. "How many people can say that?"'
    - '"I have a certificate for Cheerfulness," says {who}. "I take it out when I need to."'
  talk-grief:
    - '"{other} will have been needed for something," says {who}. "They''ll tell us what. They will tell us?"'
    - '{who} begins the official words for {other}, and gets as far as "gladly".'
  talk-after-fight:
    - '"That was a victory," says {who}. "I expect they all feel like that, close to."'
    - '"The bulletin must have meant some other ones," says {who}.'
  talk-hurt:
    - '"It''s an honour," says {who}, grey in the face. "I hadn''t known that it would throb."'
  talk-unknown:
    - '"If we needed to know that, we''d have been told," says {who}.'
  talk-thanked:
    - '"Thank the Republic," says {who}, and then, shyly, "but I''ll keep a bit."'
  talk-insulted:
    - '"I shan''t report that," says {who}, with a trembling chin. "I want you to know that I could."'

short-timer:
  leans: [bold]
  talk-chat:
    - '"I''ve stopped starting long books," says {who}.'
    - '"They sent me a card," says {who}. "''Nearly there'', with a sunset on it."'
    - '{who} is looking at nothing much, very thoroughly. "Just getting it in," {who.they says}.'
    - '"You can have my mug, after," says {who}. "Don''t let them put it back in stores."'
  talk-view:
    - '"{choice}," says {who}. "But then, I''m playing with small change."'
    - '"{choice}. I haven''t time to be careful," says {who}.'
    - '"{choice}," says {who}, "and if it wants somebody in front, you know where I am."'
  talk-self:
    - '"Four years and ten months," says {who}. "There was a Tuesday in the third year that I''d have again."'
    - '"The hands go first, then the words," says {who}. "I''m the last of my batch, so I''ve seen it done."'
  talk-grief:
    - '"I was supposed to go before {other}," says {who}. "It was the one thing I had to offer."'
    - '"All that time that {other} had left," says {who}. "And nobody gets it. It just goes."'
  talk-after-fight:
    - '"Still here," says {who}. "It''s getting embarrassing."'
    - '"I didn''t think about the date once," says {who}. "I''ll say that for it."'
  talk-hurt:
    - '"Don''t waste the good dressings," says {who}. "It only has to last a few weeks."'
  talk-unknown:
    - '"Never found out," says {who}. "I''m having to let a few go."'
  talk-thanked:
    - '"Remember it, then," says {who}. "In a year or so. I''d like to be somewhere in a year."'
  talk-insulted:
    - '"I''ll hold that against you for the rest of my life," says {who}. "So you''re getting off lightly."'

gallows:
  leans: [quick]
  talk-chat:
    - '"I''ve been picking my last words," says {who}. "So far it''s between ''what noise?'' and ''oh''."'
    - '"Cheer up," says {who}. "That''s not advice, it''s the law."'
    - '"I''m on eleven reports for humour," says {who}. "At twelve you get a hat."'
    - '"I''ve left my body to science," says {who}. "Science says it was only ever a loan."'
  talk-view:
    - '"{choice}," says {who}. "If we''re going to be a lesson to others, let''s be a short one."'
    - '"{choice}. It''ll look well on the memorial," says {who}.'
    - '"{choice}," says {who}. "I hate to keep a disaster waiting."'
  talk-self:
    - '"Somebody sneezed in my vat," says {who}. "It''s the only explanation they''ve come up with."'
    - '"If I stop, I can hear myself," says {who}. "So I don''t. Next question."'
  talk-grief:
    - '"I''ve got one about {other}," says {who}. "It''s really good. There''s only one person who''d have laughed."'
    - You wait for the joke about {other}. "No," says {who}.
  talk-after-fight:
    - '"I thought that went well," says {who}, and is quietly sick.'
    - '"Any complaints, see the management," says {who}. "I''d like to see the management myself."'
  talk-hurt:
    - '"Good news," says {who}. "I''ve always wondered what was in there."'
  talk-unknown:
    - '"No idea," says {who}. "I was off sick the day they did hope and information."'
  talk-thanked:
    - '"Steady," says {who}. "People who say that sort of thing are always next."'
  talk-insulted:
    - '"Not bad," says {who}. "I''d have put the nasty word last." It has gone in, all the same.'

newborn:
  leans: [careful]
  talk-chat:
    - '"I keep finding new things that itch," says {who}. "Is there a list?"'
    - '"I remember the seaside," says {who}. "Has anybody here actually checked that there is one?"'
    - '"When do you start feeling that you''ve been here the whole time?" asks {who}.'
    - '"I had a dream," says {who}. "It wasn''t one of the issued ones. Should I tell somebody?"'
  talk-view:
    - '"Are you asking me? {choice}," says {who}. "Was that right?"'
    - '"{choice}," says {who}. "I''ve only just got here, and I''d like to stay a bit."'
    - '{who} looks to see what the others think. "{choice}. I think that''s my own idea."'
  talk-self:
    - '"I had a dog called Pepper and a yellow kitchen," says {who}. "And then a man hosed me down and gave me boots."'
    - '"The first thing that really happened to me was a sandwich," says {who}. "I go back to it a lot."'
  talk-grief:
    - '"When does {other} come back?" asks {who}. "I know. I do know. I just thought there might be more to it."'
    - '"I''d known {other} for so much of my life," says {who}.'
  talk-after-fight:
    - '"My legs are doing something," says {who}. "Do they stop by themselves?"'
    - '"In the memories there was music," says {who}.'
  talk-hurt:
    - '"It keeps on," says {who}, astonished. "I''ve noticed it, and it still keeps on."'
  talk-unknown:
    - '{who} looks inward, hopefully. "No. They didn''t put that in."'
  talk-thanked:
    - '"That''s my first one," says {who}. "What do I do with it?"'
  talk-insulted:
    - "{who} asks you what it means, and you watch it being learned."

professional:
  leans: [careful]
  talk-chat:
    - '"Check your seals," says {who}. It is meant warmly.'
    - '"Drink before you''re thirsty," says {who}. "Reload before you''re empty. That''s all the conversation I have."'
    - "{who} moves you a pace to the left, without explaining, and seems happier."
    - '"It''s quiet," says {who}. "That''s not good or bad. It''s just quiet."'
  talk-view:
    - '"{choice}," says {who}. "Fewest ways to go wrong."'
    - '"{choice}. Then count heads," says {who}.'
    - '{who} has already worked it out. "{choice}."'
  talk-self:
    - '"I do the next thing," says {who}. "Then there''s another. It has got me this far."'
    - '"I tried a hobby," says {who}. "It had only one exit."'
  talk-grief:
    - '"Somebody has to take {other''s} arc," says {who}, and then says it again.'
    - '"I''ve been through it, and there''s a version where {other} lives," says {who}. "I''ll be going through it again."'
  talk-after-fight:
    - '"Count your rounds," says {who}. "Shake afterwards."'
    - '"We bunched," says {who}. "Next time, don''t."'
  talk-hurt:
    - '"It''ll take a fifth off my speed," says {who}. "Allow for it."'
  talk-unknown:
    - '"Don''t know," says {who}. "Won''t guess."'
  talk-thanked:
    - "{who} nods once, and later you find that your straps have all been checked."
  talk-insulted:
    - '"Noted," says {who}. "I''ll still cover you. It''s not a favour."'

dreamer:
  leans: [careful]
  talk-chat:
    - '"Number ninety," says {who}. "A door that only I have the key of."'
    - '"I''ve heard that on some worlds they leave grass lying about," says {who}. "Just for looking at."'
    - '"What would you have, if you could have a shelf?" asks {who}.'
    - '{who} is miles away, and comes back politely. "Sorry. I was having a bath."'
  talk-view:
    - '"{choice}," says {who}. "I can picture us afterwards, with that one."'
    - '"{choice}. There''s such a lot I haven''t got to yet," says {who}.'
    - '{who} shuts both eyes and tries each in turn. "{choice}."'
  talk-self:
    - '"It''s only a list," says {who}. "Pears, and a hat, and being early for something. I''ve done two."'
    - '"They said that it was a fault, and would wear off," says {who}. "I''ve been very careful with it."'
  talk-grief:
    - '"I''ve put {other} in the house," says {who}. "The one I think about. In the room over the porch."'
    - '"I asked {other} for something to put on the list," says {who}. "I can''t cross it off, and I can''t do it."'
  talk-after-fight:
    - '"I went somewhere else for the middle part," says {who}. "Did I do all right?"'
    - '"There were such colours," says {who}. "I wish that there hadn''t been."'
  talk-hurt:
    - '"I''m thinking of it as somebody else''s," says {who}. "Poor thing."'
  talk-unknown:
    - '"I don''t know," says {who}. "I could tell you what I''d like it to be."'
  talk-thanked:
    - "{who} gets out the list, and finds the place, and makes a small tick."
  talk-insulted:
    - '"You were going to have the room with the balcony," says {who}.'

grumbler:
  leans: [quick]
  talk-chat:
    - '"My left boot leaks and my right boot keeps it in," says {who}.'
    - '"Don''t ask how I am," says {who}, and tells you.'
    - '"Eleven worlds," says {who}, "and not a dry sock on any of them."'
    - '"I put in a complaint," says {who}. "They sent me a badge for taking part."'
  talk-view:
    - '"{choice}," says {who}. "At least it''ll be over."'
    - '"{choice}. Not that anybody listens," says {who}.'
    - '"They''re all terrible," says {who}. "{choice}, and I reserve the right to go on about it."'
  talk-self:
    - '"I came out of the vat with a stiff neck," says {who}, "and it''s been downhill."'
    - '"Somebody has to say that it isn''t good enough," says {who}. "Otherwise they''ll think that it is."'
  talk-grief:
    - '"{other} never once put a lid back on," says {who}, and has to turn away.'
    - You ask about {other}. {who} has no complaints, and it is dreadful to hear.
  talk-after-fight:
    - '"And who''s going to clean all this?" says {who}, whose voice is not quite steady.'
    - '"I said that would happen," says {who}. "I say it about everything, but I said it."'
  talk-hurt:
    - '"That was my good side," says {who}. "Comparatively."'
  talk-unknown:
    - '"How should I know?" says {who}. "I''m not even told what the meat is."'
  talk-thanked:
    - '"Well, it''s late," says {who}, and goes pink.'
  talk-insulted:
    - '"Lovely," says {who}. "That''s the only thing I''ve been given all year that was meant for me."'

tender:
  leans: [careful]
  talk-chat:
    - '"When did you last eat?" asks {who}. "No, properly."'
    - '{who} wipes something off your cheek with a thumb. "There. Go on."'
    - '"Somebody''s batch day is coming up," says {who}. "I''ve been saving sugar. Act surprised."'
    - '"You ask after everybody," says {who}. "Who asks after you? Well, I am."'
  talk-view:
    - '"{choice}," says {who}. "I want everybody at supper."'
    - '{who} looks round at the faces first. "{choice}."'
    - '"{choice}, and go at the pace of the slowest," says {who}.'
  talk-self:
    - '"None of us had a mother," says {who}. "I thought that somebody had better have a go."'
    - '"Me?" says {who}, and has to think. "I''m all right when you all are."'
  talk-grief:
    - '"I know {other''s} batch day," says {who}. "I''m going to go on knowing it. What do I do when it comes?"'
    - '"I told {other} that it would be all right," says {who}. "I tell all of you."'
  talk-after-fight:
    - '"Show me your hands," says {who}. "Both sides. Now turn round."'
    - "{who} is going through the names in a whisper, and holds up a finger until the end."
  talk-hurt:
    - '"See to the others," says {who}. "I''m only sitting like this because I like it."'
  talk-unknown:
    - '"I don''t know, love," says {who}. "Is it worrying you?"'
  talk-thanked:
    - '"Oh, get on," says {who}, and straightens your collar, which was straight.'
  talk-insulted:
    - '"You''re tired," says {who}, after a moment. "That''s what I''m going to think."'

dogon:
  leans: [quick]
  talk-chat:
    - "{who} goes through your hair with two hands, finds nothing, and pretends to eat it, to be polite."
    - '"You people stay on the floor so much," says {who}. "Everything knows where the floor is."'
    - '"You smell worried," says {who}. "Good. Means your nose works."'
    - '"At home it is fruit time," says {who}. "Or not. I have lost count. I say it is."'
  talk-view:
    - '{who} sniffs, one way and then the other. "{choice}."'
    - '"{choice}," says {who}. "Quick, before the branch thinks about it."'
    - '{who} votes with all four hands. "{choice}."'
  talk-self:
    - '"A man came with a paper," says {who}. "Whole village volunteered. We found out after what the word was."'
    - '{who} parts the fur to show you the clan scars. "Mother. Mother''s mother. Tree. This one was a door."'
  talk-grief:
    - '"Nobody combed {other}," says {who}. "How will the old ones know that it was somebody''s?"'
    - "{who} hums for {other}, low down, with all four hands empty."
  talk-after-fight:
    - '{who''s} fur is going down, a patch at a time. "Loud," {who.they says}. "Stupid. Again soon?"'
    - "{who} smells each of you in turn, to be sure."
  talk-hurt:
    - '"Have others," says {who}, of the part in question, and licks it.'
  talk-unknown:
    - '"Has no smell," says {who}. "Ask a reading person."'
  talk-thanked:
    - "{who} presents the back of {who.their} neck. You are to scratch it. That is how it is said."
  talk-insulted:
    - '{who} shows you every tooth. "At home, you would sleep on the low branch."'
  talk-in-fight:
    - '"Hands full!" says {who}. "All of them!"'
  talk-grief-loves:
    - '"I have {other} on my fur still," says {who}. "Do not let it rain."'
  talk-grief-saved:
    - '"{other} caught me," says {who}. "Four hands, and I did not catch back."'
  talk-grief-hates:
    - '"Wanted to bite {other}," says {who}. "Only bite."'
  talk-remembers:
    - '"The smell of {other} has gone out of everything," says {who}. "I keep checking."'
  talk-never-knew:
    - '"Never smelled {other}," says {who}. "Good one?"'
  talk-loves:
    - '"{other} is my branch," says {who}. "Everybody with a nose knows."'
  talk-hates:
    - '"Would not pick a tick off {other}," says {who}.'
  talk-betrayed:
    - '"{other} looked like good wood," says {who}. "I put my weight on."'
  talk-owes:
    - '"I have eaten {other''s} fruit," says {who}. "So."'
  talk-saved:
    - '"I was falling," says {who}. "Then {other}."'
  talk-trusts:
    - '"Would jump to {other} in the dark," says {who}.'
  talk-neutral:
    - '"{other} is all right," says {who}. "Smells of soap."'
  talk-of-you:
    - '"Not enough arms," says {who}. "But you try."'
  talk-of-you-fond:
    - '"You are village now," says {who}. "No, you do not get asked."'
  talk-sulks:
    - "{who} turns round and grooms an elbow at you."
  talk-enemy:
    - '{who} has it by heart, in the instructor''s voice. "{subject}"'
  talk-heard:
    - '"Many words," says {who}, and pats you.'
  talk-comforted:
    - "{who} leans on you with {who.their} whole weight, and the humming slows down."
  talk-forgives:
    - '{who} bites you, not hard. "There. Finished."'

moyan:
  leans: [careful]
  talk-chat:
    - '"I have been thinking about what you said," says {who}. It is not clear which day is meant.'
    - '"Do you not find it tiring," asks {who}, "being in a different place all the time?"'
    - "{who} turns a few leaves your way. It is like being looked at by an afternoon."
    - '"You breathe out just what I like," says {who}. "I have been meaning to thank you."'
  talk-view:
    - '"I should want a year to consider," says {who}. "Failing that? {choice}."'
    - '"{choice}," says {who}. "What bends is still there in the spring."'
    - There is a long rustle. "{choice}. Forgive me for blurting it out."
  talk-self:
    - '"There was a dry year, and a year with caterpillars," says {who}. "I am leaving out a good deal."'
    - '"Everything that happens, I put in a ring," says {who}. "This one will be narrow, and very hard."'
  talk-grief:
    - '"I had only just begun to say hello to {other}," says {who}.'
    - '"I have laid {other} down in the wood," says {who}. "It will be there when your Republic is not."'
  talk-after-fight:
    - '"Is it over?" asks {who}. "I was still being alarmed by the beginning."'
    - "{who} has dropped a good many leaves, and would rather that you did not mention it."
  talk-hurt:
    - '"I shall grow round it," says {who}. "Ask me in ten years."'
  talk-unknown:
    - '"It has not come past me," says {who}, "and until lately that was how I learned things."'
  talk-thanked:
    - One bud opens, out of season. "Take no notice," says {who}.
  talk-insulted:
    - '"I have been carved on before," says {who}. "It gets larger as I grow."'
  talk-in-fight:
    - '"Presently," says {who}.'
  talk-grief-loves:
    - '"I had grown towards {other}," says {who}. "I shall be this shape always, now."'
  talk-grief-saved:
    - '"{other} had so few years," says {who}, "and spent some on me."'
  talk-grief-hates:
    - '"I had meant to outlive {other}," says {who}, "but gradually."'
  talk-remembers:
    - '"{other} is just under the bark," says {who}. "For me it is still happening."'
  talk-never-knew:
    - '"I must have missed {other}," says {who}. "You go by so."'
  talk-loves:
    - '"I put out more leaves on the side where {other} is," says {who}. "It is not deliberate."'
  talk-hates:
    - '"I would not give {other} shade," says {who}.'
  talk-betrayed:
    - '"Ivy is friendly too, at first," says {who}, of {other}.'
  talk-owes:
    - '"I have had water from {other}," says {who}. "There will be fruit."'
  talk-saved:
    - '"But for {other} I should be planks," says {who}.'
  talk-trusts:
    - '"I would let {other} prune me," says {who}.'
  talk-neutral:
    - '"{other} seems pleasant," says {who}. "It is early to say."'
  talk-of-you:
    - '"You are a sort of blur," says {who}, "but I think a well-meaning one."'
  talk-of-you-fond:
    - '"I shall tell seedlings about you," says {who}, "until they are sick of it."'
  talk-sulks:
    - "{who} is being a tree."
  talk-enemy:
    - '{who} repeats what your own people say, slowly. "{subject}"'
  talk-heard:
    - '"I shall think about that," says {who}, "over the winter."'
  talk-comforted:
    - The leaves stop shaking, from the top down. "That was like rain," says {who}.
  talk-forgives:
    - '"It has healed over," says {who}. "There is only a small knot."'
