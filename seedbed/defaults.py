"""Where a workspace lies, for the modules that must load quickly."""

DEFAULT_FOLDER = "seedbed-workspace"
FOLDER_VARIABLE = "SEEDBED_WORKSPACE"
DATABASE_FILE = "seedbed.db"
