"""Draws docs/speed.svg from the one-thread table in docs/benchmarks.md."""

import re
from pathlib import Path

DOCS = Path(__file__).parent.parent / "docs"
LEFT, TOP, ROW, UNIT = 90, 34, 26, 20
LONGEST = 26  # a longer bar would squeeze the others, so it is cut off here


def ratios() -> list[tuple[str, float]]:
    section = (DOCS / "benchmarks.md").read_text(encoding="utf-8").split("## One thread")[1].split("\n## ")[0]
    return [(name, float(ratio)) for name, ratio in re.findall(r"^\| ([\w-]+) \| ([\d.]+) \|", section, re.MULTILINE)]


def bar(index: int, name: str, ratio: float) -> str:
    y, width = TOP + ROW * index, round(UNIT * min(ratio, LONGEST))
    tip = 10 if ratio > LONGEST else 0
    return (
        f'<text x="{LEFT - 8}" y="{y + 14}" text-anchor="end">{name}</text>'
        f'<path d="M{LEFT} {y}h{width}l{tip} 9l-{tip} 9h-{width}z" fill="#2a7f62"/>'
        f'<text x="{LEFT + width + tip + 6}" y="{y + 14}">{ratio}×</text>'
    )


def chart(rows: list[tuple[str, float]]) -> str:
    width, bottom = LEFT + UNIT * LONGEST + 70, TOP + ROW * len(rows)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{bottom + 24}" font-family="sans-serif"'
        ' font-size="13">',
        '<rect width="100%" height="100%" fill="white"/>',
        f'<text x="{LEFT}" y="20" font-weight="bold">Speed as a multiple of DDS\'s, on one thread</text>',
        *(bar(index, *row) for index, row in enumerate(rows)),
        f'<path d="M{LEFT + UNIT} {TOP - 4}V{bottom}" stroke="black" stroke-dasharray="3"/>',
        f'<text x="{LEFT + UNIT}" y="{bottom + 15}" text-anchor="middle">DDS</text>',
        "</svg>",
    ]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    (DOCS / "speed.svg").write_text(chart(ratios()), encoding="utf-8")
