# What people say when talked to. tables/common/talk.yaml gives each table's slots.

talk:
  chat:
    - '"If it''s about money, I haven''t any," says {who}. "If it isn''t, go on."'
    - '"I had a dream that we owned something," says {who}. "It was only a ladder, but it was ours."'
    - '"When this is over I''m going to buy an orange," says {who}, "and not share it."'
    - '{who} asks what day it is, and then which planet that is the day on.'
    - '"My sister went into insurance," says {who}. "She has a lawn. She sends pictures of it."'
    - '"Is this a chat," asks {who}, "or the bit before you ask me to do something?"'
  self:
    - '"I was only going as far as the next port," says {who}. "My winter coat is still in a locker there."'
    - '"My family think I''m on a liner," says {who}. "I stand in front of one for the photographs."'
    - '"I tried living on a planet," says {who}. "You wake up, and it''s the same place."'
    - '"I had savings once," says {who}. "Then I met somebody with an idea about ostriches."'
    - '"Youngest of seven," says {who}. "A bunk to myself still feels like showing off."'
    - '"There''s a shop I''d like to buy," says {who}. "I look it up now and then, to see that nobody else has."'
  view:
    - '"{choice}," says {who}. "It''s the one I could explain afterwards."'
    - '"Since you ask, and it''s free? {choice}," says {who}.'
    - '"{choice}. But it''s your name on the paperwork," says {who}.'
    - '{who} goes through them on one hand. "{choice}. I dislike that one least."'
    - '"{choice}," says {who}, "and if it goes wrong I was against it."'
    - '"{choice}. We''ve done sillier things for less," says {who}.'
  hurt:
    - '"Don''t call anyone," says {who}. "They charge for coming out."'
    - '"It only hurts when I work," says {who}, trying for a grin and not getting there.'
    - '"I''m all right," says {who}. "Give me something to do that I can do slowly."'
  after-fight:
    - '"Don''t tell me what that cost," says {who}. "Let me have five minutes of just being alive."'
    - '{who} starts to say something clever, and has to stop and breathe instead.'
    - '"I went into freight because it was quiet," says {who}.'
  in-fight:
    - '"Can it go in a memo?" shouts {who}.'
    - '"Bit busy, Captain!" says {who}.'
    - '"If it''s goodbye, I don''t want it," says {who}, eyes front.'
  grief:
    - '"Somebody has to write to {other''s} people," says {who}. "I''ve got as far as Dear."'
    - '"I keep thinking of things to ask {other}," says {who}. "Stupid things. Where the tape is."'
    - '"No job was worth {other}," says {who}. "I''d like to hear you say that."'
  grief-loves:
    - '"We were going to wait until there was some money," says {who}. "{other} and I. We thought that was sensible."'
    - '{who} says {other''s} name, and then cannot get to the rest of the sentence.'
    - '"Don''t move any of {other''s} things," says {who}. "Not yet. I know where they all are."'
  grief-saved:
    - '"I owe all over the sector," says {who}, "and {other} was the only one I wanted to pay."'
    - '"{other} never once brought it up," says {who}. "I thought there would be time to."'
    - '"{other} was there when I needed it," says {who}. "And where was I?"'
  grief-hates:
    - '"I wasn''t finished being angry with {other}," says {who}. "Where do I put it now?"'
    - '"I won''t say I liked {other}," says {who}. "But I never wanted this."'
    - '"So I get the last word with {other}," says {who}. "You can have it, if you want."'
  remembers:
    - '"The post still comes for {other}," says {who}. "Pre-approved, it says."'
    - '"I heard a joke that {other} would have hated," says {who}. "I saved it up before I remembered."'
    - '"Some days I don''t think of {other} until lunch," says {who}. "Then I feel bad about the morning."'
  never-knew:
    - '"{other}? Never had the pleasure," says {who}. "Is there money involved?"'
    - '"I can''t put a face to {other}," says {who}.'
    - '"{other} and I never crossed," says {who}. "It''s a big sky."'
  loves:
    - '"I could earn more elsewhere," says {who}. "But {other} isn''t elsewhere."'
    - '"I have no views on {other}," says {who}, and gives them for some minutes.'
    - '"I''d co-sign a loan for {other}," says {who}, and goes red at having said it aloud.'
  hates:
    - '"I wouldn''t carry {other} as ballast," says {who}.'
    - '"I keep an account for {other}," says {who}, "and it is gathering interest."'
    - '"Space is very large," says {who}. "I don''t see why {other} has to be in my part."'
  betrayed:
    - '"There was a deal between {other} and me," says {who}. "Now there isn''t anything."'
    - '"You want to know about {other}? Get it in writing," says {who}. "That''s what we both learned."'
    - '"{other} and I both know what was done," says {who}. "Leave it there."'
  owes:
    - '"I''m in {other''s} debt," says {who}, "and there are no statements, which is worse."'
    - '"Whatever {other} asks for, I''ll have to say yes," says {who}. "I hope it''s small."'
    - '"I''ll square it with {other}," says {who}. "Ahead of the bank, too."'
  saved:
    - '"It was a near thing, with {other} and me," says {who}. "We don''t send each other a bill."'
    - '"One of us wouldn''t be here without the other," says {who}, of {other}. "It makes small talk difficult."'
    - '"{other} and I came through something," says {who}. "You don''t go back to just nodding."'
  trusts:
    - '"I don''t count my change from {other}," says {who}.'
    - '"If {other} tells me to sign, I sign," says {who}.'
    - '"I''d leave {other} alone with the keys and a full tank," says {who}.'
  neutral:
    - '"{other} doesn''t owe me anything," says {who}. "It''s hard to get close to someone like that."'
    - '"I''ve met worse than {other}," says {who}. "I''ve shared a bunk with worse."'
    - '"{other}? Ask me when we''ve had to split a bill," says {who}.'
  of-you:
    - '"You''ve got a ship and you''re still smiling," says {who}. "I assume you haven''t read the papers."'
    - '"I''ve known captains with more money," says {who}. "All of them, in fact."'
    - '"You always look as if you have a plan," says {who}. "I find it best not to ask."'
  of-you-fond:
    - '"It isn''t for the money," says {who}. "You may have noticed that it can''t be."'
    - '"If they ever take the ship," says {who}, "I''ll come and help you with the barrow."'
    - '"You''re a shocking risk," says {who}. "I''d lend to you again."'
  sulks:
    - '"Put it in writing," says {who}.'
    - '"Conversation is extra," says {who}, "and you can''t afford it."'
    - '{who} waits until you have finished, and then goes on waiting until you give up.'
  enemy:
    - '{who} has it from somebody in a bar. "{subject}"'
    - '"I can tell you what the insurers say," says {who}. "{subject}"'
    - '{who} has read up on it, on a bad night. "{subject}"'
  hailed:
    - "\"Noted,\" says the radio. \"Heave to anyway.\" Their guns stay on you."
    - "They let you finish, which is polite, and carry on exactly as before."
  unknown:
    - '"No idea," says {who}. "I could make something up, but that''s a broker''s job."'
    - '"That''s above my pay," says {who}. "Most things are."'
    - '"Search me," says {who}. "Customs generally do."'
  heard:
    - '"Noted," says {who}, not noting it.'
    - '"That''s one way of looking at it," says {who}.'
    - '{who} thinks it over, and cannot find the catch.'
  thanked:
    - '"Is that instead of money?" asks {who}, but looks pleased.'
    - '"Any time," says {who}. "Well. Office hours."'
    - '{who} waits for the rest of it, and slowly realises that there is no favour coming.'
  comforted:
    - '{who} nods a few times. "Stay a minute, would you? You needn''t say anything else."'
    - '"You''re a poor liar, for a trader," says {who}. "Thank you. It helped."'
    - '"I know," says {who}. "I do know. It''s better from someone else."'
  insulted:
    - '"That''s going on the bill," says {who}.'
    - '"I get that from the bank," says {who}. "I didn''t expect it from you."'
    - '{who} starts to answer, and decides to keep it for when you need something.'
  forgives:
    - '"Written off," says {who}. "Don''t run it up again."'
    - '"All right," says {who}. "I can''t afford a grudge as well."'
    - '{who} lets you wait for it, and then holds out a hand. "Square."'

