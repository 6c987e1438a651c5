"""Density, counts and pixels against brute force, cell by cell."""

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from scipy import integrate, stats

from minerisk.core.hunting.assessment import DensityPrior, contact_shortfall_p_value
from minerisk.core.hunting.counts import MineProbabilities, mine_count_distribution
from minerisk.core.hunting.evidence import EVIDENCE_FIELDS, Evidence
from minerisk.core.hunting.pixel_risk import BackgroundRisk
from minerisk.core.hunting.survey_sums import SeabedTile, SurveySums, scale_weights, summarise_tile
from minerisk.core.messages import UserError
from minerisk.tests.support import full_network
from minerisk.tests.support.fields import assess_field


def fft_convolve(chances):
    distribution = np.ones(1)
    for chance in chances:
        distribution = np.convolve(distribution, [1 - chance, chance])
    return distribution


def assert_same_distribution(count, expected, tolerance):
    size = max(len(expected), len(count.probabilities))
    padded = [np.pad(values, (0, size - len(values))) for values in (count.probabilities, expected)]
    assert np.abs(padded[0] - padded[1]).max() < tolerance


@given(st.lists(st.floats(0, 1), max_size=300), st.integers(0, 10**8), st.floats(0, 1e-4))
def test_counts_are_the_convolution_of_contacts_and_background(contacts, cells, chance):
    count = mine_count_distribution(
        [MineProbabilities(np.ones(1), np.array([contacts]), np.array([[chance]]), np.array([float(cells)]))]
    )
    background = np.exp(stats.binom.logpmf(np.arange(12_000), cells, chance))
    assert_same_distribution(count, np.convolve(fft_convolve(contacts), background), 1e-7)
    assert count.mean == pytest.approx(sum(contacts) + cells * chance)


@pytest.mark.parametrize("weighted", [False, True])
def test_a_field_agrees_with_integration_over_every_cell(weighted):
    rng = np.random.default_rng(5)
    p_dc = rng.beta(9, 2, (60, 100))
    p_fa = rng.beta(1, 999, (60, 100))
    p_dc[:, 80:] = 0
    raw = rng.lognormal(0, 1.5, p_dc.shape)
    weight = scale_weights(raw, raw.mean()) if weighted else 1.0
    pixels = [5, 410, 2222]
    p_dc.flat[pixels] = 0.8
    evidence = [Evidence("mine"), Evidence("nombo"), Evidence()]
    result = assess_field(SeabedTile(p_dc, p_fa, 1.0, weight), pixels, evidence, DensityPrior(bound=500))

    a = 1 - p_dc.ravel()
    b = 1 - p_fa.ravel()
    w = np.broadcast_to(weight, p_dc.shape).flatten()
    a = np.minimum(a, b)
    a[pixels] = 0.8 * np.array([0.99, 0.01, 1])
    b[pixels] = p_fa.flat[pixels] * [0.02, 0.98, 1]
    w[pixels] = np.maximum(w[pixels], 1)
    densities = np.linspace(0, 500, 401)
    prior = densities[:, None] * 4e-6 * w
    likelihood = prior * a + (1 - prior) * b
    posterior = np.exp(np.log(likelihood / b).sum(axis=1))
    mine = prior * a / likelihood
    distributions = np.zeros((len(densities), 40))
    distributions[:, 0] = 1
    for chance in mine.T[:, :, None]:
        distributions = distributions * (1 - chance) + np.pad(distributions[:, :-1], ((0, 0), (1, 0))) * chance

    def average(values):
        return integrate.simpson(posterior * values.T) / integrate.simpson(posterior)

    tolerance = 1e-4 if weighted else 1e-6
    assert result.density.moment(1) == pytest.approx(average(densities), rel=tolerance)
    assert result.p_mine == pytest.approx(average(mine[:, pixels]), rel=tolerance)
    assert result.deployed.mean == pytest.approx(average(mine.sum(axis=1)), rel=tolerance)
    assert_same_distribution(result.deployed, average(distributions), tolerance)


def test_counts_agree_with_the_papers_monte_carlo():
    """Section 2.4: at one density, sample every cell's network given its evidence, and add up."""
    rng = np.random.default_rng(1)
    samples = 40_000
    p_m = 3e-5
    network = full_network.build(p_m)
    cases = full_network.possible_evidence(network)
    empty = 500_000 - len(cases)
    deployed = rng.binomial(empty, full_network.chance(network, "mine", milco=False), samples)
    remaining = deployed.copy()
    for case in cases:
        draws = rng.random(samples)  # a mine that is still there was deployed, so one draw settles both
        deployed += draws < full_network.chance(network, "mine", **case)
        remaining += draws < full_network.chance(network, "still_there", **case)

    evidence = [Evidence(**{field: case[field] for field in EVIDENCE_FIELDS}) for case in cases]
    seabed = SeabedTile(np.full((500, 1000), 0.9), 1e-4, 1.0)
    result = assess_field(seabed, range(len(cases)), evidence, DensityPrior(known=7.5))
    for count, sampled in ((result.deployed, deployed), (result.remaining, remaining)):
        assert_same_distribution(count, np.bincount(sampled) / samples, 4 * np.sqrt(0.25 / samples))
        assert count.mean == pytest.approx(sampled.mean(), abs=4 * sampled.std() / np.sqrt(samples))


