# Written by bench/calibrate.py from 288 runs.
fingerprint: 0a86b7bfcf73695e
weights:
  bias: -0.237
  difficulty deadly: -0.057
  difficulty easy: 0.303
  difficulty standard: -0.252
  hard: -0.399
  length long: 0.038
  length short: -0.167
  length standard: 0.125
  motive devotion: 0.001
  motive moon: -0.002
  opposition droids: -0.068
  opposition gangsters: -0.100
  opposition rebels: 0.233
  opposition rivals: -0.066
  twist departed: -0.176
  twist small-print: 0.174
  villain flag: 0.046
  villain quack: 0.155
  villain valet: -0.203