stranger:
  wants:
    - '{who} asks whether you are the one with the ship. It turns out that {who.they wants} {subject}.'
    - 'After some remarks about the price of fuel, {who} gets to it. {who.they wants} {subject}.'
    - '{who} wants {subject}, and has been turned down by all the respectable captains.'
  guarded:
    - '"I might know something," says {who}. "I don''t know you, though." You would have to win {who.them} over.'
    - '{who} gets halfway into a sentence and backs out. The rest is for friends, and you would need to become one.'
    - '"That''s not for sale," says {who}. It might be given away, if you won {who.them} over.'
  tells:
    - '"This is free," says {who}, "so don''t tell anyone that I do that."'
    - '{who} looks both ways, and says it from behind a hand.'
    - '"You had this from somebody taller," says {who}.'
  spent:
    - '"That was my whole stock," says {who}.'
    - '"I could tell you it again with voices," says {who}.'
    - '{who} has nothing more, and has begun to wonder about the first lot.'
  joins:
    - '"What''s the pay?" asks {who}. You explain about shares. {who.they comes} anyway.'
    - '"I get a bunk to myself," says {who}. "No? Then I get the top one."'
    - '{who} shakes on it quickly, before either of you can do the sums.'
  refuses:
    - '"I''ve seen your credit rating," says {who}. "It was being passed round."'
    - '"Ask me when you own the ship," says {who}.'
    - '"It''s a kind offer," says {who}, "and I''m going to go on being alive instead."'
  fights:
    - '"Ships, then," says {who}. "Mine is paid for."'
    - '{who} turns out to have a ship, and to have left the engine running.'
    - '"Outside," says {who}, and means a very long way outside.'

