# Written by bench/calibrate.py from 288 runs.
fingerprint: 0218120eb8577c4d
weights:
  bias: 1.147
  difficulty deadly: -0.025
  difficulty easy: -0.169
  difficulty standard: 0.223
  hard: -0.510
  length long: 0.272
  length short: -0.124
  length standard: -0.129
  motive recall: -0.142
  motive wager: 0.148
  opposition droids: 0.309
  opposition gangsters: -0.042
  opposition rebels: -0.262
  twist misprints: -0.128
  twist scripted: 0.134
  villain drone: 0.273
  villain fitter: -0.039
  villain poster: -0.228
