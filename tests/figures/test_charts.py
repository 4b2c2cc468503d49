import pytest

from bayesbook.render.charts import Chart


@pytest.mark.parametrize("slip", [{"kind": "point"}, {"tone": "pink"}, {"shift": 0.2}])
def test_a_misspelt_mark_is_refused_and_not_drawn_as_something_else(slip):
    mark = {"kind": "bars", "x": [0], "y": [1], "tone": "ink", "width": 0.4}
    assert Chart("θ", 0, 1).mark(**mark).describe()["marks"][0].items() >= mark.items()
    with pytest.raises(ValueError, match="is not one of"):
        Chart("θ", 0, 1).mark(**mark | slip)
