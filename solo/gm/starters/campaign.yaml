title: One Long Note
blurb: A campaign of two missions, to edit.
start: the-signal
finale: the-answer   # the campaign ends with this one

missions:
  the-signal:
    title: The Signal
    pitch: A relay is sending one note.
  the-answer:
    title: The Answer
    pitch: Something has begun to hum back.
    after: the-signal

memories:
  kept-quiet: You left the spitter asleep.
