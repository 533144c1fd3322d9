# Written by bench/calibrate.py from 288 runs.
fingerprint: 951a3cfb1eb30a41
weights:
  bias: 0.924
  difficulty deadly: -0.466
  difficulty easy: 0.161
  difficulty standard: 0.328
  hard: -0.512
  length long: 0.131
  length short: 0.096
  length standard: -0.211
  motive bounty: -0.104
  motive old-rope: 0.108
  opposition bailiffs: 0.124
  opposition combine: -0.143
  opposition navy: 0.094
  opposition pirates: -0.071
  twist narrowed: 0.348
  twist third-ship: -0.344
  villain bosun: 0.077
  villain guide: -0.097
  villain rival: 0.025
