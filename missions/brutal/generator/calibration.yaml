# Written by bench/calibrate.py from 8000 runs: log-odds of success.
beat via-audit: 0.105
beat via-barricade: 0.054
beat via-bird-found: -0.031
beat via-bird-used: -0.053
beat via-bridge: -0.016
beat via-busy: 0.123
beat via-camera: 0.030
beat via-cards: 0.112
beat via-cell-found: -0.065
beat via-cell-used: 0.013
beat via-click: 0.083
beat via-cords: 0.062
beat via-count: 0.086
beat via-crawl: -0.193
beat via-dark: -0.005
beat via-deserter-found: -0.192
beat via-deserter-used: 0.131
beat via-doctor: -0.070
beat via-drone: -0.073
beat via-fan: 0.117
beat via-flood: -0.091
beat via-gap: -0.017
beat via-gate: 0.038
beat via-gun: 0.006
beat via-hide-found: -0.020
beat via-hide-used: -0.099
beat via-letters: -0.038
beat via-lift: -0.050
beat via-plan: -0.042
beat via-pointer: 0.053
beat via-school: 0.057
beat via-sergeant: -0.117
beat via-shrub: -0.007
beat via-shutter: -0.012
beat via-standers: 0.049
beat via-stone: -0.165
beat via-store: 0.024
beat via-supper: -0.035
beat via-tail: -0.006
beat via-tanks: -0.154
beat via-timetable-found: -0.008
beat via-timetable-used: 0.051
beat via-vendor: -0.009
beat via-voice: -0.143
beat via-warmth: 0.080
bias: 0.380
difficulty deadly: -0.022
difficulty easy: 0.247
difficulty standard: 0.027
hard bias: -0.635
hard objective auditor: -0.025
hard objective bulletin: 0.015
hard objective exhibit: 0.046
hard objective runt: 0.044
hard objective seventh: -0.062
hard objective sunrise: -0.010
hard objective tidy: -0.006
length long: 0.010
length short: 0.098
length standard: 0.043
objective auditor: -0.031
objective bulletin: -0.106
objective exhibit: -0.115
objective runt: 0.089
objective seventh: 0.204
objective sunrise: 0.037
objective tidy: 0.209
opposition greys: 0.234
opposition hive: -0.110
opposition horde: 0.079
opposition machines: 0.130
place colony: -0.028
place hulk: 0.156
place mine: 0.050
place ruin: 0.060
place station: 0.045
twist envoy: 0.055
twist fieldtest: 0.093
twist headcount: 0.069
twist kindvoice: 0.048
twist recalled: -0.093
twist samebatch: 0.206
twist tithe: -0.111
