from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier

from splitfirst import load

df = load("credit")
train, test = (part.copy() for part in train_test_split(df, random_state=0))
helpers = ["Age", "Seniority", "Amount"]
known = train[train["Income"].notna()]
filler = LinearRegression().fit(known[helpers], known["Income"])
for part in (train, test):
    gaps = part["Income"].isna()
    part.loc[gaps, "Income"] = filler.predict(part.loc[gaps, helpers])
columns = [*helpers, "Income"]
print(
    DecisionTreeClassifier()
    .fit(train[columns], train["Status"])
    .score(test[columns], test["Status"])
)
