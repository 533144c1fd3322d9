# What people say when talked to, and what a close look shows. Slots are as in common/talk.yaml.

talk:
  chat:
    - '"Is this an official conversation?" says {who}. "Only I''d have to log it."'
    - '"I''ve had an itch since Tuesday," says {who}. "It''s under the bit that doesn''t come off."'
    - "{who} turns to face you, misses, and corrects by the sound of your breathing."
    - '"Lovely Empire we''re having," says {who}, for the microphone.'
    - '"I put in for a transfer," says {who}. "They moved me a foot to the left."'
    - '"Do you ever wonder what it''s all for?" says {who}. "No. Nor me. I was testing you."'
  self:
    - '"It''s all in my file," says {who}. "I''m told it''s very good. I''m not cleared to read it."'
    - '"I only went in to ask the way," says {who}, "and there was a form on the counter."'
    - '"I had a window once," says {who}. "Not to myself."'
    - "{who} tells you about home, quietly, and has to stop and think what the street was called."
    - '"My mother thinks I''m in catering," says {who}. "I''d like it to stay that way."'
    - '"I took an aptitude test," says {who}. "They said that it was the first they''d had back with nothing in it."'
  view:
    - '"{choice}," says {who}. "But it was your idea."'
    - '"Off the record? {choice}," says {who}. "On the record I wasn''t here."'
    - '"{choice}," says {who}. "It sounds like the least paperwork."'
    - '{who} checks who is listening. "{choice}. I never said so."'
    - '"{choice}, I suppose," says {who}. "We''ll be blamed either way."'
    - '"Nobody''s ever asked me before," says {who}. "{choice}. Was that right?"'
  hurt:
    - '"Don''t report it," says {who}. "They take it out of your wages."'
    - '"It''s only the part I lean on," says {who}, leaning on you.'
    - '"It does hurt, actually," says {who}. "I thought I''d mention it to somebody."'
  after-fight:
    - '"Was any of that us?" says {who}. "I had my eyes shut for the middle."'
    - "{who} is counting limbs, and starts again to be sure."
    - '"We''d better agree what happened," says {who}, "before somebody tells us."'
  in-fight:
    - '"Can it go in a memo?" shouts {who}.'
    - '"I''m with somebody at the moment!" says {who}, ducking.'
    - '"Any other business comes at the end!" says {who}.'
  grief:
    - '"There isn''t another {other} coming, is there?" says {who}. "I keep leaving a gap."'
    - '"They''ll send a form about {other}," says {who}. "It has one line for remarks. I''ve got more than that."'
    - "{who} starts to make a joke about {other}, and cannot find the end of it."
  grief-loves:
    - '"I could always tell which one was {other}," says {who}. "In any crowd. I never said how."'
    - '"I''d put in for the same leave as {other}," says {who}. "It''ll come through now. You watch."'
    - "{who} says {other's} name, and then asks you to talk about something else."
  grief-saved:
    - '"I owed {other} for that," says {who}. "Who do I pay? There must be a department."'
    - '"{other} went to some trouble over me," says {who}. "Nobody had ordered it."'
    - '"I never thanked {other}," says {who}. "I thought there''d be plenty of goes."'
  grief-hates:
    - '"I had a complaint in about {other}," says {who}. "Eleven pages. I suppose I''ll withdraw it."'
    - '"I thought I''d enjoy it more, about {other}," says {who}.'
    - '"I''ll sign the card for {other}," says {who}. "Just the name."'
  remembers:
    - '"They still send {other} the newsletter," says {who}. "I take it in."'
    - '"{other} would have hated today," says {who}, fondly.'
    - '"The records say that there never was any {other}," says {who}. "Well, there was."'
  never-knew:
    - '"{other}? Not in my time," says {who}. "Should I be denying it harder?"'
    - '"I never met {other}," says {who}, "and I''ll sign something to that effect."'
    - '"I don''t know any {other}," says {who}. "Is it somebody I ought to be afraid of?"'
  loves:
    - '"{other} is a valued colleague," says {who}, and walks into something.'
    - '"There''s a form for how I feel about {other}," says {who}. "I''ve had it filled in for ages. It needs both signatures."'
    - '"Did {other} mention me?" says {who}. "By name, or by number?"'
  hates:
    - '"I have nothing against {other}," says {who}, "that isn''t already with Security."'
    - '"If {other} were on fire," says {who}, "I would go through the proper channels."'
    - '"I keep a little book about {other}," says {who}. "I''m on the second little book."'
  betrayed:
    - '"I expect it from management," says {who}. "I didn''t expect it from {other}."'
    - '"{other} knows what {other} did," says {who}. "I have it in triplicate."'
    - '"I used to let {other} stand behind me," says {who}.'
  owes:
    - '"I owe {other} one," says {who}. "I''m hoping it gets lost in the system."'
    - '"{other} did me a favour," says {who}. "I''ve been waiting ever since for the invoice."'
    - '"If {other} asks, I''ll have to say yes," says {who}. "So I keep moving."'
  saved:
    - '"{other} saved me," says {who}. "It would have been cheaper not to."'
    - '"I''d be a line in the accounts if it weren''t for {other}," says {who}.'
    - '"I''ve put {other} in for a medal," says {who}. "Failing that, half my pudding."'
  trusts:
    - '"I''d tell {other} what I really think," says {who}. "If I thought anything."'
    - '"{other} has never reported me," says {who}. "I checked."'
    - '"I''d stand near a drop with {other}," says {who}. "I can''t say fairer."'
  neutral:
    - '"{other} is adequate," says {who}. "That''s the box I always tick."'
    - '"Why, what has {other} said about me?" says {who}.'
    - '"I''ve nothing on {other}," says {who}. "Do you need something?"'
  of-you:
    - '"You''re all right," says {who}. "I''ve said so in all my reports."'
    - '"I''ve known worse," says {who}. "Not for long, mind."'
    - '"Is this my appraisal or yours?" says {who}.'
  of-you-fond:
    - '"If they ever ask me about you," says {who}, "I''m going to be really unhelpful."'
    - '"They could run off a thousand of you," says {who}, "and I''d get on with all of them."'
    - '"You''re the only part of this that I don''t mind," says {who}.'
  sulks:
    - '"Put it in writing," says {who}. "I''ll lose it when I have a moment."'
    - '"This position is closed," says {who}.'
    - "{who} looks at you, writes something down, and underlines it."
  enemy:
    - '{who} recites it from the induction video. "{subject}"'
    - '"There was a leaflet," says {who}. "{subject}"'
    - '"This came up in the exam," says {who}. "{subject}"'
  hailed:
    - "Somebody over there shouts back that it is not their department. The shooting goes on."
    - "They will not discuss it without an appointment, and they keep firing."
  unknown:
    - '"That''s above my clearance," says {who}. "Most things are."'
    - '"I don''t know," says {who}, "and I''ve worked hard to keep it that way."'
    - '"Not my department," says {who}. "I can give you a number that nobody answers."'
  heard:
    - '"Noted," says {who}, not noting it.'
    - '"I''ll agree with that if it turns out to be policy," says {who}.'
    - "{who} nods, in a way that could be denied later."
  thanked:
    - '"What''s that for?" says {who}, suspiciously. "Oh. Just that? Well."'
    - '"Could I have that in writing?" says {who}. "It''s not for anything. I''d just like to have it."'
    - "{who} has never been thanked before, and salutes."
  comforted:
    - '"That isn''t in the handbook," says {who}. "Say it again."'
    - '{who} sniffs, and stands a little straighter. "Don''t put this in the report."'
    - '"Thanks," says {who}. "All I usually get is the leaflet."'
  insulted:
    - '"How are you spelling that?" says {who}, getting out a pencil.'
    - '"I get that from officers," says {who}. "I don''t have to take it from you."'
    - "{who} says nothing, in a way that will be going on for some time."
  forgives:
    - '"All right," says {who}. "I''ll withdraw the complaint. Most of it."'
    - '"Consider it shredded," says {who}.'
    - '"It never happened," says {who}. "And I mean that officially."'

