# What people say when talked to. A game's own talk.yaml replaces these tables, and a voice can
# have its own of any: `joker: {talk-chat: ...}`. {who} is the speaker, and never the player.

talk:
  chat:
    - '"Still here," says {who}. "You?"'
    - "{who} shifts over to make room, and for a while neither of you needs to say anything."
    - '"Ask me again when we are home," says {who}.'
  self:
    - '"There is not much to tell," says {who}, and tells you about a kitchen, and who was in it.'
    - '"I had other plans," says {who}. "I forget what they were."'
  view:  # {choice} is an option's label
    - '"{choice}," says {who}. "That is my vote."'
    - '"If it were up to me? {choice}," says {who}.'
  well:  # asked how they are, with nothing the matter
    - '"I am all right," says {who}. "Thank you for asking."'
    - '"Nothing has fallen off," says {who}.'
    - '"No worse than you," says {who}.'
  hurt:
    - '"It looks worse than it is," says {who}. It could hardly look worse.'
    - '"Keep talking," says {who}. "It helps."'
  after-fight:
    - "{who's} hands have not stopped yet. \"Give me a minute,\" {who.they says}."
    - '"I did not think we would walk away from that," says {who}.'
  in-fight:
    - '"Later!" says {who}.'
    - '"Is this the time?" says {who}, not looking round.'
  grief:  # {other} has died on this mission
    - '"I keep turning round to tell {other} something," says {who}.'
    - '"{other} was right there," says {who}. "I keep counting, and getting it wrong."'
  grief-loves:
    - "{who} has not spoken since. At last {who.they says} {other's} name, once, to hear if it still works."
    - '"I had it all ready to say to {other}," says {who}. "I was waiting for a better day."'
  grief-saved:  # {other} saved the speaker, or was owed by them
    - '"I am only here because of {other}," says {who}. "How do I pay that back now?"'
  grief-hates:
    - '"I wished it on {other} often enough," says {who}. "It is no use to me at all."'
  remembers:  # {other} died on an earlier mission
    - '"I still think of {other}, mostly at meals," says {who}.'
    - '"I cannot get {other''s} voice right any more," says {who}. "That is the part I mind."'
  never-knew:
    - '"I never knew {other}," says {who}. "You would have to tell me."'
  loves:  # these seven are about someone living
    - '"{other}?" says {who}, much too lightly. "Why, what have you heard?"'
  hates:
    - '"I will work beside {other}," says {who}. "Do not ask me for more than that."'
  betrayed:
    - '"I trusted {other} once," says {who}. "You saw what came of it."'
  owes:
    - '"I owe {other}," says {who}, "and I do not like owing."'
  saved:
    - '"I would not be standing here but for {other}," says {who}.'
  trusts:
    - '"If {other} says it will hold, I will stand on it," says {who}.'
  neutral:
    - '"{other}? I have no complaints," says {who}. "None that I would repeat."'
    - '"We get along," says {who}, of {other}. "There is not room to do anything else."'
  of-you:
    - '"You have not got me killed yet," says {who}. "I think about that a lot."'
  of-you-fond:
    - '"You?" says {who}. "I would go where you went. Do not let it go to your head."'
  sulks:  # the speaker hates the player
    - '"Was there an order in that?" says {who}. "No? Then I am busy."'
  enemy:  # {subject} is what is known of a kind of enemy, in whole sentences
    - '{who} tells you what everybody is taught. "{subject}"'
  unknown:
    - '"You are asking the wrong person," says {who}.'
    - '"I do not know," says {who}. "I would tell you if I did."'
  said:  # they have already told the player about this
    - '"I have told you all I know about that," says {who}.'
  looks:  # before a look at something that the player has asked about
    - '"See for yourself," says {who}.'
    - "{who} only points."
  guesses:  # a clue follows
    - "{who} has been wondering the same thing, and has got this far."
    - "{who} has noticed something that you had not."
  mollified:  # {subject} is a name, or "the clerk"
    - "{subject} was not expecting that, and seems none the worse for it."
  accused:
    - "{subject} neither owns to it nor denies it, and waits to hear what you mean to do."
    - '"That is a strong thing to say," says {subject}, and waits for the rest.'
  offended:
    - "{subject} takes note of that, and of you."
  waits:
    - "{subject} hears you, and waits to see what you will do about it."
  sidesteps:
    - "{subject} cannot or will not tell you that."
    - "{subject} has nothing to tell you about that."
    - "If {subject} knows, you are not going to hear it just for asking."
  cannot-say:
    - '"I wish I could tell you," says {subject}.'
    - '"I honestly could not say," says {subject}. "You will have to see for yourself."'
  guess-why:  # these six are a squadmate's guess at what nobody has been told
    - '"Somebody upstairs knows something that we do not," says {subject}. "That is usually why."'
    - '"I can think of two reasons," says {subject}, "and I hope it is neither."'
    - '"Nothing good. If it were good, they would have told us," says {subject}.'
  guess-what:
    - '"If I had to guess? Whatever we least want it to be," says {subject}. "We will know soon."'
    - '"I have a guess, and it is only that," says {subject}. "I would want a closer look first."'
  guess-who:
    - '"Whoever gains by it," says {subject}. "I could not give you a name yet."'
  guess-where:
    - '"Further on than we would like," says {subject}. "That is only a guess."'
  guess-how:
    - '"The hard way, I expect," says {subject}. "I have not worked it out."'
  guess-whether:
    - '"Could be," says {subject}. "I would not stake my neck on it either way."'
    - '"I have been wondering that myself," says {subject}. "We will have to find out."'
  tells-you:  # a squadmate's own affairs, which the mission has not written
    - "{subject} is pleased to be asked, and tells you the whole of it. None of it bears on today, but you are glad to know."
    - "{subject} tells you, with more detail than you bargained for. It is nothing that changes the job in hand."
  own-perhaps:  # a yes-or-no question about themself, which they leave open
    - '"I would not like to promise," says {subject}.'
    - '"Yes and no," says {subject}, having thought about it. "It depends on the day."'
  excuses:  # the player is sorry, for a fault or for a loss
    - '"It is done now," says {who}. "Thank you for saying it."'
    - '"I know," says {who}, and for a moment neither of you says anything else.'
  takes-it:  # a drink, a blanket or the like
    - "{subject} takes it in both hands, and does not quite know what to say."
    - '"For me?" says {subject}. "Thank you."'
  your-call:  # asked for advice in free play
    - '"Whatever gets us nearer to what we came for," says {subject}. "And carefully."'
    - '"I would find out more before I did anything that cannot be undone," says {subject}.'
    - '"The simple thing, and soon," says {subject}. "But it is your call."'
  points:  # `looks`, for someone outside the squad
    - '"See for yourself," says {subject}.'
  keeps-it:  # it was about themself
    - "{subject} would rather not go into that, and lets you see it."
    - "{subject} starts on an answer, and decides that it can keep."
    - "That is more than {subject} cares to tell you just now."
  holds-back:  # getting the answer is one of the options
    - "{subject} may tell you, if you go about it properly."
  knows-as-much:  # what is known follows
    - "{subject} knows only what you do."
  instead:  # something that they were waiting to say follows
    - "{subject} has no direct answer for you, but does have this to say."
    - "{subject} steps round the question, and tells you this instead."
  means-it:  # "what do you mean?"
    - '"Just what I said," says {subject}. "I cannot put it any plainer."'
  is-sure:
    - '"As sure as I am of anything," says {subject}.'
  own-reason:  # "why did you...?"
    - '"It seemed the thing to do," says {subject}. "It often does, at the time."'
    - '"I had my reasons," says {subject}. "I am not proud of all of them."'
    - '"I have been asking myself the same," says {subject}.'
  own-means:  # "how did you...?"
    - '"Luck, mostly," says {subject}, "of one kind or the other."'
    - '"It is a long story," says {subject}, "and I do not come out of it well."'
    - '"The way one does," says {subject}. "All at once, and with no time to think."'
  own-senses:  # "what can you hear?"
    - '"Nothing that I could swear to," says {subject}. "If that changes, you will be the first to know."'
  own-views:  # "how do you feel about it?"
    - '"I do not love it," says {subject}. "But I have done worse, for people I liked less."'
    - '"I will have a view when I know how it turns out," says {subject}.'
  own-plans:  # "what will you do?"
    - '"Sleep," says {subject}. "I have not planned any further than that."'
    - '"I do not make plans," says {subject}. "It only gives things something to aim at."'
    - '"Get through today," says {subject}. "Ask me again after that."'
  own-fears:  # "what is worrying you?"
    - '"Nothing that I can put a name to," says {subject}. "That is what I do not like."'
    - '"All of it," says {subject}. "But I am coming, am I not?"'
  own-past:  # "where did you learn that?"
    - '"A long way from here, and a long time ago," says {subject}. "Or it feels it."'
  heard:  # the player has said something that is not a question
    - "{who} hears you out, and nods."
    - '"If you say so," says {who}.'
  act-treat:  # these ten answer a kind of statement
    - '"I will hold you to that," says {subject}, "and I am not cheap."'
    - '"Witnesses," says {subject}, looking round. "You all heard."'
  act-wager:
    - '"You are on," says {subject}, and will not forget the terms.'
    - "{subject} shakes on it, a little too quickly."
  act-fear:
    - '"Good," says {subject}. "I did not want to be the only one."'
    - '"So am I. So is everybody," says {subject}, quietly. "Keep moving. It helps."'
  act-care:
    - '"I mean to," says {subject}. "You too."'
    - "{subject} nods, and for once does not argue."
  act-agreement:
    - '"It has been known," says {subject}, and is pleased for some time.'
  act-doubt:
    - '"Think what you like," says {subject}. "I know what I said."'
  act-promise:
    - '"I will remember that you said so," says {subject}.'
    - "{subject} looks at you to see whether you mean it, and decides to think so."
  act-greeting:
    - "{subject} returns the greeting, and waits to hear what you want."
  act-farewell:
    - '"And to you," says {subject}.'
  act-fondness:
    - '"You pick your moments," says {subject}, but does not move away.'
  hailed:  # words to the enemy, in a fight
    - They hear you. It makes no difference to what they are doing.
    - What comes back is not an answer that you can use, and they keep coming.
  thanked:
    - "{who} does not know where to look. \"Well,\" {who.they says}. \"Somebody had to.\""
  comforted:
    - "{who} lets out a long breath. \"All right,\" {who.they says}. \"All right. Thank you.\""
  insulted:
    - "{who} looks at you for some time. \"I will remember that,\" {who.they says}."
  forgives:
    - '"Forget it," says {who}, and seems to mean to try.'

