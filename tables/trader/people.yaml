ship-names: [Second Notice, Late Fee, Collateral, Good Intentions, Small Print, Net Thirty,
             Plausible, Mother's Pension, Nearly Ours, Act of God]

anyone:
  cheer: ['"There," says {who}.']
  aside: ['"Is there any coffee?" asks {who}.']
  history: "{who:does} not talk about it"

deadpan:
  cheer: ['"Oh, good," says {who}.', '"I expect they felt that," says {who}.', '"I''ll put it in my diary," says {who}.']
  aside: ['"This is going well," says {who}, with no expression at all.', '"I had nothing planned," says {who}. "For the rest of my life."']
fretter:
  cheer: ['"Are we insured for that?" asks {who}.', '"Sorry!" calls {who}. "Sorry."', '"They''ll be so cross now," says {who}.']
  aside: ['"I''ve made a list of what could go wrong," says {who}. "It has an index."', '"Was that noise there before?" asks {who}.']
braggart:
  cheer: ['"Tell me somebody recorded that," says {who}.', '"And that was my bad hand," says {who}.', '"They''ll name that after me," says {who}.']
  aside: ['"I did this at Regina with half a ship," says {who}, who has never been to Regina.', '"Leave it to me," says {who}. "Whatever it is."']
accountant:
  cheer: ['"That cost us ninety credits," says {who}. "Worth every one."', '"Deductible," says {who}.', '"I hope they kept the receipt," says {who}.']
  aside: ['"At this rate we break even in the year nine thousand," says {who}.', '"Who left the gravity on in the hold?" says {who}. "Do you know what that costs?"']
mystic:
  cheer: ['"She wanted to do that," says {who}, patting the console.', '"The cards said so," says {who}.', '"Thank you, old girl," {who} tells the ceiling.']
  aside: ['"She doesn''t like it here," says {who}, one palm on the bulkhead.', '"I dreamed this," says {who}. "You were a goose."']
flirt:
  cheer: ['"Call me," says {who}, on the open channel.', '"It''s not you, it''s me," says {who}.', '"And we''d only just met," says {who}.']
  aside: ['"I know somebody here," says {who}. "We should probably not land."', '"That controller has a lovely voice," says {who}.']

deserter: {history: "{who:is} still, technically, on a two-day pass from the navy"}
heir: {history: "{who:was} cut out of a very large will"}
divorced: {history: "{who:owes} alimony in four systems"}
jailbird: {history: "{who:did} three years for something that is now compulsory"}
prodigy: {history: "{who:was} expected to do great things, and {who:left} in the night"}
belter: {history: "{who:grew} up on a rock and {who:distrusts} weather"}