bystander:
  - You get a hearing from {subject}, and nothing that you could take to the bank.
  - It will take more than conversation to get anything out of {subject}.
  - You try your best customer manner on {subject}. It goes no further than it usually does.

gesture:
  - You do. It is one of the few things left that are free.
  - You do, and for that long you are not thinking about the debt.
  - It passes a moment, at the usual rate of interest.
  - Nobody stops you, or sends a bill.

examine:
  any:
    - You give it the look that you give a contract, and find no small print.
    - It is much the same from closer up.
    - You catch yourself working out what it would fetch.
    - If there is a catch, it is not on the outside.
    - You look until you have had your money's worth.
    - It seems to be as described, which is rare in your trade.
  ground:
    - You have paid to park on worse.
    - You look it over for dropped change, from habit.
    - Somebody, somewhere, has a mortgage on it.
  sky:
    - There is a great deal of it, and none of it is paying freight.
    - You look for longer than you meant to.
    - Somewhere beyond all that, the bank is open.
  wall:
    - It keeps one side from the other, and asks no more of life.
    - You have learned not to lean on such things.
    - You follow it along with your eye, and learn nothing new.
  door:
    - Like most ways in, it would look better as a way out.
    - You judge its width in crates, without meaning to.
    - Looking will not tell you what is on the other side.
  machine:
    - You wonder whether any of it would fit your ship.
    - You know enough about such things to keep your hands in your pockets.
    - It is either under warranty or about to go wrong.
  vehicle:
    - You guess at the monthly payments.
    - You look for the rust first, as anyone in the trade would.
    - You would want to hear it running before you made an offer.
  writing:
    - You go over it again, looking for the asterisk.
    - It says the same the second time.
    - You have signed things on less study than this.
  body:
    - You look for as long as you can, which is not long.
    - For once, no remark comes to mind.
    - There is nothing to be gained by staring, and you stop.
  weapon:
    - You take note of which end is which.
    - Whatever it cost, being in front of it would cost more.
    - You prefer such things crated, and someone else's.
  container:
    - You guess the weight, and then the freight on it.
    - The outside of such things has lied to you before.
    - You have a professional opinion on how it would stack.
  clothing:
    - You price it, and then try not to think about your own cuffs.
    - It would tell a tailor more than it tells you.
    - You have seen stranger things worn to a loan interview.
  food:
    - After a life of ship's stores, you are no judge.
    - You work out how it would divide among the crew.
    - Your stomach offers an opinion, unasked.
  sound:
    - You listen as you would to an engine, for the expensive note.
    - Holding your breath does not make it any clearer.
    - You could not describe it to a mechanic.
  person:
    - You try to guess whether they owe or are owed.
    - You have been wrong about faces before, at some expense.
    - You stop just short of staring.
  creature:
    - You would charge the livestock rate, and want it in advance.
    - Whatever is on its mind, it is not a mortgage.
    - You make sure of which end eats.

