import gzip
import hashlib

import pandas as pd
import pytest

from splitfirst import data_path, load
from splitfirst.errors import InputError


@pytest.mark.parametrize(
    ("name", "shape"),
    [
        ("house_prices_train", (1460, 81)),
        ("house_prices_test", (1459, 80)),
        ("king_county", (21613, 20)),
        ("california", (20640, 9)),
        ("telco", (7043, 20)),
        ("penguins", (344, 8)),
        ("anscombe", (44, 3)),
    ],
)
def test_load_is_what_read_csv_sees(name, shape):
    assert load(name).shape == shape
    pd.testing.assert_frame_equal(load(name), pd.read_csv(data_path(name)))


def test_every_file_is_credited():
    folder = data_path("telco").parent
    credits = (folder / "CREDITS.md").read_text(encoding="utf-8")
    names = [path.name.removesuffix(".csv.gz") for path in folder.glob("*.csv.gz")]
    assert [name for name in names if f"`{name}`" not in credits] == []


def test_house_prices_are_kaggles_files():
    def digest(name):
        return hashlib.sha256(gzip.decompress(data_path(name).read_bytes())).hexdigest()[:16]

    assert digest("house_prices_train") == "1e18addf81e5e4d3"
    assert digest("house_prices_test") == "8fdd3d829d4d986b"


def test_restored_columns():
    telco, king, california = load("telco"), load("king_county"), load("california")
    assert (telco["Churn"] == "Yes").sum() == 1869
    assert telco["TotalCharges"].isna().sum() == 11
    assert king.notna().all(axis=None) and set(king["waterfront"]) == {0, 1}
    assert (king["sqft_above"] + king["sqft_basement"] == king["sqft_living"]).all()
    assert california.iloc[0, 3:].tolist() == [880, 129, 322, 126, 8.3252, 452600]


def test_each_load_is_fresh():
    table = load("penguins")
    table.loc[0, "species"] = "changed"
    table.pop("year")
    assert load("penguins").loc[0, "species"] == "Adelie" and "year" in load("penguins")


@pytest.mark.parametrize("typed", ["telko", "Telco", "telco.csv"])
def test_unknown_name_gets_the_nearest(typed):
    with pytest.raises(InputError, match="가까운 이름: telco"):
        load(typed)
