# Shown once each, in order, as the idea comes up. A game's own file can add to or replace these.

tips:
  start: Type a number, or a word from an option. `help` lists the rest.
  odds: The percentage is your exact chance. Failure costs, but never stops you.
  clock: That row of boxes is a clock. When it fills, the trouble arrives.
  menu:
    - "`squad` shows who is with you, and `sheet` what you are good at."
    - Got a better idea? Say it in your own words, or `examine` something.
    - "`map` shows where you have been. `undo` takes back a move."
    - "`talk NAME` hears what someone thinks. Any question goes to the oracle."
    - Every move is saved. `quit` whenever you like.
  idea: Nothing is rolled until you choose. Typing something else drops it.
  real-dice: Press Enter and the game rolls this one for you.
  death: Death is not the end. Pick someone and carry on.
  campaign: What you take, and what you leave, decides what comes next. `map` shows how things stand.
  camp: You can save up for something dearer. `sheet` lists what the squad has.
  ending: "`map` shows the ways you did not take. `quit` leaves."
  free:
    - You lead. Say what you are after with `thread`, or let `event` find you something.
    - Say what you do in your own words. Ask a question, and the oracle answers.
    - "`clock The storm 6` starts a countdown. `lists` shows all that you are keeping track of."
    - "`note` writes the story down, and `roll` takes any table in your folder."
