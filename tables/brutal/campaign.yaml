title: The Golden Age
troubles: patrol
start: first-contact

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

memories:
  stowaway: Something may have come back aboard with you.
  diplomat-saved: An ambassador owes the squad their life.
  android-known: The squad knows what some of its number are, and is forbidden to.
  moyan-friend: The Moyans have your name in a tree.
  decorated: The squad has been on the news.
  under-review: The squad's loyalty is under review.