stranger:
  wants:
    - "{who} has been to four departments already, and wants {subject}."
    - "{who} waits until the nearest microphone is busy. It turns out that {who} wants {subject}."
    - '"You look official," says {who}, who wants {subject}.'
  guarded:
    - "{who} knows something, and has seen what happens to people who tell the uniform. You would have to win {who} over."
    - '"No comment," says {who}, who clearly has one. A friend might get to hear it.'
    - "{who} is keeping something back, until you seem less like the Empire and more like a person."
  tells:
    - '"You didn''t get this from me," says {who}. "You got it from a bin."'
    - "{who} hums loudly for the benefit of any microphones, and tells you between bars."
    - '"This isn''t treason until you''ve heard it," says {who}, leaning in.'
  spent:
    - '"That''s all I know," says {who}. "It''s already more than I''m allowed."'
    - '"I could make something up," offers {who}. "The last lot preferred it."'
    - '"I''ve told you everything," says {who}. "Do I get a receipt?"'
  joins:
    - '"Is there a pension?" says {who}. "No, don''t tell me. I''ll get my coat."'
    - '"I''ll come," says {who}, "so long as I''m down as luggage."'
    - '"It''s probably safest with you," says {who}. "Nothing you aim at ever gets hurt."'
  refuses:
    - '"I''ve seen your staff turnover," says {who}.'
    - '"You get spares," says {who}. "I''ve only got the one of me."'
    - '"I''d love to," says {who}, "but I have a thing then, whenever it is."'
  fights:
    - "{who} sighs, and stands directly in front of you, where it is safest."
    - '"I shall be complaining about this," says {who}, and reaches for something.'
    - "{who} looks at the uniform, works out the odds, and cheers up."

