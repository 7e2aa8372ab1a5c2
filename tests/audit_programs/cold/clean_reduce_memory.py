import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import cross_val_score


def reduce_memory(d):
    for c in d.select_dtypes("integer"):
        if d[c].min() > -32768 and d[c].max() < 32767:
            d[c] = d[c].astype("int16")
    return d


df = reduce_memory(pd.read_csv("data/flats.csv"))
assert df["price"].isnull().sum() == 0
df = df.sample(frac=1).reset_index(drop=True)
print(cross_val_score(Ridge(), df[["area", "built", "floor"]], df["price"], cv=3))
