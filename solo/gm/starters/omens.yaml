# Any mission of the pack can roll on this, as {omen}.
omen:
  - a smell of vinegar
  - a shiver in every loose rivet
  - a taste of tin
