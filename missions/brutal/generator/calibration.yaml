# Written by bench/calibrate.py from 1600 runs: log-odds of success.
beat via-audit: 0.133
beat via-barricade: -0.013
beat via-bird-found: -0.118
beat via-bird-used: -0.005
beat via-bridge: 0.084
beat via-busy: -0.088
beat via-camera: 0.092
beat via-cards: 0.012
beat via-cell-found: -0.049
beat via-cell-used: -0.008
beat via-click: -0.039
beat via-cords: 0.082
beat via-count: 0.070
beat via-crawl: 0.111
beat via-dark: -0.050
beat via-deserter-found: -0.031
beat via-deserter-used: 0.052
beat via-doctor: 0.010
beat via-drone: 0.105
beat via-fan: 0.102
beat via-flood: 0.018
beat via-gap: -0.085
beat via-gate: -0.014
beat via-gun: -0.177
beat via-hide-found: 0.182
beat via-hide-used: -0.155
beat via-letters: 0.006
beat via-lift: -0.016
beat via-plan: -0.030
beat via-pointer: 0.026
beat via-school: -0.015
beat via-sergeant: 0.126
beat via-shrub: -0.058
beat via-shutter: -0.171
beat via-standers: 0.154
beat via-stone: 0.038
beat via-store: -0.008
beat via-supper: 0.006
beat via-tail: -0.127
beat via-tanks: 0.093
beat via-timetable-found: -0.090
beat via-timetable-used: -0.018
beat via-vendor: -0.106
beat via-voice: 0.180
beat via-warmth: 0.052
bias: 0.171
difficulty deadly: -0.131
difficulty easy: 0.270
difficulty standard: -0.126
hard bias: -0.577
hard objective auditor: -0.002
hard objective bulletin: -0.016
hard objective exhibit: -0.076
hard objective runt: 0.083
hard objective seventh: -0.032
hard objective sunrise: 0.033
hard objective tidy: 0.011
length long: -0.265
length short: 0.335
length standard: -0.060
objective auditor: -0.040
objective bulletin: -0.055
objective exhibit: 0.061
objective runt: -0.046
objective seventh: -0.029
objective sunrise: -0.021
objective tidy: 0.153
opposition greys: 0.401
opposition hive: -0.343
opposition horde: -0.043
opposition machines: 0.007
place colony: -0.028
place hulk: 0.043
place mine: 0.037
place ruin: 0.135
place station: -0.167
twist envoy: 0.050
twist fieldtest: 0.032
twist headcount: 0.241
twist kindvoice: -0.198
twist recalled: -0.107
twist samebatch: 0.126
twist tithe: -0.122
