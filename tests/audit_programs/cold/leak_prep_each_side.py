import pandas as pd
from sklearn.linear_model import LogisticRegression


def preprocess(d):
    d = d[["Pclass", "Age", "Fare"]].copy()
    d["Age"] = d["Age"].fillna(d["Age"].mean())  # leak
    return d


train = pd.read_csv("data/voyage_train.csv")
test = pd.read_csv("data/voyage_test.csv")
model = LogisticRegression(max_iter=500).fit(preprocess(train), train["Survived"])
test["Survived"] = model.predict(preprocess(test))
test[["PassengerId", "Survived"]].to_csv("submission.csv", index=False)
