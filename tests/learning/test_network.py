"""Learning changes each weight in the direction that lessens the error."""

import numpy as np
import pytest

from workbench.bots.learning.descent import LEAD_ERROR_WEIGHT, Learner, _add_slopes
from workbench.bots.learning.experience import Moment
from workbench.bots.learning.network import Fixed, Units, predict
from workbench.bots.learning.weights import as_networks, first_weights
from workbench.engine.kernels.observation import Feature, Group
from workbench.language.records import allocate, allocate_many

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("is_meant", [False, True])
def test_the_slopes_are_those_of_the_error(is_meant):
    random, network = np.random.default_rng(0), as_networks([first_weights(1)])[0]
    network.habits.plays_for_points = True  # so that the lead is the only answer
    rows, features, moment = network.rows["lanes"], allocate_many(Feature, 30), allocate(Moment)
    rows[Fixed.END : Fixed.END + 10] = random.normal(0, 0.3, (10, 32))
    features["row"], features["amount"] = Fixed.END + random.integers(0, 10, 30), random.integers(1, 4, 30)
    features["group"] = random.choice([*range(Group.OWN + 3), Group.FIRST_PLACE, Group.FIRST_PLACE + 1], 30)
    outline = moment.outline
    outline.end, outline.players, outline.places, outline.is_meant = 30, 3, 2, is_meant

    def lead():
        predict(network, features, outline, units := allocate(Units))
        return units.lead

    moment.lead = lead() - 1
    _add_slopes(learner := allocate(Learner), network, features, moment)
    slopes, measured = learner.slopes["lanes"][1 : Fixed.END + 10, :4], []
    for row in range(1, Fixed.END + 10):
        for lane in range(4):
            before = lead()
            rows[row, lane] += 1e-3
            measured.append((lead() - before) / 1e-3)
            rows[row, lane] -= 1e-3
    is_bias = np.isin(np.arange(1, Fixed.END + 10), [Fixed.WIN - 1, Fixed.MEANT + Fixed.WIN - 1])  # spread over lanes
    assert np.count_nonzero(slopes[Fixed.END :]) > 10
    assert slopes[~is_bias] == pytest.approx(LEAD_ERROR_WEIGHT * np.reshape(measured, slopes.shape)[~is_bias], abs=5e-3)
