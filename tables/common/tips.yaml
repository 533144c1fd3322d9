# Shown once each, as the idea comes up. Those under `menu`, and any after the first in a list, wait for a lull.
# A game's own file can add to or replace these.

tips:
  start: Type a number, or a word from an option. `help` lists the rest.
  odds: The percentage is your exact chance. Failure costs, but never stops you.
  clock: That row of boxes is a clock. When it fills, the trouble arrives.
  edge: An edge or a setback lasts for one roll. The odds shown allow for it.
  own-words: Got a better idea? Say it in your own words, or `examine` something.
  menu:
    - "`squad` shows who is with you, and `sheet` what you are good at."
    - "`map` shows where you have been. `undo` takes back a move."
    - "`talk NAME` hears what someone thinks. Any question goes to the oracle."
    - Every move is saved. `quit` whenever you like.
  idea: Nothing is rolled until you choose. Typing something else drops it.
  real-dice: Press Enter and the game rolls this one for you.
  death: Death is not the end. Pick someone and carry on.
  campaign: Boxes are trouble, first the enemy's plan and then each place on the front. A job that you leave adds a box to its place. `map` says what each is worth.
  front: The plan moves after every mission, and faster when a place is lost.
  lieutenant: Beat a lieutenant twice. One who gets away waits in the last mission.
  tie: A friend helps your first roll of a mission. A grudge hinders it.
  camp: Prices are in brackets. What you save is there at the next camp.
  ending: "`map` shows the ways you did not take. `quit` leaves."
  free:
    - You lead. Say what you are after with `thread`, or let `event` find you something.
    - Say what you do in your own words. Ask a question, and the oracle answers.
    - "`clock The storm 6` starts a countdown. `lists` shows all that you are keeping track of."
    - "`note` writes the story down, and `roll` takes any table in your folder."
