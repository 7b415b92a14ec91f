"""With the third stage: records in JSON, YAML or TOML are laid out as a table, and read as one."""
