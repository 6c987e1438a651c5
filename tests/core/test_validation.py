"""The skill that a model reports is the skill that it has."""

import numpy as np
from pytest import approx
from scipy.stats import binom

from minerisk.core.desk.skill import Ranking, Skill
from minerisk.core.desk.training import TrainingSettings, train
from minerisk.core.learning.examples import Examples
from minerisk.core.learning.model_kinds import ModelKind
from minerisk.tests.support.desk import Inline


def validation_of(points, labels):
    """Train on these labelled points with a feature of pure noise, so that only nearness can give skill."""
    noise = {"noise": np.random.default_rng(1).normal(size=len(labels))}
    examples = Examples(noise, labels, points, np.full(len(labels), "", object), np.zeros(len(labels)))
    return train(examples, TrainingSettings(ModelKind.LOGISTIC), Inline()).validation


def test_hazards_scattered_at_random_show_no_skill_hidden_or_held_out():
    random = np.random.default_rng(0)
    validation = validation_of(random.uniform(0, 50_000, (4000, 2)), random.random(4000) < 0.1)
    for skill in (validation.hidden, validation.hidden_nearness_only, validation.blocks):
        assert skill.auc == approx(0.5, abs=0.06)
        assert skill.land_to_survey == approx(0.8, abs=0.08)


def test_hidden_hazards_along_a_belt_are_found_about_as_well_as_the_belt_allows():
    """Knowing the belt, which is a fifth of the land and a tenth mined, gives an AUC of 1 − 0.18 / 0.98 / 2."""
    random = np.random.default_rng(0)
    points = random.uniform(0, 50_000, (6000, 2))
    labels = (np.abs(points[:, 0] - 25_000) < 5000) & (random.random(6000) < 0.1)
    assert validation_of(points, labels).hidden.auc == approx(0.908, abs=0.04)


def test_the_interval_holds_the_middle_95_percent_of_the_resamples():
    """Each of 400 blocks has a hazard scored 0.5, and other land that is scored higher in half of the blocks.

    The land to survey is then the share of such blocks in a resample, which is binomial.
    """
    scores = np.concatenate([np.full(400, 0.5), np.resize([0.9, 0.1], 400)])
    ranking = Ranking(scores, np.arange(800) < 400, np.full(800, 1 / 400))
    skill = Skill.of(ranking, np.arange(800) % 400)
    expected = binom.ppf([0.025, 0.975], 400, 0.5) / 400
    assert skill.interval == approx(expected, abs=0.008)
    assert skill.class_intervals(np.array([0.2, 0.3, 0.4, 0.6]))[:, 0, 4] == approx(expected, abs=0.008)
