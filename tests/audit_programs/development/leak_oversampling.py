import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier
from sklearn.utils import resample

from splitfirst import load

df = load("attrition")
left, stayed = df[df["Attrition"] == "Yes"], df[df["Attrition"] == "No"]
df = pd.concat([stayed, resample(left, n_samples=len(stayed))], ignore_index=True)  # leak
X_train, X_test, y_train, y_test = train_test_split(df.select_dtypes("number"), df["Attrition"])
model = DecisionTreeClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
