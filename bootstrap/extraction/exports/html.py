"""The frame of an exported page. It holds no script and fetches nothing."""

from html import escape

COLOURS = 8
STYLE = f"""
:root {{ color-scheme: light dark; }}
body {{ font: 16px/1.6 system-ui, sans-serif; max-width: 70rem; margin: 2rem auto; padding: 0 1rem; }}
section {{ border-top: 1px solid #8886; margin-top: 2rem; }}
h2 {{ font-size: 1.15rem; margin-bottom: 0; overflow-wrap: anywhere; }}
table {{ border-collapse: collapse; width: 100%; font-size: .9rem; margin: 1rem 0; }}
th, td {{ text-align: left; vertical-align: top; padding: .3rem .6rem; border-bottom: 1px solid #8884; }}
small {{ opacity: .75; overflow-wrap: break-word; }}
.text {{ white-space: pre-wrap; }}
mark {{ color: inherit; background: hsl(var(--hue) 80% 55% / .28); border-radius: .2rem; padding: 0 .15rem; }}
mark::after {{ content: attr(data-role); font-size: .7rem; font-weight: 600; margin-left: .3rem; }}
:target {{ background: #8882; }}
{" ".join(f".role{number} {{ --hue: {(45 + 135 * number) % 360}; }}" for number in range(COLOURS))}
"""


def html_file(title: str, body: str) -> bytes:
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(title)}</title>
<style>{STYLE}</style>
</head>
<body>
<h1>{escape(title)}</h1>
{body}
</body>
</html>
""".encode(errors="replace")