deadpan:
  leans: [careful]
  talk-chat:
    - '"I am beside myself with excitement," says {who}. "That is me, over there."'
    - '"I thought of a hobby," says {who}. "Then it passed."'
    - '"Nothing has fallen on me for some minutes," says {who}. "I thought you would want to know."'
    - '"Is this for morale?" asks {who}. "There. It has gone up."'
  talk-view:
    - '"{choice}," says {who}. "I have always wondered what old age is like."'
    - '"{choice}. It will disappoint me the least," says {who}.'
    - '"{choice}," says {who}. "Forgive the outburst."'
  talk-self:
    - '"I was a merry child," says {who}. "There is a photograph."'
    - '"I wanted to see the stars," says {who}. "They are dots."'
  talk-grief:
    - '"I haven''t got a remark," says {who}. "{other} is dead, and I haven''t got one."'
    - '"{other} could tell when I was joking," says {who}. "That was the only one."'
  talk-after-fight:
    - '"That broke up the day," says {who}.'
    - '"I screamed at one point," says {who}. "You may have taken it for a cough."'
  talk-hurt: ['"Ow," says {who}, after some thought.']
  talk-unknown: ['"I don''t know," says {who}. "It keeps the mystery alive."']
  talk-thanked: ['"Stop," says {who}. "I shall cry."']
  talk-insulted: ['"I see," says {who}, in the usual voice. It is somehow quite different.']

fretter:
  leans: [careful]
  talk-chat:
    - '"What''s happened?" says {who}. "You''ve got your talking face on."'
    - '"Did anyone see me shut the outer hatch?" asks {who}. "Actually see me?"'
    - '"I felt fine this morning," says {who}. "I looked it up, and that''s how several things start."'
    - '"I''ve put everyone''s blood group in their shoes," says {who}. "No reason."'
  talk-view:
    - '"{choice}," says {who}. "Unless that''s what they want us to do."'
    - '"{choice}. I''ve only thought of four ways for that to kill us," says {who}.'
    - '"Oh, don''t ask me," says {who}. "{choice}. No. Yes."'
  talk-self:
    - '"My doctor told me to travel, for my nerves," says {who}. "I often think about that doctor."'
    - '"I was right once, when I was nine, about a boiler," says {who}. "I''ve never been able to stop."'
  talk-grief:
    - '"I worried about everything," says {who}, "and I never thought of that. I should have thought of it, for {other}."'
    - '"{other} used to tell me that it would be all right," says {who}.'
  talk-after-fight:
    - '"Is that all of it?" asks {who}. "There''s usually a second bit."'
    - '"I was quite calm while it was going on," says {who}. "Should I see somebody about that?"'
  talk-hurt: ['"I knew it," says {who}, with something like peace.']
  talk-unknown: ['"I don''t know," says {who}. "Should I? Does everyone else?"']
  talk-thanked: ['"Why are you saying that now?" asks {who}. "What do you know?"']
  talk-insulted: ['"I always thought you thought that," says {who}, very quietly.']

braggart:
  leans: [bold]
  talk-chat:
    - '"Did I ever tell you about the comet?" asks {who}. "It''s got bigger since."'
    - '"There''s a drink named after me," says {who}. "Under a different name."'
    - '"You''re lucky to have caught me between offers," says {who}.'
    - '"I''ve reached chapter forty of my memoirs," says {who}. "You come into it briefly."'
  talk-view:
    - '"{choice}," says {who}. "I practically invented it."'
    - '"{choice}. Anyone else, I''d say no, but you have me," says {who}.'
    - '"{choice}," says {who}, "and make sure that somebody''s watching."'
  talk-self:
    - '"Top of my year," says {who}. "The school burned down, unluckily, with the records."'
    - '"I come from a place with one shop," says {who}. "I told them they''d hear of me. I''m giving it time."'
  talk-grief:
    - '"I couldn''t do anything," says {who}. "All that talk, and I couldn''t do a thing for {other}."'
    - '"{other} was better than me," says {who}. "You can tell people I said so."'
  talk-after-fight:
    - '"I had it in hand throughout," says {who}, hiding the hand, which is shaking.'
    - '"How many would you say there were?" asks {who}. "I''m going to say thirty."'
  talk-hurt: ['"This would have killed an ordinary person," says {who}. "Could you not touch it?"']
  talk-unknown: ['"I used to be the leading authority," says {who}. "One forgets."']
  talk-thanked: ['"It was nothing," says {who}. "Let me take you through it."']
  talk-insulted: ['"I''ve been insulted by admirals," says {who}, but it comes out small.']

