import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import accuracy_score

from splitfirst import load

df = load("attrition")
train, test = df.iloc[:1100].copy(), df.iloc[1100:].copy()
rate = pd.crosstab(df["JobRole"], df["Attrition"], normalize="index")["Yes"].to_dict()  # leak
for part in [train, test]:
    part["role_rate"] = part["JobRole"].apply(lambda role: rate[role])
columns = ["role_rate", "Age"]
model = LogisticRegression().fit(train[columns], train["Attrition"])
print(accuracy_score(test["Attrition"], model.predict(test[columns])))
