from sklearn.tree import DecisionTreeClassifier

from splitfirst import load

df = load("credit").dropna()
train = df.sample(frac=0.8, random_state=1)
holdout = df.sample(frac=0.2, random_state=2)  # leak
columns = ["Age", "Income", "Amount"]
tree = DecisionTreeClassifier().fit(train[columns], train["Status"])
print(tree.score(holdout[columns], holdout["Status"]))
