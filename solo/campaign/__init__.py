"""What carries over from one mission to the next, and the choice of which is next."""
