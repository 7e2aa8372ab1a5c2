from sklearn.linear_model import LogisticRegression

from splitfirst import load

df = load("credit")
df["Income"] = df.groupby("Records")["Income"].transform(lambda s: s.fillna(s.median()))  # leak
train = df.sample(frac=0.8)
test = df.drop(train.index)
columns = ["Income", "Age"]
model = LogisticRegression().fit(train[columns], train["Status"])
print((model.predict(test[columns]) == test["Status"]).mean())
