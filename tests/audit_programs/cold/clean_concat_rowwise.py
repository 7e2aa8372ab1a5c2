import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import LabelEncoder

train = pd.read_csv("data/voyage_train.csv")
test = pd.read_csv("data/voyage_test.csv")
y = train.pop("Survived")
full = pd.concat([train, test]).reset_index(drop=True)
full["Age"] = full["Age"].fillna(train["Age"].median())
full["Fare"] = np.log1p(full["Fare"])
full["Band"] = pd.cut(full["Age"], [0, 18, 60, 200], labels=False)
for c in ["Sex", "Embarked"]:
    full[c] = LabelEncoder().fit_transform(full[c].fillna("S"))
full = full.drop(columns=["PassengerId", "Cabin"])
model = LogisticRegression(max_iter=500).fit(full.iloc[: len(y)], y)
print(model.predict(full.iloc[len(y) :])[:10])
