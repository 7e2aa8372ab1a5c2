import pandas as pd
from sklearn.impute import SimpleImputer
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier

from splitfirst import load

df = load("credit")
df["no_income"] = df["Income"].isna()
df[["Home", "Job"]] = df[["Home", "Job"]].fillna("unknown")
df[["Income", "Debt"]] = SimpleImputer(strategy="constant", fill_value=0).fit_transform(
    df[["Income", "Debt"]]
)
X = pd.get_dummies(df[["Home", "Job", "Income", "Debt", "no_income"]])
X_train, X_test, y_train, y_test = train_test_split(X, df["Status"], stratify=df["Status"])
print(DecisionTreeClassifier().fit(X_train, y_train).score(X_test, y_test))
