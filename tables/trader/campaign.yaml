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
