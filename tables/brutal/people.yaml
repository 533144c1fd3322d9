anyone:
  manner: has a clean record and nothing in it
  fear: ['"Anything?" asks {who}.']
  aside: ['"Quiet, isn''t it?" says {who}.']

believer:
  manner: loves the Republic, and is loved back by form letter
  fear: ['"They would not have sent us if it could not be done," says {who}.', '"The bulletin said they were few," says {who}.', '"Citizens are counting on us," says {who}. "Aren''t they?"']
  aside: ['"Sixty hours a week, and a room each," says {who}. "That is what we are defending."', '"I expect this is all in hand," says {who}.']
short-timer:
  manner: is four years and ten months into a five-year lifespan
  fear: ['"I was promised nine more weeks," says {who}.', '"Put me in front," says {who}. "It''s cheaper."', '"At least it isn''t the waiting," says {who}.']
  aside: ['"My hands have started," says {who}, and puts them away.', '"I''d have liked to see a winter," says {who}.']
gallows:
  manner: makes jokes that are reported
  fear: ['"Good news," says {who}. "We''ve found them."', '"Whoever gets eaten first, be chewy," says {who}.', '"I think it likes me," says {who}.']
  aside: ['"Lovely place," says {who}. "Who died? Oh."', '"If I''m killed, I want it noted that I was enjoying myself," says {who}.']
newborn:
  manner: was decanted eleven weeks ago, with somebody else's childhood
  fear: ['"This wasn''t in my memories," says {who}.', '"Is it meant to feel like this in the stomach?" asks {who}.', '"I want my mother," says {who}. "I know. I know."']
  aside: ['"I had a dog called Pepper," says {who}. So did half the squad.', '"What is that smell called?" asks {who}.']
professional:
  manner: counts rounds, exits and nothing else
  fear: ['"Short bursts," says {who}. "Call your reloads."', '"Left side is mine," says {who}.', '"Wait for it," says {who}. "Wait."']
  aside: ['"Two ways out," says {who}. "I don''t like either."', '{who} checks everyone''s seals, and then checks them again.']
dreamer:
  manner: keeps a list of things that would be nice
  fear: ['"It''s rather beautiful," says {who}, firing.', '"I dreamed this," says {who}. "I woke up about now."', '"Think of somewhere with a window," says {who}.']
  aside: ['"Somebody built all this," says {who}. "They must have been so pleased."', '"When this is over I am going to sit down," says {who}.']
grumbler:
  manner: complains as steadily as breathing
  fear: ['"Oh, marvellous," says {who}.', '"Nobody said there would be more," says {who}.', '"Lowest bidder," says {who}, hitting the magazine.']
  aside: ['"These boots were made for somebody with other feet," says {who}.', '"Golden age," says {who}, and spits inside the helmet.']
tender:
  manner: knows everyone's batch day
  fear: ['"Stay by me," says {who}, to all of you.', '"Everybody answer," says {who}. "Please."', '"You''re doing so well," {who} is telling someone.']
  aside: ['"Has everyone had some water?" asks {who}.', '{who} counts heads, touching each one.']
dogon:
  manner: volunteered, along with the whole village, on the same day
  fear: ['{who} has all four hands on the gun and is humming.', '"Bad tree," says {who}. "Bad, bad tree."', 'The blue fur is standing up through every gap in {who''s} armour.']
  aside: ['{who} is grooming the nearest marine, through the helmet.', '"Smells wrong," says {who}, and goes up the wall to get away from it.']
moyan:
  manner: thinks in seasons and is being very patient with you
  fear: ['{who} sheds a few leaves.', '"Such a hurry," says {who}.']
  aside: ['"You are all so brief," says {who}, kindly.']
