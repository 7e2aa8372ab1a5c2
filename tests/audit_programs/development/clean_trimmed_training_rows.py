from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

from splitfirst import load

df = load("sacramento")
train, test = train_test_split(df)
q1, q3 = train["price"].quantile([0.25, 0.75])
train = train[train["price"] < q3 + 1.5 * (q3 - q1)]
cap = train["sqft"].quantile(0.99)
model = Ridge().fit(train[["sqft"]].clip(upper=cap), train["price"])
print(model.score(test[["sqft"]].clip(upper=cap), test["price"]))
