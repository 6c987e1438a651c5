import sys
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy.sparse import csr_array
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.metrics import balanced_accuracy_score, f1_score, roc_auc_score

from minerisk.core.columns import Categories
from minerisk.core.desk.diagnostics import correlations, variance_inflation
from minerisk.core.desk.skill import Ranking, Skill, class_shares
from minerisk.core.learning import learners, neural_network
from minerisk.core.learning.applicability import Applicability
from minerisk.core.learning.cross_validation import SpatialBlocks, Split
from minerisk.core.learning.encoding import Encoder
from minerisk.core.learning.examples import Examples
from minerisk.core.learning.model_kinds import ModelKind

seeds = st.integers(0, 2**32 - 1)

TREES = [pytest.param(kind, marks=pytest.mark.xgboost) for kind in (ModelKind.FOREST, ModelKind.BOOSTING)]


def fit(kind, matrix, labels, points):
    return learners.fit(kind, matrix.astype(np.float32), labels, points, 1, lambda: None)


@given(seeds, st.sampled_from([([4, 1], ()), ([4, 5, 3, 1], ()), ([4, 3, 3, 3, 3, 1], (1, 2))]))
def test_gradients_equal_finite_differences(seed, shape):
    random = np.random.default_rng(seed)
    layers = [
        [random.normal(size=array.shape) for array in layer] for layer in neural_network.new_layers(*shape, 2, random)
    ]
    batch = random.normal(size=(9, 4)), csr_array(random.random((9, 9)) * (random.random((9, 9)) < 0.4))
    labels, weights = random.integers(2, size=6).astype(float), random.random((2, 6))
    _, slopes = neural_network.gradients(layers, batch, labels, weights)
    for array, slope in zip(sum(layers, []), sum(slopes, []), strict=True):  # noqa: RUF017
        direction, losses = random.normal(size=array.shape) * 1e-7, []
        for step in (1, -2):
            array += step * direction
            losses.append(neural_network.log_loss(neural_network.forward(layers, batch)[:, -6:], labels, weights).sum())
        array += direction
        assert (slope * direction).sum() == approx((losses[0] - losses[1]) / 2, rel=1e-3, abs=1e-12)


def test_logistic_regression_equals_scikit_learns():
    random = np.random.default_rng(1)
    matrix = random.normal(size=(2000, 3))
    labels = matrix @ [1.5, -1, 0] + random.logistic(size=2000) > 1.5
    # Under scikit-learn's default penalty, these weights give a ridge of 0.001 on the mean loss.
    weights = np.full(2000, 1 / (0.001 * 2000))
    expected = LogisticRegression(class_weight="balanced", tol=1e-8).fit(matrix, labels, weights)
    assert fit(ModelKind.LOGISTIC, matrix, labels, None).logits(matrix, None) == approx(
        expected.decision_function(matrix), abs=0.02
    )


@pytest.mark.parametrize("kind", [*TREES, ModelKind.FEED_FORWARD, ModelKind.GRAPH, ModelKind.WEIGHTED_GRAPH])
def test_flexible_models_learn_what_no_line_separates(kind):
    random = np.random.default_rng(2)
    matrix, points = random.uniform(-1.7, 1.7, (3000, 3)), random.uniform(0, 1e4, (3000, 2))
    labels = matrix[:, 0] * matrix[:, 1] > 0
    learner = fit(kind, matrix[:2000], labels[:2000], points[:2000])
    assert roc_auc_score(labels[2000:], learner.logits(matrix[2000:].astype(np.float32), points[2000:])) > 0.95


def test_a_graph_network_uses_its_neighbours():
    random = np.random.default_rng(3)
    points = random.uniform(0, 1e4, (6000, 2))
    labels = np.sin(points[:, 0] / 700) * np.sin(points[:, 1] / 700) > 0
    matrix = (labels + random.normal(size=6000))[:, None]  # alone, this allows an AUC of Φ(1/√2) = 0.76
    learner = fit(ModelKind.WEIGHTED_GRAPH, matrix[:5000], labels[:5000], points[:5000])
    assert roc_auc_score(labels[5000:], learner.logits(matrix[5000:].astype(np.float32), points[5000:])) > 0.8