@pytest.mark.parametrize("km2", [0.01, 2, 3000])
def test_with_nothing_surveyed_every_count_up_to_the_bound_is_equally_likely(km2):
    cells = round(km2 * 250_000)
    result = assess_field(SeabedTile(np.zeros((1, 1)), 0.0, float(cells)), [], [])
    # ∫ Binomial(k | n, p) dp from 0 to the bound is a beta distribution function over n + 1.
    counts = np.arange(len(result.deployed.probabilities))
    bound = 64 / 250_000
    expected = stats.beta.cdf(bound, counts + 1, cells - counts + 1) / (cells + 1) / bound
    assert_same_distribution(result.deployed, expected, 1e-6 * expected.max())
    assert result.remaining.mean == pytest.approx(32 * km2)
    assert result.remaining.p_zero == pytest.approx(expected[0], rel=1e-6)


@pytest.mark.parametrize("mines", [0, 3, 20_000])
def test_the_nodes_follow_the_posterior_on_a_large_area(mines):
    # With no false alarms every contact is a mine, and the density's posterior is Gamma(mines + 1, p_DC · km²).
    seabed = SeabedTile(np.full((200, 200), 0.9), 0.0, 125_000.0)
    result = assess_field(seabed, range(mines), [Evidence()] * mines)
    assert result.density.moment(1) == pytest.approx((mines + 1) / (0.9 * 20_000), rel=1e-4)
    # ... which makes the number missed negative binomial.
    assert result.remaining.interval == tuple(mines + stats.nbinom.ppf([0.025, 0.975], mines + 1, 0.9))


def test_an_absurd_number_of_mines_is_refused():
    with pytest.raises(UserError, match="would hold more than"):
        assess_field(SeabedTile(np.zeros((1, 1)), 0.0, 1e13), [], [])


@given(st.floats(-2, 6), st.floats(0.01, 200), st.sampled_from([0.0, 0.2, 0.95]))
@example(log_cells=5.25, weight=5.0, p_dc=0.95)  # 3.06e-5 too high
@example(log_cells=4.804, weight=14.918, p_dc=0.95)  # the worst, 4.91e-5: at the limit of the rule of 8 nodes
@example(log_cells=-0.49, weight=200.0, p_dc=0.0)  # about the most that it is too low, 1.6e-6
def test_pixel_risk_is_the_average_over_the_density(log_cells, weight, p_dc):
    density = assess_field(SeabedTile(np.full((1, 1), p_dc), 0.0, 500_000.0), [], []).density
    miss = np.array([0, 1e-3, 0.5, 1], np.float32)
    cells = 10**log_cells
    prior = density.nodes[:, None] * 4e-6 * weight
    mine = prior * miss / (prior * miss + 1 - prior)
    expected = density.probabilities @ -np.expm1(cells * np.log1p(-mine))
    risk = BackgroundRisk(density)(miss, cells, weight)
    assert risk == pytest.approx(expected, rel=5e-5, abs=0)
    assert (risk >= expected * (1 - 3e-6)).all()


@given(st.integers(0, 2**32), st.integers(1, 19))
def test_the_sums_of_tiles_add_up_to_those_of_the_whole(seed, cut):
    p_dc, p_fa, cells, weight = np.random.default_rng(seed).random((4, 20, 7))
    p_dc[p_dc < 0.2] = 0
    whole, first, second = (
        summarise_tile(SeabedTile(p_dc[rows], p_fa[rows], cells[rows], weight[rows]))[0]
        for rows in (slice(None), slice(cut), slice(cut, None))
    )
    for name, value in vars(first + second).items():
        np.testing.assert_allclose(value, getattr(whole, name), rtol=1e-12)


@given(st.integers(0, 3000), st.floats(0.1, 5000))
def test_too_few_contacts_is_a_poisson_tail(contacts, expected):
    tail = stats.poisson.cdf(contacts, expected) if contacts < expected else 1
    assert contact_shortfall_p_value(contacts, SurveySums(expected_false_alarms=expected)) == pytest.approx(
        tail, rel=1e-6
    )