bystander:
  - You get nothing out of {subject} but the impression that this is somebody else's department.
  - You address {subject} in your official voice. It goes wherever such things go.
  - Talking to {subject} passes the time, and leaves matters where they were.

gesture:
  - You do. Somewhere, it is added to your file.
  - It is not forbidden yet, so you make the most of it.
  - It loses something in the armour, but you know what you meant.
  - Nothing comes of it, which makes it one of your better decisions.

examine:
  any:
    - You look as closely as the helmet allows, and learn no more.
    - You carry out a full inspection, and find it to be present.
    - Anything further about it is above your clearance.
    - You stare until your visor mists up.
    - A second look agrees with the first, like a good subordinate.
    - You find nothing that there is a box for on the form.
  ground:
    - You can see it only by bowing, which you have had practice at.
    - You try it with a boot, and learn about the boot.
    - You have been trained to end up on it, but not to study it.
  sky:
    - You tip your head back, and the helmet stays where it was.
    - Whatever is up there, the Empire claims it.
    - You look up for as long as you can without seeming to have dreams.
  wall:
    - You look it up and down, as an officer would, with as much result.
    - It is doing its job, which you try not to resent.
    - It is about the size of thing that you can usually hit.
  door:
    - You note its height, with your head in mind.
    - Looking does not tell you whether you are authorised.
    - Like most ways in, it is somebody else's way out.
  machine:
    - You were off sick on the day they did these.
    - You look it over, and suspect that it cost more than you did.
    - You give it the nod of one piece of equipment to another.
  vehicle:
    - You find yourself wondering who had to sign for it.
    - You look it over like someone who knows about these things.
    - You are not insured to do more than look.
  writing:
    - You go over it twice, in case there is a test.
    - You check it for your own number, from habit.
    - Looking harder does not make it say anything else.
  body:
    - You look for as long as is respectful, and a little less than is useful.
    - You are not qualified to say more, except as a frequent customer.
    - Somebody will have to fill in a form about this.
  weapon:
    - You work out which end you would rather be at.
    - It is probably more accurate when somebody else has it.
    - You study it from a little to one side.
  container:
    - The outside tells you no more than outsides do.
    - You wonder, as always, whether you would fit.
    - It is sure to be on somebody's inventory.
  clothing:
    - You check it against the dress code, from memory, and give up.
    - You try to picture yourself in it, and get the helmet.
    - It is hard to judge colours through this visor.
  food:
    - The helmet has no opening for it, as you have often proved.
    - You compare it with the canteen, and feel disloyal.
    - Your stomach makes an unauthorised remark.
  sound:
    - It is hard to hear any more over your own breathing.
    - You listen until the helmet starts playing you announcements.
    - You turn your better ear to it, inside the helmet.
  person:
    - You look for as long as you can without its becoming an arrest.
    - You try to tell whether you are outranked, and assume so.
    - One good thing about the helmet is that nobody can see you staring.
  creature:
    - It was not in the induction video.
    - You try to look like something with no nutritional value.
    - You cannot tell what it is thinking, and hope that this is mutual.

