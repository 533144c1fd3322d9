title: Behind on the Mortgage
troubles: shipboard
start: blockade-run

missions:
  blockade-run:
    title: Blockade Run
    pitch: A doubtful cargo, and a navy in the way.

memories:
  rival-grudge: Another captain has sworn to get even.
  rival-debt: Another captain owes you their ship.
  wanted: The navy has your transponder code on a list.
  good-name: On one world at least, your credit is good.
  blood: You finished off a beaten ship, and people know.
  sleeper-friend: A passenger who came aboard frozen has reason to thank you.
  sleeper-sold: You handed over a frozen passenger, and were paid for it.
  friend-spared: The bank sent you for a friend's ship, and your friend still has her.
  friend-repossessed: You took a friend's ship for the bank.
