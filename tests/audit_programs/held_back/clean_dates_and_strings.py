import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression

rng = np.random.default_rng(4)
n = 400
orders = pd.DataFrame(
    {
        "at": pd.Timestamp("2024-01-01") + pd.to_timedelta(rng.integers(0, 9000, n), unit="h"),
        "item": rng.choice(["A-1", "A-2", "B-7"], n),
        "price": rng.gamma(3, 10, n).round(1),
    }
)
orders["returned"] = rng.random(n) < orders["price"] / 150
orders = orders.assign(
    weekday=orders["at"].dt.dayofweek, line=orders["item"].str.split("-").str[0].eq("A")
).sort_values("at")
cut = int(len(orders) * 0.8)
X, y = orders[["weekday", "line", "price"]], orders["returned"]
print(LogisticRegression().fit(X[:cut], y[:cut]).score(X[cut:], y[cut:]))