toady:
  leans: [bold]
  talk-chat:
    - '"I was just thinking how well led we are," says {who}. "I often do."'
    - '"An admiral trod on me once," says {who}. "This foot."'
    - '"Could you stand a bit further off?" says {who}. "You''re between me and anyone who might be watching."'
    - '"I''ve written to thank them for the pay cut," says {who}. "It''s so much easier to carry."'
  talk-view:
    - '"{choice}," says {who}. "It''s what management would want, if it knew we existed."'
    - '"{choice}. And if it works, do mention me," says {who}.'
    - '"{choice}," says {who}. "Unless somebody senior thinks otherwise, in which case so did I."'
  talk-self:
    - '"I was milk monitor," says {who}. "I got eleven people expelled."'
    - '"One day somebody important will learn my name," says {who}. "I''ve kept it short on purpose."'
  talk-grief:
    - '"I''m sure there was an excellent reason for {other}," says {who}. "I''m sure there was. I''d just like to be told it."'
    - '"{other} never liked me," says {who}, "and still saved me a seat."'
  talk-after-fight:
    - '"Did anyone get that on camera?" says {who}. "I could do my part again."'
    - '"I felt the Emperor was with us," says {who}. "Well back, naturally."'
  talk-hurt:
    - '"It''s an honour to leak for the Empire," says {who}, faintly.'
  talk-unknown:
    - '"If we needed to know, I''m sure we''d have been told beautifully," says {who}.'
  talk-thanked:
    - '"That''s kind," says {who}. "Could you say it again, near an officer?"'
  talk-insulted:
    - "{who} checks your rank before deciding to be offended."

stickler:
  leans: [careful]
  talk-chat:
    - '"Conversation is allowed for up to forty seconds," says {who}. "That was nine."'
    - '"Your left shin is on your right leg," says {who}. "I''ve let it go since breakfast."'
    - '"There''s a new erratum out," says {who}. "I''m saving it for bed."'
    - '"Strictly, we should both be wearing a badge for this," says {who}.'
  talk-view:
    - '"{choice}," says {who}. "It breaks the fewest regulations. I make it six."'
    - '"{choice}. There is a precedent," says {who}, "and some of them lived."'
    - '"{choice}," says {who}, "subject to a risk assessment, which I have just done."'
  talk-self:
    - '"I reported my own christening," says {who}. "It was over capacity."'
    - '"If we all kept every rule, it would all work," says {who}. "It has to. Somebody must have checked."'
  talk-grief:
    - '"I have been right through the handbook," says {who}, "and there is nothing about what to do without {other}."'
    - '"We are allowed one minute for {other}," says {who}. "I have taken four. You may report me."'
  talk-after-fight:
    - '"I counted thirty-one infringements," says {who}. "Nineteen were ours."'
    - '"Nobody leaves until the bolts are accounted for," says {who}, without much hope.'
  talk-hurt:
    - '"This must go in the accident book," says {who}. "Hold the page still. No, that''s me."'
  talk-unknown:
    - '"That is not in the handbook," says {who}, "so I doubt that it is a question."'
  talk-thanked:
    - '"Gratitude is not required," says {who}, and makes a note of the date, to keep.'
  talk-insulted:
    - '"That is a Class Two remark," says {who}. "You are allowed one a year."'

dimwit:
  leans: [bold]
  talk-chat:
    - '"Oh, it''s you," says {who}. "I''ve been talking to the other one."'
    - '"I''ve been counting us," says {who}. "It comes out different if I join in."'
    - '"Is the Empire the one we''re in?" asks {who}. "Good. I''ve been telling people it is."'
    - '"I had a thought earlier," says {who}. "I''ve left it somewhere."'
  talk-view:
    - '"{choice}," says {who}. "I like the noise it makes when you say it."'
    - '"{choice}. Or is that the one we did?" says {who}.'
    - '{who} thinks until something creaks. "{choice}. What was the question?"'
  talk-self:
    - '"I was in a queue for the toilet," says {who}, "and then it was basic training."'
    - '"Mum said I''d go far," says {who}. "She packed for me and everything."'
  talk-grief:
    - '"When''s {other} back?" asks {who}. You explain. "Yes," says {who}, "but after that?"'
    - '"I''ve kept half my biscuit for {other}," says {who}. "I know. I''m just keeping it."'
  talk-after-fight:
    - '"Who were they?" asks {who}. "They seemed to know us."'
    - '"I found the trigger," says {who}. "Near the end."'
  talk-hurt:
    - '"Is this bit meant to be on the outside?" asks {who}.'
  talk-unknown:
    - '"I know this one," says {who}. "No, that''s my address."'
  talk-thanked:
    - '"You''re welcome," says {who}, glowing. "What did I do? I''ll do it again."'
  talk-insulted:
    - "{who} laughs, and goes on laughing, and then slowly stops."

