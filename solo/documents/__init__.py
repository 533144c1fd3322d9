"""YAML files as plain text values with line numbers, and their conversion to typed data."""
