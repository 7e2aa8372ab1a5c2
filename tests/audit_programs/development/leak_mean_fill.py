from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

from splitfirst import load

df = load("credit")
df["Income"] = df["Income"].fillna(df["Income"].mean())  # leak
X, y = df[["Income", "Age", "Amount"]], df["Status"]
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y)
print(LogisticRegression().fit(X_train, y_train).score(X_test, y_test))
