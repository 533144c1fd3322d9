"""Ship chases with a whole crew: the IMTU hack of Feng Shui."""
