from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

from splitfirst import load

df = load("sacramento")
q1, q3 = df["sqft"].quantile([0.25, 0.75])  # leak
df = df[df["sqft"].between(q1 - 1.5 * (q3 - q1), q3 + 1.5 * (q3 - q1))].reset_index(drop=True)
X_train, X_test, y_train, y_test = train_test_split(df[["sqft", "beds"]], df["price"])
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
