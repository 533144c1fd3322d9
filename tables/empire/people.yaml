surnames: [
  Ambo, Arkle, Blemmy, Borsk, Brunt, Chubb, Crandle, Dorsk, Dribbet, Eeble, Ennis, Flench, Fodder,
  Gorm, Grebe, Hobb, Huxter, Ibbs, Inch, Jorp, Jubb, Klep, Krill, Lomp, Lugg, Mubb, Murgle, Nerk,
  Nubbin, Oop, Orlo, Plib, Prawl, Quib, Rusk, Runcible, Skeg, Snell, Tork, Twill, Ulm, Umber, Vorn,
  Vetch, Wimble, Wump, Yarp, Yeldo, Zeb, Zorn]
given-names:
  he: [Barv, Dak, Gerrold, Jix, Kev, Lonn, Norbo, Pell, Rodd, Tev]
  she: [Bree, Darla, Fenna, Jyl, Kesh, Mauv, Nym, Pia, Sorcha, Vell]

anyone:
  manner: is present, according to the register
  cheer: ['"Was that me?" says {who}.']
  fear: ['"I can''t see a thing in here," says {who}.']
  gripe: ['"Is this overtime?" asks {who}.']
  disgrace: for reasons that have been shredded

toady:
  manner: agrees with officers before they have finished
  cheer: ['"I hope somebody important saw that," says {who}.', '"I couldn''t have done it without management," says {who}.', '"Put that one down to the Captain," says {who}.']
  fear: ['"I''m sure this is all part of a wonderful plan," says {who}.', '"What an opportunity for us," says {who}, from under a table.', '"They shoot very well," says {who}. "Not as well as our leaders."']
  gripe: ['"I think we''re lucky to have been asked," says {who}.', '"I''d have paid to do this," says {who}, toward the nearest camera.']
stickler:
  manner: has read the whole handbook, including the errata
  cheer: ['"One bolt, one hostile," says {who}, and logs it.', '"That was a warning shot," says {who}. "The wording allows it."', '"Section nine, paragraph four," says {who}, with relish.']
  fear: ['"They have not filed notice of this," says {who}.', '"That is not an approved firing position!" {who} calls to the enemy.', '"We are owed a break in four minutes," says {who}.']
  gripe: ['"Strictly, we need a permit to be standing here," says {who}.', '"I shall have to make a note of this," says {who}.']
dimwit:
  manner: has been wearing the helmet backwards, on and off, for a year
  cheer: ['"Was he on our side?" asks {who}.', '"So that''s what that does," says {who}.', '"I was aiming at the other one," says {who}, proudly.']
  fear: ['"Which ones are we?" asks {who}.', '"Pretty lights," says {who}.', '"Is it the end with the hole?" asks {who}.']
  gripe: ['"Are we there?" asks {who}. "Where?"', '"I''ve been thinking," says {who}, and then, "No."']
doomsayer:
  manner: regards every clone as a personal insult
  cheer: ['"Lucky devil," says {who}.', '"It won''t help," says {who}.', '"At least that one gets to stop," says {who}.']
  fear: ['"Here I go again," says {who}.', '"I had only just got this body warm," says {who}.', '"Somebody tell the next me I said sorry," says {who}.']
  gripe: ['"I died here once," says {who}. "Or somewhere like it."', '"This will end in a mop," says {who}.']
shirker:
  manner: is always on the way to somewhere else, with a clipboard
  cheer: ['"That''s me done for the day," says {who}.', '"Does that count as two?" asks {who}.', '"I only leaned on it," says {who}.']
  fear: ['"I''ll go for help," offers {who}.', '"I''ve got a note about firefights," says {who}.', '"I''ll guard the back of this crate," says {who}.']
  gripe: ['"Shall I wait here and mind the corridor?" says {who}.', '"It''s my knee," says {who}. "It was the last one''s knee too."']
optimist:
  manner: thinks that this could be Boar Squad's year
  cheer: ['"You see? We can do it!" cries {who}.', '"That''s one more than last month," says {who}.', '"Go, Boars!" shouts {who}, alone.']
  fear: ['"They''re bound to run out soon," says {who}.', '"At least we''re all together," says {who}.', '"Think how much we''re learning," says {who}.']
  gripe: ['"It''s nice to get out of the barracks," says {who}.', '"I''ve got a good feeling about this," says {who}.']
old-hand:
  manner: has served on three battle stations, each until the end
  cheer: ['"We had to hit them, in my day," says {who}.', '"Aim a yard to the left," says {who}. "They all pull."', '"Still got it," says {who}, and something clicks.']
  fear: ['"This is just how the last station started," says {who}.', '"Never stand next to the one with a name," says {who}.', '"Call this an ambush?" says {who}.']
  gripe: ['"There used to be a handrail here," says {who}. "Lovely, it was."', '"Note where the escape pods are," says {who}. "I always do."']
thespian:
  manner: is only doing this between roles
  cheer: ['"And, scene," says {who}.', '"Now that is how you fall over," says {who}, enviously.', '"No, no, thank you," says {who}, bowing.']
  fear: ['"What is my motivation?" wails {who}.', '"Not the face!" cries {who}, who is wearing a helmet.', '{who} has started dying early, to get the most out of it.']
  gripe: ['"I trained, you know," says {who}.', '"One does so little with the eyes, in this," says {who}.']

exam: {disgrace: for scoring minus four on the academy exam}
party: {disgrace: after a party that ended inside somebody's personal fighter}
valet: {disgrace: as part of a plea bargain about a parked speeder}
quota: {disgrace: because the recruitment poster needed one of everything}
medal: {disgrace: after a distinguished career and one wedding}
memo: {disgrace: for replying to all eleven million recipients}
