title: The Brain
game: troopers
details: {nemesis: the Cartographer}
scenes:
  a: {title: A, text: "{nemesis} waits.", options: [{do: Go, to: b}, {do: Stay, to: c}]}
  b: {title: B, ending: success}
  c: {title: C, ending: failure}
