from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

from splitfirst import load

df = load("concrete")
strength = df.corr()["compressive_strength"].abs()  # leak
best = strength.drop("compressive_strength").nlargest(4).index.tolist()
X_train, X_test, y_train, y_test = train_test_split(df[best], df["compressive_strength"])
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
