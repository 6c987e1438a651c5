"""The ways in which a trial table says yes and no. `texts` are the case-folded entries of one column."""

from ...core.words import YES_NO_WORDS

#: Each set is one kind of tick.
_TICKS = ({"x"}, {"✓", "✔"}, {"+"}, {"●", "•"})
#: What stands for no in a column of ticks.
NO_TICK = frozenset({"", "-", "–"})
#: A column may be a method's if more than this share of its entries are words for alarms.
_LEAST_SHARE_OF_ANSWERS = 0.3

_PLAIN_WORDS = {word: value for word, value in YES_NO_WORDS.items() if word} | {
    "-": False,
    "–": False,
    "1,0": True,
    "0,0": False,
}
#: Whether a cell of ground holds a mine.
TRUTH_WORDS = (
    _PLAIN_WORDS
    | dict.fromkeys(("mine", "target", "present"), True)
    | dict.fromkeys(("clear", "empty", "no mine", "none", "absent", "clutter"), False)
)
#: Whether a method gave an alarm.
ALARM_WORDS = (
    _PLAIN_WORDS
    | dict.fromkeys(("hit", "found", "detected", "alarm", "false alarm", "fa", "mine"), True)
    | dict.fromkeys(("miss", "missed", "not found", "not detected", "no alarm", "none", "clear"), False)
)
_ALARM_ANSWERS = frozenset(ALARM_WORDS).union(*_TICKS)
_ALL_ANSWERS = _ALARM_ANSWERS.union(TRUTH_WORDS)


def is_trial_row(row: list[str]) -> bool:
    """Return whether a row holds at least two answers, which tells a workbook's sheets of trials from its notes."""
    return sum(text.casefold() in _ALL_ANSWERS for text in row) > 1


def is_tick_column(texts: list[str]) -> bool:
    """Return whether a column holds nothing but one kind of tick, dashes and blanks, and is not wholly blank."""
    return any(texts) and any(set(texts) <= ticks | NO_TICK for ticks in _TICKS)


def looks_like_alarms(texts: list[str]) -> bool:
    """Return whether a column may hold a method's alarms.

    It need only be partly yes and no, so that a typing error is refused rather than a method dropped. A column of
    small numbers, such as those of lanes, does not count, but one of 0 and 1 may hold one other number by mistake.
    """
    filled = [text for text in texts if text]
    numbers = {text for text in filled if text.isdigit()}
    other_numbers_allowed = 1 if "0" in numbers else 0
    if len(numbers - {"0", "1"}) > other_numbers_allowed:
        return False
    return sum(text in _ALARM_ANSWERS for text in filled) > _LEAST_SHARE_OF_ANSWERS * len(filled)
