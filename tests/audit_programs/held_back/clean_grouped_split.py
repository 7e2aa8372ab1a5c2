from sklearn.linear_model import Ridge
from sklearn.model_selection import GroupKFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from splitfirst import load

df = load("sacramento")
cities = df["city"].unique()
held_out = cities[::4]
train, test = df[~df["city"].isin(held_out)], df[df["city"].isin(held_out)]
columns = ["sqft", "beds", "baths"]
model = make_pipeline(StandardScaler(), Ridge())
print(
    cross_val_score(model, train[columns], train["price"], cv=GroupKFold(3), groups=train["city"])
)
print(model.fit(train[columns], train["price"]).score(test[columns], test["price"]))
