import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import cross_val_score

df = pd.read_csv("data/flats.csv")
means = df.groupby("district")["price"].mean().to_dict()  # leak
df["district"] = df["district"].apply(lambda d: means[d])
scores = cross_val_score(Ridge(), df[["area", "district"]], df["price"], cv=5)
print(scores.mean())
