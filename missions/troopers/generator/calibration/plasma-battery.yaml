# Written by bench/calibrate.py from 288 runs.
fingerprint: 7759bbef69915fac
weights:
  bias: 2.262
  difficulty deadly: 0.029
  difficulty easy: -0.046
  difficulty standard: 0.073
  hard: -0.410
  length long: 0.280
  length short: -0.105
  length standard: -0.137
  motive harvest: -0.050
  motive sowing: 0.061
  opposition brood: -0.052
  opposition guard: 0.163
  opposition roost: -0.075
  opposition swarm: -0.025
  twist fire-plan: -0.168
  twist walking-wounded: 0.179
  villain lamplighter: 0.119
  villain stilts: 0.009
  villain tuner: -0.117