doomsayer:
  leans: [careful]
  talk-chat:
    - '"Don''t get attached," says {who}. "I haven''t."'
    - '"I woke up this morning," says {who}. "So that''s started."'
    - '"I''ve picked out where I''ll probably land," says {who}. "It''s that bit."'
    - '"It''s been quiet for nearly a minute," says {who}. "They do that on purpose."'
  talk-view:
    - '"{choice}," says {who}. "It''ll kill us slightly later."'
    - '"{choice}. I haven''t died of that yet," says {who}.'
    - '"{choice}, if you like," says {who}. "It all goes down the same drain."'
  talk-self:
    - '"I was a happy child," says {who}. "I hadn''t been told anything."'
    - '"I asked them to lose my pattern," says {who}. "It''s the only thing they''ve ever filed properly."'
  talk-grief:
    - '"I always said I''d envy whoever got to stop," says {who}. "I don''t. I want {other} back."'
    - '"I told {other} it would end like that," says {who}. "I tell everybody. I didn''t mean it to be right."'
  talk-after-fight:
    - '"Well, that''s only put it off," says {who}.'
    - '"There''ll be more," says {who}. "Those were just the ones who were early."'
  talk-hurt:
    - '"Not even fatal," says {who}. "I shall have to walk about in it."'
  talk-unknown:
    - '"I don''t know," says {who}, "but it''ll be the worse of the two."'
  talk-thanked:
    - '"Don''t," says {who}. "That''s what people say just before."'
  talk-insulted:
    - '"Yes," says {who}. "And you''ve left some out."'

shirker:
  leans: [quick]
  talk-chat:
    - '"Can''t stop," says {who}, who is not doing anything. "I''m in the middle of this."'
    - '"Keep talking," says {who}. "From a distance it looks like a briefing."'
    - "{who} takes a moment to answer, having learned to sleep standing up."
    - '"Is it nearly five?" says {who}. "It feels nearly five."'
  talk-view:
    - '"{choice}," says {who}. "I''ll mind the coats."'
    - '"{choice}. Then we can all knock off," says {who}.'
    - '"{choice}," says {who}. "It sounds like a job for one person, and you''ve had the idea."'
  talk-self:
    - '"I spent two years carrying the same box," says {who}. "Happiest time of my life. It was empty."'
    - '"People think it''s easy, doing nothing," says {who}. "I''m up at five."'
  talk-grief:
    - '"I''ll carry {other''s} things," says {who}. "No, I want to."'
    - '"I owed {other} nine shifts," says {who}. "I''d have done them. Some of them. I would now."'
  talk-after-fight:
    - '"I was covering the rear," says {who}. "Somebody had to, and it was a long way back."'
    - '"That''s time and a half, that is," says {who}.'
  talk-hurt:
    - '"It''s real this time," says {who}, appalled. "And I''ve used up all my notes."'
  talk-unknown:
    - '"I could go and find out," says {who}. "It might take a few days."'
  talk-thanked:
    - '"Keep your voice down," says {who}. "They''ll think I can do things."'
  talk-insulted:
    - '"That''s upset me," says {who}. "I shall need the afternoon."'

