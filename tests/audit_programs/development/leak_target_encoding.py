from sklearn.linear_model import Ridge
from sklearn.model_selection import cross_val_score

from splitfirst import load

df = load("sacramento")
means = df.groupby("zip")["price"].mean()  # leak
df["zip_price"] = df["zip"].map(means)
print(cross_val_score(Ridge(), df[["zip_price", "sqft"]], df["price"]).mean())
