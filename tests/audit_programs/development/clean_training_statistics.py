from sklearn.linear_model import LogisticRegression

from splitfirst import load

df = load("credit")
train = df.sample(frac=0.75)
test = df.drop(train.index)
by_records = train.groupby("Records")["Income"].median()
commonest = train["Home"].mode()[0]
for part in (train, test):
    part["Income"] = part["Income"].fillna(part["Records"].map(by_records))
    part["owner"] = part["Home"].fillna(commonest) == "owner"
columns = ["Income", "owner", "Age"]
print(
    LogisticRegression().fit(train[columns], train["Status"]).score(test[columns], test["Status"])
)
