# Each is shown once. A game's own file can add to or replace these.
# - The first about an idea is shown as the idea comes up. The rest, and all under `menu` and `fight`, wait for a lull.
# - One with words in double quotes is shown when those words are on the screen. `words` is for those of any turn.
# - `board` goes between a game's first board and its plans, and `map` repeats it. It may take two rows; the rest take one.
# - $enemy is the id of an enemy on the board.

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
  plans: Pick one plan for everyone. On the right are its aim and its chance.
  risk: '"Risk:" is what can still go wrong this round if you pick that plan.'
  idea: Nothing is rolled until you choose. Typing something else drops it.
  real-dice: Press Enter and the game rolls this one for you.
  death: Death is not the end. Pick someone and carry on.
  campaign: "`map` says what each place gives you for as long as you hold it."
  front: The plan moves after every mission, and faster when a place is lost.
  lieutenant: Beat a lieutenant twice. One who gets away waits in the last mission.
  tie: A friend helps a mission's first roll, as +NAME. A grudge hinders it.
  memory: A line marked Later is something that another mission will remember.
  camp: Prices are in brackets. What you save is there at the next camp.
  ending: "`map` shows the ways you did not take. `quit` leaves."
  free:
    - You lead. Say what you are after with `thread`, or let `event` choose.
    - Say what you do in your own words. Ask a question; the oracle answers.
    - "`clock The storm 6` starts a countdown. `lists` shows what you track."
    - "`note` writes the story down, and `roll` takes any table in your folder."
