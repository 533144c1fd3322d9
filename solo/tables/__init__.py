"""Random tables: the model, templates, drawing, and reading them from YAML."""
