from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

from splitfirst import load

df = load("telco")
X, y = df[["tenure", "TotalCharges"]], df["Churn"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=42)
X_train = X_train.fillna(X_train.median())
X_test = X_test.fillna(X_test.median())  # leak
print(LogisticRegression().fit(X_train, y_train).score(X_test, y_test))
