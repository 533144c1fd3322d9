title: The Golden Age
troubles: patrol
start: first-contact
finale: retribution

missions:
  first-contact:
    title: First Contact
    pitch: Some diplomats have stopped answering.
    opens: {always: vespus-6, success: grey-harvest}
  vespus-6:
    title: Vespus-6
    pitch: The colony is to be retaken in time for the anniversary.
    opens: {always: grey-harvest}
  grey-harvest:
    title: Grey Harvest
    pitch: A Moyan has come to report a theft of people.
  retribution:
    title: Retribution
    pitch: The fleet has reached the source.

memories:
  stowaway: Something may have come back aboard with you.
  diplomat-saved: An ambassador owes the squad their life.
  android-known: The squad knows what some of its number are, and is forbidden to.
  moyan-friend: The Moyans have your name in a tree.
  decorated: The squad has been on the news.
  under-review: The squad's loyalty is under review.
  deck-plans: You have the plans of what lies at the source.
  true-marker: You have a target marker that works.
  uncut-reel: You have everything that was cut from the newsreels.
  quiet-bell: You have a bell that silences voices.
  fusion-charge: You are keeping a fusion charge for the end.
  pilot-promise: A pilot will come for you, however late you are.
  safe-conduct: The enemy's doorkeepers will let you by.
  first-burned: The enemy knows what you did to its servant.
  confession: You have Commissioner Blythe's confession.
  blythe-seal: You have Commissioner Blythe's seal.
  ames-back: Private Ames is back on the roll, under another name.
  ames-inside: Somebody is waiting beside the enemy to help you.
  truth-told: The Republic has heard the truth.
