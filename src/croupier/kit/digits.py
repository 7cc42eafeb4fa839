"""Numbers as SVG strokes, for art that may hold no text."""

# Each sign is drawn on a grid 6 wide and 10 high.
STROKES = {
    "0": "M3 0C.8 0 .2 2.4.2 5S.8 10 3 10s2.8-2.4 2.8-5S5.2 0 3 0z",
    "1": "M1.2 2 3.8 0v10",
    "2": "M.4 2.4C.6-.8 5.6-.8 5.6 2.6 5.6 5 2 7.4.4 10h5.4",
    "3": "M.6 1.6C2-.9 5.4-.2 5.4 2.4c0 1.6-1.4 2.4-2.8 2.4 4.4 0 4 5.2.4 5.2Q1 10 .3 8.4",
    "4": "M4.6 10V0L0 7.2h6",
    "5": "M5.3 0H1.1L.6 4.7C2.6 3 5.7 3.9 5.7 6.9S1.6 11.2.4 8.6",
    "6": "M5 .6C2-1.2.3 1.6.3 5.6.3 8.4 1.2 10 3 10c3.7 0 3.7-6.1.1-6.1Q.8 3.9.3 6.4",
    "7": "M.3 0h5.4L2 10",
    "8": "M3 4.7C-.2 4.7-.2 0 3 0s3.2 4.7 0 4.7C-.7 4.7-.7 10 3 10s3.7-5.3 0-5.3z",
    "9": "M1 9.4c3 1.8 4.7-1 4.7-5C5.7 1.6 4.8 0 3 0-.7 0-.7 6.1 2.9 6.1q2.3 0 2.8-2.5",
    "×": "m.6 3.6 4.8 4.8m0-4.8L.6 8.4",
    "-": "M1 5.5h4",
    ":": "M3 3v.1M3 8v.1",
    ".": "M3 9.9v.1",
}
WIDE, NARROW = 8.4, 4.2


def digits(text: str, x: float, y: float, height: float, ink: str = "#fff", turn: float = 0) -> str:
    """Digits and the signs `× - : .`, centred on x, y."""
    widths = [NARROW if sign in ".:" else WIDE for sign in text]
    left, paths = -sum(widths) / 2, []
    for sign, width in zip(text, widths, strict=True):
        paths.append(f'<path transform="translate({left + width / 2 - 3:.1f} -5)" d="{STROKES[sign]}"/>')
        left += width
    return (
        f'<g transform="translate({x:.2f} {y:.2f}) rotate({turn:.2f}) scale({height / 10:.3f})" fill="none" '
        f'stroke="{ink}" stroke-width="1.8" stroke-linecap="round" stroke-linejoin="round">{"".join(paths)}</g>'
    )
