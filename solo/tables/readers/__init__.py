"""A reader for each format that players have tables in. `files` picks the right one."""

YAML = (".yaml", ".yml")
JSON = (".json", ".jsonl", ".ndjson", ".db")
MARKDOWN = (".md", ".markdown")
SHEETS = (".csv", ".tsv", ".tab", ".txt", ".text", "")
NEEDS_EXPORT = (".xlsx", ".xls", ".ods", ".numbers", ".docx", ".odt", ".pdf")
