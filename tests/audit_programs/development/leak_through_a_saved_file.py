import pandas as pd
from sklearn.tree import DecisionTreeClassifier

from splitfirst import load

df = load("credit")
df = df.fillna(df.median(numeric_only=True))  # leak
df.to_csv("filled.csv", index=False)

data = pd.read_csv("filled.csv").sample(frac=1, ignore_index=True)
X, y = data.select_dtypes("number"), data["Status"]
model = DecisionTreeClassifier().fit(X.iloc[:3500], y.iloc[:3500])
print(model.score(X.iloc[3500:], y.iloc[3500:]))
