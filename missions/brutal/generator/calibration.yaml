hard bias: -0.55
bias: 0.6