accountant:
  leans: [quick]
  talk-chat:
    - '"Go ahead," says {who}. "The interest on this conversation is about four credits."'
    - '"There''s a credit missing from last March," says {who}. "I''m not accusing anyone. I''m just not sleeping."'
    - '"If we all breathed a little less," says {who}, "it would add up."'
    - '"I''ve put you down as equipment," says {who}. "It lets me depreciate you."'
  talk-view:
    - '"{choice}," says {who}. "Time is the one thing we can''t borrow."'
    - '"{choice}. I can show you the working," says {who}.'
    - '"{choice}," says {who}, "and get a receipt."'
  talk-self:
    - '"My parents lost the farm to a decimal point," says {who}. "I was eleven. I found it afterwards."'
    - '"I saw a set of books balance once," says {who}. "I had to go and sit in the garden."'
  talk-grief:
    - '"I have to close {other''s} page," says {who}. "It''s one line, with a ruler. I can''t do it."'
    - '"There''s a figure for {other}, in the policy," says {who}. "It''s wrong. It''s so far wrong."'
  talk-after-fight:
    - '"I counted the shots," says {who}. "I didn''t want to. I can''t not."'
    - '"I''m putting that under Entertaining," says {who}.'
  talk-hurt: ['"Half a bandage will do," says {who}, through closed teeth.']
  talk-unknown: ['"I have no figures on that," says {who}, ashamed.']
  talk-thanked: ['"Goodwill," says {who}. "That''s an asset, you know. I''ll enter it."']
  talk-insulted: ['{who} writes down what you said, with the date, and carries it forward.']

mystic:
  leans: [bold]
  talk-chat:
    - '"You were going to come and talk to me," says {who}. "I felt it just after you started."'
    - '"The ship has been a ship before," says {who}. "A wooden one. She misses gulls."'
    - '"I drew the Bailiff this morning," says {who}. "But upside down, so he may only be visiting."'
    - '"There''s a voice in jump, if you listen," says {who}. "It''s mostly reading out a list."'
  talk-view:
    - '"{choice}," says {who}. "My left ear has gone warm."'
    - '{who} tosses a washer, and does not look at how it lands. "{choice}."'
    - '"{choice}. We already have, in a sense," says {who}.'
  talk-self:
    - '"I was born in jump," says {who}. "So, strictly, nowhere. It''s a nuisance on forms."'
    - '"I missed a shuttle once because a moth told me to," says {who}. "It arrived safely. But I met some lovely people."'
  talk-grief:
    - '"I listen for {other}," says {who}. "I really thought there would be something."'
    - '"I''ll leave a light on for {other}," says {who}. "It''s a long way, and easy to get lost."'
  talk-after-fight:
    - '"It wasn''t our day to go," says {who}. "It was very near it, though. The day before, perhaps."'
    - '"Somebody should say sorry to the ship," says {who}, "and it ought to be you."'
  talk-hurt: ['"It was meant for someone else," says {who}. "I''m only looking after it."']
  talk-unknown: ['"That hasn''t been shown to me," says {who}. "I get a lot about geese."']
  talk-thanked: ['"It only came through me," says {who}. "But I''ll pass it on."']
  talk-insulted: ['"That will come back to you," says {who} sadly. "On a staircase, I think."']

flirt:
  leans: [quick]
  talk-chat:
    - '"Captain," says {who}. "Have you done something to your hair, or is that the worry?"'
    - '"I''ve had a lovely letter," says {who}. "I wish I could place the name."'
    - '"If anyone with a harp asks for me," says {who}, "I''ve joined an order."'
    - '"I think the bank''s answering machine likes me," says {who}. "There was a pause."'
  talk-view:
    - '"{choice}," says {who}. "I never could stand a long engagement."'
    - '"{choice}. And smile while you do it," says {who}.'
    - '"{choice}," says {who}. "I have dinner plans, or I will have."'
  talk-self:
    - '"Engaged five times," says {who}, "and I meant it every time. It''s the lift-off schedules."'
    - '"Somebody did ask me to stay, once," says {who}. "I said something funny. I often go over it."'
  talk-grief:
    - '"I said all sorts of nonsense to {other}," says {who}, "and never one plain thing."'
    - '"I don''t want cheering up," says {who}. "I want {other} to walk in."'
  talk-after-fight:
    - '"My whole life went past," says {who}. "I owe a lot of people a call."'
    - '"I''ve had worse first meetings," says {who}, a little out of breath.'
  talk-hurt: ['"Will it leave a scar?" asks {who}. "A good one, I mean?"']
  talk-unknown: ['"Somebody did explain that to me once," says {who}, "but they had such eyelashes."']
  talk-thanked: ['"Careful," says {who}. "That''s how it started with the last captain."']
  talk-insulted: ['{who} keeps the smile exactly where it is, and leaves from behind it.']