optimist:
  leans: [bold]
  talk-chat:
    - '"I think today''s going rather well," says {who}, "in places."'
    - '"I''ve started a five-year diary," says {who}.'
    - '"We can''t be bottom of the league for ever," says {who}. "They''re bound to start a lower one."'
    - '"Isn''t it nice that they let us go about together?" says {who}.'
  talk-view:
    - '"{choice}," says {who}. "What''s the worst that could happen twice?"'
    - '"They all sound good," says {who}. "{choice}. We''re due one."'
    - '"{choice}," says {who}. "I can see us laughing about it afterwards."'
  talk-self:
    - '"My planet was blown up," says {who}, "and it really got me out of the house."'
    - '"Somebody has to think it''ll be all right," says {who}. "I looked round, and nobody else was doing it."'
  talk-grief:
    - '"At least {other}," says {who}, and stops. "Give me a minute. There''s always an at least."'
    - '"They might find a spare {other} at the back somewhere," says {who}. "They might. Don''t say anything."'
  talk-after-fight:
    - '"Some of those were really close to hitting," says {who}. "Ours, I mean."'
    - '"I think we all got something out of that," says {who}.'
  talk-hurt:
    - '"It''s taking my mind off my feet," says {who}, through clenched teeth.'
  talk-unknown:
    - '"No idea," says {who}. "Won''t it be fun finding out?"'
  talk-thanked:
    - '"I knew you''d say that one day," says {who}. "I told the others."'
  talk-insulted:
    - '"It''s good that we can be honest," says {who}, in a smaller voice.'

old-hand:
  leans: [careful]
  talk-chat:
    - '"Never volunteer, never run, and never lean on anything," says {who}. "That''s all I know."'
    - '"This is the fourth kind of helmet I''ve had," says {who}. "You could see out of the second. They soon stopped that."'
    - '"If you hear the music change," says {who}, "get behind something."'
    - '"I knew your batch when it was a smear on a slide," says {who}.'
  talk-view:
    - '"{choice}," says {who}. "I''ve seen the other ways tried, and helped to hose down."'
    - '"{choice}. It''s what we should have done last time," says {who}.'
    - '"{choice}," says {who}, "and don''t do it well, or they''ll ask again."'
  talk-self:
    - '"Three stations I''ve had go from under me," says {who}. "Every one of them was invincible."'
    - '"I was due to retire once," says {who}. "But that was a different body, and they said it didn''t carry over."'
  talk-grief:
    - '"I don''t learn the names, as a rule," says {who}. "I went and learned {other''s}."'
    - '"That''s {other} for the list," says {who}. "I say it over at night. It takes till about two."'
  talk-after-fight:
    - '"That''ll be a great victory by the time it''s typed," says {who}.'
    - '"Check your boots," says {who}. "If there''s a foot in each, you''ve had a good war."'
  talk-hurt:
    - '"I''ve had this one before," says {who}. "It gets interesting about teatime."'
  talk-unknown:
    - '"I knew a trooper who knew that," says {who}. "Briefly."'
  talk-thanked:
    - '"Do the same for some young fool," says {who}, "if you last."'
  talk-insulted:
    - '"I''ve been called that by a Grand Moff," says {who}, "and I swept him up."'

thespian:
  leans: [bold]
  talk-chat:
    - '"You''re in my light," says {who}. "No, stay. It''s more mysterious."'
    - '"I''ve given my trooper a limp and a secret sorrow," says {who}. "Has it been coming across?"'
    - '"My agent is bound to ring," says {who}. "It''s only been six years."'
    - "{who} is running through some tongue-twisters, in case there should be a line."
  talk-view:
    - '"{choice}," says {who}. "It''s the only one with a second act."'
    - '"{choice}. And hold it a beat, for the balcony," says {who}.'
    - '"{choice}," says {who}. "I feel that it''s what my character would do."'
  talk-self:
    - '"I was Second Asteroid for a whole season," says {who}. "People still duck."'
    - '"The advertisement said costume provided, some travel," says {who}. "I thought that it was a tour."'
  talk-grief:
    - '"I have a speech for this," says {who}. "It''s very fine. I don''t want to do it. I want {other}."'
    - '"{other} always listened to the end," says {who}, in a voice that you have not heard before.'
  talk-after-fight:
    - '"Under-rehearsed," says {who}, "but there was a real energy."'
    - '"Be honest," says {who}. "Was the scream too much?"'
  talk-hurt:
    - '"So that''s how it goes," says {who}, wincing. "I''ve been playing it far too big."'
  talk-unknown:
    - '"I only read my own lines, darling," says {who}.'
  talk-thanked:
    - '"I have so many people to mention," says {who}, and produces a list.'
  talk-insulted:
    - '"Everyone''s a critic," says {who}, and makes an exit, and has to come back.'
