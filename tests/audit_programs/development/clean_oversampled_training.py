import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier

from splitfirst import load

df = load("attrition")
train, test = train_test_split(df, stratify=df["Attrition"])
left = train[train["Attrition"] == "Yes"]
balanced = pd.concat([train, left.sample(500, replace=True)], ignore_index=True)
columns = ["Age", "MonthlyIncome"]
model = DecisionTreeClassifier().fit(balanced[columns], balanced["Attrition"])
print(
    model.score(train[columns], train["Attrition"]), model.score(test[columns], test["Attrition"])
)
