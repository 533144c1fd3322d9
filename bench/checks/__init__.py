"""The checks that faults.py runs. Each returns its number of faults and a verdict."""
