"""Numbers as reports, docks and summaries show them. Rounding never turns a risk into none."""


def percent(probability: float) -> str:
    """A probability as a percentage. Only an exact 0 or 1 is shown as 0% or 100%."""
    if probability in (0, 1):
        return f"{probability:.0%}"
    if probability < 1e-4:
        return "< 0.01%"
    if probability > 0.999:
        return "> 99.9%"
    return f"{probability:.2%}" if probability < 0.01 else f"{probability:.1%}"


def amount(value: float) -> str:
    """An expected number, an area or a density, with fewer decimals the larger it is. It is never rounded to 0."""
    if 0 < value < 0.001:
        return "< 0.001"
    rounded = float(f"{value:.3g}")
    if rounded >= 100 or rounded == 0:
        decimals = 0
    elif rounded >= 10:
        decimals = 1
    elif rounded >= 0.1:
        decimals = 2
    else:
        decimals = 3
    return f"{value:,.{decimals}f}"