# Free play's strangers. {subject} is a row of `free.want` or `free.secret`.
stranger:
  wants:
    - "{who} looks you over, and comes to the point. {who.they wants} {subject}."
    - "It takes a while to come out, but {who} wants {subject}."
  explains:  # {subject} is a row of `free.want-told`
    - '{who} is glad to be asked. "{subject}"'
    - '{who} has been waiting for somebody to ask. "{subject}"'
  guarded:
    - "{who} knows something, and does not yet see why you should. Win {who.them} over, and you may hear it."
  tells:
    - "{who} makes sure that nobody else is listening."
  spent:
    - '"You have had all I know," says {who}.'
  joins:
    - '"I have nothing better to do," says {who}, "and I have looked."'
  refuses:
    - '"No," says {who}. "I have seen how you people end up."'
  given:
    - "{who} turns it over, and puts it away with some care."
  fights:
    - "{who} has been expecting this."

# The oracle's yes or no, in the mouth of {subject}, which is a name or "the clerk".
spoken:
  "yes": ['"Yes," says {subject}.', "{subject} nods."]
  "no": ['"No," says {subject}.', '"No," says {subject}, after a moment.']
  yes-and: ['"Oh, yes," says {subject}. "Very much so."', '"Yes," says {subject}, at once.']
  yes-but: ['"Yes," says {subject}. "After a fashion."', '"Well, yes," says {subject}, slowly.']
  no-but: ['"Not exactly," says {subject}.', '"No," says {subject}, "though I see why you ask."']
  no-and: ['"Certainly not," says {subject}.', '"No," says {subject}, and closes the subject.']

