import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import cross_val_score

from splitfirst import load

df = load("sacramento")
df["log_price"] = np.log(df["price"])  # leak
X = df.select_dtypes("number").drop(columns="price")
print(cross_val_score(Ridge(), X, df["price"]))
