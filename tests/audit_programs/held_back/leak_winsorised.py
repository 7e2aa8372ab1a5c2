import numpy as np
from sklearn.model_selection import StratifiedShuffleSplit
from sklearn.neighbors import KNeighborsClassifier

from splitfirst import load

df = load("credit").dropna()
low, high = np.percentile(df["Amount"], [5, 95])  # leak
df["Amount"] = np.clip(df["Amount"], low, high)
X, y = df[["Amount", "Time", "Seniority"]], df["Status"]
for train, test in StratifiedShuffleSplit(1, test_size=0.3).split(X, y):
    X_train, X_test = X.iloc[train], X.iloc[test]
    y_train, y_test = y.iloc[train], y.iloc[test]
print(KNeighborsClassifier().fit(X_train, y_train).score(X_test, y_test))