@pytest.mark.parametrize("kind", [ModelKind.GRAPH, ModelKind.WEIGHTED_GRAPH])
def test_a_graph_network_scores_chance_on_noise_although_positives_come_in_close_pairs(kind):
    random = np.random.default_rng(4)
    pairs = np.repeat(random.uniform(0, 1e5, (1500, 2)), 2, axis=0) + random.normal(0, 30, (3000, 2))
    points, labels = np.vstack([pairs, random.uniform(0, 1e5, (3000, 2))]), np.arange(6000) < 3000
    matrix, held_out = random.normal(size=(6000, 6)).astype(np.float32), (points // 1e4).sum(axis=1) % 3 == 0
    learner = fit(kind, matrix[~held_out], labels[~held_out], points[~held_out])
    scores = learner.logits(matrix[held_out], points[held_out])
    assert roc_auc_score(labels[held_out], scores) == approx(0.5, abs=0.04)
    assert learner.logits(matrix[held_out][:7], points[held_out][:7]) == approx(scores[:7], abs=1e-5)


@pytest.mark.parametrize("kind", TREES)
def test_trees_score_the_same_without_xgboost(kind, monkeypatch):
    random = np.random.default_rng(5)
    matrix = random.normal(size=(600, 4)).astype(np.float32)
    labels = matrix[:, 0] + random.normal(size=600) > 0
    matrix[random.random(matrix.shape) < 0.2] = np.nan
    trees = fit(kind, matrix, labels, matrix)
    expected = trees.logits(matrix, None)
    monkeypatch.setitem(sys.modules, "xgboost", None)
    assert replace(trees).logits(matrix, None) == approx(expected, abs=1e-5)


def test_missing_values_and_unseen_categories_stay_missing():
    encoder = Encoder.of({"size": np.array([0.0, 1, 2, np.nan]), "kind": Categories.of(["a", "a", "b", ""])})
    matrix = encoder.encode({"size": np.array([np.nan, 1, 99]), "kind": Categories.of(["new", "b", ""])})
    assert np.isnan(matrix).tolist() == [[True] * 3, [False] * 3, [True, True, False]]
    assert matrix[1] == approx([0, 1, 0], abs=1e-6)


@given(seeds)
def test_figures_equal_scikit_learns(seed):
    random = np.random.default_rng(seed)
    labels, scores, weights = np.arange(80) < 25, random.integers(8, size=80) / 7, random.random(80)
    weights /= np.where(labels, weights[labels].sum(), weights[~labels].sum())
    ranking, called = Ranking(scores, labels, weights), scores >= 0.5
    assert ranking.auc() == approx(roc_auc_score(labels, scores, sample_weight=weights))
    expected = (
        balanced_accuracy_score(labels, called, sample_weight=weights),
        f1_score(labels, called, average="macro", sample_weight=weights),
    )
    assert ranking.accuracy_and_f1() == approx(expected)


def test_land_to_survey_and_class_shares_by_hand():
    # Ten equal plots, best first. The fourth of the five hazards is the sixth plot.
    labels, scores = np.array([1, 1, 0, 1, 0, 1, 0, 0, 1, 0], bool), np.linspace(0.95, 0.05, 10)
    skill = Skill.of(Ranking(scores, labels, np.full(10, 0.2), hazard_share=0.5), np.arange(10))
    assert skill.land_to_survey == approx(0.6)
    land, hazard = class_shares(skill.curve(), np.array([0.1, 0.2, 0.4, 0.6]))
    assert land == approx([0.1, 0.1, 0.2, 0.2, 0.4], abs=1e-6)
    assert hazard == approx([0, 0.2, 0, 0.2, 0.6], abs=1e-6)
    assert Ranking(np.zeros(10), labels, np.full(10, 0.2)).land_to_survey() == approx(0.8)


@given(seeds)
def test_training_keeps_a_gap_from_held_out_land(seed):
    random = np.random.default_rng(seed)
    points = random.uniform(0, 5e4, (500, 2))
    examples = Examples({}, random.random(500) < 0.2, points, np.full(500, "", object), np.zeros(500))
    splits = SpatialBlocks.of(examples, 10_000).splits(examples)
    assert np.sum([held_out for _, held_out in splits], axis=0).tolist() == [1] * 500
    for trained, held_out in splits:
        assert trained.sum() > 250
        assert np.linalg.norm(points[trained, None] - points[held_out], axis=-1).min() >= 800


@given(seeds)
def test_applicability_equals_the_published_index(seed):
    random = np.random.default_rng(seed)
    known, asked = (
        random.normal(size=(2, 200)) * [[1], [50]],
        random.normal(size=(2, 300)).cumsum(axis=1) * [[0.4], [20]],
    )
    weights, folds = np.array([0.7, 0.3]), np.arange(200) % 4

    def gaps(first, second):
        return np.linalg.norm(
            (first[..., None] - second[:, None]) * (weights**0.5 / known.std(axis=1))[:, None, None], axis=0
        ).min(axis=1)

    low, high = np.quantile(
        np.concatenate([gaps(known[:, folds == fold], known[:, folds != fold]) for fold in range(4)]), [0.25, 0.75]
    )
    features, others = (dict(zip("ab", values, strict=True)) for values in (known, asked))
    encoder, splits = Encoder.of(features), [Split(folds != fold, folds == fold) for fold in range(4)]
    inside = Applicability.of(encoder, features, weights, splits, folds >= 0, 1).holds(
        encoder, others, encoder.encode(others)
    )
    margin = gaps(asked, known) / (high + 1.5 * (high - low)) - 1
    assert inside[margin < -0.03].all()
    assert not inside[margin > 0.03].any()


@given(seeds)
def test_vif_and_correlations_equal_their_definitions(seed):
    random = np.random.default_rng(seed)
    columns = random.normal(size=(4, 4)) @ random.normal(size=(4, 60)) + random.normal(size=(4, 60)) / 10
    others = [np.delete(columns, row, axis=0).T for row in range(4)]
    expected = [
        1 / (1 - LinearRegression().fit(rest, own).score(rest, own)) for rest, own in zip(others, columns, strict=True)
    ]
    assert variance_inflation(columns) == approx(expected)
    columns[0, :10] = np.nan
    assert correlations(columns)[0, 1] == approx(np.corrcoef(columns[:2, 10:])[0, 1])
