import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.metrics import r2_score
from sklearn.model_selection import KFold

df = pd.read_csv("data/flats.csv")
oof = np.zeros(len(df))
for tr, va in KFold(4, shuffle=True, random_state=0).split(df):
    a, b = df.iloc[tr].copy(), df.iloc[va].copy()
    means = a.groupby("district")["price"].mean()
    a["te"] = a["district"].map(means)
    b["te"] = b["district"].map(means).fillna(a["price"].mean())
    oof[va] = Ridge().fit(a[["area", "te"]], a["price"]).predict(b[["area", "te"]])
print(r2_score(df["price"], oof))