# Answers to open questions, for the oracle or in a stranger's mouth. Each must suit any question
# of its kind. Only `name` is used in a mission.
made-up:
  name: ["{given-names.he}.", "{given-names.she}.", "{surnames}."]
  price:
    - The going rate, with half of it in advance.
    - Less than you hoped, and nothing until afterwards.
    - Twice what is usual, which ought to worry you.
    - No money. It is a matter of favours.
  contents: ["{free.thing}.", "Packing, mostly, and under it {free.thing}."]
  lead:  # on something that the player has looked for
    - "The trail is fresh, and leads to {free.place}."
    - "Not here, but a docket says where to try next: {free.place}."
    - "You are an hour late. Somebody saw it all: {free.stranger}."
    - "Somebody else is looking too, and has left a name: {free.stranger}."
    - "It is closer than you thought, and somebody has taken trouble to hide it."
    - "You find signs of a hurried move, in the direction of {free.place}."
  doing:
    - Something that should have been done hours ago. You can thank me later.
    - Following a hunch. Give me two minutes, and stand well back.
    - Looking for something that I lost here once. It is a long story.
    - Making sure that we can get out again.
  terrain:
    - Flat and open for miles, with one line of low rocks for cover.
    - Broken ridges and dry gullies. You could hide an army in it.
    - A steep valley with one road, and high ground on both sides.
    - Marsh and tall reeds. It is slow going, and you cannot see far.
    - Old workings and spoil heaps, with holes where you least expect them.
  number: [Only one., Two., Three., Four or five., About a dozen., More than twenty.]
  distance:
    - A few minutes on foot.
    - An hour, if nothing is in the way.
    - Most of a day.
    - Close, but the direct way is shut.
  hour: [Just before dawn., Mid-morning., Late in the afternoon., Well past midnight.]
  time: [A matter of minutes., A matter of hours., A matter of days., A matter of weeks.]
  where: ["Try {free.place}.", "Everything points to {free.place}."]
  why:
    - Money. Somebody stood to make a good deal of it.
    - Fear, and not without cause.
    - There was an order, and nobody questioned it.
    - It began as a mistake, and then it had to be covered up.
    - To keep somebody safe.
    - An old grudge.
  who: ["{free.stranger}."]
  motive: ["They want {free.want}."]
  writing: ["{free.clue}"]
  looks:
    - Tall and stooped, in clothes that were good ten years ago.
    - Small, neat and very still, with eyes that miss nothing.
    - Broad, sunburnt and short of two fingers.
    - Younger than you expected, and has not slept.
    - Grey all over, but for one bright thing pinned to the collar.
    - Handsome, and has been told so too often.
  weather: [Clear and bitterly cold., "Close, with thunder about.", Fine rain that gets in everywhere., A dry wind full of grit., Fog to the knees.]
  sound:
    - Metal, cooling or being tested.
    - Voices, too far off for words.
    - Something heavy being dragged, with rests.
    - A machine that has been left running.

# Someone who is only in the scene's prose, and may not be there at all. {subject} is "the clerk".
bystander:
  - "You get nothing out of {subject}. Talk alone will not shift this."
  - "Nothing comes back from {subject} that you did not know."

# Something harmless that changes nothing.
gesture:
  - You do. Nobody remarks on it.
  - It takes a moment, and the moment is there to take.

# A closer look at something that a scene only mentions. These claim nothing that could be false.
examine:
  any:
    - A closer look adds nothing to that.
    - You look again. It is what it seemed.

idea:
  works:
    - "{who makes} it work."
    - It takes {who} two goes, but it comes off.
    - It is not pretty, but {who manages} it.
  fails:
    - It was a good idea right up until {who} tried it.
    - "{who gets} about halfway, which turns out to be the worst place to stop."
    - "{who gives} it an honest go, and it does not come off."
    - It nearly works. {who is} still explaining how nearly.
  starts:  # an idea has stood in for an option's roll, and the option's own words follow
    - Your idea gets it started, and the rest is done the plain way.
  stalls:
    - Your idea does not come off, and neither does the plain way.
