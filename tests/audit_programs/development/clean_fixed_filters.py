from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

from splitfirst import load

df = load("concrete").drop_duplicates()
df = df[(df["age"] < 200) & (df["water"] > 130)]
df.drop(df[(df["cement"] > 500) & (df["compressive_strength"] < 45)].index, inplace=True)
df.reset_index(drop=True, inplace=True)
y = df.pop("compressive_strength")
X_train, X_test, y_train, y_test = train_test_split(df, y)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
