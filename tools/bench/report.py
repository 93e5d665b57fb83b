"""The table that the bench prints."""

from collections.abc import Sequence
from statistics import median, quantiles

Samples = Sequence[float]


def heading() -> None:
    print("| Measure | Pickings | Baseline | Ratio | Target |\n|---|---|---|---|---|", flush=True)


def ratio(
    measure: str, ours: Samples, baseline: Samples, unit: str, target: float, tail: bool = False
) -> None:
    def shown(samples: Samples) -> str:
        middle = median(samples)
        text = f"{middle:,.{1 if middle < 100 else 0}f} {unit}".strip()
        return f"{text} (95th: {quantiles(samples, n=20)[-1]:.1f})" if tail else text

    figure = median(ours) / median(baseline)
    verdict = f"≤ {target:g}" + ("" if figure <= target else ", missed")
    print(
        f"| {measure} | {shown(ours)} | {shown(baseline)} | {figure:.2f} | {verdict} |", flush=True
    )
