"""Random tables: the model, templates, drawing, and a reader for each format."""
