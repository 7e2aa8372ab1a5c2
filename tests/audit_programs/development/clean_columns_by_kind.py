import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

from splitfirst import load

df = load("attrition")
y = (df.pop("Attrition") == "Yes").astype(int)
few = [column for column in df if df[column].nunique() < 10]
X = pd.get_dummies(df, columns=few, drop_first=True)
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y)
forest = RandomForestClassifier(10).fit(X_train, y_train)
best = pd.Series(forest.feature_importances_, X.columns).nlargest(5).index
print(LogisticRegression().fit(X_train[best], y_train).score(X_test[best], y_test))
