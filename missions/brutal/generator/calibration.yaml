# Written by bench/calibrate.py from 9600 runs: log-odds of success.
beat via-audit: 0.074
beat via-barricade: 0.040
beat via-bird-found: 0.075
beat via-bird-used: -0.105
beat via-bridge: -0.025
beat via-busy: -0.028
beat via-camera: 0.094
beat via-cards: 0.001
beat via-cell-found: -0.120
beat via-cell-used: 0.132
beat via-click: 0.029
beat via-cords: -0.050
beat via-count: -0.002
beat via-crawl: -0.119
beat via-dark: -0.097
beat via-deserter-found: 0.033
beat via-deserter-used: -0.049
beat via-doctor: -0.036
beat via-drone: -0.031
beat via-fan: 0.125
beat via-flood: -0.018
beat via-gap: -0.045
beat via-gate: 0.093
beat via-gun: 0.022
beat via-hide-found: 0.040
beat via-hide-used: -0.028
beat via-letters: -0.049
beat via-lift: 0.000
beat via-plan: -0.103
beat via-pointer: -0.008
beat via-school: 0.125
beat via-sergeant: -0.035
beat via-shrub: -0.050
beat via-shutter: 0.011
beat via-standers: 0.043
beat via-stone: -0.049
beat via-store: -0.070
beat via-supper: -0.021
beat via-tail: -0.022
beat via-tanks: -0.021
beat via-timetable-found: -0.083
beat via-timetable-used: 0.109
beat via-vendor: 0.020
beat via-voice: -0.090
beat via-warmth: 0.017
bias: 0.186
difficulty deadly: -0.071
difficulty easy: 0.309
difficulty standard: 0.018
hard bias: -0.558
hard objective auditor: -0.019
hard objective bulletin: -0.018
hard objective exhibit: 0.045
hard objective runt: 0.022
hard objective seventh: -0.028
hard objective sunrise: 0.007
hard objective tidy: -0.008
length long: 0.076
length short: 0.164
length standard: -0.009
objective auditor: 0.010
objective bulletin: -0.128
objective exhibit: -0.271
objective runt: 0.102
objective seventh: 0.214
objective sunrise: 0.026
objective tidy: 0.299
opposition greys: 0.298
opposition hive: -0.127
opposition horde: 0.030
opposition machines: 0.084
place colony: 0.016
place hulk: 0.087
place mine: 0.040
place ruin: 0.059
place station: 0.096
twist envoy: 0.059
twist fieldtest: 0.038
twist headcount: -0.022
twist kindvoice: 0.102
twist recalled: -0.068
twist samebatch: 0.093
twist tithe: 0.023
