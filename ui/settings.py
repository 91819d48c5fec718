"""Streamlit's options. They override any config.toml of the user's."""

from typing import Any

SETTINGS: dict[str, Any] = {
    "browser.gatherUsageStats": False,
    "client.disableDataExport": True,  # a table's own CSV button would let text pass as a formula
    "client.showErrorDetails": "none",
    "client.showErrorLinks": False,
    "client.toolbarMode": "viewer",
    "global.developmentMode": False,
    "logger.level": "error",
    "runner.fastReruns": False,  # one click must not cut short the verdict of the last
    "runner.magicEnabled": False,
    "runner.postScriptGC": False,
    "server.baseUrlPath": "",
    "server.enableAgentApi": False,
    "server.enableStaticServing": False,
    "server.fileWatcherType": "none",
    "server.headless": True,
    "server.maxUploadSize": 500,
    "theme.baseRadius": "0.5rem",
    "theme.headingFontSizes": ["1.7rem", "1.25rem", "1.05rem"],
    "theme.headingFontWeights": [650, 650, 650],
    "theme.light.backgroundColor": "#fbfaf7",
    "theme.light.borderColor": "#dedcd3",
    "theme.light.primaryColor": "#23704f",
    "theme.light.secondaryBackgroundColor": "#f0eee7",
    "theme.light.textColor": "#212824",
    "theme.dark.backgroundColor": "#141816",
    "theme.dark.borderColor": "#363e39",
    "theme.dark.primaryColor": "#55b98b",
    "theme.dark.secondaryBackgroundColor": "#212724",
    "theme.dark.textColor": "#e6eae6",
}
