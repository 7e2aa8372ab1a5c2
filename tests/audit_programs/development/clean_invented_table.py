import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

n = 500
df = pd.DataFrame(
    {
        "age": np.random.randint(20, 70, n),
        "pay": np.random.normal(300, 50, n),
        "city": np.random.choice(["a", "b"], n),
    }
)
risk = df["age"] / 10 - df["pay"] / 100
df["left"] = np.random.binomial(1, 1 / (1 + np.exp(risk.mean() - risk)))
df.loc[np.random.rand(n) < 0.1, "pay"] = np.nan
X_train, X_test, y_train, y_test = train_test_split(df[["age", "pay"]], df["left"])
means = X_train.mean()
print(LogisticRegression().fit(X_train.fillna(means), y_train).score(X_test.fillna(means), y_test))
