import pytest

from tests.walk.shrink import shrunk
from tests.walk.steps import plan
from tests.walk.walk import LENGTH, walk


@pytest.mark.parametrize("seed", [4, 6, 9])
def test_a_random_walk_keeps_every_promise(seed):
    checks = walk(plan(seed, LENGTH))
    assert len(checks.acknowledged) > checks.played_on_pages > 0, "it played on both screens"


def test_a_failing_walk_is_shrunk_to_the_steps_that_matter():
    assert shrunk(list(range(64)), lambda steps: {5, 41} <= set(steps)) == [5, 41]
